# How people act towards one another, and what they believe. Model-written.
- id: ca.conduct.wait
  poles:
    - [esperança, esperar]
    - [desesperar]
- id: ca.conduct.look-for
  kind: converse
  poles:
    - [buscar, cercar, cerca]
    - [trobar]
- id: ca.conduct.bring
  poles:
    - [portar, dur]
    - [endur, emportar]
- id: ca.conduct.come
  kind: converse
  poles:
    - [venir]
    - [anar]
  unless_near: [venir bé, venir malament, venir millor, venir pitjor, venir de gust]
- id: ca.conduct.listen
  kind: converse
  poles:
    - [parlar]
    - [escoltar]
- id: ca.conduct.read
  kind: converse
  poles:
    - [llegir, lectura, lector]
    - [escriure, escriptura, escriptor]
- id: ca.conduct.depend
  poles:
    - [dependre]
    - [independitzar, independització]
- id: ca.conduct.take-part
  poles:
    - [participar, participació, intervenir, implicar, involucrar, involucració, comprometre, intervenció, col·laborar,
       implicació]
    - [abstenir, abstenció, inhibir, inhibició, inhibidor, desentendre, desmarcar, inacció, passivitat]
- id: ca.conduct.fight
  poles:
    - [lluitar, combatre, batallar]
    - [rendir, claudicar, claudicació, capitular]
- id: ca.conduct.merit
  poles:
    - [merèixer, mereixedor]
    - [desmerèixer]
- id: ca.conduct.guarantee
  poles:
    - [garantir, assegurar, assegurament, blindar]
    - [arriscar, comprometre, amenaçar, perillar]
- id: ca.conduct.risk
  poles:
    - [arriscat, arriscadament, aventurat, agosarat, agosaradament]
    - [prudent, cautelós, conservador]
- id: ca.conduct.invite
  poles:
    - [convidar, invitar, invitació, acollir]
    - [expulsar, foragitar]
- id: ca.conduct.order-cancel
  poles:
    - [reservar, convocar, programar, concertar, concertació]
    - [anul·lar, anul·lador, cancel·lar, desconvocar, suspendre]
- id: ca.conduct.plan
  poles:
    - [planificar, planificació, planejar, planejament, preveure, preparar, preparació]
    - [improvisar, improvisador, improvisació]
- id: ca.conduct.prepared
  poles:
    - [preparat, llest, previngut]
    - [desprevingut]
- id: ca.conduct.deceive
  poles:
    - [enganyar, enganyador, engany, ensarronar, entabanar, engalipar, ensibornar, enredar, estafar, enganyifa]
    - [desenganyar, desengany, desenganyat]
- id: ca.conduct.enchant
  poles:
    - [encantar, encantament, encís]
    - [desencantar, desencantament, desencís, desencisar]
- id: ca.conduct.scare
  poles:
    - [espantar, atemorir, esporuguir, terroritzar, intimidar, aterrir, esglaiar, esverar, horroritzar, acovardir,
       intimidatori, intimidació, amenaçar, coaccionar, alarmar, acoquinar, esborronar, esfereir, esparverar, astorar,
       espaordir, sobresaltar, atemorit, espantat, esglaiat, aterrit, esporuguit]
    - [tranquil·litzar, calmar, asserenar, encoratjar, encoratjament, tranquil·litzador, reconfortant, protegir, animar,
       animació, enardir, envalentir, tranquil]
- id: ca.conduct.frightening
  poles:
    - [temible, terrorífic, esgarrifós, aterridor, amenaçador, amenaçadorament, esfereïdor, paorós, intimidatori,
       intimidant, espantós, horripilant, sinistre]
    - [inofensiu, tranquil·litzador, amable, acollidor, amistós, amistosament, reconfortant]
