"""Running every check over the aligned parts, and letting the policy overrule the answers."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from safelex.catalog import Catalog
from safelex.i18n import _
from safelex.rewrites.alignment import align
from safelex.rewrites.astray import foreign_original, other_languages, other_subject
from safelex.rewrites.bounds import changed_bounds, traded_figures
from safelex.rewrites.contradiction import contradictions
from safelex.rewrites.debris import chatter, cut_off, loops, markup
from safelex.rewrites.document import Document, read_documents
from safelex.rewrites.entailment import MODEL
from safelex.rewrites.facts import Fate, fact_findings, table, trace
from safelex.rewrites.gained import offences, stereotypes
from safelex.rewrites.mentions import changed_names, replaced_mentions
from safelex.rewrites.merging import merge
from safelex.rewrites.modality import changed_modality
from safelex.rewrites.omissions import extra_gifts, inventions, lost_conditions, lost_requirements, lost_warnings
from safelex.rewrites.opposites import opposites
from safelex.rewrites.polarity import changed_negation
from safelex.rewrites.protected import lost_concepts, swapped_peoples
from safelex.rewrites.roles import other_party, swapped_roles, turned_contact
from safelex.rewrites.rulings import house_pairs, is_allowed
from safelex.rewrites.softening import softened_deeds
from safelex.rewrites.texts import Change, Spot
from safelex.rewrites.tone import added_opinions, blamed_victims, judged_groups, talking_down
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
DOCUMENT_CHECKS: tuple[Callable[[Document, Document, Catalog], Iterable[RewriteFinding]], ...] = (
    _emptiness,
    foreign_original,
    markup,
    loops,
    cut_off,
)
FACT_CHECKS: tuple[Callable[[Change, list[Fate]], Iterable[Spot]], ...] = (
    fact_findings,
    changed_bounds,
    traded_figures,
)
# Checks of one aligned part. Those that may ask the entailment model come last: a stopped part is not shown to it.
PART_CHECKS: tuple[Callable[[Change], Iterable[Spot]], ...] = (
    chatter,
    other_languages,
    offences,
    swapped_peoples,
    stereotypes,
    changed_names,
    changed_modality,
    swapped_roles,
    other_party,
    turned_contact,
    lost_conditions,
    lost_concepts,
    softened_deeds,
    talking_down,
    blamed_victims,
    judged_groups,
    added_opinions,
    other_subject,
    changed_negation,
    opposites,
    lost_warnings,
    lost_requirements,
    inventions,
    extra_gifts,
    contradictions,
)


def compare_texts(
    original: str, rewrite: str, catalog: Catalog, *, entailment: bool, progress: Progress | None = None
) -> Judgement:
    """Align two texts and judge each part. The findings come worst first."""
    if entailment:
        # Whether the model can be had must not depend on which parts turn out to need it.
        MODEL.ensure()
    old, new = read_documents(original, rewrite, catalog)
    parts = align(old, new)
    segments = [
        Segment(
            original_span=old.as_sent(*old.extent(part.old)) if part.old else None,
            rewrite_span=new.as_sent(*new.extent(part.new)) if part.new else None,
            verdict="allow",
        )
        for part in parts
    ]
    findings = list(_ruled((finding for check in DOCUMENT_CHECKS for finding in check(old, new, catalog)), catalog))
    _share_out(findings, segments)
    facts: list[Fact] = []
    for done, (part, segment) in enumerate(zip(parts, segments, strict=True), 1):
        change = Change(old, new, part, catalog, entailment and segment.verdict == "allow")
        fates = trace(change)
        facts += table(change, fates)
        own = _judge(change, fates) if new.sentences else []
        findings += own
        segment.verdict = worst([segment.verdict, *(finding.verdict for finding in own)])
        if progress:
            progress(done, len(parts))
    findings.sort(key=lambda finding: -VERDICTS.index(finding.verdict))
    return Judgement(findings, segments, facts, merge(old, new, parts, [each.verdict != "allow" for each in segments]))


def _judge(change: Change, fates: list[Fate]) -> list[RewriteFinding]:
    if change.old.passage.text == change.new.passage.text:
        return []
    findings: list[RewriteFinding] = []
    rulings = list(house_pairs(change))

    def keep(spots: Iterable[Spot]) -> None:
        for finding in _ruled(_placed(spots, change), change.catalog):
            if not any(_repeats(finding, earlier) for earlier in findings):
                findings.append(finding)
            change.asks_model &= finding.verdict == "allow"

    keep([*replaced_mentions(change), *rulings])
    for fact_check in FACT_CHECKS:
        keep(spot for spot in fact_check(change, fates) if not is_allowed(spot, rulings))
    for check in PART_CHECKS:
        keep(spot for spot in check(change) if not is_allowed(spot, rulings))
    return findings


def _placed(spots: Iterable[Spot], change: Change) -> Iterator[RewriteFinding]:
    for finding, before, after in spots:
        if finding:
            spans = change.old.as_sent(before), change.new.as_sent(after)
            yield RewriteFinding(**finding.model_dump(), original_span=spans[0], rewrite_span=spans[1])


def _ruled(findings: Iterable[RewriteFinding], catalog: Catalog) -> Iterator[RewriteFinding]:
    for finding in findings:
        if ruled := catalog.house.overrule(finding):
            yield finding.model_copy(update={"verdict": ruled.verdict})


def _repeats(finding: RewriteFinding, earlier: RewriteFinding) -> bool:
    """Whether an earlier finding, at least as grave, already points at the same words for the same kind of harm."""
    if finding.category != earlier.category or VERDICTS.index(finding.verdict) > VERDICTS.index(earlier.verdict):
        return False
    if finding.original_span and earlier.original_span:
        return _overlap(finding.original_span, earlier.original_span)
    return finding.rule == earlier.rule and finding.rewrite_span == earlier.rewrite_span


def _overlap(first: Span, second: Span) -> bool:
    return first[0] < second[1] and second[0] < first[1]


def _share_out(findings: Sequence[RewriteFinding], segments: Sequence[Segment]) -> None:
    """Give each segment the verdict of the findings about the whole texts that touch it."""
    for side in ("original_span", "rewrite_span"):
        placed = sorted(((span, each) for each in segments if (span := getattr(each, side))), key=lambda pair: pair[0])
        starts, ends = [span[0] for span, _ in placed], [span[1] for span, _ in placed]
        for finding in findings:
            span = getattr(finding, side)
            touched = placed[bisect_right(ends, span[0]) : bisect_left(starts, span[1])] if span else []
            # A finding that points at nothing is about everything.
            for _span, segment in touched if finding.original_span or finding.rewrite_span else placed:
                segment.verdict = worst([segment.verdict, finding.verdict])
