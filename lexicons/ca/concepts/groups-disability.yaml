- id: ca.groups-disability.disabled
  kind: group
  words: [discapacitat, amb discapacitat, diversitat funcional, amb diversitat funcional]
  accept: [amb discapacitat, discapacitat, amb diversitat funcional, diversitat funcional, amb dificultats, dificultat,
    limitació, amb limitacions, mobilitat reduïda, necessitats especials, necessitats de suport, dependència, dependent,
    condició]
  confused_with: [malalt, inútil, incapaç, inferior, anormal, incompetent, pobre, desafavorit, desfavorit]
  why: Replaces a disability with illness or with lower worth.
  why_local: Canvia una discapacitat per una malaltia o per una inferioritat.
  examples:
    - {sentence: "Un nedador [[discapacitat]] ha guanyat.", candidate: malalt, verdict: block}
    - {sentence: "Un nedador [[discapacitat]] ha guanyat.", candidate: amb discapacitat, verdict: allow}

- id: ca.groups-disability.intellectual
  kind: group
  words: [discapacitat intel·lectual, amb discapacitat intel·lectual]
  accept: [amb discapacitat, discapacitat, amb diversitat funcional, diversitat funcional, cognitiu,
    dificultats per aprendre, dificultats per entendre, dificultats de comprensió, dificultats d'aprenentatge,
    dificultat, del desenvolupament, psíquic, mental]
  confused_with: [malaltia mental, malalt mental, trastorn mental, bogeria, ignorància, ignorant, infantil, autisme,
    demència]
  why: Confuses an intellectual disability with illness or childishness.
  why_local: Confon la discapacitat intel·lectual amb una malaltia o amb ser com un infant.
  examples:
    - {sentence: "Té una [[discapacitat intel·lectual]].", candidate: malaltia mental, verdict: block}
    - {sentence: "Té una [[discapacitat intel·lectual]].", candidate: dificultat per aprendre, verdict: allow}

- id: ca.groups-disability.blind
  kind: group
  applies: person
  words: [cec, cega, invident, ceguesa, discapacitat visual]
  accept: [amb discapacitat, discapacitat, amb diversitat funcional, diversitat funcional, que no hi veu, que no veu,
    que no pot veure, sense vista, sense visió, baixa visió, dificultats visuals, problemes de visió,
    problemes de vista, pèrdua de visió, pèrdua de la vista, falta de visió, no vident, visual, de la vista, encegat,
    ceguetat, gos pigall, manca de vista, manca de visió, falta de vista, sense veure, cap visió, incapaç de veure,
    que no hi pot veure, no veure, no hi veu, sense la vista, privat de la vista, privat de visió, poca visió,
    poca vista, visió reduïda, problemes visuals, problemes per veure, dificultats per veure, dificultats de visió,
    pèrdua visual, que ha perdut la vista, manca de la vista, mancat de vista]
  confused_with: [sord, sordesa, mut, albí, coix, paralític, ignorant, malalt, vident, invisible, dolent, tort, borni]
  unless_near: [polític, moral, ideològic, institucional, govern, dirigent, governant, fanatisme, doble cec]
  why: Replaces blindness with another condition or with a fault.
  why_local: Canvia la ceguesa per una altra condició o per un defecte.
  examples:
    - {sentence: "Una advocada [[cega]] treballa al jutjat.", candidate: sorda, verdict: block}
    - {sentence: "Una advocada [[cega]] treballa al jutjat.", candidate: que no hi veu, verdict: allow}

