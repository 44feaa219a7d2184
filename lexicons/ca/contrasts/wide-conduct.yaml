# Wide families of loose opposites, for pairs that no close contrast holds: conduct and manner. Model-written.
- id: ca.wide-conduct.limits
  verdict: review
  poles:
    - [acotar, acotat, circumscriure, coartar, condicional, condicionament, condicionar, condicionat, constrènyer,
       contenir, control, controlar, controlat, dominar, encotillar, escanyar, escàs, finit, limitació, limitar,
       limitat, moderar, racionament, racionar, reduït, refrenar, reprimir, restricció, restrictiu, restringir,
       restringit, supeditat]
    - [alliberació, alliberador, alliberar, ampliació, ampliar, ampliat, avantatjar, depassar, desbocar, descontrol,
       descontrolar, descontrolat, desenfrenat, desfermar, eixamplar, estendre, excedir, flexibilitzar, il·limitat,
       immens, inacabable, incalculable, incommensurable, incomptable, incondicional, incondicionalment, incontenible,
       incontrolable, inesgotable, infinit, infinitament, infinitat, ingovernable, innombrable, liberalització,
       liberalitzar, llibertat, obrir, sobrepassar, superació, superar, ultrapassar]
- id: ca.wide-conduct.licence
  verdict: review
  poles:
    - [accedir, acceptació, acceptar, acceptat, acreditació, acreditar, adjudicació, adjudicar, admissible, admissió,
       anuència, aprovació, aprovar, aquiescència, assentir, assignació, assignar, atorgament, atorgar, atorgat,
       autorització, autoritzar, autoritzat, beneplàcit, capacitació, capacitar, certificació, certificar, concedir,
       concessió, conferir, confirmació, confirmar, consentiment, consentir, consentit, constitucional,
       constitucionalment, convalidar, corroborar, decretar, despenalitzar, dispensar, donar, efectiu, establir,
       facilitador, facilitar, facultar, habilitació, habilitar, homologar, implantació, implantar, implementació,
       implementar, instauració, instaurar, instituir, introduir, legal, legalitat, legalitzar, legalment, legislar,
       legitimitat, legítim, legítimament, licitud, llicència, lícit, mantenir, normatiu, operatiu, permetre, permissió,
       permès, permís, possibilitar, promulgació, promulgar, ratificació, ratificar, reafirmar, reconèixer, refermar,
       reglamentari, reglat, reinstaurar, restabliment, restablir, revalidar, sancionar, tolerar, tolerat, validació,
       validar, validesa, vigent, vigència, vistiplau, vàlid, vènia]
    - [abjurar, abolició, abolir, anul·lació, anul·lar, anul·lat, caducar, caducat, caducitat, cancel·lació, cancel·lar,
       censurar, clandestí, declinar, delictiu, denegació, denegar, derogació, derogar, derogat, desacreditar,
       desautoritzar, desconvocar, desdir, desestimació, desestimar, desmantellament, desmantellar, eliminar, eradicar,
       erradicació, erradicar, expirat, extingit, fraudulent, furtiu, il·legal, il·legalitat, il·legalitzar,
       il·legalment, il·legitimitat, il·legítim, il·lícit, impedir, incapacitació, incapacitar, inconstitucional,
       inconstitucionalitat, inhabilitació, inhabilitar, inhibitori, interdicció, interdicte, invalidar, invalidat,
       invàlid, irregular, negativa, nul, nul·litat, obsolet, pirata, prescrit, prohibició, prohibir, prohibit,
       proscrit, proscriure, punible, rebuig, rebutjar, rebutjat, recusar, refusar, refusat, refús, reprimir, repudiar,
       repulsa, rescindir, rescindit, rescissió, restringir, retirar, retractar, revocació, revocar, revocat, supressió,
       suprimir, veda, vedar, vedat, vençut, vet, vetar, vetat]
- id: ca.wide-conduct.breadth
  verdict: review
  poles:
    - [abundant, acostumat, ampli, assidu, assíduament, col·lectiu, comunament, comú, dominant, freqüent, freqüentment,
       general, generalització, generalitzar, generalitzat, generalment, generalíssim, genèric, genèricament, global,
       globalitzat, globalment, habitual, habitualment, hegemònic, imperant, imperar, majoria, majoritari,
       majoritàriament, normal, normalment, ordinari, periòdic, periòdicament, predominant, predominar, preponderant,
       prevalent, prevaler, quotidià, recurrent, reincident, reiteradament, reiterat, repetidament, repetit, rutinari,
       sistemàtic, sistemàticament, sovint, sovintejat, típic, típicament, universal, universalment, usual, usualment]
    - [atípic, aïllat, concret, concretament, concretar, desacostumat, detallat, episòdic, escàs, especialment,
       especificació, especificar, específic, específicament, esporàdic, esporàdicament, estrany, excepcional,
       excepcionalment, extraordinari, extraordinàriament, inaudit, individual, infreqüent, inhabitual, insòlit,
       inusitat, inusual, inèdit, localitzat, localment, marginal, minoria, minoritari, ocasional, ocasionalment,
       particularitat, particularitzar, particularment, personalitzat, puntual, puntualment, rarament, residual,
       singularitat, subordinat, únic]
- id: ca.wide-conduct.simplicity
  verdict: review
  poles:
    - [accessible, aclaridor, aclarir, arcaic, assequible, bàrbar, bàsic, bàsicament, còmode, desembolicar, elemental,
       entenedor, facilitador, facilitar, facilitat, facilíssim, factible, fàcil, fàcilment, inicial, introductori,
       lleuger, planer, primitiu, primitivisme, reduccionista, rudimentari, salvatge, senzill, senzillament, senzillesa,
       simple, simplement, simplicitat, simplificació, simplificar, simplista, tosc]
    - [ardu, avançat, civilització, civilitzat, complex, complexament, complexitat, complicació, complicar, complicat,
       costós, dificultar, dificultat, dificultós, difícil, difícilment, embolicar, embullar, enredar, enrevessat,
       espinós, feixuc, intricat, laberíntic, laboriós, modern, penosament, penós, problemàtic, refinat, sofisticació,
       sofisticat, àrduament]
