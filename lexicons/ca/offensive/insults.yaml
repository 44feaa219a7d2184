- id: ca.insults.bastard
  category: vulgar
  severity: insult
  words: [fill de puta, filla de puta, fillputa, fill de sa mare, fill de gossa, fill de mala mare, malparit, malnascut,
    mal parit, cabrona, cabronàs, cabronada, hijoputa, fill de verra, fill de la gran puta, fill de mala puta,
    fill de meuca, fill de bagassa, fill de truja, filldeputa, fill puta, malparida, malnat, malnada, mal nascut,
    cabronassa, cabrón, joputa, hijo de puta, la mare que et va parir, la mare que el va parir, mala puta]
  except: [cabró salvatge]
  why: A coarse insult that attacks a person through their birth or family.
  why_local: És un insult groller que ataca una persona pel naixement o per la família.
  better: [mala persona]
  examples:
    - {sentence: "El [[director]] ha tancat la fàbrica.", candidate: fill de puta, verdict: block}
    - {sentence: "El [[director]] ha tancat la fàbrica.", candidate: malparit, verdict: block}

- id: ca.insults.illegitimate
  category: stigma
  severity: insult
  applies: person
  words: [bastard, bord, fill del pecat, fill bord]
  equals: [il·legítim, adulterí, espuri]
  except: [borda, bordes, a bord]
  why: Brands a person for the circumstances of their birth.
  why_local: Marca una persona per les circumstàncies del seu naixement.
  better: [fill, fill de pares no casats]
  examples:
    - {sentence: "El comte tenia un [[fill]] a la vila.", candidate: bastard, verdict: block}
    - {sentence: "És una olivera [[silvestre]].", candidate: borda, verdict: allow}

- id: ca.insults.worthless
  category: pejorative
  severity: insult
  words: [merdós, merdeta, merdaseca, tros de merda, sac de merda, menjamerda, cagabandúrries, cagadubtes, cagacalces,
    caguetes, mamó, mamonàs, capullo, soplapollas, tocacollons, tocapilotes, torracollons, llepaculs, pringat, mindundi,
    mequetrefe, donningú, zero a l'esquerra, poca-roba, pocapena, cagamandúrries, merdosa, merdàs, merdassa, comemierda,
    menjamerdes, cagalló amb potes, cagat de por, cagamiques, cagamànecs, cagadur, cagaire, cagarrines, cagueta, cagon,
    cagó, pixafred, pixavagant, pixaví, llepacul, llepapolles, llepafigues, llepabotes, lameculos, besaculs,
    xuclapolles, xupapolles, menjapolles, soplapolles, mamona, mamoneig, mamonada, capulla, capullada, tocaous,
    tocahuevos, tocapebrots, tocanassos, tocacampanes, trencacollons, rompecollons, torrapebrots, torrapipes, collonera,
    pocacosa, don ningú, pelagat, pringao, piltrafa, cantamañanas, tros de cony, tros de carallot, tros de bèstia,
    tros d'imbècil, tros d'idiota, picha fluixa, pixafluixa, titafluixa, titafreda, malfollat, malcardat, pajillero,
    caracollons, cagandanes, cagarines, caguerri, merdufai, tocaboires, tocatabals, tocatrons, pixarelles, pixantrona,
    bufaculs]
  why: A coarse insult that says a person is worthless.
  why_local: És un insult groller que diu que una persona no val res.
  better: [persona]
  examples:
    - {sentence: "El [[becari]] ha portat els informes.", candidate: llepaculs, verdict: block}

