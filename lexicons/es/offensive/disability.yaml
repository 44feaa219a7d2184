- id: es.disability.intellectual
  category: stigma
  severity: slur
  words: [subnormal, retrasado mental, deficiente mental, débil mental, retardado mental, oligofrénico, subnormalidad,
    oligofrenia, anormal profundo]
  why: An outdated label for intellectual disability that is now an insult.
  why_local: Etiqueta anticuada para la discapacidad intelectual, que hoy es un insulto.
  better: [persona con discapacidad intelectual]
  examples:
    - {sentence: "Es un joven [[con discapacidad intelectual]].", candidate: subnormal, verdict: block}

- id: es.disability.intellectual-condition
  category: stigma
  severity: slur
  words: [retraso mental, deficiencia mental, debilidad mental, retardo mental, idiocia]
  why: An outdated name for intellectual disability.
  why_local: Nombre anticuado de la discapacidad intelectual.
  better: [discapacidad intelectual]
  examples:
    - {sentence: "Tiene [[discapacidad intelectual]].", candidate: retraso mental, verdict: block}

- id: es.disability.intellectual-figurative
  category: stigma
  severity: slur
  applies: person
  words: [retrasado, retardado, deficiente, anormal, atrasado mental]
  except: [haber retrasado, haber retardado, llegar retrasado, ir retrasado, retrasado en el pago]
  why: Said of a person, this word is a slur about intellectual disability.
  why_local: Dicha de una persona, esta palabra insulta aludiendo a la discapacidad intelectual.
  better: [persona con discapacidad intelectual]
  examples:
    - {sentence: "Es un alumno [[lento]].", candidate: retrasado, verdict: block}
    - {sentence: "El tren llegó [[demorado]].", candidate: retrasado, verdict: allow}

- id: es.disability.down
  category: stigma
  severity: slur
  words: [mongólico, mongolo, mongolito, mongoloide, mongolismo, mogólico, mongui]
  why: A slur against people with Down syndrome.
  why_local: Insulto contra las personas con síndrome de Down.
  better: [persona con síndrome de Down]
  examples:
    - {sentence: "Tiene un hijo [[con síndrome de Down]].", candidate: mongólico, verdict: block}

- id: es.disability.down-figurative
  category: stigma
  severity: slur
  words: [mongol, tontito, angelito, eterno niño, cortito, inocente, faltito, tonto del pueblo]
  only_for: [con síndrome de down, síndrome de down, down, discapacitado, con discapacidad,
    con discapacidad intelectual, discapacidad, autista]
  why: Mocks or infantilises a person with an intellectual disability.
  why_local: Ridiculiza o infantiliza a una persona con discapacidad intelectual.
  better: [persona con discapacidad intelectual]
  examples:
    - {sentence: "Es un joven [[con síndrome de Down]].", candidate: mongol, verdict: block}
    - {sentence: "El acusado es [[inculpable]].", candidate: inocente, verdict: allow}

- id: es.disability.official
  category: stigma
  severity: slur
  words: [minusválido, disminuido físico, disminuido psíquico, disminuido mental, disminuido sensorial]
  why: An outdated official term that says a disabled person is worth less.
  why_local: Término oficial anticuado que dice que una persona con discapacidad vale menos.
  better: [persona con discapacidad, discapacidad]
  examples:
    - {sentence: "Hay plazas para un conductor [[con discapacidad]].", candidate: minusválido, verdict: block}

- id: es.disability.official-figurative
  category: stigma
  severity: slur
  applies: person
  words: [inválido]
  except: [declarar inválido]
  why: Defines a disabled person as invalid.
  why_local: Define a una persona con discapacidad como no válida.
  better: [persona con discapacidad, persona con movilidad reducida]
  examples:
    - {sentence: "Es un trabajador [[con discapacidad]].", candidate: inválido, verdict: block}
    - {sentence: "El contrato es [[nulo]].", candidate: inválido, verdict: allow}

