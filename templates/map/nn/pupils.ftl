## Titles, file names and footers

lesson-pack = Monsterkartet
title-cards = Monsterkort
title-reprint = Erstatningskort
title-grids = Rutenett
title-map = Kartet vårt
title-rounds = Runde-ark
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

grid-alt-fixed = Eit kart med 6 gonger 6 ruter. Bortover: { $across }, frå 1 til 6. Oppover: { $up }, frå 1 til 6.
grid-alt-free = Eit kart med 6 gonger 6 ruter, nummererte frå 1 til 6 bortover og oppover, med ei skrivelinje for kvart trekk.
grid-lay-out = Del korta likt. Legg kvart kort der dei to tala møtest.
grid-lay-out-short = Legg kvart kort i ruta si.
grid-share = To i éi rute? Vis begge.
grid-reading = Auge, tenner og føter skal teljast. Storleiken er talet ved den prikka linja, med horn og øyre, og fargetonen er talet på fargefeltet.
grid-choose = Vel to trekk
tile-joining = Ark { $number } av { $count }. Klipp av éin marg i kvar skøyt, og lim arka saman så rombane blir heile.
throw = Starten
throw-text = To terningkast per stjerne: kor langt bortover, kor langt oppover.
throw-text-short = To terningkast for kvar stjerne.
throw-write = To terningkast per stjerne. Skriv ruta (bortover, oppover).
star-taken = Startar to stjerner i same rute?
star-taken-text = Kast begge tala på nytt. Oppå eit kort er lov.
step-count = Tel
step-count-text = Finn nærmaste stjerne for kvart kort. Tel steg, aldri på skrå. Skriv bokstaven.
step-count-text-short = Kva stjerne er nærmast?
step-loop = Bind
step-loop-text = Legg hyssing rundt kort med same bokstav. Skriv talet.
step-loop-text-short = Hyssing rundt like bokstavar.
step-move = Flytt
step-move-text = Flytt kvar stjerne halvvegs mellom dei ytste korta sine: først sidelengs, så i høgda.
step-move-text-short = Stjerna til midten av lykkja.
step-move-computed = Flytt kvar stjerne til gjennomsnittet av korta sine: sum : tal på kort, bortover og oppover. Rund av: 3,5 blir 4.
step-check = Sjekk
step-check-text = Er det { $count } kort til saman? Frå runde 2: Tel korta som har fått ny bokstav.
step-check-text-short = Nokon nye bokstavar?
tie = Like mange steg?
tie-text = Mål frå midten av ruta til kvar av stjernene. Kortast vinn.
tie-squares = Bruk Pytagoras: (steg sidelengs)² + (steg i høgda)². Lågast vinn.
tie-still = Framleis likt?
tie-still-text = Var kortet hos ei av dei i førre runde, blir det der. Elles vinn den første i alfabetet.
on-line = Midt mellom to ruter?
on-line-text = Vel ruta på den sida der stjerna har flest kort. Like mange? Ruta med høgast tal.
even-sides = Like mange på kvar side?
even-sides-text = Vel ruta med høgast tal: til høgre eller over.
no-cards = Ei stjerne utan kort?
no-cards-text = Ho blir ståande.
stop = Stopp
stop-text = når ingen kort har fått ny bokstav. Elles tek de ein ny runde.
stop-text-short = når ingen bokstavar er nye.
again-short = Ingen nye bokstavar? Spelet er slutt.
diagram-lay = Eit kort ligg der 3 bortover og 2 oppover møtest.
diagram-share = To kort i same rute, skuva frå kvarandre så begge er synlege.
diagram-count = Eit kort ligg 3 steg frå stjerne A og 2 steg frå stjerne B.
diagram-loop = Éin hyssing går rundt stjerne A og to kort, ein annan rundt stjerne B og tre kort.
diagram-move = Stjerna står halvvegs mellom korta lengst til venstre og lengst til høgre.
diagram-mean = Kvar stjerne flyttar til gjennomsnittet av korta i lykkja si.
diagram-check = Eit kort som hadde bokstaven A, har no B.
diagram-tie = To stjerner er to steg frå eit kort. Den som ligg på skrå, har kortast linje.
diagram-still-tie = Eit kort ligg midt mellom A og B, og går til A.
diagram-on-line = Halvvegs er ein strek, og stjerna går til sida med to kort.
diagram-even-sides = Halvvegs er ein strek med eitt kort på kvar side, og stjerna går til ruta til høgre.
diagram-throw = Terningen viser 3 og så 2, så stjerna hamnar 3 bortover og 2 oppover.

## Roles

roles-swap = Send rolla mot venstre etter kvar runde.

## The round sheet

