term-label = merkelapp
term-label-text = Det rette svaret som følgjer med eit døme, slik som «skjørt».
term-classification = klassifisering
term-classification-text = Å avgjera kva for ein av fleire kjende typar noko nytt høyrer til.

## Nearest neighbours

title-neighbours-answers = Spør naboane: fasit
title-neighbours-guide = Spør naboane: lærarrettleiing
file-neighbours-answers = naboar-fasit
file-neighbours-guide = naboar-laerarrettleiing
warm-up-shared = { $item }: { $count } felles.
ask-alike-answer = Som regel dei tre, for då kan ikkje eitt uvanleg døme avgjera åleine. Men den nærmaste kan ha rett når ein type har få døme.
ask-k-answer = Då har plasseringa ingenting å seia: Den vanlegaste typen vinn alltid, eller det blir uavgjort, som på desse arka. Difor må k verken vera for liten eller for stor.
neighbours-aim = Ta denne økta etter Monsterkartet. I klyngedeling er gruppene ukjende. Her har døma merkelappar, og oppgåva er å setja rett merkelapp på noko nytt. Elevane gjer det for hand med nærmaste nabo-metoden, og ser kvifor det løner seg å spørja meir enn éin nabo. Kvart ark har nøyaktig eitt svar for kvar k, anten ein tel steg eller måler med linjal.
neighbours-open-do = Hald opp eit plagg, og spør kva det er. Elevane gjer oppvarminga to og to.
neighbours-open-say = «Dette plagget har de aldri sett før. Korleis veit de kva det er? Ei maskin kan berre samanlikna med det ho har sett.»
neighbours-example-do = Gå gjennom kartet saman. Tel stega høgt. La først éin nabo stemma, så tre.
neighbours-example-say = «Den aller nærmaste seier skjørt. Trur de på det? Kva skjer når vi spør tre?»
neighbours-own-do = Elevane snur arket, fyller inn stega og tel stemmer for kvar k. Sjekk mot fasiten medan du går rundt.
neighbours-own-say = «Fyll ut heile tabellen først. Set så ring rundt dei minste tala.»
neighbours-compare-do = Elevane byter ark og sjekkar teljinga til kvarandre. Spør kvifor k = 1 og k = 3 kan gi ulike svar.
neighbours-compare-say = «Kartet var det same, men svaret vart eit anna. Kven bestemte kor mange som fekk stemma?»
neighbours-close-do = Elevane svarer på dei to spørsmåla. Fortel kva metoden heiter.
neighbours-close-say = «Døma hadde merkelappar, så dette er rettleidd læring. I k-means var k talet på stjerner. Her er det talet på naboar.»
neighbours-mistake-1 = Å telja på skrå
neighbours-mistake-1-text = Ei rute som ligg hjørne mot hjørne, er to steg unna. Ruta ein startar i, tel ikkje med.
neighbours-mistake-2 = Å tru at k er ein avstand
neighbours-mistake-2-text = Med k = 3 stemmer dei tre nærmaste plagga, same kor langt unna dei er. Det tyder ikkje alle innanfor tre steg.
neighbours-mistake-3 = Å gløyma den nærmaste
neighbours-mistake-3-text = Naboen som stemma ved k = 1, stemmer ved k = 3 òg, og den stemma tel ikkje meir enn dei andre.
neighbours-challenge-answer = Eit nytt plagg som ligg nærmare enn det tredje, skyv dette ut. Er dei to nærmaste samde, blir ingenting endra. Er dei usamde, avgjer det nye.
title-neighbours-slides = Gruppene
file-neighbours-slides = naboar-lysbilete
