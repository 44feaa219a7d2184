# Abstract nouns, and the verbs and adjectives of formal prose. Model-written.
- id: ca.abstract.bewilder
  poles:
    - [desconcert, perplexitat, confusió, desorientació, estupor, perplex, desconcertat, confús, atordit]
    - [claredat, certesa, seguretat, orientació, comprensió, lucidesa]
- id: ca.abstract.found
  poles:
    - [fonamentar, fonamentació, basar, sustentar, sustentació, sustentador, argumentar, argumentació, argumentatiu,
       justificar, justificació, justificador, justificatiu, raonar, raonament, raonador]
    - [refutar, rebatre, desmentir, invalidar, invalidació]
- id: ca.abstract.progress
  poles:
    - [progressió, progrés, avenç, avanç, evolució, desenvolupament, millora, creixement]
    - [regressió, retrocés, estancament, involució, declivi]
- id: ca.abstract.transcend
  poles:
    - [transcendència, importància, rellevància, envergadura, magnitud, abast, repercussió, pes]
    - [insignificança, intranscendència, irrellevància, petitesa, trivialitat]
- id: ca.abstract.self-esteem
  poles:
    - [autoestima, autoconfiança, amor propi]
    - [autoodi, inseguretat]
- id: ca.abstract.demagogy
  poles:
    - [demagògia, demagògic, manipulació]
    - [honestedat, rigor, sinceritat]
- id: ca.abstract.record
  poles:
    - [enregistrar, enregistrament, gravar, registrar, anotar, anotació, documentar, consignar, inscriure]
    - [esborrar, esborrament, suprimir, eliminar, eliminador, eliminatori, ometre]
- id: ca.abstract.try
  poles:
    - [procurar, intentar, esforçar, maldar, provar]
    - [desistir, desistiment, renunciar, abandonar]
- id: ca.abstract.effort
  poles:
    - [esforç, afany, dedicació, dedicar, sacrifici]
    - [desídia, mandra, deixadesa]
- id: ca.abstract.outline
  poles:
    - [perfilar, definir, definició, definidor, concretar, precisar, delimitar, delimitació, delimitador, determinar,
       especificar, especificació, delinear, delineació]
    - [desdibuixar, desdibuixament, difuminar, difuminació, confondre]
- id: ca.abstract.sharp-image
  poles:
    - [nítid, definit, enfocat]
    - [borrós, desenfocat, difuminat]
- id: ca.abstract.personal
  poles:
    - [personal, individual, íntim, privat]
    - [impersonal, impersonalitat, col·lectiu, públic]
- id: ca.abstract.interpersonal
  poles:
    - [interpersonal]
    - [intrapersonal]
- id: ca.abstract.presume
  poles:
    - [presumpció, suposició, conjectura, hipòtesi, sospita]
    - [certesa, evidència, prova, constatació]
- id: ca.abstract.doctrine
  poles:
    - [dogmàtic, dogma, dogmatisme]
    - [escèptic, escepticisme, antidogmàtic]
- id: ca.abstract.praxis
  poles:
    - [praxi, pràctica]
    - [teoria]
- id: ca.abstract.embryonic
  poles:
    - [embrionari, incipient, naixent, rudimentari]
    - [madur, desenvolupat, consolidat]
- id: ca.abstract.bring-back
  poles:
    - [retrotreure, remuntar, remuntador]
    - [avançar]
- id: ca.abstract.tolerate
  poles:
    - [suportar, tolerar, aguantar, consentir]
    - [rebutjar]
- id: ca.abstract.concede
  poles:
    - [cedir, transigir, condescendir, concessió]
    - [entestar, obstinar, entossudir]
- id: ca.abstract.insist
  poles:
    - [insistir, persistir, perseverar, reiterar, reiteració, reiteratiu, insistència, insistent]
    - [desistir, desistiment, cedir, renunciar]
- id: ca.abstract.accompany
  poles:
    - [acompanyar, escortar]
    - [abandonar, deixar]
- id: ca.abstract.lodge
  poles:
    - [habitar, residir, poblar, poblament]
    - [deshabitar, abandonar]
- id: ca.abstract.belong
  poles:
    - [pertànyer, pertinença]
    - [aliè]
