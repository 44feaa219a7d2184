# Loose Italian contrasts: what things are like. Model-written; awaiting review by native speakers.
# Each holds for one sense of its words, and goes to review. Pairs that other entries settle are left out.

- id: it.description.varied-monotonous
  verdict: review
  poles:
    - [vario, variegato, diversificato, originale, movimentato, eclettico]
    - [ripetitivo, monotono, uniforme, monocorde, piatto]

- id: it.description.steady-fluctuating
  verdict: review
  poles:
    - [stabile, fisso, costante, invariato, stazionario, immutabile]
    - [fluttuante, oscillante, altalenante, mutevole, variabile, ballerino, precario]

- id: it.description.apt-misplaced
  verdict: review
  poles:
    - [pertinente, attinente, calzante, appropriato, consono, confacente, opportuno, inerente]
    - [inappropriato, estraneo, inadatto, inopportuno, fuori luogo, improprio, incongruo]

- id: it.description.opening-closing
  verdict: review
  poles:
    - [introduttivo, preliminare, iniziale, inaugurale, preparatorio, propedeutico]
    - [conclusivo, finale, terminale, definitivo, ultimo]

- id: it.description.present-bygone
  verdict: review
  poles:
    - [contemporaneo, corrente, moderno, vigente]
    - [passato, antico, remoto, trascorso, superato, arcaico]

- id: it.description.age-old-recent
  verdict: review
  poles:
    - [secolare, millenario, atavico, ancestrale, antico, annoso, inveterato]
    - [fresco]

- id: it.description.novel-stale
  verdict: review
  poles:
    - [innovativo, rivoluzionario, pionieristico, avveniristico]
    - [tradizionale, obsoleto, antiquato, trito, scontato, sorpassato, risaputo]

- id: it.description.imminent-distant
  verdict: review
  poles:
    - [incombente, immediato]
    - [lontano, remoto, distante]

- id: it.description.sudden-gradual
  verdict: review
  poles:
    - [improvviso, repentino, brusco, fulmineo, subitaneo, istantaneo]
    - [previsto, atteso]

- id: it.description.chance-deliberate
  verdict: review
  poles:
    - [involontario]
    - [programmato]

- id: it.description.conceptual-practical
  verdict: review
  poles:
    - [concettuale, teorico, astratto, speculativo, ideale]
    - [pratico, concreto, empirico, materiale, operativo, sperimentale]

- id: it.description.literary-colloquial
  verdict: review
  poles:
    - [letterario, aulico, ricercato, forbito, dotto, poetico]
    - [parlato, colloquiale, popolare, prosaico, volgare, gergale]

- id: it.description.pompous-plain
  verdict: review
  poles:
    - [retorico, enfatico, magniloquente, altisonante]
    - [sobrio, semplice, dimesso]

- id: it.description.wordy-concise
  verdict: review
  poles:
    - [dettagliato, analitico, particolareggiato]
    - [conciso, stringato, sintetico, succinto, sommario, lapidario]

- id: it.description.sharp-blurred
  verdict: review
  poles:
    - [definito, distinto, preciso]
    - [sfocato]

- id: it.description.real-fancied
  verdict: review
  poles:
    - [reale, effettivo, storico, autentico, veritiero]
    - [immaginario, fittizio, leggendario, mitico, illusorio, apparente, presunto, fantastico, virtuale]

- id: it.description.sound-specious
  verdict: review
  poles:
    - [fondato, attendibile, plausibile, credibile, convincente, verosimile]
    - [pretestuoso, assurdo, infondato, inverosimile, fallace, gratuito]

- id: it.description.logical-absurd
  verdict: review
  poles:
    - [lineare]
    - [paradossale, contraddittorio, assurdo, sconclusionato, delirante, sconnesso]

- id: it.description.certain-moot
  verdict: review
  poles:
    - [indubbio, indiscusso, assodato, incontestabile, pacifico]
    - [controverso, opinabile, discutibile, dubbio, ipotetico, problematico]

- id: it.description.feasible-utopian
  verdict: review
  poles:
    - [fattibile, realizzabile, attuabile, praticabile, realistico]
    - [utopico, utopistico, impossibile, irrealizzabile, chimerico, velleitario]

- id: it.description.key-marginal
  verdict: review
  poles:
    - [strategico]
    - [marginale, secondario, accessorio, trascurabile, irrilevante, superfluo]

- id: it.description.huge-slight
  verdict: review
  poles:
    - [ingente, cospicuo, considerevole, notevole, massiccio, consistente, sostanzioso]
    - [modico, trascurabile]

