## On the web page

web-lesson-pack = Monsterkartet
web-lesson-pack-text = Finn grupper med terning og hyssing · 60 min
web-answers = Legg ved éin mogleg spelgang for kvart kart
web-card-backs = Gruppenummer på baksida av korta
web-reprint-cards = Kortnummer, til dømes 3, 17
web-rule = Reglar
web-rule-squares = Steg og gjennomsnitt (8.–10. trinn)
web-rule-halfway = Steg og halvvegs (5.–7. trinn)
web-rule-exact = Som ei datamaskin
replay-place = Klikk på ruta der stjerne { $letter } hamna.
replay-ending = Heile reisa
replay-star-count = Oppgi éi rute for kvar stjerne, { $count } i alt.
replay-slip = Gruppa flytte annleis. Etter regelen blir det { $places }.
