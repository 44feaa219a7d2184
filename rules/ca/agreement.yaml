# The words by which agreement finds its way through a sentence.
# Verbs, as infinitives. After a copula an adjective agrees with the subject.
copulas: [ser, ésser, estar, quedar, resultar, semblar, romandre, restar, seguir, continuar, tornar, fer, trobar,
  veure, sentir, mostrar, mantenir, considerar, acabar, sortir, esdevenir, venir, aparèixer, arribar, néixer, posar]
# The copulas that take no object, so that a bare word after them is likely to be an adjective.
states: [estar, semblar, quedar, resultar, romandre, restar, seguir, continuar, esdevenir]
# The verb "to be" of passives, and the verb "to have" of compound tenses.
be: ser
have: haver
# Verbs that lead on to another verb, and may carry its pronouns.
auxiliaries: [haver, ser, ésser, estar, anar, poder, deure, soler, voler, seguir, continuar, començar, acabar, tornar,
  arribar, deixar, semblar]
# Verbs after which an adjective agrees with the object.
object_copulas: [deixar, mantenir, considerar, fer, tenir, declarar, portar, trobar, jutjar, creure]
# Verbs after which the noun that follows an infinitive may be its subject.
causatives: [fer, deixar]
coordinators: [i, o, ni, però, sinó]
subordinators: [que, si, quan, perquè, mentre, com, on]
# The plain relative, and those that follow an article.
relative: que
article_relatives: [qual, quals, que]
# Other words that open a relative clause.
other_relatives: [on, qui, què]
# Words that open a question, after the preposition that its verb governs.
interrogatives: [què, qui]
# Adverbs that the tagger may take for something else, and adverbs of several words.
adverbs: [no, molt, més, menys, tan, ben, bastant, força, massa, prou, gaire, gens, poc, gairebé, quasi, ja, encara,
  sempre, mai, també, tampoc, bé, mal, només, així, ara, avui, ahir, aquí, sovint, sobretot, pas, a vegades,
  de vegades, de nou, en part, en gran part, del tot, cada cop més, cada vegada més, una mica, per fi, sens dubte,
  en general, de sobte, per exemple, de debò, de seguida, fins i tot, a poc a poc, de mica en mica, a fons, de ple,
  de bon grat, de pressa, des de fa anys, des de fa mesos, des de fa temps, des de fa dècades, des de fa setmanes,
  des de sempre, per tant, fins ara, fins llavors, fins aleshores, un xic]
# Adjectives that before a phrase may be an adverb or a preposition.
particles: [llevat]
# Pairs whose first word looks like an adjective and agrees with nothing.
pairs: [atès que, vist que, donat que, posat que, just abans, just després, just quan, just on, just davant,
  just darrere]
# The adverbs that grade an adjective.
degrees: [molt, tan, més, menys, ben, força, massa, prou, poc, gaire, bastant]
# Adjectives that have a degree of their own.
comparatives: "^(millor|pitjor|major)s?$"
superlatives: "íssim(a|s|es)?$|^(òptim|pèssim)(a|s|es)?$"
adverb_ending: ment
# Adjectives that stand before the noun in a substitute of several words.
prenominal: [gran, bon, bo, mal, petit, nou, vell, primer, darrer, últim, alt, baix, millor, pitjor, major, menor,
  llarg, breu, fort, altre]
# Singulars that pick one of several by its rank or place.
ranks: [primer, primera, segon, segona, tercer, tercera, últim, última, darrer, darrera, major, menor, millor, pitjor,
  anterior, següent]
# Adjectives that never stand before their noun.
postnominal: [agrícola, blau, econòmic, elèctric, escolar, estatal, físic, groc, industrial, laboral, legal, local,
  marítim, mèdic, mensual, militar, municipal, nacional, polític, públic, quadrat, religiós, rodó, rural, sanitari,
  social, urbà, vermell]
# Adjectives that end like this mostly say what kind, and cling to the nearest noun.
classifying: "^(?!(ant|bon|r|x)i(c|cs|ca|ga|ques|gues)$).*(ics?|ica|iques|aris?|ària|àries|ius?|iva|ives|oris?|òria|òries)$"
# A word that ends like this can be an adjective, though the dictionary may not say so.
adjective_endings: "(ar|or|er|stre|üe|al|il|ç|[ae]nt|ista|clau|gran|breu|greu|lleu|suau|ble|ànime|ícol[ae])s?$"
# So can a rare word with one form for both genders, unless it ends like this.
noun_endings: "(ió|ions?|tat|tud|atge|isme|ment)s?$"
# Singulars for many people or things: a plural can take their place.
collective: [alumnat, professorat, clergat, electorat, veïnat, personal, plantilla, ciutadania, població, gent, públic,
  multitud, gentada, jovent, joventut, infància, canalla, mainada, clientela, afició, tripulació, audiència, humanitat,
  noblesa, burgesia, pagesia, família, parella, grup, mobiliari, vestuari, temari, legislació, normativa, documentació,
  maquinària, fauna, flora, vegetació, equipatge, indumentària, armament, host, tropa, onatge, brancatge, fullatge,
  plomatge, arbrat, bestiar, instrumental, utillatge, vocabulari]
# Adjectives that, after a comma, are said of a person sooner than of a nearer thing.
feelings: [acompanyat, agraït, amoïnat, cansat, confiat, conscient, content, convençut, decebut, decidit, desitjós,
  disposat, emocionat, encantat, enfadat, entusiasmat, espantat, fart, il·lusionat, indignat, molest, nerviós,
  obligat, orgullós, preocupat, satisfet, segur, sorprès, temorós]
# What things are made of or filled with. Words that are like these count too.
materials: [fusta, pedra, ferro, llana, cuir, seda, vidre, fang, ceràmica, paper, farina, blat, vi, oli, gasolina,
  sorra, llenya, roba, tabac, roure, noguera, marbre, pinso, bestiar, cabrum]
# Nouns for people whose gender says nothing about the person.
epicene: [persona, víctima, criatura, personatge, individu, ésser, nadó, infant, figura, estrella, autoritat, membre,
  subjecte]
# Subject pronouns, with their gender where they show one.
subjects: {ell: m, ella: f, ells: m, elles: f}
# Those that can stand for a thing after a preposition.
thing_objects: [ell, ella, ells, elles]
examples:
  - ["Va signar un [[xec]].", ordre de pagament, "Va signar una ordre de pagament."]
  - ["La [[sendera]] que puja al cim és llarga i estreta.", camí, "El camí que puja al cim és llarg i estret."]
  - ["El [[domicili]] ha estat venut.", casa, "La casa ha estat venuda."]
  - ["Ajuda les persones [[invidents]].", persones cecs, "Ajuda les persones cegues."]
