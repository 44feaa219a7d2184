"""Cutting two aligned texts into rows that can stand side by side."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence

from safelex.schema import Comparison, Span

Link = tuple[Span, Span]


def row_starts(comparison: Comparison) -> list[tuple[int, int]]:
    """Where each row starts in the original and in the rewrite: wherever both begin a line with the same matter.

    Each text keeps its own order, so a sentence that was moved stands in a different row on each side.
    """
    links = [(one.original_span, one.rewrite_span) for one in comparison.segments]
    lines = _line_starts(comparison.original), _line_starts(comparison.rewrite)
    starts, ends = [(0, 0)], None
    for before, after in _in_order([(before, after) for before, after in links if before and after]):
        left, right = _floor(lines[0], before[0]), _floor(lines[1], after[0])
        if ends and left >= ends[0] and right >= ends[1] and left > starts[-1][0] and right > starts[-1][1]:
            starts.append((left, right))
        ends = before[1], after[1]
    return starts


def _in_order(links: Sequence[Link]) -> list[Link]:
    """The most links that run forward in the original too, as they do in the rewrite: a longest rising subsequence."""
    tails: list[int] = []
    previous: list[int | None] = []
    for index, (before, _after) in enumerate(links):
        length = bisect_left(tails, before[0] + 1, key=lambda tail: links[tail][0][0])
        previous.append(tails[length - 1] if length else None)
        tails[length : length + 1] = [index]
    chain, at = [], tails[-1] if tails else None
    while at is not None:
        chain.append(links[at])
        at = previous[at]
    return chain[::-1]


def _line_starts(text: str) -> list[int]:
    return [0, *(at + 1 for at, character in enumerate(text) if character == "\n")]


def _floor(offsets: Sequence[int], offset: int) -> int:
    return offsets[bisect_right(offsets, offset) - 1]
