# Courts, crime, politics and conflict. Model-written.
- id: ca.law.guilty
  poles:
    - [culpable, culpabilitat, convicte, culpa]
    - [innocent, innocència]
  examples:
    - {sentence: "El jurat el va declarar [[innocent]].", candidate: culpable, verdict: block}
    - {sentence: "El jurat el va declarar [[innocent]].", candidate: no culpable, verdict: allow}
- id: ca.law.verdict
  poles:
    - [condemnar, condemna, sentenciar, inculpar, incriminar, culpar, imputar, castigar, condemnatori]
    - [absoldre, absolt, absolució, exculpar, exonerar, indultar, indult, amnistiar, amnistia, perdonar, absolutori]
- id: ca.law.accuse
  poles:
    - [acusar, acusació, denunciar, inculpar, acusador]
    - [defensar, defensa, defensor, exculpar]
- id: ca.law.claimant
  kind: converse
  poles:
    - [demandant, denunciant, querellant, acusador]
    - [demandat, denunciat, querellat, acusat, imputat]
- id: ca.law.victim
  kind: converse
  poles:
    - [víctima, agredit, perjudicat, damnificat]
    - [agressor, botxí, atacant, victimari, maltractador, culpable, assassí]
- id: ca.law.jail
  poles:
    - [empresonar, empresonament, detenir, detenció, arrestar, arrest, capturar, captura, recloure, reclusió,
       engarjolar, confinar, internar]
    - [alliberar, alliberament, excarcerar, excarceració, deslliurar, amollar, deixar anar]
- id: ca.law.free
  poles:
    - [lliure, llibertat, emancipat, alliberat]
    - [pres, presoner, captiu, captivitat, reclús, empresonat, esclau, esclavitud, detingut, sotmès]
- id: ca.law.oppress
  poles:
    - [oprimir, opressió, sotmetre, submissió, subjugar, esclavitzar, reprimir, repressió, tiranitzar, dominació]
    - [alliberar, alliberament, emancipar, emancipació, redimir]
- id: ca.law.alleged
  kind: scale
  poles:
    - [presumpte, presumptament, suposat, suposadament, pretès, hipotètic]
    - [provat, demostrat, confirmat, comprovat, confés]
- id: ca.law.aggravating
  poles:
    - [agreujant]
    - [atenuant, eximent]
- id: ca.law.branch
  only_near: [dret, codi, jutjat, procés, via, responsabilitat, delicte]
  poles:
    - [civil]
    - [penal, criminal]
- id: ca.law.military
  poles:
    - [civil]
    - [militar, castrense]
- id: ca.law.just
  poles:
    - [just, justícia, equitatiu, equitat, imparcial, imparcialitat, objectiu, neutral, equànime, neutralitat,
       objectivitat, justament, merescut]
    - [injust, injustícia, arbitrari, arbitrarietat, parcial, parcialitat, tendenciós, esbiaixat, subjectiu, partidista,
       inic, injustament, abusiu, discriminatori]
- id: ca.law.honest
  poles:
    - [honest, honestedat, honrat, honradesa, íntegre, integritat, probitat, recte, decent, incorruptible, escrupolós,
       honestament, honradament, rectitud, probe, ètic]
    - [deshonest, deshonestedat, corrupte, corrupció, fraudulent, trampós, venal, desaprensiu, corrompre, estafador,
       delictiu]
- id: ca.law.confess
  poles:
    - [confessar, admetre, reconèixer, confessió]
    - [negar, desmentir, negació]
- id: ca.law.affirm
  poles:
    - [afirmar, afirmació, assegurar, confirmar, corroborar, sostenir, asseverar, afirmatiu, demostrar, provar]
    - [negar, desmentir, desmentiment, refutar, refutació, rebatre, contradir, negatiu]
- id: ca.law.yes
  poles:
    - [sí]
    - ["no"]
- id: ca.law.also
  poles:
    - [també]
    - [tampoc]
- id: ca.law.punished
  poles:
    - [castigat, punit, sancionat]
    - [impune, impunitat]
- id: ca.law.appropriate
  only_near: [acomiadament, recurs, demanda, sentència, jutge, tribunal]
  poles:
    - [procedent]
    - [improcedent]
