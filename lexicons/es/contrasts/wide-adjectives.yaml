# Each entry sets a few plain adjectives against the many harder ones that they oppose in some sense.
# The harder ones are no synonyms of each other, and a pair is only loosely opposed, so it goes to review.
- id: es.wide-adjectives.weak
  verdict: review
  poles:
    - [débil, flojo, frágil, endeble]
    - [demoledor, contundente, enérgico, potente, poderoso, vigoroso, pujante, brioso, impetuoso, intenso, recio,
      férreo, acérrimo, tenaz, inquebrantable, indestructible, invencible, imbatible, inexpugnable, firme, sólido,
      consistente, robusto, fornido, hercúleo, titánico, atlético, macizo, resistente, duro, arrollador, formidable,
      violento, autoritario, dominante]
- id: es.wide-adjectives.strong
  verdict: review
  poles:
    - [fuerte, vigoroso, robusto, enérgico, resistente]
    - [lánguido, exánime, exangüe, desfallecido, decaído, alicaído, extenuado, exhausto, agotado, enfermizo, achacoso,
      anémico, canijo, esmirriado, escuálido, raquítico, decrépito, caduco, desvalido, indefenso, vulnerable, impotente,
      pusilánime, blando, tenue, delicado, quebradizo, precario, inconsistente, debilitado]
- id: es.wide-adjectives.calm
  verdict: review
  poles:
    - [tranquilo, sereno, calmado, sosegado, apacible, pacífico]
    - [impetuoso, exaltado, acalorado, alterado, agitado, excitado, nervioso, ansioso, impaciente, frenético, histérico,
      furioso, rabioso, airado, iracundo, colérico, enfurecido, crispado, tenso, convulso, turbulento, tumultuoso,
      revuelto, bullicioso, ajetreado, revoltoso, travieso, inquieto, alarmado, asustado, aterrado, despavorido,
      angustiado, atormentado, desesperado, febril, vehemente, fogoso, belicoso, pendenciero, agresivo, violento,
      tempestuoso, trepidante]
- id: es.wide-adjectives.prudent
  verdict: review
  poles:
    - [prudente, sensato, reflexivo, cauto, moderado, juicioso]
    - [impetuoso, impulsivo, temerario, alocado, atolondrado, irreflexivo, precipitado, arriesgado, audaz, osado,
      atrevido, imprudente, insensato, inconsciente, irresponsable, descabellado, disparatado, desaforado, desenfrenado,
      desmedido, extremista, fanático, radical, necio, loco, indiscreto, incauto]
- id: es.wide-adjectives.trusting
  verdict: review
  poles:
    - [confiado, ingenuo, crédulo, incauto, inocente, cándido]
    - [cauteloso, precavido, receloso, suspicaz, desconfiado, escéptico, escamado, perspicaz, sagaz, astuto, avispado,
      ladino, taimado, malicioso, pícaro, resabiado, maquiavélico, retorcido]
- id: es.wide-adjectives.cheerful
  verdict: review
  poles:
    - [alegre, risueño, contento, animado, feliz, jovial]
    - [adusto, hosco, ceñudo, huraño, malhumorado, amargado, afligido, apenado, compungido, consternado, desconsolado,
      desolado, acongojado, atribulado, abatido, alicaído, cariacontecido, lloroso, doliente, nostálgico, melancólico,
      mohíno, sombrío, tétrico, lúgubre, funesto, luctuoso, deprimente, desdichado, pesaroso, disgustado]
- id: es.wide-adjectives.sad
  verdict: review
  poles:
    - [triste, apenado, abatido, serio]
    - [exultante, jubiloso, gozoso, radiante, eufórico, alborozado, pletórico, festivo, jocoso, chistoso, bromista,
      divertido, juguetón, dicharachero, vivaracho, ufano, dichoso, entusiasmado, ilusionado]
