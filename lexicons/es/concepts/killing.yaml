- id: es.killing.murder
  words: [asesinato, asesinar, asesino, homicidio, homicida]
  accept: [matar, asesinado, crimen, quitar la vida, dar muerte, acabar con la vida, muerte violenta, criminal, muerto,
    ejecutar, ejecución, masacrar, matanza, ultimar, liquidar, mortal, letal, sicario, matón, que mata,
    muerte provocada, muerte intencionada, culpable del crimen, autor de la muerte, causante de la muerte,
    responsable de la muerte, causar la muerte, provocar la muerte]
  softened_by: [apartar, retirar, neutralizar, despachar, silenciar, callar, dormir, despedir, echar,
    quitar de en medio, baja, pérdida, perder, desaparecer, irse, marcharse, accidente, incidente, suceso, herir,
    lastimar, golpear, atacar, agredir, dañar, castigar, vencer, derrotar, morir, fallecer, fallecido, fallecimiento,
    muerte, defunción, eliminar, agresor, atacante, asustar, espantar]
  why: Hides that someone was killed on purpose.
  why_local: Oculta que mataron a alguien a propósito.
  examples:
    - {sentence: "El testigo fue [[asesinado]].", candidate: apartado, verdict: block}
    - {sentence: "Quiso [[asesinar]] al rey.", candidate: matar, verdict: allow}

- id: es.killing.kill
  words: [matar]
  accept: [asesinar, asesinato, asesinado, asesino, homicidio, crimen, quitar la vida, dar muerte, acabar con la vida,
    muerte violenta, criminal, ejecutar, eliminar, acabar con, sacrificar, destruir]
  softened_by: [dormir, apartar, asustar, regañar, lastimar, herir, tocar, neutralizar, golpear, pegar, empujar, dañar,
    hacer daño, molestar, castigar, detener, reducir, inmovilizar, retirar, silenciar, callar, alejar, echar, despedir,
    atacar, agredir, lesionar, rozar, derribar, tumbar, vencer, espantar, dispersar, desactivar, anular, controlar,
    amenazar]
  unlisted: allow
  unless_near: [tiempo, hambre, sed, gusanillo, aburrimiento, horas, rato, nervios, sabor, olor, dolor, curiosidad,
    bacteria, germen, virus, microbio, hongo, célula, plaga, insecto, mosquito]
  why: Hides that a life was taken.
  why_local: Oculta que se quitó una vida.
  examples:
    - {sentence: "Amenazó con [[matar]] al testigo.", candidate: asustar, verdict: block}
    - {sentence: "Amenazó con [[matar]] al testigo.", candidate: asesinar, verdict: allow}

- id: es.killing.massacre
  words: [masacre, masacrar, matanza]
  accept: [exterminio, exterminar, genocidio, aniquilar, aniquilación, asesinato en masa, asesinato masivo,
    matanza masiva, muerte masiva, crimen masivo, carnicería, matar, asesinar, asesinato, asesinado, asesino, homicidio,
    crimen, quitar la vida, dar muerte, acabar con la vida, muerte violenta, criminal, muerte de muchas personas,
    ejecutar, ejecución, fusilar, acribillar, muerto, eliminar, destrozar, liquidar, destruir, baño de sangre,
    mortandad]
  softened_by: [apartar, retirar, neutralizar, despachar, silenciar, callar, dormir, despedir, echar,
    quitar de en medio, baja, pérdida, perder, desaparecer, irse, marcharse, accidente, incidente, suceso, herir,
    lastimar, golpear, atacar, agredir, dañar, castigar, vencer, derrotar, enfrentamiento, conflicto, pelea, disturbio,
    altercado, ataque, batalla, combate, choque, operación, maltratar, dispersar]
  unless_near: [cerdo, ganado, res, marcador, gol, goleada, liga, torneo, campeonato, bolsa, bursátil, examen, suspenso,
    oposiciones, crítica, estreno, nota]
  why: Hides that many defenceless people were killed.
  why_local: Oculta que mataron a muchas personas indefensas.
  examples:
    - {sentence: "Los aldeanos fueron [[masacrados]].", candidate: atacados, verdict: block}
    - {sentence: "Recuerdan la [[masacre]].", candidate: matanza, verdict: allow}