- id: ca.abstract.possess
  poles:
    - [posseir, possessió, apropiar, apropiació]
    - [desposseir, despossessió]
- id: ca.abstract.delegate
  poles:
    - [delegar, transferir, traspassar]
    - [assumir, retenir]
- id: ca.abstract.commit
  poles:
    - [compromís, compromès, implicat]
    - [indiferent, desentès, passiu]
- id: ca.abstract.promise
  poles:
    - [complir, honorar]
    - [trair, defraudar, defraudació, defraudador, incomplir, incomplidor]
- id: ca.abstract.provoke
  poles:
    - [provocar, provocació, provocador, provocatiu, incitar, incitació, incitador, instigar, instigació, instigador,
       atiar, atiador, excitar, excitació, excitador]
    - [apaivagar, apaivagament, calmar, aplacar]
- id: ca.abstract.stimulate
  poles:
    - [estimular, estimulació, estimulador, activar, activador, despertar, avivar, avivament, dinamitzar, dinamització,
       dinamitzador, impulsar, catalitzar, catalitzador, reactivar]
    - [inhibir, inhibició, inhibidor, frenar, reprimir, paralitzar, paralitzador, adormir, adormiment, desactivar]
- id: ca.abstract.proliferate
  poles:
    - [proliferar, multiplicar, multiplicatiu, propagar, propagació, propagador, estendre, escampar, escampament,
       escampador, expandir, expandiment]
    - [extingir, desaparèixer, contenir, minvar, minvament]
- id: ca.abstract.spread
  poles:
    - [difondre, divulgar, divulgador, divulgatiu, propagar, propagació, propagador, popularitzar, popularització,
       escampar, escampament, escampador, transmetre]
    - [silenciar, silenciament, amagar, censurar, ocultar, ocultament]
- id: ca.abstract.isolate
  poles:
    - [aïllament, solitud, reclusió, incomunicació]
    - [companyia, contacte, comunicació, socialització, socialitzar]
- id: ca.abstract.coexist
  poles:
    - [convivència, convivent, conviure, coexistir, coexistència]
    - [enfrontament, conflicte]
- id: ca.abstract.harmonise
  poles:
    - [harmonitzar, harmonització, compaginar, compaginació, compatibilitzar, compatibilització, conciliar, conciliació,
       conciliador, conjugar]
    - [contraposar, enfrontar]
- id: ca.abstract.reciprocal
  poles:
    - [recíproc, mutu, mútuament, recíprocament]
    - [unilateral, unilateralitat]
- id: ca.abstract.affinity
  poles:
    - [afinitat, simpatia, sintonia, compenetració, compenetrar, complicitat]
    - [antipatia, aversió, incompatibilitat, rebuig]
- id: ca.abstract.preference
  poles:
    - [preferència, preferent, predilecció, preferit, favorit, predilecte]
    - [aversió, rebuig, detestat]
- id: ca.abstract.prioritise
  poles:
    - [prioritzar, priorització, anteposar, privilegiar]
    - [relegar, relegació, postergar, arraconar, arraconament]
- id: ca.abstract.admit-entry
  poles:
    - [admissió, acceptació, acolliment]
    - [rebuig, expulsió, exclusió]
- id: ca.abstract.deliver
  poles:
    - [lliurar, entregar, retornar]
    - [retenir, quedar-se]
- id: ca.abstract.benefit-person
  poles:
    - [beneficiari, beneficiat, afavorit]
    - [perjudicat, damnificat]
- id: ca.abstract.indemnity
  poles:
    - [indemnitat]
    - [dany]
- id: ca.abstract.harm
  poles:
    - [dany, perjudici, mal, greuge, estrall, detriment]
    - [benefici, profit, bé, guany]
- id: ca.abstract.damage
  poles:
    - [danyar, malmetre, deteriorar, deterioració, erosionar, corroir, degradar, desgastar]
    - [preservar, preservador, conservar, conservatiu, protegir, restaurar, restauratiu, reparar]
- id: ca.abstract.durable
  poles:
    - [durador, resistent, durable, sòlid, durabilitat]
    - [fràgil, efímer, perible, trencadís]
- id: ca.abstract.resilient
  poles:
    - [resilient, resiliència]
    - [vulnerable, fràgil, vulnerabilitat]
