# Loose opposites about movement, position and handling.
# Each entry holds one sense of its words, and they have others, so a pair goes to review.
- id: es.motion.run
  verdict: review
  poles:
    - [correr, andar, caminar, marchar, circular, avanzar, moverse, transitar, rodar, desplazarse, proseguir]
    - [parar, detenerse, pararse, frenar, quedarse, estacionar, reposar, inmovilizar, estancarse]
- id: es.motion.travel
  verdict: review
  poles:
    - [viajar, partir, emigrar, irse, marcharse, salir, zarpar, ausentarse, largarse, mudarse, migrar]
    - [quedarse, permanecer, volver, regresar, llegar, arribar, establecerse, afincarse, retornar]
- id: es.motion.roam
  verdict: review
  poles:
    - [vagar, deambular, errar, vagabundear, merodear, peregrinar]
    - [asentarse, establecerse, arraigar, afincarse, radicarse]
- id: es.motion.wandering
  verdict: review
  poles:
    - [errante, nómada, ambulante, itinerante, vagabundo, trashumante, migratorio, móvil]
    - [sedentario, fijo, estable, asentado, arraigado, establecido, inmóvil]
- id: es.motion.deport
  verdict: review
  poles:
    - [deportar, desterrar, exiliar, expatriar, expulsar, extrañar, proscribir, destierro, exilio, deportación,
      expulsión]
    - [repatriar, acoger, admitir, recibir, asilar, repatriación, acogida, retorno, regreso, admisión]
- id: es.motion.flee
  verdict: review
  poles:
    - [huir, escapar, fugarse, evadirse, escabullirse, desertar, retirarse, rehuir]
    - [afrontar, enfrentar, encarar, quedarse, permanecer, acudir, presentarse, resistir, arrostrar, entregarse]
- id: es.motion.bump
  verdict: review
  poles:
    - [topar, chocar, tropezar, colisionar, estrellarse, embestir, encontrarse, atropellar]
    - [esquivar, eludir, evitar, sortear, soslayar, rehuir]
- id: es.motion.shortcut
  verdict: review
  poles: [[atajo, atajar, acortar], [rodeo, desvío, rodear, vuelta, desviación]]
- id: es.motion.steer
  verdict: review
  poles:
    - [encauzar, encaminar, encarrilar, orientar, guiar, dirigir, enderezar, canalizar, conducir, enfocar]
    - [desviar, extraviar, descarriar, desorientar, despistar, descarrilar, torcer, perder]
- id: es.motion.totter
  verdict: review
  poles:
    - [tambalear, tambalearse, oscilar, vacilar, bambolear, trastabillar, temblar, zozobrar, desequilibrar]
    - [estabilizar, afianzar, asentar, afirmar, equilibrar, fijar, consolidar, inmovilizar]
- id: es.motion.shake
  verdict: review
  poles:
    - [agitar, sacudir, remover, mover, menear, zarandear, revolver, batir, vibrar]
    - [aquietar, inmovilizar, parar, reposar, sosegar, detener, calmar]
- id: es.motion.stir
  verdict: review
  poles:
    - [movimiento, agitación, actividad, ajetreo, trajín, dinamismo, bullicio, acción, trasiego, movilidad]
    - [quietud, reposo, inmovilidad, calma, inactividad, pasividad, inercia, sosiego, parálisis, estancamiento]
- id: es.motion.lift
  verdict: review
  poles:
    - [alzar, levantar, elevar, izar, subir, erguir, aupar, empinar, encumbrar, enarbolar]
    - [bajar, arriar, tumbar, derribar, agachar, abatir, descender, hundir, inclinar, tirar]
- id: es.motion.climb
  verdict: review
  poles:
    - [trepar, escalar, ascender, subir, remontar, encaramarse, montar]
    - [bajar, descender, caer, descolgarse, apearse, despeñarse, resbalar, desmontar]
- id: es.motion.plunge
  verdict: review
  poles:
    - [sumergir, hundir, zambullir, naufragar, bucear, inmersión, hundimiento, naufragio]
    - [emerger, flotar, reflotar, sacar, aflorar, surgir, flotación]
