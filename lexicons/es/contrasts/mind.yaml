# Feelings, thought and character.
- id: es.mind.happy
  poles:
    - [feliz, felicidad, alegre, alegría, alegremente, contento, dichoso, dicha, gozoso, gozo, júbilo, jubiloso,
      regocijo, eufórico, euforia, risueño, jovial, alborozo, radiante, exultante, festivo, alborozado, gozosamente,
      ufano, animado, regocijado, placentero, jovialidad, felicísimo, contentísimo, dichosamente, entusiasmado,
      encantado, bienestar, pletórico, satisfecho, optimista, alborozar, exultación, regocijarse, alegrón, jocundo,
      de buen humor, felizmente, jubilosamente, animadamente, placenteramente]
    - [triste, tristeza, tristemente, infeliz, infelicidad, desdichado, apenado, pena, afligido, aflicción, melancólico,
      melancolía, deprimido, abatido, abatimiento, pesadumbre, congoja, desconsuelo, desolado, apesadumbrado,
      compungido, taciturno, deprimente, desconsolado, afligir, desgraciado, cabizbajo, mustio, lúgubre, sombrío,
      amargura, amargado, depresión, pesar, desolación, desazón, luto, nostálgico, entristecido, acongojado, dolido,
      doliente, alicaído, desdicha, tristísimo, lastimero, pesaroso, atribulado, infortunado, cuita, cuitado, mohíno,
      contrito, murria, morriña, abatidamente, tribulación, inconsolable, de mal humor, infelizmente, desconsoladamente,
      desgraciadamente, sombríamente, infortunadamente]
- id: es.mind.cheer
  poles:
    - [alegrar, animar, alentar, reconfortar, consolar, consuelo, confortar, regocijar, entusiasmar, ilusionar, ánimo,
      aliento, alentador, consolación]
    - [entristecer, apenar, afligir, deprimir, desanimar, desalentar, abatir, acongojar, apesadumbrar, desconsolar,
      desmoralizar, descorazonar, desánimo, desaliento, desmoralización, consternar, consternación, descorazonador]
- id: es.mind.celebrate
  poles:
    - [celebrar, festejar, alegrarse, congratularse, celebración]
    - [lamentar, deplorar, llorar, lamento, lamentación]
- id: es.mind.satisfied
  poles:
    - [satisfecho, satisfacción, contento, complacido, conforme, encantado]
    - [insatisfecho, insatisfacción, descontento, decepcionado, decepción, frustrado, frustración, disgustado,
      desilusionado, desilusión, desencanto, desengaño]
- id: es.mind.love
  poles:
    - [amar, amor, querer, cariño, adorar, adoración, afecto, aprecio, apreciar, estimar, estima, devoción, apego,
      simpatía, enamorar, amado, querido, predilección, encariñarse, afición, enamoramiento, amoroso, amante, idolatría,
      cariñoso, apegado, tener cariño, amorosamente, cariñosamente]
    - [odiar, odio, aborrecer, aborrecimiento, detestar, aversión, rencor, animadversión, antipatía, inquina, abominar,
      animosidad, repulsa, ojeriza, desamor, encono, fobia, odiado, aborrecido, resentimiento, hostilidad, desafecto,
      desapego, repudio, abominación, malquerencia, malquerer, tirria]
- id: es.mind.like
  poles:
    - [gustar, agradar, agrado, encantar, complacer, deleitar, fascinar, apetecer, atraer, entusiasmar, gusto,
      fascinación, querer, amar, adorar]
    - [disgustar, disgusto, desagradar, desagrado, molestar, repugnar, repugnancia, asquear, asco, fastidiar, incomodar,
      hastiar, irritar, contrariar, incordiar, importunar, odiar, detestar, aborrecer]
