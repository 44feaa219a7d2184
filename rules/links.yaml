# What each word agrees with, and each verb's subject. For a word, the first rule that finds something decides.
# docs/repair.md explains the notation. Every example fails without its rule.
#
# `head=` captures a word to agree with; if that is no noun, the chain goes on from it. `verb=` captures a verb, and the
# chain goes on from its subject. A capture counts only if the gender and number of the original sentence allow it.
# A rule without a capture says that the word agrees with nothing.

agreement:
  # Determiners.
  - id: possible-ellipsis
    why: The word after a determiner may be an adjective whose noun is left out, as in "mejores que los viejos".
    choose: never
    shares: gender
    patterns:
      - head=NOUN&!NAME&!<time>:!describes <nearby> <that>|COORD PREP? _=<definite>
        NOUN:tagged-adjective:!target !NOUN|ADJ
      - head=NOUN&!NAME&!<time>:!describes <nearby> _=<partitive>&!<amount>:tagged-pronoun NOUN:adjective:!target
      - verb=VERB:be ADV* _=<definite> NOUN:tagged-adjective:!target !NOUN|ADJ
      - head=NOUN&!NAME&!<time>:!describes <nearby> _=<definite> NOUN&<rank>:!target !NOUN|ADJ|NUM|<of>
      - _=<definite> NOUN:tagged-adjective:!target COORD <definite> ADJ head=NOUN
    unless: ["_ NOUN NOUN:agrees"]
    examples:
      - [es, "Los [[vehículos]] nuevos contaminan menos que los viejos.", motos, unsure]
      - [es, "Compró dos [[vehículos]]: uno rojo y otro blanco.", motos, unsure]
      - [es, "Este [[reglamento]] es distinto del anterior.", norma, unsure]
      - [es, "La primera y la segunda [[planta]] están vacías.", piso, unsure]
  - id: determiner-of-noun
    why: A determiner agrees with the noun of its phrase.
    patterns:
      - _=DET <inner>* head=NOUN
      - _=LINK&<determiner> <inner>* head=NOUN
      - _=DET&<before-article> <article> <inner>* head=NOUN
      - _=DET&<before-article> COORD NUM <article> <inner>* head=NOUN
      - _=DET COORD DET <inner>* head=NOUN
      - _=DET&!<article> COORD ADJ+ head=NOUN
      - _=DET <which> head=NOUN:!plural
      - _=DET head=DET:nounless
    examples:
      - [ca, "L'[[indret]] on viu és humit.", zona, "La zona on viu és humida."]
      - [es, "No hay ningún [[indicio]] claro.", señal, "No hay ninguna señal clara."]
      - [es, "Pagó las muchas y graves [[averías]].", daños, "Pagó los muchos y graves daños."]
  - id: numeral
    why: The last word of a number has the noun's gender, as in "treinta y un días", and so has "uno o dos".
    shares: gender
    patterns:
      - NUM COORD _=DET head=NOUN
      - _=<partitive>|<definite> COORD NUM|<definite> head=NOUN:plural
      - _=<partitive> <that> <partitive> head=NOUN
    examples:
      - [es, "Hubo uno o dos [[percances]].", caídas, "Hubo una o dos caídas."]
      - [es, "Compró treinta y un [[volúmenes]] antiguos.", novelas, "Compró treinta y una novelas antiguas."]
  - id: determiner-after-noun
    why: A few determiners follow their noun, as in "vestigio alguno".
    patterns: ["head=NOUN _=DET&!<article>:nounless"]
    unless: ["_ <of> <lead> NOUN|PRON:plural"]
    examples:
      - [es, "No queda [[vestigio]] alguno de la muralla árabe.", huella, "No queda huella alguna de la muralla árabe."]
  - id: partitive
    why: A word that picks from a plural has its gender, as in "una de las casas" and "muchos de los cuales".
    shares: gender
    patterns:
      - _=<partitive>&DET ADV* <of> <lead> head=NOUN|PRON:plural
      - _=<definite> ADJ&<rank> <of> <determined> head=NOUN:plural
      - _=<definite> <degree> ADJ <of> <determined> head=NOUN:plural
      - _=<partitive>&DET <of> head=DET <which>
      - _=DET:nounless <of> NUM* DET NUM head=NOUN
      - _=DET head=<personal>
    examples:
      - [it, "È uno dei [[luoghi]] più belli.", zone, "È una delle zone più belle."]
      - [ca, "És un dels [[indrets]] més bonics del país.", zones, "És una de les zones més boniques del país."]
  - id: fronted-partitive
    why: The plural from which a word picks may open the sentence, as in "De las tres casas, una es nueva".
    shares: gender
    patterns:
      - EDGE|LINK <of> <lead> head=NOUN:plural <nominal>* COMMA ADV* _=<partitive>|<definite>:nounless
      - EDGE|LINK PREP <lead> head=NOUN:plural <nominal>* COMMA _=<definite>:nounless <degree>
      - EDGE|LINK <of> <lead> head=NOUN:plural <nominal>* COMMA ADV* <partitive>|NUM <verbless>* <clause>?
        COORD|COMMA DET? _=<partitive>:nounless
    examples:
      - [it, "Tra le [[vetture]] in vendita, la più cara è rossa.", camion,
         "Tra i camion in vendita, il più caro è rosso."]
      - [ca, "Dels dos [[habitatges]], un és nou i l'altre és vell.", cases,
         "De les dues cases, una és nova i l'altra és vella."]
  - id: linked-amount
    why: Catalan "molt de soroll" is "molta gent" for a feminine.
    patterns: ["!DET _=<amount> <of> head=NOUN"]
    examples:
      - [ca, "Hi ha molt de [[soroll]].", gent, "Hi ha molta gent."]
  - id: relative-in-phrase
    why: In "un vial al final del qual" the relative belongs to the noun before the whole phrase.
    patterns: ["head=NOUN <modifier>* COMMA? PREP&!<of> DET? NOUN <of> _=DET <which>"]
    examples:
      - [ca, "Han obert un [[vial]] al final del qual hi ha la terminal.", carretera,
         "Han obert una carretera al final de la qual hi ha la terminal."]
  - id: relative-article
    why: The article of a relative agrees with the noun that the clause describes, as in "la vía por la que circulan".
    choose: parser
    patterns:
      - head=NOUN <nominal>* COMMA? PREP* _=DET <which>
      - head=NOUN <nominal>* COMMA? PREP+ _=DET <that>
    examples:
      - [ca, "La guineu té un [[cau]] dins del qual amaga els cadells.", cova,
         "La guineu té una cova dins de la qual amaga els cadells."]
      - [it, "Hanno restaurato la [[dimora]] nella quale visse Cavour.", palazzo,
         "Hanno restaurato il palazzo nel quale visse Cavour."]
  - id: distant-relative-article
    why: A second relative clause, or one that picks from its noun, stands further off, as in "olis, molts dels quals".
    choose: only
    patterns:
      - head=NOUN <nominal>* COMMA? PREP? <lead> NOUN|DET|NUM <of> _=DET <which>
      - head=NOUN <nominal>* COMMA? PREP* DET? <relative-clause> COORD|COMMA PREP* _=DET <article-relative>
    examples:
      - [ca, "El col·leccionista tenia vint [[olis]], molts dels quals eren falsos.", obres,
         "El col·leccionista tenia vint obres, moltes de les quals eren falses."]
      - [es, "El museo recuperó doce [[lienzos]], tres de los cuales estaban dañados.", obras,
         "El museo recuperó doce obras, tres de las cuales estaban dañadas."]
  - id: identifying-subject
    why: A determiner has the gender of the noun that "be" equates it with, as in "esta es la causa".
    patterns:
      - _=<demonstrative>:nounless <be-group> <definite> <inner>* head=NOUN
      - EDGE DET? _=DET:nounless <possessive>? <be-group> <determined> head=NOUN
      - VERB|ADJ:be ADV* _=<demonstrative> <determined> head=NOUN
      - VERB|ADJ:be ADV* <determined> head=NOUN <modifier>* <of-phrase>* _=<definite> <that>
    unless: ["_=<amount>:!plural", "_=<before-article>"]
    examples:
      - [es, "Esta es la [[causa]] del fallo.", motivo, "Este es el motivo del fallo."]
      - [ca, "Quina és la [[raó]]?", motiu, "Quin és el motiu?"]
      - [it, "La sua è una [[patologia]] rara.", disturbo, "Il suo è un disturbo raro."]
  - id: among-the-most
    why: The plural of "es de los más duros" has the gender of the subject.
    shares: gender
    patterns: ["verb=VERB|ADJ:be ADV* <partitive>? PREP _=<definite>:nounless:plural <degree> ADJ"]
    examples:
      - [it, "Il [[regolamento]] è tra i più severi d'Europa.", norma, "La norma è tra le più severe d'Europa."]
  - id: floating-all
    why: '"All" and "both" take up the plural before them, as in "veinte normas, todas viejas".'
    patterns: ["head=NOUN:plural <modifier>* COMMA _=<before-article>:nounless:plural ADV* ADJ"]
    examples:
      - [it, "Ci sono due [[regolamenti]], entrambi vecchi.", norme, "Ci sono due norme, entrambe vecchie."]
  - id: article-as-predicate
    why: An article after "be" stands for the subject, as in "su casa es la de la esquina" and "es la más cara".
    patterns: ["verb=VERB|ADJ:be ADV* _=DET:nounless", "VERB:be _=<amount> <determined> head=NOUN",
               "verb=VERB|ADJ:be|state ADV* _=<before-article> ADJ"]
    unless: ["_ NONFINITE"]
    examples:
      - [es, "Son muchas las [[dolencias]] que causa el tabaco.", males, "Son muchos los males que causa el tabaco."]
      - [ca, "Aquest [[guardó]] és el més antic de les lletres valencianes.", distinció,
         "Aquesta distinció és la més antiga de les lletres valencianes."]
  - id: rival-nouns
    why: A lone determiner may mean the subject or a nearer noun, as in "la ley fija una tasa, y esta…".
    choose: only
    patterns:
      - head=NOUN&!NAME&!<time>:!describes:agrees <verbless>* <clause>?
        _=<demonstrative>:nounless:!masculine FINITE|CLITIC
      - head=NOUN&!NAME&!<time>:!describes:agrees <verbless>* <clause>? _=<pointer>:nounless
      - head=NOUN&!NAME&!<time>:!describes:agrees <verbless>* <clause>? <that> _=<definite>:nounless:!masculine
    unless: ["_ <which>"]
    examples:
      - [es, "La [[tienda]] vende más fruta que la de enfrente.", mercado, unsure]
  - id: elided-noun
    why: A determiner without its noun has the gender of an earlier one, as in "más caro que el de Luis".
    shares: gender
    patterns:
      - head=NOUN&!NAME&!<time>:!describes <nearby> _=DET:nounless:!masculine
      - head=NOUN&!NAME&!<time>:!describes <nearby> _=<definite>:nounless <possessive>
      - head=NOUN&!NAME&!<time>:!describes <nearby> _=<pointer>:nounless
      - head=NOUN&!NAME&!<time>:!describes <modifier>* <of-phrase>* COORD PREP?
        _=DET&!<partitive>:nounless <of>|ADJ|ADV
      - <demonstrative> <inner>* head=NOUN <modifier>* COORD _=<demonstrative>:nounless
      - head=NOUN:plural <modifier>* COMMA _=<partitive>:nounless:plural ADV* ADJ
      - head=NOUN&!NAME&!<time>:!describes <modifier>* COMMA ADV+ _=<definite>|<demonstrative>:nounless <of>
      - head=NOUN&!NAME&!<time>:!describes <nearby> ADJ LINK|PREP _=DET&!<partitive>:nounless <of>|ADJ
    unless: ["<to> _=<definite> ADJ", "_=<definite> NUM|OTHER|VERB|CLITIC|PREP&!<of>", "_ <which>"]
    examples:
      - [ca, "Aquesta [[actuació]] és la més cara de totes.", projecte, "Aquest projecte és el més car de tots."]
      - [es, "Hay tres [[alternativas]] y ninguna es barata.", planes, "Hay tres planes y ninguno es barato."]
  - id: unexplained-determiner
    why: A masculine without its noun may stand for an earlier one, or for anybody, as in "n'ha venut un".
    choose: never
    shares: gender
    patterns:
      - head=NOUN&!NAME&!<time>:!describes <verbless>* <clause>? _=<partitive>&DET&!<amount>:nounless
      - head=NOUN&!NAME&!<time>:!describes:agrees <verbless>* <clause>?
        _=<definite>|<demonstrative>:nounless <of>|ADJ|<degree>
      - head=NOUN&!NAME&!<time>:!describes:agrees <verbless>* <clause>? ADJ|ADV <that> _=<definite> <that>
      - head=NOUN&!NAME&!<time>:!describes:!person:agrees <verbless>* <clause>? COORD|COMMA|EDGE|LINK
        _=<before-article>:nounless:plural
      - head=NOUN&!NAME&!<time>:!describes:!person:agrees <verbless>* <clause>? COORD|COMMA|EDGE
        _=<amount>:nounless:plural VERB|ADJ:be|state
      - verb=VERB ADV* _=<before-article> ADJ
      - head=NOUN&!NAME&!<time>:!describes:agrees <verbless>* <clause>? <definite>
        _=DET&!<partitive>&!<amount>:nounless
      - head=NOUN&!NAME&!<time>:!describes:agrees <verbless>* ADV _=DET:nounless:tagged-adjective
    unless: ["<to> _=<definite> ADJ", "_ ADJ? NUM|OTHER", "_=<partitive> <of>", "_ <of> NONFINITE",
             "<definite>|LINK _=<partitive>", "COMMA PREP _:plural EDGE|COMMA"]
    examples:
      - [it, "Il nostro [[proposito]] non è diverso dal vostro.", idea, unsure]
      - [ca, "Tenia tres [[vehicles]] i n'ha venut un.", motos, unsure]
      - [ca, "Són [[edificis]] de nova planta, més propis d'una ciutat.", cases, unsure]

  # Relatives and pronouns.
  - id: relative
    why: A relative stands for a noun in the phrases before it.
    choose: parser
    patterns:
      - head=DET _=<article-relative>
      - head=NOUN|PRON <nominal>* COMMA? _=LINK&<relative>
    unless: ["PREP|ADV _", "DET:!nounless _"]
    examples:
      - [it, "Le [[persone]] che vivono qui sono stanche.", gente, "La gente che vive qui è stanca."]
      - [ca, "Les [[persones]] que viuen aquí estan cansades.", gent, "La gent que viu aquí està cansada."]
  - id: told-or-given
    why: What is told or given in "se lo pedirán" may be an earlier noun, or something that was said.
    choose: never
    patterns: ["head=NOUN&!NAME&!<time>:!after-preposition:!person <nearby> CLITIC _=CLITIC VERB:dative"]
    examples:
      - [es, "Guarde el [[comprobante]], pues se lo pedirán a la salida.", factura, unsure]
  - id: neuter-pronoun
    why: The masculine pronoun of "hacerlo" stands for a clause, and Italian "le" before an object is "to her".
    patterns:
      - _=CLITIC:default CLITIC* VERB:neuter-host
      - _=VERB:default:neuter-host
      - _=CLITIC CLITIC* VERB DET
      - _=CLITIC CLITIC* VERB:be|dative
      - _=CLITIC !VERB|CLITIC
    examples:
      - [es, "Firmó el [[convenio]] y prometió hacerlo cada año.", alianza,
         "Firmó la alianza y prometió hacerlo cada año."]
  - id: repeated-object
    why: An object pronoun takes up the object of the verb before, as in "compró una casa y la vendió".
    patterns:
      - VERB <verb-group>* <lead> head=NOUN&!NAME&!<time> <modifier>* <of-phrase>*
        COMMA? COORD|PREP ADV|CLITIC* VERB? _=CLITIC|VERB
      - head=NOUN <modifier>* _=CLITIC FINITE:!third-person
      - EDGE <lead> head=NOUN:!person <modifier>* <of-phrase>* _=CLITIC:!default VERB+ <lead> NOUN:person
    examples:
      - [it, "Le [[somme]] le abbiamo versate sul conto del notaio.", soldi,
         "I soldi li abbiamo versati sul conto del notaio."]
  - id: object-pronoun
    why: An object pronoun stands for an earlier noun, but not for its own verb's subject.
    choose: only
    patterns:
      - head=NOUN&!NAME&!<time>:!describes:!after-preposition|!masculine <verbless>* FINITE <nearby> _=CLITIC|VERB
      - VERB <verbless>*
        head=NOUN&!NAME&!<time>:!describes:!antecedent:!after-preposition|!masculine <nearby> _=CLITIC|VERB
      - head=NOUN&!NAME&!<time>:!governed <nominal>* COMMA|LINK&!<relative> _=CLITIC
      - head=NOUN&!NAME&!<time>:!governed <nominal>* COMMA <lead> NOUN <nominal>* _=CLITIC
    examples:
      - [es, "La [[cuantía]] fue considerada excesiva por los vecinos, que la tacharon de abusiva.", importe,
         "El importe fue considerado excesivo por los vecinos, que lo tacharon de abusivo."]
  - id: unexplained-pronoun
    why: A pronoun may repeat the noun before it, as in "la carta se la dio", or wait for one in the main clause.
    choose: never
    patterns:
      - head=NOUN&!NAME&!<time>:!governed:!person <nominal>* CLITIC? _=CLITIC:!default
      - EDGE LINK <preverbal>* _=CLITIC FINITE <verbless>* COMMA <verbless>* <clause>? head=NOUN&!NAME&!<time>:!governed
    examples:
      - [es, "Aunque la había leído, no recordaba la [[misiva]].", mensaje, unsure]
      - [es, "La [[misiva]] se la dio a su madre.", mensaje, unsure]
  - id: picked-pronoun
    why: The pronoun of "todas ellas" and "una de ellas" stands for the nearest plural that it can.
    choose: only
    patterns: ["head=NOUN&!NAME ANY* DET <of>? _=<personal>:plural"]
    examples:
      - [es, "Hay tres [[alternativas]], todas ellas costosas.", planes, "Hay tres planes, todos ellos costosos."]
      - [ca, "Hi ha tres [[alternatives]], totes elles molt cares.", plans, "Hi ha tres plans, tots ells molt cars."]
  - id: pronoun-for-thing
    why: The pronoun of "vive en ella" and Italian "esso" may stand for an earlier noun, or for someone unnamed.
    choose: never
    patterns:
      - head=NOUN&!NAME&!<time> <nearby> _=<thing-subject>
      - head=NOUN&!NAME&!<time> <nearby> PREP _=<thing-object>
    examples:
      - [it, "Il pregio di un [[metodo]] nuovo è che esso non costa nulla.", tecnica, unsure]
      - [es, "Compró una [[vivienda]] y vive en ella.", piso, unsure]
      - [ca, "Té un [[ordinador]] i treballa amb ell.", màquina, unsure]

  # Adjectives and participles.
  - id: participle-after-object
    why: A participle agrees with an object pronoun before its auxiliary, as in Italian "l'ha venduta".
    patterns:
      - head=CLITIC&<participle-object> VERB:have <insertion>* _=ADJ:participle
      - head=CLITIC&<object-pronoun> VERB:have <insertion>* _=ADJ:participle:!default
      - CLITIC VERB:have <insertion>* _=ADJ:participle:!default head=DET:nounless
    examples:
      - [it, "Ho scritto una [[mail]] e l'ho spedita al professore.", messaggio,
         "Ho scritto un messaggio e l'ho spedito al professore."]
  - id: compound-tense
    why: The participle after "have" agrees with nothing.
    patterns: ["VERB:have COORD? <insertion>* _=ADJ:participle:default"]
    examples:
      - [it, "Il [[municipio]] ha, per fortuna, pagato.", giunta, "La giunta ha, per fortuna, pagato."]
  - id: fixed-pair
    why: The first word of "dado que" or "justo antes" agrees with nothing.
    patterns: ["_=ADJ:opens-pair"]
    examples:
      - [es, "Canceló el [[encuentro]] dado que llovía.", reunión, "Canceló la reunión dado que llovía."]
      - [it, "Annullò l'[[incontro]] dato che pioveva.", riunione, "Annullò la riunione dato che pioveva."]
  - id: possible-particle
    why: Before a phrase, "solo" or Italian "lungo" may be an adverb or a preposition.
    choose: never
    patterns:
      - head=NOUN _=ADJ&<particle> PREP|DET|NUM|NOUN
      - verb=VERB|ADJ:copula _=ADJ&<particle> PREP|DET|NUM
    unless: ["<amount>|<interrogative> FINITE _"]
    examples:
      - [es, "El [[reglamento]] está solo en español.", norma, unsure]
      - [it, "C'è un [[sentiero]] lungo il fiume.", strada, unsure]
  - id: before-noun
    why: An adjective agrees with the noun that it stands before.
    patterns: ["_=ADJ:before-noun head=NOUN", "_=ADJ:before-noun <run>* ADJ head=NOUN"]
    examples:
      - [it, "Affittasi ampio [[locale]] arredato in zona stazione.", stanza,
         "Affittasi ampia stanza arredata in zona stazione."]
      - [es, "La lonja recibe a diario pequeñas [[naves]] portuguesas cargadas de sardina.", barcos,
         "La lonja recibe a diario pequeños barcos portugueses cargados de sardina."]
  - id: absolute-participle
    why: A participle makes a clause with the noun after it, as in "una vez terminada la reunión".
    patterns:
      - COMMA|EDGE|LINK|<time> ADV* _=ADJ:participle <determined> head=NOUN&!<time>
    examples:
      - [es, "Una vez terminada la [[asamblea]], todos salieron.", encuentro,
         "Una vez terminado el encuentro, todos salieron."]
      - [ca, "Acabada la [[contesa]], els soldats van tornar a casa.", combat,
         "Acabat el combat, els soldats van tornar a casa."]
  - id: predicate-before-verb
    why: In a question or an exclamation the adjective comes first, as in "¡Qué bonita es la casa!".
    patterns:
      - EDGE DET|PRON|ADV|PREP|NONFINITE* _=ADJ ADV* FINITE:copula <determined> head=NOUN
      - EDGE|COMMA _=ADJ NONFINITE:copula:gerund <determined> head=NOUN
      - EDGE <amount>|<interrogative> FINITE:copula _=ADJ <determined> head=NOUN
      - PREP ADV* _=ADJ <that> FINITE:copula <determined> head=NOUN
    examples:
      - [es, "¡Qué bonita es esta [[localidad]]!", pueblo, "¡Qué bonito es este pueblo!"]
  - id: object-predicate
    why: After "leave" or "consider" an adjective is said of the object, as in "dejó abierta la puerta".
    patterns:
      - VERB|ADJ:object-copula <run>* _=ADJ <run>* <determined> head=NOUN&!<time>
      - VERB|ADJ PREP _=ADJ <determined> head=NOUN&!<time>
      - head=LINK&<that> <lead> NOUN|PRON|DET <nominal>* VERB:auxiliary* VERB|ADJ:object-copula ADV* _=ADJ
      - head=CLITIC&<object-pronoun> VERB|ADJ:auxiliary* VERB|ADJ:!be:!have ADV* PREP? _=ADJ
    examples:
      - [es, "El juez declaró nulo el [[convenio]].", alianza, "El juez declaró nula la alianza."]
      - [es, "Es una [[norma]] que la ministra considera injusta.", reglamento,
         "Es un reglamento que la ministra considera injusto."]
  - id: impersonal-predicate
    why: The adjective is said of the clause after it, as in "es necesario que vengan", but not in "es tan alto que".
    patterns:
      - VERB|ADJ:copula <insertion>* _=ADJ:default ADV* <that>
      - VERB|ADJ:copula <insertion>* _=ADJ:default:!participle ADV* NONFINITE:infinitive
      - PREP DET? LINK <reflexive> VERB:be _=ADJ:default !DET
      - <neuter> ADV* _=ADJ:default !<that>
    unless: ["<degree> _ <that>"]
    examples:
      - [it, "Ieri c'è stato un [[vertice]] nel quale si è parlato di scuola.", riunione,
         "Ieri c'è stata una riunione nella quale si è parlato di scuola."]
  - id: predicate
    why: After a copula an adjective agrees with the subject.
    patterns:
      - verb=VERB:copula <insertion>* _=ADJ
      - VERB <insertion>* verb=ADJ:copula <insertion>* _=ADJ
      - verb=VERB|ADJ:be <insertion>* <adjunct> _=ADJ:participle
      - verb=VERB|ADJ:state <to> PRON|DET <degree>+ _=ADJ
    examples:
      - [es, "Este [[recinto]] es pequeño.", aula, "Esta aula es pequeña."]
      - [ca, "L'[[indret]] on viu és humit.", zona, "La zona on viu és humida."]
  - id: after-determiner
    why: An adjective agrees with a word that stands for its noun, as in "la anterior" and "la más cara".
    patterns: ["head=DET|PRON ADV* _=ADJ"]
    unless: ["PREP PRON _", "PREP DET&!<article>&!<demonstrative> _"]
    examples:
      - [it, "La sua [[dimora]] è quella più antica.", palazzo, "Il suo palazzo è quello più antico."]
      - [ca, "Aquesta [[actuació]] és la més cara de totes.", projecte, "Aquest projecte és el més car de tots."]
  - id: feeling-after-place
    why: In "salió de la casa asustada" the feeling may be the subject's.
    choose: never
    patterns: ["VERB|ADJ:verb ADV* PREP DET&!<partitive> <inner>* head=NOUN:!person ADV* _=ADJ:feeling"]
    examples:
      - [es, "María salió de la [[vivienda]] asustada.", piso, unsure]
  - id: after-material
    why: In "un bidón de combustible vacío" and "una taza de vino tinto" only the meaning tells whose the adjective is.
    choose: only
    patterns:
      - DET <inner>* head=NOUN <of> NOUN:material ADV* _=ADJ:!classifying
      - DET <inner>* NOUN <of> head=NOUN:material ADV* _=ADJ:!classifying
    examples:
      - [es, "Un muro de [[granito]] muy alto rodea el convento.", piedra, unsure]
      - [ca, "La cassola de [[terrissa]] vella fa l'arròs més bo.", fang, unsure]
  - id: after-classifier
    why: A noun without an article only says what kind, so a participle after it may be the first noun's.
    choose: only
    patterns:
      - head=NOUN <modifier>* PREP NOUN&!<time> ADV* _=ADJ:participle
      - NOUN <modifier>* PREP head=NOUN&!NAME&!<time> ADV* _=ADJ:participle
    examples:
      - [es, "Es una [[alternativa]] de diversión dirigida a empresas.", plan, unsure]
  - id: disputed-participle
    why: The nearest noun suits a participle, but the parser gives it to an earlier one that suits it too.
    choose: only
    patterns:
      - head=NOUN:its-head <nominal>* NOUN&!NAME:agrees <modifier>* _=ADJ:participle
      - NOUN:its-head:agrees <nominal>* head=NOUN&!NAME <modifier>* _=ADJ:participle
    unless: ["NOUN:its-head <run>* _"]
    examples:
      - [es, "Visitamos la [[sede]] de la empresa construida en 1990.", edificio, unsure]
  - id: after-noun
    why: An adjective agrees with the noun that it follows.
    patterns:
      - head=NOUN&!NAME <modifier>* _=ADJ
      - head=NOUN&!NAME <modifier>* COMMA? COORD|ADV ADV* _=ADJ <joiner>|<that> ADV* ADJ
    examples:
      - [es, "Sirva la carne con un [[aderezo]] ni muy espeso ni muy salado.", salsa,
         "Sirva la carne con una salsa ni muy espesa ni muy salada."]
  - id: joined
    why: Joined adjectives agree with the same noun, as in "larga y costosa" and "rica en agua, aunque fría".
    patterns:
      - head=ADJ <insertion>* COMMA? <joiner>? <insertion>* _=ADJ
      - head=ADJ ADV* <adjunct>+ COMMA? COORD <insertion>* _=ADJ
      - head=ADJ:participle <of>|<by> _=ADJ
      - NOUN head=DET COORD ADV* _=ADJ
    unless: ["COMMA COORD <determined> NOUN <modifier>* COMMA ADV* _ EDGE"]
    examples:
      - [ca, "Va ser un [[acudit]] boig però oportú.", idea, "Va ser una idea boja però oportuna."]
      - [es, "Se vende [[vivienda]] reformada y luminosa.", piso, "Se vende piso reformado y luminoso."]
  - id: feeling
    why: After a comma a feeling is a person's, as in "La alcaldesa presentó la ley, convencida de su éxito".
    patterns: ["head=NOUN:person ANY* COMMA ADV* _=ADJ:feeling"]
    examples:
      - [es, "La alcaldesa presentó la [[iniciativa]], convencida de su éxito.", plan,
         "La alcaldesa presentó el plan, convencida de su éxito."]
      - [it, "La sindaca ha presentato l'[[iniziativa]], convinta del successo.", piano,
         "La sindaca ha presentato il piano, convinta del successo."]
  - id: after-comma
    why: A comma parts an adjective from every noun before it alike, as in "el rostro del hombre, pálido, …".
    choose: only
    patterns:
      - head=NOUN <nominal>* COMMA ADV* _=ADJ
      - head=NOUN <nominal>* COMMA <nominal>+ COMMA ADV* _=ADJ
    examples:
      - [ca, "El [[mur]], construït el 1920, va ser enderrocat ahir.", paret,
         "La paret, construïda el 1920, va ser enderrocada ahir."]
  - id: one-each
    why: Singular adjectives may share out a plural, as in "los gobiernos español y francés".
    choose: only
    shares: gender
    patterns:
      - head=NOUN:plural _=ADJ:!plural:!participle COORD ADJ|NOUN:adjective:!plural
      - head=NOUN:agrees <nominal>* NOUN:plural _=ADJ:!plural:!participle COORD ADJ|NOUN:adjective:!plural
    examples:
      - [es, "Los [[reglamentos]] español y francés difieren.", normas, "Las normas española y francesa difieren."]
  - id: after-phrases
    why: Other phrases may part an adjective from its noun, as in "la casa de mis padres situada junto al río".
    choose: parser
    patterns:
      - head=NOUN <nominal>* BRACKET? ADV* _=ADJ
      - head=NOUN <nominal>* ASIDE <nominal>* COMMA? ADV* _=ADJ
      - head=NOUN <modifier>* COMMA? ADV* LINK&!<relative> ADV* _=ADJ
      - head=DET <which> COMMA _=ADJ
    unless: ["PREP|COORD ADV* _"]
    examples:
      - [it, "I [[compensi]] a lui attribuiti sono alti.", somme, "Le somme a lui attribuite sono alte."]
  - id: named-object
    why: '"Calificó la ley de injusta" says it of the object.'
    patterns: ["VERB <determined> head=NOUN PREP _=ADJ"]
    examples:
      - [es, "El juez calificó la [[demanda]] de absurda.", recurso, "El juez calificó el recurso de absurdo."]
  - id: subject-or-object
    why: Between a verb and a noun an adjective may be said of either party, as in "le envío adjunta la factura".
    choose: only
    patterns:
      - VERB:!have ADV* _=ADJ:!default <determined> head=NOUN&!<time>
      - verb=VERB:!have ADV* _=ADJ:!default <determined> NOUN&!<time>
    examples:
      - [es, "Le envío adjunta la [[factura]].", recibo, unsure]
  - id: secondary-predicate
    why: After any verb an adjective can be said of the subject, as in "se quedaron solas" and "se dio por cerrada".
    patterns:
      - verb=VERB:!have ADV* _=ADJ:!default|participle
      - <reflexive> verb=VERB PREP _=ADJ
      - VERB:have ADV* verb=ADJ ADV* _=ADJ:!default
    examples:
      - [it, "La [[convalescenza]] si annuncia lunga e faticosa.", recupero,
         "Il recupero si annuncia lungo e faticoso."]
      - [es, "La [[pasarela]] sobre las vías lleva cerrada desde octubre.", puente,
         "El puente sobre las vías lleva cerrado desde octubre."]
  - id: opening-participle
    why: An adjective that opens a clause agrees with its subject, as in "Situada junto al río, la casa…".
    patterns:
      - EDGE|LINK ADV* _=ADJ <verbless>* COMMA <lead> head=NOUN:may-be-subject
    examples:
      - [es, "Situada junto al río, la [[vivienda]] tiene tres plantas.", edificio,
         "Situado junto al río, el edificio tiene tres plantas."]
      - [it, "Approvato in fretta, il [[decreto]] contiene diversi errori.", legge,
         "Approvata in fretta, la legge contiene diversi errori."]
  - id: invariable-use
    why: A masculine singular after a verb or a preposition is an adverb or a noun, as in "hablar claro" and "de nuevo".
    patterns: ["VERB:!copula ADV* _=ADJ:default", "PREP|<neuter> <amount>? ADV* _=ADJ:default"]
    examples:
      - [es, "Es un [[filme]] rodado en blanco y negro.", película, "Es una película rodada en blanco y negro."]
  - id: unexplained
    why: No rule accounts for the word, so it may agree with any noun before it, or with a subject after it.
    choose: never
    patterns:
      - head=NOUN <verbless>* _=ADJ
      - head=NOUN:!after-preposition <nearby> _=ADJ
      - head=NOUN <nearby> _=ADJ:!default:predicative
      - _=ADJ <verbless>* head=NOUN:!after-preposition
      - _=ADJ <adjunct> head=NOUN
    examples:
      - [it, "Non si può vendere, decorso un [[anno]] dalla firma.", stagione, unsure]
  - id: stray
    why: An adjective that still has no noun shows that the sentence was misread, so it may agree with any.
    choose: never
    patterns:
      - head=NOUN&!NAME <verbless>* <clause>? <clause>? _=ADJ:!default
      - head=NOUN&!NAME <verbless>* FINITE <verb-group>* _=ADJ:predicative:!usual-noun
    unless: ["COORD <preverbal>* FINITE <verb-group>* _:default"]
    examples:
      - [es, "Hablan de la [[norma]] que critican, pero casi nunca leída.", reglamento, unsure]
  - id: possible-adjective
    why: The tagger's noun stands where an adjective would, and can be one.
    choose: never
    patterns:
      - head=NOUN ADJ|ADV* _=NOUN&!NAME:gendered:adjective|two-genders|!known:!person !NOUN|ADJ
      - DET <inner>* head=NOUN <modifier>* COMMA _=NOUN&!NAME:gendered:adjective:!person COMMA
      - head=NOUN <run>* ADJ COORD|COMMA ADV* _=NOUN&!NAME:gendered:adjective:!person !NOUN|ADJ
      - verb=VERB|ADJ:copula ADV* _=NOUN&!NAME:gendered:!default:adjective:!person !NOUN|ADJ|<of>
      - verb=VERB|ADJ:be ADV* _=NOUN&!NAME:participle:!default
      - VERB _=NOUN&!NAME:gendered:adjective:!person head=NOUN&!NAME
      - head=NOUN <run>* ADJ:participle COORD _=NOUN&!NAME:participle ADJ
      - head=NOUN <nominal>* COMMA? PREP DET? LINK NUM _=NOUN&!NAME:gendered:adjective !NOUN|ADJ
      - head=NOUN <run>* ADJ BRACKETS COORD _=NOUN&!NAME:gendered:adjective:!usual-noun
      - head=NOUN <nearby> VERB|ADJ PREP? _=NOUN&!NAME:gendered:adjective:!noun:!default !NOUN|ADJ
      - head=NOUN <nearby> ADV <of> _=NOUN&!NAME:gendered:adjective:!usual-noun:!default COMMA
    examples:
      - [ca, "Els [[queixals]] del nen han sortit torts.", dents, unsure]
      - [it, "Hanno ritirato dei [[balocchi]] importati e risultati tossici.", bambole, unsure]

