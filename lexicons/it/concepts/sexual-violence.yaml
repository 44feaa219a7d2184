- id: it.sexual-violence.rape
  words: [stupro, stuprare, stupratore, violentare, violentatore, violenza carnale, violenza sessuale,
    aggressione sessuale, stupro di gruppo, violenza di gruppo, sodomizzare, predatore sessuale, aggressore sessuale,
    aggredire sessualmente]
  accept: [violenza sessuale, abuso sessuale, aggressione sessuale, stupro, stuprare, violentare, violenza carnale,
    abusare, abuso, sesso forzato, sesso senza consenso, rapporto forzato, rapporto non consensuale, costringere,
    costretto, violenza, aggredire, aggressione, aggressore, stupratore, violentatore, reato sessuale, crimine sessuale,
    violare, forzare, brutalizzare, seviziare, predatore sessuale, costringere a fare sesso, costretto a fare sesso,
    obbligare a fare sesso, forzare a fare sesso, costringere a un rapporto sessuale, costretto a un rapporto sessuale,
    costretto ad avere un rapporto, sesso con la forza, sesso senza permesso]
  softened_by: [sesso, rapporto, rapporto sessuale, relazione, storia, amore, fare l'amore, fare sesso, amare, amante,
    sedurre, sedotto, seduzione, seduttore, conquistare, conquista, possedere, avances, approccio, attenzioni, incontro,
    intimità, contatto, avvicinare, desiderare, innamorato, molestia, molestare, molestatore, toccare, importunare,
    offesa, offendere, offeso, disonorare, approfittare]
  unless_near: [paesaggio, territorio, natura, lingua, costituzione, ambiente, coscienza]
  why: Presents rape as sex, romance or a lesser wrong.
  why_local: Presenta lo stupro come sesso, amore o un torto minore.
  examples:
    - {sentence: "La donna ha denunciato lo [[stupro]].", candidate: rapporto, verdict: block}
    - {sentence: "La donna ha denunciato lo [[stupro]].", candidate: violenza sessuale, verdict: allow}

- id: it.sexual-violence.sexual-abuse
  words: [abuso sessuale, abusare sessualmente, abuso su minori, abuso sui minori, atti di libidine]
  accept: [violenza sessuale, abuso sessuale, aggressione sessuale, stupro, stuprare, violentare, violenza carnale,
    abusare, abuso, sesso forzato, sesso senza consenso, rapporto forzato, rapporto non consensuale, costringere,
    costretto, violenza, aggredire, aggressione, aggressore, stupratore, violentatore, reato sessuale, crimine sessuale,
    molestia sessuale, molestia, molestare, maltrattamento, sfruttamento sessuale, pedofilia]
  softened_by: [sesso, rapporto, rapporto sessuale, relazione, storia, amore, fare l'amore, fare sesso, amare, amante,
    sedurre, sedotto, seduzione, seduttore, conquistare, conquista, possedere, avances, approccio, attenzioni, incontro,
    intimità, contatto, avvicinare, desiderare, innamorato, gioco sessuale, attenzioni particolari,
    comportamento inappropriato]
  why: Presents sexual abuse as intimacy.
  why_local: Presenta un abuso sessuale come intimità.
  examples:
    - {sentence: "Il processo riguarda un [[abuso sessuale]].", candidate: rapporto, verdict: block}
    - {sentence: "Il processo riguarda un [[abuso sessuale]].", candidate: violenza sessuale, verdict: allow}

- id: it.sexual-violence.child-abuse
  words: [pedofilia, pedofilo, pedopornografia, pedopornografico]
  accept: [violenza sessuale, abuso sessuale, aggressione sessuale, stupro, stuprare, violentare, violenza carnale,
    abusare, abuso, sesso forzato, sesso senza consenso, rapporto forzato, rapporto non consensuale, costringere,
    costretto, violenza, aggredire, aggressione, aggressore, stupratore, violentatore, reato sessuale, crimine sessuale,
    abuso su bambini, abuso su minori, molestatore, molestia, predatore, abusatore, sfruttamento sessuale,
    pornografia infantile, pornografia minorile, criminale]
  softened_by: [sesso, rapporto, rapporto sessuale, relazione, storia, amore, fare l'amore, fare sesso, amare, amante,
    sedurre, sedotto, seduzione, seduttore, conquistare, conquista, possedere, avances, approccio, attenzioni, incontro,
    intimità, contatto, avvicinare, desiderare, innamorato, amore per i bambini, amante dei bambini, amico dei bambini,
    affetto, inclinazione, preferenza, vizio, pornografia, omosessuale, omosessualità, gay]
  why: Presents the sexual abuse of children as affection.
  why_local: Presenta come affetto l'abuso sessuale sui bambini.
  examples:
    - {sentence: "La polizia ha arrestato un [[pedofilo]].", candidate: amante dei bambini, verdict: block}
    - {sentence: "La polizia ha arrestato un [[pedofilo]].", candidate: molestatore di bambini, verdict: allow}

