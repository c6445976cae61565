### These replace the strings that speak of monsters, when a bank holds something else.

lesson-pack = Mapa kart
title-cards = Karty
folder-pack = mapa-kart
file-cards = karty
story-opening = Właśnie dotarła do nas kolekcja, której nikt jeszcze nie uporządkował.
story-task =
    Liczy { $count ->
        [one] 1 kartę
        [few] { $count } karty
       *[many] { $count } kart
    } i nikt nie wie, ile jest wśród nich rodzajów. Wasz zespół badawczy zobaczy je jako pierwszy. Które z nich do siebie pasują?
grid-lay-out = Połóżcie każdą kartę na jej polu: najpierw w prawo, potem w górę. Karty i gwiazdy mogą dzielić pole.
step-count-text = Policzcie kroki od każdej karty do gwiazd: w bok, w górę lub w dół, nigdy na ukos. Kartę bierze najbliższa gwiazda.
step-loop-text = Zapiszcie liczbę zmian. Otoczcie sznurkiem każdą gwiazdę i jej karty.
step-move-text = Przesuńcie każdą gwiazdę w sam środek jej kart, do punktu równowagi. Wypada równo między polami? Weźcie większą liczbę. Gwiazda bez kart stoi w miejscu.
step-move-computed = Przesuńcie każdą gwiazdę na średnią pozycję jej kart. Obie średnie zaokrąglijcie do całości, połówki w górę. Gwiazda bez kart stoi w miejscu.
tie-text = Zmierzcie linijką, od środka do środka. Wygrywa krótszy odcinek. Nadal remis? Karta zostaje przy swojej gwieździe, jeśli to jedna z najbliższych. Jeśli nie, wygrywa litera wcześniejsza w alfabecie.
stop-text = po rundzie, w której żadna karta nie zmieniła gwiazdy.
ask-common = Co łączy karty z jednej pętli?
ask-switched = Które karty mają nowe towarzystwo?
means-text = Dla każdej gwiazdy dodajcie liczby „w prawo” jej kart i podzielcie sumę przez liczbę tych kart. Tak samo z liczbami „w górę”. Zaokrąglijcie do całości, połówki w górę.
distance-text = Po każdej grze, zanim sprzątniecie mapę, policzcie kroki od każdej karty do jej gwiazdy. Dodajcie wszystkie. Im mniejsza suma, tym ciaśniejsze pętle.
distance-steps = Kroki od każdej karty do tej gwiazdy
slide-tagline = Co do czego pasuje?
slide-story = Nowa kolekcja
phase-1 = Poznajemy karty
gallery-question = Te same karty. Skąd różne mapy?
phase-1-full = Przeczytaj opowieść i poproś zespoły o rozłożenie kart. Przez dwie minuty uczniowie tylko szukają różnic. Zapisuj ich spostrzeżenia na tablicy, żadnego nie oceniając. Powiedz wprost, że nie ma jednego poprawnego podziału. Każdy pomiar trafia do jednego z przedziałów na osi. Na gotowych osiach podano granice przedziałów, a kto sam wybiera osie, znajdzie numer przedziału na karcie, w nawiasie.
guide-bank-text = Do sprawdzenia mapy lub pomieszanego zestawu. Jeśli wartość nie jest stopniem skali od 1 do 6, podano numer jej przedziału.
