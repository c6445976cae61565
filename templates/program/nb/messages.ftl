## The terminal

error = feil
note = merk
written-to = Lagret i { $path }
no-effect = { $option } har ingen virkning på det som lages nå: { $kinds }.
moved-earlier = Filer fra den tidligere pakken { $code } ligger nå i { $path }.
init-next = Rediger disse filene, og kjør så: { $command }
generate-searching = Søker
generate-fell-short = Søket kom ikke helt i mål: Noen par oppfyller ikke kravene. Den beste banken fra søket er lagret. En annen startverdi (seed) kan gi en bedre.

## The bank's check

check-size = { $cards } kort med { $features } trekk.
check-summary = Par av trekk som gir gode spill: { $good } av { $count }.
check-plays-well = Gir gode spill.
pair-plays-badly = «{ $across }» med «{ $up }» vil fungere dårlig.
pairs-play-badly = Par i bruk som vil fungere dårlig: { $bad } av { $count }. «bank check» viser hvilke, og hvorfor.
flaw-crowded = Trangt: Én rute har { $figure } kort, og med flere enn 2 i samme rute dekker kortene for hverandre.
flaw-no-groups = Ingen tydelige grupper: Det beste resultatet forklarer { $figure } % av spredningen, men det trengs minst 80 % for at gruppene skal synes.
flaw-odd-length = Ujevne spill: Bare { $figure } % av spillene tar 3–4 runder. Mange er over med en gang eller drar ut.
flaw-long-games = Lange spill: { $figure } % tar mer enn 5 runder.
flaw-very-long-game = Det lengste spillet tar { $figure } runder, og runde-arket har plass til 6.
flaw-empty-stars = Tomme stjerner: { $figure } % av spillene ender med en stjerne uten kort.
flaw-same-endings = Lite å sammenligne: To starter ender likt i { $figure } % av tilfellene.
measure-pair = Par
measure-cell = I én rute
measure-groups = Forklart
measure-short = 3–4 runder
measure-five = ≤ 5 runder
measure-longest = Lengst
measure-empty = Tom stjerne
measure-differ = Ender ulikt
measure-goal = Mål

## Where a problem is

at-line = { $file }, linje { $line }
at-pasted-line = Linje { $line } i lista
at-cell = { $file }, celle { $cell }
did-you-mean = Mente du «{ $word }»?

## Problems with files

file-not-found = Finner ikke filen «{ $path }». Sjekk navnet og mappen.
file-unreadable = Kan ikke lese «{ $path }»: { $reason }.
file-exists = «{ $path }» finnes fra før og blir ikke endret. Velg et annet navn eller en annen mappe.
file-too-big = Filen er større enn grensen på { $limit } MB.
file-not-unicode = Teksten er ikke Unicode, så bokstaver som æ, ø og å ville blitt lest feil. Lagre den som «CSV UTF-8» (andre filer: som UTF-8), eller bruk selve arbeidsboken (.xlsx eller .ods).
cannot-write = Kan ikke lagre «{ $path }»: { $reason }.
reason-denied = du mangler tilgang, eller filen er åpen i et annet program
reason-folder = det er en mappe
reason-not-folder = det ligger en fil der det skulle vært en mappe
reason-full = disken er full
path-outside = «{ $path }» er ikke en fil i mappen til banken. Legg den der, og oppgi stien fra den mappen, for eksempel bilder/eik.jpg.
table-in-folder = Sammen med folder må table være bare et filnavn, ikke «{ $value }».
generate-extension = Banken lagres som TOML, så «{ $path }» må slutte på .toml.
bank-extension = En kortbank må være en fil av typen .toml, .csv, .tsv, .txt, .xlsx, .xls eller .ods.
import-toml = Dette er allerede en TOML-bank. Rediger den som den er, eller importer selve tabellen.
toml-syntax = Dette er ikke gyldig TOML: { $text } – en linje må ha formen nøkkel = verdi, med tekst i rette anførselstegn og hver nøkkel bare én gang.
toml-too-long = Filen inneholder langt mer enn grensen på 200 kort eller grupper.
format-missing = Linjen format = { $newest } mangler. Sett den øverst i filen.
format-unknown = Denne versjonen leser til og med format = { $newest }, men filen har { $key } = { $value }. En nyere versjon kan kanskje lese den.
workbook-damaged = Kan ikke åpne arbeidsboken. Lagre den på nytt som .xlsx eller .ods, uten passord.
workbook-too-big = Utpakket er arbeidsboken større enn grensen på { $limit } MB.
workbook-sheets = Flere ark har en tabell: { $names }. Velg ett med --sheet NAVN, eller skjul de andre.
sheet-unknown =
    Ingen synlige ark heter «{ $value }». { $count ->
        [0] Bare arbeidsbøker har ark.
       *[other] Disse finnes: { $names }.
    }
