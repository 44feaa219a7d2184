# Wide families of loose opposites, for pairs that no close contrast holds: change, worth and feeling. Model-written.
- id: ca.wide-change.growth
  verdict: review
  poles:
    - [abrandar, accentuar, acreixement, acrescut, acréixer, acumulació, acumular, afermar, afermat, agreujar,
       aguditzar, alcista, allargament, allargar, alliberació, alliberador, alliberar, ampliació, ampliar, ampliat,
       amplificació, amplificador, amplificar, apoderament, apujar, apuntalar, ascendent, ascendir, auge, augment,
       augmentar, augmentat, blindar, cimentar, consolidació, consolidar, consolidat, creixement, creixent, creixença,
       créixer, dilatació, dilatar, disparar, eixamplament, eixamplar, elevar, empoderament, empoderar, encariment,
       enfilar, enfortiment, enfortir, enfortit, engrandiment, engrandir, engreixar, engrossir, engruixir, enrobustir,
       escalada, estendre, eternitzar, exacerbar, expandir, expansiu, expansió, exponencial, extensió, flexibilitzar,
       fortificació, fortificar, impuls, increment, incrementar, incrementat, inflar, intensificació, intensificar,
       liberalització, liberalitzar, llibertat, magnificar, maximitzar, multiplicació, multiplicar, obrir, perllongar,
       potenciar, proliferació, proliferar, prolongació, prolongar, prorrogar, pròrroga, puixança, pujada, pujant,
       pujar, recrudescència, refermar, reforç, reforçament, reforçar, reforçat, renovació, renovar, repunt, repuntar,
       revifada, sumar, sumaríssim, sustentar, tonificar, vigoritzar]
    - [abaixar, abreujament, abreujar, abreviar, acabar, acotar, acurtar, afebliment, afeblir, afeblit, afluixar,
       amainar, amortir, aprimament, aprimar, arronsar, atenuació, atenuar, baixada, baixar, baixista, caiguda,
       cancel·lar, caure, circumscriure, coartar, compressió, condicionament, condicionar, constrènyer, contenir,
       contracció, contrarestar, contraure, davallada, davallar, debilitament, debilitar, debilitat, decandir, decaure,
       decaïment, declinar, declivi, decreixement, decreixent, decréixer, defallir, desacceleració, desaparèixer,
       descendent, descendir, descens, desgast, desgastar, desgastat, desplomar, disminució, disminuir, disminuït,
       empetitiment, empetitir, encongiment, encongir, encotillar, enfonsament, enfonsar, erosionar, erosionat,
       escanyar, escapçar, escassetat, escatimar, escurçament, escurçar, esgotar, esllanguir, esmorteir, extingir,
       finalitzar, flaquejar, limitació, limitar, minar, minat, minimitzar, minorar, minva, minvament, minvant, minvar,
       minvat, mitigació, mitigar, moderar, neutralitzar, racionament, racionar, rebaixa, rebaixar, recessiu, recular,
       reducció, reductor, reduir, reduït, regressiu, restar, restricció, restrictiu, restringir, resumir, retallada,
       retallar, retraure, retrocés, soscavar]
- id: ca.wide-change.favour
  verdict: review
  poles:
    - [acceleració, accelerar, activar, afanyar, afavoriment, afavorir, afermar, afermat, agilitar, agilitzar, ajuda,
       ajudar, ajut, al·licient, apoderament, apressar, apuntalar, assistir, auxili, auxiliar, avantatge, avivar,
       benefici, beneficiar, blindar, catalitzador, catalitzar, cimentar, col·laboració, col·laborar, consolidació,
       consolidar, consolidat, contribuir, cooperació, despertar, dinamització, dinamitzador, dinamitzar, empara,
       empoderament, empoderar, encoratjament, encoratjar, enfortiment, enfortir, enfortit, enrobustir, esperonar,
       estimulació, estimular, estímul, facilitador, facilitar, facilitat, foment, fomentar, fortificació, fortificar,
       impuls, impulsar, incentiu, incentivar, incitació, intensificar, patrocinar, patrocini, possibilitar, potenciar,
       precipitar, promocionar, promoció, promoure, propiciar, protecció, reactivar, recolzament, recolzar, refermar,
       reforç, reforçament, reforçar, reforçat, secundar, socors, socórrer, suport, sustentar, tonificar, vigoritzar]
    - [adormir, afebliment, afeblir, afeblit, alentiment, alentir, aturar, barrera, bloqueig, bloquejar, boicot,
       boicotejar, coartar, combatre, complicar, contrarestar, damnificar, danyar, debilitament, debilitar, debilitat,
       defallir, desacceleració, desaccelerar, desactivar, desavantatge, desemparar, desgast, desgastar, desgastat,
       desincentivar, destorb, destorbar, detriment, dificultar, dificultat, dissuasió, eliminar, entorpir, entrebanc,
       entrebancar, eradicar, erosionar, erosionat, escull, esgotar, evitar, flaquejar, fre, frenar, impediment,
       impedir, impossibilitar, inconvenient, inhibició, inhibidor, inhibir, lesionar, malmetre, minar, minat, minvar,
       neutralitzar, nosa, obstacle, obstaculitzar, obstrucció, obstruir, oposició, paralització, paralitzar,
       perjudicar, perjudici, reducció, reprimir, retardar, sabotatge, sabotejar, soscavar, trava, travar]
