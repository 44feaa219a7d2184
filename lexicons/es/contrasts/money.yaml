# Money, trade, work and housing.
- id: es.money.pay
  kind: converse
  poles:
    - [pagar, pago, abonar, desembolsar, desembolso, costear, sufragar, pagador, liquidar, saldar, retribuir, remunerar]
    - [cobrar, cobro, cobranza, recaudar, recaudación, percibir, recibir, ingresar, embolsarse, cobrador]
  examples:
    - {sentence: "Debe [[abonar]] cien euros.", candidate: cobrar, verdict: block}
    - {sentence: "Debe [[abonar]] cien euros.", candidate: pagar, verdict: allow}
- id: es.money.buy
  kind: converse
  poles: [[comprar, compra, adquirir, adquisición], [vender, venta, enajenar, enajenación, expender, comercializar]]
- id: es.money.buyer
  kind: converse
  poles:
    - [comprador, adquirente, adquiriente, cliente, consumidor, clientela]
    - [vendedor, proveedor, comerciante, suministrador, tendero, oferente]
- id: es.money.producer
  kind: converse
  poles: [[productor, fabricante, producción, producir, fabricar], [consumidor, consumo, consumir]]
- id: es.money.lend
  kind: converse
  poles: [[prestar, dar prestado, fiar], [pedir prestado, tomar prestado, endeudarse]]
- id: es.money.creditor
  kind: converse
  poles: [[acreedor, prestamista, prestador], [deudor, prestatario, moroso, endeudado]]
- id: es.money.owe
  poles:
    - [deber, adeudar, adeudo, impago, impagado, morosidad, mora, pendiente, evadir, defraudar]
    - [pagar, saldar, liquidar, abonar, amortizar, finiquitar, amortización, sufragar, costear]
- id: es.money.income
  poles:
    - [ingreso, ganancia, entrada, renta, recaudación, cobro, percepción, beneficio, rentabilidad, ahorro, recaudar,
      ganar, ingresar]
    - [gasto, egreso, desembolso, coste, costo, salida, pago, erogación, dispendio, gastar, pérdida]
  unless_near: [alquiler, arrendamiento, inquilino, arrendatario, casero]
- id: es.money.profit
  poles:
    - [ganancia, beneficio, lucro, utilidad, provecho, rendimiento, rentabilidad, plusvalía, superávit, excedente,
      rédito, dividendo, lucrar, ganancial, ganar]
    - [pérdida, déficit, quebranto, minusvalía, perjuicio, merma, números rojos, menoscabo, perder, coste, costo, gasto,
      deuda]
- id: es.money.profitable
  poles:
    - [rentable, lucrativo, productivo, provechoso, fructífero, beneficioso, remunerativo, superavitario, rentabilidad,
      redituable, productivamente]
    - [ruinoso, deficitario, improductivo, infructuoso, gravoso, antieconómico, inviable, costoso, infructuosamente]
- id: es.money.asset
  poles: [[activo, haber, patrimonio], [pasivo, deuda, pasivamente]]
- id: es.money.credit
  poles: [[crédito, abono, acreditar], [débito, cargo, debitar, adeudo]]
  only_near: [cuenta, tarjeta, banco, saldo, bancario]
- id: es.money.deposit
  poles:
    - [depositar, depósito, ingresar, meter, consignar, consignación, pagar, abonar]
    - [retirar, retiro, retirada, extraer, extracción, sacar, reintegro]
- id: es.money.save
  poles:
    - [ahorrar, ahorro, economizar, atesorar, guardar, acumular, escatimar, atesoramiento, ahorrado, reservar,
      austeridad, cicatear]
    - [gastar, gasto, derrochar, derroche, despilfarrar, despilfarro, malgastar, dilapidar, desperdiciar, desperdicio,
      dispendio, dilapidación, derrochado, desembolsar, deuda, endeudamiento, endeudarse, malversar, prodigar,
      malbaratar, disipar, erogar, prodigalidad, malvender]
- id: es.money.thrifty
  poles:
    - [ahorrador, ahorrativo, austero, austeridad, frugal, frugalidad, sobrio, parco]
    - [derrochador, despilfarrador, manirroto, gastador, pródigo, suntuoso, lujoso, lujo, ostentoso, fastuoso, opulento,
      suntuosidad, lujosamente, ostentosamente]
- id: es.money.expensive
  poles:
    - [caro, costoso, oneroso, gravoso, prohibitivo, exorbitante, dispendioso, inasequible, carestía, carísimo,
      dispendio, alto, elevado, de lujo]
    - [barato, económico, asequible, módico, accesible, rebajado, ganga, baratísimo, regalado, bajo, gratis, gratuito,
      de bajo coste, de bajo costo, económicamente]
