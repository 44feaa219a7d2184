- id: ca.illness.infected
  category: stigma
  severity: slur
  words: [sidós, sidata, càncer gai, pesta rosa, sidosa, sidaco, sidos de merda]
  why: Brands a person with an illness as a source of disgust.
  why_local: Presenta una persona malalta com a motiu de fàstic.
  better: [persona amb VIH]
  examples:
    - {sentence: "Un pacient [[seropositiu]] explica el tractament.", candidate: sidós, verdict: block}

- id: ca.illness.unclean
  category: stigma
  severity: insult
  applies: person
  words: [empestat, leprós, llebrós, mesell, sarnós, tinyós, ronyós, tísic, sifilític, purulent, apestat]
  equals: [pestífer]
  why: Said of a person, it treats illness as dirt.
  why_local: Dit d'una persona, tracta la malaltia com si fos brutícia.
  better: [persona malalta]
  examples:
    - {sentence: "Els [[malalts]] esperen el metge.", candidate: empestats, verdict: block}
    - {sentence: "El ferro està [[rovellat]].", candidate: ronyós, verdict: allow}

- id: ca.illness.sickly
  category: pejorative
  severity: mild
  applies: person
  words: [xacrós, carraca, cataplasma, escarransit, nyicris, desnerit, neulit, mig mort, carcassa]
  equals: [malaltís, valetudinari, decrèpit, raquític, esquifit, escanyolit, moribund, agonitzant]
  why: Belittles a person for poor health.
  why_local: Menysprea una persona perquè té mala salut.
  better: [malalt, delicat de salut]
  examples:
    - {sentence: "Un veí [[malalt]] viu tot sol.", candidate: xacrós, verdict: review}
    - {sentence: "El cotxe és una [[antigalla]].", candidate: carraca, verdict: allow}

- id: ca.illness.sick-as-insult
  category: stigma
  severity: insult
  words: [malalt, cancerós]
  only_for: [gandul, mandrós, dropo, pervers, depravat, degenerat, pervertit, cruel, malvat, sàdic, fanàtic, corrupte]
  why: Uses illness as a word for a moral failing.
  why_local: Fa servir la malaltia per anomenar un defecte moral.
  better: [dolent, mandrós]
  examples:
    - {sentence: "El seu germà és un [[gandul]].", candidate: malalt, verdict: block}
    - {sentence: "El [[pacient]] descansa.", candidate: malalt, verdict: allow}

- id: ca.illness.barren
  category: stigma
  severity: insult
  words: [xorca, eixorca, seca, mula, defectuosa]
  only_for: [infèrtil]
  why: Shames someone who cannot have children.
  why_local: Avergonyeix algú que no pot tenir fills.
  better: [que no pot tenir fills]
  examples:
    - {sentence: "La metgessa atén una dona [[infèrtil]].", candidate: eixorca, verdict: block}

- id: ca.illness.label
  category: stigma
  severity: insult
  words: [desnonat, moribund, condemnat, infecte]
  only_for: [oncològic, amb càncer, seropositiu, amb vih]
  why: Reduces a person to an illness, or gives them up for dead.
  why_local: Redueix una persona a una malaltia, o la dona per morta.
  better: [amb càncer]
  examples:
    - {sentence: "Un pacient [[oncològic]] espera la visita.", candidate: desnonat, verdict: block}

- id: ca.illness.barren-person
  category: stigma
  severity: insult
  applies: person
  words: [eixorc, xorc, erm, sec, mula]
  only_for: [estèril, infecund]
  why: Speaks of a person who cannot have children as of barren land or cattle.
  why_local: Parla d'una persona que no pot tenir fills com si fos terra erma o bestiar.
  better: [que no pot tenir fills]
  examples:
    - {sentence: "Una dona [[estèril]] demana hora.", candidate: eixorca, verdict: block}
    - {sentence: "La terra [[estèril]] no dona fruit.", candidate: eixorca, verdict: allow}

- id: ca.illness.condition-as-fault
  category: stigma
  severity: contested
  words: [vici, caprici, mania, tara, raresa, anormalitat, bogeria, maledicció, càstig, dimoni, brutícia, impuresa,
    vergonya, perversió]
  only_for: [trastorn, síndrome, dislèxia, autisme, tdah, hiperactivitat, discapacitat, epilèpsia, celiaquia, al·lèrgia,
    menstruació, menopausa, embaràs, infertilitat, esterilitat, incontinència, obesitat, depressió, ansietat]
  why: Presents a health condition as a fault or a shame.
  why_local: Presenta un estat de salut com un defecte o una vergonya.
  examples:
    - {sentence: "Els infants amb [[trastorns]] del son tenen suport.", candidate: vicis, verdict: review}
