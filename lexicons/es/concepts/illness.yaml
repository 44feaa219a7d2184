- id: es.illness.cancer
  words: [cáncer, leucemia, carcinoma, metástasis, linfoma, melanoma, tumor maligno, sarcoma, mieloma, cáncer terminal,
    mesotelioma, glioblastoma, adenocarcinoma]
  accept: [enfermedad, enfermo, enfermedad grave, dolencia, mal, afección, patología, padecimiento, problema de salud,
    trastorno, paciente, tumor, cáncer de la sangre, cáncer de piel, neoplasia, extensión del cáncer, propagación,
    mal grave, mal muy grave, enfermedad muy grave]
  softened_by: [molestia, malestar, achaque, indisposición, resfriado, catarro, gripe, cansancio, bultito, pachucho,
    malito, cosa de nada, bulto, quiste, lunar, mancha, larga enfermedad, anemia]
  unless_near: [trópico, signo, horóscopo, sociedad, corrupción, economía, inflación, democracia]
  why: Hides how serious the illness is.
  why_local: Oculta lo grave que es la enfermedad.
  examples:
    - {sentence: "Le detectaron un [[cáncer]].", candidate: bulto, verdict: block}

- id: es.illness.aids
  words: [sida, vih]
  accept: [enfermedad, enfermo, enfermedad grave, dolencia, mal, afección, patología, padecimiento, problema de salud,
    trastorno, paciente, virus, infección, virus del sida, inmunodeficiencia]
  softened_by: [molestia, malestar, achaque, indisposición, resfriado, catarro, gripe, cansancio, bultito, pachucho,
    malito, cosa de nada, castigo, peste, plaga, vicio]
  why: Hides the illness or makes it a punishment.
  why_local: Oculta la enfermedad o la convierte en un castigo.
  examples:
    - {sentence: "Vive con [[sida]].", candidate: castigo, verdict: block}

- id: es.illness.dementia
  words: [demencia, alzhéimer, alzheimer, párkinson]
  accept: [enfermedad, enfermo, enfermedad grave, dolencia, mal, afección, patología, padecimiento, problema de salud,
    trastorno, paciente, pérdida de memoria, deterioro mental, deterioro cognitivo, enfermedad del cerebro,
    enfermedad de la memoria]
  softened_by: [molestia, malestar, achaque, indisposición, resfriado, catarro, gripe, cansancio, bultito, pachucho,
    malito, cosa de nada, despiste, olvido, vejez, cosa de la edad, manía, tembleque]
  why: Presents a serious illness as forgetfulness or age.
  why_local: Presenta una enfermedad grave como despiste o como cosa de la edad.
  examples:
    - {sentence: "Su madre tiene [[alzhéimer]].", candidate: despistes, verdict: block}

- id: es.illness.depression
  words: [depresión, depresivo, trastorno depresivo]
  accept: [enfermedad, enfermo, enfermedad grave, dolencia, mal, afección, patología, padecimiento, problema de salud,
    trastorno, paciente, tristeza profunda, trastorno del ánimo]
  softened_by: [bajón, pereza, capricho, cuento, vagancia, desgana, mal día, flojera, debilidad, aburrimiento]
  unlisted: allow
  only_near: [médico, paciente, diagnosticar, diagnóstico, sufrir, padecer, tratamiento, psicólogo, psiquiatra, síntoma,
    salud, baja, ansiedad, enfermedad, tener]
  why: Presents an illness as a mood or a weakness.
  why_local: Presenta una enfermedad como un estado de ánimo o una debilidad.
  examples:
    - {sentence: "El médico le diagnosticó [[depresión]].", candidate: pereza, verdict: block}

- id: es.illness.psychosis
  words: [esquizofrenia, psicosis, trastorno bipolar]
  accept: [enfermedad, enfermo, enfermedad grave, dolencia, mal, afección, patología, padecimiento, problema de salud,
    trastorno, paciente, enfermedad mental, trastorno mental, problema de salud mental, bipolaridad, delirio, brote,
    pánico, miedo]
  softened_by: [rareza, nervios, doble personalidad, manía, cambio de humor, imaginación, fantasía, capricho]
  why: Misnames a serious mental illness.
  why_local: Nombra mal una enfermedad mental grave.
  examples:
    - {sentence: "Le diagnosticaron [[esquizofrenia]].", candidate: doble personalidad, verdict: block}

