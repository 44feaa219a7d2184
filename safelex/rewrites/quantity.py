"""A fact that rules can compare, and the words from which it is read."""

from dataclasses import dataclass
from math import isclose
from typing import Literal, get_args

from safelex.datafiles import Data, read_rules
from safelex.languages import Language
from safelex.once import once
from safelex.rewrites.phrases import Phrases
from safelex.schema import FactKind

Bound = Literal["most", "least"]
Dimension = Literal[
    "count", "money", "share", "period", "times", "dose", "mass", "volume", "length", "area", "temperature",
    "time", "day", "weekday", "month", "year", "phone", "address", "link", "placeholder", "account",
]  # fmt: skip

DAY = 86_400
# What each unit measures, and its size: in euros, seconds, grams, litres and metres. The rule files give its names.
UNITS: dict[str, tuple[Dimension, float]] = {
    "euro": ("money", 1), "cent": ("money", 0.01), "dollar": ("money", 1), "percent": ("share", 1),
    "second": ("period", 1), "minute": ("period", 60), "quarter-hour": ("period", 900), "hour": ("period", 3_600),
    "day": ("period", DAY), "week": ("period", 7 * DAY), "fortnight": ("period", 15 * DAY),
    **{
        name: ("period", months * 30.4375 * DAY)
        for name, months in {
            "month": 1, "two-months": 2, "quarter": 3, "four-months": 4, "half-year": 6, "year": 12, "two-years": 24,
            "three-years": 36, "five-years": 60, "decade": 120, "century": 1_200,
        }.items()
    },
    "microgram": ("mass", 1e-6), "milligram": ("mass", 1e-3), "gram": ("mass", 1), "kilogram": ("mass", 1e3),
    "tonne": ("mass", 1e6), "millilitre": ("volume", 1e-3), "centilitre": ("volume", 0.01), "litre": ("volume", 1),
    "millimetre": ("length", 1e-3), "centimetre": ("length", 0.01), "metre": ("length", 1),
    "kilometre": ("length", 1e3), "square-metre": ("area", 1), "hectare": ("area", 1e4), "degree": ("temperature", 1),
    "time": ("times", 1), "dose": ("dose", 1), "dozen": ("count", 12),
}  # fmt: skip
_KINDS: dict[Dimension, FactKind] = {
    "money": "amount",
    "share": "percentage",
    **dict.fromkeys(("count", "times", "account"), "number"),
    **dict.fromkeys(("day", "weekday", "month", "year"), "date"),
    **{kind: kind for kind in get_args(FactKind) if kind in get_args(Dimension)},
}
# Calendar units are not exact multiples of one another: 15 days are 2 weeks, and 4 weeks are a month.
_CALENDAR_SLACK = 0.085


@dataclass(slots=True, eq=False)
class Quantity:
    """A figure, a part of a date, a contact or a placeholder, at a span of a passage's text."""

    dimension: Dimension
    value: float | str
    start: int
    end: int
    number: float | None = None
    """The number as it is written, before its unit."""
    unit: str = ""
    also: tuple[tuple[str, float], ...] = ()
    """Other things that it may mean: *a las 5* is 17:00 too, and *2 veces al día* is a rate."""
    qualifier: str = ""
    """What must agree if both texts give it: a day's month, working or calendar days, the currency."""
    bound: Bound | None = None
    bound_span: tuple[int, int] | None = None
    """Where it stands, with the words for its bound."""
    approximate: bool = False
    deadline: bool = False
    cited: bool = False
    """It belongs to a citation or a reference number, which a rewrite may leave out."""
    implied: bool = False
    """Ordinary words say it (*un*, *la mitad*, *mensual*), so it answers for a figure but is never lost or new."""
    whole: tuple[int, int] | None = None
    """The span of the date of which it is a part."""

    @property
    def kind(self) -> FactKind:
        """Its kind in a `Fact`."""
        return _KINDS.get(self.dimension, "measure")

    @property
    def span(self) -> tuple[int, int]:
        """Where it stands, with the rest of its date."""
        return self.whole or (self.start, self.end)

    def equals(self, other: "Quantity") -> bool:
        """Whether the two can mean the same, however they are written."""
        if self.qualifier and other.qualifier and self.qualifier != other.qualifier:
            return False
        if isinstance(self.value, str) or isinstance(other.value, str):
            return self.value == other.value or (self.number is not None and self.number == other.number)
        # A unit may be left to the context: "entre 2 y 3 días", "el día 14".
        if "count" in (self.dimension, other.dimension) and self.number is not None and self.number == other.number:
            return True
        slack = _CALENDAR_SLACK if self.unit != other.unit else 0
        # Two times of day are the same only as times: 8:00 and "las 8 de la tarde" share just their digit.
        is_clock = self.dimension == other.dimension == "time"
        return any(
            mine == theirs
            and (mine == "time" or not is_clock)
            and isclose(first, second, rel_tol=(slack if "period" in mine else 0) or 1e-9)
            for mine, first in ((self.dimension, self.value), *self.also)
            for theirs, second in ((other.dimension, other.value), *other.also)
        )


class Implied(Data):
    """Words that say a quantity without a number."""

    words: Phrases
    value: float
    unit: str


class Clock(Data):
    """How the time of day is told. The keys of `past` and `quarters` are minutes."""

    before: Phrases
    hours: Phrases
    past: dict[int, Phrases]
    quarters: dict[int, Phrases] = {}
    plus: Phrases
    minus: Phrases
    parts_of_day: dict[Literal["morning", "afternoon", "night"], Phrases]
    named: dict[int, Phrases]


class FactWords(Data):
    """`rules/<lang>/rewrites/facts.yaml`, whose comments explain the keys."""

    units: dict[str, Phrases]
    of: Phrases
    and_a_half: Phrases
    and_cents: Phrases
    fractions: dict[float, Phrases]
    out_of: Phrases
    every: Phrases
    rates: dict[str, Phrases]
    implied: list[Implied]
    kinds_of_day: dict[Literal["working", "calendar"], Phrases]
    ranges: Phrases
    fillers: Phrases
    bounds_before: dict[Bound, Phrases]
    bounds_after: dict[Bound, Phrases]
    about: Phrases
    or_so: Phrases
    deadlines: Phrases
    months: list[Phrases]
    weekdays: list[Phrases]
    weekend: Phrases
    relative_dates: Phrases
    clock: Clock
    citations: Phrases
    records: Phrases
    steps: Phrases
    calls: Phrases
    helplines: frozenset[str]
    streets: Phrases


@once
def fact_words(language: Language) -> FactWords:
    """A language's words for units, bounds, dates and times."""
    return read_rules(language.code, "rewrites/facts", FactWords)
