## The guide's first page

title-guide = Lærerveiledning
file-guide = laererveiledning
guide-summary = { $year }. trinn · 60 minutter · uten skjerm · { $class }
guide-groups =
    { $count ->
        [one] 1 gruppe
       *[other] { $count } grupper
    }
guide-masters = kopioriginaler
guide-aim-text = Elevene jobber tre og tre og utfører en ekte maskinlæringsalgoritme, k-means, for hånd. De ser at den finner grupper ingen har pekt ut, og at menneskers valg avgjør hva den finner. Vent med fagordene til fase 7. Denne siden er nok til å holde timen.
minutes-count = { $count } minutter
guide-story = Les høyt i fase 1
guide-story-later = Hele fortellingen din står under fase 1 lenger bak, og på lysbildene.
phase-1-do = Del ut posene. Les fortellingen. I to minutter skal elevene bare se. Samle innspill uten å vurdere dem.
phase-1-say = «Hvilke forskjeller finner dere? Det finnes ingen riktig inndeling. Jeg har heller ingen fasit.»
phase-2-do-fixed = Del ut rutenett og runde-ark. Gruppene leser de to aksene og fordeler rollene.
phase-2-say-fixed = «Kartet viser bare to trekk. Et menneske har valgt dem. Hva er ikke med på kartet?»
phase-2-do-free = Del ut rutenett og runde-ark. Gruppene velger to trekk, skriver dem på aksene og fordeler rollene.
phase-2-say-free = «Velg to av trekkene som står på kartet. Det gjør ingenting om andre velger det samme.»
phase-2-mixed = Noen rutenett har ferdige akser.
phase-3-do = Kartleseren legger hvert kort i ruta si. Flere kort kan dele rute. Ingen grupperer ennå.
phase-3-say = «Først bortover, så oppover. Ser dere noe? Husk det til senere.»
phase-4-do = To kast per stjerne: bortover, så oppover. Kast på nytt hvis det står en stjerne der. Skriveren noterer.
phase-4-say = «Ikke lov å velge! En datamaskin har heller ikke sett kartet. Den starter i blinde.»
phase-5-do = Vis én runde, og la dem spille, oftest 3–4 runder. Hyssingen ligger til neste telling, så byttene synes. Rollene byttes hver runde. Til slutt tegner de resultatet.
phase-5-second = De som skal spille to ganger, tar spill 2 de siste 7–8 minuttene.
phase-5-say = «Hvilken stjerne er nærmest? Hvor ville disse kortene balansert? Var det noen som byttet? Da tar dere en runde til.»
phase-6-do = La kartene ligge, og gå rundt. Få fram tre grunner: andre trekk, et annet kast, et annet antall stjerner (vist under fase 6 og på lysbildene).
phase-6-say = «Samme kort, samme regler. Hvorfor er kartene ulike? Ingen valgte svaret. Vi valgte spørsmålet.»
phase-7-do = Del ut fagordene, og vis hvert av dem på et bord. Avslutt med spørsmålene på arket.
phase-7-say = «En løkke er en klynge, en stjerne er en sentroide, og oppskriften heter k-means. Ingen ga dere svarene: Det er uveiledet læring.»
phase-8 = Rydd opp
phase-8-do = Hver gruppe teller kort og stjerner og legger dem tilbake i posen.

## Preparing

guide-print-class = Skriv ut hver fil én gang. Den inneholder allerede nok eksemplarer til klassen.
guide-print-masters = Dette er kopioriginaler. Kopier ett kortark, ett rutenett og ett runde-ark til hver gruppe, og fagordene til hver elev. Er det flere rutenett, gir du hvert av dem du bruker, til minst to grupper.
guide-print-scale = Velg «faktisk størrelse» eller 100 %, aldri «tilpass til side».
guide-print-laminated = Bruk settene du har laminert, og sjekk aksene mot tabellen over gruppene. Pakken har bare kort og rutenett som skiller seg fra de vanlige.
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
fetch-string = { $count } hyssingbiter på omtrent 1,5 m ({ $metres } m i alt)
fetch-long-string = { $count } hyssingbiter på omtrent 3 m, til utgaven med stor skrift ({ $metres } m i alt)
fetch-bags =
    { $count ->
        [one] 1 lynlåspose eller konvolutt
       *[other] { $count } lynlåsposer eller konvolutter
    }
