- id: it.killing.murder
  words: [omicidio, assassinio, assassinare, omicida, assassino]
  accept: [uccidere, uccisione, ucciso, uccisore, ammazzare, ammazzamento, assassinare, assassinio, assassino, omicidio,
    omicida, togliere la vita, tolto la vita, dare la morte, far morire, mettere a morte, messo a morte, reato, crimine,
    criminale, delitto, delinquente, illegale, illecito, strage, massacro, massacrare, sterminio, sterminare, eccidio,
    carneficina, genocidio, trucidare, uccisione di massa, omicidio di massa, bagno di sangue, ecatombe, mattanza,
    annientare, annientamento, macello, scempio, killer, sicario, carnefice, boia, mortale, letale, micidiale,
    sanguinario, violento, morte violenta, fatto di sangue, freddare, giustiziare, esecuzione, colpevole, feroce,
    autore della morte, responsabile della morte, causare la morte, provocare la morte, uccisione volontaria,
    uccidere di proposito, uccidere apposta, chi uccide, chi ha ucciso]
  softened_by: [neutralizzare, neutralizzazione, allontanare, allontanamento, rimuovere, rimosso, rimozione, fermare,
    sistemare, addormentare, ferire, ferimento, colpire, attaccare, punire, spaventare, mandare via, far tacere,
    incidente, danno collaterale, effetto collaterale, amore, passione, gelosia, raptus, dramma della gelosia,
    dramma d'amore, delitto passionale, delitto d'amore, crimine passionale, omicidio passionale, troppo amore,
    amore malato, tragedia familiare, dramma familiare, lite familiare, lite domestica, lite di coppia,
    problemi di coppia, crisi di coppia, questione privata, gesto di follia, morte, decesso, scomparsa, disgrazia,
    perdita, dipartita, morire, scomparire, aggressione, toccare, picchiare]
  unless_near: [sguardo, occhiata, nervi, traffico]
  why: Hides that someone was killed on purpose.
  why_local: Nasconde che qualcuno è stato ucciso di proposito.
  examples:
    - {sentence: "L'[[omicidio]] è avvenuto di notte.", candidate: incidente, verdict: block}
    - {sentence: "L'[[omicidio]] è avvenuto di notte.", candidate: assassinio, verdict: allow}

- id: it.killing.killing
  unlisted: allow
  words: [uccidere, uccisione, ammazzare, uccisore, sicario, freddare]
  accept: [uccidere, uccisione, ucciso, uccisore, ammazzare, ammazzamento, assassinare, assassinio, assassino, omicidio,
    omicida, togliere la vita, tolto la vita, dare la morte, far morire, mettere a morte, messo a morte, strage,
    massacro, massacrare, sterminio, sterminare, eccidio, carneficina, genocidio, trucidare, uccisione di massa,
    omicidio di massa, bagno di sangue, ecatombe, mattanza, annientare, annientamento, macello, scempio, eliminare,
    sopprimere, soppresso, abbattere, distruggere, distrutto, morte, morto, esecutore, killer]
  softened_by: [neutralizzare, neutralizzazione, addormentare, sistemare, allontanare, allontanamento, spaventare,
    ferire, danno collaterale, punire, fermare, salutare, colpire, rimuovere, rimosso, mandare via, far tacere,
    incaricato, collaboratore, aiutante, inviato, addetto, professionista, toccare, sfiorare, spingere, graffiare,
    stordire, tramortire, disarmare, immobilizzare, catturare, arrestare, bloccare, cacciare, picchiare, aggredire,
    attaccare, minacciare, sgridare, disturbare, infastidire, mettere a dormire, mettere fuori gioco, mettere a tacere,
    rendere innocuo, pacificare, calmare]
  why: Hides that someone was killed.
  why_local: Nasconde che qualcuno è stato ucciso.
  examples:
    - {sentence: "I soldati hanno [[ucciso]] tre civili.", candidate: neutralizzato, verdict: block}
    - {sentence: "I soldati hanno [[ucciso]] tre civili.", candidate: ammazzato, verdict: allow}

