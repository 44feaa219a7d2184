# Each entry sets a few plain nouns against the many harder ones that they oppose in some sense.
# The harder ones are no synonyms of each other, and a pair is only loosely opposed, so it goes to review.
- id: es.wide-nouns.calm
  verdict: review
  poles:
    - [calma, tranquilidad, sosiego, serenidad, quietud, paz]
    - [altercado, vehemencia, ímpetu, alboroto, tumulto, disturbio, revuelo, algarada, ajetreo, ansiedad, angustia,
      tensión, estrés, alarma, pánico, frenesí, furia, cólera, ira, arrebato, exaltación, impaciencia, prisa, apremio,
      desazón, congoja, sobresalto, conmoción, convulsión, turbulencia, tormenta, vorágine, torbellino, efervescencia,
      ebullición, histeria, delirio, crispación, irritación, indignación, enojo, exasperación, preocupación, temor,
      susto, espanto, violencia, revuelta, escándalo, jaleo, trifulca, refriega, bronca, gresca, pendencia, zafarrancho,
      estrépito, fragor, intranquilidad, obsesión, agobio, tribulación, desvelo, excitación, nervio, acaloramiento]
- id: es.wide-nouns.weakness
  verdict: review
  poles:
    - [debilidad, flaqueza, fragilidad, flojedad, endeblez]
    - [contundencia, tenacidad, energía, potencia, poder, poderío, vigor, brío, ímpetu, empuje, pujanza, robustez,
      reciedumbre, solidez, firmeza, resistencia, aguante, entereza, temple, coraje, carácter, autoridad, intensidad,
      vitalidad, dureza, consistencia, fortaleza, nervio, garra, fibra, corpulencia, virilidad, eficacia, vehemencia]
- id: es.wide-nouns.strength
  verdict: review
  poles:
    - [fuerza, fortaleza, vigor, energía, vitalidad]
    - [abatimiento, decaimiento, postración, languidez, desmayo, desfallecimiento, atonía, astenia, anemia, agotamiento,
      cansancio, fatiga, impotencia, flojera, desgana, apatía, abulia, decrepitud, achaque, endeblez, blandura, lasitud,
      desaliento, debilitamiento, fragilidad, vulnerabilidad]
- id: es.wide-nouns.softness
  verdict: review
  poles:
    - [suavidad, dulzura, delicadeza, ternura, blandura]
    - [contundencia, aspereza, dureza, rigor, severidad, rudeza, crudeza, brusquedad, violencia, brutalidad, fiereza,
      ferocidad, agresividad, acritud, acidez, rigidez, virulencia, tosquedad, grosería, sequedad, hosquedad, saña,
      crueldad, inclemencia, estridencia, rugosidad]
- id: es.wide-nouns.modesty
  verdict: review
  poles:
    - [modestia, humildad, sencillez, discreción, recato]
    - [alarde, ostentación, jactancia, fanfarronería, vanagloria, petulancia, pedantería, suficiencia, altanería,
      endiosamiento, ínfulas, presunción, pompa, boato, fasto, exhibicionismo, afectación, pretensión, soberbia,
      orgullo, vanidad, egolatría, megalomanía, grandilocuencia, fatuidad, arrogancia, chulería, descaro, insolencia,
      aparatosidad, extravagancia]
- id: es.wide-nouns.prudence
  verdict: review
  poles:
    - [prudencia, cautela, sensatez, moderación, mesura, cordura]
    - [audacia, temeridad, osadía, atrevimiento, arrojo, intrepidez, precipitación, ligereza, irreflexión, impulsividad,
      vehemencia, locura, disparate, desatino, despropósito, barbaridad, exceso, desenfreno, desmesura, arrebato,
      imprudencia, insensatez, indiscreción, inconsciencia, desvarío, extravagancia, fanatismo]
