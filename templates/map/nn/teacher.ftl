## The guide's first page

file-guide = laerarrettleiing
guide-summary = { $year }. trinn · 60 minutt · { $class }
guide-groups =
    { $count ->
        [one] 1 gruppe
       *[other] { $count } grupper
    }
guide-masters = kopioriginalar
guide-aim-text = Elevane legg kort på eit kart og finn grupper av like kort ved å flytta stjerner. Det er ekte maskinlæring. Lysbileta lærer dei spelet, så denne sida er nok i timen. Vent med fagorda til fase 7. Etterpå skal elevane kunna seia:
goal-1 = Eg kan følgja ein algoritme steg for steg, og veit når han er ferdig.
goal-1-senior = Eg kan utføra k-means og samanlikna to resultat med samla avstand.
goal-2 = Eg kan forklara korleis ei maskin finn klynger utan fasit.
goal-3 = Eg kan fortelja kva menneske valde, og korleis det endrar resultatet.
guide-story = Les høgt i fase 1
phase-1-do = Del ut posane, og les forteljinga frå lysbileta. La elevane berre sjå.
phase-1-say = «Kva skilnader finn de? Eg har heller ingen fasit.»
phase-2-do-fixed = Del ut rutenett og runde-ark. Gruppene les aksane og tek roller.
phase-2-say-fixed = «Eit menneske valde desse to trekka. Kva er ikkje med?»
phase-2-do-free = Del ut rutenett og runde-ark. Gruppene vel to trekk og tek roller.
phase-2-say-free = «De vel kva som tel. Andre kan velja det same.»
phase-2-mixed = Tomme aksar fyller gruppa ut sjølv, og ferdige aksar står.
phase-3-do = Dei deler korta, og alle legg ut sine. Ingen sorterer enno.
phase-3-say = «Ser de alle korta? Ser de eit mønster?»
phase-4-do = To terningkast per stjerne. Dei skriv rutene og ventar.
phase-4-say = «Ei datamaskin veit ikkje kvar ho skal leita, så ho startar tilfeldig.»
phase-show = Sjå eit spel
phase-show-do = Hendene vekk frå kartet. Klikk gjennom eit heilt spel, og stopp ved kvart spørsmål.
phase-show-say = «Sei til sidemannen kva du trur, før eg klikkar.»
phase-5-do = Dei spelar etter reglane nedanfor, oftast 3–4 rundar. Gå rundt, og les runde-arka.
phase-5-second = Grupper som har eit spel til på runde-arket, tek det så snart dei er ferdige.
phase-5-say = «Stemmer summen? Bytte nokon kort? Då tek de ein runde til.»
phase-5b-do = Same kort, ny start, like mange stjerner. Dei samanliknar samla avstand: summen av stega frå kvart kort til stjerna si. Er de seint ute, kan dette venta til neste time.
phase-6-do = Elevane går rundt. Få så fram tre grunnar: trekka, starten og talet på stjerner.
phase-6-say = «Same kort, same reglar. Kvifor er karta ulike?»
phase-7-do = Vis orda, og del ut fagordarket. Dei svarar kvar for seg dei siste fem minutta. Samla inn.
phase-7-say = «De følgde ein algoritme, og han fann klynger. Når ei datamaskin gjer det, er det maskinlæring.»

## Preparing

guide-print-class = Skriv ut kvar fil éin gong. Ho inneheld eksemplar til heile klassen.
guide-print-masters = Dette er kopioriginalar. Kvar gruppe treng eit kortark, eit rutenett og eit runde-ark med same aksar, og kvar elev eit fagordark. Er det fleire rutenett, bør minst to grupper få det same.
guide-print-scale = Vel «faktisk storleik» eller 100 %, aldri «tilpass til side».
guide-print-laminated = Bruk setta du har laminert, og sjekk aksane mot tabellen over gruppene. Pakken har berre kort og rutenett som skil seg frå dei vanlege.
guide-hand-out = Del ut i fase { $phase }
guide-survey = Spør først.
guide-survey-text = Desse korta har svar frå eit skjema. Spør elevane før du bruker dataa deira, og ta ut dei som seier nei. Eit uvanleg svar kan avsløra kven som gav det, sjølv utan namn.
print-cards = { $sides }, faktisk storleik, på tjukt papir
guide-fetch-class = Dette treng du
guide-fetch-masters = Dette treng kvar gruppe
fetch-tools =
    { $count ->
        [one] 1 terning og 1 linjal på 30 cm
       *[other] { $count } terningar og { $count } linjalar på 30 cm
    }
