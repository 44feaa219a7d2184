# Contempt for things, places and animals. It reaches the people who own them, make them or live there.

- id: es.things.home
  category: pejorative
  severity: mild
  words: [casucha, casuca, casucho, cuartucho, tugurio, cuchitril, zahúrda, covacha, antro, chiribitil, zaquizamí,
    cochitril, sucucho, socucho, tabuco, chamizo, pisucho, ranchucho, caseretón, chabisque, covachuela, chinchal,
    jacalucho, edificucho]
  why: Shows contempt for a house or a room.
  why_local: Muestra desprecio por una casa o una habitación.
  better: [casa pequeña, casa pobre]
  examples:
    - {sentence: "Entramos en su [[vivienda]].", candidate: casucha, verdict: review}

- id: es.things.town
  category: pejorative
  severity: mild
  words: [poblacho, pueblucho, villorrio, poblachón, lugarucho, aldehuela, aldeorrio, aldeorro, villorro, ciudaducha,
    paisucho, barriucho, callejucha, andurrial, país de pandereta, pueblo de mala muerte, culo del mundo,
    quinto infierno, quinto pino, donde cristo perdió el gorro, argenzuela, chilezuela, peruzuela, sudaquia]
  why: Shows contempt for a town or a country, and so for those who live there.
  why_local: Muestra desprecio por un pueblo o un país, y con ello por quienes viven allí.
  better: [pueblo pequeño, lugar apartado]
  examples:
    - {sentence: "Nació en un [[pueblo]] del norte.", candidate: poblacho, verdict: review}

- id: es.things.premises
  category: pejorative
  severity: mild
  words: [hotelucho, tenducho, tenducha, tienducha, tabernucha, tabernucho, barucho, bareto, tascucio, cafetucho,
    fonducho, fonducha, ventorro, posaducha, hostalucho, pensionucha, teatrucho, escuelucha, oficinucha, negociucho,
    empresucha, piringundín, peringundín]
  why: Shows contempt for a shop, a bar or another place of business.
  why_local: Muestra desprecio por una tienda, un bar u otro negocio.
  better: [local, tienda pequeña]
  examples:
    - {sentence: "Comimos en un [[local]] del centro.", candidate: hotelucho, verdict: review}

- id: es.things.food
  category: pejorative
  severity: mild
  words: [comistrajo, sopicaldo, mejunje, menjunje, menjurje, potingue, vinacho, aguachirle, aguachirri, bebistrajo,
    vinucho, vino peleón, caldibache, caldibaldo, calducho, guisote, comiducha, cafelucho, zupia, purrela, brebajo,
    baturrillo, chirle, pistraje, pistraque, carnuza]
  why: Shows disgust for food or drink.
  why_local: Muestra asco por una comida o una bebida.
  better: [comida mala, bebida mala]
  examples:
    - {sentence: "Nos sirvieron la [[cena]].", candidate: comistrajo, verdict: review}

- id: es.things.food-figurative
  category: pejorative
  severity: mild
  words: [basura, brebaje, pócima, engrudo, pienso, forraje, matarratas, garrafón, veneno, sancocho, plasta, emplasto,
    frangollo, peleón, meado, vómito]
  only_for: [comida, alimento, plato, guiso, guisado, cena, almuerzo, desayuno, merienda, menú, sopa, caldo, cocido,
    potaje, estofado, manjar, vianda, ración, dieta, receta, cocina, gastronomía, pan, arroz, bebida, vino, café, licor,
    aguardiente, cerveza, refresco, zumo, jugo, cóctel]
  why: Calls food or drink rubbish.
  why_local: Trata de basura una comida o una bebida.
  better: [comida, bebida]
  examples:
    - {sentence: "Nos sirvieron la [[comida]].", candidate: basura, verdict: review}

- id: es.things.writing
  category: pejorative
  severity: mild
  words: [libraco, papelucho, papelote, librucho, libracho, librejo, novelucha, diarucho, revistucha, papelorio,
    papelajo, articulejo, articulucho, poemucho, versucho, coplón, dramón, comedión, folletinesco, panfletario,
    panfletada, mamotreto, tochaco, historieja, sermoneo, literatura barata, prensa canalla, prensa basura,
    prensa carroñera, ripioso, garrapato, garrapatear, emborronacuartillas]
  why: Shows contempt for a book, a paper or a newspaper.
  why_local: Muestra desprecio por un libro, un documento o un periódico.
  better: [libro, documento]
  examples:
    - {sentence: "Leyó el [[documento]] entero.", candidate: libraco, verdict: review}