- id: es.money.free
  poles: [[gratis, gratuito, gratuitamente, gratuidad, regalado, de balde], [de pago, pagado, oneroso, costoso, caro]]
  examples:
    - {sentence: "La consulta es [[gratuita]].", candidate: de pago, verdict: block}
    - {sentence: "La consulta es [[gratuita]].", candidate: gratis, verdict: allow}
- id: es.money.price-rise
  poles:
    - [encarecer, encarecimiento, recargo, recargar, sobreprecio, sobrecoste, sobrecosto, suplemento, subir, aumentar,
      subida, aumento]
    - [abaratar, abaratamiento, rebajar, rebaja, descuento, descontar, bonificación, bonificar, deducción, bajar,
      reducir, bajada, reducción]
- id: es.money.inflation
  poles: [[inflación, inflacionario, inflacionista], [deflación, deflacionario]]
- id: es.money.appreciate
  poles:
    - [revalorizar, revalorización, revaluar, revaluación, apreciación, valorizar, valorización, subir, subida,
      aumentar, encarecer]
    - [devaluar, devaluación, depreciar, depreciación, desvalorizar, desvalorización, bajar, bajada, caer, caída,
      abaratar]
- id: es.money.market
  poles: [[alcista, al alza, alza], [bajista, a la baja, baja]]
- id: es.money.gross
  poles: [[bruto], [neto, líquido]]
- id: es.money.rich
  poles:
    - [rico, riqueza, adinerado, acaudalado, pudiente, acomodado, opulento, opulencia, millonario, próspero, potentado,
      fortuna, bonanza, holgura, caudal, fastuosidad, magnate, adinerar, boyante, prosperidad, abundancia, bienestar,
      lujo, hacendado, creso, ricachón, multimillonario, opulentamente]
    - [pobre, pobreza, indigente, indigencia, necesitado, menesteroso, mísero, miseria, penuria, desposeído, humilde,
      paupérrimo, carestía, estrechez, precariedad, desfavorecido, desamparado, desvalido, miserable, pordiosero,
      mendigo, marginado, escasez, pauperización, necesidad, ruina, arruinado, pauperismo, depauperado, inopia,
      desheredado, mendicidad, pobrísimo, malvivir, humildemente, miserablemente]
- id: es.money.enrich
  poles:
    - [enriquecer, enriquecimiento, lucrarse, prosperar]
    - [empobrecer, empobrecimiento, arruinar, ruina, depauperar]
- id: es.money.solvent
  poles:
    - [solvente, solvencia, liquidez]
    - [insolvente, insolvencia, quiebra, bancarrota, quebrado, arruinado, iliquidez, deuda, endeudamiento, ruina]
- id: es.money.boom
  poles:
    - [auge, bonanza, prosperidad, apogeo, esplendor, florecimiento, expansión, pujanza, boom, crecimiento, florecer,
      despegue, repunte, boyante, pujante, floreciente, próspero, éxito, mejora, subida, avance, progreso, riqueza]
    - [crisis, recesión, depresión, declive, decadencia, ocaso, estancamiento, contracción, debacle, colapso, decadente,
      recesivo, declinar, decaimiento, hundimiento, bancarrota, fracaso, caída, bajada, ruina, pobreza, retroceso]
- id: es.money.supply
  kind: converse
  poles: [[oferta], [demanda]]
- id: es.money.import
  kind: converse
  poles: [[importar, importación, importador], [exportar, exportación, exportador]]
- id: es.money.wholesale
  poles: [[mayorista, al por mayor, mayoreo], [minorista, al por menor, menudeo, detallista]]
- id: es.money.cash
  poles: [[al contado], [a plazos, a crédito, financiado, aplazado, fiado]]
- id: es.money.payment-means
  kind: scale
  poles: [[efectivo, en efectivo, metálico], [tarjeta], [cheque, talón], [transferencia]]
  only_near: [pagar, pago, abonar, cobrar, dinero, importe]
- id: es.money.fixed-rate
  poles:
    - [fijo, constante, invariable, estable, fijamente, constantemente, invariablemente]
    - [variable, fluctuante, cambiante, oscilante, flotante]
- id: es.money.loan-gift
  poles: [[préstamo, prestar, crédito], [regalo, regalar, donación, donar, donativo, obsequio, obsequiar, subvención]]
- id: es.money.rent-buy
  kind: scale
  poles: [[alquilar, alquiler, arrendar, arrendamiento, arriendo, rentar], [comprar, compra, adquirir], [vender, venta]]