- id: es.motion.upright
  verdict: review
  poles:
    - [vertical, erguido, derecho, enhiesto, tieso, empinado, levantado, erecto]
    - [tumbado, horizontal, acostado, tendido, echado, yacente, inclinado, encorvado, agachado, caído, apaisado]
- id: es.motion.lie
  verdict: review
  poles:
    - [acostarse, tumbarse, tenderse, echarse, yacer, recostarse, sentarse, arrodillarse]
    - [levantarse, incorporarse, erguirse, alzarse, enderezarse]
- id: es.motion.bend
  verdict: review
  poles:
    - [doblar, torcer, curvar, encorvar, arquear, combar, plegar, flexionar, retorcer, ladear]
    - [enderezar, estirar, desdoblar, erguir, rectificar, extender, alisar, desplegar]
- id: es.motion.winding
  verdict: review
  poles:
    - [sinuoso, tortuoso, serpenteante, curvo, ondulado, torcido, retorcido, zigzagueante, quebrado]
    - [recto, derecho, directo, rectilíneo, llano, liso]
- id: es.motion.retract
  verdict: review
  poles:
    - [retracción, contracción, encogimiento, compresión, repliegue, reducción, constricción]
    - [expansión, dilatación, extensión, estiramiento, ampliación, despliegue, distensión]
- id: es.motion.push
  verdict: review
  poles:
    - [empujar, impulsar, propulsar, impeler, lanzar, arrojar, despedir]
    - [frenar, retener, sujetar, detener, atraer, contener]
- id: es.motion.grab
  verdict: review
  poles:
    - [agarrar, asir, coger, sujetar, aferrar, empuñar, atrapar, apresar, prender, capturar, pillar, retener]
    - [soltar, dejar, liberar, largar, libertar, arrojar, lanzar, tirar]
- id: es.motion.throw
  verdict: review
  poles:
    - [tirar, arrojar, desechar, botar, verter, derramar, esparcir, desparramar]
    - [recoger, guardar, conservar, juntar, recolectar, acopiar, reunir]
- id: es.motion.put
  verdict: review
  poles:
    - [poner, colocar, instalar, situar, depositar, meter, introducir, insertar, incrustar, encajar, clavar, implantar]
    - [quitar, sacar, retirar, extraer, arrancar, remover, desalojar, extirpar, desencajar, desinstalar]
- id: es.motion.clear
  verdict: review
  poles:
    - [despejar, desocupar, desalojar, evacuar, vaciar, desembarazar, franquear, desatascar, liberar, descongestionar]
    - [ocupar, obstruir, llenar, atascar, bloquear, taponar, abarrotar, invadir, atestar, entorpecer, obturar, cegar]
- id: es.motion.inflate
  verdict: review
  poles:
    - [inflar, hinchar, abultar, henchir, inflamar, ahuecar]
    - [vaciar, desinflar, deshinchar, pinchar, aplastar, chafar]
- id: es.motion.flow
  verdict: review
  poles:
    - [fluir, manar, brotar, correr, circular, discurrir, chorrear]
    - [estancarse, detenerse, atascarse, secarse, empantanarse]
- id: es.motion.source
  verdict: review
  poles: [[nacer, manar, nacimiento, manantial, cabecera], [desembocar, desaguar, desembocadura, estuario]]
- id: es.motion.absorb
  verdict: review
  poles:
    - [absorber, aspirar, chupar, sorber, tragar, ingerir, inhalar, succionar, empapar, asimilar]
    - [expulsar, expeler, exhalar, vomitar, escupir, arrojar, emitir, segregar, rezumar, soplar, repeler]
- id: es.motion.surround
  verdict: review
  poles:
    - [cercar, rodear, sitiar, asediar, acorralar, encerrar, bloquear, confinar, recluir, enclaustrar]
    - [liberar, soltar, abrir, libertar, desbloquear]
- id: es.motion.penetrate
  verdict: review
  poles:
    - [penetrar, entrar, adentrarse, internarse, ingresar, acceder, irrumpir, colarse, infiltrarse]
    - [salir, abandonar, marcharse, evacuar, emerger, irse]
