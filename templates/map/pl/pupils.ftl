## Titles, file names and footers

lesson-pack = Mapa potworów
title-cards = Karty potworów
title-reprint = Karty zastępcze
title-grids = Plansze
title-map = Nasza mapa
title-rounds = Arkusz rund
title-words = Jak to się nazywa?
title-slides = Slajdy
folder-pack = mapa-potworow
file-cards = karty-potworow
file-reprint = karty-zastepcze
file-grids = plansze
file-rounds = arkusze-rund
file-words = pojecia
file-slides = slajdy

## The story

story-opening = Wyprawa właśnie wróciła po trzech latach z planety, na której nikt wcześniej nie był. W ładowni coś chichocze.
story-task =
    Załoga przywiozła { $count ->
        [one] 1 stworzenie
        [few] { $count } stworzenia
       *[many] { $count } stworzeń
    }. Żadne nie ma nazwy i nikt nie wie, do ilu gatunków należą. Wasz zespół badawczy zobaczy je jako pierwszy. Które z nich do siebie pasują?

## Features and cards

card-count-short =
    { $count ->
        [one] 1 karta
        [few] { $count } karty
       *[many] { $count } kart
    }
cards-cutting = Tnijcie wzdłuż długich linii i między gwiazdami.
bag-contents =
    W woreczku: { $cards ->
        [one] 1 karta
        [few] { $cards } karty
       *[many] { $cards } kart
    }, { $stars ->
        [one] 1 gwiazda
        [few] { $stars } gwiazdy
       *[many] { $stars } gwiazd
    }, sznurki i kostka
bag-codes =
    pakiet { $code }
    bank { $bank }
star = gwiazda
star-alt = Gwiazda { $letter }
stars-alt = Gwiazdy do wycięcia: { $letters }

## The map and the rules

grid-alt-fixed = Mapa 6 na 6 pól. W prawo: { $across }, od 1 do 6. W górę: { $up }, od 1 do 6.
grid-alt-free = Mapa 6 na 6 pól, ponumerowanych od 1 do 6 w prawo i w górę, z miejscem na wpisanie obu cech.
grid-lay-out = Rozdajcie karty. Każdą połóżcie tam, gdzie spotykają się jej liczby.
grid-lay-out-short = Połóżcie każdą kartę na jej polu.
grid-share = Dwie na polu? Odsłońcie obie.
grid-reading = Oczy, zęby i stopy liczymy. Rozmiar (razem z rogami) to liczba przy kropkowanej linii, a odcień to liczba na próbce koloru.
grid-choose = Wybierzcie dwie cechy
tile-joining = Część { $number } z { $count }. Na każdym łączeniu odetnijcie jeden margines i sklejcie kartki tak, by powstały całe romby.
throw = Start
throw-text = Dwa rzuty na gwiazdę: ile w prawo, ile w górę.
throw-text-short = Dwa rzuty na każdą gwiazdę.
throw-write = Dwa rzuty na gwiazdę. Zapiszcie pole (w prawo, w górę).
star-taken = Dwie gwiazdy na jednym polu startowym?
star-taken-text = Powtórzcie oba rzuty. Na karcie stać wolno.
step-count = Liczenie
step-count-text = Znajdźcie gwiazdę najbliższą każdej karcie. Liczcie kroki, nie na ukos. Zapiszcie literę.
step-count-text-short = Która gwiazda jest najbliżej?
step-loop = Pętla
step-loop-text = Otoczcie sznurkiem karty z tą samą literą. Zapiszcie, ile ich jest.
step-loop-text-short = Sznurek wokół takich samych liter.
step-move = Ruch
step-move-text = Każdą gwiazdę postawcie w połowie między jej skrajnymi kartami: w poziomie, potem w pionie.
step-move-text-short = Gwiazda na środek pętli.
step-move-computed = Każdą gwiazdę postawcie na średniej jej kart (suma : liczba) w obu osiach. 3,5 zaokrąglamy do 4.
step-check = Kontrola
step-check-text = Czy razem jest { $count }? Od rundy 2: policzcie karty, które mają nową literę.
step-check-text-short = Są nowe litery?
tie = Tyle samo kroków?
tie-text = Zmierzcie od środka pola do obu gwiazd. Krótszy odcinek wygrywa.
tie-squares = Pitagoras: (kroki w poziomie)² + (kroki w pionie)². Mniejsza suma wygrywa.
tie-still = Nadal remis?
tie-still-text = Karta była ostatnio przy jednej z nich? Zostaje. Jeśli nie, wygrywa pierwsza w alfabecie.
on-line = Między dwoma polami?
on-line-text = Pole po tej stronie, gdzie gwiazda ma więcej kart. Po równo? Większa liczba.
even-sides = Po równo z obu stron?
even-sides-text = Wybierzcie pole z większą liczbą: z prawej lub wyżej.
no-cards = Gwiazda bez kart?
no-cards-text = Stoi w miejscu.
stop = Koniec gry
stop-text = następuje, gdy nie ma nowych liter. Jeśli są, grajcie dalej.
stop-text-short = gdy nie ma nowych liter.
again-short = Brak nowych liter? Koniec gry.
diagram-lay = Karta leży tam, gdzie spotykają się 3 w prawo i 2 w górę.
diagram-share = Dwie karty na jednym polu, rozsunięte tak, że widać obie.
diagram-count = Karta leży 3 kroki od gwiazdy A i 2 kroki od gwiazdy B.
diagram-loop = Jeden sznurek otacza gwiazdę A i dwie karty, a drugi gwiazdę B i trzy karty.
diagram-move = Gwiazda stoi w połowie między skrajną lewą i skrajną prawą kartą.
diagram-mean = Każda gwiazda przesuwa się na średnią kart ze swojej pętli.
diagram-check = Karta, która miała literę A, ma teraz B.
diagram-tie = Dwie gwiazdy są dwa kroki od karty. Do tej na ukos jest bliżej.
diagram-still-tie = Karta leży dokładnie między A i B i trafia do A.
diagram-on-line = Połowa wypada na linii, więc gwiazda staje po stronie z dwiema kartami.
diagram-even-sides = Połowa wypada na linii, po każdej stronie jest jedna karta, a gwiazda idzie na pole z prawej.
diagram-throw = Wypadło 3, a potem 2, więc gwiazda staje 3 w prawo i 2 w górę.

