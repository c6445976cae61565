## The shop

title-shop-worksheets = You might also like …
folder-shop = shop
file-shop-worksheets = shop-worksheets
shop-intro = An online shop wants to guess what a new customer will buy next. It looks for the customer who is most like the new one. This is what the shop sells:
shop-intro-short = This is what the shop sells:
shop-step-1 = Look at one customer at a time. Tick the things that the new customer has also bought. The latest purchase does not count.
shop-step-1-short = Tick what the new customer has too.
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
ask-elsewhere-start = I get suggestions like these when I …
ask-privacy = What must the shop know about you to do this? Is that all right with you?
ask-privacy-start = The shop must know …
shop-challenge = Swap as few of the new customer's things as you can, so that the shop suggests something else. What do you swap?
