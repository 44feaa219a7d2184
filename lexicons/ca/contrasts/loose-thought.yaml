# Loose opposites, each named after its headword: thought and formal prose. Model-written.
- id: ca.loose-thought.abdicar
  verdict: review
  poles:
    - [abdicar, renunciar, abdicació]
    - [assumir, acceptar, reivindicar, reivindicatiu]
- id: ca.loose-thought.abocar
  verdict: review
  poles:
    - [abocar, vessar, vessament]
    - [contenir, retenir, recollir]
- id: ca.loose-thought.abrandar
  verdict: review
  poles:
    - [abrandar, encendre, animar, excitar, excitació]
    - [apagar, calmar]
- id: ca.loose-thought.absorcio
  verdict: review
  poles:
    - [absorció]
    - [emissió, expulsió, secreció]
- id: ca.loose-thought.acolliment
  verdict: review
  poles:
    - [acolliment, hospitalitat]
    - [rebuig, expulsió, desemparament]
- id: ca.loose-thought.acomboiar
  verdict: review
  poles:
    - [acomboiar, acompanyar]
    - [abandonar]
- id: ca.loose-thought.activacio
  verdict: review
  poles:
    - [activació, estimulació, excitació]
    - [inhibició, desactivació, paralització]
- id: ca.loose-thought.adopcio
  verdict: review
  poles:
    - [adopció]
    - [abandonament, rebuig]
- id: ca.loose-thought.adormir
  verdict: review
  poles:
    - [adormir, ensopir]
    - [despertar, desvetllar, excitar, estimular, excitació, estimulació, estimulador]
- id: ca.loose-thought.aficio
  verdict: review
  poles:
    - [afició, inclinació, predilecció]
    - [aversió, desinterès, antipatia, desafecció]
- id: ca.loose-thought.afinitat
  verdict: review
  poles:
    - [afinitat, compatibilitat, sintonia]
    - [incompatibilitat, antagonisme, disparitat]
- id: ca.loose-thought.agombolar
  verdict: review
  poles:
    - [agombolar, acotxar]
    - [desemparar, abandonar]
- id: ca.loose-thought.aillament
  verdict: review
  poles:
    - [aïllament, incomunicació, reclusió]
    - [comunicació, relació, contacte, convivència]
- id: ca.loose-thought.ajudar
  verdict: review
  poles:
    - [ajudar, auxiliar, socórrer]
    - [destorbar, perjudicar, abandonar, desemparar, entrebancar]
- id: ca.loose-thought.alie
  verdict: review
  poles:
    - [aliè, estrany]
    - [propi, personal, familiar, familiaritat]
- id: ca.loose-thought.anhel
  verdict: review
  poles:
    - [anhel, desig, ganes]
    - [aversió, desgana, repugnància, rebuig]
- id: ca.loose-thought.apaivagar
  verdict: review
  poles:
    - [apaivagar, calmar, reduir, suavitzar]
    - [excitar, irritar, excitació, irritació]
- id: ca.loose-thought.aplom
  verdict: review
  poles:
    - [aplom, seguretat, serenitat, calma]
    - [inseguretat, nerviosisme]
- id: ca.loose-thought.apoderar
  verdict: review
  poles:
    - [apoderar, apropiar, usurpar, apropiació, usurpació, usurpador]
    - [cedir, restituir, lliurar]
- id: ca.loose-thought.arraconar
  verdict: review
  poles:
    - [arraconar, relegar, postergar]
    - [promoure, destacar, preferir]
- id: ca.loose-thought.aturar
  verdict: review
  poles:
    - [aturar, detenir, frenar, aturador]
    - [engegar, impulsar, moure, accelerar]
- id: ca.loose-thought.auxili
  verdict: review
  poles:
    - [auxili, socors, ajut]
    - [abandonament, desemparament, perjudici]
- id: ca.loose-thought.avivar
  verdict: review
  poles:
    - [avivar, atiar]
    - [apagar, esmorteir, calmar]
- id: ca.loose-thought.benvinguda
  verdict: review
  poles:
    - [benvinguda, rebuda, acollida]
    - [comiat, adeu, rebuig]
- id: ca.loose-thought.circulacio
  verdict: review
  poles:
    - [circulació, trànsit]
    - [aturada, embús, estancament]
- id: ca.loose-thought.coexistencia
  verdict: review
  poles:
    - [coexistència, convivència]
    - [incompatibilitat, enfrontament, aïllament]
