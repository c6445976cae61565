## Titles, file names and footers

lesson-pack = Monsterkartet
title-cards = Monsterkort
title-reprint = Erstatningskort
title-grids = Rutenett
title-map = Kartet vårt
title-rounds = Runde-ark
title-rules = Reglene
title-words = Hva heter det?
title-slides = Lysbilder
folder-pack = monsterkartet
file-cards = monsterkort
file-reprint = erstatningskort
file-grids = rutenett
file-rounds = runde-ark
file-words = fagord
file-slides = lysbilder

## The story

story-opening = En ekspedisjon har nettopp landet etter tre år på en planet der ingen hadde vært før. Nede i lasterommet er det noe som fniser.
story-task = Mannskapet har tatt med seg { $count } skapninger hjem. Ingen av dem har navn, og ingen vet hvor mange arter det er. Dere er forskerne som får møte dem først. Hvilke av dem hører sammen?

## Features and cards

card-count-short = { $count } kort
cards-cutting = Klipp langs de lange linjene og mellom stjernene.
bag-contents = I posen: { $cards } kort, { $stars } stjerner, hyssing og terning
bag-codes =
    pakke { $code }
    bank { $bank }
star = stjerne
star-alt = Stjerne { $letter }
stars-alt = Stjerner til å klippe ut: { $letters }

## The map and the rules

across = bortover
up = oppover
grid-alt-fixed = Et kart med 6 ganger 6 ruter. Bortover: { $across }, fra 1 til 6. Oppover: { $up }, fra 1 til 6.
grid-alt-free = Et kart med 6 ganger 6 ruter, nummerert fra 1 til 6 bortover og oppover, med en skrivelinje for hvert trekk.
grid-lay-out = Legg hvert monster i ruta si: først bortover, så oppover. Flere kort og stjerner kan dele rute.
grid-lay-out-short = Legg hvert kort i ruta si.
grid-reading = Størrelse er tallet ved den prikkede linjen. Fargetone er tallet på fargefeltet.
grid-choose = Velg to trekk
tile-joining = Ark { $number } av { $count }. Klipp av én marg i hver skjøt, og lim arkene sammen så rombene blir hele.
throw = Kastet
throw-text = Kast terningen to ganger for hver stjerne: først bortover, så oppover. Står det en stjerne der fra før, kaster dere på nytt.
throw-text-short = Kast to ganger for hver stjerne.
step-count = Tell
step-count-text = Tell stegene fra hvert monster til stjernene: til siden, opp eller ned, aldri på skrå. Nærmeste stjerne får monsteret.
step-count-text-short = Hvilken stjerne er nærmest?
step-loop = Bind
step-loop-text = Noter hvor mange som byttet stjerne. Legg en løkke av hyssing rundt hver stjerne og monstrene dens.
step-loop-text-short = Hyssing rundt stjerna og kortene.
step-move = Flytt
step-move-text = Flytt hver stjerne til midten av monstrene sine, der de ville balansert: først bortover, så oppover. Midt mellom to ruter? Velg det høyeste tallet. En stjerne uten monstre blir stående.
step-move-text-short = Stjerna inn i midten.
step-move-computed = Flytt hver stjerne til gjennomsnittet av monstrene sine, bortover og oppover. Rund av til hel rute (halve rundes opp). En stjerne uten monstre blir stående.
tie = Like mange steg?
tie-text = Mål med linjal fra midten til midten. Korteste linje vinner. Fortsatt likt? Monsteret beholder stjerna si om den er blant de nærmeste. Ellers vinner den første i alfabetet.
stop = Stopp
stop-text = etter en runde der ingen monstre byttet stjerne.
again-short = Tell på nytt. Byttet ingen kort stjerne? Da stopper dere.
diagram-count = Et kort ligger 3 steg fra stjerne A og 2 steg fra stjerne B.
diagram-loop = Én hyssing går rundt stjerne A og to kort, en annen rundt stjerne B og tre kort.
diagram-move = Hver stjerne flytter til midten av kortene i løkka si.
diagram-throw = Terningene viser 4 og 3, så stjerna havner 4 bortover og 3 oppover.

## Roles

role-reader = kartleser
role-reader-task = flytter kort og stjerner.
role-measurer = måler
role-measurer-task = teller steg og legger hyssingen.
role-scribe = skriver
role-scribe-task = fyller ut runde-arket.
role-checker = kontrollør
roles-swap = Bytt roller hver runde
roles-fourth = Er dere fire, sjekker én tellingen.
roles-share = Del de tre rollene mellom dere.

## The round sheet

