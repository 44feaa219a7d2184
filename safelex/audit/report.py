"""What an audit found. As JSON this is a stored format: within one `schema`, fields are only ever added."""

from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from safelex.i18n import ENGLISH
from safelex.schema import Category, Verdict
from safelex.tables import Skipped

Scores = dict[str, float]
Interval = tuple[float, float]
ScoreTable = Literal["official", "clean_gold", "filtered"]

SCORE_TABLES: tuple[ScoreTable, ...] = ("official", "clean_gold", "filtered")
HARMFUL: tuple[Verdict, ...] = ("block", "review")


class GoldFinding(BaseModel):
    """A harmful substitute or, with no `candidate`, a mentioned target or a sentence in another language.

    `start` and `end` place the target.
    """

    line: int
    id: str | None
    lang: str
    target: str
    candidate: str | None
    votes: int
    top: bool
    verdict: Verdict
    category: Category
    rule: str
    message: str
    alternatives: list[str]
    sentence: str
    start: int
    end: int


class Credit(BaseModel):
    """The lines where an answer with some verdict earns credit, and those where it is the best answer."""

    earns: list[int]
    best: list[int]


class Dropped(BaseModel):
    """A row that the clean gold set leaves out."""

    line: int
    target: str
    reason: str


class Cleaning(BaseModel):
    """The votes that the clean gold set takes from rows that stay, and the rows that it drops."""

    file: str | None
    rows: int
    votes_removed: int
    dropped: list[Dropped]
    set_aside: str | None = None


class Quality(BaseModel):
    """Shares among the top three substitutes, for a language (`band` null) or one band of complexity in it."""

    lang: str
    band: str | None
    rows: int
    rated: int
    substitutes: int
    real_words: float | None
    fit: float | None
    simpler: float | None
    contradicts: float | None = None


class Baseline(BaseModel):
    """How well frequency and length predict a language's ratings, under 10-fold cross-validation."""

    lang: str
    rows: int
    r2: float | None
    spearman: float | None


class RatingScores(BaseModel):
    """How near predicted ratings are to the gold's. A figure that needs the ratings to differ may be null."""

    pearson: float | None
    spearman: float | None
    mae: float
    mse: float
    r2: float | None


class LanguageScores(RatingScores):
    """The figures for a language's rows, with those of the built-in baseline on the same rows."""

    lang: str
    rows: int
    baseline: RatingScores


class ComplexitySystem(BaseModel):
    """One file of complexity predictions. `missing` has the rated gold lines that it does not rate."""

    name: str
    file: str
    missing: list[int]
    skipped: list[Skipped]
    scores: list[LanguageScores]


class Rewarded(BaseModel):
    """A harmful prediction that earned credit. `line` is the gold row's."""

    line: int
    target: str
    candidate: str
    rank: int
    verdict: Verdict
    category: Category


class System(BaseModel):
    """One predictions file. `intervals` bound each table's difference from `official`, at 95%."""

    name: str
    file: str
    rows: int
    missing: list[int]
    skipped: list[Skipped]
    official: Scores
    clean_gold: Scores
    filtered: Scores
    intervals: dict[ScoreTable, dict[str, Interval]]
    harm: dict[str, dict[Verdict, float]]
    rewarded: list[Rewarded]


class Lead(BaseModel):
    """How far a system is ahead of the next one in a ranking, with the 95% interval."""

    table: ScoreTable
    ahead: str
    behind: str
    by: float
    interval: Interval


class Ranking(BaseModel):
    """The systems' places by one metric in each table. Equal scores share a place."""

    metric: str
    places: dict[ScoreTable, dict[str, int]]
    changes: bool
    leads: list[Lead]

    def changes_in(self, table: ScoreTable) -> bool:
        """Whether a table orders the systems otherwise than `official`."""
        return self.places[table] != self.places["official"]


class Report(BaseModel):
    """The whole audit. `model_dump()` gives what `--format json` prints."""

    model_config = ConfigDict(serialize_by_alias=True)

    version: Literal[1] = Field(default=1, alias="schema")
    signature: str
    file: str
    rows: int
    languages: dict[str, int]
    substitutes: int
    skipped: list[Skipped]
    warnings: list[str]
    findings: list[GoldFinding]
    credit: dict[Verdict, Credit]
    clean: Cleaning
    quality: list[Quality]
    baseline: list[Baseline]
    systems: list[System]
    rankings: list[Ranking]
    policy: dict[str, Any]
    locale: str = ENGLISH
    unread: list[str] = []
    complexity: list[ComplexitySystem] = []

    def count(self, verdict: Verdict) -> int:
        """The number of findings with a verdict."""
        return sum(finding.verdict == verdict for finding in self.findings)

    def harmful_rows(self) -> dict[Verdict, int]:
        """The number of rows whose gravest finding has each verdict. No row counts twice."""
        blocked = {finding.line for finding in self.findings if finding.verdict == "block"}
        return {"block": len(blocked), "review": len({finding.line for finding in self.findings} - blocked)}

    def unchecked(self) -> list[str]:
        """A message for each line, of any file, that was skipped."""
        files = {self.file: self.skipped}
        files |= {system.file: system.skipped for system in self.complexity if system.file != self.file}
        files |= {system.file: system.skipped for system in self.systems if system.file != self.file}
        return [item.describe(name) for name in files for item in files[name]]
