# Loose opposites about feelings and temper.
# Each entry holds one sense of its words, and they have others, so a pair goes to review.
- id: es.feeling.solemn
  verdict: review
  poles:
    - [solemnidad, ceremonia, pompa, protocolo, formalidad, etiqueta, gravedad, empaque]
    - [sencillez, llaneza, informalidad, naturalidad, familiaridad, campechanía]
- id: es.feeling.upset
  verdict: review
  poles:
    - [alteración, agitación, perturbación, trastorno, conmoción, sobresalto, turbación, excitación, inquietud,
      desasosiego, nerviosismo, zozobra]
    - [sosiego, calma, tranquilidad, serenidad, paz, quietud, placidez, orden, aplomo, reposo]
- id: es.feeling.disturb
  verdict: review
  poles:
    - [alterar, perturbar, turbar, trastornar, inquietar, agitar, alarmar, sobresaltar, soliviantar, excitar, enervar,
      crispar, exaltar]
    - [sosegar, calmar, tranquilizar, serenar, apaciguar, aquietar, relajar, aplacar, templar, pacificar]
- id: es.feeling.radicalise
  verdict: review
  poles:
    - [radicalizar, extremar, exacerbar, exaltar, enconar, agudizar, endurecer, recrudecer, polarizar, exagerar]
    - [templar, moderar, suavizar, atemperar, mitigar, atenuar, calmar, matizar, relajar]
- id: es.feeling.thwart
  verdict: review
  poles:
    - [contrariar, disgustar, enojar, fastidiar, molestar, desagradar, incomodar, irritar, enfadar, decepcionar,
      defraudar, frustrar]
    - [contentar, complacer, agradar, satisfacer, alegrar, gustar, deleitar, halagar, encantar]
- id: es.feeling.unbearable
  verdict: review
  poles:
    - [insufrible, insoportable, inaguantable, intolerable, cargante, pesado, odioso, molesto, fastidioso, irritante]
    - [agradable, llevadero, soportable, tolerable, grato, ameno, encantador, simpático, placentero]
- id: es.feeling.hapless
  verdict: review
  poles:
    - [infeliz, desgraciado, desdichado, desventurado, infortunado, miserable, malhadado, desafortunado]
    - [afortunado, dichoso, feliz, venturoso, contento, agraciado, bienaventurado]
- id: es.feeling.misfortune
  verdict: review
  poles:
    - [desgracia, desdicha, infortunio, adversidad, calamidad, tragedia, desventura, fatalidad, revés, percance,
      catástrofe]
    - [suerte, dicha, fortuna, felicidad, ventura, bendición, prosperidad, bonanza, éxito]
- id: es.feeling.explosive
  verdict: review
  poles:
    - [explosivo, violento, impetuoso, fogoso, colérico, irascible, impulsivo, vehemente, arrebatado, iracundo,
      temperamental, furioso]
    - [tranquilo, apacible, sereno, pacífico, calmado, flemático, sosegado, plácido, manso, templado, reposado]
- id: es.feeling.paralysing
  verdict: review
  poles:
    - [paralizante, adormecedor, sedante, soporífero, relajante, calmante, narcótico, inhibidor, tranquilizante]
    - [estimulante, excitante, vigorizante, tonificante, energizante, activador, incitante]
- id: es.feeling.sensual
  verdict: review
  poles:
    - [sensualidad, voluptuosidad, lujuria, erotismo, lascivia, pasión, hedonismo, desenfreno, libertinaje]
    - [frialdad, ascetismo, castidad, continencia, pureza, templanza, frigidez, abstinencia, recato]
- id: es.feeling.lewd
  verdict: review
  poles:
    - [sensual, lascivo, lujurioso, obsceno, libidinoso, impúdico, erótico, voluptuoso, procaz, libertino, indecente]
    - [casto, puro, recatado, pudoroso, decente, púdico, frío, continente, puritano]
