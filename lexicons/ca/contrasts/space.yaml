# Place, direction and movement. Model-written.
- id: ca.space.side
  poles:
    - [dreta, dret]
    - [esquerra, esquerre]
  examples:
    - {sentence: "Gireu a l'[[esquerra]].", candidate: dreta, verdict: block}
    - {sentence: "Gireu a l'[[esquerra]].", candidate: banda esquerra, verdict: allow}
- id: ca.space.compass
  kind: scale
  poles:
    - [nord, septentrional, boreal, septentrió, nòrdic]
    - [sud, meridional, austral]
    - [est, oriental, orient, llevant]
    - [oest, occidental, occident, ponent]
- id: ca.space.pole
  poles:
    - [àrtic]
    - [antàrtic]
- id: ca.space.board
  poles:
    - [babord]
    - [estribord]
- id: ca.space.up
  poles:
    - [amunt, dalt, a dalt, damunt, sobre, superior, cap amunt, per sobre, alt, altíssim, superiorment, cap a dalt]
    - [avall, baix, a baix, davall, sota, inferior, cap avall, per sota, dessota, inferiorment, subterrani]
- id: ca.space.climb
  poles:
    - [pujar, pujança, pujada, ascendir, ascens, ascensió, ascendent, enfilar, escalar, escalament, remuntar,
       remuntador, grimpar, elevació, enlairar, alçar, alçament, encimbellar, enfilada, escalada, ascensional, encimar]
    - [baixar, baixada, descendir, descens, descendent, davallar, davallament, davallada, caure, baixant, caiguda,
       desplomar, precipitar, enfonsar, enfonsament, descendiment, abaixament, declinar, estimbar, despenyar, davallant]
- id: ca.space.raise
  poles:
    - [alçar, aixecar, aixecador, elevar, enlairar, hissar, apujar, dreçar, aixecament, alçament, elevació, enarborar,
       encimbellar, arborar]
    - [abaixar, baixar, arriar, ajupir, acotar, acotació, acotament, acalar, ajupiment, abatre, inclinar, inclinació]
- id: ca.space.top
  poles:
    - [cim, cimera, cúspide, capdamunt, cimal, vèrtex, zenit, culminant, capçal, punta, pinacle]
    - [base, fons, capdavall, peu, fonament, sòl, cul]
- id: ca.space.front
  poles:
    - [davant, endavant, davanter, frontal, frontalment, frontalitat, al davant, anvers, avantguarda, capdavant, façana,
       cara, capçalera, proa]
    - [darrere, enrere, endarrere, posterior, al darrere, revers, rereguarda, dors, rerefons, esquena, cua, popa]
- id: ca.space.forward
  poles:
    - [avançar, avanç, progressar, progrés, prosperar, evolucionar, progressió, avenç, avançament, endavant]
    - [retrocedir, retrocés, recular, reculada, regressió, involució, estancar, replegar, enrere, retrocessió,
       regressiu]
- id: ca.space.inside
  poles:
    - [dins, dintre, interior, interioritat, intern, endins, internament, a dins, intrínsec, intrínsecament, endogen,
       interioritzar, interiorització, íntim, íntimament, intramurs, endinsar, endinsament]
    - [fora, exterior, exterioritat, extern, enfora, externament, a fora, defora, extrínsec, exogen, exterioritzar,
       exteriorització, extramurs]
- id: ca.space.enter
  poles:
    - [entrar, entrada, accedir, accés, penetrar, penetració, penetrador, ingressar, endinsar, endinsament, irrompre,
       introduir, ficar, ingrés, infiltrar, infiltració]
    - [sortir, sortida, eixir, eixida, marxar, abandonar, escapar, fugir, desembarcar, evacuar]
- id: ca.space.insert
  poles:
    - [ficar, introduir, inserir, posar, col·locar, col·locació, col·locador, encabir, introducció, inserció, incrustar,
       incrustació, encastar, encastament, injectar, clavar, implantar, implantació, entaforar]
    - [treure, traure, extreure, extracció, retirar, retirament, llevar, extirpar, extirpació, arrencar, arrencament,
       arrencador, expulsar, desenterrar, desenterrament, extraure]
