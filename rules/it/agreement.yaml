# The words by which agreement finds its way through a sentence.
# Verbs, as infinitives. After a copula an adjective agrees with the subject.
copulas: [essere, stare, restare, rimanere, risultare, sembrare, parere, apparire, diventare, divenire, venire,
  andare, fare, trovare, sentire, mostrare, mantenere, rivelare, dimostrare, considerare, finire, arrivare, nascere,
  tornare]
# The copulas that take no object, so that a bare word after them is likely to be an adjective.
states: [sembrare, parere, restare, rimanere, risultare, apparire, diventare, divenire]
# The verb "to be" of passives, and the verb "to have" of compound tenses.
be: essere
have: avere
# Verbs that lead on to another verb, and may carry its pronouns.
auxiliaries: [avere, essere, stare, venire, andare, potere, dovere, volere, continuare, cominciare, iniziare,
  sembrare]
# Verbs after which an adjective agrees with the object.
object_copulas: [lasciare, mantenere, considerare, rendere, tenere, ritenere, dichiarare, trovare, giudicare, credere]
# Verbs after which the noun that follows an infinitive may be its subject.
causatives: [fare, lasciare]
coordinators: [e, ed, o, oppure, né, ma, eppure]
subordinators: [che, se, quando, perché, mentre, come, dove, poiché, sebbene, benché, affinché, finché]
# The plain relative, and those that follow an article.
relative: che
article_relatives: [quale, quali]
# Other words that open a relative clause.
other_relatives: [cui, dove]
# Words that open a question, after the preposition that its verb governs.
interrogatives: [che cosa, cosa, chi]
# Adverbs that the tagger may take for something else, and adverbs of several words.
adverbs: [non, molto, più, piú, meno, tanto, così, troppo, poco, assai, piuttosto, abbastanza, quasi, già, ancora,
  sempre, mai, anche, pure, ben, bene, mal, appena, ormai, solo, soltanto, spesso, subito, ora, oggi, ieri, qui, poi,
  ivi, fin troppo, in quanto, però, soprattutto, davvero, a volte, di nuovo, in parte, in gran parte, del tutto, un po', un po, per lo più,
  di solito, in genere, per esempio, ad esempio, di colpo, a lungo, in realtà, a poco a poco, a mano a mano, in fretta,
  di recente, di continuo, di frequente, in corso, in arrivo, in atto, da anni, da mesi, da tempo, da decenni,
  da sempre, di per sé]
# Adjectives that before a phrase may be an adverb or a preposition.
particles: [solo, lungo, salvo]
# Pairs whose first word looks like an adjective and agrees with nothing.
pairs: [dato che, visto che, considerato che, posto che, ammesso che, giusto prima, giusto dopo]
# The adverbs that grade an adjective.
degrees: [molto, così, più, meno, troppo, poco, assai, piuttosto, abbastanza]
# Adjectives that have a degree of their own.
comparatives: "^(miglior|peggior|maggior|minor)[ei]$"
superlatives: "issim[oaie]$|^(ottim|pessim)[oaie]$"
adverb_ending: mente
# Adjectives that stand before the noun in a substitute of several words.
prenominal: [grande, gran, buon, buono, bel, bello, cattivo, brutto, piccolo, nuovo, vecchio, primo, ultimo, alto,
  basso, migliore, peggiore, maggiore, minore, lungo, breve, forte, solo, altro]
# Singulars that pick one of several by its rank or place.
ranks: [primo, prima, secondo, seconda, terzo, terza, ultimo, ultima, maggiore, minore, migliore, peggiore,
  precedente, seguente, successivo, successiva]
# Adjectives that never stand before their noun.
postnominal: [agricolo, azzurro, economico, elettrico, fisico, giallo, industriale, legale, locale, marittimo, medico,
  mensile, militare, nazionale, politico, quadrato, religioso, rosso, rotondo, rurale, sanitario, scolastico, sociale,
  statale, urbano]
# Adjectives that end like this mostly say what kind, and cling to the nearest noun.
classifying: "(ic[oai]|iche|ari[oae]?|iv[oaie]|ori[oae]?|an[oaie])$"
# A word that ends like this can be an adjective, though the dictionary may not say so.
adjective_endings: "(ar|tor|str|ens|es|[ae]nt|al|il|ac|oc|evol)[ei]$|ista$|issim[oaie]$|^(blu|rosa|viola)$"
# So can a rare word with one form for both genders, unless it ends like this.
noun_endings: "(ion|ezz|udin|aggin|ier|am)[ei]$|tà$"
# Singulars for many people or things: a plural can take their place.
collective: [scolaresca, clero, elettorato, vicinato, personale, organico, cittadinanza, popolazione, gente, pubblico,
  folla, gioventù, infanzia, clientela, tifoseria, equipaggio, utenza, umanità, nobiltà, borghesia, manodopera,
  famiglia, coppia, gruppo, mobilio, arredamento, vestiario, abbigliamento, legislazione, normativa, documentazione,
  fauna, flora, vegetazione, bagaglio, truppa, schiera, fogliame, piumaggio, bestiame, vasellame, attrezzatura,
  pollame, scatolame, corte, giuria, magistratura]
# Adjectives that, after a comma, are said of a person sooner than of a nearer thing.
feelings: [accompagnato, arrabbiato, commosso, consapevole, contento, convinto, costretto, deciso, deluso, desideroso,
  disposto, emozionato, fiducioso, fiero, grato, indignato, nervoso, orgoglioso, preoccupato, sicuro, soddisfatto,
  sorpreso, spaventato, stanco, stufo, timoroso]
# What things are made of or filled with. Words that are like these count too.
materials: [legno, pietra, ferro, lana, cuoio, seta, vetro, ceramica, carta, farina, grano, vino, olio, benzina,
  sabbia, legna, tabacco, rovere, parquet, marmo, mangime, bestiame]
# Nouns for people whose gender says nothing about the person.
epicene: [persona, vittima, creatura, personaggio, individuo, essere, figura, stella, autorità, membro, soggetto,
  guida, guardia, spia]
# Subject pronouns, with their gender where they show one.
subjects: {lui: m, lei: f, egli: m, ella: f, esso: m, essa: f, essi: m, esse: f}
# Those that can stand for a thing: as a subject, and after a preposition.
thing_subjects: [esso, essa, essi, esse]
thing_objects: [esso, essa, essi, esse]
examples:
  - ["Partiamo dopo la [[festa]].", fine settimana, "Partiamo dopo il fine settimana."]
  - ["La [[missiva]] è stata spedita ieri.", messaggio, "Il messaggio è stato spedito ieri."]
  - ["È arrivata la [[missiva]].", messaggio, "È arrivato il messaggio."]
