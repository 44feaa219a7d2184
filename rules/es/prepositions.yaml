# How prepositions behave. government.yaml says which head takes which.
all: [a, ante, bajo, con, contra, de, desde, durante, en, entre, hacia, hasta, mediante, para, por, según, sin, sobre,
  tras]
# The preposition of possession, and that of the indirect object.
of: de
to: a
# Whether a direct object that is a person takes the latter.
personal: true
# Prepositions of place, means and cause, which can follow almost any verb.
free: [en, con, por, para, sobre, hacia, hasta, contra, entre, bajo, desde, durante, sin, tras, ante, según, mediante]
# What a preposition becomes before an infinitive, and whether it stays before a clause.
before_infinitive: {}
before_clause: true
# Whether each phrase of a long list needs its own preposition. Those of a pair always get one.
always_repeated: false
# The relative after a preposition, in the order of determiners.yaml.
relative: [el que, la que, los que, las que]
# The preposition of the agent of a passive.
agent: por
# Prepositions of two words, whose first looks like a noun or an adjective.
compound: [junto a, debido a, gracias a, pese a, frente a, respecto a, respecto de]
# Nouns of time: the phrase that they head is seldom a verb's complement.
times: [año, mes, semana, día, noche, tarde, mañana, madrugada, hora, minuto, momento, vez, siglo, década, rato,
  lunes, martes, miércoles, jueves, viernes, sábado, domingo, enero, febrero, marzo, abril, mayo, junio, julio,
  agosto, septiembre, octubre, noviembre, diciembre, verano, invierno, otoño, primavera, mediodía, medianoche,
  trimestre, semestre, temporada, instante]
# The verb that says how long ago, and stands as a preposition does.
ago: [hace]
# The nouns of "once", which may open the clause of a participle.
occasions: [vez]
# Words that tell the manner after a preposition, and are then no complement.
manners:
  de: [manera, forma, modo, inmediato, repente, pronto, nuevo, pie, hecho, golpe, antemano, lleno, sobra, raíz, cerca,
    lejos, prisa, rodillas, espaldas, paso, joven, niño, pequeño]
  a: [través, partir, pesar, causa, fin, finales, principios, mediados, comienzos, diario, menudo, pie, fondo, mano,
    tiempo, gusto, solas, distancia, medias, ciegas, gritos, oscuras, cambio, plazos, ratos]
  en: [silencio, secreto, serio, general, total, persona, público, privado, directo, conjunto, parte, absoluto, vano,
    principio, exceso, paz, solitario, equipo, masa, concreto, particular, voz, profundidad, detalle]
  con: [entusiasmo, fuerza, cuidado, atención, calma, facilidad, dificultad, éxito, claridad, precisión, rapidez,
    frecuencia, gusto, dureza, firmeza, insistencia, normalidad, paciencia, cariño, detalle, intensidad, regularidad,
    retraso, ganas, orgullo, alegría, violencia, eficacia, franqueza, cautela, prudencia]
  por: [ejemplo, supuesto, completo, escrito, unanimidad, teléfono, error, casualidad, sorpresa, fin, separado, igual,
    mayoría, correo, internet]
# Nouns that say by how much, as a bare number does, and are no direct object.
measures: [poco, tercio, cuarto, doble, triple, puntos, grados, veces]
examples:
  - ["Los panaderos [[disfrutan]] de noche.", descansan, "Los panaderos descansan de noche."]
  - ["Todos [[notaron]] que llovía.", se dieron cuenta, "Todos se dieron cuenta de que llovía."]