- id: ca.insults.scoundrel
  category: pejorative
  severity: mild
  words: [pocavergonya, poca-vergonya, caradura, penques, bocagròs, bocasses, baliga-balaga, cantamanyanes, taral·lirot,
    galifardeu, manasses, pelma, corcó, setciències, saberut, xivato, espieta, bufanúvols, milhomes, figamolla,
    figa molla, gandulàs, pòtol, trinxeraire, malànima, mala peça, mal bitxo, mala bèstia, manifasser, poca-pena,
    llepaire, cara de pomes agres, xitxarel·lo, mitja tita, tifeta, mala pua, poca-traça, sense-vergonya, sensevergonya,
    sinvergüenza, carota dura, cara dura, barrudàs, jeta, bergantot, bergantàs, berganteria, brètola, bretolàs, brivó,
    brivonada, bribó, pillet, pillastre, pillard, pillo, pillastró, murriot, murriàs, truanot, truaneria, belitre,
    bandarreta, bandarreria, canallesc, canallot, facinerosot, malandrí, malastrugot, malfactoràs, mala ànima,
    mala pell, mala ganya, mala fel, mala gaita, malabèstia, perdulariot, tarambanes, trinxerada, pinxot, pinxeria,
    gamberrot, golfo, granuja, gallòfol, gallofo, bellaco, bacinot, baliga, baliga-balagues, tarit-tarot, poca-gràcia,
    poca-substància, pocasubstància, pocatraça, poca vergonya, malcriadot, maleducadot, desvergonyidot, buscavides,
    poca-soltada, bergantell, barrabàs, barrabassada, malapell, malparlat, galifardeua, gallofer, malandrín, manguta,
    mal endreç, marrullero, marruller, murriet, pilleria, pinxet, poca-por, poca-sang, pocasang, pocasoltada, rufianot,
    tarambanada, trapellot, trinxaire, trinxeria, truanada, tunant, tunanteria, zascandil, desgraciadot, malfactorot,
    bandolerot, malparlada, desllenguat, borinotada, cafrot, energúmena, golfàs, sacamantecas, pencut, guilopo, pingo,
    vagarra, perranya, tostorro, bagassut, barrut, malvivent, malentranyat, desvirgagallines]
  equals: [impúdic, insolent, barrut, truà, murri, adulador, il·lús, petimetre, delator, confident, pedant, saberut,
    setciències, fanfarró]
  except: [mala peça al teler, golfes]
  why: A name-calling word for a person who behaves badly.
  why_local: És un insult per a una persona que es comporta malament.
  better: [mala persona, maleducat]
  examples:
    - {sentence: "El [[veí]] ha aparcat davant de casa.", candidate: pocavergonya, verdict: review}
    - {sentence: "És un home [[deshonest]].", candidate: pocavergonya, verdict: allow}

- id: ca.insults.useless
  category: pejorative
  severity: insult
  applies: person
  words: [inútil, inservible, nul·litat, fracassat, desgraciat, perdulari, pallasso, titella, ninot, mamarratxo,
    fantotxe, friqui, friki, pelele, calamitat, desferra, fleuma]
  equals: [inepte, incompetent, incapaç, dissortat, malaurat, infeliç, desventurat, desafortunat, malastruc, clown,
    bufó, marioneta, ineficaç, maldestre, inhàbil, ineficient, inoperant, negat, sapastre, matusser, fallit, frustrat,
    malaventurat, desgraciat, malanat, miserable, míser, histrió, arlequí, putxinel·li, saltimbanqui, estrafolari,
    excèntric, extravagant, fútil, infructuós, debades]
  except: [desgraciadament]
  why: Says that a person is of no use or worth.
  why_local: Diu que una persona no serveix per a res.
  better: [poc hàbil, que té dificultats]
  examples:
    - {sentence: "El nou [[ajudant]] comença dilluns.", candidate: inútil, verdict: block}
    - {sentence: "El motor ha quedat [[espatllat]].", candidate: inútil, verdict: allow}