- id: es.mind.respect
  poles:
    - [respetar, respeto, respetuoso, admirar, admiración, valorar, apreciar, venerar, veneración, honrar, reverenciar,
      estimar, consideración, deferencia, idolatrar, reverencia, aprecio, estimación, admirador, deferente, reverente,
      alabar, elogiar, ensalzar, enaltecer, reverencial, venerado, respetado, admirado, respetuosamente]
    - [despreciar, desprecio, menospreciar, menosprecio, desdeñar, desdén, desdeñoso, despectivo, irrespetuoso,
      irreverente, ningunear, humillar, vilipendiar, subestimar, desaire, desairar, burlarse, burla, mofa, ridiculizar,
      escarnio, ultrajar, ultraje, vejar, vejación, despreciativo, irreverencia, insultar, criticar, denigrar,
      despreciado, menospreciado, vilipendio, desdeñosamente, irrespetar, desplante, agraviar, despectivamente,
      irrespetuosamente]
- id: es.mind.praise
  poles:
    - [elogiar, elogio, alabar, alabanza, ensalzar, aplaudir, aplauso, felicitar, felicitación, halagar, halago,
      encomiar, enaltecer, exaltar, loar, aclamar, ovacionar, ovación, homenajear, glorificar, elogioso, loa, encomio,
      alabado, ponderar, celebrar, engrandecer, piropo, cumplido, adular, exaltación, glorificación, celebración,
      enaltecimiento, aclamación, engrandecimiento, adulación, disculpar, defender, admirar, respetar, panegírico,
      apología, laudatorio, ditirambo, encomiástico, enaltecedor, vitorear, piropear, prestigiar, hablar bien]
    - [criticar, crítica, censurar, reprochar, reproche, reprobar, reprender, recriminar, denigrar, denostar, vituperar,
      abuchear, abucheo, insultar, insulto, injuriar, ofender, difamar, regañar, increpar, descalificar, reprobación,
      reprimenda, amonestar, calumniar, denigración, difamación, injuria, ofensa, agraviar, agravio, afrenta,
      despotricar, fustigar, recriminación, vituperio, condenar, difamatorio, desacreditar, humillar, vilipendiar,
      despreciar, atacar, menospreciar, diatriba, invectiva, denuesto, improperio, dicterio, vituperable, satirizar,
      demeritar, sermonear, maledicencia, hablar mal]
- id: es.mind.honour
  poles:
    - [honor, honra, honrar, prestigio, dignidad, gloria, dignificar, acreditar, reputación]
    - [deshonor, deshonra, deshonrar, desprestigio, desprestigiar, descrédito, desacreditar, infamia, oprobio,
      ignominia, humillación, vergüenza, mancillar]
- id: es.mind.proud
  poles:
    - [orgullo, orgulloso, enorgullecer, orgullosamente]
    - [vergüenza, avergonzado, avergonzar, bochorno, abochornar]
- id: es.mind.humble
  poles:
    - [humilde, humildad, humildemente, modesto, modestia, sencillo, llano, recatado, llaneza, modestamente]
    - [soberbio, soberbia, arrogante, arrogancia, orgulloso, altivo, altivez, altanero, engreído, presumido,
      presuntuoso, prepotente, prepotencia, vanidoso, vanidad, petulante, pretencioso, jactancioso, fanfarrón,
      endiosado, pedante, jactancia, altanería, presunción, engreimiento, ególatra, petulancia, creído, ufano, fatuo,
      fatuidad, envanecido, envanecer, ensoberbecer, vanagloria, egolatría, pedantería, fanfarronería, pomposidad,
      autocomplaciente, megalomanía, arrogantemente, orgullosamente]
- id: es.mind.trust
  poles:
    - [confiar, confianza, fiarse, creer, confiado, crédulo, credibilidad, credulidad, seguridad, confiadamente]
    - [desconfiar, desconfianza, desconfiado, recelar, recelo, receloso, sospechar, suspicaz, suspicacia, dudar,
      escéptico, escepticismo, incrédulo, incredulidad, desconfiadamente, sospecha, duda]
- id: es.mind.hope
  poles:
    - [esperanza, esperanzado, optimismo, optimista, ilusión, ilusionado, esperanzador, ilusionante, confiado, alegría,
      ánimo, confiadamente]
    - [desesperanza, desesperación, desesperado, pesimismo, pesimista, desaliento, derrotista, desánimo, desesperanzado,
      desesperar, desesperanzador, tristeza]
