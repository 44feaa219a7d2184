"""What became of each figure, date, contact and placeholder."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from math import floor, isclose, log10
from typing import Literal, NamedTuple
from weakref import WeakKeyDictionary

from safelex.rewrites.contacts import literals
from safelex.rewrites.document import Document
from safelex.rewrites.quantity import Quantity, fact_words
from safelex.rewrites.texts import Change, Spot, Text
from safelex.schema import Fact, Span, Verdict
from safelex.text.normal import clean, unaccented

Status = Literal["kept", "changed", "lost", "new"]

_GRAVITY: tuple[Status, ...] = ("kept", "lost", "new", "changed")
_LITERAL = ("phone", "link", "placeholder", "account")
_EXACT = ("dose", "mass", "volume", "times")
# How far a figure may be rounded: with "about", beside "more than", and, if it is large, with no warning.
_ABOUT, _BEYOND, _SILENT, _LARGE = 0.12, 0.35, 0.02, 10_000
# A sum above this is a budget or a statistic, and no price that the reader pays or gets.
_LARGEST_PRICE = 50_000
# A rewrite that says "there are 3 groups" and lists them has counted, not invented.
_LONGEST_COUNTED_LIST = 10


class Fate(NamedTuple):
    """A quantity of either text, and its counterpart if it has one in the same part."""

    status: Status
    old: Quantity | None
    new: Quantity | None


def trace(change: Change) -> list[Fate]:
    """Pair the quantities of a part: those that are the same, then those that stand in each other's place."""
    olds, news = change.old.quantities, change.new.quantities
    kept = _pair(olds, news, lambda old, new: _is_same(old, new, change))
    gone = [] if change.is_addition else [old for old in olds if not any(_is_same(old, n, change) for n in news)]
    come = [new for new in news if not any(_is_same(old, new, change) for old in olds)]
    changed = _pair(gone, come, _is_comparable)
    changed += _pair(_rest(gone, changed, 0), _rest(come, changed, 1), _may_replace)
    # A figure may have given way to one that the original has as well, for something else.
    repeated = [new for new in _rest(news, kept, 1) if new not in come]
    changed += _pair(_rest(gone, changed, 0), repeated, lambda old, new: _is_in_place_of(old, new, change))
    fates = [Fate("kept", *pair) for pair in kept] + [Fate("changed", *pair) for pair in changed]
    for old in _rest(gone, changed, 0):
        if not old.implied:
            fates.append(Fate("kept" if _has_moved(old, change) else "lost", old, None))
    for new in _rest(come, changed, 1):
        if not new.implied and not _is_from_context(new, change):
            fates.append(Fate("new", None, new))
    change.equivalents |= {
        (new.start, new.end): (old.start, old.end)
        for old, new in kept
        if old.kind == new.kind != "date" and old.bound == new.bound and not (old.implied and new.implied)
        if all(one.dimension != "count" or not one.implied for one in (old, new)) and not isinstance(old.value, str)
    }
    return fates


def _pair(
    olds: list[Quantity], news: list[Quantity], test: Callable[[Quantity, Quantity], bool]
) -> list[tuple[Quantity, Quantity]]:
    """One to one and in order, preferring a figure to a word that implies one, and one of the same dimension."""
    pairs, free = [], list(news)
    for old in sorted(olds, key=lambda old: old.implied):
        if fitting := [new for new in free if test(old, new)]:
            new = min(fitting, key=lambda new: (new.implied, new.dimension != old.dimension, new.cited != old.cited))
            pairs.append((old, new))
            free.remove(new)
    return pairs


def _rest(quantities: list[Quantity], pairs: list[tuple[Quantity, Quantity]], side: int) -> list[Quantity]:
    paired = {pair[side] for pair in pairs}
    return [quantity for quantity in quantities if quantity not in paired]


def _is_same(old: Quantity, new: Quantity, change: Change) -> bool:
    if "address" in (old.dimension, new.dimension):
        # "Calle Mayor" and "la Mayor"; "plaza de Antonio Machado" and "plaza Machado".
        return old.dimension == new.dimension and not {*str(old.value).split()}.isdisjoint(str(new.value).split())
    # An article is no answer for the 1 of "1 pastilla", nor "ambos" for "2 euros".
    if any(one.implied and not one.unit and one.number == 1 and other.unit for one, other in ((old, new), (new, old))):
        return new.implied and new.dimension == "count" and not _has_rival(old, change.new)
    return old.equals(new) or _is_rounded(old, new)


def _has_rival(quantity: Quantity, text: Text) -> bool:
    return any(other.dimension == quantity.dimension and not other.equals(quantity) for other in text.quantities)


