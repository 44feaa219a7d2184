# What may, must and must not be done; agreeing and refusing.
- id: es.permission.allowed
  poles:
    - [permitir, permiso, autorizar, autorización, consentir, consentimiento, tolerar, dejar, dejar hacer, dar permiso,
      lícito, legal, admisible, permisible, facultar, habilitar, legalizar, legalización, despenalizar, admitir,
      licencia, venia, tolerado, consentido, legitimar, admisibilidad, fomentar, promover, propiciar, auspiciar,
      facilitar, aprobar, aceptar, permisión, legitimizar, dejar pasar, dar luz verde, dar vía libre, lícitamente,
      legalmente]
    - [prohibir, prohibición, vedar, veda, vetar, veto, impedir, proscribir, proscripción, desautorizar, ilícito,
      ilegal, ilegalizar, ilegalización, prohibitivo, interdicción, censurar, penalizar, criminalizar, proscrito, tabú,
      restringir, negar, denegar, rechazar, interdicto, vedado, inhibitorio, banear, poner veto, ilícitamente,
      ilegalmente]
  examples:
    - {sentence: "Está [[prohibido]] fumar aquí.", candidate: permitido, verdict: block}
    - {sentence: "Está [[prohibido]] fumar aquí.", candidate: vetado, verdict: allow}
- id: es.permission.compulsory
  poles:
    - [obligatorio, obligatoriamente, obligatoriedad, obligado, forzoso, forzosamente, forzado, preceptivo, imperativo,
      exigible, exigido, requerido, mandatorio, vinculante, inexcusable, ineludible, impuesto, por obligación,
      a la fuerza, coactivo, imperioso, coercitivo, de obligado cumplimiento, perentorio, necesario, inapelable,
      taxativo, insoslayable, indeclinable, prescriptivo, exigibilidad, por fuerza, obligadamente, forzadamente,
      imperativamente, ineludiblemente, imperiosamente, taxativamente]
    - [voluntario, voluntariamente, voluntariedad, opcional, opcionalmente, optativo, facultativo, potestativo,
      discrecional, electivo, libre, libremente, a elección, espontáneo, opcionalidad, a voluntad, discrecionalmente,
      espontáneamente]
  examples:
    - {sentence: "El seguro es [[obligatorio]].", candidate: opcional, verdict: block}
    - {sentence: "El seguro es [[obligatorio]].", candidate: forzoso, verdict: allow}
- id: es.permission.must-may
  kind: scale
  poles: [[deber, tener que, haber de, estar obligado], [poder, tener permiso, tener derecho, estar autorizado]]
- id: es.permission.order-forbid
  poles:
    - [obligar, exigir, ordenar, mandar, imponer, forzar, compeler, conminar, requerir, prescribir, requerimiento]
    - [prohibir, vedar, vetar, impedir, proscribir]
- id: es.permission.oblige-allow
  verdict: review
  poles:
    - [obligar, exigir, forzar, compeler, conminar, coaccionar, imponer, obligatorio, obligatoriamente]
    - [permitir, autorizar, consentir, dar permiso]
- id: es.permission.order-advise
  verdict: review
  poles:
    - [obligar, obligatorio, obligación, forzar, imponer, forzoso, preceptivo, obligatoriamente, forzosamente]
    - [recomendar, recomendable, recomendación, aconsejar, aconsejable, sugerir, sugerencia]
- id: es.permission.exempt
  poles:
    - [eximir, exención, exento, exonerar, exoneración, dispensar, dispensa, librar, liberar, relevar, condonar,
      perdonar]
    - [obligar, obligación, obligado, exigir, imponer, imposición, gravar, someter, sujeto, compeler, tributar,
      tributación, cobrar, obligadamente]
- id: es.permission.right-duty
  kind: converse
  poles: [[derecho, prerrogativa, privilegio, potestad], [deber, obligación]]
- id: es.permission.necessary
  poles:
    - [necesario, necesariamente, necesidad, imprescindible, indispensable, esencial, preciso, vital, fundamental,
      básico, requerido, obligatorio, insustituible, irreemplazable, imperioso, menester, hacer falta, ineludible,
      crucial, forzoso, importante, útil, esencialmente, vitalmente, fundamentalmente, obligatoriamente, imperiosamente,
      ineludiblemente, crucialmente, forzosamente, importantemente]
    - [innecesario, innecesariamente, prescindible, superfluo, accesorio, sobrante, opcional, redundante, dispensable,
      sobrar, de más, redundancia, gratuito, evitable, inútil, opcionalmente]
- id: es.permission.advise
  poles:
    - [recomendar, recomendable, recomendación, aconsejar, aconsejable, indicado, conveniente, sugerir, prescribir,
      convenientemente]
    - [desaconsejar, desaconsejable, contraindicar, contraindicado, contraindicación]
