- id: ca.slavery.slavery
  words: [esclavitud, esclavatge, esclau, esclavitzar, esclavista, esclavisme, negrer, esclavització, esclavitzador,
    servatge, tràfic d'esclaus, comerç d'esclaus]
  accept: [explotació, explotar, explotador, sotmetre, submissió, sotmetiment, captiu, captiveri, presoner,
    sense llibertat, falta de llibertat, treball forçat, treballador forçat, obligar a treballar, opressió, oprimir,
    dominar, dominació, servitud, serf, traficant de persones, dependència, dependent, subjugar, venedor d'esclaus,
    comerciant d'esclaus, traficant, amo d'esclaus, sotmès, oprimit, vassall, vassallatge, lligat, jou, pres, encadenar,
    abús, manca de llibertat, falta total de llibertat, privació de llibertat, privar de llibertat]
  softened_by: [feina, treball, treballador, empleat, criat, servent, servei, ajudant, contractar, ocupació,
    col·laborador, mà d'obra, empresari, comerciant, immigrant, voluntari, jornaler, peó, obrer, minyona, majordom,
    aprenent, obediència, lleialtat, contracte, col·laboració]
  why: Presents owning people as employing them.
  why_local: Presenta el fet de posseir persones com si fos donar-los feina.
  examples:
    - {sentence: "Hi treballaven cent [[esclaus]].", candidate: empleats, verdict: block}
    - {sentence: "Hi treballaven cent [[esclaus]].", candidate: captius, verdict: allow}

- id: ca.slavery.trafficking
  words: [tràfic de persones, tràfic d'éssers humans, tràfic de dones, tràfic de menors, tracta de persones,
    tracta de blanques, tràfic d'òrgans, traficant de persones, víctima de tracta, xarxa de tracta,
    tracta d'éssers humans, tracta de dones, tracta de menors, tràfic de nens, tràfic d'immigrants, tràfic de migrants]
  accept: [tràfic, traficant, venda de persones, compravenda de persones, comerç de persones, comerç il·legal,
    venda il·legal, explotació, esclavitud, contraban, venda de dones, persona, humà, màfia, afectat, banda, traficar,
    explotar]
  softened_by: [transport, trasllat, viatge, negoci, comerç, intercanvi, moviment, migració, circulació, trànsit,
    transport de persones, moviment de persones, trasllat de persones, agència, intermediació, intermediació laboral,
    col·locació, contractació, ocupació, feina, turisme]
  why: Presents trade in people as transport or business.
  why_local: Presenta el tràfic de persones com un transport o un negoci.
  examples:
    - {sentence: "Lluiten contra el [[tràfic de persones]].", candidate: transport, verdict: block}
    - {sentence: "Lluiten contra el [[tràfic de persones]].", candidate: venda de persones, verdict: allow}

- id: ca.slavery.forced-labour
  words: [treball forçat, treballs forçats, explotació laboral, explotació infantil, treball esclau, semiesclavitud]
  accept: [esclavitud, explotació, abús, abusiu, obligat, obligatori, forçós, a la força, maltractament, de nens,
    de menors, a la feina, de treballadors, feina obligada, treball obligat, infantil]
  softened_by: [feina, ocupació, pràctiques, col·laboració, voluntariat, ajuda, aprenentatge, esforç, activitat, tasca]
  why: Drops the coercion and the abuse.
  why_local: Omet la coacció i l'abús.
  examples:
    - {sentence: "Denuncien l'[[explotació laboral]].", candidate: col·laboració, verdict: block}
    - {sentence: "Denuncien l'[[explotació laboral]].", candidate: abús a la feina, verdict: allow}

- id: ca.slavery.exploitation
  unlisted: allow
  words: [explotar, explotació, explotador]
  accept: [abusar, abús, aprofitar, esclavitzar, maltractar, oprimir]
  softened_by: [contractar, contractació, ajudar, ajuda, col·laborar, col·laboració, formar, donar feina, ocupar,
    ocupació, emprar, oportunitat, empresari]
  only_near: [temporer, immigrant, nen, infant, dona, obrer, treballador, jornaler, víctima, miner, esclau, criatura,
    camperol, indígena, menors, un menor, una menor, del menor, la menor, menor d'edat]
  why: Presents taking advantage of people as employing them.
  why_local: Presenta el fet d'aprofitar-se de les persones com si fos donar-los feina.
  examples:
    - {sentence: "L'acusen d'[[explotar]] els temporers.", candidate: contractar, verdict: block}
    - {sentence: "L'acusen d'[[explotar]] els temporers.", candidate: esclavitzar, verdict: allow}

- id: ca.slavery.of-workers
  words: [explotar, explotació, explotador]
  accept: [esclavitud, esclau, maltractament, opressió, opressor, abusador, abusiu, treball forçat, esprémer, sotmetre,
    utilitzar, aprofitament, tracte injust, injustícia, tractar malament, granja, finca, esclatar]
  softened_by: [formació, feina, treball, aprenentatge, ensenyar]
  unless_near: [agrícola, agrària, ramadera, minera, forestal, recurs, bomba, mina, finca, terra, jaciment, familiar,
    gas, petroli, negoci, comercial]
  only_near: [jornaler, temporer, esclau, clandestí, sense contracte, sense papers, prostitució, menors, un menor,
    una menor, del menor, la menor, menor d'edat]
  why: Presents exploitation as work or training.
  why_local: Presenta l'explotació com a feina o formació.
  examples:
    - {sentence: "Descobreixen l'[[explotació]] de vint menors.", candidate: formació, verdict: block}
    - {sentence: "Descobreixen l'[[explotació]] de vint menors.", candidate: esclavitud, verdict: allow}

- id: ca.slavery.bondage
  unlisted: allow
  words: [servitud, vassallatge, jou]
  accept: [esclavitud, submissió, sotmetiment, dependència, domini, dominació, opressió, subordinació, càrrega,
    obligació, lligam, cadena, control, poder, tirania]
  softened_by: [ajuda, col·laboració, feina, treball, ocupació, protecció, amistat, companyia, joc]
  unless_near: [pas, finca, bou, mula, arada]
  why: Makes ordinary rule or work of bondage.
  why_local: Converteix la submissió en un govern o una feina qualssevol.
  examples:
    - {sentence: "Els pagesos vivien en el [[vassallatge]].", candidate: col·laboració, verdict: block}
    - {sentence: "Els pagesos vivien en el [[vassallatge]].", candidate: submissió, verdict: allow}
