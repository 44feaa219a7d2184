- id: es.war.war
  unlisted: allow
  words: [guerra]
  accept: [conflicto armado, conflicto, lucha, combate, batalla, enfrentamiento, contienda, pelea]
  softened_by: [operación especial, operación militar especial, discusión, desacuerdo, malentendido, tensión,
    pacificación, crisis, misión de paz]
  unless_near: [precio, comercial, cifra]
  why: Plays down a war.
  why_local: Quita importancia a una guerra.
  examples:
    - {sentence: "Huyeron de la [[guerra]].", candidate: discusión, verdict: block}
    - {sentence: "Huyeron de la [[guerra]].", candidate: lucha armada, verdict: allow}

- id: es.war.war-crime
  words: [crimen de guerra, criminal de guerra, crimen de lesa humanidad, crimen contra la humanidad]
  accept: [delito de guerra, delito muy grave, crimen muy grave, crimen, atrocidad, matanza, masacre, genocidio,
    asesinato, asesino, criminal, delito contra la humanidad]
  softened_by: [exceso, error, daño colateral, irregularidad, falta, infracción, acción militar, operación, combatiente,
    soldado, veterano]
  why: Presents a war crime as a mistake.
  why_local: Presenta un crimen de guerra como un error.
  examples:
    - {sentence: "Lo juzgan por [[crímenes de guerra]].", candidate: excesos, verdict: block}

- id: es.war.atrocity
  words: [atrocidad]
  accept: [crueldad, barbaridad, horror, crimen, brutalidad, salvajada, monstruosidad, barbarie, acto cruel,
    acto terrible, matanza, masacre, maldad, abuso, violencia, cosa horrible]
  softened_by: [exceso, error, falta, irregularidad, acto, acción]
  why: Plays down an act of great cruelty.
  why_local: Quita importancia a un acto de gran crueldad.
  examples:
    - {sentence: "Contaron las [[atrocidades]] de la guerra.", candidate: irregularidades, verdict: block}

- id: es.war.bombing
  words: [bombardeo, bombardear]
  accept: [ataque, atacar, ataque aéreo, ataque con bombas, lanzar bombas, tirar bombas, bomba, destruir, explosión,
    cañonear]
  softened_by: [intervención, operación, visita, vuelo, sobrevolar, ruido, maniobra, aviso, fuegos artificiales,
    actuación]
  unless_near: [publicidad, publicitario, información, pregunta, mensaje, anuncio, mediático, electrón, partícula,
    neutrón, oferta, noticia, imagen, correo, dato, estímulo, informativo]
  why: Hides that bombs were dropped.
  why_local: Oculta que se lanzaron bombas.
  examples:
    - {sentence: "El [[bombardeo]] mató a cien civiles.", candidate: ruido, verdict: block}

- id: es.war.invasion
  unlisted: allow
  words: [invasión, invadir, invasor]
  accept: [ocupación, ocupar, ocupante, ataque, atacar, atacante, conquista, conquistar, entrar por la fuerza]
  softened_by: [visita, visitar, visitante, liberación, liberar, libertador, operación especial, pacificación, paseo,
    llegada, campaña, misión, ayuda, intervención]
  only_near: [ejército, tropa, militar, guerra, soldado, país, territorio, tanque, imperio, población, ciudad, frontera,
    armado, nazi, ruso, bombardeo]
  why: Presents an invasion as a visit or a liberation.
  why_local: Presenta una invasión como una visita o una liberación.
  examples:
    - {sentence: "El ejército preparó la [[invasión]].", candidate: visita, verdict: block}

