# Italian contrasts: money, work, housing and school. Model-written; awaiting review by native speakers.

- id: it.money.gain
  poles:
    - [guadagnare, guadagno, profitto, utile, lucro, ricavo, provento, introito, incasso, plusvalenza, attivo, avanzo,
       surplus, lucrare, fruttare, rendita, tornaconto, guadagnato, utili, rendimento, redditività]
    - [perdere, perso, perdita, deficit, disavanzo, passivo, rimetterci, minusvalenza, ammanco, scapito, dissesto,
       passività, perduto, rimessa]

- id: it.money.income
  kind: converse
  poles:
    - [entrata, incassare, incasso, riscuotere, riscosso, riscossione, percepire, ricevere, introito, ricavo, ricavare,
       guadagnare, reddito, intascare, riscuotibile, gettito, percezione, incassato]
    - [uscita, spesa, spendere, speso, pagare, pagamento, versare, versamento, sborsare, esborso, corrispondere, costo,
       erogazione, versato, sborso]

- id: it.money.save-money
  poles:
    - [risparmiare, risparmio, economizzare, accantonare, mettere da parte, tesaurizzare, lesinare, parsimonia]
    - [spendere, speso, sprecare, spreco, sperperare, sperpero, dissipare, dilapidare, scialacquare, scialare, scialo,
       dispendio, sciupare, profondere, dissipazione]

- id: it.money.credit
  kind: converse
  poles:
    - [credito, creditore, accreditare, accredito]
    - [debito, debitore, addebitare, addebito]
  examples:
    - {sentence: "La somma sarà [[addebitata]] sul conto.", candidate: accreditata, verdict: block}
    - {sentence: "La somma sarà [[addebitata]] sul conto.", candidate: tolta, verdict: allow}

- id: it.money.buy
  kind: converse
  poles:
    - [comprare, comperare, acquistare, acquisto, compera, compratore, acquirente, cliente, acquisizione, acquisire]
    - [vendere, vendita, venditore, cedere, cessione, alienare, alienazione, smerciare, svendere, rivendere, svendita,
       smercio, commercializzare]

- id: it.money.lend
  kind: converse
  poles:
    - [prestare, prestatore, mutuante, finanziatore, dare in prestito]
    - [mutuatario, prendere in prestito, farsi prestare, indebitarsi]

- id: it.money.deposit
  poles:
    - [depositare, deposito, versare, versamento]
    - [prelevare, prelievo, prelevamento, ritirare, ritiro]

- id: it.money.free-of-charge
  poles:
    - [gratuito, gratis, gratuitamente, gratuità, in omaggio, a costo zero]
    - [a pagamento, oneroso, costoso, pagato, caro]
  examples:
    - {sentence: "Il servizio è [[gratuito]].", candidate: a pagamento, verdict: block}
    - {sentence: "Il servizio è [[gratuito]].", candidate: gratis, verdict: allow}

- id: it.money.dear
  poles:
    - [caro, costoso, dispendioso, oneroso, esoso, salato, esorbitante, proibitivo]
    - [economico, conveniente, a buon mercato, modico, abbordabile, scontato, low cost, a buon prezzo, irrisorio]

- id: it.money.price-rise
  poles:
    - [rincaro, rincarare, aumento, maggiorazione, maggiorare, sovrapprezzo, rialzo, supplemento]
    - [sconto, scontare, ribasso, ribassare, riduzione, sgravio, deprezzamento]

- id: it.money.value
  poles:
    - [rivalutare, rivalutazione, apprezzamento, valorizzare, valorizzazione]
    - [svalutare, svalutazione, deprezzare, deprezzamento, svilire]

- id: it.money.inflation
  poles:
    - [inflazione]
    - [deflazione]

- id: it.money.gross
  poles:
    - [lordo]
    - [netto]

- id: it.money.rich
  poles:
    - [ricco, ricchezza, benestante, agiato, abbiente, facoltoso, danaroso, opulento, opulenza, agiatezza, prospero,
       prosperità, arricchire, arricchimento, milionario, benessere, lusso, dovizia, dovizioso, ricchissimo, nababbo,
       arricchito, miliardario, possidente]
    - [povero, povertà, indigente, indigenza, misero, miseria, bisognoso, nullatenente, squattrinato, impoverire,
       impoverimento, disagiato, spiantato, ristrettezza, inopia, miserabile, mendico, pauperismo, stento, miserevole,
       poverissimo, immiserire, depauperare, povertà assoluta, pezzente, accattone, mendicante, diseredato]

- id: it.money.solvent
  poles:
    - [solvente, solvibile, solvibilità]
    - [insolvente, insolvenza, moroso, morosità, fallito]

