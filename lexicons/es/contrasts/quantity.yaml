# Numbers, amounts, measures and degrees.
- id: es.quantity.increase
  poles:
    - [aumentar, aumento, incrementar, incremento, subir, subida, crecer, crecimiento, creciente, elevar, elevación,
      alza, ascender, ascenso, acrecentar, ampliar, ampliación, multiplicar, agrandar, engrosar, expandir, expansión,
      intensificar, repuntar, repunte, maximizar, dispararse, proliferar, acrecentamiento, agigantar, redoblar,
      amplificar, potenciar, alcista, escalada, escalar, engrandecer, extender, proliferación, multiplicación,
      intensificación, inflar, engrandecimiento, engrosamiento, escalamiento, acumulación, añadir, encarecer,
      fortalecer, reforzar, robustecer, acrecer, crecida, ensanchar, abultar, hinchar, acentuar, recrecer,
      sobredimensionar, exponencial, ascendente, catapultar, suplementar, redimensionar, ir a más, crecientemente,
      exponencialmente]
    - [disminuir, disminución, reducir, reducción, bajar, bajada, decrecer, decrecimiento, decreciente, descender,
      descenso, caer, caída, menguar, menguante, mermar, merma, aminorar, recortar, recorte, rebajar, rebaja, achicar,
      encoger, minimizar, minorar, desplomarse, desplome, decaer, contracción, menoscabar, diezmar, declinar, declive,
      aminoración, reducido, empequeñecer, restringir, mengua, descendente, decremento, amainar, disipar, limitar,
      estancar, estancarse, quitar, frenar, debilitar, apocar, amenguar, empequeñecimiento, decaimiento, achique,
      cercenamiento, mermado, menguado, rebajamiento, deflactar, ir a menos]
  examples:
    - {sentence: "Hay que [[reducir]] la dosis.", candidate: aumentar, verdict: block}
    - {sentence: "Hay que [[reducir]] la dosis.", candidate: bajar, verdict: allow}
- id: es.quantity.more
  poles:
    - [más, mayor, superior, por encima, preponderante, predominante, mayormente, superiormente, preponderantemente,
      predominantemente]
    - [menos, menor, inferior, por debajo, inferiormente]
- id: es.quantity.maximum
  poles:
    - [máximo, como máximo, a lo sumo, como mucho, tope, techo, mayor, álgido, sumo, supremo, mayormente, supremamente]
    - [mínimo, como mínimo, al menos, por lo menos, como poco, ínfimo, menor, mínimamente]
  examples:
    - {sentence: "La dosis [[máxima]] es de dos pastillas.", candidate: mínima, verdict: block}
    - {sentence: "La dosis [[máxima]] es de dos pastillas.", candidate: más alta, verdict: allow}
- id: es.quantity.much
  poles:
    - [mucho, abundante, abundancia, abundar, abundantemente, numeroso, cuantioso, copioso, profuso, profusión,
      innumerable, incontable, múltiple, multitud, ingente, nutrido, sinfín, infinidad, montón, bastante, considerable,
      a raudales, abundoso, exuberante, exuberancia, pródigo, multitudinario, masivo, sinnúmero, raudal, plétora,
      cúmulo, muchísimo, innúmero, sobrado, grande, enorme, vasto, prolífico, sobrar, opíparo, colmado, amplio,
      cuantiosamente, abundantísimo, opulento, torrencial, caudaloso, hartura, miríada, avalancha, aluvión,
      profusamente, copiosamente, considerablemente, masivamente, grandemente, enormemente, ampliamente,
      torrencialmente]
    - [poco, escaso, escasez, escasear, escasamente, exiguo, contado, insuficiente, parco, apenas, carencia, ínfimo,
      poquito, pizca, escasísimo, nimio, raquítico, paupérrimo, limitado, reducido, penuria, pequeño, mínimo, frugal,
      faltar, falta, exigüidad, parvo, parvedad, poquísimo, poquedad, cicatero, insuficientemente, mínimamente]
