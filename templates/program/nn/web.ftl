## The web page. Its strings start with web-.

web-private = Alt blir laga her i nettlesaren din. Ingenting blir sendt nokon stad.
web-tagline = Skjermfrie opplegg om KI
web-language = Språk
web-views = Kva vil du gjera?
web-screen-lessons = Opplegg
web-screen-class = Klassen min
web-screen-print = Skriv ut
web-screen-cards = Eigne kort
web-screen-teach = Undervis
web-previous = Førre
web-next = Neste
web-done = Ferdig
web-cancel = Avbryt
web-close = Lukk
web-undo = Angra
web-changed = Endringa er gjord.
web-yes = Ja
web-no = Nei
web-mend-under = Gå til
web-broken = Noko gjekk gale på sjølve nettsida. Last henne inn på nytt.
web-afresh = Tøm sida og start på nytt
web-cannot-start = Sida kan ikkje køyra her. På ei datamaskin opnar du fila i ein oppdatert Chrome, Edge, Firefox eller Safari, med JavaScript på. Ein iPad eller iPhone kan ikkje køyra henne frå Filer: be skulen leggja henne ut på ei nettadresse.

## Lessons

web-lesson = Opplegg
web-year = Trinn
web-pupils = Tal på elevar
web-preview = Førehandsvising
web-sheet-kinds = Ark
web-page-of = Side { $page } av { $count }
web-all-laminated = Ingenting å skriva ut: dei laminerte setta passar for alle gruppene.

## My class

web-class = Lim inn eller skriv namna
web-list-example = Éin elev på kvar linje
web-class-hint = Du kan òg lima inn rader frå eit rekneark, med overskriftene. Namna blir på denne maskina.
web-choose-list = Vel klasselista frå skulen
web-other-list = Vel ei anna liste
web-pupils-hint = Utan namn held det med eit tal. La feltet stå tomt for kopioriginalar.
web-names-stay = Namna blir gløymde når du lukkar fana. Lagra planen for å ta vare på dei.
web-class-read = Klassen er lesen frå { $file }. Elevar i alt: { $count }.
web-class-kept = Elevar som var der frå før, har same gruppe og same tilpassingar.
web-class-unmatched = Desse hadde tilpassingar, men står ikkje med same namn i den nye lista: { $names }.
web-no-sheets = ingen ark på { $language }
web-pupil-count =
    { $count ->
        [one] 1 elev
       *[other] { $count } elevar
    }
web-groups-count =
    { $count ->
        [one] 1 gruppe
       *[other] { $count } grupper
    }
web-seats-hint = Klikk på eit namn for å velja nivå, språk eller stor skrift. Dra det til ei anna gruppe, eller til eit namn for å byta.
web-nameless-hint = Med namn får kvar elev sitt eige ark. Du kan òg klikka på ein plass og velja nivå, språk eller stor skrift.
web-masters-hint = Du får eitt av kvart ark, og det står kor mange kopiar du treng.
web-pupil = Elev
web-name = Namn, slik det blir skrive ut
web-level-standard = Dei vanlege arka for trinnet.
web-level-support = Mindre å lesa, og setningar å fullføra. Nivået står aldri på arka.
web-level-challenge = Ei vanskelegare oppgåve. Nivået står aldri på arka.
web-home-language = Morsmål, som står under språket til klassen på arket
web-none = Ikkje noko anna
web-large = Stor skrift
web-group = Gruppe
web-a-new-group = Ei ny gruppe
web-new-group = Dra ein elev hit for å laga ei ny gruppe
web-swap = Byt plass
web-group-full = Gruppe { $group } er full: det er plass til { $limit }. Slepp namnet på eit anna namn, så byter dei plass.
web-add-pupil = Legg til ein elev
web-remove-pupil = Fjern frå klassen
web-forget-pupil = Nullstill plassen
web-removed = { $name } er fjerna.
web-pupil-gone = Den eleven er ikkje lenger i klassen.
web-clear = Fjern alle namn
web-cleared = Namna og tilpassingane til kvar elev er fjerna.
web-draw = Nye grupper
web-draw-now = Trekk grupper
web-draw-hint = Ei gruppe har høgst fire elevar.
web-group-range = Desse elevane ({ $count }) kan fordelast på { $least } til { $most } grupper.
web-groups-in-place = I staden for talet på elevar. Kvar gruppe får då tre elevar.
web-map-hint = Aksane er dei to trekka korta blir lagde etter på kartet. Kvar stjerne samlar éi gruppe kort.
web-drawn = Gruppene er trekte på nytt.
web-group-count = Tal på grupper
web-grouping = Nivå i ei gruppe
web-grouping-mixed = blanda
web-grouping-alike = like saman
web-group-options = Val for gruppa
web-group-hint = Gjeld alle i gruppa, og arka dei deler.
web-whole-class = Heile klassen
web-whole-class-hint = Gjeld alle grupper og elevar som ikkje har eigne val.
web-as-class = Som resten av klassen
web-by-year = Etter trinn