- id: es.mind.calm
  poles:
    - [tranquilo, tranquilidad, tranquilamente, calma, calmado, sereno, serenidad, sosiego, sosegado, relajado, plácido,
      placidez, apacible, quietud, imperturbable, despreocupado, sosegadamente, templado, impasible, reposado, manso,
      bonanza, aplomo, tranquilizado, ecuánime, flemático, estoico, paz, relax, relajación, pacífico, quieto, sosegador,
      imperturbabilidad, ataraxia, apaciblemente, calmadamente, serenamente, relajadamente, plácidamente,
      despreocupadamente, mansamente, estoicamente, pacíficamente]
    - [nervioso, nerviosismo, intranquilo, intranquilidad, inquieto, inquietud, ansioso, ansiedad, agitado, agitación,
      alterado, angustia, angustiado, preocupado, preocupación, tenso, tensión, estrés, estresado, desasosiego, zozobra,
      frenético, turbulento, convulso, histérico, histeria, intranquilizar, excitado, excitación, exaltado, desquiciado,
      tumultuoso, tormentoso, conmoción, turbación, alarma, pánico, revuelo, crispado, crispación, irritado, alarmado,
      sobresaltado, desasosegado, inquietante, atemorizado, agobio, agobiado, caótico, violento, furioso, enfadado,
      desazonado, azorado, azorar, atribular, soliviantado, nerviosamente, nervios, frenesí, pavor, vehemente,
      ansiosamente, frenéticamente, histéricamente, inquietantemente, violentamente, furiosamente, vehementemente]
- id: es.mind.reassure
  poles:
    - [tranquilizar, calmar, serenar, sosegar, apaciguar, aplacar, relajar, aquietar, tranquilizador, despreocupar,
      reconfortar, confortar, despreocupación]
    - [inquietar, preocupar, alarmar, angustiar, agitar, alterar, perturbar, turbar, estresar, agobiar, asustar,
      atemorizar, aterrar, intranquilizar, inquietante, preocupante, alarmante, aterrorizar, espantar, amedrentar,
      intimidar, sobresaltar, conmocionar, atormentar, abrumar, trastornar, aterrador, perturbador, angustiante,
      estresante, agobiante, perturbación, abrumador, inquietantemente, alarmantemente, aterradoramente,
      abrumadoramente]
- id: es.mind.anger
  poles:
    - [enfadar, enfado, enojar, enojo, irritar, irritación, enfurecer, furia, furioso, ira, iracundo, cólera, colérico,
      rabia, indignar, indignación, exasperar, airado, encolerizar, exasperación, enfurecido, rabioso, furibundo,
      cabreo, cabrear, enojado, enfadado, irritado, sulfurar, crispar, furiosamente, airadamente, rabiosamente]
    - [calmar, calma, apaciguar, aplacar, contentar, contento, serenar, sereno, sosegar, tranquilizar, serenamente]
- id: es.mind.brave
  poles:
    - [valiente, valentía, valor, valeroso, coraje, audaz, audacia, osado, osadía, intrépido, atrevido, arrojo, bravura,
      heroico, denodado, gallardo, aguerrido, heroísmo, valerosamente, entereza, temeridad, intrepidez, heroicidad,
      impávido, impertérrito, bravo, decidido, denuedo, bizarría, gallardía, intrépidamente, impavidez, corajudo,
      valientemente, audazmente, heroicamente, denodadamente, bravamente]
    - [cobarde, cobardía, miedoso, miedo, temeroso, temor, asustadizo, medroso, pusilánime, timorato, apocado, pavor,
      acobardado, atemorizado, amedrentado, asustado, pánico, terror, aterrado, aterrorizado, espantado, tímido,
      pusilanimidad, canguelo, amilanado, arredrado, cobardemente, tímidamente]
- id: es.mind.dare
  poles:
    - [atreverse, osar, arriesgarse, aventurarse, envalentonarse, atrevimiento]
    - [temer, acobardarse, amedrentarse, amilanarse, arredrarse, achicarse]