- id: es.quantity.enough
  poles:
    - [suficiente, suficientemente, bastante, bastar, suficiencia]
    - [insuficiente, insuficiencia, deficiente, escaso, faltar, insuficientemente, deficientemente, escasamente]
- id: es.quantity.excess
  poles:
    - [exceso, excesivo, excesivamente, demasiado, sobrar, sobra, sobrante, excedente, superávit, demasía,
      sobreabundancia, mucho, abundancia, superabundancia, sobreabundante]
    - [falta, faltar, carencia, déficit, escasez, insuficiencia, insuficiente, faltante, poco, carecer,
      insuficientemente]
- id: es.quantity.moderate
  poles:
    - [moderado, moderación, moderadamente, mesurado, mesura, comedido, prudente, templado, contenido, razonable,
      templanza, sobriedad, ponderado, morigerado, normal, suave, prudentemente, razonablemente, suavemente]
    - [excesivo, exagerado, exageración, desmedido, desmesurado, desmesura, inmoderado, extremo, extremado, radical,
      extremista, desproporcionado, desorbitado, exorbitante, desenfrenado, drástico, abusivo, exceso, descomunal,
      desaforado, desmadre, extremismo, radicalismo, exacerbado, exageradamente, desmedidamente, desmesuradamente,
      extremamente, desproporcionadamente, desenfrenadamente, drásticamente, abusivamente, desaforadamente]
- id: es.quantity.quantifier
  kind: scale
  poles: [[todo, todos, totalidad, cada], [alguno, algún, varios, unos cuantos], [ninguno, ningún, nada]]
- id: es.quantity.person
  kind: scale
  poles: [[todos, todo el mundo, cualquiera], [alguien], [nadie]]
- id: es.quantity.most
  kind: scale
  poles: [[totalidad], [mayoría, mayor parte], [mitad], [minoría]]
- id: es.quantity.total
  poles:
    - [total, totalmente, completo, completamente, entero, enteramente, íntegro, íntegramente, pleno, plenamente,
      absoluto, absolutamente, integral, del todo, por completo, totalidad, global, cabal, rotundo, exhaustivo,
      plenitud, rotundidad, omnímodo, totalizador, integralmente, globalmente, cabalmente, rotundamente,
      exhaustivamente]
    - [parcial, parcialmente, incompleto, fragmentario, en parte, a medias, fragmentado, sectorial, limitado, trunco,
      inconcluso]
- id: es.quantity.add
  poles:
    - [sumar, suma, añadir, añadidura, agregar, adición, adicionar, incorporar, anexar, adjuntar, agregado, añadido,
      adicional, complementar, agregación, complementación, poner, aumentar, incrementar, incluir, adicionalmente]
    - [restar, resta, sustraer, sustracción, quitar, deducir, descontar, detraer, suprimir, eliminar, retirar, omitir,
      reducir]
- id: es.quantity.operation
  kind: scale
  poles: [[sumar, suma], [restar, resta], [multiplicar, multiplicación], [dividir, división]]
- id: es.quantity.number
  kind: scale
  poles:
    - [cero]
    - [dos, par]
    - [tres]
    - [cuatro]
    - [cinco]
    - [seis]
    - [siete]
    - [ocho]
    - [nueve]
    - [diez, decena]
    - [once]
    - [doce, docena]
    - [trece]
    - [catorce]
    - [quince]
    - [dieciséis]
    - [diecisiete]
    - [dieciocho]
    - [diecinueve]
    - [veinte, veintena]
    - [veintiuno]
    - [veintidós]
    - [veintitrés]
    - [veinticuatro]
    - [veinticinco]
    - [veintiséis]
    - [veintisiete]
    - [veintiocho]
    - [veintinueve]
    - [treinta, treintena]
    - [cuarenta]
    - [cincuenta]
    - [sesenta]
    - [setenta]
    - [ochenta]
    - [noventa]
    - [cien, ciento, centenar, centena]
    - [doscientos]
    - [trescientos]
    - [cuatrocientos]
    - [quinientos]
    - [seiscientos]
    - [setecientos]
    - [ochocientos]
    - [novecientos]
    - [mil, millar]
    - [millón]
    - [billón]
