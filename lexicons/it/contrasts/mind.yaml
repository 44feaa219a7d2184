# Italian contrasts: thought, knowledge and speech. Model-written; awaiting review by native speakers.

- id: it.mind.true
  poles:
    - [vero, verità, veritiero, veridico, reale, autentico, genuino, effettivo, autenticità, veridicità, originale,
       verace, veracità, fondato, realmente, veramente, autenticamente]
    - [falso, falsità, bugia, menzogna, finto, fasullo, fittizio, contraffatto, mendace, menzognero, apocrifo,
       posticcio, simulato, spurio, fandonia, frottola, falsificato, ingannevole, illusorio, inventato, fallace,
       falsamente, bugiardo, mentito, artefatto, impostura, mistificazione, falsificazione, contraffazione, simulazione,
       mistificato, finzione]

- id: it.mind.real
  poles:
    - [reale, realtà, concreto, effettivo, tangibile, esistente, realistico, materiale, realmente, concretezza,
       concretamente, fattuale, oggettivo, palpabile, corporeo, effettivamente]
    - [irreale, immaginario, illusorio, fantastico, astratto, fittizio, utopico, chimerico, inesistente, virtuale,
       illusione, finzione, fantasia, onirico, apparente, utopia, immateriale, astrazione, fantomatico, favoloso,
       fiabesco, leggendario, mitico, immaginato, utopistico, fantasioso, ideale, irrealtà, chimera, miraggio, surreale,
       astrattezza]

- id: it.mind.correct
  poles:
    - [corretto, giusto, esatto, correttamente, esattezza, ragione, azzeccato, giustezza]
    - [sbagliato, errato, erroneo, scorretto, inesatto, errore, sbaglio, torto, erroneamente, fallace, sbagliare,
       erroneità, inesattezza, scorrettamente, sproposito, svarione]

- id: it.mind.certain
  poles:
    - [certo, sicuro, certezza, indubbio, indiscutibile, incontestabile, innegabile, inconfutabile, assodato, accertato,
       indubitabile, incontrovertibile, inoppugnabile, sicurezza, indubbiamente, certamente, sicuramente, acclarato,
       comprovato, appurato, inequivocabile, garantito, irrefutabile, indiscusso, provato]
    - [incerto, dubbio, incertezza, dubbioso, discutibile, opinabile, controverso, presunto, ipotetico, insicuro,
       aleatorio, contestabile, dubbiosamente, presumibile, supposto, congetturale, ipoteticamente, dubitabile,
       contestato, sedicente]

- id: it.mind.possible
  poles:
    - [possibile, possibilità, fattibile, realizzabile, attuabile, praticabile, concepibile, pensabile, fattibilità,
       realizzabilità, eseguibile, proponibile, immaginabile]
    - [impossibile, impossibilità, irrealizzabile, inattuabile, impraticabile, inconcepibile, impensabile,
       inimmaginabile, improponibile, ineseguibile, irrealistico]

- id: it.mind.likely
  poles:
    - [probabile, verosimile, plausibile, credibile, attendibile, verosimiglianza, plausibilità, credibilità,
       attendibilità, probabilità]
    - [improbabile, inverosimile, implausibile, incredibile, inattendibile, inverosimiglianza, improbabilità,
       inattendibilità]

- id: it.mind.clear
  poles:
    - [chiaro, evidente, palese, manifesto, ovvio, lampante, esplicito, comprensibile, inequivocabile, chiarezza,
       chiaramente, intelligibile, limpido, perspicuo, evidentemente, palesemente, univoco, nitido, lapalissiano,
       eclatante, patente, flagrante, cristallino, trasparente, distinto, netto, leggibile, evidenza, nettamente,
       distintamente, nitidamente, esplicativo, chiarificatore, illuminante]
    - [oscuro, confuso, ambiguo, incomprensibile, enigmatico, criptico, ermetico, astruso, nebuloso, sibillino, vago,
       equivoco, ambiguità, misterioso, arcano, fumoso, indecifrabile, oscurità, inintelligibile, indistinto,
       imperscrutabile, insondabile, inesplicabile, inspiegabile, illeggibile, esoterico, cervellotico, nebulosità,
       confusamente, ambiguamente, sfuggente, oscuramente, enigmaticamente, misteriosamente, ermetismo, astrusità]

- id: it.mind.explicit
  poles:
    - [esplicito, espresso, esplicitamente, espressamente, dichiarato, apertamente]
    - [implicito, tacito, sottinteso, implicitamente, tacitamente, velato, velatamente]

