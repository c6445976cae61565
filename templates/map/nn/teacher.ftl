## The guide's first page

title-guide = Lærarrettleiing
file-guide = laerarrettleiing
guide-summary = { $year }. trinn · 60 minutt · utan skjerm · { $class }
guide-groups =
    { $count ->
        [one] 1 gruppe
       *[other] { $count } grupper
    }
guide-masters = kopioriginalar
guide-aim-text = Elevane arbeider tre og tre og utfører ein ekte maskinlæringsalgoritme, k-means, for hand. Dei ser at han finn grupper ingen har peika ut, og at menneskelege val avgjer kva han finn. Vent med fagorda til fase 7. Denne sida er nok til å halda timen.
minutes-count = { $count } minutt
guide-story = Les høgt i fase 1
guide-story-later = Heile forteljinga di står under fase 1 lenger bak, og på lysbileta.
phase-1-do = Del ut posane. Les forteljinga. I to minutt skal elevane berre sjå. Samla innspel utan å vurdera dei.
phase-1-say = «Kva skilnader finn de? Det finst inga rett inndeling. Eg har ingen fasit, eg heller.»
phase-2-do-fixed = Del ut rutenett og runde-ark. Gruppene les dei to aksane og fordeler rollene.
phase-2-say-fixed = «Kartet viser berre to trekk. Eit menneske har valt dei. Kva er ikkje med på kartet?»
phase-2-do-free = Del ut rutenett og runde-ark. Gruppene vel to trekk, skriv dei på aksane og fordeler rollene.
phase-2-say-free = «Vel to av trekka som står på kartet. Det gjer ingenting om andre vel det same.»
phase-2-mixed = Nokre rutenett har ferdige aksar.
phase-3-do = Kartlesaren legg kvart kort i ruta si. Fleire kort kan dela rute. Ingen grupperer enno.
phase-3-say = «Først bortover, så oppover. Ser de noko? Hugs det til seinare.»
phase-4-do = To kast per stjerne: bortover, så oppover. Kast på nytt om det står ei stjerne der. Skrivaren noterer.
phase-4-say = «Ikkje lov å velja! Ei datamaskin har heller ikkje sett kartet. Ho startar i blinde.»
phase-5-do = Vis éin runde, og la dei spela, oftast 3–4 rundar. Hyssingen ligg til neste teljing, så byta synest. Dei byter roller kvar runde. Til slutt teiknar dei resultatet.
phase-5-second = Dei som skal spela to gonger, tek spel 2 dei siste 7–8 minutta.
phase-5-say = «Kva stjerne er nærmast? Kvar ville desse korta balansert? Var det nokon som bytte? Då tek de ein runde til.»
phase-6-do = La karta liggja, og gå rundt. Få fram tre grunnar: andre trekk, eit anna kast, fleire eller færre stjerner (vist under fase 6 og på lysbileta).
phase-6-say = «Same kort, same reglar. Kvifor er karta ulike? Ingen valde svaret. Vi valde spørsmålet.»
phase-7-do = Del ut fagorda, og vis kvart av dei på eit bord. Avslutt med spørsmåla på arket.
phase-7-say = «Ei lykkje er ei klynge, ei stjerne er ein sentroide, og oppskrifta heiter k-means. Ingen gav dykk svara: Det er urettleidd læring.»
phase-8 = Rydd opp
phase-8-do = Kvar gruppe tel kort og stjerner og legg dei tilbake i posen.

## Preparing

guide-print-class = Skriv ut kvar fil éin gong. Ho inneheld eksemplar til heile klassen.
guide-print-masters = Dette er kopioriginalar. Kopier eitt kortark, eitt rutenett og eitt runde-ark til kvar gruppe, og fagorda til kvar elev. Er det fleire rutenett, gir du kvart av dei du bruker, til minst to grupper.
guide-print-scale = Vel «faktisk storleik» eller 100 %, aldri «tilpass til side».
guide-print-laminated = Bruk setta du har laminert, og sjekk aksane mot tabellen over gruppene. Pakken har berre kort og rutenett som skil seg frå dei vanlege.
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
fetch-string = { $count } hyssingbitar på om lag 1,5 m ({ $metres } m i alt)
fetch-long-string = { $count } hyssingbitar på om lag 3 m, til utgåva med stor skrift ({ $metres } m i alt)
fetch-bags =
    { $count ->
        [one] 1 lynlåspose eller konvolutt
       *[other] { $count } lynlåsposar eller konvoluttar
    }
