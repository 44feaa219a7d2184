# Deadlines, periods and the order of events.
- id: es.time.before
  poles:
    - [antes, antes de, anterior, anteriormente, anterioridad, previo, previamente, precedente, preceder, anteceder,
      de antemano, preliminar]
    - [después, después de, posterior, posteriormente, posterioridad, siguiente, subsiguiente, ulterior, luego, tras,
      consecutivo, subsecuente, a continuación]
  examples:
    - {sentence: "Tómelo [[antes]] de comer.", candidate: después, verdict: block}
    - {sentence: "Tómelo [[antes]] de comer.", candidate: previamente, verdict: allow}
- id: es.time.early
  poles:
    - [temprano, pronto, tempranamente, precoz, prematuro, prematuramente, anticipado, anticipadamente, adelantado,
      madrugador, puntual, puntualidad, a tiempo]
    - [tarde, tardío, tardíamente, retrasado, atrasado, rezagado, impuntual, impuntualidad, tardanza]
- id: es.time.postpone
  poles:
    - [adelantar, adelanto, anticipar, anticipo, anticipación, antelación, acelerar, apresurar, agilizar, precipitar]
    - [aplazar, aplazamiento, posponer, postergar, postergación, retrasar, retraso, atrasar, atraso, demorar, demora,
      diferir, retardar, dilación]
- id: es.time.start
  poles:
    - [empezar, comenzar, comienzo, iniciar, inicio, principio, arrancar, arranque, emprender, inaugurar, inauguración,
      apertura, estrenar, entablar, incoar, debutar, albores]
    - [terminar, terminación, acabar, finalizar, finalización, fin, final, concluir, conclusión, cesar, cese, culminar,
      culminación, clausurar, clausura, cierre, término, desenlace, expirar, ultimar, zanjar]
- id: es.time.first
  poles:
    - [primero, primer, inicial, inicialmente, primeramente, inaugural, al principio]
    - [último, final, finalmente, postrero, terminal, por último, al final]
- id: es.time.continue
  poles:
    - [continuar, continuación, continuidad, seguir, proseguir, reanudar, reanudación, retomar, mantener, persistir,
      perdurar, prolongar]
    - [parar, detener, interrumpir, interrupción, suspender, suspensión, cesar, paralizar, paralización, abandonar,
      desistir, pausar, descontinuar]
- id: es.time.continuous
  poles:
    - [continuo, continuamente, constante, constantemente, incesante, ininterrumpido, permanente, permanentemente,
      persistente, sostenido, perpetuo]
    - [discontinuo, intermitente, esporádico, esporádicamente, ocasional, ocasionalmente, interrumpido, puntual]
- id: es.time.lasting
  poles:
    - [permanente, permanentemente, duradero, perdurable, eterno, eternamente, perpetuo, perenne, definitivo,
      definitivamente, imperecedero, indefinido, indefinidamente, vitalicio, para siempre, inmortal, sempiterno,
      indeleble]
    - [temporal, temporalmente, temporario, provisional, provisionalmente, provisorio, transitorio, pasajero, efímero,
      fugaz, momentáneo, momentáneamente, perecedero, caduco]
- id: es.time.long
  poles:
    - [largo, prolongado, extenso, dilatado, duradero, interminable, largamente]
    - [corto, breve, brevemente, brevedad, fugaz, efímero, escueto, sucinto, conciso]
- id: es.time.lengthen
  poles:
    - [alargar, alargamiento, prolongar, prolongación, prorrogar, prórroga, extender, ampliar, estirar, dilatar]
    - [acortar, acortamiento, abreviar, reducir, recortar, resumir]
- id: es.time.tense
  kind: scale
  poles:
    - [pasado, pretérito, antaño, antiguamente]
    - [presente, actual, actualmente, actualidad, ahora, hoy, hoy en día]
    - [futuro, venidero, porvenir]
- id: es.time.last-next
  poles: [[pasado, anterior, precedente], [próximo, siguiente, venidero, entrante, que viene]]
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
  poles: [[hábil, laborable], [natural]]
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
      cotidiano]
    - [infrecuente, raro, raramente, rara vez, inusual, insólito, inusitado, excepcional, excepcionalmente, esporádico,
      esporádicamente, ocasional, casi nunca, desacostumbrado, nunca, jamás]
- id: es.time.immediate
  poles:
    - [inmediato, inmediatamente, de inmediato, enseguida, instantáneo, instantáneamente, al instante, en el acto,
      cuanto antes, ya]
    - [más tarde, más adelante, diferido, aplazado]
- id: es.time.urgent
  poles:
    - [urgente, apremiante, acuciante, perentorio, inaplazable, impostergable, improrrogable, imperioso]
    - [aplazable, postergable, prorrogable]
- id: es.time.sudden
  poles:
    - [repentino, repentinamente, súbito, súbitamente, brusco, bruscamente, abrupto, abruptamente, de repente, de golpe,
      de pronto, fulminante]
    - [gradual, gradualmente, paulatino, paulatinamente, progresivo, progresivamente, poco a poco, escalonado]
- id: es.time.since
  poles: [[desde, a partir de], [hasta]]
- id: es.time.new
  poles:
    - [nuevo, novedoso, novedad, reciente, moderno, modernidad, actual, contemporáneo, innovador, flamante,
      vanguardista, actualizado, inédito]
    - [viejo, antiguo, antigüedad, anticuado, arcaico, obsoleto, vetusto, añejo, desfasado, ancestral, primitivo,
      remoto, milenario, trasnochado, caduco]
- id: es.time.young
  poles:
    - [joven, juventud, juvenil, muchacho, mozo, adolescente]
    - [viejo, vejez, anciano, ancianidad, senil, longevo, senectud, mayor]
- id: es.time.age
  kind: scale
  poles:
    - [niño, niñez, infancia, infantil, infante, bebé]
    - [adulto, adultez, madurez]
    - [anciano, vejez, ancianidad, senectud]
- id: es.time.rejuvenate
  poles: [[rejuvenecer, rejuvenecimiento, modernizar, renovar], [envejecer, envejecimiento, avejentar]]
- id: es.time.ancestor
  kind: converse
  poles:
    - [antepasado, ancestro, ascendiente, ascendencia, antecesor, predecesor, precursor, progenitor]
    - [descendiente, descendencia, sucesor, heredero, vástago]
- id: es.time.simultaneous
  poles:
    - [simultáneo, simultáneamente, a la vez, al mismo tiempo, sincrónico]
    - [sucesivo, sucesivamente, consecutivo, consecutivamente, secuencial, alterno]
- id: es.time.expected
  poles:
    - [previsto, previsible, esperado, esperable, predecible, planeado, planificado, programado]
    - [imprevisto, imprevisible, inesperado, inesperadamente, impredecible, sorpresivo, sorprendente, inopinado,
      improvisado, fortuito]
- id: es.time.timely
  poles:
    - [oportuno, oportunamente, propicio, conveniente]
    - [inoportuno, intempestivo, extemporáneo, a destiempo, inconveniente]
- id: es.time.term
  kind: scale
  poles: [[a corto plazo], [a medio plazo, a mediano plazo], [a largo plazo]]
- id: es.time.preface
  poles: [[prólogo, prefacio, preámbulo, introducción, preludio], [epílogo, colofón, conclusión]]
- id: es.time.prewar
  poles: [[preguerra], [posguerra, postguerra]]
- id: es.time.finished
  poles:
    - [acabado, terminado, concluido, completado, finalizado, resuelto]
    - [inacabado, inconcluso, pendiente, incompleto, irresuelto]