- id: ca.wide-conduct.decency
  verdict: review
  poles:
    - [addicte, adepte, admirable, cast, castedat, cavallerós, constant, continència, decent, decorós, decència,
       decòrum, desapassionat, devot, digne, dignitat, edificant, enaltiment, encomiable, equitat, equitatiu, equànime,
       escrupolós, exemplar, fama, fidel, fidelitat, fidelment, fidelíssim, glòria, honest, honestament, honestedat,
       honor, honorabilitat, honorable, honra, honradament, honradesa, honrat, honrós, imparcial, imparcialitat,
       incondicional, incorrupte, incorruptible, insubornable, integritat, irreprensible, irreprotxable, justament,
       justícia, lleial, lleialment, lleialtat, lloable, llustre, merescut, meritori, moral, moralitat, moralment,
       neutral, neutralitat, noble, noblesa, objectiu, objectivament, objectivitat, orgull, prestigi, probe, probitat,
       pudor, pudorós, puresa, púdic, recat, recte, rectitud, renom, reputació, respectable, venerable, virginal,
       virtuosament, virtut, virtuós, ètic, èticament, íntegre]
    - [abjecció, abjecte, abusiu, afront, amoral, arbitrari, arbitrarietat, arbitràriament, baixesa, baldó, censurable,
       concupiscència, corrompre, corromput, corrupció, corrupte, degenerat, degradant, delictiu, denigrant, depravació,
       depravat, desafecte, desaprensiu, descrèdit, deshonest, deshonestedat, deshonor, deshonra, deshonrar, deshonrat,
       desigualtat, deslleial, deslleialtat, desprestigi, desvergonyiment, disbauxa, discriminatori, esbiaixat,
       escabrós, escandalós, estafador, estigma, favoritisme, fraudulent, ignominiós, ignomínia, immoral, immoralitat,
       impudícia, impúdic, indecent, indecència, indigne, indignitat, infame, infidel, infidelitat, infàmia, inic,
       iniquitat, injust, injustament, injustícia, lasciu, lascívia, libidinós, llibertinatge, llibertí, llicenciós,
       luxuriós, luxúria, menyspreable, murri, nepotisme, obscenitat, obscè, oprobi, parcial, parcialitat, parcialment,
       partidista, pecaminós, pecat, perfídia, perjur, pervers, perversió, procacitat, promiscu, pèrfid, renegat,
       reprovable, sensual, subjectiu, tendenciós, trair, trampós, trapella, traïció, traïdor, traïdorament, traïdoria,
       trànsfuga, venal, vergonya, vergonyós, vici, viciós, vil, vilesa]
- id: ca.wide-conduct.activity
  verdict: review
  poles:
    - [acció, actiu, activament, activar, activitat, agitar, aplicat, atrafegat, avivar, bellugadís, bellugar,
       belluguet, brandar, catalitzador, catalitzar, circulació, circular, despertar, desplaçament, desplaçar, diligent,
       diligència, dinamisme, dinamització, dinamitzador, dinamitzar, dinàmic, emprenedor, enfeinat, enèrgic,
       enèrgicament, esforç, esforçat, estimulació, estimular, feinejar, feiner, hiperactiu, impulsar, infatigable,
       iniciativa, laborar, laboriosament, laboriositat, laboriós, mobilitat, mogut, moure, moure's, movedís, moviment,
       mòbil, ocupat, operatiu, oscil·lació, oscil·lar, pencaire, pencar, proactiu, reactivar, remoure, sacsejar,
       traslladar, trasllat, treball, treballador, treballar, tràfec, vivaç]
    - [accídia, adormir, apàtic, aturador, aturar, aturat, contemplatiu, desactivar, descans, descansar, desvagat,
       desídia, dropo, encallat, ensopiment, estacionar, estacionari, estancat, estatisme, estàtic, estàticament, fix,
       fixesa, frenar, gandul, gandulejar, ganduleria, immobilisme, immobilitat, immobilitzar, immòbil, inacció,
       inactiu, inactivitat, inamovible, indolent, indolència, inert, inhibició, inhibidor, inhibir, inoperant, inèrcia,
       letargia, letàrgic, lleure, mandra, mandrejar, mandrós, oci, ociositat, ociós, paralitzar, paralitzat, parar,
       parat, passiu, passivament, passivitat, peresa, peresós, petrificat, quiet, quietud, reposar, reprimir, repòs,
       sedentari, vacances, vagar]
