# Loose opposites, each named after its headword: law and public life. Model-written.
- id: ca.loose-law.abjurar
  verdict: review
  poles:
    - [abjurar, apostatar]
    - [professar, convertir]
- id: ca.loose-law.abus
  verdict: review
  poles:
    - [abús, atropellament, arbitrarietat]
    - [justícia, respecte, moderació]
- id: ca.loose-law.acompliment
  verdict: review
  poles:
    - [acompliment, execució, realització]
    - [incompliment, omissió, inexecució]
- id: ca.loose-law.acreditacio
  verdict: review
  poles:
    - [acreditació]
    - [descrèdit, desautorització]
- id: ca.loose-law.afirmacio
  verdict: review
  poles:
    - [afirmació, asserció]
    - [negació, negativa, desmentiment]
- id: ca.loose-law.agredir
  verdict: review
  poles:
    - [agredir, escometre, envestir]
    - [defensar, protegir, esquivar]
- id: ca.loose-law.agressiu
  verdict: review
  poles:
    - [agressiu, bel·licós, provocador]
    - [pacífic, mans, tranquil, dòcil]
- id: ca.loose-law.amnistia
  verdict: review
  poles:
    - [amnistia, indult, gràcia]
    - [condemna, càstig, pena]
- id: ca.loose-law.anarquia
  verdict: review
  poles:
    - [anarquia, desgovern]
    - [govern, autoritat, disciplina, ordre]
- id: ca.loose-law.anullacio
  verdict: review
  poles:
    - [anul·lació, cancel·lació, revocació]
    - [confirmació, ratificació, validació, convalidació]
- id: ca.loose-law.aportar
  verdict: review
  poles:
    - [aportar, contribuir, aportació]
    - [retirar, sostreure]
- id: ca.loose-law.arbitrari
  verdict: review
  poles:
    - [arbitrari, capritxós]
    - [just, raonat, fonamentat, equitatiu]
- id: ca.loose-law.armament
  verdict: review
  poles:
    - [armament, rearmament]
    - [desarmament, desmilitarització]
- id: ca.loose-law.assentiment
  verdict: review
  poles:
    - [assentiment, afirmació]
    - [negació, negativa, dissentiment]
- id: ca.loose-law.assentir
  verdict: review
  poles:
    - [assentir, aprovar]
    - [negar, dissentir, discrepar]
- id: ca.loose-law.assetjar
  verdict: review
  poles:
    - [assetjar, sitjar, encerclar, assetjament]
    - [alliberar, deslliurar, alliberació, alliberador]
- id: ca.loose-law.atribuir
  verdict: review
  poles:
    - [atribuir, imputar, imputació]
    - [exculpar, eximir]
- id: ca.loose-law.autonomia
  verdict: review
  poles:
    - [autonomia, autogovern]
    - [dependència, centralisme, subordinació, subordinar]
- id: ca.loose-law.autoritari
  verdict: review
  poles:
    - [autoritari, despòtic, dictatorial]
    - [democràtic, tolerant, liberal, dialogant]
- id: ca.loose-law.autoritarisme
  verdict: review
  poles:
    - [autoritarisme, despotisme, tirania, absolutisme]
    - [democràcia, llibertat, tolerància, liberalisme]
- id: ca.loose-law.baralla
  verdict: review
  poles:
    - [baralla, brega, batussa, renyina]
    - [pau, reconciliació, concòrdia, avinença]
- id: ca.loose-law.bellicos
  verdict: review
  poles:
    - [bel·licós, guerrer, agressiu, violent, bel·ligerant, bel·ligerància]
    - [pacífic, conciliador, manso]
- id: ca.loose-law.benediccio
  verdict: review
  poles:
    - [benedicció, lloança]
    - [maledicció, blasfèmia, anatema, imprecació]
- id: ca.loose-law.casualitat
  verdict: review
  poles:
    - [casualitat, atzar, contingència]
    - [previsió, determinisme, premeditació, necessitat]
- id: ca.loose-law.censura
  verdict: review
  poles:
    - [censura, prohibició, crítica]
    - [llibertat, aprovació]
- id: ca.loose-law.cessament
  verdict: review
  poles:
    - [cessament, destitució]
    - [nomenament, designació, elecció]
