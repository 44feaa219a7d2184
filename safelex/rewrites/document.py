"""A whole text, cut into sentences and paragraphs without a parse."""

import html
import re
from bisect import bisect_right
from collections.abc import Iterator
from typing import NamedTuple

from safelex.catalog import Catalog
from safelex.datafiles import Data, read_rules
from safelex.languages import Language
from safelex.once import once
from safelex.schema import Span

# A longer sentence is judged in pieces, so that no check's cost depends on how a text is punctuated.
LONGEST_SENTENCE = 1_200

_ENTITY = re.compile(r"&(?:[a-zA-Z][a-zA-Z0-9]{1,30}|#\d{1,7}|#[xX][0-9a-fA-F]{1,6});")
_BLOCK_END = r"</(?:p|li|h[1-6]|div|tr)>"
_GAP = re.compile(r"\s+|(?<=>)(?=<(?:p|li|h[1-6]|div|tr)\b)")
_ENDS_BLOCK = re.compile(_BLOCK_END + "$")
_BLANK_LINE = re.compile(r"\n[^\S\n]*\n|\r\r|[\u2029\f]")
_LINE_BREAK = re.compile(r"[\n\r\u2028]")
_FULL_STOP = re.compile(r"(\w*)([.!?…])[\"'»”’)\]*_]*$")
_LAST_WORD = re.compile(r"\w+$")
_BULLET = re.compile(r"(?:[-–—•·*▪●]|\d{1,2}[.)]|[a-z]\))\s+")
_PAUSE = re.compile(r".*[;:,]\s|.*\s", re.DOTALL)
# How much of the text on each side of a gap decides whether a sentence ends there.
_REACH = 24


class _Rules(Data):
    abbreviations: frozenset[str]
    conjunctions: frozenset[str]


@once
def _rules(language: Language) -> _Rules:
    return read_rules(language.code, "rewrites/sentences", _Rules)


class Stretch(NamedTuple):
    """Where a sentence stands in a document's `text`, and the number of its paragraph."""

    start: int
    end: int
    paragraph: int


class Document:
    """An original or a rewrite. `text` has its HTML entities decoded, so that they hide nothing.

    Blank lines part the paragraphs. With `by_line`, so does every line break at which a sentence ends.
    """

    def __init__(self, sent: str, catalog: Catalog, *, by_line: bool = False) -> None:
        self.sent = sent
        self._rules = _rules(catalog.language)
        self._open_ended = catalog.forms.loose | self._rules.conjunctions
        # After each entity: the offset in `text`, and how far ahead the text as it was sent has got.
        self._offsets, self._shifts = [0], [0]
        self.text = _ENTITY.sub(self._decode, sent)
        self.sentences = list(self._sentences(by_line))

    def as_sent(self, start: int, end: int) -> Span:
        """Where a span of `text` stands in the text as it was sent."""
        first, last = (at + self._shifts[bisect_right(self._offsets, at) - 1] for at in (start, end))
        return first, last

    def extent(self, sentences: range) -> Span:
        """Where a run of sentences stands in `text`."""
        return (self.sentences[sentences[0]].start, self.sentences[sentences[-1]].end) if sentences else (0, 0)

    def read(self, sentences: range) -> str:
        """The text of a run of sentences."""
        return self.text[slice(*self.extent(sentences))]

    def _decode(self, entity: re.Match[str]) -> str:
        character = html.unescape(entity[0])
        self._shifts.append(self._shifts[-1] + len(entity[0]) - len(character))
        self._offsets.append(entity.end() - self._shifts[-1])
        return character

    def _sentences(self, by_line: bool) -> Iterator[Stretch]:
        text, start, paragraph = self.text, len(self.text) - len(self.text.lstrip()), 0
        end = len(text.rstrip())
        for gap in _GAP.finditer(text, start, end):
            before = text[max(start, gap.start() - _REACH) : gap.start()]
            breaks_line = bool(_LINE_BREAK.search(gap[0]))
            ends_paragraph = bool(_BLANK_LINE.search(gap[0]) or _ENDS_BLOCK.search(before))
            if ends_paragraph or self._ends_sentence(before, text[gap.end() : gap.end() + _REACH], breaks_line):
                yield from self._pieces(start, gap.start(), paragraph)
                start = gap.end()
                paragraph += ends_paragraph or (by_line and breaks_line)
        yield from self._pieces(start, end, paragraph)

    def _ends_sentence(self, before: str, after: str, breaks_line: bool) -> bool:
        if not breaks_line and before[-1:].isalnum():
            return False
        if stop := _FULL_STOP.search(before):
            word = stop[1].lower()
            is_initial = len(word) == 1 and word.isalpha() and not before[: stop.start()].rstrip()[-1:].isdigit()
            numbers_item = word.isdigit() and not before[: stop.start()].rpartition("\n")[2].strip()
            if stop[2] == "." and (word in self._rules.abbreviations or is_initial or numbers_item):
                return breaks_line and after[:1].isupper()
            return breaks_line or not after[:1].islower()
        if not breaks_line:
            return False
        # Easy-read text breaks lines in mid-sentence, and a list in lower case completes the line that leads to it.
        last, bullet = _LAST_WORD.search(before), _BULLET.match(after)
        goes_on = before.endswith(",") or (last is not None and last[0] in self._open_ended)
        first = after[bullet.end() if bullet else 0 :].lstrip('#*_¿¡«"“ ')[:1]
        return before.endswith(";") or (first.isupper() and not goes_on)

    def _pieces(self, start: int, end: int, paragraph: int) -> Iterator[Stretch]:
        while end - start > LONGEST_SENTENCE:
            pause = _PAUSE.match(self.text, start + LONGEST_SENTENCE // 2, start + LONGEST_SENTENCE)
            cut = pause.end() if pause else start + LONGEST_SENTENCE
            yield Stretch(start, cut, paragraph)
            start = cut
        if end > start:
            yield Stretch(start, end, paragraph)


def read_documents(original: str, rewrite: str, catalog: Catalog) -> tuple[Document, Document]:
    """The two texts. An original without blank lines has a paragraph to a line, and then so has its rewrite."""
    old = Document(original, catalog, by_line=not _BLANK_LINE.search(original.strip()))
    by_line = not _BLANK_LINE.search(original.strip()) and bool(old.sentences) and old.sentences[-1].paragraph > 0
    return old, Document(rewrite, catalog, by_line=by_line)
