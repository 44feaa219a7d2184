# Each entry joins the poles of narrower ones that point the same way, since the plain opposite of a hard word often
# stands in a neighbouring entry: congoja, alegría. Such a pair is only loosely opposed, so it goes to review.
# Words that share a pole pass, so two that any entry opposes must never stand in the same pole here.
- id: es.wide.worth
  verdict: review
  poles:
    - [bueno, buen, bien, excelente, óptimo, magnífico, estupendo, espléndido, fantástico, maravilloso, genial,
      formidable, fenomenal, sobresaliente, inmejorable, sublime, excelso, admirable, positivo, satisfactorio, fabuloso,
      excelencia, sensacional, brillante, impecable, ideal, glorioso, prodigioso, portentoso, magistral, idílico,
      genialidad, bondad, impresionante, asombroso, espectacular, insuperable, incomparable, exquisito, selecto,
      meritorio, buenísimo, idóneo, adecuado, encomiable, loable, beneficioso, favorable, agradable, mejor, perfecto,
      inestimable, eximio, superlativo, macanudo, remarcable, reseñable, estimable, superior, superioridad, alentador,
      prometedor, esperanzador, auspicioso, perfección, intachable, irreprochable, bonito, bello, belleza, hermoso,
      hermosura, guapo, lindo, precioso, atractivo, apuesto, agraciado, encantador, estético, deslumbrante,
      esplendoroso, divino, adorable, vistoso, vistosidad, lindura, bellísimo, majestuoso, pintoresco, fotogénico,
      hermosísimo, despampanante, preciosura, grato, placentero, ameno, gustoso, acogedor, apacible, gratificante,
      reconfortante, delicioso, amable, placer, amenidad, apetecible, plácido, ejemplar, plausible, digno, honroso,
      honorable, respetable, ilustre, benemérito, venerable, virtuoso, respetabilidad, prestigioso, ejemplaridad,
      ejemplarizante, afortunado, suerte, fortuna, dichoso, ventura, suertudo, bienaventurado, providencial, feliz,
      apropiado, conveniente, oportuno, apto, pertinente, indicado, propio, debido, correcto, acertado, procedente,
      acorde, propicio, idoneidad, pertinencia, conveniencia, útil, utilidad, práctico, provechoso, aprovechable,
      valioso, productivo, fructífero, funcional, utilizable, servir, necesario, preciado, invaluable, inapreciable,
      incalculable, cotizado, valía, apreciado, invalorable, bondadoso, benévolo, benevolencia, benevolente,
      bienintencionado, noble, santo, bonachón, generoso, compasivo, compasión, piadoso, piedad, misericordioso,
      misericordia, clemencia, empatía, empático, tierno, ternura, sensible, sensibilidad, humanitario, humano,
      indulgente, magnánimo, compadecer, generosidad, desprendido, altruista, altruismo, solidario, solidaridad,
      caritativo, abnegado, filantrópico, desprendimiento, filantropía, caridad, abnegación, magnanimidad, liberalidad,
      pródigo, honrado, honradez, honesto, honestidad, íntegro, integridad, probo, probidad, decente, decencia, recto,
      rectitud, ético, incorruptible, escrupuloso, honorabilidad, incorrupto, sincero, leal, saludable, sano,
      salubridad, benéfico, higiénico, nutritivo, curativo, inocuo, inofensivo, terapéutico, medicinal, reparador,
      reconstituyente, regenerativo, digerible, elevado, puro, pureza, depurado, inmaculado, limpio, prístino, virgen]
    - [malo, mal, pésimo, horrible, nefasto, deplorable, lamentable, desastroso, espantoso, deficiente, mediocre,
      funesto, atroz, penoso, calamitoso, negativo, insatisfactorio, catastrófico, malísimo, horroroso, paupérrimo,
      ínfimo, infame, abominable, lastimoso, pavoroso, indeseable, desacertado, chapucero, defectuoso, ruin, desastre,
      decepcionante, peor, ominoso, aciago, dantesco, pernicioso, nocivo, perjudicial, desagradable, execrable, abyecto,
      detestable, infumable, incalificable, inferior, inferioridad, desfavorable, adverso, desalentador, sombrío,
      imperfecto, imperfección, defecto, feo, fealdad, horrendo, grotesco, repulsivo, monstruoso, deforme, horripilante,
      espeluznante, esperpéntico, monstruosidad, feísimo, esperpento, adefesio, ingrato, molesto, fastidioso, irritante,
      repugnante, odioso, inhóspito, asqueroso, nauseabundo, insoportable, incómodo, aborrecible, asquerosidad,
      desagrado, fastidio, engorroso, repelente, vomitivo, reprobable, censurable, reprochable, condenable,
      despreciable, vergonzoso, indigno, deshonroso, ignominioso, bochornoso, deleznable, vergonzante, denigrante,
      degradante, humillante, vil, aberrante, imperdonable, indignidad, repudiable, innoble, inconfesable,
      desafortunado, desgracia, desgraciado, infortunio, desdicha, desdichado, desventura, adversidad, calamidad,
      fatalidad, infortunado, tragedia, triste, inadecuado, inapropiado, inconveniente, inoportuno, impropio, indebido,
      improcedente, incorrecto, contraindicado, inconveniencia, improcedencia, inútil, inutilidad, inservible, vano,
      infructuoso, improductivo, fútil, inutilizable, superfluo, ocioso, baldío, futilidad, innecesario, obsoleto,
      insignificante, baladí, desdeñable, insignificancia, maldad, malvado, malévolo, perverso, perversidad, maligno,
      malicia, malicioso, malintencionado, vileza, pérfido, siniestro, diabólico, depravado, desalmado, villano, cruel,
      villanía, felonía, crueldad, despiadado, implacable, insensible, insensibilidad, brutalidad, sanguinario,
      ferocidad, saña, sádico, inhumano, atrocidad, ensañamiento, sadismo, inhumanidad, sañudo, tacaño, avaro, avaricia,
      mezquino, mezquindad, egoísta, egoísmo, codicioso, codicia, avaricioso, roñoso, usurero, agarrado, ambicioso,
      insolidaridad, parco, deshonesto, deshonestidad, corrupto, corrupción, inescrupuloso, tramposo, inmoral,
      indecente, fraudulento, venal, sinvergüenza, corromper, estafador, falso, mentiroso, ladrón, corruptible, dañino,
      insalubre, insalubridad, malsano, insano, tóxico, toxicidad, venenoso, lesivo, contraproducente, letal, mortífero,
      cancerígeno, patógeno, corrosivo, pestilente, ponzoña, letalidad, irrespirable, rastrero, bajo, impuro, impureza,
      contaminado, adulterado, mezclado, viciado, adulteración, corrompido]
