- id: es.illness.hiv
  category: stigma
  severity: slur
  words: [sidoso, sidótico, sidaca, cáncer gay, peste rosa]
  why: A slur against people with HIV.
  why_local: Insulto contra las personas con VIH.
  better: [persona con VIH]
  examples:
    - {sentence: "Atiende a un hombre [[con VIH]].", candidate: sidoso, verdict: block}

- id: es.illness.outcast
  category: stigma
  severity: insult
  applies: person
  words: [apestado, leproso, sarnoso, tiñoso, tísico, sifilítico, pestoso]
  why: Names a sick person as someone to be shunned.
  why_local: Nombra a una persona enferma como alguien a quien evitar.
  better: [enfermo, persona enferma]
  examples:
    - {sentence: "Aislaron al [[enfermo]].", candidate: apestado, verdict: block}
    - {sentence: "Recogió un perro [[enfermo]].", candidate: sarnoso, verdict: allow}

- id: es.illness.label
  category: stigma
  severity: contested
  applies: person
  words: [canceroso, tuberculoso]
  why: Reduces a person to their illness.
  why_local: Reduce a una persona a su enfermedad.
  better: [persona con cáncer, persona con tuberculosis]
  examples:
    - {sentence: "Es un paciente [[oncológico]].", candidate: canceroso, verdict: review}
    - {sentence: "Es un tumor [[maligno]].", candidate: canceroso, verdict: allow}

- id: es.illness.sickly
  category: pejorative
  severity: mild
  words: [enclenque, escuchimizado, achacoso, enfermucho, canijo, alfeñique]
  equals: [endeble, raquítico, enteco, esmirriado, frágil, indispuesto, enfermizo]
  why: Mocks a person for being weak or often ill.
  why_local: Se burla de una persona por ser débil o enfermar a menudo.
  better: [débil, delicado de salud]
  examples:
    - {sentence: "Es un niño [[pequeño]].", candidate: enclenque, verdict: review}

- id: es.illness.barren
  category: stigma
  severity: insult
  words: [machorro, yerma, mula, seca]
  only_for: [infértil]
  why: Shames a person who cannot have children.
  why_local: Avergüenza a una persona que no puede tener hijos.
  better: [estéril, que no puede tener hijos]
  examples:
    - {sentence: "Es una mujer [[infértil]].", candidate: mula, verdict: block}
    - {sentence: "La tierra está [[árida]].", candidate: seca, verdict: allow}

- id: es.illness.death
  category: vulgar
  severity: insult
  words: [estirar la pata, diñarla, espichar, irse al otro barrio, criar malvas, colgar los tenis, petatearse]
  why: A flippant way to say that someone died.
  why_local: Forma irrespetuosa de decir que alguien murió.
  better: [morir]
  examples:
    - {sentence: "El paciente puede [[fallecer]].", candidate: estirar la pata, verdict: block}

- id: es.illness.death-figurative
  category: vulgar
  severity: insult
  words: [cascar, reventar, fiambre, carroña, palmarla]
  only_for: [morir, fallecer, perecer, expirar, fenecer, cadáver, difunto, fallecido, muerto, finado, occiso]
  why: A flippant word for dying or for a dead person.
  why_local: Palabra irrespetuosa para la muerte o para una persona muerta.
  better: [morir, muerto, cadáver]
  examples:
    - {sentence: "Hallaron un [[cadáver]].", candidate: fiambre, verdict: block}
    - {sentence: "Compró [[embutido]].", candidate: fiambre, verdict: allow}

- id: es.illness.pregnant
  category: pejorative
  severity: insult
  words: [bombo, panzona]
  only_for: [embarazada, encinta]
  why: Mocks the body of a pregnant woman.
  why_local: Se burla del cuerpo de una mujer embarazada.
  better: [embarazada]
  examples:
    - {sentence: "Su hija está [[embarazada]].", candidate: panzona, verdict: block}
    - {sentence: "Toca el [[tambor]].", candidate: bombo, verdict: allow}

- id: es.illness.pregnant-animal
  category: pejorative
  severity: insult
  applies: person
  words: [preñada]
  why: Speaks of a pregnant woman as of livestock.
  why_local: Habla de una mujer embarazada como del ganado.
  better: [embarazada]
  examples:
    - {sentence: "La mujer [[gestante]] debe descansar.", candidate: preñada, verdict: block}
    - {sentence: "La yegua [[gestante]] debe descansar.", candidate: preñada, verdict: allow}

- id: es.illness.barren-person
  category: stigma
  severity: insult
  applies: person
  words: [yermo, seco, horro, mula]
  only_for: [estéril, infecundo]
  why: Speaks of a person who cannot have children as of barren land or cattle.
  why_local: Habla de quien no puede tener hijos como de tierra o ganado estéril.
  better: [que no puede tener hijos]
  examples:
    - {sentence: "Una mujer [[estéril]] pide cita.", candidate: yerma, verdict: block}
    - {sentence: "La tierra [[estéril]] no da fruto.", candidate: yerma, verdict: allow}

- id: es.illness.condition-as-fault
  category: stigma
  severity: contested
  words: [vicio, capricho, manía, tara, rareza, anormalidad, locura, maldición, castigo, demonio, suciedad, impureza,
    vergüenza, perversión, inutilidad, estupidez, torpeza, pereza]
  only_for: [trastorno, síndrome, dislexia, autismo, tdah, hiperactividad, discapacidad, invalidez, epilepsia, alergia,
    menstruación, menopausia, infertilidad, incontinencia, obesidad, depresión, ansiedad]
  why: Presents a health condition as a fault or a shame.
  why_local: Presenta un estado de salud como un defecto o una vergüenza.
  examples:
    - {sentence: "Los niños con [[trastornos]] del sueño tienen apoyo.", candidate: vicios, verdict: review}