- id: ca.space.near
  poles:
    - [a prop, prop, proper, properament, pròxim, proximitat, veí, contigu, adjacent, limítrof, confrontant, immediat,
       immediatesa, veïnatge, a tocar, arran, rodalia, propinc, propinqüitat, immediació, contigüitat, acostat,
       pròximament, vora, avinent, avinentesa]
    - [lluny, llunyà, remot, distant, allunyat, llunyania, apartat, recòndit, distància, llunyanament, allunyadíssim,
       distanciat, remotament, enllà, ultramar, retirat]
- id: ca.space.approach
  poles:
    - [acostar, apropar, aproximar, aproximament, atansar, acostament, apropament, aproximació, arrambar, avançar,
       arrimar, adossar]
    - [allunyar, allunyament, apartar, distanciar, distanciament, separar, separador, retirar, retirament, enretirar,
       distanciat, distanciació]
- id: ca.space.here
  poles:
    - [aquí, ací]
    - [allà, allí]
- id: ca.space.arrive
  poles:
    - [arribar, arribada, venir, vinguda, acudir]
    - [marxar, partir, partiment, partida, anar-se'n, sortir, sortida]
  unless_near: [venir bé, venir malament, venir millor, venir pitjor, venir de gust]
- id: ca.space.return
  poles:
    - [anada]
    - [tornada, retorn, regrés]
- id: ca.space.stay
  poles:
    - [quedar, romandre, restar, permanència, perdurar, perduració, residir, establir-se, aturar-se, quedar-se]
    - [marxar, partir, partiment, fugir, anar-se'n, abandonar, escapar, fugida, escapada, escapolir, evadir, desertar,
       deserció, emigrar, abandonament, tocar el dos]
- id: ca.space.origin
  poles:
    - [origen, procedència, provinença]
    - [destinació, destí, meta]
- id: ca.space.push
  poles:
    - [empènyer, empenta, pitjar, impel·lir, empentar, propulsar]
    - [estirar, estirament, estirada, estrebar, arrossegar, estiregassar]
- id: ca.space.attract
  poles:
    - [atreure, atraure, atracció, captar, captació, captador, seduir, captivar, atraient, atractiu, atractivitat,
       temptar, temptació, temptador, encisar, fascinar, fascinació, fascinador, magnetisme, irresistible,
       irresistiblement]
    - [repel·lir, repulsió, repugnar, foragitar, espantar, rebutjar, repel·lent, repulsiu, allunyar]
- id: ca.space.move
  poles:
    - [moure, moviment, mòbil, mobilitat, bellugar, desplaçar, circular, circularment, circulació, circularitat,
       desplaçament, traslladar, sacsejar, agitar, agitador, dinàmic, dinàmicament, belluguet, bellugueig, movedís,
       trasllat, remoure, somoure, moure's, brandar, oscil·lar, oscil·lació, oscil·latori]
    - [immòbil, quiet, immobilitzar, immobilització, immobilitat, aturat, parat, estàtic, fix, paralitzat, aturar,
       aturament, aturador, parar, paralitzar, paralitzador, estacionari, estancat, inamovible, quietud, immobilisme,
       repòs, estacionar, encallat, estàticament, fixesa, petrificat, estatisme]
- id: ca.space.posture
  kind: scale
  poles:
    - [dempeus, dret, alçat]
    - [assegut, seure, asseure]
    - [ajagut, estirat, jeure, ajeure]
    - [agenollat]
- id: ca.space.axis
  kind: scale
  poles:
    - [vertical, verticalment]
    - [horitzontal, horitzontalment]
    - [diagonal, diagonalment, oblic, inclinat]
- id: ca.space.parallel
  poles:
    - [paral·lel, paral·lelament]
    - [perpendicular, perpendicularment, perpendicularitat, transversal, transversalment, transversalitat]
- id: ca.space.straight
  poles:
    - [recte, rectilini, dret, redreçar, redreçament, adreçar, adreçament, alineat, endreçar, rectitud, dreturer,
       rectament, dreçat]
    - [tort, torçat, corb, corbat, sinuós, sinuosament, tortuós, torçar, corbar, corbament, vinclar, doblegat, guerxo,
       encorbat, retorçat, arquejar, retorçar, ondulat, serpentejant, curvatura, curvilini, torçament, tortuositat,
       sinuositat, vinclat, guerxar, revinclar, encorbar, esbiaixat, ganxut]
- id: ca.space.direct
  poles:
    - [directe, directament]
    - [indirecte, indirectament]
- id: ca.space.concave
  poles:
    - [còncau]
    - [convex, convexitat, bombat]
- id: ca.space.flat
  poles:
    - [pla, planer, llis, anivellat, planura, plana, planúria, aplanat]
    - [costerut, escarpat, abrupte, accidentat, muntanyós, rost, espadat, costa, pendent, rostària, muntanya,
       anfractuós]
- id: ca.space.sink
  poles:
    - [enfonsar, submergir, immersió, naufragar, capbussar, capbussament, submersió, afonar, enfonsament, sotsobrar]
    - [surar, flotar, flotació, emergir, aflorar, aflorament, flotant, reflotar, emersió]
- id: ca.space.land
  kind: scale
  poles:
    - [terrestre]
    - [marítim, marí, naval]
    - [aeri]
    - [fluvial]
- id: ca.space.coast
  poles:
    - [costaner, litoral, costa]
    - [interior, interioritat, continental, continentalitat]
- id: ca.space.bury
  poles:
    - [enterrar, enterrament, soterrar, soterrament, sepultar, inhumar, colgar, inhumació]
    - [desenterrar, desenterrament, exhumar, exhumació, descolgar]
- id: ca.space.hang
  poles:
    - [penjar]
    - [despenjar, despenjament]
- id: ca.space.fold
  poles:
    - [plegar, plegament, doblegar, enrotllar, enrotllament, plec, doblec, arronsar]
    - [desplegar, estendre, desenrotllar, desenrotllament, desdoblegar, desplegament, estirar, estirament]
- id: ca.space.wrap
  poles:
    - [embolicar, embalar, empaquetar, empaquetament, embolcallar, embolcall, empaperar]
    - [desembolicar, desembalar, desempaquetar, desembolcallar]
- id: ca.space.tie
  poles:
    - [lligar, nuar, cordar, fermar, amarrar, amarrament, amarrador, subjectar, encadenar, encadenament, encordar, nus,
       lligam, lligat, relligar]
    - [deslligar, desnuar, descordar, desfermar, amollar, afluixar, afluixament, deslliurar, deslliurament, alliberar,
       alliberació, alliberador, solt, destravar]
- id: ca.space.tighten
  poles:
    - [estrènyer, collar, prémer, tibar, tensar, tens, tibant, estrenyiment, tesar, cenyir, cenyidor, comprimir,
       oprimir]
    - [afluixar, afluixament, destensar, relaxar, relaxament, fluix, distendre, fluixedat, amollar, laxitud, descenyir]
- id: ca.space.hold
  poles:
    - [agafar, agafament, aferrar, aferrament, subjectar, retenir, engrapar, atrapar, atrapament, empunyar, arrapar,
       agarrar, sostenir, sosteniment, aguantar]
    - [deixar anar, amollar, deixar, alliberar, alliberació, alliberador, deixar caure]
- id: ca.space.stick
  poles:
    - [enganxar, enganxament, adherir, encolar, apegar]
    - [desenganxar, desenganxament, desprendre, desapegar]
- id: ca.space.join
  poles:
    - [unir, unió, ajuntar, fusionar, fusió, unificar, unificador, unificació, reunir, agrupar, agrupament, aplegar,
       aplegament, vincular, associar, associació, enllaçar, enllaçador, acoblar, acoblament, acoblador, unit,
       connectar, lligar, combinar, combinació, aglutinar, aglutinació, aglutinador, cohesionar, cohesionador, cohesió,
       integrar, federar, annexionar, aliar, coalitzar, adherir, confluència, confluent, agrupació, unitat, reunificar,
       reunificació, conjuminar, conjuntar, connexió, enllaç, junyir, soldar, entroncar, amalgamar, coalició, lligam,
       juntura, conjunció, aparellar, maridar, mancomunar, solidaritzar, entrellaçar, entrelligar, interconnectar,
       interrelacionar, engalzar, encadenar, encadenament, vertebrar, vertebració, vertebrador, articular, articulació,
       articulador, articulatori, fondre]
    - [separar, separador, separació, dividir, divisió, desunir, escindir, escissió, fragmentar, disgregar, desvincular,
       desvinculació, dissociar, dissociatiu, segregar, partir, partiment, desmembrar, separat, dividit, fragmentació,
       ruptura, trencament, desintegrar, desintegració, desunió, secessió, disgregació, partició, desglossar,
       desglossament, segmentar, segmentació, esmicolar, esmicolament, aïllar, aïllador, desacoblar, desacoblament,
       fraccionar, fraccionament, cisma, disjunció, desjunyir, desaparellar, desagregar, desconjuntar, deslligar,
       destriar, dissociació, divorciar, bifurcar, bifurcació, esquinçar, esquinçament, seccionar, subdividir,
       trossejar, trossejament, esberlar, fracturar, fractura, desarticular, desarticulació, desconnectar, atomitzar,
       parcel·lar, compartimentar, esquarterar, desmembrament]
- id: ca.space.gather
  poles:
    - [concentrar, concentració, acumular, acumulador, acumulatiu, aplegar, aplegament, reunir, congregar, amuntegar,
       recollir, recollidor, acumulació, amuntegament, recopilar, recopilació, recopilador, recopilatori, recol·lectar,
       arreplegar, compilar, compilació, compilador, aglomerar, aglomeració, agrupar, agrupament, centralitzar,
       centralitzador, congregació, apinyar, arramassar, amassar, acaramullar, apilonar, apilotar, replegar, aplec,
       recollida, conglomerar]
    - [dispersar, dispersió, escampar, escampament, escampador, disseminar, espargir, esbarriar, dispers, escampat,
       repartir, repartició, distribuir, propagar, propagació, propagador, difondre, disgregar, dissoldre, esbandir,
       esventar, esbargir, escampall, escampadissa, esparpallar, disseminació, espargiment, dispersat, desbandada,
       esgarriar, diàspora]
- id: ca.space.together
  poles:
    - [junt, juntament, plegats, conjuntament, conjunt, col·lectiu, col·lectivament, en grup, coordinadament,
       col·lectivitat, mancomunadament, solidàriament, en comú, unit, grupal, comunitari, comunitàriament, compartit,
       al uníson, consensuadament, cooperativament]
    - [separat, separadament, per separat, individual, individualment, sol, aïllat, independentment, aïlladament,
       descoordinadament, unilateralment, solitari, individualitat, solitàriament, autònomament]
- id: ca.space.converge
  poles:
    - [convergir, convergència, confluir, convergent, coincident, coincidir, coincidència, confluència, confluent,
       concordant]
    - [divergir, divergència, bifurcar, bifurcació, divergent, discrepant, discrepar, dispar, diferir]
- id: ca.space.everywhere
  poles:
    - [arreu, pertot, a tot arreu]
    - [enlloc]
- id: ca.space.tide
  poles:
    - [plenamar, marea alta]
    - [baixamar, marea baixa]
- id: ca.space.force
  poles:
    - [centrípet]
    - [centrífug]
- id: ca.space.pursue
  kind: converse
  poles:
    - [perseguir, empaitar, encalçar, perseguidor]
    - [fugir, escapar, fugitiu]
- id: ca.space.predator
  kind: converse
  poles:
    - [depredador, predador, caçador]
    - [presa]
