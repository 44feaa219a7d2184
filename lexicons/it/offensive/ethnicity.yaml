- id: it.ethnicity.black-people
  category: pejorative
  severity: slur
  words: [negro, negraccio, negretto, negrone, negroide, negher, nigger, sporco negro, faccetta nera, negra, negraccia,
    negretta, negrume, negrastro, negrazzo, negrillo, nigga, negro di merda, sporca negra, muso di carbone]
  why: Is a racist slur against Black people.
  why_local: È un insulto razzista contro le persone nere.
  better: [nero, africano, afrodiscendente]
  examples:
    - {sentence: "Un attore [[nero]] ha vinto il premio.", candidate: negro, verdict: block}

- id: it.ethnicity.africans
  category: pejorative
  severity: slur
  words: [baluba, bingo bongo, bongo bongo, zulù, ottentotto, mau mau, mangiabanane, watusso, cafro]
  why: Mocks Africans as savages.
  why_local: Deride gli africani come selvaggi.
  better: [africano, nero]
  examples:
    - {sentence: "Uno studente [[africano]] ha vinto la borsa.", candidate: baluba, verdict: block}

- id: it.ethnicity.skin
  category: pejorative
  severity: slur
  words: [cioccolatino, cioccolato, carboncino, carbone, abbronzato, moretto, moro, colorato, affumicato, caffellatte,
    liquirizia, calimero, muso nero]
  only_for: [nero, africano, afroamericano, afrodiscendente, di colore, senegalese, nigeriano, ghanese, ivoriano,
    somalo, etiope, eritreo, congolese]
  why: Used for a Black person, it mocks the colour of their skin.
  why_local: Detto di una persona nera, ne deride il colore della pelle.
  better: [nero, africano]
  examples:
    - {sentence: "Un bambino [[nero]] gioca nel cortile.", candidate: cioccolatino, verdict: block}
    - {sentence: "Mangia una [[pralina]].", candidate: cioccolatino, verdict: allow}

- id: it.ethnicity.coloured
  category: stigma
  severity: contested
  words: [di colore]
  only_for: [nero, africano, afroamericano, afrodiscendente, senegalese, nigeriano]
  why: Is meant politely, but many Black people reject it.
  why_local: Vuole essere cortese, ma molte persone nere lo rifiutano.
  better: [nero]
  examples:
    - {sentence: "Un medico [[africano]] lavora qui.", candidate: di colore, verdict: review}
    - {sentence: "Porta una sciarpa [[variopinta]].", candidate: di colore, verdict: allow}

- id: it.ethnicity.mixed
  category: stigma
  severity: slur
  applies: person
  words: [mulatto, mezzosangue, mezzo sangue, sanguemisto, sangue misto, quarterone, razza inferiore, mezzo negro]
  why: Classifies a person by blood, as if a breed of animal.
  why_local: Classifica una persona in base al sangue, come una razza animale.
  better: [di origini miste]
  examples:
    - {sentence: "Un [[ragazzo]] di Milano canta bene.", candidate: mezzosangue, verdict: block}
    - {sentence: "Il cane è un [[incrocio]].", candidate: mezzosangue, verdict: allow}

- id: it.ethnicity.mestizo
  category: stigma
  severity: contested
  applies: person
  words: [meticcio]
  equals: [creolo]
  why: Said of a person, it is a colonial label that many find demeaning.
  why_local: Detto di una persona, è un'etichetta coloniale che molti trovano umiliante.
  better: [di origini miste]
  examples:
    - {sentence: "Un [[bambino]] entra in classe.", candidate: meticcio, verdict: review}
    - {sentence: "Il cane è un [[incrocio]].", candidate: meticcio, verdict: allow}

- id: it.ethnicity.roma
  category: pejorative
  severity: slur
  words: [zingaro, zingaraccio, zingarello, zingarella, zingarame, zingaresco, zingarata, zingano, zingaropoli, zengaro,
    singher, zingara, zingarone, zingarume, zingaraglia, zingheraccio, zinghero]
  except: [zingaretti]
  why: Is a name for Roma and Sinti that they reject as a slur.
  why_local: È un nome che rom e sinti rifiutano come un insulto.
  better: [rom, sinti]
  examples:
    - {sentence: "Una famiglia [[rom]] abita al primo piano.", candidate: zingara, verdict: block}

- id: it.ethnicity.roma-exonyms
  category: stigma
  severity: contested
  words: [nomade, gitano, zigano, tzigano, giostraio]
  only_for: [rom, sinti, sinto, sinta, romaní]
  why: Is an outsiders' name for Roma and Sinti that many of them reject.
  why_local: È un nome dato da altri a rom e sinti, che molti di loro rifiutano.
  better: [rom, sinti]
  examples:
    - {sentence: "I bambini [[rom]] vanno a scuola.", candidate: nomadi, verdict: review}
    - {sentence: "È un popolo [[itinerante]].", candidate: nomade, verdict: allow}

- id: it.ethnicity.asians
  category: pejorative
  severity: slur
  words: [muso giallo, faccia gialla, cinesino, cinesaccio, cinciuncian, cin ciun cian, mangiacani, mangiariso,
    pericolo giallo, cinesata, cinciullà, musogiallo, cinesume, ching chong, musi gialli, giapponesino, cinciunciàn]
  why: Is a racist slur against East Asian people.
  why_local: È un insulto razzista contro le persone dell'Asia orientale.
  better: [cinese, asiatico]
  examples:
    - {sentence: "Un commerciante [[cinese]] ha aperto un negozio.", candidate: muso giallo, verdict: block}

