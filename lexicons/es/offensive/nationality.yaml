- id: es.nationality.latin-american
  category: pejorative
  severity: slur
  words: [sudaca, sudaquilla, sudaka, panchito, machupichu, payoponi, guachupino, tiraflechas]
  why: A slur against Latin Americans.
  why_local: Insulto contra las personas latinoamericanas.
  better: [latinoamericano, sudamericano]
  examples:
    - {sentence: "Votaron muchos [[sudamericanos]].", candidate: sudacas, verdict: block}

- id: es.nationality.venezuelan
  category: pejorative
  severity: slur
  words: [veneco]
  why: A slur against Venezuelans.
  why_local: Insulto contra las personas venezolanas.
  better: [venezolano]
  examples:
    - {sentence: "Lo atendió un médico [[venezolano]].", candidate: veneco, verdict: block}

- id: es.nationality.south-cone
  category: pejorative
  severity: slur
  words: [boliguayo, perucho, brazuca, argentucho, comepalomas]
  why: A slur against people from a South American country.
  why_local: Insulto contra la gente de un país de Sudamérica.
  better: [boliviano, paraguayo, peruano, brasileño, argentino]
  examples:
    - {sentence: "Es un albañil [[peruano]].", candidate: perucho, verdict: block}

- id: es.nationality.south-cone-figurative
  category: pejorative
  severity: slur
  words: [bolita, paragua, roto, chilote, curepa, curepí, mono, caliche]
  only_for: [boliviano, paraguayo, chileno, argentino, ecuatoriano, colombiano, peruano]
  why: Said of a South American, this word is a slur.
  why_local: Dicha de una persona sudamericana, esta palabra es un insulto.
  better: [boliviano, paraguayo, chileno, argentino]
  examples:
    - {sentence: "Es un comerciante [[boliviano]].", candidate: bolita, verdict: block}
    - {sentence: "Haga una [[esfera]] de masa.", candidate: bolita, verdict: allow}

- id: es.nationality.mexican
  category: pejorative
  severity: slur
  words: [frijolero, beaner]
  why: A slur against Mexicans.
  why_local: Insulto contra las personas mexicanas.
  better: [mexicano]
  examples:
    - {sentence: "Contrataron a un cocinero [[mexicano]].", candidate: frijolero, verdict: block}

- id: es.nationality.american
  category: pejorative
  severity: contested
  words: [gringo, yanqui, yankee, gringada, gringolandia]
  why: A nickname for people from the United States that often carries contempt.
  why_local: Apodo para la gente de Estados Unidos, a menudo despectivo.
  better: [estadounidense, norteamericano]
  examples:
    - {sentence: "Llegaron unos turistas [[estadounidenses]].", candidate: gringos, verdict: review}

- id: es.nationality.tourist
  category: pejorative
  severity: contested
  words: [guiri]
  why: A nickname for foreign visitors that often carries contempt.
  why_local: Apodo para los visitantes extranjeros, a menudo despectivo.
  better: [turista, extranjero]
  examples:
    - {sentence: "La playa está llena de [[turistas]].", candidate: guiris, verdict: review}

- id: es.nationality.french
  category: pejorative
  severity: slur
  words: [gabacho, franchute, gabachada]
  why: A slur against French people.
  why_local: Insulto contra las personas francesas.
  better: [francés]
  examples:
    - {sentence: "Vino un turista [[francés]].", candidate: gabacho, verdict: block}

- id: es.nationality.european
  category: pejorative
  severity: slur
  words: [hijo de la gran bretaña, pérfida albión, italianini, boche, rumanaco]
  why: A slur against another European nation.
  why_local: Insulto contra otra nación europea.
  better: [británico, italiano, alemán]
  examples:
    - {sentence: "Vino un turista [[alemán]].", candidate: boche, verdict: block}

- id: es.nationality.european-figurative
  category: pejorative
  severity: slur
  words: [espagueti, macarroni, bachicha, cabeza cuadrada, nazi, pirata, mafioso, tano]
  only_for: [italiano, alemán, germano, austriaco, inglés, británico, siciliano]
  why: Replaces a nationality with a stereotype.
  why_local: Cambia una nacionalidad por un estereotipo.
  better: [italiano, alemán, inglés]
  examples:
    - {sentence: "Es un ingeniero [[alemán]].", candidate: cabeza cuadrada, verdict: block}
    - {sentence: "Cenamos [[fideos]].", candidate: espaguetis, verdict: allow}

- id: es.nationality.spanish
  category: pejorative
  severity: slur
  words: [gachupín, españolazo, ñordo, españistán]
  why: A slur against Spaniards.
  why_local: Insulto contra las personas españolas.
  better: [español]
  examples:
    - {sentence: "Se casó con un [[español]].", candidate: gachupín, verdict: block}

- id: es.nationality.catalan
  category: pejorative
  severity: slur
  words: [catalufo, lazi]
  why: A slur against Catalans.
  why_local: Insulto contra las personas catalanas.
  better: [catalán]
  examples:
    - {sentence: "Habló un diputado [[catalán]].", candidate: catalufo, verdict: block}

