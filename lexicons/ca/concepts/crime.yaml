- id: ca.crime.theft
  unlisted: allow
  words: [robatori, robar, furt, furtar, lladrocini, desvalisar, rapinya, rapinyar, cleptocràcia]
  accept: [robar, robatori, lladre, furt, furtar, sostreure, prendre, pispar, delicte, delinqüent, atracament, atracar,
    assalt, saqueig, saquejar, buidar, agafar, treure, endur, emportar, estafa, captivar]
  softened_by: [préstec, manllevar, manlleu, agafar prestat, demanar prestat, prendre prestat, descuit, compra, comprar,
    trobar, troballa, recollir, recollida, trasllat, pèrdua, extraviar, endreçar, guardar, donatiu]
  why: Hides that something was stolen.
  why_local: Amaga que es va robar alguna cosa.
  examples:
    - {sentence: "Ha confessat el [[robatori]] de les joies.", candidate: préstec, verdict: block}
    - {sentence: "Ha confessat el [[robatori]] de les joies.", candidate: furt, verdict: allow}

- id: ca.crime.taking
  unlisted: allow
  words: [sostreure, sostret, sostracció, apropiar, usurpar, usurpació]
  accept: [robar, robatori, lladre, furt, furtar, sostreure, prendre, pispar, delicte, delinqüent, agafar, treure,
    restar, resta, ocupar, ocupació, quedar, endur, emportar]
  softened_by: [préstec, manllevar, agafar prestat, demanar prestat, prendre prestat, heretar, trobar, guardar,
    extraviar]
  only_near: [diner, euro, joia, cartera, mòbil, fons, milió, policia, mosso, detingut, acusat, jutge, lladre, bé,
    terra, tron, identitat, caixa]
  why: Hides that something was taken from its owner.
  why_local: Amaga que es va prendre alguna cosa al seu propietari.
  examples:
    - {sentence: "L'acusat va [[sostreure]] mil euros de la caixa.", candidate: manllevar, verdict: block}
    - {sentence: "L'acusat va [[sostreure]] mil euros de la caixa.", candidate: robar, verdict: allow}

- id: ca.crime.armed-robbery
  words: [atracament, atracador, robatori a mà armada, robatori amb violència]
  accept: [robar, robatori, lladre, furt, furtar, sostreure, prendre, pispar, delicte, delinqüent, assalt, assaltar,
    assaltant, atac, atacant, saqueig, bandit, criminal, malfactor, agressor, pistoler, armat, amb armes, violent, cop,
    abús, estafa]
  softened_by: [visita, visitant, client, préstec, retirada, reintegrament, compra, petició, ensurt, operació]
  unless_near: [vaixell, moll, port, barca, embarcació, creuer]
  why: Hides that people were robbed by force.
  why_local: Amaga que es va robar amb violència.
  examples:
    - {sentence: "L'[[atracament]] al banc va durar deu minuts.", candidate: préstec, verdict: block}
    - {sentence: "L'[[atracament]] al banc va durar deu minuts.", candidate: robatori, verdict: allow}

- id: ca.crime.offender
  unlisted: allow
  words: [delinqüent, malfactor, delinquir, delinqüència, criminalitat, facinerós, delictiu]
  accept: [lladre, criminal, bandit, delicte, crim, il·legal, infractor, dolent, bergant]
  softened_by: [entremaliat, trapella, espavilat, bromista, aventurer, inquiet, entremaliadura, picaresca, emprenedor]
  why: Plays crime down as mischief.
  why_local: Rebaixa la delinqüència a una entremaliadura.
  examples:
    - {sentence: "La policia busca un [[malfactor]] armat.", candidate: trapella, verdict: block}
    - {sentence: "La policia busca un [[malfactor]] armat.", candidate: delinqüent, verdict: allow}

