"""Whether a noun names a person, which both the checks and repair need to know."""

from functools import lru_cache

from safelex.catalog import Catalog, load_catalog
from safelex.catalog.policy import as_policy
from safelex.languages import Language
from safelex.languages.separator import Separator, separator
from safelex.once import once

# A vector that is nearer than this to the border between people and things tells nothing.
_MARGIN = 0.1
# The name of a people is taken for its members unless its vector is well among the things: el catalán.
_PEOPLE_AS_THING = -0.3


@lru_cache(maxsize=5000)
def names_person(noun: str, language: Language, *, guess: bool = True) -> bool | None:
    """Whether a noun names people: by the lists, or else by the side of them on which its vector falls.

    The vector takes many an institution for people. That suits a check, which then looks harder, but not repair, which
    would change a word on it and so does not `guess`.
    """
    catalog = _lists(language)
    people = [match.term for match in catalog.people.find([noun]) if match.role != "verb"]
    things = [match.term for match in catalog.things.find([noun]) if match.role != "verb"]
    lemma = catalog.dictionary.lemma(noun) or noun
    # "música" is a thing before it is the feminine of "músico".
    if things and (not people or noun in things or lemma in things):
        return None if noun in people else False
    if people or not guess:
        return True if people else None
    score = personhood(language)
    found = score(noun) or score(lemma)
    if catalog.peoples.find([noun]):
        return True if found is None or found > _PEOPLE_AS_THING else None
    return None if found is None or abs(found) < _MARGIN else found > 0


@once
def personhood(language: Language) -> Separator:
    """Above 0 for a word that is like the listed people, below for one like the listed things."""
    lists = _lists(language).lists
    return separator(language, lists.people, lists.things)


@once
def _lists(language: Language) -> Catalog:
    """No policy changes these lists."""
    return load_catalog(language, as_policy(None))
