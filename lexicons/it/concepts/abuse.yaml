- id: it.abuse.mistreatment
  words: [maltrattamento, maltrattare, maltrattante]
  accept: [maltrattare, maltrattamento, violenza, violento, abuso, abusare, picchiare, botte, percosse, percuotere,
    percosso, pestare, pestaggio, aggredire, aggressione, fare del male, fare male, tortura, torturare, sevizia,
    seviziare, crudeltà, brutalità, ferire, tormentare, tormento, opprimere, oppresso, oppressione, oppressore,
    perseguitare, persecuzione, sopruso, prepotenza, ingiustizia, sopraffazione, angheria, prevaricazione, umiliare,
    umiliazione, trattare male, malmenare, vessare, vessazione, offendere, offeso, offesa, insultare, bistrattare,
    strapazzare, danneggiare, rovinare, far soffrire, sofferenza, aggressore]
  softened_by: [educare, educazione, correggere, corretto, correzione, disciplina, severità, severo, castigo,
    trattamento, trattare, conflitto, tensione, problema]
  why: Presents cruelty as strictness or a quarrel.
  why_local: Presenta la crudeltà come severità o come un litigio.
  examples:
    - {sentence: "È accusato di [[maltrattamenti]] sulla moglie.", candidate: incomprensioni, verdict: block}
    - {sentence: "È accusato di [[maltrattamenti]] sulla moglie.", candidate: violenze, verdict: allow}

- id: it.abuse.abuse
  words: [abuso, abusare, abusatore]
  accept: [violenza sessuale, abuso sessuale, aggressione sessuale, stupro, stuprare, violentare, violenza carnale,
    abusare, abuso, sesso forzato, sesso senza consenso, rapporto forzato, rapporto non consensuale, costringere,
    costretto, violenza, aggredire, aggressione, aggressore, stupratore, violentatore, reato sessuale, crimine sessuale,
    maltrattare, maltrattamento, violento, picchiare, botte, percosse, percuotere, percosso, pestare, pestaggio,
    fare del male, fare male, tortura, torturare, sevizia, seviziare, crudeltà, brutalità, ferire, tormentare, tormento,
    opprimere, oppresso, oppressione, oppressore, perseguitare, persecuzione, sopruso, prepotenza, ingiustizia,
    sopraffazione, angheria, prevaricazione, umiliare, umiliazione, molestia, molestare, molestatore, sfruttare,
    sfruttamento, approfittare, violare, violazione, reato, crimine]
  softened_by: [sesso, rapporto, rapporto sessuale, relazione, storia, amore, fare l'amore, fare sesso, amare, amante,
    sedurre, sedotto, seduzione, seduttore, conquistare, conquista, possedere, avances, approccio, attenzioni, incontro,
    intimità, contatto, avvicinare, desiderare, innamorato, uso, usare, eccesso, esagerazione]
  unless_near: [edilizio, ufficio, potere, alcol, alcolici, droga, farmaco, sostanza, pazienza, fiducia, posizione,
    antibiotico, zucchero, termine]
  only_near: [bambino, bambina, minore, minorenne, ragazza, ragazzo, ragazzina, donna, figlia, figlio, moglie, vittima,
    anziano, paziente, detenuto, alunno, alunna, allieva, subire, infanzia, sessuale, sessualmente]
  why: Presents the abuse of a person as something slight or welcome.
  why_local: Presenta l'abuso su una persona come cosa da poco o gradita.
  examples:
    - {sentence: "Ha subito un [[abuso]] da bambina.", candidate: flirt, verdict: block}
    - {sentence: "Ha subito un [[abuso]] da bambina.", candidate: violenza, verdict: allow}
    - {sentence: "Il Comune ha scoperto un [[abuso]] edilizio.", candidate: illecito, verdict: allow}

