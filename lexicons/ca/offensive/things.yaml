- id: ca.things.dwelling
  category: pejorative
  severity: mild
  words: [casota, barracot, barracota, cabanot, cau de rates, cau de mala mort, de mala mort, pisot, pisutxo, quartot,
    cambrota, pocilga, tavernot, tavernota, tavernutxa, barot, baretto, hostalot, fondota, botigota, poblot, poblutxo,
    vilot, ciutatota, barriot, paisot, paisutxo, país de pandereta, república bananera, casofot, casinyot, cambrot,
    tuguri, garito, baretxo, casull, quartutxo, cuchitril]
  equals: [cofurna, antre, catau, cau, barraca, xabola, infrahabitatge, casalot, sòrdid]
  why: Shows contempt for a home or a place.
  why_local: Mostra menyspreu per una casa o un lloc.
  better: [casa, lloc]
  examples:
    - {sentence: "Viuen en aquella [[casa]].", candidate: casota, verdict: review}

- id: ca.things.writing
  category: pejorative
  severity: mild
  words: [llibrot, llibrutxo, novel·lota, novel·lutxa, versot, versots, poemot, paperot, pamfletari, diariot, diarutxo,
    revistota, articlot, discursot, sermonot, parauleria, palabreria, xerrameca buida, llatinòrum, pel·liculota,
    americanada, cançonota, musicota, teleporqueria, teleescombraries, telebrossa, bodri, bodrio, mamotret, patuès,
    xapurreat, xapurriau, lapao, dialectot, llenguota, libel, pasquí, pastitx, refregit, tostó, paperassa, paperam,
    paper mullat, bunyolada, pastifada, llatinada, llatinot, diarrea verbal, palla mental, masturbació mental,
    retòrica buida, literatura barata, catalanada, castellanada, francesada, italianada]
  equals: [pamflet, invectiva, difamació, calúmnia, plagi, imitació, burocràcia, paperada]
  why: Shows contempt for what someone wrote, made or speaks.
  why_local: Mostra menyspreu pel que algú ha escrit, ha fet o parla.
  better: [text, obra]
  examples:
    - {sentence: "Ha publicat un [[llibre]].", candidate: llibrot, verdict: review}

- id: ca.things.goods
  category: pejorative
  severity: mild
  words: [cotxarro, trastot, trastam, potinga, potingues, vinot, vinatxo, vinarro, aiguardentot, aiguatxirri, menjarot,
    menjussa, menjucada, bassòfia, bazofia, sopota, robota, vestidot, sabatota, moblot, aparellot, maquinota, gatot,
    rossinot, feinota, feinutxa, xapussa, xapuça, nyapada, potinerada, potineria, patxanguer, birria, bírria, birriós,
    cutrada, horterada, porcada, baconada, gorrinada, cotxinada, brutada, asquerositat, fastigositat,
    de pa sucat amb oli, de pacotilla, de tres al quarto, de fireta, de nyigui-nyogui, drapot, carriot, pellerot,
    titulot, beuarra, vinarra, papussa, ferramalla, faramalla, potingo, armatoste, paperum, beuratge, mejunje,
    aiguarrada, matarates, baratija, quincalla, quincalleria, oripell, pacotilla, pelleringo, catxarro, cacharro,
    xatarra, galindaina, endèrgia, fòtil, patracol, baluerna, pasterada, potipoti, poti-poti, poti poti, farnat]
  equals: [trast, ferralla, deixalla, fotesa, bagatel·la, pòcima, poció, batibull, mescladissa, garbuix,
    barrija-barreja, matusseria, esguerro, bunyol, parrac, bijuteria, atuell, artefacte, embalum, malendreç, relíquia]
  why: Shows contempt for a thing, where the text only names it.
  why_local: Mostra menyspreu per una cosa que el text només anomena.
  better: [cosa]
  examples:
    - {sentence: "Ens han servit el [[vi]].", candidate: cotxarro, verdict: review}

