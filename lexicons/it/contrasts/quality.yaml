# Italian contrasts: qualities of things. Model-written; awaiting review by native speakers.

- id: it.quality.excellent
  poles:
    - [ottimo, eccellente, buono, eccelso, magnifico, straordinario, splendido, superbo, pregevole, egregio, perfetto,
       impeccabile, stupendo, meraviglioso, mirabile, sublime, valido, magistrale, eccezionale, fantastico,
       insuperabile, impareggiabile, ineguagliabile, sopraffino, prodigioso, strepitoso, eccellenza, squisito, pregiato,
       magnificamente, splendidamente, meravigliosamente, magistralmente, eccellentemente]
    - [pessimo, scadente, cattivo, mediocre, infimo, orribile, disastroso, scarso, penoso, deplorevole, mediocrità,
       scarsissimo, dozzinale, orrendo, abominevole, pietoso, deludente, orribilmente, terribilmente, disastrosamente,
       catastrofico]

- id: it.quality.well
  poles:
    - [bene, ottimamente, egregiamente, perfettamente]
    - [male, malamente, pessimamente]

- id: it.quality.beautiful
  poles:
    - [bello, bellezza, splendido, stupendo, attraente, affascinante, grazioso, incantevole, leggiadro, avvenente,
       meraviglioso, carino, magnifico, seducente, vago, avvenenza, bellissimo, leggiadria, venustà, grazia, fascino,
       fascinoso, ammaliante, pittoresco, suggestivo, armonioso, aggraziato]
    - [brutto, bruttezza, orrendo, orribile, orrido, mostruoso, ripugnante, deforme, repellente, sgraziato,
       raccapricciante, bruttissimo, orripilante, mostruosità, deformità, laido, ributtante, antiestetico]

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
    - [prezioso, pregiato, inestimabile, di valore, impagabile, incalcolabile]
    - [scadente, dozzinale, vile, ordinario, irrisorio]

- id: it.quality.useful
  poles:
    - [utile, utilità, proficuo, vantaggioso, efficace, fruttuoso, costruttivo, giovevole, efficacia, produttivo,
       utilmente, utilizzabile, fruibile, funzionale, provvidenziale, fecondo, prezioso, servire, efficacemente,
       proficuamente, vantaggiosamente]
    - [inutile, inutilità, vano, inefficace, infruttuoso, superfluo, invano, inutilmente, sterile, inservibile,
       inefficacia, futile, inconcludente, vanamente, vanità, inutilizzabile, ozioso, infecondo, improduttivo,
       inefficacemente, infruttuosamente]

- id: it.quality.efficient
  poles:
    - [efficiente, efficienza, funzionante, funzionale]
    - [inefficiente, inefficienza, guasto, difettoso, disfunzionale]

- id: it.quality.same
  poles:
    - [uguale, identico, stesso, medesimo, simile, analogo, affine, somigliante, equivalente, pari, uguaglianza,
       somiglianza, analogia, affinità, similitudine, parità, ugualmente, analogamente, similare, identità,
       assomigliare, somigliare, coincidere, conforme, corrispondente, omologo, equipollente, coincidente, assimilabile,
       paragonabile, comparabile, similmente, parimenti, equivalere, uguagliare, eguale, combaciare, rassomigliare,
       identicamente, equivalenza, parallelismo, omogeneo, coincidenza, corrispondenza]
    - [diverso, differente, dissimile, distinto, disuguale, opposto, contrario, differenza, diversità, disuguaglianza,
       disparità, diversamente, difforme, differire, antitetico, inverso, divario, disparato, discordante, divergente,
       contrapposto, contrastante, differentemente, antitesi, discrepanza, difformità, dissomiglianza, ineguale,
       diseguale, differenziazione, divergenza, eterogeneo, inversamente, contrariamente]

- id: it.quality.uniform
  poles:
    - [omogeneo, uniforme, omogeneità, uniformità, unitario]
    - [eterogeneo, vario, variegato, disomogeneo, multiforme, composito, eterogeneità, varietà, diversificato, svariato,
       misto]

