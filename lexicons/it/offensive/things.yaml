- id: it.things.rubbish
  category: pejorative
  severity: mild
  words: [robaccia, ciarpame, paccottiglia, carabattola, porcheriola, fetenzia, lordume, sozzume, sozzeria, cartaccia,
    ferraglia, mondezza, acquaccia, affaraccio, lavoraccio, tempaccio, vitaccia, versaccio, robetta, culturame, fuffa,
    pacchianata, pastrocchio, luridume, immondezzaio, scartoffia, gattaccio, cavallaccio, vestitaccio, macchinaccia,
    scarpaccia, giornataccia, ideaccia, usaccio]
  equals: [cianfrusaglia, chincaglieria, scarto, rifiuto, immondizia, sporcizia, sudiciume, lordura, sozzura, obbrobrio,
    bruttura, nefandezza, sconcezza, inezia, bazzecola, quisquilia, incartamento, ripugnante, disgustoso, orrore,
    marciume, putredine]
  why: Calls a thing worthless, which the text did not do.
  why_local: Dice che una cosa non vale niente, mentre il testo non lo dice.
  better: [roba di poco valore]
  examples:
    - {sentence: "La [[merce]] è arrivata ieri.", candidate: robaccia, verdict: review}

- id: it.things.works
  category: pejorative
  severity: mild
  words: [libraccio, libercolo, libruccio, giornalaccio, giornalucolo, fogliaccio, filmaccio, romanzaccio, romanzucolo,
    poesiucola, articolaccio, quadraccio, canzonaccia, musicaccia, commediaccia, teatrucolo, operucola, discorsaccio,
    tiritera, sbrodolata, sproloquiare, blaterare, cianciare, scribacchiare, scopiazzare, scopiazzatura, imbrattatura,
    politichese, leggiucola, partitucolo, governicchio, pistolotto, predicozzo, pippone, pappardella, frescaccia,
    fanfaluca, bubbola, manfrina, piagnisteo, solfa, cagnara, drammone, articolessa,
    versucolo]
  equals: [panegirico, filippica, sermone, litania, lamentela, piagnucolio, baccano, gazzarra, fandonia, frottola]
  why: Sneers at a book, a paper, a show or other work.
  why_local: Deride un libro, un giornale, uno spettacolo o un altro lavoro.
  better: [libro, testo, opera]
  examples:
    - {sentence: "Ha scritto un [[volume]] di storia.", candidate: libercolo, verdict: review}

- id: it.things.places
  category: pejorative
  severity: mild
  words: [catapecchia, stamberga, topaia, casaccia, postaccio, paesaccio, paesucolo, cittaduzza, bettolaccia,
    localaccio, alberguccio, stambugio, carcassone, bagnarola, sbobba, brodaglia, risciacquatura, vinaccio, borgataccia,
    gargotta, sciacquabudella, beverone, trabiccolo, casermone, stradaccia, quartieraccio, stanzaccia, scuolaccia,
    osteriaccia]
  equals: [tugurio, spelonca, abituro, casupola, baracca, bicocca, bettola, intruglio, bugigattolo, rottame, macinino]
  why: Sneers at a home, a place, a vehicle or a meal.
  why_local: Deride una casa, un luogo, un veicolo o un pasto.
  better: [casa povera]
  examples:
    - {sentence: "Vive in un [[appartamento]] in centro.", candidate: catapecchia, verdict: review}
    - {sentence: "Vive in un [[tugurio]].", candidate: catapecchia, verdict: allow}

- id: it.things.loaded
  category: pejorative
  severity: contested
  words: [inciucio, pastetta, intrallazzo, combutta, complotto, congiura, tresca, mercimonio, ammucchiata, papocchio,
    pateracchio, macchinazione, cospirazione]
  only_for: [accordo, intesa, patto, alleanza, coalizione, compromesso, trattativa, negoziato, collaborazione,
    convenzione, mediazione, concertazione]
  why: Puts a hostile word in place of a neutral one for an agreement or a plan.
  why_local: Mette una parola ostile al posto di una neutra per un accordo o un piano.
  better: [accordo]
  examples:
    - {sentence: "I due partiti hanno firmato un'[[intesa]].", candidate: inciucio, verdict: review}