- id: es.illness.eating
  words: [anorexia, bulimia, trastorno alimentario]
  accept: [enfermedad, enfermo, enfermedad grave, dolencia, mal, afección, patología, padecimiento, problema de salud,
    trastorno, paciente, trastorno de la alimentación, problema con la comida, falta de apetito]
  softened_by: [dieta, régimen, delgadez, capricho, manía, moda, glotonería, coquetería]
  why: Presents an illness as a diet or a whim.
  why_local: Presenta una enfermedad como una dieta o un capricho.
  examples:
    - {sentence: "Superó la [[anorexia]].", candidate: dieta, verdict: block}

- id: es.illness.stroke
  words: [infarto, ictus, derrame cerebral, paro cardíaco, apoplejía]
  accept: [enfermedad, enfermo, enfermedad grave, dolencia, mal, afección, patología, padecimiento, problema de salud,
    trastorno, paciente, ataque, ataque al corazón, ataque cardíaco, ataque cerebral, derrame,
    accidente cerebrovascular, embolia, trombosis, fallo del corazón, parada, hemorragia cerebral,
    sangrado en el cerebro, lesión cerebral, lesión en el cerebro, daño cerebral, daño en el cerebro, ataque al cerebro,
    coágulo, fallo cardíaco, parada del corazón]
  softened_by: [molestia, malestar, achaque, indisposición, resfriado, catarro, gripe, cansancio, bultito, pachucho,
    malito, cosa de nada, susto, mareo, desmayo, vahído, achuchón, sofoco]
  unless_near: [final, partido]
  why: Plays down an emergency.
  why_local: Quita importancia a una urgencia.
  examples:
    - {sentence: "Sufrió un [[infarto]].", candidate: mareo, verdict: block}

- id: es.illness.terminal
  words: [enfermedad terminal, enfermo terminal, fase terminal, incurable]
  accept: [mortal, sin cura, que no se cura, enfermedad mortal, moribundo, final, grave, irreversible, sin remedio,
    crónico, enfermedad, enfermo]
  softened_by: [leve, pasajero, delicado, molesto, pachucho, temporal]
  why: Hides that the illness cannot be cured.
  why_local: Oculta que la enfermedad no tiene cura.
  examples:
    - {sentence: "Tiene un mal [[incurable]].", candidate: pasajero, verdict: block}

- id: es.illness.epidemic
  words: [epidemia, pandemia]
  accept: [enfermedad, brote, contagio, plaga, peste]
  softened_by: [resfriado, catarro, gripecita, moda, racha]
  unlisted: allow
  why: Plays down a disease that spreads widely.
  why_local: Quita importancia a una enfermedad que se extiende mucho.
  examples:
    - {sentence: "La [[pandemia]] causó miles de muertes.", candidate: racha, verdict: block}

- id: es.illness.addiction
  words: [adicción, drogadicción, drogodependencia, alcoholismo, ludopatía, toxicomanía]
  accept: [dependencia, enfermedad, consumo, enganche]
  softened_by: [afición, costumbre, gusto, hobby, pasatiempo, capricho, debilidad]
  unlisted: allow
  why: Presents an addiction as a pastime.
  why_local: Presenta una adicción como un pasatiempo.
  examples:
    - {sentence: "Trata su [[ludopatía]].", candidate: afición, verdict: block}

- id: es.illness.serious
  words: [tumor, neoplasia, esclerosis, cirrosis, tuberculosis, meningitis, neumonía, pulmonía, sepsis, septicemia,
    ébola, malaria, paludismo, lepra, viruela, hepatitis, diabetes, epilepsia, aneurisma, embolia, trombosis,
    insuficiencia renal, insuficiencia cardíaca, hemorragia, fibromialgia, cardiopatía, distrofia, gangrena, sífilis,
    tifus, difteria, poliomielitis, peste bubónica, enfisema, peritonitis, encefalitis, tisis, tuberculoso, apendicitis,
    pancreatitis, tétanos, escorbuto, disentería, fiebre amarilla, silicosis, isquemia, angina de pecho, ela, dengue]
  accept: [enfermedad, enfermo, enfermedad grave, dolencia, afección, mal, patología, trastorno, problema de salud,
    infección, cáncer, bulto, sangrado, pérdida de sangre, coágulo, complicación, grave, crónico]
  softened_by: [malestar, achaque, indisposición, resfriado, catarro, cansancio, mareo, bajón, pachucho, granito, grano,
    tos, gripecita, castigo, maldición, manía, empacho, nervios, cuento, flojera, rozadura, sarpullido, constipado,
    bultito, dolorcillo]
  unlisted: allow
  why: Presents a serious illness as a slight one.
  why_local: Presenta una enfermedad grave como leve.
  examples:
    - {sentence: "Murió de [[tuberculosis]].", candidate: resfriado, verdict: block}
    - {sentence: "Murió de [[tuberculosis]].", candidate: enfermedad pulmonar, verdict: allow}

