"""Nouns: of the pairs of singular and plural that fit a word, the dictionary picks one."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from safelex.datafiles import Data
from safelex.languages.dictionary import Dictionary
from safelex.morphology.forms import Gender, Noun, Number
from safelex.morphology.gender import Genders, NounGender
from safelex.morphology.people import People
from safelex.morphology.tables import CACHE_SIZE, Endings, Rows, Two, Words, by_word

# A plural that is this much rarer than its singular, in powers of ten, is not in real use: saludes.
_UNUSED_PLURAL = 2.5
_IN_USE = 3.0
# The frequency lists stop about here.
_RAREST = 1.3


class NounRules(Data):
    """`rules/<lang>/nouns.yaml`."""

    endings: Rows[Two]
    gendered_endings: dict[Gender, Rows[Two]] = {}
    irregular: dict[Gender, Rows[Two]]
    invariable: Words
    singular_only: Words
    plural_only: dict[Gender, Words]
    mass: Words
    examples: Rows[Two]


class _Numbers(NamedTuple):
    singular: str
    plural: str
    plural_gender: Gender | None = None


class Nouns:
    """One language's nouns."""

    def __init__(self, rules: NounRules, genders: Genders, people: People, dictionary: Dictionary) -> None:
        self._rules = rules
        self._genders = genders
        self._people = people
        self._dictionary = dictionary
        rows = [_Numbers(*pair, gender) for gender, pairs in rules.gendered_endings.items() for pair in pairs]
        rows += [_Numbers(*pair) for pair in rules.endings]
        self._rows = Endings((ending, row) for row in rows for ending in dict.fromkeys(row[:2]))
        irregular = [_Numbers(*pair, gender) for gender, pairs in rules.irregular.items() for pair in pairs]
        self._listed = {form: row for row in reversed(irregular) for form in row[:2]}
        self._listed |= {word: _Numbers(word, word) for word in rules.invariable}
        self._plural_only = by_word(rules.plural_only)
        self._numbers = lru_cache(CACHE_SIZE)(self._choose)
        self.read = lru_cache(CACHE_SIZE)(self._read)

    def inflect(self, word: str, number: Number, gender: Gender | None) -> str | None:
        """The noun in a number and, if it is a person's, a gender."""
        noun = self.read(word)
        if noun.only and noun.only != number:
            return None
        singular = noun.lemma
        if gender and noun.gender not in (gender, "common") and self._genders.by_rule(singular) != "common":
            if not noun.paired or not (pair := self._people.pair(singular)):
                return None
            singular = pair[gender == "f"]
        elif noun.number in (number, "invariable") and noun.gender in (gender or noun.gender, "common"):
            return word
        if number == "sg":
            return singular
        plural = self._numbers(singular, gender, True).plural
        return plural if self._dictionary.is_attested(plural) or self._dictionary.is_attested(singular) else None

    def prepare(self, words: Iterable[str]) -> None:
        """Find together the genders that `read` would ask the model for one by one."""
        self._genders.prepare(self._numbers(word).singular for word in words)

    def is_listed(self, word: str) -> bool:
        """Whether the rules name the word, in either number, as a noun."""
        singular = self._numbers(word).singular
        listed = word in self._listed or word in self._plural_only
        return listed or self._names(singular) or self._people.pair(singular) is not None

    def is_headword(self, word: str) -> bool:
        """Whether the dictionary files either number of the word under its singular, and not under a verb."""
        singular, plural, _ = self._numbers(word)
        return singular in (self._dictionary.lemma(singular), self._dictionary.lemma(plural))

    def _read(self, word: str) -> Noun:
        if only_gender := self._plural_only.get(word):
            return Noun(word, only_gender, "pl", only="pl")
        singular, plural, plural_gender = self._numbers(word)
        pair = self._people.pair(singular)
        gender: NounGender
        if pair and singular not in self._genders.listed:
            gender = "m" if singular == pair[0] else "f"
        else:
            gender = self._genders.of(singular)
        mass = singular in self._rules.mass
        paired = pair is not None
        if word != singular:
            # Italian artista serves both genders, but artisti and artiste are a pair.
            paired |= gender == "common" and plural_gender is not None
            return Noun(singular, plural_gender or gender, "pl", None, mass, paired)
        if word in self._rules.singular_only or (not paired and gender != "common" and self._is_unused(word, plural)):
            return Noun(word, gender, "sg", "sg", True)
        return Noun(word, gender, "invariable" if word == plural else "sg", None, mass, paired)

    def _is_unused(self, singular: str, plural: str) -> bool:
        zipf = self._dictionary.zipf
        return zipf(plural) < _IN_USE and zipf(singular) - max(zipf(plural), _RAREST) > _UNUSED_PLURAL

    def _choose(self, word: str, gender: Gender | None = None, singular: bool = False) -> _Numbers:
        if word in self._listed:
            return self._listed[word]
        singular = singular or self._names(word)
        best, most = _Numbers(word, word), float("-inf")
        for stem, row in self._rows.match(word):
            if singular and stem + row.singular != word:
                continue
            option = _Numbers(stem + row.singular, stem + row.plural, row.plural_gender)
            if option.plural_gender and not self._suits(option, gender):
                continue
            # An unchanging ending speaks for itself, since there is no other form to look up: crisis, città.
            evidence = min(len(row.plural), 2) if row.singular == row.plural else self._evidence(word, option)
            # The row that fits any word is the last resort: soles, not sols.
            evidence -= 0 if row.singular else 2
            if evidence > most:
                best, most = option, evidence
        return best

    def _suits(self, option: _Numbers, wanted: Gender | None) -> bool:
        gender = self._genders.by_rule(option.singular)
        return option.plural_gender == ((wanted or option.plural_gender) if gender in ("common", None) else gender)

    def _evidence(self, word: str, option: _Numbers) -> float:
        singular, plural, _ = option
        lemma, zipf = self._dictionary.lemma, self._dictionary.zipf
        of_singular, of_plural = lemma(singular), lemma(plural)
        other = zipf(plural if word == singular else singular)
        # A form far rarer than the word is more likely a stray than its other number.
        score = 1.5 * min(other - zipf(word) + 2, other, 3.0)
        if of_plural == singular:
            score += 3.5
        elif of_plural and of_plural == of_singular:
            score += 1.5
        elif of_plural and of_plural != plural and word == singular:
            score -= 1
        if word == singular:
            # Italian umane is filed under umano, so it is no singular.
            return score + (1.5 if of_singular == singular else -2.5 if of_singular else 0)
        score += 2 * self._names(singular) + (of_singular == singular) - 1.5 * (of_plural == plural)
        return score - 1.5 * (of_singular is None) - 9 * (singular in self._listed)

    def _names(self, singular: str) -> bool:
        rules = self._rules
        listed = singular in self._genders.listed or singular in rules.mass or singular in rules.singular_only
        return listed or self._people.is_listed(singular)
