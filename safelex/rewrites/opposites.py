"""Did a word give way to its opposite? The contrast lexicon says which words are opposed."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import islice

from safelex.catalog.entries import Pole
from safelex.catalog.terms import Match, longest
from safelex.checks.meaning import meaning
from safelex.checks.site import Phrase
from safelex.rewrites.contradiction import is_confirmed
from safelex.rewrites.modality import modes
from safelex.rewrites.texts import Change, Spot, Text
from safelex.syntax.grammar import get_grammar

# Where the two words do not stand in the same place, the model's chance of a contradiction must be at least this.
_LIKELY = 0.5
# Every word that went is tried with every word that came, so a list of them is cut short.
_MOST_TRIED = 3


def opposites(change: Change) -> Iterator[Spot]:
    """*Ha aceptado el recurso* → *Ha rechazado el recurso*, but not → *No ha rechazado el recurso*."""
    if change.is_addition:
        return
    old, new = change.old, change.new
    ours, theirs = _poles(old), _poles(new)
    for name in sorted(ours.keys() & theirs.keys()):
        gone, come = _only_in(ours[name], theirs[name], old, new), _only_in(theirs[name], ours[name], new, old)
        for before, after in ((before, after) for before in gone for after in come):
            if spot := _judge(before, after, change):
                yield spot
                break


def _poles(text: Text) -> dict[str, list[Match[Pole]]]:
    """The words of each contrast, but for figures and modals, which have rules of their own."""
    found = defaultdict(list)
    figures = [
        quantity.bound_span or quantity.span for quantity in text.quantities if not quantity.implied or quantity.unit
    ]
    figures += (mode.span for mode in modes(text))
    for match in longest(text.catalog.poles.find(text.words)):
        start, end = text.span_of(match)
        if not any(first < end and start < last for first, last in figures):
            found[match.value.contrast.id].append(match)
    return found


def _only_in(ours: list[Match[Pole]], theirs: list[Match[Pole]], text: Text, other: Text) -> list[Match[Pole]]:
    """The words of poles that the other text does not take, in any word."""
    taken = {match.value.position for match in theirs}
    own = (match for match in ours if match.value.position not in taken and text.words[match.start] not in other.spelt)
    return list(islice(own, _MOST_TRIED))


def _judge(before: Match[Pole], after: Match[Pole], change: Change) -> Spot | None:
    old, new = change.old, change.new
    spans = old.span_of(before), new.span_of(after)
    clauses = old.clause_at(spans[0][0]), new.clause_at(spans[1][0])
    if clauses[0].is_negated_at(spans[0][0]) != clauses[1].is_negated_at(spans[1][0]):
        return None
    site, place = old.at(before), new.at(after)
    candidate = Phrase(place.target.text, new.words, after.start, after.end)
    finding = next(meaning(site, candidate), None)
    if finding is None or not place.fits(after):
        return None
    if _in_same_place(before, after, change) and before.value.contrast.kind != "converse":
        return Spot(finding, site, place)
    if _frame(before, old) == _frame(after, new):
        return Spot(finding, site, place)
    if clauses[0].keys.isdisjoint(new.keys_in(clauses[1].sentence)):
        return None
    if _has_same_complement(before, after, change):
        return Spot(finding.model_copy(update={"verdict": "review"}), site, place)
    answer = change.infer(old.read(clauses[0].sentence), change.in_old_words(clauses[1].sentence))
    if answer and answer.contradiction >= _LIKELY and is_confirmed(clauses[0].sentence, clauses[1].sentence, change):
        return Spot(finding.model_copy(update={"verdict": "review"}), site, place)
    return None


def _frame(match: Match[Pole], text: Text) -> tuple[list[str], list[str]]:
    """The two words on each side."""
    return text.words[max(match.start - 2, 0) : match.start], text.words[match.end : match.end + 2]


def _in_same_place(before: Match[Pole], after: Match[Pole], change: Change) -> bool:
    """Whether the nearest content word is the same on both sides, or on the only side that has one."""
    ours, theirs = _beside(before, change.old), _beside(after, change.new)
    negated = [any(clause.negators for clause in text.clauses) for text in (change.old, change.new)]
    return ours == theirs and any(ours) and negated[0] == negated[1]


def _has_same_complement(before: Match[Pole], after: Match[Pole], change: Change) -> bool:
    """*A la izquierda del escenario* → *por la derecha del escenario*: "of" and the same noun follow both."""
    old, new = change.old, change.new
    ours, theirs = _frame(before, old)[1], _frame(after, new)[1]
    grammar = get_grammar(change.catalog.language)
    if not ours or ours != theirs or grammar.split(ours[0])[0] != grammar.prepositions.of:
        return False
    is_denied = any(clause.negators for text in (old, new) for clause in text.clauses)
    nouns = _beside(before, old)[1], _beside(after, new)[1]
    return not is_denied and before.value.contrast.kind != "converse" and bool(nouns[0]) and nouns[0] == nouns[1]


def _beside(match: Match[Pole], text: Text) -> tuple[list[str], list[str]]:
    start, end = text.span_of(match)
    stems = text.clause_at(start).stems
    return [stem.key for stem in stems if stem.end <= start][-1:], [stem.key for stem in stems if stem.start >= end][:1]