- id: it.description.boundless-measurable
  verdict: review
  poles:
    - [smisurato, sconfinato, sterminato, innumerevole]
    - [misurabile, finito, calcolabile]

- id: it.description.radical-mild
  verdict: review
  poles:
    - [estremo, profondo]
    - [moderato, blando, superficiale, lieve, parziale]

- id: it.description.overall-partial
  verdict: review
  poles:
    - [globale, complessivo, generale, universale, integrale]
    - [parziale, settoriale, locale, particolare, specifico, singolo]

- id: it.description.shared-own
  verdict: review
  poles:
    - [collettivo, comune, condiviso, comunitario, sociale]
    - [individuale, personale, privato, esclusivo, singolo]

- id: it.description.mutual-one-sided
  verdict: review
  poles:
    - [bilaterale]
    - [univoco]

- id: it.description.typical-odd
  verdict: review
  poles:
    - [caratteristico]
    - [anomalo, atipico, singolare, strano, inconsueto, abnorme]

- id: it.description.single-manifold
  verdict: review
  poles:
    - [unico, singolo, unitario]
    - [molteplice, multiplo, plurimo, duplice]

- id: it.description.innate-acquired
  verdict: review
  poles:
    - [istintivo]
    - [appreso]

- id: it.description.native-foreign
  verdict: review
  poles:
    - [autoctono, indigeno, nostrano, locale, nativo, domestico]
    - [esotico, forestiero, straniero, estero, importato]

- id: it.description.urban-rustic
  verdict: review
  poles:
    - [urbano, cittadino, metropolitano]
    - [campagnolo]

- id: it.description.central-remote
  verdict: review
  poles:
    - [centrale]
    - [decentrato, sperduto, remoto]

- id: it.description.crowded-deserted
  verdict: review
  poles:
    - [gremito, popoloso, frequentato, trafficato]
    - [spopolato, disabitato, isolato, vuoto]

- id: it.description.roomy-cramped
  verdict: review
  poles:
    - [capiente, vasto, arioso]
    - [stretto, ristretto, soffocante]

- id: it.description.cosy-bleak
  verdict: review
  poles:
    - [accogliente, confortevole, ospitale, ameno, ridente]
    - [inospitale, squallido, desolato, tetro, scomodo, lugubre]

- id: it.description.steep-level
  verdict: review
  poles:
    - [ripido, scosceso, erto, impervio, accidentato]
    - [agevole, dolce]

- id: it.description.intact-ruined
  verdict: review
  poles:
    - [intatto, integro, incolume]
    - [danneggiato, rovinato, leso, ferito, sbrecciato]

- id: it.description.new-worn
  verdict: review
  poles:
    - [nuovo, fiammante]
    - [logoro, consunto, liso, sdrucito, fatiscente, usurato]

- id: it.description.solid-crumbly
  verdict: review
  poles:
    - [compatto, solido, resistente, massiccio]
    - [friabile, fragile, poroso, cedevole, inconsistente]

- id: it.description.tame-wild
  verdict: review
  poles:
    - [domestico, addomesticato, coltivato]
    - [selvatico, selvaggio, incolto, feroce, brado]

- id: it.description.fruitful-vain
  verdict: review
  poles:
    - [efficace]
    - [controproducente, fallimentare]

- id: it.description.superb-shoddy
  verdict: review
  poles:
    - [eccellente, pregiato, impeccabile, magistrale]
    - [grossolano]

- id: it.description.admirable-shameful
  verdict: review
  poles:
    - [meritorio]
    - [vergognoso]

- id: it.description.renowned-obscure
  verdict: review
  poles:
    - [eminente]
    - [oscuro, anonimo, ignoto, sconosciuto, dimenticato]

- id: it.description.comic-tragic
  verdict: review
  poles:
    - [buffo, esilarante, umoristico, ridicolo]
    - [tragico, drammatico, serio, commovente, straziante]

- id: it.description.soothing-alarming
  verdict: review
  poles:
    - [rassicurante, confortante, incoraggiante, promettente]
    - [allarmante, inquietante, preoccupante, minaccioso, sconfortante, angosciante]

- id: it.description.restful-gruelling
  verdict: review
  poles:
    - [riposante, rilassante, distensivo]
    - [estenuante, stressante, faticoso, logorante, massacrante, snervante]

- id: it.description.tuneful-harsh
  verdict: review
  poles:
    - [melodioso, armonioso, soave, armonico]
    - [stridente, stridulo, dissonante, stonato, cacofonico, sgraziato]

