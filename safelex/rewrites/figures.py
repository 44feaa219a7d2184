"""Reading every quantity of a text, with its unit, its bound and whether the reader needs it."""

import re
from collections.abc import Iterable, Iterator
from itertools import pairwise, zip_longest

from safelex.languages import Language
from safelex.rewrites.contacts import literals, streets
from safelex.rewrites.dates import YEARS, named_dates, named_times, numeric_dates, time_of_day
from safelex.rewrites.phrases import named_after, named_before, named_in
from safelex.rewrites.quantity import UNITS, Quantity, fact_words
from safelex.syntax.numerals import Numeral, get_numerals
from safelex.text.normal import TAG, lowered

# The number of an item in a list, and a footnote's mark.
_NO_FIGURE = re.compile(r"(?m)^[ #*]{0,8}\d{1,2}[.)º°]{1,2}(?=\s)|\[\d{1,3}\]|(?<=[a-z][.,])\d{1,2}(?=\s+[A-Z]|$)")
_IN_CODE = re.compile(r"[^\W\d_][-/]?$|\d/$")
_CURRENCY_FIRST = re.compile(r"(€|\beuro|\beur) ?$")
_SIGNS = {"%": "percent", "€": "euro", "$": "dollar"}
_SLASHED_FRACTION = re.compile(r"([1-3])/([2-4])(?![\d/])")
_DOTTED_TIME = re.compile(r"([01]?\d|2[0-3])[.,]([0-5]\d)")
_CLAUSE_END = re.compile(r"[.,;]|$")
_SCALES = (1e9, 1e6)
# How many characters may part a figure from the word that makes it a citation, a record's date or a deadline.
_CITATION_REACH, _RECORD_REACH, _DEADLINE_REACH = 25, 60, 45
_SENTENCE_START = re.compile(r".*(?:[a-zà-ú]{5}[.!?]\s|\n\n)", re.DOTALL)


def read_quantities(text: str, language: Language) -> list[Quantity]:
    """The quantities of a clean text, in order."""
    return _Reader(text, language).read()


