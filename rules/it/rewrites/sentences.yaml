# A full stop after one of these does not end the sentence.
abbreviations: [all, arch, art, artt, avv, cap, cd, cfr, co, cod, del, det, dlgs, dott, dr, es, fig, geom, ii, ing, int, lett,
  lgs, loc, max, mm, mod, nn, nr, num, "on", pag, pagg, par, prof, prot, reg, rif, sez, sig, sigg, ss, ssa, tab, tel, vol]
# A line that ends in one of these goes on, as it does after an article or a preposition.
conjunctions: [e, ed, o, né, che, come, ma, secondo, è, sono]