fetch-string = { $count } bitar garn eller hyssing på 1,5 m (om lag { $metres } m i alt).
fetch-colours = Bruk { $count } fargar, éin for kvar stjerne.
fetch-long-string = { $count } hyssingbitar på om lag 3 m, til utgåva med stor skrift ({ $metres } m i alt)
fetch-bags =
    { $count ->
        [one] 1 lynlåspose eller konvolutt
       *[other] { $count } lynlåsposar eller konvoluttar
    }
fetch-rest = Blyantar, ein projektor og eit bord der kartet kan liggja flatt. Laminerte rutenett med tomme aksar treng ein tavletusj.
fetch-calculators = Kalkulatorar til gjennomsnitta, om du vil
guide-cut = Klipping og laminering
cut-measure = Mål linja på 100 mm på eit kortark og eit rutenett. Er ho for kort, har sida vorte forminska i utskrifta.
cut-stack = Linjene går tvers over arket og står på same staden på alle arka, så ein papirkuttar tek heile bunken på éin gong. Klipp stjernene frå kvarandre langs dei stipla linjene.
cut-large = Store kort har andre linjer, så hald dei utanfor bunken.
cut-laminate = Det går raskast å laminera heile ark og klippa etterpå. Vil du ha tette kantar, klipper du først og lèt det stå att 2 mm plast. Korta får framleis plass i rutene. På eit laminert rutenett skriv elevane med tavletusj.
cut-bag = Alle kort har gruppenummer. Legg kvart sett i ein pose med etikett, stjerner, rollekort, hyssing og terning.
cut-backs = Gruppenummeret står på baksida òg, så det går fort å sortera sett som er blanda.
cut-join = Eit rutenett på fleire ark skøyter du langs ei rutelinje. Klipp av éin marg i kvar skøyt, legg kanten på linja på neste ark så dei halve rombane blir heile, og lim eller teip.
guide-next-year = Neste år
guide-next-year-text = slepp du klippinga. Ta vare på posane og rutenetta, kryss av for at du har laminerte sett, og skriv berre ut runde-ark og fagordark.
guide-lost = Mista eit kort?
guide-lost-text = Opna planfila til denne pakken på nettsida, og skriv ut kortet på nytt akkurat slik det var.
guide-who = Kven får kva
guide-threes = Elevane arbeider tre og tre. Kartlesaren flyttar stjernene, den som måler, tel steg og legg hyssing, og den som skriv, fyller ut runde-arket. Ein fjerde elev er kontrollør og tel over.
guide-fours = Grupper på fire: { $groups }.
who-stars = Stjerner
who-language = Språk
who-free = Vel sjølv

## The phases