fetch-rest = Blyanter, og et bord der kartet kan ligge flatt
guide-cut = Klipping og laminering
cut-measure = Mål linjen på 100 mm på et kortark og et rutenett. Er den for kort, er siden blitt forminsket i utskriften.
cut-stack = Linjene går tvers over arket og står på samme sted på alle arkene, så en papirkutter tar hele bunken på én gang. Klipp stjernene fra hverandre langs de stiplede linjene.
cut-large = Store kort har andre linjer, så hold dem utenfor bunken.
cut-laminate = Det går raskest å laminere hele ark og klippe etterpå. Vil du ha tette kanter, klipper du først og lar det stå igjen 2 mm plast. Kortene får fortsatt plass i rutene. På et laminert rutenett skriver elevene med tavletusj.
cut-bag = Alle kort er merket med gruppenummer. Legg hvert sett i en pose sammen med etikett, stjerner, rollekort, hyssing og terning. Har arket to sett stjerner, er det ene reserve.
cut-backs = Gruppenummeret står også på baksiden, så det går fort å sortere sett som er blandet.
cut-join = Et rutenett på flere ark skjøtes langs en rutelinje. Klipp av én marg i hver skjøt, legg kanten på linjen på neste ark så de halve rombene blir hele, og lim eller teip.
guide-lost = Mistet et kort?
guide-lost-text = Ta vare på planfilen som fulgte med pakken. Med den skriver du ut kortet på nytt, akkurat slik det var. Åpne den på nettsiden, eller kjør:
guide-who = Hvem får hva
guide-threes = Elevene jobber tre og tre, som kartleser, måler og skriver. En elev som blir til overs, går inn som nummer fire i en gruppe og kontrollerer tellingen.
guide-fours = Grupper på fire, med fire navnerader på runde-arket: { $groups }.
who-groups = Grupper
who-axes = Akser
who-stars = Stjerner
who-language = Språk
who-free = Velg selv

## The phases