def _is_rounded(old: Quantity, new: Quantity) -> bool:
    """*Unas 50.000* for 49.873, *más de la mitad* for 60%. A dose or a deadline is never rounded."""
    if isinstance(old.value, str) or isinstance(new.value, str) or min(old.value, new.value) <= 0 or old.cited:
        return False
    if old.kind in ("date", "time") or old.dimension in _EXACT or old.deadline or old.dimension != new.dimension:
        return False
    if not _is_rounder(old, new):
        return False
    error = abs(new.value - old.value) / old.value
    is_statistic = old.dimension in ("count", "share") or (old.dimension == "money" and old.value > _LARGEST_PRICE)
    if new.bound and (is_statistic or not old.bound) and old.bound in (None, new.bound):
        return (new.value < old.value) == (new.bound == "least") and error <= (_BEYOND if is_statistic else _ABOUT)
    return error <= (_ABOUT if new.approximate else _SILENT if is_statistic and old.value >= _LARGE else 0)


def _is_rounder(old: Quantity, new: Quantity) -> bool:
    if new.dimension == "share" and not (new.unit and old.unit):
        return new.approximate or old.approximate
    if old.implied or new.implied or not old.number or not new.number:
        return False
    if old.number >= _LARGE and not old.bound and (new.bound or new.approximate):
        return True
    return _figures(new.number) < _figures(old.number) or (old.unit != new.unit and _figures(new.number) == 1)


@lru_cache(maxsize=1_000)
def _figures(value: float) -> int:
    """Its significant figures: 2 for 16.000, 5 for 16.648."""
    first = floor(log10(value))
    return next((count for count in range(1, 15) if isclose(round(value, count - 1 - first), value)), 15)


def _is_comparable(old: Quantity, new: Quantity) -> bool:
    """Whether one quantity would stand in the other's place: a period for a period, a price for a price."""
    if old.dimension != new.dimension or old.cited != new.cited:
        return False
    if not (old.implied or new.implied):
        return True
    # Of the words that imply a figure, only rates, fractions and "un" before a unit are sure to mean one.
    return all(_is_sure(one) for one in (old, new)) and (old.number is None) == (new.number is None or _is_rate(new))


def _is_in_place_of(old: Quantity, new: Quantity, change: Change) -> bool:
    if old.implied or new.implied or old.dimension != new.dimension or _has_moved(old, change):
        return False
    return not _neighbours(old, change.old).isdisjoint(_neighbours(new, change.new))


def _is_rate(quantity: Quantity) -> bool:
    return any(name == "times/period" for name, _ in quantity.also) and quantity.dimension == "period"


def _is_sure(quantity: Quantity) -> bool:
    if not quantity.implied:
        return True
    is_one = quantity.number == 1 and quantity.dimension not in ("count", "times")
    return is_one or _is_rate(quantity) or quantity.approximate or quantity.dimension in ("time", "weekday")


def _may_replace(old: Quantity, new: Quantity) -> bool:
    """The same number in another unit, or another number whose unit one text leaves unsaid."""
    if isinstance(old.value, str) or isinstance(new.value, str):
        return {old.dimension, new.dimension} == {"phone", "count"} and not (old.implied or new.implied)
    if old.dimension == new.dimension == "period" and _is_rate(old) and _is_rate(new):
        return True
    if old.implied or new.implied:
        return False
    if old.dimension == new.dimension or {old.dimension, new.dimension} == {"count", "year"}:
        return old.cited == new.cited or new.dimension != "count" or (new.number or 0) > _LONGEST_COUNTED_LIST
    return old.number == new.number or ("count" in (old.dimension, new.dimension) and not (old.cited or new.cited))


_LITERALS: WeakKeyDictionary[Document, set[float | str]] = WeakKeyDictionary()


def _is_anywhere(quantity: Quantity, text: Text) -> bool:
    """Whether a contact stands anywhere in a document, which may gather them at its end."""
    if quantity.dimension not in _LITERAL or quantity.dimension == "placeholder":
        return False
    if text.document not in _LITERALS:
        words, document = fact_words(text.catalog.language), text.document
        sentences = (clean(document.text[start:end]) for start, end, _ in document.sentences)
        _LITERALS[document] = {found.value for sentence in sentences for found in literals(sentence, words)}
    return quantity.value in _LITERALS[text.document]


def _has_moved(old: Quantity, change: Change) -> bool:
    """Whether the rewrite says it in the same paragraph, or close by where the original did not."""
    if old.dimension == "address":
        return str(old.value).split()[-1] in unaccented(change.new.nearby.lower)

    def count(text: Text) -> int:
        return sum(old.dimension == other.dimension and _is_same(old, other, change) for other in text.quantities)

    if count(change.new.paragraph) or count(change.new.nearby) >= max(count(change.old.nearby), 1):
        return True
    return _is_anywhere(old, change.new) and not _is_anywhere_twice(old, change)


def _is_anywhere_twice(old: Quantity, change: Change) -> bool:
    """A contact that the original gives again close by is needed in both places."""
    return sum(other.value == old.value for other in change.old.nearby.quantities) > 1


