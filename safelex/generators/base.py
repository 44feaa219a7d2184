"""What the generators share: the call, the words that are left out, and the ranking."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping

from safelex.errors import InputError
from safelex.forks import delaying_forks
from safelex.generators.embeddings import get_embeddings
from safelex.generators.slot import Slot
from safelex.languages import get_language
from safelex.languages.dictionary import get_dictionary
from safelex.passage import Passage, Target
from safelex.schema import Request, validated
from safelex.text.locate import locate
from safelex.text.normal import unaccented

Features = dict[str, float]

# Past this log frequency a word is no easier, only vaguer.
_EASY = 5.0


class Generator(ABC):
    """Proposes substitutes in one language, and ranks them by a weighted sum of their features."""

    weights: Mapping[str, float]

    def __init__(self, lang: str) -> None:
        self._language = get_language(lang)

    def __call__(self, sentence: str, target: str, start: int | None = None, count: int = 10) -> list[str]:
        """Up to `count` substitutes, best first, in lower case. `start` picks one occurrence of the target."""
        if not isinstance(count, int) or count < 0:
            raise InputError(f"count must be a whole number from 0 up, not {count!r}")
        described = self.describe(sentence, target, start)
        return sorted(described, key=lambda word: -self._score(described[word]))[:count]

    @delaying_forks()
    def describe(self, sentence: str, target: str, start: int | None = None) -> dict[str, Features]:
        """Every substitute that is considered, with the features that `weights` applies to."""
        asked = validated(Request, {"sentence": sentence, "target": target, "start": start, "candidates": []})
        passage = Passage(self._language, asked.sentence)
        slot = Slot(Target(passage, *locate(passage.source, asked.target, asked.start)))
        return {slot.written(word): features for word, features in self._propose(slot).items()}

    @abstractmethod
    def _propose(self, slot: Slot) -> dict[str, Features]:
        """Fitted words and their features."""

    def _score(self, features: Features) -> float:
        return sum(weight * features[name] for name, weight in self.weights.items())

    def _compare(self, slot: Slot, words: Iterable[str]) -> dict[str, Features]:
        """How each fitted word stands to the target. Forms of the target and unknown words are left out."""
        embeddings, dictionary = get_embeddings(self._language), get_dictionary(self._language)
        own = slot.forms(slot.word)
        spelt, lemma = set(map(unaccented, own)), dictionary.lemma(slot.word)
        centre = embeddings.centre(own)
        compared = {}
        for word in dict.fromkeys(words):
            if not dictionary.knows(word) or dictionary.lemma(word) in (lemma, slot.word) or unaccented(word) in spelt:
                continue
            forms = slot.forms(word)
            compared[word] = {
                "similarity": float(embeddings.centre(forms) @ centre),
                "frequency": min(max(map(dictionary.zipf, forms)), _EASY),
            }
        return compared
