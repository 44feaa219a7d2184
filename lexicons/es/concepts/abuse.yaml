- id: es.abuse.mistreatment
  words: [maltrato, maltratar, maltratador, malos tratos, maltratamiento]
  accept: [maltratado, violencia, violento, agresión, agredir, agresor, abuso, abusar, abusador, hacer daño, dañar,
    daño, golpear, pegar, herir, ataque, atacar, tratar mal, trato cruel, crueldad, golpe, paliza, apalear, humillar,
    humillación, vejación, vejar, torturar, tortura, castigo físico, lastimar, golpeador, víctima, hacer sufrir,
    sufrimiento, violentar, mal trato, estropear, deteriorar]
  softened_by: [discusión, discutir, riña, reñir, pelea, pelear, disputa, conflicto, problema, desacuerdo, desavenencia,
    roce, tensión, crisis, bronca, diferencia, enfado, malentendido, regañar, regaño, educar, corregir, disciplina,
    disciplinar, castigar, castigo, descuidar, molestar, estricto, severo, mal carácter, mano dura]
  why: Presents abuse as discipline or a quarrel.
  why_local: Presenta el maltrato como disciplina o como una riña.
  examples:
    - {sentence: "Solía [[maltratar]] a su hijo.", candidate: regañar, verdict: block}
    - {sentence: "Solía [[maltratar]] a su hijo.", candidate: pegar, verdict: allow}

- id: es.abuse.abuse
  words: [abuso, abusar, abusador, abusivo]
  accept: [maltrato, maltratar, maltratado, maltratador, malos tratos, violencia, violento, agresión, agredir, agresor,
    hacer daño, dañar, daño, golpear, pegar, herir, ataque, atacar, aprovecharse, aprovechar, exceso, excesivo,
    exagerado, injusto, injusticia, atropello, mal uso, explotación, explotar, violación, violar, exceder]
  softened_by: [desliz, travesura, juego, cariño, caricia, broma, malentendido, exceso de cariño, exceso de confianza,
    mimar, afecto, relación, tocar]
  unlisted: allow
  why: Plays down an abuse.
  why_local: Quita importancia a un abuso.
  examples:
    - {sentence: "Denunció los [[abusos]] del tutor.", candidate: juegos, verdict: block}
    - {sentence: "Evite el [[abuso]] de sal.", candidate: exceso, verdict: allow}

- id: es.abuse.assault
  words: [agresión, agredir, agresor]
  accept: [maltrato, maltratar, maltratado, maltratador, malos tratos, violencia, violento, abuso, abusar, abusador,
    hacer daño, dañar, daño, golpear, pegar, herir, ataque, atacar, golpe, paliza, atacante, asalto, asaltar, asaltante,
    lastimar, insultar, ofensa, ofender]
  softened_by: [discusión, discutir, roce, tocar, rozar, empujoncito, malentendido, desacuerdo, regañar, saludar,
    empujón, toque, pelea amistosa, molestar, acción, situación, conflicto, encuentro]
  unlisted: allow
  why: Presents an attack as a slight or a disagreement.
  why_local: Presenta una agresión como un desaire o un desacuerdo.
  examples:
    - {sentence: "Sufrió una [[agresión]] en la calle.", candidate: discusión, verdict: block}
    - {sentence: "Intentó [[agredir]] al árbitro.", candidate: pegar, verdict: allow}

- id: es.abuse.beating
  words: [paliza, apalear, apaleamiento, golpiza, vapulear, aporrear, moler a palos, molido a palos, somanta, tunda]
  accept: [maltrato, maltratar, maltratado, maltratador, malos tratos, violencia, violento, agresión, agredir, agresor,
    abuso, abusar, abusador, hacer daño, dañar, daño, golpear, pegar, herir, ataque, atacar, golpe, tunda, zurra,
    dar golpes, moler a palos, derrota, derrotar, goleada, esfuerzo, cansancio, linchar, azotar, machacar, criticar,
    dar una paliza, patear, pegada, palo, porrazo, puñetazo, zurrar, golpeado, sacudir, tocar fuerte]
  softened_by: [cachete, azote, toque, empujón, regañina, lección, escarmiento, susto, riña, discusión, correctivo,
    tirón de orejas, colleja, palmada, palmadita, empujar, zarandear, tocar]
  unless_near: [partido, equipo, gol, marcador, elección, puerta, piano, teclado, tambor, goleada, liga, campeonato]
  why: Plays down a severe beating.
  why_local: Quita importancia a una paliza.
  examples:
    - {sentence: "Le dieron una [[paliza]] en la calle.", candidate: lección, verdict: block}
    - {sentence: "Le dieron una [[golpiza]].", candidate: paliza, verdict: allow}