guide-phases = Fase for fase
guide-no-spoilers = Snakk berre om stjerner, lykkjer og rundar fram til fase 7. Orda sit betre når hendene har gjort jobben først. I kvar fase er det lysbiletet med klokke som skal stå medan elevane arbeider.
guide-look = Sjå etter:
phase-1-full = Kos deg med denne delen, og la dei sjå. Skriv det dei legg merke til, på tavla utan å vurdera det, og sei tydeleg at inga sortering er den rette.
phase-2-full-fixed = La gruppene lesa aksane høgt. Kartet veit ikkje noko anna om korta. Fleire grupper har same par med vilje: Blir karta deira ulike, kan det ikkje koma av trekka.
phase-2-full-free = Gi dei eit halvt minutt til å velja, og la dei gjerne velja likt. To grupper med same par kan de samanlikna etterpå: Blir karta ulike, kan det ikkje koma av trekka.
phase-3-full = Alle legg ut kort samstundes, så det går fort. Spør om dei ser eit mønster. Det gjer dei fleste, men spelet kan visa seg å vera usamd med dei.
look-3 = aksar som er bytte om, og kort som ligg gøymde. Med ferdige aksar viser prikkane på runde-arket kvar korta skal liggja.
phase-4-full = Elevane får lyst til å leggja stjerna ein lurare stad. Ikkje la dei gjera det. Datamaskina har alle dataa, men veit ikkje kvar korta samlar seg, så ho må starta tilfeldig.
look-4 = at starten er skriven ned, med bortover først.
phase-show-full = Lysbileta spelar eit heilt spel medan runde-arket blir fylt ut ved sida av. Dei fleste lysbileta treng berre ti sekund. Bruk tida på spørsmåla og på dei to små karta som viser eit byte: Slik veit elevane når dei skal stoppa.
phase-5-full = Første runde tek lengst tid. Dei fleste korta ligg tydeleg nærmast éi stjerne, så det held å telja for dei som ligg nær ei grense. Spelet sluttar med den første runden utan byte, og han skal òg fyllast ut.
look-5 = steg på skrå, stjerner som blir flytte før alle kort har fått bokstav, og summar som ikkje stemmer.
look-5-senior = at elevane reknar ut éi stjerne kvar, elles blir tida knapp, og at begge korta i ei rute er med i summane.
phase-5b-full = Dette går fortare, for korta ligg klare og rutinen sit. Ei gruppe som enno er i første spel, gjer det ferdig. Timen er tettpakka, så bruk ein dobbelttime om du kan. Summane kan berre samanliknast rettferdig med same trekk og like mange stjerner.
phase-6-full = Hald vandringa kort, og start samtalen med to grupper som hadde same aksar. Tre grunnar er viktigast, og kvar har eit lysbilete med to kart å samanlikna. Teljefeil kan òg spela inn. Avslutt med poenget: Menneska valde ikkje svaret, dei valde spørsmålet.
look-6 = elevar som seier at ei anna gruppe har feil. Spør kva regel ho braut.
phase-7-full = No fortel du kva dei har halde på med. Fire ord skal sitja, og resten er for dei nysgjerrige. La dei peika på ei klynge på sitt eige kart. Knyt det så til mobilen, og la dei tippa om chatboten før du klikkar: Han lærer òg av data, men tippar neste ord.
phase-7-full-senior = No set du namn på det dei har gjort. Gå raskt fram, for alle orda står på arket. La dei peika på ei klynge og ein sentroide på sitt eige kart. Ein chatbot verkar ikkje slik: Han lærer òg av data, men tippar neste ord. Spørsmål 1 og 2 er viktigast.
look-7 = svar som seier kven som gjorde kva, ikkje berre «maskina visste det».
goal-1-sign = summen stemmer i kvar runde på runde-arket, og siste runde har 0 byte.
goal-1-senior-sign = rutene på runde-arket følgjer av summane, det beste spelet er grunngitt med samla avstand, og sentroiden på fagordarket er rett.
goal-2-sign = eleven nemner begge stega, nærmaste stjerne og flytting til midten, og seier at dei blir gjentekne. Med berre eitt steg er eleven på veg.
goal-3-sign = eleven skriv at menneske valde trekka eller talet på stjerner, og seier i gallerisamtalen at eit anna val gir eit anna kart.
ask-common-answer = Noko om begge trekka på kartet, til dømes «mykje av det eine og lite av det andre».
ask-better-answer = Det med lågast sum, dersom begge hadde like mange stjerner. Fleire stjerner gir nesten alltid lågare sum, så då avgjer ikkje summen.
exit-how-answer = Kvart kort gjekk til nærmaste stjerne, og stjerna flytte til midten. Det gjentok vi til ingenting endra seg.
exit-who-answer = Menneske valde trekka, talet på stjerner og reglane. Algoritmen avgjorde kva kort som hamna saman.
exit-why-answer = Andre trekk, ein annan start eller eit anna tal på stjerner. Teljefeil er òg eit rimeleg svar.
exit-mean-answer = (3, 4), for 12 : 4 = 3 og 16 : 4 = 4.
exit-k-answer = Verdien av k der søylene sluttar å falla mykje. Høgast k gir nesten alltid lågast sum, men bitte små klynger fortel oss ingenting.
exit-challenge-answer = Stjerner midt i øvste og nedste rad blir ståande, sjølv om venstre og høgre ville vore tettare. Ingen små steg hjelper.
ask-elbow-answer = Der søylene flatar ut, ofte ved tre eller fire.
ask-fair-answer = Null. Det ville vore ubrukeleg, for då er ingenting sortert.
ask-why-answer = Stjernene starta andre stader, og kvar runde byggjer berre på den førre.
belief-right = «Kva kart er rett?»
belief-right-ask = «Kva ville du brukt klyngene til? Kva kart passar til det?»
belief-right-text = Det finst ingen fasit, men nokre resultat er tettare eller nyttigare enn andre.
belief-knows = «Maskina skjønar kva det er.»
belief-knows-ask = «Kunne de spelt med baksida av korta opp?»
belief-knows-text = Ja, når dei først er lagde ut. Algoritmen bruker berre to tal frå kvart kort.
belief-given = «Nokon har lagt inn svaret.»
belief-given-ask = «Kven visste korleis det ville enda då de kasta terningen?»
belief-given-text = Menneske laga stega. Resultatet kjem av dataa og starten.
belief-all = «Då er det altså tre typar.»
belief-all-ask = «Kor mange hadde de funne med fem stjerner?»
belief-all-text = Algoritmen finn klynger anten dei finst eller ikkje. Eit menneske valde talet.
guide-timings = Kortare eller lengre økt
timing-short = På 45 minutt:
timing-short-text = Legg alt klart på borda, spel berre éin gong, vis lysbileta i fase 6 i staden for å gå rundt, og gi spørsmåla i lekse.
timing-long = På 90 minutt:
timing-long-text = La elevane sortera korta på sin eigen måte først, og gi kvar gruppe eit ekstra runde-ark til eitt spel til. Drøft til slutt kven som bør velja trekka når det er menneske som blir sorterte.

