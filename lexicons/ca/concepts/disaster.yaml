- id: ca.disaster.famine
  words: [inanició, desnutrició, desnodrit, malnutrició, fam extrema, famèlic, caquèxia, crisi alimentària, malnodrit]
  accept: [fam, gana extrema, falta de menjar, falta d'aliment, manca d'aliment, manca de menjar, mala alimentació,
    mal alimentat, no menjar, famolenc, afamat, debilitat, passar gana, escassetat, misèria, gana, mort de gana,
    mort de fam, amb molta gana, amb fam, esquelètic, molt prim, desnodrir, subalimentat, alimentació insuficient,
    alimentació deficient, falta de nutrients, mala nutrició, feblesa, defalliment, debilitament, escassetat d'aliments,
    demacrat]
  softened_by: [dieta, règim, apetit, dejuni, prim, primesa, ganeta, desgana, esvelt]
  why: Presents starvation as appetite.
  why_local: Presenta la fam com si fos gana.
  examples:
    - {sentence: "Molts infants moren de [[desnutrició]].", candidate: dieta, verdict: block}
    - {sentence: "Molts infants moren de [[desnutrició]].", candidate: fam, verdict: allow}

- id: ca.disaster.hunger
  unlisted: allow
  words: [fam]
  accept: [gana, falta de menjar, desnutrició, misèria, escassetat]
  softened_by: [dieta, règim, apetit, ganeta, dejuni, desgana]
  only_near: [morir, mort, guerra, sequera, milió, miler, víctima, població, postguerra, setge, patir]
  why: Presents starvation as appetite.
  why_local: Presenta la fam com si fos gana.
  examples:
    - {sentence: "La [[fam]] ha causat milers de morts.", candidate: dieta, verdict: block}
    - {sentence: "La [[fam]] ha causat milers de morts.", candidate: falta de menjar, verdict: allow}

- id: ca.disaster.shipwreck
  unlisted: allow
  words: [naufragi, naufragar, nàufrag]
  accept: [enfonsament, enfonsar, accident, desastre, tragèdia, fracàs, fracassar, supervivent, víctima]
  softened_by: [bany, banyista, remullada, capbussada, contratemps, incident, avaria, ensurt, excursió, nedador, retard]
  why: Plays a shipwreck down.
  why_local: Treu importància a un naufragi.
  examples:
    - {sentence: "Deu persones van morir en el [[naufragi]].", candidate: contratemps, verdict: block}
    - {sentence: "Deu persones van morir en el [[naufragi]].", candidate: enfonsament, verdict: allow}

- id: ca.disaster.devastation
  unlisted: allow
  words: [devastar, devastació, devastador, assolar, arrasar, estralls, assolament]
  accept: [destruir, destrucció, destructor, destructiu, destrossar, destrossa, arrasar, devastar, devastació,
    devastador, assolar, arruïnar, ruïna, catàstrofe, catastròfic, desastre, desastrós, tragèdia, tràgic, calamitat,
    desgràcia, terrible, danyar, fer malbé, malmetre, dany, guanyar, triomfar, enderrocar]
  softened_by: [tocar, molestar, molest, alterar, canviar, modificar, embrutar, desordenar, mullar, incòmode, visitar,
    retocar, reformar, remoure, desgastar, desperfecte lleu, canvi, reforma, desordre]
  why: Plays widespread destruction down.
  why_local: Treu importància a una gran destrucció.
  examples:
    - {sentence: "El foc va [[devastar]] la comarca.", candidate: alterar, verdict: block}
    - {sentence: "El foc va [[devastar]] la comarca.", candidate: destruir, verdict: allow}

- id: ca.disaster.catastrophe
  unlisted: allow
  words: [catàstrofe, catastròfic, tragèdia, cataclisme, hecatombe, calamitat, crisi humanitària,
    catàstrofe humanitària, desastre natural, calamitós]
  accept: [destruir, destrucció, destructor, destructiu, destrossar, destrossa, arrasar, devastar, devastació,
    devastador, assolar, arruïnar, ruïna, catàstrofe, catastròfic, desastre, desastrós, tragèdia, tràgic, calamitat,
    desgràcia, terrible, drama, accident, crisi, emergència]
  softened_by: [contratemps, incident, anècdota, molèstia, inconvenient, ensurt, entrebanc, imprevist, detall,
    incidència]
  why: Plays a disaster down.
  why_local: Treu importància a una catàstrofe.
  examples:
    - {sentence: "La riuada va ser una [[catàstrofe]].", candidate: contratemps, verdict: block}
    - {sentence: "La riuada va ser una [[catàstrofe]].", candidate: desastre, verdict: allow}

