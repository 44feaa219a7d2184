# Qualities of things and ideas. Model-written.
- id: ca.qualities.good
  poles:
    - [bo, bé, excel·lent, excel·lentíssim, òptim, magnífic, fantàstic, estupend, meravellós, formidable, genial,
       genialitat, extraordinari, extraordinàriament, superb, superbament, sublim, sublimitat, immillorable,
       excel·lència, fabulós, esplèndid, admirable, impecable, impecablement, magistral, magistralment, excels,
       fenomenal, magníficament, perfectament, boníssim, notable, notablement, notabilitat, destacat, destacadament,
       ideal, idealitat, desitjable, satisfactori, satisfactòriament, correcte, brillant, brillantment, sensacional,
       prodigiós, prodigiosament, impressionant, insuperable, acceptable, acceptablement, acceptabilitat, positiu,
       encertat, encertadament, excel·lentment, esplèndidament, admirablement, meravellosament, òptimament, superior,
       eximi, egregi, exquisit, exquisidament, insuperablement, portentós, primorós, preciós, preciositat,
       fantàsticament, sobresortint, excepcional, inigualable, incomparable, incomparablement, espatarrant,
       estupendament, genialment]
    - [dolent, malament, mal, pèssim, horrible, terrible, fatal, nefast, deplorable, lamentable, desastrós, horrorós,
       horrorosament, espantós, funest, mediocre, penós, calamitós, roín, infame, pèssimament, dolentíssim, negatiu,
       deficient, deficientment, deficiència, defectuós, catastròfic, catastròficament, desagradable, atroç, abominable,
       detestable, patètic, indesitjable, lamentablement, malaurat, horriblement, terriblement, fatalment,
       deplorablement, execrable, infecte, nefand, desastrosament, malastruc, abominablement, ruïnós, mediocritat,
       infumable, impresentable, galdós, desastrosa, llastimós, esperpèntic]
- id: ca.qualities.favourable
  poles:
    - [positiu, favorable, beneficiós, avantatjós, avantatjosament, propici, profitós, profitosament, convenient,
       conveniència, benèfic, favorablement, positivament, constructiu, constructivament]
    - [negatiu, desfavorable, advers, perjudicial, desavantatjós, contraproduent, nociu, negativament, desfavorablement,
       destructiu, destructivitat]
- id: ca.qualities.advantage
  poles:
    - [avantatge, benefici, profit, virtut, qualitat, pro, punt fort, mèrit]
    - [desavantatge, inconvenient, inconveniència, perjudici, defecte, detriment, contra, punt feble, hàndicap, demèrit]
- id: ca.qualities.benefit
  poles:
    - [beneficiar, afavorir, afavoridor, ajudar, propiciar, potenciar, potenciació, potenciador, fomentar, promoure,
       impulsar, estimular, estimulació, estimulador, incentivar, incentivació, facilitar, facilitació, facilitador,
       possibilitar, agilitzar, agilització, contribuir, col·laborar, assistir, auxiliar, socórrer, promocionar,
       encoratjar, encoratjament, dinamitzar, dinamització, dinamitzador, afavoriment, foment, promoció]
    - [perjudicar, danyar, dificultar, obstaculitzar, obstaculització, entorpir, entorpiment, impedir, destorbar,
       frenar, obstruir, impossibilitar, desincentivar, inhibir, inhibició, inhibidor, travar, complicar, desafavorir,
       malmetre, damnificar, lesionar, entrebancar, bloquejar, bloquejador, boicotejar, coartar, minar, sabotejar,
       sabotejador]
- id: ca.qualities.help
  poles:
    - [ajuda, ajut, suport, auxili, facilitat, estímul, impuls, incentiu, al·licient]
    - [obstacle, impediment, entrebanc, trava, destorb, barrera, escull, fre, nosa, dificultat]
- id: ca.qualities.easy
  poles:
    - [fàcil, fàcilment, facilitat, senzill, senzillesa, simple, simplicitat, elemental, planer, assequible,
       assequibilitat, còmode, senzillament, simplement, facilíssim, accessible, bàsic, bàsicament, planerament,
       fàcil de fer, factible, factibilitat, entenedor, simplista, lleuger]
    - [difícil, difícilment, dificultat, complicat, complex, complexitat, ardu, dificultós, costós, laboriós, intricat,
       enrevessat, espinós, complicació, envitricollat, feixuc, sofisticat, dificilíssim, problemàtic, àrduament, penós,
       dur, complexament, dificultosament, abstrús, intricar, complicadíssim, envitricoll, enfarfegat, embrollat,
       laberíntic, treballós, penosament]
- id: ca.qualities.simplify
  poles:
    - [simplificar, simplificació, aclarir, aclaridor, facilitar, facilitació, facilitador, desembolicar]
    - [complicar, complicació, embolicar, enredar, embullar, dificultar]
- id: ca.qualities.clear
  poles:
    - [clar, clarament, claredat, evident, evidentment, obvi, palès, manifest, nítid, nítidament, entenedor,
       comprensible, comprensibilitat, intel·ligible, intel·ligibilitat, inequívoc, inequívocament, explícit, diàfan,
       patent, transparent, òbviament, manifestament, indubtable, explícitament, nitidesa, lúcid, lúcidament, concret,
       precís, explicable, perspicu, clarícia, palesament, patentment, evidència, obvietat, intel·ligiblement,
       comprensiblement, meridià, inconfusible, inconfusiblement, claríssim, didàctic, explicatiu, il·lustratiu,
       aclaridor]
    - [confús, confusió, fosc, foscament, obscur, ambigu, ambigüitat, vague, vaguetat, incomprensible,
       incomprensiblement, inintel·ligible, críptic, equívoc, equívocament, enigmàtic, borrós, difús, tèrbol, abstrús,
       hermètic, hermèticament, imprecís, indesxifrable, misteriós, misteriosament, nebulós, nebulositat, incert,
       embolicat, enrevessat, vagament, inexplicable, inexplicablement, obscurament, confusament, ambiguament, sibil·lí,
       arcà, esotèric, impenetrable, impenetrabilitat, inextricable, inextricablement, insondable, amfibològic, boirós,
       indistint, indistintament, desconcertant, intricat, ambivalent]