fetch-rest = Blyantar, og eit bord der kartet kan liggja flatt
guide-cut = Klipping og laminering
cut-measure = Mål linja på 100 mm på eit kortark og eit rutenett. Er ho for kort, har sida vorte forminska i utskrifta.
cut-stack = Linjene går tvers over arket og står på same staden på alle arka, så ein papirkuttar tek heile bunken på éin gong. Klipp stjernene frå kvarandre langs dei stipla linjene.
cut-large = Store kort har andre linjer, så hald dei utanfor bunken.
cut-laminate = Det går raskast å laminera heile ark og klippa etterpå. Vil du ha tette kantar, klipper du først og lèt det stå att 2 mm plast. Korta får framleis plass i rutene. På eit laminert rutenett skriv elevane med tavletusj.
cut-bag = Alle korta er merkte med gruppenummer. Legg kvart sett i ein pose saman med etikett, stjerner, rollekort, hyssing og terning. Har arket to sett stjerner, er det eine reserve.
cut-backs = Gruppenummeret står på baksida òg, så det går fort å sortera sett som er blanda.
cut-join = Eit rutenett på fleire ark skøyter du langs ei rutelinje. Klipp av éin marg i kvar skøyt, legg kanten på linja på neste ark så dei halve rombane blir heile, og lim eller teip.
guide-lost = Mista eit kort?
guide-lost-text = Ta vare på planfila som følgde med pakken. Med henne skriv du ut kortet på nytt, akkurat slik det var. Opna henne på nettsida, eller køyr:
guide-who = Kven får kva
guide-threes = Elevane arbeider tre og tre, som kartlesar, målar og skrivar. Ein elev som blir til overs, går inn som nummer fire i ei gruppe og kontrollerer teljinga.
guide-fours = Grupper på fire, med fire namnerader på runde-arket: { $groups }.
who-groups = Grupper
who-axes = Aksar
who-stars = Stjerner
who-language = Språk
who-free = Vel sjølv

## The phases

