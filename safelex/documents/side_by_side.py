"""Two documents and their comparison, laid out for a person. Every report is written from this."""

from bisect import bisect_left, bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import Literal, NamedTuple

from safelex.documents import labels
from safelex.documents.document import BlockKind, FormattedDocument
from safelex.documents.rows import row_starts
from safelex.i18n import _, format_number, ngettext
from safelex.schema import Comparison, Fact, RewriteFinding, Span, Verdict, worst

Side = Literal["original", "rewrite"]
SIDES: tuple[Side, Side] = ("original", "rewrite")

_LONGEST_QUOTE = 120


@dataclass(frozen=True)
class Remark:
    """A finding as a report shows it: numbered in reading order, in its row, with the words that it is about."""

    number: int
    row: int
    finding: RewriteFinding
    original: str | None
    rewrite: str | None

    def span(self, side: Side) -> Span | None:
        return self.finding.original_span if side == "original" else self.finding.rewrite_span


class MarkedStretch(NamedTuple):
    """Text that the same findings cover, and those of them that end with it."""

    text: str
    covering: tuple[Remark, ...]
    ending: tuple[Remark, ...]

    @property
    def verdict(self) -> Verdict:
        return worst(remark.finding.verdict for remark in self.covering)


class ShownBlock(NamedTuple):
    """A block, or the part of it that falls in one row."""

    kind: BlockKind
    level: int
    stretches: list[MarkedStretch]


class ShownRow(NamedTuple):
    """Paragraphs of the original, those that stand for them in the rewrite, and what was found in them."""

    original: list[ShownBlock]
    rewrite: list[ShownBlock]
    remarks: list[Remark]


class ShownFact(NamedTuple):
    fact: Fact
    row: int
    original: str | None
    rewrite: str | None


