# Loose opposites, each named after its headword: place, amount and time. Model-written.
- id: ca.loose-measures.abracar
  verdict: review
  poles:
    - [abraçar, estrènyer]
    - [amollar, rebutjar]
- id: ca.loose-measures.abrupte
  verdict: review
  poles:
    - [abrupte, escarpat, espadat]
    - [pla, suau, llis, planer]
- id: ca.loose-measures.absolut
  verdict: review
  poles:
    - [absolut, incondicional]
    - [relatiu, condicional, limitat, relativitat]
- id: ca.loose-measures.abundor
  verdict: review
  poles:
    - [abundor, riquesa, quantitat]
    - [manca, pobresa]
- id: ca.loose-measures.acaballes
  verdict: review
  poles:
    - [acaballes, darreries]
    - [inici, albors, començament, primeries]
- id: ca.loose-measures.actual
  verdict: review
  poles:
    - [actual, vigent, contemporani]
    - [passat, antic, caduc, obsolet, pretèrit]
- id: ca.loose-measures.actualitzacio
  verdict: review
  poles:
    - [actualització, modernització]
    - [desfasament, obsolescència]
- id: ca.loose-measures.acumulacio
  verdict: review
  poles:
    - [acumulació, aglomeració, amuntegament]
    - [dispersió, disseminació, repartiment]
- id: ca.loose-measures.adveniment
  verdict: review
  poles:
    - [adveniment, arribada, vinguda]
    - [partida, marxa, anada, partença]
- id: ca.loose-measures.aferrar
  verdict: review
  poles:
    - [aferrar, agafar, engrapar, aferrament]
    - [amollar, deixar, soltar]
- id: ca.loose-measures.agenollar
  verdict: review
  poles:
    - [agenollar, ajupir, acotar]
    - [aixecar, dreçar, redreçar, aixecador, redreçament]
- id: ca.loose-measures.agilitat
  verdict: review
  poles:
    - [agilitat, lleugeresa]
    - [pesadesa, feixuguesa, lentitud]
- id: ca.loose-measures.agregacio
  verdict: review
  poles:
    - [agregació, annexió]
    - [segregació, separació, secessió]
- id: ca.loose-measures.aixafar
  verdict: review
  poles:
    - [aixafar, esclafar]
    - [inflar, aixecar, aixecador]
- id: ca.loose-measures.aixecament
  verdict: review
  poles:
    - [aixecament, elevació]
    - [abaixament, caiguda, descens]
- id: ca.loose-measures.aixecar
  verdict: review
  poles:
    - [aixecar, alçar, hissar, aixecador, alçament]
    - [abaixar, ajupir, abatre, arriar, tombar]
- id: ca.loose-measures.ajacar
  verdict: review
  poles:
    - [ajaçar, ajeure]
    - [aixecar, dreçar, aixecador]
- id: ca.loose-measures.ampli
  verdict: review
  poles:
    - [ampli, espaiós, vast, extens]
    - [estret, reduït, limitat, angost]
- id: ca.loose-measures.antelacio
  verdict: review
  poles:
    - [antelació, anticipació, avançament]
    - [retard, demora, endarreriment, posterioritat]
- id: ca.loose-measures.antiguitat
  verdict: review
  poles:
    - [antiguitat, antigor, passat]
    - [modernitat, actualitat, avenir, futur]
- id: ca.loose-measures.aparenca
  verdict: review
  poles:
    - [aparença, façana]
    - [realitat, fons, essència]
- id: ca.loose-measures.arraulit
  verdict: review
  poles:
    - [arraulit, encongit]
    - [estirat, dret]
- id: ca.loose-measures.ascendencia
  verdict: review
  poles:
    - [ascendència, avantpassats]
    - [descendència, posteritat]
- id: ca.loose-measures.associacio
  verdict: review
  poles:
    - [associació, agrupació]
    - [dissociació, dissolució, dispersió]
- id: ca.loose-measures.balder
  verdict: review
  poles:
    - [balder, ample, fluix, gran]
    - [estret, just]
- id: ca.loose-measures.breu
  verdict: review
  poles:
    - [breu, efímer, fugaç]
    - [llarg, durador, etern, prolongat]
- id: ca.loose-measures.brevetat
  verdict: review
  poles:
    - [brevetat, fugacitat]
    - [durada, llargada, perennitat, permanència]
- id: ca.loose-measures.buit
  verdict: review
  poles:
    - [buit, desert, despoblat, desèrtic]
    - [ple, poblat, concorregut, atapeït, habitat]
- id: ca.loose-measures.buit-ple
  verdict: review
  poles:
    - [buit, va, vacu]
    - [ple, substanciós]
- id: ca.loose-measures.carestia
  verdict: review
  poles:
    - [carestia, manca, falta, encariment]
    - [abundor, sobra]
- id: ca.loose-measures.cenyir
  verdict: review
  poles:
    - [cenyir, ajustar, estrènyer, ajustament]
    - [afluixar, eixamplar, descenyir, eixamplament]
- id: ca.loose-measures.cessar
  verdict: review
  poles:
    - [cessar, finir]
    - [continuar, començar, prosseguir, continuador]
- id: ca.loose-measures.coherencia
  verdict: review
  poles:
    - [coherència, cohesió]
    - [incoherència, disgregació, dispersió]
- id: ca.loose-measures.collectivitat
  verdict: review
  poles:
    - [col·lectivitat, comunitat]
    - [individu, individualitat]
- id: ca.loose-measures.conjunt
  verdict: review
  poles:
    - [conjunt, totalitat, globalitat, generalitat]
    - [part, detall, fragment, element, porció]
- id: ca.loose-measures.connexio
  verdict: review
  poles:
    - [connexió, enllaç, vincle, lligam]
    - [desconnexió, separació, ruptura, desvinculació]
- id: ca.loose-measures.continuacio
  verdict: review
  poles:
    - [continuació, prolongació, continuïtat]
    - [interrupció, cessament, aturada, suspensió, ruptura]
- id: ca.loose-measures.continuista
  verdict: review
  poles:
    - [continuista, continuat]
    - [interromput, discontinu]
- id: ca.loose-measures.cordar
  verdict: review
  poles:
    - [cordar, botonar]
    - [descordar, desbotonar]
- id: ca.loose-measures.correccio
  verdict: review
  poles:
    - [correcció, exactitud]
    - [incorrecció, error, inexactitud]
- id: ca.loose-measures.creixer
  verdict: review
  poles:
    - [créixer, prosperar]
    - [minvar, decaure, decréixer]
- id: ca.loose-measures.decrepitud
  verdict: review
  poles:
    - [decrepitud, senilitat]
    - [joventut, vigor, plenitud]
- id: ca.loose-measures.deficiencia
  verdict: review
  poles:
    - [deficiència, insuficiència, mancança]
    - [suficiència, perfecció, abundància]
- id: ca.loose-measures.demora
  verdict: review
  poles:
    - [demora, dilació, retard]
    - [avançament, promptitud, puntualitat]
- id: ca.loose-measures.desenllac
  verdict: review
  poles:
    - [desenllaç, final]
    - [plantejament, inici, començament]
- id: ca.loose-measures.desenvolupar
  verdict: review
  poles:
    - [desenvolupar, expandir]
    - [atrofiar, reduir, estancar]
- id: ca.loose-measures.desmesura
  verdict: review
  poles:
    - [desmesura, enormitat]
    - [mesura, prudència, contenció]
- id: ca.loose-measures.diversificacio
  verdict: review
  poles:
    - [diversificació]
    - [especialització, unificació, concentració]
- id: ca.loose-measures.dreturer
  verdict: review
  poles:
    - [dreturer, recte]
    - [tort, injust]
- id: ca.loose-measures.elevat
  verdict: review
  poles:
    - [elevat, sublim, noble]
    - [baix, vil, mesquí, abjecte]
- id: ca.loose-measures.encetar
  verdict: review
  poles:
    - [encetar, començar]
    - [acabar, cloure, exhaurir]
- id: ca.loose-measures.ensems
  verdict: review
  poles:
    - [ensems, alhora]
    - [separadament]
- id: ca.loose-measures.envellir
  verdict: review
  poles:
    - [envellir]
    - [rejovenir, renovar, renovació]
- id: ca.loose-measures.escadusser
  verdict: review
  poles:
    - [escadusser, escàs, rar, solt]
    - [freqüent, abundant]
- id: ca.loose-measures.escurcar
  verdict: review
  poles:
    - [escurçar, retallar]
    - [allargar, prolongar, estirar, estirament]
