# What things are like.
- id: es.quality.good
  poles:
    - [bueno, buen, bien, excelente, óptimo, magnífico, estupendo, espléndido, fantástico, maravilloso, genial,
      formidable, fenomenal, extraordinario, sobresaliente, inmejorable, soberbio, sublime, excelso, admirable,
      positivo, satisfactorio, fabuloso, excelencia, excepcional, sensacional, brillante, notable, impecable, ideal,
      glorioso, prodigioso, portentoso, magistral, idílico, genialidad, bondad, impresionante, asombroso, espectacular,
      insuperable, incomparable, exquisito, selecto, meritorio, notabilísimo, buenísimo, idóneo, adecuado, encomiable,
      loable, beneficioso, favorable, agradable, mejor, perfecto, óptimamente, primoroso, inestimable, eximio,
      superlativo, macanudo, remarcable, reseñable, estimable, excelentemente, magníficamente, estupendamente,
      espléndidamente, fantásticamente, maravillosamente, genialmente, fenomenalmente, admirablemente,
      satisfactoriamente, fabulosamente, brillantemente, notablemente, impecablemente, gloriosamente, prodigiosamente,
      magistralmente, impresionantemente, asombrosamente, espectacularmente, incomparablemente, exquisitamente,
      adecuadamente, favorablemente, agradablemente, primorosamente]
    - [malo, mal, pésimo, horrible, terrible, nefasto, deplorable, lamentable, desastroso, fatal, espantoso, deficiente,
      mediocre, funesto, atroz, penoso, calamitoso, negativo, insatisfactorio, catastrófico, malísimo, horroroso,
      paupérrimo, ínfimo, pobre, infame, abominable, lastimoso, pavoroso, indeseable, desacertado, chapucero,
      defectuoso, ruin, desastre, decepcionante, peor, ominoso, aciago, dantesco, pernicioso, nocivo, perjudicial,
      infausto, desagradable, pésimamente, execrable, nefando, abyecto, desastrosamente, detestable, infumable,
      incalificable, lamentablemente, espantosamente, deficientemente, atrozmente, penosamente, negativamente,
      catastróficamente, horrorosamente, lastimosamente, desagradablemente]
- id: es.quality.better
  poles: [[mejor, superior, superioridad, superiormente], [peor, inferior, inferioridad, inferiormente]]
- id: es.quality.positive
  poles:
    - [positivo, positivamente, favorable, favorablemente, halagüeño, alentador, prometedor, esperanzador, auspicioso]
    - [negativo, negativamente, desfavorable, desfavorablemente, adverso, desalentador, desesperanzador, sombrío,
      aciago, adversamente, sombríamente]
- id: es.quality.perfect
  poles:
    - [perfecto, perfección, perfectamente, impecable, intachable, irreprochable, ideal, impecablemente]
    - [imperfecto, imperfección, defectuoso, deficiente, defecto, imperfectamente, deficientemente]
- id: es.quality.virtue
  poles: [[virtud, cualidad, mérito, fortaleza, don], [defecto, vicio, demérito, tara, flaqueza, debilidad, lacra]]
- id: es.quality.easy
  poles:
    - [fácil, fácilmente, facilidad, sencillo, sencillez, sencillamente, simple, simplicidad, elemental, asequible,
      llevadero, cómodo, simplificado, accesible, básico, trivial, manejable, factible, ligero, facilísimo, facilón,
      sencillísimo, ligeramente]
    - [difícil, difícilmente, dificultad, complicado, complejo, complejidad, arduo, dificultoso, intrincado, enrevesado,
      trabajoso, laborioso, peliagudo, engorroso, espinoso, farragoso, costoso, duro, problemático, embrollado,
      abstruso, exigente, penoso, sofisticado, exigencia, inextricable, dificilísimo, complicadísimo, tortuoso, pesado,
      dificultosamente, arduamente, laberíntico, escabroso, trabajosamente, laboriosamente, penosamente,
      inextricablemente, pesadamente]
- id: es.quality.sophisticated
  poles:
    - [sofisticado, sofisticación, elaborado, refinado, avanzado, complejo, moderno, desarrollado, modernamente]
    - [rudimentario, primitivo, básico, tosco, simple, elemental, rústico, burdo, rusticidad, sencillo, primitivamente,
      toscamente, burdamente]
