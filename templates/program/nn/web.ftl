## The web page. Its strings start with web-.

web-tagline = Skjermfrie opplegg om maskinlæring, klare til kopimaskina.
web-private = Alt blir laga her i nettlesaren din. Ingenting blir sendt nokon stad.
web-language = Språk
web-views = Kva vil du gjera?
web-make = Lag ein pakke
web-replay = Sjå eit spel i reprise
web-lesson = Opplegg
web-year = Trinn
web-pupils = Tal på elevar
web-pupils-hint = La feltet stå tomt for å få kopioriginalar.
web-class = Klasseliste
web-class-hint = Lim inn eitt namn per linje, eller rader frå eit rekneark med overskriftene namn, språk, stor skrift, nivå og gruppe. Namna blir på denne maskina.
web-download-all = Last ned alt (zip)
web-download = Last ned
web-working = Lagar sidene …
web-saved = Lasta ned: { $file }
web-files = Til kopimaskina
web-files-hint = Opna kvar PDF, og skriv han ut éin gong. Vel «faktisk storleik» eller 100 %, aldri «tilpass til side».
web-pages =
    { $count ->
        [one] 1 side
       *[other] { $count } sider
    }
web-preview = Førehandsvising
web-page-of = Side { $page } av { $count }
web-previous = Førre
web-next = Neste

## Options

web-printing = Papir, fargar og spelgang
web-paper = Største papirformat
web-ink = Utskrift
web-ink-colour = Fargar
web-ink-grey = Gråtonar
web-ink-outline = Omriss til å fargeleggja
web-large = Stor skrift
web-blank-backs = Blanke baksider, når kopimaskina står på tosidig
web-laminated = Eg har laminerte sett frå før
web-header = Topptekst, til dømes skule og klasse
web-seed = Startverdi (eit anna tal gir andre terningkast og oppgåver)
web-groups = Grupper og nivå
web-group-count = Grupper (i staden for elevar)
web-grouping = Nivå i ei gruppe
web-grouping-mixed = blanda
web-grouping-alike = like saman
web-groups-hint = Endra berre dei gruppene som treng noko eige. Namn er valfritt. Skil namna med komma.
web-group = Gruppe
web-whole-class = Heile klassen
web-as-class = Som resten av klassen
web-by-year = Etter trinn
web-yes = Ja
web-no = Nei
web-reprint = Erstatt kort som er borte
web-reprint-hint = Opna planen som følgde med pakken, og oppgi kva som manglar.
web-reprint-set = Gruppe
web-only = Denne planen lagar berre: { $kinds }.
web-make-all = Lag alt

## The teacher's files

web-own = Eigne kort og tekstar
web-drop = Slepp eit rekneark eller ein TOML-bank her, saman med bileta, eller vel filene. Du kan òg ta med ei fil med eigne tekstar (.ftl).
web-choose-files = Vel filer
web-starter = Last ned startfiler (zip)
web-using = I bruk: { $file }
web-use-built-in = Bruk innebygde kort og tekstar
web-checking = Prøver alle startar …
web-plan = Klasseplan
web-plan-save = Lagra planen
web-plan-open = Opna ein plan
web-plan-hint = Ein lagra plan inneheld namna du har skrive inn. Ei lenkje inneheld verken namn, topptekst eller dine eigne filer.
web-link = Kopier lenkje
web-link-copied = Lenkja er kopiert. Ho står i adressefeltet òg.
web-link-shown = Kopier lenkja frå adressefeltet.
web-needs-file = Planen bruker «{ $path }». Vel den fila saman med planen, eller opna zip-fila til pakken.
web-several-banks = Fleire av filene kan vera banken: { $names }. Vel éi om gongen.
web-no-bank = Ingen av filene er ein bank, ein plan eller ei fil med eigne tekstar. Ein kortbank er ei fil av typen .toml, .csv, .tsv, .txt, .xlsx, .xls eller .ods.
web-zip-damaged = Zip-fila lèt seg ikkje opna, eller ho er for stor.
web-broken = Noko gjekk gale på sjølve nettsida. Last henne inn på nytt.

## Replay

web-replay-hint = Fyll inn dei to trekka og starten frå runde-arket til ei gruppe, og gå gjennom spelet saman, steg for steg.
web-throw = Start { $number }
web-throw-hint = Bortover og oppover for kvar stjerne, til dømes 1,4 3,3 6,2
web-compare = Vis ein annan start ved sida av
web-first-step = Til start
web-last-step = Til slutten
web-fullscreen = Fullskjerm
web-download-overlay = Last ned dømearket