- id: es.motion.approach
  verdict: review
  poles:
    - [acercar, aproximar, arrimar, juntar, adosar, pegar, avecinar]
    - [alejar, apartar, separar, retirar, distanciar, desviar, ahuyentar]
- id: es.motion.reachable
  verdict: review
  poles:
    - [accesible, cercano, próximo, asequible, alcanzable, contiguo, inmediato, vecino, adyacente, colindante, aledaño]
    - [remoto, lejano, apartado, distante, inaccesible, recóndito, alejado, aislado, retirado, inalcanzable]
- id: es.motion.outskirts
  verdict: review
  poles:
    - [afueras, periferia, arrabal, extrarradio, suburbio, alrededores, contorno, margen, borde, orilla]
    - [centro, casco, núcleo, corazón, interior, médula]
- id: es.motion.top
  verdict: review
  poles:
    - [cima, cumbre, cúspide, pico, cresta, vértice, altura, techo]
    - [base, pie, fondo, falda, sima, abismo, valle, suelo, hondonada, llano]
- id: es.motion.hollow
  verdict: review
  poles:
    - [hueco, cóncavo, hundido, vacío, ahuecado, hondo]
    - [macizo, convexo, abultado, lleno, relleno, compacto, saliente, prominente]
- id: es.motion.pit
  verdict: review
  poles:
    - [hoyo, hondonada, depresión, cavidad, socavón, concavidad, bache, hendidura]
    - [montículo, elevación, loma, prominencia, protuberancia, saliente, bulto, promontorio, colina]
- id: es.motion.steep
  verdict: review
  poles:
    - [escarpado, abrupto, empinado, accidentado, montañoso, fragoso, escabroso, agreste]
    - [llano, plano, liso, suave, raso]
- id: es.motion.follow
  verdict: review
  poles: [[seguir, perseguir, acompañar, escoltar], [abandonar, dejar, desamparar]]
- id: es.motion.precede
  verdict: review
  poles: [[preceder, anteceder, encabezar, adelantar, anticipar], [seguir, suceder, rezagarse, posponer]]
- id: es.motion.scatter
  verdict: review
  poles:
    - [dispersión, diseminación, disgregación, diáspora, desbandada, fragmentación]
    - [concentración, reunión, agrupación, aglomeración, unificación]
- id: es.motion.branch
  verdict: review
  poles:
    - [ramificar, bifurcar, subdividir, ramificación, bifurcación, subdivisión]
    - [confluir, converger, unificar, confluencia, convergencia]
- id: es.motion.mix
  verdict: review
  poles:
    - [mezclar, combinar, amalgamar, fundir, entremezclar, mezcla, combinación, amalgama]
    - [separar, aislar, disociar, separación, aislamiento]
- id: es.motion.hybrid
  verdict: review
  poles: [[híbrido, mixto, compuesto, mezclado], [puro, simple]]
- id: es.motion.weave
  verdict: review
  poles: [[tejer, trenzar, entrelazar, enredar, enrollar], [destejer, desenredar, desenrollar, deshilar]]
- id: es.motion.curl
  verdict: review
  poles: [[rizar, ondular, encrespar, rizado, crespo, ondulado], [alisar, estirar, liso, lacio]]
- id: es.motion.pierce
  verdict: review
  poles: [[perforar, agujerear, horadar, taladrar, excavar, cavar], [tapar, rellenar, taponar, obturar]]
- id: es.motion.seal
  verdict: review
  poles: [[sellar, precintar, lacrar, clausurar, candar], [abrir, destapar]]
- id: es.motion.hang
  verdict: review
  poles: [[colgar, suspender, tender, enganchar], [descolgar, desenganchar]]
- id: es.motion.anchor
  verdict: review
  poles: [[anclar, fondear, atracar, amarrar], [zarpar, levar, desatracar]]
- id: es.motion.land
  verdict: review
  poles: [[aterrizar, posarse, aterrizaje], [despegar, volar, despegue]]
- id: es.motion.crawl
  verdict: review
  poles: [[arrastrarse, reptar, gatear], [volar, correr, erguirse]]
- id: es.motion.overturn
  verdict: review
  poles: [[volcar, voltear, tumbar, derribar], [enderezar, levantar]]
