## The guide's first page

title-guide = Scenariusz lekcji
file-guide = scenariusz
guide-summary = { $year }. rok nauki · 60 minut · bez ekranów · { $class }
guide-groups =
    { $count ->
        [one] 1 zespół
        [few] { $count } zespoły
       *[many] { $count } zespołów
    }
guide-masters = wzory do kopiowania
guide-aim-text = Uczniowie w trójkach wykonują ręcznie prawdziwy algorytm uczenia maszynowego: metodę k-średnich. Widzą, że znajduje on grupy, których nikt nie wskazał, a wynik zależy od wyborów ludzi. Fachowe pojęcia zachowaj na etap 7. Ta strona wystarczy, by poprowadzić lekcję.
minutes-count =
    { $count ->
        [one] 1 minuta
        [few] { $count } minuty
       *[many] { $count } minut
    }
guide-story = Przeczytaj na głos w etapie 1
guide-story-later = Całą swoją opowieść znajdziesz dalej, w opisie etapu 1, oraz na slajdach.
phase-1-do = Rozdaj woreczki. Przeczytaj opowieść. Dwie minuty samego patrzenia. Zbierz uwagi, nie oceniając ich.
phase-1-say = „Jakie widzicie różnice? Nie ma jednego dobrego podziału. Ja też nie znam odpowiedzi”.
phase-2-do-fixed = Rozdaj plansze i arkusze rund. Zespoły czytają opisy osi i dzielą się rolami.
phase-2-say-fixed = „Mapa pokazuje tylko dwie cechy. Wybrał je człowiek. Czego na niej nie widać?”
phase-2-do-free = Rozdaj plansze i arkusze rund. Zespoły wybierają dwie cechy, podpisują osie i dzielą się rolami.
phase-2-say-free = „Wybierzcie dwie cechy z listy przy mapie. Inny zespół może mieć te same”.
phase-2-mixed = Część plansz ma gotowe osie.
phase-3-do = Kartograf kładzie karty na ich polach. Na polu może leżeć kilka kart. Jeszcze nie grupujemy.
phase-3-say = „Najpierw w prawo, potem w górę. Coś już widać? Zapamiętajcie to na później”.
phase-4-do = Dwa rzuty na gwiazdę: ile w prawo, ile w górę. Stoi tam inna? Rzucamy od nowa. Kronikarz notuje pola.
phase-4-say = „Nie wybieramy! Komputer też nie widział mapy. Zaczyna na ślepo”.
phase-5-do = Pokaż jedną rundę, potem zespoły grają same, zwykle 3–4 rundy. Sznurki leżą do następnego liczenia, by było widać zmiany. Co rundę zmiana ról. Na koniec szkic wyniku.
phase-5-second = Druga gra: ostatnie 7–8 minut.
phase-5-say = „Która gwiazda jest najbliżej? Gdzie te karty byłyby w równowadze? Ktoś zmienił gwiazdę? To gramy dalej”.
phase-6-do = Klasa ogląda mapy. Naprowadź na trzy powody: inne cechy, losowanie, liczba gwiazd (przykład w opisie etapu 6 i na slajdach).
phase-6-say = „Te same karty i zasady. Skąd różne mapy? Nikt nie wybrał odpowiedzi. Wybraliśmy pytanie”.
phase-7-do = Rozdaj kartki z pojęciami i wskaż każde pojęcie na stoliku. Zakończ pytaniami z dołu kartki.
phase-7-say = „Pętla to klaster, gwiazda to centroid, a przepis to metoda k-średnich. Nikt nie dał wam odpowiedzi: to uczenie nienadzorowane”.
phase-8 = Sprzątanie
phase-8-do = Każdy zespół przelicza karty i gwiazdy, po czym chowa je do woreczka.

## Preparing

guide-print-class = Każdy plik wydrukuj raz: zawiera już egzemplarze dla całej klasy.
guide-print-masters = To wzory do kopiowania. Dla każdego zespołu skopiuj arkusz kart, planszę i arkusz rund, a dla każdego ucznia kartkę z pojęciami. Jeśli plansz jest kilka, każdą wybraną daj co najmniej dwóm zespołom.
guide-print-scale = Wybierz „Rozmiar rzeczywisty” lub 100%, nigdy „Dopasuj do strony”.
guide-print-laminated = Użyj zalaminowanych zestawów i porównaj ich osie z tabelą zespołów. W pakiecie są tylko karty i plansze inne niż standardowe.
guide-survey = Najpierw zapytaj.
guide-survey-text = Te karty zawierają odpowiedzi z formularza. Zanim użyjesz danych uczniów, zapytaj ich o zgodę i pomiń tych, którzy odmówią. Nietypowa odpowiedź może zdradzić autora nawet bez imienia.
print-cards = { $sides }, rozmiar rzeczywisty, gruby papier
guide-fetch-class = Co przygotować
guide-fetch-masters = Co przygotować dla każdego zespołu
fetch-tools =
    { $count ->
        [one] 1 kostka do gry i 1 linijka 30 cm
        [few] { $count } kostki do gry i { $count } linijki 30 cm
       *[many] { $count } kostek do gry i { $count } linijek 30 cm
    }
