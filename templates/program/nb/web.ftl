## The web page. Its strings start with web-.

web-private = Alt lages her i nettleseren din. Ingenting sendes noe sted.
web-tagline = Skjermfrie opplegg om KI
web-language = Språk
web-views = Hva vil du gjøre?
web-screen-lessons = Opplegg
web-screen-class = Klassen min
web-screen-print = Skriv ut
web-screen-cards = Egne kort
web-screen-teach = Undervis
web-previous = Forrige
web-next = Neste
web-done = Ferdig
web-cancel = Avbryt
web-close = Lukk
web-undo = Angre
web-changed = Endringen er gjort.
web-yes = Ja
web-no = Nei
web-mend-under = Gå til
web-broken = Noe gikk galt på selve nettsiden. Last den inn på nytt.
web-afresh = Tøm siden og begynn på nytt
web-cannot-start = Siden kan ikke kjøre her. På en datamaskin åpner du filen i en oppdatert Chrome, Edge, Firefox eller Safari, med JavaScript på. En iPad eller iPhone kan ikke kjøre den fra Filer: be skolen legge den ut på en nettadresse.

## Lessons

web-lesson = Opplegg
web-year = Trinn
web-pupils = Antall elever
web-preview = Forhåndsvisning
web-sheet-kinds = Ark
web-page-of = Side { $page } av { $count }
web-all-laminated = Ingenting å skrive ut: de laminerte settene passer for alle gruppene.

## My class

web-class = Lim inn eller skriv navnene
web-list-example = Én elev på hver linje
web-class-hint = Du kan også lime inn rader fra et regneark, med overskriftene. Navnene blir på denne maskinen.
web-choose-list = Velg skolens klasseliste
web-other-list = Velg en annen liste
web-pupils-hint = Uten navn holder det med et antall. La feltet stå tomt for kopioriginaler.
web-names-stay = Navnene blir glemt når du lukker fanen. Lagre planen for å ta vare på dem.
web-class-read = Klassen er lest fra { $file }. Antall elever: { $count }.
web-class-kept = Elever som var der fra før, beholder gruppe og tilpasninger.
web-class-unmatched = Disse hadde tilpasninger, men står ikke med samme navn i den nye lista: { $names }.
web-no-sheets = ingen ark på { $language }
web-pupil-count =
    { $count ->
        [one] 1 elev
       *[other] { $count } elever
    }
web-groups-count =
    { $count ->
        [one] 1 gruppe
       *[other] { $count } grupper
    }
web-seats-hint = Klikk på et navn for å velge nivå, språk eller stor skrift. Dra det til en annen gruppe, eller til et navn for å bytte.
web-nameless-hint = Med navn får hver elev sitt eget ark. Du kan også klikke på en plass og velge nivå, språk eller stor skrift.
web-masters-hint = Du får ett av hvert ark, og det står hvor mange kopier du trenger.
web-pupil = Elev
web-name = Navn, slik det skrives ut
web-level-standard = De vanlige arkene for trinnet.
web-level-support = Mindre å lese, og setninger å fullføre. Nivået står aldri på arkene.
web-level-challenge = En vanskeligere oppgave. Nivået står aldri på arkene.
web-home-language = Morsmål, som står under klassens språk på arket
web-none = Ikke noe annet
web-large = Stor skrift
web-group = Gruppe
web-a-new-group = En ny gruppe
web-new-group = Dra en elev hit for å lage en ny gruppe
web-swap = Bytt plass
web-group-full = Gruppe { $group } er full: det er plass til { $limit }. Slipp navnet på et annet navn, så bytter de plass.
web-add-pupil = Legg til en elev
web-remove-pupil = Fjern fra klassen
web-forget-pupil = Nullstill plassen
web-removed = { $name } er fjernet.
web-pupil-gone = Den eleven er ikke lenger i klassen.
web-clear = Fjern alle navn
web-cleared = Navnene og tilpasningene til hver elev er fjernet.
web-draw = Nye grupper
web-draw-now = Trekk grupper
web-draw-hint = En gruppe har høyst fire elever.
web-group-range = Disse elevene ({ $count }) kan fordeles på { $least } til { $most } grupper.
web-groups-in-place = I stedet for antall elever. Hver gruppe får da tre elever.
web-map-hint = Aksene er de to trekkene kortene legges etter på kartet. Hver stjerne samler én gruppe kort.
web-drawn = Gruppene er trukket på nytt.
web-group-count = Antall grupper
web-grouping = Nivåer i en gruppe
web-grouping-mixed = blandet
web-grouping-alike = like sammen
web-group-options = Valg for gruppa
web-group-hint = Gjelder alle i gruppa, og arkene de deler.
web-whole-class = Hele klassen
web-whole-class-hint = Gjelder alle grupper og elever som ikke har egne valg.
web-as-class = Som resten av klassen
web-by-year = Etter trinn

## Print

