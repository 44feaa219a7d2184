"""Lists of phrases as the rule files write them, found in a text without a parse.

A list is one string, with commas between its phrases. A phrase is a regular expression over whole words in lower case,
in which `*` is the rest of a word, `…` is up to three words, `$` is the end of a clause, and a space also stands for
an apostrophe.
"""

import re
from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Any, TypeVar

from pydantic import GetCoreSchemaHandler
from pydantic_core import CoreSchema, core_schema

from safelex.text.normal import unaccented

T = TypeVar("T")

# Shorter words are told apart by their accents: si and sí, mes and més.
_LONG_WORD = re.compile(r"[^\W\d_]{4,}")
_START, _END = r"(?<![^\W\d_])", r"(?![^\W\d_])"
_LONGEST_PHRASE = 60


class Phrases:
    """The methods take a clean text in lower case. Of two phrases that begin together, the longer is tried first."""

    def __init__(self, source: str) -> None:
        phrases = sorted(filter(None, map(str.strip, source.split(","))), key=lambda phrase: -phrase.count(" "))
        self._pattern = f"{_START}(?:{'|'.join(map(_translate, phrases)) or '(?!)'}){_END}"
        try:
            self._anywhere = re.compile(self._pattern)
        except re.error as error:
            raise ValueError(f"a phrase is malformed: {error.msg}") from None

    @classmethod
    def __get_pydantic_core_schema__(cls, _source: Any, _handler: GetCoreSchemaHandler) -> CoreSchema:
        return core_schema.no_info_after_validator_function(cls, core_schema.str_schema())

    @cached_property
    def _last(self) -> re.Pattern[str]:
        return re.compile(rf"({self._pattern})[\s'*_:]*$")

    def find(self, text: str, start: int = 0, end: int | None = None) -> Iterator[re.Match[str]]:
        """Each phrase in `text[start:end]`."""
        return self._anywhere.finditer(text, max(start, 0), len(text) if end is None else end)

    def first(self, text: str, start: int = 0, end: int | None = None) -> re.Match[str] | None:
        """The first phrase in `text[start:end]`."""
        return next(self.find(text, start, end), None)

    def is_all_of(self, text: str) -> bool:
        """Whether a text is one of the phrases and no more."""
        return bool(self._anywhere.fullmatch(text))

    def after(self, text: str, at: int) -> int | None:
        """The end of a phrase that comes next after an offset."""
        found = self._anywhere.match(text, _SPACE.match(text, at).end())  # type: ignore[union-attr]
        return found.end() if found else None

    def before(self, text: str, at: int) -> int | None:
        """The start of a phrase that comes just before an offset."""
        found = self._last.search(text, max(at - _LONGEST_PHRASE, 0), at)
        return found.start() if found else None


_SPACE = re.compile(r"[\s'*_]{0,8}")


def named_after(table: Mapping[T, Phrases], text: str, at: int) -> tuple[T, int] | None:
    """The key of the longest phrase that comes next after an offset, and where it ends."""
    found = ((key, end) for key, phrases in table.items() if (end := phrases.after(text, at)) is not None)
    return max(found, key=lambda pair: pair[1], default=None)


def named_before(table: Mapping[T, Phrases], text: str, at: int) -> tuple[T, int] | None:
    """The key of the longest phrase that comes just before an offset, and where it starts."""
    found = ((key, start) for key, phrases in table.items() if (start := phrases.before(text, at)) is not None)
    return min(found, key=lambda pair: pair[1], default=None)


def named_in(table: Mapping[T, Phrases], text: str) -> list[tuple[T, re.Match[str]]]:
    """The phrases of a table in a text, in order. Of two that overlap, the earlier or else the longer stays."""
    found = [(key, match) for key, phrases in table.items() for match in phrases.find(text)]
    kept: list[tuple[T, re.Match[str]]] = []
    for key, match in sorted(found, key=lambda pair: (pair[1].start(), -pair[1].end())):
        if not kept or match.start() >= kept[-1][1].end():
            kept.append((key, match))
    return kept


def _translate(phrase: str) -> str:
    pattern = _LONG_WORD.sub(_accents_optional, phrase).replace("(", "(?:").replace("(?:?", "(?")
    pattern = pattern.replace("*", r"[\w·]*").replace(" … ", r"(?: [\w·]+){0,3}? ")
    # A look-behind must have a fixed width, so a space that ends a group is a single one.
    return pattern.replace(" )", r"[\s'])").replace(" ", r"[\s']+").replace("$", r"(?=\s*(?:[^\w\s]|$))")


def _accents_optional(word: re.Match[str]) -> str:
    if word.string[: word.start()].endswith("["):
        return word[0]
    return "".join(char if unaccented(char) == char else f"[{char}{unaccented(char)}]" for char in word[0])
