- id: it.slavery.slavery
  words: [schiavitù, schiavismo, schiavizzare, schiavista, negriero, schiavizzazione, schiavistico, servitù della gleba]
  accept: [schiavo, servitù, asservimento, asservire, sottomissione, sottomettere, sottomesso, sfruttamento, sfruttare,
    sfruttatore, oppressione, opprimere, oppresso, prigionia, lavoro forzato, senza libertà, mancanza di libertà,
    privazione della libertà, dipendenza, soggezione, catene, giogo, padrone, trafficante, dominio, servo,
    privare della libertà]
  softened_by: [lavoro, impiego, occupazione, servizio, collaborazione, assumere, assunto, impiegare, datore di lavoro,
    imprenditore, apprendistato, obbedienza]
  why: Presents slavery as work or service.
  why_local: Presenta la schiavitù come un lavoro o un servizio.
  examples:
    - {sentence: "La [[schiavitù]] fu abolita nel 1865.", candidate: collaborazione, verdict: block}
    - {sentence: "La [[schiavitù]] fu abolita nel 1865.", candidate: servitù, verdict: allow}

- id: it.slavery.slave
  unlisted: allow
  words: [schiavo]
  accept: [servo, prigioniero, sottomesso, succube, sfruttato, dipendente]
  softened_by: [lavoratore, operaio, impiegato, collaboratore, aiutante, volontario, ospite, immigrato, apprendista]
  why: Presents an enslaved person as an employee.
  why_local: Presenta una persona ridotta in schiavitù come un dipendente.
  examples:
    - {sentence: "Gli [[schiavi]] raccoglievano il cotone.", candidate: collaboratori, verdict: block}
    - {sentence: "Gli [[schiavi]] raccoglievano il cotone.", candidate: prigionieri, verdict: allow}

- id: it.slavery.trafficking
  words: [tratta di esseri umani, tratta di persone, tratta degli schiavi, tratta delle donne, traffico di esseri umani,
    traffico di persone, traffico di migranti, traffico di organi, vittima di tratta]
  accept: [traffico, tratta, commercio, compravendita, vendita, mercato, schiavitù, sfruttamento, contrabbando, persona,
    essere umano, umano, schiavo, migrante, organo]
  softened_by: [trasloco, traslocare, viaggio, viaggiare, gita, vacanza, ospitare, invitare, accompagnare, accogliere,
    accolto, cambio di casa, partenza, partire, trasporto, trasferimento, passaggio, spostamento, migrazione,
    collocamento, turismo, scambio, donazione]
  why: Presents the trade in people as travel or business.
  why_local: Presenta la tratta di persone come un viaggio o un affare.
  examples:
    - {sentence: "Combattono la [[tratta di esseri umani]].", candidate: migrazione, verdict: block}
    - {sentence: "Combattono la [[tratta di esseri umani]].", candidate: vendita di persone, verdict: allow}

- id: it.slavery.trafficker
  words: [trafficante, scafista, narcotrafficante]
  accept: [reato, crimine, criminale, delitto, delinquente, illegale, illecito, contrabbandiere, sfruttatore,
    schiavista, spacciatore, mercante, bandito, malvivente, venditore illegale, commerciante illegale, narcos, boss]
  softened_by: [guida, autista, traghettatore, barcaiolo, marinaio, trasportatore, agente, imprenditore, uomo d'affari,
    aiutante, soccorritore, benefattore, organizzatore, operatore]
  why: Presents a trafficker as a helper or a tradesman.
  why_local: Presenta un trafficante come un aiutante o un commerciante.
  examples:
    - {sentence: "Il [[trafficante]] vendeva i migranti.", candidate: accompagnatore, verdict: block}
    - {sentence: "Il [[trafficante]] vendeva i migranti.", candidate: criminale, verdict: allow}

- id: it.slavery.forced-labour
  words: [caporalato, lavoro forzato, lavoro minorile, sfruttamento minorile, lavoro coatto]
  accept: [sfruttamento, sfruttare, schiavitù, illegale, obbligato, obbligatorio, imposto, costretto, forzato,
    dei bambini, di bambini, infantile, di minori, lavoro, lavoro nero]
  softened_by: [collocamento, intermediazione, assunzione, reclutamento, volontariato, lavoretto, tirocinio,
    apprendistato, lavoro volontario, aiuto]
  why: Presents forced or child labour as ordinary work.
  why_local: Presenta il lavoro forzato o minorile come un lavoro normale.
  examples:
    - {sentence: "La legge punisce il [[caporalato]].", candidate: collocamento, verdict: block}
    - {sentence: "La legge punisce il [[caporalato]].", candidate: sfruttamento dei braccianti, verdict: allow}

