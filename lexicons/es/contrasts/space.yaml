# Places, directions and movement.
- id: es.space.enter
  poles:
    - [entrar, entrada, ingresar, ingreso, acceder, acceso, penetrar, adentrarse, internarse, irrumpir, entrante]
    - [salir, salida, egresar, marcharse, abandonar, saliente]
- id: es.space.insert
  poles:
    - [meter, introducir, introducción, insertar, inserción, incrustar, inyectar, embutir, clavar, encajar]
    - [sacar, extraer, extracción, retirar, arrancar, extirpar, desclavar, desencajar, expulsar]
- id: es.space.inside
  poles:
    - [dentro, adentro, interior, interno, internamente, interiormente, intrínseco, endógeno, intramuros]
    - [fuera, afuera, exterior, externo, externamente, exteriormente, extrínseco, exógeno, extramuros]
- id: es.space.up
  poles: [[arriba, encima, sobre, superior, en lo alto, por encima], [abajo, debajo, bajo, inferior, por debajo]]
- id: es.space.climb
  poles:
    - [subir, subida, ascender, ascenso, ascensión, ascendente, elevar, levantar, alzar, izar, trepar, escalar,
      remontar, encaramarse, aupar]
    - [bajar, bajada, descender, descenso, descendente, caer, caída, arriar, apearse, agachar, hundir]
- id: es.space.summit
  poles: [[cima, cumbre, cúspide, cenit, pináculo], [base, fondo, pie, sima, abismo]]
- id: es.space.ceiling
  poles: [[techo, tejado], [suelo, piso]]
- id: es.space.front
  poles:
    - [delante, adelante, frente, delantero, frontal, anterior, enfrente, vanguardia, anverso, proa]
    - [detrás, atrás, trasero, posterior, retaguardia, reverso, dorso, popa, zaga]
- id: es.space.advance
  poles:
    - [avanzar, avance, progresar, progreso, adelantar, adelanto, evolucionar, evolución, prosperar, desarrollo]
    - [retroceder, retroceso, recular, replegarse, repliegue, regresión, involución, estancarse, estancamiento, atraso]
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
      inmediato, circundante, allegado]
    - [lejos, lejano, lejanía, distante, remoto, alejado, apartado, recóndito, retirado]
- id: es.space.approach
  poles:
    - [acercar, acercamiento, aproximar, aproximación, arrimar]
    - [alejar, alejamiento, distanciar, distanciamiento, apartar, separar, retirar]
- id: es.space.here
  poles: [[aquí, acá], [allí, allá]]
- id: es.space.arrive
  poles:
    - [llegar, llegada, arribar, arribo, venir, venida, advenimiento]
    - [partir, partida, irse, marcharse, marchar, salir, salida, zarpar]
- id: es.space.return
  poles: [[volver, vuelta, regresar, regreso, retornar, retorno], [irse, ida, marcharse, partir, partida]]
- id: es.space.stay
  poles:
    - [quedarse, permanecer, permanencia, estancia, perdurar]
    - [irse, marcharse, partir, abandonar, huir, huida, escapar, fugarse, largarse, emigrar]
- id: es.space.origin
  poles: [[origen, procedencia], [destino, meta]]
- id: es.space.bring
  poles: [[traer], [llevar, llevarse]]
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
    - [atraer, atracción, seducir, cautivar, captar, fascinar, encandilar]
    - [repeler, repulsión, ahuyentar, espantar, rechazar, alejar, repugnar]
- id: es.space.move
  poles:
    - [mover, movimiento, móvil, movilidad, desplazar, movilizar, dinámico, movedizo, ambulante, itinerante, portátil]
    - [inmóvil, inmovilidad, inmovilizar, quieto, quietud, estático, fijo, parado, detenido, paralizado, estacionario,
      inerte]
- id: es.space.nomad
  poles: [[nómada, errante, trashumante, itinerante, migratorio], [sedentario, asentado]]
- id: es.space.fast
  poles:
    - [rápido, rápidamente, rapidez, veloz, velozmente, velocidad, raudo, deprisa, aprisa, ágil, celeridad, presteza,
      prontitud, acelerado, vertiginoso, apresurado, apresuradamente, presuroso, expedito, trepidante]
    - [lento, lentamente, lentitud, despacio, pausado, pausadamente, parsimonia, parsimonioso, tardo, calmoso]
- id: es.space.accelerate
  poles:
    - [acelerar, aceleración, apresurar, agilizar, apurar, aligerar, activar, dinamizar]
    - [frenar, freno, desacelerar, desaceleración, ralentizar, ralentización, retardar, enlentecer, decelerar, detener]
- id: es.space.stand
  poles:
    - [levantarse, de pie, erguido, erguirse, incorporarse]
    - [sentarse, sentado, acostarse, acostado, tumbarse, tumbado, yacer, echado, recostarse]
