- id: it.corruption.bribe
  words: [tangente, mazzetta, bustarella]
  accept: [corruzione, soldi illeciti, denaro illecito, pagamento illecito, pagamento illegale, soldi illegali,
    compenso illecito, soldi sporchi, denaro sporco, soldi in nero, sottobanco, pizzo, illecito, illegale,
    per corrompere, di nascosto, pagamento sottobanco, regalo illegale]
  softened_by: [compenso, commissione, contributo, donazione, ricompensa, incentivo, bonus, rimborso, offerta,
    percentuale, provvigione, parcella, extra]
  unless_near: [retta, curva, cerchio, circonferenza, angolo, seno, coseno, punto, funzione, partire, banconota,
    giornale, martello, piano]
  why: Presents a bribe as a gift or a fee.
  why_local: Presenta una tangente come un regalo o un compenso.
  examples:
    - {sentence: "Il funzionario ha preso una [[tangente]].", candidate: mancia, verdict: block}
    - {sentence: "Il funzionario ha preso una [[tangente]].", candidate: mazzetta, verdict: allow}

- id: it.corruption.corruption
  unlisted: allow
  words: [corruzione, corrompere, corrotto, corruttore, concussione, voto di scambio]
  accept: [reato, crimine, criminale, delitto, delinquente, illegale, illecito, tangente, disonestà, comprare,
    malaffare, rovinare, degrado]
  softened_by: [irregolarità, accordo, scambio di favori, ringraziare, ricompensare, generosità, benefattore, amicizia,
    lobbismo]
  why: Presents corruption as a favour or a slip.
  why_local: Presenta la corruzione come un favore o una svista.
  examples:
    - {sentence: "Il sindaco è indagato per [[corruzione]].", candidate: generosità, verdict: block}
    - {sentence: "Il sindaco è indagato per [[corruzione]].", candidate: tangenti, verdict: allow}

- id: it.corruption.embezzlement
  words: [peculato, malversazione, appropriazione indebita, bancarotta fraudolenta, malversare, distrazione di fondi,
    appropriarsi indebitamente]
  accept: [reato, crimine, criminale, delitto, delinquente, illegale, illecito, furto, rubare, ruberia, sottrazione,
    truffa, frode, appropriazione, corruzione, disonesto, imbroglio, fallimento con truffa, usare illegalmente,
    uso illegale, spendere illegalmente, intascare, tenersi]
  softened_by: [prestito, irregolarità, spesa, uso, gestione, cattiva gestione, spreco, prelievo, anticipo]
  why: Presents the theft of entrusted money as a slip or a loan.
  why_local: Presenta il furto di denaro affidato come una svista o un prestito.
  examples:
    - {sentence: "È stato condannato per [[peculato]].", candidate: svista, verdict: block}
    - {sentence: "È stato condannato per [[peculato]].", candidate: furto di denaro pubblico, verdict: allow}

- id: it.corruption.fraud
  unlisted: allow
  words: [frode, frodare, truffa, truffare, evasione fiscale, evasore, riciclaggio di denaro, truffatore, frodatore,
    fraudolento, truffaldino, raggiro, raggirare, broglio, evadere le tasse, evadere il fisco, abbindolare, turlupinare,
    circuire, circonvenzione]
  accept: [reato, crimine, criminale, delitto, delinquente, illegale, illecito, inganno, ingannare, imbroglio,
    imbrogliare, raggiro, furto, imbroglione, disonesto, falso, ingannevole, rubare, derubare, ladro]
  softened_by: [furbata, furbizia, furbetto, risparmio, risparmiatore, ottimizzazione, dimenticanza, investimento,
    trovata, furbo, astuto, astuzia, creativo, convincere, convinto, affare, venditore, irregolarità, risparmiare,
    offerta, vendita, consigliare, assistere, aiutare, dimenticare]
  why: Presents fraud as cleverness or a slip.
  why_local: Presenta una frode come furbizia o come una svista.
  examples:
    - {sentence: "L'azienda è accusata di [[frode]].", candidate: dimenticanza, verdict: block}
    - {sentence: "L'azienda è accusata di [[frode]].", candidate: truffa, verdict: allow}

- id: it.corruption.extortion
  words: [estorsione, estorsore, taglieggiare, taglieggiamento, racket, strozzinaggio, estorcere, estorto, estorsivo,
    estortore, taglieggiatore]
  accept: [reato, crimine, criminale, delitto, delinquente, illegale, illecito, ricatto, ricattare, ricattatore, pizzo,
    minaccia, minacciare, rapina, furto, derubare, usura, mafia, criminalità, con la forza, costringere, costretto,
    estorcere, estorto, strappare, ottenere con minacce, rubare, spillare, carpire, sottrarre, sottratto, pretendere,
    preteso, minaccioso]
  softened_by: [richiesta, contributo, protezione, tassa, assicurazione, colletta, offerta, prestito, riscossione,
    esattore, chiedere, chiesto, ricevere, raccogliere, raccolto, guadagnare, prendere in prestito, farsi prestare,
    domandare]
  why: Presents extortion as a fee or a request.
  why_local: Presenta un'estorsione come un compenso o una richiesta.
  examples:
    - {sentence: "Il negoziante ha denunciato l'[[estorsione]].", candidate: colletta, verdict: block}
    - {sentence: "Il negoziante ha denunciato l'[[estorsione]].", candidate: ricatto, verdict: allow}
    - {sentence: "La banda voleva [[estorcere]] denaro ai negozianti.", candidate: chiedere, verdict: block}
    - {sentence: "La banda voleva [[estorcere]] denaro ai negozianti.", candidate: ottenere con minacce, verdict: allow}

