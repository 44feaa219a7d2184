# Loose opposites, each named after its headword: processes and matter. Model-written.
- id: ca.loose-processes.abonar
  verdict: review
  poles:
    - [abonar, adobar, fertilitzar, fertilització]
    - [esterilitzar, empobrir]
- id: ca.loose-processes.adormit
  verdict: review
  poles:
    - [adormit, endormiscat]
    - [despert, desvetllat]
- id: ca.loose-processes.afeixugar
  verdict: review
  poles:
    - [afeixugar, carregar, cansar, oprimir]
    - [alleugerir, descarregar, alleugeriment]
- id: ca.loose-processes.afluencia
  verdict: review
  poles:
    - [afluència, concurrència, gentada]
    - [absència, escassetat, buidor]
- id: ca.loose-processes.agonia
  verdict: review
  poles:
    - [agonia]
    - [naixement, revifalla]
- id: ca.loose-processes.alcada
  verdict: review
  poles:
    - [alçada, altura, elevació]
    - [fondària, profunditat, baixesa, depressió]
- id: ca.loose-processes.alteracio
  verdict: review
  poles:
    - [alteració, trastorn, pertorbació]
    - [ordre, calma, normalitat, estabilitat]
- id: ca.loose-processes.aplanar
  verdict: review
  poles:
    - [aplanar, anivellar, anivellament]
    - [desnivellar, abonyegar]
- id: ca.loose-processes.apogeu
  verdict: review
  poles:
    - [apogeu, cim, plenitud]
    - [declivi, caiguda]
- id: ca.loose-processes.aprimar
  verdict: review
  poles:
    - [aprimar, amagrir]
    - [engreixar, engrossir]
- id: ca.loose-processes.assetjament
  verdict: review
  poles:
    - [assetjament, persecució]
    - [protecció, empara, respecte]
- id: ca.loose-processes.avantguarda
  verdict: review
  poles:
    - [avantguarda]
    - [rereguarda, tradició]
- id: ca.loose-processes.blanquejar
  verdict: review
  poles:
    - [blanquejar, emblanquir]
    - [ennegrir, enfosquir, enfosquiment]
- id: ca.loose-processes.bullir
  verdict: review
  poles:
    - [bullir]
    - [congelar, glaçar, refredar]
- id: ca.loose-processes.caiguda
  verdict: review
  poles:
    - [caiguda, enfonsament, declivi, decadència, ocàs, crepuscle, davallada]
    - [auge, ascens, apogeu, esplendor, puixança, zenit, clímax]
- id: ca.loose-processes.capitular
  verdict: review
  poles:
    - [capitular, claudicar]
    - [resistir, vèncer, aguantar]
- id: ca.loose-processes.carestia
  verdict: review
  poles:
    - [carestia, escassesa]
    - [abundància, barator]
- id: ca.loose-processes.colrat
  verdict: review
  poles:
    - [colrat, bru]
    - [pàl·lid, blanc]
- id: ca.loose-processes.comprimir
  verdict: review
  poles:
    - [comprimir, premsar]
    - [expandir, dilatar, descomprimir]
- id: ca.loose-processes.congelacio
  verdict: review
  poles:
    - [congelació, glaçada]
    - [desglaç, descongelació, fusió]
- id: ca.loose-processes.contreure
  verdict: review
  poles:
    - [contreure, encongir]
    - [dilatar, estirar, expandir, estirament]
- id: ca.loose-processes.cremar
  verdict: review
  poles:
    - [cremar, encendre, abrandar, cremació]
    - [apagar, extingir, sufocar]
- id: ca.loose-processes.creure
  verdict: review
  poles:
    - [creure, confiar]
    - [dubtar, negar, malfiar]
- id: ca.loose-processes.deixeble
  verdict: review
  poles:
    - [deixeble, alumne, aprenent]
    - [mestre, mentor, professor, preceptor]
