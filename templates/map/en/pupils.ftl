## Titles, file names and footers

lesson-pack = The Monster Map
title-cards = Monster cards
title-reprint = Replacement cards
title-grids = Grids
title-map = Our map
title-rounds = Round sheet
title-rules = The rules
title-words = What it is called
title-slides = Slides
folder-pack = monster-map
file-cards = monster-cards
file-reprint = replacement-cards
file-grids = grids
file-rounds = round-sheets
file-words = words
file-slides = slides

## The story

story-opening = An expedition has just landed after three years on a planet that nobody had visited before. In the hold, something giggles.
story-task = The crew has brought home { $count } creatures. None of them has a name, and nobody knows how many species they belong to. You are the researchers who get to meet them first. Which of them belong together?

## Features and cards

card-count-short =
    { $count ->
        [one] 1 card
       *[other] { $count } cards
    }
cards-cutting = Cut along the long lines, and between the stars.
bag-contents = In the bag: { $cards } cards, { $stars } stars, string and a die
bag-codes =
    pack { $code }
    bank { $bank }
star = star
star-alt = Star { $letter }
stars-alt = Stars to cut out: { $letters }

## The map and the rules

across = across
up = up
grid-alt-fixed = A map of 6 by 6 cells. Across: { $across }, from 1 to 6. Up: { $up }, from 1 to 6.
grid-alt-free = A map of 6 by 6 cells, numbered from 1 to 6 across and up, with a line for each feature.
grid-lay-out = Lay each monster in its cell: first across, then up. Cards and stars may share a cell.
grid-lay-out-short = Lay each card in its square.
grid-reading = Size is the number at the dotted line. Hue is the number on the colour patch.
grid-choose = Choose two features
tile-joining = Sheet { $number } of { $count }. Trim one margin at each join, and glue the sheets so that the diamonds become whole.
throw = The throw
throw-text = Roll the die twice for each star: first for how far across, then for how far up. If another star is in that cell, roll again.
throw-text-short = Roll twice for each star.
step-count = Count
step-count-text = Count the steps from each monster to the stars: sideways, up or down, never diagonally. The nearest star gets it.
step-count-text-short = Which star is nearest?
step-loop = Loop
step-loop-text = Note how many switched star. Then lay a string round each star and its monsters.
step-loop-text-short = String round each star and its cards.
step-move = Move
step-move-text = Move each star to the middle of its monsters, where they would balance: first across, then up. Between two cells? Take the higher number. A star with no monsters stays.
step-move-text-short = Star to the middle.
step-move-computed = Move each star to the mean of its monsters, across and up. Round to a whole cell, halves up. A star with no monsters stays.
tie = Same number of steps?
tie-text = Measure with the ruler, centre to centre. The shorter line wins. Still equal? The monster keeps its star if that is one of the nearest. If not, the earliest letter gets it.
stop = Stop
stop-text = after a round in which no monster switched star.
again-short = Count again. Did no card switch star? Then stop.
diagram-count = A card is 3 steps from star A and 2 steps from star B.
diagram-loop = One string goes round star A and two cards, and another round star B and three cards.
diagram-move = Each star moves to the middle of the cards in its loop.
diagram-throw = The dice show 4 and 3, so the star goes to 4 across and 3 up.

## Roles

role-reader = map reader
role-reader-task = moves cards and stars.
role-measurer = measurer
role-measurer-task = counts steps and lays the string.
role-scribe = scribe
role-scribe-task = fills in the round sheet.
role-checker = checker
roles-swap = Swap roles every round
roles-fourth = A fourth pupil checks the counting.
roles-share = Share the three roles between you.

## The round sheet