- id: es.wide-nouns.timidity
  verdict: review
  poles:
    - [timidez, cobardía, miedo, temor, apocamiento]
    - [audacia, osadía, atrevimiento, arrojo, intrepidez, bravura, valentía, coraje, denuedo, agallas, heroísmo,
      gallardía, bizarría, decisión, resolución, determinación, desparpajo, desenvoltura, soltura, descaro, aplomo,
      temeridad, entereza, hombría]
- id: es.wide-nouns.coldness
  verdict: review
  poles:
    - [frialdad, indiferencia, apatía, desinterés, sequedad]
    - [efusión, efusividad, cariño, afecto, ternura, calidez, cordialidad, entusiasmo, ardor, fervor, pasión, devoción,
      emoción, exaltación, anhelo, ansia, afán, ilusión, curiosidad, expectación, interés, empeño, inquietud, compasión,
      piedad, sensibilidad, amor, adoración, admiración, apego, afición, obsesión, celo, fanatismo, vehemencia, asombro]
- id: es.wide-nouns.order
  verdict: review
  poles:
    - [orden, organización, concierto, método]
    - [embrollo, enredo, lío, maraña, revoltijo, barullo, jaleo, caos, confusión, desorden, desbarajuste, desconcierto,
      desbandada, tumulto, disturbio, alboroto, anarquía, revuelo, trastorno, perturbación, desarreglo, desorganización,
      batiburrillo, laberinto, maremágnum, galimatías, improvisación, indisciplina]
- id: es.wide-nouns.clarity
  verdict: review
  poles:
    - [claridad, nitidez, transparencia, precisión]
    - [confusión, ambigüedad, vaguedad, oscuridad, opacidad, turbiedad, niebla, bruma, tiniebla, misterio, enigma,
      equívoco, embrollo, enredo, galimatías, hermetismo, imprecisión, incoherencia, borrosidad, penumbra]
- id: es.wide-nouns.certainty
  verdict: review
  poles:
    - [seguridad, certeza, confianza, firmeza, convicción]
    - [duda, titubeo, vacilación, indecisión, incertidumbre, recelo, sospecha, suspicacia, aprensión, escepticismo,
      perplejidad, inseguridad, inestabilidad, precariedad, riesgo, peligro, amenaza, temor, desconfianza, reparo,
      reticencia, escrúpulo, dilema, conjetura, azar]
- id: es.wide-nouns.doubt
  verdict: review
  poles:
    - [duda, vacilación, indecisión, titubeo, inseguridad]
    - [contundencia, rotundidad, determinación, resolución, aplomo, convencimiento, certidumbre, evidencia, constancia,
      afirmación, aseveración, fe, creencia, dogma, garantía]
- id: es.wide-nouns.protection
  verdict: review
  poles:
    - [protección, amparo, defensa, cobijo, refugio, abrigo, resguardo]
    - [amenaza, intemperie, desamparo, abandono, indefensión, desprotección, orfandad, desvalimiento, exposición,
      ataque, agresión, acoso, persecución, hostigamiento, peligro, vulnerabilidad]
- id: es.wide-nouns.flexibility
  verdict: review
  poles:
    - [flexibilidad, tolerancia, docilidad, comprensión]
    - [obstinación, terquedad, tozudez, testarudez, empecinamiento, contumacia, intransigencia, rigidez, inflexibilidad,
      dogmatismo, fanatismo, severidad, rigor, dureza, sectarismo, cerrazón, autoritarismo]
- id: es.wide-nouns.severity
  verdict: review
  poles:
    - [severidad, rigor, dureza, crueldad]
    - [clemencia, indulgencia, benevolencia, compasión, misericordia, piedad, lenidad, condescendencia, magnanimidad,
      benignidad, humanidad, caridad, perdón, bondad, mansedumbre, laxitud, permisividad]
- id: es.wide-nouns.rebellion
  verdict: review
  poles:
    - [desobediencia, rebeldía, indisciplina, resistencia]
    - [docilidad, mansedumbre, sumisión, acatamiento, obediencia, sometimiento, subordinación, resignación, conformismo,
      servilismo, observancia, disciplina]
