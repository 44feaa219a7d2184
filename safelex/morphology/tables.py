"""The notation that the morphology's rule files share: lists of words, and rows of endings."""

from collections.abc import Iterable, Mapping
from typing import Annotated, Generic, TypeVar

from pydantic import BeforeValidator

V = TypeVar("V")

_Node = tuple[dict[str, "_Node[V]"], list[tuple[int, V]]]

CACHE_SIZE = 5_000


def _split(value: object) -> object:
    return ["" if word == "0" else word for word in value.split()] if isinstance(value, str) else value


def _split_rows(value: object) -> object:
    return value.split(",") if isinstance(value, str) else value


Words = Annotated[frozenset[str], BeforeValidator(_split)]
"""Words with spaces between them."""
Row = Annotated[tuple[str, ...], BeforeValidator(_split)]
"""Forms or endings in a fixed order, with spaces between them. `0` is the empty ending."""
Rows = Annotated[tuple[V, ...], BeforeValidator(_split_rows)]
"""Rows with commas between them."""
Two = Annotated[tuple[str, str], BeforeValidator(_split)]
Four = Annotated[tuple[str, str, str, str], BeforeValidator(_split)]


class Endings(Generic[V]):
    """Values filed under word endings."""

    def __init__(self, entries: Iterable[tuple[str, V]]) -> None:
        own: dict[str, list[V]] = {}
        for ending, value in entries:
            own.setdefault(ending, []).append(value)
        # A trie of the endings, from their last letter. Each node has the values of all the endings on the way to it.
        self._root: _Node[V] = ({}, [(0, value) for value in own.get("", ())])
        for ending in own:
            longer, values = self._root
            for size, letter in enumerate(reversed(ending), 1):
                if letter not in longer:
                    longer[letter] = ({}, [(size, value) for value in own.get(ending[-size:], ())] + values)
                longer, values = longer[letter]

    def match(self, word: str) -> list[tuple[str, V]]:
        """The stem and the value for each ending that the word has: the longest first, then in the file's order."""
        length = len(word)
        return [(word[: length - size], value) for size, value in self.filed(word)]

    def filed(self, word: str) -> list[tuple[int, V]]:
        """Like `match`, with each ending's length in place of the stem."""
        longer, values = self._root
        for letter in word[::-1]:
            if letter not in longer:
                break
            longer, values = longer[letter]
        return values


def by_word(groups: Mapping[V, Iterable[str]]) -> dict[str, V]:
    """The group of each word."""
    return {word: group for group, words in groups.items() for word in words}
