"""Ruling out most patterns at a glance. A set of patterns is an integer, with a bit for each."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache

from safelex.syntax.patterns import Element, Labels, Pattern

CACHE_SIZE = 5_000


class PatternIndex:
    """Few patterns suit a word and its two neighbours."""

    def __init__(self, patterns: Sequence[Pattern]) -> None:
        self._before = _Openings([each.before for each in patterns], -1).at
        self._anchor = _Openings([(each.target,) if each.target else () for each in patterns], 1).at
        self._after = _Openings([each.after for each in patterns], 1).at

    def suiting(self, before: Labels, token: Labels, after: Labels) -> int:
        """The patterns that the labels of three tokens in a row do not rule out."""
        bits = self._anchor(token)
        return bits and bits & self._before(before) & self._after(after)


def places(bits: int) -> Iterator[int]:
    """The numbers of the patterns in a set, in order."""
    while bits:
        lowest = bits & -bits
        yield lowest.bit_length() - 1
        bits ^= lowest


class _Openings:
    """Which rows of elements may begin at a token."""

    def __init__(self, rows: Sequence[tuple[Element, ...]], step: int) -> None:
        self._always = 0
        opening = defaultdict[Element, int](int)
        for number, row in enumerate(rows):
            first, may_be_empty = _first_elements(row, step)
            self._always |= may_be_empty << number
            for element in first:
                opening[element] |= 1 << number
        # Most elements are only a list of words and labels, and need not be asked one by one.
        self._by_label = defaultdict[str, int](int)
        self._others = []
        for element, bits in opening.items():
            if element.stretches or not element.is_list:
                self._others.append((element, bits))
            else:
                for label in element.words:
                    self._by_label[label] |= bits
        self.at = lru_cache(CACHE_SIZE)(self._at)

    def _at(self, token: Labels) -> int:
        found = self._always
        for label in token:
            found |= self._by_label.get(label, 0)
        for element, bits in self._others:
            if element.may_open(token):
                found |= bits
        return found


def _first_elements(elements: Sequence[Element], step: int) -> tuple[list[Element], bool]:
    """The elements with which a match of a row can begin, and whether it can do without any token."""
    first: list[Element] = []
    for element in elements:
        inner = [_first_elements(phrase[::step], step) for phrase in element.phrases]
        first += [element, *(each for found, _ in inner for each in found)]
        if element.least and not any(may_be_empty for _, may_be_empty in inner):
            return first, False
    return first, True