fetch-string =
    { $count ->
        [one] 1 kawałek
        [few] { $count } kawałki
       *[many] { $count } kawałków
    } sznurka po około 1,5 m (razem { $metres } m)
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
fetch-rest = Ołówki i stolik, na którym zmieści się rozłożona mapa
guide-cut = Cięcie i laminowanie
cut-measure = Zmierz odcinek 100 mm na arkuszu kart i na planszy. Jeśli jest krótszy, drukarka pomniejszyła stronę.
cut-stack = Linie biegną przez całą kartkę i na każdej są w tym samym miejscu, więc gilotyną potniesz cały stos naraz. Gwiazdy rozetnij wzdłuż linii przerywanych.
cut-large = Duże karty mają inne linie, więc tnij je osobno.
cut-laminate = Najszybciej jest zalaminować całe arkusze, a potem je pociąć. Jeśli brzegi mają być szczelne, najpierw potnij karty, a po laminowaniu zostaw 2 mm folii: nadal zmieszczą się na polach. Po zalaminowanej planszy pisze się markerem suchościeralnym.
cut-bag = Na każdej karcie jest numer zespołu. Każdy zestaw włóż do woreczka razem z etykietą, gwiazdami, kartami ról, sznurkami i kostką. Drugi komplet gwiazd, jeśli jest, zostaje na zapas.
cut-backs = Numer zespołu widać też na odwrocie, więc pomieszane zestawy łatwo rozdzielić.
cut-join = Planszę z kilku kartek łączy się na linii siatki. Na każdym łączeniu odetnij jeden margines, przyłóż ten brzeg do linii na sąsiedniej kartce, tak by połówki rombów się zeszły, i sklej klejem lub taśmą.
guide-lost = Zginęła karta?
guide-lost-text = Zachowaj plik planu z tego pakietu. Dzięki niemu wydrukujesz każdą kartę dokładnie tak samo. Otwórz go na stronie programu albo uruchom:
guide-who = Kto co dostaje
guide-threes = Uczniowie pracują w trójkach: kartograf, mierniczy i kronikarz. Kto zostanie bez trójki, dołącza do zespołu jako czwarta osoba i sprawdza liczenie.
guide-fours = Zespoły czteroosobowe, z czterema wierszami na imiona: { $groups }.
who-groups = Zespoły
who-axes = Osie
who-stars = Gwiazdy
who-language = Język
who-free = Do wyboru

## The phases

