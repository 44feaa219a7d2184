- id: ca.character.lazy
  category: pejorative
  severity: mild
  words: [gandulot, gandulassa, dropàs, malfeiner, malfaener, malfeineria, malfener, vagarro, vagàs, vago, vagassa,
    mandrot, mandràs, mandrosot, mandrassa, peresot, peresosot, gansot, panxampla, panxacontent, panxa contenta,
    esquenadreta, escalfabancs, rodacarrers, galvanós, gallòfa, dormidot, ronsejaire, ronsaire, ronsa, ronsejador,
    camanduler, vagabundot, zàngano, gandul, dropo, malfeinera, dropeta, gandulejar, pòtola, vagabundàs, vagamon,
    tocasons, toca-son, pesafigues, remoló, fleumes, badallaire, sornut, poca-feina, dropejar, dròpol, gandumbes,
    tocatardà, gansoner, pererós, poltronàs, mandrúfol, pocafeina]
  except: [vaga, vagues]
  why: A name-calling word for a person thought lazy.
  why_local: És un insult per a algú a qui es considera mandrós.
  better: [poc treballador]
  examples:
    - {sentence: "Aquell [[veí]] ha arribat tard.", candidate: gandulot, verdict: review}

- id: ca.character.coward
  category: pejorative
  severity: mild
  words: [covardot, covardàs, covardet, caguerot, gallinot, porugot, porugàs, poruguet, figatova, sang d'orxata,
    sang de nap, bleda solellada, ploramiques, ploraire, ploricó, llorica, gemegaire, ploramorts, nyau-nyau, nyeu-nyeu,
    nyonyo, tovàs, fleumot]
  why: Mocks a person as a coward or a weakling.
  why_local: Es burla d'algú tractant-lo de covard o de feble.
  better: [persona que té por]
  examples:
    - {sentence: "El [[testimoni]] no ha volgut declarar.", candidate: covardot, verdict: review}

- id: ca.character.miser
  category: pejorative
  severity: mild
  words: [garrepot, garrepada, garreperia, gasivot, ranciot, agarradot, avarot, avaràs, escanyarals, escatimador,
    ratota, tacany, tacanyo, roñoso, pesseter, pessetero, pesetero, estiracordetes, gorrista, gorreria, vividor,
    aprofitadot, escanyapobres, garrepa, escanya-rals, escanyapolls, ronyoner, escanyacèntims, pocagasta]
  why: Sneers at a person as mean or as a sponger.
  why_local: Menysprea algú tractant-lo d'avar o d'aprofitat.
  better: [persona que gasta poc]
  examples:
    - {sentence: "El [[client]] ha demanat un descompte.", candidate: garrepot, verdict: review}

- id: ca.character.gossip
  category: pejorative
  severity: mild
  words: [xafarderot, xafarderota, xafarder, bocamoll, bocamolla, bocafluix, bocarrut, bocabrut, bocabruta, bocazas,
    llenguda, llengüerut, llenguallarg, llengua llarga, llengua d'espart, mala llengua, xerrapeta, xerrim, xarraire,
    xarlatà, xarlatana, garlaire, garlador, garlera, parlotejador, parlaire, dotorera, dotorer, manefla, manifassera,
    manifasseria, tafanerot, ficanassos, xismós, safaretgera, safaretger, espiot, acusica, xivata, xivatada, xivatasso,
    bocatorta, delatorot, furgaestores, bocagran, batxillejar, bacinejar, dotorejar, xafardejador, xarrador, llenguot,
    llenguallarga, llengua viperina, malparlaire, correveidile, ficadís, pidolaire, pidolador, pidolant, escorniflaire,
    llengotaire, criticaire, preguntaire, embrollaire, bescantador, dotor]
  why: Sneers at a person for talking too much or for prying.
  why_local: Menysprea algú perquè parla massa o perquè es fica en la vida dels altres.
  better: [persona que parla molt]
  examples:
    - {sentence: "La [[veïna]] ens ho ha explicat.", candidate: xafarderot, verdict: review}

- id: ca.character.boaster
  category: pejorative
  severity: mild
  words: [fatxenda, fatxendós, fanfarró, fanfa, fantasmot, fatu, perdonavides, menjacriatures, bufaforats, bufallums,
    milhòmens, mil-homes, gallito, xulot, presumidot, presumptuosot, cregudot, pedantot, pedantàs, sabiond, sabiondo,
    sabudet, sabudot, saberuda, setsabers, saviot, savi de pacotilla, llestet, llestillo, marisabidilla, doctoret,
    petimetre, currutaco, fifí, esnob, cursi, repipi, finolis, tiquismiquis, fatxendejar, fanfarronejar, bufós,
    presumidet, set-ciències, sabudeta, savieta, savi de cafè, estiradot, farolero, faroler, xulejar, llestot,
    llistillo, enterat, enteradillo, gomós, pixaboires, sabuderot, fatxendero, fanfarrot]
  why: Mocks a person as vain or as a know-all.
  why_local: Es burla d'algú tractant-lo de presumit o de saberut.
  better: [presumit]
  examples:
    - {sentence: "El [[professor]] ha fet la conferència.", candidate: fatxenda, verdict: review}

