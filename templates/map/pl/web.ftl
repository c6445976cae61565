## On the web page

web-lesson-pack = Mapa potworów
web-lesson-pack-text = Szukamy grup za pomocą kostki i sznurka · 60 min
web-answers = Dodaj możliwy przebieg gry dla każdej mapy
web-card-backs = Numer zespołu na odwrocie kart
web-reprint-cards = Numery kart, np. 3, 17
web-rule = Zasady
web-rule-squares = Kroki i średnie (klasy 8–10)
web-rule-halfway = Kroki i połowa (klasy 5–7)
web-rule-exact = Jak w komputerze
replay-place = Kliknij pole, na które trafiła gwiazda { $letter }.
replay-ending = Cała droga
replay-star-count = Podaj po jednym polu dla każdej gwiazdy. Liczba gwiazd: { $count }.
replay-slip = Zespół wykonał inny ruch. Według zasad powinno być: { $places }.
