"""How alike a sentence of the rewrite and one of the original are: tf-idf over character 4-grams."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import lru_cache
from math import fsum, log

from safelex.rewrites.document import Document
from safelex.text.normal import TAG, fold, unaccented

Grams = frozenset[str]

_TOKEN = re.compile(r"\w+")
_GRAM = 4
# A word in more sentences than this says little about where a sentence comes from.
_RARE = 8
# Alignment moves through a document, and needs the grams of only so many sentences at a time.
_REMEMBERED = 512


def tokens(text: str) -> list[str]:
    """The words and numbers of a text, without capitals, accents or markup."""
    return _TOKEN.findall(unaccented(fold(TAG.sub(" ", text))))


@lru_cache(maxsize=20_000)
def _word_grams(word: str) -> tuple[str, ...]:
    padded = f" {word[:40]} "
    if len(word) < _GRAM - 1:
        return (padded,) if word.isdigit() else ()
    return tuple(padded[at : at + _GRAM] for at in range(len(padded) - _GRAM + 1))


class Likeness:
    """Sentences are named by their index: `old` in the original, `new` in the rewrite."""

    def __init__(self, original: Document, rewrite: Document) -> None:
        self._documents = original, rewrite
        self._grams = lru_cache(maxsize=_REMEMBERED)(self._weighed_grams)
        self._places: defaultdict[str, list[int]] = defaultdict(list)
        self._hashes: list[list[int]] = [[], []]
        self._counts: Counter[str] = Counter()
        for side, document in enumerate(self._documents):
            for index in range(len(document.sentences)):
                words = self._tokens(side, index)
                self._hashes[side].append(hash(tuple(words)))
                self._counts.update({gram for word in words for gram in _word_grams(word)})
                for word in set(words) if side == 0 else ():
                    if len(self._places[word]) <= _RARE:
                        self._places[word].append(index)
        total = len(original.sentences) + len(rewrite.sentences) + 1
        self._weights = {gram: log(1 + total / max(count, 2)) for gram, count in self._counts.items()}

    def is_copy(self, old: int, new: int) -> bool:
        """Whether the two have the same words."""
        return self._hashes[0][old] == self._hashes[1][new]

    def score(self, old: int, new: int) -> float:
        """From 0 to 1. It leans on how much of the new sentence is found, since rewrites split long sentences."""
        if self.is_copy(old, new):
            return 1.0
        (source, source_weight), (own, weight) = self._grams(0, old), self._grams(1, new)
        shared = self._weigh(source & own)
        return shared and float(shared / (weight**0.7 * max(source_weight, shared) ** 0.3))

    def covered(self, old: int, news: Iterable[int]) -> float:
        """The share of an original sentence that some sentences of the rewrite have."""
        source, weight = self._grams(0, old)
        return 1 - self._weigh(source.difference(*(self._grams(1, new)[0] for new in news))) / weight if weight else 1.0

    def adds(self, old: int, new: int, others: Iterable[int]) -> float:
        """The share of an original sentence that a new one has, and does not owe to other original sentences."""
        source, weight = self._grams(0, old)
        own = (source & self._grams(1, new)[0]).difference(*(self._grams(0, other)[0] for other in others))
        return self._weigh(own) / weight if weight else 0.0

    def likely_sources(self, new: int, limit: int) -> list[int]:
        """The original sentences, however far away, that share the most rare words with a new one."""
        votes: defaultdict[int, float] = defaultdict(float)
        for word in dict.fromkeys(self._tokens(1, new)):
            if len(places := self._places.get(word, ())) <= _RARE:
                for place in places:
                    votes[place] += 1 / len(places)
        return sorted(votes, key=votes.__getitem__, reverse=True)[:limit]

    def _tokens(self, side: int, index: int) -> list[str]:
        return tokens(self._documents[side].read(range(index, index + 1)))

    def _weighed_grams(self, side: int, index: int) -> tuple[Grams, float]:
        grams = frozenset(gram for word in self._tokens(side, index) for gram in _word_grams(word))
        return grams, self._weigh(grams)

    def _weigh(self, grams: Grams) -> float:
        # An exact sum does not depend on the order of a set, which differs from one process to the next.
        return fsum(map(self._weights.__getitem__, grams))