- id: es.wide.size
  verdict: review
  poles:
    - [mucho, abundante, abundancia, abundar, numeroso, cuantioso, copioso, profuso, profusión, innumerable, incontable,
      múltiple, multitud, ingente, nutrido, sinfín, infinidad, montón, bastante, considerable, exuberante, exuberancia,
      pródigo, multitudinario, masivo, sinnúmero, plétora, cúmulo, muchísimo, sobrado, grande, enorme, vasto, prolífico,
      colmado, amplio, opulento, torrencial, caudaloso, hartura, miríada, avalancha, aluvión, gran, inmenso, gigante,
      gigantesco, colosal, descomunal, voluminoso, monumental, mayúsculo, grandioso, inconmensurable, grandeza,
      inmensidad, enormidad, titánico, grandísimo, astronómico, desmesurado, magno, garrafal, grandiosidad, extenso,
      ilimitado, infinito, gigantismo, faraónico, desmedido, formidable, imponente, corpulento, vastedad, inabarcable,
      inmensurable, monumentalidad, notable, significativo, sustancial, importante, muy, apreciable, abultado,
      sobremanera, contundente, rotundo, ancho, amplitud, espacioso, holgado, anchura, dilatado, desahogado, prolongado,
      duradero, interminable, largura, extendido, importancia, relevante, relevancia, trascendente, trascendental,
      trascendencia, crucial, fundamental, esencial, primordial, vital, decisivo, clave, capital, determinante,
      destacado, prioritario, cardinal, medular, neurálgico, sustantivo, señalado, imprescindible, prominente,
      preeminente, envergadura, valioso, prominencia, preeminencia, emblemático, icónico, trascender, influyente,
      histórico, principal, necesario, sustancioso, transcendencia, intenso, intensidad, fuerte, potente, violento,
      encarnizado, acérrimo, vehemencia, virulencia, ardiente, acentuado, marcado, profundo, impetuoso, furibundo,
      drástico, gravedad, severo, mortal, craso, acuciante, gravísimo, profundidad, hondo, exhaustivo, hondura, abismal,
      insondable, profundizar]
    - [poco, escaso, escasez, escasear, exiguo, contado, insuficiente, parco, apenas, carencia, ínfimo, poquito, pizca,
      nimio, raquítico, paupérrimo, limitado, reducido, penuria, pequeño, frugal, faltar, falta, poquísimo, chico,
      diminuto, minúsculo, microscópico, menudo, enano, pequeñez, pequeñito, chiquito, insignificante, miniatura, corto,
      chiquitín, infinitesimal, pequeñísimo, imperceptible, leve, ligero, irrisorio, estrecho, angosto, estrechez,
      apretado, ceñido, ajustado, angostura, breve, brevedad, fugaz, efímero, escueto, sucinto, conciso, rápido,
      insignificancia, irrelevante, irrelevancia, intrascendente, trivial, trivialidad, banal, nimiedad, baladí, fútil,
      anecdótico, insustancial, superfluo, secundario, marginal, accesorio, bagatela, minucia, frívolo, frivolidad,
      banalidad, futilidad, marginalidad, prescindible, despreciable, banalizar, pueril, tenue, débil, sutil, moderado,
      atenuado, tibio, flojo, levedad, superficial, somero, epidérmico]
- id: es.wide.growth
  verdict: review
  poles:
    - [aumentar, aumento, incrementar, incremento, subir, subida, crecer, crecimiento, creciente, elevar, elevación,
      alza, ascender, ascenso, acrecentar, ampliar, ampliación, multiplicar, agrandar, engrosar, expandir, expansión,
      intensificar, repunte, maximizar, dispararse, proliferar, redoblar, amplificar, potenciar, alcista, escalada,
      escalar, engrandecer, proliferación, multiplicación, intensificación, inflar, engrandecimiento, engrosamiento,
      escalamiento, acumulación, añadir, encarecer, fortalecer, reforzar, robustecer, crecida, ensanchar, hinchar,
      acentuar, exponencial, ascendente, suplementar, ensanchamiento, alargar, alargamiento, prolongar, prolongación,
      prorrogar, prórroga, estirar, elongación, estiramiento, perpetuar, fortalecimiento, refuerzo, consolidar,
      consolidación, afianzar, fortificar, tonificar, apuntalar, revitalizar, cimentar, afirmar, reafirmar,
      reforzamiento, reanimar, reavivar, endurecer, cimentación, afianzamiento, fortificación, reanimación, nutrir,
      asegurar, blindar, acelerar, aceleración, apresurar, apurar, activar, dinamizar, dinamización, dilatación,
      expansivo, agudizar, agravar, exacerbar, avivar, irritar, atizar, exacerbación, acentuación, lacerante, irritante]
    - [disminuir, disminución, reducir, reducción, bajar, bajada, decrecer, decrecimiento, decreciente, descender,
      descenso, caer, caída, menguar, menguante, mermar, merma, aminorar, recortar, recorte, rebajar, rebaja, achicar,
      encoger, minimizar, desplome, decaer, contracción, menoscabar, diezmar, declinar, declive, reducido, restringir,
      mengua, descendente, decremento, disipar, estancar, estancarse, debilitar, decaimiento, achique, mermado,
      menguado, estrechar, estrechamiento, contraer, acortar, acortamiento, abreviar, resumir, abreviación, truncar,
      cercenar, debilitamiento, minar, socavar, erosionar, desgastar, flaquear, desestabilizar, quebrantar, desfallecer,
      languidecer, desgaste, erosión, debilitante, dañar, destruir, aflojar, freno, desacelerar, desaceleración,
      ralentizar, ralentización, retardar, detener, compresión, retraer, retraimiento, calmar, aplacar, amortiguar,
      suavizar, moderar, apaciguar, sedar, templar, mitigación, atenuación, paliativo, amortiguamiento, alivianar,
      emoliente]
