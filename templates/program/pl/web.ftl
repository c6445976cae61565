## The web page. Its strings start with web-.

web-private = Wszystko powstaje w twojej przeglądarce. Nic nie jest nigdzie wysyłane.
web-tagline = Lekcje o AI bez ekranów
web-language = Język
web-views = Co chcesz zrobić?
web-screen-lessons = Lekcje
web-screen-class = Moja klasa
web-screen-print = Druk
web-screen-cards = Własne karty
web-screen-teach = Pokaz
web-previous = Wstecz
web-next = Dalej
web-done = Gotowe
web-cancel = Anuluj
web-close = Zamknij
web-undo = Cofnij
web-changed = Wprowadzono zmianę.
web-yes = Tak
web-no = Nie
web-mend-under = Przejdź do:
web-broken = Na stronie wystąpił błąd. Odśwież ją.
web-afresh = Wyczyść stronę i zacznij od nowa
web-cannot-start = Strona nie może tu działać. Na komputerze otwórz plik w aktualnej przeglądarce Chrome, Edge, Firefox lub Safari z włączonym JavaScriptem. Na iPadzie i iPhonie nie da się jej uruchomić z aplikacji Pliki: poproś szkołę o umieszczenie jej pod adresem internetowym.

## Lessons

web-lesson = Lekcja
web-year = Rok nauki
web-pupils = Liczba uczniów
web-preview = Podgląd
web-sheet-kinds = Arkusze
web-page-of = Strona { $page } z { $count }
web-all-laminated = Nie trzeba nic drukować: zalaminowane zestawy wystarczą dla wszystkich zespołów.

## My class

web-class = Wklej lub wpisz imiona
web-list-example = Każdy uczeń w osobnym wierszu
web-class-hint = Możesz też wkleić wiersze z arkusza kalkulacyjnego wraz z nagłówkami. Imiona zostają na tym komputerze.
web-choose-list = Wybierz plik z listą klasy
web-other-list = Wybierz inną listę
web-pupils-hint = Jeśli nie podajesz imion, wystarczy liczba. Zostaw puste pole, aby dostać wzory do kopiowania.
web-names-stay = Imiona znikną po zamknięciu tej karty przeglądarki. Zapisz plan, aby je zachować.
web-class-read = Wczytano klasę z pliku { $file }. Liczba uczniów: { $count }.
web-class-kept = Dotychczasowi uczniowie zachowują swoje zespoły i dostosowania.
web-class-unmatched = Te osoby miały dostosowania, ale nie ma ich pod tym samym imieniem na nowej liście: { $names }.
web-no-sheets = brak wersji: { $language }
web-pupil-count =
    { $count ->
        [one] 1 osoba
        [few] { $count } osoby
       *[many] { $count } osób
    }
web-groups-count =
    { $count ->
        [one] 1 zespół
        [few] { $count } zespoły
       *[many] { $count } zespołów
    }
web-seats-hint = Kliknij imię, aby ustawić poziom, język lub duży druk. Przeciągnij je do innego zespołu albo na inne imię, aby zamienić uczniów miejscami.
web-nameless-hint = Gdy podasz imiona, każdy dostanie podpisaną kartę pracy. Możesz też kliknąć miejsce i ustawić poziom, język lub duży druk.
web-masters-hint = Dostaniesz po jednym egzemplarzu każdego arkusza z informacją, ile kopii zrobić.
web-pupil = Uczeń
web-name = Imię na wydruku
web-level-standard = Zwykłe karty pracy dla tego roku nauki.
web-level-support = Mniej czytania, są też zdania do dokończenia. Na kartach pracy nigdy nie ma nazwy poziomu.
web-level-challenge = Trudniejsze zadanie. Na kartach pracy nigdy nie ma nazwy poziomu.
web-home-language = Język domowy, drukowany pod tekstem w języku klasy
web-none = Brak
web-large = Duży druk
web-group = Zespół
web-a-new-group = Nowy zespół
web-new-group = Przeciągnij tu ucznia, aby utworzyć nowy zespół
web-swap = Zamień miejscami
web-group-full = Zespół { $group } jest pełny (limit: { $limit }). Upuść imię na inne imię, aby zamienić uczniów miejscami.
web-add-pupil = Dodaj ucznia
web-remove-pupil = Usuń z klasy
web-forget-pupil = Wyczyść miejsce
web-removed = Usunięto: { $name }.
web-pupil-gone = Tego ucznia nie ma już w klasie.
web-clear = Usuń wszystkie imiona
web-cleared = Usunięto imiona i dostosowania uczniów.
web-draw = Nowe zespoły
web-draw-now = Losuj
web-draw-hint = Zespół liczy najwyżej cztery osoby.
web-group-range = Przy tej liczbie uczniów ({ $count }) można utworzyć od { $least } do { $most } zespołów.
web-groups-in-place = Zamiast liczby uczniów. Każdy zespół liczy wtedy trzy osoby.
web-map-hint = Osie to dwie cechy, według których układa się karty na mapie. Każda gwiazda zbiera jedną grupę kart.
web-drawn = Zespoły wylosowano ponownie.
web-group-count = Liczba zespołów
web-grouping = Poziomy w zespole
web-grouping-mixed = mieszane
web-grouping-alike = zbliżone
web-group-options = Ustawienia zespołu
web-group-hint = Dotyczy wszystkich w zespole oraz ich wspólnych arkuszy.
web-whole-class = Cała klasa
web-whole-class-hint = Dotyczy zespołów i uczniów bez własnych ustawień.
web-as-class = Jak cała klasa
web-by-year = Wg roku nauki

