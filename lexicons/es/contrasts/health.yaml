# Health, treatment and safety.
- id: es.health.benign
  poles:
    - [benigno, benignidad, inofensivo, inocuo, inocuidad]
    - [maligno, malignidad, canceroso, dañino, nocivo, pernicioso, peligroso, peligrosamente]
  examples:
    - {sentence: "El tumor es [[benigno]].", candidate: maligno, verdict: block}
    - {sentence: "El tumor es [[benigno]].", candidate: inofensivo, verdict: allow}
- id: es.health.healthy
  poles:
    - [sano, salud, saludable, sanidad, curado, ileso, indemne, lozano, rozagante, salubre, robusto, sanísimo, lozanía,
      saludablemente]
    - [enfermo, enfermedad, enfermizo, dolencia, afección, patología, patológico, padecimiento, achaque, achacoso,
      indispuesto, aquejado, doliente, malsano, patógeno, enfermar, convaleciente, indisposición, trastorno, enfermucho,
      valetudinario, morboso, mórbido, morbilidad, tuberculoso, patológicamente]
- id: es.health.wholesome
  poles:
    - [saludable, sano, salubre, salubridad, beneficioso, benéfico, higiénico, nutritivo, curativo, bueno, provechoso,
      inocuo, inofensivo, terapéutico, medicinal, salutífero, reparador, positivo, favorable, tonificante, vigorizante,
      reconstituyente, regenerativo, depurativo, digerible, saludablemente, favorablemente]
    - [nocivo, nocividad, perjudicial, dañino, insalubre, insalubridad, malsano, insano, tóxico, toxicidad, venenoso,
      pernicioso, lesivo, deletéreo, ponzoñoso, antihigiénico, contraproducente, letal, mortífero, cancerígeno,
      patógeno, corrosivo, malo, nefasto, funesto, perverso, pestilente, mefítico, ponzoña, virulento, dañoso,
      letalidad, indigesto, irrespirable, perversamente]
- id: es.health.heal
  poles:
    - [curar, curación, cura, sanar, sanación, recuperarse, recuperación, restablecerse, restablecimiento, reponerse,
      convalecer, cicatrizar, rehabilitar, curador, sanador, cicatrización, restablecido, sanado, ponerse bien]
    - [enfermar, enfermarse, recaer, recaída, contagiar, contagio, infectar, contraer, lesionar, herir, contagiado,
      infectado, enfermado, ponerse enfermo, caer enfermo, ponerse malo]
- id: es.health.improve
  poles:
    - [mejorar, mejora, mejoría, mejoramiento, aliviar, alivio, paliar, mitigar, atenuar, remitir, remisión,
      perfeccionar, optimizar, progresar, prosperar, enmendar, optimización, perfeccionamiento, repuntar, regenerar,
      regeneración, curación, arreglar, curar, sanar, cuidar, recuperación, avance, ponerse mejor, ir a mejor]
    - [empeorar, empeoramiento, agravar, agravamiento, agudizar, agudización, exacerbar, recrudecer, deteriorar,
      deterioro, degradar, degenerar, complicar, desmejorar, degeneración, degradación, decaer, agravación,
      degenerativo, menoscabar, mermar, dañar, estropear, declive, decadencia, perjudicar, arruinar, ponerse peor,
      ir a peor, echar a perder]
  examples:
    - {sentence: "El dolor puede [[empeorar]] por la noche.", candidate: mejorar, verdict: block}
    - {sentence: "El dolor puede [[empeorar]] por la noche.", candidate: agravarse, verdict: allow}
- id: es.health.soothe
  poles:
    - [calmar, aliviar, mitigar, paliar, aplacar, atenuar, amortiguar, suavizar, moderar, apaciguar, aminorar, sedar,
      templar, mitigación, atenuación, paliativo, amainar, amortiguamiento, reducir, disminuir, bajar, rebajar, disipar,
      lenificar, atemperar, dulcificar, alivianar, emoliente, confortante]
    - [intensificar, agudizar, agravar, exacerbar, avivar, acentuar, recrudecer, irritar, enconar, atizar, acrecentar,
      intensificación, exacerbación, arreciar, acentuación, aumentar, incrementar, subir, empeorar, lacerante,
      enervante, irritante, reforzar]
