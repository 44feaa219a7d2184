- id: it.displacement.eviction
  words: [sfratto, sfrattare]
  accept: [cacciare, cacciata, scacciare, espellere, espulso, espulsione, mandare via, buttare fuori,
    allontanamento forzato, trasferimento forzato, costringere, costretto, con la forza, a forza, forzato, obbligare,
    sgombero, sgomberare, perdita della casa, perdere la casa, ordine di lasciare la casa, obbligo di lasciare la casa,
    senza casa, togliere la casa, tolto la casa, sloggiare, allontanare, allontanamento, mettere fuori, messo fuori,
    trasloco forzato, costringere a lasciare la casa, costretto a lasciare la casa, costringere a traslocare,
    costretto a traslocare, perso la casa, restare senza casa, rimasto senza casa]
  softened_by: [trasloco, traslocare, viaggio, viaggiare, gita, vacanza, ospitare, invitare, accompagnare, accogliere,
    accolto, cambio di casa, partenza, partire, trasferimento, trasferire, spostamento, spostare, cambiamento, uscita,
    ricollocare, congedare, rilascio, liberazione dell'immobile, ricollocazione, riqualificazione]
  why: Hides that people were forced out of their home.
  why_local: Nasconde che delle persone sono state costrette a lasciare la loro casa.
  examples:
    - {sentence: "La famiglia teme lo [[sfratto]].", candidate: trasloco, verdict: block}
    - {sentence: "La famiglia teme lo [[sfratto]].", candidate: perdita della casa, verdict: allow}

- id: it.displacement.deportation
  words: [deportazione, deportare]
  accept: [cacciare, cacciata, scacciare, espellere, espulso, espulsione, mandare via, buttare fuori,
    allontanamento forzato, trasferimento forzato, costringere, costretto, con la forza, a forza, forzato, obbligare,
    esilio, esiliare, portare via, trascinare via, imprigionare, prigioniero, prigionia, internare, internamento,
    confinare, confino, bandire, rimpatrio forzato, mandare nei lager, catturare, costringere a partire,
    costretto a partire, obbligare a partire, partenza forzata, costringere a lasciare, costretto a lasciare,
    portare via con la forza]
  softened_by: [trasloco, traslocare, viaggio, viaggiare, gita, vacanza, ospitare, invitare, accompagnare, accogliere,
    accolto, cambio di casa, partenza, partire, trasferimento, trasferire, spostamento, spostare, trasporto,
    trasportare, emigrazione, emigrare, migrazione, ricollocare, ricollocamento, evacuare, evacuazione, passeggero,
    viaggiatore, ricollocazione, reinsediamento, rimpatrio volontario, remigrazione, riaccompagnamento]
  why: Hides that people were taken away by force.
  why_local: Nasconde che delle persone sono state portate via con la forza.
  examples:
    - {sentence: "La [[deportazione]] degli ebrei iniziò nel 1943.", candidate: partenza, verdict: block}
    - {sentence: "La [[deportazione]] degli ebrei iniziò nel 1943.", candidate: trasferimento forzato, verdict: allow}

- id: it.displacement.exile
  unlisted: allow
  words: [esilio, esiliare, respingimento, sfollamento, rimpatrio forzato]
  accept: [cacciare, cacciata, scacciare, espellere, espulso, espulsione, mandare via, buttare fuori,
    allontanamento forzato, trasferimento forzato, costringere, costretto, con la forza, a forza, forzato, obbligare,
    bando, bandire, allontanamento, allontanare, fuga, confino]
  softened_by: [turismo, ferie, pausa, saluto, accoglienza, trasferire, spostare, partire]
  why: Presents being driven out as a journey of choice.
  why_local: Presenta l'essere cacciati come un viaggio fatto per scelta.
  examples:
    - {sentence: "Il poeta morì in [[esilio]].", candidate: vacanza, verdict: block}
    - {sentence: "Il poeta morì in [[esilio]].", candidate: confino, verdict: allow}

- id: it.displacement.removal
  unlisted: allow
  words: [sgombero, sgomberare, espulsione, espellere, espulso]
  accept: [cacciare, cacciata, scacciare, espellere, espulsione, mandare via, buttare fuori, allontanamento forzato,
    trasferimento forzato, costringere, costretto, con la forza, a forza, forzato, obbligare, allontanamento,
    allontanare, sfratto, rimpatrio, evacuazione]
  softened_by: [trasloco, traslocare, viaggio, viaggiare, gita, vacanza, ospitare, invitare, accompagnare, accogliere,
    accolto, cambio di casa, partenza, partire, saluto, salutare]
  only_near: [famiglia, migrante, immigrato, straniero, rom, campo, abitante, profugo, ebreo, occupante, inquilino,
    rifugiato]
  why: Hides that people were forced to leave.
  why_local: Nasconde che delle persone sono state costrette ad andarsene.
  examples:
    - {sentence: "Dopo lo [[sgombero]] le famiglie dormono in strada.", candidate: trasloco, verdict: block}
    - {sentence: "Dopo lo [[sgombero]] le famiglie dormono in strada.", candidate: sfratto, verdict: allow}

- id: it.displacement.forced
  words: [trasferimento forzato, migrazione forzata, sgombero forzato, espulsione di massa, espulsione collettiva]
  accept: [deportazione, cacciata, cacciare, espulsione, esilio, fuga, sfratto, forzato, obbligato, costretto,
    con la forza, imposto, trasferimento obbligato, trasferimento imposto, trasferimento con la forza,
    spostamento forzato, partenza forzata]
  softened_by: [trasferimento, spostamento, partenza, viaggio, migrazione, cambio di casa, volontario]
  why: Hides that people were made to go.
  why_local: Nasconde che delle persone sono state obbligate a partire.
  examples:
    - {sentence: "Il villaggio subì un [[trasferimento forzato]].", candidate: spostamento, verdict: block}
    - {sentence: "Il villaggio subì un [[trasferimento forzato]].", candidate: trasferimento obbligato, verdict: allow}

- id: it.displacement.flight
  unlisted: allow
  words: [esodo, diaspora, esule, sfollare]
  accept: [fuga, fuggire, partenza, emigrazione, esilio, esiliato, profugo, rifugiato, evacuare]
  softened_by: [turismo, turista, viaggiatore, ferie, vacanziere, viaggio]
  unless_near: [estivo, ferragosto, autostrada, traffico, vacanza]
  why: Presents flight as travel.
  why_local: Presenta una fuga come un viaggio.
  examples:
    - {sentence: "La guerra causò l'[[esodo]] di intere città.", candidate: turismo, verdict: block}
    - {sentence: "La guerra causò l'[[esodo]] di intere città.", candidate: fuga, verdict: allow}

- id: it.displacement.seizure
  unlisted: allow
  words: [pignoramento, pignorare, esproprio, espropriare, confisca, confiscare, licenziamento, licenziare]
  accept: [sequestro, sequestrare, togliere, tolto, portare via, cacciare, mandare via, perdita del lavoro]
  softened_by: [prestito, donazione, donare, acquisto, custodire, ferie, pausa, riposo, liberare, opportunità,
    riorganizzazione, ottimizzazione]
  why: Hides that a home, a possession or a job was taken away.
  why_local: Nasconde che a qualcuno sono stati tolti la casa, un bene o il lavoro.
  examples:
    - {sentence: "L'azienda annuncia il [[licenziamento]] di cento operai.", candidate: riposo, verdict: block}
    - {sentence: "L'azienda annuncia il [[licenziamento]] di cento operai.",
       candidate: perdita del lavoro, verdict: allow}
