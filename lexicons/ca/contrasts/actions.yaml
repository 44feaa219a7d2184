# What people and things do. Model-written.
- id: ca.actions.remember
  poles:
    - [recordar, record, memòria, rememorar, evocar, evocador, evocatiu, memoritzar, memorització, commemorar,
       commemoratiu, retenir, recordança, reminiscència, reminiscent, rememoració, remembrar, remembrança, membrar,
       recordatori, commemoració, evocació]
    - [oblidar, oblit, descuidar, desmemòria, amnèsia, oblidadís, desmemoriat, oblidament, oblidança, preterició]
- id: ca.actions.know
  poles:
    - [saber, conèixer, coneixement, dominar, aprendre, assabentar]
    - [ignorar, desconèixer, desconeixement, ignorància, desaprendre]
- id: ca.actions.understand
  poles:
    - [entendre, comprendre, comprensió, copsar, captar, captació, captador, assimilar, assimilació, entenedor]
    - [malinterpretar, incomprensió, malentès, confondre, malentendre, desconcert]
- id: ca.actions.heed
  poles:
    - [atendre, escoltar, fer cas, tenir en compte, considerar, atenció, acatar]
    - [ignorar, desatendre, desoir, obviar, negligir, passar per alt, menystenir, prescindir, desestimar]
- id: ca.actions.care
  poles:
    - [cuidar, tenir cura, vetllar, atendre, atès, cura, assistir, mimar, protegir, acompanyar, agombolar, agombol,
       custodiar, tutelar]
    - [descuidar, descurar, negligir, abandonar, desatendre, maltractar, maltractament, desatès, desatenció,
       abandonament, negligència, ignorar, oblidar, desemparar, desentendre]
- id: ca.actions.speak
  poles:
    - [parlar, dir, declarar, declaració, declaratiu, manifestar, manifestador, expressar, esmentar, mencionar,
       pronunciar, pronunciació, comunicar, revelar, revelador, proferir, verbalitzar, verbalització, menció]
    - [callar, silenciar, silenciament, emmudir, emmudiment, ometre, silenci, mutisme, omissió]
- id: ca.actions.show
  poles:
    - [mostrar, ensenyar, exhibir, exhibidor, revelar, revelador, desvelar, descobrir, descobridor, destapar, exposar,
       manifestar, manifestador, divulgar, divulgador, divulgatiu, difondre, publicar, publicador, palesar, evidenciar,
       revelació, desemmascarar, visibilitzar, visibilització, exhibició, divulgació, difusió, anunciar, anunciador,
       proclamar, exterioritzar, exteriorització, demostrar, demostració, demostrador, aflorar, aflorament, esbombar,
       desvetllar, confessar, presentar, palesament, patentitzar, ostentar, ostentació, exposició, mostra, descobriment,
       propalar, pregonar, proclamació, publicació, ventilar, airejar, delatar, traslluir, escenificar, visibilitat,
       transparentar, denotar, reflectir, traspuar]
    - [amagar, ocultar, ocultació, encobrir, tapar, dissimular, camuflar, emmascarar, emmascarament, silenciar,
       silenciament, velar, invisibilitzar, invisibilització, encobriment, amagat, ocult, dissimulació, callar,
       censurar, enterrar, enterrament, disfressar, secret, amagatall, amagament, recòndit, celar, tapament, soterrar,
       soterrament, encobridor, camuflatge, ocultament, escamotejar, eclipsar, invisible, tapadora]
- id: ca.actions.cover
  poles:
    - [cobrir, tapar, tapament, recobrir, recobriment, cobriment, revestir, embolcallar, abrigar, velar]
    - [descobrir, descobridor, destapar, desvelar, despullar, despullament, desabrigar]
- id: ca.actions.appear
  poles:
    - [aparèixer, aparició, sorgir, sorgiment, emergir, aflorar, aflorament, brollar, reaparèixer, aparegut,
       manifestar-se, néixer, despuntar, eclosió, irrompre, comparèixer, ressorgir]
    - [desaparèixer, desaparició, esvair, esfumar, extingir, dissipar, dissipador, desaparegut, fondre's, evaporar,
       evaporador, esvaïment, esvanir, evanescència, volatilitzar, eclipsar-se, extinció, dissipació]
