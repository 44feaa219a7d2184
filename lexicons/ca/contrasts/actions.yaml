# What people and things do. Model-written.
- id: ca.actions.remember
  poles:
    - [recordar, record, memòria, rememorar, evocar, memoritzar, commemorar]
    - [oblidar, oblit, descuidar, desmemòria, amnèsia]
- id: ca.actions.know
  poles:
    - [saber, conèixer, coneixement]
    - [ignorar, desconèixer, desconeixement, ignorància]
- id: ca.actions.understand
  poles:
    - [entendre, comprendre, comprensió]
    - [malinterpretar, incomprensió, malentès]
- id: ca.actions.heed
  poles:
    - [atendre, escoltar, fer cas, tenir en compte, considerar, atenció, acatar]
    - [ignorar, desatendre, desoir, obviar, negligir, passar per alt, menystenir, prescindir, desestimar]
- id: ca.actions.care
  poles:
    - [cuidar, tenir cura, vetllar, atendre]
    - [descuidar, descurar, negligir, abandonar, desatendre, maltractar]
- id: ca.actions.speak
  poles:
    - [parlar, dir, declarar, manifestar, expressar, esmentar, mencionar]
    - [callar, silenciar, emmudir, ometre]
- id: ca.actions.show
  poles:
    - [mostrar, ensenyar, exhibir, revelar, desvelar, descobrir, destapar, exposar, manifestar, divulgar, difondre,
       publicar, palesar, evidenciar, revelació, desemmascarar, visibilitzar, exhibició, divulgació, difusió, anunciar,
       proclamar, exterioritzar, demostrar, aflorar, esbombar, desvetllar, confessar, presentar]
    - [amagar, ocultar, ocultació, encobrir, tapar, dissimular, camuflar, emmascarar, silenciar, velar, invisibilitzar,
       encobriment, amagat, ocult, dissimulació, callar, censurar, enterrar, disfressar, secret]
- id: ca.actions.cover
  poles:
    - [cobrir, tapar, recobrir]
    - [descobrir, destapar]
