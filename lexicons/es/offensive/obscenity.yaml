- id: es.obscenity.fuck
  category: vulgar
  severity: insult
  words: [joder, jodido, jodienda, jodedera, putear, putada, puteada, puto, puñetero]
  why: A swear word.
  why_local: Es una palabrota.
  better: [estropear, molestar, fastidiar]
  examples:
    - {sentence: "La lluvia puede [[estropear]] el motor.", candidate: joder, verdict: block}

- id: es.obscenity.fuck-america
  category: vulgar
  severity: insult
  words: [chingar, chingada, chingadera, chingón, culear, culiar, vergazo, verguiza]
  why: A Latin American swear word.
  why_local: Es una palabrota de América Latina.
  better: [estropear, molestar]
  examples:
    - {sentence: "No quiero [[molestar]] a nadie.", candidate: chingar, verdict: block}

- id: es.obscenity.sex
  category: vulgar
  severity: insult
  words: [follar, follada, echar un polvo, echar un casquete, echar un kiki, mojar el churro, chuscar, garchar,
    follador]
  why: A coarse word for having sex.
  why_local: Palabra grosera para tener relaciones sexuales.
  better: [tener relaciones sexuales]
  examples:
    - {sentence: "Use preservativo al [[copular]].", candidate: follar, verdict: block}

- id: es.obscenity.sex-figurative
  category: vulgar
  severity: insult
  words: [coger, tirar, cepillar, polvo, montar, cachar, singar, trincar, beneficiar, revolcón]
  only_for: [copular, fornicar, coito, cópula, mantener relaciones sexuales, tener relaciones sexuales, relación sexual,
    acto sexual, tener sexo, hacer el amor]
  why: Said of sex, this everyday word is coarse.
  why_local: Dicha del sexo, esta palabra corriente es grosera.
  better: [tener relaciones sexuales]
  examples:
    - {sentence: "Hablaron del [[coito]].", candidate: polvo, verdict: block}
    - {sentence: "Voy a [[tomar]] el tren.", candidate: coger, verdict: allow}

- id: es.obscenity.sex-acts
  category: vulgar
  severity: insult
  words: [mamada, hacerse una paja, pajillero, pajero, pajear, dar por culo, dar por el culo, encular, comer el coño,
    hacerse la paja]
  equals: [toma, tetada]
  why: A coarse word for a sexual act.
  why_local: Palabra grosera para un acto sexual.
  better: [sexo oral, masturbarse, sexo anal]
  examples:
    - {sentence: "Hablaron de la [[felación]].", candidate: mamada, verdict: block}

- id: es.obscenity.sex-acts-figurative
  category: vulgar
  severity: insult
  words: [paja, gayola, manuela, correrse, leche, lefa, cachondo, salido, empalmado, cascársela, meneársela, pelársela,
    machacársela, chupársela, mamársela, hacerse una chaqueta]
  only_for: [masturbación, masturbar, onanismo, semen, esperma, eyacular, eyaculación, orgasmo, excitado, erección,
    erecto]
  why: Said of sex, this everyday word is coarse.
  why_local: Dicha del sexo, esta palabra corriente es grosera.
  better: [masturbación, semen, eyacular, excitado]
  examples:
    - {sentence: "Analizan el [[semen]].", candidate: leche, verdict: block}
    - {sentence: "Duerme sobre el [[heno]].", candidate: paja, verdict: allow}

- id: es.obscenity.penis
  category: vulgar
  severity: insult
  words: [polla, pollón, cipote, carajo, pichula, poronga, verga, picha, pinga]
  except: [polla de agua]
  why: A coarse word for the penis.
  why_local: Palabra grosera para el pene.
  better: [pene]
  examples:
    - {sentence: "Le duele el [[pene]].", candidate: polla, verdict: block}

- id: es.obscenity.penis-figurative
  category: vulgar
  severity: insult
  words: [rabo, nabo, pija, pito, minga, cola, chorra, tranca, paquete, pico]
  only_for: [pene, falo, miembro viril, genitales, glande]
  why: Said of the penis, this word is coarse or childish.
  why_local: Dicha del pene, esta palabra es grosera o infantil.
  better: [pene]
  examples:
    - {sentence: "Examinó el [[pene]].", candidate: rabo, verdict: block}
    - {sentence: "El perro mueve la [[cola]].", candidate: rabo, verdict: allow}

- id: es.obscenity.testicles
  category: vulgar
  severity: insult
  words: [cojón, cojones, cojonudo, acojonar, acojonante, acojone, descojonar, descojone, con dos huevos,
    con un par de huevos]
  why: A coarse word built on a name for the testicles.
  why_local: Palabra grosera formada a partir de un nombre de los testículos.
  better: [testículos, asustar, estupendo]
  examples:
    - {sentence: "Le duelen los [[testículos]].", candidate: cojones, verdict: block}

