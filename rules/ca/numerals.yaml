# Number words that the Unicode CLDR's rules for 0 to 999 do not give: the feminine and the Valencian forms.
words: {dues: 2, huit: 8, dèsset: 17, díhuit: 18, dènou: 19, vint-i-dues: 22, trenta-dues: 32, quaranta-dues: 42,
  cinquanta-dues: 52, seixanta-dues: 62, setanta-dues: 72, huitanta: 80, vuitanta-dues: 82, noranta-dues: 92,
  dues-centes: 200, tres-centes: 300, quatre-centes: 400, cinc-centes: 500, sis-centes: 600, set-centes: 700,
  vuit-centes: 800, nou-centes: 900}
scales: {mil: 1000, milió: 1000000, milions: 1000000, bilió: 1000000000000, bilions: 1000000000000}
ordinals:
  1: [primer, primera]
  2: [segon, segona]
  3: [tercer, tercera]
  4: [quart, quarta]
  5: [cinquè, cinquena]
  6: [sisè, sisena]
  7: [setè, setena]
  8: [vuitè, vuitena]
  9: [novè, novena]
  10: [desè]
# Words that are more often something else: nou is "new", set is "thirst", deu is "owes".
ambiguous: [u, un, una, zero, nou, set, deu, déu, sís]
