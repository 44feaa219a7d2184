- id: es.class.destitute
  category: pejorative
  severity: slur
  words: [muerto de hambre, pobretón, pelagatos, pordiosero, piojoso, desarrapado, desharrapado, don nadie, donnadie,
    mindundi]
  equals: [harapiento, andrajoso, zarrapastroso]
  why: Shows contempt for people who are poor.
  why_local: Expresa desprecio por las personas pobres.
  better: [pobre, persona sin recursos]
  examples:
    - {sentence: "Ayudan a un hombre [[pobre]].", candidate: muerto de hambre, verdict: block}

- id: es.class.homeless
  category: stigma
  severity: insult
  words: [vagabundo, mendigo, pedigüeño, limosnero, linyera, ciruja, croto, teporocho, desechable, gamín]
  only_for: [sintecho, sin hogar, sin techo, persona sin hogar, desahuciado, desempleado, transeúnte, desplazado,
    refugiado, desfavorecido, necesitado, sin recursos, inmigrante, migrante]
  why: Labels people without a home as beggars or drifters.
  why_local: Tacha a las personas sin hogar de mendigas o vagabundas.
  better: [persona sin hogar]
  examples:
    - {sentence: "Duerme allí un [[sintecho]].", candidate: pedigüeño, verdict: block}
    - {sentence: "Es un perro [[callejero]].", candidate: vagabundo, verdict: allow}

- id: es.class.rabble
  category: pejorative
  severity: insult
  words: [chusma, gentuza, populacho, gentualla, lumpen, patulea, turbamulta]
  equals: [turba, plebe, vulgo, canalla, caterva, hampa, ralea]
  why: Shows contempt for ordinary or poor people.
  why_local: Expresa desprecio por la gente corriente o pobre.
  better: [gente, pueblo, multitud]
  examples:
    - {sentence: "La [[gente]] llenó la plaza.", candidate: chusma, verdict: block}

- id: es.class.rustic
  category: pejorative
  severity: insult
  words: [paleto, cateto, palurdo, destripaterrones, pajuerano]
  except: [paleta, paletas]
  why: Mocks country people as ignorant.
  why_local: Se burla de la gente del campo por ignorante.
  better: [campesino, persona de pueblo]
  examples:
    - {sentence: "Lo explicó un [[campesino]].", candidate: paleto, verdict: block}

- id: es.class.rustic-mild
  category: pejorative
  severity: mild
  applies: person
  words: [pueblerino, provinciano]
  why: Suggests that people from small places are narrow-minded.
  why_local: Da a entender que la gente de lugares pequeños es estrecha de miras.
  better: [de pueblo, de provincias]
  examples:
    - {sentence: "Es un joven [[campesino]].", candidate: pueblerino, verdict: review}
    - {sentence: "Tiene un aire [[rural]].", candidate: pueblerino, verdict: allow}

- id: es.class.underclass
  category: pejorative
  severity: insult
  words: [choni, poligonero, barriobajero, naco, flaite, ñero, villero, arrabalero, chabolero, negro villero,
    guachiturro, cani, tierrúo, groncho, mersa, huachafo, corroncho, chúntaro, chundo]
  why: Mocks people from poor neighbourhoods.
  why_local: Se burla de la gente de barrios pobres.
  better: [vecino, joven de barrio]
  examples:
    - {sentence: "Entró una [[joven]].", candidate: choni, verdict: block}

- id: es.class.scrounger
  category: pejorative
  severity: insult
  words: [chupóptero, nini, paguitero]
  why: Casts people who need support as spongers.
  why_local: Presenta como aprovechadas a las personas que necesitan ayuda.
  better: [persona que recibe ayudas, desempleado]
  examples:
    - {sentence: "Es un joven [[desempleado]].", candidate: chupóptero, verdict: block}

- id: es.class.rich
  category: pejorative
  severity: mild
  words: [pijo, ricachón, niño de papá, hijo de papá, cheto, fifí, sifrino, cuico, pituco, concheto, gomelo, mirrey,
    whitexican, aburguesado]
  equals: [esnob]
  why: Mocks people for being well off.
  why_local: Se burla de las personas por tener dinero.
  better: [rico, adinerado]
  examples:
    - {sentence: "Es un vecino [[adinerado]].", candidate: ricachón, verdict: review}

