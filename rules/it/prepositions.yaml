# How prepositions behave. government.yaml says which head takes which.
all: [a, con, contro, da, di, dopo, durante, fra, in, mediante, per, presso, senza, sopra, sotto, su, tra, verso,
  attraverso]
# The preposition of possession, and that of the indirect object.
of: di
to: a
# Whether a direct object that is a person takes the latter.
personal: false
# Prepositions of place, means and cause, which can follow almost any verb.
free: [in, con, per, su, verso, contro, tra, fra, sotto, sopra, presso, dopo, durante, senza, mediante, attraverso]
# What a preposition becomes before an infinitive, and whether it stays before a clause.
before_infinitive: {in: in lo, su: a, con: a}
before_clause: false
# Whether each phrase of a long list needs its own preposition. Those of a pair always get one.
always_repeated: true
# The relative after a preposition, in the order of determiners.yaml.
relative: [cui, cui, cui, cui]
# The preposition of the agent of a passive.
agent: da
# Prepositions of two words, whose first looks like a noun or an adjective.
compound: [grazie a, fino a, insieme a, insieme con, rispetto a, riguardo a]
# Nouns of time: the phrase that they head is seldom a verb's complement.
times: [anno, mese, settimana, giorno, notte, sera, mattina, mattino, pomeriggio, ora, minuto, momento, volta, secolo,
  decennio, lunedì, martedì, mercoledì, giovedì, venerdì, sabato, domenica, gennaio, febbraio, marzo, aprile, maggio,
  giugno, luglio, agosto, settembre, ottobre, novembre, dicembre, estate, inverno, autunno, primavera, mezzogiorno,
  mezzanotte, trimestre, semestre, stagione, istante, attimo]
# The nouns of "once", which may open the clause of a participle.
occasions: [volta]
# Words that tell the manner after a preposition, and are then no complement.
manners:
  di: [solito, nuovo, colpo, fretta, recente, frequente, continuo, corsa, persona, nascosto, fatto, sicuro, rado,
    cuore, gusto]
  a: [partire, causa, piedi, fondo, lungo, mano, voce, memoria, distanza, stento, fatica, rate, vicenda, pieno,
    malincuore]
  in: [maniera, modo, fretta, silenzio, segreto, generale, genere, piedi, pubblico, privato, diretta, parte, pace,
    massa, particolare, anticipo, ritardo, dettaglio, profondità]
  da: [solo, sola, soli, sole, tempo, vicino, lontano, giovane, piccolo, bambino, sempre, poco]
  con: [entusiasmo, forza, cura, attenzione, calma, facilità, difficoltà, successo, chiarezza, precisione, rapidità,
    frequenza, piacere, durezza, fermezza, insistenza, pazienza, affetto, intensità, regolarità, ritardo, orgoglio,
    gioia, violenza, efficacia, franchezza, cautela, prudenza]
  per: [esempio, intero, iscritto, telefono, errore, caso, sbaglio, posta, fortuna, ora, sempre]
# Nouns that say by how much, as a bare number does, and are no direct object.
measures: [po, terzo, quarto, doppio, triplo, punti, gradi]
examples:
  - ["Il libro che lei [[cita]] è raro.", parla, "Il libro di cui lei parla è raro."]