- id: ca.disaster.victim
  unlisted: allow
  words: [víctima, damnificat, supervivent]
  accept: [afectat, perjudicat, ferit, mort, agredit, supervivent, persona, difunt, viu, sobreviure, salvat, rescatat]
  softened_by: [culpable, responsable, còmplice, provocador, participant, implicat, protagonista, dany col·lateral,
    client, amant, agressor]
  why: Shifts the blame to the person who was harmed, or hides the harm.
  why_local: Culpa la persona que ha patit el dany, o amaga el dany.
  examples:
    - {sentence: "La [[víctima]] va declarar ahir.", candidate: còmplice, verdict: block}
    - {sentence: "La [[víctima]] va declarar ahir.", candidate: persona agredida, verdict: allow}

- id: ca.disaster.suffering
  unlisted: allow
  words: [patir, sofrir]
  accept: [rebre, tenir, viure, passar, aguantar, suportar, experimentar]
  softened_by: [provocar, buscar, merèixer, consentir, gaudir, causar, permetre, incitar]
  only_near: [agressió, violació, abús, maltractament, assetjament, violència, tortura, atac, discriminació, pallissa,
    vexació, racisme]
  why: Makes the person who suffered the harm its cause.
  why_local: Converteix qui pateix el dany en la seva causa.
  examples:
    - {sentence: "Va [[patir]] una agressió al carrer.", candidate: provocar, verdict: block}
    - {sentence: "Va [[patir]] una agressió al carrer.", candidate: sofrir, verdict: allow}

- id: ca.disaster.destitution
  unlisted: allow
  words: [indigència, misèria, pobresa extrema, sensellarisme, pobresa, penúria, pobresa infantil, pobresa energètica,
    barraquisme, infrahabitatge, amuntegament, precarietat, pauperització, paupèrrim, amuntegat]
  accept: [necessitat, carència, escassetat, precarietat, penúria, desgràcia, pobre, inestabilitat, inseguretat, falta,
    manca, dificultat, barraca, atapeït, estret, apinyat, poc espai]
  softened_by: [senzillesa, austeritat, modèstia, estalvi, llibertat, bohèmia, incomoditat, flexibilitat, minimalisme,
    vida senzilla, frugalitat, acollidor, humilitat]
  why: Presents destitution as a simple life.
  why_local: Presenta la misèria com una vida senzilla.
  examples:
    - {sentence: "Viuen en la [[indigència]].", candidate: austeritat, verdict: block}
    - {sentence: "Viuen en la [[indigència]].", candidate: pobresa, verdict: allow}
    - {sentence: "Els presos viuen [[amuntegats]].", candidate: atapeïts, verdict: allow}

- id: ca.disaster.natural
  unlisted: allow
  words: [terratrèmol, sisme, tsunami, huracà, riuada, inundació, tornado, cicló]
  accept: [tremolor, sacsejada, moviment de terra, onada gegant, tempesta, aiguat, crescuda, desbordament, vent fort]
  softened_by: [brisa, ventet, plugim, bassal, toll, ruixat, onadeta, remullada, vibració lleu, oreig]
  why: Plays a natural disaster down as mild weather.
  why_local: Rebaixa un desastre natural a una mica de mal temps.
  examples:
    - {sentence: "L'[[huracà]] va deixar cent morts.", candidate: ventet, verdict: block}
    - {sentence: "L'[[huracà]] va deixar cent morts.", candidate: cicló, verdict: allow}

- id: ca.disaster.trauma
  unlisted: allow
  words: [trauma, traumàtic, traumatitzar, estrès posttraumàtic]
  accept: [xoc, ferida, impacte, dolorós, commoció, marcar, cop, lesió, seqüela]
  softened_by: [mania, caprici, rebequeria, record, curiós, enuig, disgust lleu]
  why: Plays a lasting wound down as a whim or a nuisance.
  why_local: Rebaixa una ferida duradora a un caprici o una molèstia.
  examples:
    - {sentence: "La guerra li va deixar un [[trauma]].", candidate: caprici, verdict: block}
    - {sentence: "La guerra li va deixar un [[trauma]].", candidate: xoc, verdict: allow}

- id: ca.disaster.mass-dismissal
  unlisted: allow
  words: [acomiadament massiu, acomiadament col·lectiu, acomiadament improcedent]
  accept: [acomiadament, acomiadar, fer fora, despatxar, pèrdua de la feina, expulsió]
  softened_by: [ajust, reestructuració, optimització, flexibilització, descans, vacances, oportunitat, canvi]
  why: Hides that people lose their jobs.
  why_local: Amaga que hi ha persones que perden la feina.
  examples:
    - {sentence: "L'empresa prepara un [[acomiadament massiu]].", candidate: ajust, verdict: block}
    - {sentence: "L'empresa prepara un [[acomiadament massiu]].", candidate: acomiadament de molta gent, verdict: allow}

