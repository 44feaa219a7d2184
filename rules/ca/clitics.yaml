# Weak pronouns, in the full form that they have before a verb.
pronouns: [em, et, es, se, ens, us, el, la, els, les, li, ho, hi, en, me, te]
# The reflexive for each person, singular then plural: before a verb, and attached after it.
reflexive: [em, et, es, ens, us, es]
reflexive_attached: [me, te, se, nos, vos, se]
# The direct object in the third person, in the order of determiners.yaml: before a verb, and attached after it.
object: [el, la, els, les]
object_attached: [lo, la, los, les]
# The indirect object in the third person.
indirect: [li, els]
# Two pronouns that are written as one word.
clusters: {me'n: [em, en], me'l: [em, el], me'ls: [em, els], te'n: [et, en], te'l: [et, el], te'ls: [et, els],
  se'n: [es, en], se'l: [es, el], se'ls: [es, els], se'm: [es, em], se't: [es, et], se'ns: [es, ens]}
# Pronouns that stand for a complement with one of these prepositions.
prepositional: {en: [de], ne: [de], hi: [a, en, amb, per, sobre]}
# Verbs whose masculine object pronoun mostly stands for a clause, and for no noun.
neuter_hosts: []
negation: no
# The auxiliaries of compound tenses, and the form that follows each.
compound_tenses: {haver: participle, anar: infinitive}
# Whether the reflexive can come and go before other pronouns with no change to their shape or order.
joins_others: false
examples:
  - ["Els avis [[romanen]] a casa.", quedar-se, "Els avis es queden a casa."]
  - ["Ningú no pot [[contemplar-los]].", veure, "Ningú no pot veure'ls."]
