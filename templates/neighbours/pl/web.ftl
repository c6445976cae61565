## On the web page

web-lesson-neighbours = Zapytaj sąsiadów
web-lesson-neighbours-text = Nauka na podpisanych przykładach · 45 min