- id: ca.actions.find
  poles:
    - [trobar, trobament, localitzar, localització, troballa, recuperar, recuperador, retrobar, retrobament, descobrir,
       descobridor, descobriment, trobada, detectar]
    - [perdre, extraviar, extraviament, esgarriar, pèrdua, perdut]
- id: ca.actions.build
  poles:
    - [construir, construcció, edificar, edificació, bastir, erigir, alçar, alçament, aixecar, aixecador, crear,
       creador, creació, fundar, fabricar, fabricació, reconstruir, constructiu, constructivament, reconstrucció,
       reedificar, reedificació, aixecament, confeccionar, elaborar, elaboració, elaborador, forjar, forjador, produir,
       constructor, edificador, erecció, cimentar, fonamentar, fonamentació, obrar]
    - [destruir, destrucció, enderrocar, enderroc, demolir, demolició, derruir, arrasar, arrasament, ensorrar,
       destrossar, devastar, devastador, aniquilar, aniquilació, aniquilament, desmantellar, desmantellament, esfondrar,
       esfondrament, assolar, destructiu, destructivitat, destructor, destrossa, devastació, desfer, trencar, abatre,
       tombar, dinamitar, esmicolar, esmicolament, derruït, ruïna, enderrocament, derrocar, derrocament, esbucar,
       enrunar, enrunament, arruïnar, anorrear, anorreament, assolament, demolidor, esbaldregar, desfeta, estrall,
       ensulsir, ensulsiar]
- id: ca.actions.create
  poles:
    - [crear, creador, creació, fundar, fundació, constituir, instituir, establir, formar, generar, generador,
       generatiu, originar, engendrar, engendrament, inventar, concebre, idear, ideació, produir, gestar, articular,
       articulació, articulador, articulatori, promoure, impulsar, instaurar, implantar, implantació, forjar, forjador]
    - [eliminar, eliminador, eliminatori, eliminació, suprimir, supressió, dissoldre, dissolució, abolir, erradicar,
       erradicació, extingir, liquidar, liquidació, liquidatiu, destruir, anul·lar, anul·lador, anihilar, anihilació,
       anihilament, anorrear, anorreament, exterminar, exterminació, exterminador, eradicar, desmantellar,
       desmantellament, desarticular, desarticulació, clausurar, desballestar, desballestament, desballestador]
- id: ca.actions.assemble
  poles:
    - [muntar, muntatge, acoblar, acoblament, acoblador, instal·lar, instal·lador, compondre, armar]
    - [desmuntar, desmuntatge, desinstal·lar, desinstal·lació, descompondre, desballestar, desballestament,
       desballestador, desarticular, desarticulació]
- id: ca.actions.do
  poles:
    - [fer]
    - [desfer]
- id: ca.actions.repair
  poles:
    - [reparar, reparació, arreglar, arreglament, adobar, adobament, restaurar, restauratiu, restauració, rehabilitar,
       rehabilitació, rehabilitador, arranjar, arranjament, arranjador, esmenar, apanyar, refer, redreçar, redreçament,
       corregir, corregiment, corregidor, remeiar, recompondre, restablir, restabliment, apedaçar, apariar, solucionar,
       solucionador, reparador, adob, compostura, recomposició, restaurat, esmena, refecció]
    - [espatllar, trencar, avariar, malmetre, danyar, deteriorar, fer malbé, destrossar, esguerrar, rompre, avaria,
       desgavellar, desbaratar, inutilitzar, inutilització, arruïnar, empitjorar, torçar, trinxar, esbotzar,
       espatlladura, espatllament, malmenar, esgavellar, desllorigar, desmanegar, trencadissa, deterioració, avariat]
- id: ca.actions.function
  poles:
    - [funcionar, funcionament, rutllar]
    - [fallar, avariar, espatllar]
- id: ca.actions.keep
  poles:
    - [conservar, conservació, mantenir, mantenidor, manteniment, preservar, preservador, preservació, guardar,
       guardador, retenir, emmagatzemar, emmagatzemament, desar, custodiar, arxivar, arxivament, salvaguardar, servar,
       retenció, estojar, conservatiu, conservat, perpetuar, perpetuació]
    - [llençar, rebutjar, descartar, eliminar, eliminador, eliminatori, perdre, destruir, desfer-se de, desprendre's de,
       suprimir, abandonar, malbaratar, malbaratador, desprendre, arraconar, arraconament, bandejar, bandejament]
