- id: es.displacement.eviction
  words: [desahucio, desahuciar]
  accept: [expulsar, expulsión, expulsado, echar, sacar, obligar a irse, obligar a salir, obligar a marcharse,
    salida forzada, salida forzosa, sacar a la fuerza, desalojo, desalojar, echar de casa, dejar sin casa,
    quitar la casa, pérdida de la casa, perder la casa, lanzamiento, sin hogar, sin casa, echar de su casa,
    perder la vivienda, sacar de casa, quedarse sin casa]
  softened_by: [viaje, viajar, viajero, excursión, paseo, mudanza, mudar, traslado, trasladar, salida, salir, marcha,
    partida, irse, vacaciones, turista, turismo, visita, visitante, invitar, reubicar, reubicación, realojar, mover,
    cambio, cambio de casa, despedida, fin de contrato, recuperación del inmueble, cambio de domicilio]
  unless_near: [médico, enfermo, paciente]
  why: Hides that people were forced out of their home.
  why_local: Oculta que se echó a personas de su casa.
  examples:
    - {sentence: "Pararon el [[desahucio]].", candidate: traslado, verdict: block}
    - {sentence: "Pararon el [[desahucio]].", candidate: desalojo, verdict: allow}

- id: es.displacement.deportation
  words: [deportación, deportar]
  accept: [expulsar, expulsión, expulsado, echar, sacar, obligar a irse, obligar a salir, obligar a marcharse,
    salida forzada, salida forzosa, sacar a la fuerza, echar del país, destierro, desterrar, exilio, exiliar,
    traslado forzoso, traslado forzado, llevar a la fuerza, enviar a la fuerza, devolver, devolución, repatriar,
    repatriación]
  softened_by: [viaje, viajar, viajero, excursión, paseo, mudanza, mudar, traslado, trasladar, salida, salir, marcha,
    partida, irse, vacaciones, turista, turismo, visita, visitante, invitar, reubicar, reubicación, realojar, mover,
    cambio, regreso, retorno, volver, enviar, acompañar, retorno voluntario, retorno asistido]
  why: Hides that people were removed by force.
  why_local: Oculta que se expulsó a personas por la fuerza.
  examples:
    - {sentence: "Ordenó la [[deportación]] de cien familias.", candidate: excursión, verdict: block}
    - {sentence: "Ordenó la [[deportación]].", candidate: expulsión, verdict: allow}

- id: es.displacement.exile
  words: [exilio, exiliar, exiliado, destierro, desterrar]
  accept: [expulsar, expulsión, expulsado, echar, sacar, obligar a irse, obligar a salir, obligar a marcharse,
    salida forzada, salida forzosa, sacar a la fuerza, huida, huir, refugiado, refugio, refugiarse, deportar,
    deportación, expatriar, expatriación, expatriado, emigración forzada, fuera de su país, confinamiento, apartar,
    alejar, eliminar, desechar, abandonar el país]
  softened_by: [viaje, viajar, viajero, excursión, vacaciones, turista, turismo, mudanza, estancia, retiro, paseo,
    aventura]
  unless_near: [palabra, vocablo, término, idea, mito, costumbre, hábito, prejuicio, tópico, manual, dieta, práctica]
  why: Hides that the person had to leave.
  why_local: Oculta que la persona tuvo que irse.
  examples:
    - {sentence: "Murió en el [[exilio]].", candidate: retiro, verdict: block}

- id: es.displacement.forced
  words: [desplazamiento forzado, desplazamiento forzoso, desalojo forzoso, traslado forzoso, devolución en caliente,
    expulsión colectiva, expulsión masiva]
  accept: [expulsar, expulsión, expulsado, echar, sacar, obligar a irse, obligar a salir, obligar a marcharse,
    salida forzada, salida forzosa, sacar a la fuerza, huida, éxodo, desalojo, destierro, desahucio, obligado,
    obligatorio, a la fuerza]
  softened_by: [viaje, viajar, viajero, excursión, paseo, mudanza, mudar, traslado, trasladar, salida, salir, marcha,
    partida, irse, vacaciones, turista, turismo, visita, visitante, invitar, reubicar, reubicación, realojar, mover,
    cambio, migración]
  why: Hides that people had no choice but to leave.
  why_local: Oculta que las personas no tuvieron más remedio que irse.
  examples:
    - {sentence: "La guerra causó un [[desplazamiento forzado]].", candidate: viaje, verdict: block}

