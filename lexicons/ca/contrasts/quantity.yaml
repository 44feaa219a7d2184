# Numbers, amounts and measures. Model-written.
- id: ca.quantity.number
  kind: scale
  poles:
    - [zero]
    - [dos, dues, parell]
    - [tres]
    - [quatre]
    - [cinc]
    - [sis]
    - [set]
    - [vuit, huit]
    - [nou]
    - [deu, desena]
    - [onze]
    - [dotze, dotzena]
    - [tretze]
    - [catorze]
    - [quinze]
    - [setze]
    - [disset, dèsset]
    - [divuit, díhuit]
    - [dinou, dènou]
    - [vint, vintena]
    - [trenta, trentena]
    - [quaranta, quarantena]
    - [cinquanta, cinquantena]
    - [seixanta]
    - [setanta]
    - [vuitanta, huitanta]
    - [noranta]
    - [cent, centenar, centena]
    - [dos-cents]
    - [tres-cents]
    - [cinc-cents]
    - [mil, miler]
    - [milió]
    - [bilió]
  examples:
    - {sentence: "Preneu [[dues]] pastilles.", candidate: tres, verdict: block}
    - {sentence: "Preneu [[dues]] pastilles.", candidate: un parell de, verdict: allow}
- id: ca.quantity.ordinal
  kind: scale
  poles:
    - [primer]
    - [segon]
    - [tercer]
    - [quart]
    - [cinquè, quint]
    - [sisè]
    - [setè]
    - [vuitè]
    - [novè]
    - [desè, dècim]
    - [penúltim]
    - [últim, darrer]
- id: ca.quantity.fraction
  kind: scale
  poles:
    - [meitat, mig]
    - [terç, tercera part]
    - [quart, quarta part]
    - [doble, duplicar, doblar]
    - [triple, triplicar]
    - [quàdruple, quadruplicar]
    - [totalitat, sencer]
- id: ca.quantity.share
  kind: scale
  poles:
    - [tot, tothom, totalitat]
    - [majoria, gairebé tots]
    - [meitat]
    - [minoria]
    - [cap, ningú]
- id: ca.quantity.some
  kind: scale
  poles:
    - [tot, tothom]
    - [algun, algú]
    - [cap, ningú]
- id: ca.quantity.thing
  poles:
    - [tot, quelcom, alguna cosa]
    - [res, no-res]
- id: ca.quantity.much
  poles:
    - [molt, força, abundant, abundància, nombrós, copiós, quantiós, innombrable, abundós, múltiple, multitud, munt,
       profús, profusió, abundantment, a bastament, incomptable, alt, altíssim, elevat, gran, enorme, considerable,
       substancial, ingent, immens, abundor, infinitat, pila, generós, ampli, extens, extensament, inesgotable, massiu,
       massivament, munió, copiositat, copiosament, abundosament, nombrosament, profusament, infinit, infinitament,
       incalculable, innumerable, innúmer, exuberant, exuberància, pletòric, abundantíssim, a dojo, a balquena,
       a cabassos, a manta, moltíssim, sobrat, ubèrrim, multitudinari, multitudinàriament, sovintejat, innombrables]
    - [poc, escàs, escassetat, escassesa, exigu, minso, migrat, escassament, magre, comptat, parc, baix, petit, reduït,
       ínfim, irrisori, insignificant, mínim, mínimament, limitat, limitadament, modest, insuficient, mica, esquifit,
       rar, poquíssim, poquet, exigüitat, migradesa, parvitat, escadusser, escadusserament, esquifidesa, esclarissat,
       minsament, migradament, pocs, raresa, engruna, bri, residual, residualment, testimonial, anecdòtic,
       anecdòticament, minoritari, minoritàriament]
- id: ca.quantity.more
  poles:
    - [més, major, superior]
    - [menys, menor, inferior]
- id: ca.quantity.maximum
  poles:
    - [màxim, màximament, com a màxim, a tot estirar, sostre, com a molt]
    - [mínim, mínimament, com a mínim, almenys, pel cap baix, si més no]
  examples:
    - {sentence: "Preneu-ne tres [[com a màxim]].", candidate: com a mínim, verdict: block}
    - {sentence: "Preneu-ne tres [[com a màxim]].", candidate: com a molt, verdict: allow}