- id: it.quality.usual
  poles:
    - [normale, comune, consueto, solito, abituale, ordinario, usuale, tipico, regolare, convenzionale, quotidiano,
       normalità, canonico, diffuso, frequente, consuetudinario, abitudinario, corrente, standard, classico, usualmente,
       ordinariamente, abitualmente, normalmente, banale, consuetudine, tipicamente, routine, ordinarietà,
       convenzionalmente]
    - [insolito, inconsueto, strano, anomalo, anormale, raro, eccezionale, straordinario, inusuale, singolare, atipico,
       bizzarro, inusitato, stravagante, eccentrico, anomalia, peculiare, inaudito, speciale, curioso, insolitamente,
       stranamente, eccezionalmente, stranezza, stravaganza, bizzarria, strambo, bislacco, abnorme, inconsuetamente,
       straordinariamente, unico, sui generis, sorprendente, originale, eccezionalità, singolarità, aberrante,
       atipicità, anormalità, eccentricità, inusualmente, paranormale]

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
    - [naturale, spontaneo, genuino, naturalezza, naturalmente, spontaneamente, spontaneità, genuinità, autentico]
    - [artificiale, artificioso, sintetico, innaturale, artefatto, affettato, forzato, artificialmente, artificio,
       artificiosità, manierato, lezioso, studiato, posticcio, affettazione, costruito]

- id: it.quality.pure
  poles:
    - [puro, purezza, incontaminato, immacolato, schietto, purissimo, purificato]
    - [impuro, impurità, contaminato, inquinato, adulterato, corrotto, spurio, adulterazione]

- id: it.quality.clean
  poles:
    - [pulito, pulizia, pulire, lavare, lindo, netto, detergere, ripulire, nettare, mondare, igienico, terso,
       smacchiare, pulitissimo, immacolato, igiene, lavaggio, candido, sciacquare]
    - [sporco, sporcizia, sporcare, sudicio, lurido, lercio, sozzo, imbrattare, insudiciare, macchiare, immondo,
       sudiciume, insozzare, lordare, sporchissimo, lordura, sozzura, unto, bisunto, macchiato, imbrattato, sordido,
       polveroso, infangare]

- id: it.quality.order
  poles:
    - [ordine, ordinato, ordinare, riordinare, organizzato, organizzare, sistemare, metodico, sistematico,
       organizzazione, rassettare, riordino, assetto, ordinatamente, sistematicamente, disporre, classificare,
       sistemazione, riorganizzare, riorganizzazione, inquadrato]
    - [disordine, disordinato, caos, caotico, confusione, scompiglio, disorganizzato, scompigliare, soqquadro,
       scombussolare, disorganizzazione, baraonda, disordinatamente, scomposto, arruffato, sconvolgere, sovvertire,
       anarchia, marasma, guazzabuglio, confusionario, disorganico, sconvolgimento, caoticamente, sottosopra]

- id: it.quality.stable
  poles:
    - [stabile, saldo, solido, fermo, stabilità, equilibrio, equilibrato, stabilizzare, solidità, incrollabile,
       bilanciato, stabilmente, saldamente, saldezza, consolidato, assestato, radicato, stabilizzazione, assestamento,
       bilanciamento]
    - [instabile, precario, vacillante, traballante, instabilità, squilibrio, malfermo, destabilizzare, precarietà,
       pericolante, sbilanciato, barcollante, vacillare, traballare, ondeggiante, oscillante, instabilmente, labile,
       destabilizzazione, fluttuazione, oscillazione, sbilanciamento, squilibrato]

- id: it.quality.changing
  poles:
    - [variabile, mutevole, cangiante, fluttuante, mutabile, oscillante, altalenante, mutevolezza, variabilità,
       proteiforme, volubile]
    - [costante, fisso, invariabile, immutabile, inalterabile, immutato, immutabilità, invariato, statico]