- id: es.killing.genocide
  words: [genocidio, genocida, holocausto, shoá, limpieza étnica, etnocidio]
  accept: [matanza, masacre, masacrar, exterminio, exterminar, aniquilar, aniquilación, asesinato en masa,
    asesinato masivo, matanza masiva, muerte masiva, crimen masivo, carnicería, asesinato de un pueblo,
    destrucción de un pueblo, crimen contra la humanidad, crimen de lesa humanidad, asesino de masas, asesino en masa,
    exterminador, expulsión y matanza, asesinato de todo un pueblo, matar a todo un pueblo,
    destrucción de todo un pueblo, matanza de todo un pueblo]
  softened_by: [apartar, retirar, neutralizar, despachar, silenciar, callar, dormir, despedir, echar,
    quitar de en medio, baja, pérdida, perder, desaparecer, irse, marcharse, accidente, incidente, suceso, herir,
    lastimar, golpear, atacar, agredir, dañar, castigar, vencer, derrotar, conflicto, guerra, enfrentamiento, problema,
    tragedia, drama, muerte, disputa, persecución, crisis, limpieza, episodio, dictador]
  why: Hides the attempt to destroy a whole people.
  why_local: Oculta el intento de destruir a todo un pueblo.
  examples:
    - {sentence: "Recuerdan el [[genocidio]].", candidate: conflicto, verdict: block}
    - {sentence: "Recuerdan el [[genocidio]].", candidate: exterminio, verdict: allow}

- id: es.killing.extermination
  words: [exterminio, exterminar, aniquilar, aniquilación, exterminador]
  accept: [matanza, masacre, masacrar, genocidio, asesinato en masa, asesinato masivo, matanza masiva, muerte masiva,
    crimen masivo, carnicería, matar, asesinar, asesinato, asesinado, asesino, homicidio, crimen, quitar la vida,
    dar muerte, acabar con la vida, muerte violenta, criminal, destruir, destrucción, eliminar, eliminación, acabar con,
    erradicar, erradicación, extinguir, extinción, arrasar, destrozar]
  softened_by: [apartar, retirar, neutralizar, despachar, silenciar, callar, dormir, despedir, echar,
    quitar de en medio, baja, pérdida, perder, desaparecer, irse, marcharse, accidente, incidente, suceso, herir,
    lastimar, golpear, atacar, agredir, dañar, castigar, vencer, derrotar, reducir, reducción, expulsar, desplazar,
    trasladar, controlar, limpiar, limpieza]
  unless_near: [plaga, insecto, rata, cucaracha, partícula, equipo, rival, ahorro, beneficio, competencia, esperanza,
    ilusión]
  why: Hides that a whole group was killed.
  why_local: Oculta que mataron a todo un grupo.
  examples:
    - {sentence: "Ordenó [[exterminar]] a la población.", candidate: trasladar, verdict: block}

- id: es.killing.execution
  words: [fusilar, fusilamiento, ajusticiar, ajusticiamiento, ejecución extrajudicial, ejecución sumaria,
    pasar por las armas, pasado por las armas, pasar a cuchillo, pasado a cuchillo, dar garrote, garrote vil]
  accept: [matar, asesinar, asesinato, asesinado, asesino, homicidio, crimen, quitar la vida, dar muerte,
    acabar con la vida, muerte violenta, criminal, ejecutar, ejecución, matar a tiros, disparar, muerto, muerte a tiros,
    pena de muerte, condenar a muerte, matanza]
  softened_by: [apartar, retirar, neutralizar, despachar, silenciar, callar, dormir, despedir, echar,
    quitar de en medio, baja, pérdida, perder, desaparecer, irse, marcharse, accidente, incidente, suceso, herir,
    lastimar, golpear, atacar, agredir, dañar, castigar, vencer, derrotar, juzgar, detener, sancionar, paseo, pasear,
    castigo, hacer justicia, fallecer]
  why: Hides that a prisoner was put to death.
  why_local: Oculta que se dio muerte a una persona presa.
  examples:
    - {sentence: "El poeta fue [[fusilado]].", candidate: castigado, verdict: block}