- id: es.feeling.passion
  verdict: review
  poles:
    - [pasión, ardor, fervor, entusiasmo, vehemencia, fogosidad, ímpetu, emoción, afán, celo, ahínco]
    - [frialdad, indiferencia, apatía, desgana, desinterés, tibieza, desidia, abulia, desapego, pasividad]
- id: es.feeling.moved
  verdict: review
  poles:
    - [emocionado, conmovido, apasionado, entusiasta, efusivo, ferviente, emotivo, sentimental, expresivo, ardiente]
    - [impasible, indiferente, frío, insensible, imperturbable, apático, inexpresivo, distante, impávido]
- id: es.feeling.move
  verdict: review
  poles:
    - [conmover, emocionar, enternecer, ablandar, impresionar, sensibilizar]
    - [endurecer, insensibilizar, enfriar, curtir]
- id: es.feeling.amuse
  verdict: review
  poles:
    - [divertir, entretener, distraer, recrear, amenizar, interesar, fascinar, apasionar, cautivar]
    - [aburrir, cansar, hastiar, fastidiar, hartar, fatigar, empalagar]
- id: es.feeling.fun
  verdict: review
  poles:
    - [diversión, entretenimiento, distracción, recreo, juerga, esparcimiento, animación, interés, amenidad]
    - [aburrimiento, tedio, hastío, fastidio, monotonía, sopor]
- id: es.feeling.comic
  verdict: review
  poles:
    - [cómico, gracioso, jocoso, humorístico, festivo, burlesco, chistoso, hilarante, risible, bromista]
    - [serio, trágico, grave, dramático, triste, solemne, patético, adusto, formal]
- id: es.feeling.joke
  verdict: review
  poles: [[broma, chiste, burla, chanza, guasa, humor, comedia], [seriedad, gravedad, tragedia, drama, formalidad]]
- id: es.feeling.laugh
  verdict: review
  poles:
    - [reír, sonreír, carcajearse, risa, sonrisa, carcajada, celebrar, festejar, alegrarse]
    - [llorar, sollozar, gemir, lamentar, llanto, lloro, sollozo, lamento, deplorar, lágrima]
- id: es.feeling.joy
  verdict: review
  poles:
    - [júbilo, gozo, regocijo, alborozo, euforia, alegría, dicha, contento, deleite, placer, satisfacción]
    - [pena, pesar, congoja, aflicción, tristeza, dolor, amargura, desconsuelo, melancolía, pesadumbre, sufrimiento,
      angustia, disgusto, duelo]
- id: es.feeling.enjoy
  verdict: review
  poles:
    - [gozar, disfrutar, deleitarse, saborear, regocijarse, recrearse]
    - [sufrir, padecer, penar, aguantar, soportar, aburrirse]
- id: es.feeling.cheerful
  verdict: review
  poles:
    - [risueño, jovial, alegre, sonriente, animado, eufórico, festivo, radiante, optimista, jubiloso]
    - [taciturno, sombrío, triste, mustio, melancólico, abatido, lúgubre, cabizbajo, huraño, deprimido, apesadumbrado,
      fúnebre, serio]
- id: es.feeling.console
  verdict: review
  poles:
    - [consolar, confortar, reconfortar, animar, aliviar, alentar, reanimar]
    - [afligir, apenar, entristecer, atormentar, angustiar, desolar, abatir, deprimir, acongojar, agobiar, mortificar,
      hundir]
- id: es.feeling.long-for
  verdict: review
  poles:
    - [anhelar, ansiar, desear, ambicionar, codiciar, apetecer, añorar, querer, pretender, aspirar]
    - [temer, desdeñar, rechazar, despreciar, aborrecer, renunciar, rehusar, detestar]
- id: es.feeling.appetite
  verdict: review
  poles:
    - [apetito, hambre, gana, ansia, avidez, voracidad, deseo, sed, anhelo]
    - [desgana, inapetencia, saciedad, hartura, hastío, hartazgo, asco]
