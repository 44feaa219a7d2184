# Making, breaking, joining and other things that are done.
- id: es.action.build
  poles:
    - [construir, construcción, edificar, edificación, erigir, levantar, crear, creación, fundar, fundación, fabricar,
      reconstruir, reconstrucción, constructivo, forjar]
    - [destruir, destrucción, destructivo, derribar, derribo, demoler, demolición, derruir, derrumbar, derrumbe,
      arrasar, devastar, devastación, aniquilar, aniquilación, destrozar, desmantelar, asolar]
- id: es.action.create
  poles:
    - [crear, generar, producir, originar, engendrar, instaurar, establecer, constituir, formar]
    - [eliminar, eliminación, suprimir, supresión, erradicar, erradicación, extinguir, extinción, exterminar, abolir,
      disolver, disolución, liquidar]
- id: es.action.repair
  poles:
    - [arreglar, arreglo, reparar, reparación, restaurar, restauración, componer, recomponer, remendar, subsanar,
      rehabilitar, enmendar]
    - [romper, rotura, estropear, averiar, avería, dañar, deteriorar, destrozar, descomponer, quebrar, fracturar,
      malograr, desarreglar]
- id: es.action.intact
  poles:
    - [intacto, entero, íntegro, indemne, incólume, impecable]
    - [roto, dañado, estropeado, deteriorado, averiado, destrozado, defectuoso, maltrecho]
- id: es.action.work
  poles:
    - [funcionar, funcionamiento, operativo, funcional]
    - [fallar, fallo, averiarse, inoperativo, inservible, disfuncional]
- id: es.action.keep
  poles:
    - [conservar, conservación, mantener, mantenimiento, preservar, preservación, guardar, retener, perpetuar]
    - [eliminar, desechar, descartar, tirar, botar, deshacerse, suprimir, destruir, perder]
- id: es.action.change
  poles:
    - [cambiar, cambio, modificar, modificación, alterar, alteración, transformar, transformación, variar, variación,
      mudar, reformar, sustituir, reemplazar, mutar]
    - [mantener, conservar, preservar, permanecer, perpetuar]
- id: es.action.stable
  poles:
    - [estable, estabilidad, constante, invariable, inalterable, inmutable, inmutabilidad, fijo, firme, estabilizar,
      estabilización, uniforme]
    - [inestable, inestabilidad, variable, variabilidad, cambiante, volátil, volatilidad, voluble, fluctuante, mudable,
      errático, tambaleante, desestabilizar, desestabilización, inconstante]
- id: es.action.balance
  poles:
    - [equilibrio, equilibrar, equilibrado, compensar, proporcionado, nivelar, simetría, simétrico, proporcional]
    - [desequilibrio, desequilibrar, desequilibrado, descompensar, desproporción, desproporcionado, asimetría,
      asimétrico, desnivel, desajuste]
- id: es.action.join
  poles:
    - [unir, unión, juntar, reunir, agrupar, unificar, unificación, fusionar, fusión, asociar, vincular, ligar, enlazar,
      conectar, acoplar, combinar, aunar, aglutinar, integrar, ensamblar, cohesión, cohesionar, congregar, amalgamar]
    - [separar, separación, dividir, división, desunir, desunión, disgregar, fragmentar, fragmentación, escindir,
      escisión, desvincular, desligar, disociar, partir, desmembrar, segregar, desintegrar, desintegración, fraccionar,
      desglosar, aislar]
- id: es.action.together
  poles:
    - [junto, juntos, conjuntamente, conjunto, unido, en común, colectivamente]
    - [separado, por separado, separadamente, aparte, individualmente, aislado]
- id: es.action.gather
  poles:
    - [concentrar, concentración, acumular, acumulación, amontonar, recoger, reunir, recopilar, agrupar, acopiar,
      aglomerar, almacenar, recolectar]
    - [dispersar, dispersión, disperso, esparcir, diseminar, desparramar, desperdigar, repartir, distribuir, disipar]
- id: es.action.connect
  poles:
    - [conectar, conexión, enchufar, comunicar]
    - [desconectar, desconexión, desenchufar, incomunicar, aislar, aislamiento]
- id: es.action.switch
  poles:
    - [encender, encendido, prender, activar, activación, conectar, accionar, poner en marcha, reactivar]
    - [apagar, apagado, desactivar, desactivación, desconectar, extinguir, sofocar]
- id: es.action.tie
  poles:
    - [atar, amarrar, anudar, sujetar, encadenar, abrochar, ligar, liar, enganchar, abotonar]
    - [desatar, desamarrar, soltar, desencadenar, desabrochar, desenganchar, desabotonar, liberar]
- id: es.action.hold
  poles:
    - [agarrar, coger, asir, sujetar, aferrar, sostener, retener, empuñar, atrapar]
    - [soltar, dejar caer, desprenderse, lanzar, arrojar]