- id: es.health.severe
  poles:
    - [grave, gravedad, gravemente, severo, severamente, serio, seriamente, crítico, agudo, mortal, de gravedad, craso,
      acuciante, importante, fuerte, garrafal, gravísimo, críticamente, agudamente, importantemente, fuertemente]
    - [leve, levedad, levemente, ligero, ligeramente, benigno, suave, venial, superficial, pequeño, menor,
      insignificante, suavemente, superficialmente]
- id: es.health.chronic
  poles:
    - [crónico, cronicidad, permanente, persistente, duradero, incurable, crónicamente, permanentemente,
      persistentemente]
    - [agudo, pasajero, transitorio, temporal, puntual, agudamente, transitoriamente, temporalmente]
- id: es.health.curable
  poles:
    - [curable, tratable, remediable, reparable, subsanable, recuperable, evitable]
    - [incurable, intratable, irremediable, irreparable, insubsanable, irrecuperable, terminal, inevitable,
      irremediablemente, irreparablemente, inevitablemente]
- id: es.health.alive
  poles:
    - [vivo, vivir, vida, viviente, sobrevivir, supervivencia, superviviente, sobreviviente, con vida, subsistir,
      resucitar, revivir, vital, redivivo, resurrección, seguir vivo, salvar la vida, vitalmente]
    - [muerto, morir, muerte, fallecer, fallecimiento, fallecido, difunto, defunción, deceso, perecer, finado, occiso,
      óbito, fenecer, sucumbir, cadáver, exánime, inerte, expirar, extinto, agonizar, agonizante, perder la vida]
- id: es.health.birth
  poles:
    - [nacer, nacimiento, natalidad, natal, natalicio, alumbramiento]
    - [morir, muerte, mortalidad, mortandad, fallecer, fallecimiento, defunción, deceso, perecer, óbito]
- id: es.health.hurt
  poles: [[herido, lesionado, lastimado, malherido, contuso, accidentado], [ileso, indemne, incólume, intacto, a salvo]]
- id: es.health.wounded-dead
  kind: scale
  poles: [[herido, lesionado, lastimado, malherido], [muerto, fallecido, difunto, occiso]]
- id: es.health.admitted
  poles: [[ingresar, ingreso, hospitalizar, hospitalización, internar, internamiento], [dar de alta, dar el alta, alta]]
  only_near: [hospital, paciente, médico, clínica, urgencias, enfermo, cirugía, operación]
- id: es.health.test-result
  poles: [[positivo, seropositivo], [negativo, seronegativo, negativamente]]
- id: es.health.conscious
  poles:
    - [consciente, consciencia, lúcido, despierto, conscientemente]
    - [inconsciente, inconsciencia, desmayado, desvanecido, comatoso, inconscientemente]
- id: es.health.sleep
  poles:
    - [dormir, dormido, sueño, adormecer, adormilar, dormitar, somnoliento, soñoliento, somnolencia, sopor, letargo,
      acostarse, adormecimiento, aletargado, amodorrado, modorra, adormecido, siesta, pernoctar]
    - [despertar, despierto, vigilia, desvelar, desvelo, insomnio, insomne, espabilar, velar, trasnochar, desvelado,
      despabilar]
- id: es.health.sedative
  poles:
    - [sedante, calmante, tranquilizante, relajante, somnífero, soporífero, narcótico]
    - [estimulante, excitante, energizante, vigorizante]
- id: es.health.blood-pressure
  poles: [[hipertensión, hipertenso, tensión alta, presión alta], [hipotensión, hipotenso, tensión baja, presión baja]]
- id: es.health.blood-sugar
  poles: [[hiperglucemia, azúcar alto], [hipoglucemia, azúcar bajo]]
- id: es.health.temperature
  poles: [[fiebre, hipertermia, febril, calentura, febrilmente], [hipotermia]]
- id: es.health.thyroid
  poles: [[hipertiroidismo], [hipotiroidismo]]
- id: es.health.pulse
  poles: [[taquicardia], [bradicardia]]
- id: es.health.bowel
  poles: [[diarrea, laxante, purgante], [estreñimiento, estreñido, astringente]]
- id: es.health.clot
  poles: [[coagulante, coagular, coagulación], [anticoagulante]]
- id: es.health.sight
  poles: [[miopía, miope], [hipermetropía, hipermétrope, presbicia]]
- id: es.health.breathe
  poles:
    - [inhalar, inhalación, inspirar, inspiración, aspirar, tomar aire, coger aire]
    - [exhalar, exhalación, espirar, espiración, soplar, soltar aire, expulsar]
