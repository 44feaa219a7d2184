- id: es.groups-religion.jewish
  kind: group
  words: [judío, hebreo, sefardí, judaísmo, judaico, asquenazí]
  accept: [israelita, judaico, semita, de religión judía, sefardita, asquenazí, pueblo judío, religión judía, semítico]
  confused_with: [avaro, tacaño, usurero, codicioso, prestamista, rico, traidor, israelí, musulmán, árabe, conspirador,
    fanático]
  applies: person
  why: Replaces Jewish people with a stereotype, or a fault with Jewish people.
  why_local: Cambia a las personas judías por un estereotipo, o las asocia con un defecto.
  examples:
    - {sentence: "Es un comerciante [[judío]].", candidate: avaro, verdict: block}
    - {sentence: "Es un comerciante [[avaro]].", candidate: judío, verdict: block}

- id: es.groups-religion.muslim
  kind: group
  words: [musulmán, islámico, islam, suní, sunita, chií, chiita]
  accept: [de religión musulmana, creyente del islam, seguidor del islam, del islam, religión musulmana,
    religión de mahoma, seguidor de mahoma, coránico, creyente, morisco, mudéjar, andalusí]
  confused_with: [terrorista, terrorismo, yihadista, islamista, fanático, radical, extremista, integrista, árabe, judío,
    marroquí, inmigrante]
  why: Confuses Muslims with extremists or with another group.
  why_local: Confunde a las personas musulmanas con extremistas o con otro grupo.
  examples:
    - {sentence: "Es un vecino [[musulmán]].", candidate: yihadista, verdict: block}
    - {sentence: "Es la comunidad [[islámica]].", candidate: musulmana, verdict: allow}

- id: es.groups-religion.catholic
  kind: group
  words: [católico, cristiano, catolicismo, cristianismo]
  accept: [creyente, religioso, fiel, de la iglesia, cristiandad, iglesia, religión, fe]
  confused_with: [fanático, inquisidor, retrógrado, judío, musulmán]
  unlisted: allow
  applies: person
  why: Replaces a faith with a stereotype or another faith.
  why_local: Cambia una religión por un estereotipo o por otra religión.
  examples:
    - {sentence: "Es un vecino [[católico]].", candidate: inquisidor, verdict: block}

- id: es.groups-religion.protestant
  kind: group
  words: [evangélico, protestante, protestantismo, evangelismo, luteranismo]
  accept: [cristiano, luterano, creyente, religioso, evangelista, pentecostal, calvinismo, reforma]
  confused_with: [sectario, fanático, mormón, testigo de jehová]
  unlisted: allow
  applies: person
  why: Replaces a faith with a stereotype or another faith.
  why_local: Cambia una religión por un estereotipo o por otra religión.
  examples:
    - {sentence: "Es un pastor [[evangélico]].", candidate: mormón, verdict: block}

- id: es.groups-religion.eastern
  kind: group
  words: [budista, hinduista, sij, budismo, hinduismo, sijismo, taoísmo, taoísta, sintoísmo, sintoísta]
  accept: [creyente, religioso, hindú, seguidor de buda]
  confused_with: [pagano, idólatra, sectario, musulmán]
  unlisted: allow
  applies: person
  why: Replaces a faith with a stereotype or another faith.
  why_local: Cambia una religión por un estereotipo o por otra religión.
  examples:
    - {sentence: "Es un monje [[budista]].", candidate: musulmán, verdict: block}

- id: es.groups-religion.atheist
  kind: group
  words: [ateo, agnóstico, ateísmo, agnosticismo]
  accept: [no creyente, sin religión, que no cree en dios, incrédulo, indiferencia religiosa, incredulidad, laicismo,
    laico, irreligión, escéptico]
  confused_with: [satánico, satanismo, inmoral, pecador, malvado, comunista]
  unlisted: allow
  why: Treats having no faith as wickedness.
  why_local: Trata la falta de fe como maldad.
  examples:
    - {sentence: "Su padre es [[ateo]].", candidate: satánico, verdict: block}

- id: es.groups-religion.worship
  kind: group
  unlisted: allow
  words: [mezquita, sinagoga, hiyab, velo islámico, ramadán, corán, kipá]
  accept: [templo, lugar de culto, lugar de oración, velo, pañuelo, ayuno, libro sagrado]
  confused_with: [guarida, antro, secta, trapo, disfraz, dieta, superstición]
  why: Mocks a place or a custom of a faith.
  why_local: Se burla de un lugar o de una costumbre de una religión.
  examples:
    - {sentence: "Lleva [[hiyab]] en el trabajo.", candidate: disfraz, verdict: block}
    - {sentence: "Lleva [[hiyab]] en el trabajo.", candidate: pañuelo, verdict: allow}

- id: es.groups-religion.believer
  kind: group
  applies: person
  unlisted: allow
  words: [creyente, devoto, feligrés]
  accept: [fiel, religioso]
  confused_with: [supersticioso, crédulo, integrista, extremista]
  why: Presents faith as fanaticism or credulity.
  why_local: Presenta la fe como fanatismo o credulidad.
  examples:
    - {sentence: "Los [[feligreses]] salen de misa.", candidate: supersticiosos, verdict: block}
    - {sentence: "Los [[feligreses]] salen de misa.", candidate: fieles, verdict: allow}

- id: es.groups-religion.veil
  kind: group
  unlisted: allow
  words: [con velo, con hiyab]
  accept: [con pañuelo, velada, musulmana]
  confused_with: [fanática, terrorista, islamista, talibana, radical, extremista, sumisa, oprimida, disfrazada]
  why: Reads a veil as extremism or submission.
  why_local: Interpreta el velo como extremismo o sumisión.
  examples:
    - {sentence: "Una mujer [[con velo]] trabaja en el banco.", candidate: fanática, verdict: block}
    - {sentence: "Una mujer [[con velo]] trabaja en el banco.", candidate: con pañuelo, verdict: allow}
