# A full stop after one of these does not end the sentence.
abbreviations: [aprox, apt, art, arts, av, avda, ctra, dept, dr, dra, ex, excm, excma, ext, fig, hble, màx, mín, núm, pàg,
  pàgs, pg, pl, prof, ref, sr, sra, sres, srs, st, sta, tel, telf]
# A line that ends in one of these goes on, as it does after an article or a preposition.
conjunctions: [i, o, ni, que, com, però, segons, és, són]
