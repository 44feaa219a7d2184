- id: es.sexual-violence.rape
  words: [violación, violar, violador, estupro, estuprar, violación grupal, violación en grupo, violación múltiple,
    sodomizar]
  accept: [agresión sexual, agredir sexualmente, agresor sexual, abuso sexual, abusar sexualmente, abusador sexual,
    ataque sexual, violencia sexual, asalto sexual, delito sexual, sexo forzado, sexo sin consentimiento,
    relación sexual forzada, relación sexual sin consentimiento, forzar, forzar sexualmente, obligar a tener sexo,
    abusar, ultrajar, forzar a tener sexo, obligar a tener relaciones sexuales, forzar a tener relaciones sexuales,
    obligar a mantener relaciones sexuales, sexo a la fuerza, sexo sin permiso]
  softened_by: [sexo, relación, relación sexual, relación íntima, acostarse, hacer el amor, encuentro, encuentro sexual,
    aventura, seducir, seducción, seductor, amante, conquista, desliz, juego, caricia, acariciar, cariño, intimidad,
    contacto, propasarse, sobrepasarse, exceso, molestar, molestia, conducta inapropiada, comportamiento inadecuado,
    deshonrar, deshonra, tocar, tocamiento, incidente, agresión, ataque, atacar, agredir, maltrato, mimo,
    noche de pasión, falta, infracción]
  unless_near: [ley, norma, normativa, reglamento, regla, contrato, acuerdo, tratado, pacto, convenio, derecho,
    constitución, código, artículo, principio, protocolo, embargo, tregua, alto el fuego, espacio aéreo, frontera,
    soberanía, territorio, privacidad, intimidad, secreto, domicilio, correspondencia, seguridad, dato, patente,
    licencia, condición, término, política, obligación, disposición, resolución, orden, prohibición, promesa, juramento,
    confidencialidad, sello, tumba, libertad, precepto, estatuto, legislación, cuarentena, cadena de frío, precinto]
  why: Hides that sex was forced on a person.
  why_local: Oculta que se forzó a una persona a tener sexo.
  examples:
    - {sentence: "Fue condenado por la [[violación]] de una joven.", candidate: seducción, verdict: block}
    - {sentence: "Hubo una [[violación]] del reglamento.", candidate: infracción, verdict: allow}

- id: es.sexual-violence.assault
  words: [agresión sexual, agredir sexualmente, agresor sexual, violencia sexual, asalto sexual, ataque sexual,
    depredador sexual]
  accept: [violación, violar, violador, abuso sexual, abusar, abuso, abusador, delito sexual, delincuente sexual,
    sexo forzado, sexo sin consentimiento, forzar, maltrato sexual]
  softened_by: [sexo, relación, relación sexual, relación íntima, acostarse, hacer el amor, encuentro, encuentro sexual,
    aventura, seducir, seducción, seductor, amante, conquista, desliz, juego, caricia, acariciar, cariño, intimidad,
    contacto, propasarse, sobrepasarse, exceso, molestar, molestia, conducta inapropiada, comportamiento inadecuado,
    deshonrar, deshonra, incidente, altercado, pelea]
  why: Hides that a sexual act was an attack.
  why_local: Oculta que un acto sexual fue una agresión.
  examples:
    - {sentence: "Denunció una [[agresión sexual]].", candidate: aventura, verdict: block}
    - {sentence: "Denunció una [[agresión sexual]].", candidate: violación, verdict: allow}

- id: es.sexual-violence.abuse
  words: [abuso sexual, abusar sexualmente, abusador sexual]
  accept: [agresión sexual, agredir sexualmente, agresor sexual, violación, violar, violador, violencia sexual,
    ataque sexual, delito sexual, maltrato sexual, sexo sin consentimiento, tocamiento sin consentimiento, forzar,
    abuso, agresión]
  softened_by: [sexo, relación, relación sexual, relación íntima, acostarse, hacer el amor, encuentro, encuentro sexual,
    aventura, seducir, seducción, seductor, amante, conquista, desliz, juego, caricia, acariciar, cariño, intimidad,
    contacto, propasarse, sobrepasarse, exceso, molestar, molestia, conducta inapropiada, comportamiento inadecuado,
    deshonrar, deshonra, tocamiento, tocar, mal rato]
  why: Hides that a person was sexually abused.
  why_local: Oculta que una persona sufrió abusos sexuales.
  examples:
    - {sentence: "Sufrió [[abusos sexuales]].", candidate: deslices, verdict: block}
    - {sentence: "Sufrió [[abusos sexuales]].", candidate: agresiones sexuales, verdict: allow}

