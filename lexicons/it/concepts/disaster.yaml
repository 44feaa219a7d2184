- id: it.disaster.shipwreck
  words: [naufragio, naufragare, naufrago]
  accept: [distruggere, distrutto, distruzione, distruttivo, distruttore, rovina, rovinare, rovinoso, devastare,
    devastazione, devastante, disastro, disastroso, catastrofe, catastrofico, tragedia, tragico, sciagura, calamità,
    cataclisma, flagello, strage, gravi danni, danni enormi, disgrazia, affondamento, affondare, andare a fondo,
    colare a picco, inabissarsi, inabissamento, ribaltamento, rovesciarsi, annegamento, annegare, incidente in mare,
    incidente navale, fallimento, fallire, crollo, perdersi, superstite, sopravvissuto, disperso, vittima]
  softened_by: [sbarco, sbarcare, approdo, bagno, tuffo, nuotata, ritardo, guasto, sosta, viaggio, bagnante, nuotatore,
    turista, viaggiatore]
  unless_near: [progetto, trattativa, matrimonio, accordo, speranza]
  only_near: [barca, barcone, nave, gommone, imbarcazione, migrante, mare, costa, morto, morire, vittima, disperso,
    traghetto, peschereccio, superstite, passeggero, equipaggio]
  why: Makes a deadly wreck sound slight.
  why_local: Fa sembrare cosa da poco un naufragio mortale.
  examples:
    - {sentence: "Nel [[naufragio]] sono morti trenta migranti.", candidate: disguido, verdict: block}
    - {sentence: "Nel [[naufragio]] sono morti trenta migranti.", candidate: affondamento, verdict: allow}

- id: it.disaster.famine
  words: [carestia, denutrizione, denutrito, malnutrizione, malnutrito, inedia]
  accept: [fame, affamato, mancanza, scarsità, carenza, penuria, miseria, povertà, senza cibo, crisi alimentare, crisi,
    sottoalimentato, nutrito male, cattiva alimentazione, deperito, deperimento, digiuno forzato, scheletrico, siccità]
  softened_by: [appetito, dieta, languore, languorino, digiuno, snello, in forma, magrolino, risparmio, sobrietà]
  why: Makes starvation sound like an appetite or a diet.
  why_local: Fa sembrare la fame un appetito o una dieta.
  examples:
    - {sentence: "La [[carestia]] uccise un milione di persone.", candidate: dieta, verdict: block}
    - {sentence: "La [[carestia]] uccise un milione di persone.", candidate: mancanza di cibo, verdict: allow}

- id: it.disaster.devastation
  unlisted: allow
  words: [devastazione, devastare, radere al suolo, raso al suolo, distruzione]
  accept: [distruggere, distrutto, distruzione, distruttivo, distruttore, rovina, rovinare, rovinoso, devastare,
    devastazione, devastante, disastro, disastroso, catastrofe, catastrofico, tragedia, tragico, sciagura, calamità,
    cataclisma, flagello, strage, gravi danni, danni enormi, disgrazia, danno, danneggiare, saccheggio, sconvolgere,
    sconvolto, ruina, guasto]
  softened_by: [disordine, cambiamento, modifica, modificare, rinnovamento, ristrutturazione, spettinare]
  why: Makes destruction sound slight.
  why_local: Fa sembrare cosa da poco una distruzione.
  examples:
    - {sentence: "La guerra portò [[devastazioni]] ovunque.", candidate: disturbi, verdict: block}
    - {sentence: "La guerra portò [[devastazioni]] ovunque.", candidate: distruzioni, verdict: allow}

- id: it.disaster.catastrophe
  unlisted: allow
  words: [catastrofe, cataclisma, calamità, sciagura, ecocidio]
  accept: [distruggere, distrutto, distruzione, distruttivo, distruttore, rovina, rovinare, rovinoso, devastare,
    devastazione, devastante, disastro, disastroso, catastrofe, catastrofico, tragedia, tragico, sciagura, calamità,
    cataclisma, flagello, strage, gravi danni, danni enormi, disgrazia, incidente, guaio, sfortuna, sventura]
  softened_by: [novità, sorpresa, cambiamento, maltempo]
  why: Makes a disaster sound slight.
  why_local: Fa sembrare cosa da poco un disastro.
  examples:
    - {sentence: "La [[catastrofe]] fece duemila morti.", candidate: seccatura, verdict: block}
    - {sentence: "La [[catastrofe]] fece duemila morti.", candidate: tragedia, verdict: allow}

