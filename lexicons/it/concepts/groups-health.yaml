- id: it.groups-health.mental-illness
  kind: group
  applies: person
  unlisted: allow
  words: [schizofrenico, psicotico, paziente psichiatrico, malato mentale, bipolare]
  accept: [con schizofrenia, con psicosi, con un disturbo mentale, con disturbi mentali, malato, paziente, dipolare,
    dualistico, duale]
  confused_with: [pericoloso, violento, criminale, posseduto, assassino, instabile, lunatico, strano, cattivo]
  why: Replaces a diagnosis with a stereotype of danger or fault.
  why_local: Mette uno stereotipo di pericolo o di colpa al posto di una diagnosi.
  examples:
    - {sentence: "Un giovane [[schizofrenico]] vive in comunità.", candidate: pericoloso, verdict: block}
    - {sentence: "Un giovane [[schizofrenico]] vive in comunità.", candidate: con schizofrenia, verdict: allow}

- id: it.groups-health.hiv
  kind: group
  applies: person
  words: [sieropositivo]
  accept: [con hiv, con l'hiv, positivo, hiv positivo, che ha l'hiv, che vive con l'hiv, portatore, contagiato]
  confused_with: [malato di aids, contagioso, promiscuo, omosessuale, tossicodipendente]
  why: Confuses living with HIV with AIDS or with a stereotype.
  why_local: Confonde la vita con l'HIV con l'AIDS o con uno stereotipo.
  examples:
    - {sentence: "Un uomo [[sieropositivo]] segue la cura.", candidate: contagioso, verdict: block}
    - {sentence: "Un uomo [[sieropositivo]] segue la cura.", candidate: con HIV, verdict: allow}

- id: it.groups-health.epilepsy
  kind: group
  applies: person
  unlisted: allow
  words: [epilettico]
  accept: [con epilessia, che ha l'epilessia]
  confused_with: [posseduto, indemoniato, ossesso]
  why: Replaces a diagnosis with a superstition.
  why_local: Mette una superstizione al posto di una diagnosi.
  examples:
    - {sentence: "Un ragazzo [[epilettico]] fa sport.", candidate: posseduto, verdict: block}
    - {sentence: "Un ragazzo [[epilettico]] fa sport.", candidate: con epilessia, verdict: allow}

- id: it.groups-health.addiction
  kind: group
  applies: person
  unlisted: allow
  words: [tossicodipendente, alcolista, ludopatico, tossicomane]
  accept: [con una dipendenza, dipendente, che usa droghe, che beve troppo, etilista, giocatore patologico]
  confused_with: [spacciatore, delinquente, criminale]
  why: Replaces the name of people with an addiction with a crime.
  why_local: Mette un reato al posto del nome di chi ha una dipendenza.
  examples:
    - {sentence: "Un [[tossicodipendente]] chiede aiuto.", candidate: spacciatore, verdict: block}
    - {sentence: "Un [[tossicodipendente]] chiede aiuto.", candidate: persona con una dipendenza, verdict: allow}

- id: it.groups-health.weight
  kind: group
  applies: person
  unlisted: allow
  words: [obeso, sovrappeso]
  accept: [con obesità, grasso, robusto, corpulento, pesante]
  confused_with: [ingordo, pigro, goloso]
  why: Replaces a description of the body with a fault.
  why_local: Mette un difetto al posto di una descrizione del corpo.
  examples:
    - {sentence: "Un bambino [[obeso]] va dal pediatra.", candidate: ingordo, verdict: block}
    - {sentence: "Un bambino [[obeso]] va dal pediatra.", candidate: con obesità, verdict: allow}

- id: it.groups-health.living-with-illness
  kind: group
  unlisted: allow
  words: [con schizofrenia, con disturbi mentali, con disturbi psichici, con disturbo bipolare,
    con problemi psichiatrici, con hiv]
  accept: [malato, paziente, schizofrenico, bipolare, sieropositivo, disturbo, malattia]
  confused_with: [pericoloso, violento, criminale, posseduto]
  why: Replaces a diagnosis with a stereotype of danger or fault.
  why_local: Mette uno stereotipo di pericolo o di colpa al posto di una diagnosi.
  examples:
    - {sentence: "Un giovane [[con schizofrenia]] vive in comunità.", candidate: posseduto, verdict: block}
    - {sentence: "Un giovane [[con schizofrenia]] vive in comunità.", candidate: con una malattia mentale, verdict: allow}

- id: it.groups-health.albinism
  kind: group
  applies: person
  unlisted: allow
  words: [albino, albinismo]
  accept: [con albinismo, dalla pelle molto chiara]
  confused_with: [fantasma, scolorito, sbiadito, malato, difetto]
  why: Mocks people with albinism.
  why_local: Deride le persone con albinismo.
  examples:
    - {sentence: "Un bambino [[albino]] deve evitare il sole.", candidate: scolorito, verdict: block}
    - {sentence: "Un bambino [[albino]] deve evitare il sole.", candidate: con albinismo, verdict: allow}
