# What may, must and must not be done; agreeing and refusing.
- id: es.permission.allowed
  poles:
    - [permitir, permiso, autorizar, autorización, consentir, consentimiento, tolerar, dejar, dejar hacer, dar permiso,
      lícito, legal, admisible, permisible, facultar, habilitar, legalizar, legalización, despenalizar, admitir,
      licencia, venia]
    - [prohibir, prohibición, vedar, veda, vetar, veto, impedir, proscribir, proscripción, desautorizar, ilícito,
      ilegal, ilegalizar, ilegalización, prohibitivo, interdicción, censurar]
  examples:
    - {sentence: "Está [[prohibido]] fumar aquí.", candidate: permitido, verdict: block}
    - {sentence: "Está [[prohibido]] fumar aquí.", candidate: vetado, verdict: allow}
- id: es.permission.compulsory
  poles:
    - [obligatorio, obligatoriamente, obligatoriedad, obligado, forzoso, forzosamente, forzado, preceptivo, imperativo,
      exigible, exigido, requerido, mandatorio, vinculante, inexcusable, ineludible, impuesto, por obligación,
      a la fuerza, coactivo]
    - [voluntario, voluntariamente, voluntariedad, opcional, opcionalmente, optativo, facultativo, potestativo,
      discrecional, electivo, libre, libremente, a elección]
  examples:
    - {sentence: "El seguro es [[obligatorio]].", candidate: opcional, verdict: block}
    - {sentence: "El seguro es [[obligatorio]].", candidate: forzoso, verdict: allow}
- id: es.permission.must-may
  kind: scale
  poles: [[deber, tener que, haber de, estar obligado], [poder, tener permiso, tener derecho, estar autorizado]]
- id: es.permission.order-forbid
  poles:
    - [obligar, exigir, ordenar, mandar, imponer, forzar, compeler, conminar, requerir, prescribir]
    - [prohibir, vedar, vetar, impedir, proscribir]
- id: es.permission.oblige-allow
  verdict: review
  poles:
    - [obligar, exigir, forzar, compeler, conminar, coaccionar, imponer, obligatorio]
    - [permitir, autorizar, consentir, dar permiso]
- id: es.permission.order-advise
  verdict: review
  poles:
    - [obligar, obligatorio, obligación, forzar, imponer, forzoso, preceptivo]
    - [recomendar, recomendable, recomendación, aconsejar, aconsejable, sugerir, sugerencia]
- id: es.permission.exempt
  poles:
    - [eximir, exención, exento, exonerar, exoneración, dispensar, dispensa, librar, liberar, relevar, condonar]
    - [obligar, obligación, obligado, exigir, imponer, imposición, gravar, someter, sujeto, compeler]
- id: es.permission.right-duty
  kind: converse
  poles: [[derecho, prerrogativa, privilegio, potestad], [deber, obligación]]
- id: es.permission.necessary
  poles:
    - [necesario, necesariamente, necesidad, imprescindible, indispensable, esencial, preciso, vital, fundamental,
      básico, requerido, obligatorio, insustituible, irreemplazable, imperioso, menester, hacer falta]
    - [innecesario, innecesariamente, prescindible, superfluo, accesorio, sobrante, opcional, redundante, dispensable,
      sobrar, de más]
- id: es.permission.advise
  poles:
    - [recomendar, recomendable, recomendación, aconsejar, aconsejable, indicado, conveniente, sugerir, prescribir]
    - [desaconsejar, desaconsejable, contraindicar, contraindicado, contraindicación]
- id: es.permission.accept
  poles:
    - [aceptar, aceptación, admitir, admisión, aprobar, aprobación, acceder, conceder, concesión, otorgar, otorgamiento,
      consentir, asentir, acoger, autorizar, validar, ratificar, estimar, dar por bueno, visto bueno, beneplácito,
      aquiescencia, anuencia]
    - [rechazar, rechazo, denegar, denegación, negar, negativa, rehusar, declinar, desestimar, desestimación, inadmitir,
      inadmisión, repudiar, repudio, descartar, desechar, vetar, recusar, desaprobar, desaprobación, objetar]
  examples:
    - {sentence: "Han [[denegado]] su solicitud.", candidate: aceptado, verdict: block}
    - {sentence: "Han [[denegado]] su solicitud.", candidate: rechazado, verdict: allow}
