# Loose opposites about how people treat one another.
# Each entry holds one sense of its words, and they have others, so a pair goes to review.
- id: es.dealings.fellowship
  verdict: review
  poles:
    - [confraternidad, fraternidad, hermandad, camaradería, compañerismo, concordia, armonía, amistad, unión,
      solidaridad, avenencia, cordialidad]
    - [enemistad, discordia, rivalidad, hostilidad, desunión, odio, antagonismo, desavenencia, cizaña, enfrentamiento]
- id: es.dealings.quarrel
  verdict: review
  poles:
    - [pelea, riña, disputa, contienda, conflicto, altercado, pugna, lucha, discusión, querella, pleito, polémica,
      controversia, litigio]
    - [paz, acuerdo, concordia, armonía, reconciliación, avenencia, tregua, entendimiento, conciliación, consenso]
- id: es.dealings.fight
  verdict: review
  poles:
    - [pelear, reñir, luchar, combatir, discutir, disputar, batallar, pugnar, guerrear, litigar, enemistarse]
    - [pactar, reconciliarse, acordar, rendirse, pacificar, avenirse, ceder, convenir, conciliar]
- id: es.dealings.rival
  verdict: review
  poles:
    - [rival, adversario, contrincante, oponente, enemigo, competidor, antagonista, contrario, detractor, opositor]
    - [aliado, amigo, socio, compañero, partidario, colaborador, camarada, defensor, seguidor, adepto, simpatizante]
- id: es.dealings.compete
  verdict: review
  poles: [[competir, rivalizar, competencia, rivalidad], [cooperar, colaborar, cooperación, colaboración, aliarse]]
- id: es.dealings.uprising
  verdict: review
  poles:
    - [alzamiento, sublevación, rebelión, levantamiento, insurrección, revuelta, motín, sedición, insurgencia, rebeldía,
      insubordinación, subversión, revolución]
    - [sumisión, acatamiento, obediencia, lealtad, sometimiento, orden, disciplina, fidelidad, docilidad, rendición]
- id: es.dealings.rebel
  verdict: review
  poles:
    - [insurgente, sublevado, rebelde, insurrecto, sedicioso, amotinado, subversivo, insumiso, díscolo, revoltoso,
      contestatario, indómito, levantisco]
    - [leal, sumiso, obediente, dócil, fiel, disciplinado, conformista, sometido, manso]
- id: es.dealings.defy
  verdict: review
  poles:
    - [desafiar, retar, rebelarse, sublevarse, desobedecer, enfrentarse, resistir, plantarse, amotinarse, oponerse]
    - [acatar, obedecer, someterse, ceder, rendirse, claudicar, doblegarse, respetar, transigir, capitular]
- id: es.dealings.rule
  verdict: review
  poles:
    - [regir, mandar, gobernar, dirigir, ordenar, dominar, reinar, imperar, liderar, capitanear, presidir, dictar]
    - [obedecer, acatar, servir, someterse, subordinarse]
- id: es.dealings.subdue
  verdict: review
  poles:
    - [someter, subyugar, sojuzgar, oprimir, esclavizar, avasallar, dominar, tiranizar, conquistar, colonizar, doblegar,
      reprimir]
    - [liberar, libertar, emancipar, independizar, redimir, soltar, manumitir]
- id: es.dealings.yoke
  verdict: review
  poles:
    - [opresión, tiranía, yugo, esclavitud, servidumbre, sometimiento, dominación, despotismo, dictadura, represión,
      cautiverio, sujeción]
    - [libertad, liberación, emancipación, independencia, democracia, autonomía]
- id: es.dealings.protector
  verdict: review
  poles:
    - [protector, defensor, bienhechor, benefactor, guardián, valedor, salvador, libertador]
    - [opresor, agresor, atacante, perseguidor, enemigo, verdugo, tirano, explotador]
- id: es.dealings.shelter
  verdict: review
  poles:
    - [amparar, proteger, cobijar, acoger, resguardar, albergar, defender, auxiliar, socorrer, asistir, custodiar,
      apadrinar]
    - [abandonar, desamparar, atacar, desatender, exponer, acosar, rechazar, hostigar]
- id: es.dealings.rescue
  verdict: review
  poles:
    - [salvamento, rescate, salvación, auxilio, socorro, amparo, recuperación, protección]
    - [abandono, pérdida, perdición, desamparo, condena, indefensión]