## Print

web-laminated = Mamy zalaminowane zestawy
web-about-laminated = Karty i plansze z poprzedniego razu nie będą drukowane ponownie.
web-header = Nagłówek, np. szkoła i klasa
web-paper = Największy format papieru
web-ink = Wydruk
web-ink-colour = Kolorowy
web-ink-grey = W skali szarości
web-ink-outline = Kontury do kolorowania
web-extras = Więcej ustawień
web-blank-backs = Puste strony na odwrocie, do druku dwustronnego
web-seed = Ziarno losowania (inna liczba to inne rzuty kostką i zadania)
web-variants = Liczba wersji zadań (puste pole: osobna dla każdego ucznia)
web-files-hint = Otwórz każdy PDF i wydrukuj go raz. Wybierz „Rozmiar rzeczywisty” lub 100%, nigdy „Dopasuj do strony”.
web-download-all = Pobierz wszystko (zip)
web-download = Pobierz
web-open = Otwórz
web-working = Tworzenie stron…
web-saved = Pobrano: { $file }
web-pages =
    { $count ->
        [one] 1 strona
        [few] { $count } strony
       *[many] { $count } stron
    }
web-sheet-count =
    { $count ->
        [one] 1 kartka
        [few] { $count } kartki
       *[many] { $count } kartek
    }
web-for-groups =
    { $count ->
        [one] Zespół { $groups }
        [few] Zespoły { $groups }
       *[many] Zespoły { $groups }
    }
web-for-teacher = Dla ciebie
web-file-count =
    { $count ->
        [one] 1 plik
        [few] { $count } pliki
       *[many] { $count } plików
    }
web-sheets =
    { $count ->
        [one] 1 kartka { $paper }
        [few] { $count } kartki { $paper }
       *[many] { $count } kartek { $paper }
    }
web-reprint = Dodrukuj zgubione karty
web-reprint-hint = Podaj zespół, numery kart albo jedno i drugie. Reszta planu się nie zmieni.
web-reprint-set = Numer zespołu
web-reprint-nothing = Najpierw podaj zespół lub karty.

## The plan and the link

web-plan = Plan klasy
web-plan-hint = Zapisz go, a na następnej lekcji będziesz mieć tę samą klasę i te same zespoły.
web-plan-save = Zapisz plan
web-plan-open = Otwórz plan
web-after-save-plan = Następnym razem wybierz „Otwórz plan” i wskaż ten plik.
web-saved-without-cards = Nie ma w nim Twoich kart, bo nie są jeszcze gotowe.
web-saved-without-names = Nie ma w nim imion, bo pole z liczbą uczniów jest puste.
web-after-share-plan = Wyślij go razem z plikiem tej strony. Odbiorca powinien otworzyć stronę i wybrać „Otwórz plan”.
web-plan-opened = Otwarto: { $file }
web-plan-unopened = Twoja klasa pozostaje bez zmian: nie otwarto planu { $file }.
web-plan-share = Udostępnij bez imion
web-plan-nameless = Plan bez imion
web-not-a-plan = To nie jest plan. Wybierz zapisany plan albo plik zip z pakietem. Listę klasy dodasz w zakładce „Moja klasa”, a tabelę w zakładce „Własne karty”.
web-needs-file = Plan wymaga pliku „{ $path }”, który zapisano razem z nim. Wybierz teraz ten plik albo cały plik zip.
web-link = Kopiuj link bez imion
web-link-copied = Skopiowano link. Nie zawiera on imion, nagłówka ani twoich plików.
web-link-shown = Skopiuj link z paska adresu.
web-link-opened = Ustawienia pochodzą z linku.
web-link-broken = Link jest uszkodzony. Poproś o niego ponownie i skopiuj go w całości.