guide-phases = Fase for fase
guide-no-spoilers = Snakk berre om stjerner, lykkjer og rundar fram til fase 7. Fagorda sit betre når hendene har gjort arbeidet først, og ingen av dei står på korta, rutenetta eller runde-arka.
phase-1-full = Les forteljinga, og la gruppene spreia korta utover. I to minutt skal dei berre sjå etter skilnader. Skriv innspela på tavla utan å vurdera dei. Sei tydeleg at det ikkje finst noka rett inndeling. Dei tel auge, tenner og føter. Storleiken les dei av der den prikka linja møter skalaen, og fargetonen er talet på fargefeltet. Linja går heilt på toppen, over horn og øyre. Armar og venger er ikkje føter.
phase-2-full-fixed = Aksane er ferdig utfylte, så la gruppene lesa dei høgt. Få fram at eit menneske har valt desse to trekka, og at kartet ikkje veit noko anna om korta. Fleire grupper har same par med vilje. Dei er kontrollgrupper: Endar karta deira ulikt, er kastet nok til å forklara det.
phase-2-full-free = Kvar gruppe vel to trekk og skriv dei på aksane og på runde-arket. Eit trekk må vera noko ein kan telja eller rangera. La gjerne fleire velja det same. To grupper med same par er kontrollgrupper: Endar karta deira ulikt, er kastet nok til å forklara det. Grupper med ferdige aksar les dei i staden, og bør få vita at eit menneske har valt dei.
phase-3-full = Kartlesaren legg kvart kort i ruta si, først bortover og så oppover, medan dei andre følgjer med. Kort i same rute skal liggja litt på skeive, så alle er synlege. Ingen skal gruppera noko enno. Spør om dei ser eit mønster. Det gjer dei fleste, men algoritmen kan visa seg å vera usamd med dei.
phase-4-full = Terningen plasserer stjernene: eitt kast for bortover og eitt for oppover, med stjerne A først. Hamnar ei stjerne på ei anna, kastar gruppa på nytt. Stjerna kan godt hamna på eit kort. Elevane får lyst til å flytta henne til ein lurare stad. Ikkje la dei gjera det: Ei datamaskin har heller ikkje sett kartet, og det er den klossete starten som gjer rundane spennande.
phase-5-full = Samla klassen rundt eitt bord, og spel første runde saman. Tel: Dei fleste korta ligg tydeleg nærmast éi stjerne, så det er nok å telja for dei som ligg nær ei grense. Bind: Kvar stjerne får éin hyssing. Flytt: Stjerna går til midten av korta sine, medan hyssingen blir liggjande. Eit kort som høyrer til ei anna stjerne i neste runde, har bytt. Noter kor mange som bytte, og legg så hyssingane på nytt. I runde 1 er det ingen byte å telja. Spelet er slutt etter den første runden utan byte, og den runden tel med. Tre eller fire rundar er vanleg.
phase-5-by-eye = Elevane finn midten på augemål: ruta der korta ville balansert om dei låg på eit brett. Det er godt nok, men kan gi eit anna resultat enn det som er rekna ut på eit overlegg. Ingen av dei er feil.
phase-5-second-full = Før spel 2 teiknar gruppene det første resultatet. Dei lèt korta liggja og spelar om att, med nytt kast eller eit anna tal på stjerner. La om lag halvparten prøva kvar variant. Spørsmåla kan bli lekse. Det beste resultatet er gjerne det der korta ligg nærmast stjerna si, når talet på stjerner er likt.
phase-6-full = Alle lèt kartet liggja slik det enda, og går rundt i rommet. Spør kvifor karta er ulike når alle hadde dei same korta. Det er tre rette svar: andre trekk, eit anna kast og fleire eller færre stjerner. Byrja med to grupper som hadde same aksar. Dersom alle spela med like mange stjerner, viser du det siste kartet nedanfor. Det står på lysbileta òg. Så kjem poenget med heile timen: Menneska valde ikkje svaret, dei valde spørsmålet.
phase-7-full = Del ut fagorda. Ta eitt om gongen, og la elevane peika det ut på sitt eige bord. Samanlikn med rettleidd læring, der døma har merkelappar: Hadde namnet på typen stått på kvart kort, ville oppgåva vore å læra desse namna, og då hadde det vore ein fasit.
phase-7-exit = Gode svar på sluttspørsmåla: (1) andre trekk, eit anna kast eller ein annan k; (2) menneska valde trekka, k og reglane, og oppskrifta bestemte kven som hamna saman; (3) bilete sorterte etter andlet, songar etter lyd, kundar etter kva dei kjøper.
exit-challenge-answer = Oppgåva med fire hjørne: Stjerner midt i øvste og nedste rad blir ståande, sjølv om venstre og høgre ville gitt tettare klynger. Oppskrifta tek berre små steg, og ingen av dei hjelper.
phase-8-full = Kvar gruppe legg korta etter nummer for å sjå at ingen manglar. Er eit kort på avvegar, viser gruppenummeret kvar det høyrer heime.
guide-timings = Kortare eller lengre økt
timing-short = På 45 minutt:
timing-short-text = Legg alt klart på borda, spel berre éin gong, samanlikn tre kart i samla klasse i staden for å gå rundt, og gi sluttspørsmåla i lekse.
timing-long = På 90 minutt:
timing-long-text = La elevane sortera korta på sin eigen måte først, og la alle gruppene spela ein gong til, med nytt kast eller andre trekk. Avslutt med å drøfta kven som bør velja trekka når korta er menneske.

## Help

