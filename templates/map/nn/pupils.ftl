## Titles, file names and footers

lesson-pack = Monsterkartet
title-cards = Monsterkort
title-reprint = Erstatningskort
title-grids = Rutenett
title-map = Kartet vårt
title-rounds = Runde-ark
title-rules = Reglane
title-words = Kva heiter det?
title-slides = Lysbilete
folder-pack = monsterkartet
file-cards = monsterkort
file-reprint = erstatningskort
file-grids = rutenett
file-rounds = runde-ark
file-words = fagord
file-slides = lysbilete

## The story

story-opening = Ein ekspedisjon har nett landa etter tre år på ein planet der ingen hadde vore før. Nede i lasterommet er det noko som fniser.
story-task = Mannskapet har teke med seg { $count } skapningar heim. Ingen av dei har namn, og ingen veit kor mange artar det er. De er forskarane som får møta dei først. Kven av dei høyrer saman?

## Features and cards

card-count-short = { $count } kort
cards-cutting = Klipp langs dei lange linjene og mellom stjernene.
bag-contents = I posen: { $cards } kort, { $stars } stjerner, hyssing og terning
bag-codes =
    pakke { $code }
    bank { $bank }
star = stjerne
star-alt = Stjerne { $letter }
stars-alt = Stjerner til å klippa ut: { $letters }

## The map and the rules

across = bortover
up = oppover
grid-alt-fixed = Eit kart med 6 gonger 6 ruter. Bortover: { $across }, frå 1 til 6. Oppover: { $up }, frå 1 til 6.
grid-alt-free = Eit kart med 6 gonger 6 ruter, nummererte frå 1 til 6 bortover og oppover, med ei skrivelinje for kvart trekk.
grid-lay-out = Legg kvart monster i ruta si: først bortover, så oppover. Fleire kort og stjerner kan dela rute.
grid-lay-out-short = Legg kvart kort i ruta si.
grid-reading = Storleik er talet ved den prikka linja. Fargetone er talet på fargefeltet.
grid-choose = Vel to trekk
tile-joining = Ark { $number } av { $count }. Klipp av éin marg i kvar skøyt, og lim arka saman så rombane blir heile.
throw = Kastet
throw-text = Kast terningen to gonger for kvar stjerne: først bortover, så oppover. Står det ei stjerne der frå før, kastar de på nytt.
throw-text-short = Kast to gonger for kvar stjerne.
step-count = Tel
step-count-text = Tel stega frå kvart monster til stjernene: til sida, opp eller ned, aldri på skrå. Den nærmaste stjerna får monsteret.
step-count-text-short = Kva stjerne er nærmast?
step-loop = Bind
step-loop-text = Noter kor mange som bytte stjerne. Legg ei lykkje av hyssing rundt kvar stjerne og monstera hennar.
step-loop-text-short = Hyssing rundt stjerna og korta.
step-move = Flytt
step-move-text = Flytt kvar stjerne til midten av monstera sine, der dei ville balansert: først bortover, så oppover. Midt mellom to ruter? Vel det høgaste talet. Ei stjerne utan monster står i ro.
step-move-text-short = Stjerna inn i midten.
step-move-computed = Flytt kvar stjerne til gjennomsnittet av monstera sine, bortover og oppover. Rund av til heil rute (rund halve opp). Ei stjerne utan monster står i ro.
tie = Like mange steg?
tie-text = Mål med linjal frå midten til midten. Kortaste linje vinn. Framleis likt? Monsteret held på stjerna si om ho er blant dei nærmaste. Elles vinn den første i alfabetet.
stop = Stopp
stop-text = etter ein runde der ingen monster bytte stjerne.
again-short = Tel på nytt. Bytte ingen kort stjerne? Då stoppar de.
diagram-count = Eit kort ligg 3 steg frå stjerne A og 2 steg frå stjerne B.
diagram-loop = Éin hyssing går rundt stjerne A og to kort, ein annan rundt stjerne B og tre kort.
diagram-move = Kvar stjerne flyttar til midten av korta i lykkja si.
diagram-throw = Terningane viser 4 og 3, så stjerna hamnar 4 bortover og 3 oppover.

## Roles

role-reader = kartlesar
role-reader-task = flyttar kort og stjerner.
role-measurer = målar
role-measurer-task = tel steg og legg hyssingen.
role-scribe = skrivar
role-scribe-task = fyller ut runde-arket.
role-checker = kontrollør
roles-swap = Byt roller kvar runde
roles-fourth = Er de fire, sjekkar éin teljinga.
roles-share = Del dei tre rollene mellom dykk.

## The round sheet

