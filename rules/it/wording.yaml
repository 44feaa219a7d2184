# The words from which a substitute of several words is built, and the suffixes that scorn.

# These add nothing that a contrast could turn on: "in modo lento", "molto caro" and "ogni mese" say lento, caro and mese.
fillers: [molto, più, tanto, così, abbastanza, troppo, assai, ben, ogni, volta, tutto, che, essere, stare, restare, rimanere,
  risultare, fare, far, rendere, mettere, diventare, andare, avere, dare, potere, modo, maniera, persona, gente, cosa,
  totalmente, completamente]
# A description can begin with one of these: "che cura", "chi paga".
relatives: [che, chi, colui, colei, coloro, cui]
# After one of these, a description calls a person by the word that follows: "che sembra una mucca".
copulas: [essere, stare, sembrare, parere, risultare, restare, rimanere, diventare]
# Each suffix, with the endings that its base may have: donnaccia is from donna.
scornful_suffixes:
  {accio: [o, e, io, a], accia: [a, e, ia], astro: [o, e, a], astra: [a, e], ucolo: [o, e, a], ucola: [a], aglia: [o, a, e],
   oide: [o, a, e], onzolo: [o, e, a], uncolo: [o, e], iciattolo: [o, e], icciattolo: [o, e], ume: [o, a, e], ercolo: [o]}
