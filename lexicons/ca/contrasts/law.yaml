# Courts, crime, politics and conflict. Model-written.
- id: ca.law.guilty
  poles:
    - [culpable, culpabilitat, convicte, culpa]
    - [innocent, innocentment, innocència]
  examples:
    - {sentence: "El jurat el va declarar [[innocent]].", candidate: culpable, verdict: block}
    - {sentence: "El jurat el va declarar [[innocent]].", candidate: no culpable, verdict: allow}
- id: ca.law.verdict
  poles:
    - [condemnar, condemna, sentenciar, culpar, castigar, castigador, condemnatori, sancionar, sancionador, penar,
       culpabilitzar, culpabilització]
    - [absoldre, absolt, absolució, exculpar, exculpació, exonerar, indultar, indult, amnistiar, amnistia, perdonar,
       absolutori, sobreseure, sobreseïment, eximir, disculpar, exculpatori]
- id: ca.law.accuse
  poles:
    - [acusar, acusament, acusatori, acusació, denunciar, inculpar, acusador, incriminar, incriminatori, imputar,
       culpar, inculpació, incriminació, delatar, denúncia, imputació]
    - [defensar, defensa, defensor, exculpar, exculpació, advocar, advocació, disculpar, excusar, justificar,
       justificació, justificador, justificatiu, apologia]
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
    - [empresonar, empresonament, detenir, detenció, arrestar, arrest, capturar, capturador, captura, recloure,
       reclusió, engarjolar, confinar, internar, empresonat, engabiar, emmanillar, encadenar, encadenament, segrestar,
       retenir, tancar]
    - [alliberar, alliberació, alliberador, alliberament, excarcerar, excarceració, deslliurar, deslliurament, amollar,
       deixar anar, llibertar, llibertador, alliberat, rescatar, rescatador, indultar]
- id: ca.law.free
  poles:
    - [lliure, llibertat, emancipat, alliberat]
    - [pres, presoner, captiu, captivitat, reclús, empresonat, esclau, esclavitud, detingut, sotmès, atrapat]
- id: ca.law.oppress
  poles:
    - [oprimir, opressió, sotmetre, submissió, subjugar, subjugació, esclavitzar, esclavització, reprimir, repressió,
       tiranitzar, dominació, opressiu, repressiu, sotmetiment, junyir, avassallar, explotar]
    - [alliberar, alliberació, alliberador, alliberament, emancipar, emancipació, redimir, llibertat, emancipador]
- id: ca.law.alleged
  kind: scale
  poles:
    - [presumpte, presumptament, suposat, suposadament, pretès, pretesament, hipotètic, hipotèticament]
    - [provat, demostrat, confirmat, comprovat, confés]
- id: ca.law.aggravating
  poles:
    - [agreujant]
    - [atenuant, eximent]
- id: ca.law.branch
  only_near: [dret, codi, jutjat, procés, via, responsabilitat, delicte]
  poles:
    - [civil, civilment, civilitat]
    - [penal, penalment, criminal, criminalment, criminalitat]
- id: ca.law.military
  poles:
    - [civil, civilment, civilitat]
    - [militar, militarment, castrense]
- id: ca.law.just
  poles:
    - [just, justícia, equitatiu, equitat, imparcial, imparcialitat, objectiu, neutral, equànime, neutralitat,
       objectivitat, justament, merescut, merescudament, equitativament, desapassionat, imparcialment, objectivament]
    - [injust, injustícia, arbitrari, arbitràriament, arbitrarietat, parcial, parcialitat, tendenciós, esbiaixat,
       subjectiu, subjectivament, subjectivitat, partidista, partidisme, inic, injustament, abusiu, discriminatori,
       desigualtat, favoritisme, nepotisme, parcialment, tendenciosament, iniquitat]
