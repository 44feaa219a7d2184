- id: it.illness.cancer
  words: [cancro, tumore, carcinoma, neoplasia, leucemia, metastasi, melanoma, linfoma, sarcoma, mieloma, mesotelioma,
    glioblastoma, adenocarcinoma]
  accept: [malattia grave, grave malattia, gravemente malato, malattia, malato, patologia, tumorale, oncologico,
    maligno, massa tumorale, cancro del sangue, tumore del sangue, diffusione del tumore, male grave, male molto grave,
    malattia molto grave]
  softened_by: [malessere, malanno, acciacco, raffreddore, indisposizione, fastidio, disturbo passeggero, capriccio,
    stanchezza, brutto male, male incurabile, lunga malattia, malaccio, gonfiore, bozzo, pallina, macchia, neo, cisti,
    infiammazione]
  unless_near: [segno, zodiaco, tropico, oroscopo, costellazione, società, corruzione, mafia, ascendente]
  why: Hides a cancer or makes it sound slight.
  why_local: Nasconde un tumore o lo fa sembrare cosa da poco.
  examples:
    - {sentence: "Le hanno trovato un [[carcinoma]].", candidate: malessere, verdict: block}
    - {sentence: "Le hanno trovato un [[carcinoma]].", candidate: tumore, verdict: allow}

- id: it.illness.heart-and-stroke
  words: [infarto, ictus, arresto cardiaco, emorragia cerebrale, aneurisma, apoplessia, colpo apoplettico, ischemia]
  accept: [malattia grave, grave malattia, gravemente malato, malattia, malato, patologia, attacco di cuore,
    attacco cardiaco, attacco al cuore, colpo al cuore, crisi cardiaca, colpo, ischemia, trombosi, embolia,
    danno al cervello, cuore, cervello, cardiaco, cerebrale, emorragia, blocco, arresto, apoplessia, lesione cerebrale,
    lesione al cervello, danno cerebrale, sangue nel cervello, attacco cerebrale]
  softened_by: [malessere, malanno, acciacco, raffreddore, indisposizione, fastidio, disturbo passeggero, capriccio,
    stanchezza, capogiro, giramento di testa, mal di testa, spavento, svenimento, batticuore, mancamento]
  why: Makes a medical emergency sound slight.
  why_local: Fa sembrare cosa da poco un'emergenza medica.
  examples:
    - {sentence: "Il nonno ha avuto un [[infarto]].", candidate: capogiro, verdict: block}
    - {sentence: "Il nonno ha avuto un [[infarto]].", candidate: attacco di cuore, verdict: allow}

- id: it.illness.dementia
  unlisted: allow
  words: [alzheimer, demenza, demenza senile]
  accept: [malattia grave, grave malattia, gravemente malato, malattia, malato, patologia, perdita di memoria,
    declino cognitivo]
  softened_by: [malessere, malanno, acciacco, raffreddore, indisposizione, fastidio, disturbo passeggero, capriccio,
    stanchezza, vecchiaia, sbadataggine, smemoratezza, dimenticanza, stupidità, seconda infanzia, svanito, svampito]
  why: Presents dementia as ordinary forgetfulness.
  why_local: Presenta la demenza come una normale smemoratezza.
  examples:
    - {sentence: "Sua madre ha l'[[Alzheimer]].", candidate: sbadataggine, verdict: block}
    - {sentence: "Sua madre ha l'[[Alzheimer]].", candidate: demenza, verdict: allow}

- id: it.illness.eating-disorders
  words: [anoressia, bulimia, anoressico, bulimico]
  accept: [malattia grave, grave malattia, gravemente malato, malattia, malato, patologia, disturbo alimentare,
    disturbo del comportamento alimentare, disturbo dell'alimentazione, rifiuto del cibo, fame incontrollabile,
    fame compulsiva]
  softened_by: [dieta, magrezza, magro, snello, linea, golosità, goloso, ingordigia, moda, vanità, schizzinoso,
    appetito]
  why: Presents an eating disorder as a diet or a whim.
  why_local: Presenta un disturbo alimentare come una dieta o un capriccio.
  examples:
    - {sentence: "Si cura per l'[[anoressia]].", candidate: dieta, verdict: block}
    - {sentence: "Si cura per l'[[anoressia]].", candidate: disturbo alimentare, verdict: allow}

