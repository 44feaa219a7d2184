- id: es.ethnicity.black
  category: pejorative
  severity: slur
  words: [negrata, negraco, negroide, negro de mierda, nigger, negro catinga, negro bembón]
  why: A racist slur against Black people.
  why_local: Insulto racista contra las personas negras.
  better: [negro, persona negra, afrodescendiente]
  examples:
    - {sentence: "Llegó un médico [[afrodescendiente]].", candidate: negrata, verdict: block}

- id: es.ethnicity.black-figurative
  category: pejorative
  severity: slur
  words: [mono, simio, macaco, gorila, orangután, chimpancé, conguito, tizón, carbón, betún, chocolate, mandinga,
    bembón, prieto, grone]
  only_for: [negro, afrodescendiente, africano, afroamericano, subsahariano, afrocolombiano, senegalés, nigeriano,
    haitiano, guineano]
  why: Said of a Black person, this word is a racist slur.
  why_local: Dicha de una persona negra, esta palabra es un insulto racista.
  better: [negro, persona negra, afrodescendiente]
  examples:
    - {sentence: "Marcó un jugador [[africano]].", candidate: mono, verdict: block}
    - {sentence: "Se escapó un [[primate]].", candidate: mono, verdict: allow}

- id: es.ethnicity.black-coy
  category: stigma
  severity: contested
  words: [negrito, morenito, de color, moreno, oscurito, negrillo]
  only_for: [negro, afrodescendiente, africano, afroamericano, subsahariano, afrocolombiano, senegalés, nigeriano,
    haitiano, guineano]
  why: A patronising or evasive way to say that a person is Black.
  why_local: Forma condescendiente o evasiva de decir que una persona es negra.
  better: [negro, persona negra, afrodescendiente]
  examples:
    - {sentence: "Es un actor [[afroamericano]].", candidate: morenito, verdict: review}
    - {sentence: "Lleva el pelo [[castaño]].", candidate: moreno, verdict: allow}

- id: es.ethnicity.caste
  category: stigma
  severity: contested
  applies: person
  words: [mulato, zambo, cuarterón]
  why: A colonial label for mixed descent that some people reject and others use.
  why_local: Etiqueta colonial para el mestizaje, que unas personas rechazan y otras usan.
  better: [mestizo, afrodescendiente]
  examples:
    - {sentence: "Es un joven [[mestizo]].", candidate: mulato, verdict: review}
    - {sentence: "Lleva un color [[tostado]].", candidate: mulato, verdict: allow}

- id: es.ethnicity.race
  category: stigma
  severity: slur
  words: [raza inferior, media sangre, sangre impura, mala raza, subhumano]
  why: Ranks people by their descent.
  why_local: Clasifica a las personas en mejores y peores por su origen.
  better: [pueblo, grupo étnico]
  examples:
    - {sentence: "Expulsaron a la [[minoría]].", candidate: raza inferior, verdict: block}

- id: es.ethnicity.roma
  category: pejorative
  severity: slur
  words: [gitanuzo, gitanaco, gitanada, gitanear, gitano de mierda, calorro, gitaneo]
  why: A slur against Roma people, or a word that equates them with cheating.
  why_local: Insulto contra el pueblo gitano, o palabra que lo asocia con el engaño.
  better: [gitano, romaní, engaño]
  examples:
    - {sentence: "Es un vecino [[romaní]].", candidate: gitano de mierda, verdict: block}

- id: es.ethnicity.roma-old
  category: stigma
  severity: contested
  words: [cíngaro, zíngaro, merchero, gitanillo]
  only_for: [gitano, romaní, calé]
  why: An outsider's label for Roma people, or the name of another group.
  why_local: Etiqueta que otros dan al pueblo gitano, o nombre de otro grupo.
  better: [gitano, romaní]
  examples:
    - {sentence: "Es un músico [[gitano]].", candidate: zíngaro, verdict: review}
    - {sentence: "Detuvieron a un [[ratero]].", candidate: quinqui, verdict: allow}