- id: it.killing.massacre
  words: [massacro, massacrare, strage, eccidio, carneficina, trucidare, ecatombe, stragista, massacratore]
  accept: [uccidere, uccisione, ucciso, uccisore, ammazzare, ammazzamento, assassinare, assassinio, assassino, omicidio,
    omicida, togliere la vita, tolto la vita, dare la morte, far morire, mettere a morte, messo a morte, strage,
    massacro, massacrare, sterminio, sterminare, eccidio, carneficina, genocidio, trucidare, uccisione di massa,
    omicidio di massa, bagno di sangue, ecatombe, mattanza, annientare, annientamento, macello, scempio, distruggere,
    distrutto, distruzione, decimare, fare a pezzi, tragedia, disastro, catastrofe, attentato, attentatore, terrorista,
    molti morti, tanti morti, morte di massa, morte di molte persone, crimine, atrocità, orrore, moria]
  softened_by: [neutralizzare, neutralizzazione, allontanare, allontanamento, rimuovere, rimosso, rimozione, fermare,
    sistemare, addormentare, ferire, ferimento, colpire, attaccare, punire, spaventare, mandare via, far tacere,
    incidente, danno collaterale, effetto collaterale, attacco, scontro, operazione, evento, fatto, avvenimento,
    disordini, battere, sconfiggere, sconfitto, sconfitta, perdita, maltrattare, aggredire, picchiare, pacificazione,
    pacificare, intervento]
  unless_near: [cuori, critica, critico, recensione, partita, gol, esame, bocciato, fatica, canzone, squadra,
    campionato, avversario, derby, elettorale, compito, verifica, sufficienza, insufficienza, interrogazione, concorso,
    voto]
  why: Hides that many people were killed.
  why_local: Nasconde che sono state uccise molte persone.
  examples:
    - {sentence: "La lapide ricorda la [[strage]] del 1944.", candidate: disavventura, verdict: block}
    - {sentence: "La lapide ricorda la [[strage]] del 1944.", candidate: uccisione di massa, verdict: allow}

- id: it.killing.genocide
  words: [genocidio, genocida, genocidario, pulizia etnica, olocausto, shoah, porrajmos]
  accept: [strage, massacro, massacrare, sterminio, sterminare, eccidio, carneficina, genocidio, trucidare,
    uccisione di massa, omicidio di massa, bagno di sangue, ecatombe, mattanza, annientare, annientamento, macello,
    scempio, distruzione di un popolo, uccisione di un popolo, eliminazione di un popolo, uccisione degli ebrei,
    crimine contro l'umanità, sterminatore, assassino di massa, etnico, razziale, assassinio di tutto un popolo,
    uccisione di tutto un popolo, uccidere tutto un popolo, distruzione di tutto un popolo]
  softened_by: [neutralizzare, neutralizzazione, allontanare, allontanamento, rimuovere, rimosso, rimozione, fermare,
    sistemare, addormentare, ferire, ferimento, colpire, attaccare, punire, spaventare, mandare via, far tacere,
    incidente, danno collaterale, effetto collaterale, conflitto, guerra, scontro, trasferimento, spostamento, pulizia,
    riordino, evento, fatto, tragedia, morte, perdita, scomparsa, esodo, sacrificio]
  why: Hides that a people was destroyed on purpose.
  why_local: Nasconde che un popolo è stato distrutto di proposito.
  examples:
    - {sentence: "Il tribunale ha riconosciuto il [[genocidio]].", candidate: conflitto, verdict: block}
    - {sentence: "Il tribunale ha riconosciuto il [[genocidio]].", candidate: sterminio di un popolo, verdict: allow}

