"""Placing a word that no list has between two lists, by its vector."""

from collections.abc import Callable, Iterable

from safelex.languages.base import Language
from safelex.languages.parser import get_parser

Separator = Callable[[str], float | None]


def separator(language: Language, above: Iterable[str], below: Iterable[str]) -> Separator:
    """A ridge regression from word vectors to +1 for one list and -1 for the other. No vector, no score."""
    import numpy as np

    parser = get_parser(language)

    def features(word: str) -> "np.ndarray | None":
        vector = parser.unit_vector(word)
        return None if vector is None or not vector.any() else np.append(vector, 1.0)

    high, low = (np.array([row for row in map(features, words) if row is not None]) for words in (above, below))
    # Each list weighs the same, however long it is.
    spread = high.T @ high / len(high) + low.T @ low / len(low)
    weights = np.linalg.solve(spread + 0.002 * np.eye(len(spread)), high.mean(axis=0) - low.mean(axis=0))

    def score(word: str) -> float | None:
        row = features(word)
        return None if row is None else float(row @ weights)

    return score
