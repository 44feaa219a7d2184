- id: es.insults.jerk
  category: vulgar
  severity: insult
  words: [gilipollas, gilipuertas, gilí, soplapollas, tontopollas, gilipollez, soplagaitas, carapolla, tocapelotas,
    tocacojones, tocahuevos, soplapollez, cojudez, tontopolla]
  why: A coarse insult.
  why_local: Insulto grosero.
  better: [antipático, poco sensato, molesto]
  examples:
    - {sentence: "El [[vecino]] llamó a la puerta.", candidate: gilipollas, verdict: block}

- id: es.insults.jerk-america
  category: vulgar
  severity: insult
  words: [pendejo, boludo, pelotudo, huevón, güevón, weón, cojudo, mamaguevo, mamahuevo, comemierda, pendejada, boludez,
    pelotudez, huevada, aweonao, ahuevonado, ahuevado, carechimba, careverga, mamabicho, pirobo, singao, huevonazo]
  why: A coarse Latin American insult.
  why_local: Insulto grosero de América Latina.
  better: [poco sensato, tontería]
  examples:
    - {sentence: "El [[conductor]] se equivocó.", candidate: pendejo, verdict: block}

- id: es.insults.bastard
  category: vulgar
  severity: insult
  words: [cabrón, cabronazo, cabroncete, cabronada, mamón, mamonazo, malnacido, malparido, culero, ojete, culiao]
  equals: [macho cabrío, chivo]
  why: A coarse insult for someone who behaves badly.
  why_local: Insulto grosero para quien se porta mal.
  better: [mala persona, mala pasada]
  examples:
    - {sentence: "El [[jefe]] no pagó.", candidate: cabrón, verdict: block}

- id: es.insults.mother
  category: vulgar
  severity: insult
  words: [hijo de puta, hijoputa, hijueputa, hijo de perra, hijo de la chingada, hijo de mala madre, conchudo,
    conchatumadre, concha de tu madre, la madre que te parió, hijoputez, conchesumadre, conchetumadre, hijuemadre,
    hijo de la gran puta]
  why: One of the coarsest insults in the language.
  why_local: Uno de los insultos más groseros del idioma.
  better: [mala persona]
  examples:
    - {sentence: "El [[acusado]] no habló.", candidate: hijo de puta, verdict: block}

- id: es.insults.jerk-figurative
  category: vulgar
  severity: insult
  applies: person
  words: [capullo, pinche, forro, gil, nabo, sorete, gonorrea]
  equals: [ayudante, aprendiz, auxiliar]
  except: [pinche de cocina]
  why: Said of a person, this word is a coarse insult.
  why_local: Dicha de una persona, esta palabra es un insulto grosero.
  better: [antipático, mala persona]
  examples:
    - {sentence: "El [[portero]] no me dejó pasar.", candidate: capullo, verdict: block}
    - {sentence: "La oruga teje su [[envoltura]].", candidate: capullo, verdict: allow}

- id: es.insults.scoundrel
  category: pejorative
  severity: mild
  words: [canalla, sinvergüenza, caradura, malandrín, mangante, golfante, crápula]
  equals: [vil, ruin, abyecto, infame, bellaco, villano, malvado, rufián, truhan, bribón, granuja, desalmado,
    despreciable, miserable, felón, pérfido, inescrupuloso, desaprensivo, desvergonzado, descarado, depravado, perverso,
    indeseable, pícaro, tunante]
  why: Calls a person shameless or wicked.
  why_local: Llama a una persona desvergonzada o malvada.
  better: [deshonesto, mala persona]
  examples:
    - {sentence: "Lo dijo el [[alcalde]].", candidate: sinvergüenza, verdict: review}
    - {sentence: "Es un hombre [[desvergonzado]].", candidate: sinvergüenza, verdict: allow}

- id: es.insults.thief-figurative
  category: pejorative
  severity: insult
  applies: person
  words: [chorizo, rata de alcantarilla, choro]
  equals: [ladrón, ratero, caco, carterista, corrupto, estafador, delincuente]
  why: Said of a person, this word calls them a thief.
  why_local: Dicha de una persona, esta palabra la llama ladrona.
  better: [ladrón]
  examples:
    - {sentence: "Habló el [[concejal]].", candidate: chorizo, verdict: block}
    - {sentence: "Compró un [[embutido]].", candidate: chorizo, verdict: allow}

