# Qualities of things and ideas. Model-written.
- id: ca.qualities.good
  poles:
    - [bo, bé, excel·lent, òptim, magnífic, fantàstic, estupend, meravellós, formidable, genial, extraordinari, superb,
       sublim, immillorable, excel·lència, fabulós, esplèndid, admirable, impecable, magistral, excels, fenomenal,
       magníficament, perfectament, boníssim, notable, destacat, ideal, desitjable, satisfactori, correcte, brillant,
       sensacional, prodigiós, impressionant, insuperable, acceptable, positiu, encertat]
    - [dolent, malament, mal, pèssim, horrible, terrible, fatal, nefast, deplorable, lamentable, desastrós, horrorós,
       espantós, funest, mediocre, penós, calamitós, roín, infame, pèssimament, dolentíssim, negatiu, deficient,
       defectuós, catastròfic, desagradable, atroç, abominable, detestable, patètic, indesitjable, lamentablement,
       malaurat]
- id: ca.qualities.favourable
  poles:
    - [positiu, favorable, beneficiós, avantatjós, propici, profitós, convenient, benèfic, favorablement, positivament,
       constructiu]
    - [negatiu, desfavorable, advers, perjudicial, desavantatjós, contraproduent, nociu, negativament, desfavorablement,
       destructiu]
- id: ca.qualities.advantage
  poles:
    - [avantatge, benefici, profit, virtut, qualitat, pro, punt fort, mèrit]
    - [desavantatge, inconvenient, perjudici, defecte, detriment, contra, punt feble, hàndicap, demèrit]
- id: ca.qualities.benefit
  poles:
    - [beneficiar, afavorir, ajudar, propiciar, potenciar, fomentar, promoure, impulsar, estimular, incentivar,
       facilitar, possibilitar, agilitzar, contribuir, col·laborar, assistir, auxiliar, socórrer, promocionar,
       encoratjar, dinamitzar, afavoriment, foment, promoció]
    - [perjudicar, danyar, dificultar, obstaculitzar, entorpir, impedir, destorbar, frenar, obstruir, impossibilitar,
       desincentivar, inhibir, travar, complicar, desafavorir, malmetre, damnificar, lesionar, entrebancar, bloquejar,
       boicotejar, coartar, minar, sabotejar]
- id: ca.qualities.help
  poles:
    - [ajuda, ajut, suport, auxili, facilitat, estímul, impuls, incentiu, al·licient]
    - [obstacle, impediment, entrebanc, trava, destorb, barrera, escull, fre, nosa, dificultat]
- id: ca.qualities.easy
  poles:
    - [fàcil, fàcilment, facilitat, senzill, senzillesa, simple, simplicitat, elemental, planer, assequible, còmode,
       senzillament, simplement, facilíssim, accessible, bàsic]
    - [difícil, difícilment, dificultat, complicat, complex, complexitat, ardu, dificultós, costós, laboriós, intricat,
       enrevessat, espinós, complicació, envitricollat, feixuc, sofisticat, dificilíssim, problemàtic, àrduament, penós,
       dur, complexament]
- id: ca.qualities.simplify
  poles:
    - [simplificar, simplificació, aclarir, facilitar, desembolicar]
    - [complicar, complicació, embolicar, enredar, embullar, dificultar]
- id: ca.qualities.clear
  poles:
    - [clar, clarament, claredat, evident, evidentment, obvi, palès, manifest, nítid, entenedor, comprensible,
       intel·ligible, inequívoc, explícit, diàfan, patent, transparent, òbviament, manifestament, indubtable,
       explícitament, nitidesa, lúcid, concret, precís]
    - [confús, confusió, fosc, obscur, ambigu, ambigüitat, vague, vaguetat, incomprensible, inintel·ligible, críptic,
       equívoc, enigmàtic, borrós, difús, tèrbol, abstrús, hermètic, imprecís, indesxifrable, misteriós, nebulós,
       incert, embolicat, enrevessat, vagament]
- id: ca.qualities.explicit
  poles:
    - [explícit, explícitament, exprés]
    - [implícit, implícitament, tàcit, tàcitament, sobreentès, latent]
- id: ca.qualities.true
  poles:
    - [veritat, veritable, vertader, cert, real, verídic, veraç, veracitat, autèntic, fidedigne, realment, realitat,
       verament, certament, vera, verificat, comprovat, genuí]
    - [fals, falsedat, mentida, fictici, ficció, irreal, imaginari, inventat, enganyós, fal·laç, fal·làcia, il·lusori,
       falsament, fingit, simulat, mentider, mentir, fraudulent, suposat, fabulació, engany, faula, quimera]