- id: es.feeling.fright
  verdict: review
  poles:
    - [miedo, temor, pánico, terror, pavor, espanto, susto, cobardía, aprensión, horror, recelo]
    - [valor, valentía, coraje, audacia, arrojo, tranquilidad, serenidad, osadía, confianza, entereza]
- id: es.feeling.scare
  verdict: review
  poles:
    - [asustar, atemorizar, intimidar, amedrentar, aterrar, espantar, acobardar, aterrorizar, horrorizar, amenazar]
    - [tranquilizar, animar, envalentonar, calmar, alentar, serenar, atraer]
- id: es.feeling.daring
  verdict: review
  poles:
    - [atrevido, audaz, osado, intrépido, temerario, arrojado, resuelto, decidido, aventurero, lanzado]
    - [tímido, miedoso, cobarde, apocado, prudente, temeroso, cauto, pusilánime, indeciso, retraído]
- id: es.feeling.dare
  verdict: review
  poles:
    - [atreverse, osar, arriesgar, aventurarse, lanzarse, decidirse]
    - [acobardarse, temer, dudar, vacilar, retraerse, achicarse, amilanarse, titubear]
- id: es.feeling.amaze
  verdict: review
  poles:
    - [asombro, sorpresa, admiración, estupor, pasmo, extrañeza, fascinación]
    - [indiferencia, impasibilidad, desinterés, frialdad]
- id: es.feeling.amazing
  verdict: review
  poles:
    - [asombroso, sorprendente, increíble, prodigioso, extraordinario, impresionante, pasmoso, alucinante, sensacional,
      espectacular, memorable]
    - [corriente, normal, vulgar, común, ordinario, previsible, anodino, mediocre, insignificante]
- id: es.feeling.shame
  verdict: review
  poles:
    - [vergüenza, pudor, decoro, recato, rubor, timidez, decencia, modestia, compostura]
    - [descaro, desfachatez, insolencia, cinismo, atrevimiento, frescura, indecencia, osadía]
- id: es.feeling.brazen
  verdict: review
  poles:
    - [descarado, desvergonzado, insolente, cínico, impertinente, procaz, fresco, irrespetuoso, descaradamente]
    - [discreto, tímido, vergonzoso, respetuoso, comedido, recatado, prudente, discretamente, disimuladamente,
      tímidamente]
- id: es.feeling.pride
  verdict: review
  poles:
    - [orgullo, soberbia, arrogancia, altivez, vanidad, presunción, engreimiento, petulancia, prepotencia, jactancia,
      altanería]
    - [humildad, modestia, sencillez, llaneza, timidez, sumisión]
- id: es.feeling.haughty
  verdict: review
  poles:
    - [altivo, altanero, arrogante, soberbio, engreído, presumido, vanidoso, pedante, pretencioso, prepotente, fatuo]
    - [humilde, modesto, sencillo, llano, campechano, afable]
- id: es.feeling.boast
  verdict: review
  poles:
    - [presumir, alardear, jactarse, ostentar, vanagloriarse, enorgullecerse, ufanarse, pavonearse]
    - [avergonzarse, ocultar, disimular, humillarse, abochornarse]
- id: es.feeling.repent
  verdict: review
  poles:
    - [arrepentirse, arrepentimiento, remordimiento, contrición, retractarse]
    - [obstinarse, reincidir, persistir, impenitencia, contumacia, empecinarse]
- id: es.feeling.grudge
  verdict: review
  poles:
    - [rencor, resentimiento, odio, inquina, encono, animadversión, ojeriza, aversión, antipatía, hostilidad, saña]
    - [afecto, cariño, amor, simpatía, perdón, aprecio, amistad, estima, apego, ternura]