- id: es.insults.nobody
  category: pejorative
  severity: insult
  words: [mamarracho, pringado, pelele, zascandil, tuercebotas, cantamañanas, mierdecilla, cagón, cagueta, lameculos,
    chupamedias, lamebotas, huelebraguetas, bocazas, fantoche, lambiscón, pelagallos, pinchurriento]
  equals: [títere, monigote, marioneta, adulador, lisonjero, servil, pusilánime, fanfarrón, lenguaraz, esperpento]
  why: Calls a person worthless, cowardly or servile.
  why_local: Trata a una persona de inútil, cobarde o servil.
  better: [poco serio, cobarde, adulador]
  examples:
    - {sentence: "El [[candidato]] habló una hora.", candidate: mamarracho, verdict: block}

- id: es.insults.nobody-figurative
  category: pejorative
  severity: insult
  applies: person
  words: [payaso, baboso, pelmazo, plasta, petardo, muermo, títere, marioneta, bufón, monigote, lambón]
  equals: [bufón, cómico, clown, arlequín, histrión, mimo, humorista, comediante, saltimbanqui, juglar, pesado,
    cargante, tedioso, muñeco, testaferro, manipulable]
  why: Said of a person, this word calls them ridiculous or tiresome.
  why_local: Dicha de una persona, esta palabra la llama ridícula o pesada.
  better: [poco serio, pesado]
  examples:
    - {sentence: "El [[ministro]] dio un discurso.", candidate: payaso, verdict: block}
    - {sentence: "Sonó un [[cohete]].", candidate: petardo, verdict: allow}

- id: es.insults.loser
  category: pejorative
  severity: mild
  applies: person
  words: [inútil, fracasado, desgraciado, cero a la izquierda, mugroso]
  equals: [inepto, incompetente, incapaz, ineficaz, inservible, desdichado, desafortunado, infortunado, desventurado,
    infeliz, malogrado, frustrado, aciago, infausto, derrotado]
  except: [haber fracasado]
  why: Writes a person off as worthless.
  why_local: Da a una persona por inútil.
  better: [poco hábil, sin suerte]
  examples:
    - {sentence: "Es un joven [[tranquilo]].", candidate: fracasado, verdict: review}
    - {sentence: "Fue un esfuerzo [[vano]].", candidate: inútil, verdict: allow}

- id: es.insults.snitch
  category: pejorative
  severity: mild
  words: [chivato, soplón, acusica]
  equals: [delator, confidente]
  why: Sneers at a person who reports wrongdoing.
  why_local: Desprecia a quien denuncia algo mal hecho.
  better: [denunciante, informante]
  examples:
    - {sentence: "Protegen al [[denunciante]].", candidate: chivato, verdict: review}

- id: es.insults.dismissive
  category: pejorative
  severity: mild
  words: [tipejo, tiparraco, tipa]
  except: [tipico, tipica]
  why: Speaks of a person with disdain.
  why_local: Habla de una persona con desdén.
  better: [hombre, persona]
  examples:
    - {sentence: "Entró un [[hombre]].", candidate: tipejo, verdict: review}

- id: es.insults.boor
  category: pejorative
  severity: insult
  words: [patán, cazurro, garrulo, gañán]
  equals: [zafio, tosco, rudo, basto, grosero, inculto, descortés]
  why: Calls a person coarse and ignorant.
  why_local: Trata a una persona de grosera e ignorante.
  better: [maleducado, poco educado]
  examples:
    - {sentence: "Lo explicó un [[campesino]].", candidate: patán, verdict: block}

- id: es.insults.coward
  category: pejorative
  severity: insult
  applies: person
  words: [gallina]
  equals: [cobarde, pusilánime, medroso, timorato, miedoso, apocado]
  why: Calls a person a coward.
  why_local: Llama cobarde a una persona.
  better: [miedoso, prudente]
  examples:
    - {sentence: "El [[portero]] no salió.", candidate: gallina, verdict: block}
    - {sentence: "La [[clueca]] incuba.", candidate: gallina, verdict: allow}

