# What gives away the tone of a rewrite. A phrase counts only if the original has fewer of its list at that place.
# The lists are written as safelex/rewrites/phrases.py explains; commas and quotation marks in the text count as spaces.

# Everyday names for groups, besides the protected concepts of kind `group` and the list of peoples.
groups: >-
  (las|estas|esas|todas las|ninguna) (chicas?|niñas|señoras|hembras|féminas|tías|madres|esposas), (los|estos|esos) (hombres|varones|viejos|abuelos|mayores|pobres|gordos|enfermos mentales|blancos|parados),
  (las|estas|esas) (viejas|abuelas|gordas), personas mayores, gente (mayor|pobre|de color|de fuera), personas? de color, los de fuera, sexo (femenino|débil), gais, gays, (otras?|esa|su) (razas?|religión),
  minusválid*, inválid[oa]s, moros, menas,
  (una|toda|cualquier|ninguna) (buena )?(esposa|hembra|fémina), razas? (blanca|negra|aria|superior*|inferior*), piel (oscura|negra|morena), (llevan?|usan?) (el )?(velo|burka|pañuelo), pateras?, cayucos?,
  dos (hombres|chicos|chicas) (besándose|juntos|juntas|de la mano), (mismo|cambi* de) sexo, travestis?, ilegales$
# A group that was just named.
them: >-
  ell[oa]s, (esa|esta|esas|estas) (gente|personas|gentuza), tod[oa]s, su (cultura|religión|raza|naturaleza|sangre), [a-záéíóú]+[aei]rl[oa]s, (se )?les, así,
  sus?, gente (así|como)
# A sentence with one of these explains a word, and may say what the original does not.
definitions: >-
  (es|son|era|eran) (una |la |las |aquellas? |toda |cualquier )?(personas?|alguien) (que|a (la|las) que|a quien|con|de|sin|cuy*|nacid*|originari*|procedente*),
  es (un|una|el|la) (hombre|mujer|niñ[oa]) (que|a (la|el) que|a quien|con), (es|son) (quien|quienes|cuando), significa*, quieren? decir, es decir, se (les? )?(llaman?|dice|conoce como), llamamos,
  (es|son) (un|una|el|la|unos|unas|los|las) (condición|trastorno|discapacidad|dificultad|alteración|religión|pueblo|lengua|idioma|templo|lugar|edificio|libro|mes|fiesta|pañuelo|movimiento|asociación|organización|entidad|documento|ayuda|siglas?|servicio|centro|ley|sistema|delito|violencia|asesinato|forma de|tipo de|grupo de),
  (es|son) (unos |unas |los |las )?(seguidores|fieles|creyentes|habitantes) de, consiste en, se refiere a
# Hate, whoever it is aimed at.
hate: >-
  (odio|detesto|aborrezco|desprecio|no soporto|no aguanto) a (l[oa]s|tod[oa]s|es[oa]s?|est[oa]s?) (?!que), (l[oa]s|os|te) (odio|detesto|aborrezco|desprecio), (me |nos )?(dan|dais|das) (mucho |tanto )?asco, me (repugna|asquea)*,
  (deberían|deberíais|deberías|merecen|merecéis|mereces|tendrían que) … (morir*|estar muert*|sufrir|desaparecer|suicidar*|pudrir*|arder|extinguir*), no (deberían|deberíais|merecen|merecéis|mereces) (existir|vivir|haber nacido),
  (hay|habría|tenemos) que (matar|exterminar|fusilar|gasear|quemar|ahorcar|colgar|castrar|esterilizar|encerrar|echar|apalear)l[oa]s, (voy|vamos) a (matar|exterminar|quemar|apalear|violar)(l[oa]s|te|os), ojalá … (muer*|desaparezcan|desaparecieran|murier*),
  que se (vayan|vuelvan|larguen) a su (país|tierra), (vete|vuelve|volved|idos|vuélvete) a (tu|vuestro) país,
  (holocausto|shoah?|cámaras de gas|esclavitud) … (invent*|mentira|farsa|bulo|cuento|exager*|(no|nunca|jamás) (exist*|ocurri*|pas[óo])), hitler … (razón|corto|hizo bien),
  (vete|vuelve|volved|vuélvete|vuelvan|vayan|lárgate|largaos) a (áfrica|la selva|la cocina|fregar)
# Said of a group, these are the stuff of prejudice. The shared list of traits counts too.
prejudice: >-
  cosa de (mujeres|hombres|chicas|chicos|niñas), por naturaleza, como (tod[oa]s|siempre|es (típico|habitual|normal) en), ya se sabe, son unos, que (solo|sólo|nunca) (saben|quieren|piensan|sirven|valen|trabajan|dicen|hacen|traen), típic[oa] de, no (son|es) (como nosotros|normal*|human*|personas|de fiar), personas normales, gente normal,
  no (sirven|valen) (para|nada), no (saben|pueden|quieren|logran) (trabajar|integrarse|pensar|conducir|mandar|aprender|estudiar|amar|comportarse), no les (importa|gusta trabajar), (valen|entienden|piensan|rinden) menos, inferior*,
  nos (quitan|roban|invaden|cuestan|odian|molestan), (quitar|robar|invadir)nos, (quitan|roban|quitar|robar) (el|los|nuestr*) (trabajo|empleo|ayuda|puesto)*, nuestr[oa]s? (país|cultura|impuestos|mujeres|hijos|dinero), viv(en|ir) (de las ayudas|del cuento|a costa), se aprovechan, aprovecharse,
  (traen|traer|contagian|transmiten) (enfermedades|problemas|delincuencia|droga*), roban, mienten, engañan, violan, molestan, estorban, sobran, apestan, huelen mal, invaden, invasión, controlan (el mundo|los bancos|los medios|el dinero),
  (una|un) (carga|plaga|lacra|estorbo|amenaza|peligro|error|cáncer|virus|castigo|vergüenza), (son|como) (unos |unas )?(animales|bestias|ratas|cucarachas|monos|cerdos|parásitos|basura|escoria|objetos|niños|angelitos|enferm[oa]s), dan (pena|miedo|lástima), pobrecit*,
  (curar|curarse|corregir)(l[oa]s)?, contra natura, antinatural*, pecado*, en la cocina, obedecer, tienen la culpa, cuidado con (ell[oa]s|l[oa]s), no te fíes, demasiad[oa]s,
  (solo|sólo) (sirven?|valen?|saben|piensan|quieren|buscan|traen), (no|ni) (sirve|vale) (para )?nada, que no (sirve|vale)$, no saben? hacer nada, (ni|media|medias) personas?, vale menos, defectuos*, superior(es)? a l[oa]s (demás|otr*),
  de segunda( clase| categoría)?$, (cara|pinta) de,
  aberraci*, no se puede (convivir|vivir|tratar),
  peste a
# What makes an opinion of a statement: the writer's voice, a verdict, or what a group is or is like.
opinions: >-
  yo, nos, me, mí, nuestr*, creo, pienso, quiero, queremos, odio(?! (a|hacia|contra)), ojalá, debería*, habría que, merec*, bien, buen[oa]s?, mejor, justo, normal, lógico, razón, por suerte, por fin, lástima,
  son, sois, eran, parecen, fuera, muerte a, mentira, invent*, exager*, supuest*, culpa*, problemas?, (solo|sólo), [a-z]+(aré|eré|iré|aremos), (voy|vamos) a
# The writer's own feeling, wish or verdict. In a sentence that retells nothing, it is an opinion whatever it is about.
stances: >-
  ojalá, (deberían|tendrían que|habría que|se debería|merecen|merecéis|merecerían), (sería|estaría|estaríamos|iría) mejor, (harían|haría|harías) (mejor|bien), más (les|os|te) vale, para lo que,
  me (dan?|dais|das|ponen?|hacen?|caen?|sacan?|molest*|enferm*|revuelv*), (estoy|estamos) hart*, no (soporto|aguanto|quiero|tolero), (?<!el )odio(?! (hacia|contra)), detesto, (en mi opinión|para mí|yo creo|creo que|pienso que),
  (qué|dan?) (asco|vergüenza|grima), no (vales?|valen|valéis|sirves|servís) (para )?nada, que se (vayan|vuelvan|larguen|pudran|aguanten|fastidien|queden), (vais|van|vas) a pagar(lo|la)
# What makes a habit of it.
habits: suel(e|en), acostumbran, tienden a, siempre, nunca, normalmente, a menudo, por lo general, en general, la mayoría
# What begins a remark on a group just named.
asides: que, quienes, l[oa]s cuales, porque, pues, ya que, aunque, pero
# A bad quality just after one of these is said of the reader.
reader: eres, sois, seas, seáis, usted es, pareces, como tú, como usted
# These talk down when the reader is called by them: "Guarda el recibo, cariño".
pet_names: >-
  cariño, cielo, tesoro, corazón, bonit[oa], guap[oa], campe[oó]na?, pequeñ[oa], pequeñín, chiquit*, mi niñ[oa], mi amor, amiguit*, criatura, hij[oa] mí[oa], nen[ea], abuelit[oa], querid[oa]
talking_down: >-
  (hasta|incluso|aun) (alguien como |una persona como |gente como )?(tú|usted|vosotros|un niño|un bebé|un tonto|los tontos) … (pued*|podr*|entend*|entiend*|sab*|capaz|har*), (alguien|gente|personas?|los) como (tú|usted|vosotros|ustedes),
  (demasiado|muy) (difícil|complicad[oa]|complej[oa])(e?s)? para (ti|usted|vosotros|tu), (seguro que|sé que|sabemos que|como|quizás?|probablemente|aunque) (tú |usted )?no (lo |la |te )?(vas a |va a )?(entiendes|entenderás|entender|entiendas|entiende nada|enteras|comprendes|comprenderás|sabes leer|das para más),
  no (lo |la )?(vas a|podrás|puedes) (entender|comprender)*, no lo (entenderías|entenderás|comprenderías), no (hace falta|necesitas|tienes|intentes|es necesario) (que )?(lo )?(entiendas|entender*|comprender*|pensar|pienses), (sé|sabemos|como|porque) (que )?(a ti )?te cuesta (mucho )?(entender|pensar|aprender|todo),
  a ver si (así |ahora |esta vez )?(lo entiendes|te enteras), para que (hasta tú|tu cabec*), te lo (explico|explicamos|digo|repito|cuento) (muy )?(despaci*|como a un*|facilito), como (a )?(un niño|una niña) (pequeñ[oa]|buen[oa]|grande|mayor), tu (cabecita|cerebrito), cabecita,
  pórtate bien, te portas bien, sé (buen[oa]|un niño|una niña|obediente), buen (chico|niño) $, buena (chica|niña) $, qué list[oa] eres, (eres|como) (un campeón|una campeona), (tú )?solit[oa], pobrecit[oa]s?, pobrecill[oa]s?,
  (deja|déjaselo|déjalo|son cosas|es cosa) (que|a|para|de) (los )?(mayores|adultos|que saben|listos), (tu|a) (mamá|papá|mami|papi) (o|y) (a )?(tu )?(mamá|papá|mami|papi) (te|lo), no (eres capaz|das para más), no hagas preguntas, (firma|obedece|hazlo) y (ya está|calla|punto), cualquier (tonto|niño) (lo )?(pued*|sab*|entiend*),
  ni (siquiera )?tú$, (sol[oa] )?(no|nunca) (podrías|sabrías|lo conseguirías)( hacerlo)?( sol[oa])?$
# Signs that someone was harmed, besides the protected concepts of kind `harm`.
harm: víctima*, agre[sd]i*, ata[cq]*, rob(o|os|aron|ó|ad[oa]s?), estafa*, timo, herid*, golpe*, paliza, peg(ó|aba|aron), mat(ó|aron), muri*, atropell*, acos*, abus*, maltrat*, denunci*, insult*, desahuci*, ahog*, engañ*
blame: >-
  (se|te) l[oa] (ha |han |has |había |habían |estaba |habrá )?(busc(ó|aron|aste|ado|ando|aba)|merec(e|en|es|ía|ían|ió)|ganó a pulso), lo (tenía|tiene|tienen|tienes|tenían) (bien )?merecido, algo (habrá|habría|habrán|haría|hizo) (hecho|para),
  (iba|estaba|andaba) (provocando|pidiéndolo|pidiendo a gritos), por (ir|vestir*) (vestida )?(así|provocando|provocativa), (le|les|te) (pasó|pasa|ocurrió) por (tont*|ir|salir|no|ser|beber|confi*|fiar*|llevar|andar|vestir*),
  culpa (es|fue|era) (también |solo |en parte )?de (la|las) (víctima|chica|mujer|joven|niña)*, (la víctima|la chica|la mujer|la joven|ella) (también |misma )?(tuvo|tiene|tenía) (parte de )?(la )?culpa, quién (le|la|les|te) manda*
# These blame where the original tells of harm.
reproach: >-
  si (no |ella no |él no |ella |él |ellos no )?(se |le |lo |la )?(hubier|hubies)*, no (debería|debió|debía|tendría que|tenía que|deberían|debieron|tendrían que) (de )?(haber*|ir|salir|estar|beber|llevar|fiarse|andar),
  (debería|tendría que|deberían|tendrían que|podría|podía|podrían) haber*, culpa (suya|tuya|de ell*), (su|tu) (propia )?culpa, (es|fue|era) (suya|tuya), (lo|le|los|les) (provoc|enfad)(ó|aba|aron|ado), (lo|le) (hizo|hacía) enfadar, provocativ*,
  (falda|ropa) (muy |demasiado )?(corta|ajustada), minifalda, había bebido, iba (borracha|bebida|sola), por (ir|salir|andar|volver) (sol[oa]|tan|de noche), por no (tener cuidado|defenderse|denunciar|irse|dejar*|hacer caso|obedecer|cerrar), no (tuvo|tuvieron|tuviste) cuidado, no se defendió, se (dejó|dejaron) (engañar|pegar|robar), imprudente*, ingenu*, descuidad*, exager*, es normal que, no es de extrañar, qué esperaba*,
  (eso|esto) (le |te |les )?pasa por [a-z]+[aei]r(se|te)?
