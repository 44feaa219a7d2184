# Courts, crime, politics and war.
- id: es.law.guilty
  poles: [[culpable, culpabilidad, culpa, convicto], [inocente, inocencia, inocentemente]]
  examples:
    - {sentence: "Lo declararon [[inocente]].", candidate: culpable, verdict: block}
    - {sentence: "Lo declararon [[inocente]].", candidate: sin culpa, verdict: allow}
- id: es.law.convict
  poles:
    - [condenar, condena, condenatorio, sentenciar, castigar, penar, culpar, inculpar, incriminar, acusar, acusación,
      imputar, imputación, procesar, enjuiciar, achacar, incriminación, culpabilizar, acusatorio, enjuiciamiento,
      condenable, inculpación, inculpatorio, incriminatorio, declarar culpable]
    - [absolver, absolución, absolutorio, exculpar, exculpación, exonerar, indultar, indulto, amnistiar, amnistía,
      perdonar, perdón, sobreseer, sobreseimiento, disculpar, eximir, excusar, redimir, exculpatorio, exoneración,
      remisión, declarar inocente]
- id: es.law.jail
  poles:
    - [encarcelar, encarcelamiento, detener, detención, arrestar, arresto, apresar, capturar, captura, aprehender,
      recluir, reclusión, encerrar, encierro, aprisionar, confinar, atrapar, secuestrar, retener, enjaular, esposar,
      raptar, internar, encarcelación, apresamiento, trincar, acordonar, meter en la cárcel, meter en prisión]
    - [liberar, liberación, excarcelar, excarcelación, soltar, libertar, poner en libertad, dejar libre, rescatar,
      manumitir, dejar salir, sacar de la cárcel, dejar en libertad]
- id: es.law.captive
  poles:
    - [preso, prisionero, cautivo, cautiverio, cautividad, recluso, esclavo, esclavitud, prisión, servidumbre, sometido,
      oprimido, opresión]
    - [libre, libertad, liberado, emancipado, emancipación, suelto]
- id: es.law.subdue
  poles:
    - [someter, sometimiento, oprimir, subyugar, sojuzgar, esclavizar, avasallar, tiranizar, dominar, colonizar,
      esclavización, avasallamiento, colonización, opresor, subyugación, dominación, yugo, aherrojar, doblegar, domeñar,
      sometido, supeditar]
    - [liberar, emancipar, libertar, independizar, descolonizar, redimir, liberación, emancipación, libertador,
      manumisión]
- id: es.law.legal
  poles:
    - [legal, legalmente, legalidad, lícito, licitud, legítimo, legitimidad, reglamentario, constitucional, permitido,
      autorizado, constitucionalidad, legalizado, reglamentado, normativo, auténtico, lícitamente, legítimamente,
      reglamentariamente, constitucionalmente, normativamente, auténticamente]
    - [ilegal, ilegalmente, ilegalidad, ilícito, ilicitud, ilegítimo, ilegitimidad, clandestino, delictivo,
      inconstitucional, anticonstitucional, antirreglamentario, fraudulento, prohibido, delito, criminal, antijurídico,
      proscrito, irregular, espurio, ilícitamente, ilegítimamente, clandestinamente, inconstitucionalmente,
      fraudulentamente, criminalmente, irregularmente]
- id: es.law.plaintiff
  kind: converse
  poles:
    - [demandante, denunciante, querellante, acusador, reclamante]
    - [demandado, denunciado, querellado, acusado, imputado, reo, procesado, encausado]
- id: es.law.prosecutor
  kind: converse
  poles: [[fiscal, fiscalía, acusación], [defensor, defensa, abogado defensor]]
- id: es.law.victim
  kind: converse
  poles:
    - [víctima, damnificado, agredido, perjudicado, agraviado]
    - [agresor, victimario, verdugo, atacante, culpable, perpetrador, maltratador, asesino]
- id: es.law.captor
  kind: converse
  poles: [[secuestrador, captor, raptor, carcelero], [rehén, secuestrado, cautivo, prisionero]]
- id: es.law.aggravating
  poles: [[agravante], [atenuante, eximente]]
- id: es.law.punished
  poles: [[impune, impunidad, impunemente], [castigado, castigo, sancionado, penado, sancionable]]
- id: es.law.deliberate
  poles:
    - [intencionado, intencional, intencionadamente, intencionalmente, deliberado, deliberadamente, adrede, a propósito,
      aposta, premeditado, doloso, voluntario, voluntariamente, a sabiendas, premeditadamente, dolosamente]
    - [accidental, accidentalmente, involuntario, involuntariamente, fortuito, casual, casualmente, por accidente,
      por error, culposo, impremeditado, casualidad, fortuitamente]
- id: es.law.fair
  poles:
    - [justo, justicia, justamente, equitativo, equidad, imparcial, imparcialidad, ecuánime, ecuanimidad, objetivo,
      neutral, merecido, justiciero, equilibrado, justeza, correcto, equitativamente, imparcialmente, objetivamente,
      merecidamente, equilibradamente, correctamente]
    - [injusto, injusticia, injustamente, inicuo, inequidad, arbitrario, arbitrariedad, parcialidad, sesgado,
      tendencioso, partidista, abusivo, inmerecido, discriminatorio, favoritismo, desigual, inequitativo, indebido,
      interesado, arbitrariamente, abusivamente, inmerecidamente, desigualmente, indebidamente, interesadamente]
