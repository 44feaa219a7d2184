# Number words that the Unicode CLDR's rules for 0 to 999 do not give.
words: {veintiún: 21}
scales: {mil: 1000, millón: 1000000, millones: 1000000, billón: 1000000000000, billones: 1000000000000}
ordinals:
  1: [primero, primer, primera]
  2: [segundo, segunda]
  3: [tercero, tercer, tercera]
  4: [cuarto, cuarta]
  5: [quinto, quinta]
  6: [sexto, sexta]
  7: [séptimo, séptima]
  8: [octavo, octava]
  9: [noveno, novena]
  10: [décimo, décima]
# Words that are more often something else.
ambiguous: [un, uno, una, cero, ciento]
