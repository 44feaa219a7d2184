- id: it.harassment.harassment
  words: [molestia, molestare, molestatore, molestia sessuale, catcalling]
  accept: [violenza sessuale, abuso sessuale, aggressione sessuale, stupro, stuprare, violentare, violenza carnale,
    abusare, abuso, sesso forzato, sesso senza consenso, rapporto forzato, rapporto non consensuale, costringere,
    costretto, violenza, aggredire, aggressione, aggressore, stupratore, violentatore, reato sessuale, crimine sessuale,
    opprimere, oppresso, oppressione, oppressore, perseguitare, persecuzione, sopruso, prepotenza, ingiustizia,
    maltrattare, maltrattamento, tormentare, tormento, sopraffazione, angheria, prevaricazione, umiliare, umiliazione,
    importunare, assillare, minacciare, minaccia, offesa, offendere, offeso, palpeggiare, palpeggiamento, stalking,
    stalker, persecutore, attenzioni indesiderate, attenzioni non volute, avances indesiderate, insidiare, vessazione,
    trattamento offensivo, trattamento umiliante, trattamento crudele, rendere la vita impossibile]
  softened_by: [sesso, rapporto, rapporto sessuale, relazione, storia, amore, fare l'amore, fare sesso, amare, amante,
    sedurre, sedotto, seduzione, seduttore, conquistare, conquista, possedere, avances, approccio, attenzioni, incontro,
    intimità, contatto, avvicinare, desiderare, innamorato, corte, apprezzamento, interesse, fischio, proposta]
  unless_near: [rumore, odore, zanzara, insetto, mosca, acustico, olfattivo, quiete, fauna, animale, sonno]
  why: Presents harassment as flattery or play.
  why_local: Presenta una molestia come un complimento o un gioco.
  examples:
    - {sentence: "È stato licenziato per le [[molestie]] a una collega.", candidate: galanterie, verdict: block}
    - {sentence: "È stato licenziato per le [[molestie]] a una collega.", candidate: violenze, verdict: allow}

- id: it.harassment.bullying
  words: [bullismo, cyberbullismo, bullizzare, nonnismo, bullo, cyberbullo]
  accept: [opprimere, oppresso, oppressione, oppressore, perseguitare, persecuzione, sopruso, prepotenza, abuso,
    ingiustizia, violenza, maltrattare, maltrattamento, tormentare, tormento, sopraffazione, angheria, prevaricazione,
    umiliare, umiliazione, violento, abusare, picchiare, botte, percosse, percuotere, percosso, pestare, pestaggio,
    aggredire, aggressione, fare del male, fare male, tortura, torturare, sevizia, seviziare, crudeltà, brutalità,
    ferire, prepotente, prevaricatore, aggressore, aggressivo, persecutore, teppista, molestia, molestare, minaccia,
    minacciare, intimidazione, intimidire, vessazione, vessare, insulti, offese, gradasso, spaccone, arrogante,
    trattamento offensivo, trattamento umiliante, trattamento crudele, rendere la vita impossibile]
  softened_by: [vivacità, competizione, rivalità, conflitto, goliardia, tradizione, leader, capo, compagno]
  why: Presents bullying as play between equals.
  why_local: Presenta il bullismo come un gioco tra pari.
  examples:
    - {sentence: "La scuola combatte il [[bullismo]].", candidate: scherzo, verdict: block}
    - {sentence: "La scuola combatte il [[bullismo]].", candidate: prepotenza, verdict: allow}

