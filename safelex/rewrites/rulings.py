"""A policy's pairs, applied to a part in which the target went and the candidate came."""

from collections import Counter
from collections.abc import Iterator

from safelex.catalog.house import sentence_key
from safelex.catalog.terms import Terms
from safelex.checks.judge import pair_findings
from safelex.checks.site import Site
from safelex.rewrites.texts import Change, Spot, Text
from safelex.schema import Span
from safelex.text.normal import fold


def house_pairs(change: Change) -> Iterator[Spot]:
    """The rulings that hold in a part. One that allows has no finding, and makes its words equivalent."""
    old, new, house = change.old, change.new, change.catalog.house
    if not house.has_pairs:
        return
    paired = change.catalog.paired
    targets, candidates = _more_in(old, new, paired), _more_in(new, old, paired)
    sentence = sentence_key(old.paragraph.passage.text)
    for target, before in targets:
        for candidate, after in candidates:
            if pair := house.pair(sentence, target, candidate, in_text=True):
                finding = next(iter(pair_findings(pair, change.catalog)), None)
                if finding is None:
                    change.equivalents[_span(after)] = _span(before)
                yield Spot(finding, before, after)


def is_allowed(spot: Spot, rulings: list[Spot]) -> bool:
    """Whether the policy allows the pair that a finding is about."""
    allowed = (ruling for ruling in rulings if not ruling.finding)
    return any(_is_within(spot.after, each.after) or _is_within(spot.before, each.before) for each in allowed)


def _is_within(place: Site | Span | None, ruled: Site | Span | None) -> bool:
    """Whether a finding's words are those of a ruling, give or take a word. A whole sentence is not."""
    if place is None or ruled is None:
        return False
    (start, end), (first, last) = _span(place), _span(ruled)
    return start < last and first < end and (isinstance(place, Site) or (first <= start and end <= last))


def _span(place: Site | Span) -> Span:
    return (place.target.start, place.target.end) if isinstance(place, Site) else place


def _more_in(text: Text, other: Text, terms: Terms[str]) -> list[tuple[str, Site]]:
    """The terms that stand more often in one text than in the other, each with its spelling there."""
    found = terms.find(text.words)
    surplus = Counter(match.term for match in found) - Counter(match.term for match in terms.find(other.words))
    sites = [text.at(match) for match in found if match.term in surplus]
    return [(fold(site.target.text), site) for site in sites]