- id: ca.wide-change.making
  verdict: review
  poles:
    - [acoblament, acoblar, adob, adobar, aixecament, aixecar, alleujament, alleujar, alçament, alçar, apanyar, apariar,
       apedaçar, armar, arranjament, arranjar, arreglar, articulació, articular, avenç, bastir, cimentar, compondre,
       compostura, concebre, confeccionar, conservar, constituir, construcció, constructiu, constructor, construir,
       corregir, creació, creador, crear, edificació, edificar, elaboració, elaborar, engendrar, erecció, erigir,
       esmena, esmenar, establiment, establir, fabricació, fabricar, fonamentació, fonamentar, forjar, formació, formar,
       fundació, fundar, generació, generador, generar, gestar, idear, implantació, implantar, impulsar, instal·lar,
       instauració, instaurar, instituir, invenció, inventar, millor, millora, millorament, millorar, millorat, muntar,
       muntatge, obrar, optimització, optimitzar, originar, perfeccionament, perfeccionar, preservar, producció,
       produir, progressar, progrés, promoure, protegir, recompondre, recomposició, reconstrucció, reconstruir,
       recuperat, redreçar, reedificar, refer, regeneració, regenerar, rehabilitació, rehabilitar, remeiar, remetre,
       remissió, reparació, reparador, reparar, restabliment, restablir, restauració, restaurar, restaurat, revifalla,
       sanejament, sanejar, solucionar]
    - [abatre, abolició, abolir, agreujament, agreujar, agreujat, aguditzar, anihilació, anihilar, aniquilar,
       anorreament, anorrear, anul·lar, arrasar, arruïnar, assolar, avaria, avariar, avariat, clausurar, danyar,
       degeneració, degenerar, degenerat, degradació, degradar, demolició, demolir, derrocar, derruir, derruït,
       desarticular, desballestar, desbaratar, descompondre, desfer, desfeta, desgastar, desinstal·lar, desmantellament,
       desmantellar, desmuntar, desmuntatge, destrossa, destrossar, destrucció, destructiu, destructor, destruir,
       deterioració, deteriorament, deteriorar, deteriorat, devastació, devastador, devastar, dinamitar, dissoldre,
       dissolució, eliminació, eliminar, empitjorament, empitjorar, empitjorat, empobrir, enderroc, enderrocament,
       enderrocar, enrunar, ensorrar, eradicar, erosionar, erradicació, erradicar, esbotzar, esbucar, esfondrament,
       esfondrar, esguerrar, esmicolar, espatllar, estrall, exacerbar, exterminar, extermini, extinció, extingir,
       inutilitzar, liquidació, liquidar, malmetre, pitjor, recaiguda, rompre, ruïna, supressió, suprimir, tombar,
       torçar, trencadissa, trencar, trinxar]
- id: ca.wide-change.going-on
  verdict: review
  poles:
    - [albor, arrencada, arrencar, començ, començament, començar, debut, debutar, desencadenar, emprendre, encetar,
       endegar, engegar, entaular, estrena, estrenar, exordi, gènesi, inauguració, inaugurar, incipient, inici,
       iniciació, inicialitzar, iniciar, iniciat, naixent, néixer, obertura, obrir, originar, provocar]
    - [acaballes, acabament, acabar, acabat, aturar, cessar, clausura, clausurar, clausurat, cloenda, cloent, cloure,
       colofó, completar, concloure, conclusió, conclòs, consumar, culminació, culminar, darreria, darreries, desenllaç,
       desinència, enllestir, epíleg, expirar, extinció, extingir, final, finalització, finalitzar, finar, finir,
       interrompre, liquidació, liquidar, paralitzar, parar, rematar, suspendre, tancar, terminació, terminar, ultimar,
       venciment]
- id: ca.wide-change.lasting
  verdict: review
  poles:
    - [allargar, conservar, continuació, continuador, continuar, continuïtat, durar, insistir, insistència, manteniment,
       mantenir, perdurar, permanència, perpetuar, perseverança, perseverar, persistir, persistència, pervindre,
       pervivència, prorrogar, prossecució, prosseguir, reactivar, reiniciar, represa, seguir, subsistir, subsistència,
       vigència]
    - [abandonament, abandonar, acabar, aturada, aturador, aturar, caducar, cancel·lació, cancel·lar, cessació,
       cessament, cessar, derogació, desaparèixer, desistiment, desistir, detenció, detenir, estroncar, expirar,
       extinció, extingir, finalitzar, interrompre, interromput, interrupció, parada, paralització, paralitzar, parar,
       pausa, plegar, renunciar, renúncia, suspendre, suspensió, suspès, tallar, truncar]
- id: ca.wide-change.duration
  verdict: review
  poles:
    - [consecutiu, constant, continu, continuat, continuïtat, contínuament, crònic, definitiu, definitivament,
       durabilitat, durable, durador, duradora, estable, estructural, etern, eternament, eternitat, fix, immanent,
       immortal, immortalitat, imperible, inacabable, inalterable, incessant, incessantment, indefinidament, indefinit,
       indeleble, indestructible, inextingible, ininterrompudament, ininterromput, irreversible, irrevocable, llarg,
       longevitat, perdurabilitat, perdurable, perenne, perennement, perennitat, permanent, permanentment, permanència,
       perpetu, perpetuïtat, perpètuament, persistent, resistent, sempitern, sostingut, vitalici]
    - [breu, brevetat, caduc, caducitat, circumstancial, conjuntural, curt, discontinu, discontinuïtat, efímer,
       entretallat, episòdic, esporàdic, estacional, evanescent, eventual, fràgil, fugacitat, fugaç, fugisser,
       instantani, interinament, interinitat, intermitent, intermitentment, interromput, interí, momentani,
       momentàniament, ocasional, passatger, perible, provisional, provisionalitat, provisionalment, provisori, puntual,
       separat, temporal, temporalitat, temporalment, transitori, transitorietat, transitòriament, trencadís]
- id: ca.wide-change.consent
  verdict: review
  poles:
    - [abonar, accedir, acceptació, acceptar, acceptat, acollir, adherir, adherit, adhesió, adjudicació, adjudicar,
       admissible, admissió, advocació, advocar, afí, ajudar, anuència, apadrinar, aplaudir, aprovació, aprovar,
       aquiescència, assentiment, assentir, assignació, assignar, atorgament, atorgar, atorgat, autorització,
       autoritzar, autoritzat, avalar, beneplàcit, concedir, concessió, conferir, conformitat, consentiment, consentir,
       consentit, defensar, despenalitzar, dispensar, donar, emparar, facilitador, facilitar, facultar, favorable,
       habilitació, habilitar, legal, legalitzar, legalment, llicència, lícit, patrocinar, permetre, permissió, permès,
       permís, possibilitar, propugnar, recolzament, recolzar, reconèixer, secundar, simpatitzar, solidaritzar,
       sosteniment, sostenir, subscriure, suport, tolerar, tolerat, vistiplau, vènia]
    - [atacar, boicotejar, censurar, combatre, contestació, contestar, contradir, contrari, contrariar, criticar,
       declinar, denegació, denegar, desaprovació, desaprovar, desautoritzar, descartar, desestimació, desestimar,
       desfavorable, disconformitat, dissentiment, excloure, il·legal, il·legalitzar, il·legalment, il·lícit, impedir,
       impugnació, impugnar, inhibitori, interdicció, interdicte, negativa, objecció, objectar, obstaculitzar, oposar,
       oposició, prohibició, prohibir, proscrit, proscriure, protesta, qüestionar, rebatre, rebuig, rebutjar, rebutjat,
       recusar, refusar, refusat, refús, reprimir, reprovació, reprovar, repudi, repudiar, repulsa, restringir, retirar,
       veda, vedar, vedat, vet, vetar, vetat, veto]
