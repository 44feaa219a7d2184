# Loose opposites, each named after its headword: how people are and feel. Model-written.
- id: ca.loose-character.abatiment
  verdict: review
  poles:
    - [abatiment, prostració, postració]
    - [ànim, vigor, empenta, eufòria]
- id: ca.loose-character.abatut
  verdict: review
  poles:
    - [abatut, decaigut, deprimit]
    - [animat, eufòric, optimista, content]
- id: ca.loose-character.abellir
  verdict: review
  poles:
    - [abellir, agradar]
    - [repugnar, desagradar]
- id: ca.loose-character.aclaparar
  verdict: review
  poles:
    - [aclaparar, afeixugar, aclaparador]
    - [alleujar, animar, animació]
- id: ca.loose-character.acritud
  verdict: review
  poles:
    - [acritud, aspror, duresa, mordacitat]
    - [dolçor, amabilitat]
- id: ca.loose-character.adulacio
  verdict: review
  poles:
    - [adulació, afalac, llagoteria]
    - [crítica, insult, censura]
- id: ca.loose-character.advers
  verdict: review
  poles:
    - [advers, desfavorable, hostil]
    - [propici, favorable, benigne]
- id: ca.loose-character.afalagar
  verdict: review
  poles:
    - [afalagar, lloar, complaure]
    - [ofendre, menysprear]
- id: ca.loose-character.afront
  verdict: review
  poles:
    - [afront, ofensa, insult, vergonya]
    - [honor, elogi]
- id: ca.loose-character.agil
  verdict: review
  poles:
    - [àgil, lleuger, viu]
    - [feixuc, lent, pesat, maldestre]
- id: ca.loose-character.agitar
  verdict: review
  poles:
    - [agitar, sacsejar, agitador]
    - [aquietar, calmar, assossegar]
- id: ca.loose-character.agosarament
  verdict: review
  poles:
    - [agosarament, gosadia]
    - [timidesa, prudència]
- id: ca.loose-character.agosarat
  verdict: review
  poles:
    - [agosarat, audaç]
    - [prudent, poruc, tímid]
- id: ca.loose-character.agrair
  verdict: review
  poles:
    - [agrair]
    - [desagrair, retreure]
- id: ca.loose-character.airos
  verdict: review
  poles:
    - [airós, galant]
    - [desmanegat, maldestre]
- id: ca.loose-character.alarma
  verdict: review
  poles:
    - [alarma, sobresalt, ensurt, espant]
    - [tranquil·litat, calma, serenitat, seguretat]
- id: ca.loose-character.amansir
  verdict: review
  poles:
    - [amansir, domar]
    - [enfurismar, excitar, irritar, excitació, irritació]
- id: ca.loose-character.amarg
  verdict: review
  poles:
    - [amarg]
    - [dolç, agradable]
- id: ca.loose-character.amargor
  verdict: review
  poles:
    - [amargor, amargura, aflicció]
    - [dolçor, alegria, consol, goig]
- id: ca.loose-character.amargor-suavitat
  verdict: review
  poles:
    - [amargor, acritud]
    - [suavitat, dolcesa, afabilitat]
- id: ca.loose-character.ambicio
  verdict: review
  poles:
    - [ambició, cobdícia, avidesa]
    - [desinterès, conformisme, modèstia, despreniment]
- id: ca.loose-character.amistat
  verdict: review
  poles:
    - [amistat, companyonia, cordialitat]
    - [enemistat, hostilitat, rivalitat, antipatia]
- id: ca.loose-character.amistos
  verdict: review
  poles:
    - [amistós, amigable, fraternal]
    - [hostil, enemic, rancuniós]
- id: ca.loose-character.amoinat
  verdict: review
  poles:
    - [amoïnat, preocupat]
    - [despreocupat, tranquil]
- id: ca.loose-character.amor
  verdict: review
  poles:
    - [amor, afecte, estimació, tendresa]
    - [odi, aversió, rancor, animadversió, desamor, indiferència]
- id: ca.loose-character.amoros
  verdict: review
  poles:
    - [amorós, afectuós, tendre]
    - [fred, hostil, esquerp, distant]
