# Italian contrasts: society, politics, religion and war. Model-written; awaiting review by native speakers.

- id: it.society.peace
  poles:
    - [pace, pacificazione, tregua, armistizio, concordia]
    - [guerra, conflitto, ostilità, battaglia, bellico, belligeranza, scontro, combattimento]

- id: it.society.friend
  poles:
    - [amico, amicizia, alleato, amichevole, alleanza]
    - [nemico, inimicizia, avversario, ostile, rivale, antagonista, ostilità, rivalità]

- id: it.society.reconcile
  poles:
    - [riconciliare, riconciliazione, rappacificare, fare pace, conciliare]
    - [litigare, litigio, bisticciare, scontrarsi, azzuffarsi]

- id: it.society.cooperate
  poles:
    - [collaborare, collaborazione, cooperare, cooperazione]
    - [competere, competizione, rivaleggiare, concorrenza, gareggiare]

- id: it.society.supporter
  poles:
    - [sostenitore, fautore, seguace, promotore, paladino, partigiano, estimatore, ammiratore]
    - [oppositore, detrattore, avversario, contestatore, dissidente]

- id: it.society.attack
  poles:
    - [attaccare, attacco, assalire, assalto, aggredire, aggressione, offensiva, offensivo, attaccante]
    - [difendere, difesa, difensivo, difensiva, difensore]

- id: it.society.armed
  poles:
    - [armato, armare, riarmo]
    - [disarmato, disarmare, disarmo, inerme]

- id: it.society.military
  poles:
    - [militare]
    - [civile]

- id: it.society.oppress
  poles:
    - [opprimere, oppresso, oppressione, sottomettere, soggiogare, asservire, assoggettare, schiavizzare, oppressore]
    - [liberare, liberazione, emancipare, affrancare, liberatore, emancipazione]

- id: it.society.rule-over
  kind: converse
  poles:
    - [comandare, dominare, governare, dominante, dominatore]
    - [obbedire, ubbidire, sottostare, servire]

- id: it.society.democracy
  poles:
    - [democrazia, democratico]
    - [dittatura, dittatoriale, tirannia, tirannide, totalitario, autoritario, dispotico, dispotismo, totalitarismo,
       autocrazia, tirannico]

- id: it.society.monarchy
  poles:
    - [monarchia, monarchico]
    - [repubblica, repubblicano]

- id: it.society.conservative
  poles:
    - [conservatore, reazionario, tradizionalista, conservatorismo]
    - [progressista, riformista, rivoluzionario, innovatore, progressismo]

- id: it.society.traditional
  poles:
    - [tradizionale, classico, tradizione]
    - [innovativo, rivoluzionario, sperimentale, innovazione, alternativo]

- id: it.society.moderate
  poles:
    - [moderato]
    - [estremista, radicale, estremo, fanatico, oltranzista]

- id: it.society.government
  poles:
    - [maggioranza]
    - [opposizione, minoranza]

- id: it.society.centralise
  poles:
    - [accentrare, centralizzare, accentramento, centralizzazione]
    - [decentrare, decentramento, decentralizzare]

- id: it.society.aristocrat
  poles:
    - [nobile, aristocratico, patrizio, nobiltà, aristocrazia]
    - [plebeo, popolano, plebe, volgo]

- id: it.society.tolerant
  poles:
    - [tollerante, tolleranza]
    - [intollerante, intolleranza, fanatismo]

- id: it.society.equality
  poles:
    - [uguaglianza, eguaglianza, parità, equiparare]
    - [disuguaglianza, diseguaglianza, disparità, discriminazione, discriminare, sperequazione]

- id: it.society.conformist
  poles:
    - [conformista, conformismo]
    - [anticonformista, anticonformismo, trasgressivo]

- id: it.society.sacred
  poles:
    - [sacro, santo, sacrale, consacrare, consacrato]
    - [profano, sacrilego, profanare, dissacrare, blasfemo, sconsacrare]

- id: it.society.religious
  poles:
    - [religioso, ecclesiastico, confessionale, clericale]
    - [laico, secolare, anticlericale]

- id: it.society.believer
  poles:
    - [credente, fedele, devoto, pio, fede]
    - [ateo, miscredente, ateismo, incredulo, empio, agnostico]

- id: it.society.orthodox
  poles:
    - [ortodosso, ortodossia]
    - [eretico, eterodosso, eresia]

- id: it.society.bless
  poles:
    - [benedire, benedetto, benedizione]
    - [maledire, maledetto, maledizione, anatema]

- id: it.society.heaven
  poles:
    - [paradiso, paradisiaco]
    - [inferno, infernale]

- id: it.society.angel
  poles:
    - [angelo, angelico]
    - [diavolo, demonio, demone, diabolico, demoniaco]

- id: it.society.saved
  poles:
    - [salvezza, redenzione, beato, redimere]
    - [dannazione, perdizione, dannato, dannare]

- id: it.society.mortal
  poles:
    - [mortale, mortalità]
    - [immortale, immortalità, imperituro]

- id: it.society.body
  poles:
    - [corpo, corporeo, fisico, corporale, fisicamente]
    - [anima, spirito, spirituale, psichico, mentale, incorporeo, mentalmente]

- id: it.society.gods
  poles:
    - [monoteista, monoteismo]
    - [politeista, politeismo]

- id: it.society.spouses
  poles:
    - [monogamo, monogamia]
    - [poligamo, poligamia]

- id: it.society.unilateral
  kind: scale
  poles:
    - [unilaterale]
    - [bilaterale, reciproco]
    - [multilaterale]
