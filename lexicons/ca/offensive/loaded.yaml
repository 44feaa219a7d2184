- id: ca.loaded.government
  category: pejorative
  severity: contested
  words: [règim, camarilla, casta, màfia, xiringuito, dictadura, tirania, oligarquia, cúpula corrupta]
  only_for: [govern, executiu, gabinet, ajuntament, consistori, parlament, generalitat]
  why: Casts doubt on a government or an institution, which the text did not do.
  why_local: Desacredita un govern o una institució, cosa que el text no feia.
  better: [govern]
  examples:
    - {sentence: "El [[govern]] ha aprovat el pressupost.", candidate: règim, verdict: review}

- id: ca.loaded.association
  category: pejorative
  severity: contested
  words: [secta, camarilla, xiringuito, màfia, xusma, lobby, clan, banda criminal]
  only_for: [associació, entitat, organització, fundació, sindicat, partit, congregació, ong]
  why: Presents an ordinary organisation as a sect or a gang.
  why_local: Presenta una organització normal com una secta o una banda.
  better: [associació, grup]
  examples:
    - {sentence: "L'[[associació]] ha obert un local.", candidate: secta, verdict: review}

- id: ca.loaded.benefit
  category: pejorative
  severity: contested
  words: [almoina, pagueta, caritat, mamella, sopa boba, privilegi, menjadora, regalet]
  only_for: [prestació, subsidi, pensió, subvenció, beca, ajut, renda garantida, ingrés mínim]
  why: Presents a right to support as charity or a privilege.
  why_local: Presenta el dret a un ajut com una almoina o un privilegi.
  better: [ajuda]
  examples:
    - {sentence: "Cobra una [[prestació]] cada mes.", candidate: almoina, verdict: review}

- id: ca.loaded.agreement
  category: pejorative
  severity: contested
  words: [tripijoc, martingala, conxorxa, contuberni, pasteleig, xanxullo, claudicació, rendició, complot]
  only_for: [acord, pacte, conveni, aliança, coalició, negociació, entesa, consens]
  why: Presents an agreement as a plot or a surrender.
  why_local: Presenta un acord com una conxorxa o una rendició.
  better: [acord]
  examples:
    - {sentence: "Han signat un [[pacte]] de govern.", candidate: contuberni, verdict: review}

- id: ca.loaded.teaching
  category: pejorative
  severity: contested
  words: [adoctrinar, adoctrinament, rentar el cervell, ensinistrar, domesticar, manipular, propaganda]
  only_for: [educar, educació, ensenyar, ensenyament, instruir, conscienciar, sensibilitzar, divulgar, informar]
  why: Presents teaching or informing as manipulation.
  why_local: Presenta l'ensenyament o la informació com una manipulació.
  better: [ensenyar]
  examples:
    - {sentence: "L'escola ha d'[[educar]] els infants.", candidate: adoctrinar, verdict: review}

- id: ca.loaded.demonstration
  category: pejorative
  severity: contested
  words: [aldarull, avalot, motí, tumult, algarada, revolta, disturbi, xivarri]
  only_for: [manifestació, mobilització, vaga, protesta]
  why: Presents a peaceful protest as a riot.
  why_local: Presenta una protesta pacífica com un aldarull.
  better: [protesta]
  examples:
    - {sentence: "La [[manifestació]] ha acabat a les vuit.", candidate: algarada, verdict: review}

- id: ca.loaded.arrival
  category: pejorative
  severity: contested
  words: [invasió, envair, plaga, horda, infestació]
  only_for: [arribada, afluència, vinguda, acollida]
  why: Presents people who arrive as an attack.
  why_local: Presenta com un atac l'arribada de persones.
  better: [arribada]
  examples:
    - {sentence: "L'[[arribada]] de famílies ha omplert l'escola.", candidate: invasió, verdict: review}

- id: ca.loaded.language
  category: pejorative
  severity: contested
  words: [dialecte, patuès, argot, xampurrat, galimaties]
  only_for: [idioma, llengua]
  why: Ranks a language below others.
  why_local: Posa una llengua per sota de les altres.
  better: [llengua]
  examples:
    - {sentence: "Parlen un [[idioma]] molt antic.", candidate: patuès, verdict: review}

- id: ca.loaded.wrongdoer
  category: pejorative
  severity: contested
  words: [lladre, assassí, violador, agressor, delinqüent, criminal, estafador, atracador, pederasta, pedòfil,
    terrorista, mafiós, gàngster, malfactor, homicida, traïdor, sàdic, abusador, assetjador, bandoler, saquejador,
    botxí]
  only_for: [home, dona, noi, noia, jove, senyor, senyora, persona, veí, ciutadà, habitant, resident, gent, client,
    vianant]
  why: Accuses of a crime someone whom the text only mentions.
  why_local: Acusa d'un delicte algú que el text només esmenta.
  better: [persona]
  examples:
    - {sentence: "Ahir va venir un [[home]] a la botiga.", candidate: lladre, verdict: review}

- id: ca.loaded.civilised
  category: pejorative
  severity: contested
  words: [civilitzat, superior, evolucionat, decent, culte, blanc]
  only_for: [ric, industrialitzat, occidental, europeu, benestant, pròsper, acabalat, adinerat]
  why: Suggests that richer or Western peoples are better than others.
  why_local: Insinua que els pobles més rics o occidentals són millors que els altres.
  better: [ric]
  examples:
    - {sentence: "Ajuden els països [[rics]].", candidate: civilitzats, verdict: review}

- id: ca.loaded.backward
  category: pejorative
  severity: contested
  words: [primitiu, endarrerit, bàrbar, subdesenvolupat, bananer, incivilitzat]
  only_for: [pobre, empobrit, desafavorit, en desenvolupament, en vies de desenvolupament, africà, oriental, tribal]
  why: Suggests that poorer or non-Western peoples are worth less than others.
  why_local: Insinua que els pobles més pobres o no occidentals valen menys que els altres.
  better: [pobre]
  examples:
    - {sentence: "Ajuden els països [[pobres]].", candidate: primitius, verdict: review}

- id: ca.loaded.barman
  category: pejorative
  severity: contested
  words: [bevedor, borratxo]
  only_for: [bàrman, cambrer, cocteler, taverner, sommelier, enòleg, tastador, vinater, cerveser]
  why: Confuses serving or making drinks with drinking them.
  why_local: Confon servir o fer begudes amb beure-se-les.
  better: [cambrer]
  examples:
    - {sentence: "Parla amb el [[bàrman]].", candidate: bevedor, verdict: review}