- id: ca.qualities.correct
  poles:
    - [correcte, correctament, encertat, encert, encertar, exacte, vàlid, adequadament, ben fet]
    - [incorrecte, incorrectament, erroni, erròniament, equivocat, equivocar, equivocació, error, errar, errada,
       desencert, desencertat, fallar]
- id: ca.qualities.suitable
  poles:
    - [adequat, apropiat, idoni, oportú, convenient, pertinent, escaient, adient, apte, indicat, procedent, propi,
       adequació]
    - [inadequat, inapropiat, inoportú, inconvenient, improcedent, impropi, intempestiu, desencertat, inadequació]
- id: ca.qualities.important
  poles:
    - [important, importància, rellevant, rellevància, essencial, fonamental, crucial, cabdal, primordial, vital,
       transcendental, transcendent, decisiu, significatiu, substancial, clau, destacat, notable, determinant, capital,
       importantíssim, principal, imprescindible, indispensable, remarcable, destacable, prioritari, preeminent,
       prominent, considerable, transcendència, primordialment, valuós, bàsic]
    - [insignificant, irrellevant, irrellevància, trivial, banal, intranscendent, accessori, nimi, fútil, negligible,
       anecdòtic, insubstancial, insignificança, superflu, menor, secundari, menyspreable, prescindible, marginal,
       frívol, banalitat, trivialitat, nimietat, fotesa]
- id: ca.qualities.main
  poles:
    - [principal, primari, central, prioritari, bàsic, principalment, primordial]
    - [secundari, accessori, marginal, complementari, auxiliar, subsidiari, col·lateral]
- id: ca.qualities.necessary
  poles:
    - [necessari, essencial, indispensable, imprescindible, vital, necessàriament]
    - [innecessari, superflu, prescindible, sobrer, redundant, innecessàriament]
- id: ca.qualities.need
  poles:
    - [necessitar, requerir, caldre]
    - [prescindir, sobrar]
- id: ca.qualities.useful
  poles:
    - [útil, utilitat, profitós, pràctic, servible, valuós, aprofitable, funcional, fructífer]
    - [inútil, inutilitat, inservible, va, infructuós, estèril, debades, en va, inútilment]
- id: ca.qualities.effective
  poles:
    - [eficaç, eficàcia, efectiu, efectivitat, eficient, eficiència, eficaçment]
    - [ineficaç, ineficàcia, inefectiu, ineficient, ineficiència, inoperant]
- id: ca.qualities.perfect
  poles:
    - [perfecte, perfecció, impecable, irreprotxable, intacte]
    - [imperfecte, imperfecció, defectuós, deficient, defecte, tarat]
- id: ca.qualities.strong
  poles:
    - [fort, força, fortalesa, robust, vigorós, vigor, potent, potència, poderós, resistent, sòlid, ferm, forçut,
       corpulent, fortament, robustesa, solidesa, fortíssim, enèrgic, contundent, fornit, musculós, ferreny,
       indestructible, tenaç]
    - [feble, feblesa, dèbil, debilitat, fluix, fràgil, fragilitat, delicat, impotent, feblement, dèbilment, trencadís,
       escanyolit, afeblit, desvalgut, malaltís, vulnerable, inconsistent, esquifit]
- id: ca.qualities.strengthen
  poles:
    - [enfortir, enfortiment, reforçar, reforç, consolidar, consolidació, fortificar, refermar, afermar, vigoritzar,
       potenciar, intensificar, apuntalar]
    - [afeblir, afebliment, debilitar, debilitament, minar, soscavar, erosionar, desgastar, esllanguir]
- id: ca.qualities.intense
  poles:
    - [intens, intensament, intensitat, fort, vehement, aferrissat, acusat, marcat, pronunciat, virulent, abrandat]
    - [suau, suaument, lleu, lleument, tènue, moderat, lleuger, lleugerament, feble, subtil, imperceptible]
- id: ca.qualities.hard
  poles:
    - [dur, duresa, rígid, rigidesa, consistent, ferm, endurir, enduriment, encarcarat, ert]
    - [tou, bla, flonjo, tendre, flexible, flexibilitat, elàstic, mal·leable, estovar, ablanir, flexibilitzar, dúctil,
       suavitzar]
- id: ca.qualities.smooth
  poles:
    - [llis, suau, suavitat, fi, polit, setinat, sedós]
    - [aspre, aspror, rugós, rugositat, raspós, bast, arrugat]
- id: ca.qualities.sharp
  poles:
    - [afilat, esmolat, agut, punxegut, tallant]
    - [rom, esmussat]
- id: ca.qualities.hot
  poles:
    - [calent, calor, càlid, calorós, ardent, roent, tòrrid, xafogós, xafogor, abrusador, bullent, escalfor]
    - [fred, fredor, gelat, glaçat, gèlid, glacial, fresc, frescor]
- id: ca.qualities.heat
  poles:
    - [escalfar, escalfament, encalentir, reescalfar, caldejar, calefacció]
    - [refredar, refredament, refrigerar, refrigeració, refrescar]
- id: ca.qualities.wet
  poles:
    - [mullat, humit, humitat, moll, xop, amarat, mullar, humitejar, xopar, amarar, remullar, plujós]
    - [sec, eixut, sequedat, àrid, aridesa, assecar, eixugar, ressec, dessecar]
- id: ca.qualities.flood
  poles:
    - [inundació, aiguat, riuada, diluvi]
    - [sequera, secada, eixutesa]
- id: ca.qualities.state
  kind: scale
  poles:
    - [sòlid]
    - [líquid]
    - [gasós, gas]
- id: ca.qualities.evaporate
  poles:
    - [evaporar, evaporació, vaporitzar]
    - [condensar, condensació]
- id: ca.qualities.concentrated
  poles:
    - [concentrat, espès, espessir]
    - [diluït, diluir, aigualit, aigualir]
- id: ca.qualities.acid
  poles:
    - [àcid, acidesa]
    - [alcalí, alcalinitat]
- id: ca.qualities.light
  poles:
    - [llum, lluminós, lluminositat, claror, clar, il·luminat, il·luminar, brillant, resplendent, radiant, lluent,
       enllumenar, assolellat, aclarir]
    - [fosc, foscor, obscur, obscuritat, ombrívol, tenebrós, tenebra, penombra, ombra, enfosquir, llòbrec, obac]
- id: ca.qualities.sky
  poles:
    - [serè, clar, assolellat]
    - [ennuvolat, núvol, nuvolós, tapat, boirós, tempestuós]
- id: ca.qualities.shiny
  poles:
    - [brillant, lluent, llampant, viu, vistós, cridaner]
    - [mat, apagat, pàl·lid, esmorteït, descolorit]
- id: ca.qualities.transparent
  poles:
    - [transparent, transparència, translúcid, cristal·lí, límpid]
    - [opac, opacitat, tèrbol]
- id: ca.qualities.clean
  poles:
    - [net, netedat, netejar, neteja, pulcre, pulcritud, immaculat, impol·lut, rentar, polit, higiènic, higiene,
       purificar]
    - [brut, brutícia, embrutar, tacat, tacar, llardós, immund, sollat, sollar, empastifar, immundícia, ronyós]
- id: ca.qualities.pure
  poles:
    - [pur, puresa, purificar, depurar, descontaminar, sanejar]
    - [impur, impuresa, contaminat, contaminar, contaminació, pol·lució, adulterat, adulterar, pol·luir]
- id: ca.qualities.smell
  poles:
    - [fragant, aromàtic, perfumat, olorós, aroma, perfum, fragància, flaire]
    - [pudent, fètid, pestilent, pudor, fetor, ferum, nauseabund]
- id: ca.qualities.loud
  poles:
    - [sorollós, soroll, estrident, eixordador, estrepitós, enrenou, xivarri, cridòria, rebombori, aldarull, estrèpit]
    - [silenciós, silenci, callat, quiet, quietud, silent, insonor]
- id: ca.qualities.pitch
  only_near: [so, veu, to, nota, soroll]
  poles:
    - [agut]
    - [greu]
- id: ca.qualities.shout
  poles:
    - [cridar, crit, vociferar, bramar, escridassar, xisclar]
    - [xiuxiuejar, xiuxiueig, murmurar, mussitar]
- id: ca.qualities.beautiful
  poles:
    - [bonic, bell, bellesa, formós, formosor, preciós, maco, guapo, atractiu, encantador, agraciat, encisador, estètic,
       bellíssim, bufó, esplèndid, atraient, seductor, vistós]
    - [lleig, lletjor, horrible, horrorós, repulsiu, monstruós, deforme, antiestètic, grotesc, repugnant, espantós,
       fastigós]
