# Loose opposites, each named after its headword: how people treat one another. Model-written.
- id: ca.loose-conduct.abstenir
  verdict: review
  poles:
    - [abstenir, privar]
    - [abusar, gaudir, participar]
- id: ca.loose-conduct.acollidor
  verdict: review
  poles:
    - [acollidor, hospitalari]
    - [inhòspit, hostil, inhospitalari]
- id: ca.loose-conduct.adaptar
  verdict: review
  poles:
    - [adaptar, ajustar, adequar, ajustament]
    - [desajustar, desencaixar]
- id: ca.loose-conduct.aleatori
  verdict: review
  poles:
    - [aleatori, casual]
    - [previst, determinat, deliberat]
- id: ca.loose-conduct.alineacio
  verdict: review
  poles:
    - [alineació]
    - [desalineació, desordre]
- id: ca.loose-conduct.alinear
  verdict: review
  poles:
    - [alinear, arrenglerar, alineació, alineament]
    - [desordenar, desalinear]
- id: ca.loose-conduct.ambicios
  verdict: review
  poles:
    - [ambiciós, cobdiciós]
    - [conformista, modest, desinteressat, conformisme]
- id: ca.loose-conduct.amenaca
  verdict: review
  poles:
    - [amenaça, intimidació]
    - [protecció, garantia, seguretat]
- id: ca.loose-conduct.angunios
  verdict: review
  poles:
    - [anguniós, angoixant]
    - [tranquil·litzador, relaxant]
- id: ca.loose-conduct.apressar
  verdict: review
  poles:
    - [apressar, urgir]
    - [retardar, ajornar, frenar]
- id: ca.loose-conduct.arriscar
  verdict: review
  poles:
    - [arriscar, aventurar, exposar]
    - [assegurar, protegir, preservar, assegurament]
- id: ca.loose-conduct.assegurar
  verdict: review
  poles:
    - [assegurar, garantir, afermar, assegurament]
    - [arriscar, comprometre, exposar]
- id: ca.loose-conduct.atabalar
  verdict: review
  poles:
    - [atabalar, atordir, marejar]
    - [asserenar, calmar, espavilar]
- id: ca.loose-conduct.captivar
  verdict: review
  poles:
    - [captivar, encisar, seduir]
    - [repel·lir, desencantar, avorrir]
- id: ca.loose-conduct.capturar
  verdict: review
  poles:
    - [capturar, atrapar, enxampar]
    - [alliberar, amollar, deslliurar, alliberació, alliberador]
- id: ca.loose-conduct.centrar
  verdict: review
  poles:
    - [centrar, concentrar]
    - [descentrar, desviar, dispersar, desviació, desviament]
- id: ca.loose-conduct.civisme
  verdict: review
  poles:
    - [civisme, urbanitat]
    - [incivisme, vandalisme, grolleria]
- id: ca.loose-conduct.cobejanca
  verdict: review
  poles:
    - [cobejança, ambició, desig]
    - [desinterès, generositat]
- id: ca.loose-conduct.cobejar
  verdict: review
  poles:
    - [cobejar, desitjar, voler, envejar]
    - [rebutjar, menysprear]
- id: ca.loose-conduct.comoditat
  verdict: review
  poles:
    - [comoditat, confort]
    - [incomoditat, molèstia, nosa]
- id: ca.loose-conduct.compensar
  verdict: review
  poles:
    - [compensar, rescabalar, indemnitzar, compensació, indemnització]
    - [perjudicar, damnificar, danyar]
- id: ca.loose-conduct.comprometre
  verdict: review
  poles:
    - [comprometre, obligar]
    - [eximir, dispensar, alliberar, dispensador, alliberació, alliberador]
- id: ca.loose-conduct.condensar
  verdict: review
  poles:
    - [condensar, concentrar]
    - [diluir, evaporar, ampliar]
- id: ca.loose-conduct.conquerir
  verdict: review
  poles:
    - [conquerir, envair, conqueridor]
    - [perdre, alliberar, evacuar, alliberació, alliberador]
- id: ca.loose-conduct.contencio
  verdict: review
  poles:
    - [contenció, fre]
    - [desbordament, desenfrenament]
- id: ca.loose-conduct.corregir
  verdict: review
  poles:
    - [corregir, esmenar, rectificar, corregiment, corregidor, rectificació]
    - [ratificar, espatllar, corrompre]
- id: ca.loose-conduct.deformacio
  verdict: review
  poles:
    - [deformació, distorsió]
    - [fidelitat, exactitud]
- id: ca.loose-conduct.deformar
  verdict: review
  poles:
    - [deformar, desfigurar, distorsionar, deformació]
    - [restaurar, embellir, embelliment]
- id: ca.loose-conduct.deler
  verdict: review
  poles:
    - [deler, anhel, afany, ànsia]
    - [desgana, indiferència, apatia, desinterès]
- id: ca.loose-conduct.desafiar
  verdict: review
  poles:
    - [desafiar, reptar, desafiament]
    - [acatar, obeir]
- id: ca.loose-conduct.desbordar
  verdict: review
  poles:
    - [desbordar, sobreeixir, desbordament]
    - [contenir, canalitzar]
- id: ca.loose-conduct.desig
  verdict: review
  poles:
    - [desig, apetència]
    - [inapetència, indiferència]
- id: ca.loose-conduct.desitjar
  verdict: review
  poles:
    - [desitjar, anhelar, cobejar]
    - [rebutjar, desdenyar, avorrir]
- id: ca.loose-conduct.diluir
  verdict: review
  poles:
    - [diluir, aigualir]
    - [concentrar, espessir, condensar]
