# Loose opposites about knowing, reasoning and saying.
# Each entry holds one sense of its words, and they have others, so a pair goes to review.
- id: es.thought.ignorance
  verdict: review
  poles:
    - [ignorancia, incultura, analfabetismo, desconocimiento, barbarie, atraso, oscurantismo]
    - [cultura, enseñanza, saber, sabiduría, conocimiento, educación, instrucción, ciencia, erudición, ilustración,
      civilización, formación]
- id: es.thought.teach
  verdict: review
  poles:
    - [educar, instruir, enseñar, ilustrar, formar, civilizar, cultivar]
    - [embrutecer, malcriar, pervertir, maleducar, corromper]
- id: es.thought.know
  verdict: review
  poles: [[saber, conocer, dominar, entender, comprender, enterarse, advertir, percatarse], [ignorar, desconocer]]
- id: es.thought.ask
  verdict: review
  poles:
    - [interrogación, pregunta, interrogante, consulta, cuestión, interrogatorio, preguntar, interrogar, consultar,
      inquirir]
    - [respuesta, contestación, réplica, solución, responder, contestar, replicar]
- id: es.thought.problem
  verdict: review
  poles:
    - [problema, enigma, incógnita, misterio, dilema, dificultad, conflicto]
    - [solución, respuesta, remedio, arreglo, aclaración, explicación]
- id: es.thought.solve
  verdict: review
  poles:
    - [resolver, solucionar, solventar, aclarar, desenredar, simplificar, esclarecer, descifrar, dilucidar, desentrañar,
      arreglar]
    - [complicar, enredar, embrollar, liar, enmarañar, confundir, dificultar, oscurecer, embarullar]
- id: es.thought.uphold
  verdict: review
  poles:
    - [sustentar, sostener, defender, afirmar, mantener, corroborar, confirmar, avalar, ratificar, probar, demostrar,
      argumentar, aseverar]
    - [rebatir, refutar, negar, impugnar, contradecir, desmentir, objetar, cuestionar, rectificar]
- id: es.thought.doubt
  verdict: review
  poles:
    - [dudar, vacilar, titubear, sospechar, recelar, desconfiar, cuestionar]
    - [creer, confiar, asegurar, decidir, fiarse, afirmar]
- id: es.thought.hesitation
  verdict: review
  poles:
    - [duda, vacilación, titubeo, indecisión, incertidumbre, perplejidad, sospecha, conjetura, suposición, hipótesis]
    - [certeza, seguridad, decisión, firmeza, convicción, certidumbre, determinación, resolución, evidencia]
- id: es.thought.emphatic
  verdict: review
  poles:
    - [rotundo, tajante, categórico, contundente, terminante, concluyente, firme, inequívoco, taxativo, decisivo]
    - [dudoso, vacilante, ambiguo, vago, titubeante, impreciso, indeciso, tibio, discutible, evasivo]
- id: es.thought.legible
  verdict: review
  poles:
    - [legible, descifrable, inteligible, comprensible, claro, entendible, accesible, evidente]
    - [ilegible, indescifrable, ininteligible, incomprensible, confuso, críptico, enigmático, hermético, abstruso,
      oscuro]
- id: es.thought.reason
  verdict: review
  poles:
    - [racionalismo, razón, lógica, raciocinio, racionalidad]
    - [empirismo, irracionalidad, instinto, superstición, absurdo, sinrazón]
- id: es.thought.sense
  verdict: review
  poles:
    - [cordura, sensatez, juicio, prudencia, lucidez, mesura, tino, sentido común]
    - [locura, insensatez, disparate, desatino, demencia, delirio, necedad, temeridad, estupidez, desvarío]
- id: es.thought.absurd
  verdict: review
  poles:
    - [absurdo, disparatado, descabellado, ilógico, irracional, insensato, incoherente, ridículo, delirante]
    - [lógico, razonable, sensato, coherente, racional, cabal, juicioso, cuerdo]
- id: es.thought.reflect
  verdict: review
  poles:
    - [reflexionar, meditar, premeditar, planear, planificar, calcular, prever, ensayar, preparar]
    - [improvisar, precipitarse]
