## The terminal

error = feil
note = merk
written-to = Lagra i { $path }
no-effect = { $option } har ingen verknad på det som blir laga no: { $kinds }.
moved-earlier = Filer frå den tidlegare pakken { $code } ligg no i { $path }.
init-next = Rediger desse filene, og køyr så: { $command }
generate-searching = Søkjer
generate-fell-short = Søket kom ikkje heilt i mål: Nokre par oppfyller ikkje krava. Den beste banken frå søket er lagra. Ein annan startverdi (seed) kan gi ein betre.

## The bank's check

check-size = { $cards } kort med { $features } trekk.
check-summary = Par som gir gode spel: { $good } av { $count }.
check-plays-well = Gir gode spel.
pair-plays-badly = «{ $across }» med «{ $up }» vil fungera dårleg.
pairs-play-badly = Par i bruk som vil fungera dårleg: { $bad } av { $count }. «bank check» viser kva for nokre, og kvifor.
flaw-crowded = Trongt: Éi rute har { $figure } kort, og med fleire enn 2 i same rute dekkjer korta for kvarandre.
flaw-no-groups = Ingen tydelege grupper: Det beste resultatet forklarer { $figure } % av spreiinga, men det trengst minst 80 % for at gruppene skal synast.
flaw-odd-length = Ujamne spel: Berre { $figure } % tek 3–4 rundar. Mange spel er over med ein gong eller dreg ut.
flaw-long-games = Lange spel: { $figure } % tek meir enn 5 rundar.
flaw-very-long-game = Det lengste spelet tek { $figure } rundar, og runde-arket har plass til 6.
flaw-empty-stars = Tomme stjerner: { $figure } % av spela endar med ei stjerne utan kort.
flaw-same-endings = Lite å samanlikna: To startar endar likt i { $figure } % av tilfella.
measure-pair = Par
measure-cell = I éi rute
measure-groups = Forklart
measure-short = 3–4 rundar
measure-five = ≤ 5 rundar
measure-longest = Lengst
measure-empty = Tom stjerne
measure-differ = Endar ulikt
measure-goal = Mål

## Where a problem is

at-line = { $file }, linje { $line }
at-pasted-line = Linje { $line } i lista
at-cell = { $file }, celle { $cell }
did-you-mean = Meinte du «{ $word }»?

## Problems with files

file-not-found = Finn ikkje fila «{ $path }». Sjekk namnet og mappa.
file-unreadable = Kan ikkje lesa «{ $path }»: { $reason }.
file-exists = «{ $path }» finst frå før og blir ikkje endra. Vel eit anna namn eller ei anna mappe.
file-too-big = Fila er større enn grensa på { $limit } MB.
file-not-unicode = Teksten er ikkje Unicode, så bokstavar som æ, ø og å ville vorte lesne feil. Lagra fila som «CSV UTF-8» (andre filer: som UTF-8), eller bruk sjølve arbeidsboka (.xlsx eller .ods).
cannot-write = Kan ikkje lagra «{ $path }»: { $reason }.
reason-denied = du manglar tilgang, eller fila er open i eit anna program
reason-folder = det er ei mappe
reason-not-folder = det ligg ei fil der det skulle vore ei mappe
reason-full = disken er full
path-outside = «{ $path }» er ikkje ei fil i mappa til banken. Legg fila der, og oppgi stien frå den mappa, til dømes bilete/eik.jpg.
table-in-folder = Saman med folder må table vera berre eit filnamn, ikkje «{ $value }».
generate-extension = Banken blir lagra som TOML, så «{ $path }» må slutta på .toml.
bank-extension = Ein kortbank må vera ei fil av typen .toml, .csv, .tsv, .txt, .xlsx, .xls eller .ods.
import-toml = Dette er alt ein TOML-bank. Rediger han som han er, eller importer sjølve tabellen.
toml-syntax = Dette er ikkje gyldig TOML: { $text } – ei linje må ha forma nøkkel = verdi, med tekst i rette hermeteikn og kvar nøkkel berre éin gong.
toml-too-long = Fila inneheld langt meir enn grensa på 200 kort eller grupper.
format-missing = Linja format = { $newest } manglar. Set henne øvst i fila.
format-unknown = Denne versjonen les til og med format = { $newest }, men fila har { $key } = { $value }. Ein nyare versjon kan kanskje lesa henne.
workbook-damaged = Kan ikkje opna arbeidsboka. Lagra henne på nytt som .xlsx eller .ods, utan passord.
workbook-too-big = Utpakka er arbeidsboka større enn grensa på { $limit } MB.
workbook-sheets = Fleire ark har ein tabell: { $names }. Vel eitt med --sheet NAMN, eller skjul dei andre.
sheet-unknown =
    Ingen synlege ark heiter «{ $value }». { $count ->
        [0] Berre arbeidsbøker har ark.
       *[other] Desse finst: { $names }.
    }
