## The guide's first page

file-guide = laererveiledning
guide-summary = { $year }. trinn · 60 minutter · { $class }
guide-groups =
    { $count ->
        [one] 1 gruppe
       *[other] { $count } grupper
    }
guide-masters = kopioriginaler
guide-aim-text = Elevene legger kort på et kart og finner grupper av like kort ved å flytte stjerner. Det er ekte maskinlæring. Lysbildene lærer dem spillet, så denne siden holder i timen. Vent med fagordene til fase 7. Etterpå skal elevene kunne si:
goal-1 = Jeg kan følge en algoritme steg for steg, og vet når den er ferdig.
goal-1-senior = Jeg kan utføre k-means og sammenligne to resultater med samlet avstand.
goal-2 = Jeg kan forklare hvordan en maskin finner klynger uten fasit.
goal-3 = Jeg kan fortelle hva mennesker valgte, og hvordan det endrer resultatet.
guide-story = Les høyt i fase 1
phase-1-do = Del ut posene, og les fortellingen fra lysbildene. La elevene bare se.
phase-1-say = «Hvilke forskjeller finner dere? Jeg har heller ingen fasit.»
phase-2-do-fixed = Del ut rutenett og runde-ark. Gruppene leser aksene og tar roller.
phase-2-say-fixed = «Et menneske valgte disse to trekkene. Hva er ikke med?»
phase-2-do-free = Del ut rutenett og runde-ark. Gruppene velger to trekk og tar roller.
phase-2-say-free = «Dere velger hva som teller. Andre kan velge det samme.»
phase-2-mixed = Tomme akser fyller gruppa ut selv, og ferdige akser står.
phase-3-do = De deler kortene, og alle legger ut sine. Ingen sorterer ennå.
phase-3-say = «Ser dere alle kortene? Ser dere et mønster?»
phase-4-do = To terningkast per stjerne. De skriver rutene og venter.
phase-4-say = «En datamaskin vet ikke hvor den skal lete, så den starter tilfeldig.»
phase-show = Se et spill
phase-show-do = Hendene vekk fra kartet. Klikk gjennom et helt spill, og stopp ved hvert spørsmål.
phase-show-say = «Si til sidemannen hva du tror, før jeg klikker.»
phase-5-do = De spiller etter reglene nedenfor, oftest 3–4 runder. Gå rundt, og les runde-arkene.
phase-5-second = Grupper som har et spill til på runde-arket, tar det så snart de er ferdige.
phase-5-say = «Stemmer summen? Byttet noen kort? Da tar dere en runde til.»
phase-5b-do = Samme kort, ny start, like mange stjerner. De sammenligner samlet avstand: summen av stegene fra hvert kort til stjerna si. Er dere bak skjema, kan dette vente til neste time.
phase-6-do = Elevene går rundt. Få så fram tre grunner: trekkene, starten og antall stjerner.
phase-6-say = «Samme kort, samme regler. Hvorfor er kartene ulike?»
phase-7-do = Vis ordene, og del ut fagordarket. De svarer hver for seg de siste fem minuttene. Samle inn.
phase-7-say = «Dere fulgte en algoritme, og den fant klynger. Når en datamaskin gjør det, er det maskinlæring.»

## Preparing

guide-print-class = Skriv ut hver fil én gang. Den inneholder allerede nok eksemplarer til klassen.
guide-print-masters = Dette er kopioriginaler. Hver gruppe trenger et kortark, et rutenett og et runde-ark med samme akser, og hver elev et fagordark. Er det flere rutenett, bør minst to grupper få det samme.
guide-print-scale = Velg «faktisk størrelse» eller 100 %, aldri «tilpass til side».
guide-print-laminated = Bruk settene du har laminert, og sjekk aksene mot tabellen over gruppene. Pakken har bare kort og rutenett som skiller seg fra de vanlige.
guide-hand-out = Del ut i fase { $phase }
guide-survey = Spør først.
guide-survey-text = Disse kortene har svar fra et skjema. Spør elevene før du bruker dataene deres, og utelat dem som sier nei. Et uvanlig svar kan avsløre hvem som ga det, selv uten navn.
print-cards = { $sides }, faktisk størrelse, på tykt papir
guide-fetch-class = Dette trenger du
guide-fetch-masters = Dette trenger hver gruppe
fetch-tools =
    { $count ->
        [one] 1 terning og 1 linjal på 30 cm
       *[other] { $count } terninger og { $count } linjaler på 30 cm
    }