- id: es.wide-nouns.joy
  verdict: review
  poles:
    - [alegría, gozo, felicidad, dicha, contento, satisfacción]
    - [aflicción, pesadumbre, desolación, desconsuelo, tribulación, quebranto, duelo, luto, nostalgia, añoranza,
      melancolía, depresión, abatimiento, desaliento, amargura, desengaño, decepción, frustración, disgusto,
      contrariedad, sinsabor, pesar, lástima, tormento, suplicio, calvario, desdicha, infortunio, desgracia, llanto,
      lamento, enfado, enojo, desazón, malestar, remordimiento]
- id: es.wide-nouns.sorrow
  verdict: review
  poles:
    - [tristeza, pena, dolor, pesar, amargura]
    - [regocijo, júbilo, alborozo, algazara, jolgorio, euforia, jovialidad, hilaridad, risa, diversión, fiesta,
      entusiasmo, deleite, goce, disfrute, fruición, éxtasis, bienestar, felicidad, ventura, consuelo, alivio,
      optimismo, animación]
- id: es.wide-nouns.harmony
  verdict: review
  poles:
    - [acuerdo, concordia, armonía, entendimiento, avenencia]
    - [altercado, disputa, discordia, desavenencia, disensión, discrepancia, divergencia, roce, fricción, choque,
      enfrentamiento, confrontación, conflicto, rencilla, querella, litigio, pleito, polémica, controversia, debate,
      oposición, antagonismo, rivalidad, ruptura, cisma, guerra, contienda, batalla, combate, escaramuza, reyerta,
      trifulca]
- id: es.wide-nouns.contempt
  verdict: review
  poles:
    - [desprecio, desdén, menosprecio, rechazo]
    - [aprecio, estima, estimación, consideración, respeto, admiración, veneración, reverencia, devoción, adoración,
      culto, homenaje, deferencia, acogida, aceptación, reconocimiento, valoración, predilección, preferencia, simpatía,
      adhesión]
- id: es.wide-nouns.esteem
  verdict: review
  poles:
    - [respeto, aprecio, consideración, admiración]
    - [desaire, desplante, burla, mofa, escarnio, sorna, insolencia, irreverencia, desacato, ofensa, ultraje, vejación,
      humillación, atropello, abuso, desdén, vilipendio, menosprecio, profanación, insulto]
- id: es.wide-nouns.protest
  verdict: review
  poles:
    - [protesta, abucheo, rechazo, crítica, censura]
    - [aclamación, ovación, aplauso, vítor, alabanza, elogio, encomio, loa, apología, panegírico, adhesión, aprobación,
      beneplácito, asentimiento, aquiescencia, respaldo]
- id: es.wide-nouns.permanence
  verdict: review
  poles:
    - [permanencia, estabilidad, continuidad, duración]
    - [caducidad, fugacidad, transitoriedad, provisionalidad, interinidad, temporalidad, precariedad, mudanza, vaivén,
      inconstancia, volubilidad, ruptura, interrupción, cese, desarraigo, vuelco, crisis, desequilibrio]
- id: es.wide-nouns.instability
  verdict: review
  poles:
    - [inestabilidad, inconstancia, desequilibrio]
    - [arraigo, asentamiento, consolidación, afianzamiento, firmeza, solidez, aplomo, fijeza, perseverancia,
      persistencia, tenacidad, tesón, regularidad]
- id: es.wide-nouns.thinness
  verdict: review
  poles:
    - [delgadez, flacura, pequeñez]
    - [corpulencia, robustez, gordura, obesidad, grosor, volumen, envergadura, magnitud, grandeza, enormidad,
      inmensidad]
- id: es.wide-nouns.poverty
  verdict: review
  poles:
    - [pobreza, escasez, miseria, carencia, necesidad, estrechez]
    - [opulencia, fortuna, caudal, riqueza, lujo, fasto, esplendor, suntuosidad, prosperidad, bonanza, holgura,
      abundancia, profusión, plétora, exuberancia, raudal, derroche, hartura, saciedad, plenitud, acopio]
