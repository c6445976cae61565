## The web page. Its strings start with web-.

web-tagline = Skjermfrie opplegg om maskinlæring, klare til kopimaskinen.
web-private = Alt lages her i nettleseren din. Ingenting sendes noe sted.
web-language = Språk
web-views = Hva vil du gjøre?
web-make = Lag en pakke
web-replay = Se et spill i reprise
web-lesson = Opplegg
web-year = Trinn
web-pupils = Antall elever
web-pupils-hint = La feltet stå tomt for å få kopioriginaler.
web-class = Klasseliste
web-class-hint = Lim inn ett navn per linje, eller rader fra et regneark med overskriftene navn, språk, stor skrift, nivå og gruppe. Navnene blir på denne maskinen.
web-download-all = Last ned alt (zip)
web-download = Last ned
web-working = Lager sidene …
web-saved = Lastet ned: { $file }
web-files = Til kopimaskinen
web-files-hint = Åpne hver PDF, og skriv den ut én gang. Velg «faktisk størrelse» eller 100 %, aldri «tilpass til side».
web-pages =
    { $count ->
        [one] 1 side
       *[other] { $count } sider
    }
web-preview = Forhåndsvisning
web-page-of = Side { $page } av { $count }
web-previous = Forrige
web-next = Neste

## Options

web-printing = Papir, farger og eksempelspill
web-paper = Største papirformat
web-ink = Utskrift
web-ink-colour = Farger
web-ink-grey = Gråtoner
web-ink-outline = Omriss til å fargelegge
web-large = Stor skrift
web-blank-backs = Blanke baksider, når kopimaskinen står på tosidig
web-laminated = Jeg har laminerte sett fra før
web-header = Topptekst, for eksempel skole og klasse
web-seed = Startverdi (et annet tall gir andre terningkast og oppgaver)
web-groups = Grupper og nivåer
web-group-count = Antall grupper (i stedet for antall elever)
web-grouping = Nivåer i en gruppe
web-grouping-mixed = blandet
web-grouping-alike = like sammen
web-groups-hint = Endre bare gruppene som trenger noe eget. Navn er valgfritt. Skill navnene med komma.
web-group = Gruppe
web-whole-class = Hele klassen
web-as-class = Som resten av klassen
web-by-year = Etter trinn
web-yes = Ja
web-no = Nei
web-reprint = Erstatt kort som er borte
web-reprint-hint = Åpne planen som fulgte med pakken, og oppgi hva som mangler.
web-reprint-set = Gruppe
web-only = Denne planen lager bare: { $kinds }.
web-make-all = Lag alt

## The teacher's files

web-own = Egne kort og tekster
web-drop = Slipp et regneark eller en TOML-bank her, sammen med bildene, eller velg filene. Du kan også ta med en fil med egne tekster (.ftl).
web-choose-files = Velg filer
web-starter = Last ned startfiler (zip)
web-using = I bruk: { $file }
web-use-built-in = Bruk innebygde kort og tekster
web-checking = Prøver alle starter …
web-plan = Klasseplan
web-plan-save = Lagre planen
web-plan-open = Åpne en plan
web-plan-hint = En lagret plan inneholder navnene du har skrevet inn. En lenke inneholder verken navn, topptekst eller dine egne filer.
web-link = Kopier lenke
web-link-copied = Lenken er kopiert. Den står også i adressefeltet.
web-link-shown = Kopier lenken fra adressefeltet.
web-needs-file = Planen bruker «{ $path }». Velg den filen sammen med planen, eller åpne zip-filen til pakken.
web-several-banks = Flere av filene kan være banken: { $names }. Velg én om gangen.
web-no-bank = Ingen av filene er en bank, en plan eller en fil med egne tekster. En kortbank er en fil av typen .toml, .csv, .tsv, .txt, .xlsx, .xls eller .ods.
web-zip-damaged = Zip-filen kan ikke åpnes, eller den er for stor.
web-broken = Noe gikk galt på selve nettsiden. Last den inn på nytt.

## Replay

web-replay-hint = Fyll inn de to trekkene og starten fra runde-arket til en gruppe, og gå gjennom spillet sammen, steg for steg.
web-throw = Start { $number }
web-throw-hint = Bortover og oppover for hver stjerne, for eksempel 1,4 3,3 6,2
web-compare = Vis en annen start ved siden av
web-first-step = Til starten
web-last-step = Til slutten
web-fullscreen = Fullskjerm
web-download-overlay = Last ned eksempelarket