- id: ca.law.honest
  poles:
    - [honest, honestedat, honrat, honradesa, íntegre, integritat, probitat, recte, decent, decentment, incorruptible,
       incorruptibilitat, escrupolós, escrupolosament, escrupolositat, honestament, honradament, rectitud, probe, ètic,
       honorable, honorablement, irreprensible, irreprotxable, insubornable, incorrupte, lleial, cavallerós]
    - [deshonest, deshonestedat, corrupte, corrupció, fraudulent, fraudulentament, trampós, venal, desaprensiu,
       corrompre, estafador, delictiu, improbitat, ímprobe, fraudulència, subornable, prevaricador, trapella, murri,
       deshonrat]
- id: ca.law.confess
  poles:
    - [confessar, admetre, reconèixer, confessió, confés, declarar, declaració, declaratiu, revelar, revelador]
    - [negar, negador, desmentir, negació, ocultar, ocultament, callar]
- id: ca.law.affirm
  poles:
    - [afirmar, afirmació, assegurar, assegurament, confirmar, corroborar, corroboració, sostenir, sosteniment,
       asseverar, asseveració, afirmatiu, demostrar, demostració, demostrador, provar, asserció, afirmativament,
       admetre, reconèixer, certificar, certificació, testificar, ratificar, reafirmar, reafirmació, al·legar,
       al·legació, acceptar]
    - [negar, negador, desmentir, desmentiment, refutar, refutació, rebatre, contradir, negatiu, desdir, renegar,
       objectar, impugnar, impugnació, desmentida, negativament]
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
    - [improcedent, improcedència]
- id: ca.law.war
  poles:
    - [guerra, bèl·lic, conflicte, contesa, hostilitat, combat, bel·ligerant, bel·ligerància, guerrer, guerrejar,
       batalla, lluita, enfrontament, confrontació, conflictiu, conflictivitat, bel·licisme, bel·licositat,
       conflagració, guerrejador, pugna, brega, combatiu, batussa, escaramussa]
    - [pau, pacífic, treva, armistici, concòrdia, pacificació, harmonia, convivència, convivent, pacifisme, assossec,
       apaivagament, entesa]
- id: ca.law.violent
  poles:
    - [violent, violència, agressiu, agressivitat, bel·licós, brutal, violentament, feroç, feroçment, ferotge, salvatge,
       furiós, furiosament, cruent, vehement, vehementment, vehemència, bel·licositat, agressivament, agressor,
       virulent, virulentament, virulència, brutalment, colèric, combatiu]
    - [pacífic, pacíficament, pacifista, mans, mansuetud, plàcid, suau, tranquil, pacifisme, dolç, dolçament,
       conciliador, dialogant, pacificador, manso]
- id: ca.law.attack
  poles:
    - [atacar, atac, agredir, agressió, assaltar, assalt, envestir, escometre, ofensiva, ofensiu, ofensivament,
       arremetre, atacant, agressor, envair, bombardejar, assetjar, assetjament, agressiu, atemptar, abordatge,
       arremesa, envestida, escomesa, embat, fustigar]
    - [defensar, defensa, protegir, protecció, defensiu, defensivament, emparar, emparament, resguardar, defensor,
       salvaguardar, custodiar, repel·lir, salvaguarda, parapetar, atrinxerar]
- id: ca.law.win
  poles:
    - [guanyar, vèncer, victòria, triomf, triomfar, guanyador, vencedor, victoriós, campió, triomfador, guanyat,
       triomfal, triomfalment, imposar-se, superar, superació, conquerir, conqueridor, victoriosament, invicte,
       triomfant, prevaler, reeixida, llorejat]
    - [perdre, derrota, perdedor, desfeta, sucumbir, derrotat, vençut, fracàs, fracassar, desfet, desbaratament,
       rendició, revés, daltabaix, ensulsiada]
- id: ca.law.result
  kind: scale
  poles:
    - [guanyar, victòria]
    - [empatar, empat]
    - [perdre, derrota]
- id: ca.law.resist
  poles:
    - [resistir, resistència, aguantar, plantar cara, perseverar, oposar-se, suportar, sostenir, sosteniment, persistir,
       tenacitat, aguant, fortitud]
    - [rendir, rendició, cedir, claudicar, capitular, capitulació, sucumbir, defallir, abandonar, doblegar, ajupir,
       desistir, desistiment, claudicació, doblegar-se, abdicar, abdicació]