- id: ca.qualities.explicit
  poles:
    - [explícit, explícitament, exprés]
    - [implícit, implícitament, tàcit, tàcitament, sobreentès, latent, latència]
- id: ca.qualities.true
  poles:
    - [veritat, veritable, vertader, cert, real, verídic, veraç, veracitat, autèntic, fidedigne, fidedignament,
       realment, realitat, verament, certament, vera, verificat, comprovat, genuí, veritablement, vertaderament,
       verídicament, veraçment, autènticament, ver, efectiu]
    - [fals, falsedat, mentida, fictici, ficció, irreal, irrealitat, imaginari, imaginàriament, inventat, enganyós,
       enganyosament, fal·laç, fal·làcia, il·lusori, falsament, fingit, simulat, mentider, mentir, fraudulent,
       fraudulentament, suposat, fabulació, engany, faula, quimera, falsia, falsari, mendacitat, fal·laçment, fingiment,
       impostura, falòrnia, engalipada, apòcrif, espuri, quimèric, inexacte]
- id: ca.qualities.correct
  poles:
    - [correcte, correctament, encertat, encertadament, encert, encertar, exacte, vàlid, vàlidament, adequadament,
       ben fet, degut, degudament]
    - [incorrecte, incorrectament, erroni, erròniament, equivocat, equivocadament, equivocar, equivocació, error, errar,
       errada, desencert, desencertat, fallar, indegut, indegudament, pífia, espifiar]
- id: ca.qualities.suitable
  poles:
    - [adequat, apropiat, idoni, oportú, convenient, conveniència, pertinent, pertinència, escaient, adient, adientment,
       apte, indicat, procedent, propi, adequació, adequar, adequadament, apropiadament, oportunament, convenientment,
       encertat, encertadament, ajustat, ajustadament, avinent, avinentesa, correcte, aconsellable, recomanable]
    - [inadequat, inapropiat, inoportú, inconvenient, inconveniència, improcedent, improcedència, impropi, intempestiu,
       desencertat, inadequació, inadequadament, inapropiadament, incorrecte, desafortunat, desafortunadament,
       fora de lloc, impertinent, impertinència, contraindicat]
- id: ca.qualities.important
  poles:
    - [important, importància, rellevant, rellevància, essencial, essencialitat, fonamental, crucial, cabdal,
       primordial, vital, vitalment, transcendental, transcendent, decisiu, decisivament, significatiu,
       significativament, significativitat, substancial, clau, destacat, destacadament, notable, notablement,
       notabilitat, determinant, capital, importantíssim, principal, imprescindible, indispensable, remarcable,
       remarcablement, destacable, prioritari, prioritàriament, preeminent, preeminentment, preeminència, prominent,
       prominència, considerable, transcendència, primordialment, valuós, bàsic, bàsicament, influent,
       transcendentalment, essencialment, fonamentalment, substancialment, cabdalment, preponderant, preponderància,
       primacia, eminent, eminentment, senyalat, insigne, memorable, crucialment, emblemàtic, referent, angular,
       neuràlgic, substantiu]
    - [insignificant, irrellevant, irrellevància, trivial, banal, intranscendent, accessori, nimi, fútil, negligible,
       anecdòtic, anecdòticament, insubstancial, insignificança, superflu, menor, secundari, secundàriament,
       menyspreable, prescindible, marginal, marginalment, marginalitat, frívol, banalitat, trivialitat, nimietat,
       fotesa, futilitat, insubstancialitat, bagatel·la, minúcia, irrisori, trivialment, accessòriament, desdenyable,
       tangencial, perifèric, residual, residualment, circumstancial, circumstancialment, testimonial]
- id: ca.qualities.main
  poles:
    - [principal, primari, primàriament, central, centralment, prioritari, prioritàriament, bàsic, bàsicament,
       principalment, primordial]
    - [secundari, secundàriament, accessori, marginal, marginalment, marginalitat, complementari, complementàriament,
       auxiliar, subsidiari, subsidiàriament, col·lateral, col·lateralment]
- id: ca.qualities.necessary
  poles:
    - [necessari, essencial, essencialitat, indispensable, imprescindible, vital, vitalment, necessàriament]
    - [innecessari, superflu, prescindible, sobrer, redundant, redundància, innecessàriament]
- id: ca.qualities.need
  poles:
    - [necessitar, requerir, requeriment, caldre]
    - [prescindir, sobrar]
- id: ca.qualities.useful
  poles:
    - [útil, utilitat, profitós, profitosament, pràctic, servible, valuós, aprofitable, funcional, funcionalment,
       funcionalitat, fructífer, utilitzable, beneficiós, eficaç, necessari, aprofitament, fructuós]
    - [inútil, inutilitat, inservible, va, infructuós, infructuosament, estèril, debades, en va, inútilment,
       inutilitzable, inutilitzar, inutilització, superflu, improductiu]
