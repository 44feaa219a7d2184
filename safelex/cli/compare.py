"""`safelex compare`: a document with its rewrite, or a file of pairs."""

import json
import sys
from collections.abc import Iterable, Sequence
from contextlib import nullcontext
from dataclasses import dataclass, replace
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from safelex.catalog.policy import as_policy
from safelex.cli.common import (
    FailOn,
    Lang,
    LocaleCode,
    PolicyFile,
    fail_if_met,
    note,
    out,
    progress_bar,
    worked_out_language,
)
from safelex.cli.lines import LineCount, Scheduler, Workers, answer_lines, json_lines
from safelex.cli.pairs import as_lines, is_sheet, read_pairs, without_language
from safelex.cli.table_options import ColumnChoices, Encoding, Separator, as_dialect, tell
from safelex.corpus.job import Answers, Job, safe_json
from safelex.corpus.reading import Line
from safelex.errors import InputError
from safelex.guard import Guard
from safelex.i18n import ENGLISH, _, get_locale, speaking
from safelex.languages import get_language
from safelex.schema import Comparison, Verdict
from safelex.tables import Dialect
from safelex.writing import check_outputs, output_format, write_atomically

if TYPE_CHECKING:
    from safelex.documents import SideBySide

_SHEET_BATCH = 16


class ReportFormat(StrEnum):
    TEXT = "text"
    JSON = "json"
    JSONL = "jsonl"
    HTML = "html"
    DOCX = "docx"


@dataclass(frozen=True)
class _Destination:
    """The format of the report, and its file. Without one it goes to standard output."""

    form: str
    file: Path | None

    @property
    def is_json(self) -> bool:
        return self.form in (ReportFormat.JSON, ReportFormat.JSONL)

    def write(self, content: str | bytes) -> None:
        data = content.encode(errors="replace") if isinstance(content, str) else content
        if self.file:
            write_atomically(self.file, data)
        else:
            sys.stdout.buffer.write(data)
            sys.stdout.buffer.flush()

    def report(self, views: Sequence["SideBySide"], job: Job, problems: Sequence[str] = ()) -> None:
        """Write one of the reports that are for a person."""
        from safelex.cli.compare_text import as_text, print_report
        from safelex.documents import html_report, word_report

        if self.form == ReportFormat.HTML:
            guards = (_guard(job, lang) for lang in sorted({view.comparison.lang for view in views}))
            self.write(html_report(views, " ".join(guard.signature for guard in guards), problems))
        elif self.form == ReportFormat.DOCX:
            self.write(word_report(views, problems))
        elif self.file:
            self.write(as_text(views, problems))
        else:
            print_report(views, problems, out)


def compare(
    original: Annotated[
        Path | None,
        typer.Argument(
            metavar="[ORIGINAL]",
            help="A document: text, Markdown, HTML or Word. By itself, a file of pairs: JSON Lines, CSV, TSV or xlsx. "
            "Left out, JSON Lines on standard input.",
        ),
    ] = None,
    rewrite: Annotated[Path | None, typer.Argument(metavar="[REWRITE]", help="The document's rewrite.")] = None,
    form: Annotated[
        ReportFormat | None,
        typer.Option(
            "--format",
            "-f",
            case_sensitive=False,
            help="By default the extension of --output; else text for documents, and jsonl for pairs.",
        ),
    ] = None,
    output: Annotated[Path | None, typer.Option("--output", "-o", metavar="FILE", help="The report's file.")] = None,
    fail_on: FailOn = None,
    lang: Lang = None,
    locale: LocaleCode = ENGLISH,
    policy: PolicyFile = None,
    entailment: Annotated[bool, typer.Option(help="Ask the entailment model too. Rules alone are much faster.")] = True,
    workers: Workers = 1,
    scheduler: Scheduler = None,
    separator: Separator = None,
    encoding: Encoding = None,
    columns: ColumnChoices = None,
) -> None:
    """Check that a rewrite says what its original says, and does no harm."""
    check_outputs([output], [original, rewrite, policy])
    formats = dict.fromkeys([ReportFormat.TEXT if rewrite else ReportFormat.JSONL, *ReportFormat])
    destination = _Destination(output_format(output, form, list(formats)), output)
    if destination.form == ReportFormat.DOCX and not output and out.is_terminal:
        raise InputError("a Word file cannot be shown here; name one with --output")
    job = Job("compare", lang and get_language(lang).code, as_policy(policy), get_locale(locale), entailment)
    with speaking(job.locale):
        if not (original and rewrite):
            file = None if original == Path("-") else original
            dialect = as_dialect(separator, encoding, columns)
            _compare_pairs(file, dialect, job, destination, workers, scheduler).conclude(fail_on)
        elif workers > 1 or scheduler or separator or encoding or columns:
            raise InputError("--workers, --scheduler, --separator, --encoding and --column are for a file of pairs")
        else:
            fail_if_met(fail_on, [_compare_documents(original, rewrite, job, destination)])


