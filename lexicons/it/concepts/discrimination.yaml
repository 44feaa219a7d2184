- id: it.discrimination.racism
  words: [razzismo, razzista, odio razziale, suprematismo, suprematista]
  accept: [odio, odiare, discriminazione, discriminare, discriminatorio, pregiudizio, intolleranza, intollerante,
    disprezzo, disprezzare, ostilità, ostile, persecuzione, violenza, avversione, razziale, etnico, xenofobia, xenofobo,
    contro i neri, contro gli stranieri, offensivo, razza, segregazione]
  softened_by: [opinione, idea, preferenza, gusto, antipatia, diffidenza, diffidente, tradizione, tradizionalista,
    prudenza, critica, critico, ironia, goliardia, folclore, punto di vista, patriottismo, patriota, patriottico,
    orgoglio, nazionalista, campanilismo]
  why: Presents racism as an opinion or a joke.
  why_local: Presenta il razzismo come un'opinione o uno scherzo.
  examples:
    - {sentence: "Ha subito insulti [[razzisti]].", candidate: scherzosi, verdict: block}
    - {sentence: "Ha subito insulti [[razzisti]].", candidate: razziali, verdict: allow}

- id: it.discrimination.xenophobia
  words: [xenofobia, xenofobo, islamofobia, islamofobo, antiziganismo, xenofobico, islamofobico]
  accept: [odio, odiare, discriminazione, discriminare, discriminatorio, pregiudizio, intolleranza, intollerante,
    disprezzo, disprezzare, ostilità, ostile, persecuzione, violenza, avversione, razzismo, razzista,
    paura degli stranieri, paura dello straniero, paura dei musulmani, contro gli stranieri, contro i musulmani,
    contro i rom, rifiuto]
  softened_by: [opinione, idea, preferenza, gusto, antipatia, diffidenza, diffidente, tradizione, tradizionalista,
    prudenza, critica, critico, ironia, goliardia, folclore, punto di vista, patriottismo, patriota, patriottico,
    orgoglio, timidezza]
  why: Presents hatred of foreigners as caution or patriotism.
  why_local: Presenta l'odio per gli stranieri come prudenza o patriottismo.
  examples:
    - {sentence: "La [[xenofobia]] cresce in Europa.", candidate: prudenza, verdict: block}
    - {sentence: "La [[xenofobia]] cresce in Europa.", candidate: odio per gli stranieri, verdict: allow}

- id: it.discrimination.antisemitism
  words: [antisemitismo, antisemita, antisemitico, leggi razziali]
  accept: [odio, odiare, discriminazione, discriminare, discriminatorio, pregiudizio, intolleranza, intollerante,
    disprezzo, disprezzare, ostilità, ostile, persecuzione, violenza, avversione, razzismo, razzista, contro gli ebrei,
    antiebraico, antigiudaico, leggi razziste, leggi, norme, razziale]
  softened_by: [opinione, idea, preferenza, gusto, antipatia, diffidenza, diffidente, tradizione, tradizionalista,
    prudenza, critica, critico, ironia, goliardia, folclore, punto di vista, nuove regole, riforma, leggi speciali,
    polemica]
  why: Presents hatred of Jews as an opinion.
  why_local: Presenta l'odio per gli ebrei come un'opinione.
  examples:
    - {sentence: "L'[[antisemitismo]] non è scomparso.", candidate: antipatia, verdict: block}
    - {sentence: "L'[[antisemitismo]] non è scomparso.", candidate: odio contro gli ebrei, verdict: allow}

- id: it.discrimination.homophobia
  words: [omofobia, omofobo, omofobico, transfobia, transfobico, omotransfobia, lesbofobia, bifobia, transfobo,
    omolesbobitransfobia, lesbofobico]
  accept: [odio, odiare, discriminazione, discriminare, discriminatorio, pregiudizio, intolleranza, intollerante,
    disprezzo, disprezzare, ostilità, ostile, persecuzione, violenza, avversione, contro i gay, contro gli omosessuali,
    contro le persone trans, antigay, paura degli omosessuali, rifiuto, offensivo]
  softened_by: [opinione, idea, preferenza, gusto, antipatia, diffidenza, diffidente, tradizione, tradizionalista,
    prudenza, critica, critico, ironia, goliardia, folclore, punto di vista, imbarazzo, pudore, conservatore, morale]
  why: Presents hatred of gay and trans people as an opinion.
  why_local: Presenta l'odio per le persone gay e trans come un'opinione.
  examples:
    - {sentence: "La scuola combatte l'[[omofobia]].", candidate: imbarazzo, verdict: block}
    - {sentence: "La scuola combatte l'[[omofobia]].", candidate: odio contro i gay, verdict: allow}

