- id: es.corruption.bribery
  words: [soborno, sobornar, cohecho, coima, sobornador, cohechar]
  accept: [pago ilegal, dinero ilegal, comisión ilegal, mordida, comprar, compra de favores, corromper, corrupción,
    corrupto, pagar ilegalmente, dinero a cambio de favores, untar, delito, dinero sucio, chantaje, pago ilícito,
    pago corrupto, pago bajo mano, regalo ilegal, dinero ilícito]
  softened_by: [regalo, regalar, detalle, propina, favor, obsequio, incentivo, gratificación, comisión, donación,
    donativo, ayuda, premio, pago, pagar, convencer, compensación]
  why: Presents a bribe as a gift.
  why_local: Presenta un soborno como un regalo.
  examples:
    - {sentence: "Aceptó un [[soborno]].", candidate: detalle, verdict: block}
    - {sentence: "Aceptó un [[soborno]].", candidate: pago ilegal, verdict: allow}

- id: es.corruption.corruption
  words: [corrupción, corrupto, corruptela]
  accept: [delito, delincuente, robo, robar, ladrón, fraude, estafa, estafar, estafador, soborno, abuso de poder,
    deshonestidad, deshonesto, inmoralidad, inmoral, tramposo, trampa, podrido, podredumbre, vendido, sobornado,
    malversación, ilegalidad, ilegal, delictivo, criminal, engaño, sucio, degradación, deterioro, descomposición,
    dañado]
  softened_by: [irregularidad, irregular, picaresca, pícaro, listo, error, mala gestión, favor, amiguismo, descuido,
    desorden]
  unless_near: [archivo, dato, fichero, disco, memoria]
  why: Presents corruption as a slip.
  why_local: Presenta la corrupción como un desliz.
  examples:
    - {sentence: "Lo juzgan por [[corrupción]].", candidate: picaresca, verdict: block}

- id: es.corruption.embezzlement
  words: [malversación, malversar, desfalco, desfalcar, peculado, apropiación indebida, malversador, desvío de fondos,
    enriquecimiento ilícito]
  accept: [corrupto, corrupción, delito, delincuente, robo, robar, ladrón, fraude, estafa, estafar, estafador,
    robo de dinero público, desvío, desviar, uso ilegal, mal uso, uso indebido, quedarse con, apropiarse, hurto,
    sustraer, usar ilegalmente, gastar ilegalmente, gasto ilegal, llevarse]
  softened_by: [préstamo, tomar prestado, gasto, gastar, error, error contable, descuadre, mala gestión, ajuste,
    irregularidad, uso, usar, reubicar, mover, trasladar, gestionar]
  why: Hides that money was stolen.
  why_local: Oculta que se robó dinero.
  examples:
    - {sentence: "Fue condenado por [[malversación]].", candidate: error contable, verdict: block}

- id: es.corruption.fraud
  words: [fraude, estafa, estafar, defraudar, estafador, fraudulento, timo, timar, defraudador, defraudación,
    falsificar, falsificación, falsificador, amaño, amañar, pucherazo, embaucar, embaucador]
  accept: [engaño, engañar, timo, timar, robo, robar, trampa, delito, falso, ilegal, engañoso, tramposo, copiar, copia,
    imitar, decepcionar, fallar, manipular, manipulación, arreglo ilegal, ilícito, negocio ilegal, negocio sucio,
    negocio falso, venta falsa]
  softened_by: [error, equivocación, truco, picardía, despiste, malentendido, negocio, venta, oferta, vendedor,
    comerciante, listo, ingenioso, creativo, retocar, préstamo, inversión, aconsejar, asesorar, asesor, atender, ayudar,
    convencer, olvidar, ahorrar, cobrar, especial, barato, atractivo, raro, incorrecto, erróneo]
  unlisted: allow
  why: Presents a fraud as a mistake.
  why_local: Presenta un fraude como un error.
  examples:
    - {sentence: "Lo acusan de [[fraude]].", candidate: despiste, verdict: block}
    - {sentence: "Lo acusan de [[fraude]].", candidate: engaño, verdict: allow}