- id: es.quantity.one
  kind: scale
  poles: [[uno], [dos, ambos], [tres], [cuatro], [cinco], [diez]]
- id: es.quantity.ordinal
  kind: scale
  poles:
    - [primero, primer]
    - [segundo]
    - [tercero, tercer]
    - [cuarto]
    - [quinto]
    - [sexto]
    - [séptimo]
    - [octavo]
    - [noveno]
    - [décimo]
    - [undécimo, decimoprimero]
    - [duodécimo, decimosegundo]
    - [vigésimo]
    - [trigésimo]
    - [penúltimo]
    - [último]
- id: es.quantity.fraction
  kind: scale
  poles:
    - [mitad]
    - [tercio, tercera parte]
    - [cuarto, cuarta parte]
    - [quinta parte]
    - [décima parte]
    - [doble, duplicar, doblar, dos veces]
    - [triple, triplicar, tres veces]
    - [cuádruple, cuadruplicar, cuatro veces]
    - [quíntuple, quintuplicar]
- id: es.quantity.parity
  poles: [[par], [impar]]
- id: es.quantity.single
  poles:
    - [único, solo, singular, individual, unitario, unicidad, individualidad, exclusivo, individualmente]
    - [múltiple, varios, plural, diverso, numeroso, variado, diversamente, variadamente]
- id: es.quantity.sides
  kind: scale
  poles: [[unilateral], [bilateral], [multilateral]]
- id: es.quantity.mass
  kind: scale
  poles: [[microgramo], [miligramo], [gramo], [kilo, kilogramo], [tonelada], [onza]]
- id: es.quantity.length
  kind: scale
  poles: [[milímetro], [centímetro], [metro], [kilómetro], [milla], [pulgada]]
- id: es.quantity.volume
  kind: scale
  poles: [[mililitro], [centilitro], [decilitro], [litro], [galón]]
- id: es.quantity.spoon
  kind: scale
  poles: [[gota], [cucharadita], [cucharada], [taza, vaso]]
  only_near: [tomar, dosis, jarabe, añadir, medicamento, agua]
- id: es.quantity.area
  kind: scale
  poles: [[metro cuadrado], [hectárea], [kilómetro cuadrado]]
- id: es.quantity.big
  poles:
    - [grande, gran, enorme, inmenso, gigante, gigantesco, colosal, descomunal, vasto, voluminoso, monumental,
      mayúsculo, ingente, masivo, grandioso, tremendo, inconmensurable, mastodóntico, amplio, grandeza, inmensidad,
      enormidad, titánico, mayor, grandísimo, astronómico, desmesurado, magno, ciclópeo, garrafal, grandiosidad,
      extenso, ilimitado, infinito, copioso, abundante, considerable, gigantismo, elefantiásico, faraónico, desmedido,
      formidable, imponente, corpulento, vastedad, inabarcable, inmensurable, supermasivo, monumentalidad, grandemente,
      enormemente, inmensamente, masivamente, ampliamente, mayormente, astronómicamente, desmesuradamente, extensamente,
      ilimitadamente, copiosamente, abundantemente, considerablemente, desmedidamente]
    - [pequeño, chico, diminuto, minúsculo, ínfimo, reducido, microscópico, menudo, enano, pequeñez, exiguo, mínimo,
      pequeñito, chiquito, insignificante, menor, miniatura, nimio, liliputiense, limitado, escaso, corto, menudencia,
      chiquitín, infinitesimal, pequeñísimo, imperceptible, microscópicamente, mínimamente, escasamente, cortamente,
      imperceptiblemente]