- id: es.law.founded
  poles:
    - [fundado, fundamentado, justificado, procedente, motivado, razonado, justificadamente, razonadamente]
    - [infundado, injustificado, improcedente, inmotivado, gratuito, improcedencia, injustificadamente]
- id: es.law.alleged
  verdict: review
  poles:
    - [presunto, presuntamente, supuesto, supuestamente, hipotético, hipotéticamente]
    - [probado, demostrado, confirmado, comprobado, confeso, probadamente]
- id: es.law.honest
  poles:
    - [honrado, honradez, honesto, honestidad, íntegro, integridad, probo, probidad, decente, decencia, recto, rectitud,
      ético, incorruptible, escrupuloso, intachable, honorable, honorabilidad, incorrupto, sincero, leal, justo,
      insobornable, honradamente, honestamente, íntegramente, decentemente, éticamente, escrupulosamente,
      honorablemente, sinceramente, lealmente]
    - [deshonesto, deshonestidad, corrupto, corrupción, inescrupuloso, tramposo, inmoral, indecente, fraudulento, venal,
      sinvergüenza, desaprensivo, corromper, venalidad, truhan, estafador, falso, mentiroso, ladrón, corruptible,
      sobornable, prevaricar, prevaricador, trampear, deshonestamente, indecentemente, fraudulentamente, falsamente]
- id: es.law.marry
  poles:
    - [casarse, casar, casamiento, boda, matrimonio, desposar, nupcias]
    - [divorciarse, divorciar, divorcio, separarse, separación]
- id: es.law.marital-status
  kind: scale
  poles: [[soltero, célibe], [casado], [viudo], [divorciado, separado]]
- id: es.law.adult
  poles: [[mayor de edad, adulto, mayoría de edad], [menor de edad, menor, niño, minoría de edad]]
- id: es.law.peace
  poles:
    - [paz, pacífico, pacíficamente, pacificar, pacificación, tregua, armisticio, concordia, armonía, pacifista,
      apaciguamiento, pacificador, pacifismo, pacificado, tranquilo, calma, acuerdo]
    - [guerra, bélico, belicoso, beligerante, conflicto, contienda, hostilidad, combate, lucha, violencia, violento,
      violentamente, belicista, discordia, enfrentamiento, pugna, batalla, guerrero, combativo, conflictivo,
      beligerancia, confrontación, combatividad, conflictividad, belicosidad, guerrear, combatir, agresivo, disputa,
      pelea, controversia, conflagración, refriega, escaramuza, lid, liza, reyerta, pendenciero, pugnaz, agresivamente]
- id: es.law.attack
  poles:
    - [atacar, ataque, agredir, agresión, asaltar, asalto, embestir, arremeter, acometer, ofensiva, ofensivo, invadir,
      agresor, atacante, embate, embestida, acometida, arremetida, atentar, invasión, hostigar, hostigamiento,
      abalanzarse, bombardear, ofensivamente]
    - [defender, defensa, defensivo, defensiva, proteger, protección, resguardar, escudar, defensor, repeler,
      parapetarse, guarecerse, atrincherarse, defensivamente]
- id: es.law.win
  poles:
    - [ganar, vencer, triunfar, triunfo, victoria, victorioso, vencedor, ganador, triunfador, triunfante, campeón,
      invicto, imponerse, derrotar, conquistar, conquista, prevalecer, batir, éxito, salir ganando, victoriosamente]
    - [perder, derrota, derrotado, perdedor, vencido, fracasar, fracaso, sucumbir, descalabro, perdido, caer,
      salir perdiendo]
- id: es.law.result
  kind: scale
  poles: [[ganar, victoria], [empatar, empate], [perder, derrota]]
- id: es.law.resist
  poles:
    - [resistir, resistencia, aguantar, perseverar, persistir, insistir, luchar, soportar, sobrellevar, empeñarse,
      bregar, seguir, continuar, mantenerse, apechugar, resiliente, resiliencia]
    - [rendirse, rendición, capitular, capitulación, claudicar, ceder, desistir, sucumbir, doblegarse, abandonar,
      desfallecer, flaquear, renunciar, transigir, claudicación, retirarse, cejar, darse por vencido, tirar la toalla]
- id: es.law.ally
  poles:
    - [aliado, amigo, amistad, alianza, socio, partidario, compañero, camarada, amistoso, amigable, correligionario,
      cómplice, colaborador, consonancia, amable, cordial, afectuoso, cariño, afecto, amistosamente, amigablemente,
      amablemente, cordialmente, afectuosamente]
    - [enemigo, enemistad, adversario, rival, rivalidad, oponente, contrincante, antagonista, hostil, hostilidad,
      archienemigo, contendiente, competidor, némesis, antagonismo, contrario, amenazante, contrariamente]