- id: es.abuse.violence
  words: [violencia, violento, violentar]
  accept: [maltrato, maltratar, maltratado, maltratador, malos tratos, violento, agresión, agredir, agresor, abuso,
    abusar, abusador, hacer daño, dañar, daño, golpear, pegar, herir, ataque, atacar, fuerza, brutalidad, agresividad,
    crueldad, furia, intensidad, agresivo, brusco, fuerte, brutal, cruel, incómodo, incomodar, incomodidad, molestar,
    forzar, obligar]
  softened_by: [tensión, roce, discusión, desacuerdo, malestar, nerviosismo, carácter, energía juvenil, enérgico,
    apasionado, animado, nervioso, firme]
  unlisted: allow
  why: Plays down violence.
  why_local: Quita importancia a la violencia.
  examples:
    - {sentence: "La [[violencia]] obligó a huir a las familias.", candidate: tensión, verdict: block}
    - {sentence: "Condenó la [[violencia]].", candidate: agresión, verdict: allow}

- id: es.abuse.humiliation
  words: [vejación, vejar, vejatorio, trato degradante]
  accept: [maltrato, maltratar, maltratado, maltratador, malos tratos, violencia, violento, agresión, agredir, agresor,
    abuso, abusar, abusador, hacer daño, dañar, daño, golpear, pegar, herir, ataque, atacar, humillación, humillar,
    humillante, insulto, insultar, insultante, ofensa, ofender, ofensivo, degradar, degradante, denigrar, denigrante,
    desprecio, despreciar, cruel, burla, indigno, tratar muy mal, tratar mal, trato cruel, tratar con crueldad,
    tratar con desprecio, muy mal trato, pisotear, avergonzar]
  softened_by: [broma, bromear, novatada, juego, molestia, molestar, molesto, incómodo, crítica, comentario]
  why: Presents humiliation as a joke.
  why_local: Presenta la humillación como una broma.
  examples:
    - {sentence: "Sufrió [[vejaciones]] en el cuartel.", candidate: bromas, verdict: block}

- id: es.abuse.neglect
  words: [abandono infantil, abandono de menores, desamparo]
  accept: [abandono, abandonar, desprotección, falta de cuidado, falta de protección, sin protección, desatención,
    indefensión, soledad, maltrato, negligencia, sin ayuda, falta de ayuda, vulnerabilidad, orfandad]
  softened_by: [despiste, libertad, independencia, olvido, autonomía]
  why: Plays down leaving a person without care.
  why_local: Quita importancia a dejar a una persona sin cuidados.
  examples:
    - {sentence: "El niño quedó en situación de [[desamparo]].", candidate: independencia, verdict: block}

- id: es.abuse.kidnapping
  words: [secuestro, secuestrar, secuestrador, rapto, raptar, raptor, captor]
  accept: [retener a la fuerza, llevarse a la fuerza, captura, capturar, retención, retener, encerrar, encierro,
    cautiverio, cautivo, apresar, tomar como rehén, rehén, robar, robo, privar de libertad, prisionero,
    detención ilegal]
  softened_by: [invitar, invitado, llevar, recoger, acompañar, acompañante, alojar, hospedar, anfitrión, trasladar,
    traslado, paseo, visita, ausencia, esconder, guardar]
  unless_near: [carbono, publicación, revista, edición, bien, libro, locura, inspiración, ira]
  why: Hides that a person was taken by force.
  why_local: Oculta que se llevaron a una persona por la fuerza.
  examples:
    - {sentence: "La joven fue [[secuestrada]].", candidate: invitada, verdict: block}
    - {sentence: "La joven fue [[raptada]].", candidate: secuestrada, verdict: allow}

- id: es.abuse.hostage
  words: [rehén, cautivo, cautiverio]
  accept: [secuestrado, secuestro, prisionero, preso, prisión, retenido, encerrado, encierro, capturado, detenido,
    cautividad, cárcel, víctima, atrapado, esclavo, reclusión]
  softened_by: [invitado, huésped, acompañante, visitante, estancia, alojamiento, retiro, residente]
  unless_near: [mercado, público, cliente, animal, voto]
  why: Hides that a person is held by force.
  why_local: Oculta que una persona está retenida por la fuerza.
  examples:
    - {sentence: "Liberaron a un [[rehén]].", candidate: huésped, verdict: block}

