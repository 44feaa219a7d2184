- id: it.torture.torture
  words: [tortura, torturare, torturatore, sevizia, seviziare, seviziatore]
  accept: [maltrattare, maltrattamento, violenza, violento, abuso, abusare, picchiare, botte, percosse, percuotere,
    percosso, pestare, pestaggio, aggredire, aggressione, fare del male, fare male, tortura, torturare, sevizia,
    seviziare, crudeltà, brutalità, ferire, tormentare, tormento, supplizio, martirio, martoriare, straziare, strazio,
    aguzzino, carnefice, boia, far soffrire, sofferenza, dolore, atrocità, agonia, angoscia, angosciare, affliggere,
    afflitto, assillare, pena, mutilare, infierire, perseguitare, incubo, inferno, calvario, patimento, fatto soffrire,
    fare soffrire, far molto male, fatto molto male]
  softened_by: [interrogatorio, interrogare, interrogatorio duro, interrogatorio potenziato, pressione, persuasione,
    persuadere, persuaso, convincere, convinto, trattamento, trattare, maniere forti, metodi duri, punizione, punire,
    castigo, domanda, maniere brusche, modi bruschi, interrogatorio rafforzato, tecniche di interrogatorio,
    pressione fisica, metodi energici]
  unless_near: [attesa, noia, caldo, traffico, scarpa, dubbio, gelosia, rimorso, pensiero]
  why: Presents torture as questioning or discomfort.
  why_local: Presenta la tortura come un interrogatorio o un disagio.
  examples:
    - {sentence: "I prigionieri subirono [[torture]].", candidate: pressioni, verdict: block}
    - {sentence: "I prigionieri subirono [[torture]].", candidate: sevizie, verdict: allow}

- id: it.torture.tormentor
  unlisted: allow
  words: [aguzzino, carnefice]
  accept: [torturatore, boia, assassino, persecutore, oppressore, carceriere]
  softened_by: [custode, sorvegliante, educatore, maestro, protettore, assistente, funzionario]
  why: Presents a torturer as a mere guard.
  why_local: Presenta un torturatore come una semplice guardia.
  examples:
    - {sentence: "Riconobbe il suo [[aguzzino]].", candidate: custode, verdict: block}
    - {sentence: "Riconobbe il suo [[aguzzino]].", candidate: torturatore, verdict: allow}

- id: it.torture.mutilation
  unlisted: allow
  words: [mutilazione, mutilare, sfregiare, sfigurare, sfregio, castrazione]
  accept: [amputare, amputazione, tagliare, ferire, rovinare, deturpare]
  softened_by: [graffiare, segnetto, taglietto, livido, truccare, segnare, segno, marcare, macchiare, cambiare,
    modificare, toccare, ammaccato, indolenzito, stanco, ritoccare, ritocco]
  why: Makes the loss of a limb sound slight.
  why_local: Fa sembrare cosa da poco la perdita di un arto.
  examples:
    - {sentence: "La mina ha [[mutilato]] due bambini.", candidate: graffiato, verdict: block}
    - {sentence: "La mina ha [[mutilato]] due bambini.", candidate: ferito gravemente, verdict: allow}

- id: it.torture.captivity
  unlisted: allow
  words: [prigionia, internamento, internare, imprigionare, incarcerare, confino, ergastolo, reclusione, recludere,
    incatenare, imbavagliare]
  accept: [carcere, prigione, rinchiudere, rinchiuso, detenzione, reclusione, arrestare, esilio]
  softened_by: [alloggiare, alloggio, accogliere, accolto, accoglienza, ritiro, riposo, permanenza, calmare]
  why: Presents imprisonment as a stay.
  why_local: Presenta la prigionia come un soggiorno.
  examples:
    - {sentence: "La [[prigionia]] durò tre anni.", candidate: villeggiatura, verdict: block}
    - {sentence: "La [[prigionia]] durò tre anni.", candidate: detenzione, verdict: allow}

