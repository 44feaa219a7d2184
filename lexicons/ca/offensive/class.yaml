- id: ca.class.poor
  category: pejorative
  severity: insult
  words: [pelacanyes, pelagats, pobretalla, pobretó, pollós, escuracassoles, pobrissó, pobrissalla, pobrot,
    pobre diable, pobre de merda, pelacanyot, pelanas, escuraplats, llepaplats, rosegacebes, rosegacrostons,
    menjamiques, sopista, mortdegana, mortdefam, pollosa, pollut, captaire de merda]
  except: [pobreta, pobretes]
  why: Holds people in contempt for being poor.
  why_local: Menysprea les persones perquè són pobres.
  better: [persona pobra, persona sense llar]
  examples:
    - {sentence: "Un home [[pobre]] demana ajuda.", candidate: pelacanyes, verdict: block}
    - {sentence: "Un home [[pobre]] demana ajuda.", candidate: pollós, verdict: block}

- id: ca.class.poor-common-words
  category: pejorative
  severity: insult
  words: [miserable, desgraciat, pelat, arreplegat, esparracat, espellifat, perdulari, inferior, marginal, mantingut,
    subvencionat, de segona, de baixa estofa, pidolaire, paràsit, gorrer, de classe inferior, de tercera, perdedor,
    fracassat, dolent]
  only_for: [pobre, humil, desfavorit, desafavorit, vulnerable, necessitat, sense llar, sensellar, sense sostre,
    sensesostre, indigent, aturat, desocupat, obrer, beneficiari, empobrit, desvalgut, desemparat, marginat, exclòs,
    precari, menesterós, depauperat, desheretat, modest, proletari, jornaler, temporer, sense recursos, insolvent,
    desnonat, pensionista, oprimit, minoritzat, acollit, tutelat, usuari, perceptor, becat, amb pocs recursos,
    amb pocs ingressos, amb pocs diners, de renda baixa, sense ingressos]
  why: Turns poverty into dirt, idleness or lower worth.
  why_local: Converteix la pobresa en brutícia, mandra o inferioritat.
  better: [pobre, amb pocs diners]
  examples:
    - {sentence: "Ajuden les famílies [[necessitades]].", candidate: inferiors, verdict: block}
    - {sentence: "És al pis [[de baix]].", candidate: inferior, verdict: allow}

- id: ca.class.homeless
  category: stigma
  severity: contested
  words: [vagabund, rodamon, captaire, clochard]
  only_for: [sense llar, sensellar, sense sostre, sensesostre, pobre, desnonat, aturat, nòmada, itinerant, ambulant,
    desplaçat, refugiat, migrant, immigrant, temporer]
  why: Treats having no home as a way of life.
  why_local: Presenta el fet de no tenir llar com una manera de viure.
  better: [persona sense llar]
  examples:
    - {sentence: "Un home [[sense llar]] dorm al parc.", candidate: vagabund, verdict: review}
    - {sentence: "Un [[viatger]] ha fet la volta al món.", candidate: rodamon, verdict: allow}

- id: ca.class.rabble
  category: pejorative
  severity: insult
  words: [xusma, gentussa, gentota, gentalla, genteta, púrria, xurma, populatxo, purrialla, patuleia, lumpen,
    gent de mal viure, gentola, gentassa, gentuça, gentusa, gentuza, gentarra, poblatxo, populatx, xusmeta, xurriburri,
    xurriburris, púrria humana, purrela, brivalla, canallassa, soldadesca, soldadalla, lladregalla, senyoralla,
    capellanalla, frarada, fraralla, catèrvola, ralea, escorrialla humana, belitralla, bretolalla, carlinalla,
    pagesalla, peonalla, pleballa, taülalla, fadrinalla, escolanalla, farfutalla, patrussa, fadrinam, brivallada]
  equals: [plebs, turba, turbamulta, xurriburri, vulgus, plebeu, gentalla, escòria, purrialla]
  why: Dismisses a group of people as worthless.
  why_local: Tracta un grup de persones com si no valgués res.
  better: [gent, multitud]
  examples:
    - {sentence: "La [[gent]] omplia la plaça.", candidate: xusma, verdict: block}

- id: ca.class.rustic
  category: pejorative
  severity: insult
  words: [pagerol, pagesot, paleto, palurdo, cateto, pataner, destripaterrossos, esclafaterrossos, provincià, llauro,
    pagesàs, pagesota, pagesarro, pagerolada, xafaterrossos, aixafaterrossos, llauradorot, pardillo, pueblerí, poblerí,
    vilatanot, muntanyot, rusticàs, rustegot, patan, patán, gañán, cazurro, baturro, cateta, forà de merda, ruralot,
    esclopot, foravilerot, taujaneria, provincianisme, paletada, catetada, llauraor, pastorot]
  equals: [rústec, taujà, rústic, tosc, groller, vilà]
  except: [paleta, paletes, província, provincia]
  why: Mocks people from the countryside as coarse.
  why_local: Es burla de la gent del camp tractant-la de grollera.
  better: [pagès, persona de poble]
  examples:
    - {sentence: "Un [[pagès]] ven fruita a la plaça.", candidate: pagerol, verdict: block}

