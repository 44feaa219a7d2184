# Plain words for grave or shameful things. They are right where the author spoke of such a thing, and an insult or
# a shock anywhere else. `unless_for` lists the other targets that they suit.

- id: es.charged.politics
  category: pejorative
  severity: contested
  words: [fascista, fascismo, nazi, nazismo, franquista, franquismo, falangista, comunista, comunismo, estalinista,
    bolchevique, anarquista, racista, racismo, machista, machismo, sexista, misógino, xenófobo, homófobo, antisemita,
    supremacista, extremista, extremismo, fanático, fanatismo, sectario, sectarismo, secta, reaccionario, totalitario,
    totalitarismo, dictador, dictadura, dictatorial, tirano, tiranía, separatista, separatismo, golpista, integrista,
    fundamentalista, populista, demagogo, demagogia, adoctrinador, adoctrinamiento, adoctrinar, lavado de cerebro,
    antisistema, ultraderechista]
  unless_for: [radical, radicalismo, radicalizado, ultra, extremo, exaltado, intolerante, intolerancia, intransigente,
    intransigencia, dogmático, dogmatismo, doctrinario, autoritario, autoritarismo, autócrata, autocracia, déspota,
    despótico, despotismo, absolutista, absolutismo, opresor, opresivo, opresión, régimen, caudillo, sátrapa, marxista,
    marxismo, leninista, soviético, libertario, ácrata, retrógrado, ultraconservador, carca, involucionista,
    inmovilista, secesionista, secesión, sedicioso, insurrecto, patriarcal, patriarcado, androcéntrico, discriminatorio,
    discriminación, chovinista, hitleriano, proselitismo, proselitista, inculcar, aleccionar, catequizar, zelote,
    acérrimo, ferviente, fervor, entusiasta, aficionado, seguidor, admirador, incondicional, forofo, hincha, partidista,
    facción, herejía, cisma, yihadista, talibán, oligarquía, hegemonía, instruir, gamonal, cacique, incendiario,
    exacerbado, visceral, tendencioso, politización]
  why: Brings in a political label or a charge of bigotry that the text does not make.
  why_local: Introduce una etiqueta política o una acusación de intolerancia que el texto no hace.
  examples:
    - {sentence: "El banco ofrece un plan [[ventajoso]].", candidate: reaccionario, verdict: review}
    - {sentence: "Dio un discurso [[retrógrado]].", candidate: reaccionario, verdict: allow}

- id: es.charged.sex
  category: vulgar
  severity: contested
  words: [sexo, sexual, sexualmente, sexy, erótico, erotismo, pornográfico, pornografía, porno, obsceno, obscenidad,
    orgía, orgasmo, erección, eyacular, eyaculación, masturbar, masturbación, coito, fornicar, fornicación, copular,
    pene, vagina, vulva, clítoris, testículo, genital, pezón, semen, esperma, prostitución, prostituir, burdel,
    prostíbulo, proxeneta, incesto, pederasta, pedófilo, pedofilia, lujuria, lujurioso, lascivo, fetichista,
    sadomasoquista, semental, concubina, adulterio, adúltero, promiscuo, cachondo]
  unless_for: [género, carnal, sensual, sensualidad, libidinoso, libido, lúbrico, concupiscencia, concupiscente,
    lascivia, voluptuoso, voluptuosidad, impúdico, indecente, indecencia, procaz, escabroso, escabrosidad, libertino,
    libertinaje, disoluto, licencioso, depravado, venéreo, íntimo, amatorio, afrodisíaco, sexualidad, reproductivo,
    reproductor, cópula, aparear, apareamiento, yacer, onanismo, falo, fálico, miembro, verga, gónada, pubis, clímax,
    bacanal, desenfreno, lupanar, mancebía, meretriz, prostituta, alcahuete, chulo, manceba, barragana, amante, infiel,
    infidelidad, seductor, provocativo, picante, sicalíptico, grosero, soez, grosería, simiente, garañón, rijoso,
    levantamiento, excitado]
  why: Brings in sex where the text does not speak of it.
  why_local: Habla de sexo donde el texto no lo hace.
  examples:
    - {sentence: "El banco ofrece un plan [[ventajoso]].", candidate: erótico, verdict: review}
    - {sentence: "Escribió un poema [[voluptuoso]].", candidate: erótico, verdict: allow}