- id: it.mind.clarify
  poles:
    - [chiarire, chiarimento, spiegare, delucidare, semplificare, semplificazione, districare, sbrogliare,
       chiarificazione, delucidazione, spiegazione, precisare, esplicitare]
    - [confondere, complicare, complicazione, ingarbugliare, offuscare, intricare, imbrogliare, confusione, mistificare,
       intorbidare]

- id: it.mind.easy
  poles:
    - [facile, semplice, agevole, elementare, facilmente, facilità, semplicità, agevolmente, lineare, banale, intuitivo,
       semplicemente, facilitato, accessibile, piano, basilare]
    - [difficile, complesso, complicato, arduo, difficoltoso, ostico, intricato, difficilmente, difficoltà, complessità,
       faticoso, impegnativo, laborioso, macchinoso, astruso, improbo, a stento, faticosamente, contorto, malagevole,
       problematico, spinoso, gravoso, disagevole, arzigogolato, ingarbugliato, articolato, sofisticato, elaborato,
       stentatamente]

- id: it.mind.know
  poles:
    - [sapere, conoscere, conoscenza]
    - [ignorare, ignoranza]

- id: it.mind.known
  poles:
    - [noto, conosciuto, famoso, celebre, rinomato, illustre, risaputo, notorio, insigne, popolare, fama, celebrità,
       notorietà, celeberrimo, famigerato, arcinoto, acclamato, affermato, riconosciuto, blasonato, familiare,
       notoriamente]
    - [ignoto, sconosciuto, anonimo, oscuro, ignorato, misconosciuto, anonimato, inesplorato, incognito, innominato,
       dimenticato, semisconosciuto]

- id: it.mind.learned
  poles:
    - [colto, dotto, istruito, erudito, sapiente, cultura, erudizione, sapienza, letterato, coltissimo, acculturato,
       sapere, scolarizzato, edotto]
    - [ignorante, incolto, analfabeta, illetterato, ignoranza, analfabetismo, insipiente, insipienza, incultura, rozzo]

- id: it.mind.clever
  poles:
    - [intelligente, intelligenza, acuto, perspicace, sagace, geniale, ingegnoso, arguto, brillante, sveglio, acume,
       intelligentemente, genialità, perspicacia, sagacia, ingegno]
    - [stupido, stupidità, ottuso, sciocco, stolto, tonto, scemo, ottusità, idiota, stupidamente, scioccamente, idiozia,
       demenziale]

- id: it.mind.remember
  poles:
    - [ricordare, ricordo, rammentare, memoria, rievocare, rimembrare, commemorare, memore, memorizzare, reminiscenza,
       rimembranza, rievocazione, ricordarsi, indimenticabile, memorabile]
    - [dimenticare, dimenticanza, scordare, oblio, obliare, immemore, dimentico, amnesia, dimenticabile, smemorato,
       smemoratezza]

- id: it.mind.understand
  poles:
    - [capire, comprendere, comprensione, intendere, afferrare]
    - [fraintendere, frainteso, equivocare, fraintendimento, incomprensione, malinteso, travisare]

- id: it.mind.logical
  poles:
    - [logico, razionale, coerente, sensato, ragionevole, razionalità, fondato, motivato, giustificato, ragionevolezza,
       logica, logicamente, razionalmente, lucido, coerenza, sensatezza, fondatezza]
    - [illogico, irrazionale, assurdo, insensato, incoerente, irrazionalità, assurdità, infondato, immotivato,
       ingiustificato, contraddittorio, paradossale, irragionevole, sconclusionato, strampalato, delirante,
       incongruente, incongruenza, assurdamente, sconnesso, farneticante, gratuito, arbitrario, pretestuoso, illogicità,
       infondatezza, irrazionalmente, contraddizione, irragionevolezza]

- id: it.mind.reveal
  poles:
    - [rivelare, rivelazione, svelare, mostrare, palesare, manifestare, scoprire, scoperto, esibire, esporre, ostentare,
       divulgare, smascherare, esternare, disvelare, sfoggiare, confidare, esplicitare, denunciare, sbandierare,
       additare, esibizione, ostentazione, snudare, trapelare, svelamento, divulgazione, manifestazione, esternazione,
       smascheramento]
    - [nascondere, nascosto, celare, occultare, occultamento, coprire, coperto, dissimulare, mascherare, velare,
       camuffare, tacere, sottacere, insabbiare, dissimulazione, secretare, rimpiattare, ammantare, ricoprire,
       mimetizzare, eclissare, oscurare, nascondimento, mascheramento, camuffamento, insabbiamento, copertura]