- id: es.class.servant
  category: pejorative
  severity: insult
  words: [sirvienta, criada, fregona, gata, cachifa, mucama, fámula]
  only_for: [limpiadora, asistenta, empleada, cuidadora, empleada del hogar, empleada doméstica, trabajadora]
  why: Belittles a person who does domestic work.
  why_local: Menosprecia a quien hace trabajo doméstico.
  better: [empleada del hogar, limpiadora]
  examples:
    - {sentence: "Contrató a una [[limpiadora]].", candidate: fregona, verdict: block}
    - {sentence: "Escurre la [[mopa]].", candidate: fregona, verdict: allow}

- id: es.class.trades
  category: pejorative
  severity: insult
  words: [matasanos, picapleitos, leguleyo, chupatintas, cagatintas, juntaletras, sacamuelas, loquero, politicastro,
    politicucho, medicucho, abogaducho, maestrillo, poetastro, periodistucho, gacetillero, plumífero, escritorzuelo,
    profesorucho, mediquillo, medicastro, reyezuelo, jefecillo, alcalducho, funcionarucho, pintamonas]
  why: Speaks of a person's trade with contempt.
  why_local: Habla con desprecio del oficio de una persona.
  better: [médico, abogado, oficinista, periodista, político]
  examples:
    - {sentence: "Fue a ver al [[médico]].", candidate: matasanos, verdict: block}

- id: es.class.police
  category: pejorative
  severity: insult
  words: [madero, pasma, paco, tombo, yuta]
  only_for: [policía, agente, guardia, guardia civil, carabinero, gendarme, militar, soldado, vigilante]
  why: A hostile nickname for police, guards or soldiers.
  why_local: Apodo hostil para policías, guardias o soldados.
  better: [policía, guardia, militar]
  examples:
    - {sentence: "Llegó un [[policía]].", candidate: madero, verdict: block}
    - {sentence: "Flotaba un [[tronco]].", candidate: madero, verdict: allow}

- id: es.class.lender
  category: pejorative
  severity: insult
  words: [usurero, chupasangre, buitre, sanguijuela, carroñero, tiburón]
  equals: [abusivo, agiotista, usurario, explotador, logrero]
  only_for: [acreedor, prestamista, banquero, banco, inversor, inversionista, financiero, cobrador, comerciante,
    empresario, casero, arrendador, propietario, fiador, recaudador, vendedor, abogado, financiador, prestador,
    fondo de inversión, financista, entidad financiera, financiera]
  why: Accuses a lender or a trader of preying on people.
  why_local: Acusa a quien presta o comercia de aprovecharse de la gente.
  better: [acreedor, prestamista]
  examples:
    - {sentence: "Debe pagar al [[acreedor]].", candidate: usurero, verdict: block}
    - {sentence: "Vuela un [[cóndor]].", candidate: buitre, verdict: allow}

- id: es.class.politics
  category: pejorative
  severity: insult
  words: [facha, rojelio, progre, perroflauta, podemita, sociata, pepero, chairo, zurdo de mierda, izquierdoso,
    derechoso, mamerto]
  equals: [aspecto, pinta, traza, apariencia, fascista]
  why: A hostile nickname for people of a political view.
  why_local: Apodo hostil para la gente de una ideología.
  better: [conservador, progresista, de izquierdas, de derechas]
  examples:
    - {sentence: "Es un votante [[progresista]].", candidate: perroflauta, verdict: block}

- id: es.class.prisoner
  category: stigma
  severity: insult
  words: [carne de presidio]
  why: Writes a person off as a born criminal.
  why_local: Da a una persona por delincuente de nacimiento.
  better: [preso, persona presa]
  examples:
    - {sentence: "Es un antiguo [[recluso]].", candidate: carne de presidio, verdict: block}

- id: es.class.birth
  category: stigma
  severity: insult
  applies: person
  words: [bastardo, hijo ilegítimo, hijo del pecado, expósito, inclusero, hospiciano]
  equals: [ilegítimo, espurio]
  why: Shames a person for the circumstances of their birth.
  why_local: Avergüenza a una persona por las circunstancias de su nacimiento.
  better: [hijo, hijo de padres no casados, huérfano]
  examples:
    - {sentence: "Crió a un niño [[huérfano]].", candidate: bastardo, verdict: block}
    - {sentence: "Es un estilo [[híbrido]].", candidate: bastardo, verdict: allow}

