# Feelings, thought and character.
- id: es.mind.happy
  poles:
    - [feliz, felicidad, alegre, alegría, alegremente, contento, dichoso, dicha, gozoso, gozo, júbilo, jubiloso,
      regocijo, eufórico, euforia, risueño, jovial, alborozo, radiante, exultante, festivo]
    - [triste, tristeza, tristemente, infeliz, infelicidad, desdichado, apenado, pena, afligido, aflicción, melancólico,
      melancolía, deprimido, abatido, abatimiento, pesadumbre, congoja, desconsuelo, desolado, apesadumbrado,
      compungido, taciturno]
- id: es.mind.cheer
  poles:
    - [alegrar, animar, alentar, reconfortar, consolar, consuelo, confortar, regocijar, entusiasmar, ilusionar]
    - [entristecer, apenar, afligir, deprimir, desanimar, desalentar, abatir, acongojar, apesadumbrar, desconsolar,
      desmoralizar, descorazonar]
- id: es.mind.celebrate
  poles: [[celebrar, festejar, alegrarse, congratularse], [lamentar, deplorar, llorar, lamento]]
- id: es.mind.satisfied
  poles:
    - [satisfecho, satisfacción, contento, complacido, conforme, encantado]
    - [insatisfecho, insatisfacción, descontento, decepcionado, decepción, frustrado, frustración, disgustado,
      desilusionado, desilusión, desencanto, desengaño]
- id: es.mind.love
  poles:
    - [amar, amor, querer, cariño, adorar, adoración, afecto, aprecio, apreciar, estimar, estima, devoción, apego,
      simpatía]
    - [odiar, odio, aborrecer, aborrecimiento, detestar, aversión, rencor, animadversión, antipatía, inquina, abominar,
      animosidad, repulsa, ojeriza, desamor, encono, fobia]
- id: es.mind.like
  poles:
    - [gustar, agradar, agrado, encantar, complacer, deleitar, fascinar, apetecer]
    - [disgustar, disgusto, desagradar, desagrado, molestar, repugnar, repugnancia, asquear, asco, fastidiar, incomodar]
- id: es.mind.respect
  poles:
    - [respetar, respeto, respetuoso, admirar, admiración, valorar, apreciar, venerar, veneración, honrar, reverenciar,
      estimar, consideración, deferencia, idolatrar]
    - [despreciar, desprecio, menospreciar, menosprecio, desdeñar, desdén, desdeñoso, despectivo, irrespetuoso,
      irreverente, ningunear, humillar, vilipendiar, subestimar]
- id: es.mind.praise
  poles:
    - [elogiar, elogio, alabar, alabanza, ensalzar, aplaudir, aplauso, felicitar, felicitación, halagar, halago,
      encomiar, enaltecer, exaltar, loar, aclamar, ovacionar, ovación, homenajear, glorificar, elogioso]
    - [criticar, crítica, censurar, reprochar, reproche, reprobar, reprender, recriminar, denigrar, denostar, vituperar,
      abuchear, abucheo, insultar, insulto, injuriar, ofender, difamar, regañar, increpar, descalificar]
- id: es.mind.honour
  poles:
    - [honor, honra, honrar, prestigio, dignidad, gloria, dignificar, acreditar, reputación]
    - [deshonor, deshonra, deshonrar, desprestigio, desprestigiar, descrédito, desacreditar, infamia, oprobio,
      ignominia, humillación, vergüenza, mancillar]
- id: es.mind.proud
  poles: [[orgullo, orgulloso, enorgullecer], [vergüenza, avergonzado, avergonzar, bochorno, abochornar]]
- id: es.mind.humble
  poles:
    - [humilde, humildad, humildemente, modesto, modestia, sencillo]
    - [soberbio, soberbia, arrogante, arrogancia, orgulloso, altivo, altivez, altanero, engreído, presumido,
      presuntuoso, prepotente, prepotencia, vanidoso, vanidad, petulante, pretencioso, jactancioso]
- id: es.mind.trust
  poles:
    - [confiar, confianza, fiarse, creer, confiado, crédulo, fe]
    - [desconfiar, desconfianza, desconfiado, recelar, recelo, receloso, sospechar, suspicaz, suspicacia, dudar,
      escéptico, escepticismo, incrédulo, incredulidad]