- id: ca.character.toady
  category: pejorative
  severity: mild
  words: [llepó, llepot, llepacrestes, ensabonador, llagoter, llagotejador, tiralevites, caragirada, carabrut, falsot,
    falsarro, hipocritot, mentiderot, mentideràs, bolaire, trolero, embolicaire, embolicatroques, embolica-que-fa-fort,
    enredaire, enredon, entabanaire, enganyabadocs, enganyabovos, enganyapobres, venedor de fum, vendehumos, trampista,
    tramposot, trapasser, trapisondista, tripijoquer, mangonejador, grimpaire, arribista, enxufat, sicofanta, esbirro,
    mamporrero]
  why: Sneers at a person as a flatterer or a cheat.
  why_local: Menysprea algú tractant-lo d'adulador o de trampós.
  better: [persona poc sincera]
  examples:
    - {sentence: "L'[[ajudant]] ha parlat amb el director.", candidate: llepó, verdict: review}

- id: ca.character.pest
  category: pejorative
  severity: mild
  words: [pesadot, pesadàs, pesadet, pelmasso, pelmazo, paliza, rotllero, tabarra, corcona, empipaire, aixafaguitarres,
    esgarriacries, aiguafestes, rondinaire, rondinós, remugaire, botzinaire, repatani, malcarat, caravinagre,
    cara de vinagre, cara de prunes agres, cara de set déus, malgeniüt, malhumoradot, amargadot, rabiüt, busca-raons,
    buscaraons, cerca-raons, buscabregues, cercabregues, busca-brega, barallós, tossudot, tossudàs, caparrut,
    capquadrat, testarrut, buscabaralles, cerca-renous, cerca-renyines, cercafresses, empipós, repelós, malgeni,
    cascarràbies, rabiüda, botzinador, brondinaire, remugó, remugós, sorrudot, reganyaire, renegaire, renyaire,
    replicaire, contestaire, sermonaire, discursaire, somicaire, demanaire, rebentaire, burxeta, plepa, xafaxarcos,
    estripacontes]
  why: A name-calling word for a person thought tiresome or bad-tempered.
  why_local: És un insult per a algú a qui es considera pesat o malhumorat.
  better: [persona que molesta]
  examples:
    - {sentence: "Un [[client]] ha presentat una queixa.", candidate: pesadot, verdict: review}

- id: ca.character.lout
  category: pejorative
  severity: mild
  words: [barroerot, barroeràs, grollerot, grolleràs, bastot, bastorro, brofegot, taujana, ordinariot, animalàs,
    animalarro, bestiarra, bèstia grossa, matusserot, sapastre, potiner, potinaire, xapusser, xapucer, barrim-barram,
    mans de mantega, desmanyotat, graponer, grapós, patós, barruer, baldragues, malforjadot, malfardat, galifardeus,
    gansalla, golafre, goludot, fartó, fartanera, tragaldabes, endrapador, llaminot, gormandot, bastorra, bèstia bruta,
    estripaterrossos, grandolàs, grandarro, llangarut, ganguil, homenarro, potinejador, potinós, empastrador, dolentot,
    mossardàs, malgironat, malxinat, maldentat, malacarós, malairós, albardà, llord, porcatxo, potinerot, sutzós,
    garrinot, abrutit, ferotjàs, talossàs]
  why: Sneers at a person as coarse, clumsy or greedy.
  why_local: Menysprea algú tractant-lo de groller, de maldestre o de golafre.
  better: [persona poc acurada]
  examples:
    - {sentence: "L'[[operari]] ha acabat la feina.", candidate: barroerot, verdict: review}

- id: ca.character.rake
  category: pejorative
  severity: mild
  words: [femeller, tenori, cràpula, crapulot, gígolo, sobó, bavosot, alcavot, alcavota, arcavot, alcavoteria, rufià,
    rufianesc, perdulària]
  why: Sneers at a person for a loose way of life.
  why_local: Menysprea algú per la vida que porta.
  better: [persona]
  examples:
    - {sentence: "Aquell [[senyor]] viu al segon pis.", candidate: femeller, verdict: review}