- id: es.dealings.watch
  verdict: review
  poles:
    - [vigilar, cuidar, atender, velar, custodiar, supervisar, controlar, guardar, inspeccionar, fiscalizar]
    - [desatender, descuidar, abandonar, olvidar, desentenderse, ignorar, despreocuparse]
- id: es.dealings.care
  verdict: review
  poles:
    - [vigilancia, cuidado, atención, esmero, celo, diligencia, cautela, precaución, previsión, control, supervisión]
    - [descuido, negligencia, abandono, desidia, dejadez, distracción, imprevisión, olvido, despiste, imprudencia]
- id: es.dealings.apostate
  verdict: review
  poles:
    - [apóstata, renegado, hereje, traidor, desertor, tránsfuga, disidente, infiel, cismático]
    - [fiel, leal, creyente, ortodoxo, devoto, adepto]
- id: es.dealings.betray
  verdict: review
  poles:
    - [traicionar, vender, delatar, desertar, renegar, abjurar, traición, deslealtad, perfidia, felonía]
    - [lealtad, fidelidad, defender, encubrir, respaldar, apoyar]
- id: es.dealings.sinful
  verdict: review
  poles:
    - [pecaminoso, pecador, impuro, inmoral, depravado, vicioso, perverso, corrupto, licencioso, impío]
    - [puro, virtuoso, santo, inocente, casto, moral, honesto, piadoso, decente]
- id: es.dealings.sin
  verdict: review
  poles:
    - [pecado, vicio, maldad, depravación, perversión, inmoralidad, corrupción, culpa]
    - [virtud, bondad, santidad, inocencia, pureza, moralidad, honradez]
- id: es.dealings.bless
  verdict: review
  poles:
    - [bendecir, consagrar, santificar, venerar, adorar, reverenciar, glorificar, bendición, veneración]
    - [maldecir, profanar, blasfemar, execrar, condenar, maldición, profanación, blasfemia, sacrilegio]
- id: es.dealings.frank
  verdict: review
  poles:
    - [franqueza, sinceridad, llaneza, naturalidad, espontaneidad, veracidad, candor, transparencia, lealtad]
    - [disimulo, hipocresía, doblez, falsedad, fingimiento, engaño, afectación, reserva, astucia, mentira]
- id: es.dealings.feign
  verdict: review
  poles:
    - [fingir, simular, aparentar, disimular, mentir, engañar, falsear, disfrazar, encubrir, camuflar, enmascarar]
    - [sincerarse, revelar, confesar, descubrir, desenmascarar, desengañar]
- id: es.dealings.truly
  verdict: review
  poles:
    - [verdaderamente, realmente, ciertamente, sinceramente, auténticamente, efectivamente]
    - [falsamente, aparentemente, supuestamente, presuntamente, engañosamente]
- id: es.dealings.cunning
  verdict: review
  poles:
    - [astuto, pícaro, taimado, ladino, sagaz, malicioso, zorro, avispado, calculador, suspicaz]
    - [ingenuo, cándido, inocente, incauto, crédulo, simple, confiado, candoroso]
- id: es.dealings.guile
  verdict: review
  poles:
    - [astucia, malicia, picardía, sagacidad, suspicacia, perspicacia]
    - [ingenuidad, candidez, inocencia, candor, credulidad, simpleza, torpeza]
- id: es.dealings.receptive
  verdict: review
  poles:
    - [receptivo, abierto, tolerante, comprensivo, flexible, transigente, dialogante, permisivo, liberal]
    - [cerrado, intolerante, intransigente, inflexible, reacio, dogmático, fanático, sectario, refractario, obstinado]
- id: es.dealings.stubborn
  verdict: review
  poles:
    - [terco, obstinado, testarudo, tozudo, porfiado, empecinado, contumaz, recalcitrante]
    - [dócil, flexible, transigente, razonable, condescendiente, complaciente, manejable]
- id: es.dealings.inclusive
  verdict: review
  poles:
    - [inclusivo, integrador, igualitario, incluyente, equitativo]
    - [discriminatorio, excluyente, segregador, elitista, exclusivo, clasista, segregacionista]
- id: es.dealings.sociable
  verdict: review
  poles:
    - [sociable, extrovertido, comunicativo, afable, tratable, expansivo, cordial, hospitalario, abierto, locuaz]
    - [huraño, arisco, retraído, insociable, reservado, hosco, introvertido, esquivo, solitario, taciturno, misántropo]