- id: es.money.fine
  poles:
    - [multa, multar, sanción, sancionar, penalización, penalizar, castigo, castigar, pena, penalidad, escarmiento,
      sancionador, punitivo, amonestar, amonestación, sancionatorio]
    - [premio, premiar, recompensa, recompensar, galardón, galardonar, gratificación, gratificar, bonificación,
      incentivo, condecorar, condecoración, laurear, premiación, regalo]
- id: es.money.tax
  poles:
    - [impuesto, tributo, gravamen, arancel, gravar]
    - [subvención, subsidio, subvencionar, subsidiar, desgravación, desgravar]
- id: es.money.refund
  poles:
    - [devolver, devolución, reembolsar, reembolso, reintegrar, restituir, restitución, reintegración, reembolsable]
    - [retener, retención, quedarse con, apropiarse, cobrar, confiscar, apropiación]
- id: es.money.give
  poles:
    - [dar, entregar, entrega, donar, ceder, cesión, otorgar, conceder, proporcionar, suministrar, aportar, regalar,
      conferir, dotar, proveer, brindar, adjudicar, asignar, facilitar, obsequiar, dispensar, donación, dotación, legar,
      aportación, adjudicación, asignación, devolver, restituir, reintegrar, repartir, distribuir, endosar, traspasar,
      transferir, dádiva, ofrendar, agasajar]
    - [quitar, arrebatar, despojar, despojo, privar, privación, confiscar, confiscación, requisar, incautar, decomisar,
      expropiar, sustraer, robar, usurpar, desposeer, embargar, incautación, decomiso, embargo, expolio, expoliar,
      saquear, hurtar, arrancar, apropiarse, apropiación, expropiación, usurpación, expoliación, acaparar, escatimar,
      negar, retener, retención, retirar, rapiñar, esquilmar, desvalijar, saqueo, despojamiento, desplumar, mangar,
      birlar, timar]
- id: es.money.receive
  kind: converse
  poles:
    - [dar, entregar, entrega, enviar, envío, mandar, remitir, emitir, emisión, expedir, otorgar, conceder, ceder,
      donar, proporcionar, suministrar]
    - [recibir, recepción, obtener, percibir, recoger, adquirir, tomar]
- id: es.money.sender
  kind: converse
  poles: [[remitente, emisor, expedidor], [destinatario, receptor]]
- id: es.money.have
  poles:
    - [tener, poseer, posesión, disponer de, contar con, gozar de, ostentar, provisto, dotado, ostentación, albergar,
      detentar, sobrar, abundar]
    - [carecer, carencia, carente, faltar, falto, desprovisto, adolecer, necesitar]
- id: es.money.gain
  poles:
    - [ganar, obtener, conseguir, lograr, adquirir, recuperar, recobrar, conservar, obtención, consecución,
      recuperación, ganancia, alcanzar, cosechar, granjear]
    - [perder, pérdida, extraviar, desperdiciar, malograr]
- id: es.money.privatise
  poles:
    - [privatizar, privatización]
    - [nacionalizar, nacionalización, estatizar, estatización, expropiar, expropiación]
- id: es.money.public
  poles: [[público, estatal, gubernamental, públicamente], [privado, particular, privadamente]]
- id: es.money.currency
  kind: scale
  poles: [[euro], [dólar], [libra], [yen], [céntimo, centavo]]
- id: es.money.paid
  poles: [[remunerado, retribuido, pagado, asalariado], [voluntario, gratuito, honorífico, altruista, voluntariamente]]
- id: es.money.hire
  poles:
    - [contratar, contratación, emplear, reclutar, fichar, readmitir, readmisión, nombrar, nombramiento, designar,
      investir, incorporar, reincorporar, reclutamiento, fichaje, designación, reincorporación, dar trabajo, dar empleo]
    - [despedir, despido, echar, cesar, cese, destituir, destitución, deponer, expulsar, desvincular, cesantear,
      defenestrar, relevar, remover, licenciar, dejar sin trabajo]
- id: es.money.resign
  verdict: review
  poles: [[dimitir, dimisión, renunciar, renuncia], [despedir, despido, destituir, destitución, echar]]
- id: es.money.employer
  kind: converse
  poles:
    - [empleador, patrón, patrono, empresario, jefe, patronal, superior, amo]
    - [empleado, trabajador, asalariado, obrero, subordinado, subalterno, operario, sirviente, criado]
- id: es.money.employed
  poles:
    - [empleo, empleado, ocupado, ocupación, trabajo, empleabilidad]
    - [desempleo, desempleado, paro, parado, desocupado, desocupación, cesante, cesantía, subempleo, precarizar]