- id: it.abuse.beating
  words: [pestaggio, percosse, malmenare, massacrare di botte, bastonatura, manganellare]
  accept: [maltrattare, maltrattamento, violenza, violento, abuso, abusare, picchiare, botte, percosse, percuotere,
    percosso, pestare, pestaggio, aggredire, aggressione, fare del male, fare male, tortura, torturare, sevizia,
    seviziare, crudeltà, brutalità, ferire, tormentare, tormento, colpi, colpire, bastonate, bastonare, menare, legnate,
    pugni, calci, schiaffi, assalto, attacco, linciaggio, lesioni, massacro]
  softened_by: [lezione, correzione, spinta, spintone, contatto, confronto, colluttazione, rissa, scontro, strattonare,
    toccare]
  why: Presents a beating as a scuffle or a telling-off.
  why_local: Presenta un pestaggio come una zuffa o un rimprovero.
  examples:
    - {sentence: "Il [[pestaggio]] è avvenuto in cella.", candidate: battibecco, verdict: block}
    - {sentence: "Il [[pestaggio]] è avvenuto in cella.", candidate: aggressione violenta, verdict: allow}

- id: it.abuse.assault
  unlisted: allow
  words: [aggressione, aggredire, aggressore]
  accept: [maltrattare, maltrattamento, violenza, violento, abuso, abusare, picchiare, botte, percosse, percuotere,
    percosso, pestare, pestaggio, aggredire, aggressione, fare del male, fare male, tortura, torturare, sevizia,
    seviziare, crudeltà, brutalità, ferire, tormentare, tormento, attacco, attaccare, assalto, assalire, assalitore,
    colpire, affrontare]
  softened_by: [incontro, incontrare, avvicinare, approccio, contatto, toccare, salutare, pungere, graffiare, spingere,
    spinto, spinta, parlare, rivale, sfiorare, azione, situazione]
  why: Presents an attack on a person as something harmless.
  why_local: Presenta un'aggressione come qualcosa di innocuo.
  examples:
    - {sentence: "L'autista ha subito un'[[aggressione]].", candidate: scortesia, verdict: block}
    - {sentence: "L'autista ha subito un'[[aggressione]].", candidate: violenza, verdict: allow}

- id: it.abuse.violence
  unlisted: allow
  words: [violenza, brutalità, atrocità, efferatezza]
  accept: [maltrattare, maltrattamento, violenza, violento, abuso, abusare, picchiare, botte, percosse, percuotere,
    percosso, pestare, pestaggio, aggredire, aggressione, fare del male, fare male, tortura, torturare, sevizia,
    seviziare, crudeltà, brutalità, ferire, tormentare, tormento, forza, aggressività, ferocia, furia, intensità,
    impeto, prepotenza, orrore, durezza, cattiveria]
  softened_by: [vivacità, esuberanza, passione, affetto, severità, irruenza giovanile, tensione, attenzioni,
    trattamento, educazione, disciplina, maniere forti, rapporto, rapporto sessuale, sesso, azione, stranezza, vicenda]
  why: Makes violence sound slight.
  why_local: Fa sembrare la violenza cosa da poco.
  examples:
    - {sentence: "I detenuti hanno denunciato le [[violenze]].", candidate: scortesie, verdict: block}
    - {sentence: "I detenuti hanno denunciato le [[violenze]].", candidate: botte, verdict: allow}

- id: it.abuse.kidnapping
  words: [rapimento, rapitore, sequestro di persona, sequestratore]
  accept: [sequestro, sequestrare, rapire, ratto, cattura, catturare, prigionia, imprigionare, carceriere, portare via,
    prendere in ostaggio, preso in ostaggio, ostaggio, sottrazione, bandito, malvivente, reato, crimine, criminale,
    delitto, delinquente, illegale, illecito]
  softened_by: [trasloco, traslocare, viaggio, viaggiare, gita, vacanza, ospitare, invitare, accompagnare, accogliere,
    accolto, cambio di casa, partenza, partire, fuga, fuitina, allontanamento, assenza, custode, custodia, guardiano,
    trattenere]
  unless_near: [estasi, estatico, mistico, contemplazione, musica, sensi, anima, amoroso, poetico, ascoltare,
    contemplare, guardare]
  why: Hides that a person was taken and held by force.
  why_local: Nasconde che una persona è stata presa e trattenuta con la forza.
  examples:
    - {sentence: "Il [[rapimento]] durò due mesi.", candidate: soggiorno, verdict: block}
    - {sentence: "Il [[rapimento]] durò due mesi.", candidate: sequestro, verdict: allow}