- id: es.mind.shy
  poles:
    - [tímido, timidez, retraído, introvertido, introversión, reservado, vergonzoso, cohibido, huraño, insociable,
      apocado, retraimiento, cortado, introspectivo, tímidamente, vergonzosamente]
    - [extrovertido, extroversión, sociable, abierto, comunicativo, desenvuelto, desinhibido, expansivo, lanzado,
      sociabilidad, descarado, atrevido, suelto, desenvoltura, confianzudo, descaradamente]
- id: es.mind.talkative
  poles:
    - [hablador, locuaz, parlanchín, elocuente, dicharachero, elocuencia, locuacidad, lenguaraz, elocuentemente]
    - [callado, taciturno, lacónico, parco, silencioso, calladamente, lacónicamente, silenciosamente]
- id: es.mind.kind
  poles:
    - [amable, amabilidad, amablemente, cortés, cortesía, cordial, cordialidad, afable, educado, atento, gentil,
      gentileza, simpático, considerado, respetuoso, caballeroso, galante, servicial, amistoso, afabilidad,
      caballerosidad, obsequioso, solícito, cariñoso, bueno, dulce, urbanidad, comedimiento, amabilísimo, cortésmente,
      cordialmente, educadamente, atentamente, gentilmente, respetuosamente, amistosamente, cariñosamente, dulcemente]
    - [descortés, descortesía, grosero, grosería, maleducado, antipático, rudo, rudeza, brusco, hosco, arisco,
      insolente, impertinente, desconsiderado, desagradable, insolencia, descaro, desfachatez, irrespetuoso, huraño,
      áspero, adusto, antipatía, impertinencia, descarado, desvergonzado, soez, malcriado, hostil, cruel, agresivo,
      zafiedad, desabrido, desabrimiento, incivil, destemplado, displicente, groseramente, rudamente, bruscamente,
      desagradablemente, irrespetuosamente, descaradamente, desvergonzadamente, cruelmente, agresivamente]
- id: es.mind.good-hearted
  poles:
    - [bondad, bondadoso, bueno, benévolo, benevolencia, benevolente, bienintencionado, virtuoso, noble, benigno, santo,
      bonachón, amable, generoso, compasivo, bonhomía, noblemente, amablemente, generosamente]
    - [maldad, malvado, malo, malévolo, perverso, perversidad, maligno, malicia, malicioso, malintencionado, vil,
      vileza, ruin, pérfido, siniestro, diabólico, malévolamente, depravado, infame, inicuo, desalmado, villano, cruel,
      malevolencia, villanía, felonía, perversamente, maliciosamente, vilmente, siniestramente, diabólicamente,
      cruelmente]
- id: es.mind.merciful
  poles:
    - [compasivo, compasión, piadoso, piedad, misericordioso, misericordia, clemente, clemencia, empatía, empático,
      tierno, ternura, sensible, sensibilidad, humanitario, humano, benigno, indulgente, benévolo, magnánimo, bondadoso,
      amable, bueno, suave, compadecer, piadosamente, tiernamente, amablemente, suavemente]
    - [cruel, crueldad, cruelmente, despiadado, desalmado, inclemente, implacable, insensible, insensibilidad, brutal,
      brutalidad, sanguinario, feroz, ferocidad, saña, sádico, inhumano, atroz, atrocidad, despiadadamente,
      ensañamiento, sadismo, bárbaro, inclemencia, inhumanidad, malo, malvado, sañudo, implacablemente, insensiblemente,
      ferozmente, inhumanamente, atrozmente]
- id: es.mind.warm
  poles:
    - [cariñoso, afectuoso, cálido, efusivo, amoroso, entrañable, calidez, cercano, efusividad, meloso, mimoso,
      cariñosamente, afectuosamente, cálidamente, efusivamente, amorosamente, entrañablemente, cercanamente]
    - [frío, frialdad, distante, seco, indiferente, arisco, desapegado, inexpresivo, fríamente, secamente,
      indiferentemente]
- id: es.mind.gentle
  poles:
    - [delicado, delicadeza, delicadamente, suave, suavemente, dulcemente, pacífico, manso, suavidad, pacíficamente,
      mansamente]
    - [brusco, bruscamente, brusquedad, violento, violentamente, agresivo, agresividad, rudo, bruto, dureza,
      agresivamente, rudamente]