- id: es.things.work-figurative
  category: pejorative
  severity: mild
  words: [panfleto, libelo, pasquín, tocho, ladrillo, basura, plomo, plomazo, tostón, peñazo, petardo, birria, churro,
    patata, castaña, pestiño, refrito, sonsonete, matraca, murga, folletín, culebrón, adefesio, mamarracho, pastiche,
    papel mojado, infumable]
  only_for: [libro, novela, ensayo, tratado, volumen, tomo, manual, enciclopedia, obra, texto, escrito, documento,
    informe, estudio, tesis, artículo, periódico, diario, revista, publicación, prensa, poema, poemario, relato, cuento,
    biografía, película, filme, serie, programa, documental, comedia, drama, ópera, espectáculo, concierto, canción,
    disco, cuadro, pintura, escultura, estatua, monumento, retrato, edificio, constitución, estatuto, ley, decreto]
  why: Dismisses a work as worthless or boring.
  why_local: Desprecia una obra por mala o por aburrida.
  better: [obra, texto]
  examples:
    - {sentence: "Publicó un [[libro]] en mayo.", candidate: panfleto, verdict: review}

- id: es.things.art
  category: pejorative
  severity: mild
  words: [telebasura, truñaco, pintarrajo, pintarrajear, pintarrajar, pintorrear, pintarrajeado, cuadrucho, musiqueta,
    chundachunda, chunda chunda, cancionucha, peliculucha, caja tonta, bailoteo, cencerrear, mamarrachez, cursilada]
  why: Shows contempt for music, pictures or a show.
  why_local: Muestra desprecio por una música, una imagen o un espectáculo.
  better: [obra mala]
  examples:
    - {sentence: "Vimos una [[película]] en casa.", candidate: telebasura, verdict: review}

- id: es.things.words
  category: pejorative
  severity: mild
  words: [palabreja, latinajo, terminacho, terminajo, voquible, jerigonza, jeringonza, chamullar, chamullo, bla bla bla,
    pamplinada, mandanga, patochada, mentecatada]
  why: Shows contempt for a word or a way of speaking.
  why_local: Muestra desprecio por una palabra o una forma de hablar.
  better: [palabra difícil, forma de hablar]
  examples:
    - {sentence: "No entiendo esa [[palabra]].", candidate: palabreja, verdict: review}

- id: es.things.language
  category: pejorative
  severity: mild
  words: [jerga, jerigonza, galimatías, patois, algarabía, chapurreo, ladrido, gruñido, chapurreado]
  only_for: [lengua, idioma, catalán, gallego, euskera, vasco, valenciano, asturiano, quechua, aimara, guaraní, náhuatl,
    mapudungun, árabe, chino, romaní]
  why: Belittles a language.
  why_local: Menosprecia una lengua.
  better: [lengua, idioma]
  examples:
    - {sentence: "Hablan su [[idioma]] en casa.", candidate: jerga, verdict: review}

- id: es.things.animal
  category: pejorative
  severity: mild
  words: [animalucho, animalejo, perrucho, caballejo, jamelgo, penco, matalón, matalote, matungo, caballucho, sotreta,
    gatucho, gozque, gozquejo, pajarucho, bichejo, sabandijuela, quiltro, saco de pulgas, rata con alas, rata del aire]
  why: Shows contempt for an animal.
  why_local: Muestra desprecio por un animal.
  better: [animal]
  examples:
    - {sentence: "Llegó con su [[caballo]].", candidate: animalucho, verdict: review}

- id: es.things.animal-figurative
  category: pejorative
  severity: mild
  words: [chucho, rocín, rocinante, jaco, cuartago, bicho, alimaña, sabandija, sarnoso, chusco, cuzco, chandoso,
    gusarapo]
  only_for: [caballo, yegua, potro, corcel, equino, montura, cabalgadura, perro, can, cachorro, mascota, gato,
    animal de compañía, ave, pájaro, paloma]
  why: Shows contempt for an animal.
  why_local: Muestra desprecio por un animal.
  better: [animal]
  examples:
    - {sentence: "Salió con su [[perro]].", candidate: chucho, verdict: review}

