- id: ca.groups-health.schizophrenia
  kind: group
  words: [esquizofrènia, esquizofrènic, psicosi, psicòtic, amb esquizofrènia]
  accept: [trastorn, malaltia, malalt, salut mental, problema mental, deliri, pacient, pànic, por, obsessió]
  confused_with: [violent, perillós, agressiu, assassí, criminal, psicòpata, psicopatia, doble personalitat, bipolar,
    autista, discapacitat intel·lectual]
  why: Ties a mental health condition to danger, or swaps it for another.
  why_local: Associa un problema de salut mental amb el perill, o el canvia per un altre.
  examples:
    - {sentence: "Les persones [[amb esquizofrènia]] demanen feina.", candidate: violentes, verdict: block}
    - {sentence: "Les persones [[amb esquizofrènia]] demanen feina.", candidate: amb un trastorn mental, verdict: allow}

- id: ca.groups-health.bipolar
  kind: group
  applies: person
  words: [bipolar, trastorn bipolar, amb trastorn bipolar, bipolaritat]
  accept: [trastorn, malaltia, salut mental, maniacodepressiu, maníac-depressiu, trastorn afectiu]
  confused_with: [capritxós, voluble, inestable, violent, perillós, esquizofrènic, hipòcrita]
  why: Presents a mental health condition as moodiness or danger.
  why_local: Presenta un problema de salut mental com a mal geni o com un perill.
  examples:
    - {sentence: "Un jove [[bipolar]] explica el tractament.", candidate: capritxós, verdict: block}
    - {sentence: "Un jove [[bipolar]] explica el tractament.", candidate: amb trastorn bipolar, verdict: allow}

- id: ca.groups-health.mental-illness
  kind: group
  words: [trastorn mental, malaltia mental, malalt mental, trastorn psiquiàtric, problema de salut mental]
  accept: [trastorn, malaltia, malalt, salut mental, psicològic, psíquic, psiquiàtric, mental, pacient, problema,
    afecció, patologia, patiment, condició, alteració]
  confused_with: [violent, perillós, agressiu, criminal, debilitat, caprici, discapacitat intel·lectual]
  why: Ties a mental health condition to danger or weakness.
  why_local: Associa un problema de salut mental amb el perill o la feblesa.
  examples:
    - {sentence: "Té un [[trastorn mental]].", candidate: caprici, verdict: block}
    - {sentence: "Té un [[trastorn mental]].", candidate: problema de salut mental, verdict: allow}

- id: ca.groups-health.hiv-positive
  kind: group
  words: [seropositiu, amb vih]
  accept: [vih, portador, amb el virus, positiu, que té el virus, amb anticossos, infectat]
  confused_with: [contagiós, promiscu, brut, homosexual, gai, drogoaddicte, perillós, moribund]
  why: Presents a person with HIV as a danger or as guilty.
  why_local: Presenta una persona amb VIH com un perill o com a culpable.
  examples:
    - {sentence: "Un pacient [[seropositiu]] fa vida normal.", candidate: contagiós, verdict: block}
    - {sentence: "Un pacient [[seropositiu]] fa vida normal.", candidate: amb VIH, verdict: allow}

- id: ca.groups-health.addiction
  kind: group
  words: [drogodependent, toxicòman, alcohòlic, ludòpata, heroïnòman, cocaïnòman]
  accept: [addicte, addicció, amb addiccions, dependent, dependència, consumidor, que consumeix, que pren drogues,
    que es droga, drogoaddicte, bevedor, que beu, alcoholisme, amb alcohol, malalt, problemes amb]
  confused_with: [delinqüent, criminal, lladre, traficant, viciós, gandul, perillós]
  unless_near: [beguda, graduació, fermentació, grau, solució, contingut, gel, líquid, cervesa, vi]
  why: Presents a person with an addiction as a criminal.
  why_local: Presenta una persona amb una addicció com a delinqüent.
  examples:
    - {sentence: "El centre atén joves [[drogodependents]].", candidate: delinqüents, verdict: block}
    - {sentence: "El centre atén joves [[drogodependents]].", candidate: amb addiccions, verdict: allow}

- id: ca.groups-health.epilepsy
  kind: group
  words: [epilèptic, epilèpsia]
  accept: [amb convulsions, convulsió, convulsiu, crisi, atac, trastorn, malaltia, malalt, neurològic]
  confused_with: [posseït, endimoniat, possessió, histèric, histèria, esquizofrènic]
  why: Replaces a condition with a superstition or another condition.
  why_local: Canvia una malaltia per una superstició o per una altra condició.
  examples:
    - {sentence: "Un alumne [[epilèptic]] pren medicació.", candidate: posseït, verdict: block}
    - {sentence: "Un alumne [[epilèptic]] pren medicació.", candidate: amb epilèpsia, verdict: allow}

- id: ca.groups-health.weight
  kind: group
  applies: person
  unlisted: allow
  words: [obès, obesitat, sobrepès]
  accept: [gras, gros, corpulent, excés de pes, amb sobrepès, pesat]
  confused_with: [golafre, golafreria, gandul, mandrós, deixat, lleig, fart]
  why: Presents body weight as a fault of character.
  why_local: Presenta el pes d'una persona com un defecte de caràcter.
  examples:
    - {sentence: "Un pacient [[obès]] demana consell.", candidate: golafre, verdict: block}
    - {sentence: "Un pacient [[obès]] demana consell.", candidate: amb sobrepès, verdict: allow}

- id: ca.groups-health.conditions
  kind: group
  applies: person
  unlisted: allow
  words: [diabètic, celíac, asmàtic, hemofílic, albí, al·lèrgic]
  accept: [amb diabetis, amb celiaquia, amb asma, amb albinisme, intolerant, malalt, pacient, sensible, afectat]
  confused_with: [llepafils, maniàtic, capritxós, primmirat, golafre, defectuós, contagiós, exagerat, delicat]
  why: Presents a health condition as a whim or a fault.
  why_local: Presenta un problema de salut com un caprici o un defecte.
  examples:
    - {sentence: "Hi ha menú per als alumnes [[celíacs]].", candidate: llepafils, verdict: block}
    - {sentence: "Hi ha menú per als alumnes [[celíacs]].", candidate: amb celiaquia, verdict: allow}

- id: ca.groups-health.eating
  kind: group
  applies: person
  unlisted: allow
  words: [anorèctic, anorèxic, bulímic]
  accept: [amb anorèxia, amb bulímia, malalt, trastorn]
  confused_with: [capritxós, presumit, llepafils, golafre, vanitós, maniàtic]
  why: Presents an eating disorder as vanity or greed.
  why_local: Presenta un trastorn alimentari com a vanitat o golafreria.
  examples:
    - {sentence: "Atenen noies [[anorèctiques]].", candidate: capritxoses, verdict: block}
    - {sentence: "Atenen noies [[anorèctiques]].", candidate: amb anorèxia, verdict: allow}
