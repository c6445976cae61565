## On the web page

web-lesson-neighbours = Spør naboane
web-lesson-neighbours-text = Lær av døme med merkelapp · 45 min