- id: ca.loose-measures.esquifit
  verdict: review
  poles:
    - [esquifit, menut]
    - [gran, ample, gros]
- id: ca.loose-measures.estendre
  verdict: review
  poles:
    - [estendre, desplegar]
    - [plegar, recollir, encongir, arronsar, plegament]
- id: ca.loose-measures.estretor
  verdict: review
  poles:
    - [estretor, angostura]
    - [amplitud, amplària, folgança]
- id: ca.loose-measures.exageracio
  verdict: review
  poles:
    - [exageració, hipèrbole]
    - [moderació, atenuació, mesura]
- id: ca.loose-measures.excessiu
  verdict: review
  poles:
    - [excessiu, desmesurat, exorbitant]
    - [moderat, insuficient, mesurat, escàs]
- id: ca.loose-measures.exuberancia
  verdict: review
  poles:
    - [exuberància, profusió]
    - [escassetat, pobresa, sobrietat]
- id: ca.loose-measures.exuberant
  verdict: review
  poles:
    - [exuberant, ufanós, frondós, exuberància]
    - [escàs, erm, pelat]
- id: ca.loose-measures.falta
  verdict: review
  poles:
    - [falta, manca, carència, escassetat]
    - [abundància, sobra, excés, provisió, profusió]
- id: ca.loose-measures.fixar
  verdict: review
  poles:
    - [fixar, clavar, subjectar]
    - [desclavar, afluixar, deixar anar, desenganxar]
- id: ca.loose-measures.fluir
  verdict: review
  poles:
    - [fluir, rajar]
    - [estancar, aturar, aturador]
- id: ca.loose-measures.folgat
  verdict: review
  poles:
    - [folgat, ample]
    - [estret, just]
- id: ca.loose-measures.fonedis
  verdict: review
  poles:
    - [fonedís, fugisser]
    - [permanent, present]
- id: ca.loose-measures.fugida
  verdict: review
  poles:
    - [fugida, evasió, fuga]
    - [captura, permanència, detenció]
- id: ca.loose-measures.fugir
  verdict: review
  poles:
    - [fugir, escapar, escapolir]
    - [afrontar, romandre, perseguir, empaitar, afrontament]
- id: ca.loose-measures.gruixut
  verdict: review
  poles:
    - [gruixut, gros]
    - [prim, fi, esvelt]
- id: ca.loose-measures.igualtat
  verdict: review
  poles:
    - [igualtat, paritat, equivalència]
    - [desigualtat, disparitat, discriminació, diferència]
- id: ca.loose-measures.imminent
  verdict: review
  poles:
    - [imminent, proper, imminència]
    - [llunyà, remot]
- id: ca.loose-measures.inauguracio
  verdict: review
  poles:
    - [inauguració, estrena]
    - [clausura, tancament]
- id: ca.loose-measures.infantesa
  verdict: review
  poles:
    - [infantesa, infància]
    - [vellesa, senectut, maduresa]
- id: ca.loose-measures.insistent
  verdict: review
  poles:
    - [insistent, persistent]
    - [ocasional, esporàdic]
- id: ca.loose-measures.irrisori
  verdict: review
  poles:
    - [irrisori, ridícul, petit]
    - [important, enorme]
- id: ca.loose-measures.jeure
  verdict: review
  poles:
    - [jeure, ajeure]
    - [aixecar, llevar, dreçar, aixecador]
- id: ca.loose-measures.juvenil
  verdict: review
  poles:
    - [juvenil, jove]
    - [senil, vell, ancià, caduc]
- id: ca.loose-measures.lligar
  verdict: review
  poles:
    - [lligar, travar, nuar]
    - [deslligar, amollar, desnuar, destravar]
- id: ca.loose-measures.madurar
  verdict: review
  poles:
    - [madurar]
    - [verdejar]
- id: ca.loose-measures.maduresa
  verdict: review
  poles:
    - [maduresa]
    - [immaduresa, infantilisme, verdor]
- id: ca.loose-measures.massiu
  verdict: review
  poles:
    - [massiu, multitudinari]
    - [minoritari, escàs, individual]
- id: ca.loose-measures.migrat
  verdict: review
  poles:
    - [migrat, escàs, petit, pobre]
    - [abundant, gran]
