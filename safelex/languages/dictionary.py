"""Which words exist, their lemmas, and how common they are. Every method takes folded text."""

from collections.abc import Callable
from functools import lru_cache
from math import log10
from string import ascii_lowercase

from safelex.languages.base import Language
from safelex.languages.store import cache_folder
from safelex.once import once

# Once in a million words.
_IN_USE = 3.0


class Dictionary:
    """simplemma's word forms, wordfreq's frequencies and, as a last resort, Hunspell."""

    def __init__(self, language: Language) -> None:
        import simplemma
        import wordfreq
        from simplemma.strategies.dictionaries import TrieDictionaryFactory

        self._language = language
        # The trie is built once and kept on disk. It loads at once, where the plain table takes a second and 100 MB.
        folder = cache_folder() / f"simplemma-{simplemma.__version__}"
        lemmas = TrieDictionaryFactory(disk_cache_dir=str(folder)).get_dictionary(language.code)
        self.lemma: Callable[[str], str | None] = lru_cache(maxsize=20_000)(lemmas.get)
        """The one lemma that simplemma gives a form, or None. A homograph has others."""
        # wordfreq lists words in bands, each a hundredth of a power of ten rarer than the last.
        self._zipfs: dict[str, float] = {}
        for band, words in enumerate(wordfreq.get_frequency_list(language.code)):
            self._zipfs.update(dict.fromkeys(words, log10(wordfreq.cB_to_freq(-band)) + 9))
        self.hunspell_knows = lru_cache(maxsize=20_000)(self._hunspell_knows)

    def knows(self, word: str) -> bool:
        """Whether simplemma lists the form. Quick, and wrong about a few good words in a hundred."""
        return self.lemma(word) is not None

    def zipf(self, word: str) -> float:
        """log10 of a word's uses in a billion words: 7 for an article, 3 for a rare word, 0 for an unseen one."""
        return self._zipfs.get(word, 0.0)

    def in_use(self, word: str) -> bool:
        """Whether the form is common enough to be a word of its own, whatever the dictionaries say."""
        return self._zipfs.get(word, 0) >= _IN_USE

    def is_attested(self, word: str) -> bool:
        """Whether the form has been seen in use, or simplemma lists it."""
        return word in self._zipfs or self.lemma(word) is not None

    def is_word(self, word: str) -> bool:
        """Whether any dictionary lists the form. Hunspell is slow, so it is asked last."""
        return self.knows(word) or self.hunspell_knows(word)

    def neighbours(self, word: str) -> list[str]:
        """The listed forms that are one slip of the fingers away, an accent counting as a slip."""
        letters = {*ascii_lowercase, *"àáèéíïòóùúüçñ"}
        cuts = [(word[:at], word[at:]) for at in range(len(word) + 1)]
        slips = {head + tail[1:] for head, tail in cuts} | {head + tail[1::-1] + tail[2:] for head, tail in cuts}
        gaps = [*cuts, *((head, tail[1:]) for head, tail in cuts)]
        slips.update([f"{head}{letter}{tail}" for head, tail in gaps for letter in letters])
        return [slip for slip in filter(self._zipfs.__contains__, slips) if self.knows(slip)]

    def _hunspell_knows(self, word: str) -> bool:
        from safelex.languages.hunspell import get_hunspell

        return len(word) < 40 and get_hunspell(self._language)(word)


@once
def get_dictionary(language: Language) -> Dictionary:
    """The process's dictionary for a language."""
    return Dictionary(language)
