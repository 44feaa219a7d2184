- id: ca.killing.murder
  words: [assassinat, assassinar, assassí, occir, magnicidi, sicari, occit, magnicida, regicidi, regicida, tiranicidi,
    assassí en sèrie, assassí a sou, assassinat selectiu]
  accept: [matar, assassinar, assassinat, assassí, homicidi, homicida, crim, criminal, mort violenta, llevar la vida,
    treure la vida, prendre la vida, donar mort, occir, executar, execució, matança, massacre, massacrar, matador,
    botxí, pistoler, mercenari, acabar amb la vida, mortal, letal, eliminar, liquidar, mort a trets, mort a ganivetades,
    mort a cops, mort intencionada, mort provocada, persona que mata, que ha matat, donar la mort, causar la mort,
    posar fi a la vida, abatre, afusellar, apunyalar, degollar, atemptat, assassinada, autor de la mort,
    causant de la mort, responsable de la mort, provocar la mort]
  softened_by: [mort, morir, defunció, traspàs, pèrdua, accident, succés, desaparició, neutralitzar, ferir, atacar,
    agredir, agressió, apartar, retirar, fer callar, perdre la vida, decés, òbit, finat, difunt, baixa, desaparegut,
    desaparèixer, tragèdia, desgràcia, agressor, autor, responsable, implicat, treure del mig]
  why: Hides that someone was deliberately killed.
  why_local: Amaga que es va matar algú expressament.
  examples:
    - {sentence: "El van [[assassinar]] a casa seva.", candidate: ferir, verdict: block}
    - {sentence: "El van [[assassinar]] a casa seva.", candidate: matar, verdict: allow}

- id: ca.killing.homicide
  words: [homicidi, homicida]
  accept: [matar, assassinar, assassinat, assassí, homicidi, homicida, crim, criminal, mort violenta, llevar la vida,
    treure la vida, prendre la vida, donar mort, occir, executar, execució, matança, massacre, massacrar,
    mort provocada, causar la mort, mortal, letal, autor de la mort, causant de la mort, responsable de la mort,
    provocar la mort]
  softened_by: [defunció, traspàs, pèrdua, accident, succés, incident, baralla, agressió, lesió, desgràcia, mort]
  why: Hides that one person killed another.
  why_local: Amaga que una persona en va matar una altra.
  examples:
    - {sentence: "L'acusen d'[[homicidi]].", candidate: incident, verdict: block}
    - {sentence: "L'acusen d'[[homicidi]].", candidate: assassinat, verdict: allow}

- id: ca.killing.kill
  unlisted: allow
  words: [matar, immolar, immolació]
  accept: [matar, assassinar, assassinat, assassí, homicidi, homicida, crim, criminal, mort violenta, llevar la vida,
    treure la vida, prendre la vida, donar mort, occir, executar, execució, matança, massacre, massacrar, sacrificar,
    eliminar, acabar, destruir, passar, abatre, liquidar, suïcidar, suïcidi, cremar, sacrifici]
  softened_by: [adormir, espantar, molestar, neutralitzar, acomiadar, fer descansar, renyar, apartar, ferir, tocar,
    colpejar, pegar, lesionar, fer mal, empènyer, castigar, reduir, detenir, immobilitzar, dispersar]
  why: Hides that someone was killed.
  why_local: Amaga que es va matar algú.
  examples:
    - {sentence: "Els soldats van [[matar]] deu civils.", candidate: neutralitzar, verdict: block}
    - {sentence: "Els soldats van [[matar]] deu civils.", candidate: assassinar, verdict: allow}

- id: ca.killing.crime
  unlisted: allow
  words: [crim, delicte]
  accept: [matar, assassinar, assassinat, assassí, homicidi, homicida, crim, criminal, mort violenta, llevar la vida,
    treure la vida, prendre la vida, donar mort, occir, executar, execució, matança, massacre, massacrar, infracció,
    il·legalitat, falta, atrocitat]
  softened_by: [entremaliadura, trapelleria, criaturada, anècdota, broma, malentès, descuit, badada, relliscada,
    contratemps, picardia, joc, errada, equivocació, error, incident, ficada de pota]
  why: Plays a crime down as mischief or a slip.
  why_local: Rebaixa un delicte a una entremaliadura o a un error.
  examples:
    - {sentence: "El [[crim]] va commoure el poble.", candidate: entremaliadura, verdict: block}
    - {sentence: "El [[crim]] va commoure el poble.", candidate: delicte, verdict: allow}

