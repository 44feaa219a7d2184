"""The report on a gold set's making, for the terminal."""

from collections.abc import Iterator

from rich.text import Text

from safelex.audit.wording import figure
from safelex.cli.audit_text import dropped_text, finding_text
from safelex.cli.report_text import Parts, heading, line, table
from safelex.gold import wording
from safelex.gold.report import AnnotatedFinding, Coefficients, GoldReport
from safelex.i18n import _, format_number, ngettext


def gold_parts(report: GoldReport) -> Parts:
    """Every section that has something to say."""
    for section in (_summary, _agreement, _annotators, _findings):
        yield from section(report)
    yield Text(f"\n{report.signature}", "dim")


def _summary(report: GoldReport) -> Parts:
    items, annotators = report.items, len(report.annotators)
    sizes = (
        ngettext("{count} item", "{count} items", items).format(count=format_number(items)),
        ngettext("{count} annotator", "{count} annotators", annotators).format(count=format_number(annotators)),
    )
    yield line(report.file, "bold")
    yield line(", ".join(sizes) + ".")
    counts = {"votes": format_number(report.votes), "dropped": format_number(len(report.dropped))}
    yield line(_("Votes kept: {votes}. Items dropped: {dropped}.").format_map(counts))
    if report.excluded:
        yield line(wording.excluded(report))
    if report.output:
        yield line(_("The gold set is in {file}.").format(file=report.output))
    else:
        yield line(_("No gold set was written; name a file with --output."))


def _agreement(report: GoldReport) -> Parts:
    def figures(coefficients: Coefficients) -> Iterator[str]:
        return (figure(getattr(coefficients, name)) for name in wording.COEFFICIENTS)

    if batches := report.agreement.batches:
        rows = [(one.name, *map(format_number, (one.items, one.raters, one.missing)), *figures(one)) for one in batches]
        yield heading(_("Agreement"))
        yield table(
            (*map(_, wording.BATCH_COLUMNS), *wording.COEFFICIENTS.values()),
            (*rows, (_("Mean"), "", "", "", *figures(report.agreement))),
        )
        yield line(wording.missing_ratings(), "dim")


def _annotators(report: GoldReport) -> Parts:
    yield heading(_("Annotators"))
    yield table(
        map(_, wording.ANNOTATOR_COLUMNS),
        (
            (one.name, *map(format_number, (one.items, one.harmful, one.copied, one.foreign)), figure(one.agreement))
            for one in report.annotators
        ),
    )
    yield line(wording.columns_note(), "dim")
    for one in report.annotators:
        if one.flat:
            yield line(f"{one.name}: {wording.flat_ratings(one)}", "yellow")
        if one.foreign_answers:
            yield line(f"{one.name}: {_('Other language')}: {', '.join(one.foreign_answers)}", "yellow")


def _findings(report: GoldReport) -> Parts:
    if report.blocked or report.dropped:
        yield heading(_("Left out"))
        yield from _with_annotators(report.blocked)
        yield from map(dropped_text, report.dropped)
    if report.review:
        yield heading(_("To review"))
        yield from _with_annotators(report.review)
    if unchecked := report.unchecked():
        yield heading(_("Not checked"))
        yield from map(line, unchecked)


def _with_annotators(findings: list[AnnotatedFinding]) -> Parts:
    for finding in findings:
        yield finding_text(finding)
        if finding.annotators:
            yield line("       " + _("Given by {names}.").format(names=", ".join(finding.annotators)))