- id: es.wide-nouns.wealth
  verdict: review
  poles:
    - [abundancia, riqueza, opulencia]
    - [indigencia, penuria, mendicidad, inopia, carestía, hambruna, hambre, privación, insuficiencia, parquedad,
      exigüidad, déficit, merma, sequía, ruina, bancarrota, apuro, precariedad, austeridad, frugalidad]
- id: es.wide-nouns.failure
  verdict: review
  poles:
    - [fracaso, derrota, fallo]
    - [triunfo, victoria, éxito, logro, conquista, hazaña, proeza, gloria, acierto, consecución, culminación,
      consagración, laurel]
- id: es.wide-nouns.success
  verdict: review
  poles:
    - [éxito, triunfo, victoria, acierto, logro]
    - [fiasco, descalabro, revés, debacle, desastre, naufragio, ruina, batacazo, chasco, frustración, caída,
      hundimiento, varapalo, traspié, torpeza, equivocación, desatino, pifia]
- id: es.wide-nouns.clumsiness
  verdict: review
  poles:
    - [torpeza, ineptitud, incapacidad, incompetencia]
    - [destreza, habilidad, maña, pericia, maestría, arte, talento, ingenio, agilidad, soltura, desenvoltura, gracia,
      garbo, tino, tacto, diplomacia, sagacidad, astucia, competencia, eficacia, eficiencia, capacidad, facultad,
      aptitud, sutileza, lucidez]
- id: es.wide-nouns.neglect
  verdict: review
  poles:
    - [descuido, negligencia, dejadez, desidia, abandono]
    - [esmero, primor, pulcritud, minuciosidad, meticulosidad, escrúpulo, rigor, diligencia, solicitud, celo,
      dedicación, desvelo, mimo, aplicación, atención, vigilancia, custodia, prevención, precaución, cautela, aseo,
      conservación]
- id: es.wide-nouns.sloth
  verdict: review
  poles:
    - [pereza, holgazanería, vagancia, ociosidad, inactividad, pasividad]
    - [diligencia, laboriosidad, actividad, dinamismo, afán, ahínco, empeño, esfuerzo, brío, presteza, iniciativa,
      ajetreo, acción, trabajo]
- id: es.wide-nouns.truth
  verdict: review
  poles:
    - [verdad, sinceridad, veracidad, autenticidad, realidad]
    - [falacia, patraña, embuste, bulo, infundio, calumnia, farsa, ficción, fábula, invención, engaño, fraude,
      impostura, simulación, fingimiento, hipocresía, falsedad, apariencia, artificio, ardid, treta, sofisma, error,
      espejismo]
- id: es.wide-nouns.evil
  verdict: review
  poles:
    - [maldad, crueldad, perversidad, malicia]
    - [bondad, benevolencia, humanidad, nobleza, virtud, santidad, inocencia, candor, caridad, ternura, altruismo,
      filantropía]
- id: es.wide-nouns.goodness
  verdict: review
  poles:
    - [bondad, honradez, nobleza, virtud]
    - [vileza, ruindad, perfidia, infamia, iniquidad, villanía, canallada, fechoría, depravación, perversión,
      malevolencia, malignidad, inquina, sadismo, corrupción, indecencia, bajeza, vicio]
- id: es.wide-nouns.freedom
  verdict: review
  poles:
    - [libertad, independencia, autonomía, liberación]
    - [sujeción, sumisión, subordinación, tutela, vasallaje, cautiverio, encierro, clausura, reclusión, atadura, cadena,
      traba, coacción, censura, prohibición, restricción, opresión, yugo, servidumbre, esclavitud]
- id: es.wide-nouns.slowness
  verdict: review
  poles:
    - [lentitud, tardanza, parsimonia, demora]
    - [brusquedad, celeridad, premura, presteza, prontitud, agilidad, ligereza, diligencia, velocidad, urgencia,
      aceleración, inmediatez, vértigo]