- id: es.quality.important
  poles:
    - [importante, importancia, relevante, relevancia, significativo, trascendente, trascendental, trascendencia,
      crucial, fundamental, esencial, primordial, vital, decisivo, clave, sustancial, capital, determinante, destacado,
      notable, prioritario, trascendentalmente, cardinal, medular, neurálgico, sustantivo, señalado, imprescindible,
      prominente, preeminente, considerable, envergadura, valioso, prominencia, preeminencia, emblemático, icónico,
      trascender, influyente, crítico, grave, serio, mayúsculo, histórico, grande, principal, necesario, sustancioso,
      señero, descollante, transcendencia, transcendente, esencialidad, importantemente, significativamente,
      crucialmente, fundamentalmente, esencialmente, primordialmente, vitalmente, decisivamente, sustancialmente,
      destacadamente, notablemente, prioritariamente, prominentemente, considerablemente, críticamente, históricamente,
      grandemente, principalmente]
    - [insignificante, insignificancia, irrelevante, irrelevancia, intrascendente, trivial, trivialidad, banal, nimio,
      nimiedad, baladí, fútil, anecdótico, insustancial, superfluo, secundario, marginal, menudencia, accesorio,
      nadería, bagatela, minucia, frívolo, inane, irrisorio, menor, frivolidad, banalidad, futilidad, marginalidad,
      prescindible, insustancialidad, despreciable, pequeño, trivializar, banalizar, pueril, intrascendencia,
      anecdóticamente, secundariamente, marginalmente]
- id: es.quality.main
  poles:
    - [principal, principalmente, primario, primordial, central, básico, predominante, preponderante, protagonista,
      predominio, dominante, hegemónico, prevalente, cardinal, fundamental, esencial, centralidad, predominancia,
      preponderancia, primordialmente, centralmente, predominantemente, preponderantemente, fundamentalmente,
      esencialmente]
    - [secundario, accesorio, complementario, auxiliar, subsidiario, marginal, colateral, tangencial, adicional,
      suplementario, incidental, marginalidad, secundariamente, complementariamente, subsidiariamente, marginalmente,
      tangencialmente, adicionalmente, incidentalmente]
- id: es.quality.useful
  poles:
    - [útil, utilidad, práctico, provechoso, aprovechable, valioso, servible, productivo, fructífero, funcional,
      utilizable, servir, beneficioso, bueno, necesario, productivamente, funcionalmente]
    - [inútil, inutilidad, inútilmente, inservible, vano, en vano, infructuoso, estéril, improductivo, fútil,
      inutilizable, superfluo, ocioso, baldío, futilidad, innecesario, obsoleto, vanamente, infructuosamente,
      ociosamente, innecesariamente]
- id: es.quality.effective
  poles:
    - [eficaz, eficacia, eficazmente, efectivo, efectividad, eficiente, eficiencia, eficientemente, infalible, operante,
      útil, bueno, resolutivo, expeditivo, infaliblemente]
    - [ineficaz, ineficacia, inefectivo, ineficiente, ineficiencia, inoperante, inoperancia, inútil, infructuoso,
      estéril, fallido, vano, inefectividad, improductividad, infructuosamente, vanamente]
- id: es.quality.valuable
  poles:
    - [valioso, preciado, precioso, inestimable, invaluable, inapreciable, incalculable, cotizado, valía, apreciado,
      invalorable]
    - [despreciable, insignificante, baladí, desdeñable, insignificancia]
- id: es.quality.suitable
  poles:
    - [adecuado, adecuadamente, apropiado, apropiadamente, idóneo, conveniente, oportuno, apto, pertinente, indicado,
      propio, debido, debidamente, correcto, acertado, procedente, ideal, óptimo, acorde, propicio, idoneidad,
      pertinencia, conveniencia, bueno, convenientemente, oportunamente, correctamente, acertadamente, óptimamente]
    - [inadecuado, inadecuadamente, inapropiado, inconveniente, inoportuno, impropio, indebido, indebidamente,
      improcedente, incorrecto, desacertado, contraindicado, inconveniencia, intempestivo, desafortunado, improcedencia,
      malo, inapropiadamente, impropiamente, incorrectamente, intempestivamente, desafortunadamente]
- id: es.quality.true
  poles:
    - [verdadero, verdad, cierto, veraz, veracidad, verídico, auténtico, autenticidad, genuino, real, fidedigno,
      fehaciente, legítimo, verificable, verificado, comprobado, sincero, correcto, verazmente, indubitado,
      auténticamente, genuinamente, fehacientemente, legítimamente, sinceramente, correctamente]
    - [falso, falsedad, falsamente, mentira, falaz, falacia, ficticio, fingido, engañoso, espurio, apócrifo, embuste,
      bulo, patraña, falsificado, simulado, inventado, postizo, mendaz, ilusorio, infundado, fraudulento, falsear,
      falsificación, infundio, calumnia, engaño, farsa, ficción, incorrecto, erróneo, falsario, ficticiamente,
      mendacidad, superchería, impostura, fingimiento, trucado, engañosamente, fraudulentamente, incorrectamente,
      erróneamente]