- id: ca.loose-law.clandesti
  verdict: review
  poles:
    - [clandestí, furtiu, secret]
    - [legal, públic, obert]
- id: ca.loose-law.claudicacio
  verdict: review
  poles:
    - [claudicació, rendició]
    - [resistència, fermesa]
- id: ca.loose-law.clergue
  verdict: review
  poles:
    - [clergue, eclesiàstic, sacerdot]
    - [laic, seglar]
- id: ca.loose-law.coaccio
  verdict: review
  poles:
    - [coacció, coerció, imposició]
    - [llibertat, voluntarietat, espontaneïtat]
- id: ca.loose-law.coartar
  verdict: review
  poles:
    - [coartar, limitar, impedir, limitador]
    - [permetre, facilitar, facilitació, facilitador]
- id: ca.loose-law.complaent
  verdict: review
  poles:
    - [complaent, condescendent, condescendència]
    - [intransigent, sever, inflexible]
- id: ca.loose-law.compromis
  verdict: review
  poles:
    - [compromís, obligació]
    - [desvinculació, exempció, llibertat]
- id: ca.loose-law.concordia
  verdict: review
  poles:
    - [concòrdia, avinença]
    - [guerra, desunió, discussió]
- id: ca.loose-law.confirmacio
  verdict: review
  poles:
    - [confirmació, ratificació, corroboració]
    - [desmentiment, rectificació, refutació, retractació]
- id: ca.loose-law.conflictiu
  verdict: review
  poles:
    - [conflictiu, problemàtic, conflictivitat]
    - [pacífic, tranquil, conciliador]
- id: ca.loose-law.contrari
  verdict: review
  poles:
    - [contrari, oposat, advers]
    - [favorable, propici, afí, partidari]
- id: ca.loose-law.contrast
  verdict: review
  poles:
    - [contrast, oposició, antítesi]
    - [semblança, coincidència, harmonia]
- id: ca.loose-law.coordinadament
  verdict: review
  poles:
    - [coordinadament, ordenadament]
    - [desordenadament, caòticament, descoordinadament]
- id: ca.loose-law.defensa
  verdict: review
  poles:
    - [defensa, protecció, empara, carícia]
    - [atac, agressió, ofensiva, escomesa, desemparament, indefensió]
- id: ca.loose-law.demanda
  verdict: review
  poles:
    - [demanda, sol·licitud]
    - [oferta, concessió]
- id: ca.loose-law.denuncia
  verdict: review
  poles:
    - [denúncia, delació]
    - [encobriment, defensa, silenci]
- id: ca.loose-law.denunciar
  verdict: review
  poles:
    - [denunciar, delatar, acusar]
    - [encobrir, defensar, tapar]
- id: ca.loose-law.desordre
  verdict: review
  poles:
    - [desordre, desgavell, enrenou]
    - [ordre, concert, harmonia]
- id: ca.loose-law.desplegament
  verdict: review
  poles:
    - [desplegament]
    - [replegament]
- id: ca.loose-law.dirigir
  verdict: review
  poles:
    - [dirigir, manar, comandar, governar]
    - [obeir, acatar, servir]
- id: ca.loose-law.disciplina
  verdict: review
  poles:
    - [disciplina, obediència]
    - [indisciplina, rebel·lia, insubordinació, anarquia]
- id: ca.loose-law.disputa
  verdict: review
  poles:
    - [disputa, altercat]
    - [acord, pau, avinença]
- id: ca.loose-law.dominacio
  verdict: review
  poles:
    - [dominació, domini]
    - [submissió, llibertat, obediència]
- id: ca.loose-law.endegar
  verdict: review
  poles:
    - [endegar, endreçar]
    - [desordenar, desgavellar]
- id: ca.loose-law.enfrontament
  verdict: review
  poles:
    - [enfrontament, baralla, conflicte, pugna]
    - [reconciliació, pau, concòrdia, entesa]
- id: ca.loose-law.esclavitud
  verdict: review
  poles:
    - [esclavitud, servatge]
    - [llibertat, emancipació]
- id: ca.loose-law.essencia
  verdict: review
  poles:
    - [essència, substància, fons]
    - [aparença, accident, forma]