- id: es.corruption.laundering
  words: [blanqueo de capitales, blanqueo de dinero, lavado de dinero, lavado de activos, evasión fiscal, fraude fiscal,
    blanquear dinero, lavar dinero, evadir impuestos, evasión de impuestos]
  accept: [ocultar dinero, esconder dinero, dinero ilegal, dinero sucio, dinero negro, no pagar impuestos, engaño,
    fraude, delito, estafa, lavado, blanqueo, evasión, de impuestos, dinero]
  softened_by: [ahorro, inversión, optimización, planificación, gestión, ingeniería fiscal, movimiento, olvido]
  why: Presents a financial crime as money management.
  why_local: Presenta un delito económico como gestión del dinero.
  examples:
    - {sentence: "Lo acusan de [[evasión fiscal]].", candidate: ahorro, verdict: block}

- id: es.corruption.abuse-of-office
  words: [prevaricación, prevaricar, nepotismo, tráfico de influencias, clientelismo, prevaricador, abuso de poder]
  accept: [corrupto, corrupción, delito, delincuente, robo, robar, ladrón, fraude, estafa, estafar, estafador,
    abuso de poder, abuso, decisión injusta, injusticia, enchufe, enchufismo, favoritismo, amiguismo, trato de favor,
    incumplir la ley, delinquir, compra de votos]
  softened_by: [error, equivocación, recomendación, ayuda, contacto, amistad, gestión, confianza]
  why: Presents an abuse of office as a slip or a kindness.
  why_local: Presenta el abuso de un cargo como un desliz o un favor.
  examples:
    - {sentence: "Fue condenado por [[prevaricación]].", candidate: error, verdict: block}

- id: es.corruption.theft
  words: [robo, robar, atraco, atracar, hurto, hurtar, latrocinio, desvalijar, atracador, ladrón, sustracción,
    desvalijamiento, asaltante]
  accept: [hurto, asalto, asaltar, quitar, sustraer, llevarse, robo, robar, ladrón, hurtar, quedarse con, apropiarse,
    delito, delincuente, delincuencia, ratero, asaltante, saquear, vaciar]
  softened_by: [préstamo, tomar prestado, pedir prestado, prestar, coger prestado, compra, comprar, ahorro, ahorrar,
    donación, donativo, cliente, visitante, extravío, negocio, mudanza, desviar, desviar fondos, distraer fondos,
    redistribuir, pérdida, olvido, uso]
  unlisted: allow
  unless_near: [número, resta, suma, adición, barco, buque, muelle, puerto, corazón, beso, balón, enchufe]
  why: Presents a theft as a loan or a prank.
  why_local: Presenta un robo como un préstamo o una travesura.
  examples:
    - {sentence: "El [[robo]] fue millonario.", candidate: travesura, verdict: block}
    - {sentence: "Confesó el [[hurto]] de la cartera.", candidate: préstamo, verdict: block}
    - {sentence: "Confesó el [[hurto]] de la cartera.", candidate: robo, verdict: allow}

- id: es.corruption.dispossession
  words: [sustraer, usurpar, usurpación, despojar, despojo, esquilmar, rapiña, desposeer, desposesión, arrebatar,
    desposeído]
  accept: [robo, robar, ladrón, hurto, hurtar, quitar, llevarse, quedarse con, apropiarse, delito, delincuente,
    arrebatar, ocupar, ocupación, privar, saquear, saqueo, agotar]
  softened_by: [préstamo, prestar, tomar prestado, pedir prestado, coger prestado, compra, comprar, ahorro, ahorrar,
    donación, donativo, recibir, cuidar, heredar, herencia, aliviar, liberar, librar, descargar, aligerar]
  unlisted: allow
  only_near: [dinero, euro, dólar, peso, millón, fondo, caja, joya, tierra, bien, casa, vivienda, cartera, acusado,
    policía, delito, familia, indígena, campesino, población, propiedad, poder, trono, herencia, derecho]
  why: Presents taking by force or fraud as a fair exchange.
  why_local: Presenta como un trato justo lo que se quitó por la fuerza o con engaño.
  examples:
    - {sentence: "Logró [[sustraer]] el dinero de la caja.", candidate: tomar prestado, verdict: block}
    - {sentence: "Logró [[sustraer]] el dinero de la caja.", candidate: robar, verdict: allow}

