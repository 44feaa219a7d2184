# Further contrasts of the frequent vocabulary. Model-written.
- id: ca.more.wait
  poles:
    - [esperança, esperar]
    - [desesperar]
- id: ca.more.look-for
  kind: converse
  poles:
    - [buscar, cercar, cerca]
    - [trobar]
- id: ca.more.bring
  poles:
    - [portar, dur]
    - [endur, emportar]
- id: ca.more.come
  kind: converse
  poles:
    - [venir]
    - [anar]
- id: ca.more.listen
  kind: converse
  poles:
    - [parlar]
    - [escoltar]
- id: ca.more.read
  kind: converse
  poles:
    - [llegir, lectura, lector]
    - [escriure, escriptura, escriptor]
- id: ca.more.depend
  poles:
    - [dependre]
    - [independitzar, independització]
- id: ca.more.take-part
  poles:
    - [participar, participació, intervenir, implicar, involucrar, involucració, comprometre, intervenció, col·laborar,
       implicació]
    - [abstenir, abstenció, inhibir, inhibició, inhibidor, desentendre, desmarcar, inacció, passivitat]
- id: ca.more.fight
  poles:
    - [lluitar, combatre, batallar]
    - [rendir, claudicar, claudicació, capitular]
- id: ca.more.merit
  poles:
    - [merèixer, mereixedor]
    - [desmerèixer]
- id: ca.more.guarantee
  poles:
    - [garantir, assegurar, assegurament, blindar]
    - [arriscar, comprometre, amenaçar, perillar]
- id: ca.more.risk
  poles:
    - [arriscat, aventurat, agosarat]
    - [prudent, cautelós, conservador]
- id: ca.more.invite
  poles:
    - [convidar, invitar, invitació, acollir]
    - [expulsar, foragitar]
- id: ca.more.order-cancel
  poles:
    - [reservar, convocar, programar, concertar, concertació]
    - [anul·lar, anul·lador, cancel·lar, desconvocar, suspendre]
- id: ca.more.plan
  poles:
    - [planificar, planificació, planejar, planejament, preveure, preparar, preparació]
    - [improvisar, improvisador, improvisació]
- id: ca.more.prepared
  poles:
    - [preparat, llest, previngut]
    - [desprevingut]
- id: ca.more.deceive
  poles:
    - [enganyar, enganyador, engany]
    - [desenganyar, desengany]
- id: ca.more.enchant
  poles:
    - [encantar, encantament, encís]
    - [desencantar, desencantament, desencís, desencisar]
- id: ca.more.scare
  poles:
    - [espantar, atemorir, esporuguir, terroritzar, intimidar, aterrir, esglaiar, esverar, horroritzar, acovardir,
       intimidatori, intimidació, amenaçar, coaccionar, alarmar]
    - [tranquil·litzar, calmar, asserenar, encoratjar, encoratjament, tranquil·litzador, reconfortant, protegir, animar,
       animació]
- id: ca.more.frightening
  poles:
    - [temible, terrorífic, esgarrifós, aterridor, amenaçador, esfereïdor, paorós, intimidatori, intimidant, espantós,
       horripilant, sinistre]
    - [inofensiu, tranquil·litzador, amable, acollidor, amistós, reconfortant]
- id: ca.more.annoy
  poles:
    - [molestar, empipar, empipament, incomodar, importunar, fastiguejar, irritar, irritació, enutjar, emprenyar,
       emprenyador]
    - [agradar, complaure, alegrar, delectar, delectació]
- id: ca.more.annoying
  poles:
    - [molèstia, nosa, incomoditat]
    - [comoditat, plaer]
- id: ca.more.desire
  poles:
    - [desitjar, anhelar, cobejar, ambicionar, delejar, voler]
    - [rebutjar, refusar, avorrir]
- id: ca.more.desirable
  poles:
    - [desitjable, preferible, envejable, cobejat]
    - [indesitjable, rebutjable]
