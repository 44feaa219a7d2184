- id: ca.mental-health.mad
  category: stigma
  severity: insult
  applies: person
  words: [boig, boja, loco, sonat, guillat, grillat, pirat, trastocat, xalat, xiflat, dement, llunàtic, desequilibrat,
    pertorbat, maníac, psicòpata, tarumba, majara, trastornat, bojarro, bojàs, boget, bogeta, locu, locatis, sonadot,
    sonadet, guilladot, guilladet, grilladot, pirada, xalada, xifladet, xaveta, tocadet, tronat, tronadot, mig boig,
    mig sonat, venat, majareta, zumbada, orat, passat de rosca, passat de voltes, neuras, neurastènic, destarifat,
    destrellatat, torrat del cap]
  equals: [foll, orat, insà, vesànic, eixelebrat, forassenyat, esbojarrat, dement, alienat, pertorbat, sociòpata,
    enfollit, embogit, desassenyat, delirant, frenètic, insensat, arrauxat, desenraonat, demencial, vesània, follia,
    alienació, furibund, desbocat, paranoic, embogir, enfollir, desvariejar, commocionat, torbat, alterat, consternat,
    afectat, trasbalsat]
  except: [pirata, pirates, orada, orades, tronada, tronades]
  why: Said of a person, it turns a mental health condition into an insult.
  why_local: Dit d'una persona, converteix un problema de salut mental en un insult.
  better: [persona amb un trastorn mental]
  examples:
    - {sentence: "Un jove [[amb esquizofrènia]] presenta el programa.", candidate: boig, verdict: block}
    - {sentence: "Un jove [[amb esquizofrènia]] presenta el programa.", candidate: sonat, verdict: block}
    - {sentence: "El telèfon ha [[repicat]] dues vegades.", candidate: sonat, verdict: allow}

- id: ca.mental-health.mad-phrases
  category: stigma
  severity: insult
  words: [tocat del bolet, tocat de l'ala, tocat del cap, tocat de la xaveta, malament del cap, malalt del cap,
    com una cabra, com un llum, com una regadora, com una xota, boig de lligar, boig rematat, boig perdut, fluix de cap,
    faltar un bull, faltar un cargol, malament de la teulada, esquizo, bojot, tocat del terrat, tocat de la bola,
    tocat del perol, tocat de la closca, tocat del campanar, tocat del cervell, malament del terrat, malament de l'olla,
    malament de la xaveta, malament del perol, boig com una cabra, boig com un llum, com un llum de ganxo,
    faltar un regó, faltar un reguer, perdre la xaveta, anar-se'n l'olla, carn de manicomi]
  equals: [foll, orat, boig, dement, forassenyat]
  why: Mocks a person as mad.
  why_local: Es burla d'una persona tractant-la de boja.
  better: [persona amb un trastorn mental]
  examples:
    - {sentence: "Acompanya un home [[amb un trastorn mental]].", candidate: tocat de l'ala, verdict: block}

- id: ca.mental-health.madhouse
  category: stigma
  severity: slur
  words: [manicomi, casa de bojos, asil de bojos, hospital de bojos, casa d'orats, frenopàtic, loqueria, metge de bojos,
    metge dels bojos]
  why: An outdated name that presents mental health care as locking people away.
  why_local: És un nom antiquat que presenta l'atenció a la salut mental com un tancament.
  better: [hospital psiquiàtric, centre de salut mental]
  examples:
    - {sentence: "Treballa en un [[hospital psiquiàtric]].", candidate: manicomi, verdict: block}

- id: ca.mental-health.madness
  category: stigma
  severity: slur
  words: [bogeria, follia, guilladura, locura, alienació, mania, ximpleria, raresa, neura, alienat, foll, orat, boig,
    sonat, guillat, tocat, trastornat, perillós, anormal, tara, desequilibri mental]
  only_for: [trastorn mental, malaltia mental, esquizofrènia, psicosi, trastorn bipolar, bipolaritat, depressió,
    trastorn, autisme, demència, alzheimer, ansietat, salut mental, epilèpsia, esquizofrènic, bipolar, psicòtic,
    depressiu, malalt mental, amb esquizofrènia, trastorn psiquiàtric, psicopatologia, paranoia, neurosi,
    deliri psicòtic, brot psicòtic, anorèxia, bulímia, agorafòbia, psiquiàtric, deprimit, trastorn obsessivocompulsiu,
    problema de salut mental]
  why: Calls a health condition madness, or a person who has it mad.
  why_local: Anomena bogeria un problema de salut, o boja la persona que el té.
  better: [trastorn mental]
  examples:
    - {sentence: "Li han diagnosticat [[esquizofrènia]].", candidate: bogeria, verdict: block}
    - {sentence: "Aquest pla és una [[insensatesa]].", candidate: bogeria, verdict: allow}

- id: ca.mental-health.diagnosis-as-insult
  category: stigma
  severity: insult
  words: [esquizofrènic, bipolar, autista, paranoic, psicòtic, anorèctic, malalt mental, neuròtic, esquizofrènia,
    bipolaritat, autisme, esquizoide, anorèxic, psicopàtic]
  only_for: [incoherent, contradictori, inestable, voluble, indecís, distant, reservat, introvertit, tímid, desconfiat,
    prim, violent, estrany, rar, excèntric, capritxós, imprevisible, despistat, callat, absent, cruel, canviant,
    variable, inconstant, vel·leïtós, erràtic, ambivalent, ambigu, incongruent, inconsistent, inconseqüent, paradoxal,
    caòtic, absurd, il·lògic, irracional, oscil·lant, fluctuant, volàtil, mutable, irregular, dual, dividit,
    incoherència, contradicció, incongruència, ambivalència, inestabilitat, volubilitat, aïllament, hermetisme,
    hermètic, taciturn, esquerp, retret, insociable, indiferent, escàs, minso, magre, exigu, esquifit, versàtil,
    temperamental, llunàtic, dispers, confús, desordenat, frenètic, impassible, impertèrrit, impertorbable, inexpressiu,
    absort, abstret, insensible, aïllat]
  why: Uses a diagnosis as a name for a fault.
  why_local: Fa servir un diagnòstic per anomenar un defecte.
  better: [canviant, reservat]
  examples:
    - {sentence: "El director és molt [[voluble]].", candidate: bipolar, verdict: block}
    - {sentence: "Té un trastorn [[afectiu]].", candidate: bipolar, verdict: allow}
    - {sentence: "El temps és molt [[variable]] a la primavera.", candidate: bipolar, verdict: block}
    - {sentence: "És una política [[incoherent]].", candidate: esquizofrènica, verdict: block}
