"""Dates and times of day. Each part of a date is a quantity of its own, since a rewrite may keep only some."""

import re
from collections.abc import Iterator, Sequence

from safelex.rewrites.phrases import named_after, named_before, named_in
from safelex.rewrites.quantity import Clock, Dimension, FactWords, Quantity
from safelex.syntax.numerals import Numeral

YEARS = range(1000, 2200)

_NUMERIC_DATE = re.compile(
    r"(?<![\d./-])(?P<day>[0-3]?\d)(?P<mark>[./-])(?P<month>0?[1-9]|1[0-2])(?P=mark)(?P<year>\d{4}|\d\d)(?![\d/])"
)
_ISO_DATE = re.compile(r"(?<![\d./-])(?P<year>\d{4})-(?P<month>0[1-9]|1[0-2])-(?P<day>[0-3]\d)(?!\d)")
_DIGITAL_TIME = re.compile(r"(2[0-4]|[01]?\d)([:.,h'])([0-5]\d)(?!\d|[.,]\d)")
_NOON, _MIDNIGHT = 12 * 60, 24 * 60
# "7:30" may be the evening; "8:00" is the morning, or it would be written "20:00".
_FIRST_MORNING_HOUR = 7
_SATURDAY = 5


def numeric_dates(text: str) -> Iterator[Quantity]:
    """*14/10/2025*, *2025-10-14*."""
    for found in (*_NUMERIC_DATE.finditer(text), *_ISO_DATE.finditer(text)):
        day, month, year = (int(found[name]) for name in ("day", "month", "year"))
        year += 0 if year in YEARS else 2000 if year < 50 else 1900
        parts: dict[Dimension, int] = {"day": day, "month": month, "year": year}
        for name, value in parts.items():
            qualifier = str(month) if name == "day" else ""
            yield Quantity(name, value, *found.span(), number=value, qualifier=qualifier, whole=found.span())


def named_dates(text: str, lower: str, numerals: Sequence[Numeral], words: FactWords) -> Iterator[Quantity]:
    """Months with their days and years, and days of the week."""
    starts = {numeral.start: numeral for numeral in numerals}
    days = {_past_link(lower, _sign_end(lower, n.end), words): n for n in numerals if n.value in range(1, 32)}
    for index, found in named_in(dict(enumerate(words.months)), lower):
        parts = [Quantity("month", index + 1, *found.span())]
        if (day := days.get(found.start())) and (not day.doubtful or day.value != 1 or day.ordinal):
            parts.insert(0, Quantity("day", day.value, day.start, day.end, day.value, qualifier=str(index + 1)))
        if (year := starts.get(_past_link(lower, found.end(), words))) and year.value in YEARS:
            parts.append(Quantity("year", year.value, year.start, year.end, year.value))
        for part in parts:
            part.whole = parts[0].start, parts[-1].end
            # Julio and Abril are names too.
            part.implied = len(parts) == 1 and text[found.start()].isupper()
        yield from parts
    for index, found in named_in(dict(enumerate(words.weekdays)), lower):
        yield Quantity("weekday", index, *found.span())
    for found in words.weekend.find(lower):
        yield Quantity("weekday", _SATURDAY, *found.span(), also=(("weekday", _SATURDAY + 1),), implied=True)


def _sign_end(text: str, at: int) -> int:
    return at + (text[at : at + 1] in ("º", "°"))


def _past_link(lower: str, at: int, words: FactWords) -> int:
    """Where the next word begins, after any *de* or *del año*."""
    at = words.of.after(lower, at) or at
    while lower[at : at + 1] in (" ", "'", "\n"):
        at += 1
    return at


def time_of_day(lower: str, numeral: Numeral, following: Numeral | None, words: FactWords) -> Quantity | None:
    """The time that begins with a number, if one does: *17.00 h*, *las 5 y cuarto de la tarde*."""
    clock, start = words.clock, numeral.start
    digital = _DIGITAL_TIME.match(lower, start)
    if not digital and (numeral.ordinal or numeral.value not in range(25)):
        return None
    hour, minutes, end = (
        (int(digital[1]), int(digital[3]), digital.end()) if digital else (int(numeral.value), 0, numeral.end)
    )
    unit = named_after(words.units, lower, end)
    if unit and unit[0] != "hour":
        return None
    end = (in_hours := clock.hours.after(lower, end)) or end
    if quarters := named_before(clock.quarters, lower, start):
        minutes, start = quarters
    elif not digital:
        minutes, end = _minutes(lower, end, following, words)
    part = named_after(clock.parts_of_day, lower, end)
    is_led = clock.before.before(lower, start) is not None
    if not (part or quarters or is_led or (digital and (digital[2] in ":h" or in_hours or digital[0].endswith(".00")))):
        return None
    if numeral.doubtful and not (is_led or quarters):
        return None
    value = hour * 60 + minutes
    if part:
        is_late = part[0] == "afternoon" or (part[0] == "night" and hour >= _FIRST_MORNING_HOUR - 1)
        value += _NOON if (is_late and hour < 12) or (part[0] == "night" and hour == 12) else 0
    time = Quantity("time", value % _MIDNIGHT, start, part[1] if part else end, number=None if minutes else hour)
    if not part and hour <= 12 and not ((digital or in_hours) and hour >= _FIRST_MORNING_HOUR):
        time.also = (("time", (value + _NOON) % _MIDNIGHT),)
    if not minutes:
        # The other text may give the hour as a bare number, on either clock: "de 9 a 2", "a las 3 horas".
        time.also += (("count", value // 60), ("count", value // 60 % 12), ("period", hour * 3600))
    return time


def _minutes(lower: str, end: int, following: Numeral | None, words: FactWords) -> tuple[int, int]:
    """The minutes past or to an hour, and where they end."""
    clock = words.clock
    if past := named_after(clock.past, lower, end):
        return past
    for sign, phrases in ((1, clock.plus), (-1, clock.minus)):
        joined = following and phrases.after(lower, end) == following.start - 1
        if following and joined and following.value in range(5, 60, 5):
            unit = named_after(words.units, lower, following.end)
            if not unit or unit[0] == "minute":
                return sign * int(following.value), unit[1] if unit else following.end
    return 0, end


def named_times(lower: str, clock: Clock) -> Iterator[Quantity]:
    """Noon and midnight."""
    for hour, found in named_in(clock.named, lower):
        yield Quantity("time", hour * 60, *found.span(), number=hour or 24, implied=True)
