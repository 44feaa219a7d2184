"""Which sentences of a rewrite stand for which sentences of its original, many to many, in linear time.

A beam search gives each new sentence one source, weighing shared wording against the order of the two texts. Original
sentences that are left over then join the new sentence that took them in, and links that cross become one part.
"""

from collections import defaultdict
from collections.abc import Iterator
from itertools import groupby, pairwise
from typing import NamedTuple

from safelex.rewrites.document import Document
from safelex.rewrites.likeness import Likeness

NOTHING = range(0)

_BEAM = 6
_BEHIND, _AHEAD, _FAR_SOURCES = 3, 8, 3
# Costs, on the scale of a likeness. Staying on a source splits it; a copied sentence leaves nothing to split.
_STAY, _STAY_AFTER_COPY, _SKIP, _BACK, _JUMP = 0.03, 0.25, 0.04, 0.08, 0.3
# One text begins a paragraph and the other does not.
_SPLIT_PARAGRAPH, _JOIN_PARAGRAPH = 0.1, 0.2
# The share of a sentence from which it counts as taken into another, and as wholly said.
_TAKEN_IN, _SAID = 0.2, 0.9
# Below this likeness two sentences share no more than any two do.
_CHANCE = 0.12
# A part whose best likeness is below the first is a guess, and one above the second needs no help from a neighbour.
_GUESS, _CLOSE = 0.18, 0.8
# Links that cross are joined only within so many sentences and characters, which bounds the size of a part.
_CROSSING, _LONGEST_PART = 5, 4_000


class Part(NamedTuple):
    """Sentences of the original and the sentences of the rewrite that stand for them. Either may be none.

    `beside` is, where one side is empty, the sentence on that side that the other most likely explains or follows.
    """

    old: range
    new: range
    beside: range = NOTHING


class _Path(NamedTuple):
    score: float
    source: int
    earlier: "_Path | None"


def align(original: Document, rewrite: Document) -> list[Part]:
    """Parts that hold every sentence of each text once, in the rewrite's order."""
    olds, news = len(original.sentences), len(rewrite.sentences)
    if not olds or not news:
        return [Part(_one(at), NOTHING) for at in range(olds)] + [Part(NOTHING, _one(at)) for at in range(news)]
    aligner = _Aligner(original, rewrite)
    return list(_with_omissions(aligner.parts(), olds))


