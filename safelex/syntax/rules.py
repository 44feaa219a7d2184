"""The shapes of each language's grammar files. The files' own comments explain each key."""

import re
from typing import Literal, Self

from pydantic import model_validator

from safelex.datafiles import Data
from safelex.morphology import Gender, Tense

Role = Literal["modifier", "pronoun"]
Row = tuple[str, str, str, str]
Words = frozenset[str]
Table = dict[str, list[str]]


class RuleFile(Data):
    """Each example is a sentence with its target `[[marked]]`, a candidate, and the repaired sentence."""

    examples: list[tuple[str, str, str]]


class Determiners(RuleFile):
    forms: list[Row]
    invariable: Words
    counting: Words
    amounts: Words
    linked_amounts: Words = frozenset()
    before_article: Words
    partitive: Words
    pointers: Words
    demonstratives: Words
    neuter: Words = frozenset()
    approximators: Words
    shares: Words
    kin: Words = frozenset()
    kin_possessives: Words = frozenset()


class Agreement(RuleFile):
    copulas: Words
    states: Words
    be: str
    have: str
    auxiliaries: Words
    object_copulas: Words
    causatives: Words
    coordinators: Words
    subordinators: Words
    relative: str
    article_relatives: Words
    other_relatives: Words
    interrogatives: Words
    adverbs: Words
    particles: Words
    pairs: Words
    degrees: Words
    comparatives: re.Pattern[str]
    superlatives: re.Pattern[str]
    adverb_ending: str
    prenominal: Words
    postnominal: Words
    ranks: Words
    classifying: re.Pattern[str]
    adjective_endings: re.Pattern[str]
    noun_endings: re.Pattern[str]
    possessives: Words = frozenset()
    feelings: Words
    epicene: Words
    collective: Words
    materials: tuple[str, ...]
    thing_subjects: Words = frozenset()
    thing_objects: Words
    subjects: dict[str, Gender]


class Clitics(RuleFile):
    pronouns: Words
    reflexive: tuple[str, str, str, str, str, str]
    reflexive_attached: tuple[str, str, str, str, str, str]
    reflexive_joined: dict[str, str] = {}
    object: Row
    object_attached: Row
    indirect: Words
    prepositional: dict[str, Words]
    clusters: dict[str, tuple[str, str]] = {}
    neuter_hosts: Words
    negation: str
    compound_tenses: dict[str, Tense]
    joins_others: bool
    participle_agrees: bool = False


class Variant(Data):
    word: str
    becomes: str
    before: str
    role: Role | None = None
    noun_only: bool = False
    optional: bool = False


class Sound(RuleFile):
    onsets: dict[str, re.Pattern[str]]
    variants: list[Variant]
    contractions: dict[str, str]
    optional_contractions: dict[str, str] = {}

    @model_validator(mode="after")
    def _onsets_exist(self) -> Self:
        for variant in self.variants:
            if variant.before not in self.onsets:
                raise ValueError(f'"{variant.word}" names the unknown onset "{variant.before}"')
        return self


class Prepositions(RuleFile):
    all: Words
    of: str
    to: str
    personal: bool
    free: Words
    before_infinitive: dict[str, str]
    before_clause: bool
    always_repeated: bool
    relative: Row
    agent: str
    compound: Words
    times: Words
    occasions: Words
    ago: Words = frozenset()
    manners: dict[str, Words]
    measures: Words


class Government(RuleFile):
    verbs: Table
    infinitives: Table
    second_complements: Table
    senses: Table
    dative: Words
    accusative: Words
    labile: Words
    addressing: Words
    pleasing: Words
    liking: Words
    subjunctive: Words
    indicative: Words
    always_pronominal: Words
    mostly_pronominal: Words
    unspecific: Words = frozenset()
    impersonal: dict[str, str] = {}
    with_be: Words = frozenset()
    adjectives: Table
    nouns: Table

    @model_validator(mode="after")
    def _listed_once(self) -> Self:
        for table in (self.verbs, self.infinitives, self.second_complements, self.adjectives, self.nouns):
            seen: set[str] = set()
            for words in table.values():
                if repeated := seen.intersection(words):
                    raise ValueError(f'"{min(repeated)}" is listed twice in one table')
                seen.update(words)
        return self


class LocutionGroup(Data):
    phrases: list[str]
    after: Words = frozenset()


class Locutions(RuleFile):
    groups: list[LocutionGroup]
    bound: Words