- id: es.quality.real
  poles:
    - [real, realidad, existente, tangible, palpable, efectivo, material, realista, fáctico, verídico]
    - [irreal, imaginario, ficticio, ficción, fantasía, ilusorio, fantástico, quimera, virtual, utopía, hipotético,
      onírico, irrealidad, mítico, legendario, quimérico, imaginado, fantasioso, espejismo, imaginariamente,
      fantásticamente, hipotéticamente]
- id: es.quality.concrete
  poles:
    - [concreto, tangible, material, palpable, corpóreo, corporeidad]
    - [abstracto, abstracción, intangible, inmaterial, etéreo, incorpóreo, intangibilidad]
- id: es.quality.specific
  poles:
    - [específico, específicamente, concreto, concretamente, particular, particularmente, determinado, puntual,
      especializado, especificidad]
    - [general, generalmente, genérico, global, universal, inespecífico, indeterminado, universalidad, genéricamente,
      globalmente, universalmente]
- id: es.quality.theory
  poles: [[teórico, teoría, teóricamente, especulativo], [práctico, práctica, empírico, aplicado, empíricamente]]
- id: es.quality.literal
  poles:
    - [literal, literalmente, textual, literalidad, textualmente]
    - [figurado, metafórico, simbólico, figuradamente, metafóricamente, simbólicamente]
- id: es.quality.natural
  poles:
    - [natural, naturalmente, orgánico, silvestre, genuino, auténtico, orgánicamente, genuinamente, auténticamente]
    - [artificial, artificialmente, sintético, postizo, artificioso, antinatural, prefabricado, manufacturado,
      artificialidad, sintéticamente]
- id: es.quality.spontaneous
  poles:
    - [espontáneo, espontáneamente, espontaneidad, natural, improvisado, instintivo, improvisadamente, instintivamente]
    - [forzado, premeditado, calculado, fingido, afectado, ensayado, forzadamente, premeditadamente]
- id: es.quality.clear
  poles:
    - [claro, claramente, claridad, evidente, evidentemente, obvio, obviamente, nítido, patente, manifiesto,
      comprensible, inteligible, entendible, diáfano, inequívoco, palmario, ostensible, legible, meridiano, flagrante,
      notorio, indudable, explícito, nitidez, obviedad, transparente, inteligibilidad, legibilidad, flagrancia,
      comprensibilidad, didáctico, ilustrativo, esclarecido, fácil, sencillo, lúcido, cristalino, clarísimo, perspicuo,
      discernible, nítidamente, manifiestamente, comprensiblemente, inequívocamente, ostensiblemente, meridianamente,
      flagrantemente, notoriamente, indudablemente, explícitamente, transparentemente, fácilmente, clarísimamente]
    - [confuso, confusión, ambiguo, ambigüedad, oscuro, incomprensible, ininteligible, borroso, difuso, vago, impreciso,
      equívoco, enigmático, críptico, ilegible, indescifrable, abstruso, turbio, nebuloso, enrevesado, hermético,
      misterioso, indefinido, incierto, ambivalente, farragoso, ambivalencia, ininteligibilidad, indistinto,
      desdibujado, insondable, inescrutable, esotérico, laberíntico, difícil, complicado, sibilino, ambiguamente,
      galimatías, embrollo, nebulosidad, inentendible, indefinible, lioso, impenetrable, confusamente, oscuramente,
      incomprensiblemente, vagamente, enigmáticamente, herméticamente, misteriosamente, indefinidamente, difícilmente]
- id: es.quality.clarify
  poles:
    - [aclarar, aclaración, esclarecer, esclarecimiento, clarificar, dilucidar, elucidar, explicar, desentrañar,
      esclarecedor, explicación]
    - [confundir, oscurecer, enturbiar, embrollar, enredar, desconcertar, tergiversar, tergiversación, desconcertante]
- id: es.quality.explicit
  poles:
    - [explícito, explícitamente, expreso, expresamente, dicho, declarado, claro, declaradamente, claramente]
    - [implícito, implícitamente, tácito, tácitamente, sobreentendido, velado, oculto, veladamente, ocultamente]