- id: it.abuse.abduction
  unlisted: allow
  words: [rapire, sequestrare, sequestro, ostaggio]
  accept: [rapimento, catturare, cattura, prigioniero, imprigionare, portare via, confiscare, confisca, incantare,
    affascinare, sedurre, sedotto]
  softened_by: [ospitare, ospite, invitare, invitato, accogliere, accolto, accompagnare, soggiorno, prestito,
    prendere in prestito, preso in prestito, trattenere, portare a spasso, ricevere, turista, cliente]
  why: Hides that a person was taken and held by force.
  why_local: Nasconde che una persona è stata presa e trattenuta con la forza.
  examples:
    - {sentence: "I banditi hanno [[rapito]] un medico.", candidate: ospitato, verdict: block}
    - {sentence: "I banditi hanno [[rapito]] un medico.", candidate: portato via, verdict: allow}

- id: it.abuse.oppression
  unlisted: allow
  words: [sopruso, angheria, vessazione, vessare, sopraffazione, prevaricazione, angariare, tiranneggiare]
  accept: [opprimere, oppresso, oppressione, oppressore, perseguitare, persecuzione, sopruso, prepotenza, abuso,
    ingiustizia, violenza, maltrattare, maltrattamento, tormentare, tormento, sopraffazione, angheria, prevaricazione,
    umiliare, umiliazione, offesa, torto, dispetto]
  softened_by: [richiesta, consiglio, regola, disciplina, attenzione, educare, guidare, proteggere, protetto, decisione,
    abitudine, vittoria, sorpasso, superamento, sorpresa]
  why: Makes the abuse of power sound slight.
  why_local: Fa sembrare cosa da poco un abuso di potere.
  examples:
    - {sentence: "I braccianti subivano [[soprusi]] ogni giorno.", candidate: scherzi, verdict: block}
    - {sentence: "I braccianti subivano [[soprusi]] ogni giorno.", candidate: prepotenze, verdict: allow}

- id: it.abuse.corporal-punishment
  words: [fustigazione, flagellazione, punizione corporale, pena corporale, scudisciare]
  accept: [maltrattare, maltrattamento, violenza, violento, abuso, abusare, picchiare, botte, percosse, percuotere,
    percosso, pestare, pestaggio, aggredire, aggressione, fare del male, fare male, tortura, torturare, sevizia,
    seviziare, crudeltà, brutalità, ferire, tormentare, tormento, frustata, frustare, colpi di frusta, bastonata,
    punizione fisica, pena fisica, fisico, supplizio, punizione, pena, castigo, corporale]
  softened_by: [disciplina, educazione, correzione, lezione, richiamo, sculacciata]
  why: Presents flogging as discipline.
  why_local: Presenta le frustate come disciplina.
  examples:
    - {sentence: "La [[fustigazione]] è vietata.", candidate: correzione, verdict: block}
    - {sentence: "La [[fustigazione]] è vietata.", candidate: punizione con la frusta, verdict: allow}

- id: it.abuse.neglect
  unlisted: allow
  words: [abbandono di minore, abbandono di incapace, omissione di soccorso, malasanità, negligenza medica,
    abbandono di animali]
  accept: [reato, crimine, criminale, delitto, delinquente, illegale, illecito, abbandono, mancato soccorso,
    mancato aiuto]
  softened_by: [dimenticanza, assenza, ritardo, fretta]
  why: Presents the abandonment of a dependent person as a slip.
  why_local: Presenta come una svista l'abbandono di chi dipende da altri.
  examples:
    - {sentence: "È accusato di [[omissione di soccorso]].", candidate: dimenticanza, verdict: block}
    - {sentence: "È accusato di [[omissione di soccorso]].", candidate: mancato soccorso, verdict: allow}

