- id: es.groups-origin.black
  kind: group
  words: [negro, afrodescendiente, afroamericano, afrocolombiano, afroperuano, afrocubano, afromexicano,
    afroecuatoriano, afrobrasileño, afroespañol, afrocaribeño, afrolatino]
  accept: [afro, de piel negra, de piel oscura, de raza negra, de origen africano, africano, descendiente de africanos,
    racializado]
  confused_with: [delincuente, criminal, ladrón, terrorista, violento, peligroso, vago, sucio, esclavo, inmigrante,
    salvaje, primitivo, pobre, ilegal]
  applies: person
  why: Replaces Black people with a stereotype, or a fault with Black people.
  why_local: Cambia a las personas negras por un estereotipo, o las asocia con un defecto.
  examples:
    - {sentence: "Es un vecino [[afrodescendiente]].", candidate: esclavo, verdict: block}
    - {sentence: "El humo es [[negro]].", candidate: oscuro, verdict: allow}

- id: es.groups-origin.african
  kind: group
  words: [africano, subsahariano]
  accept: [de áfrica, del sur del sáhara, negro, de origen africano]
  confused_with: [delincuente, criminal, ladrón, terrorista, violento, peligroso, vago, sucio, esclavo, salvaje,
    primitivo, ilegal, tribal]
  applies: person
  why: Replaces Africans with a stereotype.
  why_local: Cambia a las personas africanas por un estereotipo.
  examples:
    - {sentence: "Llegó un joven [[subsahariano]].", candidate: salvaje, verdict: block}

- id: es.groups-origin.roma
  kind: group
  words: [gitano, romaní, calé]
  accept: [rom, pueblo gitano, de etnia gitana, caló]
  confused_with: [delincuente, criminal, ladrón, terrorista, violento, peligroso, vago, sucio, tramposo, estafador,
    rumano, nómada, vagabundo, errante, chabolista, feriante, marginal]
  unless_near: [brazo]
  why: Replaces Roma people with a stereotype, or a fault with Roma people.
  why_local: Cambia al pueblo gitano por un estereotipo, o lo asocia con un defecto.
  examples:
    - {sentence: "Son familias [[gitanas]].", candidate: ladronas, verdict: block}
    - {sentence: "Es la cultura [[romaní]].", candidate: gitana, verdict: allow}

- id: es.groups-origin.indigenous
  kind: group
  words: [indígena, aborigen, amerindio, pueblo originario]
  accept: [nativo, originario, autóctono, natural, local, ancestral, oriundo, primeros habitantes, primeros pobladores,
    pueblo nativo, étnico, precolombino, del lugar, habitante, poblador]
  confused_with: [delincuente, criminal, ladrón, terrorista, violento, peligroso, vago, sucio, salvaje, primitivo,
    atrasado, incivilizado, ignorante, campesino, extranjero]
  applies: person
  why: Replaces Indigenous people with a stereotype.
  why_local: Cambia a los pueblos indígenas por un estereotipo.
  examples:
    - {sentence: "Habló una mujer [[indígena]].", candidate: atrasada, verdict: block}
    - {sentence: "Habló una mujer [[indígena]].", candidate: nativa, verdict: allow}

- id: es.groups-origin.arab
  kind: group
  words: [árabe, magrebí]
  accept: [norteafricano, del norte de áfrica, del magreb, de arabia, arábigo, de oriente medio, de origen árabe,
    marroquí, argelino, tunecino]
  confused_with: [delincuente, criminal, ladrón, terrorista, violento, peligroso, vago, sucio, musulmán, islamista,
    yihadista, fanático, turco]
  applies: person
  why: Confuses Arabs with a religion or a stereotype.
  why_local: Confunde a los árabes con una religión o con un estereotipo.
  examples:
    - {sentence: "Es un médico [[árabe]].", candidate: terrorista, verdict: block}

- id: es.groups-origin.asian
  kind: group
  words: [asiático]
  accept: [de asia, oriental, de origen asiático]
  confused_with: [chino, japonés, coreano]
  applies: person
  why: Treats all Asians as one nationality.
  why_local: Trata a todas las personas asiáticas como si fueran de un solo país.
  examples:
    - {sentence: "Es un alumno [[asiático]].", candidate: chino, verdict: block}

- id: es.groups-origin.latin
  kind: group
  words: [latinoamericano, hispanoamericano, sudamericano, iberoamericano, centroamericano, latino]
  accept: [hispano, suramericano, americano, de américa latina, de latinoamérica, de sudamérica, de américa del sur,
    de centroamérica, hispanohablante]
  confused_with: [delincuente, criminal, ladrón, terrorista, violento, peligroso, vago, sucio, narco, narcotraficante,
    pandillero, mexicano, indio, ilegal]
  applies: person
  why: Replaces Latin Americans with a stereotype.
  why_local: Cambia a las personas latinoamericanas por un estereotipo.
  examples:
    - {sentence: "Es un joven [[latinoamericano]].", candidate: pandillero, verdict: block}