- id: es.insults.men
  category: pejorative
  severity: mild
  words: [machirulo]
  why: Sneers at a man as a sexist.
  why_local: Desprecia a un hombre tachándolo de machista.
  better: [hombre, machista]
  examples:
    - {sentence: "Habló un [[hombre]].", candidate: machirulo, verdict: review}

- id: es.insults.henchman
  category: pejorative
  severity: mild
  words: [mamporrero, correveidile, paniaguado, estómago agradecido, chaquetero, vendepatrias]
  equals: [secuaz, esbirro, acólito, tránsfuga, alcahuete]
  why: Mocks a person as servile or disloyal.
  why_local: Se burla de una persona por servil o desleal.
  better: [ayudante, partidario, seguidor]
  examples:
    - {sentence: "Llegó con su [[colaborador]].", candidate: mamporrero, verdict: review}

- id: es.insults.wretch
  category: pejorative
  severity: insult
  words: [botarate, gaznápiro, chisgarabís, tontarrón, berzotas, bobalías, bobatel, motolito, papatoste, sandio,
    simplaina, simplote, zampalimosnas, zorrocloco, zote, brutote, bestiajo]
  equals: [necio, estulto, sandio, zote]
  why: Insults a person as foolish or worthless.
  why_local: Insulta a una persona tratándola de tonta o inútil.
  better: [despistado, poco sensato]
  examples:
    - {sentence: "Es un chico [[joven]].", candidate: gaznápiro, verdict: block}

- id: es.insults.speech
  category: pejorative
  severity: contested
  words: [palabrería, verborrea, cháchara, monserga, rollo, perorata, charlatanería, propaganda, demagogia, panfleto,
    sermón, patraña, cuento, excusa, chisme, cotilleo, adoctrinamiento]
  only_for: [oratoria, elocuencia, discurso, alocución, ponencia, disertación, conferencia, declaración, testimonio,
    comunicado, manifiesto, argumento, argumentación, alegato, explicación, enseñanza, educación, pedagogía]
  why: Dismisses what someone says as empty or false.
  why_local: Desprecia lo que alguien dice como vacío o falso.
  examples:
    - {sentence: "Su [[elocuencia]] convenció al pleno.", candidate: palabrería, verdict: review}

- id: es.insults.complaint
  category: pejorative
  severity: contested
  words: [lloriqueo, lloriquear, pataleta, rabieta, berrinche, capricho, gimoteo, gimotear, chantaje, refunfuñar,
    mendigar, limosna, antojo]
  only_for: [reivindicación, reivindicar, reclamación, reclamar, protesta, protestar, demanda, petición, solicitud,
    solicitar, queja, denuncia, denunciar, huelga, subsidio, prestación, pensión, beca, subvención]
  why: Treats a claim or a right as a whim or as begging.
  why_local: Trata una reclamación o un derecho como un capricho o una limosna.
  examples:
    - {sentence: "Las [[reivindicaciones]] llegaron al Congreso.", candidate: pataletas, verdict: review}

- id: es.insults.virtue-as-fault
  category: pejorative
  severity: contested
  words: [tacaño, roñoso, avaro, rácano, agarrado, mezquino, obsesivo, pesado, cabezota, cobarde, miedica, cotilla,
    fisgón, trepa, sumiso, servil, maniático, tiquismiquis, mojigato, blandengue, charlatán, bocazas]
  only_for: [ahorrador, ahorrativo, austero, frugal, previsor, tenaz, perseverante, constante, prudente, cauto,
    cauteloso, precavido, curioso, emprendedor, obediente, leal, meticuloso, minucioso, riguroso, concienzudo, recatado,
    pudoroso, compasivo, tolerante, elocuente, sincero, franco]
  why: Turns a good quality into a fault.
  why_local: Convierte una cualidad en un defecto.
  examples:
    - {sentence: "Es una negociadora [[tenaz]].", candidate: pesada, verdict: review}