- id: ca.actions.change
  poles:
    - [canviar, canviador, canvi, modificar, modificador, modificació, alterar, alteració, transformar, transformació,
       variar, variació, reformar, mudar, canviant, alterat, mutar, mutació, evolucionar, renovar, renovació,
       revolucionar, capgirar, capgirament, reconvertir, rectificar, rectificació, substituir, mudança, metamorfosi,
       metamorfosar, transmutar, transfigurar, permutar, trastocar, innovar, transformador]
    - [mantenir, mantenidor, conservar, conservatiu, preservar, preservador, perpetuar, perpetuació, romandre,
       manteniment, conservació, immutable, inalterat, invariable, continuar, continuador, permanència, fixesa,
       immutabilitat, invariabilitat, estabilitat, conservador]
- id: ca.actions.use
  poles:
    - [aprofitar, aprofitament, utilitzar, utilització, reutilitzar, reutilització, reciclar, reciclador, emprar, usar,
       explotar, rendibilitzar, optimitzar, treure partit]
    - [desaprofitar, malbaratar, malbaratador, malgastar, desaprofitament, desestimar, infrautilitzar, llençar,
       desaprofitat, malaguanyar]
- id: ca.actions.usage
  poles:
    - [ús]
    - [desús]
- id: ca.actions.choose
  poles:
    - [triar, triador, escollir, elegir, seleccionar, optar, preferir, elecció, tria, selecció, escollit, opció]
    - [descartar, rebutjar, refusar, descart, rebuig, eliminar, eliminador, eliminatori]
- id: ca.actions.claim
  poles:
    - [reclamar, reivindicar, reivindicatiu, exigir, reivindicació, acceptar]
    - [renunciar, renúncia, desistir, desistiment, abdicar, abdicació]
- id: ca.actions.face
  poles:
    - [afrontar, afrontació, encarar, enfrontar, assumir, abordar, plantar cara, confrontar, confrontament, escometre,
       encarament, afrontament, confrontació, desafiar, desafiament, desafiador, reptar, acceptar]
    - [evitar, evitació, eludir, defugir, esquivar, evadir, fugir, escapolir, obviar, ignorar, elusió, evasió, evasiu,
       esquivament, defugida, escapatòria, sortejar]
- id: ca.actions.achieve
  poles:
    - [aconseguir, aconseguiment, aconseguidor, assolir, obtenir, atènyer, conquerir, conqueridor, assoliment,
       consecució, reeixir, reeiximent, triomfar, superar, superació, materialitzar, materialització, culminar,
       consumar, consumació, acomplir, acompliment, coronar, coronació, coronament]
    - [fracassar, fallar, perdre, desistir, desistiment, frustrar, avortar, avortament, truncar, truncament]
- id: ca.actions.solve
  poles:
    - [resoldre, solucionar, solucionador, arreglar, arreglament, remeiar, resolució, solució, desenllaçar,
       desentrellar]
    - [complicar, agreujar, empitjorar, enredar, embolicar]
- id: ca.actions.cooperate
  poles:
    - [col·laborar, col·laboració, cooperar, cooperador, cooperació, ajudar, coordinar, coordinador, coadjuvar]
    - [competir, competició, rivalitzar, boicotejar, sabotejar, sabotejador, obstaculitzar, obstaculització, entorpir,
       entorpiment]
- id: ca.actions.integrate
  poles:
    - [integrar, integració, inserir, inserció, reinserir, inclusió, assimilar, incloure, incorporar, acollir, unir,
       unit, integrat, barrejar, cohesionar, cohesionador, arrelar, assimilació, inclusiu, inclusivitat, cohesió]
    - [marginar, marginació, segregar, segregació, discriminar, discriminador, discriminació, aïllar, aïllador,
       aïllament, exclusió, arraconar, arraconament, excloure, apartar, separar, separador, segregat, marginat, aïllat,
       estigmatitzar, estigmatització, estigmatitzador, guetitzar, ostracisme, bandejar, bandejament, apartheid]
- id: ca.actions.connect
  poles:
    - [connectar, comunicar, enllaçar, enllaçador, interconnectar, comunicació]
    - [aïllar, aïllador, incomunicar, desconnectar, incomunicació]
- id: ca.actions.mix
  poles:
    - [barrejar, mesclar, barreja, mescla, combinar, combinació, entremesclar, amalgama, amalgamar, mixtura, mixtió,
       barrejat]
    - [separar, separador, destriar, destriament, discernir, discerniment, garbellar]
