# Italian contrasts: permission, obligation and the law. Model-written; awaiting review by native speakers.

- id: it.permission.allowed
  poles:
    - [permettere, permesso, consentire, consentito, autorizzare, autorizzazione, concedere, concesso, ammettere,
       ammesso, tollerare, lasciare, lecito, ammissibile, nulla osta, via libera, benestare, licenza, dare il permesso,
       acconsentire, liberalizzare, legalizzare, permissivo, avallare, accordare, abilitare, tollerabile, sdoganare,
       legittimare, permissione, legalizzazione, liberalizzazione, abilitazione, concessione]
    - [vietare, divieto, proibire, proibizione, proibito, interdire, interdetto, interdizione, impedire, precludere,
       precluso, preclusione, inibire, bandire, veto, proscrivere, mettere al bando, inammissibile, off limits, tabù,
       proibitivo, vietatissimo, censurare, ostativo, proscrizione, inibizione, censura, restrizione]
  examples:
    - {sentence: "È [[vietato]] prendere questo farmaco con l'alcol.", candidate: permesso, verdict: block}
    - {sentence: "È [[vietato]] prendere questo farmaco con l'alcol.", candidate: proibito, verdict: allow}

- id: it.permission.legal
  poles:
    - [legale, lecito, legittimo, legalità, liceità, legittimità, legalmente, lecitamente, legittimamente, regolare,
       autorizzato, consentito, permesso, a norma, in regola]
    - [illegale, illecito, illegittimo, illegalità, illiceità, illegittimità, illegalmente, illecitamente,
       illegittimamente, abusivo, abusivamente, clandestino, irregolare, fuorilegge, vietato, proibito, indebito,
       indebitamente, criminoso, delittuoso, di frodo]

- id: it.permission.obligatory
  poles:
    - [obbligatorio, obbligo, obbligatoriamente, obbligatorietà, d'obbligo, tassativo, tassativamente, imperativo,
       vincolante, cogente, inderogabile, prescritto, imposto, doveroso, forzato, coatto, coattivo, coercitivo, forzoso,
       necessario, richiesto, indispensabile, perentorio, dovuto, forzatamente, obbligato, indeclinabile,
       irrinunciabile, obbligante, imprescindibile]
    - [facoltativo, facoltativamente, opzionale, volontario, volontariamente, discrezionale, libero, a scelta,
       spontaneo, spontaneamente, derogabile, a piacere, elettivo, opzione, discrezionalità, facoltatività,
       volontarietà]
  examples:
    - {sentence: "La vaccinazione è [[obbligatoria]].", candidate: facoltativa, verdict: block}
    - {sentence: "La vaccinazione è [[obbligatoria]].", candidate: necessaria, verdict: allow}