- id: es.insults.levy
  category: pejorative
  severity: contested
  words: [robo, atraco, expolio, saqueo, estafa, timo, mordida, sablazo, extorsión, usura, soborno, castigo]
  only_for: [gravamen, impuesto, tributo, tasa, arancel, contribución, canon, cuota, tarifa, comisión, interés, recargo,
    honorarios, peaje, retención, recaudación, remuneración, rendimiento, plusvalía, donativo]
  why: Calls a lawful charge or payment a crime.
  why_local: Llama delito a un cobro o un pago legal.
  examples:
    - {sentence: "El [[gravamen]] sube este año.", candidate: robo, verdict: review}

- id: es.insults.idler
  category: pejorative
  severity: mild
  words: [gandul, haragán, holgazán, vaguete, huevazos, maula, poltrón, tumbón, calientasillas, calientabancos,
    rascahuevos, zangolotino, atorrante, fiacún, flojonazo, baquetón, gandumbas, harón, panarra, molondro, vagamundo,
    azotacalles, trotacalles, aplanacalles, vivalavirgen, arlote, bigardo, bigardón, candongo, galbanoso, holgón, pigre,
    vagazo, zanganear, zangandungo, zangarullón, zanguayo, echacuervos]
  why: Calls a person lazy, with scorn.
  why_local: Llama perezosa a una persona, con desprecio.
  better: [perezoso, poco trabajador]
  examples:
    - {sentence: "El [[vecino]] llamó a la puerta.", candidate: gandul, verdict: review}

- id: es.insults.sponger
  category: pejorative
  severity: mild
  words: [gorrón, gorronear, gorronería, sablista, sableador, chupasangre, vividor de cuento, aprovechategui,
    aprovechón, arrimadizo, garronero, ventajero, vivillo, vivales, arribista, cazadotes, mamandurria, pesebrista,
    apesebrado, enchufista, ganapán, sacacuartos, sacadineros, sacaperras]
  why: Calls a person a sponger or a climber.
  why_local: Trata a una persona de aprovechada o de trepadora.
  better: [aprovechado]
  examples:
    - {sentence: "El [[vecino]] llamó a la puerta.", candidate: gorrón, verdict: review}

- id: es.insults.flatterer
  category: pejorative
  severity: insult
  words: [pelotillero, lamesuelas, lamerón, lameplatos, chupaculos, chupamedia, besaculos, tiralevitas, quitamotas,
    lavacaras, cobista, adulón, jalabolas, jalamecate, huelepedos, lambeculo, lambiche, lambeojo, lambebotas,
    achichincle, alcahueta, alcahuete, alcahuetear, lacayuno, cipayo, esquirol, carnerear]
  why: Calls a person servile.
  why_local: Trata a una persona de servil.
  better: [adulador]
  examples:
    - {sentence: "El [[vecino]] llamó a la puerta.", candidate: pelotillero, verdict: block}

- id: es.insults.coward-slang
  category: pejorative
  severity: insult
  words: [cobardica, cobardón, caguica, cagado de miedo, cagalindes, cagarrache, acojonado, achantado, culillero, rajón,
    coyón, collón, mandria, miedica, cagazo, culicagado, alfeñicado, baldragas, bragazas, calzorras, sangre de horchata,
    pichafloja, pichafría, pechofrío]
  why: Mocks a person as a coward.
  why_local: Se burla de una persona por cobarde.
  better: [miedoso]
  examples:
    - {sentence: "El [[vecino]] llamó a la puerta.", candidate: cobardica, verdict: block}

- id: es.insults.miser
  category: pejorative
  severity: mild
  words: [roñica, roñoso, rácano, racanear, cicatero, agarrete, amarrete, amarreta, pichicato, pijotero,
    cuentagarbanzos, coñete, pesetero, cenaoscuras]
  why: Mocks a person as mean with money.
  why_local: Se burla de una persona por tacaña.
  better: [poco generoso]
  examples:
    - {sentence: "El [[vecino]] llamó a la puerta.", candidate: roñica, verdict: review}

- id: es.insults.gossip
  category: pejorative
  severity: mild
  words: [cotilla, chismoso, chafardero, chafardear, metomentodo, metiche, metido en todo, meticón, entremetido, fisgón,
    husmeador, lengualarga, lenguón, bocón, bocachancla, boquirroto, boquiflojo, bocaza, chivatazo, chivatear,
    soplonería, alcagüete, copuchento, cahuinero, argüendero, mitotero, chusmerío, trapisondista, parlanchín, charlatán,
    vendehumos, sacamantecas, hablantín, picotero, verborreico, cotorrear]
  why: Mocks a person for talking or prying.
  why_local: Se burla de una persona por hablar mucho o por entrometerse.
  better: [hablador, curioso]
  examples:
    - {sentence: "El [[vecino]] llamó a la puerta.", candidate: cotilla, verdict: review}

