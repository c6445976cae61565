## The terminal

error = błąd
note = uwaga
written-to = Zapisano w { $path }
no-effect = Opcja { $option } nie ma wpływu na to, co teraz powstaje: { $kinds }.
moved-earlier = Pliki wcześniejszego pakietu { $code } są teraz w { $path }.
init-next = Dostosuj te pliki, a potem uruchom: { $command }
generate-searching = Szukanie
generate-fell-short = Nie wszystkie pary osiągnęły cel. Zapisano najlepszy znaleziony bank; inne ziarno losowania (seed) może dać lepszy.

## The bank's check

check-size =
    { $cards ->
        [one] 1 karta
        [few] { $cards } karty
       *[many] { $cards } kart
    }, { $features ->
        [one] 1 cecha
        [few] { $features } cechy
       *[many] { $features } cech
    }.
check-summary = Pary dobre do gry: { $good } z { $count }.
check-plays-well = Dobra do gry.
pair-plays-badly = Para „{ $across }” i „{ $up }” źle się sprawdzi w grze.
pairs-play-badly = Używane pary, które źle się sprawdzą: { $bad } z { $count }. „bank check” pokazuje, które i dlaczego.
flaw-crowded =
    Tłok: na jedno pole { $figure ->
        [one] trafia 1 karta
        [few] trafiają { $figure } karty
       *[many] trafia { $figure } kart
    }, a gdy jest ich więcej niż 2, zasłaniają się nawzajem.
flaw-no-groups = Brak wyraźnych grup: najlepszy wynik wyjaśnia { $figure }% rozrzutu, a grupy widać od 80%.
flaw-odd-length = Nierówne gry: tylko { $figure }% gier trwa 3–4 rundy, więc wiele kończy się od razu albo się dłuży.
flaw-long-games = Długie gry: { $figure }% gier trwa ponad 5 rund.
flaw-very-long-game =
    Najdłuższa gra trwa { $figure ->
        [one] 1 rundę
        [few] { $figure } rundy
       *[many] { $figure } rund
    }, a arkusz rund mieści 6.
flaw-empty-stars = Puste gwiazdy: w { $figure }% gier któraś gwiazda zostaje na końcu bez kart.
flaw-same-endings = Mało do porównania: dwa losowania dają ten sam wynik w { $figure }% przypadków.
measure-pair = Para
measure-cell = Na polu
measure-groups = Wyjaśnione
measure-short = 3–4 rundy
measure-five = ≤ 5 rund
measure-longest = Najdłuższa
measure-empty = Pusta gwiazda
measure-differ = Różne wyniki
measure-goal = Cel

## Where a problem is

at-line = { $file }, wiersz { $line }
at-pasted-line = Wiersz { $line } listy
at-cell = { $file }, komórka { $cell }
did-you-mean = Czy chodziło o „{ $word }”?

## Problems with files

