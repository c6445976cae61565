## Titles, file names and footers

lesson-pack = Mapa potworów
title-cards = Karty potworów
title-reprint = Karty zastępcze
title-grids = Plansze
title-map = Nasza mapa
title-rounds = Arkusz rund
title-rules = Zasady
title-words = Jak to się nazywa
title-slides = Slajdy
folder-pack = mapa-potworow
file-cards = karty-potworow
file-reprint = karty-zastepcze
file-grids = plansze
file-rounds = arkusze-rund
file-words = pojecia
file-slides = slajdy

## The story

story-opening = Właśnie wróciła wyprawa, która spędziła trzy lata na planecie, na której nikt dotąd nie był. W ładowni coś chichocze.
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

across = w prawo
up = w górę
grid-alt-fixed = Mapa 6 na 6 pól. W prawo: { $across }, od 1 do 6. W górę: { $up }, od 1 do 6.
grid-alt-free = Mapa 6 na 6 pól, ponumerowanych od 1 do 6 w prawo i w górę, z miejscem na wpisanie obu cech.
grid-lay-out = Połóżcie każdego potwora na jego polu: najpierw w prawo, potem w górę. Karty i gwiazdy mogą dzielić pole.
grid-lay-out-short = Połóżcie każdą kartę na jej polu.
grid-reading = Rozmiar to liczba przy kropkowanej linii, a odcień to liczba na próbce koloru.
grid-choose = Wybierzcie dwie cechy
tile-joining = Część { $number } z { $count }. Na każdym łączeniu odetnijcie jeden margines i sklejcie kartki tak, by powstały całe romby.
throw = Losowanie
throw-text = Dla każdej gwiazdy rzućcie kostką dwa razy: ile pól w prawo i ile w górę. Stoi tam już inna gwiazda? Rzućcie od nowa.
throw-text-short = Dwa rzuty na każdą gwiazdę.
step-count = Liczenie
step-count-text = Policzcie kroki od każdego potwora do gwiazd: w bok, w górę lub w dół, nigdy na ukos. Bierze go najbliższa gwiazda.
step-count-text-short = Która gwiazda jest najbliżej?
step-loop = Pętla
step-loop-text = Zapiszcie liczbę zmian. Otoczcie sznurkiem każdą gwiazdę i jej potwory.
step-loop-text-short = Sznurek wokół gwiazdy i jej kart.
step-move = Ruch
step-move-text = Przesuńcie każdą gwiazdę w sam środek jej potworów, do punktu równowagi: najpierw w poziomie, potem w pionie. Wypada równo między polami? Weźcie większą liczbę. Gwiazda bez potworów stoi w miejscu.
step-move-text-short = Gwiazda na środek.
step-move-computed = Przesuńcie każdą gwiazdę na średnią pozycję jej potworów. Obie średnie zaokrąglijcie do całości, połówki w górę. Gwiazda bez potworów stoi w miejscu.
tie = Tyle samo kroków?
tie-text = Zmierzcie linijką, od środka do środka. Wygrywa krótszy odcinek. Nadal remis? Potwór zostaje przy swojej gwieździe, jeśli to jedna z najbliższych. Jeśli nie, wygrywa litera wcześniejsza w alfabecie.
stop = Zakończcie grę
stop-text = po rundzie, w której żaden potwór nie zmienił gwiazdy.
again-short = Policzcie znowu. Żadna karta nie zmieniła gwiazdy? To koniec.
diagram-count = Karta leży 3 kroki od gwiazdy A i 2 kroki od gwiazdy B.
diagram-loop = Jeden sznurek otacza gwiazdę A i dwie karty, a drugi gwiazdę B i trzy karty.
diagram-move = Każda gwiazda przesuwa się w sam środek kart ze swojej pętli.
diagram-throw = Wypadło 4 i 3, więc gwiazda staje na polu 4 w prawo i 3 w górę.

## Roles

role-reader = kartograf
role-reader-task = przesuwa karty i gwiazdy.
role-measurer = mierniczy
role-measurer-task = liczy kroki i układa sznurki.
role-scribe = kronikarz
role-scribe-task = wypełnia arkusz rund.
role-checker = kontroler
roles-swap = Co rundę zamieniajcie się rolami
roles-fourth = Czwarta osoba sprawdza liczenie.
roles-share = Podzielcie trzy role między siebie.

## The round sheet

round = runda
rounds-counts = Ile kart?
rounds-switched = Zmiany
rounds-switched-text = Zostawcie sznurki do następnego liczenia. Wtedy widać, ile kart ma nową gwiazdę.
rounds-places = Pole gwiazdy (w prawo, w górę)
sketch = Wynik gry
sketch-text = Narysujcie na mapce swoje gwiazdy i pętle.
sketch-alt = Pusta mapa 6 na 6 pól do rysowania.
ask-common = Co łączy potwory z jednej pętli?
ask-common-start = Karty przy gwieździe A mają …
ask-expected = Czy wasz podział byłby taki sam? Dlaczego?
ask-expected-start = My dzielilibyśmy je według …
tips = Podpowiedzi do gry
placement = Gdzie położyć karty
placement-text = Znajdźcie na mapce numer każdej karty. Połóżcie kartę na tym samym polu dużej mapy.
second-game = Druga gra
second-game-text = Zostawcie karty na miejscu. Zdejmijcie gwiazdy i sznurki, losujcie od nowa i zagrajcie jeszcze raz. Zaznaczcie liczbę gwiazd:
second-stars = { $count ->
        [few] { $count } gwiazdy
       *[many] { $count } gwiazd
    }