- id: ca.loose-character.angunia
  verdict: review
  poles:
    - [angúnia, malestar, fàstic]
    - [plaer, calma]
- id: ca.loose-character.anim
  verdict: review
  poles:
    - [ànim, coratge, empenta, energia]
    - [desànim, descoratjament, abatiment, desídia, apatia, defalliment]
- id: ca.loose-character.animacio
  verdict: review
  poles:
    - [animació, vivacitat, vitalitat]
    - [avorriment, ensopiment, abatiment, languidesa]
- id: ca.loose-character.ansios
  verdict: review
  poles:
    - [ansiós, angoixat, neguitós]
    - [tranquil, serè, despreocupat]
- id: ca.loose-character.apologia
  verdict: review
  poles:
    - [apologia, elogi, panegíric]
    - [crítica, diatriba, atac, invectiva]
- id: ca.loose-character.ardor
  verdict: review
  poles:
    - [ardor, fogositat]
    - [fredor, apatia, tebiesa]
- id: ca.loose-character.arrogancia
  verdict: review
  poles:
    - [arrogància, prepotència, altivesa, insolència]
    - [humilitat, modèstia, senzillesa, submissió]
- id: ca.loose-character.assiduitat
  verdict: review
  poles:
    - [assiduïtat, constància]
    - [inconstància, absentisme, irregularitat]
- id: ca.loose-character.astut
  verdict: review
  poles:
    - [astut, murri, sagaç, espavilat]
    - [ingenu, càndid, babau, innocent]
- id: ca.loose-character.atabalat
  verdict: review
  poles:
    - [atabalat, atordit]
    - [serè, tranquil]
- id: ca.loose-character.atent
  verdict: review
  poles:
    - [atent, sol·lícit]
    - [distret, desatent, absent]
- id: ca.loose-character.atreviment
  verdict: review
  poles:
    - [atreviment, audàcia, gosadia, intrepidesa]
    - [timidesa, covardia, prudència, por, encongiment]
- id: ca.loose-character.atrocitat
  verdict: review
  poles:
    - [atrocitat, barbaritat, crueltat]
    - [bondat, humanitat, pietat, clemència]
- id: ca.loose-character.avergonyir
  verdict: review
  poles:
    - [avergonyir, humiliar]
    - [enorgullir, enaltir, honorar, enaltiment]
- id: ca.loose-character.avidesa
  verdict: review
  poles:
    - [avidesa, voracitat]
    - [sacietat, indiferència, moderació]
- id: ca.loose-character.basarda
  verdict: review
  poles:
    - [basarda, por, temor, angoixa]
    - [valor, tranquil·litat]
- id: ca.loose-character.beneir
  verdict: review
  poles:
    - [beneir, lloar, consagrar, consagració]
    - [maleir, execrar, blasmar]
- id: ca.loose-character.blasmar
  verdict: review
  poles:
    - [blasmar, criticar, condemnar, renyar]
    - [lloar, aprovar]
- id: ca.loose-character.bogeria
  verdict: review
  poles:
    - [bogeria, follia, demència]
    - [seny, cordura, sensatesa, lucidesa, raó]
- id: ca.loose-character.bonhomia
  verdict: review
  poles:
    - [bonhomia, bondat, senzillesa, ingenuïtat]
    - [malícia, maldat]
- id: ca.loose-character.calma
  verdict: review
  poles:
    - [calma, assossec, serenitat, placidesa]
    - [agitació, enrenou, aldarull, neguit, tempesta, avalot]
- id: ca.loose-character.calor
  verdict: review
  poles:
    - [calor, escalfor, ardor, fervor, entusiasme, passió]
    - [fredor, fred, frescor, tebiesa, apatia, indiferència, desgana]
- id: ca.loose-character.capcot
  verdict: review
  poles:
    - [capcot, capmoix]
    - [altiu, animat]
- id: ca.loose-character.capficat
  verdict: review
  poles:
    - [capficat, preocupat]
    - [despreocupat, tranquil]
- id: ca.loose-character.caprici
  verdict: review
  poles:
    - [caprici, antull, vel·leïtat]
    - [constància, necessitat, fermesa]
