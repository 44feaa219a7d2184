"""Does a figure that stayed still limit the same thing, in the same direction?"""

from collections.abc import Iterator
from itertools import combinations

from safelex.rewrites.clauses import get_signals
from safelex.rewrites.facts import Fate
from safelex.rewrites.quantity import Quantity, fact_words
from safelex.rewrites.texts import Change, Spot, Text

# A table has more figures than this, and no clauses to tell them apart by.
_MOST_TRADED = 12


def changed_bounds(change: Change, fates: list[Fate]) -> Iterator[Spot]:
    """*Menores de 35* → *más de 35*, *no más de 2* → *más de 2*, *hasta 500 euros* → *500 euros*."""
    for old, new in _kept(fates):
        if not old.bound or change.is_addition:
            continue
        sayings = [other for other in change.new.quantities if other.equals(old) and not other.implied] or [new]
        is_negated = _is_negated(old, change.old)
        spans = old.bound_span or old.span, new.bound_span or new.span
        if all(
            other.bound not in (None, old.bound) and _is_negated(other, change.new) == is_negated for other in sayings
        ):
            # "Hasta 5 kilos es gratis" may become "Si pesa más de 5 kilos, pagas".
            is_plain = not any(is_negated) and not change.signals.loose_conditions.first(change.new.lower)
            yield change.spot("bound", "block" if is_plain else "review", *spans)
        elif all(_is_turned_by_negator(old, other, change) for other in sayings) or (
            all(other.bound is None for other in sayings) and _needs_bound(old, change)
        ):
            yield change.spot("bound", "review", *spans)


def _kept(fates: list[Fate]) -> list[tuple[Quantity, Quantity]]:
    return [
        (old, new)
        for status, old, new in fates
        if status == "kept" and old and new and not (old.implied or new.implied)
    ]


def _is_negated(quantity: Quantity, text: Text) -> tuple[bool, bool]:
    """Whether its clause, and its sentence, have a word that may turn a limit round: *los menores de 18 no entran*."""
    own = text.clause_at(quantity.start)
    negated = any(clause.negators for clause in text.clauses_in(own.sentence))
    negative = get_signals(text.catalog.language).negative.first(text.lower, *own.sentence)
    return bool(own.negators), negated or bool(negative)


def _is_turned_by_negator(old: Quantity, new: Quantity, change: Change) -> bool:
    """*No superior a 9.000* → *más de 9.000*, and the reverse, unless the rule is told from its other side."""
    signals, sides = change.signals, ((old, change.old), (new, change.new))
    for denied, (plain, text) in (sides, sides[::-1]) if old.bound == new.bound else ():
        sentence = text.clause_at(plain.start).sentence
        turns = (signals.warnings, signals.consequences, signals.limiting)
        is_turned = any(_is_negated(plain, text)) or any(each.first(text.lower, *sentence) for each in turns)
        # "Si pesa más de 5 kilos, pagas", and "gratis hasta…" told as who pays.
        is_turned |= any(signals.joiners.first(found[0]) for found in signals.conditions.find(text.lower, *sentence))
        is_turned |= bool(signals.negative.first(denied[1].lower))
        if _denies_bound(*denied) and not is_turned:
            return True
    return False


def _denies_bound(quantity: Quantity, text: Text) -> bool:
    """*No más de*, *no puede exceder de* and *no tome más de* do, and *alumnos no residentes mayores de* does not."""
    clause, start = text.clause_at(quantity.start), (quantity.bound_span or quantity.span)[0]
    for first, last in clause.negators:
        between = sum(last <= stem.start < start for stem in clause.stems)
        is_order = between == 1 and all(stem.start > first for stem in clause.stems)
        if last <= start and (is_order or not between):
            return True
    return False


def _needs_bound(old: Quantity, change: Change) -> bool:
    """Whether a price or a dose has lost its limit, and nothing else in the rewrite speaks of one."""
    words, new = fact_words(change.catalog.language), change.new
    if old.dimension not in ("money", "dose") or old.approximate or any(clause.negators for clause in new.clauses):
        return False
    limits = (*words.bounds_before.values(), *words.bounds_after.values(), change.signals.limiting)
    return (
        isinstance(old.value, float | int) and old.value < 10**6 and not any(each.first(new.lower) for each in limits)
    )


def traded_figures(change: Change, fates: list[Fate]) -> Iterator[Spot]:
    """Both figures stayed, each with the other's words: *adultos 10 €, niños 5 €* → *adultos 5 €, niños 10 €*."""
    kept = [(old, new) for old, new in _kept(fates) if not old.cited]
    for (first, first_now), (second, second_now) in combinations(kept[:_MOST_TRADED], 2):
        if first.dimension != second.dimension or first.equals(second):
            continue
        ours, theirs = (change.old.clause_at(each.start).keys for each in (first, second))
        ours_now, theirs_now = (change.new.clause_at(each.start).keys for each in (first_now, second_now))
        ours, theirs = ours - theirs, theirs - ours
        if ours & theirs_now and theirs & ours_now and not (ours & ours_now or theirs & theirs_now):
            yield change.spot("fact-changed", "review", first.span, second_now.span)