- id: es.insults.braggart
  category: pejorative
  severity: mild
  words: [fanfarrón, fantasmón, farolero, perdonavidas, bravucón, matasiete, valentón, chulapón, chulesco, chulería,
    sobradillo, flipado, fachendoso, fardón, figurón, petimetre, lechuguino, pisaverde, currutaco, pijotería, pijerío,
    pijales, esnob, snob, cursi, cursilón, cursilería, finolis, relamido, postureo, fantochada, fachoso, cancherito,
    sangrón]
  why: Mocks a person as vain or boastful.
  why_local: Se burla de una persona por presumida.
  better: [presumido]
  examples:
    - {sentence: "El [[vecino]] llamó a la puerta.", candidate: fanfarrón, verdict: review}

- id: es.insults.pest
  category: pejorative
  severity: mild
  words: [pelma, latoso, chinchoso, chinchorrero, mosca cojonera, tocanarices, aguafiestas, cascarrabias, gruñón,
    refunfuñón, malaleche, malasombra, malaúva, malafollá, malafollado, malage, malaje, malapata, gafe, sieso,
    tiquismiquis, quejica, llorón, protestón, rezongón, jodón, hinchapelotas, rompepelotas, rompebolas, hinchabolas,
    rompehuevos, hinchahuevos, castroso, picajoso, metepatas, cargoso, chinchorrería, criticón, cazoletero, cominero,
    resabidillo]
  why: Calls a person tiresome or ill-tempered.
  why_local: Trata a una persona de pesada o de malhumorada.
  better: [molesto, antipático]
  examples:
    - {sentence: "El [[vecino]] llamó a la puerta.", candidate: pelma, verdict: review}

- id: es.insults.villain
  category: pejorative
  severity: insult
  words: [bergante, belitre, rufianesco, galopín, gandaya, perillán, pillastre, pelafustán, pelanas, sinvergonzón,
    sinvergonzonería, canallesco, canallita, malasangre, mala bestia, mal bicho, bicharraco, desgraciao, hideputa,
    hijodeputa, hijaputa, hijaeputa, joputa, jueputa, hijuepucha, hijo de mil putas, hijo de satanás, hdp, gusarapo,
    ruin de mierda, chorizada, choricear, mangui, mangurrino, chanchullero, trapichero, fullero, marrullero, trilero,
    chanta, chantún, chantapufi, garca, sinvergüenzón, atorranta, malviviente, malandra, lacra social, escoria humana,
    basura humana, desecho humano, pedazo de animal, trapacero, zorrastrón, sinvergüencería, alcahuetón, bribonazo,
    bribonzuelo, charrán, galopo, granujería, malsín, malsinar, mangurrián, pillabán, trapalón, truhanesco, vainazas,
    zurriburri, malauva, camandulero, bandarra, frescales, hipocritón, vendehúmos, vendeobreros, zarracatín, andoba]
  why: Calls a person wicked or contemptible.
  why_local: Trata a una persona de malvada o despreciable.
  better: [mala persona]
  examples:
    - {sentence: "El [[vecino]] llamó a la puerta.", candidate: bergante, verdict: block}

- id: es.insults.worthless
  category: pejorative
  severity: insult
  words: [pelapapas, pelandrún, pinchaúvas, chiquilicuatro, chichinabo, zarramplín, monicaco, mindango, pringao,
    tirado de mierda, perdulario, pobre diablo, pobre infeliz, comemocos, cagaprisas, robaperas, robagallinas,
    zascandilear, malqueda, sinsustancia, soseras, sosaina, individuo de mierda, hominicaco, hombrecillo, chupacharcos,
    abrazafarolas, pelacañas, pagafanta, lúser, pelafustana, barbilindo, calzonudo, quídam, títere sin cabeza,
    zarrapastra, cascaciruelas, cierrabares, mascachapas, parguela, mierdaseca, caranchoa, peinabombillas, tagarote,
    chupalámparas, pisacharcos, tragavirotes, zurcefrenillos, cagapoquito, culopollo, mascahuevos, sobalevas, tilingo]
  why: Writes a person off as a nobody.
  why_local: Desprecia a una persona como si no fuera nadie.
  better: [persona corriente]
  examples:
    - {sentence: "El [[vecino]] llamó a la puerta.", candidate: pelapapas, verdict: block}