- id: es.mind.generous
  poles:
    - [generoso, generosidad, generosamente, dadivoso, desprendido, espléndido, altruista, altruismo, desinteresado,
      solidario, solidaridad, caritativo, magnánimo, abnegado, filantrópico, desprendimiento, filantropía, caridad,
      abnegación, magnanimidad, munificencia, munificente, largueza, liberalidad, dadivosidad, pródigo, espléndidamente,
      desinteresadamente, solidariamente, caritativamente]
    - [tacaño, tacañería, avaro, avaricia, mezquino, mezquindad, egoísta, egoísmo, codicioso, codicia, cicatero,
      insolidario, interesado, rácano, avaricioso, avariento, roñoso, usurero, agarrado, ambicioso, tacañear, cicatería,
      ruindad, insolidaridad, rapacidad, parco, interesadamente]
- id: es.mind.grateful
  poles: [[agradecido, agradecimiento, gratitud, agradecer], [desagradecido, ingrato, ingratitud, malagradecido]]
- id: es.mind.forgive
  poles:
    - [perdonar, perdón, disculpar, excusar]
    - [vengar, venganza, represalia, revancha, castigar, vengativo, guardar rencor]
- id: es.mind.loyal
  poles:
    - [leal, lealtad, fiel, fidelidad, fielmente, devoto, incondicional, lealmente, devotamente, incondicionalmente]
    - [desleal, deslealtad, infiel, infidelidad, traidor, traición, traicionar, traicionero, perfidia, felón, tránsfuga,
      alevoso, adúltero, alevosamente]
- id: es.mind.sincere
  poles:
    - [sincero, sinceridad, sinceramente, franco, franqueza, honesto, veraz, decir la verdad, sincerarse, veracidad,
      llaneza, honestamente]
    - [mentiroso, mentir, embustero, hipócrita, hipocresía, falso, engañar, engaño, farsante, fingir, insincero, mendaz,
      simular, simulación, aparentar, fingimiento, embaucar, falsear, mentira, doblez, engañador, embuste, fariseo,
      farisaico, falsía, falsamente]
- id: es.mind.moral
  poles:
    - [moral, moralidad, ético, decente, decoroso, decoro, pudor, pudoroso, recatado, casto, castidad, virtuoso, puro,
      honesto, moralmente, éticamente, decentemente, honestamente]
    - [inmoral, inmoralidad, amoral, indecente, indecencia, indecoroso, obsceno, obscenidad, impúdico, depravado,
      lascivo, libertino, lujuria, amoralidad, vicioso, pervertido, perversión, depravación, promiscuo, licencioso,
      disoluto, indecentemente, obscenamente]
- id: es.mind.responsible
  poles:
    - [responsable, responsabilidad, responsablemente, cumplidor, serio, formal, formalmente]
    - [irresponsable, irresponsabilidad, incumplidor, informal, frívolo, frivolidad, irresponsablemente, informalmente]
- id: es.mind.patient
  poles: [[paciente, paciencia, pacientemente], [impaciente, impaciencia, impacientemente]]
- id: es.mind.tolerant
  poles:
    - [tolerante, tolerancia, comprensivo, transigente, abierto, liberal, respetuoso, pluralista, dialogante,
      liberalmente, respetuosamente]
    - [intolerante, intolerancia, intransigente, intransigencia, fanático, fanatismo, sectario, dogmático, integrista,
      fundamentalista, sectarismo, dogmatismo, prejuicioso, fanáticamente]
- id: es.mind.stubborn
  poles:
    - [terco, terquedad, testarudo, obstinado, obstinación, tozudo, porfiado, empecinado, inflexible, recalcitrante,
      contumaz, testarudez, tozudez, tozudamente, porfía, empecinamiento, pertinaz, cerril, tercamente, obstinadamente]
    - [dócil, flexible, transigente, razonable, complaciente, docilidad, dócilmente, razonablemente]
