## Titles, file names and footers

lesson-pack = Monsterkartet
title-cards = Monsterkort
title-reprint = Erstatningskort
title-grids = Rutenett
title-map = Kartet vårt
title-rounds = Runde-ark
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

grid-alt-fixed = Et kart med 6 ganger 6 ruter. Bortover: { $across }, fra 1 til 6. Oppover: { $up }, fra 1 til 6.
grid-alt-free = Et kart med 6 ganger 6 ruter, nummerert fra 1 til 6 bortover og oppover, med en skrivelinje for hvert trekk.
grid-lay-out = Del kortene likt. Legg hvert kort der de to tallene møtes.
grid-lay-out-short = Legg hvert kort i ruta si.
grid-share = To i én rute? Vis begge.
grid-reading = Øyne, tenner og føtter telles. Størrelsen er tallet ved den prikkede linjen, med horn og ører, og fargetonen er tallet på fargefeltet.
grid-choose = Velg to trekk
tile-joining = Ark { $number } av { $count }. Klipp av én marg i hver skjøt, og lim arkene sammen så rombene blir hele.
throw = Starten
throw-text = To terningkast per stjerne: hvor langt bortover, hvor langt oppover.
throw-text-short = To terningkast for hver stjerne.
throw-write = To terningkast per stjerne. Skriv ruta (bortover, oppover).
star-taken = Starter to stjerner i samme rute?
star-taken-text = Kast begge tallene på nytt. Oppå et kort er lov.
step-count = Tell
step-count-text = Finn nærmeste stjerne for hvert kort. Tell steg, aldri på skrå. Skriv bokstaven.
step-count-text-short = Hvilken stjerne er nærmest?
step-loop = Bind
step-loop-text = Legg hyssing rundt kort med samme bokstav. Skriv antallet.
step-loop-text-short = Hyssing rundt like bokstaver.
step-move = Flytt
step-move-text = Flytt hver stjerne halvveis mellom sine ytterste kort: først sidelengs, så i høyden.
step-move-text-short = Stjerna til midten av løkka.
step-move-computed = Flytt hver stjerne til gjennomsnittet av kortene sine: sum : antall, bortover og oppover. Rund av: 3,5 blir 4.
step-check = Sjekk
step-check-text = Er det { $count } kort til sammen? Fra runde 2: Tell kortene som har fått ny bokstav.
step-check-text-short = Noen nye bokstaver?
tie = Like mange steg?
tie-text = Mål fra midten av ruta til hver av stjernene. Kortest vinner.
tie-squares = Bruk Pytagoras: (steg sidelengs)² + (steg i høyden)². Lavest vinner.
tie-still = Fortsatt likt?
tie-still-text = Var kortet hos en av dem i forrige runde, blir det der. Ellers vinner den første i alfabetet.
on-line = Midt mellom to ruter?
on-line-text = Velg ruta på den siden der stjerna har flest kort. Like mange? Ruta med høyest tall.
even-sides = Like mange på hver side?
even-sides-text = Velg ruta med høyest tall: til høyre eller over.
no-cards = En stjerne uten kort?
no-cards-text = Den blir stående.
stop = Stopp
stop-text = når ingen kort har fått ny bokstav. Ellers tar dere en ny runde.
stop-text-short = når ingen bokstaver er nye.
again-short = Ingen nye bokstaver? Spillet er slutt.
diagram-lay = Et kort ligger der 3 bortover og 2 oppover møtes.
diagram-share = To kort i samme rute, skjøvet fra hverandre så begge synes.
diagram-count = Et kort ligger 3 steg fra stjerne A og 2 steg fra stjerne B.
diagram-loop = Én hyssing går rundt stjerne A og to kort, en annen rundt stjerne B og tre kort.
diagram-move = Stjerna står halvveis mellom kortene lengst til venstre og lengst til høyre.
diagram-mean = Hver stjerne flytter til gjennomsnittet av kortene i løkka si.
diagram-check = Et kort som hadde bokstaven A, har nå B.
diagram-tie = To stjerner er to steg fra et kort. Den som ligger på skrå, har kortest linje.
diagram-still-tie = Et kort ligger midt mellom A og B, og går til A.
diagram-on-line = Halvveis er en strek, og stjerna går til siden med to kort.
diagram-even-sides = Halvveis er en strek med ett kort på hver side, og stjerna går til ruta til høyre.
diagram-throw = Terningen viser 3 og så 2, så stjerna havner 3 bortover og 2 oppover.

## Roles

roles-swap = Send rollen mot venstre etter hver runde.

## The round sheet