- id: ca.wide-conduct.advance
  verdict: review
  poles:
    - [alleujament, alleujar, apogeu, ascens, auge, avanç, avançament, avançar, avançat, avenç, benestar, bonança,
       brotar, capdavanter, civilitzat, creixement, desenvolupament, desenvolupat, emergent, emergència, endavant,
       esplendor, esplendorós, eufòria, evolucionar, evolucionat, evolució, expansiu, expansió, floració, florent,
       florida, florir, germinar, millor, millora, millorament, millorar, millorat, optimització, optimitzar,
       perfeccionament, perfeccionar, progressar, progressió, progrés, prosperar, prosperitat, pròsper, puixant,
       puixança, punter, reactivació, reactivar, rebrotar, recuperació, recuperat, regeneració, regenerar, rellançar,
       remetre, remissió, renéixer, ressorgiment, ressorgir, ressuscitar, reverdir, revifalla, revifar, reviscolar,
       revitalització, revitalitzar, reviure, sanejament, sanejar]
    - [agonitzar, agreujament, agreujat, aguditzar, apagar, assecar, caiguda, col·lapse, contracció, crac, crisi,
       davallada, decadent, decadència, decaure, decaïment, declinant, declinar, declivi, defallir, degeneració,
       degenerar, degenerat, degradació, degradar, depressió, desacceleració, deterioració, deteriorament, deteriorar,
       deteriorat, empitjorament, empitjorar, empitjorat, empobrir, endarreriment, endarrerit, enrere, ensorrament,
       estancament, estancar, exacerbar, involució, llanguir, malmetre, marcir, moribund, morir, ocàs, pansir, penúria,
       pitjor, primitiu, recaiguda, recessiu, recessió, reculada, recular, regressiu, regressió, replegar, retardat,
       retrocedir, retrocessió, retrocés, rudimentari, ruïna, ruïnós, subdesenvolupament, subdesenvolupat]
- id: ca.wide-conduct.rise
  verdict: review
  poles:
    - [accentuar, acreixement, acrescut, acréixer, acumular, aflorar, agreujar, aguantar, aixecament, aixecar, alcista,
       alçament, alçar, ampliació, ampliar, amplificador, amplificar, apujar, arborar, ascendent, ascendir, ascens,
       ascensional, ascensió, augment, augmentar, augmentat, creixement, creixent, creixença, créixer, disparar, dreçar,
       elevació, elevar, emergir, emersió, enarborar, encariment, encarir, encimbellar, enfilada, enfilar, engrandir,
       engreixar, engrossir, enlairar, escalada, escalar, estendre, expandir, expansiu, expansió, exponencial, flotació,
       flotant, flotar, grimpar, hissar, increment, incrementar, incrementat, inflació, inflar, intensificació,
       intensificar, maximitzar, multiplicació, multiplicar, proliferació, proliferar, puja, pujada, pujant, pujar,
       reflotar, reforçament, reforçar, remuntar, repunt, repuntar, resistir, revaloració, revalorar, revaloritzar,
       revifada, sosteniment, sostenir, sumar, sumaríssim, surar]
    - [abaixar, abaratiment, abaratir, abatre, acotar, afluixar, afonar, ajupir, amainar, aprimar, arriar, atenuar,
       baixada, baixant, baixar, baixista, caiguda, capbussar, caure, col·lapsar, contraure, davallada, davallant,
       davallar, decaure, declinar, decreixement, decreixent, decréixer, deflació, depreciació, depreciar, descendent,
       descendir, descens, desplomar, devaluació, devaluar, disminució, disminuir, disminuït, empetitir, encongir,
       enfonsament, enfonsar, enrunar, ensorrar, escapçar, escurçar, esfondrament, esfondrar, estimbar, immersió,
       inclinació, inclinar, limitar, minimitzar, minorar, minva, minvant, minvar, minvat, mitigar, moderar, naufragar,
       precipitar, rebaixa, rebaixar, recessiu, recular, reducció, reductor, reduir, reduït, regressiu, restar,
       restringir, retallada, retallar, retraure, retrocés, sotsobrar, submergir, submersió]
- id: ca.wide-conduct.keeping
  verdict: review
  poles:
    - [aconseguir, acumular, adquirir, adquisició, apilar, aprofitament, aprofitar, arxivament, arxivar, atresorar,
       conservació, conservar, conservat, custodiar, desar, descobridor, descobriment, descobrir, detectar, economia,
       economitzar, emmagatzemament, emmagatzemar, emprar, estalvi, estalviador, estalviar, explotar, guany, guanyar,
       guardar, localització, localitzar, manteniment, mantenir, obtenció, obtenir, optimitzar, perpetuar, possessió,
       preservació, preservar, reciclar, recobrar, recuperació, recuperar, rendibilitzar, reservar, retenció, retenir,
       retrobament, retrobar, reutilització, reutilitzar, salvaguardar, servar, trobada, troballa, trobar, usar,
       utilització, utilitzar]
    - [abandonament, abandonar, arraconar, balafiar, bandejar, cessió, consumir, desaprofitament, desaprofitar,
       desaprofitat, descartar, desemborsar, desestimar, despendre, despesa, despossessió, desprendre, destruir,
       dilapidar, dissipar, eliminar, escampar, esgotar, exhaurir, extraviament, extraviar, fondre, gastar, llençar,
       malbaratament, malbaratar, malgastador, malgastar, malversar, perdre, perdut, privació, prodigar, pèrdua,
       rebutjar, repartir, suprimir]
- id: ca.wide-conduct.adding
  verdict: review
  poles:
    - [abastar, abraçar, addicional, addicionalment, addicionar, addició, adjunt, adjuntar, afegir, agregació, agregar,
       agregat, annex, annexar, clavar, col·locació, col·locar, complementar, comprendre, contenir, encabir, encastar,
       englobar, entaforar, ficar, implantació, implantar, incloent, incloure, inclusiu, inclusió, inclòs, incorporació,
       incorporar, incrustar, injectar, inserció, inserir, integrar, intercalar, introducció, introduir, posar, suma,
       sumar, sumaríssim, suplementar]
    - [apartar, arrencar, bandejar, deduir, descartar, descomptar, desenterrar, discriminar, eliminar, exceptuar,
       excloent, excloure, exclusiu, exclusivitat, exclusió, exclòs, expulsar, extirpar, extracció, extraure, extreure,
       llevar, marginar, obviar, ometre, omissió, prescindir, resta, restar, retallar, retirar, sostracció, sostreure,
       subtracció, suprimir, traure, treure, vetar]