- id: es.thought.thoughtful
  verdict: review
  poles:
    - [reflexivo, meditado, ponderado, cauto, juicioso, sesudo, metódico]
    - [impulsivo, irreflexivo, atolondrado, precipitado, alocado, instintivo, frívolo]
- id: es.thought.deep
  verdict: review
  poles:
    - [profundo, hondo, trascendente, serio, exhaustivo, minucioso, detallado, concienzudo, riguroso]
    - [superficial, somero, frívolo, banal, trivial, ligero, liviano, sumario]
- id: es.thought.heed
  verdict: review
  poles:
    - [concentrarse, fijarse, atender, centrarse, escuchar, reparar, observar]
    - [distraerse, despistarse, desoír, ignorar, dispersarse, divagar, desatender]
- id: es.thought.recall
  verdict: review
  poles:
    - [recordar, evocar, rememorar, conmemorar, memorizar, retener, acordarse, añorar, recuerdo, memoria, evocación,
      conmemoración]
    - [olvidar, omitir, desmemoria, olvido, amnesia]
- id: es.thought.find
  verdict: review
  poles:
    - [hallar, encontrar, localizar, descubrir, recuperar, recobrar, hallazgo]
    - [perder, extraviar, pérdida, extravío, traspapelar]
- id: es.thought.stumble
  verdict: review
  poles:
    - [tropiezo, error, fallo, desliz, equivocación, yerro, traspié, desacierto, fracaso, pifia, errata]
    - [acierto, logro, éxito, triunfo, tino, corrección]
- id: es.thought.speak
  verdict: review
  poles:
    - [hablar, decir, declarar, expresar, manifestar, contar, comentar, mencionar, nombrar, citar, opinar, pronunciar,
      exponer, confesar]
    - [callar, silenciar, omitir, ocultar, enmudecer, reservarse, acallar]
- id: es.thought.spread
  verdict: review
  poles:
    - [divulgar, difundir, publicar, propagar, pregonar, proclamar, anunciar, revelar, airear, comunicar, informar,
      transmitir]
    - [ocultar, callar, silenciar, encubrir, tapar, esconder, reservar, censurar]
- id: es.thought.shout
  verdict: review
  poles:
    - [gritar, chillar, vociferar, vocear, bramar, clamar, grito, alarido, chillido]
    - [susurrar, murmurar, musitar, cuchichear, callar, susurro, murmullo, silencio]
- id: es.thought.talkative
  verdict: review
  poles:
    - [hablador, locuaz, parlanchín, charlatán, elocuente, verboso, dicharachero]
    - [callado, silencioso, lacónico, parco, mudo, reservado, taciturno]
- id: es.thought.summarise
  verdict: review
  poles:
    - [resumir, abreviar, sintetizar, condensar, compendiar, extractar, resumen, síntesis, compendio]
    - [ampliar, desarrollar, extender, alargar, detallar, explayarse, ampliación, desarrollo, análisis]
- id: es.thought.terse
  verdict: review
  poles:
    - [conciso, escueto, sucinto, breve, lacónico, sintético, resumido]
    - [prolijo, extenso, detallado, farragoso, redundante, ampuloso, largo, pormenorizado]
- id: es.thought.stress
  verdict: review
  poles:
    - [destacar, resaltar, subrayar, acentuar, enfatizar, recalcar, realzar, remarcar]
    - [disimular, atenuar, minimizar, omitir, ocultar, soslayar, difuminar]
- id: es.thought.literal
  verdict: review
  poles: [[literal, textual, exacto, fiel], [figurado, metafórico, simbólico, alegórico, libre]]
- id: es.thought.affix
  verdict: review
  poles: [[prefijo], [sufijo, desinencia, terminación]]
- id: es.thought.preface
  verdict: review
  poles: [[prólogo, prefacio, preámbulo, introducción, proemio], [epílogo, conclusión, colofón, apéndice]]