guide-when = Kva gjer du når …
when-tie = To stjerner er like nær
when-tie-text = Linjalen avgjer mellom dei to: Den kortaste rette linja frå midten til midten vinn. Om lag fire gonger per spel blir det òg likt. Då held kortet på stjerna si om ho er ei av dei. Elles går det til den første i alfabetet.
when-stack = Fleire kort deler rute
when-stack-text = Dei går alltid til same stjerne. Kvart kort tel, så ein bunke dreg midten meir til seg enn eitt kort åleine.
when-empty = Ei stjerne ikkje får kort
when-empty-text = Ho står i ro og får ingen hyssing. Ho kan vinna kort seinare. Gjer ho ikkje det, har gruppa funne færre klynger enn det var stjerner. Det er verdt å visa fram på gallerivandringa.
when-shared = Ei stjerne ikkje får plass
when-shared-text = Ei stjerne kan stå oppå eit kort, og etter ei flytting kan to stjerner dela rute.
when-middle = Dei er usamde om midten
when-middle-text = Ta éi retning om gongen: først bortover, så oppover. Ligg midten akkurat mellom to ruter, vel dei det høgaste talet. Dei kan òg rekna ut gjennomsnittet.
when-endless = Spelet aldri tek slutt
when-endless-text = Sjå etter om dei tel på skrå, eller avgjer like avstandar ulikt frå runde til runde. Stopp etter åtte rundar, og bruk kartet slik det ligg.
when-early = Ei gruppe blir fort ferdig
when-early-text = La dei teikna resultatet, gissa kva eit nytt kast vil gi, og prøva.
when-right = Dei spør etter fasiten
when-right-text = Det finst ingen. Spør kva dei ville brukt gruppene til, og kva for eit kart som høver best til det.
guide-levels = Tilpassa opplæring
guide-levels-text = Ei klasseliste gir kvar elev sitt nivå, sitt morsmål og sin skriftstorleik, og ein klasseplan gjer det same for heile grupper. Nivået står aldri på arka til elevane.
level-support-text = Verdiane står på korta. Runde-arket har reglane som bilete, og viser kvar korta skal liggja når aksane er ferdige. Elevane fullfører setningar i staden for å svara på spørsmål.
level-standard-text = Elevane les av trekka på korta og finn midten på augemål. På 8.–10. trinn vel dei aksar sjølve og spelar to gonger.
level-challenge-text = Elevane vel aksar, reknar ut kvart gjennomsnitt, spelar to gonger og samanliknar samla avstand i dei to spela. Fleire stjerner gir nesten alltid lågare sum, så samanlikninga er berre rettferdig med like mange stjerner.
level-large = stor skrift
level-large-text = Eleven sine eigne ark har skrift på 18 punkt. Gruppa får kort og ruter i dobbel storleik, som òg eignar seg til å visa spelet på golvet.

## Background

