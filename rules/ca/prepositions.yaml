# How prepositions behave. government.yaml says which head takes which.
all: [a, amb, cap, contra, de, des, durant, en, entre, envers, fins, mitjançant, per, segons, sense, sobre, sota,
  vers, malgrat]
# The preposition of possession, and that of the indirect object.
of: de
to: a
# Whether a direct object that is a person takes the latter.
personal: false
# Prepositions of place, means and cause, which can follow almost any verb.
free: [a, en, amb, per, sobre, cap, fins, contra, entre, sota, des, durant, sense, segons, vers, envers, mitjançant,
  malgrat]
# What a preposition becomes before an infinitive, and whether it stays before a clause.
before_infinitive: {en: a, amb: a}
before_clause: false
# Whether each phrase of a long list needs its own preposition. Those of a pair always get one.
always_repeated: false
# The relative after a preposition, in the order of determiners.yaml.
relative: [el qual, la qual, els quals, les quals]
# The preposition of the agent of a passive.
agent: per
# Prepositions of two words, whose first looks like a noun or an adjective.
compound: [gràcies a, degut a, junt amb, respecte a, respecte de]
# Nouns of time: the phrase that they head is seldom a verb's complement.
times: [any, mes, setmana, dia, nit, tarda, vespre, matí, matinada, hora, minut, moment, vegada, cop, segle, dècada,
  estona, dilluns, dimarts, dimecres, dijous, divendres, dissabte, diumenge, gener, febrer, març, abril, maig, juny,
  juliol, agost, setembre, octubre, novembre, desembre, estiu, hivern, tardor, primavera, migdia, mitjanit, trimestre,
  semestre, temporada, instant]
# The verb that says how long ago, and stands as a preposition does.
ago: [fa]
# The nouns of "once", which may open the clause of a participle.
occasions: [cop, vegada]
# Words that tell the manner after a preposition, and are then no complement.
manners:
  de: [manera, forma, seguida, sobte, nou, grat, pressa, franc, fet, ple, sobres, prop, lluny, genolls, passada,
    valent, jove, petit, debò]
  a: [través, partir, causa, finals, principis, mitjan, començaments, peu, fons, mà, temps, gust, soles, distància,
    mitges, cegues, crits, canvi, terminis, diari]
  en: [silenci, secret, general, total, persona, públic, privat, directe, conjunt, part, absolut, va, principi, excés,
    pau, solitari, equip, massa, concret, particular, veu, profunditat, detall]
  amb: [entusiasme, força, cura, compte, atenció, calma, facilitat, dificultat, èxit, claredat, precisió, rapidesa,
    freqüència, gust, duresa, fermesa, insistència, normalitat, paciència, afecte, detall, intensitat, regularitat,
    retard, ganes, orgull, alegria, violència, eficàcia, franquesa, cautela, prudència]
  per: [exemple, descomptat, complet, escrit, unanimitat, telèfon, error, casualitat, sorpresa, fi, separat, igual,
    majoria, correu, internet]
# Nouns that say by how much, as a bare number does, and are no direct object.
measures: [mica, terç, quart, doble, triple, punts, graus]
examples:
  - ["Tots van [[notar]] que plovia.", adonar-se, "Tots van adonar-se que plovia."]
