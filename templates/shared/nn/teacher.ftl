## In any lesson's guide

guide-aim = Kort fortalt.
minutes = Min
phase = Fase
guide-do = Dette skjer
guide-say = Dette kan du seia
guide-print = Dette skriv du ut
list-file = Fil
list-pages = Sider
list-paper = Papir
list-how = Slik skriv du ut
print-one = einsidig
print-long-edge = tosidig, vend langs langsida
print-short-edge = tosidig, vend langs kortsida
print-true-size = { $sides }, faktisk storleik
print-screen = til projektoren, ikkje til utskrift
copy-for-groups = kopier eitt til kvar gruppe
copy-for-pupils = kopier eitt til kvar elev
who-level = Nivå
level-support = støtte
level-standard = standard
level-challenge = utfordring
guide-glossary = Ordliste
term-supervised = rettleidd læring
term-supervised-text = Maskinlæring frå døme der det rette svaret følgjer med, for å føreseia svaret for nye døme.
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
short-guide-print-class = Skriv ut kvar fil éin gong. Kvar elev har sitt ark, ordna etter gruppe, og eitt ekstra ligg sist. Alle byrjar med same døme. Oppgåva har ein kode som du finn att i fasiten.
short-guide-mistakes = Vanlege feil
short-guide-questions = Sluttspørsmåla
short-phase-open = Oppstart
short-phase-example = Døme
short-phase-own = Eige ark
short-phase-compare = Samanlikn
short-phase-close = Avslutning
term-training = treningsdata
term-training-text = Døma ei maskin lærer av. Noko anna veit ho ikkje.
term-neighbour = nærmaste naboar
term-neighbour-text = Dei kjende døma som liknar mest på eit nytt. Talet på dei kallar vi k.
who-large = stor skrift
guide-needs = Elevar med tilpassa ark
guide-needs-text = Berre til deg. Arka deira har namn på og ligg saman med arka til gruppa.
needs-group = Gruppe
needs-gets = Får
needs-language = på to språk ({ $language })
