- id: es.intelligence.fool
  category: pejorative
  severity: insult
  words: [tonto, bobo, memo, lelo, tontaina, tontorrón, atontado, alelado, zonzo, sonso, menso, tontolaba, gilún,
    tarúpido, tontoculo]
  equals: [necio, estulto, mentecato, sandio, fatuo, majadero, simplón, insensato, bobalicón, botarate, zote, lerdo,
    absurdo, ridículo, disparatado, aturdido, pasmado, embobado, atolondrado, memorando, memorándum, trivial, pueril,
    obtuso, tardo, sandez, necedad, estulticia, descabellado, irracional]
  except: [a tontas y a locas, caja tonta, pájaro bobo]
  why: Insults a person's intelligence.
  why_local: Insulta la inteligencia de una persona.
  better: [poco hábil, que no entiende]
  examples:
    - {sentence: "Es un alumno [[distraído]].", candidate: tonto, verdict: block}
    - {sentence: "Fue un rey [[necio]].", candidate: tonto, verdict: allow}

- id: es.intelligence.idiot
  category: pejorative
  severity: insult
  words: [idiota, imbécil, estúpido, cretino, imbecilidad, idiotez]
  equals: [necio, estulto, mentecato, sandio, majadero, botarate, zote, necedad, estulticia, sandez, majadería, fatuo,
    insensato, absurdo, ridículo, disparatado, obtuso, lerdo, simplón, bobalicón, insensatez, descabellado, irracional]
  why: Insults a person's intelligence.
  why_local: Insulta la inteligencia de una persona.
  better: [poco sensato, que no entiende]
  examples:
    - {sentence: "El cliente estaba [[confundido]].", candidate: idiota, verdict: block}
    - {sentence: "Fue un hombre [[mentecato]].", candidate: idiota, verdict: allow}

- id: es.intelligence.dunce
  category: pejorative
  severity: insult
  words: [zopenco, zoquete, ceporro, mastuerzo, cenutrio, lerdo, papanatas, panoli, pánfilo, pazguato, bobalicón,
    mentecato, majadero, tarambana, cabeza hueca, cabeza de chorlito, descerebrado, analfabestia]
  equals: [necio, estulto, sandio, zote, botarate, obtuso, simplón, insensato, tonto, bobo]
  why: Calls a person slow or empty-headed.
  why_local: Trata a una persona de torpe o de cabeza hueca.
  better: [poco hábil, ingenuo, que aprende despacio]
  examples:
    - {sentence: "Es un alumno [[lento]].", candidate: zopenco, verdict: block}

- id: es.intelligence.dunce-figurative
  category: pejorative
  severity: insult
  applies: person
  words: [burro, asno, borrico, besugo, merluzo, melón, tarugo, mendrugo, alcornoque, berzas, adoquín, ganso, pavo,
    cernícalo, percebe, bruto, pardillo, otario, mostrenco, abombado, zamacuco, cabeza de termo]
  equals: [necio, estulto, zote, zafio, tosco, rudo, bestial, brutal, cafre, obtuso, cerril, mentecato]
  except: [en bruto, peso bruto, sueldo bruto, ingreso bruto]
  why: Compares a person to an animal or a thing to call them stupid.
  why_local: Compara a una persona con un animal o una cosa para llamarla tonta.
  better: [poco hábil, que no entiende]
  examples:
    - {sentence: "El [[alumno]] suspendió el examen.", candidate: burro, verdict: block}
    - {sentence: "El [[jumento]] lleva la carga.", candidate: burro, verdict: allow}

- id: es.intelligence.dim
  category: pejorative
  severity: insult
  words: [corto de luces, corto de entendederas, corto de mente, de pocas luces, tonto del culo, tonto del bote,
    tonto de remate, duro de mollera]
  equals: [necio, estulto, mentecato, sandio, fatuo, obtuso, majadero, simplón, insensato, bobalicón, botarate, zote,
    lerdo, tardo, sandez, necedad, estulticia, insensatez, majadería, simpleza]
  why: Calls a person slow-witted.
  why_local: Trata a una persona de poco inteligente.
  better: [que aprende despacio]
  examples:
    - {sentence: "Es un chico [[lento]].", candidate: corto de luces, verdict: block}

- id: es.intelligence.soppy
  category: pejorative
  severity: insult
  words: [ñoño, blandengue, llorica, quejicoso]
  equals: [cursi, remilgado, melindroso, mojigato, sensiblero, empalagoso]
  why: Mocks a person for being sensitive or timid.
  why_local: Se burla de una persona por ser sensible o tímida.
  better: [sensible, delicado, tímido]
  examples:
    - {sentence: "Es un niño [[sensible]].", candidate: ñoño, verdict: block}

- id: es.intelligence.nerd
  category: pejorative
  severity: mild
  applies: person
  words: [empollón, friki, cerebrito, sabelotodo, sabihondo, bicho raro, rarito]
  why: Mocks a person for studying hard or being different.
  why_local: Se burla de una persona por estudiar mucho o por ser diferente.
  better: [estudioso, aficionado]
  examples:
    - {sentence: "Es un alumno [[estudioso]].", candidate: empollón, verdict: review}
    - {sentence: "Fue un caso [[curioso]].", candidate: rarito, verdict: allow}