- id: ca.wide-change.inclusion
  verdict: review
  poles:
    - [abastar, abraçar, acceptació, acceptar, acollida, acolliment, acollir, admissió, afegir, albergar, allotjament,
       allotjar, arrelar, assimilació, assimilar, barrejar, cohesionar, cohesió, comprendre, contenir, encabir,
       englobar, hostatge, hostatjar, incloent, incloure, inclusiu, inclusió, inclòs, incorporació, incorporar, ingrés,
       inserció, inserir, integració, integrar, integrat, readmetre, readmissió, rebre, recollir, refugiar, reinserir,
       unir, unit]
    - [apartar, apartheid, arraconar, aïllament, aïllar, aïllat, bandejament, bandejar, deportació, deportar,
       desallotjament, desallotjar, descartar, desnonament, desnonar, desterrament, desterrar, discriminació,
       discriminar, eliminar, estigmatització, estigmatitzar, exceptuar, excloent, excloure, exclusiu, exclusivitat,
       exclusió, exclòs, exiliar, expatriar, expulsar, expulsió, extradició, extradir, foragitar, marginació, marginar,
       marginat, obviar, ometre, omissió, ostracisme, prescindir, proscriure, rebuig, rebutjar, repatriació, repatriar,
       segregació, segregar, segregat, separador, separar, suprimir, vetar]
- id: ca.wide-change.union
  verdict: review
  poles:
    - [acoblament, acoblar, acostament, acostar, acumulació, adherir, adherència, adossar, aglomeració, aglomerar,
       aglutinació, aglutinar, agrupació, agrupament, agrupar, ajuntar, aliança, aliar, amalgamar, amassar,
       amuntegament, amuntegar, annexionar, aparellar, apegar, aplec, aplegar, apropament, apropar, aproximació,
       aproximar, arreplegar, articulació, articular, associació, associar, atansar, centralitzar, coalició, cohesionar,
       cohesió, col·lectiu, col·lectivament, col·lectivitat, combinació, combinar, compartit, compilació, compilar,
       comunicació, comunicar, comunitari, concentració, concentrar, confluència, congregació, congregar, conjuminar,
       conjunció, conjunt, conjuntament, conjuntar, connectar, connexió, convergència, coordinadament, encadenar,
       encolar, enganxar, enllaç, enllaçar, entrellaçar, entroncar, federar, fondre, fusionar, fusió, grupal, integrar,
       interconnectar, interrelacionar, junt, juntament, juntura, junyir, lligam, lligar, mancomunar, maridar, plegats,
       recollida, recollir, recol·lectar, recopilació, recopilar, recopilatori, replegar, reunificació, reunificar,
       reunir, reunió, soldar, solidaritzar, solidàriament, unificació, unificar, unir, unit, unitat, unió, vertebració,
       vertebrador, vertebrar, vinculació, vincular]
    - [allunyament, allunyar, apartar, aïlladament, aïllar, aïllat, bifurcació, bifurcar, cisma, compartimentar,
       desacoblar, desagregar, desaparellar, desarticular, desbandada, descasar, desconnectar, desconnexió, desenganxar,
       desglossar, desintegració, desintegrar, deslligar, desmembrament, desmembrar, desprendre, despreniment, destriar,
       desunió, desvinculació, desvincular, difondre, disgregació, disgregar, disjunció, dispers, dispersar, dispersat,
       dispersió, disseminar, dissociació, dissociar, dissoldre, distanciament, distanciar, distanciat, distribuir,
       dividir, dividit, divisió, divorci, divorciar, diàspora, enretirar, esbandir, esbargir, esberlar, escampadissa,
       escampall, escampar, escampat, escindir, escissió, esmicolar, espargir, esquarterar, esquinçar, fissió,
       fraccionar, fractura, fracturar, fragmentació, fragmentar, incomunicació, incomunicar, independentment,
       individual, individualitat, individualment, parcel·lar, partició, partir, propagació, propagar, repartir,
       retirar, ruptura, seccionar, secessió, segmentació, segmentar, segregar, separació, separadament, separador,
       separar, separat, solitari, subdividir, trencament, trossejar, unilateral, unilateralment]
- id: ca.wide-change.display
  verdict: review
  poles:
    - [accentuar, aflorar, airejar, anunciar, comunicar, confessar, confessió, declaració, declarar, delatar,
       demostració, demostrar, denotar, descobridor, descobriment, descobrir, desemmascarar, destacar, destapar,
       desvelar, desvetllar, difondre, difusió, dir, divulgació, divulgador, divulgar, emfasitzar, emfatitzar, emfàtic,
       ensenyar, esbombar, escampar, escenificar, esmentar, evidenciar, exhibició, exhibir, exposar, exposició,
       expressar, exterioritzar, insistir, manifestació, manifestar, mencionar, menció, mostra, mostrar, ostentació,
       ostentar, palesar, parlar, popularitzar, pregonar, presentar, proclamació, proclamar, proferir, pronunciació,
       pronunciar, propagació, propagar, publicació, publicar, publicitat, realçar, reblar, recalcar, reflectir, relleu,
       remarcar, ressalt, ressaltar, revelació, revelador, revelar, subratllar, transmetre, transparentar, traslluir,
       ventilar, verbalitzar, visibilitat, visibilització, visibilitzar, èmfasi]
    - [amagar, amagat, amagatall, atenuar, banalitzar, callar, camuflar, camuflatge, censurar, clandestinitat,
       difuminar, disfressar, dissimulació, dissimular, eclipsar, emmascarar, emmudir, encobriment, encobrir,
       enterrament, enterrar, invisibilitzar, invisible, minimitzar, mutisme, ocult, ocultació, ocultar, ometre,
       omissió, recòndit, relativitzar, reserva, secret, secretisme, silenci, silenciar, soterrament, soterrar,
       tapadora, tapar, velar]
