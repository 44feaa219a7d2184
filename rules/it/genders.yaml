# The gender of Italian nouns. rules/MORPHOLOGY.md explains the notation.
frame: Parlano di _ .

endings:
  m: >-
    ore ame ume ile ale are iere one ante ente gramma ema isma oma asma dramma orama oide nome emma
  f: >-
    a zione sione gione nione stione ssione tà tù trice udine aggine igine si ie ssi osi
  common: ista cida iatra crate nauta peuta ese
  open: e

words:
  m: >-
    pianeta clima dramma panorama dogma enigma stigma paradigma magma trauma karma pigiama puma papa yoga cinema
    pesticida insetticida gorilla panda koala cobra lama boia sosia vaglia patriarca monarca gerarca poeta profeta
    duca diaframma dilemma stemma comma dopoguerra entroterra retroterra brindisi bastione paese mese arnese maggese
    padre fiume mare sole sale pane cane pesce latte sangue nome cognome ponte monte dente piede cuore fiore re bene
    male caffè carcere codice indice vertice limite ordine disordine margine termine confine fine crimine fulmine
    genere potere dovere piacere parere sapere volere essere benessere malessere dispiacere avvenire cadavere
    interesse seme verme germe pepe principe conte prete frate abate ventre miele cortile bue eroe golpe leone pettine
    argine vortice calice pollice apice satellite fronte orizzonte gregge stipite tramite carattere cratere etere
    rudere viale canale animale giornale ospedale locale segnale materiale capitale ambiente incidente continente
    istante ristorante diamante volante elefante componente ingrediente presente avere rene selfie champagne duce
    marciapiede glutine sperma colera mantra delta gala guardaroba mitra granduca ninja manga database software
    hardware file game online smartphone console microonde pianoforte ente bicchiere legame utensile polline culmine
    cardine crine acume folclore folklore enzima arciduca oligarca mecenate magnete cacciavite camice paracadute
    viceré capolinea perdono parto tamburo vinile passeggio account mouse diesel rating agrume arto crescendo
    tascapane piano stato seguito visto affare appunto insieme
  f: >-
    mano foto moto radio auto eco libido dinamo bici crema chioma asma flemma lista pista vista rivista intervista
    conquista provvista svista madre moglie gente mente morte sorte parte arte notte luce voce pace croce noce foce
    radice cornice vernice appendice pendice legge carne chiave nave neve trave classe base fase frase sede fede nube
    rete sete fame pelle valle torre febbre polvere cenere fonte corrente sorgente patente tangente lente costante
    variante serie estate salute dote corte lite vite veste peste quiete parete siepe stirpe plebe strage tosse indole
    mole prole immagine origine indagine vergine ruggine voragine compagine piramide catastrofe sindrome igiene lode
    frode palude merce falce calce specie fune rupe volpe tigre lepre ape botte cute senape laringe falange canzone
    prigione ribellione opinione ragione cattedrale morale vocale spirale centrale finale semifinale filiale
    multinazionale nazionale credenziale diagonale succursale cambiale pastorale automobile bile variabile crisi
    metropoli gru tv mail email chat app star gang band fiction performance leadership routine élite chance privacy
    password news holding lobby escalation location hostess suite partnership community percentuale tribù verticale
    orizzontale pallavolo pallacanestro alluvione stampante tangenziale protesi necropoli cover webcam jeep nomination
    tac pieve parentesi paralisi prassi stasi eclissi visuale fuliggine lince pulce rondine pernice narice cervice
    brace prece stele incudine lapide cuspide sfinge sagoma maionese homepage ode pallanuoto portaerei tournée
    consonante riconquista epatite triade cisti moquette roulette coorte pornostar directory artrite bronchite
    gastrite dinamite dose mezzanotte uniforme scure psiche mascotte polmonite miriade astronave grandine boutique
    olimpiade enclave cartilagine iperbole gemma maremma problematica tematica estasi diocesi genesi sclerosi posa
    tenzone ora data partita uscita chiamata portata durata entrata puntata riuscita tenuta trovata sveglia armata
    fermata avanzata passeggiata caduta crescita salita discesa difesa offesa attesa spesa impresa ripresa sorpresa
    pretesa proposta risposta richiesta scelta scoperta offerta promessa premessa scommessa scossa mossa corsa stretta
    spinta raccolta rivolta svolta sconfitta condotta veduta seduta ricevuta ricaduta camminata telefonata risata
    cascata facciata ondata giornata serata
  common: >-
    insegnante cantante abitante partecipante rappresentante dirigente paziente agente adolescente docente delinquente
    amante migrante emigrante manifestante commerciante fabbricante militante aiutante assistente aspirante
    richiedente votante contribuente residente credente parente discendente superstite combattente supplente tenente
    comandante governante navigante passante concorrente trafficante simpatizzante dissidente indigente innocente
    ignorante principiante praticante parlante occupante mittente confidente cliente utente dipendente presidente
    consulente conducente esponente negoziante bracciante badante conoscente acquirente giovane testimone pilota
    leader portavoce martire coniuge complice interprete custode nipote erede ospite consorte giudice intellettuale
    criminale rivale ufficiale commensale liberale radicale omosessuale eterosessuale bisessuale transessuale gay
    responsabile colpevole contabile ribelle minore minorenne maggiorenne superiore familiare militare titolare
    manager fan chef imbecille civile disabile collega atleta idiota ipocrita compatriota patriota autodidatta pirata
    belga senzatetto partner presente parlamentare statunitense nobile fedele killer detective hacker blogger reporter
    designer ricorrente attaccante protestante nomade sergente deficiente artefice entusiasta gesuita ginnasta despota
    stratega cineasta mortale rapper mandante latitante viandante villeggiante lattante questuante mendicante sciita
    sunnita antisemita vietnamita saudita analfabeta eremita israelita capolista seguace inerme
things:
  m: agente familiare presente ufficiale radicale testimone mandante
  f: guida guardia spia
senses:
  fine: {m: scopo obiettivo proposito intento finalità intenzione, f: conclusione termine epilogo morte chiusura tramonto}
  capitale: {m: denaro patrimonio fondo ricchezza somma risorsa, f: città metropoli capoluogo sede}
  fronte: {m: schieramento coalizione alleanza trincea linea, f: faccia viso volto testa}
  finale: {m: conclusione epilogo fine chiusura, f: partita gara torneo}
  radio: {m: osso elemento, f: emittente apparecchio}
  lama: {m: monaco animale, f: coltello spada taglio rasoio}
# The words after such a noun that settle its gender, whatever it replaces.
complements:
  fine: {m: settimana lucro, f: mese anno mondo vita giornata lavori corsa}
  capitale: {m: sociale iniziale rischio, f: stato paese regno regione}
  fronte: {m: guerra battaglia popolare comune}
  finale: {m: film storia libro sorpresa, f: coppa campionato torneo}

examples:
  m: problema pianeta fiume mese cuore film bastone
  f: mano casa crisi voce città immagine notte canzone stazione
  common: insegnante giornalista giovane