quote-open = Her åpnes et anførselstegn som aldri lukkes, så linjene under ville forsvinne inn i én celle. Lukk det, eller fjern det.
picture-damaged = «{ $path }» er ikke et lesbart WebP-, PNG- eller JPEG-bilde. Lagre det på nytt i et av disse formatene.
picture-cut-off = Slutten av «{ $path }» mangler, så en del av bildet ville bli grått. Kopier eller last ned filen på nytt.
picture-too-big = «{ $path }» er større enn grensen på { $limit } megapiksler.

## Problems with keys and values

key-unknown = «{ $key }» er ukjent her. Nøklene er: { $choices }.
key-twice = «{ $key }» står to ganger. Behold én.
want-text = { $key } må være tekst i anførselstegn, ikke «{ $value }».
want-flag = { $key } må være true eller false, uten anførselstegn, ikke «{ $value }».
want-whole = { $key } må være et helt tall fra { $least } til { $most }, ikke «{ $value }».
want-number = «{ $key }» trenger et tall som de andre i kolonnen, ikke «{ $value }».
want-choice = { $key } kan ikke være «{ $value }». Velg blant: { $choices }.
want-tables = { $key } kan ikke være «{ $value }». Start hver oppføring med linjen [[{ $key }]].
want-words = { $key } må være en liste med 2 til 6 ulike ord i rekkefølge, ikke «{ $value }».
want-steps = { $key } må vise hvor hvert intervall begynner, i stigende rekkefølge, som [0, 10, 20, 30, 40, 50], ikke «{ $value }». Et sjuende tall avslutter det siste trinnet.
want-rows = { $key } må være radnumre, som "2-10, 14", ikke «{ $value }».
want-take = { $key } må være all eller et helt tall fra { $least } til { $most }, ikke «{ $value }».
want-pair = { $key } må nevne to trekk, for eksempel { $example }, ikke «{ $value }».
want-cell = Ruta til en stjerne er to tall fra 1 til 6, for eksempel 1,4, ikke «{ $value }».
feature-unknown = Banken har ikke trekket «{ $value }». Den har: { $choices }.
feature-twice = Begge aksene er «{ $value }». Velg to ulike trekk.

## Problems with a plan

pupils-and-groups = Oppgi enten pupils (elever) eller groups (grupper), ikke begge.
needs-bank = { $key } gjelder en egen tabell. Oppgi en med --bank, eller ta bort { $key }.
groups-too-many = Det er flere grupper enn grensen på { $limit }.
groups-listed =
    { $key } = { $value } gir { $count ->
        [one] 1 gruppe
       *[other] { $count } grupper
    }, men { $listed } er ført opp. Endre tallet, eller fjern en gruppe.