- id: es.quality.visible
  poles:
    - [visible, visibilidad, perceptible, apreciable, observable, notorio, aparente, manifiesto, a la vista, ostensible,
      patente, evidente, palpable, flagrante, claro, obvio, detectable, conspicuo, inocultable, visiblemente,
      perceptiblemente, apreciablemente, notoriamente, manifiestamente, ostensiblemente, evidentemente, flagrantemente,
      claramente, obviamente, conspicuamente]
    - [invisible, invisibilidad, imperceptible, oculto, escondido, latente, inadvertido, desapercibido, indetectable,
      recóndito, soterrado, subyacente, velado, encubierto, latencia, secreto, impalpable, invisiblemente,
      imperceptiblemente, ocultamente, inadvertidamente, veladamente, encubiertamente, secretamente]
- id: es.quality.secret
  poles:
    - [secreto, secretamente, confidencial, reservado, clandestino, clandestinamente, encubierto, furtivo, subrepticio,
      a escondidas, privado, íntimo, oculto, sigiloso, secretismo, confidencialidad, clandestinidad, incógnito,
      disimuladamente, hermético, reservadamente, arcano, confidencialmente, encubiertamente, furtivamente,
      subrepticiamente, privadamente, íntimamente, ocultamente, sigilosamente, herméticamente]
    - [público, públicamente, abiertamente, notorio, conocido, publicidad, divulgado, notoriamente]
- id: es.quality.transparent
  poles:
    - [transparente, transparencia, translúcido, cristalino, límpido, diáfano, trasparente, traslúcido, trasparencia,
      limpio, claro, transparentemente, limpiamente, claramente]
    - [opaco, opacidad, turbio, turbiedad, turbidez]
- id: es.quality.shiny
  poles:
    - [brillante, reluciente, lustroso, resplandeciente, deslumbrante, vivo, vívido, brilloso, bruñido, iridiscente,
      brillantemente, vívidamente]
    - [mate, apagado, deslucido, opaco, pálido, descolorido, desvaído]
- id: es.quality.striking
  poles:
    - [llamativo, vistoso, ostentoso, aparatoso, estridente, chillón, extravagante, espectacular, vistosidad,
      estridencia, extravagancia, deslumbrante, impactante, sobresaliente, ostensible, llamativamente, ostentosamente,
      espectacularmente, ostensiblemente]
    - [discreto, sobrio, modesto, anodino, disimulado, sutil, inadvertido, desapercibido, discretamente, modestamente,
      disimuladamente, sutilmente, inadvertidamente]
- id: es.quality.famous
  poles:
    - [famoso, fama, célebre, conocido, renombrado, afamado, popular, ilustre, reconocido, insigne, prestigioso,
      notorio, eminente, notoriedad, legendario, consagrado, reputado, celebridad, renombre, connotado, aclamado,
      mítico, archiconocido, famosísimo, glorioso, egregio, ínclito, preclaro, emblemático, destacado, importante,
      famosamente, popularmente, reconocidamente, notoriamente, gloriosamente, destacadamente, importantemente]
    - [desconocido, anónimo, anonimato, ignoto, ignorado, olvidado, desapercibido, incógnito, oscuro, corriente,
      anónimamente, oscuramente, corrientemente]
- id: es.quality.popular
  poles: [[popular, popularidad, querido, aclamado, popularmente], [impopular, impopularidad, odiado, denostado]]
- id: es.quality.normal
  poles:
    - [normal, normalidad, común, corriente, ordinario, habitual, usual, típico, convencional, estándar, regular,
      cotidiano, rutinario, acostumbrado, consabido, tradicional, natural, frecuente, ordinariez, cotidianidad,
      de siempre, anodino, sencillo, usualmente, normalizado, habitualidad, convencionalidad, comúnmente,
      corrientemente, habitualmente, convencionalmente, cotidianamente, rutinariamente, tradicionalmente,
      frecuentemente]
    - [anormal, anormalidad, anómalo, anomalía, raro, rareza, extraño, insólito, inusual, atípico, extraordinario,
      excepcional, singular, peculiar, inaudito, excéntrico, extravagante, estrafalario, inusitado, especial, irregular,
      aberrante, anormalmente, chocante, curioso, exótico, desusado, sorprendente, asombroso, insospechado, inédito,
      singularidad, peculiaridad, pintoresco, estrambótico, extravagancia, excentricidad, fuera de lo común,
      fuera de lo normal, fuera de serie, inhabitual, sin igual, impar, inverosímil, destacado, insólitamente,
      peregrino, rarísimo, singularísimo, excepcionalidad, inclasificable, raramente, extrañamente, inusualmente,
      irregularmente, sorprendentemente, asombrosamente, destacadamente]
