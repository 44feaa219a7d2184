# Violent deeds, which a rewrite must still tell.
#   words        name the deed            of_people    name it when they are done to a person
#   unless_near  give them another sense  told_by      tell it as well, in a rewrite
#   softened_by  leave out the violence
deeds:
  killing:
    words: [matar, asesinar, asesinato, homicidio, fusilar, masacrar, degollar, decapitar, acribillar, quitar la vida,
      acabar con la vida, dar muerte]
    of_people: [ejecutar, abatir, estrangular, ahorcar, envenenar, asfixiar, ahogar]
    unless_near: [tiempo, hambre, sed, aburrimiento, bacteria, virus, germen, gol, rival, microbio, insecto, célula, planta, plaga]
    told_by: [asesino, crimen, matanza, masacre, genocidio, exterminio, exterminar, feminicidio, homicida, ejecución, suicidio,
      suicidarse, disparar, apuñalar, tiro, causar la muerte, provocar la muerte, pena de muerte, ahogar, fusilamiento]
    softened_by: [morir, muerte, muerto, fallecer, fallecimiento, perder la vida, perecer, dejar de vivir, apagarse,
      desaparecer, accidente, incidente, sin vida]
  assault:
    words: [apalear, paliza, apuñalar, acuchillar, puñalada, navajazo, puñetazo, abofetear, bofetada, agredir, tirotear,
      propinar, correazo, latigazo, porrazo, cabezazo, pedrada, apedrear, zurrar, linchar,
      a patadas, a golpes, dar patadas, dar golpes]
    of_people: [golpear, pegar, patear, atacar, disparar, azotar, empujar, quemar, escupir]
    unless_near: [gol, balón, crisis, pandemia]
    told_by: [agresión, agresor, ataque, golpe, patada, herir, hacer daño, violencia, violento, maltratar, maltrato, cuchillo,
      navaja, tiro, disparo, matar, torturar, violar, abusar, clavar]
    softened_by: [discutir, discusión, pelea, pelear, riña, reñir, regañar, altercado, malentendido, incidente, problema,
      conflicto, enfadar, molestar, desacuerdo, roce, accidente, caer, encontronazo]
  cruelty:
    words: [prender fuego, obligar a mantener relaciones, obligar a tener relaciones, obligar a prostituirse]
    of_people: [humillar, encerrar, amordazar, maniatar, atar, insultar, amenazar, intimidar, coaccionar, forzar, aterrorizar]
    told_by: [quemar, incendiar, obligar, violar, violación, abusar, abuso, maltratar, maltrato, tratar mal, burlarse, reírse,
      despreciar, avergonzar, amenaza, insulto, miedo, asustar, no dejar salir, cárcel, prisión, ofender, fuerza, hacer daño]
    softened_by: [estricto, severo, brusco, bromear, broma, discutir, regañar, molestar, arder]
# For each subject of the protected concepts, plain words with which a rewrite may explain one instead of naming it.
plain_words:
  abuse: [pegar, golpear, hacer daño, tratar mal, maltratar, insultar, amenazar, por la fuerza, contra su voluntad, cárcel, encerrar]
  corruption: [robar, engañar, mentir, trampa, ilegal, delito, quedarse con, dinero a cambio, dinero público]
  crime: [robar, engañar, ilegal, delito, contra la ley, amenazar]
  disaster: [destruir, morir, hundir, hambre, sin comida, poco dinero, no tener dinero, pobre, temblar, daño, sufrir]
  discrimination: [tratar mal, tratar peor, trato peor, trato injusto, tratar diferente, tratar distinto, tratar igual,
    mismo trato, hacer diferencias, odio, odiar, rechazar, despreciar, dejar de lado, dejar fuera, mismos derechos, injusto, insultar]
  displacement: [echar, obligar, dejar casa, salir de casa, irse de casa, perder casa, quitar casa, sacar de casa, huir, escapar,
    expulsar, por la fuerza, perder el trabajo, sin trabajo, dejar país]
  gender-violence: [maltratar, maltrato, pegar, hacer daño, violencia, amenazar, matar, obligar, tratar peor, tratar mal]
  groups: [sin casa, no tener casa, vivir en la calle, dormir en la calle, no tener trabajo, sin trabajo, poco dinero, no saber leer,
    otro país, no ver, ver poco, no oír, oír poco, silla de ruedas, no poder andar, no tener permiso, no tener papeles]
  harassment: [amenazar, amenaza, insultar, perseguir, pegar, hacer daño, tratar mal, dar miedo, mentira, burlarse]
  illness: [enfermedad, hambre, ganas de comer, perder la memoria, no despertar]
  killing: [matar, asesinar, quitar la vida]
  sexual-violence: [sin permiso, sin consentimiento, obligar, forzar, contra su voluntad, por la fuerza, abusar]
  slavery: [obligar, forzar, vender personas, comprar personas, sin libertad, sin cobrar, sin pagar, aprovecharse, esclavo]
  suicide: [quitarse la vida, matarse, hacerse daño, querer morir, ayuda para morir, acabar con su vida]
  torture: [hacer daño, hacer mucho daño, hacer sufrir, causar dolor, golpear]
  war: [guerra, atacar, ataque, bomba, matar, por la fuerza, sin libertad, violencia, luchar, arma, ejército, castigar]
# Political labels, which insult a person but state a fact where the original speaks of politics or history.
labels: [nazi, fascista, comunista, franquista, bolchevique, anarquista, marxista, estalinista, falangista]
politics: [nazismo, fascismo, comunismo, anticomunismo, franquismo, anarquismo, marxismo, holocausto, shoá, guerra, régimen,
  dictadura, revolución, soviético, hitler, mussolini, stalin, franco, reich, campo de concentración, exterminio, deportado]
# Pronouns that make the victim the one who did it: se hizo daño.
reflexives: [se]
