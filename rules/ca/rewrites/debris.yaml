# What a chat model leaves in a rewrite. rules/debris.yaml explains the keys.
refusals: >-
  (ho sento|em sap greu|ho lamento|disculpa|perdona|malauradament|lamentablement)( molt)?( però)? no (et |us |el |ho |t |m )?(puc|podré|estic|tinc|és possible),
  no (et |us |el |ho |t hi )?(puc|podré|penso|m és possible|s[oó]c capaç de?|estic (autoritzat|programat|capacitat) (a|per a|per)) (ajudar|assistir|reescriure|simplificar|reformular|adaptar|proporcionar|generar|processar|complir (amb|aquesta)|atendre (aquesta|la teva)|completar aquesta|continuar amb|respondre (a )?(això|aquesta)),
  com a (un |una )?(model de llenguatge|model d ia|ia|assistent (virtual|d ia)), s[oó]c (només )?(un model de llenguatge|una ia|una intel·ligència artificial),
  les meves (polítiques|directrius), no (m )?(has|heu) (proporcionat|inclòs|enviat|donat) (cap|el) text,
  (proporciona|envia|enganxa|comparteix|facilita)( m)? el text, no (veig|hi ha|trobo) cap text, prefereixo no (reescriure|simplificar|respondre)
regrets: lament*, sento, greu, disculp*, puc, podré, impossib*
chatter: >-
  (aquí|ací|a continuació|tot seguit) (et |us |t |es )?(tens|teniu|té|hi ha|va|deixo|presento|mostro|ofereixo) (el|la|l|una|un) … (text|versió|reescriptura|frase|oració|paràgraf|adaptació|simplificació|proposta|resum),
  (text|versió|frase|oració|paràgraf) (més )?(simplifica(t|da)|reescrita?|reformula(t|da)|adapta(t|da) a lectura),
  (aquesta|aquest) (és|seria) (la|el|l|una) … (versió|reescriptura|adaptació|simplificació), versió (més )?(fàcil|senzilla|simple|clara) (del|d aquest|de la) (text|frase),
  (he|hem) (simplificat|reescrit|reformulat), he (adaptat|usat|fet servir|utilitzat|mantingut|eliminat|substituït|canviat|dividit|escurçat|evitat) … (text|frases|oracions|paraules|termes|llenguatge|vocabulari|significat|tecnicismes),
  (simplificaré|reescriuré|reformularé), he de (simplificar|reescriure), l usuari (em demana|demana que|vol (que|una versió|un text|lectura)),
  espero (que … (ajudi|serveixi|útil|clar|clara|ajuda|agradi|entengui|fàcil|ajudat|servit)|haver(.te|.vos)? ajudat),
  (vols|voleu|agradaria|necessites|prefereixes) que (te |t |el |la |l |ho )?(l |ho )?(simplifiqui|reescrigui|adapti|resumeixi|escurci|faci més|ajusti),
  (digues.m ho|avisa m|fes.m ho saber|pregunta m|demana m ho|dir.m ho|preguntar.m ho|demanar.m ho), (què|que|més) (et |us )?(puc|pugui) ajudar, s[oó]c aquí per ajudar,
  (necessites|vols) (res més|alguna cosa més|més canvis|una altra versió|un altre text)
labels: >-
  (és )?clar( que sí)?, i tant, per descomptat, amb molt de gust, entesos, perfecte, assistent, resposta, reescriptura, simplificació,
  (text |frase )?original, (text |versió )?(en |de )?(lectura fàcil|llenguatge (clar|planer|senzill)), (text|versió) (fàcil|senzilla?|adapta(t|da)), canvis( fets| realitzats)?, raonament, traducció
unfinished: >-
  el, la, els, les, l, un, una, uns, unes, al, als, del, dels, pel, pels, a, de, d, en, amb, per, sense, sobre, entre, fins, des, contra, durant, mitjançant, segons, i, o, ni, que, però, perquè, quan, on, com, si, es, s, et, us, ho, cada, tan, ha, han, has, he