fetch-string = { $count } biter garn eller hyssing på 1,5 m (omtrent { $metres } m i alt).
fetch-colours = Bruk { $count } farger, én for hver stjerne.
fetch-long-string = { $count } hyssingbiter på omtrent 3 m, til utgaven med stor skrift ({ $metres } m i alt)
fetch-bags =
    { $count ->
        [one] 1 lynlåspose eller konvolutt
       *[other] { $count } lynlåsposer eller konvolutter
    }
fetch-rest = Blyanter, en projektor og et bord der kartet kan ligge flatt. Laminerte rutenett med tomme akser trenger en tavletusj.
fetch-calculators = Kalkulatorer til gjennomsnittene, hvis du vil
guide-cut = Klipping og laminering
cut-measure = Mål linjen på 100 mm på et kortark og et rutenett. Er den for kort, er siden blitt forminsket i utskriften.
cut-stack = Linjene går tvers over arket og står på samme sted på alle arkene, så en papirkutter tar hele bunken på én gang. Klipp stjernene fra hverandre langs de stiplede linjene.
cut-large = Store kort har andre linjer, så hold dem utenfor bunken.
cut-laminate = Det går raskest å laminere hele ark og klippe etterpå. Vil du ha forseglede kanter, klipper du først og lar det stå igjen 2 mm plast. Kortene får fortsatt plass i rutene. På et laminert rutenett skriver elevene med tavletusj.
cut-bag = Alle kort har gruppenummer. Legg hvert sett i en pose med etikett, stjerner, rollekort, hyssing og terning.
cut-backs = Gruppenummeret står også på baksiden, så det går fort å sortere sett som er blandet.
cut-join = Et rutenett på flere ark skjøtes langs en rutelinje. Klipp av én marg i hver skjøt, legg kanten på linjen på neste ark så de halve rombene blir hele, og lim eller teip.
guide-next-year = Neste år
guide-next-year-text = slipper du klippingen. Ta vare på posene og rutenettene, kryss av for at du har laminerte sett, og skriv bare ut runde-ark og fagordark.
guide-lost = Mistet et kort?
guide-lost-text = Åpne planfilen til denne pakken på nettsiden, og skriv ut kortet på nytt akkurat slik det var.
guide-who = Hvem får hva
guide-threes = Elevene jobber tre og tre. Kartleseren flytter stjernene, måleren teller steg og legger hyssing, og skriveren fyller ut runde-arket. En fjerde elev er kontrollør og teller over.
guide-fours = Grupper på fire: { $groups }.
who-stars = Stjerner
who-language = Språk
who-free = Velg selv

## The phases