- id: it.quality.intact
  poles:
    - [intatto, integro, intero, inalterato, indenne, sano, integrità, illeso, incorrotto]
    - [rotto, danneggiato, guasto, spezzato, infranto, rovinato, lacero, frantumato, deteriorato, logoro, diroccato,
       fatiscente, cadente, scalcinato, malandato, malconcio, sgretolato, sbrecciato, lacerato, sfasciato, malridotto]

- id: it.quality.sturdy
  poles:
    - [resistente, robusto, solido, infrangibile, indistruttibile, durevole, solidamente, tenace, inossidabile]
    - [fragile, delicato, friabile, frangibile, deperibile]

- id: it.quality.flexible
  poles:
    - [flessibile, elastico, duttile, malleabile, pieghevole, flessibilità, adattabile, elasticità, duttilità,
       malleabilità, versatile, versatilità, adattabilità]
    - [rigido, inflessibile, rigidità, irrigidito, inflessibilità, rigidezza, irrigidimento]

- id: it.quality.luxurious
  poles:
    - [lussuoso, sontuoso, sfarzoso, fastoso, opulento, sfarzo, fasto, pomposo, magnificenza, ornato, sontuosità, lusso,
       principesco, regale, sfarzosamente, ricco, magnifico, barocco, ridondante]
    - [modesto, umile, sobrio, spoglio, disadorno, spartano, povero, austero, misero, squallido, frugale, semplice,
       sobrietà, semplicità, dimesso, scarno, umilmente, essenziale, squallore]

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
    - [florido, fiorente, rigoglioso, prospero, lussureggiante, fiorire, prosperare, sbocciare, fioritura, rigoglio,
       verdeggiante, floridezza]
    - [decadente, appassito, avvizzito, sfiorito, appassire, avvizzire, sfiorire, languire, decadere, deperire, secco,
       languente, deperimento, inaridito, spoglio]

- id: it.quality.lively
  poles:
    - [vivace, animato, brioso, vivido, vitale, vivacità, brio, movimentato, frizzante, vispo, arzillo, pimpante,
       effervescente, spumeggiante, esuberante, vivacemente, vitalità, dinamico]
    - [spento, smorto, monotono, piatto, fiacco, scialbo, apatico, languido, sonnolento, stagnante, esanime, torpido,
       piattezza]

- id: it.quality.avoidable
  poles:
    - [evitabile, eludibile]
    - [inevitabile, ineluttabile, ineludibile, inesorabile, fatale]

- id: it.quality.practical
  poles:
    - [pratico, maneggevole, comodo, funzionale]
    - [scomodo, ingombrante]

- id: it.quality.exclusive
  poles:
    - [esclusivo, elitario]
    - [popolare, di massa]

- id: it.quality.common-good
  poles:
    - [diffuso, comune, dilagante, generalizzato, onnipresente]
    - [raro, circoscritto, isolato, sporadico, introvabile]

- id: it.quality.finished
  poles:
    - [rifinito, lavorato, elaborato, raffinato]
    - [grezzo, greggio, rudimentale, abbozzato]

- id: it.quality.essential
  poles:
    - [intrinseco, sostanziale, essenziale]
    - [accidentale, estrinseco, formale]

- id: it.quality.substance
  poles:
    - [sostanza, contenuto, essenza]
    - [forma, apparenza, parvenza]

- id: it.quality.coherent
  poles:
    - [organico, coeso, unitario, compatto]
    - [frammentario, disorganico, disgregato, slegato]

- id: it.quality.divisible
  poles:
    - [divisibile, separabile, scindibile]
    - [indivisibile, inseparabile, inscindibile, indissolubile]

- id: it.quality.beatable
  poles:
    - [battibile, superabile]
    - [invincibile, imbattibile, insuperabile, insormontabile, inespugnabile]

- id: it.quality.controllable
  poles:
    - [controllabile, gestibile, governabile]
    - [incontrollabile, ingestibile, ingovernabile, irrefrenabile, incontenibile, inarrestabile]

- id: it.quality.liveable
  poles:
    - [vivibile, abitabile]
    - [invivibile, inabitabile]

- id: it.quality.constructive
  poles:
    - [costruttivo, edificante, educativo]
    - [distruttivo, diseducativo]

