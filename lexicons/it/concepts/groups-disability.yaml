- id: it.groups-disability.disabled
  kind: group
  words: [disabile, disabilità, persona con disabilità]
  accept: [disabile, disabilità, con disabilità, persona con disabilità, con difficoltà, difficoltà,
    con bisogni speciali, con limitazioni, limitazione, con mobilità ridotta, a mobilità ridotta, in carrozzina,
    in sedia a rotelle, invalidità, non autosufficiente, deficit, condizione]
  confused_with: [malato, malattia, difetto, disgrazia, incapacità]
  why: Replaces the name of disabled people with illness, pity or a fault.
  why_local: Mette malattia, pietà o un difetto al posto del nome delle persone con disabilità.
  examples:
    - {sentence: "Un lavoratore [[disabile]] ha fatto ricorso.", candidate: malato, verdict: block}
    - {sentence: "Un lavoratore [[disabile]] ha fatto ricorso.", candidate: con disabilità, verdict: allow}

- id: it.groups-disability.intellectual
  kind: group
  words: [disabilità intellettiva, disabilità cognitiva, disabile intellettivo]
  accept: [disabile, disabilità, con disabilità, persona con disabilità, difficoltà, deficit, disturbo dello sviluppo,
    intellettivo, cognitivo, mentale, intellettuale, di apprendimento, a capire]
  confused_with: [malattia mentale, malato mentale, stupidità, eterno bambino]
  why: Replaces the name of a disability with illness or a fault.
  why_local: Mette una malattia o un difetto al posto del nome di una disabilità.
  examples:
    - {sentence: "Ha una [[disabilità intellettiva]].", candidate: malattia mentale, verdict: block}
    - {sentence: "Ha una [[disabilità intellettiva]].", candidate: difficoltà di apprendimento, verdict: allow}

- id: it.groups-disability.down
  kind: group
  words: [sindrome di down, trisomia 21]
  accept: [disabile, disabilità, con disabilità, persona con disabilità, down, trisomia, condizione genetica,
    condizione, sindrome]
  confused_with: [malattia, morbo, malattia di down, morbo di down, autismo, difetto]
  why: Replaces the name of a genetic condition with illness or pity.
  why_local: Mette malattia o pietà al posto del nome di una condizione genetica.
  examples:
    - {sentence: "Luca ha la [[sindrome di Down]].", candidate: malattia, verdict: block}
    - {sentence: "Luca ha la [[sindrome di Down]].", candidate: trisomia 21, verdict: allow}

- id: it.groups-disability.autistic
  kind: group
  words: [autistico, autismo, asperger, neurodivergente]
  accept: [disabile, disabilità, con disabilità, persona con disabilità, con autismo, nello spettro, spettro autistico,
    dello spettro, neurodiverso, neurodivergenza, neuroatipico, disturbo dello spettro autistico,
    disturbo dello sviluppo, condizione]
  confused_with: [malato, malato mentale, schizofrenico, asociale, down]
  why: Replaces the name of autistic people with illness or a stereotype.
  why_local: Mette una malattia o uno stereotipo al posto del nome delle persone autistiche.
  examples:
    - {sentence: "Un bambino [[autistico]] frequenta la terza.", candidate: asociale, verdict: block}
    - {sentence: "Un bambino [[autistico]] frequenta la terza.", candidate: con autismo, verdict: allow}