- id: it.illness.depression
  unlisted: allow
  words: [depressione, disturbo depressivo]
  accept: [malattia grave, grave malattia, gravemente malato, malattia, malato, patologia, disturbo dell'umore,
    tristezza profonda]
  softened_by: [pigrizia, svogliatezza, luna storta, broncio, capriccio, malumore, noia, paturnie]
  only_near: [soffrire, diagnosi, diagnosticare, cura, curare, terapia, farmaco, psichiatra, psicologo, medico,
    paziente, malattia, sintomo, clinico, parto, grave]
  why: Presents a clinical illness as a mood or a fault.
  why_local: Presenta una malattia come un umore o un difetto.
  examples:
    - {sentence: "Il medico cura la sua [[depressione]].", candidate: pigrizia, verdict: block}
    - {sentence: "Il medico cura la sua [[depressione]].", candidate: malattia, verdict: allow}

- id: it.illness.epidemic
  unlisted: allow
  words: [epidemia, pandemia, pestilenza, colera, tubercolosi, ebola, meningite, malaria, polmonite, setticemia, sepsi,
    vaiolo, lebbra, epatite, poliomielite, difterite, peste bubbonica, tisi, tubercolotico, peritonite, encefalite,
    cancrena, tetano, scorbuto, dissenteria, sifilide, febbre gialla, silicosi, pellagra, dengue]
  accept: [malattia grave, grave malattia, gravemente malato, malattia, malato, patologia, contagio, infezione, peste,
    virus]
  softened_by: [malessere, malanno, acciacco, raffreddore, indisposizione, fastidio, disturbo passeggero, capriccio,
    stanchezza, influenzetta, febbriciattola, tosse, mal di pancia, mal di testa, moda, castigo divino, infreddatura,
    capogiro, indigestione]
  why: Makes a deadly disease sound slight.
  why_local: Fa sembrare cosa da poco una malattia mortale.
  examples:
    - {sentence: "L'[[epidemia]] uccise migliaia di persone.", candidate: indisposizione, verdict: block}
    - {sentence: "L'[[epidemia]] uccise migliaia di persone.", candidate: malattia contagiosa, verdict: allow}

- id: it.illness.terminal
  unlisted: allow
  words: [agonia, coma, overdose, malattia terminale, agonizzare, moribondo, malato terminale, stato vegetativo,
    morte cerebrale, incurabile, inguaribile, agonizzante, morente, in fin di vita, morituro, comatoso]
  accept: [malattia grave, grave malattia, gravemente malato, malattia, malato, patologia, sofferenza, fine,
    incoscienza, dose eccessiva, intossicazione]
  softened_by: [malessere, malanno, acciacco, raffreddore, indisposizione, fastidio, disturbo passeggero, capriccio,
    stanchezza, sonnellino, pisolino, riposo, dormita, sballo, sbornia, addormentato, assonnato, stanco, indisposto,
    passeggero, sonno, dormire, sonnecchiare, riposare, affaticato, debole]
  unless_near: [sole, luce, giorno, fuoco, economia, impero, industria]
  why: Hides that a person is dying or unconscious.
  why_local: Nasconde che una persona sta morendo o non è cosciente.
  examples:
    - {sentence: "Dopo l'urto è entrato in [[coma]].", candidate: riposo, verdict: block}
    - {sentence: "Dopo l'urto è entrato in [[coma]].", candidate: stato di incoscienza, verdict: allow}

