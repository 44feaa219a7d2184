# Making, breaking, joining and other things that are done.
- id: es.action.build
  poles:
    - [construir, construcción, edificar, edificación, erigir, levantar, crear, creación, fundar, fundación, fabricar,
      reconstruir, reconstrucción, constructivo, forjar, constructor, cimentar, alzar, creador, fabricación,
      cimentación, reedificar, constructivamente]
    - [destruir, destrucción, destructivo, derribar, derribo, demoler, demolición, derruir, derrumbar, derrumbe,
      arrasar, devastar, devastación, aniquilar, aniquilación, destrozar, desmantelar, asolar, destructor, devastador,
      demoledor, destrozo, derrumbamiento, arruinar, pulverizar, dinamitar, desbaratar, desmoronar, aniquilamiento,
      aniquilador, desmantelamiento, desmoronamiento, desolar, desolación, estrago, demolido, dinamitado, abatir,
      desintegración]
- id: es.action.create
  poles:
    - [crear, generar, producir, originar, engendrar, instaurar, establecer, constituir, formar, inventar, concebir,
      gestar, fundar, creación, idear, creador, establecimiento]
    - [eliminar, eliminación, suprimir, supresión, erradicar, erradicación, extinguir, extinción, exterminar, abolir,
      disolver, disolución, liquidar, aniquilar, exterminio, destruir, anular, extirpar, aniquilamiento, aniquilador,
      exterminador, extirpación]
- id: es.action.repair
  poles:
    - [arreglar, arreglo, reparar, reparación, restaurar, restauración, componer, recomponer, remendar, subsanar,
      rehabilitar, enmendar, reponer, regenerar, sanear, recomposición, saneamiento, restañar, resanar]
    - [romper, rotura, estropear, averiar, avería, dañar, deteriorar, destrozar, descomponer, quebrar, fracturar,
      malograr, desarreglar, quebrantar, rasgar, desgarrar, resquebrajar, despedazar, inutilizar, desperfecto, ruptura,
      rompimiento, agrietar, agrietamiento, fisurar, cascar, astillar, mutilar]
- id: es.action.intact
  poles:
    - [intacto, entero, íntegro, indemne, incólume, impecable, enteramente, íntegramente, impecablemente]
    - [roto, dañado, estropeado, deteriorado, averiado, destrozado, defectuoso, maltrecho]
- id: es.action.work
  poles:
    - [funcionar, funcionamiento, operativo, funcional, operativamente, funcionalmente]
    - [fallar, fallo, averiarse, inoperativo, inservible, disfuncional]
- id: es.action.keep
  poles:
    - [conservar, conservación, mantener, mantenimiento, preservar, preservación, guardar, retener, perpetuar, atesorar,
      custodiar, almacenar, archivar, perpetuación, atesoramiento, almacenamiento, custodia, retención, acumulación]
    - [eliminar, desechar, descartar, tirar, botar, deshacerse, suprimir, destruir, perder, desprenderse, arrojar,
      despojarse, eliminación, extinción]
- id: es.action.change
  poles:
    - [cambiar, cambio, modificar, modificación, alterar, alteración, transformar, transformación, variar, variación,
      mudar, reformar, sustituir, reemplazar, mutar, convertir, transmutar, mutación, metamorfosis, trastocar,
      remodelar, revolucionar, reforma, renovar, transformador, transmutación, reconvertir, reconversión, reconfigurar,
      reestructurar, reestructuración, substituir, sustitución, reemplazo, renombrar, innovar, evolucionar]
    - [mantener, conservar, preservar, permanecer, perpetuar, permanencia, inmovilismo, perpetuación, conservación,
      mantenimiento]