## Roles

roles-swap = Po każdej rundzie przekaż rolę w lewo.

## The round sheet

rounds-map = Narysujcie gwiazdy. Wpiszcie literę każdej karty.
rounds-counts = Ile kart
rounds-sums = Sumy
rounds-switched = Zmiany
rounds-places = Nowe pole
rounds-all = Razem { $count }
sketch-alt = Mapka 6 na 6 pól do wypełnienia.
ask-common = Na koniec: co łączy karty gwiazdy A?
ask-common-start = Karty przy gwieździe A mają …
tips = Podpowiedzi do gry
placement = Gdzie położyć karty
placement-text = Znajdźcie na mapce numer każdej karty. Połóżcie kartę na tym samym polu dużej mapy.
second-game = Druga gra
second-game-text = Zostawcie karty. Zdejmijcie gwiazdy i sznurki, zacznijcie od nowa. Zaznaczcie liczbę gwiazd:
second-stars = { $count ->
        [few] { $count } gwiazdy
       *[many] { $count } gwiazd
    }
ask-why = Karty leżały tak samo. Dlaczego dwie gry mogą skończyć się różnie?
ask-better = Która gra dała ciaśniejsze pętle i czemu?
means-example = ({ $sum }) : { $count } ≈ { $mean }, czyli { $cell }
distance-text = Po grze dodajcie kroki od każdej karty do jej gwiazdy. Im mniej, tym ciaśniejsze pętle.
distance-steps = Na koniec dodajcie kroki od każdej karty do jej gwiazdy.
distance-total = Łączna odległość
choosing-k = Ile gwiazd?
choosing-k-text = k to liczba gwiazd. Narysujcie słupek łącznej odległości dla każdej waszej gry. Potem obliczcie ją dla jednej gwiazdy stojącej na średniej wszystkich kart. Brakujące słupki oszacujcie.
chart-empty-alt = Pusty wykres słupkowy łącznej odległości dla 1–5 gwiazd.
chart-alt = Łączna odległość przy jednej gwieździe, dwóch i tak dalej: { $totals }.
ask-elbow = Od kiedy kolejna gwiazda niewiele już pomaga?
ask-fair = Ile wyniesie suma, gdy na każdej karcie stanie gwiazda? Czy to dobry wynik?