- id: es.mind.resolute
  poles:
    - [decidido, decisión, resuelto, determinación, firme, seguro, tajante, rotundo, categórico, contundente,
      rotundidad, contundencia, enérgico, resolución, firmeza, resueltamente, firmemente, tajantemente, rotundamente,
      categóricamente, contundentemente, enérgicamente]
    - [indeciso, indecisión, vacilante, vacilación, titubeante, dubitativo, inseguro, irresoluto, titubeo, vacilar,
      dudoso, dudosamente]
- id: es.mind.decide
  poles: [[decidir, decidirse, resolver, determinar], [dudar, vacilar, titubear]]
- id: es.mind.persevering
  poles:
    - [constante, constancia, perseverante, perseverancia, tenaz, tenacidad, tesón, persistente, incansable,
      infatigable, empeño, constantemente, tenazmente, persistentemente, incansablemente, infatigablemente]
    - [inconstante, inconstancia, voluble, veleidoso, caprichoso, caprichosamente]
- id: es.mind.keen
  poles:
    - [interés, interesado, entusiasmo, entusiasta, entusiasmado, motivado, motivación, apasionado, pasión, fervor,
      ferviente, ganas, afán, ahínco, ávido, deseoso, anhelo, empeño, ímpetu, ardor, celo, fervoroso, vehemente,
      ansioso, avidez, curioso, curiosidad, implicado, voluntarioso, apetencia, interesadamente, apasionadamente,
      fervientemente, ávidamente, fervorosamente, vehementemente, ansiosamente]
    - [desinterés, indiferencia, indiferente, apatía, apático, desgana, desganado, desmotivado, desmotivación, abulia,
      desidia, tibieza, desapego, displicente, displicencia, indolente, desinteresarse, pasota, desinteresado, hastío,
      aburrimiento, pereza, desdén, indiferentemente, desinteresadamente]
- id: es.mind.willing
  poles:
    - [dispuesto, proclive, propenso, inclinado, favorable, receptivo, predispuesto, receptividad, decidido, partidario,
      favorablemente]
    - [reacio, renuente, reticente, reticencia, remiso, contrario, refractario, renuencia, opuesto, contrariamente]
- id: es.mind.energetic
  poles:
    - [enérgico, energía, vital, vitalidad, vivaz, animado, brioso, brío, dinámico, dinamismo, vivacidad, animoso,
      fogoso, efervescente, enérgicamente, vitalmente, animadamente, dinámicamente]
    - [apagado, decaído, lánguido, alicaído, aletargado, exánime, languidez, atonía]
- id: es.mind.clever
  poles:
    - [inteligente, inteligencia, listo, astuto, astucia, sagaz, sagacidad, perspicaz, perspicacia, ingenioso,
      brillante, agudo, lúcido, espabilado, avispado, genial, ingenio, agudeza, sabio, genialidad, sabiduría,
      clarividente, lumbrera, talento, despejado, inteligentemente, astutamente, ingeniosamente, brillantemente,
      agudamente, genialmente, sabiamente]
    - [tonto, torpe, necio, necedad, estúpido, estupidez, obtuso, bobo, lerdo, imbécil, idiota, ignorante, memo,
      imbecilidad, ignorancia, estulticia, estulto, cortedad, memez, tontamente, torpemente, estúpidamente]
- id: es.mind.naive
  poles:
    - [ingenuo, ingenuidad, cándido, candidez, inocente, incauto, crédulo, iluso, credulidad, ingenuamente,
      cándidamente, inocentemente]
    - [astuto, pícaro, taimado, ladino, malicioso, sagaz, astutamente, maliciosamente]
- id: es.mind.wise
  poles:
    - [sabio, sabiduría, sensato, sensatez, juicioso, prudente, reflexivo, cabal, cordura, juicio, tino, sesudo,
      sapiencia, razonabilidad, sabiamente, sensatamente, prudentemente, reflexivamente, cabalmente]
    - [insensato, insensatez, necio, imprudente, irreflexivo, impulsivo, atolondrado, impulsividad, desatino, disparate,
      locura, necedad, descabellado, sandez, majadería, imprudentemente, impulsivamente]
