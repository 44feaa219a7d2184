# Italian contrasts: place, direction and movement. Model-written; awaiting review by native speakers.

- id: it.space.above
  poles:
    - [sopra, superiore, soprastante, sovrastante, su, in alto, sovrastare, lassù]
    - [sotto, inferiore, sottostante, giù, in basso, soggiacere, laggiù]

- id: it.space.rise
  poles:
    - [salire, salita, ascendere, asceso, ascesa, ascensione, risalire, montare, arrampicarsi, inerpicarsi, scalare,
       ascendente]
    - [scendere, sceso, discesa, discendere, disceso, calare, precipitare, cadere, caduta, smontare, discendente,
       sprofondare, piombare]

- id: it.space.raise
  poles:
    - [alzare, sollevare, innalzare, elevare, issare, ergere, rialzare, drizzare, rizzare]
    - [abbassare, calare, ammainare, chinare, reclinare, deporre]

- id: it.space.inside
  poles:
    - [dentro, interno, interiore, internamente, all'interno, interiormente, intrinseco, endogeno, interiorità, intimo]
    - [fuori, esterno, esteriore, esternamente, all'esterno, esteriormente, estrinseco, esogeno, esteriorità]

- id: it.space.enter
  poles:
    - [entrare, entrata, ingresso, accedere, accesso, penetrare, addentrarsi, introdursi, irrompere, inoltrarsi]
    - [uscire, uscita, fuoriuscire, fuoriuscita, sortire, evadere, sgorgare]

- id: it.space.insert
  poles:
    - [inserire, introdurre, infilare, immettere, conficcare, ficcare, immissione]
    - [estrarre, estratto, estrazione, sfilare, cavare, espellere, emettere, emissione]

- id: it.space.front
  poles:
    - [davanti, avanti, anteriore, frontale, dinanzi, innanzi, antistante, di fronte, facciata]
    - [dietro, indietro, posteriore, retrostante, retro, tergo]

- id: it.space.advance
  poles:
    - [avanzare, avanzata, avanzamento, progredire, procedere, incedere]
    - [indietreggiare, arretrare, retrocedere, ritirarsi, ritirata, ripiegare, arretramento, regredire, rinculare]

- id: it.space.near
  poles:
    - [vicino, prossimo, adiacente, attiguo, contiguo, limitrofo, accanto, vicinanza, prossimità, confinante,
       circostante, ravvicinato, presso, appresso, imminente]
    - [lontano, distante, remoto, lontananza, distanza, discosto, sperduto]

- id: it.space.approach
  poles:
    - [avvicinare, avvicinamento, accostare, approssimarsi, appressarsi, riavvicinare]
    - [allontanare, allontanamento, scostare, discostare, distanziare]

- id: it.space.arrive
  poles:
    - [arrivare, arrivo, giungere, giunto, pervenire, sopraggiungere, approdare, venire, raggiungere, avvento]
    - [partire, partenza, andarsene, salpare, andare via, congedarsi]

- id: it.space.stay
  poles:
    - [restare, rimanere, rimasto, permanere, trattenersi, fermarsi, sostare, permanenza]
    - [partire, andarsene, fuggire, scappare, andare via, allontanarsi]

- id: it.space.outbound
  poles:
    - [andata]
    - [ritorno, rientro]

- id: it.space.take-off
  poles:
    - [decollare, decollo]
    - [atterrare, atterraggio]

- id: it.space.embark
  poles:
    - [imbarcare, imbarco]
    - [sbarcare, sbarco]

- id: it.space.emigrate
  kind: converse
  poles:
    - [emigrare, emigrazione, emigrante, espatriare, espatrio]
    - [immigrare, immigrazione, rimpatriare, rimpatrio]

- id: it.space.emerge
  poles:
    - [emergere, emerso, affiorare, riemergere, galleggiare, emersione, riaffiorare]
    - [immergere, immerso, affondare, sommergere, sommerso, sprofondare, inabissarsi, immersione, naufragare]

- id: it.space.horizontal
  poles:
    - [orizzontale, orizzontalmente]
    - [verticale, verticalmente]

- id: it.space.upright
  poles:
    - [in piedi, eretto, ritto, alzato]
    - [seduto, sdraiato, disteso, coricato, steso]

- id: it.space.prone
  poles:
    - [prono, bocconi]
    - [supino]

- id: it.space.straight
  poles:
    - [diritto, dritto, retto, rettilineo, lineare, raddrizzare]
    - [storto, curvo, tortuoso, sinuoso, contorto, ricurvo, sghembo, obliquo, incurvare, arcuato, sbilenco]

- id: it.space.concave
  poles:
    - [concavo, cavo, incavato, rientrante]
    - [convesso, bombato, sporgente, prominente]

- id: it.space.steep
  poles:
    - [ripido, scosceso, erto, impervio, dirupato, accidentato, montuoso]
    - [piano, pianeggiante, piatto]

- id: it.space.centre
  poles:
    - [centro, centrale]
    - [periferia, periferico, margine, sobborgo]

- id: it.space.urban
  poles:
    - [urbano, cittadino, metropolitano, città]
    - [rurale, campestre, agreste, campagna, rustico, bucolico, extraurbano]

- id: it.space.domestic
  poles:
    - [nazionale, nostrano, indigeno, autoctono, locale, nativo]
    - [estero, straniero, forestiero, esotico, alloctono]

- id: it.space.upstream
  poles:
    - [a monte, sorgente]
    - [a valle, foce]

- id: it.space.clockwise
  poles:
    - [orario]
    - [antiorario]

- id: it.space.moving
  poles:
    - [mobile, muovere, mosso, movimento, moto, dinamico, dinamismo, mobilità, spostare]
    - [immobile, fermo, fisso, statico, immobilità, stasi, immoto, inerte, fermare, stazionario, staticità,
       immobilizzare]

- id: it.space.nomadic
  poles:
    - [nomade, itinerante, errante, girovago, ramingo, migratore, errabondo]
    - [stanziale, sedentario]

- id: it.space.push
  poles:
    - [spingere, spinto, spinta, sospingere]
    - [tirare, trainare, trascinare]

- id: it.space.attract
  poles:
    - [attrarre, attratto, attirare, attrazione, richiamare, allettare, calamitare, adescare, affascinare]
    - [respingere, repulsione, allontanare, repellere, ripugnare, disgustare, scacciare]

- id: it.space.chase
  kind: converse
  poles:
    - [inseguire, inseguimento, rincorrere, braccare, inseguitore]
    - [fuggire, fuga, scappare, fuggitivo]

- id: it.space.converge
  poles:
    - [convergere, convergenza, convergente, confluire]
    - [divergere, divergenza, divergente, diramarsi]

- id: it.space.direct
  poles:
    - [diretto, direttamente]
    - [indiretto, indirettamente, mediato]

- id: it.space.everywhere
  poles:
    - [ovunque, dappertutto, dovunque]
    - [da nessuna parte]

- id: it.space.here
  poles:
    - [qui, qua]
    - [lì, là, laggiù, altrove]

- id: it.space.accessible
  poles:
    - [accessibile, raggiungibile, praticabile, agibile, percorribile, transitabile]
    - [inaccessibile, irraggiungibile, impraticabile, inagibile, impervio, impenetrabile, inarrivabile]

- id: it.space.inhabited
  poles:
    - [abitato, popolato, popoloso, popolare, ripopolare]
    - [disabitato, spopolato, deserto, spopolare, desolato]