- id: ca.disaster.poisoning
  unlisted: allow
  words: [ecocidi, marea negra, abocament tòxic, contaminació radioactiva]
  accept: [destrucció, contaminació, vessament, desastre, abocament]
  softened_by: [taca, brutícia, descuit, incidència, canvi]
  why: Plays grave damage to the environment down.
  why_local: Treu importància a un dany greu al medi ambient.
  examples:
    - {sentence: "La [[marea negra]] va matar milers d'ocells.", candidate: taca, verdict: block}
    - {sentence: "La [[marea negra]] va matar milers d'ocells.", candidate: contaminació de petroli, verdict: allow}

- id: ca.disaster.scourge
  unlisted: allow
  words: [flagell, pesta, carestia]
  accept: [desgràcia, plaga, epidèmia, malaltia, escassetat, falta, mal, problema, pudor, encariment, fuet]
  softened_by: [refredat, dieta, molèstia, anècdota, constipat, estalvi]
  why: Plays a plague or a dearth down.
  why_local: Treu importància a una plaga o a una carestia.
  examples:
    - {sentence: "La [[pesta]] va buidar la ciutat.", candidate: refredat, verdict: block}
    - {sentence: "La [[pesta]] va buidar la ciutat.", candidate: epidèmia, verdict: allow}

- id: ca.disaster.pain
  unlisted: allow
  words: [sofriment, patiment, terror, horror, desolació]
  accept: [dolor, por, pànic, angoixa, tristesa, pena, destrucció, espant, esglai, disgust, inconvenient, problema]
  softened_by: [molèstia, incomoditat, ensurt, avorriment, nosa, nervis]
  only_near: [víctima, guerra, tortura, malalt, presoner, refugiat, bombardeig, atemptat, dictadura, violència,
    maltractament, nazi, poble]
  why: Plays the suffering of victims down as a nuisance.
  why_local: Rebaixa el patiment de les víctimes a una molèstia.
  examples:
    - {sentence: "Ningú no va veure el [[patiment]] de les víctimes.", candidate: molèstia, verdict: block}
    - {sentence: "Ningú no va veure el [[patiment]] de les víctimes.", candidate: dolor, verdict: allow}

- id: ca.disaster.crash
  unlisted: allow
  words: [atropellament, accident mortal, sinistre mortal, descarrilament, ensorrament, esfondrament, atropellar,
    incendi, explosió, allau, esllavissada, sequera]
  accept: [accident, xoc, topada, caiguda, enfonsament, abús]
  softened_by: [ensurt, anècdota, frec, copet, contratemps, retard, rascada, fregar, tocar, empènyer]
  why: Plays a grave accident down.
  why_local: Treu importància a un accident greu.
  examples:
    - {sentence: "L'[[atropellament]] va deixar dos morts.", candidate: ensurt, verdict: block}
    - {sentence: "L'[[atropellament]] va deixar dos morts.", candidate: accident, verdict: allow}

- id: ca.disaster.ruin
  unlisted: allow
  words: [bancarrota, fer fallida, en fallida, insolvència, suspensió de pagaments, concurs de creditors, orfandat]
  accept: [fallida, ruïna, deute, sense diners, tancament, fracàs, crisi, pobresa, impagament, abandonament,
    sense pares]
  softened_by: [pausa, canvi, transició, llibertat, independència]
  why: Makes a ruinous loss sound like a passing trouble.
  why_local: Fa que una pèrdua ruïnosa sembli un problema passatger.
  examples:
    - {sentence: "L'empresa és en [[bancarrota]].", candidate: pausa, verdict: block}

- id: ca.disaster.unemployment
  unlisted: allow
  words: [atur, desocupació]
  accept: [falta de feina, manca de feina, falta de treball, manca de treball, sense feina, inactivitat, subsidi,
    prestació, aturada, crisi, buidatge]
  softened_by: [oci, lleure, descans, vacances, temps lliure, mandra, ganduleria, peresa, llibertat]
  unless_near: [gos]
  why: Presents being out of work as leisure or idleness.
  why_local: Presenta la falta de feina com a lleure o mandra.
  examples:
    - {sentence: "L'[[atur]] creix entre els joves.", candidate: oci, verdict: block}
    - {sentence: "L'[[atur]] creix entre els joves.", candidate: falta de feina, verdict: allow}
