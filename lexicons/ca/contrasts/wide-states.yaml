# Wide families of loose opposites, for pairs that no close contrast holds: states and appraisals. Model-written.
- id: ca.wide-states.honesty
  verdict: review
  poles:
    - [autenticació, autenticar, autenticitat, autèntic, autènticament, cavallerós, cert, certament, comprovat, decent,
       efectiu, escrupolós, espontani, fidedigne, fidelitat, franc, francament, franquesa, genuí, genuïnitat, honest,
       honestament, honestedat, honorable, honradament, honradesa, honrat, incorrupte, incorruptible, insubornable,
       integritat, irreprensible, irreprotxable, legítim, legítimament, lleial, lleialtat, noblesa, original,
       originalment, probe, probitat, real, realitat, realment, recte, rectitud, sincer, sincerament, sinceritat, ver,
       vera, veracitat, verament, veraç, verificat, veritable, veritablement, veritat, vertader, vertaderament, verídic,
       ètic, íntegre]
    - [adulterat, apòcrif, arter, copiat, corrompre, corrupció, corrupte, còpia, delictiu, desaprensiu, deshonest,
       deshonestedat, deshonrat, deslleialtat, dissimulació, duplicitat, engany, enganyifa, enganyós, espuri, estafa,
       estafador, fabulació, fals, falsament, falsari, falsedat, falsejat, falsificació, falsificar, falsificat,
       fal·laç, fal·làcia, farsa, faula, fellonia, ficció, fictici, fingiment, fingit, frau, fraudulent, hipocresia,
       hipòcrita, il·lusori, imaginari, imitació, impostura, inexacte, inventat, irreal, mentida, mentider, mentir,
       murri, perfídia, plagi, postís, quimera, quimèric, rèplica, simulació, simulacre, simulat, sorneguer, succedani,
       suposat, trampa, trampós, trapella, traïció, venal]
- id: ca.wide-states.wealth
  verdict: review
  poles:
    - [a bastament, a dojo, abundor, abundància, abundós, acabalat, acomodat, adinerat, afavorit, afortunat, apogeu,
       auge, benestant, benestar, bonança, cabalós, copiós, creixement, desenvolupament, enriquiment, enriquir,
       enriquit, escreix, esplendor, eufòria, expansiu, expansió, exuberància, florida, folgança, folgat, fortuna,
       hisendat, lucrar, luxe, luxós, magnat, milionari, multimilionari, opulent, opulència, potentat, privilegiat,
       profusió, progrés, prosperar, prosperitat, pròsper, puixant, puixança, recuperació, ric, riquesa, riquíssim,
       sanejat, sobreabundància, solvent, solvència, ubèrrim]
    - [arruïnar, arruïnat, bancarrota, captaire, carestia, carència, col·lapse, concursat, contracció, crac, crisi,
       davallada, decadència, decaïment, declivi, depressió, desacceleració, desafavorit, desfavorit, desheretat,
       desposseït, desvalgut, empobriment, empobrir, empobrit, endeutat, escadusser, escassejar, escassesa, escassetat,
       estancament, estretor, exigu, fallida, fallit, fretura, freturós, humil, indigent, indigència, insolvent,
       insolvència, inòpia, manca, mancança, marginat, mendicitat, migradesa, migrat, minso, miserable, misèria,
       morositat, morós, necessitat, ocàs, pauperització, paupèrrim, penúria, perjudicat, pobrament, pobre, pobresa,
       precari, precarietat, privació, recessiu, recessió, ruïna]
- id: ca.wide-states.success
  verdict: review
  poles:
    - [acompliment, acomplir, aconseguir, adquirir, afortunat, assoliment, assolir, atènyer, bonaventura, campió,
       conqueridor, conquerir, conquesta, consecució, consumar, coronació, coronament, coronar, culminar, encert,
       excel·lir, exitosament, exitós, fortuna, glòria, guany, guanyador, guanyar, guanyat, invicte, llorejat,
       materialitzar, obtenció, obtenir, prevaler, prosperar, recobrar, recuperar, reeixida, reeixir, reeixit, sort,
       superació, superar, triomf, triomfador, triomfal, triomfant, triomfar, vencedor, ventura, venturós,
       victoriosament, victoriós, victòria, èxit]
    - [atzucac, avortament, avortar, capitulació, daltabaix, derrota, derrotat, desastre, desfet, desfeta, desgràcia,
       desistir, desventura, dissort, ensulsiada, extraviar, fallar, fallida, fallit, fiasco, fracassar, fracàs,
       frustració, frustrar, frustrat, infortuni, malastruc, malastrugança, malaurança, naufragar, perdedor, perdre,
       pèrdua, rendició, revés, sucumbir, truncar, vençut]
