term-recommender = recommender system
term-recommender-text = A program that suggests things from what you, and people like you, have chosen before.
term-similarity = similarity
term-similarity-text = A number for how alike two things are. Here: earlier purchases in common.
term-bubble = filter bubble
term-bubble-text = Being shown only more of what you already like.

## The shop

title-shop-answers = You might also like: answers
title-shop-guide = You might also like: teacher's guide
file-shop-answers = shop-key
file-shop-guide = shop-teachers-guide
ask-elsewhere-answer = Film and music services, video apps, game shops, news feeds and adverts. Ask whether a suggestion has ever been strangely good, or badly wrong.
ask-privacy-answer = It must store what you buy, recognise you when you come back, and compare you with others. Real services also note what you look at and for how long. It needs no idea of what a handbag is.
shop-aim = Pupils play an online shop's recommender. They find the customer who is most like a newcomer, by counting earlier purchases in common, and suggest what that customer bought last. It is the nearest-neighbour method with one neighbour. Every sheet has exactly one most similar customer.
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
shop-challenge-answer = Take out something that the most alike customer has, and put in something that only a rival has. Each such swap can close the gap by two.
title-shop-slides = The groups
file-shop-slides = shop-slides