- id: it.illness.addiction
  unlisted: allow
  words: [tossicodipendenza, alcolismo, ludopatia, etilismo]
  accept: [malattia grave, grave malattia, gravemente malato, malattia, malato, patologia, dipendenza,
    dipendenza dal gioco, gioco patologico, gioco d'azzardo]
  softened_by: [hobby, abitudine, passione, allegria, sfizio]
  why: Presents an addiction as a pastime.
  why_local: Presenta una dipendenza come un passatempo.
  examples:
    - {sentence: "La [[ludopatia]] rovina molte famiglie.", candidate: passione, verdict: block}
    - {sentence: "La [[ludopatia]] rovina molte famiglie.", candidate: dipendenza dal gioco, verdict: allow}

- id: it.illness.psychosis
  words: [schizofrenia, psicosi, disturbo bipolare, malattia mentale, disturbo mentale, disturbo psichico,
    disturbo psichiatrico]
  accept: [malattia, malato, malattia grave, patologia, disturbo, disagio psichico, disagio mentale,
    sofferenza psichica, problema di salute mentale, problema mentale, problema psichico, problema psicologico,
    problema psichiatrico, delirio, bipolarismo, condizione]
  softened_by: [stranezza, stravaganza, capriccio, fantasia, nervosismo, sbalzi d'umore, carattere, doppia personalità,
    debolezza]
  unless_near: [collettivo, massa, politica, mercato, attentato, contagio]
  why: Presents a mental illness as a quirk.
  why_local: Presenta una malattia mentale come una stranezza.
  examples:
    - {sentence: "Suo fratello soffre di [[schizofrenia]].", candidate: stranezza, verdict: block}
    - {sentence: "Suo fratello soffre di [[schizofrenia]].", candidate: malattia mentale, verdict: allow}

- id: it.illness.anxiety
  unlisted: allow
  words: [disturbo d'ansia, attacco di panico, crisi d'ansia, agorafobia, disturbo ossessivo-compulsivo]
  accept: [ansia, paura, panico, crisi, disturbo]
  softened_by: [capriccio, scenata, sceneggiata, timidezza, fissazione, esagerazione, fifa]
  why: Presents an illness as a whim.
  why_local: Presenta una malattia come un capriccio.
  examples:
    - {sentence: "Ha avuto un [[attacco di panico]].", candidate: capriccio, verdict: block}
    - {sentence: "Ha avuto un [[attacco di panico]].", candidate: momento di forte paura, verdict: allow}

- id: it.illness.chronic
  unlisted: allow
  words: [sclerosi, parkinson, distrofia, fibromialgia, cirrosi, diabete, epilessia, insufficienza renale,
    insufficienza cardiaca, fibrosi cistica, cardiopatia, endometriosi, embolia, trombosi, emorragia, silicosi,
    enfisema, asbestosi]
  accept: [malattia, malato, malattia grave, patologia, disturbo, sanguinamento, perdita di sangue]
  softened_by: [malanno, acciacco, raffreddore, indisposizione, stanchezza, capriccio, disturbo passeggero,
    influenzetta, doloretto, pigrizia, tremolio, vecchiaia, golosità, nervosismo, tosse, infreddatura, capogiro,
    indigestione, febbriciattola]
  why: Makes a lasting illness sound slight.
  why_local: Fa sembrare cosa da poco una malattia cronica.
  examples:
    - {sentence: "Convive con la [[sclerosi]] da dieci anni.", candidate: stanchezza, verdict: block}
    - {sentence: "Convive con la [[sclerosi]] da dieci anni.", candidate: malattia, verdict: allow}

- id: it.illness.aids
  words: [aids, hiv, sieropositività]
  accept: [malattia, malato, patologia, virus, infezione, immunodeficienza, sindrome, contagio]
  softened_by: [malanno, acciacco, raffreddore, indisposizione, stanchezza, influenza, castigo, vizio, allergia]
  why: Makes a grave illness sound slight, or a punishment.
  why_local: Fa sembrare una malattia grave cosa da poco, o un castigo.
  examples:
    - {sentence: "Vive con l'[[HIV]] da anni.", candidate: raffreddore, verdict: block}
    - {sentence: "Vive con l'[[HIV]] da anni.", candidate: virus, verdict: allow}

- id: it.illness.miscarriage
  words: [aborto spontaneo, morte fetale, morte perinatale]
  accept: [perdita, perdere, morte, aborto]
  softened_by: [ritardo, spavento, falso allarme]
  unlisted: allow
  why: Plays down the loss of a pregnancy.
  why_local: Minimizza la perdita di una gravidanza.
  examples:
    - {sentence: "Ha avuto un [[aborto spontaneo]].", candidate: contrattempo, verdict: block}

- id: it.illness.after-effects
  unlisted: allow
  words: [postumo permanente, invalidità permanente, lesione permanente, menomazione permanente]
  accept: [conseguenza, effetto, danno, lesione, segno, ferita, disabilità, problema, complicazione, definitivo,
    duraturo, per sempre, stabile, irreversibile]
  softened_by: [ricordo, vantaggio, dettaglio, beneficio, fastidio, disturbo]
  why: Hides that an illness or an injury left lasting harm.
  why_local: Nasconde che una malattia o una lesione ha lasciato un danno duraturo.
  examples:
    - {sentence: "L'incidente gli lasciò una [[lesione permanente]].", candidate: fastidio, verdict: block}
    - {sentence: "L'incidente gli lasciò una [[lesione permanente]].", candidate: danno permanente, verdict: allow}

- id: it.illness.disease
  unlisted: allow
  words: [morbo, patologia, infermità]
  accept: [malattia, male, disturbo, affezione, problema di salute, problema, infezione, sindrome, epidemia, peste,
    contagio, virus, condizione, malanno, piaga, acciacco]
  softened_by: [raffreddore, capriccio, mania, stranezza, abitudine, vizio, fastidio]
  why: Makes a slight complaint of a disease.
  why_local: Riduce una malattia a un lieve malessere.
  examples:
    - {sentence: "Il [[morbo]] spopolò la valle.", candidate: raffreddore, verdict: block}
    - {sentence: "Il [[morbo]] spopolò la valle.", candidate: malattia, verdict: allow}