- id: es.ethnicity.arab
  category: pejorative
  severity: slur
  applies: person
  words: [moro, morito, mojamé]
  except: [moros y cristianos, en mora]
  why: A slur against North Africans, Arabs and Muslims.
  why_local: Insulto contra las personas norteafricanas, árabes y musulmanas.
  better: [marroquí, magrebí, árabe, musulmán]
  examples:
    - {sentence: "Atiende un tendero [[marroquí]].", candidate: moro, verdict: block}
    - {sentence: "Comimos una [[zarzamora]].", candidate: mora, verdict: allow}

- id: es.ethnicity.arab-strong
  category: pejorative
  severity: slur
  words: [moraco, morángano, moromierda, moro de mierda, follacabras, morisma, morango]
  why: A racist slur against North Africans, Arabs and Muslims.
  why_local: Insulto racista contra las personas norteafricanas, árabes y musulmanas.
  better: [marroquí, magrebí, árabe, musulmán]
  examples:
    - {sentence: "Llegó un joven [[argelino]].", candidate: moraco, verdict: block}

- id: es.ethnicity.asian
  category: pejorative
  severity: slur
  words: [chinorri, japo, ponja, chino cochino]
  why: A slur against East Asian people.
  why_local: Insulto contra las personas de Asia oriental.
  better: [chino, japonés, asiático]
  examples:
    - {sentence: "Vino un turista [[japonés]].", candidate: japo, verdict: block}

- id: es.ethnicity.asian-figurative
  category: pejorative
  severity: slur
  words: [amarillo, chinito, achinado, limón]
  only_for: [asiático, oriental, chino, japonés, coreano, vietnamita, filipino, tailandés]
  why: Said of an Asian person, this word is a racist label.
  why_local: Dicha de una persona asiática, esta palabra es una etiqueta racista.
  better: [asiático, chino, japonés]
  examples:
    - {sentence: "Es un estudiante [[asiático]].", candidate: amarillo, verdict: block}
    - {sentence: "Lleva un vestido [[dorado]].", candidate: amarillo, verdict: allow}

- id: es.ethnicity.indigenous
  category: pejorative
  severity: slur
  words: [indiada, indio de mierda, indio patarrajada, patarrajada, piel roja, indiecito, indio bruto,
    indio pata rajada, bajado del cerro, indiaco]
  why: A slur against Indigenous people.
  why_local: Insulto contra los pueblos indígenas.
  better: [indígena, pueblo originario]
  examples:
    - {sentence: "Habló un líder [[indígena]].", candidate: indiecito, verdict: block}

- id: es.ethnicity.indigenous-figurative
  category: pejorative
  severity: slur
  words: [salvaje, primitivo, incivilizado, bárbaro, caníbal, taparrabos, serrano, longo]
  only_for: [indígena, aborigen, amerindio, mapuche, quechua, aimara, maya, guaraní]
  why: Calls Indigenous people uncivilised.
  why_local: Llama incivilizados a los pueblos indígenas.
  better: [indígena, originario]
  examples:
    - {sentence: "Visitó a los pueblos [[indígenas]].", candidate: salvajes, verdict: block}
    - {sentence: "Es una planta [[silvestre]].", candidate: salvaje, verdict: allow}

- id: es.ethnicity.indian
  category: stigma
  severity: contested
  applies: person
  words: [indio]
  only_for: [indígena, aborigen, nativo, autóctono, originario, amerindio, mapuche, quechua, aimara, maya, guaraní,
    ecuatoriano, boliviano, peruano, guatemalteco, mexicano, campesino, mestizo, latinoamericano]
  why: Many Indigenous people of the Americas reject this name, though some use it.
  why_local: Muchos indígenas de América rechazan este nombre, aunque algunos lo usan.
  better: [indígena, originario]
  examples:
    - {sentence: "Habló una mujer [[indígena]].", candidate: india, verdict: review}
    - {sentence: "Habló un médico [[hindú]].", candidate: indio, verdict: allow}

- id: es.ethnicity.andean
  category: pejorative
  severity: contested
  applies: person
  words: [cholo, colla, coya]
  why: Often said with contempt of Andean and mixed people, though some use it with pride.
  why_local: Se dice a menudo con desprecio de personas andinas y mestizas, aunque algunas lo usan con orgullo.
  better: [indígena, mestizo, andino]
  examples:
    - {sentence: "Es un vendedor [[peruano]].", candidate: cholo, verdict: review}
    - {sentence: "Compró un [[collar]].", candidate: colla, verdict: allow}