rounds-map = Teikn stjernene. Skriv ein bokstav for kvart kort.
rounds-counts = Tal
rounds-sums = Summar
rounds-switched = Bytte
rounds-places = Ny rute
rounds-all = { $count } i alt
sketch-alt = Eit lite kart med 6 gonger 6 ruter til å skriva i.
ask-common = Til slutt: Kva har korta til A felles?
ask-common-start = Korta hos stjerne A har …
tips = Tips til spelet
placement = Her skal korta liggja
placement-text = Finn nummeret til kvart kort på det vesle kartet. Legg kortet i same rute på det store kartet.
second-game = Spel ein gong til
second-game-text = La korta liggja. Ta bort stjerner og hyssing, og start på nytt. Kryss av for talet på stjerner:
second-stars = { $count } stjerner
ask-why = Korta låg i ro. Kvifor kan to spel likevel enda ulikt?
ask-better = Kva spel gav tettast lykkjer, og kvifor?
means-example = ({ $sum }) : { $count } ≈ { $mean }, altså { $cell }
distance-text = Når spelet er slutt: Legg saman stega frå kvart kort til stjerna si. Låg sum tyder tette lykkjer.
distance-steps = Til slutt legg de saman stega frå kvart kort til stjerna si.
distance-total = Samla avstand
choosing-k = Kor mange stjerner?
choosing-k-text = k er talet på stjerner. Teikn ei søyle for samla avstand i kvart av spela dykkar. Rekn han så ut for éi stjerne som står på gjennomsnittet av alle korta. Tipp søylene som manglar.
chart-empty-alt = Eit tomt søylediagram over samla avstand, for 1 til 5 stjerner.
chart-alt = Samla avstand med éi stjerne, to stjerner og så vidare: { $totals }.
ask-elbow = Når hjelper det ikkje stort lenger med éi stjerne til?
ask-fair = Kva blir summen med ei stjerne på kvart kort? Ville det vore eit godt resultat?

## Slides

slide-tagline = Kven høyrer saman?
slide-story = Heim frå ein ukjend planet
slide-look = Berre sjå. Kva skilnader finn de?
slide-read = Slik les du eit kort
slide-read-text = Eit trekk er ein eigenskap vi kan telja eller måla.
slide-read-rings = Ringane viser storleik og fargetone.
slide-axes = Eit kart med to trekk
slide-axes-text = Eitt går bortover, og eitt går oppover.
slide-axes-example = Kartet dykkar kan ha andre trekk.
slide-place = Kvar skal dette kortet?
slide-placed = Der tala møtest
slide-share = To i same rute?
slide-share-text = Skuv dei frå kvarandre, så begge blir talde.
slide-elbow = Fleire stjerner gir nesten alltid lågare sum. Når hjelper éi til berre litt?
task-2-fixed = Les dei to trekka på kartet dykkar.
task-2-free = Vel to trekk. Skriv dei på kartet og på runde-arket.
task-2-roles = Fordel rollene på runde-arket.
task-3-deal = Ta { $count } kort kvar. Er de fire, deler de likt.
task-3-share = Del korta mellom dykk.
task-3-check = Ser de alle { $count }?
task-4 = Legg stjerna der, skriv ruta, og vent.
task-5-senior = Fordel gjennomsnitta mellom dykk.
task-5b = Snu arket. Same kort, ny start.
task-5b-compare = Spel ferdig, og samanlikn samla avstand.
task-6 = La kartet liggja. Gå rundt, og finn eit som er annleis.
task-7 = Svar på spørsmåla på arket ditt. Bruk dei nye orda:
task-8 = Tel { $count } kort ned i posen. Legg i stjerner, hyssing og terning.
demo-roll-across = Første kast for stjerne A
demo-roll-up = Andre kast for stjerne A
demo-roll-star = Stjerna skal stå der dei møtest.
demo-roll-rest = Det same for kvar stjerne
demo-draw-stars = Teikn først stjernene på det vesle kartet.
demo-dots = Kvar prikk er eit kort.
demo-nearest = Kva stjerne er nærmast kortet i ringen?
demo-counted = Tel steg, aldri på skrå. { $star } er nærmast, så skriv { $star }.
demo-tie = Det er like mange steg til { $a } og { $b }. Kva no?
demo-measured = Mål med linjalen. Streken til { $star } er kortast.
demo-pythagoras = Pytagoras: Lågast vinn.
demo-letters = Alle kort får ein bokstav. To i éi rute? Skriv han to gonger.
demo-where = Kvar er midten av korta til { $star }?
demo-star = Flytt stjerne { $star }
demo-across = Sidelengs
demo-up = I høgda
demo-outermost = Dei ytste korta ligg på { $low } og { $high }.
demo-halfway = Halvvegs er { $cell }.
demo-line-more = Halvvegs er mellom { $lower } og { $higher }. Sidene har { $below } og { $above } kort. Flest vinn: rute { $cell }.
demo-line-even = Halvvegs er mellom { $lower } og { $higher }, med like mange kort på kvar side. Høgast: rute { $cell }.
demo-sum = Skriv summen, { $sum }, på runde-arket.
demo-moved = Flytt alle stjernene, og skriv dei nye rutene.
demo-next = Alle er med. Byt roller!
demo-anyone = Tel på nytt. Får nokon kort ny bokstav?
demo-switched =
    Samanlikn dei to karta. { $count ->
        [0] Ingen kort har bytt.
       *[other] { $count } kort har bytt bokstav.
    }
