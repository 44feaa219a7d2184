"""Choosing, of the better words that an entry lists, those that suit this target."""

from collections.abc import Sequence

from safelex.catalog import Catalog
from safelex.languages.parser import get_parser
from safelex.text.normal import fold, spellings

# An entry lists its best words first, so each place down the list costs this much of a cosine.
_STEP = 0.015


def best_first(alternatives: Sequence[str], said: str, catalog: Catalog) -> list[str]:
    """Those of the same kind as what the text said come first (a verb, a word for people), the nearest in meaning."""
    if len(alternatives) < 2 or not (ours := _content(said, catalog)):
        return list(alternatives)
    parser, lemma = get_parser(catalog.language), catalog.forms.lemma(ours[-1]) or ours[-1]
    kind = _kind(ours, catalog)

    def rank(place: int) -> tuple[bool, float]:
        theirs = _content(alternatives[place], catalog) or ours
        return _kind(theirs, catalog) != kind, _STEP * place - (parser.cosine(lemma, theirs[-1]) or 0)

    return [alternatives[place] for place in sorted(range(len(alternatives)), key=rank)]


def _content(phrase: str, catalog: Catalog) -> list[str]:
    return [word for word in spellings(fold(phrase)) if word not in catalog.forms.loose]


def _kind(words: list[str], catalog: Catalog) -> str:
    if catalog.forms.is_verb(catalog.forms.lemma(words[0]) or words[0]):
        return "verb"
    return "people" if catalog.people.find(words[:1]) else "other"