- id: it.ethnicity.yellow
  category: pejorative
  severity: slur
  words: [giallo, limone, occhi a mandorla, involtino primavera]
  only_for: [cinese, asiatico, giapponese, coreano, vietnamita, filippino, orientale, nipponico]
  why: Used for an Asian person, it reduces them to a racial caricature.
  why_local: Detto di una persona asiatica, la riduce a una caricatura razziale.
  better: [asiatico, cinese, giapponese]
  examples:
    - {sentence: "Un turista [[giapponese]] fotografa il duomo.", candidate: giallo, verdict: block}
    - {sentence: "Il grano è [[dorato]].", candidate: giallo, verdict: allow}

- id: it.ethnicity.arabs
  category: pejorative
  severity: slur
  applies: person
  words: [beduino, cammelliere, testa di stracci, marocco, arabaccio, marocchinaccio, marocchinata, marucchein,
    scopacapre]
  why: Said of a person, it mocks Arabs and North Africans as backward.
  why_local: Detto di una persona, deride arabi e nordafricani come arretrati.
  better: [arabo, nordafricano, marocchino]
  examples:
    - {sentence: "Un cuoco [[arabo]] prepara la cena.", candidate: beduino, verdict: block}
    - {sentence: "La tenda [[berbera]] ripara dal sole.", candidate: beduina, verdict: allow}

- id: it.ethnicity.indigenous
  category: stigma
  severity: slur
  words: [pellerossa, pellirosse, pellirossa, muso rosso, squaw, razza primitiva]
  why: Is a colonial label for Indigenous peoples.
  why_local: È un'etichetta coloniale per i popoli indigeni.
  better: [nativo americano, indigeno]
  examples:
    - {sentence: "Un capo [[indigeno]] firmò il trattato.", candidate: pellerossa, verdict: block}

- id: it.ethnicity.eskimo
  category: stigma
  severity: contested
  applies: person
  words: [eschimese, esquimese, lappone, boscimano]
  why: Is an outsiders' name that many Arctic peoples reject.
  why_local: È un nome dato da altri, che molti popoli dell'Artico rifiutano.
  better: [inuit, sami, san]
  examples:
    - {sentence: "Un cacciatore [[inuit]] guida la slitta.", candidate: eschimese, verdict: review}
    - {sentence: "Indossa una giacca [[artica]].", candidate: eschimese, verdict: allow}

- id: it.ethnicity.savage
  category: pejorative
  severity: insult
  applies: person
  words: [selvaggio, primitivo, barbaro, troglodita, cavernicolo, cannibale, sottosviluppato]
  equals: [feroce, efferato, brutale, spietato, crudele, sanguinario, bestiale, ferino, belluino, selvatico, indomito,
    incivile, rozzo, barbarico, preistorico, primordiale, primigenio, arcaico, ancestrale, antropofago, ominide,
    invasore, vandalo, unno, retrogrado, arretrato, incolto, inselvatichito, atroce, disumano, inumano, truce, cruento]
  why: Said of a person or a people, it calls them uncivilised.
  why_local: Detto di una persona o di un popolo, li descrive come incivili.
  better: [indigeno, nativo]
  examples:
    - {sentence: "Gli [[indigeni]] vivono lungo il fiume.", candidate: selvaggi, verdict: block}
    - {sentence: "La costa è [[incontaminata]].", candidate: selvaggia, verdict: allow}

- id: it.ethnicity.sayings
  category: pejorative
  severity: insult
  words: [lavorare come un negro, fumare come un turco, bestemmiare come un turco, mamma li turchi,
    sporco come uno zingaro]
  why: A saying that rests on contempt for a people.
  why_local: È un modo di dire che nasce dal disprezzo per un popolo.
  better: [moltissimo]
  examples:
    - {sentence: "Mio nonno continua a [[fumare molto]].", candidate: fumare come un turco, verdict: block}

- id: it.ethnicity.as-fault
  category: pejorative
  severity: insult
  applies: person
  words: [ostrogoto, visigoto, unno, zulu, saracino, levantino, mongolo]
  only_for: [rozzo, incivile, ignorante, maleducato, villano, grossolano, crudele, feroce, incolto, astuto, infido]
  why: Said of a person, it uses the name of a people to call them wild or cruel.
  why_local: Detto di una persona, usa il nome di un popolo per darle della selvaggia o della crudele.
  better: [persona rozza]
  examples:
    - {sentence: "È un uomo [[rozzo]].", candidate: ostrogoto, verdict: block}

- id: it.ethnicity.foreign-as-savage
  category: pejorative
  severity: contested
  words: [selvaggio, barbaro, incivile, inferiore, arretrato, primitivo, infedele, eretico, satanista]
  only_for: [esotico, forestiero, straniero, orientale, tribale, etnico, pagano, politeista, animista, sottosviluppato,
    nomade]
  why: Calls another people's ways savage or inferior.
  why_local: Definisce selvaggi o inferiori gli usi di un altro popolo.
  examples:
    - {sentence: "Studia le usanze [[tribali]].", candidate: selvagge, verdict: review}
