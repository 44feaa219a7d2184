# The gender of Catalan nouns. rules/MORPHOLOGY.md explains the notation.
frame: Parlen de _ .

endings:
  m: >-
    ment isme atge grama ema isma oma asma dor tor sor ble cle ple tre gre bre cte pte ori ari eri ici ini oni edi idi
    drama orama oide ndre
  f: >-
    a ció sió xió gió nió stió itat etat ltat ntat rtat tud triu osi esi isi itis ície èrie edat ïtat ndat ldat íada
    psi ígie
  common: ista cida iatra crata nauta peuta aire
  open: >-
    or e ió

words:
  m: >-
    dia migdia mapa planeta cometa clima idioma drama panorama dogma enigma estigma paradigma magma trauma reuma karma
    pijama puma tramvia papa ioga tequila vodka pesticida insecticida herbicida fungicida goril·la panda coala
    patriarca monarca jerarca pa pla gra ca diafragma èmfasi parèntesi èxtasi oasi xassís avió camió guió embrió
    bastió xarampió escorpió centurió milió bilió amor color dolor honor humor favor valor error terror horror rigor
    vigor sabor vapor tumor clamor furor rumor cor or plor tresor motor sector factor interior exterior temor fervor
    licor tenor tambor estupor candor aire caire home pare frare cotxe llibre arbre centre ordre nombre compte conte
    dubte acte pacte poble viatge marge metge fetge rellotge vidre quadre lladre sostre rostre ventre teatre metre
    litre sucre codi signe regne terme informe ritme règim crim límit àmbit deure lleure ferro carro suro euro vespre
    diumenge dissabte monstre tigre timbre cercle segle exemple temple moble article vehicle himne somni canvi frau
    cadàver poder plaer sopar dinar esmorzar menjar parer saber ésser somriure institut estatut atribut tribut minut
    escut contingut embut debut vellut instant restaurant diamant volant elefant component ingredient expedient
    antecedent precedent ambient accident resultat apartat hàbitat cava colze eclipsi sarcasme asteroide califa buda
    paraigua titella coure ió motiu estiu arxiu caliu detritus cromosoma telegrama mandat refredat mas vas magnesi
    simposi precipitat estudiantat escaire mantra orgasme diaca prevere desaire gener febrer esdevenir avenir encens
    correu manga rapinyaire mal pas pot solar riure
  f: >-
    mà foto moto ràdio libido pòlio expo crema gemma flema diadema broma goma aroma ploma asma llista pista vista
    revista entrevista conquista autopista calor olor por flor claror foscor tardor suor frescor blancor negror remor
    tristor buidor grogor fredor dolçor escalfor esplendor resplendor lluentor llavor labor coliflor amargor grandor
    lletjor brillantor picor cremor coïssor fortor ferum gravetat vermellor verdor rojor tebior abundor maror rancor
    finor grisor xafogor mare torre classe base fase frase febre llebre imatge higiene índole catàstrofe piràmide
    el·lipse hèlice laringe faringe esfinge falange plebe urbs efemèride hipèrbole psique cúspide síndrome diabetis
    verge fe mercè tele ciutat edat meitat amistat majestat potestat tempestat heretat salut virtut joventut quietud
    senectut gent ment dent font sort mort part nit set sang carn llet pell mel fel sal vall col llum neu veu creu pau
    clau nau seu llei tribu fam pols tos llar arrel fi cort paret serp pesta post sement calç falç destral catedral
    sucursal moral postal espiral vocal capital central editorial final semifinal filial multinacional credencial
    diagonal terminal pastoral constant variant patent vacant tangent raó cançó presó lliçó saó processó oració unió
    opinió rebel·lió au allau perdiu guineu pàtria grip elit web app wifi bici pel·li sèrie espècie hipòtesi anàlisi
    crisi tesi dosi metròpoli sintaxi praxi pelvis bilis faç forest host cohort lent vora marató mitjanit poma coloma
    massacre variable integral circular vertical horitzontal patronal suite germanor aeronau verema rel sor ràtio demo
    estratagema pime ong covid intranet consonant acritud cicatriu matriu directriu blavor tendror pudor mamà sinopsi
    metàstasi necròpolis mili perpendicular webcam marededéu hèlix estirp enemistat flaire voràgine hemorroide
    barbàrie serenor inflor euroordre contrarellotge problemàtica temàtica tanca suma talla sopa tira travessa tapa
    traça vetlla pinta transversal gènesi força passada vergonya serra tomba cova negativa regla tortura tela massa
    entrada sortida pujada baixada arribada tornada trobada estada durada caiguda vinguda rebuda mirada trucada parada
    retirada retallada collita resposta empresa sorpresa despesa defensa
  common: >-
    estudiant cantant habitant participant representant visitant dirigent pacient agent adolescent docent delinqüent
    amant immigrant emigrant migrant manifestant comerciant fabricant militant ajudant assistent integrant aspirant
    sol·licitant votant donant contribuent resident creient oient descendent supervivent combatent suplent gerent
    tinent comandant vigilant governant navegant viatjant caminant vianant tripulant concursant traficant simpatitzant
    denunciant demandant atacant assaltant contrincant oponent dissident indigent innocent ignorant principiant
    practicant parlant acompanyant ocupant remitent ponent confident insurgent farsant informant anunciant protestant
    jove testimoni pilot membre soldat líder portaveu ostatge màrtir cònjuge còmplice intèrpret conserge artífex
    consort professional intel·lectual criminal rival fiscal oficial corresponsal comensal liberal radical homosexual
    heterosexual bisexual transsexual gai responsable culpable comptable rebel salvatge menor superior familiar
    militar auxiliar titular escolar mànager fan xef imbècil civil col·lega atleta guia espia policia indígena idiota
    hipòcrita camarada compatriota patriota psicòpata autodidacta sentinella escorta recluta pirata poeta profeta
    belga general coronel sergent almirall cònsol àrab noble fidel mortal nazi persa inca celta cineasta entusiasta
    forense aborigen dibuixant terratinent guardaespatlles industrial comercial extraterrestre hindú saudita regent
    hacker ocupa guàrdia gimnasta dèspota nòmada proxeneta pederasta logopeda sensesostre ensenyant signant negociant
    declarant marxant paleta cangur mecenes catalanoparlant castellanoparlant transeünt ionqui guarda guaita neonazi
    exponent pocavergonya fotoperiodista