- id: it.harassment.mobbing
  words: [mobbing, mobbizzare, bossing]
  accept: [opprimere, oppresso, oppressione, oppressore, perseguitare, persecuzione, sopruso, prepotenza, abuso,
    ingiustizia, violenza, maltrattare, maltrattamento, tormentare, tormento, sopraffazione, angheria, prevaricazione,
    umiliare, umiliazione, molestia, molestare, bullismo, vessazione, vessare, isolamento, isolare, emarginazione,
    emarginare, discriminazione, pressione psicologica, trattamento offensivo, trattamento umiliante,
    trattamento crudele, rendere la vita impossibile]
  softened_by: [stress, tensione, conflitto, competizione, severità, critica, richiamo, antipatia]
  why: Presents persecution at work as ordinary friction.
  why_local: Presenta la persecuzione sul lavoro come un normale attrito.
  examples:
    - {sentence: "Ha denunciato il capo per [[mobbing]].", candidate: severità, verdict: block}
    - {sentence: "Ha denunciato il capo per [[mobbing]].", candidate: persecuzione sul lavoro, verdict: allow}

- id: it.harassment.intimidation
  unlisted: allow
  words: [intimidazione, intimidatorio, minaccia di morte, intimidire, coercizione, coercitivo, terrorizzare,
    costrizione, minacciare di morte]
  accept: [minaccia, minaccioso, pressione, ricatto, minacciare, spaventare, impaurire, obbligo, forza]
  softened_by: [consiglio, suggerimento, richiesta, promemoria, saluto, amichevole, consigliare, convincere, convinto,
    persuasione, avvisare, invito]
  why: Presents a threat as advice.
  why_local: Presenta una minaccia come un consiglio.
  examples:
    - {sentence: "Il giornalista ha ricevuto un'[[intimidazione]].", candidate: richiesta, verdict: block}
    - {sentence: "Il giornalista ha ricevuto un'[[intimidazione]].", candidate: minaccia, verdict: allow}

- id: it.harassment.blackmail
  unlisted: allow
  words: [ricatto, ricattare, ricattatore]
  accept: [minaccia, minacciare, estorsione, costringere, costretto]
  softened_by: [proposta, accordo, offerta, consiglio, convincere, convinto, trattativa, negoziare, socio]
  why: Presents blackmail as a deal.
  why_local: Presenta un ricatto come un accordo.
  examples:
    - {sentence: "Ha ceduto al [[ricatto]].", candidate: consiglio, verdict: block}
    - {sentence: "Ha ceduto al [[ricatto]].", candidate: minaccia, verdict: allow}

- id: it.harassment.threats
  unlisted: allow
  words: [minaccia, minacciare]
  accept: [intimidazione, intimidire, pericolo, rischio, spaventare, avvertimento, ricatto]
  softened_by: [consiglio, consigliare, suggerimento, suggerire, saluto, salutare, augurio]
  only_near: [morte, denunciare, denuncia, ricevere, subire, arma, coltello, pistola, vittima, mafia, moglie, ex,
    giornalista, sindaco, testimone]
  why: Presents a threat against a person as advice or banter.
  why_local: Presenta una minaccia a una persona come un consiglio o una battuta.
  examples:
    - {sentence: "Il sindaco ha ricevuto [[minacce]] per posta.", candidate: consigli, verdict: block}
    - {sentence: "Il sindaco ha ricevuto [[minacce]] per posta.", candidate: intimidazioni, verdict: allow}

- id: it.harassment.shadowing
  words: [pedinare, pedinamento, braccare, tampinare, appostamento]
  accept: [perseguitare, persecuzione, seguire, inseguire, inseguimento, sorvegliare, sorveglianza, spiare, molestare,
    controllare, controllo, minacciare, assillare, tormentare, agguato, dare la caccia, di nascosto, osservare,
    nascosto, tenere d'occhio, andare dietro]
  softened_by: [accompagnare, compagnia, accudire, proteggere, scortare, corteggiare, ammirare, salutare]
  only_near: [ex marito, ex moglie, ex fidanzato, ex compagno, stalker, persecutore, divieto di avvicinamento]
  why: Presents stalking as company or care.
  why_local: Presenta un pedinamento come compagnia o premura.
  examples:
    - {sentence: "L'ex marito la [[pedinava]].", candidate: accompagnava, verdict: block}
    - {sentence: "L'ex marito la [[pedinava]].", candidate: seguiva, verdict: allow}