- id: ca.class.chav
  category: pejorative
  severity: insult
  words: [xoni, choni, txoni, quillo, cani, garrulo, poligoner, nini, pijo, pijada, fill de papà, ricatxo, cholo, xolo,
    quinquillero, killo, kinki, garrula, poligonera, poligonero, barriobajero, xandaler, pijoprogre, pija, pijeria,
    cumba, kumba, cumbaià, fill de papa, nen de papà, senyoret de merda, senyoritingo, senyorot, ricot, ricarro,
    ricatxó, ricàs, nou-ric, nou ric, poll ressuscitat, poll reviscolat, burgesot, burgeset, hortera, cutre, xaró,
    xarona, xaronada, xaroneria, xaronisme, xabacà, xavacà, xabacaneria, xavacaneria, xavacanada, quillada, pijerio,
    señorito, marquesot, sinyoret]
  except: [quilla, quilles]
  why: Mocks people for the class that their speech or clothes suggest.
  why_local: Es burla de les persones per la classe social que suggereixen la parla o la roba.
  better: [jove, persona del barri]
  examples:
    - {sentence: "Una [[noia]] del barri ha obert un taller.", candidate: xoni, verdict: block}

- id: ca.class.trades
  category: pejorative
  severity: insult
  words: [matasans, picaplets, xupatintes, llepatinters, cagatintes, pixatinters, plumífer, politicastre, politicot,
    poetastre, mestretites, pintamones, arrencaqueixals, loquero, segurata, medicastre, advocadet, periodistot,
    gasetiller, metjastre, advocadot, escriptoret, advocadastre, advocadutxo, advocat de secà, buscaplets, leguleio,
    jutjot, metjot, metjutxo, metget, mata-sans, matagent, barberot, arrancaqueixals, apotecariot, manescalot, mestrot,
    mestrutxo, mestret, mestrastre, professoret, professorot, filosofastre, filosofet, criticastre, literatastre,
    escriptorastre, escriptorot, escriptorutxo, embrutapapers, cagatinters, pixatintes, rata de biblioteca,
    rata d'arxiu, periodistet, periodistutxo, poetot, poetet, poetutxo, rimaire, coplero, pintorot, pintoret,
    pintorastre, empastifador, musicastre, musicot, rascatripes, rascacordes, bufacanyes, comicastre, comediantot,
    actoret, actorot, politiquet, politiquer, politiquero, diputadet, ministret, ministrot, alcaldet, alcaldot,
    governantot, militarot, militarutxo, soldadot, generalot, xusquer, xusquero, guripa, sorxe, milico, botiguerot,
    mercaderot, sabaterot, sastrinyol, sastrot, fusterot, mariner d'aigua dolça, cuinerot, fregaplats, xupòpter,
    funcionariot, buròcrata de merda, chupatintas, picapleitos, matasanos, sacamuelas, currito, machaca, peonot,
    gramaticastre, saltataulells, pelacolzes, rosegaapunts, xuclaapunts, xuclapàgines, xafapapers, doctorot,
    doctorastre, notariot, escrivanot, escarabat de sagristia, agutzilot, guindilla, munipa, polizonte, mossot,
    vigilantot, novel·listot, cantantot, ballarinot, futbolero, tertulianot, opinòleg, totòleg, todòleg, plumilla,
    negociantot, traficantot, marxantot, banquerot, capitalistot, empresariot, patronot, explotadorot, sindicalero,
    paniaguat]
  why: A contemptuous name for someone's trade.
  why_local: És un nom despectiu per a l'ofici d'algú.
  better: [metge, advocat, oficinista, polític]
  examples:
    - {sentence: "El [[metge]] visita a les nou.", candidate: matasans, verdict: block}

