## The shop

title-shop-worksheets = Kanskje du òg liker …
folder-shop = nettbutikk
file-shop-worksheets = nettbutikk-oppgaaveark
shop-intro = Ein nettbutikk vil tippa kva ein ny kunde kjøper neste gong. Butikken leitar etter kunden som liknar mest på den nye. Dette er varene:
shop-intro-short = Dette sel butikken:
shop-step-1 = Sjå på éin kunde om gongen. Kryss av for varene som den nye kunden òg har kjøpt. Det siste kjøpet tel ikkje.
shop-step-1-short = Kryss av for det som den nye kunden òg har.
shop-step-2 = Tel kryssa. Kunden som har flest, liknar mest.
shop-step-3 = Føreslå det denne kunden kjøpte sist.
shop-earlier = Kjøpt før
shop-latest = Sist
shop-common = Felles
shop-newcomer = Ny
shop-verdict = Kunde { $customer } liknar mest, så butikken føreslår:
shop-task = No er du butikken. Kva vil du føreslå for den nye kunden?
shop-most-alike = Liknar mest: kunde
shop-suggestion = Vi føreslår:
ask-elsewhere = Kvar elles får du slike forslag?
ask-elsewhere-start = Eg får slike forslag når eg …
ask-privacy = Kva må butikken vita om deg for å få til dette? Synest du det er greitt?
ask-privacy-start = Butikken må vita …
shop-challenge = Byt ut så få av varene til den nye kunden som du kan, slik at butikken føreslår noko anna. Kva byter du?