- id: ca.wide-change.plainness
  verdict: review
  poles:
    - [acceptat, aclaridor, aclariment, aparent, apreciable, categòric, categòricament, cert, certesa, clar, clarament,
       claredat, claríssim, comprensible, comprensiblement, concloent, concret, convenciment, convençut, convicció,
       definit, definitiu, detectable, didàctic, diàfan, enfocat, entenedor, evident, evidentment, evidència,
       explicable, explicació, explicatiu, explícit, explícitament, fefaent, il·lustratiu, inconfusible, incontestable,
       incontrovertible, indiscutible, indiscutiblement, indubtable, indubtablement, inequívoc, inequívocament,
       innegable, inqüestionable, intel·ligibilitat, intel·ligible, irrefutable, límpid, lúcid, manifest, manifestament,
       meridià, nitidesa, notori, nítid, observable, obvi, obvietat, ostensible, ostensiblement, palmari, palpable,
       palès, patent, perceptible, precís, rotund, rotundament, rotunditat, segur, seguretat, tangible, taxatiu,
       transparent, transparència, visibilitat, visible, visiblement, vistent, òbviament]
    - [abstrús, amagat, ambigu, ambiguament, ambigüitat, ambivalent, arcà, boirós, borrós, camuflat, confusament,
       confusió, confús, controvertit, críptic, desapercebut, desconcertant, desenfocat, difuminat, difús, discutible,
       dissimulat, dubitatiu, dubte, dubtós, embolic, embolicat, encobert, enigma, enigmàtic, enrevessat, equívoc,
       esotèric, especulatiu, fosc, galimaties, hermetisme, hermètic, hipotètic, impenetrable, imperceptible, imprecís,
       inadvertit, inapreciable, incert, incertesa, incomprensible, incògnita, indecís, indesxifrable, indetectable,
       indistint, indistintament, inexplicable, inextricable, inintel·ligible, insegur, insondable, intricat,
       invisibilitat, invisible, latent, misteri, misteriosament, misteriós, nebulós, obscur, obscurament, obscuritat,
       ocult, opacitat, polèmic, qüestionable, recòndit, sibil·lí, soterrat, suposició, tèrbol, vagament, vague,
       vaguetat]
- id: ca.wide-change.merit
  verdict: review
  poles:
    - [acceptable, acollidor, admirable, admirablement, adorable, agraciat, agradable, agradablement, agradós, airós,
       amable, amè, atractiu, atraient, avantatjós, bell, bellament, bellesa, bellíssim, beneficiós, benigne, benèfic,
       beutat, bo, bonic, boníssim, brillant, bufó, bé, constructiu, convenient, conveniència, correcte, deliciosament,
       deliciós, delit, desitjable, destacat, digne, dignitat, egregi, encantador, encert, encertadament, encertat,
       encisador, encomiable, entranyable, escaient, espatarrant, esplèndid, esplèndidament, estupend, estètic,
       estèticament, excels, excel·lent, excel·lentment, excel·lentíssim, excel·lència, excepcional, exemplar, exquisit,
       extraordinari, extraordinàriament, fabulós, falaguer, fantàstic, fantàsticament, favorable, favorablement,
       fenomenal, formidable, formós, galant, gallard, galà, genial, genialitat, gentil, grat, gratament, guapo, gustós,
       honorabilitat, honorable, honrós, ideal, immillorable, impecable, impressionant, incomparable, inigualable,
       insuperable, intacte, irreprotxable, lloable, maco, magistral, magnífic, magníficament, meravellosament,
       meravellós, meritori, mèrit, noble, noblesa, notable, notablement, perfecció, perfectament, perfecte, plaent,
       plaer, portentós, positiu, positivament, preciositat, preciós, prodigiós, profitós, propici, qualitat,
       respectable, satisfactori, satisfactòriament, seductor, sensacional, simpàtic, sobresortint, sublim, superior,
       superioritat, venerable, virtut, vistós, vàlua, òptim, òptimament]
    - [abjecció, abjecte, abominable, advers, anomalia, antiestètic, antipàtic, asfixiant, atroç, baixesa, calamitós,
       catastròfic, censurable, contraproduent, defecte, defectuós, deficient, deficiència, deforme, deformitat,
       degradant, demèrit, denigrant, deplorable, desagradable, desagradablement, desastrosa, desastrosament, desastrós,
       desencert, desfavorable, desfavorablement, desgrat, destructiu, detestable, dolent, dolentíssim, dolorós,
       empipador, enuig, enutjós, esgarrifós, esguerrat, espantall, espantós, esperpèntic, exasperant, execrable,
       fallada, fastig, fastigós, fatal, fatalment, feixuc, funest, galdós, grotesc, horrible, horriblement,
       horripilant, horrorós, ignominiós, imperfecció, imperfectament, imperfecte, impresentable, incòmode,
       indesitjable, indigne, indignitat, infame, infecte, inferioritat, infumable, ingrat, insofrible, insuportable,
       irritant, lamentable, lamentablement, llastimós, lleig, lletgesa, lletjor, mal, malament, malastruc, malaurat,
       malcarat, mediocre, mediocritat, menyspreable, molest, molèstia, monstruós, nefast, negatiu, negativament, nociu,
       odiós, patètic, penós, perjudicial, pudent, pèssim, pèssimament, repel·lent, reprovable, repugnant, repulsiu,
       roín, ruïnós, tara, tarat, terrible, terriblement, vergonyós, vici, vil, vilesa, vomitiu]
- id: ca.wide-change.fitness
  verdict: review
  poles:
    - [acceptable, aconsellable, adequació, adequadament, adequar, adequat, adient, admissible, ajustat, aprofitable,
       aprofitament, apropiadament, apropiat, apte, assumible, avinent, beneficiós, convenient, convenientment,
       conveniència, correctament, correcte, decent, degudament, degut, efectiu, efectivitat, eficaç, eficaçment,
       eficient, eficientment, eficiència, eficàcia, encert, encertadament, encertar, encertat, escaient, escaiença,
       exacte, fructuós, fructífer, funcional, funcionalitat, idoneïtat, idoni, indicat, infal·lible, necessari,
       operatiu, oportunament, oportunitat, oportú, passable, permissible, pertinent, pertinència, procedent, productiu,
       profitós, propi, pràctic, recomanable, suficient, suportable, tolerable, utilitat, utilitzable, valuós, vàlid,
       útil]
    - [contraindicat, debades, deficient, deficiència, desafortunadament, desafortunat, desencert, desencertat,
       disfuncional, disfunció, equivocació, equivocar, equivocat, errada, errar, erroni, error, erròniament, espifiar,
       estèril, fallar, impertinent, improcedent, improcedència, improductiu, impropi, impropietat, inacceptable,
       inadequació, inadequadament, inadequat, inadmissible, inapropiat, inassumible, inconvenient, inconveniència,
       incorrectament, incorrecte, indegut, inefectiu, ineficaç, ineficient, ineficiència, ineficàcia, infructuós,
       inoperant, inoperància, inoportunitat, inoportú, inservible, insofrible, insuportable, intempestiu, intolerable,
       inutilitat, inutilitzable, inutilitzar, inútil, inútilment, pífia, superflu]
- id: ca.wide-change.weight
  verdict: review
  poles:
    - [abast, angular, bàsic, bàsicament, cabdal, central, considerable, crucial, decisiu, decisivament, destacable,
       destacat, determinant, emblemàtic, eminent, eminentment, envergadura, essencial, essencialment, fonamental,
       fonamentalment, important, importantíssim, importància, imprescindible, indispensable, influent, insigne,
       magnitud, memorable, necessari, necessàriament, neuràlgic, notable, notablement, preeminent, preeminència,
       preponderant, preponderància, primacia, primari, primordial, primordialment, principal, principalment,
       prioritari, prominent, referent, relleu, rellevant, rellevància, remarcable, repercussió, senyalat, significatiu,
       significativament, substancial, substancialment, substantiu, supremacia, transcendent, transcendental,
       transcendència, valuós, vital]
    - [accessori, anecdòtic, auxiliar, bagatel·la, banal, banalitat, circumstancial, col·lateral, complementari, fotesa,
       frívol, futilesa, futilitat, fútil, innecessari, innecessàriament, insignificant, insignificança, insubstancial,
       intranscendent, intranscendència, irrellevant, irrellevància, irrisori, marginal, menor, menyspreable, minúcia,
       negligible, nimi, nimietat, perifèric, petitesa, prescindible, redundant, redundància, residual, secundari,
       sobrer, subsidiari, superflu, tangencial, testimonial, trivial, trivialitat]
- id: ca.wide-change.size
  verdict: review
  poles:
    - [abundant, abundantment, abundor, abundosament, abundància, abundós, abús, acumulació, adequat, alt, altíssim,
       ampli, bastant, ciclopi, colossal, considerable, considerablement, copiosament, copiós, corpulent, corpulència,
       descomunal, desmesuradament, desmesurat, elevat, engrandit, enorme, enormement, enormitat, espaiós, exagerat,
       excedent, excessiu, excessivament, excés, extens, extensament, exuberant, faraònic, formidable, gegant,
       gegantesc, gegantisme, gegantí, generós, gran, grandesa, grandiositat, grandiós, grandària, grandíssim, gros,
       immens, immensament, immensitat, imponent, incalculable, incommensurable, incomptable, inesgotable, infinit,
       infinitament, infinitat, ingent, innombrable, innombrables, innumerable, magne, majúscul, massiu, massivament,
       mastodòntic, molt, moltíssim, monumental, multitud, multitudinari, munió, munt, múltiple, nombrós, notable,
       notablement, pletòric, plètora, profusament, profusió, profús, prou, quantiós, satisfactori, satisfactòriament,
       sobrant, sobrar, sobrat, sobreabundància, sobrecàrrega, sobrer, sovintejat, substancial, suficient,
       suficientment, suficiència, superàvit, titànic, vast, vastitud, voluminós]
    - [anecdòtic, baix, bri, carestia, carència, comptat, deficient, deficitari, deficiència, diminut, diminutiu,
       dèficit, empetitit, engruna, escadusser, escassament, escassejar, escassesa, escassetat, esclarissat, escàs,
       esquifit, exigu, exigüitat, falta, faltar, imperceptible, infinitesimal, insignificant, insuficient,
       insuficientment, insuficiència, irrisori, limitat, lleugerament, magre, manca, mancança, mancar, mancat,
       menudesa, menut, microscòpic, migradesa, migrat, miniatura, minoritari, minso, minúcia, minúscul, modest, mínim,
       mínimament, nan, nimi, parc, penúria, petit, petitesa, petitíssim, petitó, poc, pocs, poquet, poquíssim,
       raquític, raresa, reduït, residual, testimonial, xic, xicotet, ínfim]
- id: ca.wide-change.force
  verdict: review
  poles:
    - [abrandat, acarnissat, aclaparador, acusat, aferrissat, agut, ardent, autoritat, cepat, consistent, consistència,
       contundent, contundència, corpulent, desbordant, dominant, empenta, energia, enfortir, enrobustir, enèrgic,
       enèrgicament, exacerbat, extrem, ferm, fermesa, ferreny, ferri, fervent, fornit, fort, fortalesa, fortament,
       fortíssim, força, forçut, frenètic, fulgurant, hegemònic, indestructible, influent, intens, intensament,
       intensitat, intensiu, marcadament, marcat, musculós, omnipotent, poder, poderós, potent, potència, prepotent,
       prepotència, profund, pronunciat, puixant, puixança, reforçat, resilient, resiliència, resistent, resistència,
       robust, robustesa, sobirà, solidesa, tenaç, totpoderós, tremp, trempat, trepidant, vehement, vehemència, vigor,
       vigorosament, vigorós, virulent, virulència, vitalitat]
    - [afeblir, afeblit, amortit, apagat, astènia, atenuat, atonia, debilitat, decandit, decaïment, defalliment,
       desnerit, desvalgut, dominat, dèbil, dèbilment, escanyolit, escarransit, esmorteït, esquifit, extenuació, feble,
       feblement, feblesa, flac, flacciditat, flaquesa, fluix, flàccid, fragilitat, fràgil, imperceptible, impotent,
       impotència, inconsistent, inconsistència, indefens, inerme, languidesa, lleu, lleuger, lleugerament, lleugeresa,
       lleument, lànguid, malaltís, moderat, neulir, neulit, somort, soscavar, suau, suaument, submís, subtil,
       subtilesa, subtilment, tebi, trencadís, tènue, vulnerabilitat, vulnerable]
- id: ca.wide-change.joy
  verdict: review
  poles:
    - [acontentar, alegrança, alegrar, alegre, alegrement, alegria, animació, animar, animat, assaborir, benaurança,
       benaurat, benestar, cofoi, complaença, complagut, complaure, confiança, conformitat, confortar, conhort,
       conhortar, consol, consolació, consolar, content, contentament, coratge, degustació, degustar, delectar, delit,
       delitós, empenta, enardir, encantat, encoratjador, encoratjar, encoratjat, engrescador, engrescar, engrescat,
       enjogassat, entusiasmar, entusiasmat, entusiasme, entusiasta, esperança, esperançador, esperançat, esperonar,
       estimulació, estimular, eufòria, eufòric, expectativa, exultació, exultant, falaguer, felicitat, feliç,
       feliçment, fervor, festiu, fruir, fruïció, gatzara, gaubança, gaubar, gaudi, gaudir, goig, gojós, gratificació,
       gratificant, gratificar, il·lusionar, il·lusionat, il·lusió, impulsar, incentivar, inspirar, joia, joiosament,
       joiós, joliu, jovial, motivació, motivar, motivat, optimisme, optimista, orgullós, passió, plaer, prometedor,
       rabeig, radiant, realitzat, reconfortar, revifar, rialler, satisfacció, satisfactori, satisfactòriament,
       satisfer, satisfet, xalar, xerinola, xiroi, ànim]
    - [abatiment, abatre, abatut, aclaparador, aclaparar, adolorit, aflicció, afligir, afligit, agonia, amargar,
       amargat, amargura, angoixa, apatia, apesarar, apesarat, apàtic, atribolat, capcot, capmoix, catastrofista,
       compungit, condolença, congoixa, consirós, consternació, contrariat, contristar, corprenedor, decebedor, decebre,
       decebut, decepció, defraudar, depressió, deprimir, deprimit, derrotista, desanimar, desanimat, desconhort,
       desconsol, desconsolar, desconsolat, descontent, descontentament, descoratjador, descoratjament, descoratjar,
       descoratjat, desencant, desencantat, desencoratjar, desencís, desengany, desenganyat, desesperació,
       desesperadament, desesperança, desesperançat, desesperat, desfici, desgana, desgraciat, desgràcia,
       desil·lusionar, desil·lusionat, desil·lusió, desincentivar, desmoralitzar, desmotivació, desmotivar, desmotivat,
       desolació, desolador, desolat, desànim, disconforme, disgust, disgustat, dissortat, dissuadir, dol, dolor,
       enfonsament, enfonsar, entristir, entristit, fatalisme, fatalista, frenar, frustració, frustrar, frustrat,
       fúnebre, infelicitat, infeliç, insatisfacció, insatisfactori, insatisfet, luctuós, lúgubre, malastruc, malaurat,
       malcontent, malenconia, malenconiós, malestar, marrit, melancòlic, melangia, melangiós, migrança, moix,
       nostàlgic, ombrívol, patiment, patir, pena, penar, pesar, pessimisme, pessimista, plany, prostració, queixós,
       recança, sofriment, sofrir, taciturn, tribulació, trist, tristament, tristesa, tristor, turment]
- id: ca.wide-change.peace
  verdict: review
  poles:
    - [abonançar, alleujar, amainar, amansir, animació, animar, apaivagar, apaivagat, aplacar, aplom, aquietar,
       asserenar, assossec, assossegar, assossegat, ataràxia, bonança, calma, calmar, calmat, calmós, consolació,
       consolar, content, desimbolt, dialogant, distensió, distès, encoratjar, equanimitat, flegma, flegmàtic,
       impassibilitat, impassible, impertorbable, mans, mansuetud, pacificar, pacifisme, pacifista, pacífic,
       pacíficament, pau, pausat, placidesa, plàcid, plàcidament, protegir, quiet, quietud, reconfortant, reconfortar,
       relax, relaxació, relaxant, relaxar, relaxat, reposat, repòs, serenament, serenitat, serenor, serè, suau,
       temperar, tranquil, tranquil·lament, tranquil·litat, tranquil·litzador, tranquil·litzar]
    - [abrandar, acoquinar, acovardir, agitació, agitar, agitat, agressiu, agressivament, agressivitat, agressor,
       alarma, alarmant, alarmar, alarmat, aldarull, alterar, alterat, amenaçar, amoïnar, angoixa, angoixant, angoixar,
       angoixat, angúnia, ansietat, ansiós, astorar, atabalar, atabalat, atemorir, atemorit, aterrir, aterrit, avalot,
       basarda, bel·licositat, bel·licós, brutal, brutalment, coaccionar, colèric, combatiu, commocionar, commoció,
       commoure, convuls, crispació, crispar, crispat, cruent, còlera, desassossec, desfici, desficiós, destret,
       enardir, enfadament, enfadar, enfadat, enfellonir, enfurir, enfurismar, enrabiar, enrabiat, enrenou, enuig,
       enutjar, enutjat, esglai, esglaiar, esglaiat, espantar, espantat, esporuguir, esporuguit, estressant, estressat,
       estrès, esvalotar, esverament, esverar, esverat, exaltació, exaltar, exaltat, exasperació, exasperar, exasperat,
       excitació, excitar, excitat, feredat, ferotge, feroç, frenesí, frenètic, frisança, frisar, frisós, furiós, fúria,
       histèric, horroritzar, indignació, indignar, indignat, inquiet, inquietant, inquietar, inquietud, intimidació,
       intimidar, intimidatori, intranquil, intranquil·litat, ira, iracund, irar, irascible, irat, irritació, irritar,
       neguit, neguitejar, neguitós, nerviosisme, nerviós, paüra, pertorbació, pertorbador, pertorbar, preocupant,
       preocupar, provocació, provocador, provocar, pànic, ràbia, salvatge, sobresalt, sobresaltar, tempestuós, tens,
       tensió, terroritzar, torbació, torbar, trasbals, trasbalsar, trasbalsat, tumult, tumultuós, turbulent,
       turbulència, vehement, vehemència, violent, violentament, violència, virulent, virulència]
