## Nearest neighbours

title-neighbours-worksheets = Ask the neighbours
folder-neighbours = neighbours
file-neighbours-worksheets = neighbours-worksheets
warm-up = Warm-up
warm-up-text = A machine has learnt to recognise two items of clothing. Now it meets a new one. Tick the features that the new garment also has.
warm-up-text-short = Tick what the new one has too.
warm-up-answer = On a map, the hoodie goes nearest to:
trait-long-sleeves = long sleeves
trait-upper-body = worn on top
trait-stripe = a wide stripe
trait-hood = a hood
trait-no-sleeves = no sleeves
trait-pleats = pleats
trait-waist = a waistband
neighbours-new = new
neighbours-place = { $name }: { $x } across, { $y } up
neighbours-example = The machine has learnt to recognise more clothes and put them on a map, where similar things are close together. To guess what the new one is, it lets the nearest neighbours vote. The number that may vote is called k.
neighbours-example-short = The nearest neighbours vote. k is how many.
neighbours-counting = Count the steps from the new garment: sideways, up or down, never diagonally.
neighbours-garment = Garment
neighbours-steps = Steps
neighbours-vote = Nearest: { $voters }. Votes: { $tally }. Guess:
neighbours-moral = A hoodie is not a skirt! One odd neighbour can mislead. Three are harder to fool.
neighbours-task = Something new has landed on the question mark. Count the steps to each garment and fill in the table. Then let the nearest neighbours vote.
neighbours-task-short = Count the steps from the question mark. Who is nearest?
neighbours-nearest = Nearest (letters)
neighbours-votes = Votes
neighbours-guess = The machine's guess
ask-alike = Which do you trust more: the very nearest neighbour, or the majority of three? Why?
ask-alike-start = Three neighbours can be safer than one because …
ask-k = Here k counts neighbours, not stars. What happens if everyone gets to vote?
neighbours-challenge = Can one more garment on the map change the guess for k = 3? Draw it, or explain why not.
