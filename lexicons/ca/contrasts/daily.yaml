# Safety, work, housing, school and family. Model-written.
- id: ca.daily.safe
  poles:
    - [segur, seguretat, protegit, fora de perill, resguardat, fiable, inofensiu, inexpugnable, inexpugnabilitat,
       blindat]
    - [perillós, perill, insegur, inseguretat, arriscat, arriscadament, risc, perillositat, temerari, amenaça,
       amenaçador, amenaçadorament, perillosament, nociu, exposat, aventurat, alarmant, alarmantment, crític,
       críticament]
  examples:
    - {sentence: "És [[perillós]] banyar-s'hi.", candidate: segur, verdict: block}
    - {sentence: "És [[perillós]] banyar-s'hi.", candidate: arriscat, verdict: allow}
- id: ca.daily.protect
  poles:
    - [protegir, protecció, emparar, emparament, empara, preservar, preservador, salvaguardar, resguardar, aixoplugar,
       defensar, defensa, custodiar, blindar, arrecerar, recer, tutelar, abrigar, protegit]
    - [desprotegir, desprotecció, desemparar, desemparament, exposar, amenaçar, abandonar, posar en perill, indefensió,
       desprotegit, vulnerar, atacar, desatendre]
- id: ca.daily.careful
  poles:
    - [prudent, prudència, caut, cautelós, cautela, precaució, previngut, assenyat, sensat, sensatesa, seny,
       responsable, responsablement, responsabilitat, judiciós, precaucionar, previsor, previsió, prudentment,
       cautament, circumspecte, discreció, cautelosament, assenyadament, sensatament, judici, entenimentat, reflexiu,
       reflexivament, reflexivitat, prevenció, circumspecció, precautori, mirament, vigilant, vigilància, alerta]
    - [imprudent, imprudència, temerari, temeritat, incaut, insensat, insensatesa, irresponsable, irresponsablement,
       irresponsabilitat, eixelebrat, irreflexiu, imprudentment, precipitat, inconscient, arrauxat, esbojarrat,
       agosarat, agosaradament, temeràriament, inconsiderat, forassenyat, desassenyat, arrauxament, irreflexió,
       imprevisió, impremeditació, lleugeresa, tabalot, confiat, confiadament, desprevingut]
- id: ca.daily.diligent
  poles:
    - [curós, acurat, diligent, diligentment, diligència, atent, meticulós, meticulositat, minuciós, minuciositat,
       escrupolós, escrupolosament, escrupolositat, acuradament, curosament, primmirat, meticulosament, minuciosament,
       rigorós, rigorositat, detallista, detallisme, primor, pulcre, cura, aplicat, zelós, zelosament]
    - [negligent, negligència, descurat, deixat, deixadesa, distret, distretament, desídia, barroer, barroerament,
       matusser, matusserament, descuit, descuidat, desordenat, desatent, negligentment, incúria, superficial,
       despreocupat, despreocupadament]
- id: ca.daily.fire
  poles:
    - [inflamable, inflamabilitat, combustible]
    - [ignífug, incombustible, ininflamable]
- id: ca.daily.switch
  poles:
    - [encendre, encès, engegar, activar, activador, activació, connectar, connexió, endollar, abrandar, abrandament,
       inflamar, inflamatori, prendre foc]
    - [apagar, apagament, apagada, extingir, extinció, desactivar, desactivació, desconnectar, desconnexió, desendollar,
       sufocar, sufocació, aturar, aturament, aturador, parar, desconnectat]
- id: ca.daily.open
  poles:
    - [obrir, obert, obertura, destapar, desbloquejar, reobrir, descloure, reobertura, inaugurar, accessible]
    - [tancar, tancament, cloure, clos, clausurar, tapar, tapament, bloquejar, bloquejador, segellar, segellament,
       segellador, precintar, precintament, barrar, tancat, clausurat, hermètic, hermèticament]
