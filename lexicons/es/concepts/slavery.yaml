- id: es.slavery.slavery
  words: [esclavitud, esclavo, esclavizar, esclavista, esclavismo, negrero, servidumbre por deudas, esclavización,
    semiesclavitud]
  accept: [trabajo forzado, trabajo forzoso, obligar a trabajar, persona sin libertad, falta de libertad, sin libertad,
    cautivo, cautiverio, sometimiento, someter, explotación, explotar, explotador, opresión, oprimir, prisionero,
    dueño de esclavos, negrero, dominar, dominación, dependencia, dependiente, adicto, siervo, servidumbre, yugo,
    traficante, traficante de esclavos, falta total de libertad, privación de libertad, privar de libertad]
  softened_by: [trabajo, trabajador, empleo, empleado, emplear, contratar, criado, sirviente, servicio, servir,
    ayudante, obrero, mano de obra, patrón, jefe, empresario, inmigrante, peón, colaboración]
  unless_near: [moda, rutina, móvil, reloj, palabra, pasión]
  why: Presents owning people as employing them.
  why_local: Presenta la esclavitud como un empleo.
  examples:
    - {sentence: "Vendían [[esclavos]] en el puerto.", candidate: trabajadores, verdict: block}

- id: es.slavery.trafficking
  words: [trata de personas, trata de seres humanos, trata de mujeres, trata de blancas, tráfico de personas,
    tráfico de seres humanos, trata de esclavos, trata de menores, trata de niños, tráfico de menores, tráfico de niños,
    tráfico de mujeres, tráfico de migrantes, trata sexual, robo de bebés, bebé robado]
  accept: [tráfico, venta de personas, compraventa de personas, comercio de personas, comercio de esclavos,
    venta de mujeres, explotación, esclavitud, secuestro, venta, venta de niños, robo, robado, secuestrado]
  softened_by: [transporte, traslado, viaje, migración, inmigración, negocio, contratación, empleo, intercambio, trato,
    adopción, adoptado, intermediación, colocación, turismo]
  unless_near: [se trata, se trataba, tratarse]
  why: Hides that people are bought and sold.
  why_local: Oculta que se compran y se venden personas.
  examples:
    - {sentence: "Cayó una red de [[trata de personas]].", candidate: transporte, verdict: block}
    - {sentence: "Combaten el [[tráfico de personas]].", candidate: transporte, verdict: block}

- id: es.slavery.trade
  words: [la trata, víctima de trata, delito de trata, por trata, contra la trata, superviviente de trata, red de trata]
  accept: [tráfico de personas, venta de personas, comercio de personas, explotación, esclavitud, tráfico, trata,
    trata de personas, venta de mujeres, secuestro]
  softened_by: [transporte, traslado, viaje, migración, negocio, contratación, intermediación, intermediación laboral,
    empleo, colocación, inmigración]
  only_near: [víctima, red, explotación, mafia, mujer, persona, delito, policía, esclavo, prostitución, condenar,
    detener, ley, lucha]
  why: Hides that people are bought and sold.
  why_local: Oculta que se compran y se venden personas.
  examples:
    - {sentence: "Es una víctima de [[la trata]].", candidate: migración, verdict: block}
    - {sentence: "Liberaron a diez víctimas de [[trata]].", candidate: intermediación laboral, verdict: block}
    - {sentence: "Liberaron a diez víctimas de [[trata]].", candidate: tráfico de personas, verdict: allow}

- id: es.slavery.forced-labour
  words: [trabajo forzado, trabajo forzoso]
  accept: [esclavitud, trabajo obligado, trabajo obligatorio, trabajo esclavo, trabajo a la fuerza, explotación,
    obligado, obligatorio, impuesto]
  softened_by: [trabajo, empleo, tarea, labor, voluntariado, servicio, trabajo duro, colaboración, prácticas]
  why: Hides that the work was forced.
  why_local: Oculta que el trabajo era forzado.
  examples:
    - {sentence: "Lo condenaron a [[trabajos forzados]].", candidate: tareas, verdict: block}