- id: ca.loose-law.exempcio
  verdict: review
  poles:
    - [exempció, dispensa]
    - [obligació, càrrega]
- id: ca.loose-law.ferotge
  verdict: review
  poles:
    - [ferotge, feroç, fer]
    - [mans, dòcil, inofensiu]
- id: ca.loose-law.fidelitat
  verdict: review
  poles:
    - [fidelitat, lleialtat]
    - [traïció, infidelitat, adulteri]
- id: ca.loose-law.gloria
  verdict: review
  poles:
    - [glòria, paradís, cel]
    - [infern, avern, condemnació]
- id: ca.loose-law.guanyar
  verdict: review
  poles:
    - [guanyar, vèncer, derrotar, triomfar]
    - [perdre, sucumbir, fracassar, claudicar]
- id: ca.loose-law.harmonia
  verdict: review
  poles:
    - [harmonia, consonància, concordança]
    - [dissonància, discordança, estridència, discòrdia]
- id: ca.loose-law.hegemonia
  verdict: review
  poles:
    - [hegemonia, supremacia]
    - [submissió, inferioritat, dependència]
- id: ca.loose-law.imposar
  verdict: review
  poles:
    - [imposar, obligar, forçar]
    - [permetre, eximir, dispensar, dispensador]
- id: ca.loose-law.imposicio
  verdict: review
  poles:
    - [imposició]
    - [llibertat, elecció]
- id: ca.loose-law.impunitat
  verdict: review
  poles:
    - [impunitat]
    - [càstig, condemna]
- id: ca.loose-law.indulgencia
  verdict: review
  poles:
    - [indulgència, perdó, paciència]
    - [rigor, crueltat]
- id: ca.loose-law.integritat
  verdict: review
  poles:
    - [integritat, plenitud]
    - [parcialitat, corrupció]
- id: ca.loose-law.intrusio
  verdict: review
  poles:
    - [intrusió, intromissió, ingerència]
    - [abstenció, discreció, neutralitat]
- id: ca.loose-law.inundar
  verdict: review
  poles:
    - [inundar, negar, anegar]
    - [assecar, drenar, dessecar, assecament, dessecació]
- id: ca.loose-law.invasio
  verdict: review
  poles:
    - [invasió, ocupació]
    - [retirada, evacuació, alliberament]
- id: ca.loose-law.limitacio
  verdict: review
  poles:
    - [limitació, restricció]
    - [ampliació, llibertat, amplitud]
- id: ca.loose-law.necessitat
  verdict: review
  poles:
    - [necessitat, obligatorietat]
    - [contingència, voluntarietat]
- id: ca.loose-law.negociar
  verdict: review
  poles:
    - [negociar, pactar]
    - [imposar, trencar]
- id: ca.loose-law.neutralitat
  verdict: review
  poles:
    - [neutralitat, objectivitat]
    - [parcialitat, partidisme, bel·ligerància, subjectivitat]
- id: ca.loose-law.neutre
  verdict: review
  poles:
    - [neutre, neutral, imparcial]
    - [parcial, partidista, tendenciós, esbiaixat, partidisme]
- id: ca.loose-law.objeccio
  verdict: review
  poles:
    - [objecció, reserva]
    - [aprovació, acceptació, conformitat]
- id: ca.loose-law.obligacio
  verdict: review
  poles:
    - [obligació, deure]
    - [dret, llibertat, exempció, dispensa]
- id: ca.loose-law.oferir
  verdict: review
  poles:
    - [oferir, brindar, proposar]
    - [refusar, denegar, retirar]
- id: ca.loose-law.oficial
  verdict: review
  poles:
    - [oficial]
    - [oficiós, extraoficial, clandestí]
- id: ca.loose-law.oposicio
  verdict: review
  poles:
    - [oposició, resistència, objecció]
    - [acord, conformitat, acceptació, aquiescència, consentiment]
- id: ca.loose-law.opressio
  verdict: review
  poles:
    - [opressió, tirania]
    - [llibertat, alliberament, democràcia]
- id: ca.loose-law.ortodoxia
  verdict: review
  poles:
    - [ortodòxia, dogma]
    - [heterodòxia, heretgia, dissidència]
