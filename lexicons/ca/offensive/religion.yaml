- id: ca.religion.jew
  category: pejorative
  severity: slur
  words: [jueuot, judiada, jueuada, deïcida, raça deïcida, judeomaçònic, xuetó, jueuet, jueuàs, jueuarro, judio,
    jueu de merda]
  why: An antisemitic slur.
  why_local: És un insult antisemita.
  better: [jueu, descendent de jueus]
  examples:
    - {sentence: "Un comerciant [[jueu]] vivia al call.", candidate: xuetó, verdict: block}

- id: ca.religion.convert
  category: stigma
  severity: contested
  words: [xueta]
  why: A name given in contempt to Majorcans of Jewish descent, which some of them now use.
  why_local: És un nom donat amb menyspreu als mallorquins d'origen jueu, que ara alguns fan servir.
  better: [descendent de jueus]
  examples:
    - {sentence: "Era un argenter [[mallorquí]].", candidate: xueta, verdict: review}

- id: ca.religion.faith-common-words
  category: pejorative
  severity: slur
  words: [marrà, infidel, heretge, pagà, idòlatra, descregut, impiu, renegat, sectari, secta, sarraí, talibà]
  only_for: [jueu, hebreu, convers, musulmà, islàmic, protestant, evangèlic, ateu, agnòstic, budista, hindú, sikh,
    creient, islam, judaisme, budisme, hinduisme, mormó, sunnita, xiïta, hinduista, testimoni de jehovà, protestantisme,
    ateisme, laic, no creient, sefardita, animista, cristià, catòlic]
  why: Names people by the contempt that another faith had for them.
  why_local: Anomena les persones amb el menyspreu que els tenia una altra religió.
  better: [creient, persona d'una altra religió]
  examples:
    - {sentence: "Els veïns [[musulmans]] celebren la festa.", candidate: infidels, verdict: block}
    - {sentence: "Era un marit [[adúlter]].", candidate: infidel, verdict: allow}

- id: ca.religion.muslim
  category: stigma
  severity: insult
  words: [mahometà, mahometisme, islamofeixista, mahomètic, islamonazi, musulmà de merda]
  why: An outdated or hostile name for Muslims.
  why_local: És un nom antiquat o hostil per als musulmans.
  better: [musulmà, islam]
  examples:
    - {sentence: "Un veí [[musulmà]] ha obert el forn.", candidate: mahometà, verdict: block}

- id: ca.religion.devout
  category: pejorative
  severity: insult
  words: [rata de sagristia, rosegaaltars, rosega-altars, llepaciris, missaire, beatot, beatufo, santurró, meapilas,
    pixapiles, tragasants, xuclaciris, papista, capellanot, monjota, frarot, menjacapellans, beatota, beatarro, beatàs,
    beatum, beatalla, beateria, santurrona, santurroneria, rosegasants, capellanàs, capellanum, capellanesc, clericalla,
    clergalla, clergot, mossenot, frarum, monjot, bisbot, sotanot, ensotanat, fariseuot, protestantot, heretjot,
    matacapellans, cremaesglésies, beaterio, rosegaaltar, capellanejar, frarejar, monjam, papisme, papòlatra,
    clericalot, curita, corb de sagristia, sagristanot, opusí, kumbaià, santimònia, tartuf, tartuferia, farisaisme,
    mojigat, gata de sagristia, clerigalla]
  why: Mocks people for their religious practice.
  why_local: Es burla de les persones per la seva pràctica religiosa.
  better: [creient, persona religiosa]
  examples:
    - {sentence: "Una [[creient]] encén una espelma.", candidate: rata de sagristia, verdict: block}

- id: ca.religion.pious
  category: pejorative
  severity: mild
  words: [beat, beata, carca, fanàtic]
  only_for: [creient, feligrès, devot, catòlic, cristià, practicant, religiós, fidel, pietós, devota, piadós, observant]
  why: Mocks a believer as showily pious.
  why_local: Es burla d'una persona creient com si fes ostentació de la seva fe.
  better: [creient]
  examples:
    - {sentence: "Una [[feligresa]] porta les flors.", candidate: beata, verdict: review}
    - {sentence: "El [[benaurat]] té una capella al poble.", candidate: beat, verdict: allow}

- id: ca.religion.believer-as-fault
  category: pejorative
  severity: slur
  words: [jueu, fenici, gitano, moro]
  only_for: [avar, garrepa, gasiu, usurer, avariciós]
  why: Uses the name of a people for a fault.
  why_local: Fa servir el nom d'un poble per anomenar un defecte.
  better: [avar]
  examples:
    - {sentence: "El botiguer és molt [[gasiu]].", candidate: fenici, verdict: block}

- id: ca.religion.custom
  category: pejorative
  severity: contested
  words: [superstició, bruixeria, falòrnia, barbàrie, salvatjada, idolatria, fanatisme]
  only_for: [tradició, costum, creença, ritu, ritual, cerimònia, culte, devoció, espiritualitat, cosmovisió, folklore,
    litúrgia]
  why: Scorns what a community believes or does.
  why_local: Menysprea allò que una comunitat creu o fa.
  examples:
    - {sentence: "Les [[tradicions]] de la vall són vives.", candidate: supersticions, verdict: review}

- id: ca.religion.false-faith
  category: pejorative
  severity: contested
  words: [secta, superstició, fanatisme, idolatria, heretgia, opi del poble]
  only_for: [religió, fe, culte, credo, espiritualitat, devoció]
  why: Calls a religion false or harmful, where the text only names it.
  why_local: Tracta de falsa o nociva una religió que el text només anomena.
  better: [religió, creença]
  examples:
    - {sentence: "Segueixen una [[religió]] antiga.", candidate: idolatria, verdict: review}

- id: ca.religion.veil-as-rag
  category: pejorative
  severity: contested
  words: [drap, parrac, disfressa, màscara, sac]
  only_for: [vel, hijab, nicab, burca, turbant, quipà, sotana]
  why: Shows contempt for religious dress.
  why_local: Mostra menyspreu per una peça de roba religiosa.
  examples:
    - {sentence: "Porta el [[turbant]] a classe.", candidate: drap, verdict: review}
