## On the web page

web-lesson-neighbours = Spør naboene
web-lesson-neighbours-text = Lær av eksempler med merkelapp · 45 min