- id: ca.loose-thought.companyia
  verdict: review
  poles:
    - [companyia, acompanyament]
    - [solitud, soledat, aïllament]
- id: ca.loose-thought.compensacio
  verdict: review
  poles:
    - [compensació, rescabalament, indemnització]
    - [perjudici, dany]
- id: ca.loose-thought.comunicacio
  verdict: review
  poles:
    - [comunicació, diàleg]
    - [incomunicació, silenci, aïllament]
- id: ca.loose-thought.conciliar
  verdict: review
  poles:
    - [conciliar, harmonitzar, conciliació, conciliador, harmonització]
    - [enfrontar, enemistar, oposar]
- id: ca.loose-thought.confusio
  verdict: review
  poles:
    - [confusió, desconcert, embolic, garbuix]
    - [claredat, ordre, aclariment]
- id: ca.loose-thought.cultivar
  verdict: review
  poles:
    - [cultivar, conrear]
    - [abandonar, descuidar]
- id: ca.loose-thought.dedicacio
  verdict: review
  poles:
    - [dedicació, aplicació, diligència, dedicar]
    - [desídia, negligència, desinterès]
- id: ca.loose-thought.definir
  verdict: review
  poles:
    - [definir, precisar, concretar, definició]
    - [generalitzar, difuminar, confondre, generalització]
- id: ca.loose-thought.deixar
  verdict: review
  poles:
    - [deixar, amollar, abandonar]
    - [agafar, retenir, subjectar, conservar]
- id: ca.loose-thought.deixondir
  verdict: review
  poles:
    - [deixondir, despertar, animar, espavilar, animació]
    - [adormir, ensopir]
- id: ca.loose-thought.desconcert
  verdict: review
  poles:
    - [desconcert, estupor]
    - [serenitat, seguretat, ordre]
- id: ca.loose-thought.desencadenar
  verdict: review
  poles:
    - [desencadenar, desfermar]
    - [contenir, frenar, aturar, aturador]
- id: ca.loose-thought.desertar
  verdict: review
  poles:
    - [desertar, trair]
    - [romandre, perseverar]
- id: ca.loose-thought.desvetllar
  verdict: review
  poles:
    - [desvetllar, descobrir, despertar, descobridor]
    - [amagar, adormir]
- id: ca.loose-thought.dogmatic
  verdict: review
  poles:
    - [dogmàtic, doctrinari]
    - [flexible, escèptic, obert]
- id: ca.loose-thought.dubte
  verdict: review
  poles:
    - [dubte, vacil·lació, perplexitat]
    - [decisió, certesa, seguretat, resolució]
- id: ca.loose-thought.elegancia
  verdict: review
  poles:
    - [elegància, distinció]
    - [vulgaritat, deixadesa]
- id: ca.loose-thought.embolic
  verdict: review
  poles:
    - [embolic, embull]
    - [ordre, claredat, simplicitat]
- id: ca.loose-thought.emprendre
  verdict: review
  poles:
    - [emprendre, iniciar, iniciador]
    - [abandonar, acabar, desistir, desistiment]
- id: ca.loose-thought.esborrar
  verdict: review
  poles:
    - [esborrar, ratllar]
    - [escriure, marcar, inscriure]
- id: ca.loose-thought.esborrar-afegir
  verdict: review
  poles:
    - [esborrar, suprimir]
    - [afegir, escriure, conservar]
- id: ca.loose-thought.esforc
  verdict: review
  poles:
    - [esforç, afany]
    - [descans, desídia, mandra]
- id: ca.loose-thought.esforcar
  verdict: review
  poles:
    - [esforçar, afanyar, escarrassar]
    - [mandrejar, desistir, gandulejar, desistiment]
- id: ca.loose-thought.esmaperdut
  verdict: review
  poles:
    - [esmaperdut, desorientat, confús, perdut]
    - [orientat, serè]
- id: ca.loose-thought.espavilar
  verdict: review
  poles:
    - [espavilar, eixorivir]
    - [ensopir, atordir, adormir]
- id: ca.loose-thought.estancament
  verdict: review
  poles:
    - [estancament, paràlisi]
    - [progrés, moviment, avenç]
- id: ca.loose-thought.evidencia
  verdict: review
  poles:
    - [evidència, certitud]
    - [dubte, incertesa, misteri]
- id: ca.loose-thought.evolucio
  verdict: review
  poles:
    - [evolució, progrés, desenvolupament]
    - [estancament, involució, regressió, retrocés, immobilisme]