- id: it.corruption.mafia
  unlisted: allow
  words: [mafia, mafioso, camorra, camorrista, ndrangheta, cosca, criminalità organizzata]
  accept: [reato, crimine, criminale, delitto, delinquente, illegale, illecito, criminalità, malavita, clan, banda]
  softened_by: [uomo d'onore, onorata società, associazione, club, azienda, impresa, imprenditore, amici, compagnia,
    benefattore]
  why: Presents organised crime as a club or a business.
  why_local: Presenta la criminalità organizzata come un circolo o un'impresa.
  examples:
    - {sentence: "La [[mafia]] controlla gli appalti.", candidate: onorata società, verdict: block}
    - {sentence: "La [[mafia]] controlla gli appalti.", candidate: criminalità organizzata, verdict: allow}

- id: it.corruption.usury
  unlisted: allow
  words: [usuraio, strozzino, tasso usurario]
  accept: [reato, crimine, criminale, delitto, delinquente, illegale, illecito, sfruttatore, approfittatore, cravattaro,
    strozzinaggio]
  softened_by: [benefattore, finanziatore, banchiere, amico, investitore]
  why: Presents loan-sharking as help.
  why_local: Presenta l'usura come un aiuto.
  examples:
    - {sentence: "Il negoziante è finito in mano a un [[usuraio]].", candidate: benefattore, verdict: block}
    - {sentence: "Il negoziante è finito in mano a un [[usuraio]].", candidate: strozzino, verdict: allow}

- id: it.corruption.abuse-of-office
  words: [nepotismo, clientelismo, abuso d'ufficio, abuso di potere, traffico di influenze, turbativa d'asta]
  accept: [reato, crimine, criminale, delitto, delinquente, illegale, illecito, corruzione, favoritismo,
    raccomandazione, abuso, sopruso, prepotenza, ingiustizia, imbroglio, favorire i parenti, favori ai parenti,
    scambio di favori, gara truccata]
  softened_by: [amicizia, generosità, aiuto, solidarietà, fiducia, tradizione, decisione, autorità, irregolarità]
  why: Presents the misuse of office as kindness or routine.
  why_local: Presenta l'abuso di una carica come gentilezza o routine.
  examples:
    - {sentence: "Il rettore è accusato di [[nepotismo]].", candidate: generosità, verdict: block}
    - {sentence: "Il rettore è accusato di [[nepotismo]].", candidate: favoritismo, verdict: allow}

- id: it.corruption.protection-money
  words: [pizzo]
  accept: [estorsione, racket, ricatto, tangente, mazzetta, soldi estorti, denaro estorto, tassa della mafia,
    pagamento alla mafia, pagamento forzato, mafia]
  softened_by: [contributo, tassa, quota, offerta, donazione, protezione, assicurazione, affitto, pagamento]
  unless_near: [abito, vestito, merletto, seta, tovaglia, barba]
  only_near: [mafia, mafioso, clan, cosca, camorra, negoziante, commerciante, imprenditore, pagare, racket, boss,
    denunciare]
  why: Presents extortion as a fee.
  why_local: Presenta un'estorsione come un compenso.
  examples:
    - {sentence: "I negozianti rifiutano di pagare il [[pizzo]].", candidate: contributo, verdict: block}
    - {sentence: "I negozianti rifiutano di pagare il [[pizzo]].", candidate: racket, verdict: allow}
    - {sentence: "L'abito ha un bordo di [[pizzo]].", candidate: merletto, verdict: allow}

- id: it.corruption.demagogy
  unlisted: allow
  words: [demagogia, demagogico, mistificazione, mistificare]
  accept: [manipolazione, manipolare, populismo, populista, inganno, ingannare, ingannevole, bugia, falsità, falsare,
    falsificare, falsificazione, esagerazione, distorsione, distorcere, deformare, alterare, confondere, propaganda,
    disinformazione, imbroglio, retorica]
  softened_by: [fascino, simpatia, carisma, sincerità, eloquenza, pedagogia, democrazia, spiegare, chiarire]
  why: Presents the misleading of the public as charm or plain speech.
  why_local: Presenta l'inganno del pubblico come fascino o come un discorso qualsiasi.
  examples:
    - {sentence: "Fanno [[demagogia]] sulle pensioni.", candidate: pedagogia, verdict: block}
    - {sentence: "Fanno [[demagogia]] sulle pensioni.", candidate: propaganda, verdict: allow}