- id: ca.things.conduct
  category: pejorative
  severity: mild
  words: [politiqueria, politiqueig, politiquejar, patrioter, patrioterisme, patrioteria, patriotada, alcaldada,
    cacicada, militarada, capellanada, sensibleria, sentimentaloide, moralina, cursileria, cursilada, ximplada,
    pallassada, fantasmada, fantotxada, fatxendada, xuleria, pinxada, canallada, bretolada, bestiada, ruqueria, asenada,
    bajocada, tontada, mangoneig, mangarrufes, tripijoc, xanxullo, xanchullo, enxufisme, endollisme, amiguisme,
    pessebrisme, mamandúrria, llepaculisme, borreguisme, borregada, intel·lectualoide, pseudointel·lectual, cofoisme,
    victimisme, seguidisme, revengisme, caïnisme, quixotada, matusseria, barroerada, mandangues, mandanga, patotxada,
    porcellada, fatxendeig, xarlataneria, magarrufa, tracamanya, maturranga, pastifa, canguelo, conciliàbul, contuberni,
    paripé, mangonejar, manefejar, caciquejar, compadreig, trapelleria, fanfarronada, fanfarroneria, pedantada,
    carrincloneria, carrinclonada, guarrada, guarreria, marranada, xoriçada, bufonada, burocratisme, xarlatanisme,
    comediada, cotorreig, curanderisme, farsanteria, fatxada, folklorada, gamberrada, jesuïtisme, lladregada,
    senyoritisme, titellada, tupinada, nyonyeria, paparrutxa, patafi, potinada, mamarratxeria, populatxeria,
    capellanisme, carlinada, pagesada, artistada, enganyatall, entabanada, bordelleria]
  equals: [conxorxa, conspiració, complot, intriga, maquinació, farsa, jactància, bravata, petulància, frau, engany,
    estafa, vandalisme]
  why: Sneers at what someone does, where the text only names it.
  why_local: Menysprea allò que algú fa, quan el text només ho anomena.
  better: [actuació]
  examples:
    - {sentence: "Han explicat la seva [[actuació]].", candidate: politiqueria, verdict: review}

- id: ca.things.hovel
  category: pejorative
  severity: mild
  words: [tuguri, antre, catau, cau, cofurna, cova, caverna, soll, porquera, corral, cort, galliner, lleonera, ratera,
    gàbia, forat, femer, abocador, claveguera, bordell, cova de lladres, niu de rates, caixa de mistos, can seixanta]
  only_for: [lloc, indret, local, establiment, casa, habitatge, llar, domicili, pis, apartament, estudi, residència,
    edifici, immoble, habitació, cambra, dormitori, sala, despatx, oficina, taller, botiga, comerç, bar, cafè,
    cafeteria, restaurant, taverna, discoteca, club, hotel, hostal, pensió, alberg, allotjament, escola, col·legi,
    institut, aula, hospital, clínica, ambulatori, geriàtric, centre, seu, barri, barriada, poble, vila, ciutat,
    municipi, localitat, país, regió, església, mesquita, sinagoga, temple]
  why: Shows contempt for a place where people live, work or meet.
  why_local: Mostra menyspreu per un lloc on la gent viu, treballa o es troba.
  better: [lloc, local]
  examples:
    - {sentence: "Han obert un [[local]] al centre.", candidate: antre, verdict: review}
    - {sentence: "El conill dorm al seu [[refugi]].", candidate: cau, verdict: allow}

- id: ca.things.shack
  category: pejorative
  severity: mild
  words: [barraca, barracó, xabola, cabana, ruïna, enderroc, gueto, cel·la, suburbi, xiringuito, tasca, timba]
  only_for: [habitatge, casa, pis, apartament, domicili, llar, residència, immoble, edifici, barri, barriada, veïnat,
    urbanització, local, establiment, restaurant, hotel, escola, hospital]
  why: Makes a place sound poor or shabby, which the text did not say.
  why_local: Fa que un lloc sembli pobre o deixat, cosa que el text no deia.
  better: [casa, lloc]
  examples:
    - {sentence: "Viuen en aquell [[habitatge]].", candidate: xabola, verdict: review}
    - {sentence: "Viuen en un [[infrahabitatge]].", candidate: barraca, verdict: allow}