- id: ca.loose-conduct.disponible
  verdict: review
  poles:
    - [disponible, lliure, vacant]
    - [ocupat, indisponible, reservat]
- id: ca.loose-conduct.dominant
  verdict: review
  poles:
    - [dominant, predominant, hegemònic]
    - [dominat, submís, minoritari, subordinat]
- id: ca.loose-conduct.dominar
  verdict: review
  poles:
    - [dominar, sotmetre]
    - [obeir, alliberar, servir, alliberació, alliberador]
- id: ca.loose-conduct.eloquent
  verdict: review
  poles:
    - [eloqüent, expressiu, eloqüència, expressivitat]
    - [inexpressiu, callat]
- id: ca.loose-conduct.embogir
  verdict: review
  poles:
    - [embogir, enfollir]
    - [asserenar]
- id: ca.loose-conduct.emocional
  verdict: review
  poles:
    - [emocional, passional]
    - [racional, cerebral, fred]
- id: ca.loose-conduct.enardir
  verdict: review
  poles:
    - [enardir, animar, excitar, encoratjar, excitació]
    - [desanimar, calmar]
- id: ca.loose-conduct.encaixar
  verdict: review
  poles:
    - [encaixar, ajustar, ajustament]
    - [desencaixar, dislocar]
- id: ca.loose-conduct.enganyar
  verdict: review
  poles:
    - [enganyar, entabanar, ensarronar]
    - [desenganyar, desemmascarar]
- id: ca.loose-conduct.equivocar
  verdict: review
  poles:
    - [equivocar, errar]
    - [encertar, endevinar]
- id: ca.loose-conduct.esclatar
  verdict: review
  poles:
    - [esclatar, rebentar]
    - [contenir, apagar]
- id: ca.loose-conduct.esgotar
  verdict: review
  poles:
    - [esgotar, acabar, gastar]
    - [omplir, reposar, ompliment]
- id: ca.loose-conduct.esperar
  verdict: review
  poles:
    - [esperar, confiar]
    - [desesperar, desconfiar]
- id: ca.loose-conduct.excavar
  verdict: review
  poles:
    - [excavar, cavar, excavació]
    - [reblir, colgar, rebliment]
- id: ca.loose-conduct.fatalitat
  verdict: review
  poles:
    - [fatalitat, destí]
    - [atzar, sort]
- id: ca.loose-conduct.foradar
  verdict: review
  poles:
    - [foradar, perforar, perforació]
    - [tapar, obturar, obturació]
- id: ca.loose-conduct.foragitar
  verdict: review
  poles:
    - [foragitar, expulsar, treure, allunyar]
    - [atreure, acollir]
- id: ca.loose-conduct.frisar
  verdict: review
  poles:
    - [frisar, impacientar]
    - [esperar, calmar]
- id: ca.loose-conduct.inhospit
  verdict: review
  poles:
    - [inhòspit, desolat]
    - [acollidor, habitable, agradable]
- id: ca.loose-conduct.lentitud
  verdict: review
  poles:
    - [lentitud, parsimònia]
    - [rapidesa, agilitat, vivesa]
- id: ca.loose-conduct.liberal
  verdict: review
  poles:
    - [liberal, permissiu, tolerant]
    - [purità, intolerant, conservador, autoritari]
- id: ca.loose-conduct.mitic
  verdict: review
  poles:
    - [mític, llegendari, fabulós]
    - [real, històric]
- id: ca.loose-conduct.molestia
  verdict: review
  poles:
    - [molèstia, nosa, incomoditat]
    - [comoditat, plaer, benestar]
- id: ca.loose-conduct.obstruir
  verdict: review
  poles:
    - [obstruir, tapar, bloquejar]
    - [obrir, alliberar, alliberació, alliberador]
- id: ca.loose-conduct.ocupar
  verdict: review
  poles:
    - [ocupar, omplir, ompliment]
    - [desocupar, buidar, desallotjar, evacuar, desallotjament]
- id: ca.loose-conduct.parsimonia
  verdict: review
  poles:
    - [parsimònia, flegma]
    - [pressa, nerviosisme, rapidesa]
- id: ca.loose-conduct.pendent
  verdict: review
  poles:
    - [pendent, inacabat]
    - [resolt, enllestit, acabat]
- id: ca.loose-conduct.pentinar
  verdict: review
  poles:
    - [pentinar]
    - [despentinar, escabellar]
- id: ca.loose-conduct.preparar
  verdict: review
  poles:
    - [preparar, planejar, preveure, preparació, planejament]
    - [improvisar, descuidar, improvisador]
- id: ca.loose-conduct.reaccio
  verdict: review
  poles:
    - [reacció, resposta]
    - [passivitat, inèrcia]
- id: ca.loose-conduct.renovacio
  verdict: review
  poles:
    - [renovació, regeneració, modernització]
    - [envelliment, estancament, decadència, immobilisme]
- id: ca.loose-conduct.reprimir
  verdict: review
  poles:
    - [reprimir, contenir, refrenar]
    - [desfermar, alliberar, desfogar, alliberació, alliberador]
- id: ca.loose-conduct.reprovar
  verdict: review
  poles:
    - [reprovar, criticar, suspendre, reprovació]
    - [aprovar, elogiar]
- id: ca.loose-conduct.revolucio
  verdict: review
  poles:
    - [revolució, revolta, rebel·lió, insurrecció]
    - [submissió, obediència, acatament, ordre]
- id: ca.loose-conduct.sobresortir
  verdict: review
  poles:
    - [sobresortir, excel·lir, despuntar]
    - [fracassar]
- id: ca.loose-conduct.transmissor
  verdict: review
  poles:
    - [transmissor, emissor]
    - [receptor, destinatari]