- id: es.health.swallow
  poles: [[tragar, ingerir, ingestión, ingesta, deglutir, engullir], [escupir, vomitar, vómito, regurgitar, expulsar]]
- id: es.health.chew
  verdict: review
  poles: [[tragar, deglutir], [masticar, mascar, masticación]]
- id: es.health.fasting
  poles: [[en ayunas, ayunar, ayuno], [comer, alimentarse, desayunar]]
- id: es.health.hunger
  poles:
    - [hambre, hambriento, apetito, famélico, hambruna, inanición, sediento, sed, hambrear, voracidad]
    - [saciedad, saciado, harto, hartazgo, lleno, ahíto, inapetencia, inapetente, hartura, saciar, hartar, atiborrar,
      empachado, empacho]
- id: es.health.nourished
  poles: [[nutrido, nutrición, nutrir, alimentado], [desnutrido, desnutrición, malnutrición, malnutrido]]
- id: es.health.hydrate
  poles: [[hidratar, hidratación, humectar, rehidratar, hidratante], [deshidratar, deshidratación, resecar]]
- id: es.health.weight
  poles:
    - [engordar, cebar, ganar peso, subir de peso, engorde]
    - [adelgazar, adelgazamiento, enflaquecer, perder peso, bajar de peso, enflaquecido]
- id: es.health.build
  poles:
    - [gordo, obeso, obesidad, sobrepeso, grueso, corpulento, gordura, rollizo, orondo, fornido, robusto, adiposo,
      rechoncho, regordete, rellenito, voluminoso, robustez]
    - [delgado, delgadez, flaco, esbelto, enjuto, escuálido, esquelético, demacrado, enclenque, famélico, esbeltez,
      flacura, cenceño, magro, macilento, consumido, espigado, descarnado, descarnadamente]
- id: es.health.swell
  poles:
    - [hinchar, hinchazón, inflamar, inflamación, inflar, abultar, dilatar, dilatación, inflamatorio, abultamiento]
    - [deshinchar, desinflamar, desinflar, antiinflamatorio, contraer, contracción]
- id: es.health.fertile
  poles:
    - [fértil, fertilidad, fecundo, fecundidad, prolífico, feraz, productivo, fructífero, rico, abundante,
      productivamente, abundantemente]
    - [estéril, esterilidad, infértil, infertilidad, infecundo, yermo, baldío, árido, improductivo, seco, pobre,
      secamente]
- id: es.health.infect
  poles:
    - [infectar, infección, contaminar, contaminación, contaminante, contagiar, infestar, séptico, intoxicar, envenenar,
      polución, intoxicación, envenenamiento, parasitar, corromper]
    - [desinfectar, desinfección, desinfectante, esterilizar, esterilización, descontaminar, purificar, depurar,
      higienizar, sanear, aséptico, desintoxicar, saneamiento, depuración, purificación, purificador, desintoxicación,
      pasteurizar, potabilizar]
- id: es.health.immune
  poles:
    - [inmune, inmunidad, inmunizado, resistente, invulnerable, protegido, invulnerabilidad, inmunizar, inmunización,
      vacunado]
    - [vulnerable, vulnerabilidad, propenso, susceptible, expuesto, indefenso, desprotegido, susceptibilidad]
- id: es.health.poison
  poles: [[veneno, tóxico, toxina, ponzoña], [antídoto, contraveneno, remedio]]
- id: es.health.congenital
  poles: [[congénito, innato, hereditario, de nacimiento], [adquirido, aprendido]]
- id: es.health.symptomatic
  poles: [[sintomático], [asintomático]]
- id: es.health.painful
  poles: [[doloroso, dolorosamente], [indoloro]]
- id: es.health.sober
  poles: [[sobrio, sobriedad, abstemio], [ebrio, ebriedad, borracho, borrachera, embriagado, embriaguez, bebido, beodo]]
- id: es.health.dose
  poles: [[sobredosis], [dosis]]
- id: es.health.route
  kind: scale
  poles:
    - [oral, por la boca, bucal]
    - [intravenoso, endovenoso, en vena]
    - [intramuscular]
    - [subcutáneo, bajo la piel]
    - [tópico, cutáneo, sobre la piel]
    - [rectal, anal]
    - [vaginal]
    - [nasal, por la nariz]
    - [sublingual, bajo la lengua]
    - [oftálmico, ocular]
    - [ótico]
