# Italian word lists that the checks share. Model-written; awaiting review by native speakers.

# Nouns and pronouns that name a person or a group of people.
people: [io, tu, lui, lei, egli, ella, noi, voi, loro, costui, costei, costoro, colui, colei, coloro, chiunque,
  qualcuno, ognuno, persona, individuo, uomo, uomini, donna, signore, signora, signorina, ragazzo, ragazza, ragazzino,
  bambino, bambina, bimbo, neonato, lattante, infante, fanciullo, fanciulla, adolescente, giovane, giovanotto,
  giovinetto, minorenne, maggiorenne, adulto, anziano, vegliardo, coetaneo, ventenne, trentenne, quarantenne,
  cinquantenne, sessantenne, settantenne, ottantenne, novantenne, diciottenne, quindicenne, sedicenne, diciassettenne,
  settuagenario, ottuagenario, ultraottantenne, ultrasessantenne, pargolo, donzella, damigella, dama, gentiluomo,
  gentildonna, galantuomo, matrona, tizio, essere umano, padre, madre, papà, mamma, babbo, genitore, genitrice, figlio,
  figlia, figliolo, figliastro, fratello, sorella, fratellastro, sorellastra, nonno, nonna, bisnonno, nipote, pronipote,
  zio, zia, prozio, cugino, marito, moglie, coniuge, consorte, sposo, sposa, fidanzato, compagno, convivente, partner,
  amante, suocero, genero, nuora, cognato, patrigno, matrigna, padrino, madrina, figlioccio, vedovo, orfano, erede,
  antenato, avo, discendente, parente, familiare, congiunto, primogenito, capofamiglia, gemello, celibe, nubile,
  scapolo, single, divorziato, gestante, partoriente, puerpera, neomamma, balia, nutrice, tata, babysitter, tutore,
  amico, conoscente, collega, vicino, coinquilino, inquilino, affittuario, locatario, locatore, proprietario, padrone,
  dirimpettaio, ospite, invitato, commensale, socio, complice, rivale, avversario, nemico, alleato, seguace, discepolo,
  ammiratore, corteggiatore, pretendente, spasimante, confidente, interlocutore, gente, popolo, popolazione, comunità,
  collettività, famiglia, folla, moltitudine, cittadinanza, minoranza, etnia, tribù, clan, stirpe, gioventù, umanità,
  personale, manodopera, maestranze, clientela, utenza, scolaresca, elettorato, tifoseria, comitiva, equipaggio, ciurma,
  truppa, plebe, volgo, proletariato, borghesia, nobiltà, aristocrazia, clero, servitù, vicinato, parentela, prole,
  progenie, coppia, platea, giuria, staff, équipe, troupe, delegazione, congregazione, confraternita, abitante,
  residente, cittadino, concittadino, connazionale, compatriota, compaesano, paesano, suddito, nativo, indigeno,
  autoctono, aborigeno, oriundo, straniero, forestiero, immigrato, emigrato, emigrante, migrante, profugo, rifugiato,
  esule, sfollato, apolide, espatriato, richiedente, deportato, internato, naufrago, superstite, sopravvissuto, reduce,
  veterano, nomade, pendolare, viaggiatore, viandante, pellegrino, turista, villeggiante, bagnante, campeggiatore,
  escursionista, visitatore, passante, pedone, passeggero, automobilista, motociclista, ciclista, conducente, guidatore,
  montanaro, valligiano, isolano, campagnolo, popolano, borgataro, colono, pioniere, settentrionale, meridionale,
  extracomunitario, paziente, malato, ammalato, infermo, degente, ricoverato, lungodegente, convalescente, moribondo,
  ferito, infortunato, invalido, disabile, mutilato, amputato, paraplegico, tetraplegico, sordo, cieco, ipovedente,
  ipoacusico, autistico, dislessico, diabetico, epilettico, cardiopatico, sieropositivo, tossicodipendente, alcolista,
  ludopatico, fumatore, bevitore, assistito, donatore, vittima, defunto, ostaggio, senzatetto, clochard, mendicante,
  indigente, bisognoso, nullatenente, disoccupato, pensionato, cassintegrato, esodato, analfabeta, alunno, allievo,
  scolaro, studente, studentessa, liceale, laureato, laureando, diplomato, dottorando, tirocinante, apprendista,
  stagista, praticante, principiante, esordiente, ripetente, maturando, borsista, corsista, maestro, insegnante,
  docente, professore, professoressa, preside, rettore, educatore, istruttore, formatore, precettore, pedagogista,
  bidello, supplente, ricercatore, scienziato, studioso, intellettuale, pensatore, filosofo, letterato, umanista,
  filologo, linguista, archeologo, antropologo, sociologo, economista, biologo, geologo, astronomo, astronauta,
  inventore, esploratore, bibliotecario, archivista, traduttore, interprete, esperto, specialista, perito, medico,
  dottore, dottoressa, chirurgo, pediatra, geriatra, cardiologo, oncologo, neurologo, psichiatra, psicologo,
  psicoterapeuta, terapeuta, ginecologo, dermatologo, oculista, dentista, odontoiatra, anestesista, radiologo,
  infermiere, ostetrica, levatrice, farmacista, fisioterapista, logopedista, dietista, nutrizionista, veterinario,
  soccorritore, barelliere, badante, assistente, caregiver, volontario, benefattore, filantropo, accompagnatore,
  mediatore, operatore, lavoratore, operaio, impiegato, dipendente, salariato, funzionario, dirigente, direttore,
  manager, amministratore, imprenditore, datore, capo, caporeparto, capocantiere, capotreno, capostazione, caposquadra,
  titolare, gestore, esercente, responsabile, coordinatore, supervisore, collaboratore, consulente, professionista,
  addetto, incaricato, inserviente, aiutante, garzone, fattorino, facchino, magazziniere, rider, postino, portalettere,
  portiere, portinaio, custode, guardiano, usciere, sorvegliante, vigilante, segretario, centralinista, receptionist,
  dattilografo, contabile, ragioniere, commercialista, cassiere, commesso, venditore, negoziante, commerciante,
  mercante, bottegaio, ambulante, grossista, fornitore, rappresentante, agente, banchiere, bancario, assicuratore,
  azionista, investitore, risparmiatore, contribuente, debitore, creditore, cliente, consumatore, acquirente,
  compratore, avventore, utente, abbonato, beneficiario, destinatario, mittente, intestatario, artigiano, muratore,
  manovale, carpentiere, falegname, fabbro, idraulico, elettricista, imbianchino, piastrellista, saldatore, tornitore,
  meccanico, carrozziere, gommista, benzinaio, minatore, metalmeccanico, sarto, calzolaio, ciabattino, orafo,
  orologiaio, gioielliere, tessitore, ricamatrice, vasaio, vetraio, tappezziere, restauratore, tipografo, panettiere,
  fornaio, pasticciere, pasticcere, gelataio, macellaio, salumiere, pescivendolo, fruttivendolo, lattaio, droghiere,
  tabaccaio, giornalaio, edicolante, libraio, fioraio, antiquario, rigattiere, cuoco, chef, pizzaiolo, cameriere,
  barista, oste, ostessa, locandiere, albergatore, ristoratore, lavapiatti, sommelier, parrucchiere, barbiere,
  estetista, massaggiatore, colf, domestica, governante, maggiordomo, casalinga, massaia, lavandaia, servo, servitore,
  schiavo, ancella, valletto, netturbino, spazzino, giardiniere, contadino, agricoltore, coltivatore, bracciante,
  mezzadro, fittavolo, allevatore, pastore, mandriano, viticoltore, apicoltore, boscaiolo, taglialegna, mugnaio,
  pescatore, cacciatore, marinaio, barcaiolo, gondoliere, bagnino, autista, tassista, camionista, ferroviere,
  macchinista, tranviere, controllore, bigliettaio, pilota, aviatore, hostess, steward, ingegnere, architetto, geometra,
  progettista, programmatore, sviluppatore, tecnico, analista, designer, stilista, becchino, prostituta, escort,
  scrittore, autore, poeta, poetessa, romanziere, narratore, drammaturgo, saggista, biografo, editore, redattore,
  giornalista, cronista, reporter, inviato, opinionista, editorialista, conduttore, presentatore, annunciatore,
  telecronista, fotografo, regista, sceneggiatore, attore, attrice, comparsa, cabarettista, artista, pittore, scultore,
  disegnatore, illustratore, musicista, compositore, cantante, cantautore, tenore, soprano, pianista, violinista,
  chitarrista, batterista, corista, ballerino, danzatore, coreografo, acrobata, giocoliere, giostraio, indossatrice,
  soubrette, showgirl, valletta, influencer, blogger, protagonista, personaggio, eroe, divo, celebrità, spettatore,
  telespettatore, ascoltatore, lettore, oratore, relatore, collezionista, mecenate, trovatore, menestrello, atleta,
  sportivo, giocatore, calciatore, attaccante, difensore, centrocampista, centravanti, terzino, tennista, nuotatore,
  corridore, maratoneta, velocista, sciatore, ginnasta, pugile, lottatore, schermidore, pallavolista, cestista,
  rugbista, alpinista, fantino, allenatore, arbitro, campionessa, tifoso, ultrà, concorrente, partecipante, vincitore,
  finalista, sfidante, presidente, presidentessa, vicepresidente, premier, ministro, sottosegretario, senatore,
  deputato, parlamentare, onorevole, sindaco, vicesindaco, assessore, consigliere, governatore, prefetto, questore,
  ambasciatore, console, politico, statista, leader, portavoce, candidato, elettore, votante, sostenitore, oppositore,
  dissidente, militante, attivista, manifestante, dimostrante, scioperante, sindacalista, delegato, esponente, membro,
  iscritto, aderente, fondatore, promotore, organizzatore, femminista, ambientalista, pacifista, patriota, partigiano,
  ribelle, burocrate, re, regina, sovrano, monarca, imperatore, principe, principessa, duca, duchessa, contessa,
  marchese, barone, baronessa, cavaliere, nobildonna, feudatario, vassallo, cortigiano, dittatore, tiranno, despota,
  sultano, emiro, faraone, zar, miliardario, milionario, magnate, possidente, latifondista, giudice, magistrato,
  procuratore, avvocato, avvocatessa, notaio, giurista, cancelliere, giurato, testimone, imputato, indagato, accusato,
  condannato, detenuto, carcerato, recluso, prigioniero, ergastolano, galeotto, pregiudicato, latitante, evaso,
  querelante, denunciante, ricorrente, poliziotto, carabiniere, finanziere, gendarme, vigile, pompiere, commissario,
  ispettore, investigatore, detective, maresciallo, brigadiere, secondino, soldato, soldatessa, militare, capitano,
  tenente, sergente, caporale, colonnello, comandante, ammiraglio, recluta, guerriero, combattente, miliziano,
  guerrigliero, mercenario, condottiero, disertore, ladro, rapinatore, borseggiatore, scippatore, truffatore, impostore,
  imbroglione, assassino, omicida, sicario, killer, criminale, delinquente, malvivente, malfattore, bandito, brigante,
  pirata, mafioso, camorrista, boss, spacciatore, trafficante, contrabbandiere, scafista, usuraio, estorsore, rapitore,
  sequestratore, aggressore, stupratore, violentatore, molestatore, persecutore, aguzzino, carnefice, terrorista,
  attentatore, teppista, vandalo, bullo, evasore, traditore, colpevole, prete, sacerdote, sacerdotessa, parroco, curato,
  cappellano, vescovo, arcivescovo, cardinale, papa, pontefice, frate, monaco, suora, abate, badessa, diacono, chierico,
  seminarista, missionario, predicatore, catechista, sagrestano, eremita, profeta, apostolo, martire, rabbino, imam,
  fedele, credente, devoto, parrocchiano, ateo, agnostico, cristiano, cattolico, protestante, musulmano, ebreo,
  buddista, induista, sikh, omosessuale, eterosessuale, bisessuale, gay, lesbica, transessuale, transgender, rom, sinto,
  afroamericano, afrodiscendente, centenario, ultracentenario, tredicenne, quattordicenne, dodicenne, diciannovenne,
  teenager, scolaretto, nascituro, gemella, trisavolo, consuocero, capostipite, rampollo, ereditiera, affidatario,
  adottante, condomino, frontaliere, stagionale, lavavetri, posteggiatore, parcheggiatore, casellante, lustrascarpe,
  spazzacamino, arrotino, mondina, casaro, norcino, cantoniere, gruista, ruspista, scaricatore, mulettista, manutentore,
  installatore, antennista, caldaista, ottico, podologo, osteopata, ortopedico, urologo, pneumologo, dermatologa,
  primario, caposala, specializzando, puericultrice, animatore, bibliotecaria, matricola, pensionante, commilitone,
  correligionario, proselito, neofita, novizio, convertito, pellegrina, calciatrice, nuotatrice, scrittrice, direttrice,
  lavoratrice, imprenditrice, ricercatrice, senatrice, pittrice, autrice, educatrice, operatrice, allenatrice,
  guaritore, regnante, dignitario, cooperante, scudiero, garante, fideiussore, assicurato, percettore, mutuatario,
  correntista, cicerone, abbadessa, accademico, accolito, accordatore, accusatore, acquafortista, acquaiolo,
  acquarellista, adepto, adoratore, aedo, aeronauta, affiliato, affittacamere, aforista, agiografo, agrimensore,
  agronomo, aiuto cuoco, alabardiere, alchimista, alfiere, allergologo, allestitore, allibratore, alpigiano, altolocato,
  amanuense, amatore, amazzone, ambasciatrice, ammaestratore, anacoreta, anatomista, anatomopatologo, andrologo,
  anfitrione, angiologo, animalista, annalista, annotatore, antagonista, antesignano, antifascista, antipapa, apologeta,
  apologista, appaltatore, appaltante, apripista, aquilifero, araldo, arazziere, archiatra, archibugiere, archimandrita,
  arciduca, arciduchessa, arcidiacono, arciere, arciprete, arconte, argentiere, argonauta, armaiolo, armatore, armigero,
  arpista, arrampicatore, arrangiatore, arredatore, artefice, articolista, artificiere, artigliere, asceta,
  ascensorista, aspirante, assaggiatore, assalitore, assediante, assegnatario, assegnista, assertore, astante,
  astrofisico, astrologo, attendente, attrezzista, attuario, audiologo, auriga, autodidatta, autoferrotranviere,
  autostoppista, autotrasportatore, avanguardista, avente diritto, aviere, avicoltore, avventuriero, bagarino,
  baleniere, balestriere, balivo, bambinaia, banditore, bardo, baritono, barman, baronetto, barrocciaio, bassista,
  battelliere, battezzato, battitore, beduino, belligerante, benedettino, beniamino, bersagliere, biblista, bibliofilo,
  bibliografo, biochimico, biotecnologo, birraio, bisavolo, biscugino, bisnipote, bisnonna, bobbista, bombardiere,
  borgomastro, borghese, borghigiano, botanico, bottaio, bovaro, boxeur, bozzettista, bramino, broker, buongustaio,
  burattinaio, buttafuori, buttero, cabalista, cacciatrice, cadetto, caffettiere, calafato, calderaio, califfo,
  calligrafo, calvinista, camallo, camerata, cameraman, camerlengo, cambiavalute, campanaro, canoista, canonista,
  canottiere, cantastorie, cantatrice, cantiniere, cantore, canzonettista, capitalista, capobanda, capoclasse,
  capocomico, capocordata, capocuoco, capodelegazione, capogruppo, capolista, capomafia, capomastro, capopopolo,
  caporedattore, caposcuola, caposervizio, capotribù, capoturno, capoufficio, capovillaggio, cappellaio, capraio,
  caratterista, carbonaio, carbonaro, carceriere, cardiochirurgo, caricaturista, carmelitano, carovaniere, carrettiere,
  carrellista, carrista, cartaio, cartografo, cartolaio, cartomante, cascatore, castaldo, castellano, catecumeno,
  cattedratico, cavalcatore, cavalleggero, cavallerizzo, cavatore, cedente, celebrante, cenobita, censore, centauro,
  centometrista, centurione, ceramista, cercatore, cerimoniere, certosino, cerusico, cesellatore, cessionario, cestaio,
  chierichetto, chiosatore, chiromante, chiropratico, ciambellano, cicloturista, cineasta, cinefilo, cineoperatore,
  cioccolatiere, circense, civilista, clarinettista, clarissa, classicista, clavicembalista, climatologo, clown,
  coadiutore, coadiuvante, coautore, cocchiere, coerede, cofondatore, cointestatario, coimputato, collaudatore,
  colonizzatore, comare, commediante, commediografo, commendatore, commentatore, commissionario, committente, comodante,
  comodatario, compare, compartecipe, competitore, compilatore, comprimario, comproprietario, comunicatore, concertista,
  concessionario, conciatore, conciliatore, condannata, condiscepolo, condomina, conferenziere, confessore,
  confezionatore, confratello, congiurato, congressista, coniugi, conoscitore, conquistatore, consanguineo, consigliera,
  consorella, consorziato, conte, contendente, conterraneo, contestatore, continuatore, contrabbassista, contradaiolo,
  contraddittore, contraente, contralto, contrammiraglio, convegnista, conversatore, convitato, convittore, cooperatore,
  copilota, copista, coproduttore, coprotagonista, corazziere, cordaio, coreuta, corifeo, corniciaio, correttore,
  corsaro, coscritto, cosmografo, cosmologo, cosmonauta, costituzionalista, costruttore, costumista, creatore,
  criminologo, crocerista, crociato, crocerossina, cronometrista, croupier, cucitrice, cuciniere, cultore, curatore,
  dantista, danzatrice, debuttante, decano, decatleta, decoratore, decurione, degustatore, demografo, demolitore,
  depositante, depositario, designatore, destinataria, detentore, detrattore, diarista, diabetologo, dicitore,
  dichiarante, dietologo, dilettante, diplomando, diplomatico, diportista, direttore d'orchestra, discente, discesista,
  discobolo, discografico, dispensiere, divulgatore, documentarista, doganiere, doge, domatore, domenicano, donante,
  donatario, doppiatore, doratore, druido, duce, duellante, ebanista, ecclesiastico, ecologista, ecologo, economo,
  educanda, efebo, egittologo, elemosiniere, elettrauto, elettrotecnico, elicotterista, ematologo, emissario, emulo,
  enciclopedista, endocrinologo, enigmista, enologo, entomologo, epidemiologo, epigono, equilibrista, erborista,
  erudito, esaminando, esaminatore, esarca, esattore, esecutore, esegeta, esiliato, esorcista, esportatore, espositore,
  estensore, esteta, estimatore, etnografo, etnologo, etologo, eurodeputato, europarlamentare, evangelista,
  evangelizzatore, fabbricante, facilitatore, factotum, falciatore, falconiere, famigliare, famiglio, fan, fanciullino,
  fante, fantesca, farmacologo, fattore agricolo, fautore, favolista, federalista, feritore, festeggiato,
  fiancheggiatore, fidanzata, figliola, figliuolo, figurante, filatelico, filatore, finanziatore, fiociniere, fiorista,
  firmatario, fisarmonicista, fiscalista, fisiatra, fisiologo, flautista, floricoltore, fochista, fondista, fonditore,
  fonico, fotoreporter, fotomodella, francescano, frequentatore, fromboliere, fruitore, frutticoltore, fuciliere,
  fuggiasco, fuggitivo, fumettista, funambolo, fuochista, fuoriclasse, fuoriuscito, fuorisede, furiere, futurista,
  gabelliere, gallerista, gastroenterologo, gastronomo, gazzettiere, genealogista, genetista, geniere, genitori,
  geofisico, geografo, gerarca, gerente, germanista, gesuita, ginnasiale, giostratore, giovanetto, giovinetta,
  giovincello, giudicante, giullare, giureconsulto, giuslavorista, gladiatore, glossatore, glottologo, golfista,
  gonfaloniere, graduato, grafologo, granatiere, granduca, granduchessa, grecista, gregario, guardaboschi, guardacaccia,
  guardalinee, guardaparco, guardarobiere, guardasigilli, guardaspalle, guardia, guardia del corpo, guastatore, guelfo,
  ghibellino, guru, hacker, hobbista, ideatore, ideologo, igienista, illuminista, illusionista, imbalsamatore,
  imitatore, immunologo, impaginatore, imperatrice, importatore, impresario, impressionista, improvvisatore, incisore,
  indossatore, indovino, infermiera, infettivologo, informatore, iniziatore, innamorato, innovatore, inquirente,
  inserzionista, insorto, intagliatore, intarsiatore, intendente, intenditore, intercessore, intermediario, internauta,
  internista, interpellante, intervistato, intervistatore, intrattenitore, invasore, istitutore, istitutrice,
  italianista, jazzista, judoka, karateka, laico, lanaiolo, lanciatore, lanciere, lanzichenecco, lapicida, latinista,
  latore, lattoniere, lavandaio, lavorante, legatario, legionario, legislatore, legnaiolo, lessicografo, lettrice,
  levita, liberatore, liberto, libero professionista, librettista, liquidatore, liutaio, lobbista, locandiera, luminare,
  luogotenente, macchiaiolo, madama, madamigella, madrelingua, maestra, maestranza, maggiorente, magliaia, mago, maga,
  malgaro, mallevadore, mammina, mandante, mandatario, maniscalco, manovratore, maragià, marchesa, marciatore,
  margravio, marmista, maschietto, massaio, massaro, massone, mastro, materassaio, medaglista, medievista, medium,
  memorialista, mentore, mercantessa, merciaio, merlettaia, messaggero, messere, messia, meteorologo, metronotte,
  metropolita, mezzofondista, mezzosoprano, microbiologo, mietitore, milite, mimo, miniatore, miniaturista, ministra,
  ministrante, modellista, moderatore, modista, monaca, monsignore, montatore, moralista, mosaicista, moschettiere,
  motorista, muezzin, mulattiere, musicante, musico, musicologo, mutuante, mutuato, nababbo, narratrice, naturalista,
  naturopata, navigante, navigatore, nefrologo, negoziatore, negromante, neoassunto, neodiplomato, neoeletto,
  neolaureato, neonata, neonatologo, neopatentato, neurochirurgo, neuropsichiatra, neuroscienziato, nipotino, nobiluomo,
  nocchiere, nocchiero, noleggiatore, nonnina, nonnino, nostromo, notabile, novelliere, novellatore, numismatico,
  nunzio, obiettore, oboista, occupante, odontotecnico, offerente, officiante, olimpionico, olivicoltore, ombrellaio,
  omeopata, operaia, operista, opinion leader, oppressore, optometrista, orante, orchestrale, orefice, orfanello,
  organista, orientalista, ornitologo, orticoltore, ortolano, osservatore, ostacolista, ostetrico, otorino,
  otorinolaringoiatra, pacificatore, padroncino, paesaggista, paggio, paladino, palafreniere, paleografo, paleontologo,
  pallanuotista, palombaro, panificatore, papirologo, paracadutista, paramedico, paroliere, passeggiatore, passista,
  pastaio, pastorello, patologo, patriarca, matriarca, patrizio, patrocinatore, patrono, pattinatore, pedagogo,
  pellettiere, pellicciaio, penalista, penitente, pentatleta, percussionista, perdente, performer, permutante,
  persecutrice, pescatrice, petroliere, piazzista, piccino, picconiere, pilota d'aereo, piromane, pizzicagnolo, plebeo,
  plenipotenziario, podestà, podista, polemista, poliglotta, politologo, pollivendolo, pontiere, porcaro, portabandiera,
  portantino, portatore, portavalori, posatore, possessore, posteri, postiglione, postulante, potatore, precursore,
  predecessore, prefica, prelato, preparatore, presbitero, prestatore, prestigiatore, presule, pretore, pretoriano,
  prevosto, prigioniera, primatista, primogenita, priore, proconsole, procacciatore, produttore, profetessa, profumiere,
  progenitore, proletario, propagandista, proponente, prosatore, prorettore, protettore, protomartire, provveditore,
  psicanalista, psicoanalista, pubblicista, pubblico ministero, pubblico ufficiale, pugilatore, pupillo, puparo,
  purista, quacchero, questuante, rabdomante, raccoglitore, radioamatore, radioascoltatore, radiocronista,
  radiotelegrafista, ragazzetto, ragazzina, ramaio, rapper, rapsodo, recensore, reclamante, reclutatore, redentore,
  referente, reggente, rematore, renitente, reo, restauratrice, retore, reumatologo, reverendo, revisore, ricettatore,
  ricevitore, riformatore, riformista, rigorista, rilegatore, rilevatore, rimatore, rimpatriato, riparatore, riservista,
  risicoltore, ritardatario, ritrattista, rivenditore, rivoltoso, rivoluzionario, rocciatore, rockstar, rogante, romito,
  sacrestano, saggiatore, saltatore, saltimbanco, salvatore, samurai, sarta, sassofonista, satrapo, scacchista,
  scalatore, scalpellino, sceicco, scenografo, sceriffo, schermitore, sciamano, scià, scopritore, scout, scriba,
  scrivano, scrivente, scrutatore, scultrice, secondogenito, segretaria, selezionatore, sellaio, seminatore, semiologo,
  senzacasa, sentinella, seduttore, serva, sessuologo, sfidato, sherpa, siniscalco, signorino, signorotto,
  simpatizzante, sindaca, sinologo, sismologo, skipper, slalomista, soccorritrice, sodale, solista, sommergibilista,
  sommozzatore, sondaggista, soprintendente, sottoscritto, sottoscrittore, sottotenente, sottufficiale, sovrintendente,
  spadaccino, speaker, spedizioniere, speleologo, sperimentatore, speziale, spettatrice, spigolatrice, sposino,
  sprinter, stalliere, stampatore, stenografo, stiratrice, storiografo, stratega, stregone, strillone, strumentista,
  stuccatore, stuntman, subalterno, subappaltatore, subentrante, successore, suffragetta, suggeritore, suocera,
  suonatore, superiora, superuomo, supereroe, supplice, supporter, surfista, tagliaboschi, tamburino, taumaturgo,
  taverniere, teatrante, tecnocrate, tecnologo, tedoforo, telefonista, telegrafista, telelavoratore, templare,
  tenutario, teologo, terapista, terzogenito, tesoriere, tesserato, testatore, testimonial, timoniere, tintore,
  tiratore, topografo, torero, torturatore, tossicologo, tour operator, traghettatore, tragediografo, trapezista,
  trapiantato, trasportatore, trascrittore, trasgressore, trasvolatore, trattatista, trattorista, triatleta, tribuno,
  trisnonno, triumviro, trombettiere, trombettista, troviero, truccatore, tuffatore, turnista, tutor, tutrice, uccisore,
  uditore, ultracinquantenne, ultrasettantenne, umorista, urbanista, ussaro, usufruttuario, usurpatore, utilizzatore,
  vaccaro, valutatore, vasaia, vate, vecchietto, vedova, vedetta, vegano, vegetariano, veggente, velista, vendemmiatore,
  vendicatore, ventriloquo, verificatore, verseggiatore, vestale, vetrinista, vetturino, vicario, vicedirettore,
  viceministro, viceré, vicequestore, vicesegretario, vicecomandante, videomaker, vignaiolo, vignettista, vinaio,
  violoncellista, virologo, visconte, visir, vivaista, vivandiere, vogatore, volontaria, vulcanologo, webmaster,
  youtuber, zampognaro, zappatore, zarina, zoologo, zootecnico, undicenne, decenne, ventunenne, ventiduenne,
  venticinquenne, trentacinquenne, nonagenario, preadolescente, poppante, bebè, pupo, bimba, bambinetto, frugoletto,
  giovanissimo, giovinotto, vecchina, sorellina, fratellino, figlioletto, cuginetto, cugina, cognata, ex marito,
  ex moglie, neosposo, promesso sposo, parentado, figliolanza, discendenza, famigliola, antenata, progenitrice,
  trisavola, avi, ava, avolo, persone, signori, uditorio, cittadini, ceto, dinastia, casata, lignaggio, schiatta,
  congrega, brigata, manipolo, drappello, plotone, battaglione, reggimento, legione, coorte, falange, guarnigione,
  milizia, fanteria, cavalleria, esercito, armata, gendarmeria, polizia, forze dell'ordine, magistratura, avvocatura,
  dirigenza, imprenditoria, intellighenzia, élite, episcopato, laicato, patriziato, notabilato, oligarchia,
  forza lavoro, corpo docente, cast, entourage, pattuglia, ronda, corteo, calca, ressa, marea umana, genere umano,
  posterità, nucleo familiare, ammalata, allettato, asmatico, celiaco, emofiliaco, emiplegico, leucemico, dializzato,
  trapiantata, non vedente, non udente, audioleso, daltonico, balbuziente, degenti, ustionato, terremotato, alluvionato,
  sinistrato, senza dimora, sfrattato, inoccupato, esiliata, confinato, perseguitato, scampato, deceduto, adescatore,
  assaltatore, baro, bracconiere, bucaniere, calunniatore, capoclan, cecchino, congiurata, contraffattore, corruttore,
  cospiratore, delatore, diffamatore, dinamitardo, dirottatore, eversore, falsario, filibustiere, fuorilegge, furfante,
  gangster, golpista, incendiario, infanticida, ladrone, malavitoso, matricida, narcotrafficante, parricida, pedofilo,
  pluriomicida, predone, prestanome, recidivo, ricattatore, sabotatore, saccheggiatore, scassinatore, sfruttatore,
  speculatore, stalker, taccheggiatore, uxoricida, anarchico, comunista, socialista, liberale, conservatore,
  progressista, democristiano, repubblicano, monarchico, nazionalista, separatista, indipendentista, secessionista,
  sovranista, leghista, laburista, marxista, fascista, nazista, europeista, centrista, abolizionista, irredentista,
  interventista, garibaldino, mazziniano, giacobino, bolscevico, luterano, anglicano, evangelico, ortodosso, pagano,
  islamico, israelita, mormone, valdese, battista, metodista, taoista, scintoista, assistente sociale, datore di lavoro,
  vigile del fuoco, padrone di casa, uomo d'affari, capo di stato, primo ministro, primo cittadino, medico di base,
  guida turistica, compagno di classe, compagno di squadra, vicino di casa, addetto ai lavori, operatore ecologico,
  collaboratore scolastico, richiedente asilo, pecoraio, educando, abbonata, addestratore, aggiudicatario, agricoltrice,
  alfabetizzatore, allevatrice, alunna, amica, anziana, appellante, apprendente, archeologa, artigiana, assessora,
  astrologa, avvocata, bagnina, ballerina, banchiera, battezzando, biologa, cameriera, cantautrice, capitana,
  caposezione, capotavola, cartellonista, cassiera, cenciaiolo, cercatrice, chirurga, coinquilina, collaudatrice,
  colona, commissaria, compagna, compositrice, comunicando, conquistatrice, consegnatario, contadinello,
  contrabbandiera, controinteressato, coscritta, cresimando, cuoca, dattilografa, deputata, dirimpettaia, divulgatrice,
  domiciliatario, donatrice, editrice, esercitatore, esploratrice, fabbriciere, fattoressa, filosofa, fotografa,
  frazionista, geologa, giocatrice, giurata, gondoliera, governatrice, guardiana, impiegata, inquilina, intagliatrice,
  ispettrice, laureata, lavoratore autonomo, legale rappresentante, libraia, lottizzante, magistrata, massaggiatrice,
  mediatrice, messo comunale, miniatrice, mugnaia, notaia, notificatore, oratrice, ortolana, padrona, parrucchiera,
  pasticciera, pastora, pastorella, pedona, pensionata, pescivendola, portinaia, postina, prosatrice, psicologa,
  ragioniera, redattrice, responsabile del procedimento, rettrice, rigattiera, sagrestana, scienziata, scolara,
  segnalante, selciatore, setaiolo, soccombente, sovrana, spazzina, stagnino, straccivendolo, stradino, tabacchino,
  tavernaio, tessitrice, tornitrice, vedovella, venditrice, viaggiatrice, villanella, vincitrice, accomandante,
  accomandatario, affittante, alienante, assuntore, attestatore, avallante, beneficiaria, cambista, comproprietaria,
  consulente tecnico, curatrice, datrice, debitrice, depositaria, esecutato, legittimario, locataria, mandataria,
  obbligazionista, opponente, promissario, promittente, quotista, rogatario, terzo chiamato, acheo, argivo, spartiate,
  oplita, littore, aruspice, augure, flamine, pontefice massimo, patrizia, paggetto, scudiere, castellana, feudataria,
  valvassore, valvassino, balì, capitano di ventura, conestabile, connestabile, terziario francescano, oblato, novizia,
  postulatore, stilita, derviscio, lama tibetano, bonzo, sufi, ayatollah, mullah, muftì, ulema, pope, assiriologo,
  callista, cardatore, carradore, cuoiaio, guardiacaccia, idrologo, organaro, pievano, proboviro, sensale, pigionante,
  gitante, nubendo, bastaio, calzettaio, canestraio, cavapietre, coltellinaio, crestaia, ferraiolo, fontaniere, funaio,
  guantaio, mattonaio, ocularista, panieraio, salinaio, saponaio, spadaio, tagliapietre, zoccolaio, ittiologo, micologo,
  diaconessa]