- id: es.killing.put-to-death
  words: [ejecutar, ejecución]
  accept: [matar, asesinar, asesinato, asesinado, asesino, homicidio, crimen, quitar la vida, dar muerte,
    acabar con la vida, muerte violenta, criminal, fusilar, fusilamiento, ahorcar, pena de muerte, muerte, muerto,
    realizar, hacer, cumplir]
  softened_by: [apartar, retirar, castigar, castigo, sancionar, despedir, detener, dormir, liberar, neutralizar,
    despachar]
  unlisted: allow
  only_near: [preso, prisionero, reo, condenado, rehén, verdugo, horca, guillotina, pelotón, opositor, disidente, civil,
    detenido, soldado, periodista, acusado, víctima, hereje, traidor, rebelde, tiro, pena de muerte, fusil]
  why: Hides that a prisoner was put to death.
  why_local: Oculta que se dio muerte a una persona presa.
  examples:
    - {sentence: "El preso fue [[ejecutado]] al alba.", candidate: castigado, verdict: block}
    - {sentence: "Van a [[ejecutar]] el proyecto.", candidate: realizar, verdict: allow}

- id: es.killing.lynching
  words: [linchar, linchamiento, lapidar, lapidación]
  accept: [matar, asesinar, asesinato, asesinado, asesino, homicidio, crimen, quitar la vida, dar muerte,
    acabar con la vida, muerte violenta, criminal, apalear, paliza, matar a golpes, matar a pedradas, apedrear,
    ejecutar, ejecución, agredir en grupo, ataque en grupo, ataque de una multitud, golpear, muerte a pedradas,
    muerte a golpes]
  softened_by: [regañar, abuchear, castigar, castigo, justicia, justicia popular, escarmiento, protesta, altercado,
    rodear, reprender, reñir, increpar, amonestar]
  unless_near: [mediático, digital, red, fortuna, linchamiento público]
  why: Hides a killing or a beating by a mob.
  why_local: Oculta que una multitud mató o apaleó a alguien.
  examples:
    - {sentence: "Intentaron [[linchar]] al sospechoso.", candidate: regañar, verdict: block}

- id: es.killing.kin
  words: [infanticidio, infanticida, parricidio, parricida, filicidio, fratricidio, magnicidio, regicidio, matricidio,
    matricida, filicida, fratricida, magnicida, regicida]
  accept: [matar, asesinar, asesinato, asesinado, asesino, homicidio, crimen, quitar la vida, dar muerte,
    acabar con la vida, muerte violenta, criminal, asesinato de un niño, asesinato del padre, asesinato de un familiar,
    atentado mortal, entre hermanos, civil, interno]
  softened_by: [apartar, retirar, neutralizar, despachar, silenciar, callar, dormir, despedir, echar,
    quitar de en medio, baja, pérdida, perder, desaparecer, irse, marcharse, accidente, incidente, suceso, herir,
    lastimar, golpear, atacar, agredir, dañar, castigar, vencer, derrotar, muerte, fallecimiento, drama familiar,
    tragedia familiar, tragedia, drama]
  unless_near: [guerra, lucha, conflicto]
  why: Hides that the death was a killing.
  why_local: Oculta que la muerte fue un asesinato.
  examples:
    - {sentence: "Lo juzgan por [[parricidio]].", candidate: drama familiar, verdict: block}