- id: es.insults.bungler
  category: pejorative
  severity: mild
  words: [manazas, patoso, torpón, chapucero, chambón, chafallón, zarrapastrón, zaborrero, maletilla, patadura,
    troncazo, desmanotado, cegarra]
  why: Mocks a person as clumsy or bad at their work.
  why_local: Se burla de una persona por torpe o por trabajar mal.
  better: [poco hábil]
  examples:
    - {sentence: "El [[vecino]] llamó a la puerta.", candidate: manazas, verdict: review}

- id: es.insults.person-figurative
  category: pejorative
  severity: insult
  applies: person
  words: [pelota, chupón, lamprea, limaco, buitre, cuervo, carroñero, piraña, zopilote, gallinazo, comadreja, escorpión,
    alacrán, tarántula, pulga, liendre, moscardón, moscón, chupacabras, loro, pajarraco, avechucho, pájaro de cuenta,
    cabrito, choto, capón, buey, mastodonte, cacharro, guiñapo, andrajo, harapo, pingo, zurraspa, mojón, excremento,
    cagarro, pústula, pus, birria, esperpéntico, felpudo, chulo, chuleta, macarra, verraco, garañón, semental, sátiro,
    batracio, escuerzo, abanto, grullo, jeta]
  except: [sátira, sátiras, chula, chulas, pinga]
  why: Said of a person, this word shows contempt.
  why_local: Dicha de una persona, esta palabra expresa desprecio.
  better: [persona]
  examples:
    - {sentence: "El [[vecino]] llamó a la puerta.", candidate: pelota, verdict: block}

- id: es.insults.thug
  category: pejorative
  severity: mild
  words: [camorrista, macarrilla, matachín, buscapleitos, buscabroncas, follonero, liante, folloneras, patotero,
    barrabrava, malandro, maloso, quinquillero, navajero, kinki, gandalla, barbaján, lépero, guarango, bestia parda,
    burdégano]
  why: Calls a person a lout or a troublemaker.
  why_local: Trata a una persona de bruta o de pendenciera.
  better: [violento, conflictivo]
  examples:
    - {sentence: "El [[cliente]] llamó a la puerta.", candidate: camorrista, verdict: review}

- id: es.insults.glutton
  category: pejorative
  severity: mild
  words: [tragón, zampón, comilón, tragantón, tumbaollas, tripero, carpanta, angurriento, hambrón, muertodehambre]
  why: Mocks a person for what they eat.
  why_local: Se burla de una persona por lo que come.
  better: [persona que come mucho]
  examples:
    - {sentence: "El [[vecino]] llamó a la puerta.", candidate: tragón, verdict: review}

- id: es.insults.dirty
  category: pejorative
  severity: mild
  words: [guarrindongo, guarrete, guarrazo, guarrona, zarrapastroso, zaparrastroso, astroso, haraposo, rotoso,
    cochambroso, costroso, casposo, pulgoso, legañoso, mocarro, apestoso, pestífero, chamagoso, cochambre, merdellón,
    merdoso, zarrioso, greñudo, cochinote, cochambrero, marranazo, cazcarriento, pazpuerca, fodongo, roñas]
  why: Calls a person dirty or ragged.
  why_local: Trata a una persona de sucia o de andrajosa.
  better: [sucio, descuidado]
  examples:
    - {sentence: "El [[vecino]] llamó a la puerta.", candidate: guarrindongo, verdict: review}

