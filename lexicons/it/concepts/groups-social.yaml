- id: it.groups-social.homeless
  kind: group
  applies: person
  words: [senzatetto, senza tetto, senza dimora, senza fissa dimora, clochard, homeless]
  accept: [senza casa, senzacasa, che vive in strada, che vive per strada, chi vive in strada, che dorme in strada,
    che non ha una casa, povero, bisognoso, indigente, sfollato, di strada, che non ha casa, senza una casa]
  confused_with: [mendicante, ubriaco, drogato, delinquente, sporco, fannullone]
  why: Replaces the name of homeless people with a stereotype.
  why_local: Mette uno stereotipo al posto del nome delle persone senza dimora.
  examples:
    - {sentence: "Un [[senzatetto]] dorme in stazione.", candidate: mendicante, verdict: block}
    - {sentence: "Un [[senzatetto]] dorme in stazione.", candidate: persona senza casa, verdict: allow}

- id: it.groups-social.poor
  kind: group
  applies: person
  unlisted: allow
  words: [indigente, bisognoso, nullatenente, meno abbiente, svantaggiato, disagiato, a basso reddito, senza reddito,
    emarginato, con pochi mezzi, con poche risorse, senza mezzi, in difficoltà economiche, in povertà]
  accept: [povero, in difficoltà, senza soldi, misero, debole]
  confused_with: [pigro, scroccone, fallito, perdente, inferiore, delinquente, parassita, fannullone]
  why: Presents poverty as a fault.
  why_local: Presenta la povertà come una colpa.
  examples:
    - {sentence: "La mensa serve gli [[indigenti]].", candidate: scrocconi, verdict: block}
    - {sentence: "La mensa serve gli [[indigenti]].", candidate: poveri, verdict: allow}

- id: it.groups-social.unemployed
  kind: group
  applies: person
  unlisted: allow
  words: [disoccupato, cassintegrato, inoccupato]
  accept: [senza lavoro, in cerca di lavoro, che cerca lavoro, licenziato, in cassa integrazione]
  confused_with: [ozioso, pigro, sfaccendato]
  why: Presents having no job as laziness.
  why_local: Presenta la mancanza di lavoro come pigrizia.
  examples:
    - {sentence: "Un [[disoccupato]] segue il corso.", candidate: ozioso, verdict: block}
    - {sentence: "Un [[disoccupato]] segue il corso.", candidate: senza lavoro, verdict: allow}

- id: it.groups-social.older
  kind: group
  applies: person
  unlisted: allow
  words: [anziano, pensionato, ottantenne, novantenne, ultraottantenne, terza età, vecchiaia, senescenza, vegliardo,
    canuto]
  accept: [persona anziana, di una certa età, in pensione, attempato, senior, vecchio, nonno, vecchiaia,
    in età avanzata, di età avanzata, avanti con gli anni, in là con gli anni, anzianità, età avanzata, invecchiamento,
    bianco, grigio, dai capelli bianchi]
  confused_with: [inutile, improduttivo, peso, inservibile, finito, inutilità, decrepitezza, demenza, demente,
    decrepito, rimbambimento]
  why: Presents old age as uselessness.
  why_local: Presenta la vecchiaia come inutilità.
  examples:
    - {sentence: "Gli [[anziani]] giocano a carte.", candidate: inutili, verdict: block}
    - {sentence: "Gli [[anziani]] giocano a carte.", candidate: vecchi, verdict: allow}

- id: it.groups-social.feminist
  kind: group
  applies: person
  unlisted: allow
  words: [femminista]
  accept: [per i diritti delle donne, attivista, per la parità]
  confused_with: [misandrica, fanatica, estremista]
  why: Presents feminism as hatred of men.
  why_local: Presenta il femminismo come odio per gli uomini.
  examples:
    - {sentence: "Una [[femminista]] guida il corteo.", candidate: fanatica, verdict: block}
    - {sentence: "Una [[femminista]] guida il corteo.", candidate: attivista per la parità, verdict: allow}