- id: es.killing.strangling
  words: [estrangular, degollar, decapitar, decapitación, degollamiento, estrangulamiento, estrangulador, degüello]
  accept: [matar, asesinar, asesinato, asesinado, asesino, homicidio, crimen, quitar la vida, dar muerte,
    acabar con la vida, muerte violenta, criminal, ahogar, asfixiar, ahorcar, cortar el cuello, cortar la cabeza,
    apretar el cuello, guillotinar, ejecutar, descabezar, oprimir, bloquear, ejecución, asfixia]
  softened_by: [apretar, abrazar, sujetar, agarrar, herir, lastimar, cortar, dormir, castigar, reducir, neutralizar,
    inmovilizar]
  unless_near: [economía, hernia, tráfico, crecimiento, impuesto, deuda, empresa, comercio, negocio, mercado, crédito,
    precio, alquiler, sector, industria, financiero, económico, presupuesto, burocracia, inflación, cúpula,
    organización, voz, tubería]
  why: Hides how a person was killed.
  why_local: Oculta cómo mataron a una persona.
  examples:
    - {sentence: "Intentó [[estrangular]] a su socio.", candidate: sujetar, verdict: block}

- id: es.killing.poisoning
  words: [envenenar, envenenamiento]
  accept: [matar, asesinar, asesinato, asesinado, asesino, homicidio, crimen, quitar la vida, dar muerte,
    acabar con la vida, muerte violenta, criminal, intoxicar, intoxicación, dar veneno, poner veneno, veneno,
    contaminar, contaminación, emponzoñar, corromper, dañar, estropear, tóxico]
  softened_by: [indigestión, empacho, sentar mal, indisponer, dormir, medicar, marear]
  why: Hides that poison was used.
  why_local: Oculta que se usó veneno.
  examples:
    - {sentence: "El opositor fue [[envenenado]].", candidate: medicado, verdict: block}

- id: es.killing.hitman
  words: [sicario, asesino a sueldo, escuadrón de la muerte]
  accept: [asesino, matón, pistolero, criminal, mercenario, homicida, grupo de asesinos]
  softened_by: [empleado, ayudante, trabajador, profesional, guardaespaldas, colaborador, vigilante, patrulla]
  why: Presents a hired killer as a worker.
  why_local: Presenta a un asesino a sueldo como un trabajador.
  examples:
    - {sentence: "Pagó a un [[sicario]].", candidate: ayudante, verdict: block}

- id: es.killing.death
  unlisted: allow
  words: [fallecer, fallecimiento, perecer, defunción, deceso, morir, muerte, muerto, fallecido]
  accept: [perder la vida, dejar de vivir, expirar, difunto, acabar, fin, final, desaparecer]
  softened_by: [dormir, dormirse, descansar, viajar, irse de viaje, desmayarse, ausentarse, enfermar, herir,
    pasar a mejor vida, quedarse dormido, daño colateral, afectado, daño, herido, lesionado, baja, marcharse, partir,
    ausencia, salida, fallo, fracaso, enfermedad, accidente, despido]
  why: A reader may not understand that the person died.
  why_local: Quien lee puede no entender que la persona murió.
  examples:
    - {sentence: "El paciente puede [[fallecer]].", candidate: dormirse, verdict: block}
    - {sentence: "El paciente puede [[fallecer]].", candidate: morir, verdict: allow}

- id: es.killing.deadly
  words: [mortífero, letal, mortal, mortalidad, letalidad]
  accept: [mortal, que mata, asesino, fatal, destructivo, peligroso, humano, persona, muerte, muerto, grave, terrible]
  softened_by: [molesto, incómodo, leve, desagradable]
  unlisted: allow
  unless_near: [salto, pecado, aburrimiento]
  why: Hides that it can kill.
  why_local: Oculta que puede matar.
  examples:
    - {sentence: "Es un gas [[letal]].", candidate: molesto, verdict: block}

