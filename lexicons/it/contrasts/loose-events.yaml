# Loose Italian contrasts: events, relations and parts. Model-written; awaiting review by native speakers.
# Each holds for one sense of its words, and goes to review. Pairs that other entries settle are left out.

- id: it.events.burden-benefit
  verdict: review
  poles:
    - [onere, aggravio, gravame, svantaggio, scapito, danno, inconveniente]
    - [vantaggio, beneficio, sgravio, agevolazione, privilegio, tornaconto, giovamento]

- id: it.events.easing-worsening
  verdict: review
  poles:
    - [attenuazione, mitigazione, alleggerimento, remissione, distensione]
    - [aggravamento, inasprimento, recrudescenza, peggioramento, acutizzazione]

- id: it.events.peak-decline
  verdict: review
  poles:
    - [acme, apice, apogeo, culmine, auge, fioritura]
    - [declino, decadenza, tramonto, crollo, caduta, decadimento]

- id: it.events.crowning-start
  verdict: review
  poles:
    - [coronamento, compimento, traguardo]
    - [inizio, esordio, avvio, principio, prologo, premessa]

- id: it.events.triumph-fiasco
  verdict: review
  poles:
    - [successo, affermazione, riuscita, coronamento, conquista]
    - [fiasco, fallimento, disfatta, sconfitta, scacco, tracollo, smacco]

- id: it.events.fork-junction
  verdict: review
  poles:
    - [biforcazione, diramazione, ramificazione, bivio]
    - [confluenza, congiunzione, convergenza]

- id: it.events.schism-reunion
  verdict: review
  poles:
    - [scisma, scissione, rottura, frattura, spaccatura, secessione]
    - [riconciliazione, ricomposizione]

- id: it.events.squabble-accord
  verdict: review
  poles:
    - [battibecco]
    - [intesa, accordo, concordia, armonia, pace, conciliazione, sintonia]

- id: it.events.challenge-surrender
  verdict: review
  poles:
    - [sfida, resistenza, lotta, opposizione, rivolta, insurrezione]
    - [resa, sottomissione, capitolazione, obbedienza, cedimento]

- id: it.events.ally-opponent
  verdict: review
  poles:
    - [collaboratore, alleato, sostenitore, fautore, seguace, complice]
    - [avversario, oppositore, rivale, antagonista, nemico, detrattore]

- id: it.events.support-obstacle
  verdict: review
  poles:
    - [sostegno, appoggio, ausilio, supporto, soccorso, incentivo, stimolo, impulso]
    - [ostacolo, intralcio, impedimento, freno, deterrente, boicottaggio]

- id: it.events.assent-refusal
  verdict: review
  poles:
    - [assenso, consenso, benestare, adesione, approvazione, accettazione]
    - [diniego, rifiuto, veto, dissenso, opposizione, obiezione, protesta]

- id: it.events.praise-rebuke
  verdict: review
  poles:
    - [elogio, encomio, plauso, lode, complimento, apprezzamento]
    - [richiamo, censura]

- id: it.events.rehabilitation-disgrace
  verdict: review
  poles:
    - [riabilitazione, riscatto, redenzione, reintegrazione]
    - [condanna, degradazione, dannazione, destituzione]

- id: it.events.loan-repayment
  verdict: review
  poles:
    - [prestito]
    - [restituzione, rimborso]

- id: it.events.return-withholding
  verdict: review
  poles:
    - [riconsegna, restituzione, consegna, rilascio]
    - [ritiro, trattenuta, sequestro, confisca]

- id: it.events.price-fall-rise
  verdict: review
  poles:
    - [deflazione, ribasso, deprezzamento]
    - [rincaro, inflazione, rialzo, carovita]

- id: it.events.upheaval-continuity
  verdict: review
  poles:
    - [rivolgimento, mutamento, cambiamento, trasformazione, svolta, rivoluzione, innovazione, riforma]
    - [continuità, stabilità, conservazione, immobilismo, permanenza]

- id: it.events.pause-continuation
  verdict: review
  poles:
    - [interruzione, sospensione, pausa, sosta, arresto, cessazione]
    - [ripresa]

- id: it.events.founding-abolition
  verdict: review
  poles:
    - [istituzione, fondazione, creazione, costituzione, introduzione]
    - [abolizione, soppressione, scioglimento, eliminazione, smantellamento]

- id: it.events.repair-damage
  verdict: review
  poles:
    - [restauro, riparazione, ripristino, risanamento, recupero, ricostruzione]
    - [danneggiamento, degrado, deterioramento, rovina, distruzione, devastazione]

- id: it.events.spread-concealment
  verdict: review
  poles:
    - [divulgazione, diffusione, rivelazione, pubblicazione, esibizione]
    - [occultamento, censura, segretezza, insabbiamento]

- id: it.events.proof-rebuttal
  verdict: review
  poles:
    - [riprova]
    - [smentita, confutazione, ritrattazione]

- id: it.events.choice-constraint
  verdict: review
  poles:
    - [libertà, scelta, autonomia, facoltà]
    - [costrizione, imposizione, vincolo, coercizione, obbligo]

- id: it.events.dominion-subjection
  verdict: review
  poles:
    - [dominio, supremazia, egemonia, predominio, sovranità]
    - [sudditanza, soggezione, subordinazione, sottomissione, dipendenza]

- id: it.events.gathering-dispersal
  verdict: review
  poles:
    - [raccolta]
    - [dispersione, disgregazione, frammentazione, sparpagliamento]

- id: it.events.insertion-removal
  verdict: review
  poles:
    - [inserimento, aggiunta, immissione, inclusione]
    - [rimozione, estrazione, omissione, eliminazione, espulsione]

