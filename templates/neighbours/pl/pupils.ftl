## Nearest neighbours

title-neighbours-worksheets = Zapytaj sąsiadów
folder-neighbours = sasiedzi
file-neighbours-worksheets = sasiedzi-karty-pracy
warm-up = Rozgrzewka
warm-up-text = Maszyna zna już dwa ubrania. Teraz widzi nowe. Zaznacz te cechy, które ma także nowe ubranie.
warm-up-text-short = Zaznacz to, co ma też nowe ubranie.
warm-up-answer = Najbliżej bluzy z kapturem będzie na mapie:
trait-long-sleeves = długie rękawy
trait-upper-body = okrywa tułów
trait-stripe = szeroki pasek na piersi
trait-hood = kaptur
trait-no-sleeves = bez rękawów
trait-pleats = plisy
trait-waist = gumka w talii
neighbours-new = nowość
neighbours-place = { $name }: { $x } w prawo, { $y } w górę
neighbours-example = Maszyna poznała więcej ubrań i ułożyła je na mapie: podobne blisko siebie. Żeby odgadnąć, czym jest nowe, urządza głosowanie wśród jego najbliższych sąsiadów. Liczbę głosujących oznaczamy literą k.
neighbours-example-short = Głosują najbliżsi sąsiedzi. k to ich liczba.
neighbours-counting = Licz kroki od nowego ubrania: w bok, w górę lub w dół, nigdy na ukos.
neighbours-garment = Ubranie
neighbours-steps = Kroki
neighbours-vote = Najbliżej: { $voters }. Głosy: { $tally }. Odpowiedź maszyny:
neighbours-moral = Bluza z kapturem to nie spódnica! Jeden nietypowy sąsiad może zmylić. Trzech trudniej nabrać.
neighbours-task = Na polu ze znakiem zapytania wylądowało coś nowego. Policz kroki do każdego ubrania i wypełnij tabelę. Potem niech zagłosują najbliżsi sąsiedzi.
neighbours-task-short = Policz kroki od znaku zapytania. Co jest najbliżej?
neighbours-nearest = Najbliżej (litery)
neighbours-votes = Głosy
neighbours-guess = Odpowiedź maszyny
ask-alike = Komu bardziej ufasz: najbliższemu sąsiadowi czy większości z trzech? Dlaczego?
ask-alike-start = Trzech sąsiadów to pewniej niż jeden, bo …
ask-k = Tutaj k to liczba sąsiadów, a nie gwiazd. Co się stanie, gdy zagłosują wszyscy?
neighbours-challenge = Czy jedno dodatkowe ubranie na mapie może zmienić wynik dla k = 3? Narysuj je albo wyjaśnij, czemu nie.