- id: ca.wide-states.health
  verdict: review
  poles:
    - [beneficiós, benigne, benèfic, biocompatible, bo, comestible, curat, curatiu, eixerit, guaridor, guarit, higiènic,
       il·lès, incòlume, indemne, innocu, innocuïtat, inofensiu, medicinal, nutritiu, potable, profitós, robust,
       salubre, salubritat, saludable, salut, sanador, sanitat, segur, terapèutic, trempat, ufanós, vigorós]
    - [afecció, cancerigen, contagiat, contaminant, convalescent, corrosiu, danyós, decandiment, decrèpit, disfunció,
       dolent, emmalaltir, indisposar, indisposat, indisposició, infecciós, infectat, insalubre, insalubritat,
       irrespirable, lesiu, letal, malalt, malaltia, malaltís, malsà, malura, morbós, mortal, mortalment, mortífer,
       nociu, nocivitat, patogen, patologia, patològic, perillós, perjudicial, perniciós, pestilent, pioc, radioactiu,
       toxicitat, trastorn, tòxic, verinós, virulent, virulència, xacra]
- id: ca.wide-states.cleanliness
  verdict: review
  poles:
    - [asèpsia, asèptic, depuració, depurar, descontaminació, descontaminar, desinfecció, desinfectar, desinfectat,
       endreçat, esbandir, escombrar, esterilització, esterilitzar, fregar, higiene, higiènic, immaculat, lluent, net,
       netament, netedat, neteja, netejar, polidesa, polit, pulcre, pulcritud, pur, puresa, purificació, purificar,
       rentar, rentat, sanejament, sanejar, sanejat]
    - [adulterar, adulterat, brut, brutor, brutícia, contagi, contagiar, contaminació, contaminar, contaminat, embrutar,
       embrutiment, empastifar, empastifat, enfangar, immund, immundícia, impur, impuresa, infecció, infectar, infestar,
       llardós, llord, pol·lució, porqueria, ronya, sollar, sutze, sutzura, sèptic, sòrdid, taca, tacar, tacat]
- id: ca.wide-states.freedom
  verdict: review
  poles:
    - [alliberació, alliberador, alliberament, alliberar, alliberat, amollar, autodeterminació, autogovern, autonomia,
       autosuficient, autosuficiència, autònom, deslliurar, emancipació, emancipador, emancipar, emancipat,
       excarceració, excarcerar, independent, independentment, independència, indultar, llibertar, llibertat, lliure,
       redimir, rescatar, sobirania, sobirà]
    - [arrest, arrestar, atrapat, captiu, captiveri, captivitat, captura, capturar, coacció, confinar, dependent,
       dependre, dependència, detenció, detenir, detingut, dominació, emmanillar, empresonament, empresonar, empresonat,
       encadenar, engarjolar, esclau, esclavitud, esclavitzar, explotar, internar, jou, junyir, opressiu, opressió,
       oprimir, pres, presoner, recloure, reclusió, reclús, repressiu, repressió, reprimir, retenir, segrestar,
       servitud, sotmetiment, sotmetre, sotmès, subjecció, subjugar, submissió, subordinació, subordinat, supeditació,
       supeditat, tancar, tirania, tiranitzar, tutela, vassallatge]
- id: ca.wide-states.ability
  verdict: review
  poles:
    - [agudesa, agut, alfabetitzat, apte, aptitud, astut, avançat, avesat, bregat, brillant, capacitat, capaç,
       clarivident, clarividència, competent, competència, culte, cultivat, cultura, destrament, destre, destresa,
       desvetllat, docte, educadament, educat, eficàcia, eixerit, enginy, enginyós, entès, erudició, erudit, espavilat,
       especialista, estudiós, experimentat, experiència, expert, expertesa, genial, genialitat, habilitat, hàbil,
       hàbilment, il·lustració, il·lustrat, instruït, intel·ligent, intel·ligentment, intel·ligència, llegit, lletrat,
       lucidesa, lúcid, manya, mestria, penetrant, perspicaç, perspicàcia, perícia, professional, professionalitat,
       professionalment, saberut, sagacitat, sagaç, sapiència, savi, saviesa, talent, talentós, traça, traçut, versat,
       veterania, veterà, virtuós]
    - [aficionat, amateur, analfabet, analfabetisme, aprenent, babau, barroer, barroeria, beneit, curt, estupidesa,
       estúpid, estúpidament, idiota, ignorant, ignorància, illetrat, imbecil·litat, imbècil, imperícia, incapacitat,
       incapaç, incompetent, incompetència, inculte, incultura, ineficàcia, inepte, ineptitud, inexperiència, inexpert,
       inhabilitat, inhàbil, inoperància, inútil, malaptesa, maldestrament, maldestre, matusser, matusseria, neci,
       neciesa, negat, neòfit, niciesa, novell, novençà, obscurantisme, obtús, poca-traça, principiant, profà, ruc,
       sapastre, talòs, toix, totxo, ximple, ximpleria]