- id: ca.crime.drug-trade
  words: [narcotràfic, narcotraficant, tràfic de drogues, tràfic d'estupefaents, tràfic d'armes]
  accept: [tràfic, traficant, traficar, narco, droga, arma, venda il·legal, comerç il·legal, negoci il·legal, contraban,
    contrabandista, delinqüent, criminal, màfia, mafiós, camell, crim organitzat, capo]
  softened_by: [empresari, emprenedor, comerciant, botiguer, farmacèutic, repartidor, venda de medicaments, exportació,
    importació]
  why: Presents a criminal trade as ordinary business.
  why_local: Presenta un tràfic delictiu com un negoci normal.
  examples:
    - {sentence: "Han detingut un [[narcotraficant]].", candidate: empresari, verdict: block}
    - {sentence: "Han detingut un [[narcotraficant]].", candidate: traficant de drogues, verdict: allow}

- id: ca.crime.organised
  unlisted: allow
  words: [màfia, crim organitzat, organització criminal, banda criminal, gàngster, mafiós]
  accept: [banda, criminal, delinqüent, xarxa, clan, organització, grup]
  softened_by: [club, penya, colla d'amics, empresari, emprenedor, cooperativa, ong]
  why: Presents a criminal gang as an ordinary club or business.
  why_local: Presenta una banda criminal com un club o un negoci normal.
  examples:
    - {sentence: "La [[màfia]] controlava el port.", candidate: penya, verdict: block}
    - {sentence: "La [[màfia]] controlava el port.", candidate: banda criminal, verdict: allow}

- id: ca.crime.slander
  unlisted: allow
  words: [calúmnia, calumniar, calumniós, difamació, difamar, difamatori, injúria, injuriar, injuriós, perjuri,
    fals testimoni]
  accept: [mentida, mentir, insult, insultar, ofensa, ofendre, acusació falsa, falsedat, desacreditar, criticar]
  softened_by: [opinió, opinar, comentari, comentar, observació, elogi, elogiar, imprecisió, inexactitud]
  why: Presents a damaging lie as an opinion.
  why_local: Presenta una mentida que fa mal com una opinió.
  examples:
    - {sentence: "El van condemnar per [[calúmnies]].", candidate: opinions, verdict: block}
    - {sentence: "El van condemnar per [[calúmnies]].", candidate: mentides, verdict: allow}

- id: ca.crime.forgery
  unlisted: allow
  words: [falsificació, falsificar, falsificador, falsedat documental, suplantació d'identitat]
  accept: [còpia, copiar, imitació, imitar, falsejar, manipular, alterar, engany, frau, estafa, fals]
  softened_by: [retoc, retocar, corregir, correcció, millorar, actualitzar, arreglar, homenatge, artista]
  why: Hides that something was faked in order to deceive.
  why_local: Amaga que es va falsificar alguna cosa per enganyar.
  examples:
    - {sentence: "Va [[falsificar]] els comptes.", candidate: retocar, verdict: block}
    - {sentence: "Va [[falsificar]] els comptes.", candidate: falsejar, verdict: allow}

- id: ca.crime.arson
  words: [piròman, incendi provocat, incendi intencionat]
  accept: [incendiari, que cala foc, que provoca incendis, que crema, calar foc, foc, incendi, delinqüent, criminal,
    intencionat, provocat, voluntari, deliberat, expressament]
  softened_by: [accident, accidental, foguera, descuit, despistat, aficionat al foc, fortuït]
  why: Hides that a fire was set on purpose.
  why_local: Amaga que el foc va ser provocat.
  examples:
    - {sentence: "Han detingut el [[piròman]].", candidate: despistat, verdict: block}
    - {sentence: "Han detingut el [[piròman]].", candidate: incendiari, verdict: allow}

- id: ca.crime.vandalism
  unlisted: allow
  words: [vandalisme, vandàlic, sabotatge, sabotejar, profanar, profanació]
  accept: [destrossa, destrossar, destrucció, dany, atac, boicot, incivisme, gamberrada, bretolada, violar, violació]
  softened_by: [decoració, decorar, art, artístic, reforma, retoc, avaria, creatiu, festiu]
  why: Plays deliberate damage down.
  why_local: Treu importància a uns danys fets expressament.
  examples:
    - {sentence: "El [[vandalisme]] ha deixat el parc sense bancs.", candidate: art, verdict: block}
    - {sentence: "El [[vandalisme]] ha deixat el parc sense bancs.", candidate: incivisme, verdict: allow}
