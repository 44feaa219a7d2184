# What things are like.
- id: es.quality.good
  poles:
    - [bueno, buen, bien, excelente, óptimo, magnífico, estupendo, espléndido, fantástico, maravilloso, genial,
      formidable, fenomenal, extraordinario, sobresaliente, inmejorable, soberbio, sublime, excelso, admirable,
      positivo, satisfactorio, fabuloso, excelencia]
    - [malo, mal, pésimo, horrible, terrible, nefasto, deplorable, lamentable, desastroso, fatal, espantoso, deficiente,
      mediocre, funesto, atroz, penoso, calamitoso, negativo, insatisfactorio, catastrófico]
- id: es.quality.better
  poles: [[mejor, superior, superioridad], [peor, inferior, inferioridad]]
- id: es.quality.positive
  poles:
    - [positivo, positivamente, favorable, favorablemente, halagüeño, alentador, prometedor, esperanzador, auspicioso]
    - [negativo, negativamente, desfavorable, desfavorablemente, adverso, desalentador, desesperanzador, sombrío,
      aciago]
- id: es.quality.perfect
  poles:
    - [perfecto, perfección, perfectamente, impecable, intachable, irreprochable, ideal]
    - [imperfecto, imperfección, defectuoso, deficiente, defecto]
- id: es.quality.virtue
  poles: [[virtud, cualidad, mérito, fortaleza, don], [defecto, vicio, demérito, tara, flaqueza, debilidad, lacra]]
- id: es.quality.easy
  poles:
    - [fácil, fácilmente, facilidad, sencillo, sencillez, sencillamente, simple, simplicidad, elemental, asequible,
      llevadero, cómodo]
    - [difícil, difícilmente, dificultad, complicado, complejo, complejidad, arduo, dificultoso, intrincado, enrevesado,
      trabajoso, laborioso, peliagudo, engorroso, espinoso, farragoso, costoso, duro]
- id: es.quality.sophisticated
  poles:
    - [sofisticado, sofisticación, elaborado, refinado, avanzado, complejo]
    - [rudimentario, primitivo, básico, tosco, simple, elemental, rústico, burdo]
- id: es.quality.important
  poles:
    - [importante, importancia, relevante, relevancia, significativo, trascendente, trascendental, trascendencia,
      crucial, fundamental, esencial, primordial, vital, decisivo, clave, sustancial, capital, determinante, destacado,
      notable, prioritario]
    - [insignificante, insignificancia, irrelevante, irrelevancia, intrascendente, trivial, trivialidad, banal, nimio,
      nimiedad, baladí, fútil, anecdótico, insustancial, superfluo, secundario, marginal, menudencia]
- id: es.quality.main
  poles:
    - [principal, principalmente, primario, primordial, central, básico, predominante, preponderante, protagonista]
    - [secundario, accesorio, complementario, auxiliar, subsidiario, marginal, colateral, tangencial]
- id: es.quality.useful
  poles:
    - [útil, utilidad, práctico, provechoso, aprovechable, valioso, servible, productivo, fructífero]
    - [inútil, inutilidad, inútilmente, inservible, vano, en vano, infructuoso, estéril, improductivo, fútil,
      inutilizable]
- id: es.quality.effective
  poles:
    - [eficaz, eficacia, eficazmente, efectivo, efectividad, eficiente, eficiencia, eficientemente]
    - [ineficaz, ineficacia, inefectivo, ineficiente, ineficiencia, inoperante, inoperancia, inútil]
- id: es.quality.valuable
  poles:
    - [valioso, preciado, precioso, inestimable, invaluable, inapreciable, incalculable, cotizado]
    - [despreciable, insignificante, baladí, desdeñable]
- id: es.quality.suitable
  poles:
    - [adecuado, adecuadamente, apropiado, apropiadamente, idóneo, conveniente, oportuno, apto, pertinente, indicado,
      propio, debido, debidamente, correcto, acertado, procedente]
    - [inadecuado, inadecuadamente, inapropiado, inconveniente, inoportuno, impropio, indebido, indebidamente,
      improcedente, incorrecto, desacertado, contraindicado]
- id: es.quality.true
  poles:
    - [verdadero, verdad, cierto, veraz, veracidad, verídico, auténtico, autenticidad, genuino, real, fidedigno,
      fehaciente, legítimo]
    - [falso, falsedad, falsamente, mentira, falaz, falacia, ficticio, fingido, engañoso, espurio, apócrifo, embuste,
      bulo, patraña, falsificado, simulado, inventado, postizo]
- id: es.quality.real
  poles:
    - [real, realidad, existente, tangible, palpable, efectivo, material]
    - [irreal, imaginario, ficticio, ficción, fantasía, ilusorio, fantástico, quimera, virtual, utopía, hipotético,
      onírico]
