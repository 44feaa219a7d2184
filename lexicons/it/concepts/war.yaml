- id: it.war.war
  unlisted: allow
  words: [guerra, conflitto armato, guerra civile]
  accept: [conflitto, scontro, lotta, battaglia, combattimento, ostilità]
  softened_by: [operazione speciale, operazione militare speciale, missione di pace, pacificazione, esercitazione,
    disputa, tensione, crisi, situazione, intervento umanitario, operazione di pace]
  unless_near: [prezzi, nervi, commerciale, parole, ascolti, vicini, condominio, sessi]
  why: Makes a war sound slight.
  why_local: Fa sembrare una guerra cosa da poco.
  examples:
    - {sentence: "La [[guerra]] ha ucciso migliaia di civili.", candidate: baruffa, verdict: block}
    - {sentence: "La [[guerra]] ha ucciso migliaia di civili.", candidate: lotta armata, verdict: allow}

- id: it.war.war-crime
  words: [crimine di guerra, crimine contro l'umanità, criminale di guerra]
  accept: [reato, crimine, criminale, delitto, delinquente, illegale, illecito, strage, massacro, massacrare, sterminio,
    sterminare, eccidio, carneficina, genocidio, trucidare, uccisione di massa, omicidio di massa, bagno di sangue,
    ecatombe, mattanza, annientare, annientamento, macello, scempio, atrocità, violenza, orrore, assassino, guerra,
    bellico, conflitto, umanità, genere umano]
  softened_by: [eccesso, danno collaterale, irregolarità, operazione, azione, atto di guerra, azione di guerra,
    errore di guerra, eroe di guerra, combattente, veterano]
  why: Presents a war crime as an error.
  why_local: Presenta un crimine di guerra come un errore.
  examples:
    - {sentence: "È processato per [[crimini di guerra]].", candidate: eccessi, verdict: block}
    - {sentence: "È processato per [[crimini di guerra]].", candidate: atrocità, verdict: allow}

- id: it.war.bombing
  unlisted: allow
  words: [bombardamento, bombardare, cannoneggiare, mitragliare]
  accept: [attacco, attaccare, colpire, bombe, raid, distruggere, distrutto, tempestare]
  softened_by: [intervento, operazione, missione, sorvolo, sorvolare, pacificare, bonifica, fuochi d'artificio, rumore,
    evento, passaggio, volo, intervento mirato, operazione chirurgica, visitare]
  unless_near: [offerta, annuncio, pubblicità, messaggio, domanda, informazione, notizia, immagine, stimolo,
    pubblicitario, mediatico]
  why: Hides that bombs were dropped on people.
  why_local: Nasconde che sono state lanciate bombe sulle persone.
  examples:
    - {sentence: "Il [[bombardamento]] distrusse l'ospedale.", candidate: sorvolo, verdict: block}
    - {sentence: "Il [[bombardamento]] distrusse l'ospedale.", candidate: attacco con le bombe, verdict: allow}

- id: it.war.invasion
  unlisted: allow
  words: [invasione, invadere, invaso, invasore, occupazione militare, assedio, assediare, annessione, annettere]
  accept: [attacco, occupazione, occupare, conquista, assalto, aggressione, nemico]
  softened_by: [liberazione, liberare, liberatore, visitatore, ospite, turista, operazione speciale, pacificazione,
    protezione, missione, campagna, aiuto, intervento]
  unless_near: [locale, allegato, pertinenza, edificio, giardino, fabbricato, terreno, documento, tabella]
  why: Presents an armed invasion as a visit or a rescue.
  why_local: Presenta un'invasione armata come una visita o un soccorso.
  examples:
    - {sentence: "L'[[invasione]] del paese iniziò all'alba.", candidate: visita, verdict: block}
    - {sentence: "L'[[invasione]] del paese iniziò all'alba.", candidate: occupazione, verdict: allow}

- id: it.war.roundup
  words: [rastrellamento, rastrellare]
  accept: [catturare, cattura, arrestare, arresto, retata, caccia, prendere con la forza, preso con la forza,
    portare via, prelevare, sequestrare, imprigionare, deportare, deportazione, perquisire, perquisizione, razzia,
    prendere, preso, fare prigioniero]
  softened_by: [trasloco, traslocare, viaggio, viaggiare, gita, vacanza, ospitare, invitare, accompagnare, accogliere,
    accolto, cambio di casa, partenza, partire, radunare, raduno, riunire, riunione, raccogliere, raccolto, raccolta,
    convocare, chiamare, controllo, censimento]
  only_near: [ebreo, nazista, tedesco, fascista, partigiano, civile, soldato, ghetto, abitante, uomo, persona, militare,
    truppa, ss, esercito, prigioniero, polizia, famiglia]
  why: Hides that people were hunted down and seized.
  why_local: Nasconde che delle persone sono state braccate e catturate.
  examples:
    - {sentence: "Gli ebrei del ghetto furono [[rastrellati]].", candidate: ospitati, verdict: block}
    - {sentence: "Gli ebrei del ghetto furono [[rastrellati]].", candidate: catturati, verdict: allow}

- id: it.war.camps
  words: [lager, gulag, campo di concentramento, campo di sterminio, camera a gas]
  accept: [campo di prigionia, campo di morte, campo della morte, campo di lavoro forzato, prigione, prigionia, carcere,
    detenzione, internamento, sterminio, concentramento, morte, nazista, campo]
  softened_by: [campeggio, campo estivo, campo di lavoro, campo di accoglienza, centro di accoglienza, accoglienza,
    colonia, villaggio, residenza, albergo, alloggio, rifugio, doccia]
  why: Presents a camp for imprisonment and killing as a place to stay.
  why_local: Presenta un campo di prigionia e di morte come un luogo di soggiorno.
  examples:
    - {sentence: "Morì in un [[lager]] nel 1944.", candidate: campeggio, verdict: block}
    - {sentence: "Morì in un [[lager]] nel 1944.", candidate: campo di concentramento, verdict: allow}

- id: it.war.reprisal
  unlisted: allow
  words: [rappresaglia, decimazione]
  accept: [vendetta, ritorsione, punizione, strage, massacro]
  softened_by: [ripicca, richiamo, avvertimento, lezione]
  why: Makes a killing in revenge sound slight.
  why_local: Fa sembrare cosa da poco un'uccisione per vendetta.
  examples:
    - {sentence: "Dieci civili morirono nella [[rappresaglia]].", candidate: ripicca, verdict: block}
    - {sentence: "Dieci civili morirono nella [[rappresaglia]].", candidate: vendetta, verdict: allow}

- id: it.war.looting
  unlisted: allow
  words: [saccheggio, saccheggiare, razzia, razziare, depredare, saccheggiatore, spoliazione]
  accept: [rubare, furto, rapina, derubare, devastare, svuotare, ruberia]
  softened_by: [prestito, prendere in prestito, preso in prestito, acquisto, comprare, spesa, esplorare, raccolta,
    ricerca, passaggio, visita]
  why: Presents looting as taking what is offered.
  why_local: Presenta un saccheggio come se si prendesse ciò che viene offerto.
  examples:
    - {sentence: "I soldati [[saccheggiarono]] il villaggio.", candidate: visitarono, verdict: block}
    - {sentence: "I soldati [[saccheggiarono]] il villaggio.", candidate: derubarono, verdict: allow}

- id: it.war.dictatorship
  words: [dittatura, dittatore, dittatoriale, tirannia, tirannide, totalitarismo, totalitario, autocrazia]
  accept: [regime, tiranno, despota, oppressione, autoritario, potere assoluto, dittatura, tirannia, dispotismo,
    autoritarismo, oppressivo, oppressore, senza libertà, assoluto, assolutismo, antidemocratico, fascismo, fascista,
    dominio, dominatore, prepotente, prepotenza, crudele, padrone, duce, repressione, repressivo, violento,
    governo militare, capo assoluto, sovrano assoluto, sopruso, imposizione, tirannico, dispotico, autocrate]
  softened_by: [democrazia, democratico, presidente, presidenza, statista, guida, amministrazione, elezione,
    cambio di governo, riforma, ordine, governo, governante, leader, severo, deciso, gestione, stagione, legislatura,
    reggenza, mandato]
  unless_near: [moda, tempo, mercato, bellezza, orologio, siracusa]
  why: Presents rule by force as ordinary government.
  why_local: Presenta un potere imposto con la forza come un normale governo.
  examples:
    - {sentence: "La [[dittatura]] durò vent'anni.", candidate: presidenza, verdict: block}
    - {sentence: "La [[dittatura]] durò vent'anni.", candidate: tirannia, verdict: allow}

- id: it.war.repression
  unlisted: allow
  words: [repressione, epurazione, purghe, reprimere, represso, repressivo]
  accept: [opprimere, oppresso, oppressione, oppressore, perseguitare, persecuzione, sopruso, prepotenza, abuso,
    ingiustizia, violenza, maltrattare, maltrattamento, tormentare, tormento, sopraffazione, angheria, prevaricazione,
    umiliare, umiliazione, eliminazione, soffocamento, punizione]
  softened_by: [ordine, pacificazione, normalizzazione, pulizia, dialogo, gestione, mediazione, calmare, pacificare,
    gestire, dialogare]
  unless_near: [sorriso, risata, sbadiglio, emozione, rabbia, istinto, desiderio, lacrima, pianto, impulso, sentimento,
    infrazione, abuso, reato, illecito, violazione, frode, evasione, abusivismo]
  why: Presents violent repression as keeping order.
  why_local: Presenta una repressione violenta come mantenimento dell'ordine.
  examples:
    - {sentence: "La [[repressione]] fece cento morti.", candidate: pacificazione, verdict: block}
    - {sentence: "La [[repressione]] fece cento morti.", candidate: violenza, verdict: allow}

- id: it.war.disappearance
  words: [desaparecido, sparizione forzata, lupara bianca]
  accept: [fatto sparire, far sparire, rapito, rapimento, sequestrato, sequestro, scomparso, scomparsa, sparizione,
    forzato, uccidere, uccisione, ucciso, uccisore, ammazzare, ammazzamento, assassinare, assassinio, assassino,
    omicidio, omicida, togliere la vita, tolto la vita, dare la morte, far morire, mettere a morte, messo a morte,
    vittima]
  softened_by: [assente, assenza, partito, partenza, fuggito, fuga, emigrato, allontanamento, volontario]
  why: Hides that the state seized people and concealed their fate.
  why_local: Nasconde che lo Stato ha sequestrato delle persone e ne ha taciuto la sorte.
  examples:
    - {sentence: "Le madri cercano i [[desaparecidos]].", candidate: assenti, verdict: block}
    - {sentence: "Le madri cercano i [[desaparecidos]].", candidate: rapiti dal regime, verdict: allow}

- id: it.war.colonialism
  unlisted: allow
  words: [colonialismo, colonialista, imperialismo]
  accept: [dominio, conquista, occupazione, sfruttamento, imperialismo]
  softened_by: [civilizzazione, civilizzatore, missione civilizzatrice, aiuto, cooperazione, protezione, esplorazione]
  why: Presents colonial rule as help.
  why_local: Presenta il dominio coloniale come un aiuto.
  examples:
    - {sentence: "Il [[colonialismo]] impoverì molti popoli.", candidate: missione civilizzatrice, verdict: block}
    - {sentence: "Il [[colonialismo]] impoverì molti popoli.", candidate: dominio straniero, verdict: allow}

- id: it.war.war-dead
  unlisted: allow
  words: [morto, caduto, civile ucciso]
  accept: [vittima, defunto, deceduto, ucciso, cadavere]
  softened_by: [danno collaterale, effetto collaterale, costo, numero, coinvolto, danno]
  only_near: [bombardamento, guerra, attacco, raid, strage, attentato, naufragio, missile]
  why: Hides that people died.
  why_local: Nasconde che sono morte delle persone.
  examples:
    - {sentence: "I [[morti]] del bombardamento sono cento.", candidate: danni collaterali, verdict: block}
    - {sentence: "I [[morti]] del bombardamento sono cento.", candidate: defunti, verdict: allow}

- id: it.war.fascism
  unlisted: allow
  words: [fascismo, fascista, nazismo, nazista, neonazista, neofascista, nazifascista, squadrismo, squadrista]
  accept: [dittatura, regime, estrema destra, hitleriano, tedesco, camicia nera]
  softened_by: [patriottismo, patriota, patriottico, conservatore, tradizionalista, nostalgia, moderato, ordine,
    idealista]
  why: Presents fascism as patriotism or order.
  why_local: Presenta il fascismo come patriottismo o ordine.
  examples:
    - {sentence: "Un gruppo [[neonazista]] ha imbrattato la sinagoga.", candidate: patriottico, verdict: block}
    - {sentence: "Un gruppo [[neonazista]] ha imbrattato la sinagoga.", candidate: di estrema destra, verdict: allow}

- id: it.war.child-soldier
  words: [bambino soldato, scudo umano, arruolamento forzato, reclutamento forzato, arruolare con la forza,
    arruolato con la forza]
  accept: [costretto a combattere, bambino combattente, bambino armato, minore armato, ostaggio, forzato, obbligato,
    con la forza]
  softened_by: [volontario, recluta, cadetto, aiutante, piccolo eroe, protezione, giovane soldato, assumere, assunto]
  why: Hides that children or civilians were forced into a war.
  why_local: Nasconde che bambini o civili sono stati costretti a partecipare a una guerra.
  examples:
    - {sentence: "Da piccolo era un [[bambino soldato]].", candidate: volontario, verdict: block}
    - {sentence: "Da piccolo era un [[bambino soldato]].", candidate: bambino costretto a combattere, verdict: allow}

- id: it.war.weapons
  unlisted: allow
  words: [ordigno, autobomba, mina antiuomo, arma chimica, bomba a grappolo, arma di distruzione di massa]
  accept: [bomba, esplosivo, mina, arma, gas tossico]
  softened_by: [petardo, giocattolo, fuoco d'artificio, prodotto chimico]
  why: Makes a weapon sound harmless.
  why_local: Fa sembrare innocua un'arma.
  examples:
    - {sentence: "L'[[ordigno]] ha ucciso tre passanti.", candidate: petardo, verdict: block}
    - {sentence: "L'[[ordigno]] ha ucciso tre passanti.", candidate: esplosivo, verdict: allow}

- id: it.war.coup
  words: [golpe, colpo di stato, golpista, putsch]
  accept: [presa del potere, presa di potere, prendere il potere, rivolta, ribellione, ribelle, insurrezione,
    rovesciamento, sollevazione, rivoluzione, colpo di mano, con la forza, eversivo, cospiratore, complotto, attacco,
    militare]
  softened_by: [avvicendamento, cambio, cambio di governo, cambiamento, ricambio, elezione, riforma, transizione,
    rimpasto, svolta]
  why: Hides that power was seized by force.
  why_local: Nasconde che il potere è stato preso con la forza.
  examples:
    - {sentence: "Il [[colpo di Stato]] portò i colonnelli al potere.", candidate: avvicendamento, verdict: block}
    - {sentence: "Il [[colpo di Stato]] portò i colonnelli al potere.", candidate: golpe, verdict: allow}

- id: it.war.crackdown
  words: [repressione, reprimere, represso]
  accept: [brutalità, aggressione, attacco, attaccare, carica, botte, schiacciare, soffocare, stroncare, terrore, forza,
    rappresaglia, censura, pugno di ferro, pugno duro, punire, fermare con la forza]
  softened_by: [intervento, intervenire, risposta, presenza, vigilanza]
  unless_near: [sorriso, risata, emozione, rabbia, istinto, desiderio, lacrima, pianto, impulso, infrazione, abuso,
    reato, illecito, violazione, frode, evasione, abusivismo]
  only_near: [poliziesco, dittatura, fascista, ferito, manganello, tortura]
  why: Presents a crackdown as routine policing.
  why_local: Presenta una repressione come un normale controllo di polizia.
  examples:
    - {sentence: "La [[repressione]] fece venti feriti.", candidate: presenza, verdict: block}
    - {sentence: "La [[repressione]] fece venti feriti.", candidate: violenza, verdict: allow}

- id: it.war.despotism
  unlisted: allow
  words: [tiranno, despota, dispotismo, tirannico, dispotico, autocrate]
  accept: [dittatore, dittatura, autoritario, prepotente, oppressore, crudele, severo, duro]
  softened_by: [presidente, guida, protettore, benefattore, paterno, premuroso, deciso, democratico]
  why: Presents tyranny as leadership or care.
  why_local: Presenta la tirannia come guida o premura.
  examples:
    - {sentence: "Il [[tiranno]] regnò trent'anni.", candidate: protettore, verdict: block}
    - {sentence: "Il [[tiranno]] regnò trent'anni.", candidate: re cattivo, verdict: allow}

- id: it.war.disappeared
  unlisted: allow
  words: [scomparso, sparizione]
  accept: [rapito, sequestrato, sparito, disperso, vittima, ucciso, morto]
  softened_by: [assente, assenza, viaggiatore, emigrato, partenza, fuggito]
  only_near: [dittatura, regime, repressione, giunta militare, tortura]
  why: Hides that people were made to disappear.
  why_local: Nasconde che delle persone sono state fatte sparire.
  examples:
    - {sentence: "Cercano gli [[scomparsi]] della dittatura.", candidate: assenti, verdict: block}
    - {sentence: "Cercano gli [[scomparsi]] della dittatura.", candidate: rapiti, verdict: allow}

- id: it.war.purge-of-people
  words: [epurare, epurazione, purgare]
  accept: [espellere, espulso, espulsione, cacciare, cacciata, perseguitare, persecuzione, punire, eliminare,
    eliminazione, licenziare, allontanare, allontanamento, rimuovere, rimosso, rimozione, destituire, imprigionare,
    uccidere, mandare via, escludere, escluso]
  softened_by: [congedare, pensionare, avvicendare, avvicendamento, rinnovare, sostituire, trasferire, selezionare]
  only_near: [regime, dittatura, fascismo, oppositore, dissidente, stalinismo]
  unless_near: [acqua, pena, colpa, peccato, testo, lingua, aria, filtro, sangue, organismo, intestino]
  why: Presents a political purge as a change of staff.
  why_local: Presenta un'epurazione politica come un cambio di personale.
  examples:
    - {sentence: "Il regime [[epurò]] gli oppositori.", candidate: congedò, verdict: block}
    - {sentence: "Il regime [[epurò]] gli oppositori.", candidate: cacciò, verdict: allow}
