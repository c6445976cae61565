## On the web page

web-lesson-shop = Du liker kanskje også …
web-lesson-shop-text = Slik gjetter en nettbutikk · 45 min
