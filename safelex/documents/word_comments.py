"""Anchoring comments to exact words. Word ties a comment to whole runs, so runs are split and keep their look."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from copy import deepcopy
from itertools import pairwise
from typing import Any, NamedTuple

from docx.document import Document as WordDocument
from docx.oxml.ns import qn
from docx.oxml.parser import OxmlElement
from docx.text.run import Run

from safelex.documents.document import TextPiece
from safelex.schema import Span


class _Anchor(NamedTuple):
    """A stretch of the text, and the element that holds it (`exact`) or stands for it."""

    start: int
    end: int
    node: Any
    exact: bool


def add_comments(
    word: WordDocument, pieces: Sequence[tuple[int, TextPiece]], comments: Sequence[tuple[Span, str]]
) -> None:
    """Add each comment at its span of the text that the pieces make up."""
    cuts = sorted({offset for span, _text in comments for offset in span})
    anchors = [anchor for at, piece in pieces if piece.node is not None for anchor in _anchors(at, piece, cuts)]
    for (start, end), text in comments:
        first = bisect_right(anchors, start, key=lambda anchor: anchor.end)
        covered = anchors[first : bisect_left(anchors, end, key=lambda anchor: anchor.start)]
        # What is in a header or footer, where no comment may go, falls to the end of the body.
        chosen = [anchor for anchor in covered if anchor.exact] or anchors[first : first + 1] or anchors[-1:]
        runs = [Run(_alone_in_run(anchor.node), word) for anchor in (*chosen[:1], *chosen[-1:])]
        word.add_comment(runs or word.add_paragraph().add_run(), text, author="SafeLex", initials="SL")


def _anchors(at: int, piece: TextPiece, cuts: Sequence[int]) -> Iterator[_Anchor]:
    end = at + len(piece.text)
    inner = cuts[bisect_right(cuts, at) : bisect_left(cuts, end)]
    if not (piece.verbatim and inner):
        yield _Anchor(at, end, piece.node, piece.verbatim)
        return
    node, text = piece.node, piece.node.text
    for first, last in pairwise([at, *inner, end]):
        if first > at:
            node.addnext(node := OxmlElement("w:t"))
        node.text = text[first - at : last - at]
        node.set(qn("xml:space"), "preserve")
        yield _Anchor(first, last, node, True)


def _alone_in_run(node: Any) -> Any:
    """The run of an element, once whatever else it held has moved to runs before and after it."""
    run = next(node.iterancestors(qn("w:r")))
    if node.getparent() is run:
        before = [one for one in node.itersiblings(preceding=True) if one.tag != qn("w:rPr")][::-1]
        for content, place in ((before, run.addprevious), (list(node.itersiblings()), run.addnext)):
            if content:
                twin = OxmlElement("w:r")
                twin.extend([*map(deepcopy, run.findall(qn("w:rPr"))), *content])
                place(twin)
    return run
