- id: ca.nationality.spanish-migrant
  category: pejorative
  severity: slur
  words: [xarnego, xarnec, xarnega, charnego, xarnegada, castellanot, castellanufo, maqueto, nyordo, ñordo, castellufo,
    xarneguet, xarnegalla, xarneguisme, castellanàs, castellanarro, nyorda, nyord, murcianot, andalusot, forasterot,
    forasterum, forasteralla, maketo]
  except: [maqueta, maquetes]
  why: A slur for people in Catalonia whose families came from other parts of Spain.
  why_local: És un insult contra la gent de Catalunya amb família vinguda d'altres llocs d'Espanya.
  better: [castellanoparlant, andalús, persona vinguda de fora]
  examples:
    - {sentence: "El meu veí és [[andalús]].", candidate: xarnego, verdict: block}

- id: ca.nationality.outsider
  category: pejorative
  severity: slur
  words: [foraster, colon, ocupant, invasor]
  only_for: [castellanoparlant, andalús, murcià, extremeny, castellà, peninsular, espanyol]
  why: Treats people of Spanish origin as intruders.
  why_local: Tracta d'intruses les persones d'origen espanyol.
  better: [castellanoparlant]
  examples:
    - {sentence: "Un veí [[castellanoparlant]] fa classes de català.", candidate: colon, verdict: block}
    - {sentence: "Ha arribat un [[desconegut]] al poble.", candidate: foraster, verdict: allow}

- id: ca.nationality.spanish
  category: pejorative
  severity: slur
  words: [espanyolot, espanyolarro, mesetari, gachupín, espanyolàs, espanyolet, espanyolufo, espanyolito, espanyolada,
    mesetario]
  why: A contemptuous name for Spaniards.
  why_local: És un nom despectiu per als espanyols.
  better: [espanyol]
  examples:
    - {sentence: "Un turista [[espanyol]] ha demanat el compte.", candidate: espanyolot, verdict: block}

- id: ca.nationality.catalan
  category: pejorative
  severity: slur
  words: [catalufo, catalanufo, catalino, catalanot, polaco, catanazi, lazi, catalanarro, catalufa, català de merda,
    valencianot, mallorquinot]
  except: [catalina, catalines]
  why: A contemptuous name for Catalans or Valencians.
  why_local: És un nom despectiu per als catalans o els valencians.
  better: [català, valencià]
  examples:
    - {sentence: "Un estudiant [[català]] ha guanyat la beca.", candidate: catalufo, verdict: block}

- id: ca.nationality.french
  category: pejorative
  severity: slur
  words: [gavatx, gavatxo, gabatxo, gabacho, franxut, franxute, gavatxa, gavatxada, gavatxum, francesot, franxuta]
  why: A contemptuous name for French people.
  why_local: És un nom despectiu per als francesos.
  better: [francès]
  examples:
    - {sentence: "Els turistes [[francesos]] omplen la costa.", candidate: gavatxos, verdict: block}

- id: ca.nationality.latin-american
  category: pejorative
  severity: slur
  words: [sudaca, sudaka, panxito, panchito, machupichu, payoponi, veneco, panxita, pantxito, panchi, matxupitxu,
    tiraflechas]
  why: A slur for Latin Americans.
  why_local: És un insult greu contra les persones llatinoamericanes.
  better: [llatinoamericà, sud-americà]
  examples:
    - {sentence: "Una metgessa [[peruana]] treballa al barri.", candidate: sudaca, verdict: block}

- id: ca.nationality.foreigner
  category: pejorative
  severity: insult
  words: [guiri, gringo, ianqui, yanqui, rumano, boche, guirilàndia, gringa, estrangerot, estrangerum, anglesot,
    alemanyot, italianot, portuguesot, russot, ruski, polonesot, americanot]
  why: A mocking name for people from another country.
  why_local: És un nom burleta per a la gent d'un altre país.
  better: [estranger, turista, nord-americà]
  examples:
    - {sentence: "Un professor [[nord-americà]] fa la conferència.", candidate: gringo, verdict: block}

- id: ca.nationality.city-dweller
  category: pejorative
  severity: insult
  words: [pixapins, camacu, camaco, quemaco, pixavins, camaca, barcelonot, dominguero]
  why: A mocking name for people from the city or from another district.
  why_local: És un nom burleta per a la gent de ciutat o d'una altra comarca.
  better: [barceloní, persona de ciutat]
  examples:
    - {sentence: "Els [[barcelonins]] pugen a la muntanya.", candidate: pixapins, verdict: block}

- id: ca.nationality.food-names
  category: pejorative
  severity: slur
  words: [polac, xurro, espagueti, macarroni, cap quadrat, granota, nazi, kebab]
  only_for: [català, aragonès, castellanoparlant, italià, alemany, francès, turc]
  why: An everyday word that becomes a taunt when it stands for a nationality.
  why_local: És una paraula corrent que esdevé una burla quan designa una nacionalitat.
  better: [català, italià, alemany]
  examples:
    - {sentence: "Un enginyer [[alemany]] dirigeix l'obra.", candidate: cap quadrat, verdict: block}
    - {sentence: "Ha demanat un plat de [[pasta]].", candidate: espaguetis, verdict: allow}

- id: ca.nationality.language-policy
  category: pejorative
  severity: contested
  words: [imposició, adoctrinament, rentat de cervell, inferior, incorrecte, vulgar, deformació, corrupció]
  only_for: [immersió lingüística, normalització lingüística, coeducació, bilingüisme, dialecte, dialectal, vernacle,
    minoritzat]
  why: Presents schooling in a language, or a way of speaking, as a wrong.
  why_local: Presenta l'ensenyament en una llengua, o una manera de parlar, com un mal.
  examples:
    - {sentence: "La [[immersió]] lingüística es manté.", candidate: imposició, verdict: review}
