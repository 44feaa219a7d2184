# Words that show what a clause does. docs/compare.md explains how phrases are written.
# Lemmas that carry no content, besides articles, pronouns and prepositions.
light: [ser, estar, haber, tener, poder, deber, hay, que, qué, quien, cual, cuyo, como, cuando, donde, pero, sino, aunque,
  porque, pues, este, ese, aquel, esto, eso, ello, usted, ella, él, ellos, nuestro, vuestro, más, muy, tan, también, así,
  además, todo, cada, otro, alguno, algún, cualquier, mismo, uno, nunca, jamás, tampoco, nada, nadie, ninguno, ningún, sin,
  desde, hasta, entre, durante, según, tras, ante, mediante, solo, sólo, siempre, aquí, allí, ahora, entonces, dicho, caso,
  quedar, resultar]
# Taken off a lemma, the first that fits, to leave what its family shares.
endings: [ar, er, ir, a, e, o]
# The cosine from which this language's word vectors show two words to be of one subject.
related: 0.5
# Words at which a new clause begins.
joiners: >
  y, e, pero, sino, aunque, porque, pues, si, cuando, mientras, siempre que, siempre y cuando, salvo, excepto, a menos que,
  a no ser que, a condición de, en caso de, para que, ya que, hasta que, por lo que
relatives: que( se)?
negators: no, nunca, jamás, ni, tampoco, nadie, nada, ningun[oa], ningún, sin
false_negators: no (solo|sólo|solamente|obstante), sin (embargo|duda|perjuicio), nada más, si no$, si no(?= (en|también|que)), o no, a no ser que
# Words that deny or refuse without a negator.
negative: >
  prohib*, prohíb*, evit*, abst(en|én|uv)*, carec*, falta*, impos*, impid*, imped*, incompatib*, exclu*, exent*, exim*, rechaz*,
  deneg*, denieg*, neg(ar|ado|ada|ó), nieg*, dej* de, ces(a|ar|e), suspend*, anul*, cancel*, ausen*, olvid*, gratis, gratuit*,
  libre de, cerrad*, perd*, pierd*, in(capa|sufi|nece|efica|vál|activ|útil|just|correct|adecu|debid|complet|acces)*, ilegal*,
  des(conoc|aconsej|emple|estim)*, en contra, opcional*, voluntari*, ayunas, fuera, poc[oa]s?, escas*, difícil*
# Words that make sense only after a negator.
dependent: sino
# Verbs that deny what follows them.
avoiding: evitar, abstenerse, (que )?evite*
# Words that limit, with which the same rule can be told from its other side.
limiting: solo, sólo, solamente, únic*, exclusiv*, salvo, excepto, a menos que, hasta, sin, antes, primero
not_only: no … (solo|sólo|solamente|únicamente)
only: solo, sólo, solamente, únicamente
# Words that leave a thing in doubt, and those with which a rewrite may keep the doubt, besides a modal.
hedges: >
  pued(e|en) (causar|provocar|producir|ocasionar|aparecer|generar|suponer|conllevar|dar lugar), podr(ía|ían),
  podr(á|án) (dar lugar|suponer|conllevar|ser sancionad*), presunt*, supuestamente, es posible que, posiblemente, quizás?, tal vez,
  se sospecha, investig* si,
  (está|están|es|son) (siendo )?(investigad|imputad|acusad|sospechos)[oa]s?(?= (por|de))
loose_hedges: >
  pued(a|an), a veces, a lo mejor, algun*, parece*, cree*, piens*, dice*, dicho, según, acus*, sospech*, posib*, probabl*, riesgo, peligro,
  investig*, sab(e|emos|er), denunci*
modals:
  # After a negator a duty forbids (no debe), and a need frees (no tiene que).
  duty: deb(e|es|en|éis|emos|erá|erás|erán|eréis), (ha|has|han|habrá|habrán|habrás) de, hay que, deber de
  need: >
    (tien(e|es|en)|ten(éis|emos|drá|drás|drán|dréis)) que, obligatori*, oblig(a|an|ado|ada|ados|adas) a, obligación,
    (es|son|será|serán|sea|resulta) … necesari(o|a|os|as), necesit(a|as|an|arás|ará), necesidad de, hace falta, imprescindibles?, indispensables?, preceptiv*,
    es preciso, se (exige|requiere|exigirá|requerirá)
  may: pued(e|es|en), pod(éis|emos|rá|rás|rán|réis|ría|rían), permit(e|en|ido|ida|idos|idas), derecho a, facultad de, es posible
  optional: >
    (es|son|será|serán|carácter|forma|manera|totalmente) (voluntari*|opcional*|optativ*|facultativ*|potestativ*),
    voluntariamente, opcionalmente, si (lo |así lo )?(quier(e|es|en)|dese(a|as|an)|prefier(e|es))$,
    si (te|le|les) (apetece|viene bien|parece bien), pued* (decidir|elegir) si
  advised: debería*, (intent|procur)(a|e|en)(?= no), recom(iend|end)*, aconsej*, conviene, conveniente, (es|será) mejor, mejor(?= no), preferible, buena idea, sugerimos, sugiere
  forbidden: prohibid*, prohíbe*, prohibición, vedad*
  certain: seguro$, seguro que, (con|con toda) seguridad, sin duda
