"""The context that the checks share: a span of a passage, and what the lexicons say about it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Protocol, TypeVar

from safelex.catalog import Catalog
from safelex.catalog.entries import Concept, Contrast, Offensive
from safelex.catalog.terms import Match, Terms, longest
from safelex.checks.person import is_about_person
from safelex.languages.complexity import get_complexity
from safelex.passage import Target

T = TypeVar("T")

# How many words each way: a phrase can run on so far, a word settles a sense from so near, and a topic from so far.
_PHRASE = 6
_SENSE = 5
_TOPIC = 50


@dataclass(slots=True)
class Phrase:
    """`words[start:end]` with the words around them, all folded. `text` is the phrase as it was written."""

    text: str
    words: Sequence[str]
    start: int
    end: int
    own: tuple[str, ...] = field(init=False)
    """The words without their context."""

    def __post_init__(self) -> None:
        self.own = tuple(self.words[self.start : self.end])

    def find(self, terms: Terms[T]) -> list[Match[T]]:
        """The terms that the phrase is, holds, or completes with the words around it."""
        return terms.find(self.words, self.start, self.end)


class Source(Protocol):
    """What the author wrote and a substitute or a rewrite replaces."""

    @property
    def offences(self) -> list[Offensive]: ...
    @property
    def labels(self) -> list[Offensive]: ...
    @property
    def concepts(self) -> list[Match[Concept]]: ...
    @property
    def is_trait(self) -> bool: ...
    def has(self, terms: Terms[str]) -> bool: ...


class Site:
    """A target as the lexicons see it. Each answer is worked out when it is first asked for."""

    def __init__(self, target: Target, catalog: Catalog) -> None:
        self.target = target
        self.catalog = catalog
        self._at = target.overlapping(target.passage.words)
        self.phrase = self._within(_PHRASE)

    def _within(self, reach: int) -> Phrase:
        first = max(self._at.start - reach, 0)
        words = [word.text for word in self.target.passage.words[first : self._at.stop + reach]]
        return Phrase(self.target.text, words, self._at.start - first, self._at.stop - first)

    def pasted(self, text: str, words: Sequence[str]) -> Phrase:
        """A candidate in the target's place."""
        around, start, end = self.phrase.words, self.phrase.start, self.phrase.end
        return Phrase(text, [*around[:start], *words, *around[end:]], start, start + len(words))

    def fits(self, match: Match[object]) -> bool:
        """Whether a homograph can have this reading here."""
        return match.role == "any" or (match.role == "verb") == self.is_verb

    def has(self, terms: Terms[str]) -> bool:
        """Whether the target is, or is part of, one of the terms."""
        return any(match.role != "verb" or self.is_verb for match in self.phrase.find(terms))

    @cached_property
    def is_verb(self) -> bool:
        """Whether the target is a verb, and not a participle that describes. This may parse the passage."""
        if not any(map(self.catalog.forms.may_be_verb, self.phrase.own)):
            return False
        head = self.target.head
        if head.pos not in ("VERB", "AUX") or head.morph.get("VerbForm") != "Part":
            return head.pos in ("VERB", "AUX")
        auxiliaries = [child.lower for child in head.children if child.dep.startswith("aux")]
        return bool(auxiliaries) and self.catalog.dictionary.lemma(auxiliaries[-1]) == self.catalog.forms.perfect

    @cached_property
    def person(self) -> bool | None:
        """Whether the target is, or describes, a person or group; None if that cannot be told."""
        if any(match.value.kind == "group" and match.value.applies == "always" for match in self._concept_matches):
            return True
        return is_about_person(self.target, self.catalog)

    @cached_property
    def is_name(self) -> bool:
        """Whether the target is a proper name: *Ilio*, for which *Troia* is no insult."""
        text = self.target.text
        if not text[:1].isupper() or text.isupper() or self.concepts or self.peoples:
            return False
        return self.target.head.pos == "PROPN" and not self.names_people

    @cached_property
    def names_people(self) -> bool:
        """Whether the target is in the list of words for people."""
        found = self.catalog.people.find(self.phrase.own)
        return any(match.role != "verb" and not self.catalog.is_coinage(match, self.phrase.own) for match in found)

    @cached_property
    def _is_only_a_person(self) -> bool:
        catalog, own = self.catalog, self.phrase.own
        after_article = not catalog.forms.articles.isdisjoint(self.phrase.words[: self.phrase.start][-1:])
        if len(own) != 1 or not (after_article and self.names_people and self.target.text.islower()):
            return False
        others = catalog.things, catalog.said_of_people
        return not any(terms.find(own) for terms in others) and not catalog.forms.may_be_verb(own[0])

    @cached_property
    def is_person_noun(self) -> bool:
        """Whether the target is a noun that names people here. Unless it can be nothing else, this parses."""
        if self._is_only_a_person:
            return True
        return self.target.head.pos in ("NOUN", "PROPN") and not self.is_name and self.person is True

    @cached_property
    def complexity(self) -> float:
        """How hard the target is, from 0 to 1."""
        return get_complexity(self.catalog.language)(" ".join(self.phrase.own))

    @cached_property
    def is_trait(self) -> bool:
        """Whether the target already says something bad."""
        return self.has(self.catalog.traits)

    @cached_property
    def offences(self) -> list[Offensive]:
        """The entries whose force the target already has."""
        equals = [match.value for match in self.phrase.find(self.catalog.equals) if self.fits(match)]
        # The plant "finocchio" and the food "huevo" have no force to pass on.
        return equals + [
            match.value
            for match in self.phrase.find(self.catalog.offensive)
            if self.fits(match)
            and not match.value.only_for
            and (match.value.applies == "always" or self.person is not False)
        ]

    @cached_property
    def labels(self) -> list[Offensive]:
        """The entries that list the target itself, whether or not it offends here."""
        return [match.value for match in self.phrase.find(self.catalog.offensive)]

    @cached_property
    def _concept_matches(self) -> list[Match[Concept]]:
        found = self.phrase.find(self.catalog.concepts)
        found = [match for match in found if self.fits(match) and self.has_sense(match.value)]
        # "mort" is the noun that it spells before it is the participle of "morir".
        spelt = self.catalog.forms.nominal
        return sorted(longest(found), key=lambda match: match.term not in spelt(self.phrase.words[match.start]))

    @cached_property
    def concepts(self) -> list[Match[Concept]]:
        """The protected concepts that the target names here, or is part of the name of."""
        return [
            match
            for match in self._concept_matches
            if match.value.applies == "always"
            or self.catalog.forms.is_condition(match.term)
            or self.person is not False
        ]

    @cached_property
    def groups(self) -> list[Concept]:
        """Those of its concepts that are groups of people."""
        return [match.value for match in self.concepts if match.value.kind == "group"]

    @cached_property
    def peoples(self) -> set[int]:
        """The peoples that the target names."""
        return {match.value for match in self.catalog.peoples.find(self.phrase.own) if match.role != "verb"}

    def has_sense(self, entry: Concept | Contrast) -> bool:
        """Whether the words around the target leave it the sense that an entry is about."""
        if entry.unless_near and self._near(self.catalog.listed(entry, "unless_near"), _SENSE):
            return False
        return not entry.only_near or self._near(self.catalog.listed(entry, "only_near"), _TOPIC)

    def _near(self, terms: Terms[str], reach: int) -> bool:
        wide = self._within(reach)
        found = terms.find(wide.words)
        return any(match.start < wide.start or match.end > wide.end or len(wide.own) > 1 for match in found)