quote-open = Her opnar eit hermeteikn som aldri blir lukka, så linjene under ville forsvinna inn i éi celle. Lukk det, eller fjern det.
picture-damaged = «{ $path }» er ikkje eit leseleg WebP-, PNG- eller JPEG-bilete. Lagra det på nytt i eit av desse formata.
picture-cut-off = Slutten av «{ $path }» manglar, så ein del av biletet ville bli grått. Kopier eller last ned fila på nytt.
picture-too-big = «{ $path }» er større enn grensa på { $limit } megapikslar.

## Problems with keys and values

key-unknown = «{ $key }» er ukjend her. Nøklane er: { $choices }.
key-twice = «{ $key }» står to gonger. Fjern den eine.
want-text = { $key } må vera tekst i hermeteikn, ikkje «{ $value }».
want-flag = { $key } må vera true eller false, utan hermeteikn, ikkje «{ $value }».
want-whole = { $key } må vera eit heilt tal frå { $least } til { $most }, ikkje «{ $value }».
want-number = «{ $key }» treng eit tal som dei andre i kolonnen, ikkje «{ $value }».
want-choice = { $key } kan ikkje vera «{ $value }». Vel mellom: { $choices }.
want-tables = { $key } kan ikkje vera «{ $value }». Start kvar oppføring med linja [[{ $key }]].
want-words = { $key } må vera ei liste med 2 til 6 ulike ord i rekkjefølgje, ikkje «{ $value }».
want-steps = { $key } må visa kvar kvart intervall byrjar, i stigande rekkjefølgje, som [0, 10, 20, 30, 40, 50], ikkje «{ $value }». Eit sjuande tal avsluttar det siste trinnet.
want-rows = { $key } må vera radnummer, som "2-10, 14", ikkje «{ $value }».
want-take = { $key } må vera all eller eit heilt tal frå { $least } til { $most }, ikkje «{ $value }».
want-pair = { $key } må nemna to trekk, til dømes { $example }, ikkje «{ $value }».
want-cell = Ruta til ei stjerne er to tal frå 1 til 6, til dømes 1,4, ikkje «{ $value }».
feature-unknown = Banken har ikkje trekket «{ $value }». Han har: { $choices }.
feature-twice = Begge aksane er «{ $value }». Vel to ulike trekk.

## Problems with a plan

pupils-and-groups = Oppgi anten pupils (elevar) eller groups (grupper), ikkje begge.
needs-bank = { $key } gjeld ein eigen tabell. Oppgi ein med --bank, eller ta bort { $key }.
groups-too-many = Det er fleire grupper enn grensa på { $limit }.
groups-listed =
    { $key } = { $value } gir { $count ->
        [one] 1 gruppe
       *[other] { $count } grupper
    }, men { $listed } er førte opp. Endra talet, eller fjern ei gruppe.
