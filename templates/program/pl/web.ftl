## The web page. Its strings start with web-.

web-tagline = Lekcje bez komputera o uczeniu maszynowym, gotowe do druku.
web-private = Wszystko powstaje w twojej przeglądarce. Niczego nigdzie nie wysyłamy.
web-language = Język
web-views = Co chcesz zrobić?
web-make = Utwórz pakiet
web-replay = Odtwórz grę
web-lesson = Lekcja
web-year = Rok nauki
web-pupils = Liczba uczniów
web-pupils-hint = Zostaw puste, aby dostać wzory do kopiowania.
web-class = Lista klasy
web-class-hint = Wklej po jednej osobie w wierszu albo wiersze z arkusza z nagłówkami imię, język, duży druk, poziom i zespół. Dane zostają na tym komputerze.
web-download-all = Pobierz wszystko (zip)
web-download = Pobierz
web-working = Tworzenie stron…
web-saved = Pobrano: { $file }
web-files = Do druku
web-files-hint = Otwórz każdy PDF i wydrukuj go raz. Wybierz „Rozmiar rzeczywisty” lub 100%, nigdy „Dopasuj do strony”.
web-pages =
    { $count ->
        [one] 1 strona
        [few] { $count } strony
       *[many] { $count } stron
    }
web-preview = Podgląd
web-page-of = Strona { $page } z { $count }
web-previous = Wstecz
web-next = Dalej

## Options

web-printing = Papier, kolor i odpowiedzi
web-paper = Największy format papieru
web-ink = Wydruk
web-ink-colour = Kolorowy
web-ink-grey = W skali szarości
web-ink-outline = Kontury do kolorowania
web-large = Duży druk
web-blank-backs = Puste strony na odwrocie, do druku dwustronnego
web-laminated = Mam już zalaminowane zestawy
web-header = Nagłówek, np. szkoła i klasa
web-seed = Ziarno losowania (inna liczba to inne losowania i zadania)
web-groups = Zespoły i poziomy
web-group-count = Liczba zespołów (zamiast liczby uczniów)
web-grouping = Poziomy w zespole
web-grouping-mixed = mieszane
web-grouping-alike = podobne razem
web-groups-hint = Zmień tylko te zespoły, które potrzebują własnych ustawień. Imiona nie są wymagane; oddzielaj je przecinkami.
web-group = Zespół
web-whole-class = Cała klasa
web-as-class = Jak cała klasa
web-by-year = Wg roku nauki
web-yes = Tak
web-no = Nie
web-reprint = Dodrukuj zgubione karty
web-reprint-hint = Otwórz plan dołączony do pakietu i wskaż, co zginęło.
web-reprint-set = Zespół
web-only = Ten plan tworzy tylko: { $kinds }.
web-make-all = Utwórz wszystko

## The teacher's files

web-own = Własne karty i teksty
web-drop = Upuść tu arkusz kalkulacyjny lub bank TOML wraz z obrazami albo wybierz pliki. Możesz też dodać plik z tekstami (.ftl).
web-choose-files = Wybierz pliki
web-starter = Pobierz pliki na start (zip)
web-using = W użyciu: { $file }
web-use-built-in = Użyj wbudowanych kart i tekstów
web-checking = Sprawdzanie wszystkich losowań…
web-plan = Plan klasy
web-plan-save = Zapisz plan
web-plan-open = Otwórz plan
web-plan-hint = Zapisany plan zawiera wpisane imiona. W linku nigdy ich nie ma, podobnie jak nagłówka i twoich plików.
web-link = Kopiuj link
web-link-copied = Link skopiowany. Jest też w pasku adresu.
web-link-shown = Skopiuj link z paska adresu.
web-needs-file = Plan korzysta z pliku „{ $path }”. Wybierz go razem z planem albo otwórz plik zip z pakietem.
web-several-banks = Kilka plików wygląda na bank: { $names }. Wybierz jeden.
web-no-bank = Żaden z plików nie jest bankiem, planem ani plikiem z tekstami. Bank to plik .toml, .csv, .tsv, .txt, .xlsx, .xls lub .ods.
web-zip-damaged = Nie można otworzyć pliku zip: jest uszkodzony albo za duży.
web-broken = Na stronie wystąpił błąd. Odśwież ją.

## Replay

web-replay-hint = Wpisz dwie cechy i wylosowane pola z arkusza rund zespołu, a potem prześledź grę z klasą krok po kroku.
web-throw = Losowanie { $number }
web-throw-hint = W prawo i w górę dla każdej gwiazdy, np. 1,4 3,3 6,2
web-compare = Pokaż obok drugie losowanie
web-first-step = Na początek
web-last-step = Na koniec
web-fullscreen = Pełny ekran
web-download-overlay = Pobierz tę nakładkę