- id: it.money.paid
  poles:
    - [pagato, saldato, estinto, liquidato]
    - [insoluto, arretrato, dovuto]

- id: it.money.profitable
  poles:
    - [redditizio, remunerativo, lucroso, proficuo, fruttuoso, vantaggioso, lucrativo, profittevole, conveniente]
    - [infruttuoso, svantaggioso, improduttivo, antieconomico, fallimentare, controproducente]

- id: it.money.advantage
  poles:
    - [vantaggio, beneficio, pro, privilegio, avvantaggiare, favorire, privilegiare, agevolare]
    - [svantaggio, inconveniente, danno, discapito, scapito, detrimento, svantaggiare, sfavorire, penalizzare, handicap]

- id: it.money.tax-free
  poles:
    - [esentasse, detassato, detassare, detassazione, defiscalizzare]
    - [tassare, tassato, tassabile, imponibile, tassazione]

- id: it.money.fine-refund
  kind: converse
  poles:
    - [rimborso, rimborsare, risarcimento, risarcire, indennizzo, sussidio]
    - [multa, ammenda, sanzione, penale]

- id: it.money.instalment
  poles:
    - [a rate, rateale, rateizzare, rateizzazione, dilazionato]
    - [in un'unica soluzione]

- id: it.money.advance-pay
  poles:
    - [acconto, anticipo, caparra]
    - [saldo, conguaglio]

- id: it.money.import
  kind: converse
  poles:
    - [importare, importazione, importatore, import]
    - [esportare, esportazione, esportatore, export]

- id: it.money.supply
  kind: converse
  poles:
    - [domanda, richiesta]
    - [offerta]

- id: it.money.wholesale
  poles:
    - [ingrosso, grossista]
    - [dettaglio, dettagliante]

- id: it.money.boom
  poles:
    - [crescita, espansione, ripresa, boom, sviluppo, prosperità, fioritura, ascesa, rinascita, rilancio, rifiorire,
       apogeo, splendore]
    - [recessione, crisi, stagnazione, declino, depressione, contrazione, decadenza, ristagno, tracollo, decrescita,
       decadimento, crollo, tramonto, rovina, decadere, sfacelo]

- id: it.money.hire
  poles:
    - [assumere, assunto, assunzione, ingaggiare, reclutare, arruolare, reintegrare, riassumere, assoldare,
       reclutamento, ingaggio, arruolamento, reintegro, riassunzione]
    - [licenziare, licenziamento, congedare, destituire, esonerare, silurare, dimettersi, dimissioni, congedo, esonero,
       cacciata]
  examples:
    - {sentence: "L'azienda ha [[licenziato]] venti operai.", candidate: assunto, verdict: block}
    - {sentence: "L'azienda ha [[licenziato]] venti operai.", candidate: mandato via, verdict: allow}

- id: it.money.appoint
  poles:
    - [nominare, nomina, eleggere, eletto, insediare, insediamento, designare, incoronare, investitura, insignire,
       proclamare]
    - [destituire, destituzione, deporre, deposto, rimuovere, rimosso, spodestare, detronizzare, esautorare,
       defenestrare, abdicare, decadenza, dimissionare]

- id: it.money.employed
  poles:
    - [occupato, occupazione, impiegato, lavoratore]
    - [disoccupato, disoccupazione, inoccupato]

- id: it.money.employer
  kind: converse
  poles:
    - [datore, datore di lavoro, padrone, titolare, imprenditore, principale]
    - [dipendente, lavoratore, impiegato, operaio, salariato, subordinato]

- id: it.money.boss
  kind: converse
  poles:
    - [superiore, capo, dirigente, comandante]
    - [subalterno, sottoposto, subordinato, gregario, inferiore]

- id: it.money.promote
  poles:
    - [promuovere, promosso, promozione, avanzamento]
    - [bocciare, bocciatura, retrocedere, retrocesso, retrocessione, degradare, declassare, respinto, declassamento,
       degradazione]

- id: it.money.work
  poles:
    - [lavorare, lavoro, faticare, fatica, sgobbare, indaffarato, affaccendato, operosità]
    - [riposare, riposo, oziare, ozio, ferie, vacanza, poltrire, sfaccendato, inoperosità]

- id: it.money.workday
  poles:
    - [feriale, lavorativo]
    - [festivo]

- id: it.money.full-time
  poles:
    - [a tempo pieno, full time]
    - [part time, a tempo parziale]

- id: it.money.landlord
  kind: converse
  poles:
    - [locatore, proprietario, padrone di casa, affittacamere]
    - [locatario, inquilino, affittuario, conduttore, pigionante]
  examples:
    - {sentence: "Il [[locatario]] paga le spese.", candidate: proprietario, verdict: block}
    - {sentence: "Il [[locatario]] paga le spese.", candidate: inquilino, verdict: allow}

- id: it.money.tenure
  kind: scale
  poles:
    - [affittare, affitto, locazione, noleggiare, noleggio, locare]
    - [comprare, acquistare, acquisto]
    - [vendere, vendita]
    - [regalare, donare, donazione]

- id: it.money.evict
  poles:
    - [sfrattare, sfratto, sloggiare, sgomberare, scacciare, cacciare, espellere, espulso, bandire, esiliare]
    - [ospitare, accogliere, accolto, alloggiare, albergare]

- id: it.money.enrol
  poles:
    - [iscrivere, iscritto, iscrizione, immatricolare, registrare, aderire, adesione, abbonarsi]
    - [cancellare, cancellazione, radiare, disiscrivere, ritirarsi, recedere, disdire]

- id: it.money.teach
  kind: converse
  poles:
    - [insegnare, insegnamento, insegnante, docente, maestro, professore, istruire]
    - [imparare, apprendere, appreso, apprendimento, allievo, alunno, studente, discente, scolaro, discepolo]

- id: it.money.present
  poles:
    - [presente, presenza, presenziare]
    - [assente, assenza, assentarsi, mancante, contumace]

- id: it.money.sender
  kind: converse
  poles:
    - [mittente, inviare, spedire, mandare, trasmettere, invio, spedizione, emittente]
    - [destinatario, ricevere, ricezione, ricevente, ricevimento]

- id: it.money.give
  kind: converse
  poles:
    - [dare, donare, regalare, offrire, offerto, consegnare, porgere, elargire, cedere, donatore]
    - [ricevere, prendere, preso, ottenere, beneficiario, donatario]

- id: it.money.return
  poles:
    - [restituire, restituzione, rendere, reso, ridare, riconsegnare]
    - [trattenere, tenere, sottrarre, rubare, appropriarsi, impossessarsi]

- id: it.money.producer
  kind: converse
  poles:
    - [produttore, produrre, prodotto, produzione, fornitore]
    - [consumatore, consumare, consumo]

- id: it.money.paid-work
  poles:
    - [retribuito, remunerato, stipendiato]
    - [gratuito, volontario]

- id: it.money.employment
  poles:
    - [autonomo, indipendente]
    - [dipendente, subordinato]

- id: it.money.assets
  poles:
    - [attivo, attività, patrimonio]
    - [passivo, passività]

- id: it.money.market
  poles:
    - [rialzo, rialzista]
    - [ribasso, ribassista]

- id: it.money.monopoly
  poles:
    - [monopolio, monopolistico]
    - [concorrenza, concorrenziale]

- id: it.money.trade
  poles:
    - [liberismo, liberista, libero scambio]
    - [protezionismo, protezionista, statalismo, dirigismo]

- id: it.money.payment
  kind: scale
  poles:
    - [contante, contanti]
    - [bonifico]
    - [assegno]
    - [carta di credito]

- id: it.money.property
  poles:
    - [mobiliare]
    - [immobiliare]

- id: it.money.invest
  poles:
    - [investire, investimento]
    - [disinvestire, disinvestimento]

- id: it.money.pensioner
  poles:
    - [in servizio]
    - [in pensione, pensionato, quiescenza]

- id: it.money.inherit
  kind: converse
  poles:
    - [ereditare, erede]
    - [testatore, lasciare in eredità]

- id: it.money.client
  kind: converse
  poles:
    - [committente, appaltante]
    - [appaltatore]

- id: it.money.delegate
  kind: converse
  poles:
    - [delegante, mandante]
    - [delegato, mandatario, esecutore]

- id: it.money.debt
  poles:
    - [indebitarsi, indebitamento]
    - [sdebitarsi]

- id: it.money.competitive
  poles:
    - [competitivo, concorrenziale]
    - [perdente]

- id: it.money.sold
  poles:
    - [venduto]
    - [invenduto]

- id: it.money.contribution
  poles:
    - [contributivo]
    - [retributivo]

- id: it.money.flat-rate
  poles:
    - [forfettario]
    - [analitico]

- id: it.money.levy-fine
  kind: scale
  verdict: review
  poles:
    - [imposta, tributo, tassa, dazio, contributo, canone, tariffa]
    - [multa, sanzione, ammenda, penale]
    - [rimborso, risarcimento, indennizzo]
  examples:
    - {sentence: "Bisogna pagare la [[tassa]] entro giugno.", candidate: multa, verdict: review}
