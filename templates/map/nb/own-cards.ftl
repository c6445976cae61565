### These replace the strings that speak of monsters, when a bank holds something else.

lesson-pack = Kort på kartet
title-cards = Kort
folder-pack = kort-paa-kartet
file-cards = kort
story-opening = En ny samling har nettopp kommet, og ingen har sortert den ennå.
story-task = Samlingen har { $count } kort, og ingen vet hvor mange typer det er. Dere er forskerne som får studere dem først. Hvilke av dem hører sammen?
slide-tagline = Hva hører sammen?
slide-story = En ny samling
phase-1 = Se på kortene
gallery-question = Samme kort. Hvorfor er kartene ulike?
guide-bank-text = Bruk tabellen når du vil sjekke et kart eller et sett. Der verdien ikke selv er et tall fra 1 til 6, står tallet på aksen også.
slide-read-text = Et trekk er en egenskap vi kan telle eller måle. På kartet får det et tall fra 1 til 6.
phase-3-full = En måleverdi hører til det tallet på aksen som dekker den. Ferdige akser viser intervallene, og elever som velger selv, finner tallet i parentes på kortet. Spør om de ser et mønster.
