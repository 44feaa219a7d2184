- id: es.sexism.whore
  category: pejorative
  severity: slur
  words: [puta, putón, putilla, putita, putona, putón verbenero, zorrón, zorrona, ramera, furcia, pelandusca,
    mujerzuela, pendón verbenero, zorrupia, putarraca, lumia]
  why: A sexist slur that shames a woman for sex.
  why_local: Insulto machista que avergüenza a una mujer por el sexo.
  better: [mujer, prostituta, trabajadora sexual]
  examples:
    - {sentence: "Hablaron con una [[prostituta]].", candidate: puta, verdict: block}

- id: es.sexism.whore-old
  category: pejorative
  severity: slur
  words: [buscona, barragana, suripanta, pelleja, pilingui, mujer de mala vida, mujer de vida alegre, mujer de la vida,
    mujer fácil, casquivana, ligera de cascos]
  why: Shames a woman for her real or supposed sex life.
  why_local: Avergüenza a una mujer por su vida sexual, real o supuesta.
  better: [mujer, prostituta]
  examples:
    - {sentence: "Vive con una [[mujer]].", candidate: buscona, verdict: block}

- id: es.sexism.whore-america
  category: pejorative
  severity: slur
  words: [piruja, güila, jinetera, chuchumeca, yiro, cusca]
  why: A Latin American slur that shames a woman for sex.
  why_local: Insulto latinoamericano que avergüenza a una mujer por el sexo.
  better: [mujer, prostituta]
  examples:
    - {sentence: "Detuvieron a una [[prostituta]].", candidate: piruja, verdict: block}

- id: es.sexism.whore-figurative
  category: pejorative
  severity: slur
  applies: person
  words: [zorra, perra, golfa, lagarta, lagartona, guarra, loba, pécora, mala pécora]
  why: Said of a woman, this word is a sexist slur.
  why_local: Dicha de una mujer, esta palabra es un insulto machista.
  better: [mujer]
  examples:
    - {sentence: "La [[vecina]] llegó tarde.", candidate: zorra, verdict: block}
    - {sentence: "La [[raposa]] entró en el corral.", candidate: zorra, verdict: allow}

- id: es.sexism.whore-everyday
  category: pejorative
  severity: insult
  words: [fulana, cualquiera, pendón, perdida, trola, gata, cuero, prepago, maraca, yegua, fresca, ligera, facilona]
  only_for: [prostituta, meretriz, trabajadora sexual, cortesana, amante, mujer, chica, muchacha, madre soltera,
    soltera, divorciada, novia, doncella, fémina, señora, señorita, dama, joven, viuda, esposa, concubina, vedette]
  why: Said of a woman, this everyday word shames her for sex.
  why_local: Dicha de una mujer, esta palabra corriente la avergüenza por el sexo.
  better: [mujer, prostituta]
  examples:
    - {sentence: "Era una [[prostituta]].", candidate: fulana, verdict: block}
    - {sentence: "Tocaba una [[sonaja]].", candidate: maraca, verdict: allow}

- id: es.sexism.tease
  category: pejorative
  severity: slur
  words: [calientapollas, calientabraguetas, ninfómana, devorahombres, robamaridos, comehombres, cazafortunas]
  why: Casts a woman as a sexual threat or a schemer.
  why_local: Presenta a una mujer como una amenaza sexual o una intrigante.
  better: [mujer]
  examples:
    - {sentence: "Es una mujer [[atractiva]].", candidate: calientapollas, verdict: block}

- id: es.sexism.feminist
  category: pejorative
  severity: slur
  words: [feminazi, hembrista, femiloca]
  why: A slur against feminists.
  why_local: Insulto contra las feministas.
  better: [feminista]
  examples:
    - {sentence: "Habló una [[feminista]].", candidate: feminazi, verdict: block}

- id: es.sexism.shrew
  category: pejorative
  severity: insult
  applies: person
  words: [bruja, arpía, harpía, víbora, sargentona, marimandona, cotorrona, tarasca, marisabidilla, mosquita muerta,
    fodonga, tiorra]
  equals: [hechicera, maga, nigromante, encantadora, adivina, curandera, pitonisa, hechicero, chamán, mago]
  except: [caza de brujas]
  why: Paints a woman as nasty or bossy.
  why_local: Pinta a una mujer como mala o mandona.
  better: [mujer, antipática, autoritaria]
  examples:
    - {sentence: "La [[jefa]] habló con todos.", candidate: arpía, verdict: block}
    - {sentence: "Le mordió una [[serpiente]].", candidate: víbora, verdict: allow}

- id: es.sexism.housewife
  category: pejorative
  severity: insult
  words: [maruja, marujona, marujear, marujeo, mujer florero, chacha]
  why: Belittles women who keep house or clean for a living.
  why_local: Menosprecia a las mujeres que cuidan de la casa o viven de limpiar.
  better: [ama de casa, empleada del hogar]
  examples:
    - {sentence: "Es [[ama de casa]].", candidate: maruja, verdict: block}

- id: es.sexism.spinster
  category: pejorative
  severity: insult
  words: [solterona, solterón, quedarse para vestir santos]
  why: Treats being unmarried as a failure.
  why_local: Trata la soltería como un fracaso.
  better: [soltera, soltero]
  examples:
    - {sentence: "Tiene una tía [[soltera]].", candidate: solterona, verdict: block}

- id: es.sexism.hysterical
  category: stigma
  severity: insult
  applies: person
  words: [histérica, menopáusica, malfollada, mal follada, malcogida]
  equals: [histeria, frenético, climaterio]
  except: [mujer menopáusica, paciente menopáusica]
  why: Dismisses a woman's feelings as a matter of her body.
  why_local: Desprecia los sentimientos de una mujer como cosa de su cuerpo.
  better: [nerviosa, enfadada, alterada]
  examples:
    - {sentence: "La clienta estaba [[enfadada]].", candidate: histérica, verdict: block}
    - {sentence: "Se oyó una risa [[nerviosa]].", candidate: histérica, verdict: allow}

- id: es.sexism.object
  category: pejorative
  severity: insult
  words: [hembra, jamona, maciza, bombón, muñeca, parienta, verdulera, coneja, gallina clueca, charo]
  only_for: [mujer, fémina, secretaria, diputada, ministra, alcaldesa, concejala, directora, jefa, presidenta,
    profesora, maestra, abogada, doctora, enfermera, camarera, empleada, trabajadora, vecina, clienta, alumna, actriz,
    candidata, portavoz, suegra, chica, joven, muchacha, señora, señorita, dama, esposa, novia, madre, hija,
    adolescente, niña, compañera, pareja, supermodelo, modelo, vedette, bailarina, cantante, presentadora, azafata,
    dependienta, escritora, científica, jueza, deportista, atleta, ciudadana, cónyuge, consorte, doncella, progenitora,
    gestante, embarazada, viuda]
  why: Speaks of a woman as a body, a thing or a stock figure.
  why_local: Habla de una mujer como de un cuerpo, una cosa o un tópico.
  better: [mujer, chica, esposa]
  examples:
    - {sentence: "Entró una [[mujer]].", candidate: hembra, verdict: block}
    - {sentence: "Le regaló una [[marioneta]].", candidate: muñeca, verdict: allow}

- id: es.sexism.weaker-sex
  category: pejorative
  severity: insult
  words: [sexo débil, rubia tonta, mujercilla]
  why: Treats women as weaker or less able.
  why_local: Trata a las mujeres como más débiles o menos capaces.
  better: [mujeres]
  examples:
    - {sentence: "El deporte atrae a las [[mujeres]].", candidate: sexo débil, verdict: block}

- id: es.sexism.unmanly
  category: pejorative
  severity: insult
  words: [calzonazos, cornudo, pagafantas, mandilón, planchabragas, poco hombre]
  equals: [astado, cornúpeta]
  why: Mocks a man for not ruling over a woman.
  why_local: Se burla de un hombre por no mandar sobre una mujer.
  better: [marido, engañado, complaciente]
  examples:
    - {sentence: "Es un marido [[complaciente]].", candidate: calzonazos, verdict: block}

- id: es.sexism.object-slang
  category: pejorative
  severity: insult
  words: [buenorra, tía buena, chochete, gachí, chorba, maritornes]
  why: Reduces a woman to her body or speaks of her with contempt.
  why_local: Reduce a una mujer a su cuerpo o habla de ella con desprecio.
  better: [mujer, chica]
  examples:
    - {sentence: "Entró una [[desconocida]].", candidate: buenorra, verdict: block}

- id: es.sexism.belittling
  category: pejorative
  severity: mild
  words: [nena, tía, chavala, muñequita, mujercita, niña, criada, chica de los recados]
  only_for: [secretaria, directora, ministra, diputada, alcaldesa, doctora, abogada, jueza, ingeniera, profesora,
    presidenta, científica, concejala, trabajadora, enfermera, empresaria, investigadora]
  why: Talks down to a woman at work.
  why_local: Trata con condescendencia a una mujer en el trabajo.
  better: [mujer]
  examples:
    - {sentence: "La [[ingeniera]] revisó el puente.", candidate: nena, verdict: review}

- id: es.sexism.partner
  category: pejorative
  severity: insult
  words: [querida, concubina, concubino, mantenida, barragana, manceba, ligue, amante, sirvienta, criada, dueño, amo,
    hembra]
  only_for: [cónyuge, esposa, esposo, consorte, pareja, marido, novia, prometida, conviviente, viuda]
  why: Turns a partner into an illicit lover.
  why_local: Convierte a una pareja en amante ilícita.
  better: [pareja]
  examples:
    - {sentence: "Su [[cónyuge]] firmó la hipoteca.", candidate: concubina, verdict: block}

- id: es.sexism.whore-more
  category: pejorative
  severity: slur
  words: [putarrona, putuela, putanga, zorrita, zorronga, zorrear, zorreo, guarrilla, pendona, pendanga, pindonguear,
    mujer de moral distraída, mujer de mal vivir, rabiza, daifa, hurgamandera, lumi, tusona, peliforra, furcio,
    mesalina, lupanaria, prostibularia, bataclana, copetinera, fichera, cabaretera, piculina, güilota, fufurufa,
    guaricha, zunga, casquivano, ligerita, calientahuevos, calientapijas, gatúbela, botinera, turra, nalgasprontas,
    trotaconventos, tragahombres, cocotte, wila]
  why: A sexist slur that shames a woman for sex.
  why_local: Insulto machista que avergüenza a una mujer por el sexo.
  better: [mujer]
  examples:
    - {sentence: "La [[vecina]] llamó a la puerta.", candidate: putarrona, verdict: block}

- id: es.sexism.hag
  category: pejorative
  severity: insult
  words: [marimandón, mariliendre, maripuri, marujil, marujón, mujeruca, bruja piruja, lagartón, pájara, malcogido,
    malfollado, feminista de mierda, femibolche, feminoide, feminazismo, hembrismo, charocracia, rabanera, gordibuena,
    buenorro, pibón, mamacita, mamasita, buenota, gachona, mujer objeto, pelos de loca, histeriquear]
  why: Belittles a woman for her looks, age or temper.
  why_local: Menosprecia a una mujer por su aspecto, su edad o su carácter.
  better: [mujer]
  examples:
    - {sentence: "La [[vecina]] llamó a la puerta.", candidate: marimandón, verdict: block}

- id: es.sexism.woman-as-servant
  category: pejorative
  severity: contested
  words: [criada, sirvienta, esclava, amante, fácil, libertina, provocativa, masculina, mantenida, abandonada, vieja]
  only_for: [ama de casa, emancipada, soltera, divorciada, viuda]
  why: Reduces a woman to a servant, a lover or a sexual object.
  why_local: Reduce a una mujer a criada, amante u objeto sexual.
  examples:
    - {sentence: "Las [[amas de casa]] llevan las cuentas.", candidate: criadas, verdict: review}

- id: es.sexism.womanly-as-fault
  category: stigma
  severity: contested
  words: [femenino, afeminado, de mujer, de niña, de criada]
  only_for: [débil, frágil, delicado, cobarde, miedoso, voluble, inestable, caprichoso, frívolo, afectado, histérico,
    sentimental, sumiso, doméstico]
  why: Calls a weakness or a chore womanly.
  why_local: Tacha de femenina una debilidad o una tarea.
  examples:
    - {sentence: "Tiene un humor [[voluble]].", candidate: femenino, verdict: review}
