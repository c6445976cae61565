## The guide's first page

file-guide = scenariusz
guide-summary = Klasa { $year } · 60 minut · { $class }
guide-groups =
    { $count ->
        [one] 1 zespół
        [few] { $count } zespoły
       *[many] { $count } zespołów
    }
guide-masters = wzory do kopiowania
guide-aim-text = Uczniowie kładą karty na mapie i przesuwając gwiazdy, znajdują grupy podobnych kart. To uczenie maszynowe. Zasady są na slajdach, więc na lekcji wystarczy ta strona. Pojęcia zostaw na etap 7. Po lekcji uczeń powie:
goal-1 = Umiem wykonać algorytm krok po kroku i wiem, kiedy się kończy.
goal-1-senior = Umiem użyć metody k-średnich i porównać dwa wyniki według łącznej odległości.
goal-2 = Umiem wyjaśnić, jak maszyna znajduje klastry, nie znając odpowiedzi.
goal-3 = Umiem powiedzieć, co wybrali ludzie i jak to zmienia wynik.
guide-story = Przeczytaj na głos w etapie 1
phase-1-do = Rozdaj woreczki i przeczytaj opowieść ze slajdów. Niech tylko patrzą.
phase-1-say = „Jakie widzicie różnice? Ja też nie znam odpowiedzi”.
phase-2-do-fixed = Rozdaj plansze i arkusze rund. Zespoły czytają osie i dzielą role.
phase-2-say-fixed = „Te dwie cechy wybrał człowiek. Czego nie ma na mapie?”
phase-2-do-free = Rozdaj plansze i arkusze rund. Zespoły wybierają dwie cechy i dzielą role.
phase-2-say-free = „To wy wybieracie, co się liczy. Inni mogą wybrać to samo”.
phase-2-mixed = Puste osie zespół wypełnia sam, a gotowe zostają.
phase-3-do = Dzielą karty i każdy układa swoje. Jeszcze bez sortowania.
phase-3-say = „Czy widać wszystkie karty? Czy widzicie jakiś wzór?”
phase-4-do = Dwa rzuty na gwiazdę. Zapisują pola i czekają.
phase-4-say = „Komputer nie wie, gdzie szukać, więc zaczyna losowo”.
phase-show = Pokaz gry
phase-show-do = Ręce z dala od mapy. Pokaż całą grę i zatrzymuj się przy pytaniach.
phase-show-say = „Zanim kliknę, powiedz sąsiadowi, co myślisz”.
phase-5-do = Grają według zasad poniżej, zwykle 3–4 rundy. Chodź po klasie i czytaj arkusze.
phase-5-second = Zespoły, które mają w arkuszu drugą grę, rozgrywają ją zaraz po pierwszej.
phase-5-say = „Suma się zgadza? Były zmiany? To jeszcze jedna runda”.
phase-5b-do = Te same karty, nowy start, tyle samo gwiazd. Porównują łączną odległość: sumę kroków od kart do ich gwiazd. Gdy brak czasu, przełóż to na następną lekcję.
phase-6-do = Oglądają mapy. Potem zbierz trzy powody: cechy, start i liczbę gwiazd.
phase-6-say = „Te same karty, te same zasady. Skąd różne mapy?”
phase-7-do = Pokaż pojęcia i rozdaj karty pojęć. Przez ostatnie pięć minut odpowiadają sami. Zbierz prace.
phase-7-say = „Wykonaliście algorytm, który znalazł klastry. Gdy robi to komputer, jest to uczenie maszynowe”.

## Preparing