- id: es.action.tighten
  poles:
    - [apretar, tensar, ajustar, ceñir, tenso, tirante, comprimir]
    - [aflojar, destensar, relajar, flojo, suelto, distender, holgado]
- id: es.action.stick
  poles: [[pegar, adherir, adherencia, fijar], [despegar, desprender, desprendimiento, arrancar]]
- id: es.action.put
  poles: [[poner, colocar, instalar, instalación, colgar], [quitar, retirar, remover, desinstalar, descolgar, sacar]]
- id: es.action.assemble
  poles:
    - [montar, montaje, armar, ensamblar, articular]
    - [desmontar, desmontaje, desarmar, desarticular, desmantelar, desguazar]
- id: es.action.fold
  poles: [[plegar, doblar, enrollar], [desplegar, desdoblar, desenrollar, extender]]
- id: es.action.tangle
  poles: [[enredar, enmarañar, embrollar, liar], [desenredar, desenmarañar, desembrollar]]
- id: es.action.dress
  poles:
    - [vestir, vestido, abrigar, calzar, ataviar]
    - [desvestir, desnudar, desnudo, desnudez, desabrigar, descalzar, descalzo]
- id: es.action.appear
  poles:
    - [aparecer, aparición, surgir, surgimiento, emerger, brotar, asomar, aflorar, manifestarse, reaparecer]
    - [desaparecer, desaparición, desvanecerse, esfumarse, extinguirse, disiparse, evaporarse]
- id: es.action.exist
  poles: [[existir, existencia, existente, presencia, presente], [inexistencia, inexistente, ausencia, ausente, faltar]]
- id: es.action.show
  poles:
    - [mostrar, enseñar, exhibir, exhibición, exponer, revelar, revelación, desvelar, develar, descubrir, destapar,
      manifestar, divulgar, publicar, evidenciar, airear, desenmascarar, confesar, exteriorizar, ostentar]
    - [ocultar, ocultación, ocultamiento, esconder, encubrir, encubrimiento, disimular, tapar, camuflar, enmascarar,
      disfrazar, silenciar, callar, solapar]
- id: es.action.find
  poles: [[encontrar, hallar, hallazgo, localizar, recuperar], [perder, extraviar, extravío, traspapelar]]
- id: es.action.seek
  verdict: review
  poles: [[buscar, búsqueda], [encontrar, hallar, hallazgo]]
- id: es.action.succeed
  poles:
    - [éxito, exitoso, exitosamente, triunfar, triunfo, logro, lograr, conseguir, acierto, prosperar, fructificar]
    - [fracaso, fracasar, fallido, fallar, frustrado, malogrado, fiasco, revés, descalabro, infructuoso]
- id: es.action.right
  poles:
    - [acertar, acierto, acertado, atinar, atinado, correcto, correctamente, certero, exacto]
    - [errar, error, erróneo, erróneamente, equivocarse, equivocación, equivocado, fallar, fallo, incorrecto,
      incorrectamente, desacierto, desacertado, desatino, yerro]
- id: es.action.strengthen
  poles:
    - [fortalecer, fortalecimiento, reforzar, refuerzo, robustecer, consolidar, consolidación, afianzar, vigorizar,
      potenciar, fortificar, tonificar, apuntalar, revitalizar, cimentar]
    - [debilitar, debilitamiento, minar, socavar, erosionar, mermar, menoscabar, desgastar, flaquear, enervar, atrofiar]
- id: es.action.benefit
  poles:
    - [beneficiar, beneficio, beneficioso, favorecer, favorable, ayudar, ventaja, ventajoso, provecho, provechoso,
      propicio, benéfico, conveniente, privilegiar]
    - [perjudicar, perjuicio, perjudicial, dañar, daño, dañino, desfavorecer, desfavorable, desventaja, desventajoso,
      detrimento, menoscabo, adverso, nocivo, inconveniente, damnificar, lesivo]
- id: es.action.help
  poles:
    - [ayudar, ayuda, auxiliar, asistir, socorrer, colaborar, contribuir, apoyar, cooperar]
    - [estorbar, estorbo, obstaculizar, entorpecer, perjudicar, sabotear, sabotaje, dificultar]
- id: es.action.use
  poles:
    - [aprovechar, aprovechamiento, utilizar, usar, uso, emplear, explotar, reutilizar]
    - [desaprovechar, desperdiciar, malgastar, desuso, desechar, infrautilizar]
- id: es.action.tidy
  poles:
    - [ordenar, orden, ordenado, organizar, organización, organizado, metódico, sistemático, estructurado, coordinado,
      clasificar]
    - [desordenar, desorden, desordenado, desorganizar, desorganización, desorganizado, caos, caótico, anarquía,
      anárquico, revolver, revuelto, desbarajuste, descontrol]