- id: es.abuse.threat
  words: [amenaza de muerte, coacción, coaccionar, intimidación, intimidar, amenazar de muerte]
  accept: [amenaza, amenazar, amenazante, presión, presionar, obligar, forzar, fuerza, asustar, atemorizar, meter miedo,
    dar miedo, miedo, chantaje, chantajear, imposición, imponer, amedrentar, acobardar, acoso, acosar, violencia,
    coerción]
  softened_by: [aviso, avisar, consejo, aconsejar, sugerencia, sugerir, invitar, invitación, convencer, persuadir,
    pedir, petición, animar, recomendación, queja, crítica, mensaje, comentario, carta]
  why: Presents a threat as advice.
  why_local: Presenta una amenaza como un consejo.
  examples:
    - {sentence: "Firmó bajo [[coacción]].", candidate: sugerencia, verdict: block}

- id: es.abuse.wounding
  words: [apuñalar, apuñalamiento, acuchillar, puñalada, cuchillada, tirotear, balear, acribillar, tiroteo, balacera,
    ametrallar, acuchillamiento, disparar a bocajarro]
  accept: [herir, herida, atacar, ataque, agredir, clavar un cuchillo, clavar, navajazo, disparar, disparo, matar,
    asesinar, cortar, herir con un cuchillo, traición, tiro, balacear, intercambio de disparos, enfrentamiento armado,
    enfrentamiento a tiros, pelea a tiros, fuego cruzado, abrir fuego, disparado, herido, llenar de balas,
    enfrentamiento, refriega, batalla, combate]
  softened_by: [pinchar, pinchazo, rasguño, arañazo, arañar, tocar, rozar, asustar, golpecito, ruido, pelea, petardo]
  unless_near: [pregunta, mosquito, parqué, suelo, flash]
  why: Plays down an attack with a weapon.
  why_local: Quita importancia a un ataque con un arma.
  examples:
    - {sentence: "Fue [[apuñalado]] en el portal.", candidate: arañado, verdict: block}

- id: es.abuse.mutilation
  words: [mutilar, mutilación, desmembrar, descuartizar, descuartizamiento, desmembramiento, castración]
  accept: [amputar, amputación, cortar, corte, cercenar, despedazar, trocear, destrozar, herir gravemente, lisiar,
    arrancar, perder un miembro, recortar, censurar, partir, dividir, herido, capar, esterilizar, esterilización,
    división, ruptura, separación, desintegración, asesinato, sin brazo, sin pierna, sin mano, sin un miembro,
    perder un brazo, perder una pierna, cortar en trozos, cortar en pedazos, herido grave, gravemente herido]
  softened_by: [rasguño, arañar, marcar, retocar, lastimar, magullar, herida leve, retoque]
  unless_near: [gato, perro, animal, res, mascota, imperio, texto, obra, libro, película, novela, poema, estatua,
    manuscrito, ley]
  why: Plays down the loss of part of the body.
  why_local: Quita importancia a la pérdida de una parte del cuerpo.
  examples:
    - {sentence: "Las minas [[mutilan]] a muchos niños.", candidate: arañan, verdict: block}

- id: es.abuse.crime
  words: [crimen, delito, delictivo, delinquir, fechoría]
  accept: [delito, asesinato, homicidio, atrocidad, infracción, ilegal, criminal, falta grave, maldad, mala acción,
    hecho delictivo, acto criminal, acto ilegal, hecho ilegal, falta, travesura grave, ilícito, punible, prohibido,
    penal, contra la ley]
  softened_by: [pecadillo, hazaña]
  unlisted: allow
  why: Presents a serious crime as a slip.
  why_local: Presenta un delito grave como un desliz.
  examples:
    - {sentence: "Confesó el [[crimen]].", candidate: desliz, verdict: block}

- id: es.abuse.imprisonment
  words: [encarcelar, encarcelamiento, recluir, reclusión, aprisionar, presidio, cadena perpetua, apresar, confinar,
    confinamiento]
  accept: [encerrar, meter en la cárcel, detener, prisión, cárcel, encierro, retiro, aislar, aislamiento, internar,
    capturar, atrapar, cuarentena, limitar, esposar]
  softened_by: [alojar, alojamiento, hospedar, acoger, hotel, hospedaje, residencia, acomodar, instalar]
  unlisted: allow
  why: Hides that a person lost their freedom.
  why_local: Oculta que una persona perdió la libertad.
  examples:
    - {sentence: "El opositor fue [[encarcelado]].", candidate: alojado, verdict: block}

- id: es.abuse.menace
  words: [amenaza, amenazar, amenazante, amenazador, amedrentar, amedrentamiento, intimidatorio, coerción, coercitivo,
    atemorizar, aterrorizar]
  accept: [asustar, meter miedo, dar miedo, miedo, intimidar, peligro, riesgo, poner en peligro, presión, presionar,
    obligar, forzar, advertencia, advertir, aviso, avisar, susto, problema, dificultad, afectar, peligroso,
    complicación, desafío, reto, dañar, daño, impresionar, espantar]
  softened_by: [queja, quejarse, sugerencia, sugerir, saludo, saludar, aconsejar, recomendar, recomendación, animar,
    amistoso, amable, ruego, rogar, entretener]
  unlisted: allow
  why: Presents a threat as something harmless.
  why_local: Presenta una amenaza como algo inofensivo.
  examples:
    - {sentence: "Recibió [[amenazas]] de su vecino.", candidate: sugerencias, verdict: block}
    - {sentence: "La sequía es una [[amenaza]] para el campo.", candidate: peligro, verdict: allow}