- id: es.quality.rule
  poles: [[regla, norma], [excepción, salvedad]]
- id: es.quality.regular
  poles:
    - [regular, regularidad, uniforme, periódico, regularizar, regularización, periodicidad, uniformemente,
      periódicamente]
    - [irregular, irregularidad, desigual, irregularmente, desigualmente]
- id: es.quality.same
  poles:
    - [igual, igualdad, idéntico, mismo, semejante, semejanza, similar, similitud, parecido, equivalente, equivalencia,
      análogo, analogía, afín, afinidad, parejo, equiparable, comparable, paridad, homólogo, par, igualitario,
      equitativo, paralelo, símil, idénticamente, equiparación, homologable, igualado, gemelo, calcado, mismamente,
      similarmente, análogamente, igualitariamente, equitativamente, paralelamente]
    - [diferente, diferencia, distinto, desigual, desigualdad, dispar, disparidad, diverso, disímil, opuesto, contrario,
      divergente, antagónico, inverso, contraste, diferenciado, desemejante, distinción, asimétrico, heterogéneo,
      discordante, antitético, antítesis, variación, otro, desemejanza, disimilitud, divergencia, desparejo,
      diferentemente, desigualmente, diversamente, contrariamente, inversamente]
- id: es.quality.resemble
  poles:
    - [parecerse, asemejarse, coincidir, equivaler, igualar, equiparar, asimilar, asimilación, igualación]
    - [diferir, diferenciar, distinguir, contrastar, discrepar, diferenciación]
- id: es.quality.uniform
  poles:
    - [homogéneo, homogeneidad, uniforme, uniformidad, monótono, monotonía, homogeneizar, monolítico, uniformar,
      estandarizar, estandarización, homogéneamente, uniformemente]
    - [heterogéneo, heterogeneidad, diverso, diversidad, variado, variedad, variopinto, plural, pluralidad,
      diversificar, multiforme, diversificación, ecléctico, mixto, híbrido, particularidad, diversamente, variadamente]
- id: es.quality.synonym
  poles: [[sinónimo], [antónimo]]
- id: es.quality.coherent
  poles:
    - [coherente, coherencia, congruente, congruencia, consistente, consecuente, lógico, lógica, racional, razonable,
      sensato, racionalidad, sensatez, cabal, normal, coherentemente, consistentemente, racionalmente, razonablemente,
      sensatamente, cabalmente]
    - [incoherente, incoherencia, incongruente, incongruencia, inconsistente, inconsecuente, ilógico, irracional,
      absurdo, contradictorio, disparatado, descabellado, insensato, inconexo, disparate, sinsentido, despropósito,
      contrasentido, paradójico, contradicción, delirante, irracionalidad, inconsistencia, inconsecuencia, absurdidad,
      cuestionable, loco, irracionalmente, absurdamente, contradictoriamente, paradójicamente]
- id: es.quality.related
  poles:
    - [relacionado, vinculado, ligado, asociado, conexo, inherente, propio, conexidad, inherentemente]
    - [ajeno, desvinculado, inconexo, independiente, independientemente]
- id: es.quality.own
  poles: [[propio], [ajeno]]
- id: es.quality.individual
  poles:
    - [individual, individualmente, personal, particular, individualismo, individualidad, individualista]
    - [colectivo, colectivamente, grupal, común, comunitario, comunal, compartido, colectivismo, colectividad,
      colectivista, grupalmente, comúnmente]
- id: es.quality.objective
  poles: [[objetivo, objetividad, objetivamente, imparcial, imparcialmente], [subjetivo, subjetividad, subjetivamente]]
- id: es.quality.strong
  poles:
    - [fuerte, fuerza, fuertemente, fortaleza, robusto, vigoroso, vigor, potente, potencia, poderoso, resistente, recio,
      sólido, solidez, enérgico, fornido, forzudo, firme, firmeza, pujante, fortísimo, hercúleo, musculoso, férreo,
      inquebrantable, indestructible, invencible, poderío, robustez, reciedumbre, invencibilidad, fuertísimo,
      vigorizado, tenaz, brioso, contundente, duro, intenso, rotundo, titánico, vigorosamente, fortachón, nervudo,
      membrudo, poderosamente, sólidamente, enérgicamente, firmemente, férreamente, tenazmente, contundentemente,
      intensamente, rotundamente]
    - [débil, debilidad, débilmente, frágil, fragilidad, endeble, flojo, enclenque, delicado, quebradizo, vulnerable,
      lánguido, raquítico, impotente, precario, flaqueza, flojera, desvalido, indefenso, exangüe, debilitado,
      impotencia, languidez, debilucho, desfalleciente, exánime, blando, suave, flojísimo, canijo, desmedrado,
      delicadamente, precariamente, suavemente]
