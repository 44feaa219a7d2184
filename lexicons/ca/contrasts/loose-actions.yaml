# Loose opposites, each named after its headword: what people and things do. Model-written.
- id: ca.loose-actions.abassegar
  verdict: review
  poles:
    - [abassegar, acaparar]
    - [repartir, compartir, repartició]
- id: ca.loose-actions.abastar
  verdict: review
  poles:
    - [abastar, atènyer]
    - [perdre, fallar]
- id: ca.loose-actions.abdicacio
  verdict: review
  poles:
    - [abdicació, renúncia]
    - [coronació, entronització, investidura]
- id: ca.loose-actions.abonancar
  verdict: review
  poles:
    - [abonançar, asserenar]
    - [ennuvolar, empitjorar]
- id: ca.loose-actions.abrigar
  verdict: review
  poles:
    - [abrigar, acotxar]
    - [desabrigar, destapar]
- id: ca.loose-actions.abusar
  verdict: review
  poles:
    - [abusar, excedir]
    - [moderar, respectar, contenir]
- id: ca.loose-actions.acaronar
  verdict: review
  poles:
    - [acaronar, acariciar, abraçar, tocar]
    - [pegar, maltractar, maltractament]
- id: ca.loose-actions.acomodar
  verdict: review
  poles:
    - [acomodar, adaptar]
    - [incomodar, desajustar]
- id: ca.loose-actions.aconseguir
  verdict: review
  poles:
    - [aconseguir, reeixir]
    - [malmetre, frustrar, fracassar]
- id: ca.loose-actions.adaptacio
  verdict: review
  poles:
    - [adaptació, adequació, acomodació, adaptar, adequar]
    - [inadaptació, desajust, inadequació]
- id: ca.loose-actions.advertir
  verdict: review
  poles:
    - [advertir, adonar, notar]
    - [ignorar, desatendre]
- id: ca.loose-actions.aflorar
  verdict: review
  poles:
    - [aflorar, emergir, sorgir, aflorament]
    - [desaparèixer, enfonsar, submergir, amagar, enfonsament]
- id: ca.loose-actions.aillar
  verdict: review
  poles:
    - [aïllar, incomunicar]
    - [comunicar, connectar, relacionar, integrar]
- id: ca.loose-actions.aixoplugar
  verdict: review
  poles:
    - [aixoplugar, protegir, cobrir, acollir, cobriment]
    - [desemparar, exposar]
- id: ca.loose-actions.alenar
  verdict: review
  poles:
    - [alenar, respirar]
    - [ofegar, asfixiar]
- id: ca.loose-actions.aliar
  verdict: review
  poles:
    - [aliar, coalitzar, confederar]
    - [enemistar, desunir, separar, enfrontar, separador]
- id: ca.loose-actions.alterar
  verdict: review
  poles:
    - [alterar, pertorbar, trastornar, pertorbació]
    - [conservar, calmar, mantenir, ordenar, mantenidor]
- id: ca.loose-actions.anorrear
  verdict: review
  poles:
    - [anorrear, destruir, eliminar, humiliar, eliminatori]
    - [crear, construir, creador]
- id: ca.loose-actions.aparicio
  verdict: review
  poles:
    - [aparició, sorgiment, eclosió, naixement, supervivència]
    - [desaparició, extinció, ocultació]
- id: ca.loose-actions.aprenentatge
  verdict: review
  poles:
    - [aprenentatge]
    - [oblit]
- id: ca.loose-actions.arranjament
  verdict: review
  poles:
    - [arranjament, reparació, adob]
    - [avaria, trencament, desperfecte]
- id: ca.loose-actions.arrecerar
  verdict: review
  poles:
    - [arrecerar, protegir, guardar, amagar]
    - [exposar, descobrir, descobridor]
- id: ca.loose-actions.arrelar
  verdict: review
  poles:
    - [arrelar]
    - [desarrelar, arrencar, arrencament]
- id: ca.loose-actions.assumir
  verdict: review
  poles:
    - [assumir, acceptar]
    - [defugir, eludir, delegar]
- id: ca.loose-actions.atendre
  verdict: review
  poles:
    - [atendre, vigilar, vetllar]
    - [badar, descuidar, negligir, distreure]
- id: ca.loose-actions.avaria
  verdict: review
  poles:
    - [avaria, fallada]
    - [funcionament, reparació]
