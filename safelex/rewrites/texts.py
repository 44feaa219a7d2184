"""The two sides of an aligned part, as the checks see them. Each answer is worked out when it is first asked for."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple, TypeVar

from safelex.catalog import Catalog
from safelex.catalog.entries import Concept, Offensive
from safelex.catalog.terms import Match, Terms
from safelex.checks.site import Phrase, Site
from safelex.passage import Passage, Target
from safelex.rewrites.alignment import Part
from safelex.rewrites.clauses import Clause, get_signals, read_clauses
from safelex.rewrites.document import Document
from safelex.rewrites.entailment import Probabilities, get_entailment
from safelex.rewrites.figures import read_quantities
from safelex.rewrites.findings import rewrite_finding
from safelex.rewrites.quantity import Quantity
from safelex.schema import Finding, Span, Verdict
from safelex.text.normal import TAG, lowered

T = TypeVar("T")

# Words that begin alike for this long are taken for one family.
STEM = 6
# How many sentences away a rewrite may have moved something, or an original may have said it.
_NEARBY = 3
_PAUSES = re.compile(r"[,;:!¡?¿*_\"«»“”]")


class Spot(NamedTuple):
    """A finding, and where it stands on each side of a part: a site, or a span of that side's `passage.text`."""

    finding: Finding | None
    before: Site | Span | None
    after: Site | Span | None


