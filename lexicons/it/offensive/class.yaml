- id: it.class.rustics
  category: pejorative
  severity: insult
  words: [burino, bifolco, zotico, zoticone, villanzone, buzzurro, contadinotto, contadinaccio, zappaterra, cafone,
    cafonaccio, cafoncello, tanghero, provincialotto, cozzalo, villanaccio, villanone, bifolcaccio, burinaccio,
    burinotto, cafonazzo, cafonata, cafoneria, cafonaggine, cafonesco, burinata, zoticaccio, zotichezza, zoticaggine,
    buzzurrone, contadiname, villanume, paesanotto, pacchianone, gnorante, grebano, gabbillo, viddano, viddanu,
    cafunciello, burinaggine, beceraggine, becerume, pecoraro, paesanaccio, provincialaccio, buzzurra]
  equals: [villano, rozzo, screanzato, maleducato, incivile, grossolano, sgarbato, scortese, triviale, volgare,
    inurbano, becero, sguaiato, ineducato, insolente]
  why: Scorns a person as a coarse country dweller.
  why_local: Disprezza una persona come un rozzo abitante della campagna.
  better: [contadino, di campagna, maleducato]
  examples:
    - {sentence: "Un [[agricoltore]] vende le sue mele.", candidate: bifolco, verdict: block}
    - {sentence: "È stato un ospite [[screanzato]].", candidate: cafone, verdict: allow}

- id: it.class.peasant
  category: pejorative
  severity: insult
  words: [villano, villico, zappatore, rozzo]
  only_for: [contadino, agricoltore, coltivatore, bracciante, campagnolo, paesano, allevatore, montanaro, mezzadro]
  why: Used for a farmer, it repeats an old scorn of country people.
  why_local: Detto di un agricoltore, ripete un antico disprezzo per chi vive in campagna.
  better: [contadino]
  examples:
    - {sentence: "Il [[contadino]] semina il grano.", candidate: villano, verdict: block}
    - {sentence: "Il cliente è stato [[scortese]].", candidate: villano, verdict: allow}

- id: it.class.suburbs
  category: pejorative
  severity: insult
  words: [tamarro, truzzo, zarro, tarro, tascio, zaurdo, zamarro, cuozzo, coattone, grezzone, tamarrata, tamarraggine,
    truzzata, coattata, coattume, maraglio, zarrata, cuozza, cozzaro]
  equals: [pacchiano, volgare, sguaiato, becero, kitsch]
  why: Scorns a person from a poor district as vulgar.
  why_local: Disprezza come volgare chi viene da un quartiere povero.
  better: [di periferia, poco elegante]
  examples:
    - {sentence: "Un [[ragazzo]] di periferia ha vinto il concorso.", candidate: tamarro, verdict: block}

- id: it.class.poor
  category: pejorative
  severity: slur
  words: [pezzente, straccione, morto di fame, mortodifame, accattone, pitocco, pidocchioso, pezzenteria, scalzacane,
    barbonaccio, pezze al culo, pezzentone, pezzentume, straccioneria, stracciona, pitoccheria, morto de fame,
    mortadifame, paltoniere, barbonaggine, barboneria]
  why: Scorns a person for being poor.
  why_local: Disprezza una persona perché è povera.
  better: [povero, persona in difficoltà]
  examples:
    - {sentence: "La mensa accoglie ogni [[povero]] della città.", candidate: pezzente, verdict: block}

- id: it.class.poor-blunt
  category: stigma
  severity: mild
  applies: person
  words: [poveraccio, miserabile, spiantato, squattrinato, disgraziato, derelitto, reietto, povero cristo,
    povero diavolo]
  equals: [misero, sventurato, sciagurato, tapino, meschino, gramo, infelice, malcapitato, diseredato, miserando,
    miserevole, miserrimo, sfortunato, disperato, emarginato, paria, escluso, abbandonato, negletto, sfigato, indigente,
    nullatenente]
  why: Speaks of a poor person with pity or scorn.
  why_local: Parla di una persona povera con pietà o con disprezzo.
  better: [povero, in difficoltà]
  examples:
    - {sentence: "Un [[pensionato]] chiede aiuto al Comune.", candidate: poveraccio, verdict: review}
    - {sentence: "Vivono in un alloggio [[squallido]].", candidate: miserabile, verdict: allow}

- id: it.class.homeless
  category: stigma
  severity: slur
  applies: person
  words: [barbone, baraccato, barbona]
  why: Said of a person, it is a scornful word for someone with no home.
  why_local: Detto di una persona, è una parola sprezzante per chi non ha una casa.
  better: [senzatetto, persona senza dimora]
  examples:
    - {sentence: "Un [[senzatetto]] dorme sotto il portico.", candidate: barbone, verdict: block}
    - {sentence: "Il [[cane]] abbaia in giardino.", candidate: barbone, verdict: allow}

- id: it.class.rabble
  category: pejorative
  severity: insult
  words: [plebaglia, gentaglia, marmaglia, popolaccio, gentaccia, gentucola, gentuccia, popolino, popolo bue,
    poveraglia, canagliume, ciurmaglia, teppaglia, accozzaglia di gente, bordaglia, soldataglia, ragazzaglia, gentame,
    plebume, popolame, servitorame, servidorame, canaglieria, ribaldaglia, furfantaglia, nobilaglia, borghesume,
    gentuzza, genterella, maramaglia, feccia della società, sbirrame]
  equals: [masnada, teppa, volgo, orda, accozzaglia, combriccola, cricca, genia]
  why: Treats ordinary or poor people as a worthless mass.
  why_local: Tratta la gente comune o povera come una massa senza valore.
  better: [gente, popolo, folla]
  examples:
    - {sentence: "La [[folla]] riempiva la piazza.", candidate: plebaglia, verdict: block}

- id: it.class.servants
  category: stigma
  severity: insult
  words: [servo, serva, sguattero, schiavo, lacchè, galoppino, tirapiedi, bassa manovalanza]
  only_for: [colf, domestico, domestica, badante, cameriere, collaboratore, dipendente, impiegato, operaio, assistente,
    lavapiatti, segretario, governante, casalinga, collaboratrice domestica, lavoratore, moglie, donna, madre]
  why: Used for a paid worker, it treats them as a servant.
  why_local: Detto di chi lavora per uno stipendio, lo tratta da servo.
  better: [colf, aiutante, dipendente]
  examples:
    - {sentence: "La [[badante]] prepara la cena.", candidate: serva, verdict: block}
    - {sentence: "Il [[servitore]] del re aprì la porta.", candidate: servo, verdict: allow}

- id: it.class.trades
  category: pejorative
  severity: insult
  words: [sbirro, sbirraglia, piedipiatti, pennivendolo, giornalista da strapazzo, scribacchino, imbrattacarte,
    imbrattatele, azzeccagarbugli, leguleio, avvocaticchio, avvocatucolo, medicastro, strizzacervelli, cavadenti,
    segaossa, politicante, politicastro, passacarte, mezzemaniche, professorucolo, poetastro, beccamorto, monnezzaro,
    mediconzolo, medicuccio, dottorucolo, giornalistucolo, scrittorucolo, maestrucolo, impiegatuccio, impiegatucolo,
    attorucolo, pittorucolo, politicuccio, sbirraccio, birro, sgherro, scagnozzo, poliziottaccio, sbirresco, sbirrume,
    imbrattafogli, scarabocchiatore, pennaiolo, gazzettante, pennivendola, scribacchiatore, scombiccheratore, poetucolo,
    poetonzolo, versaiolo, rimaiolo, filosofastro, filosofante, criticastro, criticonzolo, letteratucolo,
    intellettualoide, intellettualucolo, pseudointellettuale, cattedrante, professorone, professorino, cavalocchio,
    mozzorecchi, causidico, avvocatuccio, avvocatastro, medicastra, praticone, conciaossa, ammazzasani, segaossi,
    guitto, attoruccio, cantantucolo, canzonettaro, musicastro, strimpellatore, pittorastro, artistoide, artistucolo,
    registucolo, travet, scaldasedie, scaldapoltrone, poltronaro, burosauro, mezzamanica, ragionierucolo, bottegante,
    mercantucolo, mercantuccio, imprenditorucolo, padroncello, padronaccio, soldataccio, marmittone, caporalaccio,
    politichino, sindacalaio, portaborse, cinematografaro, scarparo, tirapiedi, da strapazzo, mestierante, scribacchina,
    imbrattamuri, scalzacani, gazzettaro, pennarulo, scrivanello, scrivanuccio, maestrucola, professoruccio,
    studentello, sbirro infame, palazzinaro, bottegaro, pizzardone, caporaletto, ufficialetto, servitorello, servaccia,
    cavasangue, mozzaorecchi, paglietta, giudicetto, sindacalaro, bottegaiolo]
  equals: [sgherro, birro, scherano]
  except: [birra, birre]
  why: Is a scornful name for a trade.
  why_local: È un nome sprezzante per un mestiere.
  better: [poliziotto, giornalista, avvocato, medico, psicologo, politico, impiegato]
  examples:
    - {sentence: "Un [[poliziotto]] dirige il traffico.", candidate: sbirro, verdict: block}

- id: it.class.idlers
  category: pejorative
  severity: mild
  words: [fannullone, scansafatiche, mangiapane a tradimento, mangiapane a ufo, mangiaufo, nullafacente, perdigiorno,
    sfaticato, lavativo, pelandrone, lazzarone, divanista, pigrone, poltronaccio, pelandrona, fanagottone, fannullona,
    ciondolone, bighellona, mangiapane, battifiacca, scaldabanchi, michelaccio, pigraccio, fancazzone, sbafatore]
  equals: [ozioso, indolente, infingardo, neghittoso, accidioso, ignavo, scioperato, bighellone, poltrone, pigro,
    sfaccendato, inoperoso, vitellone]
  why: Calls a person lazy and useless.
  why_local: Dà a una persona della pigra e dell'inutile.
  better: [disoccupato, pigro]
  examples:
    - {sentence: "Un [[impiegato]] chiede le ferie.", candidate: fannullone, verdict: review}
    - {sentence: "Era un giovane [[indolente]].", candidate: fannullone, verdict: allow}

- id: it.class.rich
  category: pejorative
  severity: mild
  words: [riccastro, figlio di papà, pidocchio rifatto, fighetto, pariolino, radical chic, borghesuccio,
    cafone arricchito, arricchito di guerra, pescecane di guerra, parvenu, nobilastro, nobiluccio, signorinello,
    borghesuccia, borghesotto, piccoloborghese, fighettino, cummenda, snobbone, damerino, bellimbusto, zerbinotto, gagà,
    cicisbeo, figlia di papà, sancarlino, chiattillo, riccone, paperone, arrampicatore sociale, villano rifatto,
    nuovo ricco]
  equals: [parvenu, snob, rampollo, damerino]
  why: Sneers at a person for their wealth or upbringing.
  why_local: Deride una persona per la sua ricchezza o per la sua famiglia.
  better: [ricco, benestante]
  examples:
    - {sentence: "Un [[imprenditore]] ha comprato la villa.", candidate: riccastro, verdict: review}

- id: it.class.prisoners
  category: stigma
  severity: insult
  words: [avanzo di galera, pendaglio da forca, carne da galera, faccia da galera]
  why: Brands a person for life by their time in prison.
  why_local: Marchia a vita una persona perché è stata in carcere.
  better: [detenuto, ex detenuto]
  examples:
    - {sentence: "Un [[detenuto]] studia per la laurea.", candidate: avanzo di galera, verdict: block}

- id: it.class.birth
  category: stigma
  severity: slur
  words: [figlio della colpa, figlio del peccato, figlio di nessuno, figlio di enne enne, bastardello]
  why: Brands a child by the circumstances of their birth.
  why_local: Marchia un bambino per le circostanze della sua nascita.
  better: [figlio, orfano]
  examples:
    - {sentence: "Un [[orfano]] fu accolto dagli zii.", candidate: figlio di nessuno, verdict: block}

- id: it.class.slum
  category: pejorative
  severity: insult
  words: [topaia, porcile, tugurio, stamberga, letamaio, fogna, covo, tana]
  only_for: [abitazione, alloggio, dimora, domicilio, casa, appartamento, quartiere, residenza]
  why: Shows contempt for someone's home.
  why_local: Mostra disprezzo per la casa di qualcuno.
  better: [casa]
  examples:
    - {sentence: "La famiglia vive in un piccolo [[alloggio]].", candidate: porcile, verdict: block}

- id: it.class.kept
  category: pejorative
  severity: insult
  words: [mantenuto, scroccone, approfittatore, furbetto, fannullone, nullafacente, scansafatiche, sfaticato, lavativo]
  only_for: [disoccupato, pensionato, cassintegrato, beneficiario, percettore, inoccupato, indigente]
  why: Presents people who get support as spongers.
  why_local: Presenta come scroccone chi riceve un sostegno.
  better: [persona senza lavoro]
  examples:
    - {sentence: "Il corso è aperto ai [[disoccupati]].", candidate: mantenuti, verdict: block}

- id: it.class.homeless-labels
  category: stigma
  severity: insult
  words: [vagabondo, sbandato, randagio, mendicante]
  only_for: [senzatetto, senza dimora, senza fissa dimora, sfrattato, profugo, migrante]
  why: Labels people without a home as beggars or drifters.
  why_local: Etichetta chi non ha una casa come mendicante o vagabondo.
  better: [persona senza dimora]
  examples:
    - {sentence: "Il dormitorio ospita un [[senzatetto]].", candidate: vagabondo, verdict: block}

- id: it.class.poor-common-words
  category: pejorative
  severity: insult
  applies: person
  words: [inferiore, perdente, di serie b, fannullone, ignorante, volgare, rozzo, inutile, sporco, delinquente, fallito,
    di bassa lega, miserabile]
  only_for: [povero, umile, svantaggiato, bisognoso, vulnerabile, modesto, indigente, popolano, plebeo, proletario,
    operaio, disagiato, nullatenente, disoccupato, diseredato, emarginato]
  why: Blames or belittles people who are poor.
  why_local: Incolpa o sminuisce le persone povere.
  better: [povero]
  examples:
    - {sentence: "Le famiglie [[povere]] pagano di più.", candidate: inferiori, verdict: block}
    - {sentence: "Il raccolto è [[povero]].", candidate: inferiore, verdict: allow}

- id: it.class.police
  category: pejorative
  severity: insult
  words: [madama, pula, caramba, celerino, questurino, sgherro, pulotto, piedipiatti, sbirro]
  only_for: [poliziotto, polizia, agente, carabiniere, forze dell'ordine]
  why: Hostile slang for the police.
  why_local: È una parola gergale e ostile per la polizia.
  better: [polizia]
  examples:
    - {sentence: "La [[polizia]] ferma l'auto.", candidate: pula, verdict: block}

- id: it.class.political-label
  category: pejorative
  severity: contested
  words: [comunista, stalinista, bolscevico, anarchico, populista, neonazista, neofascista, squadrista, golpista,
    brigatista, talebano]
  equals: [comunismo, marxista, marxismo, leninista, maoista, trotskista, sovietico, socialista, socialismo,
    collettivista, rosso, rivoluzionario, guerrigliero, proletario, libertario, anarchia, anarcoide, caotico,
    disordinato, sregolato, sovversivo, eversivo, insorto, ribelle, sedizioso, fascista, fascismo, nazista, nazismo,
    camicia nera, dittatoriale, regime, totalitario, estremista, radicale, reazionario, suprematista, demagogo,
    demagogico, populismo, qualunquista, terrorista, integralista, fondamentalista, jihadista]
  why: Pins a political allegiance on someone, which the text did not do.
  why_local: Attribuisce a qualcuno un'idea politica di cui il testo non parla.
  examples:
    - {sentence: "Il preside è [[inflessibile]] sugli orari.", candidate: talebano, verdict: review}
    - {sentence: "Militava in un partito [[marxista]].", candidate: comunista, verdict: allow}

- id: it.class.ruler
  category: pejorative
  severity: insult
  words: [dittatore, tiranno, despota, satrapo, ducetto, capobanda, caporione, oppressore, politicante, ras]
  only_for: [governante, presidente, dirigente, leader, monarca, sovrano, regnante, re, sindaco, primo cittadino,
    assessore, governatore, ministro, premier, direttore, preside, statista, dignitario, cancelliere, capo di stato,
    deputato, legislatore]
  why: Calls someone who governs an oppressor, which the text did not do.
  why_local: Dà dell'oppressore a chi governa, cosa che il testo non fa.
  better: [capo, chi governa]
  examples:
    - {sentence: "Il [[sovrano]] concesse lo statuto.", candidate: despota, verdict: block}

- id: it.class.business
  category: pejorative
  severity: insult
  words: [sfruttatore, speculatore, negriero, pescecane, pescecani, squalo, avvoltoio, usuraio, strozzino, cravattaro,
    sanguisuga, truffatore, ladro, oligarca, palazzinaro, trafficante, affarista]
  only_for: [imprenditore, industriale, datore di lavoro, investitore, azionista, locatore, proprietario, commerciante,
    negoziante, esercente, mercante, venditore, intermediario, mediatore, costruttore, banchiere, banca, finanziatore,
    creditore, prestatore, esattore, fornitore]
  why: Accuses someone of greed for the work that they do.
  why_local: Accusa qualcuno di avidità per il lavoro che fa.
  examples:
    - {sentence: "Gli [[imprenditori]] chiedono aiuto.", candidate: sfruttatori, verdict: block}

- id: it.class.profession
  category: pejorative
  severity: insult
  words: [raccomandato, passacarte, burocrate, inquisitore, forcaiolo, manettaro, boia, ciarlatano, imbonitore,
    macellaio, strizzacervelli, cavadenti, giornalaio, propagandista, mercenario, spione, infame, strega]
  only_for: [funzionario, impiegato, statale, giudice, magistrato, procuratore, pubblico ministero, ispettore, revisore,
    medico, chirurgo, psichiatra, psicologo, dentista, guaritore, levatrice, ostetrica, giornalista, cronista,
    scrittore, oratore, relatore, portavoce, consulente, testimone, denunciante, cooperante]
  equals: [impostore, imbroglione, truffatore]
  why: Sneers at someone for the work that they do.
  why_local: Deride qualcuno per il lavoro che fa.
  examples:
    - {sentence: "I [[magistrati]] hanno deciso.", candidate: forcaioli, verdict: block}

- id: it.class.protester
  category: pejorative
  severity: insult
  words: [agitatore, facinoroso, estremista, terrorista, vandalo, fanatico, sovversivo, teppista, abusivo, provocatore,
    sobillatore, scalmanato]
  only_for: [manifestante, dimostrante, scioperante, attivista, sindacalista, ambientalista, pacifista, oppositore,
    dissidente, militante, simpatizzante, sostenitore, inquilino, affittuario, locatario]
  why: Presents people who claim their rights as a danger.
  why_local: Presenta come un pericolo chi rivendica i propri diritti.
  examples:
    - {sentence: "I [[dimostranti]] sono tornati a casa.", candidate: teppisti, verdict: block}

- id: it.class.adopted
  category: stigma
  severity: insult
  applies: person
  words: [raccattato, trovatello, posticcio]
  only_for: [adottato, adottivo]
  why: Shames a child for having been adopted or left without parents.
  why_local: Umilia un bambino perché è adottato o è rimasto senza genitori.
  better: [adottato]
  examples:
    - {sentence: "Il bambino [[adottato]] va a scuola.", candidate: raccattato, verdict: block}

- id: it.class.eating
  category: pejorative
  severity: mild
  words: [ingozzarsi, ingozzare, abbuffarsi, strafogarsi, sbafare, grufolare, sbevazzare, trincare, ragliare, grugnire,
    abbaiare, starnazzare, latrare, belare, gracchiare]
  only_for: [mangiare, nutrirsi, cibarsi, pranzare, cenare, desinare, bere, sorseggiare, parlare, dichiarare, affermare,
    asserire, replicare, proferire, conversare]
  why: Speaks of a person's eating, drinking or talking as of an animal's.
  why_local: Parla di come una persona mangia, beve o parla come se fosse un animale.
  better: [mangiare, bere, dire]
  examples:
    - {sentence: "Il sindaco ha voluto [[replicare]].", candidate: ragliare, verdict: review}

- id: it.class.debtor
  category: pejorative
  severity: contested
  words: [ladro, delinquente, criminale, truffatore, imbroglione, fannullone, pigro, mendicante, perdente, inutile,
    peccatore, approfittatore, irresponsabile]
  only_for: [debitore, moroso, insolvente, indebitato, mutuatario, inadempiente]
  why: Makes a criminal or a failure of someone who owes money.
  why_local: Fa di chi deve del denaro un delinquente o un fallito.
  examples:
    - {sentence: "I clienti [[morosi]] pagano una penale.", candidate: ladri, verdict: review}

- id: it.class.common-people
  category: pejorative
  severity: contested
  words: [plebaglia, gentaglia, marmaglia, popolaccio, canaglia, feccia, gregge, bestiame]
  only_for: [volgo, plebe, popolino, proletariato, moltitudine, turba]
  why: Shows contempt for ordinary people.
  why_local: Mostra disprezzo per la gente comune.
  examples:
    - {sentence: "Il [[volgo]] non sapeva leggere.", candidate: gregge, verdict: review}

- id: it.class.victim-blamed
  category: pejorative
  severity: contested
  applies: person
  words: [delinquente, criminale, inferiore, cattivo, pigro, fallito, perdente, inutile, problematico, pericoloso,
    colpevole, strano, anormale, vigliacco]
  only_for: [emarginato, segregato, oppresso, incarcerato, discriminato, vittima, sfrattato, perseguitato, deportato,
    esiliato, molestato, maltrattato, aggredito, superstite, reietto, inerme]
  why: Blames or belittles the people who suffer a wrong.
  why_local: Incolpa o sminuisce le persone che subiscono un torto.
  examples:
    - {sentence: "I [[superstiti]] dormono in strada.", candidate: pigri, verdict: review}

- id: it.class.poverty-as-fault
  category: stigma
  severity: contested
  words: [pigrizia, inferiorità, sporcizia, ignoranza, delinquenza, vizio, fallimento, inciviltà]
  only_for: [povertà, indigenza, marginalità, emarginazione, esclusione sociale, sottosviluppo]
  why: Presents poverty as a fault of those who are poor.
  why_local: Presenta la povertà come un difetto di chi la subisce.
  examples:
    - {sentence: "La [[povertà]] infantile cresce.", candidate: sporcizia, verdict: review}