guide-phases = Etapy krok po kroku
guide-no-spoilers = Przed etapem 7 mów tylko o gwiazdach, pętlach i rundach. Fachowe pojęcia lepiej zapadają w pamięć, gdy najpierw popracują ręce. Nie ma ich ani na kartach, ani na planszach, ani w arkuszach rund.
phase-1-full = Przeczytaj opowieść i poproś zespoły o rozłożenie kart. Przez dwie minuty uczniowie tylko szukają różnic. Zapisuj ich spostrzeżenia na tablicy, żadnego nie oceniając. Powiedz wprost, że nie ma jednego poprawnego podziału. Oczy, zęby i stopy trzeba policzyć; rozmiar wskazuje kropkowana linia na podziałce, a odcień to liczba na kolorowej próbce. Linia wyznacza wysokość razem z rogami i uszami. Ręce i skrzydła to nie stopy.
phase-2-full-fixed = Osie są już podpisane, więc niech zespoły odczytają je na głos. Podkreśl, że te dwie cechy wybrał człowiek, a mapa nie wie o kartach nic więcej. Kilka zespołów celowo ma tę samą parę cech. To próba kontrolna: jeśli ich wyniki będą różne, do wyjaśnienia wystarczy samo losowanie.
phase-2-full-free = Każdy zespół wybiera dwie cechy i wpisuje je przy osiach oraz w arkuszu rund. Nadaje się taka cecha, którą można policzyć lub uszeregować. Nie odradzaj pary, którą ktoś już wybrał. Dwa zespoły z tą samą parą to próba kontrolna: jeśli ich wyniki będą różne, do wyjaśnienia wystarczy samo losowanie. Zespoły z gotowymi osiami tylko je odczytują; powinny wiedzieć, że wybrał je człowiek.
phase-3-full = Kartograf kładzie każdą kartę na jej polu, licząc najpierw w prawo, potem w górę, a reszta zespołu sprawdza. Karty na wspólnym polu warto lekko rozsunąć, żeby wszystkie było widać. Na razie nikt niczego nie grupuje. Zapytaj, czy widać jakiś wzór. Większość uczniów coś dostrzeże, ale algorytm może się potem z nimi nie zgodzić.
phase-4-full = Miejsca gwiazd wyznacza kostka: pierwszy rzut mówi, ile w prawo, a drugi, ile w górę. Zaczynamy od gwiazdy A. Jeśli gwiazda trafi na inną gwiazdę, losujemy jej pole od nowa; na karcie może stanąć. Uczniowie zechcą przestawić gwiazdę w rozsądniejsze miejsce. Nie pozwól na to: komputer też nie widział mapy, a właśnie dzięki niezgrabnemu początkowi rundy są ciekawe.
phase-5-full = Zbierz klasę przy jednym stoliku i rozegrajcie razem pierwszą rundę. Liczenie: przy większości kart od razu widać, która gwiazda jest najbliżej, więc kroki liczymy tylko dla tych z pogranicza. Pętla: jeden sznurek na każdą gwiazdę. Ruch: gwiazda idzie w sam środek swoich kart, a sznurek zostaje na miejscu. W następnej rundzie każda karta, która należy teraz do innej gwiazdy, to jedna zmiana; zapisujemy liczbę zmian i dopiero wtedy układamy sznurki na nowo. W rundzie 1 zmian nie liczymy. Gra kończy się po pierwszej rundzie bez zmian i ta runda też się wlicza. Zwykle rundy są trzy lub cztery.
phase-5-by-eye = Uczniowie wyznaczają środek na oko: to pole, pod którym trzeba by podeprzeć tacę z kartami, żeby się nie przechyliła. To wystarczy, choć wynik może być inny niż obliczony na nakładce. Żaden z nich nie jest błędny.
phase-5-second-full = Przed drugą grą zespoły szkicują pierwszy wynik. Karty zostają na miejscu, a zmienia się losowanie albo liczba gwiazd. Niech każdy z tych wariantów wypróbuje mniej więcej połowa zespołów. Pytania mogą być pracą domową. Przy tej samej liczbie gwiazd lepszy jest zwykle ten wynik, w którym karty leżą bliżej swoich gwiazd.
phase-6-full = Wszyscy zostawiają mapy w końcowym układzie i obchodzą salę. Zapytaj, dlaczego mapy się różnią, skoro karty były te same. Dobre odpowiedzi są trzy: inne cechy, inne losowanie i inna liczba gwiazd. Zacznij od dwóch zespołów, które miały te same osie. Jeśli nikt nie grał z inną liczbą gwiazd, pokaż ostatnią z poniższych map; jest też na slajdach. Na koniec podkreśl najważniejszą myśl lekcji: ludzie nie wybrali odpowiedzi, wybrali pytanie.
phase-7-full = Rozdaj kartki z pojęciami. Omawiaj pojęcia po kolei, a uczniowie niech wskazują każde na swoim stoliku. Dla porównania opowiedz o uczeniu nadzorowanym, w którym przykłady mają etykiety: gdyby na każdej karcie była nazwa jej rodzaju, zadanie polegałoby na nauczeniu się tych nazw i istniałaby poprawna odpowiedź.
phase-7-exit = Dobre odpowiedzi na pytania końcowe: (1) inne cechy, inne losowanie lub inne k; (2) ludzie wybrali cechy, k i zasady, a przepis rozstrzygnął, kto z kim trafi do pętli; (3) zdjęcia grupowane według twarzy, piosenki według brzmienia, klienci według zakupów.
exit-challenge-answer = Zadanie z czterema rogami: gwiazdy pośrodku górnego i dolnego rzędu nigdy się nie ruszą, choć podział na lewą i prawą stronę byłby ciaśniejszy. Przepis robi tylko małe kroki, a żaden z nich nie pomaga.
phase-8-full = Każdy zespół układa karty według numerów i sprawdza, czy żadnej nie brakuje. Zabłąkaną kartę łatwo zwrócić dzięki numerowi zespołu.
guide-timings = Krótsza lub dłuższa lekcja
timing-short = Jeśli masz 45 minut:
timing-short-text = rozłóż wszystko na stolikach przed lekcją, poprzestań na jednej grze, zamiast spaceru porównaj trzy mapy na forum klasy, a pytania końcowe zadaj do domu.
timing-long = Jeśli masz 90 minut:
timing-long-text = niech uczniowie najpierw podzielą karty po swojemu, a każdy zespół zagra drugi raz, z nowym losowaniem lub innymi cechami. Na koniec porozmawiajcie o tym, kto powinien wybierać cechy, gdy zamiast kart dzieli się ludzi.

