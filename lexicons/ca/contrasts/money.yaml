# Money, trade and the economy. Model-written.
- id: ca.money.pay
  kind: converse
  poles:
    - [pagar, pagament, abonar, abonament, desemborsar, desemborsament, sufragar, costejar, satisfer, retribuir,
       remunerar]
    - [cobrar, cobrament, percebre, recaptar, recaptació, embutxacar]
  examples:
    - {sentence: "Heu d'[[abonar]] cent euros.", candidate: cobrar, verdict: block}
    - {sentence: "Heu d'[[abonar]] cent euros.", candidate: pagar, verdict: allow}
- id: ca.money.buy
  kind: converse
  poles:
    - [comprar, compra, adquirir, adquisició]
    - [vendre, venda, venut, alienar, comercialitzar, traspassar]
- id: ca.money.buyer
  kind: converse
  poles:
    - [comprador, client, adquirent, consumidor]
    - [venedor, proveïdor, comerciant, botiguer, subministrador]
- id: ca.money.lend
  kind: converse
  poles:
    - [prestar, deixar diners]
    - [manllevar, manlleu, demanar prestat]
- id: ca.money.creditor
  kind: converse
  poles:
    - [creditor, prestador]
    - [deutor, prestatari, morós]
- id: ca.money.income
  poles:
    - [ingrés, guany, entrada, renda, recaptació, cobrament, facturació, retribució, emolument]
    - [despesa, dispendi, desemborsament, cost, pagament, desembors, despeses]
- id: ca.money.profit
  poles:
    - [benefici, guany, lucre, rendiment, superàvit, plusvàlua, excedent, profit, rèdit, guanyar, ingrés, avantatge,
       dividend]
    - [pèrdua, dèficit, minusvàlua, perjudici, descobert, perdre, deute, despesa]
- id: ca.money.earn
  poles:
    - [guanyar, guany, obtenir, aconseguir, aconseguiment, aconseguidor, adquirir, recuperar, recuperador, recobrar,
       recobrament]
    - [perdre, pèrdua, extraviar, extraviament]
- id: ca.money.asset
  only_near: [balanç, empresa, patrimoni, comptable, financer, deute, banc, capital]
  poles:
    - [actiu, patrimoni, béns]
    - [passiu, deute]
- id: ca.money.credit
  poles:
    - [crèdit, abonament]
    - [dèbit, càrrec]
- id: ca.money.save
  poles:
    - [estalviar, estalvi, economitzar, estalviador, guardar, guardador, atresorar, atresorament, reservar, acumular,
       acumulador, acumulatiu, estotjar, economia]
    - [gastar, despesa, malgastar, malbaratar, malbaratament, dilapidar, dilapidació, balafiar, balafiament, despendre,
       dissipar, dissipació, dissipador, malgastador, desemborsar, consumir, esgotar, exhaurir, exhauriment, malversar,
       prodigar, balafiador, malbaratador, dilapidador, escampar, escampament, escampador, fondre]
- id: ca.money.deposit
  poles:
    - [ingressar, dipositar, dipòsit, ingrés]
    - [retirar, retirament, retirada, reintegrament, treure, extreure]
- id: ca.money.price
  poles:
    - [car, costós, onerós, prohibitiu, caríssim, dispendiós, exorbitant, elevat, alt, altíssim, valuós, luxós, encarit,
       sumptuari]
    - [barat, econòmic, econòmicament, assequible, assequibilitat, mòdic, baratíssim, baix, rebaixat, tirat, regalat,
       barator, baratura]
- id: ca.money.free
  poles:
    - [gratuït, gratis, gratuïtat, gratuïtament, de franc]
    - [de pagament, onerós, pagant, car, costós]
  examples:
    - {sentence: "El servei és [[gratuït]].", candidate: de pagament, verdict: block}
    - {sentence: "El servei és [[gratuït]].", candidate: gratis, verdict: allow}
- id: ca.money.dearer
  poles:
    - [encarir, encariment, apujar, inflació, revalorar, revaloració, revaloritzar, revalorització]
    - [abaratir, abaratiment, rebaixar, abaixar, deflació, devaluar, devaluació, depreciar, depreciació, desvaloritzar]
- id: ca.money.discount
  poles:
    - [descompte, rebaixa, bonificació, deducció, desgravació, reducció, descomptar, rebaixar, bonificar, deduir,
       desgravar]
    - [recàrrec, sobrecost, suplement, sobrepreu, penalització, gravamen, recarregar, recarregament, incrementar,
       encarir]
