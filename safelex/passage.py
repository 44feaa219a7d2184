"""What checks and repairs look at: a text and a span in it, each analysed only as far as someone asks."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from operator import attrgetter
from typing import TypeVar

from safelex.languages import Language
from safelex.languages.parser import get_parser
from safelex.languages.tokens import Token
from safelex.text.normal import CleanText, Word, words

T = TypeVar("T")


class _NotParsedError(Exception):
    """A job needs a parse, and is to be done again once a whole batch has been parsed."""


class Passage:
    """A text. `text` is its clean spelling, and every offset in a check or a repair counts in that."""

    def __init__(self, language: Language, original: str) -> None:
        self.language = language
        self.source = CleanText(original)
        self.text = self.source.text
        self._words: list[Word] | None = None
        self._tokens: list[Token] | None = None
        self._waits_for_batch = False

    @property
    def words(self) -> list[Word]:
        """The words, found without a parse."""
        if self._words is None:
            self._words = words(self.text)
        return self._words

    @property
    def tokens(self) -> list[Token]:
        """The parse. It costs as much as all the checks, so ask only when a decision needs it."""
        if self._tokens is None:
            if self._waits_for_batch:
                raise _NotParsedError
            self._tokens = get_parser(self.language).parse([self.text])[0]
        return self._tokens

    @staticmethod
    def parse_together(passages: Iterable["Passage"]) -> None:
        """Parse passages of one language in one batch, ahead of their being asked for `tokens`."""
        waiting = [passage for passage in passages if passage._tokens is None]
        if waiting:
            parses = get_parser(waiting[0].language).parse([passage.text for passage in waiting])
            for passage, tokens in zip(waiting, parses, strict=True):
                passage._tokens = tokens

    @staticmethod
    def run_together(jobs: Sequence[tuple["Passage", Callable[[], T]]]) -> list[T]:
        """The result of each job on its passage. Those that turn out to need a parse share one, at half the cost.

        Such a job is stopped where it asks for the parse and run anew later, so it must be safe to repeat.
        """
        results: dict[int, T] = {}
        unparsed = []
        for number, (passage, job) in enumerate(jobs):
            passage._waits_for_batch = len(jobs) > 1
            try:
                results[number] = job()
            except _NotParsedError:
                unparsed.append(passage)
            finally:
                passage._waits_for_batch = False
        Passage.parse_together(dict.fromkeys(unparsed))
        return [results[number] if number in results else job() for number, (_, job) in enumerate(jobs)]


class Target:
    """The span of a passage that is to be replaced."""

    def __init__(self, passage: Passage, start: int, end: int) -> None:
        self.passage = passage
        self.start = start
        self.end = end
        self.text = passage.text[start:end]

    @cached_property
    def tokens(self) -> list[Token]:
        """The tokens that overlap the span; never empty. This parses the passage."""
        return self.passage.tokens[self.overlapping(self.passage.tokens)]

    def overlapping(self, items: Sequence[Token] | Sequence[Word]) -> slice:
        """Which of the passage's tokens or words overlap the span."""
        first = bisect_right(items, self.start, key=attrgetter("end"))
        return slice(first, bisect_left(items, self.end, lo=first, key=attrgetter("start")))

    @cached_property
    def head(self) -> Token:
        """The token of the span on which the others depend. This parses the passage."""
        if len(self.tokens) == 1:  # No tree is needed.
            return self.tokens[0]
        outer = [token for token in self.tokens if token.head is token or token.head not in self.tokens]
        return max(outer, key=lambda token: (token.pos in ("NOUN", "VERB", "ADJ", "PROPN", "ADV"), -token.i))
