# Italian contrasts: thought, knowledge and speech. Model-written; awaiting review by native speakers.

- id: it.mind.true
  poles:
    - [vero, verità, veritiero, veridico, reale, autentico, genuino, effettivo, autenticità, veridicità, originale,
       verace]
    - [falso, falsità, bugia, menzogna, finto, fasullo, fittizio, contraffatto, mendace, menzognero, apocrifo,
       posticcio, simulato, spurio, fandonia, frottola]

- id: it.mind.real
  poles:
    - [reale, realtà, concreto, effettivo, tangibile, esistente, realistico, materiale, realmente, concretezza,
       concretamente]
    - [irreale, immaginario, illusorio, fantastico, astratto, fittizio, utopico, chimerico, inesistente, virtuale,
       illusione, finzione, fantasia, onirico, apparente, utopia, immateriale, astrazione, fantomatico]

- id: it.mind.correct
  poles:
    - [corretto, giusto, esatto, correttamente, esattezza, ragione, azzeccato]
    - [sbagliato, errato, erroneo, scorretto, inesatto, errore, sbaglio, torto, erroneamente, fallace, sbagliare]

- id: it.mind.certain
  poles:
    - [certo, sicuro, certezza, indubbio, indiscutibile, incontestabile, innegabile, inconfutabile, assodato, accertato,
       indubitabile, incontrovertibile, inoppugnabile, sicurezza]
    - [incerto, dubbio, incertezza, dubbioso, discutibile, opinabile, controverso, presunto, ipotetico, insicuro,
       aleatorio, contestabile]

- id: it.mind.possible
  poles:
    - [possibile, possibilità, fattibile, realizzabile, attuabile, praticabile, concepibile, pensabile]
    - [impossibile, impossibilità, irrealizzabile, inattuabile, impraticabile, inconcepibile, impensabile]

- id: it.mind.likely
  poles:
    - [probabile, verosimile, plausibile, credibile, attendibile]
    - [improbabile, inverosimile, implausibile, incredibile, inattendibile]

- id: it.mind.clear
  poles:
    - [chiaro, evidente, palese, manifesto, ovvio, lampante, esplicito, comprensibile, inequivocabile, chiarezza,
       chiaramente, intelligibile, limpido, perspicuo, evidentemente, palesemente, univoco, nitido]
    - [oscuro, confuso, ambiguo, incomprensibile, enigmatico, criptico, ermetico, astruso, nebuloso, sibillino, vago,
       equivoco, ambiguità, misterioso, arcano, fumoso, indecifrabile, oscurità, inintelligibile]

- id: it.mind.explicit
  poles:
    - [esplicito, espresso, esplicitamente, espressamente, dichiarato, apertamente]
    - [implicito, tacito, sottinteso, implicitamente, tacitamente, velato, velatamente]

- id: it.mind.clarify
  poles:
    - [chiarire, chiarimento, spiegare, delucidare, semplificare, semplificazione, districare, sbrogliare]
    - [confondere, complicare, complicazione, ingarbugliare, offuscare, intricare, imbrogliare]

- id: it.mind.easy
  poles:
    - [facile, semplice, agevole, elementare, facilmente, facilità, semplicità, agevolmente, lineare, banale, intuitivo]
    - [difficile, complesso, complicato, arduo, difficoltoso, ostico, intricato, difficilmente, difficoltà, complessità,
       faticoso, impegnativo, laborioso, macchinoso, astruso, improbo, a stento, faticosamente, contorto]

- id: it.mind.know
  poles:
    - [sapere, conoscere, conoscenza]
    - [ignorare, ignoranza]

- id: it.mind.known
  poles:
    - [noto, conosciuto, famoso, celebre, rinomato, illustre, risaputo, notorio, insigne, popolare, fama, celebrità,
       notorietà, celeberrimo]
    - [ignoto, sconosciuto, anonimo, oscuro, ignorato, misconosciuto, anonimato, inesplorato]

- id: it.mind.learned
  poles:
    - [colto, dotto, istruito, erudito, sapiente, cultura, erudizione, sapienza, letterato]
    - [ignorante, incolto, analfabeta, illetterato, ignoranza, analfabetismo]

- id: it.mind.clever
  poles:
    - [intelligente, intelligenza, acuto, perspicace, sagace, geniale, ingegnoso, arguto, brillante, sveglio, acume]
    - [stupido, stupidità, ottuso, sciocco, stolto, tonto, scemo, ottusità, idiota]

- id: it.mind.remember
  poles:
    - [ricordare, ricordo, rammentare, memoria, rievocare, rimembrare, commemorare, memore, memorizzare, reminiscenza]
    - [dimenticare, dimenticanza, scordare, oblio, obliare, immemore, dimentico, amnesia]

- id: it.mind.understand
  poles:
    - [capire, comprendere, comprensione, intendere, afferrare]
    - [fraintendere, frainteso, equivocare, fraintendimento, incomprensione, malinteso, travisare]