- id: es.motion.lean
  verdict: review
  poles: [[inclinar, ladear, escorar, inclinación], [enderezar, nivelar, verticalidad]]
- id: es.motion.oblique
  verdict: review
  poles: [[oblicuo, diagonal, sesgado, transversal, inclinado], [recto, derecho, paralelo]]
- id: es.motion.lateral
  verdict: review
  poles: [[lateral, periférico, marginal, tangencial], [central, frontal, céntrico]]
- id: es.motion.protrude
  verdict: review
  poles: [[sobresalir, resaltar, abultar], [hundirse]]
- id: es.motion.invert
  verdict: review
  poles: [[inverso, invertido, contrario, opuesto, revés], [directo, derecho, igual]]
- id: es.motion.backwards
  verdict: review
  poles: [[retroceder, recular, regresar, replegarse, cejar], [avanzar, adelantar, progresar, proseguir]]
- id: es.motion.transit
  verdict: review
  poles: [[tránsito, paso, circulación, traslado, desplazamiento], [permanencia, estancia, parada]]
- id: es.motion.displace
  verdict: review
  poles: [[desplazar, trasladar, mover, reubicar, trasplantar, desarraigar], [fijar, inmovilizar, arraigar]]
- id: es.motion.stranded
  verdict: review
  poles: [[varado, encallado, atascado, bloqueado], [libre, flotante, despejado]]
- id: es.motion.passable
  verdict: review
  poles: [[transitable, franqueable, practicable, expedito], [intransitable, infranqueable, impracticable, obstruido]]
- id: es.motion.spacious
  verdict: review
  poles: [[amplitud, anchura, holgura, vastedad, inmensidad, espaciosidad], [estrechez, angostura, pequeñez]]
- id: es.motion.nearness
  verdict: review
  poles:
    - [cercanía, proximidad, inmediación, vecindad, contigüidad, acercamiento, aproximación]
    - [lejanía, distancia, alejamiento, distanciamiento, separación]
- id: es.motion.underground
  verdict: review
  poles: [[subterráneo, soterrado, profundo, sumergido], [superficial, aéreo, exterior]]
- id: es.motion.inland
  verdict: review
  poles: [[costero, litoral, ribereño, marítimo], [interior, continental]]
- id: es.motion.shift
  verdict: review
  poles:
    - [traslación, desplazamiento, traslado, migración, mudanza, movilización, locomoción, circulación, transporte]
    - [inmovilidad, permanencia, quietud, reposo, fijación, inmovilización, parálisis]
- id: es.motion.surface
  verdict: review
  poles:
    - [aflorar, asomar, emerger, brotar, surgir, despuntar, reaparecer, salir]
    - [ocultarse, esconderse, desaparecer, hundirse, sumergirse]
- id: es.motion.emergence
  verdict: review
  poles:
    - [surgimiento, aparición, reaparición, irrupción, brote, advenimiento, eclosión]
    - [desaparición, extinción, ocultación, declive, ocaso]
- id: es.motion.inflow
  verdict: review
  poles: [[afluencia, concurrencia, aglomeración, gentío], [soledad, ausencia, escasez, vacío]]
- id: es.motion.blockage
  verdict: review
  poles:
    - [obstrucción, atasco, bloqueo, taponamiento, oclusión, estrechamiento]
    - [apertura, abertura, fluidez, desbloqueo, liberación]
- id: es.motion.penetration
  verdict: review
  poles:
    - [penetración, incursión, irrupción, intrusión, invasión, infiltración]
    - [salida, retirada, expulsión, evacuación]
- id: es.motion.ascent
  verdict: review
  poles: [[ascensión, elevación, subida, escalada, levantamiento], [descenso, caída, bajada, hundimiento]]
- id: es.motion.instil
  verdict: review
  poles: [[infundir, inculcar, insuflar, inyectar, imbuir, inspirar], [quitar, extraer, arrancar, extirpar, sacar]]
- id: es.motion.place
  verdict: review
  poles:
    - [situar, ubicar, emplazar, acomodar, estacionar, asentar]
    - [quitar, desplazar, desalojar, retirar, descolocar]
