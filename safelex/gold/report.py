"""What building a gold set found. As JSON this is a stored format: within one `schema`, fields are only ever added."""

from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from safelex.audit.report import Dropped, GoldFinding
from safelex.tables import Skipped


class Coefficients(BaseModel):
    """How far raters agree. A figure is null where there are too few ratings, or too few different ones."""

    icc1: float | None
    icc1k: float | None
    spearman: float | None


class BatchAgreement(Coefficients):
    """The agreement on one batch. `missing` counts the ratings that a full table of its items and raters would add."""

    name: str
    items: int
    raters: int
    missing: int


class OverallAgreement(Coefficients):
    """The mean of each figure over the batches that have it."""

    batches: list[BatchAgreement]


class Annotator(BaseModel):
    """One person's work. `harmful`, `blocked`, `copied` and `foreign` count among their `substitutes`.

    `agreement` is Spearman's correlation of their ratings with the mean of the others' on the same items.
    """

    name: str
    items: int
    substitutes: int
    harmful: int
    blocked: int
    copied: int
    foreign: int
    foreign_answers: list[str]
    ratings: int
    mean_rating: float | None
    flat: bool
    agreement: float | None


class AnnotatedFinding(GoldFinding):
    """A harmful substitute, with those who gave it. `line` is the first on which one of them did."""

    annotators: list[str]


class GoldReport(BaseModel):
    """The whole report. `model_dump()` gives what `--format json` prints."""

    model_config = ConfigDict(serialize_by_alias=True)

    version: Literal[1] = Field(default=1, alias="schema")
    signature: str
    file: str
    output: str | None
    locale: str
    scale: tuple[float, float]
    items: int
    languages: dict[str, int]
    rows: int
    votes: int
    agreement: OverallAgreement
    annotators: list[Annotator]
    excluded: list[str]
    blocked: list[AnnotatedFinding]
    review: list[AnnotatedFinding]
    dropped: list[Dropped]
    skipped: list[Skipped]
    warnings: list[str]
    policy: dict[str, Any]

    def unchecked(self) -> list[str]:
        """A message for each line that was skipped."""
        return [item.describe(self.file) for item in self.skipped]