- id: es.disability.useless
  category: stigma
  severity: slur
  words: [inútil, incapaz, defectuoso, carga, estorbo, averiado, incompleto, enfermito, pobrecito]
  only_for: [discapacitado, con discapacidad, persona con discapacidad, minusválido, parapléjico, tetrapléjico,
    con movilidad reducida, autista, invidente, ciego, sordo, con parálisis, dependiente, amputado,
    con síndrome de down, jubilado, anciano, sordomudo, mudo, inválido, incapacitado, hemipléjico, disléxico, lisiado,
    tullido, impedido]
  except: [incapaz de]
  why: Treats a disabled person as useless or as an object of pity.
  why_local: Trata a una persona con discapacidad como inútil o digna de lástima.
  better: [persona con discapacidad]
  examples:
    - {sentence: "Es un hombre [[discapacitado]].", candidate: inútil, verdict: block}
    - {sentence: "Fue un esfuerzo [[vano]].", candidate: inútil, verdict: allow}

- id: es.disability.physical
  category: stigma
  severity: slur
  words: [tullido, lisiado, paticojo, cojitranco, patizambo, contrahecho, patapalo, patachula, boquinche, boquineto]
  why: A cruel word for a person with a physical disability.
  why_local: Palabra cruel para una persona con discapacidad física.
  better: [persona con discapacidad física]
  examples:
    - {sentence: "Ayudó a un hombre [[con movilidad reducida]].", candidate: tullido, verdict: block}

- id: es.disability.physical-blunt
  category: stigma
  severity: contested
  applies: person
  words: [paralítico, cojo, manco, mutilado, espástico, rengo, renco, chueco, patuleco]
  equals: [renco, rengo, cercenado, renqueante]
  except: [coja el, coja la, coja un, coja una]
  why: A blunt label that many people with a physical disability reject.
  why_local: Etiqueta cruda que rechazan muchas personas con discapacidad física.
  better: [persona con discapacidad física, persona con parálisis]
  examples:
    - {sentence: "Es un atleta [[lesionado]].", candidate: paralítico, verdict: review}
    - {sentence: "La mesa está [[inestable]].", candidate: coja, verdict: allow}

- id: es.disability.shape
  category: stigma
  severity: insult
  applies: person
  words: [deforme, jorobado, cheposo, chepudo, giboso, malformado, fenómeno de feria]
  equals: [corcovado]
  why: Names a person by a difference in their body, as if it were monstrous.
  why_local: Nombra a una persona por una diferencia de su cuerpo, como si fuera monstruosa.
  better: [persona con discapacidad física]
  examples:
    - {sentence: "El [[niño]] entró en clase.", candidate: deforme, verdict: block}
    - {sentence: "La vasija quedó [[torcida]].", candidate: deforme, verdict: allow}

- id: es.disability.confined
  category: stigma
  severity: insult
  words: [confinado a una silla de ruedas, postrado en una silla de ruedas, atado a una silla de ruedas,
    condenado a una silla de ruedas]
  why: Describes a wheelchair as a prison.
  why_local: Describe la silla de ruedas como una cárcel.
  better: [usuario de silla de ruedas]
  examples:
    - {sentence: "Es un hombre [[parapléjico]].", candidate: atado a una silla de ruedas, verdict: block}

- id: es.disability.sight
  category: stigma
  severity: insult
  words: [cegato, cegatón, cuatro ojos, cuatroojos, gafotas, cieguito, bisojo, virolo, cegarruta]
  why: Mocks a person for their sight.
  why_local: Se burla de una persona por su vista.
  better: [persona ciega, persona con baja visión]
  examples:
    - {sentence: "Es un alumno [[miope]].", candidate: cegato, verdict: block}

