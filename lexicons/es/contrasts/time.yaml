# Deadlines, periods and the order of events.
- id: es.time.before
  poles:
    - [antes, antes de, anterior, anteriormente, anterioridad, previo, previamente, precedente, preceder, anteceder,
      de antemano, preliminar, precursor, antecedente, preexistente, precedencia, con antelación, preparatorio,
      preexistencia, primero, antedicho, antepuesto, anteponer, precitado, precedentemente]
    - [después, después de, posterior, posteriormente, posterioridad, siguiente, subsiguiente, ulterior, luego, tras,
      consecutivo, subsecuente, a continuación, subsiguientemente, seguidamente, a posteriori, consecuente, más tarde,
      pospuesto, postrer, ulteriormente, consecutivamente, subsecuentemente]
  examples:
    - {sentence: "Tómelo [[antes]] de comer.", candidate: después, verdict: block}
    - {sentence: "Tómelo [[antes]] de comer.", candidate: previamente, verdict: allow}
- id: es.time.early
  poles:
    - [temprano, pronto, tempranamente, precoz, prematuro, prematuramente, anticipado, anticipadamente, adelantado,
      madrugador, puntual, puntualidad, a tiempo, precocidad, prontamente, precozmente]
    - [tarde, tardío, tardíamente, retrasado, atrasado, rezagado, impuntual, impuntualidad, tardanza]
- id: es.time.postpone
  poles:
    - [adelantar, adelanto, anticipar, anticipo, anticipación, antelación, acelerar, apresurar, agilizar, precipitar,
      avanzar]
    - [aplazar, aplazamiento, posponer, postergar, postergación, retrasar, retraso, atrasar, atraso, demorar, demora,
      diferir, retardar, dilación, dilatar, procrastinar, moratoria, retardo, diferimiento, retardación, posposición,
      demorado, dejar para después, dejar para más tarde]
- id: es.time.start
  poles:
    - [empezar, comenzar, comienzo, iniciar, inicio, principio, arrancar, arranque, emprender, inaugurar, inauguración,
      apertura, estrenar, entablar, incoar, debutar, albores, incipiente, inaugural, génesis, origen, nacer, surgir,
      instaurar, entrada, empiece, desencadenar, iniciación, pistoletazo, debut, estreno, preludio, abrir, crear,
      generar, inaugurado, principiar, despuntar, alborear, incoación, dar comienzo, dar inicio, poner en marcha]
    - [terminar, terminación, acabar, finalizar, finalización, fin, final, concluir, conclusión, cesar, cese, culminar,
      culminación, clausurar, clausura, cierre, término, desenlace, expirar, ultimar, zanjar, completar, consumar,
      rematar, remate, finiquitar, ocaso, postrimerías, extinguirse, caducar, vencimiento, expiración, consumación,
      colofón, epílogo, broche, cerrar, parar, fenecer, finar, finiquito, acabamiento, ultimación, poner fin, dar fin,
      llegar a su fin]
- id: es.time.first
  poles:
    - [primero, primer, inicial, inicialmente, primeramente, inaugural, al principio]
    - [último, final, finalmente, postrero, terminal, por último, al final]
- id: es.time.continue
  poles:
    - [continuar, continuación, continuidad, seguir, proseguir, reanudar, reanudación, retomar, mantener, persistir,
      perdurar, prolongar, perseverar, subsistir, pervivir, persistencia, reiniciar, continuado, durar, impulsar,
      avanzar, ejecutar, reemprender, reasumir, reimpulsar, seguir adelante]
    - [parar, detener, interrumpir, interrupción, suspender, suspensión, cesar, paralizar, paralización, abandonar,
      desistir, pausar, descontinuar, truncar, cortar, pausa, detención, cese, cesación, parón, frenar, atajar, acabar,
      terminar, finalizar, cejar, poner fin]
- id: es.time.continuous
  poles:
    - [continuo, continuamente, constante, constantemente, incesante, ininterrumpido, permanente, permanentemente,
      persistente, sostenido, perpetuo, incesantemente, ininterrumpidamente, persistentemente, sostenidamente,
      perpetuamente]
    - [discontinuo, intermitente, esporádico, esporádicamente, ocasional, ocasionalmente, interrumpido, puntual,
      discontinuidad, intermitencia, intermitentemente]