- id: es.mind.hope
  poles:
    - [esperanza, esperanzado, optimismo, optimista, ilusión, ilusionado]
    - [desesperanza, desesperación, desesperado, pesimismo, pesimista, desaliento, derrotista, desánimo]
- id: es.mind.calm
  poles:
    - [tranquilo, tranquilidad, tranquilamente, calma, calmado, sereno, serenidad, sosiego, sosegado, relajado, plácido,
      placidez, apacible, quietud, imperturbable, despreocupado]
    - [nervioso, nerviosismo, intranquilo, intranquilidad, inquieto, inquietud, ansioso, ansiedad, agitado, agitación,
      alterado, angustia, angustiado, preocupado, preocupación, tenso, tensión, estrés, estresado, desasosiego, zozobra,
      frenético, turbulento, convulso]
- id: es.mind.reassure
  poles:
    - [tranquilizar, calmar, serenar, sosegar, apaciguar, aplacar, relajar, aquietar, tranquilizador, despreocupar]
    - [inquietar, preocupar, alarmar, angustiar, agitar, alterar, perturbar, turbar, estresar, agobiar, asustar,
      atemorizar, aterrar, intranquilizar, inquietante, preocupante, alarmante]
- id: es.mind.anger
  poles:
    - [enfadar, enfado, enojar, enojo, irritar, irritación, enfurecer, furia, furioso, ira, iracundo, cólera, colérico,
      rabia, indignar, indignación, exasperar, airado, encolerizar]
    - [calmar, calma, apaciguar, aplacar, contentar, contento, serenar, sereno]
- id: es.mind.brave
  poles:
    - [valiente, valentía, valor, valeroso, coraje, audaz, audacia, osado, osadía, intrépido, atrevido, arrojo, bravura,
      heroico, denodado]
    - [cobarde, cobardía, miedoso, miedo, temeroso, temor, asustadizo, medroso, pusilánime, timorato, apocado, pavor]
- id: es.mind.dare
  poles:
    - [atreverse, osar, arriesgarse, aventurarse, envalentonarse]
    - [temer, acobardarse, amedrentarse, amilanarse, arredrarse, achicarse]
- id: es.mind.shy
  poles:
    - [tímido, timidez, retraído, introvertido, introversión, reservado, vergonzoso, cohibido, huraño, insociable]
    - [extrovertido, extroversión, sociable, abierto, comunicativo, desenvuelto, desinhibido, expansivo, lanzado]
- id: es.mind.talkative
  poles: [[hablador, locuaz, parlanchín, elocuente, dicharachero], [callado, taciturno, lacónico, parco, silencioso]]
- id: es.mind.kind
  poles:
    - [amable, amabilidad, amablemente, cortés, cortesía, cordial, cordialidad, afable, educado, atento, gentil,
      gentileza, simpático, considerado, respetuoso]
    - [descortés, descortesía, grosero, grosería, maleducado, antipático, rudo, rudeza, brusco, hosco, arisco,
      insolente, impertinente, desconsiderado, desagradable]
- id: es.mind.good-hearted
  poles:
    - [bondad, bondadoso, bueno, benévolo, benevolencia, benevolente, bienintencionado, virtuoso, noble]
    - [maldad, malvado, malo, malévolo, perverso, perversidad, maligno, malicia, malicioso, malintencionado, vil,
      vileza, ruin, pérfido, siniestro]
- id: es.mind.merciful
  poles:
    - [compasivo, compasión, piadoso, piedad, misericordioso, misericordia, clemente, clemencia, empatía, empático,
      tierno, ternura, sensible, sensibilidad]
    - [cruel, crueldad, cruelmente, despiadado, desalmado, inclemente, implacable, insensible, insensibilidad, brutal,
      brutalidad, sanguinario, feroz, ferocidad, saña, sádico]
- id: es.mind.warm
  poles:
    - [cariñoso, afectuoso, cálido, efusivo, amoroso, entrañable, calidez, cercano]
    - [frío, frialdad, distante, seco, indiferente, arisco, desapegado]
