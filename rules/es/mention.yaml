# Spanish words for the constructions in rules/mention.yaml, which explains the notation.

classes:
  # Endings of verbs
  ar: ar, a, an, amos, as, aba, aban, ábamos, ó, aron, ado, ando, e, en, emos, ará, arán, aría, arían, ara, aran, ad, arse
  ir: ir, e, en, imos, ía, ían, ió, ieron, ido, iendo, a, an, amos, irá, irán, iría, iera, ieran, id, irse
  o: o, a, os, as
  infinitive: -ar, -er, -ir, -arse, -erse, -irse
  # A word in <base-ending> is in its dictionary form, unless it is in <verb-ending>.
  base-ending: -o
  verb-ending: -ando, -iendo, -rlo, -ndolo

  # Function words
  the: el, la, los, las
  a: un, una, unos, unas, otr(<o>), algún, alguna(s), algunos, ningún, ninguna
  this: este, esta(s), estos, ese, esa(s), esos, aquel, aquella(s), aquellos, su(s)
  of: de
  of-the: del
  at-the: al
  to: a
  in: en
  into: a, al, en
  from: de, del
  with: con
  without: sin
  by: por
  for: para
  as: como
  preposition: a, en, con, sin, por, para, sobre, entre, desde, hasta, hacia, contra, ante, bajo, tras, según, durante
  and: y, e, ni
  or: o, u
  that: que
  conjunction: si, porque, pero, aunque, cuando, mientras, pues, sino, donde, qué
  not: no, nunca, jamás, tampoco
  pronoun: se, me, te, le(s), lo(s), la(s), nos, os
  auxiliary: ha, han, he, hemos, había(n), haber, habría, haya(n), sido
  is: es, son, era(n), fue, fueron, será(n), sería(n), sea(n), ser, sido
  modal: puede(n), podía(n), podría(n), podemos, debe(n), debería(n), suele(n), solía(n), solemos, viene a, pasó a, pasado a
  function-word: esto, eso, ello, él, ella(s), ellos, yo, tú, usted, nosotros, mi(s), tu(s), muy, más, menos, ya, así, cómo,
    cuál, cual, quien, quién, tan, todo(s), toda(s), algo, nada, cada, hay, está(n), también, aquí, allí, mucho(s), mucha(s)
  sentence-adverb: hoy, aquí, antes, ahora, antiguamente, actualmente, literalmente, también, así, entonces, incluso
  adverb: -amente, -lmente, -rmente, -zmente, -nmente, -lemente, -temente, -vemente, -remente, -memente, -cemente,
    -nemente, -ndemente, -ldemente, tal vez, también, ya, hoy, aquí, allí, ahora, antes, siempre, aún, todavía, solo,
    sólo, casi, apenas, muy, más, bien, mal, mejor, poco, bastante, demasiado, así, entonces, luego, después, ayer,
    enseguida, tan, a veces, a menudo, pronto, mañana, tarde, nunca más
  degree: muy, más, poco, bastante, demasiado, tan, bien, mal, ya, casi
  very: sol(<o>), mism(<o>), simple(s), propi(<o>), viej(<o>), antigu(<o>), nuev(<o>), famos(<o>), célebre, dichosa, temida,
    primer(a), últim(<o>), gran, dos, tres, cuatro, cinco, vari(os/as), much(os/as), doble, mejor, bonit(<o>)
  such-as: como, tales como, por ejemplo, como por ejemplo, del tipo, tipo, del estilo de, entre ell(os/as), del tipo de
  instead-of: en lugar|vez de, y no, sino, mejor que, antes que, en favor de, frente a, en sustitución de
  has: tiene(n), tenía(n), tener, lleva(n), llevaba, llevar, pierde, conserva, admite, mantiene, contiene, cambia, hace,
    forma, necesita, adquiere, adquirido, tenido, perdido, perdió, cambiado de, carece de
  seems: parece(n), parecía, resulta(n), resultaba, considera(n), consideraba, considerad(<o>), quedado, quedó, vuelto, <sounds>
  sounds: suena(n), sonaba(n), sonar, suena a
  time: lunes, martes, miércoles, jueves, viernes, sábado, domingo, año, mes, semana, día, mañana, tarde, noche

  # Words about words
  word-noun: palabra, palabrita, palabrota, palabreja, palabro, vocablo, término, verbo, adjetivo, sustantivo, adverbio,
    pronombre, preposición, conjunción, interjección, participio, gerundio, infinitivo, locución, <loan>, eufemismo,
    apelativo, calificativo, epíteto, apodo, mote, sobrenombre, gentilicio, topónimo, diminutivo, prefijo, sufijo, acrónimo,
    muletilla, modismo, insulto
  loan: (neolog/anglic/galic/arab/latin/tecnic/cult/arca/extranjer/american/local/vulgar/barbar/italian/german)ismo,
    arcaísmo, (coloquial/regional/catalan/dialectal/helen/lus/argentin/mexican/indigen/burocrat)ismo, palabrería,
    (andaluc/galleg/vasqu/canar/chilen/peruan/cuban/aragones)ismo
  word-nouns: palabras, palabrotas, vocablos, términos, verbos, adjetivos, sustantivos, adverbios, pronombres,
    conectores, preposiciones, participios, locuciones,
    (neolog/anglic/galic/arab/latin/tecnic/cult/extranjer/american/local)ismos, arcaísmos, eufemismos, apelativos,
    calificativos, epítetos, apodos, motes, gentilicios, diminutivos, muletillas, insultos, sinónimos, antónimos,
    (coloquial/regional/catalan/dialectal/helen/barbar/vulgar/italian/german/argentin/mexican/indigen)ismos, palabros,
    palabrejas, modismos, préstamos lingüísticos, interjecciones, conjunciones, palíndromos, homónimos, parónimos,
    homófonos, monosílabos, cognados
  adverb-noun: adverbio, muletilla, coletilla, conector, latiguillo, interjección
  vague-noun: voz, nombre, concepto, etiqueta, denominación, forma, entrada, plural, singular, femenino, masculino, <phrase-noun>
  vague-nouns: voces, expresiones, fórmulas, giros, denominaciones, frases, voces
  phrase-noun: expresión, locución, modismo, giro, fórmula, frase hecha, refrán, coletilla
  word-adjective: <tongue>, técnic(<o>), médic(<o>), jurídic(<o>), científic(<o>), coloquial(es), popular(es), cult(<o>),
    despectiv(<o>), clave, correct(<o>), exact(<o>), literal, original, actual, antigu(<o>), clásic(<o>), vulgar, tardío,
    medieval, final, inicial, intercalada, irregular(es), regular(es), simple, compuest(<o>), perfecto, indefinido,
    imperfecto, transitivo, intransitivo, tónica, átona, legal, hispánico, adecuad(<o>), precis(<o>), siguiente(s)
  collocate: municipal(es), medio(s), escrit(<o>), hablad(<o>), dad(<o>), empeñada, divina, sagrada, pactad(<o>),
    acordad(<o>), previst(<o>), establecid(<o>), fijad(<o>), señalad(<o>), indicad(<o>), subrayad(<o>), destacad(<o>),
    elegid(<o>), emplead(<o>), utilizad(<o>), usad(<o>), apropiad(<o>), just(<o>), mágica, máximo, improrrogable,
    generales, económicos, anterior, principal, auxiliar, facial, corporal, artística, oral, pronunciad(<o>), vertidos,
    proferidos, recibidos, desconocid(<o>), contractuales, absolutos, relativos, reales, perentorio, concedido,
    colindante(s), vecin(<o>), limítrofe(s), contigu(<o>), comunal(es), rural(es), urban(<o>), parroquial, final(es),
    legal(es)
  word-verb: aparece, proviene, surgió, nació, alude, abarca, engloba, describe, concuerda, expresa, indica, acompaña
  word-idiom: tom(<ar>)|ced(<ir>)|ceder|pidió|pide|pedir|pedido|dio|dar|da|dado|tiene|tener|retiró|dirigió|dirigir|concedió la palabra,
    uso de la palabra, en otras|pocas palabras, en términos, en palabras, a término, al término, de palabra,
    sin palabras, tengo|hay|encuentro las? palabras
  tongue: latín, latin(<o>), grieg(<o>), árabe(s), inglés, inglesa(s), ingleses, francés, francesa(s), italian(<o>), alemán,
    alemana, portugués, portuguesa, catalán, catalana, castellan(<o>), español(a), euskera, vasc(<o>), galleg(<o>), náhuatl,
    quechua, guaraní, taíno, hebre(<o>), japonés, japonesa, chin(<o>), rus(<o>), sánscrito, persa, turc(<o>), neerlandés,
    occitano, provenzal, germánic(<o>), gótico, celta, caló, mapuche, jerga, argot, dialecto, otr(o/os/a/as) idioma(s)|lengua(s)
  dictionary: diccionario(s), glosario(s), rae, academia, fundéu, buscador, corrector, vocabulario, léxico
  talk-word: connotación, connotaciones, acepción, acepciones, sinónimo(s), hablantes, lingüista(s), filólog(<o>), correctores,
    terminología, jerga, guía|libro|manual de estilo, lenguaje, redacción
  word-quality: ofensiv(<o>), despectiv(<o>), peyorativ(<o>), insultante(s), malsonante(s), vulgar(es), coloquial(es),
    anticuad(<o>), arcaic(<o>), incorrect(<o>), estigmatizante(s), denigrante(s), eufemístic(<o>), pedante, cursi,
    intraducible, paternalista, en desuso, poco respetuos(<o>), irrespetuos(<o>), hiriente, obsolet(<o>),
    políticamente incorrect(<o>), injuria, denigratori(<o>), humillante(s), condescendiente(s), sexista(s),
    rebuscad(<o>), pompos(<o>), infantilizante, rancio, despreciativ(<o>), burocrátic(o/a)
  text: libro(s), texto(s), novela(s), obra(s), documento(s), poema(s), poesía, cuentos, artículos, manuales, cartas,
    teatro, prosa, código, ficción, música, historia
  inscription: rótulo, inscripción, leyenda
  sentence-with: frase(s)|oración|oraciones con, frase(s)|oración|hueco(s) con
  likewise: igual que, al igual que, como, así como
  becomes: convertido|convirtió|convierte en, vuelto
  wording: texto, titular(es), comunicado, acta, frase(s), redacción, borrador, formulario(s), enunciado, dictado,
    subtítulos, enmienda
  guide: guía, manual, periódico, diario, periodistas, medios, editor(a), traductor(a), redactores
  placard: pancarta(s), cartel(es), pintada(s), letrero
  heading: nota, aviso, atención, importante, objetivo, ejemplo, resultado, motivo, requisito, precio, horario, lugar,
    fecha, asunto, consejo, recuerda, ojo, advertencia, fuente, foto, destino, premio, duración, material, dirección,
    ingrediente, menú, tema, entrada, plazo, conclusión, resumen, urgente, solución, problema, pronóstico, diagnóstico,
    tratamiento, profesión, causa, balance

  # Meaning
  plainly-means: significa(n), significaba(n), quiere(n)|quería(n) decir
  means: <plainly-means>, significar, significó, querer decir, designa(n), designaba, designar, denota, alude,
    equivale a, se refiere, hace referencia, se aplica a, se dice de, nombra, se usa|emplea|utiliza para, equivalía a,
    equivalen a, se refería, aludía, denotaba, viene a decir
  what-means: qué significa(n)|significaba, qué quiere|quería decir, lo que significa|significaba, lo que quiere|quería decir
  vague-subject: ello, eso, hacerlo, votar, ganar, perder
  meaning: significado, definición, acepción, etimología, connotación, sentido literal|figurado|original|estricto
  meanings: significados, acepciones, sentidos, connotaciones, matiz, matices, sentido
  synonym: sinónimo(s), antónimo(s)
  opposite: contrario, opuesto
  understood: entiende|entienden|entendemos|entenderá|entenderse|entendía|entiendes|entendiendo|entiéndase <adverb>? por
  is-meant: entiende(n), entendemos, entenderá, entendía, entenderse, entender, entiendes, entiéndase, hay que entender,
    debe entenderse
  refers: refiere(n), referimos, refiero, refería(n), alude(n), aludimos, designa(n), designamos, nombra(n), hace(mos) referencia,
    quiere|queremos|quiero|quería decir
  define: defin(<ir>)
  is-defined: se define como, puede definirse como
  when-we-say: cuando|si|al <determiner>? CONTENT? CONTENT? <pronoun>? decimos|dice|dicen|decir|digo, cuando|al <pronoun>? <speak-of>
  speak-of-one: se habla de, hablamos de
  when: cuando, si
  deemed: se considera|considerará|dice|define, consideramos
  whoever: quien, todo, toda, aquel, cualquier
  something: algo, alguien, lo
  describes: describe, califica, define
  sense: sentido
  changes: cambia, cambió, cambiado, varía, depende
  way: forma, manera, modo
  what-is: qué es|era
  that-is: es|quiere|quieren|quería|querer decir

  # Naming
  is-called: se <pronoun>? <modal>? llama(n)|llamaba(n)|llamará|llamó|llamar|denomina(n)|denominaba(n)|denominó|denominar, llamarse,
    denominarse, denominad(<o>), apodad(<o>), bautizad(<o>) como, se le(s) dice|decía, le(s) dicen|decían|decimos
  call: llam(<ar>), llamar(lo/la/le/los/las/les/me/nos), denomin(<ar>), denominar(lo/la), apod(<ar>), bautiz(<ar>),
    llamad(lo/la), llám(alo/ala/ame/ese), llamarse
  called: llamad(<o>), alias
  so-called: <the>|<of-the>|<at-the> mal? llamad(o/os)|denominad(<o>), mal llamad(<o>),
    <the>|<of-the>|<at-the> mal? llamadas
  denominated: denominad(<o>), llamad(o/os)
  known: conocid(<o>), se <pronoun>? conoce(n)|conocía(n), conocemos, conocen, bautiz(<ar>), designad(<o>)
  call-idiom: <a>|<this>|primera|última|varias llamada(s), un llamado
  call-object: telefónic(<o>), perdid(<o>), anónim(<o>), urgente(s), entrante(s), recibid(<o>), internacional(es), gratuit(<o>),
    comercial(es), fraudulent(<o>), realizad(<o>), alarmad(<o>), asustad(<o>), preocupad(<o>), desesperad(<o>), indignad(<o>),
    angustiad(<o>), atención, veces, refuerzos
  name: nombre, denominación, apodo
  name-kind: científico, técnico, químic(o/a), común, popular, oficial, médico, vulgar, latino, genérico, comercial, correct(o/a)
  name-of-what: usuario, pila, dominio, familia, mujer, hombre, niñ(o/a), solter(o/a), casada, guerra, archivo, marca,
    origen, producto, calle, calidad, precio, advertencia, garantía, contacto, fichero, empresa, perfil, bautismo
  whose-name: cuyo nombre, cuya denominación, su nombre
  the-name-of: recibe(n)|recibía(n)|recibió|recibir|toma(n)|tomó|da(n)|dio|dieron|damos|dado|con|bajo|por|puso|pusieron el|la <name> <name-kind>? de,
    apodo|sobrenombre|mote|apelativo|calificativo|denominación|etiqueta de, tiene(n)|lleva(n) el nombre de,
    responde|respondía al nombre de
  christen: bautiz(<ar>), rebautiz(<ar>), apod(<ar>), se conoce, apodad(<o>), rebautizad(<o>),
    le <auxiliary>? puso|pusieron|pusimos|puesto
  jargon: términos|lenguaje|jerga|argot <of-any>? CONTENT?
  by-name: COMMA de nombre, lo|la|los|las conocen por
  to-name: nombrar, designar, describir, referirse, aludir, llamar, decir

  # Spelling, sound and origin
  form-noun: plural, singular, femenino, masculino, participio, gerundio, infinitivo, subjuntivo, indicativo,
    imperativo, pretérito, diminutivo, aumentativo, superlativo, conjugación, pronunciación, ortografía, grafía,
    acentuación, abreviatura, etimología, lexema, derivado(s), prefijo, sufijo, anagrama, familia léxica, sonoridad,
    sigla(s), acrónimo, raíz léxica
  form-adjective: esdrújul(<o>), agud(a/as), llan(a/as), invariable(s), monosílab(<o>), bisílab(<o>), homófon(<o>), parónimos,
    transitivo, intransitivo, palíndromo, polisémic(<o>), difícil|fácil de pronunciar|escribir|traducir|deletrear
  letter: tilde(s), sílaba(s), vocal(es), consonante(s), diéresis, diptongo, hiato, mayúscula(s), minúscula(s), acento(s), cursiva
  affix: prefijo, sufijo, desinencia, terminación, tilde, letra, sílaba, vocal, hache, ese
  letter-name: letra(s), guion, hache, uve, be, jota, ge, erre(s), eñe, elle, zeta, equis, ele, b, v, h, g, j, x, z, s,
    c, r, ll, d, p, n, m
  is-written: se <modal>? escribe(n)|escribía|escribir|pronuncia(n)|pronunciaba|conjuga(n)|acentúa(n)|deletrea|abrevia,
    escribirse, pronunciarse, acentuarse, conjugarse, va(n) con|sin <letter>|<letter-name>
  how-written: se escribe|pronuncia|conjuga|acentúa|deletrea|abrevia
  ends-in: termina|acaba|empieza|comienza en|por|con
  rhymes: rima(n)|rime(n)|rimar con
  make-rhyme: rimar, rimó, rimado
  spell: pronunci(<ar>), deletre(<ar>), conjug(<ar>), silabe(<ar>), tecle(<ar>), acentuar, subraya, subrayad
  stance: sobre, acerca, respecto, contra, a favor, en contra
  lists: recoge, recogió, incluye, incluyó, incluido, admite, admitió, admitido, acepta, aceptó, aceptado, define,
    registra, incorpor(<ar>), marca, desaconseja, recomienda, añadió, añadido, eliminó, dar|dado|dio|da entrada a
  derives: deriva(n), derivad(<o>)
  comes: <derives>, viene(n), proviene(n), procede(n), procedente, tomad(<o>), llegó, llega, nace, venir
  origin: origen, raíz, raíz
  translate: traduc(ir/e/en/imos/ido/ida/iría/irse/ía/ían), traduj(o/eron), traduzca
  is-translated: se <modal>? traduce|traducir|tradujo como|por|al, traducirse como|por, no tiene traducción|equivalente, se dice
  translation: traducción, equivalente
  is-said: se dice|decía|escribe
  split: separ(<ar>), divid(<ir>)
  add: añad(<ir>), agreg(<ar>), quit(<ar>), pone(s), ponemos, poner
  well: bien, mal, correctamente
  look-up: busc(<ar>), busque(n), consult(<ar>)
  hard: cuesta, costaba, difícil, sabe(n), sabía(n)
  ahead-of: delante|detrás de, ante, tras
  board: pizarra, casilla, buscador, cuaderno
  correct: correcto, incorrecto, error
  borrowing: préstamo, calco
  render: verter, pasar, decir, explicar, trasladar

  # Choosing and reporting words
  say: decir, dice(n), decimos, decía(n), diga(n), digas, digamos, dijera(n), dijo, dijeron, dicho, diciendo, decirse, di, ponga, pusiera, ponía, pone, ponen
  write: escrib(<ir>), escrito
  use: us(<ar>), utiliz(<ar>), utilice(n), emple(<ar>)
  use-noun: uso, empleo, abuso
  is-used: se usa|usaba|emplea|empleaba|utiliza|utilizaba|dice|oye
  speak-of: habl(<ar>) de
  advice: dej(<ar>), mejor, correcto, incorrecto, preferible, conviene, debe(n), debemos, debería(n), hay que, no, nunca, nadie,
    <prefer>, <avoid>, gusta, molesta, pide(n), propone(n), puede
  prefer: prefiere(n), prefiero, prefer(<ir>), prefirió, recomienda(n), recomend(<ar>), aconsej(<ar>), opt(<ar>) por
  avoid: evit(<ar>), desaconsej(<ar>), prohíbe(n), prohib(<ir>), desterrar, destierra, vet(<ar>)
  reject: rechaz(<ar>), critic(<ar>), odi(<ar>), detest(<ar>), aborrece(n), <avoid>
  replace: sustitu(ir/ye/yen/yó/yeron/ido/ida/ya/irá/irse), reemplaz(<ar>), cambi(<ar>), cambi(<ar>), abandona,
    abandonó, abandonado, destierra
  confuse: confund(<ir>), distingu(<ir>) entre?, diferencia entre, confundas, confundo
  said-object: verdad(es), mentiras, tonterías, cosas, adiós, basta, palabrotas, misa, barbaridades, consignas, auxilio,
    sentencia, discursos, conferencias, palabras, verdad, basta
  got: llevó, ganó, recibió, oyó, escuchó
  offends: ofende, molesta, duele, dolió, molestó, ofendió, sobra, sobraba, sobró, chirría, hiere, ofendía, molestaba,
    está|estaba de más, fuera de lugar
  struck: borrad(o/a), tachad(o/a), suprimid(o/a), eliminad(o/a)
  strike: borr(<ar>), tach(<ar>), suprim(<ir>), elimin(<ar>), quit(<ar>)
  put: poner, ponga, usar, utilizar, emplear, pondría, pongas
  where-it-says: donde <adverb>? <pronoun>? dice|decía|pone|ponía|lee|figura|aparece, debe|debería decir|poner|leerse
  to-say: decir, escribir, diciendo, escribiendo, decirse, escribirse, diga, digas, escriba, escribas
  name-adjective: nacional, general, superior, orgánica, mundial, internacional
  yon: aquel, ese
  hurled: dedicó, dedicado, soltó, soltado, lanzó, espetó, dirigió, dirigido, gritó, escapó, pronunció, pronunciado
  overuse: abus(<ar>) de
  replaced: sustituid(o/a), reemplazad(o/a), cambiad(o/a)
  handle: <write>, tach(<ar>), borr(<ar>), suprim(<ir>), repet(<ir>), repite(n), repitió, aparece, aparecía, figura,
    pone, ponía, ponga, pusiera, puso, diga, dijera, se lee, aparezca, salga
  same: lo mismo, igual
  deem: considera(n), consideró, encuentra(n), ve(n), juzga(n)
  brand: tach(<ar>), tild(<ar>), motej(<ar>), tachad(a/os/as), tildad(a/os/as), tachar(lo/la/le), tildar(lo/la/le)
  insult: insult(<ar>), increp(<ar>), espet(<ar>), descalific(<ar>), dirigió, dirigirse
  loud: sonoro, rotundo, despectivo, seco, escueto
  cry-of: al grito de, gritos de
  shout: grit(<ar>), gritar(le/les), espet(<ar>)
  told: le|les|me|nos <auxiliary>? dijo|dijeron|dicho|soltó|gritó|gritaron|gritaban, decirle(s)
  withdraw: retir(<ar>)
  apologise: perdón|disculpas|disculpó|disculpado|disculparse por
  that-about: lo|eso|aquello de

  # Order, older senses and changes of term
  index: índice, <dictionary>, lista alfabética, enciclopedia
  alphabetical: orden alfabético, alfabéticamente
  precedes: antes|después|delante|detrás de|que, precede a, sigue a, tras
  slip: errata, falta de ortografía, erratas
  spell-checker: corrector, autocorrector
  on: sobre
  indefinite: nadie, alguien, ninguno, ninguna, uno, alguno, cualquiera, quienquiera, otro, parte, papá, mamá, éste,
    ésta
  formerly: antiguamente, antaño, originalmente, originariamente, etimológicamente
  stood-for: valía(n) por?, vale por, indicaba, está por, describía, nombraba, servía para, pasado de, corresponde(n) a,
    abrevia
  gives-way: deja|dejó|dejado|da|dio|dado|cede|cedió|cedido el? paso|lugar, ocupa|ocupó|ocupado|toma|tomó el lugar,
    pasa|pasó|pasado a ser|llamarse
  document: <wording>, documento(s), impreso(s), folleto(s), ley, constitución, reglamento, cartel(es), comunicaciones,
    edición, web, normativa, reforma, decreto, norma, artículo
  understand: entend(<ir>), entender, entiende(n), entiendo, entendí, comprender, busca, pulsa, pulse, teclea, teclee, envía, envíe

  # Words that stand bare
  # Infinitives of the verbs that a bare noun follows in plain use: tener miedo, causar estupor.
  light-verb: ser, estar, haber, tener, hacer, dar, tomar, causar, provocar, generar, producir, suscitar, despertar,
    crear, sembrar, inspirar, infundir, transmitir, expresar, mostrar, demostrar, denotar, revelar, reflejar, pedir,
    exigir, requerir, necesitar, reclamar, solicitar, merecer, prestar, guardar, ofrecer, aportar, traer, llevar, ganar,
    perder, cobrar, adquirir, recibir, obtener, lograr, conseguir, sentir, sufrir, padecer, estudiar, enseñar, aprender,
    hablar, impartir, quedar, parecer, resultar, volver, faltar, sobrar, existir, formar, garantizar, prometer, ahorrar,
    restar, comer, beber, comprar, vender, costar, suponer, implicar, querer, acabar, terminar, nombrar, rendir, abrir,
    echar, sacar, correr, seguir, mantener, trabajar, servir, cursar, levantar, desatar, sumar, dejar, arrancar,
    infligir, imponer, contraer, presentar
  cite: <say>, <write>, <spell>, <mark>, le(e/es/en/o/í/ía/yó/ído/er), repet(<ir>), repit(e/es/en/ió/ieron/a/as),
    corrig(e/ió/en), correg(<ir>), susurr(<ar>), murmur(<ar>), balbuce(<ar>), chill(<ar>), solt(<ar>), suelta,
    anot(<ar>), garabate(<ar>), dict(<ar>), dices, digo, dije, decías, escrib(o/es/í/as/iste), tradu(ce/cir/jo),
    acuñ(<ar>), copi(<ar>)
  mark: tach(<ar>), subray(<ar>), rode(<ar>) con un círculo, rode(a/ad), encierra,
    señal(a/ad)|marca|marcó|marcado en rojo
  pick: <use>, <strike>, <put>, <replace>, <confuse>, eleg(<ir>), elig(e/en/ió/ieron), escog(e/en/ió/er/ido),
    descart(<ar>), puesto, puso, puse, pon, pongo, pusieron, met(e/en/ió/er/ido), col(ar/ó/ado), conoc(e/en/ía/ían/er),
    entiende(n), entendí(a), uso, invent(<ar>), popula(rizó/rizado), resalt(<ar>), marc(<ar>), cit(<ar>), mencion(<ar>),
    omit(<ir>), censur(<ar>), olvid(<ar>), o(ye/yes/igo/í/ído/ír/ía/yó), escuch(<ar>), explic(<ar>), buscas
  language-word: <spell-checker>, <slip>, <alphabetical>, crucigrama(s), sopa de letras, scrabble, pasapalabra,
    ahorcado, trabalenguas, adivinanza, rima(s), gramática, ortográfic(<o>), gramatical(es), semántic(<o>), fonética,
    dictado, traducción, traductor(a/es/), erratas, erre, eñe, hache, uve, jota, zeta, deletre(<ar>), se escribe,
    se pronuncia, suena(n) igual|mal|bien|raro|mejor|peor|fatal, otro|distinto|doble|mismo sentido|valor, un|el sentido,
    en desuso, se dice, falso amigo, en voz alta, al revés, una sola? letra, preposición, es el sujeto, complemento directo,
    siglas, sonoridad, <loan>, no lo|la dice|usa nadie
  page: párrafo(s), línea(s), renglón, verso(s), estrofa, poema, oración, oraciones, página(s), artículo, título,
    discurso, escrito, informe(s), contrato(s), carta, correo, mensaje, examen, ejercicio, redacciones, letra(s), tinta,
    versión, lector(es), idioma, lengua, habla, sentido, matiz, en boca de
  times: NUMBER|<very>|seis|siete|ocho|nueve|diez|once|doce|quince|veinte|treinta|cien|mil|tantas|demasiadas veces,
    cada vez, una sola? vez, una y otra vez
  genre: poesía, prosa, narrativa, teatro, ficción, ensayo, novela, música, literatura, historia, filosofía, prensa,
    código, curso, mandato, cargo, plato, victoria, triunfo, título, experiencia, ruido, radio, énfasis, hincapié, fin,
    atención, empeño, orden, remedio, cuidado, interés, trabajo, ayuda, información, tiempo, lastre, prisión, auto,
    resolución
  between: entre
  nuance: diferencia(s), matiz, matices, distinción
  sound-noun: sonido, pronunciaciones
  control: botón, tecla, opción, casilla, pestaña, menú, campo, comando, enlace, icono, apartado, carpeta, columna,
    función, variable, etiqueta, mensaje, aviso
  click: puls(<ar>), clic, clic(a/ar), pinch(<ar>), presion(<ar>), seleccion(<ar>), tecle(<ar>), marque, elija, envía,
    envíe, manda, escribe, escriba, toca, toque
  sign: <placard>, <board>, rótulo, sello, etiqueta, placa, señal, pantalla, camiseta, puerta, sobre, caja, tatuaje,
    pegatina, lápida, letras, felpudo
  reads: dice, decía, pone, ponía, reza(ba), se lee|leía, leerse, escrito, aparece, aparecía, marcaba, tatuado, grabado,
    impreso, pintado
  secret: contraseña, clave, santo y seña, palabra secreta|mágica, usuario
  answer: respuesta, solución
  grammar-note: s, m, f, adj, v, tr, intr, adv, sust
  combine: conjug(<ar>)
  both: tanto, ni
  after: tras, después|antes|detrás|delante de
  speech-of: palabras, términos, insultos
  vowel: a, e, i, o, u
  stumble: atasc(ó/a/aba)|trab(ó/a/aba)|equivoc(ó/a) en|con, trabó|atascó al leer|decir
  where-from: de dónde viene|procede|sale|deriva|proviene
  governs: rige, pide|lleva|exige la? preposición|subjuntivo, se construye con, se lee igual
  reply: gracias, perdón, adiós, hola, jamás, nunca, quizá(s), basta
  connective: además, quizá(s), acaso, ojalá, conforme, empero, asimismo, entretanto, doquiera, dondequiera, cuandoquiera,
    otrosí, antaño, hogaño, siquiera
  begins: empieza, comienza, termina, acaba

  # Names and titles
  Name-head: Ley, Código, Estatuto, Plan, Programa, Tratado, Convenio, Convención, Declaración, Pacto, Ministerio, Consejería,
    Instituto, Agencia, Oficina, Fundación, Asociación, Federación, Plataforma, Organización, Observatorio, Museo, Premio,
    Día, Festival, Feria, Defensor, Tribunal, Coordinadora, Real Decreto
  name-head: ley, premio, plan, operación, fundación, asociación, museo, teatro, hospital, colegio, instituto, hotel,
    médicos, apellido, nombre, apodo, revista, periódico, diario, marca, editorial, grupo, empresa, perro, perra, gato,
    gata, barco, restaurante, bar
  place: calle, plaza, avenida, paseo, parque, puerta, cabo, sierra, isla(s), mar, costa, barrio
  name-link: para, por, contra, sin, sobre
  Opening: El, La, Los, Las, Un, Una, Mi, Lo
  work: novela, libro, película, filme, obra, cuadro, poema, poemario, canción, disco, álbum, serie, ópera, zarzuela, comedia,
    cuento, relato, ensayo, documental, exposición, programa, campaña, espectáculo, musical, revista, lienzo, clásico
  titled: titulad(o/a), se titula(ba), por|el título de?
  enjoy: repone(n), reponer, leer, lee(n), leyó, leyeron, leído, leyendo, leí, leerá(n), leeremos, leímos, releer, estren(<ar>),
    proyect(<ar>), represent(<ar>), public(<ar>), escribió, pintó, compuso, rodó, cant(<ar>), interpret(<ar>),
    protagoniz(<ar>), comentará,
    autor(a)|director(a)|protagonista|estreno|lectura|adaptación|ejemplar|edición|rodaje de, vimos, vio, vieron, visto,
    ver, escuch(<ar>), escribir, escribe, escrito, pintar, emit(<ir>), dirigió, present(<ar>), en escena, al cine,
    en cartel, repone(n), repuso, reponer, reescrib(<ir>), reescrito, reedit(<ar>), reestren(<ar>), adapt(<ar>),
    tradujo, recit(<ar>), ensay(<ar>), grab(<ar>), version(<ar>), prolog(<ar>), ilustr(<ar>), expone, releyó, releído,
    recomiend(a/o), regaló, programa(n), reseñ(<ar>), éxito|autor|autora|traducción|versión|reposición|reedición de
  coin: acuñ(<ar>), acuñad(<o>)
  refer-to: se refiere(n)|refería(n) a|al, referirse a|al, nos referimos a|al
  counts-as: tendrá(n)|tiene(n) la consideración de, se considerará(n)
  for-this-law: a|para los? efectos de|del
  experts: economistas, expertos, médicos, juristas, psicólogos, sociólogos, científicos, especialistas, técnicos,
    historiadores, lingüistas
  alike-words: intercambiables, sinónim(os/as), homófon(os/as), parónim(os/as), igualmente
    válid(os/as)|correct(os/as)|admitid(os/as)
  see-also: véase también?, véanse también?, cfr
  acronym: sigla(s), acrónimo, abreviatura
  variant: variante, grafía
  word-pair: par, doblete, pareja
  joined: junto, separado, todo junto
  tired-of: hart(<o>)|cansad(<o>) de oír|escuchar|leer
  in-sense: con|en el sentido|significado|valor de, con|en la acepción de
  understands: entiende(n), entenderá

rules:
  - id: naming-cue
    mentions:
      - "El adjetivo [[paupérrimo]] aparece dos veces en el informe del banco."
      - "En la carta de despido no figura la palabra [[indemnización]]."
      - "La expresión «a [[regañadientes]]» desconcierta a quienes aprenden español."
      - "[[Escrache]] es un término que llegó de Argentina."
      - "En el prospecto se lee [[posología]], un tecnicismo que pocos entienden."
      - "En la palabra [[pingüino]] la u suena gracias a la diéresis."
      - "Pocos jóvenes usan hoy la palabra [[alacena]]."
      - "En el cartel solo se leía una palabra, [[desahucio]], en letras rojas."
      - "La tutora nos pidió una oración con el verbo [[acaecer]]."
      - "[[Procrastinar]] se ha convertido en la palabra de moda."
      - "La Fundéu eligió [[polarización]] como palabra del año."
      - "Pocos alumnos conocían el sustantivo [[alféizar]] antes de leer el cuento."
      - "En el contrato aparece tres veces la expresión [[lucro]] cesante, que nadie nos explicó."
      - "La voz [[zaguán]] todavía se oye en Andalucía."
      - "Su palabra favorita es [[libélula]]."
      - "Hay una palabra para eso: [[desidia]]."
      - "Forma una frase con [[atisbar]] y otra con escudriñar."
      - "Para muchos, [[subnormal]] es un insulto intolerable."
      - "Nadie en la sala entendió la palabra [[usucapión]], que el notario repitió dos veces."
      - "El niño aprendió ayer una palabra nueva, [[murciélago]], y no para de repetirla."
      - "El anglicismo [[spoiler]] tiene una alternativa española."
    uses:
      - "La expresión [[ceñuda]] del juez inquietó al acusado."
      - "La palabra [[mágica]] abrió la cueva."
      - "«Fue un insulto [[gratuito]]», lamentó el entrenador."
      - "La tela, de nombre arpillera, se usa para [[embalar]]."
      - "La libertad de expresión [[ampara]] la sátira."
      - "En el contrato aparece tres veces la expresión lucro cesante, que nadie nos [[explicó]]."
      - "En términos [[generales]], la cosecha ha sido buena."
      - "La leyenda [[dice]] que el lago no tiene fondo."

  - id: adverb
    mentions:
      - "El ponente abusó de la muletilla [[básicamente]] durante toda la charla."
    uses:
      - "Es una muletilla [[muy]] extendida."

  - id: word-list
    mentions:
      - "Los abogados emplean a diario vocablos como [[litigio]], querella y exhorto."
      - "Los sustantivos [[merma]] y quebranto son habituales en los informes."
      - "Términos tan comunes como [[nómina]] generan dudas."
      - "El informe abusa de tecnicismos del tipo [[sinergia]] o implementar."
      - "Subraya los adjetivos [[áspero]], tenue y lóbrego en el texto."
      - "El folleto sustituye las voces [[cefalea]] y astenia por otras más llanas."
      - "Expresiones como a [[sabiendas]] o de antemano abundan en las sentencias."
      - "[[Tiquismiquis]], zascandil y cachivache figuran entre las palabras favoritas de los lectores."
    uses:
      - "Se expresó en términos [[elogiosos]] y cordiales."
      - "Los jóvenes usan la palabra tío como [[muletilla]] constante."
      - "La palabra almohada procede del árabe, como muchos [[vocablos]] de uso cotidiano."
      - "Expresiones como a sabiendas o de antemano [[abundan]] en las sentencias."
      - "En otras palabras, [[escasea]] el agua."
      - "Cumplió su palabra y [[restituyó]] el dinero."
      - "Hay palabras que [[hieren]] y palabras que consuelan."
      - "El folleto sustituye las voces cefalea y astenia por otras más [[llanas]]."

  - id: definition
    mentions:
      - "Escribe un antónimo de [[huraño]] y otro de locuaz."
      - "[[Sufragio]] equivale a voto en casi todos los contextos."
      - "En el ámbito judicial, «[[sobreseer]]» supone cerrar una causa sin juicio."
      - "El glosario explica [[amortizar]] con un ejemplo sencillo."
      - "Cuando el parte habla de [[chubascos]], se refiere a lluvias breves."
      - "Entiéndase [[domicilio]] como el lugar donde uno vive."
      - "Nadie supo explicar qué es lo que significa [[plusvalía]]."
      - "«[[Almíbar]]» nos llegó del árabe hispánico."
      - "[[Sutil]] no debe llevar tilde."
      - "¿Qué significa «[[fehaciente]]»?"
      - "«[[Óbito]]» es lo mismo que muerte."
      - "En Chile, [[guagua]] es un bebé."
      - "El reglamento entiende por [[vado]] la entrada de vehículos."
      - "[[Inocuo]] describe algo que no hace daño."
      - "[[Ralentizar]], según la Academia, es hacer más lento."
      - "«[[Fútbol]]» es una adaptación del inglés."
      - "«[[Sudaca]]» ofende a muchos latinoamericanos."
      - "¿Sabes qué quiere decir [[efímero]]?"
      - "En medicina, [[agudo]] no significa grave, sino repentino y breve para el médico."
      - "Se considera [[menor]] a toda persona que no ha cumplido dieciocho años, según define la ley."
      - "El diccionario define [[acritud]] como aspereza en el trato."
      - "Decimos que algo es [[perenne]] cuando dura todo el año."
      - "Hablamos de [[sequía]] cuando llueve menos de lo habitual durante meses."
      - "En esta ley, [[residuo]] es cualquier sustancia que su poseedor deseche."
      - "En el recibo, [[devengo]] se refiere al día en que nace la obligación."
      - "Pregunté al médico qué era eso de [[idiopático]]."
      - "[[Ósculo]] no es más que una forma culta de decir beso."
      - "[[Finiquito]], en lenguaje llano, quiere decir el último pago."
      - "Aquí [[bizarro]] tiene el sentido de valiente, no el de raro."
      - "Se entiende por vivienda [[habitual]] aquella en la que se reside todo el año."
      - "¿Qué entiendes tú por [[austeridad]]?"
      - "[[Carácter]] cambia de sílaba tónica en plural."
      - "[[Alcalde]] es de origen árabe, igual que albañil."
    uses:
      - "El comunicado dice: «Habrá [[represalias]]»."
      - "En medicina, agudo no significa grave, sino [[repentino]] y breve para el médico."
      - "Decimos que algo es perenne cuando [[dura]] todo el año."
      - "El [[desahucio]] significa perder la casa."
      - "Se entiende por vivienda habitual aquella en la que se [[reside]] todo el año."
      - "El comunicado habla de «[[graves]] deficiencias» en el servicio."
      - "El diccionario define acritud como aspereza en el [[trato]]."

  - id: naming
    unless:
      # A flame: la llama olímpica.
      - la|una llama _:Inflected
    mentions:
      - "Estas nubes bajas, conocidas como [[estratos]], traen llovizna."
      - "La grasa que rodea el riñón del cerdo es lo que en los pueblos llaman [[manteca]]."
      - "A quien cuida las abejas se le denomina [[apicultor]]."
      - "El proceso, que se ha denominado [[gentrificación]], expulsa a los vecinos."
      - "La tela, de nombre [[arpillera]], se usa para embalar."
      - "En México lo conocen por [[elote]]."
      - "El colectivo rechaza que se les llame [[discapacitados]]."
      - "Llamar [[ajuste]] a un despido es engañar."
      - "Los meteorólogos dan el nombre de [[dana]] a una bolsa de aire frío."
      - "El impuesto, popularmente llamado [[plusvalía]], se paga al vender."
      - "A esa capa los geólogos la llaman [[manto]]."
      - "Este trastorno se denomina apnea del [[sueño]]."
      - "Los obispos se oponen a que se llame [[matrimonio]] a esa unión."
      - "El árbitro anotó que le habían llamado [[vendido]]."
      - "Llamamos [[cauce]] al terreno por el que discurre un río."
      - "A este fenómeno se le llama [[erosión]] y afecta a toda la costa."
      - "La cría de la cabra recibe el nombre de [[chivo]]."
      - "En Canarias al autobús le dicen [[guagua]]."
      - "La llamada [[gota]] fría descargó con fuerza en Valencia."
      - "Los expertos han bautizado el fenómeno como [[nomofobia]]."
      - "Esa pieza, que los carpinteros conocen como [[espiga]], encaja en el hueco."
      - "Un diputado llamó [[traidor]] al presidente durante el pleno."
      - "Fue expulsado por llamar «[[payaso]]» al árbitro."
      - "A mi abuela no le gusta que la llamen [[anciana]]."
      - "La zona donde el río se une al mar se llama [[desembocadura]]."
      - "Los marineros llaman [[babor]] al costado izquierdo del buque."
      - "Este hueso, el llamado [[escafoides]], se fractura a menudo."
      - "Padece una enfermedad rara a la que los médicos dan el nombre de [[ataxia]]."
      - "En Aragón se conoce con el nombre de [[cierzo]] al viento del noroeste."
      - "El miedo a los espacios abiertos tiene un nombre: [[agorafobia]]."
      - "Es lo que en economía se ha dado en llamar [[estanflación]]."
      - "Lo apodaban el [[Manco]] desde la guerra."
      - "El ministro se resiste a llamarlo [[rescate]]."
      - "Los afectados rechazan la etiqueta de [[dependientes]]."
      - "Pidió perdón por haberle llamado [[inútil]]."
    uses:
      - "Se ha llamado [[reiteradamente]] a los morosos."
      - "El proceso, que se ha denominado gentrificación, [[expulsa]] a los vecinos."
      - "La enfermedad se conoce como gota y [[provoca]] dolores agudos."
      - "Esa pieza, que los carpinteros conocen como espiga, [[encaja]] en el hueco."
      - "A este fenómeno se le llama erosión y [[afecta]] a toda la costa."
      - "La llamada [[alertó]] a los agentes."
      - "Lo llamó [[insistentemente]] por teléfono."

  - id: form
    mentions:
      - "[[Cónyuge]] se pronuncia con el sonido de la jota."
      - "¿Por qué [[huérfano]] empieza por hache?"
      - "El gerundio de [[erguir]] confunde a cualquiera."
      - "[[Hábitat]] se acentúa por ser esdrújula."
      - "El diminutivo de [[pez]] es pececito."
      - "Deletrea [[exhaustivo]] sin mirar."
      - "[[Exuberante]] se escribe sin hache intercalada."
      - "Mucha gente escribe [[idiosincrasia]] con c al final."
      - "¿Lleva tilde [[examen]]?"
      - "Escribió en la pizarra [[hipérbole]] y pidió a la clase que la definiera."
      - "La hache de [[ahínco]] no impide que lleve tilde."
      - "¿Cuántas letras tiene [[esternocleidomastoideo]]?"
      - "Los niños suelen decir [[cocreta]] por croqueta."
      - "¿[[Garaje]] va con g o con j?"
      - "¿Es correcto [[presidenta]] o hay que decir la presidente?"
    uses:
      - "Habla con acento [[marcado]] y voz ronca."
      - "Pronunció [[sentencia]] el martes."

  - id: origin
    mentions:
      - "[[Umbría]] se dice del lugar donde casi no da el sol."
      - "Es difícil encontrar en inglés un equivalente para [[estrenar]]."
      - "En alemán, [[morriña]] se traduce de varias maneras."
      - "[[Ojalá]] viene del árabe y expresa un deseo."
      - "Del latín [[apotheca]] salieron bodega y botica, dos palabras hermanas."
      - "No hay una buena traducción para [[sobremesa]] en inglés."
      - "¿Cómo se dice [[madrugar]] en francés?"
      - "En inglés, [[embarazada]] no tiene nada que ver con embarrassed."
      - "El origen de [[chabola]] está en el euskera."
      - "El traductor no supo cómo verter [[duende]] al alemán."
    uses:
      - "La tradición viene de [[antaño]]."
      - "Ojalá viene del árabe y [[expresa]] un deseo."

  - id: dispute
    mentions:
      - "El famoso «[[procrastinar]]» se ha colado en las conversaciones."
      - "El manual pide escribir persona sin hogar en vez de [[indigente]]."
      - "El presidente ordenó borrar «[[miserable]]» del diario de sesiones."
      - "Hubo una larga discusión sobre si poner [[nación]] o nacionalidad en el preámbulo."
      - "El partido sustituyó en su programa [[copago]] por aportación."
      - "Muchos confunden [[desecho]] con deshecho al escribir."
      - "La nueva ley ya no habla de [[incapaces]], sino de personas con apoyo."
      - "La editorial cambió [[gordo]] por enorme en la nueva edición."
      - "No confundas [[infligir]] con infringir."
      - "Los alumnos suelen confundir [[actitud]] y aptitud, que solo se diferencian en una letra."
      - "El Gobierno evita hablar de [[recesión]] y prefiere decir desaceleración."
      - "Ya no se dice [[inválido]], sino persona con discapacidad."
      - "El sindicato exigió cambiar [[despidos]] por bajas en el texto del acuerdo."
      - "El corrector automático me cambia [[cónyuge]] por conyugue."
      - "Conviene no abusar de [[realizar]] cuando basta con el verbo hacer."
      - "El periódico ha dejado de usar [[ilegales]] para referirse a los inmigrantes."
      - "Donde el borrador decía [[expulsión]], ahora pone retorno."
    uses:
      - "No hay que decir [[falsedades]] ni escribir reseñas falsas."
      - "«Es un comentario [[ofensivo]] y mezquino», dijo la diputada."
      - "Habla con acento [[marcado]] y voz ronca."
      - "El ministro dijo [[tajantemente]] que no habrá recortes."
      - "«No tengo palabras, estoy [[abrumada]]», dijo la ganadora."
      - "Hay que sustituir el [[azúcar]] por edulcorantes."
      - "El texto prohíbe usar [[pirotecnia]] en el monte."

  - id: reported-label
    mentions:
      - "A los vecinos les ofende lo de [[marginal]] y prefieren humilde."
      - "Le gritaron [[cobarde]] desde la grada."
      - "La oposición tachó de [[mentiroso]] al consejero."
      - "El juez no vio delito en el «[[imbécil]]» que le dedicó a su jefe."
    uses:
      - "Le dijo [[enfadado]] que se fuera."
      - "Le dijo «no pienso volver a esa [[vivienda]]» y se marchó."

  - id: quoted-term
    mentions:
      - "La Academia lleva años discutiendo sobre «[[solo]]»."
    uses:
      - "Tomó la palabra y habló de un plan «[[absurdo]]»."

  - id: typography
    mentions:
      - "Escribe `[[cancelar]]` en la casilla."
      - "Busca <kbd>[[ajustes]]</kbd> en el menú."
      - "En el poema, _[[ocaso]]_ cierra todas las estrofas."
      - "Me costó entender '[[prorrata]]' la primera vez."
    uses:
      - "Es **[[imprescindible]]** traer el carné."
      - "Debes <i>[[abonar]]</i> la cuota."
      - "Nos sirvieron un <i>[[carpaccio]]</i> de ternera."

  - id: bare-word
    mentions:
      - "En los impresos, [[cónyuge]] abarca a los dos."
    uses:
      - "En el pueblo, [[nadie]] recuerda la riada."
      - "En la Europa [[actual]] crece el comercio."

  - id: bare-object
    unless:
      # Poner is to say only on a sign: pone azúcar en el café.
      - <start> pone(n)|ponía|ponga _
    mentions:
      - "Mi abuela nunca decía [[nevera]], siempre frigorífico."
      - "El traductor eligió [[añoranza]] para saudade."
      - "En [[pingüino]] la u sí suena."
    uses:
      - "Pidió [[silencio]] antes de leer el texto."
      - "Escribe [[poesía]] desde niña."

  - id: label
    mentions:
      - "Pulse [[Cancelar]] para salir."
      - "El sello decía [[urgente]] en tinta roja."
    uses:
      - "Pulse [[suavemente]] el botón."

  - id: name
    mentions:
      - "El Tribunal de [[Cuentas]] investiga el contrato."
      - "Presentó una queja ante la Oficina del [[Consumidor]]."
      - "El Camino de [[Santiago]] bate récords."
      - "El Plan de [[Recuperación]] financia las obras."
      - "La Biblioteca [[Nacional]] expone el manuscrito."
      - "La Confederación [[Hidrográfica]] del Ebro vigila el caudal."
      - "Trabaja en el Instituto Nacional de [[Estadística]] desde 2010."
      - "Viven en la calle del [[Desengaño]], cerca de Gran Vía."
      - "La Ley de [[dependencia]] cumple quince años."
      - "La Real Academia de Ciencias [[Exactas]] abre sus puertas."
      - "Picasso pintó Las señoritas de [[Aviñón]] en 1907."
      - "Hoy se celebra el Día Mundial del [[Refugiado]]."
      - "El Fondo Monetario [[Internacional]] rebaja su previsión."
      - "El Defensor del [[Pueblo]] recibió mil quejas."
    uses:
      - "El [[Ayuntamiento]] aprobó ayer la ordenanza."
      - "El Gobierno [[Prorroga]] las Ayudas al Transporte"
      - "La Ley de dependencia [[cumple]] quince años."
      - "El Ministerio [[prevé]] una subida de las pensiones."
      - "El Defensor del Pueblo [[recibió]] mil quejas."
      - "La Agencia [[tributará]] menos este año."
      - "El libro [[narra]] la infancia de Miguel Hernández."
      - "Los [[vertidos]] de El Ejido contaminan la rambla de Almería."
      - "La voz zaguán todavía se [[oye]] en Andalucía."

  - id: title
    unless:
      # A degree: el título académico.
      - título LOWER* _=LOWER
    mentions:
      - "La orquesta tocará El amor [[brujo]], de Falla."
      - "Han vuelto a emitir Verano [[azul]] por las tardes."
      - "Don Quijote de la Mancha y La [[colmena]] son lecturas obligatorias."
      - "Han llevado al teatro Los santos [[inocentes]]."
      - "La novela Tiempo de [[silencio]] se publicó en 1962."
      - "Los alumnos leerán Crónica de una muerte [[anunciada]] en el segundo trimestre."
      - "La casa de los [[espíritus]] fue la primera novela de Isabel Allende."
      - "Anoche vimos Mujeres al [[borde]] de un ataque de nervios en la filmoteca."
      - "García Márquez tardó dieciocho meses en escribir Cien años de [[soledad]]."
      - "La película «El [[laberinto]] del fauno» obtuvo tres premios."
      - "La compañía representa La vida es [[sueño]] en Almagro."
      - "Nos mandaron leer Luces de [[bohemia]] para el examen."
    uses:
      - "El libro [[narra]] la infancia de Miguel Hernández."
      - "Los alumnos leerán Crónica de una muerte anunciada en el segundo [[trimestre]]."
      - "Anoche vimos Mujeres al borde de un ataque de nervios en la [[filmoteca]]."
