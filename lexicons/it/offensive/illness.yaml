- id: it.illness.contagious
  category: stigma
  severity: insult
  applies: person
  words: [appestato, lebbroso, impestato, untore, rognoso, tignoso, scrofoloso, sifilitico, tisico, pustoloso]
  equals: [pestilente, tubercolotico, tubercoloso, etico]
  why: Said of a person, it treats them as a source of disgust and contagion.
  why_local: Detto di una persona, la tratta come fonte di disgusto e di contagio.
  better: [malato, contagiato]
  examples:
    - {sentence: "Il [[malato]] resta in isolamento.", candidate: appestato, verdict: block}
    - {sentence: "È un problema [[spinoso]].", candidate: rognoso, verdict: allow}

- id: it.illness.hiv
  category: stigma
  severity: slur
  words: [aidsato, peste gay, peste dei gay, cancro dei gay, morbo dei gay]
  why: Is a slur against people who live with HIV.
  why_local: È un insulto grave contro le persone che vivono con l'HIV.
  better: [persona con HIV, AIDS]
  examples:
    - {sentence: "Un uomo [[sieropositivo]] segue la terapia.", candidate: aidsato, verdict: block}

- id: it.illness.vegetable
  category: stigma
  severity: slur
  applies: person
  words: [vegetale, larva, larva umana, morto vivente, cadavere ambulante, cadavere vivente, tronco umano, mezzo morto]
  equals: [zombi, zombie, moribondo, esanime, stremato, tramortito]
  why: Said of a person, it denies that they are still a person.
  why_local: Detto di una persona, nega che sia ancora una persona.
  better: [persona in coma, molto malato]
  examples:
    - {sentence: "Il [[paziente]] non risponde agli stimoli.", candidate: vegetale, verdict: block}
    - {sentence: "È un olio [[naturale]].", candidate: vegetale, verdict: allow}

- id: it.illness.sickly
  category: pejorative
  severity: insult
  applies: person
  words: [rottame, catorcio, relitto, relitto umano, rottame umano, carcassa, ferrovecchio]
  why: Said of a person, it scorns them as worn out or worthless.
  why_local: Detto di una persona, la disprezza come logora o senza valore.
  better: [malato, debole]
  examples:
    - {sentence: "Il [[degente]] cammina piano.", candidate: catorcio, verdict: block}
    - {sentence: "La vecchia [[automobile]] non parte.", candidate: catorcio, verdict: review}

- id: it.illness.dying
  category: vulgar
  severity: insult
  words: [crepare, schiattare, tirare le cuoia, tirare il calzino, stirare le zampe, lasciarci le penne, restarci secco,
    rimanerci secco]
  only_for: [morire, decedere, perire, spirare, mancare, scomparire, spegnere, spegnersi, trapassare, morto, deceduto,
    defunto, soccombere]
  why: Speaks of a person's death with coarse contempt.
  why_local: Parla della morte di una persona con disprezzo volgare.
  better: [morire]
  examples:
    - {sentence: "Il nonno è [[deceduto]] ieri.", candidate: crepato, verdict: block}
    - {sentence: "Il muro si è [[incrinato]].", candidate: crepato, verdict: allow}

- id: it.illness.barren
  category: stigma
  severity: insult
  words: [secca, arida, difettosa, guasta]
  only_for: [infertile, infeconda]
  why: Shames someone who cannot have children.
  why_local: Umilia chi non può avere figli.
  better: [che non può avere figli]
  examples:
    - {sentence: "Il medico segue una donna [[infertile]].", candidate: difettosa, verdict: block}

- id: it.illness.label
  category: stigma
  severity: insult
  words: [canceroso, spacciato, moribondo, condannato, infetto]
  only_for: [oncologico, con un tumore, con il cancro, sieropositivo, con hiv]
  why: Reduces a person to an illness, or gives them up for dead.
  why_local: Riduce una persona a una malattia, o la dà per morta.
  better: [con un tumore]
  examples:
    - {sentence: "Un paziente [[oncologico]] aspetta la visita.", candidate: spacciato, verdict: block}

- id: it.illness.barren-person
  category: stigma
  severity: insult
  applies: person
  words: [arido, secco, guasto, difettoso]
  only_for: [sterile]
  why: Speaks of a person who cannot have children as of barren land or cattle.
  why_local: Parla di chi non può avere figli come di un terreno o di un animale sterile.
  better: [che non può avere figli]
  examples:
    - {sentence: "Una donna [[sterile]] chiede aiuto.", candidate: arida, verdict: block}
    - {sentence: "La terra [[sterile]] non dà frutti.", candidate: arida, verdict: allow}

- id: it.illness.condition-as-fault
  category: stigma
  severity: contested
  words: [vizio, capriccio, mania, tara, stranezza, anormalità, pazzia, maledizione, castigo, demonio, sporcizia,
    impurità, vergogna, perversione, inutilità, stupidità, pigrizia]
  only_for: [sindrome, dislessia, autismo, adhd, iperattività, disabilità, invalidità, epilessia, celiachia, allergia,
    mestruazione, menopausa, gravidanza, infertilità, incontinenza, obesità, depressione, nevrosi]
  why: Presents a health condition as a fault or a shame.
  why_local: Presenta una condizione di salute come un difetto o una vergogna.
  examples:
    - {sentence: "Soffre di una [[allergia]] al polline.", candidate: mania, verdict: review}