- id: es.mind.gentle
  poles:
    - [delicado, delicadeza, delicadamente, suave, suavemente, dulcemente, pacífico, manso]
    - [brusco, bruscamente, brusquedad, violento, violentamente, agresivo, agresividad, rudo, bruto]
- id: es.mind.generous
  poles:
    - [generoso, generosidad, generosamente, dadivoso, desprendido, espléndido, altruista, altruismo, desinteresado,
      solidario, solidaridad, caritativo, magnánimo, abnegado, filantrópico]
    - [tacaño, tacañería, avaro, avaricia, mezquino, mezquindad, egoísta, egoísmo, codicioso, codicia, cicatero,
      insolidario, interesado, rácano]
- id: es.mind.grateful
  poles: [[agradecido, agradecimiento, gratitud, agradecer], [desagradecido, ingrato, ingratitud]]
- id: es.mind.forgive
  poles: [[perdonar, perdón, disculpar, excusar], [vengar, venganza, represalia, revancha, castigar]]
- id: es.mind.loyal
  poles:
    - [leal, lealtad, fiel, fidelidad, fielmente]
    - [desleal, deslealtad, infiel, infidelidad, traidor, traición, traicionar, traicionero, perfidia]
- id: es.mind.sincere
  poles:
    - [sincero, sinceridad, sinceramente, franco, franqueza, honesto, veraz, decir la verdad]
    - [mentiroso, mentir, embustero, hipócrita, hipocresía, falso, engañar, engaño, farsante, fingir, insincero, mendaz]
- id: es.mind.moral
  poles:
    - [moral, moralidad, ético, decente, decoroso, decoro, pudor, pudoroso, recatado, casto, castidad]
    - [inmoral, inmoralidad, amoral, indecente, indecencia, indecoroso, obsceno, obscenidad, impúdico, depravado,
      lascivo, libertino, lujuria]
- id: es.mind.responsible
  poles:
    - [responsable, responsabilidad, responsablemente, cumplidor, serio, formal]
    - [irresponsable, irresponsabilidad, incumplidor, informal, frívolo]
- id: es.mind.patient
  poles: [[paciente, paciencia, pacientemente], [impaciente, impaciencia]]
- id: es.mind.tolerant
  poles:
    - [tolerante, tolerancia, comprensivo, transigente, abierto]
    - [intolerante, intolerancia, intransigente, intransigencia, fanático, fanatismo, sectario, dogmático]
- id: es.mind.stubborn
  poles:
    - [terco, terquedad, testarudo, obstinado, obstinación, tozudo, porfiado, empecinado, inflexible, recalcitrante,
      contumaz]
    - [dócil, flexible, transigente, razonable, complaciente]
- id: es.mind.resolute
  poles:
    - [decidido, decisión, resuelto, determinación, firme, seguro, tajante, rotundo, categórico, contundente]
    - [indeciso, indecisión, vacilante, vacilación, titubeante, dubitativo, inseguro, irresoluto]
- id: es.mind.decide
  poles: [[decidir, decidirse, resolver, determinar], [dudar, vacilar, titubear]]
- id: es.mind.persevering
  poles:
    - [constante, constancia, perseverante, perseverancia, tenaz, tenacidad, tesón, persistente]
    - [inconstante, inconstancia, voluble, veleidoso, caprichoso]
- id: es.mind.keen
  poles:
    - [interés, interesado, entusiasmo, entusiasta, entusiasmado, motivado, motivación, apasionado, pasión, fervor,
      ferviente, ganas, afán, ahínco, ávido, deseoso]
    - [desinterés, indiferencia, indiferente, apatía, apático, desgana, desganado, desmotivado, desmotivación, abulia,
      desidia, tibieza]
- id: es.mind.willing
  poles:
    - [dispuesto, proclive, propenso, inclinado, favorable, receptivo, predispuesto]
    - [reacio, renuente, reticente, reticencia, remiso, contrario, refractario]
- id: es.mind.energetic
  poles:
    - [enérgico, energía, vital, vitalidad, vivaz, animado, brioso, brío, dinámico, dinamismo]
    - [apagado, decaído, lánguido, alicaído, aletargado, exánime]
