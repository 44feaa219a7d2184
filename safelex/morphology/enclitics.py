"""Pronouns written as one word with their verb."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import lru_cache

from safelex.datafiles import Data
from safelex.languages.dictionary import Dictionary
from safelex.morphology.tables import CACHE_SIZE, Endings, Row, Rows, Words
from safelex.morphology.verbs import Verbs
from safelex.text.normal import unaccented

_MOST_PRONOUNS = 3
# The subjunctive stands for the polite imperative: dígame.
_HOSTS = ("infinitive", "gerund", "imperative", "present-subjunctive")


class Rewrite(Data):
    """A change of spelling, in a verb and its pronouns written with `+` between them."""

    find: re.Pattern[str]
    write: str


class EncliticRules(Data):
    """`rules/<lang>/enclitics.yaml`."""

    pronouns: dict[str, Words]
    joiner: str
    lost: Row
    rewrites: list[Rewrite]
    whole: Words = frozenset()
    examples: Rows[Row]


class Enclitics:
    """One language's attached pronouns. A split counts only if attaching gives the word back."""

    def __init__(self, rules: EncliticRules, verbs: Verbs, dictionary: Dictionary) -> None:
        self._rules = rules
        self._verbs = verbs
        self._dictionary = dictionary
        self._pronouns = Endings((written, pronoun) for pronoun, ways in rules.pronouns.items() for written in ways)
        self._endings = tuple(written for ways in rules.pronouns.values() for written in ways)
        self.split = lru_cache(CACHE_SIZE)(self._split)

    def attach(self, verb: str, pronouns: Sequence[str]) -> str:
        """The verb with these pronouns after it."""
        if not pronouns:
            return verb
        word = "+".join((verb, *pronouns))
        for rewrite in self._rules.rewrites:
            if rewrite.find.search(word):  # Far quicker than a substitution that finds nothing.
                word = unicodedata.normalize("NFC", rewrite.find.sub(rewrite.write, word))
        return word.replace("+", self._rules.joiner)

    def possible_hosts(self, word: str, endings: tuple[str, ...] = ("",)) -> list[str]:
        """What the word would be without the pronouns that it seems to end in, whether or not that is a known verb."""
        if not word.endswith(self._endings) or word in self._rules.whole:
            return []
        guesses = self._guesses(word, endings)
        return [*dict.fromkeys(verb for verb, pronouns in guesses if self.attach(verb, pronouns) == word)]

    def _guesses(self, word: str, endings: tuple[str, ...]) -> Iterator[tuple[str, tuple[str, ...]]]:
        for rest, pronouns in self._cuts(word, ()):
            for stem in dict.fromkeys((rest, rest if rest.isascii() else unaccented(rest), rest[:-1])):
                for lost in self._rules.lost:
                    if (verb := stem + lost).endswith(endings):
                        yield verb, pronouns

    def _split(self, word: str) -> tuple[str, tuple[str, ...]]:
        if not word.endswith(self._endings) or word in self._rules.whole:
            return word, ()
        # Where the dictionary files the word under no verb, only an infinitive can be inside it.
        known_as, endings = self._dictionary.lemma(word), self._verbs.infinitive_endings
        any_form = (
            known_as is None or known_as.istitle() or known_as.endswith(endings) or known_as[:-2].endswith(endings)
        )
        splits = [
            (verb, pronouns)
            for verb, pronouns in self._guesses(word, ("",) if any_form else endings)
            if self._dictionary.is_attested(verb)
            if self.attach(verb, pronouns) == word and self._is_host(verb, word)
        ]
        return min(splits, key=self._rarity) if splits else (word, ())

    def _rarity(self, split: tuple[str, tuple[str, ...]]) -> tuple[float, int]:
        # The commonest verb, then the fewest pronouns: Italian portatelo is portate + lo.
        verb, pronouns = split
        return -max(self._dictionary.zipf(form.lemma) for form in self._verbs.readings(verb)), len(pronouns)

    def _cuts(self, word: str, after: tuple[str, ...]) -> Iterator[tuple[str, tuple[str, ...]]]:
        if len(after) < _MOST_PRONOUNS and word.endswith(self._endings):
            for rest, pronoun in self._pronouns.match(word):
                yield from self._cuts(rest, (pronoun, *after))
                yield rest, (pronoun, *after)

    def _is_host(self, verb: str, word: str) -> bool:
        known_as, zipf = self._dictionary.lemma(word), self._dictionary.zipf
        lemmas = {form.lemma: form.tense for form in reversed(self._verbs.readings(verb)) if form.tense in _HOSTS}
        # The dictionary files ponte under ponerse, and has some forms only as names.
        if not lemmas or known_as is None or known_as.istitle() or known_as.startswith(tuple(lemmas)):
            return bool(lemmas) and not self._verbs.readings(word)
        # Italian animale is not anima + le, nor trasporti the rarer trasporre + ti; but quejarse is a headword too.
        return "infinitive" in lemmas.values() and (known_as == word or zipf(word) < zipf(verb))