- id: ca.money.rich
  poles:
    - [ric, ricament, riquesa, adinerat, acabalat, benestant, opulent, opulència, pròsper, milionari, acomodat,
       potentat, fortuna, enriquit, multimilionari, abundància, prosperitat, luxós, magnat, opulentament, cabalós,
       hisendat, riquíssim, folgat, folgadament, afortunat, folgança, sumptuositat, benanança]
    - [pobre, pobresa, indigent, indigència, necessitat, miserable, miserablement, misèria, penúria, arruïnat,
       desvalgut, humil, empobrit, desfavorit, precari, precàriament, precarietat, carestia, estretor, captaire,
       paupèrrim, pobríssim, míser, miseriós, inòpia, freturós, fretura, pobrament, mendicitat, desposseït]
- id: ca.money.enrich
  poles:
    - [enriquir, enriquidor, enriquiment, prosperar, lucrar]
    - [empobrir, empobriment, arruïnar, depauperar, pauperització]
- id: ca.money.solvent
  poles:
    - [solvent, solvència, sanejat]
    - [insolvent, insolvència, fallida, bancarrota, endeutat, morós, morositat, fallit, concursat, arruïnat]
- id: ca.money.profitable
  poles:
    - [rendible, rendibilitat, lucratiu, profitós, profitosament, productiu, productivament, fructífer, beneficiós,
       rendiment, rendibilitzar, viable, remunerador, fructuós]
    - [deficitari, ruïnós, improductiu, infructuós, infructuosament, inviable, inviabilitat, onerós, antieconòmic]
- id: ca.money.gross
  only_near: [sou, salari, import, euro, ingrés, benefici, preu, pes, renda, producte, guany, marge, rendiment]
  poles:
    - [brut]
    - [net]
- id: ca.money.debt
  poles:
    - [endeutar, endeutament, deure, endeutat, dèbit, morositat, hipotecar, empenyorar]
    - [saldar, liquidar, liquidació, liquidatiu, amortitzar, amortització, condonar, condonació, quitar, quitació,
       quitança, quitament, desempenyorar, cancel·lar]
- id: ca.money.paid
  poles:
    - [pagat, abonat, saldat, liquidat, al corrent]
    - [impagat, impagament, pendent, endarrerit]
- id: ca.money.cash
  kind: scale
  poles:
    - [al comptat, en efectiu, en metàl·lic]
    - [a terminis, a crèdit, ajornat, fraccionat]
- id: ca.money.gift
  kind: scale
  poles:
    - [préstec, crèdit, prestar]
    - [regal, regalar, donació, donatiu, obsequi, subvenció]
- id: ca.money.fine
  poles:
    - [multa, sanció, penalització, càstig, multar, sancionar, sancionador, penalitzar, castigar, castigador, punir,
       punició]
    - [premi, recompensa, gratificació, guardó, premiar, recompensar, gratificar, guardonar, bonificar, incentiu]
- id: ca.money.tax
  poles:
    - [impost, tribut, taxa, gravamen, aranzel, gravar, tributar, tributació]
    - [subvenció, subsidi, ajut, ajuda, beca, subvencionar, bonificar]
- id: ca.money.supply
  kind: converse
  poles:
    - [oferta]
    - [demanda]
- id: ca.money.import
  kind: converse
  poles:
    - [importar, importació, importador]
    - [exportar, exportació, exportador]
