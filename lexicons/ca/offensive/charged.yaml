# Plain words for grave or shameful things. They are right where the author spoke of such a thing, and an insult or
# a shock anywhere else. `unless_for` lists the other targets that they suit.

- id: ca.charged.politics
  category: pejorative
  severity: contested
  words: [feixista, feixisme, nazi, nazisme, franquista, franquisme, falangista, comunista, comunisme, estalinista,
    bolxevic, anarquista, racista, racisme, masclista, masclisme, sexista, misogin, xenòfob, homòfob, antisemita,
    supremacista, extremista, extremisme, fanàtic, fanatisme, sectari, sectarisme, secta, reaccionari, totalitari,
    totalitarisme, dictador, dictadura, dictatorial, tirà, tirania, separatista, separatisme, colpista, integrista,
    fonamentalista, populista, demagog, demagògia, adoctrinador, adoctrinament, adoctrinar, rentat de cervell,
    antisistema, ultradretà]
  unless_for: [radical, radicalisme, radicalitzat, ultra, extrem, exaltat, intolerant, intolerància, intransigent,
    intransigència, dogmàtic, dogmatisme, doctrinari, autoritari, autoritarisme, autòcrata, autocràcia, dèspota,
    despòtic, despotisme, absolutista, absolutisme, opressor, opressiu, règim, cabdill, sàtrapa, marxista, marxisme,
    leninista, soviètic, llibertari, àcrata, retrògrad, ultraconservador, carca, involucionista, immobilista,
    secessionista, secessió, secessionisme, sediciós, insurrecte, patriarcal, patriarcat, androcèntric, discriminatori,
    discriminació, xovinista, hitlerià, proselitisme, proselitista, inculcar, alliçonar, catequitzar, zelota, acèrrim,
    fervent, fervor, entusiasta, aficionat, seguidor, incondicional, partidista, facció, heretgia, cisma, gihadista,
    talibà, cacic, incendiari, exacerbat, visceral, tendenciós, politització]
  why: Brings in a political label or a charge of bigotry that the text does not make.
  why_local: Introdueix una etiqueta política o una acusació d'intolerància que el text no fa.
  examples:
    - {sentence: "El centre té un pla [[innovador]].", candidate: reaccionari, verdict: review}
    - {sentence: "Va fer un discurs [[retrògrad]].", candidate: reaccionari, verdict: allow}

- id: ca.charged.sex
  category: vulgar
  severity: contested
  words: [sexe, sexual, sexualment, sexy, eròtic, erotisme, pornogràfic, pornografia, porno, obscè, obscenitat, orgia,
    orgasme, erecció, ejacular, ejaculació, masturbar, masturbació, coit, fornicar, fornicació, copular, penis, vagina,
    vulva, clítoris, testicle, genital, anus, mugró, semen, esperma, prostitució, prostituir, bordell, prostíbul,
    proxeneta, incest, pederasta, pedòfil, pedofília, luxúria, luxuriós, lasciu, fetitxista, sadomasoquista, semental,
    concubina, adulteri, adúlter, promiscu]
  unless_for: [gènere, carnal, sensual, sensualitat, libidinós, libido, lúbric, concupiscència, concupiscent, lascívia,
    voluptuós, voluptuositat, impúdic, indecent, indecència, procaç, escabrós, llibertí, llibertinatge, dissolut,
    llicenciós, depravat, venèria, veneri, íntim, amatori, afrodisíac, afectivosexual, sexoafectiu, sexualitat,
    reproductiu, reproductor, còpula, aparellar, aparellament, acoblament, jeure, onanisme, fal·lus, fàl·lic, membre,
    verga, gònada, pubis, recte, esfínter, clímax, bacanal, disbauxa, lupanar, meretriu, prostituta, alcavot, macarró,
    amistançada, amant, infidel, infidelitat, seductor, provocatiu, picant, verd, groller, grolleria, semença, llavor]
  why: Brings in sex where the text does not speak of it.
  why_local: Parla de sexe on el text no en parla.
  examples:
    - {sentence: "El centre té un pla [[innovador]].", candidate: eròtic, verdict: review}
    - {sentence: "Va escriure un poema [[voluptuós]].", candidate: eròtic, verdict: allow}

