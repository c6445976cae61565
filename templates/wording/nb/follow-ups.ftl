## Both follow-up lessons

lesson-series = Maskiner som lærer av eksempler
footer-without-bank = Monsterkartet · pakke { $code }
example = Eksempel
your-turn = Din tur
sheet-code = Ark { $code }
ticked = ja
key-summary =
    { $year }. trinn · { $count ->
        [one] 1 ark
       *[other] { $count } ulike ark
    } · koden står i øverste hjørne av arket
short-guide-summary =
    { $year }. trinn · 45 minutter · uten skjerm · { $count ->
        [one] 1 oppgave
       *[other] { $count } ulike oppgaver
    }
short-guide-print = Hver elev eller gruppe får ett tosidig ark og trenger en blyant. Forsiden er lik for alle. Baksiden har en egen oppgave, med en kode du finner igjen i fasiten. Er det færre ark enn elever, skriver du ut filen flere ganger.
short-guide-mistakes = Vanlige feil
short-guide-questions = Sluttspørsmålene
short-phase-open = Oppstart
short-phase-example = Eksempel
short-phase-own = Eget ark
short-phase-compare = Sammenlign
short-phase-close = Avslutning
item-boots = støvler
item-cap = caps
item-dress = kjole
item-handbag = veske
item-heels = pensko
item-hoodie = hettegenser
item-jacket = jakke
item-scarf = skjerf
item-shirt = skjorte
item-skirt = skjørt
item-socks = sokker
item-sunglasses = solbriller
item-sweatshirt = genser
item-t-shirt = T-skjorte
item-trainers = joggesko
item-trousers = bukse
term-label = merkelapp
term-label-text = Det riktige svaret som følger med et eksempel, slik som «skjørt».
term-training = treningsdata
term-training-text = Eksemplene en maskin lærer av. Noe annet vet den ikke.
term-neighbour = nærmeste naboer
term-neighbour-text = De kjente eksemplene som ligner mest på et nytt. Antallet kalles k.
term-classification = klassifisering
term-classification-text = Å avgjøre hvilken av flere kjente typer noe nytt hører til.
term-recommender = anbefalingssystem
term-recommender-text = Et program som foreslår ting ut fra hva du, og folk som ligner deg, har valgt før.
term-similarity = likhet
term-similarity-text = Et tall for hvor like to ting er. Her: antall felles tidligere kjøp.
term-bubble = filterboble
term-bubble-text = At du bare får se mer av det du allerede liker.

## Nearest neighbours

title-neighbours-worksheets = Spør naboene
title-neighbours-answers = Spør naboene: fasit
title-neighbours-guide = Spør naboene: lærerveiledning
folder-neighbours = naboer
file-neighbours-worksheets = oppgaveark
file-neighbours-answers = fasit
file-neighbours-guide = laererveiledning
warm-up = Oppvarming
warm-up-text = En maskin har lært seg to plagg. Nå får den se et nytt. Kryss av for trekkene som det nye plagget også har.
warm-up-answer = På et kart havner hettegenseren nærmest:
warm-up-shared = { $item }: { $count } felles.
trait-long-sleeves = lange ermer
trait-upper-body = til overkroppen
trait-stripe = bred stripe
trait-hood = hette
trait-no-sleeves = ingen ermer
trait-pleats = folder
trait-waist = linning
neighbours-new = ny
neighbours-place = { $name }: { $x } bortover, { $y } oppover
neighbours-example = Maskinen har lært seg flere plagg og lagt dem på et kart, der like plagg ligger nær hverandre. For å gjette hva det nye er, lar den de nærmeste naboene stemme. Antallet som får stemme, kalles k.
neighbours-counting = Tell stegene fra det nye plagget: til siden, opp eller ned, aldri på skrå.
neighbours-garment = Plagg
neighbours-steps = Steg
neighbours-vote = Nærmest: { $voters }. Stemmer: { $tally }. Maskinen gjetter:
neighbours-moral = En hettegenser er ikke et skjørt! Én nabo som har havnet feil, kan lure oss. Tre er tryggere.
neighbours-task = Noe nytt har landet på spørsmålstegnet. Tell stegene til hvert plagg, og fyll ut tabellen. La så de nærmeste naboene stemme.
neighbours-nearest = Nærmest (bokstaver)
neighbours-votes = Stemmer
neighbours-guess = Maskinen gjetter
ask-alike = «Likhet» kan være kort avstand, felles trekk eller flertall. Hva stoler du mest på?
ask-k = Her er k antall naboer, ikke stjerner. Hva skjer hvis alle får stemme?
ask-alike-answer = Alle svar er gode hvis de er begrunnet. Felles trekk plasserte hettegenseren på kartet, avstanden fant naboene, og flertallet avgjorde gjettingen. Det er tre måter et menneske kan definere «likhet» på.
ask-k-answer = Da spiller plasseringen ingen rolle: Den vanligste typen vinner alltid, eller det blir uavgjort, som på disse arkene. Derfor må k verken være for liten eller for stor.
neighbours-aim = Ta denne økta etter Monsterkartet. I klyngedeling er gruppene ukjente. Her har eksemplene merkelapper, og oppgaven er å sette riktig merkelapp på noe nytt. Elevene gjør det for hånd med nærmeste nabo-metoden, og ser hvorfor det lønner seg å spørre mer enn én nabo. Hvert ark har nøyaktig ett svar for hver k, enten man teller steg eller måler med linjal.
neighbours-open-do = Hold opp et plagg, og spør hva det er. Elevene gjør oppvarmingen to og to.
neighbours-open-say = «Dette plagget har dere aldri sett før. Hvordan vet dere hva det er? En maskin kan bare sammenligne med det den har sett.»
neighbours-example-do = Gå gjennom kartet sammen. Tell stegene høyt. La først én nabo stemme, så tre.
neighbours-example-say = «Den aller nærmeste sier skjørt. Tror dere på det? Hva skjer når vi spør tre?»
neighbours-own-do = Elevene snur arket, fyller inn stegene og teller stemmer for hver k. Sjekk mot fasiten mens du går rundt.
neighbours-own-say = «Fyll ut hele tabellen først. Sett så ring rundt de minste tallene.»
neighbours-compare-do = Elevene bytter ark og sjekker hverandres telling. Spør hvorfor k = 1 og k = 3 kan gi ulike svar.
neighbours-compare-say = «Kartet var det samme, men svaret ble et annet. Hvem bestemte hvor mange som fikk stemme?»
neighbours-close-do = Elevene svarer på de to spørsmålene. Fortell hva metoden heter.
neighbours-close-say = «Eksemplene hadde merkelapper, så dette er veiledet læring. I k-means var k antall stjerner. Her er det antall naboer.»
neighbours-mistake-1 = Å telle på skrå
neighbours-mistake-1-text = En rute som ligger hjørne mot hjørne, er to steg unna. Ruta man starter i, telles ikke.
neighbours-mistake-2 = Å tro at k er en avstand
neighbours-mistake-2-text = Med k = 3 stemmer de tre nærmeste plaggene, uansett hvor langt unna de er. Det betyr ikke alle innenfor tre steg.
neighbours-mistake-3 = Å glemme den nærmeste
neighbours-mistake-3-text = Naboen som stemte ved k = 1, stemmer også ved k = 3, og stemmen teller ikke mer enn de andre.