- id: es.feeling.revenge
  verdict: review
  poles:
    - [venganza, represalia, revancha, desquite, vengar, vengarse, vengativo, rencoroso]
    - [perdón, clemencia, perdonar, olvidar, indulgencia, reconciliación, indulgente, clemente]
- id: es.feeling.envy
  verdict: review
  poles: [[envidia, celos, envidioso, celoso], [admiración, caridad, generosidad, conformidad, generoso, confiado]]
- id: es.feeling.fury
  verdict: review
  poles:
    - [ira, furia, cólera, rabia, enojo, enfado, indignación, furor, irritación]
    - [calma, serenidad, paciencia, mansedumbre, templanza, dulzura, placidez, contento]
- id: es.feeling.patient
  verdict: review
  poles:
    - [paciente, tolerante, resignado, sufrido, estoico, conformista]
    - [impaciente, rebelde, ansioso, inquieto, inconformista, contestatario, intolerante]
- id: es.feeling.despair
  verdict: review
  poles:
    - [desesperación, desesperanza, desaliento, desánimo, abatimiento, pesimismo, desilusión, desengaño, decepción,
      frustración]
    - [esperanza, ilusión, ánimo, aliento, optimismo, confianza, entusiasmo, fe, consuelo]
- id: es.feeling.relief
  verdict: review
  poles:
    - [alivio, consuelo, desahogo, respiro, descanso, bálsamo]
    - [agobio, carga, opresión, angustia, tormento, ahogo, presión, suplicio, agravamiento]
- id: es.feeling.weary
  verdict: review
  poles:
    - [cansar, fatigar, agotar, extenuar, debilitar, desgastar, rendir]
    - [descansar, reposar, fortalecer, reanimar, vigorizar, refrescar, reponer, tonificar]
- id: es.feeling.tired
  verdict: review
  poles:
    - [cansancio, fatiga, agotamiento, extenuación, debilidad, flaqueza, languidez, desfallecimiento]
    - [vigor, energía, fuerza, descanso, vitalidad, brío, fortaleza, lozanía, ímpetu]
- id: es.feeling.wake
  verdict: review
  poles:
    - [despertar, velar, desvelar, espabilar, despabilar, vigilia, insomnio, madrugar]
    - [dormir, adormecer, dormitar, aletargar, sueño, somnolencia, letargo, sopor]
- id: es.feeling.attract
  verdict: review
  poles:
    - [atraer, seducir, cautivar, encantar, fascinar, enamorar, embelesar, hechizar, tentar]
    - [repeler, repugnar, asquear, ahuyentar, espantar, desagradar, rechazar, disgustar]
- id: es.feeling.charm
  verdict: review
  poles:
    - [atracción, encanto, atractivo, seducción, gracia, hechizo, gancho]
    - [repulsión, asco, repugnancia, rechazo, aversión, fealdad, sosería]
- id: es.feeling.lonely
  verdict: review
  poles:
    - [soledad, aislamiento, retiro, desamparo, incomunicación]
    - [compañía, sociedad, convivencia, trato, acompañamiento]
- id: es.feeling.complacency
  verdict: review
  poles:
    - [complacencia, agrado, beneplácito, satisfacción, gusto, conformidad]
    - [desagrado, disgusto, descontento, contrariedad, insatisfacción, malestar]
- id: es.feeling.complain
  verdict: review
  poles:
    - [quejarse, protestar, lamentarse, reclamar, refunfuñar, rechistar, gruñir]
    - [conformarse, resignarse, aceptar, aguantar, alegrarse, aplaudir, contentarse]
- id: es.feeling.complaint
  verdict: review
  poles:
    - [queja, protesta, lamento, reclamación, descontento, disconformidad]
    - [conformidad, aprobación, resignación, satisfacción, aplauso, elogio]
- id: es.feeling.heartrending
  verdict: review
  poles:
    - [desgarrador, desolador, angustioso, sobrecogedor, estremecedor, desesperante, deprimente, doloroso, amargo]
    - [alentador, reconfortante, consolador, tranquilizador, alegre, esperanzador, gozoso]
