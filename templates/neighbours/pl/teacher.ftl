term-label = etykieta
term-label-text = Poprawna odpowiedź dołączona do przykładu, np. „spódnica”.
term-classification = klasyfikacja
term-classification-text = Ustalanie, do którego ze znanych rodzajów należy nowa rzecz.

## Nearest neighbours

title-neighbours-answers = Zapytaj sąsiadów: klucz
title-neighbours-guide = Zapytaj sąsiadów: scenariusz
file-neighbours-answers = sasiedzi-klucz
file-neighbours-guide = sasiedzi-scenariusz
warm-up-shared =
    { $item }: { $count ->
        [one] 1 wspólna cecha
        [few] { $count } wspólne cechy
       *[many] { $count } wspólnych cech
    }.
ask-alike-answer = Zwykle trzem, bo jeden nietypowy przykład nie rozstrzyga sam. Najbliższy może jednak mieć rację, gdy jakiś rodzaj ma mało przykładów.
ask-k-answer = Położenie przestaje się liczyć: zawsze wygrywa najliczniejszy rodzaj albo, jak na tych arkuszach, jest remis. Dlatego k nie może być ani za małe, ani za duże.
neighbours-aim = Przeprowadź tę lekcję po „Mapie potworów”. W klasteryzacji nikt nie zna grup. Tutaj przykłady mają etykiety i trzeba nadać właściwą czemuś nowemu. Uczniowie robią to ręcznie metodą najbliższych sąsiadów i odkrywają, dlaczego warto pytać więcej niż jednego. Na każdym arkuszu dla każdego k jest dokładnie jedna odpowiedź, niezależnie od tego, czy liczymy kroki, czy mierzymy linijką.
neighbours-open-do = Pokaż jakieś ubranie i zapytaj, co to jest. Uczniowie robią rozgrzewkę w parach.
neighbours-open-say = „Widzicie tę rzecz pierwszy raz. Skąd wiecie, co to jest? Maszyna może ją tylko porównać z tym, co już widziała”.
neighbours-example-do = Omówcie razem mapę. Liczcie kroki na głos. Niech zagłosuje jeden sąsiad, a potem trzech.
neighbours-example-say = „Najbliższy sąsiad mówi: spódnica. Wierzycie mu? Co się zmieni, gdy zapytamy trzech?”
neighbours-own-do = Uczniowie odwracają arkusz, wpisują kroki i liczą głosy dla każdego k. Chodząc po klasie, porównuj wyniki z kluczem.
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
neighbours-challenge-answer = Nowe ubranie, które leży bliżej niż trzecie, wypiera je z głosowania. Jeśli dwa najbliższe są zgodne, nic się nie zmienia. Jeśli nie, rozstrzyga nowe.
title-neighbours-slides = Zespoły
file-neighbours-slides = sasiedzi-slajdy
