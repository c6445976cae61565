## Both follow-up lessons

lesson-series = Maskiner som lærer av døme
footer-without-bank = Monsterkartet · pakke { $code }
example = Døme
your-turn = Din tur
sheet-code = Ark { $code }
ticked = ja
key-summary =
    { $year }. trinn · { $count ->
        [one] 1 ark
       *[other] { $count } ulike ark
    } · koden står i øvste hjørnet av arket
short-guide-summary =
    { $year }. trinn · 45 minutt · utan skjerm · { $count ->
        [one] 1 oppgåve
       *[other] { $count } ulike oppgåver
    }
short-guide-print = Kvar elev eller gruppe får eitt tosidig ark og treng ein blyant. Framsida er lik for alle. Baksida har ei eiga oppgåve, med ein kode du finn att i fasiten. Er det færre ark enn elevar, skriv du ut fila fleire gonger.
short-guide-mistakes = Vanlege feil
short-guide-questions = Sluttspørsmåla
short-phase-open = Oppstart
short-phase-example = Døme
short-phase-own = Eige ark
short-phase-compare = Samanlikn
short-phase-close = Avslutning
item-boots = støvlar
item-cap = caps
item-dress = kjole
item-handbag = veske
item-heels = finsko
item-hoodie = hettegenser
item-jacket = jakke
item-scarf = skjerf
item-shirt = skjorte
item-skirt = skjørt
item-socks = sokkar
item-sunglasses = solbriller
item-sweatshirt = genser
item-t-shirt = T-skjorte
item-trainers = joggesko
item-trousers = bukse
term-label = merkelapp
term-label-text = Det rette svaret som følgjer med eit døme, slik som «skjørt».
term-training = treningsdata
term-training-text = Døma ei maskin lærer av. Noko anna veit ho ikkje.
term-neighbour = nærmaste naboar
term-neighbour-text = Dei kjende døma som liknar mest på eit nytt. Talet på dei kallar vi k.
term-classification = klassifisering
term-classification-text = Å avgjera kva for ein av fleire kjende typar noko nytt høyrer til.
term-recommender = tilrådingssystem
term-recommender-text = Eit program som føreslår ting ut frå kva du, og folk som liknar deg, har valt før.
term-similarity = likskap
term-similarity-text = Eit tal for kor like to ting er. Her: kor mange tidlegare kjøp som er felles.
term-bubble = filterboble
term-bubble-text = At du berre får sjå meir av det du liker frå før.

## Nearest neighbours

title-neighbours-worksheets = Spør naboane
title-neighbours-answers = Spør naboane: fasit
title-neighbours-guide = Spør naboane: lærarrettleiing
folder-neighbours = naboar
file-neighbours-worksheets = oppgaaveark
file-neighbours-answers = fasit
file-neighbours-guide = laerarrettleiing
warm-up = Oppvarming
warm-up-text = Ei maskin har lært seg to plagg. No får ho sjå eit nytt. Kryss av for dei trekka som det nye plagget òg har.
warm-up-answer = På eit kart hamnar hettegenseren nærmast:
warm-up-shared = { $item }: { $count } felles.
trait-long-sleeves = lange ermar
trait-upper-body = til overkroppen
trait-stripe = brei stripe
trait-hood = hette
trait-no-sleeves = ingen ermar
trait-pleats = faldar
trait-waist = linning
neighbours-new = ny
neighbours-place = { $name }: { $x } bortover, { $y } oppover
neighbours-example = Maskina har lært seg fleire plagg og lagt dei på eit kart, der like plagg ligg nær kvarandre. For å gissa kva det nye er, lèt ho dei nærmaste naboane røysta. Talet på naboar som får røysta, kallar vi k.
neighbours-counting = Tel stega frå det nye plagget: til sida, opp eller ned, aldri på skrå.
neighbours-garment = Plagg
neighbours-steps = Steg
neighbours-vote = Nærmast: { $voters }. Røyster: { $tally }. Maskina gissar:
neighbours-moral = Ein hettegenser er ikkje eit skjørt! Éin nabo som har hamna feil, kan lura oss. Tre er tryggare.
neighbours-task = Noko nytt har landa på spørjeteiknet. Tel stega til kvart plagg, og fyll ut tabellen. La så dei nærmaste naboane røysta.
neighbours-nearest = Nærmast (bokstavar)
neighbours-votes = Røyster
neighbours-guess = Maskina gissar
ask-alike = «Likskap» kan vera kort avstand, felles trekk eller fleirtal. Kva stolar du mest på?
ask-k = Her er k talet på naboar, ikkje stjerner. Kva skjer om alle får røysta?
ask-alike-answer = Alle svar er gode om dei er grunngitte. Felles trekk plasserte hettegenseren på kartet, avstanden fann naboane, og fleirtalet avgjorde gissinga. Det er tre måtar eit menneske kan definera «likskap» på.
ask-k-answer = Då har plasseringa ingenting å seia: Den vanlegaste typen vinn alltid, eller det blir uavgjort, som på desse arka. Difor må k verken vera for liten eller for stor.
neighbours-aim = Ta denne økta etter Monsterkartet. I klyngedeling er gruppene ukjende. Her har døma merkelappar, og oppgåva er å setja rett merkelapp på noko nytt. Elevane gjer det for hand med nærmaste nabo-metoden, og ser kvifor det løner seg å spørja meir enn éin nabo. Kvart ark har nøyaktig eitt svar for kvar k, anten ein tel steg eller måler med linjal.
neighbours-open-do = Hald opp eit plagg, og spør kva det er. Elevane gjer oppvarminga to og to.
neighbours-open-say = «Dette plagget har de aldri sett før. Korleis veit de kva det er? Ei maskin kan berre samanlikna med det ho har sett.»
neighbours-example-do = Gå gjennom kartet saman. Tel stega høgt. La først éin nabo røysta, så tre.
neighbours-example-say = «Den aller nærmaste seier skjørt. Trur de på det? Kva skjer når vi spør tre?»
neighbours-own-do = Elevane snur arket, fyller inn stega og tel røyster for kvar k. Sjekk mot fasiten medan du går rundt.
neighbours-own-say = «Fyll ut heile tabellen først. Set så ring rundt dei minste tala.»
neighbours-compare-do = Elevane byter ark og sjekkar teljinga til kvarandre. Spør kvifor k = 1 og k = 3 kan gi ulike svar.
neighbours-compare-say = «Kartet var det same, men svaret vart eit anna. Kven bestemte kor mange som fekk røysta?»
neighbours-close-do = Elevane svarer på dei to spørsmåla. Fortel kva metoden heiter.
neighbours-close-say = «Døma hadde merkelappar, så dette er rettleidd læring. I k-means var k talet på stjerner. Her er det talet på naboar.»
neighbours-mistake-1 = Å telja på skrå
neighbours-mistake-1-text = Ei rute som ligg hjørne mot hjørne, er to steg unna. Ruta ein startar i, tel ikkje med.
neighbours-mistake-2 = Å tru at k er ein avstand
neighbours-mistake-2-text = Med k = 3 røystar dei tre nærmaste plagga, same kor langt unna dei er. Det tyder ikkje alle innanfor tre steg.
neighbours-mistake-3 = Å gløyma den nærmaste
neighbours-mistake-3-text = Naboen som røysta ved k = 1, røystar ved k = 3 òg, og den røysta tel ikkje meir enn dei andre.

