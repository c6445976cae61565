## On the web page

web-lesson-neighbours = Ask the neighbours
web-lesson-neighbours-text = Learn from labelled examples · 45 min