## The shop

title-shop-worksheets = Du liker kanskje også …
title-shop-answers = Du liker kanskje også: fasit
title-shop-guide = Du liker kanskje også: veiledning
folder-shop = nettbutikk
file-shop-worksheets = oppgaveark
file-shop-answers = fasit
file-shop-guide = laererveiledning
shop-intro = En nettbutikk vil gjette hva en ny kunde kjøper neste gang. Den leter etter kunden som ligner mest på den nye. Dette selger butikken:
shop-step-1 = Sett en hake for hver vare som kunden har kjøpt før, og som den nye kunden også har. Det siste kjøpet teller ikke.
shop-step-2 = Tell hakene. Kunden som har flest, ligner mest.
shop-step-3 = Foreslå det denne kunden kjøpte sist.
shop-earlier = Kjøpt før
shop-latest = Sist
shop-common = Felles
shop-newcomer = Ny
shop-verdict = Kunde { $customer } ligner mest, så butikken foreslår:
shop-task = Nå er du butikken. Hva vil du foreslå for den nye kunden?
shop-most-alike = Ligner mest: kunde
shop-suggestion = Vi foreslår:
ask-elsewhere = Hvor ellers får du slike forslag?
ask-privacy = Hva må butikken vite om deg for å få til dette? Synes du det er greit?
ask-elsewhere-answer = I film- og musikktjenester, videoapper, spillbutikker, nyhetsstrømmer og reklame. Spør om de har fått et forslag som traff merkelig godt, eller bommet helt.
ask-privacy-answer = Den må lagre hva du kjøper, kjenne deg igjen når du kommer tilbake, og sammenligne deg med andre. Ekte tjenester registrerer også hva du ser på, og hvor lenge. Butikken trenger ikke å ane hva en veske er.
shop-aim = Elevene er anbefalingssystemet i en nettbutikk. De teller felles tidligere kjøp for å finne kunden som ligner mest på en ny kunde, og foreslår det denne kunden kjøpte sist. Dette er nærmeste nabo-metoden med én nabo. På hvert ark er det nøyaktig én kunde som ligner mest.
shop-open-do = Spør hvilke forslag elevene har fått fra apper eller butikker. La dem gjette hvordan forslagene blir til.
shop-open-say = «Butikken har aldri møtt deg. Hvordan kan den vite hva du kanskje liker?»
shop-example-do = Gå gjennom handlekurvene sammen. Dekk til kolonnen med de siste kjøpene mens dere teller.
shop-example-say = «Hvem har handlet mest likt den nye kunden? Hva kjøpte den personen etterpå?»
shop-own-do = Elevene snur arket, setter haker, teller opp og skriver forslaget sitt. Sjekk mot fasiten mens du går rundt.
shop-own-say = «Ta én kunde om gangen. Bare det som er kjøpt før, teller.»
shop-compare-do = Elevene bytter ark og sjekker hverandres haker. Spør om forslagene virker fornuftige.
shop-compare-say = «Kan butikken ta feil selv om dere har telt riktig? Hva om det var en gave?»
shop-close-do = Elevene svarer på de to spørsmålene. Drøft det siste sammen.
shop-close-say = «Maskinen har ikke peiling på klær. Den vet bare hva folk har gjort. Hvem bør få lov til å vite det?»
shop-mistake-1 = Å telle det siste kjøpet
shop-mistake-1-text = Det er svaret vi prøver å forutsi, så det kan ikke være en del av grunnlaget også. I eksempelet ville det da blitt uavgjort mellom kunde 2 og 3.
shop-mistake-2 = Å foreslå feil vare
shop-mistake-2-text = Forslaget er det siste kjøpet til kunden som ligner mest, ikke et tidligere kjøp som den nye kunden mangler.
shop-mistake-3 = Å følge egen smak
shop-mistake-3-text = Elevene velger det som passer til antrekket. Maskinen bare teller, og en skjorte er ikke en T-skjorte.
