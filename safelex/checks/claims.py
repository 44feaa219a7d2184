"""What a word or a short phrase claims: the words that carry it, whether it is negated, and the poles that it takes."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from safelex.catalog import Catalog
from safelex.catalog.entries import Contrast, Pole
from safelex.catalog.terms import Match, longest
from safelex.checks.site import Phrase

# What is left after a prefix must be this long to be a word that it negates: "ideal" is no "i-deal".
_SHORTEST_BASE = 4


@dataclass(slots=True)
class Stance:
    """A pole that a phrase takes, or with `negated` denies."""

    match: Match[Pole]
    contrast: Contrast
    position: int
    negated: bool
    whole: bool
    """The term is all that the phrase says, and not one of its words."""
    complement: bool = False
    """It follows the word that heads the phrase, which may do anything to it: *pérdida de libertad*."""
    inferred: bool = False
    """No pole lists the word; it was reached through a prefix or a suffix."""


@dataclass(slots=True)
class Claim:
    """A phrase as the contrasts see it."""

    own: tuple[str, ...]
    words: tuple[str, ...]
    """Its words less negators, fillers and small words."""
    negated: bool
    bases: Sequence[str]
    """What a negative prefix seems to negate, if it has only one word."""
    stances: tuple[Stance, ...]

    def lemmas(self, catalog: Catalog) -> frozenset[str]:
        """Those of its one word, if it has only one."""
        return catalog.forms.lemmas(self.words[0]) if len(self.words) == 1 else frozenset()

    def is_same_word(self, other: "Claim", catalog: Catalog) -> bool:
        """Whether the two are forms of one word, or the same words."""
        return self.words == other.words or not self.lemmas(catalog).isdisjoint(other.lemmas(catalog))

    def undoes(self, other: "Claim", catalog: Catalog) -> bool:
        """Whether this is the other with a negative prefix."""
        return any(catalog.forms.lemmas(base) & other.lemmas(catalog) for base in self.bases)


def claim_of(phrase: Phrase, catalog: Catalog) -> Claim:
    """The claim of a phrase, by its own words."""
    return _claim(phrase.own, catalog)


def claim_against(old: Claim, phrase: Phrase, catalog: Catalog) -> Claim:
    """The claim of a phrase, as far as it can clash with another. A word's poles matter only if the other has some."""
    own = phrase.own
    if old.stances or len(own) != 1:
        return _claim(own, catalog)
    return Claim(own, own, False, _negated_bases(own[0], catalog), ())


def without_shared_words(old: Claim, new: Claim, catalog: Catalog) -> tuple[Claim, Claim] | None:
    """The claims of what differs between two phrases, as in *dos días* and *dos semanas*, unless a term holds both."""
    shared = set(old.words) & set(new.words)
    if not shared or old.words == new.words or any(each.whole for each in (*old.stances, *new.stances)):
        return None
    ours, theirs = (tuple(word for word in claim.own if word not in shared) for claim in (old, new))
    return _claim(ours, catalog), _claim(theirs, catalog)


@lru_cache(maxsize=10_000)
def _claim(own: tuple[str, ...], catalog: Catalog) -> Claim:
    terms = catalog.poles.find(own)
    if len(own) == 1:
        return _one_word(own, own[0], False, [Stance(term, *term.value, False, True) for term in terms], catalog)
    # A phrase hides its words, unless it is only one word with a preposition: "in ritardo" is still "ritardo".
    if any(term.size >= 2 for term in terms):
        terms = longest(terms)
    # A negator needs something to negate, and is none inside a longer term: "poco a poco", "sin duda".
    found = (match for match in longest(catalog.negators.find(own)) if match.end < len(own))
    negators = [each for each in found if not any(t.overlaps(each) and t.end > each.end for t in terms)]
    terms = [term for term in terms if not any(map(term.overlaps, negators))]
    rest = [at for at in range(len(own)) if not any(each.start <= at < each.end for each in negators)]
    content = [at for at in rest if own[at] not in catalog.forms.loose] or rest
    carrying = [at for at in content if not _is_filler(own[at], catalog)] or content[-1:]
    if not carrying:
        return Claim(own, (), False, (), ())
    words = tuple(own[at] for at in carrying)

    def is_negated(at: int) -> bool:
        return bool(negators) and sum(negator.end <= at for negator in negators) % 2 == 1

    def stance(term: Match[Pole]) -> Stance:
        whole = term.start <= carrying[0] and carrying[-1] < term.end
        return Stance(term, *term.value, is_negated(term.start), whole, complement=term.start > carrying[0])

    stances = [stance(term) for term in terms if any(term.start <= at < term.end for at in carrying)]
    negated = is_negated(carrying[0])
    if len(words) > 1:
        return Claim(own, words, negated, (), tuple(stances))
    return _one_word(own, words[0], negated, stances, catalog)


def _one_word(own: tuple[str, ...], word: str, negated: bool, stances: list[Stance], catalog: Catalog) -> Claim:
    """The claim that one word carries. If no pole lists the word, one may list what it is made from."""
    bases = _negated_bases(word, catalog)
    if not stances and (adjective := catalog.forms.adjective_of(word)):
        stances = _inferred([adjective], negated, catalog)
    if not stances and bases:
        stances = _inferred(bases, not negated, catalog)
    return Claim(own, (word,), negated, bases, tuple(stances))


def _is_filler(word: str, catalog: Catalog) -> bool:
    return word in catalog.wording.fillers or catalog.forms.lemma(word) in catalog.wording.fillers


def _inferred(words: Sequence[str], negated: bool, catalog: Catalog) -> list[Stance]:
    return [
        Stance(term, *term.value, negated, whole=True, inferred=True)
        for word in words
        for term in catalog.poles.find([word])
        if term.value.contrast.kind == "opposite" or not negated
    ]


def _negated_bases(word: str, catalog: Catalog) -> list[str]:
    """*infeliz* gives *feliz*, but *inflamable* gives nothing."""
    bases = []
    for prefix in filter(word.startswith, catalog.negation.prefixes):
        base = word.removeprefix(prefix).lstrip("·")
        if len(base) >= _SHORTEST_BASE and catalog.dictionary.knows(base) and not catalog.false_prefixes.find([word]):
            bases.append(base)
    return bases