names-too-many = Ei gruppe kan ha høgst { $limit } elevar, men desse er førte opp: { $value }.
names-over-seats = Klassen har { $count } namn, men { $key } = { $value } gir berre plass til { $limit }. Auk talet, eller ta det bort.
name-ambiguous = «{ $value }» passar på fleire elevar i klasselista, eller på ein som er i ei anna gruppe. Bruk gruppekolonnen i lista.
pin-unknown = Det finst inga gruppe { $group }, for klassen gir { $count } grupper. Vel ei anna, eller oppgi talet på grupper.
pins-too-many = Gruppe { $group } får { $count } elevar, men ei gruppe har høgst { $limit }. Flytt nokre av dei.
pupils-too-many = Lista har fleire elevar enn grensa på { $limit }.
pupil-twice = «{ $value }» står to gonger. Fjern den eine, eller legg til noko som skil dei dersom det er to elevar.
pupils-alike = Fleire elevar får namnet «{ $value }» på arka. Legg til etternamn for å skilja dei.
class-and-pupils = Oppgi anten ei klasseliste eller [[pupil]], ikkje begge delar.
class-extension = Ei klasseliste må vera ei fil av typen .txt, .csv, .tsv, .xlsx, .xls eller .ods.
class-empty = Klasselista har ingen namn.
class-sheets = Fleire ark har ei liste: { $names }. Skjul alle unnateke arket for denne klassen.
class-no-header = Denne linja har fleire kolonnar, og inga overskrift viser kva som er namnet til eleven. Set inn ei rad øvst med overskrifter som namn, eller førenamn og etternamn. Du kan òg skriva eitt namn per linje.
class-no-name = Her manglar namnet på eleven. Fyll det inn, eller fjern rada.
class-comma = Denne linja har fleire komma enn overskrifta. Set eit namn som "Berg, Ada" i hermeteikn.
class-comma-doubtful = «{ $value }» kan vera etternamn og førenamn, eller eit namn og ein merknad. Skriv førenamnet først, og set merknader i parentes.
class-above-header = «{ $value }» blir hoppa over, for det står over overskrifta.
class-hidden = Skjulte rader vart ikkje lesne ({ $count }). Om det manglar elevar, fjernar du filteret og lagrar på nytt.
class-cut = Klassen sluttar no før gruppe { $group }, så desse får ingen ark: { $names }.
class-title = «{ $value }» blir hoppa over, for det ser ikkje ut til å vera ein elev.
class-unused = Desse kolonnane blir ikkje brukte: { $names }. Tilpassingar skal stå i kolonnane språk, stor skrift, nivå og gruppe (eit tal).
class-remark = «{ $value }» er ikkje ein del av namnet og blir ikkje brukt. Tilpassingar skal stå i eigne kolonnar.
class-names-twice = To kolonnar har overskrifta «{ $value }». Samla alle elevane i den eine, og fjern den andre eller gi han ei ny overskrift.
class-filled-up = Lista har { $listed } elevar, og klassen har { $count }. Resten får ark utan namn.
group-of-one = Gruppe { $group } har berre éin elev. Flytt eleven til ei anna gruppe, eller flytt nokon dit.
language-lacking = Arka finst ikkje på «{ $value }», så eleven får språket til klassen. Ei eiga tekstfil (wording) kan gi eleven sitt språk.
language-pupils-only = «{ $value }» finst berre for arka til elevane. Gi språket til ein elev i klasselista eller til ei gruppe i ein plan.
want-yes-or-no = { $key } må vera ja, nei eller tomt, ikkje «{ $value }».
nothing-to-print = Med desse vala er det ingenting å skriva ut. Vel andre ark med --only, eller ta det bort.
monsters-instead = Denne timen teiknar nye monster, så han bruker dei innebygde monsterkorta og ikkje dine eigne.
stars-same-cell = To stjerner har hamna på { $value }. Kast terningen på nytt for den siste.
star-count = Ein start har frå 2 til { $most } stjerner, ikkje { $count } ({ $value }).
k-against-stars = k er { $value }, men starten har { $count } stjerner. Sløyf k.
card-unknown = Banken har ikkje kortet «{ $value }». Nummera går frå { $least } til { $most }.
set-without-groups = Korta til gruppe { $value } kan berre lagast når klassen er delt i grupper. Oppgi planen som vart lagra med pakken, eller talet på elevar eller grupper.
too-many-pages = Dette ville gitt { $count } sider eller meir, og grensa er { $limit }. Lag ark til færre grupper om gongen, eller færre typar ark.

## Problems with a bank