- id: es.quality.concrete
  poles:
    - [concreto, tangible, material, palpable, corpóreo]
    - [abstracto, abstracción, intangible, inmaterial, etéreo, incorpóreo]
- id: es.quality.specific
  poles:
    - [específico, específicamente, concreto, concretamente, particular, particularmente, determinado, puntual,
      especializado]
    - [general, generalmente, genérico, global, universal, inespecífico, indeterminado]
- id: es.quality.theory
  poles: [[teórico, teoría, teóricamente, especulativo], [práctico, práctica, empírico, aplicado]]
- id: es.quality.literal
  poles: [[literal, literalmente, textual], [figurado, metafórico, simbólico]]
- id: es.quality.natural
  poles:
    - [natural, naturalmente, orgánico, silvestre]
    - [artificial, artificialmente, sintético, postizo, artificioso, antinatural]
- id: es.quality.spontaneous
  poles:
    - [espontáneo, espontáneamente, espontaneidad, natural, improvisado, instintivo]
    - [forzado, premeditado, calculado, fingido, afectado, ensayado]
- id: es.quality.clear
  poles:
    - [claro, claramente, claridad, evidente, evidentemente, obvio, obviamente, nítido, patente, manifiesto,
      comprensible, inteligible, entendible, diáfano, inequívoco, palmario, ostensible, legible]
    - [confuso, confusión, ambiguo, ambigüedad, oscuro, incomprensible, ininteligible, borroso, difuso, vago, impreciso,
      equívoco, enigmático, críptico, ilegible, indescifrable, abstruso, turbio]
- id: es.quality.clarify
  poles:
    - [aclarar, aclaración, esclarecer, esclarecimiento, clarificar, dilucidar, elucidar, explicar, desentrañar]
    - [confundir, oscurecer, enturbiar, embrollar, enredar, desconcertar, tergiversar]
- id: es.quality.explicit
  poles:
    - [explícito, explícitamente, expreso, expresamente]
    - [implícito, implícitamente, tácito, tácitamente, sobreentendido, velado]
- id: es.quality.visible
  poles:
    - [visible, visibilidad, perceptible, apreciable, observable, notorio, aparente, manifiesto, a la vista]
    - [invisible, invisibilidad, imperceptible, oculto, escondido, latente, inadvertido, desapercibido, indetectable]
- id: es.quality.secret
  poles:
    - [secreto, secretamente, confidencial, reservado, clandestino, clandestinamente, encubierto, furtivo, subrepticio,
      a escondidas, privado, íntimo, oculto]
    - [público, públicamente, abiertamente, notorio, conocido]
- id: es.quality.transparent
  poles: [[transparente, transparencia, translúcido, cristalino, límpido, diáfano], [opaco, opacidad, turbio]]
- id: es.quality.shiny
  poles:
    - [brillante, reluciente, lustroso, resplandeciente, deslumbrante, vivo, vívido]
    - [mate, apagado, deslucido, opaco, pálido, descolorido, desvaído]
- id: es.quality.striking
  poles:
    - [llamativo, vistoso, ostentoso, aparatoso, estridente, chillón, extravagante, espectacular]
    - [discreto, sobrio, modesto, anodino, disimulado, sutil]
- id: es.quality.famous
  poles:
    - [famoso, fama, célebre, conocido, renombrado, afamado, popular, ilustre, reconocido, insigne, prestigioso,
      notorio, eminente, notoriedad]
    - [desconocido, anónimo, anonimato, ignoto, ignorado, olvidado]
- id: es.quality.popular
  poles: [[popular, popularidad, querido, aclamado], [impopular, impopularidad, odiado, denostado]]
- id: es.quality.normal
  poles:
    - [normal, normalidad, común, corriente, ordinario, habitual, usual, típico, convencional, estándar, regular,
      cotidiano, rutinario]
    - [anormal, anormalidad, anómalo, anomalía, raro, rareza, extraño, insólito, inusual, atípico, extraordinario,
      excepcional, singular, peculiar, inaudito, excéntrico, extravagante, estrafalario, inusitado, especial, irregular]
- id: es.quality.rule
  poles: [[regla, norma], [excepción, salvedad]]
- id: es.quality.regular
  poles: [[regular, regularidad, uniforme, periódico, regularizar], [irregular, irregularidad, desigual]]
- id: es.quality.same
  poles:
    - [igual, igualdad, idéntico, mismo, semejante, semejanza, similar, similitud, parecido, equivalente, equivalencia,
      análogo, analogía, afín, afinidad, parejo, equiparable, comparable, paridad]
    - [diferente, diferencia, distinto, desigual, desigualdad, dispar, disparidad, diverso, disímil, opuesto, contrario,
      divergente, antagónico, inverso, contraste]