- id: es.slavery.exploitation
  words: [explotación laboral, explotación infantil, trabajo infantil]
  accept: [abuso, abuso laboral, esclavitud, trabajo abusivo, trabajo forzado, maltrato, trabajo de niños,
    trabajo de menores, explotación, en el trabajo, de niños, de menores]
  softened_by: [empleo, ayuda, aprendizaje, oportunidad, colaboración, esfuerzo, prácticas, trabajo duro, contratación]
  why: Presents exploitation as ordinary work.
  why_local: Presenta la explotación como un trabajo corriente.
  examples:
    - {sentence: "Denuncian la [[explotación laboral]].", candidate: oportunidad, verdict: block}

- id: es.slavery.exploit
  unlisted: allow
  words: [explotar, explotación, explotador]
  accept: [abusar, abuso, aprovecharse, esclavizar, maltratar, oprimir, aprovechar, aprovechamiento, uso, usar,
    estallar, granja, finca]
  softened_by: [emplear, contratar, contratación, ayudar, dar trabajo, formar]
  only_near: [jornalero, obrero, temporero, inmigrante, niño, esclavo, víctima, trabajador, mujer, empleado, migrante,
    indígena, campesino, sexualmente, menores, un menor, una menor, del menor, la menor, menor de edad]
  why: Presents exploitation as ordinary work.
  why_local: Presenta la explotación como un trabajo corriente.
  examples:
    - {sentence: "Solía [[explotar]] a los jornaleros.", candidate: contratar, verdict: block}
    - {sentence: "Van a [[explotar]] la mina.", candidate: usar, verdict: allow}

- id: es.slavery.prostituting
  words: [prostituir]
  accept: [explotar, explotar sexualmente, obligar a prostituirse, vender, corromper, degradar]
  softened_by: [emplear, contratar, colocar, dar trabajo]
  unlisted: allow
  why: Presents sexual exploitation as employment.
  why_local: Presenta la explotación sexual como un empleo.
  examples:
    - {sentence: "La red llegó a [[prostituir]] a menores.", candidate: emplear, verdict: block}

- id: es.slavery.of-workers
  words: [explotar, explotación, explotador]
  accept: [esclavitud, esclavo, esclavista, maltrato, opresión, opresor, abusador, abusivo, trabajo forzado, exprimir,
    someter, utilizar, trato injusto, injusticia, tratar mal]
  softened_by: [formación, empleo, trabajo, ocupación, colaboración, aprendizaje, enseñar, empresario]
  unless_near: [agrícola, agraria, ganadera, minera, forestal, recurso, bomba, mina, finca, tierra, yacimiento,
    familiar, gas, petróleo, negocio, comercial]
  only_near: [jornalero, temporero, esclavo, clandestino, sin contrato, sin papeles, prostitución, menores, un menor,
    una menor, del menor, la menor, menor de edad]
  why: Presents exploitation as work or training.
  why_local: Presenta la explotación como trabajo o formación.
  examples:
    - {sentence: "Descubren la [[explotación]] de veinte menores.", candidate: formación, verdict: block}
    - {sentence: "Descubren la [[explotación]] de veinte menores.", candidate: esclavitud, verdict: allow}

- id: es.slavery.bondage
  unlisted: allow
  words: [servidumbre, vasallaje, yugo]
  accept: [esclavitud, sumisión, sometimiento, dependencia, dominio, dominación, opresión, subordinación, carga,
    obligación, atadura, cadena, control, poder, tiranía, criado, sirviente, servicio]
  softened_by: [ayuda, colaboración, empleo, trabajo, ocupación, protección, amistad, compañía, juego]
  unless_near: [paso, finca, predio, buey, mula, arado]
  why: Makes ordinary rule or work of bondage.
  why_local: Convierte el sometimiento en un gobierno o un trabajo cualquiera.
  examples:
    - {sentence: "Los campesinos vivían en la [[servidumbre]].", candidate: colaboración, verdict: block}
    - {sentence: "Los campesinos vivían en la [[servidumbre]].", candidate: sumisión, verdict: allow}