- id: es.space.vertical
  poles: [[vertical, verticalmente], [horizontal, horizontalmente]]
- id: es.space.parallel
  poles: [[paralelo], [perpendicular, transversal, oblicuo]]
- id: es.space.straight
  poles:
    - [recto, derecho, rectilíneo, enderezar]
    - [curvo, curvado, torcido, torcer, sinuoso, tortuoso, retorcido, doblado, doblar, curvar, encorvar, ladeado,
      arqueado]
- id: es.space.direct
  poles: [[directo, directamente], [indirecto, indirectamente]]
- id: es.space.concave
  poles: [[cóncavo], [convexo]]
- id: es.space.shape
  kind: scale
  poles: [[redondo, circular, círculo, esférico], [cuadrado], [triangular, triángulo], [rectangular, rectángulo]]
- id: es.space.flat
  poles:
    - [llano, plano, liso, allanar, aplanar, nivelar, llanura]
    - [escarpado, abrupto, empinado, accidentado, montañoso, escabroso, inclinado, desnivelado]
- id: es.space.face-up
  poles: [[boca arriba, supino], [boca abajo, prono]]
- id: es.space.centre
  poles: [[centro, central, céntrico, núcleo], [periferia, periférico, afueras, extrarradio, margen, suburbio]]
- id: es.space.urban
  poles: [[urbano, ciudad, citadino, metropolitano, urbe], [rural, campo, campestre, rústico, agreste, campesino]]
- id: es.space.medium
  kind: scale
  poles: [[terrestre], [marítimo, marino, acuático, naval], [aéreo]]
- id: es.space.coast
  poles: [[costa, costero, litoral], [interior, tierra adentro]]
- id: es.space.island
  poles: [[insular, isleño], [continental, peninsular]]
- id: es.space.underground
  poles: [[subterráneo], [aéreo, superficial]]
- id: es.space.float
  poles:
    - [flotar, emerger, aflorar, reflotar, a flote]
    - [hundir, hundimiento, sumergir, sumersión, naufragar, naufragio, zozobrar]
- id: es.space.tide
  poles: [[pleamar, marea alta], [bajamar, marea baja]]
- id: es.space.open
  poles:
    - [abrir, abierto, apertura, abertura, destapar, descorchar, reabrir, reapertura, desbloquear, entreabrir]
    - [cerrar, cerrado, cierre, clausurar, clausura, tapar, sellar, bloquear, taponar, precintar, hermético]
- id: es.space.cover
  poles:
    - [cubrir, cubierto, tapar, recubrir, envolver, arropar]
    - [destapar, descubrir, descubierto, desenvolver, desarropar]
- id: es.space.block
  poles:
    - [obstruir, obstrucción, atascar, atasco, taponar, bloquear, bloqueo, congestionar, congestión, atorar]
    - [despejar, desatascar, desbloquear, desbloqueo, descongestionar, desobstruir, destrabar]
- id: es.space.accessible
  poles:
    - [accesible, accesibilidad, transitable, alcanzable, asequible, abordable]
    - [inaccesible, inaccesibilidad, intransitable, inalcanzable, inexpugnable, impenetrable, infranqueable]
- id: es.space.converge
  poles:
    - [converger, convergencia, convergente, confluir, confluencia]
    - [divergir, divergencia, divergente, bifurcarse]
- id: es.space.centripetal
  poles: [[centrípeto], [centrífugo]]
- id: es.space.local
  poles: [[local, localizado], [global, mundial, universal, generalizado]]
- id: es.space.follow
  kind: converse
  poles: [[seguir, perseguir, persecución], [huir, huida, escapar, fuga]]
- id: es.space.lead
  kind: converse
  poles: [[encabezar, liderar, preceder, guiar, líder], [seguir, seguidor, secundar]]
- id: es.space.face-avoid
  poles:
    - [afrontar, enfrentar, encarar, confrontar, arrostrar, abordar, hacer frente]
    - [eludir, evitar, esquivar, evadir, evasión, rehuir, soslayar, sortear, huir, escabullirse]
- id: es.space.bury
  poles: [[enterrar, inhumar, inhumación, sepultar, soterrar], [desenterrar, exhumar, exhumación]]
- id: es.space.populate
  poles:
    - [poblar, repoblar, habitar, poblado, populoso, concurrido, transitado]
    - [despoblar, despoblación, despoblado, deshabitado, desierto, solitario, inhóspito, desolado]
- id: es.space.orient
  poles:
    - [orientar, orientación, guiar, encaminar, encauzar, ubicar]
    - [desorientar, desorientación, despistar, extraviar, desviar, descarriar, desubicar]