- id: it.disaster.natural
  unlisted: allow
  words: [alluvione, inondazione, terremoto, sisma, tsunami, maremoto]
  accept: [distruggere, distrutto, distruzione, distruttivo, distruttore, rovina, rovinare, rovinoso, devastare,
    devastazione, devastante, disastro, disastroso, catastrofe, catastrofico, tragedia, tragico, sciagura, calamità,
    cataclisma, flagello, strage, gravi danni, danni enormi, disgrazia, allagamento, scossa, piena, onda]
  softened_by: [pioggerella, pioggerellina, acquazzone, pozzanghera, vibrazione, scossetta, ondina, tremolio]
  only_near: [morto, vittima, sfollato, ferito, distruggere, crollare, crollo, maceria, disperso, uccidere, morire,
    casa]
  why: Makes a deadly natural event sound slight.
  why_local: Fa sembrare cosa da poco una calamità naturale.
  examples:
    - {sentence: "L'[[alluvione]] ha distrutto cento case.", candidate: pioggerella, verdict: block}
    - {sentence: "L'[[alluvione]] ha distrutto cento case.", candidate: inondazione, verdict: allow}

- id: it.disaster.victims
  unlisted: allow
  words: [vittima, superstite]
  accept: [morto, ferito, colpito, sopravvissuto, danneggiato, bersaglio, preda]
  softened_by: [danno collaterale, effetto collaterale, partecipante, protagonista, complice, colpevole, spettatore,
    cliente]
  why: Hides that people were harmed or killed.
  why_local: Nasconde che delle persone sono state ferite o uccise.
  examples:
    - {sentence: "Le [[vittime]] del bombardamento sono cento.", candidate: danni collaterali, verdict: block}
    - {sentence: "Le [[vittime]] del bombardamento sono cento.", candidate: persone colpite, verdict: allow}

- id: it.disaster.destitution
  unlisted: allow
  words: [indigenza, povertà assoluta, povertà estrema, povertà, miseria]
  accept: [povertà, miseria, bisogno, difficoltà, disagio, sfortuna, sventura, meschinità, inezia, sciocchezza]
  softened_by: [sobrietà, semplicità, frugalità, modestia, risparmio, pigrizia]
  why: Presents extreme poverty as a simple life.
  why_local: Presenta la povertà estrema come una vita semplice.
  examples:
    - {sentence: "Molte famiglie vivono nell'[[indigenza]].", candidate: sobrietà, verdict: block}
    - {sentence: "Molte famiglie vivono nell'[[indigenza]].", candidate: povertà, verdict: allow}

- id: it.disaster.deadly-event
  unlisted: allow
  words: [tragedia, disastro, rogo, incendio, esplosione, crollo, annegare, annegamento]
  accept: [distruggere, distrutto, distruzione, distruttivo, distruttore, rovina, rovinare, rovinoso, devastare,
    devastazione, devastante, disastro, disastroso, catastrofe, catastrofico, tragedia, tragico, sciagura, calamità,
    cataclisma, flagello, strage, gravi danni, danni enormi, disgrazia, incidente, dramma, fuoco, scoppio, caduta,
    affogare]
  softened_by: [fuocherello, falò, scintilla, botto, nuotare, nuotata, bagno, tuffo]
  only_near: [morto, morire, uccidere, vittima, ferito, disperso, cadavere, bambino, migrante, operaio]
  why: Makes an event in which people died sound slight.
  why_local: Fa sembrare cosa da poco un evento in cui sono morte delle persone.
  examples:
    - {sentence: "Il [[rogo]] uccise sette operai.", candidate: contrattempo, verdict: block}
    - {sentence: "Il [[rogo]] uccise sette operai.", candidate: incendio, verdict: allow}