- id: ca.qualities.embellish
  poles:
    - [embellir, adornar, ornar, guarnir, engalanar]
    - [enlletgir, desfigurar, deslluir]
- id: ca.qualities.elegant
  poles:
    - [elegant, elegància, refinat, refinament, distingit, exquisit, selecte, fi, sofisticat]
    - [vulgar, vulgaritat, groller, bast, tosc, ordinari, barroer, rude, xaró]
- id: ca.qualities.pleasant
  poles:
    - [agradable, plaent, grat, delitós, amè, plaer, gustós, deliciós, plaentment, agradablement]
    - [desagradable, molest, enutjós, fastigós, repugnant, ingrat, empipador, odiós, repulsiu, desplaent]
- id: ca.qualities.comfortable
  poles:
    - [còmode, comoditat, confortable, confort]
    - [incòmode, incomoditat, inconfortable]
- id: ca.qualities.interesting
  poles:
    - [interessant, divertit, entretingut, amè, apassionant, fascinant, engrescador, emocionant, captivador, estimulant,
       distret, diversió]
    - [avorrit, avorriment, tediós, tedi, monòton, monotonia, pesat, ensopit, soporífer, insuls, anodí]
- id: ca.qualities.amuse
  poles:
    - [divertir, entretenir, distreure, interessar, fascinar]
    - [avorrir, ensopir, cansar]
- id: ca.qualities.normal
  poles:
    - [normal, normalitat, típic, convencional, estàndard, corrent, comú, ordinari, regular, habitual, normalment]
    - [anormal, anòmal, anomalia, atípic, estrany, rar, insòlit, peculiar, singular, extravagant, excèntric, irregular,
       estrambòtic, extraordinari, inusual]
- id: ca.qualities.regular
  poles:
    - [regular, regularitat, regularment, uniforme, periòdic]
    - [irregular, irregularitat, irregularment, erràtic]
- id: ca.qualities.general
  poles:
    - [general, generalment, genèric, global, universal, generalitzat, en general, generalitzar]
    - [particular, específic, específicament, concret, concretament, especial, puntual, individual, concretar,
       especificar, particularitzar]
- id: ca.qualities.abstract
  poles:
    - [abstracte, abstracció, immaterial, intangible, incorpori, eteri]
    - [concret, material, tangible, palpable, corpori]
- id: ca.qualities.natural
  poles:
    - [natural, naturalment]
    - [artificial, artificialment, sintètic, postís, artificiós]
- id: ca.qualities.organic
  poles:
    - [orgànic]
    - [inorgànic]
- id: ca.qualities.manual
  poles:
    - [manual, manualment, artesanal, artesà, a mà]
    - [automàtic, automàticament, mecànic, industrial, automatitzat]
- id: ca.qualities.analogue
  poles:
    - [analògic]
    - [digital]
- id: ca.qualities.wild
  poles:
    - [salvatge, silvestre, feréstec, ferotge, indòmit, feroç]
    - [domèstic, domesticat, mans, ensinistrat, cultivat]
- id: ca.qualities.diet
  kind: scale
  poles:
    - [carnívor]
    - [herbívor]
    - [omnívor]
- id: ca.qualities.vertebrate
  poles:
    - [vertebrat]
    - [invertebrat]
- id: ca.qualities.visible
  poles:
    - [visible, visibilitat, perceptible, aparent, ostensible, apreciable, observable, notori]
    - [invisible, invisibilitat, imperceptible, ocult, amagat, inapreciable]
- id: ca.qualities.known
  poles:
    - [conegut, famós, cèlebre, popular, il·lustre, reconegut, renomenat, prestigiós, notori, insigne, fama, celebritat,
       reputat, eminent, famosíssim, afamat, cèlebrement, mític, llegendari, emblemàtic, consagrat, distingit, familiar]
    - [desconegut, anònim, ignot, ignorat, anonimat, inèdit, obscur, oblidat]
- id: ca.qualities.popular
  poles:
    - [popular, popularitat]
    - [impopular, impopularitat]