- id: es.quality.intense
  poles:
    - [intenso, intensamente, intensidad, fuerte, vehemente, potente, violento, virulento, encarnizado, acérrimo,
      vehemencia, virulencia, ardiente, acentuado, marcado, profundo, impetuoso, feroz, furibundo, drástico, atroz,
      fuertemente, vehementemente, violentamente, encarnizadamente, ardientemente, marcadamente, profundamente,
      ferozmente, drásticamente, atrozmente]
    - [suave, suavemente, tenue, leve, débil, ligero, sutil, moderado, atenuado, débilmente, tibio, flojo, tenuemente,
      levemente, ligeramente, sutilmente, moderadamente, tibiamente]
- id: es.quality.smooth
  poles:
    - [liso, suave, suavidad, terso, pulido, sedoso, aterciopelado, tersura, lisura, alisado, satinado, suavemente]
    - [áspero, aspereza, rugoso, arrugado, rasposo, basto, rugosidad, escabroso, escabrosidad, agreste, granuloso,
      abrupto, duro, abrasivo, escamoso, abruptamente]
- id: es.quality.hair
  poles: [[liso, lacio], [rizado, crespo, ondulado]]
- id: es.quality.hairy
  poles: [[peludo, velludo, melenudo, velloso, lanudo, piloso], [calvo, lampiño, pelado]]
- id: es.quality.fair-haired
  poles: [[rubio], [moreno]]
- id: es.quality.loud
  poles:
    - [ruidoso, ruido, estruendoso, estruendo, estrepitoso, estridente, ensordecedor, atronador, bullicioso, bullicio,
      sonoro, alboroto, escandaloso, estrépito, algarabía, barullo, griterío, fragor, sonoridad, estridencia, fuerte,
      vocinglero, ruidosamente, estentóreo, clamoroso, retumbante, atronar, estruendosamente, estrepitosamente,
      sonoramente, fuertemente, clamorosamente]
    - [silencioso, silencio, silenciosamente, callado, sigiloso, sigilo, quedo, insonoro, inaudible, mudo, quietud,
      silente, mutismo, suave, calladamente, insonorizado, sigilosamente, quedamente, suavemente]
- id: es.quality.pitch
  poles: [[agudo, agudamente], [grave]]
  only_near: [sonido, voz, tono, nota, música]
- id: es.quality.taste
  kind: scale
  poles: [[dulce, azucarado, dulzura, endulzar], [amargo, amargura, amargor, amargar], [salado], [ácido, agrio]]
- id: es.quality.tasty
  poles:
    - [sabroso, delicioso, exquisito, apetitoso, rico, suculento, gustoso, apetecible, exquisitez, deliciosamente,
      exquisitamente, gustosamente]
    - [insípido, soso, insulso, desabrido, asqueroso, repugnante, incomible, asquerosidad]
- id: es.quality.smell
  poles:
    - [fragante, aromático, perfumado, fragancia, aroma, perfume, aromatizar, oloroso]
    - [fétido, maloliente, hediondo, apestoso, pestilente, hedor, peste, fetidez, nauseabundo, pestilencia, apestar,
      heder, hediondez]
- id: es.quality.acid
  poles: [[ácido, acidez], [alcalino, alcalinidad]]
- id: es.quality.pure
  poles:
    - [puro, pureza, depurado, inmaculado, limpio, prístino, virgen, acendrado, limpiamente]
    - [impuro, impureza, contaminado, adulterado, mezclado, viciado, adulteración, corrompido]
- id: es.quality.beautiful
  poles:
    - [bonito, bello, belleza, hermoso, hermosura, guapo, lindo, precioso, atractivo, apuesto, agraciado, encantador,
      primoroso, estético, espléndido, deslumbrante, esplendoroso, divino, adorable, vistoso, vistosidad, lindura,
      bellísimo, majestuoso, pintoresco, fotogénico, beldad, venusto, lindeza, galano, guapura, hermosísimo,
      despampanante, preciosura, apostura, bellamente, hermosamente, encantadoramente, primorosamente, estéticamente,
      espléndidamente, divinamente, adorablemente, majestuosamente]
    - [feo, fealdad, horrible, horrendo, horroroso, espantoso, grotesco, repulsivo, antiestético, monstruoso, deforme,
      horripilante, espeluznante, esperpéntico, monstruosidad, feísimo, desagraciado, esperpento, adefesio, malcarado,
      horrorosamente, espantosamente, grotescamente, monstruosamente]
