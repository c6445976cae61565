## In any lesson's guide

guide-aim = W skrócie.
minutes = Min
phase = Etap
guide-do = Co się dzieje
guide-say = Co powiedzieć
guide-print = Co wydrukować
list-file = Plik
list-pages = Strony
list-paper = Papier
list-how = Jak drukować
print-one = jednostronnie
print-long-edge = dwustronnie, obracaj wzdłuż długiej krawędzi
print-short-edge = dwustronnie, obracaj wzdłuż krótkiej krawędzi
print-true-size = { $sides }, rozmiar rzeczywisty
print-screen = do wyświetlenia, nie drukuj
copy-for-groups = po jednej kopii na zespół
copy-for-pupils = po jednej kopii na ucznia
who-level = Poziom
level-support = wsparcie
level-standard = standard
level-challenge = wyzwanie
guide-glossary = Słowniczek
term-supervised-text = Uczenie maszynowe na przykładach z poprawną odpowiedzią, by przewidywać ją dla nowych przypadków.
key-summary =
    { $year }. rok nauki · { $count ->
        [one] 1 arkusz
        [few] { $count } różne arkusze
       *[many] { $count } różnych arkuszy
    } · szukaj według kodu w górnym rogu
short-guide-summary =
    { $year }. rok nauki · 45 minut · bez ekranów · { $count ->
        [one] 1 zadanie
        [few] { $count } różne zadania
       *[many] { $count } różnych zadań
    }
short-guide-print = To wzory do kopiowania. Każdy zespół dostaje arkusz zespołu, a każdy uczeń własną kartę pracy; oba wydruki są dwustronne. Kod wskazuje zadanie w kluczu. Jeśli kart pracy jest mniej niż uczniów, wydrukuj plik kilka razy.
short-guide-print-class = Wydrukuj każdy plik raz. Każdy zespół i każdy uczeń ma swój arkusz, w kolejności zespołów, a na końcu leży jedna zapasowa karta pracy. Kod wskazuje zadanie w kluczu.
short-guide-mistakes = Na co patrzeć, chodząc po klasie
short-phase-open = Wstęp
short-phase-example = Pokaz
short-phase-close = Pojęcia
term-training-text = Przykłady, na których uczy się maszyna. Niczego poza nimi nie zna.
term-neighbour-text = Znane przykłady najbardziej podobne do nowego. Ich liczbę oznaczamy literą k.
who-large = duży druk
guide-needs = Uczniowie z dostosowanymi kartami
guide-needs-text = Tylko do twojej wiadomości. Ich karty są podpisane i leżą razem z kartami zespołu.
needs-group = Zespół
needs-gets = Dostosowanie
needs-language = w dwóch językach ({ $language })
title-guide = Scenariusz lekcji
guide-slides = slajd
phase-8-do = Każdy zespół liczy swoje rzeczy i wkłada je do woreczka.
who-groups = Zespoły
who-axes = Osie
guide-learnt = Czy się nauczyli?
guide-goal = Cel
guide-sign = Widać to, gdy …
guide-question = Na kartach pracy
guide-answer = Dobra odpowiedź
guide-beliefs = Co uczniowie często myślą
beliefs-said = Uczeń mówi
beliefs-ask = Zapytaj
beliefs-true = Jak jest naprawdę
guide-background = Trochę teorii
guide-curriculum = Norweska podstawa programowa (LK20)
guide-curriculum-text = Lekcja pomaga realizować te cele, ale ich nie wyczerpuje. Podano je w parafrazie; obowiązujące brzmienie jest na udir.no/lk20.
aim-chance = Matematyka, klasa 5 (MAT01-06, kv1024)
aim-chance-text = Losowość w grach oraz algorytmy z warunkami i pętlami.
aim-centre = Matematyka, klasa 7 (MAT01-06, kv1026)
aim-centre-text = Miary tendencji centralnej, porządkowanie i przedstawianie danych.
aim-model = Matematyka, klasa 10 (MAT01-06, kv1029)
aim-model-text = Modelowanie i ocena trafności modelu.
aim-species = Przyroda, klasy 5–7 (NAT01-05)
aim-species-text = Podział organizmów na grupy.
aim-society = Wiedza o społeczeństwie, klasy 8–10 (SAF01-05)
aim-society-text = Jak algorytmy i jednostronne źródła kształtują nasze rozumienie świata.
short-guide-table = Dla zespołu
short-guide-worksheets = Dla ucznia
short-guide-story = Przeczytaj na głos
short-guide-late = Brakuje czasu?
short-guide-late-text = Niech gra trwa tyle, ile trzeba. Karty pracy nadają się na zadanie domowe albo na początek następnej lekcji.
short-guide-levels = Poziomy.
short-guide-real = W prawdziwej maszynie.
short-guide-series = Przed i po.
key-game = Gra zespołowa
key-own = Karty pracy uczniów
