# Loose opposites about work, goods and getting things done.
# Each entry holds one sense of its words, and they have others, so a pair goes to review.
- id: es.business.chore
  verdict: review
  poles:
    - [quehacer, trabajo, faena, tarea, labor, ocupación, actividad, trajín]
    - [ocio, descanso, holganza, inactividad, asueto, vacaciones, reposo, ociosidad, recreo]
- id: es.business.toil
  verdict: review
  poles:
    - [trabajar, laborar, afanarse, esforzarse, bregar, currar, faenar, aplicarse]
    - [holgar, descansar, holgazanear, vaguear, reposar, gandulear]
- id: es.business.effort
  verdict: review
  poles:
    - [esfuerzo, empeño, tesón, constancia, perseverancia, dedicación, tenacidad, laboriosidad, aplicación]
    - [pereza, desidia, dejadez, abandono, desgana, inconstancia, indolencia, holgazanería]
- id: es.business.insist
  verdict: review
  poles:
    - [insistir, perseverar, persistir, porfiar, empeñarse, obstinarse, intentar, procurar]
    - [desistir, renunciar, abandonar, cejar, ceder, claudicar, rendirse]
- id: es.business.disqualify
  verdict: review
  poles:
    - [inhabilitación, incapacitación, descalificación, suspensión, destitución]
    - [capacitación, rehabilitación, habilitación, restitución, autorización, reposición]
- id: es.business.appoint
  verdict: review
  poles:
    - [nombrar, designar, investir, elegir, contratar, emplear, colocar, fichar, nombramiento, investidura, designación]
    - [destituir, cesar, deponer, despedir, relevar, echar, destitución, cese, despido, derrocar]
- id: es.business.take-office
  verdict: review
  poles: [[asumir, aceptar, ocupar, ejercer, desempeñar], [dimitir, renunciar, abdicar, rehusar, declinar, delegar]]
- id: es.business.theft
  verdict: review
  poles:
    - [hurto, robo, sustracción, despojo, saqueo, usurpación, expolio, apropiación, confiscación]
    - [devolución, restitución, reintegro, donación, entrega, reposición]
- id: es.business.seize
  verdict: review
  poles:
    - [hurtar, robar, sustraer, arrebatar, usurpar, despojar, quitar, confiscar, requisar, incautar, expropiar,
      embargar, saquear, apropiarse]
    - [devolver, restituir, dar, entregar, reintegrar, regalar, donar, ceder, reponer]
- id: es.business.supply
  verdict: review
  poles:
    - [suministrar, proveer, abastecer, dotar, surtir, proporcionar, aprovisionar, equipar, facilitar]
    - [privar, quitar, despojar, negar, retirar, desabastecer, desproveer]
- id: es.business.hoard
  verdict: review
  poles:
    - [acumular, acaparar, atesorar, almacenar, amontonar, acopiar, guardar, ahorrar, reservar]
    - [repartir, gastar, distribuir, derrochar, esparcir, dispersar, dilapidar, compartir, consumir]
- id: es.business.own
  verdict: review
  poles: [[tener, poseer, disponer, disfrutar, ostentar, posesión, tenencia], [carecer, necesitar, carencia, privación]]
- id: es.business.obtain
  verdict: review
  poles:
    - [conseguir, lograr, obtener, alcanzar, adquirir, conquistar, ganar]
    - [perder, fracasar, malograr, desperdiciar, ceder]
- id: es.business.use
  verdict: review
  poles:
    - [usar, utilizar, emplear, aprovechar, explotar, uso, empleo, utilización, aprovechamiento]
    - [desaprovechar, desechar, desperdiciar, arrinconar, prescindir, desuso, desperdicio]
- id: es.business.plenty
  verdict: review
  poles:
    - [abundancia, opulencia, profusión, exceso, derroche, plétora, riqueza, exuberancia, holgura, sobra]
    - [escasez, penuria, carencia, miseria, falta, pobreza, estrechez, privación, carestía, déficit]
- id: es.business.lavish
  verdict: review
  poles:
    - [espléndido, dadivoso, pródigo, generoso, rumboso, derrochador, manirroto, desprendido]
    - [tacaño, avaro, mezquino, ahorrador, cicatero, roñoso, codicioso, austero]
- id: es.business.greed
  verdict: review
  poles:
    - [avaricia, codicia, ambición, egoísmo, avidez, mezquindad, tacañería, usura]
    - [generosidad, desprendimiento, altruismo, desinterés, largueza, esplendidez]
- id: es.business.excess
  verdict: review
  poles:
    - [exceso, abuso, desmesura, exageración, desenfreno, gula, demasía, extremismo, radicalismo]
    - [moderación, mesura, templanza, sobriedad, contención, comedimiento, frugalidad, equilibrio]