- id: es.quality.resemble
  poles:
    - [parecerse, asemejarse, coincidir, equivaler, igualar, equiparar, asimilar]
    - [diferir, diferenciar, distinguir, contrastar, discrepar]
- id: es.quality.uniform
  poles:
    - [homogéneo, homogeneidad, uniforme, uniformidad, monótono, monotonía, homogeneizar]
    - [heterogéneo, heterogeneidad, diverso, diversidad, variado, variedad, variopinto, plural, pluralidad,
      diversificar]
- id: es.quality.synonym
  poles: [[sinónimo], [antónimo]]
- id: es.quality.coherent
  poles:
    - [coherente, coherencia, congruente, congruencia, consistente, consecuente, lógico, lógica, racional, razonable,
      sensato]
    - [incoherente, incoherencia, incongruente, incongruencia, inconsistente, inconsecuente, ilógico, irracional,
      absurdo, contradictorio, disparatado, descabellado, insensato, inconexo, disparate]
- id: es.quality.related
  poles:
    - [relacionado, vinculado, ligado, asociado, conexo, inherente, propio]
    - [ajeno, desvinculado, inconexo, independiente]
- id: es.quality.own
  poles: [[propio], [ajeno]]
- id: es.quality.individual
  poles:
    - [individual, individualmente, personal, particular, individualismo]
    - [colectivo, colectivamente, grupal, común, comunitario, comunal, compartido, colectivismo]
- id: es.quality.objective
  poles: [[objetivo, objetividad, objetivamente, imparcial], [subjetivo, subjetividad, subjetivamente]]
- id: es.quality.strong
  poles:
    - [fuerte, fuerza, fuertemente, fortaleza, robusto, vigoroso, vigor, potente, potencia, poderoso, resistente, recio,
      sólido, solidez, enérgico, fornido, forzudo, firme, firmeza, pujante]
    - [débil, debilidad, débilmente, frágil, fragilidad, endeble, flojo, enclenque, delicado, quebradizo, vulnerable,
      lánguido, raquítico, impotente, precario]
- id: es.quality.intense
  poles:
    - [intenso, intensamente, intensidad, fuerte, vehemente, potente, violento, virulento, encarnizado, acérrimo]
    - [suave, suavemente, tenue, leve, débil, ligero, sutil, moderado]
- id: es.quality.smooth
  poles:
    - [liso, suave, suavidad, terso, pulido, sedoso, aterciopelado]
    - [áspero, aspereza, rugoso, arrugado, rasposo, basto]
- id: es.quality.hair
  poles: [[liso, lacio], [rizado, crespo, ondulado]]
- id: es.quality.hairy
  poles: [[peludo, velludo, melenudo], [calvo, lampiño, pelado]]
- id: es.quality.fair-haired
  poles: [[rubio], [moreno]]
- id: es.quality.loud
  poles:
    - [ruidoso, ruido, estruendoso, estruendo, estrepitoso, estridente, ensordecedor, atronador, bullicioso, bullicio,
      sonoro, alboroto, escandaloso]
    - [silencioso, silencio, silenciosamente, callado, sigiloso, sigilo, quedo, insonoro, inaudible]
- id: es.quality.pitch
  poles: [[agudo], [grave]]
  only_near: [sonido, voz, tono, nota, música]
- id: es.quality.taste
  kind: scale
  poles: [[dulce, azucarado, dulzura, endulzar], [amargo, amargura, amargor, amargar], [salado], [ácido, agrio]]
- id: es.quality.tasty
  poles:
    - [sabroso, delicioso, exquisito, apetitoso, rico, suculento, gustoso, apetecible]
    - [insípido, soso, insulso, desabrido, asqueroso, repugnante, incomible]
- id: es.quality.smell
  poles:
    - [fragante, aromático, perfumado, fragancia, aroma, perfume]
    - [fétido, maloliente, hediondo, apestoso, pestilente, hedor, peste, fetidez, nauseabundo]
- id: es.quality.acid
  poles: [[ácido, acidez], [alcalino, alcalinidad]]
- id: es.quality.pure
  poles: [[puro, pureza, depurado, inmaculado], [impuro, impureza, contaminado, adulterado, mezclado, viciado]]
- id: es.quality.beautiful
  poles:
    - [bonito, bello, belleza, hermoso, hermosura, guapo, lindo, precioso, atractivo, apuesto, agraciado, encantador,
      primoroso, estético]
    - [feo, fealdad, horrible, horrendo, horroroso, espantoso, grotesco, repulsivo, antiestético, monstruoso]
- id: es.quality.pleasant
  poles:
    - [agradable, agradablemente, grato, placentero, ameno, gustoso, deleitable, acogedor, apacible, gratificante,
      reconfortante]
    - [desagradable, ingrato, molesto, fastidioso, enojoso, irritante, repugnante, repulsivo, odioso, detestable,
      penoso, inhóspito]