- id: ca.loose-actions.avesat
  verdict: review
  poles:
    - [avesat, acostumat]
    - [desacostumat, inexpert]
- id: ca.loose-actions.barreja
  verdict: review
  poles:
    - [barreja, mescla, combinació]
    - [separació, dissociació, puresa]
- id: ca.loose-actions.barrejar
  verdict: review
  poles:
    - [barrejar, mesclar]
    - [separar, destriar, triar, separador]
- id: ca.loose-actions.bloqueig
  verdict: review
  poles:
    - [bloqueig, obstrucció, tancament]
    - [obertura, desbloqueig, desobstrucció]
- id: ca.loose-actions.bloqueig-desbloqueig
  verdict: review
  poles:
    - [bloqueig, paralització]
    - [desbloqueig, mobilització, activació]
- id: ca.loose-actions.bolcar
  verdict: review
  poles:
    - [bolcar, capgirar]
    - [redreçar, adreçar, redreçament]
- id: ca.loose-actions.callar
  verdict: review
  poles:
    - [callar, emmudir]
    - [parlar, xerrar, cridar]
- id: ca.loose-actions.canviar
  verdict: review
  poles:
    - [canviar, variar, modificar, reemplaçar, substituir]
    - [mantenir, conservar, preservar, perpetuar, mantenidor, perpetuació]
- id: ca.loose-actions.capir
  verdict: review
  poles:
    - [capir, entendre, comprendre, veure]
    - [ignorar, confondre]
- id: ca.loose-actions.caricia
  verdict: review
  poles:
    - [carícia, moixaina, manyaga]
    - [cop, bufetada, maltractament]
- id: ca.loose-actions.comparar
  verdict: review
  poles:
    - [comparar, equiparar, equiparació]
    - [diferenciar, distingir, diferenciació, diferenciador]
- id: ca.loose-actions.compulsiu
  verdict: review
  poles:
    - [compulsiu]
    - [controlat, reflexiu]
- id: ca.loose-actions.coneixement
  verdict: review
  poles:
    - [coneixement, saber, saviesa, ciència]
    - [ignorància, desconeixement, inòpia]
- id: ca.loose-actions.confondre
  verdict: review
  poles:
    - [confondre, desconcertar, desorientar]
    - [aclarir, orientar, distingir, aclaridor]
- id: ca.loose-actions.conservacio
  verdict: review
  poles:
    - [conservació, manteniment, preservació]
    - [deteriorament, abandonament, destrucció, pèrdua]
- id: ca.loose-actions.construir
  verdict: review
  poles:
    - [construir, bastir, erigir, edificar]
    - [enderrocar, demolir, derruir, arrasar, aterrar, enderrocament, demolidor]
- id: ca.loose-actions.control
  verdict: review
  poles:
    - [control, domini, contenció]
    - [descontrol, desenfrenament, disbauxa, desgovern]
- id: ca.loose-actions.convencer
  verdict: review
  poles:
    - [convèncer, persuadir]
    - [dissuadir, desenganyar]
- id: ca.loose-actions.cooperacio
  verdict: review
  poles:
    - [cooperació, col·laboració, aliança]
    - [rivalitat, competència, obstrucció, antagonisme]
- id: ca.loose-actions.costum
  verdict: review
  poles:
    - [costum, hàbit]
    - [desús, excepció, novetat]
- id: ca.loose-actions.decandir
  verdict: review
  poles:
    - [decandir, llanguir]
    - [revifar, enfortir]
- id: ca.loose-actions.defugir
  verdict: review
  poles:
    - [defugir, evitar, escapar, rebutjar, evitació, eludir, esquivar]
    - [afrontar, buscar, afrontament, encarar, provocar, provocació, provocador]
- id: ca.loose-actions.desar
  verdict: review
  poles:
    - [desar, guardar]
    - [treure, llençar]
- id: ca.loose-actions.descobriment
  verdict: review
  poles:
    - [descobriment, revelació, troballa]
    - [ocultació, encobriment]
- id: ca.loose-actions.desgast
  verdict: review
  poles:
    - [desgast, erosió, deteriorament]
    - [conservació, renovació, reforç]
- id: ca.loose-actions.desviar
  verdict: review
  poles:
    - [desviar, apartar, desviació, desviament]
    - [encarrilar, dirigir, redreçar, reconduir, redreçament]