- id: it.description.deafening-hushed
  verdict: review
  poles:
    - [assordante, fragoroso, chiassoso]
    - [fioco]

- id: it.description.gaudy-muted
  verdict: review
  poles:
    - [sgargiante, vistoso, appariscente, vivace, acceso, variopinto]
    - [sobrio, smorto, spento, sbiadito, tenue, scialbo, discreto]

- id: it.description.fragrant-fetid
  verdict: review
  poles:
    - [fragrante, profumato, odoroso, aromatico]
    - [nauseabondo, inodore]

- id: it.description.tasty-bland
  verdict: review
  poles:
    - [piccante]
    - [insipido, scipito, insapore, disgustoso, stomachevole]

- id: it.description.sultry-bracing
  verdict: review
  poles:
    - [afoso, torrido, rovente, soffocante]
    - [fresco, gelido, rigido, ventilato, glaciale]

- id: it.description.official-covert
  verdict: review
  poles:
    - [ufficiale, pubblico, dichiarato, legale]
    - [clandestino, segreto, occulto, ufficioso, sotterraneo, confidenziale]

- id: it.description.earthly-heavenly
  verdict: review
  poles:
    - [terreno, mondano, profano, carnale, temporale]
    - [celeste, divino, spirituale, ultraterreno, mistico, soprannaturale]

- id: it.description.flattering-insulting
  verdict: review
  poles:
    - [lusinghiero, elogiativo, celebrativo]
    - [offensivo, ingiurioso, oltraggioso]

- id: it.description.teeming-devoid
  verdict: review
  poles:
    - [colmo, zeppo, saturo, ricolmo, traboccante, pervaso]
    - [privo, sprovvisto, vuoto, carente, povero]

- id: it.description.original-derived
  verdict: review
  poles:
    - [originario, primitivo, primario]
    - [derivato, successivo, secondario]

- id: it.description.handmade-industrial
  verdict: review
  poles:
    - [casalingo]
    - [meccanico, automatico]

- id: it.description.prevailing-minority
  verdict: review
  poles:
    - [maggioritario, preponderante]
    - [minoritario, marginale, secondario, subalterno]

- id: it.description.additional-main
  verdict: review
  poles:
    - [ausiliario]
    - [principale, fondamentale, essenziale]

- id: it.description.slippery-rough
  verdict: review
  poles:
    - [scivoloso, viscido, sdrucciolevole, levigato]
    - [ruvido, scabro, abrasivo, rugoso, nodoso]

- id: it.description.thick-runny
  verdict: review
  poles:
    - [cremoso, vischioso, gelatinoso, pastoso]
    - [liquido, fluido, acquoso]

- id: it.description.marshy-dry
  verdict: review
  poles:
    - [paludoso, fangoso, acquitrinoso]
    - [asciutto, arido, secco]

- id: it.description.wooded-bare
  verdict: review
  poles:
    - [boscoso, alberato]
    - [brullo, spoglio]

- id: it.description.contagious-safe
  verdict: review
  poles:
    - [contagioso, trasmissibile, infettivo]
    - [innocuo]

- id: it.description.reducing-fattening
  verdict: review
  poles:
    - [dimagrante, dietetico]
    - [ingrassante, calorico]

- id: it.description.restrictive-extensive
  verdict: review
  poles:
    - [limitativo, restrittivo, riduttivo]
    - [estensivo, ampio, esaustivo]

- id: it.description.accusing-excusing
  verdict: review
  poles:
    - [accusatorio, diffamatorio]
    - [assolutorio, difensivo, elogiativo]

- id: it.description.allusive-explicit
  verdict: review
  poles:
    - [allusivo]
    - [esplicito, diretto]

- id: it.description.impassable-open
  verdict: review
  poles:
    - [invalicabile, incolmabile, imprendibile, inespugnabile]
    - [superabile, valicabile, accessibile, espugnabile, vulnerabile]

- id: it.description.passable-dreadful
  verdict: review
  poles:
    - [passabile, accettabile, discreto, decente]
    - [pessimo, inaccettabile, indecente, inguardabile]

- id: it.description.scattered-focused
  verdict: review
  poles:
    - [dispersivo]
    - [concentrato, organico, sistematico]

- id: it.description.willing-unwilling
  verdict: review
  poles:
    - [volente, consenziente]
    - [nolente]

- id: it.description.catchy-grating
  verdict: review
  poles:
    - [orecchiabile, suadente, carezzevole]
    - [aspro, stridente, sgradevole]
