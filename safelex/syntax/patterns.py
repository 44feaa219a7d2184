"""The pattern language of the rules for mentions, tags and links. `rules/mention.yaml` and docs/repair.md describe it.

A pattern is matched outwards from its anchor, on sets of positions, so that nothing ever backtracks.
"""

import re
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Protocol

from safelex.datafiles import suggestion

# A token is everything by which a pattern may ask for it: its text in lower case, then labels such as CAPITAL.
Labels = tuple[str, ...]
# Each test is a choice of names, one of which must hold: `:noun|adjective:plural` is two tests.
Tests = tuple[frozenset[str], ...]

_GAP = 14
_ENDINGS = re.compile(r"(.*?)\((.*?)\)(.*)")
_CAPTURE = re.compile(r"([a-z]+)=(.+)")
_SIGNS = {"COMMA": ",", "STOP": ".", "QUESTION": "?", "EXCLAMATION": "!", "COLON": ":", "OPEN": "(", "CLOSE": ")"}
_SENTENCE_ENDS = frozenset({".", "?", "!", "START", "END"})
_EVERYWHERE = frozenset({"CONTENT", "ALONE", "START", "END", ",", "."})
# These stand for a stretch of tokens, which the examiner knows.
_STRETCHES = frozenset({"ASIDE", "BRACKETS"})
_STRETCH_MARKS = frozenset({",", "BRACKET"})


class Examiner(Protocol):
    """Answers what the labels cannot."""

    def passes(self, tests: Tests, at: int) -> bool:
        """Whether a token passes all the tests."""

    def beyond(self, stretch: str, at: int, step: int) -> Iterable[int]:
        """The place after each stretch of this kind that begins at a token, going by `step`."""


@dataclass(slots=True, eq=False)
class Element:
    """One place in a pattern: the words, endings and phrases that fill it, and how many times."""

    words: frozenset[str] = frozenset()
    endings: tuple[str, ...] = ()
    phrases: tuple[tuple["Element", ...], ...] = ()
    stretches: frozenset[str] = frozenset()
    negated: bool = False
    also: "Element | None" = None
    tests: Tests = ()
    least: int = 1
    most: int = 1
    is_one_token: bool = field(init=False)
    is_list: bool = field(init=False)
    """Whether `words` alone says which tokens fill it."""
    refuses: Callable[[Labels], bool] = field(init=False)
    """Whether one token's labels fail to fill it."""
    # Each phrase in the order in which it is walked, with the labels of which it needs one to begin, if they are known.
    _phrases_by_step: dict[int, list[tuple[frozenset[str], tuple["Element", ...]]]] = field(init=False)

    def __post_init__(self) -> None:
        self.is_one_token = self.least == self.most == 1 and not (self.phrases or self.stretches)
        self.is_list = not (self.negated or self.endings or self.also)
        self.refuses = self.words.isdisjoint if self.is_list else self._refuses
        walks = {step: [phrase[::step] for phrase in self.phrases] for step in (1, -1)}
        self._phrases_by_step = {step: [(row[0].needed, row) for row in rows] for step, rows in walks.items()}

    @property
    def needed(self) -> frozenset[str]:
        """The labels of which a token needs one to fill the element. Empty if no list can tell."""
        return self.words if self.is_one_token and self.is_list else frozenset()

    def _refuses(self, token: Labels) -> bool:
        is_other = self.words.isdisjoint(token) and not (self.endings and token[0].endswith(self.endings))
        return is_other != self.negated or (self.also is not None and self.also.refuses(token))

    def may_open(self, token: Labels) -> bool:
        """Whether a token fills the element, or may be the first of a stretch that does."""
        return not self.refuses(token) or bool(self.stretches and not _STRETCH_MARKS.isdisjoint(token))

    def advance(self, tokens: Sequence[Labels], places: set[int], step: int, examiner: Examiner | None) -> set[int]:
        """Where a match can stand after the element, given where it stood before. `step` is 1 or -1."""
        reached = set() if self.least else set(places)
        count, left = len(tokens), self.most
        while places and left:
            following = set()
            for at in places:
                if not 0 <= at < count:
                    continue
                token = tokens[at]
                if not self.refuses(token) and (not (self.tests and examiner) or examiner.passes(self.tests, at)):
                    following.add(at + step)
                if self.stretches and examiner and not _STRETCH_MARKS.isdisjoint(token):
                    for stretch in self.stretches:
                        following.update(examiner.beyond(stretch, at, step))
            if self.phrases:
                ahead = {label for at in places if 0 <= at < count for label in tokens[at]}
                for needed, phrase in self._phrases_by_step[step]:
                    if not needed or not needed.isdisjoint(ahead):
                        following |= _follow(phrase, tokens, places, step, examiner)
            places, left = following - reached, left - 1
            reached |= places
        return reached


def _follow(
    elements: Sequence[Element], tokens: Sequence[Labels], places: set[int], step: int, examiner: Examiner | None
) -> set[int]:
    for element in elements:
        if element.is_one_token and len(places) == 1:  # As nearly always, and far quicker.
            [at] = places
            fills = 0 <= at < len(tokens) and not element.refuses(tokens[at])
            if not fills or (element.tests and examiner and not examiner.passes(element.tests, at)):
                return set()
            places = {at + step}
        elif not (places := element.advance(tokens, places, step, examiner)):
            break
    return places


@dataclass(frozen=True, slots=True)
class Pattern:
    """The anchor, and the elements before and after it, each from the anchor outwards."""

    before: tuple[Element, ...]
    target: Element | None
    after: tuple[Element, ...]
    tags: Tests
    """The anchor's tests. They are left to the caller, who knows whether they are best asked first or last."""
    quoted: bool
    capture: str = ""
    """The name of the captured element, if there is one."""
    offset: int = 0
    """Which element that is: 1 for the first after the anchor, -1 for the first before it."""

    @property
    def is_local(self) -> bool:
        """Whether the labels of the anchor and its two neighbours decide a match."""
        elements = (*self.before, *filter(None, [self.target]), *self.after)
        is_short = len(self.before) < 2 and len(self.after) < 2
        return is_short and not self.tags and all(each.is_one_token and not each.tests for each in elements)

    def fits(self, tokens: Sequence[Labels], at: int, examiner: Examiner | None = None) -> bool:
        """Whether the pattern matches around the token at `at`."""
        return (
            (self.target is None or not self.target.refuses(tokens[at]))
            and (not self.before or bool(_follow(self.before, tokens, {at - 1}, -1, examiner)))
            and (not self.after or bool(_follow(self.after, tokens, {at + 1}, 1, examiner)))
        )

    def captures(self, tokens: Sequence[Labels], at: int, examiner: Examiner) -> Iterator[int]:
        """Each token that the captured element takes in some match, the nearest first."""
        step, count = (1 if self.offset > 0 else -1), abs(self.offset)
        side, other = (self.after, self.before)[::step]
        if _follow(other, tokens, {at - step}, -step, examiner):
            for place in sorted(_follow(side[: count - 1], tokens, {at + step}, step, examiner), reverse=step < 0):
                if _follow(side[count - 1 :], tokens, {place}, step, examiner):
                    yield place


class Compiler:
    """Builds patterns from one language's word classes. A bad pattern raises `ValueError`.

    `most` is how often `*` and `+` repeat. `names`, if given, are the only tests and labels that patterns may use.
    """

    def __init__(self, classes: Mapping[str, str], most: int = 6, names: Collection[str] | None = None) -> None:
        self._classes = classes
        self._repeats = {"?": (0, 1), "*": (0, most), "+": (1, most)}
        self._names = names
        self._slots: dict[str, Element] = {"...": Element(_SENTENCE_ENDS, negated=True, least=0, most=_GAP)}
        self._open: set[str] = set()
        self._triggers: dict[Element, tuple[float, frozenset[str]]] = {}

    def pattern(self, text: str) -> Pattern:
        """A whole pattern, with its `_`."""
        parts = text.replace("«_»", "_=QUOTED").split()
        marks = [i for i, part in enumerate(parts) if part.startswith("_")]
        if len(marks) != 1:
            raise ValueError(f'"{text}" must have one _ for the target')
        [anchor] = marks
        words, *tags = parts[anchor].lstrip("_=").split(":")
        capture, offset = "", 0
        for i, found in enumerate(map(_CAPTURE.fullmatch, parts)):
            if found and capture:
                raise ValueError(f'"{text}" captures more than one word')
            if found:
                capture, parts[i], offset = found[1], found[2], i - anchor
        before, after = (tuple(map(self.slot, side)) for side in (parts[:anchor][::-1], parts[anchor + 1 :]))
        target = self.slot(words) if words else None
        return Pattern(before, target, after, self._tests(tags), words.startswith("QUOTE"), capture, offset)

    def slot(self, text: str) -> Element:
        """One space-free part of a pattern."""
        if text not in self._slots:
            self._slots[text] = self._build(text)
        return self._slots[text]

    def triggers(self, pattern: Pattern) -> list[frozenset[str]]:
        """Sets of words, the rarest first. The pattern cannot match unless one of each set is near the target."""
        slots = [*pattern.before, *pattern.after, *filter(None, [pattern.target])]
        needed = sorted(map(self._needed, slots), key=lambda found: -found[0])
        if not needed or not needed[0][0]:
            raise ValueError("a pattern needs a word or a label that is not optional")
        return [words for rarity, words in needed if rarity]

    def _rarest(self, slots: Iterable[Element]) -> tuple[float, frozenset[str]]:
        return max(map(self._needed, slots), key=lambda found: found[0])

    def _needed(self, slot: Element) -> tuple[float, frozenset[str]]:
        if slot.negated or slot.endings or not slot.least:
            return 0, frozenset()
        if slot not in self._triggers:
            choices = [self._rarest(phrase) for phrase in slot.phrases]
            if slot.words:
                # Long words are rare, and function words are not.
                rare = slot.words.isdisjoint(self.slot("<grammar>").words | _EVERYWHERE)
                rarity = min(map(len, slot.words)) if rare else 1 / len(slot.words)
                choices.append((0.001 if "CONTENT" in slot.words else rarity, slot.words))
            words = frozenset[str]().union(*(words for _, words in choices))
            self._triggers[slot] = min(rarity for rarity, _ in choices), words
        return self._triggers[slot]

    def _build(self, text: str) -> Element:
        if text[-1] in self._repeats:
            least, most = self._repeats[text[-1]]
            return replace(self.slot(text[:-1]), least=least, most=most)
        if ":" in text:
            words, *tests = text.split(":")
            return replace(self.slot(words), tests=self._tests(tests))
        if "&" in text:
            first, _, rest = text.partition("&")
            return replace(self.slot(first), also=self.slot(rest))
        if text[0] == "!":
            return replace(self.slot(text[1:]), negated=True, phrases=(), stretches=frozenset())
        if "|" in text or text[0] != "<":
            return self._any(text.split("|"))
        name = text.strip("<>")
        if name not in self._classes:
            raise ValueError(f"unknown class {text}{suggestion(name, list(self._classes))}")
        if name in self._open:
            raise ValueError(f"the class {text} contains itself")
        self._open.add(name)
        return self._any(member.strip() for member in self._classes[name].split(","))

    def _tests(self, choices: Iterable[str]) -> Tests:
        tests = tuple(frozenset(choice.split("|")) for choice in choices)
        for name in frozenset[str]().union(*tests):
            self._check(name.removeprefix("!"))
        return tests

    def _check(self, name: str) -> None:
        if self._names is not None and name not in self._names:
            raise ValueError(f'unknown test or label "{name}"{suggestion(name, list(self._names))}')

    def _any(self, members: Iterable[str]) -> Element:
        words: set[str] = set()
        endings: list[str] = []
        phrases: list[tuple[Element, ...]] = []
        for member in filter(None, members):
            if " " in member or (len(member) > 1 and (":" in member or "&" in member)):
                phrases.append(tuple(map(self.slot, member.split())))
            elif member[0] == "<" or "|" in member:
                inner = self.slot(member)
                words |= inner.words
                endings += inner.endings
                phrases += inner.phrases
            elif member[0] == "-" and member[1:]:
                endings.append(member[1:])
            else:
                if member.isupper() and member not in (*_SIGNS, *_STRETCHES):
                    self._check(member)
                words.update(self._forms(_SIGNS.get(member, member)))
        return Element(frozenset(words), tuple(endings), tuple(dict.fromkeys(phrases)), _STRETCHES & words)

    def _forms(self, word: str) -> list[str]:
        if not (found := _ENDINGS.fullmatch(word)):
            return [word]
        stem, choice, rest = found.groups()
        endings = self.slot(choice).words if choice[0] == "<" else choice.split("/") if "/" in choice else ["", choice]
        return [stem + ending + tail for tail in self._forms(rest) for ending in endings]