- id: ca.quantity.increase
  poles:
    - [augmentar, augmentació, augment, incrementar, increment, créixer, creixement, pujar, pujança, pujada, apujar,
       elevar, ampliar, ampliació, multiplicar, multiplicatiu, engrandir, engrandiment, acréixer, creixent,
       creixentment, ascendir, escalada, repuntar, maximitzar, maximització, alça, augmentat, pujant, intensificar,
       disparar, disparament, enfilar, inflar, inflament, proliferar, proliferació, expandir, expandiment, expansió,
       engreixar, engrossir, engrossiment, estendre, acumular, acumulador, acumulatiu, sumar, sumaríssim, sumador,
       reforçar, reforçament, reforçador, agreujar, accentuar, accentuació, acreixement, acrescut, augmentatiu,
       incrementat, eixamplament, intensificació, encariment, multiplicació, creixença, sobrepujar, amplificar,
       amplificació, amplificador, majorar, alcista, ascendent, expansiu, exponencial, repunt, revifada]
    - [disminuir, disminució, reduir, reducció, baixar, baixada, abaixar, minvar, minvament, minva, decréixer,
       decreixement, rebaixar, retallar, retallada, descendir, descendiment, descens, davallar, davallament, davallada,
       decreixent, minorar, caure, caiguda, minimitzar, minimització, baixa, minvant, escurçar, encongir, encongiment,
       contraure, empetitir, empetitiment, desplomar, enfonsar, enfonsament, moderar, atenuar, atenuació, restringir,
       limitar, limitador, afluixar, afluixament, reduït, escapçar, escapçament, aprimar, amainar, mitigar, rebaixa,
       restar, minoració, decreixença, disminuït, rebaixament, apocar, minvat, declinar, decaure, recular, reductor,
       retraure, baixista, descendent, regressiu, recessiu, desacceleració, retrocés]
  examples:
    - {sentence: "Els salaris van [[créixer]].", candidate: decréixer, verdict: block}
    - {sentence: "Els salaris van [[créixer]].", candidate: pujar, verdict: allow}
- id: ca.quantity.enough
  poles:
    - [suficient, prou, bastant, suficientment, suficiència, adequat, satisfactori, satisfactòriament]
    - [insuficient, insuficiència, escàs, deficient, deficientment, deficiència, deficitari, insuficientment, mancat,
       minso, migrat]
- id: ca.quantity.excess
  poles:
    - [excés, excessiu, massa, sobrar, sobrant, excedent, sobreabundància, desmesurat, superflu, excessivament, sobrer,
       desmesuradament, sobrecàrrega, abús, plètora, superàvit, abundància, exagerat]
    - [manca, mancança, falta, faltar, mancar, carència, dèficit, escassetat, escassejar, insuficient, escàs, penúria,
       carestia, insuficiència, minso]
- id: ca.quantity.have
  poles:
    - [tenir, posseir, disposar de, gaudir de, comptar amb, dotat, proveït, tinença, possessió, posseïdor]
    - [mancar, mancar de, faltar, desproveït, mancat, privat de, carència, mancança, manca, privació, freturar]
- id: ca.quantity.abound
  poles:
    - [abundar, proliferar, sovintejar, sobrar]
    - [escassejar, faltar, mancar]
- id: ca.quantity.add
  poles:
    - [afegir, afegiment, sumar, sumaríssim, sumador, suma, agregar, agregació, agregador, addicionar, addició, annexar,
       adjuntar, incorporar, annex, addicional, addicionalment, complementar, complementació, suplementar,
       suplementació, agregat, adjunt, intercalar, intercalació, incloure]
    - [treure, restar, sostreure, subtracció, llevar, descomptar, deduir, eliminar, eliminador, eliminatori, suprimir,
       retirar, retirament, resta, extreure, sostracció, detreure, retallar, excloure]
- id: ca.quantity.multiply
  poles:
    - [multiplicar, multiplicatiu, multiplicació]
    - [dividir, divisió]
- id: ca.quantity.whole
  poles:
    - [total, totalment, complet, completament, sencer, íntegre, íntegrament, enter, enterament, integral, integralment,
       integralitat, del tot, plenament, absolut, absolutament, complert, global, globalitat, totalitat, ple, rotund,
       rotundament, rotunditat, integritat, completesa, plenitud, cabal, indivís]
    - [parcial, parcialment, incomplet, incompletesa, fragmentari, fragmentàriament, en part, inacabat, a mitges,
       fragment, part, parcialitat, incompletament, fraccionari, truncat, mutilat, esbocinat, mancat]