def _guard(job: Job, lang: str) -> Guard:
    return Guard(lang, job.policy, locale=job.locale, entailment=job.entailment)


def _compare_documents(original: Path, rewrite: Path, job: Job, destination: _Destination) -> Verdict:
    from safelex.cli.compare_text import conclusion
    from safelex.documents import SideBySide, read_document

    before, after = read_document(original), read_document(rewrite)
    if original.name != rewrite.name:
        # A report gets passed on, and the folders are nobody else's business.
        before, after = (replace(one, name=Path(one.name).name) for one in (before, after))
    guard = _guard(job, job.lang or worked_out_language(block.text for block in before.blocks))
    with progress_bar() as bar:
        task = bar.add_task(_("Comparing"), total=None)
        comparison = guard.compare(
            before.text, after.text, progress=lambda done, total: bar.update(task, completed=done, total=total)
        )
    view = SideBySide(before, after, comparison)
    if destination.is_json:
        destination.write(safe_json(comparison.model_dump_json()) + "\n")
    else:
        destination.report([view], job)
    if destination.file or destination.form != ReportFormat.TEXT:
        for sentence in view.not_read:
            note(sentence, "yellow")
    if destination.file:
        note(conclusion(view))
    return comparison.verdict


def _compare_pairs(
    file: Path | None, dialect: Dialect, job: Job, destination: _Destination, workers: int, scheduler: str | None
) -> LineCount:
    rows: list[Line] = []
    if file and is_sheet(file):
        sheet = read_pairs(file, dialect)
        tell(sheet.warnings, "yellow")
        if not job.lang and (texts := without_language(sheet)):
            job = replace(job, lang=worked_out_language(texts))
        rows = as_lines(sheet)
    in_batches = [rows[at : at + _SHEET_BATCH] for at in range(0, len(rows), _SHEET_BATCH)]
    count, kept = LineCount(file), list[Answers]()
    keep = None if destination == _Destination(ReportFormat.JSONL, None) else kept.append
    with nullcontext(in_batches) if rows else json_lines(file) as lines:
        answer_lines(job, lines, count, workers=workers, scheduler=scheduler, keep=keep, total=len(rows) or None)
    if kept:
        _write_pairs([line for answers in kept for line in answers.text.split("\n")[:-1]], job, destination)
    return count


def _write_pairs(lines: Sequence[str], job: Job, destination: _Destination) -> None:
    if destination.form == ReportFormat.JSONL:
        destination.write("".join(f"{line}\n" for line in lines))
    elif destination.form == ReportFormat.JSON:
        destination.write("[\n" + ",\n".join(lines) + "\n]\n")
    else:
        answers = [json.loads(line) for line in lines]
        failed = (answer for answer in answers if "error" in answer)
        problems = [_("Line {line}: {error}").format(line=one["line"], error=one["error"]) for one in failed]
        destination.report(_views(answers), job, problems)


def _views(answers: Iterable[dict[str, Any]]) -> list["SideBySide"]:
    from safelex.documents import SideBySide

    return [
        SideBySide.of_texts(
            Comparison.model_validate(answer),
            _("Pair {name}").format(name=number if answer["id"] is None else answer["id"]),
        )
        for number, answer in enumerate(answers, 1)
        if "error" not in answer
    ]
