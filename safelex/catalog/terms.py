"""An index of words and phrases that finds them in any of their forms."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from operator import attrgetter
from typing import Any, Generic, TypeVar

from safelex.morphology.lookup import Lookup, Role, accentless
from safelex.text.normal import fold, spellings, unaccented

T = TypeVar("T")
T_co = TypeVar("T_co", covariant=True)

# As in "violència contra les dones": a preposition and an article, and a possessive at most.
_LONGEST_GAP = 3
_START = attrgetter("start")


# Not frozen, which would make each of the many that a request builds four times as costly.
@dataclass(slots=True)
class Match(Generic[T_co]):
    """A term found at `words[start:end]`. `size` says how specific it is: 1 for a word, more for a phrase."""

    value: T_co
    term: str
    start: int
    end: int
    size: float
    role: Role

    def overlaps(self, other: "Match[object]") -> bool:
        """Whether the two share a word."""
        return self.start < other.end and other.start < self.end


@dataclass(slots=True, frozen=True)
class _Term(Generic[T_co]):
    value: T_co
    text: str
    keys: tuple[frozenset[str], ...]
    gap: int
    lead: int = 0
    """The place of its first word that is not a small one."""

    @property
    def size(self) -> float:
        # "in carrozzina" says more than a word, and less than "costretto in carrozzina".
        return len(self.keys) if self.gap else 1.5


_Index = dict[str, list[tuple[_Term[T], int]]]


class Terms(Generic[T]):
    """Terms, each with a value. Whole words only: nothing is found inside a word.

    The small words of a phrase are matched loosely, unless `strict` is set.
    """

    def __init__(self, forms: Lookup, terms: Iterable[tuple[str, T]], *, strict: bool = False) -> None:
        self._strict = strict
        self._forms = forms
        self._index: _Index[T] = {}
        # A small word is part of hundreds of phrases. A term that must lie inside the span is found by one word alone.
        self._leads: _Index[T] = {}
        self._terms: list[_Term[T]] = []
        for text, value in terms:
            self._add(self._compile(text, value))

    def _add(self, term: _Term[T]) -> None:
        self._terms.append(term)
        for position, keys in enumerate(term.keys):
            for key in keys:
                self._index.setdefault(key, []).append((term, position))
                if position == term.lead:
                    self._leads.setdefault(key, []).append((term, position))

    def _compile(self, text: str, value: T) -> _Term[T]:
        forms = self._forms
        parts = spellings(fold(text))
        while len(parts) > 1 and parts[-1] in forms.pronouns:
            parts.pop()
        if len(parts) == 1:
            word = parts[0]
            keys = [word, *forms.infinitives(word), *([accentless(word)] if unaccented(word) != word else [])]
            return _Term(value, text, (frozenset(keys),), 0)
        content = [part for part in parts if part not in forms.loose]
        # With one content word the small ones are the phrase: "de color" is not "color".
        parts, gap = (content, _LONGEST_GAP) if len(content) > 1 and not self._strict else (parts, 0)
        lead = parts.index(content[0]) if content else 0
        return _Term(value, text, tuple(self._phrase_keys(part, at) for at, part in enumerate(parts)), gap, lead)

    def _phrase_keys(self, word: str, position: int) -> frozenset[str]:
        keys = [accentless(word), *self._forms.nominal(word), *self._forms.infinitives(word)]
        # The verb in "persona que fuig" conjugates, but "mort de fam" is not "moren de fam".
        lemma = self._forms.lemma(word) if position else None
        return frozenset([*keys, lemma] if lemma else keys)

    def find(self, words: Sequence[str], start: int = 0, end: int | None = None) -> list[Match[T]]:
        """Every term that has a word in `words[start:end]`, from left to right. A phrase may run on outside."""
        if not self._terms:  # Most of an entry's lists are empty, and reading a word is slow.
            return []
        found: dict[tuple[int, int], Match[T]] = {}
        count = len(words)
        end = count if end is None else end
        index = self._leads if end - start == count else self._index
        for at in range(start, end):
            readings = self._forms.readings(words[at])
            for key in filter(index.__contains__, readings):
                for term, position in index[key]:
                    if len(term.keys) == 1:
                        if (role := readings[key]) == "any" or (id(term), at) not in found:
                            found[id(term), at] = Match(term.value, term.text, at, at + 1, 1, role)
                        continue
                    has_room = 0 <= at - position <= count - len(term.keys)
                    if has_room and (match := self._phrase_at(term, position, words, at)):
                        found[id(term), match.start] = match
        return sorted(found.values(), key=_START)

    def _phrase_at(self, term: _Term[T], position: int, words: Sequence[str], at: int) -> Match[T] | None:
        """The phrase whose word at `position` is `words[at]`, if the rest of it is there."""
        first = self._follow(words, at, -1, term.keys[:position][::-1], term.gap) if position else at
        if first is None or (last := self._follow(words, at, 1, term.keys[position + 1 :], term.gap)) is None:
            return None
        return Match(term.value, term.text, first, last + 1, term.size, "any")

    def _follow(self, words: Sequence[str], at: int, step: int, rest: Sequence[frozenset[str]], gap: int) -> int | None:
        """Where the rest of a phrase ends, going one way from `at`; None if it is not there."""
        for keys in rest:
            for _ in range(gap + 1):
                at += step
                if not 0 <= at < len(words):
                    return None
                if not keys.isdisjoint(self._forms.readings(words[at])):
                    break
                if words[at] not in self._forms.loose:
                    return None
            else:
                return None
        return at

    def scattered(self, words: Iterable[str]) -> bool:
        """Whether all the words of some phrase are among these, in any order and however far apart."""
        present = {key for word in set(words) for key in self._forms.readings(word)}
        return any(len(term.keys) > 1 and not any(map(present.isdisjoint, term.keys)) for term in self._terms)


class Screen:
    """One look-up that rules out the terms of several indexes, for words that are searched without their context."""

    def __init__(self, forms: Lookup, *indexes: Terms[Any]) -> None:
        self._readings = forms.readings
        single = (term for terms in indexes for term in terms._terms if len(term.keys) == 1)
        self._words = frozenset(key for term in single for key in term.keys[0])
        self._parts = frozenset(key for terms in indexes for key in terms._leads)

    def may_find(self, words: Sequence[str]) -> bool:
        """False only if `find` would find nothing in any of them."""
        if len(words) == 1:
            return not self._words.isdisjoint(self._readings(words[0]))
        return not all(map(self._parts.isdisjoint, map(self._readings, words)))


def longest(matches: Sequence[Match[T]]) -> list[Match[T]]:
    """The matches that no more specific one overlaps."""
    if len({match.size for match in matches}) < 2:
        return list(matches)
    sizes: dict[int, float] = {}
    for match in matches:
        for at in range(match.start, match.end):
            sizes[at] = max(sizes.get(at, 0), match.size)
    return [match for match in matches if all(sizes[at] <= match.size for at in range(match.start, match.end))]