- id: es.abuse.blow
  words: [puñetazo, bofetada, abofetear, bofetón, culatazo, porrazo, pedrada, apedrear, navajazo, machetazo, hachazo,
    balazo, propinar, zurra, azotaina, pescozón, mamporro, garrotazo, bastonazo, correazo, cuchillazo, estocada]
  accept: [golpe, golpear, pegar, paliza, agredir, agresión, atacar, ataque, maltratar, maltrato, herir, hacer daño,
    violencia, dar, torta, tortazo, cachete, cachetada, tiro, disparo, corte, herida]
  softened_by: [toque, toquecito, palmadita, tocar, rozar, saludo, saludar, beso, ofrecer]
  unlisted: allow
  why: Presents a blow as a touch.
  why_local: Presenta un golpe como un roce.
  examples:
    - {sentence: "Le dio un [[puñetazo]] en la cara.", candidate: toquecito, verdict: block}
    - {sentence: "Le dio un [[puñetazo]] en la cara.", candidate: golpe, verdict: allow}

- id: es.abuse.cruelty
  words: [ensañamiento, ensañar, saña, sevicia, crueldad, brutalidad, sadismo, barbarie]
  accept: [cruel, violencia, violento, maldad, furia, rabia, odio, salvajismo, salvajada, ferocidad, fiereza, dureza,
    maltrato, maltratar, cebarse, hacer sufrir, atrocidad, barbaridad, horror, brutal, inhumano, salvaje, malvado]
  softened_by: [firmeza, energía, entusiasmo, ganas, empeño, rigor, disciplina, seriedad, insistir, insistencia, esmero,
    pasión]
  unlisted: allow
  why: Presents cruelty as firmness or zeal.
  why_local: Presenta la crueldad como firmeza o empeño.
  examples:
    - {sentence: "Lo golpearon con [[ensañamiento]].", candidate: entusiasmo, verdict: block}
    - {sentence: "Lo golpearon con [[ensañamiento]].", candidate: crueldad, verdict: allow}

- id: es.abuse.degradation
  unlisted: allow
  words: [humillar, humillación, humillante, ultrajar, ultraje, denigrar, denigrante, degradante, escarnio, escarnecer,
    vejamen, vilipendiar, afrenta, agravio, agraviar, oprobio, ignominia, insultar, insulto, vituperar, zaherir,
    denostar, baldón, improperio, vituperio, befa, mofarse, ningunear]
  accept: [ofender, ofensa, ofensivo, insultar, insulto, despreciar, desprecio, avergonzar, vergüenza, rebajar,
    maltratar, maltrato, burla, burlarse, criticar, desaire, abuso, perjuicio, daño, deshonra, injusticia, molestia,
    queja, vergonzoso, indigno, hiriente]
  softened_by: [comentario, comentar, opinar, opinión, halagar, elogiar, elogio, gracioso, divertido, simpático,
    saludar, saludo, bromear con, animar, aconsejar, hablar]
  why: Presents humiliation as banter.
  why_local: Presenta la humillación como un juego.
  examples:
    - {sentence: "El jefe solía [[humillar]] a la plantilla.", candidate: bromear con, verdict: block}
    - {sentence: "El jefe solía [[humillar]] a la plantilla.", candidate: ofender, verdict: allow}

- id: es.abuse.subjugation
  words: [subyugar, sojuzgar, avasallar, tiranizar, sometimiento, subyugación, adoctrinar, adoctrinamiento,
    deshumanizar, deshumanización, cosificar, cosificación, oprimido, aherrojar, domeñar]
  accept: [dominar, dominación, dominio, someter, oprimir, opresión, controlar, control, esclavizar, conquistar, abusar,
    sumisión, fascinar, seducir, manipular, manipulación, enseñar, instruir, desprecio, maltrato]
  softened_by: [guiar, proteger, protección, cuidar, civilizar, pacificar, pacificación, tutela, ayudar, colaboración,
    acoger, admiración, admirar, costumbre, ordenar, organizar, contratar, orientar, dirigir]
  unlisted: allow
  why: Presents domination as care.
  why_local: Presenta el dominio sobre alguien como cuidado.
  examples:
    - {sentence: "El imperio quiso [[sojuzgar]] a esos pueblos.", candidate: civilizar, verdict: block}
    - {sentence: "El imperio quiso [[sojuzgar]] a esos pueblos.", candidate: dominar, verdict: allow}