- id: ca.actions.equalise
  poles:
    - [igualar, igualació, equiparar, equiparació, anivellar, anivellació, anivellament, anivellador, assimilar,
       assimilació]
    - [diferenciar, diferenciació, diferenciador, desigualar, distingir, discriminar, discriminador, contrastar]
- id: ca.actions.distinguish
  poles:
    - [distingir, diferenciar, diferenciació, diferenciador, discernir, discerniment, destriar]
    - [confondre]
- id: ca.actions.resemble
  poles:
    - [assemblar, coincidir, concordar]
    - [diferir, contrastar, divergir]
- id: ca.actions.persuade
  poles:
    - [persuadir, convèncer, induir, incitar, incitador, instigar, instigador, animar, animació, exhortar, instar,
       impel·lir, empènyer, encoratjar, encoratjament, persuasiu, convenciment, convicció, inducció, incitació,
       instigació, exhortació]
    - [dissuadir, desaconsellar, dissuasió, descoratjar, desanimar, dissuasiu]
- id: ca.actions.guide
  poles:
    - [orientar, orientació, guiar, encaminar, encaminament, encaminador, conduir, dirigir, encarrilar]
    - [desorientar, desorientació, despistar, desviar, desviació, desviament, desviador, desencaminar, confondre,
       esgarriar, extraviar, extraviament, desconcertar]
- id: ca.actions.inform
  poles:
    - [informar, informador, informació]
    - [desinformar, desinformació]
- id: ca.actions.clarify
  poles:
    - [aclarir, aclaridor, aclariment, esclarir, esclariment, esclaridor, dilucidar, dilucidació, clarificar,
       clarificació, clarificador, explicar, explicació, explicatiu, desxifrar, desxiframent, elucidar, elucidació,
       il·luminar, il·luminador, precisar, explicitar, explicitació, puntualitzar, puntualització, desembrollar]
    - [confondre, enterbolir, embolicar, enfosquir, enfosquiment, embrollar, ofuscar, ofuscació, complicar,
       desconcertar, amagar, ocultar, ocultament]
- id: ca.actions.encode
  poles:
    - [codificar, codificació, codificador, xifrar, encriptar, encriptació]
    - [descodificar, descodificació, descodificador, desxifrar, desxiframent, desencriptar, desencriptació]
- id: ca.actions.compress
  poles:
    - [comprimir, compressió]
    - [descomprimir, descompressió]
- id: ca.actions.emphasise
  poles:
    - [destacar, ressaltar, remarcar, subratllar, emfatitzar, accentuar, realçar, realçament, recalcar, recalcament,
       emfasitzar, reblar, insistir, èmfasi, emfàtic, emfàticament, ressalt, relleu, accentuació]
    - [minimitzar, minimització, dissimular, relativitzar, restar importància, banalitzar, banalització, ometre,
       atenuar, atenuació, difuminar, difuminació]
- id: ca.actions.mobilise
  poles:
    - [mobilitzar, mobilitzador, mobilització, convocar]
    - [desmobilitzar, desmobilització, desconvocar]
- id: ca.actions.block
  poles:
    - [bloquejar, bloquejador, bloqueig, obstruir, obstrucció, embussar, encallar, encallament, taponar, taponament,
       obturar, obturació, congestionar, embús, obstruït, barrar, interceptar, embossar, entrebancar]
    - [desbloquejar, desembussar, desembussador, desencallar, desobstruir, descongestionar, desobstrucció, desbloqueig,
       desembossar, destapar, obrir]
- id: ca.actions.control
  poles:
    - [controlar, control, dominar, contenir, reprimir, controlat, controladament, refrenar, moderar]
    - [descontrolar, descontrol, desfermar, desbocar, descontrolat, descontroladament, incontrolable, incontenible,
       ingovernable, desenfrenat]
- id: ca.actions.supply
  poles:
    - [proveir, abastir, abastiment, subministrar, dotar, fornir, forniment, proveïment, abastament, equipar, equipació,
       aprovisionar, aprovisionament, proporcionar, assortir, nodrir, nodriment, avituallar, assortiment, pertrets,
       dotació]
    - [privar, desproveir, desposseir, privació, desabastiment, racionar, racionament, desproveïment]
- id: ca.actions.share
  poles:
    - [compartir, repartir, repartició, distribuir, repartiment, redistribuir, compartició]
    - [acaparar, monopolitzar, monopolització, acaparament, retenir, apropiar, apropiació]