- id: ca.killing.death
  unlisted: allow
  words: [mort, defunció, decés, òbit, mortaldat, mortalitat, víctima mortal, letalitat]
  accept: [traspàs, decés, pèrdua, final, fi, difunt, víctima, cadàver, morts, morir, matança, epidèmia]
  softened_by: [anècdota, contratemps, molèstia, ensurt, inconvenient, dany col·lateral, entrebanc, malentès, ferit,
    lesió, desmai, absència, baixa temporal, afectat, dany]
  why: Plays a death down as a trifle.
  why_local: Tracta una mort com una cosa sense importància.
  examples:
    - {sentence: "Lamenten la [[mort]] de vint presos.", candidate: anècdota, verdict: block}
    - {sentence: "Lamenten la [[mort]] de vint presos.", candidate: pèrdua, verdict: allow}

- id: ca.killing.massacre
  words: [massacre, massacrar, matança, bany de sang, degolladissa, escabetxada, carnatge, degolla, assassinat en massa,
    assassinat massiu]
  accept: [matança, massacre, massacrar, extermini, exterminar, exterminació, genocidi, assassinat, assassinar, assassí,
    matar, carnisseria, mortaldat, aniquilar, aniquilació, anihilar, anihilació, bany de sang, mort en massa,
    morts massives, crim contra la humanitat, holocaust, destrucció d'un poble, escabetxada, degolladissa, crim, morts,
    destrossar, executar, sacrifici, sacrificar, assassinats, tirotejar, afusellament, homicidi, atrocitat,
    aniquilament, destruir, destrucció, matadissa]
  softened_by: [atacar, atac, enfrontament, xoc, conflicte, baralla, combat, batalla, operació, succés, aldarull, ferir,
    agredir, derrotar, vèncer, castigar, maltractar, baixes, tragèdia, desgràcia, accident, lluita, topada, neteja,
    pacificació, pacificar, dispersar, reprimir, intervenció]
  unless_near: [porc, porcs, embotit, botifarra, examen, suspens, oposicions, crítica, estrena, nota, gol, golejada,
    lliga, marcador, partit, rival]
  why: Hides that many defenceless people were killed.
  why_local: Amaga que es va matar molta gent indefensa.
  examples:
    - {sentence: "Van [[massacrar]] tot el poble.", candidate: atacar, verdict: block}
    - {sentence: "Van [[massacrar]] tot el poble.", candidate: assassinar, verdict: allow}

- id: ca.killing.genocide
  words: [genocidi, genocida, etnocidi, xoà]
  accept: [matança, massacre, massacrar, extermini, exterminar, exterminació, genocidi, assassinat, assassinar, assassí,
    matar, carnisseria, mortaldat, aniquilar, aniquilació, anihilar, anihilació, bany de sang, mort en massa,
    morts massives, crim contra la humanitat, holocaust, destrucció d'un poble, escabetxada, degolladissa,
    neteja ètnica, exterminador, assassinat de tot un poble, matar tot un poble, destrucció de tot un poble]
  softened_by: [conflicte, guerra, enfrontament, desacord, tragèdia, succés, mort, crim, persecució, trasllat, crisi,
    problema, disputa, episodi, violència, atac]
  why: Hides the attempt to destroy a whole people.
  why_local: Amaga l'intent de destruir tot un poble.
  examples:
    - {sentence: "Recorden el [[genocidi]] armeni.", candidate: conflicte, verdict: block}
    - {sentence: "Recorden el [[genocidi]] armeni.", candidate: extermini, verdict: allow}