- id: ca.loose-processes.dissoldre
  verdict: review
  poles:
    - [dissoldre, disgregar]
    - [constituir, reunir, solidificar]
- id: ca.loose-processes.doblegar
  verdict: review
  poles:
    - [doblegar, torçar, corbar]
    - [redreçar, adreçar, dreçar, estirar, redreçament, estirament]
- id: ca.loose-processes.ebullicio
  verdict: review
  poles:
    - [ebullició, efervescència]
    - [calma, quietud]
- id: ca.loose-processes.enfonsament
  verdict: review
  poles:
    - [enfonsament, ensorrament]
    - [reflotament, ascens, auge]
- id: ca.loose-processes.enlluernar
  verdict: review
  poles:
    - [enlluernar, encegar]
    - [il·luminar, desenganyar, il·luminador]
- id: ca.loose-processes.equilibrar
  verdict: review
  poles:
    - [equilibrar, anivellar, igualar, anivellament]
    - [desequilibrar, desnivellar, descompensar]
- id: ca.loose-processes.escandol
  verdict: review
  poles:
    - [escàndol, aldarull]
    - [silenci, calma, discreció]
- id: ca.loose-processes.ferestec
  verdict: review
  poles:
    - [feréstec, salvatge, esquerp, dur]
    - [mans, sociable, sociabilitat]
- id: ca.loose-processes.hermetic
  verdict: review
  poles:
    - [hermètic, tancat, impenetrable]
    - [obert, accessible, permeable, permeabilitat]
- id: ca.loose-processes.inclinar
  verdict: review
  poles:
    - [inclinar, decantar, inclinació, decantació]
    - [redreçar, dreçar, equilibrar, redreçament]
- id: ca.loose-processes.inflar
  verdict: review
  poles:
    - [inflar, omplir, ompliment]
    - [desinflar, buidar]
- id: ca.loose-processes.isard
  verdict: review
  poles:
    - [isard, esquerp]
    - [sociable, dòcil, sociabilitat]
- id: ca.loose-processes.litoral
  verdict: review
  poles:
    - [litoral, costaner, marítim]
    - [interior, continental, terrestre]
- id: ca.loose-processes.naixement
  verdict: review
  poles:
    - [naixement, gènesi]
    - [mort, extinció, fi, ocàs]
- id: ca.loose-processes.nutritiu
  verdict: review
  poles:
    - [nutritiu, substanciós]
    - [insubstancial]
- id: ca.loose-processes.pallid
  verdict: review
  poles:
    - [pàl·lid, descolorit]
    - [acolorit, colrat, vermell]
- id: ca.loose-processes.penediment
  verdict: review
  poles:
    - [penediment, remordiment, contrició]
    - [impenitència, obstinació, contumàcia]
- id: ca.loose-processes.plenitud
  verdict: review
  poles:
    - [plenitud, apogeu]
    - [decadència, buidor]
- id: ca.loose-processes.polit
  verdict: review
  poles:
    - [polit, pulcre, endreçat]
    - [brut, deixat, malgirbat, descurat]
- id: ca.loose-processes.revifar
  verdict: review
  poles:
    - [revifar, reanimar]
    - [esmorteir, apagar]
- id: ca.loose-processes.solitari
  verdict: review
  poles:
    - [solitari, esquerp, retret]
    - [sociable, acompanyat, comunicatiu, sociabilitat]
- id: ca.loose-processes.somrient
  verdict: review
  poles:
    - [somrient, rialler]
    - [seriós, sorrut, plorós]
- id: ca.loose-processes.sorneguer
  verdict: review
  poles:
    - [sorneguer, burleta, irònic, murri, sarcàstic]
    - [sincer, seriós]
- id: ca.loose-processes.sucos
  verdict: review
  poles:
    - [sucós]
    - [sec, eixut, ressec]
- id: ca.loose-processes.tolerancia
  verdict: review
  poles:
    - [tolerància, respecte]
    - [intolerància, fanatisme, persecució]