- id: ca.wide-conduct.arrival
  verdict: review
  poles:
    - [accedir, accés, acudir, aflorar, aparegut, aparició, aparèixer, arribada, arribar, assistir, assistència,
       brollar, comparèixer, concórrer, despuntar, eclosió, emergir, endinsar, entrada, entrar, ficar, infiltració,
       infiltrar, ingressar, ingrés, introduir, irrompre, néixer, penetració, penetrar, perdurar, permanència, personar,
       present, presència, quedar, reaparèixer, residir, ressorgir, restar, romandre, sorgiment, sorgir, venir, vinguda]
    - [abandonament, abandonar, absent, absentar, absentisme, absentista, absència, desaparegut, desaparició,
       desaparèixer, desembarcar, deserció, desertar, dissipar, eixida, eixir, emigrar, escapada, escapar, escapolir,
       esfumar, esvair, esvaïment, evacuar, evadir, evanescència, evaporar, extinció, extingir, faltar, fondre's,
       fugida, fugir, incompareixença, mancar, marxar, partida, partir, sortida, sortir, volatilitzar]
- id: ca.wide-conduct.assent
  verdict: review
  poles:
    - [abonar, acceptar, acord, acordar, acordat, acreditació, acreditar, adherir, adherit, adhesió, advocació, advocar,
       afirmació, afirmar, afirmatiu, afirmativament, afí, ajudar, al·legació, al·legar, apadrinar, aplaudir, aprovar,
       argumentar, assegurar, assentiment, asserció, asseverar, avalar, avenir, avinent, avinença, basar, certificació,
       certificar, coincidir, coincidència, compartir, compenetració, comprovació, comprovar, concert, concertat,
       concordança, concordar, concorde, confessar, confessió, confirmació, confirmar, conforme, conformement,
       conformitat, confés, consens, consensuar, consensuat, consonància, constatar, convalidar, conveni, convenir,
       corroborar, declaració, declarar, defensar, demostració, demostrar, emparar, entesa, favorable, fonamentació,
       fonamentar, harmonia, justificació, justificar, mantenir, pactar, pactat, pacte, patrocinar, propugnar, provar,
       raonament, raonar, ratificació, ratificar, reafirmar, recolzament, recolzar, reconèixer, refermar, revalidar,
       revelador, revelar, sancionar, secundar, simpatitzar, sintonia, solidaritzar, sosteniment, sostenir, subscriure,
       suport, sustentar, testificar, unanimitat, unànime, unànimement, validació, validar, verificació, verificar]
    - [abjurar, anul·lació, anul·lar, atacar, boicotejar, callar, cancel·lació, cancel·lar, combatre, conflicte,
       contenciós, contestació, contestar, contradir, contrari, contrariar, controvertit, controvèrsia, desacord,
       desaprovació, desaprovar, desautoritzar, desavinença, desconvocar, desdir, desfavorable, desmentida,
       desmentiment, desmentir, diferència, disconforme, disconformitat, discordant, discordança, discrepar,
       discrepància, discòrdia, disputa, dissens, dissensió, dissentir, dissident, dissidència, dissonància, divergir,
       divergència, enfrontat, falsar, impugnació, impugnar, invalidar, litigar, litigi, negació, negatiu, negativament,
       objecció, objectar, obstaculitzar, ocultar, oposar, oposició, polèmic, polèmica, pugna, qüestionar, rebatre,
       rebutjar, recusar, refusar, refutació, refutar, renegar, renyina, reprovar, rescindir, rescissió, retractar,
       revocar, revocat]
- id: ca.wide-conduct.acquittal
  verdict: review
  poles:
    - [absoldre, absolt, absolució, advocació, advocar, amnistia, amnistiar, apologia, clemència, condonar, defensa,
       defensar, defensor, disculpa, disculpar, exculpació, exculpar, excusa, excusar, eximir, exoneració, exonerar,
       gratificació, gratificar, guardonar, guardó, incentiu, indulgència, indult, indultar, innocent, innocència,
       justificació, justificar, perdonar, perdó, premi, premiar, recompensa, recompensar, remissió, sobreseure,
       sobreseïment]
    - [acusació, acusador, acusar, castigar, condemna, condemnar, convicte, criminalització, criminalitzar, culpa,
       culpabilitat, culpabilitzar, culpable, culpar, càstig, delatar, denunciar, denúncia, encausar, escarment,
       imputació, imputar, incriminar, inculpació, inculpar, multa, multar, penalització, penalitzar, penar, processar,
       punició, rancúnia, represàlia, responsabilitzar, retret, retreure, revenja, revenjar, sancionar, sanció,
       sentenciar, venjança, venjar, venjatiu]
- id: ca.wide-conduct.courage
  verdict: review
  poles:
    - [agosarament, agosarat, aplom, ardidesa, ardit, arriscat, atreviment, atrevir, atrevit, audaç, audàcia, brau,
       bravesa, bravura, braó, categòric, categòricament, contundent, contundència, convençut, coratge, coratjós,
       decididament, decidit, decisió, descaradament, descarat, desimbolt, desimboltura, desinhibit, desvergonyiment,
       desvergonyit, determinació, determinat, enteresa, enèrgic, enèrgicament, esforçat, estrenu, expansiu, expeditiu,
       extraversió, extravertit, ferm, fermesa, gallardia, gosadia, gosar, heroic, heroisme, heroïcitat, intrepidesa,
       intrèpid, resolut, resolutiu, sociable, taxatiu, temerari, valent, valentament, valentia, valerós, valor]
    - [acoquinat, acovardir, acovardit, ambigu, apocat, aprensió, arronsar, atemorit, basarda, covard, covardament,
       covardia, dubitatiu, dubtós, encongit, erràtic, esglai, espant, espantadís, espantat, esporuguit, esquiu,
       feredat, indecisió, indecís, insegur, introversió, introvertit, irresolut, paüra, por, poruc, pusil·lanimitat,
       pusil·lànime, pànic, retraïment, retret, tebi, temerós, temor, temorenc, temorós, timidesa, témer, tímid,
       vacil·lació, vacil·lant, vergonya, vergonyós]
- id: ca.wide-conduct.modesty
  verdict: review
  poles:
    - [auster, austerament, austeritat, discreció, discretament, espartà, familiar, familiaritat, frugal, frugalitat,
       humil, humilitat, humilment, informal, moderació, modest, modestament, modèstia, planer, prudència, reserva,
       senzill, senzillesa, sobri, sobrietat, submís]
    - [altiu, altivesa, altívol, ampul·lós, arrogant, arrogància, barroc, cerimoniós, cregut, cridaner, envanir,
       envanit, escandalós, estarrufar, estarrufat, fanfarró, fast, fastuós, fatu, fatuïtat, fatxenda, fatxenderia,
       grandiloqüent, immodèstia, imprudència, indiscreció, indiscret, insolència, jactanciós, jactància, luxe,
       luxosament, luxós, magnificència, majestuós, opulent, orgull, orgullós, ostentació, ostentós, pedanteria,
       petulant, petulància, pompa, pompós, prepotent, prepotència, presumit, presumpció, presumptuós, pretensiós,
       recarregat, solemne, solemnitat, sumptuós, supèrbia, ufana, ufà, urc, vanaglòria, vanitat, vanitós, xafarder]
- id: ca.wide-conduct.reason
  verdict: review
  poles:
    - [alerta, argumentat, assenyadament, assenyat, cartesià, caut, cautela, cautelosament, cautelós, circumspecció,
       circumspecte, coherent, coherència, compatible, comprensible, concordant, congruent, congruència, connex,
       conseqüent, conseqüentment, consistent, consistència, cordura, discreció, entenimentat, fonamentat, fundat,
       judici, justificable, justificat, lucidesa, lògic, lògica, lògicament, lúcid, meditació, meditat, merescut,
       mirament, motivat, objectiu, objectivament, plausible, ponderació, ponderat, pragmàtic, precaució, prevenció,
       previngut, previsió, previsor, prudent, prudentment, prudència, pràctic, racional, racionalitat, raonable,
       raonablement, raonat, realisme, realista, reflexionar, reflexiu, reflexió, responsabilitat, responsable, rumiar,
       sensat, sensatesa, seny, vigilant, vigilància]
    - [aberrant, absurd, absurdament, absurditat, agosarat, alienat, arrauxat, arravatament, bogeria, boig, confiat,
       contradicció, contradictori, delirant, deliri, demencial, dement, demència, desbaratat, desequilibrat,
       desgavellat, desprevingut, despropòsit, desraonat, desvari, disbarat, eixelebrat, embogit, esbojarrat,
       estupidesa, fantasiós, foll, follia, forassenyat, guillat, idealisme, idealista, il·lògic, il·lús, immerescut,
       impetuós, imprevisió, imprudent, imprudentment, imprudència, impuls, impulsiu, impulsivitat, incaut, incoherent,
       incoherència, incomprensible, incongruent, incongruència, inconnex, inconscient, inconsistent, inconsistència,
       infundat, injustificable, injustificat, insensat, insensatesa, irracional, irracionalitat, irreflexiu,
       irreflexió, irresponsabilitat, irresponsable, lleugeresa, neciesa, ofuscació, orat, paradoxal, paradoxalment,
       precipitació, precipitat, quimèric, rampell, rauxa, romàntic, somiador, temerari, temeritat, temeràriament,
       utòpic, visionari, ximpleria]
- id: ca.wide-conduct.openness
  verdict: review
  poles:
    - [accessible, aclamat, afamat, aflorar, airejar, anunciar, aparent, apreciable, celebrat, celebritat, clar,
       claríssim, conegut, confessar, consagrat, cèlebre, delatar, demostració, demostrar, denotar, desbloquejar,
       descloure, descobridor, descobriment, descobrir, desemmascarar, despullar, destapar, desvelar, desvetllar,
       detectable, difondre, difusió, distingit, divulgació, divulgador, divulgar, divulgat, emblemàtic, eminent,
       eminentment, ensenyar, esbombar, escenificar, evidenciar, evident, exhibició, exhibir, explícit, explícitament,
       exposar, exposició, exprés, exterioritzar, fama, familiar, familiaritat, famosíssim, famós, identificat,
       inaugurar, insigne, llegendari, manifest, manifestar, mediàtic, mostra, mostrar, mític, notori, notorietat,
       obertament, obertura, obrir, observable, ostensible, ostensiblement, ostentació, ostentar, palesar, palpable,
       palès, patent, perceptible, popular, popularment, pregonar, presentar, prestigiós, proclamació, proclamar,
       publicació, publicar, publicitat, públic, públicament, reconegut, reflectir, renom, renomenat, reobertura,
       reobrir, reputació, reputat, revelació, revelador, revelar, tangible, transparent, transparentar, transparència,
       traslluir, ventilar, visibilitat, visibilització, visibilitzar, visible, visiblement, vistent]
    - [abrigar, amagar, amagat, amagatall, anonimat, anònim, anònimament, barrar, bloquejar, callar, camuflar, camuflat,
       camuflatge, censurar, clandestinament, clandestinitat, clandestí, clausurar, clausurat, cloure, cobrir,
       confidencial, confidencialitat, desapercebut, desconegut, disfressar, dissimulació, dissimular, dissimulat,
       eclipsar, embolcallar, emmascarar, encobert, encobriment, encobrir, enterrament, enterrar, furtiu, furtivament,
       hermètic, ignorat, ignot, imperceptible, implícit, implícitament, inadvertit, inapreciable, incògnit,
       indetectable, invisibilitat, invisibilitzar, invisible, inèdit, irrellevant, latent, marginal, oblidat, obscur,
       ocult, ocultació, ocultar, precintar, privacitat, privadament, privat, recobriment, recobrir, recòndit, revestir,
       secret, secretament, secretisme, segellar, sigil, silenciar, sobreentès, soterrament, soterrar, soterrat,
       subreptíciament, tancament, tancar, tapadora, tapar, tàcit, tàcitament, velar, íntim, íntimament]
- id: ca.wide-conduct.knowledge
  verdict: review
  poles:
    - [alfabetitzat, aprendre, assabentar, assabentat, assimilació, assimilar, captació, captar, ciència, commemoració,
       commemorar, commemoratiu, comprendre, comprensió, coneixedor, coneixement, conscienciat, conscient, consciència,
       conèixer, copsar, culte, cultivat, cultura, docte, dominar, educadament, educat, entendre, entenedor, erudició,
       erudit, estudiós, evocació, evocar, experiència, il·lustració, il·lustrat, informat, instrucció, instruït,
       llegit, lletrat, memoritzar, memòria, record, recordança, recordar, recordatori, remembrança, rememoració,
       rememorar, reminiscència, retenir, sabedor, saber, saberut, sapiència, savi, saviesa, sensibilitzat, versat,
       veterania]
    - [aliè, amnèsia, analfabet, analfabetisme, confondre, desaprendre, desconcert, desconeixedor, desconeixement,
       desconèixer, descuidar, desinformat, desmemoriat, desmemòria, ignorant, ignorar, ignorància, illetrat, imperícia,
       incomprensió, inconscient, inconsciència, inculte, incultura, inexperiència, malentès, malinterpretar, oblidar,
       oblit, obscurantisme]
- id: ca.wide-conduct.haste
  verdict: review
  poles:
    - [abruptament, abrupte, acceleració, accelerar, accelerat, activar, afanyar, agilitar, agilitat, agilitzar,
       amatent, anticipació, anticipadament, anticipar, anticipat, apressadament, apressar, apressat, avançament,
       avançar, aviat, brusc, bruscament, celeritat, corrents, cuita, cuitar, cuitat, diligent, enjorn, expeditiu,
       frenètic, fugaç, fulgurant, fulminant, immediat, immediatament, immediatesa, imminent, improvís, instantani,
       instantàniament, llampant, matinal, matiner, precipitació, precipitadament, precipitar, precipitat, precoç,
       precoçment, prematur, prematurament, pressa, prest, prestesa, primerenc, prompte, promptitud, rabent, rapidesa,
       ràpid, ràpidament, sobtadament, sobtat, trepidant, urgència, velocitat, veloç, veloçment, vertiginós, àgil,
       àgilment]
    - [ajornament, ajornar, ajornat, alentiment, alentir, alentit, calma, calmós, cançoner, demora, demorar,
       desacceleració, desaccelerar, diferir, diferit, dilació, endarreriment, endarrerir, endarrerit, entorpir,
       entreteniment, entretenir, escalonat, esglaonat, eventualment, feixuc, frenar, gansoner, gradual, gradualment,
       lent, lentament, lentitud, llunyà, mediat, moderadament, moratòria, paralitzar, parsimoniós, parsimònia, pausa,
       pausadament, pausat, posposar, postergació, postergar, progressiu, progressivament, pròrroga, retard, retardar,
       retardat, ronsa, ronsejar, tard, tardanament, tardança, tardar, tardà, tranquil·lament, trigar]
- id: ca.wide-conduct.length
  verdict: review
  poles:
    - [allargament, allargar, ampliar, ampul·lós, desenvolupar, detalladament, detallar, detallat, dilatar, dilatat,
       durador, estendre, eternitzar, exhaustiu, extens, extensament, inacabable, interminable, llarg, llargada,
       llargament, llargària, loquaç, minuciós, perllongar, prolix, prolongació, prolongar, prolongat, prorrogar,
       pròrroga, redundant, redundància, renovació, renovar, retòric, verbositat]
    - [abreujar, abreviar, acabar, acurtar, breu, breument, brevetat, cancel·lar, compendiar, concisió, concís,
       condensar, curt, escarit, escurçament, escurçar, esquemàtic, finalitzar, fugaç, laconisme, lacònic, limitar,
       reduir, resumir, resumit, retallar, sintetitzar, sintètic, somer, succint, sumari]
- id: ca.wide-conduct.fertility
  verdict: review
  poles:
    - [beneficiós, esplendorós, esponerós, exuberant, exuberància, fecund, fecundació, fecundar, fecunditat, feraç,
       fertilitat, fertilitzar, frondós, fructuós, fructífer, fèrtil, gemat, lucratiu, productiu, productivitat,
       profitós, prolífic, rendibilitat, rendibilitzar, rendible, rendiment, ubèrrim, ufana, ufanós, verdor, viable]
    - [antieconòmic, aridesa, deficitari, desèrtic, eixorc, eixorquia, erm, esterilitat, esterilitzar, estèril,
       improductiu, improductivitat, infecunditat, infertilitat, infructuós, infèrtil, inviable, marcit, musti, onerós,
       pansit, pelat, ressec, ruïnós, àrid]
