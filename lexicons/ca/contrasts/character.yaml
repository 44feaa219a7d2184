# How people are, and how they feel. Model-written.
- id: ca.character.happy
  poles:
    - [feliç, felicitat, content, alegre, alegria, joiós, joia, goig, satisfet, eufòric, eufòria, radiant, jovial,
       rialler, cofoi, gaubança, exultant, alegrement, benaurat, feliçment, joiosament, festiu, animat, optimista,
       il·lusionat, encantat, gaudi, satisfacció, entusiasmat]
    - [trist, tristesa, tristor, infeliç, infelicitat, desgraciat, afligit, aflicció, pena, abatut, deprimit,
       melancòlic, malenconia, moix, apesarat, desconsolat, compungit, tristament, desolat, pesar, amargura, amargat,
       desolació, desànim, desanimat, depressió, dolor, lúgubre, ombrívol, fúnebre, pesarós, planyívol, nostàlgic]
- id: ca.character.gladden
  poles:
    - [alegrar, animar, consolar, confortar, reconfortar, encoratjar, engrescar, il·lusionar, entusiasmar, motivar,
       esperonar]
    - [entristir, afligir, desanimar, descoratjar, deprimir, desmotivar, desmoralitzar, desil·lusionar, abatre,
       apesarar, desconsolar]
- id: ca.character.spirit
  poles:
    - [ànim, entusiasme, il·lusió, motivació, empenta, coratge, eufòria, fervor, passió]
    - [desànim, apatia, desil·lusió, desmotivació, descoratjament, abatiment, desgana, desencís, desencant]
- id: ca.character.satisfied
  poles:
    - [satisfet, satisfacció, satisfer, complaure, complagut, content, acontentar, satisfactori, gratificant]
    - [insatisfet, insatisfacció, descontent, descontentament, decebut, decebre, decepció, decebedor, frustrat,
       frustració, frustrar, defraudar, insatisfactori, disgust]
- id: ca.character.laugh
  poles:
    - [riure, rialla, somriure, riallada]
    - [plorar, plor, sanglotar, llàgrima, somicar]
- id: ca.character.love
  poles:
    - [estimar, amor, adorar, afecte, estimació, estima, apreciar, tendresa, devoció, idolatrar, simpatia, amorós,
       afectuós, enamorat, estimat, benvolgut, amistat]
    - [odiar, odi, detestar, avorrir, abominar, aversió, animadversió, rancor, rancúnia, antipatia, execrar, odiat,
       odiós, menysprear, hostilitat, enemistat, repulsió, ressentiment]
- id: ca.character.like
  poles:
    - [agradar, encantar, plaure, complaure, delectar, entusiasmar]
    - [desagradar, disgustar, molestar, repugnar, desplaure, fastiguejar]
- id: ca.character.enjoy
  poles:
    - [gaudir, fruir, plaer, gaudi, delit, benestar]
    - [patir, sofrir, patiment, sofriment, dolor, malestar, turment]
- id: ca.character.admire
  poles:
    - [admirar, admiració, respectar, respecte, valorar, venerar, veneració, honorar, reverenciar, apreciar, estimar]
    - [menysprear, menyspreu, menystenir, menysteniment, desdenyar, desdeny, infravalorar, humiliar, ridiculitzar]
- id: ca.character.praise
  poles:
    - [lloar, lloança, elogiar, elogi, aplaudir, aplaudiment, felicitar, felicitació, enaltir, exalçar, aclamar,
       afalagar, afalac, encomiar, glorificar, ovacionar, elogiós]
    - [criticar, crítica, censurar, retreure, retret, reprovar, blasmar, renyar, insultar, insult, injuriar, denigrar,
       desqualificar, vituperar, xiular, escridassar, recriminar, condemnar, difamar]
- id: ca.character.credit
  poles:
    - [acreditar, prestigiar, dignificar, ennoblir, honrar]
    - [desacreditar, desprestigiar, deshonrar, degradar, envilir]
- id: ca.character.celebrate
  poles:
    - [celebrar, alegrar, congratular]
    - [lamentar, deplorar, plànyer, queixar]
- id: ca.character.hope
  poles:
    - [esperança, esperançat, optimisme, optimista, esperançador, prometedor, il·lusionat, encoratjador]
    - [desesperança, desesperació, desesperat, pessimisme, pessimista, descoratjador, desesperançat, derrotista]
- id: ca.character.trust
  poles:
    - [confiar, confiança, refiar, fiar, creure, confiat]
    - [desconfiar, desconfiança, recelar, recel, sospitar, malfiar, dubtar, suspicàcia, desconfiat, recelós, suspicaç]