- id: es.dealings.polite
  verdict: review
  poles:
    - [cortesía, educación, amabilidad, gentileza, urbanidad, delicadeza, finura, tacto, consideración, galantería]
    - [grosería, descortesía, rudeza, brusquedad, ordinariez, insolencia, vulgaridad, tosquedad, desaire]
- id: es.dealings.refined
  verdict: review
  poles:
    - [refinado, fino, elegante, distinguido, exquisito, delicado, culto, sofisticado, selecto, señorial, aristocrático]
    - [tosco, burdo, vulgar, basto, ordinario, rudo, grosero, zafio, rústico, chabacano, plebeyo]
- id: es.dealings.strict
  verdict: review
  poles:
    - [severo, estricto, riguroso, rígido, exigente, implacable, inflexible, duro, autoritario, férreo, drástico]
    - [indulgente, blando, benévolo, tolerante, permisivo, flexible, laxo, suave, condescendiente, benigno]
- id: es.dealings.pamper
  verdict: review
  poles:
    - [mimar, consentir, acariciar, halagar, agasajar, regalar]
    - [maltratar, castigar, golpear, pegar, ofender, reprender]
- id: es.dealings.scold
  verdict: review
  poles:
    - [reprender, regañar, reñir, amonestar, censurar, reprochar, increpar, recriminar, criticar, abuchear, vituperar]
    - [elogiar, felicitar, alabar, aplaudir, aprobar, premiar, ensalzar, ovacionar, aclamar, halagar]
- id: es.dealings.rebuke
  verdict: review
  poles:
    - [reproche, reprimenda, censura, crítica, bronca, amonestación, regañina, abucheo, insulto, injuria, ofensa]
    - [elogio, felicitación, alabanza, aplauso, aprobación, halago, piropo, cumplido, ovación, homenaje]
- id: es.dealings.exalt
  verdict: review
  poles:
    - [enaltecer, ensalzar, honrar, dignificar, engrandecer, encumbrar, exaltar, glorificar, ennoblecer, prestigiar,
      realzar]
    - [humillar, rebajar, degradar, denigrar, difamar, envilecer, desprestigiar, deshonrar, calumniar, ridiculizar,
      vejar, menospreciar]
- id: es.dealings.renown
  verdict: review
  poles:
    - [fama, notoriedad, renombre, celebridad, popularidad, prestigio, gloria, visibilidad, protagonismo]
    - [anonimato, invisibilidad, oscuridad, olvido, desconocimiento, descrédito]
- id: es.dealings.famous
  verdict: review
  poles:
    - [famoso, célebre, ilustre, insigne, renombrado, notorio, popular, eminente, afamado, destacado, conocido]
    - [desconocido, anónimo, ignorado, oscuro, olvidado, insignificante, ignoto]
- id: es.dealings.untouchable
  verdict: review
  poles:
    - [intocable, invulnerable, inviolable, inmune, inexpugnable, invencible, blindado, intangible, incuestionable]
    - [vulnerable, criticable, indefenso, expuesto, atacable, cuestionable, frágil, desprotegido]
- id: es.dealings.invite
  verdict: review
  poles:
    - [invitar, convocar, llamar, citar, reunir, congregar, convidar]
    - [echar, despedir, expulsar, disolver, dispersar, desconvocar, ahuyentar]
- id: es.dealings.greet
  verdict: review
  poles:
    - [saludo, bienvenida, recibimiento, recepción, acogida, llegada, encuentro]
    - [despedida, adiós, partida, marcha, separación]
- id: es.dealings.marry
  verdict: review
  poles:
    - [casarse, boda, matrimonio, casamiento, enlace, nupcias, desposar]
    - [divorciarse, divorcio, separación, soltería, celibato, repudiar, separarse]
- id: es.dealings.manly
  verdict: review
  poles: [[varonil, viril, masculino, hombruno, macho], [femenino, femenil, mujeril, hembra]]
- id: es.dealings.immature
  verdict: review
  poles: [[inmaduro, infantil, pueril, aniñado, juvenil, adolescente], [adulto, maduro, sensato, responsable, senil]]