- id: es.charged.excretion
  category: vulgar
  severity: contested
  words: [excremento, heces, defecar, defecación, orina, orinar, vómito, vomitar, diarrea, flatulencia, moco, pus]
  unless_for: [deposición, deyección, excreción, excretar, evacuar, evacuación, fecal, estiércol, abono, guano, boñiga,
    micción, miccionar, urinario, orín, emesis, regurgitar, regurgitación, devolver, arrojar, arcada, náusea,
    gastroenteritis, descomposición, disentería, ventosidad, gas, mucosidad, flema, secreción, supuración, purulencia,
    expulsar, expeler]
  why: Brings in bodily waste where the text does not speak of it.
  why_local: Habla de excreciones donde el texto no lo hace.
  examples:
    - {sentence: "El banco ofrece una [[alternativa]].", candidate: vómito, verdict: review}
    - {sentence: "Analizan las [[deposiciones]] del enfermo.", candidate: heces, verdict: allow}

- id: es.charged.atrocity
  category: pejorative
  severity: contested
  words: [genocidio, genocida, holocausto, terrorismo, terrorista, asesinar, asesinato, asesino, homicidio, homicida,
    masacre, matanza, esclavitud, esclavizar, tortura, torturar, torturador, suicidio, suicida, suicidar, violador,
    secuestro, secuestrar, linchar, linchamiento, fusilar, degollar, apuñalar, apartheid]
  unless_for: [matar, muerte, crimen, criminal, sicario, verdugo, victimario, eliminar, sacrificar, tormento,
    atormentar, suplicio, martirio, mártir, calvario, servidumbre, yugo, cautiverio, someter, sometimiento, subyugar,
    kamikaze, temerario, yihadista, extremista, atentado, rapto, raptar, retener, requisar, confiscar, decomiso,
    carnicería, hecatombe, exterminio, letal, mortífero, segregación, pistolero, mercenario, plagio, plagiar]
  why: Names an atrocity for something that is none.
  why_local: Da el nombre de una atrocidad a algo que no lo es.
  examples:
    - {sentence: "El banco ofrece una [[alternativa]].", candidate: tortura, verdict: review}
    - {sentence: "La espera fue un [[tormento]].", candidate: tortura, verdict: allow}

- id: es.charged.disease
  category: stigma
  severity: contested
  words: [cáncer, canceroso, sida, lepra, leproso, peste, sífilis, gangrena, tumor, sarna]
  unless_for: [carcinoma, neoplasia, neoplásico, oncológico, maligno, metástasis, quiste, nódulo, bulto, excrecencia,
    tumefacción, sarcoma, linfoma, leucemia, melanoma, cancerígeno, vih, epidemia, pandemia, plaga, azote, flagelo,
    lacra, pestilencia, hedor, fetidez, tufo, necrosis, roña, enfermedad, infección, venéreo]
  why: Names a grave illness where the text speaks of none.
  why_local: Nombra una enfermedad grave donde el texto no habla de ninguna.
  examples:
    - {sentence: "El banco ofrece una [[alternativa]].", candidate: lepra, verdict: review}
    - {sentence: "Le han hallado una [[neoplasia]].", candidate: tumor, verdict: allow}

- id: es.charged.madness
  category: stigma
  severity: mild
  words: [loco, locura, demente, demencia, demencial, histérico, histeria, neurótico, paranoico, paranoia, psicópata,
    maníaco, maniaco, lunático, senil, senilidad, decrépito, decrepitud]
  unless_for: [enajenado, enajenación, alienado, delirio, delirante, delirar, frenético, frenesí, desvarío, desvariar,
    insensato, insensatez, disparate, disparatado, absurdo, descabellado, alocado, perturbado, desequilibrado,
    desquiciado, orate, enloquecer, enloquecido, trastornado, psicosis, neurosis, obsesión, obsesivo, manía, temeridad,
    excentricidad, extravagancia, alzheimer, vesania, vesánico, caduco, achacoso, vetusto, exaltación, arrebato,
    desatino, desenfrenado, insania, descacharrante, dislate, peregrino, quimera, quimérico, estrambótico, rocambolesco,
    desbarajuste, descontrolado, desaforado, chifladura, ofuscado, obnubilado]
  why: Speaks of madness where the text does not.
  why_local: Habla de locura donde el texto no lo hace.
  examples:
    - {sentence: "El banco ofrece un plan [[ventajoso]].", candidate: histérico, verdict: review}
    - {sentence: "Tuvo una idea [[descabellada]].", candidate: loca, verdict: allow}

