term-label = merkelapp
term-label-text = Det riktige svaret som følger med et eksempel, slik som «skjørt».
term-classification = klassifisering
term-classification-text = Å avgjøre hvilken av flere kjente typer noe nytt hører til.

## Nearest neighbours

title-neighbours-answers = Spør naboene: fasit
title-neighbours-guide = Spør naboene: lærerveiledning
file-neighbours-answers = naboer-fasit
file-neighbours-guide = naboer-laererveiledning
warm-up-shared = { $item }: { $count } felles.
ask-alike-answer = Som regel de tre, for da kan ikke ett uvanlig eksempel avgjøre alene. Men den nærmeste kan ha rett når en type har få eksempler.
ask-k-answer = Da spiller plasseringen ingen rolle: Den vanligste typen vinner alltid, eller det blir uavgjort, som på disse arkene. Derfor må k verken være for liten eller for stor.
neighbours-aim = Ta denne økta etter Monsterkartet. I klyngedeling er gruppene ukjente. Her har eksemplene merkelapper, og oppgaven er å sette riktig merkelapp på noe nytt. Elevene gjør det for hånd med nærmeste nabo-metoden, og ser hvorfor det lønner seg å spørre mer enn én nabo. Hvert ark har nøyaktig ett svar for hver k, enten man teller steg eller måler med linjal.
neighbours-open-do = Hold opp et plagg, og spør hva det er. Elevene gjør oppvarmingen to og to.
neighbours-open-say = «Dette plagget har dere aldri sett før. Hvordan vet dere hva det er? Denne maskinen kan bare sammenligne med det den har sett.»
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
neighbours-challenge-answer = Et nytt plagg som ligger nærmere enn det tredje, skyver dette ut. Er de to nærmeste enige, endres ingenting. Er de uenige, avgjør det nye.
title-neighbours-slides = Gruppene
file-neighbours-slides = naboer-lysbilder
