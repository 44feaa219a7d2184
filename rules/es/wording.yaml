# The words from which a substitute of several words is built, and the suffixes that scorn.

# These add nothing that a contrast could turn on: "de forma lenta", "muy caro" and "cada mes" say lento, caro and mes.
fillers: [muy, más, tan, bastante, demasiado, mucho, algo, cada, vez, todo, que, ser, estar, quedar, resultar, hacer, poner,
  volver, ir, tener, haber, dar, poder, forma, manera, modo, persona, gente, cosa, totalmente, completamente]
# A description can begin with one of these: "que cuida", "quien paga".
relatives: [que, quien, quienes, cuyo, cuya]
# After one of these, a description calls a person by the word that follows: "que parece una vaca".
copulas: [ser, estar, parecer, resultar, quedar, volver, seguir]
# Each suffix, with the endings that its base may have: casucha is from casa.
scornful_suffixes:
  {ucho: [o, e, ""], ucha: [a, e, ""], aco: [o, e, ""], ajo: [o, a, e, ""], aja: [a], astro: [o, a, e, ""], uza: [a, e],
   uzo: [o, e], orro: [o, a, e], orra: [a], orrio: [o, a], ejo: [o, e, ""], eja: [a], ujo: [o, a, ""], uja: [a],
   zuelo: [e, ""], zuela: [e, ""], oide: [o, a, e, ""], acho: [o, a, e, ""], ango: [o], engue: [o], uco: [o, e]}