rounds-map = Tegn stjernene. Skriv en bokstav for hvert kort.
rounds-counts = Antall
rounds-sums = Summer
rounds-switched = Byttet
rounds-places = Ny rute
rounds-all = { $count } i alt
sketch-alt = Et lite kart med 6 ganger 6 ruter til å skrive i.
ask-common = Til slutt: Hva har kortene til A felles?
ask-common-start = Kortene hos stjerne A har …
tips = Tips til spillet
placement = Her skal kortene ligge
placement-text = Finn nummeret til hvert kort på det lille kartet. Legg kortet i samme rute på det store kartet.
second-game = Spill en gang til
second-game-text = La kortene ligge. Ta bort stjerner og hyssing, og start på nytt. Kryss av for antall stjerner:
second-stars = { $count } stjerner
ask-why = Kortene lå i ro. Hvorfor kan to spill likevel ende ulikt?
ask-better = Hvilket spill ga tettest løkker, og hvorfor?
means-example = ({ $sum }) : { $count } ≈ { $mean }, altså { $cell }
distance-text = Når spillet er slutt: Legg sammen stegene fra hvert kort til stjerna si. Lav sum betyr tette løkker.
distance-steps = Til slutt legger dere sammen stegene fra hvert kort til stjerna si.
distance-total = Samlet avstand
choosing-k = Hvor mange stjerner?
choosing-k-text = k er antall stjerner. Tegn en søyle for samlet avstand i hvert av spillene deres. Regn den så ut for én stjerne som står på gjennomsnittet av alle kortene. Gjett søylene som mangler.
chart-empty-alt = Et tomt søylediagram over samlet avstand, for 1 til 5 stjerner.
chart-alt = Samlet avstand med én stjerne, to stjerner og så videre: { $totals }.
ask-elbow = Når hjelper det ikke stort lenger med én stjerne til?
ask-fair = Hva blir summen med en stjerne på hvert kort? Ville det vært et godt resultat?

## Slides

slide-tagline = Hvem hører sammen?
slide-story = Hjem fra en ukjent planet
slide-look = Bare se. Hvilke forskjeller finner dere?
slide-read = Slik leser du et kort
slide-read-text = Et trekk er en egenskap vi kan telle eller måle.
slide-read-rings = Ringene viser størrelse og fargetone.
slide-axes = Et kart med to trekk
slide-axes-text = Ett går bortover, og ett går oppover.
slide-axes-example = Kartet deres kan ha andre trekk.
slide-place = Hvor skal dette kortet?
slide-placed = Der tallene møtes
slide-share = To i samme rute?
slide-share-text = Skyv dem fra hverandre, så begge blir telt.
slide-elbow = Flere stjerner gir nesten alltid lavere sum. Når hjelper én til bare litt?
task-2-fixed = Les de to trekkene på kartet deres.
task-2-free = Velg to trekk. Skriv dem på kartet og på runde-arket.
task-2-roles = Fordel rollene på runde-arket.
task-3-deal = Ta { $count } kort hver. Er dere fire, deler dere likt.
task-3-share = Del kortene mellom dere.
task-3-check = Ser dere alle { $count }?
task-4 = Legg stjerna der, skriv ruta, og vent.
task-5-senior = Fordel gjennomsnittene mellom dere.
task-5b = Snu arket. Samme kort, ny start.
task-5b-compare = Spill ferdig, og sammenlign samlet avstand.
task-6 = La kartet ligge. Gå rundt, og finn et som er annerledes.
task-7 = Svar på spørsmålene på arket ditt. Bruk de nye ordene:
task-8 = Tell { $count } kort ned i posen. Legg i stjerner, hyssing og terning.
demo-roll-across = Første kast for stjerne A
demo-roll-up = Andre kast for stjerne A
demo-roll-star = Stjerna skal stå der de møtes.
demo-roll-rest = Det samme for hver stjerne
demo-draw-stars = Tegn først stjernene på det lille kartet.
demo-dots = Hver prikk er et kort.
demo-nearest = Hvilken stjerne er nærmest kortet i ringen?
demo-counted = Tell steg, aldri på skrå. { $star } er nærmest, så skriv { $star }.
demo-tie = Det er like mange steg til { $a } og { $b }. Hva nå?
demo-measured = Mål med linjalen. Streken til { $star } er kortest.
demo-pythagoras = Pytagoras: Lavest vinner.
demo-letters = Alle kort får en bokstav. To i én rute? Skriv den to ganger.
demo-where = Hvor er midten av kortene til { $star }?
demo-star = Flytt stjerne { $star }
demo-across = Sidelengs
demo-up = I høyden
demo-outermost = De ytterste kortene ligger på { $low } og { $high }.
demo-halfway = Halvveis er { $cell }.
demo-line-more = Halvveis er mellom { $lower } og { $higher }. Sidene har { $below } og { $above } kort. Flest vinner: rute { $cell }.
demo-line-even = Halvveis er mellom { $lower } og { $higher }, med like mange kort på hver side. Høyest: rute { $cell }.
demo-sum = Skriv summen, { $sum }, på runde-arket.
demo-moved = Flytt alle stjernene, og skriv de nye rutene.
demo-next = Alle er med. Bytt roller!
demo-anyone = Tell på nytt. Får noen kort ny bokstav?
demo-switched =
    Sammenlign de to kartene. { $count ->
        [0] Ingen kort har byttet.
       *[other] { $count } kort har byttet bokstav.
    }
