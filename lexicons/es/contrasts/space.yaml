# Places, directions and movement.
- id: es.space.enter
  poles:
    - [entrar, entrada, ingresar, ingreso, acceder, acceso, penetrar, adentrarse, internarse, irrumpir, entrante,
      penetración, allanar, infiltrarse, colarse, incursionar]
    - [salir, salida, egresar, marcharse, abandonar, saliente, evacuar, desalojar]
- id: es.space.insert
  poles:
    - [meter, introducir, introducción, insertar, inserción, incrustar, inyectar, embutir, clavar, encajar, empotrar,
      implantar, inocular, infiltrar, inyección]
    - [sacar, extraer, extracción, retirar, arrancar, extirpar, desclavar, desencajar, expulsar, extirpación, sustraer,
      desalojar, desincrustar]
- id: es.space.inside
  poles:
    - [dentro, adentro, interior, interno, internamente, interiormente, intrínseco, endógeno, intramuros,
      intrínsecamente]
    - [fuera, afuera, exterior, externo, externamente, exteriormente, extrínseco, exógeno, extramuros]
- id: es.space.up
  poles:
    - [arriba, encima, sobre, superior, en lo alto, por encima, superiormente]
    - [abajo, debajo, bajo, inferior, por debajo, inferiormente]
- id: es.space.climb
  poles:
    - [subir, subida, ascender, ascenso, ascensión, ascendente, elevar, levantar, alzar, izar, trepar, escalar,
      remontar, encaramarse, aupar, empinar, enarbolar, elevación, levantamiento, escalamiento, encumbrar, emerger]
    - [bajar, bajada, descender, descenso, descendente, caer, caída, arriar, apearse, agachar, hundir, desplomarse,
      precipitarse, abatir, derribar, descolgarse, sumergirse]
- id: es.space.summit
  poles:
    - [cima, cumbre, cúspide, cenit, pináculo, cénit, culmen, apogeo, cresta, pico]
    - [base, fondo, pie, sima, abismo, nadir, hondonada]
- id: es.space.ceiling
  poles: [[techo, tejado], [suelo, piso]]
- id: es.space.front
  poles:
    - [delante, adelante, frente, delantero, frontal, anterior, enfrente, vanguardia, anverso, proa, frontalmente,
      anteriormente]
    - [detrás, atrás, trasero, posterior, retaguardia, reverso, dorso, popa, zaga, posteriormente]
- id: es.space.advance
  poles:
    - [avanzar, avance, progresar, progreso, adelantar, adelanto, evolucionar, evolución, prosperar, desarrollo,
      progresión, evolutivo, progresivo, mejorar, mejora, crecer, crecimiento, ir hacia delante, evolutivamente,
      progresivamente]
    - [retroceder, retroceso, recular, replegarse, repliegue, regresión, involución, estancarse, estancamiento, atraso,
      regresivo, retrógrado, involucionar, empeorar, declive, decadencia, desandar, retrotraer, regresividad,
      ir hacia atrás, dar marcha atrás, volver atrás]
- id: es.space.side
  poles: [[derecha, derecho, diestro, estribor], [izquierda, izquierdo, zurdo, babor]]
- id: es.space.compass
  kind: scale
  poles:
    - [norte, septentrional, norteño, boreal, nórdico, ártico]
    - [sur, meridional, sureño, austral, antártico]
    - [oriente, oriental, levante]
    - [oeste, occidente, occidental, poniente]
    - [noreste, nordeste]
    - [noroeste]
    - [sureste, sudeste]
    - [suroeste, sudoeste]
- id: es.space.east
  poles: [[este], [oeste]]
- id: es.space.near
  poles:
    - [cerca, cercano, cercanía, próximo, proximidad, contiguo, adyacente, aledaño, vecino, colindante, limítrofe,
      inmediato, circundante, allegado, inmediaciones, a mano, anexo, lindante, inmediatez, inminente, contigüidad,
      adyacencia, vecindad, rayano, cercanamente]
    - [lejos, lejano, lejanía, distante, remoto, alejado, apartado, recóndito, retirado, distancia, confín, lontananza,
      lejanísimo, ultramarino, alejamiento, lejanamente, remotamente]
- id: es.space.approach
  poles:
    - [acercar, acercamiento, aproximar, aproximación, arrimar, allegar, avecinarse]
    - [alejar, alejamiento, distanciar, distanciamiento, apartar, separar, retirar, ahuyentar]
- id: es.space.here
  poles: [[aquí, acá], [allí, allá]]
- id: es.space.arrive
  poles:
    - [llegar, llegada, arribar, arribo, venir, venida, advenimiento, recalar, desembarcar, personarse]
    - [partir, partida, irse, marcharse, marchar, salir, salida, zarpar, ausentarse]
- id: es.space.return
  poles: [[vuelta, regresar, regreso, retornar, retorno], [irse, ida, marcharse, partir, partida, abandonar]]