web-laminated = Vi har de laminerte settene
web-about-laminated = Kort og rutenett dere har fra før, skrives ikke ut på nytt.
web-header = Topptekst, for eksempel skole og klasse
web-paper = Største papirformat
web-ink = Utskrift
web-ink-colour = Farger
web-ink-grey = Gråtoner
web-ink-outline = Omriss til å fargelegge
web-extras = Flere valg
web-blank-backs = Blanke baksider, når kopimaskinen står på tosidig
web-seed = Startverdi (et annet tall gir andre terningkast og oppgaver)
web-variants = Ulike oppgavesett (tomt: ett til hver elev)
web-files-hint = Åpne hver PDF, og skriv den ut én gang. Velg «faktisk størrelse» eller 100 %, aldri «tilpass til side».
web-download-all = Last ned alt (zip)
web-download = Last ned
web-open = Åpne
web-working = Lager sidene …
web-saved = Lastet ned: { $file }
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
web-reprint-hint = Oppgi gruppa, numrene på kortene eller begge deler. Resten av planen blir som den er.
web-reprint-set = Nummeret på gruppa
web-reprint-nothing = Oppgi en gruppe eller noen kort først.

## The plan and the link

web-plan = Klasseplan
web-plan-hint = Lagre den, så har du samme klasse og grupper til neste økt.
web-plan-save = Lagre planen
web-plan-open = Åpne en plan
web-after-save-plan = Neste gang velger du «Åpne en plan» og denne filen.
web-saved-without-cards = Dine egne kort er ikke med, fordi de ikke er klare.
web-saved-without-names = Navnene er ikke med, fordi antall elever står tomt.
web-after-share-plan = Send den sammen med filen til denne siden. Kollegaen din åpner siden og velger «Åpne en plan».
web-plan-opened = Åpnet: { $file }
web-plan-unopened = Klassen din er beholdt: planen { $file } ble ikke åpnet.
web-plan-share = Del uten navn
web-plan-nameless = Plan uten navn
web-not-a-plan = Dette er ikke en plan. Velg en plan du har lagret, eller zip-filen til en pakke. En klasseliste hører til under «Klassen min», og en tabell under «Egne kort».
web-needs-file = Planen venter på filen «{ $path }», som ble lagret sammen med den. Velg den nå, eller hele zip-filen.
web-link = Kopier lenke, uten navn
web-link-copied = Lenken er kopiert. Den har ikke med navn, topptekst eller dine egne filer.
web-link-shown = Kopier lenken fra adressefeltet.
web-link-opened = Valgene er hentet fra lenken.
web-link-broken = Lenken er ødelagt. Be om den på nytt, og kopier hele lenken.

## The teacher's files

web-choose-files = Velg filer
web-reading = Leser filene
web-unreadable = Filen kan ikke leses. Lukk den i andre programmer, og velg den på nytt.
web-too-many-files = Det er flere filer enn grensen på { $limit }. Velg bare tabellen og bildene som hører til.
web-no-bank = Siden kan ikke bruke dette. Den leser regneark (.xlsx, .xls, .ods, .csv), tekstlister, bilder (.jpg, .png, .webp), lagrede planer og zip-filer med slike.
web-zip-damaged = Zip-filen kan ikke åpnes, eller den er for stor.
web-which-file = Hvilken av disse vil du bruke?
web-which-use = Hva inneholder { $file }?
web-as-class-list = Klasselista mi
web-as-cards = Noe å lage kort av
web-using = I bruk: { $file }
web-pictures-added = Bilder lagt til: { $count }.
web-pictures-waiting = Bildene ({ $count }) er klare. Velg nå tabellen med filnavnene deres.
web-own-wording = Din egen ordlyd er i bruk:
web-drop-wording = Bruk den innebygde ordlyden
web-wording-dropped = Den innebygde ordlyden er i bruk.

## Own cards

