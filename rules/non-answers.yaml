# What a program or a chat model gives when it has no substitute. A model may say it in any language.

# The whole answer, in any case. Catalan "nan" is a word, so that one counts only as programs write it.
placeholders: [n/a, n.a, n/d, n.d, s/d, "#n/a", "null", none, nil, undefined, unknown, unk, empty, "true", "false",
  no answer, not found, not available, not applicable, no synonym, no synonyms, no aplica, no s'aplica, non applicabile]
exact: [NaN, NAN, NA, NaT]
# Regular expressions, each tried at the start of the answer in lower case.
refusals:
  - (i'm |i am )?sorry\b|i apologi[sz]e|i (cannot|can't|can not|am unable|don't|do not)\b|as an? (ai|language model)
  - there (is|are) no\b|no (simpler|suitable|alternative|substitute)s?\b
  - (lo siento|lo lamento|disculpa|perdón)\b,? (pero|no)\b
  - no (puedo|podré|sé cómo) (ayudar|proporcionar|ofrecer|responder|simplificar|generar|sugerir|dar(te|le)? )
  - como (un |una )?(modelo de lenguaje|ia\b|inteligencia artificial)
  - (no (hay|existen?|encuentro|se encontr\w+|tiene)( \w+)?|sin|ningún) (sinónimo|sustituto)|no hay (una )?palabra más
  - (ho sento|em sap greu|ho lamento|disculpa)\b,? (però|no)\b
  - no (et |us )?(puc|podré) (ajudar|proporcionar|oferir|respondre|simplificar|generar|suggerir)
  - com a (un |una )?(model de llenguatge|ia\b|intel·ligència artificial)
  - (no (hi ha|existeix(en)?|trobo|té)( \w+)?|sense|cap) (sinònim|substitut)|no hi ha (cap )?paraula més
  - (mi dispiace|mi spiace|spiacente|scusa)\b,? (ma|non)\b
  - non (ti |la )?(posso|riesco a|sono in grado di) (aiutar|fornir|offrir|risponder|semplificar|generar|suggerir)
  - (come|in quanto) (un )?(modello linguistico|ia\b|intelligenza artificiale)
  - (non (c'è|ci sono|esist\w+|trovo|ha)( \w+)?|senza|nessun) (sinonim|sostitut)
