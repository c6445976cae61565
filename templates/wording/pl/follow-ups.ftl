## Both follow-up lessons

lesson-series = Maszyny uczą się na przykładach
footer-without-bank = Monsterkartet · pakiet { $code }
example = Przykład
your-turn = Twoja kolej
sheet-code = Arkusz { $code }
ticked = tak
key-summary =
    { $year }. rok nauki · { $count ->
        [one] 1 arkusz
        [few] { $count } różne arkusze
       *[many] { $count } różnych arkuszy
    } · szukaj według kodu w górnym rogu
short-guide-summary =
    { $year }. rok nauki · 45 minut · bez ekranów · { $count ->
        [one] 1 zadanie
        [few] { $count } różne zadania
       *[many] { $count } różnych zadań
    }
short-guide-print = Każdy uczeń lub zespół potrzebuje jednego dwustronnego arkusza i ołówka. Pierwsza strona jest u wszystkich taka sama. Na odwrocie jest osobne zadanie z kodem, po którym znajdziesz je w kluczu. Jeśli arkuszy jest mniej niż uczniów, wydrukuj plik kilka razy.
short-guide-mistakes = Typowe błędy
short-guide-questions = Pytania końcowe
short-phase-open = Wstęp
short-phase-example = Przykład
short-phase-own = Praca własna
short-phase-compare = Porównanie
short-phase-close = Zakończenie
item-boots = kalosze
item-cap = czapka
item-dress = sukienka
item-handbag = torebka
item-heels = szpilki
item-hoodie = bluza z kapturem
item-jacket = marynarka
item-scarf = szalik
item-shirt = koszula
item-skirt = spódnica
item-socks = skarpetki
item-sunglasses = okulary
item-sweatshirt = bluza
item-t-shirt = T-shirt
item-trainers = trampki
item-trousers = spodnie
term-label = etykieta
term-label-text = Poprawna odpowiedź dołączona do przykładu, np. „spódnica”.
term-training = dane uczące
term-training-text = Przykłady, na których uczy się maszyna. Niczego poza nimi nie zna.
term-neighbour = najbliżsi sąsiedzi
term-neighbour-text = Znane przykłady najbardziej podobne do nowego. Ich liczbę oznaczamy literą k.
term-classification = klasyfikacja
term-classification-text = Ustalanie, do którego ze znanych rodzajów należy nowa rzecz.
term-recommender = system rekomendacji
term-recommender-text = Program, który poleca rzeczy na podstawie wcześniejszych wyborów: twoich i osób podobnych do ciebie.
term-similarity = podobieństwo
term-similarity-text = Liczba, która mówi, jak bliskie są sobie dwie rzeczy. Tutaj: liczba wspólnych wcześniejszych zakupów.
term-bubble = bańka filtrująca
term-bubble-text = Sytuacja, w której widzisz tylko coraz więcej tego, co już lubisz.

## Nearest neighbours

title-neighbours-worksheets = Zapytaj sąsiadów
title-neighbours-answers = Zapytaj sąsiadów: klucz
title-neighbours-guide = Zapytaj sąsiadów: scenariusz
folder-neighbours = sasiedzi
file-neighbours-worksheets = karty-pracy
file-neighbours-answers = klucz
file-neighbours-guide = scenariusz
warm-up = Rozgrzewka
warm-up-text = Maszyna zna już dwa ubrania. Teraz widzi nowe. Zaznacz te cechy, które ma także nowe ubranie.
warm-up-answer = Najbliżej bluzy z kapturem będzie na mapie:
warm-up-shared =
    { $item }: { $count ->
        [one] 1 wspólna cecha
        [few] { $count } wspólne cechy
       *[many] { $count } wspólnych cech
    }.