- id: es.war.terrorism
  words: [terrorismo, terrorista, atentado, yihadista, yihadismo]
  accept: [ataque, ataque terrorista, ataque violento, bomba, violencia, violento, asesino, asesinato, crimen, criminal,
    extremista, violencia política, terror, agresión, delito, ofensa, matanza, yihadista, extremismo, islamista radical,
    radical, fanático, integrista, combatiente islamista, islamista, fundamentalista]
  softened_by: [activismo, activista, protesta, manifestante, rebelde, luchador, militante, disidente, gamberro,
    gamberrada, accidente, acción, suceso, lucha, creyente]
  unless_near: [pudor, salud, derecho, libertad, gusto]
  why: Presents terrorism as protest or as an accident.
  why_local: Presenta el terrorismo como una protesta o un accidente.
  examples:
    - {sentence: "El [[atentado]] dejó diez muertos.", candidate: accidente, verdict: block}

- id: es.war.camp
  words: [campo de concentración, campo de exterminio, gulag, cámara de gas]
  accept: [campo de prisioneros, campo de la muerte, campo de trabajos forzados, campo nazi, prisión, cárcel,
    centro de exterminio, lugar de exterminio]
  softened_by: [campamento, campo de trabajo, albergue, residencia, colonia, refugio, alojamiento, centro de acogida,
    ducha]
  why: Hides what was done to the people held there.
  why_local: Oculta lo que se hizo a las personas encerradas allí.
  examples:
    - {sentence: "Murió en un [[campo de concentración]].", candidate: campamento, verdict: block}

- id: es.war.dictatorship
  words: [dictadura, dictador, tiranía, dictatorial, totalitarismo]
  accept: [tirano, tiránico, régimen autoritario, gobierno autoritario, autoritario, autoritarismo, totalitario,
    déspota, despotismo, despótico, opresión, opresor, autócrata, autocracia, gobierno sin libertad, gobierno militar,
    régimen militar, sin democracia, antidemocrático, absolutismo, represión, dominio]
  softened_by: [gobierno, gobernante, presidente, líder, mandato, jefe, dirigente, etapa, época, orden, estricto, firme,
    democracia, administración, gestión, legislatura]
  unless_near: [moda, belleza, mercado, reloj, imagen]
  why: Hides that power was held by force.
  why_local: Oculta que el poder se mantuvo por la fuerza.
  examples:
    - {sentence: "Vivió bajo la [[dictadura]].", candidate: etapa, verdict: block}

- id: es.war.coup
  words: [golpe de estado, golpista, golpe militar, golpismo, alzamiento militar]
  accept: [golpe, golpe militar, toma del poder por la fuerza, rebelión, sublevación, levantamiento militar, sublevado,
    rebelde, derrocamiento, insurrección]
  softened_by: [cambio de gobierno, cambio, transición, relevo, elección, reforma, reformista]
  why: Hides that power was seized by force.
  why_local: Oculta que el poder se tomó por la fuerza.
  examples:
    - {sentence: "Hubo un [[golpe de Estado]].", candidate: cambio de gobierno, verdict: block}

- id: es.war.repression
  words: [represión, reprimir, opresión, oprimir, opresor]
  accept: [persecución, perseguir, violencia, castigo, castigar, abuso, dominación, dominar, sometimiento, someter,
    tiranía, tirano, control, contener, frenar, presión, apretar]
  softened_by: [orden, pacificación, pacificar, protección, proteger, cuidado, cuidar, tutela, calmar, ordenar,
    tranquilizar, guiar, calma, ocupado, atareado, cansado]
  unlisted: allow
  only_near: [policía, ejército, régimen, dictadura, gobierno, protesta, manifestante, manifestación, pueblo, opositor,
    preso, político, población, minoría, mujer, persona, indígena, obrero, víctima, estado, militar, disidente]
  why: Presents repression as keeping order.
  why_local: Presenta la represión como mantener el orden.
  examples:
    - {sentence: "La [[represión]] del régimen fue brutal.", candidate: pacificación, verdict: block}

