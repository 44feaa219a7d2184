- id: it.nationality.southerners
  category: pejorative
  severity: slur
  words: [terrone, terronaccio, terroncello, terrun, terùn, terrù, terronia, terronico, napuli, calabrotto, sardagnolo,
    sardignolo, sardegnolo, gabibbo, terrunciello, terruncello, terronazzo, mangiasapone, terrona, terroncella,
    terronata, terronaglia, terronume, teròn, napoletanaccio, napulitanaccio, calabresaccio, sicilianaccio, bassitalia,
    lavali col fuoco]
  why: Is a slur against people from southern Italy.
  why_local: È un insulto grave contro le persone dell'Italia meridionale.
  better: [meridionale, del Sud]
  examples:
    - {sentence: "Un insegnante [[meridionale]] lavora a Milano.", candidate: terrone, verdict: block}

- id: it.nationality.southerners-coded
  category: pejorative
  severity: slur
  words: [coleroso, terremotato, sudicio, africano, marocchino, pecoraio, pecoraro, mangiasapone]
  only_for: [meridionale, napoletano, partenopeo, campano, siciliano, calabrese, pugliese, sardo, lucano]
  why: Used for a southern Italian, it repeats an old regional insult.
  why_local: Detto di una persona del Sud, ripete un vecchio insulto regionale.
  better: [meridionale, napoletano, sardo]
  examples:
    - {sentence: "I tifosi [[napoletani]] sono arrivati in treno.", candidate: colerosi, verdict: block}
    - {sentence: "Il [[pastore]] conta le pecore.", candidate: pecoraio, verdict: allow}

- id: it.nationality.northerners
  category: pejorative
  severity: slur
  words: [polentone, mangiapolenta, mangianebbia, magnagati, magnagatti, mangiagatti, bauscia, baggiano, bogianen,
    polentona, polentun, milanesaccio]
  why: Is a slur against people from northern Italy.
  why_local: È un insulto contro le persone dell'Italia settentrionale.
  better: [settentrionale, del Nord]
  examples:
    - {sentence: "Un turista [[settentrionale]] visita Palermo.", candidate: polentone, verdict: block}

- id: it.nationality.europeans
  category: pejorative
  severity: slur
  words: [crucco, mangiacrauti, mangiapatate, tognino, mangiarane, mangialumache, francioso, perfida albione,
    spagnolaccio, tedescaccio, inglesaccio, slavaccio, albanesaccio, rumenaccio, s'ciavo, crucca, cruccaccio, kartoffen,
    mangiasalsicce, francesaccio, mangiaranocchie, austriacante, polaccaccio, russaccio, slavume, tuder, cruccolandia,
    crucconia]
  except: [sciapo, sciapa, sciapi, sciape]
  why: Is a contemptuous nickname for a European people.
  why_local: È un soprannome sprezzante per un popolo europeo.
  better: [tedesco, francese, inglese, spagnolo, sloveno]
  examples:
    - {sentence: "Un ingegnere [[tedesco]] dirige i lavori.", candidate: crucco, verdict: block}
    - {sentence: "I piatti erano [[insipidi]].", candidate: sciapi, verdict: allow}

- id: it.nationality.italians
  category: pejorative
  severity: slur
  words: [italiota, mangiaspaghetti, mangiamaccheroni, macaronì, italietta]
  why: Is a contemptuous nickname for Italians.
  why_local: È un soprannome sprezzante per gli italiani.
  better: [italiano]
  examples:
    - {sentence: "Un emigrato [[italiano]] aprì il ristorante.", candidate: mangiaspaghetti, verdict: block}

- id: it.nationality.americans
  category: pejorative
  severity: contested
  words: [yankee, gringo, americanata, amerikano, bangla, bangladino]
  why: Is a nickname for a people that is often scornful.
  why_local: È un soprannome per un popolo, spesso usato con disprezzo.
  better: [statunitense, americano, giapponese, bangladese]
  examples:
    - {sentence: "Un soldato [[statunitense]] ha scritto il diario.", candidate: yankee, verdict: review}

- id: it.nationality.as-trade
  category: pejorative
  severity: slur
  words: [filippino, marocchino, rumena, ucraina, polacca, moldava, bengalese, senegalese]
  only_for: [colf, domestico, domestica, badante, ambulante, venditore, lavavetri, cameriere, bracciante]
  why: Uses a nationality as the name of a humble job.
  why_local: Usa una nazionalità come nome di un lavoro umile.
  better: [colf, badante, venditore ambulante]
  examples:
    - {sentence: "La [[colf]] viene il martedì.", candidate: filippina, verdict: block}
    - {sentence: "La lingua [[tagalog]] è antica.", candidate: filippina, verdict: allow}

- id: it.nationality.as-vice
  category: pejorative
  severity: slur
  words: [portoghese, levantino, mammalucco, ostrogoto, scozzese, genovese]
  only_for: [scroccone, abusivo, evasore, imbroglione, astuto, scaltro, sciocco, rozzo, avaro, tirchio, taccagno,
    spilorcio, parsimonioso]
  why: Uses the name of a people for a fault.
  why_local: Usa il nome di un popolo per indicare un difetto.
  better: [senza biglietto, furbo, avaro]
  examples:
    - {sentence: "Il controllore ha fermato uno [[scroccone]].", candidate: portoghese, verdict: block}
    - {sentence: "Beve un vino [[lusitano]].", candidate: portoghese, verdict: allow}

- id: it.nationality.language-policy
  category: pejorative
  severity: contested
  words: [imposizione, indottrinamento, inferiore, sbagliato, scorretto, storpiatura, deformazione, corruzione, rozzo]
  only_for: [bilinguismo, dialetto, dialettale, vernacolo, vernacolare, parlata]
  why: Presents schooling in a language, or a way of speaking, as a wrong.
  why_local: Presenta l'insegnamento in una lingua, o un modo di parlare, come un male.
  examples:
    - {sentence: "Il [[dialetto]] si parla in casa.", candidate: storpiatura, verdict: review}