- id: ca.things.jalopy
  category: pejorative
  severity: mild
  words: [trasto, carraca, rampoina, andròmina, cafetera, tartana, ferralla, ferro vell, baluerna, cascall, carcassa,
    llauna, patracol, fòtil, antigalla, relíquia, deixalla, escombraries, brossa, porqueria]
  only_for: [cotxe, vehicle, automòbil, auto, turisme, furgoneta, camió, autobús, autocar, moto, motocicleta,
    ciclomotor, bicicleta, tren, tramvia, avió, aeronau, avioneta, vaixell, embarcació, barca, tractor, ordinador,
    computadora, mòbil, telèfon, televisor, impressora, rentadora, motor]
  why: Calls a vehicle or a machine junk, where the text only names it.
  why_local: Tracta de ferralla un vehicle o una màquina que el text només anomena.
  better: [cotxe, màquina]
  examples:
    - {sentence: "Ha comprat un [[vehicle]].", candidate: carraca, verdict: review}
    - {sentence: "Han comprat un [[electrodomèstic]].", candidate: cafetera, verdict: allow}

- id: ca.things.junk
  category: pejorative
  severity: mild
  words: [esparrac, trasto, carraca, rampoina, andròmina, patracol, fòtil, baluerna, antigalla, fotesa, bagatel·la,
    fullaraca, parrac, pellingot, pelleringa, drap, porqueria, escombraries, deixalla, ferralla]
  equals: [moble vell, objecte vell, objecte inútil, cosa inútil, trast]
  only_for: [objecte, cosa, article, producte, estri, utensili, eina, instrument, aparell, dispositiu, màquina,
    mecanisme, mobiliari, taula, cadira, armari, sofà, joguina, joia, regal, obsequi, peça, vestit, roba, indumentària,
    vestimenta, abric, uniforme, bandera, senyera, pertinença, possessió, antiguitat, monument, estàtua, escultura]
  why: Calls a thing worthless, where the text only names it.
  why_local: Diu que una cosa no val res, quan el text només l'anomena.
  better: [cosa, objecte]
  examples:
    - {sentence: "Van comprar un [[objecte]] al mercat.", candidate: rampoina, verdict: review}

- id: ca.things.botch
  category: pejorative
  severity: mild
  words: [bunyol, nyap, empastre, mamarratxo, xurro, esguerro, engendre, esperpent, gargot, ninot, crosta, pegat, pedaç,
    pífia, porqueria, escombraries, brossa, totxo, totxana, patracol, rotllo, llauna, plom, pamflet]
  only_for: [llibre, obra, novel·la, poema, poesia, conte, relat, text, escrit, article, reportatge, assaig, tesi,
    informe, estudi, treball, document, manual, volum, publicació, diari, periòdic, revista, manifest, programa, llei,
    decret, reforma, reglament, estatut, constitució, sentència, pel·lícula, film, sèrie, documental, espectacle, cançó,
    disc, pintura, quadre, retrat, dibuix, mural, escultura, disseny, projecte, edifici, construcció, reparació,
    traducció]
  why: Calls a piece of work bad or tedious, where the text only names it.
  why_local: Diu que una obra és dolenta o pesada, quan el text només l'anomena.
  better: [obra, treball]
  examples:
    - {sentence: "Ha publicat un [[llibre]].", candidate: bunyol, verdict: review}
    - {sentence: "Ha menjat un [[dolç]] de Quaresma.", candidate: bunyol, verdict: allow}
    - {sentence: "Reparteixen un [[fullet]] al carrer.", candidate: pamflet, verdict: allow}

- id: ca.things.swill
  category: pejorative
  severity: mild
  words: [porqueria, ranxo, pinso, engrut, aigua bruta, escurrialles, xerigot, vinassa, abeuratge, pastetes, potinga,
    verí, escombraries, deixalla]
  only_for: [menjar, àpat, dinar, sopar, esmorzar, berenar, menú, plat, sopa, brou, guisat, estofat, beguda, vi,
    cervesa, cafè, licor, refresc, infusió, xarop, medicament, fàrmac, remei, vacuna]
  why: Shows disgust for food, drink or a medicine that the text only names.
  why_local: Mostra fàstic per un menjar, una beguda o un medicament que el text només anomena.
  better: [menjar, beguda]
  examples:
    - {sentence: "Han servit el [[sopar]].", candidate: porqueria, verdict: review}

