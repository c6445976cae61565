## On the web page

web-lesson-pack = Monsterkartet
web-lesson-pack-text = Finn grupper med terning og hyssing · 60 min
web-answers = Legg ved ett mulig forløp for hvert kart
web-card-backs = Gruppenummer på baksiden av kortene
web-reprint-cards = Kortnumre, for eksempel 3, 17
web-rule = Regler
web-rule-squares = Som i klassen
web-rule-exact = Som en datamaskin