- id: es.money.work
  poles:
    - [trabajar, trabajo, laborar, faenar, laborable, laboral, lectivo, hábil, laboralmente, hábilmente]
    - [descansar, descanso, holgar, ocio, vacaciones, festivo, feriado, asueto, inhábil]
- id: es.money.promote
  poles: [[ascender, ascenso, promocionar, promoción], [degradar, degradación, descender, descenso, relegar]]
- id: es.money.contract
  poles:
    - [indefinido, fijo, permanente, vitalicio, estable, indefinidamente, fijamente, permanentemente]
    - [temporal, eventual, interino, provisional, precario, transitorio, interinidad, temporalmente, interinamente,
      provisionalmente, precariamente, transitoriamente]
- id: es.money.full-time
  poles: [[jornada completa, tiempo completo], [media jornada, jornada parcial, tiempo parcial]]
- id: es.money.self-employed
  poles: [[autónomo, por cuenta propia, cuentapropista, autónomamente], [asalariado, por cuenta ajena]]
- id: es.money.on-site
  poles:
    - [presencial, presencialmente, en persona]
    - [telemático, telemáticamente, virtual, remoto, en línea, a distancia, online, por internet, remotamente]
- id: es.money.diligent
  poles:
    - [trabajador, laborioso, diligente, diligencia, aplicado, hacendoso, esforzado, afanoso, industrioso, activo,
      laboriosidad, incansable, infatigable, emprendedor, ahínco, esfuerzo, empeño, tesón, afán, afanosamente, solícito,
      laboriosamente, diligentemente, incansablemente, infatigablemente]
    - [perezoso, pereza, vago, vagancia, holgazán, holgazanería, haragán, gandul, indolente, indolencia, ocioso,
      ociosidad, flojo, desidioso, remolón, zángano, dejadez, holgazanear, apatía, molicie, galbana, poltrón,
      perezosamente, vagamente, ociosamente]
- id: es.money.landlord
  kind: converse
  poles: [[arrendador, casero, propietario, dueño, locador], [arrendatario, inquilino, locatario]]
  examples:
    - {sentence: "El [[arrendatario]] paga la luz.", candidate: casero, verdict: block}
    - {sentence: "El [[arrendatario]] paga la luz.", candidate: inquilino, verdict: allow}
- id: es.money.host
  kind: converse
  poles: [[anfitrión, hospedador], [huésped, invitado, convidado]]
- id: es.money.lodge
  poles:
    - [alojar, alojamiento, hospedar, albergar, acoger, acogida, cobijar, realojar, asilar]
    - [desalojar, desalojo, desahuciar, desahucio, expulsar, expulsión, echar, desterrar, deportar]
- id: es.money.vacant
  poles:
    - [libre, vacante, desocupado, disponible, vacío, deshabitado, despoblado, desierto, vacancia]
    - [ocupado, habitado, poblado, reservado]
- id: es.money.insurer
  kind: converse
  poles: [[asegurador, aseguradora], [asegurado, tomador]]
- id: es.money.heir
  kind: converse
  poles: [[testador, causante, legar], [heredero, legatario, heredar]]
- id: es.money.benefactor
  kind: converse
  poles: [[benefactor, donante, bienhechor, mecenas, patrocinador], [beneficiario, beneficiado]]
- id: es.money.teacher
  kind: converse
  poles:
    - [profesor, maestro, docente, instructor, educador, profesorado, mentor]
    - [alumno, estudiante, discípulo, aprendiz, educando, alumnado, pupilo]
- id: es.money.teach
  kind: converse
  poles: [[enseñar, enseñanza, instruir, impartir], [aprender, aprendizaje]]
- id: es.money.exam
  poles: [[aprobar, aprobado, superar, apto], [suspender, suspenso, reprobar, reprobado, catear]]
- id: es.money.attend
  poles:
    - [asistir, asistencia, acudir, comparecer, comparecencia, presentarse, personarse, presente, presencia, concurrir,
      ir]
    - [faltar, ausentarse, ausente, ausencia, inasistencia, incomparecencia, absentismo, ausentismo]
- id: es.money.school-stage
  kind: scale
  poles: [[preescolar, parvulario], [primaria], [secundaria, bachillerato], [universidad, universitario]]

- id: es.money.levy-fine
  kind: scale
  verdict: review
  poles:
    - [impuesto, tributo, tasa, arancel, gravamen, contribución, canon, cuota, tarifa, honorario]
    - [multa, sanción, penalización]
  examples:
    - {sentence: "Hay que pagar la [[tasa]] antes de junio.", candidate: multa, verdict: review}
