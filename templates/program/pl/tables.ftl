## What was made of a teacher's table

quoted = „{ $text }”
account-took = Liczba kart z pliku { $file }: { $cards }. Cechy ({ $count }):
account-drawn = Karty wylosowano z { $rows } wierszy, zachowując ich rozrzut. Inną liczbę daje --take.
account-anonymous = To wygląda na odpowiedzi z formularza, więc karty są anonimowe.
account-format-1 = Plan lub bank w formacie 1 bierze całą tabelę i dzieli ją na równe przedziały. „bank import” proponuje bank lepszy do gry.
account-hidden = Nie odczytano tego, co ukryte (wiersze: { $rows }, kolumny: { $columns }).
account-left-out = Pominięto:
account-rows =
    { $count ->
        [one] wiersz { $rows }
       *[other] wiersze { $rows }
    }
and-more = i jeszcze { $count }
likewise = Podobnie:
value-far = Wartość „{ $value }” bardzo odbiega od pozostałych w „{ $key }”. Została zachowana; sprawdź, czy jest poprawna.
number-guessed = „{ $value }” i podobne wartości w „{ $key }” odczytano jako tysiące, bo inne kolumny mają inny znak dziesiętny. Jeśli to ułamki, zapisz je tym znakiem.
pictures-pasted = Obrazy wklejone do skoroszytu nie są używane. Zapisz każdy jako plik obok niego i wpisz nazwy plików w kolumnie.
pictures-without-column = Obrazy obok tabeli ({ $count }) nie są używane, bo nie wskazuje ich żadna kolumna. Dodaj kolumnę z plikiem każdej karty, np. dąb.jpg.

## Why a row is left out

row-gap = brakuje wartości.
row-header = dalsza część nagłówka.
row-note = poza tabelą.
row-not-listed = brak na liście rows.
row-not-drawn = nie wylosowano.
row-summary = „{ $value }” podsumowuje pozostałe wiersze.
row-summary-kept = „{ $value }” wygląda na podsumowanie pozostałych wierszy, ale bank lub plan robi z niego kartę.

## What a column is used for, or why it is not

why-feature = cecha.
why-title = nazwy kart.
why-id = numery kart.
why-picture = obrazy na kartach.
why-address = adresy e-mail, których nigdy się nie drukuje ani nie zapisuje.
why-timestamp = sygnatury czasowe, których nigdy się nie drukuje ani nie zapisuje.
why-private = numery telefonów, daty urodzin lub inne dane osobowe.
why-anonymous = mogłoby zdradzić, kto odpowiadał.
why-words = kilka słów, które staną się cechą, gdy je uporządkujesz.
why-text = ani liczby w jednej jednostce, ani kilka powtarzających się słów.
why-date = daty.
why-year = lata kalendarzowe, które niczego nie mierzą.
why-class = klasy lub grupy.
why-code = numery lub kody, które niczego nie mierzą.
why-counter = tylko numeruje wiersze.
why-bad-ids = to nie są różne liczby całkowite od 1 do 9999, więc karty dostają nowe numery.
why-constant = to samo w każdym wierszu.
why-empty = brak danych.
why-no-header = brak nagłówka.
why-no-pictures = nazwy obrazów, których nie ma obok tabeli.
why-gaps = w zbyt wielu wierszach brakuje poprawnej wartości.
why-surplus = na karcie mieści się sześć cech, a inne lepiej rozkładają karty.
why-other-names = nazwy, których nie ma na tych kartach.
why-not-listed = nie ma wpisu [[feature]] w banku TOML.
why-not-in-format-one = czasy lub ceny, które format 1 pomija.

## bank import, and the comments in the file that it writes

import-hint = Aby coś z tego zmienić: { $command }
import-next = Zmień w nim, co chcesz, a potem uruchom: { $command }
import-opening = Bank kart utworzony z tabeli. Wiersz zaczynający się od # nic nie zmienia.
import-rows = Wiersze, z których powstają karty, według numerów w tabeli.
import-title = Kolumna z nazwami kart (nagłówek lub litera); false oznacza brak.
import-anonymous = Karty są anonimowe i potasowane. Aby je nazwać, wpisz nagłówek kolumny zamiast false.
import-pairs = Stałe osie dostają pary najlepsze do gry. Aby wybrać własne, usuń # poniżej.
import-features =
    Każda cecha: key to jej kolumna, a name to drukowana nazwa. Cechy można usuwać i dodawać.
    steps podaje początki przedziałów. Siódma liczba zamyka ostatni; bez niej jest on otwarty.
import-words = Aby użyć także tej cechy, ułóż słowa w kolejności rosnącej i usuń trzy znaki #.
import-unused = Pozostałe kolumny:
