"""Does a description of a person call them by a word, or only say that they have to do with it?"""

from collections.abc import Sequence

from safelex.catalog import Catalog
from safelex.syntax.people import names_person


def leads_to_object(words: Sequence[str], catalog: Catalog) -> bool:
    """Whether what follows the words is not the person: after *criador de* or *que cría*, unlike *que parece una*."""
    loose, wording = catalog.forms.loose, catalog.wording
    content = [word for word in words if word not in loose]
    if len(content) > 1 and content[-2] in wording.relatives:
        return wording.copulas.isdisjoint(catalog.forms.readings(content[-1]))
    last = next((word for word in reversed(words[1:]) if word not in catalog.forms.articles), None)
    return last in loose and bool(names_person(words[0], catalog.language))
