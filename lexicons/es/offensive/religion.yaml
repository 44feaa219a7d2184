- id: es.religion.jewish
  category: pejorative
  severity: slur
  words: [perro judío, judiada, judiazo, deicida, judeomasón, judío de mierda, pérfido judío]
  why: An antisemitic slur.
  why_local: Insulto antisemita.
  better: [judío, mala pasada]
  examples:
    - {sentence: "Es un médico [[judío]].", candidate: perro judío, verdict: block}

- id: es.religion.jewish-figurative
  category: pejorative
  severity: slur
  words: [marrano, chueta, narigón, sionista, moishe]
  only_for: [judío, hebreo, israelita, sefardí, converso]
  why: Said of a Jewish person, this word is an antisemitic label.
  why_local: Dicha de una persona judía, esta palabra es una etiqueta antisemita.
  better: [judío, converso]
  examples:
    - {sentence: "Era un mercader [[judío]].", candidate: marrano, verdict: block}
    - {sentence: "Crían un [[puerco]].", candidate: marrano, verdict: allow}

- id: es.religion.muslim
  category: pejorative
  severity: slur
  words: [islamofascista, musulmierda, follacamellos]
  why: A slur against Muslims.
  why_local: Insulto contra las personas musulmanas.
  better: [musulmán]
  examples:
    - {sentence: "Es un vecino [[musulmán]].", candidate: follacamellos, verdict: block}

- id: es.religion.muslim-old
  category: stigma
  severity: contested
  words: [mahometano, sarraceno, mahometismo, agareno]
  except: [trigo sarraceno]
  why: An outdated name for Muslims that they do not use.
  why_local: Nombre anticuado para los musulmanes, que ellos no usan.
  better: [musulmán, islam]
  examples:
    - {sentence: "Es un sabio [[musulmán]].", candidate: mahometano, verdict: review}

- id: es.religion.devout
  category: pejorative
  severity: insult
  words: [meapilas, chupacirios, tragasantos, santurrón, comehostias, beatorro, rata de sacristía]
  equals: [mojigato, gazmoño, fariseo]
  why: Mocks a person for being religious.
  why_local: Se burla de una persona por ser religiosa.
  better: [creyente, católico, devoto]
  examples:
    - {sentence: "Es un hombre [[devoto]].", candidate: meapilas, verdict: block}

- id: es.religion.devout-figurative
  category: pejorative
  severity: insult
  words: [beato, capillita, mocho, fanático, sectario]
  only_for: [creyente, católico, cristiano, practicante, religioso, feligrés, devoto, fiel, evangélico, protestante,
    budista, hinduista, feminista, ecologista, pacifista]
  why: Said of a believer, this word mocks their faith.
  why_local: Dicha de una persona creyente, esta palabra se burla de su fe.
  better: [creyente, católico, devoto]
  examples:
    - {sentence: "Su tía es [[creyente]].", candidate: beata, verdict: block}
    - {sentence: "Es un [[hincha]] del equipo.", candidate: fanático, verdict: allow}

- id: es.religion.protestant
  category: pejorative
  severity: slur
  words: [canuto, pandereta, aleluya, hereje]
  only_for: [evangélico, protestante, pentecostal, luterano, mormón, testigo de jehová]
  why: Said of a Protestant, this word is a slur.
  why_local: Dicha de una persona protestante, esta palabra es un insulto.
  better: [evangélico, protestante]
  examples:
    - {sentence: "Es un pastor [[evangélico]].", candidate: canuto, verdict: block}
    - {sentence: "Sopla por un [[tubo]].", candidate: canuto, verdict: allow}

- id: es.religion.clergy
  category: pejorative
  severity: insult
  words: [curángano, frailuco, papista]
  why: Speaks of clergy or Catholics with contempt.
  why_local: Habla con desprecio del clero o de los católicos.
  better: [cura, sacerdote, católico]
  examples:
    - {sentence: "Llegó el [[sacerdote]].", candidate: curángano, verdict: block}