- id: es.wide-adjectives.kind
  verdict: review
  poles:
    - [amable, simpático, afable, cordial, agradable, cariñoso]
    - [adusto, arisco, áspero, seco, brusco, hosco, desabrido, antipático, huraño, esquivo, distante, displicente,
      despectivo, desdeñoso, altanero, insolente, impertinente, grosero, descortés, maleducado, borde, rudo, hostil,
      agrio, cortante, intratable, odioso, repelente, cruel]
- id: es.wide-adjectives.rude
  verdict: review
  poles:
    - [antipático, grosero, descortés, desagradable, arisco]
    - [gentil, galante, caballeroso, atento, considerado, solícito, obsequioso, deferente, educado, correcto, cortés,
      afectuoso, efusivo, entrañable, encantador, campechano, acogedor, hospitalario, amigable, amistoso, bonachón,
      tierno, dulce]
- id: es.wide-adjectives.clear
  verdict: review
  poles:
    - [claro, sencillo, comprensible, evidente, simple]
    - [intrincado, enrevesado, embrollado, enmarañado, laberíntico, alambicado, rebuscado, farragoso, abstruso,
      críptico, hermético, enigmático, misterioso, recóndito, impenetrable, insondable, inextricable, indescifrable,
      ambiguo, equívoco, confuso, borroso, difuso, nebuloso, turbio, complejo, sofisticado, tortuoso, sibilino]
- id: es.wide-adjectives.obscure
  verdict: review
  poles:
    - [oscuro, confuso, dudoso, incierto, ambiguo]
    - [palmario, patente, manifiesto, obvio, notorio, flagrante, ostensible, meridiano, diáfano, nítido, inequívoco,
      explícito, expreso, tajante, rotundo, categórico, fehaciente, irrefutable, indudable, innegable, incontestable,
      indiscutible, palpable, lúcido, preciso]
- id: es.wide-adjectives.common
  verdict: review
  poles:
    - [vulgar, común, corriente, ordinario, mediocre]
    - [insigne, egregio, eximio, ilustre, eminente, preclaro, excelso, sublime, notable, sobresaliente, destacado,
      distinguido, selecto, exquisito, señero, singular, excepcional, extraordinario, prodigioso, portentoso, fenomenal,
      magistral, genial, legendario, memorable, majestuoso, regio, augusto, soberbio, exclusivo, original, pintoresco,
      exótico]
- id: es.wide-adjectives.humble
  verdict: review
  poles:
    - [humilde, modesto, sumiso, sencillo]
    - [imperioso, autoritario, despótico, dominante, mandón, altivo, arrogante, orgulloso, ufano, jactancioso,
      fanfarrón, petulante, presuntuoso, ostentoso, pomposo, fastuoso, opulento, lujoso, señorial, encopetado,
      endiosado, ambicioso, insolente, desafiante]
- id: es.wide-adjectives.hesitant
  verdict: review
  poles:
    - [vacilante, indeciso, inseguro, dubitativo, inconstante]
    - [inquebrantable, inconmovible, inamovible, resuelto, decidido, determinado, tenaz, perseverante, persistente,
      tesonero, férreo, firme, convencido, categórico, enérgico]
- id: es.wide-adjectives.open
  verdict: review
  poles:
    - [comunicativo, abierto, expresivo, hablador, franco]
    - [hermético, reservado, callado, silencioso, taciturno, lacónico, retraído, introvertido, ensimismado,
      impenetrable, inescrutable, sigiloso, discreto, cerrado]
- id: es.wide-adjectives.blank
  verdict: review
  poles:
    - [inexpresivo, insulso, apagado]
    - [elocuente, expresivo, significativo, vívido, gráfico, vivaz, sugerente, chispeante]
- id: es.wide-adjectives.ornate
  verdict: review
  poles: [[adornado, recargado, prolijo], [escueto, sobrio, parco, desnudo, austero, conciso, lacónico]]
- id: es.wide-adjectives.natural
  verdict: review
  poles:
    - [natural, espontáneo, sincero, auténtico]
    - [afectado, amanerado, artificioso, artificial, forzado, fingido, postizo, impostado, estudiado, teatral,
      rebuscado, simulado, ficticio, falso, hipócrita, apócrifo, adulterado, sintético]