- id: ca.loose-actions.deteriorament
  verdict: review
  poles:
    - [deteriorament, malmesa]
    - [conservació, millora, restauració]
- id: ca.loose-actions.difusio
  verdict: review
  poles:
    - [difusió, expansió]
    - [limitació, concentració, ocultació]
- id: ca.loose-actions.discriminacio
  verdict: review
  poles:
    - [discriminació, marginació]
    - [igualtat, integració, equitat]
- id: ca.loose-actions.distingir
  verdict: review
  poles:
    - [distingir, discernir, diferenciar, diferenciació, diferenciador]
    - [confondre, barrejar, igualar]
- id: ca.loose-actions.distraccio
  verdict: review
  poles:
    - [distracció, oblit]
    - [atenció, concentració]
- id: ca.loose-actions.divulgacio
  verdict: review
  poles:
    - [divulgació, difusió, propagació]
    - [ocultació, silenci, secret, censura]
- id: ca.loose-actions.dotar
  verdict: review
  poles:
    - [dotar, proveir, equipar, dotació, equipació]
    - [desposseir, privar, despullar]
- id: ca.loose-actions.dramatisme
  verdict: review
  poles:
    - [dramatisme]
    - [comicitat]
- id: ca.loose-actions.enrotllar
  verdict: review
  poles:
    - [enrotllar, cargolar]
    - [desenrotllar, descargolar, desplegar]
- id: ca.loose-actions.enyor
  verdict: review
  poles:
    - [enyor, nostàlgia, record]
    - [oblit]
- id: ca.loose-actions.enyorar
  verdict: review
  poles:
    - [enyorar]
    - [oblidar]
- id: ca.loose-actions.eradicar
  verdict: review
  poles:
    - [eradicar, extirpar, extirpació]
    - [endurir, enfortir, arrelar]
- id: ca.loose-actions.escandalitzar
  verdict: review
  poles:
    - [escandalitzar]
    - [edificar]
- id: ca.loose-actions.esguerrar
  verdict: review
  poles:
    - [esguerrar, espatllar]
    - [arreglar, encertar]
- id: ca.loose-actions.esmolar
  verdict: review
  poles:
    - [esmolar, afilar]
    - [esmussar, oscar]
- id: ca.loose-actions.estranyar
  verdict: review
  poles:
    - [estranyar, sorprendre]
    - [acostumar]
- id: ca.loose-actions.estroncar
  verdict: review
  poles:
    - [estroncar, interrompre]
    - [continuar, brollar, continuador]
- id: ca.loose-actions.exagerar
  verdict: review
  poles:
    - [exagerar, magnificar]
    - [minimitzar, atenuar, moderar, minimització, atenuació]
- id: ca.loose-actions.explotacio
  verdict: review
  poles:
    - [explotació, abús]
    - [respecte, protecció]
- id: ca.loose-actions.expressar
  verdict: review
  poles:
    - [expressar, manifestar, declarar, declaració]
    - [callar, reprimir, ocultar]
- id: ca.loose-actions.fingir
  verdict: review
  poles:
    - [fingir, simular, aparentar]
    - [sincerar, revelar, revelador]
- id: ca.loose-actions.fixacio
  verdict: review
  poles:
    - [fixació, fixesa]
    - [mobilitat, variació]
- id: ca.loose-actions.frustrar
  verdict: review
  poles:
    - [frustrar, malmetre]
    - [afavorir, aconseguir, satisfer, afavoridor]
- id: ca.loose-actions.greuge
  verdict: review
  poles:
    - [greuge, ofensa, afront]
    - [desgreuge, favor, reparació, satisfacció]
- id: ca.loose-actions.imitacio
  verdict: review
  poles:
    - [imitació, còpia]
    - [original, creació, invenció]
- id: ca.loose-actions.imitar
  verdict: review
  poles:
    - [imitar, copiar, emular]
    - [crear, inventar, innovar, creador]
- id: ca.loose-actions.impres
  verdict: review
  poles:
    - [imprès]
    - [manuscrit]
- id: ca.loose-actions.intimitat
  verdict: review
  poles:
    - [intimitat, privadesa]
    - [publicitat, exhibició]
- id: ca.loose-actions.inventar
  verdict: review
  poles:
    - [inventar, idear]
    - [copiar, imitar, plagiar]