- id: ca.daily.evacuate
  poles:
    - [evacuar, evacuació, desallotjar, desallotjament, sortir, abandonar]
    - [confinar, confinament, romandre, quedar]
- id: ca.daily.hire
  poles:
    - [contractar, contractació, readmetre, readmissió, fitxar, reclutar, reclutament, reclutador]
    - [acomiadar, acomiadament, despatxar, destituir, fer fora]
- id: ca.daily.quit
  kind: scale
  poles:
    - [dimitir, dimissió, renunciar]
    - [acomiadar, destituir, destitució, acomiadament]
    - [jubilar, jubilació]
- id: ca.daily.employed
  poles:
    - [ocupació, ocupat, empleat, feina]
    - [atur, aturat, desocupat, desocupació]
- id: ca.daily.employer
  kind: converse
  poles:
    - [empresari, ocupador, patró, patronal, amo]
    - [empleat, treballador, assalariat, obrer]
- id: ca.daily.boss
  kind: converse
  poles:
    - [cap, superior, director]
    - [subordinat, subaltern, ajudant]
- id: ca.daily.work
  poles:
    - [treballar, treball, pencar, feinejar, laborar]
    - [descansar, descans, reposar, oci, lleure, vacances, vagar, mandrejar, gandulejar]
- id: ca.daily.industrious
  poles:
    - [treballador, laboriós, feiner, diligent, diligentment, aplicat, pencaire, laboriositat, laboriosament, esforçat,
       afanyós, enfeinat, atrafegat, sol·lícit, infatigable, infatigablement, industriós]
    - [mandrós, mandra, gandul, peresós, peresa, dropo, ociós, indolent, ganduleria, indolència, ociositat, droperia,
       accídia, accidiós, vagarós, desvagat, malfeiner, desenfeinat, ronser, galvana, desidiós, pigre]
- id: ca.daily.active
  poles:
    - [actiu, activitat, dinàmic, dinàmicament, dinamisme, enèrgic, enèrgicament, operatiu, operativament, operativitat,
       activament, proactiu, proactivitat, vivaç, mogut, bellugadís, hiperactiu, hiperactivitat, emprenedor, diligent,
       diligentment]
    - [inactiu, inactivitat, passiu, passivitat, inert, apàtic, estàtic, sedentari, inoperant, inoperància, passivament,
       quiet, aturat, letàrgic, parat, abúlic, contemplatiu, ociós, ociositat, desvagat]
- id: ca.daily.expert
  poles:
    - [expert, expertesa, experimentat, veterà, professional, professionalment, professionalitat, especialista, bregat,
       avesat, experiència, entès, competent, avançat, mestria, perícia, docte, veterania]
    - [inexpert, novell, principiant, aprenent, aficionat, neòfit, inexperiència, amateur, profà, llec, novençà,
       imperícia, verd]
- id: ca.daily.presence
  poles:
    - [presencial, presencialitat, presencialment, en persona]
    - [telemàtic, virtual, virtualment, virtualitat, a distància, en línia, remot, telemàticament]
- id: ca.daily.present
  poles:
    - [present, presència, assistir, assistència, comparèixer, acudir, personar, personació, concórrer]
    - [absent, absència, absentar, faltar, absentisme, incompareixença, mancar, absentista]
- id: ca.daily.landlord
  kind: converse
  poles:
    - [arrendador, propietari, amo]
    - [arrendatari, llogater, inquilí, estadant]
  examples:
    - {sentence: "L'[[arrendatari]] ha de pagar la fiança.", candidate: propietari, verdict: block}
    - {sentence: "L'[[arrendatari]] ha de pagar la fiança.", candidate: llogater, verdict: allow}
- id: ca.daily.host
  kind: converse
  poles:
    - [amfitrió]
    - [hoste, convidat, invitat]
- id: ca.daily.occupied
  poles:
    - [ocupat, habitat, poblat, ocupar, poblar, poblament, habitar]
    - [desocupat, deshabitat, despoblat, buit, vacant, lliure, despoblar, desert]