- id: ca.loose-character.cast
  verdict: review
  poles:
    - [cast, pur]
    - [luxuriós, lasciu, impur, libidinós]
- id: ca.loose-character.castedat
  verdict: review
  poles:
    - [castedat, puresa, continència]
    - [luxúria, lascívia, impuresa]
- id: ca.loose-character.cautelos
  verdict: review
  poles:
    - [cautelós, prudent, atent]
    - [imprudent, atrevit]
- id: ca.loose-character.celebrar
  verdict: review
  poles:
    - [celebrar, festejar, celebració]
    - [lamentar, deplorar, plànyer]
- id: ca.loose-character.cinisme
  verdict: review
  poles:
    - [cinisme, desvergonyiment, impudència]
    - [vergonya, pudor, decència, sinceritat]
- id: ca.loose-character.civic
  verdict: review
  poles:
    - [cívic, educat, cortès]
    - [incívic, groller, maleducat, descortès]
- id: ca.loose-character.cofoisme
  verdict: review
  poles:
    - [cofoisme, satisfacció, complaença, orgull]
    - [autocrítica, insatisfacció]
- id: ca.loose-character.commiseracio
  verdict: review
  poles:
    - [commiseració, llàstima]
    - [crueltat, indiferència, duresa]
- id: ca.loose-character.compassio
  verdict: review
  poles:
    - [compassió, pietat, misericòrdia, caritat]
    - [crueltat, impietat, inclemència, duresa, insensibilitat]
- id: ca.loose-character.complaenca
  verdict: review
  poles:
    - [complaença, delectació]
    - [disgust, desgrat, contrarietat]
- id: ca.loose-character.comprensio
  verdict: review
  poles:
    - [comprensió, tolerància, indulgència]
    - [incomprensió, intolerància, intransigència, severitat]
- id: ca.loose-character.concentracio
  verdict: review
  poles:
    - [concentració, atenció]
    - [distracció, dispersió, badada, descuit]
- id: ca.loose-character.confiat
  verdict: review
  poles:
    - [confiat, crèdul]
    - [desconfiat, recelós, suspicaç, malfiat]
- id: ca.loose-character.conhortar
  verdict: review
  poles:
    - [conhortar, consolar, animar, calmar, consolació, consolador, animació]
    - [afligir, desanimar]
- id: ca.loose-character.consciencia
  verdict: review
  poles:
    - [consciència, lucidesa]
    - [inconsciència, obnubilació]
- id: ca.loose-character.constancia
  verdict: review
  poles:
    - [constància, perseverança, persistència]
    - [inconstància, volubilitat, abandonament]
- id: ca.loose-character.constant
  verdict: review
  poles:
    - [constant, perseverant, tenaç]
    - [inconstant, voluble, variable, capritxós, variabilitat]
- id: ca.loose-character.coratge
  verdict: review
  poles:
    - [coratge, ardiment]
    - [por, covardia, desànim]
- id: ca.loose-character.cordialitat
  verdict: review
  poles:
    - [cordialitat, afabilitat, calidesa]
    - [fredor, sequedat, hostilitat, esquerperia]
- id: ca.loose-character.corglacat
  verdict: review
  poles:
    - [corglaçat, esglaiat]
    - [tranquil, serè]
- id: ca.loose-character.corrosiu
  verdict: review
  poles:
    - [corrosiu, mordaç, càustic]
    - [suau, benèvol, amable]
- id: ca.loose-character.credibilitat
  verdict: review
  poles:
    - [credibilitat, fiabilitat]
    - [descrèdit, desconfiança]
- id: ca.loose-character.critica
  verdict: review
  poles:
    - [crítica, censura, retret, reprovació]
    - [elogi, lloança, aprovació, aplaudiment, enhorabona]
- id: ca.loose-character.curios
  verdict: review
  poles:
    - [curiós, tafaner]
    - [indiferent, discret]
- id: ca.loose-character.degradar
  verdict: review
  poles:
    - [degradar, envilir, rebaixar]
    - [ennoblir, dignificar, enaltir, ascendir, dignificació, enaltiment]