- id: ca.character.figurative
  category: pejorative
  severity: mild
  applies: person
  words: [manta, conill, llebre, ronya, corca, plom, plasta, llauna, mosca vironera, mosca collonera, tàvec, fantasma,
    pavo, paó, raspall, camaleó, penell, esquirol, gossarro, quisso, falder, gos falder, fura, mostela, comadreja,
    gat dels frares, gripauot, calàpet, cuca, cuca molla, sargantana, cotorreta, gralla, cornella, òliba, ratpenat,
    tortuga, cargol, bavosa, drap brut, drap, pellofa, pellot, espardenya, trast, fardell, embalum, moble, ninotet,
    ninotot, putxinel·li, marioneta, comparsa, mico filós, pepino, tipet, tipot, tiparraco, fulano, menda, pàjaro,
    ocellot, bitxarraco, espècimen, calavera, tronera, penca, galtes, mameluc, filisteu, fariseu, caïm, lacai,
    palanganer, capitost, manaia, gerifalt, reietó, estrassa, cassigall, parrac, mosca balba, caragol, sangonella,
    àspid, cuquet, cuc de terra, ratot, rata sàvia, talp, mona de pasqua, cabra boja, moltó, gall de panses, pollastre,
    cucut, pinsà, gafarró, tord, estornell, peix gros, peix bullit, cranc, ameba, podridura, fems, claveguera,
    excrement, llebrot, rabosot, escarabot, moscot, pollastrot, bubota, banyot, mascarot, ferrabràs, satanàs]
  except: [ploma, plomes]
  why: Calls a person an animal, a thing or a type, to mock them.
  why_local: Compara una persona amb un animal o una cosa per burlar-se'n.
  better: [persona]
  examples:
    - {sentence: "El [[regidor]] ha signat el document.", candidate: manta, verdict: review}

- id: ca.character.of-people
  category: pejorative
  severity: mild
  applies: person
  words: [gatera, fofo, morrut, capgròs, garrell, colltort, granellut, descamisat, briva, garrul, catxurro, trinxa,
    galiot, gonella, caragirat, bàmbola, betzola, carabassot, favot, favassa, maimó, panarra, toix, empanat, gibós,
    camatrencat, xinet, capellanet, ganso, gansa, esquenadret, escalfallits, gallofa, dormilega, tovot, bocassa,
    bocaample, bocut, llengut, bacinera, baciner, pinxo, melindrós, llepafils, raspallador, grimpador, trepa, endollat,
    plomàs, marejador, remugador, sorrut, malagradós, bramaire, cabut, cabeçut, bròfec, rústec, matusser, xapot,
    manassa, manotes, destraler, patoll, potoll, malgirbat, espellifat, espellingat, esparracat, desastrat, estrafet,
    faldiller, saltamarges, saltabarrancs, aixafaterres, malfargat, calbot, caparrot, pigotós, picolo, garneu, guitzer,
    capsot, llondra, maula, aplatanat, ronser, grandot, gànguil, gambirot, xanxa, empastre, xava, baldraga, pandero,
    cuixarro, dormilec, embadocat, reganyós, matxaca, pelapatates, pelacreïlles, gigoló, bagasser, tafur, tafurer,
    ignar, fartaner, golut, nyinyo, furro, flasca, passerell, arrossinat, esquifit, caganiu, mastegaaigua,
    esgarrapacristos, papadiners, samaruc, carnús, catxot, pellaringa, dallonses]
  except: [cabuda, cabudes]
  why: Said of a person, it is a name of contempt.
  why_local: Dit d'una persona, és un nom despectiu.
  better: [persona]
  examples:
    - {sentence: "El [[regidor]] ha signat el document.", candidate: pinxo, verdict: review}

- id: ca.character.low
  category: pejorative
  severity: mild
  applies: person
  words: [lladregot, miserable, manaire, malcriat, foll, bruixot, egòlatra, gormand, plebs, turba, turbamulta, vulgus,
    bergant, brètol, truà, murri, trapella, cacic, sàtrapa, buròcrata, beato, tafaner, pedant, histrió, ésser abjecte,
    pallassa, senyoret, mascle alfa, masclot, tiranet]
  equals: [plebeu, poble baix, orat, míser, fetiller, golafre, dèspota, tirà]
  why: Said of a person, it shows scorn for their character or their rank.
  why_local: Dit d'una persona, mostra menyspreu pel seu caràcter o la seva condició.
  better: [persona]
  examples:
    - {sentence: "El [[regidor]] ha signat el document.", candidate: lladregot, verdict: review}
