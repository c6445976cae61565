term-recommender = tilrådingssystem
term-recommender-text = Eit program som føreslår ting ut frå kva du, og folk som liknar deg, har valt før.
term-similarity = likskap
term-similarity-text = Eit tal for kor like to ting er. Her: kor mange tidlegare kjøp som er felles.
term-bubble = filterboble
term-bubble-text = At du berre får sjå meir av det du liker frå før.

## The shop

title-shop-answers = Kanskje du òg liker: fasit
title-shop-guide = Kanskje du òg liker: rettleiing
file-shop-answers = nettbutikk-fasit
file-shop-guide = nettbutikk-laerarrettleiing
ask-elsewhere-answer = I film- og musikktenester, videoappar, spelbutikkar, nyheitsstraumar og reklame. Spør om dei har fått eit forslag som trefte merkeleg godt, eller bomma heilt.
ask-privacy-answer = Han må lagra kva du kjøper, kjenna deg att når du kjem tilbake, og samanlikna deg med andre. Ekte tenester registrerer òg kva du ser på, og kor lenge. Butikken treng ikkje ana kva ei veske er.
shop-aim = Elevane er tilrådingssystemet i ein nettbutikk. Dei tel felles tidlegare kjøp for å finna kunden som liknar mest på ein ny kunde, og føreslår det denne kunden kjøpte sist. Dette er nærmaste nabo-metoden med éin nabo. På kvart ark er det nøyaktig éin kunde som liknar mest.
shop-open-do = Spør kva forslag elevane har fått frå appar eller butikkar. La dei tippa korleis forslaga blir til.
shop-open-say = «Butikken har aldri møtt deg. Korleis kan han vita kva du kanskje liker?»
shop-example-do = Gå gjennom handlekorgene saman. Dekk til kolonnen med dei siste kjøpa medan de tel.
shop-example-say = «Kven har handla mest likt den nye kunden? Kva kjøpte den personen etterpå?»
shop-own-do = Elevane snur arket, set hakar, tel opp og skriv forslaget sitt. Sjekk mot fasiten medan du går rundt.
shop-own-say = «Ta éin kunde om gongen. Berre det som er kjøpt før, tel.»
shop-compare-do = Elevane byter ark og sjekkar hakane til kvarandre. Spør om forslaga verkar fornuftige.
shop-compare-say = «Kan butikken ta feil sjølv om de har talt rett? Kva om det var ei gåve?»
shop-close-do = Elevane svarer på dei to spørsmåla. Drøft det siste saman.
shop-close-say = «Maskina har ikkje greie på klede. Ho veit berre kva folk har gjort. Kven bør få lov til å vita det?»
shop-mistake-1 = Å telja det siste kjøpet
shop-mistake-1-text = Det er svaret vi prøver å føreseia, så det kan ikkje vera ein del av grunnlaget òg. I dømet ville det då vorte uavgjort mellom kunde 2 og 3.
shop-mistake-2 = Å føreslå feil vare
shop-mistake-2-text = Forslaget er det siste kjøpet til kunden som liknar mest, ikkje eit tidlegare kjøp som den nye kunden manglar.
shop-mistake-3 = Å følgja eigen smak
shop-mistake-3-text = Elevane vel det som passar til antrekket. Maskina berre tel, og ei skjorte er ikkje ei T-skjorte.
shop-challenge-answer = Ta ut ei vare som den mest like kunden har, og legg inn ei som berre ein annan kunde har. Kvart slikt byte kan ta att to kryss.
title-shop-slides = Gruppene
file-shop-slides = nettbutikk-lysbilete