@dataclass(frozen=True)
class SideBySide:
    """A comparison with the documents that it was made from. `title` tells it from others in the same report."""

    original: FormattedDocument
    rewrite: FormattedDocument
    comparison: Comparison
    title: str = ""

    @classmethod
    def of_texts(cls, comparison: Comparison, title: str = "") -> "SideBySide":
        """For texts that came from no file."""
        original, rewrite = (
            FormattedDocument.from_text("", text) for text in (comparison.original, comparison.rewrite)
        )
        return cls(original, rewrite, comparison, title)

    def document(self, side: Side) -> FormattedDocument:
        return self.original if side == "original" else self.rewrite

    @cached_property
    def remarks(self) -> list[Remark]:
        """The findings, in reading order."""
        findings = sorted(self.comparison.findings, key=lambda one: (self._row_of(one), self._reading_place(one)))
        return [Remark(number, self._row_of(one), one, *self._quotes(one)) for number, one in enumerate(findings, 1)]

    @cached_property
    def rows(self) -> list[ShownRow]:
        remarks = defaultdict(list)
        for remark in self.remarks:
            remarks[remark.row].append(remark)
        cells = zip(self._cells("original"), self._cells("rewrite"), strict=True)
        return [ShownRow(original, rewrite, remarks[index]) for index, (original, rewrite) in enumerate(cells)]

    @cached_property
    def facts(self) -> list[ShownFact]:
        """The changed ones first, and the kept ones last."""
        order = list(labels.FACT_STATUSES)
        facts = sorted(self.comparison.facts, key=lambda fact: (order.index(fact.status), self._row_of(fact)))
        return [ShownFact(fact, self._row_of(fact), *self._quotes(fact)) for fact in facts]

    @property
    def fact_counts(self) -> dict[str, int]:
        counts = Counter[str](fact.status for fact in self.comparison.facts)
        return {status: counts[status] for status in labels.FACT_STATUSES}

    @property
    def tally(self) -> str:
        """The findings, counted in a sentence."""
        counts = Counter(finding.verdict for finding in self.comparison.findings)
        sentences: dict[Verdict, str] = {
            "block": ngettext("{count} fault to correct.", "{count} faults to correct.", counts["block"]),
            "review": ngettext("{count} doubt to review.", "{count} doubts to review.", counts["review"]),
            "allow": ngettext("{count} remark.", "{count} remarks.", counts["allow"]),
        }
        return " ".join(text.format(count=format_number(counts[one])) for one, text in sentences.items() if counts[one])

    @property
    def not_read(self) -> list[str]:
        """A sentence for each document that holds something that was not read."""
        return [
            _("Not read in {file}: {things}.").format(file=one.name, things="; ".join(one.omissions.describe()))
            for one in (self.original, self.rewrite)
            if one.omissions
        ]

    def place_in_rewrite(self, remark: Remark) -> Span:
        """The finding's own span; for something lost, the rewrite of its sentence or else of the one before."""
        if remark.finding.rewrite_span:
            return remark.finding.rewrite_span
        start = (remark.finding.original_span or (0, 0))[0]
        index = bisect_right(self._links, start, key=lambda link: link[0][0])
        return self._links[max(index - 1, 0)][1] if self._links else (0, len(self.rewrite.text))

    @cached_property
    def _links(self) -> list[tuple[Span, Span]]:
        spans = ((one.original_span, one.rewrite_span) for one in self.comparison.segments)
        return sorted((before, after) for before, after in spans if before and after)

    @cached_property
    def _row_starts(self) -> dict[Side, tuple[int, ...]]:
        return dict(zip(SIDES, zip(*row_starts(self.comparison), strict=True), strict=True))

    def _row_of(self, item: RewriteFinding | Fact) -> int:
        if item.rewrite_span:
            return bisect_right(self._row_starts["rewrite"], item.rewrite_span[0]) - 1
        return bisect_right(self._row_starts["original"], (item.original_span or (0, 0))[0]) - 1

    @staticmethod
    def _reading_place(finding: RewriteFinding) -> tuple[bool, Span]:
        return finding.rewrite_span is None, finding.rewrite_span or finding.original_span or (0, 0)

    def _quotes(self, item: RewriteFinding | Fact) -> tuple[str | None, str | None]:
        return _quote(self.original.text, item.original_span), _quote(self.rewrite.text, item.rewrite_span)

    def _cells(self, side: Side) -> list[list[ShownBlock]]:
        """One side of each row."""
        document, rows = self.document(side), self._row_starts[side]
        marks = _Marks(document.text, [(span, remark) for remark in self.remarks if (span := remark.span(side))])
        cells: list[list[ShownBlock]] = [[] for _row in rows]
        for start, block in zip(document.starts, document.blocks, strict=True):
            end = start + len(block.text)
            inner = rows[bisect_right(rows, start) : bisect_left(rows, end)]
            for first, last in pairwise([start, *inner, end]):
                if stretches := list(marks.stretches(first, first + len(document.text[first:last].rstrip()))):
                    cells[bisect_right(rows, first) - 1].append(ShownBlock(block.kind, block.level, stretches))
        return cells


class _Marks:
    """Cuts a text where findings start and end, in one pass from left to right. Findings may overlap."""

    def __init__(self, text: str, spans: list[tuple[Span, Remark]]) -> None:
        self._text = text
        # White space at the end of a span may be shown nowhere, and its number would go with it.
        trimmed = [((start, start + len(text[start:end].rstrip())), remark) for (start, end), remark in spans]
        self._waiting = sorted(trimmed, key=lambda item: item[0], reverse=True)
        self._cuts = sorted({offset for span, _remark in trimmed for offset in span})
        self._open: list[tuple[Span, Remark]] = []

    def stretches(self, start: int, end: int) -> Iterator[MarkedStretch]:
        inner = self._cuts[bisect_right(self._cuts, start) : bisect_left(self._cuts, end)]
        for first, last in pairwise([start, *inner, end] if start < end else []):
            while self._waiting and self._waiting[-1][0][0] <= first:
                self._open.append(self._waiting.pop())
            self._open = [(span, remark) for span, remark in self._open if span[1] > first]
            ending = tuple(remark for span, remark in self._open if span[1] == last)
            yield MarkedStretch(self._text[first:last], tuple(remark for _span, remark in self._open), ending)


def _quote(text: str, span: Span | None) -> str | None:
    words = " ".join(text[span[0] : min(span[1], span[0] + 2 * _LONGEST_QUOTE)].split()) if span else ""
    return (words if len(words) <= _LONGEST_QUOTE else words[:_LONGEST_QUOTE].rsplit(" ", 1)[0] + "…") or None