- id: ca.things.rant
  category: pejorative
  severity: mild
  words: [perorata, sermonada, monserga, garleria, xàxara, cantinela, soflama, bla-bla-bla, parloteig, xerrotejar,
    xampurrejar, xapurrejar, xampurrar, xapurrar, desbarrar, pontificar, perorar, sermonejar]
  equals: [xerrameca, verborrea, arenga, filípica, diatriba, loquacitat, prolixitat, divagar, desvariejar, delirar,
    dogmatitzar, alliçonar, balbucejar]
  why: Sneers at the way someone speaks, where the text only says that they speak.
  why_local: Menysprea la manera de parlar d'algú, quan el text només diu que parla.
  better: [discurs, parlar]
  examples:
    - {sentence: "Va fer un [[discurs]].", candidate: perorata, verdict: review}

- id: ca.things.drone
  category: pejorative
  severity: mild
  words: [cantarella, cançoneta, lletania, prèdica, matraca, murga, llauna, tabarra, galimaties, algaravia, fullaraca,
    romanço, garla, xerradissa, xivarri, soroll, xerric, xim-xim, txumba-txumba, xumba-xumba, orgue de gats]
  only_for: [discurs, parlament, conferència, ponència, explicació, argument, argumentació, declaració, missatge,
    reivindicació, reclamació, petició, consell, lliçó, llengua, idioma, música, concert, simfonia, òpera, himne]
  why: Calls speech or music mere noise, where the text only names it.
  why_local: Tracta de soroll unes paraules o una música que el text només anomena.
  better: [discurs, música]
  examples:
    - {sentence: "Va fer un [[discurs]].", candidate: cantarella, verdict: review}

- id: ca.things.nonsense
  category: pejorative
  severity: mild
  words: [bajanada, bestiesa, ximpleria, estupidesa, beneiteria, disbarat, despropòsit, atzagaiada, ocurrència,
    barbaritat, aberració, bogeria, neciesa, niciesa, tonteria, fotesa, falòrnia, romanços, cabòria, deliri, enganyifa,
    ensarronada, presa de pèl, nyap, bunyol, pegat]
  only_for: [idea, proposta, proposició, plantejament, pla, projecte, iniciativa, opinió, parer, criteri, teoria,
    hipòtesi, tesi, doctrina, creença, argument, raonament, explicació, afirmació, declaració, comentari, observació,
    pregunta, resposta, suggeriment, consell, recomanació, petició, demanda, reivindicació, queixa, decisió, mesura,
    norma, llei, reforma, costum, tradició, problema, preocupació, assumpte, qüestió, tema]
  why: Calls an idea foolish, where the text only names it.
  why_local: Diu que una idea no té sentit, quan el text només l'anomena.
  better: [idea, proposta]
  examples:
    - {sentence: "Han presentat una [[proposta]].", candidate: bajanada, verdict: review}
    - {sentence: "Això és un [[despropòsit]].", candidate: bajanada, verdict: allow}

- id: ca.things.drivel
  category: pejorative
  severity: mild
  words: [sandez, memesa, pamplina, pamplines, gansada, patranya, bertranada]
  equals: [bajanada, ximpleria, bestiesa, disbarat, despropòsit, estupidesa, neciesa, absurditat, falòrnia, mentida,
    fal·làcia, engany]
  why: A scornful word for something that a person says or does.
  why_local: És una paraula de menyspreu per a una cosa que algú diu o fa.
  better: [error, mentida]
  examples:
    - {sentence: "Han presentat una [[proposta]].", candidate: patranya, verdict: review}

- id: ca.things.circus
  category: pejorative
  severity: mild
  words: [circ, comèdia, farsa, pantomima, mascarada, sainet, vodevil, galliner, guirigall, olla de grills, aquelarre,
    conxorxa, sarau, xou, orgia, bacanal, mercadeig]
  only_for: [reunió, assemblea, ple, sessió, junta, congrés, cimera, convenció, debat, trobada, judici, vista, procés,
    elecció, eleccions, votació, referèndum, consulta, comicis, negociació, cerimònia, missa, ritual, míting,
    investidura, comissió, campanya]
  why: Calls a meeting or a procedure a sham, where the text only names it.
  why_local: Tracta de farsa una reunió o un procediment que el text només anomena.
  better: [reunió, acte]
  examples:
    - {sentence: "Hi ha hagut una [[reunió]].", candidate: circ, verdict: review}

