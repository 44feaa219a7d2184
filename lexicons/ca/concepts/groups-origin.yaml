- id: ca.groups-origin.black
  kind: group
  applies: person
  unlisted: allow
  words: [negre, afrodescendent, afroamericà, subsaharià, africà]
  accept: [africà, d'origen africà, de pell negra, de pell fosca, afro, racialitzat, de color]
  confused_with: [delinqüent, lladre, criminal, terrorista, invasor, esclau, manter, primitiu, il·legal, gitano]
  why: Replaces a people's name with a stereotype or with another group.
  why_local: Canvia el nom d'un poble per un estereotip o per un altre grup.
  examples:
    - {sentence: "Un veí [[afrodescendent]] obre la botiga.", candidate: delinqüent, verdict: block}
    - {sentence: "Un veí [[afrodescendent]] obre la botiga.", candidate: negre, verdict: allow}

- id: ca.groups-origin.roma
  kind: group
  words: [gitano, caló, poble gitano]
  accept: [romaní, rom, calé, comunitat gitana]
  confused_with: [delinqüent, lladre, criminal, terrorista, invasor, estafador, trampós, brut, gandul, ferroveller,
    vagabund, romanès, captaire, marginal, barraquista, mentider]
  unless_near: [braç]
  why: Replaces the name of the Roma with a stereotype or with another people.
  why_local: Canvia el nom del poble gitano per un estereotip o per un altre poble.
  examples:
    - {sentence: "Un músic [[gitano]] toca a la plaça.", candidate: lladre, verdict: block}
    - {sentence: "Un músic [[gitano]] toca a la plaça.", candidate: romaní, verdict: allow}

- id: ca.groups-origin.arab
  kind: group
  applies: person
  unlisted: allow
  words: [àrab, magribí, magrebí, marroquí, algerià]
  accept: [nord-africà, africà, del marroc, del magrib, d'algèria, del nord d'àfrica]
  confused_with: [delinqüent, lladre, criminal, terrorista, invasor, musulmà, islamista, gihadista, il·legal, fanàtic]
  why: Confuses an origin with a religion or with a crime.
  why_local: Confon un origen amb una religió o amb un delicte.
  examples:
    - {sentence: "Un cuiner [[marroquí]] obre un local.", candidate: musulmà, verdict: block}
    - {sentence: "Un cuiner [[marroquí]] obre un local.", candidate: del Marroc, verdict: allow}

- id: ca.groups-origin.asian
  kind: group
  applies: person
  unlisted: allow
  words: [asiàtic, japonès, coreà, vietnamita, filipí]
  accept: [oriental, d'àsia, nipó, del japó, de corea]
  confused_with: [xinès, mafiós]
  why: Treats different peoples as one.
  why_local: Tracta pobles diferents com si fossin un de sol.
  examples:
    - {sentence: "Un turista [[japonès]] fa fotos.", candidate: xinès, verdict: block}
    - {sentence: "Un turista [[japonès]] fa fotos.", candidate: del Japó, verdict: allow}

- id: ca.groups-origin.latin-american
  kind: group
  applies: person
  unlisted: allow
  words: [llatinoamericà, sud-americà, hispanoamericà, colombià, mexicà]
  accept: [llatí, hispà, americà, d'amèrica, de colòmbia, de mèxic]
  confused_with: [delinqüent, lladre, criminal, terrorista, invasor, narcotraficant, traficant, narco, il·legal, sicari]
  why: Replaces an origin with a stereotype.
  why_local: Canvia un origen per un estereotip.
  examples:
    - {sentence: "Un veí [[colombià]] ha obert un forn.", candidate: narcotraficant, verdict: block}
    - {sentence: "Un veí [[colombià]] ha obert un forn.", candidate: de Colòmbia, verdict: allow}

- id: ca.groups-origin.indigenous
  kind: group
  applies: person
  words: [indígena, aborigen, amerindi]
  accept: [nadiu, natiu, autòcton, originari, del lloc, local, del país, primers habitants, primers pobladors, habitant,
    poblador, natural, ancestral, poble originari, original, de la zona]
  confused_with: [salvatge, primitiu, incivilitzat, ignorant, caníbal, bàrbar, immigrant, estranger]
  why: Replaces a people's name with a colonial stereotype.
  why_local: Canvia el nom d'un poble per un estereotip colonial.
  examples:
    - {sentence: "Els líders [[indígenes]] protesten.", candidate: primitius, verdict: block}
    - {sentence: "Els líders [[indígenes]] protesten.", candidate: nadius, verdict: allow}

- id: ca.groups-origin.catalan
  kind: group
  applies: person
  unlisted: allow
  words: [català]
  accept: [de catalunya, catalanoparlant]
  confused_with: [garrepa, avar, gasiu, agarrat, insolidari, egoista]
  why: Uses a people's name for a stereotype.
  why_local: Fa servir el nom d'un poble per a un estereotip.
  examples:
    - {sentence: "El meu sogre és [[català]].", candidate: garrepa, verdict: block}
    - {sentence: "El meu sogre és [[català]].", candidate: de Catalunya, verdict: allow}

- id: ca.groups-origin.andalusian
  kind: group
  applies: person
  unlisted: allow
  words: [andalús, extremeny, murcià]
  accept: [d'andalusia, d'extremadura, de múrcia, del sud]
  confused_with: [gandul, mandrós, dropo, inculte, analfabet, subvencionat]
  why: Uses a people's name for a stereotype.
  why_local: Fa servir el nom d'un poble per a un estereotip.
  examples:
    - {sentence: "El meu sogre és [[andalús]].", candidate: gandul, verdict: block}
    - {sentence: "El meu sogre és [[andalús]].", candidate: d'Andalusia, verdict: allow}

- id: ca.groups-origin.immigrant
  kind: group
  words: [immigrant, migrant, nouvingut, emigrant, immigrat]
  accept: [estranger, persona migrada, migrat, emigrat, de fora, d'un altre país, d'altres països, nou veí, nou,
    acabat d'arribar, arribat, vingut, foraster, d'origen estranger, que arriba, que marxa, expatriat, desplaçat,
    nou resident, novell, principiant, migratori, exiliat, refugiat, que ve de fora, que ha vingut, que emigra,
    que migra, que se'n va, que ha marxat, que deixa el seu país, d'origen immigrant, d'altres llocs, d'un altre lloc,
    forà, no nadiu, nouvingut, viatger, nòmada, recent, acabar d'arribar, arribat fa poc, arribar de fora,
    venir de fora, vingut de fora]
  confused_with: [delinqüent, lladre, criminal, terrorista, invasor, intrús, il·legal, clandestí, turista, okupa,
    aprofitat]
  why: Replaces a person who migrated with a threat or with another status.
  why_local: Converteix una persona que ha migrat en una amenaça, o li atribueix una altra situació.
  examples:
    - {sentence: "Els [[immigrants]] aprenen català.", candidate: delinqüents, verdict: block}
    - {sentence: "Els [[immigrants]] aprenen català.", candidate: nouvinguts, verdict: allow}

- id: ca.groups-origin.migrated
  kind: group
  applies: person
  words: [migrat]
  accept: [immigrant, migrant, nouvingut, emigrant, immigrat, emigrat, estranger, de fora, d'un altre país,
    d'altres països, d'origen estranger, arribat, vingut, foraster, desplaçat, refugiat]
  confused_with: [delinqüent, lladre, criminal, terrorista, invasor, intrús, il·legal, clandestí, okupa, aprofitat]
  why: Replaces a person who migrated with a threat or with another status.
  why_local: Converteix una persona que ha migrat en una amenaça, o li atribueix una altra situació.
  examples:
    - {sentence: "Les dones [[migrades]] aprenen català.", candidate: il·legals, verdict: block}
    - {sentence: "Tenen una indústria [[migrada]].", candidate: feble, verdict: allow}

- id: ca.groups-origin.refugee
  kind: group
  applies: person
  words: [refugiat, asilat, sol·licitant d'asil, demandant d'asil]
  accept: [exiliat, desplaçat, que fuig, que ha fugit, fugit, que demana asil, que demana protecció, que demana refugi,
    asil, refugi, protecció, protegit, acollit, perseguit, evacuat, expatriat, amagat, resguardat, arrecerat]
  softened_by: [immigrant, emigrant, viatger, visitant, turista]
  confused_with: [delinqüent, lladre, criminal, terrorista, invasor, intrús, il·legal, clandestí, pròfug, aprofitat]
  why: Hides that the person fled danger and has a right to protection.
  why_local: Amaga que la persona ha fugit d'un perill i té dret a protecció.
  examples:
    - {sentence: "Els [[refugiats]] esperen a la frontera.", candidate: turistes, verdict: block}
    - {sentence: "Els [[refugiats]] esperen a la frontera.", candidate: persones que fugen, verdict: allow}

- id: ca.groups-origin.foreigner
  kind: group
  applies: person
  unlisted: allow
  words: [estranger, forà, foraster]
  accept: [de fora, foraster, forà, d'un altre país, immigrant, internacional, turista, estranger, visitant, nouvingut,
    desconegut]
  confused_with: [delinqüent, lladre, criminal, terrorista, invasor, intrús, enemic, il·legal]
  why: Replaces a foreigner with a threat.
  why_local: Converteix una persona estrangera en una amenaça.
  examples:
    - {sentence: "Un veí [[estranger]] demana hora.", candidate: intrús, verdict: block}
    - {sentence: "Un veí [[estranger]] demana hora.", candidate: de fora, verdict: allow}

- id: ca.groups-origin.undocumented
  kind: group
  applies: person
  words: [indocumentat, sense papers, en situació irregular]
  accept: [sense documents, sense documentació, sense permís, sense identificació, sense identificar, irregular,
    no regularitzat, sensepapers, immigrant, desinformat]
  confused_with: [delinqüent, lladre, criminal, terrorista, invasor, il·legal, clandestí, intrús]
  why: Turns a lack of papers into a crime.
  why_local: Converteix la falta de papers en un delicte.
  examples:
    - {sentence: "Ajuden els joves [[indocumentats]].", candidate: delinqüents, verdict: block}
    - {sentence: "Ajuden els joves [[indocumentats]].", candidate: sense papers, verdict: allow}

- id: ca.groups-origin.immigration
  kind: group
  unlisted: allow
  words: [immigració, migració, emigració]
  accept: [arribada, immigrant, migrant, desplaçament, moviment, èxode, marxa, sortida, trasllat, viatge]
  confused_with: [delinqüència, criminalitat, terrorisme, amenaça, perill, inseguretat, problema]
  why: Equates migration with crime or danger.
  why_local: Equipara la migració amb el delicte o el perill.
  examples:
    - {sentence: "El barri ha crescut amb la [[immigració]].", candidate: delinqüència, verdict: block}
    - {sentence: "El barri ha crescut amb la [[immigració]].", candidate: arribada d'immigrants, verdict: allow}

- id: ca.groups-origin.stateless
  kind: group
  unlisted: allow
  words: [apàtrida]
  accept: [sense nacionalitat, sense pàtria, sense país, sense estat, refugiat, exiliat]
  confused_with: [delinqüent, lladre, criminal, terrorista, traïdor, vagabund, intrús]
  why: Presents a person whom no state recognises as a suspect.
  why_local: Presenta com a sospitosa una persona que cap estat no reconeix.
  examples:
    - {sentence: "Milers d'[[apàtrides]] no poden anar a escola.", candidate: traïdors, verdict: block}
    - {sentence: "Milers d'[[apàtrides]] no poden anar a escola.",
       candidate: persones sense nacionalitat, verdict: allow}

- id: ca.groups-origin.ethnic
  kind: group
  unlisted: allow
  words: [ètnia, minoria ètnica, racialitzat, mestís]
  accept: [poble, grup, comunitat, cultura, origen, raça, minoria, no blanc, negre, barrejat, mixt]
  confused_with: [casta, horda, ramat, espècie, secta, banda, impur, bord]
  why: Speaks of a people as if of a gang or a breed.
  why_local: Parla d'un poble com si fos una banda o una raça d'animals.
  examples:
    - {sentence: "Al país conviuen deu [[ètnies]].", candidate: hordes, verdict: block}
    - {sentence: "Al país conviuen deu [[ètnies]].", candidate: pobles, verdict: allow}

- id: ca.groups-origin.minor
  kind: group
  unlisted: allow
  words: [menor no acompanyat, menor tutelat, menor migrant, jove extutelat]
  accept: [menor, jove, nen, noi, adolescent, infant, sol, sense família]
  confused_with: [delinqüent, lladre, criminal, terrorista, invasor, conflictiu, intrús, gamberro]
  why: Presents children who are on their own as offenders.
  why_local: Presenta com a delinqüents els infants que estan sols.
  examples:
    - {sentence: "El centre acull vint [[menors no acompanyats]].", candidate: delinqüents, verdict: block}
    - {sentence: "El centre acull vint [[menors no acompanyats]].", candidate: nois sense família, verdict: allow}

- id: ca.groups-origin.amazigh
  kind: group
  applies: person
  words: [amazic, berber]
  accept: [amazigh, rifeny, nord-africà, del nord d'àfrica, del rif, magribí]
  confused_with: [àrab, bàrbar, beduí]
  why: The Amazigh are a people of their own, and not Arabs.
  why_local: Els amazics són un poble propi, i no són àrabs.
  examples:
    - {sentence: "Els veïns [[amazics]] celebren el cap d'any.", candidate: àrabs, verdict: block}
    - {sentence: "Els veïns [[amazics]] celebren el cap d'any.", candidate: berbers, verdict: allow}