- id: ca.loose-character.depressio
  verdict: review
  poles:
    - [depressió, abatiment, decaïment]
    - [eufòria, animació, exaltació, entusiasme]
- id: ca.loose-character.depressiu
  verdict: review
  poles:
    - [depressiu, depriment]
    - [alegre, estimulant]
- id: ca.loose-character.desacreditar
  verdict: review
  poles:
    - [desacreditar, difamar, denigrar, difamació]
    - [prestigiar, lloar, honorar, acreditar, acreditació]
- id: ca.loose-character.desesperat
  verdict: review
  poles:
    - [desesperat]
    - [esperançat, confiat]
- id: ca.loose-character.desfici
  verdict: review
  poles:
    - [desfici, neguit, inquietud, ànsia]
    - [calma, pau]
- id: ca.loose-character.desolat
  verdict: review
  poles:
    - [desolat, desconsolat]
    - [content, consolat, feliç]
- id: ca.loose-character.devocio
  verdict: review
  poles:
    - [devoció, pietat, santedat]
    - [impietat, irreverència, maldat, pecat]
- id: ca.loose-character.disbauxa
  verdict: review
  poles:
    - [disbauxa, desenfrenament]
    - [moderació, seny, continència]
- id: ca.loose-character.discrecio
  verdict: review
  poles:
    - [discreció, tacte]
    - [indiscreció, impertinència, ostentació]
- id: ca.loose-character.discret
  verdict: review
  poles:
    - [discret, moderat]
    - [indiscret, cridaner, ostentós]
- id: ca.loose-character.disposicio
  verdict: review
  poles:
    - [disposició, predisposició]
    - [reticència, indisposició, resistència]
- id: ca.loose-character.dissimulacio
  verdict: review
  poles:
    - [dissimulació, fingiment, simulació]
    - [franquesa, sinceritat, naturalitat]
- id: ca.loose-character.dissortat
  verdict: review
  poles:
    - [dissortat, pobre, trist]
    - [feliç, sortós]
- id: ca.loose-character.dolcor
  verdict: review
  poles:
    - [dolçor, dolcesa]
    - [amargor, amargura, aspror, acritud, agror]
- id: ca.loose-character.domesticar
  verdict: review
  poles:
    - [domesticar, amansir, domar]
    - [enfurir]
- id: ca.loose-character.efusio
  verdict: review
  poles:
    - [efusió, afecte, entusiasme, emoció]
    - [fredor, reserva]
- id: ca.loose-character.embadalit
  verdict: review
  poles:
    - [embadalit, absort]
    - [indiferent, atent]
- id: ca.loose-character.emocio
  verdict: review
  poles:
    - [emoció, commoció, passió]
    - [impassibilitat, indiferència, fredor, insensibilitat]
- id: ca.loose-character.enaltir
  verdict: review
  poles:
    - [enaltir, lloar, elevar, enaltiment]
    - [criticar, menystenir]
- id: ca.loose-character.enamorament
  verdict: review
  poles:
    - [enamorament]
    - [desamor, desencís]
- id: ca.loose-character.enemistat
  verdict: review
  poles:
    - [enemistat, animositat]
    - [amistat, afecte, concòrdia]
- id: ca.loose-character.enfadat
  verdict: review
  poles:
    - [enfadat, enutjat, irat]
    - [content, calmat, satisfet]
- id: ca.loose-character.enginyos
  verdict: review
  poles:
    - [enginyós, ocurrent]
    - [obtús, talòs, insuls]
- id: ca.loose-character.enraonat
  verdict: review
  poles:
    - [enraonat, raonable]
    - [desraonat, absurd, absurditat]
- id: ca.loose-character.enteresa
  verdict: review
  poles:
    - [enteresa, aplom]
    - [feblesa, covardia, nerviosisme]
- id: ca.loose-character.enuig
  verdict: review
  poles:
    - [enuig, ràbia, disgust, molèstia, contrarietat]
    - [plaer, satisfacció, gust, alegria]
- id: ca.loose-character.enuig-contentament
  verdict: review
  poles:
    - [enuig, enfadament, irritació]
    - [contentament, alegria, calma]
