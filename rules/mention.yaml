# When is a word talked about, or one part of a name? These constructions are common to the Romance languages.
# rules/<lang>/mention.yaml fills their classes with words, adds its own patterns, and holds the examples.
#
# A pattern is a row of slots around the target:
#   _               the target, or a short quotation that holds it
#   «_»             the same, in quotation marks and of three words at most
#   _=X             a target that fills the slot X
#   _:NOUN|ADJ:Sing a target with these tags in the parse (slow; a quoted target needs none)
#   _:Base          a target in its dictionary form, as a mentioned word mostly is; _:Inflected is any other
#   _:Noun          a word that the dictionary has as a noun, and not as an adjective
#   _:Subject       a noun or an adjective whose next word, past pronouns and adverbs, is a verb in the third singular
#   _:Object        a word that follows, past adverbs, a verb that is no <light-verb>
#   _:Singular      a singular noun, or an adjective in its dictionary form
#   _:Common        a word that the dictionary lists in lower case, and does not take for a verb's form
#   <class>  a|b    a member of a class; either of two
#   X&Y             a token that is both
#   X?  X*  X+  !X  X optionally, any number of times, at least once; one token that is not X
#   ...             up to fourteen tokens of the same sentence
#   -mente          a word with this ending
#   mot(s)  dit(a/es)  llam(<ar>)   an optional ending, a choice of endings, a class of endings
# Apostrophes and hyphens divide words: s'anomena is "s anomena". A class lists words and phrases, with commas.
#
# Labels: CONTENT (a word outside <grammar>), LOWER (the same, in lower case), CAPITAL (a capital in mid-sentence and
# not in a headline; "La" asks for that word with such a capital), INITIAL (a capital that opens a sentence), UPPER (all
# capitals), NUMBER, SIGN (punctuation), QUOTATION (another quotation), START and END (of the text), COMMA, STOP, COLON,
# QUESTION, EXCLAMATION, OPEN and CLOSE (brackets). The target may also be QUOTE (in a quotation of up to nine words),
# QUOTE-CAPITAL (in one that opens with a capital), QUOTE-CITED (in one set in italics or single quotes),
# QUOTED-CITED (one word in italics or single quotes), QUOTED-CODE (in backticks or <code>, a hashtag or a file name)
# and ALONE (quoted, or after an <opener> and so without an article).
#
# A rule holds if one of its `patterns` matches and none of its `unless` patterns does. Only those written with «_» or
# QUOTE apply to a quoted target.

classes:
  start: START, STOP, QUESTION, EXCLAMATION, COLON, ;, ¿, ¡, «, “, ", –, —, -, OPEN, CLOSE, •
  opener: <start>, COMMA, <that>, <conjunction>, <and>, <or>, <sentence-adverb>
  edge: SIGN, END, <and>, <or>, <that>, <conjunction>
  pause: SIGN, END
  determiner: <the>, <a>, <this>
  article: <the>, <a>, <of-the>, <at-the>
  of-any: <of>, <of-the>
  grammar: <determiner>, <of-any>, <at-the>, <preposition>, <and>, <or>, <that>, <conjunction>, <pronoun>, <auxiliary>,
    <is>, <not>, <as>, <function-word>
  filler: <adverb>, <not>, <pronoun>, <auxiliary>, <modal>
  item: CONTENT, QUOTATION, CONTENT CONTENT, <of>|<to> CONTENT, CONTENT <of-any> CONTENT
  item-comma: <item> COMMA|/
  item-and: <item> <and>|<or>
  # The members of a list that come before the target, and those that follow it.
  earlier: <item-comma>+ <item-and>?, <item-and>
  later: COMMA|/|<and>|<or> CONTENT|QUOTATION
  # The first part of a term of several words: ácido [[acetilsalicílico]], fiebre del [[heno]].
  term-start: CONTENT, CONTENT <of-any>
  insertion: COMMA ... COMMA, OPEN ... CLOSE, <in>|<at-the>|<for> <determiner>? CONTENT <of-any>? CONTENT?, <adverb>,
    <formerly>
  any-word-noun: <word-noun>, <word-nouns>, <vague-noun>, <vague-nouns>
  # Words that show that a sentence is about language.
  talk: <determiner>|<as>|<of-the> <very>? <word-noun>, <word-nouns>, <form-noun>, <letter>, <dictionary>, <word-quality>, <talk-word>
  # Where words are chosen and put: a text, a headline, the minutes.
  setting: <talk>, <wording>, <guide>
  title-rest: CONTENT, <of-any>, <at-the>, <preposition>, <the>, <a>, <and>
  link: <of-any>, <of> <the>, <name-link> <the>?
  title-link: <link>, <of-any>|<in>|<at-the>|<preposition>|<and> <the>|<a>?
  # The words that set the scene before a subject: en el siglo XVI, para Quevedo, antiguamente.
  scene: <start> <in>|<at-the>|<for>|<with>|<preposition> <the>? CONTENT? CONTENT? CAPITAL|UPPER|NUMBER,
    <start> <in>|<at-the>|<with>|<preposition> <the>? CONTENT?, <start> <formerly>
  verb-group: <filler>* <is>? <filler>*
  # What shows that a sentence is about language, and what only suggests it.
  linguistic: <talk>, <meaning>, <what-means>, <plainly-means>, <form-adjective>, <word-quality>, <language-word>
  textual: <linguistic>, <wording>, <page>, <tongue>, <write>, <say>, <instead-of>
  spelling: <letter>, <form-noun>, <dictionary>, <language-word>, <the> <letter-name>|<vowel>
  # What follows a word that nothing modifies.
  unmodified: <pause>, <and>, <or>, <conjunction>, <preposition>, <at-the>, <as>, <adverb>, <times>, <instead-of>,
    <function-word>
  title-step: CONTENT? <title-link>

# Exceptions to every rule.
unless:
  # What looks like the next word of a list is the next clause: se llama romero y florece en mayo.
  - <item-and> _=LOWER:Inflected:Fin !<pause>

