- id: ca.age.old
  category: pejorative
  severity: insult
  words: [vellot, vellard, vellarro, vell xaruc, xaruc, vell verd, vell xacrós, vell decrèpit, carcamal, vejestori,
    iaiot, iaioflauta, matusalem, xotxo, amb un peu a la tomba, vell xotxo, vella bruixa, vell ranci, vell inútil,
    vellassa, vellàs, vellota, vellarra, iaiota, iaiàs, padrinot, xaruga, xaruguejar, carcassa vella, vell repapiejat,
    vell caduc, vell carcamal, vejete, viejales, carroza, pureta, repapiejador, vell bavós, vell ronyós, vell pudent,
    vella xaruga, iaiona, xaruguet, cossi vell, jaiot, jaiota, vellarda, vellastre, revellot, gueto]
  equals: [decrèpit, senil, caduc, vetust]
  why: Mocks a person for being old.
  why_local: Es burla d'una persona perquè és gran.
  better: [persona gran]
  examples:
    - {sentence: "Un [[ancià]] passeja pel parc.", candidate: vellot, verdict: block}
    - {sentence: "Un [[ancià]] passeja pel parc.", candidate: carcamal, verdict: block}

- id: ca.age.old-common-words
  category: pejorative
  severity: insult
  words: [relíquia, caduc, caducat, decrèpit, senil, ranci, passat, trasto, ruïna, atrotinat, xacrós, pansit, rovellat,
    acabat, inservible, xaruguesa, decrepitud, repapieig, caducitat]
  only_for: [ancià, gran, avi, àvia, jubilat, pensionista, persona gran, gent gran, octogenari, nonagenari,
    septuagenari, veterà, d'edat avançada, sènior, resident, tercera edat, vell, vellet, iaio, sexagenari, centenari,
    longeu, provecte, envellit, vellesa, senectut, degà, besavi, ancianitat, longevitat, envelliment]
  why: Speaks of an older person as a worn-out thing.
  why_local: Parla d'una persona gran com d'una cosa gastada.
  better: [persona gran]
  examples:
    - {sentence: "Un [[jubilat]] fa classes d'escacs.", candidate: trasto, verdict: block}
    - {sentence: "Han trobat un [[moble]] al carrer.", candidate: trasto, verdict: allow}

- id: ca.age.dotage
  category: pejorative
  severity: mild
  words: [repapiejar, xotxejar, fer catúfols]
  why: Mocks the memory loss that can come with age.
  why_local: Es burla de la pèrdua de memòria que pot venir amb l'edat.
  better: [perdre la memòria]
  examples:
    - {sentence: "L'avi comença a [[oblidar]].", candidate: repapiejar, verdict: review}

- id: ca.age.brat
  category: pejorative
  severity: insult
  applies: person
  words: [mocós, niñato, ninyato, caganer, pixaner, pixallits, tap de bassa, mocosa, mocarrós, mocallós, mocosot,
    mocoset, bordegàs, bordegassa, marrecot, nanot, criaturot, criaturota, xiquetot, xicotot, al·lotell, al·lotot,
    brivall, ganàpia, gamberret, cagarrí, cagaelàstics, pixoner, pollastret, barbamec, pipiol, pipiolo, escarransidet,
    nyec, mamelló, nyèbit, xaval de merda, marrec de merda, bordissot, borinotet, mocallosa, nyarro, petarrell]
  why: Belittles a child or a young person.
  why_local: Menysprea un infant o un jove.
  better: [nen, jove]
  examples:
    - {sentence: "Un [[nen]] ha fet una pregunta.", candidate: mocós, verdict: block}
    - {sentence: "Té el nas [[tapat]].", candidate: mocós, verdict: allow}

- id: ca.age.relic
  category: pejorative
  severity: insult
  applies: person
  words: [mòmia, fòssil, dinosaure, antigalla, carrossa, andròmina]
  equals: [decrèpit, carcamal, vetust, antiquat, anacrònic, faraó, cadàver embalsamat, cadàver, embalsamat, momificat,
    trasto]
  why: Mocks a person as a thing left over from the past.
  why_local: Es burla d'una persona com si fos una resta del passat.
  better: [persona gran]
  examples:
    - {sentence: "La [[professora]] té vuitanta anys.", candidate: mòmia, verdict: block}
    - {sentence: "El museu exposa l'[[ammonit]].", candidate: fòssil, verdict: allow}

- id: ca.age.patronising
  category: stigma
  severity: contested
  words: [iaio, vellet, velleta, padrinet]
  only_for: [usuari, resident, pacient, ancià, jubilat, pensionista, persona gran]
  why: Talks down to older people.
  why_local: Tracta les persones grans amb condescendència.
  better: [persona gran]
  examples:
    - {sentence: "El centre atén cada [[resident]].", candidate: vellet, verdict: review}

- id: ca.age.offspring
  category: pejorative
  severity: insult
  words: [bastard, bord, cadell, engendre]
  only_for: [fill, descendent, hereu, primogènit, plançó, nadó, infant, adoptat, orfe, fillastre]
  why: Insults a child for their birth.
  why_local: Insulta un infant pel seu naixement.
  better: [fill]
  examples:
    - {sentence: "El [[primogènit]] va heretar el títol.", candidate: bastard, verdict: block}