- id: ca.loose-character.enveja
  verdict: review
  poles:
    - [enveja, gelosia]
    - [admiració, generositat, conformitat]
- id: ca.loose-character.esceptic
  verdict: review
  poles:
    - [escèptic, incrèdul]
    - [crèdul, creient, convençut]
- id: ca.loose-character.escepticisme
  verdict: review
  poles:
    - [escepticisme, incredulitat]
    - [credulitat, fe, confiança, dogmatisme]
- id: ca.loose-character.esquiu
  verdict: review
  poles:
    - [esquiu, esquerp, tímid]
    - [amable, sociable, sociabilitat]
- id: ca.loose-character.estupor
  verdict: review
  poles:
    - [estupor, sorpresa]
    - [indiferència, impassibilitat]
- id: ca.loose-character.exaltacio
  verdict: review
  poles:
    - [exaltació, excitació, frenesí]
    - [calma, serenitat, moderació]
- id: ca.loose-character.exaltar
  verdict: review
  poles:
    - [exaltar, glorificar, enaltir, exaltació, glorificació, enaltiment]
    - [denigrar, humiliar, rebaixar]
- id: ca.loose-character.expectacio
  verdict: review
  poles:
    - [expectació, expectativa]
    - [indiferència, desinterès]
- id: ca.loose-character.fallera
  verdict: review
  poles:
    - [fal·lera, mania, obsessió, passió]
    - [indiferència, desinterès]
- id: ca.loose-character.familiaritat
  verdict: review
  poles:
    - [familiaritat, confiança]
    - [distància, formalitat, reserva]
- id: ca.loose-character.fanatic
  verdict: review
  poles:
    - [fanàtic, intransigent, sectari]
    - [tolerant, moderat, transigent]
- id: ca.loose-character.fanatisme
  verdict: review
  poles:
    - [fanatisme, sectarisme, intransigència]
    - [tolerància, moderació, equanimitat]
- id: ca.loose-character.fastic
  verdict: review
  poles:
    - [fàstic, repugnància, repulsió]
    - [gust, atracció, plaer, delit]
- id: ca.loose-character.felicitar
  verdict: review
  poles:
    - [felicitar, congratular]
    - [renyar, recriminar, compadir]
- id: ca.loose-character.felicitat
  verdict: review
  poles:
    - [felicitat, benaurança, ventura]
    - [infelicitat, desgràcia, dissort, tristesa]
- id: ca.loose-character.feredat
  verdict: review
  poles:
    - [feredat, por, horror, terror]
    - [calma, valor]
- id: ca.loose-character.fermesa
  verdict: review
  poles:
    - [fermesa, enteresa]
    - [feblesa, vacil·lació, indecisió, inconstància]
- id: ca.loose-character.ferocitat
  verdict: review
  poles:
    - [ferocitat, feresa]
    - [mansuetud, docilitat, dolcesa]
- id: ca.loose-character.franc
  verdict: review
  poles:
    - [franc, sincer]
    - [hipòcrita, fals, reservat]
- id: ca.loose-character.franquesa
  verdict: review
  poles:
    - [franquesa, sinceritat]
    - [hipocresia, falsedat, dissimulació, reserva]
- id: ca.loose-character.fraternitat
  verdict: review
  poles:
    - [fraternitat, germanor]
    - [enemistat, odi, hostilitat]
- id: ca.loose-character.frenetic
  verdict: review
  poles:
    - [frenètic, trepidant]
    - [tranquil, pausat, calmat]
- id: ca.loose-character.frustracio
  verdict: review
  poles:
    - [frustració, desengany]
    - [satisfacció, èxit, realització]
- id: ca.loose-character.furia
  verdict: review
  poles:
    - [fúria, furor]
    - [calma, serenitat, placidesa]
- id: ca.loose-character.gaubanca
  verdict: review
  poles:
    - [gaubança, alegria, festa, plaer]
    - [tristesa, dol]
- id: ca.loose-character.gaudi
  verdict: review
  poles:
    - [gaudi, fruïció]
    - [patiment, avorriment, privació]
- id: ca.loose-character.gaudir
  verdict: review
  poles:
    - [gaudir, fruir, xalar]
    - [patir, sofrir, avorrir, penar]