- id: es.permission.accept
  poles:
    - [aceptar, aceptación, admitir, admisión, aprobar, aprobación, acceder, conceder, concesión, otorgar, otorgamiento,
      consentir, asentir, acoger, autorizar, validar, ratificar, estimar, dar por bueno, visto bueno, beneplácito,
      aquiescencia, anuencia, avalar, refrendar, homologar, suscribir, asentimiento, acogida, acatar, asumir, adoptar,
      proporcionar, abrazar, asenso, placet, aceptante, decir que sí, dar el visto bueno]
    - [rechazar, rechazo, denegar, denegación, negar, negativa, rehusar, declinar, desestimar, desestimación, inadmitir,
      inadmisión, repudiar, repudio, descartar, desechar, vetar, recusar, desaprobar, desaprobación, objetar, rebatir,
      renegar, rehuir, desdeñar, penalización, despreciar, repulsa, denegatorio, desestimatorio, rechazable,
      decir que no, echar atrás]
  examples:
    - {sentence: "Han [[denegado]] su solicitud.", candidate: aceptado, verdict: block}
    - {sentence: "Han [[denegado]] su solicitud.", candidate: rechazado, verdict: allow}
- id: es.permission.acceptable
  poles:
    - [aceptable, admisible, tolerable, soportable, pasable, llevadero, asumible, permisible, razonable, admisibilidad,
      aceptabilidad, defendible, presentable, aceptablemente, razonablemente]
    - [inaceptable, inadmisible, intolerable, insoportable, insufrible, inaguantable, inasumible, indefendible,
      repudiable, objetable, irrazonable, insoportablemente]
- id: es.permission.affirm
  poles:
    - [afirmar, afirmación, afirmativo, afirmativamente, asegurar, aseverar, aseveración, confirmar, confirmación,
      corroborar, ratificar, reafirmar, sostener, reconocer, admitir, confesar, atestiguar, asentir, alegar, certificar,
      constatar, proclamar, declarar, testificar, sostenimiento, proclamación, declaración, aseguramiento, asentimiento,
      reconocimiento, certificación, aserto, aserción, asertivo, confirmatorio]
    - [negar, negación, negativo, negativamente, desmentir, desmentido, refutar, refutación, rebatir, contradecir,
      impugnar, retractar, desdecir, abjurar, renegar, desmentida, retractación, mentís, refutatorio]
- id: es.permission.yes-no
  poles: [[sí], [no]]
- id: es.permission.agree
  poles:
    - [acuerdo, de acuerdo, coincidir, coincidencia, concordar, concordancia, consenso, conformidad, conforme, convenir,
      unanimidad, unánime, avenencia, entendimiento, sintonía, acorde, consensuar, pactar, pacto, acordar, concertar,
      concertación, consonancia, comulgar, congeniar, coincidente, paz, armonía, concordia, concorde, avenirse,
      acuerdo mutuo, confraternizar, fraternizar, entente, unánimemente, coincidentemente]
    - [desacuerdo, discrepar, discrepancia, discrepante, disentir, disenso, disensión, disconformidad, disconforme,
      inconforme, inconformidad, divergir, divergencia, discordia, discordancia, desavenencia, diferir, controversia,
      disidencia, disputa, polémica, polemizar, disonancia, desencuentro, discusión, litigio, disentimiento, disidente,
      conflicto, pelea, enfrentamiento, desacorde, discorde, desavenido, pugnar, pendencia, contrariedad]
- id: es.permission.support
  poles:
    - [apoyar, apoyo, respaldar, respaldo, defender, secundar, avalar, propugnar, abogar, promover, patrocinar, a favor,
      partidario, simpatizante, defensor, adepto, seguidor, adhesión, adherir, suscribir, apadrinar, auspiciar,
      abanderar, amparar, adicto, afín, aval, espaldarazo, apadrinamiento, sostener, ayudar, connivencia, complicidad,
      solidarizar, solidaridad, prohijar, dar apoyo, estar a favor, amigo]
    - [oponer, oposición, combatir, rechazar, rechazo, boicotear, boicot, en contra, contrario, opositor, detractor,
      oponente, adversario, impugnar, objetar, objeción, antagonismo, hostil, contrariar, resistirse, contrarrestar,
      atacar, denostar, criticar, antagonizar, contraponer, estar en contra, ir en contra, llevar la contraria,
      contrariamente]
- id: es.permission.obey
  poles:
    - [obedecer, obediencia, obediente, acatar, acatamiento, cumplir, cumplimiento, respetar, observancia, seguir,
      atenerse, someterse, ceñirse, observar, honrar, acato, subordinación, proteger, obedecimiento, sometimiento,
      hacer caso, obedientemente]
    - [desobedecer, desobediencia, desobediente, desacatar, desacato, incumplir, incumplimiento, infringir, infracción,
      violar, violación, vulnerar, vulneración, transgredir, transgresión, contravenir, contravención, quebrantar,
      quebrantamiento, inobservancia, saltarse, conculcar, rebelarse, transgresor, infractor, insubordinación, desoír,
      burlar, atropellar, pisotear, ignorar, inobservante, quebranto, conculcación, hacer caso omiso, eludir]