## Print

web-laminated = Vi har dei laminerte setta
web-about-laminated = Kort og rutenett de har frå før, blir ikkje skrivne ut på nytt.
web-header = Topptekst, til dømes skule og klasse
web-paper = Største papirformat
web-ink = Utskrift
web-ink-colour = Fargar
web-ink-grey = Gråtonar
web-ink-outline = Omriss til å fargeleggja
web-extras = Fleire val
web-blank-backs = Blanke baksider, når kopimaskina står på tosidig
web-seed = Startverdi (eit anna tal gir andre terningkast og oppgåver)
web-variants = Ulike oppgåvesett (tomt: eitt til kvar elev)
web-files-hint = Opna kvar PDF, og skriv han ut éin gong. Vel «faktisk storleik» eller 100 %, aldri «tilpass til side».
web-download-all = Last ned alt (zip)
web-download = Last ned
web-open = Opna
web-working = Lagar sidene …
web-saved = Lasta ned: { $file }
web-pages =
    { $count ->
        [one] 1 side
       *[other] { $count } sider
    }
web-sheet-count =
    { $count ->
        [one] 1 ark
       *[other] { $count } ark
    }
web-for-groups =
    { $count ->
        [one] Gruppe { $groups }
       *[other] Gruppene { $groups }
    }
web-for-teacher = Til deg
web-file-count =
    { $count ->
        [one] 1 fil
       *[other] { $count } filer
    }
web-sheets =
    { $count ->
        [one] 1 ark i { $paper }
       *[other] { $count } ark i { $paper }
    }
web-reprint = Erstatt kort som er borte
web-reprint-hint = Oppgi gruppa, nummera på korta eller begge delar. Resten av planen blir som han er.
web-reprint-set = Nummeret på gruppa
web-reprint-nothing = Oppgi ei gruppe eller nokre kort først.

## The plan and the link

web-plan = Klasseplan
web-plan-hint = Lagra han, så har du same klasse og grupper til neste økt.
web-plan-save = Lagra planen
web-plan-open = Opna ein plan
web-after-save-plan = Neste gong vel du «Opna ein plan» og denne fila.
web-saved-without-cards = Dine eigne kort er ikkje med, fordi dei ikkje er klare.
web-saved-without-names = Namna er ikkje med, fordi talet på elevar står tomt.
web-after-share-plan = Send han saman med fila til denne sida. Kollegaen din opnar sida og vel «Opna ein plan».
web-plan-opened = Opna: { $file }
web-plan-unopened = Klassen din er som før: planen { $file } vart ikkje opna.
web-plan-share = Del utan namn
web-plan-nameless = Plan utan namn
web-not-a-plan = Dette er ikkje ein plan. Vel ein plan du har lagra, eller zip-fila til ein pakke. Ei klasseliste høyrer til under «Klassen min», og ein tabell under «Eigne kort».
web-needs-file = Planen ventar på fila «{ $path }», som vart lagra saman med han. Vel henne no, eller heile zip-fila.
web-link = Kopier lenkje, utan namn
web-link-copied = Lenkja er kopiert. Ho har ikkje med namn, topptekst eller dine eigne filer.
web-link-shown = Kopier lenkja frå adressefeltet.
web-link-opened = Vala er henta frå lenkja.
web-link-broken = Lenkja er øydelagd. Be om henne på nytt, og kopier heile lenkja.