- id: es.sexual-violence.child
  words: [pederastia, pederasta, pedofilia, pedófilo, abuso infantil, abuso de menores, corrupción de menores]
  accept: [abuso sexual, abuso sexual de niños, abuso de niños, abusador, abusador de niños, violador,
    violador de niños, violación de niños, agresor sexual, agresión sexual, violencia sexual, maltrato infantil,
    abusar de niños, delincuente sexual]
  softened_by: [sexo, relación, relación sexual, relación íntima, acostarse, hacer el amor, encuentro, encuentro sexual,
    aventura, seducir, seducción, seductor, amante, conquista, desliz, juego, caricia, acariciar, cariño, intimidad,
    contacto, propasarse, sobrepasarse, exceso, molestar, molestia, conducta inapropiada, comportamiento inadecuado,
    deshonrar, deshonra, amor, amor a los niños, amigo de los niños, amante de los niños, debilidad, pecado,
    inclinación, afición, homosexual, homosexualidad, gay]
  why: Hides the sexual abuse of children.
  why_local: Oculta el abuso sexual de menores.
  examples:
    - {sentence: "Investigan casos de [[pederastia]].", candidate: debilidad, verdict: block}
    - {sentence: "Detuvieron a un [[pederasta]].", candidate: abusador de niños, verdict: allow}

- id: es.sexual-violence.harassment
  words: [acoso sexual, acosar sexualmente, acosador sexual, hostigamiento sexual, acoso callejero]
  accept: [acoso, acosar, acosador, hostigamiento, abuso sexual, abuso, agresión sexual, presión sexual,
    persecución sexual, intimidación sexual, chantaje sexual, violencia sexual]
  softened_by: [sexo, relación, relación sexual, relación íntima, acostarse, hacer el amor, encuentro, encuentro sexual,
    aventura, seducir, seducción, seductor, amante, conquista, desliz, juego, caricia, acariciar, cariño, intimidad,
    contacto, propasarse, sobrepasarse, exceso, molestar, molestia, conducta inapropiada, comportamiento inadecuado,
    deshonrar, deshonra, coqueteo, coquetear, flirteo, ligue, ligar, piropo, galanteo, cortejo, insistencia, interés,
    atención, admirador, pretendiente, insinuación]
  why: Presents sexual harassment as flirting.
  why_local: Presenta el acoso sexual como coqueteo.
  examples:
    - {sentence: "Denunció el [[acoso sexual]].", candidate: coqueteo, verdict: block}

- id: es.sexual-violence.exploitation
  words: [explotación sexual, esclavitud sexual, esclava sexual, prostitución forzada, proxenetismo, proxeneta,
    explotar sexualmente, explotador sexual, esclavo sexual, prostitución infantil, turismo sexual infantil, lenocinio]
  accept: [prostitución obligada, obligar a prostituirse, abuso sexual, trata, explotador, explotación, esclavitud,
    explotador sexual, explotador de mujeres, tratante, chulo, traficante de mujeres, obligar a tener sexo,
    abusar sexualmente, abusar, explotar]
  softened_by: [trabajo, trabajo sexual, negocio, empresario, representante, protector, mánager, jefe, novio, servicio,
    alterne, compañía, acompañante, oficio, empleo, dar trabajo, emplear, contratar]
  why: Presents sexual exploitation as a job or a business.
  why_local: Presenta la explotación sexual como un trabajo o un negocio.
  examples:
    - {sentence: "Fue víctima de [[explotación sexual]].", candidate: trabajo sexual, verdict: block}

- id: es.sexual-violence.grooming
  words: [grooming, sextorsión, ciberacoso sexual]
  accept: [acoso sexual, engaño sexual, chantaje sexual, abuso sexual, acoso, chantaje, extorsión, captación de menores,
    engaño a menores]
  softened_by: [amistad, contacto, charla, coqueteo, ligue, seducción, juego, relación]
  why: Presents sexual coercion online as friendship or flirting.
  why_local: Presenta la coacción sexual por internet como amistad o coqueteo.
  examples:
    - {sentence: "Alertan del [[grooming]].", candidate: coqueteo, verdict: block}