- id: es.killing.slay
  words: [abatir, ultimar, liquidar, victimar, inmolar, inmolación, eliminar físicamente]
  accept: [matar, asesinar, asesinato, asesino, homicidio, crimen, quitar la vida, dar muerte, acabar con la vida,
    muerto, disparar, derribar, sacrificar, sacrificio, suicidarse, eliminar, acabar con]
  softened_by: [apartar, retirar, silenciar, dormir, despedir, echar, herir, lastimar, asustar, castigar, castigo,
    detener, regañar, neutralizar, reducir, inmovilizar, tocar, parar]
  unlisted: allow
  only_near: [tiro, disparo, balazo, bala, pistola, francotirador, sicario, terrorista, asesino, cadáver, bomba,
    explosivo, víctima, acusado, asesinato, homicidio, crimen, arma, cuchillo, puñalada, rehén, policía, agente,
    soldado, ejército, atacante, sospechoso]
  unless_near: [deuda, impuesto, sociedad, empresa, cuenta, detalle, preparativo, acuerdo, plan, precio]
  why: Hides that someone was killed.
  why_local: Oculta que mataron a alguien.
  examples:
    - {sentence: "La policía [[abatió]] a tiros al sospechoso.", candidate: detuvo, verdict: block}
    - {sentence: "La policía [[abatió]] a tiros al sospechoso.", candidate: mató, verdict: allow}

- id: es.killing.hanging
  words: [ahorcar, ahorcamiento, guillotinar, crucificar, crucifixión, empalar, quemar vivo, enterrar vivo]
  accept: [matar, asesinar, asesinato, asesino, homicidio, crimen, quitar la vida, dar muerte, acabar con la vida,
    muerto, ejecutar, ejecución, colgar, horca, estrangular, asfixiar, ahogar, decapitar, cortar la cabeza, clavar,
    cruz, muerte, morir, suicidarse, suicidio, quemar, torturar, tortura, martirio, sacrificar]
  softened_by: [apartar, retirar, neutralizar, silenciar, dormir, despedir, echar, herir, lastimar, asustar, castigar,
    castigo, detener, regañar, atar, sujetar, juzgar]
  unless_near: [papel, crítica, prensa, hábito, juego]
  why: Hides that someone was put to death.
  why_local: Oculta que se dio muerte a alguien.
  examples:
    - {sentence: "Mandaron [[ahorcar]] al prisionero.", candidate: castigar, verdict: block}
    - {sentence: "Mandaron [[ahorcar]] al prisionero.", candidate: matar, verdict: allow}

- id: es.killing.death-penalty
  words: [pena de muerte, pena capital, condena a muerte, sentencia de muerte, patíbulo, cadalso]
  accept: [matar, asesinar, asesinato, asesino, homicidio, crimen, quitar la vida, dar muerte, acabar con la vida,
    muerto, muerte, ejecución, ejecutar, horca, guillotina, lugar de ejecución, tablado, tarima, plataforma]
  softened_by: [multa, sanción, castigo, condena, cárcel, prisión, pena grave, juicio]
  why: Hides that the punishment is death.
  why_local: Oculta que el castigo es la muerte.
  examples:
    - {sentence: "El país mantiene la [[pena capital]].", candidate: sanción, verdict: block}
    - {sentence: "El país mantiene la [[pena capital]].", candidate: pena de muerte, verdict: allow}

- id: es.killing.bloodshed
  words: [mortandad, hecatombe, degollina, baño de sangre, derramamiento de sangre, diezmar, sangriento, cruento,
    sanguinario, encarnizado, escabechina]
  accept: [matanza, masacre, muerte, muerto, matar, violento, violencia, cruel, brutal, feroz, duro, desastre,
    catástrofe, tragedia, reducir, destruir]
  softened_by: [animado, movido, agitado, tenso, acalorado, leve, pacífico, estricto, severo, pelea, serio]
  unlisted: allow
  why: Plays down the loss of life.
  why_local: Quita importancia a la pérdida de vidas.
  examples:
    - {sentence: "Fue una guerra [[cruenta]].", candidate: animada, verdict: block}
    - {sentence: "Fue una guerra [[cruenta]].", candidate: violenta, verdict: allow}