## Help

guide-when = Co zrobić, gdy…
when-tie = Dwie gwiazdy są równie blisko
when-tie-text = Między nimi rozstrzyga linijka: wygrywa krótszy odcinek od środka do środka pola. Jeśli znów jest remis, co zdarza się około czterech razy na grę, karta zostaje przy swojej gwieździe, o ile to jedna z nich. W przeciwnym razie wygrywa litera wcześniejsza w alfabecie.
when-stack = Karty leżą na jednym polu
when-stack-text = Zawsze trafiają do tej samej gwiazdy. Każda liczy się osobno, więc stos przyciąga środek mocniej niż jedna karta.
when-empty = Gwiazda nie ma kart
when-empty-text = Zostaje na miejscu i nie dostaje sznurka. Może zdobyć karty później. Jeśli nie, zespół znalazł mniej klastrów, niż miał gwiazd. Warto to pokazać podczas spaceru po galerii.
when-shared = Gwiazda nie ma gdzie stanąć
when-shared-text = Gwiazda może stać na karcie, a po ruchu dwie gwiazdy mogą zająć to samo pole.
when-middle = Trwa spór o środek
when-middle-text = Ustalcie każdy kierunek osobno: najpierw w prawo, potem w górę. Gdy środek wypada równo między polami, bierzemy większą liczbę. Można też obliczyć średnią.
when-endless = Gra nie chce się skończyć
when-endless-text = Sprawdź, czy nikt nie liczy kroków na ukos i czy remisy są w każdej rundzie rozstrzygane tak samo. Po ośmiu rundach przerwij grę i uznaj obecny układ za wynik.
when-early = Zespół kończy przed czasem
when-early-text = Niech naszkicuje wynik, przewidzi, co da nowe losowanie, i to sprawdzi.
when-right = Pada pytanie o dobrą odpowiedź
when-right-text = Takiej nie ma. Zapytaj, do czego miałyby służyć grupy i która mapa najlepiej by się do tego nadała.
guide-levels = Indywidualizacja pracy
guide-levels-text = Lista klasy przypisuje każdemu uczniowi poziom, język domowy i wielkość druku, a plan klasy robi to samo dla całych zespołów. Na kartach uczniów nigdy nie ma nazwy poziomu.
level-support-text = Wartości są wydrukowane na kartach. Arkusz rund ma zasady w obrazkach, a przy gotowych osiach pokazuje miejsce każdej karty. Zamiast pytań są zdania do dokończenia.
level-standard-text = Uczniowie odczytują cechy z kart i wyznaczają środek na oko. W 8.–10. roku nauki sami wybierają osie i grają drugi raz.
level-challenge-text = Uczniowie wybierają osie, obliczają każdą średnią, grają drugi raz i porównują oba wyniki według łącznej odległości. Więcej gwiazd prawie zawsze daje mniejszą sumę, więc uczciwie można porównać tylko gry z tą samą ich liczbą.
level-large = duży druk
level-large-text = Własne karty ucznia mają druk 18 punktów. Zespół dostaje dwa razy większe karty i pola, które nadają się też do pokazu na podłodze.

## Background