- id: ca.loose-thought.excitar
  verdict: review
  poles:
    - [excitar, estimular, excitació, estimulació, estimulador]
    - [calmar, inhibir, sedar, inhibició, inhibidor, sedació]
- id: ca.loose-thought.exigir
  verdict: review
  poles:
    - [exigir, reclamar, reivindicar, reivindicatiu]
    - [renunciar, cedir, perdonar]
- id: ca.loose-thought.extingir
  verdict: review
  poles:
    - [extingir, eradicar]
    - [propagar, encendre, fomentar, propagació]
- id: ca.loose-thought.fallacia
  verdict: review
  poles:
    - [fal·làcia, sofisma]
    - [veritat, sinceritat]
- id: ca.loose-thought.favor
  verdict: review
  poles:
    - [favor, benefici, servei]
    - [perjudici, greuge, dany]
- id: ca.loose-thought.generalitzacio
  verdict: review
  poles:
    - [generalització]
    - [especificació, particularització, concreció]
- id: ca.loose-thought.grandaria
  verdict: review
  poles:
    - [grandària, magnitud, immensitat]
    - [petitesa, menudesa, insignificança]
- id: ca.loose-thought.grandesa
  verdict: review
  poles:
    - [grandesa, magnanimitat, noblesa]
    - [mesquinesa, petitesa, baixesa, insignificança]
- id: ca.loose-thought.hospitalitat
  verdict: review
  poles:
    - [hospitalitat, acolliment]
    - [hostilitat, rebuig]
- id: ca.loose-thought.identificacio
  verdict: review
  poles:
    - [identificació]
    - [diferenciació, confusió]
- id: ca.loose-thought.impulsar
  verdict: review
  poles:
    - [impulsar, esperonar, empènyer]
    - [frenar, contenir, refrenar, aturar, aturador]
- id: ca.loose-thought.incipient
  verdict: review
  poles:
    - [incipient, naixent]
    - [consolidat, madur, avançat]
- id: ca.loose-thought.incitacio
  verdict: review
  poles:
    - [incitació, instigació]
    - [dissuasió, contenció]
- id: ca.loose-thought.inclinacio
  verdict: review
  poles:
    - [inclinació, tendència, propensió]
    - [aversió, repulsió]
- id: ca.loose-thought.inferioritat
  verdict: review
  poles:
    - [inferioritat, desavantatge]
    - [superioritat, avantatge, supremacia]
- id: ca.loose-thought.influencia
  verdict: review
  poles:
    - [influència, ascendent]
    - [insignificança]
- id: ca.loose-thought.inherent
  verdict: review
  poles:
    - [inherent, intrínsec, innat]
    - [extrínsec, adquirit, aliè]
- id: ca.loose-thought.insistencia
  verdict: review
  poles:
    - [insistència, obstinació, tossuderia, insistent]
    - [desistiment, flexibilitat, docilitat, condescendència]
- id: ca.loose-thought.intim
  verdict: review
  poles:
    - [íntim, privat]
    - [públic, extern, superficial]
- id: ca.loose-thought.intuicio
  verdict: review
  poles:
    - [intuïció]
    - [raonament, reflexió]
- id: ca.loose-thought.lleugeresa
  verdict: review
  poles:
    - [lleugeresa, levitat]
    - [pes, pesantor, gravetat]
- id: ca.loose-thought.lluitar
  verdict: review
  poles:
    - [lluitar, combatre, resistir]
    - [rendir, claudicar, capitular, cedir]
- id: ca.loose-thought.lucidesa
  verdict: review
  poles:
    - [lucidesa, clarividència, reflexió]
    - [ofuscació, confusió, ceguesa, obcecació]
- id: ca.loose-thought.menyscapte
  verdict: review
  poles:
    - [menyscapte, dany, pèrdua, perjudici, detriment, dèficit]
    - [benefici, guany, lucre, profit]
- id: ca.loose-thought.multitud
  verdict: review
  poles:
    - [multitud, gentada]
    - [individu, solitud]
- id: ca.loose-thought.negacio
  verdict: review
  poles:
    - [negació, denegació]
    - [afirmació, concessió, acceptació]
- id: ca.loose-thought.obstinar
  verdict: review
  poles:
    - [obstinar, entossudir]
    - [cedir, transigir, desistir, desistiment]
- id: ca.loose-thought.orientacio
  verdict: review
  poles:
    - [orientació, guia]
    - [desorientació, desconcert]