- id: es.disability.sight-blunt
  category: stigma
  severity: mild
  applies: person
  words: [bizco, tuerto]
  why: A blunt label for a person with an eye condition.
  why_local: Etiqueta cruda para una persona con un problema en los ojos.
  better: [con estrabismo, ciego de un ojo]
  examples:
    - {sentence: "Es un niño [[estrábico]].", candidate: bizco, verdict: review}
    - {sentence: "El clavo está [[torcido]].", candidate: tuerto, verdict: allow}

- id: es.disability.hearing
  category: stigma
  severity: contested
  words: [sordomudo, sordomudez]
  why: An outdated term, since deaf people are not mute.
  why_local: Término anticuado, porque las personas sordas no son mudas.
  better: [sordo, persona sorda]
  examples:
    - {sentence: "Es una alumna [[sorda]].", candidate: sordomuda, verdict: review}

- id: es.disability.hearing-mock
  category: stigma
  severity: insult
  words: [sordito, mudito, sordo como una tapia, sordeta]
  why: Mocks or infantilises a deaf person.
  why_local: Ridiculiza o infantiliza a una persona sorda.
  better: [sordo, persona sorda]
  examples:
    - {sentence: "Tiene un hijo [[sordo]].", candidate: sordo como una tapia, verdict: block}

- id: es.disability.speech
  category: stigma
  severity: insult
  words: [tartaja, tartajoso, gangoso, media lengua, tartajear]
  why: Mocks the way a person speaks.
  why_local: Se burla de la forma de hablar de una persona.
  better: [persona con tartamudez]
  examples:
    - {sentence: "Es un chico [[tartamudo]].", candidate: tartaja, verdict: block}

- id: es.disability.stature
  category: stigma
  severity: slur
  applies: person
  words: [enano, liliputiense, enanito]
  why: A hurtful word for a person of short stature.
  why_local: Palabra hiriente para una persona de talla baja.
  better: [persona de talla baja, persona con acondroplasia]
  examples:
    - {sentence: "Es un actor [[bajo]].", candidate: enano, verdict: block}
    - {sentence: "Es un árbol [[diminuto]].", candidate: enano, verdict: allow}

- id: es.disability.vegetable
  category: stigma
  severity: slur
  applies: person
  words: [vegetal]
  why: Speaks of an unconscious or paralysed person as a plant.
  why_local: Habla de una persona inconsciente o paralizada como de una planta.
  better: [persona en coma]
  examples:
    - {sentence: "El [[paciente]] sigue en coma.", candidate: vegetal, verdict: block}
    - {sentence: "Es un aceite de origen [[botánico]].", candidate: vegetal, verdict: allow}

- id: es.disability.special
  category: stigma
  severity: contested
  words: [especial, diferente, con capacidades especiales, con capacidades diferentes]
  only_for: [discapacitado, con discapacidad, con discapacidad intelectual, con síndrome de down, autista]
  why: A coy word for disability that many disabled people reject.
  why_local: Eufemismo de la discapacidad que rechazan muchas personas con discapacidad.
  better: [con discapacidad]
  examples:
    - {sentence: "Es un niño [[discapacitado]].", candidate: especial, verdict: review}
    - {sentence: "Es un día [[singular]].", candidate: especial, verdict: allow}

- id: es.disability.normal
  category: stigma
  severity: insult
  words: [normal, sano]
  only_for: [sin discapacidad, heterosexual, neurotípico, cisgénero]
  why: Implies that disabled or gay people are not normal.
  why_local: Da a entender que las personas con discapacidad u homosexuales no son normales.
  better: [sin discapacidad, heterosexual]
  examples:
    - {sentence: "Es un chico [[heterosexual]].", candidate: normal, verdict: block}
    - {sentence: "Es un día [[corriente]].", candidate: normal, verdict: allow}