- id: ca.wide-states.energy
  verdict: review
  poles:
    - [abrandar, abrandat, actiu, activament, activitat, afany, animació, animat, aplicat, ardor, atrafegat, bellugadís,
       braó, bulliciós, deixondir, deixondit, deler, delit, diligent, dinamisme, dinàmic, eixerit, empenta, emprenedor,
       enardir, energia, enfeinat, entusiasme, enèrgic, enèrgicament, esforçat, fal·lera, feiner, fervent, fervor,
       fogositat, fogós, hiperactiu, impetuós, infatigable, laboriosament, laboriositat, laboriós, mogut, nervi,
       operatiu, passió, pencaire, proactiu, treballador, trempat, vehemència, vibrant, vigor, vital, vitalitat, viu,
       vivacitat, vivaç, vivor, zel, ànim, ímpetu]
    - [abaltir, abaltit, abatiment, abúlia, accídia, apagat, apatia, apàtic, aturat, avorrit, contemplatiu, decaigut,
       decandir, decandit, defalliment, descoratjament, desgana, desganat, desinterès, desmenjat, desvagat, desànim,
       desídia, dropo, ensopir, ensopit, esgotament, esllanguit, esmorteït, estàtic, gandul, ganduleria, inactiu,
       inactivitat, indiferència, indolent, indolència, inert, inoperant, inèrcia, letargia, letàrgic, llangor,
       llanguir, lànguid, mandra, mandrós, marasme, marcit, mort, ociós, parat, passiu, passivament, passivitat, peresa,
       peresós, postració, prostració, quiet, sedentari, somort, tebi, tebiesa]
- id: ca.wide-states.interest
  verdict: review
  poles:
    - [absorbent, afany, afició, amenitat, amè, animat, apassionadament, apassionant, apassionat, atractiu, atraient,
       captivador, corprenedor, curiositat, distracció, distraient, diversió, divertit, emocionant, emocionat,
       engrescador, entreteniment, entretingut, entusiasmat, entusiasta, esbargiment, esbarjo, estimulant, excitant,
       expectant, fascinant, fervent, fervorós, implicat, inquietud, inspirador, interessant, interès, intrigat,
       motivador, motivat, passió, recreatiu, suggeridor, vehement, vehemència]
    - [anodí, apatia, apàtic, avorriment, avorrit, desapassionat, descoratjador, desgana, desinteressat, desinterès,
       desmotivat, displicent, ensopiment, ensopit, enutjós, fastig, fastigós, fatigós, fred, indiferent, indiferència,
       insuls, insípid, monotonia, monòton, rutinari, soporífer, tebi, tedi, tediós]
- id: ca.wide-states.steadiness
  verdict: review
  poles:
    - [consolidat, constant, equilibrar, equilibrat, equilibri, estabilitat, estabilització, estabilitzador,
       estabilitzar, estable, ferm, fermesa, fix, immutable, inalterable, invariable, persistent, sedentari, segur]
    - [ambulant, canviant, desequilibrar, desequilibrat, desequilibri, desestabilitzar, fluctuació, fluctuant, fluctuar,
       fràgil, inestabilitat, inestable, insegur, itinerant, mudable, oscil·lació, oscil·lant, oscil·lar, precari,
       trontollant, trontollar, vacil·lant, variabilitat, variable, volubilitat, volàtil]
- id: ca.wide-states.order
  verdict: review
  poles:
    - [agençar, arranjament, arranjar, arrenglerar, classificar, contenció, contenir, control, controlar, controlat,
       coordinació, coordinat, disciplina, dominar, endreça, endreçar, endreçat, estructurat, harmonia, metòdic,
       metòdicament, moderar, mètode, ordenació, ordenadament, ordenar, ordenat, ordre, organització, organitzar,
       organitzat, planificat, refrenar, regularitat, reprimir, sistematitzar, sistemàtic, sistemàticament]
    - [aldarull, anarquia, anàrquic, batibull, caos, capgirar, caòtic, confusió, desbocar, desconcert, descontrol,
       descontrolar, descontrolat, descoordinació, desendreçat, desenfrenat, desfermar, desgavell, desgavellar,
       desgavellat, desgovern, desordenadament, desordenar, desordenat, desordre, desorganització, desorganitzar,
       desorganitzat, desori, embolic, embullar, enrenou, garbuix, guirigall, incontenible, incontrolable, ingovernable,
       trasbals, trastocar, tràfec, tumult]
- id: ca.wide-states.ease
  verdict: review
  poles:
    - [accessible, aclaridor, aclariment, aclarir, assequible, bàsic, bàsicament, clarificar, comoditat, còmode,
       desembolicar, desxifrar, dilucidar, elemental, elucidar, entenedor, esclarir, explicació, explicar, explicatiu,
       explicitar, facilitador, facilitar, facilitat, facilíssim, factible, fàcil, fàcilment, il·luminar, lleuger,
       planer, precisar, puntualitzar, senzill, senzillament, senzillesa, simple, simplement, simplicitat,
       simplificació, simplificar, simplista]
    - [amagar, ardu, complex, complexament, complexitat, complicació, complicar, complicat, confondre, costós,
       desconcertar, dificultar, dificultat, dificultós, difícil, difícilment, embolic, embolicar, embrollar, embullar,
       enfosquir, enredar, enrevessat, enterbolir, entrebanc, espinós, feixuc, intricat, laberíntic, laboriós, ocultar,
       ofuscar, penosament, penós, problemàtic, sofisticat, àrduament]
- id: ca.wide-states.precision
  verdict: review
  poles:
    - [concreció, concret, definit, delimitat, detalladament, detallat, determinat, especificació, especificat,
       exactament, exacte, exactitud, exhaustiu, extens, extensament, fidel, justesa, literal, mil·limètric, minuciós,
       precisament, precisió, precís, prolix, puntual, rigor, rigorós]
    - [ambigüitat, aproximadament, aproximat, aproximatiu, concís, esquemàtic, estimat, imprecisió, imprecís,
       indefinició, indefinit, indeterminació, indeterminat, inexacte, inexactitud, orientatiu, resumit, sintètic,
       somer, succint, sumari, vague, vaguetat]
- id: ca.wide-states.newness
  verdict: review
  poles:
    - [actual, actualitat, actualització, actualitzar, actualitzat, avantguardista, contemporani, contemporàniament,
       emergent, estrenat, flamant, fresc, futurista, incipient, innovació, innovador, innovar, inèdit, modern,
       modernament, modernitat, modernització, modernitzar, modernitzat, nou, nounat, novament, novell, novetat,
       novíssim, pioner, recent, recentment, renovació, renovar, renovat, rupturista, vigent]
    - [anacrònic, ancestral, ancorat, antic, antigament, antigor, antiguitat, antiquat, antiquíssim, arcaic, arcaisme,
       arnat, atàvic, caduc, caducat, carrincló, decimonònic, desfasat, envellit, immemorial, inveterat, medieval,
       mil·lenari, obsolescència, obsolet, prehistòric, pretèrit, primitiu, ranci, remot, secular, superat, tronat,
       usat, vell, vellesa, vetust]
- id: ca.wide-states.lawfulness
  verdict: review
  poles:
    - [acatament, acatar, acomplert, acompliment, acomplir, ajustament, ajustar, atenir, autoritzat, cenyir, complidor,
       compliment, complir, constitucional, constitucionalment, executar, legal, legalitat, legalment, legitimitat,
       legítim, legítimament, licitud, lícit, normatiu, obediència, obeir, obeït, observant, observança, observar,
       permès, reglamentari, reglat, respectar, respecte, satisfer, seguir]
    - [clandestí, contravenció, contravenir, delictiu, desacatar, desatendre, desobediència, desobeir, fraudulent,
       furtiu, il·legal, il·legalitat, il·legalment, il·legitimitat, il·legítim, il·lícit, incomplert, incompliment,
       incomplir, inconstitucional, inconstitucionalitat, infracció, infractor, infringir, irregular, pirata, prohibit,
       punible, saltar, transgredir, transgressió, transgressor, trencar, violació, violar, vulneració, vulnerar]
- id: ca.wide-states.giving
  verdict: review
  poles:
    - [abastament, abastiment, abastir, aportar, aprovisionar, assortir, atorgar, avituallar, brindar, cedir, cessió,
       concedir, conferir, devolució, dispensar, donació, donar, donatiu, dotació, dotar, entrega, entregar, equipació,
       equipar, fornir, llegar, lliurament, lliurar, nodrir, obsequi, obsequiar, oferir, ofrena, ofrenar, pertrets,
       proporcionar, proveir, proveïment, reemborsament, reemborsar, regalar, reintegrar, restitució, restituir,
       retornar, subministrament, subministrar, tornar, transferir]
    - [apoderar, arrabassar, arrencar, confiscació, confiscar, decomissar, desposseir, desproveir, desproveïment,
       embargament, embargar, espoliació, espoliar, expropiació, expropiar, furt, furtar, llevar, pispar, prendre,
       privació, privar, racionament, racionar, rebre, requisar, retenció, retenir, robar, robatori, sostracció,
       sostreure, treure, usurpació, usurpador, usurpar]
- id: ca.wide-states.appraisal
  verdict: review
  poles:
    - [acceptable, acollidor, aconsellable, acontentar, adequació, adequadament, adequar, adequat, adient, admirable,
       admirablement, adorable, afavorit, afortunadament, afortunat, agradable, agradablement, agradar, agradós,
       ajustat, alegrar, amable, amistós, amè, aprofitable, aprofitament, apropiadament, apropiat, apte, assoliment,
       astruc, avantatge, avantatjós, avinent, benaurança, benaventurat, benefici, beneficiós, benigne, benèfic, bo,
       boníssim, brillant, bé, cobejat, comoditat, complaure, confiança, confort, confortable, confortablement,
       constructiu, convenient, convenientment, conveniència, correcte, còmodament, còmode, delectar, deliciosament,
       deliciós, delit, desitjable, destacat, divertir, eficaç, egregi, encantador, encert, encertadament, encertat,
       encisador, encoratjador, engrescador, entranyable, envejable, escaient, espatarrant, esperança, esperançador,
       esperançat, esplèndid, esplèndidament, estupend, excels, excel·lent, excel·lentment, excel·lentíssim, excel·lir,
       excel·lència, excepcional, exemplar, exitosament, exitós, expectativa, exquisit, extraordinari,
       extraordinàriament, fabulós, falaguer, fantàstic, fantàsticament, faust, favorable, favorablement, feliçment,
       fenomenal, formidable, fortuna, fructuós, fructífer, funcional, funcionalitat, genial, genialitat, grat,
       gratament, gustós, ideal, idoni, il·lusionat, immillorable, impecable, impressionant, incomparable, indicat,
       inigualable, inofensiu, insuperable, intacte, irreprotxable, magistral, magnífic, magníficament, meravellosament,
       meravellós, mèrit, necessari, notable, notablement, oportunament, oportú, optimisme, optimista, perfecció,
       perfectament, perfecte, pertinent, plaent, plaer, portentós, positiu, positivament, preciositat, preciós,
       preferible, preferiblement, procedent, prodigiós, profit, profitós, prometedor, propi, propici, prosperar,
       providencial, pràctic, qualitat, recomanable, reconfortant, reeixida, reeixir, reeixit, relaxant, satisfactori,
       satisfactòriament, satisfer, sensacional, simpàtic, sobresortint, sort, sortosament, sortós, sublim, superior,
       tranquil·litzador, triomf, triomfar, utilitat, utilitzable, valuós, ventura, venturós, victòria, virtut, èxit,
       òptim, òptimament, útil]
    - [abominable, advers, adversitat, alarmant, amenaçador, amoïnar, angoixant, anomalia, antipàtic, asfixiant,
       atabalar, aterridor, atroç, calamitat, calamitós, catastrofista, catastròfic, contraindicat, contraproduent,
       contrariar, daltabaix, debades, defecte, defectuós, deficient, deficiència, demèrit, deplorable, derrota,
       derrotista, desafortunadament, desafortunat, desagradable, desagradablement, desastre, desastrosa,
       desastrosament, desastrós, desavantatge, descoratjador, desencertat, desesperació, desesperadament, desesperança,
       desesperançat, desesperat, desfavorable, desfavorablement, desfeta, desgraciadament, desgraciat, desgrat,
       desgràcia, desolador, destorbar, destructiu, desventura, desventurat, detestable, detriment, dissort,
       dissortadament, dissortat, dolent, dolentíssim, dolorós, empipador, empipar, emprenyar, enfadar, enuig, enutjar,
       enutjós, escabrós, esfereïdor, esgarrifós, espantós, esperpèntic, estressant, estèril, exasperant, execrable,
       fallada, fallar, fallida, fallit, fastig, fastiguejar, fastigós, fatal, fatalisme, fatalista, fatalment, fatídic,
       feixuc, fiasco, fracassar, fracàs, frustrat, funest, galdós, horrible, horriblement, horripilant, horrorós,
       hàndicap, imperfecció, imperfectament, imperfecte, impertinent, importunar, impresentable, improcedent,
       improductiu, impropi, inadequació, inadequadament, inadequat, inapropiat, incomodar, incomoditat, inconvenient,
       incorrecte, incòmodament, incòmode, indesitjable, infame, infaust, infecte, infortunat, infortuni, infructuós,
       infumable, ingrat, inoportú, inquietant, inservible, insofrible, insuportable, intempestiu, intimidant,
       intimidatori, inutilitat, inutilitzable, inutilitzar, inútil, inútilment, irritació, irritant, irritar,
       lamentable, lamentablement, llastimós, mal, malament, malastruc, malastrugança, malauradament, malaurat, marejar,
       mediocre, mediocritat, molest, molestar, molèstia, mortificar, naufragar, nefast, negatiu, negativament, nociu,
       odiós, ombrívol, paorós, patètic, penós, perjudici, perjudicial, pertorbador, pessimisme, pessimista, preocupant,
       pudent, pèssim, pèssimament, rebutjable, repel·lent, repugnant, repulsiu, roín, ruïnós, sinistre, superflu, tara,
       tarat, temible, terrible, terriblement, terrorífic, tribulació, tristament, vomitiu]
- id: ca.wide-states.security
  verdict: review
  poles:
    - [abrigar, aixoplugar, arrecerar, arrecerat, blindar, blindat, cobert, confiat, custodiar, defensa, defensar,
       empara, emparar, estable, fiable, imbatible, immune, immunitat, immunitzar, immunitzat, indestructible,
       inexpugnable, inofensiu, invencible, invulnerable, preservar, protecció, protegir, protegit, recer, resguardar,
       resguardat, resistent, resistència, salvaguardar, segur, seguretat, tolerant, tutelar, vacunat]
    - [abandonar, alarmant, amenaça, amenaçador, amenaçar, arriscat, atacar, aventurat, crític, desatendre, descobert,
       desemparament, desemparar, desprotecció, desprotegit, exposar, exposat, feble, fràgil, indefens, indefensió,
       insegur, inseguretat, nociu, perill, perillosament, perillositat, perillós, precari, propens, risc, sensible,
       sensiblement, susceptible, temerari, vulnerabilitat, vulnerable, vulnerar]
- id: ca.wide-states.confidence
  verdict: review
  poles:
    - [categòric, categòricament, cert, certesa, certitud, concloent, confiable, confiança, confiar, confiat,
       contrastat, contundent, contundència, convenciment, convençut, convicció, convincent, credibilitat, credulitat,
       creença, creïble, decididament, decidit, decisió, definitiu, determinació, determinat, enèrgic, enèrgicament,
       evident, expeditiu, fe, fefaent, ferm, fermesa, fiabilitat, fiable, fiar, fidedigne, incontestable,
       incontrovertible, indiscutible, indiscutiblement, indubtable, indubtablement, inequívoc, inequívocament,
       innegable, inqüestionable, irrefutable, persuasiu, refiar, resolut, resolutiu, rigor, rigorós, rotund,
       rotundament, rotunditat, segur, seguretat, solvent, taxatiu]
    - [ambigu, controvertit, desacreditat, desconfiança, desconfiar, desconfiat, discutible, dubitatiu, dubtar, dubte,
       dubtós, enganyós, equívoc, erràtic, escepticisme, especulatiu, fal·laç, feble, gelosia, hipotètic, incert,
       incertesa, inconsistent, inconsistència, incredulitat, indecisió, indecís, insegur, inseguretat, irresolut,
       malfiança, malfiar, malfiat, perplexitat, qüestionable, recel, recelar, recelós, sospita, sospitar,
       sospitosament, sospitós, suposició, suspicaç, suspicàcia, tebi, vacil·lació, vacil·lant]
- id: ca.wide-states.firmness
  verdict: review
  poles:
    - [aguant, aguantar, allargar, batallar, constant, constància, continuació, continuador, continuar, continuïtat,
       decisió, determinació, enteresa, esforçar, fermesa, fortitud, insistentment, insistir, insistència, intentar,
       lluitar, maldar, mantenir, perdurar, perpetuar, perseverant, perseverança, perseverar, persistir, persistència,
       pervindre, pervivència, procurar, prorrogar, prossecució, prosseguir, provar, reactivar, reiniciar, reiteració,
       reiterar, represa, resistir, resistència, resolució, seguir, sosteniment, sostenir, subsistència, suportar,
       tenacitat, tenaç, vigència]
    - [abandonar, abdicació, abdicar, ajupir, aturada, aturador, aturar, cancel·lació, cancel·lar, capitulació,
       capitular, capritxós, cedir, cessació, cessament, cessar, claudicar, defallir, derogació, desistir, detenció,
       detenir, doblegar, estroncar, extinció, inconstant, inconstància, indecisió, interrompre, interromput,
       interrupció, irresolució, parada, paralització, paralitzar, parar, pausa, perplexitat, plegar, rendició, rendir,
       renunciar, sucumbir, suspendre, suspensió, suspès, tallar, titubeig, transigir, truncar, vacil·lació, voluble]
- id: ca.wide-states.constancy
  verdict: review
  poles:
    - [cadenciós, compassat, consecutiu, conservació, conservador, conservar, consolidat, constant, constància, continu,
       continuador, continuar, continuat, continuïtat, contínuament, crònic, definitiu, definitivament, durador,
       duradora, equilibrar, equilibrat, equilibri, estabilitat, estabilització, estabilitzador, estabilitzar, estable,
       estructural, etern, eternament, eternitat, ferm, fermesa, fix, fixesa, immanent, immortal, immutabilitat,
       immutable, imperible, inacabable, inalterable, inalterat, incessant, incessantment, indefinidament, indefinit,
       indeleble, indestructible, inextingible, ininterrompudament, ininterromput, invariabilitat, invariable,
       irreversible, irrevocable, manteniment, mantenir, metòdic, perdurable, perenne, perennement, perennitat,
       periòdic, periòdicament, permanent, permanentment, permanència, perpetu, perpetuar, perpetuïtat, perpètuament,
       perseverant, perseverança, persistent, preservar, regularitat, regularment, romandre, segur, sempitern,
       sistemàtic, sistemàticament, sostingut, tenacitat, tenaç, uniforme, vitalici]
    - [alteració, alterar, alterat, anòmal, breu, canvi, canviant, canviar, capgirar, capritxós, circumstancial,
       conjuntural, desequilibrar, desequilibrat, desequilibri, desestabilitzar, desigual, discontinu, discontinuïtat,
       efímer, entretallat, episòdic, erràtic, esporàdic, estacional, evanescent, eventual, evolucionar, fluctuació,
       fluctuar, fràgil, fugacitat, fugaç, fugisser, inconstant, inconstància, inestabilitat, inestable, innovar,
       insegur, instantani, interinament, interinitat, intermitent, intermitentment, interromput, interí, irregular,
       irregularitat, irregularment, metamorfosi, modificació, modificar, momentani, momentàniament, mudança, mudar,
       mutació, mutar, ocasional, oscil·lació, oscil·lar, passatger, permutar, precari, provisional, provisionalment,
       provisori, puntual, reconvertir, rectificació, rectificar, reformar, renovació, renovar, revolucionar, separat,
       substituir, temporal, temporalitat, temporalment, transfigurar, transformació, transformador, transformar,
       transitori, transitorietat, transitòriament, transmutar, trastocar, trontollant, trontollar, vacil·lant,
       variabilitat, variació, variar, volubilitat, voluble]
