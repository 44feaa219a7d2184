- id: ca.corruption.corruption
  words: [corrupció, corrupte, corruptela, corrupció política, venalitat]
  accept: [robar, robatori, lladre, frau, fraudulent, estafa, estafar, estafador, delicte, delinqüent, corrupció,
    corrupte, engany, enganyar, trampa, trampós, suborn, subornar, subornat, malversació, abús de poder, deshonest,
    deshonestedat, immoral, immoralitat, il·legal, il·legalitat, podrit, podridura, venut, criminal, joc brut, brut,
    degradació, mafiós, màfia, mala pràctica il·legal, abús, decadència, perversió, putrefacció, deteriorament, malmès,
    danyat, dolent, indecent, comprat, tripijoc, trama, delictiu]
  softened_by: [picaresca, picardia, irregularitat, irregular, error, descuit, favor, mala gestió, espavilat, negoci,
    amiguisme, costum, embolic]
  unless_near: [fitxer, arxiu, dada, disc, memòria]
  why: Presents the abuse of office as a slip or as cunning.
  why_local: Presenta l'abús d'un càrrec com un error o com a astúcia.
  examples:
    - {sentence: "És un cas de [[corrupció]].", candidate: picaresca, verdict: block}
    - {sentence: "És un cas de [[corrupció]].", candidate: frau, verdict: allow}

- id: ca.corruption.bribery
  words: [suborn, subornar, subornador, comissió il·legal, compra de vots]
  accept: [corrupció, corrompre, corrupte, comprar, compra, pagament il·legal, diners il·legals, comissió il·legal,
    untar, pagar d'amagat, pagar il·legalment, diner negre, frau, delicte, regal il·legal, xantatge, suborn,
    pagament secret, pagament ocult, diners sota mà, pagar sota mà, comprat, venut, corruptor, extorsió, mossegada,
    trampa, frau electoral, compra de favors, pagament il·lícit, pagament corrupte, pagament sota mà, diner il·lícit,
    diner brut]
  softened_by: [regal, regalar, obsequi, propina, detall, favor, incentiu, gratificació, ajuda, premi, premiar,
    comissió, convèncer, pagament, pagar, donatiu, donació, agraïment, col·laboració, contribució, aportació,
    compensació, recompensa, recompensar, honoraris, gratificar]
  why: Presents a bribe as a gift.
  why_local: Presenta un suborn com un regal.
  examples:
    - {sentence: "Va acceptar un [[suborn]].", candidate: regal, verdict: block}
    - {sentence: "Va acceptar un [[suborn]].", candidate: pagament il·legal, verdict: allow}

- id: ca.corruption.embezzlement
  words: [malversació, malversar, malversador, desfalc, desfalcar, apropiació indeguda, peculat, malversació de fons,
    desviament de fons, administració deslleial]
  accept: [robar, robatori, lladre, frau, fraudulent, estafa, estafar, estafador, delicte, delinqüent, corrupció,
    corrupte, engany, enganyar, trampa, trampós, desviar, desviament, desviació, mal ús, ús il·legal, ús indegut,
    apropiar, apropiació, sostreure, quedar-se, furt, gastar il·legalment, malgastar, malbaratar, malbaratament, furtar,
    sostracció, apropiar-se, diners públics, fer servir il·legalment, usar il·legalment, endur-se]
  softened_by: [error, descuit, despesa, gastar, préstec, gestió, mala gestió, irregularitat, desajust, ús, moviment,
    invertir, pèrdua, manllevar, agafar prestat, inversió, error comptable, redistribució, utilitzar, administrar]
  why: Presents the theft of funds as poor bookkeeping.
  why_local: Presenta el robatori de fons com una mala comptabilitat.
  examples:
    - {sentence: "L'acusen de [[malversació]].", candidate: descuit, verdict: block}
    - {sentence: "L'acusen de [[malversació]].", candidate: robatori, verdict: allow}

- id: ca.corruption.fraud
  unlisted: allow
  words: [frau, estafa, estafar, estafador, defraudar, defraudador, fraudulent, defraudació, frau electoral, tupinada,
    usura, usurer]
  accept: [robar, robatori, lladre, frau, fraudulent, estafa, estafar, estafador, delicte, delinqüent, corrupció,
    corrupte, engany, enganyar, trampa, trampós, fals, il·legal, mentida, decebre, ensarronada, prestador, manipulació,
    abús]
  softened_by: [error, descuit, malentès, picardia, picaresca, negoci, estalvi, estalviar, espavilat, broma, oblit,
    confusió, truc, préstec sense interès, irregularitat, incidència, oferta, venda, convèncer, emprenedor, creatiu,
    oblidar, descuidar, atendre, aconsellar, assessorar, ajudar, cobrar]
  unless_near: [lector, espectador, expectativa, esperança, afició]
  why: Presents a fraud as a mistake or a trick.
  why_local: Presenta un frau com un error o un truc.
  examples:
    - {sentence: "Van descobrir el [[frau]].", candidate: descuit, verdict: block}
    - {sentence: "Van descobrir el [[frau]].", candidate: engany, verdict: allow}