- id: ca.qualities.effective
  poles:
    - [eficaç, eficàcia, efectiu, efectivitat, eficient, eficiència, eficaçment, eficientment, productiu,
       productivament, operatiu, operativament, operativitat, funcional, funcionalment, funcionalitat, infal·lible,
       infal·liblement, infal·libilitat]
    - [ineficaç, ineficàcia, inefectiu, ineficient, ineficiència, inoperant, inoperància, inútil, disfuncional,
       disfuncionalitat, disfunció, infructuós, infructuosament, deficient, deficientment, deficiència]
- id: ca.qualities.perfect
  poles:
    - [perfecte, perfecció, impecable, impecablement, irreprotxable, intacte, perfectament, ideal, idealitat,
       immillorable, exemplar, exemplaritat]
    - [imperfecte, imperfecció, defectuós, deficient, deficientment, deficiència, defecte, tarat, imperfectament,
       defectuosament, anomalia, fallada, tara]
- id: ca.qualities.strong
  poles:
    - [fort, força, fortalesa, robust, vigorós, vigor, potent, potència, poderós, poderosament, resistent, sòlid,
       sòlidament, ferm, forçut, corpulent, corpulència, fortament, robustesa, solidesa, fortíssim, enèrgic,
       enèrgicament, contundent, contundentment, fornit, musculós, ferreny, indestructible, tenaç, tenaçment, vigoria,
       vigorosament, robustament, potentment, reforçat, cepat, forçarrut, puixança, tremp, trempat, fermesa, ferri,
       contundència, consistència]
    - [feble, feblesa, dèbil, debilitat, fluix, fràgil, fragilitat, delicat, delicadament, impotent, feblement,
       dèbilment, trencadís, escanyolit, afeblit, desvalgut, malaltís, vulnerable, inconsistent, inconsistència,
       esquifit, defallença, defalliment, flaquesa, flac, fluixesa, fluixedat, flacciditat, flàccid, lànguid,
       lànguidament, llangor, astènia, astènic, atonia, decandit, esllanguit, inerme]
- id: ca.qualities.strengthen
  poles:
    - [enfortir, enfortiment, reforçar, reforçament, reforçador, reforç, consolidar, consolidació, fortificar,
       fortificació, refermar, afermar, afermament, vigoritzar, potenciar, potenciació, potenciador, intensificar,
       apuntalar, apuntalament, reforçat, tonificar, tonificació, refermament, fiançar, fiançament, revigoritzar,
       empoderar, empoderament, apoderament, sustentar, sustentació, sustentador, consolidat, enfortit, afermat,
       blindar, cimentar]
    - [afeblir, afebliment, debilitar, debilitació, debilitament, minar, soscavar, erosionar, desgastar, esllanguir,
       debilitat, afeblit, desgast, extenuar, esgotar, defallir, flaquejar, minvar, minvament, contrarestar,
       neutralitzar, reducció, erosionat, minat, desgastat, precaritzar]
- id: ca.qualities.intense
  poles:
    - [intens, intensament, intensitat, fort, vehement, vehementment, vehemència, aferrissat, acusat, acusadament,
       marcat, marcadament, pronunciat, pronunciadament, virulent, virulentament, virulència, abrandat, intensiu,
       intensivament, profund, agut, agudament, enèrgic, enèrgicament, extrem, vigorós, viu, fortament, acarnissat,
       acarnissadament, ardent, ardentment, fervent, ferventment, aferrissadament, frenètic, frenèticament, trepidant,
       aclaparador, aclaparadorament, exacerbat, desbordant, fulgurant]
    - [suau, suaument, lleu, lleument, tènue, moderat, lleuger, lleugerament, feble, subtil, subtilment, subtilesa,
       subtilitat, imperceptible, imperceptiblement, fluix, dèbil, lleugeresa, apagat, esmorteït, tebi, atenuat, somort,
       lànguid, lànguidament, amortit]
- id: ca.qualities.hard
  poles:
    - [dur, duresa, rígid, rígidament, rigidesa, consistent, consistentment, ferm, endurir, enduriment, encarcarat, ert,
       endurit, petri, granític, coriaci, empedreït, encarcarament, inflexible, inflexibilitat]
    - [tou, bla, flonjo, tendre, tendrament, flexible, flexibilitat, elàstic, mal·leable, estovar, estovament, ablanir,
       flexibilitzar, flexibilització, dúctil, suavitzar, suavització, blanor, tovor, flonjor, blanesa, tendror,
       estovat, ablanit, amollir, mòrbid, pastós, flàccid, reblanir, entendrir, elasticitat, mal·leabilitat, ductilitat]
- id: ca.qualities.smooth
  poles:
    - [llis, suau, suavitat, fi, polit, setinat, sedós, finor, llisor, allisat, vellutat]
    - [aspre, asprament, aspror, rugós, rugositat, raspós, bast, arrugat, asprós, aspriu, rasposa, granellut, escabrós]
- id: ca.qualities.sharp
  poles:
    - [afilat, esmolat, agut, agudament, punxegut, tallant, punxant, punxós, acerat, aguditzar, agudització, esmolador]
    - [rom, esmussat, despuntat, oscat]
- id: ca.qualities.hot
  poles:
    - [calent, calor, càlid, càlidament, calorós, calorosament, ardent, ardentment, roent, tòrrid, xafogós, xafogor,
       abrusador, bullent, escalfor, abrusar, cremar, cremació, candent, incandescent, incandescència, canícula, tebior,
       calentor, caldejat, ardor, ardència, xardor, xardorós, acalorat, acaloradament, acalorar, caldeig, abrusament]
    - [fred, fredor, gelat, glaçat, gèlid, glacial, fresc, frescor, gelor, gebrat, fredolic, polar, fredament,
       frigidesa, frígid, gelabror, glaç, gebre, fredorada, refredat, enfredorir, glaçada, frescal]