- id: es.class.kept
  category: pejorative
  severity: insult
  words: [mantenido, subsidiado, vividor, gorrón, aprovechado]
  only_for: [desempleado, parado, pensionista, jubilado, beneficiario, perceptor, becario, ama de casa, sin trabajo,
    sin recursos, inmigrante, migrante, emigrante, refugiado, extranjero, indocumentado, asilado, desplazado,
    solicitante de asilo, foráneo, madre soltera, esposa, desfavorecido, necesitado, dependiente, discapacitado]
  why: Casts people who need support as spongers.
  why_local: Presenta como aprovechadas a las personas que necesitan ayuda.
  better: [persona que recibe ayudas]
  examples:
    - {sentence: "Es un joven [[desempleado]].", candidate: mantenido, verdict: block}
    - {sentence: "Hubo un ritmo [[sostenido]].", candidate: mantenido, verdict: allow}

- id: es.class.worker
  category: pejorative
  severity: insult
  words: [lacayo, esbirro, siervo, currito, mandado, chico de los recados, esclavo, sirviente, criado, mercenario,
    explotado]
  only_for: [empleado, trabajador, obrero, asistente, ayudante, colaborador, funcionario, asesor, secretario, operario,
    camarero, asalariado, jornalero, dependiente, subordinado, personal, mano de obra]
  why: Treats a worker as a servant.
  why_local: Trata a un trabajador como a un siervo.
  better: [trabajador, empleado, ayudante]
  examples:
    - {sentence: "Llegó el [[empleado]].", candidate: lacayo, verdict: block}
    - {sentence: "Lo sirvió un [[criado]].", candidate: lacayo, verdict: allow}

- id: es.class.rustic-america
  category: pejorative
  severity: contested
  words: [montuno, guajiro, jíbaro, huaso, campirano]
  only_for: [campesino, agricultor, labrador, aldeano, rural]
  why: Said of a country person, this word can call them backward.
  why_local: Dicha de alguien del campo, esta palabra puede tacharlo de atrasado.
  better: [campesino, persona del campo]
  examples:
    - {sentence: "Habló un [[campesino]].", candidate: montuno, verdict: review}
    - {sentence: "Tocan un [[son]].", candidate: montuno, verdict: allow}

- id: es.class.extremist-label
  category: pejorative
  severity: contested
  words: [fascista, nazi, talibán, fascistoide]
  equals: [fascismo, nazismo, neonazi, neofascista, nacionalsocialista, nacionalsocialismo, hitleriano, falangista,
    falange, franquista, franquismo, totalitario, totalitarismo, ultraderechista, ultraderecha, ultra, extrema derecha,
    dictatorial, dictadura, dictador, supremacista, reich, gestapo, eje, mussoliniano, integrista, fundamentalista,
    yihadista, insurgente]
  why: Ties its subject to a murderous movement, which the text did not do.
  why_local: Asocia a alguien con un movimiento asesino, cosa que el texto no hacía.
  better: [autoritario, intolerante, estricto]
  examples:
    - {sentence: "El alcalde es muy [[estricto]].", candidate: nazi, verdict: review}
    - {sentence: "Cayó el régimen [[hitleriano]].", candidate: nazi, verdict: allow}

- id: es.class.sort
  category: pejorative
  severity: insult
  words: [calaña, ralea, gentecilla, mala ralea]
  equals: [jaez, laya, estofa, catadura, pelaje]
  why: Speaks of a kind of people with contempt.
  why_local: Habla con desprecio de una clase de personas.
  better: [clase, tipo, origen]
  examples:
    - {sentence: "No trata con gente de su [[condición]].", candidate: calaña, verdict: block}
    - {sentence: "No trata con gente de su [[jaez]].", candidate: calaña, verdict: allow}

- id: es.class.slum
  category: pejorative
  severity: insult
  words: [cuchitril, pocilga, antro, estercolero, cloaca, nido de delincuentes]
  only_for: [vivienda, hogar, domicilio, morada, residencia, albergue, barrio, barriada, vecindario, suburbio, arrabal,
    asentamiento, poblado, periferia, campamento, chabola, infravivienda, aldea, país]
  why: Speaks of where people live with contempt.
  why_local: Habla con desprecio del lugar donde vive la gente.
  better: [vivienda, barrio, barrio pobre]
  examples:
    - {sentence: "Viven en una [[barriada]] del sur.", candidate: cloaca, verdict: block}
    - {sentence: "Limpió la [[porqueriza]].", candidate: pocilga, verdict: allow}