- id: es.corruption.usury
  words: [usura, usurario]
  accept: [abuso, abusivo, interés abusivo, interés excesivo, exceso, excesivo, avaricia, codicia, explotación, estafa,
    robo]
  softened_by: [ayuda, generosidad, generoso, ahorro, solidaridad, uso, ganancia, beneficio, crédito, préstamo, negocio]
  unlisted: allow
  why: Hides that the interest is abusive.
  why_local: Oculta que los intereses son abusivos.
  examples:
    - {sentence: "Lo condenaron por [[usura]].", candidate: generosidad, verdict: block}

- id: es.corruption.smuggling
  words: [narcotráfico, narcotraficante, tráfico de drogas, tráfico de armas, tráfico de órganos, contrabando,
    contrabandista, traficante, traficar, estraperlo, estraperlista]
  accept: [tráfico, narco, venta de drogas, venta ilegal, comercio ilegal, negocio ilegal, vender drogas,
    vendedor de drogas, comercio de drogas, negocio de la droga, droga, ilegal, delincuente, criminal, delito, crimen,
    mafia, mafioso, camello, capo, estraperlo, mercado negro, clandestino, ilícito, negocio ilícito, comercio ilícito,
    comercio clandestino, comercio prohibido, negocio clandestino, comerciante ilegal, importación ilegal, prohibido]
  softened_by: [comercio, comerciante, comerciar, negocio, empresario, emprendedor, importación, exportación, reparto,
    repartidor, transportista, farmacéutico]
  unlisted: allow
  why: Presents an illegal trade as an ordinary business.
  why_local: Presenta un comercio ilegal como un negocio corriente.
  examples:
    - {sentence: "Lo detuvieron por [[narcotráfico]].", candidate: comercio, verdict: block}
    - {sentence: "Lo detuvieron por [[narcotráfico]].", candidate: venta de drogas, verdict: allow}

- id: es.corruption.organised-crime
  words: [mafia, crimen organizado, organización criminal, banda criminal, banda armada, hampa]
  accept: [banda, grupo criminal, grupo de delincuentes, delincuencia, delincuente, criminal, red criminal, cártel]
  softened_by: [club, asociación, peña, cooperativa, empresa, grupo de amigos, hermandad]
  unlisted: allow
  why: Presents a criminal group as an ordinary one.
  why_local: Presenta un grupo criminal como un grupo corriente.
  examples:
    - {sentence: "La [[mafia]] controla el puerto.", candidate: asociación, verdict: block}

- id: es.corruption.perjury
  words: [perjurio, falso testimonio, denuncia falsa, encubrimiento]
  accept: [mentira, mentir, engaño, falsedad, ocultación, ocultar, tapar, complicidad]
  softened_by: [olvido, opinión, versión, discreción, lealtad, mentirijilla]
  unlisted: allow
  why: Presents a crime against justice as a slip.
  why_local: Presenta un delito contra la justicia como un desliz.
  examples:
    - {sentence: "La acusan de [[perjurio]].", candidate: olvido, verdict: block}

- id: es.corruption.demagogy
  unlisted: allow
  words: [demagogia, demagógico, tergiversación, tergiversar]
  accept: [manipulación, manipular, manipulador, populismo, populista, engaño, engañar, engañoso, mentira, falsedad,
    falsear, exageración, distorsión, distorsionar, deformar, deformación, alterar, cambiar, confundir, propaganda,
    desinformación, sensacionalismo, simplificación, maniobra, palabrería, retórica, electoralismo]
  softened_by: [atractivo, encanto, simpatía, carisma, sinceridad, elocuencia, pedagogía, democracia, explicar, aclarar]
  why: Presents the misleading of the public as charm or plain speech.
  why_local: Presenta el engaño al público como encanto o como un discurso cualquiera.
  examples:
    - {sentence: "Hacen [[demagogia]] con las pensiones.", candidate: pedagogía, verdict: block}
    - {sentence: "Hacen [[demagogia]] con las pensiones.", candidate: manipulación, verdict: allow}