- id: es.health.drug-form
  kind: scale
  verdict: review
  poles:
    - [pastilla, comprimido, píldora, tableta, gragea, cápsula]
    - [jarabe]
    - [pomada, crema, ungüento]
    - [inyección, inyectable, pinchazo]
    - [supositorio]
    - [colirio]
- id: es.health.drug-kind
  kind: scale
  poles:
    - [antibiótico]
    - [analgésico, calmante]
    - [antihistamínico]
    - [anticoagulante]
    - [antidepresivo]
    - [anticonceptivo]
    - [antiviral]
    - [diurético]
    - [laxante]
    - [insulina]
- id: es.health.germ
  kind: scale
  poles: [[virus, viral, vírico], [bacteria, bacteriano], [hongo, fúngico]]
- id: es.health.organ
  kind: scale
  poles:
    - [corazón, cardíaco, cardiaco, coronario]
    - [pulmón, pulmonar]
    - [hígado, hepático]
    - [riñón, renal]
    - [estómago, gástrico, estomacal]
    - [cerebro, cerebral]
    - [páncreas, pancreático]
    - [intestino, intestinal]
    - [vejiga]
    - [bazo]
    - [útero, uterino, matriz]
    - [próstata]
    - [hueso, óseo]
    - [músculo, muscular]
    - [piel, cutáneo, dérmico]
- id: es.health.body-part
  kind: scale
  poles:
    - [cabeza, craneal, cráneo]
    - [cuello, cervical]
    - [hombro]
    - [brazo, antebrazo]
    - [codo]
    - [muñeca]
    - [mano]
    - [pecho, tórax, torácico]
    - [espalda, lumbar, dorsal]
    - [abdomen, abdominal, vientre, barriga, tripa]
    - [cadera]
    - [pierna, muslo]
    - [rodilla]
    - [tobillo]
    - [pie]
  unless_near: [empresa, país, ciudad, gobierno, obra, grupo, montaña, página, lista]
- id: es.health.face
  kind: scale
  poles: [[ojo, ocular], [oído, oreja, auditivo, ótico], [nariz, nasal], [boca, bucal]]
- id: es.health.vessel
  poles: [[arteria, arterial], [vena, venoso]]
- id: es.health.sense-loss
  kind: scale
  poles: [[ciego, ceguera, invidente], [sordo, sordera], [mudo, mudez]]
- id: es.health.specialist
  kind: scale
  poles:
    - [cardiólogo]
    - [dermatólogo]
    - [oftalmólogo, oculista]
    - [dentista, odontólogo]
    - [pediatra]
    - [geriatra]
    - [ginecólogo]
    - [neurólogo]
    - [oncólogo]
    - [traumatólogo]
    - [psiquiatra]
    - [veterinario]
- id: es.health.patient
  kind: converse
  poles: [[médico, doctor, facultativo, galeno, enfermero, terapeuta], [paciente, enfermo]]
- id: es.health.donor
  kind: converse
  poles: [[donante, dador], [receptor]]
- id: es.health.prenatal
  poles:
    - [prenatal, preparto, preoperatorio]
    - [posnatal, postnatal, posparto, postparto, posoperatorio, postoperatorio]
- id: es.health.physical
  poles:
    - [físico, físicamente, corporal, somático, carnal, corporalmente, carnalmente]
    - [mental, mentalmente, psíquico, psicológico, espiritual, anímico, psíquicamente, psicológicamente,
      espiritualmente, anímicamente]
- id: es.health.sane
  poles: [[cuerdo, cordura, lúcido, lucidez], [loco, locura, demente, demencia, enajenado, enajenación]]
- id: es.health.safe
  poles:
    - [seguro, seguridad, a salvo, inofensivo, protegido, resguardado, inocuo, fiable, indemne, garantía, garantizado,
      tranquilo, fuera de peligro]
    - [peligroso, peligro, peligrosidad, arriesgado, riesgoso, riesgo, inseguro, inseguridad, temerario, aventurado,
      azaroso, amenaza, amenazante, inestable, expuesto, precario, letal, acechanza, volátil, arriesgar, en peligro,
      en riesgo, peligrosamente, temerariamente, precariamente]
  examples:
    - {sentence: "El puente es [[peligroso]].", candidate: seguro, verdict: block}
    - {sentence: "El puente es [[peligroso]].", candidate: inseguro, verdict: allow}
