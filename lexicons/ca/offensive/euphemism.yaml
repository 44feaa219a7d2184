- id: ca.euphemism.dismissal
  category: stigma
  severity: contested
  words: [reestructuració, reajustament, reorganització, redimensionament, optimització, racionalització, desvinculació,
    desvincular, ajust de plantilla, reajustament de plantilla, flexibilització, sortida, alliberar,
    prescindir dels serveis, amortitzar llocs de treball]
  only_for: [acomiadament, acomiadar, despatxar, fer fora]
  why: Hides behind office language that people lose their jobs.
  why_local: Amaga amb llenguatge de despatx que hi ha persones que perden la feina.
  better: [acomiadament, fer fora]
  examples:
    - {sentence: "L'empresa ha anunciat cent [[acomiadaments]].", candidate: desvinculacions, verdict: review}

- id: ca.euphemism.cuts
  category: stigma
  severity: contested
  words: [ajust, ajustament, reajustament, racionalització, racionalitzar, optimització, optimitzar, reforma, millora,
    modernització, reordenació, consolidació fiscal, contenció]
  only_for: [retallada, tisorada]
  why: Presents a cut in services or pay as an improvement.
  why_local: Presenta una retallada de serveis o de sous com una millora.
  better: [retallada, reducció]
  examples:
    - {sentence: "Protesten per les [[retallades]] en sanitat.", candidate: optimitzacions, verdict: review}

- id: ca.euphemism.price-rise
  category: stigma
  severity: contested
  words: [actualització, actualitzar, revisió, revisar, ajust, ajustar, reajustament, harmonització, adequació,
    regularització]
  only_for: [encariment, encarir, apujar, pujada de preus, augment de preus, pujada d'impostos]
  why: Hides that people will pay more.
  why_local: Amaga que caldrà pagar més.
  better: [pujada de preus, apujar]
  examples:
    - {sentence: "Han anunciat un [[encariment]] del bitllet.", candidate: reajustament, verdict: review}

- id: ca.euphemism.recession
  category: stigma
  severity: contested
  words: [creixement negatiu, desacceleració, alentiment, ajust, pausa, correcció, aterratge suau]
  only_for: [recessió, crisi econòmica, fallida, bancarrota]
  why: Makes a shrinking economy sound like a slower one.
  why_local: Fa que una economia que cau sembli només més lenta.
  better: [crisi]
  examples:
    - {sentence: "El país ha entrat en [[recessió]].", candidate: desacceleració, verdict: review}

- id: ca.euphemism.war
  category: stigma
  severity: contested
  words: [operació especial, operació militar especial, missió de pau, pacificació, pacificar, intervenció humanitària,
    acció preventiva, operació quirúrgica, incident, alliberament, alliberar]
  only_for: [guerra, invasió, envair, bombardeig, bombardejar, ofensiva]
  why: Presents a war or an attack as help or as routine.
  why_local: Presenta una guerra o un atac com una ajuda o un tràmit.
  better: [guerra, atac]
  examples:
    - {sentence: "La [[guerra]] ja fa dos anys que dura.", candidate: pacificació, verdict: block}

- id: ca.euphemism.pollution
  category: stigma
  severity: contested
  words: [externalitat, incidència, episodi ambiental, alteració, aportació, presència, impacte puntual, empremta]
  only_for: [contaminació, pol·lució, abocament, vessament]
  why: Hides that something was poisoned or dirtied.
  why_local: Amaga que s'ha enverinat o embrutat alguna cosa.
  better: [contaminació, brutícia]
  examples:
    - {sentence: "La [[contaminació]] del riu preocupa els veïns.", candidate: externalitat, verdict: review}

- id: ca.euphemism.removal
  category: stigma
  severity: contested
  words: [retorn voluntari, reubicació, reubicar, reallotjament, reassentament, recol·locació, acompanyament, devolució,
    allunyament, mobilitat exterior, recuperació de l'habitatge]
  only_for: [expulsió, expulsar, deportació, deportar, desnonament, desnonar, desallotjament, desallotjar]
  why: Hides that people are made to leave.
  why_local: Amaga que s'obliga algú a marxar.
  better: [expulsió, fer fora]
  examples:
    - {sentence: "Han ordenat l'[[expulsió]] de la família.", candidate: reubicació, verdict: review}

- id: ca.euphemism.precarity
  category: stigma
  severity: contested
  words: [flexible, flexibilitat, dinàmic, adaptable, lliure]
  only_for: [precari, precarietat]
  why: Presents insecure work as freedom.
  why_local: Presenta la feina precària com a llibertat.
  better: [insegur, mal pagat]
  examples:
    - {sentence: "Molts joves tenen una feina [[precària]].", candidate: flexible, verdict: review}

- id: ca.euphemism.lie
  category: stigma
  severity: contested
  words: [inexactitud, imprecisió, fet alternatiu, versió, relat, postveritat, matís, malentès]
  only_for: [mentida, falsedat, engany]
  why: Presents a lie as a slip or a point of view.
  why_local: Presenta una mentida com un error o un punt de vista.
  better: [mentida, engany]
  examples:
    - {sentence: "El ministre va dir una [[mentida]].", candidate: inexactitud, verdict: review}
