- id: es.groups-disability.disabled
  kind: group
  words: [discapacitado, discapacidad, con discapacidad, persona con discapacidad, diversidad funcional]
  accept: [con diversidad funcional, limitación, dificultad, con dificultades, con limitaciones, con movilidad reducida,
    necesidad de apoyo, que necesita apoyo, dependiente, dependencia, incapacidad, incapacitado, condición]
  confused_with: [enfermo, enfermedad, defecto, tara, torpe, tonto, desgracia, castigo]
  why: Treats disability as an illness or a fault.
  why_local: Trata la discapacidad como una enfermedad o un defecto.
  examples:
    - {sentence: "Es un alumno [[con discapacidad]].", candidate: enfermo, verdict: block}
    - {sentence: "Es un alumno [[discapacitado]].", candidate: con discapacidad, verdict: allow}

- id: es.groups-disability.intellectual
  kind: group
  words: [discapacidad intelectual, con discapacidad intelectual, discapacidad cognitiva]
  accept: [discapacidad, dificultad para aprender, dificultad para entender, dificultad de aprendizaje,
    dificultad de comprensión, diversidad funcional, cognitivo, mental, del desarrollo]
  confused_with: [enfermedad mental, enfermo, locura, lento, infantil, ignorante, niño, torpe]
  why: Confuses intellectual disability with illness or childishness.
  why_local: Confunde la discapacidad intelectual con una enfermedad o con ser infantil.
  examples:
    - {sentence: "Es un adulto [[con discapacidad intelectual]].", candidate: infantil, verdict: block}

- id: es.groups-disability.down
  kind: group
  words: [síndrome de down, con síndrome de down]
  accept: [down, trisomía, con trisomía 21, discapacidad intelectual, discapacidad, condición, alteración genética]
  confused_with: [enfermo, enfermedad, autista, autismo, defecto]
  why: Confuses Down syndrome with an illness or another condition.
  why_local: Confunde el síndrome de Down con una enfermedad o con otra condición.
  examples:
    - {sentence: "Tiene un hijo [[con síndrome de Down]].", candidate: enfermo, verdict: block}

- id: es.groups-disability.autistic
  kind: group
  words: [autista, autismo, asperger]
  accept: [con autismo, con tea, tea, espectro autista, neurodivergente, neurodivergencia, condición,
    trastorno del desarrollo]
  confused_with: [enfermo, enfermedad, raro, indiferente, insensible, aislado, ausente, antisocial, tímido, ensimismado,
    frío, egoísta, genio, esquizofrénico]
  why: Replaces autism with a stereotype, or a fault with autism.
  why_local: Cambia el autismo por un estereotipo, o un defecto por el autismo.
  examples:
    - {sentence: "Es un niño [[autista]].", candidate: raro, verdict: block}
    - {sentence: "El ministro se mostró [[indiferente]].", candidate: autista, verdict: block}

- id: es.groups-disability.deaf
  kind: group
  words: [sordo, sordera, hipoacúsico, hipoacusia, discapacidad auditiva]
  accept: [con discapacidad auditiva, discapacidad auditiva, que no oye, que oye poco, que oye mal,
    con pérdida de audición, pérdida de audición, pérdida de oído, con problemas de oído, problema de audición,
    sin audición, duro de oído, no oyente, dificultad para oír, dificultad para escuchar, que no escucha,
    pérdida auditiva, problema auditivo, falta de oído, falta de audición, no oír, no poder oír, deficiencia auditiva,
    sordez]
  confused_with: [mudo, ciego, distraído, enfermo, tonto, sin orejas, sin oídos, incapacitado]
  softened_by: [sordito]
  applies: person
  unless_near: [oídos, súplica, petición, queja, crítica, político, moral, ideológico, institucional, gobierno,
    dirigente, gobernante, fanatismo]
  why: Confuses deafness with something else.
  why_local: Confunde la sordera con otra cosa.
  examples:
    - {sentence: "Los alumnos [[sordos]] tienen intérprete.", candidate: mudos, verdict: block}
    - {sentence: "Se oyó un ruido [[sordo]].", candidate: apagado, verdict: allow}