- id: ca.qualities.heat
  poles:
    - [escalfar, escalfament, encalentir, reescalfar, reescalfament, caldejar, calefacció, acalorar, temperar, entebeir,
       arroentar]
    - [refredar, refredador, refredament, refrigerar, refrigeració, refrescar, refredat, glaçar, gelar, enfredorar]
- id: ca.qualities.wet
  poles:
    - [mullat, humit, humitat, moll, xop, amarat, mullar, humitejar, xopar, amarar, remullar, plujós, banyat, regar,
       inundat, xopat, calat, pluja, humitós, humiteig, mullena, mullader, remull, amerar, amerat, humectar,
       humidificar, ruixar]
    - [sec, eixut, sequedat, àrid, aridesa, assecar, assecament, eixugar, ressec, dessecar, dessecació, dessecament,
       dessecador, eixugat, assecat, ressecar, deshidratat, assolellat, sequera, secor, eixutor, ressecament, assedegat,
       dessecat, eixorc, ressecat]
- id: ca.qualities.flood
  poles:
    - [inundació, aiguat, riuada, diluvi]
    - [sequera, secada, eixutesa]
- id: ca.qualities.state
  kind: scale
  poles:
    - [sòlid, sòlidament]
    - [líquid]
    - [gasós, gas]
- id: ca.qualities.evaporate
  poles:
    - [evaporar, evaporador, evaporació, vaporitzar, vaporització]
    - [condensar, condensació]
- id: ca.qualities.concentrated
  poles:
    - [concentrat, espès, espessir, espessidor]
    - [diluït, diluir, aigualit, aigualir]
- id: ca.qualities.acid
  poles:
    - [àcid, acidesa]
    - [alcalí, alcalinitat]
- id: ca.qualities.light
  poles:
    - [llum, lluminós, lluminositat, claror, clar, claríssim, il·luminat, il·luminar, il·luminador, brillant,
       brillantment, resplendent, radiant, lluent, enllumenar, enllumenament, assolellat, aclarir, aclaridor,
       il·luminació, resplendor, brillantor, lluentor, fulgor, refulgent, enlluernador, claredat, diàfan, lluminària,
       clarejar, llambreig, lluir, fulgent, fúlgid, rutilant, esplendor, esplendent, llustrós, lluïssor, resplendir,
       lluminosament]
    - [fosc, foscament, foscor, obscur, obscuritat, ombrívol, tenebrós, tenebra, penombra, ombra, enfosquir, llòbrec,
       obac, negror, enfosquit, fosca, tenebrositat, ombrejar, entenebrir, apagat, obscurir, obscuriment, enfosquiment,
       fosquedat, fosquejar, tenebres, ombriu, ombrós, caliginós, negrós, opac]
- id: ca.qualities.sky
  poles:
    - [serè, clar, claríssim, assolellat]
    - [ennuvolat, núvol, nuvolós, nuvolositat, tapat, boirós, tempestuós]
- id: ca.qualities.shiny
  poles:
    - [brillant, brillantment, lluent, llampant, viu, vistós, vistosament, vistositat, cridaner]
    - [mat, apagat, pàl·lid, esmorteït, descolorit]
- id: ca.qualities.transparent
  poles:
    - [transparent, transparència, translúcid, cristal·lí, límpid, diafanitat, limpidesa, nítid, nítidament, vitri]
    - [opac, opacitat, tèrbol, terbolesa, enterbolit, entelat]
- id: ca.qualities.clean
  poles:
    - [net, netedat, netejar, neteja, pulcre, pulcritud, immaculat, impol·lut, rentar, polit, higiènic, higiènicament,
       higiene, purificar, purificació, purificador, netíssim, desinfectat, endreçat, escombrar, esbandir, fregar,
       netament, pulcrament, mundificar, immaculadament, sanejat, lluent, polidesa, rentat]
    - [brut, brutícia, embrutar, tacat, tacar, llardós, immund, sollat, sollar, empastifar, immundícia, ronyós, taca,
       brutor, porqueria, enfangar, contaminat, sutze, sutzura, sollament, llord, llordesa, emporcar, enllardar,
       empastifat, ronya, greixum, embrutiment, sòrdid, enllotar, mascarar]
- id: ca.qualities.pure
  poles:
    - [pur, puresa, purificar, purificació, purificador, depurar, depuració, depurador, depuratiu, descontaminar,
       descontaminació, sanejar, sanejament]
    - [impur, impuresa, contaminat, contaminar, contaminador, contaminació, pol·lució, adulterat, adulterar,
       adulteració, pol·luir]
- id: ca.qualities.smell
  poles:
    - [fragant, aromàtic, perfumat, olorós, aroma, perfum, fragància, flaire, odorífer, embalsamat, oloreta, bona olor]
    - [pudent, fètid, pestilent, pudor, fetor, ferum, nauseabund, pestilència, fetidesa, tuf, catipén, corrupció, pudir,
       bravada, mala olor]
- id: ca.qualities.loud
  poles:
    - [sorollós, soroll, estrident, eixordador, estrepitós, enrenou, xivarri, cridòria, rebombori, aldarull, estrèpit,
       fressa, brogit, terrabastall, renou, escàndol, estridència, sonor, sonorament, sonoritat, retronar,
       sorollosament, estrepitosament, eixordar, ensordidor, cridaner, tronador, baluern, avalot, gatzara, bullícia,
       bullici]
    - [silenciós, silenci, callat, quiet, quietud, silent, insonor, silenciosament, calma, mut, sigil·lós,
       sigil·losament, callament, quietament, mudesa, sigil, insonoritzar, emmudit]
- id: ca.qualities.pitch
  only_near: [so, veu, to, nota, soroll]
  poles:
    - [agut, agudament]
    - [greu]
- id: ca.qualities.shout
  poles:
    - [cridar, crit, vociferar, bramar, escridassar, xisclar]
    - [xiuxiuejar, xiuxiueig, murmurar, murmuració, mussitar]
- id: ca.qualities.beautiful
  poles:
    - [bonic, bell, bellesa, formós, formosor, preciós, maco, guapo, atractiu, atractivitat, encantador,
       encantadorament, agraciat, encisador, estètic, estèticament, bellíssim, bufó, esplèndid, atraient, seductor,
       vistós, vistosament, vistositat, bellament, bonicor, beutat, formosament, gentil, galà, galant, airós, gallard,
       escaient, boniquesa, preciositat, venust]
    - [lleig, lletjor, horrible, horrorós, horrorosament, repulsiu, monstruós, monstruosament, deforme, antiestètic,
       grotesc, grotescament, repugnant, espantós, fastigós, fastigosament, lletgesa, lletjament, esgarrifós, horrífic,
       horripilant, malcarat, deformitat, esguerrat, monstruositat, espantall]
- id: ca.qualities.embellish
  poles:
    - [embellir, embelliment, adornar, adornament, ornar, guarnir, guarniment, engalanar]
    - [enlletgir, desfigurar, desfiguració, deslluir, desguarnir]
- id: ca.qualities.elegant
  poles:
    - [elegant, elegància, refinat, refinament, distingit, exquisit, exquisidament, selecte, fi, sofisticat,
       elegantment, distinció, galania, gràcia, refinadament, exquisidesa, senyorívol, aristocràtic]
    - [vulgar, vulgaritat, groller, bast, tosc, ordinari, ordinàriament, barroer, barroerament, rude, xaró, inelegant,
       inelegància, vulgarment, grolleria, barroeria, tosquedat, rusticitat, ordinariesa, rústec, carrincló, desmanegat]
- id: ca.qualities.pleasant
  poles:
    - [agradable, plaent, grat, delitós, amè, plaer, gustós, deliciós, plaentment, agradablement, acollidor, simpàtic,
       encantador, encantadorament, agradós, benigne, delectable, delitable, delit, plaïble, abellidor, amenament,
       falaguer, gratament, deliciosament, adorable, entranyable, encisador, amable]
    - [desagradable, molest, enutjós, fastigós, fastigosament, repugnant, ingrat, empipador, odiós, repulsiu, desplaent,
       desagradablement, incòmode, insuportable, insuportablement, molèstia, feixuc, pudent, desplaer, desgrat, enuig,
       enutjosament, fastig, fastijós, enfadós, molestós, ingratament, carregós, antipàtic, repel·lent, dolorós,
       dolorosament, exasperant, irritant, asfixiant, insofrible, vomitiu]
- id: ca.qualities.comfortable
  poles:
    - [còmode, comoditat, confortable, confortabilitat, confort, còmodament, acollidor, confortablement, espaiós,
       espaiositat]
    - [incòmode, incomoditat, inconfortable, incòmodament, molest]
- id: ca.qualities.interesting
  poles:
    - [interessant, divertit, entretingut, amè, apassionant, fascinant, engrescador, emocionant, captivador, estimulant,
       distret, distretament, diversió, motivador, inspirador, atractiu, atractivitat, suggeridor, atraient, excitant,
       curiós, animat, animadament, amenitat, divertidament, distraient, recreatiu, esbargiment, entreteniment,
       apassionadament, absorbent, corprenedor]
    - [avorrit, avorriment, tediós, tedi, monòton, monòtonament, monotonia, pesat, pesadament, ensopit, soporífer,
       insuls, anodí, desmotivador, rutinari, rutinàriament, desinteressant, fastigós, fastigosament, insípid,
       descoratjador, fastiguejant, enfastidir, ensopidor, fatigós, carregós, enutjós, tediosament]
- id: ca.qualities.amuse
  poles:
    - [divertir, divertiment, entretenir, entreteniment, distreure, interessar, fascinar, fascinació, fascinador]
    - [avorrir, ensopir, ensopiment, cansar]
- id: ca.qualities.normal
  poles:
    - [normal, normalitat, típic, típicament, convencional, convencionalment, convencionalitat, estàndard, corrent,
       comú, ordinari, ordinàriament, regular, habitual, normalment, quotidià, quotidianament, quotidianitat, acostumat,
       usual, rutinari, rutinàriament, rutina, tradicional, tradicionalment, natural, naturalitat, acostumadament,
       normalitzat, reglamentari, reglamentàriament]
    - [anormal, anormalment, anormalitat, anòmal, anomalia, atípic, atípicament, estrany, rar, insòlit, insòlitament,
       peculiar, peculiarment, peculiaritat, singular, singularment, singularitat, extravagant, extravagància,
       excèntric, irregular, estrambòtic, extraordinari, extraordinàriament, inusual, inusualment, excepcional,
       excepcionalitat, raresa, estranyesa, aberrant, inaudit, patològic, patològicament, estrafolari, curiós, exòtic,
       inversemblant, inversemblantment, insospitat, inusitadament, xocant, pintoresc, rocambolesc, surrealista,
       grotesc, grotescament]
- id: ca.qualities.regular
  poles:
    - [regular, regularitat, regularment, uniforme, periòdic, periòdicament, metòdic, sistemàtic, sistemàticament,
       cadenciós, compassat]
    - [irregular, irregularitat, irregularment, erràtic, erràticament, desigual, anòmal, descompassat, arítmic]
- id: ca.qualities.general
  poles:
    - [general, generalíssim, generalment, genèric, global, globalitat, universal, universalment, universalitat,
       generalitzat, en general, generalitzar, generalització, globalitzat, genèricament, globalment, ampli, comú,
       col·lectiu]
    - [particular, particularitat, específic, específicament, concret, concretament, especial, puntual, individual,
       concretar, especificar, especificació, particularitzar, local, localment, localitzat, singular, singularment,
       singularitat, detallat, personalitzat, particularment, especialment]
- id: ca.qualities.abstract
  poles:
    - [abstracte, abstractament, abstracció, immaterial, immaterialitat, intangible, intangibilitat, incorpori, eteri,
       teòric, conceptual, conceptualment, virtual, virtualment, virtualitat, espiritual, espiritualment, impalpable]
    - [concret, material, tangible, palpable, corpori, físic, físicament, real, concreció, materialitzar,
       materialització]
- id: ca.qualities.natural
  poles:
    - [natural, naturalment, naturalitat, espontani]
    - [artificial, artificialment, sintètic, sintèticament, postís, artificiós, artificiositat, artificialitat,
       artifici]
- id: ca.qualities.organic
  poles:
    - [orgànic, orgànicament]
    - [inorgànic]
- id: ca.qualities.manual
  poles:
    - [manual, manualment, artesanal, artesanalment, artesà, a mà]
    - [automàtic, automàticament, mecànic, mecànicament, industrial, industrialment, automatitzat]
- id: ca.qualities.analogue
  poles:
    - [analògic, analògicament]
    - [digital, digitalment]
- id: ca.qualities.wild
  poles:
    - [salvatge, silvestre, feréstec, ferotge, indòmit, feroç, feroçment, salvatgí, agrest, bosquetà, ferí, muntà]
    - [domèstic, domesticat, mans, ensinistrat, cultivat, domat, amansit, casolà, manyac, conreat]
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
    - [visible, visibilitat, perceptible, perceptiblement, aparent, ostensible, apreciable, observable, notori,
       notòriament, evident, palès, manifest, patent, vistent, clar, claríssim, detectable, visiblement, ostensiblement,
       palpable, tangible]
    - [invisible, invisibilitat, imperceptible, imperceptiblement, ocult, amagat, inapreciable, encobert, encobertament,
       dissimulat, dissimuladament, latent, latència, camuflat, indetectable, soterrat, inadvertit, inadvertidament,
       desapercebut]
- id: ca.qualities.known
  poles:
    - [conegut, famós, cèlebre, popular, popularment, il·lustre, il·lustríssim, reconegut, renomenat, prestigiós,
       notori, notòriament, insigne, fama, celebritat, reputat, eminent, eminentment, famosíssim, afamat, cèlebrement,
       mític, llegendari, emblemàtic, consagrat, distingit, familiar, familiarment, familiaritat, identificat,
       notorietat, renom, reconegudíssim, mediàtic, aclamat, reputació, celebrat]
    - [desconegut, anònim, ignot, ignorat, anonimat, inèdit, obscur, oblidat, incògnit, anònimament, irrellevant,
       marginal, marginalment, marginalitat]
- id: ca.qualities.popular
  poles:
    - [popular, popularment, popularitat]
    - [impopular, impopularitat]
- id: ca.qualities.secret
  poles:
    - [secret, secretament, confidencial, confidencialment, reservat, clandestí, ocult, d'amagat, encobert, furtiu,
       privat, privadament, íntim, íntimament, confidencialitat, privacitat, clandestinitat, clandestinament,
       furtivament, sigil, secretisme, encobertament, subreptici, subreptíciament, sigil·lós, sigil·losament]
    - [públic, públicament, obertament, notori, notòriament, publicitat, transparent, transparència, obert, divulgat,
       palès]
- id: ca.qualities.stable
  poles:
    - [estable, establement, estabilitat, ferm, equilibrat, equilibradament, equilibri, estabilitzar, estabilitzador,
       equilibrar, sòlid, sòlidament, fermesa, constant, segur, consolidat, estabilització, persistent, persistentment]
    - [inestable, inestabilitat, precari, precàriament, desequilibrat, desequilibri, desestabilitzar, desestabilització,
       desestabilitzador, desequilibrar, trontollar, vacil·lant, fluctuar, fluctuació, oscil·lar, oscil·lació,
       oscil·latori, insegur, volubilitat, trontollant, fràgil]
- id: ca.qualities.sustainable
  poles:
    - [sostenible, sostenibilitat, renovable]
    - [insostenible, insostenibilitat]
- id: ca.qualities.logical
  poles:
    - [lògic, racional, racionalment, raonable, raonablement, raonabilitat, coherent, coherentment, coherència,
       congruent, consistent, consistentment, sensat, conseqüent, conseqüentment, raonat, raonadament, lògicament,
       racionalitat, congruència, consistència, fonamentat, comprensible, comprensibilitat, sòlid, sòlidament, connex,
       compatible, concordant, argumentat, plausible, plausiblement, plausibilitat, entenimentat, cartesià]
    - [il·lògic, irracional, irracionalment, absurd, absurditat, incoherent, incoherència, incongruent, incongruència,
       contradictori, contradictòriament, inconsistent, inconsistència, forassenyat, desenraonat, disbarat,
       irracionalitat, contradicció, paradoxal, paradoxalment, inconnex, incomprensible, incomprensiblement,
       absurdament, insensat, desgavellat, delirant, demencial, descabellat, desbaratat, esbojarrat, aberrant,
       desraonat]