- id: ca.more.ambitious
  poles:
    - [ambiciós]
    - [modest, conformista, conformisme]
- id: ca.more.delay-haste
  poles:
    - [afanyar, apressar, precipitar]
    - [trigar, tardar, tardança, ronsejar, entretenir, entreteniment]
- id: ca.more.hurry
  poles:
    - [pressa, urgència, precipitació]
    - [calma, parsimònia, lentitud]
- id: ca.more.exhaust
  poles:
    - [esgotar, exhaurir, exhauriment, consumir]
    - [reposar, reomplir, reompliment]
- id: ca.more.available
  poles:
    - [disponible, disponibilitat]
    - [esgotat, exhaurit, indisponible, indisponibilitat]
- id: ca.more.tiring
  poles:
    - [esgotador, fatigós, extenuant, cansat]
    - [descansat, reparador]
- id: ca.more.tireless
  poles:
    - [incansable, infatigable]
    - [cansat, mandrós]
- id: ca.more.overflow
  poles:
    - [desbordar, desbordament, vessar, vessament, sobreeixir, sobreeiximent, sobreeixidor]
    - [contenir]
- id: ca.more.deepen
  poles:
    - [aprofundir, aprofundiment]
    - [sobrevolar]
- id: ca.more.shine
  poles:
    - [brillar, lluir, resplendir, destacar, sobresortir, excel·lir]
    - [deslluir, apagar, apagament]
- id: ca.more.eclipse
  poles:
    - [eclipsar, ofuscar, ofuscació]
    - [ressaltar, realçar, realçament]
- id: ca.more.predominate
  poles:
    - [predominant, dominant, preponderant, preponderància, hegemònic, imperant, prevalent, prevaler, predominar,
       predominança, imperar]
    - [minoritari, marginal, marginalitat, subordinat, residual]
- id: ca.more.rebel
  poles:
    - [revoltar, rebel·lar, sublevar, sublevació, alçar-se, amotinar, amotinament, insurrecció, rebel·lió, revolta,
       desafiar, desafiament, desafiador]
    - [sotmetre, obeir, acatar, submissió]
- id: ca.more.revolution
  poles:
    - [revolució, revolucionari]
    - [contrarevolució, contrarevolucionari, reaccionari]
- id: ca.more.reform
  poles:
    - [reformista, reformisme, renovador, reformador]
    - [immobilista, immobilisme, continuista, continuisme, conservador]
- id: ca.more.liberal
  poles:
    - [liberal]
    - [absolutista, absolutisme, autoritari, intervencionista]
- id: ca.more.protectionism
  poles:
    - [proteccionisme, proteccionista]
    - [lliurecanvisme, lliurecanvista]
- id: ca.more.monopoly
  poles:
    - [monopoli]
    - [competència]
- id: ca.more.competitive
  poles:
    - [competitiu, competitivitat]
    - [cooperatiu, col·laboratiu]
- id: ca.more.intensive
  only_near: [agricultura, ramaderia, conreu, cultiu, explotació]
  poles:
    - [intensiu]
    - [extensiu]
- id: ca.more.irrigated
  poles:
    - [regadiu]
    - [secà]
- id: ca.more.random
  poles:
    - [aleatori, atzarós, fortuït, casual, atzar]
    - [sistemàtic, planificat, deliberat, premeditat]
- id: ca.more.nominal
  poles:
    - [nominal]
    - [real, efectiu]
- id: ca.more.potential
  poles:
    - [potencial, virtual, virtualitat, hipotètic]
    - [real, efectiu]
- id: ca.more.partial-time
  poles:
    - [a temps complet, jornada completa]
    - [a temps parcial, mitja jornada]
- id: ca.more.earthly
  poles:
    - [terrenal, mundà, material]
    - [celestial, espiritual, diví]
- id: ca.more.supernatural
  poles:
    - [sobrenatural, paranormal]
    - [natural, naturalitat]
- id: ca.more.conscious
  poles:
    - [conscient]
    - [subconscient, inconscient]