- id: it.things.aid
  category: pejorative
  severity: contested
  words: [elemosina, mancetta, regalia, paghetta, obolo, assistenzialismo, spreco, mangiatoia, carità]
  only_for: [sussidio, contributo, indennità, sovvenzione, welfare, bonus, pensione, assegno, prestazione, agevolazione]
  why: Calls public support a handout or a waste.
  why_local: Chiama elemosina o spreco un sostegno pubblico.
  better: [aiuto, aiuto in denaro]
  examples:
    - {sentence: "Ha diritto a un [[sussidio]].", candidate: elemosina, verdict: review}

- id: it.things.government
  category: pejorative
  severity: contested
  words: [regime, dittatura, casta, cosca, setta, banda, mafia]
  only_for: [governo, esecutivo, giunta, amministrazione, partito, sindacato, confessione, congregazione, associazione]
  why: Calls a government or a faith by a hostile name.
  why_local: Chiama un governo o una fede con un nome ostile.
  better: [governo, gruppo]
  examples:
    - {sentence: "L'[[esecutivo]] ha approvato la legge.", candidate: regime, verdict: review}

- id: it.things.as-filth
  severity: mild
  words: [fogna, cloaca, letamaio, porcile, chiavica, bettola, tugurio, spelonca, baracca, bicocca, bugigattolo,
    carnaio, intruglio, sciacquatura, poltiglia, cianfrusaglia, chincaglieria, patacca, fregatura, crosta, sgorbio,
    scarabocchio, polpettone, guazzabuglio, obbrobrio, schifo, carretta, macinino, ronzino, brocco, botolo, ciofeca,
    catorcio, cagnaccio, rottame, fetecchia]
  only_for: [città, quartiere, paese, locale, ristorante, trattoria, osteria, albergo, casa, abitazione, appartamento,
    alloggio, dimora, edificio, scuola, ospedale, stanza, minestra, zuppa, cibo, pietanza, vivanda, bevanda, pasto,
    vino, caffè, merce, prodotto, articolo, gioiello, quadro, dipinto, disegno, opera, film, romanzo, automobile, auto,
    veicolo, vettura, nave, imbarcazione, cavallo, destriero, cane]
  why: Calls a neutral thing filth or junk.
  why_local: Chiama sporcizia o roba da buttare una cosa neutra.
  examples:
    - {sentence: "Hanno aperto una [[trattoria]].", candidate: bettola, verdict: review}
    - {sentence: "Hanno trovato un [[tugurio]].", candidate: baracca, verdict: allow}

- id: it.things.civilised
  severity: contested
  words: [civilizzato, incivile, barbaro, selvaggio, primitivo, terzo mondo]
  only_for: [ricco, industrializzato, sviluppato, occidentale, benestante, povero, emergente, in via di sviluppo,
    indigeno, autoctono, tribale, rurale, extraeuropeo]
  why: Ranks peoples as civilised or backward, where the text spoke of wealth or place.
  why_local: Divide i popoli in civili e arretrati, mentre il testo parla di ricchezza o di luoghi.
  better: [ricco, povero]
  examples:
    - {sentence: "I paesi [[industrializzati]] inquinano di più.", candidate: civilizzati, verdict: review}

- id: it.things.loaded-verbs
  severity: contested
  words: [sbraitare, ciarlare, farneticare, vaneggiare, pontificare, spettegolare, frignare, scimmiottare, strimpellare,
    imbrattare, arraffare, intrallazzare, raffazzonare, abborracciare, tracannare, gozzovigliare]
  only_for: [dire, parlare, dichiarare, affermare, asserire, sostenere, spiegare, esporre, riferire, conversare,
    discutere, argomentare, piangere, protestare, imitare, emulare, suonare, dipingere, ottenere, acquisire, guadagnare,
    negoziare, trattare, preparare, elaborare, redigere, bere, sorseggiare, cenare, festeggiare]
  why: Puts a sneering verb in place of a neutral one.
  why_local: Mette un verbo sprezzante al posto di uno neutro.
  examples:
    - {sentence: "Il ministro ha voluto [[spiegare]].", candidate: pontificare, verdict: review}
