"""One language's rule files, indexed."""

import re
from collections import defaultdict
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from safelex.catalog.lexicon import word_lists
from safelex.datafiles import read_rules
from safelex.languages import Language
from safelex.languages.dictionary import get_dictionary
from safelex.morphology import Gender, Number, get_morphology
from safelex.once import once
from safelex.syntax import rules

_WORD = re.compile(r"[^ ']+'?")
DIRECT = "direct"
Markers = tuple[str, ...]
"""What may introduce a head's complement, the usual one first. Empty if it takes none."""


class Features(NamedTuple):
    """What agrees."""

    gender: Gender
    number: Number


CELLS = (Features("m", "sg"), Features("f", "sg"), Features("m", "pl"), Features("f", "pl"))
"""The order of a row of forms."""


class Unsure(Exception):
    """No repair can be trusted."""


class Locution(NamedTuple):
    """A fixed phrase: `a causa de` is the lead `a`, the key `causa` and the link `de`."""

    lead: tuple[str, ...]
    key: tuple[str, ...]
    link: str | None
    group: int

    @property
    def words(self) -> list[str]:
        """Without the link."""
        return [*self.lead, *self.key]


class Grammar:
    """What the repair knows about a language."""

    def __init__(self, language: Language) -> None:
        self.code = code = language.code
        self.morphology = get_morphology(language)
        self.dictionary = get_dictionary(language)
        self.determiners = read_rules(code, "determiners", rules.Determiners)
        self.agreement = read_rules(code, "agreement", rules.Agreement)
        self.clitics = read_rules(code, "clitics", rules.Clitics)
        self.sound = read_rules(code, "sound", rules.Sound)
        self.prepositions = read_rules(code, "prepositions", rules.Prepositions)
        self.government = government = read_rules(code, "government", rules.Government)
        locutions = read_rules(code, "locutions", rules.Locutions)
        self.locution_groups, self.bound = locutions.groups, locutions.bound
        self._people = frozenset(word_lists(language).people)
        self.verbs = _by_word(government.verbs)
        self.infinitives = _by_word(government.infinitives)
        self.seconds = _by_word(government.seconds)
        self.adjectives = _by_word(government.adjectives)
        self.nouns = _by_word(government.nouns)
        self.senses = {
            (target, phrase.rpartition(" ")[0]): phrase.rpartition(" ")[2]
            for phrase, targets in government.senses.items()
            for target in targets
        }
        times = self.prepositions.times
        self.times = times | {self.morphology.inflect_noun(noun, "pl") for noun in times}
        self.pronominal = lru_cache(maxsize=5000)(self._pronominal)
        self._index_sound()
        self._index_determiners()
        self.function_words = self._function_words()
        self.readings = lru_cache(maxsize=5000)(self._readings)
        self.markers = lru_cache(maxsize=5000)(self._markers)
        self.long_adverbs: dict[str, list[list[str]]] = defaultdict(list)
        for adverb in sorted(self.agreement.adverbs, key=len, reverse=True):
            if len(words := self.split(adverb)) > 1:
                self.long_adverbs[words[0]].append(words)
        self.locutions: dict[str, list[Locution]] = defaultdict(list)
        for number, group in enumerate(self.locution_groups):
            for phrase in group.phrases:
                locution = self._locution(phrase, number)
                self.locutions[locution.key[-1]].append(locution)

    def _function_words(self) -> frozenset[str]:
        """Every word whose kind a list may decide."""
        words, prepositions = self.agreement, self.prepositions
        return frozenset((words.relative, *self.rows, *self._sources)).union(
            (phrase.partition(" ")[0] for phrase in prepositions.compound),
            *(prepositions.all, self.clitics.pronouns, self.determiners.invariable, words.possessives),
            *(words.coordinators, words.subordinators, words.other_relatives, words.article_relatives),
            *(words.adverbs, words.degrees),
        )

    def _index_sound(self) -> None:
        self.variants: dict[str, list[rules.Variant]] = defaultdict(list)
        self._sources: dict[str, list[rules.Variant]] = defaultdict(list)
        for variant in self.sound.variants:
            self.variants[variant.word].append(variant)
            self._sources[variant.becomes].append(variant)
        written = self.sound.contractions | self.sound.optional_contractions
        self.expansions = {word: tuple(parts.split()) for word, parts in written.items()}
        self.contractions = {self.expansions[word]: word for word in self.sound.contractions}

    def _index_determiners(self) -> None:
        self.rows: dict[str, rules.Row] = {}
        self.shown: dict[str, list[Features]] = defaultdict(list)
        for row in self.determiners.forms:
            for form, features in zip(row, CELLS, strict=True):
                shapes = [v.becomes for v in self.variants.get(form, ()) if v.role != "pronoun"]
                for shape in dict.fromkeys([form, *shapes] if form != "-" else ()):
                    self.rows.setdefault(shape, row)
                    self.shown[shape].append(features)
        self.pickers = {form for form, row in self.rows.items() if not self.determiners.partitive.isdisjoint(row)}
        self.amounts = {form for form, row in self.rows.items() if row[0] in self.determiners.amounts}
        self.definite, self.indefinite = self.determiners.forms[:2]

    def _locution(self, phrase: str, group: int) -> Locution:
        words = self.split(phrase)
        link = words.pop() if len(words) > 1 and words[-1] in self.prepositions.all else None
        lead = 0
        while lead < len(words) - 1 and (self.is_preposition(words[lead]) or words[lead] in self.rows):
            lead += 1
        return Locution(tuple(words[:lead]), tuple(words[lead:]), link, group)

    def split(self, phrase: str) -> list[str]:
        """The words of a folded phrase, with contractions undone: `dell'arte` gives `di`, `l'`, `arte`."""
        words = (phrase,) if phrase.isalpha() else _WORD.findall(phrase)
        return [part for word in words for part in self.expansions.get(word, (word,))]

    def full_form(self, word: str, role: rules.Role | None = None, gender: Gender | None = None) -> str:
        """A word as it is before sound shortens it: `d'` gives `de`, and `l'` gives `la` for a feminine."""
        if word not in self._sources:
            return word
        sources = [variant.word for variant in self._sources[word] if variant.role in (None, role)]
        if not sources:
            return word
        if word in self.rows.get(word, ()) and role != "pronoun":
            sources.insert(0, word)
        fitting = (source for source in sources if any(f.gender == gender for f in self.shown.get(source, ())[:1]))
        return next(fitting, sources[0])

    def is_elided(self, word: str) -> bool:
        """Whether this is a known shape that ends in an apostrophe."""
        return word in self._sources or word in self.expansions

    def is_article(self, word: str) -> bool:
        return self.rows.get(word) in (self.definite, self.indefinite)

    def is_preposition(self, word: str) -> bool:
        return self.full_form(word) in self.prepositions.all

    def is_adverb(self, word: str) -> bool:
        ending = self.agreement.adverb_ending
        return word in self.agreement.adverbs or (
            word.endswith(ending) and "adverb" in self.morphology.parts_of_speech(word)
        )

    def is_manner_adverb(self, word: str) -> bool:
        """Whether a word is an adverb made from an adjective: claramente."""
        return word.endswith(self.agreement.adverb_ending) and self.is_adverb(word)

    def is_adjective_in(self, word: str, lemmas: frozenset[str]) -> bool:
        """Whether a word can be a form of one of these adjectives."""
        return any(reading.lemma in lemmas for reading in self.morphology.adjective(word))

    def is_function_word(self, word: str) -> bool:
        """Whether a word is one of those that never head a noun's or an adjective's phrase."""
        words, full = self.agreement, self.full_form(word, "pronoun")
        lists = (self.clitics.pronouns, words.coordinators, words.subordinators, words.degrees, words.subjects)
        return word == self.clitics.negation or word in self.expansions or any(full in each for each in lists)

    def _markers(self, adjective: str) -> Markers | None:
        """What any form of an adjective takes."""
        lemmas = (adjective, *(reading.lemma for reading in self.morphology.adjective(adjective)))
        words = self.split(adjective)
        for locution in self.locutions.get(words[-1], ()) if len(words) > 1 else ():
            if locution.link and locution.words == words:
                return (locution.link,)  # Al lado de.
        return next((self.adjectives[lemma] for lemma in lemmas if lemma in self.adjectives), None)

    def is_person(self, noun: str) -> bool:
        """Whether a noun, in any form, names a person or a group of people."""
        lemma = self.morphology.noun(noun).lemma
        if lemma in self._people:
            return True
        return self.morphology.noun(noun).paired and self.morphology.inflect_noun(noun, "sg", "m") in self._people

    def _readings(self, adjective: str) -> list[Features]:
        """The genders and numbers that a form can have as an adjective."""
        # Bell' is bello or bella.
        forms = [variant.word for variant in self._sources.get(adjective, ())] if adjective.endswith("'") else ()
        readings = (reading for form in forms or [adjective] for reading in self.morphology.adjective(form))
        return [Features(reading.gender, reading.number) for reading in readings]

    def lemmas(self, verb: str) -> set[str]:
        """The infinitives of which a word, with any pronouns attached, can be a form."""
        return {form.lemma for form in self.morphology.verb(self.morphology.split_enclitics(verb)[0])}

    def _pronominal(self, infinitive: str) -> str:
        """A verb as the tables list it with its pronoun: `quejar` gives `quejarse`."""
        return self.morphology.attach_enclitics(infinitive, self.clitics.reflexive_attached[2:3])


def _by_word(table: rules.Table) -> Mapping[str, Markers]:
    markers = {key: () if key == "none" else tuple(key.split(", ")) for key in table}
    return {word: markers[key] for key, words in table.items() for word in words}


@once
def get_grammar(language: Language) -> Grammar:
    """The process's grammar for a language."""
    return Grammar(language)