- id: es.action.stable
  poles:
    - [estable, estabilidad, constante, invariable, inalterable, inmutable, inmutabilidad, fijo, firme, estabilizar,
      estabilización, uniforme, inalterado, estático, sostenido, inquebrantable, inamovible, estabilizador,
      gobernabilidad, consolidación, constantemente, invariablemente, fijamente, firmemente, uniformemente,
      sostenidamente]
    - [inestable, inestabilidad, variable, variabilidad, cambiante, volátil, volatilidad, voluble, fluctuante, mudable,
      errático, tambaleante, desestabilizar, desestabilización, inconstante, fluctuar, fluctuación, oscilar, oscilación,
      vaivén, turbulento, precario, erráticamente, precariamente]
- id: es.action.balance
  poles:
    - [equilibrio, equilibrar, equilibrado, compensar, proporcionado, nivelar, simetría, simétrico, proporcional,
      nivelación, equilibradamente, simétricamente, proporcionalmente]
    - [desequilibrio, desequilibrar, desequilibrado, descompensar, desproporción, desproporcionado, asimetría,
      asimétrico, desnivel, desajuste, desproporcionadamente]
- id: es.action.join
  poles:
    - [unir, unión, juntar, reunir, agrupar, unificar, unificación, fusionar, fusión, asociar, vincular, ligar, enlazar,
      conectar, acoplar, combinar, aunar, aglutinar, integrar, ensamblar, cohesión, cohesionar, congregar, amalgamar,
      aliar, coligar, entrelazar, empalmar, soldar, anexionar, anexión, reunificar, reunificación, emparejar,
      vinculación, vínculo, conjunción, unidad, confederar, agrupación, agrupamiento, asociación, acoplamiento,
      combinación, aglutinación, aglutinante, integrador, congregación, entrelazamiento, emparejamiento, confederación,
      conglomerar, sincretizar, refundir, entroncar, hermanar, concatenar, encadenar, casar, articulación, conformación]
    - [separar, separación, dividir, división, desunir, desunión, disgregar, fragmentar, fragmentación, escindir,
      escisión, desvincular, desligar, disociar, partir, desmembrar, segregar, desintegrar, desintegración, fraccionar,
      desglosar, aislar, desgajar, disgregación, secesión, cisma, ruptura, disociación, desvinculación, desmenuzar,
      deslindar, subdividir, atomizar, segmentar, desmembración, desmembramiento, fraccionamiento, segmentación,
      seccionar, cortar, bifurcar, desglose, fisión, descomponer, descomposición, repartición]
- id: es.action.together
  poles:
    - [junto, juntos, conjuntamente, conjunto, unido, en común, colectivamente, juntamente]
    - [separado, por separado, separadamente, aparte, individualmente, aislado, aisladamente]
- id: es.action.gather
  poles:
    - [concentrar, concentración, acumular, acumulación, amontonar, recoger, reunir, recopilar, agrupar, acopiar,
      aglomerar, almacenar, recolectar, amasar, apilar, recabar, compilar, recopilación, acopio, aglomeración,
      congregar, almacenamiento, agrupación, agrupamiento, congregación, amontonamiento, apilamiento, compilación,
      conglomerado, congregarse, atesorar, acaparar]
    - [dispersar, dispersión, disperso, esparcir, diseminar, desparramar, desperdigar, repartir, distribuir, disipar,
      disgregar, diseminación, disipación, desbandada, esparcimiento, repartimiento, repartición, desperdigado,
      esparcido]
- id: es.action.connect
  poles:
    - [conectar, conexión, enchufar, comunicar]
    - [desconectar, desconexión, desenchufar, incomunicar, aislar, aislamiento, incomunicación]
- id: es.action.switch
  poles:
    - [encender, encendido, prender, activar, activación, conectar, accionar, poner en marcha, reactivar]
    - [apagar, apagado, desactivar, desactivación, desconectar, extinguir, sofocar, bloquear]
- id: es.action.tie
  poles:
    - [atar, amarrar, anudar, sujetar, encadenar, abrochar, ligar, liar, enganchar, abotonar]
    - [desatar, desamarrar, soltar, desencadenar, desabrochar, desenganchar, desabotonar, liberar]
- id: es.action.hold
  poles:
    - [agarrar, coger, asir, sujetar, aferrar, sostener, retener, empuñar, atrapar, sostenimiento]
    - [soltar, dejar caer, desprenderse, lanzar, arrojar]
- id: es.action.tighten
  poles:
    - [apretar, tensar, ajustar, ceñir, tenso, tirante, comprimir]
    - [aflojar, destensar, relajar, flojo, suelto, distender, holgado, holgadamente]
- id: es.action.stick
  poles: [[pegar, adherir, adherencia, fijar, fijación], [despegar, desprender, desprendimiento, arrancar]]
- id: es.action.put
  poles:
    - [poner, colocar, instalar, instalación, colgar, colocación]
    - [quitar, retirar, remover, desinstalar, descolgar, sacar]
- id: es.action.assemble
  poles:
    - [montar, montaje, armar, ensamblar, articular]
    - [desmontar, desmontaje, desarmar, desarticular, desmantelar, desguazar, desmantelamiento]
- id: es.action.fold
  poles: [[plegar, doblar, enrollar, plegamiento], [desplegar, desdoblar, desenrollar, extender]]
- id: es.action.tangle
  poles: [[enredar, enmarañar, embrollar, liar], [desenredar, desenmarañar, desembrollar]]
- id: es.action.dress
  poles:
    - [vestir, vestido, abrigar, calzar, ataviar]
    - [desvestir, desnudar, desnudo, desnudez, desabrigar, descalzar, descalzo]
- id: es.action.appear
  poles:
    - [aparecer, aparición, surgir, surgimiento, emerger, brotar, asomar, aflorar, manifestarse, reaparecer, resurgir,
      resurgimiento, renacer, reaparición, irrumpir, despuntar, nacer, afloramiento, renacimiento, irrupción, eclosión,
      eclosionar, advenimiento]
    - [desaparecer, desaparición, desvanecerse, esfumarse, extinguirse, disiparse, evaporarse, extinción,
      desvanecimiento, difuminarse, evaporación, eclipsarse, erradicación]
- id: es.action.exist
  poles: [[existir, existencia, existente, presencia, presente], [inexistencia, inexistente, ausencia, ausente, faltar]]
- id: es.action.show
  poles:
    - [mostrar, enseñar, exhibir, exhibición, exponer, revelar, revelación, desvelar, develar, descubrir, destapar,
      manifestar, divulgar, publicar, evidenciar, airear, desenmascarar, confesar, exteriorizar, ostentar, desplegar,
      lucir, exhibido, visibilizar, delatar, denotar, reflejar, demostrar, difundir, divulgación, pregonar, proclamar,
      sacar a la luz, revelador, descubrimiento, ostentación, proclamación, enarbolar, mostrarse, exposición,
      visualizar]
    - [ocultar, ocultación, ocultamiento, esconder, encubrir, encubrimiento, disimular, tapar, camuflar, enmascarar,
      disfrazar, silenciar, callar, solapar, velar, invisibilizar, disimulo, escamotear, soterrar, acallar, censurar,
      ocultado, enmascaramiento, soterramiento, mimetizar, camuflaje, agazapar, parapetar]
- id: es.action.find
  poles: [[encontrar, hallar, hallazgo, localizar, recuperar], [perder, extraviar, extravío, traspapelar]]
- id: es.action.seek
  verdict: review
  poles: [[buscar, búsqueda], [encontrar, hallar, hallazgo]]
- id: es.action.succeed
  poles:
    - [éxito, exitoso, exitosamente, triunfar, triunfo, logro, lograr, conseguir, acierto, prosperar, fructificar,
      triunfal, alcanzar, hazaña, proeza, triunfalmente]
    - [fracaso, fracasar, fallido, fallar, frustrado, malogrado, fiasco, revés, descalabro, infructuoso, naufragar,
      frustrar, malograr, derrota, infructuosamente]
- id: es.action.right
  poles:
    - [acertar, acierto, acertado, atinar, atinado, correcto, correctamente, certero, exacto, infalible, fidedigno,
      infalibilidad, acertadamente, certeramente, exactamente, infaliblemente]
    - [errar, error, erróneo, erróneamente, equivocarse, equivocación, equivocado, fallar, fallo, incorrecto,
      incorrectamente, desacierto, desacertado, desatino, yerro, desatinado, errado, fallido, errata, inexacto, gazapo,
      equivocadamente, erradamente]
- id: es.action.strengthen
  poles:
    - [fortalecer, fortalecimiento, reforzar, refuerzo, robustecer, consolidar, consolidación, afianzar, vigorizar,
      potenciar, fortificar, tonificar, apuntalar, revitalizar, cimentar, afirmar, reafirmar, intensificar,
      reforzamiento, revigorizar, reanimar, reavivar, endurecer, cimentación, afianzamiento, fortificación, tonificante,
      apuntalamiento, reanimación]
    - [debilitar, debilitamiento, minar, socavar, erosionar, mermar, menoscabar, desgastar, flaquear, enervar, atrofiar,
      desestabilizar, quebrantar, resquebrajar, desfallecer, decaer, languidecer, debilitación, desgaste, erosión,
      debilitante]
- id: es.action.benefit
  poles:
    - [beneficiar, beneficio, beneficioso, favorecer, favorable, ayudar, ventaja, ventajoso, provecho, provechoso,
      propicio, benéfico, conveniente, privilegiar, favor, bien, aprovechar, favorecedor, favorablemente,
      ventajosamente, convenientemente]
    - [perjudicar, perjuicio, perjudicial, dañar, daño, dañino, desfavorecer, desfavorable, desventaja, desventajoso,
      detrimento, menoscabo, adverso, nocivo, inconveniente, damnificar, lesivo, lastimar, lesionar, afectar,
      perjudicado, estrago, pernicioso, contraproducente, agravio, afectación, desfavorablemente, adversamente]
- id: es.action.help
  poles:
    - [ayudar, ayuda, auxiliar, asistir, socorrer, colaborar, contribuir, apoyar, cooperar, respaldar, amparar,
      secundar, coadyuvar, auxilio, socorro, asistencia, colaborativo, cooperativo, colaborativamente, cooperativamente]
    - [estorbar, estorbo, obstaculizar, entorpecer, perjudicar, sabotear, sabotaje, dificultar, obstruir, boicotear,
      impedir, entorpecimiento]
- id: es.action.use
  poles:
    - [aprovechar, aprovechamiento, utilizar, usar, uso, emplear, explotar, reutilizar, utilización, rentabilizar,
      reciclar]
    - [desaprovechar, desperdiciar, malgastar, desuso, desechar, infrautilizar, desperdicio, despilfarrar]
- id: es.action.tidy
  poles:
    - [ordenar, orden, ordenado, organizar, organización, organizado, metódico, sistemático, estructurado, coordinado,
      clasificar, sistematizar, ordenación, reordenar, reorganizar, coordinar, coordinación, reorganización, alinear,
      encuadrar, catalogar, ordenadamente, organizadamente, metódicamente, sistemáticamente, coordinadamente]
    - [desordenar, desorden, desordenado, desorganizar, desorganización, desorganizado, caos, caótico, anarquía,
      anárquico, revolver, revuelto, desbarajuste, descontrol, desbaratar, trastocar, alborotar, desmadre, embrollo,
      descoordinación, confusión, desarreglo, desordenadamente]
- id: es.action.control
  poles:
    - [controlar, control, dominar, contener, regular, regulado, controlable, gobernar, manejar, sujetar, refrenar]
    - [descontrolar, descontrol, incontrolable, incontrolado, desbocado, desenfreno, desregular, desatado, desmandarse,
      desbordamiento, desbordar, incontrolablemente]
- id: es.action.clean
  poles:
    - [limpiar, limpio, limpieza, lavar, asear, aseado, aseo, pulcro, pulcritud, higiene, higiénico, impoluto,
      inmaculado, depurar, purificar, fregar, barrer, desinfectar, nítido, depuración, purificación, purificador,
      limpiamente, pulcramente, nítidamente]
    - [ensuciar, sucio, suciedad, manchar, mugre, mugriento, inmundo, inmundicia, desaseado, contaminado, cochambroso,
      mancha, embarrar, pringar, emborronar, roñoso, sórdido, manchado, sordidez]
- id: es.action.wet
  poles:
    - [mojar, mojado, humedecer, húmedo, humedad, empapar, empapado, remojar, regar, lluvioso, anegado, encharcado,
      calado, bañar, rociar, irrigar]
    - [secar, seco, sequedad, resecar, reseco, árido, aridez, desecar, sequía, deshidratado, desecado, desértico,
      secamente]
- id: es.action.flood
  poles: [[inundación, inundar, diluvio, riada, anegar], [sequía, desecación]]
- id: es.action.heat
  poles:
    - [calentar, calentamiento, caliente, calor, cálido, caluroso, ardiente, tórrido, abrasador, candente, hirviente,
      caldear, sofocante, calefacción, ardor, bochorno, quemar, acalorado, cálidamente, calurosamente, ardientemente,
      acaloradamente]
    - [enfriar, enfriamiento, frío, helado, gélido, glacial, refrigerar, refrigeración, refrescar, congelado, frescor,
      fresco, frigidez, congelar, escalofrío, refrescante, congelamiento, fríamente]
- id: es.action.lukewarm
  kind: scale
  poles: [[frío, helado], [tibio, templado], [hirviendo, hirviente]]
- id: es.action.light
  poles:
    - [iluminar, iluminación, alumbrar, luz, luminoso, luminosidad, claro, claridad, aclarar, brillante,
      resplandeciente, radiante, soleado, lumínico, fulgor, resplandor, brillo, destello, fulgurante, claramente,
      brillantemente]
    - [oscurecer, oscuro, oscuridad, sombrío, tenebroso, tiniebla, penumbra, lóbrego, ensombrecer, sombra, lúgubre,
      obscuro, obscuridad, opacar, eclipsar, apagado, umbrío, negrura, oscuramente, sombríamente]
- id: es.action.sky
  poles: [[despejado, soleado, raso], [nublado, nuboso, encapotado, cubierto, nubosidad]]
- id: es.action.harden
  poles:
    - [endurecer, duro, dureza, rígido, rigidez, tieso, sólido, firme, rígidamente, sólidamente, firmemente]
    - [ablandar, blando, blandura, reblandecer, tierno, mullido, flexible, flexibilidad, elástico, maleable, flácido,
      ablandamiento, elasticidad, maleabilidad, flacidez, tiernamente]
- id: es.action.state
  kind: scale
  poles: [[sólido], [líquido], [gaseoso, gas]]
- id: es.action.evaporate
  poles: [[evaporar, evaporación, vaporizar, vaporización], [condensar, condensación]]
- id: es.action.absorb
  poles:
    - [absorber, absorción, succionar, asimilar, asimilación]
    - [emitir, emisión, expulsar, expeler, desprender, segregar, excretar, emanar, desechar]
- id: es.action.sharpen
  poles: [[afilado, afilar, puntiagudo, agudo, punzante, cortante, agudamente], [romo, desafilado]]
- id: es.action.sow
  poles: [[sembrar, siembra, plantar], [cosechar, cosecha, recolectar, segar]]
- id: es.action.forest
  poles: [[reforestar, reforestación, forestar, forestación], [deforestar, deforestación, talar, tala]]
- id: es.action.bloom
  poles: [[florecer, floreciente, brotar, reverdecer, lozano], [marchitar, marchito, mustio, languidecer, ajado]]
- id: es.action.ripe
  poles: [[maduro, madurez, madurar, maduración, maduramente], [inmaduro, inmadurez, verde, pueril]]
- id: es.action.complicate
  poles: [[complicar, complicación, dificultar, enredar, embrollar], [simplificar, simplificación, facilitar]]
- id: es.action.solve
  poles:
    - [solucionar, solución, resolver, resolución, remediar, remedio, arreglar, solventar, dirimir, zanjar, subsanar,
      despejar]
    - [problema, complicar, agravar, empeorar, enquistar]
- id: es.action.speak
  poles:
    - [hablar, decir, contar, expresar, declarar, mencionar, pronunciarse, enunciar, proferir, manifestar, comunicar,
      relatar, narrar, exclamar, verbalizar, declaración, pronunciamiento, enunciación, narración, conversar, charlar,
      platicar, pronunciar, articular]
    - [callar, silenciar, enmudecer, omitir, guardar silencio, callarse, acallar, mutismo, silenciarse]
- id: es.action.shout
  poles:
    - [gritar, grito, vociferar, chillar, vocear, bramar]
    - [susurrar, susurro, murmurar, murmullo, musitar, cuchichear]
- id: es.action.write-erase
  poles: [[escribir, anotar, grabar, apuntar, anotación], [borrar, tachar]]
- id: es.action.encode
  poles: [[cifrar, codificar, encriptar, codificación], [descifrar, descodificar, decodificar, desencriptar]]
- id: es.action.summarise
  poles:
    - [resumir, resumen, sintetizar, síntesis, compendiar, abreviar, condensar, abreviación]
    - [ampliar, detallar, explayarse, extenderse, pormenorizar]
- id: es.action.greet
  poles: [[bienvenida, saludar, recibimiento], [despedida, despedirse, adiós]]
- id: es.action.laugh
  poles: [[reír, risa, carcajada, sonreír, sonrisa], [llorar, llanto, sollozar, sollozo, lágrima, gemir]]
- id: es.action.act
  poles:
    - [actuar, acción, actividad, activo, activamente, intervenir, intervención, participar, participación, dinámico,
      proactivo, obrar, proceder, implicarse, involucrarse, participativo, dinámicamente, proactivamente]
    - [inacción, inactividad, inactivo, pasivo, pasividad, pasivamente, abstenerse, abstención, inhibirse, omisión,
      inercia, inoperancia]
- id: es.action.do-undo
  poles: [[hacer], [deshacer]]
- id: es.action.attend-to
  poles:
    - [atender, atención, atento, cuidar, ocuparse, considerar, escuchar, tener en cuenta, hacer caso, contemplar,
      reparar en, sopesar, atentamente]
    - [desatender, desatención, ignorar, descuidar, desoír, desentenderse, obviar, pasar por alto, omitir, desdeñar,
      soslayar, prescindir]
- id: es.action.stress
  poles:
    - [destacar, resaltar, subrayar, enfatizar, recalcar, acentuar, realzar, remarcar, énfasis, hincapié, sobresalir,
      acentuación, ensalzar, potenciar, priorizar]
    - [minimizar, disimular, atenuar, relativizar, restar importancia, soslayar, subestimar, ningunear]
- id: es.action.prioritise
  poles: [[priorizar, anteponer, privilegiar], [relegar, postergar, posponer, arrinconar]]
- id: es.action.choose
  poles:
    - [elegir, escoger, seleccionar, optar, preferir, adoptar, elección, selección, decantarse]
    - [descartar, rechazar, desechar, descarte]
- id: es.action.supply
  poles:
    - [abastecer, abastecimiento, surtir, aprovisionar, suministro, aprovisionamiento]
    - [desabastecer, desabastecimiento]
- id: es.action.exhaust
  poles: [[agotar, consumir, gastar], [reponer, rellenar, renovar, recargar]]
- id: es.action.renewable
  poles: [[renovable, inagotable], [agotable, finito]]
- id: es.action.sustainable
  poles: [[sostenible, sustentable, sostenibilidad, ecológico, ecológicamente], [insostenible, contaminante]]
- id: es.action.adapt
  poles:
    - [adaptar, adaptación, adaptado, integrado, acostumbrar, habituar, aclimatar]
    - [inadaptación, inadaptado, desacostumbrar, deshabituar]
- id: es.action.root
  poles: [[arraigar, arraigo, enraizar], [desarraigar, desarraigo]]
- id: es.action.beautify
  poles:
    - [embellecer, adornar, hermosear, engalanar, embellecimiento, ornamentar, ornamentación, decorar, ornar, acicalar]
    - [afear, deslucir, desfigurar, desfiguración, estropear]
- id: es.action.tame
  poles:
    - [doméstico, domesticado, manso, domar, domesticar, domesticación, mansamente]
    - [salvaje, silvestre, feroz, fiero, bravío, indómito, fiereza, salvajemente, ferozmente, fieramente]
- id: es.action.predator
  kind: converse
  poles: [[depredador, cazador], [presa]]
- id: es.action.cause
  kind: converse
  poles: [[causa, motivo, origen, razón, causante], [efecto, consecuencia, resultado, secuela, repercusión]]
- id: es.action.invite
  poles: [[invitar, convidar, acoger, admitir, invitación], [expulsar, echar, excluir]]
- id: es.action.share
  poles: [[compartir, compartido, repartir, repartimiento, repartición], [acaparar, monopolizar, acaparamiento]]
- id: es.action.delegate
  poles: [[asumir, responsabilizarse, encargarse, hacerse cargo], [eludir, desentenderse]]
- id: es.action.spread
  poles:
    - [propagar, propagación, difundir, extender, expandir, diseminar, expansión, difusión, cundir, generalizar,
      proliferar, proliferación]
    - [contener, contención, frenar, atajar, confinar, sofocar, erradicar, erradicación]
- id: es.action.repress
  poles:
    - [reprimir, represión, contener, refrenar, sofocar, inhibir, cohibir, acallar, reprimido, censurar, amordazar]
    - [desahogar, desatar, liberar, exteriorizar, desinhibir, dar rienda suelta, desfogar]
- id: es.action.fulfil
  poles:
    - [satisfacer, satisfacción, complacer, contentar, colmar, saciar, satisfactorio, gratificante, satisfactoriamente]
    - [defraudar, decepcionar, frustrar, desilusionar, insatisfacción, decepcionante, frustrante]
- id: es.action.innovate
  poles:
    - [innovar, innovación, inventar, original, originalidad, invención, creativo, creatividad, creativamente]
    - [copiar, copia, imitar, imitación, plagiar, plagio, réplica, remedar, calcar, emular]
- id: es.action.improvise
  poles:
    - [planificar, planear, planificación, preparar, programar, prever, premeditar, planeamiento, preparación,
      programación, premeditación]
    - [improvisar, improvisación]
- id: es.action.humanise
  poles: [[humanizar, humanización, dignificar], [deshumanizar, deshumanización, degradar, cosificar]]
- id: es.action.industrialise
  poles: [[desarrollado, industrializado, avanzado, adelantado], [subdesarrollado, subdesarrollo, atrasado]]
- id: es.action.mix
  poles: [[mezclar, mezcla, combinar, entremezclar, combinación], [separar, aislar]]
- id: es.action.manual
  poles:
    - [manual, manualmente, artesanal, a mano, artesanalmente]
    - [automático, automáticamente, mecánico, automatizado, industrial, mecánicamente, industrialmente]
- id: es.action.digital
  poles: [[digital, electrónico, digitalmente, electrónicamente], [analógico, en papel]]
- id: es.action.oral
  poles: [[oral, oralmente, verbal, verbalmente, hablado, de palabra], [escrito, por escrito]]
