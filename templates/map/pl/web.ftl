## On the web page

web-lesson-pack = Mapa potworów
web-lesson-pack-text = Szukamy grup z kostką i sznurkiem · 60 min
web-answers = Dodaj możliwy przebieg gry do każdej mapy
web-card-backs = Numer zespołu na odwrocie kart
web-reprint-cards = Numery kart, np. 3, 17
web-rule = Zasady
web-rule-squares = Jak na lekcji
web-rule-exact = Jak w komputerze