- id: ca.abstract.versatile
  poles:
    - [versàtil, polivalent, polivalència, adaptable, adaptabilitat, flexible, versatilitat]
    - [rígid, limitat, inflexible, inflexibilitat]
- id: ca.abstract.mutable
  poles:
    - [mutable, mutabilitat, modificable, alterable]
    - [immutable, immutabilitat, immodificable, inalterable, inalterabilitat]
- id: ca.abstract.measurable
  poles:
    - [mesurable, quantificable, calculable, comptable]
    - [incommensurable, incalculable, incomptable, immesurable]
- id: ca.abstract.comparable
  poles:
    - [comparable, comparabilitat, equiparable]
    - [incomparable, inigualable]
- id: ca.abstract.describable
  poles:
    - [descriptible]
    - [indescriptible, inefable]
- id: ca.abstract.resistible
  poles:
    - [resistible]
    - [irresistible]
- id: ca.abstract.surmountable
  poles:
    - [superable, salvable, franquejable]
    - [insuperable, insalvable, infranquejable]
- id: ca.abstract.penetrable
  poles:
    - [penetrable, penetrabilitat]
    - [impenetrable, impenetrabilitat]
- id: ca.abstract.audible
  poles:
    - [audible, audibilitat]
    - [inaudible]
- id: ca.abstract.recognisable
  poles:
    - [reconeixible, identificable, recognoscible]
    - [irreconeixible, irrecognoscible]
- id: ca.abstract.forgivable
  poles:
    - [perdonable, excusable, disculpable]
    - [imperdonable, inexcusable]
- id: ca.abstract.fallible
  poles:
    - [fal·lible, fal·libilitat]
    - [infal·lible, infal·libilitat]
- id: ca.abstract.waivable
  poles:
    - [renunciable]
    - [irrenunciable, inalienable]
- id: ca.abstract.repeatable
  poles:
    - [repetible, repetibilitat]
    - [irrepetible]
- id: ca.abstract.satiable
  poles:
    - [saciable]
    - [insaciable]
- id: ca.abstract.stoppable
  poles:
    - [aturable]
    - [imparable]
- id: ca.abstract.edible
  poles:
    - [comestible, comestibilitat, mengívol]
    - [incomestible, immenjable, verinós]
- id: ca.abstract.breathable
  poles:
    - [respirable]
    - [irrespirable]
- id: ca.abstract.verifiable
  poles:
    - [verificable, verificabilitat, comprovable, demostrable]
    - [indemostrable]
- id: ca.abstract.defensible
  poles:
    - [defensable]
    - [indefensable]
- id: ca.abstract.attackable
  poles:
    - [atacable]
    - [inatacable]
- id: ca.abstract.applicable
  poles:
    - [aplicable, aplicabilitat]
    - [inaplicable]
- id: ca.abstract.solvable
  poles:
    - [resoluble, solucionable]
    - [irresoluble, insoluble]
- id: ca.abstract.correctable
  poles:
    - [corregible]
    - [incorregible]
- id: ca.abstract.exhaustible
  poles:
    - [exhaurible]
    - [inesgotable, inexhaurible]
- id: ca.abstract.presentable
  poles:
    - [presentable]
    - [impresentable]
- id: ca.abstract.touchable
  poles:
    - [violable]
    - [inviolable, inviolabilitat, intocable]
- id: ca.abstract.erasable
  poles:
    - [esborrable]
    - [inesborrable, indeleble]
- id: ca.abstract.mistakable
  poles:
    - [confusible]
    - [inconfusible]
- id: ca.abstract.perceptive
  poles:
    - [clarivident, clarividència, perspicaç, lúcid]
    - [obcecat, ofuscat, cec]
- id: ca.abstract.fervent
  poles:
    - [fervent, fervorós, apassionat, ardorós, entusiasta, vehement, vehemència]
    - [fred, indiferent, tebi, desapassionat]
- id: ca.abstract.jealous
  poles:
    - [gelós]
    - [confiat]
- id: ca.abstract.envy
  poles:
    - [envejar, enveja]
    - [compadir]
- id: ca.abstract.pity
  poles:
    - [compadir, apiadar]
    - [acarnissar, acarnissament]
