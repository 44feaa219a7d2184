"""The tests that a pattern may ask of a word, as in `NOUN:person`. docs/repair.md lists them."""

from collections.abc import Callable
from functools import lru_cache

from safelex.languages.parser import get_parser
from safelex.morphology import PartOfSpeech, Tense
from safelex.syntax.grammar import MASCULINE_SINGULAR, Grammar
from safelex.syntax.sentence import Sentence
from safelex.syntax.words import can_be_adjective, changes_gender, is_usual_noun

Predicate = Callable[[Sentence, int], object]

# The tagger knows the function words that are at least this frequent.
_COMMON = 4.2
# The least cosine at which a word counts as being like a listed one.
_ALIKE = 0.55


def _can_be(part: PartOfSpeech) -> Predicate:
    return lambda sentence, i: part in sentence.grammar.morphology.parts_of_speech(sentence[i].text)


def _only(part: PartOfSpeech) -> Predicate:
    return lambda sentence, i: sentence.grammar.morphology.parts_of_speech(sentence[i].text).only(part)


def _has_tense(tense: Tense) -> Predicate:
    return _of_word(lambda word, grammar: any(form.tense == tense for form in grammar.verb_forms(word)))


def _of_word(test: Callable[[str, Grammar], object]) -> Predicate:
    return lambda sentence, i: test(sentence[i].text, sentence.grammar)


def _verb_in(lemmas: Callable[[Grammar], frozenset[str]]) -> Predicate:
    return lambda sentence, i: sentence.is_verb(i, lemmas(sentence.grammar))


def _filed_as_verb(word: str, grammar: Grammar) -> bool | None:
    """Whether the word's one lemma looks like an infinitive. It is far quicker than reading the word's forms."""
    lemma = grammar.dictionary.lemma(word)
    return lemma.endswith(grammar.morphology.infinitive_endings) if lemma else None


def _is_mistagged(sentence: Sentence, i: int) -> bool:
    """Whether the dictionary has the word, but not as its present kind."""
    unit, grammar = sentence[i], sentence.grammar
    closed = unit.text in grammar.function_words or grammar.dictionary.zipf(unit.text) > _COMMON
    if closed and unit.kind in ("adverb", "pronoun", "determiner"):
        return False
    if unit.kind == "verb" and _filed_as_verb(unit.text, grammar):
        return False
    can_be = grammar.morphology.parts_of_speech(unit.text)
    return bool(can_be) and not (
        (unit.kind == "adjective" or unit.kind == "adverb" or unit.kind == "verb") and unit.kind in can_be
    )


def _is_third_person(word: str, grammar: Grammar) -> bool:
    forms = grammar.verb_forms(word)
    return not forms or any(form.person == 3 for form in forms)


@lru_cache(maxsize=2000)
def _is_material(word: str, grammar: Grammar) -> bool:
    materials = grammar.agreement.materials
    return word in materials or get_parser(grammar.language).nearest(word, materials, _ALIKE) is not None


def _governs_next(sentence: Sentence, i: int) -> bool:
    return sentence.word(i + 1) in (sentence.grammar.markers(sentence[i].text) or ())


PREDICATES: dict[str, Predicate] = {
    # What the dictionary allows.
    "noun": _can_be("noun"),
    "adjective": _can_be("adjective"),
    "verb": _can_be("verb"),
    "adverb": _can_be("adverb"),
    "only-noun": _only("noun"),
    "only-verb": _of_word(
        lambda word, grammar: (
            _filed_as_verb(word, grammar) is not False and grammar.morphology.parts_of_speech(word).only("verb")
        )
    ),
    "known": _of_word(lambda word, grammar: grammar.morphology.parts_of_speech(word)),
    "mistagged": _is_mistagged,
    "adjectival": _of_word(can_be_adjective),
    "two-genders": _of_word(lambda word, grammar: changes_gender(word, grammar, perhaps=True)),
    "lower-case-lemma": _of_word(lambda word, grammar: (grammar.dictionary.lemma(word) or "").islower()),
    # Forms.
    "participle": Sentence.is_participle,
    "infinitive": _of_word(
        lambda word, grammar: grammar.morphology.is_infinitive(grammar.morphology.split_enclitics(word)[0])
    ),
    "gerund": _has_tense("gerund"),
    "preterite": _has_tense("preterite"),
    "conjugated": _of_word(lambda word, grammar: any(form.finite for form in grammar.verb_forms(word))),
    "third-person": _of_word(_is_third_person),
    "gendered": _of_word(lambda word, grammar: len(grammar.readings(word)) == 1),
    "default": lambda sentence, i: MASCULINE_SINGULAR in sentence.features(i),
    "masculine": lambda sentence, i: sentence.features(i)[0].gender == "m",
    "plural": lambda sentence, i: any(features.number == "pl" for features in sentence.features(i)),
    "contracted": lambda sentence, i: sentence[i - 1].start == sentence[i].start and sentence[i - 1].text,
    # The lists in rules/<lang>/.
    "be": _verb_in(lambda grammar: frozenset({grammar.agreement.be})),
    "have": _verb_in(lambda grammar: frozenset({grammar.agreement.have})),
    "copula": _verb_in(lambda grammar: grammar.agreement.copulas),
    "state": _verb_in(lambda grammar: grammar.agreement.states),
    "auxiliary": _verb_in(lambda grammar: grammar.agreement.auxiliaries),
    "object-copula": _verb_in(lambda grammar: grammar.agreement.object_copulas),
    "causative": _verb_in(lambda grammar: grammar.agreement.causatives),
    "neuter-host": _verb_in(lambda grammar: grammar.clitics.neuter_hosts),
    "dative": _verb_in(lambda grammar: grammar.government.dative),
    "listed-verb": _of_word(lambda word, grammar: not grammar.lemmas(word).isdisjoint(grammar.verbs)),
    "listed-noun": _of_word(lambda word, grammar: grammar.morphology.is_listed_noun(word)),
    "usual-noun": _of_word(is_usual_noun),
    "prenominal": _of_word(lambda word, grammar: grammar.is_adjective_in(word, grammar.agreement.prenominal)),
    "feeling": _of_word(lambda word, grammar: grammar.is_adjective_in(word, grammar.agreement.feelings)),
    "classifying": _of_word(lambda word, grammar: grammar.agreement.classifying.search(word)),
    "material": _of_word(_is_material),
    "person": _of_word(lambda word, grammar: grammar.is_person(word)),
    "thing": _of_word(lambda word, grammar: grammar.is_thing(word)),
    "opens-pair": lambda sentence, i: f"{sentence[i].text} {sentence.word(i + 1)}" in sentence.grammar.agreement.pairs,
    "governs-next": _governs_next,
    # What the tagger and the parser said.
    "parsed-subject": lambda sentence, i: sentence[i].parsed_as_subject,
    "parsed-object": lambda sentence, i: (token := sentence[i].token) and token.dep == "obj",
    "parsed-conjunct": lambda sentence, i: sentence.head(i) == sentence.skip(i - 1, -1, ("adverb",)) - 1,
    "tagged-pronoun": lambda sentence, i: sentence[i].pos == "PRON",
    "tagged-adjective": lambda sentence, i: sentence[i].pos == "ADJ",
    "target": lambda sentence, i: i == sentence.at,
}