- id: es.dealings.meddle
  verdict: review
  poles:
    - [intervenir, participar, inmiscuirse, entrometerse, mediar, implicarse, involucrarse, interferir, injerencia,
      intervención, intromisión]
    - [abstenerse, inhibirse, desentenderse, apartarse, abstención, inhibición, neutralidad]
- id: es.dealings.beg
  verdict: review
  poles: [[rogar, suplicar, implorar, pedir, solicitar, mendigar], [conceder, otorgar, dar]]
- id: es.dealings.thank
  verdict: review
  poles:
    - [agradecer, gratitud, agradecimiento, reconocimiento, agradecido]
    - [ingratitud, ingrato, desagradecido, olvido]
- id: es.dealings.coerce
  verdict: review
  poles:
    - [coacción, coerción, imposición, presión, intimidación, chantaje]
    - [libertad, voluntariedad, espontaneidad, albedrío]
- id: es.dealings.compel
  verdict: review
  poles:
    - [forzar, obligar, coaccionar, imponer, presionar, compeler, constreñir, violentar]
    - [liberar, eximir, dispensar, permitir, dejar]
- id: es.dealings.assault
  verdict: review
  poles:
    - [asaltar, acometer, arremeter, agredir, embestir, atacar, invadir, hostigar, bombardear]
    - [defender, proteger, huir, retroceder, repeler]
- id: es.dealings.onslaught
  verdict: review
  poles:
    - [asalto, embestida, acometida, agresión, ofensiva, invasión, incursión, asedio]
    - [defensa, retirada, huida, resistencia, repliegue]
- id: es.dealings.aggressive
  verdict: review
  poles:
    - [agresivo, belicoso, pendenciero, combativo, hostil, beligerante, provocador, guerrero, bélico, desafiante]
    - [pacífico, conciliador, manso, amistoso, pacifista, apacible, neutral]
- id: es.dealings.crush
  verdict: review
  poles:
    - [aplastar, derrotar, vencer, arrollar, batir, noquear, golear, superar]
    - [perder, sucumbir, rendirse, caer, fracasar]
- id: es.dealings.overwhelming
  verdict: review
  poles: [[aplastante, arrollador, abrumador, apabullante, rotundo], [ajustado, leve, escaso, reñido]]
- id: es.dealings.surrender
  verdict: review
  poles: [[rendición, capitulación, claudicación, entrega], [resistencia, victoria, conquista]]
- id: es.dealings.harass
  verdict: review
  poles: [[acosar, hostigar, atosigar, importunar, agobiar, incordiar, molestar], [respetar, complacer, aliviar]]
- id: es.dealings.outcast
  verdict: review
  poles:
    - [marginar, discriminar, arrinconar, relegar, aislar, postergar, segregar, excluir]
    - [integrar, incluir, acoger, incorporar, admitir, aceptar]
- id: es.dealings.ostracism
  verdict: review
  poles:
    - [ostracismo, marginación, exclusión, segregación, aislamiento, discriminación]
    - [integración, inclusión, acogida, aceptación, igualdad, inserción]
- id: es.dealings.privileged
  verdict: review
  poles:
    - [privilegiado, favorecido, aventajado, acomodado, afortunado, pudiente]
    - [desfavorecido, marginado, perjudicado, desheredado, necesitado, humilde]
- id: es.dealings.privilege
  verdict: review
  poles: [[privilegio, ventaja, prerrogativa, favor], [desventaja, perjuicio, igualdad]]
- id: es.dealings.prevail
  verdict: review
  poles:
    - [predominar, prevalecer, imperar, sobresalir, descollar, predominio, supremacía, hegemonía, primacía,
      superioridad, preponderancia]
    - [inferioridad, subordinación, sometimiento, dependencia]
- id: es.dealings.dominant
  verdict: review
  poles:
    - [dominante, hegemónico, preponderante, predominante, imperante, supremo, soberano, mayoritario]
    - [subordinado, sometido, secundario, minoritario, dominado, subalterno]
- id: es.dealings.almighty
  verdict: review
  poles:
    - [omnipotente, todopoderoso, poderoso, potente, influyente, pujante, omnipotencia, poderío]
    - [impotente, débil, insignificante, desvalido, impotencia, debilidad]
- id: es.dealings.chief
  verdict: review
  poles:
    - [jefe, superior, amo, líder, cabecilla, caudillo, dirigente, patrón]
    - [subordinado, subalterno, súbdito, siervo, seguidor, vasallo]