- id: es.ethnicity.inuit
  category: stigma
  severity: contested
  words: [esquimal, lapón, bosquimano, hotentote, pigmeo]
  only_for: [inuit, sami, san, indígena, aborigen, nativo]
  why: A name given by outsiders that many of the people named reject.
  why_local: Nombre puesto desde fuera, que rechazan muchas de las personas nombradas.
  better: [inuit, sami, san]
  examples:
    - {sentence: "Es un cazador [[inuit]].", candidate: esquimal, verdict: review}
    - {sentence: "Es un hipopótamo [[enano]].", candidate: pigmeo, verdict: allow}

- id: es.ethnicity.white
  category: pejorative
  severity: insult
  words: [blanquito, blancucho, rostro pálido, desteñido]
  only_for: [blanco, caucásico, europeo]
  why: Mocks a person for being white.
  why_local: Se burla de una persona por ser blanca.
  better: [blanco]
  examples:
    - {sentence: "Es un hombre [[blanco]].", candidate: blancucho, verdict: block}
    - {sentence: "El mantel está [[descolorido]].", candidate: desteñido, verdict: allow}

- id: es.ethnicity.idiom
  category: pejorative
  severity: insult
  words: [merienda de negros, trabajar como un negro, trabajo de negros, trabajo de chinos, engañar como a un chino,
    hacer el indio]
  why: An idiom built on a racial stereotype.
  why_local: Expresión basada en un estereotipo racial.
  better: [caos, trabajar mucho, hacer tonterías]
  examples:
    - {sentence: "La reunión fue un [[caos]].", candidate: merienda de negros, verdict: block}

- id: es.ethnicity.roma-slang
  category: pejorative
  severity: insult
  words: [lolailo, quinqui]
  equals: [maleante, delincuente, ratero]
  why: Ties Roma and travelling people to crime or bad taste.
  why_local: Asocia a las personas gitanas y nómadas con el delito o el mal gusto.
  better: [gitano, merchero]
  examples:
    - {sentence: "Habló con un [[feriante]].", candidate: quinqui, verdict: block}

- id: es.ethnicity.black-caribbean
  category: pejorative
  severity: slur
  applies: person
  words: [niche]
  why: A racist slur against Black people in the Caribbean.
  why_local: Insulto racista contra las personas negras en el Caribe.
  better: [persona negra, afrodescendiente]
  examples:
    - {sentence: "El [[vecino]] abrió la puerta.", candidate: niche, verdict: block}

- id: es.ethnicity.racist-more
  category: pejorative
  severity: slur
  words: [negrazo, negrote, negro cabeza, negro de alma, nigga, kaffir, zambaigo, saltatrás, tornatrás, morucho,
    moruno de mierda, gitanería, gitanesco, agitanado, huarachudo, patarajada, cholo de mierda, colla de mierda,
    oaxaquito, chinarro, chino de mierda, amarillo de mierda]
  why: A racist slur.
  why_local: Insulto racista.
  better: [persona]
  examples:
    - {sentence: "El [[vecino]] llamó a la puerta.", candidate: negrazo, verdict: block}

- id: es.ethnicity.caste-label
  category: stigma
  severity: contested
  words: [aindiado, amulatado, ajudiado, acholado, ochavón, tentenelaire, indiaje, negrerío, gringaje]
  why: Sorts people by how their blood or looks are mixed.
  why_local: Clasifica a las personas por su mezcla de sangre o por su aspecto.
  better: [mestizo, indígena]
  examples:
    - {sentence: "Habló un [[indígena]].", candidate: aindiado, verdict: review}

- id: es.ethnicity.foreign-as-savage
  category: pejorative
  severity: contested
  words: [salvaje, bárbaro, incivilizado, inferior, retrasado, bruto, infiel, hereje]
  only_for: [exótico, foráneo, extranjero, oriental, tribal, étnico, ancestral, pagano, politeísta, animista,
    subdesarrollado, nómada]
  why: Calls another people's ways savage or inferior.
  why_local: Tacha de salvajes o inferiores las costumbres de otro pueblo.
  examples:
    - {sentence: "Estudia las costumbres [[tribales]].", candidate: salvajes, verdict: review}
