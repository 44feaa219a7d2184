# Abstract nouns, and the verbs of formal prose. Model-written.
- id: ca.thought.bewilder
  poles:
    - [desconcert, perplexitat, confusió, desorientació, estupor, perplex, desconcertat, confús, atordit]
    - [claredat, certesa, seguretat, orientació, comprensió, lucidesa]
- id: ca.thought.found
  poles:
    - [fonamentar, fonamentació, basar, sustentar, sustentació, sustentador, argumentar, argumentació, argumentatiu,
       justificar, justificació, justificador, justificatiu, raonar, raonament, raonador]
    - [refutar, rebatre, desmentir, invalidar, invalidació]
- id: ca.thought.progress
  poles:
    - [progressió, progrés, avenç, avanç, evolució, desenvolupament, millora, creixement]
    - [regressió, retrocés, estancament, involució, declivi]
- id: ca.thought.transcend
  poles:
    - [transcendència, importància, rellevància, envergadura, magnitud, abast, repercussió, pes]
    - [insignificança, intranscendència, irrellevància, petitesa, trivialitat]
- id: ca.thought.self-esteem
  poles:
    - [autoestima, autoconfiança, amor propi]
    - [autoodi, inseguretat]
- id: ca.thought.demagogy
  poles:
    - [demagògia, demagògic, manipulació]
    - [honestedat, rigor, sinceritat]
- id: ca.thought.record
  poles:
    - [enregistrar, enregistrament, gravar, registrar, anotar, anotació, documentar, consignar, inscriure]
    - [esborrar, esborrament, suprimir, eliminar, eliminador, eliminatori, ometre]
- id: ca.thought.try
  poles:
    - [procurar, intentar, esforçar, maldar, provar]
    - [desistir, desistiment, renunciar, abandonar]
- id: ca.thought.effort
  poles:
    - [esforç, afany, dedicació, dedicar, sacrifici]
    - [desídia, mandra, deixadesa]
- id: ca.thought.outline
  poles:
    - [perfilar, definir, definició, definidor, concretar, precisar, delimitar, delimitació, delimitador, determinar,
       especificar, especificació, delinear, delineació]
    - [desdibuixar, desdibuixament, difuminar, difuminació, confondre]
- id: ca.thought.sharp-image
  poles:
    - [nítid, nítidament, definit, enfocat]
    - [borrós, desenfocat, difuminat]
- id: ca.thought.personal
  poles:
    - [personal, individual, íntim, íntimament, privat, privadament]
    - [impersonal, impersonalitat, col·lectiu, públic]
- id: ca.thought.interpersonal
  poles:
    - [interpersonal]
    - [intrapersonal]
- id: ca.thought.presume
  poles:
    - [presumpció, suposició, conjectura, hipòtesi, sospita]
    - [certesa, evidència, prova, constatació]
- id: ca.thought.doctrine
  poles:
    - [dogmàtic, dogmàticament, dogma, dogmatisme]
    - [escèptic, escepticisme, antidogmàtic]
- id: ca.thought.praxis
  poles:
    - [praxi, pràctica]
    - [teoria]
- id: ca.thought.embryonic
  poles:
    - [embrionari, incipient, naixent, rudimentari]
    - [madur, desenvolupat, consolidat]
- id: ca.thought.bring-back
  poles:
    - [retrotreure, remuntar, remuntador]
    - [avançar]
- id: ca.thought.tolerate
  poles:
    - [suportar, tolerar, aguantar, consentir]
    - [rebutjar]
- id: ca.thought.concede
  poles:
    - [cedir, transigir, condescendir, concessió, transigència, flexibilitat]
    - [entestar, obstinar, entossudir, obstinació, resistir]
- id: ca.thought.insist
  poles:
    - [insistir, persistir, perseverar, reiterar, reiteració, reiteratiu, insistència, insistent, insistentment]
    - [desistir, desistiment, cedir, renunciar]
- id: ca.thought.accompany
  poles:
    - [acompanyar, escortar]
    - [abandonar, deixar]
- id: ca.thought.lodge
  poles:
    - [habitar, residir, poblar, poblament]
    - [deshabitar, abandonar]
- id: ca.thought.belong
  poles:
    - [pertànyer, pertinença]
    - [aliè]
- id: ca.thought.possess
  poles:
    - [posseir, possessió, apropiar, apropiació]
    - [desposseir, despossessió]
