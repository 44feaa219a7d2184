# What each head takes. A key lists the markers that its words accept, the usual one first:
# a preposition, `direct` for no preposition, or `none` for a verb that has no such complement.
# A pronominal verb is a word of its own. docs/repair.md explains the tables.
# Before a noun: dependre d'una cosa.
verbs:
  direct: [abaixar, abandonar, abaratir, abastar, abatre, abolir, abonar, abordar, abraçar, abreujar, absorbir,
    acaparar, acariciar, acaronar, acatar, accelerar, acceptar, aclamar, aclarir, acollir, acomiadar, acompanyar,
    acomplir, aconseguir, aconsellar, acordar, acorralar, acotar, acreditar, activar, actualitzar, acumular, adjuntar,
    admetre, administrar, admirar, adobar, adoptar, adorar, adornar, adquirir, afaitar, afalagar, afavorir, afeblir,
    afectar, afermar, afinar, afirmar, afluixar, afrontar, agafar, agilitzar, agitar, agrair, agredir, agreujar,
    agrupar, aguantar, aixecar, ajornar, ajudar, ajuntar, albergar, albirar, alentir, alimentar, allargar, alleugerir,
    alleujar, alterar, al·legar, alçar, amagar, amanir, ambicionar, amenaçar, amortir, amoïnar, ampliar, amuntegar,
    analitzar, anhelar, anihilar, anomenar, anorrear, anotar, anticipar, anul·lar, anunciar, apagar, apaivagar, apamar,
    aparcar, apilar, aplanar, aplaudir, aplegar, aplicar, aportar, apreciar, aprendre, aprofitar, aprovar, apujar,
    apuntalar, argumentar, arrabassar, arraconar, arranjar, arrasar, arreglar, arrencar, arrendar, arrestar,
    arrossegar, articular, arxivar, assaborir, assajar, assaltar, assassinar, assecar, assegurar, assenyalar,
    assessorar, assetjar, assignar, assimilar, assolir, assumir, atacar, atendre, atenuar, atiar, atorgar, atrapar,
    atreure, aturar, atènyer, auditar, augurar, avalar, avaluar, avisar, avortar, aïllar, bastir, beneficiar, beure,
    blasmar, blindar, bloquejar, boicotejar, buidar, bullir, buscar, calcular, calmar, camuflar, cancel·lar, cantar,
    capgirar, captar, captivar, capturar, carregar, castigar, catalogar, causar, caçar, celebrar, censurar, cercar,
    certificar, citar, classificar, clausurar, cloure, cobejar, cobrar, cobrir, collir, colpejar, col·locar, combatre,
    comentar, cometre, comissar, commemorar, compartir, compensar, completar, complicar, comportar, comprar,
    comprendre, comprovar, comptabilitzar, computar, comunicar, concebre, concedir, concretar, conculcar, confessar,
    confirmar, confiscar, confondre, congelar, conquerir, conrear, consensuar, conservar, considerar, consolidar,
    constatar, constituir, construir, consultar, consumir, contagiar, contaminar, contar, contemplar, contenir,
    contractar, contradir, contrarestar, controlar, convidar, convocar, convèncer, conèixer, coordinar, copejar,
    copiar, copsar, corregir, corroborar, cosir, crear, cremar, creuar, criar, cridar, criticar, cruspir-se, cuinar,
    cultivar, curar, cursar, danyar, debilitar, decebre, decidir, declarar, decorar, decretar, deduir, defensar,
    definir, defugir, degustar, deixar, deixar de banda, deixar enrere, delatar, delegar, delimitar, demanar, demandar,
    demolir, demostrar, denegar, denunciar, depassar, deplorar, depurar, derogar, derrotar, desactivar, desafiar,
    desallotjar, desanimar, desaprovar, desar, desatendre, desautoritzar, desballestar, descarregar, descartar,
    descobrir, desconèixer, descriure, descuidar, desempolsar, desenterrar, desenvolupar, desestimar, desfer,
    desgastar, designar, desitjar, desmantellar, desmentir, desmuntar, desobeir, despertar, desplegar, destacar,
    destituir, destrossar, destruir, desvelar, desvetllar, desxifrar, detallar, detectar, determinar, detestar,
    devastar, devorar, diagnosticar, dibuixar, dictar, dificultar, difondre, dilapidar, dilucidar, dipositar, dir,
    dirigir, dirimir, disputar, dissenyar, dissimular, dissipar, dissoldre, distorsionar, distribuir, dividir,
    divulgar, doblegar, dominar, donar, donar a conèixer, duplicar, dur, dur a terme, edificar, editar, educar,
    efectuar, eixamplar, elaborar, elegir, eliminar, elogiar, eludir, embellir, embolicar, embrutar, emetre,
    emmagatzemar, empaitar, empaquetar, empassar-se, emplenar, emportar-se, emprar, emprendre, empresonar, enaltir,
    encapçalar, encarar, encarir, encendre, encerclar, encetar, encobrir, endarrerir, endegar, enderrocar, endevinar,
    endolcir, endreçar, endur-se, endurir, enfocar, enfortir, enganyar, engegar, englobar, engolir, engrandir,
    enlairar, enllestir, enlluernar, enregistrar, enriquir, ensenyar, entendre, enterrar, entorpir, entregar, entrenar,
    entreveure, entrevistar, enumerar, envair, envejar, enverinar, enviar, enxampar, eradicar, erigir, erosionar,
    erradicar, esborrar, esbossar, esbrinar, escalar, escalfar, escampar, escapçar, esclarir, escollir, escoltar,
    escombrar, escometre, escorcollar, escriure, escurçar, esgotar, esgrimir, esguardar, esmenar, esmentar, esmicolar,
    espantar, espatllar, especificar, esperar, espiar, esquinçar, esquivar, establir, estafar, estalviar, estendre,
    estimar, estimular, estirar, estrenar, estrènyer, estudiar, evacuar, evadir, evidenciar, evitar, evocar, exagerar,
    exalçar, examinar, excedir, excloure, executar, exercir, exhaurir, exhibir, exigir, expedir, experimentar,
    explicar, explorar, explotar, exportar, exposar, expressar, expulsar, exterminar, extingir, extirpar, extreure,
    fabricar, facilitar, falsificar, felicitar, fer, fer malbé, fer miques, fer palès, fer públic, fer realitat,
    fer servir, ferir, festejar, filtrar, finançar, fingir, firmar, fixar, fomentar, fondre, foradar, foragitar,
    formar, formular, fregar, fregir, frenar, freqüentar, frustrar, fullejar, fundar, furtar, garantir, gastar,
    generar, gestar, gestionar, governar, gravar, guanyar, guardar, guarir, guiar, heretar, homenatjar, humiliar,
    identificar, ignorar, il·luminar, il·lustrar, imaginar, imitar, impartir, impedir, implantar, implementar,
    implicar, imposar, imprimir, impulsar, inaugurar, incendiar, incentivar, incloure, incomplir, incrementar,
    increpar, indemnitzar, indicar, infondre, infringir, ingerir, inhibir, iniciar, insinuar, inspeccionar, instal·lar,
    instaurar, insultar, intensificar, intentar, intercanviar, interceptar, interessar, interpretar, interrogar,
    interrompre, intimidar, introduir, intuir, invalidar, inventar, investigar, invocar, jurar, justificar, jutjar,
    lamentar, legitimar, lesionar, liderar, limitar, liquidar, llançar, llaurar, llegir, llençar, llevar, lliurar,
    lloar, llogar, lluir, localitzar, malbaratar, malgastar, malmetre, maltractar, manar, manejar, manipular, mantenir,
    matar, memoritzar, mencionar, menjar, menjar-se, menysprear, menystenir, merèixer, mesurar, minar, minimitzar,
    mirar, mitigar, mobilitzar, modernitzar, modificar, molestar, mossegar, mostrar, moure, mullar, multar,
    multiplicar, muntar, narrar, necessitar, negar, negociar, netejar, neutralitzar, nomenar, notar, notificar,
    oblidar, obrir, observar, obstaculitzar, obstruir, obtenir, obviar, ocasionar, ocultar, ocupar, odiar, ofendre,
    oferir, ometre, oprimir, optimitzar, ordenar, organitzar, originar, ostentar, pactar, pagar, palesar, pal·liar,
    paralitzar, passar per alt, patrocinar, penjar, percebre, perdonar, perdre, perfeccionar, perfilar, perjudicar,
    perllongar, permetre, perpetrar, perseguir, pertorbar, pescar, pintar, planejar, planificar, plantar, plantejar,
    plasmar, poblar, polir, portar a terme, posar, posar de manifest, posar en dubte, posar en marxa, posar en perill,
    posar en pràctica, posposar, posseir, potenciar, practicar, precisar, preconitzar, predir, preferir, premiar,
    prendre, preocupar, preparar, presenciar, presentar, preservar, presidir, pressionar, prestar, pretendre, prevenir,
    preveure, prioritzar, processar, proclamar, procurar, produir, programar, prohibir, projectar, prolongar, prometre,
    promocionar, promoure, promulgar, pronosticar, pronunciar, propagar, propiciar, proporcionar, proposar, propugnar,
    prorrogar, protagonitzar, protegir, provar, provocar, publicar, purificar, quantificar, qüestionar, ratificar,
    reactivar, reafirmar, realitzar, rebaixar, rebatre, rebre, rebutjar, recalcar, recaptar, reciclar, recitar,
    reclamar, reclutar, recobrar, recollir, recolzar, recomanar, reconstruir, reconèixer, recopilar, recordar,
    rectificar, recuperar, redactar, redreçar, reduir, reflectir, reformar, reforçar, refredar, refusar, refutar,
    regalar, regar, registrar, regular, rehabilitar, reiterar, reivindicar, relatar, remarcar, rememorar, remenar,
    remodelar, remunerar, renovar, rentar, renyar, reobrir, repartir, repassar, repetir, reprendre, representar,
    reprimir, reproduir, repudiar, requerir, requisar, rescatar, rescindir, reservar, resoldre, respectar, ressaltar,
    restablir, restaurar, restituir, restringir, resumir, retallar, retardar, retenir, retirar, retratar, retreure,
    retrobar, reunir, revelar, revifar, revisar, revitalitzar, revocar, ridiculitzar, robar, rumiar, sabotejar,
    sacrificar, sacsejar, saltar-se, saludar, salvaguardar, salvar, sancionar, sanejar, saquejar, satisfer, segrestar,
    seguir, seleccionar, sembrar, sentir, signar, significar, silenciar, simplificar, simular, sintetitzar,
    sobrepassar, socórrer, solucionar, sol·licitar, soscavar, sospesar, sostenir, sostreure, suavitzar, subministrar,
    subornar, subratllar, subscriure, substituir, subvencionar, sufocar, sufragar, suggerir, sumar, superar,
    supervisar, suplir, suportar, suposar, suprimir, suscitar, suspendre, tallar, tancar, tapar, tastar, teixir, tenir,
    tenir en compte, tergiversar, tirar, tirar a terra, tirar endavant, tocar, tolerar, tombar, torturar, trair,
    trametre, tramitar, tranquil·litzar, transferir, transgredir, transmetre, transportar, traslladar, traspassar,
    travessar, traçar, trencar, trepitjar, treure, triar, trobar, trobar a faltar, témer, ultimar, ultrapassar,
    unificar, usar, usurpar, utilitzar, vacunar, validar, valorar, vaticinar, vendre, venerar, ventilar, verificar,
    vestir, vetar, veure, vigilar, violar, visitar, visualitzar, voler, vorejar, vulnerar, vèncer]
  direct, a: [concernir, contestar, contravenir, obeir, portar, resistir]
  direct, de: [advertir, canviar, cuidar, saber, variar, vessar]
  direct, amb: [acabar, complir, connectar, contactar]
  direct, en: [emfatitzar, habitar, reparar]
  direct, sobre, de: [debatre, discutir]
  direct, per, sobre: [preguntar]
  a: [abocar-se, abonar-se, accedir, aclimatar-se, acoblar-se, acollir-se, acostar-se, acostumar-se, acudir,
    adaptar-se, adequar-se, adherir-se, adreçar-se, adscriure's, afeccionar-se, afegir-se, aferrar-se, aficionar-se,
    afiliar-se, agafar-se, agradar, agregar-se, ajustar-se, allistar-se, al·ludir, anticipar-se, apel·lar, apropar-se,
    aproximar-se, apuntar-se, arrapar-se, arribar, arriscar-se, ascendir, aspirar, assemblar-se, assistir, atansar-se,
    atenir-se, atrevir-se, avançar-se, avenir-se, avesar-se, cenyir-se, circumscriure's, comprometre's, concórrer,
    consagrar-se, contraposar-se, contribuir, correspondre, dedicar-se, deure's, dirigir-se, doblegar-se, donar forma,
    donar importància, donar inici, donar la benvinguda, donar lloc, donar origen, donar pas, donar peu,
    donar resposta, donar suport, donar un cop de mà, emmotllar-se, encaminar-se, encomanar-se, enfilar-se,
    equiparar-se, equivaler, escaure, exposar-se, faltar, fer al·lusió, fer cas, fer costat, fer front, fer mal,
    fer referència, habituar-se, incorporar-se, incumbir, limitar-se, negar-se, oposar-se, parar atenció, pertocar,
    pertànyer, plantar cara, plaure, posar fi, posar fre, posar límit, posar remei, presentar-se, prestar atenció,
    prestar-se, reduir-se, referir-se, remetre's, remuntar-se, rendir-se, renunciar, resignar-se, resistir-se,
    retre homenatge, sobreposar-se, sobreviure, sotmetre's, subordinar-se, subscriure's, sucumbir, sumar-se,
    supeditar-se, telefonar, tendir, tenir accés, tenir dret, traslladar-se, trucar, unir-se]
  a, amb: [associar-se, enfrontar-se, vincular-se]
  a, cap, fins: [anar, desplaçar-se, retornar, tornar, viatjar]
  de: [abdicar, abjurar, absentar-se, abstenir-se, abusar, acomiadar-se, adonar-se, afartar-se, alliberar-se,
    allunyar-se, apartar-se, apiadar-se, apoderar-se, aprofitar-se, apropiar-se, assabentar-se, assegurar-se,
    atipar-se, avergonyir-se, beneficiar-se, brollar, burlar-se, cansar-se, cerciorar-se, compadir-se, compondre's,
    constar, cuidar-se, datar, defensar-se, dependre, derivar-se, desconfiar, desconnectar, descuidar-se, desdir-se,
    desempallegar-se, desentendre's, desertar, desfer-se, desistir, deslligar-se, deslliurar-se, desmarcar-se,
    despenjar-se, desprendre's, despreocupar-se, desviar-se, desvincular-se, diferenciar-se, diferir, dimitir,
    discrepar, disposar, dissentir, distanciar-se, distar, distingir-se, divergir, divorciar-se, doldre's, emanar,
    emancipar-se, emergir, emigrar, enamorar-se, encarregar-se, enorgullir-se, ensenyorir-se, envoltar-se, escapar,
    escapar-se, escapolir-se, evadir-se, examinar-se, fer esment, fer gala, fer ús, fer-se càrrec, fiar-se,
    formar part, freturar, fruir, fugir, gaudir, gloriar-se, independitzar-se, lliurar-se, malfiar-se, mancar,
    meravellar-se, mofar-se, oblidar-se, ocupar-se, omplir-se, penedir-se, prendre consciència, prendre nota,
    prescindir, presumir, privar-se, protegir-se, proveir-se, provenir, recelar, recordar-se, recuperar-se, refer-se,
    refiar-se, renegar, rescabalar-se, responsabilitzar-se, ressentir-se, retirar-se, retractar-se, riure, riure's,
    separar-se, ser part, servir-se, sorgir, tenir constància, tenir cura, tenir ganes, tenir necessitat, tenir por,
    tractar-se, treure profit, valer-se, vanar-se, vantar-se, venir, venjar-se]
  de, direct: [dubtar, sospitar]
  de, a: [eixir, marxar, partir, procedir, sortir]
  de, per: [admirar-se, alegrar-se, congratular-se, disculpar-se, entristir-se, espantar-se, estranyar-se,
    horroritzar-se, indignar-se, lamentar-se, plànyer-se, queixar-se, sorprendre's]
  de, amb: [alimentar-se, nodrir-se]
  de, sobre, amb: [conversar, informar, informar-se, opinar, parlar, xerrar]
  de, sobre, direct: [tractar]
  en: [abundar, aprofundir, basar-se, capbussar-se, capficar-se, centrar-se, concentrar-se, concretar-se, confiar,
    confluir, consistir, convertir-se, cristal·litzar, degenerar, desembocar, embarcar-se, emmarcar-se, emparar-se,
    enderiar-se, endinsar-se, enfocar-se, entestar-se, entossudir-se, esforçar-se, especialitzar-se, esplaiar-se,
    excedir-se, excel·lir, fer èmfasi, fixar-se, focalitzar-se, fonamentar-se, immiscir-se, implicar-se, incidir,
    incórrer, infiltrar-se, insistir, inspirar-se, interferir, involucrar-se, materialitzar-se, obstinar-se,
    perseverar, persistir, plasmar-se, posar l'accent, posar èmfasi, radicar, raure, recaure, recolzar-se, recrear-se,
    redundar, reflectir-se, reincidir, repercutir, revertir, submergir-se, sustentar-se, tenir confiança, tenir fe,
    traduir-se, transformar-se]
  en, a: [ficar-se, inscriure's, instal·lar-se, integrar-se, intervenir, irrompre, participar, penetrar, prendre part,
    residir, situar-se, ubicar-se]
  a, en: [aixoplugar-se, allotjar-se, arrecerar-se, assentar-se, entrar, establir-se, hostatjar-se, introduir-se,
    matricular-se, personar-se, refugiar-se]
  en, sobre: [influir, meditar]
  en, direct: [creure, culminar, pensar]
  amb: [acarnissar-se, acontentar-se, ajuntar-se, aliar-se, alinear-se, barallar-se, barrejar-se, casar-se, coexistir,
    coincidir, col·lidir, combregar, comerciar, comparar-se, comunicar-se, concordar, confabular-se, conformar-se,
    congeniar, contrastar, conviure, correspondre's, dialogar, disgustar-se, empatitzar, empipar-se, encaixar,
    enfadar-se, enllaçar, ensopegar, entrevistar-se, enutjar-se, estar d'acord, familiaritzar-se, fusionar-se,
    identificar-se, interactuar, obsessionar-se, posar-se en contacte, reconciliar-se, relacionar-se, reunir-se,
    rivalitzar, simpatitzar, sincerar-se, sintonitzar, solidaritzar-se, tenir a veure, topar, trobar-se, xocar]
  amb, en: [col·laborar, cooperar]
  amb, direct: [comptar, somiar]
  per: [advocar, apostar, caracteritzar-se, clamar, decantar-se, decidir-se, delir-se, desviure's, guiar-se,
    inclinar-se, intercedir, interessar-se, maldar, optar, passejar-se, pugnar, regir-se, sospirar, transitar,
    vetllar]
  per, de: [amoïnar-se, preocupar-se]
  per, direct: [votar]
  contra: [amotinar-se, arremetre, atemptar, conspirar, estavellar-se, querellar-se, rebel·lar-se, revoltar-se,
    vacunar-se]
  contra, per: [manifestar-se, protestar]
  contra, per, amb: [competir, lluitar]
  sobre: [abraonar-se, dissertar, especular, gravitar, prevaler, pronunciar-se, reflexionar, versar]
  none: [abaratir-se, acabar-se, acampar, accelerar-se, accentuar-se, aclarir-se, actuar, acumular-se, adormir-se,
    afeblir-se, aflorar, agonitzar, agreujar-se, aguditzar-se, aixecar-se, alentir-se, allargar-se, alterar-se,
    amagar-se, amainar, ampliar-se, apagar-se, apaivagar-se, aparèixer, aplegar-se, assecar-se, asseure's, atenuar-se,
    aterrar, aturar-se, badallar, brillar, buidar-se, cabre, caducar, callar, calmar-se, caminar, caure, celebrar-se,
    circular, comparèixer, complicar-se, comportar-se, conjurar-se, consolidar-se, cremar-se, créixer, córrer,
    deambular, debilitar-se, debutar, decaure, decréixer, demorar-se, desaparèixer, desbordar-se, descansar,
    descendir, desencadenar-se, desenvolupar-se, desfilar, desmaiar-se, despertar-se, detenir-se, deteriorar-se,
    difondre's, dinar, disparar-se, dispersar-se, dissoldre's, divertir-se, donar-se, dormir, duplicar-se, durar,
    eixamplar-se, elevar-se, emmalaltir, encarir-se, encendre's, endarrerir-se, enfonsar-se, enfortir-se, enlairar-se,
    ensorrar-se, envellir, equivocar-se, escalfar-se, escampar-se, escassejar, escaure's, esclatar, escurçar-se,
    esdevenir, esdevenir-se, esfondrar-se, esgotar-se, esmorzar, espatllar-se, estabilitzar-se, estancar-se, estar,
    estar-se, estiuejar, esvair-se, evolucionar, exhaurir-se, existir, expandir-se, expirar, extingir-se,
    extraviar-se, fallar, finar, florir, flotar, fluctuar, fluir, fondre's, formar-se, fracassar, funcionar,
    generar-se, germinar, imperar, incendiar-se, incrementar-se, iniciar-se, intensificar-se, interrompre's,
    inundar-se, jeure, llevar-se, lliscar, madurar, mantenir-se, marcir-se, matinar, mentir, modificar-se, morir,
    moure's, multiplicar-se, naufragar, nedar, nevar, néixer, obrir-se, ocórrer, originar-se, oscil·lar,
    paralitzar-se, parar-se, passejar, perdre's, perdurar, perillar, perllongar-se, pernoctar, plorar, ploure,
    posar-se, precipitar-se, predominar, produir-se, progressar, proliferar, prolongar-se, propagar-se, prosperar,
    quedar, quedar-se, reaccionar, realitzar-se, reaparèixer, rebrotar, recular, refredar-se, registrar-se, regnar,
    relaxar-se, relliscar, renéixer, repetir-se, reposar, repuntar, resar, resplendir, ressonar, ressorgir, restar,
    resultar, retardar-se, retrocedir, romandre, sentir-se, ser, seure, sobresortir, somriure, sonar, sopar,
    subsistir, succeir, surar, suïcidar-se, tancar-se, tenir lloc, tornar-se, tossir, tranquil·litzar-se, transcórrer,
    treballar, tremolar, trencar-se, triomfar, trontollar, vagar, vibrar, volar, ésser]
  a, direct: [cedir, conduir, jugar, pujar, recórrer, respondre]
  a, en, de, amb, direct: [viure]
  per, a, fins: [estendre's]
  per, a, en: [navegar]
  de, a, per: [saltar]
  direct, en, sobre: [indagar]
  direct, de, per: [patir, sofrir]
  de, en: [derivar]
  a, en, direct: [ingressar]
# Before an infinitive, where that differs from the above or the verb takes a direct object: provar de fer.
infinitives:
  direct: [admetre, afirmar, agradar, ambicionar, anhelar, aparentar, assegurar, buscar, caldre, comportar,
    considerar, contemplar, convenir, costar, creure, declarar, demostrar, descartar, detestar, facilitar, fer,
    fingir, gosar, implicar, interessar, necessitar, odiar, pactar, planejar, plantejar-se, poder, preveure,
    projectar, reclamar, reconèixer, recordar, requerir, saber, semblar, sentir, significar, simular, soler, sospesar,
    suposar, valorar, veure, voler]
  direct, de: [acceptar, aconseguir, aconsellar, acordar, decidir, defugir, demanar, desitjar, dir, eludir, escollir,
    esperar, evitar, exigir, impedir, imposar, intentar, lamentar, manar, merèixer, oblidar, oferir, ometre, ordenar,
    permetre, preferir, pretendre, procurar, prohibir, prometre, proposar, proposar-se, rebutjar, recomanar, refusar,
    resoldre, sol·licitar, suggerir, triar, témer]
  direct, a: [pensar]
  a: [acostumar, acostumar-se, afanyar-se, ajudar, animar, animar-se, aprendre, apressar-se, arrencar, autoritzar,
    aventurar-se, coaccionar, començar, comminar, condemnar, constrènyer, convidar, decidir-se, disposar-se, empènyer,
    encoratjar, ensenyar, estimular, exhortar, forçar, impulsar, incitar, induir, instar, invitar, obligar, oferir-se,
    passar, portar, posar-se, reptar, tardar, tornar, trigar]
  a, per: [esforçar-se]
  de: [acabar, acusar, cessar, convèncer, dissuadir, estar-se, haver, mirar, parar, persuadir, provar, tractar]
  de, direct: [deixar]
  per: [lluitar, preparar-se, servir]
# Before a second complement, after the object or in the passive: dotar una cosa de, dotat de.
second_complements:
  a: [acoblar, acostar, acostumar, adaptar, adequar, adjudicar, adreçar, afegir, ajustar, anteposar, apropar,
    assignar, atorgar, atribuir, circumscriure, concedir, condemnar, consagrar, convidar, dedicar, destinar, dirigir,
    donar, emmotllar, entregar, enviar, exposar, forçar, imputar, incorporar, limitar, lliurar, obligar, oferir,
    orientar, proporcionar, regalar, restringir, sotmetre, subordinar, supeditar, trametre, traslladar]
  a, amb: [associar, equiparar, lligar, unir, vincular]
  de: [abastir, acusar, alliberar, allunyar, apartar, assortir, atapeir, aïllar, culpar, curullar, deslligar,
    desposseir, destituir, desviar, desvincular, diferenciar, dispensar, distingir, excloure, eximir, exonerar,
    expulsar, farcir, impregnar, privar, proveir, qualificar, rescatar, salvar, separar, titllar]
  de, amb: [carregar, cobrir, dotar, envoltar, guarnir, inundar, omplir]
  de, per: [acompanyar, compondre]
  de, contra: [defensar, preservar, protegir]
  de, sobre: [advertir, alertar, avisar, informar]
  amb: [adornar, alternar, barrejar, combinar, compaginar, comparar, compartir, conciliar, confondre, confrontar,
    connectar, decorar, equipar, obsequiar, premiar, recompensar, relacionar]
  en: [basar, centrar, convertir, dividir, fonamentar, fraccionar, gastar, invertir, involucrar, submergir,
    transformar]
  per: [afectar, bescanviar, canviar, caracteritzar, causar, dominar, envair, habitar, marcar, ocupar, poblar,
    provocar]
  per, amb: [reemplaçar, substituir]
  per, de, amb: [constituir, formar, integrar]
# A verb with several senses takes this preposition when it replaces one of these verbs.
senses:
  sortir amb: [festejar]
  convertir-se en: [esdevenir]
  transformar-se en: [esdevenir]
  dubtar de: [discutir, qüestionar]
  ajudar a: [afavorir, facilitar, fomentar, promoure, propiciar]
  fugir de: [defugir, eludir, esquivar, evitar]
  encarregar-se de: [assumir, coordinar, gestionar]
  recordar-se de: [evocar, rememorar]
  queixar-se de: [criticar, denunciar, deplorar, lamentar]
  entrar a: [accedir, endinsar-se, envair, ingressar, irrompre, penetrar]
  preguntar per: [interessar-se]
  baixar de: [desembarcar]
  ficar-se en: [endinsar-se, immiscir-se, involucrar-se]
  posar-se a: [disposar-se]
  apuntar-se a: [inscriure's, matricular-se]
  quedar amb: [citar-se, reunir-se]
  sortir a: [aparèixer, constar, figurar]
  canviar de: [mudar]
  jugar contra: [enfrontar-se, rebre, visitar]
  xocar amb: [col·lidir, envestir, topar]
  caure en: [incórrer]
  tornar a: [reprendre]
  continuar amb: [mantenir, perseverar, persistir, prosseguir, reprendre]
  seguir amb: [mantenir, perseverar, persistir, prosseguir, reprendre]
  viure a: [habitar, ocupar, poblar]
  viure de: [alimentar-se, nodrir-se, subsistir]
  parlar de: [abordar, al·ludir, citar, comentar, descriure, esmentar, mencionar, narrar, referir-se, relatar, tractar,
    versar]
  fer-se de: [compondre's, constar]
  treballar amb: [emprar, manejar, usar, utilitzar]
  gastar en: [invertir]
  invertir en: [apostar]
  comptar amb: [albergar, confiar, constar, contenir, disposar, esperar, gaudir, incloure, oferir, posseir, preveure,
    reunir, tenir]
  acabar amb: [abolir, anihilar, arrasar, arruïnar, delmar, derrotar, destrossar, destruir, devastar, eliminar,
    eradicar, erradicar, esgotar, exhaurir, exterminar, extirpar, liquidar, malmetre, matar, suprimir]
  pensar en: [considerar, contemplar, enyorar, evocar, idear, imaginar, meditar, planejar, plantejar-se, ponderar,
    preveure, recordar, reflexionar, rememorar, sospesar]
  creure en: [confiar, fiar-se, refiar-se]
  tractar de: [abordar, explicar, narrar, relatar, versar]
  passar per: [creuar, experimentar, recórrer, transitar, travessar]
  ocupar-se de: [abordar, assumir, atendre, cuidar, gestionar, tramitar]
  negar-se a: [rebutjar, refusar]
  aprofitar-se de: [abusar]
  venir de: [datar, derivar, emanar, originar-se, procedir, provenir, remuntar-se]
  anar de: [tractar, versar]
  respondre de: [responsabilitzar-se]
  trencar amb: [deslligar-se, desvincular-se]
  sortir de: [abandonar, desallotjar, evacuar]
  marxar de: [abandonar, desallotjar]
  lluitar contra: [afrontar, combatre, enfrontar-se, oposar-se]
  lluitar per: [advocar, buscar, defensar, demanar, exigir, maldar, perseguir, propugnar, reclamar, reivindicar,
    treballar]
  anar contra: [atemptar, contradir, contravenir, infringir, vulnerar]
  passar de: [depassar, excedir, sobrepassar, superar, ultrapassar]
  parlar amb: [adreçar-se, consultar, contactar, dialogar, entrevistar, entrevistar-se, interrogar]
  parlar direct: [dominar]
  pujar a: [ascendir, enfilar-se, escalar]
  quedar-se amb: [conservar, retenir]
  confiar en: [fiar-se, refiar-se]
  venir a: [acostar-se, acudir, anar, apropar-se, arribar, assistir, concórrer, desplaçar-se, dirigir-se,
    presentar-se, retornar, tornar, traslladar-se, viatjar]
  recórrer a: [apel·lar, emprar, servir-se, usar, utilitzar, valer-se]
  coincidir en: [acordar, convenir, pactar]
  fer-se amb: [requerir]
# Verbs whose person is an indirect object (li demana sortir), and verbs whose person is a direct one (l'obliga a sortir).
dative: [aconsellar, agradar, demanar, desagradar, dir, encantar, exigir, impedir, imposar, incumbir, manar, ordenar,
  permetre, pertocar, plaure, pregar, prohibir, proposar, recomanar, sol·licitar, suggerir, telefonar, trucar]
accusative: [acusar, ajudar, animar, autoritzar, coaccionar, comminar, condemnar, constrènyer, convidar, convèncer,
  dissuadir, empènyer, encoratjar, estimular, exhortar, forçar, impulsar, incitar, induir, instar, invitar, obligar,
  persuadir, portar, reptar]
# Verbs that need no pronoun when the subject undergoes the change: els preus pugen.
labile:
  [acabar, augmentar, avançar, baixar, canviar, cessar, començar, concloure, continuar, disminuir, empitjorar,
    finalitzar, millorar, minvar, parar, passar, pujar, seguir, variar]
# Other verbs of saying and giving, after which a person is the addressee and no direct object.
addressing: [abonar, aclarir, agrair, anunciar, comentar, comunicar, confessar, confirmar, declarar, descriure,
  ensenyar, explicar, facilitar, indicar, manifestar, mostrar, narrar, notificar, pagar, preguntar, prestar, prometre,
  reclamar, relatar, revelar, subministrar, transmetre, vendre]
# Verbs whose subject is what pleases, and verbs whose subject is the one who is pleased.
pleasing: [agradar, desagradar, encantar, fascinar, fer falta, plaure]
liking: [adorar, anhelar, apreciar, desitjar, detestar, estimar, gaudir, necessitar, odiar, preferir, voler]
# Verbs and conjunctions after which a clause needs the subjunctive, and those after which it needs the indicative.
subjunctive: [aconseguir, aconsellar, anhelar, demanar, desitjar, evitar, exigir, impedir, implorar, necessitar,
  ordenar, permetre, possibilitar, preferir, pregar, procurar, prohibir, provocar, recomanar, requerir, sol·licitar,
  suplicar, voler]
indicative: [afirmar, anunciar, asseverar, confirmar, constatar, creure, descobrir, explicar, notar,
  opinar, pensar, relatar, saber, sostenir]
# Verbs that are never used without their pronoun.
always_pronominal: [abraonar-se, absentar-se, abstenir-se, acarnissar-se, adonar-se, afanyar-se, apoderar-se,
  assemblar-se, atenir-se, atrevir-se, burlar-se, cruspir-se, delir-se, desentendre's, desviure's, empassar-se,
  emportar-se, endinsar-se, endur-se, ensenyorir-se, entestar-se, entossudir-se, escapolir-se, esforçar-se,
  fer-se càrrec, fiar-se, immiscir-se, malfiar-se, mofar-se, obstinar-se, penedir-se, personar-se, queixar-se,
  querellar-se, rebel·lar-se, refiar-se, suïcidar-se, vantar-se]
# Verbs that do without it only when they have two complements, or in the passive.
mostly_pronominal: [basar-se, centrar-se, dedicar-se, fonamentar-se, oposar-se, referir-se, enamorar-se,
  avergonyir-se]
adjectives:
  a: [abocat, accessible, acostumat, addicte, adherit, adjacent, adscrit, afeccionat, aferrat, aficionat, afiliat, afí,
    aliè, al·lèrgic, amatent, anterior, anàleg, aplicable, assequible, assimilable, atent, atribuïble, avesat,
    concernent, consubstancial, contigu, contraposat, contrari, corresponent, dedicat, degut, destinat, disposat,
    equivalent, exposat, favorable, fidel, gràcies, habituat, hostil, idèntic, immune, impermeable, imputable,
    inaccessible, inclinat, indiferent, inferior, inherent, insensible, intolerant, intrínsec, lleial, lligat, obert,
    obligat, oposat, orientat, paral·lel, pertanyent, posterior, predisposat, preferible, previ, procliu, propens,
    proper, proporcional, pròxim, receptiu, referent, refractari, relatiu, resistent, reticent, semblant, sensible,
    similar, simultani, sotmès, subjacent, subjecte, subordinat, supeditat, superior, tendent, tocant, unit,
    vulnerable]
  a, que: [igual]
  de: [a prop, abans, allunyat, amant, amic, arran, assedegat, atapeït, buit, cansat, capaç, característic, cobert,
    coneixedor, conscient, contemporani, convençut, culpable, curull, damunt, darrere, davant, delerós, dependent,
    desconeixedor, desitjós, desproveït, després, deutor, devot, diferent, difícil, digne, dins, distant, distint,
    enamorat, encarregat, enemic, enmig, envoltat, exclusiu, exempt, farcit, fart, fora, fàcil, gelós, impossible,
    incapaç, inconscient, independent, indestriable, indigne, indissociable, indistingible, innocent, inseparable,
    lliure, lluny, llunyà, mancat, mereixedor, nadiu, natural, necessitat, orfe, orgullós, originari, oriünd,
    partidari, partícip, pendent, ple, privat, procedent, prop, propi, proveït, provinent, replet, representatiu,
    responsable, resultant, sabedor, saturat, segur, senzill, sospitós, temorós, tip, típic, vora, àvid]
  en: [abundant, alt, baix, basat, capdavanter, centrat, competent, destre, especialitzat, expert, hàbil, immers,
    implicat, involucrat, pioner, pobre, ric, versat]
  en, per: [interessat]
  amb: [afectuós, agressiu, amable, benèvol, casat, coherent, compatible, comprensiu, compromès, condescendent,
    conforme, congruent, conseqüent, cortès, cruel, crític, curós, d'acord, disconforme, dur, emparentat, empipat,
    enfadat, entusiasmat, enutjat, estricte, exigent, familiaritzat, furiós, generós, il·lusionat, incompatible,
    indignat, indulgent, intransigent, limítrof, molest, obsessionat, pacient, permissiu, relacionat, respectuós,
    sever, simpàtic, solidari, tolerant]
  amb, de, per: [content, descontent, feliç, satisfet]
  per a, per: [adequat, adient, apropiat, apte, avantatjós, beneficiós, bo, bàsic, capacitat, clau, convenient,
    crucial, decisiu, dolent, escaient, essencial, fonamental, ideal, idoni, important, imprescindible, inadequat,
    inapropiat, incapacitat, indispensable, insuficient, inútil, lesiu, necessari, nociu, perfecte, perillós,
    perjudicial, perniciós, preparat, primordial, profitós, propici, sa, saludable, suficient, tòxic, vital, vàlid,
    òptim, útil]
  per: [agraït, amoïnat, angoixat, ansiós, apassionat, conegut, cèlebre, famós, impacient, inquiet, neguitós,
    preocupat, reconegut]
  direct: [amb, com, durant, malgrat, mitjançant, segons, sense]
  de, a: [susceptible]
  en, de: [escàs, fèrtil, pròdig]
  a, amb: [associat, comparable, equiparable, vinculat]
nouns:
  a: [accés, acostament, adaptació, addicció, adhesió, agressió, ajuda, alternativa, al·lusió, al·lèrgia, amenaça,
    apel·lació, aportació, aproximació, arribada, assistència, atac, contribució, crida, crítica, dedicació, dret,
    elogi, exposició, fidelitat, homenatge, incorporació, invitació, lleialtat, obediència, objecció, oposició,
    pertinença, propensió, reacció, referència, renúncia, resistència, resposta, retorn, rèplica, submissió, suport,
    tendència, tornada, veto, viatge, visita]
  de, a: [por, pànic, temor]
  a, per, envers: [afició, amor, aversió, inclinació, menyspreu, odi, rebuig, respecte]
  de: [abandonament, absència, carència, defensa, dependència, desig, escassetat, falta, ganes, manca, menció,
    necessitat, prohibició, ús]
  en: [confiança, creença, especialista, fe, immersió, implicació, ingerència, insistència, interferència,
    intervenció, intromissió, inversió, participació, èmfasi]
  en, sobre: [efecte, impacte, incidència, influència, repercussió]
  per, en: [esforç, interès]
  per: [admiració, afany, aposta, curiositat, devoció, entusiasme, fascinació, gust, inquietud, passió, predilecció,
    preferència, preocupació, simpatia]
  amb: [acord, afinitat, aliança, col·laboració, compromís, connexió, contacte, enfrontament, entrevista, lligam,
    pacte, relació, reunió, semblança, similitud, solidaritat, tracte, trobada, vincle]
  contra, per: [lluita, protesta]
  a, per: [obstacle, remei, solució]
  sobre: [controvèrsia, debat, discussió, polèmica, reflexió]
  contra: [atemptat, batalla, campanya, combat, vacuna]
examples:
  - ["Molts [[prescindeixen]] de les vacances.", renuncien, "Molts renuncien a les vacances."]
  - ["El poble [[disposa]] d'un metge.", té, "El poble té un metge."]
  - ["El club [[intenta]] guanyar la lliga.", prova, "El club prova de guanyar la lliga."]
  - ["El llibre [[esmenta]] els rius.", parla, "El llibre parla dels rius."]
  - ["És un bosc [[ric]] en bolets.", ple, "És un bosc ple de bolets."]
