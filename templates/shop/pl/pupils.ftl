## The shop

title-shop-worksheets = Polecamy także…
folder-shop = sklep
file-shop-worksheets = sklep-karty-pracy
shop-intro = Sklep internetowy chce odgadnąć, co teraz kupi nowy klient. Szuka więc klienta, który jest do niego najbardziej podobny. Oto oferta sklepu:
shop-intro-short = To sprzedaje sklep:
shop-step-1 = U każdego klienta zaznacz rzeczy kupione wcześniej, które ma też nowy klient. Ostatni zakup się nie liczy.
shop-step-1-short = Zaznacz to, co ma też nowy klient.
shop-step-2 = Policz zaznaczenia. Kto ma ich najwięcej, jest najbardziej podobny.
shop-step-3 = Poleć to, co ten klient kupił ostatnio.
shop-earlier = Kupione wcześniej
shop-latest = Ostatnio
shop-common = Wspólne
shop-newcomer = Nowy
shop-verdict = Najbardziej podobny jest klient { $customer }. Propozycja sklepu:
shop-task = Teraz ty jesteś sklepem. Co polecisz nowemu klientowi?
shop-most-alike = Najbardziej podobny klient:
shop-suggestion = Polecamy:
ask-elsewhere = Gdzie jeszcze dostajesz takie podpowiedzi?
ask-elsewhere-start = Takie podpowiedzi dostaję, gdy …
ask-privacy = Co sklep musi o tobie wiedzieć, żeby tak działać? Czy ci to odpowiada?
ask-privacy-start = Sklep musi wiedzieć, …
shop-challenge = Wymień jak najmniej rzeczy nowego klienta tak, by sklep polecił coś innego. Co wymieniasz?
