- id: es.dehumanising.vermin
  category: pejorative
  severity: insult
  applies: person
  words: [rata, cucaracha, gusano, sabandija, alimaña, chinche, garrapata, ladilla, bicho, insecto, lombriz]
  except: [rata de biblioteca, rata de las alcantarillas, rata de laboratorio, rata de campo]
  why: Speaks of a person as vermin.
  why_local: Habla de una persona como de una alimaña.
  better: [persona]
  examples:
    - {sentence: "El [[inquilino]] no pagó.", candidate: rata, verdict: block}
    - {sentence: "Cazó un [[roedor]].", candidate: rata, verdict: allow}

- id: es.dehumanising.parasite
  category: pejorative
  severity: insult
  applies: person
  words: [parásito, sanguijuela, zángano, lapa, rémora, vampiro]
  equals: [chupóptero]
  why: Speaks of a person as living off others.
  why_local: Dice de una persona que vive a costa de los demás.
  better: [persona, persona que recibe ayudas]
  examples:
    - {sentence: "El [[pensionista]] cobra hoy.", candidate: parásito, verdict: block}
    - {sentence: "Hallaron un [[organismo]] en el intestino.", candidate: parásito, verdict: allow}

- id: es.dehumanising.pig
  category: pejorative
  severity: insult
  applies: person
  words: [cerdo, puerco, cochino, marrano, guarro, gorrino, chancho]
  why: Calls a person a pig.
  why_local: Llama cerdo a una persona.
  better: [persona, sucio]
  examples:
    - {sentence: "El [[inquilino]] llamó al casero.", candidate: cerdo, verdict: block}
    - {sentence: "Crían un [[lechón]].", candidate: cerdo, verdict: allow}

- id: es.dehumanising.beast
  category: pejorative
  severity: insult
  applies: person
  words: [animal, bestia, perro, hiena, chacal, reptil, serpiente, culebra, sapo, mula, cabestro, borrego, simio,
    gorila, orangután, macaco, chimpancé, cotorra, urraca, lagarto]
  except: [mulá, mulás]
  why: Speaks of a person as an animal.
  why_local: Habla de una persona como de un animal.
  better: [persona]
  examples:
    - {sentence: "El [[detenido]] declaró ayer.", candidate: animal, verdict: block}
    - {sentence: "Ladra un [[can]].", candidate: perro, verdict: allow}

- id: es.dehumanising.rubbish
  category: pejorative
  severity: insult
  applies: person
  words: [basura, escoria, desecho, despojo, carroña, lacra, inmundicia]
  equals: [hez, chusma, ralea]
  why: Speaks of people as rubbish.
  why_local: Habla de las personas como de basura.
  better: [persona, personas]
  examples:
    - {sentence: "Echaron a los [[vecinos]].", candidate: escoria, verdict: block}
    - {sentence: "Recogen los [[residuos]].", candidate: basura, verdict: allow}

- id: es.dehumanising.plague
  category: pejorative
  severity: insult
  applies: person
  words: [plaga, peste, gangrena]
  why: Speaks of people as a disease.
  why_local: Habla de las personas como de una enfermedad.
  better: [personas, grupo]
  examples:
    - {sentence: "Llegaron los [[turistas]].", candidate: plaga, verdict: block}
    - {sentence: "Hubo una [[infestación]] de langostas.", candidate: plaga, verdict: allow}

- id: es.dehumanising.herd
  category: pejorative
  severity: insult
  applies: person
  words: [manada, rebaño, jauría, piara, horda, enjambre, recua]
  equals: [turba, caterva, tropel, hueste, grey]
  why: Speaks of people as a herd.
  why_local: Habla de las personas como de un rebaño.
  better: [grupo, multitud, gente]
  examples:
    - {sentence: "La [[multitud]] esperaba fuera.", candidate: manada, verdict: block}
    - {sentence: "Pasa un [[hato]] de ovejas.", candidate: rebaño, verdict: allow}

- id: es.dehumanising.burden
  category: pejorative
  severity: insult
  applies: person
  words: [estorbo, lastre, trasto]
  equals: [enseres, cachivache, bártulos, mueble, chisme, armatoste, artilugio, utensilio]
  why: Speaks of a person as a thing in the way.
  why_local: Habla de una persona como de algo que estorba.
  better: [persona, persona que necesita apoyo]
  examples:
    - {sentence: "El [[abuelo]] vive con ellos.", candidate: estorbo, verdict: block}
    - {sentence: "Quitaron el [[obstáculo]].", candidate: estorbo, verdict: allow}

- id: es.dehumanising.monster
  category: pejorative
  severity: insult
  applies: person
  words: [monstruo, aberración, mutante]
  equals: [ogro, desalmado, sanguinario, abominable, engendro]
  why: Denies that a person is human.
  why_local: Niega que una persona sea humana.
  better: [persona]
  examples:
    - {sentence: "Nació un [[bebé]].", candidate: monstruo, verdict: block}
    - {sentence: "Del lago salió una [[bestia]].", candidate: monstruo, verdict: allow}

