# Italian contrasts: qualities of things. Model-written; awaiting review by native speakers.

- id: it.quality.excellent
  poles:
    - [ottimo, eccellente, buono, eccelso, magnifico, straordinario, splendido, superbo, pregevole, egregio, perfetto,
       impeccabile, stupendo, meraviglioso, mirabile, sublime, formidabile, valido, magistrale]
    - [pessimo, scadente, cattivo, mediocre, infimo, orribile, terribile, disastroso, scarso, penoso, deplorevole]

- id: it.quality.well
  poles:
    - [bene, ottimamente, egregiamente, perfettamente]
    - [male, malamente, pessimamente]

- id: it.quality.beautiful
  poles:
    - [bello, bellezza, splendido, stupendo, attraente, affascinante, grazioso, incantevole, leggiadro, avvenente,
       meraviglioso, carino, magnifico, seducente, vago, avvenenza]
    - [brutto, bruttezza, orrendo, orribile, orrido, mostruoso, ripugnante, deforme, repellente, sgraziato,
       raccapricciante]

- id: it.quality.adorn
  poles:
    - [abbellire, ornare, adornare, decorare, impreziosire, ingentilire]
    - [imbruttire, deturpare, sfigurare, sfregiare, deformare]

- id: it.quality.perfect
  poles:
    - [perfetto, perfezione, impeccabile, ineccepibile, irreprensibile, inappuntabile]
    - [imperfetto, imperfezione, difettoso, manchevole, fallato]

- id: it.quality.precious
  poles:
    - [prezioso, pregiato, inestimabile, di valore]
    - [scadente, dozzinale, vile, ordinario]

- id: it.quality.useful
  poles:
    - [utile, utilità, proficuo, vantaggioso, efficace, fruttuoso, costruttivo, giovevole, efficacia, produttivo,
       utilmente]
    - [inutile, inutilità, vano, inefficace, infruttuoso, superfluo, invano, inutilmente, sterile, inservibile,
       inefficacia, futile, inconcludente]

- id: it.quality.efficient
  poles:
    - [efficiente, efficienza, funzionante, funzionale]
    - [inefficiente, inefficienza, guasto, difettoso, disfunzionale]

- id: it.quality.same
  poles:
    - [uguale, identico, stesso, medesimo, simile, analogo, affine, somigliante, equivalente, pari, uguaglianza,
       somiglianza, analogia, affinità, similitudine, parità, ugualmente, analogamente, similare, identità,
       assomigliare, somigliare, coincidere]
    - [diverso, differente, dissimile, distinto, disuguale, opposto, contrario, differenza, diversità, disuguaglianza,
       disparità, diversamente, difforme, differire, antitetico, inverso, divario, disparato]

- id: it.quality.uniform
  poles:
    - [omogeneo, uniforme, omogeneità, uniformità, unitario]
    - [eterogeneo, vario, variegato, disomogeneo, multiforme, composito, eterogeneità, varietà, diversificato, svariato,
       misto]

- id: it.quality.usual
  poles:
    - [normale, comune, consueto, solito, abituale, ordinario, usuale, tipico, regolare, convenzionale, quotidiano,
       normalità, canonico, diffuso, frequente]
    - [insolito, inconsueto, strano, anomalo, anormale, raro, eccezionale, straordinario, inusuale, singolare, atipico,
       bizzarro, inusitato, stravagante, eccentrico, anomalia, peculiare, inaudito, speciale, curioso]

- id: it.quality.rule
  poles:
    - [regola, norma]
    - [eccezione, deroga]

- id: it.quality.original
  poles:
    - [originale, innovativo, inedito, creativo, originalità]
    - [banale, scontato, trito, stereotipato, convenzionale, banalità]

- id: it.quality.copy
  poles:
    - [originale, archetipo]
    - [copia, imitazione, riproduzione, duplicato, replica]

- id: it.quality.natural
  poles:
    - [naturale, spontaneo, genuino, naturalezza, naturalmente]
    - [artificiale, artificioso, sintetico, innaturale, artefatto, affettato, forzato, artificialmente]