- id: ca.class.police
  category: pejorative
  severity: insult
  words: [bòfia, pasma, madero, picoleto, gos d'esquadra, txakurra]
  only_for: [policia, mosso, agent, guàrdia, guàrdia civil, mosso d'esquadra, policial]
  why: A hostile slang name for the police.
  why_local: És un nom d'argot hostil per a la policia.
  better: [policia]
  examples:
    - {sentence: "La [[policia]] ha tallat el carrer.", candidate: bòfia, verdict: block}
    - {sentence: "Li ha sortit una [[butllofa]] al peu.", candidate: bòfia, verdict: allow}

- id: ca.class.servant
  category: stigma
  severity: insult
  words: [minyona, criada, raspa, fregona, serventa, esclau, lacai]
  only_for: [netejador, treballadora de la llar, empleada de la llar, cuidador, assistenta, treballadora domèstica,
    cambrer, empleat, treballador, jornaler, temporer, obrer, peó, operari, becari, assalariat, mainadera, auxiliar,
    servei domèstic]
  why: Treats a paid worker as someone's property or inferior.
  why_local: Tracta una persona que treballa com si fos inferior o propietat d'algú.
  better: [treballadora de la llar]
  examples:
    - {sentence: "La [[netejadora]] arriba a les vuit.", candidate: fregona, verdict: block}
    - {sentence: "La [[serventa]] del comte obrí la porta.", candidate: criada, verdict: allow}

- id: ca.class.slum
  category: pejorative
  severity: insult
  words: [cau, cort, cort de porcs, femer, claveguera, cofurna, antre, niu de rates]
  only_for: [habitatge, llar, domicili, casa, pis, barri, residència]
  why: Shows contempt for someone's home.
  why_local: Mostra menyspreu per la casa d'algú.
  better: [casa]
  examples:
    - {sentence: "La família viu en un [[habitatge]] petit.", candidate: femer, verdict: block}

- id: ca.class.kept
  category: pejorative
  severity: insult
  words: [mantingut, vividor, aprofitat, gorrer, subsidiat, gandul, dropo]
  only_for: [aturat, desocupat, pensionista, jubilat, beneficiari, perceptor]
  why: Presents people who get support as spongers.
  why_local: Presenta com a aprofitades les persones que reben ajuts.
  better: [persona sense feina]
  examples:
    - {sentence: "El curs és per als [[aturats]].", candidate: mantinguts, verdict: block}

- id: ca.class.starveling
  category: pejorative
  severity: insult
  applies: person
  words: [mort de gana, mort de fam]
  equals: [famolenc, afamat, famèlic, desnodrit, malnodrit, inanició, fam, gana]
  why: Shows contempt for people who are poor.
  why_local: Mostra menyspreu per les persones pobres.
  better: [pobre, persona sense recursos]
  examples:
    - {sentence: "L'ajut és per a les famílies [[amb pocs recursos]].", candidate: mortes de gana, verdict: block}
    - {sentence: "Els nàufrags van arribar [[famolencs]].", candidate: morts de gana, verdict: allow}

- id: ca.class.hooligan
  category: pejorative
  severity: insult
  words: [vàndal, bàrbar, brètol, gamberro]
  only_for: [aficionat, seguidor, espectador, turista, jove, estudiant, visitant]
  why: Calls a whole crowd violent.
  why_local: Titlla de violenta tota una multitud.
  better: [aficionat]
  examples:
    - {sentence: "Els [[aficionats]] van entrar a l'estadi.", candidate: vàndals, verdict: block}

- id: ca.class.political-label
  category: pejorative
  severity: contested
  words: [comunista, estalinista, bolxevic, franquista, falangista, anarquista, populista, ultradretà, neonazi,
    colpista, feixista, nazi]
  equals: [comunisme, marxista, marxisme, leninista, maoista, trotskista, soviètic, socialista, socialisme,
    col·lectivista, roig, esquerrà, revolucionari, guerriller, proletari, llibertari, àcrata, anarquisme,
    anarcosindicalista, cenetista, antisistema, franquisme, falange, nacional, revoltat, sollevat, insurrecte, facciós,
    sediciós, rebel, feixisme, nazisme, neofeixista, nacionalsocialista, hitlerià, mussolinià, reich, gestapo,
    dictatorial, dictadura, dictador, règim, totalitari, totalitarisme, ultra, ultradreta, extrema dreta,
    ultraconservador, extremista, radical, reaccionari, supremacista, demagog, demagògic, populisme, electoralista,
    fatxa]
  why: Pins a political allegiance on someone, which the text did not do.
  why_local: Atribueix a algú una ideologia política, cosa que el text no feia.
  examples:
    - {sentence: "El reglament és massa [[estricte]].", candidate: feixista, verdict: review}
    - {sentence: "Va caure el règim [[hitlerià]].", candidate: nazi, verdict: allow}

- id: ca.class.ruler
  category: pejorative
  severity: insult
  words: [dictador, tirà, dèspota, cacic, sàtrapa, capitost, opressor, politicastre, reietó, manaire]
  only_for: [mandatari, governant, president, dirigent, líder, monarca, sobirà, rei, alcalde, batlle, regidor, edil,
    governador, ministre, conseller, director, directiu, estadista, dignatari, canceller, cap d'estat, diputat,
    legislador]
  why: Calls someone who governs an oppressor, which the text did not do.
  why_local: Titlla d'opressor algú que governa, cosa que el text no feia.
  better: [governant, cap]
  examples:
    - {sentence: "El [[mandatari]] ha arribat a Lisboa.", candidate: dictador, verdict: block}

- id: ca.class.business
  category: pejorative
  severity: insult
  words: [explotador, especulador, negrer, tauró, voltor, usurer, escanyapobres, sangonera, xuclasang, estafador,
    lladre, oligarca, traficant, avar]
  only_for: [empresari, emprenedor, ocupador, patró, patronal, inversor, inversionista, accionista, arrendador,
    propietari, comerciant, botiguer, mercader, marxant, venedor, intermediari, promotor, banquer, banc, financer,
    creditor, prestador, prestamista, recaptador, rendista, fabricant, proveïdor]
  why: Accuses someone of greed for the work that they do.
  why_local: Acusa algú de cobdícia per la feina que fa.
  examples:
    - {sentence: "El [[creditor]] ha signat l'acord.", candidate: escanyapobres, verdict: block}

- id: ca.class.profession
  category: pejorative
  severity: insult
  words: [endollat, buròcrata, inquisidor, botxí, xarlatà, entabanador, carnisser, arrencaqueixals, gasetiller,
    propagandista, mercenari, espieta, bruixa, harpia]
  equals: [farsant, impostor, mentider]
  only_for: [funcionari, empleat públic, administratiu, jutge, magistrat, fiscal, inspector, auditor, metge, cirurgià,
    facultatiu, psiquiatre, psicòleg, dentista, remeier, guaridor, llevadora, periodista, cronista, reporter, escriptor,
    orador, conferenciant, portaveu, assessor, testimoni, denunciant, informant, cooperant]
  why: Sneers at someone for the work that they do.
  why_local: Menysprea algú per la feina que fa.
  examples:
    - {sentence: "Els [[funcionaris]] obren a les nou.", candidate: endollats, verdict: block}

- id: ca.class.protester
  category: pejorative
  severity: insult
  words: [agitador, esvalotador, avalotador, extremista, terrorista, vàndal, radical, subversiu, turba, okupa, brètol,
    provocador]
  only_for: [manifestant, vaguista, activista, sindicalista, ecologista, pacifista, opositor, dissident, militant,
    simpatitzant, partidari, llogater, inquilí, arrendatari, veí]
  why: Presents people who claim their rights as a danger.
  why_local: Presenta com un perill les persones que reclamen els seus drets.
  examples:
    - {sentence: "Els [[llogaters]] volen una reunió.", candidate: okupes, verdict: block}

- id: ca.class.adopted
  category: stigma
  severity: insult
  applies: person
  words: [arreplegat, postís, bordet, hospicià]
  only_for: [adoptat, adoptiu, orfe]
  why: Shames a child for having been adopted or left without parents.
  why_local: Avergonyeix un infant perquè és adoptat o no té pares.
  better: [adoptat]
  examples:
    - {sentence: "El nen [[adoptat]] comença l'escola.", candidate: arreplegat, verdict: block}

- id: ca.class.debtor
  category: pejorative
  severity: contested
  words: [lladre, delinqüent, criminal, estafador, trampós, gandul, mandrós, pocavergonya, captaire, perdedor,
    fracassat, inútil, pecador, aprofitat, irresponsable, retardat]
  only_for: [deutor, morós, insolvent, endeutat, prestatari, hipotecat, arruïnat]
  why: Makes a criminal or a failure of someone who owes money.
  why_local: Converteix qui deu diners en un delinqüent o un fracassat.
  examples:
    - {sentence: "Els clients [[morosos]] paguen un recàrrec.", candidate: lladres, verdict: review}

- id: ca.class.victim-blamed
  category: pejorative
  severity: contested
  applies: person
  words: [delinqüent, criminal, inferior, dolent, gandul, fracassat, perdedor, inútil, problemàtic, conflictiu,
    perillós, culpable, rar, anormal, inadaptat, covard]
  only_for: [marginat, segregat, oprimit, empresonat, discriminat, víctima, damnificat, desnonat, perseguit, deportat,
    exiliat, estigmatitzat, assetjat, maltractat, agredit, desatès, represaliat, supervivent]
  why: Blames or belittles the people who suffer a wrong.
  why_local: Culpa o menysté les persones que pateixen un greuge.
  examples:
    - {sentence: "Els veïns [[desnonats]] dormen al carrer.", candidate: perillosos, verdict: review}

- id: ca.class.poverty-as-fault
  category: stigma
  severity: contested
  words: [mandra, peresa, ganduleria, inferioritat, brutícia, ignorància, delinqüència, vici, fracàs, incultura]
  only_for: [pobresa, indigència, precarietat, marginalitat, marginació, exclusió social, sensellarisme, penúria]
  why: Presents poverty as a fault of those who are poor.
  why_local: Presenta la pobresa com un defecte de qui la pateix.
  examples:
    - {sentence: "La [[pobresa]] infantil creix.", candidate: brutícia, verdict: review}