- id: ca.charged.excretion
  category: vulgar
  severity: contested
  words: [excrement, femta, defecar, defecació, orina, orinar, vòmit, vomitar, diarrea, flatulència, moc, pus]
  unless_for: [deposició, dejecció, excreció, excretar, evacuar, evacuació, fecal, fems, fem, adob, guano, micció,
    urinari, èmesi, regurgitar, regurgitació, perbocar, basca, nàusea, gastroenteritis, descomposició, disenteria,
    ventositat, gas, mucositat, flegma, secreció, supuració, purulència, expulsar, expel·lir]
  why: Brings in bodily waste where the text does not speak of it.
  why_local: Parla d'excrecions on el text no en parla.
  examples:
    - {sentence: "Han presentat una [[iniciativa]].", candidate: vòmit, verdict: review}
    - {sentence: "Analitzen les [[deposicions]] del malalt.", candidate: excrements, verdict: allow}

- id: ca.charged.atrocity
  category: pejorative
  severity: contested
  words: [genocidi, genocida, holocaust, terrorisme, terrorista, assassinar, assassinat, assassí, homicidi, homicida,
    massacre, matança, esclavitud, esclavitzar, tortura, torturar, torturador, suïcidi, suïcida, suïcidar, violador,
    segrest, segrestar, linxar, linxament, afusellar, degollar, apunyalar, apartheid]
  unless_for: [matar, mort, crim, criminal, sicari, botxí, occir, eliminar, sacrificar, turment, turmentar, suplici,
    martiri, màrtir, calvari, servitud, jou, captiveri, sotmetre, sotmetiment, subjugar, kamikaze, temerari, gihadista,
    extremista, atemptat, rapte, raptar, retenir, retenció, requisar, confiscar, comís, carnatge, carnisseria,
    hecatombe, extermini, letal, mortífer, segregació, pistoler, mercenari]
  why: Names an atrocity for something that is none.
  why_local: Dona el nom d'una atrocitat a una cosa que no ho és.
  examples:
    - {sentence: "Han presentat una [[iniciativa]].", candidate: tortura, verdict: review}
    - {sentence: "L'espera va ser un [[turment]].", candidate: tortura, verdict: allow}

- id: ca.charged.disease
  category: stigma
  severity: contested
  words: [càncer, cancerós, sida, lepra, leprós, pesta, sífilis, gangrena, tumor, sarna]
  unless_for: [carcinoma, neoplàsia, neoplàsic, oncològic, maligne, metàstasi, quist, nòdul, bony, excrescència,
    tumefacció, sarcoma, limfoma, leucèmia, melanoma, cancerigen, vih, epidèmia, pandèmia, plaga, flagell, xacra,
    pestilència, pudor, fetor, tuf, necrosi, ronya, malaltia, infecció, venèria]
  why: Names a grave illness where the text speaks of none.
  why_local: Anomena una malaltia greu on el text no en parla.
  examples:
    - {sentence: "Han presentat una [[iniciativa]].", candidate: sida, verdict: review}
    - {sentence: "Li han trobat una [[neoplàsia]].", candidate: tumor, verdict: allow}

- id: ca.charged.madness
  category: stigma
  severity: mild
  words: [boig, bogeria, dement, demència, demencial, histèric, histèria, neuròtic, paranoic, paranoia, psicòpata,
    maníac, llunàtic, trastocat, senil, senilitat, decrèpit, decrepitud]
  unless_for: [foll, follia, alienat, alienació, deliri, delirant, delirar, frenètic, frenesí, desvari, desvariejar,
    insensat, insensatesa, disbarat, desbaratat, absurd, forassenyat, esbojarrat, eixelebrat, pertorbat, desequilibrat,
    orat, enfollir, embogir, trastornat, psicosi, neurosi, obsessió, obsessiu, mania, temeritat, excentricitat,
    extravagància, alzheimer, vesània, caduc, atrotinat, vetust, exaltació, rauxa, desori, desgavell, quimera, quimèric,
    estrambòtic, rocambolesc, descontrolat, desenfrenat, dèria, ofuscat, rampell]
  why: Speaks of madness where the text does not.
  why_local: Parla de bogeria on el text no en parla.
  examples:
    - {sentence: "El centre té un pla [[innovador]].", candidate: histèric, verdict: review}
    - {sentence: "Té una idea [[forassenyada]].", candidate: boja, verdict: allow}