card-count = Ein kortbank må ha frå { $least } til { $most } kort, men denne har { $count }.
take-hint = Vil du trekkja ut nokre av dei, bruker du --take 24, eller take = 24 i planen.
feature-count = Ein kortbank må ha frå { $least } til { $most } trekk, men denne har { $count }. Eit trekk er ein kolonne med tal, eller med nokre få ord som du har sett i rekkjefølgje med «bank import».
table-too-wide = Tabellen har fleire kolonnar enn grensa på { $limit }. Skjul eller fjern dei du ikkje treng.
table-too-big = Tabellen er over grensa på { $rows } rader eller { $cells } celler. Skjul eller fjern det du ikkje treng.
table-one-column = Tabellen har berre éin kolonne. I ei tekstfil må kolonnane vera skilde med komma, semikolon eller tabulator.
tables-several = Her byrjar ein tabell til, ved «{ $value }». Legg kvar tabell på sitt eige ark eller i si eiga fil, eller skjul den du ikkje vil ha.
table-sideways = Tabellen ligg på sida: «{ $value }» er ei rad, men kvart trekk må vera ein kolonne og kvart kort ei rad. Kopier tabellen, og lim han inn på eit nytt ark med Lim inn utval og Transponer.
table-by-year = Tabellen har éi rad for kvar «{ $place }» og kvar «{ $key }», så same ting ville fått mange kort. Filtrer «{ $key }» til éin verdi og lagra som .xlsx, eller slett dei andre radene.
header-missing = Finn inga overskriftsrad. Rada over korta må gi kvar kolonne eit namn, til dømes nr, auge, tenner.
header-doubtful = Både denne rada og ei lenger oppe kan vera overskriftsrada. Ha berre éi rad med kolonnenamn over korta.
cell-without-header = «{ $value }» står i ein kolonne utan overskrift. Gi kolonnen eit namn, eller tøm cella. Er kolonnane skilde med komma, må tal med desimalkomma stå i hermeteikn.
row-of-totals = Rada med «{ $value }» ser ut som summar eller gjennomsnitt. Fjern henne. Er ho eit kort, gir du henne eit anna namn eller flyttar henne opp.
row-with-one-cell = Denne rada har berre «{ $value }». Er det ein merknad, flyttar du han over overskriftsrada. Er det eit kort, fyller du inn verdiane.
column-twice = Det finst alt ein kolonne for «{ $key }». Fjern den eine, eller gi han nytt namn.
column-unknown = Tabellen har ingen kolonne «{ $value }». { $key } må vera ei overskrift, ein kolonnebokstav eller false.
column-personal = «{ $value }» har adresser, tidsstempel eller personlege nummer, og dei blir aldri skrivne ut. Vel ein annan kolonne.
column-constant = Alle korta har same verdi for «{ $key }», så verdiane kan ikkje fordelast langs ein akse. Fjern kolonnen.
value-missing = «{ $key }» manglar verdi her. Fyll inn verdien, eller fjern heile kortet.
value-is-date = «{ $key }» har ein dato her. Rekneark kan gjera om tal som 3.5 til datoar. Formater cella som tal, og skriv verdien på nytt med desimalkomma (3,5).
number-doubtful = I «{ $value }» under { $key } kan teiknet vera anten desimalteikn eller tusenskiljeteikn. Skriv store tal utan tusenskiljeteikn, eller legg til ein 0 bak desimalane.
id-twice = To kort har nummer { $value }. Gi dei kvart sitt.
monster-misspelt = «{ $key }» er ikkje eit av trekka til eit monster.
monster-lacks = Monstera manglar «{ $key }». Alle må ha eyes, teeth, feet, size og hue. Bruk [[card]] for andre kort.
nearly-monsters = Utan ein kolonne for «{ $key }» blir korta ikkje teikna som monster.
feature-unused = Trekket «{ $key }» er definert, men ingen kort har det.
cards-twice = Korta er førte opp ein gong til, med «{ $key }». Bruk berre éin av [[monster]], [[card]] og table.
pairs-too-many = pairs kan ha opptil tre ulike par, og «{ $value }» er eitt for mykje.

## Problems with wording and printing

wording-syntax = Kan ikkje lesa denne teksten: { $text } – han må ha forma nøkkel = tekst, med innrykk på linjene under og alle krøllparentesar lukka.
wording-key = Det finst ingen tekst som heiter «{ $key }».
wording-retired = «{ $key }» blir ikkje lenger skriven ut nokon stad, og blir hoppa over.
wording-braces = «{ $key }» kan berre innehalda tekst og variablar. For å få ein krøllparentes skriv du {"{"}"{"{"}"{"}"}.
wording-variable =
    «{ $key }» har ikkje variabelen { $name }. { $count ->
        [0] Teksten har ingen variablar.
       *[other] Teksten har: { $choices }.
    }
wording-language = «{ $value }» er ikkje ein språkkode. Bruk til dømes «se» (nordsamisk) eller «en-GB».
wording-too-long = Denne teksten er for lang eller har for mange krøllparentesar.
text-too-long = «{ $text }» får ikkje plass på sida. Kort ned teksten.
character-missing = Skrifttypen manglar teiknet «{ $character }» ({ $code }), som er brukt i «{ $text }». Byt ut teiknet.
template-broken = Det er ein feil i den innebygde malen «{ $template }»: { $detail }