- id: ca.wide-conduct.brightness
  verdict: review
  poles:
    - [aclaridor, aclarir, assolellat, brillant, brillantor, brillar, clar, claredat, clarejar, claror, claríssim,
       cridaner, cristal·lí, destacar, diafanitat, diàfan, enlluernador, enllumenar, esplendent, esplendor, excel·lir,
       fulgent, fulgor, il·luminació, il·luminar, il·luminat, llampant, llampegant, lluent, lluentor, lluir, llum,
       lluminositat, lluminària, lluminós, llustrós, lluïssor, límpid, nítid, radiant, refulgent, resplendent,
       resplendir, resplendor, rutilant, serè, sobresortir, translúcid, transparent, transparència, vistós, vitri]
    - [amagar, apagar, apagat, boirós, descolorit, deslluir, enfosquir, enfosquit, ennuvolat, entelat, entenebrir,
       enterbolit, esmorteït, fosc, fosca, foscor, fosquejar, llòbrec, mat, negror, negrós, nuvolós, núvol, obac,
       obscur, obscuritat, ombra, ombrejar, ombriu, ombrívol, opac, opacitat, penombra, pàl·lid, tapat, tempestuós,
       tenebra, tenebres, tenebrós, terbolesa, tèrbol]
- id: ca.wide-conduct.warmth
  verdict: review
  poles:
    - [acalorat, ardent, ardor, bullent, caldejar, calefacció, calent, calentor, calidesa, calor, calorós, candent,
       canícula, cremar, càlid, descongelació, descongelar, desgel, desglaç, desglaçar, escalfament, escalfar, escalfor,
       fondre, incandescent, liquar, reescalfar, roent, temperar, tòrrid, xafogor]
    - [congelació, congelar, fred, fredament, fredolic, fredor, fredorada, fresc, frescal, frescor, frigidesa, gebrat,
       gebre, gelar, gelat, gelor, glacial, glaç, glaçada, glaçar, glaçat, gèlid, polar, refredament, refredar,
       refredat, refrescar, refrigeració, refrigerar, solidificar]
- id: ca.wide-conduct.pleasing
  verdict: review
  poles:
    - [abellidor, abellir, acontentar, afany, agraciat, agradar, agradós, alegrar, ambicionar, anhel, anhelar, animació,
       animar, apetència, atracció, atractiu, atraient, atraure, atreure, bellesa, bonic, boniquesa, captació, captar,
       captivar, cobejar, cofoi, complagut, complaure, conformitat, confortar, conhort, consolació, consolar, content,
       delectar, deler, delir, delit, delitós, delícia, desig, desitjar, distreure, divertir, enardir, encant, encantar,
       encisador, encisar, encoratjar, engrescar, entreteniment, entretenir, entusiasmar, escaient, esperonar,
       estimulació, estimular, falaguer, fascinació, fascinar, formosor, formós, gentil, grat, gratificació,
       gratificant, gratificar, gràcia, il·lusionar, impulsar, incentivar, inspirar, interessar, irresistible, joliu,
       magnetisme, motivar, orgullós, plaent, plaer, plaure, realitzat, reconfortar, revifar, satisfacció, satisfactori,
       satisfactòriament, satisfer, satisfet, seducció, seduir, temptació, temptador, temptar, voler, xamós, ànsia]
    - [abatre, aclaparador, aclaparar, afligir, afligit, allunyar, amargar, amoïnar, apesarar, atabalar, aversió,
       avorrir, cansar, contrariar, contrariat, contristar, decebedor, decebre, decebut, decepció, defraudar, deprimir,
       desagradar, desanimar, desconsolar, descontent, descontentament, descoratjar, desencantat, desencoratjar,
       desenganyat, desil·lusionar, desil·lusionat, desincentivar, desmoralitzar, desmotivar, desplaent, desplaure,
       destorbar, disconforme, disgust, disgustar, disgustat, dissuadir, empipar, emprenyar, enfadar, enfonsament,
       enfonsar, entristir, enutjar, espantar, fastigosament, fastiguejar, fastigós, foragitar, frenar, frustració,
       frustrar, frustrat, fàstic, horror, importunar, inapetència, incomodar, insatisfacció, insatisfactori,
       insatisfet, irritació, irritar, lleig, lletgesa, lletjor, malcontent, malestar, marejar, molestar, monstruositat,
       mortificar, nauseabund, nàusea, oiós, queixós, rebutjar, refusar, repel·lent, repel·lir, repugnant, repugnància,
       repulsiu, repulsió]
- id: ca.wide-conduct.obedience
  verdict: review
  poles:
    - [acatament, acatar, acomplert, acompliment, acomplir, ajustament, ajustar, atenir, cenyir, complidor, compliment,
       complir, conformar, conformista, disciplina, disciplinat, docilitat, dòcil, executar, mansuet, mansuetud, manyac,
       obedient, obedientment, obediència, obeir, obeït, observant, observança, observar, rendició, resignació,
       resignar, resignat, respectar, satisfer, seguir, sotmetiment, sotmetre, sotmetre's, sotmès, submissió, submís,
       subordinació]
    - [amotinar, amotinat, contestatari, contravenció, contravenir, desacatament, desacatar, desafiament, desafiar,
       desatendre, desobedient, desobediència, desobeir, díscol, incomplert, incompliment, incomplir, inconformista,
       indisciplina, indisciplinat, indocilitat, indomable, indòcil, indòmit, infracció, infractor, infringir,
       insubmissió, insubmís, insubordinació, insurgent, insurrecció, insurrecte, motí, protestar, rebec, rebel,
       rebel·lar, rebel·lia, rebel·lió, refractari, revolta, revoltar, revoltós, saltar, sedició, sediciós, sublevar,
       transgredir, transgressió, transgressor, trencar, violació, violar, vulneració, vulnerar]