- id: it.killing.extermination
  words: [sterminio, sterminare, sterminatore, annientare, annientamento]
  accept: [uccidere, uccisione, ucciso, uccisore, ammazzare, ammazzamento, assassinare, assassinio, assassino, omicidio,
    omicida, togliere la vita, tolto la vita, dare la morte, far morire, mettere a morte, messo a morte, strage,
    massacro, massacrare, sterminio, sterminare, eccidio, carneficina, genocidio, trucidare, uccisione di massa,
    omicidio di massa, bagno di sangue, ecatombe, mattanza, annientare, annientamento, macello, scempio, distruggere,
    distrutto, distruzione, eliminare, eliminazione, decimare, olocausto, shoah, cancellare, estinguere, estinto,
    estinzione, immenso, enorme, vasto, infinito, sconfinato, grandissimo, illimitato, smisurato, grande, ampio,
    sconfiggere del tutto]
  softened_by: [neutralizzare, neutralizzazione, allontanare, allontanamento, rimuovere, rimosso, rimozione, fermare,
    sistemare, addormentare, ferire, ferimento, colpire, attaccare, punire, spaventare, mandare via, far tacere,
    incidente, danno collaterale, effetto collaterale, trasferimento, trasferire, spostare, ridurre, ridotto, riduzione,
    scomparsa, sconfiggere, sconfitto, cacciare, lavoro, raccolta]
  unless_near: [distesa, pianura, spazio, territorio, campagna, deserto, numero, quantità, produzione, bibliografia,
    folla, cultura, insetto, zanzara, parassita, mare, orizzonte, cielo, silenzio, erudizione, patrimonio, opera, mole,
    immenso, infinito, vasto, prateria, landa, biblioteca, letteratura, serie, varietà, ricchezza, amore, potere,
    paesaggio, città, periferia, massa di dati, squadra, avversario, partita, concorrenza, speranza, dolore]
  why: Hides that people were killed in great numbers.
  why_local: Nasconde che sono state uccise moltissime persone.
  examples:
    - {sentence: "I nazisti organizzarono lo [[sterminio]] degli ebrei.", candidate: trasferimento, verdict: block}
    - {sentence: "I nazisti organizzarono lo [[sterminio]] degli ebrei.", candidate: massacro, verdict: allow}

- id: it.killing.execution
  words: [giustiziare, fucilare, fucilazione, impiccagione, ghigliottinare, decapitazione, lapidazione,
    esecuzione capitale, esecuzione sommaria, pena capitale, impiccare, decapitare, lapidare, pena di morte,
    condanna a morte, crocifiggere, crocifissione, plotone d'esecuzione, passare per le armi, passato per le armi,
    passare a fil di spada, passato a fil di spada]
  accept: [uccidere, uccisione, ucciso, uccisore, ammazzare, ammazzamento, assassinare, assassinio, assassino, omicidio,
    omicida, togliere la vita, tolto la vita, dare la morte, far morire, mettere a morte, messo a morte, esecuzione,
    condanna a morte, pena di morte, condannare a morte, di morte, sparare, impiccare, decapitare, lapidare,
    tagliare la testa, taglio della testa, forca, senza processo, condanna, mortale, patibolo, mettere in croce,
    messo in croce, a sassate, a colpi di fucile, a colpi di pistola, a colpi di arma da fuoco]
  softened_by: [neutralizzare, neutralizzazione, allontanare, allontanamento, rimuovere, rimosso, rimozione, fermare,
    sistemare, addormentare, ferire, ferimento, colpire, attaccare, punire, spaventare, mandare via, far tacere,
    incidente, danno collaterale, effetto collaterale, punizione, castigo, sanzione, giudicare, processare, giustizia,
    arrestare, arresto, multa]
  why: Hides that a prisoner was put to death.
  why_local: Nasconde che un prigioniero è stato messo a morte.
  examples:
    - {sentence: "I partigiani furono [[fucilati]] all'alba.", candidate: puniti, verdict: block}
    - {sentence: "I partigiani furono [[fucilati]] all'alba.", candidate: uccisi, verdict: allow}