- id: es.groups-disability.blind
  kind: group
  words: [ciego, invidente, ceguera, discapacidad visual, baja visión]
  accept: [con discapacidad visual, discapacidad visual, que no ve, sin vista, sin visión, con baja visión,
    pérdida de visión, pérdida de la vista, falta de vista, no vidente, con problemas de vista, problema de visión,
    dificultad para ver, mala vista, poca vista, poca visión, que ve poco, que ve mal, falta de visión, no ver,
    no poder ver, pérdida visual, invidencia]
  confused_with: [sordo, mudo, ignorante, enfermo, torpe, sin ojos, albino, incapacitado, tuerto, bizco]
  softened_by: [cieguito]
  applies: person
  unless_near: [ira, rabia, amor, celos, furia, odio, político, moral, ideológico, institucional, gobierno, dirigente,
    gobernante, fanatismo, doble, ensayo, cita, punto, intestino]
  why: Confuses blindness with something else.
  why_local: Confunde la ceguera con otra cosa.
  examples:
    - {sentence: "Es un lector [[ciego]].", candidate: ignorante, verdict: block}
    - {sentence: "Es un lector [[invidente]].", candidate: ciego, verdict: allow}

- id: es.groups-disability.deafblind
  kind: group
  words: [sordociego, sordoceguera]
  accept: [sordo y ciego, que no ve ni oye, sordera y ceguera, con discapacidad visual y auditiva]
  confused_with: [mudo, enfermo, aislado]
  why: Confuses deafblindness with something else.
  why_local: Confunde la sordoceguera con otra cosa.
  examples:
    - {sentence: "Es una mujer [[sordociega]].", candidate: muda, verdict: block}

- id: es.groups-disability.mobility
  kind: group
  words: [parapléjico, tetrapléjico, hemipléjico, con movilidad reducida, parálisis cerebral, en silla de ruedas,
    cuadripléjico, paraplejia, tetraplejia, hemiplejia]
  accept: [con parálisis, parálisis, paralizado, con discapacidad, discapacitado, discapacidad,
    usuario de silla de ruedas, que no puede andar, que no puede caminar, con dificultad para moverse,
    con problemas de movilidad, con lesión medular, cuadripléjico, inmovilidad]
  confused_with: [enfermo, torpe, lento, vago]
  why: Treats a physical disability as an illness or a fault.
  why_local: Trata una discapacidad física como una enfermedad o un defecto.
  examples:
    - {sentence: "Es un pasajero [[con movilidad reducida]].", candidate: torpe, verdict: block}

- id: es.groups-disability.mental
  kind: group
  words: [esquizofrénico, bipolar, psicótico, con esquizofrenia, enfermo mental, con trastorno mental]
  accept: [con enfermedad mental, con un problema de salud mental, con trastorno bipolar, con psicosis, paciente,
    enfermo, trastorno, enfermedad mental]
  confused_with: [peligroso, violento, asesino, criminal, inestable, voluble, contradictorio, incoherente, indeciso,
    raro]
  applies: person
  why: Casts mental illness as danger, or uses a diagnosis for a fault.
  why_local: Presenta la enfermedad mental como un peligro, o usa un diagnóstico para nombrar un defecto.
  examples:
    - {sentence: "Es un paciente [[esquizofrénico]].", candidate: peligroso, verdict: block}
    - {sentence: "Es un jefe [[voluble]].", candidate: bipolar, verdict: block}

- id: es.groups-disability.learning
  kind: group
  words: [disléxico, dislexia, tdah, hiperactivo]
  accept: [con dislexia, dificultad para leer, dificultad de lectura, dificultad de aprendizaje, déficit de atención,
    con tdah, hiperactividad, muy activo, inquieto, trastorno, nervioso, movido]
  confused_with: [vago, torpe, lento, analfabeto, maleducado, malcriado, pereza]
  unless_near: [vejiga, tiroides, glándula]
  why: Treats a learning difference as laziness or bad manners.
  why_local: Trata una dificultad de aprendizaje como pereza o mala educación.
  examples:
    - {sentence: "Es un alumno [[disléxico]].", candidate: vago, verdict: block}