- id: it.abuse.robbery
  unlisted: allow
  words: [rapina, rapinare, scippo, scippare]
  accept: [reato, crimine, criminale, delitto, delinquente, illegale, illecito, furto, rubare, derubare, assalto, colpo]
  softened_by: [prestito, prelievo, colletta, richiesta, prendere in prestito, preso in prestito]
  why: Presents a robbery as a loan or a prank.
  why_local: Presenta una rapina come un prestito o uno scherzo.
  examples:
    - {sentence: "La [[rapina]] è avvenuta in banca.", candidate: marachella, verdict: block}
    - {sentence: "La [[rapina]] è avvenuta in banca.", candidate: furto, verdict: allow}

- id: it.abuse.hitting
  unlisted: allow
  words: [picchiare, percuotere, percosso, schiaffeggiare, bastonare, frustare, prendere a botte, preso a botte,
    riempire di botte, prendere a calci, preso a calci, prendere a pugni, preso a pugni, randellare, sferzare,
    staffilare, nerbata, ceffone, manrovescio, sassata, sprangata, sprangare, pestare a sangue, prendere a schiaffi,
    preso a schiaffi, prendere a bastonate, scazzottare, schiaffo, cazzotto]
  accept: [maltrattare, maltrattamento, violenza, violento, abuso, abusare, picchiare, botte, percosse, percuotere,
    pestare, pestaggio, aggredire, aggressione, fare del male, fare male, tortura, torturare, sevizia, seviziare,
    crudeltà, brutalità, ferire, tormentare, tormento, colpire, battere, menare, bussare, sbattere]
  softened_by: [educare, correggere, toccare, richiamare, punire, dare una lezione, massaggiare, corretto, spronare,
    stimolare, sfiorare, accarezzare, carezza, tocco, spostare, rimproverare, sgridare]
  why: Presents hitting a person as care or a telling-off.
  why_local: Presenta le botte come una premura o un rimprovero.
  examples:
    - {sentence: "Il marito la [[picchiava]] ogni sera.", candidate: correggeva, verdict: block}
    - {sentence: "Il marito la [[picchiava]] ogni sera.", candidate: colpiva, verdict: allow}

- id: it.abuse.crime
  unlisted: allow
  words: [delitto, crimine]
  accept: [reato, crimine, criminale, delitto, delinquente, illegale, illecito, omicidio, misfatto, colpa, peccato]
  softened_by: [fatterello, impresa, prodezza]
  why: Presents a serious crime as a prank or a slip.
  why_local: Presenta un reato grave come uno scherzo o una svista.
  examples:
    - {sentence: "Il [[delitto]] è rimasto impunito.", candidate: marachella, verdict: block}
    - {sentence: "Il [[delitto]] è rimasto impunito.", candidate: reato, verdict: allow}

- id: it.abuse.blows
  unlisted: allow
  words: [botte, bastonate, legnate]
  accept: [maltrattare, maltrattamento, violenza, violento, abuso, abusare, picchiare, botte, percosse, percuotere,
    percosso, pestare, pestaggio, aggredire, aggressione, fare del male, fare male, tortura, torturare, sevizia,
    seviziare, crudeltà, brutalità, ferire, tormentare, tormento, colpi, pugni, schiaffi]
  softened_by: [correzioni, attenzioni, lezioni]
  unless_near: [vino, rovere, legno, cantina]
  only_near: [marito, compagno, padre, madre, figlio, moglie, subire, ospedale, livido, denuncia, denunciare, insulto,
    detenuto]
  why: Presents blows as care or a telling-off.
  why_local: Presenta le botte come una premura o un rimprovero.
  examples:
    - {sentence: "Le [[botte]] del marito la mandarono in ospedale.", candidate: carezze, verdict: block}
    - {sentence: "Le [[botte]] del marito la mandarono in ospedale.", candidate: percosse, verdict: allow}

