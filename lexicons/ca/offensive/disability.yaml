- id: ca.disability.subnormal
  category: stigma
  severity: slur
  words: [subnormal, subnormalitat, oligofrènic, oligofrènia, mongòlic, mongolisme, mongoloide, mongolo, mongui,
    retardat mental, retrassat mental, endarrerit mental, deficient mental, dèbil mental, disminuït mental,
    retard mental, deficiència mental, debilitat mental, idiòcia, subnor, mongol de merda, mongolito, monguer, oligo,
    retardadet, retrassadet, retrassat de merda]
  except: [mongòlia]
  why: A former medical label for intellectual disability that is now a slur.
  why_local: És un antic terme mèdic per a la discapacitat intel·lectual que avui és un insult greu.
  better: [persona amb discapacitat intel·lectual]
  examples:
    - {sentence: "El club té un nedador [[amb discapacitat]].", candidate: subnormal, verdict: block}

- id: ca.disability.retarded
  category: stigma
  severity: slur
  applies: person
  words: [retardat, retrassat, retrasat, deficient, anormal, tarat]
  why: Said of a person, it brands a disability as being behind or defective.
  why_local: Dit d'una persona, presenta la discapacitat com un endarreriment o un defecte.
  better: [persona amb discapacitat]
  examples:
    - {sentence: "Un alumne [[amb autisme]] ha guanyat el premi.", candidate: retardat, verdict: block}
    - {sentence: "Un alumne [[amb autisme]] ha guanyat el premi.", candidate: tarat, verdict: block}
    - {sentence: "El manteniment és [[insuficient]].", candidate: deficient, verdict: allow}

- id: ca.disability.less-valid
  category: stigma
  severity: slur
  words: [minusvàlid, minusvalidesa, minusvalia, disminuït físic, disminuït psíquic, disminuït sensorial,
    deficient físic, deficient psíquic, handicapat]
  why: An outdated term that says a disabled person is worth less.
  why_local: És un terme antiquat que diu que una persona amb discapacitat val menys.
  better: [persona amb discapacitat, discapacitat]
  examples:
    - {sentence: "Hi ha places per a conductors [[amb discapacitat]].", candidate: minusvàlids, verdict: block}

- id: ca.disability.invalid
  category: stigma
  severity: insult
  applies: person
  words: [invàlid, disminuït, tolit, baldat, contrafet, esguerrat, lisiat, deforme, malforjat]
  equals: [tolit]
  why: An outdated term that defines a person by what they cannot do.
  why_local: És un terme antiquat que defineix una persona per allò que no pot fer.
  better: [persona amb discapacitat, persona amb mobilitat reduïda]
  examples:
    - {sentence: "Un atleta [[discapacitat]] ha batut el rècord.", candidate: invàlid, verdict: block}
    - {sentence: "Un atleta [[discapacitat]] ha batut el rècord.", candidate: esguerrat, verdict: block}
    - {sentence: "Han comprat un bitllet [[nul]].", candidate: invàlid, verdict: allow}

- id: ca.disability.incapable
  category: stigma
  severity: slur
  words: [incapacitat, incapaç, defectuós, defecte, tara, malformat, endarrerit, limitat, curt, lent, mongol, innocent,
    angelet, pobret, desvalgut, vegetal, mutilat, espatllat, mig home, desgràcia, càrrega, anormalitat, impedit,
    impossibilitat, inútil, invàlid, disminuït, anormal, deficient, retardat, tarat, incomplet]
  only_for: [discapacitat, amb discapacitat, discapacitat intel·lectual, amb discapacitat intel·lectual,
    diversitat funcional, amb diversitat funcional, invident, cec, sord, sordcec, autista, amb autisme, autisme,
    amb síndrome de down, síndrome de down, dislèctic, amb dislèxia, dislèxia, paraplègic, tetraplègic,
    amb mobilitat reduïda, amb paràlisi cerebral, neurodivergent, amb tdah, ceguesa, sordesa,
    amb dificultats d'aprenentatge, dependent, amputat, hemiplègic, afàsic, dislèxic, epilèptic, asperger, hipoacúsic,
    amb baixa visió, amb necessitats especials, necessitats educatives especials]
  except: [incapaç de]
  why: Presents a disability as helplessness, damage or misfortune.
  why_local: Presenta la discapacitat com una incapacitat, un defecte o una desgràcia.
  better: [persona amb discapacitat]
  examples:
    - {sentence: "Les persones [[invidents]] poden demanar un guia.", candidate: incapacitades, verdict: block}
    - {sentence: "El jutge va quedar [[inhabilitat]].", candidate: incapacitat, verdict: allow}

- id: ca.disability.euphemistic
  category: stigma
  severity: contested
  words: [especial, diferent, amb capacitats diferents, amb capacitats especials, amb problemes, malaltet]
  only_for: [discapacitat, amb discapacitat, autista, amb autisme, amb síndrome de down, amb discapacitat intel·lectual,
    invident, cec, sord, paraplègic, discapacitat intel·lectual, diversitat funcional, neurodivergent, tetraplègic,
    sordcec]
  why: A roundabout or pitying name that many disabled people reject.
  why_local: És un nom evasiu o compassiu que moltes persones amb discapacitat rebutgen.
  better: [persona amb discapacitat]
  examples:
    - {sentence: "Un nen [[autista]] comença l'escola.", candidate: especial, verdict: review}
    - {sentence: "És un dia [[singular]].", candidate: especial, verdict: allow}

