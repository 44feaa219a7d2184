- id: ca.migration.illegal
  category: stigma
  severity: slur
  words: [il·legal, clandestí, il·lícit, intrús, colat]
  only_for: [immigrant, migrant, refugiat, estranger, nouvingut, indocumentat, sol·licitant d'asil, asilat, emigrant,
    sense papers, sense permís de residència, en situació irregular, temporer, exiliat, apàtrida, foraster, forà,
    desplaçat, migrat, immigrat, menor no acompanyat, expatriat]
  why: Calls a person illegal, when only an act can be.
  why_local: Diu que una persona és il·legal, quan només ho pot ser un acte.
  better: [persona sense permís de residència, immigrant, sense papers, indocumentat, en situació irregular,
    sense permís de residència]
  examples:
    - {sentence: "Els [[immigrants]] esperen una cita.", candidate: il·legals, verdict: block}
    - {sentence: "El decret és [[inconstitucional]].", candidate: il·legal, verdict: allow}
    - {sentence: "Els treballadors [[il·legals]] cobren menys.", candidate: sense papers, verdict: allow}

- id: ca.migration.illegal-phrases
  category: stigma
  severity: slur
  words: [immigrant il·legal, estranger il·legal, immigrant clandestí, espatlla mullada, invasió migratòria,
    allau migratòria]
  why: Presents migrants as criminals or as cargo.
  why_local: Presenta les persones migrants com a delinqüents o com a mercaderia.
  better: [immigrant, persona sense permís de residència]
  examples:
    - {sentence: "Els [[nouvinguts]] aprenen català.", candidate: immigrants il·legals, verdict: block}

- id: ca.migration.flood
  category: pejorative
  severity: slur
  words: [invasió, invasor, envair, allau, plaga, infestació, infestar, ocupació, horda, marabunta, riuada, ramat,
    eixam, tsunami]
  only_for: [immigració, migració, immigrant, migrant, refugiat, nouvingut, estranger, immigrar, migrar, migratori,
    emigració, emigrant, migrat, arribada d'immigrants, sol·licitant d'asil]
  why: Presents people who migrate as an attack or a disaster.
  why_local: Presenta les persones que migren com un atac o una catàstrofe.
  better: [immigració, arribada de persones]
  examples:
    - {sentence: "La [[immigració]] ha crescut aquest any.", candidate: invasió, verdict: block}
    - {sentence: "L'[[esllavissada]] ha tallat la carretera.", candidate: allau, verdict: allow}

- id: ca.migration.minor
  category: stigma
  severity: contested
  words: [mena]
  only_for: [menor, menor no acompanyat, adolescent, jove, immigrant, migrant, infant, tutelat, noi]
  why: An acronym that has become a hostile label for children who migrate alone.
  why_local: És una sigla que s'ha convertit en una etiqueta hostil per als infants que migren sols.
  better: [menor que ha migrat sol]
  examples:
    - {sentence: "El centre acull vint [[menors]].", candidate: menes, verdict: review}
    - {sentence: "Hi ha tota [[classe]] de fruita.", candidate: mena, verdict: allow}

- id: ca.migration.undocumented
  category: stigma
  severity: contested
  words: [sensepapers, simpapeles]
  equals: [indocumentat]
  why: Reduces a person to the papers that they lack.
  why_local: Redueix una persona als papers que no té.
  better: [persona sense permís de residència]
  examples:
    - {sentence: "Els [[veïns]] demanen feina.", candidate: sensepapers, verdict: review}
