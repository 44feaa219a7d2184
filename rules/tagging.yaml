# Corrections to the tagger, in stages. Each stage goes through the sentence from left to right, and the first rule that
# holds for a word gives it its `kind`. docs/repair.md explains the notation. Every example fails without its rule.

# The closed classes.
function-words:
  - id: weak-pronoun
    why: A word that can be an article or a pronoun is the pronoun before a verb.
    kind: clitic
    patterns:
      - _=<clitic>&PRON VERB|<clitic>
      - _=<clitic>&PRON&!<determiner>
      - _=<clitic>&PREP FINITE
      - _=<cluster>
    unless: ["PREP _=<article>|<neuter> !<clitic>"]
    examples:
      - [es, "Ayer nos [[aproximamos]] al puerto.", llegar, "Ayer llegamos al puerto."]
      - [ca, "Els preus s'han [[incrementat]] molt.", créixer, "Els preus han crescut molt."]
  - id: compound-preposition
    why: The first word of "gracias a" or "junto a" is no noun or adjective.
    kind: preposition
    patterns: ["!DET _=<compound-opener>:!target PREP&!<of>"]
    examples:
      - [es, "Dormimos en un viejo [[albergue]] portugués junto a la frontera.", pensión,
         "Dormimos en una vieja pensión portuguesa junto a la frontera."]
  - id: degree-adverb
    why: A word of degree before an adjective is an adverb, as in "menges força lleugeres".
    kind: adverb
    patterns:
      - NOUN|ADJ|VERB _=<degree>&!<determiner> ADJ
      - ADJ COORD _=<degree>&!<determiner> ADJ
    examples:
      - [ca, "Aquest formatge té una [[aroma]] amarga i força estranya.", gust,
         "Aquest formatge té un gust amarg i força estrany."]
  - id: quantifier
    why: A word of amount before a noun is a determiner, as in "cap inconvenient" and "unas cuantas aldeas".
    kind: determiner
    patterns:
      - _=<invariable>&PREP NOUN|ADJ
      - "!DET _=<invariable>&NOUN NOUN"
      - DET _=<determiner>&NOUN NOUN
    examples:
      - [ca, "La nena s'[[inquieta]] cada cop que trona.", preocupa, "La nena es preocupa cada cop que trona."]
  - id: leading-adjective
    why: A short form or a preposition's twin between an article and its noun is an adjective, as in "la prima fase".
    kind: adjective
    patterns:
      - DET _=<short-adjective>&!<adverb> NOUN|ADJ|VERB
      - _=<possessive>
    examples:
      - [es, "Un amigo suyo vio un [[retrato]] mío.", foto, "Un amigo suyo vio una foto mía."]
      - [it, "Nella sala rossa ci sono dei begli [[oli]] dell'Ottocento.", quadri,
         "Nella sala rossa ci sono dei bei quadri dell'Ottocento."]
  - id: conjunction
    why: '"Cual" after an article is a relative, and a listed conjunction is one.'
    kind: link
    patterns:
      - <definite> _=<article-relative>
      - _=<subordinator>&!NOUN|ADJ|VERB
    examples:
      - [ca, "El tractat al qual es va [[adherir]] el país és vigent.", signar,
         "El tractat que va signar el país és vigent."]
      - [it, "Hanno restaurato la [[dimora]] nella quale visse Cavour.", palazzo,
         "Hanno restaurato il palazzo nel quale visse Cavour."]
  - id: determiner
    why: An article is one wherever it stands, and a listed determiner unless the tagger saw a noun, a verb or an adverb.
    kind: determiner
    patterns:
      - _=<article>
      - _=<determiner>&!NOUN|VERB|ADV
      - _=<invariable>&!<adverb>&!NOUN|ADJ|VERB
    examples:
      - [it, "È uno dei [[luoghi]] più belli.", zone, "È una delle zone più belle."]
      - [es, "Hubo doscientos [[percances]] leves.", caídas, "Hubo doscientas caídas leves."]
  - id: time-ago
    why: '"Hace" before a length of time is no verb of the clause.'
    kind: preposition
    patterns: ["NOUN|ADJ|VERB|COMMA|ADV _=<ago> <lead> <time>"]
    examples:
      - [es, "Reformada hace cuarenta años, la [[pasarela]] sigue en pie.", puente,
         "Reformado hace cuarenta años, el puente sigue en pie."]
  - id: adverb
    why: A listed adverb is one, unless the tagger saw a content word, as in "algo opaco".
    kind: adverb
    patterns: ["_=<adverb>&!NOUN|ADJ|VERB"]
    examples:
      - [es, "La mezzosoprano posee un [[timbre]] cálido aunque algo opaco.", voz,
         "La mezzosoprano posee una voz cálida aunque algo opaca."]

# A word cannot be what the dictionary rules out. It misses more nouns than the tagger invents, so nouns stay.
dictionary:
  - id: only-participle
    why: A form that can only be a participle agrees like an adjective.
    kind: adjective
    patterns: ["_=VERB:participle:!conjugated:!gerund", "VERB:have|be ADV* _=VERB:participle"]
    examples:
      - [es, "Una [[fatiga]] prolongada y no explicada por el ejercicio es un aviso.", cansancio,
         "Un cansancio prolongado y no explicado por el ejercicio es un aviso."]
  - id: dictionary-adjective
    why: The word is no verb, adverb, number or determiner, but can be an adjective.
    kind: adjective
    patterns:
      - _=VERB|ADV|PRON|OTHER:mistagged:adjective
      - NOUN ADV* _=VERB:mistagged !DET
      - _=DET&!<determiner>&!<invariable>:adjective
      - _=NUM:gendered:adjective
    examples:
      - [es, "Era un hombre [[proclive]] a enfadarse.", dado, "Era un hombre dado a enfadarse."]
      - [ca, "La família era molt [[benestant]] abans de la guerra.", rics,
         "La família era molt rica abans de la guerra."]
  - id: dictionary-noun
    why: The word cannot be what the tagger says, but can be a noun.
    kind: noun
    patterns:
      - DET|PREP|ADJ|NUM _=VERB|ADV|PRON|DET|OTHER:mistagged:noun
      - "!NOUN|ADJ|ADV _=ADJ:mistagged:noun:!adjectival:!predicative"
      - VERB _=ADJ:noun:!adjective:!default <of>
    unless: ["_=ADJ NOUN:!adjective", "VERB:have _"]
    examples:
      - [it, "La [[decisione]] è prerogativa del sindaco.", verdetto, "Il verdetto è prerogativa del sindaco."]
  - id: dictionary-verb
    why: The word cannot be what the tagger says, but can be a verb.
    kind: verb
    patterns:
      - _=ADV|PRON|OTHER&!<adverb>:mistagged:verb
      - "!NOUN|ADJ|ADV _=ADJ:mistagged:verb:!adjectival:!predicative !NOUN"
    examples:
      - [ca, "Si veus el gos dels veïns, no el [[molestis]].", empipis, "Si veus el gos dels veïns, no l'empipis."]

# The kind that the neighbours call for, if the word can be it.
place:
  - id: missed-infinitive
    why: An infinitive after a preposition or a verb has an object, as in "de vacunar el menor".
    kind: verb
    patterns:
      - PREP|VERB _=NOUN|ADJ:infinitive:before-object
      - VERB:auxiliary _=ADJ|NOUN:gerund DET
    examples:
      - [ca, "Van decidir seguir [[excloent]] les escoles petites.", ignorar,
         "Van decidir seguir ignorant les escoles petites."]
  - id: missed-common-verb
    why: A word that can only be a common verb is one, and so is a conjugated form after a weak pronoun.
    kind: verb
    patterns:
      - "!DET|PREP _=NOUN|ADJ:only-verb:listed-verb:!participle:!predicative:!adjectival|!agrees-with-noun"
      - PREP _=NOUN|ADJ:infinitive:only-verb:listed-verb
      - CLITIC&!<determiner> _=NOUN|ADJ:conjugated:!participle
    unless: ["_=NAME:!lower-case-lemma", "!EDGE _=NAME", "<to> _ <of>"]
    examples:
      - [ca, "Traieu la [[coca]] de la llauna quan sigui freda.", pastís,
         "Traieu el pastís de la llauna quan sigui fred."]
  - id: missed-main-verb
    why: A clause needs a verb, as in "la farmacia ritira farmaci".
    kind: verb
    patterns:
      - "!DET|PREP _=NOUN|ADJ:only-verb:lacks-verb:third-person|preterite:conjugated:!adjectival|before-object"
      - NOUN ADJ|ADV* _=NOUN|ADJ:before-object:lacks-verb:conjugated:third-person|preterite:!participle
      - FINITE <nominal>* NOUN COORD _=ADJ:conjugated:third-person:!participle:listed-verb PREP|DET
      - EDGE DET ADJ:noun _=NOUN:lacks-verb:conjugated:third-person PREP|DET
      - NOUN ADJ|ADV* _=NOUN|ADJ:lacks-verb:conjugated:third-person|preterite:!agrees-with-noun !EDGE
      - NOUN|ADJ COMMA? <that>:tagged-pronoun _=NOUN:lacks-verb:conjugated:third-person:!participle
    unless: ["_=NAME:!lower-case-lemma", "!EDGE _=NAME", "_ NAME", "ADV _=ADJ", "ADJ COORD _=ADJ"]
    examples:
      - [ca, "La protagonista [[esposa]] un mariner grec.", "es casa", "La protagonista es casa amb un mariner grec."]
      - [it, "Il deputato [[seguita]] a parlare dell'accordo con i centristi.", evita,
         "Il deputato evita di parlare dell'accordo con i centristi."]
  - id: missed-predicate
    why: A word after a copula that can be an adjective is one, as in "parecen húmedos" and "son muy angostos".
    kind: adjective
    patterns:
      - VERB|ADJ:copula ADV* <degree> _=NOUN&!NAME:adjectival
      - FINITE:be _=FINITE:adjectival
      - FINITE:state _=FINITE:adjective DET
      - EDGE|COMMA _=FINITE:adjective NONFINITE:state:gerund DET
      - VERB:copula ADV* _=NONFINITE:adjective COORD NOUN|ADJ:adjective
      - VERB ADV* ADJ:state _=FINITE:adjectival
      - VERB|ADJ:state ADV* _=NOUN&!NAME:adjective !NOUN|ADJ|<of>
      - VERB|ADJ:be ADV* _=NOUN&!NAME:!target:adjective:!person !NOUN|ADJ|<of>|LINK
      - VERB|ADJ:copula ADV* _=NOUN&!NAME:governs-next
      - VERB:be ADV* ADJ:object-copula:agrees _=NOUN&!NAME:adjective
    examples:
      - [es, "Las vecinas del quinto son muy [[locuaces]].", hablador, "Las vecinas del quinto son muy habladoras."]
      - [it, "La [[turbina]] è rimasta ferma per tutta l'estate.", motore,
         "Il motore è rimasto fermo per tutta l'estate."]
  - id: swapped-noun
    why: A listed thing before a word that can be its adjective is the noun, as in "usava artifici maligni".
    kind: noun
    patterns:
      - _=ADJ:thing:!two-genders:!prenominal:!predicative NOUN&!NAME:agrees:adjective|two-genders:!person:!thing
    unless: ["_=<short-adjective>"]
    examples:
      - [it, "Usava [[artifici]] maligni.", astuzie, "Usava astuzie maligne."]
  - id: adjective-before-noun
    why: A word that agrees with the noun after it is its adjective, as in "media jornada" and "l'allegata tabella".
    kind: adjective
    patterns:
      - "!NOUN|ADJ _=NOUN:gendered:adjective:!usual-noun <rank>? NOUN&!NAME:target:agrees:usual-noun|!adjectival"
      - VERB:object-copula ADV* _=NOUN:gendered:adjective:!usual-noun <determined> NOUN&!<time>:agrees
    unless: ["_=NAME:!lower-case-lemma", "!EDGE _=NAME"]
    examples:
      - [es, "Media [[jornada]] es suficiente.", día, "Medio día es suficiente."]
      - [es, "Tiene rota la [[extremidad]] derecha.", brazo, "Tiene roto el brazo derecho."]
      - [it, "Si veda l'allegata [[tabella]].", schema, "Si veda l'allegato schema."]
  - id: adjective-after-noun
    why: A word that agrees with the noun before it is its adjective, as in "mano izquierda".
    kind: adjective
    patterns:
      - NOUN&!NAME:agrees ADV* _=NOUN&!NAME:adjective
      - NOUN&!NAME&!<time>:agrees ADV* _=NOUN&!NAME:gendered:two-genders:!person !NOUN
      - NOUN:agrees ADJ|ADV* ADJ:agrees ADV* _=NOUN&!NAME:adjective
      - NOUN&!NAME:agrees ADV* _=VERB:adjective FINITE|EDGE
      - NOUN&!NAME:agrees ADV* _=VERB:participle COMMA
      - NOUN&!NAME:agrees ADV* _=NONFINITE:adjective
      - NOUN ADV* _=NOUN|NONFINITE:!adjective:adjectival COORD ADJ
    examples:
      - [ca, "El candidat va fer un [[jurament]] buit i ambigu.", promesa,
         "El candidat va fer una promesa buida i ambigua."]
      - [it, "Il coro esegue [[inni]] liturgici slavi senza accompagnamento.", melodie,
         "Il coro esegue melodie liturgiche slave senza accompagnamento."]
  - id: joined-adjective
    why: A word that is joined to an adjective and agrees with it is one too, as in "un indret sec i buit".
    kind: adjective
    patterns:
      - ADJ:agrees COORD ADV* _=NOUN&!NAME:gendered:adjective:!person:!noun|parsed-conjunct
      - DET <inner>* NOUN <run>* ADJ:agrees COORD ADV* _=NOUN&!NAME:gendered:adjective:!listed-noun:!plural
      - ADJ:agrees <joiner> <insertion>+ _=NOUN&!NAME:gendered:adjectival|two-genders:!person !DET|NOUN|ADJ|VERB
      - ADJ:agrees COORD ADV* _=FINITE:adjective FINITE|EDGE|COMMA
      - ADJ:agrees COMMA _=NOUN|VERB:adjective COORD ADJ|NOUN:adjective:agrees
      - COMMA ADV* _=FINITE:adjective COORD ADJ:agrees
      - NOUN <run>* ADJ:agrees COORD _=FINITE:gendered:adjective PREP
      - ADJ:agrees COORD _=NOUN|ADV&!NAME:!known
    examples:
      - [ca, "El camí és ple de [[còdols]] rodons i llisos.", pedres, "El camí és ple de pedres rodones i llises."]
      - [it, "Dalla cantina veniva una [[vibrazione]] sorda e continua.", rumore,
         "Dalla cantina veniva un rumore sordo e continuo."]
  - id: adjective-in-aside
    why: An aside of an adverb and one more word describes the noun before it, as in "una pena, quizá atroz, …".
    kind: adjective
    patterns:
      - NOUN:agrees <modifier>* COMMA|BRACKET ADV+ _=NOUN&!NAME:adjectival:!person:!thing COMMA|BRACKET|EDGE
    examples:
      - [it, "Anche una tristezza terrestre, magari [[atroce]], può servire.", brutto,
         "Anche una tristezza terrestre, magari brutta, può servire."]
  - id: graded-adjective
    why: Only an adjective is graded, as in "quelle più tristi" and "ni muy espeso".
    kind: adjective
    patterns:
      - DET ADV+ _=NOUN&!NAME:adjective
      - DET NOUN&!NAME:agrees <degree> _=ADV:adjective:gendered:governs-next
      - COORD <degree>&ADV&!<invariable> _=NOUN&!NAME:adjectival|two-genders:!person
    examples:
      - [ca, "Aquesta [[actuació]] és la més cara de totes.", projecte, "Aquest projecte és el més car de tots."]
      - [it, "Versate un [[composto]] né troppo liquido né troppo denso nello stampo.", crema,
         "Versate una crema né troppo liquida né troppo densa nello stampo."]
  - id: leading-adjectives
    why: Words between an article and its noun are adjectives, as in "un llarg i tens diàleg" and "una vera e propria".
    kind: adjective
    patterns:
      - DET ADJ COORD _=NOUN|VERB|DET&!<article>:adjectival NOUN
      - <article> _=NOUN:adjective:!usual-noun COORD ADJ:agrees NOUN
      - DET _=NOUN:adjective:!noun COORD ADJ|<determiner>&!<article>:agrees NOUN
      - DET _=NOUN&!NAME:prenominal NOUN&!NAME:agrees
    examples:
      - [ca, "Han arribat les tímides i evasives [[respostes]].", comentaris,
         "Han arribat els tímids i evasius comentaris."]
  - id: detached-participle
    why: A participle with its complement opens a sentence or an aside, as in "Preoccupate per la siccità".
    kind: adjective
    patterns:
      - EDGE _=NOUN:participle PREP&!<of>
      - EDGE _=NOUN:participle:!noun
      - DET <inner>* NOUN:agrees COMMA _=NOUN&!NAME:adjective PREP
      - VERB PREP _=NOUN&!NAME:participle DET
    examples:
      - [ca, "Van donar per closa la [[controvèrsia]] després de votar.", debat,
         "Van donar per clos el debat després de votar."]
      - [es, "Situada junto al río, la [[vivienda]] tiene tres plantas.", edificio,
         "Situado junto al río, el edificio tiene tres plantas."]
  - id: object-noun
    why: A word that can only be a noun is the object of the verb before it, as in "mengen sobretot insectes".
    kind: noun
    patterns:
      - VERB:!copula:!object-copula:!have ADV* _=ADJ:only-noun !NOUN
      - <amount>&ADV&!<degree> _=ADJ:noun:!participle:!adjective|target
      - <of>|<to> _=FINITE:!only-verb
      - PREP NAME+ _=ADJ:noun:plural:!two-genders ADJ:agrees
    examples:
      - [it, "Il riccio [[mangia]] soprattutto lumache e insetti.", "si nutre",
         "Il riccio si nutre soprattutto di lumache e insetti."]
      - [ca, "No havia passat mai tant [[espant]] com aquella nit.", por,
         "No havia passat mai tanta por com aquella nit."]
  - id: head-noun
    why: A phrase that a determiner or a preposition opens needs a noun, and most adjectives follow theirs.
    kind: noun
    patterns:
      - <article>&DET _=VERB:!infinitive:noun
      - <article>&DET:!contracted _=NONFINITE:infinitive ADJ
      - DET&!<adverb> _=ADJ:noun:!prenominal ADJ:adjective
      - DET|PREP _=ADJ:noun !NOUN|ADJ|NUM
      - <article>&DET _=ADJ !NOUN|ADJ|NUM
      - PREP|DET ADJ+ _=ADJ|VERB:only-noun !NOUN
      - DET ADJ:prenominal _=ADJ|VERB:noun|!known:!adjective|target !NOUN
    unless:
      - _=<possessive>
      - VERB|COMMA <before-article> _
      - _=ADJ <run>* ADJ NOUN
      - _=ADJ COORD ADV* ADJ
      - _=ADJ:!person COMMA ADV* ADJ
      - _=ADJ COORD DET&!<article> NOUN
      - VERB|ADJ DET _=ADJ:prenominal VERB:noun|!known
      - PREP _:adjective DET
      - COORD|COMMA|LINK PREP? <demonstrative> _:adjective !ADJ
      - NOUN <modifier>* COORD|LINK DET _:adjective:!listed-noun !ADJ
    examples:
      - [ca, "La [[cefalea]] s'ha tornat més intensa aquesta tarda.", "mal de cap",
         "El mal de cap s'ha tornat més intens aquesta tarda."]
      - [it, "In quel [[frangente]] nessuno pensò di chiamare i soccorsi.", istante,
         "In quell'istante nessuno pensò di chiamare i soccorsi."]

# What the corrections above have brought to light.
afterwards:
  - id: rank
    why: A word of rank that picks from a plural is no noun, as in "la mayor de las naves".
    kind: adjective
    patterns: ["<definite> _=<rank>&NOUN|ADV|PRON <of> <determined> NOUN:plural"]
    examples:
      - [es, "La última de las [[naves]] quedó varada.", barcos, "El último de los barcos quedó varado."]
      - [it, "La prima delle [[imbarcazioni]] è rimasta ferma.", battelli, "Il primo dei battelli è rimasto fermo."]
  - id: once
    why: The participle of "una vez aprobada" does not agree with "vez".
    kind: adverb
    patterns:
      - EDGE|COMMA|LINK|COORD|BRACKET _=<partitive> <occasion>:!target ADJ:participle
      - ADV&<partitive> _=<occasion>
    examples:
      - [es, "Piden que la [[normativa]], una vez aprobada, sea traducida.", reglamento,
         "Piden que el reglamento, una vez aprobado, sea traducido."]
  - id: agreeing-quantifier
    why: '"Tant" before a noun is a quantifier and agrees with it: tant espant, tanta por.'
    kind: determiner
    patterns: ["_=<determiner>&ADV NOUN:agrees"]
    examples:
      - [ca, "El nadó ha passat la nit amb molt [[neguit]].", angoixa, "El nadó ha passat la nit amb molta angoixa."]
      - [it, "Non avevo mai provato tanto [[imbarazzo]] in vita mia.", vergogna,
         "Non avevo mai provato tanta vergogna in vita mia."]
  - id: subject-noun
    why: A word between an article and a finite verb is the noun, as in "la raposa cría".
    kind: noun
    patterns: ["EDGE DET _=ADJ:noun FINITE"]
    examples:
      - [es, "La [[raposa]] cría a sus cachorros en una madriguera junto al arroyo.", zorro,
         "El zorro cría a sus cachorros en una madriguera junto al arroyo."]
