# Italian words for the constructions in rules/mention.yaml, which explains the notation.

classes:
  # Endings of verbs
  are: are, a, ano, iamo, ate, ava, avano, ò, arono, ato, ando, i, ino, erà, eranno, erebbe, asse, arsi
  ire: ire, isce, iscono, iamo, ite, iva, ivano, ì, ito, endo, isca, isci, irà, irebbe
  o: o, a, i, e
  co: co, ca, ci, che
  infinitive: -are, -ere, -ire, -rre, -rsi
  # A word in <base-ending> is in its dictionary form, unless it is in <verb-ending>.
  base-ending: -o
  verb-ending: -ano, -ono, -ero, -ando, -endo, -amo, -anno, -rlo

  # Function words
  the: il, lo, la, l, i, gli, le
  a: un, uno, una, altr(<o>), alcun(i/e), nessun(a)
  this: quest(<o>), quest, quel, quell(<o>), quell, quei, quegli, su(o/a/e/oi), loro
  of: di, d
  of-the: del, dell(o/a/e/), dei, degli
  at-the: al, all(o/a/e/), ai, agli, nel, nell(o/a/e/), nei, negli, dal, dall(o/a/e/), dai, dagli, sul, sull(o/a/e/), sui, sugli, col
  to: a, ad
  in: in
  into: in, nell, nel
  from: da, dal, dall(o/a/)
  with: con
  without: senza
  by: per
  for: per
  as: come
  preposition: a, ad, da, in, con, su, per, tra, fra, senza, contro, sotto, sopra, verso, durante, dopo, entro
  and: e, ed, né
  or: o, oppure
  that: che
  conjunction: se, perché, ma, però, quando, mentre, poiché, bensì, dove, sebbene
  not: non, mai, neanche
  pronoun: si, mi, ti, ci, vi, lo, la, l, li, le, gli, ne
  auxiliary: ha, hanno, ho, abbiamo, aveva(no), aver(e), avrebbe, abbia, stat(<o>), viene, vengono, veniva(no), venne
  is: è, sono, era(no), fu, furono, sarà, saranno, sarebbe, sia(no), essere, è|sono stat(<o>), resta
  modal: può, possono, poteva, potrebbe, possiamo, deve, devono, dovrebbe, va, vanno, andrebbe, suole
  function-word: ciò, esso, essa, lui, lei, io, tu, noi, voi, mio, mia, molt(<o>), più, meno, già, così, qual(e/i/),
    cui, chi, cosa, tutt(<o>), niente, nulla, ogni, c, anche, qui, lì, tale, tali
  sentence-adverb: oggi, qui, prima, ora, anticamente, attualmente, letteralmente, anche, così, allora, ormai, infatti, invece
  adverb: -remente, -amente, -lmente, -rmente, -temente, -cemente, -vemente, -nemente, -memente, -ndemente, ovunque,
    dappertutto, anche, già, oggi, qui, lì, ora, prima, sempre, ancora, solo, soltanto, quasi, molto, più, bene, male,
    meglio, poco, troppo, così, allora, poi, ieri, subito, spesso, ormai, invece, infatti, appunto, proprio, pure,
    talvolta, davvero, a volte, di solito, presto, domani, tardi, volentieri
  degree: molto, più, poco, abbastanza, troppo, così, ben, mal, già, quasi, ormai
  very: sol(<o>), stess(<o>), semplice, vecchi(o/a/), antic(o/a), nuov(<o>), famos(<o>), celebre, temuta, prim(<o>), ultim(<o>),
    grande, due, tre, quattro, cinque, divers(i/e), molt(i/e), doppi(o/a/e), miglior(e), bell(a), bel, brutta
  such-as: come, quali, tipo, del tipo, ad|per esempio, come ad|per esempio, tra|fra cui, del tipo di
  instead-of: invece|anziché di|che?, al posto di, in luogo di, e non, bensì, piuttosto che, a|in favore di,
    in sostituzione di
  has: ha, hanno, aveva, avere, vuole, vogliono, porta, perde, conserva, ammette, mantiene, contiene, cambia, fa, forma, prende,
    richiede, assume, assunto, acquistato, perso, cambiato
  seems: sembra(no), sembrava, pare, risulta(no), considerat(<o>), ritenut(<o>), diventat(<o>), è considerat(<o>)|ritenut(<o>)|diventat(<o>), <sounds>
  sounds: suona(no), suonava, suonare
  time: lunedì, martedì, mercoledì, giovedì, venerdì, sabato, domenica, anno, mese, settimana, giorno, domani, mattina,
    sera, notte

  # Words about words
  word-noun: parola, parolina, parolaccia, parolone, parolona, vocabolo, termine, lemma, verbo, aggettivo, sostantivo, avverbio,
    pronome, preposizione, congiunzione, interiezione, participio, gerundio, locuzione, <loan>, eufemismo, appellativo,
    epiteto, soprannome, nomignolo, toponimo, diminutivo, prefisso, suffisso, acronimo, insulto, dicitura
  loan: (neolog/anglic/angl/frances/arab/latin/tecnic/arca/forestier/regional/dialettal/grec)ismo,
    (burocrat/barbar/ispan/german/american/ingles/toscan/colloquial/volgar/gergal)ismo,
    (meridional/venet/lombard/roman/napoletan/sicilian)ismo
  word-nouns: parole, parolacce, paroloni, vocaboli, termini, lemmi, verbi, aggettivi, sostantivi, avverbi, pronomi,
    preposizioni, participi, locuzioni, (neolog/anglic/angl/frances/latin/tecnic/arca/forestier/regional)ismi,
    eufemismi, appellativi, epiteti, soprannomi, nomignoli, diminutivi, insulti, sinonimi,
    (burocrat/barbar/ispan/german/american/ingles/toscan/colloquial/volgar/gergal/dialettal/grec/arab)ismi, parolone,
    interiezioni, congiunzioni, palindromi, omonimi, omofoni, omografi, monosillabi
  adverb-noun: avverbio, intercalare, connettivo, interiezione
  vague-noun: voce, nome, concetto, etichetta, denominazione, forma, plurale, singolare, femminile, maschile,
    <phrase-noun>
  vague-nouns: espressioni, formule, denominazioni, diciture, frasi
  phrase-noun: espressione, locuzione, formula, modo di dire, dicitura, proverbio
  word-adjective: <tongue>, tecni(<co>), medi(<co>), giuridi(<co>), scientifi(<co>), colloquial(e/i), popolar(e/i), dott(<o>),
    spregiativ(<o>), dispregiativ(<o>), chiave, corrett(<o>), esatt(<o>), letterale, original(e/i), originari(o/a), attuale,
    antic(o/a), classi(<co>), volgare, tardo, medievale, finale, iniziale, irregolar(e/i), regolar(e/i), semplice,
    compost(<o>), remoto, prossimo, passato, presente, imperfetto, transitivo, intransitivo, tonic(o/a), atona, aperta, chiusa,
    legale, adatt(<o>), precis(<o>), seguent(e/i), dialettal(e/i), gergale, burocrati(<co>)
  collocate: perentori(o), ultim(<o>), massim(<o>), minim(<o>), utile, ordinatorio, improrogabile, tassativo,
    scritt(<o>), parlat(<o>), dat(<o>), divina, sacra, pattuit(<o>), concordat(<o>), previst(<o>), stabilit(<o>),
    fissat(<o>), indicat(<o>), assegnat(<o>), concess(<o>), prescritt(<o>), sottolineat(<o>), evidenziat(<o>),
    scelt(<o>), usat(<o>), utilizzat(<o>), appropriat(<o>), giust(<o>), magica, generali, economici, precedente,
    principale, ausiliare, facciale, corporea, artistica, orale, pronunciat(<o>), ricevuti, sconosciut(<o>),
    contrattual(e/i), assoluti, povere, crociate, libera, annuale, scade, decorre, finale, naturale, originari(o),
    concesso, assegnato
  word-verb: compare, appare, allude, comprende, descrive, concorda, esprime, accompagna, nasce, risale, passa, spetta, slitta
  word-idiom: prendere|prende|prendono|preso|prese|ceduto|cede|cedere|chiesto|chiede|chiedere|dato|dà|dare|tolto|rivolto|rivolgere|passa la parola,
    in altre|poche parole, in altri? termini,
    entro|oltre|scaduto|prorogato|fissato|rispettare|trascorso|decorso il termine, al termine, a termine,
    senza parole, ho|trovo le? parole
  tongue: latin(<o>), grec(o/a), arab(<o>), ingles(e/i), frances(e/i), italian(<o>), tedesc(o/a), portoghese, spagnol(<o>),
    catalano, ebraic(o/a), giapponese, cinese, russ(o/a), sanscrito, persian(o/a), turc(o/a), olandese, provenzale,
    germanic(o/a), longobard(o/a), celtic(o/a), napoletan(o/a), sicilian(o/a), venet(o/a), venezian(o/a), milanese,
    romanesc(o/a), toscan(o/a), piemontese, sard(o/a), gergo, dialetto, altr(a/e) lingu(a/e)
  dictionary: dizionari(o), vocabolari(o), glossari(o), crusca, treccani, zingarelli, correttore, lessico, motore di ricerca
  talk-word: connotazion(e/i), accezion(e/i), sinonim(o/i), parlanti, linguist(a/i), filolog(o/i), puristi, terminologia, gergo,
    guida|manuale di stile, linguaggio
  word-quality: offensiv(<o>), spregiativ(<o>), dispregiativ(<o>), peggiorativ(<o>), ingiurios(<o>), volgar(e/i),
    colloquial(e/i), antiquat(<o>), arcai(<co>), scorrett(<o>), stigmatizzant(e/i), denigratori(o/a), eufemisti(<co>),
    pedante, desuet(<o>), intraducibile, paternalistic(o/a), in disuso, poco rispettos(<o>), irrispettos(<o>),
    obsolet(<o>), superat(o/a), ingiuria, sminuent(e/i), umiliant(e/i), svilent(e/i), sessista, ricercat(o/a),
    pompos(o/a), riduttiv(o/a), sprezzant(e/i), burocratic(o/a)
  text: libr(o/i), test(o/i), romanz(o/i), oper(a/e), document(o/i), poesi(a/e), racconti, articoli, manuali, lettere,
    teatro, prosa, codice, musica, storia
  inscription: scritta, dicitura
  sentence-with: fras(e/i) con
  likewise: così come, come, al pari di
  becomes: è diventat(o/a), diventa
  wording: testo, titoli, comunicato, verbale, fras(e/i), bozza, modul(o/i), circolare, dettato, sottotitoli, comma,
    decreto, legge, emendamento, giornali, documento, edizione
  guide: guida, manuale, giornale, giornalisti, redazione, editore, traduttore, traduttrice, redattori
  placard: striscion(e/i), cartell(o/i)
  heading: nota, avviso, attenzione, importante, obiettivo, esempio, risultato, motivo, requisito, prezzo, orario,
    luogo, data, oggetto, consiglio, ricorda, avvertenza, fonte, foto, destinazione, premio, durata, materiale,
    indirizzo, menù, tema, ingresso, scadenza, conclusione, riassunto, urgente, soluzione, problema, previsione,
    diagnosi, terapia, professione, causa, bilancio

  # Meaning
  plainly-means: significa(no), significava(no), vuol(e)|vogliono|voleva(no) dire
  means: <plainly-means>, significare, voler dire, designa(no), designava, designare, denota, allude, equivale a,
    indica, indicava, indicare, sta a indicare|significare, sta|stava per !<infinitive>, si riferisce, fa riferimento, si dice di,
    si usa|adopera|utilizza per, equivaleva a, equivalgono a, si riferiva, alludeva, denotava
  what-means: cosa|che significa(no)|significhi|significava|significasse, cosa|che vuol(e)|voglia|voleva|volesse dire
  vague-subject: farlo, votare, vincere, perdere
  meaning: significato, definizione, accezione, etimologia, connotazione, senso letterale|figurato|originario|stretto
  meanings: significati, accezioni, sensi, connotazioni, sfumatur(a/e), senso
  synonym: sinonim(o/i), antonim(o/i)
  opposite: contrari(o), opposto
  understood: intende|intendono|intendiamo|intendeva|intendi|intendere|intendendo|intenda <adverb>? per|con
  is-meant: intend(e/ono/iamo/eva/ere/ersi/o), bisogna intendere, deve intendersi
  refers: riferisc(e/ono/o), riferiamo, riferiva, allude, indica(no), indichiamo, indicava, designa(no), <is-meant>, fa riferimento,
    vuol(e)|vogliamo|voglio dire
  define: defin(<ire>)
  is-defined: si definisce come, si può definire come
  when-we-say: quando|se <determiner>? CONTENT? CONTENT? <pronoun>? diciamo|dice|dicono|dico, quando <pronoun>? <speak-of>
  speak-of-one: si parla di|d, parliamo di|d
  when: quando, se
  deemed: si considera|dice|definisce|intende, è considerato
  whoever: chi, chiunque, colui, ogni, qualsiasi, ciò
  something: qualcosa, qualcuno
  describes: descrive, qualifica, definisce
  sense: senso
  changes: cambia, cambiato, varia, dipende
  way: modo, maniera, forma
  what-is: cos|cosa è|fosse|sia
  that-is: vale a dire, vuol(e)|vogliono|voleva|vorrebbe|voler dire, a dire

  # Naming
  is-called: si <modal>? chiama(no)|chiamava(no)|chiamerà|chiamò|chiamare|denomina|definisce|definiscono|dicono,
    chiamarsi, denominat(<o>), soprannominat(<o>), ribattezzat(<o>), battezzat(<o>),
    <is>|viene|vengono|veniva(no)|venne <adverb>* dett(<o>)|chiamat(<o>),
    anche|comunemente|volgarmente|altrimenti dett(<o>)|chiamat(<o>), viene|vengono|veniva(no) <adverb>* definit(<o>)
  call: chiam(<are>), chiamar(lo/la/li/le/mi/ci), denomin(<are>), soprannomin(<are>), ribattezz(<are>), definiscono,
    chiamate(lo/la/li/le/mi), chiamiamol(<o>), chiamal(<o>)
  called: chiamat(a/i/e), alias, COMMA|OPEN|CONTENT dett(<o>)|chiamato
  so-called: cosiddett(<o>)
  denominated: denominat(<o>), COMMA|OPEN dett(<o>)
  known: not(<o>), conosciut(<o>), conosciamo, conoscono, indicat(<o>), designat(<o>)
  call-idiom: <determiner>|<of-the>|<at-the>|prima|ultima chiamat(a/e)
  call-object: telefonic(a/he), pers(a/e), anonim(a/e), urgent(e/i), ricevut(a/e), aiuto, rinforzi, soccorso, soccorsi,
    casa, allarmat(<o>), spaventat(<o>), preoccupat(<o>), disperat(<o>), volte, numeros(i/e), fatto, urgenza
  name: nome, denominazione, soprannome
  name-kind: scientific(o/a), tecnic(o/a), chimic(o/a), comune, popolare, ufficiale, medico, volgare, latino, generico,
    commerciale, corrett(o/a)
  name-of-what: battesimo, dominio, famiglia, donna, uomo, battaglia, arte, origine, prodotto, qualità, garanzia,
    contatto, fantasia, copertura, spicco, punta, rilievo, richiamo
  whose-name: cui nome|denominazione, suo nome
  the-name-of: prende|prendono|prese|preso|prendere|riceve|ricevono|assume|dà|danno|dato|diede|diedero|con|sotto il|la <name> <name-kind>? di|d,
    col nome di|d, soprannome|nomignolo|appellativo|epiteto|denominazione|etichetta di|d, ha|hanno|porta il nome di|d,
    risponde|rispondeva al nome di|d
  christen: battezz(<are>), ribattezz(<are>), soprannomin(<are>), ribattezzat(<o>)
  jargon: termini|linguaggio|gergo <of-any>? CONTENT?
  by-name: COMMA di nome
  to-name: indicare, designare, descrivere, riferirsi, definire, chiamare, dire

  # Spelling, sound and origin
  form-noun: plurale, singolare, femminile, maschile, participio, gerundio, congiuntivo, imperativo, condizionale,
    imperfetto, passato remoto|prossimo, diminutivo, accrescitivo, vezzeggiativo, superlativo, comparativo,
    coniugazione, pronuncia, ortografia, grafia, abbreviazione, etimologia, etimo, desinenza, derivat(o/i), prefisso,
    suffisso, anagramma, ausiliare, spelling, sonorità, sigla, acronimo
  form-adjective: sdrucciol(<o>), tronca, piana, invariabil(e/i), monosillab(o/i), omofon(i/e), omograf(i/e), transitivo,
    intransitivo, difettivo, palindromo, difficile|facile da pronunciare|scrivere|tradurre
  letter: accent(o/i), sillab(a/e), vocal(e/i), consonant(e/i), dittongo, iato, maiuscol(a/e/o), minuscol(a/e), apostrofo,
    trattino, corsivo, doppie
  affix: prefisso, suffisso, desinenza, accento, apostrofo, sillaba, vocale, acca
  letter-name: letter(a/e), doppia, acca, zeta, erre, elle, b, h, g, q, z, s, r, t, p, n, m, u, f, v,
    due|doppia l|d|i|c|esse, la i|c|d|l|esse
  is-written: si <modal>? scrive|scrivono|scriveva|scrivere|pronuncia(no)|pronunciare|coniuga|accenta|sillaba|abbrevia|apostrofa,
    va|vanno|andrebbe|viene scritt(<o>)|pronunciat(<o>)|accentat(<o>), si legge con|come
  how-written: si scrive|scriva|pronuncia|pronunci|coniuga|accenta|sillaba|abbrevia
  ends-in: finisce|termina|inizia|comincia in|per|con
  rhymes: rima(no)|rimi|rimare con, fa|fanno|faccia rima con
  make-rhyme: rimare, rimato
  spell: pronunci(are/a/ano/ato/ate/ava/ò), sillab(<are>), compit(are/ate), coniug(<are>), digit(<are>), accentare, sottolineate
  stance: su, sul, sull, sulla, sullo, sui, sulle, sugli, contro, a favore, in merito
  lists: registra(to), riporta, include, incluso, ammette, ammesso, accetta(to), accoglie, accolto, definisce, inserito,
    sconsiglia, consiglia, segnala, aggiunto
  derives: deriva(no), derivat(<o>)
  comes: <derives>, viene, vengono, proviene, provengono, discende, pres(o/a), arriva(to), giunto, nasce, venire
  origin: origine, radice
  translate: tradu(rre/ce/cono/ciamo/ci/cete/sse/rrebbe/rresti/ceva), tradott(<o>), rendere
  is-translated: si <modal>? traduce|tradurre|rende con|come, si traduce in <tongue>, non ha <a>? traduzione|equivalente|equivalenti, si dice
  translation: traduzione, equivalente, corrispettivo
  is-said: si dice|diceva|scrive
  split: separ(<are>), divid(i/ere/ete/e)
  add: aggiung(ere/i/e/iamo/endo/ete), togli(ere/amo/endo), togli(e), metti(amo), mettere
  well: bene, male, correttamente
  look-up: cerc(<are>), cerchi, controll(<are>)
  hard: fatica(no), difficile, sa, sanno, riesce, riescono
  ahead-of: davanti a, prima di
  board: lavagna, casella, quaderno
  correct: corretto, giusto, sbagliato, errore
  borrowing: prestito, calco
  render: rendere, dire, spiegare, volgere

  # Choosing and reporting words
  say: dire, dice, dicono, diciamo, diceva(no), dica(no), dite, dicesse, disse, detto, dicendo, dirsi
  write: scriv(ere/e/ono/iamo/ete/a/ano/eva/i/endo/esse), scritto, scrisse
  use: us(<are>), userà, useranno, utilizz(<are>), adoper(<are>), impieg(<are>)
  use-noun: uso, impiego, abuso
  is-used: si usa|usava|adopera|utilizza|dice|sente, è|viene|era usat(o/a)|utilizzat(o/a)
  speak-of: parl(<are>) di|d
  advice: smett(ere/a/ano/e), smesso, meglio, corretto, scorretto, giusto, sbagliato, preferibile, conviene, bisogna, deve,
    dovrebbe, non, mai, nessuno, <prefer>, <avoid>, piace, chied(e/ono), propon(e/gono), può
  prefer: prefer(<ire>), preferisco, raccomand(<are>), consigli(a/ano/ato), sugger(<ire>), opt(<are>) per
  avoid: evit(<are>), sconsigli(a/ano/ato), viet(<are>), band(<ire>), abol(<ire>)
  reject: rifiut(<are>), respinge, respingono, critic(<are>), odi(a/ano/o), detest(<are>), <avoid>
  replace: sostitu(<ire>), sostituirà, cambierà, sostituita, rimpiazz(<are>), cambi(are/a/ano/ato), abbandona,
    abbandonato
  confuse: confond(ere/e/ono/ete), distingu(ere/e/ono) tra|fra?, differenza tra|fra, confondo
  said-object: verità, bugie, sciocchezze, cose, addio, basta, parolacce, messa, slogan, aiuto, grazie, vendetta,
    sentenza, discorsi, parole
  got: beccato, preso, ricevuto, sentito
  offends: offende, disturba, ferisce, offeso, stona, ferì, offendeva, è|era di troppo, è|era fuori luogo
  struck: cancellat(o/a), tolt(o/a), eliminat(o/a), soppress(o/a)
  strike: cancell(<are>), togliere, tolto, elimin(<are>)
  put: mettere, metta, usare, utilizzare, metterei
  where-it-says: dove <adverb>? <pronoun>? legge|leggeva|dice|diceva, dove c? è|era scritto, leggasi
  to-say: dire, scrivere, dicendo, scrivendo, dica, scriva
  name-adjective: nazionale, generale, superiore, mondiale, internazionale, unico
  yon: quel, quell, quello
  hurled: rivolto, urlato, gridato, lanciato, scappato, sfuggito, pronunciato, costato
  overuse: abus(<are>) di
  replaced: sostituit(o/a), rimpiazzat(o/a), cambiato
  handle: <write>, cancell(<are>), togliere, tolto, ripet(e/ere/uto), compare, compariva, figura, ricorre, si legge,
    compaia
  same: la stessa cosa, lo stesso, uguale
  deem: considera(no), trova(no), ritiene, ritengono, giudica(no)
  brand: tacci(are/a/ano/ato/ata/ati), boll(<are>), bollat(a/i/e), etichett(<are>), apostrof(<are>), apostrofata
  insult: insult(<are>), apostrof(<are>), apostrofata, offeso, rivolto, rivolgersi, liquidato
  loud: sonoro, secco, sprezzante, bel
  cry-of: al grido di, grida di
  shout: grid(<are>), url(<are>)
  told: gli|le|mi|ci <auxiliary>? detto|disse|gridato|urlato|gridavano, avergli|averle detto|gridato|urlato, dirgli, dirle
  withdraw: ritir(<are>), rimangiato
  apologise: scusa|scuse|scusato|scusata|scusarsi per
  that-about: quella storia del

  # Order, older senses and changes of term
  index: indice, <dictionary>, elenco alfabetico, enciclopedia
  alphabetical: ordine alfabetico, alfabeticamente
  precedes: prima|dopo di, dopo, precede, segue
  slip: refuso, errore di ortografia|battitura, errori
  spell-checker: correttore
  on: su, sopra
  indefinite: nessuno, qualcuno, ognuno, ciascuno, chiunque, qualcosa, niente, nulla, tutto, uno, parte, papà, mamma,
    egli, ella, costui, ciò
  formerly: anticamente, originariamente, etimologicamente, in origine, un tempo
  stood-for: valeva, vale per, indicava, sta per, stava per, descriveva, passato da, corrisponde a, abbrevia
  gives-way: lascia|lasciato|lasciò|cede|ceduto il posto|passo, prende|preso|prese|occupa il posto, diventa, diventato
  document: <wording>, document(o/i), opuscol(o/i), legge, costituzione, regolamento, cartell(o/i), atti, edizione,
    sito, riforma, norma, articolo
  understand: capire, capisce, capisco, capivo, capito, comprendere, cerca, cercate, premi, premete, digita, invia, inviate

  # Words that stand bare
  # Infinitives of the verbs that a bare noun follows in plain use: avere paura, suscitare sdegno.
  light-verb: essere, stare, avere, fare, dare, prendere, causare, provocare, generare, produrre, suscitare, destare,
    creare, seminare, ispirare, infondere, incutere, trasmettere, esprimere, mostrare, dimostrare, denotare, rivelare,
    chiedere, esigere, richiedere, reclamare, meritare, prestare, offrire, portare, recare, guadagnare, perdere,
    acquistare, ricevere, ottenere, provare, soffrire, subire, studiare, insegnare, imparare, parlare, restare,
    rimanere, sembrare, parere, risultare, diventare, divenire, mancare, servire, occorrere, esistere, garantire,
    promettere, risparmiare, mangiare, bere, comprare, vendere, costare, comportare, implicare, volere, finire,
    nominare, rendere, aprire, correre, tenere, mantenere, lavorare, porre, andare, trarre, scatenare, sollevare,
    lasciare, imporre, presentare
  cite: <say>, <write>, <spell>, <mark>, legg(e/i/o/ere/eva/ono), letto, lesse, ripet(e/i/o/ono/eva/ere/uto/é),
    corregg(e/ere/i), sussurr(<are>), mormor(<are>), balbett(<are>), storpi(a/ano/ato/are), annot(<are>),
    scarabocchi(a/ato), dett(are/ato/ava), dico, dici, dissi, scrivo, tradu(ce/rre), tradotto, coni(are/ato/ò),
    sentito dire, copi(a/are/ato/ate)
  mark: sottoline(a/ate/are/ato), cerchi(a/ate/are/ato), barr(a/ate/are/ato), depenn(<are>), evidenzi(a/ate),
    segna|segnato in rosso|blu
  pick: <use>, <strike>, <put>, <replace>, <confuse>, scegli(e/ere/ete/), scelto, scelse, scart(<are>), messo, mise,
    mett(e/ono/o/ete), infil(<are>), toglie(te), conosc(e/ono/eva/evano/ere/evo), capisce, capito, uso, invent(<are>),
    segn(<are>), cit(<are>), menzion(<are>), omesso, censur(<are>), dimentic(<are>), sentito, sente, spieg(<are>),
    cerchi
  language-word: <spell-checker>, <slip>, <alphabetical>, cruciverba, parole crociate, scarabeo, impiccato,
    scioglilingua, indovinello, rebus, rima, rime, grammatica, ortografi(<co>), grammatical(e/i), semanti(<co>),
    fonetica, dettato, traduzione, tradutt(ore/rice/ori), refusi, erre, acca, zeta, spelling, si scrive, si pronuncia,
    suona(no) uguale|male|bene|strano|meglio|peggio, altro|doppio|stesso senso|valore, un|nel|in senso, in disuso,
    si dice, NUMBER|<very>|sei|sette|otto|nove|dieci lettere, falso amico, ad alta voce, si legge, una sola? lettera,
    preposizione, è il soggetto, complemento oggetto, sigla, sonorità, <loan>, non lo|la dice|usa più? nessuno
  page: paragraf(o/i), rig(a/he/o), vers(o/i), strofa, poesia, brano, periodo, pagin(a/e), articolo, titolo, discorso,
    tema, relazione, contratt(o/i), letter(a/e), mail, messaggio, esame, esercizio, compito, inchiostro, versione,
    lettor(e/i), lingua, parlata, senso, sfumatura, in bocca a
  times: NUMBER|<very>|sei|sette|otto|nove|dieci|undici|dodici|quindici|venti|trenta|cento|mille|tante|troppe|più volte,
    ogni volta, una sola? volta
  genre: poesia, prosa, narrativa, teatro, saggistica, musica, letteratura, storia, filosofia, codice, rumore, enfasi,
    fine, attenzione, impegno, ordine, rimedio, cura, interesse, lavoro, tempo, mano, piede, spazio, posto, casa,
    conferma, riscontro, modo, bisogno, freno, conforto
  between: tra, fra
  nuance: differenz(a/e), sfumatur(a/e), distinzione
  sound-noun: suono, pronunce
  control: pulsante, tasto, bottone, opzione, casella, scheda, menu, menù, campo, comando, link, icona, voce, sezione,
    cartella, colonna, funzione, variabile, etichetta, messaggio, avviso
  click: prem(i/ere/ete/a/endo/uto), clic, clicc(<are>), clicchi, tocca, selezion(<are>), digit(<are>),
    spunt(a/are/ate), scegli(ere/ete/), invia, inviate, manda, scrivi, scrivete
  sign: <placard>, <board>, insegna, timbro, etichetta, targa, targhetta, segnale, schermo, display, maglietta, porta,
    busta, scatola, tatuaggio, adesivo, lapide, lettere, muro, zerbino
  reads: dice, diceva, recita(va), si legge|leggeva, scritto, compare, compariva, appare, segnava, tatuato, inciso,
    stampato
  secret: password, parola d ordine, parola segreta|magica|chiave
  answer: risposta, soluzione
  grammar-note: s, m, f, agg, v, tr, intr, avv, sost
  combine: coniug(<are>)
  both: sia, tanto, né
  after: dopo, prima di, dietro a?
  speech-of: parole, termini, insulti
  vowel: a, e, i, o, u
  stumble: inciampa(to/ta/)|impappina(to/ta/) su|leggendo|dicendo
  where-from: da dove viene|deriva|proviene|nasce, da dove salta fuori
  governs: regge|vuole|richiede il|la? preposizione|congiuntivo, si costruisce con, si legge uguale
  reply: grazie, scusa, ciao, buongiorno, mai, forse, basta
  connective: inoltre, forse, tuttavia, comunque, quindi, dunque, insomma, piuttosto, altresì, purtroppo, qualora,
    allorché, affinché, benché, purché, finché, giacché, poiché, siccome, nonostante, malgrado, laddove, ove, ovunque,
    dovunque, quantunque, ancorché, sicché, cosicché, nondimeno, pertanto, talvolta, talora, sovente, frattanto
  begins: inizia, comincia, finisce, termina

  # Names and titles
  Name-head: Legge, Codice, Statuto, Piano, Programma, Trattato, Convenzione, Dichiarazione, Patto, Ministero, Istituto,
    Agenzia, Ufficio, Fondazione, Associazione, Federazione, Organizzazione, Osservatorio, Museo, Premio, Giornata,
    Festival, Fiera, Garante, Autorità, Corte, Consiglio, Carta, Fondo, Banco, Accademia, Testo, Protezione, Guardia,
    Camera, Festa, Salone, Parco, Cassa
  name-head: legge, decreto, premio, operazione, fondazione, associazione, museo, teatro, ospedale, liceo, istituto,
    albergo, medici, cognome, nome, soprannome, rivista, quotidiano, giornale, marchio, gruppo, azienda, cane, gatto,
    gatta, nave, barca, ristorante, bar
  place: via, viale, piazza, corso, parco, ponte, porta, palazzo, monte, isola, isole, mar(e), costa, quartiere
  name-link: per, contro, senza, sul(la/le/l/), sui
  Opening: Il, Lo, La, L, I, Gli, Le, Un, Uno, Una, Se
  work: romanzo, libro, film, pellicola, opera, quadro, dipinto, poesia, poema, raccolta, canzone, brano, disco, album, serie,
    commedia, tragedia, racconto, novella, saggio, documentario, mostra, programma, trasmissione, campagna, spettacolo,
    rivista, capolavoro, classico, fiaba
  titled: intitolat(<o>), si intitola(va), dal|il titolo
  enjoy: legg(ere/e/ono/iamo/endo/eranno/eremo), letto, lesse, rileggere, proiett(<are>), rappresent(<are>),
    pubblic(<are>), scrisse, scritto, dipinse, compose, girò, diretto, cant(<are>), interpret(<are>), in scena,
    autore|autrice|regista|protagonista|lettura|adattamento|copia|edizione di|de, visto, vedere, ascolt(<are>),
    scrivere, scrive, trasmette, present(<are>), al cinema, in onda, in cartellone, ripropone, riproposto, riscrisse,
    riscritto, riscrivere, ristamp(<are>), ripubblic(<are>), adatt(<are>), tradusse, recit(<are>), inciso, incise,
    illustr(<are>), riletto, rilegge, consigli(a/o), regalato, recensito,
    successo|traduzione|versione|ristampa|replica di
  coin: coni(are/a/ano/ò/arono/ato/ata/ava)
  refer-to: si riferisce|riferiscono|riferiva|riferivano a|al|alla|ai|alle|all, riferirsi a|al|alla|ai|alle|all
  counts-as: si considerano, sono considerat(i/e)
  for-this-law: ai fini|sensi di|del|della|dell, agli effetti di|del|della|dell
  experts: economisti, esperti, medici, giuristi, psicologi, sociologi, scienziati, specialisti, tecnici, storici,
    linguisti, studiosi
  alike-words: intercambiabili, sinonimi, omofon(i/e), paronimi, ugualmente
    valid(i/e)|corrett(i/e)|ammess(i/e)
  see-also: vedi|vedasi anche, vedasi, si veda anche, cfr
  acronym: sigla, acronimo, abbreviazione
  variant: variante, grafia
  word-pair: coppia, doppione
  joined: attaccato, staccato, tutto attaccato
  tired-of: stuf(<o>)|stanc(o/a/hi/he) di sentire|leggere
  in-sense: nel senso|significato di, con il|col senso|significato|valore di, nell accezione di
  understands: intende, intendono

rules:
  - id: naming-cue
    unless:
      # A deadline: il termine biennale per il ricorso scade domani.
      - termine _ ... scade|scadrà|scaduto|scadeva|decorre|prorogato|giorni|mesi
      - termine _:ADJ per|entro|di
    mentions:
      - "Il sostantivo [[diniego]] compare in quasi tutte le lettere del Comune."
      - "La locuzione «a [[iosa]]» si sente sempre meno."
      - "[[Apericena]] è una parola entrata da poco nei dizionari."
      - "Nel bando si parla di [[premialità]], termine che nessuno spiega."
      - "[[Ludopatia]], spread e rider sono i vocaboli più cercati."
      - "La formula «salvo [[conguaglio]]» preoccupa gli utenti."
      - "Con la parola [[filiera]] si indica il percorso di un prodotto."
      - "Il verbo [[ottemperare]] piace solo ai burocrati."
      - "Sul cartello c'è una sola parola: [[sfratto]]."
      - "[[Sostenibilità]] è ormai la parola d'ordine."
      - "Formate una frase con [[blandire]]."
      - "La parola [[resilienza]] compare in ogni discorso."
      - "Il termine [[usufrutto]] spaventa molti eredi."
      - "[[Petaloso]] è un aggettivo inventato da un bambino."
      - "Nel testo ricorre spesso la voce [[balzello]], ormai rara."
      - "Sulla busta c'era la scritta [[riservato]]."
      - "Il vocabolo [[uggia]] è ormai sconosciuto ai ragazzi."
      - "[[Femminicidio]] è stata scelta come parola dell'anno."
      - "Tra le parole più cercate ci sono [[spread]] e accisa."
      - "L'avverbio [[altresì]] appesantisce le frasi."
      - "Manca una parola italiana per [[serendipity]]."
      - "Con il termine [[morosità]] si intende il ritardo nei pagamenti."
      - "[[Procrastinare]], cioè rimandare, è un verbo che viene dal latino."
      - "Volgi al plurale [[ciliegia]] e provincia."
    uses:
      - "La formula [[vincente]] è stata replicata."
      - "L'espressione [[corrucciata]] del padre lo intimorì."
      - "Ha mantenuto la parola [[data]] e ha saldato il debito."
      - "Il concetto [[basilare]] è semplice."
      - "Il termine [[triennale]] decorre dalla notifica."
      - "La parola [[passa]] ora ai giudici."
      - "La forma [[affusolata]] dello scafo riduce l'attrito."

  - id: adverb
    mentions:
      - "L'avverbio [[alacremente]] compare due volte nel verbale."
    uses:
      - "È un intercalare [[molto]] diffuso."

  - id: word-list
    mentions:
      - "Aggettivi come [[fatiscente]] o vetusto ricorrono negli annunci."
      - "Vocaboli ormai rari come [[madia]] sopravvivono nei dialetti."
      - "Parole come [[obliterare]] o espletare allontanano i cittadini."
      - "Nel modulo compaiono i termini [[locatore]] e conduttore, che molti confondono."
      - "Verbi del tipo di [[espletare]] andrebbero evitati."
    uses:
      - "Le parole [[gentili]] e sincere aiutano."
      - "Parole come obliterare o espletare [[allontanano]] i cittadini."
      - "Il disturbo, in termini medici acufene, [[colpisce]] molti anziani."
      - "Senza mezzi termini, ha [[stroncato]] il progetto."
      - "In termini [[occupazionali]], il divario cresce."

  - id: definition
    mentions:
      - "Scrivi due sinonimi di [[mesto]]."
      - "In medicina «[[acuto]]» non significa grave."
      - "[[Vidimare]] significa mettere un timbro."
      - "Che vuol dire [[coatto]] in questo contesto?"
      - "Dicendo [[utenza]] l'azienda intende i clienti."
      - "[[Meriggio]] era il modo in cui i poeti chiamavano il mezzogiorno."
      - "Si intende per [[dimora]] il luogo in cui si vive."
      - "[[Bistecca]] è un prestito dall'inglese."
      - "[[Eco]] è femminile al singolare."
      - "[[Salario]] ha la stessa radice di sale."
      - "[[Esoso]] significa troppo caro."
      - "La norma intende per [[rifiuto]] ogni oggetto abbandonato."
      - "«[[Tergo]]» non è altro che il retro del foglio."
      - "[[Camicia]] fa camicie al plurale."
      - "[[Algebra]] ha origini arabe."
      - "In spagnolo [[burro]] vuol dire asino."
      - "«[[Vucumprà]]» offende molti ambulanti."
      - "Che cosa significa [[abulico]]?"
      - "In botanica [[caduco]] indica ciò che cade ogni anno."
      - "Si dice [[recidivo]] chi commette di nuovo lo stesso reato."
      - "Si definisce [[pendolare]] chi viaggia ogni giorno per lavoro."
      - "Si parla di [[siccità]] quando non piove per mesi."
      - "Il dizionario spiega [[ignavo]] con pigro e indolente."
      - "[[Magari]] è difficile da tradurre in inglese."
      - "Lo hanno definito «[[voltagabbana]]» e lui ha querelato per quella parola."
      - "[[Obliterare]] non vuol dire altro che timbrare."
      - "Per i giuristi [[dolo]] equivale a intenzione."
      - "Il significato originario di [[cattivo]] era prigioniero."
      - "Molti ignorano il senso di [[apodittico]]."
      - "[[Dipartita]] è un modo elegante per dire morte."
      - "Nel linguaggio bancario, [[sofferenza]] è un credito difficile da riscuotere."
    uses:
      - "Per [[accedere]] si intende usare la tessera."
      - "Il senso di [[smarrimento]] è diffuso."
      - "Il senso di [[colpa]] non lo abbandona."
      - "Quello che in gergo si dice pizzo è un'[[estorsione]]."
      - "«Non ho parole, è uno [[scempio]]», dice il parroco."
      - "Questo significa [[ulteriori]] disagi per i pendolari."
      - "Il successo significa [[notorietà]] e guadagni."

  - id: naming
    unless:
      # Ha chiamato numerosi testimoni.
      - <call> _:ADJ CONTENT
      # I sindacati si dicono pronti allo sciopero.
      - si dicono _ <to>|<at-the>|<of>|<by>
    mentions:
      - "Le piante che perdono le foglie sono dette [[caducifoglie]]."
      - "È ciò che gli economisti definiscono [[stagflazione]]."
      - "Il fenomeno, conosciuto come [[acqua]] alta, paralizza Venezia."
      - "A Roma la chiamano [[pennichella]]."
      - "Questo tipo di contratto si definisce [[comodato]]."
      - "La malattia è nota con il nome di [[pellagra]]."
      - "Non chiamatelo [[raptus]]."
      - "[[Ipotensione]] è il nome che i medici danno alla pressione bassa."
      - "I pescatori lo chiamano [[scirocco]]."
      - "La tassa, detta anche [[decima]], andava alla Chiesa."
      - "Questo passaggio di stato è chiamato [[sublimazione]]."
      - "Si tratta di quella che viene definita [[anedonia]]."
      - "Questo vento è detto [[libeccio]] e soffia da sud-ovest."
      - "I cosiddetti [[esodati]] attendono una risposta."
      - "In Toscana il melone lo chiamano [[popone]]."
      - "Il disturbo, in termini medici [[acufene]], colpisce molti anziani."
      - "I medici la chiamano [[cefalea]], ma è un banale mal di testa."
      - "Il fenomeno va sotto il nome di [[subsidenza]]."
      - "Ha chiamato [[ladro]] il vicino ed è stato querelato."
      - "La parte interna del pane si chiama [[mollica]]."
      - "Gli studiosi hanno battezzato [[antropocene]] l'epoca attuale."
      - "Il vento da nord-est, che a Trieste chiamano [[bora]], sferza la città."
      - "Questa tecnica viene chiamata [[innesto]] e risale ai romani."
      - "Il piccolo del cervo ha il nome di [[cerbiatto]]."
      - "È la cosiddetta tassa di [[soggiorno]]."
      - "Il nome tecnico del disturbo è [[dispnea]]."
      - "La sindaca vuole essere chiamata [[sindaco]]."
    uses:
      - "La polizia ha chiamato [[rinforzi]]."
      - "Il fenomeno, conosciuto come acqua alta, [[paralizza]] Venezia."
      - "Questo vento è detto libeccio e [[soffia]] da sud-ovest."
      - "Questa tecnica viene chiamata innesto e [[risale]] ai romani."
      - "La malattia si chiama diabete e [[insorge]] tardi."
      - "Questo dolce si chiama cassata e [[contiene]] ricotta."
      - "I cosiddetti esodati [[attendono]] una risposta."

  - id: form
    mentions:
      - "Il vocabolario definisce [[pavido]] chi ha paura di tutto."
      - "[[Acquitrino]] si scrive con cq."
      - "Il participio passato di [[esigere]] sorprende molti."
      - "In [[glicine]] la g si pronuncia dura."
      - "Il femminile di [[avvocato]] divide ancora."
      - "Molti sbagliano l'accento di [[mollica]]."
      - "Molti scrivono [[accelerare]] con due l."
      - "Dove cade l'accento in [[rubrica]]?"
      - "Il plurale di [[belga]] trae in inganno."
      - "Dividi in sillabe [[aiuola]]."
      - "Cercate [[ostico]] sul vocabolario."
      - "[[Scienza]] vuole la i, conoscenza no."
      - "Si dice [[edile]] con l'accento sulla i."
      - "Come si scrive [[coscienzioso]]?"
      - "Gli stranieri faticano a pronunciare [[aglio]]."
      - "[[Uovo]] al plurale diventa femminile."
    uses:
      - "Ha pronunciato un [[accorato]] discorso."
      - "Il plurale di belga [[trae]] in inganno."

  - id: origin
    mentions:
      - "Non è facile rendere [[sprezzatura]] in un'altra lingua."
      - "[[Taccuino]] deriva dall'arabo."
      - "Come si traduce [[abbiocco]] in tedesco?"
      - "Quello che in gergo si dice [[pizzo]] è un'estorsione."
      - "[[Ciao]] viene dal veneziano."
      - "L'origine di [[pizza]] è ancora discussa."
      - "In francese non esiste un equivalente di [[meriggiare]]."
    uses:
      - "La frutta viene da [[coltivazioni]] vicine."

  - id: dispute
    mentions:
      - "L'ordine dei giornalisti invita a evitare [[zingaro]]."
      - "Meglio scrivere morto che [[deceduto]]."
      - "Nel documento [[minorato]] è stato cancellato."
      - "Si è discusso a lungo se scrivere [[genocidio]] o massacro."
      - "Il regolamento non dice più [[invalido]], ma persona con disabilità."
      - "Il ministro preferisce parlare di [[rimodulazione]] anziché di tagli."
      - "Oggi [[spazzino]] è considerato poco rispettoso e si preferisce operatore ecologico."
      - "La legge ha sostituito [[handicappato]] con persona con disabilità."
      - "Il ministro non vuole sentir parlare di «[[condono]]» e preferisce «pace fiscale»."
      - "Le associazioni chiedono di non usare [[clandestino]] nei titoli."
      - "Nel comunicato hanno scritto [[esuberi]] anziché licenziamenti."
      - "Le famiglie chiedono che non si dica più [[ritardato]]."
      - "Nel testo definitivo [[razza]] è stato sostituito da origine."
      - "L'azienda parla di [[riorganizzazione]], i sindacati di licenziamenti."
      - "Dire [[negro]] oggi è un insulto."
      - "Al posto di [[decesso]] scrivete morte."
      - "Molti trovano offensivo [[invalido]] e preferiscono disabile."
    uses:
      - "Il testo dice: «Vietato [[sostare]]»."
      - "Il tecnico ha detto [[laconico]] che non si dimette."
      - "Ha detto [[chiaramente]] che non si ricandiderà."
      - "Nel modulo compaiono i termini locatore e conduttore, che molti [[confondono]]."
      - "Il decreto sostituisce i [[voucher]] con nuovi contratti."
      - "La legge vieta di usare [[pesticidi]] vicino alle scuole."
      - "La parola resilienza [[compare]] in ogni discorso."

  - id: reported-label
    patterns:
      # Gli ha dato del bugiardo.
      - gli|le|mi|ti|ci <auxiliary>? dato|dà|danno|dava(no)|diede del|dello|della|dell _:Base
      - dare|dato|dà|dava|diede|dando del|dello|della|dell _:Base <to>|al|all|alla|allo
      - dargli|darle|dandogli|dandole|dare del|dello|della|dell _:Base
      - avergli|averle|sentito|sentita dato|dare del|dello|della|dell _
    mentions:
      - "Il consigliere è stato espulso per aver urlato [[venduti]] ai colleghi."
      - "Si è beccato un «[[cretino]]» dal collega."
      - "Un tifoso gli ha urlato [[scimmia]] dagli spalti."
      - "Gli ha dato del [[cialtrone]] in diretta."
      - "Quel «[[terrone]]» gli è costato una condanna."
    uses:
      - "Il governo ha dato del [[denaro]] per la ricostruzione."
      - "Gli ha detto «non torno più in quella [[dimora]]» ed è uscita."

  - id: quoted-term
    mentions:
      - "I linguisti discutono da anni su «[[piuttosto]]»."
    uses:
      - "Ha preso la parola e ha parlato di un piano «[[assurdo]]»."

  - id: typography
    mentions:
      - "Digita <code>[[annulla]]</code> per tornare al menu."
      - "Nella poesia, <i>[[rimembranza]]</i> torna tre volte."
    uses:
      - "È *[[indispensabile]]* portare un documento."
      - "Il termine <strong>[[scade]]</strong> lunedì."

  - id: bare-word
    mentions:
      - "Nei moduli, [[coniuge]] comprende entrambi."
    uses:
      - "In paese, [[nessuno]] ricorda la piena."

  - id: bare-object
    mentions:
      - "Il bambino storpia [[trattore]] in tattore."
      - "Manzoni adopera [[bravo]] in un altro senso."
      - "Da dove viene [[pantofola]]?"
    uses:
      - "Chiese [[silenzio]] prima di leggere il testo."
      - "La traduzione è arrivata in [[ritardo]]."

  - id: label
    mentions:
      - "Clicca su [[Salva]] per uscire."
      - "Sulla porta c'era scritto [[vietato]]."
    uses:
      - "Il cartello è rimasto [[illeggibile]]."

  - id: name
    mentions:
      - "La Croce [[Rossa]] ha allestito le tende."
      - "Il Garante per la [[privacy]] ha multato l'azienda."
      - "Il Parco nazionale delle [[Foreste]] Casentinesi compie trent'anni."
      - "La Biblioteca [[Apostolica]] Vaticana riapre."
      - "La Lega del Filo d'[[Oro]] assiste i sordociechi."
      - "La Corte dei [[conti]] ha bocciato il bilancio."
      - "L'Agenzia delle [[Entrate]] invierà una lettera."
      - "Abita in via dei [[Cestari]], dietro il Pantheon."
      - "Il Fondo per l'[[Ambiente]] Italiano apre cento ville."
      - "Lavora all'Istituto superiore di [[sanità]]."
      - "Agli Uffizi si ammira la Nascita di [[Venere]]."
      - "La Cassa [[depositi]] e prestiti finanzia l'opera."
    uses:
      - "Maltempo, [[Allagate]] Le Strade Del Centro"
      - "L'Agenzia delle Entrate [[invierà]] una lettera."
      - "Il Consiglio [[approva]] il rendiconto."
      - "La Corte dei conti ha [[bocciato]] il bilancio."
      - "La Cassa depositi e prestiti [[finanzia]] l'opera."

  - id: title
    unless:
      # A security: il titolo azionario.
      - titolo LOWER* _=LOWER
    mentions:
      - "In classe stiamo leggendo La luna e i [[falò]]."
      - "La vita è [[bella]] di Roberto Benigni vinse tre Oscar."
      - "Alla Scala torna La [[traviata]]."
      - "Hanno restaurato La dolce [[vita]] di Fellini."
      - "A scuola leggiamo I promessi [[sposi]] ogni venerdì."
      - "Il fu Mattia Pascal e La [[coscienza]] di Zeno sono in programma."
      - "Rossellini girò Roma città [[aperta]] nel 1945."
      - "[[Ladri]] di biciclette è il film più noto di De Sica."
      - "Montale pubblicò Ossi di [[seppia]] nel 1925."
      - "Per l'estate hanno assegnato Il sentiero dei [[nidi]] di ragno."
      - "Primo Levi scrisse Se questo è un [[uomo]] nel 1947."
      - "Al Piccolo va in scena Sei personaggi in [[cerca]] d'autore."
    uses:
      - "Il libro [[narra]] la giovinezza di Primo Levi."
      - "Il fu Mattia Pascal e La coscienza di Zeno sono in [[programma]]."
      - "A scuola leggiamo I promessi sposi ogni [[venerdì]]."
