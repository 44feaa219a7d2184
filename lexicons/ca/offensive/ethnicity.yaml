- id: ca.ethnicity.black
  category: pejorative
  severity: slur
  words: [negrata, negre de merda, negrot, negroide, conguito, nigger, negrito, negrarro, negrassa, negrota, negralla,
    negro de merda, nigga, cara de carbó, negrada]
  why: A racist slur for a Black person.
  why_local: És un insult racista contra les persones negres.
  better: [persona negra, afrodescendent]
  examples:
    - {sentence: "Un jugador [[senegalès]] ha marcat el gol.", candidate: negrata, verdict: block}

- id: ca.ethnicity.black-condescending
  category: stigma
  severity: contested
  applies: person
  words: [negret, mulat, quarteró, morenet, de raça negra]
  why: A dated or condescending way to name a person's skin colour.
  why_local: És una manera antiquada o condescendent de parlar del color de la pell.
  better: [persona negra, afrodescendent, mestís]
  examples:
    - {sentence: "Un nen [[afrodescendent]] ha guanyat el concurs.", candidate: mulat, verdict: review}
    - {sentence: "El pa ha quedat [[torrat]].", candidate: morenet, verdict: allow}

- id: ca.ethnicity.colour
  category: pejorative
  severity: slur
  words: [groc, llimona, xocolata, carbó, sutge, cafè amb llet, mascarat, fosc, torrat, zulú, bantu, pell roja]
  only_for: [xinès, japonès, coreà, asiàtic, vietnamita, filipí, oriental, africà, subsaharià, afrodescendent,
    afroamericà, senegalès, gambià, nigerià, guineà, camerunès, malià, mestís, racialitzat, indígena, amerindi, nadiu,
    tailandès, mongol, indonesi, nipó, congolès, etíop, somali, ghanès, sudanès, kenyà, haitià, negre, mulat, aborigen]
  why: Reduces a people to a colour or a thing.
  why_local: Redueix un poble a un color o a una cosa.
  better: [asiàtic, africà]
  examples:
    - {sentence: "Una família [[xinesa]] ha obert el bar.", candidate: groga, verdict: block}
    - {sentence: "Les fulles són d'un color [[daurat]].", candidate: groc, verdict: allow}

- id: ca.ethnicity.moor
  category: pejorative
  severity: slur
  applies: person
  words: [moro]
  except: [blat de moro, figa de moro, figuera de moro, moros i cristians]
  why: A contemptuous name for North Africans, Arabs and Muslims.
  why_local: És un nom despectiu per a les persones nord-africanes, àrabs i musulmanes.
  better: [magribí, marroquí, àrab, musulmà]
  examples:
    - {sentence: "Un botiguer [[magribí]] ha obert al barri.", candidate: moro, verdict: block}
    - {sentence: "Han plantat [[panís]] a tot el camp.", candidate: blat de moro, verdict: allow}

- id: ca.ethnicity.arab
  category: pejorative
  severity: slur
  words: [moraco, moro de merda, morisma, morube, follacabres, moràngano, moromerda, morot, morarro, moràs, moralla,
    moracos, morito, mojamé]
  why: A racist slur for North Africans, Arabs and Muslims.
  why_local: És un insult racista contra les persones nord-africanes, àrabs i musulmanes.
  better: [magribí, àrab, musulmà]
  examples:
    - {sentence: "Un cuiner [[marroquí]] obre un restaurant.", candidate: moraco, verdict: block}

- id: ca.ethnicity.roma
  category: pejorative
  severity: slur
  words: [gitanot, gitanada, gitanalla, gitaneria, gitanejar, agitanat, calorro, quinqui, lolailo, gitanàs, gitanet,
    gitanarro, gitanum, gitanam, gitanesca, gitano de merda, calorra, calorrada, merxero, lolaila]
  why: A racist slur for Roma people, or one that ties them to cheating.
  why_local: És un insult racista contra el poble gitano, o l'associa amb l'engany.
  better: [gitano, poble gitano]
  examples:
    - {sentence: "Un músic [[gitano]] toca a la plaça.", candidate: calorro, verdict: block}

