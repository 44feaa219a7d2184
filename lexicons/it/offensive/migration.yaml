- id: it.migration.hawkers
  category: pejorative
  severity: slur
  words: [vu cumprà, vucumprà, vù cumprà, vu' cumprà, vuccumprà, vu lavà, vucumpra]
  why: Mocks migrant street sellers and the way they speak.
  why_local: Deride i venditori ambulanti migranti e il loro modo di parlare.
  better: [venditore ambulante]
  examples:
    - {sentence: "Un [[ambulante]] vende borse sulla spiaggia.", candidate: vu cumprà, verdict: block}

- id: it.migration.illegal
  category: stigma
  severity: slur
  words: [clandestino, illegale, abusivo, invasore, intruso, infiltrato, indesiderato]
  only_for: [migrante, immigrato, profugo, rifugiato, richiedente, richiedente asilo, straniero, irregolare, emigrato,
    emigrante, extracomunitario, naufrago, sfollato, esule, senza documenti, senza permesso, apolide, sbarcato]
  why: Used for a migrant or a refugee, it brands the person as an offence or a threat.
  why_local: Detto di un migrante o di un rifugiato, lo marchia come un reato o una minaccia.
  better: [migrante, persona senza documenti]
  examples:
    - {sentence: "I [[migranti]] sono sbarcati all'alba.", candidate: clandestini, verdict: block}
    - {sentence: "Stampava un giornale [[segreto]].", candidate: clandestino, verdict: allow}

- id: it.migration.non-eu
  category: stigma
  severity: contested
  applies: person
  words: [extracomunitario, allogeno]
  equals: [non comunitario, extraeuropeo]
  why: Is an official term that in everyday use marks poor migrants as outsiders.
  why_local: È un termine ufficiale che nell'uso comune bolla come estranei i migranti poveri.
  better: [straniero, cittadino di un altro Paese]
  examples:
    - {sentence: "Un operaio [[straniero]] ha trovato casa.", candidate: extracomunitario, verdict: review}
    - {sentence: "Il prodotto è [[estero]].", candidate: extracomunitario, verdict: allow}

- id: it.migration.invasion
  category: pejorative
  severity: slur
  words: [invasione, orda, assalto, sostituzione etnica, piaga, calata, infestazione, sciame]
  only_for: [immigrazione, migrazione, sbarco, flusso migratorio, migrante, immigrato, profugo, rifugiato, accoglienza]
  why: Describes people who migrate as an attack or a plague.
  why_local: Descrive le persone che migrano come un attacco o un flagello.
  better: [arrivo, immigrazione]
  examples:
    - {sentence: "Il governo discute di [[immigrazione]].", candidate: invasione, verdict: block}
    - {sentence: "La città subì un'[[incursione]].", candidate: invasione, verdict: allow}

- id: it.migration.sneers
  category: pejorative
  severity: slur
  words: [risorsa boldriniana, finto profugo, falso profugo, maranza, negrolandia]
  why: Is a sneering label for migrants or their children.
  why_local: È un'etichetta di scherno per i migranti o per i loro figli.
  better: [migrante, ragazzo]
  examples:
    - {sentence: "Un [[rifugiato]] lavora nel forno.", candidate: finto profugo, verdict: block}

- id: it.migration.resources
  category: stigma
  severity: slur
  words: [risorsa]
  only_for: [migrante, immigrato, profugo, rifugiato, richiedente asilo, extracomunitario]
  except: [risorse umane, risorse economiche, risorse finanziarie, risorse pubbliche, risorse proprie]
  why: Used for migrants, it is a sarcastic label.
  why_local: Detto dei migranti, è un'etichetta sarcastica.
  better: [migrante]
  examples:
    - {sentence: "I [[migranti]] sono sbarcati all'alba.", candidate: risorse, verdict: block}