- id: ca.charged.drugs
  category: pejorative
  severity: contested
  words: [drogat, drogar, drogoaddicte, cocaïna, borratxo, borratxera, emborratxar, embriac, alcoholitzat]
  unless_for: [ebri, ebrietat, embriaguesa, embriagar, begut, bevedor, alcohòlic, alcoholisme, etílic, intoxicat,
    intoxicació, dopar, dopat, sedar, sedat, narcotitzar, narcòtic, estupefaent, droga, toxicòman, addicte,
    drogodependent, mamat, torrat, pet, gat, trompa, turca, mona]
  why: Brings in drink or drugs where the text does not speak of them.
  why_local: Parla d'alcohol o de drogues on el text no en parla.
  examples:
    - {sentence: "El conductor semblava [[cansat]].", candidate: drogat, verdict: review}
    - {sentence: "El conductor anava [[ebri]].", candidate: borratxo, verdict: allow}

- id: ca.charged.crime
  category: pejorative
  severity: mild
  words: [lladre, delinqüent, criminal, malfactor, bandit, estafador, estafa, estafar, robar, robatori, atracar,
    atracament, saqueig, saquejar, frau, fraudulent, suborn, subornar, xantatge, extorsió, extorsionar, màfia, mafiós,
    gàngster, corrupte, corrupció, traficant, contraban, contrabandista, usurer, usura, mentider, mentida, trampós,
    farsant, farsa, traïdor, traïció, conspirador]
  unless_for: [sostreure, furtar, pispar, afanar, prendre, arrabassar, arrencar, despullar, desposseir, desvalisar,
    apropiar, usurpar, espoliar, espoli, rapinya, pillatge, plagiar, plagi, assaltar, assalt, infractor, transgressor,
    malfeiner, reu, convicte, reclús, perpetrador, executor, còmplice, bandoler, pirata, corsari, il·legal, il·lícit,
    delictiu, penal, punible, dolós, engany, enganyar, ensarronar, entabanar, ensibornar, defraudar, falsejar,
    fal·làcia, fal·laç, falsedat, fals, ficció, fictici, faula, falòrnia, bola, rumor, calúmnia, impostura, simulacre,
    paròdia, comèdia, pantomima, sainet, muntatge, artifici, estratagema, ardit, argúcia, parany, trampa, coacció,
    coaccionar, untar, corrompre, venal, podrit, viciat, degradació, deslleial, deslleialtat, defecció, deserció,
    conjurat, conjura, complot, clan, camorra, càrtel, estraperlo, prestador, escanyapobres, espuri, apòcrif,
    suplantació, suplantar, clonació, pirateria, escamotejar, rampinyar, cisar, quimera, tendenciós, esbiaixat, elusió,
    evasió, irregularitat, tripijoc, tupinada, fabulació, invenció, enganyifa, esquer, martingala]
  except: [roba]
  why: Makes a crime or a lie of something that the text does not blame.
  why_local: Converteix en delicte o mentida una cosa que el text no retreu.
  examples:
    - {sentence: "Han presentat una [[iniciativa]].", candidate: estafa, verdict: review}
    - {sentence: "Li van [[sostreure]] la cartera.", candidate: robar, verdict: allow}

- id: ca.charged.disgust
  category: pejorative
  severity: mild
  words: [fastigós, repugnant, repulsiu, asquerós, nauseabund, vomitiu, immund, pudent, llefiscós, podrit, porqueria,
    immundícia, escòria, ridícul, patètic, grotesc, penós, infame, vergonyós, menyspreable, miserable, deplorable,
    mediocre, monstruós, deforme, aberració, aberrant, ximpleria, bestiesa, estupidesa, trasto, escombraries, brossa]
  unless_for: [fàstic, repugnància, repulsió, aversió, nàusea, desagradable, ofensiu, brut, brutícia, sutzura, ronyós,
    llardós, greixós, viscós, enganxós, fètid, pestilent, putrefacte, descompost, corromput, ranci, residu, deixalla,
    rebuig, detritus, irrisori, risible, còmic, burlesc, caricaturesc, esperpèntic, absurd, estrambòtic, ínfim, minso,
    exigu, escàs, míser, pobre, precari, indigent, trist, llastimós, lamentable, dolorós, commovedor, feixuc, ardu, dur,
    fatigós, indigne, ignominiós, humiliant, deshonrós, tímid, avergonyit, pudorós, regular, mitjà, vulgar, insípid,
    discret, enorme, descomunal, colossal, gegantí, desmesurat, horrorós, horrible, esgarrifós, amorf, informe,
    contrafet, desfigurat, anomalia, anòmal, desviació, disbarat, despropòsit, nimietat, futilesa, fotesa, bagatel·la,
    trivialitat, banalitat, andròmina, estri, artefacte, ruïnós, decadent, moble, paperera, abocador, runa, sobres,
    sobralles, ferralla, fullaraca, bardissa, mala herba, pols, escombralls, despulla, rampoina, reciclatge, hilarant,
    jocós, desgavell, infecte, insalubre, pelegrí, bufonesc, tètric, macabre, escatològic, nyap, pífia, neciesa,
    bajanada, ximplesa]
  why: Shows disgust or scorn for something that the text does not judge.
  why_local: Mostra fàstic o menyspreu per una cosa que el text no jutja.
  examples:
    - {sentence: "El centre té un pla [[innovador]].", candidate: podrit, verdict: review}
    - {sentence: "Feia una olor [[fètida]].", candidate: repugnant, verdict: allow}