demo-again = Bind, flytt og sjekk. Nokon bytte, så spel vidare.
demo-stop = Ingen bytte. Fyll ut runden, så er spelet slutt.
phase-1 = Møt monstera
phase-2 = To trekk
phase-3 = Legg ut korta
phase-4 = Kast terningen
phase-5 = Tel, Bind, Flytt
phase-6 = Gallerivandring
phase-7 = Kva heiter det?
map-caption = { $across } × { $up }, { $count } stjerner
gallery-question = Dei same monstera. Kvifor er karta ulike?
gallery-features = Andre trekk
gallery-features-text = Kort { $a } og { $b } er naboar berre på det eine kartet.
gallery-features-plain = Same kort, same reglar. Nokon valde andre trekk.
gallery-throw = Ein annan start
gallery-throw-text = Same kart, same reglar. Stjernene starta andre stader.
gallery-stars = Fleire eller færre stjerner
gallery-stars-text = Aldri fleire lykkjer enn stjerner. Nokon bestemte kor mange.
gallery-point = Menneska valde ikkje svaret. Dei valde spørsmålet.
reveal = Det de nett gjorde, blir brukt i kunstig intelligens!
title-ai = Her høyrer k-means heime

## The words, which pupils first meet in phase 7

term-cluster = klynge
term-cluster-table = Ting som liknar kvarandre, slik som korta i same lykkje.
term-algorithm = algoritme
term-algorithm-table = Ei oppskrift med faste steg, som Tel, Bind, Flytt.
term-machine-learning = maskinlæring
term-machine-learning-table = Ei datamaskin finn mønster i data, slik stjernene gjorde.
term-ai = kunstig intelligens
term-ai-table = Datamaskiner som løyser oppgåver menneske må bruka hjernen til.
slide-nested = Det eine er ein del av det andre
slide-nested-game = Spelet dykkar: algoritmen k-means
more-words = For nysgjerrige: orda til forskarane
researchers-words = Dette seier forskarane
term-clustering = klyngeanalyse
term-clustering-table = å finna klynger
term-k-means = k-means
term-k-means-table = algoritmen i spelet
term-k-value = k-verdi
term-k-value-table = talet på stjerner
term-centroid = sentroide
term-centroid-table = midten av klynga, stjerna
term-iteration = iterasjon
term-iteration-table = éin runde
term-convergence = konvergens
term-convergence-table = ingen kort byter lenger
term-unsupervised = ikkje-rettleidd læring
term-unsupervised-table = utan fasit
meet = Her møter du klynger
meet-photos = Mobilen samlar bilete av same andlet.
meet-music = Appar samlar songar som liknar.
meet-basket = Butikkar samlar kundar som liknar.
chatbot = Verkar ein chatbot slik?
chatbot-text = Nei. Han lærer òg av data, men han lærer å tippa neste ord.
diagram-cluster = Tre kort med ein hyssing rundt.
diagram-clustering = Fem kort sorterte i to lykkjer.
diagram-k-means = To stjerner som flyttar til midten av kvar si lykkje.
diagram-k-value = Ei rad med stjerner, og bokstaven k med talet på dei.
diagram-centroid = Kvar stjerne står i midten, med ein strek til kvart av korta sine.
diagram-iteration = Tre piler som går rundt ei stjerne.
diagram-convergence = To ferdige lykkjer og ein hake.
diagram-corners = Eit kart med 5 gonger 3 ruter og eitt kort i kvart hjørne.
exit-how = Korleis kunne stjernene finna klynger når ingen visste svaret?
exit-how-start = Stjernene fann klynger ved å …
exit-why = To grupper hadde dei same korta, men fann ulike klynger. Nemn éin grunn.
exit-why-start = Kartet vårt vart ikkje likt dei andre fordi …
exit-who = Kva vart bestemt av menneske, og kva vart bestemt av algoritmen?
exit-who-start = Vi menneske bestemte …
exit-mean = Ei klynge har kort i (1, 2), (2, 5), (4, 4) og (5, 5). Rekn ut sentroiden.
exit-k = Søylene viser samla avstand på eit anna kart. Kva k ville du valt, og kvifor ikkje k = 5?
exit-challenge = Teikn to stjerner som har to kort kvar og aldri flyttar seg, sjølv om det finst tettare klynger. Kvifor finn ikkje algoritmen dei?
replay-step = Runde { $round }: { $step }
