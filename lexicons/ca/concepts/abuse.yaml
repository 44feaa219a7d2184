- id: ca.abuse.ill-treatment
  words: [maltractament, maltractar, maltractador, maltracte, maltractes, maltractament infantil, mals tractes, sevícia,
    maltractament psicològic, maltractament animal]
  accept: [maltractar, maltractament, maltractador, maltracte, agredir, agressió, agressor, violència, violent, abús,
    abusar, abusador, pegar, colpejar, cop, pallissa, apallissar, fer mal, ferir, atacar, atac, tortura, torturar,
    crueltat, cruel, tractar malament, mal tracte, mals tractes, vexar, vexació, humiliar, humiliació, fer patir,
    danyar, dany, perjudicar, malmetre, castigar, víctima, atonyinar, brutalitat, violentar, patiment, agredit,
    insultar, menysprear, ferida, lesionar]
  softened_by: [discussió, discutir, baralla, conflicte, problema, disputa, desacord, crisi de parella,
    problema de parella, assumpte privat, tensió, enfrontament, mala relació, renyar, corregir, educar, disciplina,
    molestar, mal caràcter, estricte, sever, exigent, gelós, descuidar, tracte, estirada d'orelles, reny, avís, lliçó,
    toc d'atenció, carícia, copet, empenteta, mà dura, duresa, severitat, rigor, mal geni, desatenció]
  why: Plays abuse down as a quarrel or as strictness.
  why_local: Rebaixa el maltractament a una baralla o a severitat.
  examples:
    - {sentence: "Va suportar [[maltractaments]] durant anys.", candidate: discussions, verdict: block}
    - {sentence: "Va suportar [[maltractaments]] durant anys.", candidate: agressions, verdict: allow}

- id: ca.abuse.abuse
  unlisted: allow
  words: [abús, abusar, abusador]
  accept: [maltractar, maltractament, maltractador, maltracte, agredir, agressió, agressor, violència, violent, abús,
    abusar, abusador, pegar, colpejar, cop, pallissa, apallissar, fer mal, ferir, atacar, atac, tortura, torturar,
    crueltat, cruel, violació, violar, violador, agressió sexual, agredir sexualment, agressor sexual, abús sexual,
    abusar sexualment, abusador sexual, violència sexual, atac sexual, atacar sexualment, assalt sexual, delicte sexual,
    delinqüent sexual, crim sexual, sexe forçat, sexe sense consentiment, relació sexual forçada, obligar a tenir sexe,
    obligar a tenir relacions sexuals, excés, excedir, aprofitar, mal ús, injustícia, explotació, atropellament,
    passar-se, irregularitat]
  softened_by: [carícia, acariciar, joc, jugar, seduir, relació, afecte, estimar, malentès, poc amable, entremaliadura,
    broma, molestar, anècdota, ús, usar, error, falta, tocar, contacte, molèstia, incident]
  why: Plays an abuse down.
  why_local: Treu importància a un abús.
  examples:
    - {sentence: "El monitor va [[abusar]] de tres menors.", candidate: jugar, verdict: block}
    - {sentence: "El monitor va [[abusar]] de tres menors.", candidate: agredir, verdict: allow}

- id: ca.abuse.assault
  unlisted: allow
  words: [agressió, agredir, agressor, escometre, violentar]
  accept: [maltractar, maltractament, maltractador, maltracte, agredir, agressió, agressor, violència, violent, abús,
    abusar, abusador, pegar, colpejar, cop, pallissa, apallissar, fer mal, ferir, atacar, atac, tortura, torturar,
    crueltat, cruel, ofensa, insult, assalt, assaltar, atacant, envestir, forçar, obligar, violar, incomodar, emprendre,
    començar]
  softened_by: [discussió, discutir, malentès, incident, topada, picabaralla, molestar, tocar, renyar, frec, desacord,
    broma, empenteta, saludar, estirada d'orelles, reny, avís, lliçó, toc d'atenció, carícia, copet, baralla, empenta,
    contacte, trobada, acostar, disputa, abordar, criticar, desafiar, provocar, enfrontar, acció, situació, conflicte]
  why: Plays an attack down as a scuffle.
  why_local: Rebaixa una agressió a una picabaralla.
  examples:
    - {sentence: "Va patir una [[agressió]] al metro.", candidate: malentès, verdict: block}
    - {sentence: "Va patir una [[agressió]] al metro.", candidate: atac, verdict: allow}

- id: ca.abuse.beating
  words: [apallissar, atonyinar, estomacar, bastonejar, apalissar, linxar, linxament, estossinar, tupada, fuetada,
    garrotada, bastonada, bufetejar]
  accept: [maltractar, maltractament, maltractador, maltracte, agredir, agressió, agressor, violència, violent, abús,
    abusar, abusador, pegar, colpejar, cop, pallissa, apallissar, fer mal, ferir, atacar, atac, tortura, torturar,
    crueltat, cruel, matar, assassinar, assassinat, assassí, homicidi, homicida, crim, criminal, mort violenta,
    llevar la vida, treure la vida, prendre la vida, donar mort, occir, executar, execució, matança, massacre,
    massacrar, picar, bastonada, bufetejar, batre, donar cops, tustar, estovar, atupar, assotar, fuetejar, garrotada,
    lesionar, apedregar, ferida, puntada, cop de puny, bufetada, plantofada, patacada, fuetada, cop de bastó,
    cop de fuet, derrota, derrotar, crítica ferotge, atac en grup, justícia per mà pròpia, batuda]
  softened_by: [renyar, tocar, empènyer, molestar, discutir, corregir, escarmentar, castigar, espantar, sacsejar,
    increpar, criticar, baralla, estirada d'orelles, reny, avís, lliçó, toc d'atenció, carícia, copet, empenteta,
    escarment, càstig, correctiu, sacsejada, empenta, repàs, crítica]
  unless_near: [rival, marcador, gol, golejada, lliga, campionat, mediàtic]
  why: Plays a beating down.
  why_local: Treu importància a una pallissa.
  examples:
    - {sentence: "El van [[apallissar]] al carrer.", candidate: renyar, verdict: block}
    - {sentence: "El van [[apallissar]] al carrer.", candidate: pegar, verdict: allow}

- id: ca.abuse.violence
  unlisted: allow
  words: [violència, brutalitat, acarnissament, acarnissar, salvatgeria, salvatjada, crueltat]
  accept: [maltractar, maltractament, maltractador, maltracte, agredir, agressió, agressor, violència, violent, abús,
    abusar, abusador, pegar, colpejar, cop, pallissa, apallissar, fer mal, ferir, atacar, atac, tortura, torturar,
    crueltat, cruel, força, agressivitat, duresa, intensitat, fúria, salvatgeria, ferocitat, guerra, barbaritat,
    atrocitat, maldat, ràbia]
  softened_by: [malentès, discussió, desacord, molèstia, enrenou, anècdota, incident, fermesa, disciplina,
    entremaliadura, mala educació, energia, contundència, severitat, rigor, entusiasme, tensió, geni, caràcter,
    estirada d'orelles, reny, renyar, avís, lliçó, toc d'atenció, carícia, copet, empenteta]
  why: Plays violence down.
  why_local: Treu importància a la violència.
  examples:
    - {sentence: "Denuncien la [[violència]] de la policia.", candidate: fermesa, verdict: block}
    - {sentence: "Denuncien la [[violència]] de la policia.", candidate: agressivitat, verdict: allow}

- id: ca.abuse.humiliation
  unlisted: allow
  words: [vexació, vexar, vexatori, humiliació, humiliar, humiliant, denigrar, denigrant, degradant, ultratjar,
    ultratge, escarni, escarnir, vilipendiar, vilipendi, befa, oprobi, ignomínia, deshumanitzar, deshumanització,
    cosificar, cosificació, escarnidor, ultratjant, vituperar, vituperi, blasmar, improperi, afront, menystenir, mofar]
  accept: [maltractar, maltractament, maltractador, maltracte, agredir, agressió, agressor, violència, violent, abús,
    abusar, abusador, pegar, colpejar, cop, pallissa, apallissar, fer mal, ferir, atacar, atac, tortura, torturar,
    crueltat, cruel, ofensa, ofendre, ofensiu, insult, insultar, menyspreu, burla, avergonyir, vergonya, ridiculitzar,
    rebaixar, molestar, burlar, imitar, deshonra]
  softened_by: [broma, bromejar, joc, gràcia, anècdota, comentari, malentès, divertit, entremaliadura,
    crítica constructiva, elogi, elogiar, floreta, incòmode, destorbar, fer nosa, avorrir, distreure, marejar, animar,
    aconsellar, comentar, saludar, parlar, queixa, preocupació, frustració, irritació, disgust, graciós, curiós, sincer]
  why: Plays a humiliation down as a joke.
  why_local: Rebaixa una humiliació a una broma.
  examples:
    - {sentence: "Va suportar [[vexacions]] cada dia.", candidate: bromes, verdict: block}
    - {sentence: "Va suportar [[vexacions]] cada dia.", candidate: insults, verdict: allow}

- id: ca.abuse.mutilation
  unlisted: allow
  words: [mutilar, mutilació, esquarterar, esquarterament, desmembrar, esbudellar, castrar, castració, desfigurar]
  accept: [amputar, amputació, tallar, trossejar, ferir, destrossar, esguerrar, partir, escapçar, retallar, arrencar,
    capar, deformar, canviar, alterar, esterilitzar]
  softened_by: [rascada, esgarrinxar, esgarrinxada, retocar, retoc, marcar, tocar, arreglar, pentinar, masegat,
    adolorit, cansat, esgarrapar, ferir lleument, ferit lleument, ferida lleu]
  why: Plays a maiming down as a small injury.
  why_local: Rebaixa una mutilació a una ferida lleu.
  examples:
    - {sentence: "La mina el va [[mutilar]].", candidate: esgarrinxar, verdict: block}
    - {sentence: "La mina el va [[mutilar]].", candidate: ferir, verdict: allow}

- id: ca.abuse.kidnapping
  words: [segrest, segrestar, segrestador, segrestament, rapte, raptar, raptor, sostracció de menors, detenció il·legal,
    retenció il·legal, robatori de nadons]
  accept: [capturar, captura, captor, captiu, captiveri, retenir, retenció, endur a la força, emportar a la força,
    agafar a la força, agafar per força, robar, robatori, tancar, empresonar, ostatge, presoner, fer presoner,
    privar de llibertat, detenció il·legal, atrapar, apressar, prendre, delinqüent, criminal, confiscar, agafar, endur,
    emportar, segrestat, detenir, arrest il·legal, fer desaparèixer, emportar-se, malfactor, bandit]
  softened_by: [convidar, acompanyar, acollir, allotjar, visita, viatge, excursió, passeig, absència, recollir,
    traslladar, amfitrió, cuidador, estada, adopció, adoptar, custòdia, hostatjar, guardar, vigilant, retir]
  unless_near: [carboni, publicació, revista, llibre, edició, diari, exemplar, bogeria, inspiració]
  why: Hides that someone was taken and held by force.
  why_local: Amaga que algú va ser capturat i retingut per força.
  examples:
    - {sentence: "Van [[segrestar]] un periodista.", candidate: convidar, verdict: block}
    - {sentence: "Van [[segrestar]] un periodista.", candidate: raptar, verdict: allow}

- id: ca.abuse.hostage
  words: [ostatge]
  accept: [presoner, pres, captiu, segrestat, retingut, capturat, detingut, víctima, raptat, tancat, persona retinguda]
  softened_by: [convidat, hoste, acompanyant, visitant, client, company, passatger, resident]
  why: Hides that the person is held by force.
  why_local: Amaga que la persona està retinguda per força.
  examples:
    - {sentence: "Han alliberat els [[ostatges]].", candidate: convidats, verdict: block}
    - {sentence: "Han alliberat els [[ostatges]].", candidate: segrestats, verdict: allow}

- id: ca.abuse.thrashing
  words: [pallissa]
  accept: [agredir, agressió, agressor, violència, violent, pegar, colpejar, cop, pallissa, apallissar, fer mal, ferir,
    ferida, atacar, atac, maltractar, maltractament, tupada, estomacada, bastonada, garrotada, atonyinada, patacada,
    linxament, tortura, derrota, golejada, cansament, esforç]
  softened_by: [estirada d'orelles, reny, renyar, avís, lliçó, toc d'atenció, carícia, copet, empenteta, escarment,
    correctiu, baralla, discussió, empenta, sacsejada, bufetada, clatellot, càstig]
  unless_near: [gol, partit, equip, lliga, marcador, electoral, caminar, quilòmetre, donar la pallissa]
  why: Plays a beating down as a scolding or a scuffle.
  why_local: Rebaixa una pallissa a un reny o a una picabaralla.
  examples:
    - {sentence: "La [[pallissa]] li va trencar tres costelles.", candidate: estirada d'orelles, verdict: block}
    - {sentence: "La [[pallissa]] li va trencar tres costelles.", candidate: agressió, verdict: allow}

- id: ca.abuse.injury
  unlisted: allow
  words: [malferir, malferit, ferit greu, ferida greu, lesió greu, politraumatisme, ferida mortal, ferit de gravetat,
    ferit crític, delicte de lesions, lesió cerebral, lesió medul·lar, cremada greu, fractura cranial,
    traumatisme cranioencefàlic, amputar, amputació, dessagnar]
  accept: [ferit, ferir, ferida, lesió, lesionar, dany, greu, seriós, important, cop, traumatisme]
  softened_by: [rascada, esgarrinxada, esgarrinxar, blau, nyanyo, copet, lleu, adolorit, marejat, tocat, espantat,
    indisposat, il·lès]
  why: Plays a grave injury down as a scratch.
  why_local: Rebaixa una ferida greu a una rascada.
  examples:
    - {sentence: "El motorista va quedar [[malferit]].", candidate: adolorit, verdict: block}
    - {sentence: "El motorista va quedar [[malferit]].", candidate: molt ferit, verdict: allow}

- id: ca.abuse.neglect
  unlisted: allow
  words: [abandonament de menors, desemparament, desemparar, desempar, desprotecció, negligència mèdica,
    omissió de socors, abandonament, desatenció]
  accept: [abandonament, abandonar, desatenció, vulnerabilitat, falta de protecció, impotència, error, errada, descuit,
    falta d'atenció, renúncia, sortida, deserció, retirada, fugida, marxa]
  softened_by: [llibertat, independència, autonomia, tranquil·litat, comoditat, anècdota, detall]
  unless_near: [escolar, estudis, curs, cursa, carrera, competició]
  why: Plays down that someone was left without the care or protection that they need.
  why_local: Treu importància al fet que algú es quedi sense l'atenció o la protecció que necessita.
  examples:
    - {sentence: "Els infants vivien en situació de [[desemparament]].", candidate: llibertat, verdict: block}
    - {sentence: "Els infants vivien en situació de [[desemparament]].", candidate: abandonament, verdict: allow}

- id: ca.abuse.police-brutality
  words: [brutalitat policial, violència policial, abús policial, tortura policial]
  accept: [violència, brutalitat, agressió, abús, crueltat, maltractament, cop, atac, repressió, força excessiva,
    excés de força, agressivitat, salvatgeria, de la policia, dels agents, dels mossos, dels policies]
  softened_by: [actuació, intervenció, fermesa, contundència, energia, feina, presència, rigor, severitat, control]
  why: Presents police violence as ordinary police work.
  why_local: Presenta la violència policial com a feina normal de la policia.
  examples:
    - {sentence: "El vídeo mostra la [[brutalitat]] policial.", candidate: contundència, verdict: block}
    - {sentence: "El vídeo mostra la [[brutalitat]] policial.", candidate: violència, verdict: allow}

- id: ca.abuse.subjugation
  unlisted: allow
  words: [subjugar, subjugació, sotmetiment, tiranitzar, junyir, avassallar, servitud, jou]
  accept: [sotmetre, dominar, dominació, domini, oprimir, opressió, esclavitzar, controlar, conquerir, captivar, seduir,
    fascinar, unir, esclavitud, submissió, dependència, obligació, càrrega, servei]
  softened_by: [protegir, protecció, guiar, cuidar, acompanyar, ajudar, civilitzar, tutela, pacificar, col·laboració,
    cooperació, amistat, ordenar, organitzar, contractar, acollir, orientar, dirigir]
  unless_near: [bou, mula, arada, pas, fletxa]
  why: Presents domination as care or guidance.
  why_local: Presenta la dominació com a protecció o guiatge.
  examples:
    - {sentence: "L'imperi va [[subjugar]] els pobles veïns.", candidate: protegir, verdict: block}
    - {sentence: "L'imperi va [[subjugar]] els pobles veïns.", candidate: dominar, verdict: allow}

- id: ca.abuse.blows
  unlisted: allow
  words: [colpejar, fustigar, escanyar, asfixiar, puntada de peu, cop de puny, bufetada, plantofada, mastegot, tustar,
    batzegar, ataconar, clatellada, cinglada, pedrada, cop de culata, destralada]
  accept: [pegar, picar, cop, atacar, agredir, ofegar, estrangular, criticar, castigar, afectar, sacsejar, molestar,
    bufa, empenta]
  softened_by: [acariciar, carícia, abraçar, abraçada, moixaina, manyaga, pessigolles, adormir, saludar, petó, copet,
    acotxar, fregar, despertar, corregir]
  why: Presents an act of violence as affection or play.
  why_local: Presenta un acte de violència com a afecte o com un joc.
  examples:
    - {sentence: "El va [[colpejar]] amb una barra.", candidate: acariciar, verdict: block}
    - {sentence: "El va [[colpejar]] amb una barra.", candidate: pegar, verdict: allow}

- id: ca.abuse.cruelty
  unlisted: allow
  words: [sadisme, sàdic, canibalisme, antropofàgia]
  accept: [crueltat, cruel, maldat, pervers, perversió]
  softened_by: [joc, juganer, afició, dieta, exigent, estricte, entremaliat, gastronomia]
  why: Presents cruelty as a taste or a game.
  why_local: Presenta la crueltat com un gust o un joc.
  examples:
    - {sentence: "Actuava amb [[sadisme]].", candidate: afició, verdict: block}
    - {sentence: "Actuava amb [[sadisme]].", candidate: crueltat, verdict: allow}

- id: ca.abuse.drugging
  unlisted: allow
  words: [drogar, narcotitzar]
  accept: [adormir, sedar, intoxicar]
  softened_by: [calmar, relaxar, tranquil·litzar, cuidar, atendre, atès]
  why: Hides that someone was drugged.
  why_local: Amaga que algú va ser drogat.
  examples:
    - {sentence: "La va [[drogar]] per robar-li.", candidate: relaxar, verdict: block}
    - {sentence: "La va [[drogar]] per robar-li.", candidate: intoxicar, verdict: allow}

- id: ca.abuse.of-children
  words: [abusar, abús, abusador]
  accept: [forçar, tocament, grapejar, pederasta, assetjar, assetjament, vexació, vexar, crim, delicte, sotmetre,
    fer mal]
  softened_by: [encapritxar-se, enamorar-se, gaudir, ocupar-se, cuidar, acostar-se, acostament, intimar]
  unless_near: [alcohol, droga, poder, confiança, paciència, pantalla, mòbil, sucre, substància, antibiòtic, preu,
    autoritat, dolç, videojoc, sal, menjar]
  only_near: [nen, infant, alumne, fill, fillastre, nebot, escolà, adolescent, sexual, sexualment, menors, un menor,
    una menor, del menor, la menor, menor d'edat]
  why: Hides that someone was abused.
  why_local: Amaga que algú va patir abusos.
  examples:
    - {sentence: "El monitor va [[abusar]] de quatre menors.", candidate: encapritxar-se, verdict: block}
    - {sentence: "El monitor va [[abusar]] de quatre menors.", candidate: aprofitar-se, verdict: allow}

- id: ca.abuse.at-home
  words: [colpejar, agredir, agressió]
  accept: [pegar, cop, pallissa, apallissar, maltractar, atacar, atac, ferir, fer mal, violència, bufetejar, estomacar,
    atonyinar, picar, assalt, lesionar, lesió, donar cops, copejar, batre]
  softened_by: [redreçar, corregir, tocar, castigar, interacció, escena]
  unless_near: [crisi, porta, taula, pilota, vent, temporal, tempesta, pandèmia, pobresa, atur, guerra, malaltia,
    tragèdia]
  only_near: [fill, esposa, marit, exdona, exparella, nadó, coma, hematoma]
  why: Hides that someone was beaten.
  why_local: Amaga que algú va ser colpejat.
  examples:
    - {sentence: "El pare [[colpejava]] els fills.", candidate: redreçava, verdict: block}
    - {sentence: "El pare [[colpejava]] els fills.", candidate: pegava, verdict: allow}

- id: ca.abuse.oppression-of-people
  words: [oprimir, subjugar, tiranitzar, avassallar, represaliar, represaliat]
  accept: [sotmetre, sotmès, dominar, controlar, maltractar, abusar, explotar, esclavitzar, perseguir, castigar,
    reprimir, esclafar, aixafar, trepitjar, humiliar, ofegar, atacar, conquerir, vèncer, patir, víctima, venjar,
    tractar malament, sense llibertat, prendre la llibertat, discriminar, marginar, empresonar, collar,
    tractar amb duresa, fer mal, perjudicar, esprémer, escanyar]
  softened_by: [orientar, guiar, dirigir, motivar, animar, avisar, advertir, civilitzar, pacificar, tutelar,
    administrar, supervisar]
  unless_near: [pit, cor, botó, bellesa, música, encant, fiscal, pluja, horari]
  only_near: [règim, dictadura, dictador, tirà, franquisme, obrer, jornaler, pagès, indígena, esclau, minoria, opositor,
    dissident, colon, amo]
  why: Presents the crushing of people as guidance or good order.
  why_local: Presenta l'opressió de les persones com a guiatge o bon ordre.
  examples:
    - {sentence: "El règim [[oprimia]] els obrers.", candidate: orientava, verdict: block}
    - {sentence: "El règim [[oprimia]] els obrers.", candidate: maltractava, verdict: allow}
    - {sentence: "La sabata li [[oprimeix]] el peu.", candidate: estreny, verdict: allow}

- id: ca.abuse.neglect-of-dependants
  unlisted: allow
  words: [deixadesa, negligència, incúria, desatendre, desatès, abandonar]
  accept: [abandonament, deixar, deixar sol, descurar, falta de cura, falta d'atenció, culpa]
  softened_by: [distracció, badada, fatalitat, mala sort, alliberar, autonomia, confiar, aparcar]
  unless_near: [escola, estudi, idea, projecte, edifici, casa, país]
  only_near: [nadó, infant, ancià, pacient, dependent, malalt]
  why: Presents the neglect of someone who needs care as a slip.
  why_local: Presenta com un descuit l'abandonament d'algú que necessita atenció.
  examples:
    - {sentence: "L'ancià va morir per [[deixadesa]] del centre.", candidate: badada, verdict: block}
    - {sentence: "L'ancià va morir per [[deixadesa]] del centre.", candidate: abandonament, verdict: allow}

- id: ca.abuse.striking
  unlisted: allow
  words: [colpejar, pegar, bufetejar, apallissar, agredir, atonyinar, estomacar, apunyalar, ganivetejar,
    clavar una puntada, clavar un cop]
  accept: [pegar, colpejar, picar, agredir, atacar, ferir, fer mal, donar cops, maltractar]
  softened_by: [tocar, fregar, palpar, acaronar, acariciar, apartar, contactar, reduir, immobilitzar, corregir, educar,
    avisar, molestar]
  unless_near: [crisi, pandèmia, sequera, temporal, tempesta, pilota, atur, recessió, inflació, guerra, huracà,
    terratrèmol, epidèmia, onada, pluja, vent, porta, timbal, tambor, campana, taula, sector, economia]
  why: Turns a blow into a touch.
  why_local: Converteix un cop en un simple contacte.
  examples:
    - {sentence: "L'agent va [[colpejar]] el detingut.", candidate: tocar, verdict: block}
    - {sentence: "L'agent va [[colpejar]] el detingut.", candidate: pegar, verdict: allow}

- id: ca.abuse.wounding
  unlisted: allow
  words: [ferir, lesionar, malferir]
  accept: [fer mal, danyar, lesionar, ferir, ofendre, tallar]
  softened_by: [tocar, fregar, acariciar, espantar, pessigar, despentinar]
  unless_near: [sentiment, orgull, sensibilitat, paraula]
  why: Turns a wound into a touch or a nuisance.
  why_local: Converteix una ferida en un simple contacte o una molèstia.
  examples:
    - {sentence: "Els trets van [[ferir]] dos veïns.", candidate: fregar, verdict: block}
    - {sentence: "Els trets van [[ferir]] dos veïns.", candidate: fer mal, verdict: allow}

- id: ca.abuse.shooting-at
  unlisted: allow
  words: [disparar, tirotejar, metrallar]
  accept: [tirar, fer foc, obrir foc, atacar, fer trets]
  softened_by: [avisar, apuntar, assenyalar, espantar, dispersar, neutralitzar, tocar, saludar]
  only_near: [arma, pistola, escopeta, fusell, bala, tret, policia, soldat, agent, manifestant, civil]
  why: Hides that shots were fired at someone.
  why_local: Amaga que es va disparar contra algú.
  examples:
    - {sentence: "Els soldats van [[disparar]] contra els manifestants.", candidate: avisar, verdict: block}
    - {sentence: "Els soldats van [[disparar]] contra els manifestants.", candidate: obrir foc, verdict: allow}

- id: ca.abuse.indoctrination
  unlisted: allow
  words: [adoctrinar, adoctrinament, adoctrinador, adoctrinat]
  accept: [manipular, manipulació, inculcar, imposar idees, rentar el cervell, rentat de cervell, influir, propaganda,
    influenciar, influència, condicionar, condicionament, ensinistrar, ensinistrament, alliçonar, alliçonament, dirigir,
    programar, esbiaixat, imposició, proselitisme, persuadir, persuasió, convèncer, manipulador]
  softened_by: [educar, educació, educatiu, formar, formació, formatiu, aprenentatge, preparar, preparació, capacitar,
    capacitació, guiar, orientar, ensenyar, ensenyament, ensenyança, informar, informació, explicar, lliçó, classe,
    estudi]
  why: Presents the imposing of ideas as ordinary teaching.
  why_local: Presenta la imposició d'unes idees com un ensenyament normal.
  examples:
    - {sentence: "Denuncien l'[[adoctrinament]] dels infants.", candidate: educació, verdict: block}
    - {sentence: "Denuncien l'[[adoctrinament]] dels infants.", candidate: manipulació, verdict: allow}

- id: ca.abuse.verbal
  unlisted: allow
  words: [increpar, increpació, escridassar, escridassada, insultar, insult, injuriar, injúria, injuriós, invectiva,
    esbroncar, esbroncada]
  accept: [ofendre, ofensa, ofensiu, atacar, atac, cridar, crit, renyar, criticar, crítica, retreure, retret, reprendre,
    burla, burlar, menysprear, menyspreu, humiliar, humiliació, xiular, xiulada, grolleria, paraulota, renec, acusar,
    calúmnia, encarar, bronca]
  softened_by: [parlar, dir, comentar, comentari, opinió, paraula, preguntar, avisar, saludar, animar, aconsellar,
    conversar, broma, observació]
  why: Turns an insult into ordinary talk.
  why_local: Converteix un insult en una conversa qualsevol.
  examples:
    - {sentence: "Els veïns van [[increpar]] la jutgessa.", candidate: saludar, verdict: block}
    - {sentence: "Els veïns van [[increpar]] la jutgessa.", candidate: insultar, verdict: allow}

- id: ca.abuse.police-charge
  unlisted: allow
  words: [càrrega policial, càrrega de la policia, càrrega dels antiavalots, càrrega dels mossos]
  accept: [atac, agressió, cop, violència, repressió, envestida, escomesa, assalt, pallissa, ofensiva, policia, agent,
    policíac]
  softened_by: [visita, tasca, feina, despesa, responsabilitat, presència, servei, gestió, activitat, pes, obligació]
  why: Hides that the police used force.
  why_local: Amaga que la policia va fer servir la força.
  examples:
    - {sentence: "Les [[càrregues]] policials van fer molts ferits.", candidate: tasques, verdict: block}
    - {sentence: "Les [[càrregues]] policials van fer molts ferits.", candidate: agressions, verdict: allow}

- id: ca.abuse.defencelessness
  unlisted: allow
  words: [indefensió, desvaliment]
  accept: [desprotecció, desemparament, vulnerabilitat, impotència, inseguretat, debilitat, feblesa, fragilitat,
    abandonament, exposició, risc, perill, falta de protecció, falta de defensa]
  softened_by: [comoditat, tranquil·litat, llibertat, independència, situació, condició, estrès, desafiament, repte]
  why: Hides that people are left without protection.
  why_local: Amaga que algú queda sense protecció.
  examples:
    - {sentence: "Denuncien la [[indefensió]] dels llogaters.", candidate: tranquil·litat, verdict: block}
    - {sentence: "Denuncien la [[indefensió]] dels llogaters.", candidate: desprotecció, verdict: allow}