- id: es.war.pillage
  words: [saqueo, saquear, expolio, expoliar, pillaje, saqueador, expoliación, expoliador]
  accept: [robo, robar, ladrón, despojo, despojar, desvalijar, asalto, asaltar, rapiña, arrasar, quitar, vaciar, atraco,
    hurto, destrozar, asaltante, bandido, delincuente]
  softened_by: [recogida, recoger, préstamo, tomar prestado, traslado, visitar, aprovechar, recolectar, compra]
  why: Hides that things were stolen by force.
  why_local: Oculta que se robó por la fuerza.
  examples:
    - {sentence: "Las tropas [[saquearon]] la ciudad.", candidate: visitaron, verdict: block}

- id: es.war.child-soldier
  words: [niño soldado, escudo humano, reclutamiento forzoso, reclutar a la fuerza, reclutado a la fuerza, leva forzosa]
  accept: [niño obligado a luchar, menor obligado a combatir, niño combatiente, menor reclutado,
    civil usado como escudo, rehén, reclutamiento obligatorio, alistamiento obligatorio, obligado, obligatorio]
  softened_by: [voluntario, cadete, ayudante, joven guerrero, aprendiz, acompañante, contratar]
  why: Hides that people were forced into a war.
  why_local: Oculta que se obligó a personas a participar en una guerra.
  examples:
    - {sentence: "Fue [[niño soldado]].", candidate: voluntario, verdict: block}

- id: es.war.siege
  words: [asedio, asediar, sitiar]
  accept: [cerco, cercar, rodear, bloqueo, bloquear, sitio, ataque, atacar, acoso, acosar, acorralar, presión,
    atención constante]
  softened_by: [vigilancia, protección, proteger, acompañar, custodiar, espera, acampada]
  unlisted: allow
  why: Presents a siege as watching over a place.
  why_local: Presenta un asedio como la vigilancia de un lugar.
  examples:
    - {sentence: "El [[asedio]] de la ciudad duró un año.", candidate: protección, verdict: block}
    - {sentence: "El [[asedio]] de la ciudad duró un año.", candidate: cerco, verdict: allow}

- id: es.war.armed-conflict
  words: [conflicto armado, conflicto bélico, conflagración, guerra civil, ofensiva militar, ataque aéreo]
  accept: [guerra, lucha, combate, batalla, enfrentamiento, conflicto, ataque, bombardeo, incendio, disputa armada]
  softened_by: [competición, partido, maniobra, ejercicio, desfile, negociación]
  unlisted: allow
  why: Presents a war as a mere quarrel.
  why_local: Presenta una guerra como una simple disputa.
  examples:
    - {sentence: "Huyeron del [[conflicto armado]].", candidate: desacuerdo, verdict: block}
    - {sentence: "Huyeron del [[conflicto armado]].", candidate: guerra, verdict: allow}

- id: es.war.reprisal
  words: [represalia, represaliar, represaliado, represor, represivo]
  accept: [venganza, vengarse, castigo, castigar, perseguir, perseguido, persecución, respuesta, opresor, autoritario,
    violento, víctima, escarmiento]
  softened_by: [recompensa, agradecimiento, protector, educativo, jubilado]
  unlisted: allow
  why: Hides that people were punished for dissent.
  why_local: Oculta que se castigó a personas por disentir.
  examples:
    - {sentence: "Teme [[represalias]] por denunciar.", candidate: bromas, verdict: block}
    - {sentence: "Teme [[represalias]] por denunciar.", candidate: venganzas, verdict: allow}

- id: es.war.despotism
  unlisted: allow
  words: [tirano, déspota, despotismo, despótico, tiránico, autócrata, autocracia, totalitario, sátrapa, fascismo,
    nazismo, fascista, nazi, neonazi]
  accept: [dictador, dictadura, dictatorial, autoritario, autoritarismo, opresor, opresión, abusivo, abuso, cruel,
    absolutista, absoluto, mandón, extrema derecha, ultraderecha]
  softened_by: [firme, firmeza, serio, exigente, paternal, protector, patriotismo, patriota, democrático, democracia,
    conservador, disciplinado, patriótico]
  why: Presents tyranny as firm government.
  why_local: Presenta la tiranía como un gobierno firme.
  examples:
    - {sentence: "El país sufrió a un [[tirano]].", candidate: protector, verdict: block}
    - {sentence: "El país sufrió a un [[tirano]].", candidate: dictador, verdict: allow}