- id: es.space.stay
  poles:
    - [permanecer, permanencia, estancia, perdurar, residir, persistir, seguir, continuar]
    - [irse, marcharse, partir, abandonar, huir, huida, escapar, fugarse, largarse, emigrar, ausentarse, desertar,
      retirarse, retirada, defeccionar, salir]
- id: es.space.origin
  poles: [[origen, procedencia], [destino, meta]]
- id: es.space.land
  poles: [[aterrizar, aterrizaje, amerizar], [despegar, despegue]]
- id: es.space.dock
  poles: [[atracar, amarrar, fondear, anclar], [zarpar, desamarrar, levar]]
- id: es.space.board
  poles: [[embarcar, embarque, abordar], [desembarcar, desembarco, desembarque, apearse]]
- id: es.space.load
  poles: [[cargar, carga, recargar], [descargar, descarga]]
- id: es.space.push
  poles: [[empujar, empuje], [tirar de, jalar, halar]]
- id: es.space.attract
  poles:
    - [atraer, atracción, seducir, cautivar, captar, fascinar, encandilar, atrayente, atractivo, seductor, hechizar,
      embelesar, fascinación, gustar]
    - [repeler, repulsión, ahuyentar, espantar, rechazar, alejar, repugnar, repelente, repulsivo, asustar]
- id: es.space.move
  poles:
    - [mover, movimiento, móvil, movilidad, desplazar, movilizar, dinámico, movedizo, ambulante, itinerante, portátil,
      agitar, trasladar, desplazamiento, moverse, bullir, circular, transitar, dinamismo, movible, motilidad,
      itinerancia, dinámicamente, circularmente]
    - [inmóvil, inmovilidad, inmovilizar, quieto, quietud, estático, fijo, parado, detenido, paralizado, estacionario,
      inerte, paralizar, parálisis, inmovilización, estancado, estancar, sujetar, estatismo, anquilosado, anquilosar,
      fijamente, detenidamente]
- id: es.space.nomad
  poles:
    - [nómada, errante, trashumante, itinerante, migratorio, trashumancia, vagabundear, errabundo]
    - [sedentario, asentado, sedentarismo]
- id: es.space.fast
  poles:
    - [rápido, rápidamente, rapidez, veloz, velozmente, velocidad, raudo, deprisa, aprisa, ágil, celeridad, presteza,
      prontitud, acelerado, vertiginoso, apresurado, apresuradamente, presuroso, expedito, trepidante, vertiginosamente,
      fugaz, presto, ligero, exprés, premura, prisa, raudamente, velocísimo, rapidísimo, apresuramiento, a toda prisa,
      a toda velocidad, ágilmente, aceleradamente, fugazmente, ligeramente]
    - [lento, lentamente, lentitud, despacio, pausado, pausadamente, parsimonia, parsimonioso, tardo, calmoso, moroso,
      cansino, paulatino, calma, lentísimo, cachazudo, tardón, remolón, flemático, con calma, paulatinamente]
- id: es.space.accelerate
  poles:
    - [acelerar, aceleración, apresurar, agilizar, apurar, aligerar, activar, dinamizar, dinamización]
    - [frenar, freno, desacelerar, desaceleración, ralentizar, ralentización, retardar, enlentecer, decelerar, detener]
- id: es.space.stand
  poles:
    - [levantarse, de pie, erguido, erguirse, incorporarse]
    - [sentarse, sentado, acostarse, acostado, tumbarse, tumbado, yacer, echado, recostarse]
- id: es.space.vertical
  poles: [[vertical, verticalmente, verticalidad], [horizontal, horizontalmente, horizontalidad]]
- id: es.space.parallel
  poles:
    - [paralelo, paralelamente]
    - [perpendicular, transversal, oblicuo, oblicuidad, perpendicularmente, transversalmente, oblicuamente]
- id: es.space.straight
  poles:
    - [recto, derecho, rectilíneo, enderezar, linealidad]
    - [curvo, curvado, torcido, torcer, sinuoso, tortuoso, retorcido, doblado, doblar, curvar, encorvar, ladeado,
      arqueado, serpenteante, zigzagueante, ondulante, sinuosidad, arquear]
- id: es.space.direct
  poles: [[directo, directamente], [indirecto, indirectamente]]
- id: es.space.concave
  poles: [[cóncavo, concavidad], [convexo, convexidad]]
- id: es.space.shape
  kind: scale
  poles: [[redondo, circular, círculo, esférico], [cuadrado], [triangular, triángulo], [rectangular, rectángulo]]
- id: es.space.flat
  poles:
    - [llano, plano, liso, allanar, aplanar, nivelar, llanura, nivelación, llaneza, aplanamiento, planicie, allanado,
      suave, suavemente]
    - [escarpado, abrupto, empinado, accidentado, montañoso, escabroso, inclinado, desnivelado, escarpadura,
      pronunciado, pendiente, fragoso, pedregoso, abruptamente]