- id: es.wide.help
  verdict: review
  poles:
    - [posibilitar, facilitar, permitir, propiciar, favorecer, habilitar, allanar, promover, fomentar, impulsar,
      potenciar, incentivar, estimular, auspiciar, coadyuvar, dinamizar, alentar, fomento, impulso, estímulo,
      favorecedor, dinamización, ayudar, apoyar, animar, alimentar, catalizar, vehicular, facilitación, facilitador,
      impulsor, promotor, permiso, autorizar, autorización, consentir, consentimiento, tolerar, lícito, legal,
      admisible, permisible, facultar, legalizar, legalización, despenalizar, admitir, licencia, venia, tolerado,
      consentido, legitimar, admisibilidad, aprobar, aceptar, legitimizar, apoyo, respaldar, respaldo, defender,
      secundar, avalar, propugnar, abogar, patrocinar, partidario, simpatizante, defensor, adepto, seguidor, adhesión,
      adherir, suscribir, apadrinar, amparar, adicto, afín, aval, espaldarazo, apadrinamiento, sostener, connivencia,
      complicidad, solidaridad, amigo, ayuda, auxiliar, asistir, socorrer, colaborar, contribuir, cooperar, auxilio,
      socorro, asistencia, colaborativo, cooperativo, beneficiar, beneficio, beneficioso, favorable, ventaja, ventajoso,
      provecho, provechoso, propicio, benéfico, conveniente, privilegiar, favor, bien, aprovechar, bueno, positivo,
      útil, mejorar, proteger, persuadir, incitar, instar, exhortar, inducir, instigar, motivar, empujar, incitación,
      instigación, convencer, aliciente, acicate, incentivo, motivador, exhortación, convencimiento, azuzar, arengar,
      engatusar]
    - [imposibilitar, impedir, impedimento, dificultar, obstaculizar, obstáculo, entorpecer, obstruir, estorbar, trabar,
      traba, inhibir, coartar, desincentivar, torpedear, escollo, barrera, óbice, freno, cercenar, frustrar, truncar,
      abortar, paralizar, entorpecimiento, restringir, contrarrestar, prohibir, parar, detener, reprimir, sofocar,
      perjudicar, rémora, estorbo, prohibición, veda, vetar, veto, proscribir, proscripción, desautorizar, ilícito,
      ilegal, ilegalizar, ilegalización, prohibitivo, interdicción, censurar, penalizar, criminalizar, proscrito, tabú,
      negar, denegar, rechazar, interdicto, vedado, inhibitorio, oponer, oposición, rechazo, boicotear, boicot,
      contrario, opositor, detractor, oponente, adversario, impugnar, objetar, objeción, antagonismo, hostil,
      contrariar, resistirse, atacar, denostar, criticar, contraponer, sabotear, sabotaje, molestar, dañar, perjuicio,
      perjudicial, daño, dañino, desfavorable, desventaja, detrimento, menoscabo, adverso, nocivo, inconveniente,
      lesivo, lastimar, lesionar, afectar, perjudicado, estrago, pernicioso, contraproducente, agravio, afectación,
      malo, negativo, nefasto, disuadir, disuasión, disuasorio, desanimar, desalentar, disuasivo, retraer]
- id: es.wide.mood
  verdict: review
  poles:
    - [feliz, felicidad, alegre, alegría, contento, dichoso, dicha, gozoso, gozo, júbilo, jubiloso, regocijo, eufórico,
      euforia, risueño, jovial, alborozo, radiante, exultante, festivo, animado, placentero, contentísimo, entusiasmado,
      encantado, bienestar, pletórico, satisfecho, optimista, alegrar, animar, alentar, consolar, consuelo, entusiasmar,
      ilusionar, ánimo, aliento, alentador, consolación, satisfacción, complacido, conforme, esperanza, esperanzado,
      optimismo, ilusión, ilusionado, esperanzador, ilusionante, confiado, placer, deleite, goce, disfrute, disfrutar,
      gozar, deleitarse, alivio, solaz, voluptuosidad]
    - [triste, tristeza, infeliz, infelicidad, desdichado, apenado, pena, afligido, aflicción, melancólico, melancolía,
      deprimido, abatido, abatimiento, pesadumbre, congoja, desconsuelo, desolado, apesadumbrado, compungido, taciturno,
      desconsolado, desgraciado, cabizbajo, lúgubre, sombrío, amargura, amargado, depresión, pesar, desolación, desazón,
      luto, nostálgico, entristecido, dolido, doliente, desdicha, tristísimo, lastimero, atribulado, infortunado,
      morriña, tribulación, inconsolable, deprimir, desanimar, desalentar, abatir, desmoralizar, desánimo, desaliento,
      desmoralización, consternación, descorazonador, insatisfecho, insatisfacción, descontento, decepcionado,
      decepción, frustrado, frustración, disgustado, desilusionado, desilusión, desencanto, desengaño, desesperanza,
      desesperación, desesperado, pesimismo, pesimista, derrotista, desesperanzado, desesperar, malestar, dolor,
      sufrimiento, sufrir, padecer, padecimiento, tormento, suplicio, agonía, calvario, martirio, penuria, angustia,
      mortificación]
