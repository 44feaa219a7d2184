# What is allowed, required or forbidden. Model-written.
- id: ca.permission.allowed
  poles:
    - [permetre, permès, permís, autoritzar, autorització, consentir, consentiment, tolerar, deixar, deixar fer,
       donar permís, facultar, habilitar, habilitació, legalitzar, despenalitzar, admetre, aprovar, aprovatori,
       acceptar, possibilitar, lícit, lícitament, admissible, admissibilitat, legal, legalment, aquiescència, anuència,
       beneplàcit, vistiplau, vènia, llicència, permissió, consentit, llegut, autoritzat, tolerat]
    - [prohibir, prohibició, vedar, veda, vetar, vet, impedir, proscriure, proscrit, desautoritzar, desautorització,
       interdir, interdicció, il·legalitzar, censurar, denegar, il·lícit, il·lícitament, il·legal, il·legalment,
       restringir, interdicte, prohibitori, vedat, vetat, inhibitori, denegatori, reprimir]
  examples:
    - {sentence: "Està [[prohibit]] prendre aquest medicament amb alcohol.", candidate: permès, verdict: block}
    - {sentence: "Està [[prohibit]] prendre aquest medicament amb alcohol.", candidate: vetat, verdict: allow}
- id: ca.permission.lawful
  poles:
    - [legal, legalitat, lícit, licitud, legítim, legitimitat, reglamentari, reglamentàriament, permès, autoritzat,
       constitucional, constitucionalment, constitucionalitat, legalment, lícitament, legítimament, reglat, normatiu,
       regular]
    - [il·legal, il·legalitat, il·lícit, il·legítim, il·legitimitat, prohibit, clandestí, delictiu, fraudulent,
       fraudulentament, antireglamentari, inconstitucional, inconstitucionalitat, il·legalment, il·lícitament,
       irregular, il·legítimament, furtiu, pirata, punible]
- id: ca.permission.required
  poles:
    - [obligatori, obligatorietat, obligat, preceptiu, preceptivament, forçós, imperatiu, exigit, requerit,
       imprescindible, indispensable, necessari, ineludible, ineludiblement, inexcusable, vinculant, exigible,
       exigència, requisit, mandat, imposat, compulsori, coercitiu, inexcusablement, obligatòriament, indefugible,
       imperiós, imperiosament, inajornable, peremptori, ineluctable, forçosament, imperativament]
    - [opcional, optatiu, voluntari, facultatiu, facultativament, potestatiu, discrecional, discrecionalitat,
       prescindible, innecessari, electiu, voluntàriament, opcionalment, lliure, discrecionalment, potestativament,
       orientatiu]
  examples:
    - {sentence: "L'assistència és [[obligatòria]].", candidate: opcional, verdict: block}
    - {sentence: "L'assistència és [[obligatòria]].", candidate: necessària, verdict: allow}
- id: ca.permission.duty
  kind: scale
  poles:
    - [haver de, caldre, obligar, obligació, obligatori, exigir, estar obligat, preceptiu, preceptivament]
    - [poder, permetre, permès, autoritzar, tenir dret]
    - [prohibir, prohibit, vedar, prohibició]
- id: ca.permission.advice
  kind: scale
  poles:
    - [recomanar, aconsellar, suggerir, recomanació, suggeriment, consell, recomanable, aconsellable]
    - [obligar, imposar, forçar, obligació, obligatori, imposició]
- id: ca.permission.advise
  poles:
    - [recomanar, aconsellar, recomanable, aconsellable, preconitzar]
    - [desaconsellar, desaconsellable, prohibir, dissuadir]
- id: ca.permission.right
  poles:
    - [dret, prerrogativa, privilegi]
    - [deure, obligació]
- id: ca.permission.exempt
  poles:
    - [exempt, eximir, exempció, dispensar, dispensació, dispensador, exonerar, exoneració, alliberar, alliberació,
       alliberador, rellevar, franc, franquícia, immunitat, dispensa, eximit]
    - [obligar, obligat, imposar, gravar, sotmetre, constrènyer, compel·lir, subjecte, obligació, imposició]
