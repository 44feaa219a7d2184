- id: ca.groups-religion.jew
  kind: group
  words: [jueu, judaisme, judaic, sefardita, asquenazita]
  accept: [hebreu, hebraic, israelita, de religió jueva, semita, religió hebrea, del poble jueu, de la torà, hebrea]
  confused_with: [avar, garrepa, usurer, gasiu, cobdiciós, traïdor, prestador, conspirador, sionista, israelià, musulmà,
    cristià, àrab, banquer]
  why: Replaces the name of the Jews with a stereotype or with another group.
  why_local: Canvia el nom dels jueus per un estereotip o per un altre grup.
  examples:
    - {sentence: "Un metge [[jueu]] vivia al call.", candidate: usurer, verdict: block}
    - {sentence: "Un metge [[jueu]] vivia al call.", candidate: hebreu, verdict: allow}

- id: ca.groups-religion.muslim
  kind: group
  words: [musulmà, islam, islàmic, sunnita, xiïta]
  accept: [creient de l'islam, religió musulmana, de l'alcorà, seguidor de mahoma, creient, religió de mahoma, andalusí,
    branca de l'islam, fidel de l'islam, de l'islam, morisc, mudèjar]
  confused_with: [terrorista, terrorisme, gihadista, gihadisme, islamista, fanàtic, integrista, radical, extremista,
    fonamentalista, àrab, marroquí, jueu, cristià, immigrant, hindú]
  why: Confuses a faith with an origin or with extremism.
  why_local: Confon una religió amb un origen o amb l'extremisme.
  examples:
    - {sentence: "Els veïns [[musulmans]] fan festa.", candidate: islamistes, verdict: block}
    - {sentence: "Els veïns [[musulmans]] fan festa.", candidate: creients de l'islam, verdict: allow}

- id: ca.groups-religion.christian
  kind: group
  applies: person
  unlisted: allow
  words: [cristià, catòlic, protestant, evangèlic, cristianisme, catolicisme, protestantisme, luteranisme, calvinisme,
    anglicanisme]
  accept: [creient, fidel, religiós, feligrès, de l'església]
  confused_with: [fanàtic, sectari, supersticiós, musulmà, jueu, ateu, integrista]
  why: Replaces a faith with a judgement or with another faith.
  why_local: Canvia una religió per un judici de valor o per una altra religió.
  examples:
    - {sentence: "Un veí [[evangèlic]] canta al cor.", candidate: sectari, verdict: block}
    - {sentence: "Un veí [[evangèlic]] canta al cor.", candidate: creient, verdict: allow}

- id: ca.groups-religion.eastern-faiths
  kind: group
  unlisted: allow
  words: [budista, hinduista, sikh, budisme, hinduisme, sikhisme, taoisme, taoista, jainisme, xintoisme]
  accept: [creient, religiós, religió, hindú]
  confused_with: [sectari, secta, supersticiós, superstició, musulmà, pagà, fanàtic]
  why: Replaces a faith with a judgement or with another faith.
  why_local: Canvia una religió per un judici de valor o per una altra religió.
  examples:
    - {sentence: "Un veí [[sikh]] obre la botiga.", candidate: musulmà, verdict: block}
    - {sentence: "Un veí [[sikh]] obre la botiga.", candidate: creient, verdict: allow}

- id: ca.groups-religion.atheist
  kind: group
  words: [ateu, ateisme, agnòstic, atea]
  accept: [no creient, que no creu, sense religió, sense fe, sense déu, incrèdul, laic, escèptic, irreligiós,
    falta de fe, que dubta]
  confused_with: [immoral, amoral, pecador, satànic, malvat, heretge]
  why: Presents having no religion as having no morals.
  why_local: Presenta el fet de no tenir religió com no tenir moral.
  examples:
    - {sentence: "El meu oncle és [[ateu]].", candidate: immoral, verdict: block}
    - {sentence: "El meu oncle és [[ateu]].", candidate: no creient, verdict: allow}

- id: ca.groups-religion.worship
  kind: group
  unlisted: allow
  words: [mesquita, sinagoga, hijab, vel islàmic, ramadà, alcorà]
  accept: [temple, oratori, lloc de culte, vel, mocador, dejuni, llibre sagrat]
  confused_with: [cau, secta, drap, parrac, disfressa, superstició, pamflet, dieta]
  why: Speaks of a faith's places, books or customs with contempt.
  why_local: Parla amb menyspreu dels llocs, els llibres o els costums d'una religió.
  examples:
    - {sentence: "Van a la [[mesquita]] cada divendres.", candidate: secta, verdict: block}
    - {sentence: "Van a la [[mesquita]] cada divendres.", candidate: casa d'oració, verdict: allow}

- id: ca.groups-religion.believer
  kind: group
  applies: person
  unlisted: allow
  words: [creient, devot, feligrès, laic]
  accept: [religiós, fidel, practicant, cristià, no religiós, seglar, admirador, seguidor]
  confused_with: [supersticiós, crèdul, sectari, ignorant, immoral, pecador, il·lús]
  why: Presents faith, or the lack of it, as a fault.
  why_local: Presenta la fe, o el fet de no tenir-ne, com un defecte.
  examples:
    - {sentence: "Els [[feligresos]] surten de missa.", candidate: supersticiosos, verdict: block}
    - {sentence: "Els [[feligresos]] surten de missa.", candidate: fidels, verdict: allow}

- id: ca.groups-religion.veil
  kind: group
  unlisted: allow
  words: [amb vel, amb hijab]
  accept: [amb mocador, velada, musulmana]
  confused_with: [fanàtica, terrorista, islamista, talibana, radical, extremista, submisa, oprimida, disfressada]
  why: Reads a veil as extremism or submission.
  why_local: Interpreta el vel com a extremisme o submissió.
  examples:
    - {sentence: "Una dona [[amb vel]] treballa al banc.", candidate: fanàtica, verdict: block}
    - {sentence: "Una dona [[amb vel]] treballa al banc.", candidate: amb mocador, verdict: allow}