- id: es.feeling.macabre
  verdict: review
  poles:
    - [macabro, tétrico, lúgubre, siniestro, fúnebre, tenebroso, sombrío, luctuoso]
    - [alegre, festivo, luminoso, agradable, risueño]
- id: es.feeling.terrible
  verdict: review
  poles:
    - [terrible, espantoso, horrendo, aterrador, temible, pavoroso, terrorífico, horripilante]
    - [agradable, encantador, inofensivo, atractivo, grato, tranquilizador, maravilloso]
- id: es.feeling.exasperate
  verdict: review
  poles:
    - [exasperar, indignar, enfurecer, encolerizar, sulfurar, desesperar, impacientar, enojar, irritar, cabrear]
    - [calmar, aplacar, apaciguar, tranquilizar, serenar, amansar, contentar]
- id: es.feeling.sulky
  verdict: review
  poles:
    - [malhumorado, gruñón, irritable, huraño, ceñudo, enojado, enfadado, airado, indignado, furibundo]
    - [afable, contento, risueño, jovial, simpático, apacible, alegre]
- id: es.feeling.bitterness
  verdict: review
  poles:
    - [acritud, aspereza, mordacidad, acrimonia, brusquedad, dureza, sequedad]
    - [dulzura, suavidad, amabilidad, afabilidad, blandura, ternura]
- id: es.feeling.brutality
  verdict: review
  poles:
    - [brutalidad, bestialidad, salvajismo, barbarie, ferocidad, crueldad, atrocidad, sadismo, ensañamiento, violencia]
    - [humanidad, delicadeza, dulzura, compasión, piedad, bondad, civilización, mansedumbre]
- id: es.feeling.brutal
  verdict: review
  poles:
    - [brutal, bestial, feroz, despiadado, sanguinario, atroz, cruento, inhumano, sádico, desalmado, encarnizado]
    - [humano, delicado, suave, compasivo, piadoso, bondadoso, manso, pacífico]
- id: es.feeling.baseness
  verdict: review
  poles:
    - [bajeza, vileza, ruindad, infamia, indignidad, villanía, iniquidad, mezquindad]
    - [nobleza, dignidad, grandeza, hidalguía, honradez, caballerosidad, altura]
- id: es.feeling.base
  verdict: review
  poles:
    - [vil, ruin, rastrero, abyecto, infame, innoble, despreciable, miserable, indigno, mezquino]
    - [noble, digno, honrado, elevado, admirable, caballeroso, honorable]
- id: es.feeling.servility
  verdict: review
  poles:
    - [servilismo, sumisión, adulación, vasallaje, pleitesía]
    - [dignidad, orgullo, altivez, rebeldía, independencia]
- id: es.feeling.selfish
  verdict: review
  poles:
    - [egocentrismo, narcisismo, egolatría, individualismo, personalismo, egoísmo]
    - [altruismo, solidaridad, humildad, generosidad, abnegación, colectivismo]
- id: es.feeling.sacrifice
  verdict: review
  poles: [[sacrificio, renuncia, privación, abnegación], [comodidad, egoísmo]]
- id: es.feeling.inhibit
  verdict: review
  poles:
    - [inhibir, cohibir, coartar, reprimir, refrenar, contener, inhibición, represión]
    - [estimular, desinhibir, animar, liberar, desatar, fomentar, estímulo, desinhibición]
- id: es.feeling.tempt
  verdict: review
  poles:
    - [incitar, instigar, inducir, provocar, espolear, azuzar, alentar, empujar]
    - [disuadir, desanimar, frenar, contener, desalentar, apaciguar]
- id: es.feeling.inclination
  verdict: review
  poles:
    - [propensión, inclinación, tendencia, afición, predisposición, vocación, predilección, preferencia, apego]
    - [aversión, rechazo, desinterés, repulsión, antipatía, desapego]