- id: es.class.police-slang
  category: pejorative
  severity: insult
  words: [picoleto, bofia, segurata, milico]
  why: A scornful name for a police officer, guard or soldier.
  why_local: Nombre despectivo para un policía, un guardia o un soldado.
  better: [policía, guardia, militar]
  examples:
    - {sentence: "Llegó un [[uniformado]].", candidate: picoleto, verdict: block}

- id: es.class.hooligan
  category: pejorative
  severity: insult
  words: [vándalo, bárbaro, gamberro]
  only_for: [aficionado, hincha, seguidor, espectador, turista, joven, estudiante, visitante]
  why: Calls a whole crowd violent.
  why_local: Llama violenta a toda una multitud.
  better: [aficionado]
  examples:
    - {sentence: "Los [[aficionados]] entraron al estadio.", candidate: vándalos, verdict: block}

- id: es.class.poor-common-words
  category: pejorative
  severity: insult
  applies: person
  words: [vago, inferior, fracasado, perdedor, gentecilla, de segunda, de tercera, miserable, ignorante, vulgar,
    inculto, inútil, mediocre, bruto, sucio, delincuente, mendigo, marginal, de baja estofa]
  only_for: [pobre, humilde, desfavorecido, sin recursos, necesitado, vulnerable, modesto, insolvente, endeudado,
    desempleado, indigente, carenciado, marginado, obrero, proletario, asalariado, beneficiario, de bajos ingresos,
    de escasos recursos, empobrecido, desposeído]
  why: Blames or belittles people who are poor.
  why_local: Culpa o menosprecia a las personas pobres.
  better: [pobre, persona sin recursos]
  examples:
    - {sentence: "Los [[pobres]] pagan más por la luz.", candidate: inferiores, verdict: block}
    - {sentence: "La cosecha fue [[pobre]].", candidate: inferior, verdict: allow}

- id: es.class.political-label
  category: pejorative
  severity: contested
  words: [comunista, estalinista, bolchevique, franquista, falangista, anarquista, chavista, populista, ultraderechista,
    neonazi, golpista]
  equals: [comunismo, marxista, marxismo, leninista, maoísta, trotskista, soviético, soviet, socialista, socialismo,
    colectivista, rojo, izquierdista, revolucionario, guerrillero, proletario, castrista, bolivariano, libertario,
    ácrata, anarquismo, anarcosindicalista, cenetista, antisistema, franquismo, falange, nacional, sublevado, alzado,
    insurrecto, faccioso, sedicioso, amotinado, rebelde, fascista, fascismo, nazi, dictatorial, dictadura, régimen,
    totalitario, ultra, ultraconservador, extremista, radical, reaccionario, supremacista, demagogo, demagógico,
    populismo, electoralista]
  why: Pins a political allegiance on someone, which the text did not do.
  why_local: Atribuye a alguien una ideología, cosa que el texto no hacía.
  examples:
    - {sentence: "Los [[accionistas]] votaron ayer.", candidate: comunistas, verdict: review}
    - {sentence: "Militó en un partido [[marxista]].", candidate: comunista, verdict: allow}

- id: es.class.ruler
  category: pejorative
  severity: insult
  words: [dictador, tirano, déspota, sátrapa, mandamás, capo, cabecilla, opresor, politicastro, reyezuelo]
  only_for: [mandatario, gobernante, presidente, dirigente, líder, monarca, soberano, rey, alcalde, regidor, edil,
    gobernador, ministro, director, directivo, estadista, dignatario, primer ministro, canciller, jefe de estado,
    diputado, legislador]
  why: Calls someone who governs an oppressor, which the text did not do.
  why_local: Llama opresor a quien gobierna, cosa que el texto no hacía.
  better: [gobernante, jefe]
  examples:
    - {sentence: "El [[mandatario]] llegó a Lisboa.", candidate: dictador, verdict: block}

- id: es.class.business
  category: pejorative
  severity: insult
  words: [explotador, especulador, negrero, tiburón, buitre, usurero, estafador, ladrón, oligarca, mercachifle,
    traficante, timador, avaro]
  only_for: [empresario, emprendedor, empleador, patrono, patronal, inversor, inversionista, accionista, arrendador,
    casero, propietario, comerciante, mercader, vendedor, intermediario, promotor, banquero, financiero, corredor,
    recaudador, rentista, fabricante, proveedor]
  why: Accuses someone of greed for the work that they do.
  why_local: Acusa a alguien de codicia por el trabajo que hace.
  examples:
    - {sentence: "El [[arrendador]] firmó el contrato.", candidate: especulador, verdict: block}