- id: ca.wide-change.regard
  verdict: review
  poles:
    - [acatament, aclamació, aclamar, admiració, admirador, admirar, adoració, adorar, adular, afalac, afalagar,
       afecció, afecte, afectuós, afinitat, alabança, alabar, amar, amat, amistat, amor, amorosament, amorós,
       aplaudiment, aplaudir, apologia, apreci, apreciar, benvolença, benvolgut, celebració, compenetració, complicitat,
       compliment, consideració, deferència, devoció, ditirambe, elogi, elogiar, elogiós, enaltiment, enaltir,
       enamorament, enamorar, enamorat, encomi, encomiar, enhorabona, enlluernar, enorgullir, estima, estimació,
       estimat, exalçar, favorit, felicitació, felicitar, glorificació, glorificar, glòria, homenatge, honor, honorar,
       honra, honrar, idolatrar, idolatria, laudatori, lloable, lloança, lloar, magnificar, ovacionar, panegíric,
       preconitzar, predilecció, predilecte, preferent, preferentment, preferit, preferència, reconeixement, respectar,
       respecte, respectuosament, reverenciar, reverència, simpatia, sintonia, tendresa, valorar, venerable, veneració,
       venerar]
    - [abominar, afront, amonestar, animadversió, antipatia, aversió, avorrir, befa, befar, bescantar, blasmar, blasme,
       burla, burlar, calumniar, calúmnia, censura, censurar, condemnar, criticar, crítica, denigrar, desaire, desamor,
       desconsideració, desdeny, desdenyar, desdenyós, desestima, desestimació, despectiu, despit, desqualificar,
       detestar, detestat, diatriba, dicteri, difamació, difamar, enemistat, esbroncar, escarni, escarnir, escridassar,
       fòbia, greuge, hostilitat, humiliació, humiliar, ignomínia, ignorar, improperi, incompatibilitat, increpar,
       infamar, infravalorar, injuriar, injúria, insult, insultar, invectiva, irreverència, maledicció, malparlar,
       malvolença, menyspreable, menysprear, menyspreu, menysteniment, menystenir, mofa, mofar, odi, odiar, odiat,
       odiós, ofendre, ofensa, ofensiu, oprobi, profanar, rancor, rancúnia, rebuig, recriminar, reny, renyar,
       reprimenda, reprotxar, reprovació, reprovar, repulsió, ressentiment, ressentit, retret, retreure, ridiculitzar,
       ultratge, ultratjar, vexació, vexar, vilipendi, vilipendiar, vituperar, vituperi, xiular]
- id: ca.wide-change.kindness
  verdict: review
  poles:
    - [abnegació, abnegat, acariciar, acaronar, acollidor, afabilitat, afable, afecte, afectuosament, afectuós,
       agradable, altruisme, altruista, amabilitat, amable, amablement, amanyagar, amigable, amistós, amor, amorosit,
       angelical, apiadat, atent, atentament, benevolència, benigne, benignitat, benintencionat, benvolent, benvolença,
       benèvol, benèvolament, bo, bondadós, bondat, bonesa, bonhomia, bonhomiós, bonàs, calidesa, caritat, caritatiu,
       clement, clemència, compassiu, compassió, complaent, comprensiu, considerat, cordial, cordialitat, cortesament,
       cortesia, cortès, càlid, deferent, delicadesa, desinteressat, desinterès, despreniment, desprès, dolcesa,
       educadament, educat, efusió, esplendidesa, esplèndid, estimació, filantropia, filantròpic, fraternal, galant,
       galanteria, generosament, generositat, generós, gentil, gentilesa, gentilment, hospitalitat, humanitari,
       humanitat, indulgent, indulgència, liberal, liberalitat, magnanimitat, magnànim, manyac, misericordiós,
       misericòrdia, munificència, pietat, pietós, polidesa, prodigalitat, pròdig, respectuós, santedat, servicial,
       simpatia, simpàtic, solidaritat, tendresa, urbanitat, virtuós]
    - [acarnissament, acritud, adust, agarrat, animadversió, antipatia, antipàtic, aspre, aspresa, aspror, atrocitat,
       atroç, avar, avariciós, avarícia, aversió, avidesa, brusc, bruscament, brusquedat, brutal, brutalitat,
       brutalment, cobdiciós, cobdícia, cruel, cruelment, crueltat, desagradable, desamor, desconsiderat, descortesia,
       descortès, desnaturalitzat, despietadament, despietat, diabòlic, dolent, dolenteria, duresa, egoisme, egoista,
       egolatria, eixut, escanyapobres, escarransit, esquerp, esquerperia, fellonia, ferocitat, ferotge, fred, fredor,
       garrepa, garreperia, gasiu, gasiveria, groller, grollerament, grolleria, hostil, hostilitat, impertinent,
       impietat, implacable, incivil, inclement, inclemència, inhumanitat, inhumà, inic, iniquitat, insolent,
       intractable, irrespectuós, irreverent, malcarat, maldat, maleducat, malhumorat, maliciós, maligne, malignitat,
       malintencionat, malmenar, malvat, malvestat, malvolença, malèfic, malèvol, malícia, mesquinesa, mesquí, odi,
       perfídia, pervers, perversitat, pèrfid, ranci, rancor, rancúnia, rapacitat, roí, rude, rudesa, sadisme,
       sanguinari, sevícia, sorrut, sàdic, sòrdid, truculent, usura, vil, àvid]