## The teacher's files

web-choose-files = Wybierz pliki
web-reading = Wczytywanie plików
web-unreadable = Nie można odczytać pliku. Zamknij go w innych programach i wybierz ponownie.
web-too-many-files = Liczba plików przekracza limit ({ $limit }). Wybierz tylko tabelę i jej obrazy.
web-no-bank = Strona nie obsługuje tego pliku. Odczytuje arkusze kalkulacyjne (.xlsx, .xls, .ods, .csv), listy tekstowe, zdjęcia (.jpg, .png, .webp), zapisane plany i pliki zip z nimi.
web-zip-damaged = Nie można otworzyć pliku zip: jest uszkodzony albo za duży.
web-which-file = Którego pliku chcesz użyć?
web-which-use = Co zawiera plik { $file }?
web-as-class-list = Listę mojej klasy
web-as-cards = Dane do zrobienia kart
web-using = W użyciu: { $file }
web-pictures-added = Dodane obrazy: { $count }.
web-pictures-waiting = Obrazy ({ $count }) są gotowe. Teraz wybierz tabelę z nazwami ich plików.
web-own-wording = Używane są twoje teksty:
web-drop-wording = Użyj wbudowanych tekstów
web-wording-dropped = Używane są wbudowane teksty.

## Own cards

web-own = Zagraj własnymi kartami
web-own-text = Potwory na mapie możesz zastąpić dowolną tabelą, która ma po jednym wierszu na każdą rzecz i co najmniej dwie kolumny liczb.
web-own-table = Zmierzone przez was liście, a także planety, kraje lub drużyny piłkarskie.
web-own-survey = Odpowiedzi klasy z Formularzy Google lub Microsoft Forms. Imiona i adresy są pomijane.
web-own-photos = Także zdjęcia, jeśli jedna z kolumn zawiera nazwy ich plików.
web-drop = Upuść tutaj arkusz kalkulacyjny i ewentualne zdjęcia.
web-starter-hint = Aby zmienić potwory lub teksty na arkuszach, edytuj pliki startowe i upuść je tutaj.
web-starter = Pobierz pliki startowe (zip)
web-use-built-in = Wróć do potworów
web-cards-dropped = Potwory wróciły.
web-axes-reset = Wybrane wcześniej osie lub gwiazdy nie pasują do tych kart, więc zostaną dobrane automatycznie.
web-table-hint = Każdy zaznaczony wiersz staje się kartą. Nad każdą kolumną wybierz, do czego służy.
web-used-whole = Te karty są używane tak, jak zapisano je w pliku. Aby coś zmienić, zmień plik i wybierz go ponownie.
web-saved-cards = To gotowe karty, takie jak w zapisanym planie. Aby ponownie wybrać kolumny i wiersze, wybierz arkusz.
web-choose-lesson = Wybierz:
web-sheet = Arkusz w skoroszycie
web-sheet-changed = W tym arkuszu nie ma Twoich zmian w kolumnach i wierszach.
web-ticks-reset = Wiersze się przesunęły, więc zaznaczono je od nowa.
web-card = Karta
web-row = Wiersz
web-rows-shown = Pokazane wiersze: { $shown } z { $count }.
web-personal = Dane osobowe, których nigdy nie pokazujemy ani nie drukujemy: { $names }.
web-use-of = Przeznaczenie kolumny
web-use-feature = Cecha
web-use-name = Nazwa
web-use-id = Numer
web-use-picture = Obraz
web-use-unused = Pominięta
web-order-words = Ułóż w kolejności rosnącej
web-earlier = przesuń w górę
web-later = przesuń w dół
web-adjust = Dostosuj
web-feature-name = Nazwa na kartach i osiach
web-unit = Jednostka
web-steps = Początek każdego z sześciu przedziałów
web-steps-hint = Rosnące liczby oddzielone średnikami. Siódma zamyka ostatni przedział.
web-title = Tytuł lekcji
web-title-hint = Pojawi się u góry każdego arkusza.
web-story = Opowieść do przeczytania na głos (nieobowiązkowa)
web-take = Liczba kart
web-take-hint = Jeśli kart ma być mniej niż wierszy, zostaną wylosowane z zachowaniem rozrzutu.
web-about-cards = Tytuł, opowieść i liczba kart
web-untick = Odznacz wszystkie
web-tick = Zaznacz ponownie
web-pictures-lacking = Łączna liczba brakujących obrazów: { $count }.
web-perhaps-class = Jeśli to lista klasy, dodaj ją w zakładce „Moja klasa”.
web-pair-unused = { $pair } (bez wydruku)
web-map-of = Mapa dla pary
web-plays-fairly = Da się grać, choć są wady
web-plays-badly = Źle się sprawdzi w grze