- id: ca.abstract.irritable
  poles:
    - [irritable, irritabilitat, irascible, colèric, geniüt]
    - [pacient, afable, afabilitat, plàcid]
- id: ca.abstract.humour
  poles:
    - [bon humor]
    - [mal humor, malhumor]
- id: ca.abstract.pensive
  poles:
    - [pensatiu, capficat]
    - [despreocupat]
- id: ca.abstract.lively
  poles:
    - [animat, viu, vivaç, vibrant, dinàmic, bulliciós]
    - [apagat, ensopit, mort, avorrit, somort]
- id: ca.abstract.solemn
  poles:
    - [solemne, majestuós, majestuositat, pompós, pompositat, grandiloqüent, grandiloqüència]
    - [senzill, planer, modest]
- id: ca.abstract.verbose
  poles:
    - [prolix, loquaç, ampul·lós, ampul·lositat, retòric]
    - [concís, lacònic, breu, succint]
- id: ca.abstract.obscene
  poles:
    - [obscè, indecent, procaç, impúdic]
    - [decent, decorós, pudorós]
- id: ca.abstract.scandalous
  poles:
    - [escandalós, vergonyós]
    - [exemplar, exemplaritat, edificant]
- id: ca.abstract.delicate
  poles:
    - [delicat, delicadesa, refinat, fi]
    - [brusc, rude, tosc, bast, rudesa]
- id: ca.abstract.rough
  poles:
    - [cru, cruesa, aspre, descarnat]
    - [suau, edulcorat, dolç]
- id: ca.abstract.voracious
  poles:
    - [voraç, golafre, golut, insaciable]
    - [frugal, desganat, inapetent]
- id: ca.abstract.appetite
  poles:
    - [gana, apetit]
    - [inapetència, desgana]
- id: ca.abstract.slippery
  poles:
    - [relliscós, lliscant]
    - [antilliscant, adherent, adherència]
- id: ca.abstract.viscous
  poles:
    - [viscós, viscositat, espès]
    - [fluid, líquid]
- id: ca.abstract.spongy
  poles:
    - [esponjós, esponjositat, porós, porositat]
    - [compacte, massís]
- id: ca.abstract.hollow
  poles:
    - [buit, balmat]
    - [massís]
- id: ca.abstract.rocky
  poles:
    - [pedregós, rocós]
    - [sorrenc]
- id: ca.abstract.shelter
  poles:
    - [arrecerat, protegit, cobert]
    - [exposat, descobert, a la intempèrie]
- id: ca.abstract.ventilated
  poles:
    - [ventilat, airejat]
    - [resclosit, viciat]
- id: ca.abstract.windy
  poles:
    - [ventós]
    - [encalmat]
- id: ca.abstract.storm
  poles:
    - [tempesta, temporal, tempestat, borrasca]
    - [calma, bonança]
- id: ca.abstract.calm-down
  poles:
    - [amainar, encalmar]
    - [enfurismar]
- id: ca.abstract.prolific
  poles:
    - [prolífic, fecund, fructífer]
    - [estèril, improductiu]
- id: ca.abstract.longevity
  poles:
    - [longeu, longevitat]
    - [efímer]
- id: ca.abstract.primitive
  poles:
    - [primitiu, rudimentari, tosc, arcaic]
    - [sofisticat, avançat, refinat, modern]
- id: ca.abstract.elementary
  poles:
    - [elemental, bàsic, inicial, introductori]
    - [avançat, superior]
- id: ca.abstract.compound
  poles:
    - [simple]
    - [compost]
- id: ca.abstract.hybrid
  poles:
    - [pur]
    - [híbrid, mixt, mestís]
- id: ca.abstract.specialised
  poles:
    - [especialitzat, específic]
    - [generalista]
- id: ca.abstract.standard
  poles:
    - [estàndard, estandarditzat]
    - [personalitzat]
- id: ca.abstract.orthodox-way
  poles:
    - [convencional, convencionalitat, ortodox]
    - [alternatiu, heterodox]
- id: ca.abstract.legitimate-child
  poles:
    - [reconegut]
    - [negat]
- id: ca.abstract.transitive
  poles:
    - [transitiu, transitivitat]
    - [intransitiu]