guide-background = Bakgrunn
background-algorithm = Algoritmen.
background-algorithm-text = K-means leitar etter k grupper der alt ligg nær midten av si eiga gruppe. Algoritmen gjentek to steg: Gi kvart punkt til nærmaste sentrum, og flytt kvart sentrum til gjennomsnittet av punkta sine. Når ingen punkt byter gruppe, er han ferdig.
background-simpler = Kva spelet forenklar.
background-simpler-text = Ei datamaskin måler i rett linje, lèt eit sentrum stå kvar som helst mellom rutene og kan bruka hundrevis av trekk samstundes. Spelet tel steg, rundar av kvart sentrum til ei rute og bruker to trekk. Vekslinga mellom å fordela og å flytta er den same.
background-chance = Kvifor kastet har noko å seia.
background-chance-text = Kvar runde byggjer berre vidare på den førre, så algoritmen slår seg til ro med eit godt svar nær der han starta. Det treng ikkje vera det beste. Ekte program køyrer han difor gjerne fleire gonger og tek vare på det tettaste resultatet. Han finn dessutan alltid grupper, jamvel i data som ikkje har nokon.
background-uses = Kvar han blir brukt.
background-uses-text = Butikkar deler kundane inn i typar, biletprogram gjer millionar av fargar om til nokre få, og biologar grupperer celler som oppfører seg likt. Kvar gong er det menneske som avgjer kva trekk som tel.
background-overlay = Overlegget.
background-overlay-text = Programmet kan teikna éin mogleg spelgang på eit ark som passar oppå rutenettet. Det er aldri ein fasit, berre eitt av mange moglege utfall.
background-overlay-included = Pakken har éin mogleg spelgang for kvart par av trekk, på eit ark som passar oppå rutenettet. Det er aldri ein fasit, berre eitt av mange moglege utfall.
background-overlay-real = Nettsida kan spela av kastet ei gruppe faktisk fekk, og det kan denne kommandoen òg:
term-cluster-text = Ei gruppe datapunkt som ligg nær kvarandre. På bordet: korta i same lykkje.
term-clustering-text = Å dela data inn i klynger utan merkelappar å læra av.
term-k-means-text = Ein algoritme for klyngedeling som flyttar k sentrum til gjennomsnittet av punkta deira.
term-k-value-text = Kor mange klynger ein leitar etter, valt av eit menneske. På bordet: talet på stjerner.
term-centroid-text = Den gjennomsnittlege posisjonen til punkta i ei klynge. På bordet: stjerna etter at ho er flytta.
term-iteration-text = Éin gjennomgang av stega i ein algoritme. På bordet: ein runde.
term-convergence-text = Tilstanden der ein ny iterasjon ikkje endrar noko.
term-unsupervised-text = Maskinlæring som leitar etter struktur i døme utan merkelappar.
guide-bank = Verdiane på korta
guide-bank-text = Til å kontrollera eit kart, eller eit sett som har vorte blanda med andre.

## The Norwegian curriculum, which only Norwegian packs print

guide-curriculum = Kopling til læreplanen (LK20)
guide-curriculum-text = Opplegget bidreg til desse kompetansemåla, men dekkjer dei ikkje. Måla er skrivne med eigne ord. Den gjeldande ordlyden står på udir.no/lk20.
aim-chance = Matematikk, 5. trinn (MAT01-06, kv1024)
aim-chance-text = Tilfeldige utfall i spel, og å laga algoritmar.
aim-centre = Matematikk, 7. trinn (MAT01-06, kv1026)
aim-centre-text = Sentralmål, og å sortera og presentera data.
aim-model = Matematikk, 10. trinn (MAT01-06, kv1029)
aim-model-text = Å modellera, og å vurdera kor gyldig ein modell er.
aim-species = Naturfag, 7. trinn (NAT01-04, kv79)
aim-species-text = Å dela organismar inn i grupper.
aim-society = Samfunnsfag, 10. trinn (SAF01-04, kv147)
aim-society-text = Korleis algoritmar pregar forståinga vår.

## The overlay

title-answers = Éin mogleg spelgang
folder-answers = mogleg-spelgang
file-answers = mogleg-spelgang
run-caveat = Slik kan spelet gå. Eit anna kast, eller eit midtpunkt funne på augemål, kan gi eit anna resultat som er like godt.
rule-squares = Det er spela etter reglane i klassen, med utrekna gjennomsnitt.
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
run-sheet = Runde-arket, ferdig utfylt
run-other = Eit anna kast, eit anna resultat
run-other-text = Same kart med kastet { $throw }, ved start og ved slutt.
run-no-other = Alle dei neste 200 kasta gav dei same gruppene som dette.
replay-step = Runde { $round }: { $step }
replay-throw = Stjernene står der terningen plasserte dei.
replay-count = Kvart kort går til den nærmaste stjerna.
replay-switched =
    { $count ->
        [0] Ingen kort byter stjerne, så dette er siste runde.
       *[other] { $count } kort byter stjerne.
    }
replay-loop = Hyssingen går rundt kvar stjerne og korta hennar.
replay-move = Kvar stjerne flyttar til midten av korta sine.
bank-number = Nr.
bank-name = Namn