guide-phases = Fase for fase
guide-no-spoilers = Snakk bare om stjerner, løkker og runder fram til fase 7. Ordene sitter bedre når hendene har gjort jobben først. I hver fase er det lysbildet med klokke som skal stå mens elevene jobber.
guide-look = Se etter:
phase-1-full = Kos deg med denne delen, og la dem se. Skriv det de legger merke til, på tavla uten å vurdere det, og si tydelig at ingen sortering er den riktige.
phase-2-full-fixed = La gruppene lese aksene høyt. Kartet vet ikke noe annet om kortene. Flere grupper har samme par med vilje: Blir kartene deres ulike, kan det ikke skyldes trekkene.
phase-2-full-free = Gi dem et halvt minutt til å velge, og la dem gjerne velge likt. To grupper med samme par kan dere sammenligne etterpå: Blir kartene ulike, kan det ikke skyldes trekkene.
phase-3-full = Alle legger ut kort samtidig, så det går fort. Spør om de ser et mønster. Det gjør de fleste, men spillet kan vise seg å være uenig med dem.
look-3 = akser som er byttet om, og kort som ligger skjult. Med ferdige akser viser prikkene på runde-arket hvor kortene skal ligge.
phase-4-full = Elevene får lyst til å legge stjerna et lurere sted. Ikke la dem gjøre det. Datamaskinen har alle dataene, men vet ikke hvor kortene samler seg, så den må starte tilfeldig.
look-4 = at starten er skrevet ned, med bortover først.
phase-show-full = Lysbildene spiller et helt spill mens runde-arket fylles ut ved siden av. De fleste lysbildene trenger bare ti sekunder. Bruk tiden på spørsmålene og på de to små kartene som viser et bytte: Slik vet elevene når de skal stoppe.
phase-5-full = Første runde tar lengst tid. De fleste kortene ligger tydelig nærmest én stjerne, så det holder å telle for dem som ligger nær en grense. Spillet slutter med den første runden uten bytter, og den fylles også ut.
look-5 = steg på skrå, stjerner som flyttes før alle kort har fått bokstav, og summer som ikke stemmer.
look-5-senior = at elevene regner ut én stjerne hver, ellers blir tiden knapp, og at begge kortene i en rute er med i summene.
phase-5b-full = Dette går fortere, for kortene ligger klare og rutinen sitter. En gruppe som ennå er i første spill, gjør det ferdig. Timen er tettpakket, så bruk en dobbelttime hvis du kan. Summene kan bare sammenlignes rettferdig med samme trekk og like mange stjerner.
phase-6-full = Hold vandringen kort, og start samtalen med to grupper som hadde samme akser. Tre grunner er viktigst, og hver har et lysbilde med to kart å sammenligne. Tellefeil kan også spille inn. Avslutt med poenget: Menneskene valgte ikke svaret, de valgte spørsmålet.
look-6 = elever som sier at en annen gruppe har feil. Spør hvilken regel den brøt.
phase-7-full = Nå forteller du hva de har holdt på med. Fire ord skal sitte, og resten er for de nysgjerrige. La dem peke på en klynge på sitt eget kart. Knytt det så til mobilen, og la dem gjette om chatboten før du klikker: Den lærer også av data, men gjetter neste ord.
phase-7-full-senior = Nå setter du navn på det de har gjort. Gå raskt fram, for alle ordene står på arket. La dem peke på en klynge og en sentroide på sitt eget kart. En chatbot virker ikke slik: Den lærer også av data, men gjetter neste ord. Spørsmål 1 og 2 er viktigst.
look-7 = svar som sier hvem som gjorde hva, ikke bare «maskinen visste det».
goal-1-sign = summen stemmer i hver runde på runde-arket, og siste runde har 0 bytter.
goal-1-senior-sign = rutene på runde-arket følger av summene, det beste spillet er begrunnet med samlet avstand, og sentroiden på fagordarket er riktig.
goal-2-sign = eleven nevner begge stegene, nærmeste stjerne og flytting til midten, og sier at de gjentas. Med bare ett steg er eleven på vei.
goal-3-sign = eleven skriver at mennesker valgte trekkene eller antall stjerner, og sier i gallerisamtalen at et annet valg gir et annet kart.
ask-common-answer = Noe om begge trekkene på kartet, for eksempel «mye av det ene og lite av det andre».
ask-better-answer = Det med lavest sum, hvis begge hadde like mange stjerner. Flere stjerner gir nesten alltid lavere sum, så da avgjør ikke summen.
exit-how-answer = Hvert kort gikk til nærmeste stjerne, og stjerna flyttet til midten. Det gjentok vi til ingenting endret seg.
exit-who-answer = Mennesker valgte trekkene, antall stjerner og reglene. Algoritmen avgjorde hvilke kort som havnet sammen.
exit-why-answer = Andre trekk, en annen start eller et annet antall stjerner. Tellefeil er også et rimelig svar.
exit-mean-answer = (3, 4), for 12 : 4 = 3 og 16 : 4 = 4.
exit-k-answer = Den k-en der søylene slutter å falle mye. Høyest k gir nesten alltid lavest sum, men bitte små klynger forteller oss ingenting.
exit-challenge-answer = Stjerner midt i øverste og nederste rad blir stående, selv om venstre og høyre ville vært tettere. Ingen små steg hjelper.
ask-elbow-answer = Der søylene flater ut, ofte ved tre eller fire.
ask-fair-answer = Null. Det ville vært ubrukelig, for da er ingenting sortert.
ask-why-answer = Stjernene startet andre steder, og hver runde bygger bare på den forrige.
belief-right = «Hvilket kart er riktig?»
belief-right-ask = «Hva ville du brukt klyngene til? Hvilket kart passer til det?»
belief-right-text = Det finnes ingen fasit, men noen resultater er tettere eller nyttigere enn andre.
belief-knows = «Maskinen skjønner hva det er.»
belief-knows-ask = «Kunne dere spilt med baksiden av kortene opp?»
belief-knows-text = Ja, når de først er lagt ut. Algoritmen bruker bare to tall fra hvert kort.
belief-given = «Noen har lagt inn svaret.»
belief-given-ask = «Hvem visste hvordan det ville ende da dere kastet terningen?»
belief-given-text = Mennesker laget stegene. Resultatet kommer av dataene og starten.
belief-all = «Da er det altså tre typer.»
belief-all-ask = «Hvor mange hadde dere funnet med fem stjerner?»
belief-all-text = Algoritmen finner klynger enten de finnes eller ikke. Et menneske valgte antallet.
guide-timings = Kortere eller lengre økt
timing-short = På 45 minutter:
timing-short-text = Legg alt klart på bordene, spill bare én gang, vis lysbildene i fase 6 i stedet for å gå rundt, og gi spørsmålene i lekse.
timing-long = På 90 minutter:
timing-long-text = La elevene sortere kortene på sin egen måte først, og gi hver gruppe et ekstra runde-ark til ett spill til. Drøft til slutt hvem som bør velge trekkene når det er mennesker som blir sortert.