- id: es.thought.write
  verdict: review
  poles:
    - [escribir, anotar, apuntar, inscribir, registrar, grabar, dibujar, trazar]
    - [borrar, tachar, suprimir, eliminar]
- id: es.thought.theory
  verdict: review
  poles:
    - [teoría, teórico, especulación, especulativo, abstracto, conceptual]
    - [práctica, práctico, empírico, experimental, aplicado, experiencia, concreto]
- id: es.thought.choose
  verdict: review
  poles:
    - [elegir, escoger, seleccionar, preferir, optar, adoptar, designar]
    - [descartar, rechazar, desechar, excluir, postergar, desestimar, relegar]
- id: es.thought.analyse
  verdict: review
  poles: [[analizar, descomponer, desmenuzar, desglosar, diseccionar], [sintetizar, componer, recomponer, unificar]]
- id: es.thought.define
  verdict: review
  poles:
    - [definir, precisar, concretar, determinar, delimitar, especificar, puntualizar, detallar, fijar]
    - [generalizar, difuminar, desdibujar, confundir, divagar]
- id: es.thought.vagueness
  verdict: review
  poles:
    - [indefinición, vaguedad, imprecisión, ambigüedad, inconcreción]
    - [definición, precisión, concreción, exactitud, claridad, determinación, rigor]
- id: es.thought.suppose
  verdict: review
  poles:
    - [suponer, conjeturar, especular, presuponer, intuir, sospechar]
    - [comprobar, constatar, verificar, demostrar, confirmar]
- id: es.thought.misread
  verdict: review
  poles:
    - [tergiversar, malinterpretar, distorsionar, deformar, desvirtuar, falsear, manipular, distorsión, tergiversación]
    - [aclarar, respetar, esclarecer, precisar, fidelidad]
- id: es.thought.hint
  verdict: review
  poles: [[insinuar, sugerir, aludir, insinuación, indirecta, alusión], [explicitar, omitir, omisión]]
- id: es.thought.allude
  verdict: review
  poles: [[aludido, mencionado, citado, nombrado, referido], [omitido, silenciado, ignorado, callado]]
- id: es.thought.display
  verdict: review
  poles:
    - [exhibición, ostentación, manifestación, demostración, revelación, divulgación, publicidad, difusión]
    - [ocultación, ocultamiento, disimulo, secreto, reserva, encubrimiento, silencio]
- id: es.thought.secrecy
  verdict: review
  poles:
    - [hermetismo, secretismo, sigilo, opacidad, clandestinidad, misterio, reserva]
    - [apertura, transparencia, franqueza, publicidad, claridad]
- id: es.thought.furtive
  verdict: review
  poles:
    - [furtivo, clandestino, encubierto, solapado, subrepticio, oculto, secreto, disimulado, sigiloso, recóndito]
    - [manifiesto, público, abierto, patente, notorio, visible, ostensible, descarado]
- id: es.thought.occult
  verdict: review
  poles:
    - [esotérico, arcano, misterioso, enigmático, insondable, inescrutable, inexplicable]
    - [exotérico, claro, evidente, comprensible, explicable, conocido, obvio]
- id: es.thought.reconsider
  verdict: review
  poles:
    - [reconsiderar, replantear, recapacitar, rectificar, enmendar, retractar]
    - [ratificar, mantener, reafirmar, obstinarse, insistir]
- id: es.thought.rave
  verdict: review
  poles:
    - [delirar, desvariar, disparatar, alucinar, enloquecer, trastornar, desquiciar]
    - [razonar, discurrir, serenar, centrar]
- id: es.thought.daze
  verdict: review
  poles:
    - [aturdir, atontar, marear, ofuscar, obnubilar, desconcertar, desorientar, atolondrar]
    - [despejar, espabilar, despabilar, serenar, orientar, aclarar]
- id: es.thought.stupor
  verdict: review
  poles:
    - [aturdimiento, ofuscación, confusión, atontamiento, embotamiento, mareo, desconcierto, ceguera]
    - [lucidez, serenidad, clarividencia, claridad, discernimiento, perspicacia]