- id: it.quality.pure
  poles:
    - [puro, purezza, incontaminato, immacolato, schietto]
    - [impuro, impurità, contaminato, inquinato, adulterato, corrotto]

- id: it.quality.clean
  poles:
    - [pulito, pulizia, pulire, lavare, lindo, netto, detergere, ripulire, nettare, mondare, igienico, terso,
       smacchiare]
    - [sporco, sporcizia, sporcare, sudicio, lurido, lercio, sozzo, imbrattare, insudiciare, macchiare, immondo,
       sudiciume, insozzare, lordare]

- id: it.quality.order
  poles:
    - [ordine, ordinato, ordinare, riordinare, organizzato, organizzare, sistemare, metodico, sistematico,
       organizzazione, rassettare]
    - [disordine, disordinato, caos, caotico, confusione, scompiglio, disorganizzato, scompigliare, soqquadro,
       scombussolare, disorganizzazione, baraonda]

- id: it.quality.stable
  poles:
    - [stabile, saldo, solido, fermo, stabilità, equilibrio, equilibrato, stabilizzare, solidità, incrollabile,
       bilanciato]
    - [instabile, precario, vacillante, traballante, instabilità, squilibrio, malfermo, destabilizzare, precarietà,
       pericolante, sbilanciato, barcollante]

- id: it.quality.changing
  poles:
    - [variabile, mutevole, cangiante, fluttuante, mutabile, oscillante, altalenante]
    - [costante, fisso, invariabile, immutabile, inalterabile]

- id: it.quality.intact
  poles:
    - [intatto, integro, intero, inalterato, indenne, sano]
    - [rotto, danneggiato, guasto, spezzato, infranto, rovinato, lacero, frantumato, deteriorato, logoro]

- id: it.quality.sturdy
  poles:
    - [resistente, robusto, solido, infrangibile, indistruttibile, durevole]
    - [fragile, delicato, friabile, frangibile]

- id: it.quality.flexible
  poles:
    - [flessibile, elastico, duttile, malleabile, pieghevole, flessibilità, adattabile, elasticità]
    - [rigido, inflessibile, rigidità, irrigidito]

- id: it.quality.luxurious
  poles:
    - [lussuoso, sontuoso, sfarzoso, fastoso, opulento, sfarzo, fasto, pomposo, magnificenza, ornato]
    - [modesto, umile, sobrio, spoglio, disadorno, spartano, povero, austero, misero, squallido, frugale, semplice]

- id: it.quality.new
  poles:
    - [nuovo, intonso]
    - [usato, consunto, logoro, liso, frusto, consumato]

- id: it.quality.ready
  poles:
    - [pronto, preparato]
    - [impreparato]

- id: it.quality.available
  poles:
    - [disponibile, libero, reperibile, disponibilità]
    - [indisponibile, occupato, esaurito, irreperibile, introvabile, indisponibilità]

- id: it.quality.compatible
  poles:
    - [compatibile, conciliabile, compatibilità]
    - [incompatibile, inconciliabile, incompatibilità]

- id: it.quality.regular
  poles:
    - [regolare, simmetrico, regolarmente, simmetria, armonioso, armonico, proporzionato]
    - [irregolare, asimmetrico, irregolarmente, asimmetria, disarmonico, sproporzionato]

- id: it.quality.manual
  poles:
    - [manuale, manualmente, artigianale, a mano]
    - [automatico, automaticamente, industriale, meccanico, automatizzato]

- id: it.quality.flourishing
  poles:
    - [florido, fiorente, rigoglioso, prospero, lussureggiante, fiorire, prosperare, sbocciare]
    - [decadente, appassito, avvizzito, sfiorito, appassire, avvizzire, sfiorire, languire, decadere, deperire]

- id: it.quality.lively
  poles:
    - [vivace, animato, brioso, vivido, vitale, vivacità, brio, movimentato, frizzante]
    - [spento, smorto, monotono, piatto, fiacco, scialbo]

- id: it.quality.avoidable
  poles:
    - [evitabile, eludibile]
    - [inevitabile, ineluttabile, ineludibile, inesorabile, fatale]