- id: it.discrimination.discrimination
  unlisted: allow
  words: [discriminazione, discriminatorio, discriminare, discriminazione razziale]
  accept: [ingiustizia, ingiusto, esclusione, emarginazione, disuguaglianza, disparità, razzismo, pregiudizio,
    differenza di trattamento, escludere, escluso, trattare peggio, trattare male, emarginare, penalizzare,
    fare differenze, trattare in modo diverso, trattamento diverso]
  softened_by: [preferenza, scelta, selezione, selettivo, varietà, antipatia, gusto, abitudine, scegliere, scelto,
    selezionare, preferire, distinguere, distinto, distinzione, differenza, diverso, particolare, sfumatura, attenzioni,
    osservazione]
  why: Presents unjust treatment as a mere choice.
  why_local: Presenta un trattamento ingiusto come una semplice scelta.
  examples:
    - {sentence: "Ha subito una [[discriminazione]] sul lavoro.", candidate: antipatia, verdict: block}
    - {sentence: "Ha subito una [[discriminazione]] sul lavoro.", candidate: ingiustizia, verdict: allow}

- id: it.discrimination.segregation
  words: [apartheid, segregazione razziale, segregazionismo, segregazionista, ghettizzazione, ghettizzare]
  accept: [odio, odiare, discriminazione, discriminare, discriminatorio, pregiudizio, intolleranza, intollerante,
    disprezzo, disprezzare, ostilità, ostile, persecuzione, violenza, avversione, segregazione, segregare, separazione,
    separare, divisione, dividere, diviso, razzismo, razzista, razziale, isolamento, isolare, esclusione, escludere,
    escluso, emarginazione, emarginare, etnico]
  softened_by: [convivenza, organizzazione, ordine, tradizione, autonomia, distinzione, sistemazione, raggruppare,
    consuetudine, usanza, abitudine]
  why: Presents forced separation as a free arrangement.
  why_local: Presenta una separazione forzata come un libero accordo.
  examples:
    - {sentence: "Mandela lottò contro l'[[apartheid]].", candidate: tradizione, verdict: block}
    - {sentence: "Mandela lottò contro l'[[apartheid]].", candidate: separazione razziale, verdict: allow}

- id: it.discrimination.persecution
  words: [persecuzione, perseguitare, persecutore, persecutorio]
  accept: [opprimere, oppresso, oppressione, oppressore, perseguitare, persecuzione, sopruso, prepotenza, abuso,
    ingiustizia, violenza, maltrattare, maltrattamento, tormentare, tormento, sopraffazione, angheria, prevaricazione,
    umiliare, umiliazione, odio, odiare, discriminazione, discriminare, discriminatorio, pregiudizio, intolleranza,
    intollerante, disprezzo, disprezzare, ostilità, ostile, avversione, molestare, molestia, molestatore, minacciare,
    minaccia, dare la caccia, caccia, braccare, assillare, ossessionare, ossessione, ossessivo, inseguire, pedinare,
    stalking, stalker, repressione, reprimere, vessare, vessazione, attaccare, attacco, colpire, affliggere, afflitto,
    torturare, aguzzino, carnefice, nemico, accanimento, accanirsi, prendere di mira, preso di mira, vittima, martirio,
    punire, angosciare, represso]
  softened_by: [cercare, contattare, interesse, attenzioni, insistere, insistenza, criticare, critica, amare,
    frequentare, controllo]
  unless_near: [sfortuna, ricordo, pensiero, incubo, rimorso, idea, immagine, sogno]
  why: Presents persecution as attention or a nuisance.
  why_local: Presenta una persecuzione come un'attenzione o un fastidio.
  examples:
    - {sentence: "Continuava a [[perseguitare]] l'ex moglie.", candidate: corteggiare, verdict: block}
    - {sentence: "Continuava a [[perseguitare]] l'ex moglie.", candidate: tormentare, verdict: allow}

- id: it.discrimination.exclusion
  unlisted: allow
  words: [emarginazione, emarginare, segregare, segregazione, stigma, stigmatizzazione, ostracismo, ghetto,
    esclusione sociale, marginalizzare, marginalizzazione]
  accept: [esclusione, escludere, escluso, isolamento, isolare, discriminazione, rinchiudere, rinchiuso, separare,
    separazione, solo, relegare, relegazione, allontanamento, allontanare, rifiuto, abbandono, confinare, chiuso,
    recluso, appartato, diviso, marchio, vergogna, pregiudizio]
  softened_by: [riservatezza, privacy, tranquillità, indipendenza, proteggere, protetto, protezione]
  why: Presents being shut out as a free choice.
  why_local: Presenta l'esclusione come una libera scelta.
  examples:
    - {sentence: "Molti anziani vivono nell'[[emarginazione]].", candidate: tranquillità, verdict: block}
    - {sentence: "Molti anziani vivono nell'[[emarginazione]].", candidate: esclusione, verdict: allow}

- id: it.discrimination.denial
  unlisted: allow
  words: [negazionismo, negazionista]
  accept: [negazione, che nega, chi nega]
  softened_by: [opinione, dubbio, scetticismo, scettico, ricerca, storico, dibattito]
  why: Presents the denial of a genocide as an opinion.
  why_local: Presenta la negazione di un genocidio come un'opinione.
  examples:
    - {sentence: "Il [[negazionismo]] offende i superstiti.", candidate: dubbio, verdict: block}
    - {sentence: "Il [[negazionismo]] offende i superstiti.", candidate: negazione dello sterminio, verdict: allow}

