# Loose opposites, each named after its headword: money, work and health. Model-written.
- id: ca.loose-daily.abnegacio
  verdict: review
  poles:
    - [abnegació, altruisme, desinterès]
    - [egoisme, interès, cobdícia, egolatria]
- id: ca.loose-daily.absencia
  verdict: review
  poles:
    - [absència, inassistència]
    - [presència, assistència, compareixença]
- id: ca.loose-daily.acomiadar
  verdict: review
  poles:
    - [acomiadar]
    - [rebre, acollir, contractar]
- id: ca.loose-daily.adquisicio
  verdict: review
  poles:
    - [adquisició, obtenció, consecució]
    - [pèrdua, cessió, venda]
- id: ca.loose-daily.adversitat
  verdict: review
  poles:
    - [adversitat, contratemps, revés]
    - [prosperitat, fortuna, bonança]
- id: ca.loose-daily.afamat
  verdict: review
  poles:
    - [afamat, famolenc, dejú]
    - [tip, fart, saciat, sadoll]
- id: ca.loose-daily.afiliacio
  verdict: review
  poles:
    - [afiliació, inscripció]
    - [baixa, desvinculació]
- id: ca.loose-daily.agreujament
  verdict: review
  poles:
    - [agreujament, exacerbació, recrudescència]
    - [alleujament, atenuació, millora, mitigació]
- id: ca.loose-daily.alleujament
  verdict: review
  poles:
    - [alleujament, descans]
    - [càrrega, opressió, agreujament]
- id: ca.loose-daily.ambulant
  verdict: review
  poles:
    - [ambulant, itinerant, nòmada]
    - [fix, sedentari, estable]
- id: ca.loose-daily.aprofitament
  verdict: review
  poles:
    - [aprofitament, profit, rendiment]
    - [malbaratament, desaprofitament, pèrdua]
- id: ca.loose-daily.apropiacio
  verdict: review
  poles:
    - [apropiació, usurpació]
    - [devolució, restitució, cessió]
- id: ca.loose-daily.arid
  verdict: review
  poles:
    - [àrid, erm]
    - [fèrtil, humit, fecund, ufanós]
- id: ca.loose-daily.arruinar
  verdict: review
  poles:
    - [arruïnar, empobrir]
    - [enriquir, afavorir, enriquidor, afavoridor]
- id: ca.loose-daily.assedegat
  verdict: review
  poles:
    - [assedegat]
    - [sadoll, saciat]
- id: ca.loose-daily.atenuacio
  verdict: review
  poles:
    - [atenuació, suavització]
    - [intensificació, accentuació, agreujament]
- id: ca.loose-daily.aterrar
  verdict: review
  poles:
    - [aterrar]
    - [enlairar, envolar]
- id: ca.loose-daily.aterratge
  verdict: review
  poles:
    - [aterratge]
    - [enlairament, envol]
- id: ca.loose-daily.atipar
  verdict: review
  poles:
    - [atipar, afartar, saciar]
    - [afamar, dejunar]
- id: ca.loose-daily.auster
  verdict: review
  poles:
    - [auster, sobri, frugal]
    - [luxós, opulent, ostentós, malgastador]
- id: ca.loose-daily.beneficencia
  verdict: review
  poles:
    - [beneficència, caritat]
    - [egoisme, avarícia]
- id: ca.loose-daily.benestar
  verdict: review
  poles:
    - [benestar, confort, prosperitat]
    - [malestar, misèria, penúria, incomoditat]
- id: ca.loose-daily.broma
  verdict: review
  poles:
    - [broma, facècia]
    - [serietat, gravetat]
- id: ca.loose-daily.cansament
  verdict: review
  poles:
    - [cansament, fatiga, esgotament, extenuació]
    - [descans, vigor, energia, frescor]
- id: ca.loose-daily.cansar
  verdict: review
  poles:
    - [cansar, fatigar, esgotar]
    - [descansar, reposar, revifar]