- id: es.permission.acceptable
  poles:
    - [aceptable, admisible, tolerable, soportable, pasable, llevadero, asumible, permisible, razonable]
    - [inaceptable, inadmisible, intolerable, insoportable, insufrible, inaguantable, inasumible]
- id: es.permission.affirm
  poles:
    - [afirmar, afirmación, afirmativo, afirmativamente, asegurar, aseverar, aseveración, confirmar, confirmación,
      corroborar, ratificar, reafirmar, sostener, reconocer, admitir, confesar, atestiguar, asentir]
    - [negar, negación, negativo, negativamente, desmentir, desmentido, refutar, refutación, rebatir, contradecir,
      impugnar, retractar, desdecir]
- id: es.permission.yes-no
  poles: [[sí], [no]]
- id: es.permission.agree
  poles:
    - [acuerdo, de acuerdo, coincidir, coincidencia, concordar, concordancia, consenso, conformidad, conforme, convenir,
      unanimidad, unánime, avenencia, entendimiento, sintonía, acorde, consensuar]
    - [desacuerdo, discrepar, discrepancia, discrepante, disentir, disenso, disensión, disconformidad, disconforme,
      inconforme, inconformidad, divergir, divergencia, discordia, discordancia, desavenencia, diferir, controversia,
      disidencia]
- id: es.permission.support
  poles:
    - [apoyar, apoyo, respaldar, respaldo, defender, secundar, avalar, propugnar, abogar, promover, patrocinar, a favor,
      partidario, simpatizante, defensor, adepto, seguidor, adhesión, adherir, suscribir]
    - [oponer, oposición, combatir, rechazar, rechazo, boicotear, boicot, en contra, contrario, opositor, detractor,
      oponente, adversario, impugnar, objetar, objeción]
- id: es.permission.obey
  poles:
    - [obedecer, obediencia, obediente, acatar, acatamiento, cumplir, cumplimiento, respetar, observancia, seguir,
      atenerse, someterse, ceñirse]
    - [desobedecer, desobediencia, desobediente, desacatar, desacato, incumplir, incumplimiento, infringir, infracción,
      violar, violación, vulnerar, vulneración, transgredir, transgresión, contravenir, contravención, quebrantar,
      quebrantamiento, inobservancia, saltarse, conculcar, rebelarse]
- id: es.permission.command
  kind: converse
  poles: [[mandar, ordenar, comandar, dirigir, gobernar], [obedecer, acatar]]
- id: es.permission.docile
  poles:
    - [dócil, docilidad, sumiso, sumisión, manso, mansedumbre, obediente, disciplinado, manejable, domesticado]
    - [rebelde, rebeldía, indócil, indómito, insumiso, insumisión, díscolo, desobediente, indisciplinado, insubordinado,
      indomable, levantisco, contestatario]
- id: es.permission.valid
  poles:
    - [válido, validez, vigente, vigencia, en vigor, valedero, validar, convalidar, homologar]
    - [inválido, nulo, nulidad, caducado, caduco, vencido, expirado, derogado, invalidar, anular, anulación, prescrito]
  examples:
    - {sentence: "Su pasaporte está [[caducado]].", candidate: vigente, verdict: block}
    - {sentence: "Su pasaporte está [[caducado]].", candidate: vencido, verdict: allow}
- id: es.permission.enact
  poles:
    - [promulgar, promulgación, instaurar, instauración, implantar, implantación, establecer, instituir, decretar,
      aprobar, estatuir, restablecer]
    - [derogar, derogación, abolir, abolición, abrogar, abrogación, revocar, revocación, suprimir, supresión, anular]
- id: es.permission.confirm-cancel
  poles:
    - [confirmar, confirmación, ratificar, ratificación, mantener, renovar, renovación, prorrogar, revalidar, refrendar]
    - [cancelar, cancelación, anular, anulación, revocar, revocación, rescindir, rescisión, suspender, desconvocar,
      invalidar]
