## The shop

title-shop-worksheets = Du liker kanskje også …
folder-shop = nettbutikk
file-shop-worksheets = nettbutikk-oppgaveark
shop-intro = En nettbutikk vil gjette hva en ny kunde kjøper neste gang. Den leter etter kunden som ligner mest på den nye. Dette selger butikken:
shop-intro-short = Dette selger butikken:
shop-step-1 = Sett en hake for hver vare som kunden har kjøpt før, og som den nye kunden også har. Det siste kjøpet teller ikke.
shop-step-1-short = Sett hake for det som den nye kunden også har.
shop-step-2 = Tell hakene. Kunden som har flest, ligner mest.
shop-step-3 = Foreslå det denne kunden kjøpte sist.
shop-earlier = Kjøpt før
shop-latest = Sist
shop-common = Felles
shop-newcomer = Ny
shop-verdict = Kunde { $customer } ligner mest, så butikken foreslår:
shop-task = Nå er du butikken. Hva vil du foreslå for den nye kunden?
shop-most-alike = Ligner mest: kunde
shop-suggestion = Vi foreslår:
ask-elsewhere = Hvor ellers får du slike forslag?
ask-elsewhere-start = Jeg får slike forslag når jeg …
ask-privacy = Hva må butikken vite om deg for å få til dette? Synes du det er greit?
ask-privacy-start = Butikken må vite …
shop-challenge = Bytt ut så få av varene til den nye kunden som du kan, slik at butikken foreslår noe annet. Hva bytter du?