- id: it.mind.visible
  poles:
    - [visibile, evidente, percepibile, percettibile, appariscente, vistoso, palese, manifesto, scoperto, lampante,
       tangibile]
    - [invisibile, nascosto, impercettibile, occulto, latente, recondito, celato, segreto, inosservato, invisibilità,
       sotterraneo, velato, mimetizzato]

- id: it.mind.openly
  poles:
    - [apertamente, pubblicamente, palesemente]
    - [segretamente, di nascosto, furtivamente, clandestinamente, nascostamente, di soppiatto]

- id: it.mind.appear
  poles:
    - [apparire, apparso, apparizione, comparire, comparso, comparsa, spuntare, riapparire, ricomparire, manifestarsi,
       presentarsi, materializzarsi, ricomparsa, riapparizione, emersione]
    - [sparire, sparizione, scomparire, scomparso, scomparsa, svanire, dileguarsi, eclissarsi, dissolversi,
       volatilizzarsi, dissolvenza]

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
       comprovare, attestare, suffragare, assicurare, dichiarare, ribadire, certificare, testimoniare, documentare,
       asserzione, attestazione, dimostrazione, sostanziare, statuire]
    - [negare, negazione, smentire, smentita, confutare, confutazione, contraddire, contestare, sfatare, ritrattare,
       sconfessare, rinnegare, ricusare, invalidare, sconfessione, ritrattazione, diniego, sbugiardare, misconoscere,
       eccepire]

- id: it.mind.agree
  poles:
    - [accordo, concordare, concordia, intesa, consenso, armonia, concorde, convenire, sintonia, unanime, unanimità,
       concordanza, assentire, annuire, concordemente, accordarsi, pattuire, consonanza, affiatamento, consentire,
       consensuale, concordato, unanimemente, sinergia]
    - [disaccordo, discordia, dissentire, dissenso, discorde, contrasto, dissidio, divergenza, discordare, conflitto,
       discrepanza, diverbio, discordanza, disputa, lite, dissapore, contesa, controversia, attrito, screzio,
       dissenziente, discordante, contrastante, antagonismo, obiettare, conflittuale, conflittualità, polemica,
       contrapposizione, dissonanza]

- id: it.mind.approve
  poles:
    - [approvare, approvazione, condividere, appoggiare, sostenere, caldeggiare, avallare, sostegno, appoggio, assenso,
       plauso, benestare]
    - [disapprovare, disapprovazione, contestare, osteggiare, avversare, opporsi, opposizione, contrastare, boicottare,
       contestazione, obiezione, boicottaggio, riprovazione]

- id: it.mind.shout
  poles:
    - [gridare, urlare, strillare, sbraitare, grido, urlo, vociare, tuonare]
    - [sussurrare, bisbigliare, mormorare, sussurro, bisbiglio, sottovoce]

- id: it.mind.concise
  poles:
    - [conciso, sintetico, succinto, stringato, laconico, lapidario, breve, essenziale, concisione, sintesi, brevità,
       compendioso, sommario, riassuntivo, asciutto, scarno]
    - [prolisso, verboso, ridondante, ampolloso, lungo, logorroico, prolissità, verbosità, magniloquente, enfatico,
       retorico, altisonante, roboante, pomposo, logorrea, sproloquio]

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
    - [formale, ufficiale, formalmente, ufficialmente, solenne, cerimonioso, formalità, cerimoniale, protocollare,
       ufficialità]
    - [informale, ufficioso, informalmente, ufficiosamente, colloquiale, confidenziale, informalità]

- id: it.mind.absolute
  poles:
    - [assoluto, assolutamente, incondizionato]
    - [relativo, relativamente, condizionato]

- id: it.mind.summarise
  poles:
    - [riassumere, sintetizzare, compendiare, condensare, riepilogare]
    - [dilungarsi, sviluppare, dettagliare]

- id: it.mind.lie
  poles:
    - [mentire, fingere, simulare, ingannare]
    - [dire la verità, confessare]

- id: it.mind.persuade
  poles:
    - [persuadere, persuaso, convincere, convinto, indurre, indotto]
    - [dissuadere, dissuaso, distogliere, distolto]

- id: it.mind.convincing
  poles:
    - [convincente, persuasivo]
    - [debole, inconsistente]

- id: it.mind.distinguish
  poles:
    - [distinguere, differenziare, discernere, diversificare]
    - [confondere, uniformare, assimilare, equiparare, omologare, accomunare]

- id: it.mind.inform
  poles:
    - [informare, informato, aggiornato]
    - [disinformare, disinformato]

- id: it.mind.name
  poles:
    - [nominativo, firmato]
    - [anonimo]