- id: ca.permission.grant
  poles:
    - [concedir, concessió, atorgar, atorgament, aprovar, aprovatori, aprovació, acceptar, acceptació, admetre,
       admissió, accedir, autoritzar, assentir, donar, conferir, adjudicar, adjudicació, assignar, assignació,
       facilitar, facilitació, facilitador, dispensar, dispensació, dispensador, acceptat, reconèixer, aquiescència,
       atorgat, deferir, condescendir, avenir-se]
    - [denegar, denegació, rebutjar, rebuig, refusar, refús, desestimar, desestimació, negar, negador, declinar,
       inadmetre, repudiar, recusar, recusació, rebutjat, retirar, retirament, negativa, repulsa, denegatori, refusat]
  examples:
    - {sentence: "Li han [[denegat]] l'ajuda.", candidate: concedit, verdict: block}
    - {sentence: "Li han [[denegat]] l'ajuda.", candidate: rebutjat, verdict: allow}
- id: ca.permission.obey
  poles:
    - [complir, compliment, acomplir, acompliment, obeir, obediència, acatar, acatament, respectar, observar,
       observança, atenir, seguir, cenyir, cenyidor, ajustar, ajustament, ajustador, observant, obeït, acomplert,
       satisfer, executar, complidor]
    - [incomplir, incomplidor, incompliment, desobeir, desobediència, infringir, infracció, vulnerar, vulneració,
       transgredir, transgressió, violar, contravenir, conculcar, saltar, desacatar, trencar, saltar-se, desatendre,
       inobservança, infractor, transgressor, contravenció, conculcació, violació, desacatament, incomplert, vulnerador]
- id: ca.permission.valid
  poles:
    - [vàlid, vàlidament, validesa, vigent, vigència, en vigor, validar, validador, efectiu, operatiu, operativament,
       operativitat]
    - [invàlid, nul, nul·litat, caducat, caducar, vençut, expirat, prescrit, derogat, anul·lat, extingit, caducitat,
       obsolet, invalidat, rescindit]
- id: ca.permission.enact
  poles:
    - [promulgar, promulgació, aprovar, aprovatori, instaurar, instauració, implantar, implantació, instituir, establir,
       decretar, implementar, implementació, introduir, imposar, legislar, sancionar, sancionador, restablir,
       restabliment, reinstaurar, reinstauració]
    - [derogar, derogació, abolir, abolició, revocar, revocatori, revocació, abrogar, abrogació, anul·lar, anul·lador,
       anul·lació, suprimir, supressió, eradicar, erradicar, erradicació, retirar, retirament, eliminar, eliminador,
       eliminatori, desmantellar, desmantellament]
- id: ca.permission.confirm
  poles:
    - [confirmar, confirmació, ratificar, ratificació, validar, validador, validació, refermar, corroborar,
       corroboració, convalidar, convalidació, revalidar, revalidació, mantenir, mantenidor, sancionar, sancionador,
       reafirmar, reafirmació]
    - [anul·lar, anul·lador, anul·lació, cancel·lar, cancel·lació, revocar, revocatori, invalidar, invalidació,
       rescindir, rescissió, desconvocar, retractar, retractació, desdir, abjurar, revocat]
- id: ca.permission.eligible
  poles:
    - [apte, aptitud, idoni, idoneïtat, capacitat, qualificat, habilitat, elegible, elegibilitat, competent]
    - [inepte, inhàbil, inhabilitat, incapacitat, desqualificat, inelegible, incapaç]
- id: ca.permission.acceptable
  poles:
    - [acceptable, acceptablement, acceptabilitat, admissible, admissibilitat, tolerable, suportable, passable,
       permissible, permissibilitat, assumible, decent, decentment, suficient]
    - [inacceptable, inacceptablement, inadmissible, inadmissibilitat, intolerable, insuportable, insuportablement,
       insofrible, inassumible, insuficient, inadequat]
