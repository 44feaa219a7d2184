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
       profús, profusió, abundantment, a bastament, incomptable, alt, elevat, gran, enorme, considerable, substancial,
       ingent, immens, abundor, infinitat, pila, generós, ampli, extens, inesgotable, massiu, munió]
    - [poc, escàs, escassetat, escassesa, exigu, minso, migrat, escassament, magre, comptat, parc, baix, petit, reduït,
       ínfim, irrisori, insignificant, mínim, limitat, modest, insuficient, mica, esquifit, rar]
- id: ca.quantity.more
  poles:
    - [més, major, superior]
    - [menys, menor, inferior]
- id: ca.quantity.maximum
  poles:
    - [màxim, com a màxim, a tot estirar, sostre, com a molt]
    - [mínim, com a mínim, almenys, pel cap baix, si més no]
  examples:
    - {sentence: "La dosi [[màxima]] és de tres pastilles.", candidate: mínima, verdict: block}
    - {sentence: "La dosi [[màxima]] és de tres pastilles.", candidate: més alta, verdict: allow}
- id: ca.quantity.increase
  poles:
    - [augmentar, augment, incrementar, increment, créixer, creixement, pujar, pujada, apujar, elevar, ampliar,
       ampliació, multiplicar, engrandir, acréixer, creixent, ascendir, escalada, repuntar, maximitzar, alça, augmentat,
       pujant, intensificar, doblar, duplicar, triplicar, disparar, enfilar, inflar, proliferar, proliferació, expandir,
       expansió, engreixar, engrossir, estendre, acumular, sumar, reforçar, agreujar, accentuar]
    - [disminuir, disminució, reduir, reducció, baixar, baixada, abaixar, minvar, minva, decréixer, decreixement,
       rebaixar, retallar, retallada, descendir, descens, davallar, davallada, decreixent, minorar, caure, caiguda,
       minimitzar, baixa, minvant, escurçar, encongir, contraure, empetitir, desplomar, enfonsar, moderar, atenuar,
       restringir, limitar, afluixar, reduït, escapçar, aprimar, amainar, mitigar, rebaixa, restar]
  examples:
    - {sentence: "Les pensions [[disminuiran]] aquest any.", candidate: augmentaran, verdict: block}
    - {sentence: "Les pensions [[disminuiran]] aquest any.", candidate: baixaran, verdict: allow}
- id: ca.quantity.enough
  poles:
    - [suficient, prou, bastant, suficientment, suficiència]
    - [insuficient, insuficiència, escàs, deficient, deficitari, insuficientment]
- id: ca.quantity.excess
  poles:
    - [excés, excessiu, massa, sobrar, sobrant, excedent, sobreabundància, desmesurat, superflu, excessivament]
    - [manca, mancança, falta, faltar, mancar, carència, dèficit, escassetat, escassejar, insuficient]
- id: ca.quantity.have
  poles:
    - [tenir, posseir, disposar de, gaudir de, comptar amb, dotat, proveït]
    - [mancar, mancar de, faltar, desproveït, mancat, privat de]
- id: ca.quantity.abound
  poles:
    - [abundar, proliferar, sovintejar, sobrar]
    - [escassejar, faltar, mancar]
- id: ca.quantity.add
  poles:
    - [afegir, sumar, suma, agregar, addicionar, addició, annexar, adjuntar, incorporar]
    - [treure, restar, sostreure, subtracció, llevar, descomptar, deduir, eliminar, suprimir, retirar]
- id: ca.quantity.multiply
  poles:
    - [multiplicar, multiplicació]
    - [dividir, divisió]
- id: ca.quantity.whole
  poles:
    - [total, totalment, complet, completament, sencer, íntegre, íntegrament, enter, enterament, integral, del tot,
       plenament, absolut, absolutament, complert, global, totalitat, ple, rotund]
    - [parcial, parcialment, incomplet, fragmentari, en part, inacabat, a mitges, fragment, part, parcialitat]
- id: ca.quantity.full
  poles:
    - [ple, omplir, emplenar, replet, curull, atapeït, farcit, abarrotat, atestat, reblert, plenitud, saturat]
    - [buit, buidar, buidor, vacant, desert, desocupat, buidatge, vacu]
