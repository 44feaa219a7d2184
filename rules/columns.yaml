# How the tables that users bring name their columns, in English, Catalan, Spanish and Italian.
# A name is a regular expression for the whole header cell, in lower case and with only its unaccented letters left:
# "Palabra compleja" is palabracompleja, and "Substitution_12" is substitution.
# Spaces part one name from the next.
names:
  sentence: >
    contexts? sentences? text contextos? contest[oi] fras(e|es|i) oracio(n|ns|nes)? te[xs]to enuncia(t|do|to)
  target: >
    targets?(word|token)? (complex|difficult)(word)? words? token
    (palabra|termino)s?(compleja|complejo|dificil|objetivo)?s?
    (paraula|paraules|mot|terme)(complexa|complex|dificil|objectiu)?
    (parol[ae]|termine)(compless[aeo]|difficil[ei]|obiettivo|bersaglio|target)?
  substitute: >
    (gold)?s[uo]b?stitu.* subs? candidat.* s[iy]non[iy]m.* alternati[vu].* gold
    (prediction|prediccio|predizion|prevision).* preds? (annotation|anotacio|annotazion).*
    (simplification|simplificacio|semplificazion).*
    (answer|respuesta|respost|rispost|replacement|suggestion|sugerencia|suggeriment|propuesta|propost).{0,2}
  id: id (row|instance|item|pair)id identifi(er|cador|catore|cativo)
  lang: lang language idioma llengua lengua lingua
  complexity: complexity(score|prediction)? predictedcomplexity lcp complejidad complexitat complessita
  start: start offset inici inicio inizio
  annotator: >
    (annotator|rater|worker|participant|judge|coder)(id|name)?
    (anotador|evaluador|avaluador|participant)[ae]? (annotat|valutat)(ore|rice) partecipante
  rating: >
    (complexity|difficulty)?(rating|score) complexity complejidad complexitat complessita
    difficulty dificultad dificultat difficolta valoracion? puntuacion? valutazione punteggio voto
  batch: batch(id)? lot lote lotto group grup grupo gruppo
  original: original(e|text)? source(text)? src te[xs]to?originale? complex origen origine
  rewrite: >
    rewrit(e|ten)(text)? simpl(e|ified|ification)(text)? target tgt reescriptura reescritura riscrittura
    (te[xs]to?)?(simplificat|simplificado|semplificato|adaptat|adaptado|adattato)
    simplificacion? semplificazione adaptacion? adattamento lecturafacil
  # What a row is about, or who made it. Such a column holds no substitutes, so leaving it unread hides none.
  ignore: >
    .*id notes? notas? comments? coment(ari|ario)s? comment[oi] remarks? observacion(s|es) osservazioni
    source corpus genre domain split topic url file font fuente fonte genere genero tema
    u?pos(tag)? partofspeech lemm?a categor(y|ia) date time(stamp)? data fecha annotator anotador annotatore batch

# What spreadsheets, R and pandas write in a cell that holds no text. Letter case counts.
missing: [NA, N/A, n/a, NaN, <NA>, NaT, None, "NULL", "null", "TRUE", "FALSE", "True",
          "#N/A", "#N/D", "#REF!", "#VALUE!", "#NAME?", "#DIV/0!", "#NUM!", "#NULL!", "#SPILL!", "#CALC!", "#ERROR!"]
# The same, but in the language that has it as a word: "nan" is a dwarf in Catalan, and "false" is Italian.
missing_unless: {nan: ca, "False": it}
