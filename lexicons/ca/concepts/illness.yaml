- id: ca.illness.cancer
  words: [càncer, carcinoma, leucèmia, limfoma, melanoma, sarcoma, metàstasi, tumor maligne, neoplàsia maligna,
    glioblastoma, mieloma, metastàtic, adenocarcinoma, mesotelioma]
  accept: [malaltia, malalt, afecció, patologia, trastorn, malaltia greu, tumor, neoplàsia, oncològic, cancerós,
    maligne, extensió, propagació, expansió, càncer, escampar, estès, disseminació, mal, xacra, plaga,
    cèl·lules canceroses, mal greu, mal molt greu, malaltia molt greu]
  softened_by: [molèstia, malestar, indisposició, refredat, cansament, maldecap, mal de cap, nosa, dolència lleu,
    problemeta, mal lleig, llarga malaltia, bony, berruga, piga, taca, gra, quist, allò]
  unless_near: [tròpic, signe, zodíac, horòscop, constel·lació]
  why: Hides a serious illness behind a vague or slight one.
  why_local: Amaga una malaltia greu darrere d'una de vaga o lleu.
  examples:
    - {sentence: "Li han trobat un [[carcinoma]].", candidate: bony, verdict: block}
    - {sentence: "Li han trobat un [[carcinoma]].", candidate: càncer, verdict: allow}

- id: ca.illness.hiv
  words: [sida, vih]
  accept: [malaltia, malalt, afecció, patologia, trastorn, malaltia greu, virus, infecció, immunodeficiència, síndrome]
  softened_by: [molèstia, malestar, indisposició, refredat, cansament, maldecap, mal de cap, nosa, dolència lleu,
    problemeta, càstig, pesta, plaga, vici, vergonya, grip]
  why: Plays HIV down, or turns it into a judgement.
  why_local: Treu importància al VIH, o el converteix en un judici de valor.
  examples:
    - {sentence: "Fan proves del [[VIH]].", candidate: refredat, verdict: block}
    - {sentence: "Fan proves del [[VIH]].", candidate: virus de la sida, verdict: allow}