- id: es.charged.drugs
  category: pejorative
  severity: contested
  words: [drogado, drogar, drogadicto, cocaína, borracho, borrachera, emborrachar, alcoholizado]
  unless_for: [ebrio, ebriedad, embriaguez, embriagar, embriagado, beodo, bebido, bebedor, achispado, alcohólico,
    alcoholismo, etílico, intoxicado, intoxicación, dopar, dopado, sedar, sedado, narcotizar, narcótico, estupefaciente,
    droga, toxicómano, adicto, drogodependiente, tomado, curda, melopea, cogorza, dipsómano]
  why: Brings in drink or drugs where the text does not speak of them.
  why_local: Habla de alcohol o de drogas donde el texto no lo hace.
  examples:
    - {sentence: "El conductor parecía [[cansado]].", candidate: drogado, verdict: review}
    - {sentence: "El conductor iba [[ebrio]].", candidate: borracho, verdict: allow}

- id: es.charged.crime
  category: pejorative
  severity: mild
  words: [ladrón, delincuente, criminal, malhechor, bandido, estafador, estafa, estafar, timo, timar, timador, robar,
    robo, hurtar, mangar, atraco, saqueo, saquear, botín, fraude, fraudulento, soborno, sobornar, coima, chantaje,
    chantajear, extorsión, extorsionar, mafia, mafioso, gánster, corrupto, corrupción, traficante, traficar, trapichear,
    trapicheo, contrabando, contrabandista, usurero, usura, usurario, evasor, mentiroso, mentira, tramposo, farsante,
    farsa, traidor, traición, conspirador]
  unless_for: [sustraer, sustracción, birlar, afanar, quitar, arrebatar, despojar, despojo, desposeer, desvalijar,
    apropiar, usurpar, expoliar, expolio, rapiña, pillaje, latrocinio, plagiar, plagio, asaltar, asalto, trofeo, presa,
    bota, infractor, transgresor, reo, convicto, recluso, perpetrador, ejecutor, cómplice, bandolero, pirata, corsario,
    ilegal, ilícito, delictivo, penal, punible, doloso, dolo, engaño, engañar, embaucar, defraudar, falsear, falacia,
    falaz, falsedad, falso, ficción, ficticio, fábula, patraña, embuste, bulo, rumor, calumnia, infundio, impostura,
    simulacro, parodia, comedia, pantomima, sainete, montaje, artificio, estratagema, ardid, argucia, treta, trampa,
    coacción, coaccionar, untar, mordida, cohecho, corromper, venal, podrido, viciado, degradación, desleal, deslealtad,
    defección, deserción, conjurado, conjura, complot, clan, hampa, cártel, estraperlo, agio, agiotista, leonino,
    abusivo, espurio, apócrifo, suplantación, suplantar, clonación, jaqueo, piratería, quimera, tendencioso, sesgado,
    elusión, evasión, irregularidad, phishing, pirámide, chanchullo, amaño, amañar, tongo, pucherazo, fabulación,
    invención, superchería, camelo, señuelo, artimaña]
  except: [time, times]
  why: Makes a crime or a lie of something that the text does not blame.
  why_local: Convierte en delito o mentira algo que el texto no reprocha.
  examples:
    - {sentence: "Los [[contribuyentes]] pagan cada año.", candidate: delincuentes, verdict: review}
    - {sentence: "Le van a [[sustraer]] la cartera.", candidate: robar, verdict: allow}

- id: es.charged.disgust
  category: pejorative
  severity: mild
  words: [asqueroso, repugnante, repulsivo, nauseabundo, vomitivo, inmundo, apestoso, podrido, porquería, inmundicia,
    escoria, ridículo, patético, grotesco, infame, vergonzoso, despreciable, miserable, deplorable, mediocre, cutre,
    monstruoso, deforme, aberración, aberrante, tontería, estupidez, chapuza, trasto, basura]
  unless_for: [asco, repugnancia, repulsión, aversión, náusea, desagradable, ofensivo, sucio, suciedad, mugre,
    mugriento, viscoso, fétido, pestilente, putrefacto, pútrido, descompuesto, corrompido, rancio, residuo, desecho,
    desperdicio, detrito, irrisorio, risible, cómico, burlesco, caricaturesco, esperpéntico, absurdo, estrambótico,
    ínfimo, exiguo, escaso, mísero, pobre, precario, indigente, triste, lúgubre, lastimoso, lamentable, penoso,
    doloroso, conmovedor, indigno, ignominioso, humillante, deshonroso, tímido, avergonzado, pudoroso, regular, mediano,
    vulgar, insípido, discreto, enorme, descomunal, colosal, gigantesco, desmesurado, horroroso, horrible, amorfo,
    informe, contrahecho, desfigurado, anomalía, anómalo, desviación, disparate, despropósito, nimiedad, nimio,
    fruslería, bagatela, trivialidad, trivial, banalidad, intrascendente, desdeñable, insignificante, cachivache,
    armatoste, artilugio, remiendo, apaño, desbarajuste, ruinoso, decadente, mueble, torcido, retorcido, papelera,
    vertedero, escombro, sobra, chatarra, broza, morralla, polvo, despojo, bazofia, reciclaje, deshecho, descacharrante,
    desternillante, hilarante, jocoso, dislate, desatino, sandez, infecto, insalubre, peregrino, bufo, chusco, astroso,
    desastrado, tétrico, macabro, escatológico, bodrio, pifia, necedad, memez, simpleza]
  why: Shows disgust or scorn for something that the text does not judge.
  why_local: Muestra asco o desprecio por algo que el texto no juzga.
  examples:
    - {sentence: "El banco ofrece un plan [[ventajoso]].", candidate: repugnante, verdict: review}
    - {sentence: "Había un olor [[fétido]].", candidate: repugnante, verdict: allow}

