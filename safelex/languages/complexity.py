"""How hard a word is, from how rare and how long it is: the baseline of the MultiLS study."""

from collections.abc import Callable

from safelex.datafiles import Data, read_rules
from safelex.languages.base import Language
from safelex.languages.dictionary import Dictionary, get_dictionary
from safelex.once import once
from safelex.text.normal import spellings


class _Coefficients(Data):
    intercept: float
    zipf: float
    length: float


def features(dictionary: Dictionary, phrase: str) -> tuple[float, int]:
    """The log frequency and the length of a folded phrase."""
    if phrase.isalpha():
        return dictionary.zipf(phrase), len(phrase)
    # A phrase is as hard as its rarest word: "en gran manera" is long, yet easier than "sumamente".
    return min(((dictionary.zipf(word), len(word)) for word in spellings(phrase)), default=(0.0, len(phrase)))


@once
def get_complexity(language: Language) -> Callable[[str], float]:
    """A function from a folded phrase to its complexity, from 0 (very easy) to 1 (very hard)."""
    dictionary = get_dictionary(language)
    fit = read_rules(language.code, "complexity", _Coefficients)

    def complexity(phrase: str) -> float:
        zipf, length = features(dictionary, phrase)
        return min(1.0, max(0.0, fit.intercept + fit.zipf * zipf + fit.length * length))

    return complexity