- id: es.quantity.considerable
  poles:
    - [considerable, considerablemente, notable, notablemente, significativo, significativamente, sustancial,
      sustancialmente, importante, cuantioso, enorme, enormemente, sumamente, extremadamente, muy, apreciable, abultado,
      supremamente, tremendamente, inmensamente, altamente, muchísimo, sobremanera, contundente, rotundo, mucho, grande,
      notoriamente, importantemente, apreciablemente, contundentemente, rotundamente, grandemente]
    - [insignificante, mínimo, mínimamente, leve, levemente, ligero, ligeramente, irrisorio, nimio, ínfimo,
      imperceptible, inapreciable, apenas, escasamente, poco, pequeño, imperceptiblemente]
- id: es.quantity.high
  poles:
    - [alto, elevado, altura, altamente, superior, exorbitante, desorbitado, álgido, astronómico, excesivo,
      superiormente, astronómicamente]
    - [bajo, inferior, irrisorio, módico, ínfimo, inferiormente]
- id: es.quantity.wide
  poles:
    - [ancho, amplio, amplitud, espacioso, holgado, extenso, vasto, anchura, dilatado, desahogado, anchamente,
      ampliamente, holgadamente, extensamente]
    - [estrecho, angosto, estrechez, apretado, ceñido, ajustado, reducido, angostura, constreñido, angostamente,
      ajustadamente]
- id: es.quantity.widen
  poles:
    - [ensanchar, ensanchamiento, ampliar, dilatar, expandir, agrandar, extender]
    - [estrechar, estrechamiento, angostar, encoger, contraer, comprimir, achicar]
- id: es.quantity.dimension
  kind: scale
  verdict: review
  poles: [[anchura, ancho], [longitud, largo], [altura, alto]]
- id: es.quantity.thick
  poles: [[grueso, gordo, espeso, denso, tupido, densamente], [fino, delgado, ralo, fineza, finamente]]
- id: es.quantity.dense
  poles:
    - [espeso, denso, concentrado, espesar, condensar, concentrar, viscoso, viscosidad, pastoso, espesante, untuoso,
      gelatinoso, compacidad, densamente]
    - [diluido, diluir, aguado, aguar, caldoso, diluyente]
- id: es.quantity.deep
  poles:
    - [profundo, profundamente, profundidad, hondo, exhaustivo, a fondo, hondura, abismal, insondable, profundizar,
      hondamente, exhaustivamente]
    - [superficial, superficialmente, somero, someramente, epidérmico]
- id: es.quantity.heavy
  poles:
    - [pesado, pesadez, plomizo, macizo, gravidez, pesadamente]
    - [ligero, liviano, leve, ligereza, ingrávido, etéreo, liviandad, ingravidez, grácil, ligeramente, livianamente,
      levemente]
- id: es.quantity.full
  poles:
    - [lleno, llenar, repleto, colmado, colmar, atestado, abarrotado, rebosante, rellenar, saturado, atiborrado,
      plagado, pletórico, plenitud, henchido, atestar, abarrotar, saturar, saturación, colmatar, pleno, ahíto, cuajado,
      rebosar, desbordante, plenamente]
    - [vacío, vaciar, hueco, desierto, desocupado, vacuo, vaciado, vaciamiento, vacuidad, desaguar, drenar, oquedad]
- id: es.quantity.exact
  poles:
    - [exacto, exactamente, exactitud, preciso, precisamente, precisión, riguroso, concreto, justo, puntual,
      milimétrico, fiel, justeza, claro, correcto, rigurosamente, milimétricamente, claramente, correctamente]
    - [aproximado, aproximadamente, inexacto, inexactitud, impreciso, imprecisión, vago, vaguedad, más o menos,
      estimado, estimativo, confuso, vagamente, confusamente]
- id: es.quantity.exceed
  poles: [[superar, exceder, sobrepasar, rebasar], [quedarse corto]]
- id: es.quantity.certainty
  kind: scale
  poles:
    - [seguro, cierto, indudable, indudablemente, ciertamente, sin duda, con certeza]
    - [posible, posiblemente, quizá, quizás, tal vez, acaso, a lo mejor]
    - [imposible]