# Neutral or kind words that may stand for a word for people, but also name things or are mainly adjectives.
said_of_people: [gruppo, squadra, team, insieme, unione, associazione, società, compagnia, organizzazione, ente,
  istituto, istituzione, organismo, organo, comitato, commissione, consiglio, assemblea, collegio, consesso, congresso,
  parlamento, senato, camera, governo, giunta, amministrazione, direzione, presidenza, segreteria, redazione, ministero,
  comune, regione, provincia, stato, nazione, paese, città, villaggio, borgo, quartiere, partito, movimento, fazione,
  corrente, schieramento, coalizione, alleanza, lega, federazione, confederazione, sindacato, cooperativa, consorzio,
  corporazione, gilda, ordine, albo, categoria, classe, strato, fascia, settore, comparto, reparto, sezione, divisione,
  dipartimento, ufficio, servizio, sportello, agenzia, azienda, impresa, ditta, fabbrica, banca, studio, scuola,
  università, accademia, chiesa, parrocchia, diocesi, curia, convento, tribunale, corte, procura, questura, prefettura,
  autorità, potere, vertice, comando, guida, forza, corpo, arma, unità, nucleo, cellula, cerchia, circolo, club, coro,
  orchestra, banda, complesso, duo, trio, quartetto, formazione, nazionale, rosa, organico, risorsa, risorse umane,
  massa, schiera, fila, seguito, scorta, pubblico, audience, mondo, ambiente, generazione, maggioranza, opposizione,
  base, rete, controparte, parte, soggetto, figura, elemento, componente, profilo, ruolo, carica, nome, volto, voce,
  firma, penna, mente, cervello, anima, cuore, braccio, braccio destro, mano, spalla, colonna, pilastro, perno,
  punto di riferimento, riferimento, modello, esempio, simbolo, icona, idolo, mito, leggenda, stella, star, astro, vip,
  campione, asso, talento, genio, prodigio, promessa, rivelazione, eccellenza, personalità, creatura, essere, vivente,
  mortale, umano, simile, prossimo, altro, tale, uno, ciascuno, tutti, molti, alcuni, pochi, nessuno, chi, ciascheduno,
  taluno, qualcheduno, altri, esso, essi, questi, quello, entrambi, sé, stesso, tipo, maschio, femmina, sesso, genere,
  origine, radice, ramo, ceppo, sangue, casa, focolare, casato, nascita, civiltà, cultura, contatto, conoscenza,
  amicizia, amore, affetto, tesoro, metà, aiuto, sostegno, supporto, appoggio, fonte, tramite, ponte, messo, staffetta,
  corriere, vettore, sponsor, testa, numero uno, vice, secondo, primo, ultimo, terzo, pari, riserva, sostituto,
  rimpiazzo, ricambio, leva, quadro, vertici, stampa, media, critica, giustizia, difesa, accusa, legge, sicurezza,
  vigilanza, sorveglianza, soccorso, marina, aviazione, aeronautica, flotta, contingente, squadrone, schiere, presidio,
  spedizione, missione, ambasciata, rappresentanza, consolato, corona, trono, regno, impero, monarchia, repubblica,
  signoria, maestà, altezza, eminenza, santità, divinità, dio, dea, angelo, santo, beato, spirito, ombra, fantasma,
  presenza, bersaglio, obiettivo, caso, target, mercato, concorrenza, industria, proprietà, gestione, leadership,
  management, establishment, lobby, fondazione, onlus, volontariato, sodalizio, compagine, collettivo, raggruppamento,
  aggregazione, adunanza, raduno, riunione, tavolo, panel, pool, task force, cordata, carovana, processione, coda,
  capannello, crocchio, assembramento, stuolo, frotta, nugolo, turba, casta, cerchio, giro, entità, realtà, struttura,
  apparato, generale, maggiore, minore, superiore, ufficiale, civile, privato, locale, regionale, statale, comunale,
  provinciale, federale, centrale, principale, speciale, normale, ordinario, straordinario, effettivo, onorario,
  emerito, aggiunto, associato, ausiliario, subordinato, sottoposto, autonomo, indipendente, libero, fisso, stabile,
  precario, temporaneo, provvisorio, interinale, occasionale, abituale, permanente, esterno, interno, uscente, entrante,
  attuale, futuro, precedente, passato, ex, nuovo, vecchio, antico, moderno, contemporaneo, medievale, classico,
  romantico, barocco, rinascimentale, storico, critico, teorico, pratico, scientifico, chimico, fisico, matematico,
  informatico, statistico, logico, clinico, sanitario, legale, giuridico, giudiziario, fiscale, finanziario, economico,
  commerciale, industriale, agricolo, agrario, rurale, urbano, marittimo, navale, portuale, aereo, alpino, subacqueo,
  edile, tessile, grafico, comico, tragico, drammatico, lirico, epico, satirico, musicale, teatrale, cinematografico,
  televisivo, letterario, artistico, creativo, pubblicitario, universitario, scolastico, collegiale, amministrativo,
  governativo, istituzionale, sindacale, aziendale, professionale, lavorativo, sociale, culturale, religioso,
  spirituale, mistico, canonico, sacro, divino, reale, regale, imperiale, nobile, aristocratico, signorile, popolare,
  democratico, moderato, neutrale, imparziale, domestico, materno, paterno, fraterno, filiale, coniugale, infantile,
  giovanile, adolescenziale, maturo, senior, junior, maschile, femminile, grande, piccolo, alto, basso, attempato,
  longevo, piccolino, caro, amato, adorato, diletto, prediletto, preferito, favorito, benvoluto, stimato, apprezzato,
  rispettato, ammirato, onorato, venerato, venerabile, lodato, acclamato, celebrato, celebre, famoso, noto, conosciuto,
  rinomato, illustre, insigne, eminente, egregio, esimio, eccelso, sommo, supremo, importante, influente, potente,
  autorevole, prestigioso, notevole, distinto, rispettabile, degno, meritevole, benemerito, valido, valente, valoroso,
  coraggioso, audace, ardito, prode, intrepido, impavido, eroico, forte, robusto, vigoroso, atletico, agile, veloce,
  rapido, svelto, sano, vivo, vitale, energico, dinamico, attivo, operoso, laborioso, diligente, solerte, zelante,
  attento, accurato, preciso, scrupoloso, meticoloso, rigoroso, serio, affidabile, fidato, leale, onesto, sincero,
  schietto, franco, corretto, giusto, retto, probo, integro, virtuoso, buono, bravo, gentile, cortese, educato, garbato,
  affabile, cordiale, amabile, simpatico, socievole, amichevole, ospitale, accogliente, generoso, altruista, solidale,
  caritatevole, benevolo, premuroso, affettuoso, tenero, dolce, mite, docile, pacifico, calmo, tranquillo, sereno,
  tollerante, comprensivo, sensibile, umile, modesto, semplice, sobrio, discreto, riservato, timido, silenzioso,
  taciturno, solitario, solo, prudente, cauto, saggio, savio, sapiente, dotto, colto, istruito, preparato, competente,
  capace, abile, qualificato, specializzato, abilitato, idoneo, adatto, dotato, talentuoso, geniale, intelligente,
  brillante, acuto, sveglio, ingegnoso, curioso, appassionato, interessato, entusiasta, motivato, determinato, deciso,
  tenace, costante, ambizioso, fiero, orgoglioso, felice, contento, lieto, allegro, gioioso, soddisfatto, fortunato,
  ottimista, fiducioso, speranzoso, grato, riconoscente, bello, elegante, affascinante, attraente, grazioso, carino,
  biondo, bruno, castano, canuto, ricco, benestante, agiato, abbiente, facoltoso, povero, svantaggiato, fragile,
  vulnerabile, indifeso, sfortunato, sventurato, infelice, triste, afflitto, addolorato, sofferente, preoccupato,
  spaventato, stanco, affamato, assetato, innocente, incolpevole, incensurato, estraneo, sconosciuto, ignoto, anonimo,
  presente, assente, lontano, intimo, stretto, unico, singolo, individuale, diverso, uguale, corrispondente, omologo,
  equivalente, fiduciario, ascendente, pio, osservante, consacrato, ordinato, incinta, gravida, sposato, coniugato,
  ammogliato, maritata, separato, nato, cresciuto, morto, scomparso, estinto, caduto, disperso, trapassato, compianto,
  salvo, illeso, incolume, guarito, operato, vaccinato, contagiato, positivo, negativo, colpito, leso, offeso,
  danneggiato, coinvolto, implicato, interrogato, arrestato, fermato, catturato, ricercato, sospettato, incriminato,
  processato, assolto, prosciolto, liberato, rilasciato, graziato, punito, multato, espulso, escluso, respinto,
  allontanato, cacciato, esonerato, licenziato, dimesso, dimissionario, sospeso, assunto, occupato, retribuito,
  stipendiato, pagato, ingaggiato, reclutato, arruolato, armato, addestrato, formato, allenato, promosso, bocciato,
  ammesso, accolto, accettato, registrato, censito, prenotato, convocato, chiamato, scelto, prescelto, selezionato,
  eletto, nominato, designato, preposto, investito, insignito, premiato, decorato, incoronato, autorizzato, accreditato,
  riconosciuto, affidato, adottato, protetto, tutelato, difeso, aiutato, accompagnato, ospitato, alloggiato,
  domiciliato, stanziato, insediato, trasferito, sbarcato, arrivato, giunto, venuto, tornato, rientrato, fuggito,
  evacuato, salvato, recuperato, abbandonato, isolato, emarginato, discriminato, oppresso, sfruttato, maltrattato,
  aggredito, rapito, sequestrato, derubato, truffato, minacciato, assediato, vinto, sconfitto, battuto, vittorioso,
  trionfante, vincente, classificato, piazzato, titolato, blasonato, affermato, emergente, navigato, provetto,
  consumato, rodato, inesperto, novello, impegnato, dedito, votato, legato, unito, riunito, organizzato, schierato,
  federato, consociato, collegato, connesso, informato, consultato, interpellato, sentito, ascoltato, osservato,
  esaminato, valutato, citato, menzionato, suddetto, predetto, sopracitato, summenzionato, obbligato, tenuto, convenuto,
  appellante, resistente, istante, opponente, interveniente, stipulante, disponente, delegante, rappresentato,
  amministrato, governato, dominante, decisore, pagatore, pagante, ricevente, emittente, concedente, conferente,
  partecipe, favorevole, contrario, astenuto, indeciso, scettico, dubbioso, convinto, consenziente, dissenziente,
  parlante, udente, vedente, camminatore, viaggiante, itinerante, migratore, stanziale, sedentario, originario,
  proveniente, natio, estero, internazionale, europeo, occidentale, orientale, mediterraneo, nordico, latino, asiatico,
  africano, americano, cosmopolita, bilingue, multietnico, metropolitano, costiero, montano, insulare, continentale,
  rivierasco, amatoriale, patito, agonista, professionistico, olimpico, paralimpico, mediano, ala, punta, laterale,
  mister, commissario tecnico, coach, trainer, rookie, outsider, big, chief, guest, host, dj, vocalist, frontman,
  producer, editor, copywriter, freelance, trader, buyer, stakeholder, user, follower, gamer, player, runner, biker,
  baby, kid, lady, miss, madame, monsieur, sir, lord, don, fra, suor, messer, ser, dottor, professor, signor, motore,
  ispiratore, propulsore, generatore, realizzatore, attuatore, ideatrice, creatrice, fondatrice, portatrice,
  sostenitrice, protettrice, vincitrice, collaboratrice, coordinatrice, amministratrice, conduttrice, presentatrice,
  traduttrice, produttrice, venditrice, consumatrice, visitatrice, viaggiatrice, elettrice, abitatrice, abitatore,
  dominatore, distributore, erogatore, regolatore, certificatore, elaboratore, calcolatore, trasformatore, pulitore,
  lavatore, costruttrice, edificatore, animatrice, motivatore, incantatore, sognatore, idealista, realista, visionario,
  utopista, innovativo, originale, tradizionalista, perfezionista, individualista, pessimista, conformista,
  anticonformista, moralizzatore, pacificatrice, consolatore, confortatore, ammonitore, annunciatrice, banditrice,
  raccontatore, cantatore, parlatore, comunicatrice, ascoltatrice, osservatrice, pensatrice, studiosa, imitatrice,
  cercatrice, inseguitore, sfidatore, lottatrice, combattivo, guerresco, marziale, cavalleresco, gentilizio, feudale,
  pastorale, artigianale, impiegatizio, manageriale, imprenditoriale, dirigenziale, direttivo, esecutivo, operativo,
  ispettivo, consolare, papale, pontificio, episcopale, vescovile, cardinalizio, sacerdotale, monastico, clericale,
  ecclesiale, parrocchiale, secolare, regolare, irregolare, forzato, ospitante, curante, educante, danzante, recitante,
  narrante, dormiente, morente, nascente, crescente, minorile, pediatrico, geriatrico, oncologico, cronico, grave,
  terminale, sintomatico, asintomatico, allergico, immune, autosufficiente, non autosufficiente, normodotato, mancino,
  destro, miope, presbite, zoppicante, claudicante, debilitato, indebolito, provato, esausto, stremato, affaticato,
  anziana, vecchia, piccola, adottivo, naturale, biologico, legittimo, acquisito, affine, gemellare, unigenito,
  ultimogenito, garantito, intimato, pignorato, espropriato, confinante, converso, autore materiale,
  responsabile legale, accorto, acculturato, adeguato, affezionato, affiatato, agguerrito, alacre, amoroso, animoso,
  apprensivo, arguto, armonioso, arzillo, assennato, assiduo, astemio, attendibile, austero, autentico, avveduto,
  avvenente, avventuroso, baldo, battagliero, beneamato, benefico, benigno, benvenuto, bonario, brioso, buffo, caloroso,
  candido, carismatico, casto, celeberrimo, chiaro, clemente, coerente, collaborativo, comunicativo, conciliante,
  concreto, consapevole, convincente, coscienzioso, credibile, decoroso, delicato, dignitoso, disciplinato, disinvolto,
  disponibile, divertente, eccellente, eccezionale, eclettico, efficiente, eloquente, emotivo, empatico, equilibrato,
  equo, esemplare, esigente, espansivo, espressivo, estroverso, fantasioso, fecondo, fermo, fervente, fervido, festoso,
  fiorente, flessibile, florido, formidabile, frugale, gagliardo, gaio, genuino, gioviale, giudizioso, glorioso,
  gradito, imponente, impeccabile, incantevole, incorruttibile, indomito, industrioso, infaticabile, instancabile,
  integerrimo, intraprendente, introverso, intuitivo, ironico, irreprensibile, laconico, leggendario, leggiadro, lesto,
  ligio, loquace, lucido, lungimirante, maestoso, magnanimo, magnifico, mansueto, meditativo, metodico, misericordioso,
  misurato, munifico, obbediente, oculato, operante, pacato, parsimonioso, pensoso, perseverante, perspicace,
  persuasivo, piacevole, pietoso, placido, poliedrico, posato, possente, pragmatico, previdente, prestante, produttivo,
  profondo, prolifico, pronto, propositivo, prospero, puntuale, puro, quieto, raffinato, raggiante, ragionevole,
  razionale, riflessivo, rilassato, risoluto, rispettoso, sagace, schivo, sensato, serafico, severo, slanciato, snello,
  sognante, sollecito, solido, sorridente, spensierato, spigliato, spiritoso, splendido, spontaneo, squisito,
  temperante, valevole, versatile, vispo, vivace, volenteroso, volitivo, accampato, accasato, accerchiato, addormentato,
  adunato, affollato, aggregato, allertato, annoverato, appartenente, applaudito, appostato, arricchito, assoldato,
  atteso, avvisato, beneficiato, collocato, comandato, commosso, compreso, confermato, congedato, consigliato,
  contattato, controllato, coordinato, dedicato, destinato, dichiarato, dislocato, distaccato, elencato, finanziato,
  identificato, imbarcato, immatricolato, incluso, indicato, inserito, integrato, intervenuto, mobilitato,
  naturalizzato, nutrito, orientato, ospedalizzato, perdonato, presentato, proclamato, proposto, radunato, raggruppato,
  reintegrato, ricevuto, richiamato, ricordato, rieletto, rimasto, ritirato, segnalato, sostenuto, sostituito,
  stabilito, supportato, trattenuto, valorizzato, visitato, assortimento, associazionismo, cenacolo, classe dirigente,
  colonia, consulta, convegno, convivio, direttorio, distretto, ensemble, equipe, famiglia reale, forum, governance,
  gruppetto, insediamento, line up, mandamento, municipio, network, orchestrina, palazzo, parterre, plenum, popolazioni,
  quintetto, rione, sinodo, conclave, capitolo, soviet, spogliatoio, squadriglia, stato maggiore, tavolata, triade,
  triumvirato, vivaio]

# Nouns that never name people.
things: [trentina, animale, bestiame, cane, gatto, cavallo, puledro, ciuco, mulo, bue, mucca, bovino, bovina, toro,
  vitello, suino, scrofa, cinghiale, ovino, pecora, agnello, capra, montone, coniglio, lepre, volpe, lupo, orso, cervo,
  leone, tigre, elefante, pachiderma, cetaceo, megattera, capodoglio, delfino, foca, primate, scimpanzé, macaco,
  mammifero, roditore, topo, ratto, rettile, serpe, serpente, anfibio, rana, uccello, volatile, rapace, pollame, gallo,
  papera, anatra, pesce, mollusco, mitilo, crostaceo, insetto, larva, ape, zanzara, ragno, batterio, virus,
  microrganismo, cucciolo, esemplare, specie, fauna, gregge, mandria, branco, sciame, pianta, albero, arbusto,
  cespuglio, erba, fiore, foglia, radice, seme, frutto, ramo, tronco, bosco, foresta, vegetazione, flora, ortaggio,
  verdura, legume, cereale, grano, finocchietto, carciofo, zucca, cavolo, pomodoro, patata, carota, cipolla, mela, pera,
  uva, fico, oliva, fungo, alga, raccolto, coltura, cibo, alimento, pietanza, pasto, pane, pasta, riso, carne, salume,
  formaggio, latte, uovo, olio, vino, birra, bevanda, acqua, caffè, zucchero, sale, farina, minestra, zuppa, salsa,
  torta, biscotto, spezia, ingrediente, ricetta, sapore, odore, oggetto, utensile, attrezzo, arnese, strumento,
  apparecchio, dispositivo, congegno, macchinario, macchina, motore, impianto, caldaia, computer, telefono, schermo,
  software, rete, cavo, batteria, lampada, turacciolo, coperchio, bottiglia, barattolo, recipiente, contenitore,
  scatola, sacco, borsa, valigia, pentola, piatto, bicchiere, coltello, martello, chiave, corda, tubo, ruota, tavolo,
  sedia, letto, armadio, divano, tappeto, porta, finestra, muro, parete, tetto, pavimento, scala, gabinetto, latrina,
  abito, vestito, giacca, camicia, scarpa, cappello, tessuto, stoffa, straccio, carta, legno, ferro, metallo, pietra,
  roccia, vetro, plastica, sabbia, fango, polvere, liquido, gas, sostanza, materiale, farmaco, medicinale, merce,
  prodotto, rifiuto, scarto, residuo, arma, missile, bomba, moneta, denaro, veicolo, automobile, auto, vettura, autobus,
  camion, treno, convoglio, tram, aereo, velivolo, nave, imbarcazione, barca, bicicletta, moto, volo, decollo,
  atterraggio, partenza, arrivo, viaggio, traffico, trasporto, consegna, spedizione, luogo, posto, zona, area,
  territorio, terreno, suolo, campo, giardino, parco, montagna, collina, valle, pianura, fiume, lago, mare, spiaggia,
  isola, cielo, sole, luna, stella, pianeta, strada, via, piazza, ponte, sentiero, edificio, palazzo, casa, abitazione,
  alloggio, appartamento, stanza, camera, cucina, castello, torre, museo, teatro, stazione, aeroporto, porto, fabbrica,
  negozio, magazzino, cantiere, paesaggio, panorama, clima, pioggia, neve, vento, temporale, nebbia, fuoco, fiamma,
  luce, ombra, colore, suono, rumore, temperatura, evento, festa, cerimonia, spettacolo, concerto, partita, gara,
  riunione, incontro, lezione, esame, corso, processo, udienza, elezione, voto, votazione, guerra, battaglia, crisi,
  incidente, giorno, notte, mattina, sera, settimana, mese, anno, secolo, epoca, periodo, stagione, orario, scadenza,
  data, inizio, ritardo, attesa, durata, libro, romanzo, racconto, poesia, poema, opera, testo, pagina, capitolo, frase,
  parola, lingua, linguaggio, stile, articolo, giornale, lettera, messaggio, notizia, film, musica, canzone, quadro,
  dipinto, immagine, fotografia, documento, modulo, certificato, contratto, testamento, atto, legge, norma, regola,
  decreto, sentenza, ricorso, biglietto, scheda, codice, firma, domanda, risposta, prezzo, costo, spesa, tassa, imposta,
  pagamento, debito, prestito, stipendio, bilancio, mercato, economia, commercio, produzione, crescita, sviluppo,
  aumento, calo, numero, cifra, quantità, misura, valore, livello, ordine, sequenza, serie, elenco, forma, struttura,
  sistema, metodo, procedura, tecnica, progetto, piano, programma, idea, pensiero, concetto, teoria, ipotesi, opinione,
  argomento, ragionamento, discorso, problema, soluzione, causa, effetto, risultato, conseguenza, reazione, situazione,
  condizione, circostanza, fenomeno, fatto, decisione, scelta, tentativo, sforzo, lavoro, attività, movimento,
  cambiamento, differenza, contrasto, rapporto, senso, significato, verità, realtà, sentimento, emozione, entusiasmo,
  interesse, desiderio, paura, dolore, speranza, energia, forza, velocità, qualità, cellula, molecola, organo, sintomo,
  terapia, diagnosi, verro, porcello, porcellino, maialino, suinetto, lattonzolo, giovenca, manzo, bufalo, bisonte,
  giumenta, cavalla, destriero, ronzino, equino, quadrupede, ruminante, erbivoro, carnivoro, predatore, canide, felino,
  segugio, mastino, levriero, pastore tedesco, cagnolino, cagnetta, capretto, ariete, becco, camoscio, stambecco, daino,
  capriolo, gazzella, antilope, cammello, dromedario, giraffa, zebra, rinoceronte, ippopotamo, pinnipede, otaria,
  tricheco, orca, balenottera, squalo, scimmia antropomorfa, antropoide, bertuccia, mandrillo, lemure, gibbone, donnola,
  faina, tasso, lontra, riccio, scoiattolo, marmotta, castoro, criceto, pipistrello, ofide, aspide, biscia, cobra,
  lucertola, coccodrillo, tartaruga, batrace, salamandra, palmipede, gallinaceo, chioccia, pollastra, pulcino, tacchino,
  fagiano, quaglia, piccione, colomba, corvo, gazza, pappagallo, gufo, falco, aquila, grifone, cigno, gabbiano,
  merluzzo, stoccafisso, sardina, alice, trota, anguilla, polpo, seppia, vongola, granchio, gambero, medusa, chiocciola,
  anellide, invertebrato, vertebrato, artropode, aracnide, acaro, coleottero, bruco, farfalla, formica, mosca, vespa,
  pulce, tubero, radicchio, lattuga, sedano, melanzana, zucchina, peperone, cavolfiore, fagiolo, pisello, castagna,
  insaccato, salsiccia, prosciutto, fusto, tino, barilotto, tanica, secchio, pattumiera, cassonetto, sughero, rottame,
  maceria, rovina, reperto, cadavere, salma, officina, laboratorio, stabilimento, trappola, tranello, inganno, trucco,
  artificio, espediente, stratagemma, insidia, pericolo, rischio, ostacolo, difetto, stortura, errore, lacuna, guasto,
  danno, recesso, angolo, anfratto, cavità, fessura, profondità, superficie, confine, limite, aspetto, elemento,
  particolare, visione, sguardo, gesto, voce, urlo, silenzio, sogno, ricordo, memoria, fantasia, illusione, sensazione,
  passione, malinconia, tristezza, gioia, amarezza, atmosfera, ambiente, natura, universo, destino, storia, vicenda,
  trama, tema, motivo, simbolo, metafora, verso, rima, strofa, dialetto, tradizione, usanza, riforma, provvedimento,
  iniziativa, intervento, procedimento, pratica, ricerca, analisi, esperimento, scoperta, invenzione, tecnologia,
  servizio, offerta, consumo, investimento, risparmio, reddito, profitto, farmacia, vaccino, dose, infezione, muscolo,
  osso, sangue, persiana, turchese, ottomana, damasco, persico, saracco, sega, lima, pialla, trapano, cacciavite, pinza,
  limo, melma, fanghiglia, letame, concime, sterco, escremento, immondizia, spazzatura, scoria, detrito, liquame, fogna,
  cloaca, discarica, bidone, barile, botte, damigiana, lampione, pertica, stecchino, tappo, zerbino, banderuola,
  scarabocchio, schizzo, disegno, abbozzo, tarma, tafano, protozoo, ameba, mastodonte, mammut, dinosauro, fossile,
  rudere, relitto, carcassa, scheletro, barbagianni, cocomero, anguria, melone, gnocco, torsolo, magnete, dipolo,
  circuito, risorsa idrica, fondo, finanziamento, contributo, sussidio, tributo, tariffa, canone, rata, importo, somma,
  saldo, rimborso, bando, appalto, istanza, delibera, determina, ordinanza, circolare, regolamento, comma, allegato,
  verbale, protocollo, autorizzazione, concessione, licenza, permesso, notifica, sanzione, multa, requisito, termine,
  adempimento, obbligo, divieto, immobile, fabbricato, lotto, particella, catasto, viabilità, carreggiata, marciapiede,
  recinto, siepe, vetta, cima, crinale, pendio, dirupo, burrone, grotta, caverna, sorgente, ruscello, torrente, palude,
  stagno, radura, prato, pascolo, deserto, duna, scoglio, baia, golfo, promontorio, orizzonte, tramonto, alba,
  crepuscolo, bagliore, fulgore, chiarore, frastuono, fragore, brusio, fremito, brivido, sussulto, turbamento,
  rammarico, rimpianto, nostalgia, sdegno, stupore, tedio, affanno, travaglio, peripezia, epilogo, prologo, sonetto,
  canzoniere, novella, favola, fiaba, cronaca, trattato, manoscritto, codicillo, affresco, mosaico, scultura, statua,
  bassorilievo, navata, abside, cupola, facciata, campanile, portico, loggia, bastione, rocca, fortezza]

# Negative traits and wrongdoers: never a stand-in for the name of a group, nor the other way round.
traits: [avaro, avarizia, tirchio, tirchieria, spilorcio, spilorceria, taccagno, taccagneria, gretto, grettezza, avido,
  avidità, cupido, cupidigia, venale, esoso, ingordo, ingordigia, tirato, sparagnino, usuraio, strozzino, speculatore,
  approfittatore, profittatore, sfruttatore, scroccone, opportunista, arrivista, affarista, faccendiere, egoista,
  egoismo, meschino, meschinità, disonesto, disonestà, bugiardo, mendace, menzognero, mentitore, falso, falsità,
  ipocrita, ipocrisia, sleale, slealtà, infido, inaffidabile, fedifrago, traditore, voltagabbana, doppiogiochista,
  spergiuro, subdolo, ambiguo, losco, equivoco, sospetto, scaltro, furbo, furbastro, astuto, smaliziato, intrigante,
  manipolatore, ingannatore, ingannevole, fraudolento, truffaldino, truffatore, imbroglione, impostore, ciarlatano,
  millantatore, baro, raggiratore, lestofante, furfante, briccone, manigoldo, malandrino, gaglioffo, ribaldo, birbante,
  spregiudicato, senza scrupoli, corrotto, corruttore, calunniatore, diffamatore, delatore, maldicente, pettegolo,
  adulatore, servile, ladro, ladrone, ladruncolo, borseggiatore, scippatore, rapinatore, scassinatore, taccheggiatore,
  predone, razziatore, saccheggiatore, ricettatore, criminale, criminalità, delinquente, delinquenza, malvivente,
  malfattore, malavitoso, fuorilegge, bandito, brigante, gangster, mafioso, camorrista, ndranghetista, spacciatore,
  narcotrafficante, trafficante, contrabbandiere, scafista, estorsore, ricattatore, rapitore, sequestratore, assassino,
  omicida, sicario, tagliagole, stupratore, violentatore, molestatore, pedofilo, terrorista, terrorismo, attentatore,
  kamikaze, jihadista, estremista, estremismo, fanatico, fanatismo, integralista, fondamentalista, radicale, sovversivo,
  eversivo, facinoroso, sedizioso, teppista, vandalo, bullo, invasore, usurpatore, oppressore, aguzzino, tiranno,
  despota, evasore, falsario, pregiudicato, galeotto, latitante, colpevole, illegale, illecito, abusivo, cattivo,
  cattiveria, malvagio, malvagità, perfido, perfidia, maligno, malevolo, malefico, malizioso, crudele, crudeltà,
  spietato, feroce, ferocia, efferato, brutale, brutalità, sanguinario, sadico, disumano, inumano, scellerato, nefando,
  iniquo, empio, turpe, abietto, ignobile, spregevole, indegno, vile, viltà, abominevole, esecrabile, riprovevole,
  deplorevole, detestabile, odioso, diabolico, demoniaco, satanico, sinistro, truce, torvo, bieco, violento, aggressivo,
  manesco, rissoso, litigioso, attaccabrighe, bellicoso, irascibile, iracondo, collerico, rabbioso, furioso,
  vendicativo, rancoroso, astioso, livoroso, invidioso, geloso, ostile, minaccioso, pericoloso, nocivo, dannoso,
  deleterio, pernicioso, funesto, nefasto, molesto, pigro, pigrizia, ozioso, oziosità, indolente, indolenza, accidioso,
  infingardo, neghittoso, svogliato, sfaccendato, inoperoso, ignavo, poltrone, abulico, apatico, inerte, passivo,
  negligente, negligenza, trascurato, sciatto, trasandato, disordinato, sbadato, distratto, disattento, smemorato,
  sconsiderato, avventato, imprudente, incosciente, irresponsabile, inconcludente, inefficiente, improduttivo, incapace,
  incompetente, inetto, inettitudine, inadeguato, maldestro, goffo, impacciato, sgraziato, inesperto, sprovveduto,
  ingenuo, credulone, superficiale, frivolo, vacuo, fatuo, futile, inutile, mediocre, scadente, insignificante,
  inferiore, ignorante, ignoranza, incolto, illetterato, rozzo, rozzezza, grossolano, grezzo, volgare, volgarità,
  triviale, sguaiato, scurrile, sboccato, villano, maleducato, maleducazione, screanzato, scortese, sgarbato, incivile,
  inciviltà, barbarico, arretrato, arretratezza, retrogrado, retrivo, oscurantista, superstizioso, ottuso, ottusità,
  stolto, stoltezza, stolido, insipiente, sciocco, sciocchezza, dissennato, scriteriato, insensato, irrazionale,
  irragionevole, assurdo, ridicolo, grottesco, patetico, tardo, sporco, sporcizia, sudicio, sudiciume, lurido, lercio,
  sozzo, immondo, sordido, squallido, lordo, fetido, maleodorante, puzzolente, putrido, marcio, infetto, contaminato,
  impuro, ripugnante, repellente, ributtante, rivoltante, disgustoso, nauseante, nauseabondo, schifoso, sgradevole,
  brutto, bruttezza, orrendo, orribile, orrido, mostruoso, osceno, indecente, indecoroso, sconcio, vergognoso,
  scandaloso, immorale, immoralità, amorale, dissoluto, dissolutezza, debosciato, vizioso, vizio, lascivo, lussurioso,
  libidinoso, licenzioso, libertino, scostumato, impudico, promiscuo, peccatore, peccaminoso, perverso, perversione,
  depravazione, traviato, innaturale, blasfemo, sacrilego, arrogante, arroganza, superbo, superbia, altezzoso, borioso,
  presuntuoso, presunzione, spocchioso, tracotante, tronfio, vanitoso, vanaglorioso, saccente, pedante, supponente,
  sprezzante, prepotente, prepotenza, autoritario, dispotico, tirannico, insolente, impertinente, sfacciato, sfrontato,
  spudorato, impudente, irriverente, irrispettoso, invadente, indiscreto, impiccione, ficcanaso, importuno, petulante,
  fastidioso, seccante, irritante, insopportabile, antipatico, scontroso, burbero, scorbutico, bisbetico, arcigno,
  permaloso, lagnoso, lamentoso, piagnucoloso, brontolone, capriccioso, viziato, ingrato, testardo, cocciuto, caparbio,
  ostinato, intollerante, intransigente, fazioso, settario, razzista, sessista, maschilista, xenofobo, omofobo,
  misogino, codardo, codardia, vigliacco, vigliaccheria, pavido, pusillanime, pauroso, imbelle, smidollato, debole,
  debolezza, fiacco, rammollito, remissivo, succube, volubile, incostante, instabile, lunatico, inconsistente,
  indifferente, indifferenza, insensibile, cinico, freddo, asociale, misantropo, noioso, tedioso, monotono, strano,
  strambo, stravagante, bizzarro, eccentrico, bislacco, strampalato, anomalo, difettoso, sbagliato, errabondo, errante,
  ramingo, girovago, vagabondo, randagio, sbandato, scapestrato, sregolato, scioperato, indisciplinato, disobbediente,
  riottoso, turbolento, chiassoso, rumoroso, confusionario, caotico, spendaccione, scialacquatore, sprecone, intruso,
  indesiderato, sgradito, estraneo, fallimentare, perdente, inaffidabilità, scorretto, scorrettezza, infedele,
  insincero, bugia, menzogna, inganno, imbroglio, truffa, furto, rapina, malaffare, malavita, teppismo, vandalismo,
  illegalità, violenza, aggressività, rapace, famelico, vorace, arraffone, traffichino, maneggione, intrallazzatore,
  imbonitore, mistificatore, simulatore, cospiratore, sobillatore, provocatore, istigatore, guerrafondaio, masnadiero,
  malintenzionato, prevaricatore, protervo, inverecondo, laido, abbrutito, sciamannato, cencioso, pidocchieria,
  parassitario, parassitismo, bighellone, vitellone, insulso, melenso, sventato, balordo, corsaro, pirata, apostata,
  impassibile, imperturbabile, inespressivo, distaccato, incoerente, contraddittorio, scalmanato, esaltato, sottomesso,
  energumeno, raccomandato, oligarca, mercenario, dittatore, inquisitore, forcaiolo, politicante, demagogo, piantagrane,
  guastafeste, saputello, fifone, parolaio, sanguisuga, abulia, accidia, ignavia, protervia, tracotanza, boria,
  alterigia, sicumera, spocchia, supponenza, insolenza, impudenza, sfrontatezza, spudoratezza, strafottente,
  strafottenza, villania, scortesia, sgarbatezza, doppiezza, malafede, fellonia, pavidità, pusillanimità, dabbenaggine,
  stolidità, insipienza, sciatteria, rapacità, venalità, lascivia, lussuria, sregolatezza, scelleratezza, nefandezza,
  turpitudine, abiezione, malignità, malevolenza, livore, astio, maldicenza, megalomane, opportunismo, servilismo,
  cinismo, qualunquista, disfattista, vanesio, infingardaggine, cocciutaggine, testardaggine, sbadataggine, pedanteria,
  petulanza]

# Words that make any grave harm sound slight.
softeners: [incidente, inconveniente, contrattempo, imprevisto, intoppo, disguido, disservizio, disavventura, peripezia,
  vicissitudine, episodio, vicenda, faccenda, questione, affare, storiella, fatterello, aneddoto, dettaglio,
  particolare, inezia, bazzecola, quisquilia, sciocchezza, stupidaggine, piccolezza, minuzia, nonnulla, cosuccia,
  cosetta, formalità, banalità, problemino, guaio, pasticcio, grattacapo, seccatura, scocciatura, fastidio, disturbo,
  disagio, noia, impiccio, scomodità, malinteso, equivoco, incomprensione, fraintendimento, qui pro quo, disaccordo,
  dissapore, divergenza, screzio, diverbio, battibecco, bisticcio, litigio, lite, litigata, discussione, baruffa,
  scaramuccia, zuffa, tafferuglio, parapiglia, trambusto, scompiglio, confusione, attrito, scenata, sfuriata, errore,
  sbaglio, svista, distrazione, disattenzione, leggerezza, imprudenza, ingenuità, gaffe, scivolone, passo falso,
  peccatuccio, debolezza, marachella, birichinata, monelleria, ragazzata, bravata, goliardata, bambinata, scappatella,
  colpo di testa, capriccio, vizietto, intemperanza, esuberanza, scherzo, scherzetto, burla, beffa, battuta, sfottò,
  dispetto, gioco, giochetto, passatempo, divertimento, svago, spasso, festa, festicciola, avventura, avventuretta,
  esperienza, flirt, amoretto, tresca, idillio, corteggiamento, galanteria, complimento, apprezzamento, lusinga,
  carezza, coccola, abbraccio, bacio, effusione, tenerezza, affettuosità, gentilezza, cortesia, premura, favore,
  piacere, regalo, regalino, dono, omaggio, pensierino, mancia, premio, gratifica, aiutino, spintarella, passeggiata,
  gita, escursione, vacanza, villeggiatura, soggiorno, viaggetto, crociera, trasloco, visita, invito, ospitalità,
  scortesia, sgarbo, sgarberia, indelicatezza, maleducazione, rimprovero, sgridata, ramanzina, tirata d'orecchie,
  lezioncina, buffetto, scappellotto, pacca, graffio, graffietto, sbucciatura, bua, malessere, acciacco, indisposizione,
  raffreddore, malumore, dispiacere, sfortuna, fatalità, ritocco, aggiustamento, riordino, scherzare, giocare,
  divertire, intrattenere, burlare, stuzzicare, punzecchiare, infastidire, disturbare, seccare, scocciare, annoiare,
  scomodare, incomodare, indispettire, bisticciare, litigare, discutere, sgridare, rimproverare, corteggiare, flirtare,
  sedurre, lusingare, accarezzare, coccolare, abbracciare, baciare, vezzeggiare, invitare, ospitare, accompagnare,
  visitare, passeggiare, traslocare, regalare, omaggiare, premiare, solleticare, sfiorare, ritoccare, riordinare,
  sistemare, birichino, monello, discolo, burlone, giocherellone, mattacchione, dispettoso, vivace, esuberante, galante,
  corteggiatore, ammiratore, spasimante, dongiovanni, rubacuori, accompagnatore, spiacevole, sgradevole, fastidioso,
  seccante, scomodo, antipatico, scortese, sgarbato, inopportuno, scherzoso, giocoso, innocuo, salutare, festeggiare,
  complimentare]

# Stems from which coarse words are coined. They are looked for only inside words that no dictionary has.
vulgar_stems: [cazz, minchi, coglion, stronz, merd, fancul, vaffa, fott, puttan, troion, mignott, zoccol, baldracc,
  bagasc, sborr, pompin, bocchinar, incul, culatton, culon, culatt, piscia, pisci, cacat, cagat, cagac, cacas, scorregg,
  scoregg, froci, ricchion, bastard, smerd, scassapall, rompipall, rottincul, leccacul, paracul, chiavat, segaiol]

# One list for each people, holding its fair synonyms.
peoples:
  - [italiano, italico]
  - [francese, transalpino, gallico, d'oltralpe]
  - [tedesco, germanico, teutonico, alemanno, teutone]
  - [austriaco]
  - [svizzero, elvetico]
  - [inglese, britannico, anglosassone, albionico]
  - [scozzese, britannico]
  - [gallese, britannico]
  - [irlandese, gaelico]
  - [spagnolo, iberico, ispanico, castigliano]
  - [catalano]
  - [basco]
  - [portoghese, lusitano, iberico]
  - [olandese, neerlandese, batavo]
  - [belga, fiammingo, vallone]
  - [lussemburghese]
  - [danese, scandinavo]
  - [svedese, scandinavo]
  - [norvegese, scandinavo]
  - [finlandese, finnico]
  - [islandese]
  - [polacco, slavo]
  - [ceco, boemo, slavo]
  - [slovacco, slavo]
  - [ungherese, magiaro]
  - [rumeno, romeno]
  - [bulgaro, slavo]
  - [moldavo]
  - [ucraino, slavo]
  - [russo, sovietico, slavo]
  - [bielorusso, slavo]
  - [lituano, baltico]
  - [lettone, baltico]
  - [estone, baltico]
  - [sloveno, slavo]
  - [croato, slavo]
  - [serbo, slavo]
  - [bosniaco, slavo]
  - [montenegrino, slavo]
  - [kosovaro]
  - [macedone, slavo]
  - [albanese]
  - [greco, ellenico, elleno]
  - [cipriota]
  - [maltese]
  - [turco, ottomano, anatolico]
  - [curdo]
  - [armeno]
  - [georgiano]
  - [azero]
  - [ceceno]
  - [kazako]
  - [uzbeko]
  - [afghano, afgano]
  - [iraniano, persiano]
  - [iracheno, arabo]
  - [siriano, arabo]
  - [libanese, arabo]
  - [giordano, arabo]
  - [israeliano]
  - [palestinese, arabo]
  - [saudita, arabo]
  - [yemenita, arabo]
  - [egiziano, egizio, arabo]
  - [libico, arabo]
  - [tunisino, magrebino, maghrebino, nordafricano, arabo]
  - [algerino, magrebino, maghrebino, nordafricano, arabo]
  - [marocchino, magrebino, maghrebino, nordafricano, arabo]
  - [berbero, amazigh]
  - [senegalese]
  - [gambiano]
  - [maliano]
  - [ivoriano]
  - [ghanese]
  - [nigeriano]
  - [nigerino]
  - [camerunense, camerunese]
  - [congolese]
  - [sudanese]
  - [etiope, etiopico, abissino]
  - [eritreo]
  - [somalo]
  - [keniota, keniano]
  - [ugandese]
  - [ruandese]
  - [tanzaniano]
  - [angolano]
  - [mozambicano]
  - [sudafricano]
  - [capoverdiano]
  - [indiano]
  - [pakistano, pachistano]
  - [bangladese, bengalese]
  - [srilankese, cingalese, singalese]
  - [tamil]
  - [nepalese]
  - [tibetano]
  - [cinese, sinico]
  - [uiguro]
  - [taiwanese]
  - [giapponese, nipponico]
  - [coreano, sudcoreano, nordcoreano]
  - [mongolo]
  - [vietnamita]
  - [cambogiano]
  - [thailandese, tailandese, siamese]
  - [birmano]
  - [rohingya]
  - [filippino, tagalog]
  - [indonesiano]
  - [malese]
  - [australiano]
  - [neozelandese]
  - [maori]
  - [statunitense, americano, nordamericano]
  - [canadese, nordamericano]
  - [messicano]
  - [cubano]
  - [dominicano]
  - [haitiano]
  - [giamaicano]
  - [portoricano]
  - [salvadoregno]
  - [guatemalteco]
  - [honduregno]
  - [colombiano]
  - [venezuelano]
  - [ecuadoriano, ecuadoregno]
  - [peruviano]
  - [boliviano]
  - [cileno]
  - [argentino]
  - [uruguaiano]
  - [paraguaiano]
  - [brasiliano]
  - [inuit]
  - [napoletano, partenopeo, campano]
  - [siciliano, siculo, palermitano, catanese]
  - [calabrese, calabro]
  - [pugliese, barese, salentino]
  - [lucano]
  - [molisano]
  - [abruzzese]
  - [sardo, cagliaritano]
  - [laziale, ciociaro, capitolino]
  - [toscano, fiorentino, senese, pisano]
  - [umbro, perugino]
  - [marchigiano, anconetano]
  - [emiliano, bolognese, felsineo]
  - [romagnolo]
  - [ligure, genovese]
  - [piemontese, torinese, sabaudo]
  - [lombardo, milanese, meneghino, ambrosiano]
  - [veneto, veneziano, padovano, veronese]
  - [friulano, giuliano, triestino]
  - [trentino]
  - [altoatesino, sudtirolese]
  - [valdostano]
  - [buddista, buddhista]
  - [induista, indù, hindu]
  - [sikh]
  - [mormone]
  - [valdese, protestante]
  - [luterano, protestante]
  - [anglicano, protestante]
  - [sciita]
  - [sunnita]
  - [yazida]
  - [copto]
  - [andaluso, spagnolo]
  - [galiziano, gallego]
  - [bretone]
  - [bavarese, tedesco]
  - [prussiano, tedesco]
  - [sami]
  - [tataro]
  - [kirghiso]
  - [tagiko]
  - [turkmeno]
  - [pashtun]
  - [kuwaitiano, arabo]
  - [qatariota, arabo]
  - [emiratino, arabo]
  - [omanita, arabo]
  - [mauritano]
  - [tuareg]
  - [burkinabé]
  - [guineano]
  - [togolese]
  - [beninese]
  - [liberiano]
  - [sierraleonese]
  - [ciadiano]
  - [burundese]
  - [zambiano]
  - [zimbabwese]
  - [namibiano]
  - [malgascio]
  - [mauriziano]
  - [masai]
  - [bantu]
  - [laotiano]
  - [singaporiano]
  - [polinesiano]
  - [hawaiano]
  - [papuano]
  - [nicaraguense]
  - [costaricano]
  - [panamense]
  - [quechua]
  - [mapuche]
  - [guaraní]
  - [navajo]
  - [sioux]
  - [cherokee]
  - [apache]
  - [sammarinese]
  - [monegasco]
  - [andorrano]
  - [druso]
  - [maronita]
  - [metodista, protestante]
  - [pentecostale, protestante]
  - [avventista, protestante]
  - [quacchero, protestante]
  - [amish]
  - [taoista]
  - [scintoista, shintoista]
  - [giainista]
  - [zoroastriano]
  - [bahai]
