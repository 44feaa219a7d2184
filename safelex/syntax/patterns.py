"""The pattern language of the mention rules, which `rules/mention.yaml` describes.

A pattern is matched outwards from the target, on sets of positions, so that nothing ever backtracks.
"""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

from safelex.datafiles import suggestion

# A token is everything by which a pattern may ask for it: its text in lower case, then labels such as CAPITAL.
Labels = tuple[str, ...]

_REPEATS = {"?": (0, 1), "*": (0, 6), "+": (1, 6)}
_GAP = 14
_ENDINGS = re.compile(r"(.*?)\((.*?)\)(.*)")
_SIGNS = {"COMMA": ",", "STOP": ".", "QUESTION": "?", "EXCLAMATION": "!", "COLON": ":", "OPEN": "(", "CLOSE": ")"}
_SENTENCE_ENDS = frozenset({".", "?", "!", "START", "END"})
_EVERYWHERE = frozenset({"CONTENT", "ALONE", "START", "END", ",", "."})


@dataclass(frozen=True, slots=True, eq=False)
class Element:
    """One place in a pattern: the words, endings and phrases that fill it, and how many times."""

    words: frozenset[str] = frozenset()
    endings: tuple[str, ...] = ()
    phrases: tuple[tuple["Element", ...], ...] = ()
    negated: bool = False
    least: int = 1
    most: int = 1

    def takes(self, token: Labels) -> bool:
        """Whether one token fills the slot."""
        return (not self.words.isdisjoint(token) or token[0].endswith(self.endings)) != self.negated

    def advance(self, tokens: Sequence[Labels], places: set[int], step: int) -> set[int]:
        """Where a match can stand after the slot, given where it stood before. `step` is 1 or -1."""
        reached = set() if self.least else set(places)
        for _ in range(self.most):
            following = {at + step for at in places if 0 <= at < len(tokens) and self.takes(tokens[at])}
            for phrase in self.phrases:
                following |= _follow(phrase, tokens, places, step)
            if not following:
                break
            reached |= following
            places = following
        return reached


def _follow(slots: Sequence[Element], tokens: Sequence[Labels], places: set[int], step: int) -> set[int]:
    for slot in slots[::step]:
        if not (places := slot.advance(tokens, places, step)):
            break
    return places


@dataclass(frozen=True, slots=True)
class Pattern:
    """What stands before the target, the target, and what stands after it."""

    before: tuple[Element, ...]
    target: Element | None
    after: tuple[Element, ...]
    tags: tuple[frozenset[str], ...]
    quoted: bool

    def fits(self, tokens: Sequence[Labels], at: int) -> bool:
        """Whether the words match around the token at `at`. The tags are left to the caller: they need a parse."""
        return (
            (self.target is None or self.target.takes(tokens[at]))
            and bool(_follow(self.before, tokens, {at - 1}, -1))
            and bool(_follow(self.after, tokens, {at + 1}, 1))
        )


class Compiler:
    """Builds patterns from one language's word classes. A bad pattern raises `ValueError`."""

    def __init__(self, classes: Mapping[str, str]) -> None:
        self._classes = classes
        self._slots: dict[str, Element] = {"...": Element(_SENTENCE_ENDS, negated=True, least=0, most=_GAP)}
        self._open: set[str] = set()
        self._triggers: dict[Element, tuple[float, frozenset[str]]] = {}
        self._common = self.slot("<grammar>").words | _EVERYWHERE

    def pattern(self, text: str) -> Pattern:
        """A whole pattern, with its `_`."""
        parts = text.replace("«_»", "_=QUOTED").split()
        marks = [i for i, part in enumerate(parts) if part.startswith("_")]
        if len(marks) != 1:
            raise ValueError(f'"{text}" must have one _ for the target')
        words, *tags = parts[marks[0]].lstrip("_=").split(":")
        return Pattern(
            before=tuple(map(self.slot, parts[: marks[0]])),
            target=self.slot(words) if words else None,
            after=tuple(map(self.slot, parts[marks[0] + 1 :])),
            tags=tuple(frozenset(choice.split("|")) for choice in tags),
            quoted=words.startswith("QUOTE"),
        )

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
                rarity = min(map(len, slot.words)) if self._common.isdisjoint(slot.words) else 1 / len(slot.words)
                choices.append((0.001 if "CONTENT" in slot.words else rarity, slot.words))
            words = frozenset[str]().union(*(words for _, words in choices))
            self._triggers[slot] = min(rarity for rarity, _ in choices), words
        return self._triggers[slot]

    def _build(self, text: str) -> Element:
        if text[-1] in _REPEATS:
            least, most = _REPEATS[text[-1]]
            return replace(self.slot(text[:-1]), least=least, most=most)
        if text[0] == "!":
            return replace(self.slot(text[1:]), negated=True, phrases=())
        if "|" in text or text[0] != "<":
            return self._any(text.split("|"))
        name = text.strip("<>")
        if name not in self._classes:
            raise ValueError(f"unknown class {text}{suggestion(name, list(self._classes))}")
        if name in self._open:
            raise ValueError(f"the class {text} contains itself")
        self._open.add(name)
        return self._any(member.strip() for member in self._classes[name].split(","))

    def _any(self, members: Iterable[str]) -> Element:
        words: set[str] = set()
        endings: list[str] = []
        phrases: list[tuple[Element, ...]] = []
        for member in filter(None, members):
            if " " in member:
                phrases.append(tuple(map(self.slot, member.split())))
            elif member[0] == "<" or "|" in member:
                inner = self.slot(member)
                words |= inner.words
                endings += inner.endings
                phrases += inner.phrases
            elif member[0] == "-" and member[1:]:
                endings.append(member[1:])
            else:
                words.update(self._forms(_SIGNS.get(member, member)))
        return Element(frozenset(words), tuple(endings), tuple(dict.fromkeys(phrases)))

    def _forms(self, word: str) -> list[str]:
        if not (found := _ENDINGS.fullmatch(word)):
            return [word]
        stem, choice, rest = found.groups()
        endings = self.slot(choice).words if choice[0] == "<" else choice.split("/") if "/" in choice else ["", choice]
        return [stem + ending + tail for tail in self._forms(rest) for ending in endings]