guide-print-class = Każdy plik wydrukuj raz: zawiera już egzemplarze dla całej klasy.
guide-print-masters = To wzory do kopiowania. Każdy zespół potrzebuje arkusza kart, planszy i arkusza rund z tymi samymi osiami, a każdy uczeń karty pojęć. Jeśli plansz jest kilka, tę samą powinny dostać co najmniej dwa zespoły.
guide-print-scale = Wybierz „Rozmiar rzeczywisty” lub 100%, nigdy „Dopasuj do strony”.
guide-print-laminated = Użyj zalaminowanych zestawów i porównaj ich osie z tabelą zespołów. W pakiecie są tylko karty i plansze inne niż standardowe.
guide-hand-out = Rozdaj w etapie { $phase }
guide-survey = Najpierw zapytaj.
guide-survey-text = Te karty zawierają odpowiedzi z formularza. Zanim użyjesz danych uczniów, zapytaj ich o zgodę i pomiń tych, którzy odmówią. Nietypowa odpowiedź może zdradzić autora nawet bez imienia.
print-cards = { $sides }, rozmiar rzeczywisty, gruby papier
guide-fetch-class = Co przygotować
guide-fetch-masters = Co przygotować dla każdego zespołu
fetch-tools =
    { $count ->
        [one] 1 kostka do gry i 1 linijka 30 cm
        [few] { $count } kostki do gry i { $count } linijki 30 cm
       *[many] { $count } kostek do gry i { $count } linijek 30 cm
    }
fetch-string = Kawałki włóczki lub sznurka po 1,5 m: { $count } (razem około { $metres } m).
fetch-colours = Użyj tylu kolorów, ile jest gwiazd ({ $count }).
fetch-long-string =
    { $count ->
        [one] 1 kawałek
        [few] { $count } kawałki
       *[many] { $count } kawałków
    } sznurka po około 3 m do wersji powiększonej (razem { $metres } m)
fetch-bags =
    { $count ->
        [one] 1 woreczek strunowy lub koperta
        [few] { $count } woreczki strunowe lub koperty
       *[many] { $count } woreczków strunowych lub kopert
    }
fetch-rest = Ołówki, rzutnik i stół, na którym mapa zmieści się na płasko. Do zalaminowanych plansz z pustymi osiami przyda się marker suchościeralny.
fetch-calculators = Kalkulatory do liczenia średnich, jeśli chcesz
guide-cut = Cięcie i laminowanie
cut-measure = Zmierz odcinek 100 mm na arkuszu kart i na planszy. Jeśli jest krótszy, drukarka pomniejszyła stronę.
cut-stack = Linie biegną przez całą kartkę i na każdej są w tym samym miejscu, więc gilotyną potniesz cały stos naraz. Gwiazdy rozetnij wzdłuż linii przerywanych.
cut-large = Duże karty mają inne linie, więc tnij je osobno.
cut-laminate = Najszybciej jest zalaminować całe arkusze, a potem je pociąć. Jeśli brzegi mają być szczelne, najpierw potnij karty, a po laminowaniu zostaw 2 mm folii: nadal zmieszczą się na polach. Po zalaminowanej planszy pisze się markerem suchościeralnym.
cut-bag = Każda karta ma numer zespołu. Włóż każdy zestaw do woreczka z etykietą, gwiazdami, kartami ról, sznurkami i kostką.
cut-backs = Numer zespołu widać też na odwrocie, więc pomieszane zestawy łatwo rozdzielić.
cut-join = Planszę z kilku kartek łączy się na linii siatki. Na każdym łączeniu odetnij jeden margines, przyłóż ten brzeg do linii na sąsiedniej kartce, tak by połówki rombów się zeszły, i połącz klejem lub taśmą.
guide-next-year = Za rok
guide-next-year-text = ominie cię wycinanie. Zachowaj woreczki i plansze, zaznacz w programie, że masz zalaminowane zestawy, i wydrukuj tylko arkusze rund i karty pojęć.
guide-lost = Zginęła karta?
guide-lost-text = Otwórz plik planu tego pakietu na stronie internetowej i wydrukuj tę kartę ponownie, dokładnie taką samą.
guide-who = Kto co dostaje
guide-threes = Uczniowie pracują w trójkach. Kartograf przesuwa gwiazdy, mierniczy liczy kroki i układa sznurki, a kronikarz wypełnia arkusz rund. Czwarta osoba jest kontrolerem i liczy drugi raz.
guide-fours = Zespoły czteroosobowe: { $groups }.
who-stars = Gwiazdy
who-language = Język
who-free = Do wyboru

## The phases