# What begins a condition or an exception.
conditions: >
  siempre que, siempre y cuando, a condición de, con la condición de, (?<!no )(solo|sólo|solamente|únicamente|exclusivamente), para quienes,
  cuy* … no, que (no )?(tengan?|estén?|hayan?|acrediten?|cumplan?|reúnan?|superen?),
  salvo, excepto, a excepción de, a menos que, a no ser que, si, en (el )?caso de, previ[oa] (pago|autorización|cita|solicitud)
# What may be a condition told another way.
loose_conditions: >
  si, cuando, quien(es)?, (los|las|personas?) que, pero, menos, (tien*|ten*) que, deb(e|es|en), necesit*, hace falta, hay que,
  sí, para (eso|ello), mientras
# The conditions that take a case out of a rule, and what may tell one besides a negator.
exceptions: salvo, excepto, a excepción de, a menos que, a no ser que
loose_exceptions: pero, sí, menos, excepci*, aparte, solo
# What the reader stands to lose.
consequences: >
  supondrá*, conllevará*, implicará*, dará lugar, comportará*, acarreará*, pérdida, baja, exclusión, anulación, suspensión,
  denegación, archivo, penaliz*, caduca*, reintegr*
warnings: >
  peligr*, riesgos?, mortal*, tóxic*, venen*, inflamable, sobredosis, alérgi*, urgencias, de emergencia, corrosiv*, irritant*, quemadura*, asfixia, incendi*, fuera del alcance,
  (?<!la )atención(?=:), (será|serán|quedará|quedarán) (exclui|rechaza|denega|archiva|anula)*, se (archivará|denegará|anulará),
  de inmediato,
  inmediatamente, pued* (causar|provocar|producir|dañar), de lo contrario, en caso contrario, perderá*, sanci(ón|ones),
  multas?, recargo, cuidado(?= con), advertencia, nunca, contraindicad*,
  (alejad*|lejos) del (fuego|calor)
promises: >
  (recibes|tienes) (también|además), (también|además) (recibes|tienes|incluye),
  [a-zñ]+(rás|aremos), (?<!se )[a-zñ]+(ará|erá|irá|drá)n?, cuesta*, obtiene*, consigue*, cura*, (también|además) (puedes|te|sirve),
  (te|le|les|os) (lo |la )?[a-zñ]+(rá|rán|remos), (te|le|os) (va|van|vamos) a, recibirás?, cobrarás?, tendrás(?! que), ganarás,
  gratis, gratuit*, garantiz*, promet*, regal*, descuento, devolver(á|emos|án), no (tienes|tendrás) que pagar, pagará*,
  (te|le|os) (damos|pagamos|devolvemos|dan|pagan), tienes derecho,
  te (llevas|quedas con), os lleváis
# What tells that the reader gets something, and what joins a second thing to it.
gifts: (te|le|les|os) (d(a|an|amos|ará|arán|aremos)|entreg*|ofrec*|pag*), recib*, tendrás, incluye*, ofrece*, consigues, obtienes, derecho a
additions: y, e
demands: >
  solo … pued*, está prohibido,
  (tienes?|tendrás?|tenéis) que, deb(es|e|erás|erá), obligatori*, necesitas, hay que, es necesario, trae, lleva, paga,
  presenta, multa*
# What shows that a sentence explains a word.
explanations: es decir, o sea, quiere decir, significa*, (es|son) cuando, se llama*
# What may show it.
definitions: est[aeo]s?, es[aeo]s?, así, entonces, por eso, por ejemplo, (es|son) (un|una|el|la|los|las|unos|unas)
# The mark of a passive's agent.
agents: "[a-zà-ú]+(ad|id|íd|it|t|ch)(o|a|os|as) … por"