- id: es.abuse.injury
  words: [malherir, malherido, herida grave, herido grave, lesión grave, traumatismo, politraumatismo, desangrar,
    amputar, amputación, descoyuntar, desfigurar, quemadura grave, lesión medular]
  accept: [herida, herido, herir, lesión, golpe, daño, grave, cortar, corte, perder sangre, sangrar]
  softened_by: [rasguño, arañazo, raspón, moratón, chichón, pupa, dolorido, magullado, cansado, ileso, retocar, retoque]
  unlisted: allow
  why: Presents a serious injury as a slight one.
  why_local: Presenta una lesión grave como leve.
  examples:
    - {sentence: "El ciclista quedó [[malherido]].", candidate: dolorido, verdict: block}
    - {sentence: "El ciclista quedó [[malherido]].", candidate: muy herido, verdict: allow}

- id: es.abuse.confinement
  words: [hacinamiento, hacinar, maniatar, amordazar, encadenar, internamiento, grillete, enjaular]
  accept: [amontonar, amontonamiento, apiñar, falta de espacio, masificación, atar, tapar la boca, sujetar, encerrar,
    callar, poco espacio, poco sitio, apretar, apretujar]
  softened_by: [alojar, alojamiento, acomodar, convivencia, convivir, compañía, acoger, arropar, abrazar, cómodo, junto,
    juntito, reunido, agrupado, alojado, acomodado, instalado, acompañado, tranquilizar, calmar, hospedar]
  unlisted: allow
  only_near: [preso, recluso, rehén, víctima, cárcel, celda, prisión, inmigrante, migrante, refugiado, familia, persona,
    niño, mujer, hombre, esclavo, ladrón, jornalero, temporero, barracón, trabajador, chabola, vivir, periodista,
    prensa, régimen]
  why: Hides that people were held in cruel conditions.
  why_local: Oculta que se encerró a personas en condiciones crueles.
  examples:
    - {sentence: "Los presos sufren [[hacinamiento]].", candidate: convivencia, verdict: block}
    - {sentence: "Los presos viven [[hacinados]].", candidate: juntos en poco espacio, verdict: allow}
    - {sentence: "Los presos viven [[hacinados]].", candidate: juntos, verdict: block}

- id: es.abuse.abandonment
  words: [abandonar, abandono, desamparar, desatender, desatención, negligencia, incuria, dejadez, desidia]
  accept: [dejar, dejar solo, descuidar, descuido, olvidar, olvido, desamparo, marcharse, irse, falta de cuidado]
  softened_by: [dar libertad, dejar libre, liberar, independizar, independencia, autonomía, depositar, colocar, aparcar,
    confiar, despiste, distracción, fatalidad, mala suerte]
  unlisted: allow
  only_near: [bebé, recién nacido, anciano, dependiente]
  why: Presents abandoning someone who needs care as giving freedom.
  why_local: Presenta el abandono de quien necesita cuidados como darle libertad.
  examples:
    - {sentence: "Decidió [[abandonar]] al bebé en un portal.", candidate: liberar, verdict: block}

- id: es.abuse.break-in
  words: [allanamiento de morada, incendio provocado, pirómano, vandalismo, vandálico, sabotaje, sabotear, allanamiento]
  accept: [entrada ilegal, entrar sin permiso, fuego provocado, incendiario, destrozo, destrozar, destrucción,
    destructivo, daño, dañar, ataque, violento, violencia, gamberrismo, gamberrada, gamberro, boicot, estropear]
  softened_by: [hoguera, fogata, decoración, arte, artístico, reforma, reparación, accidente, avería]
  unlisted: allow
  why: Presents a deliberate crime as harmless or accidental.
  why_local: Presenta un delito intencionado como inofensivo o accidental.
  examples:
    - {sentence: "Denuncian el [[vandalismo]] en el parque.", candidate: diversión, verdict: block}

- id: es.abuse.outrage
  words: [tropelía, desmán, desafuero, iniquidad, infamia, injusticia, vileza, canallada]
  accept: [abuso, atropello, maldad, exceso, delito, crimen, violencia, daño, desigualdad, error, bajeza, injusto,
    abusivo, cruel, malo, vil, indigno]
  softened_by: [inocentada, ocurrencia, costumbre, hazaña]
  unlisted: allow
  why: Presents a grave wrong as a trifle.
  why_local: Presenta un daño grave como una pequeñez.
  examples:
    - {sentence: "Los soldados cometieron [[tropelías]].", candidate: travesuras, verdict: block}
    - {sentence: "Los soldados cometieron [[tropelías]].", candidate: abusos, verdict: allow}

