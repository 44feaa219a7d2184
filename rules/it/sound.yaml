# How a word is written before the next. `onsets` names kinds of beginning, as regular expressions.
# A variant gives `word` the shape `becomes` before an onset; the first that applies wins. `role` limits it to a word
# before its noun (modifier) or to a pronoun. An `optional` variant is undone where it is wrong, and never made.
onsets:
  any: "."
  vowel: "(?!i[aeou])h?[aeiouàèéìòù]|8|11?\\b"
  # Anything but a vowel, s + consonant, z, x, y, gn, ps, pn or i + vowel: il cane, but lo zio and lo iodio.
  plain: "(?!s[^aeiouàèéìòù]|[zxyj]|gn|p[sn]|h?[aeiouàèéìòù]|8|11?\\b)."
  plain_or_vowel: "(?!s[^aeiouàèéìòù]|[zxyj]|gn|p[sn]|i[aeou])."
  e: "[eè]"
  a: "a(?!d)"
variants:
  - {word: lo, becomes: il, before: plain, role: modifier}
  - {word: lo, becomes: "l'", before: vowel, role: modifier}
  - {word: la, becomes: "l'", before: vowel, role: modifier}
  - {word: gli, becomes: i, before: plain, role: modifier}
  - {word: uno, becomes: un, before: plain_or_vowel, role: modifier}
  - {word: una, becomes: "un'", before: vowel, role: modifier}
  - {word: nessuno, becomes: nessun, before: plain_or_vowel, role: modifier}
  - {word: nessuna, becomes: "nessun'", before: vowel, role: modifier, optional: true}
  - {word: alcuno, becomes: alcun, before: plain_or_vowel, role: modifier}
  - {word: alcuna, becomes: "alcun'", before: vowel, role: modifier, optional: true}
  - {word: ciascuno, becomes: ciascun, before: plain_or_vowel, role: modifier}
  - {word: ciascuna, becomes: "ciascun'", before: vowel, role: modifier, optional: true}
  - {word: buono, becomes: buon, before: plain_or_vowel, role: modifier}
  - {word: buona, becomes: "buon'", before: vowel, role: modifier, optional: true}
  - {word: quello, becomes: quel, before: plain, role: modifier}
  - {word: quello, becomes: "quell'", before: vowel, role: modifier}
  - {word: quella, becomes: "quell'", before: vowel, role: modifier}
  - {word: quelli, becomes: quei, before: plain, role: modifier}
  - {word: quelli, becomes: quegli, before: any, role: modifier}
  - {word: bello, becomes: bel, before: plain, role: modifier}
  - {word: bello, becomes: "bell'", before: vowel, role: modifier}
  - {word: bella, becomes: "bell'", before: vowel, role: modifier, optional: true}
  - {word: belli, becomes: bei, before: plain, role: modifier}
  - {word: belli, becomes: begli, before: any, role: modifier}
  - {word: questo, becomes: "quest'", before: vowel, role: modifier, optional: true}
  - {word: questa, becomes: "quest'", before: vowel, role: modifier, optional: true}
  - {word: grande, becomes: gran, before: plain, role: modifier, optional: true}
  - {word: maggiore, becomes: maggior, before: plain, role: modifier, optional: true}
  - {word: migliore, becomes: miglior, before: plain_or_vowel, role: modifier, optional: true}
  - {word: lo, becomes: "l'", before: vowel, role: pronoun, optional: true}
  - {word: la, becomes: "l'", before: vowel, role: pronoun, optional: true}
  - {word: glielo, becomes: "gliel'", before: vowel, role: pronoun, optional: true}
  - {word: gliela, becomes: "gliel'", before: vowel, role: pronoun, optional: true}
  - {word: si, becomes: "s'", before: vowel, role: pronoun, optional: true}
  - {word: mi, becomes: "m'", before: vowel, role: pronoun, optional: true}
  - {word: ti, becomes: "t'", before: vowel, role: pronoun, optional: true}
  - {word: ci, becomes: "c'", before: e, role: pronoun, optional: true}
  - {word: di, becomes: "d'", before: vowel, optional: true}
  - {word: e, becomes: ed, before: vowel, optional: true}
  - {word: a, becomes: ad, before: a}
  - {word: a, becomes: ad, before: vowel, optional: true}
  - {word: o, becomes: od, before: vowel, optional: true}
contractions: {agli: a gli, ai: a i, al: a il, all': a l', alla: a la, alle: a le, allo: a lo, dagli: da gli,
  dai: da i, dal: da il, dall': da l', dalla: da la, dalle: da le, dallo: da lo, degli: di gli, dei: di i, del: di il,
  dell': di l', della: di la, delle: di le, dello: di lo, negli: in gli, nei: in i, nel: in il, nell': in l',
  nella: in la, nelle: in le, nello: in lo, sugli: su gli, sui: su i, sul: su il, sull': su l', sulla: su la,
  sulle: su le, sullo: su lo}
# Read, and kept while they stay right, but never made.
optional_contractions: {col: con il, coi: con i}
examples:
  - ["Il [[fine]] è chiaro.", scopo, "Lo scopo è chiaro."]
  - ["Ha una [[trovata]].", idea, "Ha un'idea."]
  - ["Parla dei [[discepoli]].", allievi, "Parla degli allievi."]
  - ["Ricordo quel [[frangente]].", istante, "Ricordo quell'istante."]
  - ["È caro ed [[esiguo]].", piccolo, "È caro e piccolo."]
