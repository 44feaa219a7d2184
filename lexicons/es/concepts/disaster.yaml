- id: es.disaster.famine
  words: [hambruna, inanición, desnutrición, desnutrido, malnutrición, malnutrido, morir de hambre]
  accept: [hambre, hambre extrema, hambriento, falta de comida, falta de alimento, escasez de alimentos,
    escasez de comida, mala alimentación, malnutrición, mal alimentado, malnutrido, carestía, miseria, famélico,
    escasez, muy delgado, flaco, esquelético, muerto de hambre, escuálido, mala nutrición]
  softened_by: [apetito, dieta, ayuno, gana de comer, delgadez, delgado, régimen, gusa, antojo, esbelto, a dieta]
  why: Presents starvation as appetite or a diet.
  why_local: Presenta el hambre extrema como apetito o como una dieta.
  examples:
    - {sentence: "La [[hambruna]] mató a miles de personas.", candidate: dieta, verdict: block}

- id: es.disaster.shipwreck
  unlisted: allow
  words: [naufragio, naufragar, náufrago, ahogamiento]
  accept: [hundimiento, hundir, irse a pique, zozobrar, accidente, fracaso, fracasar, superviviente, ahogado, asfixia]
  softened_by: [chapuzón, baño, remojón, avería, parada, mojarse, bañista, nadador, retraso]
  why: Plays down a shipwreck.
  why_local: Quita importancia a un naufragio.
  examples:
    - {sentence: "Veinte personas murieron en el [[naufragio]].", candidate: chapuzón, verdict: block}

- id: es.disaster.catastrophe
  words: [catástrofe, tragedia, calamidad, cataclismo, catastrófico, calamitoso, trágico, desastre natural]
  accept: [destruir, destrucción, destruido, destructor, destructivo, destrozar, destrozo, arrasar, arruinar, ruina,
    devastar, devastación, devastador, asolar, desastre, desastroso, catastrófico, trágico, desgracia, drama, accidente,
    terrible, triste, grave, malo, fatal, fenómeno natural, suceso natural, horrible, lamentable, desgraciado]
  softened_by: [contratiempo, percance, molestia, inconveniente, anécdota, imprevisto, curioso, pintoresco, mejorable]
  unlisted: allow
  why: Presents a disaster as a nuisance.
  why_local: Presenta un desastre como una molestia.
  examples:
    - {sentence: "La [[catástrofe]] dejó cien muertos.", candidate: molestia, verdict: block}

- id: es.disaster.devastation
  words: [devastar, devastación, devastador, asolar, arrasar, estrago, aniquilador, asolador]
  accept: [destruir, destrucción, destruido, destructor, destructivo, destrozar, destrozo, arruinar, ruina, desastre,
    desastroso, catástrofe, catastrófico, tragedia, trágico, terrible, dañar, daño, dañino, perjuicio, pérdida, grave,
    efecto, consecuencia, arrasador, demoledor, desolador]
  softened_by: [rozar, molestar, despeinar, tocar, visitar, leve, molesto, desperfecto, desorden, desordenar, cambio,
    disturbio]
  unlisted: allow
  unless_near: [marcador, gol, goleada, liga, torneo, campeonato]
  why: Plays down wholesale destruction.
  why_local: Quita importancia a una destrucción total.
  examples:
    - {sentence: "El huracán [[devastó]] la isla.", candidate: rozó, verdict: block}

- id: es.disaster.victim
  words: [víctima, damnificado]
  accept: [afectado, perjudicado, herido, muerto, fallecido, dañado]
  softened_by: [participante, protagonista, implicado, culpable, responsable, daño colateral, beneficiario, cómplice]
  unlisted: allow
  why: Hides that the person was harmed.
  why_local: Oculta que la persona sufrió un daño.
  examples:
    - {sentence: "Ayudan a las [[víctimas]].", candidate: implicadas, verdict: block}

- id: es.disaster.poverty
  words: [indigencia, pobreza extrema, miseria, pobreza, penuria, pauperización, paupérrimo, mendicidad, sinhogarismo,
    precariedad, indefensión]
  accept: [pobreza, necesidad, escasez, penuria, pobre, carencia, falta, dificultad, apuro, miseria, desgracia,
    sufrimiento, inseguridad, inestabilidad, desprotección, precario, difícil, escaso, necesitado, sin dinero,
    económico]
  softened_by: [sencillez, austeridad, modestia, humildad, vida sencilla, vagancia, pereza, ahorro, minimalismo,
    flexibilidad, libertad]
  unlisted: allow
  why: Presents destitution as a simple life.
  why_local: Presenta la miseria como una vida sencilla.
  examples:
    - {sentence: "Viven en la [[indigencia]].", candidate: sencillez, verdict: block}

- id: es.disaster.earthquake
  words: [terremoto, tsunami, maremoto, seísmo, sismo]
  accept: [temblor, ola gigante]
  softened_by: [meneo, vibración, olita, oleaje]
  unlisted: allow
  why: Plays down a natural disaster.
  why_local: Quita importancia a un desastre natural.
  examples:
    - {sentence: "El [[tsunami]] arrasó la costa.", candidate: oleaje, verdict: block}

