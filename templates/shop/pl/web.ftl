## On the web page

web-lesson-shop = Polecamy także…
web-lesson-shop-text = Jak zgaduje sklep internetowy · 45 min
