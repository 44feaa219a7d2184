"""The rewrite with each stopped paragraph put back to the original's."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from safelex.rewrites.alignment import Part
from safelex.rewrites.document import Document
from safelex.schema import Span

# A paragraph: 0 for the original or 1 for the rewrite, and its number there.
_Paragraph = tuple[int, int]


def merge(original: Document, rewrite: Document, parts: Sequence[Part], stopped: Sequence[bool]) -> str:
    """Paragraphs that share a part go back together, so that nothing is said twice or left out."""
    if not any(stopped):
        return rewrite.sent
    members = [_paragraphs(original, rewrite, part) for part in parts]
    back = _connected(members, stopped)
    documents = original, rewrite
    spans = [_spans(document) for document in documents]
    order = dict.fromkeys(paragraph for paragraphs in members for paragraph in paragraphs)
    # Of the original, the paragraphs that go back; of the rewrite, those that do not.
    chosen = list(_in_order([paragraph for paragraph in order if (paragraph in back) == (paragraph[0] == 0)]))
    if all(side == 0 for side, _ in chosen):
        return original.sent
    pieces = []
    for side, number in chosen:
        sent, (start, end) = documents[side].sent, spans[side][number]
        following = spans[side].get(number + 1)
        pieces += [sent[start:end], sent[end : following[0]] if following else _usual_gap(documents, spans)]
    first, last = min(spans[1].values())[0], max(spans[1].values())[1]
    return rewrite.sent[:first] + "".join(pieces[:-1]) + rewrite.sent[last:]


def _paragraphs(original: Document, rewrite: Document, part: Part) -> list[_Paragraph]:
    old = [(0, original.sentences[index].paragraph) for index in part.old]
    return list(dict.fromkeys(old + [(1, rewrite.sentences[index].paragraph) for index in part.new]))


def _connected(members: list[list[_Paragraph]], stopped: Sequence[bool]) -> set[_Paragraph]:
    """The paragraphs of the stopped parts, and all that parts tie to those."""
    parts_of = defaultdict(list)
    for paragraphs in members:
        for paragraph in paragraphs:
            parts_of[paragraph].append(paragraphs)
    waiting = [paragraph for paragraphs, stop in zip(members, stopped, strict=True) if stop for paragraph in paragraphs]
    found = set()
    while waiting:
        if (paragraph := waiting.pop()) not in found:
            found.add(paragraph)
            waiting += (other for paragraphs in parts_of[paragraph] for other in paragraphs)
    return found


def _in_order(paragraphs: list[_Paragraph]) -> Iterator[_Paragraph]:
    """Restored paragraphs take the original's order again, whichever the rewrite gave them."""
    restored = iter(sorted(paragraph for paragraph in paragraphs if paragraph[0] == 0))
    return (next(restored) if paragraph[0] == 0 else paragraph for paragraph in paragraphs)


def _spans(document: Document) -> dict[int, Span]:
    spans: dict[int, Span] = {}
    for start, end, paragraph in document.sentences:
        start, end = document.as_sent(start, end)
        spans[paragraph] = spans.get(paragraph, (start, end))[0], end
    return spans


def _usual_gap(documents: Sequence[Document], spans: list[dict[int, Span]]) -> str:
    """What stands between paragraphs, for after one that ended its text."""
    gaps = (doc.sent[own[0][1] : own[1][0]] for doc, own in zip(documents, spans, strict=True) if 0 in own and 1 in own)
    return next(gaps, "\n\n")