- id: es.dealings.hero
  verdict: review
  poles: [[héroe, heroico, heroísmo, hazaña, proeza, gesta], [cobarde, villano, cobardía, villanía]]
- id: es.dealings.accompany
  verdict: review
  poles: [[acompañado, escoltado, arropado], [solo, solitario, abandonado, aislado]]
- id: es.dealings.ally
  verdict: review
  poles:
    - [aliar, asociar, coligar, confederar, federar, hermanar, vincular, afiliar]
    - [desunir, separar, enemistar, desvincular, disociar, dividir, enfrentar]
- id: es.dealings.alliance
  verdict: review
  poles:
    - [alianza, coalición, pacto, liga, asociación, unión, federación, fusión]
    - [ruptura, separación, división, escisión, enemistad, rivalidad, cisma, secesión]
- id: es.dealings.tie
  verdict: review
  poles:
    - [vínculo, lazo, nexo, conexión, enlace, ligazón, atadura, relación]
    - [ruptura, desconexión, separación, desvinculación]
- id: es.dealings.mutual
  verdict: review
  poles: [[mutuo, recíproco, bilateral, compartido, reciprocidad], [unilateral, individual]]
- id: es.dealings.familiarity
  verdict: review
  poles: [[familiaridad, confianza, intimidad, cercanía], [distancia, frialdad, formalidad, desconfianza]]
- id: es.dealings.intimate
  verdict: review
  poles: [[íntimo, personal, privado, reservado, confidencial], [público, externo, ajeno]]
- id: es.dealings.stranger
  verdict: review
  poles: [[extraño, desconocido, ajeno, forastero, intruso], [conocido, familiar, allegado, propio]]
- id: es.dealings.hospitality
  verdict: review
  poles: [[hospitalidad, acogida, amparo, asilo], [rechazo, hostilidad, expulsión, xenofobia]]
- id: es.dealings.lodge
  verdict: review
  poles: [[alojar, hospedar, albergar, aposentar], [desalojar, echar, desahuciar, expulsar]]
- id: es.dealings.inhabit
  verdict: review
  poles: [[habitar, poblar, ocupar, residir, morar, colonizar], [despoblar, abandonar, desocupar]]
- id: es.dealings.attend
  verdict: review
  poles:
    - [asistir, acudir, concurrir, comparecer, presenciar, asistencia, concurrencia, comparecencia]
    - [faltar, ausentarse, ausencia, inasistencia, absentismo]
- id: es.dealings.join
  verdict: review
  poles:
    - [ingresar, afiliarse, alistarse, enrolarse, adherirse, sumarse, incorporarse, adhesión, afiliación]
    - [abandonar, desertar, retirarse, salir, deserción, abandono]
- id: es.dealings.obliging
  verdict: review
  poles:
    - [servicial, atento, solícito, complaciente, obsequioso, cortés, galante]
    - [desatento, descortés, grosero, egoísta, desconsiderado]
- id: es.dealings.condescend
  verdict: review
  poles:
    - [condescendencia, transigencia, tolerancia, indulgencia, benevolencia, permisividad]
    - [intransigencia, severidad, rigor, dureza, intolerancia, inflexibilidad, rigidez]
- id: es.dealings.accuse
  verdict: review
  poles:
    - [acusar, culpar, inculpar, imputar, achacar, incriminar, denunciar, delatar, responsabilizar]
    - [defender, disculpar, exculpar, excusar, encubrir, justificar, absolver]
- id: es.dealings.excuse
  verdict: review
  poles: [[disculpa, excusa, justificación, descargo, defensa], [acusación, inculpación, imputación, reproche, cargo]]
- id: es.dealings.slander
  verdict: review
  poles: [[calumnia, difamación, injuria, infundio, maledicencia], [elogio, alabanza, verdad]]
- id: es.dealings.affront
  verdict: review
  poles:
    - [afrenta, ultraje, agravio, humillación, deshonra, oprobio, vejación, ignominia, desprecio]
    - [honra, homenaje, desagravio, honor, respeto, alabanza]
- id: es.dealings.promise
  verdict: review
  poles:
    - [cumplir, respetar, observar, honrar, acatar]
    - [quebrantar, violar, infringir, vulnerar, transgredir, incumplir, faltar, contravenir]
