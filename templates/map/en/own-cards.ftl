### These replace the strings that speak of monsters, when a bank holds something else.

lesson-pack = The Card Map
title-cards = Cards
folder-pack = card-map
file-cards = cards
story-opening = A collection has just arrived, and nobody has sorted it yet.
story-task = There are { $count } cards, and nobody knows how many kinds they belong to. You are the researchers who get to study them first. Which of them belong together?
grid-lay-out = Lay each card in its cell: first across, then up. Cards and stars may share a cell.
step-count-text = Count the steps from each card to the stars: sideways, up or down, never diagonally. The nearest star gets it.
step-loop-text = Note how many switched star. Then lay a string round each star and its cards.
step-move-text = Move each star to the middle of its cards, where they would balance: first across, then up. Between two cells? Take the higher number. A star with no cards stays.
step-move-computed = Move each star to the mean of its cards, across and up. Round to a whole cell, halves up. A star with no cards stays.
tie-text = Measure with the ruler, centre to centre. The shorter line wins. Still equal? The card keeps its star if that is one of the nearest. If not, the earliest letter gets it.
stop-text = after a round in which no card switched star.
ask-common = What do the cards in one loop have in common?
ask-switched = Which cards have new company now?
means-text = For each star, add up how far across its cards lie, and divide by how many they are. Do the same for up. Round to a whole cell, halves up.
distance-text = At the end of each game, before you clear the map, count the steps from every card to its own star. Add them all up. The lower the total, the tighter the loops.
distance-steps = Steps from each of its cards
slide-tagline = What belongs together?
slide-story = A new collection
phase-1 = Meet the cards
gallery-question = Same cards. Why do the maps differ?
phase-1-full = Read the story, and let the groups spread out their cards. For two minutes they only look for differences. Write their remarks on the board without judging any. Say plainly that there is no right grouping. A measurement belongs to the step whose range holds it. Fixed axes show the ranges, and pupils who choose their own axes find the step in brackets on the card.
guide-bank-text = For checking a map, or a set that has been mixed up. Where a value is not a step from 1 to 6, its step is given.