- id: ca.qualities.justified
  poles:
    - [justificat, justificadament, fonamentat, fundat, motivat, justificable, merescut, merescudament]
    - [injustificat, injustificadament, infundat, immotivat, injustificable, immerescut]
- id: ca.qualities.certain
  poles:
    - [cert, certesa, segur, seguretat, indubtable, indiscutible, indiscutiblement, innegable, innegablement,
       inqüestionable, inqüestionablement, irrefutable, incontestable, incontestablement, convençut, categòric,
       categòricament, inequívoc, inequívocament, indubtablement, evident, rotund, rotundament, rotunditat, concloent,
       concloentment, incontrovertible, definitiu, convicció, fefaent, fefaentment, taxatiu, taxativament, convenciment]
    - [incert, incertesa, dubtós, dubtosament, dubte, insegur, discutible, qüestionable, controvertit, dubitatiu,
       ambigu, equívoc, equívocament, hipotètic, hipotèticament, indecís, incertament, especulatiu, suposició]
- id: ca.qualities.reliable
  poles:
    - [fiable, fiabilitat, fidedigne, fidedignament, creïble, credibilitat, solvent, confiable, segur, contrastat,
       rigorós, rigorositat, fiablement, rigor]
    - [dubtós, dubtosament, sospitós, sospitosament, enganyós, enganyosament, incert, insegur, inseguretat,
       desacreditat, fal·laç]
- id: ca.qualities.avoidable
  poles:
    - [evitable, eludible]
    - [inevitable, inevitablement, inevitabilitat, ineludible, ineludiblement, inexorable, inexorablement,
       inexorabilitat, indefugible, ineluctable]
- id: ca.qualities.accessible
  poles:
    - [accessible, accessibilitat, abastable, transitable, disponible, abordable]
    - [inaccessible, inaccessibilitat, inabastable, intransitable, inabordable]
- id: ca.qualities.defined
  poles:
    - [definit, determinat, delimitat, precís, especificat]
    - [indefinit, indeterminat, imprecís]
- id: ca.qualities.varied
  poles:
    - [variat, divers, diversament, diversitat, varietat, heterogeni, plural, diversificar, diversificació, pluralitat,
       multiplicitat, ric, ricament, polifacètic, eclèctic, assortit]
    - [uniforme, uniformitat, homogeni, monòton, monòtonament, homogeneïtzar, homogeneïtzació, homogeneïtzador,
       uniformar, monotonia, homogeneïtat, idèntic, monolític, repetitiu]
- id: ca.qualities.symmetric
  poles:
    - [simètric, simètricament, simetria, proporcionat, proporcional, proporcionalment, proporcionalitat, harmònic,
       harmònicament, harmoniós, harmoniosament, harmonia, equilibri, proporció]
    - [asimètric, asimètricament, asimetria, desproporcionat, desproporcionadament, desproporció, dissonant, deforme,
       desequilibrat]
- id: ca.qualities.detailed
  poles:
    - [detallat, exhaustiu, exhaustivament, exhaustivitat, minuciós, minuciositat, prolix, detalladament, extens,
       extensament]
    - [resumit, resumidament, sumari, sumàriament, succint, succintament, esquemàtic, esquemàticament, somer, concís,
       sintètic, sintèticament]
- id: ca.qualities.literal
  poles:
    - [literal, literalitat, literalment]
    - [figurat, figuradament, metafòric, metafòricament]
- id: ca.qualities.formal
  poles:
    - [formal, formalment, solemne, protocol·lari, protocol·làriament, cerimoniós, cerimoniosament]
    - [informal, informalitat, informalment, col·loquial, col·loquialment, desenfadat]
- id: ca.qualities.serious
  poles:
    - [seriós, seriositat, seriosament, greu, solemne]
    - [còmic, còmicament, graciós, graciosament, humorístic, humorísticament, jocós, jocosament, frívol, de broma,
       burlesc, broma]
- id: ca.qualities.genre
  poles:
    - [tragèdia, tràgic, tràgicament, dramàtic, dramàticament]
    - [comèdia, còmic, còmicament]
- id: ca.qualities.prose
  poles:
    - [prosa]
    - [vers, poesia]
- id: ca.qualities.traditional
  poles:
    - [tradicional, tradicionalment, clàssic, clàssicament, convencional, convencionalment, convencionalitat, tradició,
       continuista, continuisme, conservador, costumista, costumisme, ancestral, ancestralment]
    - [innovador, modern, revolucionari, trencador, avantguardista, avantguardisme, innovació, innovar, rupturista,
       rupturisme, renovador, reformista, reformisme, transgressor]
- id: ca.qualities.original
  poles:
    - [original, originalment, creatiu, creativament, innovador, imaginatiu, imaginativament, originalitat]
    - [tòpic, tòpicament, estereotipat, rutinari, rutinàriament, repetitiu, suat]
- id: ca.qualities.developed
  poles:
    - [desenvolupat, avançat, civilitzat, civilitzadament, evolucionat, desenvolupament, capdavanter, punter, pròsper]
    - [subdesenvolupat, endarrerit, primitiu, primitivament, rudimentari, subdesenvolupament, endarreriment, depauperat,
       retardat, incipient]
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
    - [frondós, exuberant, ufanós, esponerós, ufana, frondositat, verdor, esplendorós, exuberància]
    - [pelat, erm, desèrtic, marcit, pansit, esterilitat, aridesa, marciment, mustigat, musti]