- id: ca.actions.appear
  poles:
    - [aparèixer, aparició, sorgir, sorgiment, emergir, aflorar, brollar, reaparèixer, aparegut, manifestar-se, néixer]
    - [desaparèixer, desaparició, esvair, esfumar, extingir, dissipar, desaparegut, fondre's, evaporar]
- id: ca.actions.find
  poles:
    - [trobar, localitzar, troballa, recuperar, retrobar]
    - [perdre, extraviar, esgarriar, pèrdua]
- id: ca.actions.build
  poles:
    - [construir, construcció, edificar, edificació, bastir, erigir, alçar, aixecar, crear, creació, fundar, fabricar,
       reconstruir, constructiu, reconstrucció, reedificar, aixecament, confeccionar, elaborar, forjar, produir]
    - [destruir, destrucció, enderrocar, enderroc, demolir, demolició, derruir, arrasar, ensorrar, destrossar, devastar,
       aniquilar, desmantellar, esfondrar, assolar, destructiu, destructor, destrossa, devastació, desfer, trencar,
       abatre, tombar, dinamitar, esmicolar, derruït, ruïna]
- id: ca.actions.create
  poles:
    - [crear, creació, fundar, fundació, constituir, instituir, establir, formar, generar]
    - [eliminar, eliminació, suprimir, supressió, dissoldre, dissolució, abolir, erradicar, extingir, liquidar]
- id: ca.actions.assemble
  poles:
    - [muntar, muntatge, acoblar, instal·lar, compondre, armar]
    - [desmuntar, desmuntatge, desinstal·lar, descompondre, desballestar, desarticular]
- id: ca.actions.do
  poles:
    - [fer]
    - [desfer]
- id: ca.actions.repair
  poles:
    - [reparar, reparació, arreglar, adobar, restaurar, restauració, rehabilitar, arranjar, esmenar, apanyar, refer]
    - [espatllar, trencar, avariar, malmetre, danyar, deteriorar, fer malbé, destrossar, esguerrar, rompre, avaria]
- id: ca.actions.function
  poles:
    - [funcionar, rutllar]
    - [fallar, avariar, espatllar]
- id: ca.actions.keep
  poles:
    - [conservar, conservació, mantenir, manteniment, preservar, preservació, guardar, retenir, emmagatzemar, desar,
       custodiar, arxivar, salvaguardar]
    - [llençar, rebutjar, descartar, eliminar, perdre, destruir, desfer-se de, desprendre's de, suprimir, abandonar,
       malbaratar]
- id: ca.actions.change
  poles:
    - [canviar, canvi, modificar, modificació, alterar, alteració, transformar, transformació, variar, variació,
       reformar, mudar, canviant, alterat, mutar, mutació, evolucionar, renovar, revolucionar, capgirar, reconvertir,
       rectificar, substituir]
    - [mantenir, conservar, preservar, perpetuar, romandre, manteniment, conservació, immutable, inalterat, invariable,
       continuar]
- id: ca.actions.use
  poles:
    - [aprofitar, aprofitament, utilitzar, reutilitzar, reciclar]
    - [desaprofitar, malbaratar, malgastar, desaprofitament]
- id: ca.actions.usage
  poles:
    - [ús]
    - [desús]
- id: ca.actions.choose
  poles:
    - [triar, escollir, elegir, seleccionar, optar, preferir]
    - [descartar, rebutjar, refusar]
- id: ca.actions.claim
  poles:
    - [reclamar, reivindicar, exigir, reivindicació]
    - [renunciar, renúncia, desistir, abdicar]
- id: ca.actions.face
  poles:
    - [afrontar, encarar, enfrontar, assumir, abordar, plantar cara]
    - [evitar, eludir, defugir, esquivar, evadir, fugir]
- id: ca.actions.achieve
  poles:
    - [aconseguir, assolir, obtenir, atènyer, conquerir, assoliment, consecució, reeixir, triomfar, superar]
    - [fracassar, fallar, perdre, desistir]
- id: ca.actions.solve
  poles:
    - [resoldre, solucionar, arreglar, remeiar]
    - [complicar, agreujar, empitjorar]
- id: ca.actions.cooperate
  poles:
    - [col·laborar, col·laboració, cooperar, cooperació]
    - [competir, rivalitzar, boicotejar, sabotejar]
- id: ca.actions.integrate
  poles:
    - [integrar, integració, inserir, inserció, reinserir, inclusió, assimilar]
    - [marginar, marginació, segregar, segregació, discriminar, discriminació, aïllar, aïllament, exclusió, arraconar]
- id: ca.actions.connect
  poles:
    - [connectar, comunicar, enllaçar, interconnectar, comunicació]
    - [aïllar, incomunicar, desconnectar, incomunicació]
- id: ca.actions.mix
  poles:
    - [barrejar, mesclar, barreja, mescla, combinar]
    - [separar, destriar]
- id: ca.actions.equalise
  poles:
    - [igualar, equiparar, anivellar, assimilar]
    - [diferenciar, desigualar, distingir, discriminar]
- id: ca.actions.distinguish
  poles:
    - [distingir, diferenciar, discernir, destriar]
    - [confondre]
- id: ca.actions.resemble
  poles:
    - [assemblar, coincidir, concordar]
    - [diferir, contrastar, divergir]
- id: ca.actions.persuade
  poles:
    - [persuadir, convèncer, induir, incitar, instigar, animar, exhortar, instar]
    - [dissuadir, desaconsellar, dissuasió]
- id: ca.actions.guide
  poles:
    - [orientar, orientació, guiar, encaminar]
    - [desorientar, desorientació, despistar, desviar, desencaminar, confondre]
- id: ca.actions.inform
  poles:
    - [informar, informació]
    - [desinformar, desinformació]
- id: ca.actions.clarify
  poles:
    - [aclarir, aclariment, esclarir, dilucidar, clarificar]
    - [confondre, enterbolir, embolicar, enfosquir]
- id: ca.actions.encode
  poles:
    - [codificar, xifrar, encriptar]
    - [descodificar, desxifrar, desencriptar]
- id: ca.actions.compress
  poles:
    - [comprimir, compressió]
    - [descomprimir, descompressió]
- id: ca.actions.emphasise
  poles:
    - [destacar, ressaltar, remarcar, subratllar, emfatitzar, accentuar, realçar, recalcar]
    - [minimitzar, dissimular, relativitzar]
- id: ca.actions.mobilise
  poles:
    - [mobilitzar, mobilització, convocar]
    - [desmobilitzar, desmobilització, desconvocar]
- id: ca.actions.block
  poles:
    - [bloquejar, bloqueig, obstruir, obstrucció, embussar, encallar, taponar, obturar, congestionar]
    - [desbloquejar, desembussar, desencallar, desobstruir, descongestionar]
- id: ca.actions.control
  poles:
    - [controlar, control, dominar, contenir, reprimir]
    - [descontrolar, descontrol, desfermar, desbocar]
- id: ca.actions.supply
  poles:
    - [proveir, abastir, subministrar, dotar, fornir, proveïment, abastament, equipar]
    - [privar, desproveir, desposseir, privació, desabastiment]
- id: ca.actions.share
  poles:
    - [compartir, repartir, distribuir, repartiment]
    - [acaparar, monopolitzar, acaparament]
- id: ca.actions.absorb
  poles:
    - [absorbir, absorció, captar]
    - [emetre, emissió, expel·lir, desprendre, expulsar, irradiar]
- id: ca.actions.sow
  poles:
    - [sembrar, sembra, plantar]
    - [collir, collita, segar, arrencar]
- id: ca.actions.forest
  poles:
    - [reforestar, reforestació, repoblar]
    - [desforestar, desforestació, talar]
- id: ca.actions.root
  poles:
    - [arrelar, arrelament]
    - [desarrelar, desarrelament]
- id: ca.actions.habit
  poles:
    - [acostumar, habituar, avesar]
    - [desacostumar, deshabituar, desavesar]
- id: ca.actions.adapt
  poles:
    - [adaptat, adaptació, ajustat]
    - [inadaptat, inadaptació, desajustat, desajust]
- id: ca.actions.settle
  poles:
    - [colonitzar, colonització]
    - [descolonitzar, descolonització]
- id: ca.actions.promote
  only_near: [càrrec, categoria, rang, equip, divisió, lloc]
  poles:
    - [ascendir, promocionar, ascens, promoció]
    - [degradar, descendir, descens, relegar]
- id: ca.actions.lead
  kind: converse
  poles:
    - [liderar, encapçalar, precedir]
    - [seguir, succeir]
- id: ca.actions.greet
  poles:
    - [benvinguda, hola]
    - [comiat, adeu]
- id: ca.actions.caress
  poles:
    - [acariciar, acaronar, amanyagar, carícia]
    - [colpejar, pegar, bufetejar, apallissar]
- id: ca.actions.respect
  poles:
    - [respectar, respecte]
    - [ofendre, ofensa, ultratjar, profanar, vexar]
- id: ca.actions.revive
  poles:
    - [reviure, revifar, reactivar, revitalitzar, ressorgir, renéixer, reactivació, ressorgiment, recuperació]
    - [decaure, llanguir, esllanguir, declinar, esmorteir, agonitzar]
- id: ca.actions.last
  poles:
    - [durar, perdurar, persistir, subsistir]
    - [caducar, expirar, extingir]
- id: ca.actions.exist
  poles:
    - [existent, existència]
    - [inexistent, inexistència]
- id: ca.actions.evolve
  poles:
    - [evolucionar, evolució, progrés]
    - [involucionar, estancament, estancar]
- id: ca.actions.sharpen
  poles:
    - [afilar, esmolar]
    - [esmussar]
- id: ca.actions.wrinkle
  poles:
    - [arrugar, rebregar]
    - [allisar, planxar]
- id: ca.actions.paint
  poles:
    - [acolorir, tenyir]
    - [descolorir, destenyir]
- id: ca.actions.sew
  poles:
    - [cosir]
    - [descosir]
- id: ca.actions.screw
  poles:
    - [cargolar, enroscar, caragolar]
    - [descargolar, desenroscar]
- id: ca.actions.sweeten
  poles:
    - [endolcir, ensucrar]
    - [amargar]
- id: ca.actions.write
  poles:
    - [escriure, anotar, apuntar]
    - [esborrar, ratllar]
- id: ca.actions.legitimise
  poles:
    - [legitimar, legitimació]
    - [deslegitimar, deslegitimació]
- id: ca.actions.humanise
  poles:
    - [humanitzar]
    - [deshumanitzar]
- id: ca.actions.train
  poles:
    - [capacitar, habilitar]
    - [incapacitar, inhabilitar, inhabilitació, incapacitació]
- id: ca.actions.qualify
  poles:
    - [classificar, classificació]
    - [desqualificar, eliminar, eliminació, desqualificació]