names-too-many = En gruppe kan ha høyst { $limit } elever, men disse er ført opp: { $value }.
names-over-seats = Klassen har { $count } navn, men { $key } = { $value } gir bare plass til { $limit }. Øk tallet, eller ta det bort.
name-ambiguous = «{ $value }» passer på flere elever i klasselista, eller på en som er i en annen gruppe. Bruk gruppekolonnen i lista.
pin-unknown = Det finnes ingen gruppe { $group }, for klassen gir { $count } grupper. Velg en annen, eller oppgi antall grupper.
pins-too-many = Gruppe { $group } får { $count } elever, men en gruppe har høyst { $limit }. Flytt noen av dem.
pupils-too-many = Lista har flere elever enn grensen på { $limit }.
pupil-twice = «{ $value }» står to ganger. Fjern den ene, eller legg til noe som skiller dem hvis det er to elever.
pupils-alike = Flere elever får navnet «{ $value }» på arkene. Legg til etternavn for å skille dem.
class-and-pupils = Oppgi enten en klasseliste eller [[pupil]], ikke begge deler.
class-extension = En klasseliste må være en fil av typen .txt, .csv, .tsv, .xlsx, .xls eller .ods.
class-empty = Klasselista har ingen navn.
class-sheets = Flere ark har en liste: { $names }. Skjul alle unntatt arket for denne klassen.
class-no-header = Denne linja har flere kolonner, og ingen overskrift viser hvilken som er elevens navn. Sett inn en rad øverst med overskrifter som navn, eller fornavn og etternavn. Du kan også skrive ett navn per linje.
class-no-name = Her mangler navnet på eleven. Fyll det inn, eller fjern raden.
class-comma = Denne linja har flere kommaer enn overskriften. Sett et navn som "Berg, Ada" i anførselstegn.
class-comma-doubtful = «{ $value }» kan være etternavn og fornavn, eller et navn og en merknad. Skriv fornavnet først, og sett merknader i parentes.
class-above-header = «{ $value }» blir hoppet over, for det står over overskriften.
class-hidden = Skjulte rader ble ikke lest ({ $count }). Hvis det mangler elever, fjerner du filteret og lagrer på nytt.
class-cut = Klassen slutter nå før gruppe { $group }, så disse får ingen ark: { $names }.
class-title = «{ $value }» blir hoppet over, for det ser ikke ut til å være en elev.
class-unused = Disse kolonnene blir ikke brukt: { $names }. Tilpasninger skal stå i kolonnene språk, stor skrift, nivå og gruppe (et tall).
class-remark = «{ $value }» er ikke en del av navnet og blir ikke brukt. Tilpasninger skal stå i egne kolonner.
class-names-twice = To kolonner har overskriften «{ $value }». Samle alle elevene i den ene, og fjern den andre eller gi den en ny overskrift.
class-filled-up = Lista har { $listed } elever, og klassen har { $count }. Resten får ark uten navn.
group-of-one = Gruppe { $group } har bare én elev. Flytt eleven til en annen gruppe, eller flytt noen dit.
language-lacking = Arkene finnes ikke på «{ $value }», så eleven får klassens språk. En egen tekstfil (wording) kan gi eleven sitt språk.
language-pupils-only = «{ $value }» finnes bare for elevenes ark. Gi språket til en elev i klasselista eller til en gruppe i en plan.
want-yes-or-no = { $key } må være ja, nei eller tomt, ikke «{ $value }».
nothing-to-print = Med disse valgene er det ingenting å skrive ut. Velg andre ark med --only, eller ta det bort.
monsters-instead = Denne timen tegner nye monstre, så den bruker de innebygde monsterkortene og ikke dine egne.
stars-same-cell = To stjerner har havnet på { $value }. Kast terningen på nytt for den siste.
star-count = En start har fra 2 til { $most } stjerner, ikke { $count } ({ $value }).
k-against-stars = k er { $value }, men starten har { $count } stjerner. Sløyf k.
card-unknown = Banken har ikke kortet «{ $value }». Numrene går fra { $least } til { $most }.
set-without-groups = Kortene til gruppe { $value } kan bare lages når klassen er delt i grupper. Oppgi planen som ble lagret med pakken, eller antall elever eller grupper.
too-many-pages = Dette ville gitt { $count } sider eller mer, og grensen er { $limit }. Lag ark til færre grupper om gangen, eller færre typer ark.

## Problems with a bank

