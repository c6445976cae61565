## On the web page

web-lesson-pack = The Monster Map
web-lesson-pack-text = Find groups with dice and string · 60 min
web-answers = Add one possible run for each map
web-card-backs = Group number on the back of the cards
web-reprint-cards = Card numbers, such as 3, 17
web-rule = Played by
web-rule-squares = Steps and means (years 8–10)
web-rule-halfway = Steps and halfway (years 5–7)
web-rule-exact = A computer's rules
replay-place = Click the square where star { $letter } landed.
replay-ending = The whole journey
replay-star-count = Give one square for each star. There are { $count }.
replay-slip = The group moved differently. By the rule it is { $places }.
