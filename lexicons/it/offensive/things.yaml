- id: it.things.rubbish
  category: pejorative
  severity: mild
  words: [robaccia, ciarpame, paccottiglia, carabattola, porcheriola, fetenzia, lordume, sozzume, sozzeria, cartaccia,
    ferraglia, mondezza]
  equals: [cianfrusaglia]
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
    politichese, leggiucola, partitucolo, governicchio]
  why: Sneers at a book, a paper, a show or other work.
  why_local: Deride un libro, un giornale, uno spettacolo o un altro lavoro.
  better: [libro, testo, opera]
  examples:
    - {sentence: "Ha scritto un [[volume]] di storia.", candidate: libercolo, verdict: review}

- id: it.things.places
  category: pejorative
  severity: mild
  words: [catapecchia, stamberga, topaia, casaccia, postaccio, paesaccio, paesucolo, cittaduzza, bettolaccia,
    localaccio, alberguccio, stambugio, carcassone, bagnarola, sbobba, brodaglia, risciacquatura, vinaccio]
  equals: [tugurio, spelonca, abituro, casupola, baracca, bicocca, bettola, intruglio]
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