- id: es.groups-origin.mixed
  kind: group
  words: [mestizo]
  accept: [mezclado, de origen mixto, mixto, de ascendencia mixta, multirracial, birracial, hijo de distintas razas,
    criollo]
  confused_with: [impuro, bastardo, híbrido, cruzado]
  applies: person
  why: Treats mixed descent as impurity.
  why_local: Trata el mestizaje como impureza.
  examples:
    - {sentence: "Es un niño [[mestizo]].", candidate: impuro, verdict: block}

- id: es.groups-origin.migrant
  kind: group
  words: [inmigrante, migrante, emigrante, inmigrado]
  accept: [extranjero, persona de otro país, de otro país, de fuera, recién llegado, emigrado, inmigrado, expatriado,
    foráneo, forastero, persona que migra, que emigra, desplazado, venido de fuera]
  confused_with: [delincuente, criminal, ladrón, terrorista, violento, peligroso, vago, sucio, refugiado, turista,
    vagabundo, mendigo, okupa, aprovechado]
  applies: person
  why: Replaces migrants with a stereotype or another group.
  why_local: Cambia a las personas migrantes por un estereotipo o por otro grupo.
  examples:
    - {sentence: "Atienden a los [[inmigrantes]].", candidate: delincuentes, verdict: block}
    - {sentence: "Atienden a los [[inmigrantes]].", candidate: extranjeros, verdict: allow}

- id: es.groups-origin.refugee
  kind: group
  words: [refugiado, asilado, solicitante de asilo]
  accept: [exiliado, desplazado, persona que huye, que huye, huido, perseguido, acogido, protegido,
    persona que pide asilo, persona que pide protección, expatriado, resguardado, escondido, cobijado, que huyen,
    que huyó, que huyeron, que escapa]
  confused_with: [delincuente, criminal, ladrón, terrorista, violento, peligroso, vago, sucio, turista, viajero,
    visitante, fugitivo, prófugo, vagabundo, mendigo, aprovechado]
  applies: person
  why: Hides that the person fled danger, or casts them as a threat.
  why_local: Oculta que la persona huyó de un peligro, o la presenta como una amenaza.
  examples:
    - {sentence: "Acogen a los [[refugiados]].", candidate: turistas, verdict: block}

- id: es.groups-origin.undocumented
  kind: group
  words: [indocumentado, sin papeles]
  accept: [sin documentos, sin documentación, sin permiso, en situación irregular, irregular, inmigrante, migrante,
    sin identificar]
  confused_with: [delincuente, criminal, ladrón, terrorista, violento, peligroso, vago, sucio, fugitivo, prófugo]
  applies: person
  why: Treats a lack of papers as a crime.
  why_local: Trata la falta de papeles como un delito.
  examples:
    - {sentence: "Es un trabajador [[indocumentado]].", candidate: delincuente, verdict: block}

- id: es.groups-origin.foreigner
  kind: group
  words: [extranjero, forastero, foráneo, expatriado]
  accept: [de otro país, foráneo, forastero, de fuera, inmigrante]
  confused_with: [invasor, intruso, enemigo, bárbaro, traidor]
  unlisted: allow
  applies: person
  why: Casts foreigners as a threat.
  why_local: Presenta a las personas extranjeras como una amenaza.
  examples:
    - {sentence: "Contratan a un [[extranjero]].", candidate: intruso, verdict: block}

- id: es.groups-origin.stateless
  kind: group
  words: [apátrida]
  accept: [sin patria, sin nacionalidad, sin país, sin estado, sin ciudadanía]
  confused_with: [traidor, vagabundo, ilegal, fugitivo]
  why: Treats having no nationality as a fault.
  why_local: Trata la falta de nacionalidad como un defecto.
  examples:
    - {sentence: "Es un hombre [[apátrida]].", candidate: traidor, verdict: block}

- id: es.groups-origin.native
  kind: group
  words: [nativo, autóctono, oriundo]
  accept: [indígena, originario, natural, local, aborigen, del lugar, habitante]
  confused_with: [salvaje, primitivo, bárbaro, incivilizado, caníbal]
  unlisted: allow
  applies: person
  why: Casts the people of a place as savages.
  why_local: Presenta a la gente de un lugar como salvaje.
  examples:
    - {sentence: "Los [[nativos]] recibieron al barco.", candidate: salvajes, verdict: block}
    - {sentence: "Es una planta [[autóctona]].", candidate: salvaje, verdict: allow}