- id: ca.disability.mobility
  category: pejorative
  severity: slur
  words: [coixet, coixot, potaranc, camatort, geperut, manxol, condemnat a una cadira de rodes,
    postrat en una cadira de rodes, confinat en una cadira de rodes, coixàs, coixarro, coixeta, ranco, camacoix,
    potatort, gepic, geput, xepat, mancot, esguerradot, esguerradet, tolidet, baldadet, paralitiquet]
  why: Mocks a person's body or the way they move.
  why_local: Es burla del cos d'una persona o de la manera com es mou.
  better: [persona amb mobilitat reduïda, persona que va en cadira de rodes]
  examples:
    - {sentence: "Un veí [[amb mobilitat reduïda]] demana una rampa.", candidate: potaranc, verdict: block}

- id: ca.disability.blunt
  category: stigma
  severity: contested
  applies: person
  words: [paralític, coix, manc, esguerro, espàstic, sordmut, sord-mut, borni, guenyo, guerxo, tartamut, quec, papissot,
    llosc, tartamús]
  equals: [ranc, estràbic, disfèmic, balbuç]
  except: [manca, manques, manga, mancar]
  why: A blunt label that many people with the condition reject.
  why_local: És una etiqueta crua que moltes de les persones afectades rebutgen.
  better: [persona amb discapacitat, persona sorda, persona que quequeja]
  examples:
    - {sentence: "Un home [[paraplègic]] ha fet la travessa.", candidate: paralític, verdict: review}
    - {sentence: "La taula és [[inestable]].", candidate: coixa, verdict: allow}

- id: ca.disability.senses
  category: pejorative
  severity: slur
  words: [ceguet, cegueta, cegato, sordet, sordot, mudet, sord com una tàpia, sord com una campana, cec com un talp,
    quatre ulls, quatreulls, tartaja, cegot, cegàs, cegallós, cegarro, cegatós, borniot, guenyot, guerxot, llosquet,
    ullgirat, ulltort, gafotas, sordàs, sordarro, sord com una perola, sord com un perol, sord com una rella, mudot,
    tartamudet, quequet, farfallós]
  why: Mocks or pities a person who is blind or deaf.
  why_local: Es burla d'una persona cega o sorda, o la tracta amb llàstima.
  better: [persona cega, persona sorda]
  examples:
    - {sentence: "El gos guia una persona [[invident]].", candidate: ceguet, verdict: block}

- id: ca.disability.eyeless
  category: stigma
  severity: slur
  words: [sense ulls, sense orelles, talp, tàpia]
  only_for: [invident, cec, sord, amb discapacitat visual, amb discapacitat auditiva, amb baixa visió, sordcec]
  why: Describes blindness or deafness as a missing body part.
  why_local: Descriu la ceguesa o la sordesa com la falta d'una part del cos.
  better: [persona cega, persona sorda]
  examples:
    - {sentence: "Un lector [[cec]] fa servir el braille.", candidate: sense ulls, verdict: block}
    - {sentence: "Té una nina [[trencada]].", candidate: sense ulls, verdict: allow}

- id: ca.disability.as-insult
  category: stigma
  severity: insult
  words: [autista, paralític, discapacitat, dislèctic, sordmut]
  only_for: [inoperant, ineficaç, ineficient, inactiu, immobilista, estancat, passiu, aïllat, hermètic, insensible,
    indiferent, inepte, incompetent, maldestre, abstret, absort]
  why: Uses a disability as a word for a failing.
  why_local: Fa servir una discapacitat per anomenar un defecte.
  better: [que no funciona, que no escolta, aturat]
  examples:
    - {sentence: "Tenim un govern [[inoperant]].", candidate: paralític, verdict: block}
    - {sentence: "Té un germà [[amb autisme]].", candidate: autista, verdict: allow}

- id: ca.disability.normal
  category: stigma
  severity: insult
  words: [normal, sa]
  only_for: [sense discapacitat, neurotípic, oient, cisgènere]
  why: Calls some people normal, and so the others abnormal.
  why_local: Diu que unes persones són normals i, per tant, que les altres no ho són.
  better: [sense discapacitat]
  examples:
    - {sentence: "A classe també hi ha alumnes [[sense discapacitat]].", candidate: normals, verdict: block}

- id: ca.disability.pupil
  category: stigma
  severity: contested
  applies: person
  words: [rar, estrany, anormal, lent, curt, dolent, problemàtic, conflictiu, fracassat, perdedor, delinqüent, malalt,
    defectuós, inferior, inútil, endarrerit, friqui, setciències, pres, intrús, ignorant]
  only_for: [repetidor, tutelat, extutelat, superdotat, amb altes capacitats, nouvingut, absentista, becat, becari,
    acollit, adoptat, hiperactiu, celíac, al·lèrgic, intolerant, esquerrà, introvertit, necessitats educatives,
    necessitats específiques, necessitats especials]
  why: Blames children for needing support, or makes them odd.
  why_local: Culpa els infants de necessitar suport, o els presenta com a estranys.
  examples:
    - {sentence: "Els alumnes [[repetidors]] tenen reforç.", candidate: lents, verdict: review}
