- id: es.migration.wetback
  category: pejorative
  severity: slur
  words: [espalda mojada, espaldamojada, inmigrata, inmigrantucho, extranjerucho, saltavallas]
  why: A slur against migrants.
  why_local: Insulto contra las personas migrantes.
  better: [migrante, inmigrante]
  examples:
    - {sentence: "Habló un [[migrante]].", candidate: espalda mojada, verdict: block}

- id: es.migration.migrant-figurative
  category: pejorative
  severity: slur
  words: [mojado, invasor, intruso, clandestino, patera]
  only_for: [inmigrante, migrante, emigrante, refugiado, indocumentado, asilado, solicitante de asilo, sin papeles]
  why: Casts migrants as intruders or as unlawful people.
  why_local: Presenta a las personas migrantes como intrusas o ilegales.
  better: [migrante, inmigrante, persona sin papeles]
  examples:
    - {sentence: "Llegaron cien [[inmigrantes]].", candidate: invasores, verdict: block}
    - {sentence: "El suelo está [[húmedo]].", candidate: mojado, verdict: allow}

- id: es.migration.illegal
  category: stigma
  severity: slur
  words: [inmigrante ilegal, migrante ilegal, extranjero ilegal, persona ilegal]
  why: Calls a person unlawful, when only their papers are at issue.
  why_local: Llama ilegal a una persona, cuando solo se trata de sus papeles.
  better: [inmigrante sin papeles, persona en situación irregular]
  examples:
    - {sentence: "Atienden a cada [[indocumentado]].", candidate: inmigrante ilegal, verdict: block}

- id: es.migration.illegal-person
  category: stigma
  severity: insult
  words: [ilegal]
  only_for: [inmigrante, migrante, emigrante, refugiado, extranjero, indocumentado, asilado, desplazado,
    solicitante de asilo, foráneo, trabajador, persona, residente, en situación irregular, sin papeles]
  why: Calls a person unlawful, when only their papers are at issue.
  why_local: Llama ilegal a una persona, cuando solo se trata de sus papeles.
  better: [sin papeles, en situación irregular]
  examples:
    - {sentence: "Es un trabajador [[sin papeles]].", candidate: ilegal, verdict: block}
    - {sentence: "Es un negocio [[ilícito]].", candidate: ilegal, verdict: allow}

- id: es.migration.minor
  category: stigma
  severity: contested
  words: [mena]
  only_for: [menor, niño, adolescente, joven, chico, menor no acompañado, inmigrante, migrante, emigrante, refugiado,
    extranjero, indocumentado, asilado, desplazado, solicitante de asilo, foráneo]
  why: An official acronym that is now used to stigmatise migrant children.
  why_local: Sigla oficial que hoy se usa para estigmatizar a los menores migrantes.
  better: [menor migrante, niño que migra solo]
  examples:
    - {sentence: "Acogieron a un [[menor]].", candidate: mena, verdict: review}
    - {sentence: "Extraen el [[mineral]].", candidate: mena, verdict: allow}

- id: es.migration.flood
  category: stigma
  severity: insult
  words: [invasión, avalancha, plaga, horda, marabunta, asalto]
  only_for: [inmigración, migración, emigración, flujo migratorio]
  why: Speaks of people who migrate as an attack or a disaster.
  why_local: Habla de las personas que migran como de un ataque o un desastre.
  better: [llegada, migración]
  examples:
    - {sentence: "Crece la [[inmigración]].", candidate: invasión, verdict: block}
    - {sentence: "Hubo un [[alud]].", candidate: avalancha, verdict: allow}