trait-long-sleeves = długie rękawy
trait-upper-body = okrywa tułów
trait-stripe = pas na piersi
trait-hood = kaptur
trait-no-sleeves = bez rękawów
trait-pleats = plisy
trait-waist = pasek w talii
neighbours-new = nowość
neighbours-place = { $name }: { $x } w prawo, { $y } w górę
neighbours-example = Maszyna poznała więcej ubrań i ułożyła je na mapie: podobne blisko siebie. Żeby odgadnąć, czym jest nowe, urządza głosowanie wśród jego najbliższych sąsiadów. Liczbę głosujących oznaczamy literą k.
neighbours-counting = Licz kroki od nowego ubrania: w bok, w górę lub w dół, nigdy na ukos.
neighbours-garment = Ubranie
neighbours-steps = Kroki
neighbours-vote = Najbliżej: { $voters }. Głosy: { $tally }. Wynik:
neighbours-moral = Bluza z kapturem to nie spódnica! Jeden nietypowy sąsiad może zmylić. Trzech trudniej nabrać.
neighbours-task = Na polu ze znakiem zapytania wylądowało coś nowego. Policz kroki do każdego ubrania i wypełnij tabelę. Potem niech zagłosują najbliżsi sąsiedzi.
neighbours-nearest = Najbliżej (litery)
neighbours-votes = Głosy
neighbours-guess = Odpowiedź maszyny
ask-alike = Co najlepiej świadczy o podobieństwie: bliskość, wspólne cechy czy głos większości?
ask-k = Tutaj k to liczba sąsiadów, a nie gwiazd. Co się stanie, gdy zagłosują wszyscy?
ask-alike-answer = Dobry jest każdy uzasadniony wybór. Wspólne cechy wyznaczyły miejsce bluzy z kapturem na mapie, odległość wskazała sąsiadów, a większość dała odpowiedź. To trzy sposoby, na które człowiek może określić, co znaczy „podobny”.
ask-k-answer = Położenie przestaje się liczyć: zawsze wygrywa najliczniejszy rodzaj albo, jak na tych arkuszach, jest remis. Dlatego k nie może być ani za małe, ani za duże.
neighbours-aim = Przeprowadź tę lekcję po „Mapie potworów”. W klasteryzacji nikt nie zna grup. Tutaj przykłady mają etykiety i trzeba nadać właściwą czemuś nowemu. Uczniowie robią to ręcznie metodą najbliższych sąsiadów i odkrywają, dlaczego warto pytać więcej niż jednego. Na każdym arkuszu dla każdego k jest dokładnie jedna odpowiedź, czy liczy się kroki, czy mierzy linijką.
neighbours-open-do = Pokaż jakieś ubranie i zapytaj, co to jest. Uczniowie robią rozgrzewkę w parach.
neighbours-open-say = „Widzicie tę rzecz pierwszy raz. Skąd wiecie, co to jest? Maszyna może ją tylko porównać z tym, co już widziała”.
neighbours-example-do = Omówcie razem mapę. Liczcie kroki na głos. Niech zagłosuje jeden sąsiad, a potem trzech.
neighbours-example-say = „Najbliższy sąsiad mówi: spódnica. Wierzycie mu? Co się zmieni, gdy zapytamy trzech?”
neighbours-own-do = Uczniowie odwracają arkusz, wpisują kroki i liczą głosy dla każdego k. Chodząc po klasie, sprawdzaj wyniki z kluczem.
neighbours-own-say = „Najpierw wypełnijcie całą tabelę. Potem zakreślcie najmniejsze liczby”.
neighbours-compare-do = Uczniowie wymieniają się arkuszami i sprawdzają liczenie. Zapytaj, dlaczego k = 1 i k = 3 mogą dać różne wyniki.
neighbours-compare-say = „Mapa się nie zmieniła, a odpowiedź tak. Kto ustalił, ilu sąsiadów głosuje?”
neighbours-close-do = Uczniowie odpowiadają na dwa pytania. Podaj nazwę metody.
neighbours-close-say = „Przykłady miały etykiety, więc to uczenie nadzorowane. W metodzie k-średnich k było liczbą gwiazd. Tutaj jest liczbą sąsiadów”.
neighbours-mistake-1 = Liczenie na ukos
neighbours-mistake-1-text = Do pola, które styka się z naszym tylko rogiem, są dwa kroki. Pola startowego nie liczymy.
neighbours-mistake-2 = Mylenie k z odległością
neighbours-mistake-2-text = Przy k = 3 głosują trzy najbliższe ubrania, choćby leżały daleko. Nie chodzi o wszystkie w zasięgu trzech kroków.
neighbours-mistake-3 = Pomijanie najbliższego
neighbours-mistake-3-text = Sąsiad, który głosował przy k = 1, głosuje też przy k = 3, a jego głos waży tyle samo co inne.

## The shop

