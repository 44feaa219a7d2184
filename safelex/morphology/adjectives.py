"""Adjectives and participles: of the rows of endings that fit a word, the dictionary picks one."""

from functools import lru_cache
from typing import NamedTuple

from safelex.datafiles import Data
from safelex.languages.dictionary import Dictionary
from safelex.morphology.forms import Adjective, Gender, Number
from safelex.morphology.tables import CACHE_SIZE, Endings, Four, Rows, Two, Words
from safelex.morphology.verbs import Verbs

CELLS: tuple[tuple[Gender, Number], ...] = (("m", "sg"), ("f", "sg"), ("m", "pl"), ("f", "pl"))
_LONG_ENDING = 3
_IN_USE = 2.0
_COMMON = 3.0


class AdjectiveRules(Data):
    """`rules/<lang>/adjectives.yaml`."""

    endings: Rows[Four]
    irregular: Rows[Four]
    invariable: Words
    short: dict[str, str] = {}
    telltale_endings: Words
    plain: Words
    derived: Rows[Two]
    adverb_ending: str
    adverbs: Words
    examples: Rows[Four]


class _Paradigm(NamedTuple):
    forms: tuple[str, ...]
    certain: bool


class Adjectives:
    """One language's adjectives."""

    def __init__(self, rules: AdjectiveRules, verbs: Verbs, dictionary: Dictionary) -> None:
        self._verbs = verbs
        self._rules = rules
        self._dictionary = dictionary
        self._rows = Endings((ending, row) for row in rules.endings for ending in dict.fromkeys(row))
        self._listed: dict[str, tuple[str, ...]] = {form: row for row in rules.irregular for form in row}
        self._listed |= {word: (word,) * len(CELLS) for word in rules.invariable}
        self._telltale = tuple(rules.telltale_endings)
        self._paradigm = lru_cache(CACHE_SIZE)(self._choose)

    def readings(self, word: str) -> list[Adjective]:
        """The cells of its paradigm that the word fills."""
        word = self._rules.short.get(word, word)
        forms = self._paradigm(word).forms
        return [Adjective(forms[0], *cell) for cell, form in zip(CELLS, forms, strict=True) if form == word]

    def inflect(self, word: str, gender: Gender, number: Number) -> str | None:
        """Another cell of the word's paradigm."""
        word = self._rules.short.get(word, word)
        forms, certain = self._paradigm(word)
        form = forms[CELLS.index((gender, number))]
        return form if certain or self._dictionary.is_attested(form) else None

    def is_adjective(self, word: str) -> bool:
        """Whether the word behaves as one: it is listed, has a feminine, or gives an adverb or a superlative."""
        word = self._rules.short.get(word, word)
        masculine, feminine, plural, feminine_plural = self._paradigm(word).forms
        lemma, zipf = self._dictionary.lemma, self._dictionary.zipf
        if word in self._listed or masculine in self._rules.plain:
            return True
        if masculine != feminine and masculine in (lemma(feminine), lemma(feminine_plural)):
            return not self._verbs.is_infinitive(masculine)  # Catalan saturara is filed under saturar as a verb.
        # Catalan pagament ends like evident, but is a noun.
        if masculine.endswith(self._telltale) and not masculine.endswith(self._rules.adverb_ending):
            return self._dictionary.is_attested(feminine) and self._dictionary.is_attested(plural)
        if masculine != feminine and self._has_adverb(feminine) and self._dictionary.is_attested(plural):
            return True
        return len(feminine) > 3 and any(
            feminine.endswith(ending) and zipf(feminine.removesuffix(ending) + derived)
            for ending, derived in self._rules.derived
        )

    def adverb(self, word: str) -> str | None:
        """The adverb in use that is made from the word."""
        feminine, ending = self._paradigm(word).forms[1], self._rules.adverb_ending
        made = max(feminine + ending, feminine[:-1] + ending, key=self._dictionary.zipf)
        return made if self._dictionary.zipf(made) > _IN_USE else None

    def is_adverb(self, word: str) -> bool:
        """Whether the word is a listed adverb, or one made from an adjective: clara, claramente."""
        if word in self._rules.adverbs:
            return True
        base = word.removesuffix(self._rules.adverb_ending)
        if base == word or len(base) < 3:
            return False
        # An adverb has no plural: Catalan estacionaments shows estacionament to be a noun.
        plural = self._paradigm(word).forms[2]
        if plural != word and self._dictionary.is_attested(plural):
            return False
        # Italian drops a vowel on the way: facile, facilmente.
        bases = [base, *(base + row[1] for row in self._rules.endings if len(row[1]) == 1)]
        feminines = (base for base in bases if self._paradigm(base).forms[1] == base)
        return any(self.is_adjective(base) or self._verbs.is_participle(base) for base in feminines)

    def _choose(self, word: str) -> _Paradigm:
        if word in self._listed:
            return _Paradigm(self._listed[word], True)
        matches = self._rows.match(word)
        options: list[tuple[str, ...]] = [
            (stem + row[0], stem + row[1], stem + row[2], stem + row[3]) for stem, row in matches
        ]
        if not options:
            return _Paradigm((word,) * len(CELLS), True)
        telling = len(word) - len(matches[0][0]) >= _LONG_ENDING and len(matches[0][0]) > _LONG_ENDING
        if telling and not any(
            self._dictionary.is_attested(form) for forms in options for form in forms if form != word
        ):
            return _Paradigm(options[0], True)  # Nothing tells against the longest ending: pederastiche.
        forms = max(options, key=lambda forms: self._evidence(word, forms)) if len(options) > 1 else options[0]
        if (
            forms[0] == forms[1]
            and (gendered := [f for f in options if f[0] != f[1]])
            and self._verbs.is_participle(word)
        ):
            forms = max(gendered, key=lambda forms: self._evidence(word, forms))  # Sobtada is not like agrícola.
        if forms[0] == forms[1]:  # Izquierda has a masculine in common use, although the noun is far commoner.
            feminine = (f for f in options if f[0] != f[1] == forms[1])
            forms = next((f for f in feminine if min(map(self._dictionary.zipf, f)) > _COMMON), forms)
        attested = sum(map(self._dictionary.is_attested, set(forms)))
        return _Paradigm(forms, attested > 1 or (attested == 1 and len(options) == 1))

    def _has_adverb(self, feminine: str) -> bool:
        """Precisament shows precisa to be an adjective, but pagament, which has a plural, shows nothing."""
        adverb = feminine + self._rules.adverb_ending
        return self._dictionary.zipf(adverb) > _IN_USE and not self._dictionary.zipf(adverb + "s")

    def _evidence(self, word: str, forms: tuple[str, ...]) -> float:
        lemma, zipf = self._dictionary.lemma, self._dictionary.zipf
        masculine, own = forms[0], zipf(word)
        # The adverb is made from the feminine: Catalan dignament shows digna, which is filed under a verb.
        score = (lemma(word) == masculine) + 2.0 * self._has_adverb(forms[1])
        for form in set(forms) - {word}:
            if not self._dictionary.is_attested(form):
                score -= 2
                continue
            # A form far rarer than the word belongs to another: Catalan militara is a verb's, and not a feminine.
            likeness = min(max(zipf(form) - own + 1.3, -2), 1)
            found = lemma(form)
            score += likeness + (1 if found == masculine else 0 if found in (*forms, lemma(masculine)) else -1.1)
        return score
