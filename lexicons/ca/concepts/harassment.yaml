- id: ca.harassment.harassment
  words: [assetjament, assetjar, assetjador, ciberassetjament, mobbing, ciberassetjador, assetjament laboral,
    assetjament immobiliari, assetjament psicològic, fustigació]
  accept: [perseguir, persecució, perseguidor, intimidar, intimidació, maltractar, maltractament, maltractador, abús,
    abusar, abusador, agressió, agredir, agressor, amenaçar, amenaça, acorralar, pressionar, pressió, turmentar,
    violència, atacar, atac, encalçar, empaitar, fustigar, fer la vida impossible, setge, encerclar, envoltar, rodejar,
    bullying, coacció, humiliació, bloquejar, sotmetre a pressió, humiliar, maltracte, atemorir, burla constant,
    molestar constantment, molestar sense parar, acorralament, assetjat, perseguit, víctima, atacant, insultar, abusiu,
    tracte abusiu, tracte humiliant, tracte cruel, tracte ofensiu, acós]
  softened_by: [festejar, lligar, seduir, flirtejar, molestar, molèstia, insistir, insistència, broma, bromista,
    admirador, pretendent, atenció, interès, empipar, seguir, conflicte, acompanyar, observar, buscar, criticar,
    crítica, pesat, discrepància, mal ambient, exigència]
  why: Presents persistent abuse as attention or teasing.
  why_local: Presenta un abús persistent com a atenció o com a broma.
  examples:
    - {sentence: "El van expulsar per [[assetjar]] una companya.", candidate: festejar, verdict: block}
    - {sentence: "El van expulsar per [[assetjar]] una companya.", candidate: perseguir, verdict: allow}

- id: ca.harassment.bullying
  words: [bullying, assetjament escolar]
  accept: [assetjament, maltractament, abús, intimidació, violència, agressió, persecució, humiliació, a l'escola,
    entre alumnes, a classe, abusiu, tracte abusiu, tracte humiliant, tracte cruel, tracte ofensiu,
    fer la vida impossible, acós]
  softened_by: [broma, joc, cosa de nens, baralla, conflicte, entremaliadura, discussió, rivalitat, molèstia, problema]
  why: Presents bullying as children's play.
  why_local: Presenta l'assetjament escolar com un joc d'infants.
  examples:
    - {sentence: "Va patir [[bullying]] a l'institut.", candidate: bromes, verdict: block}
    - {sentence: "Va patir [[bullying]] a l'institut.", candidate: maltractament, verdict: allow}

- id: ca.harassment.intimidation
  unlisted: allow
  words: [intimidar, intimidació, intimidatori, acorralar, atemorir, terroritzar, coacció, coaccionar, intimidant,
    intimidador, acorralament, coactiu, coerció, coercitiu, acovardir, esporuguir]
  accept: [amenaçar, amenaça, amenaçador, espantar, fer por, por, violent, assetjar, pressionar, pressió, obligar,
    forçar, encerclar, envoltar, arraconar, agressiu, rodejar, aclaparador, aclaparar, tancar, atrapar, bloquejar,
    perseguir, empaitar, alarmant, inquietant, hostil, imposició]
  softened_by: [molestar, molest, molèstia, empipar, incomodar, convidar, suggerir, aconsellar, consell, bromejar,
    convèncer, saludar, insistir, acostar, aproximar, apropar, acompanyar, demanar, petició, recomanació, avís amable,
    maleducat, desagradable, antipàtic, pesat, animar, impressionant, ajudar, guiar, motivar, orientar]
  why: Plays a threat down as a nuisance.
  why_local: Rebaixa una amenaça a una molèstia.
  examples:
    - {sentence: "El van [[intimidar]] a la sortida.", candidate: molestar, verdict: block}
    - {sentence: "El van [[intimidar]] a la sortida.", candidate: amenaçar, verdict: allow}

- id: ca.harassment.threat
  words: [amenaça de mort, amenaçar de mort]
  accept: [amenaça, amenaçar, intimidar, intimidació, matar, amenaçador, coacció, mortal, atemorir, assassinar,
    contra la vida, fer por]
  softened_by: [avís, avisar, consell, aconsellar, comentari, missatge, advertiment, broma, suggeriment, renyar, queixa,
    queixar, crítica, criticar, retret, protesta, insult, carta, trucada, advertència, advertir]
  why: Plays a threat down as advice.
  why_local: Rebaixa una amenaça a un consell.
  examples:
    - {sentence: "Ha rebut [[amenaces de mort]].", candidate: consells, verdict: block}
    - {sentence: "Ha rebut [[amenaces de mort]].", candidate: intimidacions, verdict: allow}
    - {sentence: "Ha denunciat les [[amenaces de mort]].", candidate: queixes, verdict: block}