- id: ca.conduct.annoy
  poles:
    - [molestar, empipar, empipament, incomodar, importunar, fastiguejar, irritar, irritació, enutjar, emprenyar,
       emprenyador, enfastijar, amoïnar, atabalar, enfadar, contrariar, destorbar, marejar, mortificar]
    - [agradar, complaure, alegrar, delectar, delectació, satisfer, acontentar, divertir, divertiment]
- id: ca.conduct.annoying
  poles:
    - [molèstia, nosa, incomoditat]
    - [comoditat, plaer]
- id: ca.conduct.desire
  poles:
    - [desitjar, anhelar, cobejar, ambicionar, delejar, voler, desig, anhel, deler, afany, ànsia, cobejança, apetència,
       frisar, delir]
    - [rebutjar, refusar, avorrir, aversió, repugnància, fàstic, inapetència]
- id: ca.conduct.desirable
  poles:
    - [desitjable, preferible, preferiblement, envejable, cobejat]
    - [indesitjable, rebutjable]
- id: ca.conduct.ambitious
  poles:
    - [ambiciós]
    - [modest, conformista, conformisme]
- id: ca.conduct.delay-haste
  poles:
    - [afanyar, apressar, precipitar]
    - [trigar, tardar, tardança, ronsejar, entretenir, entreteniment]
- id: ca.conduct.hurry
  poles:
    - [pressa, urgència, precipitació]
    - [calma, parsimònia, lentitud]
- id: ca.conduct.exhaust
  poles:
    - [esgotar, exhaurir, consumir, esgotament, exhauriment]
    - [reposar, reomplir, reompliment, reposició, renovar, renovació]
- id: ca.conduct.available
  poles:
    - [disponible, disponibilitat]
    - [esgotat, exhaurit, indisponible, indisponibilitat]
- id: ca.conduct.tiring
  poles:
    - [esgotador, fatigós, extenuant, cansat]
    - [descansat, reparador]
- id: ca.conduct.tireless
  poles:
    - [incansable, incansablement, infatigable, infatigablement]
    - [cansat, mandrós]
- id: ca.conduct.overflow
  poles:
    - [desbordar, desbordament, vessar, vessament, sobreeixir, sobreeiximent, sobreeixidor]
    - [contenir]
- id: ca.conduct.deepen
  poles:
    - [aprofundir, aprofundiment]
    - [sobrevolar]
- id: ca.conduct.shine
  poles:
    - [brillar, lluir, resplendir, destacar, sobresortir, excel·lir]
    - [deslluir, apagar, apagament, amagar]
- id: ca.conduct.eclipse
  poles:
    - [eclipsar, ofuscar, ofuscació]
    - [ressaltar, realçar, realçament]
- id: ca.conduct.predominate
  poles:
    - [predominant, predominantment, dominant, preponderant, preponderància, hegemònic, imperant, prevalent, prevaler,
       predominar, predominança, imperar]
    - [minoritari, minoritàriament, marginal, marginalment, marginalitat, subordinat, residual, residualment]
- id: ca.conduct.rebel
  poles:
    - [revoltar, rebel·lar, sublevar, alçar-se, amotinar, amotinament, insurrecció, rebel·lió, revolta, desafiar,
       desafiament, desafiador, sublevació, sedició, motí, insurgent, insurgència, alçament]
    - [sotmetre, obeir, acatar, submissió, sotmetiment, acatament, rendició]
- id: ca.conduct.revolution
  poles:
    - [revolució, revolucionari]
    - [contrarevolució, contrarevolucionari, reaccionari]
- id: ca.conduct.reform
  poles:
    - [reformista, reformisme, renovador, reformador]
    - [immobilista, immobilisme, continuista, continuisme, conservador]
- id: ca.conduct.liberal
  poles:
    - [liberal]
    - [absolutista, absolutisme, autoritari, intervencionista]
- id: ca.conduct.protectionism
  poles:
    - [proteccionisme, proteccionista]
    - [lliurecanvisme, lliurecanvista]