- id: es.thought.wit
  verdict: review
  poles:
    - [ingenio, agudeza, talento, brillantez, inteligencia, genio, viveza, lucidez, perspicacia]
    - [torpeza, necedad, estupidez, tontería, mediocridad, simpleza, idiotez, ineptitud]
- id: es.thought.witty
  verdict: review
  poles:
    - [ocurrente, ingenioso, agudo, imaginativo, chispeante, creativo, perspicaz]
    - [soso, torpe, aburrido, simple, obtuso, rutinario]
- id: es.thought.mastery
  verdict: review
  poles:
    - [maestría, destreza, pericia, virtuosismo, habilidad, soltura, maña, dominio, profesionalidad, aptitud]
    - [torpeza, impericia, ineptitud, inexperiencia, incompetencia, incapacidad]
- id: es.thought.novice
  verdict: review
  poles:
    - [novato, principiante, aprendiz, bisoño, novel, neófito, inexperto, aficionado, profano, lego]
    - [veterano, experto, maestro, ducho, avezado, curtido, profesional, entendido, perito]
- id: es.thought.pensive
  verdict: review
  poles: [[pensativo, meditabundo, absorto, ensimismado, abstraído, preocupado, caviloso], [despreocupado, alerta]]
- id: es.thought.prejudice
  verdict: review
  poles:
    - [prejuicio, sesgo, parcialidad, partidismo, favoritismo, arbitrariedad, subjetividad, nepotismo, amiguismo]
    - [imparcialidad, objetividad, ecuanimidad, equidad, neutralidad, justicia]
- id: es.thought.biased
  verdict: review
  poles:
    - [tendencioso, sesgado, parcial, partidista, arbitrario, subjetivo, caprichoso]
    - [ecuánime, imparcial, objetivo, neutral, justo, equitativo]
- id: es.thought.dogma
  verdict: review
  poles:
    - [dogmatismo, fanatismo, fundamentalismo, sectarismo, intransigencia, integrismo]
    - [tolerancia, escepticismo, apertura, relativismo, moderación, flexibilidad, pluralismo]
- id: es.thought.scepticism
  verdict: review
  poles:
    - [escepticismo, incredulidad, descreimiento, recelo, suspicacia, nihilismo]
    - [fe, credulidad, creencia, confianza, convicción, certeza]
- id: es.thought.idealism
  verdict: review
  poles:
    - [idealismo, romanticismo, utopía, quijotismo, espiritualidad, espiritualismo]
    - [realismo, pragmatismo, materialismo, positivismo]
- id: es.thought.dreamer
  verdict: review
  poles:
    - [idealista, soñador, romántico, iluso, utópico, visionario, fantasioso]
    - [realista, práctico, pragmático, materialista, prosaico]
- id: es.thought.poetic
  verdict: review
  poles: [[poético, lírico, sublime], [prosaico, vulgar, pedestre]]
- id: es.thought.fatalism
  verdict: review
  poles: [[fatalismo, derrotismo, negatividad, pesimismo], [optimismo, positividad, esperanza]]
- id: es.thought.subtle
  verdict: review
  poles: [[sutil, tenue, delicado, fino, leve, vaporoso], [burdo, tosco, grueso, basto, evidente]]
- id: es.thought.subtlety
  verdict: review
  poles:
    - [sutileza, finura, delicadeza, exquisitez, refinamiento, elegancia, distinción, primor]
    - [tosquedad, vulgaridad, ordinariez, rudeza, zafiedad, chabacanería, crudeza]
- id: es.thought.biting
  verdict: review
  poles:
    - [mordaz, cáustico, sarcástico, incisivo, hiriente, punzante, corrosivo, satírico, ácido]
    - [amable, benévolo, suave, elogioso, halagador, cariñoso]
- id: es.thought.laudatory
  verdict: review
  poles:
    - [elogioso, laudatorio, halagüeño, encomiástico, lisonjero, apreciativo]
    - [despectivo, peyorativo, ofensivo, insultante, injurioso, denigrante, despreciativo, crítico]
- id: es.thought.stammer
  verdict: review
  poles: [[balbucear, tartamudear, balbucir, farfullar, mascullar], [vocalizar]]
