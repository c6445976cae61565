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
short-guide-print = Dette er kopioriginaler. Hver gruppe trenger et gruppeark og hver elev et eget ark, begge tosidige. En kode viser hvor oppgaven står i fasiten. Er det færre ark enn elever, skriver du ut fila flere ganger.
short-guide-print-class = Skriv ut hver fil én gang. Hver gruppe og hver elev har sitt ark, sortert etter gruppe, og sist ligger ett elevark i reserve. En kode viser hvor oppgaven står i fasiten.
short-guide-mistakes = Se etter dette når du går rundt
short-phase-open = Oppstart
short-phase-example = Se først
short-phase-close = Fagordene
term-training-text = Eksemplene en maskin lærer av. Noe annet vet den ikke.
term-neighbour-text = De kjente eksemplene som ligner mest på et nytt. Antallet kalles k.
who-large = stor skrift
guide-needs = Elever med tilpassede ark
guide-needs-text = Bare til deg. Arkene deres har navn på og ligger sammen med arkene til gruppa.
needs-group = Gruppe
needs-gets = Får
needs-language = på to språk ({ $language })
title-guide = Lærerveiledning
guide-slides = lysbilde
phase-8-do = Hver gruppe teller utstyret ned i posen igjen.
who-groups = Grupper
who-axes = Akser
guide-learnt = Har de lært det?
guide-goal = Mål
guide-sign = Du ser det når …
guide-question = På elevenes ark
guide-answer = Et godt svar
guide-beliefs = Dette tror mange elever
beliefs-said = Eleven sier
beliefs-ask = Spør
beliefs-true = Slik er det
guide-background = Bakgrunn
guide-curriculum = Kobling til læreplanen (LK20)
guide-curriculum-text = Opplegget bidrar til disse kompetansemålene, men dekker dem ikke. Målene er gjengitt med egne ord. Gjeldende ordlyd står på udir.no/lk20.
aim-chance = Matematikk, 5. trinn (MAT01-06, kv1024)
aim-chance-text = Tilfeldighet i spill, og algoritmer med vilkår og løkker.
aim-centre = Matematikk, 7. trinn (MAT01-06, kv1026)
aim-centre-text = Sentralmål, og å sortere og presentere data.
aim-model = Matematikk, 10. trinn (MAT01-06, kv1029)
aim-model-text = Å modellere, og å vurdere hvor gyldig en modell er.
aim-species = Naturfag, 5.–7. trinn (NAT01-05)
aim-species-text = Å dele organismer inn i grupper.
aim-society = Samfunnsfag, 8.–10. trinn (SAF01-05)
aim-society-text = Hvordan algoritmer og ensidige kilder preger forståelsen vår.
short-guide-table = Til hver gruppe
short-guide-worksheets = Til hver elev
short-guide-story = Les høyt
short-guide-late = Dårlig tid?
short-guide-late-text = La spillet ta den tiden det trenger. Elevarkene fungerer som lekse, eller som start på neste time.
short-guide-levels = Nivåer.
short-guide-real = I en ekte maskin.
short-guide-series = Før og etter.
key-game = Gruppespillet
key-own = Elevenes egne ark
