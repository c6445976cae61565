## What was made of a teacher's table

quoted = «{ $text }»
account-took = { $file } gir { $cards } kort. Trekk ({ $count }):
account-drawn = Korta er trekte ut blant { $rows } rader, med same spreiing. --take gir eit anna tal.
account-anonymous = Dette ser ut som svar på eit skjema, så korta er anonyme.
account-format-1 = Ein plan eller bank i format 1 tek heile tabellen, i like store intervall. «bank import» foreslår ein bank som fungerer betre.
account-hidden = Det som er skjult, vart ikkje lese (rader: { $rows }, kolonnar: { $columns }).
account-left-out = Utelate:
account-rows =
    { $count ->
        [one] rad { $rows }
       *[other] radene { $rows }
    }
and-more = og { $count } til
likewise = Det same gjeld:
value-far = «{ $value }» ligg langt frå dei andre verdiane i «{ $key }». Verdien er teken med; sjekk at han stemmer.
number-guessed = «{ $value }» og liknande i «{ $key }» er lesne som tusen, fordi andre kolonnar har eit anna desimalteikn. Er det desimaltal, skriv du dei med det teiknet.
pictures-pasted = Bilete som er limte inn i arbeidsboka, blir ikkje brukte. Lagra kvart bilete som ei fil ved sida av, og skriv filnamna i ein kolonne.
pictures-without-column = Bileta ved sida av tabellen ({ $count }) blir ikkje brukte, for ingen kolonne viser til dei. Legg til ein med fila til kvart kort, som eik.jpg.

## Why a row is left out

row-gap = ein verdi manglar.
row-header = høyrer til overskrifta.
row-note = ikkje ein del av tabellen.
row-not-listed = står ikkje under rows.
row-not-drawn = ikkje trekt ut.
row-summary = «{ $value }» summerer opp dei andre radene.
row-summary-kept = «{ $value }» ser ut til å summera opp dei andre radene, men banken eller planen gjer rada til eit kort.

## What a column is used for, or why it is not

why-feature = eit trekk.
why-title = namna på korta.
why-id = nummera på korta.
why-picture = bileta på korta.
why-address = e-postadresser, som aldri blir skrivne ut eller lagra.
why-timestamp = tidsstempel, som aldri blir skrivne ut eller lagra.
why-private = telefonnummer, fødselsdagar eller anna som er personleg.
why-anonymous = kan avsløra kven som svarte.
why-words = nokre få ord, som blir eit trekk når du set dei i rekkjefølgje.
why-text = verken tal med éi eining eller nokre få ord som går att.
why-date = datoar.
why-year = årstal, som ikkje måler noko.
why-class = klassar eller grupper.
why-code = nummer eller kodar, som ikkje måler noko.
why-counter = tel berre radene.
why-bad-ids = ikkje ulike heile tal frå 1 til 9999, så korta får nye nummer.
why-constant = likt i alle radene.
why-empty = tom.
why-no-header = har inga overskrift.
why-no-pictures = namn på bilete som ikkje ligg ved sida av tabellen.
why-gaps = for mange rader manglar ein brukande verdi.
why-surplus = eit kort har plass til seks trekk, og andre spreier korta betre.
why-other-names = namn, som ikkje blir viste på desse korta.
why-not-listed = ikkje ført opp som [[feature]] i ein TOML-bank.
why-not-in-format-one = tider eller prisar, som format 1 ikkje tek med.

## bank import, and the comments in the file that it writes

import-hint = Slik endrar du noko av dette: { $command }
import-next = Endra det du vil i fila, og køyr så: { $command }
import-opening = Ein kortbank med kort laga av ein tabell. Ei linje som byrjar med #, har ingen verknad.
import-rows = Radene som blir kort, med nummera dei har i tabellen.
import-title = Kolonnen som gir korta namn, med overskrift eller bokstav; false for ingen.
import-anonymous = Korta er anonyme og stokka. Vil du gi dei namn, byter du ut false med ei kolonneoverskrift.
import-pairs = Para som fungerer best, blir faste aksar. Vil du velja sjølv, fjernar du # under.
import-features =
    Kvart trekk: key er kolonnen, og name er det som blir skrive ut. Fjern eitt, eller legg til fleire.
    steps viser kvar kvart intervall byrjar. Eit sjuande tal avsluttar det siste; elles er det ope.
import-words = Vil du bruka dette òg, set du orda i rekkjefølgje frå minst til mest og fjernar dei tre #.
import-unused = Andre kolonnar:
