- id: ca.character.lazy
  category: pejorative
  severity: mild
  words: [gandulot, gandulassa, ganduler, dropàs, dropalla, malfeiner, malfaener, malfeineria, malfener, vagarro, vagàs,
    vago, vagassa, mandrot, mandràs, mandrosot, mandrassa, peresot, peresosot, ganso, gansa, panxampla, panxacontent,
    panxa contenta, esquenadret, esquenadreta, esquena dreta, culfeixuc, fuigfeina, escalfabancs, escalfallits,
    rodacarrers, rondacarrers, trepitjacarrers, galvanós, gallofa, gallòfa, dormilega, dormidot, ronsejaire, ronsaire,
    ronsa, ronsejador, camàndula, camanduler, camandulaire, vagabundot, zàngano, gandul, dropo, malfeinera, dropeta,
    gandulejar, pòtola, vagabundàs, vagamon, tocasons, toca-son, pesafigues, remoló, roncer, ronser, dormilec, fleumes,
    paparrot]
  why: A name-calling word for a person thought lazy.
  why_local: És un insult per a algú a qui es considera mandrós.
  better: [poc treballador]
  examples:
    - {sentence: "Aquell [[veí]] ha arribat tard.", candidate: gandulot, verdict: review}

- id: ca.character.coward
  category: pejorative
  severity: mild
  words: [covardot, covardàs, covardet, caguerot, gallinot, gallinàs, porugot, porugàs, poruguet, figatova, figa tova,
    sang d'orxata, sang de nap, bleda solellada, calçotassos, ploramiques, ploraire, ploricó, ploricaire, llorica,
    gemegaire, ploramorts, nyau-nyau, nyeu-nyeu, nyonyo, tovot, tovàs, fleumot]
  why: Mocks a person as a coward or a weakling.
  why_local: Es burla d'algú tractant-lo de covard o de feble.
  better: [persona que té por]
  examples:
    - {sentence: "El [[testimoni]] no ha volgut declarar.", candidate: covardot, verdict: review}

- id: ca.character.miser
  category: pejorative
  severity: mild
  words: [garrepot, garrepada, garreperia, gasivot, ranciot, agarradot, avarot, avaràs, escanyarals, escatimador,
    rata de claveguera, ratota, tacany, tacanyo, roñoso, pesseter, pessetero, pesetero, estiracordetes, gorrista,
    gorrer, gorrejaire, gorró, gorreria, vividor, aprofitadot, escanyapobres, garrepa, escanya-rals, escanyapolls]
  why: Sneers at a person as mean or as a sponger.
  why_local: Menysprea algú tractant-lo d'avar o d'aprofitat.
  better: [persona que gasta poc]
  examples:
    - {sentence: "El [[client]] ha demanat un descompte.", candidate: garrepot, verdict: review}

- id: ca.character.gossip
  category: pejorative
  severity: mild
  words: [xafarderot, xafarderota, xafarder, bocamoll, bocamolla, bocafluix, bocaample, bocassa, bocarrut, bocut,
    bocabrut, bocabruta, bocazas, llengut, llenguda, llengüerut, llenguallarg, llengua llarga, llengua d'espart,
    mala llengua, xerrapeta, xerramecaire, xerrim, xarraire, xarlatà, xarlatana, garlaire, garlador, garlera,
    parlotejador, parlaire, bacinera, baciner, dotorera, dotorer, manefla, manifassera, manifasseria, tafanerot,
    ficanassos, ficanàs, cotillo, xismós, safaretgera, safaretger, espiot, acusica, xivata, xivatada, xivatasso,
    bocatorta, delatorot, furgaestores, bocagran, batxillejar, bacinejar, dotorejar, xafardejador, xarrador, llenguot,
    llenguallarga, llengua viperina, malparler, malparlaire, portanoves, correveidile, ficadís, pidolaire, pidolador,
    pidolant]
  why: Sneers at a person for talking too much or for prying.
  why_local: Menysprea algú perquè parla massa o perquè es fica en la vida dels altres.
  better: [persona que parla molt]
  examples:
    - {sentence: "La [[veïna]] ens ho ha explicat.", candidate: xafarderot, verdict: review}

- id: ca.character.boaster
  category: pejorative
  severity: mild
  words: [fatxenda, fatxender, fatxendós, fanfarró, fanfa, fantasmot, fantasmó, fatu, perdonavides, menjacriatures,
    bufaforats, bufallums, milhòmens, mil-homes, mitjahòstia, gallito, pinxo, xulot, presumidot, presumptuosot,
    cregudot, pedantot, pedantàs, sabiond, sabiondo, sabudet, sabudot, saberuda, setsabers, saviastre, saviot,
    savi de pacotilla, llestet, llestillo, marisabidilla, doctoret, petimetre, currutaco, lletuguí, fifí, esnob, cursi,
    repipi, finolis, melindrós, llepafils, tiquismiquis, fatxendejar, fanfarronejar, bufós, presumidet, set-ciències,
    sabudeta, sabudell, savieta, savi de cafè, estiradot, farolero, faroler, fardó, fardaire, xulejar, llestot,
    llistillo, enterat, enteradillo]
  why: Mocks a person as vain or as a know-all.
  why_local: Es burla d'algú tractant-lo de presumit o de saberut.
  better: [presumit]
  examples:
    - {sentence: "El [[professor]] ha fet la conferència.", candidate: fatxenda, verdict: review}

- id: ca.character.toady
  category: pejorative
  severity: mild
  words: [llepó, llepot, llepacrestes, raspallador, ensabonador, ensabonaire, pelota, rastrer, llagoter, llagotejador,
    tiralevites, caragirada, carabrut, falsot, falsarro, hipocritot, mentiderot, mentideràs, bolaire, boler, trolero,
    troler, embolicaire, embolicatroques, embolica-que-fa-fort, enredaire, enredon, ensarronaire, entabanaire,
    engalipaire, enganyabadocs, enganyabovos, enganyapobres, venedor de fum, vendehumos, trampista, tramposot,
    trapasser, trapisser, trapisondista, tripijoquer, mangonejador, grimpaire, grimpador, trepa, arribista, endollat,
    enxufat, sicofanta, esbirro, mamporrero, palmero]
  why: Sneers at a person as a flatterer or a cheat.
  why_local: Menysprea algú tractant-lo d'adulador o de trampós.
  better: [persona poc sincera]
  examples:
    - {sentence: "L'[[ajudant]] ha parlat amb el director.", candidate: llepó, verdict: review}

- id: ca.character.pest
  category: pejorative
  severity: mild
  words: [pesadot, pesadàs, pesadet, pelmasso, pelmazo, plomàs, paliza, rotllero, tabarra, corcona, marejador,
    empipaire, aixafaguitarres, esgarriacries, espatllafestes, aiguafestes, rondinaire, rondinós, remugaire, remugador,
    botzinaire, repatani, sorrut, malcarat, malagradós, caravinagre, cara de vinagre, cara de prunes agres,
    cara de set déus, malgeniüt, malhumoradot, amargadot, rabiüt, busca-raons, buscaraons, cerca-raons, buscabregues,
    cercabregues, busca-brega, barallós, bramaire, esvalotapobles, tossudot, tossudàs, caparrut, cabut, cabeçut,
    capquadrat, testarrut, buscabaralles, cerca-renous, cerca-renyines, cercafresses, emprenyaire, empipós, reganyós,
    repelós, malgeni, cascarràbies, rabiüda, botzinador, esbroncaire, brondinaire, remugó, remugós]
  why: A name-calling word for a person thought tiresome or bad-tempered.
  why_local: És un insult per a algú a qui es considera pesat o malhumorat.
  better: [persona que molesta]
  examples:
    - {sentence: "Un [[client]] ha presentat una queixa.", candidate: pesadot, verdict: review}

- id: ca.character.lout
  category: pejorative
  severity: mild
  words: [barroerot, barroeràs, grollerot, grolleràs, bastot, bastorro, bròfec, brofegot, taujana, rústec, ordinariot,
    animalàs, animalarro, bestiarra, bèstia grossa, matusser, sapastre, potiner, potinaire, nyapaire, nyaper, xapusser,
    xapucer, xapot, barrim-barram, manassa, manotes, mans de mantega, desmanyotat, destraler, graponer, grapós, patós,
    patoll, patollaire, potoll, barruer, baldraga, baldragues, malgirbat, malforjadot, malfardat, espellifat,
    espellingat, esparracat, desastrat, estrafet, galifardeus, gansalla, golafre, goludot, fartó, fartaner, farter,
    fartanera, tragaldabes, tragó, endrapador, llaminot, gormandot, sac sense fons, bastorra, bèstia bruta, destralera,
    estripaterrossos, grandot, grandolàs, grandarro, llangarut, gànguil, ganguil, gambirot, homenarro, xanxa,
    potinejador, potinós, empastrador, empastre, empastifaire]
  why: Sneers at a person as coarse, clumsy or greedy.
  why_local: Menysprea algú tractant-lo de groller, de maldestre o de golafre.
  better: [persona poc acurada]
  examples:
    - {sentence: "L'[[operari]] ha acabat la feina.", candidate: barroerot, verdict: review}

- id: ca.character.rake
  category: pejorative
  severity: mild
  words: [faldiller, femeller, doner, tenori, cràpula, crapulot, bordeller, bordellaire, gigoló, gígolo, sobó, tocaire,
    bavosot, assaltacunes, alcavot, alcavota, arcavot, alcavoteria, rufià, rufianesc, perdulària]
  why: Sneers at a person for a loose way of life.
  why_local: Menysprea algú per la vida que porta.
  better: [persona]
  examples:
    - {sentence: "Aquell [[senyor]] viu al segon pis.", candidate: faldiller, verdict: review}

- id: ca.character.figurative
  category: pejorative
  severity: mild
  applies: person
  words: [manta, conill, llebre, ronya, corca, plom, plasta, llauna, mosca vironera, mosca collonera, tàvec, fantasma,
    gallet, pavo, paó, raspall, camaleó, penell, esquirol, gossarro, quisso, falder, gos falder, fura, mostela,
    comadreja, gat dels frares, gripauot, calàpet, cuca, cuca molla, llagost, sargantana, cotorreta, gralla, cornella,
    òliba, ratpenat, tortuga, cargol, bavosa, drap brut, drap, pellofa, pellot, espardenya, trast, fardell, embalum,
    moble, florer, ninotet, ninotot, putxinel·li, marioneta, comparsa, mico filós, pepino, tipet, tipot, tiparraco,
    fulano, menda, pàjaro, ocellot, bitxarraco, espècimen, calavera, tronera, penca, galtes, mameluc, filisteu, fariseu,
    caïm, lacai, palanganer, capitost, manaia, gerifalt, reietó, estrassa, cassigall, parrac, mosca balba, caragol,
    sangonella, àspid, cuquet, cuc de terra, ratot, rata sàvia, talp, mona de pasqua, cabra boja, boc, moltó,
    gall de panses, pollastre, cucut, pinsà, gafarró, tord, estornell, peix gros, peix bullit, musclo, cranc, ameba,
    podridura, fems, femer, claveguera, excrement]
  why: Calls a person an animal, a thing or a type, to mock them.
  why_local: Compara una persona amb un animal o una cosa per burlar-se'n.
  better: [persona]
  examples:
    - {sentence: "El [[regidor]] ha signat el document.", candidate: manta, verdict: review}