- id: es.business.excessive
  verdict: review
  poles:
    - [excesivo, desmedido, desmesurado, exagerado, exorbitante, desorbitado, extremo, abusivo, radical, desaforado]
    - [moderado, comedido, mesurado, razonable, módico, justo, escaso, insuficiente, prudente]
- id: es.business.unbounded
  verdict: review
  poles:
    - [irrestricto, ilimitado, incondicional, absoluto, pleno, infinito, libre, indefinido]
    - [condicionado, limitado, restringido, relativo, condicional, acotado, finito, parcial]
- id: es.business.gain
  verdict: review
  poles:
    - [provecho, beneficio, ganancia, lucro, utilidad, ventaja, rendimiento, fruto, rédito]
    - [perjuicio, pérdida, daño, detrimento, desventaja, quebranto, menoscabo, inconveniente]
- id: es.business.fruitful
  verdict: review
  poles:
    - [fructífero, productivo, rentable, provechoso, lucrativo, eficaz, fecundo, útil, efectivo]
    - [estéril, infructuoso, improductivo, vano, inútil, baldío, ruinoso, ineficaz, ocioso]
- id: es.business.hindrance
  verdict: review
  poles:
    - [obstáculo, traba, impedimento, estorbo, escollo, barrera, freno, cortapisa, dificultad, rémora, lastre]
    - [ayuda, facilidad, apoyo, impulso, estímulo, ventaja, incentivo, aliciente, acicate]
- id: es.business.order
  verdict: review
  poles:
    - [ordenar, organizar, clasificar, arreglar, estructurar, sistematizar, coordinar, regular, colocar, alinear]
    - [revolver, desordenar, desorganizar, trastocar, desbaratar, embarullar, mezclar, desarreglar]
- id: es.business.chaos
  verdict: review
  poles:
    - [caos, desorden, confusión, anarquía, desbarajuste, lío, barullo, desconcierto, embrollo, descontrol]
    - [orden, organización, método, concierto, disciplina, armonía, claridad, sistema]
- id: es.business.retire
  verdict: review
  poles: [[jubilación, jubilarse, jubilado, pensionista], [paro, desempleo, desempleado, parado, despido]]
- id: es.business.fluctuate
  verdict: review
  poles:
    - [fluctuación, oscilación, vaivén, altibajo, variación, volatilidad]
    - [estabilidad, constancia, fijeza, permanencia]
- id: es.business.demand
  verdict: review
  poles: [[exigencia, exigir, requisito, imposición, imponer], [sugerencia, sugerir, opción]]
- id: es.business.periodic
  verdict: review
  poles: [[periódicamente, ocasionalmente, esporádicamente], [siempre, incesantemente]]
- id: es.business.necessarily
  verdict: review
  poles:
    - [necesariamente, forzosamente, obligatoriamente, inevitablemente]
    - [probablemente, posiblemente, quizá, opcionalmente]
- id: es.business.thrive
  verdict: review
  poles:
    - [bonanza, prosperidad, auge, esplendor, bienestar, opulencia]
    - [crisis, ruina, quiebra, recesión, penuria, bancarrota, miseria, depresión]
- id: es.business.ruin
  verdict: review
  poles: [[arruinar, empobrecer, hundir, quebrar], [enriquecer, prosperar, lucrar]]
- id: es.business.revive
  verdict: review
  poles:
    - [reactivar, relanzar, revitalizar, impulsar, dinamizar, reanimar, reavivar, potenciar, activar]
    - [paralizar, frenar, estancar, debilitar, desactivar, ralentizar]
- id: es.business.revival
  verdict: review
  poles:
    - [reactivación, revitalización, resurgimiento, renacimiento, recuperación, repunte]
    - [estancamiento, paralización, decadencia, declive, caída, parálisis]
- id: es.business.operate
  verdict: review
  poles: [[funcionar, operar, marchar, arrancar], [fallar, averiarse, pararse, estropearse]]
- id: es.business.working
  verdict: review
  poles:
    - [operativo, funcional, activo, vigente, útil]
    - [inoperante, averiado, inservible, inactivo, estropeado, obsoleto]
- id: es.business.malfunction
  verdict: review
  poles:
    - [disfunción, avería, fallo, deficiencia, defecto, desperfecto]
    - [funcionamiento, normalidad, perfección, arreglo]
- id: es.business.upkeep
  verdict: review
  poles:
    - [mantenimiento, conservación, preservación, cuidado, restauración, reparación]
    - [abandono, deterioro, destrucción, descuido, desgaste]
- id: es.business.wear
  verdict: review
  poles:
    - [desgastar, erosionar, corroer, gastar, consumir, carcomer, minar, socavar]
    - [reforzar, conservar, fortalecer, reparar]
