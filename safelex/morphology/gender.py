"""The gender of a noun in the singular: listed, else by its ending, else by the model's odds."""

from collections.abc import Iterable
from functools import cached_property
from typing import Literal

from safelex.datafiles import Data
from safelex.languages import Language
from safelex.languages.parser import get_parser
from safelex.morphology.forms import Gender
from safelex.morphology.tables import CACHE_SIZE, Endings, Words, by_word

NounGender = Literal["m", "f", "common"]

# In log odds. Most of the nouns that the rules leave open are masculine.
_FEMININE_MARGIN = 1.5
# The least cosine at which a word counts as being of a listed sense.
_ALIKE = 0.45


class GenderRules(Data):
    """`rules/<lang>/genders.yaml`."""

    endings: dict[Literal["m", "f", "common", "open"], Words]
    words: dict[NounGender, Words]
    things: dict[Gender, Words]
    senses: dict[str, dict[Gender, Words]]
    complements: dict[str, dict[Gender, Words]]
    frame: str
    examples: dict[NounGender, Words]


class Genders:
    """One language's genders."""

    def __init__(self, rules: GenderRules, language: Language) -> None:
        self._language = language
        self._frame = rules.frame
        self.listed = by_word(rules.words)
        self._things = by_word(rules.things)
        self._senses = {noun: by_word(senses) for noun, senses in rules.senses.items()}
        self._complements = {noun: by_word(words) for noun, words in rules.complements.items()}
        self._endings = Endings(by_word(rules.endings).items())
        self._guessed: dict[str, Gender] = {}

    def by_rule(self, singular: str) -> NounGender | None:
        """The gender that the lists and endings give, or None if they leave it open."""
        if listed := self.listed.get(singular):
            return listed
        for _, gender in self._endings.match(singular):
            return None if gender == "open" else gender
        return "m"

    def of(self, singular: str) -> NounGender:
        """The gender, at the cost of a short run of the model if the rules leave it open."""
        return self.by_rule(singular) or self._guessed.get(singular) or self._guess([singular])[singular]

    def prepare(self, singulars: Iterable[str]) -> None:
        """Run the model once for all the nouns that `of` would run it for, which costs a tenth as much."""
        if unknown := [word for word in dict.fromkeys(singulars) if not (self.by_rule(word) or word in self._guessed)]:
            self._guess(unknown[:CACHE_SIZE])

    def in_sense(self, singular: str, like: str, *, person: bool) -> Gender | None:
        """The gender that goes with a meaning: il fine is an aim, la fine an end; el modelo is no person."""
        if cues := self._senses.get(singular):
            cue = like if like in cues else get_parser(self._language).nearest(like, sorted(cues), _ALIKE)
            return cues.get(cue or "")
        return None if person else self._things.get(singular)

    def in_phrase(self, singular: str, following: Iterable[str]) -> Gender | None:
        """The gender that the words after a noun settle: la orden de pago, el orden del día."""
        cues = self._complements.get(singular, {})
        return next((cues[word] for word in following if word in cues), None)

    def has_both(self, singular: str) -> bool:
        """Whether a noun's gender depends on its sense."""
        return singular in self._senses

    def _guess(self, singulars: list[str]) -> dict[str, Gender]:
        # The frame has no article, since the tagger would believe it rather than the noun.
        before, after = (side.split() for side in self._frame.split("_"))
        scores = get_parser(self._language).scores([[*before, word, *after] for word in singulars], len(before))
        feminine, masculine = (scores[:, tags].max(axis=1) for tags in self._noun_tags)
        odds = zip(singulars, (feminine - masculine).tolist(), strict=True)
        guessed: dict[str, Gender] = {word: "f" if margin > _FEMININE_MARGIN else "m" for word, margin in odds}
        if len(self._guessed) > CACHE_SIZE:
            self._guessed.clear()
        self._guessed.update(guessed)
        return guessed

    @cached_property
    def _noun_tags(self) -> list[list[int]]:
        """The places, among the tagger's tags, of those for feminine nouns and of those for masculine ones."""
        nouns = [(i, tag.morph) for i, tag in enumerate(get_parser(self._language).tags) if tag.pos == "NOUN"]
        return [[i for i, morph in nouns if morph.get("Gender") == gender] for gender in ("Fem", "Masc")]