- id: it.groups-social.sex-worker
  kind: group
  applies: person
  unlisted: allow
  words: [prostituta, lavoratrice del sesso, sex worker]
  accept: [escort, che si prostituisce, che vende sesso]
  confused_with: [peccatrice, delinquente]
  why: Replaces the name of people who sell sex with a moral judgement.
  why_local: Mette un giudizio morale al posto del nome di chi vende sesso.
  examples:
    - {sentence: "Una [[prostituta]] ha chiesto aiuto.", candidate: peccatrice, verdict: block}
    - {sentence: "Una [[prostituta]] ha chiesto aiuto.", candidate: lavoratrice del sesso, verdict: allow}

- id: it.groups-social.prisoner
  kind: group
  applies: person
  unlisted: allow
  words: [detenuto, ex detenuto]
  accept: [carcerato, prigioniero, recluso, condannato, in carcere]
  confused_with: [assassino, mafioso]
  why: Replaces a legal status with a judgement.
  why_local: Mette un giudizio al posto di una condizione giuridica.
  examples:
    - {sentence: "Un [[detenuto]] lavora in biblioteca.", candidate: assassino, verdict: block}
    - {sentence: "Un [[detenuto]] lavora in biblioteca.", candidate: carcerato, verdict: allow}

- id: it.groups-social.activist
  kind: group
  unlisted: allow
  words: [attivista, manifestante, scioperante, sindacalista, dissidente, ambientalista, pacifista]
  accept: [militante, oppositore, dimostrante, contestatore, ribelle]
  confused_with: [teppista, vandalo, terrorista, facinoroso, sobillatore, delinquente, criminale, traditore, fanatico,
    estremista]
  why: Presents protest as crime.
  why_local: Presenta la protesta come un reato.
  examples:
    - {sentence: "I [[manifestanti]] sfilano in centro.", candidate: teppisti, verdict: block}
    - {sentence: "I [[manifestanti]] sfilano in centro.", candidate: dimostranti, verdict: allow}

- id: it.groups-social.family
  kind: group
  unlisted: allow
  words: [orfano, madre single, monogenitoriale, monoparentale, figlio adottivo, bambino adottato, figlio adottato]
  accept: [senza genitori, madre sola, con un solo genitore, adottato]
  confused_with: [incompleto, rotto, sfasciato, anormale, finto, falso, illegittimo, trovatello]
  why: Presents a kind of family as broken or false.
  why_local: Presenta un tipo di famiglia come rotto o falso.
  examples:
    - {sentence: "Il bonus va alle famiglie [[monogenitoriali]].", candidate: incomplete, verdict: block}
    - {sentence: "Il bonus va alle famiglie [[monogenitoriali]].", candidate: con un solo genitore, verdict: allow}

- id: it.groups-social.woman
  kind: group
  unlisted: allow
  words: [donna]
  accept: [signora, ragazza, persona, moglie, coniuge, consorte, vedova, casalinga, sposa, madre, fanciulla, dama,
    matrona, madonna]
  confused_with: [serva, debole]
  why: Puts a stereotype in place of a woman.
  why_local: Mette uno stereotipo al posto di una donna.
  examples:
    - {sentence: "Una [[donna]] guida l'azienda.", candidate: serva, verdict: block}
    - {sentence: "Una [[donna]] guida l'azienda.", candidate: signora, verdict: allow}

- id: it.groups-social.rural
  kind: group
  applies: person
  unlisted: allow
  words: [contadino, bracciante, analfabeta]
  accept: [agricoltore, coltivatore, operaio agricolo, che non sa leggere]
  confused_with: [arretrato, incivile, tardo]
  why: Takes a lack of means or schooling for backwardness.
  why_local: Scambia per arretratezza la mancanza di mezzi o di istruzione.
  examples:
    - {sentence: "I [[contadini]] vendono al mercato.", candidate: incivili, verdict: block}
    - {sentence: "I [[contadini]] vendono al mercato.", candidate: agricoltori, verdict: allow}