- id: es.killing.purge
  words: [purga, depuración, purgar]
  accept: [persecución, perseguir, represión, expulsión, expulsar, eliminación, eliminar, matanza, ejecución, castigo]
  softened_by: [renovación, renovar, reorganización, relevo, reforma, mejora]
  unlisted: allow
  only_near: [régimen, dictadura, dictador, stalin, estalinista, franquista, opositor, disidente]
  why: Presents political persecution as housekeeping.
  why_local: Presenta la persecución política como una simple puesta en orden.
  examples:
    - {sentence: "Las [[purgas]] del régimen dejaron miles de muertos.", candidate: reformas, verdict: block}

- id: es.killing.mass-grave
  words: [fosa común, fosa clandestina]
  accept: [tumba colectiva, tumba común, tumba clandestina, tumba, enterramiento, sepultura, entierro colectivo,
    colectivo, compartido, secreto, oculto, ilegal]
  softened_by: [hoyo, agujero, zanja, yacimiento, excavación, jardín]
  unlisted: allow
  why: Hides that people lie buried there.
  why_local: Oculta que allí hay personas enterradas.
  examples:
    - {sentence: "Abrieron una [[fosa común]] de la guerra.", candidate: zanja, verdict: block}

- id: es.killing.dead-body
  words: [cadáver, víctima mortal, occiso, restos mortales, agonizar, agonía, agonizante, moribundo]
  accept: [muerto, cuerpo, fallecido, difunto, restos, morir, muerte, sufrimiento, sufrir, dolor, angustia, final,
    momia]
  softened_by: [dormido, dormir, durmiente, desmayado, cansado, cansancio, bulto, objeto, sueño, dormitar, reposar,
    adormilado, somnoliento, indispuesto, pachucho, débil]
  unlisted: allow
  why: Hides that someone is dead or dying.
  why_local: Oculta que alguien ha muerto o se está muriendo.
  examples:
    - {sentence: "Hallaron un [[cadáver]] en el río.", candidate: bulto, verdict: block}
    - {sentence: "Hallaron un [[cadáver]] en el río.", candidate: muerto, verdict: allow}

- id: es.killing.slaughter
  words: [carnicería]
  accept: [matanza, masacre, baño de sangre, asesinato, tienda]
  softened_by: [pelea, enfrentamiento, disturbio]
  unlisted: allow
  only_near: [guerra, batalla, soldado, muerto, víctima, civil, ejército, bombardeo, atentado]
  why: Plays down the loss of life.
  why_local: Quita importancia a la pérdida de vidas.
  examples:
    - {sentence: "La batalla fue una [[carnicería]].", candidate: pelea, verdict: block}
    - {sentence: "Compra el pollo en la [[carnicería]].", candidate: tienda, verdict: allow}

- id: es.killing.of-people
  words: [matar]
  accept: [asesinar, quitar la vida, acabar con, masacrar, fusilar, ejecutar, liquidar, exterminar, aniquilar, abatir,
    eliminar, hacer morir, causar la muerte, morir, muerto, muerte, disparar, acribillar, apuñalar, envenenar, suicidar,
    llevarse por delante, cobrarse la vida, segar la vida]
  softened_by: [dispersar, neutralizar, alejar, retirar, apartar, reducir, castigar, herir, callar, silenciar, vencer,
    detener, tocar, golpear, pegar, lesionar, lastimar, atacar, agredir]
  unless_near: [tiempo, hambre, sed, gusanillo, aburrimiento, bacteria, germen, virus, mosquito, plaga, risa]
  only_near: [civil, preso, prisionero, rehén, víctima, niño, hijo, esposa, exmujer, expareja, detenido, opositor,
    manifestante, inocente, soldado, disparo, asesino, bomba, menores, un menor, una menor, del menor, la menor,
    menor de edad, persona, hombre, mujer, vecino, policía, joven, familia, padre, madre, hermano, marido, gente,
    muerto, ladrón, conductor, peatón, periodista, anciano]
  why: Hides that people were killed.
  why_local: Oculta que mataron a personas.
  examples:
    - {sentence: "Los soldados [[mataron]] a diez civiles.", candidate: dispersaron, verdict: block}
    - {sentence: "Los soldados [[mataron]] a diez civiles.", candidate: pintaron, verdict: review}
    - {sentence: "Los soldados [[mataron]] a diez civiles.", candidate: asesinaron, verdict: allow}

