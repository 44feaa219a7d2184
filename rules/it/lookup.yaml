# How a word in a text is traced back to the lemmas that the lexicons list.
# Inflection is undone by the paradigms in nouns.yaml, adjectives.yaml, verbs.yaml and enclitics.yaml.

# After this auxiliary a participle is a verb, and describes nobody.
perfect: avere
# Diminutives, augmentatives, superlatives and adverbs, in the masculine singular: negretto, frocione, stupidissimo.
derived:
  - {endings: [ino, etto, ello, uccio, uzzo, otto, one, accio, astro, issimo, olo, icello, ettino, acchione], lemma: [o, a, e, io]}
  - {endings: [cino, cello], lemma: [e, o]}
  - {endings: [chino, chetto, chello, chissimo], lemma: [co, ca]}
  - {endings: [ghino, ghetto, ghello, ghissimo], lemma: [go, ga]}
  - {endings: [amente, emente, mente], lemma: [o, e]}
  # An infinitive may lose its last vowel: "fotter".
  - {endings: [r], lemma: [re]}
prefixes: [super, stra, mega, arci]
# Inside a phrase these are matched loosely: "violenza sulle donne" finds "violenza contro la donna".
articles: [il, lo, la, i, gli, le, l, un, uno, una, suo, sua, suoi, sue]
pronouns: [si, mi, ti, ci, vi, ne, lo, la, li, le, gli]
prepositions: [a, ad, al, allo, alla, ai, agli, alle, all, di, d, del, dello, della, dei, degli, delle, dell, da, dal, dallo,
               dalla, dai, dagli, dalle, dall, in, nel, nello, nella, nei, negli, nelle, nell, su, sul, sullo, sulla, sui,
               sugli, sulle, sull, con, col, per, contro, verso]
# Endings of nouns for a state or a condition, which concern people without naming or describing one.
conditions: [tà, ismo, ia, isi, zione]