- id: it.events.welcome-banishment
  verdict: review
  poles:
    - [accoglienza, ospitalità, rimpatrio]
    - [cacciata, esilio, bando, respingimento, allontanamento]

- id: it.events.advent-passing
  verdict: review
  poles:
    - [avvento, comparsa, apparizione]
    - [fine]

- id: it.events.hill-plain
  verdict: review
  poles:
    - [altura, rilievo, collina, colle, poggio, dosso]
    - [pianura, avvallamento, valle, depressione, piana, conca]

- id: it.events.summit-foot
  verdict: review
  poles:
    - [cocuzzolo, vetta, sommità, cima, vertice]
    - [base, fondo, piede, falda, abisso]

- id: it.events.bulge-hollow
  verdict: review
  poles:
    - [sporgenza, protuberanza, prominenza, rigonfiamento]
    - [rientranza, cavità, incavo, nicchia]

- id: it.events.back-front
  verdict: review
  poles:
    - [retro, tergo, dorso, rovescio]
    - [fronte, davanti, facciata, diritto]

- id: it.events.core-rim
  verdict: review
  poles:
    - [nucleo, cuore, centro, fulcro]
    - [orlo]

- id: it.events.whole-piece
  verdict: review
  poles:
    - [totalità, intero]
    - [dettaglio]

- id: it.events.original-copy
  verdict: review
  poles:
    - [prototipo]
    - [copia, imitazione, riproduzione, duplicato, contraffazione]

- id: it.events.cause-outcome
  verdict: review
  poles:
    - [causa, origine, movente, presupposto]
    - [conseguenza, effetto, esito, risultato, ripercussione]

- id: it.events.remedy-ailment
  verdict: review
  poles:
    - [rimedio, antidoto, soluzione]
    - [problema, veleno, male]

- id: it.events.master-novice
  verdict: review
  poles:
    - [maestro, veterano, esperto, professionista]
    - [novizio, principiante, apprendista, dilettante, esordiente, discepolo]

- id: it.events.lead-extra
  verdict: review
  poles:
    - [protagonista]
    - [comprimario, spettatore]

- id: it.events.throng-few
  verdict: review
  poles:
    - [moltitudine, miriade, folla, massa]
    - [manciata, pugno, manipolo]

- id: it.events.feast-fast
  verdict: review
  poles:
    - [banchetto, abbuffata, scorpacciata]
    - [digiuno, astinenza, dieta]

- id: it.events.toil-leisure
  verdict: review
  poles:
    - [fatica, lavoro, sforzo]
    - [svago, riposo, ozio, vacanza, relax]

- id: it.events.ferment-calm
  verdict: review
  poles:
    - [perturbazione, scalpore, sommossa]
    - [quiete, calma, bonaccia, tranquillità]

- id: it.events.meddling-neutrality
  verdict: review
  poles:
    - [ingerenza, intromissione, interferenza, intrusione]
    - [neutralità, disinteresse, astensione, discrezione]

- id: it.events.oppression-respect
  verdict: review
  poles:
    - [prepotenza, sopraffazione, prevaricazione, vessazione, angheria]
    - [rispetto, mitezza, giustizia, tutela]

- id: it.events.familiarity-inexperience
  verdict: review
  poles:
    - [dimestichezza, padronanza, familiarità, pratica]
    - [inesperienza, ignoranza, estraneità, imperizia]

- id: it.events.relevance-irrelevance
  verdict: review
  poles:
    - [pertinenza, attinenza, rispondenza, aderenza]
    - [estraneità, irrilevanza, discordanza]

- id: it.events.planning-improvising
  verdict: review
  poles:
    - [pianificazione, programmazione, preparazione]
    - [improvvisazione]

- id: it.events.threat-reassurance
  verdict: review
  poles:
    - [intimidazione, minaccia]
    - [rassicurazione, incoraggiamento]

- id: it.events.grievance-approval
  verdict: review
  poles:
    - [rimostranza, lagnanza, recriminazione, reclamo]
    - [approvazione, elogio, ringraziamento]

- id: it.events.slander-praise
  verdict: review
  poles:
    - [maldicenza, calunnia, derisione, denigrazione, demonizzazione]
    - [elogio, lode, esaltazione, ammirazione, idealizzazione]

- id: it.events.subversion-obedience
  verdict: review
  poles:
    - [insubordinazione, sedizione, eversione, sovversione]
    - [obbedienza, disciplina, sottomissione, ordine]

- id: it.events.crowning-abdication
  verdict: review
  poles:
    - [incoronazione, insediamento, investitura, designazione]
    - [abdicazione, deposizione, destituzione, revoca]

- id: it.events.diversity-standard
  verdict: review
  poles:
    - [diversificazione, personalizzazione, differenziazione]
    - [standardizzazione, omologazione, uniformazione]

- id: it.events.malfunction-working
  verdict: review
  poles:
    - [disfunzione, guasto, disguido, avaria]
    - [funzionamento, efficienza]

- id: it.events.undernourishment
  verdict: review
  poles:
    - [denutrizione, malnutrizione]
    - [sovralimentazione, nutrizione]

- id: it.events.adjacency-distance
  verdict: review
  poles:
    - [adiacenza, contiguità]
    - [lontananza, distanza]

- id: it.events.ambivalence-clarity
  verdict: review
  poles:
    - [ambivalenza, vaghezza, indeterminatezza]
    - [univocità, chiarezza, precisione]

- id: it.events.brilliance-drabness
  verdict: review
  poles:
    - [brillantezza, vivacità]
    - [grigiore, opacità, monotonia, piattezza]

- id: it.events.penalty-favour
  verdict: review
  poles:
    - [penalizzazione, discriminazione]
    - [agevolazione, favore, premio]