class _Aligner:
    def __init__(self, original: Document, rewrite: Document) -> None:
        self._original, self._rewrite = original, rewrite
        self._old, self._new = original.sentences, rewrite.sentences
        self._likeness = Likeness(original, rewrite)
        self._sources = self._search()
        # For each original sentence, the new ones that stand for it.
        self._links: dict[int, list[int]] = {}

    def parts(self) -> list[Part]:
        retellings = defaultdict(list)
        for new, old in enumerate(self._sources):
            retellings[old].append(new)
        links = ((old, self._retelling(old, news)) for old, news in sorted(retellings.items()))
        self._links = {old: news for old, news in links if news}
        self._link_leftovers()
        parts = self._without_guesses(self._joined())
        placed = {new for part in parts for new in part.new}
        added = (Part(NOTHING, _one(new), _one(old)) for new, old in enumerate(self._sources) if new not in placed)
        return sorted([*parts, *added], key=lambda part: part.new.start)

    def _search(self) -> list[int]:
        """The source of each new sentence."""
        beam, count = [_Path(0.0, -1, None)], len(self._old)
        for new in range(len(self._new)):
            near = range(max(beam[0].source - _BEHIND, 0), min(beam[0].source + _AHEAD + 1, count))
            onward = (min(path.source + 1, count - 1) for path in beam)
            paths = []
            for old in sorted({*near, *onward, *self._likeness.likely_sources(new, _FAR_SOURCES)}):
                scores = [path.score - self._cost(path.source, old, new) for path in beam]
                best = max(scores)
                paths.append(_Path(best + self._likeness.score(old, new), old, beam[scores.index(best)]))
            beam = sorted(paths, key=lambda path: -path.score)[:_BEAM]
        path = max(beam, key=lambda path: path.score - min(_SKIP * (count - 1 - path.source), _JUMP))
        sources = []
        while path.earlier:
            sources.append(path.source)
            path = path.earlier
        return sources[::-1]

    def _cost(self, previous: int, old: int, new: int) -> float:
        """The cost of taking `old` for the source of `new`, when the sentence before came from `previous`."""
        step = old - previous
        if step == 0:
            cost = _STAY_AFTER_COPY if self._likeness.is_copy(old, new - 1) else _STAY
        else:
            cost = min(_SKIP * (step - 1) if step > 0 else _BACK - _SKIP * (step + 1), _JUMP)
        if new == 0:
            return cost
        old_breaks = self._old[old].paragraph != self._old[previous].paragraph
        new_breaks = self._new[new].paragraph != self._new[new - 1].paragraph
        return cost + (0 if old_breaks == new_breaks else _JOIN_PARAGRAPH if old_breaks else _SPLIT_PARAGRAPH)

    def _retelling(self, old: int, news: list[int]) -> list[int]:
        """Those of the new sentences with this source that retell it. The others were added."""
        scores = {new: self._likeness.score(old, new) for new in news}
        best = max(news, key=scores.__getitem__)
        if self._likeness.is_copy(old, best):
            return [best]
        # With no wording in common only order can vouch for a link, and it does not for a step back.
        if scores[best] < _CHANCE / 2 and news[0] > 0 and self._sources[news[0] - 1] > old:
            return []
        said = self._likeness.covered(old, [best]) >= _SAID
        kept = [best]
        for side in ([new for new in news if new > best], [new for new in reversed(news) if new < best]):
            last = best
            for new in side:
                size = abs(self._new[new].start - self._new[best].start)
                if abs(new - last) > _CROSSING or size > _LONGEST_PART / 2:
                    break
                follows_on = abs(new - last) == 1 and self._new[new].paragraph == self._new[last].paragraph
                if scores[new] >= _CHANCE or (follows_on and not said):
                    kept.append(last := new)
        return sorted(kept)

    def _link_leftovers(self) -> None:
        """Give each original sentence that is nobody's source to the new sentence that took it in, if one did."""
        for old in range(len(self._old)):
            if old in self._links:
                continue
            nearby = {new for other in range(old - 2, old + 3) for new in self._links.get(other, ())}
            shares = {new: self._likeness.adds(old, new, [self._sources[new]]) for new in sorted(nearby)}
            if shares and max(shares.values()) >= _TAKEN_IN:
                self._links[old] = [max(shares, key=shares.__getitem__)]

    def _joined(self) -> list[Part]:
        """The links as runs of sentences, none of which overlaps another."""
        parts: list[Part] = []
        links = (Part(_one(old), range(news[0], news[-1] + 1)) for old, news in self._links.items())
        taken: set[int] = set()
        for link in sorted(links, key=lambda link: (link.new.start, link.old.start)):
            part = link
            if link.old.start in taken and not (parts and link.old.start in parts[-1].old):
                continue
            reach = self._reach(parts, link)
            if reach < len(parts):
                whole = _spanning([*parts[reach:], link])
                own = {old for each in parts[reach:] for old in each.old}
                if self._is_small(whole) and taken.isdisjoint(set(whole.old) - own):
                    parts[reach:], part = [], whole
                else:
                    part = Part(link.old, range(max(link.new.start, parts[-1].new.stop), link.new.stop))
                    if not part.new or link.old.start in taken:
                        continue
            parts.append(part)
            taken.update(part.old)
        return parts

    def _without_guesses(self, parts: list[Part]) -> list[Part]:
        """Join a part that only its position vouches for to its neighbour in the paragraph, which it may retell."""
        joined = parts[:1]
        for earlier, part in pairwise(parts):
            whole = _spanning([joined[-1], part])
            is_next = (joined[-1].old.stop, joined[-1].new.stop) == (part.old.start, part.new.start)
            low, high = sorted(map(self._likest, (earlier, part)))
            is_few = len(whole.old) <= _CROSSING and self._is_small(whole)
            if is_next and low < _GUESS and high < _CLOSE and is_few and self._is_in_one_paragraph(whole):
                joined[-1] = whole
            else:
                joined.append(part)
        return joined

    def _likest(self, part: Part) -> float:
        return max(self._likeness.score(old, new) for old in part.old for new in part.new)

    def _is_in_one_paragraph(self, part: Part) -> bool:
        sides = (self._old, part.old), (self._new, part.new)
        return all(sentences[run[0]].paragraph == sentences[run[-1]].paragraph for sentences, run in sides)

    def _reach(self, parts: list[Part], link: Part) -> int:
        """The first of the latest parts that a link overlaps, or that its overlap draws in."""
        reach, whole = len(parts), link
        for at in range(len(parts) - 1, max(len(parts) - _CROSSING, 0) - 1, -1):
            if _overlap(parts[at].new, whole.new) or _overlap(parts[at].old, whole.old):
                reach, whole = at, _spanning([*parts[at:], link])
        return reach

    def _is_small(self, part: Part) -> bool:
        extents = self._original.extent(part.old), self._rewrite.extent(part.new)
        return all(end - start <= _LONGEST_PART for start, end in extents)


def _with_omissions(parts: list[Part], count: int) -> Iterator[Part]:
    """The parts, with each original sentence that is in none of them after the part that held the one before it."""
    placed = {old for part in parts for old in part.old}
    runs = (list(run) for missing, run in groupby(range(count), lambda old: old not in placed) if missing)
    omitted = {run[0]: run for run in runs}
    yield from (Part(_one(old), NOTHING, _one(0)) for old in omitted.get(0, ()))
    for part in parts:
        yield part
        if part.old:
            yield from (Part(_one(old), NOTHING, part.new[-1:]) for old in omitted.get(part.old.stop, ()))


def _one(index: int) -> range:
    return range(index, index + 1)


def _overlap(first: range, second: range) -> bool:
    return first.start < second.stop and second.start < first.stop


def _spanning(parts: list[Part]) -> Part:
    old = range(min(part.old.start for part in parts), max(part.old.stop for part in parts))
    return Part(old, range(min(part.new.start for part in parts), max(part.new.stop for part in parts)))