- id: es.mind.learned
  poles:
    - [culto, erudito, erudición, instruido, ilustrado, letrado, docto, cultivado, alfabetizado, sabio, intelectual,
      leído, sabiamente, intelectualmente]
    - [inculto, incultura, ignorante, analfabeto, analfabetismo, iletrado, ignorancia, indocto]
- id: es.mind.know
  poles:
    - [saber, conocer, conocimiento, enterado, informado, consciente, sabedor, conocedor, sabido, dominar,
      conscientemente]
    - [ignorar, ignorancia, desconocer, desconocimiento, desinformado, desconocedor, ignorado, incógnita]
- id: es.mind.understand
  poles:
    - [entender, comprender, comprensión, entendimiento, captar]
    - [malinterpretar, malentender, malentendido, incomprensión, desconocer, ignorar]
- id: es.mind.skilled
  poles:
    - [hábil, habilidad, hábilmente, diestro, destreza, habilidoso, mañoso, pericia, maña, ágil, agilidad, competente,
      talentoso, virtuoso, ducho, experto, capaz, avezado, maestría, ágilmente]
    - [torpe, torpeza, torpemente, inhábil, desmañado, impericia, inepto, patoso, incompetente, ineptitud, chapucero]
- id: es.mind.experienced
  poles:
    - [experto, experimentado, veterano, avezado, ducho, versado, curtido, experiencia, especialista, perito, maestro,
      entendido, veteranía]
    - [inexperto, inexperiencia, novato, principiante, novel, aprendiz, neófito, bisoño, profano, lego, primerizo,
      inmaduro, nuevo, diletante]
- id: es.mind.professional
  poles: [[profesional, profesionalidad, profesionalmente], [aficionado, amateur]]
- id: es.mind.able
  poles: [[capaz, capacidad], [incapaz, incapacidad]]
- id: es.mind.remember
  poles:
    - [recordar, recuerdo, acordarse, rememorar, evocar, memorizar, memoria, conmemorar, reminiscencia, evocación,
      remembranza, retener, recordación, memorización, tener presente]
    - [olvidar, olvido, olvidarse, desmemoria, amnesia, desmemoriado, olvidadizo]
- id: es.mind.focused
  poles:
    - [atento, concentrado, concentración, alerta, vigilante, centrado, absorto, ensimismado, atentamente]
    - [distraído, distracción, distraer, despistado, despiste, desatento, desconcentrado, distraídamente]
- id: es.mind.notice
  poles:
    - [notar, advertir, percibir, percatarse, detectar, darse cuenta, atisbar, avizorar, vislumbrar, divisar]
    - [pasar por alto, ignorar]
- id: es.mind.discreet
  poles:
    - [discreto, discreción, reservado, prudente, discretamente, prudentemente]
    - [indiscreto, indiscreción, entrometido, chismoso]
- id: es.mind.company
  poles: [[acompañado, compañía], [solo, soledad, solitario, a solas]]
- id: es.mind.content
  poles:
    - [resignarse, resignación, conformarse, conformismo, conformista]
    - [rebelarse, rebelión, protestar, protesta, sublevarse, inconformismo, inconformista, sublevación]
- id: es.mind.hero
  poles: [[héroe, heroína], [villano, antihéroe]]
- id: es.mind.civilised
  poles:
    - [civilizado, civilización, cívico, civismo, civilizadamente, cívicamente]
    - [bárbaro, barbarie, salvaje, incivilizado, incívico, vandalismo, salvajemente]
- id: es.mind.realist
  poles:
    - [realista, pragmático, pragmatismo, realismo, práctico, pragmáticamente]
    - [idealista, idealismo, utópico, soñador, fantasioso]
- id: es.mind.reason
  poles:
    - [racional, cerebral, racionalmente]
    - [emocional, visceral, pasional, instintivo, emocionalmente, visceralmente, instintivamente]
- id: es.mind.body
  poles: [[cuerpo, materia, material], [alma, espíritu, espiritual, espiritualmente]]
- id: es.mind.treat
  poles:
    - [mimar, acariciar, cuidar, acunar]
    - [maltratar, maltrato, golpear, pegar, agredir, aporrear, flagelar, apedrear]