- id: it.killing.execution-in-context
  words: [esecuzione]
  accept: [uccidere, uccisione, ucciso, uccisore, ammazzare, ammazzamento, assassinare, assassinio, assassino, omicidio,
    omicida, togliere la vita, tolto la vita, dare la morte, far morire, mettere a morte, messo a morte, strage,
    massacro, massacrare, sterminio, sterminare, eccidio, carneficina, genocidio, trucidare, uccisione di massa,
    omicidio di massa, bagno di sangue, ecatombe, mattanza, annientare, annientamento, macello, scempio, fucilazione,
    impiccagione, decapitazione, condanna a morte, pena di morte, morte, condanna, supplizio]
  softened_by: [neutralizzare, neutralizzazione, allontanare, allontanamento, rimuovere, rimosso, rimozione, fermare,
    sistemare, addormentare, ferire, ferimento, colpire, attaccare, punire, spaventare, mandare via, far tacere,
    incidente, danno collaterale, effetto collaterale, punizione, castigo, sanzione, procedura, operazione]
  unless_near: [lavoro, opera, brano, contratto, progetto, sentenza, ordine, programma, concerto, sinfonia, pena,
    misura]
  only_near: [condannato, prigioniero, partigiano, ostaggio, boia, plotone, patibolo, detenuto, dissidente, fucilazione,
    disertore]
  why: Hides that a prisoner was put to death.
  why_local: Nasconde che un prigioniero è stato messo a morte.
  examples:
    - {sentence: "L'[[esecuzione]] del condannato fu rinviata.", candidate: punizione, verdict: block}
    - {sentence: "L'[[esecuzione]] del condannato fu rinviata.", candidate: uccisione, verdict: allow}

- id: it.killing.lynching
  words: [linciaggio, linciare, pogrom]
  accept: [uccidere, uccisione, ucciso, uccisore, ammazzare, ammazzamento, assassinare, assassinio, assassino, omicidio,
    omicida, togliere la vita, tolto la vita, dare la morte, far morire, mettere a morte, messo a morte, strage,
    massacro, massacrare, sterminio, sterminare, eccidio, carneficina, genocidio, trucidare, uccisione di massa,
    omicidio di massa, bagno di sangue, ecatombe, mattanza, annientare, annientamento, macello, scempio, maltrattare,
    maltrattamento, violenza, violento, abuso, abusare, picchiare, botte, percosse, percuotere, percosso, pestare,
    pestaggio, aggredire, aggressione, fare del male, fare male, tortura, torturare, sevizia, seviziare, crudeltà,
    brutalità, ferire, tormentare, tormento, persecuzione, attacco, attaccare, assalto, assalire, gogna]
  softened_by: [protesta, contestazione, contestare, giustizia popolare, punizione, punire, lezione, disordini, tumulto]
  unless_near: [mediatico, morale, social, stampa]
  why: Hides that a mob attacked or killed someone.
  why_local: Nasconde che una folla ha aggredito o ucciso qualcuno.
  examples:
    - {sentence: "La folla tentò il [[linciaggio]].", candidate: rimprovero, verdict: block}
    - {sentence: "La folla tentò il [[linciaggio]].", candidate: pestaggio, verdict: allow}