- id: ca.loose-character.gratitud
  verdict: review
  poles:
    - [gratitud, regraciament]
    - [ingratitud, desagraïment]
- id: ca.loose-character.heroic
  verdict: review
  poles:
    - [heroic, èpic]
    - [covard, vulgar]
- id: ca.loose-character.humanitat
  verdict: review
  poles:
    - [humanitat, benignitat]
    - [crueltat, inhumanitat, barbàrie]
- id: ca.loose-character.humiliacio
  verdict: review
  poles:
    - [humiliació, vexació, degradació]
    - [enaltiment, exaltació, glorificació, honor]
- id: ca.loose-character.impaciencia
  verdict: review
  poles:
    - [impaciència, neguit]
    - [paciència, calma, flegma]
- id: ca.loose-character.impertinent
  verdict: review
  poles:
    - [impertinent, insolent, impertinència, insolència]
    - [respectuós, cortès, discret]
- id: ca.loose-character.impetu
  verdict: review
  poles:
    - [ímpetu, impetuositat, vehemència]
    - [calma, flegma, moderació, passivitat]
- id: ca.loose-character.implacable
  verdict: review
  poles:
    - [implacable, inexorable, despietat]
    - [compassiu, clement, misericordiós]
- id: ca.loose-character.indiferent
  verdict: review
  poles:
    - [indiferent, apàtic, despreocupat]
    - [apassionat, obsessiu, interessat, entusiasta]
- id: ca.loose-character.indignacio
  verdict: review
  poles:
    - [indignació, enuig, irritació]
    - [complaença, satisfacció, contentament]
- id: ca.loose-character.indolencia
  verdict: review
  poles:
    - [indolència, mandra, calma, deixadesa]
    - [activitat, energia, interès]
- id: ca.loose-character.indomit
  verdict: review
  poles:
    - [indòmit, rebel, subversiu]
    - [submís, obedient, conformista, conformisme]
- id: ca.loose-character.ingrat
  verdict: review
  poles:
    - [ingrat, desagraït]
    - [agraït, reconegut]
- id: ca.loose-character.innocencia
  verdict: review
  poles:
    - [innocència, candor, ingenuïtat, candidesa]
    - [malícia, astúcia, picardia, sagacitat, murrieria, hipocresia]
- id: ca.loose-character.insolencia
  verdict: review
  poles:
    - [insolència, desvergonyiment]
    - [respecte, cortesia, educació]
- id: ca.loose-character.instint
  verdict: review
  poles:
    - [instint, impuls]
    - [raó, reflexió]
- id: ca.loose-character.insult
  verdict: review
  poles:
    - [insult, injúria, ofensa, improperi]
    - [elogi, compliment, lloança, afalac, floreta]
- id: ca.loose-character.intelligencia
  verdict: review
  poles:
    - [intel·ligència, talent, enteniment]
    - [estupidesa, imbecil·litat, neciesa, ximpleria]
- id: ca.loose-character.interes
  verdict: review
  poles:
    - [interès, atenció]
    - [desinterès, indiferència, desgana]
- id: ca.loose-character.jovial
  verdict: review
  poles:
    - [jovial, alegre]
    - [trist, taciturn, sorrut, malenconiós]
- id: ca.loose-character.lament
  verdict: review
  poles:
    - [lament, queixa, plany]
    - [alegria, celebració, satisfacció]
- id: ca.loose-character.llaminer
  verdict: review
  poles:
    - [llaminer]
    - [desmenjat]
- id: ca.loose-character.malenconia
  verdict: review
  poles:
    - [malenconia, nostàlgia, enyorança]
    - [alegria, il·lusió]
- id: ca.loose-character.mansuetud
  verdict: review
  poles:
    - [mansuetud, calma, bondat, paciència]
    - [ferocitat, ira]
- id: ca.loose-character.menystenir
  verdict: review
  poles:
    - [menystenir, subestimar]
    - [valorar, sobreestimar, apreciar]
- id: ca.loose-character.obsessio
  verdict: review
  poles:
    - [obsessió, mania, fixació]
    - [indiferència, despreocupació]