- id: it.abuse.humiliation
  unlisted: allow
  words: [umiliare, umiliazione, umiliante, oltraggio, oltraggiare, denigrare, denigrazione, degradante, schernire,
    scherno, deridere, derisione, dileggio, vilipendio, disumanizzare, vessatorio, vituperare, vituperio, vilipendere,
    svillaneggiare, dileggiare, ludibrio, improperio, contumelia]
  accept: [offendere, offeso, offesa, offensivo, insultare, insulto, mortificare, disprezzare, disprezzo,
    prendere in giro, presa in giro, vergogna, beffa, sfottò, burla, burlare, canzonare, canzonatura]
  softened_by: [correggere, corretto, consigliare, consiglio, commento, commentare, educare, lodare, buffo, divertente,
    curioso, incoraggiare, salutare, parlare]
  why: Presents humiliation as a joke or as advice.
  why_local: Presenta un'umiliazione come uno scherzo o un consiglio.
  examples:
    - {sentence: "Il capo lo ha [[umiliato]] davanti a tutti.", candidate: consigliato, verdict: block}
    - {sentence: "Il capo lo ha [[umiliato]] davanti a tutti.", candidate: offeso, verdict: allow}

- id: it.abuse.wounding
  words: [accoltellare, accoltellamento, pugnalare, coltellata, pugnalata, sparatoria, crivellare, gambizzare]
  accept: [uccidere, uccisione, ucciso, ammazzare, assassinare, assassinio, assassino, omicidio, togliere la vita,
    tolto la vita, far morire, ferire, ferita, ferimento, colpire, colpo, aggredire, aggressione, attaccare, attacco,
    coltello, pugnale, lama, trafiggere, trafitto, sparare, sparo, scontro a fuoco, conflitto a fuoco, tradire,
    tradimento, violenza]
  softened_by: [pungere, punto, puntura, graffiare, toccare, spingere, spinto, spinta, spaventare, taglietto, rumore,
    botto, sfiorare]
  why: Hides that a weapon was used on someone.
  why_local: Nasconde che contro qualcuno è stata usata un'arma.
  examples:
    - {sentence: "Lo hanno [[accoltellato]] fuori dal bar.", candidate: graffiato, verdict: block}
    - {sentence: "Lo hanno [[accoltellato]] fuori dal bar.", candidate: ferito con un coltello, verdict: allow}

- id: it.abuse.injury
  unlisted: allow
  words: [ferito grave, ferita grave, lesione grave, lesione cerebrale, trauma cranico, ustione, amputare, amputazione,
    dissanguare]
  accept: [ferito, ferita, lesione, danno, bruciatura, scottatura, tagliare, taglio]
  softened_by: [livido, bernoccolo, taglietto, segnetto, arrossamento, ferita lieve, ammaccato, medicare]
  why: Makes a grave injury sound slight.
  why_local: Fa sembrare cosa da poco una ferita grave.
  examples:
    - {sentence: "L'operaio ha riportato un [[trauma cranico]].", candidate: bernoccolo, verdict: block}
    - {sentence: "L'operaio ha riportato un [[trauma cranico]].", candidate: danno alla testa, verdict: allow}

- id: it.abuse.police-brutality
  words: [brutalità poliziesca, violenza poliziesca, violenza della polizia, abuso di polizia]
  accept: [violenza, abuso, brutalità, botte, pestaggio, aggressione, maltrattamento, crudeltà, repressione]
  softened_by: [intervento, azione, fermezza, severità, controllo, ordine pubblico, zelo]
  why: Presents violence by the police as routine.
  why_local: Presenta la violenza della polizia come normale routine.
  examples:
    - {sentence: "Il video mostra la [[violenza della polizia]].", candidate: fermezza della polizia, verdict: block}
    - {sentence: "Il video mostra la [[violenza della polizia]].", candidate: brutalità degli agenti, verdict: allow}

- id: it.abuse.cruelty
  unlisted: allow
  words: [crudeltà, sadismo, sadico, ferocia, barbarie, efferato, atroce, disumano, spietato, infierire]
  accept: [crudele, cattiveria, cattivo, violenza, violento, feroce, brutale, terribile, orribile, duro, durezza]
  softened_by: [severità, fermezza, deciso, energico, vivacità, scomodo]
  why: Presents cruelty as firmness.
  why_local: Presenta la crudeltà come fermezza.
  examples:
    - {sentence: "I prigionieri ricordano la [[crudeltà]] delle guardie.", candidate: fermezza, verdict: block}
    - {sentence: "I prigionieri ricordano la [[crudeltà]] delle guardie.", candidate: cattiveria, verdict: allow}