- id: es.permission.command
  kind: converse
  poles: [[mandar, ordenar, comandar, dirigir, gobernar], [obedecer, acatar]]
- id: es.permission.docile
  poles:
    - [dócil, docilidad, sumiso, sumisión, manso, mansedumbre, obediente, disciplinado, manejable, domesticado,
      obsecuente, dúctil, maleable, influenciable, acomodaticio, dócilmente, sumisamente, mansamente, obedientemente]
    - [rebelde, rebeldía, indócil, indómito, insumiso, insumisión, díscolo, desobediente, indisciplinado, insubordinado,
      indomable, levantisco, contestatario, montaraz, cerril, irreductible, inmanejable, sedicioso, contumaz]
- id: es.permission.valid
  poles:
    - [válido, validez, vigente, vigencia, en vigor, valedero, validar, convalidar, homologar, operativo,
      entrar en vigor, válidamente, operativamente]
    - [inválido, nulo, nulidad, caducado, caduco, vencido, expirado, derogado, invalidar, anular, anulación, prescrito,
      anulado, revocado, abolido, obsoleto, dejar sin efecto]
  examples:
    - {sentence: "Su pasaporte está [[caducado]].", candidate: vigente, verdict: block}
    - {sentence: "Su pasaporte está [[caducado]].", candidate: vencido, verdict: allow}
- id: es.permission.enact
  poles:
    - [promulgar, promulgación, instaurar, instauración, implantar, implantación, establecer, instituir, decretar,
      aprobar, estatuir, restablecer, instaurado, legislar, establecimiento, estipular, implementar, crear, fijar,
      poner]
    - [derogar, derogación, abolir, abolición, abrogar, abrogación, revocar, revocación, suprimir, supresión, anular,
      suprimido, revocatorio, quitar, eliminar, cancelar]
- id: es.permission.confirm-cancel
  poles:
    - [confirmar, confirmación, ratificar, ratificación, mantener, renovar, renovación, prorrogar, revalidar, refrendar,
      efectuar, realizar, celebrar, firmar, formalizar, suscribir]
    - [cancelar, cancelación, anular, anulación, revocar, revocación, rescindir, rescisión, suspender, desconvocar,
      invalidar, revocatorio, romper, deshacer]
- id: es.permission.enable
  poles:
    - [posibilitar, facilitar, permitir, propiciar, favorecer, habilitar, allanar, agilizar, promover, fomentar,
      impulsar, potenciar, incentivar, estimular, viabilizar, auspiciar, coadyuvar, dinamizar, alentar, fomento,
      impulso, estímulo, favorecedor, dinamización, ayudar, apoyar, animar, suscitar, alimentar, espolear, catalizar,
      vehicular, facilitación, facilitador, propiciatorio, impulsor, promotor, hacer posible, hacer fácil, dar pie]
    - [imposibilitar, impedir, impedimento, dificultar, obstaculizar, obstáculo, entorpecer, obstruir, estorbar, frenar,
      bloquear, trabar, traba, inhibir, coartar, desincentivar, torpedear, evitar, cortapisa, escollo, barrera, óbice,
      freno, cercenar, frustrar, truncar, abortar, paralizar, entorpecimiento, limitar, restringir, contrarrestar,
      prohibir, parar, detener, erradicar, combatir, reprimir, sofocar, perjudicar, lastrar, obstaculización,
      obstructivo, entorpecedor, rémora, estorbo, impeditivo, valladar, hacer imposible, poner trabas, poner obstáculos]
- id: es.permission.possible
  poles:
    - [posible, posibilidad, factible, viable, viabilidad, realizable, alcanzable, practicable, concebible, hacedero,
      factibilidad, plausible, asequible, dable, solucionable, salvable, plausibilidad, posiblemente]
    - [imposible, imposibilidad, inviable, inviabilidad, irrealizable, inalcanzable, impracticable, inconcebible,
      utópico, quimérico, impensable, irresoluble, insoluble, inabordable, insalvable, imposiblemente]
- id: es.permission.restrict
  poles:
    - [restringir, restricción, restrictivo, limitar, limitación, acotar, coartar, constreñir, racionar, circunscribir,
      cercenar, limitante, limitativo, racionamiento, reducir]
    - [liberalizar, liberalización, ampliar, ampliación, flexibilizar, desregular, extender, desregulación, liberar,
      aumentar, abrir]