things:
  m: pilot membre testimoni titular auxiliar radical comercial general agent
  f: guia policia guàrdia escorta paleta
senses:
  capital: {m: diners patrimoni fons cabal riquesa inversió recurs, f: ciutat urbs metròpoli seu}
  ordre: {m: disposició organització seqüència harmonia estructura, f: mandat instrucció directriu decret consigna}
  fi: {m: objectiu propòsit finalitat intenció meta, f: final acabament conclusió desenllaç terme}
  terra: {m: sòl paviment trespol, f: país territori terreny pàtria regió camp}
  pols: {m: batec pulsació, f: polseguera brutícia cendra}
  son: {m: repòs descans dormida, f: somnolència cansament}
  llum: {m: làmpada fanal bombeta, f: claror resplendor il·luminació electricitat}
  editorial: {m: article columna, f: empresa segell impremta editora}
  final: {m: desenllaç conclusió terme fi epíleg cloenda acabament, f: partit eliminatòria campionat}
  còlera: {m: epidèmia malaltia pesta, f: ira fúria ràbia enuig}
# The words after such a noun that settle its gender, whatever it replaces.
complements:
  ordre: {m: dia arribada prioritat preferència importància social mundial natural,
    f: pagament compra cobrament transferència treball detenció arrest captura cerca escorcoll allunyament protecció
    desallotjament desnonament embargament expulsió jutge judicial ministerial}
  capital: {m: social inicial risc, f: província país estat regió comarca comarcal provincial}
  terra: {m: fusta rajoles, f: cultiu conreu natal ningú}
  fi: {m: lucre social, f: mes any curs món vida festa}
  llum: {m: sostre peu taula oli, f: sol dia lluna solar natural}
  final: {m: feliç mes any setmana curs vida història, f: copa lliga campionat torneig}

examples:
  m: problema dia cotxe sistema arbre avió dolor estat
  f: mà casa crisi calor flor imatge llet cançó ciutat anàlisi
  common: estudiant periodista jove