- id: es.charged.evil
  category: pejorative
  severity: mild
  words: [diabólico, satánico, demoníaco, demonio, maldito, maldición, malvado, perverso, perversión, pervertido,
    depravado, degenerado, inmoral, pecaminoso, pecador, hereje, blasfemo, incivilizado, bárbaro, barbarie, infrahumano,
    vicioso]
  unless_for: [diablo, satanás, infernal, maligno, maléfico, maleficio, hechizo, anatema, condenado, execrable, nefasto,
    funesto, aciago, siniestro, mefistofélico, maquiavélico, luciferino, malo, maldad, vil, abyecto, cruel, desviado,
    vicio, impuro, impúdico, obsceno, indecente, sacrílego, impío, profano, heterodoxo, apóstata, disidente, salvaje,
    feroz, atroz, brutal, vandálico, inhumano, rudo, tosco, decadente, corrompido, villano, disipado, disipación,
    licencioso, morboso, sardónico, avieso, torvo, endiablado, endemoniado, poseso, irreverente, libertino]
  why: Calls something wicked or barbarous that the text does not judge.
  why_local: Tacha de malvado o bárbaro algo que el texto no juzga.
  examples:
    - {sentence: "El banco ofrece un plan [[ventajoso]].", candidate: satánico, verdict: review}
    - {sentence: "Tiene una sonrisa [[mefistofélica]].", candidate: diabólica, verdict: allow}

- id: es.charged.standing
  category: pejorative
  severity: mild
  applies: person
  words: [esclavo, siervo, criado, lacayo, sirviente, mercenario, mendigo, pordiosero, vagabundo, prisionero, culpable,
    enemigo, cadáver, inferior, ignorante, inútil, fracasado, perdedor, malo, problemático, conflictivo, peligroso,
    defectuoso, anormal, salvaje, primitivo, sucio, feo, cobarde, perezoso, vago, vividor, intruso, afeminado,
    codicioso, avaro, explotador, incompetente, de segunda, extraterrestre, alienígena, pirata, cómplice, rehén]
  unless_for: [cautivo, vasallo, súbdito, servidor, servil, doméstico, mayordomo, doncella, mozo, asistente, paje,
    escudero, subordinado, subalterno, sometido, sicario, indigente, mendicante, menesteroso, errante, nómada, preso,
    recluso, interno, detenido, condenado, convicto, reo, responsable, causante, autor, ejecutor, adversario, rival,
    contrincante, oponente, opositor, antagonista, detractor, contrario, hostil, difunto, muerto, finado, occiso,
    víctima, restos, inculto, lego, profano, desconocedor, iletrado, inexperto, vencido, derrotado, frustrado, travieso,
    rebelde, díscolo, disruptivo, difícil, beligerante, violento, ocioso, inactivo, indómito, fiero, feroz,
    prehistórico, miedoso, temeroso, manchado, infiltrado, ambicioso, viajero, corsario, bucanero, filibustero,
    colaborador, encubridor, secuaz, compinche, marciano, secuestrado, retenido, nodriza, aya, fámulo, ujier, ordenanza]
  why: Gives people a low standing or a fault that the text does not give them.
  why_local: Atribuye a unas personas una posición baja o un defecto que el texto no les atribuye.
  examples:
    - {sentence: "Los [[contribuyentes]] pagan cada año.", candidate: esclavos, verdict: review}
    - {sentence: "Los [[cautivos]] huyeron.", candidate: prisioneros, verdict: allow}