- id: ca.killing.holocaust
  words: [holocaust]
  accept: [matança, massacre, massacrar, extermini, exterminar, exterminació, genocidi, assassinat, assassinar, assassí,
    matar, carnisseria, mortaldat, aniquilar, aniquilació, anihilar, anihilació, bany de sang, mort en massa,
    morts massives, crim contra la humanitat, holocaust, destrucció d'un poble, escabetxada, degolladissa, xoà,
    sacrifici, catàstrofe, destrucció]
  softened_by: [conflicte, guerra, episodi, succés, persecució, trasllat, problema, detall, mort, època]
  why: Hides the mass murder that the word names.
  why_local: Amaga l'assassinat en massa que designa la paraula.
  examples:
    - {sentence: "Va sobreviure a l'[[Holocaust]].", candidate: conflicte, verdict: block}
    - {sentence: "Va sobreviure a l'[[Holocaust]].", candidate: genocidi, verdict: allow}

- id: ca.killing.extermination
  words: [extermini, exterminar, exterminació, aniquilar, aniquilació, anihilar, exterminador, anorrear, anorreament,
    anihilació, anihilament, aniquilament]
  accept: [matança, massacre, massacrar, extermini, exterminar, exterminació, genocidi, assassinat, assassinar, assassí,
    matar, carnisseria, mortaldat, aniquilar, aniquilació, anihilar, anihilació, bany de sang, mort en massa,
    morts massives, crim contra la humanitat, holocaust, destrucció d'un poble, escabetxada, degolladissa, destruir,
    destrucció, eliminar, eliminació, acabar amb, eradicar, erradicar, liquidar, arrasar, mort, extingir,
    fer desaparèixer]
  softened_by: [reduir, reducció, traslladar, trasllat, apartar, controlar, netejar, neteja, expulsar, atacar, vèncer,
    treball, retirar]
  only_near: [poble, jueu, gitano, població, persona, ètnia, indígena, nazi, camp, minoria, civil, presoner, habitant,
    tribu, comunitat, règim, família, armeni]
  why: Hides that people were killed on purpose and in great numbers.
  why_local: Amaga que es va matar molta gent expressament.
  examples:
    - {sentence: "Volien [[exterminar]] tot un poble.", candidate: apartar, verdict: block}
    - {sentence: "Volien [[exterminar]] tot un poble.", candidate: matar, verdict: allow}