## Help

guide-when = Hva gjør du når …
when-stack = Flere kort deler rute
when-stack-text = De får alltid samme bokstav, og hvert av dem teller.
when-empty = En stjerne ikke får kort
when-empty-text = Den blir stående og får ingen hyssing. Den kan vinne kort senere. Hvis ikke, har de funnet færre løkker enn stjerner, og det er verdt å vise klassen.
when-shared = En stjerne ikke får plass
when-shared-text = En stjerne kan stå oppå et kort, og etter en flytting kan to stjerner dele rute.
when-middle = De er uenige om midten
when-middle-text = Ta én retning om gangen, sidelengs først. La dem sette en finger på hvert av de to ytterste kortene og gå mot hverandre rute for rute.
when-mean = Et gjennomsnitt ser feil ut
when-mean-text = Det må ligge mellom de ytterste kortene. La én elev lese tallet til hvert kort høyt mens en annen legger sammen, én retning om gangen.
when-endless = Spillet aldri tar slutt
when-endless-text = Se etter steg på skrå, og etter like avstander som avgjøres ulikt fra runde til runde. Stopp når runde-arket er fullt, og bruk kartet slik det ligger.
when-early = En gruppe blir fort ferdig
when-early-text = La dem gi hver løkke et navn etter det kortene har felles, og gjette hva en ny start ville gitt.
guide-levels = Tilpasset opplæring
guide-levels-text = En klasseliste gir hver elev sitt nivå, sitt morsmål og sin skriftstørrelse, og en klasseplan gjør det samme for hele grupper. Nivået står aldri på elevenes ark.
level-support-text = Verdiene står på kortene. Runde-arket har reglene som bilder, og viser hvor kortene skal ligge når aksene er ferdige. Elevene fullfører setninger i stedet for å svare på spørsmål.
level-standard-text = 5.–7. trinn får ferdige akser og finner midten halvveis mellom de ytterste kortene. 8.–10. trinn velger akser, regner gjennomsnitt, spiller to ganger og sammenligner samlet avstand.
level-challenge-text = Eleven får en vanskeligere siste oppgave. En hel gruppe på dette nivået spiller som 8.–10. trinn, og får en side om hvor mange stjerner de bør bruke.
level-large = stor skrift
level-large-text = Elevens egne ark har 18 punkts skrift. Gruppa får kort og ruter i dobbel størrelse, som også egner seg til å vise spillet på gulvet.

## Background