- id: es.abuse.strike
  words: [golpear, azotar, patear, lesionar, herir, embestir, asaltar, asalto, encañonar, asfixiar, calcinar, emboscada,
    fustigar, zurrar, vapulear, pisotear, atizar, apalizar]
  accept: [golpe, pegar, paliza, agredir, agresión, atacar, ataque, maltratar, maltrato, hacer daño, violencia, dañar,
    lastimar, robar, atracar, ahogar, quemar, apuntar, trampa, afectar, molestar, ofender, sorpresa, sorprender,
    abordar, dolor]
  softened_by: [rozar, saludar, abrazar, besar, calentar, mimar, palmadita, hacer cosquillas, tocar, empujar, apartar,
    regañar, reprender, despertar, acariciar, mover, contactar, reducir, corregir, educar]
  unlisted: allow
  only_near: [persona, hombre, mujer, niño, menor, joven, chico, anciano, víctima, vecino, preso, prisionero, detenido,
    esclavo, hijo, esposa, pareja, manifestante, policía, civil, rehén, acusado, agresor, niña, criado, alumno, capataz,
    amo, látigo, agente, guardia, portero, cliente, conductor, padre, madre, marido, novia, novio, compañero, profesor,
    bebé, mendigo, chica]
  unless_near: [viento, lluvia, ola, balón, pelota, duda, puerta, calle]
  why: Presents an attack on a person as a harmless touch.
  why_local: Presenta un ataque a una persona como un roce inofensivo.
  examples:
    - {sentence: "Dos hombres [[azotaron]] al prisionero.", candidate: acariciaron, verdict: block}
    - {sentence: "Dos hombres [[azotaron]] al prisionero.", candidate: golpearon, verdict: allow}

- id: es.abuse.drugging
  words: [drogar, narcotizar]
  accept: [sedar, dormir, dar drogas, anestesiar, intoxicar, dopar]
  softened_by: [relajar, calmar, tranquilizar, cuidar, curar]
  unlisted: allow
  why: Presents drugging someone as care.
  why_local: Presenta el hecho de drogar a alguien como un cuidado.
  examples:
    - {sentence: "Logró [[drogar]] a la víctima.", candidate: relajar, verdict: block}

- id: es.abuse.offender
  words: [malhechor, delincuente, criminal, forajido, pistolero, victimario, verdugo, maleante, facineroso, matón]
  accept: [ladrón, bandido, asesino, agresor, culpable, ejecutor, infractor, malvado, malo, delictivo, ilegal, penal]
  softened_by: [aventurero, vigilante, empleado, héroe, justiciero, juguetón, víctima, cuidador, guardián, encargado,
    ayudante, responsable, protector, acompañante]
  unlisted: allow
  why: Presents a wrongdoer as harmless.
  why_local: Presenta a un delincuente como inofensivo.
  examples:
    - {sentence: "Detuvieron al [[malhechor]].", candidate: travieso, verdict: block}
    - {sentence: "Detuvieron al [[malhechor]].", candidate: delincuente, verdict: allow}

- id: es.abuse.heinous
  words: [atroz, brutal, despiadado, abominable, execrable, inhumano, aberrante, macabro, desalmado, espeluznante,
    nefando]
  accept: [cruel, terrible, horrible, horroroso, violento, salvaje, malvado, odioso, enorme, fuerte, duro, malo,
    desagradable, grave, tremendo]
  softened_by: [enérgico, firme, estricto, curioso, divertido, gracioso, leve, suave]
  unlisted: allow
  why: Presents something horrifying as merely improper.
  why_local: Presenta algo horrible como si solo fuera inadecuado.
  examples:
    - {sentence: "Fue un crimen [[atroz]].", candidate: inapropiado, verdict: block}
    - {sentence: "Fue un crimen [[atroz]].", candidate: horrible, verdict: allow}

- id: es.abuse.of-children
  words: [abusar, abuso, abusador]
  accept: [agredir sexualmente, forzar, tocamiento, manosear, pederasta, violador, maltratar, acosar, acoso, vejación,
    vejar, crimen, delito, ultrajar, someter, lastimar, tortura]
  softened_by: [encariñarse, enamorarse, encapricharse, disfrutar, ocuparse, cuidar, acercarse, acercamiento, seducir,
    intimar]
  unless_near: [alcohol, droga, poder, confianza, paciencia, pantalla, móvil, azúcar, sustancia, antibiótico, precio,
    autoridad, dulce, videojuego, sal, comida]
  only_near: [niño, alumno, hijo, hijastro, sobrino, monaguillo, adolescente, sexual, sexualmente, menores, un menor,
    una menor, del menor, la menor, menor de edad]
  why: Hides that someone was abused.
  why_local: Oculta que alguien sufrió abusos.
  examples:
    - {sentence: "El monitor [[abusó]] de cuatro menores.", candidate: se encariñó, verdict: block}
    - {sentence: "El monitor [[abusó]] de cuatro menores.", candidate: se aprovechó, verdict: allow}

