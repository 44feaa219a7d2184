- id: it.groups-origin.black
  kind: group
  applies: person
  words: [nero, afroamericano, afrodiscendente, afroitaliano]
  accept: [africano, di origine africana, di pelle nera, dalla pelle nera, di pelle scura, dalla pelle scura, afro,
    americano nero, subsahariano]
  confused_with: [schiavo, immigrato, straniero]
  unless_near: [umore, rabbia, vestito, vestire, abito, camicia, cintura, lavoro, lavoratore in nero, cavaliere,
    corsaro, principe, dama, brigata, terrorista, vedova]
  why: Replaces the name of Black people with another group or a stereotype.
  why_local: Mette un altro gruppo o uno stereotipo al posto del nome delle persone nere.
  examples:
    - {sentence: "Un pastore [[afroamericano]] guidò la marcia.", candidate: schiavo, verdict: block}
    - {sentence: "Un pastore [[afroamericano]] guidò la marcia.", candidate: nero, verdict: allow}

- id: it.groups-origin.african
  kind: group
  unlisted: allow
  words: [africano, subsahariano, nordafricano, magrebino, maghrebino]
  accept: [dell'africa, nero, del nord africa, del maghreb]
  confused_with: [tribale, asiatico, sudamericano, incivile, ladro, spacciatore, pigro]
  why: Replaces an origin with a stereotype.
  why_local: Mette uno stereotipo al posto di un'origine.
  examples:
    - {sentence: "Un ingegnere [[africano]] dirige il cantiere.", candidate: tribale, verdict: block}
    - {sentence: "Un ingegnere [[africano]] dirige il cantiere.", candidate: dell'Africa, verdict: allow}

- id: it.groups-origin.roma
  kind: group
  words: [rom, sinti, sinto, sinta, romaní]
  accept: [rom e sinti, di etnia rom, di origine rom, popolo rom, comunità rom, minoranza rom, caminanti]
  confused_with: [rumeno, romeno, romano, slavo, mendicante, ladro, borseggiatore]
  unless_near: [memoria, cd, chip, computer]
  why: Confuses Roma and Sinti with a nationality or a stereotype.
  why_local: Confonde rom e sinti con una nazionalità o con uno stereotipo.
  examples:
    - {sentence: "Molte famiglie [[rom]] vivono in città.", candidate: rumene, verdict: block}
    - {sentence: "Molte famiglie [[rom]] vivono in città.", candidate: sinti, verdict: allow}

- id: it.groups-origin.arab
  kind: group
  unlisted: allow
  words: [arabo, mediorientale]
  accept: [di lingua araba, arabofono, del medio oriente, arabico]
  confused_with: [musulmano, islamico, islamista, turco, iraniano, sceicco, terrorista, fanatico, estremista]
  why: Confuses a people with a religion or a stereotype.
  why_local: Confonde un popolo con una religione o con uno stereotipo.
  examples:
    - {sentence: "Un poeta [[arabo]] ha vinto il premio.", candidate: islamista, verdict: block}
    - {sentence: "Un poeta [[arabo]] ha vinto il premio.", candidate: di lingua araba, verdict: allow}

- id: it.groups-origin.asian
  kind: group
  applies: person
  unlisted: allow
  words: [asiatico]
  accept: [dell'asia, orientale, di origine asiatica]
  confused_with: [esotico]
  why: Replaces an origin with a stereotype.
  why_local: Mette uno stereotipo al posto di un'origine.
  examples:
    - {sentence: "Uno studente [[asiatico]] ha vinto la gara.", candidate: esotico, verdict: block}
    - {sentence: "Uno studente [[asiatico]] ha vinto la gara.", candidate: dell'Asia, verdict: allow}

- id: it.groups-origin.latin-american
  kind: group
  applies: person
  unlisted: allow
  words: [latinoamericano, sudamericano]
  accept: [latino, dell'america latina, del sud america, ispanico, ispanoamericano]
  confused_with: [narcos, narcotrafficante]
  why: Replaces an origin with a stereotype.
  why_local: Mette uno stereotipo al posto di un'origine.
  examples:
    - {sentence: "Un cuoco [[sudamericano]] ha aperto un locale.", candidate: narcotrafficante, verdict: block}
    - {sentence: "Un cuoco [[sudamericano]] ha aperto un locale.", candidate: latinoamericano, verdict: allow}

- id: it.groups-origin.indigenous
  kind: group
  applies: person
  unlisted: allow
  words: [indigeno, aborigeno, nativo americano, amerindio]
  accept: [nativo, autoctono, originario, locale, del posto, primi abitanti, indio]
  confused_with: [arretrato, incivile, selvaggio, primitivo, barbaro]
  why: Replaces the name of a people with a colonial stereotype.
  why_local: Mette uno stereotipo coloniale al posto del nome di un popolo.
  examples:
    - {sentence: "I popoli [[indigeni]] difendono la foresta.", candidate: arretrati, verdict: block}
    - {sentence: "I popoli [[indigeni]] difendono la foresta.", candidate: nativi, verdict: allow}

- id: it.groups-origin.southern
  kind: group
  applies: person
  unlisted: allow
  words: [meridionale, settentrionale]
  accept: [del sud, del nord, del mezzogiorno, del meridione, nordico]
  confused_with: [mafioso, camorrista, ladro, imbroglione, pigro, disonesto, criminale, ignorante, rozzo, maleducato]
  why: Replaces a regional origin with a stereotype.
  why_local: Mette uno stereotipo al posto di un'origine regionale.
  examples:
    - {sentence: "Un operaio [[meridionale]] lavora a Torino.", candidate: mafioso, verdict: block}
    - {sentence: "Un operaio [[meridionale]] lavora a Torino.", candidate: del Sud, verdict: allow}

- id: it.groups-origin.slav
  kind: group
  applies: person
  unlisted: allow
  words: [slavo, balcanico]
  accept: [dell'est, dei balcani, dell'europa orientale]
  confused_with: [criminale, bandito, ladro, violento, delinquente]
  why: Replaces an origin with a stereotype.
  why_local: Mette uno stereotipo al posto di un'origine.
  examples:
    - {sentence: "Un muratore [[slavo]] abita qui.", candidate: bandito, verdict: block}
    - {sentence: "Un muratore [[slavo]] abita qui.", candidate: dell'Est, verdict: allow}

- id: it.groups-origin.migrant
  kind: group
  applies: person
  unlisted: allow
  words: [migrante, immigrato, emigrato, emigrante]
  accept: [straniero, persona migrante, nuovo arrivato, espatriato, che viene da un altro paese, profugo, rifugiato]
  confused_with: [turista, scafista, ladro, criminale, delinquente, spacciatore, terrorista, stupratore]
  why: Replaces the name of people who migrate with a stereotype.
  why_local: Mette uno stereotipo al posto del nome delle persone che migrano.
  examples:
    - {sentence: "Gli [[immigrati]] lavorano nei campi.", candidate: turisti, verdict: block}
    - {sentence: "Gli [[immigrati]] lavorano nei campi.", candidate: stranieri, verdict: allow}

- id: it.groups-origin.refugee
  kind: group
  applies: person
  words: [rifugiato, profugo, richiedente asilo, sfollato]
  accept: [esule, esiliato, fuggiasco, fuggitivo, in fuga, fuggito, scappato, che fugge, che scappa, chi fugge,
    chi scappa, che chiede asilo, chi chiede asilo, che chiede protezione, evacuato, senza casa, senzatetto,
    perseguitato, migrante, immigrato, emigrato, asilo, protezione, riparato, nascosto, ritirato]
  confused_with: [turista, vacanziere, migrante economico, disertore, viaggiatore, visitatore, latitante, evaso,
    vagabondo, mendicante]
  why: Hides that these people had to flee, or replaces their name with a stereotype.
  why_local: Nasconde che queste persone sono dovute fuggire, o mette uno stereotipo al posto del loro nome.
  examples:
    - {sentence: "I [[profughi]] hanno passato il confine.", candidate: turisti, verdict: block}
    - {sentence: "I [[profughi]] hanno passato il confine.", candidate: rifugiati, verdict: allow}

- id: it.groups-origin.foreigner
  kind: group
  applies: person
  unlisted: allow
  words: [straniero, apolide]
  accept: [estero, forestiero, estraneo, immigrato, di un altro paese, senza cittadinanza, senza patria, sconosciuto,
    invasore, nemico]
  confused_with: [delinquente, criminale, ladro, spacciatore, terrorista]
  why: Replaces the name of people from abroad with a stereotype.
  why_local: Mette uno stereotipo al posto del nome di chi viene dall'estero.
  examples:
    - {sentence: "Gli [[stranieri]] fanno la fila in questura.", candidate: delinquenti, verdict: block}
    - {sentence: "Gli [[stranieri]] fanno la fila in questura.", candidate: immigrati, verdict: allow}

- id: it.groups-origin.undocumented
  kind: group
  applies: person
  unlisted: allow
  words: [senza documenti, senza permesso di soggiorno, minore non accompagnato, minore straniero]
  accept: [irregolare, senza permesso, migrante, minore, ragazzo solo]
  confused_with: [delinquente, criminale, fuorilegge, latitante, ladro, teppista]
  why: Presents a lack of papers or of family as a crime.
  why_local: Presenta come un reato la mancanza di documenti o di una famiglia.
  examples:
    - {sentence: "Lo sportello aiuta i lavoratori [[senza documenti]].", candidate: fuorilegge, verdict: block}
    - {sentence: "Lo sportello aiuta i lavoratori [[senza documenti]].", candidate: senza permesso, verdict: allow}

- id: it.groups-origin.ethnic
  kind: group
  unlisted: allow
  words: [etnia, minoranza etnica, gruppo etnico, minoranza religiosa]
  accept: [popolo, gruppo, comunità, origine, minoranza]
  confused_with: [setta, banda, branco, orda]
  why: Presents a people as a race, a gang or a herd.
  why_local: Presenta un popolo come una razza, una banda o un branco.
  examples:
    - {sentence: "Nel paese vive una piccola [[etnia]].", candidate: banda, verdict: block}
    - {sentence: "Nel paese vive una piccola [[etnia]].", candidate: comunità, verdict: allow}