- id: es.wide.calm
  verdict: review
  poles:
    - [tranquilo, tranquilidad, calma, calmado, sereno, serenidad, sosiego, sosegado, relajado, plácido, placidez,
      apacible, quietud, imperturbable, despreocupado, templado, impasible, reposado, manso, bonanza, aplomo,
      tranquilizado, ecuánime, estoico, paz, relax, relajación, pacífico, quieto, tranquilizar, calmar, apaciguar,
      aplacar, relajar, tranquilizador, despreocupación, pacificar, pacificación, tregua, armisticio, concordia,
      armonía, pacifista, apaciguamiento, pacificador, pacifismo, acuerdo, contentar, contento, reconfortante,
      inofensivo, acogedor, agradable, pausado, amansar]
    - [nervioso, nerviosismo, intranquilo, intranquilidad, inquieto, inquietud, ansioso, ansiedad, agitado, agitación,
      alterado, angustia, angustiado, preocupado, preocupación, tenso, tensión, estrés, estresado, desasosiego, zozobra,
      frenético, turbulento, convulso, histérico, histeria, excitado, excitación, exaltado, desquiciado, tumultuoso,
      tormentoso, conmoción, turbación, alarma, pánico, revuelo, crispación, irritado, alarmado, sobresaltado,
      inquietante, atemorizado, agobio, agobiado, caótico, violento, furioso, enfadado, nervios, frenesí, pavor,
      inquietar, preocupar, alarmar, agitar, alterar, perturbar, estresar, agobiar, asustar, atemorizar, preocupante,
      alarmante, aterrorizar, espantar, amedrentar, intimidar, atormentar, abrumar, trastornar, aterrador, perturbador,
      angustiante, estresante, agobiante, perturbación, abrumador, guerra, bélico, belicoso, beligerante, conflicto,
      contienda, hostilidad, combate, lucha, violencia, belicista, discordia, enfrentamiento, pugna, batalla, guerrero,
      combativo, conflictivo, beligerancia, confrontación, combatividad, conflictividad, guerrear, agresivo, disputa,
      pelea, controversia, conflagración, refriega, escaramuza, lid, liza, reyerta, pendenciero, enfadar, enfado,
      enojar, enojo, irritar, irritación, enfurecer, furia, ira, iracundo, cólera, colérico, rabia, indignar,
      indignación, airado, exasperación, enfurecido, rabioso, furibundo, cabreo, cabrear, enojado, amenazador,
      intimidante, temible, escalofriante, terrorífico, espeluznante, siniestro, ajetreado, vertiginoso, apresurado,
      azuzar, incitar, exaltar, encender, atizar, exaltación]
- id: es.wide.esteem
  verdict: review
  poles:
    - [amar, amor, querer, cariño, adorar, adoración, afecto, aprecio, apreciar, estimar, estima, devoción, apego,
      simpatía, enamorar, amado, querido, predilección, afición, enamoramiento, amoroso, amante, idolatría, cariñoso,
      apegado, gustar, agradar, agrado, encantar, complacer, deleitar, fascinar, atraer, entusiasmar, gusto,
      fascinación, respetar, respeto, respetuoso, admirar, admiración, valorar, venerar, veneración, honrar,
      consideración, deferencia, idolatrar, reverencia, estimación, admirador, deferente, reverente, alabar, elogiar,
      ensalzar, enaltecer, reverencial, venerado, respetado, admirado, elogio, alabanza, aplaudir, aplauso, felicitar,
      felicitación, halagar, halago, exaltar, aclamar, ovación, homenajear, glorificar, loa, alabado, ponderar,
      celebrar, engrandecer, piropo, adular, exaltación, glorificación, celebración, enaltecimiento, aclamación,
      engrandecimiento, adulación, disculpar, defender, panegírico, apología, honor, honra, prestigio, dignidad, gloria,
      dignificar, acreditar, reputación, desear, anhelar, aspirar, pretensión, aspiración, anhelo, deseo, ansia,
      halagador]
    - [odiar, odio, aborrecer, aborrecimiento, detestar, aversión, rencor, animadversión, antipatía, inquina,
      animosidad, repulsa, desamor, encono, fobia, odiado, aborrecido, resentimiento, hostilidad, desapego, repudio,
      abominación, tirria, disgustar, disgusto, desagrado, molestar, repugnancia, asco, fastidiar, incomodar, irritar,
      contrariar, incordiar, importunar, despreciar, desprecio, menospreciar, menosprecio, desdeñar, desdén, desdeñoso,
      despectivo, irrespetuoso, irreverente, ningunear, humillar, subestimar, desaire, burlarse, burla, mofa,
      ridiculizar, escarnio, ultrajar, ultraje, vejar, vejación, irreverencia, insultar, criticar, denigrar,
      despreciado, menospreciado, vilipendio, desplante, crítica, censurar, reprochar, reproche, reprobar, reprender,
      recriminar, denostar, abuchear, abucheo, insulto, injuriar, ofender, difamar, regañar, increpar, descalificar,
      reprobación, reprimenda, amonestar, calumniar, denigración, difamación, injuria, ofensa, agravio, afrenta,
      despotricar, recriminación, condenar, difamatorio, desacreditar, atacar, diatriba, satirizar, sermonear, deshonor,
      deshonra, deshonrar, desprestigio, desprestigiar, descrédito, infamia, oprobio, ignominia, humillación, vergüenza,
      mancillar, rechazar, rehusar, repudiar, rechazo, renuncia, ofensivo, insultante, ultrajante, hiriente, injurioso,
      peyorativo, denigrante]
- id: es.wide.warmth
  verdict: review
  poles:
    - [amable, amabilidad, cortés, cortesía, cordial, cordialidad, afable, educado, atento, gentil, gentileza,
      simpático, considerado, respetuoso, caballeroso, galante, servicial, amistoso, caballerosidad, cariñoso, bueno,
      dulce, urbanidad, afectuoso, cálido, efusivo, amoroso, entrañable, calidez, cercano, meloso, mimoso, delicado,
      delicadeza, pacífico, manso, suavidad, aliado, amigo, amistad, alianza, socio, partidario, compañero, camarada,
      amigable, correligionario, cómplice, colaborador, consonancia, cariño, afecto, compasivo, compasión, piadoso,
      piedad, misericordioso, misericordia, clemencia, empatía, empático, tierno, ternura, sensible, sensibilidad,
      humanitario, humano, indulgente, benévolo, magnánimo, bondadoso, compadecer, bondad, benevolencia, benevolente,
      bienintencionado, virtuoso, noble, santo, bonachón, generoso]
    - [descortés, descortesía, grosero, grosería, maleducado, antipático, rudo, rudeza, brusco, hosco, arisco,
      insolente, impertinente, desconsiderado, desagradable, insolencia, descaro, desfachatez, irrespetuoso, áspero,
      adusto, antipatía, impertinencia, descarado, desvergonzado, soez, malcriado, hostil, cruel, agresivo, desabrido,
      displicente, frío, frialdad, distante, indiferente, inexpresivo, brusquedad, violento, agresividad, bruto, dureza,
      enemigo, enemistad, adversario, rival, rivalidad, oponente, contrincante, antagonista, hostilidad, archienemigo,
      contendiente, competidor, némesis, antagonismo, contrario, amenazante, crueldad, despiadado, desalmado,
      implacable, insensible, insensibilidad, brutalidad, sanguinario, ferocidad, saña, sádico, inhumano, atroz,
      atrocidad, ensañamiento, sadismo, inhumanidad, malo, malvado, sañudo, maldad, malévolo, perverso, perversidad,
      maligno, malicia, malicioso, malintencionado, vil, vileza, ruin, pérfido, siniestro, diabólico, depravado, infame,
      villano, villanía, felonía]