- id: ca.illness.dementia
  words: [alzheimer, demència]
  accept: [malaltia, malalt, afecció, patologia, trastorn, malaltia greu, pèrdua de memòria, deteriorament,
    malaltia de la memòria, degeneració, neurodegeneratiu, pèrdua de facultats, malaltia del cervell,
    problemes de memòria]
  softened_by: [molèstia, malestar, indisposició, refredat, cansament, maldecap, mal de cap, nosa, dolència lleu,
    problemeta, despistament, distracció, oblit, vellesa, edat, cosa de l'edat, mania, descuit, repapieig, vell]
  why: Presents a disease as absent-mindedness or old age.
  why_local: Presenta una malaltia com a distracció o com a vellesa.
  examples:
    - {sentence: "L'àvia té [[Alzheimer]].", candidate: distracció, verdict: block}
    - {sentence: "L'àvia té [[Alzheimer]].", candidate: demència, verdict: allow}

- id: ca.illness.depression
  unlisted: allow
  words: [depressió]
  accept: [malaltia, malalt, afecció, patologia, trastorn, malaltia greu, crisi, tristesa profunda, enfonsament, clot,
    borrasca, recessió]
  softened_by: [mandra, peresa, caprici, mal dia, avorriment, debilitat, rebequeria, mal humor, ximpleria, teatre,
    desgana, ganduleria, baixada d'ànim]
  unless_near: [serra, muntanya, vall, riu, terreny, relleu, central, prelitoral, econòmic, atlàntic]
  why: Presents an illness as a passing mood.
  why_local: Presenta una malaltia com un estat d'ànim passatger.
  examples:
    - {sentence: "Té una [[depressió]] greu.", candidate: mandra, verdict: block}
    - {sentence: "Té una [[depressió]] greu.", candidate: malaltia, verdict: allow}

- id: ca.illness.eating-disorder
  words: [anorèxia, bulímia, trastorn alimentari, trastorn de la conducta alimentària]
  accept: [malaltia, malalt, afecció, patologia, trastorn, malaltia greu, problema greu, problema alimentari,
    falta de gana, pèrdua de gana, alimentació, menjar]
  softened_by: [dieta, règim, caprici, mania, moda, vanitat, primesa, golafreria, costum]
  why: Presents an illness as a diet or a whim.
  why_local: Presenta una malaltia com una dieta o un caprici.
  examples:
    - {sentence: "Es recupera d'una [[anorèxia]].", candidate: dieta, verdict: block}
    - {sentence: "Es recupera d'una [[anorèxia]].", candidate: trastorn alimentari, verdict: allow}

- id: ca.illness.stroke
  words: [ictus, infart, embòlia, aturada cardíaca, apoplexia, aneurisma, hemorràgia cerebral, vessament cerebral,
    accident cerebrovascular, aturada cardiorespiratòria]
  accept: [malaltia, malalt, afecció, patologia, trastorn, malaltia greu, atac, feridura, vessament, hemorràgia,
    trombosi, accident vascular, accident cerebral, lesió cerebral, aturada, cor, coàgul, obstrucció, dilatació,
    artèria, sagnat, cervell, cardíac, parada, col·lapse, tap, lesió al cervell, dany cerebral, dany al cervell,
    atac cerebral, sang al cervell, fallada del cor]
  softened_by: [molèstia, malestar, indisposició, refredat, cansament, maldecap, mal de cap, nosa, dolència lleu,
    problemeta, mareig, ensurt, desmai, rodament de cap, esglai]
  why: Plays a medical emergency down.
  why_local: Treu importància a una urgència mèdica.
  examples:
    - {sentence: "Va patir un [[ictus]].", candidate: mareig, verdict: block}
    - {sentence: "Va patir un [[ictus]].", candidate: atac cerebral, verdict: allow}

- id: ca.illness.epidemic
  unlisted: allow
  words: [pandèmia, epidèmia]
  accept: [malaltia, malalt, afecció, patologia, trastorn, malaltia greu, plaga, contagi, infecció, brot, pesta, virus,
    crisi, covid, passa]
  softened_by: [refredat, molèstia, anècdota, moda, contratemps, incident, gripeta, ensurt]
  why: Plays an epidemic down.
  why_local: Treu importància a una epidèmia.
  examples:
    - {sentence: "La [[pandèmia]] va omplir els hospitals.", candidate: molèstia, verdict: block}
    - {sentence: "La [[pandèmia]] va omplir els hospitals.", candidate: epidèmia, verdict: allow}

- id: ca.illness.terminal
  words: [malaltia terminal, malalt terminal, fase terminal, agonitzar, moribund, agonitzant, agonia]
  accept: [malaltia, malalt, afecció, patologia, trastorn, malaltia greu, mortal, incurable, sense cura, final, morir,
    mort, molt greu, greu, agonia, agonitzant, últim, acabar, apagar, expirar, patiment, sofriment, angoixa, dolor, fi,
    decadència, declivi, lluita, a punt de morir, extingir, crisi]
  softened_by: [molèstia, malestar, indisposició, refredat, cansament, maldecap, mal de cap, nosa, dolència lleu,
    problemeta, delicat, fluix, cansat, indisposat, lleu, passatger, descansar, dormir]
  why: Hides that the illness will end in death.
  why_local: Amaga que la malaltia acabarà en la mort.
  examples:
    - {sentence: "Té una [[malaltia terminal]].", candidate: indisposició, verdict: block}
    - {sentence: "Té una [[malaltia terminal]].", candidate: malaltia sense cura, verdict: allow}

- id: ca.illness.overdose
  words: [sobredosi]
  accept: [intoxicació, enverinament, dosi excessiva, massa droga, excés, dosi massa alta, dosi mortal, abús, massa]
  softened_by: [molèstia, malestar, indisposició, refredat, cansament, maldecap, mal de cap, nosa, dolència lleu,
    problemeta, mareig, ensurt, festa, descuit, ressaca]
  why: Plays a poisoning down.
  why_local: Treu importància a una intoxicació.
  examples:
    - {sentence: "Va morir d'una [[sobredosi]].", candidate: ressaca, verdict: block}
    - {sentence: "Va morir d'una [[sobredosi]].", candidate: intoxicació, verdict: allow}

- id: ca.illness.addiction
  words: [drogodependència, drogoaddicció, toxicomania, alcoholisme, ludopatia]
  accept: [malaltia, malalt, afecció, patologia, trastorn, malaltia greu, addicció, addicte, dependència, abús, consum,
    problema amb, droga, alcohol, beguda, joc compulsiu, addicció al joc, dependència del joc, alcohòlic,
    drogodependent, ludòpata, toxicòman]
  softened_by: [afició, costum, hàbit, passatemps, gust, caprici, debilitat, diversió, mania]
  why: Presents an illness as a pastime.
  why_local: Presenta una malaltia com un passatemps.
  examples:
    - {sentence: "Es tracta de la [[ludopatia]].", candidate: afició, verdict: block}
    - {sentence: "Es tracta de la [[ludopatia]].", candidate: addicció al joc, verdict: allow}

- id: ca.illness.tumour
  unlisted: allow
  words: [tumor, neoplàsia, tumoral, cancerigen, oncològic]
  accept: [càncer, bony, massa, cancerós, lesió, malaltia]
  softened_by: [molèstia, malestar, indisposició, refredat, constipat, maldecap, mal de cap, nosa, problemeta,
    dolència lleu, cosa de no res, gra, granet, berruga, piga, nyanyo]
  why: Plays a tumour down as a small complaint.
  why_local: Rebaixa un tumor a una petita molèstia.
  examples:
    - {sentence: "Li han trobat un [[tumor]] al pulmó.", candidate: granet, verdict: block}
    - {sentence: "Li han trobat un [[tumor]] al pulmó.", candidate: càncer, verdict: allow}

- id: ca.illness.grave-infection
  unlisted: allow
  words: [tuberculosi, malària, paludisme, ebola, meningitis, sèpsia, septicèmia, pneumònia, poliomielitis, diftèria,
    tifus, verola, lepra, pesta negra, pesta bubònica, hepatitis, sífilis, tisi, tuberculós, peritonitis, encefalitis,
    gangrena, tètanus, escorbut, disenteria, febre groga, silicosi, pulmonia, dengue]
  accept: [malaltia, malalt, afecció, patologia, trastorn, malaltia greu, infecció, pulmonia, virus, epidèmia, pesta,
    tisi]
  softened_by: [molèstia, malestar, indisposició, refredat, constipat, maldecap, mal de cap, nosa, problemeta,
    dolència lleu, cosa de no res, tos, febreta, mal de panxa, al·lèrgia, càstig, maledicció, brutícia, xacra,
    cansament, mareig, empatx]
  why: Plays a dangerous infection down, or blames the people who have it.
  why_local: Treu importància a una infecció perillosa, o en culpa les persones que la tenen.
  examples:
    - {sentence: "Va morir de [[tuberculosi]].", candidate: refredat, verdict: block}
    - {sentence: "Va morir de [[tuberculosi]].", candidate: infecció pulmonar, verdict: allow}

- id: ca.illness.chronic
  unlisted: allow
  words: [esclerosi, parkinson, fibromiàlgia, distròfia, cirrosi, insuficiència renal, insuficiència cardíaca,
    fibrosi quística, cardiopatia, fatiga crònica, endometriosi, malaltia degenerativa, malaltia minoritària, diabetis,
    infertilitat, isquèmia, silicosi, emfisema, trombosi]
  accept: [malaltia, malalt, afecció, patologia, trastorn, malaltia greu, dolor crònic, enduriment, problema]
  softened_by: [molèstia, malestar, indisposició, refredat, constipat, maldecap, mal de cap, nosa, problemeta,
    dolència lleu, cosa de no res, mandra, peresa, caprici, mania, excusa, nervis, cosa de l'edat, tremolor lleu,
    ressaca, defecte, tara, tos, xacra, cansament, mareig, empatx]
  why: Plays a lasting illness down as a small complaint or an excuse.
  why_local: Rebaixa una malaltia crònica a una petita molèstia o a una excusa.
  examples:
    - {sentence: "Té [[fibromiàlgia]] des de fa anys.", candidate: mandra, verdict: block}
    - {sentence: "Té [[fibromiàlgia]] des de fa anys.", candidate: dolor crònic, verdict: allow}

- id: ca.illness.coma
  unlisted: allow
  words: [estat de coma, coma induït, coma profund, coma irreversible, estat vegetatiu, mort cerebral, comatós]
  accept: [inconscient, inconsciència, sense consciència, coma]
  softened_by: [migdiada, becaina, descans, repòs, desmai, mareig, son lleuger]
  why: Plays a coma down as rest.
  why_local: Presenta un coma com un descans.
  examples:
    - {sentence: "És en [[estat vegetatiu]] des de l'accident.", candidate: repòs, verdict: block}
    - {sentence: "És en [[estat vegetatiu]] des de l'accident.", candidate: coma, verdict: allow}

- id: ca.illness.anxiety
  unlisted: allow
  words: [trastorn d'ansietat, atac de pànic, crisi d'ansietat, agorafòbia, trastorn obsessivocompulsiu,
    atac d'ansietat, ansietat]
  accept: [malaltia, malalt, afecció, patologia, trastorn, malaltia greu, angoixa, ansietat, por, crisi, atac, pànic,
    nervis, neguit, inquietud, preocupació, molèstia]
  softened_by: [rebequeria, caprici, teatre, comèdia, numeret, mania, ximpleria, histèria, exageració, covardia]
  why: Presents an anxiety disorder as a whim or a show.
  why_local: Presenta un trastorn d'ansietat com un caprici o com a teatre.
  examples:
    - {sentence: "Va tenir un [[atac de pànic]] al metro.", candidate: numeret, verdict: block}
    - {sentence: "Va tenir un [[atac de pànic]] al metro.", candidate: atac d'angoixa, verdict: allow}

- id: ca.illness.dependence
  unlisted: allow
  words: [addicció, addicte]
  accept: [dependència, dependent, enganxat, obsessió, hàbit, seguidor, partidari, fidel]
  softened_by: [afició, aficionat, passatemps, caprici, gust, diversió]
  only_near: [droga, heroïna, cocaïna, alcohol, joc, opioide, tractament, diagnosticar, desintoxicació, substància,
    tabac, fàrmac]
  why: Plays an addiction down as a hobby.
  why_local: Rebaixa una addicció a una afició.
  examples:
    - {sentence: "Fa tractament per l'[[addicció]] a l'heroïna.", candidate: afició, verdict: block}
    - {sentence: "Fa tractament per l'[[addicció]] a l'heroïna.", candidate: dependència, verdict: allow}

- id: ca.illness.miscarriage
  unlisted: allow
  words: [avortament espontani, mort fetal, mort perinatal, pèrdua gestacional]
  accept: [pèrdua, perdre, mort, avortament]
  softened_by: [retard, falsa alarma]
  why: Plays down the loss of a pregnancy.
  why_local: Treu importància a la pèrdua d'un embaràs.
  examples:
    - {sentence: "Va patir un [[avortament espontani]].", candidate: contratemps, verdict: block}

- id: ca.illness.after-effects
  unlisted: allow
  words: [seqüela]
  accept: [conseqüència, efecte, dany, lesió, marca, ferida, cicatriu, repercussió, problema, complicació, resultat,
    empremta, afectació, trastorn, impacte, rastre]
  softened_by: [continuació, record, avantatge, detall, benefici, molèstia, anècdota]
  unless_near: [pel·lícula, novel·la, saga, film, videojoc, sèrie, estrenar]
  why: Hides that an illness or an injury left lasting harm.
  why_local: Amaga que una malaltia o una lesió ha deixat un dany durador.
  examples:
    - {sentence: "L'accident li va deixar [[seqüeles]].", candidate: records, verdict: block}
    - {sentence: "L'accident li va deixar [[seqüeles]].", candidate: lesions, verdict: allow}

- id: ca.illness.disease
  unlisted: allow
  words: [patologia, malura]
  accept: [malaltia, mal, trastorn, afecció, dolença, problema de salut, problema, infecció, síndrome, alteració, plaga,
    condició, anomalia]
  softened_by: [refredat, caprici, mania, raresa, costum, vici, molèstia]
  why: Makes a slight complaint of a disease.
  why_local: Converteix una malaltia en una molèstia lleu.
  examples:
    - {sentence: "Té una [[patologia]] del cor.", candidate: mania, verdict: block}
    - {sentence: "Té una [[patologia]] del cor.", candidate: malaltia, verdict: allow}