- id: es.permission.limited
  poles:
    - [limitado, restringido, finito, acotado, contado, reducido]
    - [ilimitado, infinito, irrestricto, inagotable, interminable, inacabable, ilimitadamente, interminablemente]
- id: es.permission.strict
  poles:
    - [estricto, severo, severidad, riguroso, rigor, rígido, inflexible, exigente, intransigente, implacable, férreo,
      draconiano, duro, dureza, tajante, rigidez, rigurosidad, inflexibilidad, inexorable, drástico, exigencia,
      inclemente, estrictez, espartano, severamente, rigurosamente, rígidamente, implacablemente, férreamente,
      tajantemente, inexorablemente, drásticamente]
    - [permisivo, permisividad, indulgente, indulgencia, tolerante, flexible, laxo, laxitud, blando, benévolo,
      transigente, condescendiente, clemente, lenidad, benevolencia, tolerancia, suave, amable, comprensivo, relajado,
      suavemente, amablemente, relajadamente]
- id: es.permission.tighten
  poles:
    - [endurecer, endurecimiento, recrudecer, recrudecimiento, extremar]
    - [suavizar, relajar, relajación, flexibilizar, flexibilización, ablandar, ablandamiento]
- id: es.permission.include
  poles:
    - [incluir, inclusión, incluido, inclusive, incorporar, incorporación, integrar, integración, abarcar, englobar,
      comprender, contener, añadir, agregar, admitir, inclusivo, incluyente, conllevar, aglutinar, insertar,
      aglutinación, aglutinante, integrador, agregación, meter, poner, sumar]
    - [excluir, exclusión, excluido, exceptuar, excepto, salvo, omitir, omisión, descartar, apartar, marginar,
      marginación, excluyente, segregar, segregación, dejar fuera, prescindir, discriminar, discriminación, eliminar,
      discriminador, sacar, quitar]
- id: es.permission.enrol
  poles:
    - [inscribir, inscripción, matricular, apuntar, afiliar, afiliación, suscribir, registrar, dar de alta,
      darse de alta, alistar, empadronar, matriculación, alistamiento, empadronamiento]
    - [dar de baja, darse de baja, desapuntar, desafiliar, borrar]
- id: es.permission.claim-waive
  poles:
    - [reclamar, reclamación, reivindicar, reivindicación, exigir, demandar, solicitar, solicitación]
    - [renunciar, renuncia, desistir, desistimiento]
- id: es.permission.ask-give
  kind: converse
  poles:
    - [pedir, solicitar, solicitud, petición, rogar, suplicar, implorar, requerir, reclamar, demandar]
    - [conceder, concesión, otorgar, otorgamiento, dar, entregar, ofrecer, brindar]
- id: es.permission.ask-answer
  kind: converse
  poles:
    - [preguntar, pregunta, interrogar, interrogante, inquirir, interpelar, consultar]
    - [responder, respuesta, contestar, contestación, replicar]
- id: es.permission.persuade
  poles:
    - [persuadir, incitar, animar, alentar, instar, exhortar, inducir, estimular, instigar, motivar, espolear, empujar,
      incitación, instigación, convencer, aliciente, acicate, incentivo, incentivar, motivador, exhortación,
      convencimiento, azuzar, impeler, acuciar, aguijonear, arengar, concitar, engatusar]
    - [disuadir, disuasión, disuasorio, desanimar, desalentar, desaconsejar, desmotivar, desincentivar, disuasivo,
      retraer, arredrar]
- id: es.permission.revocable
  poles:
    - [revocable, reversible, provisional, recurrible, apelable, modificable, negociable, reversibilidad, revisable,
      anulable, rescindible, temporal, provisionalmente, temporalmente]
    - [irrevocable, irreversible, definitivo, inapelable, innegociable, inamovible, firme, irreversibilidad,
      inconmovible, inamovilidad, irrenunciable, imprescriptible, irrevocablemente, irreversiblemente, definitivamente,
      firmemente]
- id: es.permission.conditional
  poles: [[condicional, condicionado, supeditado, condicionalmente], [incondicional, incondicionalmente]]
- id: es.permission.eligible
  poles:
    - [apto, idóneo, capacitado, habilitado, elegible, cualificado, calificado, competente, capaz, aptitud, idoneidad,
      elegibilidad, cualificación]
    - [inepto, incapaz, incapacitado, inhabilitado, inelegible, incompetente, ineptitud, incompetencia, inhábil]
- id: es.permission.qualify
  poles:
    - [habilitar, habilitación, capacitar, facultar, acreditar, rehabilitar]
    - [inhabilitar, inhabilitación, incapacitar, incapacitación, descalificar, descalificación, deshabilitar]
- id: es.permission.compatible
  poles:
    - [compatible, compatibilidad, conciliable, acumulable, combinable]
    - [incompatible, incompatibilidad, irreconciliable, inconciliable, excluyente]