- id: es.wide-adjectives.diligent
  verdict: review
  poles:
    - [diligente, activo, trabajador, dispuesto, aplicado]
    - [remiso, remolón, perezoso, indolente, holgazán, ocioso, negligente, apático, desidioso, inerte, pasivo, parado,
      inactivo, reacio]
- id: es.wide-adjectives.idle
  verdict: review
  poles:
    - [perezoso, vago, holgazán, ocioso]
    - [laborioso, hacendoso, afanoso, industrioso, incansable, infatigable, emprendedor, dinámico, estudioso, esforzado,
      solícito, atareado]
- id: es.wide-adjectives.polished
  verdict: review
  poles:
    - [pulido, fino, refinado, delicado, elegante]
    - [tosco, rudo, basto, burdo, áspero, rústico, agreste, bruto, zafio, ramplón, chabacano, soez, hortera, grotesco,
      desgarbado, rudimentario, primitivo]
- id: es.wide-adjectives.tolerant
  verdict: review
  poles:
    - [tolerante, conciliador, flexible, comprensivo]
    - [intransigente, intolerante, inflexible, implacable, inexorable, dogmático, fanático, sectario, radical, acérrimo,
      recalcitrante, severo, riguroso, draconiano, tajante]
- id: es.wide-adjectives.heartening
  verdict: review
  poles:
    - [alentador, esperanzador, estimulante, reconfortante, halagüeño]
    - [desmoralizador, desalentador, descorazonador, desolador, deprimente, decepcionante, frustrante, preocupante,
      alarmante, inquietante, amenazador]
- id: es.wide-adjectives.honourable
  verdict: review
  poles:
    - [honroso, enaltecedor, digno, honorable, noble]
    - [degradante, humillante, denigrante, vejatorio, infamante, ignominioso, deshonroso, vergonzoso, bochornoso,
      afrentoso, indecoroso, ultrajante, mezquino]
- id: es.wide-adjectives.scarce
  verdict: review
  poles:
    - [escaso, pobre, insuficiente, exiguo, poco]
    - [copioso, profuso, abundante, ubérrimo, opíparo, pingüe, caudaloso, torrencial, exuberante, frondoso, pletórico,
      rebosante, repleto, nutrido, ingente, cuantioso, inagotable, sobrado, pródigo, generoso, holgado]
- id: es.wide-adjectives.plentiful
  verdict: review
  poles:
    - [abundante, copioso, numeroso, rico]
    - [parco, magro, ralo, mísero, menguado, contado, raquítico, frugal, deficiente, carente, falto, desprovisto,
      limitado, restringido]
- id: es.wide-adjectives.slow
  verdict: review
  poles:
    - [lento, pausado, tardo, calmoso]
    - [raudo, presto, veloz, vertiginoso, fulminante, fulgurante, meteórico, acelerado, apresurado, presuroso,
      precipitado, expeditivo, súbito, inmediato, instantáneo, ágil]
- id: es.wide-adjectives.quick
  verdict: review
  poles:
    - [rápido, veloz, ágil, ligero]
    - [parsimonioso, cachazudo, flemático, moroso, premioso, remolón, cansino, lerdo, paulatino, gradual, despacioso,
      pesado, perezoso]
- id: es.wide-adjectives.dull
  verdict: review
  poles:
    - [torpe, tonto, necio, lerdo]
    - [sagaz, perspicaz, lúcido, clarividente, despierto, avispado, espabilado, ingenioso, talentoso, brillante, sabio,
      docto, hábil, diestro, mañoso, habilidoso, ducho, competente, capaz, experto, virtuoso]
- id: es.wide-adjectives.good
  verdict: review
  poles:
    - [bueno, bondadoso, benévolo, honrado]
    - [malvado, perverso, maligno, malévolo, pérfido, inicuo, siniestro, diabólico, satánico, infame, canalla, ruin,
      vil, desalmado, depravado, malicioso, malintencionado, avieso, criminal, nefando]