- id: it.mind.logical
  poles:
    - [logico, razionale, coerente, sensato, ragionevole, razionalità, fondato, motivato, giustificato]
    - [illogico, irrazionale, assurdo, insensato, incoerente, irrazionalità, assurdità, infondato, immotivato,
       ingiustificato, contraddittorio, paradossale]

- id: it.mind.reveal
  poles:
    - [rivelare, rivelazione, svelare, mostrare, palesare, manifestare, scoprire, scoperto, esibire, esporre, ostentare,
       divulgare, smascherare, esternare, disvelare, sfoggiare]
    - [nascondere, nascosto, celare, occultare, occultamento, coprire, coperto, dissimulare, mascherare, velare,
       camuffare, tacere, sottacere, insabbiare]

- id: it.mind.visible
  poles:
    - [visibile, evidente, percepibile, percettibile, appariscente, vistoso, palese, manifesto]
    - [invisibile, nascosto, impercettibile, occulto, latente, recondito, celato, segreto]

- id: it.mind.openly
  poles:
    - [apertamente, pubblicamente, palesemente]
    - [segretamente, di nascosto, furtivamente, clandestinamente, nascostamente, di soppiatto]

- id: it.mind.appear
  poles:
    - [apparire, apparso, apparizione, comparire, comparso, comparsa, spuntare, riapparire, ricomparire, manifestarsi,
       presentarsi, materializzarsi]
    - [sparire, sparizione, scomparire, scomparso, scomparsa, svanire, dileguarsi, eclissarsi, dissolversi,
       volatilizzarsi]

- id: it.mind.speak
  poles:
    - [parlare, dire, detto, proferire, esprimere, pronunciare]
    - [tacere, zittire, ammutolire]

- id: it.mind.ask
  kind: converse
  poles:
    - [chiedere, chiesto, domandare, domanda, interrogare, quesito, interrogativo, interpellare]
    - [rispondere, risposto, risposta, replicare, replica, ribattere, responso]

- id: it.mind.affirm
  poles:
    - [affermare, affermazione, asserire, sostenere, confermare, conferma, dimostrare, provare, avvalorare, corroborare,
       comprovare, attestare, suffragare]
    - [negare, negazione, smentire, smentita, confutare, confutazione, contraddire, contestare, sfatare]

- id: it.mind.agree
  poles:
    - [accordo, concordare, concordia, intesa, consenso, armonia, concorde, convenire, sintonia, unanime, unanimità,
       concordanza, assentire, annuire]
    - [disaccordo, discordia, dissentire, dissenso, discorde, contrasto, dissidio, divergenza, discordare, conflitto,
       discrepanza, diverbio, discordanza, disputa, lite]

- id: it.mind.approve
  poles:
    - [approvare, approvazione, condividere, appoggiare, sostenere, caldeggiare, avallare, sostegno, appoggio]
    - [disapprovare, disapprovazione, contestare, osteggiare, avversare, opporsi, opposizione, contrastare, boicottare]

- id: it.mind.shout
  poles:
    - [gridare, urlare, strillare, sbraitare, grido, urlo, vociare, tuonare]
    - [sussurrare, bisbigliare, mormorare, sussurro, bisbiglio, sottovoce]

- id: it.mind.concise
  poles:
    - [conciso, sintetico, succinto, stringato, laconico, lapidario, breve, essenziale]
    - [prolisso, verboso, ridondante, ampolloso, lungo, logorroico]

- id: it.mind.consider
  poles:
    - [considerare, badare, curare, tener conto, ascoltare, notare, accudire, curarsi]
    - [ignorare, trascurare, tralasciare, sorvolare, disinteressarsi, infischiarsi]

- id: it.mind.emphasise
  poles:
    - [sottolineare, evidenziare, rimarcare, risaltare, enfatizzare, accentuare, ribadire]
    - [minimizzare, tacere, omettere, sorvolare, glissare]

- id: it.mind.relevant
  poles:
    - [pertinente, attinente, inerente]
    - [estraneo, irrilevante]

- id: it.mind.theory
  poles:
    - [teoria, teorico, teoricamente, speculativo]
    - [pratica, pratico, prassi, empirico]

- id: it.mind.cause
  kind: converse
  poles:
    - [causa, origine, motivo]
    - [effetto, conseguenza, esito, risultato]

- id: it.mind.problem
  kind: converse
  poles:
    - [problema, enigma]
    - [soluzione, rimedio]

- id: it.mind.analysis
  poles:
    - [analisi, analitico]
    - [sintesi, sintetico]

- id: it.mind.literal
  poles:
    - [letterale, letteralmente]
    - [figurato, metaforico, allegorico, metaforicamente, simbolico]

- id: it.mind.written
  poles:
    - [scritto, per iscritto]
    - [orale, a voce, oralmente, verbalmente]

- id: it.mind.formal
  poles:
    - [formale, ufficiale, formalmente, ufficialmente, solenne, cerimonioso]
    - [informale, ufficioso, informalmente, ufficiosamente, colloquiale, confidenziale]

- id: it.mind.absolute
  poles:
    - [assoluto, assolutamente, incondizionato]
    - [relativo, relativamente, condizionato]
