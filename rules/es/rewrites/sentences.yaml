# A full stop after one of these does not end the sentence.
abbreviations: [apdo, aprox, art, arts, av, avda, cap, cfr, ctra, dña, dpto, dr, dra, ee, ej, excma, excmo, ext, fig, ilma,
  ilmo, máx, mín, núm, nro, pág, págs, pl, prof, pza, ref, sr, sra, sras, sres, srta, sta, sto, tel, telf, tfno, ud, uds, vol]
# A line that ends in one of these goes on, as it does after an article or a preposition.
conjunctions: [y, e, o, u, ni, que, como, pero, según, es, son]