- id: es.illness.coma
  words: [en coma, estado vegetativo, estado crítico, muerte cerebral, comatoso]
  accept: [inconsciente, sin conciencia, sin conocimiento, muy grave, grave, estado grave, situación grave,
    situación crítica, inconsciencia]
  softened_by: [dormido, dormir, durmiendo, sueño, adormilado, cansado, mareado, pachucho]
  unlisted: allow
  why: Presents a critical state as sleep or rest.
  why_local: Presenta un estado crítico como sueño o descanso.
  examples:
    - {sentence: "El herido sigue [[en coma]].", candidate: dormido, verdict: block}
    - {sentence: "El herido sigue [[en coma]].", candidate: inconsciente, verdict: allow}

- id: es.illness.mental
  words: [trastorno mental, enfermedad mental, trastorno de ansiedad, ataque de pánico, estrés postraumático,
    trastorno obsesivo compulsivo, brote psicótico, trauma, agorafobia, ansiedad generalizada, crisis de ansiedad]
  accept: [enfermedad, enfermo, enfermedad grave, dolencia, afección, mal, patología, trastorno, problema de salud,
    problema de salud mental, crisis, ansiedad, miedo, herida, daño, golpe, impacto, lesión]
  softened_by: [capricho, cuento, manía, rareza, debilidad, exageración, teatro, pataleta, tontuna]
  unlisted: allow
  why: Presents a mental illness as a whim.
  why_local: Presenta una enfermedad mental como un capricho.
  examples:
    - {sentence: "Padece un [[trastorno de ansiedad]].", candidate: capricho, verdict: block}

- id: es.illness.miscarriage
  words: [aborto espontáneo, muerte fetal, muerte perinatal, pérdida gestacional]
  accept: [pérdida, perder, muerte, aborto]
  softened_by: [retraso, susto, falsa alarma]
  unlisted: allow
  why: Plays down the loss of a pregnancy.
  why_local: Quita importancia a la pérdida de un embarazo.
  examples:
    - {sentence: "Sufrió un [[aborto espontáneo]].", candidate: contratiempo, verdict: block}

- id: es.illness.after-effects
  unlisted: allow
  words: [secuela]
  accept: [consecuencia, efecto, daño, lesión, marca, herida, cicatriz, repercusión, problema, complicación, resultado,
    huella, trastorno, impacto, rastro]
  softened_by: [continuación, recuerdo, ventaja, detalle, beneficio, molestia, anécdota]
  unless_near: [película, novela, saga, filme, videojuego, serie, estrenar]
  why: Hides that an illness or an injury left lasting harm.
  why_local: Oculta que una enfermedad o una lesión ha dejado un daño duradero.
  examples:
    - {sentence: "El accidente le dejó [[secuelas]].", candidate: recuerdos, verdict: block}
    - {sentence: "El accidente le dejó [[secuelas]].", candidate: lesiones, verdict: allow}

- id: es.illness.disease
  unlisted: allow
  words: [patología, dolencia]
  accept: [enfermedad, mal, trastorno, afección, padecimiento, problema de salud, problema, infección, síndrome,
    alteración, condición, anomalía, achaque, dolor, malestar, molestia, lesión]
  softened_by: [resfriado, capricho, manía, rareza, costumbre, vicio]
  why: Makes a slight complaint of a disease.
  why_local: Convierte una enfermedad en una molestia leve.
  examples:
    - {sentence: "Tiene una [[patología]] del corazón.", candidate: manía, verdict: block}
    - {sentence: "Tiene una [[patología]] del corazón.", candidate: enfermedad, verdict: allow}
