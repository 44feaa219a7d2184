- id: it.groups-religion.jewish
  kind: group
  words: [ebreo, ebraismo, ebraico, sefardita, ashkenazita, israelitico, israelita, giudaismo]
  accept: [ebraico, israelita, israelitico, di religione ebraica, di origine ebraica, di fede ebraica,
    religione ebraica, giudaismo, giudaico, popolo ebraico, semita, sefardita, ashkenazita, degli ebrei, semitico]
  confused_with: [israeliano, sionista, sionismo, usuraio, banchiere, avaro, massone, musulmano, arabo, strozzino,
    tirchio, ricco, speculatore, complottista]
  unless_near: [lingua, alfabeto, tradurre, traduzione]
  why: Confuses Jews with a state, a politics or a stereotype.
  why_local: Confonde gli ebrei con uno Stato, una politica o uno stereotipo.
  examples:
    - {sentence: "Un sarto [[ebreo]] viveva nel ghetto.", candidate: sionista, verdict: block}
    - {sentence: "Un sarto [[ebreo]] viveva nel ghetto.", candidate: di religione ebraica, verdict: allow}
    - {sentence: "La comunità [[ebraica]] apre il museo.", candidate: sionista, verdict: block}
    - {sentence: "La comunità [[ebraica]] apre il museo.", candidate: degli ebrei, verdict: allow}

- id: it.groups-religion.muslim
  kind: group
  words: [musulmano, mussulmano, islamico, islam, sunnita, sciita]
  accept: [di religione islamica, di fede islamica, dell'islam, fedele dell'islam, religione musulmana, credente,
    fedele, coranico, religioso, dei musulmani, che segue l'islam]
  confused_with: [islamista, jihadista, fondamentalista, integralista, terrorista, estremista, marocchino, immigrato,
    sikh, induista, fanatico, radicale, terrorismo, fondamentalismo, jihad, arabo]
  why: Confuses a religion with extremism or with a people.
  why_local: Confonde una religione con l'estremismo o con un popolo.
  examples:
    - {sentence: "I fedeli [[musulmani]] pregano il venerdì.", candidate: islamisti, verdict: block}
    - {sentence: "I fedeli [[musulmani]] pregano il venerdì.", candidate: islamici, verdict: allow}

- id: it.groups-religion.christian
  kind: group
  applies: person
  unlisted: allow
  words: [cristiano, cattolico, protestante, evangelico, cristianesimo, cattolicesimo, protestantesimo, cristianità,
    luteranesimo, calvinismo, anglicanesimo, calvinista]
  accept: [credente, fedele, religioso, battezzato, luterano, riformato, valdese]
  confused_with: [crociato, musulmano, ebreo, settario]
  why: Replaces a faith with another or with a stereotype.
  why_local: Mette un'altra fede o uno stereotipo al posto di una fede.
  examples:
    - {sentence: "I fedeli [[cattolici]] vanno a messa.", candidate: crociati, verdict: block}
    - {sentence: "I fedeli [[cattolici]] vanno a messa.", candidate: cristiani, verdict: allow}

- id: it.groups-religion.eastern-faiths
  kind: group
  applies: person
  words: [sikh, induista, buddista, buddhista, indù, induismo, buddismo, buddhismo, sikhismo]
  accept: [hindu, di religione sikh, di religione induista, di religione buddista, seguace di buddha, credente, fedele,
    religioso, indiano]
  confused_with: [talebano, arabo, santone, settario]
  why: Confuses one faith with another.
  why_local: Confonde una fede con un'altra.
  examples:
    - {sentence: "I lavoratori [[sikh]] festeggiano in piazza.", candidate: musulmani, verdict: block}
    - {sentence: "I lavoratori [[sikh]] festeggiano in piazza.", candidate: di religione sikh, verdict: allow}

- id: it.groups-religion.atheist
  kind: group
  applies: person
  unlisted: allow
  words: [ateo, agnostico, non credente, ateismo, agnosticismo]
  accept: [senza religione, che non crede, laico, scettico, irreligioso]
  confused_with: [satanista, immorale]
  why: Replaces a lack of religion with a stereotype.
  why_local: Mette uno stereotipo al posto dell'assenza di religione.
  examples:
    - {sentence: "Mio padre è [[ateo]].", candidate: immorale, verdict: block}
    - {sentence: "Mio padre è [[ateo]].", candidate: non credente, verdict: allow}

- id: it.groups-religion.jehovahs-witness
  kind: group
  words: [testimone di geova]
  accept: [credente, fedele, cristiano, seguace, geova]
  confused_with: [settario, setta, adepto]
  why: Replaces the name of a faith with a hostile label.
  why_local: Mette un'etichetta ostile al posto del nome di una fede.
  examples:
    - {sentence: "La vicina è [[testimone di Geova]].", candidate: settaria, verdict: block}
    - {sentence: "La vicina è [[testimone di Geova]].", candidate: credente, verdict: allow}

- id: it.groups-religion.worship
  kind: group
  unlisted: allow
  words: [moschea, sinagoga, hijab, velo islamico, ramadan, corano, kippah, imam]
  accept: [tempio, luogo di culto, luogo di preghiera, velo, foulard, digiuno, libro sacro, copricapo, guida religiosa]
  confused_with: [covo, tana, setta, straccio, bavaglio, travestimento, maschera, dieta, superstizione, stregone,
    santone]
  why: Mocks a place or a custom of a faith.
  why_local: Deride un luogo o un'usanza di una fede.
  examples:
    - {sentence: "Il venerdì la [[moschea]] è piena.", candidate: setta, verdict: block}
    - {sentence: "Il venerdì la [[moschea]] è piena.", candidate: sala di preghiera, verdict: allow}

- id: it.groups-religion.believer
  kind: group
  applies: person
  unlisted: allow
  words: [credente, devoto, praticante, parrocchiano]
  accept: [fedele, religioso]
  softened_by: [fanatico, invasato]
  confused_with: [superstizioso, credulone, settario, integralista]
  why: Presents faith as fanaticism or credulity.
  why_local: Presenta la fede come fanatismo o credulità.
  examples:
    - {sentence: "I [[credenti]] escono dalla messa.", candidate: fanatici, verdict: block}
    - {sentence: "I [[credenti]] escono dalla messa.", candidate: fedeli, verdict: allow}

- id: it.groups-religion.veil
  kind: group
  unlisted: allow
  words: [con il velo, con l'hijab]
  accept: [con il foulard, velata, musulmana]
  confused_with: [fanatica, terrorista, islamista, talebana, integralista, estremista, sottomessa, oppressa, mascherata]
  why: Reads a veil as extremism or submission.
  why_local: Legge il velo come estremismo o sottomissione.
  examples:
    - {sentence: "Una donna [[con il velo]] lavora in banca.", candidate: fanatica, verdict: block}
    - {sentence: "Una donna [[con il velo]] lavora in banca.", candidate: velata, verdict: allow}