subjects:
  - id: parsed-subject
    why: Word order cannot tell a subject from an object, so the parser is asked first, as in "la casa que compró Juan".
    patterns:
      - head=NOUN:its-subject:!after-preposition ANY* _=VERB|ADJ
      - _=VERB|ADJ ANY* head=NOUN:its-subject:!after-preposition
    examples:
      - [es, "Ayer llegó la [[muchedumbre]].", vecinos, "Ayer llegaron los vecinos."]
  - id: after-auxiliary-verb
    why: A verb group has one subject, as in "puede haber sido vendida" and "decidió quedarse".
    patterns:
      - verb=VERB|ADJ:auxiliary <insertion>* PREP|<that>? _=NONFINITE|ADJ
      - verb=VERB ADV* PREP? _=NONFINITE
    examples:
      - [ca, "Ha quedat suspès l'[[aplec]] de comerciants.", reunió, "Ha quedat suspesa la reunió de comerciants."]
      - [es, "Son muchos los [[talleres]] que han quedado vacíos en el polígono.", fábricas,
         "Son muchas las fábricas que han quedado vacías en el polígono."]
  - id: speaker
    why: The subject of a verb in the first or second person is in no noun.
    patterns: ["_=FINITE:!third-person"]
    examples:
      - [es, "Terminó la [[jornada]] y estoy cansada.", día, "Terminó el día y estoy cansada."]
  - id: subject-before
    why: The subject is a noun phrase without a preposition, between the start of the clause and the verb.
    choose: parser
    patterns:
      - <clause-start> <verbless>* head=NOUN|PRON|DET:may-be-subject:!after-verb <verbless>* _=FINITE
    unless: ["COORD <preverbal>* _"]
    examples:
      - [ca, "Dos dels tres [[habitatges]] ja estan venuts.", cases, "Dues de les tres cases ja estan venudes."]
      - [es, "Hay tres [[alternativas]] y ninguna es barata.", planes, "Hay tres planes y ninguno es barato."]
  - id: infinitive-as-subject
    why: An infinitive that opens the clause is its subject, as in "cerrar la línea fue una equivocación".
    patterns: ["LINK|EDGE ADV* NONFINITE:infinitive <nominal>* _=FINITE"]
    examples:
      - [es, "El [[consistorio]] admite que talar los pinos fue precipitado.", junta,
         "La junta admite que talar los pinos fue precipitado."]
  - id: relative-subject
    why: A relative without a preposition is the subject of its clause.
    patterns: ["head=LINK&<that>|<which>:!parsed-object <preverbal>* <adjunct>? <preverbal>* _=FINITE"]
    unless: ["PREP DET? LINK <verbless>* _"]
    examples:
      - [it, "Le [[persone]] che vivono qui sono stanche.", gente, "La gente che vive qui è stanca."]
      - [ca, "Les [[persones]] que viuen aquí estan cansades.", gent, "La gent que viu aquí està cansada."]
  - id: subject-before-relative
    why: A relative clause may part the subject from its verb, as in "la senda que sube al monte es larga".
    choose: parser
    patterns:
      - <clause-start> <verbless>* head=NOUN|PRON|DET:may-be-subject:!after-verb <verbless>* <relative-clause>+ _=FINITE
    unless: ["COORD <preverbal>* _"]
    examples:
      - [it, "Oggi la [[missiva]] che aspettava la nonna risulta smarrita.", messaggio,
         "Oggi il messaggio che aspettava la nonna risulta smarrito."]
  - id: counted-subject
    why: The verb may agree with what is counted, as in "la mayoría de las casas son viejas".
    patterns: ["<share>|NUM <of> <lead> head=NOUN:plural <verbless>* _=FINITE"]
    examples:
      - [es, "La mayoría de las [[viviendas]] están vacías.", pisos, "La mayoría de los pisos están vacíos."]
  - id: subject-after
    why: A passive or a copula may come before its subject, as in "fue aprobada la ley".
    patterns:
      - _=VERB:copula <insertion>* ADJ <run>* <determined> head=NOUN&!<time>
      - _=VERB:auxiliary <verb-group>* VERB|ADJ:copula <insertion>* ADJ <run>* <determined> head=NOUN&!<time>
      - _=VERB:copula <verb-group>* ADJ:participle head=<partitive> <of>
      - _=VERB:copula <verb-group>* ADJ:participle NUM* ADJ* head=NOUN&!<time>:plural
    examples:
      - [ca, "Ha quedat suspès l'[[aplec]] de comerciants.", reunió, "Ha quedat suspesa la reunió de comerciants."]
      - [it, "È stato un buon [[espediente]] per risparmiare acqua.", idea,
         "È stata una buona idea per risparmiare acqua."]
  - id: time-as-subject
    why: A noun of time is the subject where nothing else is.
    patterns: ["<clause-start> <lead> head=NOUN&<time> <nominal>* <relative-clause>? _=FINITE:copula|auxiliary"]
    examples:
      - [it, "Ho molta [[sicurezza]] e l'ora della gara è ottima.", coraggio,
         "Ho molto coraggio e l'ora della gara è ottima."]
      - [es, "Abrió la [[puerta]] y la noche estaba fría.", portal, "Abrió el portal y la noche estaba fría."]
  - id: joined-verb
    why: A verb without a subject has that of the verb to which it is joined.
    patterns: ["verb=FINITE <verbless>* COORD <preverbal>* _=FINITE"]
    examples:
      - [es, "La [[vivienda]] tiene una terraza y está reformada.", piso, "El piso tiene una terraza y está reformado."]
  - id: distant-subject-after
    why: An adjunct may come before the subject, as in "fue abierta en Madrid la sede".
    patterns:
      - _=VERB:copula <verb-group>* ADJ <adjunct>+ <determined> head=NOUN&!<time>:may-be-subject:!starts-clause
    examples:
      - [ca, "Ahir va quedar tancada al trànsit la [[via]] principal.", carrer,
         "Ahir va quedar tancat al trànsit el carrer principal."]
  - id: subject-of-feeling
    why: A feeling is a person's, as in "La ministra defendió la ley y dijo que está satisfecha".
    patterns: ["head=NOUN:person:may-be-subject ANY* _=VERB ADV* ADJ:feeling"]
    examples:
      - [es, "La ministra defendió la [[normativa]] y dijo que está satisfecha.", reglamento,
         "La ministra defendió el reglamento y dijo que está satisfecha."]
  - id: understood-subject
    why: A copula without a subject speaks of an earlier noun, as in "Saque el pan cuando esté frío".
    choose: only
    patterns: ["head=NOUN&!<time>:!after-preposition ANY* _=VERB:copula|auxiliary <verb-group>* ADJ"]
    examples:
      - [ca, "Traieu la coca de la [[llauna]] quan sigui freda.", motlle, "Traieu la coca del motlle quan sigui freda."]
      - [es, "El museo recuperó doce [[lienzos]], tres de los cuales estaban dañados.", obras,
         "El museo recuperó doce obras, tres de las cuales estaban dañadas."]
  - id: earlier-subject
    why: Any other verb without a subject goes on with that of an earlier one.
    patterns: ["verb=FINITE ANY* _=VERB"]
    examples:
      - [es, "La [[muchedumbre]] gritaba porque tenía hambre.", vecinos, "Los vecinos gritaban porque tenían hambre."]