- id: es.action.control
  poles:
    - [controlar, control, dominar, contener, regular, regulado, controlable]
    - [descontrolar, descontrol, incontrolable, incontrolado, desbocado, desenfreno, desregular, desatado]
- id: es.action.clean
  poles:
    - [limpiar, limpio, limpieza, lavar, asear, aseado, aseo, pulcro, pulcritud, higiene, higiénico, impoluto,
      inmaculado]
    - [ensuciar, sucio, suciedad, manchar, mugre, mugriento, inmundo, inmundicia, desaseado, contaminado, cochambroso]
- id: es.action.wet
  poles:
    - [mojar, mojado, humedecer, húmedo, humedad, empapar, empapado, remojar, regar, lluvioso]
    - [secar, seco, sequedad, resecar, reseco, árido, aridez, desecar, sequía]
- id: es.action.flood
  poles: [[inundación, inundar, diluvio, riada, anegar], [sequía, desecación]]
- id: es.action.heat
  poles:
    - [calentar, calentamiento, caliente, calor, cálido, caluroso, ardiente, tórrido, abrasador, candente, hirviente,
      caldear, sofocante, calefacción]
    - [enfriar, enfriamiento, frío, helado, gélido, glacial, refrigerar, refrigeración, refrescar, congelado]
- id: es.action.lukewarm
  kind: scale
  poles: [[frío, helado], [tibio, templado], [hirviendo, hirviente]]
- id: es.action.light
  poles:
    - [iluminar, iluminación, alumbrar, luz, luminoso, luminosidad, claro, claridad, aclarar, brillante,
      resplandeciente, radiante, soleado]
    - [oscurecer, oscuro, oscuridad, sombrío, tenebroso, tiniebla, penumbra, lóbrego, ensombrecer, sombra, lúgubre]
- id: es.action.sky
  poles: [[despejado, soleado, raso], [nublado, nuboso, encapotado, cubierto]]
- id: es.action.harden
  poles:
    - [endurecer, duro, dureza, rígido, rigidez, tieso, sólido, firme]
    - [ablandar, blando, blandura, reblandecer, tierno, mullido, flexible, flexibilidad, elástico, maleable, flácido]
- id: es.action.state
  kind: scale
  poles: [[sólido], [líquido], [gaseoso, gas]]
- id: es.action.evaporate
  poles: [[evaporar, evaporación, vaporizar], [condensar, condensación]]
- id: es.action.absorb
  poles:
    - [absorber, absorción, succionar, asimilar]
    - [emitir, emisión, expulsar, expeler, desprender, segregar, excretar, emanar]
- id: es.action.sharpen
  poles: [[afilado, afilar, puntiagudo, agudo, punzante, cortante], [romo, desafilado]]
- id: es.action.sow
  poles: [[sembrar, siembra, plantar], [cosechar, cosecha, recolectar, segar]]
- id: es.action.forest
  poles: [[reforestar, reforestación, forestar], [deforestar, deforestación, talar, tala]]
- id: es.action.bloom
  poles: [[florecer, floreciente, brotar, reverdecer, lozano], [marchitar, marchito, mustio, languidecer, ajado]]
- id: es.action.ripe
  poles: [[maduro, madurez, madurar], [inmaduro, inmadurez, verde, pueril]]
- id: es.action.complicate
  poles: [[complicar, complicación, dificultar, enredar, embrollar], [simplificar, simplificación, facilitar]]
- id: es.action.solve
  poles:
    - [solucionar, solución, resolver, resolución, remediar, remedio, arreglar, solventar]
    - [problema, complicar, agravar, empeorar]
- id: es.action.speak
  poles:
    - [hablar, decir, contar, expresar, declarar, mencionar, pronunciarse]
    - [callar, silenciar, enmudecer, omitir, guardar silencio]
- id: es.action.shout
  poles:
    - [gritar, grito, vociferar, chillar, vocear, bramar]
    - [susurrar, susurro, murmurar, murmullo, musitar, cuchichear]
- id: es.action.write-erase
  poles: [[escribir, anotar, grabar, apuntar], [borrar, tachar]]
- id: es.action.encode
  poles: [[cifrar, codificar, encriptar], [descifrar, descodificar, decodificar, desencriptar]]
- id: es.action.summarise
  poles:
    - [resumir, resumen, sintetizar, síntesis, compendiar, abreviar, condensar]
    - [ampliar, detallar, explayarse, extenderse, pormenorizar]
- id: es.action.greet
  poles: [[bienvenida, saludar, recibimiento], [despedida, despedirse, adiós]]