- id: ca.loose-thought.pairal
  verdict: review
  poles:
    - [pairal, ancestral]
    - [modern, aliè]
- id: ca.loose-thought.paralitzar
  verdict: review
  poles:
    - [paralitzar, immobilitzar, immobilització]
    - [mobilitzar, activar, moure, activador]
- id: ca.loose-thought.perill
  verdict: review
  poles:
    - [perill, risc]
    - [seguretat, protecció, salvaguarda]
- id: ca.loose-thought.perseveranca
  verdict: review
  poles:
    - [perseverança, tenacitat]
    - [inconstància, renúncia, desistiment]
- id: ca.loose-thought.popularitat
  verdict: review
  poles:
    - [popularitat, acceptació]
    - [impopularitat, descrèdit]
- id: ca.loose-thought.possessio
  verdict: review
  poles:
    - [possessió, tinença, propietat]
    - [privació, carència, despossessió]
- id: ca.loose-thought.practica
  verdict: review
  poles:
    - [pràctica, praxi]
    - [teoria, especulació]
- id: ca.loose-thought.precarietat
  verdict: review
  poles:
    - [precarietat, inestabilitat]
    - [estabilitat, seguretat, solidesa]
- id: ca.loose-thought.preferit
  verdict: review
  poles:
    - [preferit, predilecte, favorit]
    - [odiat, rebutjat, avorrit]
- id: ca.loose-thought.prioritat
  verdict: review
  poles:
    - [prioritat, primacia, preeminència, preferència, supremacia, preferent]
    - [inferioritat, subordinació, postergació, subordinar]
- id: ca.loose-thought.privilegi
  verdict: review
  poles:
    - [privilegi, avantatge, prerrogativa]
    - [desavantatge, perjudici, inconvenient]
- id: ca.loose-thought.provocacio
  verdict: review
  poles:
    - [provocació, desafiament]
    - [apaivagament, conciliació]
- id: ca.loose-thought.provocar
  verdict: review
  poles:
    - [provocar, incitar, atiar, provocació, provocador, incitació]
    - [apaivagar, calmar, evitar, aplacar, evitació]
- id: ca.loose-thought.public
  verdict: review
  poles:
    - [públic, comunitari, col·lectiu]
    - [privat, particular, individual, personal, particularitat]
- id: ca.loose-thought.puixanca
  verdict: review
  poles:
    - [puixança, força, poder, creixement]
    - [feblesa, decadència]
- id: ca.loose-thought.recollir
  verdict: review
  poles:
    - [recollir, aplegar, arreplegar]
    - [escampar, dispersar, llençar, espargir]
- id: ca.loose-thought.recuperar
  verdict: review
  poles:
    - [recuperar, recobrar, reconquerir]
    - [perdre, cedir]
- id: ca.loose-thought.remei
  verdict: review
  poles:
    - [remei, solució]
    - [problema, mal]
- id: ca.loose-thought.retre
  verdict: review
  poles:
    - [retre, lliurar]
    - [retenir]
- id: ca.loose-thought.rigor
  verdict: review
  poles:
    - [rigor, severitat, duresa, inclemència]
    - [benevolència, indulgència, flexibilitat, tolerància, laxitud, clemència]
- id: ca.loose-thought.sacrifici
  verdict: review
  poles:
    - [sacrifici, abnegació, renúncia]
    - [egoisme, comoditat, profit]
- id: ca.loose-thought.secret
  verdict: review
  poles:
    - [secret, misteri, enigma]
    - [evidència, obvietat, publicitat]
- id: ca.loose-thought.sintesi
  verdict: review
  poles:
    - [síntesi, resum]
    - [anàlisi, ampliació, desenvolupament]
- id: ca.loose-thought.solitud
  verdict: review
  poles:
    - [solitud, aïllament]
    - [companyia, sociabilitat]
- id: ca.loose-thought.sufocar
  verdict: review
  poles:
    - [sufocar, ofegar]
    - [avivar, encendre, atiar]
- id: ca.loose-thought.suport
  verdict: review
  poles:
    - [suport, ajuda, adhesió, recolzament]
    - [oposició, abandonament, desemparament, rebuig, boicot]
- id: ca.loose-thought.utilitat
  verdict: review
  poles:
    - [utilitat, profit]
    - [inutilitat, futilitat]
- id: ca.loose-thought.vulnerabilitat
  verdict: review
  poles:
    - [vulnerabilitat, fragilitat]
    - [fortalesa, invulnerabilitat, resistència]
