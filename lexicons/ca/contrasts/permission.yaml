# What is allowed, required or forbidden. Model-written.
- id: ca.permission.allowed
  poles:
    - [permetre, permès, permís, autoritzar, autorització, consentir, consentiment, tolerar, deixar, deixar fer,
       donar permís, facultar, habilitar, legalitzar, despenalitzar, admetre, aprovar, acceptar, possibilitar, lícit,
       admissible, legal]
    - [prohibir, prohibició, vedar, veda, vetar, vet, impedir, proscriure, proscrit, desautoritzar, interdir,
       interdicció, il·legalitzar, censurar, denegar, il·lícit, il·legal, restringir]
  examples:
    - {sentence: "Està [[prohibit]] prendre aquest medicament amb alcohol.", candidate: permès, verdict: block}
    - {sentence: "Està [[prohibit]] prendre aquest medicament amb alcohol.", candidate: vetat, verdict: allow}
- id: ca.permission.lawful
  poles:
    - [legal, legalitat, lícit, licitud, legítim, legitimitat, reglamentari, permès, autoritzat, constitucional]
    - [il·legal, il·legalitat, il·lícit, il·legítim, il·legitimitat, prohibit, clandestí, delictiu, fraudulent,
       antireglamentari, inconstitucional]
- id: ca.permission.required
  poles:
    - [obligatori, obligatorietat, obligat, preceptiu, forçós, imperatiu, exigit, requerit, imprescindible,
       indispensable, necessari, ineludible, inexcusable, vinculant, exigible]
    - [opcional, optatiu, voluntari, facultatiu, potestatiu, discrecional, prescindible, innecessari, electiu]
  examples:
    - {sentence: "L'assistència és [[obligatòria]].", candidate: opcional, verdict: block}
    - {sentence: "L'assistència és [[obligatòria]].", candidate: necessària, verdict: allow}
- id: ca.permission.duty
  kind: scale
  poles:
    - [haver de, caldre, obligar, obligació, obligatori, exigir, estar obligat, preceptiu]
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
    - [exempt, eximir, exempció, dispensar, exonerar, exoneració, alliberar, rellevar]
    - [obligar, obligat, imposar, gravar, sotmetre, constrènyer, compel·lir]
- id: ca.permission.grant
  poles:
    - [concedir, concessió, atorgar, atorgament, aprovar, aprovació, acceptar, acceptació, admetre, admissió, accedir,
       autoritzar, assentir, donar, conferir, adjudicar, assignar, facilitar, dispensar, acceptat, reconèixer]
    - [denegar, denegació, rebutjar, rebuig, refusar, refús, desestimar, desestimació, negar, declinar, inadmetre,
       repudiar, recusar, rebutjat, retirar, negativa]
  examples:
    - {sentence: "Li han [[denegat]] l'ajuda.", candidate: concedit, verdict: block}
    - {sentence: "Li han [[denegat]] l'ajuda.", candidate: rebutjat, verdict: allow}
- id: ca.permission.obey
  poles:
    - [complir, compliment, acomplir, obeir, obediència, acatar, acatament, respectar, observar, observança, atenir,
       seguir, cenyir, ajustar]
    - [incomplir, incompliment, desobeir, desobediència, infringir, infracció, vulnerar, vulneració, transgredir,
       transgressió, violar, contravenir, conculcar, saltar, desacatar, trencar, saltar-se, desatendre]
- id: ca.permission.valid
  poles:
    - [vàlid, validesa, vigent, vigència, en vigor]
    - [invàlid, nul, nul·litat, caducat, caducar, vençut, expirat, prescrit, derogat, anul·lat, extingit]
- id: ca.permission.enact
  poles:
    - [promulgar, promulgació, aprovar, instaurar, instauració, implantar, instituir, establir, decretar]
    - [derogar, derogació, abolir, abolició, revocar, revocació, abrogar, anul·lar, anul·lació, suprimir, supressió]
- id: ca.permission.confirm
  poles:
    - [confirmar, confirmació, ratificar, ratificació, validar, validació, refermar, corroborar, convalidar, revalidar,
       mantenir]
    - [anul·lar, anul·lació, cancel·lar, cancel·lació, revocar, invalidar, rescindir, rescissió, desconvocar, retractar]
- id: ca.permission.eligible
  poles:
    - [apte, aptitud, idoni, idoneïtat, capacitat, qualificat, habilitat, elegible, competent]
    - [inepte, inhàbil, inhabilitat, incapacitat, desqualificat, inelegible, incapaç]
- id: ca.permission.acceptable
  poles:
    - [acceptable, admissible, tolerable, suportable, passable, permissible, assumible]
    - [inacceptable, inadmissible, intolerable, insuportable, insofrible, inassumible]
- id: ca.permission.include
  poles:
    - [incloure, inclòs, inclusió, incorporar, incorporació, integrar, englobar, abastar, comprendre, inclusiu,
       comptar amb]
    - [excloure, exclòs, exclusió, descartar, exceptuar, ometre, omissió, bandejar, marginar, excloent, deixar fora]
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
    - [voluntari, voluntàriament, de grat, de bon grat, lliurement, espontani]
    - [forçat, forçós, forçosament, obligat, per força, a contracor, coaccionat]
- id: ca.permission.deliberate
  poles:
    - [deliberat, deliberadament, intencionat, intencionadament, intencional, premeditat, a posta, expressament, volgut,
       dolós, voluntari, conscientment]
    - [accidental, accidentalment, involuntari, involuntàriament, fortuït, casual, casualment, sense voler, inadvertit,
       inconscientment]
- id: ca.permission.strict
  poles:
    - [estricte, rigorós, sever, rígid, inflexible, exigent, restrictiu, draconià, rigor, severitat, taxatiu,
       intransigent]
    - [permissiu, lax, flexible, indulgent, tolerant, condescendent, laxitud, permissivitat, indulgència, benèvol]
- id: ca.permission.restrict
  poles:
    - [restringir, restricció, limitar, limitació, coartar, acotar, constrènyer, racionar]
    - [ampliar, ampliació, liberalitzar, liberalització, estendre, eixamplar, desregular]
- id: ca.permission.regulate
  poles:
    - [regular, regulació, reglamentar, intervencionisme]
    - [desregular, desregulació, liberalitzar]
- id: ca.permission.command
  kind: converse
  poles:
    - [manar, ordenar, comandar, governar, dirigir, dominar]
    - [obeir, acatar]
- id: ca.permission.ask
  kind: converse
  poles:
    - [demanar, sol·licitar, sol·licitud, petició, reclamar, requerir, pregar, suplicar, implorar]
    - [concedir, atorgar, oferir, oferiment, concessió, donar]
- id: ca.permission.official
  poles:
    - [oficial, oficialment, formal]
    - [oficiós, extraoficial, extraoficialment, informal]
- id: ca.permission.conditional
  poles:
    - [condicional, condicionat, supeditat]
    - [incondicional, incondicionalment]
- id: ca.permission.compatible
  poles:
    - [compatible, compatibilitat, conciliable, acumulable]
    - [incompatible, incompatibilitat, irreconciliable, inconciliable, excloent]
