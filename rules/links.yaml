# What each word agrees with, and each verb's subject. For a word, the first rule that finds something decides.
# docs/repair.md explains the notation. Every example fails without its rule.
#
# `head=` captures a word to agree with; if that is no noun, the chain goes on from it. `verb=` captures a verb, and the
# chain goes on from its subject. A capture counts only if the gender and number of the original sentence allow it.
# A rule without a capture says that the word agrees with nothing.

agreement:
  # Determiners.
  - id: determiner-of-noun
    why: A determiner agrees with the noun of its phrase.
    patterns:
      - _=DET <inner>* head=NOUN
      - _=LINK&<determiner> <inner>* head=NOUN
      - _=DET&<before-article> <article> <inner>* head=NOUN
      - _=DET&<before-article> COORD NUM <article> <inner>* head=NOUN
      - _=DET COORD DET <inner>* head=NOUN
      - _=DET&<amount> COORD ADJ+ head=NOUN
      - _=DET <which> head=NOUN:!plural
      - _=DET head=DET:nounless
    examples:
      - [ca, "L'[[indret]] on viu és humit.", zona, "La zona on viu és humida."]
      - [es, "No hay ningún [[indicio]] claro.", señal, "No hay ninguna señal clara."]
      - [es, "Pagó las muchas y graves [[averías]].", daños, "Pagó los muchos y graves daños."]
  - id: numeral
    why: The last word of a number has the noun's gender, as in "treinta y un días".
    shares: gender
    patterns: ["NUM COORD _=DET head=NOUN"]
    examples:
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
      - _=<partitive>&DET <of> head=DET <which>
      - _=DET:nounless <of> NUM* DET NUM head=NOUN
      - _=DET head=<personal>
    examples:
      - [it, "È uno dei [[luoghi]] più belli.", zone, "È una delle zone più belle."]
      - [ca, "És un dels [[indrets]] més bonics del país.", zones, "És una de les zones més boniques del país."]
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
  - id: article-as-predicate
    why: An article after "be" stands for the subject, as in "su casa es la de la esquina" and "es la más cara".
    patterns: ["verb=VERB|ADJ:be ADV* _=DET:nounless", "VERB:be _=<amount> <determined> head=NOUN"]
    unless: ["_ NONFINITE"]
    examples:
      - [es, "Son muchas las [[dolencias]] que causa el tabaco.", males, "Son muchos los males que causa el tabaco."]
      - [ca, "Aquest [[guardó]] és el més antic de les lletres valencianes.", distinció,
         "Aquesta distinció és la més antiga de les lletres valencianes."]
  - id: elided-noun
    why: A determiner without its noun has the gender of an earlier one, as in "más caro que el de Luis".
    shares: gender
    patterns:
      - head=NOUN&!NAME&!<time>:!describes <nearby> _=DET:nounless:!masculine
      - head=NOUN&!NAME&!<time>:!describes <nearby> _=<pointer>:nounless
      - head=NOUN&!NAME&!<time>:!describes <modifier>* <of-phrase>* COORD PREP?
        _=DET&!<partitive>:nounless <of>|ADJ|ADV
      - head=NOUN&!NAME&!<time>:!describes <nearby> ADJ LINK|PREP _=DET&!<partitive>:nounless <of>|ADJ
    unless: ["<to> _=<definite> ADJ", "_=<definite> NUM|OTHER|VERB|CLITIC|PREP&!<of>", "_ <which>"]
    examples:
      - [ca, "Aquesta [[actuació]] és la més cara de totes.", projecte, "Aquest projecte és el més car de tots."]
      - [es, "Hay tres [[alternativas]] y ninguna es barata.", planes, "Hay tres planes y ninguno es barato."]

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
    examples:
      - [it, "Le [[somme]] le abbiamo versate sul conto del notaio.", soldi,
         "I soldi li abbiamo versati sul conto del notaio."]
  - id: object-pronoun
    why: An object pronoun stands for an earlier noun, but not for its own verb's subject.
    choose: only
    patterns:
      - head=NOUN&!NAME&!<time>:!describes:!after-preposition|!masculine <verbless>* FINITE <nearby> _=CLITIC|VERB
      - VERB <verbless>* head=NOUN&!NAME&!<time>:!describes:!antecedent:!after-preposition|!masculine <nearby> _=CLITIC|VERB
      - head=NOUN&!NAME&!<time>:!governed <nominal>* COMMA|LINK&!<relative> _=CLITIC
    examples:
      - [es, "La [[cuantía]] fue considerada excesiva por los vecinos, que la tacharon de abusiva.", importe,
         "El importe fue considerado excesivo por los vecinos, que lo tacharon de abusivo."]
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
    examples:
      - [it, "Ho scritto una [[mail]] e l'ho spedita al professore.", messaggio,
         "Ho scritto un messaggio e l'ho spedito al professore."]
  - id: compound-tense
    why: The participle after "have" agrees with nothing.
    patterns: ["VERB:have COORD? <insertion>* _=ADJ:participle:default"]
    examples:
      - [ca, "Ha quedat suspès l'[[aplec]] de comerciants.", reunió, "Ha quedat suspesa la reunió de comerciants."]
      - [it, "Tutto quel [[frastuono]] ha svegliato gli ospiti.", confusione,
         "Tutta quella confusione ha svegliato gli ospiti."]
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
      - EDGE DET|PRON|ADV* _=ADJ FINITE:copula <determined> head=NOUN
      - EDGE <amount>|<interrogative> FINITE:copula _=ADJ <determined> head=NOUN
      - PREP ADV* _=ADJ <that> FINITE:copula <determined> head=NOUN
    examples:
      - [es, "¡Qué bonita es esta [[localidad]]!", pueblo, "¡Qué bonito es este pueblo!"]
  - id: object-predicate
    why: After "leave" or "consider" an adjective is said of the object, as in "dejó abierta la puerta".
    patterns:
      - VERB|ADJ:object-copula <run>* _=ADJ <run>* <determined> head=NOUN&!<time>
      - VERB|ADJ PREP _=ADJ <determined> head=NOUN&!<time>
      - head=CLITIC&<object-pronoun> VERB|ADJ:auxiliary* VERB|ADJ:!be:!have ADV* PREP? _=ADJ
    examples:
      - [es, "El juez declaró nula la [[resolución]].", acuerdo, "El juez declaró nulo el acuerdo."]
      - [ca, "El jutge va declarar nul·la la [[resolució]].", acord, "El jutge va declarar nul l'acord."]
  - id: impersonal-predicate
    why: The adjective is said of the clause after it, as in "es necesario que vengan", but not in "es tan alto que".
    patterns:
      - VERB|ADJ:copula <insertion>* _=ADJ:default ADV* <that>
      - VERB|ADJ:copula <insertion>* _=ADJ:default:!participle ADV* NONFINITE:infinitive
      - PREP DET? LINK <reflexive> VERB:be _=ADJ:default !DET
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
    choose: parser
    patterns:
      - head=NOUN <of> NOUN&!<time> ADV* _=ADJ:participle
      - NOUN <of> head=NOUN&!<time> ADV* _=ADJ:participle
    examples:
      - [ca, "La companyia de [[dansa]] convidada actuarà després del sopar.", ball,
         "La companyia de ball convidada actuarà després del sopar."]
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
  - id: secondary-predicate
    why: After any verb an adjective can be said of the subject, as in "se quedaron solas" and "se dio por cerrada".
    patterns:
      - verb=VERB ADV* _=ADJ:!default|participle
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
      - [es, "Llegó tarde a la [[urbe]] y estaba vacía.", pueblo, unsure]
      - [it, "Non si può vendere, decorso un [[anno]] dalla firma.", stagione, unsure]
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
