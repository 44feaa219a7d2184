- id: it.body.fat
  category: pejorative
  severity: insult
  words: [ciccione, grassone, panzone, trippone, lardoso, lardone, cicciobomba, ciccia bomba, palla di lardo,
    palla di grasso, sacco di lardo, chiattone, buzzone, culone, grasso come un maiale, grasso come un porco,
    grasso come una balena, cicciona, grassona, panzona, trippona, buzzona, chiattona, cicciabomba, panzuto, trippaccia,
    budellone, barile di lardo, ammasso di lardo, donnone, ciccioso, ciccionaccio, pancia di lardo, culandrona]
  why: Mocks a person for their weight.
  why_local: Deride una persona per il suo peso.
  better: [robusto, in sovrappeso]
  examples:
    - {sentence: "Un uomo [[obeso]] segue una dieta.", candidate: ciccione, verdict: block}

- id: it.body.fat-figurative
  category: pejorative
  severity: insult
  applies: person
  words: [balena, balenottera, ippopotamo, elefante, pachiderma, botte, barile, bidone, mongolfiera, tricheco, boiler,
    scaldabagno, cinghiale, chiatto, bisonte, foca, capodoglio, bombolone, barilotto, damigiana, balenottero,
    mastodonte]
  except: [foce, focale, chiatta, chiatte]
  why: Said of a person, it mocks their weight.
  why_local: Detto di una persona, ne deride il peso.
  better: [robusto, in sovrappeso]
  examples:
    - {sentence: "Una [[signora]] entra in piscina.", candidate: balena, verdict: block}
    - {sentence: "Il [[cetaceo]] nuota verso nord.", candidate: balena, verdict: allow}

- id: it.body.thin
  category: pejorative
  severity: insult
  applies: person
  words: [scheletro, stecchino, manico di scopa, mucchio d'ossa, sacco d'ossa, acciuga, spaventapasseri, spilungone,
    pertica, stampellone, asse da stiro, stangone, perticone, sellerone, scrocchiazeppi, scopettone]
  equals: [allampanato, scheletrico, macilento, emaciato, cadavere, salma]
  why: Said of a person, it mocks their thinness or height.
  why_local: Detto di una persona, ne deride la magrezza o l'altezza.
  better: [magro, alto]
  examples:
    - {sentence: "La [[ragazza]] mangia poco.", candidate: manico di scopa, verdict: block}
    - {sentence: "Si vede l'[[ossatura]] del tetto.", candidate: scheletro, verdict: allow}

- id: it.body.ugly
  category: pejorative
  severity: insult
  applies: person
  words: [cesso, cessa, scorfano, sgorbio, rospo, bruttone, racchio, mostriciattolo, obbrobrio, ciofeca, roito,
    chiavica, scarrafone, scherzo di natura, fenomeno da baraccone, racchione, bruttona, cessone, cozzona, rutto,
    scarabocchio, sgorbietto, mascherone, scorfanotto, cesso a pedali, scaldabagno con le gambe, ranocchio, cessetto,
    mostro di bruttezza, sgorbione, brutto come la fame, brutto come il peccato, faccia da topo, faccia da maiale,
    faccia da scemo, faccia da pesce lesso, muso di porco]
  why: Said of a person, it calls them repulsive to look at.
  why_local: Detto di una persona, la descrive come ripugnante.
  better: [poco attraente]
  examples:
    - {sentence: "Il [[cantante]] è salito sul palco.", candidate: scorfano, verdict: block}
    - {sentence: "Il [[pesce]] vive tra gli scogli.", candidate: scorfano, verdict: allow}

- id: it.body.features
  category: pejorative
  severity: mild
  applies: person
  words: [nasone, dentone, testa pelata, crapa pelata, pelatone, pel di carota, brufoloso, orecchie a sventola, baffona,
    cicciottello, tracagnotto, bassotto, quattrocchi, palla da biliardo, orecchiuto, zucca pelata, spelacchiato,
    dentona, foruncoloso, butterato, nasuto]
  equals: [tarchiato, tozzo, paffuto, grassoccio, pingue, pienotto, rotondetto]
  except: [a quattrocchi]
  why: Mocks a feature of a person's body.
  why_local: Deride una caratteristica fisica di una persona.
  better: [calvo, con i capelli rossi, robusto]
  examples:
    - {sentence: "Un [[signore]] legge sulla panchina.", candidate: pelatone, verdict: review}
    - {sentence: "Il [[cane]] corre nel parco.", candidate: bassotto, verdict: allow}

- id: it.body.fat-blunt
  category: stigma
  severity: contested
  words: [grasso, ciccio, cicciotto, grassoccio, tondo]
  only_for: [in sovrappeso, sovrappeso, con obesità]
  why: A blunt label that many people with obesity reject.
  why_local: È un'etichetta brusca che molte persone con obesità rifiutano.
  better: [in sovrappeso]
  examples:
    - {sentence: "Il medico visita un ragazzo [[in sovrappeso]].", candidate: cicciotto, verdict: review}