- id: ca.wide-states.sameness
  verdict: review
  poles:
    - [afinitat, afí, analogia, anivellar, anàleg, assemblar, assimilació, assimilar, coincident, coincidir,
       coincidència, comparable, concentració, concordant, concordar, confluir, confluència, conforme, convergent,
       convergir, convergència, equiparable, equiparació, equiparar, equitatiu, equivalent, equivalència, homogeneïtat,
       homogeneïtzar, homogeni, homòleg, horitzontal, identitat, idèntic, idènticament, igual, igualar, igualat,
       igualitari, igualment, igualtat, mateix, monolític, monotonia, monòton, parell, paritari, paritat, parió,
       repetitiu, semblant, semblantment, semblança, semblar, similar, similarment, similitud, uniformar, uniforme,
       uniformitat]
    - [altre, antagònic, assortit, bifurcació, bifurcar, contraposat, contrari, contrast, contrastar, contrastat,
       desigual, desigualment, desigualtat, diferenciació, diferenciar, diferenciat, diferent, diferentment, diferir,
       diferència, discordant, discrepant, discrepar, discriminar, discriminatori, dispar, disparitat, dissemblant,
       dissemblança, distinció, distingir, distint, divergent, divergir, divergència, divers, diversificació,
       diversificar, diversitat, eclèctic, elitista, heterogeneïtat, heterogeni, invers, jeràrquic, multiplicitat,
       oposat, plural, pluralitat, polifacètic, ric, variat, varietat]
- id: ca.wide-states.closeness
  verdict: review
  poles:
    - [acostament, acostar, acostat, adjacent, adossar, apropament, apropar, aproximació, aproximar, arran, atansar,
       avançar, avinent, central, centre, confrontant, contigu, contigüitat, cèntric, immediat, immediatesa, limítrof,
       nucli, prop, proper, properament, proximitat, pròxim, pròximament, rodalia, veí, veïnatge, vora]
    - [afores, allunyament, allunyar, allunyat, apartar, apartat, distanciament, distanciar, distanciat, distant,
       distància, enllà, enretirar, extraradi, lluny, llunyanament, llunyania, llunyà, perifèria, perifèric, raval,
       recòndit, remot, remotament, retirar, retirat, separador, separar, suburbi, ultramar]
- id: ca.wide-states.bonds
  verdict: review
  poles:
    - [acoblament, acoblar, acollir, adherir, aglutinar, agrupació, agrupament, agrupar, ajudar, ajuntar, aliar,
       amalgamar, amarrar, annexionar, aparellar, apegar, aplegar, arrelar, articulació, articular, assimilació,
       assimilar, associació, associar, associat, barrejar, coadjuvar, coalició, coherent, cohesionar, cohesió,
       col·laboració, col·laborar, combinació, combinar, confluència, conjuminar, conjunció, conjuntar, connectar,
       connectat, connex, connexió, cooperació, cooperar, coordinador, coordinar, cordar, encadenar, encolar, encordar,
       enganxar, enllaç, enllaçar, entrellaçar, entroncar, federar, fermar, fondre, fusionar, fusió, incloure, inclusiu,
       inclusió, incorporar, inserció, inserir, integració, integrar, integrat, interconnectar, interrelacionar,
       juntura, junyir, lligam, lligar, lligat, mancomunar, maridar, nuar, nus, pertinent, reinserir, reintegrar,
       relacionat, relació, relligar, reunificació, reunificar, reunir, soldar, solidaritzar, subjectar, unificació,
       unificar, unir, unit, unitat, unió, vertebració, vertebrador, vertebrar, vinculació, vincular, vinculat]
    - [afluixar, aliè, alliberació, alliberador, alliberar, amollar, apartar, apartheid, arraconar, aïllament, aïllar,
       aïllat, bandejar, bifurcació, bifurcar, boicotejar, cisma, compartimentar, competició, competir, desacoblar,
       desagregar, desaparellar, desarticular, descasar, desclavar, desconnectar, desconnectat, descordar, desenganxar,
       desfermar, desglossar, desintegració, desintegrar, deslligar, deslligat, deslliurar, desmembrament, desmembrar,
       desnuar, desprendre, destravar, destriar, desunió, desvincular, desvinculat, discriminació, discriminar,
       disgregació, disgregar, disjunció, dissociació, dissociar, dividir, dividit, divisió, divorciar, entorpir,
       esberlar, escindir, escissió, esmicolar, esquarterar, esquinçar, estigmatització, estigmatitzar, excloure,
       exclusió, fissió, fraccionar, fractura, fracturar, fragmentació, fragmentar, inconnex, independent, marginació,
       marginar, marginat, obstaculitzar, ostracisme, parcel·lar, partició, partir, rivalitzar, ruptura, sabotejar,
       seccionar, secessió, segmentació, segmentar, segregació, segregar, segregat, separació, separador, separar,
       separat, solt, subdividir, trencament, trossejar]