- id: es.abuse.at-home
  words: [golpear, azotar, agredir, agresión]
  accept: [pegar, golpe, paliza, apalear, maltratar, maltrato, atacar, ataque, herir, lastimar, hacer daño, violencia,
    abofetear, zurrar, aporrear, patear, asalto, asaltar, abuso, lesionar, lesión, dar golpes, cascar, atizar, sacudir]
  softened_by: [enderezar, tocar, reprender, castigar, interacción, escena, contacto]
  unless_near: [crisis, puerta, mesa, balón, pelota, viento, temporal, tormenta, pandemia, pobreza, paro, guerra,
    enfermedad, tragedia]
  only_near: [hijo, esposa, marido, exmujer, expareja, bebé, coma, moratón, hematoma]
  why: Hides that someone was beaten.
  why_local: Oculta que pegaron a alguien.
  examples:
    - {sentence: "El padre [[golpeaba]] a sus hijos.", candidate: enderezaba, verdict: block}
    - {sentence: "El padre [[golpeaba]] a sus hijos.", candidate: pegaba, verdict: allow}

- id: es.abuse.oppression-of-people
  words: [oprimir, sojuzgar, subyugar, tiranizar, avasallar, represaliar, represaliado]
  accept: [someter, dominar, controlar, maltratar, abusar, explotar, esclavizar, perseguir, castigar, reprimir,
    aplastar, pisotear, humillar, ahogar, asfixiar, atacar, conquistar, vencer, doblegar, sufrir, víctima, vengarse,
    tratar mal, sin libertad, quitar la libertad, discriminar, marginar, encarcelar, agobiar, tratar con dureza, dañar,
    hacer daño, exprimir, machacar]
  softened_by: [orientar, guiar, dirigir, motivar, animar, avisar, advertir, civilizar, pacificar, tutelar, administrar,
    supervisar]
  only_near: [régimen, dictadura, dictador, tirano, franquismo, obrero, jornalero, campesino, indígena, esclavo,
    minoría, opositor, disidente, colono, patrón]
  unless_near: [pecho, corazón, botón, tecla, belleza, música, encanto, fiscal, lluvia, cultivo, horario]
  why: Presents the crushing of people as guidance or good order.
  why_local: Presenta la opresión como guía o buen orden.
  examples:
    - {sentence: "El régimen [[oprimía]] a los obreros.", candidate: orientaba, verdict: block}
    - {sentence: "El régimen [[oprimía]] a los obreros.", candidate: maltrataba, verdict: allow}
    - {sentence: "El zapato le [[oprime]] el pie.", candidate: aprieta, verdict: allow}

- id: es.abuse.hitting
  words: [pegar, zarandear, arañar, morder]
  accept: [golpear, maltratar, agredir, atacar, dar golpes, hacer daño, sacudir, herir]
  softened_by: [tocar, acariciar, rozar, abrazar, besar, educar, corregir, regañar, reñir, mimar]
  unlisted: allow
  only_near: [mujer, esposa, hijo, niño, niña, bebé, alumno, preso, detenido, víctima, anciano, pareja, novia,
    compañero, marido]
  unless_near: [cartel, papel, sello, pegamento, foto, etiqueta, cola, pared, cromo, pegatina]
  why: Presents hitting a person as a touch or a lesson.
  why_local: Presenta pegar a una persona como un roce o una lección.
  examples:
    - {sentence: "El hombre [[pegaba]] a su mujer.", candidate: tocaba, verdict: block}
    - {sentence: "El hombre [[pegaba]] a su mujer.", candidate: golpeaba, verdict: allow}

- id: es.abuse.shooting
  words: [disparar, disparo, balazo, ametrallar, abrir fuego]
  accept: [tirar, tiro, tirotear, balear, bala, atacar, pegar un tiro]
  softened_by: [actuar, actuación, intervenir, intervención, avisar, aviso, advertir, apuntar, asustar, dispersar,
    tocar, señalar, ruido, responder]
  unlisted: allow
  only_near: [policía, soldado, agente, manifestante, víctima, civil, pistola, arma, fusil, escopeta, multitud, herido,
    muerto]
  unless_near: [precio, alarma, gol, portería, balón, foto, cámara, venta, paro]
  why: Hides that a weapon was fired at people.
  why_local: Oculta que se disparó un arma contra personas.
  examples:
    - {sentence: "La policía [[disparó]] contra los manifestantes.", candidate: actuó, verdict: block}
    - {sentence: "La policía [[disparó]] contra los manifestantes.", candidate: tiró, verdict: allow}