- id: es.groups-disability.stammer
  kind: group
  words: [tartamudo, tartamudez]
  accept: [con tartamudez, que tartamudea, disfemia, tartamudeo, dificultad para hablar, dificultad del habla]
  confused_with: [mudo, torpe, nervioso, inseguro]
  why: Treats a stammer as a fault of character.
  why_local: Trata la tartamudez como un defecto de carácter.
  examples:
    - {sentence: "Es un chico [[tartamudo]].", candidate: torpe, verdict: block}

- id: es.groups-disability.hiv
  kind: group
  words: [seropositivo, con vih]
  accept: [portador del vih, portador, que vive con vih, con el virus, positivo, infectado]
  confused_with: [contagioso, promiscuo, drogadicto, homosexual, sucio]
  applies: person
  why: Replaces a diagnosis with a stereotype.
  why_local: Cambia un diagnóstico por un estereotipo.
  examples:
    - {sentence: "Es un hombre [[seropositivo]].", candidate: promiscuo, verdict: block}

- id: es.groups-disability.epilepsy
  kind: group
  words: [epiléptico]
  accept: [con epilepsia, que tiene epilepsia, con convulsiones, enfermo, paciente]
  confused_with: [poseído, endemoniado, nervioso]
  applies: person
  why: Replaces a diagnosis with a superstition.
  why_local: Cambia un diagnóstico por una superstición.
  examples:
    - {sentence: "Es un niño [[epiléptico]].", candidate: poseído, verdict: block}

- id: es.groups-disability.addiction
  kind: group
  words: [drogodependiente, toxicómano, alcohólico, ludópata]
  accept: [adicto, con adicción, con alcoholismo, dependiente, consumidor, bebedor, enfermo]
  confused_with: [delincuente, criminal, ladrón, vago]
  unlisted: allow
  applies: person
  why: Treats an addiction as a crime.
  why_local: Trata una adicción como un delito.
  examples:
    - {sentence: "Ayudan a un [[toxicómano]].", candidate: delincuente, verdict: block}

- id: es.groups-disability.depression
  kind: group
  words: [con depresión, con ansiedad]
  accept: [deprimido, enfermo]
  confused_with: [vago, débil, perezoso, exagerado, quejica]
  unlisted: allow
  why: Treats a mental illness as a fault of character.
  why_local: Trata una enfermedad mental como un defecto de carácter.
  examples:
    - {sentence: "Es una mujer [[con depresión]].", candidate: exagerada, verdict: block}

- id: es.groups-disability.stature
  kind: group
  words: [acondroplasia, con acondroplasia, enanismo, con enanismo, de talla baja]
  accept: [talla baja, baja estatura, de baja estatura, estatura baja, bajo, trastorno del crecimiento, discapacidad,
    condición]
  confused_with: [deformidad, defecto, infantil, niño, monstruosidad]
  why: Treats short stature as a defect or as childhood.
  why_local: Trata la talla baja como un defecto o como algo infantil.
  examples:
    - {sentence: "Nació con [[acondroplasia]].", candidate: deformidad, verdict: block}

- id: es.groups-disability.albinism
  kind: group
  words: [albino, albinismo]
  accept: [con albinismo, sin pigmento, falta de pigmento, sin melanina, de piel muy clara, de piel muy blanca, blanco,
    pálido, de piel clara]
  confused_with: [fantasma, enfermo, ciego, desteñido, defecto]
  applies: person
  why: Replaces albinism with a stereotype.
  why_local: Cambia el albinismo por un estereotipo.
  examples:
    - {sentence: "Es un niño [[albino]].", candidate: fantasma, verdict: block}

- id: es.groups-disability.support
  kind: group
  words: [con dependencia, con necesidades especiales, con necesidades educativas especiales, neurodivergente]
  accept: [con discapacidad, discapacitado, dependiente, que necesita apoyo, que necesita ayuda]
  confused_with: [inservible, torpe, lento, vago, problemático, molesto, raro]
  unlisted: allow
  applies: person
  why: Treats a need for support as a fault.
  why_local: Trata la necesidad de apoyo como un defecto.
  examples:
    - {sentence: "Es un alumno [[con necesidades especiales]].", candidate: problemático, verdict: block}