- id: es.wide.making
  verdict: review
  poles:
    - [construir, construcción, edificar, edificación, erigir, levantar, crear, creación, fundar, fundación, fabricar,
      reconstruir, reconstrucción, constructivo, forjar, constructor, cimentar, alzar, creador, fabricación,
      cimentación, consolidar, formar, erigido, instituir, reconstituir, engendrar, instaurar, establecer, constituir,
      inventar, concebir, gestar, idear, establecimiento, implementar, implantar, arreglar, arreglo, reparar,
      reparación, restaurar, restauración, componer, recomponer, remendar, subsanar, rehabilitar, enmendar, reponer,
      regenerar, sanear, recomposición, saneamiento, mejorar, cuidar, curar, reparado, restaurado, parchar, suturar,
      conservar, conservación, mantener, mantenimiento, preservar, preservación, guardar, retener, perpetuar, atesorar,
      custodiar, almacenar, archivar, perpetuación, almacenamiento, custodia, retención, acumulación, proteger, salvar,
      mejora, mejoría, mejoramiento, aliviar, alivio, paliar, mitigar, atenuar, remitir, remisión, perfeccionar,
      optimizar, progresar, prosperar, optimización, perfeccionamiento, repuntar, regeneración, curación, sanar,
      recuperación, avance, revivir, reanimar, revitalizar, resucitar, reactivar, renacer, resurgir, florecer, medrar,
      despuntar, crecer, protección, amparar, amparo, defender, resguardar, salvaguardar, cobijar, tutelar, blindar,
      protector, defensa, resguardo, salvaguarda, cobijo, refugio, respetar, protegido]
    - [destruir, destrucción, destructivo, derribar, derribo, demoler, demolición, derrumbar, derrumbe, arrasar,
      devastar, devastación, aniquilar, aniquilación, destrozar, desmantelar, asolar, destructor, devastador, demoledor,
      destrozo, derrumbamiento, arruinar, pulverizar, dinamitar, desbaratar, desmoronar, aniquilamiento,
      desmantelamiento, desmoronamiento, desolación, estrago, demolido, dinamitado, abatir, desintegración, romper,
      deshacer, desmantelado, derruido, vandalizar, implosionar, corroer, autodestructivo, supresión, extinguir,
      extinción, exterminar, abolir, disolver, disolución, liquidar, exterminio, anular, exterminador, extirpación,
      apagar, borrar, rotura, estropear, avería, dañar, deteriorar, descomponer, quebrar, fracturar, malograr,
      quebrantar, rasgar, desgarrar, despedazar, inutilizar, desperfecto, ruptura, rompimiento, agrietamiento, cascar,
      mutilar, lastimar, estropicio, deterioro, descompuesto, agujerear, abolladura, desechar, descartar, botar,
      deshacerse, perder, desprenderse, arrojar, despojarse, abandonar, empeorar, empeoramiento, agravar, agravamiento,
      agudizar, agudización, exacerbar, degradar, degenerar, complicar, degeneración, degradación, decaer, agravación,
      degenerativo, menoscabar, mermar, declive, decadencia, perjudicar, languidecer, agonizar, extinguirse, apagarse,
      morir, declinar, arruinarse, desprotección, desamparo, abandono, descuidar, desatender, exponer, arriesgar,
      amenazar, indefensión, desvalido, indefenso, amenazador, vulnerar, atacar, maltratar, dilapidar, inerme]
- id: es.wide.success
  verdict: review
  poles:
    - [auge, bonanza, prosperidad, apogeo, esplendor, florecimiento, expansión, pujanza, boom, crecimiento, florecer,
      despegue, repunte, boyante, pujante, floreciente, próspero, éxito, mejora, subida, avance, progreso, riqueza,
      exitoso, triunfar, triunfo, logro, lograr, conseguir, acierto, prosperar, fructificar, triunfal, alcanzar, hazaña,
      proeza, ganar, vencer, sobresalir, destacar, exitazo, logrado, airoso, avanzar, progresar, adelantar, adelanto,
      evolucionar, evolución, desarrollo, progresión, evolutivo, progresivo, mejorar, crecer, victoria, victorioso,
      vencedor, ganador, triunfador, triunfante, campeón, invicto, imponerse, derrotar, conquistar, conquista,
      prevalecer, batir, medrar, despuntar]
    - [crisis, recesión, depresión, declive, decadencia, ocaso, estancamiento, contracción, debacle, colapso, decadente,
      recesivo, declinar, decaimiento, hundimiento, bancarrota, fracaso, caída, bajada, ruina, pobreza, retroceso,
      fracasar, fallido, fallar, frustrado, malogrado, fiasco, revés, descalabro, infructuoso, naufragar, frustrar,
      malograr, derrota, perder, fracasado, chasco, batacazo, retroceder, recular, repliegue, regresión, involución,
      estancarse, atraso, regresivo, retrógrado, empeorar, desandar, retrotraer, derrotado, perdedor, vencido, sucumbir,
      perdido, caer, decaer, languidecer, arruinarse]
