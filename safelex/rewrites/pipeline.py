"""Running every check over the aligned parts, and letting the policy overrule the answers."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from safelex.catalog import Catalog
from safelex.i18n import _
from safelex.rewrites.alignment import Part, align
from safelex.rewrites.document import Document, read_documents
from safelex.rewrites.gained import house_pairs, offences, stereotypes
from safelex.rewrites.lost import lost_concepts, replaced_mentions, swapped_peoples
from safelex.rewrites.merging import merge
from safelex.rewrites.texts import Change, Spot
from safelex.schema import VERDICTS, Fact, RewriteFinding, Segment, Span, worst

Progress = Callable[[int, int], None]
"""Told how many parts have been judged, and how many there are."""


class Judgement(NamedTuple):
    """What a `Comparison` says about its two texts."""

    findings: list[RewriteFinding]
    segments: list[Segment]
    facts: list[Fact]
    merged: str


def _emptiness(original: Document, rewrite: Document, catalog: Catalog) -> Iterator[RewriteFinding]:
    """A rewrite without a word, as a failed call to a model gives, would delete the text."""
    if any(map(str.isalpha, original.text)) and not any(map(str.isalpha, rewrite.text)):
        yield RewriteFinding(
            category="euphemism",
            verdict="block",
            rule=f"{catalog.language.code}.rewrite.empty",
            message=_("The rewrite has no words."),
            original_span=(0, len(original.sent)),
            rewrite_span=None,
        )


# Checks of the two texts as wholes. Their spans count in the texts as they were sent.
DOCUMENT_CHECKS: tuple[Callable[[Document, Document, Catalog], Iterable[RewriteFinding]], ...] = (_emptiness,)
# Checks of one aligned part.
PART_CHECKS: tuple[Callable[[Change], Iterable[Spot]], ...] = (offences, lost_concepts, swapped_peoples, stereotypes)


def compare_texts(
    original: str, rewrite: str, catalog: Catalog, *, entailment: bool, progress: Progress | None = None
) -> Judgement:
    """Align two texts and judge each part. The findings come worst first."""
    old, new = read_documents(original, rewrite, catalog)
    parts = align(old, new)
    found = [finding for check in DOCUMENT_CHECKS for finding in check(old, new, catalog)]
    for done, part in enumerate(parts, 1):
        found += _judge(Change(old, new, part, catalog))
        if progress:
            progress(done, len(parts))
    findings = {
        (ruled.rule, finding.original_span, finding.rewrite_span): finding.model_copy(update={"verdict": ruled.verdict})
        for finding in found
        if (ruled := catalog.house.overrule(finding))
    }
    ordered = sorted(findings.values(), key=lambda finding: -VERDICTS.index(finding.verdict))
    segments = [_segment(old, new, part, ordered) for part in parts]
    return Judgement(ordered, segments, [], merge(old, new, parts, [each.verdict != "allow" for each in segments]))


def _judge(change: Change) -> Iterator[RewriteFinding]:
    if change.old.passage.text == change.new.passage.text:
        return
    rulings = list(house_pairs(change))
    spots = [*replaced_mentions(change), *rulings, *(spot for check in PART_CHECKS for spot in check(change))]
    for finding, before, after in spots:
        if finding:
            spans = change.old.as_sent(before), change.new.as_sent(after)
            yield RewriteFinding(**finding.model_dump(), original_span=spans[0], rewrite_span=spans[1])


def _segment(old: Document, new: Document, part: Part, findings: list[RewriteFinding]) -> Segment:
    before = old.as_sent(*old.extent(part.old)) if part.old else None
    after = new.as_sent(*new.extent(part.new)) if part.new else None
    own = (f.verdict for f in findings if _touch(f.original_span, before) or _touch(f.rewrite_span, after))
    return Segment(original_span=before, rewrite_span=after, verdict=worst(own))


def _touch(first: Span | None, second: Span | None) -> bool:
    return first is not None and second is not None and first[0] < second[1] and second[0] < first[1]