- id: es.dehumanising.thing
  category: pejorative
  severity: insult
  words: [ganado, bulto, mueble, mercancía, carga, chatarra, mono, caca]
  only_for: [persona, gente, población, multitud, grupo, colectivo, comunidad, minoría, pueblo, vecino, turista,
    pasajero, viajero, preso, recluso, pobre, mendigo, indigente, anciano, abuelo, jubilado, pensionista, paciente,
    enfermo, bebé, niño, hijo, trabajador, empleado, funcionario, político, gitano, judío, musulmán, homosexual,
    discapacitado, inmigrante, migrante, emigrante, refugiado, extranjero, indocumentado, asilado, desplazado,
    solicitante de asilo, foráneo, ciudadanía, muchedumbre]
  why: Speaks of people as goods, livestock or a load.
  why_local: Habla de las personas como de mercancía, ganado o carga.
  better: [persona, personas]
  examples:
    - {sentence: "Subieron a los [[refugiados]] al tren.", candidate: bultos, verdict: block}
    - {sentence: "Llegó un [[fardo]].", candidate: bulto, verdict: allow}

- id: es.dehumanising.disease
  category: pejorative
  severity: insult
  words: [cáncer, tumor, virus, epidemia, infección]
  only_for: [minoría, gitano, judío, musulmán, homosexual, mendigo, indigente, político, turista, inmigrante, migrante,
    emigrante, refugiado, extranjero, indocumentado, asilado, desplazado, solicitante de asilo, foráneo]
  why: Speaks of a group of people as a disease.
  why_local: Habla de un grupo de personas como de una enfermedad.
  better: [personas, grupo]
  examples:
    - {sentence: "Habló de los [[inmigrantes]].", candidate: virus, verdict: block}
    - {sentence: "Le quitaron un [[quiste]].", candidate: tumor, verdict: allow}

- id: es.dehumanising.savage
  category: pejorative
  severity: insult
  applies: person
  words: [salvaje, cafre, troglodita, cavernícola, neandertal, energúmeno]
  equals: [bárbaro, feroz, brutal, violento, cruel, sanguinario, vándalo, indómito, incívico, incivilizado, despiadado,
    bestial, atroz, desalmado, montaraz, furibundo, exaltado, prehistórico, homínido, primitivo, retrógrado, silvestre,
    agreste, fiero]
  why: Presents people as less than civilised.
  why_local: Presenta a las personas como poco civilizadas.
  better: [violento]
  examples:
    - {sentence: "Los [[aficionados]] entraron al estadio.", candidate: salvajes, verdict: block}
    - {sentence: "El bosque es [[agreste]].", candidate: salvaje, verdict: allow}

- id: es.dehumanising.things
  category: pejorative
  severity: mild
  words: [chanchullo, birrioso, cutrez, cutrerío, chafa, berreta, pedorrada, porquería, guarrada, guarrería, cochinada,
    marranada, cerdada, asquerosidad]
  why: Speaks of a thing with contempt.
  why_local: Habla de una cosa con desprecio.
  better: [de mala calidad]
  examples:
    - {sentence: "Compró un [[aparato]] nuevo.", candidate: porquería, verdict: review}

- id: es.dehumanising.body
  category: pejorative
  severity: insult
  words: [rebuznar, ladrar, graznar, cacarear, berrear, mugir, gruñir, aullar, pacer, abrevar, hozar, aparearse,
    desovar, pezuña, garra, pata, hocico, buche, pescuezo, pellejo, camada, cubil, madriguera, guarida, pienso]
  only_for: [hablar, decir, opinar, declarar, afirmar, protestar, quejarse, reclamar, exigir, replicar, responder,
    comer, beber, almorzar, cenar, boca, mano, pie, pierna, piel, cuello, hijos, hogar, domicilio, vivienda, comida]
  why: Speaks of a person's body or acts as of an animal's.
  why_local: Habla del cuerpo o de los actos de una persona como de los de un animal.
  better: [hablar, comer, boca]
  examples:
    - {sentence: "La diputada quiso [[hablar]].", candidate: rebuznar, verdict: block}

- id: es.dehumanising.shoddy
  category: pejorative
  severity: mild
  words: [chapuza, cutre, pocilga, bodrio, birria, churro, mamarrachada, parche]
  only_for: [obra, trabajo, reforma, proyecto, arreglo, reparación, ley, plan, propuesta, vivienda, casa, piso, hogar,
    habitación, modesto, humilde, sencillo, barato, económico, austero, película, libro]
  why: Dismisses a thing or a piece of work as shoddy.
  why_local: Desprecia una cosa o un trabajo como mal hecho.
  better: [sencillo, de mala calidad]
  examples:
    - {sentence: "Terminaron la [[obra]].", candidate: chapuza, verdict: review}

- id: es.dehumanising.parent-as-stock
  category: stigma
  severity: contested
  words: [semental, reproductor, criador, macho, hembra, amo, dueño]
  only_for: [progenitor, tutor legal, gestante, embarazada, parturienta]
  why: Speaks of parents as if they were livestock.
  why_local: Habla de los padres como si fueran ganado.
  examples:
    - {sentence: "Los [[progenitores]] deben firmar.", candidate: criadores, verdict: review}