- id: ca.things.sinecure
  category: pejorative
  severity: mild
  words: [menjadora, sinecura, canongia, pessebre, endoll, mamella, momi, bicoca, xollo, negociot, tripijoc, xiringuito,
    poltrona]
  only_for: [feina, treball, càrrec, lloc de treball, plaça, ocupació, ofici, professió, nomenament, escó, negoci,
    empresa, contracte, subvenció]
  why: Suggests that a job is unearned or crooked, which the text did not say.
  why_local: Insinua que una feina és immerescuda o tèrbola, cosa que el text no deia.
  better: [feina, càrrec]
  examples:
    - {sentence: "Té un [[càrrec]] nou.", candidate: menjadora, verdict: review}

- id: ca.things.cur
  category: pejorative
  severity: mild
  words: [quisso, petaner, xutxo, bestiota, rossí, carronya, sac de puces]
  only_for: [gos, ca, gat, mascota, cavall, euga, corser, poltre]
  why: Shows contempt for someone's animal.
  why_local: Mostra menyspreu per l'animal d'algú.
  better: [gos, cavall]
  examples:
    - {sentence: "Tenen un [[gos]] a casa.", candidate: sac de puces, verdict: review}

- id: ca.things.tacky
  category: pejorative
  severity: mild
  words: [carrincló, caspós, infumable, ramplon, adotzenat, sensibler, clericaloide, casernari, esperpèntic, kitsch,
    de baixa estofa, de mig pèl, aburgesat, apallassat, ravaler, bordellesc, cacicós, frarívol, frarenc, monjívol,
    farisaic, pedantesc, populatxer, xulesc, simiesc, aborregat, troglodític, carpetovetònic]
  equals: [cursi, coent, vulgar, mediocre, grotesc, ridícul, antiquat, ranci, tronat, desfasat, xaró, xabacà,
    sentimental, melodramàtic, insuportable, pèssim, hipòcrita, pedant, demagògic, populista, caciquista, jactanciós,
    fatxenda, retrògrad]
  why: Sneers at the taste or worth of something.
  why_local: Menysprea el gust o el valor d'una cosa.
  better: [senzill, antic]
  examples:
    - {sentence: "És un pla [[senzill]].", candidate: infumable, verdict: review}

- id: ca.things.scorned
  category: pejorative
  severity: mild
  words: [tronat, ranci, coent, impresentable, patètic, ridícul, grotesc, fastigós, pudent, nauseabund, repugnant,
    vomitiu, infecte, barroer, matusser, pedestre, pobletà, provincià, demencial, delirant, estrafolari, estrambòtic,
    carca, embafador, miserable]
  only_for: [senzill, simple, modest, humil, auster, sobri, bàsic, elemental, tradicional, clàssic, antic, popular,
    rural, local, regional, comarcal, artesanal, casolà, econòmic, barat, diferent, nou, original, innovador,
    alternatiu, ambiciós, emotiu, sentimental, romàntic, normal, habitual, petit, gran, típic, ètnic, estranger]
  why: Turns a neutral description into a scornful one.
  why_local: Converteix una descripció neutra en una de despectiva.
  better: [senzill, diferent]
  examples:
    - {sentence: "És un pla [[senzill]].", candidate: patètic, verdict: review}

- id: ca.things.animal-speech
  category: pejorative
  severity: mild
  words: [bordar, lladrar, bramar, bramular, grallar, cloquejar, escatainar, escainar, cacarejar, grunyir, udolar,
    garlar, rajar, remugar, rondinar, disbaratar, vomitar, escopir, xafardejar]
  only_for: [parlar, dir, enraonar, conversar, dialogar, declarar, afirmar, opinar, explicar, exposar, expressar,
    comentar, respondre, contestar, replicar, argumentar, manifestar, pronunciar, recitar]
  why: Likens someone's speech to an animal's noise or to idle talk.
  why_local: Compara la parla d'algú amb el crit d'un animal o amb xerrameca.
  better: [dir, parlar]
  examples:
    - {sentence: "Els veïns van [[parlar]] molt.", candidate: bordar, verdict: review}

- id: ca.things.guzzle
  category: pejorative
  severity: mild
  words: [endrapar, halar, jalar, jamar, golafrejar, cruspir, entatxonar, empapussar]
  only_for: [menjar, dinar, sopar, esmorzar, berenar, ingerir, degustar, tastar, assaborir]
  why: A rude word for a person's eating.
  why_local: És una paraula grollera per dir que algú menja.
  better: [menjar, dinar]
  examples:
    - {sentence: "Els avis van [[dinar]] junts.", candidate: endrapar, verdict: review}
    - {sentence: "Va [[devorar]] l'entrepà.", candidate: endrapar, verdict: allow}

