# The words by which agreement finds its way through a sentence.
# Verbs, as infinitives. After a copula an adjective agrees with the subject.
copulas: [ser, estar, quedar, resultar, parecer, permanecer, seguir, continuar, volver, hacer, encontrar, hallar, ver,
  sentir, mostrar, mantener, considerar, acabar, terminar, salir, andar, ir, venir, aparecer, llegar, nacer, poner,
  tornar]
# The copulas that take no object, so that a bare word after them is likely to be an adjective.
states: [estar, parecer, quedar, resultar, permanecer, seguir, continuar]
# The verb "to be" of passives, and the verb "to have" of compound tenses.
be: ser
have: haber
# Verbs that lead on to another verb, and may carry its pronouns.
auxiliaries: [haber, ser, estar, ir, poder, deber, soler, querer, tener, seguir, continuar, empezar, comenzar, acabar,
  volver, llegar, dejar, venir, parecer]
# Verbs after which an adjective agrees with the object.
object_copulas: [dejar, mantener, considerar, hacer, tener, declarar, llevar, encontrar, juzgar, creer]
# Verbs after which the noun that follows an infinitive may be its subject.
causatives: [hacer, dejar]
coordinators: [y, e, o, u, ni, pero, sino]
subordinators: [que, si, cuando, porque, aunque, mientras, como, pues, donde]
# The plain relative, and those that follow an article.
relative: que
article_relatives: [cual, cuales, que]
# Other words that open a relative clause.
other_relatives: [donde, quien, quienes, cuyo, cuya, cuyos, cuyas]
# Words that open a question, after the preposition that its verb governs.
interrogatives: [qué, quién, quiénes, cuál, cuáles]
# Adverbs that the tagger may take for something else, and adverbs of several words.
adverbs: [no, muy, más, menos, tan, bastante, demasiado, poco, mucho, algo, casi, ya, aún, todavía, siempre, nunca,
  también, tampoco, bien, mal, recién, sólo, apenas, incluso, así, ahora, hoy, ayer, aquí, allí, a menudo, a veces,
  sobre todo, de nuevo, en parte, en gran medida, en gran parte, por completo, cada vez más, cada vez menos, un poco,
  al menos, por fin, sin duda, en general, de pronto, de repente, por ejemplo, a su vez, en realidad, de verdad,
  del todo, sin embargo, poco a poco, de inmediato, en serio, a fondo, de lleno, por igual, desde hace años,
  desde hace meses, desde hace tiempo, desde hace décadas, desde hace semanas, desde entonces, desde siempre,
  por tanto, por lo tanto,
  hasta ahora, hasta entonces]
# Adjectives that before a phrase may be an adverb or a preposition.
particles: [solo, salvo]
# Pairs whose first word looks like an adjective and agrees with nothing.
pairs: [dado que, visto que, puesto que, justo antes, justo después, justo cuando, justo donde, justo debajo,
  justo encima, justo detrás, justo delante, justo enfrente]
# The adverbs that grade an adjective.
degrees: [muy, tan, más, menos, bastante, demasiado, poco]
# Adjectives that have a degree of their own.
comparatives: "^(mejor|peor)(es)?$"
superlatives: "ísim[oa]s?$|^(óptim|pésim)[oa]s?$"
adverb_ending: mente
# Adjectives that stand before the noun in a substitute of several words.
prenominal: [gran, grande, buen, bueno, mal, malo, pequeño, nuevo, viejo, primer, primero, último, alto, bajo, mejor,
  peor, mayor, menor, largo, breve, fuerte, otro]
# Singulars that pick one of several by its rank or place.
ranks: [primero, primera, segundo, segunda, tercero, tercera, último, última, mayor, menor, mejor, peor,
  anterior, siguiente]
# Adjectives that never stand before their noun.
postnominal: [agrícola, amarillo, azul, cuadrado, económico, eléctrico, escolar, estatal, físico, industrial, laboral,
  legal, local, marítimo, médico, mensual, militar, municipal, nacional, político, público, redondo, religioso, rojo,
  rural, sanitario, social, urbano]
# Adjectives that end like this mostly say what kind, and cling to the nearest noun.
classifying: "(ic[oa]s?|ari[oa]s?|iv[oa]s?|ori[oa]s?|an[oa]s?|ier[oa]s?)$"
# A word that ends like this can be an adjective, though the dictionary may not say so.
adjective_endings: "(ar|or|stre|üe|nte|al|il|el|í|oz|iz|ple|ista|ún|ven|és|ble|ícola)(e?s)?$"
# So can a rare word with one form for both genders, unless it ends like this.
noun_endings: "(i[óo]n|dad|tud|aje|umbre|ez|ete)(e?s)?$"
# Singulars for many people or things: a plural can take their place.
collective: [alumnado, profesorado, clero, electorado, vecindario, personal, plantilla, ciudadanía, población, gente,
  público, multitud, muchedumbre, juventud, infancia, clientela, afición, tripulación, audiencia, humanidad, nobleza,
  burguesía, campesinado, familia, pareja, grupo, mobiliario, vestuario, legislación, normativa, documentación,
  maquinaria, fauna, flora, vegetación, equipaje, indumentaria, armamento, hueste, tropa, oleaje, ramaje, follaje,
  plumaje, arbolado, ganado, instrumental, utillaje, vocabulario]
# Possessives that follow their noun or a copula, as adjectives do.
possessives: [mío, mía, míos, mías, tuyo, tuya, tuyos, tuyas, suyo, suya, suyos, suyas]
# Adjectives that, after a comma, are said of a person sooner than of a nearer thing.
feelings: [acompañado, agradecido, asustado, cansado, confiado, consciente, contento, convencido, decepcionado,
  decidido, deseoso, dispuesto, emocionado, empeñado, encantado, enfadado, entusiasmado, harto, ilusionado, indignado,
  molesto, nervioso, obligado, orgulloso, preocupado, satisfecho, seguro, sorprendido, temeroso]
# What things are made of or filled with. Words that are like these count too.
materials: [madera, piedra, hierro, lana, cuero, seda, cristal, barro, papel, harina, trigo, vino, aceite, gasolina,
  arena, leña, ropa, tabaco, roble, nogal, parqué, mármol, pienso, ganado]
# Nouns for people whose gender says nothing about the person.
epicene: [persona, víctima, criatura, personaje, individuo, ser, bebé, figura, estrella, autoridad, miembro, sujeto]
# Subject pronouns, with their gender where they show one.
subjects: {él: m, ella: f, ellos: m, ellas: f, nosotros: m, nosotras: f}
# Those that can stand for a thing after a preposition.
thing_objects: [él, ella, ellos, ellas]
examples:
  - ["Firmó el [[cheque]].", orden de pago, "Firmó la orden de pago."]
  - ["Llegaron las [[mercancías]].", productos, "Llegaron los productos."]
  - ["La [[senda]] que sube al monte es larga y estrecha.", camino, "El camino que sube al monte es largo y estrecho."]
  - ["La caja de [[utensilios]] roja es mía.", herramientas, "La caja de herramientas roja es mía."]
