"""A text as clauses, each with its content words and its negations, found without a parse."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import pairwise
from typing import Literal, NamedTuple

from safelex.catalog import Catalog
from safelex.datafiles import Data, read_rules
from safelex.languages import Language
from safelex.once import once
from safelex.rewrites.phrases import Phrases
from safelex.schema import Span
from safelex.text.normal import Word, unaccented

Modal = Literal["duty", "need", "may", "optional", "advised", "forbidden", "certain"]

_PUNCTUATION = re.compile(r"[;()—]|[,:](?!\d)")
_TRIMMED = re.compile(r"\w(?:.*[\w%€])?", re.DOTALL)
_STEM, _SHORTEST_STEM = 5, 3


class Signals(Data):
    """`rules/<lang>/rewrites/signals.yaml`, whose comments explain the keys."""

    light: frozenset[str]
    endings: list[str]
    related: float
    joiners: Phrases
    relatives: Phrases
    negators: Phrases
    false_negators: Phrases
    negative: Phrases
    dependent: Phrases
    avoiding: Phrases
    limiting: Phrases
    not_only: Phrases
    only: Phrases
    hedges: Phrases
    loose_hedges: Phrases
    modals: dict[Modal, Phrases]
    conditions: Phrases
    loose_conditions: Phrases
    exceptions: Phrases
    loose_exceptions: Phrases
    consequences: Phrases
    warnings: Phrases
    promises: Phrases
    gifts: Phrases
    additions: Phrases
    demands: Phrases
    explanations: Phrases
    definitions: Phrases
    agents: Phrases


@once
def get_signals(language: Language) -> Signals:
    """A language's words for negation, duty, conditions and promises."""
    return read_rules(language.code, "rewrites/signals", Signals)


class Stem(NamedTuple):
    """A content word, cut down to what its family shares."""

    key: str
    start: int
    end: int


@dataclass(eq=False)
class Clause:
    """What stands between two commas or conjunctions."""

    start: int
    end: int
    sentence: Span
    stems: list[Stem]
    negators: list[Span]
    is_question: bool

    @property
    def span(self) -> Span:
        """Where it stands, without the punctuation around it."""
        return self.start, self.end

    @cached_property
    def keys(self) -> set[str]:
        """Its stems, without their places."""
        return {stem.key for stem in self.stems}

    def is_negated_at(self, offset: int) -> bool:
        """Whether a negator comes before an offset. Two do not cancel out: *no tomes nunca*."""
        return any(end <= offset for _, end in self.negators)


@lru_cache(maxsize=20_000)
def stem_of(word: str, catalog: Catalog) -> str | None:
    """*Pagamos*, *pago* and *pagar* have one stem. A word that carries no content has none."""
    signals = get_signals(catalog.language)
    lemma = (catalog.forms.lemma(word) or word).lower()
    if len(word) < _SHORTEST_STEM or word in catalog.forms.loose or word in signals.light or lemma in signals.light:
        return None
    lemma = unaccented(next(iter(catalog.forms.infinitives(lemma)), lemma))
    stems = (lemma.removesuffix(ending) for ending in signals.endings if lemma.endswith(ending))
    return next((stem for stem in stems if len(stem) >= _SHORTEST_STEM), lemma)[:_STEM]


def read_clauses(lower: str, words: Sequence[Word], sentences: Sequence[Span], catalog: Catalog) -> Iterator[Clause]:
    """The clauses of a clean text in lower case."""
    signals = get_signals(catalog.language)
    stems = [Stem(key, word.start, word.end) for word in words if (key := stem_of(word.text, catalog))]
    starts = [stem.start for stem in stems]
    for sentence in sentences:
        false = [found.span() for found in signals.false_negators.find(lower, *sentence)]
        negators = [found.span() for found in signals.negators.find(lower, *sentence)]
        negators = [span for span in negators if not any(start <= span[0] < end for start, end in false)]
        cuts = {found.end() for found in _PUNCTUATION.finditer(lower, *sentence)}
        cuts |= {found.start() for found in signals.joiners.find(lower, *sentence)}
        # A clause has one negation: in "si no llega a tiempo no se admite" the second begins another.
        for (_, first), (second, _) in pairwise(negators):
            if bisect_left(starts, second) - bisect_left(starts, first) > 1:
                cuts.add(second)
        is_question = lower[slice(*sentence)].endswith("?")
        for start, end in pairwise(sorted({*sentence, *cuts})):
            own = stems[bisect_left(starts, start) : bisect_left(starts, end)]
            if words_only := _TRIMMED.search(lower, start, end):
                own_negators = [span for span in negators if start <= span[0] < end]
                yield Clause(*words_only.span(), sentence, own, own_negators, is_question)