- id: ca.law.ally
  poles:
    - [aliat, amic, amistat, aliança, company, partidari, amistós, amistosament, amical, camarada, soci, col·laborador,
       còmplice, aliar]
    - [enemic, enemistat, adversari, rival, rivalitat, oponent, contrincant, hostil, antagonista, antagonisme,
       competidor, contrari, opositor, enemistar]
- id: ca.law.support
  poles:
    - [donar suport, suport, recolzar, secundar, avalar, avalador, defensar, advocar, advocació, propugnar, adherir,
       adhesió, a favor, favorable, recolzament, apadrinar, apadrinament, patrocinar, abonar, sostenir, sosteniment,
       ajudar, acceptar, aprovar, aprovatori, subscriure, emparar, emparament, fer costat, simpatitzar, afí, adherit,
       solidaritzar]
    - [oposar, oposició, combatre, rebutjar, impugnar, impugnació, boicotejar, en contra, contra, desfavorable,
       contrari, contrariar, objectar, obstaculitzar, obstaculització, atacar, refusar, desaprovar, contradir,
       desautoritzar, desautorització, rebatre, qüestionar, contestar, contestació, recusar, recusació]
- id: ca.law.supporter
  poles:
    - [partidari, defensor, simpatitzant, seguidor, adepte, valedor, prosèlit, sequaç, apologista, addicte]
    - [detractor, opositor, crític, críticament, adversari, dissident, dissidència, contradictor, oponent, antagonista,
       antagonisme, impugnador]
- id: ca.law.arm
  poles:
    - [armar, armat, rearmar, rearmament, armament]
    - [desarmar, desarmat, desarmament, inerme]
- id: ca.law.democracy
  poles:
    - [democràcia, democràtic, democràticament]
    - [dictadura, dictatorial, tirania, autoritari, autoritarisme, totalitari, totalitarisme, totalitarista, autocràcia,
       despotisme, antidemocràtic, dictador, tirànic, absolutisme]
- id: ca.law.regime
  poles:
    - [monarquia, monàrquic]
    - [república, republicà]
- id: ca.law.ideology
  poles:
    - [progressista, progressisme, esquerrà]
    - [conservador, conservadorisme, reaccionari, dretà, retrògrad, immobilista, immobilisme]
- id: ca.law.system
  poles:
    - [capitalisme, capitalista]
    - [comunisme, comunista, socialisme, socialista, anticapitalista, anticapitalisme]
- id: ca.law.government
  kind: converse
  only_near: [partit, parlament, polític, diputat, líder, grup]
  poles:
    - [govern]
    - [oposició]
- id: ca.law.centralise
  poles:
    - [centralitzar, centralitzador, centralització, centralisme, concentrar]
    - [descentralitzar, descentralitzador, descentralització]
- id: ca.law.independent
  poles:
    - [independent, independència, autònom, autònomament, autonomia, sobirà, sobiranament, autosuficient,
       autosuficiència, emancipat, independentment, autogovern, sobirania, emancipació, autodeterminació,
       autodeterminar, lliure]
    - [dependent, dependència, subordinat, subordinació, subordinar, supeditat, sotmès, dependre, vassallatge, tutela,
       submissió, supeditació]
- id: ca.law.secession
  poles:
    - [independentista, independentisme, separatista, separatisme, secessionista, secessionisme, sobiranista,
       sobiranisme]
    - [unionista, unionisme, espanyolista]
- id: ca.law.appoint
  poles:
    - [nomenar, nomenament, designar, designació, designador, investir, investidura, entronitzar, entronització,
       restituir, restitució]
    - [destituir, destitució, cessar, deposar, destronar, destronament, derrocar, derrocament, defenestrar,
       defenestració]
- id: ca.law.vote
  kind: scale
  poles:
    - [votar]
    - [abstenir, abstenció]