## Teach

web-slides = Slajdy
web-replay = Odtwórz grę
web-fullscreen = Pełny ekran
web-first-step = Do początku
web-last-step = Do końca
web-minutes = min
web-work = Praca
web-pause = Wstrzymaj odliczanie
web-resume = Wznów odliczanie
web-game = Gra
web-across = W prawo
web-up = W górę
web-start = Start
web-throw-hint = Kliknij mapę albo wpisz: 1,4 3,3 6,2
web-stand = Gdzie teraz stoją gwiazdy
web-stand-hint = Jeśli zespół postawił którąś gdzie indziej, gra toczy się dalej od tego miejsca.
web-move-hint = Przeciągnij gwiazdę tam, gdzie naprawdę postawił ją zespół.
web-by-rule = Przesuń według zasad
web-overlay-by-rule = Przebieg jest zgodny z zasadami i nie uwzględnia własnych ruchów zespołu.
web-card-count =
    { $count ->
        [one] 1 karta
        [few] { $count } karty
       *[many] { $count } kart
    }
web-roll = Rzuć kostką
web-clear-stars = Wyczyść
web-compare = Pokaż obok drugą grę
web-download-overlay = Pobierz przebieg gry dla tego startu

## What the page says in place of a message that speaks of commands or of TOML

web-says-file-not-found = Brakuje pliku „{ $path }”. Wybierz go albo upuść na stronie.
web-says-feature-count = Karty muszą mieć od { $least } do { $most } cech, a mają { $count }. Cecha to kolumna liczb albo kilku uporządkowanych słów.
web-says-card-count = Liczba kart musi wynosić od { $least } do { $most }, a wynosi { $count }.
web-says-monsters-instead = Wybrane materiały zostaną wydrukowane z potworami. Twoje karty są używane, gdy wybierzesz samą lekcję 1.
web-says-card-unknown = Nie ma karty „{ $value }”. Karty mają numery od { $least } do { $most }.
web-says-value-missing = Pole „{ $key }” jest tu puste. Aby użyć tego wiersza, uzupełnij je w arkuszu kalkulacyjnym i wybierz plik ponownie.
web-says-class-unused = Pominięte kolumny: { $names }.
web-says-take-hint = Wybierz mniej kart albo usuń wiersze z tabeli.
web-says-want-take = Podaj liczbę od { $least } do { $most }.
web-says-want-steps = Podaj od dwóch do siedmiu rosnących liczb, na przykład 0; 10; 20; 30; 40; 50.
web-says-workbook-sheets = Kilka arkuszy zawiera tabelę: { $names }. Ukryj wszystkie poza jednym.
web-says-account-drawn = Karty wylosowano z zachowaniem rozrzutu. Liczba wierszy: { $rows }.
web-says-why-words = wybierz „Cecha”, aby użyć tych słów.
web-says-why-not-listed = nie wybrano.
web-says-row-summary-kept = „{ $value }” wygląda na podsumowanie pozostałych wierszy, ale jest kartą.
web-says-pairs-play-badly = Używane pary, które źle się sprawdzą w grze: { $bad } z { $count }. Wskaże je mapa w zakładce „Własne karty”.
web-says-names-over-seats = Liczba imion to { $count }, a miejsc jest tylko { $limit }. Zwiększ liczbę.
web-says-group-of-one = W zespole { $group } jest tylko jedna osoba.
web-says-language-lacking = Nie ma arkuszy w języku „{ $value }”. Uczniowie, którzy nim mówią, dostaną arkusze w języku klasy.
web-says-set-without-groups = Wzory do kopiowania nie mają podziału na zespoły. Pomiń numer zespołu albo podaj liczbę uczniów.
web-says-nothing-to-print = Przy tych ustawieniach nie ma nic do wydrukowania.
