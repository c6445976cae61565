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
short-guide-print = Dette er kopioriginalar. Kvar gruppe treng eit gruppeark og kvar elev eit eige ark, begge tosidige. Ein kode viser kvar oppgåva står i fasiten. Er det færre ark enn elevar, skriv du ut fila fleire gonger.
short-guide-print-class = Skriv ut kvar fil éin gong. Kvar gruppe og kvar elev har sitt ark, sortert etter gruppe, og sist ligg eitt elevark i reserve. Ein kode viser kvar oppgåva står i fasiten.
short-guide-mistakes = Sjå etter dette når du går rundt
short-phase-open = Oppstart
short-phase-example = Sjå først
short-phase-close = Fagorda
term-training-text = Døma ei maskin lærer av. Noko anna veit ho ikkje.
term-neighbour-text = Dei kjende døma som liknar mest på eit nytt. Talet på dei kallar vi k.
who-large = stor skrift
guide-needs = Elevar med tilpassa ark
guide-needs-text = Berre til deg. Arka deira har namn på og ligg saman med arka til gruppa.
needs-group = Gruppe
needs-gets = Får
needs-language = på to språk ({ $language })
title-guide = Lærarrettleiing
guide-slides = lysbilete
phase-8-do = Kvar gruppe tel utstyret ned i posen att.
who-groups = Grupper
who-axes = Aksar
guide-learnt = Har dei lært det?
guide-goal = Mål
guide-sign = Du ser det når …
guide-question = På arka til elevane
guide-answer = Eit godt svar
guide-beliefs = Dette trur mange elevar
beliefs-said = Eleven seier
beliefs-ask = Spør
beliefs-true = Slik er det
guide-background = Bakgrunn
guide-curriculum = Kopling til læreplanen (LK20)
guide-curriculum-text = Opplegget bidreg til desse kompetansemåla, men dekkjer dei ikkje. Måla er skrivne med eigne ord. Den gjeldande ordlyden står på udir.no/lk20.
aim-chance = Matematikk, 5. trinn (MAT01-06, kv1024)
aim-chance-text = Tilfeldige utfall i spel, og algoritmar med vilkår og lykkjer.
aim-centre = Matematikk, 7. trinn (MAT01-06, kv1026)
aim-centre-text = Sentralmål, og å sortera og presentera data.
aim-model = Matematikk, 10. trinn (MAT01-06, kv1029)
aim-model-text = Å modellera, og å vurdera kor gyldig ein modell er.
aim-species = Naturfag, 5.–7. trinn (NAT01-05)
aim-species-text = Å dela organismar inn i grupper.
aim-society = Samfunnsfag, 8.–10. trinn (SAF01-05)
aim-society-text = Korleis algoritmar og einsidige kjelder pregar forståinga vår.
short-guide-table = Til kvar gruppe
short-guide-worksheets = Til kvar elev
short-guide-story = Les høgt
short-guide-late = Dårleg tid?
short-guide-late-text = La spelet ta den tida det treng. Elevarka fungerer som lekse, eller som start på neste time.
short-guide-levels = Nivå.
short-guide-real = I ei ekte maskin.
short-guide-series = Før og etter.
key-game = Gruppespelet
key-own = Dei eigne arka til elevane
