### These replace the strings that speak of monsters, when a bank holds something else.

lesson-pack = Kort på kartet
title-cards = Kort
folder-pack = kort-paa-kartet
file-cards = kort
story-opening = En ny samling har nettopp kommet, og ingen har sortert den ennå.
story-task = Samlingen har { $count } kort, og ingen vet hvor mange typer det er. Dere er forskerne som får studere dem først. Hvilke av dem hører sammen?
grid-lay-out = Legg hvert kort i ruta si: først bortover, så oppover. Flere kort og stjerner kan dele rute.
step-count-text = Tell stegene fra hvert kort til stjernene: til siden, opp eller ned, aldri på skrå. Nærmeste stjerne får kortet.
step-loop-text = Noter hvor mange som byttet stjerne. Legg en løkke av hyssing rundt hver stjerne og kortene dens.
step-move-text = Flytt hver stjerne til midten av kortene sine, der de ville balansert: først bortover, så oppover. Midt mellom to ruter? Velg det høyeste tallet. En stjerne uten kort blir stående.
step-move-computed = Flytt hver stjerne til gjennomsnittet av kortene sine, bortover og oppover. Rund av til hel rute (halve rundes opp). En stjerne uten kort blir stående.
tie-text = Mål med linjal fra midten til midten. Korteste linje vinner. Fortsatt likt? Kortet beholder stjerna si om den er blant de nærmeste. Ellers vinner den første i alfabetet.
stop-text = etter en runde der ingen kort byttet stjerne.
ask-common = Hva har kortene i samme løkke til felles?
ask-switched = Hvilke kort har fått nytt selskap?
means-text = Ta én stjerne om gangen. Legg sammen hvor langt bortover kortene ligger, og del på antallet. Gjør det samme oppover. Rund av til hel rute (halve rundes opp).
distance-text = Etter hvert spill, før dere rydder kartet: Tell stegene fra hvert kort til stjerna det hører til. Legg sammen alt. Jo lavere sum, desto tettere løkker.
distance-steps = Steg fra hvert kort i løkka
slide-tagline = Hva hører sammen?
slide-story = En ny samling
phase-1 = Se på kortene
gallery-question = Samme kort. Hvorfor er kartene ulike?
phase-1-full = Les fortellingen, og la gruppene spre kortene utover. I to minutter skal de bare se etter forskjeller. Skriv innspillene på tavla uten å vurdere dem. Si tydelig at det ikke finnes noen riktig inndeling. Hvert trinn på aksen dekker et intervall av måleverdier. Ferdige akser viser intervallene, og elever som velger akser selv, finner trinnet i parentes på kortet.
guide-bank-text = Til å kontrollere et kart, eller et sett som er blitt blandet med andre. Der en verdi ikke selv er et trinn fra 1 til 6, er trinnet oppgitt.