guide-phases = Etapy krok po kroku
guide-no-spoilers = Do etapu 7 mów tylko o gwiazdach, pętlach i rundach. Pojęcia lepiej zapadają w pamięć, gdy ręce już popracowały. W każdym etapie slajd z zegarem zostaje na ekranie na czas pracy.
guide-look = Zwróć uwagę:
phase-1-full = Daj im się napatrzeć. Zapisuj spostrzeżenia na tablicy bez oceniania i powiedz wprost, że nie ma jednego poprawnego podziału.
phase-2-full-fixed = Niech zespoły głośno odczytają osie. Mapa nie wie o kartach nic więcej. Kilka zespołów celowo ma tę samą parę: jeśli ich mapy wyjdą różne, to nie z powodu cech.
phase-2-full-free = Daj im pół minuty na wybór i pozwól wybierać to samo. Dwa zespoły z tą samą parą można potem porównać: jeśli ich mapy wyjdą różne, to nie z powodu cech.
phase-3-full = Wszyscy układają karty naraz, więc idzie szybko. Zapytaj, czy widzą jakiś wzór. Większość zobaczy, a gra może się potem z nimi nie zgodzić.
look-3 = na zamienione osie i zasłonięte karty. Przy gotowych osiach kropki w arkuszu rund pokazują, gdzie powinny leżeć karty.
phase-4-full = Uczniowie zechcą postawić gwiazdę w rozsądniejszym miejscu. Nie pozwól na to. Komputer ma wszystkie dane, ale nie wie, gdzie skupiają się karty, więc musi zacząć losowo.
look-4 = czy start jest zapisany, najpierw liczba „w prawo”.
phase-show-full = Slajdy pokazują całą grę, a obok niej arkusz rund. Na większość z nich wystarczy po dziesięć sekund. Zatrzymaj się przy pytaniach i przy dwóch mapkach ze zmianą litery: dzięki temu uczniowie będą wiedzieć, kiedy skończyć.
phase-5-full = Najdłużej trwa pierwsza runda. Większość kart leży wyraźnie najbliżej jednej gwiazdy, więc liczyć trzeba tylko przy granicach. Grę kończy pierwsza runda bez zmian; ją też trzeba zapisać.
look-5 = na kroki liczone na ukos, gwiazdy przesuwane, zanim wszystkie karty dostaną litery, i sumy, które się nie zgadzają.
look-5-senior = czy każdy liczy średnie dla jednej gwiazdy, bo inaczej zabraknie czasu, i czy obie karty z jednego pola trafiają do sum.
phase-5b-full = Ta gra idzie szybciej, bo karty już leżą, a kroki są znane. Zespół, który jest jeszcze w pierwszej grze, kończy ją. Plan jest napięty, więc jeśli możesz, weź dwie lekcje. Sumy można uczciwie porównać tylko przy tych samych cechach i liczbie gwiazd.
phase-6-full = Niech spacer będzie krótki, a rozmowę zacznij od dwóch zespołów z tymi samymi osiami. Najważniejsze powody są trzy i każdy ma slajd z dwiema mapami. Znaczenie mogą mieć też pomyłki w liczeniu. Zakończ sednem: ludzie nie wybrali odpowiedzi, wybrali pytanie.
look-6 = na uczniów, którzy mówią, że inny zespół się myli. Zapytaj, którą zasadę złamał.
phase-7-full = Teraz powiedz im, co właściwie robili. Cztery pojęcia trzeba zapamiętać, reszta jest dla ciekawych. Niech wskażą klaster na swojej mapie. Potem nawiąż do ich telefonów, a przy chatbocie daj im zgadnąć, zanim klikniesz: on też uczy się z danych, ale po to, by zgadnąć kolejne słowo.
phase-7-full-senior = Teraz nazwij to, co robili. Idź sprawnie, bo wszystkie pojęcia mają na kartce. Niech wskażą klaster i centroid na swojej mapie. Chatbot tak nie działa: też uczy się z danych, ale po to, by zgadnąć kolejne słowo. Najważniejsze są pytania 1 i 2.
look-7 = na odpowiedzi, które mówią, kto co zrobił, a nie tylko „komputer wiedział”.
goal-1-sign = w każdej rundzie suma się zgadza, a w ostatniej jest 0 zmian.
goal-1-senior-sign = średnie w arkuszu rund wynikają z sum, wybór lepszej gry jest uzasadniony łączną odległością, a centroid na karcie pojęć jest poprawny.
goal-2-sign = uczeń wymienia oba kroki (szukanie najbliższej gwiazdy i ruch na środek) i mówi, że się powtarzają. Jeden krok to połowa drogi.
goal-3-sign = uczeń pisze, że ludzie wybrali cechy lub liczbę gwiazd, a w rozmowie mówi, że inny wybór daje inną mapę.
ask-common-answer = Coś o obu cechach z mapy, na przykład „dużo jednej i mało drugiej”.
ask-better-answer = Ta z mniejszą sumą, jeśli gwiazd było tyle samo. Więcej gwiazd prawie zawsze daje mniejszą sumę, więc wtedy ona nie rozstrzyga.
exit-how-answer = Każda karta szła do najbliższej gwiazdy, a gwiazda na środek. Powtarzaliśmy to, dopóki coś się zmieniało.
exit-who-answer = Ludzie wybrali cechy, liczbę gwiazd i zasady. Algorytm ustalił, które karty będą razem.
exit-why-answer = Inne cechy, inny start albo inna liczba gwiazd. Pomyłka w liczeniu to też sensowna odpowiedź.
exit-mean-answer = (3, 4), bo 12 : 4 = 3 i 16 : 4 = 4.
exit-k-answer = To k, po którym słupki spadają już niewiele. Największe k prawie zawsze daje najmniejszą sumę, ale maleńkie klastry nic nam nie mówią.
exit-challenge-answer = Gwiazdy pośrodku górnego i dolnego rzędu nigdy się nie ruszą, choć podział na lewą i prawą stronę byłby ciaśniejszy. Żaden mały krok nie pomaga.
ask-elbow-answer = Tam, gdzie słupki się wyrównują, często przy trzech lub czterech.
ask-fair-answer = Zero. To bezużyteczne, bo nic nie zostało pogrupowane.
ask-why-answer = Gwiazdy ruszyły z innych pól, a każda runda opiera się tylko na poprzedniej.
belief-right = „Która mapa jest dobra?”
belief-right-ask = „Do czego użyjesz klastrów? Która mapa się do tego nadaje?”
belief-right-text = Nie ma klucza odpowiedzi, ale niektóre wyniki są ciaśniejsze lub bardziej przydatne.
belief-knows = „Maszyna je rozumie”.
belief-knows-ask = „Czy dałoby się grać zakrytymi kartami?”
belief-knows-text = Tak, gdy już leżą. Algorytm używa tylko dwóch liczb z każdej karty.
belief-given = „Ktoś wpisał odpowiedź”.
belief-given-ask = „Kto znał wynik, gdy rzucaliście kostką?”
belief-given-text = Ludzie napisali kroki. Wynik zależy od danych i od startu.
belief-all = „Czyli są trzy rodzaje”.
belief-all-ask = „Ile byście znaleźli, mając pięć gwiazd?”
belief-all-text = Algorytm znajdzie klastry, nawet gdy ich nie ma. Ich liczbę wybrał człowiek.
guide-timings = Krótsza lub dłuższa lekcja
timing-short = Jeśli masz 45 minut:
timing-short-text = przygotuj wszystko na stołach, rozegrajcie jedną grę, zamiast spaceru pokaż slajdy, a pytania zadaj do domu.
timing-long = Jeśli masz 90 minut:
timing-long-text = niech uczniowie najpierw podzielą karty po swojemu, a każdy zespół dostanie dodatkowy arkusz rund na kolejną grę. Na koniec porozmawiajcie, kto powinien wybierać cechy, gdy sortuje się ludzi.