file-not-found = Nie ma pliku „{ $path }”. Sprawdź nazwę i folder.
file-unreadable = Nie można odczytać „{ $path }”: { $reason }.
file-exists = „{ $path }” już istnieje i pozostaje bez zmian. Wybierz inną nazwę lub folder.
file-too-big = Plik przekracza limit { $limit } MB.
file-not-unicode = Tekst nie jest zapisany w Unicode, więc litery takie jak ę i ø zostałyby źle odczytane. Zapisz go jako „CSV UTF-8” (inne pliki: jako UTF-8) albo podaj sam skoroszyt (.xlsx lub .ods).
cannot-write = Nie można zapisać „{ $path }”: { $reason }.
reason-denied = brak uprawnień albo plik jest otwarty w innym programie
reason-folder = to jest folder
reason-not-folder = w miejscu folderu jest plik
reason-full = brak miejsca na dysku
path-outside = „{ $path }” nie jest plikiem w folderze banku. Umieść go tam i podaj ścieżkę względem tego folderu, np. obrazy/lipa.jpg.
table-in-folder = Gdy podano folder, table musi być samą nazwą pliku, a podano „{ $value }”.
generate-extension = Bank jest zapisywany jako TOML, więc nazwa „{ $path }” musi kończyć się na .toml.
bank-extension = Bank musi być plikiem .toml, .csv, .tsv, .txt, .xlsx, .xls lub .ods.
import-toml = To już jest bank TOML. Edytuj go bezpośrednio albo zaimportuj samą tabelę.
toml-syntax = To nie jest poprawny TOML: { $text } – wiersz musi mieć postać klucz = wartość, tekst musi być ujęty w prosty cudzysłów, a każdy klucz może wystąpić tylko raz.
toml-too-long = Plik znacznie przekracza limit 200 kart lub zespołów.
format-missing = Brakuje wiersza format = { $newest }. Dodaj go na początku pliku.
format-unknown = Ta wersja odczytuje najwyżej format = { $newest }, a w pliku jest { $key } = { $value }. Być może odczyta go nowsza wersja.
workbook-damaged = Nie można otworzyć skoroszytu. Zapisz go ponownie jako .xlsx lub .ods, bez hasła.
workbook-too-big = Po rozpakowaniu skoroszyt przekracza limit { $limit } MB.
workbook-sheets = Tabele są w kilku arkuszach: { $names }. Wybierz jeden opcją --sheet NAZWA albo ukryj pozostałe.
sheet-unknown =
    Nie ma widocznego arkusza „{ $value }”. { $count ->
        [0] Arkusze ma tylko skoroszyt.
       *[other] Dostępne arkusze: { $names }.
    }
quote-open = Tutaj otwiera się cudzysłów, który nie został zamknięty, więc dalsze wiersze trafiłyby do jednej komórki. Zamknij go albo usuń.
picture-damaged = Nie można odczytać „{ $path }” jako obrazu WebP, PNG ani JPEG. Zapisz go ponownie w jednym z tych formatów.
picture-cut-off = Plik „{ $path }” jest ucięty, więc część obrazu wyszłaby szara. Skopiuj go lub pobierz ponownie.
picture-too-big = Obraz „{ $path }” przekracza limit { $limit } megapikseli.

## Problems with keys and values

key-unknown = Klucz „{ $key }” nie jest tu znany. Dostępne klucze: { $choices }.
key-twice = Klucz „{ $key }” podano dwa razy. Zostaw jeden.
want-text = Wartość { $key } musi być tekstem w cudzysłowie, a podano „{ $value }”.
want-flag = Wartość { $key } musi wynosić true albo false, bez cudzysłowu, a podano „{ $value }”.
want-whole = Wartość { $key } musi być liczbą całkowitą od { $least } do { $most }, a podano „{ $value }”.
want-number = W kolumnie „{ $key }” potrzebna jest liczba taka jak pozostałe, a podano „{ $value }”.
want-choice = { $key } nie może mieć wartości „{ $value }”. Do wyboru: { $choices }.
want-tables = { $key } nie może mieć wartości „{ $value }”. Każdy wpis zacznij od wiersza [[{ $key }]].
want-words = W { $key } trzeba wymienić po kolei od 2 do 6 różnych słów, a podano „{ $value }”.
want-steps = { $key } musi podawać rosnąco początki przedziałów, np. [0, 10, 20, 30, 40, 50], a podano „{ $value }”. Siódma liczba zamyka ostatni przedział.
want-rows = { $key } musi podawać numery wierszy, np. "2-10, 14", a podano „{ $value }”.
want-take = Wartość { $key } musi być słowem all albo liczbą całkowitą od { $least } do { $most }, a podano „{ $value }”.
want-pair = W { $key } trzeba wskazać dwie cechy, np. { $example }, a podano „{ $value }”.
want-cell = Pole gwiazdy to dwie liczby od 1 do 6, np. 1,4, a podano „{ $value }”.
feature-unknown = W banku nie ma cechy „{ $value }”. Dostępne cechy: { $choices }.
feature-twice = Na obu osiach jest „{ $value }”. Wybierz dwie różne cechy.