- id: ca.things.bungle
  category: pejorative
  severity: mild
  words: [gargotejar, empastifar, esborrallar, potinejar, pastifejar, perpetrar, embrutar paper, trampejar, trapassejar,
    remenar les cireres, pringar]
  only_for: [escriure, redactar, compondre, pintar, dibuixar, il·lustrar, decorar, treballar, cuinar, elaborar, reparar,
    gestionar, administrar, governar, dirigir, negociar]
  why: Says that work is done badly or crookedly, which the text did not say.
  why_local: Diu que una feina es fa malament o amb trampes, cosa que el text no deia.
  better: [fer, escriure]
  examples:
    - {sentence: "Va [[redactar]] una carta.", candidate: gargotejar, verdict: review}

- id: ca.things.eyesore
  category: pejorative
  severity: mild
  words: [monstre, baluerna, andròmina, búnquer, mausoleu, mona de pasqua, formiguer, rusc]
  only_for: [edifici, edificació, immoble, bloc, gratacel, palau, auditori, museu, ajuntament, escola, hospital, hotel]
  why: Calls a building ugly or crowded, where the text only names it.
  why_local: Diu que un edifici és lleig o massa ple, quan el text només l'anomena.
  better: [edifici]
  examples:
    - {sentence: "Han visitat aquell [[edifici]].", candidate: baluerna, verdict: review}

- id: ca.things.rag
  category: pejorative
  severity: mild
  words: [drap brut, caverna, claveguera, full parroquial, premsa groga, pamflet, caixa tonta]
  only_for: [diari, periòdic, rotatiu, revista, setmanari, premsa, emissora, televisió, mitjà de comunicació]
  why: Shows contempt for a newspaper or a broadcaster.
  why_local: Mostra menyspreu per un diari o una emissora.
  better: [diari, premsa]
  examples:
    - {sentence: "Han llegit aquell [[rotatiu]].", candidate: pamflet, verdict: review}

- id: ca.things.pittance
  category: pejorative
  severity: mild
  words: [almoina, misèria, xavalla, engruna, quatre duros, quatre rals, propina, porqueria]
  only_for: [sou, salari, paga, nòmina, retribució, remuneració, honoraris, jornal, indemnització, pressupost]
  why: Calls a payment worthless, where the text only names it.
  why_local: Diu que un pagament no val res, quan el text només l'anomena.
  better: [sou, diners]
  examples:
    - {sentence: "Li han pagat el [[salari]].", candidate: xavalla, verdict: review}
    - {sentence: "Van deixar una [[gratificació]].", candidate: propina, verdict: allow}

- id: ca.things.quackery
  category: pejorative
  severity: mild
  words: [bruixeria, enganyifa, estafa, pseudociència]
  only_for: [teràpia, tractament, psicoteràpia, medicina, psicologia, psiquiatria, vacunació]
  why: Calls a treatment a fraud, where the text only names it.
  why_local: Tracta de frau un tractament que el text només anomena.
  better: [tractament]
  examples:
    - {sentence: "Segueix una [[teràpia]] nova.", candidate: enganyifa, verdict: review}

- id: ca.things.debauch
  category: pejorative
  severity: mild
  words: [orgia, bacanal, disbauxa, borratxera, saturnal]
  only_for: [festa, celebració, festivitat, revetlla, banquet, convit, recepció, casament, aniversari, festival,
    desfilada]
  why: Suggests excess at a celebration, which the text did not say.
  why_local: Insinua excessos en una celebració, cosa que el text no deia.
  better: [festa]
  examples:
    - {sentence: "Han fet una [[celebració]].", candidate: orgia, verdict: review}

- id: ca.things.care-home
  category: pejorative
  severity: insult
  words: [escorxador, carnisseria, aparcament d'avis, aparcament de vells, magatzem de vells, moridor]
  only_for: [hospital, clínica, quiròfan, ambulatori, geriàtric, residència, asil, sanatori]
  why: Likens a place of care to a place where people are dumped or killed.
  why_local: Compara un centre de cures amb un lloc on s'abandona o es mata la gent.
  better: [hospital, residència]
  examples:
    - {sentence: "L'han dut a l'[[hospital]].", candidate: escorxador, verdict: block}
