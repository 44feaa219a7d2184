# Word orders that are common to the Romance languages. tagging.yaml and links.yaml build on the classes, and may use a
# construction as a test: NOUN:governed. Repair asks for the others by name. docs/repair.md explains the notation.

classes:
  # What may stand between an article and its noun, and all that may stand before a noun.
  inner: DET&!<article>, NUM, ADJ, ADV, LINK&<invariable>, <approximator> <of> NUM,
    ADJ COORD|COMMA ADV* ADJ|<determiner>&!<article>, <determiner>&!<article> COORD ADJ
  lead: ADV* <before-article>? <article>? <inner>*
  determined: DET+ <inner>*
  modifier: ADJ, ADV, BRACKETS
  adjunct: PREP+ <lead> NOUN|PRON|NUM NOUN|NUM|<modifier>*
  of-phrase: <of> <lead> NOUN+ <modifier>*
  listed-noun: NOUN ADJ* COMMA
  # A run of adjectives.
  run: ADJ, ADV, COORD, COMMA
  joiner: COORD, COMMA, LINK&!<relative>
  # What parts no word from the one that it depends on.
  insertion: ADV, ASIDE
  preverbal: ADV, CLITIC, ASIDE, DET+ <time>
  # Noun phrases and prepositional phrases in a row; and anything short of a finite verb or a new clause.
  nominal: NOUN, PRON, ADJ, ADV, DET, NUM, PREP, OTHER, COORD, BRACKETS
  verbless: <nominal>, COMMA, BRACKET, CLITIC, NONFINITE, ASIDE
  clause-start: EDGE, LINK, COMMA, COORD, BRACKET
  relative-clause: <relative> <verbless>* FINITE <verbless>*
  # As far back as a pronoun is taken to reach.
  clause: LINK|FINITE|EDGE <verbless>*
  nearby: <verbless>* <clause>? <clause>? <clause>?
  be-group: ADV* VERB|ADJ:auxiliary* VERB|ADJ:be ADV*
  # The rest of a verb group after its first word: ha | sido ya vendida.
  verb-group: ADV, ASIDE, NONFINITE, ADJ, PREP NONFINITE

constructions:
  - id: governed
    why: A noun that cannot be a subject, since it follows a preposition, an infinitive or another noun.
    patterns:
      - PREP|NONFINITE <lead> _
      - NOUN _
      - PREP <lead> <listed-noun>* NOUN ADJ* COORD _
    unless: ["_:after-adverbial"]
  - id: after-preposition
    why: A noun in a prepositional phrase.
    patterns: ["PREP <lead> _", "PREP <lead> NAME+ _=NAME"]
    unless: ["_:after-adverbial"]
  - id: after-adverbial
    why: "The preposition before a noun's article is an adverb's: desde ayer | la tienda está cerrada."
    patterns: ["PREP ADV&!<invariable>&!<degree>+ <article> <inner>* _:parsed-subject|starts-clause"]
  - id: describes
    why: "A noun that only describes the one before it: la casa de la playa."
    patterns: ["NOUN&!<time> <modifier>* <of> <lead> _"]
  - id: antecedent
    why: A noun whose relative clause opens with a pronoun, which then stands for another.
    patterns: ["_ <modifier>* COMMA? <relative> ADV* CLITIC"]
  - id: nounless
    why: "A determiner that stands for its noun: la de Luis, una de ellas."
    patterns: ["_=DET"]
    unless:
      - _ <inner>* NOUN
      - _=<before-article> <article>
  - id: may-be-subject
    why: A word that can head a subject.
    patterns: ["_=NOUN:!governed", "_=PRON:!governed", "_=DET:nounless:!governed"]
    unless: ["_=<time>:!parsed-subject"]
  - id: opens-clause
    why: A noun phrase at the start of its clause.
    patterns: ["EDGE|LINK|COMMA|BRACKET <lead> _"]
  - id: after-verb
    why: A noun phrase straight after a verb, where its object would stand.
    patterns: ["VERB <lead> _", "VERB ADV* ADJ:participle <lead> _"]
  - id: before-conjunct
    why: The noun to which this one is joined.
    patterns:
      - head=NOUN <modifier>* COORD <lead> _
      - head=NOUN:!governed <of-phrase>+ COORD <article> <inner>* _
      - head=NOUN:!governed <modifier>* COMMA <lead> _ <modifier>* COORD <lead> NOUN
  - id: after-conjunct
    why: The noun that is joined to this one.
    patterns:
      - _ <modifier>* COORD <lead> head=NOUN
      - _:!governed <of-phrase>+ COORD <article> <inner>* head=NOUN
      - _:!governed <modifier>* COMMA <lead> head=NOUN <modifier>* COORD <lead> NOUN
  - id: after-auxiliary
    why: "The verb that leads on to this one: puede | ser, ha de | venir."
    patterns: ["head=VERB|ADJ:auxiliary ADV* PREP|<that>? _"]
  - id: predicative
    why: "An adjective that is part of the verb before it: ha sequestrato, son necesarias."
    patterns: ["VERB|ADJ:copula ADV* _", "VERB|ADJ:have ADV* _:participle"]
  - id: before-noun
    why: An adjective that stands before its noun.
    patterns: ["_ head=NOUN", "_ <run>* ADJ head=NOUN"]
    unless:
      - NOUN&!NAME:agrees ADJ|ADV* _
      - NOUN <run>* _ <run>* COMMA <run>* NOUN
      - VERB|ADJ:have ADV* _:participle
      - VERB|ADJ:copula ADV* _:participle
      - EDGE _:participle <time>
      - NOUN:agrees COMMA _:participle NAME
  - id: lacks-verb
    why: No finite verb stands in the word's clause.
    patterns: ["_"]
    unless:
      - FINITE _
      - FINITE <verbless>* <nominal>&!COORD _
      - _ NOUN|PRON|ADJ|ADV|DET|NUM|PREP|OTHER|CLITIC|NONFINITE|BRACKET* FINITE
  - id: before-object
    why: A determiner follows the word, and opens no phrase of time.
    patterns: ["_ DET"]
    unless: ["_ <lead> <time>"]

  # The place of a target, from which repair tells what kind of word a substitute must be.
  - id: verb-place
    why: Nothing before the word calls for a noun or an adjective, so the tagger may have missed a verb.
    patterns: ["LINK <clitic> _", "NOUN|CLITIC <object-pronoun> _", "!DET|PREP|VERB _", "_:infinitive"]
    unless: ["DET|NUM ADJ _"]
  - id: adjective-place
    why: "A supposed noun or verb stands where an adjective can: un gos pigall, llengua vehicular."
    patterns:
      - NOUN ADJ|ADV* _=NOUN
      - NOUN ADV* _=VERB:adjectival
      - ADJ COMMA|COORD ADV* _=NOUN:adjectival
      - VERB|ADJ:copula ADV* _=NOUN:adjectival
      - NOUN|VERB ADV* _=PRON|OTHER:mistagged:adjectival
      - DET <inner>* _=NOUN:adjectival <run>* NOUN
      - DET ADV+ _=NOUN:adjectival
      - <demonstrative> _=NOUN:adjectival
  - id: noun-place
    why: "A supposed adjective or verb stands where a noun can: alzas y bajas, este saber."
    patterns: ["_=ADJ:noun", "DET _=ADJ|VERB|ADV|DET|OTHER", "PREP _=FINITE", "VERB|COORD _=FINITE|ADV:!adverb ADJ"]
    unless:
      - _=ADJ:agrees-with-noun
      - ADV _=ADJ
      - ADJ COMMA|COORD+ _
      - _:before-noun NOUN:!adjectival
      - _:before-noun !NOUN
  - id: agrees-with-noun
    why: The word can be one more adjective of the noun before it.
    patterns: ["NOUN&!NAME:agrees ADJ|ADV* _"]
  - id: joined-adjective
    why: The adjectives beside this one.
    patterns:
      - head=ADJ COORD? <insertion>* _
      - _ COORD? ADV* head=ADJ
      - DET head=ADJ COMMA _
      - DET _ COMMA head=ADJ
    unless: ["VERB:have ADJ _"]
  - id: shows-number
    why: "A word that may repeat the target's number, though it agrees with nothing: a los vecinos | les | preocupa."
    patterns:
      - <to> <lead> _ <nominal>* CLITIC? head=<indirect>&CLITIC
      - head=<indirect>&CLITIC VERB <verbless>* <to> <lead> _
      - _:!governed <nominal>* <be-group> <lead> head=NOUN:plural
      - _ <nearby> head=<personal>:agrees
  - id: set-off
    why: "A word between commas, whatever the tagger made of it: Empero, …"
    patterns: ["EDGE|COMMA _ COMMA"]

  # Whom a word is said of, which the checks ask.
  - id: after-copula
    why: "The copula whose predicate the word is: es | una foca, parece | muy lento."
    patterns: ["head=VERB|ADJ:be|state <insertion>* LINK&!<relative>? <lead> _"]
  - id: in-compound-tense
    why: A participle that is the main verb of an active clause.
    patterns: ["VERB|ADJ:have ADV* _:participle"]
  - id: beside-noun
    why: "A supposed noun straight after another describes it: tren demorado."
    patterns: ["NOUN&!NAME _"]
    unless: ["NOUN:!agrees _:parsed-subject|parsed-object"]
  - id: later-in-clause
    why: "The verb of the clause in which a word stands: el tren circula | con demora."
    patterns: ["head=VERB <verbless>* _"]
  - id: stands-for-noun
    why: "An adjective with an article and no noun: los invidentes."
    patterns: ["DET:nounless _"]
  - id: described-noun
    why: "The first of two nouns before an adjective: un grupo de vecinos | molesto."
    patterns: ["head=NOUN:agrees <of> NOUN ADV* _"]
  - id: counts
    why: "The plural that a noun counts or gathers: la llegada de | inmigrantes."
    patterns: ["_ <of> head=NOUN|ADJ:plural"]

  # Where the complements of a head begin.
  - id: after-aside
    why: "The first word after an aside that follows a verb: depende, sobre todo, del clima."
    patterns: ["_ ADV* ASIDE head=ANY"]
  - id: after-adjunct
    why: "A phrase that an adjunct parts from its verb: alberga desde 1990 una colección."
    patterns:
      - _ <nominal>&!COORD* NOUN|PRON|NUM|ADJ head=DET|PREP
      - _ <nominal>&!COORD* NOUN|PRON|NUM|ADJ ADV+ head=DET|PREP
  - id: object-before
    why: "A verb whose object is the noun or the question before it: normas difíciles de | eliminar."
    patterns:
      - ADJ|NOUN|PRON|DET|ADV PREP|<that> _:infinitive EDGE|COMMA
      - "!PREP <interrogative> <preverbal>* VERB:auxiliary* _ EDGE|COMMA|PREP|ADV"
      - "!PREP <interrogative> NOUN <modifier>* <preverbal>* VERB:auxiliary* _"
  - id: before-predicate
    why: "A copula with its adjective: resultó | herida."
    patterns: ["_:state ADV* ADJ:!before-noun"]
  - id: shared-auxiliary
    why: "A second participle of one compound tense: han leído y | firmado."
    patterns: ["VERB:have ADV* ADJ:participle <nominal>* COORD ADV* _:participle:default"]
    unless: ["ADJ:!in-compound-tense ADV* COORD ADV* _", "NOUN ADV* ADJ <nominal>* COORD ADV* _"]
  - id: caused
    why: "An infinitive whose subject may follow it: hizo reír | a los niños."
    patterns: ["VERB|ADJ:causative ADV* _:infinitive"]
  - id: next-verb
    why: "A verb that is joined to this one, and so may share its complement: critican y | rechazan | el plan."
    patterns: ["_ ADV* COORD ADV|CLITIC* head=VERB|ADJ:verb"]
  - id: previous-verb
    why: "The same, seen from the second verb: critican | y rechazan el plan."
    patterns: ["head=VERB|ADJ:verb ADV* COORD ADV|CLITIC* _"]
  - id: before-number
    why: "The preposition inside an amount: más | de | cien euros."
    patterns: ["_=<of> DET? NUM", "_=<of> <counting>"]
  - id: later-preposition
    why: A preposition further on in the word's clause.
    patterns: ["_ <nominal>&!COORD* head=PREP"]
  - id: fronted-preposition
    why: "A preposition that opens the verb's clause: de eso no depende."
    patterns: ["EDGE|LINK head=PREP <lead> NOUN|PRON <modifier>* CLITIC|ADV* _"]
  - id: after-nouns
    why: The nouns that a relative clause may describe.
    patterns: ["head=NOUN|PRON <nominal>* COMMA? _"]
  - id: starts-clause
    why: A noun with a verb of its own.
    patterns: ["_ ADJ|ADV|CLITIC|PREP|DET|NOUN* FINITE"]
  - id: clause-verb
    why: The finite verb of the clause that a word introduces.
    patterns: ["_=VERB ADV* PREP? <that> <verbless>* head=FINITE", "_=LINK <verbless>* head=FINITE"]