- id: ca.character.credulous
  poles:
    - [crèdul, ingenu, càndid, innocent, ingenuïtat, candidesa]
    - [escèptic, incrèdul, escepticisme, astut, murri, maliciós, astúcia]
- id: ca.character.calm
  poles:
    - [tranquil, tranquil·litat, calma, calmat, serè, serenitat, serenor, assossegat, assossec, relaxat, plàcid, pausat,
       reposat, tranquil·lament, placidesa, impassible, impertorbable, pacífic, quiet, quietud, pau, mansament,
       serenament, relaxació, relax]
    - [nerviós, nerviosisme, inquiet, inquietud, intranquil, agitat, agitació, neguitós, neguit, ansiós, ansietat,
       angoixat, angoixa, alterat, tens, tensió, estressat, estrès, frenètic, exaltat, convuls, turbulent, desassossec,
       histèric, excitat, esverat, atabalat, trasbalsat, tumultuós, tempestuós, agitadament, alarmat, frisós]
- id: ca.character.soothe
  poles:
    - [calmar, tranquil·litzar, asserenar, assossegar, apaivagar, relaxar, aplacar, amansir, pacificar]
    - [inquietar, neguitejar, alterar, agitar, excitar, irritar, enfurismar, exasperar, alarmar, angoixar, preocupar,
       amoïnar, pertorbar, enfadar, indignar, enutjar, crispar, exaltar, trasbalsar, estressar]
- id: ca.character.reassuring
  poles:
    - [tranquil·litzador, reconfortant, relaxant]
    - [inquietant, preocupant, alarmant, angoixant, pertorbador, estressant]
- id: ca.character.worried
  poles:
    - [preocupat, preocupació, amoïnat]
    - [despreocupat, despreocupació]
- id: ca.character.angry
  poles:
    - [enfadat, enutjat, furiós, irat, iracund, indignat, enrabiat, colèric, ira, ràbia, fúria, còlera, enuig]
    - [content, calmat, tranquil, serè, calma]
- id: ca.character.brave
  poles:
    - [valent, valentia, coratge, coratjós, audaç, audàcia, intrèpid, agosarat, atrevit, ardit, heroic, gosadia,
       valerós]
    - [covard, covardia, poruc, temorós, por, temor, espantadís, pusil·lànime, esporuguit, espantat, atemorit]
- id: ca.character.dare
  poles:
    - [atrevir, gosar, envalentir]
    - [témer, acovardir, arronsar]
- id: ca.character.shy
  poles:
    - [tímid, timidesa, vergonyós, introvertit, retret, reservat, cohibit, apocat]
    - [extravertit, sociable, desimbolt, descarat, desinhibit, expansiu, atrevit]
- id: ca.character.talkative
  poles:
    - [xerraire, loquaç, parlador, eloqüent, comunicatiu]
    - [callat, taciturn, lacònic, silenciós]
- id: ca.character.kind
  poles:
    - [amable, amabilitat, simpàtic, cordial, afable, gentil, cortès, cortesia, educat, atent, afectuós, amablement,
       cordialitat, respectuós, considerat, amigable]
    - [antipàtic, groller, descortès, maleducat, esquerp, sorrut, brusc, rude, hostil, adust, irrespectuós, insolent,
       grolleria, desconsiderat, malcarat, impertinent, irreverent]
- id: ca.character.goodness
  poles:
    - [bo, bondat, bondadós, benèvol, benevolència, benigne, benintencionat]
    - [dolent, maldat, malvat, malèvol, maligne, pervers, maliciós, malícia, malintencionat, dolenteria, vil,
       perversitat]
- id: ca.character.merciful
  poles:
    - [compassiu, compassió, pietat, misericòrdia, misericordiós, clement, humà, humanitari, caritatiu, tendre]
    - [cruel, crueltat, despietat, inhumà, implacable, sàdic, sanguinari, atroç, inclement]
- id: ca.character.sensitive
  poles:
    - [sensible, sensibilitat, emotiu, empàtic, empatia]
    - [insensible, insensibilitat, fred, indiferent, impassible, fredor]
- id: ca.character.humble
  poles:
    - [humil, humilitat, modest, modèstia, senzill]
    - [orgullós, orgull, arrogant, arrogància, superb, supèrbia, altiu, altivesa, vanitós, vanitat, presumit, prepotent,
       pretensiós, presumptuós, petulant, cregut]
- id: ca.character.proud
  poles:
    - [orgullós, enorgullir]
    - [avergonyit, avergonyir]
- id: ca.character.sincere
  poles:
    - [sincer, sinceritat, franc, franquesa, sincerament, francament, honest]
    - [hipòcrita, hipocresia, mentider, fals, fingit, insincer]
