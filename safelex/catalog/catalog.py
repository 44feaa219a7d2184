"""One language's lexicons with a policy applied, indexed as each part is first needed."""

from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache
from typing import TypeVar

from safelex.catalog.entries import Concept, Contrast, Entry, Negation, Offensive, Phrasing, Pole
from safelex.catalog.house import House
from safelex.catalog.lexicon import concept_entries, contrast_entries, offensive_entries, word_lists
from safelex.catalog.policy import Policy
from safelex.catalog.terms import Match, Screen, Terms
from safelex.datafiles import read_rules
from safelex.languages import LANGUAGES, Language
from safelex.languages.dictionary import Dictionary, get_dictionary
from safelex.morphology.lookup import FullLookup, Lookup, Respellings, get_lookup
from safelex.text.normal import fold, spellings, unaccented

E = TypeVar("E", bound=Entry)


class Catalog:
    """What the checks know."""

    def __init__(self, language: Language, policy: Policy) -> None:
        self.language = language
        self.house = House(language, policy)
        self._rules = policy.rules
        self.offensive_entries = self._in_force(language, offensive_entries(language), policy.rules.offensive)
        self.concept_entries = self._in_force(language, concept_entries(language), policy.rules.concepts)
        self.lists = word_lists(language)
        self._lists_of_entries: dict[tuple[str, ...], Terms[str]] = {}

    def _in_force(self, language: Language, packaged: list[E], added: list[E]) -> list[E]:
        entries = packaged + [entry for entry in added if entry.lang == language.code]
        return [entry for entry in entries if entry.id not in self.house.disabled]

    @cached_property
    def dictionary(self) -> Dictionary:
        return get_dictionary(self.language)

    @cached_property
    def forms(self) -> FullLookup:
        return get_lookup(self.language)

    @cached_property
    def offensive(self) -> Terms[Offensive]:
        """The words that are flagged."""
        entries = (entry for entry in self.offensive_entries if not entry.unless_for)
        return Terms(self.forms, ((word, entry) for entry in entries for word in entry.words))

    @cached_property
    def charged(self) -> Terms[Offensive]:
        """The plain words for grave or shameful things, which offend only in place of an unrelated word."""
        entries = (entry for entry in self.offensive_entries if entry.unless_for)
        return Terms(self.forms, ((word, entry) for entry in entries for word in entry.words))

    @cached_property
    def loaded_words(self) -> Screen:
        """The words that a neutral target should not turn into: traits, charged words, concepts and peoples."""
        return Screen(self.forms, self.traits, self.charged, self.concepts, self.peoples)

    @cached_property
    def equals(self) -> Terms[Offensive]:
        """The words that are as forceful as an entry's, but not flagged."""
        return Terms(self.forms, ((word, entry) for entry in self.offensive_entries for word in entry.equals))

    @cached_property
    def foreign(self) -> list[Terms[Offensive]]:
        """The slurs and insults of each other language."""
        others = (language for language in LANGUAGES.values() if language != self.language)
        return [Terms(Lookup(language), self._strong_words(language)) for language in others]

    def _strong_words(self, language: Language) -> Iterable[tuple[str, Offensive]]:
        for entry in self._in_force(language, offensive_entries(language), self._rules.offensive):
            if entry.severity in ("slur", "insult") and not (entry.only_for or entry.unless_for):
                yield from ((word, entry) for word in entry.words)

    @cached_property
    def spellings(self) -> dict[str, str]:
        """Offensive terms as a near miss is compared with them: without accents or spaces."""
        terms = (word for word, entry in self._strong_words(self.language) if entry.applies == "always")
        return {unaccented("".join(spellings(fold(term)))): term for term in terms}

    @cached_property
    def spellings_by_length(self) -> dict[int, list[str]]:
        """For each length, the `spellings` that a word so long can be one slip away from."""
        near: dict[int, list[str]] = {}
        for spelling in self.spellings:
            for length in range(len(spelling) - 1, len(spelling) + 2):
                near.setdefault(length, []).append(spelling)
        return near

    @cached_property
    def concepts(self) -> Terms[Concept]:
        """The protected words."""
        return Terms(self.forms, ((word, entry) for entry in self.concept_entries for word in entry.words))

    @cached_property
    def contrast_entries(self) -> list[Contrast]:
        return self._in_force(self.language, contrast_entries(self.language), self._rules.contrasts)

    @cached_property
    def poles(self) -> Terms[Pole]:
        """The words that have an opposite, a converse or a place on a scale."""
        poles = (Pole(entry, position) for entry in self.contrast_entries for position in range(len(entry.poles)))
        return Terms(self.forms, ((word, pole) for pole in poles for word in pole.contrast.poles[pole.position]))

    @cached_property
    def negation(self) -> Negation:
        return read_rules(self.language.code, "negation", Negation)

    @cached_property
    def negators(self) -> Terms[str]:
        """The words and phrases that reverse what follows them. Each is matched word for word, but for its forms."""
        return Terms(self.forms, ((word, word) for word in self.negation.negators), strict=True)

    @cached_property
    def false_prefixes(self) -> Terms[str]:
        return self._plain(self.negation.false_prefixes)

    @cached_property
    def wording(self) -> Phrasing:
        return read_rules(self.language.code, "wording", Phrasing)

    @cached_property
    def scornful(self) -> Respellings:
        """The ways back from a word with a suffix of contempt to its base."""
        return Respellings((suffix, end) for suffix, ends in self.wording.scornful_suffixes.items() for end in ends)

    @cached_property
    def peoples(self) -> Terms[int]:
        """Names of peoples; those of one people have the same number."""
        return Terms(self.forms, ((name, people) for people, names in enumerate(self.lists.peoples) for name in names))

    @cached_property
    def people(self) -> Terms[str]:
        return self._plain(self.lists.people)

    @cached_property
    def said_of_people(self) -> Terms[str]:
        return self._plain(self.lists.said_of_people)

    @cached_property
    def things(self) -> Terms[str]:
        return self._plain(self.lists.things)

    @cached_property
    def traits(self) -> Terms[str]:
        return self._plain(self.lists.traits)

    @cached_property
    def softeners(self) -> Terms[str]:
        return self._plain(self.lists.softeners)

    @cached_property
    def paired(self) -> Terms[str]:
        """The targets and candidates of the policy's pairs."""
        return self._plain(sorted({word for pair in self._rules.pairs for word in (pair.target, pair.candidate)}))

    def build_indexes(self) -> None:
        """Build now every index that would be built on first use, but for those of `listed`, which are small."""
        for name, member in vars(Catalog).items():
            if isinstance(member, cached_property):
                getattr(self, name)

    def listed(self, entry: Entry, *keys: str) -> Terms[str]:
        """Some of an entry's lists, such as `accept`, as one index whose values are the lists' names."""
        name = (entry.id, *keys)
        if name not in self._lists_of_entries:
            terms = ((word, key) for key in keys for word in getattr(entry, key))
            self._lists_of_entries[name] = Terms(self.forms, terms)
        return self._lists_of_entries[name]

    def is_coinage(self, match: Match[object], words: Sequence[str]) -> bool:
        """Whether a term was found in the words only through a suffix that no dictionary gives it."""
        word = words[match.start]
        if match.size > 1 or self.dictionary.knows(word):
            return False
        return unaccented(fold(match.term)) not in map(unaccented, self.forms.nominal(word))

    def _plain(self, words: list[str]) -> Terms[str]:
        return Terms(self.forms, ((word, word) for word in words))


@lru_cache(maxsize=16)
def load_catalog(language: Language, policy: Policy) -> Catalog:
    """The catalog for a language and a policy, shared by every guard that has the same two."""
    return Catalog(language, policy)
