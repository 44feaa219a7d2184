# How people are, and how they feel. Model-written.
- id: ca.character.happy
  poles:
    - [feliç, felicitat, content, alegre, alegria, joiós, joia, goig, satisfet, eufòric, eufòria, radiant, jovial,
       rialler, cofoi, gaubança, exultant, alegrement, benaurat, feliçment, joiosament, festiu, animat, animadament,
       optimista, il·lusionat, encantat, gaudi, satisfacció, entusiasmat, gojós, jovialitat, joliu, alegroi, enjogassat,
       festós, jocund, jubilós, exultació, gatzara, xiroi, benaurança, contentament, acontentament, alegrança]
    - [trist, tristesa, tristor, infeliç, infeliçment, infelicitat, desgraciat, afligit, aflicció, pena, abatut,
       deprimit, melancòlic, malenconia, moix, apesarat, desconsolat, desconsoladament, compungit, tristament, desolat,
       pesar, amargura, amargat, desolació, desànim, desanimat, depressió, dolor, lúgubre, ombrívol, fúnebre, pesarós,
       planyívol, nostàlgic, nostàlgicament, entristit, entristiment, malenconiós, melangia, melangiós, marrit,
       marriment, capmoix, capcot, consirós, compunció, desconsol, desconhort, condolença, adolorit, atribolat,
       emmurriat, taciturn, luctuós, dolençós, dol, contristat]
- id: ca.character.gladden
  poles:
    - [alegrar, animar, animació, consolar, consolació, consolador, confortar, reconfortar, encoratjar, encoratjament,
       engrescar, il·lusionar, il·lusionador, entusiasmar, motivar, esperonar, estimular, estimulació, estimulador,
       incentivar, incentivació, impulsar, inspirar, enardir, enfervorir, alegrar-se, conhortar, conhort, enjogassar,
       delectar, delectació, envigorir, esperançar, exultar, revifar, revifament]
    - [entristir, afligir, desanimar, descoratjar, deprimir, desmotivar, desmoralitzar, desmoralització,
       desmoralitzador, desil·lusionar, abatre, apesarar, desconsolar, dissuadir, desencoratjar, desincentivar, frenar,
       aclaparar, aclaparador, aclaparadorament, enfonsar, enfonsament, contristar, atribolar, desconhortar,
       desconfortar, afligit, acorar, amargar, amargament, consternar, desolar, atuir, emmurriar, desesperançar]
- id: ca.character.spirit
  poles:
    - [ànim, entusiasme, il·lusió, motivació, empenta, coratge, eufòria, fervor, passió, motivat, animat, animadament,
       entusiasta, engrescat, encoratjat]
    - [desànim, apatia, desil·lusió, desmotivació, descoratjament, abatiment, desgana, desencís, desencant, desmotivat,
       desanimat, descoratjat, apàtic, prostració]
- id: ca.character.satisfied
  poles:
    - [satisfet, satisfacció, satisfer, complaure, complagut, content, acontentar, satisfactori, satisfactòriament,
       gratificant, gratificar, conformitat, plaer, realitzat, orgullós, orgullosament, cofoi, gratificació]
    - [insatisfet, insatisfacció, descontent, descontentament, decebut, decebre, decepció, decebedor, frustrat,
       frustració, frustrar, defraudar, defraudació, defraudador, insatisfactori, disgust, queixós, desencantat,
       desil·lusionat, contrariat, disgustat, desenganyat, disconforme, malcontent, malestar]
- id: ca.character.laugh
  poles:
    - [riure, rialla, somriure, riallada, rialler, esclafir, xalar]
    - [plorar, plor, sanglotar, llàgrima, somicar, plorós, plorera, plany, gemegar, gemec, llagrimejar, ploriquejar,
       lamentació]
- id: ca.character.love
  poles:
    - [estimar, amor, adorar, adoració, adorador, afecte, estimació, estima, apreciar, tendresa, devoció, idolatrar,
       simpatia, amorós, afectuós, enamorat, estimat, benvolgut, amistat, amar, amat, afecció, dilecció, amorosament,
       enamorar, enamorament, benvolença, benvoler, afectuositat]
    - [odiar, odi, detestar, avorrir, abominar, aversió, animadversió, rancor, rancúnia, antipatia, execrar, odiat,
       odiós, menysprear, menyspreador, hostilitat, enemistat, repulsió, ressentiment, malvolença, malvoler, abominació,
       execració, tírria, ressentit, fòbia, desamor]
