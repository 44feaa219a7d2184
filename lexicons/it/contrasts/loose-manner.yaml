# Loose Italian contrasts: manner, time and degree. Model-written; awaiting review by native speakers.
# Each holds for one sense of its words, and goes to review. Pairs that other entries settle are left out.

- id: it.manner.gladly-grudgingly
  verdict: review
  poles:
    - [volentieri, spontaneamente, volontariamente, liberamente]
    - [malvolentieri, controvoglia, forzatamente, a malincuore]

- id: it.manner.at-once-later
  verdict: review
  poles:
    - [subito, immediatamente, istantaneamente, prontamente, tempestivamente]
    - [dopo, tardi, successivamente, tardivamente, poi]

- id: it.manner.openly-secretly
  verdict: review
  poles:
    - [dichiaratamente, pubblicamente, palesemente, esplicitamente]
    - [segretamente, nascostamente, furtivamente, velatamente, di nascosto, tacitamente]

- id: it.manner.wholly-barely
  verdict: review
  poles:
    - [compiutamente, pienamente, interamente, totalmente, appieno, radicalmente]
    - [appena, in parte, minimamente, superficialmente]

- id: it.manner.greatly-slightly
  verdict: review
  poles:
    - [notevolmente, enormemente, estremamente, fortemente, parecchio]
    - [leggermente, lievemente, appena, poco]

- id: it.manner.easily-hardly
  verdict: review
  poles:
    - [comodamente]
    - [difficilmente]

- id: it.manner.together-apart
  verdict: review
  poles:
    - [insieme, congiuntamente, collettivamente, unitamente]
    - [separatamente, singolarmente, individualmente]

- id: it.manner.usually-seldom
  verdict: review
  poles:
    - [solitamente, abitualmente, generalmente, normalmente]
    - [occasionalmente, talvolta]

- id: it.manner.gently-roughly
  verdict: review
  poles:
    - [gentilmente, garbatamente]
    - [bruscamente, violentemente, brutalmente, duramente, aspramente]

- id: it.manner.luckily-alas
  verdict: review
  poles:
    - [felicemente]
    - [purtroppo, sfortunatamente, disgraziatamente, malauguratamente]

- id: it.manner.at-first-at-last
  verdict: review
  poles:
    - [inizialmente, dapprima, anzitutto, originariamente]
    - [infine, finalmente, alla fine, successivamente]

- id: it.manner.now-formerly
  verdict: review
  poles:
    - [attualmente, oggigiorno, adesso, oggi]
    - [anticamente, un tempo, allora, precedentemente]

- id: it.manner.surely-perhaps
  verdict: review
  poles:
    - [indubbiamente, certamente, sicuramente, senz'altro]
    - [eventualmente]

- id: it.manner.truly-seemingly
  verdict: review
  poles:
    - [realmente, effettivamente, veramente, davvero]
    - [apparentemente, falsamente, teoricamente]