- id: ca.loose-character.ovacio
  verdict: review
  poles:
    - [ovació, aclamació, aplaudiment]
    - [xiulada, esbroncada, escridassada, protesta]
- id: ca.loose-character.paciencia
  verdict: review
  poles:
    - [paciència, resignació, calma]
    - [impaciència, desesperació, exasperació]
- id: ca.loose-character.palplantat
  verdict: review
  poles:
    - [palplantat, immòbil]
    - [mogut, inquiet]
- id: ca.loose-character.patiment
  verdict: review
  poles:
    - [patiment, sofriment, dolor]
    - [benestar, plaer, goig, alleujament]
- id: ca.loose-character.pau
  verdict: review
  poles:
    - [pau, tranquil·litat]
    - [agitació, guerra, discòrdia, inquietud]
- id: ca.loose-character.pelut
  verdict: review
  poles:
    - [pelut, pelós, vellós]
    - [pelat, calb, glabre, ras]
- id: ca.loose-character.pertorbar
  verdict: review
  poles:
    - [pertorbar, trasbalsar, pertorbació]
    - [asserenar, calmar, ordenar]
- id: ca.loose-character.perversitat
  verdict: review
  poles:
    - [perversitat, malignitat]
    - [bondat, benignitat, innocència]
- id: ca.loose-character.pessimisme
  verdict: review
  poles:
    - [pessimisme, derrotisme]
    - [optimisme, esperança, il·lusió]
- id: ca.loose-character.plaer
  verdict: review
  poles:
    - [plaer, delit, gaudi, delícia]
    - [dolor, sofriment, disgust, fàstic, turment, horror]
- id: ca.loose-character.poder
  verdict: review
  poles:
    - [poder, potència, força, domini]
    - [impotència, feblesa, debilitat, incapacitat]
- id: ca.loose-character.preocupacio
  verdict: review
  poles:
    - [preocupació, inquietud, neguit, angoixa]
    - [despreocupació, tranquil·litat, indiferència, assossec]
- id: ca.loose-character.preocupar
  verdict: review
  poles:
    - [preocupar, amoïnar, inquietar]
    - [tranquil·litzar, calmar, assossegar, despreocupar]
- id: ca.loose-character.presumir
  verdict: review
  poles:
    - [presumir, vanar, fatxendejar]
    - [humiliar, avergonyir]
- id: ca.loose-character.privilegiat
  verdict: review
  poles:
    - [privilegiat, afortunat]
    - [desafavorit, desgraciat, dissortat, marginat]
- id: ca.loose-character.protesta
  verdict: review
  poles:
    - [protesta, queixa]
    - [conformitat, aprovació, aplaudiment]
- id: ca.loose-character.prudencia
  verdict: review
  poles:
    - [prudència, cautela, seny, covardia]
    - [temeritat, imprudència, gosadia, insensatesa]
- id: ca.loose-character.queixar
  verdict: review
  poles:
    - [queixar, protestar, rondinar]
    - [conformar, resignar, acontentar]
- id: ca.loose-character.reconeixement
  verdict: review
  poles:
    - [reconeixement, agraïment, gratitud]
    - [ingratitud, desagraïment, oblit]
- id: ca.loose-character.relaxacio
  verdict: review
  poles:
    - [relaxació, distensió]
    - [tensió, estrès, rigidesa]
- id: ca.loose-character.relaxar
  verdict: review
  poles:
    - [relaxar, distendre, relaxament]
    - [tensar, tibar, crispar, estressar]
- id: ca.loose-character.reserva
  verdict: review
  poles:
    - [reserva, discreció, cautela, circumspecció]
    - [indiscreció, imprudència, xafarderia]
- id: ca.loose-character.reservat
  verdict: review
  poles:
    - [reservat, discret, callat]
    - [xerraire, indiscret, expansiu, loquaç]
- id: ca.loose-character.resignacio
  verdict: review
  poles:
    - [resignació, conformisme]
    - [rebel·lia, inconformisme, protesta]
- id: ca.loose-character.respecte
  verdict: review
  poles:
    - [respecte, consideració, deferència, reverència]
    - [menyspreu, desconsideració, irreverència, insolència, burla]