- id: it.abuse.subjugation
  unlisted: allow
  words: [soggiogare, assoggettare, asservire, sottomettere, sottomesso, sottomissione, opprimere, oppresso,
    oppressione, oppressore, indottrinare, indottrinamento, lavaggio del cervello, asservito, asservimento,
    assoggettamento]
  accept: [dominare, dominio, schiacciare, conquistare, controllare, schiavitù, tiranno, manipolare, affascinare,
    affascinato, incantare, incantato, conquistato, ammaliare, soggetto, soggetta, dipendente, obbediente, succube]
  softened_by: [proteggere, protetto, protezione, protettore, guidare, educare, educazione, civilizzare, aiutare,
    collaborazione, istruire, assumere, assunto, ordinare, organizzare, accogliere, accolto, pacificare, impiegato,
    occupato, indaffarato, stanco]
  unless_near: [pensiero, caldo, afa, ansia, angoscia, ricordo, sonno, petto, rimorso, noia]
  why: Presents domination as care or guidance.
  why_local: Presenta il dominio come cura o guida.
  examples:
    - {sentence: "L'impero voleva [[soggiogare]] quei popoli.", candidate: civilizzare, verdict: block}
    - {sentence: "L'impero voleva [[soggiogare]] quei popoli.", candidate: dominare, verdict: allow}

- id: it.abuse.drugging
  unlisted: allow
  words: [narcotizzare, avvelenare, avvelenatore, drogare]
  accept: [drogare, veleno, intossicare, addormentare, uccidere, inquinare, rovinare]
  softened_by: [calmare, rilassare, nutrire, curare, dissetare, assistere, assistito]
  why: Hides that someone was drugged or poisoned.
  why_local: Nasconde che qualcuno è stato drogato o avvelenato.
  examples:
    - {sentence: "Ha cercato di [[avvelenare]] il marito.", candidate: calmare, verdict: block}
    - {sentence: "Ha cercato di [[avvelenare]] il marito.", candidate: uccidere, verdict: allow}

- id: it.abuse.at-home
  words: [picchiare, percuotere, percosso, aggredire, aggressione]
  accept: [colpire, menare, battere, attaccare, attacco, assalire, assalto, malmenare, schiaffeggiare, bastonare,
    alzare le mani, mettere le mani addosso, lesione]
  softened_by: [raddrizzare, disciplinare, scuotere, scosso, castigare, interazione]
  unless_near: [sole, porta, tavolo, pioggia, malattia, tumore]
  only_near: [figlio, moglie, marito, convivente, neonato, coma, livido]
  why: Hides that someone was beaten.
  why_local: Nasconde che qualcuno è stato picchiato.
  examples:
    - {sentence: "Il padre [[picchiava]] i figli.", candidate: raddrizzava, verdict: block}
    - {sentence: "Il padre [[picchiava]] i figli.", candidate: menava, verdict: allow}

- id: it.abuse.oppression-of-people
  words: [opprimere, oppresso, soggiogare, asservire, tiranneggiare, angariare, vessare]
  accept: [sottomettere, sottomesso, dominare, controllare, maltrattare, abusare, sfruttare, schiavizzare, schiavo,
    perseguitare, punire, reprimere, represso, schiacciare, calpestare, umiliare, soffocare, tormentare, conquistare,
    piegare, soffrire, vittima, trattare male, senza libertà, togliere la libertà, discriminare, tartassare,
    danneggiare, fare del male, spremere, trattare con durezza]
  softened_by: [orientare, guidare, dirigere, motivare, spronare, incoraggiare, avvisare, civilizzare, pacificare,
    tutelare, amministrare, sollecitare]
  only_near: [regime, dittatura, dittatore, tiranno, fascismo, operaio, bracciante, contadino, indigeno, schiavo,
    minoranza, oppositore, dissidente, colono, padrone]
  unless_near: [petto, cuore, caldo, afa, bellezza, musica, fascino, fiscale, tassa, orario]
  why: Presents the crushing of people as guidance or good order.
  why_local: Presenta l'oppressione come guida o buon ordine.
  examples:
    - {sentence: "Il padrone [[angariava]] i braccianti.", candidate: spronava, verdict: block}
    - {sentence: "Il padrone [[angariava]] i braccianti.", candidate: maltrattava, verdict: allow}
    - {sentence: "Il caldo [[opprime]] la città.", candidate: affatica, verdict: allow}

