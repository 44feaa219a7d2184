# What a chat model leaves in a rewrite. rules/debris.yaml explains the keys.
refusals: >-
  (lo siento|lo lamento|disculpa|perdona|lamentablemente|desafortunadamente)( mucho)?( pero)? no (te |le |lo |me )?(puedo|podré|estoy|tengo|es posible|voy),
  no (te |le |lo )?(puedo|podré|voy a|debo|me es posible|soy capaz de|estoy (autorizad[oa]|programad[oa]|capacitad[oa]) (a|para)) (ayudar*|asistir*|reescribir*|simplificar*|reformular*|adaptar*|proporcionar*|generar*|procesar*|cumplir con|atender (esa|esta|tu|su)|completar (esa|esta|tu|su)|realizar (esa|esta)|continuar con|responder a (eso|esa|esta|tu|su)),
  como (un |una )?(modelo de lenguaje|modelo de ia|ia|asistente (virtual|de ia)), soy (solo )?(un modelo de lenguaje|una ia|una inteligencia artificial),
  (mis|nuestras) (políticas de (uso|contenido)|directrices), no (has|ha|me has) (proporcionado|incluido|enviado|dado) (ningún|el) texto,
  (proporciona|proporcione|envía|pega|comparte|facilita)(me)? el texto, no (veo|hay|encuentro) ningún texto, prefiero no (reescribir|simplificar|responder)*
regrets: lament*, siento, sentimos, disculp*, puedo, podré, imposib*
chatter: >-
  (aquí|a continuación|acá) (te |le |os |se )?(tienes|tiene|tenéis|está|va|dejo|presento|presenta|muestro|ofrezco|comparto) (el|la|una|un|tu|su|mi) … (texto|versión|reescritura|frase|oración|párrafo|adaptación|simplificación|propuesta|resumen),
  (texto|versión|frase|oración|párrafo) (más )?(simplificad[oa]|reescrit[oa]|reformulad[oa]|adaptad[oa] a lectura),
  (esta|este) (es|sería) (la|el|una|mi) … (versión|reescritura|adaptación|simplificación), versión (más )?(fácil|sencilla|simple|clara) (del|de este|de tu|de la) (texto|frase),
  (he|hemos) (simplificado|reescrito|reformulado), he (adaptado|usado|utilizado|mantenido|eliminado|sustituido|cambiado|dividido|acortado|evitado) … (texto|frases|oraciones|palabras|términos|lenguaje|vocabulario|significado|tecnicismos),
  voy a (simplificar*|reescribir*|reformular*), (debo|tengo que|necesito) (simplificar*|reescribir*), el usuario (me pide|pide que|quiere (que|una versión|un texto|lectura)),
  espero (que … (ayude|sirva|útil|claro|clara|ayuda|guste|entienda|fácil)|haber(te|le)? (ayudado|sido)),
  (quieres|quiere|deseas|desea|gustaría|necesitas|prefieres) que (te |le |lo |la )?(lo |la )?(simplifique|reescriba|adapte|resuma|acorte|haga más|ajuste),
  (dímelo|avísame|házmelo saber|pregúntame|pídemelo|decírmelo|preguntarme|pedírmelo|hacérmelo saber), (qué|que|más|te|le) (puedo|pueda) ayudar*, estoy aquí para ayudar*,
  (en|con) algo más en (lo )?que, (necesitas|quieres) (algo más|más cambios|otra versión|otro texto)
labels: >-
  claro( que sí)?, por supuesto, desde luego, con (mucho )?gusto, entendido, perfecto, asistente, respuesta, salida, reescritura, simplificación,
  (texto |frase )?original, (texto |versión )?(en |de )?(lectura fácil|lenguaje (claro|sencillo)), (texto|versión) (fácil|sencill[oa]|adaptad[oa]), cambios( realizados)?, razonamiento, traducción
unfinished: >-
  el, la, los, las, un, una, unos, unas, al, del, a, de, en, con, por, para, sin, sobre, entre, hasta, desde, hacia, contra, durante, mediante, según, tras, y, e, o, u, ni, que, pero, porque, aunque, cuando, donde, como, si, su, sus, tu, tus, mi, mis, se, te, le, les, lo, cada, muy, tan, ha, han, has, he