- id: es.dealings.fraud
  verdict: review
  poles:
    - [mala fe, fraude, estafa, engaño, timo, trampa, embuste, falsificación, impostura, farsa, patraña]
    - [buena fe, honradez, verdad, honestidad, autenticidad, legalidad, sinceridad]
- id: es.dealings.fraudulent
  verdict: review
  poles:
    - [fraudulento, tramposo, engañoso, falaz, doloso, amañado, mentiroso, embustero, hipócrita]
    - [honrado, legal, honesto, veraz, limpio, sincero, leal]
- id: es.dealings.spoil
  verdict: review
  poles:
    - [corromper, pervertir, viciar, depravar, envilecer, degenerar, malear]
    - [regenerar, reformar, corregir, purificar, ennoblecer, moralizar]
- id: es.dealings.promiscuous
  verdict: review
  poles: [[promiscuidad, libertinaje], [castidad, monogamia, fidelidad]]
- id: es.dealings.abstain
  verdict: review
  poles: [[abstinencia, ayuno, sobriedad, templanza], [gula, embriaguez, desenfreno, exceso, glotonería, borrachera]]
- id: es.dealings.glutton
  verdict: review
  poles:
    - [glotón, voraz, goloso, insaciable, ávido, hambriento, famélico]
    - [inapetente, desganado, frugal, saciado, harto, moderado]
- id: es.dealings.sate
  verdict: review
  poles: [[saciar, hartar, colmar, llenar, atiborrar, devorar], [ayunar, vaciar, privar]]
- id: es.dealings.curse
  verdict: review
  poles: [[maldición, imprecación, anatema, maleficio, condenación], [alabanza, bendición, elogio]]
- id: es.dealings.topple
  verdict: review
  poles:
    - [derrocar, destronar, deponer, derribar, desbancar, derrocamiento]
    - [apoyar, restaurar, entronizar, coronar, reponer, restauración, coronación]
- id: es.dealings.interfere
  verdict: review
  poles:
    - [interferir, entorpecer, estorbar, interponerse, obstruir, interferencia]
    - [facilitar, ayudar, permitir, favorecer, colaborar]
- id: es.dealings.respectability
  verdict: review
  poles:
    - [respetabilidad, honorabilidad, reputación, crédito, prestigio, honra]
    - [deshonra, descrédito, desprestigio, deshonor, infamia, vergüenza]
- id: es.dealings.promote
  verdict: review
  poles:
    - [promocionar, publicitar, prestigiar, acreditar, recomendar]
    - [desacreditar, desprestigiar, desaconsejar, relegar]
- id: es.dealings.sociability
  verdict: review
  poles:
    - [sociabilidad, extroversión, cordialidad, trato, socialización]
    - [aislamiento, retraimiento, misantropía, timidez, introversión, hosquedad]
- id: es.dealings.emancipate
  verdict: review
  poles: [[independizar, emancipar, desligar, desvincular], [unir, anexionar, incorporar, supeditar]]
- id: es.dealings.dissent
  verdict: review
  poles:
    - [discrepar, disentir, divergir, diferir, objetar]
    - [consentir, asentir, convenir, concordar, aprobar, aceptar]
- id: es.dealings.converse
  verdict: review
  poles: [[conversar, charlar, platicar, dialogar, narrar, relatar], [callar, enmudecer, silenciar]]
- id: es.dealings.warn
  verdict: review
  poles: [[avisar, alertar, advertir, prevenir, notificar], [ocultar, callar, silenciar]]
- id: es.dealings.compensate
  verdict: review
  poles:
    - [indemnizar, resarcir, compensar, reparar, indemnización, resarcimiento]
    - [perjudicar, dañar, agraviar, perjuicio, daño]
- id: es.dealings.claim
  verdict: review
  poles: [[reivindicar, reclamar, reivindicación], [renunciar, ceder, desistir, renuncia, cesión]]
- id: es.dealings.belong
  verdict: review
  poles: [[pertenencia, inclusión, afiliación], [exclusión, desarraigo]]
- id: es.dealings.unpopular
  verdict: review
  poles: [[impopular, desprestigiado, odiado, malquisto], [querido, apreciado, popular, admirado]]
- id: es.dealings.understanding
  verdict: review
  poles: [[incomprensión, desavenencia, malentendido], [entendimiento, comprensión, acuerdo, empatía]]