- id: ca.character.like
  poles:
    - [agradar, encantar, encantament, plaure, complaure, delectar, delectació, entusiasmar, agradós, gust, grat,
       atreure]
    - [desagradar, disgustar, molestar, repugnar, desplaure, fastiguejar, disgust, fàstic, repugnància]
- id: ca.character.enjoy
  poles:
    - [gaudir, gaudiment, fruir, plaer, gaudi, delit, benestar, assaborir, degustar, degustació, delectar, delectació,
       xalar, divertir-se, gojar]
    - [patir, patidor, sofrir, patiment, sofriment, dolor, malestar, turment, penar, agonia, suportar, aguantar,
       angoixa]
- id: ca.character.admire
  poles:
    - [admirar, admiració, respectar, respecte, valorar, valoratiu, venerar, veneració, honorar, reverenciar, apreciar,
       estimar, admirador, enlluernar, enlluernament, reverència, consideració, idolatria, admiratiu, venerable,
       reverent, deferència, homenatge, acatament, honrar]
    - [menysprear, menyspreu, menystenir, menysteniment, desdenyar, desdeny, infravalorar, infravaloració, humiliar,
       ridiculitzar, ridiculització, menyspreable, humiliació, ignorar, menyspreador, desdenyós, despectiu,
       despectivament, vilipendiar, despit, menyspreament, desconsideració, desestima, desestimació, displicència,
       desaire]
- id: ca.character.praise
  poles:
    - [lloar, lloança, elogiar, elogi, aplaudir, aplaudiment, felicitar, felicitació, enaltir, enaltiment, exalçar,
       aclamar, aclamació, afalagar, afalac, encomiar, glorificar, ovacionar, elogiós, elogiosament, alabar, alabança,
       ponderar, celebrar, celebració, encomi, panegíric, apologia, adular, adulació, adulador, lloable, laudatori,
       lloador, exalçament, glorificació, encomiàstic, ditirambe, preconitzar, magnificar, magnificació, llagotejar,
       compliment, enhorabona]
    - [criticar, crítica, censurar, retreure, retret, reprovar, blasmar, renyar, insultar, insult, injuriar, denigrar,
       desqualificar, vituperar, xiular, escridassar, recriminar, condemnar, difamar, difamació, difamatori, reprendre,
       amonestar, amonestació, increpar, esbroncar, censura, blasme, reprotxar, bescantar, malparlar, calumniar,
       vilipendiar, vituperi, vituperació, detracció, detractar, denigració, invectiva, diatriba, improperi, reprensió,
       reprimenda, reprovació, reprotxe, recriminació, maldir, dicteri, ultratjar, escarnir, reny]
- id: ca.character.credit
  poles:
    - [acreditar, acreditació, acreditatiu, prestigiar, dignificar, dignificació, ennoblir, ennobliment, honrar]
    - [desacreditar, desprestigiar, deshonrar, degradar, envilir, enviliment, humiliar]
- id: ca.character.celebrate
  poles:
    - [celebrar, celebració, alegrar, congratular]
    - [lamentar, lamentació, deplorar, plànyer, queixar]
- id: ca.character.hope
  poles:
    - [esperança, esperançat, optimisme, optimista, esperançador, prometedor, il·lusionat, encoratjador, confiança,
       expectativa, engrescador, falaguer]
    - [desesperança, desesperació, desesperat, desesperadament, pessimisme, pessimista, descoratjador, desesperançat,
       derrotista, derrotisme, desencoratjador, desolador, ombrívol, fatalista, fatalisme, catastrofista]
- id: ca.character.trust
  poles:
    - [confiar, confiança, refiar, fiar, confiat, confiadament, fiar-se, credibilitat, fe, creença]
    - [desconfiar, desconfiança, recelar, recel, sospitar, malfiar, dubtar, suspicàcia, desconfiat, recelós, suspicaç,
       sospita, dubte, malfiança, escepticisme, incredulitat]
- id: ca.character.credulous
  poles:
    - [crèdul, ingenu, càndid, innocent, innocentment, ingenuïtat, candidesa, credulitat, candor, innocència, confiat,
       confiadament, bonifaci]
    - [escèptic, incrèdul, escepticisme, astut, astutament, murri, maliciós, maliciosament, astúcia, malícia,
       desconfiat, malfiat, suspicaç, garneu, arter]