- id: ca.wide-states.structure
  verdict: review
  poles:
    - [acoblament, acoblar, agençar, ajustament, ajustar, armar, arranjament, arranjar, arrenglerar, articulació,
       articular, classificar, compondre, concebre, constituir, creació, creador, crear, disciplina, encaixar, endreça,
       endreçar, endreçat, engendrar, establir, estructuració, estructurar, estructurat, forjar, formar, fundació,
       fundar, generador, generar, gestar, harmonia, idear, implantació, implantar, impulsar, instal·lar, instaurar,
       instituir, inventar, metòdic, metòdicament, muntar, muntatge, ordenació, ordenadament, ordenar, ordenat, ordre,
       organització, organitzar, organitzat, originar, planejament, planejar, planificació, planificar, planificat,
       preparació, preparar, preveure, produir, promoure, quadrar, regularitat, sistematitzar, sistemàtic,
       sistemàticament, vertebració, vertebrador, vertebrar]
    - [abolir, aldarull, anarquia, anihilar, anorrear, anul·lar, anàrquic, batibull, caos, capgirar, caòtic, clausurar,
       confusió, desarticular, desballestar, descompondre, desconcert, descontrol, descoordinació, desencaixar,
       desendreçat, desestructurar, desgavell, desgavellar, desgavellat, desinstal·lar, desmantellament, desmantellar,
       desmuntar, desmuntatge, desordenadament, desordenar, desordenat, desordre, desorganització, desorganitzar,
       desorganitzat, desori, destruir, dissoldre, dissolució, eliminació, eliminar, embolic, embullar, enrenou,
       eradicar, erradicació, erradicar, exterminar, extingir, garbuix, guirigall, improvisació, improvisar, liquidació,
       liquidar, supressió, suprimir, trasbals, trastocar, tràfec, tumult]
- id: ca.wide-states.attention
  verdict: review
  poles:
    - [abordar, acatar, accentuar, acceptar, acompanyar, afrontar, anteposar, assistir, assumir, atenció, atendre, atès,
       commemoració, commemorar, commemoratiu, confrontació, confrontar, considerar, cuidar, cura, custodiar, destacar,
       emfasitzar, emfatitzar, emfàtic, encarar, enfrontar, escoltar, evocació, evocar, insistir, memoritzar, memòria,
       mimar, prioritzar, privilegiar, protegir, realçar, reblar, recalcar, record, recordança, recordar, recordatori,
       relleu, remarcar, remembrança, rememoració, rememorar, reminiscència, reptar, ressalt, ressaltar, retenir,
       sobresortir, subratllar, tutelar, vetllar, èmfasi]
    - [abandonament, abandonar, amnèsia, arraconar, atenuar, banalitzar, defugir, desatenció, desatendre, desatès,
       descuidar, descurar, desentendre, desestimar, desmemoriat, desmemòria, desoir, difuminar, dissimular, eludir,
       elusió, escapatòria, escapolir, esquivar, evadir, evasiu, evasió, evitar, fugir, ignorar, maltractament,
       maltractar, menystenir, minimitzar, negligir, negligència, oblidar, oblit, obviar, ometre, postergar, prescindir,
       relativitzar, relegar, sortejar]
- id: ca.wide-states.mildness
  verdict: review
  poles:
    - [ablanir, allisat, amortit, apagat, atenuat, benigne, benèvol, bla, blanor, centrista, comprensiu, condescendent,
       condescendència, contenció, contingut, continència, delicadesa, ductilitat, dèbil, dúctil, elasticitat, elàstic,
       entendrir, esmorteït, estovar, estovat, feble, finor, flexibilitat, flexibilitzar, flexible, flonjo, fluix,
       flàccid, frugal, frugalitat, imperceptible, indulgent, indulgència, insignificant, lax, laxitud, lleu, lleuger,
       lleugerament, lleugeresa, lleument, llis, llisor, lànguid, mal·leable, mesura, mesurat, moderació, moderar,
       moderat, mòrbid, pastós, permissiu, permissivitat, polit, ponderació, ponderat, raonable, raonablement, refinat,
       relaxat, sedós, setinat, sobri, sobrietat, somort, suau, suaument, suavitat, suavitzar, subtil, subtilesa,
       subtilment, superficial, tebi, temperat, temperància, temprança, tou, tènue, vellutat]
    - [abrandat, abusiu, abusivament, abús, acarnissat, aclaparador, acusat, aferrissat, agut, ardent, arrugat, aspre,
       aspror, autoritari, bast, brusc, consistent, contundència, coriaci, crític, desbordant, desenfrenament,
       desenfrenat, desmesura, desmesuradament, desmesurat, desorbitat, desproporcionat, disbauxa, draconià, dràstic,
       dràsticament, duresa, empedreït, encarcarament, encarcarat, enduriment, endurir, endurit, enèrgic, enèrgicament,
       ert, escabrós, estrictament, estricte, exacerbat, exageració, exageradament, exagerat, excessiu, excés, exigent,
       exigència, exorbitant, extralimitar, extrem, extremat, extremisme, extremista, ferm, fervent, fort, fortament,
       frenètic, fulgurant, granític, gravetat, gravíssim, hiperbòlic, immoderat, inflexibilitat, inflexible,
       intemperància, intens, intensament, intensitat, intensiu, intolerant, intransigent, marcadament, marcat, mortal,
       mortalment, petri, profund, pronunciat, radical, radicalitat, radicalització, radicalitzar, radicalment, rasposa,
       repressiu, restrictiu, rigidesa, rigor, rigorosament, rigorós, rude, rudesa, rugositat, rugós, rígid, sever,
       severament, severitat, taxatiu, terminal, tosc, trepidant, vehement, vehemència, vigorós, virulent, virulència]