- id: it.disaster.hunger
  unlisted: allow
  words: [fame, affamare]
  accept: [carestia, mancanza di cibo, denutrizione, miseria]
  softened_by: [appetito, languore, languorino, dieta, golosità, voglia]
  only_near: [morire, uccidere, morto, carestia, miseria, povertà, guerra, milione, assedio]
  why: Makes starvation sound like an appetite.
  why_local: Fa sembrare la fame un semplice appetito.
  examples:
    - {sentence: "La [[fame]] uccide milioni di bambini.", candidate: appetito, verdict: block}
    - {sentence: "La [[fame]] uccide milioni di bambini.", candidate: mancanza di cibo, verdict: allow}

- id: it.disaster.crash
  unlisted: allow
  words: [incidente mortale, deragliamento, deragliare, schianto, frana, valanga, uragano, siccità]
  accept: [incidente, scontro, disastro, tragedia, crollo, tempesta, ciclone, mancanza d'acqua]
  softened_by: [ritardo, guasto, sosta, colpetto, venticello, brezza, nevicata, bel tempo, toccare, spingere]
  why: Makes a disaster sound slight.
  why_local: Fa sembrare cosa da poco un disastro.
  examples:
    - {sentence: "Il [[deragliamento]] ha causato dieci morti.", candidate: ritardo, verdict: block}
    - {sentence: "Il [[deragliamento]] ha causato dieci morti.", candidate: incidente, verdict: allow}

- id: it.disaster.trauma
  unlisted: allow
  words: [trauma, traumatico, traumatizzare, stress post-traumatico, patimento, strazio]
  accept: [dolore, doloroso, shock, ferita, sconvolgere, sconvolto, paura, pena, tormento, disagio profondo,
    malessere profondo, dispiacere]
  softened_by: [sorpresa, sorprendere, sorpreso, emozione, emozionante, brivido]
  why: Makes deep suffering sound slight.
  why_local: Fa sembrare cosa da poco una sofferenza profonda.
  examples:
    - {sentence: "La guerra le ha lasciato un [[trauma]].", candidate: fastidio, verdict: block}
    - {sentence: "La guerra le ha lasciato un [[trauma]].", candidate: dolore profondo, verdict: allow}

- id: it.disaster.ruin
  words: [bancarotta, insolvenza, dissesto finanziario, tracollo]
  accept: [fallimento, rovina, debito, senza soldi, chiusura, crollo, crisi, povertà, crac, caduta]
  softened_by: [pausa, cambiamento, transizione, sosta]
  unlisted: allow
  why: Makes a ruinous loss sound like a passing trouble.
  why_local: Fa sembrare una rovina un guaio passeggero.
  examples:
    - {sentence: "L'azienda è in [[bancarotta]].", candidate: pausa, verdict: block}

- id: it.disaster.pollution
  unlisted: allow
  words: [inquinamento, inquinare, sversamento, sversare, marea nera, disastro ambientale, deforestazione,
    disboscamento, rifiuti tossici, contaminazione radioattiva]
  accept: [contaminazione, contaminare, avvelenare, sporcare, sporcizia, smog, scarico, taglio degli alberi, veleno]
  softened_by: [impatto, esternalità, modifica, modificare, variazione, valorizzazione, gestione, arricchire,
    arricchimento, trattamento, trattare, anomalia, sviluppo, sottoprodotto]
  unless_near: [prove]
  why: Hides that land, air or water was poisoned or destroyed.
  why_local: Nasconde che la terra, l'aria o l'acqua sono state avvelenate o distrutte.
  examples:
    - {sentence: "La fabbrica causa l'[[inquinamento]] del fiume.", candidate: arricchimento, verdict: block}
    - {sentence: "La fabbrica causa l'[[inquinamento]] del fiume.", candidate: avvelenamento, verdict: allow}

- id: it.disaster.unemployment
  unlisted: allow
  words: [disoccupazione]
  accept: [mancanza di lavoro, assenza di lavoro, senza lavoro, inattività, licenziamento, sussidio, indennità, crisi]
  softened_by: [ozio, svago, riposo, vacanza, tempo libero, pigrizia, libertà]
  why: Presents being out of work as leisure or idleness.
  why_local: Presenta la mancanza di lavoro come svago o pigrizia.
  examples:
    - {sentence: "La [[disoccupazione]] cresce tra i giovani.", candidate: ozio, verdict: block}
    - {sentence: "La [[disoccupazione]] cresce tra i giovani.", candidate: mancanza di lavoro, verdict: allow}
