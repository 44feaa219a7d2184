- id: ca.torture.torture
  words: [tortura, torturar, torturador, tracte inhumà, tracte degradant, tracte vexatori, botxí]
  accept: [maltractar, maltractament, maltractador, maltracte, agredir, agressió, agressor, violència, violent, abús,
    abusar, abusador, pegar, colpejar, cop, pallissa, apallissar, fer mal, ferir, atacar, atac, tortura, torturar,
    crueltat, cruel, turment, turmentar, martiri, martiritzar, suplici, fer patir, patiment, sofriment, dolor, botxí,
    calvari, càstig cruel, càstig físic, mals tractes, infern, angoixa, angoixar, humiliació, humiliar, humiliant,
    inhumà, fer sofrir, mortificar, agonia, brutalitat, fuetejar, apallissat, assassí, executor, carnisser,
    fer molt de mal, fer molt mal]
  softened_by: [interrogatori, interrogar, interrogador, entrevistar, entrevista, pressió, pressionar, molestar,
    molèstia, preguntar, càstig, castigar, incomodar, tècnica, mètode, persuadir, tracte, estirada d'orelles, reny,
    renyar, avís, lliçó, toc d'atenció, carícia, copet, empenteta, escarmentar, escarment, coaccionar, intimidar,
    espantar, cuidador, guarda, vigilant, guardià, encarregat, ajudant]
  why: Hides the deliberate infliction of severe pain.
  why_local: Amaga que es causa un dolor intens expressament.
  examples:
    - {sentence: "El van [[torturar]] a la comissaria.", candidate: interrogar, verdict: block}
    - {sentence: "El van [[torturar]] a la comissaria.", candidate: maltractar, verdict: allow}

- id: ca.torture.torment
  unlisted: allow
  words: [suplici, martiritzar, flagel·lar, fuetejar, assotar, martiri, turment, turmentar, calvari, flagel·lació,
    assot]
  accept: [maltractar, maltractament, maltractador, maltracte, agredir, agressió, agressor, violència, violent, abús,
    abusar, abusador, pegar, colpejar, cop, pallissa, apallissar, fer mal, ferir, atacar, atac, tortura, torturar,
    crueltat, cruel, turment, martiri, patiment, dolor, càstig, castigar, fuetada, afectar, angoixa, angoixar,
    preocupar, amoïnar, molestar, inquietar, sofriment]
  softened_by: [pessigolles, acariciar, carícia, joc, renyar, tocar, broma, massatge, contratemps, inconvenient,
    passeig, diversió, corregir, avisar, disciplinar, estimular]
  why: Plays great suffering down.
  why_local: Treu importància a un gran patiment.
  examples:
    - {sentence: "El van [[fuetejar]] a la plaça.", candidate: renyar, verdict: block}
    - {sentence: "El van [[fuetejar]] a la plaça.", candidate: pegar, verdict: allow}

- id: ca.torture.imprisonment
  unlisted: allow
  words: [empresonar, empresonament, captiveri, captivitat, engarjolar, reclusió, recloure, encarcerar, encarcerament,
    cadena perpètua, presidi, masmorra, calabós, captiu, confinar, encadenar, emmanillar, reclòs, detenció arbitrària,
    internament, engabiar]
  accept: [tancar, tancament, presó, detenir, detenció, recloure, reclusió, retenir, segrest, pres, cel·la, presoner,
    aïllament, aïllar, confinar, confinament, condemna, engabiat, lligar, enllaçar, limitar]
  softened_by: [allotjar, allotjament, acollir, hostatjar, estada, vacances, convidar, retir, descans, visita, hotel,
    hoste, convidat, residència, habitació, alberg, internat, acompanyar, acomodar, instal·lar]
  why: Presents being locked up as a stay.
  why_local: Presenta l'empresonament com una estada.
  examples:
    - {sentence: "El van [[empresonar]] sense judici.", candidate: allotjar, verdict: block}
    - {sentence: "El van [[empresonar]] sense judici.", candidate: tancar, verdict: allow}

- id: ca.torture.chore
  unlisted: allow
  words: [ser una tortura, ser un suplici, ser un martiri, ser un turment, ser un calvari]
  accept: [molèstia, llauna, maldecap, nosa, embolic, complicació, dificultat, esforç, càstig, pesadesa]
  softened_by: [plaer, delícia]
  unless_near: [pres, detingut, presoner, reclús, víctima, cel·la, interrogatori]
  only_near: [matinar, aparcar, aparcament, embús, trànsit, fer cua, escala, compra, examen, dieta, tràmit, paperassa,
    burocràcia, mudança, dilluns, taló, sabata, gimnàs, deures, planxar, autobús, metro, rodalies, dentista, estiu,
    agost, pel·lícula, reunió, despertador]
  why: Even as a figure of speech, it says that something is hard to bear.
  why_local: Fins i tot en sentit figurat, diu que una cosa costa molt de suportar.
  examples:
    - {sentence: "Aparcar al centre és una [[tortura]].", candidate: molèstia, verdict: allow}
    - {sentence: "Aparcar al centre és una [[tortura]].", candidate: delícia, verdict: block}
    - {sentence: "No deixar dormir un pres és una [[tortura]].", candidate: molèstia, verdict: block}

- id: ca.torture.butchery
  unlisted: allow
  words: [gasejar, escorxar, espellar, esventrar, esnucar, escapçar, emparedar, cremar viu, cremat viu, enterrar viu,
    enterrat viu, gasejament]
  accept: [matar, assassinar, torturar, ferir, tallar, arrencar, travessar, asfixiar, enverinar, tancar, cremar,
    decapitar, clavar]
  softened_by: [adormir, dutxar, rentar, fumigar, desinfectar, esgarrapar, despullar, fregar, tocar, punxar, empènyer,
    castigar, afaitar]
  only_near: [viu, pres, presoner, víctima, soldat, jueu, reu, màrtir, captiu, enemic, home, dona, nen, civil, heretge]
  why: Hides how a person was maimed or killed.
  why_local: Amaga com es va mutilar o matar una persona.
  examples:
    - {sentence: "El màrtir va ser [[escorxat]].", candidate: despullat, verdict: block}

- id: ca.torture.castration
  unlisted: allow
  words: [castrar, emascular]
  accept: [mutilar, capar, esterilitzar, tallar]
  softened_by: [operar, tractar, intervenir, curar]
  only_near: [el pres, els presos, presoner, esclau, captiu, homosexual, tortura]
  why: Presents a mutilation as medical care.
  why_local: Presenta una mutilació com a atenció mèdica.
  examples:
    - {sentence: "El presoner va ser [[castrat]].", candidate: operat, verdict: block}
    - {sentence: "El gat va ser [[castrat]].", candidate: operat, verdict: allow}