- id: it.quality.welcoming
  poles:
    - [ridente, ameno, rigoglioso]
    - [desolato, squallido, brullo, tetro]

- id: it.quality.deceptive
  poles:
    - [ingannevole, illusorio, fallace, fuorviante, ingannatore, mistificatorio]
    - [veritiero, attendibile, sincero, onesto, affidabile]

- id: it.quality.deceive
  poles:
    - [ingannare, imbrogliare, illudere, raggirare, abbindolare, truffare, fuorviare]
    - [disingannare, aprire gli occhi]

- id: it.quality.tangible
  poles:
    - [tangibile, palpabile, concreto, materiale, corporeo, toccabile]
    - [intangibile, impalpabile, immateriale, incorporeo, etereo, inafferrabile]

- id: it.quality.attainable
  poles:
    - [raggiungibile, attingibile, accessibile, conseguibile, ottenibile, a portata di mano]
    - [inattingibile, irraggiungibile, inarrivabile, inaccessibile, inavvicinabile]

- id: it.quality.defenceless
  poles:
    - [inerme, indifeso, vulnerabile, sguarnito, esposto]
    - [armato, difeso, protetto, agguerrito, corazzato, fortificato]

- id: it.quality.evasive
  poles:
    - [evasivo, elusivo, sfuggente, reticente, sibillino, vago]
    - [diretto, esplicito, franco, schietto, preciso, chiaro]

- id: it.quality.caustic
  poles:
    - [caustico, mordace, sferzante, pungente, tagliente, sarcastico, corrosivo, graffiante, acre, velenoso, acido]
    - [benevolo, bonario, dolce, mite, gentile, indulgente, affettuoso]

- id: it.quality.wretched
  poles:
    - [gramo, misero, meschino, stentato, tapino, miserando, miserevole, derelitto, squallido]
    - [felice, prospero, agiato, ricco, florido, fortunato, lieto]

- id: it.quality.iron
  poles:
    - [ferreo, inflessibile, irremovibile, granitico, incrollabile, tenace, inesorabile, implacabile]
    - [debole, flessibile, cedevole, arrendevole, molle, blando, elastico]

- id: it.quality.crumbly
  poles:
    - [friabilità, fragilità, cedevolezza]
    - [solidità, compattezza, durezza, robustezza, resistenza]

- id: it.quality.jarring
  poles:
    - [stridente, discordante, dissonante, stonato, contrastante]
    - [armonioso, concorde, consonante, coerente, armonico]

- id: it.quality.dissolute
  poles:
    - [dissoluto, sregolato, libertino, scapestrato, debosciato, vizioso, gaudente]
    - [morigerato, austero, virtuoso, sobrio, temperante, ascetico, regolato]

- id: it.quality.frightful
  poles:
    - [spaventevole, spaventoso, terrificante, orribile, agghiacciante, tremendo, terribile, raccapricciante, pauroso,
       orrido, sinistro, macabro]
    - [rassicurante, confortante, tranquillizzante, piacevole, gradevole, innocuo]

- id: it.quality.mysterious
  poles:
    - [misterioso, arcano, enigmatico, occulto, recondito, segreto, ignoto]
    - [noto, palese, chiaro, evidente, conosciuto, manifesto]

- id: it.quality.distinctive
  poles:
    - [distintivo, caratteristico, peculiare, tipico, proprio, inconfondibile]
    - [generico, comune, anonimo, indistinto]

- id: it.quality.radical
  poles:
    - [radicale, drastico, profondo, sostanziale]
    - [superficiale, lieve, parziale, marginale, blando]

- id: it.quality.mutual
  poles:
    - [mutuo, reciproco, vicendevole, scambievole, reciprocamente, vicendevolmente]
    - [unilaterale, univoco, unilateralmente]

- id: it.quality.intelligibility
  poles:
    - [intelligibilità, comprensibilità, leggibilità, chiarezza]
    - [incomprensibilità, illeggibilità, oscurità]

- id: it.quality.supplementary
  poles:
    - [supplementare, aggiuntivo, addizionale, extra, accessorio, integrativo]
    - [principale, essenziale, fondamentale]