guide-phases = Fase for fase
guide-no-spoilers = Snakk bare om stjerner, løkker og runder fram til fase 7. Fagordene sitter bedre når hendene har gjort jobben først, og ingen av dem står på kortene, rutenettene eller runde-arkene.
phase-1-full = Les fortellingen, og la gruppene spre kortene utover. I to minutter skal de bare se etter forskjeller. Skriv innspillene på tavla uten å vurdere dem. Si tydelig at det ikke finnes noen riktig inndeling. Øyne, tenner og føtter telles. Størrelsen leses av der den prikkede linjen treffer skalaen, og fargetonen er tallet på fargefeltet. Linjen går helt på toppen, over horn og ører. Armer og vinger er ikke føtter.
phase-2-full-fixed = Aksene er ferdig utfylt, så la gruppene lese dem høyt. Få fram at et menneske har valgt disse to trekkene, og at kartet ikke vet noe annet om kortene. Flere grupper har samme par med vilje. De er kontrollgrupper: Ender kartene deres ulikt, er kastet nok til å forklare det.
phase-2-full-free = Hver gruppe velger to trekk og skriver dem på aksene og på runde-arket. Et trekk må kunne telles eller rangeres. La gjerne flere velge det samme. To grupper med samme par er kontrollgrupper: Ender kartene deres ulikt, er kastet nok til å forklare det. Grupper med ferdige akser leser dem i stedet, og bør få vite at et menneske har valgt dem.
phase-3-full = Kartleseren legger hvert kort i ruta si, først bortover og så oppover, mens de andre følger med. Kort i samme rute legges litt på skjeve, så alle synes. Ingen skal gruppere noe ennå. Spør om de ser et mønster. Det gjør de fleste, men algoritmen kan vise seg å være uenig med dem.
phase-4-full = Terningen plasserer stjernene: ett kast for bortover og ett for oppover, med stjerne A først. Havner en stjerne på en annen, kaster gruppa på nytt. Den kan godt havne på et kort. Elevene får lyst til å flytte stjerna til et lurere sted. Ikke la dem gjøre det: En datamaskin har heller ikke sett kartet, og det er den klønete starten som gjør rundene spennende.
phase-5-full = Samle klassen rundt ett bord, og spill første runde sammen. Tell: De fleste kortene ligger tydelig nærmest én stjerne, så det holder å telle for dem som ligger nær en grense. Bind: Hver stjerne får én hyssing. Flytt: Stjerna går til midten av kortene sine, mens hyssingen blir liggende. Et kort som hører til en annen stjerne i neste runde, har byttet. Noter hvor mange som byttet, og legg så hyssingene på nytt. I runde 1 er det ingen bytter å telle. Spillet er slutt etter den første runden uten bytter, og den runden regnes med. Tre eller fire runder er vanlig.
phase-5-by-eye = Elevene finner midten på øyemål: ruta der kortene ville balansert om de lå på et brett. Det er godt nok, men kan gi et annet resultat enn det som er regnet ut på et overlegg. Ingen av dem er feil.
phase-5-second-full = Før spill 2 tegner gruppene det første resultatet. De lar kortene ligge og spiller igjen, med nytt kast eller et annet antall stjerner. La omtrent halvparten prøve hver variant. Spørsmålene kan bli lekse. Det beste resultatet er gjerne det der kortene ligger nærmest stjerna si, når antallet stjerner er likt.
phase-6-full = Alle lar kartet ligge slik det endte, og går rundt i rommet. Spør hvorfor kartene er ulike når alle hadde de samme kortene. Det er tre riktige svar: andre trekk, et annet kast og et annet antall stjerner. Begynn med to grupper som hadde samme akser. Hvis ingen spilte med et annet antall stjerner, viser du det siste kartet nedenfor. Det står også på lysbildene. Så kommer poenget med hele timen: Menneskene valgte ikke svaret, de valgte spørsmålet.
phase-7-full = Del ut fagordene. Ta ett om gangen, og la elevene peke det ut på sitt eget bord. Sammenlign med veiledet læring, der eksemplene har merkelapper: Hadde navnet på typen stått på hvert kort, ville oppgaven vært å lære disse navnene, og da hadde det vært en fasit.
phase-7-exit = Gode svar på sluttspørsmålene: (1) andre trekk, et annet kast eller en annen k; (2) menneskene valgte trekkene, k og reglene, og oppskriften bestemte hvem som havnet sammen; (3) bilder sortert etter ansikt, sanger etter lyd, kunder etter hva de kjøper.
exit-challenge-answer = Oppgaven med fire hjørner: Stjerner midt i øverste og nederste rad blir stående, selv om venstre og høyre ville gitt tettere klynger. Oppskriften tar bare små steg, og ingen av dem hjelper.
phase-8-full = Hver gruppe legger kortene i nummerrekkefølge for å se at ingen mangler. Er et kort på avveie, viser gruppenummeret hvor det hører hjemme.
guide-timings = Kortere eller lengre økt
timing-short = På 45 minutter:
timing-short-text = Legg alt klart på bordene, spill bare én gang, sammenlign tre kart i samlet klasse i stedet for å gå rundt, og gi sluttspørsmålene i lekse.
timing-long = På 90 minutter:
timing-long-text = La elevene sortere kortene på sin egen måte først, og la alle gruppene spille en gang til, med nytt kast eller andre trekk. Avslutt med å drøfte hvem som bør velge trekkene når kortene er mennesker.

