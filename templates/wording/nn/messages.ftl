## Other headers that a spreadsheet may use, in lower case

headers-id = nr, nummer, kort, kortnr, kort nr, kortnummer, monsternr, monsternummer
headers-name = namn
headers-picture = bilete, bilde, biletfil, foto
headers-total = sum, totalt, totalsum, i alt, til saman, samla, gjennomsnitt, snitt, middelverdi, median
headers-extreme = maks, størst, minst, høgast, lågast
headers-eyes = auga, auger, augo, oyne, tal på auge
headers-teeth = tann, tal på tenner
headers-feet = fot, foter, foeter, fotter, bein, tal på føter
headers-size = storrelse
headers-hue = farge

## The terminal

error = feil
note = merk
written-to = Lagra i { $path }
init-next = Rediger desse filene, og køyr så: { $command }
generate-searching = Søkjer
generate-fell-short = Søket kom ikkje heilt i mål: Nokre par oppfyller ikkje krava. Den beste banken frå søket er lagra. Ein annan startverdi (seed) kan gi ein betre.

## The bank's check

check-size = { $cards } kort med { $features } trekk.
check-summary = Par som gir gode spel: { $good } av { $count }.
check-plays-well = Gir gode spel.
flaw-crowded = Trongt: Éi rute har { $figure } kort, og fleire enn 2 skjuler kvarandre.
flaw-no-groups = Ingen tydelege grupper: Det beste resultatet forklarer { $figure } % av spreiinga, og grupper er synlege frå 80 %.
flaw-odd-length = Ujamne spel: Berre { $figure } % tek 3–4 rundar, så mange sluttar med ein gong eller dreg ut.
flaw-long-games = Lange spel: { $figure } % tek meir enn 5 rundar.
flaw-very-long-game = Det lengste spelet tek { $figure } rundar, og runde-arket har plass til 8.
flaw-empty-stars = Tomme stjerner: { $figure } % av spela endar med ei stjerne utan kort.
flaw-same-endings = Lite å samanlikna: To kast endar likt i { $figure } % av tilfella.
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
at-cell = { $file }, celle { $cell }
did-you-mean = Meinte du «{ $word }»?

## Problems with files

file-not-found = Finn ikkje fila «{ $path }». Sjekk namnet og mappa.
file-unreadable = Kan ikkje lesa «{ $path }»: { $reason }.
file-exists = «{ $path }» finst frå før og blir ikkje endra. Vel eit anna namn eller ei anna mappe.
file-too-big = Fila er større enn grensa på { $limit } MB.
file-not-unicode = Teksten er ikkje Unicode, så bokstavar som æ, ø og å ville vorte lesne feil. Lagra fila som «CSV UTF-8» (andre filer: som UTF-8), eller bruk sjølve arbeidsboka (.xlsx eller .ods).
cannot-write = Kan ikkje lagra «{ $path }»: { $reason }.
path-outside = «{ $path }» er ikkje ei fil i mappa til banken. Legg fila der, og oppgi stien frå den mappa, til dømes bilete/eik.jpg.
generate-extension = Banken blir lagra som TOML, så «{ $path }» må slutta på .toml.
bank-extension = Ein bank må vera ei fil av typen .toml, .csv, .tsv, .txt, .xlsx eller .ods.
toml-syntax = Dette er ikkje gyldig TOML: { $text } – ei linje må ha forma nøkkel = verdi, med tekst i rette hermeteikn og kvar nøkkel berre éin gong.
toml-too-long = Fila inneheld langt meir enn grensa på 200 kort eller grupper.
format-missing = Linja format = 1 manglar. Set henne øvst i fila.
format-unknown = Denne versjonen les format = 1, men fila har { $key } = { $value }. Ein nyare versjon kan kanskje lesa henne.
workbook-damaged = Kan ikkje opna arbeidsboka. Lagra henne på nytt som .xlsx eller .ods, utan passord.
workbook-too-big = Utpakka er arbeidsboka større enn grensa på { $limit } MB.
workbook-sheets = Fleire ark har ein tabell: { $names }. Ha berre eitt, eller skjul dei andre.
picture-damaged = «{ $path }» er ikkje eit leseleg PNG- eller JPEG-bilete. Lagra det på nytt i eit av desse formata.
picture-too-big = «{ $path }» er større enn grensa på { $limit } megapikslar.

## Problems with keys and values

key-unknown = «{ $key }» er ukjend her. Nøklane er: { $choices }.
key-twice = «{ $key }» står to gonger. Fjern den eine.
want-text = { $key } må vera tekst i hermeteikn, ikkje «{ $value }».
want-flag = { $key } må vera true eller false, utan hermeteikn, ikkje «{ $value }».
want-whole = { $key } må vera eit heilt tal frå { $least } til { $most }, ikkje «{ $value }».
want-number = { $key } må vera eit tal utan eining, som 12 eller 3.5, ikkje «{ $value }».
want-choice = { $key } kan ikkje vera «{ $value }». Vel mellom: { $choices }.
want-tables = { $key } kan ikkje vera «{ $value }». Start kvar oppføring med linja [[{ $key }]].
want-words = { $key } må vera ei liste med 2 til 6 ulike ord i rekkjefølgje, ikkje «{ $value }».
want-pair = { $key } må nemna to trekk, til dømes { $example }, ikkje «{ $value }».
want-cell = Ruta til ei stjerne er to tal frå 1 til 6, til dømes 1,4, ikkje «{ $value }».
feature-unknown = Banken har ikkje trekket «{ $value }». Han har: { $choices }.
feature-twice = Begge aksane er «{ $value }». Vel to ulike trekk.