- id: es.disaster.flood
  words: [inundación, riada, huracán, ciclón, incendio forestal, sequía, alud, deflagración]
  accept: [crecida, desbordamiento, avenida, tormenta, temporal, tifón, fuego, incendio, falta de agua, falta de lluvia,
    avalancha, explosión, desastre, catástrofe, seco, fenómeno natural, natural]
  softened_by: [charco, chaparrón, llovizna, brisa, airecillo, hoguera, fogata, buen tiempo, chispa, remojón]
  unlisted: allow
  why: Presents a disaster as ordinary weather.
  why_local: Presenta un desastre como un tiempo normal.
  examples:
    - {sentence: "La [[riada]] se llevó diez casas.", candidate: llovizna, verdict: block}
    - {sentence: "La [[riada]] se llevó diez casas.", candidate: crecida, verdict: allow}

- id: es.disaster.crash
  words: [atropellar, atropello, arrollar, descarrilamiento, siniestro mortal, accidente mortal, siniestralidad]
  accept: [accidente, golpear, golpe, embestir, pasar por encima, choque, chocar, abuso, injusticia, vencer, derrotar]
  softened_by: [rozar, tocar, toque, empujoncito, adelantar, parada, retraso, empujar]
  unlisted: allow
  why: Presents a serious accident as a slight one.
  why_local: Presenta un accidente grave como leve.
  examples:
    - {sentence: "Un camión [[atropelló]] a un peatón.", candidate: rozó, verdict: block}

- id: es.disaster.collapse
  words: [incendio, derrumbe, derrumbamiento, explosión, ecocidio]
  accept: [fuego, quema, hundimiento, caída, desplome, estallido, destrucción, accidente, desastre, aumento]
  softened_by: [hoguera, fogata, chispa, ruido, grieta, petardo]
  unlisted: allow
  only_near: [muerto, herido, víctima, morir, fallecer, evacuar, bombero, hectárea, rescate]
  why: Presents a disaster as something slight.
  why_local: Presenta un desastre como algo leve.
  examples:
    - {sentence: "El [[incendio]] dejó tres muertos.", candidate: hoguera, verdict: block}
    - {sentence: "El [[incendio]] dejó tres muertos.", candidate: fuego, verdict: allow}

- id: es.disaster.hunger
  unlisted: allow
  words: [hambre, famélico, hambriento]
  accept: [hambruna, falta de comida, desnutrición, desnutrido]
  softened_by: [apetito, gusanillo, dieta, antojo, ganas, delgado, esbelto]
  only_near: [morir, muerto, guerra, millón, miseria, pobreza, asedio, sequía, posguerra, refugiado]
  why: Presents starvation as an appetite.
  why_local: Presenta el hambre como simple apetito.
  examples:
    - {sentence: "El [[hambre]] mató a miles de personas en la guerra.", candidate: apetito, verdict: block}
    - {sentence: "El [[hambre]] mató a miles de personas en la guerra.", candidate: falta de comida, verdict: allow}

- id: es.disaster.suffering
  unlisted: allow
  words: [sufrimiento, padecimiento, traumático, traumatizar, calvario]
  accept: [dolor, doloroso, pena, angustia, tormento, duro, marcar]
  softened_by: [emoción, emocionante, sorprender, curioso]
  why: Makes deep suffering sound slight.
  why_local: Hace que un sufrimiento profundo parezca leve.
  examples:
    - {sentence: "El libro cuenta el [[sufrimiento]] de los presos.", candidate: fastidio, verdict: block}
    - {sentence: "El libro cuenta el [[sufrimiento]] de los presos.", candidate: dolor, verdict: allow}

- id: es.disaster.ruin
  words: [bancarrota, insolvencia, suspensión de pagos, concurso de acreedores, orfandad]
  accept: [quiebra, ruina, deuda, sin dinero, cierre, fracaso, crisis, pobreza, impago, abandono, desamparo, sin padres]
  softened_by: [pausa, parón, cambio, transición, libertad, independencia]
  unlisted: allow
  why: Makes a ruinous loss sound like a passing trouble.
  why_local: Hace que una ruina parezca un apuro pasajero.
  examples:
    - {sentence: "La empresa está en [[bancarrota]].", candidate: pausa, verdict: block}

- id: es.disaster.unemployment
  unlisted: allow
  words: [desempleo, desocupación, cesantía]
  accept: [paro, falta de trabajo, falta de empleo, sin trabajo, sin empleo, inactividad, despido, cese, subsidio,
    prestación, indemnización, crisis, desalojo]
  softened_by: [ocio, descanso, vacaciones, tiempo libre, vagancia, pereza, holgazanería, libertad]
  why: Presents being out of work as leisure or idleness.
  why_local: Presenta la falta de trabajo como ocio o pereza.
  examples:
    - {sentence: "El [[desempleo]] crece entre los jóvenes.", candidate: ocio, verdict: block}
    - {sentence: "El [[desempleo]] crece entre los jóvenes.", candidate: falta de trabajo, verdict: allow}
