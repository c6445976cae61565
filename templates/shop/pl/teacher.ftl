term-recommender = system rekomendacji
term-recommender-text = Program, który poleca rzeczy na podstawie wcześniejszych wyborów: twoich i osób podobnych do ciebie.
term-similarity = podobieństwo
term-similarity-text = Liczba, która mówi, jak bliskie są sobie dwie rzeczy. Tutaj: liczba wspólnych wcześniejszych zakupów.
term-bubble = bańka filtrująca
term-bubble-text = Sytuacja, w której widzisz tylko coraz więcej tego, co już lubisz.

## The shop

title-shop-answers = Polecamy także: klucz
title-shop-guide = Polecamy także: scenariusz
file-shop-answers = sklep-klucz
file-shop-guide = sklep-scenariusz
ask-elsewhere-answer = W serwisach z filmami i muzyką, aplikacjach wideo, sklepach z grami, wiadomościach i reklamach. Zapytaj, czy jakaś podpowiedź była kiedyś zaskakująco trafna albo zupełnie chybiona.
ask-privacy-answer = Musi zapisywać twoje zakupy, rozpoznawać cię, gdy wracasz, i porównywać z innymi. Prawdziwe serwisy notują też, co oglądasz i jak długo. Sklep nie musi za to wiedzieć, czym jest torebka.
shop-aim = Uczniowie wcielają się w system rekomendacji sklepu internetowego. Liczą wspólne wcześniejsze zakupy, by znaleźć klienta najbardziej podobnego do nowego, i polecają jego ostatni zakup. To metoda najbliższych sąsiadów z jednym sąsiadem. Na każdym arkuszu jest dokładnie jeden najbardziej podobny klient.
shop-open-do = Zapytaj, co polecały uczniom aplikacje lub sklepy. Zbierz pomysły, skąd biorą się takie podpowiedzi.
shop-open-say = „Sklep nigdy was nie widział. Skąd wie, co może się wam spodobać?”
shop-example-do = Przejrzyjcie razem koszyki. Na czas liczenia zasłońcie kolumnę ostatnich zakupów.
shop-example-say = „Czyje zakupy najbardziej przypominają koszyk nowego klienta? Co ta osoba kupiła potem?”
shop-own-do = Uczniowie odwracają arkusz, zaznaczają, liczą i wpisują, co polecają. Chodząc po klasie, porównuj wyniki z kluczem.
shop-own-say = „Sprawdzajcie klientów po kolei. Liczy się tylko to, co kupili wcześniej”.
shop-compare-do = Uczniowie wymieniają się arkuszami i sprawdzają zaznaczenia. Zapytaj, czy podpowiedzi mają sens.
shop-compare-say = „Czy sklep może się pomylić, choć dobrze policzyliście? A jeśli to był prezent?”
shop-close-do = Uczniowie odpowiadają na dwa pytania. Drugie omówcie wspólnie.
shop-close-say = „Maszyna wcale nie zna się na ubraniach. Wie tylko, co robili ludzie. Kto powinien mieć prawo to wiedzieć?”
shop-mistake-1 = Wliczanie ostatniego zakupu
shop-mistake-1-text = Właśnie ten zakup próbujemy przewidzieć, więc nie może być zarazem wskazówką. W przykładzie dałoby to remis między klientami 2 i 3.
shop-mistake-2 = Polecanie nie tej rzeczy
shop-mistake-2-text = Polecamy ostatni zakup najbardziej podobnego klienta, a nie wcześniejszy, którego nowy klient jeszcze nie ma.
shop-mistake-3 = Kierowanie się gustem
shop-mistake-3-text = Uczniowie wybierają to, co pasuje do stroju. Maszyna tylko liczy, a koszula to nie T-shirt.
shop-challenge-answer = Usuń rzecz, którą ma najbardziej podobny klient, i dodaj taką, którą ma tylko jego rywal. Każda taka wymiana może zmniejszyć różnicę o dwa.
title-shop-slides = Zespoły
file-shop-slides = sklep-slajdy