- id: es.quality.pleasant
  poles:
    - [agradable, agradablemente, grato, placentero, ameno, gustoso, deleitable, acogedor, apacible, gratificante,
      reconfortante, delicioso, encantador, amable, placer, amenidad, apetecible, halagüeño, idílico, plácido, bonito,
      bueno, deleitoso, placenteramente, gratísimo, gratamente, gustosamente, apaciblemente, deliciosamente,
      encantadoramente, amablemente, plácidamente]
    - [desagradable, ingrato, molesto, fastidioso, enojoso, irritante, repugnante, repulsivo, odioso, detestable,
      penoso, inhóspito, asqueroso, nauseabundo, insoportable, desapacible, incómodo, aborrecible, enfadoso,
      asquerosidad, desagrado, fastidio, aversivo, engorroso, horrible, feo, dantesco, terrible, espantoso, malo,
      repelente, repugnantemente, desagradablemente, vomitivo, penosamente, insoportablemente, incómodamente,
      espantosamente]
- id: es.quality.comfortable
  poles:
    - [cómodo, comodidad, cómodamente, confortable, confort, holgado, confortablemente, holgadamente]
    - [incómodo, incomodidad, molesto, molestia, embarazoso, incómodamente]
- id: es.quality.interesting
  poles:
    - [interesante, divertido, entretenido, ameno, apasionante, fascinante, emocionante, estimulante, diversión,
      divertir, entretener, excitante, cautivador, atractivo, atrayente, absorbente, sugerente, sugestivo, intrigante,
      lúdico, amenidad, interés, electrizante, hipnotizante, interesantemente]
    - [aburrido, aburrimiento, aburrir, tedioso, tedio, monótono, soporífero, pesado, insulso, hastío, hastiar, anodino,
      aburridor, cansino, fastidioso, rutinario, monotonía, repetitivo, soso, desinterés, latoso, cargante, pesadamente,
      rutinariamente]
- id: es.quality.elegant
  poles:
    - [elegante, elegancia, distinguido, refinado, fino, finura, exquisito, selecto, sofisticado, delicado, exquisitez,
      fineza, señorial, glamuroso, garboso, esbelto, distinción, refinamiento, prestancia, glamoroso, elegantemente,
      finamente, exquisitamente, delicadamente]
    - [vulgar, vulgaridad, ordinario, chabacano, basto, tosco, burdo, zafio, grosero, desaliñado, ordinariez, hortera,
      ramplón, desgarbado, rudeza, tosquedad, procaz, malsonante, toscamente, burdamente, groseramente]
- id: es.quality.formal
  poles:
    - [formal, formalmente, formalidad, solemne, protocolario, ceremonioso, solemnemente]
    - [informal, informalmente, informalidad, coloquial, desenfadado, coloquialmente]
- id: es.quality.luxurious
  poles:
    - [lujoso, suntuoso, fastuoso, opulento, majestuoso, pomposo, recargado, ostentoso, suntuosidad, majestuosidad,
      lujo, pompa, boato, ostentación, esplendor, magnificencia, rico, extravagante, lujosamente, majestuosamente,
      pomposamente, ostentosamente]
    - [humilde, modesto, austero, sencillo, sobrio, pobre, humildad, modestia, austeridad, sencillez, sobriedad, simple,
      humildemente, modestamente]
- id: es.quality.traditional
  poles:
    - [tradicional, clásico, convencional, conservador, tradición, tradicionalista, ancestral, tradicionalmente,
      clásicamente, convencionalmente, conservadoramente, ancestralmente]
    - [moderno, innovador, vanguardista, revolucionario, rompedor, novedoso, transgresor, vanguardia, modernidad,
      innovación, modernamente]
- id: es.quality.used
  poles: [[nuevo, a estrenar], [usado, gastado, desgastado, de segunda mano, raído]]
- id: es.quality.lucky
  poles:
    - [afortunado, afortunadamente, suerte, fortuna, dichoso, venturoso, ventura, por suerte, felizmente, suertudo,
      bienaventurado, venturosamente, providencial, feliz, bueno, dichosamente]
    - [desafortunado, desafortunadamente, desgracia, desgraciado, desgraciadamente, infortunio, desdicha, desdichado,
      desventura, adversidad, lamentablemente, por desgracia, mala suerte, calamidad, fatalidad, infausto, aciago,
      malaventura, desventurado, infortunado, tragedia, malo, triste, ominoso, infortunadamente, tristemente]