- id: es.space.face-up
  poles: [[boca arriba, supino], [boca abajo, prono]]
- id: es.space.centre
  poles:
    - [centro, central, céntrico, núcleo, centralidad, epicentro, corazón, meollo, centralmente]
    - [periferia, periférico, afueras, extrarradio, margen, suburbio, arrabal, alrededores, borde, extremo,
      extremamente]
- id: es.space.urban
  poles:
    - [urbano, ciudad, citadino, metropolitano, urbe]
    - [rural, campo, campestre, rústico, agreste, campesino, rusticidad]
- id: es.space.medium
  kind: scale
  poles: [[terrestre], [marítimo, marino, acuático, naval], [aéreo]]
- id: es.space.coast
  poles: [[costa, costero, litoral], [interior, tierra adentro, interiormente]]
- id: es.space.island
  poles: [[insular, isleño], [continental, peninsular]]
- id: es.space.underground
  poles: [[subterráneo, subterráneamente], [aéreo, superficial, superficialmente]]
- id: es.space.float
  poles:
    - [flotar, emerger, aflorar, reflotar, a flote, afloramiento, flotación]
    - [hundir, hundimiento, sumergir, sumersión, naufragar, naufragio, zozobrar]
- id: es.space.tide
  poles: [[pleamar, marea alta], [bajamar, marea baja]]
- id: es.space.open
  poles:
    - [abrir, abierto, apertura, abertura, destapar, descorchar, reabrir, reapertura, desbloquear, entreabrir,
      franquear, desplegar, despejar]
    - [cerrar, cerrado, cierre, clausurar, clausura, tapar, sellar, bloquear, taponar, precintar, hermético,
      cerramiento, taponamiento, obturar, tapiar, atrancar, cerrojo, herméticamente]
- id: es.space.cover
  poles:
    - [cubrir, cubierto, tapar, recubrir, envolver, arropar, envolvimiento, cubrimiento]
    - [destapar, descubrir, descubierto, desenvolver, desarropar, descubrimiento]
- id: es.space.block
  poles:
    - [obstruir, obstrucción, atascar, atasco, taponar, bloquear, bloqueo, congestionar, congestión, atorar,
      taponamiento]
    - [despejar, desatascar, desbloquear, desbloqueo, descongestionar, desobstruir, destrabar]
- id: es.space.accessible
  poles:
    - [accesible, accesibilidad, transitable, alcanzable, asequible, abordable, navegable, visitable, asequibilidad]
    - [inaccesible, inaccesibilidad, intransitable, inalcanzable, inexpugnable, impenetrable, infranqueable, inasible,
      inconquistable]
- id: es.space.converge
  poles:
    - [converger, convergencia, convergente, confluir, confluencia]
    - [divergir, divergencia, divergente, bifurcarse, bifurcación]
- id: es.space.centripetal
  poles: [[centrípeto], [centrífugo]]
- id: es.space.local
  poles:
    - [local, localizado, localmente]
    - [global, mundial, universal, generalizado, universalidad, globalmente, mundialmente, universalmente]
- id: es.space.follow
  kind: converse
  poles: [[seguir, perseguir, persecución], [huir, huida, escapar, fuga]]
- id: es.space.lead
  kind: converse
  poles: [[encabezar, liderar, preceder, guiar, líder], [seguir, seguidor, secundar]]
- id: es.space.face-avoid
  poles:
    - [afrontar, enfrentar, encarar, confrontar, arrostrar, abordar, hacer frente, lidiar, desafiar, plantar cara,
      afrontamiento]
    - [eludir, evitar, esquivar, evadir, evasión, rehuir, soslayar, sortear, huir, escabullirse, evasivo, esquivo,
      elusión, zafarse, capear, elusivo, driblar]
- id: es.space.bury
  poles:
    - [enterrar, inhumar, inhumación, sepultar, soterrar, soterramiento, enterramiento]
    - [desenterrar, exhumar, exhumación]
- id: es.space.populate
  poles:
    - [poblar, repoblar, habitar, poblado, populoso, concurrido, transitado, poblamiento, repoblación]
    - [despoblar, despoblación, despoblado, deshabitado, desierto, solitario, inhóspito, desolado, despoblamiento]
- id: es.space.orient
  poles:
    - [orientar, orientación, guiar, encaminar, encauzar, ubicar, encauzamiento]
    - [desorientar, desorientación, despistar, extraviar, desviar, descarriar, desubicar, desviación]
# "Irse" stays out of these two, since its past is also that of "ser": quedó herido, fue herido.
- id: es.space.remain
  poles: [[quedarse], [marcharse, partir, abandonar, huir, escapar, fugarse, largarse, emigrar, ausentarse]]
- id: es.space.come-back
  poles: [[volver], [marcharse, partir]]