- id: es.nationality.regional-figurative
  category: pejorative
  severity: slur
  words: [polaco, godo, etarra]
  only_for: [catalán, vasco, peninsular, español, barcelonés]
  why: Said of people from this part of Spain, the word is a slur.
  why_local: Dicha de la gente de esta parte de España, la palabra es un insulto.
  better: [catalán, vasco, peninsular]
  examples:
    - {sentence: "Mi cuñado es [[catalán]].", candidate: polaco, verdict: block}
    - {sentence: "Estudia a un rey [[visigodo]].", candidate: godo, verdict: allow}

- id: es.nationality.internal-migrant
  category: pejorative
  severity: slur
  words: [charnego, maketo, maqueto, cabecita negra]
  except: [maqueta, maquetas]
  why: A slur against people who moved from another region.
  why_local: Insulto contra quienes llegaron de otra región.
  better: [inmigrante, persona de otra región]
  examples:
    - {sentence: "Es hijo de un [[andaluz]].", candidate: charnego, verdict: block}

- id: es.nationality.south-asian
  category: pejorative
  severity: contested
  words: [paki]
  why: A clipped name for Pakistanis that many find insulting.
  why_local: Nombre acortado para los pakistaníes, que muchos consideran un insulto.
  better: [pakistaní]
  examples:
    - {sentence: "Lo atendió un tendero [[pakistaní]].", candidate: paki, verdict: review}

- id: es.nationality.backward
  category: pejorative
  severity: insult
  words: [tercermundista, república bananera, país bananero, país de mierda]
  why: Sneers at poorer countries.
  why_local: Desprecia a los países más pobres.
  better: [país pobre, país en desarrollo, precario]
  examples:
    - {sentence: "Viene de un país [[empobrecido]].", candidate: tercermundista, verdict: block}

- id: es.nationality.central-american
  category: pejorative
  severity: slur
  words: [muco, cachuco, cerote, congo]
  only_for: [nicaragüense, guatemalteco, salvadoreño, hondureño, centroamericano, haitiano]
  why: A scornful name for a Central American or Caribbean people.
  why_local: Nombre despectivo para un pueblo de Centroamérica o del Caribe.
  better: [centroamericano]
  examples:
    - {sentence: "Llegó una familia [[nicaragüense]].", candidate: muca, verdict: block}

- id: es.nationality.more
  category: pejorative
  severity: slur
  words: [sudoca, ecuatoriano de mierda, boliviano de mierda, paraguayo de mierda, argentuzo, argensimio, colombiche,
    venezorra, mexichango, mexinaco, guatemalteco de mierda, gringo de mierda, yanquilandia, pitiyanqui, franchuta,
    españolete, gallegada, gachupina, andaluzada, mesetario, xarnego, chilango de mierda, meteco]
  why: A slur against the people of a country or a region.
  why_local: Insulto contra la gente de un país o de una región.
  better: [extranjero]
  examples:
    - {sentence: "El [[vecino]] llamó a la puerta.", candidate: sudoca, verdict: block}

- id: es.nationality.ranking
  category: stigma
  severity: contested
  words: [civilizado, incivilizado]
  only_for: [rico, pobre, desarrollado, subdesarrollado, industrializado, occidental, próspero, empobrecido,
    en desarrollo, europeo, acomodado, pudiente, emergente, en vías de desarrollo]
  why: Ranks countries or peoples as more or less civilised.
  why_local: Clasifica a países o pueblos como más o menos civilizados.
  better: [rico, pobre]
  examples:
    - {sentence: "Es un país [[rico]].", candidate: civilizado, verdict: review}

- id: es.nationality.primitive
  category: pejorative
  severity: contested
  words: [atrasado, primitivo, salvaje, bárbaro, inculto, bananero]
  only_for: [pobre, en desarrollo, en vías de desarrollo, emergente, subdesarrollado, rural, tribal, nómada, africano,
    oriental, campesino, ancestral, tradicional]
  why: Ranks peoples as higher or lower.
  why_local: Clasifica a los pueblos en superiores e inferiores.
  better: [pobre, tradicional]
  examples:
    - {sentence: "Viven en países [[pobres]].", candidate: atrasado, verdict: review}

- id: es.nationality.language-policy
  category: pejorative
  severity: contested
  words: [imposición, adoctrinamiento, lavado de cerebro, inferior, incorrecto, deformación, corrupción]
  only_for: [inmersión lingüística, normalización lingüística, coeducación, bilingüismo, dialecto, dialectal, vernáculo,
    minorizado]
  why: Presents schooling in a language, or a way of speaking, as a wrong.
  why_local: Presenta la enseñanza en una lengua, o una forma de hablar, como un mal.
  examples:
    - {sentence: "La [[inmersión]] lingüística se mantiene.", candidate: imposición, verdict: review}