## Help

guide-when = Co zrobić, gdy…
when-stack = Karty leżą na jednym polu
when-stack-text = Zawsze dostają tę samą literę i każda się liczy.
when-empty = Gwiazda nie ma kart
when-empty-text = Zostaje na miejscu, bez sznurka. Może zdobyć karty później. Jeśli nie, pętli jest mniej niż gwiazd i warto to pokazać klasie.
when-shared = Gwiazda nie ma gdzie stanąć
when-shared-text = Gwiazda może stać na karcie, a po ruchu dwie gwiazdy mogą zająć to samo pole.
when-middle = Trwa spór o środek
when-middle-text = Każdy kierunek osobno, najpierw w poziomie. Niech położą palce na dwóch skrajnych kartach i zbliżają je pole po polu.
when-mean = Średnia wygląda źle
when-mean-text = Musi leżeć między skrajnymi kartami. Niech jedna osoba czyta liczbę każdej karty, a druga dodaje, osobno dla każdego kierunku.
when-endless = Gra nie chce się skończyć
when-endless-text = Sprawdź, czy nie liczą na ukos i czy remisy rozstrzygają zawsze tak samo. Gdy arkusz rund się zapełni, zakończ grę i zostaw mapę tak, jak leży.
when-early = Zespół kończy przed czasem
when-early-text = Niech nazwą każdą pętlę od tego, co łączy jej karty, i zgadną, co dałby nowy start.
guide-levels = Indywidualizacja pracy
guide-levels-text = Lista klasy przypisuje każdemu uczniowi poziom, język domowy i wielkość druku, a plan klasy robi to samo dla całych zespołów. Na kartach pracy nigdy nie ma nazwy poziomu.
level-support-text = Wartości są wydrukowane na kartach. Arkusz rund ma zasady w obrazkach, a przy gotowych osiach pokazuje miejsce każdej karty. Zamiast pytań są zdania do dokończenia.
level-standard-text = Klasy 5–7 mają gotowe osie i szukają środka w połowie między skrajnymi kartami. Klasy 8–10 wybierają osie, liczą średnie, grają dwa razy i porównują łączną odległość.
level-challenge-text = Uczeń dostaje trudniejsze ostatnie zadanie. Cały zespół na tym poziomie gra jak klasy 8–10 i ma stronę o tym, ilu gwiazd użyć.
level-large = duży druk
level-large-text = Karty pracy ucznia mają czcionkę 18 pkt. Zespół dostaje dwa razy większe karty i pola, które nadają się też do pokazu na podłodze.