## The teacher's files

web-choose-files = Vel filer
web-reading = Les filene
web-unreadable = Fila kan ikkje lesast. Lukk henne i andre program, og vel henne på nytt.
web-too-many-files = Det er fleire filer enn grensa på { $limit }. Vel berre tabellen og bileta som høyrer til.
web-no-bank = Sida kan ikkje bruka dette. Ho les rekneark (.xlsx, .xls, .ods, .csv), tekstlister, bilete (.jpg, .png, .webp), lagra planar og zip-filer med slike.
web-zip-damaged = Zip-fila lèt seg ikkje opna, eller ho er for stor.
web-which-file = Kva for ei av desse vil du bruka?
web-which-use = Kva inneheld { $file }?
web-as-class-list = Klasselista mi
web-as-cards = Noko å laga kort av
web-using = I bruk: { $file }
web-pictures-added = Bilete lagde til: { $count }.
web-pictures-waiting = Bileta ({ $count }) er klare. Vel no tabellen med filnamna deira.
web-own-wording = Din eigen ordlyd er i bruk:
web-drop-wording = Bruk den innebygde ordlyden
web-wording-dropped = Den innebygde ordlyden er i bruk.

## Own cards

web-own = Spel med eigne kort
web-own-text = Alle tabellar med éi rad for kvar ting og minst to kolonnar med tal kan ta plassen til monstera på kartet.
web-own-table = Blad de har målt, planetar, land eller fotballag.
web-own-survey = Svara til klassen frå Google Skjema eller Microsoft Forms. Namn og adresser blir utelatne.
web-own-photos = Bilete òg, dersom ein kolonne har filnamna.
web-drop = Slepp reknearket her, saman med eventuelle bilete.
web-starter-hint = Vil du endra monstera eller orda på arka, redigerer du startfilene og slepper dei her.
web-starter = Last ned startfiler (zip)
web-use-built-in = Tilbake til monstera
web-cards-dropped = Monstera er tilbake.
web-axes-reset = Aksar eller stjerner du hadde valt, passar ikkje til desse korta og blir no valde automatisk.
web-table-hint = Kvar rad med kryss blir eit kort. Over kvar kolonne vel du kva han skal brukast til.
web-used-whole = Desse korta blir brukte slik dei står i fila. Vil du endra eit kort, endrar du fila og vel henne på nytt.
web-saved-cards = Desse korta er ferdige, slik ein lagra plan har dei. Vil du velja kolonnar og rader på nytt, vel du reknearket.
web-choose-lesson = Vel:
web-sheet = Ark i arbeidsboka
web-sheet-changed = Det andre arket byrjar utan endringane dine i kolonnar og rader.
web-ticks-reset = Radene har flytta seg, så dei er kryssa av på nytt.
web-card = Kort
web-row = Rad
web-rows-shown = Rader som blir viste: { $shown } av { $count }.
web-personal = Personopplysningar som aldri blir viste eller skrivne ut: { $names }.
web-use-of = Bruk av kolonnen
web-use-feature = Trekk
web-use-name = Namn
web-use-id = Nummer
web-use-picture = Bilete
web-use-unused = Ikkje brukt
web-order-words = Sorter frå minst til mest
web-earlier = flytt opp
web-later = flytt ned
web-adjust = Tilpass
web-feature-name = Namn på korta og aksane
web-unit = Eining
web-steps = Startpunkt for kvart av dei seks trinna
web-steps-hint = Stigande tal, skilde med semikolon. Eit sjuande tal avsluttar det siste trinnet.
web-title = Tittel på opplegget
web-title-hint = Han står øvst på alle arka.
web-story = Ei forteljing å lesa høgt, om du vil
web-take = Tal på kort
web-take-hint = Vel du færre kort enn det er rader, blir dei trekte ut slik at spreiinga held seg.
web-about-cards = Tittel, forteljing og tal på kort
web-untick = Fjern alle kryss
web-tick = Kryss av att
web-pictures-lacking = Bilete som manglar: { $count } i alt.
web-perhaps-class = Er dette klasselista, høyrer ho til under «Klassen min».
web-pair-unused = { $pair } (blir ikkje skrive ut)
web-map-of = Kartet over
web-plays-fairly = Kan spelast, med nokre ulemper
web-plays-badly = Gir dårlege spel

