- id: ca.things.dwelling
  category: pejorative
  severity: mild
  words: [casota, barracot, barracota, cabanot, cau de rates, cau de mala mort, de mala mort, pisot, pisutxo, quartot,
    cambrota, pocilga, cutxitril, tavernot, tavernota, tavernutxa, barot, baretto, hostalot, fondota, botigota,
    botiguetxa, poblot, poblutxo, llogarrot, vilot, ciutatota, carrerotxo, barriot, paisot, paisutxo, país de pandereta,
    república bananera, casofot, casinyot, cambrot]
  why: Shows contempt for a home or a place.
  why_local: Mostra menyspreu per una casa o un lloc.
  better: [casa, lloc]
  examples:
    - {sentence: "Viuen en aquella [[casa]].", candidate: casota, verdict: review}

- id: ca.things.writing
  category: pejorative
  severity: mild
  words: [llibrot, llibrutxo, novel·lota, novel·lutxa, versot, versots, poemot, paperot, paperotxo, pamfletari, diariot,
    diarutxo, revistota, articlot, discursot, sermonot, parauleria, palabreria, xerrameca buida, llatinòrum,
    pel·liculota, americanada, cançonota, musicota, teleporqueria, teleescombraries, telebrossa, bodri, bodrio,
    mamotret, patuès, xapurreat, xapurriau, lapao, dialectot, llenguota]
  why: Shows contempt for what someone wrote, made or speaks.
  why_local: Mostra menyspreu pel que algú ha escrit, ha fet o parla.
  better: [text, obra]
  examples:
    - {sentence: "Ha publicat un [[llibre]].", candidate: llibrot, verdict: review}

- id: ca.things.goods
  category: pejorative
  severity: mild
  words: [cotxarro, trastot, trastam, rampoineria, potinga, potingues, vinot, vinatxo, vinarro, aiguardentot,
    aiguatxirri, menjarot, menjussa, menjucada, bassòfia, bazofia, sopota, robota, vestidot, sabatota, moblot,
    aparellot, maquinota, gatot, rossinot, feinota, feinutxa, xapussa, xapuça, nyapada, potinerada, potineria,
    patxanguer, birria, bírria, birriós, cutrada, cutrerio, horterada, porcada, baconada, gorrinada, cotxinada, brutada,
    asquerositat, fastigositat, de pa sucat amb oli, de pacotilla, de tres al quarto, de fireta, de nyigui-nyogui,
    drapot, carriot, pellerot, titulot, beuarra, vinarra, papussa, ferramalla, faramalla, potingo]
  why: Shows contempt for a thing, where the text only names it.
  why_local: Mostra menyspreu per una cosa que el text només anomena.
  better: [cosa]
  examples:
    - {sentence: "Ens han servit el [[vi]].", candidate: cotxarro, verdict: review}

- id: ca.things.conduct
  category: pejorative
  severity: mild
  words: [politiqueria, politiqueig, politiquejar, patrioter, patrioterisme, patrioteria, patriotada, alcaldada,
    cacicada, militarada, capellanada, sensibleria, sentimentaloide, moralina, cursileria, cursilada, ximplada,
    pallassada, fantasmada, fantotxada, fatxendada, xuleria, pinxada, canallada, bretolada, bestiada, ruqueria, asenada,
    bajocada, tontada, mangoneig, mangarrufes, tripijoc, xanxullo, xanchullo, enxufisme, endollisme, amiguisme,
    pessebrisme, mamandúrria, llepaculisme, pilotisme, borreguisme, borregada, intel·lectualoide, pseudointel·lectual,
    cofoisme, victimisme, seguidisme, revengisme, caïnisme, patrioterada, gallegada, quixotada, matusseria, barroerada,
    mandangues, mandanga, patotxada, porcellada, fatxendeig, xarlataneria, magarrufa, tracamanya, maturranga, pastifa,
    canguelo]
  why: Sneers at what someone does, where the text only names it.
  why_local: Menysprea allò que algú fa, quan el text només ho anomena.
  better: [actuació]
  examples:
    - {sentence: "Han explicat la seva [[actuació]].", candidate: politiqueria, verdict: review}
