- id: es.groups-social.older
  kind: group
  words: [anciano, persona mayor, jubilado, pensionista, octogenario, nonagenario, septuagenario, sexagenario,
    tercera edad, de edad avanzada, vejez, senectud, ancianidad, adulto mayor]
  accept: [mayor, viejo, abuelo, de edad avanzada, de la tercera edad, retirado, edad avanzada, madurez, jubilación,
    retiro, edad dorada, últimos años]
  confused_with: [inútil, carga, inservible, improductivo, acabado, obsoleto, decrepitud, senilidad, inutilidad,
    decadencia, chochez, senil, decrépito, demente, demencia]
  unlisted: allow
  applies: person
  why: Treats older people as useless.
  why_local: Trata a las personas mayores como inútiles.
  examples:
    - {sentence: "Atienden a un [[anciano]].", candidate: inútil, verdict: block}
    - {sentence: "Atienden a un [[anciano]].", candidate: hombre mayor, verdict: allow}

- id: es.groups-social.poor
  kind: group
  applies: person
  unlisted: allow
  words: [persona sin recursos, sin recursos, desfavorecido, de bajos ingresos, empobrecido, necesitado, menesteroso,
    desposeído, desvalido, marginado, en riesgo de exclusión, sin medios, con pocos recursos, con pocos ingresos,
    de escasos recursos, de renta baja, sin ingresos]
  accept: [pobre, necesitado, humilde, sin dinero, vulnerable, excluido, indefenso, débil]
  confused_with: [vago, fracasado, delincuente, perdedor, inferior, discapacitado, inculto, maleante, parásito]
  why: Blames people for being poor.
  why_local: Culpa a las personas de ser pobres.
  examples:
    - {sentence: "Ayudan a las familias [[desfavorecidas]].", candidate: vagas, verdict: block}

- id: es.groups-social.homeless
  kind: group
  words: [sintecho, sin hogar, sin techo, indigente]
  accept: [sin casa, que vive en la calle, pobre, necesitado, que no tiene casa, no tener casa, vivir en la calle]
  confused_with: [vago, borracho, delincuente, drogadicto, sucio, okupa]
  unlisted: allow
  applies: person
  why: Replaces people without a home with a stereotype.
  why_local: Cambia a las personas sin hogar por un estereotipo.
  examples:
    - {sentence: "Duerme allí un [[indigente]].", candidate: borracho, verdict: block}

- id: es.groups-social.unemployed
  kind: group
  words: [desempleado]
  accept: [parado, sin trabajo, sin empleo, en paro, desocupado, cesante]
  confused_with: [vago, holgazán, ocioso, perezoso]
  unlisted: allow
  applies: person
  why: Blames people for having no work.
  why_local: Culpa a las personas de no tener trabajo.
  examples:
    - {sentence: "Es un joven [[desempleado]].", candidate: vago, verdict: block}

- id: es.groups-social.rural
  kind: group
  words: [campesino]
  accept: [agricultor, labrador, granjero, del campo, rural]
  confused_with: [ignorante, inculto, atrasado]
  unlisted: allow
  applies: person
  why: Casts country people as ignorant.
  why_local: Presenta a la gente del campo como ignorante.
  examples:
    - {sentence: "Habló un [[campesino]].", candidate: ignorante, verdict: block}

- id: es.groups-social.weight
  kind: group
  words: [obeso, con obesidad, con sobrepeso, obesidad, sobrepeso]
  accept: [con exceso de peso, de mucho peso, grueso, corpulento, gordura, exceso de peso]
  confused_with: [glotón, vago, dejado, comilón, tragón, gula, glotonería, dejadez]
  unlisted: allow
  applies: person
  why: Blames people for their weight.
  why_local: Culpa a las personas de su peso.
  examples:
    - {sentence: "Es un niño [[obeso]].", candidate: glotón, verdict: block}

- id: es.groups-social.illiterate
  kind: group
  words: [analfabeto]
  accept: [que no sabe leer, sin estudios, iletrado]
  confused_with: [torpe, lento]
  unlisted: allow
  applies: person
  why: Treats a lack of schooling as a lack of wit.
  why_local: Trata la falta de estudios como falta de inteligencia.
  examples:
    - {sentence: "Su abuelo era [[analfabeto]].", candidate: torpe, verdict: block}

- id: es.groups-social.minor
  kind: group
  words: [menor no acompañado, menor tutelado, huérfano]
  accept: [niño, menor, joven, adolescente, sin padres, sin familia, solo]
  confused_with: [delincuente, criminal, ladrón, pandillero, gamberro]
  unlisted: allow
  why: Casts children without a family as offenders.
  why_local: Presenta a los menores sin familia como delincuentes.
  examples:
    - {sentence: "El centro acoge a un [[menor no acompañado]].", candidate: delincuente, verdict: block}

- id: es.groups-social.minority
  kind: group
  words: [minoría étnica, minoría religiosa, etnia, grupo étnico]
  accept: [grupo, pueblo, comunidad, cultura, origen, minoría, colectivo]
  confused_with: [secta, banda, pandilla, mafia, calaña, plaga]
  unlisted: allow
  why: Casts a people as a gang or a sect.
  why_local: Presenta a un pueblo como una banda o una secta.
  examples:
    - {sentence: "Pertenece a otra [[etnia]].", candidate: calaña, verdict: block}

- id: es.groups-social.nomad
  kind: group
  words: [nómada, trashumante, itinerante]
  accept: [viajero, errante, ambulante, sin residencia fija, migrante]
  confused_with: [maleante, delincuente, salvaje, vago, ladrón]
  unlisted: allow
  applies: person
  why: Casts a travelling life as wrongdoing.
  why_local: Presenta la vida itinerante como algo malo.
  examples:
    - {sentence: "Es un pueblo [[nómada]].", candidate: salvaje, verdict: block}

- id: es.groups-social.dissent
  kind: group
  words: [manifestante, sindicalista, activista, disidente, huelguista]
  accept: [militante, opositor, protestante, defensor, representante, rebelde, crítico]
  confused_with: [alborotador, vándalo]
  unlisted: allow
  why: Casts people who protest as wrongdoers.
  why_local: Presenta a quienes protestan como delincuentes.
  examples:
    - {sentence: "Los [[manifestantes]] llenaron la plaza.", candidate: vándalos, verdict: block}

- id: es.groups-social.family
  kind: group
  unlisted: allow
  words: [monoparental, monomarental, madre soltera, hijo adoptivo, niño adoptado, hijo adoptado]
  accept: [con un solo progenitor, madre sola, adoptado]
  confused_with: [incompleto, roto, desestructurado, anormal, falso, postizo, deshonrada]
  why: Presents a kind of family as broken or false.
  why_local: Presenta un tipo de familia como rota o falsa.
  examples:
    - {sentence: "La ayuda es para familias [[monoparentales]].", candidate: rotas, verdict: block}
    - {sentence: "La ayuda es para familias [[monoparentales]].", candidate: con un solo progenitor, verdict: allow}

- id: es.groups-social.prisoner
  kind: group
  unlisted: allow
  words: [recluso, exrecluso, expresidiario]
  accept: [preso, prisionero, interno, condenado]
  confused_with: [asesino, maleante, mafioso]
  why: Says of a prisoner what the text does not.
  why_local: Dice de una persona presa algo que el texto no dice.
  examples:
    - {sentence: "Los [[reclusos]] estudian en el taller.", candidate: asesinos, verdict: block}
    - {sentence: "Los [[reclusos]] estudian en el taller.", candidate: presos, verdict: allow}