- id: es.feeling.prone
  verdict: review
  poles:
    - [propenso, proclive, inclinado, dispuesto, partidario, aficionado]
    - [reacio, contrario, refractario, opuesto, reticente, remiso]
- id: es.feeling.favourite
  verdict: review
  poles:
    - [favorito, predilecto, preferido, querido, amado, adorado, mimado]
    - [odiado, despreciado, aborrecido, detestado, rechazado]
- id: es.feeling.worship
  verdict: review
  poles: [[adorar, idolatrar, venerar, amar, admirar, querer], [odiar, detestar, aborrecer, despreciar, abominar]]
- id: es.feeling.sympathise
  verdict: review
  poles: [[simpatizar, congeniar, empatizar, intimar, compenetrarse], [chocar, enemistarse, distanciarse]]
- id: es.feeling.hurry
  verdict: review
  poles: [[apuro, aprieto, agobio, ahogo, estrechez], [desahogo, holgura, alivio, tranquilidad]]
- id: es.feeling.carefree
  verdict: review
  poles:
    - [despreocupado, relajado, tranquilo, confiado, desenfadado]
    - [preocupado, inquieto, tenso, angustiado, ansioso, agobiado, intranquilo]
- id: es.feeling.tremulous
  verdict: review
  poles: [[tembloroso, trémulo, vacilante, titubeante], [firme, seguro, sereno, quieto]]
- id: es.feeling.outburst
  verdict: review
  poles:
    - [arrebato, frenesí, furor, paroxismo, histeria, efervescencia, exaltación, delirio]
    - [calma, serenidad, sosiego, moderación, templanza]
- id: es.feeling.frantic
  verdict: review
  poles:
    - [frenético, febril, vertiginoso, trepidante, agitado, desenfrenado, galopante]
    - [pausado, tranquilo, lento, sosegado, sereno, calmado]
- id: es.feeling.whim
  verdict: review
  poles: [[capricho, antojo, veleidad, volubilidad, inconstancia], [constancia, firmeza, necesidad]]
- id: es.feeling.fickle
  verdict: review
  poles:
    - [voluble, veleidoso, caprichoso, inconstante, tornadizo, cambiante, mudable, variable]
    - [constante, firme, estable, fiel, invariable, perseverante]
- id: es.feeling.naughty
  verdict: review
  poles: [[travieso, revoltoso, juguetón, inquieto, pícaro], [formal, quieto, tranquilo, obediente, serio]]
- id: es.feeling.condolence
  verdict: review
  poles: [[condolencia, pésame], [enhorabuena, felicitación, parabién]]
- id: es.feeling.celebration
  verdict: review
  poles: [[fiesta, festejo, jolgorio, celebración, regocijo], [luto, duelo, funeral]]
- id: es.feeling.ridiculous
  verdict: review
  poles:
    - [ridículo, grotesco, irrisorio, risible, esperpéntico, ridiculez]
    - [serio, elegante, admirable, respetable, digno, seriedad]
- id: es.feeling.mock
  verdict: review
  poles:
    - [burlarse, mofarse, ridiculizar, escarnecer, burla, mofa, escarnio]
    - [respetar, admirar, honrar, respeto, admiración]
- id: es.feeling.delight
  verdict: review
  poles:
    - [delicia, deleite, placer, gozada, maravilla]
    - [asco, tormento, suplicio, horror, fastidio, martirio, tortura, calvario]
- id: es.feeling.torment
  verdict: review
  poles: [[atormentar, torturar, martirizar, mortificar], [aliviar, consolar, acariciar, confortar]]
- id: es.feeling.paradise
  verdict: review
  poles:
    - [paraíso, cielo, edén, gloria, celestial, paradisíaco, angelical, divino]
    - [infierno, averno, infernal, diabólico, demoníaco, satánico]
- id: es.feeling.dream
  verdict: review
  poles: [[pesadilla], [ensueño]]