- id: ca.character.calm
  poles:
    - [tranquil, tranquil·litat, calma, calmat, calmadament, serè, serenitat, serenor, assossegat, assossec, relaxat,
       relaxadament, plàcid, pausat, reposat, tranquil·lament, placidesa, impassible, impertorbable, impertorbabilitat,
       pacífic, quiet, quietud, pau, mansament, serenament, relaxació, relax, assossegadament, plàcidament, calmós,
       calmosament, apaivagat, aquietat, flegma, flegmàtic, impassibilitat, equanimitat, sang freda, ataràxia, distès,
       distensió, desimbolt]
    - [nerviós, nerviosament, nerviosisme, inquiet, inquietud, intranquil, agitat, agitació, neguitós, neguit, ansiós,
       ansiosament, ansietat, angoixat, angoixa, alterat, tens, tensió, estressat, estrès, frenètic, frenèticament,
       exaltat, convuls, turbulent, turbulència, desassossec, histèric, histèricament, excitat, esverat, atabalat,
       trasbalsat, tumultuós, tempestuós, agitadament, alarmat, frisós, intranquil·litat, desfici, desficiós, frisança,
       frissor, nerviositat, desassossegat, excitació, esverament, atabalament, trasbals, torbament, sobresalt, basarda,
       destret, neguitejat, crispat, crispació, enervat, exasperat, frenesí]
- id: ca.character.soothe
  poles:
    - [calmar, tranquil·litzar, asserenar, assossegar, apaivagar, apaivagament, relaxar, relaxament, aplacar, amansir,
       amansiment, pacificar, pacificador, reconfortar, consolar, consolació, consolador, alleujar, aquietar]
    - [inquietar, neguitejar, alterar, agitar, agitador, excitar, excitació, excitador, irritar, irritació, enfurismar,
       exasperar, exasperació, alarmar, angoixar, preocupar, amoïnar, pertorbar, pertorbació, enfadar, indignar,
       indignació, indignament, enutjar, crispar, exaltar, exaltació, trasbalsar, estressar, atabalar, esverar, enervar,
       torbar, torbació, torbador, commoure, commocionar, desassossegar, enfurir, sulfurar, provocar, provocació,
       provocador, provocatiu, provocativament, enrabiar]
- id: ca.character.reassuring
  poles:
    - [tranquil·litzador, reconfortant, relaxant]
    - [inquietant, preocupant, alarmant, alarmantment, angoixant, pertorbador, estressant]
- id: ca.character.worried
  poles:
    - [preocupat, preocupació, amoïnat]
    - [despreocupat, despreocupadament, despreocupació, despreocupar]
- id: ca.character.angry
  poles:
    - [enfadat, enutjat, furiós, furiosament, irat, iradament, iracund, indignat, enrabiat, colèric, ira, ràbia, fúria,
       còlera, enuig]
    - [content, calmat, calmadament, tranquil, serè, calma]
- id: ca.character.brave
  poles:
    - [valent, valentia, coratge, coratjós, audaç, audaçment, audàcia, intrèpid, agosarat, agosaradament, atrevit,
       ardit, heroic, heroicament, gosadia, valerós, valerosament, valentament, coratjosament, decidit, arriscat,
       arriscadament, bravura, intrepidesa, ardidesa, ardiment, valor, braó, brau, bravesa, impàvid, impavidesa,
       temerari, intrèpidament, heroisme, heroïcitat, esforçat, estrenu, agosarament, gallardia]
    - [covard, covardia, poruc, temorós, por, temor, espantadís, pusil·lànime, esporuguit, espantat, atemorit,
       acovardit, temerós, apocat, covardament, pusil·lanimitat, timorat, temorenc, basarda, paüra, esglai, pànic,
       acovardiment, apocament, espant]
- id: ca.character.dare
  poles:
    - [atrevir, atreviment, gosar, envalentir]
    - [témer, acovardir, arronsar]
- id: ca.character.shy
  poles:
    - [tímid, tímidament, timidesa, vergonyós, vergonyosament, introvertit, retret, reservat, cohibit, apocat, vergonya,
       retraïment, encongit, encongiment, cohibició, introversió, esquiu]
    - [extravertit, sociable, sociabilitat, desimbolt, descarat, descaradament, desinhibit, expansiu, atrevit,
       extraversió, desimboltura, desvergonyit, desvergonyiment, descaradura, gosadia, impudència, desinhibició]