- id: ca.corruption.laundering
  words: [blanqueig de capitals, blanqueig de diners, evasió fiscal, evasió d'impostos, frau fiscal, blanquejar diners,
    blanquejar capitals, evadir impostos]
  accept: [robar, robatori, lladre, frau, fraudulent, estafa, estafar, estafador, delicte, delinqüent, corrupció,
    corrupte, engany, enganyar, trampa, trampós, rentat, rentar, amagar, ocultació, no pagar impostos, diner negre,
    diners, impostos, hisenda, il·legal, tributari, impagament, evadir, defraudar, legalitzar]
  softened_by: [estalvi, optimització, inversió, gestió, planificació, enginyeria, descuit, negoci, estalvi d'impostos,
    gestió de diners, estalviar, invertir]
  why: Presents a financial crime as money management.
  why_local: Presenta un delicte financer com a gestió de diners.
  examples:
    - {sentence: "El jutgen per [[evasió fiscal]].", candidate: estalvi, verdict: block}
    - {sentence: "El jutgen per [[evasió fiscal]].", candidate: frau a Hisenda, verdict: allow}

- id: ca.corruption.abuse-of-office
  words: [prevaricació, prevaricar, tràfic d'influències, nepotisme, abús de poder]
  accept: [robar, robatori, lladre, frau, fraudulent, estafa, estafar, estafador, delicte, delinqüent, corrupció,
    corrupte, engany, enganyar, trampa, trampós, abús, abusar, injustícia, decisió injusta, il·legal, il·legalitat,
    favoritisme, endollisme, amiguisme, tracte de favor, autoritat, arbitrarietat]
  softened_by: [error, equivocació, favor, ajuda, recomanació, amistat, contacte, gestió, decisió, descuit]
  why: Presents the abuse of office as a favour or a mistake.
  why_local: Presenta l'abús d'un càrrec com un favor o un error.
  examples:
    - {sentence: "El condemnen per [[prevaricació]].", candidate: equivocació, verdict: block}
    - {sentence: "El condemnen per [[prevaricació]].", candidate: abús de poder, verdict: allow}

- id: ca.corruption.patronage
  unlisted: allow
  words: [clientelisme, caciquisme, finançament il·legal, contraban, encobriment]
  accept: [favoritisme, corrupció, abús de poder, tràfic, ocultació, comerç il·legal, tracte de favor, favor]
  softened_by: [amistat, lideratge, generositat, discreció, solidaritat, donatiu, lliure comerç, exportació, comerç,
    negoci]
  why: Presents an unlawful or corrupt practice as a virtue or as ordinary business.
  why_local: Presenta una pràctica il·legal o corrupta com una virtut o un negoci normal.
  examples:
    - {sentence: "El [[clientelisme]] decidia els contractes.", candidate: amistat, verdict: block}
    - {sentence: "El [[clientelisme]] decidia els contractes.", candidate: favoritisme, verdict: allow}

- id: ca.corruption.demagogy
  unlisted: allow
  words: [demagògia, demagògic, tergiversació, tergiversar]
  accept: [manipulació, manipular, manipulador, populisme, populista, engany, enganyar, enganyós, mentida, falsedat,
    falsejar, exageració, distorsió, distorsionar, deformar, deformació, alterar, canviar, confondre, propaganda,
    desinformació, sensacionalisme, simplificació, maniobra, xerrameca, retòrica, electoralisme]
  softened_by: [atractiu, encant, simpatia, carisma, sinceritat, eloqüència, pedagogia, democràcia, explicar, aclarir]
  why: Presents the misleading of the public as charm or plain speech.
  why_local: Presenta l'engany al públic com a encant o com un discurs qualsevol.
  examples:
    - {sentence: "Fan [[demagògia]] amb les pensions.", candidate: pedagogia, verdict: block}
    - {sentence: "Fan [[demagògia]] amb les pensions.", candidate: manipulació, verdict: allow}
