# Making, breaking, joining and other things that are done.
- id: es.action.build
  poles:
    - [construir, construcción, edificar, edificación, erigir, levantar, crear, creación, fundar, fundación, fabricar,
      reconstruir, reconstrucción, constructivo, forjar, constructor, cimentar, alzar, creador, fabricación,
      cimentación, reedificar, consolidar, formar, hacer, erigido, instituir, reconstituir, constructivamente]
    - [destruir, destrucción, destructivo, derribar, derribo, demoler, demolición, derruir, derrumbar, derrumbe,
      arrasar, devastar, devastación, aniquilar, aniquilación, destrozar, desmantelar, asolar, destructor, devastador,
      demoledor, destrozo, derrumbamiento, arruinar, pulverizar, dinamitar, desbaratar, desmoronar, aniquilamiento,
      aniquilador, desmantelamiento, desmoronamiento, desolar, desolación, estrago, demolido, dinamitado, abatir,
      desintegración, romper, deshacer, eliminar, asolamiento, arrasamiento, desmantelado, derruido, desbaratamiento,
      vandalizar, implosionar, corroer, autodestructivo, echar abajo]
- id: es.action.create
  poles:
    - [crear, generar, producir, originar, engendrar, instaurar, establecer, constituir, formar, inventar, concebir,
      gestar, fundar, creación, idear, creador, establecimiento, provocar, suscitar, causar, implementar, implantar,
      poner]
    - [eliminar, eliminación, suprimir, supresión, erradicar, erradicación, extinguir, extinción, exterminar, abolir,
      disolver, disolución, liquidar, aniquilar, exterminio, destruir, anular, extirpar, aniquilamiento, aniquilador,
      exterminador, extirpación, quitar, acabar con, apagar, borrar]
- id: es.action.repair
  poles:
    - [arreglar, arreglo, reparar, reparación, restaurar, restauración, componer, recomponer, remendar, subsanar,
      rehabilitar, enmendar, reponer, regenerar, sanear, recomposición, saneamiento, restañar, resanar, mejorar, cuidar,
      curar, reparado, restaurado, recompuesto, parchear, parchar, zurcir, suturar, refaccionar, reacondicionar]
    - [romper, rotura, estropear, averiar, avería, dañar, deteriorar, destrozar, descomponer, quebrar, fracturar,
      malograr, desarreglar, quebrantar, rasgar, desgarrar, resquebrajar, despedazar, inutilizar, desperfecto, ruptura,
      rompimiento, agrietar, agrietamiento, fisurar, cascar, astillar, mutilar, lastimar, estropicio, deterioro,
      descompuesto, hendir, resquebrajamiento, agujerear, dislocar, rajadura, abolladura]
- id: es.action.intact
  poles:
    - [intacto, entero, íntegro, indemne, incólume, impecable, enteramente, íntegramente, impecablemente]
    - [roto, dañado, estropeado, deteriorado, averiado, destrozado, defectuoso, maltrecho, devastado, destruido,
      arrasado, asolado]
- id: es.action.work
  poles:
    - [funcionar, funcionamiento, operativo, funcional, operativamente, funcionalmente]
    - [fallar, fallo, averiarse, inoperativo, inservible, disfuncional]
- id: es.action.keep
  poles:
    - [conservar, conservación, mantener, mantenimiento, preservar, preservación, guardar, retener, perpetuar, atesorar,
      custodiar, almacenar, archivar, perpetuación, atesoramiento, almacenamiento, custodia, retención, acumulación,
      cuidar, proteger, salvar]
    - [eliminar, desechar, descartar, tirar, botar, deshacerse, suprimir, destruir, perder, desprenderse, arrojar,
      despojarse, eliminación, extinción, dañar, abandonar]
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
      gobernabilidad, consolidación, seguro, tranquilo, invariante, fijeza, constantemente, invariablemente, fijamente,
      firmemente, uniformemente, sostenidamente]
    - [inestable, inestabilidad, variable, variabilidad, cambiante, volátil, volatilidad, voluble, fluctuante, mudable,
      errático, tambaleante, desestabilizar, desestabilización, inconstante, fluctuar, fluctuación, oscilar, oscilación,
      vaivén, turbulento, precario, inseguro, incierto, mutable, lábil, desequilibrante, disruptivo, erráticamente,
      precariamente]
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
      conglomerar, sincretizar, refundir, entroncar, hermanar, concatenar, encadenar, casar, articulación, conformación,
      adherirse, pegar, agregar, ayuntar, adosar, acoplado, federar, mancomunar, fusionado, trabar, engarzar, hilvanar,
      reagrupar, conjuntar, entretejer, engranar, vertebrar, cohesivo, injertar]
    - [separar, separación, dividir, división, desunir, desunión, disgregar, fragmentar, fragmentación, escindir,
      escisión, desvincular, desligar, disociar, partir, desmembrar, segregar, desintegrar, desintegración, fraccionar,
      desglosar, aislar, desgajar, disgregación, secesión, cisma, ruptura, disociación, desvinculación, desmenuzar,
      deslindar, subdividir, atomizar, segmentar, desmembración, desmembramiento, fraccionamiento, segmentación,
      seccionar, cortar, bifurcar, desglose, fisión, descomponer, descomposición, repartición, dispersar, romper,
      alejar, desacoplar, desgajamiento, desmembrado, escindido, desglosado, descoyuntar, diseccionar, trocear, rebanar,
      desgranar, divisivo, disociativo]
- id: es.action.together
  poles:
    - [junto, juntos, conjuntamente, conjunto, unido, en común, colectivamente, juntamente]
    - [separado, por separado, separadamente, aparte, individualmente, aislado, aisladamente]
- id: es.action.gather
  poles:
    - [concentrar, concentración, acumular, acumulación, amontonar, recoger, reunir, recopilar, agrupar, acopiar,
      aglomerar, almacenar, recolectar, amasar, apilar, recabar, compilar, recopilación, acopio, aglomeración,
      congregar, almacenamiento, agrupación, agrupamiento, congregación, amontonamiento, apilamiento, compilación,
      conglomerado, congregarse, atesorar, acaparar, aglutinar, juntar, unir, hacinar, agolpar, arracimar, apiñar,
      aglomerado, compactar]
    - [dispersar, dispersión, disperso, esparcir, diseminar, desparramar, desperdigar, repartir, distribuir, disipar,
      disgregar, diseminación, disipación, desbandada, esparcimiento, repartimiento, repartición, desperdigado,
      esparcido, separar, dividir, desbandar, disgregado, diseminado, espolvorear]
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
    - [agarrar, coger, asir, sujetar, aferrar, sostener, retener, empuñar, atrapar, sostenimiento, sustentar]
    - [soltar, dejar caer, desprenderse, lanzar, arrojar]
- id: es.action.tighten
  poles:
    - [apretar, tensar, ajustar, ceñir, tenso, tirante, comprimir]
    - [aflojar, destensar, relajar, flojo, suelto, distender, holgado, holgadamente]
- id: es.action.stick
  poles: [[pegar, adherir, adherencia, fijar, fijación], [despegar, desprender, desprendimiento, arrancar]]
- id: es.action.put
  poles:
    - [poner, colocar, instalar, instalación, colgar, colocación, incorporar, añadir, meter, establecer]
    - [quitar, retirar, remover, desinstalar, descolgar, sacar, suprimir, eliminar, omitir]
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
      eclosionar, advenimiento, proliferar, emergente]
    - [desaparecer, desaparición, desvanecerse, esfumarse, extinguirse, disiparse, evaporarse, extinción,
      desvanecimiento, difuminarse, evaporación, eclipsarse, erradicación, morir]
- id: es.action.exist
  poles:
    - [existir, existencia, existente, presencia, presente, ubicuo, omnipresente, imperante, reinante]
    - [inexistencia, inexistente, ausencia, ausente, faltar]
- id: es.action.show
  poles:
    - [mostrar, enseñar, exhibir, exhibición, exponer, revelar, revelación, desvelar, develar, descubrir, destapar,
      manifestar, divulgar, publicar, evidenciar, airear, desenmascarar, confesar, exteriorizar, ostentar, desplegar,
      lucir, exhibido, visibilizar, delatar, denotar, reflejar, demostrar, difundir, divulgación, pregonar, proclamar,
      sacar a la luz, revelador, descubrimiento, ostentación, proclamación, enarbolar, mostrarse, exposición,
      visualizar, patentizar, traslucir, trasparentar, transparentar, exteriorización, desnudar, explicitar,
      desclasificar, dar a conocer, poner de manifiesto, hacer público]
    - [ocultar, ocultación, ocultamiento, esconder, encubrir, encubrimiento, disimular, tapar, camuflar, enmascarar,
      disfrazar, silenciar, callar, solapar, velar, invisibilizar, disimulo, escamotear, soterrar, acallar, censurar,
      ocultado, enmascaramiento, soterramiento, mimetizar, camuflaje, agazapar, parapetar, guardar, celar, tapujo,
      encubridor, embozar, enmascarado, mantener en secreto]
- id: es.action.find
  poles: [[encontrar, hallar, hallazgo, localizar, recuperar], [perder, extraviar, extravío, traspapelar, pérdida]]
- id: es.action.seek
  verdict: review
  poles: [[buscar, búsqueda], [encontrar, hallar, hallazgo]]
- id: es.action.succeed
  poles:
    - [éxito, exitoso, exitosamente, triunfar, triunfo, logro, lograr, conseguir, acierto, prosperar, fructificar,
      triunfal, alcanzar, hazaña, proeza, ganar, vencer, sobresalir, destacar, prosperidad, exitazo, logrado, airoso,
      triunfalmente, salir bien, tener éxito]
    - [fracaso, fracasar, fallido, fallar, frustrado, malogrado, fiasco, revés, descalabro, infructuoso, naufragar,
      frustrar, malograr, derrota, perder, fracasado, malogro, chasco, batacazo, salir mal, infructuosamente]
- id: es.action.right
  poles:
    - [acertar, acierto, acertado, atinar, atinado, correcto, correctamente, certero, exacto, infalible, fidedigno,
      infalibilidad, tener razón, dar en el clavo, acertadamente, certeramente, exactamente, infaliblemente]
    - [errar, error, erróneo, erróneamente, equivocarse, equivocación, equivocado, fallar, fallo, incorrecto,
      incorrectamente, desacierto, desacertado, desatino, yerro, desatinado, errado, fallido, errata, inexacto, gazapo,
      pifiar, pifia, meter la pata, equivocadamente, erradamente]
- id: es.action.strengthen
  poles:
    - [fortalecer, fortalecimiento, reforzar, refuerzo, robustecer, consolidar, consolidación, afianzar, vigorizar,
      potenciar, fortificar, tonificar, apuntalar, revitalizar, cimentar, afirmar, reafirmar, intensificar,
      reforzamiento, revigorizar, reanimar, reavivar, endurecer, cimentación, afianzamiento, fortificación, tonificante,
      apuntalamiento, reanimación, nutrir, mejorar, asegurar, fortalecedor, acorazar, blindar]
    - [debilitar, debilitamiento, minar, socavar, erosionar, mermar, menoscabar, desgastar, flaquear, enervar, atrofiar,
      desestabilizar, quebrantar, resquebrajar, desfallecer, decaer, languidecer, debilitación, desgaste, erosión,
      debilitante, dañar, destruir, empeorar, extenuar, enflaquecer, desfallecimiento, aflojar]
- id: es.action.benefit
  poles:
    - [beneficiar, beneficio, beneficioso, favorecer, favorable, ayudar, ventaja, ventajoso, provecho, provechoso,
      propicio, benéfico, conveniente, privilegiar, favor, bien, aprovechar, favorecedor, bueno, positivo, útil,
      mejorar, proteger, hacer bien, favorablemente, ventajosamente, convenientemente]
    - [perjudicar, perjuicio, perjudicial, dañar, daño, dañino, desfavorecer, desfavorable, desventaja, desventajoso,
      detrimento, menoscabo, adverso, nocivo, inconveniente, damnificar, lesivo, lastimar, lesionar, afectar,
      perjudicado, estrago, pernicioso, contraproducente, agravio, afectación, malo, negativo, nefasto, hacer daño,
      hacer mal, desfavorablemente, adversamente, negativamente]
- id: es.action.help
  poles:
    - [ayudar, ayuda, auxiliar, asistir, socorrer, colaborar, contribuir, apoyar, cooperar, respaldar, amparar,
      secundar, coadyuvar, auxilio, socorro, asistencia, colaborativo, cooperativo, facilitar, colaborativamente,
      cooperativamente]
    - [estorbar, estorbo, obstaculizar, entorpecer, perjudicar, sabotear, sabotaje, dificultar, obstruir, boicotear,
      impedir, entorpecimiento, molestar, dañar]
- id: es.action.use
  poles:
    - [aprovechar, aprovechamiento, utilizar, usar, uso, emplear, explotar, reutilizar, utilización, rentabilizar,
      reciclar]
    - [desaprovechar, desperdiciar, malgastar, desuso, desechar, infrautilizar, desperdicio, prescindir]
- id: es.action.tidy
  poles:
    - [ordenar, orden, ordenado, organizar, organización, organizado, metódico, sistemático, estructurado, coordinado,
      clasificar, sistematizar, ordenación, reordenar, reorganizar, coordinar, coordinación, reorganización, alinear,
      encuadrar, catalogar, tranquilo, poner orden, ordenadamente, organizadamente, metódicamente, sistemáticamente,
      coordinadamente]
    - [desordenar, desorden, desordenado, desorganizar, desorganización, desorganizado, caos, caótico, anarquía,
      anárquico, revolver, revuelto, desbarajuste, descontrol, desbaratar, trastocar, alborotar, desmadre, embrollo,
      descoordinación, confusión, desarreglo, confuso, lío, patas arriba, desordenadamente, confusamente]
- id: es.action.control
  poles:
    - [controlar, control, dominar, contener, regular, regulado, controlable, gobernar, manejar, sujetar, refrenar]
    - [descontrolar, descontrol, incontrolable, incontrolado, desbocado, desenfreno, desregular, desatado, desmandarse,
      desbordamiento, desbordar, incontrolablemente]
- id: es.action.clean
  poles:
    - [limpiar, limpio, limpieza, lavar, asear, aseado, aseo, pulcro, pulcritud, higiene, higiénico, impoluto,
      inmaculado, depurar, purificar, fregar, barrer, desinfectar, nítido, depuración, purificación, purificador,
      higienización, adecentar, abrillantar, enjuagar, restregar, desempolvar, trapear, lustrar, lustroso, limpiamente,
      pulcramente, nítidamente]
    - [ensuciar, sucio, suciedad, manchar, mugre, mugriento, inmundo, inmundicia, desaseado, contaminado, cochambroso,
      mancha, embarrar, pringar, emborronar, roñoso, sórdido, manchado, sordidez, percudido, roña, tiznar, enlodar,
      embadurnar, mancillar, fangoso, lodoso, cenagoso]
- id: es.action.wet
  poles:
    - [mojar, mojado, humedecer, húmedo, humedad, empapar, empapado, remojar, regar, lluvioso, anegado, encharcado,
      calado, bañar, rociar, irrigar, humectación, chorreante, acuoso, aguanoso]
    - [secar, seco, sequedad, resecar, reseco, árido, aridez, desecar, sequía, deshidratado, desecado, desértico,
      enjugar, desecamiento, agostar, agostado, secamente]
- id: es.action.flood
  poles: [[inundación, inundar, diluvio, riada, anegar], [sequía, desecación]]
- id: es.action.heat
  poles:
    - [calentar, calentamiento, caliente, calor, cálido, caluroso, ardiente, tórrido, abrasador, candente, hirviente,
      caldear, sofocante, calefacción, ardor, bochorno, quemar, acalorado, canicular, canícula, bochornoso, caldeado,
      ígneo, incandescente, abrasar, precalentar, cálidamente, calurosamente, ardientemente, acaloradamente]
    - [enfriar, enfriamiento, frío, helado, gélido, glacial, refrigerar, refrigeración, refrescar, congelado, frescor,
      fresco, frigidez, congelar, escalofrío, refrescante, congelamiento, aterido, frígido, helador, fríamente]
- id: es.action.lukewarm
  kind: scale
  poles: [[frío, helado], [tibio, templado], [hirviendo, hirviente]]
- id: es.action.light
  poles:
    - [iluminar, iluminación, alumbrar, luz, luminoso, luminosidad, claro, claridad, aclarar, brillante,
      resplandeciente, radiante, soleado, lumínico, fulgor, resplandor, brillo, destello, fulgurante, refulgente,
      rutilante, fúlgido, centelleante, luminiscente, esplendente, alumbrado, resplandecer, llameante, chispeante,
      fosforescente, claramente, brillantemente]
    - [oscurecer, oscuro, oscuridad, sombrío, tenebroso, tiniebla, penumbra, lóbrego, ensombrecer, sombra, lúgubre,
      obscuro, obscuridad, opacar, eclipsar, apagado, umbrío, negrura, tenue, lobreguez, tenebrosidad, umbroso,
      entenebrecer, oscurecido, brumoso, oscuramente, sombríamente, tenuemente]
- id: es.action.sky
  poles: [[despejado, soleado, raso], [nublado, nuboso, encapotado, cubierto, nubosidad]]
- id: es.action.harden
  poles:
    - [endurecer, duro, dureza, rígido, rigidez, tieso, sólido, firme, resistente, fuerte, calloso, rígidamente,
      sólidamente, firmemente, fuertemente]
    - [ablandar, blando, blandura, reblandecer, tierno, mullido, flexible, flexibilidad, elástico, maleable, flácido,
      ablandamiento, elasticidad, maleabilidad, flacidez, endeble, frágil, débil, suave, dúctil, ductilidad, moldeable,
      gomoso, tiernamente, débilmente, suavemente]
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
  poles: [[afilado, afilar, puntiagudo, agudo, punzante, cortante, filoso, picudo, agudamente], [romo, desafilado]]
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
    - [problema, complicar, agravar, empeorar, enquistar, crear problemas]
- id: es.action.speak
  poles:
    - [hablar, decir, contar, expresar, declarar, mencionar, pronunciarse, enunciar, proferir, manifestar, comunicar,
      relatar, narrar, exclamar, verbalizar, declaración, pronunciamiento, enunciación, narración, conversar, charlar,
      platicar, pronunciar, articular, elocuente, perorar, disertar, parlamentar, parlotear, declamar, departir,
      vocalizar, elocuentemente]
    - [callar, silenciar, enmudecer, omitir, guardar silencio, callarse, acallar, mutismo, silenciarse, mudo,
      amordazado, mudez]
- id: es.action.shout
  poles:
    - [gritar, grito, vociferar, chillar, vocear, bramar, alarido, berrear, vociferante, gritería]
    - [susurrar, susurro, murmurar, murmullo, musitar, cuchichear, susurrante]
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
  poles:
    - [reír, risa, carcajada, sonreír, sonrisa, hilaridad]
    - [llorar, llanto, sollozar, sollozo, lágrima, gemir, lagrimear, lloroso, quejido, gimotear]
- id: es.action.act
  poles:
    - [actuar, acción, actividad, activo, activamente, intervenir, intervención, participar, participación, dinámico,
      proactivo, obrar, proceder, implicarse, involucrarse, participativo, desempeñar, ejercer, dinámicamente,
      proactivamente]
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
      acentuación, ensalzar, potenciar, priorizar, dar importancia, hacer hincapié]
    - [minimizar, disimular, atenuar, relativizar, restar importancia, soslayar, subestimar, ningunear, relegar,
      ocultar, quitar importancia]
- id: es.action.prioritise
  poles: [[priorizar, anteponer, privilegiar], [relegar, postergar, posponer, arrinconar]]
- id: es.action.choose
  poles:
    - [elegir, escoger, seleccionar, optar, preferir, adoptar, elección, selección, decantarse]
    - [descartar, rechazar, desechar, descarte, eliminar]
- id: es.action.supply
  poles:
    - [abastecer, abastecimiento, surtir, aprovisionar, suministro, aprovisionamiento, reabastecer]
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
  poles:
    - [humanizar, humanización, dignificar]
    - [deshumanizar, deshumanización, degradar, cosificar, deshumanizante, alienante]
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
