## Nearest neighbours

title-neighbours-worksheets = Spør naboene
folder-neighbours = naboer
file-neighbours-worksheets = naboer-oppgaveark
warm-up = Oppvarming
warm-up-text = En maskin har lært å kjenne igjen to plagg. Nå får den se et nytt. Kryss av for trekkene som det nye plagget også har.
warm-up-text-short = Kryss av for det som det nye plagget også har.
warm-up-answer = På et kart havner hettegenseren nærmest:
trait-long-sleeves = lange ermer
trait-upper-body = til overkroppen
trait-stripe = bred stripe
trait-hood = hette
trait-no-sleeves = ingen ermer
trait-pleats = folder
trait-waist = linning
neighbours-new = ny
neighbours-place = { $name }: { $x } bortover, { $y } oppover
neighbours-example = Maskinen har lært å kjenne igjen flere plagg og lagt dem på et kart, der like plagg ligger nær hverandre. For å gjette hva det nye er, lar den de nærmeste naboene stemme. Antallet som får stemme, kalles k.
neighbours-example-short = De nærmeste naboene stemmer. k er hvor mange.
neighbours-counting = Tell stegene fra det nye plagget: til siden, opp eller ned, aldri på skrå.
neighbours-garment = Plagg
neighbours-steps = Steg
neighbours-vote = Nærmest: { $voters }. Stemmer: { $tally }. Maskinen gjetter:
neighbours-moral = En hettegenser er ikke et skjørt! Én nabo som skiller seg ut, kan lure oss. Tre er tryggere.
neighbours-task = Noe nytt har landet på spørsmålstegnet. Tell stegene til hvert plagg, og fyll ut tabellen. La så de nærmeste naboene stemme.
neighbours-task-short = Tell stegene fra spørsmålstegnet. Hvem er nærmest?
neighbours-nearest = Nærmest (bokstaver)
neighbours-votes = Stemmer
neighbours-guess = Maskinen gjetter
ask-alike = Hva stoler du mest på: den aller nærmeste naboen eller flertallet av tre? Hvorfor?
ask-alike-start = Tre naboer kan være tryggere enn én fordi …
ask-k = Her står k for antall naboer, ikke stjerner. Hva skjer hvis alle får stemme?
neighbours-challenge = Kan ett plagg til på kartet endre gjetningen for k = 3? Tegn det, eller forklar hvorfor ikke.