rules:
  - id: naming-cue
    why: The sentence introduces it as a word, so another word would change what is said.
    patterns:
      - <the>|<of-the>|<at-the> <very>? <word-noun> <word-adjective>* _
      - <determiner>|<of-the>|<at-the> <very>? <any-word-noun> <word-adjective>* <of>? «_»
      - <word-noun>|<word-nouns>|<phrase-noun> <word-adjective>* <earlier>? _=QUOTE
      - <word-noun>|<phrase-noun> CONTENT «_»
      - <word-noun>|<word-nouns> ... COLON <earlier>? _ <edge>
      - <a>|<this> <very>? <word-noun> CONTENT? COMMA|OPEN|–|— _ COMMA|CLOSE|–|—
      - <the>|<of-the>|<at-the> <vague-noun> <word-adjective>* _:Base:NOUN|PROPN|VERB|X
      - <the>|<of-the>|<at-the> <phrase-noun> _=<infinitive>|<base-ending>:Base
      - <the>|<of-the>|<at-the> <phrase-noun> <infinitive> <preposition>|<of-any>? <the>? _:Base|NOUN
      - <the>|<of-the>|<at-the> <vague-noun> <word-adjective>* _ ... <talk>|<means>
      - <use> <the> <phrase-noun> <word-adjective>* CONTENT? <preposition>|<of-any>? <the>? _
      - <the>|<of-the>|<at-the> <phrase-noun> <title-rest>* _ <title-rest>* <filler>* <means>
      - <the>|<of-the>|<at-the> <word-noun> CONTENT _:ADJ <filler>* <means>|<is>
      - _=ALONE <later>* <insertion>? <filler>* <is> <adverb>? <determiner>? <of-any>? <the>? <very>? <word-noun>|<word-nouns>|<phrase-noun>
      - _=ALONE <later>* <filler>* <is> <determiner> CONTENT <word-noun>|<word-nouns>
      - _ COMMA|OPEN|COLON|–|— <a>|<this>? <very>? <word-noun>|<word-nouns> <that>|<word-adjective>|<preposition>|<of-any>|<word-quality>|<adverb>|<pronoun>
      - <determiner> <very>|<function-word>? <word-noun> <adverb>? CONTENT? <is> _:Base|NOUN <pause>
      - <determiner> <very>? <word-noun> <that>|<adverb>|<of-any>|CONTENT ... !<pronoun> <is> _:Base:NOUN|PROPN|ADJ|Inf <pause>
      - <word-noun>|<word-nouns> ... <is> <earlier>? «_»
      - <word-nouns> ... <is> <earlier> _:Base|NOUN <later>* <pause>
      - <word-nouns> ... <is> _:Base|NOUN <later>+ <pause>
      - _:Base <as> <word-noun>|<word-nouns>|<synonym>
      - <the>|<of-the>|<at-the> <phrase-noun> CONTENT <link>? _:Base:NOUN ... <talk>|<means>|<wording>|<comes>
      - <wording> ... <the> <phrase-noun> <term-start>? _:Base
      - <use> <the> <vague-noun> _:Base
      - <sentence-with> <earlier>? _:Base
      - <sentence-with> CONTENT <and> <a> <with> _:Base
      - _=ALONE:Base <filler>* <is>? CONTENT <as> <the>? <word-noun>
      - <word-noun> <word-adjective>* <for> _:Base <pause>
      - <the>|<of-the>|<at-the> <inscription> _
      - <determiner> <word-noun> <of>? _:Base COMMA <that>
      - _=ALONE:Base <filler>* <becomes> <determiner> <very>? <word-noun>
      - _=ALONE COMMA <a> <very>? <word-noun>
      - _=ALONE <filler>* <is> <a>? LOWER <or> <a>? <word-noun>
      - <coin> <the> <vague-noun>|<word-noun> <of>? _
      - <coin> _=LOWER:Singular <unmodified>
      - <the> <variant> _=LOWER:Singular ... <linguistic>|<tongue>
      - <the> <word-pair> _=LOWER:Base <and> LOWER ... <slip>|<linguistic>
      - <start> <the> <word-noun> <that> <use> <the> CONTENT <is> _=LOWER <pause>
      - START|STOP|OPEN <see-also> _=LOWER <pause>
    unless:
      # tomar la palabra, el término municipal, el verbo transitivo, la palabra procede del latín
      - <word-idiom> _
      - <word-idiom> ... COLON|<is> _
      - <any-word-noun> <word-adjective>* _=<word-adjective>|<collocate>|<means>|<comes>|<word-verb>|<word-quality>|<adverb> !<means>|<is>
      - <any-word-noun> _=<collocate>
      - <any-word-noun> _:Inflected:Fin <article>|<preposition>|<of>|<that>
      - _=<any-word-noun>|<word-adjective>
      - _=<adverb>|<tongue> <with>|<of>|<for>|<in>|<at-the>|<that>
      - <at-the> <form-noun> _:Inflected
      - <inscription> _=<say>

  - id: adverb
    why: The sentence introduces it as a word, so another word would change what is said.
    patterns:
      - <determiner>|<of-the>|<at-the> <very>? <adverb-noun> _=<adverb>
      # No adverb takes a determiner, or is what someone strikes out: ese quizás del final; quita básicamente.
      - <this>|<yon> _=<adverb>|<connective> <of-any>|<at-the>|<offends>
      - <start> <mark>|<strike> _=<adverb>|<connective> COMMA|<and>|<times>|<of-any>|<from>
      - <cite>|<pick> _=<adverb>|<connective> <times> ... <textual>
      - <opener> _=<adverb>|<connective> <filler>* <is>|<means>|<has> <a>|<of>? <adverb-noun>
      - <not> <put> _=<adverb>|<connective> <in>|<at-the> <determiner>? <wording>|<page>
      - <when-we-say> _=<adverb> <refers>|<is-meant>
      - <a> <very>|<loud> _=<reply>
    unless:
      # Una muletilla ampliamente usada; un intercalare molto diffuso.
      - _ <word-adjective>|<collocate>
      - _=<very>|<function-word>|<sentence-adverb>|<degree>

  - id: word-list
    why: It is one of a list of words that the sentence talks about.
    patterns:
      - <word-noun>|<word-nouns>|<vague-nouns>|<phrase-noun> <of-any>|<adverb>? CONTENT? CONTENT? COMMA|OPEN? <such-as> COMMA|COLON? <earlier>? _
      - <word-nouns>|<vague-nouns> CONTENT? COMMA? <such-as> <earlier>? <preposition>|<of> _
      - <word-nouns>|<vague-nouns> CONTENT? COMMA? <such-as> <earlier>? <term-start> _:NOUN|ADJ <edge>
      - <word-nouns> ... <such-as> COMMA|COLON? <earlier>? _ <later>* <pause>
      - <word-nouns> ... <such-as> COMMA|COLON? <earlier>? «_»
      - <the>|<of-the>|<at-the> NUMBER|<very>? <word-nouns>|<vague-nouns> <word-adjective>? _ <later>
      - <the>|<of-the>|<at-the> NUMBER|<very>? <word-nouns>|<vague-nouns> <word-adjective>? <earlier> _
      - <word-nouns> CONTENT? OPEN|COLON <earlier>? _ <later>|CLOSE
      - <the>|<of-the>|<at-the> <word-noun> <item> <or>|<instead-of> _
      - <the>|<of-the>|<at-the> <word-noun> <item> ... <instead-of> _ <edge>
      - _=ALONE <later>+ <filler>* <is>|CONTENT <preposition>|<of-any>? <determiner>? <very>? <of-any>? <the>? <word-nouns>
      - <start> <earlier> _:Base <filler>* <is>|CONTENT <preposition>|<of-any>? <determiner>? <very>? <word-nouns>
      - <tongue> COMMA <likewise> <earlier>? _:Base <later>* <pause>
      - _:Base <later>+ COMMA|COLON NUMBER|<very> <word-nouns>
      - <earlier> _:Base COMMA|COLON NUMBER|<very> <word-nouns>
    unless:
      # las palabras amables y sinceras; palabras como crisis, asustan
      - <word-nouns>|<vague-nouns> <earlier>? _:Inflected:ADJ|VERB:Plur
      - <earlier> _:Inflected:Fin <article>|<preposition>|<that>
      - <word-idiom> ... _
      - _=<collocate>|<word-adjective>|<any-word-noun>
      # Usa la palabra tío como saludo.
      - <the> <word-noun> CONTENT <as> _

  - id: definition
    why: The sentence says what it means, which another word would not mean.
    patterns:
      - _=ALONE <later>* <insertion>? <filler>* <means>
      - <start> <in>|<at-the>|<for> <the>? CONTENT? <of-any>? CONTENT _:Base <filler>* <means>
      - <start> CONTENT _:ADJ <filler>* <plainly-means>
      - <start> _:NOUN CONTENT <filler>* <plainly-means>
      - «_» COMMA|OPEN? <that> <insertion>? <filler>* <means>
      - _ COMMA|OPEN? <that> <in> <tongue> <filler>* <means>
      - _ COMMA|OPEN <that> <adverb>? <plainly-means> <adverb>? QUOTATION|LOWER
      - <what-means> <adverb>* <insertion>? <term-start>? _
      - <meaning> <word-adjective>? CONTENT? <of> <earlier>? _
      - <means> <adverb>? <earlier>? «_»
      - <understood> <adverb>? <term-start>? _
      - <is-meant> <determiner>? CONTENT|<function-word> <by> _:Base <pause>
      - <by> <term-start>? _ CONTENT? <insertion>? <filler>* <is-meant>
      - <with> <term-start>? _ <insertion>? COMMA? <determiner>? CONTENT? <filler>* <refers>
      - <define> <as>? _ <as>
      - <define> «_»
      - _=ALONE <filler>* <is-defined>
      - <when-we-say> _ CONTENT? ... <refers>|<is-meant>|<means>
      - <when-we-say> «_»
      - _=ALONE <filler>* <has> <adverb>? <determiner>|NUMBER? <very>|CONTENT? <meaning>|<meanings>
      - _=ALONE <later>* <filler>* <is> <a>? <adverb>? <synonym>
      - <synonym>|<opposite> <word-adjective>? <of>|<for> <earlier>? _
      - <start> <speak-of-one> _ CONTENT? <when>
      - <start> <speak-of-one> _ CONTENT? <for> <refers>|<means>
      - <start> <deemed> _:Base <to>|<at-the>|<whoever>
      - <start> <deemed> _:Base:NOUN|ADJ <determiner> ... <that>
      - <start> <pronoun>? <say> <that> ... <is> _:Base <when>
      - <the>|<of-the> <sense> <of> _:Base:ADJ|VERB|PROPN <is>|<auxiliary>|<pause>|<not>|<has>|<in>
      - <the>|<of-the> <sense> <of> _:Base <filler>* <changes>
      - <dictionary> <filler>* CONTENT _:Base <as>|<with>
      - _=ALONE <later>+ <filler>* <is>|<has>|<means> <the> <very> <meaning>
      - _=ALONE <filler>* <is> ... <way> <adverb>? CONTENT? <of>|<for> <say>|<call>|<refers>
      - <way> <adverb>? CONTENT? <of>|<for> <say> _
      # A singular noun cannot be a subject without an article, unless it is the word itself: en esta ley, residuo es…
      - COMMA|<that>|<conjunction> _=LOWER:Base:NOUN|PROPN <filler>* <is> <determiner>|<whoever>
      - <start>|<that>|<conjunction> «_» <filler>* <is>|<has>|<seems>
      - <what-is> <that-about> _
      - <what-is> «_»
      - <synonym>|<opposite> <of> CONTENT <and> <a> <of> _
      - <when> <determiner>? CONTENT? <pronoun>? <speak-of> _ CONTENT? ... <refers>|<is-meant>|<means>
      - <start> <to-say> _ ... <refers>|<is-meant>|<means>
      - <is-meant> _:Base <as>
      - <start>|<that>|COMMA <earlier>? _:Base <later>* <filler>* <is>|<has>|<seems> ... <talk>|<tongue>|<call>|<is-called>|<meaning>|<synonym>|<origin>
      - <start>|<that>|COMMA <earlier>? «_» <later>* CONTENT|<pronoun>|<auxiliary>|<not>
      - <start> _:Base <insertion>? <filler>* <is> <whoever>
      - <start> _:Base <insertion>? <filler>* <describes> <whoever>|<something>|<to>
      - <start> _:Base COMMA ... <dictionary> COMMA
      - <start> <in>|<at-the> CAPITAL _=LOWER:Base:NOUN|PROPN <is> <determiner>
      - <define> _=LOWER:Base:NOUN|PROPN|X|ADJ|VERB <determiner>|<whoever> CONTENT
      - <meaning>|<sense> <word-adjective>|<adverb>* CONTENT? COMMA _:Base <filler>* <is>|<means>|<has>
      - COMMA|OPEN|–|— <term-start>? _ <in> <jargon> COMMA|CLOSE|–|—
      # An entry of a glossary.
      - START|STOP|•|-|– _=INITIAL:Base COLON LOWER <of-any>|<that>|<preposition>|LOWER
      - <is-said> _:Base <when>
      # An older or a local sense: en Boccaccio noia aveva un senso più forte.
      - <scene> COMMA? _=LOWER:Base <filler>* <has>|<changes>|CONTENT <determiner> <very>? <meaning>|<meanings>
      - <scene> COMMA? _=LOWER:Base <filler>* <means>|<stood-for>
      - <start> <formerly> COMMA? _=LOWER:Base <filler>* <is> <adverb>? <determiner>|<whoever>
      - _=ALONE:Base <filler>* CONTENT <the> <meaning>|<sense> <of> LOWER <pause>
      - START|STOP|•|-|– _=INITIAL:Base COLON <that>|<not>|<whoever>|<is-said>
      - START|STOP|•|-|– _=INITIAL:Base COMMA|STOP|OPEN|COLON? <grammar-note> STOP
      - <speak-of> _=LOWER:Singular <conjunction> ... <speak-of>|<say>
      - <that-about> _ <filler>* <is> ... <way>|<linguistic>
      - <start> _ <and> ... <plainly-means> <same>
      - <start> LOWER|INITIAL <and> _ <filler>* <plainly-means>
      - <start> _:Base <in>|<at-the>|<for> <the>? CAPITAL <filler>* <stood-for>
      - <understands> <as> _=LOWER:Singular <determiner>|<whoever>
      - <counts-as> _=LOWER:Base|NOUN <determiner>|<whoever>
      - <for-this-law> ... <deemed> _=LOWER:Base <determiner>|<whoever>
      - <experts> <speak-of> _=LOWER CONTENT? <when>
      - <start> <that-about> _ <filler>* <is> <function-word> <that>
      - <start> CONTENT <is> <the> <acronym> <of> <title-rest>* _ <title-rest>* <pause>
      - <acronym> UPPER|LOWER STOP? <stood-for>|<means> <title-rest>* _
      - <use> _=LOWER <in-sense>
      - <start> <both>? _:Base|Singular <and>|<as>|<both> LOWER <filler>* <is> <alike-words>
      - <start> <both>? CONTENT <and>|<as>|<both> _=LOWER:Base <filler>* <is> <alike-words>
    unless:
      - _=<adverb>|<vague-subject>|<tongue>|<any-word-noun>|<time>|<whoever>
      - <meaning>|<synonym>|<opposite> CONTENT? <of> _=CAPITAL
      # El lujo es sinónimo de calidad.
      - <determiner> CONTENT ... <is> <adverb>? <synonym> <of> _
      - <by> _=<infinitive> <filler>* <is-meant> <infinitive> <article>
      # «Lamentable», dijo; "Basta" gritó la multitud.
      - «_» <auxiliary>? <say>|<shout>|<hurled>
      - <is> <item-comma> «_»
      - _=<heading> COLON
      # Madrugar significa para ella perder el descanso.
      - _=<infinitive> <means> <for> <function-word>|CAPITAL|<determiner>

  - id: naming
    why: The sentence gives it as the name of something.
    patterns:
      - <is-called> <adverb>* COLON? <earlier>? _
      - <denominated> <adverb>* <of> _
      - <is-called> <adverb>* <term-start> _:NOUN|ADJ|PROPN
      - <known> <adverb>* <insertion>? <as> <earlier>? _
      - "!<is> <known> <adverb>* <insertion>? <as> <the> _"
      - <is> <known> <as> <the> _ <edge>
      - <christen> <determiner>|<at-the>? CONTENT? <as> <the>? <term-start>? _
      - <known> <adverb>* <insertion>? <as> <term-start> _:NOUN|ADJ|PROPN
      - <known> <adverb>* <insertion>? <as> <the> <term-start> _:NOUN|ADJ|PROPN <edge>
      - <is-called>|<call>|<called> <insertion>? <the>? «_»
      - <call>|<called> <adverb>* _=QUOTE
      - <that> ... <call> <adverb>* <term-start> _:NOUN|ADJ
      - <call> <adverb>* _:Base|NOUN|ADJ|PROPN
      - <called> <adverb>* _:Base|NOUN|ADJ|PROPN
      - <is-called>|<call>|<called> <the> _=CAPITAL
      - <a> <name> <adverb>* CONTENT? COLON <term-start>? _ <pause>
      - <called> <adverb>* <term-start> _:NOUN|ADJ <edge>
      - <called> <adverb>* <item> <or> _
      - <so-called> <term-start> _:NOUN|ADJ
      - <so-called> _
      - <name> <name-kind>+ <of-any>? <determiner>? CONTENT? CONTENT? <is>|COMMA|COLON <term-start>? _:NOUN|ADJ|PROPN|X
      - <name> ... <is> «_»
      - <whose-name> <name-kind>* <is> <term-start>? _
      - <the-name-of> <earlier>? <term-start>? _
      - _=ALONE CONTENT? <filler>* <is> <the> <name>
      - _=ALONE COMMA|OPEN <the>? <name> <name-kind>|<that>|<with>
      - <in> <tongue> COMMA|COLON? «_»
      - OPEN|COMMA <in> <tongue> COMMA|COLON? _ CLOSE|COMMA
      - COMMA|OPEN <in> <jargon> COMMA|COLON? _ CONTENT? COMMA|CLOSE
      - <call> <to>|<at-the> <determiner>? CONTENT _:Base:NOUN <pause>
      - <name> <that> ... <is> _:Base <edge>
      - <by-name> _:Base|NOUN
      - COMMA|OPEN|–|— _:Base|NOUN COMMA? <as> <pronoun>* <call>|<is-called>
      - <the>|<of-the>|<at-the> <name> <name-kind>? <of> _=LOWER:Base
      - <christen> <the>|<this> CONTENT _=LOWER:Base:NOUN|PROPN <pause>
      - <refer-to> <this> CONTENT <of-any>? CONTENT? <as> <term-start>? _=LOWER
      - <christen> <by> <the>? CONTENT <as> <term-start>? _
      - <has> <a> <name> <for> ... COLON <term-start>? _ CONTENT? <pause>
      - <define> <this> CONTENT <of-any>? CONTENT? _=LOWER:Singular:Noun <pause>
    unless:
      # llamar rápidamente, una llamada telefónica, se llama hígado y sirve para…
      - _=<adverb>|<call-object>|<word-adjective>
      - <call-idiom> <adverb>* <term-start>? _
      - <item-comma>|<item-and> _ !<pause>|<and>|<or>
      - <item-comma>|<item-and> _:VERB|AUX|ADV:Inflected|ADV
      - <name>|<the-name-of> <of>? _=<name-of-what>
      - <name>|<the-name-of> <of>? <name-of-what> _

  - id: form
    why: The sentence is about how it is spelt, said or inflected.
    patterns:
      - <form-noun> <word-adjective>* <of> <earlier>? _
      - <letter> <word-adjective>* <of>|<in> <earlier>? _
      - <the>|<of-the>|<at-the> <letter-name> <word-adjective>* <of> _
      - _=ALONE <later>* <insertion>? <filler>* <is-written>
      - _=ALONE <later>* <insertion>? <filler>* <has>|<ends-in> <adverb>? <determiner>|NUMBER|<very>? CONTENT? <letter>|<letter-name>|<form-noun>
      - _=ALONE <later>* <filler>* <is> <determiner>? <adverb>? <form-adjective>|<form-noun>
      - _=ALONE <filler>* <rhymes>
      - <rhymes> _
      - <how-written> <adverb>* <earlier>? _
      - <spell> <adverb>* <earlier>? _ !CONTENT
      - <write>|<say> <adverb>* <earlier>? _ <with>|<in>|<without>|<at-the> <determiner>|NUMBER|<very>? CONTENT? <letter>|<letter-name>|<form-noun>|<dictionary>
      - _=ALONE:Base <in>|<with>|<without>|<at-the> <determiner>|<very>? <letter>|<letter-name>|<form-noun>
      - CONTENT _:Base <in>|<at-the>|<with>|<without> <determiner>? <letter>|<dictionary>
      - <letter>|<letter-name>|<form-noun> <filler>* <has> _:Base <pause>|<and>
      - <at-the>|<in> <form-noun> <earlier>? _:Base
      - <form-noun> <of> <item> <is> _ <edge>
      - <dictionary> <of-any>? CAPITAL|UPPER? <filler>* <lists> <adverb>? <earlier>? _
      - _=ALONE:Base <filler>* CONTENT <in>|<at-the> <determiner>? <dictionary>
      - <has> <letter> _ QUESTION
      - <spell>|<split> <in>|<with> <letter> <earlier>? _
      - <letter> <word-adjective>* <in>|<of> _:Base
      - <setting> ... <in>|<of> _:Base <filler>* <is-written>
      - <form-noun> <of> _:Base
      - <write>|<say>|<spell> <well> _:Base
      - <write>|<say>|<spell> _:Base <well>
      - <look-up> <in>|<at-the> <determiner>? <dictionary> <earlier>? _:Base
      - <start>|<that> _:Base <filler>* <has>|CONTENT <of>? <determiner>? <letter>|<form-noun>
      - <hard> <of>|<to>? <say>|<write> _:Base
      - <say>|<write> _:Base <by> LOWER <pause>
      - <letter>|<form-noun>|<talk-word> ... <ahead-of> _:Base <pause>
      - <write> <in>|<at-the> <the>? <board> <earlier>? _:Base
      - <write> _:Base <in>|<at-the> <the>? <board>
      - <is> <correct> <say>|<write>? _:Base|NOUN <or>
      - <start> <in> _:Base <the> <letter>|<letter-name>
      - <make-rhyme> _ <with>|<and>
      - <make-rhyme> <item> <with>|<and> _
      - _:Base <filler>* <rhymes> LOWER|QUOTATION
      - <handle>|<say> _:Base COMMA? <with>|<without> NUMBER|<very>? <letter-name> LOWER? COMMA
      - <to> _=LOWER:Base <pronoun>* <add> <determiner> <affix>
      - <add> <determiner> <affix> CONTENT? <to> _=LOWER:Base
      - <to> _=LOWER:Base <pronoun>* <add> <determiner>|<very>|NUMBER <letter-name>|<letter>
      - <write>|<say>|<put>|<handle> <adverb>* _:Base <with>|<without> <determiner>|NUMBER|<very>? <very>? <letter>|<letter-name>
      - <start> _:Base <filler>* CONTENT <with>|<without> <determiner>|NUMBER|<very>? <very>? <letter>|<letter-name>
      - <start> _ <filler>* <has> <function-word>? <the>? NUMBER|<very>? <letter>
      - <letter>|<slip> <of>? <function-word>? <in>|<to>|<on> _=LOWER <pause>
      - <spell-checker> <filler>* CONTENT _=LOWER:Base <in>|<as>|<with>|<pause>
      # The order of a dictionary or an index.
      - <index>|<alphabetical> ... _=LOWER|ALONE:Base <filler>* CONTENT <adverb>|CONTENT? <precedes> <item> <pause>
      - <index>|<alphabetical> ... _=ALONE:Base <filler>* <precedes>
      - <index>|<alphabetical> ... <precedes> _:Base <pause>
      - <alphabetical> <the>? <word-nouns>? COLON? <earlier>? _:Base <later>|<pause>
      - <start> _ <filler>* <has> <function-word> <and>? <very> <the> <letter>
      - _=ALONE <filler>* <has> <determiner>|NUMBER|<very> <sound-noun>
      - _=ALONE <filler>* <changes> <in>|<at-the> <form-noun>
      - _=ALONE <filler>* <governs>
      - <start> <to> _=LOWER:Singular:Noun ... <form-noun>
      - <write> <joined> COMMA _ COMMA
      - <write> _ <joined>
      - <start> <is> <correct> _=LOWER QUESTION
      - <start> <with> _=LOWER:Singular CONTENT <same> ... <linguistic>
      - <dictionary> CONTENT <of> <lists> _=LOWER:Base
    unless:
      - _=<word-adjective>|<adverb>|<any-word-noun>|<tongue>
      - <determiner>|<of-any>|<at-the> CONTENT _ <in>|<at-the>|<with>|<without>
      - <spell> _:ADJ:Plur
      - <spell> _=<said-object>
      - _=<look-up>|<split>|<put>|<write>|<say>|<form-adjective>|<letter>
      # El tribunal se pronunciará pronto sobre el recurso.
      - <pronoun> <auxiliary>? <spell> _ <stance>
      # Conjugar is also to reconcile: hay que conjugar ahorro y calidad.
      - <combine> <earlier>? _:Noun

  - id: origin
    why: The sentence is about where the word comes from, or how it is translated.
    patterns:
      - _=ALONE <later>* <insertion>? <filler>* <comes> <from> <determiner>? <very>? <tongue>|<word-noun>|<vague-noun>|QUOTATION
      - «_» <insertion>? <filler>* <comes> <from>
      - <start> _ <filler>* <derives> <from> LOWER <edge>
      - <start> CONTENT <filler>* <derives> <from> _ <edge>
      - <word-noun>|<vague-noun>|QUOTATION ... <comes> <from> _:Base|NOUN|X <edge>
      - <comes> <from> «_»
      - <from> <the>? <tongue> <word-adjective>? _ SIGN|END|<that>|<and>
      - <comes> <from> <the>? <tongue> <word-adjective>? _
      - <tongue> <word-adjective>? «_»
      - _ COMMA|OPEN <from> <the>? <tongue> CONTENT|QUOTATION
      - _=ALONE <filler>* <is>|<has> <of>|<a>? <origin> <tongue>
      - <translate> <adverb>* _ <into>|<as>|<by>|<with>
      - <translate> <into> <tongue> _
      - <translate> <adverb>* <as>|<by>|<with>? «_»
      - <translate> ... <as> _ <edge>
      - _=ALONE <insertion>? <filler>* <is-translated>
      - <translation> <word-adjective>* <of> _=LOWER|QUOTED
      - <is-said> _ <in> <tongue>
      - <in> <tongue> COMMA? ... <is-said> _
      - _=ALONE <in> <tongue> <filler>* <is-said>|<is>
      - <start> <from> <the>? <tongue> <word-adjective>? _:Base
      - <start> <in> <tongue> COMMA _:Base|ADJ <filler>* <has>|<is>|<means>
      - <translation> <word-adjective>* <for>|<by> _:Base
      - <translation> <in>|<into>|<at-the> <tongue> <of>|<for> _
      - _=ALONE <filler>* <is> <a> <borrowing>
      - <tongue> <filler>* <has> <a>? <word-noun>|<translation> <for> _:Base
      - <origin> <of> _=LOWER:Base <filler>* <is>|CONTENT|<function-word>
      - <render> _:Base <into>|<at-the> <tongue>
      - _=ALONE:Base <filler>* <is> <determiner>? <word-noun>? <tongue> <and>|<pause> ... <means>
      - _=ALONE:Base <filler>* CONTENT <from> <tongue> <to>|<at-the> <tongue>
      - <start> <in> <tongue> COMMA? _=LOWER:Base|NOUN <pronoun>|<not>|<is>
      - <translate> LOWER <as>|<by>|<with> _=LOWER:Singular:Noun <pause>
    unless:
      - _=<word-adjective>|<adverb>|<text>|<tongue>|<any-word-noun>

  - id: dispute
    why: The sentence is about whether to use this very word.
    patterns:
      - _=ALONE <later>* <insertion>? <filler>* <is>|<seems> <filler>* <a>? <very>? <word-quality>
      - <deem> _:Base <adverb>* <a>? <word-quality>|<word-noun>
      - <deem> <word-quality> _:Base
      - «_» <insertion>? <filler>* <seems>|<has> <a>? CONTENT? <word-quality>
      - _=ALONE <filler>* <is-used> <in>|<as>|<for>|<at-the>|<adverb>|<pause>|<with>
      - <say>|<write> <adverb>* <term-start>? _ CONTENT? COMMA? <instead-of>
      - <say>|<write> ... <instead-of> <term-start>? _ <edge>|<preposition>|<at-the>
      - <talk>|<guide> ... <instead-of> _:Base <edge>
      - <talk>|<guide> ... CONTENT _:Base <instead-of> CONTENT
      - <instead-of> <say>|<write>? _ COMMA? <filler>* ... <say>|<write>
      - <advice> <filler>* <of>|<that>? <filler>* <say>|<write> <adverb>* <earlier>? _:Base
      - <advice> <filler>* <of>|<that>? <filler>* <say>|<write> <adverb>* <earlier>? _ ... <talk>|<say>|<instead-of>
      - <advice> <filler>* <of>|<that>? <filler>* <say>|<write> <adverb>* <term-start> _:NOUN|ADJ <edge>
      - <advice> ... <use>|<speak-of> «_»
      - <advice> <filler>* <of>|<that>? <filler>* <use>|<speak-of> _ ... <talk>|<say>|<speak-of>
      - <say>|<speak-of> ... <prefer> <use>|<speak-of> <term-start>? _ <edge>
      - <talk> ... <use>|<speak-of>|<say>|<avoid> _:Base <edge>
      - <say> _:Base|NOUN|ADJ <filler>* <is>|<seems> <filler>* <a>? <word-quality>|<word-noun>|<correct>
      - <speak-of> <item> COMMA? <instead-of> <of>? _
      - <speak-of> _ CONTENT? COMMA? <instead-of>
      - <replace> «_» <by>|<with>
      - <replace> ... <by>|<with> «_»
      - «_» <filler>* <is>? <replace> <by>|<with>
      - <talk> ... <replace> <earlier>? _ <by>|<with>
      - <talk> ... <replace> ... <by>|<with> <term-start>? _ <edge>
      - <replace> _ <by>|<with> ... <talk>
      - <replace> <item> <by>|<with> _ ... <talk>
      - <prefer>|<avoid> «_»
      - <prefer> <item> <to> «_»
      - <prefer> <item> <to> _ ... <talk>
      - <talk> ... <prefer> <item> <to> _
      - <talk> ... <prefer>|<avoid> _ <to>|<edge>|CONTENT
      - <prefer>|<avoid> _:NOUN|ADJ <edge>|<to> ... <talk>
      - «_» COMMA? <instead-of>
      - <instead-of> «_»
      - <confuse> _:Base <with>|<and> CONTENT|QUOTATION ... <talk>|<letter-name>|<meaning>|<meanings>|<means>
      - <confuse> _=<infinitive>:Base <with>|<and>
      - <confuse> <item> <with>|<and> _:Base ... <talk>|<letter-name>|<meaning>|<meanings>|<means>
      - <confuse> <item> <with>|<and> _=<infinitive>:Base
      - <confuse> QUOTATION? <with>|<and>? «_»
      - <is-said> <item> <or> _
      - <is-said> _ <or>
      - <use-noun> <of> «_»
      - <use-noun> <of> _ <as>|<instead-of>|<for> ... <talk>
      - _ COMMA <that> ... <sounds> <adverb>* <word-quality>
      - <handle> <adverb>? <earlier>? _:Base !CONTENT ... <setting>
      - <setting> ... <handle> <adverb>? <earlier>? _:Base !CONTENT
      - <wording> <filler>* <say> _:Base <edge>
      - <setting> ... <avoid>|<prefer> _:Base:NOUN|ADJ|PROPN !CONTENT
      - <handle> <adverb>? «_» ... <setting>
      - <setting> ... <handle> <adverb>? «_»
      - <replace> _ <by>|<with> ... <wording>
      - <replace> <item> <by>|<with> _ ... <wording>
      - <wording> ... <replace> _ <by>|<with>
      - <wording> ... <replace> <item> <by>|<with> _
      - <same> <say> _
      - <same> <say> <item> <that>|<or>|<and> <say>? _
      - <say> _:Base <filler>* <is> <same>
      - <say> _:Base <or>|<that> <say>
      - <say> <item> <or>|<that> <say> _:Base
      - <say>|<write> _:Base <to>|<for> <refers>
      - <use>|<say>|<write> _ CONTENT? <for> <refers>|<speak-of>|<to-name>
      - <start>|<that>|COMMA _:Base <filler>* <is> <replaced> <by>|<with>|<from>
      - <wording> CONTENT? _:Base <filler>* <is> <replaced>
      - <speak-of> _ CONTENT? COMMA ... <say>|<speak-of>|<call>|<is-called>
      - <speak-of> <item> COMMA|;|<and> ... <speak-of> _ <pause>
      - <speak-of> _ COMMA|; <determiner> CONTENT <of> CONTENT <pause>
      - <speak-of> <item> COMMA|; <determiner> CONTENT <of> _ <pause>
      - <overuse> _:Base ... <talk>
      - <advice> <that> <pronoun>+ <say> _:NOUN|ADJ <pause>|<conjunction>|COMMA
      - <use> <adverb>? _:Base:NOUN|ADJ|PROPN|VERB !CONTENT ... <setting>
      - <talk> ... <use> <adverb>? _:Base:NOUN|ADJ|PROPN|VERB !CONTENT
      - <use> <adverb>? «_»
      - <to-say> <adverb>? <earlier>? _=LOWER:Base !<that>
      - <to-say> _:Base|NOUN <or> LOWER
      - <to-say> LOWER <or>|<that> _:Base <pause>
      - <put> _:Base <or> LOWER
      - <put> LOWER <or> _:Base
      - <advice> ... <to-say> _ <pause>
      - <guide> ... <avoid>|<prefer>|<use> _:Base !CONTENT
      - <setting> CONTENT? _:Base <filler>* <is> <struck>
      - <strike> «_»
      - <replace> <in>|<at-the> <determiner>? CONTENT _:Base <by>|<with>
      - <offends> <adverb>? «_»
      - <determiner> <very> «_» <pronoun>|<auxiliary>|<is>
      - <replace> _=LOWER:Base:ADJ|PROPN <by>|<with>|<into> LOWER
      - <replace> _=LOWER:Base <by>|<with> LOWER <in>|<at-the>|<pause>
      - <confuse> _:Base <with>|<and> CONTENT ... <write>|<say>
      - <confuse> CONTENT <with>|<and> _:Base ... <write>|<say>
      - <where-it-says> COLON? <term-start>? _ ... <where-it-says>|<put>|<write>
      - <where-it-says> ... <where-it-says> COLON? <term-start>? _
      - <put>|<write> _ <where-it-says>
      - <put>|<write> CONTENT <where-it-says> _
      - <reject> <that-about> _ <edge>
      - <that-about> _ <filler>* <sounds>|<offends>
      - <that-about> _ <filler>* <is>|<seems> <filler>* <a>? <word-quality>|<word-noun>
      - _=LOWER:Base|NOUN|ADJ <filler>* <sounds> <adverb>* <word-quality>
      # One term takes another's place.
      - <opener> _=LOWER:Base <verb-group> <replace>|<replaced>|<gives-way>
      - <opener> LOWER <verb-group> <replace>|<replaced>|<gives-way> <by>|<with>|<into>|<from>|<to>|<of>? _=LOWER:Base <pause>
      - <replace> _=LOWER <by>|<with>|<into> ... <document>
      - <document> <filler>* <replace> _=LOWER <by>|<with>|<into> LOWER
      - <use>|<say>|<write> <adverb>? _=LOWER:Base COMMA? <conjunction> <pronoun>* <deem>|<seems>|<is> <adverb>* <word-quality>
      - <where-it-says> <item> COMMA? <adverb>* <put>|<write>|<say> _
      - <say> _=LOWER:Base <conjunction> ... <say> LOWER <pause>
      - <say> LOWER <conjunction> ... <say> _=LOWER:Base <pause>
      - <confuse> _:Base <with>|<and> CONTENT ... <linguistic>
      - <confuse> CONTENT <with>|<and> _:Base ... <linguistic>
      - <linguistic> ... _=LOWER:Singular:Object <instead-of> LOWER <pause>
    unless:
      - _=<adverb>|<said-object>|<genre>|<text>|<any-word-noun>|<word-quality>|<vague-subject>
      # Insultar es ofensivo.
      - _:Inf <filler>* <is> <filler>* <word-quality>
      - <to-say> _=<infinitive> <article>|<pronoun>|<to>|<of>
      # Es decir, vale a dire; eso quiere decir retrasos.
      - <that-is> _
      - _=<say>|<write>|<use>
      - <determiner> CONTENT? _ <filler>* <sounds>
      # La guía recomienda reposo y agua.
      - <guide> <filler>* <prefer> _ <and> LOWER <pause>

  - id: reported-label
    why: It is the very word that someone is reported to have used.
    patterns:
      - <brand> <determiner>? CONTENT? <of>|<as> <earlier>? _
      - <insult> ... <with>|<as> <a>? <loud>? «_»
      - <insult> ... <with> <a> <loud>? _ <edge>
      - <a> <loud> «_»
      - <cry-of> <earlier>? _ <edge>
      - <shout> <earlier>? _=CONTENT|QUOTED:Inflected:NOUN|Part <at-the>|<to> CONTENT <pause>
      - <shout> <earlier>? _=CONTENT|QUOTED:Base <to>|<at-the>|<pause>
      - <shout> «_» <to>|<at-the>
      - <withdraw> <this>|<the>|<that-about>? «_»
      - <withdraw>|<apologise>|<offends> <that-about> _
      - <apologise> <determiner> «_»
      - <that-about> «_»
      - <told> <earlier>? _=CONTENT|QUOTED:Base|NOUN
      - <told> «_»
      - <call> <to>|<at-the> <determiner>? CONTENT «_»
      - <article>|<this> «_» <that>? <pronoun>* <auxiliary>* <hurled>
      - <hurled>|<got> <a> <loud>? «_»
      - <start> <yon> «_»
    unless:
      - _=<adverb>|<said-object>
      # Le dijo enfadado que se fuera.
      - _:Part|ADJ <that>|COLON

  - id: quoted-term
    why: It stands in quotation marks in a sentence about words.
    patterns:
      - «_» ... <linguistic>
      - <linguistic> ... «_»
      - <textual> ... <pick> <adverb>? «_»
      - <pick> <adverb>? «_» ... <wording>|<page>
    unless:
      # Tomó la palabra y tildó el plan de «absurdo»; «Es ofensivo», dijo.
      - <word-idiom> ... «_»
      - «_» ... <word-idiom>
      - <is>|<article>|<deem> «_»
      - <start> «_» COMMA CONTENT|<auxiliary>
      - CONTENT <of>|<as> «_»
      - <any-word-noun> <of-any> ... «_»

  - id: typography
    why: It is set as code or cited as a word, so the reader needs it exactly as it is.
    patterns:
      - _=QUOTED-CODE
      # A noun in use would have an article, where a cited one has none. Italics on other words mostly stress them.
      - "!<grammar> _=QUOTED-CITED:Noun"
      - <opener> _=QUOTED-CITED:Noun|Subject
      - <with> _=QUOTED-CITED
      - <say>|<write>|<look-up>|<spell>|<handle>|<understand>|<put> <adverb>? _=QUOTED-CITED
      - _=QUOTED-CITED <and>|<or>|<instead-of> QUOTATION
      - QUOTATION <and>|<or>|<instead-of> _=QUOTED-CITED
    unless:
      # Nos sirvieron un buen *carpaccio*; una reunión *express*; *Atención*: cerramos.
      - <determiner> CONTENT _=QUOTED-CITED
      - <start> _=QUOTED-CITED COLON|COMMA|EXCLAMATION

  - id: bare-word
    why: It is the subject with no article, as only a word that is talked about can be.
    patterns:
      - <scene> COMMA _=LOWER:Base:Subject !SIGN
      - <start> <in>|<at-the>|<for> <the>? CONTENT? CAPITAL|UPPER _=LOWER:Base:Noun:Subject !SIGN
      - <start> <in>|<at-the> <the>? <document>|<index> _=LOWER:Base:Noun:Subject !SIGN
      - <start> <sentence-adverb> COMMA? _=LOWER:Singular:Subject !SIGN
      - <start> <preposition>|<at-the> <the>? CONTENT? CAPITAL|UPPER _=LOWER:Singular:Noun:Subject !SIGN
      - <start> <preposition> CAPITAL _=LOWER:Singular:Subject <filler>* <is>|<means>
      - <start> <preposition>|<at-the> <determiner>? <textual> COMMA? _=LOWER:Singular:Noun:Subject !SIGN
      - START|STOP|¿ _=INITIAL:Common:Noun:Subject !SIGN ... STOP|QUESTION
      - <opener> _=LOWER:Singular:Subject !SIGN ... <linguistic>
      - <start> _:Common:Singular:Subject !SIGN ... <linguistic>
      - <start> _:Common:Singular <later> <filler>* CONTENT ... <spelling>
      - <both> <earlier>? _=LOWER:Base <as>|<both> LOWER <filler>* <is> ... <linguistic>
      - <both> LOWER <as>|<both> _=LOWER:Base <filler>* <is> ... <linguistic>
      - <start> <preposition>|<at-the> <determiner>? <tongue>|<wording>|<page> LOWER? COMMA? _=LOWER:Singular:Noun <filler>* <is>
      - <start> <for> <the> CONTENT COMMA? _=LOWER:Singular:Noun:Subject <filler>* <is>
      - <start> <for> <the> CONTENT COMMA? _=LOWER:Singular:Subject <is> <determiner>|<whoever>|<without>
      - <linguistic> ... <that>|<conjunction>|COMMA|COLON _=LOWER:Singular:Noun:Subject !SIGN
      - <start> <preposition>|<at-the> <determiner>? <index> COMMA _=LOWER:Singular:Noun LOWER|<pronoun>|<not>
    unless:
      - _=<indefinite>|<time>|<infinitive>|<adverb>|<connective>|<vague-subject>
      - _:Part

  - id: bare-object
    why: It has no article and the sentence is about words, so the word itself is meant.
    patterns:
      # The less a verb has to do with words, the more the rest of the sentence must.
      - <cite> <adverb>|<not>* _=LOWER:Singular:Noun <unmodified>
      - <cite> <adverb>|<not>* _=LOWER:Singular <times>
      - <cite>|<pick> <adverb>|<not>* _=LOWER:Singular:Object <unmodified> ... <linguistic>|<write>|<say>
      - <cite>|<pick> <adverb>|<not>* _=LOWER:Singular:Object <preposition>|<at-the>|<times> <function-word>|<at-the>|<in>? <determiner>? <very>? <textual>
      - <look-up> _=LOWER:Singular <in>|<at-the> ... <spelling>
      - <cite>|<pick> <adverb>|<not>* _=LOWER:Singular:Object <textual>
      - <textual> ... <cite>|<use> <adverb>|<not>* _=LOWER:Singular:Object <unmodified>
      - <linguistic>|<wording>|<tongue>|<write>|<say> ... <pick> <adverb>|<not>* _=LOWER:Singular:Object <unmodified>
      - <cite> _=LOWER:Singular:Noun <of>|<in> <a>? <way>
      - CONTENT|<not> _=LOWER:Singular:Noun:Object <unmodified> ... <linguistic>
      - <linguistic> ... CONTENT|<not> _=LOWER:Singular:Noun:Object <unmodified>
      - <mark> _=LOWER:Singular <unmodified>
      - <write> LOWER <and> ... _=LOWER:Singular:Noun:Object <pause>
      - CONTENT _=LOWER:Singular:Object COMMA <that> <filler>* <means>|<stood-for>|<sounds>
      - <language-word>|<dictionary> ... <is> _=LOWER:Singular:Noun <pause>
      - <letter>|<letter-name> <begins> _=LOWER:Singular <pause>
      - <letter>|<letter-name>|<meaning>|<meanings>|<sound-noun>|<dictionary> <filler>* <has> _=LOWER:Base|Singular <pause>
      - <as>|<adverb>|<function-word> <sounds> _=LOWER:Singular:Noun <pause>
      # After a preposition a bare noun is common, so only spelling counts: en pingüino la u sí suena.
      - <start> <in>|<to>|<from>|<after> _=LOWER:Singular <unmodified>|<the>|<pronoun>|<is>|<comes> ... <spelling>
      - <start> <in>|<to>|<from>|<after> _=LOWER:Singular <spelling>
      - <letter>|<letter-name>|<slip> <filler>* <is>|<has>|CONTENT <in>|<on> _=LOWER:Singular:Noun <pause>
      - <stumble> _=LOWER:Singular:Noun <pause>
      - <where-from> _=LOWER:Singular <pause>
      - <start> <after> _=LOWER:Singular <pronoun>|<modal>|<is> ... <word-noun>
      - <strike>|<withdraw> _=LOWER:Singular <of-any>|<from>|<at-the> <determiner>? <document>
      - <spelling> ... <stood-for> _=LOWER:Singular
      - <form-noun> LOWER STOP <stood-for> _=LOWER
      - <the> <very> <letter-name> <of> _=LOWER:Singular
      - <form-noun>|<word-noun> <word-adjective>|<correct> <is> _=LOWER <pause>
      - <a>|<this> <word-noun> CONTENT? COMMA _=LOWER:Base|Singular <pause>
      - <sentence-with> <earlier>? _=LOWER <or>
      - <advice> <say>|<write> _=LOWER:Base <instead-of>|<that> LOWER <pause>
      - <not> <is> _=LOWER:Base COMMA? <instead-of> LOWER ... <say>|<write>
      # One bare word set against another.
      - <replace> <adverb>? _=<infinitive>:Base <by>|<with>|<into> <infinitive>
      - <replace> <adverb>? <infinitive> <by>|<with>|<into> _=<infinitive>:Base <unmodified>
      - <document> ... <replace> <adverb>? _=LOWER <by>|<with> LOWER
      - <replace> _=LOWER:Singular <instead-of> LOWER
      - <confuse> <adverb>? _=LOWER:Singular <and>|<with> LOWER <pause>
      - <confuse> <adverb>? LOWER <and>|<with> _=LOWER:Singular <pause>
      - <wording>|<page> ... <is>|<has>|<auxiliary> _=LOWER:Singular:Noun COMMA <not>|<instead-of> LOWER <pause>
      - <nuance> ... <between> _=LOWER:Base <and> LOWER <pause>
      - <nuance> ... <between> LOWER <and> _=LOWER:Base <pause>
      - <between> _=LOWER:Base <and> LOWER ... <nuance>|<linguistic>
      - <between> LOWER <and> _=LOWER:Base ... <nuance>|<linguistic>
      - <start> <from> _=LOWER:Singular <pronoun>* <derives>|<comes> LOWER
      - <start> <from> _=LOWER:Singular:Noun <pronoun>+ CONTENT ... <linguistic>
      - <add>|<strike> <determiner> <affix> CONTENT? <to>|<of>|<from> _=LOWER:Singular
      - <where-from> <that-about> _
      - <tired-of> _=LOWER:Singular <unmodified>
    unless:
      - _=<genre>|<said-object>|<text>|<time>|<indefinite>|<tongue>|<any-word-noun>|<word-quality>|<adverb>|<connective>|<page>|<linguistic>|<very>
      - <that-is> _
      # Someone's words are a speech, and its effects are no words: las palabras del alcalde levantaron polvareda.
      - <speech-of> <of-any> ... _
      - <this> <speech-of> <filler>* CONTENT _
      - <combine> _:Noun
      - <avoid> <use> _
      - <word-idiom> ... _

  - id: label
    why: It is the exact text of a button, a sign or a password, which the reader has to find or type.
    patterns:
      - <control>&LOWER COLON? _=CAPITAL|UPPER
      - <click> COLON? _=CAPITAL:Base|Common|Singular
      - <click> <preposition> _=CAPITAL <pause>|<for>|<and>
      - <click> <preposition>? COLON? _=UPPER
      - <control>|<click> <preposition>? COLON? _=QUOTED
      - <sign> ... <reads> <adverb>? COLON? «_»
      - <sign> ... <reads> <adverb>? COLON? _=CONTENT:Singular <unmodified>
      - <reads> <adverb>? _=CONTENT:Singular <in>|<at-the>|<with>|<on>|<to> <determiner>? <sign>
      - <secret> ... <is> COLON? _=CONTENT:Singular:Noun <pause>
      - <secret>|<answer> ... <is> COLON? «_»
      - <answer> <word-adjective> <is> _=CONTENT:Singular:Noun <pause>
    unless:
      - _=<adverb>|<connective>|<said-object>|<genre>
      # A whole sentence on a sign is in use: el letrero dice «se ruega no obstruir la salida».
      - « ... _

  - id: name
    why: It is one part of a longer name.
    patterns:
      - CAPITAL <link>? _=CAPITAL
      - _=CAPITAL <link>? CAPITAL|NUMBER
      - CAPITAL <link>? CONTENT <link>|<and> _=CAPITAL
      - <start> <name-head> <link>? _=CAPITAL
      - _=INITIAL CAPITAL CAPITAL
      - <place>|<name-head> <link>? _=CAPITAL
      - <Name-head> <link> _:NOUN|PROPN|ADJ
      - <Name-head> <link> CONTENT _:ADJ
      - <Name-head> <link>? CONTENT <and> <link>? _=CAPITAL
      - <Name-head> _:ADJ|NOUN|PROPN
      - <Name-head> CAPITAL|<name-adjective> <link> _:NOUN
      - _=<Name-head> <link> CONTENT
      - CAPITAL _:ADJ|NOUN CAPITAL <pause>|<link>
      - <christen> _=CAPITAL
      - <christen> <determiner>|<at-the> LOWER _=CAPITAL
    unless:
      - _=LOWER&<time>
      - "!<of-any> _=<time>"
      # El còctel del Festival creat per un bàrman.
      - _=LOWER:Part

  - id: title
    why: It is one part of a title.
    patterns:
      - <work>|<name-head>|<Name-head> CONTENT? COMMA? _=QUOTE-CAPITAL
      - <titled> COLON? _=QUOTE
      - <work> _=QUOTE
      - <enjoy> _=QUOTE-CAPITAL
      - <enjoy> <the>? <time> _=QUOTE-CAPITAL
      - _=QUOTE-CAPITAL COMMA? <of> CAPITAL CAPITAL
      - _=QUOTE-CAPITAL COMMA|<is> <determiner> <very>? <work>
      - <titled> <adverb>? COLON? <title-rest>* _
      # An article with a capital in mid-sentence: leímos La casa de los espíritus.
      - "!INITIAL <Opening> _"
      - "!INITIAL <Opening> LOWER <title-link> <title-step>? _:Base|NOUN|ADJ|PROPN|NUM"
      - "!INITIAL <Opening> LOWER|<this> <is> <a>? _:Base"
      - "!INITIAL <Opening> LOWER <title-link> <title-step>? LOWER _:Base|ADJ|NOUN|Part"
      - "!INITIAL <Opening> LOWER _:Base|ADJ|NOUN|Part"
      - <work>|<enjoy> COMMA? _=CAPITAL <title-rest>
      - <work>|<enjoy> _=CAPITAL COMMA <of> CAPITAL
      - <enjoy> CAPITAL _
      - <work>|<enjoy> COMMA? CAPITAL <title-step>? <title-step>? <title-step>? _:Base|NOUN|ADJ|PROPN|Part
      - <work>|<enjoy> COMMA? CAPITAL <title-step>? <title-step>? <title-step>? LOWER _:Base|ADJ|NOUN|Part
      - LOWER|<preposition> _=CAPITAL:ADJ|PROPN LOWER <pause>
      # A title with its author or its kind after it: Mirall trencat, de Mercè Rodoreda.
      - CAPITAL|INITIAL <title-step>* LOWER? _ <title-step>* LOWER? COMMA <of> CAPITAL <link>? CAPITAL
      - CAPITAL|INITIAL <title-step>* LOWER? _ <title-step>* LOWER? COMMA|<is> <determiner>? <very>? <work> ... <of> CAPITAL
      - _=INITIAL <title-step>* LOWER? COMMA|<is> <determiner>? <very>? <work> ... <of> CAPITAL
      - _=CAPITAL <title-rest>+ COMMA <of>|<determiner> <very>? CAPITAL|<work>
      - <work>|<enjoy> ... LOWER CAPITAL <title-step>? _:NOUN|ADJ <of> CAPITAL CAPITAL
      - <work> <of> CAPITAL+ COMMA|COLON CAPITAL|INITIAL <title-step>* LOWER? _ <pause>
      - <start> <the> LOWER <is> _:ADJ|NOUN COMMA? <of> CAPITAL CAPITAL
      # A capital opens a quotation in mid-sentence, where no colon announces speech.
      - CONTENT|<grammar> _=QUOTE-CAPITAL&QUOTE-CITED
      - CONTENT|<grammar> _=QUOTED&QUOTE-CAPITAL
      - <work> <is-called> CAPITAL <title-rest>* _
    unless:
      - _=<time>|<work>|<adverb>
      - <for> _=<infinitive>
      # El lunes leyó «no queremos irnos» en una pancarta.
      - <placard> ... _=QUOTE
      # The sentence goes on after the title: emiten Verano azul por las tardes.
      - <for>|<by>|<to> <the> _=LOWER
      # Reported speech that opens with a name: va dir que 'CiU defensa la llei'.
      - <that> _=QUOTE-CAPITAL