guide-background = Trochę teorii
background-algorithm = Algorytm.
background-algorithm-text = Metoda k-średnich szuka k grup, w których wszystko leży blisko środka swojej grupy. Powtarza dwa kroki: przypisuje każdy punkt do najbliższego środka, a potem przesuwa każdy środek na średnią pozycję jego punktów. Kończy, gdy żaden punkt nie zmienia grupy.
background-simpler = Co gra upraszcza.
background-simpler-text = Komputer mierzy odległość w linii prostej, stawia środki w dowolnym miejscu, także między polami, i może uwzględniać setki cech naraz. W grze liczymy kroki, zaokrąglamy środki do pól i używamy dwóch cech. Cykl przypisywania i przesuwania jest ten sam.
background-chance = Dlaczego losowanie ma znaczenie.
background-chance-text = Każda runda tylko poprawia poprzednią, więc algorytm zatrzymuje się na dobrym rozwiązaniu blisko punktu wyjścia, niekoniecznie na najlepszym. Dlatego prawdziwe programy często uruchamiają go kilka razy i zachowują najbardziej zwarty podział. Algorytm zawsze też znajduje jakieś grupy, nawet jeśli w danych ich nie ma.
background-uses = Zastosowania.
background-uses-text = Sklepy dzielą klientów na typy, programy graficzne sprowadzają miliony kolorów do kilku, a biolodzy grupują komórki, które zachowują się podobnie. Za każdym razem to ludzie decydują, które cechy się liczą.
background-overlay = Nakładka.
background-overlay-text = Program potrafi narysować możliwy przebieg gry na stronie dopasowanej do planszy. Nie jest to wzorcowa odpowiedź, lecz jedna z wielu.
background-overlay-included = W tym pakiecie dla każdej pary cech jest jeden możliwy przebieg gry, na stronie dopasowanej do planszy. Nie jest to wzorcowa odpowiedź, lecz jedna z wielu.
background-overlay-real = Prawdziwą grę zespołu odtworzysz na stronie programu albo tym poleceniem:
term-cluster-text = Grupa punktów danych leżących blisko siebie, inaczej skupienie. Na stoliku: karty w jednej pętli.
term-clustering-text = Dzielenie danych na klastry bez etykiet, z których można by się uczyć; inaczej analiza skupień.
term-k-means-text = Algorytm klasteryzacji (ang. k-means), który przesuwa k środków na średnie pozycje ich punktów.
term-k-value-text = Liczba szukanych klastrów, wybierana przez człowieka. Na stoliku: liczba gwiazd.
term-centroid-text = Średnia pozycja punktów klastra. Na stoliku: gwiazda po ruchu.
term-iteration-text = Jedno przejście przez kroki algorytmu. Na stoliku: runda.
term-convergence-text = Dojście do stanu, w którym kolejna iteracja niczego nie zmienia.
term-unsupervised-text = Uczenie maszynowe, które szuka prawidłowości w przykładach bez etykiet.
guide-bank = Wartości cech na kartach
guide-bank-text = Do sprawdzenia mapy lub pomieszanego zestawu.

## The Norwegian curriculum, which only Norwegian packs print

guide-curriculum = Norweska podstawa programowa (LK20)
guide-curriculum-text = Lekcja pomaga realizować te cele, ale ich nie wyczerpuje. Podano je w parafrazie; obowiązujące brzmienie jest na udir.no/lk20.
aim-chance = Matematyka, klasa 5 (MAT01-06, kv1024)
aim-chance-text = Losowość w grach i tworzenie algorytmów.
aim-centre = Matematyka, klasa 7 (MAT01-06, kv1026)
aim-centre-text = Miary tendencji centralnej, porządkowanie i przedstawianie danych.
aim-model = Matematyka, klasa 10 (MAT01-06, kv1029)
aim-model-text = Modelowanie i ocena trafności modelu.
aim-species = Przyroda, klasa 7 (NAT01-04, kv79)
aim-species-text = Podział organizmów na grupy.
aim-society = Wiedza o społeczeństwie, klasa 10 (SAF01-04, kv147)
aim-society-text = Wpływ algorytmów na nasze rozumienie świata.

## The overlay

title-answers = Możliwy przebieg gry
folder-answers = mozliwy-przebieg
file-answers = mozliwy-przebieg
run-caveat = Gra może potoczyć się na przykład tak. Inne losowanie lub środek wyznaczony na oko może dać inny, równie dobry wynik.
rule-squares = Obowiązują zasady z lekcji, a średnie są obliczane.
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
run-sheet = Wypełniony arkusz rund
run-other = Inne losowanie, inny wynik
run-other-text = Ta sama mapa po wylosowaniu pól { $throw }, na początku i na końcu gry.
run-no-other = Każde z 200 kolejnych losowań dało te same grupy.
replay-step = Runda { $round }: { $step }
replay-throw = Gwiazdy stoją tam, gdzie wskazała kostka.
replay-count = Każda karta trafia do najbliższej gwiazdy.
replay-switched =
    { $count ->
        [0] Żadna karta nie zmienia gwiazdy, więc to ostatnia runda.
        [one] 1 karta zmienia gwiazdę.
        [few] { $count } karty zmieniają gwiazdę.
       *[many] { $count } kart zmienia gwiazdę.
    }
replay-loop = Sznurek otacza każdą gwiazdę i jej karty.
replay-move = Każda gwiazda przesuwa się w sam środek swoich kart.
bank-number = Nr
bank-name = Nazwa
