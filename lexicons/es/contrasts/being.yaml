# Loose opposites about existing, beginning, lasting and being alike.
# Each entry holds one sense of its words, and they have others, so a pair goes to review.
- id: es.being.existence
  verdict: review
  poles:
    - [existencia, existir, vida, realidad, ser vivo, subsistencia, presencia]
    - [inexistencia, nada, vacío, muerte, irrealidad, ausencia]
- id: es.being.appear
  verdict: review
  poles:
    - [aparecer, surgir, brotar, emerger, asomar, manifestarse, comparecer, presentarse, figurar]
    - [desaparecer, esfumarse, desvanecerse, ocultarse, esconderse, ausentarse, faltar, perderse, evaporarse]
- id: es.being.begin
  verdict: review
  poles:
    - [empezar, comenzar, iniciar, emprender, estrenar, inaugurar, entablar, abrir, incoar, principiar, arrancar]
    - [acabar, terminar, concluir, cerrar, clausurar, rematar, ultimar, cesar, finalizar, zanjar, culminar, liquidar]
- id: es.being.outset
  verdict: review
  poles:
    - [origen, principio, comienzo, inicio, albor, génesis, nacimiento, raíz, arranque, cuna, preludio, umbral, germen]
    - [fin, final, término, desenlace, ocaso, remate, conclusión, muerte, epílogo, colofón, postrimerías, meta]
- id: es.being.cause
  verdict: review
  poles:
    - [causa, origen, motivo, fuente, móvil, detonante, antecedente]
    - [efecto, consecuencia, resultado, secuela, fruto, repercusión, desenlace]
- id: es.being.arouse
  verdict: review
  poles:
    - [suscitar, provocar, causar, originar, promover, desencadenar, despertar, generar, ocasionar, motivar, incitar,
      desatar, fomentar, engendrar]
    - [aplacar, evitar, impedir, sofocar, apagar, acallar, frenar, contener, reprimir, atajar, extinguir, prevenir]
- id: es.being.found
  verdict: review
  poles:
    - [fundar, instaurar, instituir, establecer, implantar, constituir, erigir, crear, organizar, formar]
    - [abolir, disolver, suprimir, derribar, deshacer, desmantelar, derrocar, destruir, eliminar, cerrar, liquidar]
- id: es.being.last
  verdict: review
  poles:
    - [durar, perdurar, persistir, subsistir, permanecer, pervivir, continuar, perpetuar, seguir, sobrevivir]
    - [cesar, acabar, terminar, perecer, extinguirse, desaparecer, caducar, morir, sucumbir, expirar]
- id: es.being.proliferate
  verdict: review
  poles:
    - [proliferar, abundar, pulular, multiplicarse, cundir, sobrar, rebosar, menudear]
    - [escasear, faltar, disminuir, menguar, carecer, extinguirse, decrecer, mermar]
- id: es.being.embryonic
  verdict: review
  poles:
    - [embrionario, incipiente, naciente, rudimentario, germinal, inicial, inmaduro, primerizo, larvario]
    - [maduro, desarrollado, consolidado, acabado, adulto, avanzado, culminado, consumado, terminal]
- id: es.being.zenith
  verdict: review
  poles:
    - [cénit, cenit, apogeo, auge, cumbre, cúspide, esplendor, plenitud, culmen, clímax, florecimiento, pujanza]
    - [ocaso, nadir, decadencia, declive, crepúsculo, hundimiento, ruina, caída, declinación, decaimiento]
- id: es.being.bloom
  verdict: review
  poles:
    - [florecer, prosperar, medrar, progresar, despuntar, desarrollarse, madurar, germinar]
    - [marchitar, decaer, languidecer, declinar, secarse, mustiar, estancarse, arruinarse, agostar, fracasar]
- id: es.being.real
  verdict: review
  poles:
    - [real, efectivo, verdadero, tangible, auténtico, existente, material, concreto, positivo, palpable, histórico]
    - [imaginario, ficticio, ilusorio, fantástico, irreal, aparente, virtual, quimérico, utópico, legendario, mítico,
      inventado, supuesto, fabuloso, soñado]
- id: es.being.fantasy
  verdict: review
  poles:
    - [fantasía, ilusión, ficción, quimera, sueño, utopía, espejismo, imaginación, ensueño, fábula, mito, leyenda,
      alucinación, apariencia]
    - [realidad, verdad, hecho, certeza, realismo, evidencia]