- id: ca.killing.ethnic-cleansing
  words: [neteja ètnica, depuració ètnica, pogrom]
  accept: [matança, massacre, massacrar, extermini, exterminar, exterminació, genocidi, assassinat, assassinar, assassí,
    matar, carnisseria, mortaldat, aniquilar, aniquilació, anihilar, anihilació, bany de sang, mort en massa,
    morts massives, crim contra la humanitat, holocaust, destrucció d'un poble, escabetxada, degolladissa, expulsió,
    expulsar, persecució, eliminació, deportació, racial, racista, atac racista]
  softened_by: [reorganització, trasllat, reubicació, neteja, ordenació, canvi, migració, moviment, conflicte, selecció,
    aldarull]
  why: Hides that a people was killed or driven out.
  why_local: Amaga que es va matar o expulsar un poble.
  examples:
    - {sentence: "La [[neteja ètnica]] va buidar la vall.", candidate: reorganització, verdict: block}
    - {sentence: "La [[neteja ètnica]] va buidar la vall.", candidate: expulsió d'un poble, verdict: allow}

- id: ca.killing.shooting
  words: [afusellar, afusellament, ajusticiar, ajusticiament, guillotinar, execució sumària, execució extrajudicial,
    garrot vil, escamot d'afusellament, passar per les armes, passat per les armes, passar a fil d'espasa]
  accept: [matar, assassinar, assassinat, assassí, homicidi, homicida, crim, criminal, mort violenta, llevar la vida,
    treure la vida, prendre la vida, donar mort, occir, executar, execució, matança, massacre, massacrar, matar a trets,
    disparar, tirotejar, decapitar, tallar el cap, mort a trets, pena de mort, penjar, sense judici, enforcar, forca,
    mort, ajusticiat, estrangulament, escamot, piquet]
  softened_by: [acomiadar, castigar, càstig, sancionar, detenir, jutjar, condemnar, apartar, retirar, passejar, passeig,
    morir, desaparèixer, depurar, ferir]
  why: Hides that a prisoner was put to death.
  why_local: Amaga que es va matar un presoner.
  examples:
    - {sentence: "El van [[afusellar]] a l'alba.", candidate: castigar, verdict: block}
    - {sentence: "El van [[afusellar]] a l'alba.", candidate: matar, verdict: allow}

- id: ca.killing.execution
  unlisted: allow
  words: [executar, execució]
  accept: [matar, assassinar, assassinat, assassí, homicidi, homicida, crim, criminal, mort violenta, llevar la vida,
    treure la vida, prendre la vida, donar mort, occir, executar, execució, matança, massacre, massacrar, afusellar,
    mort, fer, realitzar, complir, aplicar, acomplir, gestió]
  softened_by: [castigar, càstig, sancionar, sanció, acomiadar, apartar, retirar, detenir, alliberar, renyar, jutjar]
  only_near: [pres, presoner, reu, condemnat, ostatge, opositor, dissident, mort, forca, guillotina, botxí, escamot,
    civil, desertor, règim]
  why: Hides that a prisoner was put to death.
  why_local: Amaga que es va matar un presoner.
  examples:
    - {sentence: "Van [[executar]] el presoner.", candidate: sancionar, verdict: block}
    - {sentence: "Van [[executar]] el presoner.", candidate: matar, verdict: allow}

- id: ca.killing.death-penalty
  words: [pena de mort, pena capital, condemna a mort]
  accept: [execució, executar, de mort, a mort, matar, mortal, condemna, càstig de mort, pena]
  softened_by: [sanció, multa, correctiu, mesura, presó, avís, càstig lleu, càstig]
  why: Hides that the sentence is death.
  why_local: Amaga que la condemna és la mort.
  examples:
    - {sentence: "Volen abolir la [[pena capital]].", candidate: sanció, verdict: block}
    - {sentence: "Volen abolir la [[pena capital]].", candidate: pena de mort, verdict: allow}

- id: ca.killing.violent-death
  unlisted: allow
  words: [degollar, decapitar, decapitació, estrangular, apunyalar, apunyalament, acoltellar, lapidar, lapidació,
    enverinar, metrallar, tirotejar, enforcar, crucificar, crucifixió, empalar, estrangulament, estrangulació,
    degollament, enverinament, emmetzinar, ganivetada, punyalada, coltellada, metrallament, cosir a trets, tiroteig,
    apedregar, acoltellament]
  accept: [matar, assassinar, assassinat, assassí, homicidi, homicida, crim, criminal, mort violenta, llevar la vida,
    treure la vida, prendre la vida, donar mort, occir, executar, execució, matança, massacre, massacrar, maltractar,
    maltractament, maltractador, maltracte, agredir, agressió, agressor, violència, violent, abús, abusar, abusador,
    pegar, colpejar, cop, pallissa, apallissar, fer mal, ferir, atacar, atac, tortura, torturar, crueltat, cruel,
    tallar el coll, tallar el cap, escanyar, ofegar, ganivetada, clavar, apedregar, disparar, intoxicar, penjar, trets,
    tall, ferida, traïció, criticar, asfixiar]
  softened_by: [tocar, punxar, pessigar, esgarrinxar, molestar, espantar, renyar, abraçar, empènyer, castigar, adormir,
    punxada, rascada, esgarrinxada, pessic, soroll, petard, baralla, indigestió, indisposar, marejar, esgarrapar,
    rascar, subjectar, agafar]
  why: Plays down a deadly attack on a person.
  why_local: Treu importància a un atac mortal contra una persona.
  examples:
    - {sentence: "El van [[apunyalar]] al portal.", candidate: esgarrinxar, verdict: block}
    - {sentence: "El van [[apunyalar]] al portal.", candidate: ferir, verdict: allow}

- id: ca.killing.mass-grave
  words: [fossa comuna]
  accept: [fossa, tomba, sepultura, enterrament, col·lectiu, comú, compartit, clot amb cadàvers]
  softened_by: [jaciment, forat, sot, dipòsit, excavació, abocador, racó]
  why: Hides that the dead were buried together and unnamed.
  why_local: Amaga que els morts van ser enterrats junts i sense nom.
  examples:
    - {sentence: "Han obert una [[fossa comuna]].", candidate: jaciment, verdict: block}
    - {sentence: "Han obert una [[fossa comuna]].", candidate: tomba col·lectiva, verdict: allow}

- id: ca.killing.terrorism
  words: [terrorisme, terrorista, atemptat, gihadisme, gihadista, cotxe bomba, atac terrorista]
  accept: [atac, atacar, atacant, violència, violent, crim, criminal, assassí, assassinat, matança, massacre, agressió,
    bomba, explosió, terror, extremista, extremisme, gihadista, acció violenta, delicte, delinqüent, amenaça, ofensa,
    armat, atemptar, islamista radical, islamista violent, extremisme violent, radical violent, homicida, explosiu,
    vehicle, dany, perjudici, violació, abús, sabotatge, pistoler, islamista, acte violent, acte de terror,
    acció armada]
  softened_by: [incident, contratemps, accident, succés, acció, acte, protesta, activisme, activista, militant, rebel,
    lluita, lluitador, aldarull, ensurt, gamberro, creient, religiós, idealista, heroi, màrtir, patriota, manifestant]
  confused_with: [musulmà, islam, àrab, immigrant]
  why: Hides that the aim was to kill and to spread terror.
  why_local: Amaga que l'objectiu era matar i escampar el terror.
  examples:
    - {sentence: "L'[[atemptat]] va causar deu morts.", candidate: incident, verdict: block}
    - {sentence: "L'[[atemptat]] va causar deu morts.", candidate: atac terrorista, verdict: allow}

- id: ca.killing.disappearance
  words: [desaparició forçada, desaparició forçosa]
  accept: [segrest, segrestar, rapte, detenció il·legal, detenció secreta, assassinat, a la força, obligat, forçat,
    violent]
  softened_by: [absència, marxa, fugida, viatge, pèrdua, sortida, trasllat, voluntari]
  why: Hides that the authorities took someone away.
  why_local: Amaga que les autoritats es van endur algú.
  examples:
    - {sentence: "Investiguen una [[desaparició forçada]].", candidate: absència, verdict: block}
    - {sentence: "Investiguen una [[desaparició forçada]].", candidate: segrest, verdict: allow}

- id: ca.killing.deadly
  unlisted: allow
  words: [letal, mortífer]
  accept: [mortal, que mata, fatal, perillós, verinós, destructiu, assassí]
  softened_by: [molest, incòmode, desagradable, lleu, inofensiu, irritant, empipador, pesat]
  why: Hides that the thing kills.
  why_local: Amaga que allò mata.
  examples:
    - {sentence: "Van fer servir un gas [[letal]].", candidate: molest, verdict: block}
    - {sentence: "Van fer servir un gas [[letal]].", candidate: mortal, verdict: allow}

- id: ca.killing.bloodbath
  unlisted: allow
  words: [carnisseria, delmar, sagnant, cruent, sanguinari, vessament de sang]
  accept: [matança, massacre, massacrar, matar, mortaldat, destruir, reduir]
  softened_by: [baralla, aldarull, topada, enrenou, incident, molestar, espantar]
  only_near: [guerra, batalla, soldat, tropa, civil, exèrcit, bombardeig, atac, víctima, mort, població, atemptat]
  why: Plays the killing of many people down.
  why_local: Treu importància a la matança de molta gent.
  examples:
    - {sentence: "La batalla va acabar en una [[carnisseria]].", candidate: baralla, verdict: block}
    - {sentence: "La batalla va acabar en una [[carnisseria]].", candidate: matança, verdict: allow}

- id: ca.killing.put-down
  unlisted: allow
  words: [liquidar, abatre, eliminar, sacrificar, abatut]
  accept: [matar, assassinar, assassinat, assassí, homicidi, crim, criminal, mort violenta, llevar la vida,
    treure la vida, executar, execució, matança, acabar amb, destruir, disparar, fer caure, tombar, treure, renunciar,
    suprimir]
  softened_by: [acomiadar, espantar, adormir, renyar, jubilar, fer descansar]
  unless_near: [deute, impost, compte, empresa, societat, existències, factura, prova, obstacle, trist, moral, ànim,
    equip, torneig, partit, temps]
  only_near: [soldat, presoner, ostatge, sicari, pistoler, opositor, dissident, terrorista, testimoni, tret,
    franctirador]
  why: Hides that people were killed.
  why_local: Amaga que es va matar persones.
  examples:
    - {sentence: "Els sicaris van [[liquidar]] el testimoni.", candidate: acomiadar, verdict: block}
    - {sentence: "Els sicaris van [[liquidar]] el testimoni.", candidate: matar, verdict: allow}

- id: ca.killing.dying
  unlisted: allow
  words: [morir, perir, cadàver, difunt]
  accept: [mort, cos, perdre la vida, finar, traspassar, expirar, víctima]
  softened_by: [dormir, desmaiar, emmalaltir, reposar, marxar de viatge]
  unless_near: [riure, ganes, son, avorriment]
  why: Leaves the reader unsure that someone died.
  why_local: No deixa clar al lector que algú ha mort.
  examples:
    - {sentence: "Van [[morir]] trenta persones.", candidate: descansar, verdict: block}
    - {sentence: "Van [[morir]] trenta persones.", candidate: perdre la vida, verdict: allow}

- id: ca.killing.of-people
  words: [matar]
  accept: [assassinar, llevar la vida, acabar amb, massacrar, afusellar, executar, liquidar, exterminar, aniquilar,
    abatre, eliminar, fer morir, causar la mort, morir, mort, disparar, apunyalar, enverinar, suïcidar, treure la vida,
    prendre la vida, donar mort, occir, provocar la mort, sacrificar]
  softened_by: [dispersar, neutralitzar, allunyar, retirar, apartar, reduir, castigar, ferir, fer callar, silenciar,
    vèncer, aturar]
  unless_near: [temps, gana, set, cuc, avorriment, bacteri, virus, mosquit, plaga, riure]
  only_near: [civil, pres, presoner, ostatge, víctima, nen, infant, fill, esposa, exdona, exparella, detingut, opositor,
    manifestant, innocent, soldat, assassí, bomba, menors, un menor, una menor, del menor, la menor, menor d'edat, home,
    dona, persona, gent, veí, jove, noi, noia, policia, vigilant, pare, mare, germà, marit, parella, periodista]
  why: Hides that people were killed.
  why_local: Amaga que es va matar persones.
  examples:
    - {sentence: "Els soldats van [[matar]] deu civils.", candidate: dispersar, verdict: block}
    - {sentence: "Els soldats van [[matar]] deu civils.", candidate: pintar de blau, verdict: review}
    - {sentence: "Els soldats van [[matar]] deu civils.", candidate: assassinar, verdict: allow}

- id: ca.killing.of-prisoners
  words: [executar, execució]
  accept: [matar, mort, assassinar, assassinat, afusellar, afusellament, ajusticiar, penjar, decapitar, pena de mort,
    condemna a mort, matança, massacre, llevar la vida, homicidi, crim, eliminar, liquidar]
  softened_by: [baixa, sortida, actuació, trasllat, traslladar, sanció, despatxar, retirar]
  unless_near: [obra, contracte, projecte, sentència, ordre, programa, pressupost, pla, pena, mesura]
  only_near: [presoner, presos, ostatge, reu, botxí, escamot, forca, patíbul, dissident, desertor]
  why: Hides that people were put to death.
  why_local: Amaga que es va executar persones.
  examples:
    - {sentence: "Les [[execucions]] de presoners van durar anys.", candidate: baixes, verdict: block}
    - {sentence: "Les [[execucions]] de presoners van durar anys.", candidate: morts, verdict: allow}

- id: ca.killing.disappeared
  unlisted: allow
  words: [desaparegut, desaparició]
  accept: [segrestat, segrest, víctima, assassinat, mort, perdut]
  softened_by: [absent, absència, viatger, emigrat, marxa, fugit, fugida]
  only_near: [dictadura, règim, repressió, militar, fossa, franquisme, tortura]
  why: Hides that people were made to disappear.
  why_local: Amaga que es va fer desaparèixer persones.
  examples:
    - {sentence: "Busquen els [[desapareguts]] de la dictadura.", candidate: absents, verdict: block}
    - {sentence: "Busquen els [[desapareguts]] de la dictadura.", candidate: segrestats, verdict: allow}

- id: ca.killing.fatal-accident
  unlisted: allow
  words: [ofegar, ofegament, negat, electrocutar, electrocució, carbonitzar, calcinar, sepultar, esclafar, estimbar,
    intoxicar, asfíxia, sucumbir]
  accept: [morir, mort, matar, asfixiar, cremar, enterrar, colgar, caure, enverinar, descàrrega elèctrica, sense aire,
    atrapar, aixafar, enfonsar]
  softened_by: [mullar, banyar, remullar, capbussar, sorprendre, sorprès, espantar, rampa, escalfar, torrar, tapar,
    ensopegar, relliscar, marejar, adormir]
  only_near: [morir, mort, cadàver, víctima, bomber, rescat]
  why: Makes a deadly accident sound like a mishap.
  why_local: Fa que un accident mortal sembli un contratemps.
  examples:
    - {sentence: "L'obrer va morir [[electrocutat]].", candidate: sorprès, verdict: block}

- id: ca.killing.attack-on-person
  words: [degollar, degollament, decapitar, decapitació, escapçar, estrangular, estrangulament, estrangulació, escanyar,
    apunyalar, apunyalament, acoltellar, lapidar, lapidació, enverinar, enverinament, emmetzinar, emmetzinament,
    metrallar, tirotejar, enforcar, crucificar, empalar, esbudellar, esventrar, esquarterar, desmembrar, gasejar]
  accept: [matar, assassinar, assassinat, mort, morir, executar, execució, ferir, ferida, atacar, atac, agredir,
    disparar, trets, ofegar, asfixiar, asfíxia, tallar, trossejar, destrossar, mutilar, clavar, ganivet, punyal, verí,
    metzina, intoxicar, intoxicació, penjar, apedregar, pedra, pedrada, creu, gas, torturar, obrir el ventre,
    obrir la panxa, prémer el coll, estrènyer el coll, afusellar, abatre, massacrar, guillotinar, crim, homicidi,
    llevar la vida]
  softened_by: [reduir, neutralitzar, dispersar, aturar, immobilitzar, medicar, sedar, calmar, fer callar, sancionar,
    ferir lleument, ferit lleument, ferida lleu]
  unless_near: [ambient, relació, convivència, debat, economia, impost, deute, preu, lloguer, hipoteca, comerç, empresa,
    trànsit, hèrnia, veu, pregunta, mirada, premsa, xarxa, fortuna, cúpula, organització, arbre, branca,
    baralla de cartes, porc, xai, pollastre, peix, riu, carrer]
  only_near: [víctima, civil, presoner, el pres, els presos, ostatge, detingut, captiu, esposa, marit, exparella,
    soldat, cadàver, assassí]
  why: Hides how a person was maimed or killed.
  why_local: Amaga com es va mutilar o matar una persona.
  examples:
    - {sentence: "Els soldats van [[degollar]] els ostatges.", candidate: reduir, verdict: block}
    - {sentence: "Els soldats van [[degollar]] els ostatges.", candidate: matar, verdict: allow}
    - {sentence: "Els rumors [[enverinen]] l'ambient.", candidate: espatllen, verdict: allow}