- id: it.mind.quote
  poles:
    - [menzionare, citare, nominare]
    - [omettere, tacere, tralasciare]

- id: it.mind.describable
  poles:
    - [descrivibile, esprimibile]
    - [indescrivibile, ineffabile, indicibile, inenarrabile, inesprimibile]

- id: it.mind.doubt
  poles:
    - [dubitare]
    - [credere, confidare]

- id: it.mind.guess
  poles:
    - [indovinare, azzeccare]
    - [sbagliare, fallire, errare]

- id: it.mind.fallible
  poles:
    - [fallibile]
    - [infallibile]

- id: it.mind.meaningful
  poles:
    - [significativo, eloquente, espressivo, pregnante]
    - [inespressivo, insignificante, vacuo, insulso, vuoto]

- id: it.mind.premise
  kind: converse
  poles:
    - [premessa, presupposto, antefatto]
    - [conclusione, conseguenza]

- id: it.mind.hypothesis
  poles:
    - [ipotesi, congettura, supposizione, illazione]
    - [certezza]

- id: it.mind.detail
  poles:
    - [dettaglio, particolare, minuzia]
    - [insieme, complesso]

- id: it.mind.wisdom
  poles:
    - [saggezza, sapienza, senno, assennatezza]
    - [stoltezza, insipienza, follia, stupidità]

- id: it.mind.lucidity
  poles:
    - [lucidità, chiarezza]
    - [confusione, obnubilamento, stordimento]

- id: it.mind.dogmatic
  poles:
    - [dogmatico, acritico, fideistico]
    - [critico, scettico]

- id: it.mind.credulous
  poles:
    - [credulo, credulone, ingenuo]
    - [incredulo, scettico, diffidente]

- id: it.mind.eloquent
  poles:
    - [eloquente, facondo, eloquenza]
    - [impacciato, balbettante]

- id: it.mind.mention-not
  poles:
    - [dichiaratamente, manifestamente, notoriamente]
    - [velatamente, segretamente]

- id: it.mind.fully
  poles:
    - [compiutamente, esaurientemente, pienamente, appieno]
    - [sommariamente, parzialmente, superficialmente]

- id: it.mind.faithful-copy
  poles:
    - [fedelmente, letteralmente, pedissequamente]
    - [liberamente]

- id: it.mind.agree-with
  poles:
    - [conformemente, coerentemente, secondo]
    - [contrariamente, diversamente]

- id: it.mind.thanks-to
  poles:
    - [grazie a, per merito di]
    - [nonostante, malgrado, a dispetto di]

- id: it.mind.wrongly
  poles:
    - [giustamente, a ragione, correttamente]
    - [a torto, ingiustamente, erroneamente]

- id: it.mind.explicable
  poles:
    - [spiegabile, comprensibile]
    - [inspiegabile, inesplicabile]

- id: it.mind.recognisable
  poles:
    - [riconoscibile, identificabile, distinguibile]
    - [irriconoscibile, indistinguibile]

- id: it.mind.legible
  poles:
    - [leggibile, decifrabile]
    - [illeggibile, indecifrabile]

- id: it.mind.audible
  poles:
    - [udibile]
    - [inudibile, impercettibile]

- id: it.mind.demonstrable
  poles:
    - [dimostrabile, verificabile]
    - [indimostrabile, inverificabile]

- id: it.mind.translatable
  poles:
    - [traducibile]
    - [intraducibile]

- id: it.mind.definable
  poles:
    - [definibile]
    - [indefinibile]

- id: it.mind.personal
  poles:
    - [personale, soggettivo]
    - [impersonale]

- id: it.mind.heard
  poles:
    - [ascoltato]
    - [inascoltato]

- id: it.mind.rave
  poles:
    - [ragionare]
    - [farneticare, vaneggiare, delirare, sragionare, straparlare]

- id: it.mind.enunciate
  poles:
    - [scandire, declamare, articolare]
    - [farfugliare, biascicare, balbettare, bofonchiare]

- id: it.mind.delve
  poles:
    - [sviscerare, scandagliare, approfondire, soppesare]
    - [sfiorare, accennare, soprassedere]

- id: it.mind.mislead
  poles:
    - [depistare, sviare, fuorviare]
    - [instradare, indirizzare, guidare, orientare]

- id: it.mind.regard-contempt
  verdict: review
  poles:
    - [dispregio, spregio, disistima, svalutare, sminuire, svilire, deprezzare]
    - [considerazione, pregio, stima, apprezzare, valorizzare, rivalutare]
  examples:
    - {sentence: "Teneva in [[dispregio]] la ricchezza.", candidate: considerazione, verdict: review}
