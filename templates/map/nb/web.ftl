## On the web page

web-lesson-pack = Monsterkartet
web-lesson-pack-text = Finn grupper med terning og hyssing · 60 min
web-answers = Legg ved ett mulig forløp for hvert kart
web-card-backs = Gruppenummer på baksiden av kortene
web-reprint-cards = Kortnumre, for eksempel 3, 17
web-rule = Regler
web-rule-squares = Steg og gjennomsnitt (8.–10. trinn)
web-rule-halfway = Steg og halvveis (5.–7. trinn)
web-rule-exact = Som en datamaskin
replay-place = Klikk på ruta der stjerne { $letter } havnet.
replay-ending = Hele reisen
replay-star-count = Oppgi én rute for hver stjerne, { $count } i alt.
replay-slip = Gruppa flyttet annerledes. Etter regelen blir det { $places }.
