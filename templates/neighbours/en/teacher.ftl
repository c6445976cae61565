term-label = label
term-label-text = The right answer that comes with an example, such as “skirt”.
term-classification = classification
term-classification-text = Deciding which of some known kinds a new thing belongs to.

## Nearest neighbours

title-neighbours-answers = Ask the neighbours: answers
title-neighbours-guide = Ask the neighbours: teacher's guide
file-neighbours-answers = neighbours-key
file-neighbours-guide = neighbours-teachers-guide
warm-up-shared = { $item }: { $count } in common.
ask-alike-answer = Usually the three, since one odd example cannot decide alone. But the nearest can be right where a kind has few examples.
ask-k-answer = The position stops mattering: the most common kind always wins, or the vote is tied, as on these sheets. So k must be neither too small nor too large.
neighbours-aim = Teach this after The Monster Map. In clustering, nobody knows the groups. Here the examples come with labels, and the task is to give something new the right one. Pupils do this by hand with the nearest-neighbour method, and see why it pays to ask more than one neighbour. Every sheet has exactly one answer for each k, by steps and by ruler.
neighbours-open-do = Hold up a garment and ask what it is. Pupils do the warm-up in pairs.
neighbours-open-say = “You have never seen this one before. How do you know what it is? A machine can only compare it with what it has seen.”
neighbours-example-do = Go through the map together. Count the steps aloud. Let one neighbour vote, and then three.
neighbours-example-say = “The very nearest says skirt. Do you believe it? What changes when we ask three?”
neighbours-own-do = Pupils turn the sheet over, fill in the steps and vote for each k. Check with the key as you walk round.
neighbours-own-say = “Fill in the whole table first. Then ring the smallest numbers.”
neighbours-compare-do = Pupils swap sheets and check each other's counting. Ask why k = 1 and k = 3 can give different guesses.
neighbours-compare-say = “The map did not change, but the guess did. Who decided how many could vote?”
neighbours-close-do = Pupils answer the two questions. Name the method.
neighbours-close-say = “The examples had labels, so this is supervised learning. In k-means, k was the number of stars. Here it is the number of neighbours.”
neighbours-mistake-1 = Counting diagonally
neighbours-mistake-1-text = A cell that touches at the corner is two steps away. The cell that you start in is not counted.
neighbours-mistake-2 = Taking k for a distance
neighbours-mistake-2-text = With k = 3, the three nearest garments vote, however far away they are. It does not mean all within three steps.
neighbours-mistake-3 = Leaving out the nearest
neighbours-mistake-3-text = The one that voted at k = 1 votes again at k = 3, and its vote counts no more than the others.
neighbours-challenge-answer = A new garment that is nearer than the third pushes that one out. If the two nearest agree, nothing changes. If they differ, the new one decides.
title-neighbours-slides = The groups
file-neighbours-slides = neighbours-slides
