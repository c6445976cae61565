### These replace the strings that speak of monsters, when a bank holds something else.

lesson-pack = Kort på kartet
title-cards = Kort
folder-pack = kort-paa-kartet
file-cards = kort
story-opening = Ei ny samling har nett kome, og ingen har sortert henne enno.
story-task = Samlinga har { $count } kort, og ingen veit kor mange typar det er. De er forskarane som får granska dei først. Kva for nokre høyrer saman?
grid-lay-out = Legg kvart kort i ruta si: først bortover, så oppover. Fleire kort og stjerner kan dela rute.
step-count-text = Tel stega frå kvart kort til stjernene: til sida, opp eller ned, aldri på skrå. Den nærmaste stjerna får kortet.
step-loop-text = Noter kor mange som bytte stjerne. Legg ei lykkje av hyssing rundt kvar stjerne og korta hennar.
step-move-text = Flytt kvar stjerne til midten av korta sine, der dei ville balansert: først bortover, så oppover. Midt mellom to ruter? Vel det høgaste talet. Ei stjerne utan kort står i ro.
step-move-computed = Flytt kvar stjerne til gjennomsnittet av korta sine, bortover og oppover. Rund av til heil rute (rund halve opp). Ei stjerne utan kort står i ro.
tie-text = Mål med linjal frå midten til midten. Kortaste linje vinn. Framleis likt? Kortet held på stjerna si om ho er blant dei nærmaste. Elles vinn den første i alfabetet.
stop-text = etter ein runde der ingen kort bytte stjerne.
ask-common = Kva har korta i same lykkje til felles?
ask-switched = Kva for kort har fått nytt selskap?
means-text = Ta éi stjerne om gongen. Legg saman kor langt bortover korta ligg, og del på kor mange dei er. Gjer det same oppover. Rund av til heil rute (rund halve opp).
distance-text = Etter kvart spel, før de ryddar kartet: Tel stega frå kvart kort til stjerna det høyrer til. Legg saman alt. Di lågare sum, di tettare lykkjer.
distance-steps = Steg frå kvart kort i lykkja
slide-tagline = Kva høyrer saman?
slide-story = Ei ny samling
phase-1 = Sjå på korta
gallery-question = Same kort. Kvifor er karta ulike?
phase-1-full = Les forteljinga, og la gruppene spreia korta utover. I to minutt skal dei berre sjå etter skilnader. Skriv innspela på tavla utan å vurdera dei. Sei tydeleg at det ikkje finst noka rett inndeling. Kvart trinn på aksen dekkjer eit intervall av måleverdiar. Ferdige aksar viser intervalla, og elevar som vel aksar sjølve, finn trinnet i parentes på kortet.
guide-bank-text = Til å kontrollera eit kart, eller eit sett som har vorte blanda med andre. Der ein verdi ikkje sjølv er eit trinn frå 1 til 6, står trinnet òg.
