"""Tracing a word in a text back to the lemmas under which the lexicons may list it.

It runs the paradigms that repair inflects with backwards. Where repair needs the one right form, a look-up needs every
lemma that a form may have, since many offensive words are in no dictionary.
"""

from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from itertools import chain
from typing import Literal

from safelex.datafiles import Data, read_rules
from safelex.languages import Language
from safelex.languages.dictionary import get_dictionary
from safelex.morphology import get_morphology
from safelex.morphology.adjectives import AdjectiveRules
from safelex.morphology.nouns import NounRules
from safelex.morphology.people import PeopleRules
from safelex.morphology.tables import Endings
from safelex.once import once
from safelex.text.normal import unaccented

# What a homograph has to be for a reading to hold: Italian "scopo" is "scopare" only as a verb.
Role = Literal["any", "verb", "nominal"]
Readings = Mapping[str, Role]

_SHORTEST_STEM = 2
_LONG_ENDING = 4
_LONGEST_WORD = 40
# Below this frequency (Zipf), a listed word without accents is likelier a slip for one with them.
_RARE = 2.0
# A headword is no form of another that is this much rarer (Zipf): Italian "come" is not the plural of "coma".
_FAR_RARER = 2.0
# A word this long that ends like an infinitive with a pronoun is one, although the dictionary lacks the verb.
_LONG_VERB = 9
# A feminine that begins with so many of its masculine's letters is a form of it: dottoressa, but not donna.
_SHARED = 3


class _Derivation(Data):
    endings: list[str]
    lemma: list[str]


class _LookupRules(Data):
    perfect: str
    derived: list[_Derivation]
    prefixes: list[str]
    articles: frozenset[str]
    pronouns: frozenset[str]
    prepositions: frozenset[str]
    conditions: tuple[str, ...]


class Respellings:
    """Ways back from a word to others: each puts one ending for another."""

    def __init__(self, endings: Iterable[tuple[str, str]]) -> None:
        self._endings = Endings(dict.fromkeys(pair for pair in endings if pair[0] != pair[1]))

    def undo(self, word: str) -> list[str]:
        """What the word may come from."""
        length = len(word)
        # A long ending needs less of a stem to be told from chance: nícies is from nici.
        longest = length - (1 if length > _LONG_ENDING else _SHORTEST_STEM)
        return [word[: length - size] + end for size, end in self._endings.filed(word) if size <= longest]


def accentless(word: str) -> str:
    """The key under which an entry is also found by a word that lacks its accents and is no other word."""
    return "~" + unaccented(word)


def _declensions(rows: Iterable[tuple[str, ...]]) -> Iterator[tuple[str, str]]:
    """Each form of an adjective with its lemma, and the feminine plural with its singular."""
    for masculine, feminine, plural, feminine_plural in rows:
        yield from ((form, masculine) for form in (feminine, plural, feminine_plural))
        yield feminine_plural, feminine


class Lookup:
    """Undoes gender, number and accents, by their endings alone. That is enough for a word of another language."""

    def __init__(self, language: Language) -> None:
        code = language.code
        self._rules = rules = read_rules(code, "lookup", _LookupRules)
        nouns, adjectives = read_rules(code, "nouns", NounRules), read_rules(code, "adjectives", AdjectiveRules)
        # Masculines that end like feminines are few, and the dictionary has them: Italian "fichi" is not from "fica".
        numbers = [*nouns.endings, *nouns.gendered_endings.get("f", ())]
        people = read_rules(code, "people", PeopleRules)
        # One letter is too little to tell a person by: Spanish "pena" is no feminine of "pene".
        numbers += (pair for pair in people.endings if len(pair[0]) > 1)
        self._endings = Respellings([*((form, lemma) for lemma, form in numbers), *_declensions(adjectives.endings)])
        pairs = [pair for listed in nouns.irregular.values() for pair in listed]
        pairs += (pair for pair in people.irregular if pair[1].startswith(pair[0][:_SHARED]))
        self._irregular = {form: lemma for lemma, form in pairs} | dict(_declensions(adjectives.irregular))
        self._masculines = Respellings((plural, one) for one, plural in nouns.gendered_endings.get("m", ()))
        self.perfect = rules.perfect
        self.articles = rules.articles
        self.pronouns = rules.pronouns
        self.loose = rules.articles | rules.pronouns | rules.prepositions
        self.readings = lru_cache(maxsize=20_000)(self._readings)

    def nominal(self, word: str) -> list[str]:
        """A word with the singulars and masculines that it may be a form of."""
        found = [word, *self._endings.undo(word)]
        return [*dict.fromkeys([*found, *filter(None, map(self._irregular.get, found))])]

    def infinitives(self, word: str) -> list[str]:
        """The verbs that a word is the infinitive of, with pronouns attached: *suicidarse* gives *suicidar*."""
        return []

    def lemma(self, word: str) -> str | None:
        """The dictionary's lemma for a form."""
        return None

    def is_condition(self, term: str) -> bool:
        """Whether a listed term names a state, as *sordera* and *tercera edad* do, and not someone who is in it."""
        words = term.split()
        return words[0] not in self.loose and any(word.endswith(self._rules.conditions) for word in words[:2])

    def _readings(self, word: str) -> Readings:
        nominal = self.nominal(word) if len(word) <= _LONGEST_WORD else []
        return dict.fromkeys([*nominal, *map(accentless, nominal)], "any")


