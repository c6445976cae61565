### These replace the strings that speak of monsters, when a bank holds something else.

lesson-pack = Mapa kart
title-cards = Karty
folder-pack = mapa-kart
file-cards = karty
story-opening = Właśnie dotarła do nas kolekcja, której nikt jeszcze nie uporządkował.
story-task =
    Kolekcja liczy { $count ->
        [one] 1 kartę
        [few] { $count } karty
       *[many] { $count } kart
    } i nikt nie wie, ile jest w niej rodzajów. Wasz zespół badawczy zobaczy ją jako pierwszy. Które karty do siebie pasują?
slide-tagline = Co do czego pasuje?
slide-story = Nowa kolekcja
phase-1 = Poznajemy karty
gallery-question = Te same karty. Skąd różne mapy?
guide-bank-text = Do sprawdzenia mapy lub pomieszanego zestawu. Jeśli wartość nie jest stopniem skali od 1 do 6, podano numer jej przedziału.
slide-read-text = Cecha to coś, co da się policzyć lub zmierzyć. Na mapie ma liczbę od 1 do 6.
phase-3-full = Każda liczba na osi oznacza pewien przedział wyników pomiaru. Gotowe osie pokazują przedziały, a kto wybiera osie sam, znajdzie liczbę w nawiasie na karcie. Zapytaj, czy widzą jakiś wzór.