- id: es.business.refine
  verdict: review
  poles:
    - [perfeccionar, optimizar, pulir, refinar, mejorar, depurar, afinar, retocar]
    - [estropear, empeorar, deteriorar, malograr, arruinar]
- id: es.business.carry-out
  verdict: review
  poles:
    - [realizar, ejecutar, efectuar, materializar, consumar, cumplimentar, completar]
    - [omitir, abandonar, incumplir, abstenerse, suspender, abortar]
- id: es.business.achievement
  verdict: review
  poles:
    - [realización, consecución, logro, cumplimiento, culminación, obtención]
    - [fracaso, frustración, incumplimiento, abandono]
- id: es.business.undertake
  verdict: review
  poles:
    - [acometer, abordar, afrontar, encarar, emprender, asumir]
    - [eludir, evitar, rehuir, soslayar, esquivar, abandonar]
- id: es.business.expedite
  verdict: review
  poles:
    - [agilizar, aligerar, activar, apresurar, acelerar, facilitar, simplificar]
    - [entorpecer, demorar, retrasar, obstaculizar, ralentizar, dificultar, complicar]
- id: es.business.tarry
  verdict: review
  poles:
    - [tardar, demorarse, retrasarse, rezagarse, entretenerse, dilatar]
    - [apresurarse, adelantarse, correr, apurarse]
- id: es.business.punctual
  verdict: review
  poles: [[puntual, puntualidad], [impuntual, tardío, tarde, retraso, impuntualidad, tardanza]]
- id: es.business.urgent
  verdict: review
  poles:
    - [urgente, apremiante, acuciante, perentorio, inaplazable, inminente, imperioso]
    - [aplazable, postergable, remoto, lejano]
- id: es.business.timely
  verdict: review
  poles:
    - [oportuno, propicio, adecuado, conveniente]
    - [intempestivo, inoportuno, extemporáneo, inconveniente, improcedente]
- id: es.business.automatic
  verdict: review
  poles:
    - [automático, mecánico, maquinal, reflejo, inconsciente, instintivo]
    - [manual, consciente, voluntario, deliberado]
- id: es.business.craft
  verdict: review
  poles: [[artesanal, artesano, casero, manual], [industrial, fabril, mecanizado]]
- id: es.business.manufactured
  verdict: review
  poles: [[sintético, artificial, manufacturado, procesado, elaborado], [natural, crudo, bruto, virgen]]
- id: es.business.spare
  verdict: review
  poles: [[sobrante, excedente, remanente, superávit, sobra], [falta, déficit, carencia, faltante]]
- id: es.business.saturate
  verdict: review
  poles:
    - [saturar, abarrotar, atestar, colmar, congestionar, sobrecargar, rellenar]
    - [vaciar, descongestionar, aligerar, aliviar, desocupar]
- id: es.business.overcrowding
  verdict: review
  poles:
    - [hacinamiento, aglomeración, masificación, superpoblación, saturación, congestión, sobrepoblación]
    - [despoblación, dispersión, holgura, vacío, desahogo]
- id: es.business.crowd
  verdict: review
  poles: [[multitud, muchedumbre, gentío, masa, sinfín, infinidad, montón], [puñado, minoría, escasez, individuo]]
- id: es.business.exhaust
  verdict: review
  poles: [[agotar, consumir, acabar, gastar, vaciar, apurar], [reponer, llenar, conservar, recargar]]
- id: es.business.exceed
  verdict: review
  poles: [[exceder, rebasar, sobrepasar, superar, extralimitarse, desbordar], [contenerse, limitarse, moderarse]]
- id: es.business.limit
  verdict: review
  poles:
    - [limitar, acotar, restringir, coartar, ceñir, circunscribir, racionar, condicionar]
    - [ampliar, extender, liberar, permitir, abrir]
- id: es.business.maximise
  verdict: review
  poles:
    - [maximizar, magnificar, agrandar, engrandecer, sobrevalorar, exagerar, abultar]
    - [minimizar, empequeñecer, subestimar, reducir, infravalorar, atenuar]
- id: es.business.reimburse
  verdict: review
  poles:
    - [reembolsar, abonar, saldar, liquidar, costear, sufragar, pagar, desembolsar]
    - [adeudar, deber, cobrar, embolsar]
- id: es.business.sale
  verdict: review
  poles: [[pagar, comprar, adquirir], [vender]]
- id: es.business.offer
  verdict: review
  poles: [[ofrecer, brindar, proponer, ofertar, ofrecimiento], [rechazar, negar, denegar, retirar, rehusar]]
- id: es.business.delegate
  verdict: review
  poles: [[encomendar, delegar, encargar], [asumir, retener]]
- id: es.business.bequeath
  verdict: review
  poles: [[legar, testar], [heredar, desheredar]]
- id: es.business.priceless
  verdict: review
  poles: [[impagable, inestimable, valioso, precioso, inapreciable], [despreciable, insignificante, barato, baladí]]