- id: it.permission.must
  kind: scale
  poles:
    - [dovere, essere tenuto, essere obbligato, bisognare, occorrere, avere l'obbligo]
    - [potere, avere facoltà, avere la possibilità, essere libero]

- id: it.permission.advised
  kind: scale
  poles:
    - [obbligatorio, obbligare, imporre, imposto, costringere, ordinare, ingiungere, intimare, tassativo]
    - [consigliare, consigliabile, suggerire, raccomandare, raccomandabile, auspicabile]
    - [vietare, proibire, interdire]

- id: it.permission.advise
  poles:
    - [consigliare, consigliabile, raccomandare, raccomandabile, suggerire, indicato, caldeggiare]
    - [sconsigliare, sconsigliabile, controindicato, dissuadere, diffidare]

- id: it.permission.necessary
  poles:
    - [necessario, indispensabile, essenziale, imprescindibile, irrinunciabile, fondamentale, occorrente, vitale,
       basilare, necessità, insostituibile]
    - [superfluo, inutile, accessorio, facoltativo, opzionale, evitabile, trascurabile, ridondante, pleonastico,
       voluttuario]

- id: it.permission.exempt
  poles:
    - [esentare, esente, esenzione, esonerare, esonero, dispensare, dispensa, esimere, sgravare, sollevare]
    - [obbligare, obbligo, costringere, costretto, imporre, assoggettare, vincolare, soggetto, tenuto]

- id: it.permission.right
  kind: converse
  poles:
    - [diritto, facoltà, prerogativa]
    - [dovere, obbligo, onere]

- id: it.permission.accept
  poles:
    - [accettare, accettazione, accogliere, accoglimento, approvare, approvazione, ammettere, ammesso, ammissione,
       acconsentire, assentire, accordare, concedere, concesso, avallare, ratificare, convalidare, recepire,
       accondiscendere, assenso, consenso, gradire, aderire, accettabile, ricevibile, ammissibile, benaccetto,
       recepimento, ratifica, omologazione, gradimento]
    - [rifiutare, rifiuto, respingere, respinto, rigettare, rigetto, negare, diniego, bocciare, bocciatura, ricusare,
       declinare, scartare, ripudiare, disapprovare, denegare, respingimento, ricusazione, ripulsa, ripudio,
       irricevibile, inammissibile, inaccettabile, disdegnare, sdegnare, rinnegare, reietto, reiezione, declinazione]
  examples:
    - {sentence: "La domanda è stata [[respinta]].", candidate: accolta, verdict: block}
    - {sentence: "La domanda è stata [[respinta]].", candidate: rifiutata, verdict: allow}

- id: it.permission.acquit
  poles:
    - [assolvere, assolto, assoluzione, prosciogliere, prosciolto, proscioglimento, scagionare, discolpare, graziare,
       assolutorio, amnistiare, riabilitare, amnistia, indulto, condono, discarico]
    - [condannare, condanna, incolpare, incriminare, incriminazione, accusare, imputare, punire, sanzionare, comminare,
       infliggere, imputazione]
  examples:
    - {sentence: "L'imputato è stato [[assolto]].", candidate: condannato, verdict: block}
    - {sentence: "L'imputato è stato [[assolto]].", candidate: scagionato, verdict: allow}

- id: it.permission.guilty
  poles:
    - [colpevole, colpevolezza, reo, colpa, responsabile, correo]
    - [innocente, innocenza, incolpevole]

- id: it.permission.accuse
  poles:
    - [accusare, accusa, accusatore, incolpare, imputare, tacciare, denunciare, incriminare, addebitare, requisitoria]
    - [difendere, difesa, difensore, scusare, giustificare, discolpare, scagionare, discolpa, apologia]

- id: it.permission.arrest
  poles:
    - [arrestare, arresto, incarcerare, incarcerazione, imprigionare, catturare, cattura, rinchiudere, rinchiuso,
       recludere, reclusione, detenzione, internare, ammanettare, carcerazione, prigionia, segregare, ingabbiare,
       acciuffare, incatenare, detenere, detenuto, carcerare, confinare, intrappolare, relegare, imprigionamento,
       internamento, carcere, prigione, ingabbiato]
    - [liberare, liberazione, scarcerare, scarcerazione, rilasciare, rilascio, libertà, affrancare,
       rimettere in libertà, svincolare, sprigionare, rilasciato, dissequestro]

- id: it.permission.free
  poles:
    - [libero, libertà, affrancato, emancipato, emancipazione, indipendente, indipendenza, autonomo, autonomia, sovrano,
       svincolato, liberamente, indomito]
    - [schiavo, schiavitù, prigioniero, asservito, asservimento, sottomesso, sottomissione, soggiogato, dipendente,
       dipendenza, servitù, succube, assoggettato, sudditanza, subordinato, subordinazione, cattività, vincolato,
       incatenato, oppresso, servaggio, soggezione, prigionia]

- id: it.permission.valid
  poles:
    - [valido, validità, vigente, in vigore, efficace, operante, convalidato, valevole]
    - [nullo, nullità, invalido, scaduto, decaduto, annullato, abrogato, inefficace, revocato, prescritto, perento,
       estinto, invalidato]

- id: it.permission.enact
  poles:
    - [promulgare, promulgazione, emanare, emanazione, istituire, istituzione, varare, introdurre, introdotto,
       instaurare, sancire, ripristinare, adozione, instaurazione, introduzione, ripristino, reintrodurre]
    - [abrogare, abrogazione, abolire, abolizione, sopprimere, soppresso, soppressione, revocare, revoca, cassare,
       annullamento, rimozione]

- id: it.permission.confirm
  poles:
    - [confermare, conferma, convalidare, convalida, ratificare, ratifica, riconfermare, rinnovare, rinnovo, validare,
       omologare, suggellare]
    - [annullare, annullamento, revocare, revoca, disdire, disdetto, disdetta, cancellare, cancellazione, invalidare,
       rescindere, rescissione, recedere, recesso, ritrattare, vanificare, inficiare]

- id: it.permission.grant
  poles:
    - [concedere, concesso, concessione, conferire, accordare, assegnare, attribuire, elargire, erogare, dare, donare,
       fornire, largire, dispensare, tributare, attribuzione, assegnazione, conferimento]
    - [togliere, tolto, revocare, negare, sottrarre, sottratto, privare, confiscare, requisire, sequestrare,
       espropriare, privazione, spogliare, defraudare, strappare, sottrazione, confisca]

- id: it.permission.obey
  poles:
    - [obbedire, ubbidire, obbedienza, ubbidienza, rispettare, rispetto, osservare, osservanza, ottemperare,
       ottemperanza, adempiere, adempimento, attenersi, conformarsi, seguire, onorare, ossequiare, conformità,
       adeguarsi, sottostare, uniformarsi, ligio, osservante, esecuzione, ossequio]
    - [disobbedire, disubbidire, disobbedienza, disubbidienza, violare, violazione, trasgredire, trasgressione,
       infrangere, infranto, infrazione, contravvenire, disattendere, disatteso, inosservanza, inadempienza,
       inadempimento, inottemperanza, eludere, derogare, contravvenzione, trasgressore, ribellarsi, calpestare,
       elusione, contravventore, omissione]

- id: it.permission.compliant
  poles:
    - [conforme, conformità, adempiente, regolare, regolarità, in regola]
    - [difforme, difformità, inadempiente, irregolare, irregolarità, moroso]

- id: it.permission.reward
  poles:
    - [premiare, premio, ricompensare, ricompensa, gratificare, gratifica, encomio, premiazione, encomiare,
       onorificenza, riconoscimento]
    - [punire, punizione, castigare, castigo, sanzionare, sanzione, multare, multa, penalizzare, pena, penalità,
       ammenda, sanzionatorio, punitivo, ammonizione, penitenza]

- id: it.permission.mitigating
  poles:
    - [attenuante]
    - [aggravante]

- id: it.permission.eligible
  poles:
    - [idoneo, idoneità, adatto, adeguato, appropriato, consono, confacente, opportuno, atto, abile, calzante, congruo,
       indicato, acconcio, conveniente, adeguatezza, adeguatamente]
    - [inidoneo, inidoneità, inadatto, inadeguato, inappropriato, inopportuno, inabile, incongruo, improprio, disadatto,
       inadeguatezza, sconveniente, fuori luogo]

- id: it.permission.include
  poles:
    - [includere, incluso, inclusione, comprendere, compreso, inserire, inserimento, annoverare, contenere, inglobare,
       incorporare, ammettere, ammesso, coinvolgere, integrare, integrazione, inclusivo, coinvolgimento, inclusivamente,
       ricomprendere]
    - [escludere, escluso, esclusione, eccetto, tranne, eccettuare, estromettere, omettere, omesso, tralasciare,
       espellere, espulso, espulsione, emarginare, emarginazione, radiare, estromissione, radiazione, omissione,
       eccettuato]
  examples:
    - {sentence: "Le spese sono [[incluse]] nel prezzo.", candidate: escluse, verdict: block}
    - {sentence: "Le spese sono [[incluse]] nel prezzo.", candidate: comprese, verdict: allow}

- id: it.permission.with
  poles:
    - [con, dotato, munito, provvisto, fornito, corredato, equipaggiato, ricco]
    - [senza, privo, sprovvisto, sfornito, mancante, carente, sguarnito, scevro]

- id: it.permission.have
  poles:
    - [avere, possedere, disporre, detenere]
    - [mancare, difettare, scarseggiare]

- id: it.permission.for
  poles:
    - [favorevole, favore, pro, a favore, concorde, consenziente, propenso, incline, d'accordo, favorevolmente]
    - [contrario, contro, sfavorevole, avverso, ostile, dissenziente, restio, riluttante, refrattario, recalcitrante,
       ritroso, sfavorevolmente, sfavore, contrarietà]

- id: it.permission.revocable
  poles:
    - [revocabile, reversibile, modificabile, appellabile, impugnabile, negoziabile, prorogabile]
    - [irrevocabile, irreversibile, immodificabile, inappellabile, definitivo, improrogabile, perentorio]

- id: it.permission.jurisdiction
  kind: scale
  poles:
    - [penale]
    - [civile]
    - [amministrativo]
  only_near: [processo, causa, codice, tribunale, reato, sanzione, responsabilità, giudice, procedimento, illecito]

- id: it.permission.intent
  poles:
    - [doloso, dolo, intenzionale, intenzionalmente, volontario, volontariamente, deliberato, deliberatamente,
       premeditato, voluto, volutamente, apposta, di proposito, appositamente, intenzione, premeditazione, scientemente,
       consapevolmente]
    - [colposo, involontario, involontariamente, accidentale, accidentalmente, fortuito, casuale, casualmente, per caso,
       per sbaglio, inavvertitamente, preterintenzionale, fortuitamente]

- id: it.permission.confess
  poles:
    - [confessare, confessione, ammettere, ammesso, ammissione, riconoscere]
    - [negare, negazione, smentire, smentita, ritrattare, disconoscere, sconfessare, rinnegare]

- id: it.permission.public
  poles:
    - [pubblico, statale, collettivo, pubblicamente, nazionalizzare, nazionalizzazione, statalizzare]
    - [privato, privatamente, privatizzare, privatizzazione, personale, riservato, confidenziale]

- id: it.permission.force
  poles:
    - [costringere, obbligare, forzare, imporre, coartare, costrizione, coercizione, imposizione]
    - [permettere, consentire, lasciare]

- id: it.permission.command
  kind: scale
  poles:
    - [ordinare, comandare, intimare, ingiungere, imporre, esigere, pretendere]
    - [pregare, implorare, supplicare, scongiurare]

- id: it.permission.punishable
  poles:
    - [punibile, perseguibile, sanzionabile, punito]
    - [impunito, impunità, impunibile]

- id: it.permission.record
  poles:
    - [incensurato]
    - [pregiudicato, recidivo]

- id: it.permission.binding
  poles:
    - [vincolare, vincolo, ipotecare]
    - [svincolare, svincolo]

- id: it.permission.sign
  poles:
    - [stipulare, stipula, sottoscrivere, firmare, siglare]
    - [rescindere, rescissione, disdire, recedere, stracciare]

- id: it.permission.claim
  poles:
    - [rivendicare, reclamare, pretendere, esigere, rivendicazione]
    - [rinunciare, rinuncia, abdicare, cedere]

- id: it.permission.entitled
  poles:
    - [spettante, dovuto, meritato, legittimo]
    - [indebito, immeritato, usurpato]

- id: it.permission.transferable
  poles:
    - [trasferibile, cedibile, alienabile]
    - [inalienabile, incedibile, intrasferibile]

- id: it.permission.forgivable
  poles:
    - [perdonabile, scusabile, giustificabile, veniale]
    - [imperdonabile, ingiustificabile, inescusabile, inqualificabile]

- id: it.permission.constitutional
  poles:
    - [costituzionale]
    - [incostituzionale, anticostituzionale]

- id: it.permission.consensual
  poles:
    - [consensuale, concordato]
    - [forzato, imposto, giudiziale]

- id: it.permission.suspicion
  poles:
    - [sospetto, sospettabile]
    - [insospettabile]

- id: it.permission.applicable
  poles:
    - [applicabile]
    - [inapplicabile]

- id: it.permission.elected
  poles:
    - [eleggibile]
    - [ineleggibile]

- id: it.permission.attachable
  poles:
    - [pignorabile]
    - [impignorabile]

- id: it.permission.deductible
  poles:
    - [deducibile, detraibile]
    - [indeducibile, indetraibile]

- id: it.permission.questionable
  poles:
    - [sindacabile, criticabile, censurabile]
    - [insindacabile, incensurabile, inattaccabile]

- id: it.permission.defensible
  poles:
    - [difendibile, sostenibile]
    - [indifendibile, insostenibile]

- id: it.permission.guarded
  poles:
    - [custodito, sorvegliato, vigilato, presidiato]
    - [incustodito]

- id: it.permission.issue-denial
  poles:
    - [rilascio, rilasciare, concessione, accoglimento, rinnovo]
    - [diniego, rigetto, rifiuto, negare, revoca, revocare]
  examples:
    - {sentence: "Il comune ha deciso il [[diniego]] della licenza.", candidate: rilascio, verdict: block}