- id: ca.wide-change.care
  verdict: review
  poles:
    - [acompanyar, acuradament, acurat, alerta, amatent, aplicació, aplicat, assenyadament, assenyat, assistir, atenció,
       atendre, atent, atentament, atès, caut, cautela, cautelosament, cautelós, circumspecció, circumspecte,
       concentrat, cuidar, cura, curosament, curós, custodiar, detallista, diligent, diligència, discreció,
       entenimentat, escrupolós, esment, judici, meticulosament, meticulositat, meticulós, mimar, minuciosament,
       minuciositat, minuciós, mirament, precaució, prevenció, previngut, previsió, previsor, primmirat, primor,
       protegir, prudent, prudentment, prudència, pulcre, pulcritud, reflexiu, responsabilitat, responsable, rigor,
       rigorós, sensat, sensatesa, seny, tutelar, vetllar, vigilant, vigilància, zel, zelós]
    - [abandonament, abandonar, abandó, absort, abstret, agosarat, arrauxat, badada, barroer, confiat, deixadesa,
       deixat, desatenció, desatendre, desatès, descuidar, descuidat, descuit, descurança, descurar, descurat,
       desentendre, desoir, desordenat, despistat, despreocupació, despreocupat, desprevingut, desídia, distracció,
       eixelebrat, esbojarrat, forassenyat, ignorar, imprevisió, imprudent, imprudentment, imprudència, incaut,
       inconscient, incúria, insensat, insensatesa, irreflexiu, irresponsabilitat, irresponsable, lleugeresa,
       maltractament, maltractar, matusser, negligent, negligentment, negligir, negligència, oblidar, oblit, precipitat,
       superficial, temerari, temeritat, temeràriament]
- id: ca.wide-change.shelter
  verdict: review
  poles:
    - [abrigar, acollir, aixopluc, aixoplugar, arrecerar, blindar, custodiar, custòdia, defensa, defensar, empara,
       emparar, preservar, protecció, protegir, protegit, recer, refugi, resguard, resguardar, respectar, salvaguarda,
       salvaguardar, sopluig, soplujar, tutela, tutelar]
    - [abandonament, abandonar, acusar, agredir, agressió, amenaça, amenaçar, atacar, danyar, desabrigar, desatendre,
       desemparament, desemparar, desemparat, desprotecció, desprotegir, desprotegit, desvalgut, exposar, incriminar,
       indefensió, intempèrie, maltractar, perjudicar, vulnerar]
- id: ca.wide-change.usual
  verdict: review
  poles:
    - [abundant, acostumat, anunciat, assidu, assíduament, comunament, comú, convencional, costum, esperable, esperat,
       estàndard, freqüent, freqüentment, generalitzat, habitual, habitualment, habitud, lògic, naturalitat, norma,
       normal, normalitat, normalitzat, normalment, ordinari, periòdic, periòdicament, planificat, predictible,
       prevenció, previsible, previsiblement, previst, programat, pronosticat, quotidianitat, quotidià, recurrent,
       reglamentari, regularitat, reincident, reiteradament, reiterat, repetidament, repetit, rutina, rutinari,
       sistemàtic, sistemàticament, sovint, sovintejat, tradicional, tradicionalment, típic, típicament, usual,
       usualment]
    - [aberrant, absurd, anomalia, anormal, anormalitat, anòmal, atípic, aïllat, desacostumat, episòdic, escàs,
       esporàdic, esporàdicament, estrafolari, estrambòtic, estrany, estranyesa, excentricitat, excepcional,
       excepcionalitat, excepcionalment, excepció, excèntric, extraordinari, extraordinàriament, extravagant,
       extravagància, exòtic, fortuït, grotesc, impredictible, imprevisible, imprevist, improvisat, inaudit,
       inesperadament, inesperat, infreqüent, inhabitual, inimaginable, insospitat, insòlit, inusitat, inusual,
       inversemblant, inèdit, irregular, ocasional, ocasionalment, patològic, peculiar, peculiaritat, pintoresc,
       puntualment, rarament, raresa, rocambolesc, singularitat, sobtat, sorprenent, sorpresa, surrealista, xocant,
       únic]
- id: ca.wide-change.accord
  verdict: review
  poles:
    - [acord, acordar, acordat, agermanament, agermanar, aliança, aliar, aliat, amic, amical, amistançar, amistat,
       amistós, apaivagar, armistici, assentiment, assossec, avenir, avinent, avinença, camarada, coexistir,
       coexistència, coincidir, coincidència, col·laborador, company, companyonia, compartir, compenetració, concert,
       concertat, conciliació, conciliar, concordança, concordar, concorde, concòrdia, conforme, conformement,
       conformitat, consens, consensuar, consensuat, consonància, conveni, convenir, conviure, convivència, còmplice,
       entesa, fraternitat, germanor, harmonia, pacificació, pacificar, pacifisme, pactar, pactat, pacte, pacífic,
       partidari, reconciliació, reconciliar, sintonia, soci, treva, unanimitat, unànime, unànimement]
    - [adversari, antagonisme, antagonista, baralla, barallar, batalla, batussa, bel·licisme, bel·licositat,
       bel·ligerant, brega, bèl·lic, combat, combatiu, competidor, conflagració, conflicte, conflictiu, confrontació,
       confrontar, contenciós, contesa, contradir, contrari, contrincant, controvertit, controvèrsia, desacord,
       desavinença, diferència, disconforme, disconformitat, discordant, discordança, discrepar, discrepància,
       discòrdia, disputa, disputar, dissens, dissensió, dissentir, dissident, dissidència, dissonància, divergir,
       divergència, enemic, enemistar, enemistat, enfadar, enfrontament, enfrontar, enfrontat, escaramussa, guerra,
       guerrejar, guerrer, hostil, hostilitat, litigar, litigi, lluita, objecció, objectar, oponent, opositor,
       polemitzar, polèmic, polèmica, pugna, querella, renyina, renyir, rival, rivalitat]