- id: ca.ethnicity.roma-dated
  category: stigma
  severity: contested
  words: [zíngar, bohemi, nòmada]
  only_for: [gitano, romaní, caló]
  why: A dated outsiders' name for Roma people.
  why_local: És un nom antiquat que altres han donat al poble gitano.
  better: [gitano]
  examples:
    - {sentence: "Un músic [[gitano]] toca a la plaça.", candidate: zíngar, verdict: review}
    - {sentence: "És un poble [[itinerant]].", candidate: nòmada, verdict: allow}

- id: ca.ethnicity.asian
  category: pejorative
  severity: slur
  words: [xinorri, xino, japo, paqui, paki, ulls estirats, perill groc, xinito, chinorri, xinorris, xino de merda,
    xinaco, menjagossos, pakis]
  except: [xino-xano, xino xano, xina, japó]
  why: A racist slur for Asian people.
  why_local: És un insult racista contra les persones asiàtiques.
  better: [xinès, japonès, pakistanès, asiàtic]
  examples:
    - {sentence: "Un botiguer [[pakistanès]] obre fins tard.", candidate: paqui, verdict: block}

- id: ca.ethnicity.indigenous
  category: pejorative
  severity: slur
  words: [pellroja, indiada, raça inferior, infrahome, subhumà, indiota, indiàs, pell-roja, cafreria, cafrada]
  why: A colonial slur for Indigenous peoples.
  why_local: És un insult colonial contra els pobles indígenes.
  better: [indígena, poble originari]
  examples:
    - {sentence: "Un líder [[indígena]] ha parlat a la cimera.", candidate: pellroja, verdict: block}

- id: ca.ethnicity.uncivilised
  category: pejorative
  severity: slur
  words: [salvatge, primitiu, incivilitzat, bàrbar, caníbal, tribal, indiot, endarrerit, sense civilitzar]
  only_for: [indígena, aborigen, nadiu, natiu, autòcton, originari, amerindi, africà, subsaharià, amazic, berber,
    gitano, nòmada, estranger, immigrant, maputxe, inuit, tribu, ètnia, poble originari, quítxua, aimara, maia, maori,
    beduí, tuareg, massai, precolombí, magribí, àrab, musulmà, refugiat, migrant]
  why: Presents a people as less than civilised.
  why_local: Presenta un poble com si no fos civilitzat.
  better: [indígena]
  examples:
    - {sentence: "Els pobles [[indígenes]] defensen el bosc.", candidate: salvatges, verdict: block}
    - {sentence: "Hi creixen flors [[silvestres]].", candidate: salvatges, verdict: allow}

- id: ca.ethnicity.exonym
  category: stigma
  severity: contested
  applies: person
  words: [esquimal, lapó, hotentot, boiximà]
  why: An outsiders' name that many of the people named reject.
  why_local: És un nom posat des de fora que molta gent d'aquest poble rebutja.
  better: [inuit, sami, khoi]
  examples:
    - {sentence: "Un caçador [[inuit]] guia el grup.", candidate: esquimal, verdict: review}
    - {sentence: "Porta un abric [[polar]].", candidate: esquimal, verdict: allow}

- id: ca.ethnicity.sayings
  category: pejorative
  severity: insult
  words: [treballar com un negre, fer l'indi, enganyar com un xinès, berenar de negres, anar fet un gitano,
    brut com un gitano, treball de negres, conte xinès, suar com un negre, treballar com un moro,
    treballar com un xinès, feina de xinès, feina de negres, feina de moros, haver-hi moros a la costa, fer el gitano,
    boda de negres, tortura xinesa, merienda de negros, fer el moro]
  why: A saying that rests on a racial stereotype.
  why_local: És una dita basada en un estereotip racial.
  better: [treballar molt, enganyar, desordre]
  examples:
    - {sentence: "Va haver de [[pencar]] tot l'estiu.", candidate: treballar com un negre, verdict: block}

- id: ca.ethnicity.foreign-as-savage
  category: pejorative
  severity: contested
  words: [salvatge, bàrbar, incivilitzat, inferior, endarrerit, primitiu, bruixot, infidel, heretge]
  only_for: [exòtic, forà, estranger, oriental, tribal, ètnic, ancestral, pagà, politeista, animista, subdesenvolupat,
    nòmada]
  why: Calls another people's ways savage or inferior.
  why_local: Titlla de salvatges o inferiors els costums d'un altre poble.
  examples:
    - {sentence: "Estudia els costums [[tribals]].", candidate: inferiors, verdict: review}
