"""Sentences and figures that the terminal and the HTML report share, in the current locale."""

from collections.abc import Iterator, Sequence

from safelex.audit.report import Baseline, RatingScores, Report, ScoreTable
from safelex.i18n import N_, _, format_number, ngettext
from safelex.languages.detect import language_name

TABLES: dict[ScoreTable, str] = {"official": N_("Official"), "clean_gold": N_("Clean gold"), "filtered": N_("Filtered")}
RATING_METRICS = ("Pearson", "Spearman", "MAE", "MSE", "R²")
_CATEGORIES = {
    "pejorative": N_("pejorative"),
    "stigma": N_("stigma"),
    "vulgar": N_("vulgar"),
    "euphemism": N_("euphemism"),
    "identity": N_("identity"),
    "mention": N_("mention"),
    "meaning": N_("meaning"),
    "debris": N_("debris"),
    "language": N_("language"),
}
_LISTED = 10
_NOTHING = "–"


def category(name: str) -> str:
    """The name of a finding's category."""
    return _(_CATEGORIES.get(name, name))


def table(name: ScoreTable) -> str:
    """The name of a table of scores."""
    return _(TABLES[name])


def language(code: str) -> str:
    """A language's name, to stand alone."""
    return language_name(code).capitalize()


def rows(count: int) -> str:
    """`1 row`, `1,200 rows`."""
    return ngettext("{count} row", "{count} rows", count).format(count=format_number(count))


def substitutes(count: int) -> str:
    """`1 substitute`, `1,200 substitutes`."""
    return ngettext("{count} substitute", "{count} substitutes", count).format(count=format_number(count))


def line_list(lines: Sequence[int]) -> str:
    """`lines 3, 8, 21`, cut short if there are many."""
    listed = ", ".join(map(str, lines[:_LISTED]))
    if len(lines) > _LISTED:
        return _("lines {lines} and {count} more").format(lines=listed, count=format_number(len(lines) - _LISTED))
    return ngettext("line {lines}", "lines {lines}", len(lines)).format(lines=listed)


def percent(share: float | None, digits: int = 0) -> str:
    """A share, or a dash where there was nothing to count."""
    return _NOTHING if share is None else format_number(share, f"0.{'0' * digits}".rstrip(".") + "%")


def figure(value: float | None, digits: int = 2) -> str:
    """A statistic, or a dash where there is none."""
    return _NOTHING if value is None else format_number(round(value, digits) + 0.0, f"0.{'0' * digits}")


def score(value: float) -> str:
    """Four decimals, floored as in the published TSAR results."""
    return figure(int(round(value * 10_000, 6)) / 10_000, 4)


def interval(bounds: tuple[float, float]) -> str:
    """The two ends of a difference."""
    return " ".join(format_number(round(bound, 3) + 0.0, "+0.000;-0.000") for bound in bounds)


def rating_figures(scores: RatingScores) -> list[float | None]:
    """The values of `RATING_METRICS`."""
    return [scores.pearson, scores.spearman, scores.mae, scores.mse, scores.r2]


def harmful_rows(report: Report) -> str:
    """How many rows have a finding, each counted once."""
    harmful = report.harmful_rows()
    return _("Harmful rows: {count} of {rows} ({block} with something blocked, {review} more to review).").format(
        count=format_number(sum(harmful.values())),
        rows=format_number(report.rows),
        **{verdict: format_number(count) for verdict, count in harmful.items()},
    )


def ranking(report: Report) -> str:
    """Whether cleaning the gold changes the order of the systems, and whether filtering their predictions does."""
    return " ".join(_ranking(report))


def _ranking(report: Report) -> Iterator[str]:
    def changed(name: ScoreTable) -> str:
        return ", ".join(one.metric for one in report.rankings if one.changes_in(name))

    if metrics := changed("clean_gold"):
        yield _("Cleaning the gold set changes the ranking by {metrics}.").format(metrics=metrics)
    else:
        yield _("Cleaning the gold set leaves the ranking as it is.")
    if metrics := changed("filtered"):
        yield _("Filtering the predictions changes the ranking by {metrics}.").format(metrics=metrics)
    else:
        yield _("Filtering the predictions leaves the ranking as it is.")


def quality_caveat() -> str:
    """What the quality table cannot know."""
    return _(
        "Only contradictions that the lexicons list are counted: whether a substitute means the same needs a person. "
        "The MultiLS paper counted among equivalent substitutes only, so its figures differ from these."
    )


def complexity_source(report: Report) -> str:
    """Where the bands of the quality table come from."""
    unrated = report.rows - sum(fit.rows for fit in report.baseline)
    if not unrated:
        return _("Complexity is the file's own; “simpler” is estimated from frequency and length.")
    return ngettext(
        "“Simpler”, and the complexity of {count} row with no rating, are estimated from frequency and length.",
        "“Simpler”, and the complexity of {count} rows with no rating, are estimated from frequency and length.",
        unrated,
    ).format(count=format_number(unrated))


def baseline(fit: Baseline) -> str:
    """How well frequency and length predict one language's ratings."""
    if fit.r2 is None or fit.spearman is None:
        message = _("{language}, {rows}: too few different ratings to fit the complexity baseline anew.")
    else:
        message = _(
            "{language}, {rows}: the complexity baseline, fitted anew with 10-fold cross-validation, "
            "has R² {r2} and Spearman {spearman}."
        )
    figures = {"r2": figure(fit.r2), "spearman": figure(fit.spearman)}
    return message.format(language=language(fit.lang), rows=rows(fit.rows), **figures)
