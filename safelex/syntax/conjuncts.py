"""Two joined nouns share their adjectives, which are feminine only if both nouns are: la casa y la nave están rotas."""

from typing import NamedTuple

from safelex.morphology import Gender
from safelex.syntax.sentence import Sentence


class Conjunct(NamedTuple):
    """The gender of the noun that is joined to the target, and the predicates that the two share."""

    gender: Gender
    predicates: list[int]


def joined_subject(sentence: Sentence, start: int) -> Conjunct | None:
    """The pair, if the target, whose phrase begins at `start`, is half of a copula's subject."""
    at = sentence.at
    link = sentence.skip(at + 1, 1, ("adjective", "adverb"))
    if sentence[link].kind == "coordinator":
        other = last = sentence.phrase_head(link + 1)
    elif sentence[start - 1].kind == "coordinator":
        other, last = sentence.skip(start - 2, -1, ("adjective", "adverb")), at
        start = sentence.phrase_start(other)
    else:
        return None
    if (
        other is None
        or last is None
        or sentence[other].kind != "noun"
        or sentence[start - 1].kind in ("preposition", "verb")
    ):
        return None
    verb = sentence.skip(last + 1, 1, ("adjective", "adverb", "clitic"))
    genders = {features.gender for features in sentence.features(other)}
    if not sentence[verb].finite or len(genders) > 1:
        return None
    predicates, copula = [], False
    for i in range(verb, sentence.skip(verb, 1, ("verb", "adjective", "adverb", "coordinator"))):
        shown = sentence.grammar.readings(sentence[i].text) if sentence[i].kind == "adjective" else []
        if copula and len(shown) == 1 and shown[0].number == "pl":
            predicates.append(i)
        copula = copula or sentence.is_verb(i, sentence.grammar.agreement.copulas)
    return Conjunct(genders.pop(), predicates)