round = round
rounds-counts = Cards at the star
rounds-switched = Switched
rounds-switched-text = Leave the strings lying until you have counted again. Then you can see how many cards get a new star.
rounds-places = The star's cell (across, up)
sketch = How it ended
sketch-text = Draw your stars and loops on the small map.
sketch-alt = An empty map of 6 by 6 cells to draw on.
ask-common = What do the monsters in one loop have in common?
ask-common-start = The cards at star A have …
ask-expected = Is this how you would have sorted them? Why?
ask-expected-start = We would have sorted them by …
tips = Tips for the game
placement = Where the cards go
placement-text = Find each card's number on this small map. Lay the card in the same cell on your big map.
second-game = Second game
second-game-text = Leave the cards where they are. Take away the stars and the string, and play again with a new throw. Tick what you use:
second-stars = { $count } stars
ask-switched = Which monsters have new company now?
ask-rounds = Which game took more rounds?
compare = Compare the two games
ask-why = The cards lay still. Why can two games end differently?
ask-better = Which ending do you think is better, and what makes it better?
means = Work out the middle
means-text = For each star, add up how far across its monsters lie, and divide by how many they are. Do the same for up. Round to a whole cell, halves up.
means-example = ({ $sum }) ÷ { $count } ≈ { $mean }, so cell { $cell }
means-count = How many
means-sum = Sum { $axis }
means-mean = Mean { $axis }
distance = Which ending is tighter?
distance-text = At the end of each game, before you clear the map, count the steps from every monster to its own star. Add them all up. The lower the total, the tighter the loops.
game-number = Game { $number }
distance-steps = Steps from each of its monsters
distance-total = Total distance
ask-tighter = Which ending has the lower total? Does it also look better on the map?
ask-fair = What would the total be with one star for every cell in use? Is it fair to compare games with different numbers of stars?

## Slides

slide-tagline = Who belongs with whom?
slide-story = Home from an unknown planet
slide-look = Just look. What differences can you find?
slide-plan = What we will do
slide-rules = Two more rules
phase-1 = Meet the monsters
phase-2 = Two features
phase-3 = Lay out the map
phase-4 = Throw the stars
phase-5 = Count, Loop, Move
phase-6 = Gallery walk
phase-7 = What it is called
map-caption = { $across } × { $up }, { $count } stars
gallery-question = Same monsters. Why do the maps differ?
gallery-first = One game
gallery-features = Other features
gallery-features-text = Cards { $a } and { $b } are neighbours on one map, and far apart on the other.
gallery-throw = Another throw
gallery-throw-text = The map and the rules are the same. Only the stars started somewhere else.
gallery-stars = Another number of stars
gallery-stars-text = The game never finds more groups than it has stars. Someone decided how many.
gallery-point = People did not choose the answer. They chose the question.

## The words, which pupils first meet in phase 7

term-cluster = cluster
term-cluster-table = The cards inside one string. They are alike in the features on the map.
term-clustering = clustering
term-clustering-table = Sorting things into clusters without knowing the groups in advance.
term-k-means = k-means
term-k-means-table = The recipe that you followed: Count, Loop, Move, again and again.
term-k-value = k value
term-k-value-table = How many stars you used. A person chooses it before the game starts.
term-centroid = centroid
term-centroid-table = The star: the middle of a cluster.
term-iteration = iteration
term-iteration-table = One round of Count, Loop and Move.
term-convergence = convergence
term-convergence-table = The moment when nobody switches star, and the game is over.
term-unsupervised = unsupervised learning
term-unsupervised-table = Finding patterns when nobody has told you the answers.
diagram-cluster = Three cards with a string round them.
diagram-clustering = Five cards sorted into two loops.
diagram-k-means = Two stars moving to the middle of their loops.
diagram-k-value = A row of stars, and the letter k with their number.
diagram-centroid = Each star in the middle, with a line to each of its cards.
diagram-iteration = Three arrows going round a star.
diagram-convergence = Two finished loops and a tick.
diagram-unsupervised = Five cards without labels, and a question mark.
diagram-corners = A map of 5 by 3 squares with a card in each corner.
exit = Before you go
exit-why = Two groups had the same cards but found different clusters. Give one reason.
exit-why-start = Our map was not like the others' because …
exit-who = What did people decide, and what did the recipe decide?
exit-who-start = We people decided …
exit-where = Where could a computer sort things, or people, into clusters?
exit-challenge = Draw two stars that never move, with two cards each, but whose clusters are not the tightest. Why does the recipe not find the better ones?
