### These replace the strings that speak of monsters, when a bank holds something else.

lesson-pack = Kort på kartet
title-cards = Kort
folder-pack = kort-paa-kartet
file-cards = kort
story-opening = Ei ny samling har nett kome, og ingen har sortert henne enno.
story-task = Samlinga har { $count } kort, og ingen veit kor mange typar det er. De er forskarane som får granska dei først. Kva for nokre høyrer saman?
slide-tagline = Kva høyrer saman?
slide-story = Ei ny samling
phase-1 = Sjå på korta
gallery-question = Same kort. Kvifor er karta ulike?
guide-bank-text = Bruk tabellen når du vil sjekka eit kart eller eit sett. Der verdien ikkje sjølv er eit tal frå 1 til 6, står talet på aksen òg.
slide-read-text = Eit trekk er ein eigenskap vi kan telja eller måla. På kartet får det eit tal frå 1 til 6.
phase-3-full = Ein måleverdi høyrer til det talet på aksen som dekkjer han. Ferdige aksar viser intervalla, og elevar som vel sjølve, finn talet i parentes på kortet. Spør om dei ser eit mønster.