## Slides

slide-tagline = Kto do kogo pasuje?
slide-story = Powrót z nieznanej planety
slide-look = Tylko popatrzcie. Jakie widzicie różnice?
slide-read = Jak czytać kartę
slide-read-text = Cecha to coś, co da się policzyć lub zmierzyć.
slide-read-rings = W kółkach: rozmiar i odcień.
slide-axes = Mapa dwóch cech
slide-axes-text = Jedna rośnie w prawo, druga w górę.
slide-axes-example = Wasza mapa może mieć inne.
slide-place = Gdzie położyć tę kartę?
slide-placed = Tu spotykają się liczby
slide-share = Dwie na jednym polu?
slide-share-text = Rozsuńcie je, żeby policzyć obie.
slide-elbow = Więcej gwiazd to prawie zawsze mniejsza suma. Od kiedy kolejna niewiele już daje?
task-2-fixed = Odczytajcie dwie cechy na swojej mapie.
task-2-free = Wybierzcie dwie cechy. Wpiszcie je na mapie i w arkuszu rund.
task-2-roles = Sprawdźcie role w arkuszu rund.
task-3-deal = Weźcie po { $count }, a we czworo po równo.
task-3-share = Rozdajcie karty.
task-3-check = Czy widać wszystkie { $count }?
task-4 = Połóżcie gwiazdę, zapiszcie pole i czekajcie.
task-5-senior = Podzielcie się liczeniem średnich.
task-5b = Odwróćcie arkusz. Te same karty, nowy start.
task-5b-compare = Dokończcie grę i porównajcie łączne odległości.
task-6 = Nie ruszajcie mapy. Znajdźcie taką, która wygląda inaczej.
task-7 = Odpowiedz na pytania na swojej kartce. Użyj nowych słów:
task-8 = Włóżcie do woreczka karty ({ $count }), gwiazdy, sznurki i kostkę.
demo-roll-across = Pierwszy rzut dla gwiazdy A
demo-roll-up = Drugi rzut dla gwiazdy A
demo-roll-star = Gwiazda staje na przecięciu.
demo-roll-rest = Tak samo dla każdej gwiazdy
demo-draw-stars = Najpierw narysujcie gwiazdy na mapce.
demo-dots = Każda kropka to karta.
demo-nearest = Która gwiazda jest najbliżej karty w ramce?
demo-counted = Liczymy kroki, nie na ukos. Najbliżej jest { $star }, więc piszemy { $star }.
demo-tie = Do { $a } i do { $b } jest tyle samo kroków. Co teraz?
demo-measured = Mierzymy linijką. Odcinek do { $star } jest krótszy.
demo-pythagoras = Pitagoras: mniej to bliżej.
demo-letters = Każda karta dostaje literę. Dwie na polu? Wpiszcie ją dwa razy.
demo-where = Gdzie jest środek kart gwiazdy { $star }?
demo-star = Ruch gwiazdy { $star }
demo-across = W poziomie
demo-up = W pionie
demo-outermost = Skrajne karty leżą na { $low } i { $high }.
demo-halfway = Pośrodku jest { $cell }.
demo-line-more = Połowa jest między { $lower } a { $higher }. Karty po stronach: { $below } i { $above }. Gdzie więcej: pole { $cell }.
demo-line-even = Połowa jest między { $lower } a { $higher }, kart jest po równo. Większa liczba: pole { $cell }.
demo-sum = Sumę { $sum } wpisujemy do arkusza.
demo-moved = Przesuwamy wszystkie gwiazdy i zapisujemy nowe pola.
demo-next = Są wszystkie. Zmiana ról!
demo-anyone = Liczymy znowu. Czy są nowe litery?
demo-switched = Porównajcie obie mapki. Liczba kart z nową literą: { $count }.
demo-again = Pętla, ruch i kontrola. Były zmiany, więc gramy dalej.
demo-stop = Nie było zmian. Zapisujemy rundę i gra się kończy.
phase-1 = Poznajemy potwory
phase-2 = Dwie cechy
phase-3 = Układamy mapę
phase-4 = Losujemy miejsca gwiazd
phase-5 = Liczenie, pętla, ruch
phase-6 = Spacer po galerii
phase-7 = Jak to się nazywa
map-caption =
    { $across } × { $up }, { $count ->
        [one] 1 gwiazda
        [few] { $count } gwiazdy
       *[many] { $count } gwiazd
    }