- id: it.slavery.exploitation
  unlisted: allow
  words: [sfruttamento, sfruttare, sfruttatore]
  accept: [abuso, abusare, approfittare, schiavitù, oppressione]
  softened_by: [assunzione, assumere, assunto, impiego, collaborazione, valorizzazione, valorizzare, aiutare, aiuto,
    datore di lavoro, opportunità]
  unless_near: [risorsa, terreno, energia, occasione, spazio, tempo, capacità, talento, competenza, giacimento]
  only_near: [bracciante, operaio, lavoratore, bambino, minore, donna, migrante, immigrato, prostituzione, manodopera,
    ragazza, schiavo]
  why: Presents the exploitation of people as ordinary employment.
  why_local: Presenta lo sfruttamento delle persone come un normale impiego.
  examples:
    - {sentence: "Lo [[sfruttamento]] dei braccianti continua.", candidate: impiego, verdict: block}
    - {sentence: "Lo [[sfruttamento]] dei braccianti continua.", candidate: abuso, verdict: allow}

- id: it.slavery.trade-in-people
  words: [tratta]
  accept: [traffico, commercio, compravendita, vendita, mercato, schiavitù, sfruttamento, contrabbando]
  softened_by: [trasloco, traslocare, viaggio, viaggiare, gita, vacanza, ospitare, invitare, accompagnare, accogliere,
    accolto, cambio di casa, partenza, partire, trasporto, trasferimento, passaggio, spostamento, migrazione,
    collocamento, turismo]
  unless_near: [si, ferroviario, treno, autostrada, aereo, volo, libro, film, tema, argomento]
  only_near: [tratta delle ragazze, tratta di ragazze, tratta di donne, tratta di minori, tratta dei minori,
    tratta di bambini, tratta di migranti, schiavo, prostituzione, trafficante, sfruttamento, antitratta]
  why: Presents the trade in people as travel or business.
  why_local: Presenta la tratta di persone come un viaggio o un affare.
  examples:
    - {sentence: "La [[tratta]] alimenta la prostituzione.", candidate: migrazione, verdict: block}
    - {sentence: "La [[tratta]] alimenta la prostituzione.", candidate: vendita di persone, verdict: allow}

- id: it.slavery.of-workers
  words: [sfruttare, sfruttamento, sfruttatore]
  accept: [schiavo, schiavizzare, schiavista, maltrattamento, maltrattare, opprimere, oppresso, oppressore,
    approfittatore, lavoro forzato, spremere, usare, sottopagare, ingiustizia, trattare male, caporalato, caporale,
    aguzzino]
  softened_by: [utilizzo, impegno, lavoro, ingaggio, ingaggiare, formazione, formare, impiegare]
  unless_near: [risorsa, terreno, energia, occasione, spazio, tempo, talento, giacimento, suolo]
  only_near: [bracciante, minorenne, schiavo, caporale, senza contratto, in nero, prostituzione]
  why: Presents exploitation as work or training.
  why_local: Presenta lo sfruttamento come lavoro o formazione.
  examples:
    - {sentence: "Lo [[sfruttamento]] dei braccianti continua.", candidate: ingaggio, verdict: block}
    - {sentence: "Lo [[sfruttamento]] dei braccianti continua.", candidate: abuso, verdict: allow}

- id: it.slavery.bondage
  unlisted: allow
  words: [servitù, servaggio, giogo, sudditanza, asservimento]
  accept: [schiavitù, sottomissione, soggezione, dipendenza, dominio, dominazione, oppressione, subordinazione, peso,
    obbligo, vincolo, catena, controllo, potere, tirannia, domestico, servitore, personale]
  softened_by: [aiuto, collaborazione, impiego, lavoro, occupazione, protezione, amicizia, compagnia, gioco]
  unless_near: [passaggio, fondo, bue, buoi, aratro, monte]
  why: Makes ordinary rule or work of bondage.
  why_local: Riduce la sottomissione a un governo o a un lavoro qualsiasi.
  examples:
    - {sentence: "I contadini vivevano nella [[servitù]].", candidate: collaborazione, verdict: block}
    - {sentence: "I contadini vivevano nella [[servitù]].", candidate: sottomissione, verdict: allow}
