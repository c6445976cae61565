## On any lesson's sheets

language-tag = en-GB
language-name = English
decimal-mark = .
range-open = { $from } or more
list-and = { $most } and { $last }
file-large = large
footer = Monsterkartet · pack { $code } · bank { $bank }
scale-line = This line is 100 mm long when printed at true size.
group = Group { $number }
slide-groups = Find your group
name = Name
names = Names
sum = Sum
feature-eyes = eyes
feature-teeth = teeth
feature-feet = feet
feature-size = size
feature-hue = hue
has-eyes =
    { $count ->
        [one] 1 eye
       *[other] { $count } eyes
    }
has-teeth =
    { $count ->
        [one] 1 tooth
       *[other] { $count } teeth
    }
has-feet =
    { $count ->
        [one] 1 foot
       *[other] { $count } feet
    }
has-size = size { $count }
has-hue = hue { $count }
card-alt = Monster { $number }: { $features }
card-number = no. { $number }
card-group = group { $number }
lesson-series = Machines that learn from examples
footer-without-bank = Monsterkartet · pack { $code }
example = Worked example
your-turn = Your turn
sheet-code = Sheet { $code }
ticked = yes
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