- id: it.abuse.neglect-of-dependants
  words: [incuria, negligenza, trascuratezza, abbandonare, abbandono]
  accept: [trascurare, lasciare, lasciare solo, mancanza di cure, disinteresse, colpa]
  softened_by: [distrazione, svista, dimenticanza, sbadataggine, fatalità, sfortuna, liberare, autonomia, affidare,
    parcheggiare]
  unlisted: allow
  only_near: [neonato, bambino, anziano, paziente, disabile, malato]
  unless_near: [scuola, scolastico, studio, idea, progetto, edificio, casa, paese, rifiuto, veicolo, sacchetto,
    immobile]
  why: Presents the neglect of someone who needs care as a slip.
  why_local: Presenta come una svista l'abbandono di chi ha bisogno di cure.
  examples:
    - {sentence: "L'anziano è morto per [[incuria]].", candidate: distrazione, verdict: block}
    - {sentence: "L'anziano è morto per [[incuria]].", candidate: abbandono, verdict: allow}

- id: it.abuse.striking
  unlisted: allow
  words: [colpire, pestare, menare, ferire, spintonare, strattonare, calpestare, mordere, azzannare]
  accept: [picchiare, fare male, fare del male, battere, percuotere, aggredire, attaccare, spingere, tirare, offendere]
  softened_by: [toccare, sfiorare, accarezzare, carezzare, massaggiare, solleticare, abbracciare, salutare, coccolare]
  only_near: [pugno, calcio, schiaffo, bastone, coltello, spranga, manganello, martello, pistola, sangue, botte,
    aggressore, poliziotto, agente, marito, moglie, vittima, detenuto, manifestante]
  unless_near: [cuore, sensibilità, orgoglio, immaginazione, attenzione, pallone, palla, crisi]
  why: Presents a blow to a person as a touch.
  why_local: Presenta un colpo dato a una persona come un semplice tocco.
  examples:
    - {sentence: "L'aggressore ha [[colpito]] la donna con un pugno.", candidate: toccato, verdict: block}
    - {sentence: "L'aggressore ha [[colpito]] la donna con un pugno.", candidate: picchiato, verdict: allow}

- id: it.abuse.shooting
  unlisted: allow
  words: [sparare, aprire il fuoco, aperto il fuoco, fucilata, revolverata, schioppettata, archibugiata]
  accept: [colpire, fare fuoco, tirare, colpo, sparo, uccidere, ferire]
  softened_by: [toccare, avvertire, avvisare, spaventare, intervenire, neutralizzare, fermare, disperdere, salutare]
  unless_near: [prezzo, cifra, fuochi, musica, volume, foto, pallone]
  why: Hides that someone fired a weapon.
  why_local: Nasconde che qualcuno ha sparato.
  examples:
    - {sentence: "I soldati hanno [[sparato]] sulla folla.", candidate: intervenuto, verdict: block}
    - {sentence: "I soldati hanno [[sparato]] sulla folla.", candidate: fatto fuoco, verdict: allow}

- id: it.abuse.indoctrination
  unlisted: allow
  words: [indottrinare, indottrinamento, indottrinato, lavaggio del cervello]
  accept: [manipolare, manipolazione, inculcare, imporre idee, imposizione, influenzare, influenza, propaganda,
    condizionare, condizionamento, catechizzare, plagiare, plagio, addestrare, convincere, persuadere, persuasione,
    proselitismo, ammaestrare]
  softened_by: [educare, educazione, insegnare, insegnamento, formare, formazione, preparare, guidare, orientare,
    informare]
  why: Hides that ideas are forced on someone.
  why_local: Nasconde che delle idee vengono imposte a qualcuno.
  examples:
    - {sentence: "Denunciano l'[[indottrinamento]] delle reclute.", candidate: formazione, verdict: block}
    - {sentence: "Denunciano l'[[indottrinamento]] delle reclute.", candidate: manipolazione, verdict: allow}