## Help

guide-when = Hva gjør du når …
when-tie = To stjerner er like nær
when-tie-text = Linjalen avgjør mellom de to: Korteste rette linje fra midten til midten vinner. Omtrent fire ganger per spill blir også det likt. Da beholder kortet stjerna si hvis den er en av dem. Ellers går det til den første i alfabetet.
when-stack = Flere kort deler rute
when-stack-text = De går alltid til samme stjerne. Hvert kort teller, så en bunke trekker midten mer til seg enn ett enkelt kort gjør.
when-empty = En stjerne ikke får kort
when-empty-text = Den blir stående og får ingen hyssing. Den kan vinne kort senere. Hvis ikke, har gruppa funnet færre klynger enn den hadde stjerner. Det er verdt å vise fram på gallerivandringen.
when-shared = En stjerne ikke får plass
when-shared-text = En stjerne kan stå oppå et kort, og etter en flytting kan to stjerner dele rute.
when-middle = De er uenige om midten
when-middle-text = Ta én retning om gangen: først bortover, så oppover. Ligger midten akkurat mellom to ruter, velger de det høyeste tallet. De kan også regne ut gjennomsnittet.
when-endless = Spillet aldri tar slutt
when-endless-text = Se etter om de teller på skrå, eller avgjør like avstander ulikt fra runde til runde. Stopp etter åtte runder, og bruk kartet slik det ligger.
when-early = En gruppe blir fort ferdig
when-early-text = La dem tegne resultatet, gjette hva et nytt kast vil gi, og prøve.
when-right = De spør etter fasiten
when-right-text = Det finnes ingen. Spør hva de ville brukt gruppene til, og hvilket kart som passer best til det.
guide-levels = Tilpasset opplæring
guide-levels-text = En klasseliste gir hver elev sitt nivå, sitt morsmål og sin skriftstørrelse, og en klasseplan gjør det samme for hele grupper. Nivået står aldri på elevenes ark.
level-support-text = Verdiene står på kortene. Runde-arket har reglene som bilder, og viser hvor kortene skal ligge når aksene er ferdige. Elevene fullfører setninger i stedet for å svare på spørsmål.
level-standard-text = Elevene leser av trekkene på kortene og finner midten på øyemål. På 8.–10. trinn velger de akser selv og spiller to ganger.
level-challenge-text = Elevene velger akser, regner ut hvert gjennomsnitt, spiller to ganger og sammenligner samlet avstand i de to spillene. Flere stjerner gir nesten alltid lavere sum, så sammenligningen er bare rettferdig når antallet er likt.
level-large = stor skrift
level-large-text = Elevens egne ark har 18 punkts skrift. Gruppa får kort og ruter i dobbel størrelse, som også egner seg til å vise spillet på gulvet.

## Background

