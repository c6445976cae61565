## In any lesson's guide

guide-aim = Kort fortalt.
minutes = Min
phase = Fase
guide-do = Dette skjer
guide-say = Dette kan du si
guide-print = Dette skriver du ut
list-file = Fil
list-pages = Sider
list-paper = Papir
list-how = Slik skriver du ut
print-one = ensidig
print-long-edge = tosidig, vend langs langsiden
print-short-edge = tosidig, vend langs kortsiden
print-true-size = { $sides }, faktisk størrelse
print-screen = til projektoren, skrives ikke ut
copy-for-groups = kopier ett til hver gruppe
copy-for-pupils = kopier ett til hver elev
who-level = Nivå
level-support = støtte
level-standard = standard
level-challenge = utfordring
guide-glossary = Ordliste
term-supervised = veiledet læring
term-supervised-text = Maskinlæring fra eksempler der det riktige svaret følger med, for å forutsi svaret for nye eksempler.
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
short-guide-print-class = Skriv ut hver fil én gang. Hver elev har sitt ark, ordnet etter gruppe, og ett ekstra ligger sist. Alle begynner med samme eksempel. Oppgaven har en kode som du finner igjen i fasiten.
short-guide-mistakes = Vanlige feil
short-guide-questions = Sluttspørsmålene
short-phase-open = Oppstart
short-phase-example = Eksempel
short-phase-own = Eget ark
short-phase-compare = Sammenlign
short-phase-close = Avslutning
term-training = treningsdata
term-training-text = Eksemplene en maskin lærer av. Noe annet vet den ikke.
term-neighbour = nærmeste naboer
term-neighbour-text = De kjente eksemplene som ligner mest på et nytt. Antallet kalles k.
who-large = stor skrift
guide-needs = Elever med tilpassede ark
guide-needs-text = Bare til deg. Arkene deres har navn på og ligger sammen med arkene til gruppa.
needs-group = Gruppe
needs-gets = Får
needs-language = på to språk ({ $language })