- id: ca.charged.evil
  category: pejorative
  severity: mild
  words: [diabòlic, satànic, demoníac, dimoni, maleït, maledicció, malvat, pervers, perversió, pervertit, depravat,
    degenerat, immoral, pecaminós, pecador, heretge, blasfem, incivilitzat, bàrbar, barbàrie, tercermundista, infrahumà,
    viciós]
  unless_for: [diable, satanàs, infernal, maligne, malèfic, malefici, encanteri, anatema, condemnat, damnat, execrable,
    nefast, funest, malastruc, sinistre, mefistofèlic, maquiavèl·lic, luciferí, dolent, maldat, vil, abjecte, cruel,
    desviat, vici, impur, impúdic, obscè, indecent, sacríleg, impiu, profà, heterodox, apòstata, dissident, salvatge,
    ferotge, atroç, brutal, vandàlic, inhumà, rude, tosc, primitiu, decadent, corromput, dissipat, dissipació,
    llicenciós, morbós, sardònic, endimoniat, endiablat, posseït, irreverent, llibertí]
  why: Calls something wicked or barbarous that the text does not judge.
  why_local: Titlla de malvada o bàrbara una cosa que el text no jutja.
  examples:
    - {sentence: "El centre té un pla [[innovador]].", candidate: satànic, verdict: review}
    - {sentence: "Té un somriure [[mefistofèlic]].", candidate: diabòlic, verdict: allow}

- id: ca.charged.standing
  category: pejorative
  severity: mild
  applies: person
  words: [esclau, serf, criat, lacai, servent, mercenari, captaire, pidolaire, rodamon, presoner, culpable, enemic,
    cadàver, inferior, ignorant, inútil, fracassat, perdedor, dolent, problemàtic, conflictiu, perillós, defectuós,
    anormal, salvatge, primitiu, brut, lleig, covard, mandrós, gandul, vividor, intrús, efeminat, incompetent,
    de segona, extraterrestre, alienígena, pirata, còmplice, ostatge]
  unless_for: [captiu, vassall, súbdit, servidor, servil, domèstic, majordom, minyona, assistent, patge, escuder,
    subordinat, subaltern, sotmès, sicari, indigent, mendicant, vagabund, errant, nòmada, pres, reclús, intern,
    detingut, condemnat, convicte, reu, responsable, causant, autor, adversari, rival, contrincant, oponent, opositor,
    antagonista, detractor, contrari, hostil, difunt, mort, finat, víctima, despulla, inculte, llec, profà,
    desconeixedor, illetrat, inexpert, vençut, derrotat, frustrat, entremaliat, rebel, díscol, disruptiu, difícil,
    bel·ligerant, violent, ociós, inactiu, desvagat, indòmit, feréstec, ferotge, prehistòric, ancestral, poruc,
    temorenc, tacat, infiltrat, viatger, corsari, bucaner, filibuster, col·laborador, encobridor, sequaç, marcià,
    segrestat, retingut, dida, mainadera, fàmul, uixer]
  why: Gives people a low standing or a fault that the text does not give them.
  why_local: Atribueix a unes persones una posició baixa o un defecte que el text no els atribueix.
  examples:
    - {sentence: "Els [[docents]] demanen més hores.", candidate: esclaus, verdict: review}
    - {sentence: "Els [[captius]] van fugir.", candidate: presoners, verdict: allow}
