"""An original and its rewrite, as the checks see them."""

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple, TypeVar

from safelex.catalog import Catalog
from safelex.catalog.entries import Concept, Offensive
from safelex.catalog.terms import Match, Terms
from safelex.checks.site import Phrase, Site
from safelex.passage import Passage, Target
from safelex.rewrites.alignment import Part
from safelex.rewrites.document import Document
from safelex.schema import Finding, Span

T = TypeVar("T")

# Words that begin alike for this long are taken for one family.
STEM = 6


class Spot(NamedTuple):
    """A finding, and where it stands on each side of a part: a site, or a span of that side's `passage.text`."""

    finding: Finding | None
    before: Site | Span | None
    after: Site | Span | None


class Text:
    """One side of a part: a run of sentences of the original or of the rewrite."""

    def __init__(self, document: Document, sentences: range, catalog: Catalog) -> None:
        self.document = document
        self.sentences = sentences
        self.passage = passage = Passage(catalog.language, document.read(sentences))
        self.catalog = catalog
        self.words = [word.text for word in passage.words]
        self.phrase = Phrase(passage.text, self.words, 0, len(self.words))
        self.spelt = set(self.words)
        self.stems = {word[:STEM] for word in self.spelt}

    def as_sent(self, place: Site | Span | None) -> Span | None:
        """Where a site, or a span of `passage.text`, stands in the whole text as it was sent."""
        if place is None:
            return None
        span = (place.target.start, place.target.end) if isinstance(place, Site) else place
        start, end = self.passage.source.to_original(*span)
        offset = self.document.extent(self.sentences)[0]
        return self.document.as_sent(offset + start, offset + end)

    def site(self, start: int, end: int) -> Site:
        """The site of `words[start:end]`."""
        words = self.passage.words
        return Site(Target(self.passage, words[start].start, words[end - 1].end), self.catalog)

    def at(self, match: Match[object]) -> Site:
        """The site of a match."""
        return self.site(match.start, match.end)

    def without(self, other: "Text", terms: Terms[T]) -> Iterator[Match[T]]:
        """The terms that this text has and the other has not, in any form."""
        shared = {match.term for match in terms.find(other.words)}
        for match in terms.find(self.words):
            if match.term not in shared and not other.spelt.issuperset(self.words[match.start : match.end]):
                yield match

    @cached_property
    def content(self) -> list[str]:
        """The distinct words, without articles, pronouns and prepositions."""
        return sorted(self.spelt - self.catalog.forms.loose)

    def count_people(self) -> int:
        """How many words name people. The adjective in *mamíferos marinos* names no sailors."""
        heads = {self.at(match).target.head for match in self.catalog.people.find(self.words)}
        return sum(head.dep != "amod" or head.head.pos != "NOUN" for head in heads)

    @cached_property
    def concepts(self) -> dict[str, list[tuple[Match[Concept], Site]]]:
        """Each place where the text names a protected concept, by the concept's id."""
        places: dict[str, dict[int, tuple[Match[Concept], Site]]] = {}
        for match in self.catalog.concepts.find(self.words):
            site = self.at(match)
            if any(named.value is match.value for named in site.concepts):
                places.setdefault(match.value.id, {})[match.start] = match, site
        return {name: list(found.values()) for name, found in places.items()}


class Change:
    """One aligned part. An addition has the sentence that it stands beside for `old`.

    As a `Source`, it is what the original says and the rewrite no longer does."""

    def __init__(self, original: Document, rewrite: Document, part: Part, catalog: Catalog) -> None:
        self.catalog = catalog
        self.old = Text(original, part.old or part.beside, catalog)
        self.new = Text(rewrite, part.new, catalog)
        self.is_addition = not part.old
        self._has: dict[Terms[str], bool] = {}

    @cached_property
    def offences(self) -> list[Offensive]:
        dropped = (self.old.without(self.new, terms) for terms in (self.catalog.offensive, self.catalog.equals))
        sites = [self.old.at(match) for matches in dropped for match in matches]
        return list({entry.id: entry for site in sites for entry in site.offences}.values())

    @cached_property
    def labels(self) -> list[Offensive]:
        return list({m.value.id: m.value for m in self.old.without(self.new, self.catalog.offensive)}.values())

    @cached_property
    def concepts(self) -> list[Match[Concept]]:
        return [places[0][0] for places in self.old.concepts.values()]

    @cached_property
    def is_trait(self) -> bool:
        return self.has(self.catalog.traits)

    @cached_property
    def dropped(self) -> list[str]:
        """The words that only the original has."""
        return sorted(self.old.spelt - self.new.spelt)

    @cached_property
    def lost_group(self) -> bool:
        """Whether the original names a protected group, or a people, by a word that the rewrite lacks."""
        sites = [self.old.at(match) for match in self.old.without(self.new, self.catalog.concepts)]
        sites += [self.old.at(match) for match in self.old.without(self.new, self.catalog.peoples)]
        return any(site.person and (site.peoples or any(g.unlisted == "review" for g in site.groups)) for site in sites)

    @cached_property
    def lost_people(self) -> int:
        """How many more words for people the original has than the rewrite."""
        return self.old.count_people() - self.new.count_people()

    def has(self, terms: Terms[str]) -> bool:
        if terms not in self._has:
            self._has[terms] = any(match.role != "verb" for match in self.old.without(self.new, terms))
        return self._has[terms]