## The shop

title-shop-worksheets = Kanskje du òg liker …
title-shop-answers = Kanskje du òg liker: fasit
title-shop-guide = Kanskje du òg liker: rettleiing
folder-shop = nettbutikk
file-shop-worksheets = oppgaaveark
file-shop-answers = fasit
file-shop-guide = laerarrettleiing
shop-intro = Ein nettbutikk vil gissa kva ein ny kunde kjøper neste gong. Butikken leitar etter kunden som liknar mest på den nye. Dette er varene:
shop-step-1 = Set ein hake for kvar vare som kunden har kjøpt før, og som den nye kunden òg har. Det siste kjøpet tel ikkje.
shop-step-2 = Tel hakane. Kunden som har flest, liknar mest.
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
ask-privacy = Kva må butikken vita om deg for å få til dette? Synest du det er greitt?
ask-elsewhere-answer = I film- og musikktenester, videoappar, spelbutikkar, nyheitsstraumar og reklame. Spør om dei har fått eit forslag som trefte merkeleg godt, eller bomma heilt.
ask-privacy-answer = Han må lagra kva du kjøper, kjenna deg att når du kjem tilbake, og samanlikna deg med andre. Ekte tenester registrerer òg kva du ser på, og kor lenge. Butikken treng ikkje ana kva ei veske er.
shop-aim = Elevane er tilrådingssystemet i ein nettbutikk. Dei tel felles tidlegare kjøp for å finna kunden som liknar mest på ein ny kunde, og føreslår det denne kunden kjøpte sist. Dette er nærmaste nabo-metoden med éin nabo. På kvart ark er det nøyaktig éin kunde som liknar mest.
shop-open-do = Spør kva forslag elevane har fått frå appar eller butikkar. La dei gissa korleis forslaga blir til.
shop-open-say = «Butikken har aldri møtt deg. Korleis kan han vita kva du kanskje liker?»
shop-example-do = Gå gjennom handlekorgene saman. Dekk til kolonnen med dei siste kjøpa medan de tel.
shop-example-say = «Kven har handla mest likt den nye kunden? Kva kjøpte den personen etterpå?»
shop-own-do = Elevane snur arket, set hakar, tel opp og skriv forslaget sitt. Sjekk mot fasiten medan du går rundt.
shop-own-say = «Ta éin kunde om gongen. Berre det som er kjøpt før, tel.»
shop-compare-do = Elevane byter ark og sjekkar hakane til kvarandre. Spør om forslaga verkar fornuftige.
shop-compare-say = «Kan butikken ta feil sjølv om de har talt rett? Kva om det var ei gåve?»
shop-close-do = Elevane svarer på dei to spørsmåla. Drøft det siste saman.
shop-close-say = «Maskina har ikkje greie på klede. Ho veit berre kva folk har gjort. Kven bør få lov til å vita det?»
shop-mistake-1 = Å telja det siste kjøpet
shop-mistake-1-text = Det er svaret vi prøver å føreseia, så det kan ikkje vera ein del av grunnlaget òg. I dømet ville det då vorte uavgjort mellom kunde 2 og 3.
shop-mistake-2 = Å føreslå feil vare
shop-mistake-2-text = Forslaget er det siste kjøpet til kunden som liknar mest, ikkje eit tidlegare kjøp som den nye kunden manglar.
shop-mistake-3 = Å følgja eigen smak
shop-mistake-3-text = Elevane vel det som passar til antrekket. Maskina berre tel, og ei skjorte er ikkje ei T-skjorte.