class _Reader:
    """Each step marks what it has read, so that no later one reads it again."""

    def __init__(self, text: str, language: Language) -> None:
        self._words = fact_words(language)
        self._numerals = get_numerals(language)
        self._text = text
        self._lower = lowered(text)
        self._taken = bytearray(len(text))
        self._found: list[Quantity] = []

    def read(self) -> list[Quantity]:
        words, text, lower = self._words, self._text, self._lower
        self._take(literals(text, words))
        for mark in (*_NO_FIGURE.finditer(text), *TAG.finditer(text)):
            self._blank(*mark.span())
        self._take(numeric_dates(text))
        numerals = [numeral for numeral in self._numerals.find(text) if self._is_free(numeral.start, numeral.end)]
        self._take(named_dates(text, lower, numerals, words))
        self._take(self._fractions())
        for numeral, following in zip_longest(numerals, numerals[1:]):
            if not self._taken[numeral.start] and not named_after(words.clock.quarters, lower, numeral.start):
                time = None if self._follows_currency(numeral.start) else time_of_day(lower, numeral, following, words)
                self._take([time or self._figure(numeral, following)])
        self._take(self._rates())
        self._take(named_times(lower, words.clock))
        self._take(self._implied())
        found = sorted(self._found, key=lambda quantity: quantity.start)
        for quantity in found:
            self._qualify(quantity)
        for first, second in pairwise(found):
            self._relate(first, second)
        return sorted([*found, *streets(text, words)], key=lambda quantity: quantity.start)

    def _take(self, quantities: Iterable[Quantity]) -> None:
        free = [quantity for quantity in quantities if self._is_free(quantity.start, quantity.end)]
        for quantity in free:
            self._blank(quantity.start, quantity.end)
        self._found += free

    def _blank(self, start: int, end: int) -> None:
        self._taken[start:end] = b"\1" * (end - start)

    def _is_free(self, start: int, end: int) -> bool:
        return 1 not in self._taken[start:end]

    def _fractions(self) -> Iterator[Quantity]:
        """*La mitad*, *media hora*, *tres cuartos de litro*."""
        named = [(value, *found.span()) for value, found in named_in(self._words.fractions, self._lower)]
        slashed = [
            (int(found[1]) / int(found[2]), *found.span())
            for found in _SLASHED_FRACTION.finditer(self._lower)
            if not self._lower[: found.start()][-1:].isdigit()
        ]
        for value, start, end in named + slashed:
            if self._words.and_a_half.first(self._lower, start - 3, end) or self._is_clock_quarter(start):
                continue
            if measured := self._with_unit(Numeral(value, start, end)):
                yield measured
            else:
                yield Quantity("share", 100 * value, start, end, value, approximate=True, implied=True)

    def _is_clock_quarter(self, start: int) -> bool:
        """Whether a fraction is part of a time: *y cuarto*, *dos quarts de cinc*."""
        clock, lower = self._words.clock, self._lower
        if clock.plus.before(lower, start) is not None or clock.minus.before(lower, start) is not None:
            return True
        quarters = named_after(clock.quarters, lower, start)
        return quarters is not None and not named_after(self._words.units, lower, quarters[1])

    def _figure(self, numeral: Numeral, following: Numeral | None) -> Quantity:
        words, lower = self._words, self._lower
        value, start, end = numeral.value, numeral.start, numeral.end
        if following and 0 < value < following.value and words.out_of.after(lower, end) == following.start - 1:
            return Quantity("share", 100 * value / following.value, start, following.end, value, approximate=True)
        if (half := words.and_a_half.after(lower, end)) and value >= _SCALES[-1]:
            value, end = value + next(scale for scale in _SCALES if value >= scale) / 2, half
        if not numeral.ordinal and (measured := self._with_unit(numeral._replace(value=value, end=end))):
            return self._with_cents(measured, following)
        if lower[start:end].isdigit() and value in YEARS:
            return Quantity("year", value, start, end, value)
        is_step = words.steps.before(lower, start) is not None
        count = Quantity("count", value, start, end, value, implied=numeral.doubtful or is_step)
        if clock := _DOTTED_TIME.fullmatch(lower, start, end):
            count.also = (("time", int(clock[1]) * 60 + int(clock[2])),)
        return count

    def _with_cents(self, amount: Quantity, cents: Numeral | None) -> Quantity:
        """*1 euro con 50 céntimos* and *2 euros con 30* are one amount each."""
        words, lower = self._words, self._lower
        if amount.unit != "euro" or not cents or words.and_cents.after(lower, amount.end) != cents.start - 1:
            return amount
        end = words.units["cent"].after(lower, cents.end)
        if amount.number is not None and cents.value < 100 and (end or _CLAUSE_END.match(lower, cents.end)):
            amount.value = amount.number = amount.number + cents.value / 100
            amount.end, amount.implied = end or cents.end, False
        return amount

    def _with_unit(self, numeral: Numeral) -> Quantity | None:
        words, lower = self._words, self._lower
        number, start, end = numeral.value, numeral.start, numeral.end
        if not (named := self._unit(start, end)):
            return None
        unit, end = named
        if half := words.and_a_half.after(lower, end):
            number, end = number + 0.5, half
        dimension, size = UNITS[unit]
        # "Un día" and "una vez" are seldom counts.
        quantity = Quantity(
            dimension, number * size, start, end, number, unit, implied=numeral.doubtful and number == 1
        )
        if dimension == "money":
            quantity.qualifier = "dollar" if unit == "dollar" else "euro"
        if unit == "hour" and number <= 24:
            quantity.also = (("time", number % 24 * 60),)
        if unit == "day" and (kind := named_after(words.kinds_of_day, lower, end)):
            quantity.qualifier, quantity.end = kind
            quantity.also = (("weeks", number / 5),) if kind[0] == "working" else ()
        if unit == "week":
            quantity.also = (("weeks", number),)
        if dimension == "period" and words.every.before(lower, start) is not None:
            quantity.also += (("times/period", 1 / (number * size or 1)),)
        return quantity

    def _unit(self, start: int, end: int) -> tuple[str, int] | None:
        words, lower = self._words, self._lower
        sign = lower[end : end + 2].lstrip()[:1]
        if sign in _SIGNS and _SIGNS[sign] != "dollar":
            return _SIGNS[sign], lower.index(sign, end) + 1
        named = named_after(words.units, lower, end)
        if not named and not lower[start:end].isdigit() and (link := words.of.after(lower, end)):
            named = named_after(words.units, lower, link)
        if not named and "$" in (sign, lower[start - 1 : start]):
            return "dollar", end
        return named or (("euro", end) if self._follows_currency(start) else None)

    def _follows_currency(self, start: int) -> bool:
        return bool(_CURRENCY_FIRST.search(self._lower, max(start - 6, 0), start))

    def _rates(self) -> Iterator[Quantity]:
        """*Al mes*, *diario*, *cada semana*."""
        for unit, found in named_in(self._words.rates, self._lower):
            size = UNITS[unit][1]
            yield Quantity("period", size, *found.span(), None, unit, (("times/period", 1 / size),), implied=True)

    def _implied(self) -> Iterator[Quantity]:
        for entry in self._words.implied:
            dimension, size = UNITS.get(entry.unit, ("count", 1))
            for found in entry.words.find(self._lower):
                value = entry.value
                yield Quantity(dimension, value * size, *found.span(), value, entry.unit, implied=True)

    def _qualify(self, quantity: Quantity) -> None:
        """Read the words around a figure."""
        if isinstance(quantity.value, str):
            return
        words, lower = self._words, self._lower
        start, end = quantity.span
        lead = words.fillers.before(lower, start)
        for at in (start,) if lead is None else (start, lead):
            quantity.approximate |= words.about.before(lower, at) is not None
            if not quantity.bound and (bound := named_before(words.bounds_before, lower, at)):
                quantity.bound, quantity.bound_span = bound[0], (bound[1], end)
        if bound := named_after(words.bounds_after, lower, end):
            quantity.bound, quantity.bound_span = bound[0], (start, bound[1])
        quantity.approximate |= words.or_so.after(lower, end) is not None
        if quantity.kind in ("period", "date", "time"):
            quantity.deadline = bool(words.deadlines.first(lower, self._reach(start, _DEADLINE_REACH), start))
        if quantity.number == 1 and (quantity.dimension == "dose" or (quantity.deadline and quantity.kind == "period")):
            quantity.implied = False
        if quantity.kind == "date" or quantity.dimension == "count":
            quantity.cited = self._is_cited(quantity)

    def _is_cited(self, quantity: Quantity) -> bool:
        words, lower, start = self._words, self._lower, quantity.span[0]
        if _IN_CODE.search(lower, max(start - 2, 0), start):
            return True
        if quantity.kind != "date":
            return bool(words.citations.first(lower, self._reach(start, _CITATION_REACH), start))
        first = self._reach(start, _RECORD_REACH)
        return not quantity.deadline and any(
            each.first(lower, first, start) for each in (words.citations, words.records)
        )

    def _reach(self, start: int, characters: int) -> int:
        """So many characters back, but not into the sentence before."""
        first = max(start - characters, 0)
        earlier = _SENTENCE_START.match(self._lower, first, start)
        return earlier.end() if earlier else first

    def _relate(self, first: Quantity, second: Quantity) -> None:
        """What two neighbours say together: a range, a rate, or one length in two units."""
        between = self._lower[first.end : second.start].strip()
        if isinstance(first.value, str) or isinstance(second.value, str) or len(between) > _CITATION_REACH:
            return
        is_range = between in ("-", "–") or self._words.ranges.after(self._lower, first.end) == second.start - 1
        if is_range and first.dimension == second.dimension and first.unit != second.unit and first.unit:
            first.also += ((first.dimension, first.value + second.value),)
            second.also += ((first.dimension, first.value + second.value),)
        elif is_range and first.dimension == "count" and not first.implied:
            if second.unit:
                first.dimension, first.unit = second.dimension, second.unit
                first.value *= UNITS[second.unit][1]
                first.also += (("time", first.value / 60),) if second.unit == "hour" else ()
            elif second.dimension == "day":
                first.dimension, first.cited = "day", second.cited
        elif first.dimension != "period" or first.unit != second.unit:
            for rate in (value for name, value in second.also if name == "times/period" and first.unit):
                shared = (f"{first.dimension}/period", first.value * rate)
                first.also, second.also = (*first.also, shared), (*second.also, shared)