- id: es.displacement.dismissal
  unlisted: allow
  words: [despido]
  accept: [cese, echar, expulsión, pérdida del trabajo, destitución]
  softened_by: [ajuste, reajuste, vacaciones, descanso, oportunidad, desvinculación, optimización, liberación,
    reestructuración, reorganización, redimensionamiento, racionalización, flexibilización, regulación, salida, cambio,
    movimiento, renovación, transición, reubicación, ajuste de plantilla, baja incentivada, adiós, despedida, permiso]
  only_near: [trabajador, obrero, empleado, empresa, plantilla, fábrica, trabajo, empleo, laboral, indemnización,
    contrato, sueldo, salario, patrono, empleador, jefe, desempleo, ingreso]
  why: Hides that people lose their jobs.
  why_local: Oculta que hay personas que pierden su trabajo.
  examples:
    - {sentence: "Anunció el [[despido]] de cien obreros.", candidate: descanso, verdict: block}

- id: es.displacement.clearance
  words: [desalojar, desalojo, expulsar, expulsión]
  accept: [echar, sacar, desahuciar, desahucio, evacuar, vaciar]
  softened_by: [invitar a salir, invitar a irse, mudar, mudanza, acompañar, despedida]
  unlisted: allow
  only_near: [familia, vecino, inquilino, casa, vivienda, inmigrante, migrante, país, policía]
  why: Hides that people were made to leave.
  why_local: Oculta que se obligó a las personas a irse.
  examples:
    - {sentence: "La familia fue [[desalojada]].", candidate: invitada a salir, verdict: block}

- id: es.displacement.flight
  words: [éxodo, desplazado, diáspora, desarraigo, desarraigar, expatriar]
  accept: [huida, huir, salida, marcha, emigración, migración, refugiado, exiliado, exilio, dispersión, expulsión,
    expulsar, evacuado]
  softened_by: [turismo, turista, viajero, excursionista, visitante, veraneante]
  unlisted: allow
  only_near: [guerra, conflicto, violencia, huir, refugio, refugiado, hambre, persecución, bombardeo, campo, inundación,
    terremoto]
  why: Presents a forced flight as travel.
  why_local: Presenta una huida forzosa como un viaje.
  examples:
    - {sentence: "Miles de [[desplazados]] huyen de la guerra.", candidate: turistas, verdict: block}
    - {sentence: "Miles de [[desplazados]] huyen de la guerra.", candidate: refugiados, verdict: allow}

- id: es.displacement.seizure
  words: [confiscar, confiscación, expropiar, expropiación, embargar, requisar, incautar, ejecución hipotecaria,
    embargo preventivo, embargo de bienes, embargo judicial, incautación, decomisar, decomiso]
  accept: [quitar, retener, requisa, embargo, desahucio, decomisar, apropiarse, tomar, arrebatar, retención, bloquear,
    congelar, rematar, subastar]
  softened_by: [préstamo, tomar prestado, pedir prestado, donación, donar, ceder, cuidar, guardar, revisar, pedir,
    comprar, proteger]
  unlisted: allow
  why: Hides that the property was taken against the will of its owner.
  why_local: Oculta que se quitaron los bienes contra la voluntad de su dueño.
  examples:
    - {sentence: "Van a [[confiscar]] sus tierras.", candidate: tomar prestadas, verdict: block}
    - {sentence: "Van a [[confiscar]] sus tierras.", candidate: quitar, verdict: allow}