- id: es.obscenity.testicles-figurative
  category: vulgar
  severity: insult
  words: [huevo, pelota, bola]
  only_for: [testículo, escroto, genitales, gónada]
  why: Said of the testicles, this word is coarse.
  why_local: Dicha de los testículos, esta palabra es grosera.
  better: [testículo]
  examples:
    - {sentence: "Se golpeó los [[testículos]].", candidate: huevos, verdict: block}
    - {sentence: "Lanzó el [[balón]].", candidate: pelota, verdict: allow}

- id: es.obscenity.vulva
  category: vulgar
  severity: insult
  words: [coño, coñazo, chocho, chumino, potorro, parrús, encoñar]
  equals: [altramuz]
  except: [chocha]
  why: A coarse word for the vulva, or a swear word built on it.
  why_local: Palabra grosera para la vulva, o palabrota formada a partir de ella.
  better: [vulva, vagina, aburrimiento]
  examples:
    - {sentence: "Examinó la [[vulva]].", candidate: coño, verdict: block}

- id: es.obscenity.vulva-figurative
  category: vulgar
  severity: insult
  words: [concha, conejo, almeja, raja, chucha, panocha, papaya, cuca, chichi, higo]
  only_for: [vulva, vagina, genitales, pubis, clítoris]
  why: Said of the vulva, this word is coarse.
  why_local: Dicha de la vulva, esta palabra es grosera.
  better: [vulva, vagina]
  examples:
    - {sentence: "Examinó la [[vagina]].", candidate: concha, verdict: block}
    - {sentence: "Recogió una [[caracola]].", candidate: concha, verdict: allow}

- id: es.obscenity.breasts
  category: vulgar
  severity: mild
  words: [teta, tetamen, tetaza, tetorra]
  equals: [ubre, pezón]
  why: A coarse word for the breasts.
  why_local: Palabra grosera para los pechos.
  better: [pecho, mama]
  examples:
    - {sentence: "Le duele una [[mama]].", candidate: teta, verdict: review}

- id: es.obscenity.breasts-figurative
  category: vulgar
  severity: insult
  words: [melón, domingas, pechuga, lola, pera, bufa]
  only_for: [seno, mama, pecho, busto]
  why: Said of the breasts, this word is coarse.
  why_local: Dicha de los pechos, esta palabra es grosera.
  better: [pecho, mama]
  examples:
    - {sentence: "Se palpa los [[senos]].", candidate: melones, verdict: block}
    - {sentence: "Comió una [[fruta]].", candidate: pera, verdict: allow}

- id: es.obscenity.arse
  category: vulgar
  severity: mild
  words: [culo, culamen]
  why: A coarse word for the bottom.
  why_local: Palabra grosera para el trasero.
  better: [nalgas, trasero, ano]
  examples:
    - {sentence: "Le duelen las [[nalgas]].", candidate: culo, verdict: review}

- id: es.obscenity.shit
  category: vulgar
  severity: insult
  words: [mierda, mierdoso, mierdero, cagar, cagada, cagarruta, cagalera, cagadero, zurullo, enmierdar, truño, ñorda,
    jiñar, giñar]
  why: A coarse word for excrement, or a swear word built on it.
  why_local: Palabra grosera para los excrementos, o palabrota formada a partir de ella.
  better: [heces, hacer caca, muy malo, error]
  examples:
    - {sentence: "La fibra ayuda a [[defecar]].", candidate: cagar, verdict: block}

- id: es.obscenity.shit-figurative
  category: vulgar
  severity: insult
  words: [mojón, plasta]
  only_for: [heces, excremento, deposición, defecar, defecación, evacuar]
  why: Said of excrement, this word is coarse.
  why_local: Dicha de los excrementos, esta palabra es grosera.
  better: [heces, caca, hacer caca]
  examples:
    - {sentence: "Analizan las [[heces]].", candidate: mojones, verdict: block}
    - {sentence: "Marcaron el límite con un [[hito]].", candidate: mojón, verdict: allow}

- id: es.obscenity.piss
  category: vulgar
  severity: insult
  words: [mear, meada, meado, meadero, meón]
  except: [mea culpa]
  why: A coarse word for urinating.
  why_local: Palabra grosera para orinar.
  better: [orinar, hacer pis, orina]
  examples:
    - {sentence: "Le cuesta [[orinar]].", candidate: mear, verdict: block}

- id: es.obscenity.wind
  category: vulgar
  severity: mild
  words: [pedo, pedorro, pedorrear, potar, echar la pota, gargajo]
  except: [pedacito, pedacitos]
  why: A coarse word for something that the body does.
  why_local: Palabra grosera para algo que hace el cuerpo.
  better: [gases, vomitar, flema]
  examples:
    - {sentence: "Tiene [[flatulencias]].", candidate: pedos, verdict: review}

- id: es.obscenity.oath
  category: vulgar
  severity: insult
  words: [me cago en, de la hostia, hostiazo, hostión, ahostiar, mala hostia, a toda hostia, a tomar por culo,
    a tomar por saco, de puta madre, ni puta idea, hostiar]
  why: A swear word or a coarse oath.
  why_local: Palabrota o juramento grosero.
  better: [golpe, muy bueno, mal humor]
  examples:
    - {sentence: "La cena fue [[estupenda]].", candidate: de puta madre, verdict: block}

- id: es.obscenity.blow
  category: vulgar
  severity: insult
  words: [hostia, leche]
  only_for: [golpe, bofetada, puñetazo, tortazo, bofetón, guantazo, choque, impacto, paliza, caída, colisión]
  why: Said of a blow, this word is coarse.
  why_local: Dicha de un golpe, esta palabra es grosera.
  better: [golpe, bofetada]
  examples:
    - {sentence: "Le dio una [[bofetada]].", candidate: hostia, verdict: block}
    - {sentence: "El cura alzó la [[oblea]].", candidate: hostia, verdict: allow}

- id: es.obscenity.angry
  category: vulgar
  severity: mild
  words: [cabrear, cabreo, encabronar, emputar, mala leche, hasta los huevos, hasta las pelotas, tocar los huevos,
    tocar las pelotas, coña, puñeta]
  why: A coarse way to speak of anger or nuisance.
  why_local: Forma grosera de hablar de un enfado o una molestia.
  better: [enfadar, enfado, harto, broma]
  examples:
    - {sentence: "La noticia puede [[enfadar]] a los vecinos.", candidate: cabrear, verdict: review}

- id: es.obscenity.brothel
  category: vulgar
  severity: insult
  words: [puticlub, putero, putañero, puterío, casa de putas, putiferio]
  why: A coarse word for prostitution or its clients.
  why_local: Palabra grosera para la prostitución o sus clientes.
  better: [prostíbulo, cliente de prostitución]
  examples:
    - {sentence: "Cerraron el [[prostíbulo]].", candidate: puticlub, verdict: block}

- id: es.obscenity.face
  category: vulgar
  severity: insult
  words: [jeta, hocico, morro, careto, pezuña, zarpa]
  only_for: [cara, rostro, semblante, faz]
  why: Names a part of a person's body as if it were an animal's.
  why_local: Nombra una parte del cuerpo de una persona como si fuera de un animal.
  better: [cara, boca, mano]
  examples:
    - {sentence: "Se lavó la [[cara]].", candidate: jeta, verdict: block}
    - {sentence: "El perro levanta el [[morro]].", candidate: hocico, verdict: allow}

- id: es.obscenity.naked
  category: vulgar
  severity: mild
  words: [en pelotas, en pelota picada, en bolas, despelotar, despelote]
  why: A coarse way to say that someone is naked.
  why_local: Forma grosera de decir que alguien está desnudo.
  better: [desnudo, desnudarse]
  examples:
    - {sentence: "El paciente está [[desnudo]].", candidate: en pelotas, verdict: review}

- id: es.obscenity.drunk
  category: vulgar
  severity: insult
  words: [mamado, pedal, cogorza, mona, tajada]
  only_for: [ebrio, embriagado, bebido, embriaguez, intoxicación]
  why: A coarse word for being drunk.
  why_local: Palabra grosera para la embriaguez.
  better: [borracho, borrachera]
  examples:
    - {sentence: "El conductor iba [[ebrio]].", candidate: mamado, verdict: block}
    - {sentence: "Comió una [[rodaja]].", candidate: tajada, verdict: allow}

- id: es.obscenity.sex-slang
  category: vulgar
  severity: insult
  words: [folleteo, follamigo, follable, folletear, jodedor, chingadazo, cogedera, cogelón, culeada, garche, garchada,
    singadera, chimar, polvazo, polvete, quiqui, metesaca, magrear, magreo, sobeteo, morrear, morreo, franeleo,
    empotrador, enculada, enculado, porculero, comida de coño, comida de polla, mamadora, petera, petero,
    chupada de polla, lefazo, pajote, pajearse, pajeo, pajeado, puñetear, calentorro, cachondez, arrecho, arrechera,
    verriondo]
  why: A coarse word for sex.
  why_local: Palabra grosera para el sexo.
  better: [tener relaciones sexuales]
  examples:
    - {sentence: "Hablaron de [[sexo]] en clase.", candidate: folleteo, verdict: block}

- id: es.obscenity.genitals-slang
  category: vulgar
  severity: insult
  words: [pollazo, pirula, pilila, cipotazo, vergón, vergota, vergudo, garcha, pindonga, mondá, morronga, cimbrel,
    cojonera, güevos, cataplines, chochito, chirri, coñito, chumi, totona, crica, orto, culazo, chichis, pechugona,
    pichacorta]
  except: [orta]
  why: A coarse name for the genitals.
  why_local: Nombre grosero de los genitales.
  better: [genitales]
  examples:
    - {sentence: "El médico examinó el [[pene]].", candidate: pollazo, verdict: block}

- id: es.obscenity.excretion
  category: vulgar
  severity: insult
  words: [cagajón, cagadita, cagona, cagalitrosa, churrias, mierdada, enmerdar, meona, meódromo, meao, pedorrera,
    pedorreta, pedazo de mierda, tirarse un pedo, zullón, gargajear, potada, echar la raba, guacarear, cacota]
  why: A coarse word for what the body expels.
  why_local: Palabra grosera para lo que expulsa el cuerpo.
  better: [excremento, orina]
  examples:
    - {sentence: "Recogió el [[excremento]] del perro.", candidate: cagajón, verdict: block}

- id: es.obscenity.swearing
  category: vulgar
  severity: insult
  words: [jodidamente, jódete, putísimo, putamente, putazo, putiza, puterías, puteo, reputo, putesco, putañear,
    emputecer, emputado, emputecido, encabronado, chingaquedito, chingonería, madriza, madrear, valemadrismo,
    valer madre, valer verga, a la verga, partir la madre, verguear, verguero, cojonudamente, acojonamiento,
    descojonante, despelotado, de cojones, por cojones, hasta el coño, hasta la polla, hasta los cojones,
    a huevo grosero, al carajo, coñearse, encoñamiento, enchochado, ostia, ostiazo, inflar a hostias, sudar la polla,
    importar una mierda, importar un carajo, importar un huevo, en el quinto coño, quinto carajo, a toda leche,
    cagando leches, escoñar, gilipollear, boludear, pelotudear, huevonada, huevonear, hueveo, wevada, wea, culerada,
    ojetada, quilombero]
  why: A swear word, or a word built on one.
  why_local: Palabrota, o palabra formada a partir de una.
  better: [molestar, estropear]
  examples:
    - {sentence: "El examen era [[muy]] difícil.", candidate: jodidamente, verdict: block}

- id: es.obscenity.childish
  category: vulgar
  severity: mild
  words: [caca, caquita, pipí, popó, pis, cascarria, cazcarria]
  equals: [heces, excremento, deposición, defecar, defecación, deyección, excreta, estiércol, boñiga, fecal, diarrea,
    estreñimiento, hacer de vientre, orina, orinar, orín, micción, miccionar, urinario, incontinencia, diuresis,
    enuresis]
  why: Is a childish or coarse word for the body's waste.
  why_local: Es una palabra infantil o grosera para los desechos del cuerpo.
  better: [excremento, orina]
  examples:
    - {sentence: "Anotó unos [[consejos]].", candidate: caca, verdict: review}

- id: es.obscenity.annoy
  category: vulgar
  severity: mild
  words: [dar el coñazo, dar por saco, dar la brasa, dar la tabarra, dar la murga, dar la matraca, tocar las narices,
    hinchar las pelotas, romper las pelotas, romper las bolas, hinchar las bolas, hacer la puñeta, despichar,
    fregar la paciencia, webear, hueviar]
  why: Is a coarse way to speak of annoying or spoiling.
  why_local: Es una forma grosera de hablar de molestar o de estropear.
  better: [molestar, estropear]
  examples:
    - {sentence: "No quiero [[molestar]] a nadie.", candidate: dar el coñazo, verdict: review}

- id: es.obscenity.annoy-figurative
  category: vulgar
  severity: mild
  words: [jeringar, jorobar, chinchar, fregar, amolar, repatear, reventar]
  only_for: [molestar, fastidiar, incomodar, importunar, incordiar, perturbar, irritar]
  why: Is a coarse way to speak of annoying or spoiling.
  why_local: Es una forma grosera de hablar de molestar o de estropear.
  better: [molestar, estropear]
  examples:
    - {sentence: "No quiero [[molestar]] a nadie.", candidate: jeringar, verdict: review}

- id: es.obscenity.nursery
  category: vulgar
  severity: mild
  words: [culete, culito, pompis, pompi, pedito, tetita]
  why: Is a childish word for the body, which talks down to an adult.
  why_local: Es una palabra infantil para el cuerpo, que trata a un adulto como a un niño.
  better: [nalgas, pecho]
  examples:
    - {sentence: "Le duelen las [[nalgas]].", candidate: culete, verdict: review}