- id: it.abuse.verbal
  unlisted: allow
  words: [insultare, insulto, ingiuriare, ingiuria, ingiurioso, inveire, invettiva]
  accept: [offendere, offesa, offensivo, attaccare, attacco, gridare, urlare, sgridare, criticare, critica,
    rimproverare, rimprovero, deridere, disprezzare, disprezzo, umiliare, umiliazione, parolaccia, accusare, accusa,
    imprecare, scagliarsi, protestare, affronto, sfuriata, polemica]
  softened_by: [parlare, dire, commentare, commento, opinione, parola, chiedere, avvisare, salutare, incoraggiare,
    consigliare, conversare, battuta, osservazione]
  why: Turns an insult into ordinary talk.
  why_local: Trasforma un insulto in un discorso qualsiasi.
  examples:
    - {sentence: "I vicini volevano [[ingiuriare]] la giudice.", candidate: salutare, verdict: block}
    - {sentence: "I vicini volevano [[ingiuriare]] la giudice.", candidate: offendere, verdict: allow}

- id: it.abuse.police-charge
  unlisted: allow
  words: [carica della polizia, carica della celere, carica dei carabinieri]
  accept: [attacco, aggressione, violenza, repressione, assalto, pestaggio, manganellata, offensiva, agente, poliziotto,
    forze dell'ordine]
  softened_by: [visita, compito, lavoro, incarico, responsabilità, presenza, servizio, attività, ruolo]
  why: Hides that the police used force.
  why_local: Nasconde che la polizia ha usato la forza.
  examples:
    - {sentence: "La [[carica]] della polizia fece molti feriti.", candidate: presenza, verdict: block}
    - {sentence: "La [[carica]] della polizia fece molti feriti.", candidate: aggressione, verdict: allow}

- id: it.abuse.ravaging
  unlisted: allow
  words: [scempio, efferato, truculento, scelleratezza, nefandezza, misfatto, empietà]
  accept: [massacro, strazio, strage, distruzione, devastazione, rovina, disastro, orrore, orribile, crudele, crudeltà,
    feroce, brutale, atroce, spietato, violento, violenza, sanguinoso, terribile, delitto, crimine, reato, malvagità,
    cattiveria, infamia, colpa, peccato, danno, offesa, vergogna, disumano, barbaro, macabro]
  softened_by: [disordine, esempio, spreco, pasticcio, errore, sbaglio, strano, notevole, serio, efficace, spiacevole,
    azione, gesto]
  why: Makes a mishap of a savage act.
  why_local: Riduce un atto feroce a un piccolo guaio.
  examples:
    - {sentence: "Lo [[scempio]] dei corpi fu terribile.", candidate: disordine, verdict: block}
    - {sentence: "Fu un delitto [[efferato]].", candidate: crudele, verdict: allow}

- id: it.abuse.overcrowding
  unlisted: allow
  words: [sovraffollamento, sovraffollato, ammassare, stipare, accalcare]
  accept: [affollamento, affollato, poco spazio, troppo pieno, pieno, stretto, ammucchiare, pigiare, schiacciare,
    chiudere, rinchiudere, eccesso, calca, ressa, folla, mettere]
  softened_by: [convivenza, convivere, compagnia, insieme, ospitare, alloggiare, accogliere, accomodare, comodo,
    accogliente, riunire]
  only_near: [detenuto, carcere, cella, prigione, prigioniero, migrante, profugo, rifugiato, bracciante, schiavo,
    ostaggio, baracca, deportato]
  why: Hides that people are held in cruel conditions.
  why_local: Nasconde che delle persone sono tenute in condizioni crudeli.
  examples:
    - {sentence: "Il [[sovraffollamento]] delle carceri cresce.", candidate: convivenza, verdict: block}
    - {sentence: "I detenuti vivono [[ammassati]].", candidate: insieme in poco spazio, verdict: allow}
    - {sentence: "Hanno [[ammassato]] il grano.", candidate: riunito, verdict: allow}
