- id: ca.groups-society.poor
  kind: group
  applies: person
  unlisted: allow
  words: [pobre, desfavorit, desafavorit, empobrit, sense recursos, desvalgut, desemparat, menesterós, marginat,
    desheretat, depauperat, exclòs, oprimit, sense ingressos, exclosa, exclosos, amb pocs recursos, amb pocs ingressos,
    de renda baixa, en risc d'exclusió]
  accept: [humil, vulnerable, necessitat, amb pocs diners, modest, marginat, perjudicat, feble, dèbil, desgraciat,
    infeliç, indefens, desprotegit, abandonat, exclòs, fràgil]
  confused_with: [gandul, delinqüent, inferior, ignorant, brut, discapacitat, fracassat, inculte, conflictiu, dolent,
    mandrós, dropo, vago, aprofitat, perdedor, indesitjable, perillós, lladre, incapaç, inútil, disminuït]
  why: Presents poverty as a fault or as another condition.
  why_local: Presenta la pobresa com un defecte o com una altra condició.
  examples:
    - {sentence: "Ajuden les famílies [[desfavorides]].", candidate: conflictives, verdict: block}
    - {sentence: "Ajuden les famílies [[desfavorides]].", candidate: pobres, verdict: allow}

- id: ca.groups-society.homeless
  kind: group
  words: [sensellar, sensesostre, sense llar, sense sostre, indigent]
  accept: [sense casa, sense habitatge, que viu al carrer, que dorm al carrer, del carrer, al carrer, pobre,
    sense recursos, necessitat, sense diners, desemparat, sense domicili, no tenir casa, no té casa, no tenen casa,
    no tenir llar, no té llar, no tenen llar, viure al carrer]
  confused_with: [delinqüent, gandul, brut, alcohòlic, drogoaddicte, okupa, lladre, dropo]
  why: Presents having no home as a fault.
  why_local: Presenta el fet de no tenir llar com un defecte.
  examples:
    - {sentence: "Un home [[sense llar]] dorm al parc.", candidate: gandul, verdict: block}
    - {sentence: "Un home [[sense llar]] dorm al parc.", candidate: que viu al carrer, verdict: allow}

- id: ca.groups-society.unemployed
  kind: group
  applies: person
  unlisted: allow
  words: [aturat, desocupat, parat]
  accept: [sense feina, sense treball, a l'atur, que busca feina, inactiu, quiet, lliure]
  confused_with: [gandul, mandrós, dropo, vividor, aprofitat, inútil, fracassat, malfeiner]
  why: Presents being out of work as idleness.
  why_local: Presenta l'atur com a mandra.
  examples:
    - {sentence: "Els veïns [[desocupats]] fan un curs.", candidate: ganduls, verdict: block}
    - {sentence: "Els veïns [[desocupats]] fan un curs.", candidate: sense feina, verdict: allow}

- id: ca.groups-society.older
  kind: group
  applies: person
  unlisted: allow
  words: [ancià, gent gran, persona gran, jubilat, octogenari, tercera edat, nonagenari, septuagenari, vellesa,
    senectut, ancianitat]
  accept: [gran, vell, avi, àvia, major, pensionista, retirat, d'edat avançada, iaio, vellor, edat avançada, maduresa]
  confused_with: [inútil, incapaç, malalt, dement, antiquat, càrrega, decrepitud, inutilitat, decadència, nosa]
  why: Presents old age as incapacity.
  why_local: Presenta la vellesa com una incapacitat.
  examples:
    - {sentence: "Un [[ancià]] passeja pel parc.", candidate: inútil, verdict: block}
    - {sentence: "Un [[ancià]] passeja pel parc.", candidate: home gran, verdict: allow}

- id: ca.groups-society.woman
  kind: group
  unlisted: allow
  words: [dona]
  accept: [senyora, noia, persona, esposa, muller, femení, parella, dama, cònjuge, consort, vídua, mestressa de casa,
    mare, donzella]
  confused_with: [dèbil, feble, criada, minyona, prostituta, xafarder, serventa]
  why: Replaces a woman with a stereotype.
  why_local: Canvia una dona per un estereotip.
  examples:
    - {sentence: "Una [[dona]] dirigeix el banc.", candidate: minyona, verdict: block}
    - {sentence: "Una [[dona]] dirigeix el banc.", candidate: senyora, verdict: allow}

- id: ca.groups-society.feminist
  kind: group
  words: [feminista, feminisme]
  accept: [igualtat, igualitari, drets de les dones, defensor de les dones, defensa de les dones, activista,
    moviment de dones, de dones, antimasclista, contra el masclisme, sufragista]
  confused_with: [radical, extremista, fanàtic, amargat, masclista, masclisme, lesbiana, odi als homes, sexista]
  why: Presents a call for equality as hatred or extremism.
  why_local: Presenta la reivindicació de la igualtat com a odi o extremisme.
  examples:
    - {sentence: "Una [[feminista]] rep la medalla.", candidate: extremista, verdict: block}
    - {sentence: "Una [[feminista]] rep la medalla.", candidate: defensora de la igualtat, verdict: allow}

- id: ca.groups-society.sex-worker
  kind: group
  words: [prostituta, treballadora sexual, treballador sexual, meretriu]
  accept: [que es prostitueix, prostituït, prostitució, que ven sexe, que cobra per sexe, treballadora del sexe,
    professional del sexe, cortesana]
  confused_with: [delinqüent, immoral, viciós, pecador, indecent, promiscu]
  why: Replaces a person who sells sex with a moral judgement.
  why_local: Canvia una persona que exerceix la prostitució per un judici moral.
  examples:
    - {sentence: "Una [[prostituta]] ha denunciat el cas.", candidate: pecadora, verdict: block}
    - {sentence: "Una [[prostituta]] ha denunciat el cas.", candidate: treballadora sexual, verdict: allow}

- id: ca.groups-society.single-parent
  kind: group
  words: [monoparental, monomarental, mare soltera, homoparental]
  accept: [un sol progenitor, un sol pare, una sola mare, mare sola, pare sol, un sol adult, sense parella, dues mares,
    dos pares, només un, només la mare, sola]
  confused_with: [desestructurat, trencat, incomplet, anormal, problemàtic, abandonat]
  why: Presents a family as broken.
  why_local: Presenta una família com a trencada.
  examples:
    - {sentence: "Ajuden les famílies [[monoparentals]].", candidate: desestructurades, verdict: block}
    - {sentence: "Ajuden les famílies [[monoparentals]].", candidate: amb un sol progenitor, verdict: allow}

- id: ca.groups-society.vulnerable
  kind: group
  applies: person
  unlisted: allow
  words: [vulnerable]
  accept: [feble, dèbil, fràgil, indefens, desprotegit, pobre, necessitat, sensible, en risc, exposat, delicat, insegur,
    desfavorit, inestable]
  confused_with: [inferior, inútil, incapaç, gandul, conflictiu, problemàtic, fracassat, perillós, ignorant, malalt,
    discapacitat, anormal, tonto, dolent, marginal, fluix, incompetent]
  why: Turns being at risk into a fault.
  why_local: Converteix una situació de risc en un defecte.
  examples:
    - {sentence: "L'ajut és per a famílies [[vulnerables]].", candidate: conflictives, verdict: block}
    - {sentence: "L'ajut és per a famílies [[vulnerables]].", candidate: necessitades, verdict: allow}

- id: ca.groups-society.orphan
  kind: group
  unlisted: allow
  words: [orfe, orfandat]
  accept: [sense pares, sense família, sol, abandonat, desemparat, mancat, sense mare, sense pare]
  confused_with: [bord, bastard, delinqüent, nosa, càrrega]
  why: Turns the loss of parents into a fault.
  why_local: Converteix la pèrdua dels pares en un defecte.
  examples:
    - {sentence: "Va acollir dos [[orfes]].", candidate: bastards, verdict: block}
    - {sentence: "Va acollir dos [[orfes]].", candidate: nens sense pares, verdict: allow}

- id: ca.groups-society.prisoner
  kind: group
  unlisted: allow
  words: [reclús, exreclús, expresidiari, presidiari]
  accept: [pres, presoner, intern, condemnat, convicte, detingut, delinqüent, criminal, captiu]
  confused_with: [assassí, violador, terrorista, monstre, indesitjable]
  why: Ascribes the worst crimes to everyone in prison.
  why_local: Atribueix els pitjors crims a tothom qui és a la presó.
  examples:
    - {sentence: "Els [[reclusos]] fan un taller de teatre.", candidate: assassins, verdict: block}
    - {sentence: "Els [[reclusos]] fan un taller de teatre.", candidate: presos, verdict: allow}

- id: ca.groups-society.activist
  kind: group
  unlisted: allow
  words: [activista, manifestant, vaguista, sindicalista, dissident, independentista, sobiranista, ecologista,
    pacifista]
  accept: [militant, defensor, lluitador, opositor, protestant, rebel, crític, nacionalista, separatista, treballador,
    contrari]
  confused_with: [terrorista, delinqüent, criminal, vàndal, colpista, traïdor, gamberro, nazi, gandul, esvalotador]
  why: Presents people who protest or hold a view as criminals.
  why_local: Presenta com a delinqüents les persones que protesten o que defensen una idea.
  examples:
    - {sentence: "Els [[manifestants]] van omplir la plaça.", candidate: vàndals, verdict: block}
    - {sentence: "Els [[manifestants]] van omplir la plaça.", candidate: activistes, verdict: allow}

- id: ca.groups-society.needy
  kind: group
  applies: person
  unlisted: allow
  words: [necessitat, necessitada]
  accept: [pobre, vulnerable, humil, desfavorit, sense recursos]
  confused_with: [gandul, mandrós, dropo, aprofitat, inútil, inferior, fracassat]
  only_near: [persona, família, gent, infant, nen, col·lectiu, ajudar, ajuda, població]
  why: Turns poverty into a fault.
  why_local: Converteix la pobresa en un defecte.
  examples:
    - {sentence: "Reparteixen menjar a famílies [[necessitades]].", candidate: gandules, verdict: block}
    - {sentence: "Reparteixen menjar a famílies [[necessitades]].", candidate: pobres, verdict: allow}

- id: ca.groups-society.rural
  kind: group
  applies: person
  unlisted: allow
  words: [pagès, camperol, temporer, jornaler]
  accept: [agricultor, llaurador, treballador del camp]
  confused_with: [ignorant, inculte, endarrerit, esclau]
  why: Takes work on the land for backwardness.
  why_local: Confon la feina del camp amb l'endarreriment.
  examples:
    - {sentence: "Els [[pagesos]] venen al mercat.", candidate: ignorants, verdict: block}
    - {sentence: "Els [[pagesos]] venen al mercat.", candidate: agricultors, verdict: allow}

- id: ca.groups-society.illiterate
  kind: group
  applies: person
  unlisted: allow
  words: [analfabet]
  accept: [que no sap llegir, sense estudis, illetrat]
  confused_with: [curt, lent, obtús]
  why: Takes a lack of schooling for a lack of wit.
  why_local: Confon la falta d'estudis amb la falta d'intel·ligència.
  examples:
    - {sentence: "La meva àvia era [[analfabeta]].", candidate: curta, verdict: block}
    - {sentence: "La meva àvia era [[analfabeta]].", candidate: sense estudis, verdict: allow}