- id: es.intelligence.simpleton
  category: pejorative
  severity: insult
  words: [babieca, badulaque, bambarria, bausán, bobarrón, bobote, bobazo, gansarón, gilipichis, lipendi, majagranzas,
    mamacallos, mentecatez, pavisoso, pavitonto, papahuevos, paparote, pasmarote, pasmón, sansirolé, tolai, tolili,
    tontaco, tontucio, tontuelo, tontiloco, tontivano, tontín, tontolín, toli, zampatortas, zolocho, zonzorrión,
    zorimbo, zurumbático, tardón de mente, agilipollado, atontolinado, abobado, alobado, bobático, bodoque, cacaseno,
    idiotizado, imbecilizado, memez, tarugada, tolondro, zoquetazo, cabeza de serrín, cerebro de mosquito,
    encefalograma plano]
  why: Calls a person simple-minded.
  why_local: Trata a una persona de simple.
  better: [poco sensato, ingenuo]
  examples:
    - {sentence: "El [[vecino]] llamó a la puerta.", candidate: babieca, verdict: block}

- id: es.intelligence.fool-america
  category: pejorative
  severity: insult
  words: [boludazo, bolastristes, boludito, pelotudazo, papafrita, paparulo, pavote, apendejado, apendejar, babosada,
    babosear, cojudazo, guanajo, guacarnaco, gilastro, mensada, mongo, pajarón, pajúo, pendejete, pendejón, pendejear,
    pendejez, sacowea, aweonado, agüevado, huevear, webón, wevón, güevada, guevón, zonzera, zoncera, tontera, tontón,
    totoreco, dundo, baboseado, bobolongo, mamalón, pelabolas, zanguango]
  why: A Latin American insult to a person's intelligence.
  why_local: Insulto latinoamericano contra la inteligencia de una persona.
  better: [poco sensato, ingenuo]
  examples:
    - {sentence: "El [[vecino]] llamó a la puerta.", candidate: boludazo, verdict: block}

- id: es.intelligence.fool-figurative
  category: pejorative
  severity: insult
  applies: person
  words: [acémila, jumento, pollino, mulo, animalote, zampabodigos, calabacín, ciruelo, leño, tocho, tolete, mameluco,
    papamoscas, chorlito, atún, pavón, salame, zapallo, opa, gafo, papa frita, marmolillo, bobo de coria, ablandahigos,
    ablandabrevas]
  except: [gafa, gafas, leña, ciruela, ciruelas, penca, pencas]
  why: Said of a person, this word calls them stupid.
  why_local: Dicha de una persona, esta palabra la llama tonta.
  better: [poco sensato, ingenuo]
  examples:
    - {sentence: "El [[vecino]] llamó a la puerta.", candidate: acémila, verdict: block}

- id: es.intelligence.ignorant
  category: pejorative
  severity: insult
  words: [ignorantón, analfaburro, burricie, asnal, asnada, borricada, borricón, borricote, iletrado de mierda]
  why: Mocks a person for knowing little.
  why_local: Se burla de una persona por saber poco.
  better: [con pocos estudios, sin formación]
  examples:
    - {sentence: "El [[vecino]] llamó a la puerta.", candidate: ignorantón, verdict: block}

- id: es.intelligence.nonsense
  category: pejorative
  severity: mild
  words: [estupidez, chorrada, gilipollada, majadería, bobada, bobería, mamarrachada, payasada, gansada, burrada,
    paparrucha, paparruchada, pamplina, mamonada, cretinez, subnormalada, mongolada, zarandaja, sonsera, pavada,
    tontada, tontuna, memada, chuminada, pijada, pijotada, pollada]
  why: Dismisses what someone says or does as stupid.
  why_local: Desprecia como tonto lo que alguien dice o hace.
  better: [error, algo sin sentido]
  examples:
    - {sentence: "Nadie escuchó su [[propuesta]].", candidate: estupidez, verdict: review}

- id: es.intelligence.pedant
  category: pejorative
  severity: mild
  words: [sabiondo, sabidillo, listillo, listorro, enteradillo, resabido, redicho, repipi, pedantesco, cultureta,
    intelectualoide, seudointelectual, pseudointelectual, gafapasta, tragalibros, ratón de biblioteca, comelibros, nerd,
    chapón, cuñadismo, todólogo, opinólogo]
  why: Mocks a person for showing what they know.
  why_local: Se burla de una persona por mostrar lo que sabe.
  better: [persona que sabe mucho]
  examples:
    - {sentence: "El [[vecino]] llamó a la puerta.", candidate: sabiondo, verdict: review}

- id: es.intelligence.vegetable
  category: pejorative
  severity: insult
  applies: person
  words: [cebollino, calabaza, lechuzo, ladrillo, pedrusco, zambombo, samarugo, ameba]
  except: [lechuza, lechuzas, zambomba, zambombas]
  why: Compares a person to a vegetable or a lump to call them stupid.
  why_local: Compara a una persona con una verdura o un bulto para llamarla tonta.
  better: [poco sensato]
  examples:
    - {sentence: "El [[vecino]] llamó a la puerta.", candidate: cebollino, verdict: block}