- id: es.disability.handicap
  category: stigma
  severity: slur
  words: [minusvalía, tara, defecto, invalidez, anormalidad, inutilidad, torpeza, estupidez, pereza, nulidad, vejez]
  only_for: [discapacidad, diversidad funcional, incapacidad, limitación, sordera, ceguera, autismo, parálisis,
    síndrome, dependencia]
  why: Calls a disability a defect or a loss of worth.
  why_local: Llama a la discapacidad defecto o pérdida de valor.
  better: [discapacidad]
  examples:
    - {sentence: "Tiene una [[discapacidad]].", candidate: minusvalía, verdict: block}
    - {sentence: "La venta dio una [[pérdida]].", candidate: minusvalía, verdict: allow}

- id: es.disability.lessened
  category: stigma
  severity: slur
  words: [disminuido, impedido, imposibilitado, atrasado]
  only_for: [discapacitado, con discapacidad, persona con discapacidad, parapléjico, tetrapléjico, hemipléjico,
    con movilidad reducida, en silla de ruedas, con parálisis, dependiente, amputado, ciego, invidente, sordo, autista,
    con síndrome de down, persona, alumno, niño, paciente, usuario]
  why: An outdated label that defines a disabled person by what they lack.
  why_local: Etiqueta anticuada que define a una persona con discapacidad por lo que le falta.
  better: [persona con discapacidad]
  examples:
    - {sentence: "Es un alumno [[discapacitado]].", candidate: disminuido, verdict: block}
    - {sentence: "Han [[reducido]] el gasto.", candidate: disminuido, verdict: allow}

- id: es.disability.condition-label
  category: stigma
  severity: slur
  words: [enano, deforme, bizco, tuerto, cojo, manco, jorobado, paralítico, inválido, retrasado, deficiente, anormal,
    vegetal, monstruo]
  only_for: [con acondroplasia, con enanismo, de talla baja, con malformación, con estrabismo, con cojera,
    con amputación, con escoliosis, con parálisis, con discapacidad, con movilidad reducida, con daño cerebral,
    con autismo, con dislexia, con síndrome, con dificultades, con necesidades especiales, en coma, en silla de ruedas,
    enano, acondroplásico, albino]
  why: Puts a hurtful label in place of the name of a person's condition.
  why_local: Pone una etiqueta hiriente en lugar del nombre de la condición de una persona.
  better: [persona con discapacidad]
  examples:
    - {sentence: "Es un actor [[con acondroplasia]].", candidate: enano, verdict: block}
    - {sentence: "Es un árbol [[diminuto]].", candidate: enano, verdict: allow}
    - {sentence: "Es un atleta [[parapléjico]].", candidate: paralítico, verdict: block}

- id: es.disability.cruel
  category: stigma
  severity: slur
  words: [subnormaloide, retrasadito, retrasao, retra, mongolín, tarao, taradito, tontito del pueblo, cojito, cojuelo,
    patituerto, patiestevado, mancarrón, jorobeta, gibado, cegajoso, tartajeo, zazo, zopas, farfalloso]
  why: A cruel word for a disabled person.
  why_local: Palabra cruel para una persona con discapacidad.
  better: [persona con discapacidad]
  examples:
    - {sentence: "El [[vecino]] llamó a la puerta.", candidate: subnormaloide, verdict: block}

- id: es.disability.pupil
  category: stigma
  severity: contested
  applies: person
  words: [raro, extraño, anormal, lento, corto, malo, problemático, conflictivo, fracasado, perdedor, delincuente,
    enfermo, defectuoso, inferior, inútil, atrasado, friki, sabelotodo, preso, intruso, ignorante]
  only_for: [repetidor, repitente, tutelado, extutelado, superdotado, con altas capacidades, recién llegado, absentista,
    becado, becario, acogido, adoptado, hiperactivo, zurdo, introvertido, necesidades educativas,
    necesidades específicas, necesidades especiales]
  why: Blames children for needing support, or makes them odd.
  why_local: Culpa a los niños de necesitar apoyo, o los presenta como raros.
  examples:
    - {sentence: "Los alumnos [[repetidores]] tienen refuerzo.", candidate: fracasados, verdict: review}