- id: ca.daily.habitable
  poles:
    - [habitable, acollidor, hospitalari]
    - [inhabitable, inhòspit, inhospitalari]
- id: ca.daily.urban
  poles:
    - [urbà, ciutat, metropolità, urbanita, urbanisme, ciutadà, metròpoli]
    - [rural, ruralitat, camp, camperol, rústic, agrari, campestre, pagès, agrest, ruralia]
- id: ca.daily.centre
  poles:
    - [centre, cèntric, central, centralment, nucli]
    - [perifèria, perifèric, afores, suburbi, raval, extraradi]
- id: ca.daily.settled
  poles:
    - [sedentari, establert, sedentarisme, fix]
    - [nòmada, itinerant, itinerància, errant, ambulant, nomadisme, transhumant, errívol, vagabund]
- id: ca.daily.pass
  only_near: [examen, assignatura, curs, prova, alumne, nota, estudiant, oposició, matèria]
  poles:
    - [aprovar, aprovatori, superar, superació, passar]
    - [suspendre, suspens]
- id: ca.daily.teach
  kind: converse
  poles:
    - [ensenyar, ensenyament, instruir, impartir, docència]
    - [aprendre, aprenentatge, estudiar]
- id: ca.daily.teacher
  kind: converse
  poles:
    - [mestre, professor, docent, educador, instructor]
    - [alumne, estudiant, deixeble, aprenent]
- id: ca.daily.stage
  kind: scale
  only_near: [educació, escola, ensenyament, alumne, curs, estudis]
  poles:
    - [primària]
    - [secundària]
    - [batxillerat]
    - [universitat, universitari]
- id: ca.daily.question
  kind: converse
  poles:
    - [preguntar, pregunta, interrogar, interrogant]
    - [respondre, resposta, contestar, replicar, rèplica]
- id: ca.daily.theory
  poles:
    - [teòric, teoria, teòricament]
    - [pràctic, pràctica, empíric, empíricament]
- id: ca.daily.oral
  poles:
    - [oral, oralitat, oralment, verbal, verbalment, parlat, de paraula]
    - [escrit, per escrit]
- id: ca.daily.literate
  poles:
    - [culte, instruït, erudit, lletrat, il·lustrat, savi, docte, saviesa, erudició, cultivat, alfabetitzat, cultura,
       educat, educadament, sapiència, sapient, saberut, il·lustració, llegit, estudiós, versat, doctament]
    - [inculte, ignorant, ignorància, analfabet, illetrat, incultura, indocte, analfabetisme, ignar, nesciència,
       ignorantment, llec, indoctament, obscurantisme]
- id: ca.daily.send
  kind: converse
  poles:
    - [enviar, trametre, tramesa, remetre, expedir, enviament, emetre, emissió]
    - [rebre, recepció, rebuda]
- id: ca.daily.sender
  kind: converse
  poles:
    - [remitent, emissor, expedidor]
    - [destinatari, receptor]
- id: ca.daily.give
  kind: converse
  poles:
    - [donar, lliurar, entregar, cedir, atorgar, proporcionar, oferir, regalar, aportar, subministrar, donació,
       lliurament, entrega, concedir, brindar, obsequiar, subministrament, transferir, donatiu, obsequi, ofrena,
       ofrenar, dispensar, llegar, cessió, conferir, fornir]
    - [rebre, prendre, treure, llevar, arrabassar, privar, desposseir, robar, furtar, sostreure, usurpar, confiscar,
       arrencar, apoderar, furt, robatori, arrabassament, espoliar, espoliació, sostracció, rapinyar, desposseïment,
       pispar]
- id: ca.daily.kin
  kind: scale
  poles:
    - [pare]
    - [mare]
    - [fill]
    - [germà]
    - [avi, iaio, àvia]
    - [net, besnet]
    - [oncle, tia, tiet]
    - [nebot]
    - [cosí]
    - [sogre]
    - [gendre, nora]
    - [cunyat]