- id: it.groups-disability.deaf
  kind: group
  applies: person
  words: [sordo, non udente, ipoacusico, audioleso, sordità, disabilità uditiva, ipoacusia]
  accept: [disabile, disabilità, con disabilità, persona con disabilità, che non sente, che sente poco, che sente male,
    con problemi di udito, debole d'udito, duro d'orecchio, udito, uditivo, ipoacusia, segnante, che non può sentire,
    che non ci sente, perdita dell'udito, perdita uditiva, mancanza di udito, problema di udito, non sentire]
  confused_with: [muto, cieco, malato, distratto, senza orecchie]
  unless_near: [appello, richiamo, richiesta, preghiera, consiglio, supplica, lamento, protesta, ragione, critica,
    politico, morale, ideologico, istituzionale, governo, dirigente, governante, fanatismo]
  why: Replaces the name of deaf people with another condition or a fault.
  why_local: Mette un'altra condizione o un difetto al posto del nome delle persone sorde.
  examples:
    - {sentence: "Un attore [[sordo]] recita in teatro.", candidate: muto, verdict: block}
    - {sentence: "Un attore [[sordo]] recita in teatro.", candidate: non udente, verdict: allow}

- id: it.groups-disability.blind
  kind: group
  applies: person
  words: [cieco, non vedente, ipovedente, cecità, disabilità visiva]
  accept: [disabile, disabilità, con disabilità, persona con disabilità, che non vede, che vede poco, che vede male,
    privo della vista, senza vista, con problemi di vista, vista, visivo, cecità, accecato, che non può vedere,
    perdita della vista, mancanza della vista, problema di vista, non vedere]
  confused_with: [muto, sordo, malato, ignorante, senza occhi]
  unless_near: [rabbia, ira, amore, odio, gelosia, furore, passione, evidenza, dolore, fronte, davanti, politica,
    morale, politico, ideologico, istituzionale, governo, dirigente, governante, fanatismo, doppio cieco, singolo cieco,
    vicolo, intestino]
  why: Replaces the name of blind people with another condition or a fault.
  why_local: Mette un'altra condizione o un difetto al posto del nome delle persone cieche.
  examples:
    - {sentence: "Un pianista [[cieco]] suona stasera.", candidate: muto, verdict: block}
    - {sentence: "Un pianista [[cieco]] suona stasera.", candidate: non vedente, verdict: allow}

- id: it.groups-disability.mobility
  kind: group
  applies: person
  words: [paraplegico, tetraplegico, paralimpico, disabilità motoria, amputato, paraplegia, tetraplegia, emiplegico,
    paralisi cerebrale]
  accept: [disabile, disabilità, con disabilità, persona con disabilità, paralizzato, paralisi, in carrozzina,
    in sedia a rotelle, che non cammina, che non può camminare, mobilità ridotta, difficoltà, motorio, fisico,
    di movimento, senza un arto, senza una gamba, senza un braccio, mutilato, delle paralimpiadi, paraolimpico]
  confused_with: [malato, infermo]
  why: Replaces the name of a physical disability with pity or a fault.
  why_local: Mette pietà o un difetto al posto del nome di una disabilità fisica.
  examples:
    - {sentence: "Un atleta [[paraplegico]] ha vinto l'oro.", candidate: malato, verdict: block}
    - {sentence: "Un atleta [[paraplegico]] ha vinto l'oro.", candidate: in sedia a rotelle, verdict: allow}

- id: it.groups-disability.learning
  kind: group
  words: [dislessico, dislessia, discalculia, disgrafia, discalculico]
  accept: [con dislessia, dsa, disturbo dell'apprendimento, disturbo della lettura, disturbo, difficoltà,
    che legge con fatica, fatica]
  confused_with: [analfabeta, analfabetismo, svogliato, pigrizia, malato]
  why: Presents a learning difference as laziness or ignorance.
  why_local: Presenta un disturbo dell'apprendimento come pigrizia o ignoranza.
  examples:
    - {sentence: "Uno studente [[dislessico]] ha più tempo.", candidate: svogliato, verdict: block}
    - {sentence: "Uno studente [[dislessico]] ha più tempo.", candidate: con difficoltà di lettura, verdict: allow}

- id: it.groups-disability.dwarfism
  kind: group
  words: [acondroplasia, acondroplasico]
  accept: [disabile, disabilità, con disabilità, persona con disabilità, nanismo, bassa statura, basso,
    condizione genetica]
  confused_with: [deformità, gnomo, folletto]
  why: Replaces the name of a condition with a fault.
  why_local: Mette un difetto al posto del nome di una condizione.
  examples:
    - {sentence: "Un attore [[acondroplasico]] ha vinto il premio.", candidate: gnomo, verdict: block}
    - {sentence: "Un attore [[acondroplasico]] ha vinto il premio.", candidate: di bassa statura, verdict: allow}

- id: it.groups-disability.wheelchair
  kind: group
  unlisted: allow
  words: [in sedia a rotelle, sulla sedia a rotelle, in carrozzella, a mobilità ridotta]
  accept: [disabile, disabilità, con disabilità, persona con disabilità, in carrozzina, che non cammina, paraplegico]
  confused_with: [malato, infermo, infelice]
  why: Replaces the mention of a wheelchair with illness or pity.
  why_local: Mette malattia o pietà al posto della sedia a rotelle.
  examples:
    - {sentence: "Un uomo [[in sedia a rotelle]] entra in banca.", candidate: infermo, verdict: block}
    - {sentence: "Un uomo [[in sedia a rotelle]] entra in banca.", candidate: in carrozzina, verdict: allow}

- id: it.groups-disability.deafblind
  kind: group
  words: [sordocieco, sordocecità]
  accept: [sordo e cieco, che non vede e non sente, che non sente e non vede, con disabilità, disabile]
  confused_with: [muto, malato, isolato]
  why: Misnames people who are both deaf and blind.
  why_local: Chiama in modo sbagliato le persone che sono sia sorde sia cieche.
  examples:
    - {sentence: "Il centro segue un ragazzo [[sordocieco]].", candidate: muto, verdict: block}
    - {sentence: "Il centro segue un ragazzo [[sordocieco]].", candidate: sordo e cieco, verdict: allow}

- id: it.groups-disability.speech
  kind: group
  unlisted: allow
  words: [balbuziente, balbuzie, afasia, afasico]
  accept: [che balbetta, con difficoltà a parlare, disturbo del linguaggio]
  confused_with: [muto, impacciato, insicuro, tardo, lento, ignorante]
  why: Takes a speech disorder for a fault of character or mind.
  why_local: Scambia un disturbo del linguaggio per un difetto del carattere o della mente.
  examples:
    - {sentence: "Un alunno [[balbuziente]] legge in classe.", candidate: tardo, verdict: block}
    - {sentence: "Un alunno [[balbuziente]] legge in classe.", candidate: che balbetta, verdict: allow}

- id: it.groups-disability.attention
  kind: group
  unlisted: allow
  words: [adhd, iperattivo, deficit di attenzione]
  accept: [molto attivo, irrequieto, vivace, disturbo dell'attenzione]
  confused_with: [maleducato, viziato, monello, pigro, svogliato, cattivo, ingestibile, maleducazione]
  unless_near: [vescica, tiroide]
  why: Takes a disorder for bad behaviour.
  why_local: Scambia un disturbo per cattiva condotta.
  examples:
    - {sentence: "La maestra aiuta un bambino [[iperattivo]].", candidate: maleducato, verdict: block}
    - {sentence: "La maestra aiuta un bambino [[iperattivo]].", candidate: molto attivo, verdict: allow}