## Problems with a plan

pupils-and-groups = Oppgi anten pupils (elevar) eller groups (grupper), ikkje begge.
groups-too-many = Det er fleire grupper enn grensa på { $limit }.
groups-listed =
    { $key } = { $value } gir { $count ->
        [one] 1 gruppe
       *[other] { $count } grupper
    }, men { $listed } er førte opp. Endra talet, eller fjern ei gruppe.
names-too-many = Ei gruppe kan ha høgst { $limit } elevar, men desse er førte opp: { $value }.
stars-same-cell = To stjerner har hamna på { $value }. Den siste skulle vore kasta på nytt.
star-count = Eit kast har frå 2 til { $most } stjerner, ikkje { $count } ({ $value }).
k-against-stars = k er { $value }, men kastet har { $count } stjerner. Sløyf k.
card-unknown = Banken har ikkje kortet «{ $value }». Nummera går frå { $least } til { $most }.
set-without-groups = Sett { $value } krev ein klasse med grupper. Oppgi planen som vart lagra med pakken, eller talet på elevar eller grupper.
too-many-pages = Dette ville gitt { $count } sider eller meir, og grensa er { $limit }. Lag færre grupper om gongen, eller færre typar ark.

## Problems with a bank

card-count = Ein bank må ha frå { $least } til { $most } kort, men denne har { $count }.
feature-count = Ein bank må ha frå { $least } til { $most } trekk, men denne har { $count }. Eit trekk er ein kolonne med tal, eller med ord som er definerte i ein TOML-bank.
table-too-long = Tabellen har langt fleire rader enn grensa på { $limit } kort.
table-too-wide = Tabellen har meir enn { $limit } kolonnar, og ein bank kan ha høgst 12 trekk.
header-missing = Finn inga overskriftsrad. Rada over korta må gi kvar kolonne eit namn, til dømes nr, auge, tenner.
header-doubtful = Både denne rada og ei lenger oppe kan vera overskriftsrada. Ha berre éi rad med kolonnenamn over korta.
cell-without-header = «{ $value }» står i ein kolonne utan overskrift. Gi kolonnen eit namn, eller tøm cella. Er kolonnane skilde med komma, må tal med desimalkomma stå i hermeteikn.
row-of-totals = Rada med «{ $value }» ser ut som summar eller gjennomsnitt. Fjern henne. Er ho eit kort, gir du henne eit anna namn eller flyttar henne opp.
row-with-one-cell = Denne rada har berre «{ $value }». Er det ein merknad, flyttar du han over overskriftsrada. Er det eit kort, fyller du inn verdiane.
column-twice = Det finst alt ein kolonne for «{ $key }». Fjern den eine, eller gi han nytt namn.
column-constant = Alle korta har same verdi for «{ $key }», så det går ikkje å dela inn i trinn. Fjern kolonnen.
column-left-out = Kolonnen «{ $key }» er utelaten. Har han namna på korta, kallar du han «namn». Skal han vera eit trekk, fører du han opp som [[feature]] i ein TOML-bank, med words = […] om han har ord.
column-numbers-cards = Kolonnen «{ $key }» tel 1, 2, 3 …, så han blir brukt som kortnummer.
value-missing = «{ $key }» manglar verdi her. Fyll inn verdien, eller fjern heile kortet.
value-is-date = «{ $key }» har ein dato her. Rekneark kan gjera om tal som 3.5 til datoar. Formater cella som tal, og skriv verdien på nytt.
number-doubtful = I «{ $value }» under { $key } kan teiknet skilja både desimalar og tusen. Skriv tusen utan skiljeteikn, eller legg til ein 0 bak desimalane.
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
wording-braces = «{ $key }» kan berre innehalda tekst og variablar. For å få ein krøllparentes skriv du {"{"}"{"{"}"{"}"}.
wording-variable =
    «{ $key }» har ikkje variabelen { $name }. { $count ->
        [0] Teksten har ingen variablar.
       *[other] Teksten har: { $choices }.
    }
wording-language = «{ $value }» er ikkje ein språkkode. Bruk til dømes se eller en-GB.
wording-too-long = Denne teksten er for lang eller har for mange krøllparentesar.
text-too-long = «{ $text }» får ikkje plass på sida. Kort ned teksten.
character-missing = Skrifttypen manglar teiknet «{ $character }» ({ $code }), som er brukt i «{ $text }». Byt ut teiknet.
template-broken = Det er ein feil i den innebygde malen «{ $template }»: { $detail }