class Text:
    """A run of sentences of the original or of the rewrite. An empty one has a place: the sentence `beside` it."""

    def __init__(self, document: Document, sentences: range, catalog: Catalog, beside: range = range(0)) -> None:
        self.document = document
        self.sentences = sentences
        self.catalog = catalog
        self._place = sentences or beside
        self.passage = Passage(catalog.language, document.read(sentences))
        self.lower = lowered(self.passage.text)
        self.words = [word.text for word in self.passage.words]
        self.phrase = Phrase(self.passage.text, self.words, 0, len(self.words))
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

    def read(self, span: Span | None) -> str:
        """The words at a span, on one line and without markup."""
        return " ".join(TAG.sub(" ", self.passage.text[slice(*span)]).split()) if span else ""

    def site(self, start: int, end: int) -> Site:
        """The site of `words[start:end]`."""
        words = self.passage.words
        return Site(Target(self.passage, words[start].start, words[end - 1].end), self.catalog)

    def at(self, match: Match[object]) -> Site:
        """The site of a match."""
        return self.site(match.start, match.end)

    def span_of(self, match: Match[object]) -> Span:
        """Where a match stands in `passage.text`."""
        return self.passage.words[match.start].start, self.passage.words[match.end - 1].end

    def without(self, other: "Text", terms: Terms[T]) -> Iterator[Match[T]]:
        """The terms that this text has and the other has not, in any form."""
        shared = {match.term for match in terms.find(other.words)}
        for match in terms.find(self.words):
            if match.term not in shared and not other.spelt.issuperset(self.words[match.start : match.end]):
                yield match

    @cached_property
    def nearby(self) -> "Text":
        """This text with a few sentences on each side."""
        count = len(self.document.sentences) if self._place else 0
        wider = range(max(self._place.start - _NEARBY, 0), min(self._place.stop + _NEARBY, count))
        return self if wider == self.sentences else Text(self.document, wider, self.catalog)

    @cached_property
    def paragraph(self) -> "Text":
        """This text with those of the nearby sentences that are in its paragraph."""
        sentences = self.document.sentences
        own = {sentences[index].paragraph for index in self._place}
        kept = [index for index in self.nearby.sentences if sentences[index].paragraph in own]
        wider = range(kept[0], kept[-1] + 1) if kept else self.sentences
        return self if wider == self.sentences else Text(self.document, wider, self.catalog)

    @cached_property
    def plain(self) -> str:
        """`lower` with a space for each mark that may stand inside a phrase: *lo siento, pero*."""
        return _PAUSES.sub(" ", self.lower)

    @cached_property
    def sentence_spans(self) -> list[Span]:
        """Where each sentence stands in `passage.text`."""
        offset, clean = self.document.extent(self.sentences)[0], self.passage.source.from_original
        own = (self.document.sentences[index] for index in self.sentences)
        return [(clean(start - offset), clean(end - offset)) for start, end, _ in own]

    @cached_property
    def clauses(self) -> list[Clause]:
        return list(read_clauses(self.lower, self.passage.words, self.sentence_spans, self.catalog))

    def clause_at(self, offset: int) -> Clause:
        """The clause in which a word begins."""
        if not self.clauses:
            return Clause(0, 0, (0, 0), [], [], is_question=False)
        return self.clauses[max(bisect_right(self.clauses, offset, key=lambda clause: clause.start) - 1, 0)]

    @cached_property
    def keys(self) -> set[str]:
        """The stems of its content words."""
        return {stem.key for clause in self.clauses for stem in clause.stems}

    def clauses_in(self, sentence: Span) -> list[Clause]:
        """The clauses of one of its sentences."""
        return [clause for clause in self.clauses if clause.sentence == sentence]

    def keys_in(self, sentence: Span) -> set[str]:
        """The stems of one of its sentences."""
        return {stem.key for clause in self.clauses_in(sentence) for stem in clause.stems}

    @cached_property
    def quantities(self) -> list[Quantity]:
        return read_quantities(self.passage.text, self.catalog.language)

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
    """One aligned part. An addition has the sentence that it stands beside for `old`; an omission has no `new` words.

    As a `Source`, it is what the original says and the rewrite no longer does.
    """

    def __init__(self, original: Document, rewrite: Document, part: Part, catalog: Catalog, entailment: bool) -> None:
        self.catalog = catalog
        self.signals = get_signals(catalog.language)
        self.old = Text(original, part.old or part.beside, catalog)
        self.new = Text(rewrite, part.new, catalog, part.beside)
        self.is_addition = not part.old
        # The pipeline turns this off once a rule has stopped the part.
        self.asks_model = entailment
        # Words of the rewrite that are known to say the same as words of the original, each with its counterpart.
        self.equivalents: dict[Span, Span] = {}
        self._has: dict[Terms[str], bool] = {}

    def spot(self, rule: str, verdict: Verdict, before: Span | None, after: Span | None) -> Spot:
        """A finding of one of the rules in `findings.py`, which quotes the words at the spans."""
        finding = rewrite_finding(self.catalog, rule, verdict, self.old.read(before), self.new.read(after))
        return Spot(finding, before, after)

    def infer(self, premise: str, hypothesis: str) -> Probabilities | None:
        """The entailment model's answer, or None if it is not to be asked."""
        return get_entailment().probabilities([(premise, hypothesis)])[0] if self.asks_model else None

    def in_old_words(self, span: Span) -> str:
        """A span of the rewrite with its `equivalents` put back: the model takes 2 days to contradict 48 hours."""
        text, at = self.new.passage.text, span[0]
        pieces: list[str] = []
        for (start, end), counterpart in sorted(self.equivalents.items()):
            if at <= start and end <= span[1]:
                pieces += text[at:start], self.old.read(counterpart)
                at = end
        return " ".join(TAG.sub(" ", "".join(pieces) + text[at : span[1]]).split())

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
        peoples = (self.old.at(match) for match in self.old.without(self.new, self.catalog.peoples))
        # With a capital it is a place: "les Índies".
        sites += [site for site in peoples if not (site.target.start and site.target.text.istitle())]
        return any(site.person and (site.peoples or any(g.unlisted == "review" for g in site.groups)) for site in sites)

    @cached_property
    def lost_people(self) -> int:
        """How many more words for people the original has than the rewrite."""
        return self.old.count_people() - self.new.count_people()

    def has(self, terms: Terms[str]) -> bool:
        if terms not in self._has:
            self._has[terms] = any(match.role != "verb" for match in self.old.without(self.new, terms))
        return self._has[terms]
