## On the web page

web-lesson-shop = Kanskje du òg liker …
web-lesson-shop-text = Slik tippar ein nettbutikk · 45 min