- id: ca.abstract.productive
  poles:
    - [productiu, productivitat, rendiment]
    - [improductiu, improductivitat]
- id: ca.abstract.self-sufficient
  poles:
    - [autosuficient, autosuficiència]
    - [dependent]
- id: ca.abstract.proactive
  poles:
    - [proactiu, proactivitat]
    - [reactiu, reactivitat, passiu]
- id: ca.abstract.offensive
  poles:
    - [ofensiu, insultant, feridor]
    - [respectuós, inofensiu]
- id: ca.abstract.constructive
  poles:
    - [edificant, instructiu]
    - [corruptor]
- id: ca.abstract.corrupt
  poles:
    - [corrompre, pervertir, viciar, depravar, depravació]
    - [regenerar, regenerador, regeneratiu, moralitzar, moralització, moralitzador, redimir]
- id: ca.abstract.redeem
  poles:
    - [redempció, salvació]
    - [perdició, condemnació]
- id: ca.abstract.worship
  poles:
    - [adorar, adoració, adorador, venerar]
    - [blasfemar, profanar, profanació]
- id: ca.abstract.superstition
  poles:
    - [superstició, supersticiós]
    - [raó, racional]
- id: ca.abstract.pomp
  poles:
    - [pompa, fast, ostentació]
    - [senzillesa, austeritat]
- id: ca.abstract.abstain
  poles:
    - [abstinència, continència]
    - [excés, incontinència]
- id: ca.abstract.lavish
  poles:
    - [prodigar, malbaratar, malbaratador]
    - [escatimar, regatejar, estalviar]
- id: ca.abstract.hoard
  poles:
    - [atresorar, atresorament, acumular, acumulador, acumulatiu, emmagatzemar, emmagatzemament, apilar, apilament]
    - [gastar, dissipar, dissipació, dissipador, repartir, repartició]
- id: ca.abstract.outsource
  poles:
    - [externalitzar, externalització, subcontractar, subcontractació]
    - [internalitzar, internalització]
- id: ca.abstract.casualise
  poles:
    - [precari, precarietat, precarització, temporalitat]
    - [estable, estabilitat, fix]
- id: ca.abstract.regularise
  poles:
    - [regularitzar, regularització, legalitzar]
    - [il·legalitzar]
- id: ca.abstract.formalise
  poles:
    - [formalitzar, formalització, signar, subscriure, firmar]
    - [rescindir, anul·lar, anul·lador]
- id: ca.abstract.accredit
  poles:
    - [acreditar, acreditació, acreditatiu, homologar, homologació, certificar, certificació, autoritzar]
    - [desacreditar, desautoritzar, desautorització]
- id: ca.abstract.file
  poles:
    - [interposar, presentar]
    - [retirar, retirament, desistir, desistiment]
- id: ca.abstract.uphold
  only_near: [recurs, demanda, tribunal, jutge, sentència, al·legació, reclamació]
  poles:
    - [estimar, estimatori]
    - [desestimar, desestimatori]
- id: ca.abstract.prosecute
  poles:
    - [judicialitzar, judicialització]
    - [desjudicialitzar]
- id: ca.abstract.court
  poles:
    - [judicial]
    - [extrajudicial]
- id: ca.abstract.marital
  poles:
    - [matrimonial, conjugal]
    - [extramatrimonial, extraconjugal]
- id: ca.abstract.school-hours
  poles:
    - [escolar]
    - [extraescolar]
- id: ca.abstract.union
  poles:
    - [comunitari]
    - [extracomunitari]
- id: ca.abstract.earth
  poles:
    - [terrestre]
    - [extraterrestre]
- id: ca.abstract.cell
  poles:
    - [intracel·lular]
    - [extracel·lular]
- id: ca.abstract.cells
  poles:
    - [unicel·lular]
    - [pluricel·lular, multicel·lular]
- id: ca.abstract.family-home
  poles:
    - [unifamiliar]
    - [plurifamiliar]
- id: ca.abstract.direction-way
  poles:
    - [unidireccional]
    - [bidireccional]
- id: ca.abstract.chambers
  poles:
    - [unicameral]
    - [bicameral]
- id: ca.abstract.parties
  poles:
    - [unipersonal]
    - [col·legiat]
