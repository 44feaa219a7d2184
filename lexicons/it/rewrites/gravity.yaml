# lexicons/es/rewrites/gravity.yaml explains the keys.
deeds:
  killing:
    words: [uccidere, ucciso, uccisione, ammazzare, assassinare, assassinio, omicidio, fucilare, massacrare, trucidare,
      sgozzare, decapitare, giustiziare, togliere la vita]
    of_people: [freddare, abbattere, strangolare, strozzare, impiccare, avvelenare, soffocare, annegare]
    unless_near: [tempo, noia, batterio, virus, germe, gol, avversario, microbo, insetto, cellula, pianta]
    told_by: [assassino, delitto, strage, massacro, genocidio, sterminio, sterminare, femminicidio, omicida, esecuzione, suicidio,
      suicidarsi, sparare, accoltellare, causare la morte, provocare la morte, pena di morte, far morire, fucilazione]
    softened_by: [morire, morte, morto, decedere, decesso, perdere la vita, spegnersi, spento, venire a mancare, scomparire,
      scomparsa, incidente, senza vita]
  assault:
    words: [picchiare, pestaggio, accoltellare, coltellata, pugnalare, malmenare, percuotere, percosse, schiaffeggiare, aggredire,
      bastonare, cinghiata, bastonata, frustata, sprangata, manganellata, linciare, sfregiare,
      manganellare, a pugni, a calci, a schiaffi, a botte]
    of_people: [pestare, attaccare, sparare, frustare, spintonare, bruciare]
    unless_near: [gol, pallone, crisi, pandemia, sole]
    told_by: [aggressione, aggressore, attacco, colpire, colpo, calcio, pugno, schiaffo, botte, ferire, fare male, fare del male,
      violenza, violento, maltrattare, maltrattamento, coltello, uccidere, torturare, violentare, abusare, menare]
    softened_by: [discutere, discussione, lite, litigare, litigio, battibecco, diverbio, sgridare, rimproverare, malinteso,
      incidente, problema, conflitto, arrabbiarsi, disturbare, screzio, cadere, scontro]
  cruelty:
    words: [dare fuoco, appiccare, costringere ad avere rapporti, costringere a prostituirsi]
    of_people: [umiliare, rinchiudere, segregare, imbavagliare, insultare, minacciare, intimidire, terrorizzare]
    told_by: [bruciare, incendiare, costringere, obbligare, violentare, stupro, abusare, abuso, maltrattare, maltrattamento,
      trattare male, prendere in giro, disprezzare, minaccia, insulto, paura, spaventare, chiudere, carcere, prigione, offendere,
      forza, fare male]
    softened_by: [severo, brusco, scherzare, scherzo, discutere, sgridare, disturbare, prendere fuoco]
plain_words:
  abuse: [picchiare, colpire, fare male, fare del male, trattare male, maltrattare, insultare, minacciare, con la forza,
    contro la sua volontà, carcere, prigione]
  corruption: [rubare, ingannare, imbrogliare, mentire, illegale, reato, soldi in cambio, soldi pubblici]
  crime: [rubare, ingannare, illegale, reato, contro la legge, minacciare]
  disaster: [distruggere, morire, affondare, fame, senza cibo, pochi soldi, non avere soldi, povero, tremare, danno, soffrire]
  discrimination: [trattare male, trattare peggio, trattamento ingiusto, trattare diversamente, modo diverso, stesso modo,
    fare differenze, odio, odiare, rifiutare, disprezzare, lasciare fuori, escludere, stessi diritti, ingiusto, insultare, uguale]
  displacement: [mandare via, via di casa, cacciare, obbligare, costringere, lasciare casa, perdere casa, fuggire, scappare,
    espellere, con la forza, perdere il lavoro, senza lavoro, lasciare paese]
  gender-violence: [maltrattare, maltrattamento, picchiare, fare male, fare del male, violenza, minacciare, uccidere, obbligare,
    trattare peggio, trattare male]
  groups: [senza casa, non avere casa, vivere per strada, dormire per strada, non avere lavoro, senza lavoro, pochi soldi, non sapere leggere,
    altro paese, non vedere, vedere poco, non sentire, sentire poco, sedia a rotelle, non potere camminare, non avere permesso, non avere documenti]
  harassment: [minacciare, minaccia, insultare, perseguitare, picchiare, fare male, trattare male, fare paura, bugia, prendere in giro]
  illness: [malattia, fame, voglia di mangiare, perdere la memoria, non svegliarsi]
  killing: [uccidere, ucciso, ammazzare, togliere la vita]
  sexual-violence: [senza permesso, senza consenso, obbligare, costringere, contro la sua volontà, con la forza, abusare]
  slavery: [obbligare, costringere, vendere persone, comprare persone, senza libertà, senza paga, senza pagare, approfittare, schiavo]
  suicide: [togliersi la vita, uccidersi, farsi del male, voler morire, aiuto per morire]
  torture: [fare male, fare molto male, fare del male, far soffrire, causare dolore, picchiare]
  war: [guerra, attaccare, attacco, bomba, uccidere, con la forza, senza libertà, violenza, combattere, arma, esercito, punire, fermare]
labels: [nazista, fascista, comunista, franchista, bolscevico, anarchico, marxista, stalinista]
politics: [nazismo, fascismo, comunismo, anticomunismo, anarchia, marxismo, olocausto, shoah, guerra, regime, dittatura,
  rivoluzione, sovietico, hitler, mussolini, stalin, reich, campo di concentramento, sterminio, deportato, resistenza,
  partigiano, leggi razziali]
reflexives: [si]
