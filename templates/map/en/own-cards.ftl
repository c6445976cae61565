### These replace the strings that speak of monsters, when a bank holds something else.

lesson-pack = The Card Map
title-cards = Cards
folder-pack = card-map
file-cards = cards
story-opening = A collection has just arrived, and nobody has sorted it yet.
story-task = There are { $count } cards, and nobody knows how many kinds they belong to. You are the researchers who get to study them first. Which of them belong together?
slide-tagline = What belongs together?
slide-story = A new collection
phase-1 = Meet the cards
gallery-question = Same cards. Why do the maps differ?
guide-bank-text = Use the table to check a map, or a set that has been mixed up. Where a value is not itself a number from 1 to 6, its number on the axis is given.
slide-read-text = A feature is something that we can count or measure. Its number on the map is from 1 to 6.
phase-3-full = A measurement belongs to the number whose range holds it. Printed axes show the ranges, and pupils who choose their own find the number in brackets on the card. Ask whether they see a pattern.
