"""Tracing a word in a text back to the lemmas under which the lexicons may list it."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Literal

from safelex.datafiles import Data, read_rules
from safelex.languages import Language
from safelex.languages.dictionary import Dictionary
from safelex.text.normal import unaccented

# What a homograph has to be for a reading to hold: Italian "scopo" is "scopare" only as a verb.
Role = Literal["any", "verb", "nominal"]
Readings = Mapping[str, Role]

_SHORTEST_STEM = 2
_LONGEST_WORD = 40
# Below this frequency (Zipf), a listed word without accents is likelier a slip for one with them.
_RARE = 2.0
_IN_USE = 2.8


class _Paradigm(Data):
    endings: list[str]
    lemma: list[str]


class _Rules(Data):
    plural: dict[str, list[str]]
    feminine: dict[str, list[str]]
    participle: dict[str, list[str]]
    perfect: str
    infinitives: tuple[str, ...]
    conjugated: list[_Paradigm]
    derived: list[_Paradigm]
    prefixes: list[str]
    enclitics: list[str]
    enclitic_hosts: dict[str, list[str]]
    articles: frozenset[str]
    pronouns: frozenset[str]
    prepositions: frozenset[str]
    conditions: tuple[str, ...]


class _Endings:
    """A table from the ending of a word to the endings of its lemmas."""

    def __init__(self, table: Mapping[str, list[str]] | list[_Paradigm]) -> None:
        self._table: dict[str, list[str]] = {}
        pairs = table.items() if isinstance(table, Mapping) else ((e, p.lemma) for p in table for e in p.endings)
        for ending, lemmas in pairs:
            self._table.setdefault(ending, []).extend(lemmas)
        # With every tail of an ending in the table, a search can stop at the first tail that is missing.
        for ending in list(self._table):
            for size in range(1, len(ending)):
                self._table.setdefault(ending[-size:], [])

    def undo(self, words: Iterable[str]) -> list[str]:
        found = []
        for word in words:
            cut = len(word) - 1
            while cut >= _SHORTEST_STEM and (lemmas := self._table.get(word[cut:])) is not None:
                for lemma in lemmas:
                    found.append(word[:cut] + lemma)
                cut -= 1
        return found


def accentless(word: str) -> str:
    """The key under which an entry is also found by a word that lacks its accents and is no other word."""
    return "~" + unaccented(word)


class Forms:
    """One language's look-up rules. Without a dictionary, only gender, number and accents are undone."""

    def __init__(self, language: Language, dictionary: Dictionary | None) -> None:
        rules = self._rules = read_rules(language.code, "lookup", _Rules)
        self._dictionary = dictionary
        self._plural, self._feminine = _Endings(rules.plural), _Endings(rules.feminine)
        self._participle, self._conjugated = _Endings(rules.participle), _Endings(rules.conjugated)
        self._derived, self._hosts = _Endings(rules.derived), _Endings(rules.enclitic_hosts)
        self._enclitics = _Endings({pronoun: [""] for pronoun in rules.enclitics})
        self.perfect = rules.perfect
        self.articles = rules.articles
        self.pronouns = rules.pronouns
        self.loose = rules.articles | rules.pronouns | rules.prepositions
        self.readings = lru_cache(maxsize=5_000)(self._readings)

    def infinitives(self, word: str) -> list[str]:
        """The verbs that a word is the infinitive of, with one pronoun attached: *suicidarse* gives *suicidar*."""
        return [verb for verb in self._hosts.undo(self._enclitics.undo([word])) if self._is_verb(verb)]

    def lemma(self, word: str) -> str | None:
        """The dictionary's lemma for a form."""
        return self._dictionary.lemma(word) if self._dictionary else None

    def is_condition(self, term: str) -> bool:
        """Whether a listed term names a state, as *sordera* and *tercera edad* do, and not someone who is in it."""
        words = term.split()
        return words[0] not in self.loose and any(word.endswith(self._rules.conditions) for word in words[:2])

    def _is_verb(self, word: str) -> bool:
        return word.endswith(self._rules.infinitives) and self.lemma(word) == word

    def _without_enclitics(self, word: str) -> list[str]:
        once = self._enclitics.undo([word])
        return self._hosts.undo(map(unaccented, once + self._enclitics.undo(once))) if once else []

    def nominal(self, word: str) -> list[str]:
        """A word with the singulars and masculines that it may be a form of."""
        singular = [word, *self._plural.undo([word])]
        return singular + self._feminine.undo(singular)

    def _readings(self, word: str) -> Readings:
        if len(word) > _LONGEST_WORD:
            return {}
        lemma = self.lemma(word)
        nominal = self.nominal(word)
        verbs = self._conjugated.undo([word])
        participles = self._participle.undo(nominal)
        hosts = self._without_enclitics(word)
        if self._dictionary is None:
            return dict.fromkeys([*nominal, *participles, *map(accentless, nominal)], "any")
        if lemma is None:
            return self._unknown(word, nominal, verbs + participles + hosts + self._conjugated.undo(hosts))
        lemma = lemma.lower()
        readings: dict[str, Role] = dict.fromkeys(verbs + hosts, "verb")
        also_verb = any(map(self._is_verb, [*verbs, *participles, *([lemma] if lemma != word else [])]))
        readings.update(dict.fromkeys(nominal, "nominal" if also_verb else "any"))
        if word == unaccented(word) and self._dictionary.zipf(word) < _RARE:
            readings.update(dict.fromkeys(map(accentless, nominal), readings[word]))
        readings.update(dict.fromkeys([*participles, *filter(self._is_verb, hosts)], "any"))
        if lemma not in readings or lemma in verbs:
            # The dictionary's choice stands, unless the word is a noun of its own too: "puta", "folla".
            readings[lemma] = "any"
        if lemma not in nominal:
            readings.update(dict.fromkeys(self._participle.undo([lemma]) + self.infinitives(lemma), "any"))
        return readings

    def _unknown(self, word: str, nominal: list[str], verbs: list[str]) -> Readings:
        """A word that is in no dictionary may be a coinage (*mariconazo*) or lack its accents (*imbecil*)."""
        for prefix in self._rules.prefixes:
            if word.startswith(prefix) and len(word) > len(prefix) + 3:
                nominal = nominal + self.nominal(word.removeprefix(prefix))
        # A word in real use is a word of its own: "Melilla" is no little "mela", nor "ratito" a little "rata".
        own = self._dictionary is not None and self._dictionary.zipf(word) >= _IN_USE
        derived = [stem for stem in self._derived.undo(nominal) if len(stem) > 2 and not own]
        stems = nominal + derived + self._feminine.undo(derived) + verbs
        stems += filter(None, map(self.lemma, verbs))
        plain = [unaccented(stem) for stem in stems]
        return dict.fromkeys([*stems, *plain, *map(accentless, plain)], "any")