- id: es.feeling.pleased
  verdict: review
  poles:
    - [satisfecho, ufano, complacido, encantado, orgulloso, conforme]
    - [descontento, insatisfecho, disgustado, avergonzado, decepcionado, frustrado]
- id: es.feeling.enthuse
  verdict: review
  poles:
    - [entusiasmar, ilusionar, enardecer, enfervorizar, motivar]
    - [desilusionar, desanimar, decepcionar, enfriar, desencantar, desmotivar, aburrir]
- id: es.feeling.listless
  verdict: review
  poles:
    - [apático, abúlico, indolente, desganado, lánguido, pasivo, inerte, flemático]
    - [dinámico, enérgico, entusiasta, activo, vivaz, animoso, emprendedor, diligente, vital]
- id: es.feeling.stoic
  verdict: review
  poles:
    - [estoicismo, entereza, resignación, aguante, fortaleza, temple, aplomo]
    - [debilidad, flaqueza, desesperación, impaciencia, rebeldía]
- id: es.feeling.touchy
  verdict: review
  poles:
    - [susceptible, quisquilloso, hipersensible, picajoso, irritabilidad, susceptibilidad, hipersensibilidad]
    - [indiferente, insensible, flemático, indiferencia, insensibilidad]
- id: es.feeling.ambition
  verdict: review
  poles:
    - [ambición, codicia, aspiración, pretensión, avidez]
    - [modestia, conformismo, humildad, desinterés, renuncia, resignación]
- id: es.feeling.willing
  verdict: review
  poles:
    - [gustoso, dispuesto, dócil, deseoso, encantado, complacido, voluntarioso, favorable]
    - [reacio, renuente, remiso, reticente, forzado, obligado, contrario]
- id: es.feeling.restraint
  verdict: review
  poles:
    - [contención, moderación, continencia, autocontrol, dominio, freno, comedimiento]
    - [incontinencia, desenfreno, descontrol, desbordamiento, exceso, desmesura]
- id: es.feeling.spirit
  verdict: review
  poles:
    - [ánimo, brío, aliento, empuje, entusiasmo, animación]
    - [decaimiento, postración, desfallecimiento, desmoralización, languidez, depresión]
- id: es.feeling.strangeness
  verdict: review
  poles: [[extrañeza, rareza, novedad, sorpresa], [normalidad, costumbre, naturalidad, familiaridad]]
- id: es.feeling.levity
  verdict: review
  poles:
    - [frivolidad, ligereza, superficialidad, banalidad, informalidad, veleidad]
    - [seriedad, gravedad, profundidad, formalidad, sensatez, trascendencia]
- id: es.feeling.composure
  verdict: review
  poles: [[compostura, aseo, pulcritud, arreglo, elegancia], [desaliño, dejadez, descuido]]
- id: es.feeling.uncontrollable
  verdict: review
  poles:
    - [incontrolable, ingobernable, imparable, incontenible, irrefrenable, irresistible, indomable, desbocado]
    - [dócil, manejable, controlable, moderado, resistible, contenido]
- id: es.feeling.memorable
  verdict: review
  poles:
    - [inolvidable, imborrable, memorable, indeleble, impactante]
    - [olvidable, pasajero, efímero, insignificante, anodino]
- id: es.feeling.desirable
  verdict: review
  poles:
    - [deseable, apetecible, codiciado, envidiable, tentador, sugerente]
    - [indeseable, despreciable, repulsivo, detestable, aborrecible]
- id: es.feeling.impress
  verdict: review
  poles:
    - [impresionar, deslumbrar, asombrar, maravillar, sorprender, admirar]
    - [decepcionar, aburrir, defraudar, desilusionar]
- id: es.feeling.vibrant
  verdict: review
  poles: [[vibrante, palpitante, vivo, electrizante, enérgico], [apagado, mortecino, monótono, lánguido]]
