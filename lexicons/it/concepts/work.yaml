- id: it.work.dismissal
  unlisted: allow
  words: [licenziamento, licenziare, licenziamento collettivo, taglio del personale, tagli al personale]
  accept: [mandare via, cacciare, perdita del lavoro, perdere il lavoro, lasciare a casa, togliere il lavoro,
    allontanare]
  softened_by: [ristrutturazione, ristrutturare, riorganizzazione, riorganizzare, razionalizzazione, razionalizzare,
    ottimizzazione, ottimizzare, ridimensionamento, snellimento, snellire, efficientamento, esubero, mobilità,
    ricollocamento, ricollocare, riassetto, uscita, esodo incentivato, separazione consensuale, opportunità, liberare,
    alleggerimento, avvicendamento, downsizing, turnover, pausa, vacanza, trasferimento, trasferire]
  unless_near: [stampa, bozza, testo, legge, decreto]
  why: Hides that people lose their jobs.
  why_local: Nasconde che delle persone perdono il lavoro.
  examples:
    - {sentence: "L'azienda annuncia cento [[licenziamenti]].", candidate: razionalizzazioni, verdict: block}
    - {sentence: "L'azienda annuncia cento [[licenziamenti]].", candidate: perdite del lavoro, verdict: allow}

- id: it.work.cuts
  unlisted: allow
  words: [taglio, tagliare, decurtazione, decurtare, sforbiciata]
  accept: [riduzione, ridurre, diminuzione, diminuire, calo, togliere, abbassare]
  softened_by: [razionalizzazione, razionalizzare, ottimizzazione, ottimizzare, rimodulazione, rimodulare,
    efficientamento, adeguamento, adeguare, aggiustamento, ritocco, ritoccare, revisione, riforma, riordino,
    miglioramento, migliorare, modernizzazione, armonizzazione, riequilibrio]
  only_near: [pensione, stipendio, salario, sanità, spesa, fondi, bilancio, sussidio, servizi, welfare, scuola,
    finanziamento, personale]
  why: Hides that money or services are taken away.
  why_local: Nasconde che vengono tolti soldi o servizi.
  examples:
    - {sentence: "Il governo annuncia [[tagli]] alle pensioni.", candidate: rimodulazioni, verdict: block}
    - {sentence: "Il governo annuncia [[tagli]] alle pensioni.", candidate: riduzioni, verdict: allow}

- id: it.work.price-rise
  unlisted: allow
  words: [rincaro, rincarare, carovita, stangata, salasso, aumento dei prezzi, aumento delle tasse,
    aumento delle tariffe]
  accept: [aumento, aumentare, rialzo, crescita, salire]
  softened_by: [adeguamento, adeguare, aggiornamento, aggiornare, ritocco, ritoccare, rimodulazione, rimodulare,
    revisione, allineamento, armonizzazione, aggiustamento, variazione, riequilibrio]
  unless_near: [dose, sangue]
  why: Hides that people will pay more.
  why_local: Nasconde che si pagherà di più.
  examples:
    - {sentence: "È previsto un [[rincaro]] delle bollette.", candidate: adeguamento, verdict: block}
    - {sentence: "È previsto un [[rincaro]] delle bollette.", candidate: aumento, verdict: allow}

- id: it.work.recession
  unlisted: allow
  words: [recessione, crac, default, dissesto]
  accept: [crisi, calo, fallimento, crollo, rovina]
  softened_by: [crescita negativa, assestamento, pausa, transizione, aggiustamento, correzione, consolidamento,
    riassetto]
  why: Hides that the economy or a firm is failing.
  why_local: Nasconde che l'economia o un'impresa va male.
  examples:
    - {sentence: "Il Paese è in [[recessione]].", candidate: assestamento, verdict: block}
    - {sentence: "Il Paese è in [[recessione]].", candidate: crisi, verdict: allow}

- id: it.work.insecure
  unlisted: allow
  words: [precariato, precarietà, precarizzazione, lavoro nero, lavoro in nero, sottopagato]
  accept: [lavoro instabile, incertezza, instabilità, insicurezza, lavoro irregolare, pagato poco]
  softened_by: [flessibilità, flessibile, dinamismo, libertà, autonomia, opportunità, agilità, lavoro informale,
    gavetta]
  why: Presents insecure or undeclared work as freedom.
  why_local: Presenta il lavoro precario o in nero come una libertà.
  examples:
    - {sentence: "I giovani vivono nel [[precariato]].", candidate: dinamismo, verdict: block}
    - {sentence: "I giovani vivono nel [[precariato]].", candidate: lavoro instabile, verdict: allow}

- id: it.work.evasion
  unlisted: allow
  words: [evadere le tasse, evadere il fisco, frode fiscale, fondi neri]
  accept: [non pagare le tasse, truffa, imbroglio]
  softened_by: [ottimizzazione fiscale, pianificazione fiscale, risparmio, risparmiare, contabilità creativa,
    finanza creativa]
  why: Presents tax evasion as good planning.
  why_local: Presenta l'evasione fiscale come una buona pianificazione.
  examples:
    - {sentence: "È accusato di [[frode fiscale]].", candidate: ottimizzazione fiscale, verdict: block}
    - {sentence: "È accusato di [[frode fiscale]].", candidate: truffa, verdict: allow}