- id: es.quality.reliable
  poles:
    - [fiable, confiable, fiabilidad, fidedigno, creíble, credibilidad, de fiar, confiabilidad, seguro]
    - [dudoso, sospechoso, engañoso, cuestionable, inseguro, falso, insidioso, dudosamente, sospechosamente,
      engañosamente, falsamente]
- id: es.quality.avoidable
  poles:
    - [evitable, prevenible, eludible]
    - [inevitable, ineludible, inexorable, irremediable, indefectible, inevitablemente, ineludiblemente,
      inexorablemente, irremediablemente, indefectiblemente]
- id: es.quality.permeable
  poles:
    - [permeable, poroso, permeabilidad, porosidad]
    - [impermeable, estanco, hermético, impermeabilidad, herméticamente]
- id: es.quality.soluble
  poles: [[soluble, solubilidad, hidrosoluble], [insoluble]]
- id: es.quality.compact
  poles: [[macizo, compacto], [hueco, poroso, esponjoso, porosidad]]
- id: es.quality.detailed
  poles:
    - [detallado, detalladamente, minucioso, minuciosamente, pormenorizado, exhaustivo, prolijo, minuciosidad,
      prolijidad, meticuloso, exhaustividad, pormenor, pormenorizadamente, exhaustivamente, prolijamente,
      meticulosamente]
    - [resumido, somero, sucinto, escueto, esquemático, sumario, superficial, resumidamente, someramente, sucintamente,
      escuetamente, esquemáticamente, sumariamente, superficialmente]
- id: es.quality.definite
  poles: [[definido, determinado, delimitado], [indefinido, indeterminado, indefinidamente]]
- id: es.quality.available
  poles: [[disponible, disponibilidad], [agotado, indisponible]]
- id: es.quality.exclusive
  poles: [[exclusivo, exclusivamente, privativo, exclusividad], [compartido, común, general, comúnmente]]
- id: es.quality.memorable
  poles: [[memorable, inolvidable, imborrable], [olvidable]]
- id: es.quality.explicable
  poles:
    - [explicable, comprensible, justificable, entendible, comprensiblemente]
    - [inexplicable, incomprensible, injustificable, inconcebible, inexplicablemente, incomprensiblemente]
- id: es.quality.desirable
  poles: [[deseable, deseado, ansiado, anhelado, codiciado, apetecido], [indeseable, indeseado, temido]]
- id: es.quality.praiseworthy
  poles:
    - [loable, encomiable, admirable, meritorio, elogiable, ejemplar, plausible, digno, honroso, honorable, respetable,
      ilustre, benemérito, venerable, virtuoso, respetabilidad, bueno, prestigioso, ejemplaridad, ejemplarizante,
      admirablemente, ejemplarmente, honorablemente]
    - [reprobable, censurable, reprochable, condenable, despreciable, vergonzoso, indigno, deshonroso, ignominioso,
      infame, abominable, execrable, bochornoso, deleznable, vergonzante, denigrante, degradante, humillante, vil,
      abyecto, aberrante, imperdonable, deplorable, indignidad, malo, repudiable, reprensible, infamante, oprobioso,
      innoble, inconfesable, vergonzosamente, vilmente]
- id: es.quality.comic
  poles:
    - [cómico, comedia, gracioso, humorístico, jocoso, hilarante, chistoso, burlesco, broma, desternillante,
      desopilante, jocosidad, cómicamente, graciosamente, humorísticamente, jocosamente]
    - [trágico, tragedia, dramático, drama, serio, solemne, luctuoso, trágicamente, dramáticamente, solemnemente]
- id: es.quality.prose
  poles: [[prosa], [verso, poesía]]
- id: es.quality.mortal
  poles: [[mortal], [inmortal, inmortalidad]]
- id: es.quality.human
  poles: [[humano, humanitario], [inhumano, despiadado, inhumanidad, inhumanamente, despiadadamente]]
- id: es.quality.living
  poles: [[animado, orgánico, biótico, animadamente, orgánicamente], [inanimado, inorgánico, abiótico, inerte]]
- id: es.quality.diet
  kind: scale
  poles: [[herbívoro], [carnívoro], [omnívoro]]
- id: es.quality.backbone
  poles: [[vertebrado], [invertebrado]]