- id: ca.conduct.monopoly
  poles:
    - [monopoli]
    - [competència]
- id: ca.conduct.competitive
  poles:
    - [competitiu, competitivament, competitivitat]
    - [cooperatiu, cooperativament, col·laboratiu, col·laborativament]
- id: ca.conduct.intensive
  only_near: [agricultura, ramaderia, conreu, cultiu, explotació]
  poles:
    - [intensiu, intensivament]
    - [extensiu, extensivament]
- id: ca.conduct.irrigated
  poles:
    - [regadiu]
    - [secà]
- id: ca.conduct.random
  poles:
    - [aleatori, aleatòriament, atzarós, fortuït, fortuïtament, casual, atzar]
    - [sistemàtic, sistemàticament, planificat, deliberat, premeditat, premeditadament]
- id: ca.conduct.nominal
  poles:
    - [nominal, nominalment]
    - [real, efectiu]
- id: ca.conduct.potential
  poles:
    - [potencial, potencialment, virtual, virtualment, virtualitat, hipotètic, hipotèticament]
    - [real, efectiu]
- id: ca.conduct.partial-time
  poles:
    - [a temps complet, jornada completa]
    - [a temps parcial, mitja jornada]
- id: ca.conduct.earthly
  poles:
    - [terrenal, mundà, material]
    - [celestial, espiritual, espiritualment, diví, divinament]
- id: ca.conduct.supernatural
  poles:
    - [sobrenatural, sobrenaturalment, paranormal]
    - [natural, naturalitat]
- id: ca.conduct.conscious
  poles:
    - [conscient]
    - [subconscient, inconscient]
- id: ca.conduct.emotional
  poles:
    - [emocional, emocionalment, emocionalitat, passional, visceral, visceralment, visceralitat, sentimental,
       sentimentalment, sentimentalitat, intuïtiu, intuïtivament, instintiu, instintivament]
    - [racional, racionalment, cerebral]
- id: ca.conduct.expressive
  poles:
    - [expressiu, expressivament, expressivitat, eloqüent, eloqüentment, eloqüència]
    - [inexpressiu]
- id: ca.conduct.convincing
  poles:
    - [convincent, convincentment, persuasiu, contundent, contundentment, contundència, concloent, concloentment]
    - [feble, dubtós, dubtosament, inconsistent, inconsistència]
- id: ca.conduct.scientific
  poles:
    - [científic, científicament]
    - [acientífic, pseudocientífic]
- id: ca.conduct.historic
  poles:
    - [històric, històricament]
    - [llegendari, mític, fictici]
- id: ca.conduct.social
  poles:
    - [social, socialment, sociable, sociabilitat]
    - [antisocial, asocial, insociable]
- id: ca.conduct.civic
  poles:
    - [cívic, cívicament, civisme, civilitzat, civilitzadament]
    - [incívic, incivisme, vandàlic]
- id: ca.conduct.patriotic
  poles:
    - [patriòtic, patriota]
    - [antipatriòtic, antipatriota]
- id: ca.conduct.egalitarian
  poles:
    - [igualitari, horitzontal, horitzontalitat]
    - [jeràrquic, jeràrquicament, elitista, elitisme, discriminatori]
- id: ca.conduct.patriarchal
  poles:
    - [patriarcal, patriarcat]
    - [matriarcal, matriarcat]
- id: ca.conduct.feminism
  poles:
    - [feminista, feminisme]
    - [masclista, masclisme, sexista, sexisme]
- id: ca.conduct.orientation
  kind: scale
  poles:
    - [heterosexual]
    - [homosexual]
    - [bisexual]
    - [asexual, asexualment]
- id: ca.conduct.monolingual
  kind: scale
  poles:
    - [monolingüe]
    - [bilingüe]
    - [trilingüe]
- id: ca.conduct.monotheism
  poles:
    - [monoteista, monoteisme]
    - [politeista, politeisme]