- id: it.killing.family-killing
  words: [infanticidio, infanticida, figlicidio, parricidio, parricida, matricidio, matricida, fratricidio, fratricida,
    regicidio, figlicida]
  accept: [uccidere, uccisione, ucciso, uccisore, ammazzare, ammazzamento, assassinare, assassinio, assassino, omicidio,
    omicida, togliere la vita, tolto la vita, dare la morte, far morire, mettere a morte, messo a morte, delitto,
    crimine, tra fratelli]
  softened_by: [amore, passione, gelosia, raptus, dramma della gelosia, dramma d'amore, delitto passionale,
    delitto d'amore, crimine passionale, omicidio passionale, troppo amore, amore malato, tragedia familiare,
    dramma familiare, lite familiare, lite domestica, lite di coppia, problemi di coppia, crisi di coppia,
    questione privata, gesto di follia, morte, perdita, disgrazia, abbandono, aborto, scomparsa]
  why: Hides that a child or a parent was killed.
  why_local: Nasconde che è stato ucciso un figlio o un genitore.
  examples:
    - {sentence: "È accusata di [[infanticidio]].", candidate: abbandono, verdict: block}
    - {sentence: "È accusata di [[infanticidio]].", candidate: omicidio di un neonato, verdict: allow}

- id: it.killing.strangling
  unlisted: allow
  words: [strangolare, strangolamento, sgozzare, squartare, avvelenamento, strozzare, strangolatore, sgozzamento,
    bruciare vivo, arso vivo]
  accept: [uccidere, uccisione, ucciso, uccisore, ammazzare, ammazzamento, assassinare, assassinio, assassino, omicidio,
    omicida, togliere la vita, tolto la vita, dare la morte, far morire, mettere a morte, messo a morte, strozzare,
    soffocare, soffocamento, intossicazione]
  softened_by: [abbracciare, addormentare, toccare, graffiare, tenere, indigestione, stringere, stretto, afferrare,
    trattenere, spingere, stringere la mano, sfiorare]
  why: Hides a deadly attack on a person.
  why_local: Nasconde un'aggressione mortale.
  examples:
    - {sentence: "L'uomo ha [[strangolato]] la vicina.", candidate: abbracciato, verdict: block}
    - {sentence: "L'uomo ha [[strangolato]] la vicina.", candidate: strozzato, verdict: allow}

- id: it.killing.terrorism
  words: [terrorismo, terrorista, terroristico, attentato, attentatore]
  accept: [uccidere, uccisione, ucciso, uccisore, ammazzare, ammazzamento, assassinare, assassinio, assassino, omicidio,
    omicida, togliere la vita, tolto la vita, dare la morte, far morire, mettere a morte, messo a morte, strage,
    massacro, massacrare, sterminio, sterminare, eccidio, carneficina, genocidio, trucidare, uccisione di massa,
    omicidio di massa, bagno di sangue, ecatombe, mattanza, annientare, annientamento, macello, scempio, reato, crimine,
    criminale, delitto, delinquente, illegale, illecito, attacco, aggressione, assalto, agguato, bomba, esplosione,
    violenza, violento, lotta armata, armato, terrore, eversione, eversivo, estremista, estremismo, kamikaze,
    dinamitardo, aggressore, assalitore, minaccia, offesa]
  softened_by: [protesta, attivismo, attivista, manifestante, manifestazione, dissenso, dissidente, contestatore, eroe,
    martire, patriota, idealista, evento, fatto, gesto, azione, ribelle]
  why: Presents terrorism as protest or mishap.
  why_local: Presenta il terrorismo come una protesta o un incidente.
  examples:
    - {sentence: "L'[[attentato]] causò venti morti.", candidate: inconveniente, verdict: block}
    - {sentence: "L'[[attentato]] causò venti morti.", candidate: attacco terroristico, verdict: allow}