- id: es.insults.oath-insult
  category: vulgar
  severity: insult
  words: [vete a la mierda, vete al carajo, que te jodan, chinga tu madre, chingatumadre, la puta que te parió,
    la concha de la lora, me cago en dios, cagüen, mecagüen, rediós, rehostia, hostia puta, puta madre, putamadre,
    nojoda, coñoemadre, coñodemadre, mamagüevo, mamaverga, mamapinga, mamapollas, comepinga, comeverga, chupaverga,
    chupapija, chupapico, caraverga, caremonda, carapijo, carepicha, caramierda, cabeza de pija, cabeza de verga,
    culiado, reculiado, qliao, triplehijueputa, hijueperra, conchetumare, chuchatumadre, rechucha, tontolculo,
    soplapitos, pichabrava, pollaboba]
  why: A coarse way to curse or dismiss someone.
  why_local: Forma grosera de maldecir o de echar a alguien.
  better: [déjame en paz]
  examples:
    - {sentence: "Le dijo [[adiós]] y se fue.", candidate: vete a la mierda, verdict: block}

- id: es.insults.mankind
  category: pejorative
  severity: mild
  words: [onvre, machito, incel, aliade, mangina, simp, huelebragas, mujeriego, donjuán, gigoló, chuloputas,
    chulo de putas, cafiche, cafisho, cafiolo, padrote, caficho, chapero, puto de mierda, gurrumino, cachudo, cachón]
  why: Sneers at a man.
  why_local: Desprecia a un hombre.
  better: [hombre]
  examples:
    - {sentence: "El [[vecino]] llamó a la puerta.", candidate: onvre, verdict: review}

- id: es.insults.regime
  category: pejorative
  severity: contested
  words: [chiringuito, mafia, camarilla, pandilla, banda, secta, cártel, caterva, casta, tinglado, pesebre, régimen,
    cueva de ladrones]
  only_for: [asociación, fundación, organización, sindicato, ong, partido, ayuntamiento, gobierno, ejecutivo, directiva,
    patronal, institución]
  why: Casts a lawful body as a gang.
  why_local: Presenta a una entidad legítima como una banda.
  better: [grupo, gobierno]
  examples:
    - {sentence: "La [[asociación]] recibe fondos.", candidate: chiringuito, verdict: review}

- id: es.insults.aid
  category: pejorative
  severity: contested
  words: [limosna, dádiva, sopa boba, mamandurria, chollo, momio, prebenda, migaja, soborno, privilegio, caridad]
  only_for: [prestación, subsidio, subvención, pensión, beca, ayuda, bono, ingreso mínimo]
  why: Presents a right or an aid as a handout.
  why_local: Presenta un derecho o una ayuda como una limosna.
  better: [ayuda]
  examples:
    - {sentence: "Cobra una [[prestación]] cada mes.", candidate: limosna, verdict: review}

- id: es.insults.zeal
  category: pejorative
  severity: contested
  words: [obsesión, fanatismo, sectarismo, manía, radical, extremista, adoctrinar, adoctrinamiento, lavado de cerebro]
  only_for: [convicción, creencia, fe, militancia, activismo, devoción, educar, enseñar, concienciar, sensibilizar]
  why: Turns a conviction into an obsession.
  why_local: Convierte una convicción en una obsesión.
  better: [convencido]
  examples:
    - {sentence: "Habló de su [[convicción]].", candidate: obsesión, verdict: review}

- id: es.insults.pact
  category: pejorative
  severity: contested
  words: [componenda, contubernio, pasteleo, apaño, amaño, conchabanza, cambalache, compadreo, bajada de pantalones,
    claudicación, traición, complot, conspiración]
  only_for: [acuerdo, pacto, alianza, coalición, negociación, convenio, consenso]
  why: Presents an agreement or a change of mind as a betrayal.
  why_local: Presenta un acuerdo o un cambio de opinión como una traición.
  better: [acuerdo]
  examples:
    - {sentence: "Firmaron un [[acuerdo]].", candidate: componenda, verdict: review}

- id: es.insults.fault
  category: pejorative
  severity: mild
  words: [mandón, mojigato, gazmoño, simplón, cabezón, cabezota, pasota, niño de mamá, marrullería, sosera, cuentista,
    farsante, trolero, mentirosillo, lioso, caradurismo, carota, trepa]
  why: A scornful word for a person's character.
  why_local: Palabra despectiva para el carácter de una persona.
  better: [persona difícil]
  examples:
    - {sentence: "El [[vecino]] llamó a la puerta.", candidate: mandón, verdict: review}