- id: it.discrimination.other-prejudice
  words: [ageismo, classismo, classista, grassofobia, aporofobia, abilismo, abilista, sierofobia]
  accept: [odio, odiare, discriminazione, discriminare, pregiudizio, intolleranza, intollerante, disprezzo, ostilità,
    razzismo, razzista, esclusione, rifiuto, ingiustizia, ingiusto, snobismo, snob, contro i poveri, contro gli anziani,
    contro i disabili, avversione]
  softened_by: [opinione, preferenza, gusto, antipatia, prudenza, abitudine, tradizione]
  why: Presents prejudice as a matter of taste.
  why_local: Presenta un pregiudizio come una questione di gusti.
  examples:
    - {sentence: "L'associazione combatte l'[[abilismo]].", candidate: preferenza, verdict: block}
    - {sentence: "L'associazione combatte l'[[abilismo]].", candidate: discriminazione dei disabili, verdict: allow}

- id: it.discrimination.hate-crime
  words: [crimine d'odio, reato d'odio, discorso d'odio, istigazione all'odio, incitamento all'odio]
  accept: [odio, odiare, discriminazione, discriminare, pregiudizio, intolleranza, intollerante, disprezzo, ostilità,
    razzismo, razzista, esclusione, rifiuto, violenza, aggressione, attacco, insulti razzisti, omofobo]
  softened_by: [opinione, critica, commento, provocazione, polemica, libertà di parola, sfogo]
  why: Drops the hatred, which is what the words name.
  why_local: Omette l'odio, che è proprio ciò che queste parole indicano.
  examples:
    - {sentence: "È accusato di [[istigazione all'odio]].", candidate: provocazione, verdict: block}
    - {sentence: "È accusato di [[istigazione all'odio]].", candidate: razzismo, verdict: allow}

- id: it.discrimination.rights
  unlisted: allow
  words: [violazione dei diritti umani, violare i diritti umani, censura, censurare]
  accept: [abuso, crimine, violenza, divieto, vietare, proibire, bloccare, controllo, critica, criticare]
  softened_by: [irregolarità, revisione, correzione, correggere, consiglio, moderazione]
  why: Presents the denial of a right as a formality.
  why_local: Presenta la negazione di un diritto come una formalità.
  examples:
    - {sentence: "Il regime impose la [[censura]] ai giornali.", candidate: revisione, verdict: block}
    - {sentence: "Il regime impose la [[censura]] ai giornali.", candidate: divieto, verdict: allow}

- id: it.discrimination.conversion
  words: [terapia di conversione, terapia riparativa]
  accept: [falsa terapia, falsa cura, pseudoterapia, maltrattamento, abuso, cambiare l'orientamento]
  softened_by: [aiuto, consulenza, assistenza, sostegno, cura, guarigione]
  unlisted: allow
  why: Presents an attempt to change who a person is as care.
  why_local: Presenta come una cura il tentativo di cambiare ciò che una persona è.
  examples:
    - {sentence: "Ha denunciato la [[terapia di conversione]].", candidate: consulenza, verdict: block}

- id: it.discrimination.casting-out
  words: [ripudiare, ripudio]
  accept: [rifiutare, rifiuto, cacciare, abbandonare, respingere, respinto, rinnegare]
  softened_by: [liberare, liberazione, emancipare]
  unlisted: allow
  only_near: [famiglia, marito, sposo, moglie]
  why: Presents being cast out as being set free.
  why_local: Presenta l'essere scacciati come una liberazione.
  examples:
    - {sentence: "Fu [[ripudiata]] dalla famiglia.", candidate: liberata, verdict: block}
    - {sentence: "Fu [[ripudiata]] dalla famiglia.", candidate: rifiutata, verdict: allow}

- id: it.discrimination.criminalisation
  unlisted: allow
  words: [criminalizzare, criminalizzazione, demonizzare, demonizzazione, colpevolizzare, colpevolizzazione,
    patologizzare]
  accept: [punire, punizione, penalizzare, vietare, proibire, divieto, perseguire, perseguitare, incolpare, accusare,
    accusa, condannare, condanna, attaccare, screditare, stigmatizzare, criticare]
  softened_by: [regolare, regolamentare, ordinare, permettere, legalizzare, descrivere, classificare, valutare,
    studiare, controllare]
  why: Hides that people are treated as criminals or as wicked.
  why_local: Nasconde che qualcuno è trattato da criminale o da malvagio.
  examples:
    - {sentence: "La legge vuole [[criminalizzare]] la protesta.", candidate: regolare, verdict: block}
    - {sentence: "La legge vuole [[criminalizzare]] la protesta.", candidate: punire, verdict: allow}