- id: es.mind.clever
  poles:
    - [inteligente, inteligencia, listo, astuto, astucia, sagaz, sagacidad, perspicaz, perspicacia, ingenioso,
      brillante, agudo, lúcido, espabilado, avispado]
    - [tonto, torpe, necio, necedad, estúpido, estupidez, obtuso, bobo, lerdo]
- id: es.mind.naive
  poles:
    - [ingenuo, ingenuidad, cándido, candidez, inocente, incauto, crédulo, iluso]
    - [astuto, pícaro, taimado, ladino, malicioso, sagaz]
- id: es.mind.wise
  poles:
    - [sabio, sabiduría, sensato, sensatez, juicioso, prudente, reflexivo, cabal]
    - [insensato, insensatez, necio, imprudente, irreflexivo, impulsivo, atolondrado]
- id: es.mind.learned
  poles:
    - [culto, erudito, erudición, instruido, ilustrado, letrado, docto, cultivado, alfabetizado]
    - [inculto, incultura, ignorante, analfabeto, analfabetismo, iletrado]
- id: es.mind.know
  poles:
    - [saber, conocer, conocimiento, enterado, informado, consciente, sabedor, conocedor]
    - [ignorar, ignorancia, desconocer, desconocimiento, desinformado, desconocedor]
- id: es.mind.understand
  poles:
    - [entender, comprender, comprensión, entendimiento, captar]
    - [malinterpretar, malentender, malentendido, incomprensión]
- id: es.mind.skilled
  poles:
    - [hábil, habilidad, hábilmente, diestro, destreza, habilidoso, mañoso, pericia, maña, ágil, agilidad, competente,
      talentoso, virtuoso]
    - [torpe, torpeza, torpemente, inhábil, desmañado, impericia, inepto, patoso, incompetente]
- id: es.mind.experienced
  poles:
    - [experto, experimentado, veterano, avezado, ducho, versado, curtido, experiencia, especialista]
    - [inexperto, inexperiencia, novato, principiante, novel, aprendiz, neófito, bisoño, profano, lego, primerizo]
- id: es.mind.professional
  poles: [[profesional], [aficionado, amateur]]
- id: es.mind.able
  poles: [[capaz, capacidad], [incapaz, incapacidad]]
- id: es.mind.remember
  poles:
    - [recordar, recuerdo, acordarse, rememorar, evocar, memorizar, memoria, conmemorar]
    - [olvidar, olvido, olvidarse, desmemoria, amnesia]
- id: es.mind.focused
  poles:
    - [atento, concentrado, concentración, alerta, vigilante, centrado]
    - [distraído, distracción, distraer, despistado, despiste, desatento, desconcentrado]
- id: es.mind.notice
  poles: [[notar, advertir, percibir, percatarse, detectar, darse cuenta], [pasar por alto, ignorar]]
- id: es.mind.discreet
  poles: [[discreto, discreción, reservado, prudente], [indiscreto, indiscreción, entrometido, chismoso]]
- id: es.mind.company
  poles: [[acompañado, compañía], [solo, soledad, solitario, a solas]]
- id: es.mind.content
  poles:
    - [resignarse, resignación, conformarse, conformismo, conformista]
    - [rebelarse, rebelión, protestar, protesta, sublevarse, inconformismo, inconformista]
- id: es.mind.hero
  poles: [[héroe, heroína], [villano, antihéroe]]
- id: es.mind.civilised
  poles: [[civilizado, civilización, cívico, civismo], [bárbaro, barbarie, salvaje, incivilizado, incívico, vandalismo]]
- id: es.mind.realist
  poles: [[realista, pragmático, pragmatismo, realismo, práctico], [idealista, idealismo, utópico, soñador, fantasioso]]
- id: es.mind.reason
  poles: [[racional, cerebral], [emocional, visceral, pasional, instintivo]]
- id: es.mind.body
  poles: [[cuerpo, materia, material], [alma, espíritu, espiritual]]
- id: es.mind.treat
  poles: [[mimar, acariciar, cuidar], [maltratar, maltrato, golpear, pegar, agredir]]