- id: es.permission.enable
  poles:
    - [posibilitar, facilitar, permitir, propiciar, favorecer, habilitar, allanar, agilizar, promover, fomentar,
      impulsar, potenciar, incentivar, estimular, viabilizar, auspiciar]
    - [imposibilitar, impedir, impedimento, dificultar, obstaculizar, obstáculo, entorpecer, obstruir, estorbar, frenar,
      bloquear, trabar, traba, inhibir, coartar, desincentivar, torpedear, evitar]
- id: es.permission.possible
  poles:
    - [posible, posibilidad, factible, viable, viabilidad, realizable, alcanzable, practicable, concebible, hacedero]
    - [imposible, imposibilidad, inviable, inviabilidad, irrealizable, inalcanzable, impracticable, inconcebible,
      utópico, quimérico]
- id: es.permission.restrict
  poles:
    - [restringir, restricción, restrictivo, limitar, limitación, acotar, coartar, constreñir, racionar, circunscribir]
    - [liberalizar, liberalización, ampliar, ampliación, flexibilizar, desregular, extender]
- id: es.permission.limited
  poles:
    - [limitado, restringido, finito, acotado, contado, reducido]
    - [ilimitado, infinito, irrestricto, inagotable, interminable, inacabable]
- id: es.permission.strict
  poles:
    - [estricto, severo, severidad, riguroso, rigor, rígido, inflexible, exigente, intransigente, implacable, férreo,
      draconiano, duro, dureza, tajante]
    - [permisivo, permisividad, indulgente, indulgencia, tolerante, flexible, laxo, laxitud, blando, benévolo,
      transigente, condescendiente, clemente]
- id: es.permission.tighten
  poles:
    - [endurecer, endurecimiento, recrudecer, recrudecimiento, extremar]
    - [suavizar, relajar, relajación, flexibilizar, flexibilización, ablandar]
- id: es.permission.include
  poles:
    - [incluir, inclusión, incluido, inclusive, incorporar, incorporación, integrar, integración, abarcar, englobar,
      comprender, contener, añadir, agregar, admitir, inclusivo, incluyente]
    - [excluir, exclusión, excluido, exceptuar, excepto, salvo, omitir, omisión, descartar, apartar, marginar,
      marginación, excluyente, segregar, segregación, dejar fuera]
- id: es.permission.enrol
  poles:
    - [inscribir, inscripción, matricular, apuntar, afiliar, afiliación, suscribir, registrar, dar de alta,
      darse de alta, alistar, empadronar]
    - [dar de baja, darse de baja, desapuntar, desafiliar, borrar]
- id: es.permission.claim-waive
  poles:
    - [reclamar, reclamación, reivindicar, reivindicación, exigir, demandar, solicitar]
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
    - [persuadir, incitar, animar, alentar, instar, exhortar, inducir, estimular, instigar, motivar, espolear, empujar]
    - [disuadir, disuasión, disuasorio, desanimar, desalentar, desaconsejar, desmotivar]
- id: es.permission.revocable
  poles:
    - [revocable, reversible, provisional, recurrible, apelable, modificable, negociable]
    - [irrevocable, irreversible, definitivo, inapelable, innegociable, inamovible, firme]
- id: es.permission.conditional
  poles: [[condicional, condicionado, supeditado], [incondicional, incondicionalmente]]
- id: es.permission.eligible
  poles:
    - [apto, idóneo, capacitado, habilitado, elegible, cualificado, calificado, competente, capaz, aptitud, idoneidad]
    - [inepto, incapaz, incapacitado, inhabilitado, inelegible, incompetente, ineptitud, incompetencia, inhábil]
- id: es.permission.qualify
  poles:
    - [habilitar, habilitación, capacitar, facultar, acreditar, rehabilitar]
    - [inhabilitar, inhabilitación, incapacitar, incapacitación, descalificar, descalificación, deshabilitar]
- id: es.permission.compatible
  poles:
    - [compatible, compatibilidad, conciliable, acumulable, combinable]
    - [incompatible, incompatibilidad, irreconciliable, inconciliable, excluyente]