- id: ca.quantity.full
  poles:
    - [ple, omplir, ompliment, emplenar, emplenament, replet, curull, atapeït, farcit, abarrotat, atestat, reblert,
       plenitud, saturat, omplert, plenament, ocupat, complet, completesa, sadollar, saturar, saturació, reblir,
       rebliment, farcir, farciment, inundar, atapeïment, curullar, reblit, ple de gom a gom, sadoll, pletòric,
       sobreeixint, atipat, embotit]
    - [buit, buidar, buidament, buidor, vacant, desert, desocupat, buidatge, vacu, buidat, desocupar, evacuar, exhaurit,
       esgotar, exhaurir, exhauriment, vacuïtat, buidesa, desproveït, desguarnit]
- id: ca.quantity.exact
  poles:
    - [exacte, exactament, precís, precisament, exactitud, precisió, just, minuciós, minuciositat, rigorós, rigorositat,
       fidel, puntual, concret, literal, literalitat, mil·limètric]
    - [aproximat, aproximadament, inexacte, imprecís, imprecisió, inexactitud, vague, orientatiu, estimat, aproximatiu]
- id: ca.quantity.limited
  poles:
    - [limitat, limitadament, finit, restringit, acotat, restricció, escàs, reduït]
    - [il·limitat, il·limitadament, infinit, infinitament, inesgotable, inexhaurible, inacabable, infinitat,
       incomptable, innombrable, incalculable, incommensurable, immens]
- id: ca.quantity.single
  poles:
    - [únic, sol, singular, singularment, individual, unitari, unitàriament, unicitat, exclusiu, exclusivitat,
       singularitat]
    - [múltiple, plural, divers, diversament, nombrós, variat, pluralitat, multiplicitat, diversos]
- id: ca.quantity.even
  only_near: [número, nombre, xifra, dia, pàgina]
  poles:
    - [parell]
    - [senar, imparell]
- id: ca.quantity.majority
  poles:
    - [majoria, majoritari, majoritàriament, predominant, predominantment]
    - [minoria, minoritari, minoritàriament, residual, residualment]
- id: ca.quantity.length
  kind: scale
  poles:
    - [mil·límetre]
    - [centímetre]
    - [decímetre]
    - [metre]
    - [quilòmetre]
    - [milla]
    - [polzada]
- id: ca.quantity.mass
  kind: scale
  poles:
    - [microgram]
    - [mil·ligram]
    - [gram]
    - [quilo, quilogram]
    - [tona]
- id: ca.quantity.volume
  kind: scale
  poles:
    - [mil·lilitre]
    - [centilitre]
    - [decilitre]
    - [litre]
    - [hectolitre]
- id: ca.quantity.spoon
  kind: scale
  poles:
    - [gota]
    - [culleradeta]
    - [cullerada]
    - [got, tassa]
- id: ca.quantity.data
  kind: scale
  poles:
    - [quilobyte]
    - [megabyte]
    - [gigabyte]
    - [terabyte]
- id: ca.quantity.certainty
  kind: scale
  poles:
    - [segur, cert, certament, indubtable, indubtablement, sens dubte]
    - [possible, possiblement, potser, tal vegada, per ventura]
    - [impossible, impossiblement]
- id: ca.quantity.probable
  poles:
    - [probable, probablement, versemblant, versemblantment, plausible, plausiblement, creïble, probabilitat,
       versemblança, plausibilitat, presumible, presumiblement]
    - [improbable, improbabilitat, inversemblant, inversemblantment, increïble, increïblement, improbablement,
       inversemblança, dubtós, dubtosament, remot]
- id: ca.quantity.possible
  poles:
    - [possible, factible, factibilitat, viable, realitzable, assolible, practicable, possibilitat, viabilitat,
       abastable, probable, versemblant, versemblantment, assequible, assequibilitat, executable, realista]
    - [impossible, impossiblement, inviable, inviabilitat, irrealitzable, inassolible, impracticable, impossibilitat,
       utòpic, inabastable, quimèric, inimaginable, inimaginablement, impensable, inconcebible]
- id: ca.quantity.big
  poles:
    - [gran, gros, enorme, immens, gegant, gegantí, colossal, descomunal, vast, vastament, voluminós, monumental,
       monumentalitat, ingent, grandiós, grandiositat, massiu, massivament, considerable, majúscul, mastodòntic, ampli,
       extens, extensament, espaiós, espaiositat, magne, grandesa, enormitat, immensitat, immensament, enormement,
       gegantesc, titànic, imponent, desmesurat, substancial, notable, notablement, notabilitat, considerablement,
       grandària, grandíssim, grandiosament, ciclopi, faraònic, desmesuradament, gegantisme, vastitud, corpulent,
       corpulència, voluminositat, engrandit, incommensurable, formidable]
    - [petit, menut, xicotet, diminut, minúscul, ínfim, reduït, microscòpic, microscòpicament, nimi, esquifit, minso,
       petitesa, insignificant, minúcia, nan, miniatura, exigu, mínim, mínimament, escàs, lleugerament, petitíssim,
       petitó, menudesa, remenut, xic, xicarró, nimietat, imperceptible, imperceptiblement, infinitesimal, raquític,
       diminutiu, empetitit]
