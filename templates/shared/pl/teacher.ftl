## In any lesson's guide

guide-aim = W skrócie.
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
term-supervised = uczenie nadzorowane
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
short-guide-print = Każdy uczeń lub zespół potrzebuje jednego dwustronnego arkusza i ołówka. Pierwsza strona jest u wszystkich taka sama. Na odwrocie jest osobne zadanie z kodem, po którym znajdziesz je w kluczu. Jeśli arkuszy jest mniej niż uczniów, wydrukuj plik kilka razy.
short-guide-print-class = Wydrukuj każdy plik raz. Karty pracy są ułożone według zespołów, a na końcu jest jedna zapasowa. Wszystkie zaczynają się od tego samego przykładu. Kod zadania pozwala znaleźć je w kluczu.
short-guide-mistakes = Typowe błędy
short-guide-questions = Pytania końcowe
short-phase-open = Wstęp
short-phase-example = Przykład
short-phase-own = Praca własna
short-phase-compare = Porównanie
short-phase-close = Zakończenie
term-training = dane uczące
term-training-text = Przykłady, na których uczy się maszyna. Niczego poza nimi nie zna.
term-neighbour = najbliżsi sąsiedzi
term-neighbour-text = Znane przykłady najbardziej podobne do nowego. Ich liczbę oznaczamy literą k.
who-large = duży druk
guide-needs = Uczniowie z dostosowanymi kartami
guide-needs-text = Tylko do twojej wiadomości. Ich karty są podpisane i leżą razem z kartami zespołu.
needs-group = Zespół
needs-gets = Dostosowanie
needs-language = w dwóch językach ({ $language })