- id: ca.thought.delegate
  poles:
    - [delegar, transferir, traspassar]
    - [assumir, retenir]
- id: ca.thought.commit
  poles:
    - [compromís, compromès, implicat]
    - [indiferent, indiferentment, desentès, passiu]
- id: ca.thought.promise
  poles:
    - [complir, honorar]
    - [trair, defraudar, defraudació, defraudador, incomplir, incomplidor]
- id: ca.thought.provoke
  poles:
    - [provocar, provocació, provocador, provocatiu, provocativament, incitar, incitació, incitador, instigar,
       instigació, instigador, atiar, atiador, excitar, excitació, excitador]
    - [apaivagar, apaivagament, calmar, aplacar]
- id: ca.thought.stimulate
  poles:
    - [estimular, estimulació, estimulador, activar, activador, despertar, avivar, avivament, dinamitzar, dinamització,
       dinamitzador, impulsar, catalitzar, catalitzador, reactivar]
    - [inhibir, inhibició, inhibidor, frenar, reprimir, paralitzar, paralitzador, adormir, adormiment, desactivar]
- id: ca.thought.proliferate
  poles:
    - [proliferar, multiplicar, multiplicatiu, propagar, propagació, propagador, estendre, escampar, escampament,
       escampador, expandir, expandiment]
    - [extingir, desaparèixer, contenir, minvar, minvament]
- id: ca.thought.spread
  poles:
    - [difondre, divulgar, divulgador, divulgatiu, propagar, propagació, propagador, popularitzar, popularització,
       escampar, escampament, escampador, transmetre]
    - [silenciar, silenciament, amagar, censurar, ocultar, ocultament]
- id: ca.thought.isolate
  poles:
    - [aïllament, solitud, reclusió, incomunicació]
    - [companyia, contacte, comunicació, socialització, socialitzar]
- id: ca.thought.coexist
  poles:
    - [convivència, convivent, conviure, coexistir, coexistència]
    - [enfrontament, conflicte]
- id: ca.thought.harmonise
  poles:
    - [harmonitzar, harmonització, compaginar, compaginació, compatibilitzar, compatibilització, conciliar, conciliació,
       conciliador, conjugar]
    - [contraposar, enfrontar]
- id: ca.thought.reciprocal
  poles:
    - [recíproc, mutu, mútuament, recíprocament]
    - [unilateral, unilateralitat]
- id: ca.thought.affinity
  poles:
    - [afinitat, simpatia, sintonia, compenetració, compenetrar, complicitat]
    - [antipatia, aversió, incompatibilitat, rebuig]
- id: ca.thought.preference
  poles:
    - [preferència, preferent, preferentment, predilecció, preferit, favorit, predilecte]
    - [aversió, rebuig, detestat]
- id: ca.thought.prioritise
  poles:
    - [prioritzar, priorització, anteposar, privilegiar]
    - [relegar, relegació, postergar, arraconar, arraconament]
- id: ca.thought.admit-entry
  poles:
    - [admissió, acceptació, acolliment]
    - [rebuig, expulsió, exclusió]
- id: ca.thought.deliver
  poles:
    - [lliurar, entregar, retornar]
    - [retenir, quedar-se]
- id: ca.thought.benefit-person
  poles:
    - [beneficiari, beneficiat, afavorit]
    - [perjudicat, damnificat]
- id: ca.thought.indemnity
  poles:
    - [indemnitat]
    - [dany]
- id: ca.thought.harm
  poles:
    - [dany, perjudici, mal, greuge, estrall, detriment, danyós, damnatge, lesió, menyscabament]
    - [benefici, profit, bé, guany, avantatge, utilitat]
- id: ca.thought.damage
  poles:
    - [danyar, malmetre, deteriorar, deterioració, erosionar, corroir, degradar, desgastar]
    - [preservar, preservador, conservar, conservatiu, protegir, restaurar, restauratiu, reparar]
- id: ca.thought.durable
  poles:
    - [durador, resistent, durable, sòlid, sòlidament, durabilitat]
    - [fràgil, efímer, efímerament, perible, trencadís]
- id: ca.thought.resilient
  poles:
    - [resilient, resiliència]
    - [vulnerable, fràgil, vulnerabilitat]
- id: ca.thought.versatile
  poles:
    - [versàtil, polivalent, polivalència, adaptable, adaptabilitat, flexible, versatilitat, flexibilitat]
    - [rígid, rígidament, limitat, limitadament, inflexible, inflexibilitat, rigidesa]