- id: es.thought.expressive
  verdict: review
  poles: [[expresividad, elocuencia, locuacidad, verbosidad, labia], [inexpresividad, laconismo, mutismo, parquedad]]
- id: es.thought.repeat
  verdict: review
  poles:
    - [reiterado, repetido, recurrente, asiduo, insistente, continuo, constante]
    - [único, esporádico, aislado, ocasional, excepcional]
- id: es.thought.believable
  verdict: review
  poles:
    - [verosímil, creíble, plausible, factible, viable, verosimilitud, credibilidad]
    - [inverosímil, increíble, absurdo, fantástico, imposible, inverosimilitud]
- id: es.thought.paradox
  verdict: review
  poles:
    - [paradójico, contradictorio, incongruente, paradoja, contradicción, incongruencia]
    - [lógico, coherente, congruente, lógica, coherencia, congruencia]
- id: es.thought.imply
  verdict: review
  poles: [[denotación, denotar], [connotación, connotar]]
- id: es.thought.infer
  verdict: review
  poles: [[deducción, deductivo], [inducción, inductivo]]
- id: es.thought.encode
  verdict: review
  poles:
    - [cifrar, codificar, encriptar, cifrado, codificación, encriptación]
    - [descifrar, decodificar, descodificar, desencriptar, decodificación]
- id: es.thought.neologism
  verdict: review
  poles: [[neologismo], [arcaísmo]]
- id: es.thought.augmentative
  verdict: review
  poles: [[diminutivo], [aumentativo]]
- id: es.thought.archetype
  verdict: review
  poles: [[modelo, prototipo, arquetipo], [copia, imitación, reproducción]]
- id: es.thought.foresee
  verdict: review
  poles: [[prever, predecir, presagiar, pronosticar, vaticinar, augurar, previsión], [imprevisión]]
- id: es.thought.convincing
  verdict: review
  poles:
    - [convincente, persuasivo, concluyente, sólido, fundado, fehaciente]
    - [dudoso, débil, discutible, endeble, inverosímil, infundado]
- id: es.thought.perceptible
  verdict: review
  poles:
    - [perceptible, visible, apreciable, reconocible, identificable, inconfundible, sensible, audible]
    - [inapreciable, imperceptible, invisible, irreconocible, indistinguible, inaudible]
- id: es.thought.obviousness
  verdict: review
  poles: [[obviedad, evidencia, claridad, certeza], [misterio, duda, enigma, incógnita, secreto]]
- id: es.thought.incalculable
  verdict: review
  poles:
    - [incalculable, inconmensurable, inmenso, inagotable, ilimitado, infinito]
    - [limitado, escaso, reducido, calculable, finito, pequeño]
- id: es.thought.unthinkable
  verdict: review
  poles:
    - [inimaginable, impensable, inconcebible, indescriptible, inefable, inaudito]
    - [imaginable, concebible, normal, comprensible, corriente, previsible]
- id: es.thought.complexity
  verdict: review
  poles:
    - [complejidad, complicación, sofisticación, dificultad, enredo]
    - [sencillez, simplicidad, facilidad, simplificación]
- id: es.thought.creativity
  verdict: review
  poles:
    - [creatividad, originalidad, inventiva, imaginación, inspiración, ingenio]
    - [rutina, imitación, monotonía, vulgaridad]
- id: es.thought.abstraction
  verdict: review
  poles: [[abstracción, generalización], [concreción, especificación, particularización]]
- id: es.thought.awareness
  verdict: review
  poles: [[consciencia, conciencia, conocimiento, percepción], [inconsciencia, ignorancia, desconocimiento]]
- id: es.thought.misinformation
  verdict: review
  poles: [[desinformación, ignorancia], [información, conocimiento]]
- id: es.thought.redundancy
  verdict: review
  poles: [[redundancia, repetición, reiteración, verbosidad], [concisión, brevedad, parquedad]]
- id: es.thought.delve
  verdict: review
  poles: [[ahondar, profundizar], [soslayar, obviar]]
