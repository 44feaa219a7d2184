"""`safelex audit`: what is harmful in a gold set, and what systems owe to it."""

import sys
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from safelex.cli.common import FailOn, Lang, LocaleCode, PolicyFile, fail_if_met, progress_bar
from safelex.cli.table_options import ColumnChoices, Encoding, Separator, as_dialect, tell
from safelex.writing import check_outputs, output_format, write_atomically


class Format(StrEnum):
    TEXT = "text"
    JSON = "json"
    HTML = "html"
    CSV = "csv"


def audit(
    gold: Annotated[Path, typer.Argument(metavar="GOLD", help="A gold set: TSV, CSV, JSON Lines or xlsx.")],
    predictions: Annotated[
        list[Path] | None,
        typer.Option("--predictions", "-p", metavar="FILE", help="A system's substitutes or ratings. Can be repeated."),
    ] = None,
    form: Annotated[
        Format | None,
        typer.Option("--format", "-f", case_sensitive=False, help="By default the extension of --output, or text."),
    ] = None,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", metavar="FILE", help="Write the report here.")
    ] = None,
    clean: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write the gold set here without its blocked substitutes.")
    ] = None,
    fail_on: FailOn = None,
    lang: Lang = None,
    policy: PolicyFile = None,
    locale: LocaleCode = "en",
    separator: Separator = None,
    encoding: Encoding = None,
    columns: ColumnChoices = None,
) -> None:
    """Find the harm in a gold set, and score systems with and without it."""
    from safelex.audit import audit as run_audit
    from safelex.audit.formats import file_content, render
    from safelex.cli.audit_text import audit_parts
    from safelex.cli.report_text import show

    check_outputs([clean, output], [gold, *(predictions or ()), policy])
    form = Format(output_format(output, form, list(Format)))
    with progress_bar() as bar:
        task = bar.add_task("Auditing", total=None)
        report = run_audit(
            gold,
            predictions or (),
            lang=lang,
            policy=policy,
            clean=clean,
            locale=locale,
            dialect=as_dialect(separator, encoding, columns),
            progress=lambda done, total: bar.update(task, completed=done, total=total),
        )
    tell(report.warnings, "yellow")
    if form == Format.TEXT:
        show(lambda: audit_parts(report), report.locale, output)
    elif output:
        write_atomically(output, file_content(report, form))
    else:
        sys.stdout.write(render(report, form))
    tell([*report.unread, *report.unchecked()], "red")
    if report.unchecked():
        raise typer.Exit(2)
    fail_if_met(fail_on, (finding.verdict for finding in report.findings))
    if fail_on and report.unread:
        raise typer.Exit(2)