- id: ca.permission.include
  poles:
    - [incloure, inclòs, inclusió, incorporar, incorporació, integrar, englobar, abastar, comprendre, inclusiu,
       inclusivitat, comptar amb, encabir, abraçar, contenir, admetre, afegir, afegiment, incloent]
    - [excloure, exclòs, exclusió, descartar, exceptuar, ometre, omissió, bandejar, bandejament, marginar, excloent,
       deixar fora, apartar, prescindir, eliminar, eliminador, eliminatori, suprimir, preterir, discriminar,
       discriminador, exclusiu, exclusivitat, vetar, obviar]
- id: ca.permission.with
  poles:
    - [amb, juntament amb]
    - [sense]
- id: ca.permission.except
  poles:
    - [inclòs, inclusivament, fins i tot, àdhuc, inclús]
    - [excepte, llevat, llevat de, tret de, exceptuant]
- id: ca.permission.willing
  poles:
    - [voluntari, voluntàriament, de grat, de bon grat, lliurement, espontani, gustosament, voluntarietat,
       espontàniament]
    - [forçat, forçós, forçosament, obligat, per força, a contracor, coaccionat, forçadament, obligadament, coacció,
       coactiu, involuntari]
- id: ca.permission.deliberate
  poles:
    - [deliberat, deliberadament, intencionat, intencionadament, intencional, intencionalment, premeditat,
       premeditadament, a posta, expressament, volgut, dolós, voluntari, conscientment, intencionalitat, premeditació,
       planificat, planejat, calculat, pensat, meditat, conscient, volgudament, a gratcient, a propòsit]
    - [accidental, accidentalitat, accidentalment, involuntari, involuntàriament, fortuït, fortuïtament, casual,
       casualment, sense voler, inadvertit, inadvertidament, inconscientment, espontani, improvisat, improvisadament,
       impremeditat, imprevist, accident, casualitat, atzar, inconscient, impulsiu, impulsivament, impulsivitat]
- id: ca.permission.strict
  poles:
    - [estricte, rigorós, rigorositat, sever, rígid, rígidament, inflexible, inflexibilitat, exigent, restrictiu,
       draconià, rigor, severitat, taxatiu, taxativament, intransigent, dur, exigència, estrictament, rigorosament,
       severament, intolerant, autoritari, repressiu]
    - [permissiu, lax, flexible, indulgent, tolerant, condescendent, condescendència, laxitud, permissivitat,
       indulgència, benèvol, tou, relaxat, relaxadament, benigne, lleuger, comprensiu, suau]
- id: ca.permission.restrict
  poles:
    - [restringir, restricció, limitar, limitador, limitació, coartar, acotar, acotació, acotament, constrènyer,
       racionar, racionament, restrictiu, limitatiu, coartació, encotillar, escanyar, escanyament, circumscriure,
       condicionar, condicionament]
    - [ampliar, ampliació, liberalitzar, liberalització, estendre, eixamplar, eixamplament, desregular, ampliat, obrir,
       alliberar, alliberació, alliberador, flexibilitzar, flexibilització, llibertat]
- id: ca.permission.regulate
  poles:
    - [regular, regulació, reglamentar, reglamentació, intervencionisme]
    - [desregular, desregulació, liberalitzar]
- id: ca.permission.command
  kind: converse
  poles:
    - [manar, ordenar, comandar, governar, dirigir, dominar]
    - [obeir, acatar]
- id: ca.permission.ask
  kind: converse
  poles:
    - [demanar, sol·licitar, sol·licitud, petició, reclamar, requerir, pregar, suplicar, implorar, exigir, reclamació,
       demanda, instar, reivindicar]
    - [concedir, atorgar, oferir, oferiment, concessió, donar, cedir]
- id: ca.permission.official
  poles:
    - [oficial, oficialment, formal]
    - [oficiós, oficiosament, extraoficial, extraoficialment, informal, informalitat]
- id: ca.permission.conditional
  poles:
    - [condicional, condicionalment, condicionalitat, condicionat, supeditat]
    - [incondicional, incondicionalment]
- id: ca.permission.compatible
  poles:
    - [compatible, compatibilitat, conciliable, acumulable, compaginable, harmonitzable]
    - [incompatible, incompatibilitat, irreconciliable, inconciliable, excloent, antagònic, oposat, oposadament]
