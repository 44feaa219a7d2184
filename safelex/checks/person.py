"""Is the target a person or a group, or said of one? That is what makes *foca* an insult."""

from collections.abc import Callable

from safelex.catalog import Catalog
from safelex.passage import Target
from safelex.syntax.grammar import ANY_FEATURES
from safelex.syntax.links import Link, agreement, chain_start, noun_of, subject
from safelex.syntax.people import names_person
from safelex.syntax.rulebook import head, heads, stands_in
from safelex.syntax.sentence import Sentence
from safelex.syntax.tagging import sentence_of


def is_about_person(target: Target, catalog: Catalog, itself: Callable[[], bool | None] | None = None) -> bool | None:
    """True, False, or None where the sentence does not say. This parses the passage.

    `itself` answers for the target where it is a noun, in place of the lists.
    """
    sentence = sentence_of(target)
    at, kind = sentence.at, sentence[sentence.at].kind
    # A phrase such as "con estrabismo" describes the noun before it.
    if target.tokens[0].pos == "ADP" and len(target.tokens) > 1:
        return _bearer(target, catalog)
    if kind == "verb" or (kind == "adjective" and stands_in(sentence, at, "in-compound-tense")):
        objects = (sentence.index(child) for child in target.head.children if child.dep == "obj")
        return _any(
            *(_noun(sentence, i, catalog) for i in objects if i and sentence[i].kind != "number"),
            _subject(sentence, at, catalog),
        )
    is_noun = kind in ("noun", "pronoun") or stands_in(sentence, at, "stands-for-noun")
    if not is_noun or stands_in(sentence, at, "beside-noun"):
        return _bearer(target, catalog)
    word = target.head.lower
    copula, listed_thing = head(sentence, at, "after-copula"), bool(catalog.things.find([word]))
    if copula is not None and _subject(sentence, copula, catalog) and (itself or not listed_thing):
        return True
    # An adjective with an article mostly names people: "los invidentes".
    certain = target.head.pos in ("NOUN", "PROPN", "PRON") or itself or listed_thing
    counts_group = any(_names_group(sentence[i].text, catalog) for i in heads(sentence, at, "counts"))
    return _any(itself() if itself else _noun(sentence, at, catalog), counts_group, False if certain else None)


def _any(*answers: bool | None) -> bool | None:
    return True if True in answers else None if None in answers else False


def _bearer(target: Target, catalog: Catalog) -> bool | None:
    """Whether the target, as an adjective, is said of a person."""
    sentence = sentence_of(target, "adjective")
    at = sentence.at
    link = agreement(sentence, at) if len(target.tokens) == 1 else None
    if link is None or link.rivals:  # A phrase or a loan shows no gender: personas transgénero.
        link = agreement(sentence, at, ANY_FEATURES)
    # In "el veí és una mica lent" and "Ana es una pintora lenta" the noun only stands between.
    copulas = (head(sentence, i, "after-copula") for i in (at, *(link.nouns if link else ())))
    if any(_subject(sentence, copula, catalog) for copula in copulas if copula is not None):
        return True
    # In "un grupo de vecinos molesto" either noun may be the one.
    if any(_noun(sentence, i, catalog) for i in heads(sentence, at, "described-noun")):
        return True
    verb = head(sentence, at, "later-in-clause")
    if verb is not None and noun_of(link) is None:
        return False if link and stands_in(sentence, at, "predicative") else _subject(sentence, verb, catalog)
    return _linked(sentence, link, catalog)


def _subject(sentence: Sentence, verb: int, catalog: Catalog) -> bool | None:
    if sentence[chain_start(sentence, verb)].tag("Person") in ("1", "2"):
        return True
    token, link = sentence[verb].token, subject(sentence, verb)
    # In "cal omplir el formulari" a clause is the subject.
    if noun_of(link) is None and token and any(each.dep == "csubj" for each in (token, *token.head.children)):
        return False
    return _linked(sentence, link, catalog)


def _linked(sentence: Sentence, link: Link | None, catalog: Catalog) -> bool | None:
    """Whether a link leads to a person. Where it is in doubt, it does only if every rival is one."""
    if link is None or not link.nouns:
        return None
    if not link.rivals:
        return _any(*(_noun(sentence, i, catalog) for i in link.nouns))
    answers = {_noun(sentence, i, catalog) for i in link.rivals}
    return answers.pop() if len(answers) == 1 else None


def _names_group(word: str, catalog: Catalog) -> bool:
    groups = (match for match in catalog.concepts.find([word]) if match.value.kind == "group")
    return any(groups) or bool(catalog.peoples.find([word]))


def _noun(sentence: Sentence, i: int, catalog: Catalog) -> bool | None:
    unit = sentence[i]
    if unit.kind in ("pronoun", "clitic") and unit.tag("Person") in ("1", "2"):
        return True
    word = unit.token.lower if unit.token and i == sentence.at else unit.text
    answer = names_person(word, catalog.language)
    if unit.kind != "noun" or unit.is_name:
        return answer or (False if catalog.things.find([word]) else None)
    return answer