- id: ca.character.patient
  poles:
    - [pacient, paciència, pacientment]
    - [impacient, impaciència, impacientment]
- id: ca.character.tolerant
  poles:
    - [tolerant, tolerància, comprensiu, obert, dialogant, transigent]
    - [intolerant, intolerància, intransigent, intransigència, fanàtic, dogmàtic, sectari, fanatisme]
- id: ca.character.stubborn
  poles:
    - [tossut, obstinat, caparrut, tossuderia, obstinació, testarrut, contumaç]
    - [dòcil, flexible, manejable]
- id: ca.character.resolute
  poles:
    - [decidit, resolut, determinat, determinació, ferm, fermesa, decisió]
    - [indecís, indecisió, vacil·lant, dubitatiu, irresolut, vacil·lació]
- id: ca.character.hesitate
  poles:
    - [decidir, resoldre, determinar]
    - [dubtar, vacil·lar, titubejar]
- id: ca.character.steady
  poles:
    - [constant, constància, perseverant, perseverança, tenaç, tenacitat]
    - [inconstant, inconstància, voluble, capritxós, vel·leïtós]
- id: ca.character.clever
  poles:
    - [intel·ligent, intel·ligència, llest, espavilat, sagaç, perspicaç, brillant, enginyós, lúcid, eixerit, savi,
       astut]
    - [ximple, estúpid, estupidesa, neci, obtús, curt, beneit, talòs, ruc]
- id: ca.character.skilled
  poles:
    - [hàbil, habilitat, destre, destresa, traçut, traça, competent, competència, capaç, capacitat, apte, talentós,
       hàbilment]
    - [maldestre, inhàbil, inepte, ineptitud, incompetent, incompetència, incapaç, incapacitat, matusser]
- id: ca.character.agile
  poles:
    - [àgil, agilitat, lleuger]
    - [feixuc, maldestre]
- id: ca.character.sane
  poles:
    - [assenyat, entenimentat, cordura, seny]
    - [boig, bogeria, foll, follia, dement, eixelebrat, rauxa]
- id: ca.character.attentive
  poles:
    - [atent, atenció, concentrat, alerta, vigilant, amatent, atentament]
    - [distret, distracció, despistat, desatent, abstret, absort]
- id: ca.character.interested
  poles:
    - [interès, interessat, curiós, curiositat, entusiasta, apassionat]
    - [desinterès, indiferent, indiferència, apàtic, apatia]
- id: ca.character.grateful
  poles:
    - [agraït, agraïment, gratitud]
    - [desagraït, ingrat, ingratitud]
- id: ca.character.solidarity
  poles:
    - [solidari, solidaritat, altruista, cooperatiu]
    - [insolidari, insolidaritat, egoista, individualista, egocèntric, individualisme]
- id: ca.character.discreet
  poles:
    - [discret, discreció, discretament, reservat]
    - [indiscret, indiscreció, ostentós, cridaner, xafarder]
- id: ca.character.chaste
  poles:
    - [cast, castedat, púdic, pudorós]
    - [lasciu, luxuriós, luxúria, impúdic, promiscu, llibertí]
- id: ca.character.reflective
  poles:
    - [reflexiu, meditat, ponderat]
    - [impulsiu, irreflexiu, precipitat, impetuós]
- id: ca.character.willing
  poles:
    - [disposat, predisposat, inclinat, procliu, propens, receptiu]
    - [reticent, refractari, contrari, reticència]
- id: ca.character.conformist
  poles:
    - [conformista, resignat, resignació, conformar, resignar]
    - [inconformista, rebel, rebel·lar, revoltar, protestar]
- id: ca.character.aware
  poles:
    - [conscient, conscienciat, sabedor, coneixedor, assabentat, informat]
    - [inconscient, ignorant, desconeixedor, desinformat]
- id: ca.character.accompanied
  poles:
    - [acompanyat, companyia]
    - [sol, solitud, soledat, solitari]
- id: ca.character.powerful
  poles:
    - [poderós, influent, omnipotent, poder, totpoderós, dominant, hegemònic]
    - [impotent, impotència, indefens, desvalgut, dominat]
- id: ca.character.privileged
  poles:
    - [privilegiat, afavorit]
    - [desfavorit, desafavorit, marginat, desheretat]
- id: ca.character.hero
  poles:
    - [heroi]
    - [malvat, antiheroi]
- id: ca.character.energy
  poles:
    - [energia, vitalitat, vigor, vivacitat, enèrgic, vital, vivaç]
    - [esgotament, llangor, lànguid, decaigut, defalliment]
- id: ca.character.hairy
  poles:
    - [pelut, cabellut]
    - [calb, pelat]
- id: ca.character.complexion
  poles:
    - [ros]
    - [morè, bru]
