# Loose Italian contrasts: temperament and looks. Model-written; awaiting review by native speakers.
# Each holds for one sense of its words, and goes to review. Pairs that other entries settle are left out.

- id: it.temperament.careful-rash
  verdict: review
  poles:
    - [riflessivo, assennato, avveduto, posato, giudizioso, oculato, previdente]
    - [avventato, impulsivo, sconsiderato, precipitoso, sventato, irriflessivo, incosciente, istintivo]

- id: it.temperament.thorough-sloppy
  verdict: review
  poles:
    - [accurato, meticoloso, scrupoloso, diligente, coscienzioso, rigoroso, metodico]
    - [superficiale, sbrigativo, frettoloso, sommario]

- id: it.temperament.fussy-easy
  verdict: review
  poles:
    - [puntiglioso, pignolo, pedante, cavilloso, esigente, schizzinoso]
    - [accomodante, tollerante, conciliante, indulgente, elastico, approssimativo]

- id: it.temperament.tactful-blunt
  verdict: review
  poles:
    - [diplomatico, discreto, delicato, garbato, riguardoso]
    - [brusco, indelicato, invadente, sgarbato, rude, inopportuno, indiscreto]

- id: it.temperament.stubborn-pliant
  verdict: review
  poles:
    - [testardo, ostinato, cocciuto, caparbio, irremovibile, intransigente, irriducibile]
    - [arrendevole, docile, remissivo, malleabile, accondiscendente, flessibile, ragionevole]

- id: it.temperament.tenacious-fickle
  verdict: review
  poles:
    - [tenace, perseverante, costante, assiduo, determinato]
    - [incostante, volubile, arrendevole, discontinuo, rinunciatario, capriccioso]

- id: it.temperament.resolute-hesitant
  verdict: review
  poles:
    - [energico]
    - [esitante, titubante, indeciso, incerto, dubbioso, perplesso, tentennante]

- id: it.temperament.poised-awkward
  verdict: review
  poles:
    - [disinvolto, spigliato, sciolto, spontaneo]
    - [impacciato, goffo, imbarazzato, timido, legato, rigido]

- id: it.temperament.natural-affected
  verdict: review
  poles:
    - [naturale, spontaneo, schietto, genuino, semplice]
    - [affettato, artefatto, lezioso, manierato, studiato, forzato, artificioso, ostentato]

- id: it.temperament.frank-sly
  verdict: review
  poles:
    - [leale, diretto, trasparente, sincero, candido]
    - [subdolo, ipocrita, evasivo, reticente, infido, sfuggente, viscido]

- id: it.temperament.shrewd-naive
  verdict: review
  poles:
    - [scaltro, astuto, smaliziato, sagace, furbo, navigato, malizioso]
    - [ingenuo, candido, credulone, innocente, inesperto]

- id: it.temperament.talkative-terse
  verdict: review
  poles:
    - [loquace, ciarliero, chiacchierone, espansivo, comunicativo]
    - [taciturno, laconico, silenzioso, riservato, chiuso, introverso]

- id: it.temperament.sociable-surly
  verdict: review
  poles:
    - [socievole, affabile, cordiale, gioviale, alla mano, ospitale]
    - [scontroso, burbero, scorbutico, schivo, solitario, scostante, asociale, ombroso]

- id: it.temperament.loving-aloof
  verdict: review
  poles:
    - [affettuoso, premuroso, amorevole, tenero, caloroso, espansivo]
    - [distaccato, freddo, indifferente, gelido, distante, insensibile]

- id: it.temperament.meek-overbearing
  verdict: review
  poles:
    - [mite, mansueto, sottomesso, umile, dimesso]
    - [prepotente, autoritario, dispotico, aggressivo, tracotante, imperioso]

- id: it.temperament.modest-vain
  verdict: review
  poles:
    - [modesto, umile]
    - [esibizionista]

- id: it.temperament.respectful-cheeky
  verdict: review
  poles:
    - [rispettoso, deferente, ossequioso, riverente]
    - [impertinente, sfrontato]

- id: it.temperament.demure-brazen
  verdict: review
  poles:
    - [pudico, casto, morigerato, verecondo, castigato]
    - [sfacciato, spudorato, dissoluto, licenzioso, osceno, lascivo, impudente]

- id: it.temperament.selfless-grasping
  verdict: review
  poles:
    - [altruista, disinteressato, magnanimo, munifico, caritatevole]
    - [egoista, avido, gretto, meschino, venale, interessato, opportunista]

- id: it.temperament.frugal-lavish
  verdict: review
  poles:
    - [frugale, parsimonioso, sobrio, temperante]
    - [prodigo, spendaccione, ingordo, smodato, sregolato, vorace]

- id: it.temperament.placid-irascible
  verdict: review
  poles:
    - [pacato, flemmatico, placido, paziente, imperturbabile, impassibile]
    - [irascibile, collerico, irritabile, nervoso, impetuoso, focoso, suscettibile, emotivo]

- id: it.temperament.peaceable-warlike
  verdict: review
  poles:
    - [pacifico, conciliante, pacifista]
    - [polemico, battagliero, rissoso, guerrafondaio]

- id: it.temperament.alert-dazed
  verdict: review
  poles:
    - [vigile, attento, sveglio, lucido, desto]
    - [distratto, assonnato, intontito, stordito, svagato, confuso, sbadato]

- id: it.temperament.trusting-wary
  verdict: review
  poles:
    - [fiducioso, ottimista, speranzoso]
    - [diffidente, sospettoso, scettico, guardingo, disilluso]

- id: it.temperament.carefree-anxious
  verdict: review
  poles:
    - [spensierato, sereno, rilassato, tranquillo]
    - [ansioso, apprensivo, pensieroso, teso, inquieto]

