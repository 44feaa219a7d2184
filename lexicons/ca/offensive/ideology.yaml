- id: ca.ideology.labels
  category: pejorative
  severity: contested
  words: [bonisme, tercermundista, tercermundisme, xovinisme, electoralista, electoralisme, revengista, victimista,
    derrotista, seguidista, partitocràcia, oclocràcia, eurocràcia, euròcrata]
  equals: [demagògia, demagògic, ultranacionalisme, oportunisme, oportunista]
  why: A label that opponents use to discredit a position, where the text only names it.
  why_local: És una etiqueta que els adversaris fan servir per desacreditar una posició que el text només anomena.
  better: [postura]
  examples:
    - {sentence: "Han defensat la seva [[postura]].", candidate: xovinisme, verdict: review}