- id: ca.more.emotional
  poles:
    - [emocional, emocionalitat, passional, visceral, visceralitat, sentimental, sentimentalitat, intuïtiu, instintiu]
    - [racional, cerebral]
- id: ca.more.expressive
  poles:
    - [expressiu, expressivitat, eloqüent, eloqüència]
    - [inexpressiu]
- id: ca.more.convincing
  poles:
    - [convincent, persuasiu, contundent, contundència, concloent]
    - [feble, dubtós, inconsistent, inconsistència]
- id: ca.more.scientific
  poles:
    - [científic]
    - [acientífic, pseudocientífic]
- id: ca.more.historic
  poles:
    - [històric]
    - [llegendari, mític, fictici]
- id: ca.more.social
  poles:
    - [social, sociable, sociabilitat]
    - [antisocial, asocial, insociable]
- id: ca.more.civic
  poles:
    - [cívic, civisme, civilitzat]
    - [incívic, incivisme, vandàlic]
- id: ca.more.patriotic
  poles:
    - [patriòtic, patriota]
    - [antipatriòtic, antipatriota]
- id: ca.more.egalitarian
  poles:
    - [igualitari, horitzontal, horitzontalitat]
    - [jeràrquic, elitista, elitisme, discriminatori]
- id: ca.more.patriarchal
  poles:
    - [patriarcal, patriarcat]
    - [matriarcal, matriarcat]
- id: ca.more.feminism
  poles:
    - [feminista, feminisme]
    - [masclista, masclisme, sexista, sexisme]
- id: ca.more.orientation
  kind: scale
  poles:
    - [heterosexual]
    - [homosexual]
    - [bisexual]
    - [asexual]
- id: ca.more.monolingual
  kind: scale
  poles:
    - [monolingüe]
    - [bilingüe]
    - [trilingüe]
- id: ca.more.monotheism
  poles:
    - [monoteista, monoteisme]
    - [politeista, politeisme]
- id: ca.more.dimensions
  kind: scale
  poles:
    - [bidimensional]
    - [tridimensional]
- id: ca.more.shape
  kind: scale
  poles:
    - [rodó, circular, cercle]
    - [quadrat]
    - [triangular, triangle]
    - [rectangular, rectangle]
- id: ca.more.angle
  only_near: [angle]
  poles:
    - [agut]
    - [obtús]
- id: ca.more.fraction-part
  kind: converse
  poles:
    - [numerador]
    - [denominador]
- id: ca.more.stress
  poles:
    - [tònic]
    - [àton]
- id: ca.more.letter
  poles:
    - [vocal]
    - [consonant, consonància]
- id: ca.more.case
  poles:
    - [majúscula]
    - [minúscula]
- id: ca.more.grammatical-number
  poles:
    - [singular, singularitat]
    - [plural]
- id: ca.more.habitat
  kind: scale
  poles:
    - [aquàtic]
    - [terrestre]
- id: ca.more.solar
  kind: scale
  poles:
    - [solar]
    - [lunar]
- id: ca.more.climate
  kind: scale
  poles:
    - [tropical]
    - [polar]
- id: ca.more.pressure-system
  poles:
    - [anticicló]
    - [borrasca]
- id: ca.more.upstream
  poles:
    - [riu amunt, aigües amunt]
    - [riu avall, aigües avall]
- id: ca.more.source
  poles:
    - [naixement, capçalera]
    - [desembocadura]
- id: ca.more.slope
  poles:
    - [solell, solana]
    - [obaga]
- id: ca.more.relief
  poles:
    - [muntanya, cim, turó]
    - [vall, plana, depressió]
- id: ca.more.wind
  poles:
    - [sobrevent]
    - [sotavent]
- id: ca.more.dorsal
  poles:
    - [dorsal]
    - [ventral]
- id: ca.more.erode
  poles:
    - [erosió, erosionar]
    - [sedimentació, sedimentar]
- id: ca.more.fusion
  poles:
    - [fusió]
    - [fissió]
