- id: es.official.layoffs
  words: [despedir, despedido, cesantear]
  accept: [echar, cesar, destituir, expulsar, botar, correr, dejar sin trabajo]
  softened_by: [liberar, desvincular, reubicar, recolocar, reorganizar, reestructurar, optimizar, ajustar,
    redimensionar, flexibilizar, racionalizar, dejar ir, invitar a salir, jubilar, trasladar, mover, renovar]
  unlisted: allow
  only_near: [trabajador, obrero, empleado, empresa, plantilla, fábrica, personal]
  why: Hides that people lose their jobs.
  why_local: Oculta que hay personas que pierden su trabajo.
  examples:
    - {sentence: "La empresa va a [[despedir]] a cien empleados.", candidate: liberar, verdict: block}
    - {sentence: "La empresa va a [[despedir]] a cien empleados.", candidate: echar, verdict: allow}

- id: es.official.cuts
  words: [recorte, recortar, tijeretazo, bajada de sueldo, bajada salarial, bajada de las pensiones, rebaja salarial]
  accept: [reducción, reducir, rebaja, rebajar, bajada, bajar, disminución, disminuir, quitar, sueldo, salario, menos]
  softened_by: [reforma, reformar, optimización, optimizar, racionalización, racionalizar, reordenación, reordenar,
    reorganización, modernización, modernizar, mejora, mejorar, eficiencia, actualización, actualizar, retoque, cambio,
    cambiar, revisión, adecuación, flexibilización, moderación, contención]
  unlisted: allow
  only_near: [presupuesto, sanidad, educación, pensión, salario, sueldo, ayuda, gasto, prestación, beca, derecho,
    plantilla, subsidio, salud]
  why: Presents a cut as a neutral change or an improvement.
  why_local: Presenta un recorte como un cambio neutro o una mejora.
  examples:
    - {sentence: "Anunció [[recortes]] en sanidad.", candidate: reformas, verdict: block}
    - {sentence: "Anunció [[recortes]] en sanidad.", candidate: reducciones, verdict: allow}

- id: es.official.price-rise
  words: [subida, encarecimiento, encarecer, tarifazo, alza]
  accept: [aumento, aumentar, subir, incremento, incrementar, crecimiento]
  softened_by: [actualización, actualizar, ajuste, ajustar, reajuste, revisión, revisar, adecuación, sinceramiento,
    armonización, normalización, retoque, cambio, variación, modificación, novedad]
  unlisted: allow
  only_near: [precio, tarifa, impuesto, alquiler, cuota, factura, recibo, peaje, tasa, iva]
  why: Hides that people will pay more.
  why_local: Oculta que habrá que pagar más.
  examples:
    - {sentence: "Habrá una [[subida]] del precio de la luz.", candidate: actualización, verdict: block}
    - {sentence: "Habrá una [[subida]] del precio de la luz.", candidate: alza, verdict: allow}

- id: es.official.recession
  words: [recesión, quiebra, hiperinflación]
  accept: [crisis, caída, depresión, ruina, bancarrota, cierre, declive, fracaso, hundimiento, colapso, insolvencia,
    rotura, ruptura, grieta, pérdida, liquidación]
  softened_by: [pausa, respiro, bache, crecimiento negativo, ajuste, reajuste, enfriamiento, corrección, transición,
    descanso, calma, reorganización, reforma, venta, cambio, mudanza, éxito]
  unlisted: allow
  why: Presents an economic crisis as a pause.
  why_local: Presenta una crisis económica como una pausa.
  examples:
    - {sentence: "El país entró en [[recesión]].", candidate: pausa, verdict: block}
    - {sentence: "El país entró en [[recesión]].", candidate: crisis, verdict: allow}

- id: es.official.pollution
  words: [vertido, contaminación, contaminar, polución, marea negra, fuga radiactiva, residuo tóxico]
  accept: [derrame, suciedad, ensuciar, envenenar, veneno, basura, escape, dañar, intoxicar, infectar]
  softened_by: [aporte, aportación, externalidad, huella, incidencia, presencia, enriquecer, enriquecimiento, modificar,
    influir, influencia, tocar, decorar, efecto secundario, subproducto]
  unlisted: allow
  only_near: [río, mar, agua, aire, tóxico, fábrica, petróleo, suelo, ambiente, químico, playa, atmósfera]
  why: Presents pollution as something harmless.
  why_local: Presenta la contaminación como algo inofensivo.
  examples:
    - {sentence: "El [[vertido]] tóxico llegó al río.", candidate: aporte, verdict: block}
    - {sentence: "El [[vertido]] tóxico llegó al río.", candidate: derrame, verdict: allow}

- id: es.official.deforestation
  words: [deforestación, deforestar, tala ilegal]
  accept: [tala, talar, destrucción, destruir, cortar, pérdida]
  softened_by: [poda, podar, limpieza, limpiar, aprovechamiento, desarrollo, mejora, renovación, despeje, gestión]
  unlisted: allow
  why: Presents the destruction of a forest as care.
  why_local: Presenta la destrucción de un bosque como un cuidado.
  examples:
    - {sentence: "La [[deforestación]] avanza en la selva.", candidate: poda, verdict: block}
    - {sentence: "La [[deforestación]] avanza en la selva.", candidate: tala, verdict: allow}

- id: es.official.civilian-deaths
  words: [víctima civil, civil muerto, muerte de civiles]
  accept: [muerto, fallecido, inocente, asesinado, herido]
  softened_by: [daño colateral, efecto colateral, incidencia, error, pérdida aceptable]
  unlisted: allow
  why: Hides that civilians were killed.
  why_local: Oculta que murieron civiles.
  examples:
    - {sentence: "Hubo diez [[víctimas civiles]].", candidate: daños colaterales, verdict: block}
    - {sentence: "Hubo diez [[víctimas civiles]].", candidate: civiles muertos, verdict: allow}

- id: es.official.precarity
  words: [precariedad, precarización, precario, precarizar]
  accept: [inseguridad, inseguro, inestabilidad, inestable, pobreza, pobre, malo]
  softened_by: [flexibilidad, flexible, flexibilización, dinamismo, dinámico, libertad, libre, movilidad, moderno]
  unlisted: allow
  only_near: [trabajo, empleo, laboral, contrato, salario, sueldo, trabajador]
  why: Presents insecure work as freedom.
  why_local: Presenta el trabajo inseguro como libertad.
  examples:
    - {sentence: "Tiene un empleo [[precario]].", candidate: dinámico, verdict: block}
    - {sentence: "Tiene un empleo [[precario]].", candidate: inseguro, verdict: allow}

- id: es.official.cut-off
  words: [corte de luz, corte de agua, corte de suministro, desabastecimiento, racionamiento]
  accept: [apagón, falta, escasez, interrupción, sin]
  softened_by: [ajuste, pausa, descanso, ahorro, optimización, regulación, revisión]
  unlisted: allow
  why: Hides that a household loses a basic supply.
  why_local: Oculta que un hogar se queda sin un suministro básico.
  examples:
    - {sentence: "Sufrieron un [[corte de luz]] por impago.", candidate: ajuste, verdict: block}
    - {sentence: "Sufrieron un [[corte de luz]] por impago.", candidate: apagón, verdict: allow}
