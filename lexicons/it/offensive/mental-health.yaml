- id: it.mental-health.mad
  category: stigma
  severity: mild
  applies: person
  words: [pazzo, matto, pazzerello, mattoide, pazzoide, svitato, picchiatello, fuori di testa, fuori di zucca,
    fuori come un balcone, via di testa, sciroccato, mattarello, pazzariello, pazzerellone, fuori di melone,
    fuori di cervello, fuori di cotenna, fuori coi coppi, tocco in testa, picchiato in testa]
  equals: [folle, follia, insano, insania, dissennato, dissennatezza, forsennato, delirante, delirio, farneticante,
    vaneggiante, sragionante, invasato, esaltato, spiritato, ossesso, indemoniato, impazzito, ammattito,
    uscito di senno, scriteriato, insensato, irrazionale, sconsiderato, temerario, spericolato, frenetico, sfrenato,
    furioso, furente, furibondo, stralunato, allucinato, strampalato, strambo, stravagante, bizzarro, eccentrico,
    bislacco, balzano, estroso, lunatico, visionario, scatenato]
  except: [scacco matto, andare matto, andare pazzo, pazzo di gioia, matto di gioia, pazzo d'amore]
  why: Calls a person mad, which stigmatises mental illness.
  why_local: Dà del pazzo a una persona, e così stigmatizza la malattia mentale.
  better: [persona con un disturbo mentale, strano]
  examples:
    - {sentence: "Un [[uomo]] parla da solo in piazza.", candidate: pazzo, verdict: review}
    - {sentence: "È stata una corsa [[sfrenata]].", candidate: pazza, verdict: allow}

- id: it.mental-health.mad-for-patient
  category: stigma
  severity: slur
  words: [pazzo, matto, folle, fuori di testa, svitato, pazzia, follia, tocco, toccato, suonato, picchiato, esaurito,
    spostato, fuso, lunatico, indemoniato, invasato, maniaco, da ricovero, da rinchiudere, pazzoide, mattoide,
    picchiatello]
  only_for: [schizofrenico, psicotico, bipolare, depresso, autistico, paziente, degente, ricoverato, internato, malato,
    psichiatrico, malato mentale, malato di mente, malato psichiatrico, paziente psichiatrico, disturbo mentale,
    malattia mentale, disturbo psichico, disagio psichico, schizofrenia, psicosi, depressione, autismo, demenza,
    disturbo bipolare, con schizofrenia, con depressione, con disturbi mentali, con disturbi psichici,
    con disturbo bipolare, neurodivergente]
  why: Used for a person with a mental illness, it replaces a diagnosis with an insult.
  why_local: Detto di chi ha una malattia mentale, mette un insulto al posto di una diagnosi.
  better: [persona con un disturbo mentale, malattia mentale]
  examples:
    - {sentence: "Un uomo [[schizofrenico]] vive con la sorella.", candidate: pazzo, verdict: block}
    - {sentence: "Fu una scelta [[dissennata]].", candidate: folle, verdict: allow}

- id: it.mental-health.deranged
  category: stigma
  severity: insult
  applies: person
  words: [squilibrato, psicopatico, alienato, demente, forsennato, schizzato, sbroccato, sclerato, flippato,
    psicolabile, nevrastenico, schizoide, paranoide, disturbato mentale, tarato, maniaco, squinternato, sbiellato,
    schizzoide, schizofrenoide, bacato, scentrato, sbarellato, svalvolato]
  equals: [folle, follia, insano, insania, dissennato, dissennatezza, forsennato, delirante, delirio, farneticante,
    vaneggiante, sragionante, invasato, esaltato, spiritato, ossesso, indemoniato, impazzito, ammattito,
    uscito di senno, scriteriato, insensato, irrazionale, sconsiderato, temerario, spericolato, frenetico, sfrenato,
    furioso, furente, furibondo, stralunato, allucinato, strampalato, strambo, stravagante, bizzarro, eccentrico,
    bislacco, balzano, estroso, lunatico, visionario, scatenato, sociopatico, ossessivo, ossessionato, fissato,
    maniacale, estraniato, paranoico, mentecatto]
  why: Said of a person, it brands them as deranged.
  why_local: Detto di una persona, la marchia come squilibrata.
  better: [persona con un disturbo mentale]
  examples:
    - {sentence: "Il [[paziente]] è uscito dalla clinica.", candidate: squilibrato, verdict: block}
    - {sentence: "Il bilancio è [[sbilanciato]].", candidate: squilibrato, verdict: allow}

- id: it.mental-health.raving
  category: stigma
  severity: slur
  words: [matto da legare, pazzo da legare, pazzo furioso, pazzo scatenato, da manicomio, malato di testa,
    bacato nel cervello, cervello bacato, matto come un cavallo, senza una rotella]
  why: Is a contemptuous label for a person with a mental illness.
  why_local: È un'etichetta sprezzante per chi ha una malattia mentale.
  better: [persona con un disturbo mentale]
  examples:
    - {sentence: "Un [[paziente]] attende la visita.", candidate: matto da legare, verdict: block}

- id: it.mental-health.mentally-ill
  category: stigma
  severity: contested
  words: [malato di mente, infermo di mente, alienato mentale, tara ereditaria]
  equals: [folle, follia, insano, insania, dissennato, dissennatezza, forsennato, delirante, delirio, farneticante,
    vaneggiante, sragionante, invasato, esaltato, spiritato, ossesso, indemoniato, impazzito, ammattito,
    uscito di senno, scriteriato, insensato, irrazionale, sconsiderato, temerario, spericolato, frenetico, sfrenato,
    furioso, furente, furibondo, stralunato, allucinato, strampalato, strambo, stravagante, bizzarro, eccentrico,
    bislacco, balzano, estroso, lunatico, visionario, scatenato, malato mentale, pazzo, matto, demente, squilibrato]
  why: Defines a person by an illness, in dated words.
  why_local: Definisce una persona con la sua malattia, in parole superate.
  better: [persona con un disturbo mentale]
  examples:
    - {sentence: "Il centro segue ogni [[paziente]].", candidate: malato di mente, verdict: review}

- id: it.mental-health.madhouse
  category: stigma
  severity: slur
  words: [gabbia di matti, gabbia dei matti, casa dei matti, casa dei pazzi, ospedale dei matti, ospedale dei pazzi,
    gabbia di pazzi]
  equals: [manicomio, bolgia, baraonda, babele, pandemonio, caos]
  why: Mocks a place of psychiatric care and the people in it.
  why_local: Deride un luogo di cura psichiatrica e le persone che vi si trovano.
  better: [ospedale psichiatrico, centro di salute mentale]
  examples:
    - {sentence: "Lavora in una [[clinica]] psichiatrica.", candidate: casa dei matti, verdict: block}

- id: it.mental-health.asylum
  category: stigma
  severity: insult
  words: [manicomio, frenocomio, neuro, cronicario, lazzaretto]
  only_for: [clinica, ospedale, reparto, psichiatria, comunità, centro, struttura, ospedale psichiatrico,
    clinica psichiatrica, reparto psichiatrico, centro di salute mentale, casa di cura, residenza, istituto]
  why: Gives today's care the name of the asylums that Italy closed.
  why_local: Dà alle cure di oggi il nome dei manicomi che l'Italia ha chiuso.
  better: [ospedale psichiatrico, centro di salute mentale]
  examples:
    - {sentence: "È ricoverato in [[psichiatria]].", candidate: manicomio, verdict: block}
    - {sentence: "Visitò l'antico [[frenocomio]].", candidate: manicomio, verdict: allow}

- id: it.mental-health.diagnosis-as-insult
  category: stigma
  severity: insult
  words: [schizofrenico, bipolare, autistico, psicotico, spastico, dislessico, anoressico, cerebroleso, mongolo, down]
  only_for: [incoerente, contraddittorio, volubile, incostante, lunatico, asociale, introverso, taciturno, chiuso,
    goffo, maldestro, impacciato, distratto, stupido, sciocco, ottuso, stolto, magro, esile, gracile, smilzo, strano,
    bizzarro, instabile, impassibile, imperturbabile, inespressivo, ermetico, altalenante, oscillante, volatile,
    assorto, distaccato, indifferente, insensibile, isolato, mutevole, variabile, ondivago, imprevedibile,
    irrazionale, illogico, assurdo, caotico, erratico, disordinato, confuso, incongruente, paradossale]
  why: Uses a diagnosis as the name of a fault.
  why_local: Usa una diagnosi come nome di un difetto.
  better: [incoerente, chiuso, goffo]
  examples:
    - {sentence: "Il governo ha una linea [[contraddittoria]].", candidate: schizofrenica, verdict: block}
    - {sentence: "Il motore ha un magnete [[dipolare]].", candidate: bipolare, verdict: allow}
