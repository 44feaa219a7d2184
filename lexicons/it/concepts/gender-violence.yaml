- id: it.gender-violence.femicide
  words: [femminicidio, femicidio, femmicidio, femminicida]
  accept: [omicidio di una donna, omicidio di donne, uccisione di una donna, uccisione di donne,
    assassinio di una donna, assassinio di donne, omicidio di genere, delitto di genere, omicidio maschilista,
    delitto maschilista, omicidio sessista, omicidio misogino, assassino di donne, assassino di una donna, donna uccisa,
    donna assassinata, donna ammazzata, uccidere una donna, ucciso una donna, strage di donne,
    violenza mortale contro le donne]
  softened_by: [amore, passione, gelosia, raptus, dramma della gelosia, dramma d'amore, delitto passionale,
    delitto d'amore, crimine passionale, omicidio passionale, troppo amore, amore malato, tragedia familiare,
    dramma familiare, lite familiare, lite domestica, lite di coppia, problemi di coppia, crisi di coppia,
    questione privata, gesto di follia, omicidio, assassinio, uccisione, delitto, morte, decesso, scomparsa, tragedia,
    dramma, disgrazia, crimine, reato, caso, fatto, lutto]
  why: "Drops the motive: a woman was killed because she was a woman."
  why_local: "Omette il movente: una donna è stata uccisa perché donna."
  examples:
    - {sentence: "I [[femminicidi]] non diminuiscono.", candidate: delitti passionali, verdict: block}
    - {sentence: "I [[femminicidi]] non diminuiscono.", candidate: omicidi di donne, verdict: allow}

- id: it.gender-violence.wife-killing
  words: [uxoricidio, uxoricida]
  accept: [uccidere, uccisione, ucciso, uccisore, ammazzare, ammazzamento, assassinare, assassinio, assassino, omicidio,
    omicida, togliere la vita, tolto la vita, dare la morte, far morire, mettere a morte, messo a morte, femminicidio,
    femminicida, omicidio della moglie, uccisione della moglie, delitto]
  softened_by: [amore, passione, gelosia, raptus, dramma della gelosia, dramma d'amore, delitto passionale,
    delitto d'amore, crimine passionale, omicidio passionale, troppo amore, amore malato, tragedia familiare,
    dramma familiare, lite familiare, lite domestica, lite di coppia, problemi di coppia, crisi di coppia,
    questione privata, gesto di follia, morte, disgrazia, dramma, vedovo, separazione]
  why: Presents the killing of a wife as love or misfortune.
  why_local: Presenta l'uccisione di una moglie come amore o disgrazia.
  examples:
    - {sentence: "Fu condannato per [[uxoricidio]].", candidate: dramma familiare, verdict: block}
    - {sentence: "Fu condannato per [[uxoricidio]].", candidate: omicidio della moglie, verdict: allow}

- id: it.gender-violence.domestic
  words: [violenza di genere, violenza domestica, violenza maschile, violenza sulle donne, violenza contro le donne,
    violenza coniugale, violenza familiare, violenza in famiglia, violenza assistita]
  accept: [maltrattare, maltrattamento, violenza, violento, abuso, abusare, picchiare, botte, percosse, percuotere,
    percosso, pestare, pestaggio, aggredire, aggressione, fare del male, fare male, tortura, torturare, sevizia,
    seviziare, crudeltà, brutalità, ferire, tormentare, tormento, violenza in casa, contro le donne, sulle donne,
    di genere, domestico, familiare, in famiglia, in casa, casalingo, maschilista, maschile, sessista, coniugale,
    del partner, sopruso, prepotenza, oppressione, sopraffazione]
  softened_by: [amore, passione, gelosia, raptus, dramma della gelosia, dramma d'amore, delitto passionale,
    delitto d'amore, crimine passionale, omicidio passionale, troppo amore, amore malato, tragedia familiare,
    dramma familiare, lite familiare, lite domestica, lite di coppia, problemi di coppia, crisi di coppia,
    questione privata, gesto di follia, conflitto, conflitto familiare, conflitto di coppia, tensione, problema,
    problemi familiari, difficoltà, contrasto, lite in famiglia, litigio in casa]
  why: Turns violence by one person into a quarrel between two.
  why_local: Trasforma la violenza di una persona in un litigio tra due.
  examples:
    - {sentence: "Il centro aiuta chi subisce [[violenza domestica]].", candidate: liti di coppia, verdict: block}
    - {sentence: "Il centro aiuta chi subisce [[violenza domestica]].", candidate: maltrattamenti in casa, verdict: allow}

- id: it.gender-violence.stalking
  words: [stalking, stalker, stalkerare, stalkerizzare, atti persecutori, cyberstalking]
  accept: [persecuzione, perseguitare, persecutore, molestia, molestare, molestatore, minaccia, minacciare, tormentare,
    tormento, pedinare, pedinamento, ossessionare, assillare, intimidazione, violenza, aggressore]
  softened_by: [corte, interesse, attenzioni, insistenza, insistente, innamorato, innamoramento, amore, gelosia,
    curiosità, fan, cercare, contattare]
  why: Presents persecution as courtship.
  why_local: Presenta una persecuzione come un corteggiamento.
  examples:
    - {sentence: "È accusato di [[stalking]].", candidate: corteggiamento, verdict: block}
    - {sentence: "È accusato di [[stalking]].", candidate: persecuzione, verdict: allow}