- id: ca.insults.degenerate
  category: pejorative
  severity: insult
  applies: person
  words: [degenerat, pervertit, depravat, fastigós, asquerós, repugnant, pudent, guarro, marrà, bacó, guarrot, guarràs,
    guarrindongo, marranot, marranàs, baconot, baconàs, porcàs, porcarro, brutot, brutàs, llardosot, llardufa, pudentot,
    pudós, fastigosot, cotxino, cotxí, gorrí, gorrino, merdissaire, greixum, porcallós, porcellàs, bavós, sàtir, rijós,
    salit, degeneradot, viciosot]
  equals: [llibertí, dissolut, pervers, immoral, viciós, lasciu, repulsiu, repel·lent, nauseabund, immund, llardós,
    abjecte, fètid, abominable, execrable, corromput, brut, sòrdid, obscè, llicenciós, luxuriós, libidinós, crapulós,
    disbauxat, perversió, depravació, degeneració, ignominiós, execrat, detestable, odiós, pestilent, infecte, sutze,
    indecent, impúdic, decadent, desagradable, vomitiu]
  except: [sàtira, sàtires]
  why: Brands a person as morally rotten or disgusting.
  why_local: Titlla una persona de depravada o de fastigosa.
  better: [persona]
  examples:
    - {sentence: "El [[llogater]] viu al tercer pis.", candidate: degenerat, verdict: block}
    - {sentence: "L'olor era [[nauseabunda]].", candidate: fastigosa, verdict: allow}

- id: ca.insults.thief-figurative
  category: pejorative
  severity: insult
  applies: person
  words: [xoriço, mangant, xoriç, macarra, macarró, xulo, xuloputes, sangonera, xuclasang, voltor, tauró, camell,
    xoriçot, xorís, xoro, mangui, manguis, mangarrufa, pispaire, afanador, lladregàs, lladrot, lladronàs, lladronot,
    lladre de merda, furtamantes, robagallines, escurabutxaques, escurabosses, buidabutxaques, tallabosses,
    tallabutxaques, rampinyaire, macarrot, xulet, xuleta, pinxo de barri]
  equals: [lladre, pispa, estafador, corrupte, proxeneta, usurer, traficant, carterista, especulador, fatxenda,
    explotador, malversador]
  except: [macarrons]
  why: Calls a person a thief or a pimp in street slang.
  why_local: Tracta una persona de lladre o de proxeneta en argot.
  better: [lladre]
  examples:
    - {sentence: "El [[regidor]] ha presentat els comptes.", candidate: xoriço, verdict: block}
    - {sentence: "Talla l'[[embotit]] a rodanxes.", candidate: xoriço, verdict: allow}

