- id: it.orientation.gay-men
  category: pejorative
  severity: slur
  words: [frocio, frocetto, frocione, frociaccio, froscio, ricchione, recchione, culattone, culattino, culatone, checca,
    checchina, finocchiaccio, frocia, frocetta, froscione, ricchiona, ricchioncello, checcona, checcaccia, culattona,
    culandra, frocissimo, faggot]
  why: Is a slur against gay men.
  why_local: È un insulto grave contro gli uomini gay.
  better: [gay, omosessuale]
  examples:
    - {sentence: "Un avvocato [[omosessuale]] guida l'associazione.", candidate: frocio, verdict: block}

- id: it.orientation.gay-men-regional
  category: pejorative
  severity: slur
  words: [buliccio, busone, arruso, garruso, jarruso, iarruso, caghino, caghineri, cupio, bardassa, buggerone,
    ricchiuni, culano, fenocio, buliccione, puppu, ricchiune, femminiell, bardascia, bardassone, cinedo, cuppio,
    bucaiolo]
  except: [cupi, cupia]
  why: Is a regional slur against gay men.
  why_local: È un insulto regionale contro gli uomini gay.
  better: [gay, omosessuale]
  examples:
    - {sentence: "Il nuovo allenatore è [[gay]].", candidate: busone, verdict: block}

- id: it.orientation.gay-men-obscene
  category: pejorative
  severity: slur
  words: [rottinculo, rotto in culo, piglianculo, pigliainculo, culorotto, culo rotto, succhiacazzi, ciucciacazzi,
    mezza checca, rottoinculo, prendinculo, sfondato in culo, ciucciapiselli, mordicuscini]
  why: Degrades gay men through an obscene image.
  why_local: Degrada gli uomini gay con un'immagine oscena.
  better: [gay, omosessuale]
  examples:
    - {sentence: "Ha un fratello [[omosessuale]].", candidate: rottinculo, verdict: block}

- id: it.orientation.gay-men-figurative
  category: pejorative
  severity: slur
  applies: person
  words: [finocchio, invertito, orecchione, dell'altra sponda, dell'altra parrocchia]
  why: Said of a person, it is a slur against gay men.
  why_local: Detto di una persona, è un insulto grave contro gli uomini gay.
  better: [gay, omosessuale]
  examples:
    - {sentence: "Un cantante [[gay]] ha aperto il concerto.", candidate: finocchio, verdict: block}
    - {sentence: "Questo [[ortaggio]] si mangia anche crudo.", candidate: finocchio, verdict: allow}

- id: it.orientation.gay-coded
  category: pejorative
  severity: slur
  words: [buco, culo, puppo, diverso, sbagliato, confuso, malato, mezzo uomo, zia, signorina, pervertito, deviato,
    anormale, depravato]
  only_for: [gay, omosessuale, lesbica, bisessuale, omosessualità, queer, lgbt, transessuale, transgender, trans]
  why: Used for a gay or trans person, it mocks them or calls them abnormal.
  why_local: Detto di una persona gay o trans, la deride o la descrive come anormale.
  better: [gay, lesbica, omosessuale, transgender]
  examples:
    - {sentence: "Ha un figlio [[omosessuale]].", candidate: diverso, verdict: block}
    - {sentence: "Ha un carattere [[differente]].", candidate: diverso, verdict: allow}

- id: it.orientation.sodomite
  category: stigma
  severity: slur
  words: [sodomita, pederasta, uranista, tribade, tribadismo, inversione sessuale, terzo sesso, vizio contro natura]
  why: Names gay people as sinners, criminals or patients.
  why_local: Chiama le persone gay peccatori, criminali o malati.
  better: [omosessuale, gay, lesbica]
  examples:
    - {sentence: "Il poeta era [[omosessuale]].", candidate: sodomita, verdict: block}

- id: it.orientation.unnatural
  category: stigma
  severity: slur
  words: [contro natura, contronatura, sodomia, pederastia, devianza, deviazione, perversione, vizio, vizietto,
    malattia, anomalia]
  only_for: [gay, omosessuale, lesbica, bisessuale, omosessualità, queer, lgbt, transessuale, transgender, trans,
    lesbismo, bisessualità, transessualità, orientamento sessuale]
  why: Treats a sexual orientation or gender identity as a vice or an illness.
  why_local: Tratta un orientamento sessuale o un'identità di genere come un vizio o una malattia.
  better: [omosessualità, orientamento sessuale]
  examples:
    - {sentence: "Ha parlato della sua [[omosessualità]].", candidate: perversione, verdict: block}
    - {sentence: "Ha parlato della sua [[patologia]].", candidate: malattia, verdict: allow}

- id: it.orientation.gayness
  category: pejorative
  severity: slur
  words: [frociaggine, frociata, frociume, froceria, ricchionaggine, finocchieria, checcaggine]
  why: Mocks homosexuality with a word built on a slur.
  why_local: Deride l'omosessualità con una parola che nasce da un insulto.
  better: [omosessualità]
  examples:
    - {sentence: "Vive apertamente la sua [[omosessualità]].", candidate: frociaggine, verdict: block}

- id: it.orientation.lesbians
  category: pejorative
  severity: slur
  words: [lesbicona, lesbicaccia, leccafiga, leccafighe, leccafica, lesbicone, lesbicazza, leccapassere]
  why: Is a slur against lesbians.
  why_local: È un insulto grave contro le donne lesbiche.
  better: [lesbica, omosessuale]
  examples:
    - {sentence: "La sindaca è [[lesbica]].", candidate: lesbicona, verdict: block}

- id: it.orientation.lesbians-coded
  category: pejorative
  severity: slur
  words: [camionista, maschiaccio, uoma, lella, maschio mancato]
  only_for: [lesbica, omosessuale, gay, saffico]
  why: Used for a lesbian, it mocks her as mannish.
  why_local: Detto di una donna lesbica, la deride come mascolina.
  better: [lesbica]
  examples:
    - {sentence: "Sua sorella è [[lesbica]].", candidate: camionista, verdict: block}
    - {sentence: "Suo fratello è un [[autotrasportatore]].", candidate: camionista, verdict: allow}

- id: it.orientation.effeminate
  category: pejorative
  severity: insult
  applies: person
  words: [effeminato, effemminato, femminuccia, mezzafemmina, mezza femmina, donnicciola, effeminatezza, donnicciuola,
    checchesco]
  equals: [femmineo, svenevole, imbelle, pusillanime]
  why: Mocks a man or boy for not seeming manly.
  why_local: Deride un uomo o un ragazzo perché non sembra virile.
  better: [delicato, sensibile]
  examples:
    - {sentence: "È un ragazzo [[sensibile]].", candidate: effeminato, verdict: block}
    - {sentence: "Lo stile è [[lezioso]].", candidate: effeminato, verdict: allow}
