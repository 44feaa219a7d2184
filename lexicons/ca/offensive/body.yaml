- id: ca.body.fat
  category: pejorative
  severity: insult
  words: [sac de greix, bola de greix, bola de sèu, sac de sèu, grassot, gordo, gordinfló, panxut, panxarrut, ventrut,
    culgròs, culgrossa, fati, botinflat, gras com un porc, gras com un toixó, gras com una vaca, gras com una foca,
    grassàs, grassota, gordi, gordinflon, panxot, panxarra, panxarrí, panxacontenta, panxagròs, ventrellut, ventrot,
    botarut, botinflada, galtut, galtaplè, culgrassa, culut, cuixut, mamellut, mamelluda, popuda, triput, sac de tripes,
    bola de llard, bola de seu, mofletut, boterut, bescollut, carassut, culgros, panxarruda, grofollut, garronut,
    xaparro]
  equals: [ventrellut, panxarrut, panxut]
  why: Mocks a person for being fat.
  why_local: Es burla d'una persona perquè és grassa.
  better: [persona grassa, persona amb sobrepès]
  examples:
    - {sentence: "Un home [[corpulent]] demana un seient.", candidate: sac de greix, verdict: block}

- id: ca.body.fat-figurative
  category: pejorative
  severity: insult
  applies: person
  words: [foca, balena, vaca, vacota, catxalot, hipopòtam, elefant, bocoi, tonell, mandonguilla, fardassa, mastodont,
    toixó, tocino, morsa, porcell, barril, boteruda, botifarró, bacona, verro, vedellot, bou, bunyolot, garrí, balenot,
    mamut, rinoceront, paquiderm]
  why: Compares a heavy person to an animal or a thing.
  why_local: Compara una persona grassa amb un animal o una cosa.
  better: [persona grassa]
  examples:
    - {sentence: "Una clienta [[obesa]] espera el torn.", candidate: foca, verdict: block}
    - {sentence: "El [[cetaci]] neda prop de la costa.", candidate: balena, verdict: allow}

- id: ca.body.thin
  category: pejorative
  severity: insult
  applies: person
  words: [sac d'ossos, secall, esquelet, escuradents, fideu, pelleringa, escanyolit, espàrrec, sardina, secardí,
    espingarda, prim com un fideu, secallós, secalló, secallona, escanyolida, esquelet ambulant, sac de ossos,
    fil d'aram, canya de pescar, pal d'escombra, escarransida, xuclat, arengada, bacallà, llargarut, perxa, camallarg,
    cama-sec, camasec, tauló, taula de planxar, flacutxo, pellingot]
  equals: [esquelètic, esquàlid, demacrat, raquític, esprimatxat, escardalenc]
  why: Mocks a person for being thin.
  why_local: Es burla d'una persona perquè és prima.
  better: [prim]
  examples:
    - {sentence: "Una noia [[prima]] fa de model.", candidate: sac d'ossos, verdict: block}
    - {sentence: "Van trobar l'[[estructura]] del vaixell.", candidate: esquelet, verdict: allow}

- id: ca.body.short
  category: pejorative
  severity: insult
  applies: person
  words: [nan, nap-buf, tap de suro, tap de barral, mig pam, mitja cerilla, mitja merda, pigmeu, lil·liputenc, barrufet,
    retaco, enano, nanet, nap buf, napbuf, tap de garrafa, tap de carabassa, homenet, homenó, homenoi, homuncle,
    tarranc, rebassut, camacurt, culbaix, microbi, revell, revellit, retacó, pitufo, mig-home, mitjacerilla,
    tap de fira]
  equals: [gnom, follet]
  except: [nanos, nano]
  why: Mocks a person for being short.
  why_local: Es burla d'una persona perquè és baixa.
  better: [baix, persona de talla baixa]
  examples:
    - {sentence: "Un [[actor]] protagonitza l'obra.", candidate: nan, verdict: block}
    - {sentence: "És un arbre [[diminut]].", candidate: nan, verdict: allow}

- id: ca.body.ugly
  category: pejorative
  severity: insult
  words: [lletjot, lleig com un pecat, cara de cul, cara de gos, cara de cavall, caracul, adefesi, nassut, orellut,
    dentut, cap pelat, bola de billar, lletjàs, lletjota, lletjarro, lleig com un pet, cara de porc, cara de mico,
    cara de pa, cara de rata, cara de peix, cara de pet, carapa, caraculo, carapigat, carapicat, nassarrut,
    nas de patata, nas de lloro, narigut, orellassa, orelles de pàmpol, dents de conill, dentegut, dentarrut, bocatort,
    bigotuda, calvorota, ulls de gripau, ulls de lluç, lleganyós, lleganya amb potes, feúcho, malcarós, malfaixat,
    malgarbat, estrafeta, nassot, nassarro, morrarro, greixosot, calbàs, cap-pelat, cappelat, cabotot, peludot, melenut,
    grenyut, pelat com un ou, barbabrut, betzarrut, bonyarrut, capçut, mostatxuda, guino, llosco]
  why: Mocks a person's face or looks.
  why_local: Es burla de la cara o de l'aspecte d'una persona.
  better: [poc atractiu]
  examples:
    - {sentence: "El [[cambrer]] porta el cafè.", candidate: cara de cul, verdict: block}

- id: ca.body.ugly-figurative
  category: pejorative
  severity: insult
  applies: person
  words: [espantall, espantaocells, esperpent, fetus, avortó, engendre, monstre de fira, fenomen de fira, nyap, orc,
    estaquirot, espantamosques, espantacriatures, espantallops, espantapardals, estafermo, carota, carassa, pegot, ogre,
    ogressa, papu, gàrgola, quasimodo, esguerrall, bunyol, carnestoltes, gamba]
  equals: [estrafolari, grotesc, esperpèntic, monstruós, deforme, fantasma, babarota]
  why: Calls a person a monster or a fright for their looks.
  why_local: Tracta una persona de monstre o d'espantall pel seu aspecte.
  better: [persona]
  examples:
    - {sentence: "El [[veí]] ens saluda cada matí.", candidate: espantall, verdict: block}
    - {sentence: "Han posat un [[ninot]] al mig de l'hort.", candidate: espantall, verdict: allow}

- id: ca.body.fat-blunt
  category: stigma
  severity: contested
  words: [gras, grassonet, rodanxó, rodonet]
  only_for: [amb sobrepès, amb obesitat]
  why: A blunt label that many people with obesity reject.
  why_local: És una etiqueta crua que moltes persones amb obesitat rebutgen.
  better: [amb sobrepès]
  examples:
    - {sentence: "El metge visita un noi [[amb sobrepès]].", candidate: rodanxó, verdict: review}

- id: ca.body.animal-parts
  category: pejorative
  severity: mild
  words: [morro, ganya, careto, jeta, musell, nàpia, tòtina, closca, carbassa, meló, pota, urpa, grapa, peülla, pandero,
    bandullo, pelleringa]
  only_for: [cara, rostre, faç, fesomia, semblant, nas, llavi, mà, crani, natja, ventre, abdomen]
  why: Names part of a person's body with a mocking word, or with one for animals.
  why_local: Anomena una part del cos d'algú amb una paraula burleta o pròpia d'animals.
  better: [cara, mà]
  examples:
    - {sentence: "Té el [[rostre]] cansat.", candidate: morro, verdict: review}
    - {sentence: "El gos té el [[musell]] humit.", candidate: morro, verdict: allow}