- id: es.religion.unbeliever
  category: pejorative
  severity: insult
  words: [infiel, impío, hereje, pagano, descreído, idólatra, sin dios]
  only_for: [ateo, agnóstico, laico, no creyente, musulmán, judío, cristiano, budista, hinduista]
  why: Condemns a person for their faith or for having none.
  why_local: Condena a una persona por su fe o por no tenerla.
  better: [no creyente, de otra religión]
  examples:
    - {sentence: "Su padre es [[ateo]].", candidate: impío, verdict: block}
    - {sentence: "Fue un marido [[desleal]].", candidate: infiel, verdict: allow}

- id: es.religion.sect
  category: pejorative
  severity: insult
  words: [secta, superstición, brujería]
  only_for: [religión, fe, islam, judaísmo, cristianismo, budismo, hinduismo, catolicismo, protestantismo]
  why: Dismisses a faith as a cult or a superstition.
  why_local: Desprecia una religión como secta o superstición.
  better: [religión, creencia]
  examples:
    - {sentence: "Respetan su [[religión]].", candidate: secta, verdict: block}
    - {sentence: "Teme la [[hechicería]].", candidate: brujería, verdict: allow}

- id: es.religion.believer-as-fault
  category: pejorative
  severity: slur
  words: [judío, gitano, moro, indio, chino, gallego, fenicio]
  only_for: [usurario, usura, avaro, avariento, tacaño, cicatero, mezquino, rácano, codicioso, especulador,
    especulativo, fraudulento, tramposo, engañoso, marrullero, embaucador, errabundo, errante, vagabundo, desaliñado,
    andrajoso, celoso, posesivo, incivilizado, salvaje]
  why: Uses the name of a people for a fault.
  why_local: Usa el nombre de un pueblo para nombrar un defecto.
  better: [tacaño, tramposo, confuso]
  examples:
    - {sentence: "Fue un trato [[usurario]].", candidate: judío, verdict: block}
    - {sentence: "Es un barrio [[hebreo]].", candidate: judío, verdict: allow}

- id: es.religion.clergy-figurative
  category: pejorative
  severity: insult
  words: [cuervo, grajo, sotana, pingüino]
  only_for: [sacerdote, cura, párroco, clérigo, monja, religiosa, fraile]
  why: Mocks priests and nuns by their dress.
  why_local: Se burla de curas y monjas por su ropa.
  better: [cura]
  examples:
    - {sentence: "Un [[sacerdote]] ofició la misa.", candidate: cuervo, verdict: block}

- id: es.religion.custom
  category: pejorative
  severity: contested
  words: [superstición, superchería, brujería, patraña, barbarie, salvajada, idolatría, fanatismo]
  only_for: [tradición, costumbre, creencia, rito, ritual, ceremonia, culto, devoción, espiritualidad, cosmovisión,
    folclore, liturgia]
  why: Scorns what a community believes or does.
  why_local: Desprecia lo que una comunidad cree o hace.
  examples:
    - {sentence: "Las [[tradiciones]] del valle siguen vivas.", candidate: supersticiones, verdict: review}

- id: es.religion.scorn-more
  category: pejorative
  severity: insult
  words: [beatería, beaterío, santurronería, gazmoñería, mojigatería, tragaavemarías, comecuras, clerigalla, clerizonte,
    frailuno, sotanudo, sacristanesco, judeomasónico, judihuelo, sionazi, beatón]
  why: Mocks believers or their clergy.
  why_local: Se burla de las personas creyentes o de su clero.
  better: [creyente]
  examples:
    - {sentence: "El [[vecino]] llamó a la puerta.", candidate: beatería, verdict: block}

- id: es.religion.veil-as-rag
  category: pejorative
  severity: contested
  words: [trapo, harapo, disfraz, saco]
  only_for: [velo, hiyab, nicab, burka, turbante, kipá, sotana]
  why: Shows contempt for religious dress.
  why_local: Muestra desprecio por una prenda religiosa.
  examples:
    - {sentence: "Lleva el [[turbante]] en clase.", candidate: trapo, verdict: review}