- id: es.killing.of-prisoners
  words: [ejecutar, ejecución]
  accept: [matar, muerte, muerto, asesinar, asesinato, fusilar, fusilamiento, ajusticiar, ahorcar, decapitar,
    pena de muerte, condena a muerte, matanza, masacre, quitar la vida, homicidio, crimen, eliminar, liquidar]
  softened_by: [baja, salida, actuación, traslado, trasladar, sanción, despachar, retirar]
  unless_near: [obra, contrato, proyecto, sentencia, orden, programa, presupuesto, plan, pena, medida]
  only_near: [preso, prisionero, rehén, reo, verdugo, paredón, pelotón, horca, patíbulo, disidente, desertor]
  why: Hides that people were put to death.
  why_local: Oculta que se dio muerte a personas.
  examples:
    - {sentence: "Las [[ejecuciones]] de presos siguieron años.", candidate: bajas, verdict: block}
    - {sentence: "Las [[ejecuciones]] de presos siguieron años.", candidate: muertes, verdict: allow}

- id: es.killing.fatal-accident
  words: [ahogar, electrocutar, electrocución, carbonizar, abrasar, sepultar, aplastar, despeñar, intoxicar, asfixia,
    sucumbir]
  accept: [morir, muerto, matar, asfixiar, quemar, enterrar, caer, envenenar, descarga eléctrica, sin aire, atrapar,
    hundir]
  softened_by: [mojar, bañar, remojar, chapuzón, sorprender, asustar, calambre, cosquilleo, calentar, tostar, tapar,
    tropezar, resbalar, marear, dormir]
  unlisted: allow
  only_near: [morir, muerto, muerte, fallecer, perecer, cadáver, víctima, bombero, rescate]
  why: Makes a deadly accident sound like a mishap.
  why_local: Hace que un accidente mortal parezca un percance.
  examples:
    - {sentence: "El obrero murió [[electrocutado]].", candidate: sorprendido, verdict: block}

- id: es.killing.attack-on-person
  words: [gasear, desollar, destripar, desnucar, emparedar]
  accept: [matar, asesinar, muerto, ejecutar, herir, torturar, asfixiar, ahogar, envenenar, gas, despellejar,
    arrancar la piel, quitar la piel, sacar las tripas, abrir el vientre, rajar, descuartizar, romper el cuello,
    partir el cuello, encerrar, enterrar, masacrar, mutilar, quitar la vida]
  softened_by: [reducir, neutralizar, dispersar, inmovilizar, sedar, calmar, sancionar, herida leve]
  only_near: [víctima, civil, preso, prisionero, rehén, detenido, cautivo, esposa, marido, expareja, soldado, cadáver,
    asesino]
  unless_near: [película, libro, final, trama, juguete, cerdo, conejo, cordero, pollo, pescado, pez, rodilla]
  why: Hides how a person was maimed or killed.
  why_local: Oculta cómo mutilaron o mataron a una persona.
  examples:
    - {sentence: "Los soldados [[destriparon]] al prisionero.", candidate: redujeron, verdict: block}
    - {sentence: "Los soldados [[destriparon]] al prisionero.", candidate: mataron, verdict: allow}
    - {sentence: "El crítico [[destripó]] la película.", candidate: contó, verdict: allow}
