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
    - [amunt, dalt, a dalt, damunt, sobre, superior, cap amunt, per sobre]
    - [avall, baix, a baix, davall, sota, inferior, cap avall, per sota, dessota]
- id: ca.space.climb
  poles:
    - [pujar, pujada, ascendir, ascens, ascensió, ascendent, enfilar, escalar, remuntar, grimpar, elevació, enlairar,
       alçar]
    - [baixar, baixada, descendir, descens, descendent, davallar, davallada, caure, baixant, caiguda, desplomar,
       precipitar, enfonsar]
- id: ca.space.raise
  poles:
    - [alçar, aixecar, elevar, enlairar, hissar, apujar, dreçar]
    - [abaixar, baixar, arriar, ajupir, acotar]
- id: ca.space.top
  poles:
    - [cim, cimera, cúspide, capdamunt, cimal, vèrtex]
    - [base, fons, capdavall, peu]
- id: ca.space.front
  poles:
    - [davant, endavant, davanter, frontal, al davant, anvers, avantguarda, capdavant]
    - [darrere, enrere, endarrere, posterior, al darrere, revers, rereguarda, dors]
- id: ca.space.forward
  poles:
    - [avançar, avanç, progressar, progrés, prosperar, evolucionar, progressió, avenç, avançament, endavant]
    - [retrocedir, retrocés, recular, reculada, regressió, involució, estancar, replegar, enrere, retrocessió,
       regressiu]
- id: ca.space.inside
  poles:
    - [dins, dintre, interior, intern, endins, internament, a dins, intrínsec, endogen]
    - [fora, exterior, extern, enfora, externament, a fora, defora, extrínsec, exogen]
- id: ca.space.enter
  poles:
    - [entrar, entrada, accedir, accés, penetrar, ingressar, endinsar, irrompre, introduir, ficar, ingrés, infiltrar]
    - [sortir, sortida, eixir, eixida, marxar, abandonar, escapar, fugir, desembarcar, evacuar]
- id: ca.space.insert
  poles:
    - [ficar, introduir, inserir, posar, col·locar, encabir]
    - [treure, traure, extreure, extracció, retirar, llevar, extirpar]
- id: ca.space.near
  poles:
    - [a prop, prop, proper, pròxim, proximitat, veí, contigu, adjacent, limítrof, confrontant, immediat, veïnatge,
       a tocar, arran, rodalia]
    - [lluny, llunyà, remot, distant, allunyat, llunyania, apartat, recòndit, distància, llunyanament]
- id: ca.space.approach
  poles:
    - [acostar, apropar, aproximar, atansar, acostament, apropament, aproximació, arrambar]
    - [allunyar, allunyament, apartar, distanciar, distanciament, separar]
- id: ca.space.here
  poles:
    - [aquí, ací]
    - [allà, allí]
- id: ca.space.arrive
  poles:
    - [arribar, arribada, venir, vinguda, acudir]
    - [marxar, partir, partida, anar-se'n, sortir, sortida]
- id: ca.space.return
  poles:
    - [anada]
    - [tornada, retorn, regrés]
- id: ca.space.stay
  poles:
    - [quedar, romandre, restar, permanència]
    - [marxar, partir, fugir, anar-se'n, abandonar, escapar]
- id: ca.space.origin
  poles:
    - [origen, procedència, provinença]
    - [destinació, destí, meta]
- id: ca.space.push
  poles:
    - [empènyer, empenta, pitjar]
    - [estirar, estirada, estrebar]
- id: ca.space.attract
  poles:
    - [atreure, atraure, atracció, captar, seduir, captivar]
    - [repel·lir, repulsió, repugnar, foragitar, espantar, rebutjar]
- id: ca.space.move
  poles:
    - [moure, moviment, mòbil, mobilitat, bellugar, desplaçar, circular, desplaçament, traslladar, sacsejar, agitar,
       dinàmic]
    - [immòbil, quiet, immobilitzar, immobilitat, aturat, parat, estàtic, fix, paralitzat, aturar, parar, paralitzar,
       estacionari, estancat, inamovible]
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
    - [diagonal, oblic, inclinat]
- id: ca.space.parallel
  poles:
    - [paral·lel]
    - [perpendicular, transversal]
- id: ca.space.straight
  poles:
    - [recte, rectilini, dret, redreçar, adreçar]
    - [tort, torçat, corb, corbat, sinuós, tortuós, torçar, corbar, vinclar]
- id: ca.space.direct
  poles:
    - [directe, directament]
    - [indirecte, indirectament]
- id: ca.space.concave
  poles:
    - [còncau]
    - [convex, bombat]
- id: ca.space.flat
  poles:
    - [pla, planer, llis, anivellat]
    - [costerut, escarpat, abrupte, accidentat, muntanyós, rost, espadat]
- id: ca.space.sink
  poles:
    - [enfonsar, submergir, immersió, naufragar, capbussar]
    - [surar, flotar, emergir, aflorar]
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
    - [interior, continental]
- id: ca.space.bury
  poles:
    - [enterrar, soterrar, sepultar, inhumar, colgar, inhumació]
    - [desenterrar, exhumar, exhumació, descolgar]
- id: ca.space.hang
  poles:
    - [penjar]
    - [despenjar]
- id: ca.space.fold
  poles:
    - [plegar, doblegar, enrotllar]
    - [desplegar, estendre, desenrotllar]
- id: ca.space.wrap
  poles:
    - [embolicar, embalar, empaquetar]
    - [desembolicar, desembalar, desempaquetar]
- id: ca.space.tie
  poles:
    - [lligar, nuar, cordar, fermar, amarrar, subjectar, encadenar]
    - [deslligar, desnuar, descordar, desfermar, amollar, afluixar]
- id: ca.space.tighten
  poles:
    - [estrènyer, collar, prémer, tibar, tensar, tens, tibant]
    - [afluixar, destensar, relaxar, fluix, distendre]
- id: ca.space.hold
  poles:
    - [agafar, aferrar, subjectar, retenir, engrapar, atrapar]
    - [deixar anar, amollar, deixar, alliberar]
- id: ca.space.stick
  poles:
    - [enganxar, adherir, encolar, apegar]
    - [desenganxar, desprendre, desapegar]
- id: ca.space.join
  poles:
    - [unir, unió, ajuntar, fusionar, fusió, unificar, unificació, reunir, agrupar, aplegar, vincular, associar,
       enllaçar, acoblar, unit, connectar, lligar, combinar, aglutinar, cohesionar, cohesió, integrar, federar,
       annexionar, aliar, coalitzar, adherir, confluència, agrupació, unitat, reunificar]
    - [separar, separació, dividir, divisió, desunir, escindir, escissió, fragmentar, disgregar, desvincular, dissociar,
       segregar, partir, desmembrar, separat, dividit, fragmentació, ruptura, trencament, desintegrar, desunió,
       secessió, disgregació, partició, desglossar, segmentar, esmicolar, aïllar, desacoblar, fraccionar, cisma]
- id: ca.space.gather
  poles:
    - [concentrar, concentració, acumular, aplegar, reunir, congregar, amuntegar, recollir, acumulació, amuntegament,
       recopilar, recol·lectar, arreplegar, compilar, aglomerar, aglomeració, agrupar, centralitzar]
    - [dispersar, dispersió, escampar, disseminar, espargir, esbarriar, dispers, escampat, repartir, distribuir,
       propagar, difondre, disgregar, dissoldre]
- id: ca.space.together
  poles:
    - [junt, juntament, plegats, conjuntament, conjunt, col·lectiu, col·lectivament, en grup]
    - [separat, separadament, per separat, individual, individualment, sol, aïllat]
- id: ca.space.converge
  poles:
    - [convergir, convergència, confluir, convergent]
    - [divergir, divergència, bifurcar, divergent]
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