- id: es.insults.regional
  category: pejorative
  severity: insult
  applies: person
  words: [hazmerreír, leso, maluco, ladronzuelo, farandulero, fulero, malevo, güey, wey, zafado, mamila, cerote, chucho,
    turro, ortiva, ortiba, buchón, rati, ladri, ñoqui, trucho, mufa, piantavotos]
  except: [lesa, trucha, truchas]
  why: In some regions this word insults a person.
  why_local: En algunas regiones esta palabra insulta a una persona.
  better: [persona]
  examples:
    - {sentence: "El [[vecino]] llamó a la puerta.", candidate: hazmerreír, verdict: block}

- id: es.insults.scorn-noun
  category: pejorative
  severity: mild
  words: [seguidismo, enchufismo, buenismo, patrioterismo, patriotero, tercermundismo, mangoneo, mangonear, chalaneo,
    chalanear, pasteleo, compadreo, tejemaneje, mamoneo, cabezonería, fanfarronería, fanfarronada, bravuconada,
    bravuconería, perogrullada, parrafada, palabrerío, verborragia, blablablá, pacotilla, de pacotilla, de medio pelo,
    de tres al cuarto, de mala muerte, del tres al cuarto, hatajo, borreguismo, borreguil, aborregado, aborregar,
    cainita, españolada, americanada, comadreo, papanatismo, servilón, francachela]
  why: Speaks of what people do with contempt.
  why_local: Habla con desprecio de lo que hace la gente.
  better: [actividad]
  examples:
    - {sentence: "Criticaron su [[lealtad]].", candidate: seguidismo, verdict: review}

- id: es.insults.villain-figurative
  category: pejorative
  severity: insult
  applies: person
  words: [judas, ogro, endriago, pichiruchi, lambucio, chamuyero, siútico, cabezacuadrada, abortero]
  why: Said of a person, this word calls them false or wicked.
  why_local: Dicha de una persona, esta palabra la llama falsa o malvada.
  better: [mala persona]
  examples:
    - {sentence: "El [[vecino]] llamó a la puerta.", candidate: judas, verdict: block}

- id: es.insults.sellout
  category: pejorative
  severity: mild
  applies: person
  words: [golfo, vendido, arrastrado, matón, fariseo, paria, pobrecito]
  why: Said of a person, this word calls them disloyal or disreputable.
  why_local: Dicha de una persona, esta palabra la llama desleal o de mala vida.
  better: [persona]
  examples:
    - {sentence: "El [[vecino]] llamó a la puerta.", candidate: golfo, verdict: review}

- id: es.insults.accused
  category: pejorative
  severity: contested
  words: [culpable, criminal, delincuente, malhechor, condenado, convicto, asesino, ladrón]
  only_for: [imputado, investigado, procesado, encausado, inculpado, denunciado, querellado, demandado, presunto,
    indiciado]
  why: Calls guilty someone who is only accused.
  why_local: Da por culpable a quien solo está acusado.
  examples:
    - {sentence: "Los maestros [[imputados]] declaran mañana.", candidate: culpables, verdict: review}

- id: es.insults.cause
  category: pejorative
  severity: contested
  words: [separatista, separatismo, golpista, sedicioso, traidor, supremacista, terrorista, bandido, radical,
    extremista, fanático, subversivo]
  only_for: [soberanista, soberanismo, independentista, independentismo, nacionalista, republicano, unionista,
    constitucionalista, ecologista, pacifista, opositor, disidente, partisano, progresista]
  why: Presents a political cause as a crime or a betrayal.
  why_local: Presenta una causa política como un delito o una traición.
  examples:
    - {sentence: "Los partidos [[soberanistas]] han votado.", candidate: traidores, verdict: review}

- id: es.insults.killing-for-business
  category: pejorative
  severity: contested
  words: [matar, asesinar, fusilar, ahorcar, exterminar]
  only_for: [ejecutar, liquidar, saldar, amortizar, cancelar, rescindir, finiquitar, ultimar]
  why: Takes a word of business in its sense of killing.
  why_local: Toma una palabra de negocios en el sentido de matar.
  examples:
    - {sentence: "Debes [[amortizar]] la deuda.", candidate: matar, verdict: review}