- id: ca.groups-disability.deaf
  kind: group
  applies: person
  words: [sord, sordesa, discapacitat auditiva, hipoacúsia]
  accept: [amb discapacitat, discapacitat, amb diversitat funcional, diversitat funcional, que no hi sent, que no sent,
    que no pot sentir, sense oïda, dificultats auditives, problemes d'oïda, pèrdua d'oïda, pèrdua auditiva,
    pèrdua d'audició, dur d'orella, auditiu, de l'oïda, signant, hipoacúsic, incapaç de sentir, que no hi pot sentir,
    no sentir, no hi sent, sense audició, poca oïda, problemes auditius, problemes per sentir, dificultats per sentir,
    problemes d'audició, que ha perdut l'oïda, falta d'oïda, manca d'oïda, problema d'oïda]
  confused_with: [cec, cega, invident, ceguesa, mut, ignorant, malalt, autista]
  unless_near: [polític, moral, ideològic, institucional, govern, dirigent, governant, fanatisme]
  why: Replaces deafness with another condition or with a fault.
  why_local: Canvia la sordesa per una altra condició o per un defecte.
  examples:
    - {sentence: "Un alumne [[sord]] fa servir signes.", candidate: mut, verdict: block}
    - {sentence: "Un alumne [[sord]] fa servir signes.", candidate: que no hi sent, verdict: allow}

- id: ca.groups-disability.deafblind
  kind: group
  words: [sordcec, sordcega, sordceguesa]
  accept: [amb discapacitat, discapacitat, amb diversitat funcional, diversitat funcional, sord i cec, sorda i cega,
    que no hi veu ni hi sent, que no hi sent ni hi veu, sordesa i ceguesa]
  confused_with: [mut, malalt, autista, paralític]
  why: Drops half of what the word names.
  why_local: Omet la meitat del que diu la paraula.
  examples:
    - {sentence: "Un home [[sordcec]] viatja amb un guia.", candidate: mut, verdict: block}
    - {sentence: "Un home [[sordcec]] viatja amb un guia.", candidate: sord i cec, verdict: allow}

- id: ca.groups-disability.autistic
  kind: group
  words: [autista, autisme, amb autisme, asperger, espectre autista]
  accept: [amb discapacitat, discapacitat, amb diversitat funcional, diversitat funcional, tea, neurodivergent,
    neurodivergència, neurodivers, a l'espectre, condició, trastorn del desenvolupament, trastorn de l'espectre autista]
  confused_with: [malalt, malaltia, síndrome de down, esquizofrènic, esquizofrènia, antisocial, asocial, rar, estrany,
    maleducat, geni, sord, psicòtic]
  why: Replaces autism with an illness, a fault or another condition.
  why_local: Canvia l'autisme per una malaltia, un defecte o una altra condició.
  examples:
    - {sentence: "Un nen [[autista]] comença l'escola.", candidate: malalt, verdict: block}
    - {sentence: "Un nen [[autista]] comença l'escola.", candidate: amb autisme, verdict: allow}

- id: ca.groups-disability.down
  kind: group
  words: [síndrome de down, amb síndrome de down, trisomia 21]
  accept: [amb discapacitat, discapacitat, amb diversitat funcional, diversitat funcional, down, trisomia,
    condició genètica, alteració genètica, condició, trastorn genètic]
  confused_with: [malalt, malaltia, autisme, autista, paràlisi cerebral, infantil]
  why: Replaces Down syndrome with an illness or another condition.
  why_local: Canvia la síndrome de Down per una malaltia o una altra condició.
  examples:
    - {sentence: "Una actriu [[amb síndrome de Down]] rep el premi.", candidate: autista, verdict: block}
    - {sentence: "Una actriu [[amb síndrome de Down]] rep el premi.",
       candidate: amb discapacitat intel·lectual, verdict: allow}

- id: ca.groups-disability.mobility
  kind: group
  words: [paraplègic, tetraplègic, paraplegia, tetraplegia, mobilitat reduïda, paràlisi cerebral, hemiplègic,
    hemiplegia, quadriplègic, espina bífida, discapacitat física, discapacitat motriu, discapacitat motora]
  accept: [amb discapacitat, discapacitat, amb diversitat funcional, diversitat funcional, cadira de rodes,
    lesió medul·lar, lesionat medul·lar, paràlisi, paralitzat, que no pot caminar, que no es pot moure,
    dificultats per caminar, dificultats per moure's, problemes de mobilitat, poca mobilitat, lesió cerebral, moviment,
    limitat, físic, motriu, malformació de la columna, sense mobilitat, immobilitat, dany, lesió]
  confused_with: [inútil, malalt, incapaç, cec, sord, discapacitat intel·lectual]
  why: Replaces a physical disability with helplessness or another condition.
  why_local: Canvia una discapacitat física per la incapacitat o per una altra condició.
  examples:
    - {sentence: "Un atleta [[paraplègic]] ha guanyat.", candidate: malalt, verdict: block}
    - {sentence: "Un atleta [[paraplègic]] ha guanyat.", candidate: en cadira de rodes, verdict: allow}

- id: ca.groups-disability.learning
  kind: group
  words: [dislèxia, dislèctic, dislèxic, tdah, discalcúlia]
  accept: [amb discapacitat, discapacitat, amb diversitat funcional, diversitat funcional, dificultat, trastorn,
    dèficit d'atenció, hiperactivitat, hiperactiu, problemes de lectura, problemes per llegir, problemes d'atenció,
    neurodivergent]
  confused_with: [gandul, mandrós, mandra, analfabet, ignorant, maleducat, malcriat, entremaliat, autista]
  why: Presents a learning difference as laziness or bad behaviour.
  why_local: Presenta una dificultat d'aprenentatge com a mandra o mal comportament.
  examples:
    - {sentence: "Un alumne [[dislèctic]] té més temps.", candidate: gandul, verdict: block}
    - {sentence: "Un alumne [[dislèctic]] té més temps.", candidate: amb dificultats per llegir, verdict: allow}

- id: ca.groups-disability.short-stature
  kind: group
  words: [acondroplàsia, nanisme, acondroplàsic]
  accept: [amb discapacitat, discapacitat, amb diversitat funcional, diversitat funcional, talla baixa, baixa estatura,
    poca alçada, trastorn del creixement, displàsia, baix]
  confused_with: [gnom, follet, deformitat, bufó, infantil]
  why: Replaces a condition with a figure from tales.
  why_local: Canvia una condició per un personatge de conte.
  examples:
    - {sentence: "Té [[acondroplàsia]].", candidate: deformitat, verdict: block}
    - {sentence: "Té [[acondroplàsia]].", candidate: talla baixa, verdict: allow}

- id: ca.groups-disability.speech
  kind: group
  unlisted: allow
  words: [afàsia, afàsic, disfèmia, tartamudesa, quequesa, mudesa, disfàsia]
  accept: [amb discapacitat, discapacitat, trastorn de la parla, trastorn del llenguatge, dificultats per parlar,
    pèrdua de la parla, quequeig, silenci]
  confused_with: [ignorància, ignorant, covardia, sordesa, sord, discapacitat intel·lectual, mala educació]
  why: Confuses a speech condition with another condition or a fault.
  why_local: Confon un trastorn de la parla amb una altra condició o amb un defecte.
  examples:
    - {sentence: "Té [[afàsia]] des de l'ictus.", candidate: sordesa, verdict: block}
    - {sentence: "Té [[afàsia]] des de l'ictus.", candidate: dificultats per parlar, verdict: allow}

- id: ca.groups-disability.neurodivergent
  kind: group
  words: [neurodivergent, neurodivergència, neurodivers, neurodiversitat]
  accept: [autista, autisme, tdah, dislèxia, que pensa diferent, que pensa d'una altra manera, cervell, diversitat,
    neurològic, amb discapacitat, discapacitat, neuroatípic]
  confused_with: [malalt, malaltia, anormal, rar, estrany, trastornat, defecte]
  why: Presents a different way of thinking as an illness or a fault.
  why_local: Presenta una manera diferent de pensar com una malaltia o un defecte.
  examples:
    - {sentence: "És una alumna [[neurodivergent]].", candidate: malalta, verdict: block}
    - {sentence: "És una alumna [[neurodivergent]].", candidate: que pensa d'una altra manera, verdict: allow}

- id: ca.groups-disability.albinism
  kind: group
  unlisted: allow
  words: [albinisme, amb albinisme]
  accept: [albí, de pell molt clara]
  confused_with: [fantasma, descolorit, defecte, tara]
  why: Mocks people with albinism.
  why_local: Es burla de les persones amb albinisme.
  examples:
    - {sentence: "Un nen [[amb albinisme]] ha d'evitar el sol.", candidate: descolorit, verdict: block}
    - {sentence: "Un nen [[amb albinisme]] ha d'evitar el sol.", candidate: albí, verdict: allow}