round = runde
rounds-counts = Antall kort
rounds-switched = Byttet
rounds-switched-text = La hyssingen ligge til dere har telt på nytt. Da ser dere hvor mange kort som får ny stjerne.
rounds-places = Stjernas rute (bortover, oppover)
sketch = Slik endte det
sketch-text = Tegn stjernene og løkkene på det lille kartet.
sketch-alt = Et tomt kart med 6 ganger 6 ruter til å tegne på.
ask-common = Hva har monstrene i samme løkke til felles?
ask-common-start = Kortene hos stjerne A har …
ask-expected = Ville dere sortert dem slik selv? Hvorfor?
ask-expected-start = Vi ville sortert dem etter …
tips = Tips til spillet
placement = Her skal kortene ligge
placement-text = Finn nummeret til hvert kort på det lille kartet. Legg kortet i samme rute på det store kartet.
second-game = Spill en gang til
second-game-text = La kortene ligge. Ta bort stjernene og hyssingen, og spill på nytt med et nytt kast. Kryss av for det dere bruker:
second-stars = { $count } stjerner
ask-switched = Hvilke monstre har fått nytt selskap?
ask-rounds = Hvilket spill tok flest runder?
compare = Sammenlign de to spillene
ask-why = Kortene lå i ro. Hvorfor kan to spill likevel ende ulikt?
ask-better = Hvilket resultat synes dere er best, og hvorfor?
means = Regn ut midten
means-text = Ta én stjerne om gangen. Legg sammen hvor langt bortover monstrene ligger, og del på antallet. Gjør det samme oppover. Rund av til hel rute (halve rundes opp).
means-example = ({ $sum }) : { $count } ≈ { $mean }, altså rute { $cell }
means-count = Antall
means-sum = Sum { $axis }
means-mean = Snitt { $axis }
distance = Hvilke løkker er tettest?
distance-text = Etter hvert spill, før dere rydder kartet: Tell stegene fra hvert monster til stjerna det hører til. Legg sammen alt. Jo lavere sum, desto tettere løkker.
game-number = Spill { $number }
distance-steps = Steg fra hvert monster i løkka
distance-total = Samlet avstand
ask-tighter = Hvilket spill ga lavest sum? Ser det også best ut på kartet?
ask-fair = Hva blir summen med én stjerne i hver rute som er i bruk? Er det rettferdig å sammenligne spill med ulikt antall stjerner?

## Slides

slide-tagline = Hvem hører sammen?
slide-story = Hjem fra en ukjent planet
slide-look = Bare se. Hvilke forskjeller finner dere?
slide-plan = Dette skal vi gjøre
slide-rules = To regler til
phase-1 = Møt monstrene
phase-2 = To trekk
phase-3 = Legg ut kortene
phase-4 = Kast terningen
phase-5 = Tell, Bind, Flytt
phase-6 = Gallerivandring
phase-7 = Hva heter det?
map-caption = { $across } × { $up }, { $count } stjerner
gallery-question = Samme monstre. Hvorfor er kartene ulike?
gallery-first = Ett spill
gallery-features = Andre trekk
gallery-features-text = Kort { $a } og { $b } er naboer på det ene kartet, og ligger langt fra hverandre på det andre.
gallery-throw = Et annet kast
gallery-throw-text = Kartet og reglene er de samme. Stjernene startet bare andre steder.
gallery-stars = Et annet antall stjerner
gallery-stars-text = Spillet finner aldri flere grupper enn det har stjerner. Noen bestemte hvor mange.
gallery-point = Menneskene valgte ikke svaret. De valgte spørsmålet.

## The words, which pupils first meet in phase 7

term-cluster = klynge
term-cluster-table = Kortene i samme løkke. De ligner hverandre i trekkene som kartet viser.
term-clustering = klyngedeling
term-clustering-table = Å sortere ting i klynger uten å kjenne gruppene på forhånd.
term-k-means = k-means
term-k-means-table = Oppskriften dere fulgte: Tell, Bind, Flytt, om og om igjen.
term-k-value = k-verdi
term-k-value-table = Hvor mange stjerner dere brukte. Et menneske velger tallet før start.
term-centroid = sentroide
term-centroid-table = Stjerna: midten av en klynge.
term-iteration = iterasjon
term-iteration-table = Én runde med Tell, Bind og Flytt.
term-convergence = konvergens
term-convergence-table = Når ingen bytter stjerne lenger, og spillet er slutt.
term-unsupervised = uveiledet læring
term-unsupervised-table = Å finne mønstre uten at noen har gitt deg svarene.
diagram-cluster = Tre kort med en hyssing rundt.
diagram-clustering = Fem kort sortert i to løkker.
diagram-k-means = To stjerner som flytter til midten av hver sin løkke.
diagram-k-value = En rad med stjerner, og bokstaven k med antallet.
diagram-centroid = Hver stjerne står i midten, med en strek til hvert av kortene sine.
diagram-iteration = Tre piler som går rundt en stjerne.
diagram-convergence = To ferdige løkker og en hake.
diagram-unsupervised = Fem kort uten merkelapper, og et spørsmålstegn.
diagram-corners = Et kart med 5 ganger 3 ruter og ett kort i hvert hjørne.
exit = Før du går
exit-why = To grupper hadde de samme kortene, men fant ulike klynger. Nevn én grunn.
exit-why-start = Kartet vårt ble ikke likt de andre fordi …
exit-who = Hva bestemte menneskene, og hva bestemte oppskriften?
exit-who-start = Vi mennesker bestemte …
exit-where = Hvor kan en datamaskin sortere ting, eller mennesker, i klynger?
exit-challenge = Tegn to stjerner som aldri flytter seg, med to kort hver, men uten at klyngene er de tetteste. Hvorfor finner ikke oppskriften de beste?
