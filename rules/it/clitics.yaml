# Weak pronouns, in the full form that they have before a verb.
pronouns: [mi, ti, si, ci, vi, lo, la, li, le, gli, ne, me, te, se, ce, ve, glielo, gliela, glieli, gliele, gliene]
# The reflexive for each person, singular then plural: before a verb, and attached after it.
reflexive: [mi, ti, si, ci, vi, si]
reflexive_attached: [mi, ti, si, ci, vi, si]
# Its shape before another pronoun: se ne accorse.
reflexive_joined: {mi: me, ti: te, si: se, ci: ce, vi: ve}
# The direct object in the third person, in the order of determiners.yaml: before a verb, and attached after it.
object: [lo, la, li, le]
object_attached: [lo, la, li, le]
# The indirect object in the third person.
indirect: [gli, le]
# Pronouns that stand for a complement with one of these prepositions.
clusters: {glielo: [gli, lo], gliela: [gli, la], glieli: [gli, li], gliele: [gli, le]}
prepositional: {ne: [di, da]}
# Verbs whose masculine object pronoun mostly stands for a clause, and for no noun.
neuter_hosts: [fare, dire, essere, sapere, sembrare, credere, pensare, evitare, impedire, permettere]
negation: non
# The auxiliaries of compound tenses, and the form that follows each.
compound_tenses: {avere: participle, essere: participle}
# Whether the reflexive can come and go before other pronouns with no change to their shape or order.
joins_others: false
# Whether the participle of a compound tense must agree with an object pronoun: l'ha venduta.
participle_agrees: true
examples:
  - ["Le ragazze hanno [[sostato]] qui.", fermarsi, "Le ragazze si sono fermate qui."]
  - ["Il guasto si è [[verificato]] ieri.", avvenuto, "Il guasto è avvenuto ieri."]