- id: ca.wide-conduct.innovation
  verdict: review
  poles:
    - [actual, avantguardista, contemporani, contemporàniament, creatiu, emergent, estrenat, flamant, fresc, futurista,
       imaginatiu, incipient, innovació, innovador, innovar, inèdit, modern, modernament, modernitat, nou, nounat,
       novament, novell, novetat, novíssim, original, originalitat, originalment, pioner, recent, recentment,
       reformador, reformista, renovador, renovat, revolucionari, rupturista, transformador, transgressor, trencador]
    - [anacrònic, ancestral, ancorat, antic, antigament, antiguitat, antiquat, antiquíssim, arcaic, arcaisme, arnat,
       atàvic, caduc, caducat, carrincló, clàssic, conservador, continuista, convencional, costumista, decimonònic,
       desfasat, envellit, estereotipat, immemorial, immobilisme, immobilista, inveterat, medieval, mil·lenari,
       obsolescència, obsolet, prehistòric, pretèrit, primitiu, ranci, remot, repetitiu, rutinari, secular, suat,
       tradicional, tradicionalment, tradició, tronat, tòpic, usat, vell, vetust]
- id: ca.wide-conduct.wholeness
  verdict: review
  poles:
    - [absolut, absolutament, acabat, cabal, complert, complet, completament, completar, completesa, concloure, conjunt,
       culminar, culminat, enllestit, enter, enterament, exemplar, finalitzat, global, globalitat, ideal, immaculat,
       immillorable, impecable, incòlume, indemne, indivís, intacte, integral, integritat, irreprotxable, perfecció,
       perfectament, perfecte, ple, plenament, plenitud, rotund, rotundament, rotunditat, sencer, total, totalitat,
       totalment, ultimar, íntegrament, íntegre]
    - [anomalia, atrotinat, avariat, començat, danyat, defecte, defectuós, deficient, deficiència, destrossat,
       deteriorat, esbocinat, espatllat, esquerdat, esquinçat, fallada, fraccionari, fracció, fragment, fragmentari,
       imperfecció, imperfectament, imperfecte, inacabat, incomplet, incompletament, inconclús, iniciat, malmès,
       malparat, mancat, mutilat, parcial, parcialitat, parcialment, pendent, porció, romput, tara, tarat, trencat,
       tros, truncat]
- id: ca.wide-conduct.fullness
  verdict: review
  poles:
    - [abarrotat, atapeït, atestat, complet, concorregut, curull, dotat, embotit, emplenar, farciment, farcir, farcit,
       freqüentat, habitar, habitat, inundar, massificat, multitudinari, ocupar, ocupat, omplert, omplir, ple,
       plenament, plenitud, pletòric, poblament, poblar, poblat, populós, posseir, possessió, posseïdor, proveït,
       reblert, reblir, reblit, replet, sadollar, saturació, saturar, saturat, sobreeixint, tenir, tinença, transitat]
    - [buidar, buidat, buidatge, buidor, carència, desert, deshabitat, desocupar, desocupat, despoblar, despoblat,
       despossessió, desproveït, esgotar, evacuar, exhaurir, exhaurit, faltar, freturar, lliure, manca, mancança,
       mancar, mancat, privació, solitari, vacant, vacu, vacuïtat]
- id: ca.wide-conduct.tolerance
  verdict: review
  poles:
    - [benigne, benèvol, comprensiu, comprensió, condescendent, condescendència, dialogant, docilitat, dòcil, estoic,
       flexibilitat, flexible, indulgent, indulgència, lax, laxitud, liberal, lleuger, mal·leable, manejable, obertura,
       pacient, pacientment, paciència, permissiu, permissivitat, raonable, raonablement, relaxat, resignat, sofert,
       suau, tolerant, tolerància, tou, transigència]
    - [autoritari, caparrut, contumàcia, dogmatisme, dogmàtic, draconià, estrictament, estricte, exigent, exigència,
       fanatisme, fanàtic, fonamentalista, frisós, impacient, impacientar, impacientment, impaciència, inflexibilitat,
       inflexible, integrista, intolerant, intolerància, intransigent, intransigència, neguitós, obstinació,
       obstinadament, obstinat, pertinaç, puritanisme, purità, rebec, recalcitrant, repressiu, restrictiu, rigidesa,
       rigor, rigorosament, rigorós, rígid, sectari, sectarisme, sever, severament, severitat, taxatiu, tossudament,
       tossuderia, tossut]
- id: ca.wide-conduct.intent
  verdict: review
  poles:
    - [calculat, conscient, conscientment, deliberació, deliberadament, deliberat, dolós, expressament,
       intencionadament, intencional, intencionalitat, intencionat, intenció, meditat, pensat, planejament, planejar,
       planejat, planificació, planificar, planificat, premeditació, premeditat, preparació, preparar, preveure,
       previsió, sistemàtic, sistemàticament, volgudament, volgut, voluntari]
    - [accident, accidental, accidentalment, aleatori, aleatòriament, atzar, atzarós, casual, casualitat, casualment,
       fortuït, imprevisió, imprevist, improvisació, improvisar, improvisat, impulsiu, inadvertit, inconscient,
       inconscientment, involuntari, involuntàriament]
- id: ca.wide-conduct.noise
  verdict: review
  poles:
    - [aldarull, avalot, baluern, bramar, brogit, bullici, bullícia, clamor, comunicatiu, cridaner, cridar, cridòria,
       crit, eixordador, eloqüent, eloqüència, enrenou, ensordidor, escridassar, escàndol, estrepitosament, estrepitós,
       estrident, estridència, estrèpit, expansiu, fragor, fressa, gatzara, guirigall, loquacitat, loquaç, parlador,
       rebombori, renou, retronar, sonor, sonoritat, soroll, sorollosament, sorollós, tabola, terrabastall, tronador,
       verbositat, vociferar, xerinola, xerraire, xerrameca, xisclar, xivarri]
    - [callat, calma, emmudit, laconisme, lacònic, mudesa, murmurar, mut, mutisme, quiet, quietud, sigil, silenci,
       silenciosament, silenciós, silent, taciturn, xiuxiueig, xiuxiuejar]