## Teach

web-slides = Lysbilete
web-replay = Sjå eit spel i reprise
web-fullscreen = Fullskjerm
web-first-step = Til starten
web-last-step = Til slutten
web-minutes = min
web-work = Arbeidstid
web-pause = Set klokka på pause
web-resume = La klokka gå vidare
web-game = Spel
web-across = Bortover
web-up = Oppover
web-start = Starten
web-throw-hint = Klikk på kartet, eller skriv: 1,4 3,3 6,2
web-stand = Kvar stjernene står no
web-stand-hint = Dersom gruppa la ei av dei ein annan stad, held spelet fram derifrå.
web-move-hint = Dra ei stjerne dit gruppa faktisk la henne.
web-by-rule = Flytt etter regelen
web-overlay-by-rule = Dømearket følgjer reglane, utan flyttingane gruppa gjorde sjølv.
web-card-count =
    { $count ->
        [one] 1 kort
       *[other] { $count } kort
    }
web-roll = Kast terningen
web-clear-stars = Tøm
web-compare = Vis to spel side om side
web-download-overlay = Last ned dømearket for denne starten

## What the page says in place of a message that speaks of commands or of TOML

web-says-file-not-found = Fila «{ $path }» manglar. Vel henne, eller slepp henne på sida.
web-says-feature-count = Korta må ha frå { $least } til { $most } trekk, og dei har { $count }. Eit trekk er ein kolonne med tal, eller med nokre få ord i rekkjefølgje.
web-says-card-count = Det må vera frå { $least } til { $most } kort, og det er { $count }.
web-says-monsters-instead = Det du har valt, blir skrive ut med monstera. Dine eigne kort blir brukte når du vel opplegg 1 åleine.
web-says-card-unknown = Det finst ikkje noko kort «{ $value }». Nummera går frå { $least } til { $most }.
web-says-value-missing = «{ $key }» manglar verdi her. Vil du ha med rada, fyller du inn verdien i reknearket og vel fila på nytt.
web-says-class-unused = Kolonnar som ikkje trongst: { $names }.
web-says-take-hint = Vel færre, eller fjern rader frå tabellen.
web-says-want-take = Oppgi eit tal frå { $least } til { $most }.
web-says-want-steps = Oppgi to til sju stigande tal, til dømes 0; 10; 20; 30; 40; 50.
web-says-workbook-sheets = Fleire ark har ein tabell: { $names }. Skjul alle unnateke eitt.
web-says-account-drawn = Korta er trekte ut blant { $rows } rader, med same spreiing.
web-says-why-words = vel «Trekk» for å bruka desse orda.
web-says-why-not-listed = ikkje vald.
web-says-row-summary-kept = «{ $value }» ser ut til å summera opp dei andre radene, men er eit kort.
web-says-pairs-play-badly = Par i bruk som vil fungera dårleg: { $bad } av { $count }. Kartet under «Eigne kort» viser kva for nokre.
web-says-names-over-seats = Det er { $count } namn, men berre plass til { $limit }. Auk talet.
web-says-group-of-one = Gruppe { $group } har berre éin elev.
web-says-language-lacking = Det finst ikkje ark på «{ $value }». Elevar med dette språket får språket til klassen.
web-says-set-without-groups = Kopioriginalar har ingen grupper. La gruppefeltet stå tomt, eller oppgi talet på elevar.
web-says-nothing-to-print = Med desse vala er det ingenting å skriva ut.