- id: ca.loose-daily.carrega
  verdict: review
  poles:
    - [càrrega, gravamen]
    - [descàrrega, alleujament, exempció]
- id: ca.loose-daily.cessio
  verdict: review
  poles:
    - [cessió, traspàs]
    - [retenció, apropiació, adquisició]
- id: ca.loose-daily.compareixenca
  verdict: review
  poles:
    - [compareixença]
    - [incompareixença, absència]
- id: ca.loose-daily.consum
  verdict: review
  poles:
    - [consum, despesa]
    - [estalvi, producció]
- id: ca.loose-daily.consumir
  verdict: review
  poles:
    - [consumir, gastar, exhaurir]
    - [conservar, estalviar, produir]
- id: ca.loose-daily.contagi
  verdict: review
  poles:
    - [contagi, infecció]
    - [immunitat, desinfecció]
- id: ca.loose-daily.corpulent
  verdict: review
  poles:
    - [corpulent, cepat, robust]
    - [escanyolit, esquifit, magre, raquític]
- id: ca.loose-daily.creativitat
  verdict: review
  poles:
    - [creativitat, originalitat, inventiva]
    - [imitació, còpia, rutina, plagi]
- id: ca.loose-daily.crisi
  verdict: review
  poles:
    - [crisi, recessió]
    - [bonança, prosperitat, auge, estabilitat]
- id: ca.loose-daily.cultura
  verdict: review
  poles:
    - [cultura, instrucció, il·lustració, erudició]
    - [incultura, ignorància, barbàrie, analfabetisme]
- id: ca.loose-daily.curacio
  verdict: review
  poles:
    - [curació, guariment]
    - [malaltia, recaiguda, agreujament]
- id: ca.loose-daily.decaure
  verdict: review
  poles:
    - [decaure, baixar, empitjorar]
    - [millorar, prosperar]
- id: ca.loose-daily.descans
  verdict: review
  poles:
    - [descans, repòs, relaxació]
    - [fatiga, cansament, esforç, tràfec]
- id: ca.loose-daily.deute
  verdict: review
  poles:
    - [deute, dèbit]
    - [crèdit, haver]
- id: ca.loose-daily.devorar
  verdict: review
  poles:
    - [devorar, endrapar]
    - [dejunar, vomitar]
- id: ca.loose-daily.dilatacio
  verdict: review
  poles:
    - [dilatació]
    - [contracció, constricció, encongiment]
- id: ca.loose-daily.diligent
  verdict: review
  poles:
    - [diligent, laboriós, treballador]
    - [mandrós, gandul, peresós, negligent]
- id: ca.loose-daily.dispendi
  verdict: review
  poles:
    - [dispendi, despesa, cost]
    - [estalvi, economia]
- id: ca.loose-daily.donacio
  verdict: review
  poles:
    - [donació, donatiu]
    - [robatori, espoli]
- id: ca.loose-daily.dormir
  verdict: review
  poles:
    - [dormir, reposar]
    - [vetllar, despertar, desvetllar]
- id: ca.loose-daily.educar
  verdict: review
  poles:
    - [educar, instruir]
    - [malcriar, aviciar, embrutir]
- id: ca.loose-daily.embriaguesa
  verdict: review
  poles:
    - [embriaguesa, borratxera, ebrietat]
    - [sobrietat, abstinència]
- id: ca.loose-daily.empobriment
  verdict: review
  poles:
    - [empobriment, depauperació]
    - [enriquiment, prosperitat]
- id: ca.loose-daily.entrega
  verdict: review
  poles:
    - [entrega, lliurament]
    - [recepció, retenció]
- id: ca.loose-daily.esbarjo
  verdict: review
  poles:
    - [esbarjo, lleure]
    - [feina, treball]
- id: ca.loose-daily.escarransit
  verdict: review
  poles:
    - [escarransit, raquític]
    - [robust, generós, abundant]
