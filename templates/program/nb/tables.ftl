## What was made of a teacher's table

quoted = «{ $text }»
account-took = { $file } gir { $cards } kort. Trekk ({ $count }):
account-drawn = Kortene er trukket ut blant { $rows } rader, med samme spredning. --take gir et annet antall.
account-anonymous = Dette ser ut som svar på et skjema, så kortene er anonyme.
account-format-1 = En plan eller bank i format 1 tar hele tabellen, i like store intervaller. «bank import» foreslår en bank som fungerer bedre.
account-hidden = Det som er skjult, ble ikke lest (rader: { $rows }, kolonner: { $columns }).
account-left-out = Utelatt:
account-rows =
    { $count ->
        [one] rad { $rows }
       *[other] radene { $rows }
    }
and-more = og { $count } til
likewise = Det samme gjelder:
value-far = «{ $value }» ligger langt fra de andre verdiene i «{ $key }». Verdien er tatt med; sjekk at den stemmer.
number-guessed = «{ $value }» og lignende i «{ $key }» er lest som tusener, fordi andre kolonner har et annet desimaltegn. Er det desimaltall, skriver du dem med det tegnet.
pictures-pasted = Bilder som er limt inn i arbeidsboken, blir ikke brukt. Lagre hvert bilde som en fil ved siden av, og skriv filnavnene i en kolonne.
pictures-without-column = Bildene ved siden av tabellen ({ $count }) blir ikke brukt, for ingen kolonne viser til dem. Legg til en med filen til hvert kort, som eik.jpg.

## Why a row is left out

row-gap = en verdi mangler.
row-header = hører til overskriften.
row-note = ikke en del av tabellen.
row-not-listed = står ikke under rows.
row-not-drawn = ikke trukket ut.
row-summary = «{ $value }» oppsummerer de andre radene.
row-summary-kept = «{ $value }» ser ut til å oppsummere de andre radene, men banken eller planen gjør raden til et kort.

## What a column is used for, or why it is not

why-feature = et trekk.
why-title = navnene på kortene.
why-id = numrene på kortene.
why-picture = bildene på kortene.
why-address = e-postadresser, som aldri blir skrevet ut eller lagret.
why-timestamp = tidsstempler, som aldri blir skrevet ut eller lagret.
why-private = telefonnumre, fødselsdager eller annet som er personlig.
why-anonymous = kan avsløre hvem som svarte.
why-words = noen få ord, som blir et trekk når du setter dem i rekkefølge.
why-text = verken tall med én enhet eller noen få ord som går igjen.
why-date = datoer.
why-year = årstall, som ikke måler noe.
why-class = klasser eller grupper.
why-code = numre eller koder, som ikke måler noe.
why-counter = teller bare radene.
why-bad-ids = ikke ulike hele tall fra 1 til 9999, så kortene får nye numre.
why-constant = likt i alle radene.
why-empty = tom.
why-no-header = har ingen overskrift.
why-no-pictures = navn på bilder som ikke ligger ved siden av tabellen.
why-gaps = for mange rader mangler en brukbar verdi.
why-surplus = et kort har plass til seks trekk, og andre sprer kortene bedre.
why-other-names = navn, som ikke vises på disse kortene.
why-not-listed = ikke ført opp som [[feature]] i en TOML-bank.
why-not-in-format-one = tider eller priser, som format 1 utelater.

## bank import, and the comments in the file that it writes

import-hint = Slik endrer du noe av dette: { $command }
import-next = Endre det du vil i filen, og kjør så: { $command }
import-opening = En kortbank med kort laget av en tabell. En linje som begynner med #, har ingen virkning.
import-rows = Radene som blir kort, med numrene de har i tabellen.
import-title = Kolonnen som gir kortene navn, med overskrift eller bokstav; false for ingen.
import-anonymous = Kortene er anonyme og stokket. Vil du gi dem navn, bytter du ut false med en kolonneoverskrift.
import-pairs = Parene som fungerer best, blir faste akser. Vil du velge selv, fjerner du # under.
import-features =
    Hvert trekk: key er kolonnen, og name er det som skrives ut. Fjern et, eller legg til flere.
    steps viser hvor hvert intervall begynner. Et sjuende tall avslutter det siste; ellers er det åpent.
import-words = Vil du bruke dette også, setter du ordene i rekkefølge fra minst til mest og fjerner de tre #.
import-unused = Andre kolonner:
