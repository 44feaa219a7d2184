# What each head takes. A key lists the markers that its words accept, the usual one first:
# a preposition, `direct` for no preposition, or `none` for a verb that has no such complement.
# A pronominal verb is a word of its own. docs/repair.md explains the tables.
# Before a noun: depender de algo.
verbs:
  direct: [abandonar, abaratar, abarcar, abatir, ablandar, abolir, abonar, abordar, abrazar, abreviar, abrigar, abrir,
    abrochar, absorber, acallar, acaparar, acariciar, acarrear, acatar, acaudillar, acechar, acelerar, acentuar,
    aceptar, acertar, achicar, aclamar, aclarar, acoger, acometer, acomodar, acompañar, aconsejar, acordar, acortar,
    acosar, acotar, acrecentar, acreditar, activar, actualizar, acumular, acuñar, adelantar, aderezar, adivinar,
    adjuntar, administrar, admirar, admitir, adoptar, adorar, adornar, adquirir, aducir, afear, afianzar, afinar,
    afirmar, afrontar, agarrar, agasajar, agilizar, agitar, agotar, agradecer, agrandar, agravar, agredir, agrupar,
    aguantar, aguardar, agudizar, ahogar, ahorrar, ahuyentar, aislar, alabar, alargar, albergar, alcanzar, alegar,
    alentar, aligerar, alimentar, aliviar, allanar, almacenar, alquilar, alterar, alumbrar, alzar, amar, amasar,
    ambicionar, amedrentar, amenazar, aminorar, amonestar, amontonar, amortizar, amparar, ampliar, analizar, anegar,
    anhelar, aniquilar, anotar, ansiar, anticipar, anular, anunciar, apaciguar, apadrinar, apagar, apalear, aparcar,
    aparentar, apilar, aplacar, aplastar, aplaudir, aplazar, aplicar, aportar, apoyar, apreciar, aprehender, aprender,
    apresar, apretar, aprobar, aprovechar, apuntalar, apuntar, arañar, archivar, argumentar, armar, arrancar, arrasar,
    arrastrar, arrebatar, arreglar, arrendar, arrestar, arrojar, arruinar, articular, asaltar, asear, asediar,
    asegurar, asesinar, asesorar, asignar, asimilar, asolar, asumir, asustar, atacar, atajar, atar, atemorizar,
    atenuar, atesorar, atisbar, atraer, atrapar, atravesar, atropellar, auditar, augurar, aupar, auspiciar, auxiliar,
    avalar, averiguar, avisar, avistar, avivar, ayudar, añadir, bailar, barajar, barrer, beber, bendecir, beneficiar,
    besar, blindar, bloquear, boicotear, bordear, borrar, brindar, buscar, calcular, calentar, calibrar, calmar,
    camuflar, canalizar, cancelar, cantar, captar, capturar, cargar, castigar, catalogar, catar, causar, cautivar,
    cavar, cazar, celebrar, censurar, cercar, cercenar, cerrar, certificar, chequear, citar, clasificar, clausurar,
    coartar, cobijar, cobrar, cocinar, codiciar, coger, colgar, colocar, combatir, comentar, comer, comercializar,
    comerse, cometer, compartir, compensar, complacer, complementar, completar, complicar, componer, comprar,
    comprender, comprobar, computar, comunicar, concebir, conceder, concertar, conciliar, concretar, confeccionar,
    confesar, confirmar, confiscar, conformar, confundir, congelar, conjeturar, conllevar, conmemorar, conocer,
    conquistar, conseguir, consensuar, consentir, conservar, considerar, consignar, consolidar, constatar, constituir,
    construir, consultar, consumir, contabilizar, contagiar, contaminar, contemplar, contener, contradecir, contraer,
    contrarrestar, contrastar, contratar, controlar, convalidar, convencer, convocar, coordinar, copiar, corear,
    corregir, corroborar, cortar, cosechar, coser, costear, cotejar, crear, criar, criticar, cruzar, cuantificar,
    cubrir, cuestionar, cultivar, curar, cursar, custodiar, dar, dar a conocer, dañar, debilitar, decidir, decir,
    declarar, decomisar, decorar, decretar, deducir, defender, definir, defraudar, degustar, dejar, dejar atrás,
    dejar de lado, delatar, delegar, delimitar, demandar, demoler, demostrar, denegar, denigrar, denominar, denunciar,
    deplorar, depositar, depurar, derogar, derramar, derribar, derrocar, derrochar, derrotar, derruir, desactivar,
    desafiar, desalojar, desanimar, desaprobar, desarrollar, desatender, desautorizar, desbaratar, descargar,
    descartar, descifrar, desconocer, describir, descubrir, descuidar, desdeñar, desear, desechar, desempeñar,
    desenterrar, desentrañar, desestimar, desgastar, deshacer, designar, desmantelar, desmentir, desmontar,
    desobedecer, desoír, despedir, despejar, desperdiciar, despertar, despilfarrar, desplegar, desposar, despreciar,
    destacar, desterrar, destituir, destrozar, destruir, desvelar, detallar, detectar, detener, determinar, detestar,
    devastar, devolver, devorar, diagnosticar, dibujar, dictar, dificultar, difundir, dilapidar, dilatar, dilucidar,
    dirigir, dirimir, discriminar, diseñar, disfrazar, disimular, disipar, disolver, dispersar, disputar, distorsionar,
    distraer, distribuir, dividir, divisar, divulgar, doblar, dominar, donar, duplicar, echar, echar abajo,
    echar de menos, edificar, editar, educar, efectuar, ejecutar, ejercer, elaborar, elegir, elevar, eliminar, elogiar,
    elucidar, eludir, embellecer, emitir, empaquetar, emplear, emprender, empujar, encabezar, encajonar, encarar,
    encarcelar, encarecer, encauzar, encender, encerrar, encontrar, encubrir, endurecer, enfriar, engañar, englobar,
    engullir, enmendar, enriquecer, ensalzar, ensanchar, ensayar, enseñar, ensuciar, entablar, entender, enterrar,
    entonar, entorpecer, entrañar, entregar, entrenar, entrever, entrevistar, enumerar, envenenar, enviar, envolver,
    equilibrar, erigir, erosionar, erradicar, esbozar, escalar, escatimar, escenificar, esclarecer, escoger, esconder,
    escribir, escuchar, escudriñar, esgrimir, especificar, esperar, espiar, esquivar, establecer, estafar, estimar,
    estimular, estorbar, estrenar, estropear, estudiar, evacuar, evadir, evaluar, evidenciar, evitar, evocar, exagerar,
    exaltar, examinar, excluir, exhibir, exigir, expedir, experimentar, explicar, explorar, explotar, exponer,
    exportar, expresar, expulsar, extender, exterminar, extinguir, extirpar, extraer, extraviar, extrañar, fabricar,
    facilitar, falsificar, favorecer, felicitar, festejar, fijar, filmar, filtrar, financiar, fingir, firmar, fomentar,
    forjar, formar, formular, fortalecer, fotografiar, franquear, frecuentar, frenar, freír, frustrar, fumigar, fundir,
    ganar, ganarse, garantizar, gastar, generar, gestionar, gobernar, golpear, grabar, guardar, guiar, habilitar,
    hacer, hacer pedazos, hacer público, hacer realidad, hallar, heredar, herir, honrar, hostigar, humillar, hurtar,
    idear, identificar, ignorar, igualar, iluminar, ilustrar, imaginar, imitar, impartir, impedir, implantar,
    implementar, implicar, imponer, importunar, imprimir, impugnar, impulsar, inaugurar, incendiar, incentivar,
    incluir, incomodar, incrementar, increpar, incumplir, indemnizar, indicar, infringir, infundir, ingerir, inhibir,
    iniciar, inmovilizar, insinuar, inspeccionar, instalar, instaurar, insultar, integrar, intensificar, intentar,
    intercambiar, interceptar, interesar, interpretar, interrogar, interrumpir, intimidar, introducir, intuir, inundar,
    invadir, invalidar, inventar, investigar, invitar, invocar, irritar, juntar, jurar, justificar, juzgar, lamentar,
    lanzar, lastimar, lavar, leer, legalizar, legitimar, lesionar, levantar, liderar, limitar, limpiar, liquidar,
    llamar, llevar a cabo, llevarse, localizar, lograr, lucir, malgastar, maltratar, manchar, mandar, manejar,
    manifestar, manipular, mantener, masticar, matar, medir, memorizar, mencionar, menoscabar, menospreciar, merecer,
    mermar, meter, minar, minimizar, mirar, mitigar, moderar, modernizar, modificar, mojar, molestar, monitorizar,
    montar, morder, mostrar, motivar, mover, movilizar, multar, multiplicar, narrar, necesitar, negar, negociar,
    neutralizar, nombrar, notar, notificar, observar, obstaculizar, obstruir, obtener, obviar, ocasionar, ocultar,
    ocupar, odiar, ofender, ofrecer, olvidar, omitir, operar, oprimir, optimizar, ordenar, organizar, originar,
    orquestar, ostentar, otear, otorgar, oír, pactar, pagar, paliar, palpar, paralizar, pasar por alto, patrocinar,
    pedir, pegar, pelar, percibir, perder, perdonar, perfeccionar, perfilar, perforar, perjudicar, permitir, perpetrar,
    perseguir, perturbar, pescar, pintar, pisar, planear, planificar, plantar, plantear, plasmar, poblar, ponderar,
    poner, poner de manifiesto, poner en duda, poner en marcha, poner en peligro, poner en práctica, portar, poseer,
    posponer, postergar, potenciar, practicar, preconizar, predecir, preferir, premiar, preocupar, preparar, presagiar,
    presenciar, presentar, preservar, presidir, presionar, prestar, pretender, prevenir, prever, priorizar, probar,
    procesar, proclamar, procurar, producir, proferir, programar, prohibir, prolongar, prometer, promocionar, promover,
    promulgar, pronosticar, pronunciar, propagar, propiciar, proponer, proporcionar, propugnar, prorrogar,
    protagonizar, proteger, provocar, proyectar, publicar, pulir, purificar, quebrantar, quebrar, quemar, querer,
    quitar, rastrear, ratificar, reabrir, reactivar, reafirmar, realizar, realzar, reanudar, rebajar, rebasar, rebatir,
    recabar, recalcar, recaudar, rechazar, recibir, reciclar, recitar, reclamar, reclutar, recobrar, recoger,
    recolectar, recomendar, reconocer, reconstruir, recopilar, recordar, recorrer, recortar, rectificar, recuperar,
    redactar, redoblar, reducir, reembolsar, reemplazar, reflejar, reformar, reforzar, refutar, regalar, regar, regir,
    registrar, regular, rehabilitar, rehuir, rehusar, reiterar, reivindicar, relatar, relegar, rellenar, remarcar,
    remediar, rememorar, remodelar, remover, remunerar, renovar, repartir, repasar, repetir, reponer, reprender,
    representar, reprimir, reprobar, reprochar, reproducir, repudiar, requisar, resaltar, rescatar, rescindir,
    reservar, reseñar, resguardar, resolver, respaldar, respetar, restablecer, restaurar, restituir, restringir,
    resumir, retener, retirar, retomar, retrasar, retratar, reunir, revelar, revisar, revitalizar, revocar,
    ridiculizar, robar, rodear, rozar, saborear, sabotear, sacar, sacar adelante, saciar, sacrificar, sacudir, saldar,
    saltarse, saludar, salvaguardar, salvar, sancionar, sanear, saquear, satisfacer, secar, secuestrar, secundar,
    seguir, seleccionar, sellar, sembrar, sentir, serenar, señalar, significar, silenciar, simplificar, simular,
    sintetizar, sobornar, sobrellevar, sobrepasar, socavar, socorrer, sofocar, solicitar, soltar, solucionar,
    solventar, sondear, sopesar, soportar, sortear, soslayar, sostener, suavizar, subestimar, subrayar, subsanar,
    subvencionar, sufragar, sugerir, suministrar, superar, supervisar, suplir, suponer, suprimir, suscitar, suscribir,
    suspender, sustituir, sustraer, tantear, tapar, tasar, tejer, temer, templar, tener, tener en cuenta, tergiversar,
    teñir, tirar, tocar, tolerar, tomar, tomar prestado, torcer, torturar, traer, tragar, traicionar, tramitar,
    tranquilizar, transcribir, transferir, transgredir, transmitir, transportar, trasladar, traspasar, trastocar,
    trazar, tumbar, tutelar, ultimar, unificar, usar, usurpar, utilizar, vaciar, validar, valorar, vaticinar, vencer,
    vender, venerar, ventilar, ver, verificar, verter, vestir, vetar, vigilar, violar, visitar, vislumbrar, visualizar,
    vulnerar, zanjar]
  direct, a: [atender, contestar, llevar, obedecer, resistir, saltar]
  direct, de: [advertir, cambiar, cuidar, exceder, precisar, requerir, saber, variar]
  direct, con: [conectar, contactar, contar, cumplir, enfrentar, romper, terminar]
  direct, en: [enfatizar, habitar, reparar]
  direct, sobre, de: [debatir, discutir]
  direct, por, sobre: [preguntar]
  a: [abocarse, abonarse, acceder, acercarse, aclimatarse, acogerse, acoplarse, acostumbrarse, acudir, adaptarse,
    adecuarse, adelantarse, adherirse, adscribirse, aferrarse, aficionarse, afiliarse, agarrarse, agradar, agregarse,
    ajustarse, aludir, amoldarse, anteponerse, anticiparse, apegarse, apelar, apetecer, aproximarse, apuntarse,
    arribar, arriesgarse, arrimarse, ascender, asemejarse, asirse, asistir, asomarse, aspirar, atañer, atenerse,
    atreverse, avenirse, aventajar, ceñirse, circunscribirse, competer, comprometerse, concernir, concurrir,
    consagrarse, contraponerse, contribuir, convenir, corresponder, dar apoyo, dar comienzo, dar forma,
    dar importancia, dar inicio, dar la bienvenida, dar la espalda, dar las gracias, dar lugar, dar origen, dar paso,
    dar pie, dar respuesta, dar solución, deberse, dedicarse, dirigirse, doblegarse, echar una mano, encaminarse,
    encaramarse, encomendarse, entregarse, equipararse, equivaler, exponerse, faltar, gustar, habituarse,
    hacer alusión, hacer caso, hacer daño, hacer frente, hacer referencia, importar, incorporarse, incumbir,
    limitarse, llegar, mudarse, negarse, oler, oponerse, parecerse, pertenecer, plantar cara, plegarse, poner fin,
    poner freno, poner límite, poner remedio, prestar atención, prestarse, recurrir, reducirse, referirse, remitirse,
    remontarse, rendir homenaje, rendirse, renunciar, resignarse, resistirse, retrotraerse, sacar partido,
    sobreponerse, sobrevivir, someterse, subordinarse, sucumbir, sujetarse, sumarse, supeditarse, suscribirse,
    sustraerse, telefonear, tender, tener acceso, tener derecho, trasladarse, unirse]
  a, con: [asociarse, enfrentarse, vincularse]
  a, hacia, hasta: [desplazarse, ir, regresar, retornar, viajar, volver]
  de: [abdicar, abjurar, abominar, abstenerse, abusar, acordarse, adolecer, adueñarse, alardear, alejarse, apartarse,
    apearse, apiadarse, apoderarse, apropiarse, aprovecharse, arrepentirse, asegurarse, ausentarse, avergonzarse,
    beneficiarse, blasonar, brotar, burlarse, cansarse, carecer, cerciorarse, compadecerse, componerse, constar,
    cuidarse, dar cuenta, darse cuenta, datar, defenderse, depender, derivarse, descolgarse, desconectar, desconfiar,
    desdecirse, desembarazarse, desembarcar, desentenderse, desertar, desgajarse, deshacerse, desistir, desligarse,
    desmarcarse, despedirse, despojarse, desprenderse, despreocuparse, desviarse, desvincularse, diferenciarse,
    diferir, dimanar, dimitir, discrepar, disentir, disponer, distanciarse, distar, distinguirse, divergir,
    divorciarse, echar mano, emanar, emanciparse, emerger, emigrar, enamorarse, encargarse, enorgullecerse, enterarse,
    escabullirse, escaparse, estar hecho, evadirse, examinarse, fiarse, formar parte, fugarse, gozar, hacer gala,
    hacer uso, hacerse cargo, hartarse, huir, incautarse, independizarse, jactarse, liberarse, librarse, llenarse,
    manar, maravillarse, mofarse, ocuparse, olvidarse, percatarse, posesionarse, prendarse, prescindir, privarse,
    protegerse, proveerse, provenir, quitarse, rebosar, recelar, recuperarse, renegar, reponerse, resarcirse,
    resentirse, resguardarse, responsabilizarse, retirarse, retractarse, reír, reírse, rodearse, sacar provecho,
    separarse, ser parte, servirse, surgir, tener constancia, tener ganas, tener miedo, tener necesidad,
    tomar conciencia, tomar nota, tratarse, ufanarse, valerse, vanagloriarse, vengarse, venir, vivir a costa, zafarse]
  de, direct: [disfrutar, dudar, presumir, sospechar]
  de, a: [escapar, irse, marcharse, partir, proceder, salir]
  de, por: [alegrarse, asombrarse, asustarse, congratularse, disculparse, entristecerse, extrañarse, horrorizarse,
    indignarse, lamentarse, quejarse, sorprenderse]
  de, con: [alimentarse, nutrirse]
  de, sobre, con: [charlar, conversar, hablar, informar, informarse]
  de, sobre, direct: [opinar, tratar]
  en: [abundar, adentrarse, afincarse, ahondar, alojarse, ampararse, apoyarse, asentarse, aventurarse, basarse,
    centrarse, cimentarse, cobijarse, colarse, concentrarse, confiar, confluir, consistir, convertirse, cristalizar,
    degenerar, desembocar, desenvolverse, destacarse, embarcarse, empecinarse, empeñarse, encerrarse, enfocarse,
    enfrascarse, enmarcarse, entrometerse, enzarzarse, escudarse, especializarse, establecerse, estribar, excederse,
    explayarse, figurar, fijarse, focalizarse, fundamentarse, fundarse, hacer hincapié, hospedarse, hurgar,
    implicarse, incidir, incurrir, infiltrarse, inmiscuirse, inscribirse, insistir, inspirarse, instalarse,
    integrarse, interferir, internarse, intervenir, introducirse, involucrarse, irrumpir, materializarse,
    matricularse, mediar, meterse, obstinarse, participar, penetrar, perseverar, persistir, personarse, plasmarse,
    poner el acento, poner énfasis, profundizar, radicar, recaer, recrearse, redundar, reflejarse, refugiarse,
    regodearse, reincidir, repercutir, residir, revertir, sentarse, situarse, sumergirse, sumirse, sustentarse,
    tardar, tener confianza, tener fe, tomar parte, traducirse, transformarse, ubicarse, volcarse, zambullirse]
  en, a: [entrar]
  en, sobre: [influir, meditar]
  en, direct: [creer, culminar, pensar]
  en, por: [afanarse, esforzarse, esmerarse]
  con: [acabar, aliarse, alinearse, arramblar, bregar, bromear, casarse, chocar, codearse, coexistir, colindar,
    colisionar, comerciar, compararse, compenetrarse, comulgar, comunicarse, concordar, confabularse, conformarse,
    congeniar, contentarse, convivir, corresponderse, dialogar, disgustarse, empatizar, encajar, encariñarse,
    encontrarse, enfadarse, enlazar, enojarse, ensañarse, entrevistarse, estar de acuerdo, familiarizarse, fusionarse,
    hacerse, identificarse, interactuar, juntarse, lidiar, lindar, llevarse bien, mezclarse, obsesionarse, pelearse,
    platicar, ponerse en contacto, reconciliarse, relacionarse, reunirse, reñir, rivalizar, simpatizar, sincerarse,
    sintonizar, solidarizarse, soñar, tener que ver, toparse, tropezar]
  con, en: [coincidir, colaborar, cooperar]
  por: [abogar, apostar, caracterizarse, clamar, decantarse, decidirse, desvivirse, guiarse, inclinarse, interceder,
    merodear, optar, pasearse, pugnar, regirse, suspirar, transitar, velar]
  por, en: [interesarse, navegar]
  por, de: [inquietarse, preocuparse]
  por, a, direct: [votar]
  contra: [amotinarse, arremeter, atentar, conspirar, despotricar, estrellarse, querellarse, rebelarse, sublevarse,
    vacunarse]
  contra, por: [manifestarse, protestar]
  contra, por, con: [competir, luchar, pelear]
  sobre: [abalanzarse, cernerse, disertar, especular, gravitar, prevalecer, pronunciarse, versar]
  sobre, en: [reflexionar]
  none: [abaratarse, abrirse, acabarse, acaecer, acampar, acelerarse, acentuarse, aclararse, acontecer, acortarse,
    acostarse, acrecentarse, actuar, acumularse, aflorar, agonizar, agotarse, agravarse, agudizarse, alargarse,
    alterarse, alzarse, amainar, ampliarse, andar, apaciguarse, apagarse, aparecer, arder, arreciar, atenuarse,
    aterrizar, averiarse, bostezar, brillar, caber, caer, calentarse, callarse, calmarse, caminar, celebrarse, cenar,
    cerrarse, circular, comparecer, complicarse, comportarse, congregarse, consolidarse, consumarse, correr, crecer,
    curarse, darse, deambular, debilitarse, debutar, decaer, decrecer, demorarse, derretirse, derrumbarse,
    desaparecer, desarrollarse, desatarse, desbordarse, descansar, descender, desencadenarse, desfilar, desmayarse,
    desmoronarse, despegar, despertarse, desplomarse, desvanecerse, detenerse, deteriorarse, difundirse, dilatarse,
    disiparse, disolverse, dispararse, dispersarse, divertirse, doler, dormir, dormirse, duplicarse, durar,
    efectuarse, elevarse, encarecerse, encenderse, enfermar, enfriarse, ensancharse, envejecer, equivocarse, escasear,
    esconderse, esfumarse, esparcirse, estabilizarse, estallar, estancarse, estar, estropearse, evaporarse,
    evolucionar, existir, expandirse, expirar, extinguirse, extraviarse, fallar, fallecer, florecer, flotar, fluctuar,
    fluir, formarse, fortalecerse, fracasar, funcionar, generarse, germinar, gritar, hallarse, hundirse, imperar,
    incendiarse, incrementarse, iniciarse, intensificarse, interrumpirse, inundarse, laborar, languidecer, latir,
    levantarse, llorar, llover, madrugar, madurar, mantenerse, marchar, marchitarse, mentir, migrar, modificarse,
    morar, morir, moverse, multiplicarse, nacer, nadar, naufragar, nevar, ocultarse, ocurrir, originarse, oscilar,
    palidecer, paralizarse, pararse, pasear, peligrar, perderse, perdurar, perecer, permanecer, pernoctar, ponerse,
    portarse, precipitarse, predominar, producirse, progresar, proliferar, prolongarse, propagarse, prosperar, quedar,
    quedarse, quemarse, ralentizarse, reaccionar, realizarse, reanudarse, reaparecer, rebrotar, recrudecerse,
    registrarse, reinar, relajarse, relucir, renacer, repetirse, reposar, repuntar, resbalar, resonar, resplandecer,
    resurgir, retrasarse, retroceder, retumbar, rezar, romperse, secarse, sentirse, ser, sobresalir, sobrevenir,
    sollozar, sonar, sonreír, subsistir, suceder, suicidarse, suscitarse, temblar, tener lugar, terminarse, tornarse,
    toser, trabajar, tranquilizarse, transcurrir, triunfar, vaciarse, vagar, veranear, vibrar, volar, volverse, yacer]
  a, direct: [afectar, ceder, conducir, contravenir, jugar, responder, subir]
  de, en: [derivar, resultar]
  en, de, con, direct: [vivir]
  por, a, hasta: [extenderse]
  direct, en, sobre: [indagar]
  a, en, direct: [ingresar]
  a, en: [acomodarse, alistarse, presentarse]
  direct, de, por: [padecer, sufrir]
# Before an infinitive, where that differs from the above or the verb takes a direct object: tratar de hacer.
infinitives:
  direct: [aceptar, aconsejar, acordar, admitir, afirmar, ambicionar, anhelar, ansiar, aparentar, apetecer, asegurar,
    barajar, buscar, conseguir, consentir, considerar, contemplar, convenir, costar, creer, deber, decidir, decir,
    declarar, declinar, demostrar, descartar, desear, detestar, elegir, eludir, escoger, esperar, estimar, evitar,
    exigir, facilitar, fingir, gustar, hacer, impedir, implicar, imponer, intentar, interesar, jurar, lamentar,
    lograr, mandar, merecer, necesitar, odiar, ofrecer, olvidar, omitir, ordenar, osar, oír, pactar, parecer, pedir,
    permitir, planear, planificar, plantearse, poder, posibilitar, precisar, preferir, pretender, prever, procurar,
    programar, prohibir, prometer, proponer, proponerse, proyectar, querer, rechazar, reclamar, recomendar, reconocer,
    recordar, rehuir, rehusar, requerir, resolver, rogar, saber, sentir, significar, simular, soler, solicitar,
    sopesar, sugerir, suponer, temer, valorar, ver]
  direct, en: [pensar]
  a: [acceder, acertar, alcanzar, alentar, animar, animarse, apremiar, aprender, aprestarse, apresurarse, apurarse,
    aspirar, atinar, autorizar, aventurarse, ayudar, coaccionar, comenzar, compeler, condenar, conminar, decidirse,
    disponerse, echarse, empezar, empujar, enseñar, estimular, exhortar, forzar, impulsar, incitar, inducir, instar,
    invitar, ir, lanzarse, llevar, motivar, mover, obligar, ofrecerse, pasar, ponerse, probar, retar, romper, tentar,
    venir, volver]
  de: [acabar, acordarse, acusar, arrepentirse, cesar, convencer, disuadir, haber, olvidarse, parar, persuadir,
    terminar, tratar]
  de, direct: [dejar]
  en: [demorarse, dudar, quedar, titubear, vacilar]
  por: [luchar, pelear]
  para, a: [prepararse]
  para: [servir]
# Before a second complement, after the object or in the passive: dotar algo de, dotado de.
second_complements:
  a: [abocar, acercar, achacar, acoplar, acostumbrar, adaptar, adecuar, adjudicar, agregar, ajustar, amoldar, anexar,
    anteponer, asignar, atribuir, añadir, circunscribir, conceder, condenar, consagrar, dar, dedicar, devolver, donar,
    entregar, enviar, exponer, forzar, imputar, incorporar, invitar, limitar, mandar, obligar, ofrecer, otorgar,
    proporcionar, regalar, remitir, restringir, someter, subordinar, sumar, supeditar, trasladar]
  a, para: [destinar, dirigir, orientar]
  a, con: [asociar, equiparar, ligar, unir, vincular]
  de: [abarrotar, abastecer, acusar, aislar, alejar, apartar, atiborrar, calificar, colmar, culpar, desligar,
    despojar, desposeer, destituir, desviar, desvincular, diferenciar, dispensar, distinguir, excluir, eximir,
    exonerar, expulsar, impregnar, liberar, librar, plagar, privar, proveer, rescatar, resguardar, salvar, separar,
    surtir, tachar, tildar]
  de, con: [adornar, cargar, cubrir, dotar, inundar, llenar, rodear]
  de, por: [acompañar, componer]
  de, contra: [defender, preservar, proteger]
  de, sobre: [advertir, alertar, avisar, informar]
  con: [alternar, combinar, compaginar, comparar, compartir, conciliar, confrontar, confundir, contrastar, cotejar,
    decorar, equipar, mezclar, obsequiar, premiar, recompensar, relacionar]
  en: [basar, centrar, convertir, dividir, enfocar, fraccionar, fundamentar, fundar, gastar, invertir, involucrar,
    sumergir, sumir, tornar, transfigurar, transformar]
  por: [afectar, cambiar, canjear, caracterizar, causar, dominar, habitar, invadir, marcar, ocupar, poblar, provocar]
  por, con: [reemplazar, sustituir]
  con, a: [conectar]
  por, de, con: [constituir, formar, integrar]
# A verb with several senses takes this preposition when it replaces one of these verbs.
senses:
  salir con: [cortejar]
  convertirse en: [devenir]
  transformarse en: [devenir]
  dudar de: [cuestionar, discutir]
  ayudar a: [facilitar, favorecer, fomentar, promover, propiciar]
  pedir por: [interceder]
  empezar con: [arrancar, iniciarse]
  preguntar por: [interesarse]
  bajar de: [apearse, desembarcar]
  meterse en: [adentrarse, inmiscuirse, involucrarse]
  ponerse a: [disponerse]
  apuntarse a: [inscribirse, matricularse]
  tirar de: [arrastrar, remolcar]
  quedar con: [citarse, reunirse]
  estar en: [constar, figurar, hallarse, radicar, residir, ubicarse]
  salir en: [aparecer, constar, figurar]
  cambiar de: [mudar]
  jugar contra: [enfrentarse, medirse, recibir, visitar]
  pelear con: [enfrentarse]
  chocar con: [colisionar, embestir, tropezar]
  caer en: [incurrir]
  volver a: [reanudar, retomar]
  seguir con: [continuar, mantener, perseverar, persistir, proseguir, reanudar, retomar]
  vivir en: [habitar, ocupar, poblar]
  vivir de: [alimentarse, subsistir, sustentarse]
  hablar de: [abordar, aludir, citar, comentar, describir, mencionar, narrar, referirse, relatar, tratar, versar]
  reñir direct: [amonestar, increpar, recriminar, regañar, reprender]
  hacerse de: [componerse, constar]
  trabajar con: [emplear, manejar, usar, utilizar]
  gastar en: [invertir]
  invertir en: [apostar]
  contar con: [albergar, atesorar, confiar, constar, contener, disponer, esperar, gozar, incluir, ofrecer, ostentar,
    poseer, prever, reunir, tener]
  acabar con: [abolir, agotar, aniquilar, arrasar, arruinar, consumir, derrotar, destrozar, destruir, devastar,
    diezmar, eliminar, erradicar, exterminar, extirpar, liquidar, matar, sofocar, suprimir, zanjar]
  terminar con: [abolir, agotar, aniquilar, arrasar, arruinar, destruir, eliminar, erradicar, exterminar, extirpar,
    liquidar, suprimir, zanjar]
  acordarse de: [evocar, recordar, rememorar]
  dar con: [descubrir, encontrar, hallar, localizar]
  pensar en: [añorar, barajar, considerar, contemplar, evocar, idear, imaginar, meditar, planear, plantearse, ponderar,
    prever, recordar, reflexionar, rememorar, sopesar]
  creer en: [confiar, fiarse, profesar]
  tratar de: [abordar, contar, narrar, relatar, versar]
  entrar en: [acceder, adentrarse, franquear, ingresar, internarse, invadir, irrumpir, penetrar]
  pasar por: [atravesar, cruzar, experimentar, recorrer, transitar]
  quedarse con: [adueñarse, apoderarse, apropiarse, conservar, retener]
  ocuparse de: [abordar, asumir, atender, cuidar, gestionar, tramitar]
  negarse a: [rechazar, rehusar]
  aprovecharse de: [abusar]
  venir de: [datar, derivar, emanar, originarse, proceder, provenir, remontarse]
  ir de: [tratar, versar]
  servir para: [valer]
  cuidar de: [velar]
  responder de: [responsabilizarse]
  romper con: [desligarse, desvincularse]
  salir de: [abandonar, desalojar, evacuar]
  irse de: [abandonar, desalojar]
  marcharse de: [abandonar]
  escapar de: [eludir, esquivar, evadir, rehuir]
  luchar contra: [afrontar, combatir, enfrentarse, oponerse]
  luchar por: [abogar, buscar, defender, demandar, exigir, perseguir, propugnar, reclamar, reivindicar, trabajar]
  quejarse de: [criticar, denunciar, deplorar, lamentar]
  olvidarse de: [prescindir]
  encargarse de: [asumir, coordinar, gestionar]
  quedarse en: [permanecer]
  dar a: [asomarse]
  ir contra: [atentar, contradecir, contravenir, infringir, vulnerar]
  pasar de: [exceder, rebasar, sobrepasar, superar]
  hablar con: [consultar, contactar, dialogar, dirigirse, entrevistar, entrevistarse, interrogar]
  subir a: [abordar, ascender, encaramarse, escalar]
  parecerse a: [recordar]
  venir a: [acercarse, acudir, arribar, asistir, concurrir, desplazarse, dirigirse, ir, llegar, mudarse, presentarse,
    regresar, retornar, trasladarse, viajar, volver]
  pelear por: [defender, disputar, reclamar, reivindicar]
  coincidir en: [acordar, convenir, pactar]
  hacerse con: [requerir]
# Verbs whose person is an indirect object (le pidió salir), and verbs whose person is a direct one (lo obligó a salir).
dative: [aconsejar, agradar, apetecer, atañer, competer, concernir, convenir, decir, desagradar, disgustar, encantar,
  exigir, gustar, impedir, imponer, importar, incumbir, mandar, ordenar, pedir, permitir, placer, prohibir, proponer,
  recomendar, rogar, solicitar, sugerir]
accusative: [acusar, alentar, animar, apremiar, autorizar, ayudar, coaccionar, compeler, condenar, conminar,
  convencer, dejar, disuadir, empujar, estimular, exhortar, forzar, hacer, impulsar, incitar, inducir, instar,
  invitar, llevar, motivar, obligar, persuadir, retar]
# Verbs that need no pronoun when the subject undergoes the change: los precios suben.
labile:
  [acabar, adelgazar, aumentar, avanzar, bajar, cambiar, cesar, comenzar, concluir, continuar, disminuir, empeorar,
    empezar, engordar, finalizar, mejorar, parar, pasar, seguir, subir, terminar, variar]
# Other verbs of saying and giving, after which a person is the addressee and no direct object.
addressing: [abonar, aclarar, agradecer, anunciar, comentar, comunicar, confesar, confirmar, contar, declarar,
  describir, enseñar, explicar, facilitar, indicar, manifestar, mostrar, narrar, notificar, pagar, preguntar, prestar,
  prometer, reclamar, relatar, revelar, suministrar, transmitir, vender]
# Verbs whose subject is what pleases, and verbs whose subject is the one who is pleased.
pleasing: [agradar, apetecer, desagradar, disgustar, encantar, fascinar, gustar, hacer falta, placer]
liking: [aborrecer, adorar, amar, anhelar, apreciar, desear, detestar, disfrutar, necesitar, odiar, precisar,
  preferir, querer, requerir]
# Verbs and conjunctions after which a clause needs the subjunctive, and those after which it needs the indicative.
subjunctive: [aconsejar, anhelar, ansiar, conseguir, desear, evitar, exigir, hacer, impedir, implorar, lograr,
  necesitar, ordenar, pedir, permitir, posibilitar, precisar, preferir, procurar, prohibir, provocar, querer,
  recomendar, requerir, rogar, solicitar, suplicar]
indicative: [afirmar, anunciar, aseverar, confirmar, constatar, contar, creer, descubrir, explicar, notar,
  opinar, pensar, relatar, saber, sostener]
# Verbs that are never used without their pronoun.
always_pronominal: [abalanzarse, abstenerse, adentrarse, adueñarse, afanarse, apearse, apiadarse, apoderarse,
  arrepentirse, atenerse, atreverse, ausentarse, burlarse, darse cuenta, desentenderse, desvivirse, empecinarse,
  ensañarse, enterarse, escabullirse, esforzarse, esfumarse, esmerarse, fiarse, fugarse, hacerse cargo, inmiscuirse,
  jactarse, mofarse, obstinarse, percatarse, personarse, portarse, quejarse, querellarse, rebelarse, regodearse,
  suicidarse, ufanarse, vanagloriarse]
# Verbs that do without it only when they have two complements, or in the passive.
mostly_pronominal: [asemejarse, basarse, centrarse, dedicarse, fundamentarse, oponerse, referirse, librarse,
  enamorarse, avergonzarse]
# Verbs that have no subject when they stand alone, each with its present tense.
impersonal: {haber: hay}
# Verbs after which a person who is only counted takes no personal a: tiene un médico.
unspecific: [buscar, contener, exigir, haber, incluir, necesitar, pedir, poseer, precisar, querer, requerir, sumar,
  tener]
adjectives:
  a: [abierto, accesible, acostumbrado, adherido, adicto, adscrito, adyacente, aferrado, aficionado, afiliado, afín,
    ajeno, aledaño, allegado, alérgico, anterior, análogo, apegado, aplicable, asequible, asimilable, atento, atinente,
    atribuible, cercano, circundante, concerniente, connatural, consustancial, contiguo, contrapuesto, contrario,
    correspondiente, debido, dedicado, destinado, dispuesto, equivalente, expuesto, extraño, favorable, fiel, frente,
    gracias, habituado, hostil, idéntico, impermeable, imputable, inaccesible, inclinado, indiferente, inferior,
    inherente, inmune, insensible, intolerante, intrínseco, junto, leal, ligado, obligado, opuesto, orientado,
    paralelo, parecido, perteneciente, pese, posterior, predispuesto, preferible, previo, proclive, propenso,
    proporcional, próximo, reacio, receptivo, referente, refractario, relativo, remiso, renuente, resistente, respecto,
    semejante, sensible, similar, simultáneo, sometido, subordinado, subyacente, sujeto, sumiso, supeditado, superior,
    tendente, unido, vulnerable]
  a, que: [igual]
  de: [abarrotado, además, ahíto, alrededor, amante, amigo, antes, atestado, atiborrado, cansado, capaz,
    característico, carente, celoso, cerca, colmado, conocedor, consciente, contemporáneo, convencido, cuajado,
    cubierto, culpable, debajo, delante, dentro, dependiente, desconocedor, deseoso, desprovisto, después, detrás,
    deudor, devoto, difícil, digno, enamorado, encargado, encima, enemigo, enfrente, exclusivo, exento, falto, fuera,
    fácil, hambriento, harto, henchido, huérfano, imposible, incapaz, inconsciente, independiente, indigno,
    indisociable, indistinguible, inocente, inseparable, lejos, libre, lleno, merecedor, nativo, natural, necesitado,
    orgulloso, originario, oriundo, partidario, partícipe, pendiente, plagado, pletórico, preso, privado, procedente,
    propio, proveniente, provisto, rebosante, repleto, representativo, responsable, resultante, rodeado, sabedor,
    saturado, sediento, seguro, sencillo, sobrado, sospechoso, temeroso, tributario, típico, vacío, ávido]
  de, a: [alejado, diferente, distante, distinto, lejano, susceptible]
  en: [abundante, basado, centrado, competente, diestro, ducho, especializado, experto, hábil, implicado, inmerso,
    involucrado, pionero, pobre, puntero, rico, sumido, versado]
  en, por: [interesado]
  con: [acorde, agresivo, amable, benévolo, cariñoso, casado, coherente, colindante, compatible, comprensivo,
    comprometido, condescendiente, congruente, consecuente, cortés, cruel, crítico, cuidadoso, disconforme, duro,
    emparentado, enfadado, enojado, entusiasmado, estricto, exigente, familiarizado, furioso, generoso, ilusionado,
    incompatible, indignado, indulgente, intransigente, limítrofe, lindante, molesto, obsesionado, paciente,
    permisivo, relacionado, respetuoso, severo, simpático, solidario, tolerante]
  con, de, por: [contento, descontento, feliz, satisfecho]
  para: [adecuado, apropiado, apto, beneficioso, bueno, básico, capacitado, clave, conveniente, crucial, cualificado,
    dañino, decisivo, esencial, fundamental, ideal, idóneo, importante, imprescindible, inadecuado, inapropiado,
    incapacitado, indispensable, insuficiente, inútil, lesivo, listo, malo, necesario, nocivo, peligroso, perfecto,
    perjudicial, pernicioso, preparado, primordial, propicio, provechoso, saludable, sano, suficiente, tóxico,
    ventajoso, vital, válido, óptimo, útil]
  por: [afamado, agradecido, angustiado, ansioso, apasionado, conocido, célebre, famoso, impaciente, inquieto,
    preocupado, reconocido]
  direct: [como, con, durante, mediante, según, sin, tras]
  en, de: [escaso, fértil, parco, pródigo]
  a, con: [asociado, comparable, conforme, equiparable, vinculado]
nouns:
  a: [acceso, acercamiento, adaptación, adhesión, adicción, agresión, alergia, alternativa, alusión, amenaza, apego,
    apelación, aportación, apoyo, aproximación, asistencia, ataque, ayuda, contribución, crítica, dedicación, derecho,
    elogio, exposición, fidelidad, homenaje, incorporación, invitación, lealtad, llamamiento, llegada, obediencia,
    objeción, oposición, pertenencia, propensión, reacción, referencia, regreso, renuncia, resistencia, respaldo,
    respuesta, réplica, sumisión, tendencia, viaje, visita, vuelta]
  a, de: [miedo, pánico, temor]
  a, hacia, por: [afición, amor, aversión, desprecio, inclinación, odio, rechazo, respeto]
  de: [abandono, ausencia, carencia, defensa, dependencia, deseo, escasez, falta, ganas, mención, necesidad, uso]
  en: [confianza, creencia, especialista, fe, implicación, ingreso, injerencia, inmersión, insistencia, interferencia,
    intervención, intromisión, inversión, participación, permanencia, énfasis]
  en, sobre: [efecto, impacto, incidencia, influencia, repercusión]
  por, en: [empeño, esfuerzo, interés]
  por: [admiración, afán, apuesta, curiosidad, devoción, entusiasmo, fascinación, gusto, inquietud, pasión,
    predilección, preferencia, preocupación, simpatía]
  con: [acuerdo, afinidad, alianza, colaboración, compromiso, conexión, contacto, encuentro, enfrentamiento,
    entrevista, pacto, parecido, relación, reunión, semejanza, similitud, solidaridad, trato, vínculo]
  contra, por: [lucha, protesta]
  a, para: [obstáculo, remedio, solución]
  sobre: [controversia, debate, discusión, polémica, reflexión]
  contra: [atentado, batalla, campaña, combate, vacuna]
examples:
  - ["El equipo [[recibe]] el domingo al líder.", juega, "El equipo juega el domingo contra el líder."]
  - ["Muchos [[prescinden]] de las vacaciones.", renuncian, "Muchos renuncian a las vacaciones."]
  - ["La escuela [[carece]] de un comedor.", necesita, "La escuela necesita un comedor."]
  - ["El club [[intenta]] ganar la liga.", trata, "El club trata de ganar la liga."]
  - ["El libro [[alude]] a los médicos.", menciona, "El libro menciona a los médicos."]
  - ["Es un patio [[contiguo]] al colegio.", cerca, "Es un patio cerca del colegio."]
  - ["La práctica no es [[avalada]] por la ley.", compatible, "La práctica no es compatible con la ley."]