- id: ca.loose-daily.esgotament
  verdict: review
  poles:
    - [esgotament, exhauriment]
    - [vigor, recuperació, abundància]
- id: ca.loose-daily.esplendor
  verdict: review
  poles:
    - [esplendor, magnificència]
    - [decadència, pobresa, modèstia]
- id: ca.loose-daily.estantis
  verdict: review
  poles:
    - [estantís, ranci]
    - [fresc, recent]
- id: ca.loose-daily.estimulant
  verdict: review
  poles:
    - [estimulant, excitant]
    - [sedant, depriment, calmant, relaxant]
- id: ca.loose-daily.esvelt
  verdict: review
  poles:
    - [esvelt, estilitzat]
    - [rabassut, gras, rodanxó]
- id: ca.loose-daily.evacuacio
  verdict: review
  poles:
    - [evacuació, desallotjament]
    - [ocupació]
- id: ca.loose-daily.expansio
  verdict: review
  poles:
    - [expansió, extensió, dilatació, descompressió]
    - [contracció, reducció, retracció, compressió]
- id: ca.loose-daily.exterior
  verdict: review
  poles:
    - [exterior, perifèria]
    - [interior, centre, nucli]
- id: ca.loose-daily.fastuositat
  verdict: review
  poles:
    - [fastuositat, luxe, riquesa]
    - [senzillesa, humilitat]
- id: ca.loose-daily.fresc
  verdict: review
  poles:
    - [fresc, recent]
    - [ranci, passat, marcit]
- id: ca.loose-daily.gemat
  verdict: review
  poles:
    - [gemat, verd, fresc, ufanós]
    - [marcit, sec]
- id: ca.loose-daily.gratuit
  verdict: review
  poles:
    - [gratuït, franc]
    - [pagat, onerós]
- id: ca.loose-daily.humor
  verdict: review
  poles:
    - [humor, comicitat]
    - [serietat, gravetat]
- id: ca.loose-daily.immunitat
  verdict: review
  poles:
    - [immunitat, invulnerabilitat]
    - [vulnerabilitat, indefensió, exposició]
- id: ca.loose-daily.incorporacio
  verdict: review
  poles:
    - [incorporació, ingrés, adhesió]
    - [retirada, baixa, separació, sortida]
- id: ca.loose-daily.indemne
  verdict: review
  poles:
    - [indemne, il·lès, intacte]
    - [ferit, danyat, malmès]
- id: ca.loose-daily.inspiracio
  verdict: review
  poles:
    - [inspiració, inhalació]
    - [expiració, exhalació]
- id: ca.loose-daily.insuls
  verdict: review
  poles:
    - [insuls, insípid, fat]
    - [saborós, gustós, graciós]
- id: ca.loose-daily.interrogacio
  verdict: review
  poles:
    - [interrogació, pregunta]
    - [resposta, contestació]
- id: ca.loose-daily.letargia
  verdict: review
  poles:
    - [letargia, sopor]
    - [activitat, vivacitat, desvetllament]
- id: ca.loose-daily.luxos
  verdict: review
  poles:
    - [luxós, sumptuós, fastuós, sumptuositat]
    - [auster, pobre, senzill, sobri]
- id: ca.loose-daily.magnanimitat
  verdict: review
  poles:
    - [magnanimitat, generositat]
    - [mesquinesa, baixesa, gasiveria]
- id: ca.loose-daily.malaltia
  verdict: review
  poles:
    - [malaltia, afecció, xacra]
    - [salut, sanitat, vigor]
- id: ca.loose-daily.manllevar
  verdict: review
  poles:
    - [manllevar]
    - [prestar, tornar]
- id: ca.loose-daily.matrimoni
  verdict: review
  poles:
    - [matrimoni, casament, noces]
    - [divorci, separació, solteria, celibat]
- id: ca.loose-daily.mental
  verdict: review
  poles:
    - [mental, psíquic, espiritual]
    - [físic, corporal, material, carnal]
