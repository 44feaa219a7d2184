# The words from which a substitute of several words is built, and the suffixes that scorn.

# These add nothing that a contrast could turn on: "de manera lenta", "molt car" and "cada mes" say lent, car and mes.
fillers: [molt, més, tan, força, bastant, massa, ben, cada, vegada, cop, tot, que, ser, ésser, estar, quedar, resultar, fer,
  posar, tornar, anar, tenir, haver, donar, poder, forma, manera, persona, gent, cosa, totalment, completament]
# A description can begin with one of these: "que cuida", "qui paga".
relatives: [que, qui]
# After one of these, a description calls a person by the word that follows: "que sembla una vaca".
copulas: [ser, ésser, estar, semblar, parèixer, resultar, quedar, tornar]
# Each suffix, with the endings that its base may have: capellanot is from capellà.
scornful_suffixes:
  {ot: ["", a, e], ota: ["", a], anot: [à], onot: [ó], inot: [í], adot: [at], astre: ["", a, e], ussa: ["", a],
   ola: [""], alla: ["", a], arro: ["", a, e], arra: [a], oide: ["", a, e], utxo: ["", a, e], utxa: [a]}