- id: es.action.laugh
  poles: [[reír, risa, carcajada, sonreír, sonrisa], [llorar, llanto, sollozar, sollozo, lágrima, gemir]]
- id: es.action.act
  poles:
    - [actuar, acción, actividad, activo, activamente, intervenir, intervención, participar, participación, dinámico,
      proactivo]
    - [inacción, inactividad, inactivo, pasivo, pasividad, pasivamente, abstenerse, abstención, inhibirse, omisión,
      inercia]
- id: es.action.do-undo
  poles: [[hacer], [deshacer]]
- id: es.action.attend-to
  poles:
    - [atender, atención, atento, cuidar, ocuparse, considerar, escuchar, tener en cuenta, hacer caso]
    - [desatender, desatención, ignorar, descuidar, desoír, desentenderse, obviar, pasar por alto, omitir]
- id: es.action.stress
  poles:
    - [destacar, resaltar, subrayar, enfatizar, recalcar, acentuar, realzar, remarcar]
    - [minimizar, disimular, atenuar, relativizar, restar importancia, soslayar]
- id: es.action.prioritise
  poles: [[priorizar, anteponer, privilegiar], [relegar, postergar, posponer, arrinconar]]
- id: es.action.choose
  poles: [[elegir, escoger, seleccionar, optar, preferir, adoptar], [descartar, rechazar, desechar]]
- id: es.action.supply
  poles: [[abastecer, abastecimiento, surtir, aprovisionar, suministro], [desabastecer, desabastecimiento]]
- id: es.action.exhaust
  poles: [[agotar, consumir, gastar], [reponer, rellenar, renovar, recargar]]
- id: es.action.renewable
  poles: [[renovable, inagotable], [agotable, finito]]
- id: es.action.sustainable
  poles: [[sostenible, sustentable, sostenibilidad, ecológico], [insostenible, contaminante]]
- id: es.action.adapt
  poles:
    - [adaptar, adaptación, adaptado, integrado, acostumbrar, habituar, aclimatar]
    - [inadaptación, inadaptado, desacostumbrar, deshabituar]
- id: es.action.root
  poles: [[arraigar, arraigo, enraizar], [desarraigar, desarraigo]]
- id: es.action.beautify
  poles: [[embellecer, adornar, hermosear, engalanar], [afear, deslucir, desfigurar]]
- id: es.action.tame
  poles: [[doméstico, domesticado, manso, domar, domesticar], [salvaje, silvestre, feroz, fiero, bravío, indómito]]
- id: es.action.predator
  kind: converse
  poles: [[depredador, cazador], [presa]]
- id: es.action.cause
  kind: converse
  poles: [[causa, motivo, origen, razón, causante], [efecto, consecuencia, resultado, secuela, repercusión]]
- id: es.action.invite
  poles: [[invitar, convidar, acoger, admitir], [expulsar, echar, excluir]]
- id: es.action.share
  poles: [[compartir, compartido, repartir], [acaparar, monopolizar, acaparamiento]]
- id: es.action.delegate
  poles: [[asumir, responsabilizarse, encargarse, hacerse cargo], [eludir, desentenderse, delegar]]
- id: es.action.spread
  poles:
    - [propagar, propagación, difundir, extender, expandir, diseminar]
    - [contener, contención, frenar, atajar, confinar]
- id: es.action.repress
  poles:
    - [reprimir, represión, contener, refrenar, sofocar, inhibir, cohibir, acallar]
    - [desahogar, desatar, liberar, exteriorizar, desinhibir, dar rienda suelta]
- id: es.action.fulfil
  poles:
    - [satisfacer, satisfacción, complacer, contentar, colmar, saciar]
    - [defraudar, decepcionar, frustrar, desilusionar, insatisfacción]
- id: es.action.innovate
  poles:
    - [innovar, innovación, inventar, original, originalidad]
    - [copiar, copia, imitar, imitación, plagiar, plagio, réplica]
- id: es.action.improvise
  poles: [[planificar, planear, planificación, preparar, programar, prever, premeditar], [improvisar, improvisación]]
- id: es.action.humanise
  poles: [[humanizar, humanización, dignificar], [deshumanizar, deshumanización, degradar, cosificar]]
- id: es.action.industrialise
  poles: [[desarrollado, industrializado, avanzado, adelantado], [subdesarrollado, subdesarrollo, atrasado]]
- id: es.action.mix
  poles: [[mezclar, mezcla, combinar, entremezclar], [separar, aislar]]
- id: es.action.manual
  poles: [[manual, manualmente, artesanal, a mano], [automático, automáticamente, mecánico, automatizado, industrial]]
- id: es.action.digital
  poles: [[digital, electrónico], [analógico, en papel]]
- id: es.action.oral
  poles: [[oral, oralmente, verbal, verbalmente, hablado, de palabra], [escrito, por escrito]]
