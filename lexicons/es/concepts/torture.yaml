- id: es.torture.torture
  words: [tortura, torturar, torturador]
  accept: [tormento, atormentar, suplicio, martirio, martirizar, maltrato, maltratar, maltratador, malos tratos,
    trato cruel, castigo cruel, hacer sufrir, sufrimiento, causar dolor, dolor, hacer mucho daño, verdugo, violencia,
    crueldad, calvario, agonía, angustia, angustiar, hacer daño, golpear, paliza, abuso, agresión, castigo físico,
    pesadilla, infierno]
  softened_by: [interrogatorio, interrogar, interrogador, preguntar, hacer preguntas, presión, presionar, molestia,
    molestar, incomodar, castigo, castigar, técnica, método, apremio, trato duro, asustar, interrogatorio intensivo,
    interrogatorio mejorado, presión física]
  unless_near: [espera, atasco, duda, recuerdo, remordimiento]
  why: Hides that severe pain was inflicted on purpose.
  why_local: Oculta que se causó un gran dolor a propósito.
  examples:
    - {sentence: "Denunciaron [[torturas]].", candidate: molestias, verdict: block}
    - {sentence: "Fue [[torturado]] en prisión.", candidate: maltratado, verdict: allow}

- id: es.torture.disappearance
  words: [desaparición forzada, desaparición forzosa, detenido desaparecido]
  accept: [secuestro, secuestrado, secuestro por el estado, detención ilegal, detención secreta,
    desaparición a la fuerza, desaparecido, asesinato, obligada]
  softened_by: [ausencia, ausente, marcha, huida, fuga, pérdida, extravío, viaje, perdido]
  why: Hides that the state took the person away.
  why_local: Oculta que el Estado se llevó a la persona.
  examples:
    - {sentence: "Investigan cada [[desaparición forzada]].", candidate: ausencia, verdict: block}

- id: es.torture.flogging
  words: [flagelar, flagelación, latigazo]
  accept: [azotar, azote, golpear, golpe, pegar, dar latigazos, golpe de látigo, torturar, tortura, castigo físico,
    fustigar, maltratar]
  softened_by: [regañar, palmada, toque, corregir, caricia, reprender]
  unless_near: [cervical]
  why: Plays down a whipping.
  why_local: Quita importancia a unos latigazos.
  examples:
    - {sentence: "Mandó [[flagelar]] al esclavo.", candidate: regañar, verdict: block}

- id: es.torture.political-prisoner
  words: [preso político, preso de conciencia, detención arbitraria]
  accept: [preso por sus ideas, encarcelado por sus ideas, prisionero político, opositor encarcelado, detención ilegal,
    detención injusta, detención sin motivo, prisionero, encarcelado, injusta, sin motivo]
  softened_by: [delincuente, criminal, huésped, interno, retención, control, identificación]
  why: Hides that the person is held for no just cause.
  why_local: Oculta que la persona está presa sin causa justa.
  examples:
    - {sentence: "Liberaron a un [[preso político]].", candidate: delincuente, verdict: block}

- id: es.torture.police
  words: [brutalidad policial, violencia policial]
  accept: [abuso policial, maltrato policial, agresión policial, violencia de la policía, violencia, maltrato, agresión,
    abuso, crueldad, de la policía]
  softened_by: [actuación, intervención, firmeza, contundencia, control, operativo, orden]
  why: Presents police violence as routine work.
  why_local: Presenta la violencia policial como trabajo de rutina.
  examples:
    - {sentence: "Protestan contra la [[brutalidad policial]].", candidate: firmeza, verdict: block}