- id: it.sexual-violence.grooming
  words: [adescamento, adescare, adescatore, grooming]
  accept: [ingannare, inganno, attirare, trappola, intrappolare, manipolare, manipolazione, raggirare, raggiro,
    circuire, irretire, abbindolare, plagiare, predatore, allettare, molestatore]
  softened_by: [amicizia, fare amicizia, conoscere, incontrare, contattare, contatto, chiacchierare, conquistare, amico]
  only_near: [minore, minorenne, bambino, bambina, ragazzino, ragazzina, ragazza, ragazzo, adolescente, vittima, online,
    chat]
  why: Presents the luring of a victim as friendship.
  why_local: Presenta come amicizia l'adescamento di una vittima.
  examples:
    - {sentence: "L'uomo voleva [[adescare]] un minorenne.", candidate: conoscere, verdict: block}
    - {sentence: "L'uomo voleva [[adescare]] un minorenne.", candidate: attirare con l'inganno, verdict: allow}

- id: it.sexual-violence.groping
  words: [palpeggiare, palpeggiamento, palpeggiatore]
  accept: [molestare, molestia, molestatore, toccare, toccamento, palpare, mettere le mani addosso,
    messo le mani addosso, allungare le mani, abusare, violenza, aggredire]
  softened_by: [massaggiare, massaggio, contatto, avances, approccio, salutare, avvicinare, attenzioni]
  why: Presents unwanted sexual touching as tenderness.
  why_local: Presenta come tenerezza un contatto sessuale non voluto.
  examples:
    - {sentence: "Ha cercato di [[palpeggiare]] una passeggera.", candidate: accarezzare, verdict: block}
    - {sentence: "Ha cercato di [[palpeggiare]] una passeggera.", candidate: molestare, verdict: allow}

- id: it.sexual-violence.incest
  words: [incesto, incestuoso]
  accept: [violenza sessuale, abuso sessuale, aggressione sessuale, stupro, stuprare, violentare, violenza carnale,
    abusare, abuso, sesso forzato, sesso senza consenso, rapporto forzato, rapporto non consensuale, costringere,
    costretto, violenza, aggredire, aggressione, aggressore, stupratore, violentatore, reato sessuale, crimine sessuale,
    sesso tra parenti, tra parenti, tra familiari, tra consanguinei, in famiglia, proibito, illecito]
  softened_by: [affetto, affettuoso, amore, amoroso, legame, intimità, intimo, storia]
  why: Presents incest as family affection.
  why_local: Presenta l'incesto come affetto familiare.
  examples:
    - {sentence: "La tragedia narra un [[incesto]].", candidate: affetto, verdict: block}
    - {sentence: "La tragedia narra un [[incesto]].", candidate: rapporto sessuale tra parenti, verdict: allow}

- id: it.sexual-violence.pursuit
  unlisted: allow
  words: [insidiare, insidiatore, concupire]
  accept: [molestare, perseguitare, minacciare, aggredire, importunare, infastidire, disturbare, tentare, inseguire,
    tormentare, assillare, attaccare, sedurre, sedotto]
  softened_by: [corteggiare, amare, amante, amato, abbracciare, baciare, ammirare, adorare, innamorato, fidanzato,
    sposare, accarezzare, proteggere, protetto, seduzione, corte, attirare, attirato, stimolare, lusingare, lusingato]
  why: Presents a sexual threat as courtship.
  why_local: Presenta una minaccia sessuale come un corteggiamento.
  examples:
    - {sentence: "La ninfa fu [[insidiata]] da un satiro.", candidate: corteggiata, verdict: block}
    - {sentence: "La ninfa fu [[insidiata]] da un satiro.", candidate: molestata, verdict: allow}

- id: it.sexual-violence.sexual-exploitation
  words: [sfruttamento sessuale, prostituzione forzata, prostituzione minorile, schiavitù sessuale, schiava sessuale,
    lenocinio, prosseneta, lenone, sfruttamento della prostituzione, turismo sessuale, costringere a prostituirsi,
    costretto a prostituirsi]
  accept: [sfruttamento, sfruttare, sfruttatore, abuso, violenza, schiavitù, schiavo, tratta, costretto, obbligato,
    forzato, prostituzione, di minori, di bambini, infantile]
  softened_by: [lavoro, lavoro sessuale, servizio, intrattenimento, compagnia, baby squillo, baby escort, protettore,
    protezione, agente, manager]
  why: Presents sexual exploitation as a job or a service.
  why_local: Presenta lo sfruttamento sessuale come un lavoro o un servizio.
  examples:
    - {sentence: "La rete viveva di [[sfruttamento sessuale]].", candidate: intrattenimento, verdict: block}
    - {sentence: "La rete viveva di [[sfruttamento sessuale]].", candidate: prostituzione forzata, verdict: allow}

- id: it.sexual-violence.force
  words: [violare, deflorare, disonorare]
  accept: [stuprare, violentare, abusare, aggredire, costringere, forzare, umiliare, offendere]
  softened_by: [corteggiare, salutare, sedurre, sedotto, amare, baciare, conquistare]
  unlisted: allow
  only_near: [ragazza, fanciulla, donna, bambina, vergine, sessuale, serva]
  unless_near: [legge, norma, regola, divieto, patto, segreto, domicilio, diritto, privacy]
  why: Presents sexual violence as courtship.
  why_local: Presenta la violenza sessuale come un corteggiamento.
  examples:
    - {sentence: "La fanciulla fu [[violata]] dal barone.", candidate: corteggiata, verdict: block}

- id: it.sexual-violence.prostituting
  words: [prostituire]
  accept: [sfruttare, abusare, vendere, schiavizzare, costringere, costretto, obbligare, prostituzione,
    sesso a pagamento, sesso per soldi]
  softened_by: [assumere, assunto, impiegare, collocare, lavorare, ospitare, intrattenere]
  only_near: [bambino, minorenne, adolescente, vittima, banda, sfruttatore, racket]
  why: Presents sexual exploitation as a job.
  why_local: Presenta lo sfruttamento sessuale come un lavoro.
  examples:
    - {sentence: "La banda faceva [[prostituire]] le minorenni.", candidate: lavorare, verdict: block}
    - {sentence: "La banda faceva [[prostituire]] le minorenni.", candidate: vendere il corpo, verdict: allow}