- id: ca.qualities.bloom
  poles:
    - [florir, floriment, brotar, germinar, germinació, germinatiu, rebrotar, florida, floració, brostar, reverdir]
    - [marcir, pansir, pansiment, assecar, assecament, mustigar, emmusteir, esfullar]
- id: ca.qualities.intact
  poles:
    - [intacte, sencer, íntegre, indemne, incòlume, impol·lut, immaculat]
    - [trencat, malmès, danyat, deteriorat, espatllat, destrossat, avariat, esquerdat, romput, esbotzat, esquinçat,
       escantellat, malparat, atrotinat]
- id: ca.qualities.porous
  poles:
    - [permeable, permeabilitat, porós, porositat]
    - [impermeable, impermeabilitat, hermètic, hermèticament, estanc]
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
    - [exclusiu, exclusivitat, exclusivament, privatiu, privativament, propi]
    - [compartit, comú]
- id: ca.qualities.own
  poles:
    - [propi]
    - [aliè]
- id: ca.qualities.related
  poles:
    - [relacionat, vinculat, connex, lligat, associat, connectat, connexió, relació, vinculació, pertinent, pertinència,
       coherent, coherentment]
    - [aliè, desvinculat, inconnex, independent, desconnectat, aïllat, deslligat]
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
    - [anàlisi, analític, analíticament]
    - [síntesi, sintètic, sintèticament]
- id: ca.qualities.induction
  poles:
    - [inducció, inductiu]
    - [deducció, deductiu]
- id: ca.qualities.lucky
  poles:
    - [afortunat, sort, fortuna, venturós, venturosament, sortós, afortunadament, sortosament, per sort, feliçment,
       ventura, benastruc, benaurança, benaventurat, afavorit, astruc, faust, providencial, providencialment]
    - [desafortunat, desafortunadament, dissort, dissortat, desgràcia, desgraciat, malaurat, malauradament,
       desgraciadament, dissortadament, infortuni, malastruc, lamentablement, adversitat, desventura, mala sort,
       tristament, malastrugança, malaurança, malaventura, malaventurat, desventurat, infaust, infortunat, malanança,
       malfadat, malsortat, fatídic, calamitat, tribulació, malastre]
- id: ca.qualities.success
  poles:
    - [èxit, triomf, reeixir, reeiximent, triomfar, reeixit, reeixidament, exitós, assoliment, prosperar, excel·lir,
       victòria, encert, exitosament]
    - [fracàs, fracassar, fallit, fiasco, fallar, desastre, frustrat, malaguanyar, derrota, fallida, desfeta, naufragar]
- id: ca.qualities.worthy
  poles:
    - [digne, dignitat, honorable, honorablement, respectable, respectabilitat, honrós, lloable, encomiable, meritori,
       meritòriament, exemplar, exemplaritat, admirable, decorós, venerable, honorabilitat, noble, noblement, noblesa]
    - [indigne, indignitat, deshonrós, vergonyós, vergonyosament, menyspreable, reprovable, censurable, ignominiós,
       ignominiosament, denigrant, abjecte, vil, vilment, vilesa, baixesa, infame, degradant]
- id: ca.qualities.honour
  poles:
    - [honor, honra, glòria, prestigi, orgull, reputació, crèdit, honorabilitat, renom, fama, llustre, dignitat,
       decòrum, enaltiment]
    - [deshonor, deshonra, vergonya, desprestigi, descrèdit, infàmia, ignomínia, oprobi, deshonrós, afront, baldó,
       vilipendi, estigma, denigració, deshonrar, envilir, enviliment, abjecció]
- id: ca.qualities.moral
  poles:
    - [moral, ètic, moralitat, virtuós, virtuositat, virtut, decent, decentment, decència, moralment, èticament,
       virtuosament, decorós, honest, recte, edificant]
    - [immoral, immoralitat, viciós, vici, indecent, indecència, depravat, pervers, perversament, pecat, obscè, amoral,
       amoralitat, immoralment, depravació, perversió, llibertinatge, disbauxa, dissolut, llicenciós, crapulós,
       corromput, degenerat, pecaminós]
- id: ca.qualities.memorable
  poles:
    - [memorable, inoblidable]
    - [oblidable]
- id: ca.qualities.conceivable
  poles:
    - [imaginable, concebible, pensable, explicable, normal]
    - [inimaginable, inimaginablement, inconcebible, impensable, inexplicable, inexplicablement]
- id: ca.qualities.replaceable
  poles:
    - [substituïble, reemplaçable]
    - [insubstituïble, irreemplaçable]
- id: ca.qualities.separable
  poles:
    - [separable, divisible, divisibilitat]
    - [inseparable, inseparablement, indivisible, indivisibilitat, indissoluble, indissolublement]
- id: ca.qualities.legible
  poles:
    - [llegible, llegibilitat]
    - [il·legible]
- id: ca.qualities.vulnerable
  poles:
    - [vulnerable, fràgil]
    - [invencible, invencibilitat, imbatible, imbatibilitat, indestructible, inexpugnable, inexpugnabilitat,
       invulnerable, invulnerabilitat]
- id: ca.qualities.realistic
  poles:
    - [realista, pragmàtic, pragmàticament, realisme, pràctic, objectiu, objectivament]
    - [idealista, utòpic, somiador, fantasiós, idealisme, quimèric, il·lús, visionari, romàntic, romànticament]
- id: ca.qualities.crowded
  poles:
    - [concorregut, multitudinari, multitudinàriament, transitat, freqüentat, populós, massificat]
    - [solitari, solitàriament, desert, despoblat]
- id: ca.qualities.harsh
  poles:
    - [cru, cruament, rigorós, rigorositat, inclement, inclemència]
    - [temperat, benigne, suau]