guide-background = Bakgrunn
background-algorithm = Algoritmen.
background-algorithm-text = K-means leter etter k grupper der alt ligger nær midten av sin egen gruppe. Den gjentar to steg: Gi hvert punkt til nærmeste sentrum, og flytt hvert sentrum til gjennomsnittet av punktene sine. Når ingen punkter bytter gruppe, er den ferdig.
background-simpler = Hva spillet forenkler.
background-simpler-text = En datamaskin måler i rett linje, lar sentrene stå hvor som helst mellom rutene og kan bruke hundrevis av trekk samtidig. Spillet teller steg, runder av hvert sentrum til en rute og bruker to trekk. Vekslingen mellom å fordele og å flytte er den samme.
background-chance = Hvorfor kastet betyr noe.
background-chance-text = Hver runde bygger bare videre på den forrige, så algoritmen slår seg til ro med et godt svar nær der den startet. Det trenger ikke å være det beste. Ekte programmer kjører den derfor gjerne flere ganger og beholder det tetteste resultatet. Den finner dessuten alltid grupper, selv i data som ikke har noen.
background-uses = Hvor den brukes.
background-uses-text = Butikker deler kundene inn i typer, bildeprogrammer gjør millioner av farger om til noen få, og biologer grupperer celler som oppfører seg likt. Hver gang er det mennesker som bestemmer hvilke trekk som teller.
background-overlay = Overlegget.
background-overlay-text = Programmet kan tegne ett mulig forløp på et ark som passer oppå rutenettet. Det er aldri en fasit, bare én av mange muligheter.
background-overlay-included = Pakken har ett mulig forløp for hvert par av trekk, på et ark som passer oppå rutenettet. Det er aldri en fasit, bare én av mange muligheter.
background-overlay-real = Nettsiden kan spille av kastet en gruppe faktisk fikk, og det kan denne kommandoen også:
term-cluster-text = En gruppe datapunkter som ligger nær hverandre. På bordet: kortene i samme løkke.
term-clustering-text = Å dele data inn i klynger uten merkelapper å lære av.
term-k-means-text = En algoritme for klyngedeling som flytter k sentre til gjennomsnittet av punktene deres.
term-k-value-text = Antall klynger det letes etter, valgt av et menneske. På bordet: antall stjerner.
term-centroid-text = Gjennomsnittlig posisjon for punktene i en klynge. På bordet: stjerna etter at den er flyttet.
term-iteration-text = Én gjennomgang av stegene i en algoritme. På bordet: en runde.
term-convergence-text = Tilstanden der en ny iterasjon ikke endrer noe.
term-unsupervised-text = Maskinlæring som leter etter struktur i eksempler uten merkelapper.
guide-bank = Verdiene på kortene
guide-bank-text = Til å kontrollere et kart, eller et sett som er blitt blandet med andre.

## The Norwegian curriculum, which only Norwegian packs print

guide-curriculum = Kobling til læreplanen (LK20)
guide-curriculum-text = Opplegget bidrar til disse kompetansemålene, men dekker dem ikke. Målene er gjengitt med egne ord. Gjeldende ordlyd står på udir.no/lk20.
aim-chance = Matematikk, 5. trinn (MAT01-06, kv1024)
aim-chance-text = Tilfeldighet i spill, og å lage algoritmer.
aim-centre = Matematikk, 7. trinn (MAT01-06, kv1026)
aim-centre-text = Sentralmål, og å sortere og presentere data.
aim-model = Matematikk, 10. trinn (MAT01-06, kv1029)
aim-model-text = Å modellere, og å vurdere hvor gyldig en modell er.
aim-species = Naturfag, 7. trinn (NAT01-04, kv79)
aim-species-text = Å dele organismer inn i grupper.
aim-society = Samfunnsfag, 10. trinn (SAF01-04, kv147)
aim-society-text = Hvordan algoritmer preger forståelsen vår.

## The overlay

title-answers = Ett mulig forløp
folder-answers = mulig-forlop
file-answers = mulig-forlop
run-caveat = Slik kan spillet gå. Et annet kast, eller et midtpunkt funnet på øyemål, kan gi et annet resultat som er like godt.
rule-squares = Det er spilt etter klassens regler, med utregnede gjennomsnitt.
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
run-sheet = Runde-arket, ferdig utfylt
run-other = Et annet kast, et annet resultat
run-other-text = Samme kart med kastet { $throw }, ved start og ved slutt.
run-no-other = Alle de neste 200 kastene ga de samme gruppene som dette.
replay-step = Runde { $round }: { $step }
replay-throw = Stjernene står der terningen plasserte dem.
replay-count = Hvert kort går til nærmeste stjerne.
replay-switched =
    { $count ->
        [0] Ingen kort bytter stjerne, så dette er siste runde.
       *[other] { $count } kort bytter stjerne.
    }
replay-loop = Hyssingen legges rundt hver stjerne og kortene dens.
replay-move = Hver stjerne flytter til midten av kortene sine.
bank-number = Nr.
bank-name = Navn