- id: it.quality.power
  poles:
    - [potenza, potere, capacità, efficacia]
    - [impotenza, incapacità, inefficacia]

- id: it.quality.vivid-tale
  poles:
    - [icastico, incisivo, efficace, espressivo, vivido, pregnante]
    - [scialbo, fiacco, inespressivo, sbiadito, piatto]

- id: it.quality.majestic
  poles:
    - [maestoso, solenne, imponente, grandioso, regale, augusto, monumentale, superbo]
    - [modesto, umile, dimesso, misero, insignificante, meschino]

- id: it.quality.graceful
  poles:
    - [grazia, leggiadria, eleganza, garbo, armonia]
    - [goffaggine, sgraziataggine, rozzezza, ineleganza]

- id: it.quality.fruitful
  poles:
    - [fecondo, fertile, prolifico, creativo, ispirato]
    - [arido, sterile, inaridito]

- id: it.quality.ephemeral-fame
  poles:
    - [imperituro, immortale, memorabile, indelebile]
    - [effimero, passeggero, dimenticato]

- id: it.quality.neat
  poles:
    - [curato, azzimato, agghindato, lindo, impeccabile, elegante]
    - [trasandato, sciatto, scarmigliato, trascurato, cencioso, lacero, scalcagnato]

- id: it.quality.gloomy
  poles:
    - [tetro, lugubre, cupo, funereo, fosco, plumbeo, tenebroso, sinistro, torvo]
    - [luminoso, allegro, gaio, ridente, solare, radioso, festoso, sereno]

- id: it.quality.lonely
  poles:
    - [solitario, deserto, desolato, romito, appartato, ermo, remoto]
    - [affollato, animato, popoloso, frequentato, trafficato, gremito]

- id: it.quality.stormy
  poles:
    - [burrascoso, tempestoso, procelloso, turbinoso, agitato, mosso, impetuoso]
    - [calmo, placido, tranquillo, piatto, quieto]

- id: it.quality.swift-wit
  poles:
    - [pronto, sveglio, arguto, acuto, vivace]
    - [tardo, lento, ottuso, torpido]

- id: it.quality.innate
  poles:
    - [innato, connaturato, istintivo, ingenito, insito, naturale]
    - [acquisito, imparato, artificiale]

- id: it.quality.latent
  poles:
    - [latente, sopito, dormiente, potenziale, quiescente]
    - [manifesto, conclamato, attivo, palese]

- id: it.quality.prevailing
  poles:
    - [dominante, imperante, prevalente, egemone, predominante]
    - [minoritario, subalterno, marginale, recessivo]

- id: it.quality.fickle-luck
  poles:
    - [aleatorio, fortuito, casuale, accidentale, occasionale]
    - [voluto, intenzionale, programmato, pianificato, sistematico]

- id: it.quality.incisive
  poles:
    - [determinante, decisivo, risolutivo, cruciale, fatidico]
    - [ininfluente, irrilevante, insignificante]

- id: it.quality.remarkable
  poles:
    - [straordinario, eccezionale, prodigioso, portentoso, sbalorditivo, strabiliante, sensazionale, stupefacente,
       mirabolante, fenomenale, clamoroso]
    - [ordinario, banale, comune, normale, mediocre, qualunque, insignificante]

- id: it.quality.flashy
  poles:
    - [vistoso, appariscente, sgargiante, chiassoso, pacchiano, plateale]
    - [discreto, sobrio, dimesso, anonimo]

- id: it.quality.uncouth
  poles:
    - [selvaggio, barbaro, barbarico, incivile, primitivo]
    - [civile, civilizzato, evoluto, raffinato]

- id: it.quality.rich-style
  poles:
    - [elaborato, ornato, ricercato, fiorito, artificioso, ampolloso]
    - [semplice, disadorno, scarno, spoglio, piano, sobrio]

- id: it.quality.unfounded
  poles:
    - [infondato, gratuito, campato in aria, pretestuoso]
    - [fondato, motivato, documentato, giustificato]

