"""The parts of a text that a simplifier should leave alone, before any substitute is proposed."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from safelex.catalog import Catalog
from safelex.checks.concepts import concept_finding
from safelex.checks.judge import mention_of, overruled
from safelex.checks.site import Site
from safelex.passage import Passage, Target


class Mark(NamedTuple):
    """`text[start:end]` is talked about as a word or is part of a name, or it names a protected concept."""

    start: int
    end: int
    kind: Literal["mentioned", "protected"]
    rule: str


def find_marks(passage: Passage, catalog: Catalog) -> list[Mark]:
    """Every mark, in the order of the text, with offsets in the text as it came."""
    marks = {*_mentioned(passage, catalog), *_protected(passage, catalog)}
    return sorted(Mark(*passage.source.to_original(mark.start, mark.end), mark.kind, mark.rule) for mark in marks)


def _mentioned(passage: Passage, catalog: Catalog) -> Iterator[Mark]:
    for word in passage.words:
        if finding := mention_of(Target(passage, word.start, word.end), catalog):
            yield Mark(word.start, word.end, "mentioned", finding.rule)


def _protected(passage: Passage, catalog: Catalog) -> Iterator[Mark]:
    words = passage.words
    reached: dict[str, int] = {}
    found = catalog.concepts.find([word.text for word in words])
    for match in sorted(found, key=lambda match: (match.start, -match.end)):
        # "discapacidad" inside "persona con discapacidad" is marked already.
        if match.end <= reached.get(match.value.id, 0):
            continue
        start, end = words[match.start].start, words[match.end - 1].end
        # The site settles the sense: "violación del reglamento" is not protected.
        site = Site(Target(passage, start, end), catalog)
        if any(named.value is match.value for named in site.concepts):
            reached[match.value.id] = match.end
            for finding in overruled([concept_finding(match.value, "softened", site)], catalog):
                if finding.verdict != "allow":
                    yield Mark(start, end, "protected", finding.rule)