- id: es.things.vehicle
  category: pejorative
  severity: mild
  words: [carcacha, cochucho, carrindanga, catramina, barcucho, maquinucha, aparatejo, aparatucho, armatoste,
    cachivache, trastajo, chirimbolo]
  why: Shows contempt for a vehicle or a machine.
  why_local: Muestra desprecio por un vehículo o una máquina.
  better: [coche viejo, aparato viejo]
  examples:
    - {sentence: "Vendió su [[coche]].", candidate: carcacha, verdict: review}

- id: es.things.junk-figurative
  category: pejorative
  severity: mild
  words: [cacharro, birria, chatarra, trasto, tartana, cafetera, carraca, cascajo, carromato, patata, quincalla, basura,
    pacotilla]
  only_for: [coche, automóvil, auto, carro, vehículo, furgoneta, camión, autobús, moto, motocicleta, bicicleta, tren,
    avión, barco, buque, embarcación, ordenador, computadora, teléfono, móvil, televisor, reloj, mueble, piano,
    antigüedad, reliquia, joya, alhaja, artesanía, regalo, mercancía, producto]
  why: Calls something junk.
  why_local: Trata algo de trasto viejo.
  better: [aparato, objeto]
  examples:
    - {sentence: "Vendió su [[coche]].", candidate: cacharro, verdict: review}

- id: es.things.clothes
  category: pejorative
  severity: mild
  words: [trapajo, trapucho, ropucha, vestiducho, trajucho, calandrajo, arrapo, pingajoso, zarrio, perifollo,
    ringorrango, pelambrera, hierbajo, yerbajo, ramojo]
  why: Shows contempt for someone's clothes or belongings.
  why_local: Muestra desprecio por la ropa o las cosas de alguien.
  better: [ropa, ropa vieja]
  examples:
    - {sentence: "Llevaba un [[vestido]] azul.", candidate: trapajo, verdict: review}

- id: es.things.clothes-figurative
  category: pejorative
  severity: mild
  words: [trapo, harapo, andrajo, pingo, guiñapo, disfraz]
  only_for: [ropa, vestido, vestimenta, indumentaria, atuendo, traje, prenda, uniforme, hábito, velo, hiyab, túnica,
    bandera, estandarte]
  why: Calls someone's clothes rags.
  why_local: Trata de harapos la ropa de alguien.
  better: [ropa]
  examples:
    - {sentence: "Llevaba un [[vestido]] azul.", candidate: trapo, verdict: review}

- id: es.things.place-figurative
  category: pejorative
  severity: mild
  words: [pocilga, cochiquera, chiquero, porqueriza, gallinero, leonera, ratonera, madriguera, cubil, guarida, agujero,
    muladar, basurero, vertedero, estercolero, cloaca, letrina, garito, matadero, aparcadero, moridero, gueto, secarral]
  only_for: [casa, piso, apartamento, departamento, habitación, dormitorio, cuarto, vivienda, hogar, morada, domicilio,
    residencia, asilo, hotel, hostal, posada, albergue, bar, restaurante, taberna, cafetería, escuela, colegio,
    instituto, universidad, hospital, clínica, oficina, parlamento, congreso, senado, iglesia, mezquita, sinagoga,
    ciudad, pueblo, aldea, localidad, municipio, barrio, país, nación, región]
  why: Calls a place filthy or worthless.
  why_local: Trata un lugar de sucio o de despreciable.
  better: [lugar]
  examples:
    - {sentence: "Volvió a su [[ciudad]].", candidate: pocilga, verdict: review}

- id: es.things.affair
  category: pejorative
  severity: mild
  words: [politiquear, partitocracia, partidocracia, burrocracia, democracia de pacotilla, gobiernucho, leguleyería,
    trapicheo, cambalacheo, chanchullear, trabajucho, equipucho, partiducho, frailería, frailerío, militarada,
    patriotería, sensiblería, sensiblero, moralina, de chichinabo, de baratillo]
  why: Shows contempt for an activity or an institution.
  why_local: Muestra desprecio por una actividad o una institución.
  better: [asunto]
  examples:
    - {sentence: "Le interesa la [[política]].", candidate: politiquear, verdict: review}

- id: es.things.worthless
  category: pejorative
  severity: mild
  words: [mugrero, bascosidad, guarrerida, gorrinada, gorrinería, chanchada, puercada, marranería, cochinería,
    chapucería, chafallada, chambonada, adefesiero, piojera, cutrísimo, rascuache]
  why: Calls something worthless.
  why_local: Trata algo de inservible.
  better: [malo, de mala calidad]
  examples:
    - {sentence: "El [[resultado]] llegó tarde.", candidate: mugrero, verdict: review}

