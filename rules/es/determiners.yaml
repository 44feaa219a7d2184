# Each row is masculine singular, feminine singular, masculine plural, feminine plural; "-" is a form that does not
# exist. Forms are the full ones: sound.yaml shortens them. The first two rows are the definite and indefinite articles.
forms:
  - [el, la, los, las]
  - [uno, una, unos, unas]
  - [este, esta, estos, estas]
  - [ese, esa, esos, esas]
  - [aquel, aquella, aquellos, aquellas]
  - [éste, ésta, éstos, éstas]
  - [ése, ésa, ésos, ésas]
  - [aquél, aquélla, aquéllos, aquéllas]
  - [mi, mi, mis, mis]
  - [tu, tu, tus, tus]
  - [su, su, sus, sus]
  - [nuestro, nuestra, nuestros, nuestras]
  - [vuestro, vuestra, vuestros, vuestras]
  - [cuyo, cuya, cuyos, cuyas]
  - [alguno, alguna, algunos, algunas]
  - [ninguno, ninguna, -, -]
  - [otro, otra, otros, otras]
  - [todo, toda, todos, todas]
  - [mucho, mucha, muchos, muchas]
  - [poco, poca, pocos, pocas]
  - [tanto, tanta, tantos, tantas]
  - [cuanto, cuanta, cuantos, cuantas]
  - [cuánto, cuánta, cuántos, cuántas]
  - [demasiado, demasiada, demasiados, demasiadas]
  - [mismo, misma, mismos, mismas]
  - [cierto, cierta, ciertos, ciertas]
  - [dicho, dicha, dichos, dichas]
  - [propio, propia, propios, propias]
  - [-, -, varios, varias]
  - [-, -, ambos, ambas]
  - [-, -, sendos, sendas]
  - [tal, tal, tales, tales]
  - [bastante, bastante, bastantes, bastantes]
  - [cualquier, cualquier, -, -]
  - [-, -, veintiuno, veintiuna]
  - [-, -, doscientos, doscientas]
  - [-, -, trescientos, trescientas]
  - [-, -, cuatrocientos, cuatrocientas]
  - [-, -, quinientos, quinientas]
  - [-, -, seiscientos, seiscientas]
  - [-, -, setecientos, setecientas]
  - [-, -, ochocientos, ochocientas]
  - [-, -, novecientos, novecientas]
# Words that stand among determiners and never change.
invariable: [cada, más, menos, qué, demás, casi]
# Words that count: the noun cannot change its number after them.
counting: [cada, dos, tres, cuatro, cinco, seis, siete, ocho, nueve, diez, once, doce, quince, veinte, treinta,
  cuarenta, cincuenta, cien, mil, numerosos, numerosas, diversos, diversas, distintos, distintas, diferentes]
# Words of amount: a singular after them is a mass noun, and a plural can take its place.
amounts: [mucho, poco, tanto, demasiado, bastante, cuánto]
# Words that may stand before an article: todas las casas.
before_article: [todo, ambos]
# Words that pick from a plural and take its gender: una de las casas.
partitive: [uno, alguno, ninguno, otro, mucho, poco, varios, cuánto]
# Masculines that, without a noun, can only point back to one.
pointers: [este, estos, éste, éstos, aquél, aquéllos]
# Demonstratives, which can stand without their noun.
demonstratives: [este, ese, aquel]
# The article that makes a noun of an adjective or a clause: lo superfluo, lo que sobra.
neuter: [lo]
# Words that stand between a determiner and a number: las más de mil casas.
approximators: [cerca, más, menos, alrededor]
# Nouns of quantity, after which agreement may follow what is counted: la mayoría de las casas son viejas.
shares: [mayoría, mitad, resto, parte, tercio, total, conjunto, serie, grupo, par, decena, docena, veintena, centenar,
  millar, millón, millones, miles, cientos, decenas, ciento]
examples:
  - ["Vendió toda su [[hacienda]].", terreno, "Vendió todo su terreno."]
  - ["Es una de las [[urbes]] del sur.", pueblos, "Es uno de los pueblos del sur."]