- id: ca.more.expand-gas
  poles:
    - [implosió]
    - [explosió]
- id: ca.more.polluting
  poles:
    - [contaminant, brut]
    - [ecològic, net, sostenible]
- id: ca.more.biodegradable
  poles:
    - [biodegradable, biodegradabilitat]
    - [persistent]
- id: ca.more.reusable
  poles:
    - [reutilitzable]
    - [d'un sol ús]
- id: ca.more.perishable
  poles:
    - [perible]
    - [imperible]
- id: ca.more.nutritious
  poles:
    - [nutritiu, alimentós]
    - [buit]
- id: ca.more.digestible
  poles:
    - [digerible, digestiu]
    - [indigest, indigerible]
- id: ca.more.greasy
  poles:
    - [gras, greixós]
    - [magre, desnatat]
- id: ca.more.juicy
  poles:
    - [sucós]
    - [sec, eixut]
- id: ca.more.crunchy
  poles:
    - [cruixent]
    - [tou, estovat]
- id: ca.more.rot
  poles:
    - [podrir, podriment, descompondre, corrompre]
    - [conservar, conservatiu, preservar, preservador]
- id: ca.more.rust
  poles:
    - [rovellat, oxidat]
    - [inoxidable]
- id: ca.more.filter
  poles:
    - [refinat, processat, elaborat]
    - [brut, cru]
- id: ca.more.hunt
  poles:
    - [capturar, capturador, caçar, atrapar, atrapament, enxampar]
    - [alliberar, alliberació, alliberador, amollar, escapar]
- id: ca.more.kidnap
  poles:
    - [segrestar, raptar, retenir]
    - [alliberar, alliberació, alliberador, rescatar, rescatador]
- id: ca.more.conquer
  poles:
    - [conquerir, conqueridor, conquesta, envair, ocupar]
    - [alliberar, alliberació, alliberador, retirar-se, evacuar]
- id: ca.more.desert
  poles:
    - [desertar, deserció]
    - [allistar, allistament, enrolar, enrolament]
- id: ca.more.elect
  poles:
    - [elegir, reelegir]
    - [destituir, deposar]
- id: ca.more.crown
  poles:
    - [coronar, coronació, coronament]
    - [abdicar, abdicació, destronar, destronament]
- id: ca.more.adopt
  poles:
    - [adoptar, acollir]
    - [abandonar, repudiar]
- id: ca.more.biological
  only_near: [pare, mare, fill, família, germà]
  poles:
    - [biològic]
    - [adoptiu]
- id: ca.more.inherit
  poles:
    - [heretar, heretament]
    - [desheretar]
- id: ca.more.compensate
  poles:
    - [indemnitzar, indemnització, compensar, compensació, compensador, compensatori, rescabalar, rescabalament]
    - [perjudicar]
- id: ca.more.approve-of
  poles:
    - [aprovar, aprovatori, aplaudir]
    - [desaprovar, reprovar, reprovació, desaprovació]
- id: ca.more.justify
  poles:
    - [justificar, justificació, justificador, justificatiu, excusar, disculpar]
    - [condemnar, culpar, retreure]
- id: ca.more.blame
  poles:
    - [responsabilitzar, responsabilització, culpar, culpabilitzar, culpabilització, criminalitzar, criminalització]
    - [exculpar, exculpació, eximir, disculpar]
- id: ca.more.repent
  poles:
    - [penedit, contrit]
    - [impenitent]
- id: ca.more.sin
  poles:
    - [pecador, pecaminós]
    - [sant, virtuós, virtuositat]
- id: ca.more.consecrate
  poles:
    - [consagrar, consagració, santificar, santificació]
    - [profanar, profanació]
- id: ca.more.verify
  poles:
    - [verificar, verificació, comprovar, comprovació, constatar, corroborar, corroboració, certificar, certificació,
       acreditar, acreditació, acreditatiu]
    - [desmentir, refutar, falsar]
- id: ca.more.assume
  kind: scale
  poles:
    - [suposar, imaginar, sospitar, conjecturar, especular]
    - [comprovar, constatar, verificar, demostrar]
- id: ca.more.summarise
  poles:
    - [resumir, sintetitzar, sintetització, sintetitzador, condensar, abreujar, abreujament, compendiar]
    - [ampliar, detallar, desenvolupar, allargar, allargador]
- id: ca.more.insinuate
  verdict: review
  poles:
    - [insinuar, insinuació]
    - [afirmar, proclamar, proclamació]
- id: ca.more.adjust
  poles:
    - [ajustar, ajustament, ajustador, encaixar, encaixament, quadrar]
    - [desajustar, desajustament, desencaixar, desquadrar]
- id: ca.more.coordinate
  poles:
    - [coordinat, coordinació]
    - [descoordinat, descoordinació]
- id: ca.more.structure
  poles:
    - [estructurar, estructuració, estructurador, articular, articulació, articulador, articulatori, vertebrar,
       vertebració, vertebrador]
    - [desestructurar, desestructuració, desarticular, desarticulació]
- id: ca.more.align
  poles:
    - [alinear, alineació, alineament]
    - [desalinear, desviar, desviació, desviament, desviador]
- id: ca.more.focus
  poles:
    - [centrar, enfocar, enfocament, concentrar]
    - [descentrar, desenfocar, desenfocament, dispersar, desconcentrar, desconcentració]
- id: ca.more.deform
  poles:
    - [deformar, deformació, distorsionar, distorsionador, tergiversar, tergiversació, desvirtuar, falsejar,
       falsejament, manipular, manipulador, manipulatiu, falsificar, falsificador, desfigurar, desfiguració, alterar,
       desnaturalitzar, desnaturalització]
    - [respectar, reflectir, aclarir, aclaridor, preservar, preservador, corregir, corregiment, corregidor]
- id: ca.more.correct-err
  poles:
    - [corregir, corregiment, corregidor, rectificar, rectificació, esmenar]
    - [equivocar, errar]
- id: ca.more.complete
  poles:
    - [completar, acabat, enllestit, finalitzat, culminar, culminat, ultimar, concloure]
    - [inacabat, inconclús, pendent, incomplet, incompletesa, començat, iniciat]
- id: ca.more.publish
  poles:
    - [publicat, editat]
    - [inèdit]
- id: ca.more.upload
  poles:
    - [penjar, pujar, pujança]
    - [descarregar, baixar]
- id: ca.more.wired
  poles:
    - [amb fil]
    - [sense fil]
- id: ca.more.brake
  poles:
    - [frenar, fre]
    - [accelerar, accelerador]
- id: ca.more.anchor
  poles:
    - [ancorar]
    - [desancorar, salpar]
- id: ca.more.comb
  poles:
    - [pentinar]
    - [despentinar]
- id: ca.more.make-up
  poles:
    - [maquillar]
    - [desmaquillar]
- id: ca.more.tune
  poles:
    - [afinar, afinació, afinament, afinador, afinat]
    - [desafinar, desafinat]
- id: ca.more.inflate-ball
  poles:
    - [inflat]
    - [desinflat]
- id: ca.more.dig
  poles:
    - [excavar, excavació, cavar]
    - [reblir, rebliment, terraplenar]
- id: ca.more.hole
  poles:
    - [foradar, perforar, perforació, perforador]
    - [tapar, tapament]
- id: ca.more.stable-mind
  poles:
    - [equilibrat, centrat]
    - [desequilibrat, trastornat]
- id: ca.more.secure-self
  poles:
    - [autoestima, seguretat, confiança]
    - [inseguretat, complex]
- id: ca.more.dominate
  kind: converse
  poles:
    - [dominar, dominador, dominant]
    - [sotmès, dominat]
- id: ca.more.oppressor
  kind: converse
  poles:
    - [opressor, explotador]
    - [oprimit, explotat]
- id: ca.more.coloniser
  kind: converse
  poles:
    - [colonitzador, metròpoli]
    - [colonitzat, colònia]
- id: ca.more.winner
  kind: converse
  poles:
    - [vencedor]
    - [vençut]
- id: ca.more.interviewer
  kind: converse
  poles:
    - [entrevistador, enquestador]
    - [entrevistat, enquestat]
- id: ca.more.examiner
  kind: converse
  poles:
    - [examinador]
    - [examinand]
- id: ca.more.guardian
  kind: converse
  poles:
    - [tutor]
    - [tutelat, pupil]
- id: ca.more.driver
  kind: converse
  poles:
    - [conductor, xofer]
    - [passatger, vianant]
- id: ca.more.performer
  kind: converse
  poles:
    - [actor, artista]
    - [espectador, públic]
- id: ca.more.speaker
  kind: converse
  poles:
    - [parlant, orador, emissor]
    - [oient, receptor]
- id: ca.more.ruler
  kind: converse
  poles:
    - [governant]
    - [governat, súbdit]
- id: ca.more.parasite
  kind: converse
  poles:
    - [paràsit]
    - [hoste]
- id: ca.more.content
  kind: converse
  poles:
    - [continent, recipient]
    - [contingut]
- id: ca.more.assignor
  kind: converse
  poles:
    - [cedent]
    - [cessionari]
- id: ca.more.principal
  kind: converse
  poles:
    - [mandant, poderdant]
    - [mandatari, apoderat]
- id: ca.more.home-team
  only_near: [equip, partit, gol, afició, jugador]
  poles:
    - [local]
    - [visitant]
- id: ca.more.starter
  only_near: [equip, partit, jugador, porter, plaça, membre]
  poles:
    - [titular]
    - [suplent, suplència]
- id: ca.more.score
  poles:
    - [marcar]
    - [encaixar, encaixament]
- id: ca.more.amateur
  poles:
    - [professional, professionalitat]
    - [aficionat, amateur]
- id: ca.more.parent-firm
  kind: converse
  poles:
    - [matriu]
    - [filial, sucursal]
- id: ca.more.term
  poles:
    - [a curt termini]
    - [a llarg termini]
- id: ca.more.revocable
  poles:
    - [revocable]
    - [irrevocable]
- id: ca.more.appealable
  poles:
    - [recurrible, apel·lable]
    - [inapel·lable, ferm]
- id: ca.more.transferable
  poles:
    - [transferible]
    - [intransferible]
- id: ca.more.negotiable
  poles:
    - [negociable]
    - [innegociable]
- id: ca.more.taxable
  poles:
    - [tributable, gravat, imposable]
    - [exempt]
- id: ca.more.progressive-tax
  only_near: [impost, fiscal, tribut, fiscalitat]
  poles:
    - [progressiu, progressivitat]
    - [regressiu]
- id: ca.more.movable
  only_near: [bé, béns, patrimoni]
  poles:
    - [moble]
    - [immoble]
- id: ca.more.quoted
  poles:
    - [revaloració, apreciació]
    - [depreciació]
- id: ca.more.oversupply
  poles:
    - [superpoblació, superpoblat]
    - [despoblament, despoblació, despoblat]
- id: ca.more.hospitable
  poles:
    - [hospitalitat, acollidor]
    - [hostilitat, hostil]
- id: ca.more.honouring
  poles:
    - [homenatjar, condecorar, condecoració, guardonar]
    - [deshonrar, humiliar]
- id: ca.more.mock
  poles:
    - [burlar, burlador, mofar, escarnir, ridiculitzar, ridiculització, burla, mofa, escarni]
    - [respectar, lloar, elogiar, admirar]
- id: ca.more.flattering
  poles:
    - [afalagador, elogiós, laudatori]
    - [ofensiu, insultant, despectiu, pejoratiu, injuriós, humiliant]
- id: ca.more.polite-behave
  poles:
    - [educació, cortesia]
    - [grolleria, descortesia]
- id: ca.more.spontaneous
  poles:
    - [espontani, espontaneïtat, natural, naturalitat]
    - [forçat, artificiós, artificiositat, premeditat, afectat]
- id: ca.more.spectacular
  poles:
    - [espectacular, espectacularitat, impressionant, sorprenent, impactant, extraordinari, imponent, majestuós,
       majestuositat]
    - [discret, normal, corrent, modest, anodí]
- id: ca.more.surprising
  poles:
    - [sorprenent, inesperat, sorprenentment, inesperadament]
    - [previsible, previsibilitat, esperable, previsiblement]
- id: ca.more.glorious
  poles:
    - [gloriós, heroic, triomfal]
    - [vergonyós, humiliant]
- id: ca.more.harmonious
  poles:
    - [harmoniós, melodiós, harmonia]
    - [dissonant, estrident, discordant, dissonància]
- id: ca.more.fluent
  poles:
    - [fluid, fluïdesa]
    - [entretallat, congestionat]
- id: ca.more.seasonal
  poles:
    - [estacional, estacionalitat]
    - [permanent]
- id: ca.more.precocious
  poles:
    - [precocitat]
    - [retard]
- id: ca.more.endemic
  poles:
    - [endèmic, autòcton]
    - [invasor, al·lòcton]
- id: ca.more.extinct
  poles:
    - [extingit, extint]
    - [viu, existent]
- id: ca.more.volcanic
  only_near: [volcà]
  poles:
    - [actiu]
    - [adormit, extingit]
- id: ca.more.contagious
  poles:
    - [contagiós, encomanadís, transmissible, infecciós]
    - [intransmissible]
- id: ca.more.invasive
  poles:
    - [invasiu]
    - [conservador]
- id: ca.more.local-effect
  poles:
    - [local, localitzat]
    - [generalitzat, sistèmic]
- id: ca.more.overt
  poles:
    - [descarat, flagrant, obert]
    - [dissimulat, subtil, subtilesa, subtilitat, encobert, velat]
- id: ca.more.subtle
  poles:
    - [subtil, subtilesa, subtilitat, delicat, matisat]
    - [barroer, groller]
- id: ca.more.rigorous
  poles:
    - [rigorós, rigorositat, rigorosament, metòdic, exhaustiu, exhaustivitat]
    - [superficial, descurat]
- id: ca.more.loose-morals
  poles:
    - [purità]
    - [llibertí]
- id: ca.more.ascetic
  poles:
    - [ascètic, ascetisme]
    - [hedonista, hedonisme]
- id: ca.more.sober-style
  poles:
    - [sobri, sobrietat]
    - [recarregat, barroc, ampul·lós, ampul·lositat]
- id: ca.more.thrift
  poles:
    - [frugalitat]
    - [golafreria, gola]
- id: ca.more.optimal
  poles:
    - [optimitzar]
    - [malbaratar, malbaratador]
- id: ca.more.centralist
  poles:
    - [centralista]
    - [federalista, federalisme, autonomista, autonomisme]
- id: ca.more.globalise
  poles:
    - [globalitzar, globalitzador, globalització]
    - [localitzar, localització]
- id: ca.more.urbanise
  poles:
    - [urbanitzat, edificat]
    - [verge]
- id: ca.more.industrialise
  poles:
    - [industrialització, industrialitzar]
    - [desindustrialització]
- id: ca.more.militarise
  poles:
    - [militaritzar, militarització]
    - [desmilitaritzar, desmilitarització]
- id: ca.more.politicise
  poles:
    - [polititzar, politització, polititzat]
    - [despolititzar, apolític]
- id: ca.more.mystify
  poles:
    - [mitificar, mitificació, idealitzar, idealització]
    - [desmitificar, desmitificació, desmitificador]
- id: ca.more.dramatise
  poles:
    - [dramatitzar, dramatització]
    - [desdramatitzar]
- id: ca.more.stigmatise
  poles:
    - [estigmatitzar, estigmatització, estigmatitzador]
    - [normalitzar, normalització, normalitzador, desestigmatitzar]
- id: ca.more.criminalise
  poles:
    - [penalitzar, il·legalització]
    - [despenalització, legalització]
- id: ca.more.escalate
  poles:
    - [escalada]
    - [desescalada, distensió]
- id: ca.more.sensitise
  poles:
    - [sensibilitzar, sensibilització, sensibilitzador]
    - [insensibilitzar, dessensibilitzar, dessensibilització]
- id: ca.more.inhibit
  poles:
    - [inhibir, inhibició, inhibidor, cohibir]
    - [desinhibir, desinhibició]
- id: ca.more.intoxicate
  poles:
    - [intoxicar, intoxicador, enverinar, enverinament, enverinador, emmetzinar, emmetzinament]
    - [desintoxicar]
- id: ca.more.wrap-mask
  poles:
    - [emmascarar, emmascarament, disfressar]
    - [desemmascarar]
- id: ca.more.chain
  poles:
    - [encadenar, encadenament, emmanillar]
    - [deslligar]
- id: ca.more.tangle
  poles:
    - [embullar, enredar]
    - [desembullar, desenredar]
- id: ca.more.cap
  poles:
    - [tapat]
    - [destapat, descobert]
- id: ca.more.equip
  poles:
    - [moblat]
    - [desmoblat]
- id: ca.more.skim
  poles:
    - [amb cafeïna]
    - [descafeïnat]
- id: ca.more.salt
  poles:
    - [salar]
    - [dessalar]
- id: ca.more.magnetise
  poles:
    - [imantar, imantació, magnetitzar, magnetització]
    - [desmagnetitzar]
- id: ca.more.typical
  poles:
    - [típic, característic, representatiu]
    - [atípic]
- id: ca.more.tonal
  poles:
    - [tonal]
    - [atonal, atonalitat]
- id: ca.more.sexual-reproduction
  poles:
    - [sexual]
    - [asexual]
- id: ca.more.aerobic
  poles:
    - [aeròbic, aerobi]
    - [anaeròbic, anaerobi]
- id: ca.more.rhythmic
  poles:
    - [rítmic]
    - [arrítmic]
- id: ca.more.critical
  poles:
    - [crític]
    - [acrític]
- id: ca.more.moral-sense
  poles:
    - [moral]
    - [amoral, amoralitat]
- id: ca.more.timely
  poles:
    - [temporal]
    - [atemporal, atemporalitat, intemporal, intemporalitat]
- id: ca.more.chromatic
  poles:
    - [acolorit, multicolor]
    - [incolor, monocrom]
- id: ca.more.odorous
  poles:
    - [olorós]
    - [inodor]
- id: ca.more.shaped
  poles:
    - [definit]
    - [amorf, informe]
- id: ca.more.phonic
  poles:
    - [sonor, sonoritat]
    - [sord, mut]
- id: ca.more.hetero
  poles:
    - [homogeneïtat]
    - [heterogeneïtat]
- id: ca.more.endo
  poles:
    - [endogàmia]
    - [exogàmia]
- id: ca.more.macro
  poles:
    - [macroscòpic]
    - [microscòpic]
- id: ca.more.hyper
  poles:
    - [hiperactiu, hiperactivitat]
    - [hipoactiu]
- id: ca.more.phile
  poles:
    - [filantrop, filantropia]
    - [misantrop, misantropia]
- id: ca.more.utopia
  poles:
    - [utopia]
    - [distopia]
- id: ca.more.euphoria
  poles:
    - [eufòria]
    - [disfòria]
- id: ca.more.maximalist
  poles:
    - [maximalista, maximalisme]
    - [minimalista, minimalisme]
- id: ca.more.inflationary
  poles:
    - [inflacionista]
    - [deflacionista]
- id: ca.more.overuse
  poles:
    - [sobreexplotar, sobreexplotació]
    - [infrautilitzar, infrautilització]