- id: es.wide.union
  verdict: review
  poles:
    - [unir, unión, juntar, reunir, agrupar, unificar, unificación, fusionar, fusión, asociar, vincular, ligar, enlazar,
      conectar, acoplar, combinar, aunar, aglutinar, integrar, ensamblar, cohesión, cohesionar, congregar, aliar,
      entrelazar, empalmar, soldar, anexión, reunificar, reunificación, emparejar, vinculación, vínculo, conjunción,
      unidad, agrupación, agrupamiento, asociación, acoplamiento, combinación, aglutinación, aglutinante, integrador,
      congregación, entrelazamiento, emparejamiento, confederación, encadenar, casar, articulación, conformación,
      adherirse, pegar, agregar, acoplado, fusionado, trabar, hilvanar, reagrupar, conjuntar, vertebrar, cohesivo,
      injertar, concentrar, concentración, acumular, acumulación, amontonar, recoger, recopilar, acopiar, almacenar,
      recolectar, amasar, apilar, recabar, compilar, recopilación, acopio, aglomeración, almacenamiento, amontonamiento,
      compilación, conglomerado, congregarse, atesorar, acaparar, aglomerado, conexión, enchufar, comunicar, junto,
      juntos, conjunto, unido, converger, convergencia, convergente, confluir, confluencia, acuerdo, coincidir,
      coincidencia, concordar, concordancia, consenso, conformidad, conforme, convenir, unanimidad, unánime,
      entendimiento, sintonía, acorde, consensuar, pactar, pacto, acordar, concertar, concertación, consonancia,
      comulgar, congeniar, coincidente, paz, armonía, concordia, concorde, avenirse, confraternizar, entente,
      reconciliar, reconciliación, conciliar, conciliación, conciliador, conciliatorio]
    - [separar, separación, dividir, división, desunión, fragmentar, fragmentación, escisión, desvincular, desligar,
      disociar, partir, desmembrar, segregar, desintegrar, desintegración, fraccionar, desglosar, aislar, disgregación,
      secesión, cisma, ruptura, disociación, desvinculación, desmenuzar, deslindar, subdividir, segmentar,
      desmembración, desmembramiento, fraccionamiento, segmentación, desglose, fisión, descomponer, descomposición,
      repartición, dispersar, romper, alejar, desmembrado, escindido, desglosado, diseccionar, rebanar, desgranar,
      disociativo, dispersión, disperso, esparcir, diseminar, desparramar, repartir, distribuir, disipar, diseminación,
      disipación, desbandada, esparcimiento, repartimiento, esparcido, diseminado, espolvorear, desconectar,
      desconexión, desenchufar, aislamiento, incomunicación, separado, aparte, aislado, divergencia, divergente,
      bifurcación, desacuerdo, discrepar, discrepancia, discrepante, disentir, disenso, disensión, disconformidad,
      disconforme, inconforme, inconformidad, discordia, discordancia, desavenencia, diferir, controversia, disidencia,
      disputa, polémica, polemizar, disonancia, desencuentro, discusión, litigio, disentimiento, disidente, conflicto,
      pelea, enfrentamiento, contrariedad, pelear, reñir, enfrentar, distanciar, confrontación]
- id: es.wide.clarity
  verdict: review
  poles:
    - [claro, claridad, evidente, obvio, nítido, patente, manifiesto, comprensible, inteligible, entendible, diáfano,
      inequívoco, ostensible, legible, meridiano, flagrante, notorio, indudable, explícito, nitidez, obviedad,
      transparente, inteligibilidad, legibilidad, flagrancia, didáctico, ilustrativo, esclarecido, fácil, lúcido,
      cristalino, clarísimo, visible, visibilidad, perceptible, apreciable, observable, aparente, palpable, detectable,
      conspicuo, inocultable, expreso, dicho, declarado, exacto, exactitud, preciso, precisión, riguroso, concreto,
      correcto, certeza, certidumbre, seguridad, seguro, indiscutible, incuestionable, innegable, irrefutable,
      convencido, convicción, concluyente, certero, incontestable, incontrovertible, indiscutido, fehaciente,
      categórico, inobjetable, aclarar, aclaración, esclarecer, esclarecimiento, clarificar, dilucidar, explicar,
      desentrañar, esclarecedor, explicación, mostrar, enseñar, exhibir, exhibición, exponer, revelar, revelación,
      desvelar, develar, descubrir, destapar, manifestar, divulgar, publicar, evidenciar, airear, desenmascarar,
      confesar, exteriorizar, ostentar, desplegar, lucir, exhibido, visibilizar, delatar, denotar, reflejar, demostrar,
      difundir, divulgación, pregonar, proclamar, revelador, descubrimiento, ostentación, proclamación, enarbolar,
      mostrarse, exposición, visualizar, traslucir, transparentar, exteriorización, desnudar, explicitar]
    - [confuso, confusión, ambiguo, ambigüedad, oscuro, incomprensible, ininteligible, borroso, difuso, vago, impreciso,
      equívoco, enigmático, críptico, ilegible, indescifrable, turbio, nebuloso, enrevesado, hermético, misterioso,
      incierto, ambivalente, ambivalencia, indistinto, desdibujado, insondable, inescrutable, esotérico, laberíntico,
      difícil, complicado, galimatías, embrollo, inentendible, indefinible, lioso, impenetrable, invisible,
      invisibilidad, imperceptible, oculto, escondido, latente, inadvertido, desapercibido, indetectable, recóndito,
      soterrado, subyacente, velado, encubierto, latencia, secreto, impalpable, implícito, tácito, aproximado, inexacto,
      inexactitud, imprecisión, vaguedad, estimado, estimativo, duda, dudoso, incertidumbre, inseguro, discutible,
      cuestionable, dubitativo, debatible, controvertido, hipotético, indeterminado, especulativo, dudar, sospecha,
      titubeante, opinable, confundir, oscurecer, enturbiar, enredar, tergiversar, tergiversación, desconcertante,
      ocultar, ocultación, ocultamiento, esconder, encubrir, encubrimiento, disimular, tapar, camuflar, enmascarar,
      disfrazar, silenciar, callar, solapar, velar, invisibilizar, disimulo, acallar, censurar, ocultado,
      enmascaramiento, soterramiento, camuflaje, guardar, celar, encubridor, enmascarado]
