## The shop

title-shop-worksheets = Du liker kanskje også …
folder-shop = nettbutikk
file-shop-worksheets = nettbutikk-oppgaveark
shop-intro = En nettbutikk vil gjette hva en ny kunde kjøper neste gang. Den leter etter kunden som ligner mest på den nye. Dette selger butikken:
shop-intro-short = Dette selger butikken:
shop-step-1 = Se på én kunde om gangen. Kryss av for varene som den nye kunden også har kjøpt. Det siste kjøpet teller ikke.
shop-step-1-short = Kryss av for det som den nye kunden også har.
shop-step-2 = Tell kryssene. Kunden som har flest, ligner mest.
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