- id: es.time.lasting
  poles:
    - [permanente, permanentemente, duradero, perdurable, eterno, eternamente, perpetuo, perenne, definitivo,
      definitivamente, imperecedero, indefinido, indefinidamente, vitalicio, para siempre, inmortal, sempiterno,
      indeleble, perpetuidad, eternidad, permanencia, durable, durabilidad, inmarcesible, inagotable, perdurabilidad,
      largo, estable, constante, continuo, fijo, perpetuamente, inextinguible, inmutable, indestructible, imborrable,
      perennidad, inacabable, eternizar, atemporal, intemporal, atemporalidad, subsistente, perennemente,
      indeleblemente, constantemente, continuamente, fijamente]
    - [temporal, temporalmente, temporario, provisional, provisionalmente, provisorio, transitorio, pasajero, efímero,
      fugaz, momentáneo, momentáneamente, perecedero, caduco, fugacidad, transitoriedad, provisionalidad, coyuntural,
      circunstancial, interino, eventual, interinidad, breve, corto, huidizo, fugitivo, volátil, evanescente,
      deleznable, borrable, temporariamente, provisoriamente, transitoriamente, fugazmente, circunstancialmente,
      interinamente, brevemente, cortamente]
- id: es.time.long
  poles:
    - [largo, prolongado, extenso, dilatado, duradero, interminable, largamente, largura, amplio, extendido,
      prolongadamente, extensamente, interminablemente, ampliamente]
    - [corto, breve, brevemente, brevedad, fugaz, efímero, escueto, sucinto, conciso, rápido, cortamente, fugazmente,
      escuetamente, sucintamente, concisamente, rápidamente]
- id: es.time.lengthen
  poles:
    - [alargar, alargamiento, prolongar, prolongación, prorrogar, prórroga, extender, ampliar, estirar, dilatar,
      elongación, elongar, estiramiento, perpetuar]
    - [acortar, acortamiento, abreviar, reducir, recortar, resumir, abreviación, truncar, cercenar]
- id: es.time.tense
  kind: scale
  poles:
    - [pasado, pretérito, antaño, antiguamente]
    - [presente, actual, actualmente, actualidad, ahora, hoy, hoy en día]
    - [futuro, venidero, porvenir]
- id: es.time.last-next
  poles:
    - [pasado, anterior, precedente, anteriormente, precedentemente]
    - [próximo, siguiente, venidero, entrante, que viene]
- id: es.time.day
  kind: scale
  poles: [[anteayer, antier], [ayer, anoche], [hoy], [mañana], [pasado mañana]]
- id: es.time.eve
  poles: [[víspera, día anterior], [día siguiente]]
- id: es.time.unit
  kind: scale
  poles:
    - [segundo]
    - [minuto]
    - [hora]
    - [día, jornada]
    - [semana]
    - [quincena]
    - [mes]
    - [trimestre]
    - [cuatrimestre]
    - [semestre]
    - [año]
    - [bienio]
    - [trienio]
    - [lustro, quinquenio]
    - [década, decenio]
    - [siglo, centuria]
    - [milenio]
  examples:
    - {sentence: "Tiene un [[mes]] para pagar.", candidate: año, verdict: block}
    - {sentence: "Tiene un [[mes]] para pagar.", candidate: periodo, verdict: allow}
- id: es.time.period
  kind: scale
  poles:
    - [diario, diariamente, cada día, a diario, al día, todos los días, cotidiano]
    - [semanal, semanalmente, cada semana]
    - [quincenal, quincenalmente]
    - [mensual, mensualmente, mensualidad, cada mes, al mes]
    - [bimestral, cada dos meses]
    - [trimestral, trimestralmente, cada tres meses]
    - [cuatrimestral]
    - [semestral, semestralmente, cada seis meses]
    - [anual, anualmente, anualidad, cada año, al año]
    - [bienal, cada dos años]
    - [quinquenal]
- id: es.time.weekday
  kind: scale
  poles: [[lunes], [martes], [miércoles], [jueves], [viernes], [sábado], [domingo, dominical]]
