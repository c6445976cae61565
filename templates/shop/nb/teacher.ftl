term-recommender = anbefalingssystem
term-recommender-text = Et program som foreslår ting ut fra hva du, og folk som ligner deg, har valgt før.
term-similarity = likhet
term-similarity-text = Et tall for hvor like to ting er. Her: antall felles tidligere kjøp.
term-bubble = filterboble
term-bubble-text = At du bare får se mer av det du allerede liker.

## The shop

title-shop-answers = Du liker kanskje også: fasit
title-shop-guide = Du liker kanskje også: veiledning
file-shop-answers = nettbutikk-fasit
file-shop-guide = nettbutikk-laererveiledning
ask-elsewhere-answer = I film- og musikktjenester, videoapper, spillbutikker, nyhetsstrømmer og reklame. Spør om de har fått et forslag som traff merkelig godt, eller bommet helt.
ask-privacy-answer = Den må lagre hva du kjøper, kjenne deg igjen når du kommer tilbake, og sammenligne deg med andre. Ekte tjenester registrerer også hva du ser på, og hvor lenge. Butikken trenger ikke å ane hva en veske er.
shop-aim = Elevene er anbefalingssystemet i en nettbutikk. De teller felles tidligere kjøp for å finne kunden som ligner mest på en ny kunde, og foreslår det denne kunden kjøpte sist. Dette er nærmeste nabo-metoden med én nabo. På hvert ark er det nøyaktig én kunde som ligner mest.
shop-open-do = Spør hvilke forslag elevene har fått fra apper eller butikker. La dem gjette hvordan forslagene blir til.
shop-open-say = «Butikken har aldri møtt deg. Hvordan kan den vite hva du kanskje liker?»
shop-example-do = Gå gjennom handlekurvene sammen. Dekk til kolonnen med de siste kjøpene mens dere teller.
shop-example-say = «Hvem har handlet mest likt den nye kunden? Hva kjøpte den personen etterpå?»
shop-own-do = Elevene snur arket, setter haker, teller opp og skriver forslaget sitt. Sjekk mot fasiten mens du går rundt.
shop-own-say = «Ta én kunde om gangen. Bare det som er kjøpt før, teller.»
shop-compare-do = Elevene bytter ark og sjekker hverandres haker. Spør om forslagene virker fornuftige.
shop-compare-say = «Kan butikken ta feil selv om dere har telt riktig? Hva om det var en gave?»
shop-close-do = Elevene svarer på de to spørsmålene. Drøft det siste sammen.
shop-close-say = «Maskinen har ikke peiling på klær. Den vet bare hva folk har gjort. Hvem bør få lov til å vite det?»
shop-mistake-1 = Å telle det siste kjøpet
shop-mistake-1-text = Det er svaret vi prøver å forutsi, så det kan ikke være en del av grunnlaget også. I eksempelet ville det da blitt uavgjort mellom kunde 2 og 3.
shop-mistake-2 = Å foreslå feil vare
shop-mistake-2-text = Forslaget er det siste kjøpet til kunden som ligner mest, ikke et tidligere kjøp som den nye kunden mangler.
shop-mistake-3 = Å følge egen smak
shop-mistake-3-text = Elevene velger det som passer til antrekket. Maskinen bare teller, og en skjorte er ikke en T-skjorte.
shop-challenge-answer = Ta ut en vare som den mest like kunden har, og legg inn en som bare en annen kunde har. Hvert slikt bytte kan ta igjen to kryss.
title-shop-slides = Gruppene
file-shop-slides = nettbutikk-lysbilder