demo-again = Bind, flytt og sjekk. Noen byttet, så spill videre.
demo-stop = Ingen byttet. Fyll ut runden, så er spillet slutt.
phase-1 = Møt monstrene
phase-2 = To trekk
phase-3 = Legg ut kortene
phase-4 = Kast terningen
phase-5 = Tell, Bind, Flytt
phase-6 = Gallerivandring
phase-7 = Hva heter det?
map-caption = { $across } × { $up }, { $count } stjerner
gallery-question = Samme monstre. Hvorfor er kartene ulike?
gallery-features = Andre trekk
gallery-features-text = Kort { $a } og { $b } er naboer bare på det ene kartet.
gallery-features-plain = Samme kort, samme regler. Noen valgte andre trekk.
gallery-throw = En annen start
gallery-throw-text = Samme kart, samme regler. Stjernene startet andre steder.
gallery-stars = Et annet antall stjerner
gallery-stars-text = Aldri flere løkker enn stjerner. Noen bestemte hvor mange.
gallery-point = Menneskene valgte ikke svaret. De valgte spørsmålet.
reveal = Det dere nettopp gjorde, brukes i kunstig intelligens!
title-ai = Her hører k-means hjemme

## The words, which pupils first meet in phase 7

term-cluster = klynge
term-cluster-table = Ting som ligner hverandre, slik som kortene i samme løkke.
term-algorithm = algoritme
term-algorithm-table = En oppskrift med faste steg, som Tell, Bind, Flytt.
term-machine-learning = maskinlæring
term-machine-learning-table = En datamaskin finner mønstre i data, slik stjernene gjorde.
term-ai = kunstig intelligens
term-ai-table = Datamaskiner som løser oppgaver mennesker må bruke hjernen til.
slide-nested = Det ene er en del av det andre
slide-nested-game = Spillet deres: algoritmen k-means
more-words = For nysgjerrige: forskernes ord
researchers-words = Dette sier forskerne
term-clustering = klyngeanalyse
term-clustering-table = å finne klynger
term-k-means = k-means
term-k-means-table = algoritmen i spillet
term-k-value = k-verdi
term-k-value-table = antall stjerner
term-centroid = sentroide
term-centroid-table = midten av klyngen, stjerna
term-iteration = iterasjon
term-iteration-table = én runde
term-convergence = konvergens
term-convergence-table = ingen kort bytter lenger
term-unsupervised = ikke-veiledet læring
term-unsupervised-table = uten fasit
meet = Her møter du klynger
meet-photos = Mobilen samler bilder av samme ansikt.
meet-music = Apper samler sanger som ligner.
meet-basket = Butikker samler kunder som ligner.
chatbot = Virker en chatbot sånn?
chatbot-text = Nei. Den lærer også av data, men den lærer å gjette neste ord.
diagram-cluster = Tre kort med en hyssing rundt.
diagram-clustering = Fem kort sortert i to løkker.
diagram-k-means = To stjerner som flytter til midten av hver sin løkke.
diagram-k-value = En rad med stjerner, og bokstaven k med antallet.
diagram-centroid = Hver stjerne står i midten, med en strek til hvert av kortene sine.
diagram-iteration = Tre piler som går rundt en stjerne.
diagram-convergence = To ferdige løkker og en hake.
diagram-corners = Et kart med 5 ganger 3 ruter og ett kort i hvert hjørne.
exit-how = Hvordan kunne stjernene finne klynger når ingen visste svaret?
exit-how-start = Stjernene fant klynger ved å …
exit-why = To grupper hadde de samme kortene, men fant ulike klynger. Nevn én grunn.
exit-why-start = Kartet vårt ble ikke likt de andre fordi …
exit-who = Hva ble bestemt av mennesker, og hva ble bestemt av algoritmen?
exit-who-start = Vi mennesker bestemte …
exit-mean = En klynge har kort i (1, 2), (2, 5), (4, 4) og (5, 5). Regn ut sentroiden.
exit-k = Søylene viser samlet avstand på et annet kart. Hvilken k ville du valgt, og hvorfor ikke k = 5?
exit-challenge = Tegn to stjerner som har to kort hver og aldri flytter seg, selv om det finnes tettere klynger. Hvorfor finner ikke algoritmen dem?
replay-step = Runde { $round }: { $step }