- id: ca.loose-character.ressentiment
  verdict: review
  poles:
    - [ressentiment, rancor, rancúnia]
    - [perdó, afecte, gratitud]
- id: ca.loose-character.sacrilegi
  verdict: review
  poles:
    - [sacrilegi, profanació]
    - [veneració, devoció, respecte]
- id: ca.loose-character.sagac
  verdict: review
  poles:
    - [sagaç, llest, hàbil]
    - [ximple, ingenu]
- id: ca.loose-character.sagacitat
  verdict: review
  poles:
    - [sagacitat, perspicàcia]
    - [ingenuïtat, estupidesa, ximpleria]
- id: ca.loose-character.sensibilitat
  verdict: review
  poles:
    - [sensibilitat, delicadesa, tendresa]
    - [insensibilitat, duresa, indiferència, rudesa]
- id: ca.loose-character.sensible
  verdict: review
  poles:
    - [sensible, impressionable]
    - [insensible, impassible, indiferent, dur]
- id: ca.loose-character.sever
  verdict: review
  poles:
    - [sever, adust]
    - [benèvol, afable, indulgent]
- id: ca.loose-character.sociable
  verdict: review
  poles:
    - [sociable, extravertit, sociabilitat]
    - [esquerp, introvertit, insociable, retret]
- id: ca.loose-character.solidari
  verdict: review
  poles:
    - [solidari, altruista, desinteressat]
    - [egoista, insolidari, interessat]
- id: ca.loose-character.solidaritat
  verdict: review
  poles:
    - [solidaritat, altruisme, generositat, col·lectivisme]
    - [egoisme, insolidaritat, individualisme, mesquinesa]
- id: ca.loose-character.soltesa
  verdict: review
  poles:
    - [soltesa]
    - [timidesa, encongiment]
- id: ca.loose-character.sorpresa
  verdict: review
  poles:
    - [sorpresa, astorament]
    - [indiferència, previsió]
- id: ca.loose-character.sorrut
  verdict: review
  poles:
    - [sorrut, adust]
    - [rialler, simpàtic]
- id: ca.loose-character.subestimar
  verdict: review
  poles:
    - [subestimar, menysprear, infravalorar]
    - [apreciar, exagerar]
- id: ca.loose-character.taciturn
  verdict: review
  poles:
    - [taciturn, callat]
    - [xerraire, alegre, comunicatiu]
- id: ca.loose-character.temer
  verdict: review
  poles:
    - [témer]
    - [gosar, desafiar, confiar, desafiament]
- id: ca.loose-character.tenacitat
  verdict: review
  poles:
    - [tenacitat, fermesa, insistència, tossuderia, insistent]
    - [inconstància, feblesa]
- id: ca.loose-character.terror
  verdict: review
  poles:
    - [terror, pànic, por, temor]
    - [valor, coratge, valentia, serenitat, audàcia]
- id: ca.loose-character.tibant
  verdict: review
  poles:
    - [tibant, tens]
    - [fluix, flonjo, lax, relaxat]
- id: ca.loose-character.tranquillitat
  verdict: review
  poles:
    - [tranquil·litat, placidesa]
    - [neguit, angoixa, preocupació]
- id: ca.loose-character.vacillacio
  verdict: review
  poles:
    - [vacil·lació, titubeig]
    - [fermesa, decisió, seguretat]
- id: ca.loose-character.vehemencia
  verdict: review
  poles:
    - [vehemència, ímpetu]
    - [fredor, moderació, serenitat]
- id: ca.loose-character.vergonya
  verdict: review
  poles:
    - [vergonya, pudor, timidesa]
    - [desvergonyiment, barra, atreviment, impudícia]
- id: ca.loose-character.violent
  verdict: review
  poles:
    - [violent, impetuós]
    - [suau, pacífic, calmat]
- id: ca.loose-character.voluntat
  verdict: review
  poles:
    - [voluntat, fermesa, determinació, tenacitat]
    - [abúlia, desgana, indecisió, apatia, desídia]
- id: ca.loose-character.zel
  verdict: review
  poles:
    - [zel, cura, interès, passió]
    - [negligència, indiferència]