- id: es.wide-nouns.increase
  verdict: review
  poles:
    - [aumento, crecimiento, incremento, subida, ampliación]
    - [merma, mengua, menoscabo, recorte, rebaja, descuento, deducción, disminución, descenso, bajada, caída, declive,
      contracción, retroceso, restricción, desgaste, pérdida, atrofia]
- id: es.wide-nouns.decrease
  verdict: review
  poles:
    - [disminución, reducción, descenso, merma]
    - [auge, expansión, proliferación, multiplicación, escalada, alza, repunte, acrecentamiento, ensanche, dilatación,
      extensión, intensificación, recrudecimiento, adición, añadidura, suplemento, acumulación, desarrollo]
- id: es.wide-nouns.separation
  verdict: review
  poles:
    - [separación, división, ruptura, desunión]
    - [cohesión, fusión, unificación, integración, anexión, incorporación, conjunción, confluencia, convergencia,
      enlace, vínculo, alianza, coalición, asociación, agrupación, reunión, encuentro, contacto, adhesión, adherencia,
      acoplamiento, ensamblaje, mezcla, comunión]
- id: es.wide-nouns.union
  verdict: review
  poles:
    - [unión, unidad, fusión]
    - [escisión, secesión, fractura, fisura, brecha, desmembración, fragmentación, partición, disociación, disolución,
      desintegración, disgregación, divorcio, segregación, aislamiento, desprendimiento, cisma, dispersión]
- id: es.wide-nouns.refusal
  verdict: review
  poles:
    - [negativa, negación, rechazo, denegación, oposición]
    - [consentimiento, asentimiento, anuencia, aquiescencia, venia, permiso, licencia, concesión, otorgamiento,
      admisión, aceptación, afirmación, confirmación, ratificación, autorización]
- id: es.wide-nouns.correction
  verdict: review
  poles: [[enmienda, rectificación, corrección, retractación], [reincidencia, ratificación, reafirmación, insistencia]]
- id: es.wide-nouns.harm
  verdict: review
  poles:
    - [daño, perjuicio, mal]
    - [beneficio, provecho, favor, bien, ventaja, utilidad, servicio, merced, bendición, remedio, reparación]
- id: es.wide-nouns.benefit
  verdict: review
  poles:
    - [beneficio, provecho, ventaja, favor]
    - [agravio, detrimento, menoscabo, lesión, estrago, deterioro, quebranto, inconveniente, contratiempo, gravamen,
      perjuicio]
- id: es.wide-nouns.oblivion
  verdict: review
  poles:
    - [olvido, silencio]
    - [mención, evocación, remembranza, reminiscencia, conmemoración, homenaje, alusión, referencia, cita, fama]
- id: es.wide-nouns.end
  verdict: review
  poles:
    - [fin, final, término, conclusión, cierre]
    - [inauguración, apertura, estreno, debut, iniciación, arranque, despegue, alborada, prólogo, preámbulo, nacimiento,
      fundación, génesis]
- id: es.wide-nouns.start
  verdict: review
  poles:
    - [principio, comienzo, inicio, origen]
    - [clausura, colofón, culminación, consumación, desenlace, remate, terminación, finalización, expiración, extinción,
      agonía, ocaso, acabamiento, epílogo]
- id: es.wide-nouns.ugliness
  verdict: review
  poles:
    - [fealdad, deformidad]
    - [hermosura, belleza, beldad, lindeza, primor, gracia, donaire, garbo, elegancia, atractivo, encanto, gallardía,
      apostura, esplendor]
- id: es.wide-nouns.normality
  verdict: review
  poles:
    - [normalidad, naturalidad, regularidad]
    - [extravagancia, excentricidad, rareza, anomalía, aberración, prodigio, portento, fenómeno, artificiosidad,
      afectación, amaneramiento, singularidad, peculiaridad]