- id: ca.loose-daily.mesqui
  verdict: review
  poles:
    - [mesquí, miserable]
    - [generós, noble, magnànim]
- id: ca.loose-daily.moderar
  verdict: review
  poles:
    - [moderar, temperar]
    - [extremar, exagerar, radicalitzar]
- id: ca.loose-daily.mortal
  verdict: review
  poles:
    - [mortal, letal]
    - [immortal, vital, innocu]
- id: ca.loose-daily.nuesa
  verdict: review
  poles:
    - [nuesa]
    - [vestimenta]
- id: ca.loose-daily.ocupacio
  verdict: review
  poles:
    - [ocupació, feina]
    - [atur, desocupació, oci]
- id: ca.loose-daily.oneros
  verdict: review
  poles:
    - [onerós, car, pesat]
    - [barat, lleuger]
- id: ca.loose-daily.pagament
  verdict: review
  poles:
    - [pagament, liquidació, abonament]
    - [deute, impagament, morositat, cobrament]
- id: ca.loose-daily.pagar
  verdict: review
  poles:
    - [pagar, abonar, saldar]
    - [deure, cobrar, endeutar]
- id: ca.loose-daily.pansit
  verdict: review
  poles:
    - [pansit, musti]
    - [fresc, ufanós]
- id: ca.loose-daily.penuria
  verdict: review
  poles:
    - [penúria, necessitat, falta]
    - [riquesa, comoditat]
- id: ca.loose-daily.perillos
  verdict: review
  poles:
    - [perillós, arriscat]
    - [segur, inofensiu, innocu]
- id: ca.loose-daily.podrit
  verdict: review
  poles:
    - [podrit, corromput]
    - [sa, fresc, incorrupte]
- id: ca.loose-daily.prevencio
  verdict: review
  poles:
    - [prevenció, previsió, precaució]
    - [imprevisió, improvisació, descuit, imprudència]
- id: ca.loose-daily.rebaixa
  verdict: review
  poles:
    - [rebaixa, descompte]
    - [augment, recàrrec, encariment]
- id: ca.loose-daily.recaiguda
  verdict: review
  poles:
    - [recaiguda, reincidència]
    - [recuperació, esmena]
- id: ca.loose-daily.recompensa
  verdict: review
  poles:
    - [recompensa, premi]
    - [càstig, sanció, pena]
- id: ca.loose-daily.recuperacio
  verdict: review
  poles:
    - [recuperació, restabliment, guariment]
    - [recaiguda, pèrdua, empitjorament]
- id: ca.loose-daily.refinar
  verdict: review
  poles:
    - [refinar, depurar, depuració]
    - [embrutir, embastardir]
- id: ca.loose-daily.responsabilitat
  verdict: review
  poles:
    - [responsabilitat, seny, formalitat, sensatesa]
    - [irresponsabilitat, insensatesa, inconsciència, informalitat]
- id: ca.loose-daily.resurreccio
  verdict: review
  poles:
    - [resurrecció, renaixement]
    - [mort, decadència]
- id: ca.loose-daily.sadollar
  verdict: review
  poles:
    - [sadollar, saciar]
    - [afamar]
- id: ca.loose-daily.sedentarisme
  verdict: review
  poles:
    - [sedentarisme]
    - [nomadisme, activitat]
- id: ca.loose-daily.sumptuositat
  verdict: review
  poles:
    - [sumptuositat, luxe, esplendor]
    - [pobresa, sobrietat]
- id: ca.loose-daily.tancar
  verdict: review
  poles:
    - [tancar, cloure, barrar]
    - [obrir, badar, esbatanar]
- id: ca.loose-daily.treball
  verdict: review
  poles:
    - [treball, feina, labor, activitat]
    - [oci, descans, repòs, lleure, inactivitat, ociositat]
- id: ca.loose-daily.vida
  verdict: review
  poles:
    - [vida, existència]
    - [mort, defunció, òbit, traspàs]
