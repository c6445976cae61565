## Nearest neighbours

title-neighbours-worksheets = Spør naboane
folder-neighbours = naboar
file-neighbours-worksheets = naboar-oppgaaveark
warm-up = Oppvarming
warm-up-text = Ei maskin har lært å kjenna att to plagg. No får ho sjå eit nytt. Kryss av for dei trekka som det nye plagget òg har.
warm-up-text-short = Kryss av for det som det nye plagget òg har.
warm-up-answer = På eit kart hamnar hettegenseren nærmast:
trait-long-sleeves = lange ermar
trait-upper-body = til overkroppen
trait-stripe = brei stripe
trait-hood = hette
trait-no-sleeves = ingen ermar
trait-pleats = faldar
trait-waist = linning
neighbours-new = ny
neighbours-place = { $name }: { $x } bortover, { $y } oppover
neighbours-example = Maskina har lært å kjenna att fleire plagg og lagt dei på eit kart, der like plagg ligg nær kvarandre. For å tippa kva det nye er, lèt ho dei nærmaste naboane stemma. Talet på naboar som får stemma, kallar vi k.
neighbours-example-short = Dei nærmaste naboane stemmer. k er kor mange.
neighbours-counting = Tel stega frå det nye plagget: til sida, opp eller ned, aldri på skrå.
neighbours-garment = Plagg
neighbours-steps = Steg
neighbours-vote = Nærmast: { $voters }. Stemmer: { $tally }. Maskina tippar:
neighbours-moral = Ein hettegenser er ikkje eit skjørt! Éin nabo som skil seg ut, kan lura oss. Tre er tryggare.
neighbours-task = Noko nytt har landa på spørjeteiknet. Tel stega til kvart plagg, og fyll ut tabellen. La så dei nærmaste naboane stemma.
neighbours-task-short = Tel stega frå spørjeteiknet. Kven er nærmast?
neighbours-nearest = Nærmast (bokstavar)
neighbours-votes = Stemmer
neighbours-guess = Maskina tippar
ask-alike = Kva stolar du mest på: den aller nærmaste naboen eller fleirtalet av tre? Kvifor?
ask-alike-start = Tre naboar kan vera tryggare enn éin fordi …
ask-k = Her står k for talet på naboar, ikkje stjerner. Kva skjer om alle får stemma?
neighbours-challenge = Kan eitt plagg til på kartet endra tippinga for k = 3? Teikn det, eller forklar kvifor ikkje.