- id: ca.law.war
  poles:
    - [guerra, bèl·lic, conflicte, contesa, hostilitat, combat, bel·ligerant, guerrer, guerrejar, batalla, lluita,
       enfrontament, confrontació, conflictiu, bel·licisme]
    - [pau, pacífic, treva, armistici, concòrdia, pacificació, harmonia, convivència]
- id: ca.law.violent
  poles:
    - [violent, violència, agressiu, agressivitat, bel·licós, brutal, violentament]
    - [pacífic, pacíficament, pacifista, mans, mansuetud, plàcid]
- id: ca.law.attack
  poles:
    - [atacar, atac, agredir, agressió, assaltar, assalt, envestir, escometre, ofensiva, ofensiu, arremetre, atacant,
       agressor, envair, bombardejar, assetjar]
    - [defensar, defensa, protegir, protecció, defensiu, emparar, resguardar, defensor, salvaguardar, custodiar]
- id: ca.law.win
  poles:
    - [guanyar, vèncer, victòria, triomf, triomfar, guanyador, vencedor, victoriós, campió, triomfador, guanyat,
       triomfal, imposar-se, superar, conquerir]
    - [perdre, derrota, perdedor, desfeta, sucumbir, derrotat, vençut, fracàs, fracassar]
- id: ca.law.result
  kind: scale
  poles:
    - [guanyar, victòria]
    - [empatar, empat]
    - [perdre, derrota]
- id: ca.law.resist
  poles:
    - [resistir, resistència, aguantar, plantar cara, perseverar]
    - [rendir, rendició, cedir, claudicar, capitular, capitulació, sucumbir]
- id: ca.law.ally
  poles:
    - [aliat, amic, amistat, aliança, company, partidari, amistós, amical]
    - [enemic, enemistat, adversari, rival, rivalitat, oponent, contrincant, hostil, antagonista]
- id: ca.law.support
  poles:
    - [donar suport, suport, recolzar, secundar, avalar, defensar, advocar, propugnar, adherir, adhesió, a favor,
       favorable, recolzament, apadrinar, patrocinar, abonar, sostenir, ajudar, acceptar, aprovar]
    - [oposar, oposició, combatre, rebutjar, impugnar, boicotejar, en contra, contra, desfavorable, contrari,
       contrariar, objectar, obstaculitzar, atacar, refusar, desaprovar]
- id: ca.law.supporter
  poles:
    - [partidari, defensor, simpatitzant, seguidor, adepte, valedor]
    - [detractor, opositor, crític, adversari, dissident]
- id: ca.law.arm
  poles:
    - [armar, armat, rearmar, armament]
    - [desarmar, desarmat, desarmament, inerme]
- id: ca.law.democracy
  poles:
    - [democràcia, democràtic]
    - [dictadura, dictatorial, tirania, autoritari, autoritarisme, totalitari, totalitarisme, autocràcia, despotisme,
       antidemocràtic]
- id: ca.law.regime
  poles:
    - [monarquia, monàrquic]
    - [república, republicà]
- id: ca.law.ideology
  poles:
    - [progressista, progressisme, esquerrà]
    - [conservador, conservadorisme, reaccionari, dretà, retrògrad, immobilista]
- id: ca.law.system
  poles:
    - [capitalisme, capitalista]
    - [comunisme, comunista, socialisme, socialista, anticapitalista]
- id: ca.law.government
  kind: converse
  only_near: [partit, parlament, polític, diputat, líder, grup]
  poles:
    - [govern]
    - [oposició]
- id: ca.law.centralise
  poles:
    - [centralitzar, centralització, centralisme, concentrar]
    - [descentralitzar, descentralització]
- id: ca.law.independent
  poles:
    - [independent, independència, autònom, autonomia, sobirà, autosuficient, emancipat]
    - [dependent, dependència, subordinat, subordinació, supeditat, sotmès]
- id: ca.law.secession
  poles:
    - [independentista, separatista, secessionista, sobiranista]
    - [unionista, espanyolista]
- id: ca.law.appoint
  poles:
    - [nomenar, nomenament, designar, investir, investidura, entronitzar]
    - [destituir, destitució, cessar, deposar, destronar, derrocar, defenestrar]
