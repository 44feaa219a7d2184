# How a word in a text is traced back to the lemmas that the lexicons list.
# Inflection is undone by the paradigms in nouns.yaml, adjectives.yaml, verbs.yaml and enclitics.yaml.

# After this auxiliary a participle is a verb, and describes nobody.
perfect: haver
# Diminutives, augmentatives, superlatives and adverbs, in the masculine singular: ceguet, negrot, burríssim.
derived:
  - {endings: [et, ot, às, as, arro, íssim, issim, ó, ol, ill, illo, ito], lemma: ["", a, e, o]}
  - {endings: [guet, got, guíssim, gàs], lemma: [c, ga]}
  - {endings: [quet, quíssim], lemma: [c, ca, co]}
  - {endings: [adet, adot, adíssim, adàs], lemma: [at]}
  - {endings: [idet, idot, idíssim], lemma: [it]}
  - {endings: [udet, udot, udíssim], lemma: [ut]}
  - {endings: [onet, onot, onàs, oníssim, onarro], lemma: [ó]}
  - {endings: [get, jot, gíssim], lemma: [ig]}
  - {endings: [sset, ssot, ssíssim], lemma: [s]}
  - {endings: [ament, ment], lemma: ["", e, o]}
prefixes: [super, súper, mega, re, arxi]
# Inside a phrase these are matched loosely: "violència contra la dona" finds "violència a les dones".
articles: [el, la, els, les, l, un, una, uns, unes, seu, seva, seus, seves]
pronouns: [se, s, es, me, m, em, te, t, et, nos, ns, ens, vos, us, li, lo, los, ls, la, les, l, hi, ho, ne, n]
prepositions: [a, al, als, de, d, del, dels, en, amb, per, pel, pels, contra, envers, sobre]
# Endings of nouns for a state or a condition, which concern people without naming or describing one.
conditions: [esa, citat, litat, ritat, nitat, esitat, edat, isme, ia, tut, ció, sobrepès, trastorn]