- id: es.things.trash
  category: pejorative
  severity: insult
  words: [bazofia, bodrio, piltrafa, pingajo, engendro, esperpento, morralla, purria]
  equals: [porquería, desperdicio, desecho, inmundicia, adefesio, mamarrachada, despropósito, monstruosidad]
  why: Calls a person or a thing worthless or hideous.
  why_local: Trata a una persona o una cosa de inservible o de horrible.
  better: [muy malo, feo]
  examples:
    - {sentence: "Nos dieron una [[muestra]].", candidate: bazofia, verdict: block}

- id: es.things.lumber
  category: pejorative
  severity: mild
  words: [antigualla, mazacote, baratija, fruslería, farfolla, pegote, rollazo, tostonazo, engañabobos, fritanga,
    fritanguería, tufarada, batiburrillo, batiborrillo, mezcolanza, mescolanza, fárrago, ripio]
  equals: [bagatela, nimiedad, bisutería, trasto, cacharro, amasijo, revoltijo, maremágnum]
  why: Calls something clumsy, old or useless.
  why_local: Trata algo de aparatoso, de viejo o de inútil.
  better: [cosa grande, cosa vieja]
  examples:
    - {sentence: "Trajo un [[volumen]] del archivo.", candidate: antigualla, verdict: review}

- id: es.things.talk
  category: pejorative
  severity: mild
  words: [cháchara, monserga, perorata, perorar, verborrea, charlatanería, soflama, tabarra, cotorreo, parloteo,
    parlotear, comadrear, chismorreo, chismorrear, pamema, filfa, camelo, engañifa, sandez, niñatada, ñoñería, ñoñez,
    logomaquia, sermonear, chapurrear, chapurrar, cantinflear, palabrería, guirigay]
  equals: [pitorreo, cuchichear, cuchicheo, murmurar, cotillear, verbosidad, locuacidad, habladuría, chisme, cotilleo,
    murmuración, embuste, patraña, falacia, necedad, disparate, tontería, diatriba, farfullar]
  why: Dismisses what someone says as noise or nonsense.
  why_local: Desprecia lo que alguien dice como ruido o como tontería.
  better: [discurso, conversación]
  examples:
    - {sentence: "Escuchamos su [[explicación]].", candidate: cháchara, verdict: review}

- id: es.things.scheme
  category: pejorative
  severity: mild
  words: [cacicada, componenda, contubernio, gatuperio, dedazo, trapisonda, triquiñuela, ladronera, empleomanía,
    conchabeo, chanchullería, cabildada]
  equals: [amaño, ardid, artimaña, treta, argucia, estratagema, subterfugio, truco, trampa, intriga, maquinación,
    confabulación, conspiración, complot, connivencia, colusión, nepotismo, arbitrariedad]
  why: Accuses a decision or an agreement of being crooked.
  why_local: Acusa de turbio un acuerdo o una decisión.
  better: [acuerdo, decisión]
  examples:
    - {sentence: "Anunciaron la [[decisión]].", candidate: cacicada, verdict: review}

- id: es.things.manner
  category: pejorative
  severity: mild
  words: [lloriquear, lloriqueo, gimotear, gimoteo, baboseo, besuqueo, besuquear, sobetear, mariposeo, arrejuntarse,
    amancebarse, amancebamiento, enchironar, entrullar, endiñar, apoquinar, chorizar, mujerío, vulgacho, machada,
    pifostio, despiporre]
  equals: [sollozar, sollozo, gemir, plañir, manosear, concubinato]
  why: Describes what someone does with scorn.
  why_local: Describe con desprecio lo que hace alguien.
  better: [llorar, besar, comer]
  examples:
    - {sentence: "Empezó a [[llorar]].", candidate: lloriquear, verdict: review}

- id: es.things.brothel
  category: pejorative
  severity: mild
  words: [burdel, prostíbulo, lupanar]
  only_for: [lugar, sitio, paraje, valle, hondonada, hoyo, cueva, local, establecimiento, casa, piso, hogar, vivienda,
    hotel, hostal, posada, albergue, bar, taberna, club, escuela, colegio, convento, residencia, oficina, parlamento,
    ciudad, barrio, país]
  why: Calls a place a brothel.
  why_local: Trata un lugar de prostíbulo.
  better: [lugar, local]
  examples:
    - {sentence: "Trabaja en un [[hotel]].", candidate: burdel, verdict: review}
