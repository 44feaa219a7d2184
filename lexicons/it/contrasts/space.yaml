# Italian contrasts: place, direction and movement. Model-written; awaiting review by native speakers.

- id: it.space.above
  poles:
    - [sopra, superiore, soprastante, sovrastante, su, in alto, sovrastare, lassù, sovrapporre, al di sopra, sommitale,
       poco sopra]
    - [sotto, inferiore, sottostante, giù, in basso, soggiacere, laggiù, sottoporre, sotterraneo, al di sotto,
       poco sotto]

- id: it.space.rise
  poles:
    - [salire, salita, ascendere, asceso, ascesa, ascensione, risalire, montare, arrampicarsi, inerpicarsi, scalare,
       ascendente, innalzarsi, librarsi, decollare, impennarsi, svettare]
    - [scendere, sceso, discesa, discendere, disceso, calare, precipitare, cadere, caduta, smontare, discendente,
       sprofondare, piombare, crollare, cascare, ruzzolare, stramazzare, capitombolare, ricadere, planare]

- id: it.space.raise
  poles:
    - [alzare, sollevare, innalzare, elevare, issare, ergere, rialzare, drizzare, rizzare, sollevamento, innalzamento,
       elevazione]
    - [abbassare, calare, ammainare, chinare, reclinare, deporre, abbassamento]

- id: it.space.inside
  poles:
    - [dentro, interno, interiore, internamente, all'interno, interiormente, intrinseco, endogeno, interiorità, intimo,
       interiorizzato, indoor]
    - [fuori, esterno, esteriore, esternamente, all'esterno, esteriormente, estrinseco, esogeno, esteriorità, outdoor]

- id: it.space.enter
  poles:
    - [entrare, entrata, ingresso, accedere, accesso, penetrare, addentrarsi, introdursi, irrompere, inoltrarsi,
       immettersi, varcare, insinuarsi, infiltrarsi, rientrare, penetrazione, irruzione]
    - [uscire, uscita, fuoriuscire, fuoriuscita, sortire, evadere, sgorgare, sbucare, sfociare, fuoruscire, evasione,
       deflusso]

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
       circostante, ravvicinato, presso, appresso, imminente, rasente, attorno, dappresso, prospiciente, viciniore,
       a ridosso]
    - [lontano, distante, remoto, lontananza, distanza, discosto, sperduto, lungi, lontanissimo, appartato]

- id: it.space.approach
  poles:
    - [avvicinare, avvicinamento, accostare, approssimarsi, appressarsi, riavvicinare, accostamento, riavvicinamento]
    - [allontanare, allontanamento, scostare, discostare, distanziare, distanziamento]

- id: it.space.arrive
  poles:
    - [arrivare, arrivo, giungere, giunto, pervenire, sopraggiungere, approdare, venire, raggiungere, avvento, approdo,
       venuta]
    - [partire, partenza, salpare, andare via, congedarsi, dipartita]

- id: it.space.stay
  poles:
    - [restare, rimanere, rimasto, permanere, trattenersi, fermarsi, sostare, permanenza]
    - [partire, fuggire, scappare, andare via, allontanarsi]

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
    - [diritto, dritto, retto, rettilineo, lineare, raddrizzare, linearità]
    - [storto, curvo, tortuoso, sinuoso, contorto, ricurvo, sghembo, obliquo, incurvare, arcuato, sbilenco,
       serpeggiante, ondulato, ritorto, piegato, flesso, curvare, torcere, piegare, tortuosità, sinuosità, curvatura,
       adunco]

- id: it.space.concave
  poles:
    - [concavo, cavo, incavato, rientrante]
    - [convesso, bombato, sporgente, prominente]

- id: it.space.steep
  poles:
    - [ripido, scosceso, erto, impervio, dirupato, accidentato, montuoso, ripidezza, strapiombo, precipite]
    - [piano, pianeggiante, piatto, spianato, livellato]

- id: it.space.centre
  poles:
    - [centro, centrale, nucleo, cuore, fulcro]
    - [periferia, periferico, margine, sobborgo, marginale, estremità, bordo]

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
    - [mobile, muovere, mosso, movimento, moto, dinamico, dinamismo, mobilità, spostare, semovente, movimentato,
       spostamento, movimentazione]
    - [immobile, fermo, fisso, statico, immobilità, stasi, immoto, inerte, fermare, stazionario, staticità,
       immobilizzare, immobilismo, paralizzato, fermarsi, impietrito, inamovibile, stagnante, staticamente,
       immobilizzazione, ristagno]

- id: it.space.nomadic
  poles:
    - [nomade, itinerante, errante, girovago, ramingo, migratore, errabondo]
    - [stanziale, sedentario]

- id: it.space.push
  poles:
    - [spingere, spinto, spinta, sospingere]
    - [tirare, trainare]

- id: it.space.attract
  poles:
    - [attrarre, attratto, attirare, attrazione, richiamare, allettare, calamitare, adescare, affascinare, attraente,
       allettante, sedurre, ammaliare, invogliare]
    - [respingere, repulsione, allontanare, repellere, ripugnare, disgustare, scacciare, repellente, repulsivo,
       ributtante, scostante]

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
    - [abitato, popolato, popoloso, popolare, ripopolare, popolamento, ripopolamento, sovrappopolato]
    - [disabitato, spopolato, deserto, spopolare, desolato, spopolamento]

- id: it.space.surface
  poles:
    - [superficie]
    - [profondità, fondo, fondale]

- id: it.space.mountain
  kind: scale
  poles:
    - [montagna, monte, montano]
    - [pianura]
    - [valle]

- id: it.space.coast
  poles:
    - [costa, costiero, litorale, litoraneo]
    - [entroterra]

- id: it.space.island
  poles:
    - [insulare, isola]
    - [continentale, continente, terraferma]

- id: it.space.float
  poles:
    - [galleggiante]
    - [sommerso]

- id: it.space.protrude
  poles:
    - [sporgere, protendere]
    - [rientrare, ritrarre]

- id: it.space.ceiling
  poles:
    - [soffitto]
    - [pavimento]

- id: it.space.head
  poles:
    - [testa, capo, cima]
    - [coda, fondo]

- id: it.space.obverse
  poles:
    - [dritto, recto]
    - [rovescio, verso]

- id: it.space.parallel
  poles:
    - [parallelo]
    - [perpendicolare, trasversale, ortogonale]

- id: it.space.lengthwise
  poles:
    - [longitudinale]
    - [trasversale]

- id: it.space.sheltered
  poles:
    - [al chiuso, coperto, riparato]
    - [all'aperto, scoperto, esposto]

- id: it.space.exile
  poles:
    - [esiliare, esilio, espatriare, bandire]
    - [rimpatriare, rimpatrio, richiamare]

- id: it.space.wander
  poles:
    - [vagare, errare, girovagare, vagabondare, peregrinare]
    - [stabilirsi, insediarsi, stanziarsi]

- id: it.space.spread-out
  poles:
    - [distendere, stendere, spiegare, dispiegare]
    - [piegare, ripiegare, accartocciare, raggomitolare, rannicchiare]

- id: it.space.shape
  kind: scale
  poles:
    - [rotondo, tondo, circolare, sferico, tondeggiante]
    - [quadrato, squadrato]
    - [triangolare]
    - [rettangolare]

- id: it.space.orient
  poles:
    - [orientare, orientamento]
    - [disorientare, disorientamento, spaesato]

- id: it.space.isolated
  poles:
    - [isolato, appartato, solitario, romito]
    - [affollato, frequentato]