ask-switched = Które potwory mają nowe towarzystwo?
ask-rounds = Która gra miała więcej rund?
compare = Porównajcie obie gry
ask-why = Karty leżały tak samo. Dlaczego dwie gry mogą skończyć się różnie?
ask-better = Który wynik jest waszym zdaniem lepszy? Dlaczego?
means = Obliczcie środek
means-text = Dla każdej gwiazdy dodajcie liczby „w prawo” jej potworów i podzielcie sumę przez liczbę tych potworów. Tak samo z liczbami „w górę”. Zaokrąglijcie do całości, połówki w górę.
means-example = ({ $sum }) : { $count } ≈ { $mean }, więc pole { $cell }
means-count = Ile kart
means-sum = Suma „{ $axis }”
means-mean = Średnia „{ $axis }”
distance = Które pętle są ciaśniejsze?
distance-text = Po każdej grze, zanim sprzątniecie mapę, policzcie kroki od każdego potwora do jego gwiazdy. Dodajcie wszystkie. Im mniejsza suma, tym ciaśniejsze pętle.
game-number = Gra { $number }
distance-steps = Kroki od każdego potwora do tej gwiazdy
distance-total = Łączna odległość
ask-tighter = W której grze suma jest mniejsza? Czy ten wynik wygląda też lepiej na mapie?
ask-fair = Ile wyniosłaby suma, gdyby na każdym zajętym polu stała gwiazda? Czy można uczciwie porównać gry z różną liczbą gwiazd?

## Slides

slide-tagline = Kto do kogo pasuje?
slide-story = Powrót z nieznanej planety
slide-look = Tylko popatrzcie. Jakie widzicie różnice?
slide-plan = Co dziś robimy
slide-rules = Jeszcze dwie zasady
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
gallery-first = Jedna z gier
gallery-features = Inne cechy
gallery-features-text = Karty { $a } i { $b } sąsiadują na jednej mapie, a na drugiej leżą daleko od siebie.
gallery-throw = Inne losowanie
gallery-throw-text = Mapa i zasady są te same. Tylko gwiazdy ruszyły z innych pól.
gallery-stars = Inna liczba gwiazd
gallery-stars-text = Gra nigdy nie znajdzie więcej grup, niż ma gwiazd. Ktoś ustalił, ile ich będzie.
gallery-point = Ludzie nie wybrali odpowiedzi. Wybrali pytanie.

## The words, which pupils first meet in phase 7

term-cluster = klaster
term-cluster-table = Karty w jednej pętli. Są podobne pod względem cech z mapy.
term-clustering = klasteryzacja
term-clustering-table = Dzielenie rzeczy na klastry, gdy grupy nie są z góry znane.
term-k-means = metoda k-średnich
term-k-means-table = Przepis na waszą grę: liczenie, pętla, ruch i tak w kółko.
term-k-value = wartość k
term-k-value-table = Liczba gwiazd. Wybiera ją człowiek, zanim zacznie się gra.
term-centroid = centroid
term-centroid-table = Gwiazda, czyli środek klastra.
term-iteration = iteracja
term-iteration-table = Jedna runda: liczenie, pętla i ruch.
term-convergence = zbieżność
term-convergence-table = Nikt już nie zmienia gwiazdy, więc gra się kończy.
term-unsupervised = uczenie nienadzorowane
term-unsupervised-table = Szukanie wzorców, gdy nikt nie podał odpowiedzi.
diagram-cluster = Trzy karty otoczone sznurkiem.
diagram-clustering = Pięć kart podzielonych między dwie pętle.
diagram-k-means = Dwie gwiazdy przesuwają się na środek swoich pętli.
diagram-k-value = Rząd gwiazd oraz litera k z ich liczbą.
diagram-centroid = Każda gwiazda stoi pośrodku, połączona liniami ze swoimi kartami.
diagram-iteration = Trzy strzałki krążą wokół gwiazdy.
diagram-convergence = Dwie gotowe pętle i znak „zrobione”.
diagram-unsupervised = Pięć kart bez podpisów i znak zapytania.
diagram-corners = Mapa 5 na 3 pola z kartą w każdym rogu.
exit = Zanim wyjdziesz
exit-why = Dwa zespoły miały te same karty, a znalazły różne klastry. Podaj jeden powód.
exit-why-start = Nasza mapa różniła się od innych, bo …
exit-who = O czym zdecydowali ludzie, a o czym przepis?
exit-who-start = To ludzie zdecydowali, …
exit-where = Gdzie komputer mógłby dzielić na klastry rzeczy albo ludzi?
exit-challenge = Narysuj dwie gwiazdy, które mają po dwie karty i nigdy się nie ruszą, choć ich klastry nie są najciaśniejsze. Dlaczego przepis nie znajduje lepszych?