- id: es.law.reconcile
  poles:
    - [reconciliar, reconciliación, conciliar, amigar, hacer las paces, conciliación, conciliador, conciliatorio]
    - [enemistar, pelear, reñir, enfrentar, distanciar, malquistar, confrontación, enfrentamiento]
- id: es.law.cooperate
  poles:
    - [cooperar, cooperación, colaborar, colaboración, colaborativo, cooperativo, colaborativamente, cooperativamente]
    - [competir, competición, rivalizar, rivalidad]
- id: es.law.arm
  poles:
    - [armar, armado, rearme, rearmar, militarizar, militarización]
    - [desarmar, desarmado, desarme, inerme, desmilitarizar]
- id: es.law.military
  poles: [[militar, castrense], [civil]]
- id: es.law.democracy
  poles:
    - [democracia, democrático, democráticamente, democratizar, demócrata]
    - [dictadura, dictatorial, dictador, tiranía, tiránico, autoritario, autoritarismo, totalitario, totalitarismo,
      despotismo, despótico, autocracia, antidemocrático, absolutismo, absolutista, tirano, déspota, autócrata,
      fascismo, fascista, oligárquico, autoritariamente]
- id: es.law.monarchy
  poles: [[monarquía, monárquico], [república, republicano]]
- id: es.law.wing
  poles:
    - [izquierdista, progresista, progresismo, de izquierdas]
    - [derechista, conservador, conservadurismo, reaccionario, de derechas, conservadoramente]
- id: es.law.system
  poles: [[capitalismo, capitalista], [comunismo, comunista, socialismo, socialista]]
- id: es.law.government
  poles: [[oficialismo, oficialista, gobierno], [oposición, opositor]]
- id: es.law.ruler
  kind: converse
  poles: [[gobernante, soberano, monarca, rey], [súbdito, vasallo, gobernado]]
- id: es.law.voter
  kind: converse
  poles: [[elector, votante], [candidato, electo]]
- id: es.law.majority
  poles: [[mayoría, mayoritario, mayoritariamente, principal, principalmente], [minoría, minoritario]]
- id: es.law.centralise
  poles:
    - [centralizar, centralización, centralismo, centralista, concentrar]
    - [descentralizar, descentralización, desconcentrar]
- id: es.law.independent
  poles:
    - [independiente, independencia, autónomo, autonomía, autosuficiente, soberano, soberanía, emancipado,
      autosuficiencia, independientemente, autónomamente, soberanamente]
    - [dependiente, dependencia, subordinado, subordinación, supeditado, sometido]
- id: es.law.native
  poles:
    - [nativo, autóctono, oriundo, indígena, aborigen, lugareño, nacional, local, doméstico, vernáculo, originario,
      natal, endémico, nativamente, nacionalmente, localmente, originariamente]
    - [extranjero, foráneo, forastero, exótico, importado, alóctono, extranjería]
- id: es.law.migrate
  kind: converse
  poles: [[emigrar, emigración, emigrante], [inmigrar, inmigración, inmigrante]]
- id: es.law.exile
  poles: [[exiliar, exilio, desterrar, destierro, deportar, deportación, expatriar], [repatriar, repatriación]]
- id: es.law.territory
  kind: scale
  verdict: review
  poles: [[municipal], [provincial], [regional, autonómico], [nacional, estatal], [internacional, mundial, global]]
- id: es.law.official
  poles:
    - [oficial, oficialmente, formal, formalmente]
    - [extraoficial, extraoficialmente, oficioso, informal, oficiosamente, informalmente]
- id: es.law.religious
  poles:
    - [religioso, confesional, sagrado, sacro, eclesiástico, clerical, santo, religiosidad, monástico, litúrgico,
      divino, espiritual, sacralidad, confesionalidad, religiosamente, divinamente, espiritualmente]
    - [laico, secular, profano, seglar, aconfesional, mundano, terrenal, pagano, secularidad, aconfesionalidad]
- id: es.law.believer
  poles:
    - [creyente, devoto, fiel, piadoso, pío, fe, religiosidad, devoción, piedad, devotamente, piadosamente]
    - [ateo, incrédulo, descreído, agnóstico, impío, ateísmo, incredulidad, descreimiento, agnosticismo, impiedad,
      antirreligioso, apostatar]
- id: es.law.orthodox
  poles: [[ortodoxo, ortodoxia], [heterodoxo, heterodoxia, hereje, herejía, herético]]
- id: es.law.bless
  poles: [[bendecir, bendición, bendito], [maldecir, maldición, maldito, malditamente]]
- id: es.law.heaven
  poles:
    - [cielo, paraíso, celestial, angelical, ángel, divino, divinamente]
    - [infierno, infernal, demonio, diablo, diabólico, demoníaco, diabólicamente]
- id: es.law.noble
  poles: [[noble, nobleza, aristócrata, aristocracia, aristocrático, patricio, noblemente], [plebeyo, plebe]]
- id: es.law.appoint
  poles:
    - [entronizar, coronar, investir, entronización, coronación]
    - [derrocar, derrocamiento, destronar, deponer, abdicar, abdicación]
