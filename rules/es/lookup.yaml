# How a word in a text is traced back to the lemmas that the lexicons list.
# Inflection is undone by the paradigms in nouns.yaml, adjectives.yaml, verbs.yaml and enclitics.yaml.

# After this auxiliary a participle is a verb, and describes nobody.
perfect: haber
# Diminutives, augmentatives, superlatives and adverbs, in the masculine singular: mariconazo, gordito, tontísimo.
derived:
  - {endings: [ito, illo, ico, uelo, ucho, ete, ote, azo, ón, aco, ajo, ísimo, isimo, ín, ejo, orro, arro], lemma: [o, a, e, ""]}
  - {endings: [cito, cillo, zuelo, ecito, ecillo, mente], lemma: ["", o, e]}
  - {endings: [quito, quillo, quísimo, quete, quín], lemma: [co, ca]}
  - {endings: [guito, guillo, guísimo, guete, guín], lemma: [go, ga]}
  - {endings: [amente], lemma: [o]}
prefixes: [super, súper, re, requete, mega, archi, medio]
# Inside a phrase these are matched loosely: "violencia contra la mujer" finds "violencia a las mujeres".
articles: [el, la, los, las, lo, un, una, unos, unas, su, sus, mi, mis, tu, tus]
pronouns: [se, me, te, nos, os, le, les, lo, la, los, las]
prepositions: [a, al, de, del, en, con, por, para, contra, hacia, sobre]
# Endings of nouns for a state or a condition, which concern people without naming or describing one.
conditions: [era, dad, ismo, ia, ez, ión, peso]