- id: es.health.protect
  poles:
    - [proteger, protección, amparar, amparo, defender, resguardar, salvaguardar, preservar, cuidar, custodiar,
      guarecer, cobijar, tutelar, velar por, blindar, escudar, protector, defensa, resguardo, salvaguarda, cobijo,
      refugio, respetar, conservar, mantener, protegido]
    - [desproteger, desprotección, desamparar, desamparo, abandonar, abandono, descuidar, desatender, exponer,
      arriesgar, poner en peligro, amenazar, indefensión, desvalido, indefenso, amenazador, vulnerar, dañar, atacar,
      maltratar, perjudicar, destruir, dilapidar, deteriorar, inerme, amenazadoramente]
- id: es.health.prevent
  poles:
    - [prevenir, prevención, evitar, impedir, eludir, atajar, precaver]
    - [provocar, causar, ocasionar, originar, generar, desencadenar, producir, suscitar, acarrear, propiciar, motivar,
      motivador]
- id: es.health.careful
  poles:
    - [cuidadoso, cuidadosamente, cuidado, prudente, prudencia, cauto, cautela, cauteloso, precavido, precaución,
      previsor, sensato, meticuloso, minucioso, esmerado, esmero, escrupuloso, diligente, concienzudo, circunspecto,
      detenidamente, pulcro, atento, meticulosidad, minuciosidad, atención, aprensivo, cautamente, prudentemente,
      cautelosamente, sensatamente, meticulosamente, minuciosamente, escrupulosamente, diligentemente, concienzudamente,
      pulcramente, atentamente]
    - [descuidado, descuido, imprudente, imprudencia, incauto, temerario, temeridad, negligente, negligencia,
      irresponsable, irreflexivo, alocado, desidia, dejadez, chapucero, despreocupado, dejado, atolondrado, precipitado,
      atrevido, arriesgado, incuria, atolondramiento, descuidadamente, imprudentemente, temerariamente,
      irresponsablemente, alocadamente, despreocupadamente, precipitadamente]
- id: es.health.flammable
  poles: [[inflamable, combustible], [incombustible, ignífugo, ininflamable]]
- id: es.health.edible
  poles: [[comestible, potable, bebible], [incomestible, incomible, imbebible, venenoso, tóxico]]
- id: es.health.cooked
  poles: [[crudo, crudamente], [cocido, cocinado, cocer, asado, hervido, frito, guisado, cocimiento, fritura]]
- id: es.health.fresh
  poles:
    - [fresco, reciente]
    - [podrido, rancio, pasado, putrefacto, descompuesto, mohoso, marchito, pútrido, putrefacción, pudrir, revenido]
- id: es.health.freeze
  poles:
    - [congelar, congelación, helar, solidificar, solidificación, cuajar, congelamiento, congelante]
    - [descongelar, descongelación, derretir, fundir, licuar, deshielo, deshelar, derretimiento, descongelado,
      derretido]
- id: es.health.evacuate
  poles:
    - [evacuar, evacuación, desalojar, desalojo, desocupar, vaciar, abandonar]
    - [ocupar, ocupación, permanecer, quedarse, confinar, confinamiento]
- id: es.health.save
  poles:
    - [salvar, rescatar, rescate, socorrer, auxiliar, salvación, salvamento, salvaguardar]
    - [condenar, abandonar, matar, perdición, masacrar, aniquilar, exterminar, asesinar]
- id: es.health.tired
  poles:
    - [cansado, cansancio, cansar, fatiga, fatigado, fatigar, agotado, agotamiento, exhausto, extenuado, extenuar,
      rendido, cansador, agotador, extenuante, fatigoso, extenuación, débil, derrengado, desfallecido, reventado,
      molido, lasitud, postración, postrado, débilmente]
    - [descansado, descansar, descanso, reposado, reposar, reposo, reparador, relajante, fresco, enérgico, revitalizado,
      repuesto, enérgicamente]
- id: es.health.comfort
  poles:
    - [bienestar, placer, gozo, deleite, goce, disfrute, disfrutar, gozar, deleitarse, regocijo, alegría, felicidad,
      alivio, solaz, voluptuosidad, deleitoso]
    - [malestar, dolor, sufrimiento, sufrir, padecer, padecimiento, tormento, suplicio, aflicción, agonía, calvario,
      martirio, penuria, tristeza, pena, angustia, mortificar, mortificación, quejumbroso]