- id: ca.loose-measures.moure
  verdict: review
  poles:
    - [moure, bellugar]
    - [immobilitzar, fixar, aturar, immobilització, aturador]
- id: ca.loose-measures.moviment
  verdict: review
  poles:
    - [moviment, mobilitat, agitació]
    - [quietud, repòs, immobilitat, estatisme]
- id: ca.loose-measures.paralitzacio
  verdict: review
  poles:
    - [paralització, aturada]
    - [moviment, activitat, represa]
- id: ca.loose-measures.pausa
  verdict: review
  poles:
    - [pausa, treva, interrupció]
    - [continuació, represa, continuïtat]
- id: ca.loose-measures.permanencia
  verdict: review
  poles:
    - [permanència, estada]
    - [marxa, absència, fugacitat]
- id: ca.loose-measures.plenitud
  verdict: review
  poles:
    - [plenitud, sacietat]
    - [buidor, buit, vacuïtat]
- id: ca.loose-measures.pluralitat
  verdict: review
  poles:
    - [pluralitat, multiplicitat]
    - [unitat, singularitat, unicitat]
- id: ca.loose-measures.posar
  verdict: review
  poles:
    - [posar, col·locar, ficar, col·locació]
    - [treure, llevar, retirar, enretirar]
- id: ca.loose-measures.pregon
  verdict: review
  poles:
    - [pregon, profund, fondo, intens]
    - [superficial, lleuger]
- id: ca.loose-measures.pressionar
  verdict: review
  poles:
    - [pressionar, prémer, estrènyer]
    - [afluixar, amollar, relaxar, relaxament]
- id: ca.loose-measures.privacio
  verdict: review
  poles:
    - [privació, carència]
    - [abundància, possessió, gaudi]
- id: ca.loose-measures.probabilitat
  verdict: review
  poles:
    - [probabilitat, versemblança]
    - [improbabilitat, inversemblança, impossibilitat]
- id: ca.loose-measures.profunditat
  verdict: review
  poles:
    - [profunditat, fondària]
    - [superficialitat, superfície]
- id: ca.loose-measures.proliferacio
  verdict: review
  poles:
    - [proliferació, multiplicació]
    - [disminució, extinció, escassetat]
- id: ca.loose-measures.prolongar
  verdict: review
  poles:
    - [prolongar, perllongar, perllongament]
    - [escurçar, abreujar, interrompre]
- id: ca.loose-measures.puntualitat
  verdict: review
  poles:
    - [puntualitat]
    - [retard, impuntualitat, tardança, demora]
- id: ca.loose-measures.saturacio
  verdict: review
  poles:
    - [saturació]
    - [buidor, escassetat]
- id: ca.loose-measures.seure
  verdict: review
  poles:
    - [seure, asseure]
    - [aixecar, dreçar, aixecador]
- id: ca.loose-measures.sinuos
  verdict: review
  poles:
    - [sinuós, tortuós]
    - [recte, directe, dret]
- id: ca.loose-measures.superficial
  verdict: review
  poles:
    - [superficial, somer]
    - [profund, fondo, pregon]
- id: ca.loose-measures.tenir
  verdict: review
  poles:
    - [tenir, posseir]
    - [mancar, necessitar, freturar]
- id: ca.loose-measures.tocatarda
  verdict: review
  poles:
    - [tocatardà]
    - [puntual, matiner]
- id: ca.loose-measures.unic
  verdict: review
  poles:
    - [únic, singular, excepcional, singularitat]
    - [comú, corrent, habitual, múltiple]
- id: ca.loose-measures.unificar
  verdict: review
  poles:
    - [unificar, uniformar, unificador]
    - [diversificar, dividir, fragmentar, diversificació]
- id: ca.loose-measures.unio
  verdict: review
  poles:
    - [unió, aliança, concòrdia, unitat]
    - [desunió, separació, divisió, discòrdia, escissió, cisma]
- id: ca.loose-measures.vertical
  verdict: review
  poles:
    - [vertical, dret, dempeus]
    - [horitzontal, ajagut, estirat, horitzontalitat]
- id: ca.loose-measures.vincular
  verdict: review
  poles:
    - [vincular, associar, relacionar, associació]
    - [desvincular, dissociar, deslligar, desvinculació, dissociació]