- id: es.business.paltry
  verdict: review
  poles:
    - [irrisorio, insignificante, nimio, mísero, ínfimo, exiguo, despreciable]
    - [considerable, cuantioso, importante, enorme, sustancial, notable, apreciable]
- id: es.business.trifle
  verdict: review
  poles:
    - [nimiedad, minucia, insignificancia, pequeñez, bagatela, trivialidad, banalidad, menudencia]
    - [importancia, trascendencia, relevancia, gravedad, grandeza, enormidad]
- id: es.business.mediocrity
  verdict: review
  poles: [[mediocridad, vulgaridad, medianía], [excelencia, brillantez, genialidad, eminencia, distinción]]
- id: es.business.matchless
  verdict: review
  poles:
    - [inigualable, inimitable, incomparable, único, excepcional, irrepetible]
    - [común, corriente, mediocre, vulgar, comparable, imitable]
- id: es.business.comfort
  verdict: review
  poles: [[confort, comodidad, holgura, desahogo, bienestar], [incomodidad, molestia, estrechez, penalidad, malestar]]
- id: es.business.squalid
  verdict: review
  poles:
    - [sórdido, mísero, cochambroso, destartalado, ruinoso, precario]
    - [lujoso, espléndido, suntuoso, flamante, impecable, confortable]
- id: es.business.tidy
  verdict: review
  poles:
    - [pulcro, aseado, impoluto, atildado, cuidado, esmerado]
    - [desaliñado, sucio, descuidado, desaseado, andrajoso, mugriento, chapucero]
- id: es.business.adjustable
  verdict: review
  poles: [[ajustable, regulable, adaptable, extensible, plegable, convertible, desmontable, portátil], [fijo, rígido]]
- id: es.business.adapt
  verdict: review
  poles:
    - [adaptar, adecuar, acomodar, amoldar, ajustar, aclimatar, acostumbrar, habituar, familiarizar]
    - [desajustar, desacostumbrar, deshabituar]
- id: es.business.adaptation
  verdict: review
  poles: [[adaptación, adecuación, ajuste, acomodo, aclimatación], [inadaptación, desajuste, inadecuación, desfase]]
- id: es.business.harmonise
  verdict: review
  poles:
    - [armonizar, compaginar, compatibilizar, conciliar, sincronizar, concertar, equilibrar, nivelar, compensar]
    - [desequilibrar, descompensar, desajustar, enfrentar, desnivelar, contraponer]
- id: es.business.proportion
  verdict: review
  poles:
    - [proporción, simetría, equilibrio, armonía, proporcionalidad]
    - [desproporción, asimetría, desequilibrio, deformidad, desigualdad]
- id: es.business.cornering
  verdict: review
  poles:
    - [acaparamiento, acumulación, acopio, monopolio, almacenamiento, retención]
    - [reparto, distribución, entrega, dispersión]
- id: es.business.collect
  verdict: review
  poles: [[recaudar, recolectar, percibir, colectar], [repartir, distribuir, pagar, desembolsar]]
- id: es.business.forestall
  verdict: review
  poles: [[prevenir, precaver, preparar, anticipar], [descuidar, improvisar]]
- id: es.business.correct
  verdict: review
  poles: [[corregir, enmendar, subsanar, remediar, rectificar, sanear], [estropear, empeorar, agravar, viciar]]
- id: es.business.vacant
  verdict: review
  poles: [[vacante, desocupado, disponible, libre, desierto], [cubierto, ocupado, completo, lleno]]
- id: es.business.sustain
  verdict: review
  poles: [[sostenimiento, sustento, manutención, mantenimiento], [abandono, desamparo]]
- id: es.business.provision
  verdict: review
  poles:
    - [abastecimiento, aprovisionamiento, suministro, provisión, dotación]
    - [desabastecimiento, privación, carencia, escasez]
- id: es.business.inefficiency
  verdict: review
  poles:
    - [ineficiencia, ineficacia, inacción, inoperancia, inutilidad]
    - [eficacia, efectividad, rendimiento, productividad, utilidad, actividad]
- id: es.business.feasibility
  verdict: review
  poles: [[viabilidad, factibilidad, posibilidad], [imposibilidad, inviabilidad, utopía]]
- id: es.business.irreparable
  verdict: review
  poles:
    - [irreparable, irremediable, irreversible, insalvable, irrecuperable]
    - [remediable, reparable, subsanable, recuperable, reversible]
- id: es.business.disposable
  verdict: review
  poles: [[desechable], [reutilizable, duradero, retornable]]
- id: es.business.self-sufficiency
  verdict: review
  poles: [[autosuficiencia, autarquía, autoabastecimiento, autosuficiente], [dependencia, dependiente, necesidad]]