- id: ca.abstract.ordinary
  only_near: [sessió, ple, junta, assemblea, convocatòria, paga, reunió]
  poles:
    - [ordinari]
    - [extraordinari]
- id: ca.abstract.urgent-route
  poles:
    - [ambulatori]
    - [hospitalari]
- id: ca.abstract.main-road
  poles:
    - [principal]
    - [secundari]
- id: ca.abstract.radical
  poles:
    - [radical, radicalitat, extremista, radicalitzar, radicalització, extremisme]
    - [moderat, moderar, moderació, centrista, centrisme]
- id: ca.abstract.polarise
  poles:
    - [polaritzar, polarització, crispació]
    - [consens, distensió]
- id: ca.abstract.pacify
  poles:
    - [pacificar, pacificador, pacificació]
    - [revoltar, sollevar, agitar, agitador]
- id: ca.abstract.autocratic
  poles:
    - [despòtic, tirànic, autocràtic, absolutista, absolutisme]
    - [democràtic, liberal, participatiu]
- id: ca.abstract.censor
  poles:
    - [censura, censurar]
    - [llibertat d'expressió]
- id: ca.abstract.xenophile
  poles:
    - [cosmopolita]
    - [provincià, localista, localisme]
- id: ca.abstract.inclusive
  poles:
    - [inclusiu, inclusivitat, integrador]
    - [excloent, discriminatori, segregador]
- id: ca.abstract.warlike
  poles:
    - [bel·licista, militarista, militarisme]
    - [pacifista, antimilitarista, antimilitarisme]
- id: ca.abstract.clerical
  poles:
    - [clerical]
    - [anticlerical]
- id: ca.abstract.fascist
  poles:
    - [feixista, feixisme]
    - [antifeixista, antifeixisme]
- id: ca.abstract.franco
  poles:
    - [franquista, franquisme]
    - [antifranquista, antifranquisme]
- id: ca.abstract.european
  poles:
    - [europeista, europeisme]
    - [euroescèptic, antieuropeista]
- id: ca.abstract.slavery
  poles:
    - [esclavista, esclavisme]
    - [abolicionista, abolicionisme]
- id: ca.abstract.pro-government
  poles:
    - [oficialista, oficialisme, governamental]
    - [opositor, antigovernamental]
- id: ca.abstract.retreat
  poles:
    - [ofensiva, avanç, incursió]
    - [retirada, replegament]
- id: ca.abstract.deploy
  poles:
    - [desplegar, desplegament]
    - [replegar, retirar, retirament]
- id: ca.abstract.besiege
  kind: converse
  poles:
    - [assetjador]
    - [assetjat]
- id: ca.abstract.ceasefire
  poles:
    - [alto el foc, treva]
    - [hostilitats]
- id: ca.abstract.survive
  poles:
    - [sobreviure, resistir]
    - [perir, sucumbir]
- id: ca.abstract.decay
  poles:
    - [apogeu, zenit, culminació, cim]
    - [ocàs, declivi, nadir]
- id: ca.abstract.rise-fall
  poles:
    - [ascens, auge, emergència]
    - [caiguda, ensorrament, col·lapse]
- id: ca.abstract.collapse
  poles:
    - [col·lapsar, esfondrar, esfondrament, ensorrar, enrunar, enrunament, desplomar]
    - [aguantar, resistir, sostenir, sosteniment]
- id: ca.abstract.sustain
  poles:
    - [sostenir, sosteniment, aguantar, suportar, apuntalar, apuntalament]
    - [enderrocar, enderrocament, tombar, abatre]
- id: ca.abstract.lift
  poles:
    - [alçat, erecte, dret]
    - [caigut, abatut]
- id: ca.abstract.bend
  poles:
    - [flexionar, flexió, doblegar]
    - [estirar, estirament, estendre, extensió]
- id: ca.abstract.twist
  poles:
    - [entortolligar, cargolar]
    - [desentortolligar]
- id: ca.abstract.squeeze
  poles:
    - [comprimir, prémer, premsar, esprémer]
    - [expandir, expandiment, dilatar, dilatador]
- id: ca.abstract.crowd-in
  poles:
    - [amuntegar, massificar, massificació, apinyar]
    - [esponjar, esponjament, espaiar]
- id: ca.abstract.fill-in
  poles:
    - [omplir, ompliment, emplenar, emplenament]
    - [deixar en blanc]
- id: ca.abstract.level
  poles:
    - [aplanar, aplanament, anivellar, anivellació, anivellament, anivellador, allisar]
    - [desnivellar]
- id: ca.abstract.tilt
  poles:
    - [inclinar, inclinació, decantar, decantació, decantament]
    - [redreçar, redreçament]
- id: ca.abstract.soak
  poles:
    - [amarar, impregnar, impregnació]
    - [escórrer, eixugar]
- id: ca.abstract.dissolve
  poles:
    - [dissoldre, diluir, fondre]
    - [solidificar, solidificació, cristal·litzar, cristal·lització, quallar]
- id: ca.abstract.boil
  poles:
    - [bullir, ebullició]
    - [congelar]
- id: ca.abstract.burn
  poles:
    - [incendiar, cremar, cremació]
    - [apagar, apagament, extingir]
- id: ca.abstract.blind
  poles:
    - [encegar, encegador, enlluernar, enlluernament]
    - [il·luminar, il·luminador]
- id: ca.abstract.fade
  poles:
    - [esvair, difuminar, difuminació, desdibuixar, desdibuixament]
    - [intensificar, ressaltar]
- id: ca.abstract.blacken
  poles:
    - [ennegrir, ennegriment]
    - [emblanquir, emblanquiment, blanquejar]
- id: ca.abstract.blush
  poles:
    - [enrojolar, envermellir, envermelliment]
    - [empal·lidir]
- id: ca.abstract.tan
  poles:
    - [bronzejat, morè]
    - [pàl·lid, blanc]
- id: ca.abstract.curl
  poles:
    - [arrissat, rinxolat]
    - [llis]
- id: ca.abstract.shave
  poles:
    - [afaitat]
    - [barbut]
- id: ca.abstract.thicken
  poles:
    - [engruixir, engruiximent]
    - [aprimar]
- id: ca.abstract.chop
  poles:
    - [trossejar, trossejament, esmicolar, esmicolament, fragmentar, esbocinar]
    - [ajuntar, recompondre]
- id: ca.abstract.tear
  poles:
    - [estripar, esquinçar, esquinçament, esqueixar]
    - [cosir, sargir, apedaçar]
- id: ca.abstract.amputate
  poles:
    - [amputar, amputació, extirpar, extirpació]
    - [implantar, implantació, empeltar]
- id: ca.abstract.fertilise
  poles:
    - [fertilitzar, fertilització, adobar, adobament, fecundar, fecundació]
    - [esterilitzar]
- id: ca.abstract.wean
  poles:
    - [alletar, alletament]
    - [deslletar, deslletament]
- id: ca.abstract.conceive
  poles:
    - [concepció]
    - [contracepció, anticoncepció]
- id: ca.abstract.give-birth
  poles:
    - [parir, infantar]
    - [avortar, avortament]
- id: ca.abstract.immunise
  poles:
    - [immunitzar, immunització, vacunar, vacunació]
    - [infectar, contagiar]
- id: ca.abstract.anaesthetise
  poles:
    - [anestesiar, adormir, adormiment]
    - [reanimar, despertar]
- id: ca.abstract.atrophy
  poles:
    - [hipertròfia]
    - [atròfia]
- id: ca.abstract.anabolic
  poles:
    - [anabolisme]
    - [catabolisme]
- id: ca.abstract.systole
  poles:
    - [sístole]
    - [diàstole]
- id: ca.abstract.flexor
  poles:
    - [flexor]
    - [extensor]
- id: ca.abstract.dominant-gene
  only_near: [gen, al·lel, herència, caràcter]
  poles:
    - [dominant]
    - [recessiu]
- id: ca.abstract.oxidise
  poles:
    - [oxidant]
    - [antioxidant, reductor]
- id: ca.abstract.anode
  poles:
    - [ànode]
    - [càtode]
- id: ca.abstract.thermal
  poles:
    - [exotèrmic]
    - [endotèrmic]
- id: ca.abstract.orbit
  poles:
    - [apogeu]
    - [perigeu]
- id: ca.abstract.moon
  poles:
    - [lluna plena, pleniluni]
    - [lluna nova, noviluni]
- id: ca.abstract.solstice
  poles:
    - [solstici]
    - [equinocci]
- id: ca.abstract.coordinates
  poles:
    - [latitud]
    - [longitud]
- id: ca.abstract.measure
  kind: scale
  poles:
    - [amplada, amplària]
    - [llargada, llargària]
    - [alçada, alçària]
- id: ca.abstract.radius
  poles:
    - [radi]
    - [diàmetre]
- id: ca.abstract.average
  kind: scale
  poles:
    - [mitjana]
    - [màxim]
    - [mínim]
- id: ca.abstract.whole-number
  poles:
    - [enter]
    - [decimal, fraccionari]
- id: ca.abstract.power
  poles:
    - [quadrat]
    - [arrel quadrada]
- id: ca.abstract.ordinal
  poles:
    - [cardinal]
    - [ordinal]
- id: ca.abstract.metal
  kind: scale
  poles:
    - [or]
    - [plata, argent]
    - [bronze]
- id: ca.abstract.drink
  kind: scale
  poles:
    - [aigua]
    - [alcohol]
- id: ca.abstract.adverb-well
  poles:
    - [bé, correctament]
    - [malament, incorrectament]
- id: ca.abstract.adverb-gladly
  poles:
    - [gustosament, de bona gana]
    - [de mala gana, a desgrat]
- id: ca.abstract.adverb-aloud
  poles:
    - [en veu alta]
    - [en veu baixa]
- id: ca.abstract.adverb-hardly
  poles:
    - [a penes, amb prou feines, escassament]
    - [àmpliament, sobradament, de sobres]
- id: ca.abstract.adverb-barely
  poles:
    - [gairebé, quasi]
    - [completament, totalment]
- id: ca.abstract.adverb-only
  poles:
    - [només, solament, únicament, exclusivament]
    - [també, a més]
- id: ca.abstract.because
  poles:
    - [gràcies a]
    - [malgrat, a pesar de]
- id: ca.abstract.according
  poles:
    - [d'acord amb, conforme a, segons]
    - [contràriament a, en contra de]
- id: ca.abstract.likewise
  poles:
    - [igualment, anàlogament, així mateix]
    - [contràriament, en canvi, al contrari, inversament]
- id: ca.abstract.right-way
  poles:
    - [del dret]
    - [del revés, a l'inrevés]
- id: ca.abstract.face-up
  poles:
    - [panxa enlaire, de panxa enlaire]
    - [de bocaterrosa, bocaterrosa]
- id: ca.abstract.facing
  poles:
    - [de cara]
    - [d'esquena]
- id: ca.abstract.outdoors
  poles:
    - [a l'aire lliure]
    - [a cobert]
- id: ca.abstract.in-public
  poles:
    - [en públic]
    - [en privat]
- id: ca.abstract.on-time
  poles:
    - [dins del termini]
    - [fora del termini]
- id: ca.abstract.in-service
  poles:
    - [en servei, en funcionament, en marxa]
    - [fora de servei, avariat]
- id: ca.abstract.take-effect
  poles:
    - [entrar en vigor]
    - [quedar sense efecte]
- id: ca.abstract.carry-out
  poles:
    - [dur a terme, portar a terme, realitzar, realització, executar, efectuar]
    - [cancel·lar, suspendre, anul·lar, anul·lador]
- id: ca.abstract.set-up
  poles:
    - [posar en marxa]
    - [posar fi]
- id: ca.abstract.highlight
  poles:
    - [posar de manifest, posar en relleu]
    - [amagar, ocultar, ocultament]
- id: ca.abstract.agree-with
  poles:
    - [donar la raó]
    - [portar la contrària]
- id: ca.abstract.be-right
  poles:
    - [tenir raó]
    - [equivocar-se]
- id: ca.abstract.persecute
  poles:
    - [perseguir, persecució]
    - [tolerar, tolerància]
- id: ca.abstract.unleash
  poles:
    - [desencadenar, desencadenament]
    - [neutralitzar]
- id: ca.abstract.go-back
  poles:
    - [retornar, tornar]
    - [abandonar, marxar]
- id: ca.abstract.inevitable
  poles:
    - [inevitable, inevitabilitat]
    - [impossible]