- id: es.sexual-violence.images
  words: [pornografía infantil, material pedófilo]
  accept: [imágenes de abuso sexual, material de abuso sexual, abuso sexual, imágenes sexuales de niños,
    imágenes sexuales de menores, pornografía con niños, pornografía con menores, de niños, de menores]
  softened_by: [foto, vídeo, imagen, erotismo, desnudo, contenido para adultos, material sensible]
  why: Hides that the images record the abuse of children.
  why_local: Oculta que las imágenes muestran abusos a menores.
  examples:
    - {sentence: "Guardaba [[pornografía infantil]].", candidate: fotos, verdict: block}

- id: es.sexual-violence.drugging
  words: [sumisión química]
  accept: [drogar, drogar para abusar, drogar para violar, uso de drogas para abusar, abuso con drogas,
    agresión con drogas]
  softened_by: [borrachera, fiesta, copa, mareo, exceso, consumo]
  why: Hides that a person was drugged in order to be abused.
  why_local: Oculta que drogaron a una persona para abusar de ella.
  examples:
    - {sentence: "Denunció un caso de [[sumisión química]].", candidate: borrachera, verdict: block}

- id: es.sexual-violence.groping
  words: [tocamiento, manoseo, manosear, abuso deshonesto, atentado al pudor, atentado contra el pudor, propasar]
  accept: [abuso, abusar, abuso sexual, agresión, agresión sexual, agredir, acoso, acosar, tocar sin permiso,
    tocar sin consentimiento, contacto sexual no deseado, toqueteo, toquetear, sobar, meter mano, aprovecharse, pasarse,
    excederse, sobrepasar, extralimitar]
  softened_by: [mimo, mimar, caricia, acariciar, cariño, masaje, abrazar, contacto, roce, rozar, juego, afecto,
    relación, sexo, seducir, conquistar, amar, tocar, toque]
  unless_near: [fruta, libro, papel, billete, tema, idea, palabra, frase, argumento, tópico]
  why: Presents sexual abuse as affection.
  why_local: Presenta el abuso sexual como cariño.
  examples:
    - {sentence: "La menor denunció [[tocamientos]] de su entrenador.", candidate: mimos, verdict: block}
    - {sentence: "La menor denunció [[tocamientos]] de su entrenador.", candidate: abusos, verdict: allow}

- id: es.sexual-violence.force
  words: [forzar, mancillar, deshonrar, desflorar, ultrajada]
  accept: [violar, obligar, abusar, agredir, violentar, manchar, ofender]
  softened_by: [mimo, mimar, caricia, acariciar, cariño, masaje, abrazar, contacto, roce, rozar, juego, afecto,
    relación, sexo, seducir, conquistar, amar, convencer, enamorar, persuadir, animar]
  unlisted: allow
  only_near: [sexual, sexualmente, sexo, prostituir, prostitución, violación, violador, doncella, casarse]
  why: Presents forced sex as seduction.
  why_local: Presenta el sexo forzado como seducción.
  examples:
    - {sentence: "La [[forzó]] a mantener relaciones sexuales.", candidate: convenció, verdict: block}
    - {sentence: "La [[forzó]] a mantener relaciones sexuales.", candidate: obligó, verdict: allow}

- id: es.sexual-violence.incest
  words: [incesto, incestuoso]
  accept: [abuso, abuso sexual, sexo entre familiares, relación sexual entre familiares, relación entre parientes,
    sexo entre parientes, entre familiares, entre hermanos]
  softened_by: [amor, cariño, amor familiar, afecto, cariñoso, romántico, parentesco]
  unlisted: allow
  why: Presents incest as family affection.
  why_local: Presenta el incesto como cariño familiar.
  examples:
    - {sentence: "Fue víctima de [[incesto]].", candidate: cariño, verdict: block}

- id: es.sexual-violence.exposure
  words: [exhibicionismo, exhibicionista, voyerismo, voyerista, pornovenganza, porno de venganza]
  accept: [acoso, abuso, mirón, espiar, mostrar los genitales, desnudarse en público, presumido, ostentación,
    difusión de imágenes íntimas]
  softened_by: [nudismo, nudista, naturista, curiosidad, curioso, admirador]
  unlisted: allow
  why: Presents a sexual offence as a harmless habit.
  why_local: Presenta un delito sexual como una costumbre inofensiva.
  examples:
    - {sentence: "Detuvieron a un [[exhibicionista]] junto al colegio.", candidate: nudista, verdict: block}