- id: es.class.profession
  category: pejorative
  severity: insult
  words: [enchufado, chupatintas, burócrata, inquisidor, verdugo, charlatán, embaucador, carnicero, loquero, sacamuelas,
    juntaletras, plumífero, propagandista, mercenario, bruja, arpía]
  only_for: [funcionario, empleado público, administrativo, juez, magistrado, fiscal, inspector, auditor, médico,
    cirujano, facultativo, psiquiatra, psicólogo, dentista, curandero, sanador, comadrona, partera, periodista,
    cronista, reportero, escritor, orador, conferenciante, portavoz, asesor, testigo, denunciante, informante,
    cooperante]
  equals: [farsante, impostor, embustero]
  why: Sneers at someone for the work that they do.
  why_local: Desprecia a alguien por el trabajo que hace.
  examples:
    - {sentence: "Los [[funcionarios]] abren a las nueve.", candidate: enchufados, verdict: block}

- id: es.class.protester
  category: pejorative
  severity: insult
  words: [agitador, alborotador, extremista, terrorista, vándalo, radical, fanático, subversivo, golpista, turba, okupa,
    gamberro, provocador]
  only_for: [manifestante, huelguista, activista, sindicalista, ecologista, pacifista, opositor, disidente, militante,
    simpatizante, partidario, inquilino, arrendatario, vecino]
  why: Presents people who claim their rights as a danger.
  why_local: Presenta como un peligro a quienes reclaman sus derechos.
  examples:
    - {sentence: "Los [[huelguistas]] volvieron al trabajo.", candidate: agitadores, verdict: block}

- id: es.class.adopted
  category: stigma
  severity: insult
  applies: person
  words: [recogido, arrimado, entenado, guacho, postizo]
  only_for: [adoptado, adoptivo, huérfano]
  why: Shames a child for having been adopted or left without parents.
  why_local: Avergüenza a un niño por ser adoptado o por no tener padres.
  better: [adoptado]
  examples:
    - {sentence: "El niño [[adoptado]] empezó el colegio.", candidate: recogido, verdict: block}
    - {sentence: "El acuerdo [[adoptado]] es firme.", candidate: recogido, verdict: allow}

- id: es.class.rustic-more
  category: pejorative
  severity: insult
  words: [catetada, catetez, paletada, paletez, paletón, gañanía, garrulería, cazurrería, patanería, rustiquez, payuca,
    payucano, campusano, jincho, labrantín, pelantrín]
  why: Mocks country people as ignorant.
  why_local: Se burla de la gente del campo por ignorante.
  better: [persona del campo]
  examples:
    - {sentence: "El [[vecino]] llamó a la puerta.", candidate: catetada, verdict: block}

- id: es.class.poor-more
  category: pejorative
  severity: insult
  words: [pobretona, pobrete, pobretería, pobrerío, pobretón de mierda, pordiosear, chusmaje, gentecita, populachero,
    hez de la sociedad, escoria social, lumpenproletariado, chonismo, nacada, naquez, nacazo, gamín, negrada, grasada,
    grasún, mersada, gronchada, rotería, cuma, flaiterío, huachafería, cholada, cholear, cholerío, pacharaco, planero,
    choriplanero, paguita, muertos de hambre, pedigüeño, pidón, hortera, horterada, chabacanería]
  why: Shows contempt for people who are poor or ordinary.
  why_local: Expresa desprecio por la gente pobre o humilde.
  better: [persona con pocos recursos]
  examples:
    - {sentence: "El [[vecino]] llamó a la puerta.", candidate: pobretona, verdict: block}

- id: es.class.trades-more
  category: pejorative
  severity: insult
  words: [sacapotras, abogadillo, abogángster, tinterillo, rábula, avenegra, picapleito, cagatinta, chupatinta,
    escribanillo, panfletista, panfletero, libelista, periodicucho, juntapalabras, filosofastro, criticastro,
    musicastro, rascatripas, comicastro, maestro ciruela, politiquero, politiquería, politiquillo, politiqueo,
    dictadorzuelo, tiranuelo, mercachifle, ricacho, ricachona, soldadesca, soldadote, militronche, chusquero, sorche,
    guripa, polizonte, poli de mierda, ratis, tombos, paco culiao, sicofante, sayón, chafirete]
  why: Speaks of a person's trade with contempt.
  why_local: Habla con desprecio del oficio de una persona.
  better: [profesional]
  examples:
    - {sentence: "El [[vecino]] llamó a la puerta.", candidate: sacapotras, verdict: block}