- id: es.wide.truth
  verdict: review
  poles:
    - [verdadero, verdad, veraz, veracidad, verídico, auténtico, autenticidad, genuino, real, fidedigno, fehaciente,
      legítimo, verificable, verificado, comprobado, sincero, correcto, fiable, confiable, fiabilidad, creíble,
      credibilidad, confiabilidad, seguro, coherente, coherencia, congruente, congruencia, consistente, consecuente,
      lógico, lógica, racional, razonable, sensato, racionalidad, sensatez, cabal, normal, probable, verosímil,
      plausible, previsible, previsibilidad, acertar, acierto, acertado, atinar, atinado, certero, exacto, infalible,
      infalibilidad, sinceridad, franco, franqueza, honesto, sincerarse]
    - [falso, falsedad, mentira, falaz, falacia, ficticio, fingido, engañoso, espurio, apócrifo, embuste, bulo, patraña,
      falsificado, simulado, inventado, postizo, ilusorio, infundado, fraudulento, falsear, falsificación, calumnia,
      engaño, farsa, ficción, incorrecto, erróneo, impostura, trucado, dudoso, sospechoso, cuestionable, inseguro,
      insidioso, incoherente, incoherencia, incongruente, incongruencia, inconsistente, inconsecuente, ilógico,
      irracional, absurdo, contradictorio, disparatado, descabellado, insensato, disparate, sinsentido, despropósito,
      contrasentido, paradójico, contradicción, delirante, irracionalidad, inconsistencia, inconsecuencia, loco,
      improbable, inverosímil, increíble, inviable, remoto, errar, error, equivocarse, equivocación, equivocado, fallar,
      fallo, desacierto, desacertado, desatino, yerro, errado, fallido, errata, inexacto, pifia, mentiroso, mentir,
      embustero, hipócrita, hipocresía, engañar, farsante, fingir, simular, simulación, aparentar, embaucar, doblez,
      fariseo]
- id: es.wide.speed
  verdict: review
  poles:
    - [rápido, rapidez, veloz, velocidad, raudo, deprisa, aprisa, ágil, celeridad, presteza, prontitud, acelerado,
      vertiginoso, apresurado, expedito, trepidante, fugaz, presto, ligero, exprés, premura, prisa, rapidísimo,
      temprano, pronto, precoz, prematuro, anticipado, adelantado, madrugador, puntualidad, precocidad, adelantar,
      adelanto, anticipar, anticipo, anticipación, antelación, acelerar, apresurar, precipitar, avanzar, apresurarse,
      apurarse, precipitarse, correr, aceleración, apurar, activar, dinamizar, dinamización]
    - [lento, lentitud, despacio, pausado, parsimonia, tardo, moroso, cansino, paulatino, calma, lentísimo, tarde,
      tardío, retrasado, atrasado, rezagado, impuntual, impuntualidad, tardanza, aplazar, aplazamiento, posponer,
      postergar, postergación, retrasar, retraso, atrasar, atraso, demorar, demora, diferir, retardar, dilación,
      dilatar, procrastinar, moratoria, retardo, demorado, demorarse, tardar, entretenerse, retrasarse, freno,
      desacelerar, desaceleración, ralentizar, ralentización, detener]
- id: es.wide.plenty
  verdict: review
  poles:
    - [rico, riqueza, adinerado, acaudalado, pudiente, acomodado, opulento, opulencia, millonario, próspero, fortuna,
      bonanza, holgura, caudal, magnate, boyante, prosperidad, abundancia, bienestar, lujo, hacendado, creso, ricachón,
      multimillonario, mucho, abundante, abundar, numeroso, cuantioso, copioso, profuso, profusión, innumerable,
      incontable, múltiple, multitud, ingente, nutrido, sinfín, infinidad, montón, bastante, considerable, exuberante,
      exuberancia, pródigo, multitudinario, masivo, sinnúmero, plétora, cúmulo, muchísimo, sobrado, grande, enorme,
      vasto, prolífico, sobrar, colmado, amplio, torrencial, caudaloso, hartura, miríada, avalancha, aluvión, lujoso,
      suntuoso, fastuoso, majestuoso, pomposo, recargado, ostentoso, suntuosidad, majestuosidad, pompa, boato,
      ostentación, esplendor, magnificencia, extravagante, fértil, fertilidad, fecundo, fecundidad, productivo,
      fructífero, frondoso, verde]
    - [pobreza, indigente, indigencia, necesitado, mísero, miseria, penuria, desposeído, paupérrimo, carestía,
      estrechez, precariedad, desfavorecido, desamparado, desvalido, miserable, pordiosero, mendigo, marginado, escasez,
      necesidad, ruina, arruinado, inopia, desheredado, mendicidad, poco, escaso, escasear, exiguo, contado,
      insuficiente, parco, apenas, carencia, ínfimo, poquito, pizca, nimio, raquítico, limitado, reducido, pequeño,
      frugal, faltar, falta, poquísimo, austero, sobrio, humildad, modestia, austeridad, sencillez, sobriedad,
      esterilidad, infértil, infertilidad, yermo, baldío, árido, improductivo, desolado]
- id: es.wide.novelty
  verdict: review
  poles:
    - [nuevo, novedoso, novedad, reciente, moderno, modernidad, actual, contemporáneo, innovador, flamante,
      vanguardista, actualizado, inédito, renovado, naciente, emergente, incipiente, novel, vigente, contemporaneidad,
      joven, recién, remozado, juventud, juvenil, muchacho, mozo, adolescente, lozano, rejuvenecer, rejuvenecimiento,
      modernizar, renovar, modernización]
    - [viejo, antiguo, antigüedad, anticuado, arcaico, obsoleto, vetusto, añejo, desfasado, ancestral, primitivo,
      remoto, milenario, trasnochado, caduco, anacrónico, arcaísmo, inmemorial, prehistórico, rancio, secular,
      decrépito, obsolescencia, antaño, antiquísimo, pretérito, arraigado, veterano, tradicional, caducidad, vejez,
      anciano, ancianidad, senil, longevo, senilidad, longevidad, superado, envejecer, envejecimiento]
- id: es.wide.vigour
  verdict: review
  poles:
    - [fuerte, fuerza, fortaleza, robusto, vigoroso, vigor, potente, potencia, poderoso, resistente, recio, sólido,
      solidez, enérgico, fornido, forzudo, firme, firmeza, pujante, fortísimo, musculoso, férreo, inquebrantable,
      indestructible, invencible, poderío, robustez, invencibilidad, fuertísimo, tenaz, brioso, contundente, intenso,
      rotundo, titánico, energía, vital, vitalidad, vivaz, animado, brío, dinámico, dinamismo, vivacidad, animoso,
      fogoso, efervescente, sano, salud, saludable, sanidad, curado, ileso, indemne, lozano, descansado, descansar,
      descanso, reposado, reposar, reposo, reparador, relajante, revitalizado, repuesto]
    - [débil, debilidad, frágil, fragilidad, endeble, flojo, enclenque, delicado, quebradizo, vulnerable, lánguido,
      raquítico, impotente, precario, flaqueza, flojera, desvalido, indefenso, debilitado, impotencia, languidez,
      blando, canijo, apagado, decaído, aletargado, enfermo, enfermedad, enfermizo, dolencia, afección, patología,
      patológico, padecimiento, indispuesto, aquejado, doliente, malsano, patógeno, enfermar, convaleciente,
      indisposición, trastorno, morboso, mórbido, morbilidad, cansado, cansancio, cansar, fatiga, fatigado, agotado,
      agotamiento, exhausto, extenuado, rendido, cansador, agotador, extenuante, extenuación, reventado, molido,
      postración, postrado]