round = runde
rounds-counts = Talet på kort
rounds-switched = Bytte
rounds-switched-text = La hyssingen liggja til de har talt på nytt. Då ser de kor mange kort som får ny stjerne.
rounds-places = Ruta til stjerna (bortover, oppover)
sketch = Slik enda det
sketch-text = Teikn stjernene og lykkjene på det vesle kartet.
sketch-alt = Eit tomt kart med 6 gonger 6 ruter til å teikna på.
ask-common = Kva har monstera i same lykkje til felles?
ask-common-start = Korta hos stjerne A har …
ask-expected = Ville de sortert dei slik sjølve? Kvifor?
ask-expected-start = Vi ville sortert dei etter …
tips = Tips til spelet
placement = Her skal korta liggja
placement-text = Finn nummeret til kvart kort på det vesle kartet. Legg kortet i same rute på det store kartet.
second-game = Spel ein gong til
second-game-text = La korta liggja. Ta bort stjernene og hyssingen, og spel på nytt med eit nytt kast. Kryss av for det de bruker:
second-stars = { $count } stjerner
ask-switched = Kva for monster har fått nytt selskap?
ask-rounds = Kva for eit spel tok flest rundar?
compare = Samanlikn dei to spela
ask-why = Korta låg i ro. Kvifor kan to spel likevel enda ulikt?
ask-better = Kva for eit resultat synest de er best, og kvifor?
means = Rekn ut midten
means-text = Ta éi stjerne om gongen. Legg saman kor langt bortover monstera ligg, og del på kor mange dei er. Gjer det same oppover. Rund av til heil rute (rund halve opp).
means-example = ({ $sum }) : { $count } ≈ { $mean }, altså rute { $cell }
means-count = Kor mange
means-sum = Sum { $axis }
means-mean = Snitt { $axis }
distance = Kva lykkjer er tettast?
distance-text = Etter kvart spel, før de ryddar kartet: Tel stega frå kvart monster til stjerna det høyrer til. Legg saman alt. Di lågare sum, di tettare lykkjer.
game-number = Spel { $number }
distance-steps = Steg frå kvart monster i lykkja
distance-total = Samla avstand
ask-tighter = Kva for eit spel gav lågast sum? Ser det best ut på kartet òg?
ask-fair = Kva blir summen med éi stjerne i kvar rute som er i bruk? Er det rettferdig å samanlikna spel som ikkje har like mange stjerner?

## Slides

slide-tagline = Kven høyrer saman?
slide-story = Heim frå ein ukjend planet
slide-look = Berre sjå. Kva skilnader finn de?
slide-plan = Dette skal vi gjera
slide-rules = To reglar til
phase-1 = Møt monstera
phase-2 = To trekk
phase-3 = Legg ut korta
phase-4 = Kast terningen
phase-5 = Tel, Bind, Flytt
phase-6 = Gallerivandring
phase-7 = Kva heiter det?
map-caption = { $across } × { $up }, { $count } stjerner
gallery-question = Same monstera. Kvifor er karta ulike?
gallery-first = Eitt spel
gallery-features = Andre trekk
gallery-features-text = Kort { $a } og { $b } er naboar på det eine kartet, og ligg langt frå kvarandre på det andre.
gallery-throw = Eit anna kast
gallery-throw-text = Kartet og reglane er dei same. Stjernene starta berre andre stader.
gallery-stars = Fleire eller færre stjerner
gallery-stars-text = Spelet finn aldri fleire grupper enn det har stjerner. Nokon bestemte kor mange.
gallery-point = Menneska valde ikkje svaret. Dei valde spørsmålet.

## The words, which pupils first meet in phase 7

term-cluster = klynge
term-cluster-table = Korta i same lykkje. Dei liknar kvarandre i dei trekka kartet viser.
term-clustering = klyngedeling
term-clustering-table = Å sortera ting i klynger utan å kjenna gruppene på førehand.
term-k-means = k-means
term-k-means-table = Oppskrifta de følgde: Tel, Bind, Flytt, om att og om att.
term-k-value = k-verdi
term-k-value-table = Kor mange stjerner de brukte. Eit menneske vel talet før start.
term-centroid = sentroide
term-centroid-table = Stjerna: midten av ei klynge.
term-iteration = iterasjon
term-iteration-table = Éin runde med Tel, Bind og Flytt.
term-convergence = konvergens
term-convergence-table = Når ingen byter stjerne lenger, og spelet er slutt.
term-unsupervised = urettleidd læring
term-unsupervised-table = Å finna mønster utan at nokon har gitt deg svara.
diagram-cluster = Tre kort med ein hyssing rundt.
diagram-clustering = Fem kort sorterte i to lykkjer.
diagram-k-means = To stjerner som flyttar til midten av kvar si lykkje.
diagram-k-value = Ei rad med stjerner, og bokstaven k med talet på dei.
diagram-centroid = Kvar stjerne står i midten, med ein strek til kvart av korta sine.
diagram-iteration = Tre piler som går rundt ei stjerne.
diagram-convergence = To ferdige lykkjer og ein hake.
diagram-unsupervised = Fem kort utan merkelappar, og eit spørjeteikn.
diagram-corners = Eit kart med 5 gonger 3 ruter og eitt kort i kvart hjørne.
exit = Før du går
exit-why = To grupper hadde dei same korta, men fann ulike klynger. Nemn éin grunn.
exit-why-start = Kartet vårt vart ikkje likt dei andre fordi …
exit-who = Kva bestemte menneska, og kva bestemte oppskrifta?
exit-who-start = Vi menneske bestemte …
exit-where = Kvar kan ei datamaskin sortera ting, eller menneske, i klynger?
exit-challenge = Teikn to stjerner som aldri flyttar seg, med to kort kvar, men utan at klyngene er dei tettaste. Kvifor finn ikkje oppskrifta dei beste?