## Problems with a plan

pupils-and-groups = Podaj albo liczbę uczniów (pupils), albo liczbę zespołów (groups).
needs-bank = Opcja { $key } dotyczy własnej tabeli. Podaj ją opcją --bank albo pomiń { $key }.
groups-too-many = Liczba zespołów przekracza limit: { $limit }.
groups-listed =
    { $key } = { $value } daje { $count ->
        [one] 1 zespół
        [few] { $count } zespoły
       *[many] { $count } zespołów
    }, a wymieniono { $listed }. Zmień liczbę albo usuń zespół.
names-too-many = Największa liczba osób w zespole to { $limit }, a wymieniono: { $value }.
names-over-seats = Liczba osób na liście to { $count }, a { $key } = { $value } daje tylko tyle miejsc: { $limit }. Zwiększ tę liczbę albo ją pomiń.
name-ambiguous = „{ $value }” pasuje do kilku osób z listy klasy albo do osoby z innego zespołu. Użyj kolumny z zespołami na liście.
pin-unknown = Nie ma zespołu { $group }: liczba zespołów w tej klasie to { $count }. Wybierz inny albo podaj liczbę zespołów.
pins-too-many = Liczba osób w zespole { $group } to { $count }, a może ich być najwyżej { $limit }. Przenieś część z nich.
pupils-too-many = Lista przekracza limit { $limit } uczniów.
pupil-twice = „{ $value }” jest na liście dwa razy. Usuń jeden wpis, a jeśli to dwie osoby, dodaj coś, co je odróżni.
pupils-alike = Kilka osób będzie podpisanych „{ $value }”. Dodaj nazwiska, żeby je odróżnić.
class-and-pupils = Podaj listę klasy albo wpisy [[pupil]], ale nie jedno i drugie.
class-extension = Lista klasy musi być plikiem .txt, .csv, .tsv, .xlsx, .xls lub .ods.
class-empty = Na liście klasy nie ma nikogo.
class-sheets = Lista jest w kilku arkuszach: { $names }. Ukryj wszystkie poza arkuszem tej klasy.
class-no-header = Ten wiersz ma kilka kolumn, a żaden nagłówek nie wskazuje ucznia. Dodaj nad listą nagłówki, na przykład imię i nazwisko, albo wpisz po jednej osobie w wierszu.
class-no-name = Brakuje tu imienia ucznia. Uzupełnij je albo usuń wiersz.
class-comma = Ten wiersz ma więcej przecinków niż nagłówek. Zapis taki jak "Berg, Ada" ujmij w cudzysłów.
class-comma-doubtful = „{ $value }” może oznaczać nazwisko i imię albo imię i uwagę. Wpisz najpierw imię, a uwagę umieść w nawiasie.
class-above-header = Pominięto „{ $value }”, ponieważ znajduje się nad nagłówkiem.
class-hidden = Ukrytych wierszy nie odczytano ({ $count }). Jeśli brakuje uczniów, wyczyść filtr i zapisz plik ponownie.
class-cut = Klasa kończy się teraz przed zespołem { $group }, więc te osoby nie dostaną materiałów: { $names }.
class-title = Pominięto „{ $value }”, bo nie wygląda na ucznia.
class-unused = Te kolumny nie są używane: { $names }. Dostosowania wpisuje się w kolumnach język, duży druk, poziom i zespół (numer).
class-remark = „{ $value }” nie należy do imienia i nie jest używane. Dostosowania wpisuje się w osobnych kolumnach.
class-names-twice = Dwie kolumny mają nagłówek „{ $value }”. Umieść wszystkich uczniów w jednej, a drugą usuń albo nazwij inaczej.
class-filled-up = Osób na liście: { $listed }, w klasie: { $count }. Pozostali dostaną niepodpisane karty.
group-of-one = W zespole { $group } jest tylko jedna osoba. Przenieś ją do innego zespołu albo dołącz do niej kogoś.
language-lacking = Nie ma kart w języku „{ $value }”, więc uczeń dostanie język klasy. Jego językiem może być własny plik z tekstami (wording).
language-pupils-only = „{ $value }” jest dostępny tylko na kartach uczniów. Przypisz go uczniowi na liście klasy albo zespołowi w planie.
want-yes-or-no = { $key } może mieć wartość tak, nie albo być puste, a nie „{ $value }”.
nothing-to-print = Przy tych opcjach nie ma nic do wydrukowania. Wybierz inne materiały opcją --only albo ją pomiń.
monsters-instead = Ta lekcja rysuje nowe potwory, więc używa wbudowanych kart potworów, a nie twoich.
stars-same-cell = Dwie gwiazdy trafiły na pole { $value }. Dla drugiej trzeba było rzucić od nowa.
star-count = Losowanie obejmuje od 2 do { $most } gwiazd, a podano { $count } ({ $value }).
k-against-stars =
    k wynosi { $value }, a losowanie obejmuje { $count ->
        [one] 1 gwiazdę
        [few] { $count } gwiazdy
       *[many] { $count } gwiazd
    }. Pomiń k.