- id: ca.law.unilateral
  kind: scale
  poles:
    - [unilateral, unilateralment]
    - [bilateral, bilateralment]
    - [multilateral]
- id: ca.law.level
  kind: scale
  poles:
    - [municipal, local, localment]
    - [comarcal]
    - [provincial]
    - [autonòmic, regional, regionalment]
    - [estatal, nacional, nacionalment]
    - [internacional, internacionalment, mundial, mundialment, global]
- id: ca.law.native
  poles:
    - [autòcton, nadiu, natiu, nativament, indígena, aborigen, oriünd, local, localment, originari, originàriament]
    - [estranger, foraster, forà, al·lòcton, exòtic, estrangeria, immigrant, importat]
- id: ca.law.migrate
  kind: converse
  poles:
    - [emigrar, emigració, emigrant]
    - [immigrar, immigració, immigrant]
- id: ca.law.expel
  poles:
    - [expulsar, expulsió, deportar, deportació, desterrar, desterrament, exiliar, foragitar, bandejar, bandejament,
       fer fora, desallotjar, desallotjament, expatriar, expatriació, extradir, extradició, desnonar, desnonament,
       repatriar, repatriació, proscriure]
    - [acollir, acollida, acolliment, admetre, rebre, allotjar, allotjament, hostatjar, albergar, asilar, readmetre,
       refugiar, recollir, recollidor, hostatge]
- id: ca.law.order
  poles:
    - [ordre, ordenat, ordenar, endreçar, endreçat, organitzar, organitzatiu, organitzativament, organitzat,
       organitzadament, organització, metòdic, sistemàtic, sistemàticament, ordenació, planificat, estructurat,
       harmonia, disciplina, ordenadament, metòdicament, arranjar, arranjament, arranjador, classificar, classificador,
       classificatori, sistematitzar, regularitat, endreça, arrenglerar, agençar]
    - [desordre, desordenat, desordenar, caos, caòtic, caòticament, desgavell, desorganitzat, desorganització, desori,
       anarquia, desendreçat, embolic, confusió, aldarull, descontrol, desorganitzar, enrenou, desordenadament,
       desendreçar, desgavellar, desgavellat, desballestament, trastocar, capgirar, capgirament, embullar, garbuix,
       batibull, guirigall, tràfec, capgirell, tumult, trasbals, desconcert, anàrquic]
- id: ca.law.loyal
  poles:
    - [lleial, lleialtat, fidel, fidelitat, fidelment, lleialment, devot, devotament, addicte, adepte, incondicional,
       constant, fidelíssim]
    - [deslleial, deslleialtat, infidel, infidelitat, traïdor, traïció, trair, pèrfid, traïdoria, traïdorament,
       perfídia, fellonia, felló, renegat, trànsfuga, desafecte, perjur, traïdorenc]