- id: ca.actions.absorb
  poles:
    - [absorbir, absorbidor, absorció, captar, captació, captador, xuclar, succionar, aspirar, embeure]
    - [emetre, emissió, expel·lir, desprendre, expulsar, irradiar, irradiació, irradiador, exsudar, traspuar, segregar,
       emanar, exhalar, vessar, vessament]
- id: ca.actions.sow
  poles:
    - [sembrar, sembra, plantar, plantador]
    - [collir, collidor, collita, segar, arrencar, arrencament, arrencador]
- id: ca.actions.forest
  poles:
    - [reforestar, reforestació, repoblar, repoblació, repoblament, repoblador]
    - [desforestar, desforestació, talar]
- id: ca.actions.root
  poles:
    - [arrelar, arrelament]
    - [desarrelar, desarrelament]
- id: ca.actions.habit
  poles:
    - [acostumar, habituar, habituació, avesar, habituat, acostumat, avesat, familiaritzar, familiaritzat, aclimatar]
    - [desacostumar, deshabituar, desavesar, desacostumat, desavesat, deshabituat]
- id: ca.actions.adapt
  poles:
    - [adaptat, adaptació, ajustat, ajustadament, adaptar, acomodar, emmotllar, adequar]
    - [inadaptat, inadaptació, desajustat, desajust, desajustar, desajustament]
- id: ca.actions.settle
  poles:
    - [colonitzar, colonització]
    - [descolonitzar, descolonització]
- id: ca.actions.promote
  only_near: [càrrec, categoria, rang, equip, divisió, lloc]
  poles:
    - [ascendir, promocionar, ascens, promoció]
    - [degradar, descendir, descendiment, descens, relegar, relegació]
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
    - [acariciar, acaronar, amanyagar, carícia, manyaga, moixaina, afalagar, amoixar]
    - [colpejar, pegar, bufetejar, apallissar, cop, pallissa, maltractar, maltractament]
- id: ca.actions.respect
  poles:
    - [respectar, respecte, respectuosament, deferència, consideració]
    - [ofendre, ofensa, ultratjar, profanar, profanació, vexar, vexatori, ofensiu, ofensivament, greuge, injúria,
       ultratge, insultar, vexació, irreverència, desacatament]
- id: ca.actions.revive
  poles:
    - [reviure, revifar, revifament, reactivar, revitalitzar, revitalització, ressorgir, renéixer, reactivació,
       ressorgiment, recuperació, reviscolar, reviscolament, rellançar, rellançament, ressuscitar, avivar, avivament]
    - [decaure, llanguir, llanguiment, esllanguir, declinar, esmorteir, agonitzar, morir, apagar, apagament, defallir]
- id: ca.actions.last
  poles:
    - [durar, perdurar, perduració, persistir, subsistir]
    - [caducar, expirar, expiració, extingir]
- id: ca.actions.exist
  poles:
    - [existent, existència, real, existir, subsistir]
    - [inexistent, inexistència, no-res]
- id: ca.actions.evolve
  poles:
    - [evolucionar, evolució, progrés]
    - [involucionar, estancament, estancar]
- id: ca.actions.sharpen
  poles:
    - [afilar, esmolar, esmolador]
    - [esmussar]
- id: ca.actions.wrinkle
  poles:
    - [arrugar, rebregar]
    - [allisar, planxar]
- id: ca.actions.paint
  poles:
    - [acolorir, acoloriment, tenyir]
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
    - [endolcir, endolcidor, ensucrar]
    - [amargar, amargament]
- id: ca.actions.write
  poles:
    - [escriure, anotar, anotació, apuntar]
    - [esborrar, esborrament, ratllar]
- id: ca.actions.legitimise
  poles:
    - [legitimar, legitimador, legitimació]
    - [deslegitimar, deslegitimació]
- id: ca.actions.humanise
  poles:
    - [humanitzar, humanització]
    - [deshumanitzar, deshumanització]
- id: ca.actions.train
  poles:
    - [capacitar, capacitació, habilitar, habilitació]
    - [incapacitar, inhabilitar, inhabilitació, incapacitació]
- id: ca.actions.qualify
  poles:
    - [classificar, classificador, classificatori, classificació]
    - [desqualificar, eliminar, eliminador, eliminatori, eliminació, desqualificació]