web-own = Spill med egne kort
web-own-text = Enhver tabell med én rad for hver ting og minst to kolonner med tall kan ta monstrenes plass på kartet.
web-own-table = Blader dere har målt, planeter, land eller fotballag.
web-own-survey = Klassens svar fra Google Skjemaer eller Microsoft Forms. Navn og adresser blir utelatt.
web-own-photos = Bilder også, hvis en kolonne har filnavnene.
web-drop = Slipp regnearket her, sammen med eventuelle bilder.
web-starter-hint = Vil du endre monstrene eller ordene på arkene, redigerer du startfilene og slipper dem her.
web-starter = Last ned startfiler (zip)
web-use-built-in = Tilbake til monstrene
web-cards-dropped = Monstrene er tilbake.
web-axes-reset = Akser eller stjerner du hadde valgt, passer ikke til disse kortene og velges nå automatisk.
web-table-hint = Hver rad med kryss blir et kort. Over hver kolonne velger du hva den skal brukes til.
web-used-whole = Disse kortene brukes slik de står i filen. Vil du endre et kort, endrer du filen og velger den på nytt.
web-saved-cards = Disse kortene er ferdige, slik en lagret plan har dem. Vil du velge kolonner og rader på nytt, velger du regnearket.
web-choose-lesson = Velg:
web-sheet = Ark i arbeidsboken
web-sheet-changed = Det andre arket begynner uten endringene dine i kolonner og rader.
web-ticks-reset = Radene har flyttet seg, så de er krysset av på nytt.
web-card = Kort
web-row = Rad
web-rows-shown = Rader som vises: { $shown } av { $count }.
web-personal = Personopplysninger som aldri vises eller skrives ut: { $names }.
web-use-of = Bruk av kolonnen
web-use-feature = Trekk
web-use-name = Navn
web-use-id = Nummer
web-use-picture = Bilde
web-use-unused = Ikke brukt
web-order-words = Sorter fra minst til mest
web-earlier = flytt opp
web-later = flytt ned
web-adjust = Tilpass
web-feature-name = Navn på kortene og aksene
web-unit = Enhet
web-steps = Hvor hvert av de seks trinnene begynner
web-steps-hint = Stigende tall, skilt med semikolon. Et sjuende tall avslutter det siste trinnet.
web-title = Tittel på opplegget
web-title-hint = Den står øverst på alle arkene.
web-story = En fortelling å lese høyt, hvis du vil
web-take = Antall kort
web-take-hint = Velger du færre kort enn det er rader, trekkes de ut slik at spredningen beholdes.
web-about-cards = Tittel, fortelling og antall kort
web-untick = Fjern alle kryss
web-tick = Kryss av igjen
web-pictures-lacking = Bilder som mangler: { $count } i alt.
web-perhaps-class = Er dette klasselista, hører den til under «Klassen min».
web-pair-unused = { $pair } (skrives ikke ut)
web-map-of = Kartet over
web-plays-fairly = Kan spilles, med noen ulemper
web-plays-badly = Gir dårlige spill

## Teach

web-slides = Lysbilder
web-replay = Se et spill i reprise
web-fullscreen = Fullskjerm
web-first-step = Til starten
web-last-step = Til slutten
web-minutes = min
web-work = Arbeidstid
web-pause = Sett klokka på pause
web-resume = La klokka gå videre
web-game = Spill
web-across = Bortover
web-up = Oppover
web-start = Starten
web-throw-hint = Klikk på kartet, eller skriv: 1,4 3,3 6,2
web-stand = Hvor stjernene står nå
web-stand-hint = Hvis gruppa la en av dem et annet sted, fortsetter spillet derfra.
web-move-hint = Dra en stjerne dit gruppa faktisk la den.
web-by-rule = Flytt etter regelen
web-overlay-by-rule = Eksempelarket følger reglene, uten gruppas egne flyttinger.
web-card-count =
    { $count ->
        [one] 1 kort
       *[other] { $count } kort
    }
web-roll = Kast terningen
web-clear-stars = Tøm
web-compare = Vis to spill side om side
web-download-overlay = Last ned eksempelarket for denne starten

## What the page says in place of a message that speaks of commands or of TOML

web-says-file-not-found = Filen «{ $path }» mangler. Velg den, eller slipp den på siden.
web-says-feature-count = Kortene må ha fra { $least } til { $most } trekk, og de har { $count }. Et trekk er en kolonne med tall, eller med noen få ord i rekkefølge.
web-says-card-count = Det må være fra { $least } til { $most } kort, og det er { $count }.
web-says-monsters-instead = Det du har valgt, skrives ut med monstrene. Dine egne kort brukes når du velger opplegg 1 alene.
web-says-card-unknown = Det finnes ikke noe kort «{ $value }». Numrene går fra { $least } til { $most }.
web-says-value-missing = «{ $key }» mangler verdi her. Vil du ha med raden, fyller du inn verdien i regnearket og velger filen på nytt.
web-says-class-unused = Kolonner som ikke trengtes: { $names }.
web-says-take-hint = Velg færre, eller fjern rader fra tabellen.
web-says-want-take = Oppgi et tall fra { $least } til { $most }.
web-says-want-steps = Oppgi to til sju stigende tall, for eksempel 0; 10; 20; 30; 40; 50.
web-says-workbook-sheets = Flere ark har en tabell: { $names }. Skjul alle unntatt ett.
web-says-account-drawn = Kortene er trukket ut blant { $rows } rader, med samme spredning.
web-says-why-words = velg «Trekk» for å bruke disse ordene.
web-says-why-not-listed = ikke valgt.
web-says-row-summary-kept = «{ $value }» ser ut til å oppsummere de andre radene, men er et kort.
web-says-pairs-play-badly = Par i bruk som vil fungere dårlig: { $bad } av { $count }. Kartet under «Egne kort» viser hvilke.
web-says-names-over-seats = Det er { $count } navn, men bare plass til { $limit }. Øk antallet.
web-says-group-of-one = Gruppe { $group } har bare én elev.
web-says-language-lacking = Det finnes ikke ark på «{ $value }». Elever med dette språket får klassens språk.
web-says-set-without-groups = Kopioriginaler har ingen grupper. La gruppefeltet stå tomt, eller oppgi antall elever.
web-says-nothing-to-print = Med disse valgene er det ingenting å skrive ut.