## Background

background-algorithm = Algorytm.
background-algorithm-text = Metoda k-średnich szuka k klastrów, w których wszystko leży blisko własnego środka. Powtarza dwa kroki: przypisuje każdy punkt do najbliższego środka i przesuwa środki na średnie ich punktów. Gdy żaden punkt nie zmienia klastra, kończy pracę.
background-simpler = Co gra upraszcza.
background-simpler-text = Komputer mierzy w linii prostej, stawia środki w dowolnym miejscu, ocenia wynik kwadratami odległości i może użyć setek cech. W grze liczy się kroki po polach, a cechy są dwie. Cykl przypisywania i przesuwania jest ten sam.
background-middle = Połowa a średnia.
background-middle-text = Połowa zależy od dwóch skrajnych kart, a na średnią wpływa każda. Przy wbudowanych kartach obie dają tę samą liczbę ponad dziewięć razy na dziesięć, a w pozostałych przypadkach różnią się o jedno pole.
background-chance = Dlaczego start ma znaczenie.
background-chance-text = Algorytm zatrzymuje się, gdy drobne poprawki już nic nie dają. Po pechowym starcie wynik może być słaby: przy wbudowanych kartach mniej więcej co szósty start kończy się rozrzutem dwa razy większym od najlepszego. Dlatego w praktyce algorytm uruchamia się wiele razy i zachowuje najciaśniejszy wynik.
background-uses = Zastosowania.
background-uses-text = Sklepy dzielą klientów na typy, programy graficzne sprowadzają miliony kolorów do kilku, a biolodzy grupują komórki, które zachowują się podobnie. Za każdym razem to ludzie decydują, które cechy się liczą.
background-overlay = Przykładowy przebieg.
background-overlay-text = Program potrafi narysować możliwy przebieg gry na stronie dopasowanej do planszy. Nie jest to wzorcowa odpowiedź, lecz jedna z wielu.
background-overlay-included = W tym pakiecie dla każdej pary cech jest jeden możliwy przebieg gry, na stronie dopasowanej do planszy. Nie jest to wzorcowa odpowiedź, lecz jedna z wielu.
background-overlay-real = Na stronie internetowej można odtworzyć grę od startu, który zespół naprawdę wylosował.
term-cluster-text = Grupa punktów danych leżących blisko siebie, inaczej skupienie. Na stoliku: karty w jednej pętli.
term-algorithm-text = Ustalony ciąg kroków, które można wykonać bez ich rozumienia.
term-machine-learning-text = Algorytmy, które znajdują wzorce w danych, zamiast stosować reguły napisane dla każdego przypadku.
term-ai-text = Ogólna nazwa programów wykonujących zadania, które wymagają myślenia. Dziś większość opiera się na uczeniu maszynowym.
term-clustering-text = Dzielenie danych na klastry bez etykiet, z których można by się uczyć; inaczej analiza skupień.
term-k-means-text = Algorytm klasteryzacji (ang. k-means), który przesuwa k środków na średnie pozycje ich punktów.
term-k-value-text = Liczba szukanych klastrów, wybierana przez człowieka. Na stoliku: liczba gwiazd.
term-centroid-text = Średnia pozycja punktów klastra. Na stoliku: gwiazda po ruchu.
term-iteration-text = Jedno przejście przez kroki algorytmu. Na stoliku: runda.
term-convergence-text = Dojście do stanu, w którym kolejna iteracja niczego nie zmienia.
term-unsupervised-text = Uczenie maszynowe, które szuka prawidłowości w przykładach bez etykiet.
guide-bank = Wartości cech na kartach
guide-bank-text = Do sprawdzenia mapy lub pomieszanego zestawu.