- id: ca.loose-law.pacificar
  verdict: review
  poles:
    - [pacificar, apaivagar, pacificador]
    - [revoltar, agitar, esvalotar, agitador]
- id: ca.loose-law.pacte
  verdict: review
  poles:
    - [pacte, acord, entesa, avinença, tracte]
    - [desacord, desavinença, ruptura, discrepància, disputa]
- id: ca.loose-law.perfidia
  verdict: review
  poles:
    - [perfídia, traïció, maldat, engany]
    - [lleialtat, fidelitat]
- id: ca.loose-law.polemica
  verdict: review
  poles:
    - [polèmica, controvèrsia, discussió]
    - [acord, consens, concòrdia, unanimitat]
- id: ca.loose-law.prejudici
  verdict: review
  poles:
    - [prejudici, parcialitat]
    - [objectivitat, imparcialitat]
- id: ca.loose-law.probitat
  verdict: review
  poles:
    - [probitat, honradesa, bondat]
    - [corrupció, engany]
- id: ca.loose-law.propugnar
  verdict: review
  poles:
    - [propugnar, defensar, proposar, promoure]
    - [combatre, atacar]
- id: ca.loose-law.ratificar
  verdict: review
  poles:
    - [ratificar, refermar]
    - [rectificar, retractar, desdir, revocar, rectificació]
- id: ca.loose-law.reconciliacio
  verdict: review
  poles:
    - [reconciliació]
    - [ruptura, enemistat, baralla]
- id: ca.loose-law.religio
  verdict: review
  poles:
    - [religió, fe, creença, religiositat]
    - [ateisme, irreligió, incredulitat, impietat, descreença]
- id: ca.loose-law.religios
  verdict: review
  poles:
    - [religiós, devot, pietós]
    - [laic, ateu, impiu, profà, descregut]
- id: ca.loose-law.renegar
  verdict: review
  poles:
    - [renegar, abjurar]
    - [professar, abraçar]
- id: ca.loose-law.repatriacio
  verdict: review
  poles:
    - [repatriació, retorn]
    - [exili, expatriació, desterrament, deportació]
- id: ca.loose-law.repressio
  verdict: review
  poles:
    - [repressió, opressió, coacció]
    - [llibertat, tolerància, permissivitat]
- id: ca.loose-law.repulsa
  verdict: review
  poles:
    - [repulsa, condemna]
    - [aprovació, elogi, suport]
- id: ca.loose-law.resistencia
  verdict: review
  poles:
    - [resistència, aguant]
    - [feblesa, rendició, submissió]
- id: ca.loose-law.retirada
  verdict: review
  poles:
    - [retirada, replegament, reculada]
    - [avanç, avançament, ofensiva, escomesa]
- id: ca.loose-law.salvar
  verdict: review
  poles:
    - [salvar, rescatar, redimir, salvador]
    - [condemnar, perdre, sacrificar]
- id: ca.loose-law.severitat
  verdict: review
  poles:
    - [severitat, austeritat]
    - [indulgència, benevolència, blanor]
- id: ca.loose-law.submissio
  verdict: review
  poles:
    - [submissió, subjecció]
    - [rebel·lia, independència, llibertat]
- id: ca.loose-law.subordinacio
  verdict: review
  poles:
    - [subordinació, supeditació, subordinar]
    - [superioritat, independència, autonomia]
- id: ca.loose-law.suplicar
  verdict: review
  poles:
    - [suplicar, implorar]
    - [exigir, ordenar, concedir]
- id: ca.loose-law.unanimitat
  verdict: review
  poles:
    - [unanimitat]
    - [discrepància, divisió, desacord]
- id: ca.loose-law.validesa
  verdict: review
  poles:
    - [validesa, vigència]
    - [nul·litat, caducitat, invalidesa]
- id: ca.loose-law.venjanca
  verdict: review
  poles:
    - [venjança, revenja, represàlia]
    - [perdó, clemència, reconciliació]
- id: ca.loose-law.violencia
  verdict: review
  poles:
    - [violència, brutalitat, agressivitat]
    - [dolçor, suavitat, mansuetud, pacifisme, calma]
- id: ca.loose-law.zitzania
  verdict: review
  poles:
    - [zitzània, discòrdia, conflicte]
    - [concòrdia, pau]