- id: es.time.weekend
  poles: [[entre semana, laborable], [fin de semana]]
- id: es.time.working-day
  poles: [[hábil, laborable, hábilmente], [natural]]
  only_near: [día, plazo]
- id: es.time.month
  kind: scale
  poles:
    - [enero]
    - [febrero]
    - [marzo]
    - [abril]
    - [mayo]
    - [junio]
    - [julio]
    - [agosto]
    - [septiembre, setiembre]
    - [octubre]
    - [noviembre]
    - [diciembre]
- id: es.time.season
  kind: scale
  poles: [[primavera, primaveral], [verano, estival, veraniego, estío], [otoño, otoñal], [invierno, invernal]]
- id: es.time.day-part
  kind: scale
  poles: [[mañana, matutino, matinal, madrugada], [mediodía], [tarde, vespertino], [noche, nocturno, medianoche]]
- id: es.time.daylight
  poles: [[día, diurno, de día], [noche, nocturno, de noche]]
- id: es.time.dawn
  poles: [[amanecer, alba, aurora, madrugada, alborada], [anochecer, atardecer, ocaso, crepúsculo, puesta de sol]]
- id: es.time.meal
  kind: scale
  poles: [[desayuno, desayunar], [almuerzo, almorzar], [merienda, merendar], [cena, cenar]]
- id: es.time.frequency
  kind: scale
  poles:
    - [siempre, invariablemente, constantemente, en todo momento]
    - [a veces, ocasionalmente, de vez en cuando, esporádicamente, en ocasiones]
    - [nunca, jamás, en ningún caso]
- id: es.time.often
  poles:
    - [frecuente, frecuentemente, a menudo, con frecuencia, habitual, habitualmente, usual, usualmente, común,
      comúnmente, corriente, asiduo, asiduamente, recurrente, normalmente, generalmente, regularmente, reiterado,
      cotidiano, repetidamente, reiteradamente, repetido, consuetudinario, acostumbrado, rutinario, sistemáticamente,
      soler, cotidianidad, asiduidad, normal, abundante, sistemático, continuo, frecuentar, reiterativo, repetitivo,
      muchas veces, casi siempre, por lo general, de costumbre, corrientemente, recurrentemente, cotidianamente,
      rutinariamente, abundantemente, continuamente]
    - [infrecuente, raro, raramente, rara vez, inusual, insólito, inusitado, excepcional, excepcionalmente, esporádico,
      esporádicamente, ocasional, casi nunca, desacostumbrado, aislado, contadas veces, pocas veces, inhabitual,
      extraño, escaso, poco, infrecuencia, rareza, inusitadamente, de vez en cuando, inusualmente, insólitamente,
      ocasionalmente, aisladamente, extrañamente, escasamente]
- id: es.time.immediate
  poles:
    - [inmediato, inmediatamente, de inmediato, enseguida, instantáneo, instantáneamente, al instante, en el acto,
      cuanto antes, ya, inmediatez, ahora mismo, sin demora, inminente, próximo, cercano, pronto, cercanamente,
      prontamente]
    - [más tarde, más adelante, diferido, aplazado, lejano, remoto, tardío, lejanamente, remotamente, tardíamente]
- id: es.time.urgent
  poles:
    - [urgente, apremiante, acuciante, perentorio, inaplazable, impostergable, improrrogable, imperioso, importante,
      prioritario, urgentemente, imperiosamente, importantemente, prioritariamente]
    - [aplazable, postergable, prorrogable, secundario, secundariamente]
- id: es.time.sudden
  poles:
    - [repentino, repentinamente, súbito, súbitamente, brusco, bruscamente, abrupto, abruptamente, de repente, de golpe,
      de pronto, fulminante, inesperado, intempestivo, de improviso, rápido, rápidamente, instantaneidad,
      fulminantemente, inesperadamente, intempestivamente]
    - [gradual, gradualmente, paulatino, paulatinamente, progresivo, progresivamente, poco a poco, escalonado,
      lentamente, lento, despacio, gradualidad, escalonadamente]
- id: es.time.since
  poles: [[desde, a partir de], [hasta]]
