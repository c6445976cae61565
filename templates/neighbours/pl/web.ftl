## On the web page

web-lesson-neighbours = Zapytaj sąsiadów
web-lesson-neighbours-text = Nauka na przykładach z etykietami · 45 min