## The overlay

title-answers = Możliwy przebieg gry
folder-answers = mozliwy-przebieg
file-answers = mozliwy-przebieg
run-caveat = Tak może potoczyć się gra. Inny start albo inny sposób szukania środka może dać inny wynik.
rule-squares = Gra toczy się według zasad z lekcji, a środki wyznaczono ze średnich.
rule-halfway = Gra toczy się według zasad z lekcji, a środek leży w połowie między skrajnymi kartami.
rule-exact = Tak gra komputer: mierzy w linii prostej i nie zaokrągla średnich.
run-settled =
    { $count ->
        [one] Gra kończy się po 1 rundzie.
       *[many] Gra kończy się po { $count } rundach.
    }
run-unsettled =
    { $count ->
        [one] Po 1 rundzie gra wciąż trwa.
       *[many] Po { $count } rundach gra wciąż trwa.
    }
run-legend = Każda gwiazda rusza z pola z małą gwiazdką i idzie za strzałkami.
run-ending = Karty w pętlach na koniec gry
run-nobody = brak kart
run-after = Po rundzie { $round }
run-sheet = Rundy w liczbach
run-other = Inny start, inny wynik
run-other-text = Ta sama mapa przy starcie { $throw }: początek i koniec gry.
run-no-other = Kolejnych 200 startów dało te same pętle co ten.
replay-throw = Gwiazdy stoją tam, gdzie wskazała kostka.
replay-count = Każda karta trafia do najbliższej gwiazdy.
replay-switched =
    { $count ->
        [0] Żadna karta nie zmienia gwiazdy, więc to ostatnia runda.
        [one] 1 karta zmienia gwiazdę.
        [few] { $count } karty zmieniają gwiazdę.
       *[many] { $count } kart zmienia gwiazdę.
    }
replay-loop = Sznurek otacza karty z tą samą literą.
replay-move = Każda gwiazda przesuwa się w sam środek swoich kart.
bank-number = Nr
bank-name = Nazwa
pack-series = To pierwsza z sześciu lekcji z kartami potworów. Następna to „Zapytaj sąsiadów”, gdzie przykłady mają odpowiedzi.