title-shop-worksheets = Polecamy także…
title-shop-answers = Polecamy także: klucz
title-shop-guide = Polecamy także: scenariusz
folder-shop = sklep
file-shop-worksheets = karty-pracy
file-shop-answers = klucz
file-shop-guide = scenariusz
shop-intro = Sklep internetowy chce odgadnąć, co teraz kupi nowy klient. Szuka więc klienta, który jest do niego najbardziej podobny. Oto oferta sklepu:
shop-step-1 = U każdego klienta zaznacz rzeczy kupione wcześniej, które ma też nowy klient. Ostatni zakup się nie liczy.
shop-step-2 = Policz zaznaczenia. Kto ma ich najwięcej, jest najbardziej podobny.
shop-step-3 = Poleć to, co ten klient kupił ostatnio.
shop-earlier = Kupione wcześniej
shop-latest = Ostatnio
shop-common = Wspólne
shop-newcomer = Nowy
shop-verdict = Najbardziej podobny jest klient { $customer }. Propozycja sklepu:
shop-task = Teraz ty jesteś sklepem. Co polecisz nowemu klientowi?
shop-most-alike = Najbardziej podobny klient:
shop-suggestion = Polecamy:
ask-elsewhere = Gdzie jeszcze dostajesz takie podpowiedzi?
ask-privacy = Co sklep musi o tobie wiedzieć, żeby tak działać? Czy ci to odpowiada?
ask-elsewhere-answer = W serwisach z filmami i muzyką, aplikacjach wideo, sklepach z grami, wiadomościach i reklamach. Zapytaj, czy jakaś podpowiedź była kiedyś zaskakująco trafna albo zupełnie chybiona.
ask-privacy-answer = Musi zapisywać twoje zakupy, rozpoznawać cię, gdy wracasz, i porównywać z innymi. Prawdziwe serwisy notują też, co oglądasz i jak długo. Sklep nie musi za to wiedzieć, czym jest torebka.
shop-aim = Uczniowie wcielają się w system rekomendacji sklepu internetowego. Liczą wspólne wcześniejsze zakupy, by znaleźć klienta najbardziej podobnego do nowego, i polecają jego ostatni zakup. To metoda najbliższych sąsiadów z jednym sąsiadem. Na każdym arkuszu jest dokładnie jeden najbardziej podobny klient.
shop-open-do = Zapytaj, co polecały uczniom aplikacje lub sklepy. Zbierz pomysły, skąd biorą się takie podpowiedzi.
shop-open-say = „Sklep nigdy was nie widział. Skąd wie, co może się wam spodobać?”
shop-example-do = Przejrzyjcie razem koszyki. Na czas liczenia zasłońcie kolumnę ostatnich zakupów.
shop-example-say = „Czyje zakupy najbardziej przypominają koszyk nowego klienta? Co ta osoba kupiła potem?”
shop-own-do = Uczniowie odwracają arkusz, zaznaczają, liczą i wpisują, co polecają. Chodząc po klasie, sprawdzaj wyniki z kluczem.
shop-own-say = „Sprawdzajcie klientów po kolei. Liczy się tylko to, co kupili wcześniej”.
shop-compare-do = Uczniowie wymieniają się arkuszami i sprawdzają zaznaczenia. Zapytaj, czy podpowiedzi mają sens.
shop-compare-say = „Czy sklep może się pomylić, choć dobrze policzyliście? A jeśli to był prezent?”
shop-close-do = Uczniowie odpowiadają na dwa pytania. Drugie omówcie wspólnie.
shop-close-say = „Maszyna wcale nie zna się na ubraniach. Wie tylko, co robili ludzie. Kto powinien mieć prawo to wiedzieć?”
shop-mistake-1 = Wliczanie ostatniego zakupu
shop-mistake-1-text = Właśnie ten zakup próbujemy przewidzieć, więc nie może być zarazem wskazówką. W przykładzie dałoby to remis klientów 2 i 3.
shop-mistake-2 = Polecanie nie tej rzeczy
shop-mistake-2-text = Polecamy ostatni zakup najbardziej podobnego klienta, a nie wcześniejszy, którego nowy klient jeszcze nie ma.
shop-mistake-3 = Kierowanie się gustem
shop-mistake-3-text = Uczniowie wybierają to, co pasuje do stroju. Maszyna tylko liczy, a koszula to nie T-shirt.