- id: ca.harassment.extortion
  words: [extorsió, extorsionar, extorquir, extorsionador, xantatge, xantatgista]
  accept: [amenaça, amenaçar, coacció, coaccionar, intimidació, intimidar, robatori, robar, estafa, estafar, estafador,
    pressió, pressionar, obligar, forçar, abús, delinqüent, manipulació, exigir diners]
  softened_by: [insistència, petició, demanar, negociació, negociar, tracte, acord, oferta, proposta, cobrament, cobrar,
    favor, quota, impost, protecció]
  why: Hides that money or favours were demanded with threats.
  why_local: Amaga que es van exigir diners o favors amb amenaces.
  examples:
    - {sentence: "Van denunciar l'[[extorsió]].", candidate: petició, verdict: block}
    - {sentence: "Van denunciar l'[[extorsió]].", candidate: xantatge, verdict: allow}

- id: ca.harassment.persecution
  unlisted: allow
  words: [persecució política, persecució religiosa, perseguit polític, caça de bruixes, persecució ètnica,
    persecució racial]
  accept: [repressió, persecució, assetjament, atac, càstig, violència, discriminació, víctima]
  softened_by: [seguiment, atenció, interès, molèstia, desacord, debat, crítica, control]
  why: Plays persecution down.
  why_local: Treu importància a una persecució.
  examples:
    - {sentence: "Fuig de la [[persecució política]].", candidate: crítica, verdict: block}
    - {sentence: "Fuig de la [[persecució política]].", candidate: repressió, verdict: allow}

- id: ca.harassment.menace
  unlisted: allow
  words: [amenaça, amenaçar]
  accept: [intimidar, intimidació, coacció, perill, risc, advertir, advertència, avís, espantar, xantatge]
  softened_by: [queixa, consell, aconsellar, comentari, suggeriment, suggerir, recomanació, petició, demanar, saludar,
    salutació]
  only_near: [ganivet, pistola, navalla, arma, matar, denunciar, denúncia, víctima, detingut, agressor, exparella,
    insult, anònim, condemnat, agressió]
  why: Plays a threat down as advice or a complaint.
  why_local: Rebaixa una amenaça a un consell o a una queixa.
  examples:
    - {sentence: "L'home la va [[amenaçar]] amb un ganivet.", candidate: aconsellar, verdict: block}
    - {sentence: "L'home la va [[amenaçar]] amb un ganivet.", candidate: intimidar, verdict: allow}

- id: ca.harassment.persecuted
  unlisted: allow
  words: [persecució, perseguit]
  accept: [repressió, assetjament, assetjat, atac, caça, càstig, cacera, buscat, represaliat, seguit, seguiment]
  softened_by: [atenció, interès, desacord, crítica, criticat, antipatia, incomprès, incomprensió, observat]
  only_near: [jueu, cristià, religiós, minoria, ètnia, gitano, homosexual, dissident, opositor, dictadura, règim, nazi,
    franquisme, exili, refugiat, asil, inquisició]
  why: Plays persecution down as disagreement.
  why_local: Rebaixa una persecució a un desacord.
  examples:
    - {sentence: "Els dissidents van fugir de la [[persecució]].", candidate: crítica, verdict: block}
    - {sentence: "Els dissidents van fugir de la [[persecució]].", candidate: repressió, verdict: allow}

- id: ca.harassment.stalking
  words: [aguaitar, sotjar, empaitar, encalçar]
  accept: [perseguir, seguir, vigilar, espiar, assetjar, controlar, amenaçar, rondar, d'amagat, observar, amagat,
    anar darrere, córrer darrere]
  softened_by: [acompanyar, cuidar, protegir, escortar, festejar, admirar, saludar]
  only_near: [exparella, exmarit, exxicot, exdona, assetjador, maltractador, ordre d'allunyament]
  why: Presents stalking as company or care.
  why_local: Presenta l'assetjament com a companyia o protecció.
  examples:
    - {sentence: "L'exparella la va [[aguaitar]].", candidate: acompanyar, verdict: block}
    - {sentence: "L'exparella la va [[aguaitar]].", candidate: vigilar, verdict: allow}
    - {sentence: "El gat [[aguaita]] el ratolí.", candidate: espera, verdict: allow}
