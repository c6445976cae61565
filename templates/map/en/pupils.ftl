## Titles, file names and footers

lesson-pack = The Monster Map
title-cards = Monster cards
title-reprint = Replacement cards
title-grids = Grids
title-map = Our map
title-rounds = Round sheet
title-words = What is it called?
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

grid-alt-fixed = A map of 6 by 6 squares. Across: { $across }, from 1 to 6. Up: { $up }, from 1 to 6.
grid-alt-free = A map of 6 by 6 squares, numbered from 1 to 6 across and up, with a line for each feature.
grid-lay-out = Share out the cards. Lay each where its two numbers meet.
grid-lay-out-short = Lay each card in its square.
grid-share = Two in a square? Show both.
grid-reading = Eyes, teeth and feet are counted. Size is the number at the dotted line, horns included, and hue is the number on the colour patch.
grid-choose = Choose two features
tile-joining = Sheet { $number } of { $count }. Trim one margin at each join, and glue the sheets so that the diamonds become whole.
throw = The start
throw-text = Roll twice for each star: how far across, how far up.
throw-text-short = Roll twice for each star.
throw-write = Roll twice for each star. Write its square (across, up).
star-taken = Start square has a star?
star-taken-text = Roll both again. On a card is fine.
step-count = Count
step-count-text = Find each card's nearest star. Count steps, never diagonally. Write the letter.
step-count-text-short = Which star is nearest?
step-loop = Loop
step-loop-text = Lay string round cards with one letter. Write how many.
step-loop-text-short = String round cards with one letter.
step-move = Move
step-move-text = Move each star halfway between its outermost cards: first sideways, then in height.
step-move-text-short = Star to the middle of its loop.
step-move-computed = Move each star to the mean of its cards: sum ÷ number, across and up. Round off: 3.5 becomes 4.
step-check = Check
step-check-text = Are there { $count } cards in all? From round 2: count the cards that got a new letter.
step-check-text-short = Any new letters?
tie = Same number of steps?
tie-text = Measure from the middle of the square to each star. The shorter line wins.
tie-squares = Use Pythagoras: (steps across)² + (steps up)². The lower sum wins.
tie-still = Still equal?
tie-still-text = If the card was with one of them last round, it stays. If not, the first in the alphabet gets it.
on-line = Between two squares?
on-line-text = Take the square on the side with more of the star's cards. As many? The one with the higher number.
even-sides = As many on each side?
even-sides-text = Take the square with the higher number: to the right, or above.
no-cards = A star has no cards?
no-cards-text = It stays put.
stop = Stop
stop-text = when no card got a new letter. Otherwise, play another round.
stop-text-short = when no letter is new.
again-short = No new letters? Game over.
diagram-lay = A card lies where 3 across and 2 up meet.
diagram-share = Two cards in one square, pushed apart so that both are seen.
diagram-count = A card is 3 steps from star A and 2 steps from star B.
diagram-loop = One string goes round star A and two cards, and another round star B and three cards.
diagram-move = The star stands halfway between its leftmost and rightmost cards.
diagram-mean = Each star moves to the mean of the cards in its loop.
diagram-check = A card that had the letter A now has B.
diagram-tie = Two stars are two steps from a card. The one that lies diagonally has the shorter line.
diagram-still-tie = A card lies exactly between A and B, and goes to A.
diagram-on-line = Halfway is a line, and the star takes the side with two cards.
diagram-even-sides = Halfway is a line with one card on each side, and the star takes the square to the right.
diagram-throw = The die shows 3 and then 2, so the star goes to 3 across and 2 up.

## Roles

roles-swap = Every round, pass your role to the left.

## The round sheet

rounds-map = Draw the stars. Write a letter for each card.
rounds-counts = Cards
rounds-sums = Sums
rounds-switched = Switched
rounds-places = Moves to
rounds-all = { $count } in all
sketch-alt = A small map of 6 by 6 squares to write in.
ask-common = At the end: what do A's cards have in common?
ask-common-start = The cards at star A have …
tips = Tips for the game
placement = Where the cards go
placement-text = Find each card's number on this small map. Lay the card in the same square on your big map.
second-game = Second game
second-game-text = Leave the cards. Take away stars and string, and start afresh. Tick how many stars you use:
second-stars = { $count } stars
ask-why = The cards did not move. Why can two games end differently?
ask-better = Which game gave tighter loops, and why?
means-example = ({ $sum }) ÷ { $count } ≈ { $mean }, so { $cell }
distance-text = When the game is over, add up the steps from each card to its own star. Lower is tighter.
distance-steps = At the end, add up the steps from each card to its star.
distance-total = Total distance
choosing-k = How many stars?
choosing-k-text = k is the number of stars. Draw a bar for the total distance of each of your games. Then work it out for one star at the mean of all the cards. Guess the bars that are missing.
chart-empty-alt = An empty bar chart of total distance, for 1 to 5 stars.
chart-alt = Total distance with one star, two stars and so on: { $totals }.
ask-elbow = When does one more star stop helping much?
ask-fair = What would the total be with a star on every card? Would that be a good result?

## Slides

