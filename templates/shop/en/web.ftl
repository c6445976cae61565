## On the web page

web-lesson-shop = You might also like …
web-lesson-shop-text = How an online shop guesses · 45 min