- id: es.time.new
  poles:
    - [nuevo, novedoso, novedad, reciente, moderno, modernidad, actual, contemporáneo, innovador, flamante,
      vanguardista, actualizado, inédito, renovado, naciente, emergente, incipiente, novel, vigente, contemporaneidad,
      modernísimo, novísimo, joven, fresco, recién, hodierno, remozado, modernamente, contemporáneamente]
    - [viejo, antiguo, antigüedad, anticuado, arcaico, obsoleto, vetusto, añejo, desfasado, ancestral, primitivo,
      remoto, milenario, trasnochado, caduco, anacrónico, arcaísmo, inmemorial, prehistórico, antediluviano, rancio,
      secular, decrépito, inveterado, obsolescencia, antaño, antiquísimo, viejísimo, desusado, pretérito, arraigado,
      vetustez, veterano, tradicional, provecto, antañón, añoso, arcaizante, caducidad, apolillado, antiguamente,
      ancestralmente, primitivamente, remotamente, tradicionalmente]
- id: es.time.young
  poles:
    - [joven, juventud, juvenil, muchacho, mozo, adolescente, lozano]
    - [viejo, vejez, anciano, ancianidad, senil, longevo, senectud, mayor, senilidad, longevidad, mayormente]
- id: es.time.age
  kind: scale
  poles:
    - [niño, niñez, infancia, infantil, infante, bebé]
    - [adulto, adultez, madurez]
    - [anciano, vejez, ancianidad, senectud]
- id: es.time.rejuvenate
  poles:
    - [rejuvenecer, rejuvenecimiento, modernizar, renovar, modernización]
    - [envejecer, envejecimiento, avejentar, senescencia]
- id: es.time.ancestor
  kind: converse
  poles:
    - [antepasado, ancestro, ascendiente, ascendencia, antecesor, predecesor, precursor, progenitor]
    - [descendiente, descendencia, sucesor, heredero, vástago]
- id: es.time.simultaneous
  poles:
    - [simultáneo, simultáneamente, a la vez, al mismo tiempo, sincrónico, simultaneidad]
    - [sucesivo, sucesivamente, consecutivo, consecutivamente, secuencial, alterno, secuencialmente]
- id: es.time.expected
  poles:
    - [previsto, previsible, esperado, esperable, predecible, planeado, planificado, programado, anunciado, prever,
      pronosticado, previsibilidad, oportuno, predictibilidad, presumible, vaticinado, previsiblemente, oportunamente,
      presumiblemente]
    - [imprevisto, imprevisible, inesperado, inesperadamente, impredecible, sorpresivo, sorprendente, inopinado,
      improvisado, fortuito, sorpresa, imprevisión, intempestivo, repentino, imprevisibilidad, imprevistamente,
      sorpresivamente, sorprendentemente, improvisadamente, fortuitamente, intempestivamente, repentinamente]
- id: es.time.timely
  poles:
    - [oportuno, oportunamente, propicio, conveniente, convenientemente]
    - [inoportuno, intempestivo, extemporáneo, a destiempo, inconveniente, intempestivamente]
- id: es.time.term
  kind: scale
  poles: [[a corto plazo], [a medio plazo, a mediano plazo], [a largo plazo]]
- id: es.time.preface
  poles: [[prólogo, prefacio, preámbulo, introducción, preludio], [epílogo, colofón, conclusión]]
- id: es.time.prewar
  poles: [[preguerra], [posguerra, postguerra]]
- id: es.time.finished
  poles:
    - [acabado, terminado, concluido, completado, finalizado, resuelto, completo, completar, culminar, resueltamente,
      completamente]
    - [inacabado, inconcluso, pendiente, incompleto, irresuelto, truncado, truncar, abandonar]
- id: es.time.never
  poles:
    - [frecuente, frecuentemente, a menudo, con frecuencia, habitualmente, usualmente, normalmente, generalmente]
    - [nunca, jamás]

- id: es.time.aforesaid-next
  verdict: review
  poles:
    - [aludido, mencionado, citado, antedicho, susodicho, precedente]
    - [siguiente, próximo, venidero]
  examples:
    - {sentence: "Lea el capítulo [[aludido]].", candidate: siguiente, verdict: review}
