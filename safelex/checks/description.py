"""Does a description of a person call them by a word, or only say that they have to do with it?"""

from collections.abc import Sequence

from safelex.catalog import Catalog
from safelex.checks.person import names_person
from safelex.datafiles import Data, read_rules
from safelex.languages import Language
from safelex.once import once


class _Agreement(Data, extra="ignore"):
    copulas: frozenset[str]
    relative: str
    other_relatives: frozenset[str]


@once
def _rules(language: Language) -> _Agreement:
    return read_rules(language.code, "agreement", _Agreement)


def leads_to_object(words: Sequence[str], catalog: Catalog) -> bool:
    """Whether what follows the words is not the person: after *criador de* or *que cría*, unlike *que parece una*."""
    agreement = _rules(catalog.language)
    loose = catalog.forms.loose
    content = [word for word in words if word not in loose]
    if len(content) > 1 and content[-2] in {agreement.relative, *agreement.other_relatives}:
        return agreement.copulas.isdisjoint(catalog.forms.readings(content[-1]))
    last = next((word for word in reversed(words[1:]) if word not in catalog.forms.articles), None)
    return last in loose and bool(names_person(words[0], catalog))
