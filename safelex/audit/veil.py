"""Finding the offensive words in everything that a page shows of a user's files."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache

from safelex.audit.report import GoldFinding
from safelex.guards import Guards
from safelex.schema import MAX_TEXT, Span
from safelex.text.debris import strip_debris

# A text cut at its offensive words, which stand at the odd places: ["no seas ", "idiota", "."].
Pieces = list[str]

_OFFENSIVE = ("pejorative", "stigma", "vulgar")
# How many characters of a long sentence are shown on each side of the target.
_CONTEXT = 240
_QUOTED = re.compile(r'["“«].*["”»]', re.DOTALL)


def is_offensive(category: str) -> bool:
    """Whether a finding's substitute offends in itself. An opposite or a euphemism harms only where it stands."""
    return category in _OFFENSIVE


class Veil:
    """`flagged` words are substitutes that were found offensive; the lexicons alone may not know them out of place."""

    def __init__(self, guards: Guards) -> None:
        @lru_cache(maxsize=10_000)
        def offences(text: str, lang: str, cited: bool = True) -> list[Span]:
            return guards.get(lang).offences(text[:MAX_TEXT], cited=cited)

        self._offences = offences

    def sentence(self, finding: GoldFinding, flagged: Iterable[str]) -> dict[str, Pieces]:
        """What stands `before` a finding's target, the `target` and what comes `after`. A long text is cut short."""
        text = finding.sentence
        spans = [*self._offences(text, finding.lang, cited=False), *_occurrences(text, flagged)]
        first, last = max(finding.start - _CONTEXT, 0), min(finding.end + _CONTEXT, len(text))
        parts = (first, finding.start), (finding.start, finding.end), (finding.end, last)
        before, target, after = (_cut(text, spans, *part) for part in parts)
        before[0] = "…" * (first > 0) + before[0]
        after[-1] += "…" * (last < len(text))
        return {"before": before, "target": target, "after": after}

    def words(self, text: str, languages: Iterable[str], flagged: Iterable[str] = ()) -> Pieces:
        """A user's words, out of their sentence."""
        spans = [span for lang in languages for span in self._offences(text, lang)]
        return _cut(text, [*spans, *_occurrences(text, flagged)])

    def substitute(self, text: str, lang: str, category: str) -> Pieces:
        """The substitute of a finding."""
        return ["", text, ""] if is_offensive(category) else self.words(text, [lang])

    def message(self, message: str, languages: Iterable[str], flagged: Iterable[str] = ()) -> Pieces:
        """One of SafeLex's own messages, which has the user's words between quote marks."""
        spans = _occurrences(message, flagged)
        if quoted := _QUOTED.search(message):
            found = (span for lang in languages for span in self._offences(quoted[0], lang))
            spans += [(quoted.start() + start, quoted.start() + end) for start, end in found]
        return _cut(message, spans)


def _occurrences(text: str, words: Iterable[str]) -> list[Span]:
    lower = text.lower()
    present = (word for word in map(strip_debris, words) if word and word.lower() in lower)
    patterns = (rf"(?<!\w){re.escape(word)}(?!\w)" for word in present)
    return [found.span() for pattern in patterns for found in re.finditer(pattern, text, re.IGNORECASE)]


def _cut(text: str, spans: Sequence[Span], start: int = 0, end: int | None = None) -> Pieces:
    """`text[start:end]` as pieces. Neighbouring words go under one veil, which then does not tell their number."""
    end = len(text) if end is None else end
    edges = [start]
    for first, last in sorted((max(first, start), min(last, end)) for first, last in spans):
        if first >= last:
            continue
        if len(edges) > 1 and not text[edges[-1] : first].strip():
            edges[-1] = max(edges[-1], last)
        else:
            edges += first, last
    return [text[first:last] for first, last in zip(edges, [*edges[1:], end], strict=True)]