class FullLookup(Lookup):
    """Undoes conjugation, attached pronouns and coinage too, with the dictionary's help."""

    def __init__(self, language: Language) -> None:
        super().__init__(language)
        self._dictionary = get_dictionary(language)
        self._morphology = get_morphology(language)
        self.is_verb = lru_cache(maxsize=20_000)(self._morphology.is_listed_verb)
        adjectives = read_rules(language.code, "adjectives", AdjectiveRules)
        # Italian drops a vowel on the way: facile, facilmente.
        feminines = ["", *(row[1] for row in adjectives.endings if len(row[1]) == 1)]
        self._adverbs = Respellings((adjectives.adverb_ending, ending) for ending in feminines)
        derived = self._rules.derived
        self._derived = Respellings((end, lemma) for each in derived for end in each.endings for lemma in each.lemma)

    def infinitives(self, word: str) -> list[str]:
        hosts = self._morphology.possible_infinitives(word)
        return [verb for verb in hosts if len(word) >= _LONG_VERB or self.lemma(verb) == verb]

    def lemma(self, word: str) -> str | None:
        return self._dictionary.lemma(word)

    def lemmas(self, word: str) -> frozenset[str]:
        """The word and the lemmas that the dictionary gives it, without the guesses that `readings` adds."""
        lemma = (self.lemma(word) or word).lower()
        return frozenset({word, lemma, self.lemma(lemma) or lemma, *self.infinitives(lemma)})

    def may_be_verb(self, word: str) -> bool:
        """Whether the word is a form of some verb that the dictionary has, or is unknown to it."""
        return self.lemma(word) is None or any(map(self.is_verb, self.readings(word)))

    def adjective_of(self, adverb: str) -> str | None:
        """The form of an adjective that an adverb is made from: *lentamente* gives *lenta*."""
        return next(filter(self._dictionary.knows, self._adverbs.undo(adverb)), None)

    def _readings(self, word: str) -> Readings:
        if len(word) > _LONGEST_WORD:
            return {}
        nominal, verbs = self.nominal(word), self._morphology.possible_verbs(word)
        if (lemma := self.lemma(word)) is None:
            return self._unknown(word, nominal, list(verbs))
        lemma = lemma.lower()
        if lemma == word and len(nominal) > 1:
            least = self._dictionary.zipf(word) - _FAR_RARER
            nominal = [form for form in nominal if self._dictionary.zipf(form) > least or not self.lemma(form)]
        readings: dict[str, Role] = dict.fromkeys(verbs, "verb")
        # The dictionary has verbs that nobody writes, which make no homograph: "andaluza" is not from "andaluzar".
        also_verb = not self.is_verb(word) and any(map(self.is_verb, (lemma, *filter(self._dictionary.zipf, verbs))))
        readings.update(dict.fromkeys(nominal, "nominal" if also_verb else "any"))
        if word.isascii() and self._dictionary.zipf(word) < _RARE:
            readings.update(dict.fromkeys(map(accentless, nominal), readings[word]))
        # A participle describes as well as it conjugates, and an attached pronoun shows a verb.
        readings.update((verb, "any") for verb, is_participle in verbs.items() if is_participle)
        host, pronouns = self._morphology.split_enclitics(word) if lemma not in nominal else (word, ())
        if pronouns:
            readings.update(dict.fromkeys(self._morphology.possible_verbs(host), "any"))
        readings.update(dict.fromkeys(self.infinitives(word), "any"))
        if lemma not in nominal:
            # The dictionary's choice stands, and it files some forms under a pronominal verb.
            readings.update(dict.fromkeys([lemma, *self.infinitives(lemma)], "any"))
        return readings

    def _unknown(self, word: str, nominal: list[str], verbs: list[str]) -> Readings:
        """A word that is in no dictionary may be a coinage (*mariconazo*) or lack its accents (*imbecil*)."""
        for host in self._morphology.possible_hosts(word):
            verbs += self._morphology.possible_verbs(host)
        nominal = nominal + self._masculines.undo(word)
        for prefix in self._rules.prefixes:
            if word.startswith(prefix) and len(word) > len(prefix) + 3:
                nominal = nominal + self.nominal(word.removeprefix(prefix))
        # A word in real use is a word of its own: "Melilla" is no little "mela", nor "ratito" a little "rata".
        derived = () if self._dictionary.in_use(word) else chain.from_iterable(map(self._derived.undo, nominal))
        stems = [*nominal, *(stem for stem in derived if len(stem) > _SHORTEST_STEM), *verbs]
        plain = [unaccented(stem) for stem in stems]
        return dict.fromkeys([*stems, *plain, *map(accentless, plain)], "any")


@once
def get_lookup(language: Language) -> FullLookup:
    """The process's look-up for a language."""
    return FullLookup(language)
