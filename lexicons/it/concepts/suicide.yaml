- id: it.suicide.suicide
  words: [suicidio, suicidare, suicida, suicidario, togliersi la vita, tolto la vita, tentato suicidio]
  accept: [uccidersi, uccidere, ucciso, ammazzarsi, ammazzare, darsi la morte, morte volontaria, morte per propria mano,
    porre fine alla propria vita, mettere fine alla propria vita, messo fine alla propria vita, autodistruzione,
    autodistruttivo, kamikaze, mortale, morire]
  softened_by: [gesto, insano gesto, gesto estremo, gesto folle, liberazione, soluzione, via d'uscita, fuga, scelta,
    addio, riposo, scomparsa, andarsene, addormentarsi, disgrazia, vigliaccheria]
  unless_near: [politico, elettorale, economico, commerciale, tattico, tattica, strategia, finanziario, sportivo]
  why: Hides a suicide, or presents it as a release or a whim.
  why_local: Nasconde un suicidio, o lo presenta come una liberazione o un capriccio.
  examples:
    - {sentence: "Il numero dei [[suicidi]] in carcere cresce.", candidate: incidenti, verdict: block}
    - {sentence: "Il numero dei [[suicidi]] in carcere cresce.", candidate: morti volontarie, verdict: allow}

- id: it.suicide.self-harm
  words: [autolesionismo, autolesionista, autolesivo]
  accept: [farsi del male, farsi male, fare del male, ferirsi, ferire, ferita, tagliarsi, autodistruzione,
    autodistruttivo, violenza su di sé, dannoso, masochismo, masochista]
  softened_by: [moda, vizio, esibizionismo, sceneggiata, ricerca di attenzione, abitudine, fase]
  why: Presents self-harm as a whim.
  why_local: Presenta l'autolesionismo come un capriccio.
  examples:
    - {sentence: "L'[[autolesionismo]] riguarda molti adolescenti.", candidate: capriccio, verdict: block}
    - {sentence: "L'[[autolesionismo]] riguarda molti adolescenti.", candidate: farsi del male, verdict: allow}

- id: it.suicide.euthanasia
  unlisted: allow
  words: [eutanasia, suicidio assistito]
  accept: [morte assistita, morte volontaria, aiuto a morire, dolce morte]
  softened_by: [sonno, riposo, cura, terapia, sedazione]
  why: Leaves the reader unsure that a life is ended.
  why_local: Non fa capire con certezza che si mette fine a una vita.
  examples:
    - {sentence: "Ha chiesto l'[[eutanasia]].", candidate: terapia, verdict: block}
    - {sentence: "Ha chiesto l'[[eutanasia]].", candidate: morte assistita, verdict: allow}