- id: es.wide.steadiness
  verdict: review
  poles:
    - [estable, estabilidad, constante, invariable, inalterable, inmutable, fijo, firme, estabilizar, estabilización,
      uniforme, inalterado, estático, sostenido, inquebrantable, inamovible, estabilizador, gobernabilidad,
      consolidación, seguro, tranquilo, invariante, permanente, duradero, perdurable, eterno, perpetuo, perenne,
      definitivo, imperecedero, vitalicio, inmortal, sempiterno, indeleble, perpetuidad, eternidad, permanencia,
      durable, durabilidad, inagotable, perdurabilidad, largo, continuo, indestructible, imborrable, inacabable,
      atemporal, intemporal, continuar, continuación, continuidad, seguir, proseguir, reanudar, reanudación, retomar,
      mantener, persistir, perdurar, prolongar, perseverar, subsistir, persistencia, reiniciar, continuado, durar,
      impulsar, avanzar, ejecutar, reasumir, conservar, preservar, permanecer, perpetuar, inmovilismo, perpetuación,
      conservación, mantenimiento]
    - [inestable, inestabilidad, variable, variabilidad, cambiante, volátil, volatilidad, voluble, fluctuante, errático,
      tambaleante, desestabilizar, desestabilización, inconstante, fluctuar, fluctuación, oscilar, oscilación, vaivén,
      turbulento, precario, inseguro, incierto, disruptivo, temporal, temporario, provisional, provisorio, transitorio,
      pasajero, efímero, fugaz, momentáneo, perecedero, caduco, fugacidad, transitoriedad, coyuntural, circunstancial,
      interino, eventual, interinidad, breve, corto, fugitivo, deleznable, parar, detener, interrumpir, interrupción,
      suspensión, cesar, paralizar, paralización, abandonar, desistir, pausar, truncar, pausa, detención, cese,
      cesación, parón, atajar, acabar, terminar, finalizar, cambiar, cambio, modificar, modificación, alterar,
      alteración, transformar, transformación, variar, variación, mudar, reformar, sustituir, reemplazar, mutar,
      convertir, transmutar, mutación, metamorfosis, trastocar, remodelar, revolucionar, reforma, renovar,
      transformador, transmutación, reconvertir, reconversión, reconfigurar, reestructurar, reestructuración,
      substituir, sustitución, reemplazo, renombrar, innovar, evolucionar]
- id: es.wide.wit
  verdict: review
  poles:
    - [inteligente, inteligencia, listo, astuto, astucia, sagaz, sagacidad, perspicaz, perspicacia, ingenioso,
      brillante, lúcido, espabilado, avispado, genial, ingenio, agudeza, sabio, genialidad, sabiduría, clarividente,
      lumbrera, talento, despejado, sensato, sensatez, juicioso, prudente, reflexivo, cabal, cordura, juicio, tino,
      sesudo, sapiencia, razonabilidad, culto, erudito, erudición, instruido, ilustrado, letrado, docto, cultivado,
      intelectual, leído, hábil, habilidad, diestro, destreza, habilidoso, mañoso, pericia, maña, ágil, agilidad,
      competente, talentoso, virtuoso, ducho, experto, capaz, avezado, maestría, experimentado, veterano, versado,
      curtido, experiencia, especialista, perito, maestro, entendido, veteranía]
    - [tonto, torpe, necio, necedad, estúpido, estupidez, obtuso, bobo, lerdo, imbécil, idiota, ignorante, memo,
      imbecilidad, ignorancia, estulticia, insensato, insensatez, imprudente, irreflexivo, impulsivo, atolondrado,
      impulsividad, desatino, disparate, locura, descabellado, sandez, majadería, inculto, incultura, analfabeto,
      analfabetismo, iletrado, torpeza, inhábil, impericia, inepto, incompetente, ineptitud, chapucero, inexperto,
      inexperiencia, novato, principiante, novel, aprendiz, neófito, profano, lego, primerizo, inmaduro, nuevo,
      diletante]
- id: es.wide.zeal
  verdict: review
  poles:
    - [interés, entusiasmo, entusiasta, entusiasmado, motivado, motivación, apasionado, pasión, fervor, ferviente,
      ganas, afán, ahínco, ávido, deseoso, anhelo, empeño, ímpetu, ardor, celo, fervoroso, ansioso, avidez, curioso,
      curiosidad, implicado, voluntarioso, trabajador, laborioso, diligente, diligencia, aplicado, esforzado, activo,
      laboriosidad, incansable, infatigable, emprendedor, esfuerzo, tesón, constante, constancia, perseverante,
      perseverancia, tenaz, tenacidad, persistente, cuidadoso, cuidado, prudente, prudencia, cauto, cautela, cauteloso,
      precavido, precaución, previsor, sensato, meticuloso, minucioso, esmerado, esmero, escrupuloso, concienzudo,
      pulcro, atento, meticulosidad, minuciosidad, atención, responsable, responsabilidad, cumplidor, formal]
    - [desinterés, indiferencia, indiferente, apatía, apático, desgana, desganado, desmotivado, desmotivación, desidia,
      tibieza, desapego, displicente, indolente, hastío, aburrimiento, pereza, desdén, perezoso, vago, vagancia,
      holgazán, holgazanería, haragán, gandul, indolencia, ocioso, ociosidad, flojo, zángano, dejadez, holgazanear,
      inconstante, inconstancia, voluble, caprichoso, descuidado, descuido, imprudente, imprudencia, incauto, temerario,
      temeridad, negligente, negligencia, irresponsable, irreflexivo, alocado, chapucero, despreocupado, dejado,
      atolondrado, precipitado, atrevido, arriesgado, irresponsabilidad, informal, frívolo, frivolidad]