card-unknown = W banku nie ma karty „{ $value }”. Karty mają numery od { $least } do { $most }.
set-without-groups = Karty zespołu { $value } można wydrukować tylko dla klasy podzielonej na zespoły. Podaj zapisany plan pakietu albo liczbę uczniów lub zespołów.
too-many-pages =
    Pakiet miałby co najmniej { $count ->
        [one] 1 stronę
        [few] { $count } strony
       *[many] { $count } stron
    }, a limit to { $limit }. Przygotuj materiały dla mniejszej liczby zespołów naraz albo wybierz mniej rodzajów materiałów.

## Problems with a bank

card-count = Bank musi mieć od { $least } do { $most } kart, a ten ma { $count }.
take-hint = Aby wylosować część z nich, użyj --take 24 albo wpisz take = 24 w planie.
feature-count = Bank musi mieć od { $least } do { $most } cech, a ten ma { $count }. Cecha to kolumna liczb albo kilku słów uporządkowanych za pomocą „bank import”.
table-too-wide = Liczba kolumn tabeli przekracza limit { $limit }. Ukryj lub usuń niepotrzebne.
table-too-big = Tabela przekracza limit { $rows } wierszy lub { $cells } komórek. Ukryj lub usuń to, co niepotrzebne.
table-one-column = Tabela ma tylko jedną kolumnę. W pliku tekstowym kolumny muszą być rozdzielone przecinkami, średnikami lub tabulatorami.
tables-several = Tutaj, przy „{ $value }”, zaczyna się druga tabela. Umieść każdą w osobnym arkuszu lub pliku albo ukryj niepotrzebną.
table-sideways = Tabela leży na boku: „{ $value }” jest wierszem, a każda cecha musi być kolumną, każda karta zaś wierszem. Skopiuj tabelę i wklej ją do nowego arkusza poleceniem Wklej specjalnie z opcją Transpozycja.
table-by-year = Tabela ma osobny wiersz dla każdej pary wartości „{ $place }” i „{ $key }”, więc ta sama rzecz miałaby wiele kart. Odfiltruj w „{ $key }” jedną wartość i zapisz jako .xlsx albo usuń pozostałe wiersze.
header-missing = Nie znaleziono nagłówka. W wierszu nad kartami każda kolumna musi mieć nazwę, np. nr, oczy, zęby.
header-doubtful = Nagłówkiem może być ten wiersz albo któryś nad nim. Zostaw nad kartami jeden wiersz z nazwami kolumn.
cell-without-header = Wartość „{ $value }” znajduje się w kolumnie bez nagłówka. Nazwij kolumnę albo wyczyść komórkę. Jeśli kolumny są rozdzielone przecinkami, liczbę z przecinkiem ujmij w cudzysłów.
row-of-totals = Wiersz z „{ $value }” wygląda na sumy lub średnie. Usuń go, a jeśli to karta, zmień jej nazwę lub przenieś ją wyżej.
row-with-one-cell = W tym wierszu jest tylko „{ $value }”. Jeśli to uwaga, przenieś go nad nagłówek. Jeśli to karta, uzupełnij wartości.
column-twice = Kolumna „{ $key }” już istnieje. Usuń jedną z nich albo zmień jej nazwę.
column-unknown = W tabeli nie ma kolumny „{ $value }”. { $key } musi być nagłówkiem, literą kolumny albo false.
column-personal = Kolumna „{ $value }” zawiera adresy, sygnatury czasowe lub numery osobiste, których nigdy się nie drukuje. Wybierz inną.
column-constant = Cecha „{ $key }” jest taka sama na wszystkich kartach, więc nie da się wyznaczyć przedziałów. Usuń tę kolumnę.
value-missing = Brakuje tu wartości „{ $key }”. Uzupełnij ją albo usuń całą kartę.
value-is-date = W kolumnie „{ $key }” jest tu data; arkusz kalkulacyjny mógł zamienić na nią zapis taki jak 3.5. Ustaw liczbowy format komórki i wpisz wartość ponownie, z przecinkiem (3,5).
number-doubtful = „{ $value }” w kolumnie { $key } może oznaczać ułamek dziesiętny albo tysiące. Zapisz tysiące bez separatora albo dopisz 0 na końcu ułamka.
id-twice = Dwie karty mają numer { $value }. Nadaj każdej inny.
monster-misspelt = „{ $key }” nie jest cechą potwora.
monster-lacks = Potworom brakuje cechy „{ $key }”. Każdy musi mieć eyes, teeth, feet, size i hue; dla innych kart użyj [[card]].
nearly-monsters = Bez kolumny „{ $key }” karty nie będą narysowane jako potwory.
feature-unused = Zadeklarowano cechę „{ $key }”, ale nie ma jej żadna karta.
cards-twice = Karty podano po raz drugi, przez „{ $key }”. Użyj tylko jednego zapisu: [[monster]], [[card]] albo table.
pairs-too-many = W pairs można wymienić najwyżej trzy różne pary; „{ $value }” to o jedną za dużo.