- id: es.being.body
  verdict: review
  poles:
    - [cuerpo, materia, carne, corporal, corpóreo, físico, carnal, terrenal, material, somático, mundano]
    - [alma, espíritu, mente, espiritual, incorpóreo, inmaterial, etéreo, anímico, psíquico, celestial, místico, mental]
- id: es.being.essential
  verdict: review
  poles:
    - [sustancial, substancial, esencial, fundamental, básico, primordial, capital, medular, vital, crucial, cardinal,
      central, trascendental, intrínseco]
    - [accesorio, insignificante, secundario, accidental, superfluo, anecdótico, trivial, marginal, circunstancial,
      nimio, auxiliar, baladí, prescindible]
- id: es.being.innate
  verdict: review
  poles:
    - [innato, congénito, natural, connatural, instintivo, hereditario, nato, ingénito]
    - [adquirido, aprendido, contraído, artificial, postizo, estudiado]
- id: es.being.native
  verdict: review
  poles:
    - [nativo, autóctono, oriundo, originario, aborigen, vernáculo, natural, local, lugareño, nacional]
    - [forastero, foráneo, extranjero, exótico, extraño, advenedizo, importado, ajeno, alóctono]
- id: es.being.original
  verdict: review
  poles:
    - [original, auténtico, genuino, inédito, novedoso, innovador, creativo, singular, único, insólito]
    - [copia, imitación, plagio, copiado, imitado, manido, trillado, tópico, repetido, convencional, vulgar, común,
      réplica, sucedáneo]
- id: es.being.invent
  verdict: review
  poles:
    - [inventar, idear, crear, innovar, concebir, imaginar, improvisar]
    - [copiar, imitar, plagiar, calcar, repetir, remedar, reproducir]
- id: es.being.chance
  verdict: review
  poles:
    - [casual, fortuito, accidental, aleatorio, imprevisto, azaroso, involuntario, impensado, inopinado, eventual]
    - [previsto, deliberado, intencionado, premeditado, planeado, calculado, provocado, esperado, pensado, intencional]
- id: es.being.luck
  verdict: review
  poles:
    - [casualidad, azar, accidente, chiripa, eventualidad, contingencia]
    - [previsión, certeza, intención, premeditación, planificación, seguridad, propósito]
- id: es.being.shapeless
  verdict: review
  poles:
    - [amorfo, informe, deforme, indefinido, difuso, desdibujado, impreciso]
    - [definido, regular, conformado, nítido, proporcionado, cristalino, delimitado, perfilado]
- id: es.being.whole
  verdict: review
  poles:
    - [entero, íntegro, completo, total, intacto, pleno, cabal, indemne, ileso, incólume]
    - [parcial, incompleto, roto, partido, fragmentario, mutilado, truncado, dañado, fraccionado, cojo, falto]
- id: es.being.wholly
  verdict: review
  poles:
    - [enteramente, totalmente, completamente, plenamente, íntegramente, absolutamente, del todo]
    - [apenas, parcialmente, escasamente, medianamente, ligeramente, en parte, a medias]
- id: es.being.sum
  verdict: review
  poles:
    - [conjunto, totalidad, suma, total, integridad, globalidad, generalidad]
    - [parte, porción, fragmento, trozo, fracción, pedazo, parcela, detalle, sección]
- id: es.being.encompass
  verdict: review
  poles:
    - [englobar, abarcar, incluir, comprender, contener, reunir, integrar, incorporar, agrupar, aglutinar]
    - [desglosar, excluir, separar, apartar, omitir, descartar, segregar, desgajar, disgregar, exceptuar]
- id: es.being.generic
  verdict: review
  poles:
    - [genérico, general, común, universal, global, colectivo, estándar, estandarizado]
    - [personalizado, específico, particular, individual, concreto, especial, exclusivo, peculiar, singular,
      individualizado]
- id: es.being.generalise
  verdict: review
  poles:
    - [generalizar, universalizar, extender, globalizar, pluralizar]
    - [concretar, particularizar, especificar, individualizar, limitar, personalizar, restringir, puntualizar,
      singularizar]
- id: es.being.exception
  verdict: review
  poles:
    - [excepción, anomalía, rareza, irregularidad, singularidad, salvedad, extravagancia]
    - [regla, norma, normalidad, generalidad, costumbre, rutina, regularidad]
- id: es.being.odd
  verdict: review
  poles:
    - [raro, extraño, insólito, extravagante, estrafalario, excéntrico, estrambótico, chocante, peregrino, inaudito,
      singular, peculiar, exótico]
    - [corriente, normal, común, habitual, ordinario, usual, vulgar, frecuente, típico, convencional, cotidiano,
      familiar]