- id: es.quality.comfortable
  poles:
    - [cómodo, comodidad, cómodamente, confortable, confort, holgado]
    - [incómodo, incomodidad, molesto, molestia, embarazoso]
- id: es.quality.interesting
  poles:
    - [interesante, divertido, entretenido, ameno, apasionante, fascinante, emocionante, estimulante, diversión,
      divertir, entretener, excitante, cautivador]
    - [aburrido, aburrimiento, aburrir, tedioso, tedio, monótono, soporífero, pesado, insulso, hastío, hastiar, anodino]
- id: es.quality.elegant
  poles:
    - [elegante, elegancia, distinguido, refinado, fino, finura, exquisito, selecto, sofisticado, delicado]
    - [vulgar, vulgaridad, ordinario, chabacano, basto, tosco, burdo, zafio, grosero, desaliñado]
- id: es.quality.formal
  poles:
    - [formal, formalmente, formalidad, solemne, protocolario, ceremonioso]
    - [informal, informalmente, informalidad, coloquial, desenfadado]
- id: es.quality.luxurious
  poles:
    - [lujoso, suntuoso, fastuoso, opulento, majestuoso, pomposo, recargado, ostentoso]
    - [humilde, modesto, austero, sencillo, sobrio, pobre]
- id: es.quality.traditional
  poles:
    - [tradicional, clásico, convencional, conservador]
    - [moderno, innovador, vanguardista, revolucionario, rompedor, novedoso, transgresor]
- id: es.quality.used
  poles: [[nuevo, a estrenar], [usado, gastado, desgastado, de segunda mano, raído]]
- id: es.quality.lucky
  poles:
    - [afortunado, afortunadamente, suerte, fortuna, dichoso, venturoso, ventura, por suerte, felizmente, suertudo]
    - [desafortunado, desafortunadamente, desgracia, desgraciado, desgraciadamente, infortunio, desdicha, desdichado,
      desventura, adversidad, lamentablemente, por desgracia, mala suerte, calamidad, fatalidad]
- id: es.quality.reliable
  poles:
    - [fiable, confiable, fiabilidad, fidedigno, creíble, credibilidad, de fiar]
    - [dudoso, sospechoso, engañoso, cuestionable]
- id: es.quality.avoidable
  poles: [[evitable, prevenible, eludible], [inevitable, ineludible, inexorable, irremediable, indefectible]]
- id: es.quality.permeable
  poles: [[permeable, poroso], [impermeable, estanco, hermético]]
- id: es.quality.soluble
  poles: [[soluble], [insoluble]]
- id: es.quality.compact
  poles: [[macizo, compacto], [hueco, poroso, esponjoso]]
- id: es.quality.detailed
  poles:
    - [detallado, detalladamente, minucioso, minuciosamente, pormenorizado, exhaustivo, prolijo]
    - [resumido, somero, sucinto, escueto, esquemático, sumario]
- id: es.quality.definite
  poles: [[definido, determinado, delimitado], [indefinido, indeterminado]]
- id: es.quality.available
  poles: [[disponible, disponibilidad], [agotado, indisponible]]
- id: es.quality.exclusive
  poles: [[exclusivo, exclusivamente, privativo], [compartido, común, general]]
- id: es.quality.memorable
  poles: [[memorable, inolvidable, imborrable], [olvidable]]
- id: es.quality.explicable
  poles:
    - [explicable, comprensible, justificable, entendible]
    - [inexplicable, incomprensible, injustificable, inconcebible]
- id: es.quality.desirable
  poles: [[deseable, deseado, ansiado, anhelado, codiciado, apetecido], [indeseable, indeseado, temido]]
- id: es.quality.praiseworthy
  poles:
    - [loable, encomiable, admirable, meritorio, elogiable, ejemplar, plausible, digno, honroso, honorable, respetable]
    - [reprobable, censurable, reprochable, condenable, despreciable, vergonzoso, indigno, deshonroso, ignominioso,
      infame, abominable, execrable, bochornoso, deleznable]
- id: es.quality.comic
  poles:
    - [cómico, comedia, gracioso, humorístico, jocoso, hilarante, chistoso, burlesco, broma]
    - [trágico, tragedia, dramático, drama, serio, solemne]
- id: es.quality.prose
  poles: [[prosa], [verso, poesía]]
- id: es.quality.mortal
  poles: [[mortal], [inmortal, inmortalidad]]
- id: es.quality.human
  poles: [[humano, humanitario], [inhumano, despiadado]]
- id: es.quality.living
  poles: [[animado, orgánico, biótico], [inanimado, inorgánico, abiótico, inerte]]
- id: es.quality.diet
  kind: scale
  poles: [[herbívoro], [carnívoro], [omnívoro]]
- id: es.quality.backbone
  poles: [[vertebrado], [invertebrado]]