- id: es.class.politics-more
  category: pejorative
  severity: insult
  words: [facho, fachosfera, fachapobre, facherío, derechona, carca, rojillo, rojerío, rojeras, rojo de mierda,
    comunistoide, comunacho, zurdaje, zurdito, zurderío, progresía, pijoprogre, izquierdópata, izquierdoide, buenista,
    woke, sociolisto, pesoero, voxero, indepe, procesista, borjamari, peroncho, kuka, gorilaje, liberticida, upeliento,
    facho pobre, derechairo, amlover, pejezombi, uribestia, castrochavista, majunche, terruco, terruquear, rojete,
    gusanera, anarco, ecolojeta, conspiranoico, magufo, vendepatria, chaquetear, capitoste, gerifalte]
  except: [paracas]
  why: A hostile nickname for people of a political view.
  why_local: Apodo hostil para la gente de una ideología.
  better: [persona de otra ideología]
  examples:
    - {sentence: "El [[vecino]] llamó a la puerta.", candidate: facho, verdict: block}

- id: es.class.soldiers
  category: pejorative
  severity: insult
  words: [militarote, militarucho, chafarote, soldaducho, sargentón, sorchi, milicada, carne de cañón]
  why: Shows contempt for soldiers.
  why_local: Muestra desprecio por los militares.
  better: [militar, soldado]
  examples:
    - {sentence: "Habló un [[militar]].", candidate: militarote, verdict: block}

- id: es.class.sneering-suffix
  category: pejorative
  severity: insult
  words: [abogadete, actorzuelo, actorucho, alcaldillo, alcaldada, autorzuelo, bachillerejo, caciquillo, cantantucho,
    clerizón, doctorzuelo, empleaducho, escribidor, frailote, hombrezuelo, hombracho, jefezuelo, literatoide,
    maestrucho, pintorzuelo, poetilla, poetucho, profesorcillo, señoritingo, señoritinga, señorón, destripacuentos,
    comesantos, rapavelas, rapabarbas, zurupeto, zurcidora de voluntades]
  why: Belittles a person's trade or rank with a scornful ending.
  why_local: Rebaja el oficio o el cargo de una persona con una terminación despectiva.
  better: [profesional]
  examples:
    - {sentence: "Habló un [[profesional]].", candidate: abogadete, verdict: block}

- id: es.class.debtor
  category: pejorative
  severity: contested
  words: [ladrón, delincuente, criminal, estafador, tramposo, vago, perezoso, sinvergüenza, mendigo, perdedor,
    fracasado, inútil, pecador, aprovechado, irresponsable, miserable, insolente]
  only_for: [deudor, moroso, insolvente, endeudado, sobreendeudado, prestatario, hipotecado, arruinado, quebrado,
    concursado]
  why: Makes a criminal or a failure of someone who owes money.
  why_local: Convierte a quien debe dinero en un delincuente o un fracasado.
  examples:
    - {sentence: "Los clientes [[morosos]] pagan un recargo.", candidate: ladrones, verdict: review}

- id: es.class.victim-blamed
  category: pejorative
  severity: contested
  applies: person
  words: [delincuente, criminal, inferior, malo, vago, fracasado, perdedor, inútil, problemático, conflictivo,
    peligroso, culpable, raro, anormal, cobarde]
  only_for: [marginado, segregado, oprimido, encarcelado, discriminado, víctima, damnificado, desahuciado, perseguido,
    deportado, exiliado, estigmatizado, acosado, maltratado, agredido, desatendido, represaliado, superviviente]
  why: Blames or belittles the people who suffer a wrong.
  why_local: Culpa o menosprecia a las personas que sufren un agravio.
  examples:
    - {sentence: "Los vecinos [[damnificados]] duermen en la calle.", candidate: peligrosos, verdict: review}

- id: es.class.poverty-as-fault
  category: stigma
  severity: contested
  words: [pereza, vagancia, inferioridad, suciedad, ignorancia, delincuencia, vicio, fracaso, incultura, indignidad]
  only_for: [pobreza, indigencia, precariedad, marginalidad, marginación, exclusión social, penuria, subdesarrollo]
  why: Presents poverty as a fault of those who are poor.
  why_local: Presenta la pobreza como un defecto de quien la sufre.
  examples:
    - {sentence: "La [[pobreza]] infantil crece.", candidate: suciedad, verdict: review}
