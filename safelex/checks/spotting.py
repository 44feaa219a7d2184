"""Finding offensive terms in a phrase: in any form, from another language, or misspelt."""

import re
from dataclasses import replace
from fnmatch import filter as matching
from functools import lru_cache

from rapidfuzz import process
from rapidfuzz.distance import OSA

from safelex.catalog import Catalog
from safelex.catalog.entries import Offensive
from safelex.catalog.terms import Match, longest
from safelex.checks.site import Phrase
from safelex.languages.detect import is_foreign
from safelex.text.normal import fold, spellings, unaccented

# Letters spelt apart, or a word with digits, signs or another script's letters in it.
_DISGUISED = re.compile(r"^(?:\w[ ._-]){2,}\w$|[^\W\d_]*(?:[013457@$€!*#_.\u0370-\u04ff-]+[^\W\d_]*)+")
_SPACERS = str.maketrans("", "", " ._-")
LOOKALIKES = str.maketrans("013457@$€!аеіорсухοαι", "oieastaseiaeiopcyxoai")
_NO_LETTER = re.compile(r"[^a-zñ]")
_REPEATS = re.compile(r"(.)\1+")
# Shorter words have too many innocent neighbours.
_SHORTEST_NEAR_MISS = 5


def spot(phrase: Phrase, catalog: Catalog) -> list[Match[Offensive]]:
    """The offensive terms that the phrase holds or completes, less the innocent expressions that entries list."""
    words, start, end = phrase.words, phrase.start, phrase.end
    found = catalog.offensive.find(words, start, end)
    for at in range(start, end):
        if not catalog.dictionary.knows(words[at]) and not any(match.start <= at < match.end for match in found):
            found += _placed(_strange(words[at], catalog), at, at + 1)
    if not found and not (phrase.text.isascii() and phrase.text.isalpha()):
        for disguise in _DISGUISED.findall(phrase.text):
            found += _placed(_undisguised(disguise, catalog), start, end)
    return [match for match in longest(found) if not is_innocent(match, phrase, catalog)] if found else found


def _placed(matches: list[Match[Offensive]], start: int, end: int) -> list[Match[Offensive]]:
    return [replace(match, start=start, end=end) for match in matches]


def is_innocent(match: Match[Offensive], phrase: Phrase, catalog: Catalog) -> bool:
    """Whether the term is part of an expression that its entry lists under `except`."""
    if not match.value.innocent:
        return False
    # A single word there is an exact form; its other forms are the entry's own.
    return any(
        other.size > 1 or fold(other.term) == phrase.words[other.start]
        for other in catalog.listed(match.value, "innocent").find(phrase.words, match.start, match.end)
    )


@lru_cache(maxsize=10_000)
def _strange(word: str, catalog: Catalog) -> list[Match[Offensive]]:
    """What a word that the dictionary lacks may be. A real word is never taken for its neighbour."""
    found = [match for terms in catalog.foreign for match in terms.find([word])]
    if catalog.dictionary.in_use(word):
        # A loan in everyday use, as "negro" is in Catalan, offends only as it is spelt and when said of a person.
        exact = [match for match in found if match.term == word]
        found = [replace(match, value=match.value.model_copy(update={"applies": "person"})) for match in exact]
    elif not found and not catalog.dictionary.knows(word.title()) and not is_foreign(word, catalog.language):
        found = _near_miss(word, catalog)
    return found if found and not catalog.dictionary.is_word(word) else []


def _near_miss(word: str, catalog: Catalog) -> list[Match[Offensive]]:
    plain = unaccented(word)
    stems = {plain, _REPEATS.sub(r"\1", plain), _REPEATS.sub(r"\1\1", plain)}
    if exact := sorted(stems & catalog.spellings.keys()):
        return _term(catalog.spellings[exact[0]], catalog)
    lemmas = {unaccented(lemma) for lemma in catalog.forms.nominal(word) if len(lemma) > _SHORTEST_NEAR_MISS}
    for stem in sorted(stems | lemmas, key=lambda stem: (-len(stem), stem)):
        if len(stem) >= _SHORTEST_NEAR_MISS:
            spelt = catalog.spellings_by_length.get(len(stem), [])
            for near, _, _ in process.extract(stem, spelt, scorer=OSA.distance, score_cutoff=1):
                # ñ is not n, and in a short word another first letter makes another word.
                begins_alike = near[0] == stem[0] or len(stem) >= 2 * _SHORTEST_NEAR_MISS - 1
                if begins_alike and near.count("ñ") == stem.count("ñ") and not _is_slip_of_other(word, catalog):
                    return _term(catalog.spellings[near], catalog)
    return []


def _is_slip_of_other(word: str, catalog: Catalog) -> bool:
    """Whether a common, harmless word is as near: "cabron" is a slip for an insult, but "carbn" is not."""
    return any(
        catalog.dictionary.in_use(near) and not catalog.offensive.find([near])
        for near in catalog.dictionary.neighbours(word)
    )


def _undisguised(text: str, catalog: Catalog) -> list[Match[Offensive]]:
    """*m4ric0n*, *p u t a*, and *p*ta* or *str@nzo*, where a sign stands for any letter."""
    word = fold(text).translate(_SPACERS)
    letters = sum(map(str.isalpha, word))
    if letters < 2 or letters < len(word) / 3:
        return []
    if found := catalog.offensive.find([word.translate(LOOKALIKES)]):
        return found
    pattern = _NO_LETTER.sub("?", unaccented(word))
    hidden = matching(catalog.spellings, pattern) if "?" in pattern.strip("?") or "*" in word else []
    return _term(catalog.spellings[hidden[0]], catalog) if hidden else []


def _term(term: str, catalog: Catalog) -> list[Match[Offensive]]:
    return [match for match in catalog.offensive.find(spellings(fold(term))) if match.term == term]
