## Both follow-up lessons

lesson-series = Machines that learn from examples
footer-without-bank = Monsterkartet · pack { $code }
example = Worked example
your-turn = Your turn
sheet-code = Sheet { $code }
ticked = yes
key-summary =
    Year { $year } · { $count ->
        [one] 1 sheet
       *[other] { $count } different sheets
    } · find each by the code in its top corner
short-guide-summary =
    Year { $year } · 45 minutes · no screens · { $count ->
        [one] 1 exercise
       *[other] { $count } different exercises
    }
short-guide-print = Each pupil or group gets one two-sided sheet and needs a pencil. The front is the same for all. The back has an exercise of its own, with a code that finds it in the key. If there are fewer sheets than pupils, print the file more than once.
short-guide-mistakes = The usual mistakes
short-guide-questions = The closing questions
short-phase-open = Opening
short-phase-example = Worked example
short-phase-own = Own sheet
short-phase-compare = Compare
short-phase-close = Closing
item-boots = boots
item-cap = cap
item-dress = dress
item-handbag = handbag
item-heels = heels
item-hoodie = hoodie
item-jacket = jacket
item-scarf = scarf
item-shirt = shirt
item-skirt = skirt
item-socks = socks
item-sunglasses = sunglasses
item-sweatshirt = sweatshirt
item-t-shirt = T-shirt
item-trainers = trainers
item-trousers = trousers
term-label = label
term-label-text = The right answer that comes with an example, such as “skirt”.
term-training = training data
term-training-text = The examples that a machine learns from. It knows nothing else.
term-neighbour = nearest neighbours
term-neighbour-text = The known examples that are most like a new one. Their number is called k.
term-classification = classification
term-classification-text = Deciding which of some known kinds a new thing belongs to.
term-recommender = recommender system
term-recommender-text = A program that suggests things from what you, and people like you, have chosen before.
term-similarity = similarity
term-similarity-text = A number for how alike two things are. Here: earlier purchases in common.
term-bubble = filter bubble
term-bubble-text = Being shown only more of what you already like.

## Nearest neighbours

title-neighbours-worksheets = Ask the neighbours
title-neighbours-answers = Ask the neighbours: key
title-neighbours-guide = Ask the neighbours: teacher's guide
folder-neighbours = neighbours
file-neighbours-worksheets = worksheets
file-neighbours-answers = key
file-neighbours-guide = teachers-guide
warm-up = Warm-up
warm-up-text = A machine has learnt two garments. Now it meets a new one. Tick the features that the new garment also has.
warm-up-answer = On a map, the hoodie goes nearest to:
warm-up-shared = { $item }: { $count } in common.
trait-long-sleeves = long sleeves
trait-upper-body = worn on top
trait-stripe = a wide stripe
trait-hood = a hood
trait-no-sleeves = no sleeves
trait-pleats = pleats
trait-waist = a waistband
neighbours-new = new
neighbours-place = { $name }: { $x } across, { $y } up
neighbours-example = The machine has learnt more garments and put them on a map, where like lies near like. To guess what the new one is, it lets the nearest neighbours vote. The number that may vote is called k.
neighbours-counting = Count the steps from the new garment: sideways, up or down, never diagonally.
neighbours-garment = Garment
neighbours-steps = Steps
neighbours-vote = Nearest: { $voters }. Votes: { $tally }. Guess:
neighbours-moral = A hoodie is no skirt! One odd neighbour can mislead. Three are harder to fool.
neighbours-task = Something new has landed on the question mark. Count the steps to each garment and fill in the table. Then let the nearest neighbours vote.
neighbours-nearest = Nearest (letters)
neighbours-votes = Votes
neighbours-guess = The machine's guess
ask-alike = “Alike” can mean a short distance, shared features or a majority. Which do you trust most?
ask-k = Here k counts neighbours, not stars. What happens if everyone gets to vote?
ask-alike-answer = Any choice will do if it comes with a reason. Shared features put the hoodie on the map, distance found its neighbours, and the majority made the guess. Each is a different way for a person to define “alike”.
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

## The shop

title-shop-worksheets = You might also like …
title-shop-answers = You might also like: key
title-shop-guide = You might also like: teacher's guide
folder-shop = shop
file-shop-worksheets = worksheets
file-shop-answers = key
file-shop-guide = teachers-guide
shop-intro = A web shop wants to guess what a new customer will buy next. It looks for the customer who is most like the new one. This is what the shop sells:
shop-step-1 = Tick the things that each customer bought earlier and the new customer has too. The latest purchase does not count.
shop-step-2 = Add up the ticks. The customer with the most is the most alike.
shop-step-3 = Suggest what that customer bought last.
shop-earlier = Bought earlier
shop-latest = Latest
shop-common = In common
shop-newcomer = New
shop-verdict = Customer { $customer } is the most alike, so the shop suggests:
shop-task = Now you are the shop. What will you suggest to this new customer?
shop-most-alike = Most alike: customer
shop-suggestion = We suggest:
ask-elsewhere = Where else do you get suggestions like these?
ask-privacy = What must the shop know about you to do this? Is that all right with you?
ask-elsewhere-answer = Film and music services, video apps, game shops, news feeds and adverts. Ask whether a suggestion has ever been strangely good, or badly wrong.
ask-privacy-answer = It must store what you buy, recognise you when you come back, and compare you with others. Real services also note what you look at and for how long. It needs no idea of what a handbag is.
shop-aim = Pupils play a web shop's recommender. They find the customer who is most like a newcomer, by counting earlier purchases in common, and suggest what that customer bought last. It is the nearest-neighbour method with one neighbour. Every sheet has exactly one most similar customer.
shop-open-do = Ask about suggestions that pupils have had from apps or shops. Collect guesses about how they are made.
shop-open-say = “The shop has never met you. How can it know what you might like?”
shop-example-do = Go through the baskets together. Cover the column of latest purchases while you count.
shop-example-say = “Who has shopped most like the new customer? What did that person buy next?”
shop-own-do = Pupils turn the sheet over, tick, add up and write their suggestion. Check with the key as you walk round.
shop-own-say = “Take one customer at a time. Only what was bought earlier counts.”
shop-compare-do = Pupils swap sheets and check each other's ticks. Ask whether the suggestions seem sensible.
shop-compare-say = “Can the shop be wrong even when you have counted right? What if it was a present?”
shop-close-do = Pupils answer the two questions. Discuss the second one together.
shop-close-say = “The machine understands nothing about clothes. It only knows what people did. Who should be allowed to know that?”
shop-mistake-1 = Counting the latest purchase
shop-mistake-1-text = It is the answer that we are trying to predict, so it cannot be evidence too. In the worked example, counting it would tie customers 2 and 3.
shop-mistake-2 = Suggesting the wrong thing
shop-mistake-2-text = The suggestion is the most similar customer's latest purchase, not an earlier one that the newcomer lacks.
shop-mistake-3 = Going by taste
shop-mistake-3-text = Pupils pick what would go well with the outfit. The machine only counts, and a shirt is not a T-shirt.