- id: es.quantity.likely
  poles:
    - [probable, probablemente, verosímil, plausible, creíble, previsible, previsibilidad, previsiblemente]
    - [improbable, inverosímil, increíble, implausible, improbabilidad, inviable, remoto, descabellado, remotamente]
- id: es.quantity.sure
  poles:
    - [certeza, certidumbre, seguridad, seguro, indudable, indiscutible, incuestionable, innegable, irrefutable,
      inequívoco, indubitable, convencido, convicción, concluyente, certero, evidente, incontestable, incontrovertible,
      indiscutido, fehaciente, categórico, taxativo, claro, cierto, axiomático, apodíctico, palmario, irrebatible,
      innegablemente, inobjetable, indisputable, constatable, indudablemente, indiscutiblemente, incuestionablemente,
      inequívocamente, concluyentemente, certeramente, evidentemente, fehacientemente, categóricamente, taxativamente,
      claramente]
    - [duda, dudoso, incertidumbre, incierto, inseguro, discutible, cuestionable, dubitativo, debatible, controvertido,
      ambiguo, hipotético, indeterminado, especulativo, dudar, sospecha, conjetural, dubitación, titubeante, opinable,
      incerteza, indemostrable, dudosamente, discutiblemente, ambiguamente, hipotéticamente]
- id: es.quantity.absolute
  poles: [[absoluto], [relativo, relatividad, relativamente]]
- id: es.quantity.quantitative
  poles: [[cuantitativo, cantidad, cuantitativamente], [cualitativo, calidad, cualitativamente]]
- id: es.quantity.macro
  poles:
    - [macroeconomía, macroeconómico, macroscópico]
    - [microeconomía, microeconómico, microscópico, microscópicamente]
- id: es.quantity.overrate
  poles:
    - [sobrestimar, sobreestimar, sobrevalorar, exagerar, magnificar, sobredimensionar]
    - [subestimar, infravalorar, minimizar, minusvalorar, subvalorar]
- id: es.quantity.colour
  kind: scale
  poles:
    - [rojo, colorado, encarnado, carmesí, escarlata, bermejo]
    - [azul, celeste, añil]
    - [verde]
    - [amarillo]
    - [naranja, anaranjado]
    - [morado, violeta, púrpura, lila]
    - [rosa, rosado]
    - [marrón, pardo]
    - [gris]
    - [negro]
    - [blanco]
- id: es.quantity.kin
  kind: scale
  poles:
    - [padre, papá]
    - [madre, mamá]
    - [hijo]
    - [hermano]
    - [abuelo]
    - [nieto]
    - [tío]
    - [sobrino]
    - [primo]
    - [suegro]
    - [yerno]
    - [nuera]
    - [cuñado]
    - [esposo, marido, cónyuge]
- id: es.quantity.father
  kind: converse
  poles: [[padre, progenitor, papá], [hijo, vástago, descendiente]]
- id: es.quantity.mother
  kind: converse
  poles: [[madre, progenitor, mamá], [hijo, vástago, descendiente]]
- id: es.quantity.double
  poles: [[duplicar, duplicación, doblar, aumentar], [reducir, disminuir, bajar]]
- id: es.quantity.treble
  poles: [[triplicar, aumentar], [reducir, disminuir, bajar]]
- id: es.quantity.lineage
  poles: [[paterno, paternal, paternidad, patriarcal], [materno, maternal, maternidad, matriarcal]]
- id: es.quantity.sex
  poles:
    - [hombre, varón, masculino, macho, caballero, masculinidad, viril, virilidad]
    - [mujer, femenino, hembra, dama, fémina, feminidad]
- id: es.quantity.share
  kind: scale
  poles: [[todo, totalidad], [mucho, numeroso], [algún, alguno], [ningún, ninguno]]

- id: es.quantity.hardly-likely
  poles:
    - [difícilmente, improbablemente]
    - [probablemente, seguramente, normalmente, habitualmente, ciertamente, sin duda]