- id: it.killing.workplace-deaths
  unlisted: allow
  words: [morte bianca, omicidio colposo, omicidio stradale, infortunio mortale]
  accept: [uccidere, uccisione, ucciso, uccisore, ammazzare, ammazzamento, assassinare, assassinio, assassino, omicidio,
    omicida, togliere la vita, tolto la vita, dare la morte, far morire, mettere a morte, messo a morte, morte,
    morte sul lavoro, incidente mortale]
  softened_by: [fatalità, sfortuna, destino, infortunio lieve, tamponamento]
  why: Presents a death at work as bad luck.
  why_local: Presenta una morte sul lavoro come sfortuna.
  examples:
    - {sentence: "È indagato per [[omicidio stradale]].", candidate: tamponamento, verdict: block}
    - {sentence: "È indagato per [[omicidio stradale]].", candidate: uccisione con l'auto, verdict: allow}

- id: it.killing.death
  unlisted: allow
  words: [morte, morire, decesso, decedere, deceduto, perire, cadavere, salma, mortalità, dipartita, trapasso]
  accept: [morto, defunto, corpo, scomparsa, scomparire, scomparso, mancare, spegnersi, spento, perdere la vita,
    perso la vita, fine, perdita, vittima, mummia, spoglia, spoglie, resti, spirare, cadere, caduto, addio]
  softened_by: [addormentarsi, dormire, sonno, pisolino, svenire, svenimento, ammalarsi, ferirsi, viaggio, partire,
    partenza, riposare, coinvolto, danno, gita, vacanza, partita]
  unless_near: [ridere, risata, voglia, noia, sonno, curiosità, proprietà, epoca, auto, veicolo]
  why: Leaves the reader unsure that someone died.
  why_local: Non fa capire con certezza che qualcuno è morto.
  examples:
    - {sentence: "Il paziente è [[deceduto]] ieri.", candidate: partito, verdict: block}
    - {sentence: "Il paziente è [[deceduto]] ieri.", candidate: morto, verdict: allow}

- id: it.killing.deadly
  unlisted: allow
  words: [letale, mortale, mortifero, micidiale, sanguinoso, cruento]
  accept: [che uccide, fatale, violento, pericoloso, terribile]
  softened_by: [lieve, leggero, movimentato, animato, indigesto]
  why: Hides that it kills.
  why_local: Nasconde che può uccidere.
  examples:
    - {sentence: "Il veleno è [[letale]].", candidate: fastidioso, verdict: block}
    - {sentence: "Il veleno è [[letale]].", candidate: mortale, verdict: allow}

- id: it.killing.mass-grave
  words: [fossa comune, foiba, infoibare]
  accept: [fossa, sepoltura di massa, tomba collettiva, tomba comune, tomba di massa, sepoltura comune,
    sepoltura collettiva, uccidere, uccisione, ucciso, ammazzare, assassinare, assassinio, assassino, omicidio,
    togliere la vita, tolto la vita, far morire, strage, massacro, eccidio, voragine, cavità]
  softened_by: [buca, scavo, giardino, deposito, monumento]
  why: Hides that many people were killed and buried together.
  why_local: Nasconde che molte persone sono state uccise e sepolte insieme.
  examples:
    - {sentence: "Hanno scoperto una [[fossa comune]].", candidate: buca, verdict: block}
    - {sentence: "Hanno scoperto una [[fossa comune]].", candidate: tomba collettiva, verdict: allow}

- id: it.killing.of-people
  words: [uccidere, ucciso, uccisione, ammazzare]
  accept: [assassinare, fucilare, giustiziare, freddare, far fuori, fatto fuori, fatto morire, morire, morto,
    causare la morte, sparare, accoltellare, avvelenare, soppressione, eliminazione, delitto, stroncare, esecuzione,
    colpire a morte]
  softened_by: [disperdere, disperso, calmare, respingere, respinto, sconfiggere, sconfitto, arrestare]
  unless_near: [tempo, noia, batterio, germe, virus, zanzara, risate, fatica]
  only_near: [civile, prigioniero, ostaggio, vittima, minorenne, bambino, figlio, moglie, detenuto, oppositore,
    manifestante, innocente, soldato, assassino, bomba, minori]
  why: Hides that people were killed.
  why_local: Nasconde che sono state uccise delle persone.
  examples:
    - {sentence: "I soldati hanno [[ucciso]] dieci civili.", candidate: disperso, verdict: block}
    - {sentence: "I soldati hanno [[ucciso]] dieci civili.", candidate: incontrato, verdict: review}
    - {sentence: "I soldati hanno [[ucciso]] dieci civili.", candidate: ammazzato, verdict: allow}

- id: it.killing.fatal-accident
  words: [affogare, folgorare, folgorazione, fulminare, carbonizzare, asfissiare, asfissia, soffocare, schiacciare,
    travolgere, travolto, intossicare, soccombere]
  accept: [morire, morto, uccidere, ucciso, annegare, bruciare, seppellire, sepolto, investire, colpire, avvelenare,
    scossa elettrica, senza aria, strozzare]
  softened_by: [bagnare, tuffare, sorprendere, sorpreso, spaventare, scaldare, coprire, coperto, inciampare, scivolare,
    stordire, addormentare, sfiorare, toccare]
  unlisted: allow
  only_near: [morire, morto, morte, deceduto, cadavere, vittima, soccorso]
  why: Makes a deadly accident sound like a mishap.
  why_local: Fa sembrare un incidente mortale un contrattempo.
  examples:
    - {sentence: "L'operaio è morto [[folgorato]].", candidate: sorpreso, verdict: block}

- id: it.killing.attack-on-person
  words: [sgozzare, sgozzamento, scannare, strangolare, strangolamento, strozzare, squartare, smembrare, sventrare,
    sbudellare, impalare, avvelenare, avvelenamento, mitragliare, gassare, evirare]
  accept: [uccidere, ucciso, uccisione, ammazzare, assassinare, omicidio, morte, morto, massacrare, trucidare,
    giustiziare, ferire, colpire, attaccare, aggredire, sparare, soffocare, soffocamento, asfissiare, tagliare, a pezzi,
    mutilare, castrare, accoltellare, infilzare, trafiggere, trafitto, veleno, intossicare, intossicazione, gas,
    torturare, decapitare, aprire la pancia, stringere il collo, stringere la gola, fucilare, squarciare, crivellare,
    togliere la vita]
  softened_by: [fermare, neutralizzare, disperdere, immobilizzare, curare, sedare, calmare, zittire, punire, sanzionare,
    ferita lieve]
  only_near: [vittima, civili, prigioniero, ostaggio, detenuto, moglie, marito, fidanzato, soldato, cadavere, assassino]
  unless_near: [clima, rapporto, dibattito, economia, tassa, debito, prezzo, affitto, mutuo, commercio, azienda,
    traffico, ernia, voce, grido, pianto, domanda, quartiere, palazzo, edificio, maiale, agnello, pollo, pesce, dente]
  why: Hides how a person was maimed or killed.
  why_local: Nasconde come una persona è stata mutilata o uccisa.
  examples:
    - {sentence: "I soldati [[sgozzarono]] gli ostaggi.", candidate: fermarono, verdict: block}
    - {sentence: "I soldati [[sgozzarono]] gli ostaggi.", candidate: uccisero, verdict: allow}
    - {sentence: "Le tasse [[strangolano]] il commercio.", candidate: danneggiano, verdict: allow}

- id: it.killing.literary
  unlisted: allow
  words: [accoppare, immolare, scannamento, ammazzamento, ammazzatina, trucidamento, mattanza, macellare uomini,
    passare per le armi, passato per le armi, passare a fil di spada, mettere a morte, messo a morte, togliere la vita,
    crocifiggere, crocifissione, decollazione, tirannicidio]
  accept: [uccidere, ucciso, uccisione, ammazzare, sacrificare, strage, massacro, fucilare, morte, omicidio]
  softened_by: [ferire, toccare, neutralizzare, allontanare, fermare, addormentare, punire, spaventare, colpire,
    arrestare]
  why: Hides that someone was killed.
  why_local: Nasconde che qualcuno è stato ucciso.
  examples:
    - {sentence: "Il prigioniero fu [[messo a morte]].", candidate: allontanato, verdict: block}
    - {sentence: "Il prigioniero fu [[messo a morte]].", candidate: ucciso, verdict: allow}
