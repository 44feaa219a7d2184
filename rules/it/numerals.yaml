# Number words that the Unicode CLDR's rules for 0 to 999 do not give: those cut short before a vowel, as in vent'anni.
words: {diciott: 18, vent: 20, trent: 30, quarant: 40, cinquant: 50, sessant: 60, settant: 70, ottant: 80, novant: 90}
scales: {mille: 1000, mila: 1000, milione: 1000000, milioni: 1000000, miliardo: 1000000000, miliardi: 1000000000}
# Scales that are written as one word with the rest: duemilatrecento.
fused_scales: [mila, mille]
ordinals:
  1: [primo, prima]
  2: [secondo, seconda]
  3: [terzo, terza]
  4: [quarto, quarta]
  5: [quinto, quinta]
  6: [sesto, sesta]
  7: [settimo, settima]
  8: [ottavo, ottava]
  9: [nono, nona]
  10: [decimo, decima]
# Words that are more often something else: sei is "you are", venti is "winds".
ambiguous: [un, uno, una, zero, sei, venti]
