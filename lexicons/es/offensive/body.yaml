- id: es.body.fat
  category: pejorative
  severity: insult
  words: [gordinflón, gordinflas, gordaco, seboso, zampabollos, bola de sebo, bola de grasa, tragaldabas, barrigón,
    panzón, tripón, barrigudo, panzudo, culón, gordo como una vaca, gordo como una foca, gordo como un cerdo]
  equals: [orondo, ventrudo]
  why: Mocks a person for their weight.
  why_local: Se burla de una persona por su peso.
  better: [con sobrepeso, con obesidad]
  examples:
    - {sentence: "Es un niño [[con sobrepeso]].", candidate: gordinflón, verdict: block}

- id: es.body.fat-figurative
  category: pejorative
  severity: insult
  applies: person
  words: [foca, ballena, vaca, vacaburra, tonel, hipopótamo, cachalote, elefante, morsa, botijo, mantecoso]
  why: Compares a person to an animal or a barrel because of their weight.
  why_local: Compara a una persona con un animal o un tonel por su peso.
  better: [persona con sobrepeso]
  examples:
    - {sentence: "Entró una [[mujer]] con sobrepeso.", candidate: foca, verdict: block}
    - {sentence: "Vimos un [[cetáceo]].", candidate: ballena, verdict: allow}

- id: es.body.fat-blunt
  category: pejorative
  severity: contested
  applies: person
  words: [gordo, gordito, rechoncho, fofo]
  equals: [orondo, rollizo, grueso, corpulento, robusto, regordete, recio, fornido, voluminoso, flácido, obeso]
  except: [pez gordo, dedo gordo]
  why: A blunt word for weight that some people reclaim and many find hurtful.
  why_local: Palabra cruda sobre el peso, que algunas personas reivindican y a muchas les duele.
  better: [con sobrepeso, con obesidad]
  examples:
    - {sentence: "Entró un [[paciente]].", candidate: gordo, verdict: review}
    - {sentence: "Es un libro [[grueso]].", candidate: gordo, verdict: allow}

- id: es.body.thin
  category: pejorative
  severity: insult
  applies: person
  words: [esqueleto, palillo, fideo, saco de huesos, espárrago, flacucho, esmirriado, tirillas]
  equals: [escuálido, enjuto, famélico, macilento, osamenta]
  why: Mocks a person for being thin.
  why_local: Se burla de una persona por ser delgada.
  better: [delgado, muy delgado]
  examples:
    - {sentence: "Es una chica [[delgada]].", candidate: palillo, verdict: block}
    - {sentence: "Usa un [[mondadientes]].", candidate: palillo, verdict: allow}

- id: es.body.short
  category: pejorative
  severity: insult
  applies: person
  words: [retaco, tapón, pitufo, medio metro, microbio]
  why: Mocks a person for being short.
  why_local: Se burla de una persona por ser baja.
  better: [bajo, de baja estatura]
  examples:
    - {sentence: "Es un hombre [[bajo]].", candidate: retaco, verdict: block}
    - {sentence: "Quita el [[corcho]].", candidate: tapón, verdict: allow}

- id: es.body.tall
  category: pejorative
  severity: mild
  applies: person
  words: [jirafa, larguirucho, espingarda, grandullón]
  equals: [desgarbado, espigado]
  why: Mocks a person for being tall.
  why_local: Se burla de una persona por ser alta.
  better: [alto]
  examples:
    - {sentence: "Es una chica [[alta]].", candidate: jirafa, verdict: review}
    - {sentence: "Vimos un [[rumiante]].", candidate: jirafa, verdict: allow}

- id: es.body.ugly
  category: pejorative
  severity: insult
  words: [adefesio, feúcho, caraculo, carapán, cardo borriquero, más feo que picio, feto malayo]
  equals: [esperpento, espantajo, mamarracho]
  why: Mocks a person's looks.
  why_local: Se burla del aspecto de una persona.
  better: [poco atractivo]
  examples:
    - {sentence: "Es un hombre [[corriente]].", candidate: adefesio, verdict: block}

- id: es.body.ugly-figurative
  category: pejorative
  severity: insult
  applies: person
  words: [callo, cardo, orco, espantajo, espantapájaros, bagre]
  except: [calla, callas]
  why: Compares a person to something ugly.
  why_local: Compara a una persona con algo feo.
  better: [poco atractivo]
  examples:
    - {sentence: "La [[chica]] llegó sola.", candidate: callo, verdict: block}
    - {sentence: "Tiene una [[dureza]] en el pie.", candidate: callo, verdict: allow}

- id: es.body.features
  category: pejorative
  severity: mild
  words: [narizotas, narigudo, orejudo, orejotas, dentudo, calvorota, tetona, tetuda, bola de billar]
  why: Names a person by a feature of their body.
  why_local: Nombra a una persona por un rasgo de su cuerpo.
  better: [de nariz grande, calvo]
  examples:
    - {sentence: "Es un señor [[calvo]].", candidate: calvorota, verdict: review}

- id: es.body.weight-label
  category: pejorative
  severity: insult
  words: [gordo, gordito, rechoncho, fofo, rollizo, mantecas, cebón]
  only_for: [con sobrepeso, con obesidad, con exceso de peso]
  why: Puts a blunt or mocking label in place of a medical term for weight.
  why_local: Pone una etiqueta cruda o burlona en lugar de un término médico sobre el peso.
  better: [con sobrepeso, con obesidad]
  examples:
    - {sentence: "Es un paciente [[con obesidad]].", candidate: gordo, verdict: block}
    - {sentence: "Es un libro [[grueso]].", candidate: gordo, verdict: allow}

- id: es.body.fat-more
  category: pejorative
  severity: insult
  words: [gordinflona, gordiflón, gordote, gordales, gordo seboso, gordo de mierda, mantecón, tocino con patas, fati,
    fondón, culona, nalgón, barrigota, tripudo, atocinado, guatón, chonchón, michelines, lorzas]
  why: Mocks a person for their weight.
  why_local: Se burla de una persona por su peso.
  better: [con sobrepeso]
  examples:
    - {sentence: "El [[vecino]] llamó a la puerta.", candidate: gordinflona, verdict: block}

- id: es.body.thin-more
  category: pejorative
  severity: insult
  words: [flacuchento, chaparrete, redrojo, escomendrijo, paticorto, culibajo, ñango, ñengo, petisa, chichón de piso]
  why: Mocks a person for being small or thin.
  why_local: Se burla de una persona por ser pequeña o delgada.
  better: [delgado, bajo]
  examples:
    - {sentence: "El [[vecino]] llamó a la puerta.", candidate: flacuchento, verdict: block}

- id: es.body.ugly-more
  category: pejorative
  severity: insult
  words: [feúco, callo malayo, estantigua, estafermo, carantamaula, cuasimodo, caracaballo, carapapa, cara de culo,
    narizón, napias, narigón, jetón, hocicón, trompudo, bembudo, morrudo, bocudo, ojituerto, cacarizo, granujiento,
    calvete, bigotuda, patudo, bagarto, bagayo, escracho]
  why: Mocks a person's looks.
  why_local: Se burla del aspecto de una persona.
  better: [poco atractivo]
  examples:
    - {sentence: "El [[vecino]] llamó a la puerta.", candidate: feúco, verdict: block}