slide-tagline = Who belongs with whom?
slide-story = Home from an unknown planet
slide-look = Just look. What differences can you find?
slide-read = How to read a card
slide-read-text = A feature is something that we can count or measure.
slide-read-rings = The rings show size and hue.
slide-axes = A map of two features
slide-axes-text = One goes across, and one goes up.
slide-axes-example = Your map may have different ones.
slide-place = Where does this card go?
slide-placed = Where the numbers meet
slide-share = Two in one square?
slide-share-text = Push them apart, so that both get counted.
slide-elbow = More stars nearly always give less. Where does one more stop helping much?
task-2-fixed = Read the two features on your map.
task-2-free = Choose two features. Write them on the map and the round sheet.
task-2-roles = See on the round sheet who has which role.
task-3-deal = Take { $count } cards each, or share them among four.
task-3-share = Share out the cards.
task-3-check = Can you see all { $count }?
task-4 = Place the star, write its square, and wait.
task-5-senior = Share the means.
task-5b = Turn the sheet over. Same cards, new start.
task-5b-compare = Play to the end, and compare the total distances.
task-6 = Leave your map as it is. Find one that looks different.
task-7 = Answer the questions on your own sheet. Use the new words:
task-8 = Count { $count } cards into the bag, with the stars, string and die.
demo-roll-across = First roll for star A
demo-roll-up = Second roll for star A
demo-roll-star = The star goes where they meet.
demo-roll-rest = The same for every star
demo-draw-stars = First draw the stars on the small map.
demo-dots = Each dot is a card.
demo-nearest = Which star is nearest to the card in the ring?
demo-counted = Count steps, never diagonally. { $star } is nearest, so write { $star }.
demo-tie = { $a } and { $b } are as many steps away. What now?
demo-measured = Measure with the ruler. The line to { $star } is shorter.
demo-pythagoras = Pythagoras: the lower wins.
demo-letters = Every card gets a letter. Two in a square? Write it twice.
demo-where = Where is the middle of { $star }'s cards?
demo-star = Move star { $star }
demo-across = Sideways
demo-up = In height
demo-outermost = The outermost cards are at { $low } and { $high }.
demo-halfway = Halfway is { $cell }.
demo-line-more = Halfway is between { $lower } and { $higher }. The sides have { $below } and { $above } cards. Most wins: square { $cell }.
demo-line-even = Halfway is between { $lower } and { $higher }, with as many cards on each side. The higher: square { $cell }.
demo-sum = The sum, { $sum }, goes on the round sheet.
demo-moved = Move every star, and write its new square.
demo-next = All are there. Swap roles!
demo-anyone = Count again. Does any card get a new letter?
demo-switched =
    Compare the two maps. { $count ->
        [0] No card has switched.
        [one] 1 card has switched letter.
       *[other] { $count } cards have switched letter.
    }
demo-again = Loop, move and check. A card switched, so play on.
demo-stop = No card switched. Fill in the round, and the game is over.
phase-1 = Meet the monsters
phase-2 = Two features
phase-3 = Lay out the map
phase-4 = Roll for the stars
phase-5 = Count, Loop, Move
phase-6 = Gallery walk
phase-7 = What it is called
map-caption = { $across } × { $up }, { $count } stars
gallery-question = Same monsters. Why do the maps differ?
gallery-features = Different features
gallery-features-text = Cards { $a } and { $b } are neighbours on one map only.
gallery-features-plain = Same cards, same rules. Someone chose other features.
gallery-throw = A different start
gallery-throw-text = Same map, same rules. The stars started somewhere else.
gallery-stars = A different number of stars
gallery-stars-text = Never more loops than stars. Someone decided how many.
gallery-point = People did not choose the answer. They chose the question.
reveal = What you just did is used in artificial intelligence!
title-ai = Where k-means belongs

## The words, which pupils first meet in phase 7

term-cluster = cluster
term-cluster-table = Things that are alike, as the cards inside one string are.
term-algorithm = algorithm
term-algorithm-table = A recipe with fixed steps, such as Count, Loop, Move.
term-machine-learning = machine learning
term-machine-learning-table = A computer finds patterns in data, as your stars did.
term-ai = artificial intelligence
term-ai-table = Computers that do tasks which people need their brains for.
slide-nested = One inside the other
slide-nested-game = Your game: the algorithm k-means
more-words = For the curious: researchers' words
researchers-words = What researchers say
term-clustering = clustering
term-clustering-table = finding clusters
term-k-means = k-means
term-k-means-table = the game's algorithm
term-k-value = k value
term-k-value-table = the number of stars
term-centroid = centroid
term-centroid-table = a cluster's middle, the star
term-iteration = iteration
term-iteration-table = one round
term-convergence = convergence
term-convergence-table = no card switches any more
term-unsupervised = unsupervised learning
term-unsupervised-table = with no answers given
meet = Where you meet clusters
meet-photos = Your phone gathers photos of the same face.
meet-music = Music apps gather similar songs.
meet-basket = Shops gather similar customers.
chatbot = Does a chatbot work this way?
chatbot-text = No. It also learns from data, but it learns to guess the next word.
diagram-cluster = Three cards with a string round them.
diagram-clustering = Five cards sorted into two loops.
diagram-k-means = Two stars moving to the middle of their loops.
diagram-k-value = A row of stars, and the letter k with their number.
diagram-centroid = Each star in the middle, with a line to each of its cards.
diagram-iteration = Three arrows going round a star.
diagram-convergence = Two finished loops and a tick.
diagram-corners = A map of 5 by 3 squares with a card in each corner.
exit-how = How could the stars find clusters when nobody knew the answer?
exit-how-start = The stars found clusters by …
exit-why = Two groups had the same cards but found different clusters. Give one reason.
exit-why-start = Our map was not like the others' because …
exit-who = Which things did we people decide, and which did the algorithm decide?
exit-who-start = We people decided …
exit-mean = A cluster has cards at (1, 2), (2, 5), (4, 4) and (5, 5). Work out its centroid.
exit-k = The bars show total distance on another map. Which k would you choose, and why not k = 5?
exit-challenge = Draw two stars that have two cards each and never move, though tighter clusters exist. Why does the algorithm not find those?
replay-step = Round { $round }: { $step }