- id: ca.qualities.secret
  poles:
    - [secret, secretament, confidencial, reservat, clandestí, ocult, d'amagat, encobert, furtiu, privat, íntim]
    - [públic, públicament, obertament, notori]
- id: ca.qualities.stable
  poles:
    - [estable, estabilitat, ferm, equilibrat, equilibri, estabilitzar, equilibrar, sòlid]
    - [inestable, inestabilitat, precari, desequilibrat, desequilibri, desestabilitzar, desequilibrar, trontollar,
       vacil·lant]
- id: ca.qualities.sustainable
  poles:
    - [sostenible, sostenibilitat, renovable]
    - [insostenible, insostenibilitat]
- id: ca.qualities.logical
  poles:
    - [lògic, racional, raonable, coherent, coherència, congruent, consistent, sensat, conseqüent, raonat, lògicament]
    - [il·lògic, irracional, absurd, incoherent, incoherència, incongruent, contradictori, inconsistent, forassenyat,
       desenraonat, disbarat]
- id: ca.qualities.justified
  poles:
    - [justificat, fonamentat, fundat, motivat, justificable, merescut]
    - [injustificat, infundat, immotivat, injustificable, immerescut]
- id: ca.qualities.certain
  poles:
    - [cert, certesa, segur, seguretat, indubtable, indiscutible, innegable, inqüestionable, irrefutable, incontestable,
       convençut, categòric]
    - [incert, incertesa, dubtós, dubte, insegur, discutible, qüestionable, controvertit, dubitatiu]
- id: ca.qualities.reliable
  poles:
    - [fiable, fiabilitat, fidedigne, creïble, credibilitat, solvent]
    - [dubtós, sospitós, enganyós]
- id: ca.qualities.avoidable
  poles:
    - [evitable, eludible]
    - [inevitable, ineludible, inexorable, indefugible, ineluctable]
- id: ca.qualities.accessible
  poles:
    - [accessible, accessibilitat, abastable, transitable, disponible]
    - [inaccessible, inabastable, intransitable]
- id: ca.qualities.defined
  poles:
    - [definit, determinat, delimitat, precís, especificat]
    - [indefinit, indeterminat, imprecís]
- id: ca.qualities.varied
  poles:
    - [variat, divers, diversitat, varietat, heterogeni, plural, diversificar]
    - [uniforme, uniformitat, homogeni, monòton, homogeneïtzar, uniformar]
- id: ca.qualities.symmetric
  poles:
    - [simètric, simetria, proporcionat, proporcional, harmònic, harmoniós]
    - [asimètric, asimetria, desproporcionat, desproporció, dissonant]
- id: ca.qualities.detailed
  poles:
    - [detallat, exhaustiu, minuciós, prolix, detalladament, extens]
    - [resumit, sumari, succint, esquemàtic, somer, concís, sintètic]
- id: ca.qualities.literal
  poles:
    - [literal, literalment]
    - [figurat, metafòric, metafòricament]
- id: ca.qualities.formal
  poles:
    - [formal, formalment, solemne, protocol·lari, cerimoniós]
    - [informal, informalment, col·loquial, desenfadat]
- id: ca.qualities.serious
  poles:
    - [seriós, seriositat, seriosament, greu, solemne]
    - [còmic, graciós, humorístic, jocós, frívol, de broma, burlesc]
- id: ca.qualities.genre
  poles:
    - [tragèdia, tràgic, dramàtic]
    - [comèdia, còmic]
- id: ca.qualities.prose
  poles:
    - [prosa]
    - [vers, poesia]
- id: ca.qualities.traditional
  poles:
    - [tradicional, clàssic, convencional, tradició]
    - [innovador, modern, revolucionari, trencador, avantguardista, innovació]
- id: ca.qualities.original
  poles:
    - [original, creatiu, innovador, imaginatiu, originalitat]
    - [tòpic, estereotipat, rutinari, repetitiu, suat]
- id: ca.qualities.developed
  poles:
    - [desenvolupat, avançat, civilitzat, evolucionat, desenvolupament]
    - [subdesenvolupat, endarrerit, primitiu, rudimentari, subdesenvolupament, endarreriment]
- id: ca.qualities.superior
  poles:
    - [superior, superioritat, millor]
    - [inferior, inferioritat, pitjor]
- id: ca.qualities.flourishing
  poles:
    - [florent, pròsper, puixant, esplendorós, emergent]
    - [decadent, ruïnós, moribund, declinant]
- id: ca.qualities.lush
  poles:
    - [frondós, exuberant, ufanós, esponerós]
    - [pelat, erm, desèrtic, marcit, pansit]
- id: ca.qualities.bloom
  poles:
    - [florir, brotar, germinar, rebrotar]
    - [marcir, pansir, assecar]
- id: ca.qualities.intact
  poles:
    - [intacte, sencer, íntegre]
    - [trencat, malmès, danyat, deteriorat, espatllat, destrossat, avariat, esquerdat]
- id: ca.qualities.porous
  poles:
    - [permeable, porós]
    - [impermeable, hermètic, estanc]
- id: ca.qualities.soluble
  poles:
    - [soluble]
    - [insoluble]
- id: ca.qualities.conductor
  only_near: [electricitat, calor, material, tèrmic, elèctric, corrent]
  poles:
    - [conductor]
    - [aïllant]
- id: ca.qualities.exclusive
  poles:
    - [exclusiu, exclusivament, privatiu, propi]
    - [compartit, comú]
- id: ca.qualities.own
  poles:
    - [propi]
    - [aliè]
- id: ca.qualities.related
  poles:
    - [relacionat, vinculat, connex, lligat, associat]
    - [aliè, desvinculat, inconnex, independent]
- id: ca.qualities.cause
  kind: converse
  poles:
    - [causa, motiu, origen, raó]
    - [efecte, conseqüència, resultat, repercussió, seqüela]
- id: ca.qualities.problem
  poles:
    - [problema, conflicte]
    - [solució, remei, resolució]
- id: ca.qualities.rule
  poles:
    - [regla, norma]
    - [excepció]
- id: ca.qualities.synonym
  poles:
    - [sinònim]
    - [antònim]
- id: ca.qualities.analysis
  poles:
    - [anàlisi, analític]
    - [síntesi, sintètic]
- id: ca.qualities.induction
  poles:
    - [inducció, inductiu]
    - [deducció, deductiu]
- id: ca.qualities.lucky
  poles:
    - [afortunat, sort, fortuna, venturós, sortós, afortunadament, sortosament, per sort, feliçment, ventura]
    - [desafortunat, dissort, dissortat, desgràcia, desgraciat, malaurat, malauradament, desgraciadament,
       dissortadament, infortuni, malastruc, lamentablement, adversitat, desventura, mala sort]
- id: ca.qualities.success
  poles:
    - [èxit, triomf, reeixir, triomfar, reeixit, exitós, assoliment, prosperar, excel·lir]
    - [fracàs, fracassar, fallit, fiasco, fallar, desastre, frustrat, malaguanyar]
- id: ca.qualities.worthy
  poles:
    - [digne, dignitat, honorable, respectable, honrós, lloable, encomiable, meritori, exemplar, admirable, decorós]
    - [indigne, indignitat, deshonrós, vergonyós, menyspreable, reprovable, censurable, ignominiós, denigrant, abjecte]
- id: ca.qualities.honour
  poles:
    - [honor, honra, glòria, prestigi, orgull, reputació, crèdit]
    - [deshonor, deshonra, vergonya, desprestigi, descrèdit, infàmia, ignomínia, oprobi]
- id: ca.qualities.moral
  poles:
    - [moral, ètic, moralitat, virtuós, virtut, decent, decència]
    - [immoral, immoralitat, viciós, vici, indecent, indecència, depravat, pervers, pecat, obscè]
- id: ca.qualities.memorable
  poles:
    - [memorable, inoblidable]
    - [oblidable]
- id: ca.qualities.conceivable
  poles:
    - [imaginable, concebible, pensable, explicable]
    - [inimaginable, inconcebible, impensable, inexplicable]
- id: ca.qualities.replaceable
  poles:
    - [substituïble, reemplaçable]
    - [insubstituïble, irreemplaçable]
- id: ca.qualities.separable
  poles:
    - [separable, divisible]
    - [inseparable, indivisible, indissoluble]
- id: ca.qualities.legible
  poles:
    - [llegible]
    - [il·legible]
- id: ca.qualities.vulnerable
  poles:
    - [vulnerable, fràgil]
    - [invencible, imbatible, indestructible, inexpugnable, invulnerable]
- id: ca.qualities.realistic
  poles:
    - [realista, pragmàtic]
    - [idealista, utòpic, somiador, fantasiós]
- id: ca.qualities.crowded
  poles:
    - [concorregut, multitudinari, transitat, freqüentat, populós, massificat]
    - [solitari, desert, despoblat]
- id: ca.qualities.harsh
  poles:
    - [cru, rigorós, inclement]
    - [temperat, benigne, suau]