- id: es.wide-adjectives.harmless
  verdict: review
  poles:
    - [inofensivo, inocuo, beneficioso, saludable, benigno]
    - [pernicioso, deletéreo, lesivo, dañino, nocivo, perjudicial, funesto, nefasto, peligroso, temible, amenazante,
      virulento, maligno, mortífero, letal, tóxico, venenoso, corrosivo, destructivo, insalubre, malsano,
      contraproducente]
- id: es.wide-adjectives.trivial
  verdict: review
  poles:
    - [insignificante, irrelevante, trivial, secundario]
    - [trascendental, crucial, decisivo, determinante, capital, primordial, esencial, vital, imprescindible, relevante,
      significativo, sustancial, considerable, notable, grave, solemne, memorable, histórico, monumental, prominente,
      preeminente]
- id: es.wide-adjectives.important
  verdict: review
  poles:
    - [importante, esencial, fundamental, relevante]
    - [fútil, baladí, nimio, pueril, anodino, banal, frívolo, intrascendente, insustancial, inane, vano, superfluo,
      accesorio, anecdótico, menor, despreciable]
- id: es.wide-adjectives.soft
  verdict: review
  poles:
    - [suave, blando, tierno]
    - [pétreo, férreo, rígido, recio, correoso, áspero, abrupto, brusco, estridente, violento, intenso, crudo, drástico,
      severo, riguroso, inclemente]
- id: es.wide-adjectives.steady
  verdict: review
  poles:
    - [estable, fijo, firme, seguro, constante]
    - [precario, movedizo, tambaleante, oscilante, fluctuante, errático, volátil, voluble, inestable, resbaladizo,
      provisional, incierto, azaroso, arriesgado, aleatorio]
- id: es.wide-adjectives.obedient
  verdict: review
  poles:
    - [obediente, dócil, sumiso, manso]
    - [indomable, indómito, indócil, rebelde, insolente, desobediente, indisciplinado, insubordinado, díscolo, arisco,
      bravío, respondón, terco, ingobernable, irreductible]
- id: es.wide-adjectives.clean
  verdict: review
  poles:
    - [limpio, puro, aseado]
    - [inmundo, mugriento, sórdido, infecto, pringoso, polvoriento, contaminado, turbio, impuro, viciado, manchado,
      roñoso, nauseabundo, obsceno]
- id: es.wide-adjectives.careless
  verdict: review
  poles:
    - [descuidado, negligente, superficial, chapucero]
    - [meticuloso, minucioso, escrupuloso, concienzudo, esmerado, puntilloso, detallista, metódico, riguroso, cuidadoso,
      pulcro, primoroso, exhaustivo, prolijo]
- id: es.wide-adjectives.cowardly
  verdict: review
  poles:
    - [cobarde, miedoso, temeroso, tímido]
    - [aguerrido, bravo, valeroso, bizarro, gallardo, heroico, impávido, indomable, intrépido, denodado, esforzado,
      animoso, arrojado]
- id: es.wide-adjectives.modern
  verdict: review
  poles:
    - [moderno, nuevo, actual, reciente]
    - [vetusto, rancio, añejo, arcaico, anacrónico, trasnochado, caduco, obsoleto, desfasado, anticuado, decimonónico,
      primitivo, prehistórico, secular, milenario, raído, gastado]
- id: es.wide-adjectives.useful
  verdict: review
  poles:
    - [útil, eficaz, provechoso, práctico]
    - [vano, fútil, estéril, baldío, infructuoso, inoperante, inservible, superfluo, ocioso, improductivo, nulo,
      ineficaz]
- id: es.wide-adjectives.unfair
  verdict: review
  poles:
    - [injusto, parcial, arbitrario, abusivo]
    - [ecuánime, equitativo, recto, justiciero, imparcial, merecido, legítimo, razonable, ponderado]