- id: ca.quantity.exact
  poles:
    - [exacte, exactament, precís, precisament, exactitud, precisió, just]
    - [aproximat, aproximadament, inexacte, imprecís, imprecisió, inexactitud, vague]
- id: ca.quantity.limited
  poles:
    - [limitat, finit, restringit, acotat]
    - [il·limitat, infinit, inesgotable, inexhaurible, inacabable]
- id: ca.quantity.single
  poles:
    - [únic, sol, singular, individual, unitari]
    - [múltiple, plural, divers, nombrós, variat]
- id: ca.quantity.even
  only_near: [número, nombre, xifra, dia, pàgina]
  poles:
    - [parell]
    - [senar, imparell]
- id: ca.quantity.majority
  poles:
    - [majoria, majoritari, majoritàriament, predominant]
    - [minoria, minoritari, residual]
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
    - [impossible]
- id: ca.quantity.probable
  poles:
    - [probable, probablement, versemblant, plausible, creïble]
    - [improbable, inversemblant, increïble]
- id: ca.quantity.possible
  poles:
    - [possible, factible, viable, realitzable, assolible, practicable, possibilitat, viabilitat, abastable]
    - [impossible, inviable, irrealitzable, inassolible, impracticable, impossibilitat, utòpic, inabastable, quimèric]
- id: ca.quantity.big
  poles:
    - [gran, gros, enorme, immens, gegant, gegantí, colossal, descomunal, vast, voluminós, monumental, ingent, grandiós,
       massiu, considerable, majúscul, mastodòntic, ampli, extens, espaiós, magne, grandesa, enormitat, immensitat,
       immensament, enormement, gegantesc, titànic, imponent, desmesurat, substancial, notable, considerablement]
    - [petit, menut, xicotet, diminut, minúscul, ínfim, reduït, microscòpic, nimi, esquifit, minso, petitesa,
       insignificant, minúcia, nan, miniatura, exigu, mínim, escàs, lleugerament]
- id: ca.quantity.enlarge
  poles:
    - [engrandir, eixamplar, expandir, expansió, ampliar, estendre, amplificar]
    - [empetitir, encongir, reduir, estrènyer, comprimir, contraure]
- id: ca.quantity.tall
  poles:
    - [alt, elevat, alterós, enlairat]
    - [baix]
- id: ca.quantity.wide
  poles:
    - [ample, ampli, espaiós, amplitud, folgat, balder]
    - [estret, angost, estretor, ajustat, cenyit]
- id: ca.quantity.thick
  poles:
    - [gruixut, espès, dens, densitat, compacte, atapeït]
    - [prim, fi, tènue, esclarissat]
- id: ca.quantity.deep
  poles:
    - [profund, fondo, pregon, profunditat, profundament, a fons]
    - [superficial, superficialitat, superficialment, som]
- id: ca.quantity.heavy
  poles:
    - [pesant, pesat, feixuc, feixuguesa]
    - [lleuger, lleu, ingràvid, lleugeresa]
- id: ca.quantity.exceed
  poles:
    - [superar, excedir, sobrepassar, ultrapassar, depassar]
    - [quedar-se curt]
- id: ca.quantity.moderate
  poles:
    - [moderat, moderació, mesurat, temperat, contingut, raonable, moderadament, prudent, sobri, discret]
    - [excessiu, desmesurat, extrem, exagerat, immoderat, desmesura, desorbitat, radical, desproporcionat, abusiu,
       extremista, extremat, dràstic, exorbitant, desaforat, desenfrenat]
- id: ca.quantity.equal
  poles:
    - [igual, igualtat, idèntic, mateix, equivalent, semblant, similar, anàleg, semblança, similitud, paritat, homogeni,
       uniforme, igualment, semblar, parell, comparable, idènticament, coincident, homòleg, afí, equiparable,
       igualitari, equitatiu]
    - [diferent, diferència, distint, desigual, desigualtat, dispar, disparitat, divers, heterogeni, dissemblant,
       oposat, contrari, diferentment, divergent, discordant, antagònic, contraposat, invers]
- id: ca.quantity.absolute
  poles:
    - [absolut]
    - [relatiu]
- id: ca.quantity.gradation
  kind: scale
  poles:
    - [quantitatiu, quantitat]
    - [qualitatiu, qualitat]
