"""`safelex gold`: a gold set from raw annotations, and a report on its annotators."""

import sys
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from safelex.cli.common import Lang, LocaleCode, PolicyFile, progress_bar
from safelex.cli.table_options import ColumnChoices, Encoding, Separator, as_dialect, tell
from safelex.writing import check_outputs, output_format, write_atomically


class GoldFormat(StrEnum):
    TEXT = "text"
    JSON = "json"
    HTML = "html"


def gold(
    raw: Annotated[
        Path, typer.Argument(metavar="RAW", help="One row for each annotator and item: TSV, CSV, JSON Lines or xlsx.")
    ],
    output: Annotated[
        Path | None, typer.Option("--output", "-o", metavar="GOLD", help="Write the gold set here, as TSV.")
    ] = None,
    scale: Annotated[str, typer.Option(metavar="LOW-HIGH", help="The lowest and the highest rating.")] = "1-5",
    exclude: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="Leave out an annotator. Can be repeated.")
    ] = None,
    form: Annotated[
        GoldFormat | None,
        typer.Option("--format", "-f", case_sensitive=False, help="By default the extension of --report, or text."),
    ] = None,
    report: Annotated[Path | None, typer.Option(metavar="FILE", help="Write the report here.")] = None,
    lang: Lang = None,
    policy: PolicyFile = None,
    locale: LocaleCode = "en",
    separator: Separator = None,
    encoding: Encoding = None,
    columns: ColumnChoices = None,
) -> None:
    """Build a gold set from raw annotations, screen its annotators and measure their agreement."""
    from safelex.cli.gold_text import gold_parts
    from safelex.cli.report_text import show
    from safelex.gold import build_gold, render

    check_outputs([output, report], [raw, policy])
    form = GoldFormat(output_format(report, form, list(GoldFormat)))
    with progress_bar() as bar:
        task = bar.add_task("Judging", total=None)
        built = build_gold(
            raw,
            output,
            scale=scale,
            exclude=exclude or (),
            lang=lang,
            policy=policy,
            locale=locale,
            dialect=as_dialect(separator, encoding, columns),
            progress=lambda done, total: bar.update(task, completed=done, total=total),
        )
    tell(built.warnings, "yellow")
    if form == GoldFormat.TEXT:
        show(lambda: gold_parts(built), built.locale, report)
    elif report:
        write_atomically(report, render(built, form).encode())
    else:
        sys.stdout.write(render(built, form))
    tell(built.unchecked(), "red")
    if built.skipped:
        raise typer.Exit(2)
