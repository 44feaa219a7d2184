"""Splitting text into rows of cells, whether its quote marks are CSV quoting or part of the text.

The `csv` module must take one view for a whole file, and then lets a lone quote mark swallow the rows after it.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

_LINE = re.compile(r"([^\r\n]*+)(?:\r\n?|\n|\Z)")
_LOOK_AROUND = 5_000
# A quote mark between two characters of a cell, which a CSV writer would have doubled.
_INNER_QUOTE = re.compile(r'[^\t\r\n" ] *"(?!") *[^\t\r\n" ]')


class Split(NamedTuple):
    """A row: its first line, its place in the text with its line end, and its cells as typed and as meant."""

    line: int
    start: int
    end: int
    typed: list[str]
    cells: list[str]


def lines(text: str) -> Iterator[Split]:
    """Each line as a row of one cell."""
    for number, line in enumerate(_LINE.finditer(text), 1):
        if line[0]:
            yield Split(number, line.start(), line.end(), [line[1]], [line[1]])


class Splitter:
    """Reads one text with one separator. `is_row` knows a whole row, which no quoted cell may swallow."""

    def __init__(self, text: str, separator: str, is_row: Callable[[Sequence[str]], bool]) -> None:
        self._text = text
        self._separator = separator
        self._is_row = is_row
        self._plain = re.compile(rf"[^{re.escape(separator)}\r\n]*+")
        self._quoted = re.compile(rf' *+"((?:[^"]++|"")*+)" *+(?=[{re.escape(separator)}\r\n]|\Z)')
        self._literal = separator == "\t" and _INNER_QUOTE.search(text) is not None

    def __iter__(self) -> Iterator[Split]:
        at, number = 0, 1
        while at < len(self._text) and (line := _LINE.match(self._text, at)):
            if '"' in line[1]:
                row = self._with_quotes(number, at)
                number += sum(1 for _ in lines(self._text[at : row.end]))
            else:
                cells = line[1].split(self._separator)
                row = Split(number, at, line.end(), cells, cells)
                number += 1
            yield row
            at = row.end

    def _with_quotes(self, number: int, start: int) -> Split:
        pairs: list[tuple[str, str | None]] = []
        at = start
        while True:
            quoted = self._quoted.match(self._text, at)
            if quoted and self._are_strays(quoted, start):
                quoted = None
            cell = quoted or self._plain.match(self._text, at)
            assert cell is not None
            pairs.append((cell[0], quoted[1] if quoted else None))
            at = cell.end() + 1
            if self._text[cell.end() : at] != self._separator:
                break
        end = at + 1 if self._text.startswith("\r\n", at - 1) else min(at, len(self._text))
        all_quoted = not any(content is None and any(map(str.isalpha, text)) for text, content in pairs)
        cells = [
            content.replace('""', '"') if content is not None and (all_quoted or self._is_quoting(content)) else text
            for text, content in pairs
        ]
        return Split(number, start, end, [text for text, _ in pairs], cells)

    def _are_strays(self, quoted: re.Match[str], row_start: int) -> bool:
        """Whether two quote marks only seem a pair, and have other cells or rows between them."""
        content = quoted[1]
        one_line = "\n" not in content and "\r" not in content
        if self._separator == "\t" and "\t" in content:
            return not one_line or self._literal or content != content.strip() or self._is_row(content.split("\t"))
        if one_line:
            return False
        around = self._text[row_start : min(quoted.end(), row_start + 2 * _LOOK_AROUND) + _LOOK_AROUND]
        touched = (line for line in lines(around) if row_start + line.start < quoted.end())
        first, *later = (self._is_row(line.cells[0].split(self._separator)) for line in touched)
        return first and any(later)

    def _is_quoting(self, content: str) -> bool:
        """Between tabs, a writer quotes a cell only for a reason: `"cese"` is an answer with its quote marks."""
        if self._separator != "\t" or '""' in content or not content:
            return True
        return not self._literal and any(mark in content for mark in ",;\t\r\n")