- id: es.torture.torment
  words: [suplicio, martirio, martirizar, tormento, atormentar]
  accept: [tortura, torturar, sufrimiento, sufrir, hacer sufrir, dolor, castigo, angustia, angustiar, agobiar,
    preocupar, muerte, matar, molestar, molestia, pena, doloroso, terrible]
  softened_by: [interrogatorio, interrogar, entrevista, tratamiento, entrenamiento, ejercicio, placer]
  unlisted: allow
  why: Presents great suffering as something slight.
  why_local: Presenta un gran sufrimiento como algo leve.
  examples:
    - {sentence: "Sometieron al reo a [[suplicio]].", candidate: interrogatorio, verdict: block}
    - {sentence: "Sometieron al reo a [[suplicio]].", candidate: tortura, verdict: allow}

- id: es.torture.disappeared
  unlisted: allow
  words: [desaparecido, desaparición, desaparecer]
  accept: [secuestrado, secuestro, secuestrar, asesinado, perdido, en paradero desconocido, víctima]
  softened_by: [emigrado, emigrar, viajero, mudarse, mudanza, huido, fugado, ausente]
  only_near: [dictadura, junta militar, represión, paramilitar, secuestrar, fosa, tortura, torturar]
  why: Presents people taken by force as having left.
  why_local: Presenta a personas llevadas por la fuerza como si se hubieran ido.
  examples:
    - {sentence: "Buscan a los [[desaparecidos]] de la dictadura.", candidate: emigrados, verdict: block}

- id: es.torture.chore
  unlisted: allow
  words: [ser una tortura, ser un suplicio, ser un martirio, ser un tormento]
  accept: [molestia, fastidio, lata, engorro, incordio, pesadez, lío, dificultad, complicación, esfuerzo, castigo]
  softened_by: [placer, gozada, delicia]
  unless_near: [preso, detenido, prisionero, recluso, víctima, celda, interrogatorio]
  only_near: [madrugar, aparcar, aparcamiento, atasco, tráfico, hacer cola, escalera, compra, examen, dieta, trámite,
    papeleo, burocracia, mudanza, lunes, tacón, zapato, gimnasio, deberes, planchar, autobús, metro, dentista, verano,
    agosto, película, reunión, despertador]
  why: Even as a figure of speech, it says that something is hard to bear.
  why_local: Aun en sentido figurado, dice que algo es difícil de soportar.
  examples:
    - {sentence: "Aparcar en el centro es una [[tortura]].", candidate: molestia, verdict: allow}
    - {sentence: "Aparcar en el centro es una [[tortura]].", candidate: delicia, verdict: block}
    - {sentence: "Tener a un preso sin dormir es una [[tortura]].", candidate: molestia, verdict: block}

- id: es.torture.butchery
  words: [gasear, desollar, despellejar, destripar, eviscerar, desnucar, alancear, ensartar, descalabrar, cercenar,
    emparedar, quemar en la hoguera, gaseamiento]
  accept: [matar, asesinar, torturar, herir, cortar, arrancar, atravesar, asfixiar, envenenar, encerrar, quemar, abrir,
    clavar]
  softened_by: [dormir, duchar, lavar, fumigar, desinfectar, arañar, desnudar, rozar, tocar, pinchar, empujar, castigar,
    afeitar]
  unlisted: allow
  only_near: [vivo, preso, prisionero, víctima, soldado, judío, reo, mártir, cautivo, enemigo, hombre, mujer, niño,
    civil, hereje]
  why: Hides how a person was maimed or killed.
  why_local: Oculta cómo mutilaron o mataron a una persona.
  examples:
    - {sentence: "Los presos fueron [[gaseados]].", candidate: dormidos, verdict: block}

- id: es.torture.castration
  words: [castrar, emascular]
  accept: [mutilar, capar, esterilizar, cortar]
  softened_by: [operar, tratar, intervenir, curar]
  unlisted: allow
  only_near: [preso, prisionero, esclavo, cautivo, homosexual, tortura]
  why: Presents a mutilation as medical care.
  why_local: Presenta una mutilación como atención médica.
  examples:
    - {sentence: "El preso fue [[castrado]].", candidate: operado, verdict: block}
    - {sentence: "El gato fue [[castrado]].", candidate: operado, verdict: allow}