- id: it.quality.unanimous
  poles:
    - [unanime, concorde, corale]
    - [discorde, diviso, controverso]

- id: it.quality.untouched
  poles:
    - [vergine, inviolato, incontaminato, inesplorato]
    - [violato, contaminato, esplorato, sfruttato]

- id: it.quality.limpid-voice
  poles:
    - [squillante, argentino, sonoro]
    - [roco, rauco, fioco, afono, cavernoso]

- id: it.quality.lean-times
  poles:
    - [prospero, florido, fiorente, opulento]
    - [gramo, magro, depresso, stentato]

- id: it.quality.ardent
  poles:
    - [ardente, focoso, fervente, fervido, appassionato, passionale, infuocato, veemente]
    - [freddo, tiepido, gelido, distaccato, indifferente, frigido]

- id: it.quality.deferent
  poles:
    - [ossequioso, servile, remissivo, sottomesso, prono]
    - [fiero, altero, ribelle, indipendente, insolente]

- id: it.quality.laconic-answer
  poles:
    - [esaustivo, esauriente, dettagliato, completo, approfondito, circostanziato]
    - [sommario, lacunoso, superficiale, sbrigativo]

- id: it.quality.profuse
  poles:
    - [prodigo, largo, generoso]
    - [avaro, parco]

- id: it.quality.sinister
  poles:
    - [infausto, funesto, ferale, nefasto]
    - [benaugurante, fausto, propizio]

- id: it.quality.solemn-word
  poles:
    - [categorico, perentorio, tassativo, reciso, netto]
    - [dubitativo, esitante, possibilista]

- id: it.quality.topical
  poles:
    - [attuale, attualità]
    - [inattuale, superato]

- id: it.quality.shapely
  poles:
    - [armonioso, proporzionato, aggraziato]
    - [deforme, sproporzionato, informe, sgraziato]

- id: it.quality.spacious
  poles:
    - [arioso, ampio, spazioso, ventilato, aerato]
    - [soffocante, asfissiante, angusto, opprimente]

- id: it.quality.portable
  poles:
    - [portatile, mobile, trasportabile, amovibile, rimovibile]
    - [fisso, inamovibile]

- id: it.quality.reusable
  poles:
    - [riutilizzabile, riciclabile]
    - [monouso, usa e getta]

- id: it.quality.sorted
  poles:
    - [differenziato]
    - [indifferenziato]

- id: it.quality.ordinary-admin
  poles:
    - [ordinario]
    - [straordinario]

- id: it.quality.provisional-act
  poles:
    - [definitivo, conclusivo]
    - [preliminare, provvisorio, interlocutorio]

- id: it.quality.wired
  poles:
    - [cablato]
    - [wireless, senza fili]

- id: it.quality.comparable
  poles:
    - [comparabile, paragonabile, confrontabile]
    - [incomparabile, imparagonabile, ineguagliabile]

- id: it.quality.replaceable
  poles:
    - [sostituibile, intercambiabile]
    - [insostituibile]

- id: it.quality.repeatable
  poles:
    - [ripetibile, riproducibile, imitabile]
    - [irripetibile, inimitabile, irriproducibile]

- id: it.quality.solvable
  poles:
    - [risolvibile]
    - [irrisolvibile, insolubile]

- id: it.quality.presentable
  poles:
    - [presentabile, guardabile]
    - [impresentabile, inguardabile]

- id: it.quality.animate-thing
  poles:
    - [animato, vivente]
    - [inanimato, inerte]

- id: it.quality.violable
  poles:
    - [violabile]
    - [inviolabile, intoccabile]

- id: it.quality.resistible
  poles:
    - [resistibile]
    - [irresistibile]

- id: it.quality.exhaustible
  poles:
    - [esauribile]
    - [inesauribile]

- id: it.quality.human
  poles:
    - [umano]
    - [sovrumano, disumano]

- id: it.quality.governance
  poles:
    - [buongoverno]
    - [malgoverno]

- id: it.quality.homely
  poles:
    - [casalingo, casereccio, artigianale]
    - [industriale]