- id: ca.quantity.enlarge
  poles:
    - [engrandir, engrandiment, eixamplar, eixamplament, expandir, expandiment, expansió, ampliar, estendre, amplificar,
       amplificació, amplificador]
    - [empetitir, empetitiment, encongir, encongiment, reduir, estrènyer, comprimir, contraure]
- id: ca.quantity.tall
  poles:
    - [alt, elevat, alterós, enlairat, altura, alçada, altíssim, gegant, esvelt, esveltesa]
    - [baix, baixet, baixíssim]
- id: ca.quantity.wide
  poles:
    - [amplament, ample, ampli, amplitud, amplària, amplíssim, balder, dilatat, eixamplament, eixamplar, espaiositat,
       espaiós, folgadament, folgat, vast, vastament]
    - [ajustadament, ajustat, angost, angostura, cenyit, estret, estretesa, estretir, estretor, estrènyer, reduït]
- id: ca.quantity.thick
  poles:
    - [gruixut, espès, dens, densament, densitat, compacte, atapeït, gruix, gruixària, espessor, consistent,
       consistentment, massís]
    - [prim, fi, tènue, esclarissat, primesa, primor, esprimatxat, diluït]
- id: ca.quantity.deep
  poles:
    - [profund, fondo, pregon, profunditat, profundament, a fons, fondària, abismal, insondable, aprofundit]
    - [superficial, superficialitat, superficialment, som, epidèrmic, per sobre]
- id: ca.quantity.heavy
  poles:
    - [pesant, pesat, pesadament, feixuc, feixuguesa, pesantor, pesadesa, ponderós, onerós, massís]
    - [lleuger, lleu, ingràvid, lleugeresa, eteri, vaporós, alat, ingravidesa]
- id: ca.quantity.exceed
  poles:
    - [superar, superació, excedir, sobrepassar, ultrapassar, depassar, avantatjar, sobrepujar]
    - [quedar-se curt]
- id: ca.quantity.moderate
  poles:
    - [moderat, moderació, mesurat, temperat, contingut, raonable, raonablement, raonabilitat, moderadament, prudent,
       sobri, discret, temprança, temperància, mesura, morigerat, continència, ponderació, ponderat, circumspecte,
       frugal]
    - [excessiu, desmesurat, extrem, exagerat, immoderat, desmesura, desorbitat, radical, radicalment, radicalitat,
       desproporcionat, desproporcionadament, abusiu, extremista, extremat, dràstic, dràsticament, exorbitant,
       desaforat, desenfrenat, immoderació, intemperància, intemperant, desmesuradament, exageradament, excés,
       hiperbòlic, extralimitar, abusivament]
- id: ca.quantity.equal
  poles:
    - [igual, igualtat, idèntic, mateix, equivalent, equivalentment, semblant, similar, anàleg, semblança, similitud,
       paritat, homogeni, uniforme, igualment, semblar, parell, comparable, comparabilitat, idènticament, coincident,
       homòleg, afí, equiparable, igualitari, equitatiu, equitativament, equivalència, analogia, afinitat, consemblant,
       parió, pariona, igualat, conforme, equipol·lent, identitat, similarment, semblantment]
    - [diferent, diferència, distint, distintament, desigual, desigualtat, dispar, disparitat, divers, diversament,
       heterogeni, dissemblant, oposat, oposadament, contrari, diferentment, divergent, discordant, antagònic,
       contraposat, invers, dissimilar, dissimilitud, dissemblança, distinció, divergència, desigualment, discrepant,
       altre, diferenciat, contrastat]
- id: ca.quantity.absolute
  poles:
    - [absolut]
    - [relatiu, relativament, relativitat]
- id: ca.quantity.gradation
  kind: scale
  poles:
    - [quantitatiu, quantitativament, quantitat]
    - [qualitatiu, qualitativament, qualitat]

- id: ca.quantity.hardly-likely
  poles:
    - [difícilment, improbablement]
    - [probablement, segurament, normalment, habitualment, certament, sens dubte]