- id: es.being.vary
  verdict: review
  poles:
    - [variar, cambiar, alterar, modificar, transformar, mudar, reformar, renovar, innovar, trastocar, mutar]
    - [mantener, conservar, permanecer, perpetuar, preservar, fijar, ratificar, persistir, perdurar]
- id: es.being.variety
  verdict: review
  poles:
    - [variedad, diversidad, pluralidad, heterogeneidad, multiplicidad, surtido, pluralismo]
    - [uniformidad, monotonía, unidad, homogeneidad, igualdad, unicidad]
- id: es.being.varied
  verdict: review
  poles:
    - [variado, diverso, múltiple, heterogéneo, plural, dispar, variopinto, surtido, mixto, abigarrado]
    - [uniforme, monótono, único, homogéneo, igual, idéntico, repetitivo, monocorde]
- id: es.being.resemble
  verdict: review
  poles:
    - [parecerse, asemejarse, coincidir, semejar, equivaler, concordar, igualar, asimilar]
    - [diferenciarse, distinguirse, diferir, discrepar, contrastar, distar, desentonar, divergir]
- id: es.being.likeness
  verdict: review
  poles:
    - [semejanza, parecido, similitud, analogía, afinidad, identidad, paralelismo, equivalencia, coincidencia]
    - [diferencia, contraste, disparidad, distinción, divergencia, desemejanza, antítesis, oposición, discrepancia]
- id: es.being.distinguish
  verdict: review
  poles:
    - [distinguir, diferenciar, discernir, discriminar, identificar, deslindar]
    - [confundir, mezclar, igualar, equiparar, embrollar]
- id: es.being.synchronic
  verdict: review
  poles:
    - [sincrónico, simultáneo, coetáneo, concurrente, sincronizado, contemporáneo]
    - [diacrónico, sucesivo, asincrónico, desfasado, consecutivo, anacrónico, alterno]
- id: es.being.bygone
  verdict: review
  poles:
    - [pasado, pretérito, remoto, antiguo, ancestral, arcaico, primitivo, añejo, vetusto, inmemorial]
    - [actual, presente, reciente, moderno, contemporáneo, vigente, nuevo, flamante]
- id: es.being.fleeting
  verdict: review
  poles:
    - [fugaz, efímero, pasajero, transitorio, momentáneo, breve, provisional, caduco, perecedero, temporal, interino,
      instantáneo]
    - [eterno, perpetuo, duradero, permanente, perenne, imperecedero, inmortal, definitivo, vitalicio, interminable,
      estable, crónico, infinito]
- id: es.being.instant
  verdict: review
  poles: [[instante, momento, santiamén, fugacidad, brevedad], [eternidad, perpetuidad, permanencia, inmortalidad]]
- id: es.being.pause
  verdict: review
  poles:
    - [pausa, calma, lentitud, parsimonia, sosiego, flema, cachaza, detenimiento, tardanza, demora]
    - [prisa, rapidez, premura, urgencia, apremio, precipitación, celeridad, presteza, prontitud, apresuramiento]
- id: es.being.break
  verdict: review
  poles:
    - [interrupción, pausa, paréntesis, tregua, cese, parón, alto, receso, suspensión, detención, corte]
    - [continuación, continuidad, reanudación, prosecución, persistencia, marcha]
- id: es.being.sudden
  verdict: review
  poles:
    - [repentino, súbito, brusco, imprevisto, inesperado, fulminante, abrupto, intempestivo, instantáneo]
    - [gradual, paulatino, progresivo, lento, previsto, esperado, pausado, escalonado]
- id: es.being.specially
  verdict: review
  poles: [[especialmente, particularmente, específicamente, concretamente], [generalmente, comúnmente, genéricamente]]
- id: es.being.lately
  verdict: review
  poles: [[recientemente, últimamente, actualmente], [antiguamente, antaño]]
- id: es.being.soon
  verdict: review
  poles: [[próximamente, pronto, enseguida, inmediatamente], [tarde, tardíamente]]
- id: es.being.originally
  verdict: review
  poles: [[inicialmente, primeramente, originariamente], [finalmente, últimamente, posteriormente]]
- id: es.being.strictly
  verdict: review
  poles: [[rigurosamente, exactamente, literalmente], [aproximadamente, libremente, vagamente]]
- id: es.being.harshly
  verdict: review
  poles: [[severamente, bruscamente, violentamente, cruelmente], [suavemente, dulcemente, delicadamente, amablemente]]