def _is_from_context(new: Quantity, change: Change) -> bool:
    """Whether the original says it close by: easy reading repeats what the reader would have to remember."""
    if new.dimension == "address":
        return str(new.value).split()[-1] in unaccented(change.old.nearby.lower)
    nearby = (old for old in change.old.nearby.quantities if old.dimension == new.dimension or not old.implied)
    return any(_is_same(old, new, change) for old in nearby) or _is_anywhere(new, change.old)


def fact_findings(change: Change, fates: list[Fate]) -> Iterator[Spot]:
    """A changed fact is certain. One that is lost or new stops the part only if the reader would act on it."""
    for status, old, new in fates:
        if status == "changed" and old and new:
            yield change.spot("fact-changed", _certainty(old, new, change), old.span, new.span)
        elif status == "lost" and old and _is_needed(old, change):
            yield change.spot("fact-lost", "block" if old.dimension == "placeholder" else "review", old.span, None)
        elif status == "new" and new and _is_invented(new, change):
            yield change.spot("fact-new", "review", None, new.span)


def _certainty(old: Quantity, new: Quantity, change: Change) -> Verdict:
    if old.implied or new.implied or old.dimension == "address":
        return "review"
    if old.dimension != new.dimension and old.number != new.number:
        return "review"
    if old.dimension in ("count", "year") and _neighbours(old, change.old).isdisjoint(_neighbours(new, change.new)):
        return "review"
    # Both may be true, of things that the rewrite tells in another order.
    return "review" if _has_moved(old, change) and _is_from_context(new, change) else "block"


def _neighbours(quantity: Quantity, text: Text) -> set[str]:
    """The content words on either side."""
    stems = text.clause_at(quantity.start).stems
    before = [stem.key for stem in stems if stem.end <= quantity.start]
    return {*before[-1:], *[stem.key for stem in stems if stem.start >= quantity.end][:1]}


def _is_needed(old: Quantity, change: Change) -> bool:
    """A contact, a deadline, a limit, a dose, a price or an appointment; not a citation, a statistic or a past date."""
    if old.cited or old.dimension == "address":
        return False
    if isinstance(old.value, str) or old.dimension in ("time", "dose"):
        return True
    if old.dimension == "money":
        return old.value <= _LARGEST_PRICE
    if old.dimension == "day":
        is_history = any(other.dimension == "year" and other.whole == old.whole for other in change.old.quantities)
        return old.deadline or not is_history
    if old.dimension in ("period", *_EXACT):
        is_rate = any(name.endswith("/period") for name, _ in old.also)
        is_limit = bool(old.bound) and old.dimension != "times"
        return old.deadline or is_limit or is_rate or old.unit in ("microgram", "milligram", "millilitre")
    return old.dimension == "weekday" and not any(other.dimension == "day" for other in change.new.quantities)


def _is_invented(new: Quantity, change: Change) -> bool:
    old = change.old.nearby
    if new.cited:
        return any(other.cited for other in change.old.quantities)
    if new.dimension == "dose" and new.number == 1 and not change.new.read(new.span)[0].isdigit():
        # As a subject, "una pastilla" is any pill.
        return new.start != change.new.clause_at(new.start).start
    if new.kind == "date" or new.unit in ("year", "month"):
        return not fact_words(change.catalog.language).relative_dates.first(old.lower)
    if new.dimension == "count" and (new.number or 0) <= _LONGEST_COUNTED_LIST:
        counts = (other for other in change.old.quantities if other.dimension == "count" and not other.implied)
        return any(_neighbours(new, change.new) & _neighbours(other, change.old) for other in counts)
    return new.dimension != "address"


def table(change: Change, fates: list[Fate]) -> list[Fact]:
    """The fates as an editor reads them: a date is one row, with the worst that became of any of its parts."""
    rows: list[tuple[Fate, Span | None, Span | None]] = []
    for fate in sorted(fates, key=lambda fate: -_GRAVITY.index(fate.status)):
        _, old, new = fate
        if all(one is None or one.implied for one in (old, new)) and fate.status == "kept":
            continue
        before, after = old.span if old else None, new.span if new else None
        same = (at for at, row in enumerate(rows) if (before and row[1] == before) or (after and row[2] == after))
        if (at := next(same, None)) is None:
            rows.append((fate, before, after))
        else:
            rows[at] = rows[at][0], rows[at][1] or before, rows[at][2] or after
    return [
        Fact(
            kind=next(one.kind for one in (fate.old, fate.new) if one),
            status=fate.status,
            original_span=change.old.as_sent(before),
            rewrite_span=change.new.as_sent(after),
        )
        for fate, before, after in sorted(rows, key=lambda row: (row[1] is None, row[1] or row[2]))
    ]