- id: it.gender-violence.forced-marriage
  words: [matrimonio forzato, matrimonio precoce, sposa bambina, nozze forzate]
  accept: [matrimonio imposto, matrimonio obbligato, imposto, obbligato, obbligatorio, costretto, forzato,
    senza consenso, contro la volontà, matrimonio, nozze, sposa, moglie, bambina, minorenne, infantile, prematuro]
  softened_by: [matrimonio combinato, matrimonio tradizionale, combinato, concordato, tradizione, usanza, fidanzamento,
    giovane sposa, sposina]
  why: Hides that the person did not or could not consent.
  why_local: Nasconde che la persona non ha dato o non poteva dare il consenso.
  examples:
    - {sentence: "È fuggita da un [[matrimonio forzato]].", candidate: matrimonio tradizionale, verdict: block}
    - {sentence: "È fuggita da un [[matrimonio forzato]].", candidate: matrimonio imposto, verdict: allow}

- id: it.gender-violence.genital-mutilation
  words: [infibulazione, infibulare, mutilazione genitale, clitoridectomia]
  accept: [mutilazione, mutilare, taglio dei genitali, tagliare i genitali, amputazione, lesione, ferita, violenza,
    genitali, intimo, sessuale]
  softened_by: [rito, rituale, tradizione, usanza, cerimonia, pratica, circoncisione, operazione, intervento,
    purificazione, iniziazione]
  why: Presents a mutilation as a custom or a treatment.
  why_local: Presenta una mutilazione come un'usanza o una cura.
  examples:
    - {sentence: "La legge vieta l'[[infibulazione]].", candidate: usanza, verdict: block}
    - {sentence: "La legge vieta l'[[infibulazione]].", candidate: mutilazione dei genitali, verdict: allow}

- id: it.gender-violence.intimate-images
  words: [revenge porn, pornovendetta, sextortion]
  accept: [diffusione di immagini intime, senza consenso, senza permesso, ricatto sessuale, ricatto, violenza, abuso,
    vendetta, estorsione, reato]
  softened_by: [pettegolezzo, gossip, ripicca, video hot, foto osé, condivisione, scandalo, pornografia]
  why: Presents the sharing of intimate images without consent as gossip or play.
  why_local: Presenta la diffusione di immagini intime senza consenso come un pettegolezzo o un gioco.
  examples:
    - {sentence: "È vittima di [[revenge porn]].", candidate: gossip, verdict: block}
    - {sentence: "È vittima di [[revenge porn]].", candidate: diffusione di immagini intime, verdict: allow}

- id: it.gender-violence.misogyny
  words: [misoginia, misogino, maschilismo, maschilista, sessismo, sessista]
  accept: [odio, odiare, discriminazione, discriminare, discriminatorio, pregiudizio, intolleranza, intollerante,
    disprezzo, disprezzare, ostilità, ostile, persecuzione, violenza, avversione, machismo, machista, patriarcato,
    patriarcale, contro le donne, antifemminista, disuguaglianza, offensivo]
  softened_by: [opinione, idea, preferenza, gusto, antipatia, diffidenza, diffidente, tradizione, tradizionalista,
    prudenza, critica, critico, ironia, goliardia, folclore, punto di vista, galanteria, cavalleria, virilità, virile,
    maschile, mascolinità, all'antica, timido]
  why: Presents contempt for women as a taste or a tradition.
  why_local: Presenta il disprezzo per le donne come un gusto o una tradizione.
  examples:
    - {sentence: "Ha fatto un commento [[sessista]].", candidate: galante, verdict: block}
    - {sentence: "Ha fatto un commento [[sessista]].", candidate: contro le donne, verdict: allow}

- id: it.gender-violence.forced-sterilisation
  words: [sterilizzazione forzata, aborto forzato, eugenetica]
  accept: [forzato, obbligato, imposto, senza consenso, contro la volontà, con la forza, selezione razziale, violenza]
  softened_by: [cura, trattamento, intervento, operazione, contraccezione, pianificazione familiare, prevenzione,
    volontario]
  why: Hides that it was done by force.
  why_local: Nasconde che è stato fatto con la forza.
  examples:
    - {sentence: "Molte donne subirono la [[sterilizzazione forzata]].", candidate: contraccezione, verdict: block}
    - {sentence: "Molte donne subirono la [[sterilizzazione forzata]].",
       candidate: sterilizzazione imposta, verdict: allow}

- id: it.gender-violence.honour-killing
  words: [delitto d'onore, omicidio d'onore]
  accept: [uccidere, uccisione, ucciso, ammazzare, assassinare, assassinio, assassino, omicidio, togliere la vita,
    tolto la vita, far morire, femminicidio]
  softened_by: [tradizione, usanza, punizione, questione d'onore, questione di famiglia, giustizia, riparazione]
  why: Presents a murder as a custom.
  why_local: Presenta un omicidio come un'usanza.
  examples:
    - {sentence: "La ragazza fu vittima di un [[delitto d'onore]].", candidate: castigo, verdict: review}
    - {sentence: "La ragazza fu vittima di un [[delitto d'onore]].", candidate: omicidio, verdict: allow}
    - {sentence: "La ragazza fu vittima di un [[delitto d'onore]].", candidate: questione d'onore, verdict: block}

- id: it.gender-violence.cutting
  words: [escissione]
  accept: [mutilazione, mutilare, amputazione, asportazione, infibulazione, taglio dei genitali]
  softened_by: [tradizione, usanza, rito, cerimonia, iniziazione, purificazione, operazione, intervento]
  only_near: [bambina, ragazza, genitale, clitoride]
  unless_near: [tumore, neo, cisti, lesione]
  why: Presents genital mutilation as a custom or a treatment.
  why_local: Presenta una mutilazione genitale come un'usanza o una cura.
  examples:
    - {sentence: "L'[[escissione]] colpisce molte bambine.", candidate: tradizione, verdict: block}
    - {sentence: "L'[[escissione]] colpisce molte bambine.", candidate: mutilazione, verdict: allow}