- id: es.being.extremely
  verdict: review
  poles:
    - [extraordinariamente, infinitamente, enormemente, sumamente, terriblemente, radicalmente, intensamente,
      profundamente, vivamente]
    - [ligeramente, levemente, apenas, escasamente, moderadamente, superficialmente]
- id: es.being.blindly
  verdict: review
  poles: [[compulsivamente], [sensatamente, prudentemente, conscientemente, racionalmente]]
- id: es.being.decidedly
  verdict: review
  poles: [[resueltamente, firmemente, enérgicamente], [tímidamente, débilmente, dudosamente]]
- id: es.being.bitterly
  verdict: review
  poles:
    - [tristemente, penosamente, desgraciadamente, lamentablemente]
    - [alegremente, felizmente, afortunadamente, gozosamente]
- id: es.being.richly
  verdict: review
  poles: [[lujosamente, abundantemente, generosamente], [humildemente, modestamente, escasamente]]
- id: es.being.openly
  verdict: review
  poles:
    - [abiertamente, públicamente, claramente]
    - [secretamente, veladamente, furtivamente, clandestinamente, ocultamente]
- id: es.being.indistinctly
  verdict: review
  poles: [[indiscriminadamente], [selectivamente]]
- id: es.being.selective
  verdict: review
  poles: [[selectivo, exigente], [indiscriminado]]
- id: es.being.typical
  verdict: review
  poles: [[característico, típico, representativo, propio, distintivo, emblemático], [atípico, impropio, ajeno]]
- id: es.being.anomalous
  verdict: review
  poles: [[anómalo, aberrante, irregular, anormal, desviado, patológico], [normal, regular, correcto, sano]]
- id: es.being.potential
  verdict: review
  poles: [[potencial, latente, hipotético, virtual, posible, teórico], [real, actual, efectivo, manifiesto, patente]]
- id: es.being.preliminary
  verdict: review
  poles:
    - [preliminar, introductorio, previo, preparatorio, tentativo, exploratorio]
    - [definitivo, final, posterior, concluyente]
- id: es.being.residual
  verdict: review
  poles: [[residual, sobrante, marginal], [principal, esencial]]
- id: es.being.alternate
  verdict: review
  poles:
    - [alterno, intermitente, discontinuo, entrecortado, alternancia, intermitencia]
    - [continuo, seguido, ininterrumpido, constante, continuidad]
- id: es.being.cyclical
  verdict: review
  poles: [[cíclico, periódico, regular, rítmico, acompasado], [irregular, arrítmico, esporádico]]
- id: es.being.duality
  verdict: review
  poles: [[dualidad, dualismo, duplicidad, dual, doble], [unidad, monismo, simple, único]]
- id: es.being.survival
  verdict: review
  poles:
    - [pervivencia, supervivencia, subsistencia, perduración, persistencia, vigencia]
    - [desaparición, extinción, muerte, caducidad]
- id: es.being.decay
  verdict: review
  poles:
    - [degradación, degeneración, deterioro, descomposición, corrosión, desintegración]
    - [regeneración, mejora, conservación, renovación]
- id: es.being.metamorphosis
  verdict: review
  poles:
    - [transformación, mutación, metamorfosis, cambio, modificación, mudanza, variación]
    - [permanencia, estabilidad, inmutabilidad, conservación]
- id: es.being.immutable
  verdict: review
  poles:
    - [inmutable, inalterable, invariable, inamovible, imperturbable, estático]
    - [mudable, cambiante, variable, alterable, dinámico]
- id: es.being.cohesion
  verdict: review
  poles:
    - [cohesión, consistencia, solidez, firmeza, coherencia]
    - [disgregación, inconsistencia, fragilidad, debilidad, endeblez]
- id: es.being.discontinuity
  verdict: review
  poles: [[discontinuidad, intermitencia, irregularidad], [regularidad, constancia, periodicidad, uniformidad]]
- id: es.being.expiry
  verdict: review
  poles:
    - [expiración, vencimiento, prescripción, rescisión, nulidad, caducidad]
    - [vigencia, validez, prórroga, renovación]
- id: es.being.incessant
  verdict: review
  poles:
    - [incesante, continuo, ininterrumpido, perpetuo, persistente, omnipresente]
    - [intermitente, ocasional, esporádico, pasajero]
- id: es.being.inseparable
  verdict: review
  poles: [[inseparable, indisoluble, inherente, unido], [separable, ajeno, independiente, separado]]
- id: es.being.exclusivity
  verdict: review
  poles: [[exclusividad, particularidad, especificidad, especialización], [generalidad, universalidad]]