- id: ca.daily.parent
  poles:
    - [patern, paternal, paternitat]
    - [matern, maternal, maternitat]
- id: ca.daily.sex
  poles:
    - [home, masculí, mascle, baró, viril, virilitat]
    - [dona, femení, femella]
- id: ca.daily.spouse
  poles:
    - [marit]
    - [muller]
- id: ca.daily.civil-status
  kind: scale
  poles:
    - [solter, fadrí, solteria]
    - [casat]
    - [divorciat, separat]
    - [vidu, vídua, viduïtat]
- id: ca.daily.marry
  poles:
    - [casar, casament, matrimoni, noces, esposar, maridar, casori, nupcial, esposalles]
    - [divorciar, divorci, separar, separador, separació, descasar, divorciat, repudiar]
- id: ca.daily.monogamy
  poles:
    - [monogàmia, monògam]
    - [poligàmia, polígam]
- id: ca.daily.enrol
  poles:
    - [inscriure, inscripció, matricular, matriculació, afiliar, afiliació, subscriure, apuntar, donar d'alta]
    - [donar de baixa, esborrar, esborrament, desapuntar]
- id: ca.daily.original
  poles:
    - [original, originalment, autèntic, genuí, veritable, autenticitat, legítim, legítimament, autenticar,
       autenticació, autènticament, real, verídic]
    - [còpia, fals, falsificat, falsificació, imitació, rèplica, espuri, apòcrif, postís, plagi, falsejat, falsificar,
       falsificador, fraudulent, fraudulentament, adulterat, copiat, simulacre, succedani]
- id: ca.daily.cooked
  poles:
    - [cru, cruament]
    - [cuit, cuinat, bullit, rostit]
- id: ca.daily.fresh
  only_near: [aliment, peix, carn, fruita, verdura, producte, llet, menjar, pa, ou]
  poles:
    - [fresc]
    - [congelat]
    - [podrit, passat, ranci]
- id: ca.daily.freeze
  poles:
    - [congelar, congelació, glaçar, gelar, solidificar, solidificació]
    - [descongelar, descongelació, fondre, desglaçar, desglaç, liquar, liquació, desgel]
- id: ca.daily.taste
  kind: scale
  poles:
    - [dolç, dolçament, ensucrat, dolçor]
    - [salat]
    - [amarg, amargant, amargor]
    - [àcid, agre, agrament, acidesa]
    - [picant, coent]
- id: ca.daily.tasty
  poles:
    - [saborós, gustós, deliciós, exquisit, exquisidament, suculent, suculència, apetitós, sabor, saborosament,
       llaminer, gustosament, sucós, apetible]
    - [insípid, fat, insuls, dessaborit, insipidesa, fastigós, fastigosament, fador, aigualit]
- id: ca.daily.dress
  poles:
    - [vestir, vestit, abrigar, calçar, vestidura, abillar, cobrir, cobriment]
    - [despullar, nu, desvestir, descalçar, descalç, nuesa, despullat, despullament, nudisme, desabillar]
- id: ca.daily.load
  poles:
    - [carregar, càrrega, embarcar, embarcament]
    - [descarregar, descàrrega, desembarcar, desembarcament]
- id: ca.daily.flight
  poles:
    - [enlairar, enlairament]
    - [aterrar, aterrament, aterratge]
- id: ca.daily.ship
  poles:
    - [salpar]
    - [atracar, amarrar, amarrament, amarrador, fondejar, arribar]
- id: ca.daily.colour
  kind: scale
  poles:
    - [blanc]
    - [negre]
    - [vermell, roig, escarlata, carmesí]
    - [blau, atzur]
    - [verd]
    - [groc]
    - [taronja, ataronjat]
    - [gris]
    - [marró]
    - [rosa, rosat]
    - [lila, morat, violeta, porpra]