## Problems with wording and printing

wording-syntax = Nie można odczytać tego tekstu: { $text } – musi mieć postać klucz = tekst, z wcięciem w dalszych wierszach i zamkniętymi nawiasami klamrowymi.
wording-key = Nie ma tekstu o nazwie „{ $key }”.
wording-retired = Tekst „{ $key }” nie jest już nigdzie drukowany i zostaje pominięty.
wording-braces = „{ $key }” może zawierać tylko tekst i zmienne. Aby wydrukować nawias klamrowy, napisz {"{"}"{"{"}"{"}"}.
wording-variable =
    Tekst „{ $key }” nie ma zmiennej { $name }. { $count ->
        [0] Nie ma żadnych zmiennych.
       *[many] Dostępne zmienne: { $choices }.
    }
wording-language = „{ $value }” nie jest kodem języka. Użyj np. pl lub en-GB.
wording-too-long = Ten tekst jest za długi albo ma za dużo nawiasów klamrowych.
text-too-long = Tekst „{ $text }” nie mieści się w swoim miejscu na stronie. Skróć go.
character-missing = Czcionka nie ma znaku „{ $character }” ({ $code }), użytego w tekście „{ $text }”. Zastąp ten znak innym.
template-broken = Wbudowany szablon „{ $template }” jest uszkodzony: { $detail }