gallery-question = Te same potwory. Skąd różne mapy?
gallery-features = Inne cechy
gallery-features-text = Karty { $a } i { $b } sąsiadują tylko na jednej mapie.
gallery-features-plain = Te same karty, te same zasady. Ktoś wybrał inne cechy.
gallery-throw = Inny start
gallery-throw-text = Ta sama mapa i zasady. Gwiazdy ruszyły z innych pól.
gallery-stars = Inna liczba gwiazd
gallery-stars-text = Pętli nie ma więcej niż gwiazd. Ktoś ustalił, ile ich będzie.
gallery-point = Ludzie nie wybrali odpowiedzi. Wybrali pytanie.
reveal = Tę metodę stosuje się w sztucznej inteligencji!
title-ai = Miejsce metody k-średnich

## The words, which pupils first meet in phase 7

term-cluster = klaster
term-cluster-table = Rzeczy podobne do siebie, jak karty w jednej pętli.
term-algorithm = algorytm
term-algorithm-table = Przepis o stałych krokach, np. liczenie, pętla, ruch.
term-machine-learning = uczenie maszynowe
term-machine-learning-table = Komputer znajduje wzorce w danych, tak jak wasze gwiazdy.
term-ai = sztuczna inteligencja
term-ai-table = Komputery robią to, nad czym my musimy pomyśleć.
slide-nested = Jedno jest częścią drugiego
slide-nested-game = Wasza gra: algorytm k-średnich
more-words = Dla ciekawych: słowa naukowców
researchers-words = Tak mówią naukowcy
term-clustering = klasteryzacja
term-clustering-table = szukanie klastrów
term-k-means = metoda k-średnich
term-k-means-table = algorytm gry
term-k-value = wartość k
term-k-value-table = liczba gwiazd
term-centroid = centroid
term-centroid-table = środek klastra, gwiazda
term-iteration = iteracja
term-iteration-table = jedna runda
term-convergence = zbieżność
term-convergence-table = nie ma już zmian
term-unsupervised = uczenie nienadzorowane
term-unsupervised-table = bez odpowiedzi
meet = Gdzie spotkasz klastry
meet-photos = Telefon grupuje zdjęcia tej samej twarzy.
meet-music = Aplikacje grupują podobne piosenki.
meet-basket = Sklepy grupują podobnych klientów.
chatbot = Czy tak działa chatbot?
chatbot-text = Nie. Też uczy się z danych, ale po to, by zgadnąć kolejne słowo.
diagram-cluster = Trzy karty otoczone sznurkiem.
diagram-clustering = Pięć kart podzielonych między dwie pętle.
diagram-k-means = Dwie gwiazdy przesuwają się na środek swoich pętli.
diagram-k-value = Rząd gwiazd oraz litera k z ich liczbą.
diagram-centroid = Każda gwiazda stoi pośrodku, połączona liniami ze swoimi kartami.
diagram-iteration = Trzy strzałki krążą wokół gwiazdy.
diagram-convergence = Dwie gotowe pętle i znak „zrobione”.
diagram-corners = Mapa 5 na 3 pola z kartą w każdym rogu.
exit-how = Jak gwiazdy znalazły klastry, skoro nikt nie znał odpowiedzi?
exit-how-start = Gwiazdy znalazły klastry, bo …
exit-why = Dwa zespoły miały te same karty, a znalazły różne klastry. Podaj jeden powód.
exit-why-start = Nasza mapa różniła się od innych, bo …
exit-who = O czym zdecydowali ludzie, a o czym algorytm?
exit-who-start = To ludzie zdecydowali, …
exit-mean = Klaster ma karty na polach (1, 2), (2, 5), (4, 4) i (5, 5). Oblicz centroid.
exit-k = Słupki to łączna odległość na innej mapie. Które k wybierzesz i czemu nie k = 5?
exit-challenge = Narysuj dwie gwiazdy, które mają po dwie karty i nigdy się nie ruszą, choć są ciaśniejsze klastry. Czemu algorytm ich nie znajduje?
replay-step = Runda { $round }: { $step }