card-count = En kortbank må ha fra { $least } til { $most } kort, men denne har { $count }.
take-hint = Vil du trekke ut noen av dem, bruker du --take 24, eller take = 24 i planen.
feature-count = En kortbank må ha fra { $least } til { $most } trekk, men denne har { $count }. Et trekk er en kolonne med tall, eller med noen få ord som du har satt i rekkefølge med «bank import».
table-too-wide = Tabellen har flere kolonner enn grensen på { $limit }. Skjul eller fjern dem du ikke trenger.
table-too-big = Tabellen er over grensen på { $rows } rader eller { $cells } celler. Skjul eller fjern det du ikke trenger.
table-one-column = Tabellen har bare én kolonne. I en tekstfil må kolonnene være skilt med komma, semikolon eller tabulator.
tables-several = Her begynner en tabell til, ved «{ $value }». Legg hver tabell på sitt eget ark eller i sin egen fil, eller skjul den du ikke vil ha.
table-sideways = Tabellen ligger på siden: «{ $value }» er en rad, men hvert trekk må være en kolonne og hvert kort en rad. Kopier tabellen, og lim den inn på et nytt ark med Lim inn utvalg og Transponer.
table-by-year = Tabellen har én rad for hver «{ $place }» og hver «{ $key }», så samme ting ville fått mange kort. Filtrer «{ $key }» til én verdi og lagre som .xlsx, eller slett de andre radene.
header-missing = Finner ingen overskriftsrad. Raden over kortene må gi hver kolonne et navn, for eksempel nr, øyne, tenner.
header-doubtful = Både denne raden og en lenger opp kan være overskriftsraden. Behold én rad med kolonnenavn over kortene.
cell-without-header = «{ $value }» står i en kolonne uten overskrift. Gi kolonnen et navn, eller tøm cellen. Hvis kolonnene er skilt med komma, må tall med desimalkomma stå i anførselstegn.
row-of-totals = Raden med «{ $value }» ser ut som summer eller gjennomsnitt. Fjern den. Er den et kort, gir du den et annet navn eller flytter den opp.
row-with-one-cell = Denne raden har bare «{ $value }». Er det en merknad, flytter du den over overskriftsraden. Er det et kort, fyller du inn verdiene.
column-twice = Det finnes allerede en kolonne for «{ $key }». Fjern den ene, eller gi den nytt navn.
column-unknown = Tabellen har ingen kolonne «{ $value }». { $key } må være en overskrift, en kolonnebokstav eller false.
column-personal = «{ $value }» har adresser, tidsstempler eller personlige numre, og de skrives aldri ut. Velg en annen kolonne.
column-constant = Alle kortene har samme verdi for «{ $key }», så verdiene kan ikke fordeles langs en akse. Fjern kolonnen.
value-missing = «{ $key }» mangler verdi her. Fyll den inn, eller fjern hele kortet.
value-is-date = «{ $key }» har en dato her. Regneark kan gjøre om tall som 3.5 til datoer. Formater cellen som tall, og skriv verdien på nytt med desimalkomma (3,5).
number-doubtful = I «{ $value }» under { $key } kan tegnet være enten desimaltegn eller tusenskilletegn. Skriv store tall uten tusenskilletegn, eller legg til en 0 bak desimalene.
id-twice = To kort har nummer { $value }. Gi dem hvert sitt.
monster-misspelt = «{ $key }» er ikke et av trekkene til et monster.
monster-lacks = Monstrene mangler «{ $key }». Alle må ha eyes, teeth, feet, size og hue. Bruk [[card]] for andre kort.
nearly-monsters = Uten en kolonne for «{ $key }» blir kortene ikke tegnet som monstre.
feature-unused = Trekket «{ $key }» er definert, men ingen kort har det.
cards-twice = Kortene oppgis en gang til, med «{ $key }». Bruk bare én av [[monster]], [[card]] og table.
pairs-too-many = pairs kan ha opptil tre ulike par, og «{ $value }» er ett for mye.

## Problems with wording and printing

wording-syntax = Kan ikke lese denne teksten: { $text } – den må ha formen nøkkel = tekst, med innrykk på linjene under og alle krøllparenteser lukket.
wording-key = Det finnes ingen tekst som heter «{ $key }».
wording-retired = «{ $key }» skrives ikke lenger ut noe sted, og blir hoppet over.
wording-braces = «{ $key }» kan bare inneholde tekst og variabler. For å få en krøllparentes skriver du {"{"}"{"{"}"{"}"}.
wording-variable =
    «{ $key }» har ikke variabelen { $name }. { $count ->
        [0] Teksten har ingen variabler.
       *[other] Teksten har: { $choices }.
    }
wording-language = «{ $value }» er ikke en språkkode. Bruk for eksempel «se» (nordsamisk) eller «en-GB».
wording-too-long = Denne teksten er for lang eller har for mange krøllparenteser.
text-too-long = «{ $text }» får ikke plass på siden. Kort ned teksten.
character-missing = Skrifttypen mangler tegnet «{ $character }» ({ $code }), som er brukt i «{ $text }». Bytt ut tegnet.
template-broken = Det er en feil i den innebygde malen «{ $template }»: { $detail }