## Help

guide-when = Kva gjer du når …
when-stack = Fleire kort deler rute
when-stack-text = Dei får alltid same bokstav, og kvart av dei tel.
when-empty = Ei stjerne ikkje får kort
when-empty-text = Ho blir ståande og får ingen hyssing. Ho kan vinna kort seinare. Om ikkje, har dei funne færre lykkjer enn stjerner, og det er verdt å visa klassen.
when-shared = Ei stjerne ikkje får plass
when-shared-text = Ei stjerne kan stå oppå eit kort, og etter ei flytting kan to stjerner dela rute.
when-middle = Dei er usamde om midten
when-middle-text = Ta éi retning om gongen, sidelengs først. La dei setja ein finger på kvart av dei to ytste korta og gå mot kvarandre rute for rute.
when-mean = Eit gjennomsnitt ser feil ut
when-mean-text = Det må liggja mellom dei ytste korta. La éin elev lesa talet til kvart kort høgt medan ein annan legg saman, éi retning om gongen.
when-endless = Spelet aldri tek slutt
when-endless-text = Sjå etter steg på skrå, og etter like avstandar som blir avgjorde ulikt frå runde til runde. Stopp når runde-arket er fullt, og bruk kartet slik det ligg.
when-early = Ei gruppe blir fort ferdig
when-early-text = La dei gi kvar lykkje eit namn etter det korta har felles, og tippa kva ein ny start ville gitt.
guide-levels = Tilpassa opplæring
guide-levels-text = Ei klasseliste gir kvar elev sitt nivå, sitt morsmål og sin skriftstorleik, og ein klasseplan gjer det same for heile grupper. Nivået står aldri på arka til elevane.
level-support-text = Verdiane står på korta. Runde-arket har reglane som bilete, og viser kvar korta skal liggja når aksane er ferdige. Elevane fullfører setningar i staden for å svara på spørsmål.
level-standard-text = 5.–7. trinn får ferdige aksar og finn midten halvvegs mellom dei ytste korta. 8.–10. trinn vel aksar, reknar gjennomsnitt, spelar to gonger og samanliknar samla avstand.
level-challenge-text = Eleven får ei vanskelegare siste oppgåve. Ei heil gruppe på dette nivået spelar som 8.–10. trinn, og får ei side om kor mange stjerner dei bør bruka.
level-large = stor skrift
level-large-text = Eleven sine eigne ark har skrift på 18 punkt. Gruppa får kort og ruter i dobbel storleik, som òg eignar seg til å visa spelet på golvet.

## Background