- id: ca.loose-actions.llancar
  verdict: review
  poles:
    - [llançar, llençar]
    - [recollir, retenir]
- id: ca.loose-actions.malaguanyat
  verdict: review
  poles:
    - [malaguanyat, desaprofitat]
    - [aprofitat]
- id: ca.loose-actions.malmenar
  verdict: review
  poles:
    - [malmenar, maltractar, espatllar, malgastar, maltractament]
    - [cuidar, conservar]
- id: ca.loose-actions.maltractar
  verdict: review
  poles:
    - [maltractar, vexar, maltractament, vexació, vexatori]
    - [cuidar, acariciar, protegir]
- id: ca.loose-actions.marginacio
  verdict: review
  poles:
    - [marginació, arraconament]
    - [integració, inclusió, acollida]
- id: ca.loose-actions.millorar
  verdict: review
  poles:
    - [millorar, perfeccionar, polir]
    - [espatllar, empitjorar, malmetre, deteriorar, deterioració]
- id: ca.loose-actions.mobilitzacio
  verdict: review
  poles:
    - [mobilització]
    - [desmobilització, immobilització]
- id: ca.loose-actions.multicultural
  verdict: review
  poles:
    - [multicultural]
    - [monocultural]
- id: ca.loose-actions.muntar
  verdict: review
  poles:
    - [muntar, armar, acoblar, acoblament, acoblador]
    - [desmuntar, desarmar, desmantellar, desmantellament]
- id: ca.loose-actions.negligencia
  verdict: review
  poles:
    - [negligència, omissió]
    - [diligència, cura, zel]
- id: ca.loose-actions.nodrir
  verdict: review
  poles:
    - [nodrir, alimentar]
    - [desnodrir, afamar]
- id: ca.loose-actions.ofensa
  verdict: review
  poles:
    - [ofensa, injúria]
    - [desgreuge, elogi, disculpa]
- id: ca.loose-actions.ometre
  verdict: review
  poles:
    - [ometre, silenciar, silenciament]
    - [esmentar, citar, mencionar]
- id: ca.loose-actions.parlar
  verdict: review
  poles:
    - [parlar, enraonar, dir]
    - [callar, emmudir, silenciar, silenciament]
- id: ca.loose-actions.pecar
  verdict: review
  poles:
    - [pecar]
    - [penedir, expiar]
- id: ca.loose-actions.persuasio
  verdict: review
  poles:
    - [persuasió, convenciment]
    - [dissuasió]
- id: ca.loose-actions.plantar
  verdict: review
  poles:
    - [plantar, sembrar]
    - [arrencar, desarrelar, collir, arrencament]
- id: ca.loose-actions.precedir
  verdict: review
  poles:
    - [precedir, antecedir]
    - [seguir, succeir]
- id: ca.loose-actions.promocio
  verdict: review
  poles:
    - [promoció, ascens]
    - [degradació, descens, destitució]
- id: ca.loose-actions.provisio
  verdict: review
  poles:
    - [provisió, abastiment, proveïment]
    - [escassetat, manca, desabastiment]
- id: ca.loose-actions.renuncia
  verdict: review
  poles:
    - [renúncia, abdicació, dimissió]
    - [acceptació, assumpció, permanència]
- id: ca.loose-actions.ressuscitar
  verdict: review
  poles:
    - [ressuscitar, reviure]
    - [morir, matar, enterrar, matança, enterrament]
- id: ca.loose-actions.sincerar
  verdict: review
  poles:
    - [sincerar, confessar]
    - [fingir, mentir, dissimular]
- id: ca.loose-actions.sobreviure
  verdict: review
  poles:
    - [sobreviure, subsistir, perdurar]
    - [morir, perir, sucumbir, desaparèixer]
- id: ca.loose-actions.triar
  verdict: review
  poles:
    - [triar, escollir, seleccionar]
    - [descartar, rebutjar, excloure]
- id: ca.loose-actions.trobada
  verdict: review
  poles:
    - [trobada, reunió, retrobament]
    - [separació, comiat, dispersió]
- id: ca.loose-actions.urbanitzar
  verdict: review
  poles:
    - [urbanitzar]
    - [ruralitzar]
- id: ca.loose-actions.ventilar
  verdict: review
  poles:
    - [ventilar, airejar, orejar]
    - [tancar, viciar]