- id: ca.law.vote
  kind: scale
  poles:
    - [votar]
    - [abstenir, abstenció]
- id: ca.law.unilateral
  kind: scale
  poles:
    - [unilateral, unilateralment]
    - [bilateral]
    - [multilateral]
- id: ca.law.level
  kind: scale
  poles:
    - [municipal, local]
    - [comarcal]
    - [provincial]
    - [autonòmic, regional]
    - [estatal, nacional]
    - [internacional, mundial, global]
- id: ca.law.native
  poles:
    - [autòcton, nadiu, natiu, indígena, aborigen, oriünd, local]
    - [estranger, foraster, forà, al·lòcton, exòtic]
- id: ca.law.migrate
  kind: converse
  poles:
    - [emigrar, emigració, emigrant]
    - [immigrar, immigració, immigrant]
- id: ca.law.expel
  poles:
    - [expulsar, expulsió, deportar, deportació, desterrar, exiliar, foragitar, bandejar, fer fora, desallotjar]
    - [acollir, acollida, acolliment, admetre, rebre, allotjar, hostatjar, albergar, asilar, readmetre]
- id: ca.law.order
  poles:
    - [ordre, ordenat, ordenar, endreçar, endreçat, organitzar, organitzat, organització, metòdic, sistemàtic,
       ordenació, planificat, estructurat, harmonia, disciplina]
    - [desordre, desordenat, desordenar, caos, caòtic, desgavell, desorganitzat, desorganització, desori, anarquia,
       desendreçat, embolic, confusió, aldarull, descontrol, desorganitzar, enrenou]
- id: ca.law.loyal
  poles:
    - [lleial, lleialtat, fidel, fidelitat]
    - [deslleial, deslleialtat, infidel, infidelitat, traïdor, traïció, trair, pèrfid]
- id: ca.law.obedient
  poles:
    - [obedient, dòcil, submís, disciplinat, docilitat, manyac]
    - [desobedient, rebel, díscol, indòcil, insubmís, indisciplinat, rebel·lia, insubordinat, indòmit]
- id: ca.law.agree
  poles:
    - [acord, consens, conformitat, avinença, entesa, coincidir, concordar, avenir, unanimitat, conforme, concordança,
       acordar, consensuar, pactar, pacte, coincidència, harmonia, unànime, assentiment, compartir, d'acord]
    - [desacord, discrepància, discrepar, dissentir, disconformitat, desavinença, discòrdia, divergència, divergir,
       dissensió, disconforme, disputa, controvèrsia, polèmica, conflicte, objectar, objecció, contradir, discutir,
       discordant, dissident]
- id: ca.law.reconcile
  poles:
    - [reconciliar, reconciliació, conciliar, pacificar, fer les paus]
    - [enemistar, enfrontar, enfrontament, barallar, baralla, renyir]
- id: ca.law.forgive
  poles:
    - [perdonar, perdó, disculpar, clemència]
    - [venjar, venjança, revenja, represàlia, castigar]
- id: ca.law.master
  kind: converse
  poles:
    - [amo, senyor, patró]
    - [esclau, servent, criat, serf, vassall, súbdit]
- id: ca.law.noble
  poles:
    - [noble, aristòcrata, aristocràtic, patrici]
    - [plebeu, vilatà]
- id: ca.law.believer
  poles:
    - [creient, religiós, devot, piadós, fe]
    - [ateu, ateisme, descregut, incrèdul, agnòstic, impiu]
- id: ca.law.sacred
  poles:
    - [sagrat, sacre, religiós, confessional, eclesiàstic]
    - [profà, laic, secular, seglar, aconfessional]
- id: ca.law.heaven
  poles:
    - [cel, paradís, celestial]
    - [infern, infernal]
- id: ca.law.angel
  poles:
    - [àngel, angelical, diví, déu]
    - [dimoni, diable, diabòlic, demoníac, satànic]
- id: ca.law.bless
  poles:
    - [beneir, benedicció]
    - [maleir, maledicció]
- id: ca.law.orthodox
  poles:
    - [ortodox, ortodòxia, canònic]
    - [heterodox, heterodòxia, herètic, heretge]