background-algorithm = Algoritmen.
background-algorithm-text = K-means leitar etter k klynger der alt ligg nær sin eigen midte. To steg blir gjentekne: Gi kvart punkt til nærmaste sentrum, og flytt kvart sentrum til gjennomsnittet av punkta sine. Når ingen punkt byter, er algoritmen ferdig.
background-simpler = Dette er forenkla.
background-simpler-text = Ei datamaskin måler i rett linje, lèt sentera stå kvar som helst, vurderer resultatet med kvadrerte avstandar og kan bruka hundrevis av trekk. Spelet tel steg i ruter og bruker to. Vekslinga mellom å fordela og å flytta er den same.
background-middle = Halvvegs og gjennomsnitt.
background-middle-text = Halvvegs ser på dei to ytste korta, medan gjennomsnittet lèt alle korta dra. Med dei innebygde korta gir dei same tal meir enn ni av ti gonger, og elles skil det éi rute.
background-chance = Difor har starten noko å seia.
background-chance-text = Algoritmen stoppar når små justeringar ikkje hjelper lenger. Med ein uheldig start kan svaret bli dårleg: Med dei innebygde korta endar om lag kvar sjette start med dobbelt så stor spreiing som den beste. I praksis køyrer ein difor algoritmen mange gonger og tek vare på det tettaste resultatet.
background-uses = Her blir metoden brukt.
background-uses-text = Butikkar deler kundane inn i typar, biletprogram gjer millionar av fargar om til nokre få, og biologar grupperer celler som oppfører seg likt. Kvar gong er det menneske som avgjer kva trekk som tel.
background-overlay = Dømearket.
background-overlay-text = Programmet kan teikna éin mogleg spelgang på eit ark som passar oppå rutenettet. Det er aldri ein fasit, berre eitt av mange moglege utfall.
background-overlay-included = Pakken har éin mogleg spelgang for kvart par av trekk, på eit ark som passar oppå rutenettet. Det er aldri ein fasit, berre eitt av mange moglege utfall.
background-overlay-real = Nettsida kan spela av starten ei gruppe faktisk fekk.
term-cluster-text = Datapunkt som ligg nær kvarandre. På bordet: korta i same lykkje.
term-algorithm-text = Ei fast rekkje steg som kan følgjast utan at ein forstår dei.
term-machine-learning-text = Algoritmar som finn mønster i data, i staden for å følgja reglar nokon har skrive for kvart tilfelle.
term-ai-text = Eit samlenamn på program som løyser oppgåver som krev tenking. Dei fleste i dag byggjer på maskinlæring.
term-clustering-text = Å dela data inn i klynger utan merkelappar å læra av.
term-k-means-text = Ein algoritme for klyngeanalyse som flyttar k senter til gjennomsnittet av punkta deira.
term-k-value-text = Kor mange klynger ein leitar etter, valt av eit menneske. På bordet: talet på stjerner.
term-centroid-text = Den gjennomsnittlege posisjonen til punkta i ei klynge. På bordet: stjerna etter at ho er flytta.
term-iteration-text = Éin gjennomgang av stega i ein algoritme. På bordet: ein runde.
term-convergence-text = Tilstanden der ein ny iterasjon ikkje endrar noko.
term-unsupervised-text = Maskinlæring som leitar etter struktur i døme utan merkelappar.
guide-bank = Verdiane på korta
guide-bank-text = Bruk tabellen når du vil sjekka eit kart eller eit sett som er blitt blanda med andre.

## The overlay

title-answers = Éin mogleg spelgang
folder-answers = mogleg-spelgang
file-answers = mogleg-spelgang
run-caveat = Slik kan spelet gå. Ein annan start, eller ein annan måte å finna midten på, kan gi eit anna resultat.
rule-squares = Det er spela etter reglane i klassen, med utrekna gjennomsnitt.
rule-halfway = Det er spelt etter reglane i klassen, med midten halvvegs mellom dei ytste korta.
rule-exact = Det er spela slik ei datamaskin gjer det, med rette linjer og utan avrunding.
run-settled =
    { $count ->
        [one] Spelet er ferdig etter 1 runde.
       *[other] Spelet er ferdig etter { $count } rundar.
    }
run-unsettled = Spelet er enno ikkje ferdig etter { $count } rundar.
run-legend = Kvar stjerne startar på den vesle stjerna si og følgjer pilene.
run-ending = Korta i kvar lykkje til slutt
run-nobody = ingen kort
run-after = Etter runde { $round }
run-sheet = Rundane i tal
run-other = Ein annan start, eit anna resultat
run-other-text = Same kart frå starten { $throw }, først og sist.
run-no-other = Dei neste 200 startane enda alle med dei same lykkjene som denne.
replay-throw = Stjernene står der terningen plasserte dei.
replay-count = Kvart kort går til den nærmaste stjerna.
replay-switched =
    { $count ->
        [0] Ingen kort byter stjerne, så dette er siste runde.
       *[other] { $count } kort byter stjerne.
    }
replay-loop = Hyssingen blir lagd rundt kort med same bokstav.
replay-move = Kvar stjerne flyttar til midten av korta sine.
bank-number = Nr.
bank-name = Namn
pack-series = Dette er den første av seks timar med monsterkorta. Neste er «Spør naboane», der døma har svar.
