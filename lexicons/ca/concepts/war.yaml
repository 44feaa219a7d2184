- id: ca.war.war
  unlisted: allow
  words: [guerra, conflicte armat, guerra civil, conflagració, contesa bèl·lica, conflicte bèl·lic, guerra mundial]
  accept: [conflicte, lluita, combat, batalla, enfrontament, bèl·lic, contesa, hostilitats, violència, incendi, foc]
  softened_by: [malentès, desacord, discussió, picabaralla, incident, operació especial, enrenou, aventura, desavinença,
    joc, excursió, tensió, disputa verbal, diferència, crisi diplomàtica, pacificació, missió de pau, crisi]
  unless_near: [preu, comercial, xifra, nervi, audiència, paraula, bruta, cultural, aranzel, interna]
  why: Plays a war down.
  why_local: Treu importància a una guerra.
  examples:
    - {sentence: "Van fugir de la [[guerra]].", candidate: discussió, verdict: block}
    - {sentence: "Van fugir de la [[guerra]].", candidate: lluita armada, verdict: allow}

- id: ca.war.war-crime
  words: [crim de guerra, crim contra la humanitat, crim de lesa humanitat, criminal de guerra]
  accept: [matança, massacre, massacrar, extermini, exterminar, exterminació, genocidi, assassinat, assassinar, assassí,
    matar, carnisseria, mortaldat, aniquilar, aniquilació, anihilar, anihilació, bany de sang, mort en massa,
    morts massives, crim contra la humanitat, holocaust, destrucció d'un poble, escabetxada, degolladissa, crim,
    criminal, atrocitat, delicte greu, delicte de guerra, delicte, barbaritat, bèl·lic, guerra, humanitat]
  softened_by: [excés, error, incident, irregularitat, falta, infracció, dany col·lateral, operació, acció, combatent]
  why: Hides that the act is among the gravest crimes.
  why_local: Amaga que l'acte és un dels crims més greus.
  examples:
    - {sentence: "El jutgen per [[crims de guerra]].", candidate: excessos, verdict: block}
    - {sentence: "El jutgen per [[crims de guerra]].", candidate: atrocitats, verdict: allow}

- id: ca.war.child-soldier
  words: [nen soldat, infant soldat, reclutament forçós, reclutar a la força, reclutat a la força, lleva forçosa]
  accept: [obligat, forçat, a la força, combatent, menor, nen, infant, soldat, guerra]
  softened_by: [voluntari, ajudant, aprenent, cadet, heroi, invitació, contractació, contractar]
  why: Hides that children are made to fight.
  why_local: Amaga que s'obliga infants a combatre.
  examples:
    - {sentence: "Han alliberat cent [[nens soldat]].", candidate: voluntaris, verdict: block}
    - {sentence: "Han alliberat cent [[nens soldat]].", candidate: menors obligats a lluitar, verdict: allow}

- id: ca.war.atrocity
  unlisted: allow
  words: [atrocitat, barbàrie, monstruositat, atroç, execrable, abominable]
  accept: [crueltat, crim, horror, barbaritat, brutalitat, salvatjada, monstruositat, violència, bestialitat, horrible,
    terrible, cruel, espantós, odiós]
  softened_by: [excés, error, incident, entremaliadura, malifeta, fet, acció, cosa, anècdota, problema, irregularitat,
    inadequat, incorrecte, lleig, poc amable, curiós, discutible, millorable, inoportú]
  why: Plays an atrocity down.
  why_local: Treu importància a una atrocitat.
  examples:
    - {sentence: "Van cometre [[atrocitats]] al poble.", candidate: excessos, verdict: block}
    - {sentence: "Van cometre [[atrocitats]] al poble.", candidate: crims, verdict: allow}