- id: ca.character.talkative
  poles:
    - [xerraire, loquaç, parlador, eloqüent, eloqüentment, eloqüència, comunicatiu, loquacitat, verbós, verbositat,
       garlaire, enraonador, facúndia, xerrameca, expansiu]
    - [callat, taciturn, lacònic, lacònicament, silenciós, laconisme, taciturnitat, mutisme, reservat, silent]
- id: ca.character.kind
  poles:
    - [amable, amabilitat, simpàtic, cordial, cordialment, afable, afabilitat, gentil, cortès, cortesia, educat,
       educadament, atent, afectuós, amablement, cordialitat, respectuós, considerat, amigable, amigablement,
       afectuosament, gentilesa, simpatia, comprensiu, acollidor, agradable, dolç, dolçament, dolcesa, tendre,
       tendrament, complaent, servicial, afablement, gentilment, cortesament, urbanitat, civilitat, deferent, obsequiós,
       sol·lícit, amistós, amistosament, atentament, galant, galanteria, polidesa, amabilíssim, benèvolament, calidesa,
       càlid, càlidament]
    - [antipàtic, groller, descortès, maleducat, esquerp, sorrut, brusc, rude, hostil, adust, irrespectuós, insolent,
       grolleria, desconsiderat, malcarat, impertinent, irreverent, irreverència, antipatia, aspre, asprament, eixut,
       sec, desagradable, malhumorat, intractable, bruscament, incivil, incivilitat, descortesament, grollerament,
       impertinència, insolència, esquerperia, aspror, rudesa, brusquedat, sorruderia, bròfec, malagradós, desatent,
       fredor, fred]
- id: ca.character.goodness
  poles:
    - [bo, bondat, bondadós, benèvol, benevolència, benevolent, benigne, benintencionat, benignitat, bonesa, bonhomia,
       bonàs, benvolent, magnànim, virtuós, virtuositat, angelical]
    - [dolent, maldat, malvat, malèvol, maligne, pervers, perversament, maliciós, maliciosament, malícia,
       malintencionat, dolenteria, vil, vilment, perversitat, malvestat, malignitat, malevolència, malvolent, iniquitat,
       inic, malànima, roïnesa, roí, malèfic, diabòlic, perfídia, malvadament]
- id: ca.character.merciful
  poles:
    - [compassiu, compassió, pietat, misericòrdia, misericordiós, clement, humà, humanament, humanitari, caritatiu,
       tendre, tendrament, benèvol, benigne, pietós, indulgent, humanitat, commiseració, clemència, misericordiosament,
       apiadat, compassivament, caritat, indulgència]
    - [cruel, crueltat, despietat, inhumà, implacable, implacablement, sàdic, sanguinari, atroç, inclement, ferotge,
       brutal, brutalment, brutalitat, ferocitat, cruelment, despietadament, inclemència, inhumanitat, sevícia,
       acarnissament, implacabilitat, impietat, sadisme, atrocitat, truculent, desnaturalitzat]
- id: ca.character.sensitive
  poles:
    - [sensible, sensiblement, sensibilitat, emotiu, emotivament, emotivitat, empàtic, empatia, susceptible,
       susceptibilitat, receptiu, receptivitat, delicat, delicadament, sensibilitzat, impressionable]
    - [insensible, insensiblement, insensibilitat, fred, indiferent, indiferentment, impassible, impassibilitat, fredor,
       resistent, immune, indolent, indolència, insensibilitzat, endurit]
- id: ca.character.humble
  poles:
    - [humil, humilitat, modest, modèstia, senzill, humilment, modestament, senzillesa, submís, discret]
    - [orgullós, orgullosament, orgull, arrogant, arrogància, superb, superbament, supèrbia, altiu, altivesa, vanitós,
       vanitat, presumit, prepotent, prepotència, pretensiós, presumptuós, petulant, cregut, ostentós, ostentosament,
       fatxenda, altívol, envanit, arrogantment, presumpció, ufana, urc, altivament, superbiós, fatuïtat, fatu,
       jactància, jactanciós, vanaglòria, vanagloriós, petulància, envaniment, ensuperbir, fanfarró, fatxenderia,
       engallat, immodèstia]