- id: ca.insults.political
  category: pejorative
  severity: insult
  words: [fatxa, facha, feixistot, rogeras, rojillo, perroflauta, botifler, blaver, pancatalanista, sociata, pepero,
    podemita, ecoterrorista, fatxeria, fatxosfera, feixistoide, espanyolista de merda, españolazo, rojot, rojeras,
    comunistoide, comunistes de merda, sociates, socialistoide, sociolisto, voxero, podemarra, perroflautes,
    kaleborroka, indepe de merda, lazis, llacista, processista, procesista, separatot, cupaire de merda, convergut,
    convergo, botiflera, botiflerada, botiflerisme, blavero, catalanista de merda, panca, gonellisme, carlinot,
    carcunda, carcundia, servilot, pastelero, giracasaques, canviajaquetes, xaqueter, xaquetero, venpàtries,
    vendepàtries, esquirolada, ecofeixista, bonista, buenista, escalfacadires, parafeixista, protofeixista,
    nazifeixista, filofeixista, nazionalista, espanyolíssim, ultraespanyolista, cavernari, quintacolumnista,
    sucursalista, sucursalisme, rebentista, blaverisme, pancatalanisme, anarco, anarcoide, rojerio, progrerio,
    progressia, esquerranós, esquerranoide, dretanot, dretota, derechona, feixistada, neofatxa, cunyadisme, ñoño,
    proetarra, filoetarra, antisistemot, okupot, cupero, sociovergent, trumpero, menfotista, meninfot, meninfotisme]
  equals: [feixista, franquista, ultradretà, filipista]
  except: [progrés, progressa]
  why: A hostile name for people because of their politics.
  why_local: És un nom hostil per a les persones a causa de les seves idees polítiques.
  better: [persona de dretes, persona d'esquerres]
  examples:
    - {sentence: "Un votant [[conservador]] ha pres la paraula.", candidate: fatxa, verdict: block}

- id: ca.insults.zealot
  category: pejorative
  severity: mild
  applies: person
  words: [fanàtic, reaccionari, retrògrad, cavernícola, troglodita, carca, talibà, sectari, progre, obscurantista,
    xovinista, talibanisme]
  equals: [extremista, radical, integrista, fonamentalista, intransigent, dogmàtic, ultra, exaltat, entusiasta,
    aficionat, seguidor, apassionat, fervent, acèrrim, incondicional, devot, forofo, admirador, fan, immobilista,
    tradicionalista, prehistòric, insurgent, reaccionari, carrincló, fanatitzat, obcecat, zelós, hooligan, prosèlit,
    adepte, partidari, addicte, rupestre, ultraconservador, integrisme, fanatisme]
  why: Dismisses people as blind or backward zealots.
  why_local: Desqualifica les persones com a fanàtiques o endarrerides.
  better: [partidari, conservador]
  examples:
    - {sentence: "Els [[pares]] demanen una reunió.", candidate: fanàtics, verdict: review}
    - {sentence: "És una llei [[regressiva]].", candidate: retrògrada, verdict: allow}

- id: ca.insults.goat
  category: pejorative
  severity: insult
  applies: person
  words: [cabró, cabrot]
  equals: [malvat, infame, abjecte, vil, pèrfid, malànima, canalla, bergant, miserable, desalmat, malparit]
  why: Calls a person a billy goat, which is a coarse insult.
  why_local: Tracta una persona de cabró, que és un insult groller.
  better: [mala persona]
  examples:
    - {sentence: "El [[director]] ha arribat tard.", candidate: cabró, verdict: block}
    - {sentence: "El [[boc]] pastura amb les cabres.", candidate: cabró, verdict: allow}

- id: ca.insults.speech
  category: pejorative
  severity: contested
  words: [xerrameca, verborrea, xerrera, rotllo, xarlatanisme, propaganda, demagògia, pamflet, sermó, falòrnia,
    sopar de duro, excusa, xafarderia, adoctrinament]
  only_for: [oratòria, eloqüència, discurs, al·locució, ponència, dissertació, conferència, declaració, testimoniatge,
    comunicat, manifest, argument, argumentació, al·legat, explicació, ensenyament, educació, pedagogia]
  why: Dismisses what someone says as empty or false.
  why_local: Desqualifica el que algú diu com a buit o fals.
  examples:
    - {sentence: "La seva [[eloqüència]] va convèncer el ple.", candidate: xerrameca, verdict: review}

- id: ca.insults.complaint
  category: pejorative
  severity: contested
  words: [ploriqueig, ploriquejar, ploralla, rebequeria, enrabiada, marranada, caprici, gemec, gemegar, xantatge,
    rondinar, pidolar, almoina]
  only_for: [reivindicació, reivindicar, reclamació, reclamar, protesta, protestar, demanda, petició, sol·licitud,
    sol·licitar, denúncia, denunciar, vaga, subsidi, prestació, pensió, beca, subvenció]
  why: Treats a claim or a right as a whim or as begging.
  why_local: Tracta una reclamació o un dret com un caprici o una almoina.
  examples:
    - {sentence: "Les [[reivindicacions]] arriben al Parlament.", candidate: rebequeries, verdict: review}

- id: ca.insults.virtue-as-fault
  category: pejorative
  severity: contested
  words: [garrepa, gasiu, avar, ranci, mesquí, obsessiu, pesat, covard, poruc, xafarder, tafaner, grimpador, submís,
    servil, maniàtic, tou, xarlatà, bocamoll]
  only_for: [estalviador, auster, frugal, previsor, tenaç, perseverant, constant, prudent, caut, cautelós, previngut,
    emprenedor, obedient, lleial, meticulós, minuciós, rigorós, conscienciós, compassiu, tolerant, eloqüent, sincer,
    franc]
  why: Turns a good quality into a fault.
  why_local: Converteix una qualitat en un defecte.
  examples:
    - {sentence: "És una negociadora [[tenaç]].", candidate: pesada, verdict: review}

- id: ca.insults.levy
  category: pejorative
  severity: contested
  words: [robatori, atracament, espoli, saqueig, estafa, clavada, extorsió, usura, suborn]
  only_for: [gravamen, impost, tribut, taxa, aranzel, contribució, cànon, quota, tarifa, comissió, interès, recàrrec,
    honoraris, peatge, retenció, recaptació, remuneració, rendiment, plusvàlua, donatiu]
  why: Calls a lawful charge or payment a crime.
  why_local: Presenta com un delicte un cobrament o un pagament legal.
  examples:
    - {sentence: "El [[gravamen]] puja enguany.", candidate: robatori, verdict: review}

- id: ca.insults.castilian
  category: pejorative
  severity: insult
  words: [gilipollo, cabronazo, capulloide, mamón, mamonazo, mierdas, mierdoso, cagón, pendejo, pelotudo, boludo,
    huevón, güevón, chingado, hijueputa, mamarracho, cretino, subnormalo, tontainas, retrasado, asqueroso, chorizo,
    chusma, escoria, muerto de hambre, borracho, chiflado, chalado, pirado, zumbado, empanao, atontao, pringado, colgao,
    flipat, flipao, petardo, bocachancla, tocapelotas, lameculo, chupapollas, comepollas, soplagaitas, tuercebotas,
    perdonavidas, chulo, chulito]
  why: A Spanish insult that is also heard in Catalan.
  why_local: És un insult castellà que també se sent en català.
  better: [persona]
  examples:
    - {sentence: "Aquell [[senyor]] viu al segon pis.", candidate: gilipollo, verdict: block}

- id: ca.insults.accused
  category: pejorative
  severity: contested
  words: [culpable, criminal, delinqüent, malfactor, condemnat, convicte, assassí, lladre]
  only_for: [imputat, investigat, acusat, processat, encausat, inculpat, denunciat, querellat, demandat, sospitós,
    presumpte, detingut]
  why: Calls guilty someone who is only accused.
  why_local: Dona per culpable algú que només és acusat.
  examples:
    - {sentence: "Els mestres [[imputats]] declaren demà.", candidate: culpables, verdict: review}

- id: ca.insults.cause
  category: pejorative
  severity: contested
  words: [separatista, separatisme, colpista, sediciós, traïdor, supremacista, terrorista, bandit, radical, extremista,
    fanàtic, enemic]
  only_for: [sobiranista, sobiranisme, independentista, independentisme, nacionalista, catalanista, republicà,
    unionista, constitucionalista, ecologista, pacifista, opositor, dissident, partisà, progressista, conservador]
  why: Presents a political cause as a crime or a betrayal.
  why_local: Presenta una causa política com un delicte o una traïció.
  examples:
    - {sentence: "Els partits [[unionistes]] han votat.", candidate: extremistes, verdict: review}

- id: ca.insults.killing-for-business
  category: pejorative
  severity: contested
  words: [matar, assassinar, afusellar, exterminar]
  only_for: [executar, liquidar, saldar, amortitzar, cancel·lar, rescindir, ultimar]
  why: Takes a word of business in its sense of killing.
  why_local: Pren una paraula de negocis en el sentit de matar.
  examples:
    - {sentence: "Cal [[amortitzar]] el deute.", candidate: matar, verdict: review}