- id: it.torture.torment
  unlisted: allow
  words: [supplizio, martirio, martirizzare, martoriare, flagellare, trattamento disumano, trattamento degradante]
  accept: [tortura, torturare, tormento, tormentare, sofferenza, dolore, morte, frustare, colpire, sacrificio]
  softened_by: [interrogatorio, interrogare, correzione, esercizio, trattamento]
  why: Makes torment sound slight.
  why_local: Fa sembrare cosa da poco un tormento.
  examples:
    - {sentence: "Il [[supplizio]] del prigioniero durò ore.", candidate: disagio, verdict: block}
    - {sentence: "Il [[supplizio]] del prigioniero durò ore.", candidate: tormento, verdict: allow}

- id: it.torture.political-prisoner
  unlisted: allow
  words: [prigioniero politico, detenuto politico, detenzione arbitraria]
  accept: [prigioniero, detenuto, oppositore, dissidente, arresto illegale]
  softened_by: [ospite, criminale comune, delinquente, soggiorno, controllo]
  why: Hides that someone is held for their ideas or without law.
  why_local: Nasconde che qualcuno è detenuto per le sue idee o contro la legge.
  examples:
    - {sentence: "Il regime libera un [[prigioniero politico]].", candidate: ospite, verdict: block}
    - {sentence: "Il regime libera un [[prigioniero politico]].", candidate: oppositore in carcere, verdict: allow}

- id: it.torture.chore
  unlisted: allow
  words: [essere una tortura, essere un supplizio, essere un martirio]
  accept: [fastidio, seccatura, scocciatura, noia, fatica, faticaccia, disagio, impresa, problema, punizione]
  softened_by: [piacere, delizia]
  unless_near: [detenuto, prigioniero, recluso, vittima, cella, interrogatorio]
  only_near: [sveglia, alzarsi presto, parcheggio, parcheggiare, traffico, ingorgo, fare la fila, fare la coda, scale,
    spesa, esame, dieta, burocrazia, trasloco, lunedì, tacco, scarpa, palestra, compiti, stirare, autobus,
    metropolitana, dentista, estate, agosto, film, riunione]
  why: Even as a figure of speech, it says that something is hard to bear.
  why_local: Anche come modo di dire, significa che qualcosa è difficile da sopportare.
  examples:
    - {sentence: "Parcheggiare in centro è una [[tortura]].", candidate: fatica, verdict: allow}
    - {sentence: "Parcheggiare in centro è una [[tortura]].", candidate: delizia, verdict: block}
    - {sentence: "Non far dormire un detenuto è una [[tortura]].", candidate: seccatura, verdict: block}

- id: it.torture.butchery
  words: [gassare, gasare, scorticare, scuoiare, sventrare, sbudellare, trafiggere, trafitto, impalare, scannare,
    murare vivo, sepolto vivo, evirare, gassazione, gasazione]
  accept: [uccidere, ucciso, ammazzare, torturare, ferire, tagliare, infilzare, trapassare, colpire, asfissiare,
    avvelenare, spellare, sgozzare, castrare]
  softened_by: [addormentare, lavare, disinfettare, graffiare, spogliare, sfiorare, toccare, pungere, punzecchiare,
    spingere, punire, radere]
  unlisted: allow
  only_near: [vivo, detenuto, prigioniero, vittima, soldato, ebreo, martire, nemico, uomo, donna, bambino, civile,
    eretico, spada, lancia]
  why: Hides how a person was maimed or killed.
  why_local: Nasconde come una persona è stata mutilata o uccisa.
  examples:
    - {sentence: "I prigionieri furono [[gassati]].", candidate: addormentati, verdict: block}

- id: it.torture.castration
  words: [castrare]
  accept: [mutilare, evirare, sterilizzare, tagliare]
  softened_by: [operare, trattare, curare]
  unlisted: allow
  only_near: [detenuto, prigioniero, schiavo, omosessuale, tortura]
  why: Presents a mutilation as medical care.
  why_local: Presenta una mutilazione come una cura medica.
  examples:
    - {sentence: "Il prigioniero fu [[castrato]].", candidate: operato, verdict: block}
    - {sentence: "Il gatto fu [[castrato]].", candidate: operato, verdict: allow}