- id: ca.character.proud
  poles:
    - [orgullós, orgullosament, enorgullir, honorat]
    - [avergonyit, avergonyir]
- id: ca.character.sincere
  poles:
    - [sincer, sinceritat, franc, franquesa, sincerament, francament, honest, veraç, lleial, obert, espontani]
    - [hipòcrita, hipocresia, mentider, fals, fingit, insincer, fingiment, dissimulació, fariseisme, farisaic,
       insinceritat, hipòcritament, falsedat, simulació]
- id: ca.character.patient
  poles:
    - [pacient, paciència, pacientment, resignat, sofert, estoic, estoicament, longanimitat]
    - [impacient, impaciència, impacientment, frisós, neguitós, impacientar]
- id: ca.character.tolerant
  poles:
    - [tolerant, tolerància, comprensiu, obert, dialogant, transigent, transigència, indulgent, permissiu, liberal,
       obertura]
    - [intolerant, intolerància, intransigent, intransigència, fanàtic, fanàticament, dogmàtic, dogmàticament, sectari,
       fanatisme, sectarisme, integrista, fonamentalista, inflexibilitat]
- id: ca.character.stubborn
  poles:
    - [tossut, obstinat, caparrut, tossuderia, obstinació, testarrut, contumaç, pertinaç, pertinàcia, contumàcia,
       entossudiment, entestament, tossudament, obstinadament, caparrudesa, recalcitrant, rebec, obcecat]
    - [dòcil, flexible, manejable, manejabilitat, docilitat, condescendent, condescendència, transigent, mal·leable,
       mal·leabilitat, raonable, raonablement, raonabilitat, flexibilitat]
- id: ca.character.resolute
  poles:
    - [decidit, resolut, resoludament, determinat, determinació, ferm, fermesa, decisió, decididament, convençut, segur,
       enèrgic, enèrgicament, resolutiu, contundent, contundentment, contundència, categòric, categòricament, taxatiu,
       taxativament, expeditiu]
    - [indecís, indecisió, vacil·lant, dubitatiu, irresolut, vacil·lació, dubtós, dubtosament, insegur, titubeig,
       irresolució, ambigu, tebi, erràtic, erràticament]
- id: ca.character.hesitate
  poles:
    - [decidir, resoldre, determinar]
    - [dubtar, vacil·lar, titubejar]
- id: ca.character.steady
  poles:
    - [constant, constància, perseverant, perseverança, tenaç, tenaçment, tenacitat]
    - [inconstant, inconstància, voluble, capritxós, capritxosament, vel·leïtós]
- id: ca.character.clever
  poles:
    - [intel·ligent, intel·ligència, llest, espavilat, sagaç, perspicaç, brillant, brillantment, enginyós,
       enginyosament, lúcid, lúcidament, eixerit, savi, astut, astutament, sagacitat, perspicàcia, enginy, talent,
       agudesa, genial, genialment, genialitat, viu, lucidesa, intel·ligentment, sagaçment, clarivident, clarividència,
       agut, agudament, espavilament, deixondit, desvetllat, talentós, penetrant]
    - [ximple, estúpid, estupidesa, neci, obtús, curt, beneit, talòs, ruc, estúpidament, idiota, babau, niciesa,
       ximpleria, estult, estultícia, beneiteria, imbècil, imbecil·litat, toix, toixesa, totxo, curtesa, bajà, ximplesa,
       estòlid, estupiditat]
- id: ca.character.skilled
  poles:
    - [hàbil, habilitat, destre, destresa, traçut, traça, competent, competència, capaç, capacitat, apte, talentós,
       hàbilment, aptitud, talent, perícia, mestria, manya, virtuós, virtuositat, expert, expertesa, destrament,
       traçudament, manyós, enginyós, enginyosament, primorós, mestrívol]
    - [maldestre, inhàbil, inepte, ineptitud, incompetent, incompetència, incapaç, incapacitat, matusser, matusserament,
       inexpert, barroer, barroerament, negat, imperícia, malaptesa, malapte, maldestrament, desmanyotat, sapastre,
       graponer, potiner, inhabilitat, inútil, poca-traça]
- id: ca.character.agile
  poles:
    - [àgil, agilitat, lleuger]
    - [feixuc, maldestre]
