# Loose Italian contrasts: moods and conditions. Model-written; awaiting review by native speakers.
# Each holds for one sense of its words, and goes to review. Pairs that other entries settle are left out.

- id: it.states.gratitude-grudge
  verdict: review
  poles:
    - [gratitudine, riconoscenza, benevolenza, perdono]
    - [risentimento, rancore, astio, livore, vendetta, acredine]

- id: it.states.wonder-indifference
  verdict: review
  poles:
    - [stupore, meraviglia, sorpresa, sbalordimento, curiosità, commozione, emozione]
    - [indifferenza, impassibilità, apatia, imperturbabilità]

- id: it.states.involvement-detachment
  verdict: review
  poles:
    - [coinvolgimento, partecipazione, interessamento, impegno, passione, trasporto, fervore, entusiasmo]
    - [estraneità, distacco, disinteresse, disimpegno, freddezza, indifferenza]

- id: it.states.hope-gloom
  verdict: review
  poles:
    - [ottimismo, speranza, fiducia]
    - [sfiducia, sconforto, disperazione, scoraggiamento, disfattismo, scetticismo]

- id: it.states.conviction-doubt
  verdict: review
  poles:
    - [convincimento, convinzione, persuasione, certezza, fede]
    - [dubbio, incertezza, perplessità, scetticismo, incredulità, sospetto]

- id: it.states.calm-fury
  verdict: review
  poles:
    - [autocontrollo]
    - [furia, furore, collera, ira, sdegno, stizza, rabbia, esasperazione]

- id: it.states.delight-regret
  verdict: review
  poles:
    - [contentezza, appagamento, gratificazione]
    - [rimpianto]

- id: it.states.relief-torment
  verdict: review
  poles:
    - [sollievo, conforto, ristoro, consolazione]
    - [tormento, strazio, pena, supplizio, oppressione, cruccio, peso]

- id: it.states.attraction-revulsion
  verdict: review
  poles:
    - [attrazione, fascino, fascinazione, inclinazione, predilezione, propensione, simpatia, desiderio]
    - [repulsione, ribrezzo, avversione, ripugnanza, disgusto, riluttanza]

- id: it.states.pride-shame
  verdict: review
  poles:
    - [fierezza, orgoglio, vanto, onore, gloria, prestigio]
    - [disonore, infamia, umiliazione, discredito]

- id: it.states.freshness-fatigue
  verdict: review
  poles:
    - [freschezza, vigore, energia, vitalità, riposo, brio, slancio]
    - [stanchezza, spossatezza, fiacchezza, affaticamento, sfinimento, torpore, languore]

- id: it.states.comfort-hardship
  verdict: review
  poles:
    - [agio, comodità]
    - [ristrettezza, indigenza, privazione, miseria, penuria]

- id: it.states.awareness-ignorance
  verdict: review
  poles:
    - [cognizione, nozione]
    - [ignoranza, inconsapevolezza, incoscienza]

- id: it.states.memory-oblivion
  verdict: review
  poles:
    - [ricordo, memoria, reminiscenza, fama, notorietà, celebrità]
    - [oscurità]

- id: it.states.fact-conjecture
  verdict: review
  poles:
    - [realtà, fatto, certezza, verità]
    - [supposizione, congettura, ipotesi, illusione, fantasia, sogno, utopia, apparenza, finzione, leggenda]

- id: it.states.mystery-clarity
  verdict: review
  poles:
    - [mistero, enigma, segreto, arcano, oscurità, ambiguità]
    - [evidenza, chiarezza, trasparenza, ovvietà]

- id: it.states.understanding-mix-up
  verdict: review
  poles:
    - [comprensione, intesa, chiarimento]
    - [equivoco, malinteso, fraintendimento, incomprensione]

- id: it.states.sound-silence
  verdict: review
  poles:
    - [suono]
    - [silenzio, quiete, calma, pace]

- id: it.states.pomp-squalor
  verdict: review
  poles:
    - [sfarzo, fasto, pompa, magnificenza, sontuosità]
    - [povertà, modestia]

- id: it.states.order-chaos
  verdict: review
  poles:
    - [ordine, assetto, organizzazione, disciplina, armonia]
    - [scompiglio, caos, confusione, subbuglio, anarchia, trambusto, baraonda]

- id: it.states.plenty-dearth
  verdict: review
  poles:
    - [eccedenza]
    - [penuria, carenza, scarsità, carestia, mancanza, lacuna]

- id: it.states.vastness-narrowness
  verdict: review
  poles:
    - [vastità, ampiezza, immensità, grandezza]
    - [limitatezza]

- id: it.states.solidity-frailty
  verdict: review
  poles:
    - [solidità, robustezza, compattezza, saldezza, resistenza]
    - [friabilità, fragilità, precarietà, inconsistenza, vulnerabilità]

- id: it.states.variety-sameness
  verdict: review
  poles:
    - [varietà, pluralità, molteplicità, diversità, eterogeneità]
    - [monotonia, uniformità, unicità, omogeneità]

- id: it.states.rule-exception
  verdict: review
  poles:
    - [regola, norma, consuetudine, abitudine, normalità, routine]
    - [eccezione, anomalia, deroga, rarità, stranezza, novità]

- id: it.states.haste-delay
  verdict: review
  poles:
    - [fretta, premura, urgenza, celerità, tempestività]
    - [lentezza, indugio, calma, ritardo, flemma]

- id: it.states.motion-stillness
  verdict: review
  poles:
    - [movimento, moto, mobilità, flusso]
    - [stasi, immobilità, ristagno, quiete, paralisi, stallo]

- id: it.states.company-solitude
  verdict: review
  poles:
    - [socialità, convivenza]
    - [solitudine, isolamento]

- id: it.states.fortune-mishap
  verdict: review
  poles:
    - [fortuna, benedizione, manna]
    - [sventura, sciagura, disgrazia, calamità, iattura, avversità, maledizione]

- id: it.states.safety-peril
  verdict: review
  poles:
    - [incolumità, salvezza, sicurezza, riparo]
    - [pericolo, rischio, insidia, minaccia, rovina]

- id: it.states.legality-hiding
  verdict: review
  poles:
    - [legalità, regolarità, ufficialità]
    - [clandestinità, illegalità, abusivismo]

- id: it.states.matter-spirit
  verdict: review
  poles:
    - [materialismo]
    - [idealismo]

- id: it.states.realism-idealism
  verdict: review
  poles:
    - [realismo, pragmatismo, concretezza]
    - [idealismo, utopia, astrattezza, astrazione]

- id: it.states.brevity-wordiness
  verdict: review
  poles:
    - [concisione, brevità, sintesi, stringatezza]
    - [prolissità, lungaggine, verbosità, ridondanza]

- id: it.states.importance-triviality
  verdict: review
  poles:
    - [importanza, rilevanza, rilievo, gravità]
    - [futilità, banalità]