- id: ca.money.wholesale
  poles:
    - [a l'engròs, majorista]
    - [al detall, minorista, detallista, detallisme]
- id: ca.money.boom
  poles:
    - [prosperitat, bonança, auge, expansió, puixança, apogeu, esplendor, creixement, florida, benestar, expansiu,
       eufòria, desenvolupament, progrés, recuperació]
    - [crisi, recessió, depressió, decadència, declivi, davallada, ruïna, estancament, ocàs, decaïment, recessiu, crac,
       col·lapse, contracció, desacceleració, penúria]
- id: ca.money.market
  poles:
    - [alcista, alça, a l'alça, puja, pujada]
    - [baixista, a la baixa, baixada, caiguda]
- id: ca.money.rate
  poles:
    - [fix, invariable, invariabilitat, constant, inalterable, inalterabilitat, immutable, immutabilitat, estable,
       establement]
    - [variable, variabilitat, canviant, fluctuant, oscil·lant, volàtil, mudable, inestable]
- id: ca.money.private
  poles:
    - [públic, estatal]
    - [privat, privadament, particular, particularitat]
- id: ca.money.privatise
  poles:
    - [privatitzar, privatització]
    - [nacionalitzar, nacionalització, estatalitzar, estatalització, municipalitzar, municipalització, expropiar,
       expropiació, expropiador]
- id: ca.money.generous
  poles:
    - [generós, generositat, esplèndid, desprès, magnànim, pròdig, altruista, altruisme, desinteressat,
       desinteressadament, generosament, munificència, liberalitat, caritatiu, filantròpic, desinterès, llarguesa,
       prodigalitat, magnanimitat, munífic, liberal, esplendidesa, despreniment, abnegat, abnegació]
    - [avar, avarícia, garrepa, gasiu, gasiveria, mesquí, mesquinesa, cobdiciós, cobdícia, egoista, egoisme, avariciós,
       avariciosament, interessat, interessadament, ranci, escanyapobres, usura, ronyós, escarransit, cobejança,
       cobejós, àvid, àvidament, avidesa, rapacitat, garreperia, sòrdid, agarrat]
- id: ca.money.luxury
  poles:
    - [luxe, luxós, sumptuós, sumptuosament, fastuós, ostentós, ostentosament, ostentació, opulent, pompós, pomposament,
       pompositat, luxosament, sumptuositat, magnificència, fastuositat]
    - [auster, austeritat, sobri, modest, humil, frugal, senzill, espartà, austerament, sobrietat, frugalitat,
       senzillesa]
- id: ca.money.paid-work
  poles:
    - [remunerat, retribuït, assalariat]
    - [voluntari, altruista, gratuït]
- id: ca.money.keep-refund
  poles:
    - [retornar, tornar, reemborsar, reemborsament, restituir, restitució, devolució, reintegrar, reintegració]
    - [retenir, retenció, confiscar, confiscació, embargar, embargament, requisar, apropiar, apropiació, decomissar,
       expropiar, expropiador, expropiació, usurpar, usurpador, usurpació, espoliar, espoliació]
- id: ca.money.insurer
  kind: converse
  poles:
    - [assegurador, asseguradora]
    - [assegurat, prenedor]
- id: ca.money.payer
  kind: converse
  poles:
    - [pagador]
    - [cobrador, perceptor, beneficiari]
- id: ca.money.heir
  kind: converse
  poles:
    - [heretar, hereu, legatari]
    - [llegar, testador, causant]
- id: ca.money.produce
  kind: converse
  poles:
    - [productor, producció, produir, fabricant]
    - [consumidor, consum, consumir]
- id: ca.money.invest
  poles:
    - [invertir, inversió, capitalitzar, capitalització]
    - [desinvertir, desinversió, descapitalitzar, descapitalització]
- id: ca.money.currency
  kind: scale
  poles:
    - [euro]
    - [dòlar]
    - [cèntim]
    - [pesseta]
    - [ien]
    - [ruble]
- id: ca.money.valuable
  poles:
    - [valuós, preuat, inestimable, preciós, preciositat, apreciat, valor, vàlua, incalculable, impagable, apreciable]
    - [insignificant, menyspreable, fútil, inservible, quincalla, insignificança]
- id: ca.money.overrate
  poles:
    - [sobrevalorar, sobrevaloració, sobreestimar, sobreestimació, magnificar, magnificació, exagerar, exageració,
       engrandir, engrandiment]
    - [infravalorar, infravaloració, subestimar, subestimació, menystenir, minimitzar, minimització, subvalorar]
- id: ca.money.economics
  poles:
    - [macroeconomia, macroeconòmic]
    - [microeconomia, microeconòmic]
- id: ca.money.own
  kind: scale
  poles:
    - [llogar, lloguer, arrendar, arrendament]
    - [comprar, compra, adquirir]
    - [vendre, venda]

- id: ca.money.levy-fine
  kind: scale
  verdict: review
  poles:
    - [impost, tribut, taxa, aranzel, gravamen, contribució, cànon]
    - [multa, sanció, penalització]
  examples:
    - {sentence: "Cal pagar la [[taxa]] abans del juny.", candidate: multa, verdict: review}