- id: ca.law.obedient
  poles:
    - [obedient, dòcil, submís, disciplinat, docilitat, manyac, submissió, disciplina, sotmès, complidor, obediència,
       obedientment, submisament, dòcilment, sotmetre's, mansuet, mansoi, subordinació, subordinar]
    - [desobedient, rebel, díscol, indòcil, insubmís, indisciplinat, rebel·lia, insubordinat, indòmit, insubmissió,
       indomable, contestatari, insurgent, insurgència, rebec, desobediència, insubordinació, indisciplina, indocilitat,
       revoltós, sediciós, refractari, contumaç, insurrecte, amotinat]
- id: ca.law.agree
  poles:
    - [acord, consens, conformitat, avinença, entesa, coincidir, concordar, avenir, unanimitat, conforme, concordança,
       acordar, consensuar, pactar, pacte, coincidència, harmonia, unànime, assentiment, compartir, d'acord, concorde,
       concert, conveni, convenir, avinent, avinentesa, aquiescent, consonància, compenetració, compenetrar,
       unànimement, conformement, acordat, consensuat, pactat, concertat, sintonia]
    - [desacord, discrepància, discrepar, dissentir, disconformitat, desavinença, discòrdia, divergència, divergir,
       dissensió, disconforme, disputa, controvèrsia, polèmica, conflicte, objectar, objecció, contradir, discutir,
       discordant, dissident, dissidència, desavenir, desavinent, discorde, discordança, discordar, dissentiment,
       dissonància, desacordar, antagonisme, pugna, diferència, malavinença, dissens, enfrontat, polèmic, polèmicament,
       controvertit, litigi, litigar, contenciós, renyina]
- id: ca.law.reconcile
  poles:
    - [reconciliar, reconciliació, conciliar, conciliació, conciliador, pacificar, pacificador, fer les paus, agermanar,
       agermanament, apaivagar, apaivagament, avenir, reconciliar-se, amistançar]
    - [enemistar, enfrontar, enfrontament, barallar, baralla, renyir, confrontar, confrontament, discutir, disputar,
       polemitzar, enfadar]
- id: ca.law.forgive
  poles:
    - [perdonar, perdó, disculpar, clemència, indulgència, remissió, absolució, condonar, condonació, amnistiar]
    - [venjar, venjador, venjança, revenja, represàlia, castigar, castigador, rancúnia, revenjar, venjatiu, vindicta,
       rancorós]
- id: ca.law.master
  kind: converse
  poles:
    - [amo, senyor, patró]
    - [esclau, servent, criat, serf, vassall, súbdit]
- id: ca.law.noble
  poles:
    - [noble, noblement, aristòcrata, aristocràtic, patrici, noblesa, aristocràcia, il·lustre, il·lustríssim, senyorial,
       nobiliari]
    - [plebeu, vilatà, popular, popularment, plebs, vulgar, innoble]
- id: ca.law.believer
  poles:
    - [creient, religiós, religiosament, devot, devotament, piadós, piadosament, fe, creença, devoció, pietat]
    - [ateu, ateisme, descregut, incrèdul, agnòstic, impiu, incredulitat, irreligiós, descreença, irreligió]
- id: ca.law.sacred
  poles:
    - [sagrat, sacre, religiós, religiosament, confessional, eclesiàstic, eclesiàsticament, religiositat, religió,
       confessionalitat, espiritual, espiritualment, diví, divinament, santedat, espiritualitat]
    - [profà, laic, secular, secularment, secularitat, seglar, aconfessional, aconfessionalitat, laïcitat, laïcisme,
       laïcista, secularització, secularitzar, mundà, terrenal, neutralitat religiosa, imparcialitat religiosa,
       neutralitat confessional, independència religiosa, desvinculació religiosa]
- id: ca.law.heaven
  poles:
    - [cel, paradís, celestial]
    - [infern, infernal, avern]
- id: ca.law.angel
  poles:
    - [àngel, angelical, diví, divinament, déu]
    - [dimoni, diable, diabòlic, demoníac, satànic]
- id: ca.law.bless
  poles:
    - [beneir, benedicció]
    - [maleir, maledicció]
- id: ca.law.orthodox
  poles:
    - [ortodox, ortodòxia, canònic, canònicament]
    - [heterodox, heterodòxia, herètic, heretge]
- id: ca.law.charge
  poles:
    - [inculpar, inculpació, incriminar, incriminació, incriminatori, imputar, imputació, encausar, processar, acusar,
       culpar]
    - [absoldre, absolt, absolució, exculpar, exculpació, exonerar, indultar, indult, amnistiar, amnistia, perdonar,
       absolutori, sobreseure, sobreseïment, eximir, disculpar, exculpatori]
- id: ca.law.stage
  kind: scale
  poles:
    - [judicialitzar, imputar, imputació, encausar, inculpar, processar, acusar, acusació, portar a judici]
    - [condemnar, condemna, declarar culpable]
  examples:
    - {sentence: "L'han [[imputat]] per frau.", candidate: condemnat, verdict: block}
    - {sentence: "L'han [[imputat]] per frau.", candidate: acusat, verdict: allow}