- id: it.temperament.content-resentful
  verdict: review
  poles:
    - [appagato, pago, soddisfatto, compiaciuto, grato]
    - [frustrato, amareggiato, risentito, scontento, insoddisfatto, contrariato]

- id: it.temperament.proud-ashamed
  verdict: review
  poles:
    - [fiero, orgoglioso]
    - [pentito]

- id: it.temperament.keen-listless
  verdict: review
  poles:
    - [appassionato, fervido, fervente, ardente, partecipe, curioso]
    - [annoiato]

- id: it.temperament.lucky-jinxed
  verdict: review
  poles:
    - [fortunato, propizio, fausto]
    - [iellato, scalognato]

- id: it.temperament.able-inept
  verdict: review
  poles:
    - [capace, abile, competente, provetto, esperto, valente, ferrato]
    - [impotente, profano]

- id: it.temperament.mighty-helpless
  verdict: review
  poles:
    - [onnipotente, potente, influente, autorevole, invincibile]
    - [impotente, debole, inerme, indifeso, ininfluente, vulnerabile]

- id: it.temperament.aware-oblivious
  verdict: review
  poles:
    - [conscio, consapevole, informato, edotto, memore]
    - [ignaro, inconsapevole, immemore, dimentico, disinformato]

- id: it.temperament.orderly-unruly
  verdict: review
  poles:
    - [disciplinato, ubbidiente, ligio]
    - [turbolento, discolo, scapestrato, trasgressivo]

- id: it.temperament.upright-crooked
  verdict: review
  poles:
    - [integerrimo, probo, retto, irreprensibile, incorruttibile, virtuoso]
    - [spregiudicato]

- id: it.temperament.fair-biased
  verdict: review
  poles:
    - [imparziale, equo, obiettivo, neutrale, equanime]
    - [fazioso, parziale, tendenzioso, settario, prevenuto, partigiano, arbitrario]

- id: it.temperament.open-minded-bigoted
  verdict: review
  poles:
    - [aperto, tollerante, liberale, progressista]
    - [retrogrado, intollerante, dogmatico, fanatico, conservatore, reazionario]

- id: it.temperament.conforming-eccentric
  verdict: review
  poles:
    - [conformista, convenzionale, tradizionalista, ortodosso]
    - [eccentrico, stravagante, originale, anticonformista, bizzarro, eretico]

- id: it.temperament.realist-dreamer
  verdict: review
  poles:
    - [realista, pragmatico, concreto, pratico]
    - [sognatore, idealista, visionario, utopista, romantico]

- id: it.temperament.independent-dependent
  verdict: review
  poles:
    - [autonomo, indipendente, autosufficiente, emancipato, libero]
    - [succube, subordinato, soggetto, asservito, subalterno]

- id: it.temperament.agile-lumbering
  verdict: review
  poles:
    - [agile, scattante, snello, svelto, aggraziato, flessuoso]
    - [goffo, tozzo, pesante, impacciato, sgraziato, lento]

- id: it.temperament.hale-frail
  verdict: review
  poles:
    - [robusto, aitante, vigoroso, gagliardo, atletico, nerboruto]
    - [gracile, esile, cagionevole, malaticcio, debilitato, emaciato, mingherlino]

- id: it.temperament.rosy-wan
  verdict: review
  poles:
    - [roseo, colorito, rubicondo, abbronzato]
    - [pallido, smunto, cereo, esangue, smorto, livido]

- id: it.temperament.groomed-unkempt
  verdict: review
  poles:
    - [curato, elegante, distinto, azzimato, ordinato]
    - [trasandato, scarmigliato, malconcio, trascurato, cencioso]

- id: it.temperament.clothed-bare
  verdict: review
  poles:
    - [coperto, vestito, rivestito]
    - [nudo, spoglio, svestito, scoperto, ignudo]

- id: it.temperament.rested-spent
  verdict: review
  poles:
    - [riposato, fresco, arzillo, pimpante]
    - [esaurito]

- id: it.temperament.monogamous
  verdict: review
  poles:
    - [monogamo]
    - [bigamo]

- id: it.temperament.devout-godless
  verdict: review
  poles:
    - [devoto, pio, religioso, credente, praticante]
    - [empio, ateo, miscredente, irreligioso, sacrilego, blasfemo]

- id: it.temperament.confined-free
  verdict: review
  poles:
    - [segregato, recluso, rinchiuso, prigioniero, confinato, detenuto]
    - [libero, liberato, scarcerato]

- id: it.temperament.touchy-easygoing
  verdict: review
  poles:
    - [permaloso, suscettibile, dispettoso, petulante]
    - [bonario, accomodante, tollerante, affabile]

- id: it.temperament.gritty-limp
  verdict: review
  poles:
    - [grintoso, combattivo, agguerrito, accanito, instancabile]
    - [fiacco, rinunciatario, arrendevole, molle, remissivo]

- id: it.temperament.whimsical-dull
  verdict: review
  poles:
    - [estroso, fantasioso, geniale, ingegnoso, creativo, inventivo]
    - [banale, piatto, prosaico, convenzionale, ottuso]

- id: it.temperament.contemplative-active
  verdict: review
  poles:
    - [contemplativo, meditativo, introspettivo, sedentario]
    - [attivo, dinamico, operativo]

- id: it.temperament.far-sighted-myopic
  verdict: review
  poles:
    - [previdente, perspicace]
    - [miope, imprevidente, ottuso]

- id: it.temperament.pliable-firm
  verdict: review
  poles:
    - [influenzabile, suggestionabile, corruttibile]
    - [irremovibile, fermo, incorruttibile]

- id: it.temperament.servile-dignified
  verdict: review
  poles:
    - [servile, ossequioso, strisciante]
    - [fiero, dignitoso, altero, ribelle]