- id: ca.character.sane
  poles:
    - [assenyat, entenimentat, cordura, seny, judiciós, sensat, lúcid, lúcidament, raonable, raonablement, raonabilitat]
    - [boig, bogeria, foll, follia, dement, eixelebrat, rauxa, demència, orat, alienat, embogit, enfollit, vesània,
       insània, forassenyat, guillat, desequilibrat]
- id: ca.character.attentive
  poles:
    - [atent, atenció, concentrat, alerta, vigilant, vigilància, amatent, atentament]
    - [distret, distretament, distracció, despistat, desatent, abstret, absort]
- id: ca.character.interested
  poles:
    - [interès, interessat, interessadament, curiós, curiositat, entusiasta, apassionat, inquietud, afició, afany,
       passió, motivat, implicat, entusiasmat, intrigat, expectant]
    - [desinterès, indiferent, indiferentment, indiferència, apàtic, apatia, desinteressat, desinteressadament, desgana,
       avorriment, desmotivat, displicent, desmenjat, abúlic]
- id: ca.character.grateful
  poles:
    - [agraït, agraïment, gratitud, agrair, regraciar, reconeixement]
    - [desagraït, ingrat, ingratitud, desagraïment]
- id: ca.character.solidarity
  poles:
    - [solidari, solidaritat, altruista, cooperatiu, cooperativament, solidàriament, fraternal, fraternitat, germanor,
       companyonia]
    - [insolidari, insolidaritat, egoista, individualista, egocèntric, individualisme, egolatria, egocentrisme,
       narcisista]
- id: ca.character.discreet
  poles:
    - [discret, discreció, discretament, reservat, prudència, reserva, moderació]
    - [indiscret, indiscreció, ostentós, ostentosament, cridaner, xafarder, ostentació, imprudència, escandalós]
- id: ca.character.chaste
  poles:
    - [cast, castedat, púdic, pudorós, pudor, puresa, virginal, continència, honest]
    - [lasciu, lascivament, luxuriós, luxúria, impúdic, promiscu, llibertí, lascívia, lubricitat, lúbric, libidinós,
       concupiscència, impudor, sensual, sensualment]
- id: ca.character.reflective
  poles:
    - [reflexiu, reflexivament, reflexivitat, meditat, ponderat, reflexió, meditació, reflexionar, rumiar]
    - [impulsiu, impulsivament, impulsivitat, irreflexiu, precipitat, impetuós, impetuosament, impetuositat, impuls,
       rampell, arravatament, precipitació]
- id: ca.character.willing
  poles:
    - [disposat, predisposat, inclinat, procliu, proclivitat, propens, receptiu, receptivitat, favorable, disposició,
       predisposició, inclinació, propensió, tendència]
    - [reticent, refractari, contrari, reticència, reluctància, repugnància, resistència, renuent]
- id: ca.character.conformist
  poles:
    - [conformista, conformisme, resignat, resignació, conformar, conformador, resignar]
    - [inconformista, inconformisme, rebel, rebel·lar, revoltar, protestar]
- id: ca.character.aware
  poles:
    - [conscient, conscienciat, sabedor, coneixedor, assabentat, informat, consciència, sensibilitzat]
    - [inconscient, ignorant, desconeixedor, desinformat, inconsciència, aliè]
- id: ca.character.accompanied
  poles:
    - [acompanyat, companyia, acompanyament]
    - [sol, solitud, soledat, solitari, solitàriament, aïllat, desemparat, abandonat]
- id: ca.character.powerful
  poles:
    - [poderós, poderosament, influent, omnipotent, omnipotència, poder, totpoderós, dominant, hegemònic, potència,
       potent, prepotent, prepotència, sobirà, sobiranament, autoritat]
    - [impotent, impotència, indefens, desvalgut, dominat, inerme, feblesa, submís]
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
    - [energia, vitalitat, vigor, vivacitat, enèrgic, enèrgicament, vital, vitalment, vivaç, braó, nervi, empenta,
       dinamisme, vivor, fogositat, fogós, ímpetu, impetuós, impetuosament, impetuositat]
    - [esgotament, llangor, lànguid, lànguidament, decaigut, defalliment, abúlia, indolència, apatia, letargia,
       postració, ensopiment, marasme, inèrcia]
- id: ca.character.hairy
  poles:
    - [pelut, cabellut, pelós, vellós]
    - [calb, pelat, glabre]
- id: ca.character.complexion
  poles:
    - [ros]
    - [morè, bru]