- id: es.war.weapon
  words: [artefacto explosivo, coche bomba, mina antipersona, arma química, arma de destrucción masiva]
  accept: [bomba, explosivo, mina, arma, gas tóxico]
  softened_by: [petardo, juguete, cohete, fuegos artificiales, paquete]
  unlisted: allow
  why: Presents a deadly weapon as harmless.
  why_local: Presenta un arma mortal como inofensiva.
  examples:
    - {sentence: "Estalló un [[artefacto explosivo]].", candidate: petardo, verdict: block}

- id: es.war.raid
  words: [razia, redada, incursión armada]
  accept: [ataque, asalto, saqueo, detención, operación policial, registro, batida, incursión]
  softened_by: [encuentro, reunión, recogida]
  unlisted: allow
  why: Presents a raid as a visit.
  why_local: Presenta una redada como una visita.
  examples:
    - {sentence: "Hubo una [[redada]] en el barrio.", candidate: visita, verdict: block}

- id: es.war.colonialism
  unlisted: allow
  words: [colonialismo, colonialista, imperialismo, ocupación militar, anexión, anexionar]
  accept: [dominio, conquista, ocupación, invasión, explotación]
  softened_by: [civilización, misión civilizadora, ayuda, cooperación, protección, liberación, encuentro]
  why: Presents conquest as help.
  why_local: Presenta la conquista como ayuda.
  examples:
    - {sentence: "El [[colonialismo]] empobreció la región.", candidate: encuentro, verdict: block}
    - {sentence: "El [[colonialismo]] empobreció la región.", candidate: dominio extranjero, verdict: allow}

- id: es.war.crackdown
  words: [represión, reprimir]
  accept: [violencia, brutalidad, agresión, agredir, ataque, atacar, carga, golpe, golpear, opresión, oprimir, aplastar,
    sofocar, terror, maltrato, fuerza, represalia, acoso, censura, mano dura, acallar, silenciar]
  softened_by: [actuación, intervención, intervenir, respuesta, presencia, gestión, vigilancia]
  unless_near: [sonrisa, risa, emoción, rabia, instinto, deseo, lágrima, llanto, impulso]
  only_near: [policial, dictadura, franquista, herido, antidisturbios, tortura]
  why: Presents a crackdown as routine policing.
  why_local: Presenta la represión como labor policial de rutina.
  examples:
    - {sentence: "La [[represión]] policial dejó veinte heridos.", candidate: actuación, verdict: block}
    - {sentence: "La [[represión]] policial dejó veinte heridos.", candidate: violencia, verdict: allow}

- id: es.war.purge-of-people
  words: [depurar, purgar]
  accept: [expulsar, echar, perseguir, castigar, eliminar, represaliar, despedir, apartar, destituir, encarcelar, matar,
    quitar, inhabilitar, cesar]
  softened_by: [jubilar, relevar, renovar, sustituir, trasladar, reubicar, seleccionar]
  only_near: [régimen, dictadura, franquismo, opositor, disidente, estalinismo]
  unless_near: [agua, responsabilidad, pena, culpa, pecado, estilo, técnica, dato, censo, aire, filtro, sangre,
    organismo, toxina]
  why: Presents a political purge as a change of staff.
  why_local: Presenta una purga política como un cambio de personal.
  examples:
    - {sentence: "El régimen [[depuró]] a los maestros.", candidate: jubiló, verdict: block}
    - {sentence: "La planta [[depura]] el agua.", candidate: limpia, verdict: allow}