background-algorithm = Algoritmen.
background-algorithm-text = K-means leter etter k klynger der alt ligger nær sin egen midte. Den gjentar to steg: Gi hvert punkt til nærmeste sentrum, og flytt hvert sentrum til gjennomsnittet av punktene sine. Når ingen punkter bytter, er den ferdig.
background-simpler = Dette er forenklet.
background-simpler-text = En datamaskin måler i rett linje, lar sentrene stå hvor som helst, vurderer resultatet med kvadrerte avstander og kan bruke hundrevis av trekk. Spillet teller steg i ruter og bruker to. Vekslingen mellom å fordele og å flytte er den samme.
background-middle = Halvveis og gjennomsnitt.
background-middle-text = Halvveis ser på de to ytterste kortene, mens gjennomsnittet lar alle kortene trekke. Med de innebygde kortene gir de samme tall mer enn ni av ti ganger, og ellers skiller det én rute.
background-chance = Derfor betyr starten noe.
background-chance-text = Algoritmen stopper når små justeringer ikke hjelper lenger. Med en uheldig start kan svaret bli dårlig: Med de innebygde kortene ender omtrent hver sjette start med dobbelt så stor spredning som den beste. I praksis kjører man derfor algoritmen mange ganger og beholder det tetteste resultatet.
background-uses = Her brukes metoden.
background-uses-text = Butikker deler kundene inn i typer, bildeprogrammer gjør millioner av farger om til noen få, og biologer grupperer celler som oppfører seg likt. Hver gang er det mennesker som bestemmer hvilke trekk som teller.
background-overlay = Eksempelarket.
background-overlay-text = Programmet kan tegne ett mulig forløp på et ark som passer oppå rutenettet. Det er aldri en fasit, bare én av mange muligheter.
background-overlay-included = Pakken har ett mulig forløp for hvert par av trekk, på et ark som passer oppå rutenettet. Det er aldri en fasit, bare én av mange muligheter.
background-overlay-real = Nettsiden kan spille av starten en gruppe faktisk fikk.
term-cluster-text = Datapunkter som ligger nær hverandre. På bordet: kortene i samme løkke.
term-algorithm-text = En fast rekke steg som kan følges uten at man forstår dem.
term-machine-learning-text = Algoritmer som finner mønstre i data, i stedet for å følge regler noen har skrevet for hvert tilfelle.
term-ai-text = Et samlenavn på programmer som løser oppgaver som krever tenkning. De fleste av dagens bygger på maskinlæring.
term-clustering-text = Å dele data inn i klynger uten merkelapper å lære av.
term-k-means-text = En algoritme for klyngeanalyse som flytter k sentre til gjennomsnittet av punktene deres.
term-k-value-text = Antall klynger det letes etter, valgt av et menneske. På bordet: antall stjerner.
term-centroid-text = Gjennomsnittlig posisjon for punktene i en klynge. På bordet: stjerna etter at den er flyttet.
term-iteration-text = Én gjennomgang av stegene i en algoritme. På bordet: en runde.
term-convergence-text = Tilstanden der en ny iterasjon ikke endrer noe.
term-unsupervised-text = Maskinlæring som leter etter struktur i eksempler uten merkelapper.
guide-bank = Verdiene på kortene
guide-bank-text = Bruk tabellen når du vil sjekke et kart eller et sett som er blitt blandet med andre.

## The overlay

title-answers = Ett mulig forløp
folder-answers = mulig-forlop
file-answers = mulig-forlop
run-caveat = Slik kan spillet gå. En annen start, eller en annen måte å finne midten på, kan gi et annet resultat.
rule-squares = Det er spilt etter klassens regler, med utregnede gjennomsnitt.
rule-halfway = Det er spilt etter klassens regler, med midten halvveis mellom de ytterste kortene.
rule-exact = Det er spilt slik en datamaskin gjør det, med rette linjer og uten avrunding.
run-settled =
    { $count ->
        [one] Spillet er ferdig etter 1 runde.
       *[other] Spillet er ferdig etter { $count } runder.
    }
run-unsettled = Spillet er ennå ikke ferdig etter { $count } runder.
run-legend = Hver stjerne starter på sin lille stjerne og følger pilene.
run-ending = Kortene i hver løkke til slutt
run-nobody = ingen kort
run-after = Etter runde { $round }
run-sheet = Rundene i tall
run-other = En annen start, et annet resultat
run-other-text = Samme kart fra starten { $throw }, først og sist.
run-no-other = De neste 200 startene endte alle med de samme løkkene som denne.
replay-throw = Stjernene står der terningen plasserte dem.
replay-count = Hvert kort går til nærmeste stjerne.
replay-switched =
    { $count ->
        [0] Ingen kort bytter stjerne, så dette er siste runde.
       *[other] { $count } kort bytter stjerne.
    }
replay-loop = Hyssingen legges rundt kort med samme bokstav.
replay-move = Hver stjerne flytter til midten av kortene sine.
bank-number = Nr.
bank-name = Navn
pack-series = Dette er den første av seks timer med monsterkortene. Neste er «Spør naboene», der eksemplene har svar.