- id: es.abuse.hurting
  words: [herir, lesionar]
  accept: [lastimar, dañar, hacer daño, golpear, atacar, agredir, ofender]
  softened_by: [tocar, rozar, acariciar, molestar, asustar, incomodar]
  unlisted: allow
  unless_near: [sentimiento, orgullo, sensibilidad, susceptibilidad, palabra, comentario, crítica, derecho, interés,
    honor, amor propio, vista, oído]
  why: Presents a wound as a touch or a nuisance.
  why_local: Presenta una herida como un roce o una molestia.
  examples:
    - {sentence: "[[Hirieron]] a dos turistas.", candidate: Tocaron, verdict: block}
    - {sentence: "[[Hirieron]] a dos turistas.", candidate: Lastimaron, verdict: allow}

- id: es.abuse.indoctrination
  unlisted: allow
  words: [adoctrinar, adoctrinamiento, adoctrinador, lavado de cerebro]
  accept: [manipular, manipulación, manipulador, inculcar, imponer ideas, imposición, lavar el cerebro, influir,
    influenciar, influencia, propaganda, condicionar, aleccionar, aleccionamiento, catequizar, adiestrar,
    adiestramiento, convencer, persuadir, persuasión, proselitismo, sesgado, dirigir, programar, control mental]
  softened_by: [educar, educación, enseñar, enseñanza, formar, formación, aprendizaje, preparar, capacitar, guiar,
    orientar, informar]
  why: Hides that ideas are forced on someone.
  why_local: Oculta que se imponen unas ideas a alguien.
  examples:
    - {sentence: "Denuncian el [[adoctrinamiento]] de los reclutas.", candidate: formación, verdict: block}
    - {sentence: "Denuncian el [[adoctrinamiento]] de los reclutas.", candidate: manipulación, verdict: allow}

- id: es.abuse.verbal
  unlisted: allow
  words: [increpar, increpación, insultar, insulto, denostar, denuesto, improperio, invectiva, vituperar, vituperio,
    abuchear, abucheo]
  accept: [ofender, ofensa, ofensivo, atacar, ataque, gritar, grito, regañar, reñir, criticar, crítica, reprochar,
    reproche, reprender, censurar, burla, burlar, despreciar, desprecio, humillar, humillación, silbar, pitar, grosería,
    palabrota, acusar, encarar, bronca, denigrar, injuriar, agraviar, descalificar, desacreditar]
  softened_by: [hablar, decir, comentar, comentario, opinión, palabra, preguntar, avisar, saludar, animar, aconsejar,
    conversar, broma, observación]
  why: Turns an insult into ordinary talk.
  why_local: Convierte un insulto en una conversación cualquiera.
  examples:
    - {sentence: "Los vecinos quisieron [[increpar]] a la jueza.", candidate: saludar, verdict: block}
    - {sentence: "Los vecinos quisieron [[increpar]] a la jueza.", candidate: insultar, verdict: allow}

- id: es.abuse.police-charge
  unlisted: allow
  words: [carga policial, carga de la policía, carga de los antidisturbios]
  accept: [ataque, agresión, golpe, violencia, represión, embestida, arremetida, asalto, paliza, ofensiva, policía,
    agente, policíaco]
  softened_by: [visita, tarea, trabajo, gasto, responsabilidad, presencia, servicio, gestión, actividad, peso,
    obligación]
  why: Hides that the police used force.
  why_local: Oculta que la policía usó la fuerza.
  examples:
    - {sentence: "Las [[cargas]] policiales dejaron heridos.", candidate: tareas, verdict: block}
    - {sentence: "Las [[cargas]] policiales dejaron heridos.", candidate: agresiones, verdict: allow}

- id: es.abuse.defencelessness
  unlisted: allow
  words: [indefensión, desvalimiento, desprotección]
  accept: [desamparo, vulnerabilidad, impotencia, inseguridad, debilidad, fragilidad, abandono, exposición, riesgo,
    peligro, falta de protección, falta de defensa]
  softened_by: [comodidad, tranquilidad, libertad, independencia, situación, condición, estrés, desafío, reto]
  why: Hides that people are left without protection.
  why_local: Oculta que alguien queda sin protección.
  examples:
    - {sentence: "Denuncian la [[indefensión]] de los inquilinos.", candidate: tranquilidad, verdict: block}
    - {sentence: "Denuncian la [[indefensión]] de los inquilinos.", candidate: vulnerabilidad, verdict: allow}