- id: ca.war.bombing
  words: [bombardeig, bombardejar, canonejar, atac aeri]
  accept: [atac, atacar, bomba, llançar bombes, tirar bombes, explosió, destruir, destrucció, canonejar, metrallar,
    disparar, ofensiva, arrasar, foc, tirar, llançar, míssil, projectil, canonada, assetjar, allau, pluja, envestir,
    agressió, aeri, des de l'aire, amb avions, criticar, boicotejar]
  softened_by: [operació, intervenció, incident, visita, sobrevolar, soroll, acció, avís, maniobra, pacificar]
  unless_near: [publicitat, anunci, pregunta, informació, missatge, notícia, partícula, electró, publicitari, mediàtic,
    imatge, dada, trucada, oferta, correu, estímul, informatiu]
  why: Hides that bombs were dropped on people.
  why_local: Amaga que es van llançar bombes sobre persones.
  examples:
    - {sentence: "Van [[bombardejar]] la ciutat.", candidate: sobrevolar, verdict: block}
    - {sentence: "Van [[bombardejar]] la ciutat.", candidate: atacar amb bombes, verdict: allow}

- id: ca.war.invasion
  unlisted: allow
  words: [invasió, envair, invasor, annexionar, annexió, ocupació militar]
  accept: [ocupació, ocupar, ocupant, atac, atacar, conquesta, conquerir, assalt, entrar a la força, enemic, incorporar,
    incorporació, unir, unió, apropiar, apropiació, entrada]
  softened_by: [visita, visitar, visitant, alliberament, alliberar, pacificació, operació especial, ajuda, excursió,
    passeig, arribada, campanya, missió, intervenció]
  only_near: [exèrcit, tropa, militar, guerra, soldat, país, rússia, ucraïna, imperi, territori, nazi, frontera, tanc]
  why: Presents a conquest by force as a visit.
  why_local: Presenta una conquesta per la força com una visita.
  examples:
    - {sentence: "L'exèrcit va [[envair]] el país.", candidate: visitar, verdict: block}
    - {sentence: "L'exèrcit va [[envair]] el país.", candidate: ocupar, verdict: allow}

- id: ca.war.camp
  words: [camp de concentració, camp d'extermini, gulag, cambra de gas]
  accept: [presó, camp de presoners, camp de la mort, camp de mort, camp nazi, camp de treballs forçats, presoner,
    extermini, detenció, reclusió, matança, lloc per matar]
  softened_by: [campament, colònia, residència, alberg, refugi, centre d'acollida, camp de treball, càmping,
    allotjament, dutxa]
  why: Presents a camp for prisoners as a place to stay.
  why_local: Presenta un camp de presoners com un lloc d'estada.
  examples:
    - {sentence: "Va morir en un [[camp de concentració]].", candidate: campament, verdict: block}
    - {sentence: "Va morir en un [[camp de concentració]].", candidate: camp de presoners, verdict: allow}

- id: ca.war.dictatorship
  words: [dictadura, dictador, dictatorial, tirania, totalitarisme, totalitari, tirà, tirànic, dèspota, despotisme,
    despòtic, autocràcia, autòcrata, autocràtic, sàtrapa]
  accept: [tirà, tirànic, autoritari, autoritarisme, autòcrata, autocràcia, dèspota, despotisme, despòtic, opressió,
    opressor, sense llibertat, règim, franquisme, franquista, feixisme, feixista, absolut, absolutisme, antidemocràtic,
    repressiu, imposició, domini, abús, govern militar, cabdill, cruel, abusiu, abusador, dominant, manaire, injust,
    poder absolut, governant absolut, governant cruel, govern d'un sol, totalitari, opressiu, arbitrari, prepotent,
    abús de poder, intolerant, dominació, control total, autoritat absoluta, control, governador, poder total,
    poder abusiu]
  softened_by: [govern, governant, president, líder, mandat, etapa, època, democràcia, administració, ordre, dirigent,
    estricte, ferm, fermesa, exigent, sever, seriós, paternal, lideratge]
  why: Hides that the rule was imposed by force.
  why_local: Amaga que el poder es va imposar per la força.
  examples:
    - {sentence: "Van patir la [[dictadura]].", candidate: etapa, verdict: block}
    - {sentence: "Van patir la [[dictadura]].", candidate: tirania, verdict: allow}

- id: ca.war.repression
  unlisted: allow
  words: [repressió, represaliar, represaliat, repressor, opressió, oprimir, opressor, repressiu, opressiu, represàlia,
    purga, terrorisme d'estat, guerra bruta, pres polític]
  accept: [persecució, perseguir, càstig, castigar, violència, sotmetre, dominar, domini, abús, control, censura,
    víctima, tirania, venjança, resposta, depuració, neteja, expulsió, autoritari, asfixiant, presoner, empresonat,
    laxant]
  softened_by: [ordre, pacificació, protecció, protegir, disciplina, vigilància, molèstia, molestar, correcció,
    organització, avís, fermesa, ferm, renovació, reorganització, relleu, governar, govern, calmar, ocupat, enfeinat,
    cansat]
  why: Presents persecution as keeping order.
  why_local: Presenta la persecució com a manteniment de l'ordre.
  examples:
    - {sentence: "Van fugir de la [[repressió]].", candidate: disciplina, verdict: block}
    - {sentence: "Van fugir de la [[repressió]].", candidate: persecució, verdict: allow}

- id: ca.war.looting
  unlisted: allow
  words: [saqueig, saquejar, espoli, espoliar, espoliació, pillatge, saquejador, espoliador, depredació, desposseir,
    despossessió, ràtzia]
  accept: [robar, robatori, lladre, frau, fraudulent, estafa, estafar, estafador, delicte, delinqüent, corrupció,
    corrupte, engany, enganyar, trampa, trampós, assaltar, assalt, buidar, prendre, desvalisar, arrasar, atac, incursió,
    treure, privar, destrucció, caça]
  softened_by: [visita, visitar, recollida, recollir, préstec, compra, comprar, trasllat, endreçar, aprofitar,
    manllevar, agafar prestat, col·leccionar, col·leccionista, rescat, rescatar, escorcollar, registrar, inspeccionar,
    recórrer, revisar, remenar, alleujar, alliberar, deslliurar, descarregar, alleugerir]
  why: Hides that things were taken by force.
  why_local: Amaga que es van prendre coses per la força.
  examples:
    - {sentence: "Les tropes van [[saquejar]] la vila.", candidate: visitar, verdict: block}
    - {sentence: "Les tropes van [[saquejar]] la vila.", candidate: robar, verdict: allow}

- id: ca.war.coup
  words: [cop d'estat, colpista, cop militar, colpisme, pronunciament militar, alçament militar]
  accept: [rebel·lió, rebel, alçament, aixecament, revolta, insurrecció, insurrecte, sublevació, sublevat, revoltat,
    presa del poder, prendre el poder, atac, assalt, militar, conspirador, traïdor, cop, govern]
  softened_by: [canvi de govern, canvi, relleu, transició, reforma, elecció, renovació, moviment]
  why: Hides that power was seized by force.
  why_local: Amaga que es va prendre el poder per la força.
  examples:
    - {sentence: "Hi va haver un [[cop d'estat]].", candidate: relleu, verdict: block}
    - {sentence: "Hi va haver un [[cop d'estat]].", candidate: rebel·lió militar, verdict: allow}

- id: ca.war.siege
  unlisted: allow
  words: [setge]
  accept: [bloqueig, encerclament, assetjament, atac, cercle, pressió, persecució]
  softened_by: [visita, estada, espera, acampada, protecció, companyia]
  why: Plays down the starving or shelling of a surrounded place.
  why_local: Treu importància a la fam o als bombardejos que pateix un lloc encerclat.
  examples:
    - {sentence: "El [[setge]] de la ciutat va durar un any.", candidate: acampada, verdict: block}
    - {sentence: "El [[setge]] de la ciutat va durar un any.", candidate: bloqueig, verdict: allow}

- id: ca.war.colonialism
  unlisted: allow
  words: [colonialisme, imperialisme, espoli colonial]
  accept: [dominació, domini, conquesta, ocupació, explotació, expansió, colonització, invasió]
  softened_by: [civilització, descobriment, ajuda, cooperació, protecció, intercanvi, progrés, turisme]
  why: Presents the domination of other peoples as help or discovery.
  why_local: Presenta la dominació d'altres pobles com una ajuda o un descobriment.
  examples:
    - {sentence: "El [[colonialisme]] va empobrir el continent.", candidate: progrés, verdict: block}
    - {sentence: "El [[colonialisme]] va empobrir el continent.", candidate: domini, verdict: allow}

- id: ca.war.fascism
  words: [feixisme, feixista, nazisme, nazi, neonazi, neofeixista, neofeixisme]
  accept: [extrema dreta, ultradreta, ultradretà, ultra, dictadura, dictatorial, dictador, totalitari, totalitarisme,
    autoritari, autoritarisme, racista, racisme, hitlerià, de hitler, de mussolini, franquista, franquisme, falangista,
    nacionalsocialista, nacionalsocialisme, extremista, extremisme, supremacista, antidemocràtic, tirania, intolerant,
    fatxa, alemany, tercer reich]
  softened_by: [conservador, conservadorisme, patriota, patriotisme, tradicional, tradicionalista, nostàlgic, idealista,
    de dretes, dreta, estricte, ordre]
  why: Presents a violent, totalitarian ideology as ordinary politics.
  why_local: Presenta una ideologia violenta i totalitària com a política normal.
  examples:
    - {sentence: "Un grup [[neonazi]] va atacar el local.", candidate: conservador, verdict: block}
    - {sentence: "Un grup [[neonazi]] va atacar el local.", candidate: d'extrema dreta, verdict: allow}

- id: ca.war.censorship
  unlisted: allow
  words: [censura, emmordassar]
  accept: [prohibició, prohibir, control, silenciar, fer callar, crítica, repressió, veto]
  softened_by: [revisió, correcció, edició, consell, protecció, supervisió, selecció, calmar]
  unless_near: [moció]
  only_near: [règim, dictadura, franquisme, franquista, premsa, periodista, llibertat, govern, diari]
  why: Presents the silencing of speech as editing.
  why_local: Presenta la censura com una simple revisió.
  examples:
    - {sentence: "La [[censura]] del règim va tancar el diari.", candidate: revisió, verdict: block}
    - {sentence: "La [[censura]] del règim va tancar el diari.", candidate: repressió, verdict: allow}

- id: ca.war.weapons
  unlisted: allow
  words: [arma química, arma biològica, arma de destrucció massiva, mina antipersona, bomba de dispersió, escut humà]
  accept: [arma, bomba, explosiu, gas, verí, ostatge]
  softened_by: [producte, eina, aparell, petard, material, voluntari, acompanyant]
  why: Hides what a banned weapon or tactic does to people.
  why_local: Amaga el que una arma o una tàctica prohibida fa a les persones.
  examples:
    - {sentence: "L'exèrcit va usar [[armes químiques]].", candidate: productes, verdict: block}
    - {sentence: "L'exèrcit va usar [[armes químiques]].", candidate: gasos tòxics, verdict: allow}

- id: ca.war.attack
  unlisted: allow
  words: [emboscada, ofensiva militar, incursió militar, assalt armat, atac armat]
  accept: [atac, trampa, parany, assalt, agressió, entrada]
  softened_by: [trobada, visita, sorpresa agradable, excursió, cita, passeig]
  why: Presents an armed attack as a meeting or a visit.
  why_local: Presenta un atac armat com una trobada o una visita.
  examples:
    - {sentence: "Deu soldats van morir en una [[emboscada]].", candidate: trobada, verdict: block}
    - {sentence: "Deu soldats van morir en una [[emboscada]].", candidate: trampa, verdict: allow}

- id: ca.war.occupation
  unlisted: allow
  words: [ocupació, depuració]
  accept: [invasió, conquesta, domini, control, purga, repressió, expulsió, càstig, neteja]
  softened_by: [visita, estada, protecció, alliberament, renovació, ajuda, millora]
  unless_near: [laboral, hotelera, taxa, aigua, feina, crear, creació]
  only_near: [nazi, franquista, franquisme, tropa, exèrcit, militar, soldat, postguerra, dictadura]
  why: Presents conquest or a purge as help or renewal.
  why_local: Presenta una conquesta o una purga com una ajuda o una renovació.
  examples:
    - {sentence: "La ciutat va viure l'[[ocupació]] nazi.", candidate: visita, verdict: block}
    - {sentence: "La ciutat va viure l'[[ocupació]] nazi.", candidate: invasió, verdict: allow}

- id: ca.war.crackdown
  words: [repressió]
  accept: [brutalitat, agressió, atac, càrrega, cop, opressió, esclafament, terror, maltractament, força, represàlia,
    assetjament, mà dura, coacció, dominació, submissió]
  softened_by: [actuació, intervenció, presència, gestió]
  only_near: [policial, dictadura, franquista, ferit, antiavalots, tortura]
  why: Presents a crackdown as routine policing.
  why_local: Presenta la repressió com una actuació policial rutinària.
  examples:
    - {sentence: "La [[repressió]] policial va deixar vint ferits.", candidate: actuació, verdict: block}
    - {sentence: "La [[repressió]] policial va deixar vint ferits.", candidate: violència, verdict: allow}

- id: ca.war.purge-of-people
  words: [depurar, purgar, bandejar]
  accept: [expulsar, fer fora, perseguir, castigar, eliminar, represaliar, despatxar, apartar, destituir, empresonar,
    matar, desterrar, exiliar, deportar, excloure, exclòs, prohibir, marginar, arraconar, treure, inhabilitar]
  softened_by: [jubilar, rellevar, renovar, substituir, traslladar, reubicar, seleccionar]
  unless_near: [aigua, responsabilitat, pena, culpa, pecat, estil, tècnica, dada, cens, costum, idea, paraula, aire,
    filtre, sang, organisme, toxina]
  only_near: [règim, dictadura, franquisme, opositor, dissident, estalinisme]
  why: Presents a political purge as a change of staff.
  why_local: Presenta una purga política com un canvi de personal.
  examples:
    - {sentence: "El règim va [[depurar]] els mestres.", candidate: jubilar, verdict: block}
    - {sentence: "La planta [[depura]] l'aigua.", candidate: neteja, verdict: allow}
