"""`safelex filter`, and the streaming of JSON Lines that it shares with `safelex compare`."""

import os
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from io import FileIO
from pathlib import Path
from typing import Annotated

import typer

from safelex.catalog.policy import as_policy
from safelex.cli.common import FailLevel, FailOn, LocaleCode, PolicyFile, fail_if_met, note, out, progress_bar
from safelex.corpus.job import Answers, Job
from safelex.corpus.reading import Line, batches
from safelex.corpus.running import run
from safelex.errors import InputError
from safelex.i18n import ENGLISH, get_locale
from safelex.languages import get_language
from safelex.schema import Verdict, worst

File = Annotated[Path | None, typer.Argument(help="JSON Lines of requests; standard input if left out.")]
Default = Annotated[str | None, typer.Option("--lang", "-l", metavar="ca|es|it", help='For lines without "lang".')]
Workers = Annotated[int, typer.Option(min=1, max=256, help="Processes to work in. The order is kept.")]
Scheduler = Annotated[str | None, typer.Option(metavar="ADDRESS", help="Work on this Dask cluster instead.")]

_ERRORS_SHOWN = 10


@dataclass
class LineCount:
    """How a run over the lines of a file went. It has no `file` if it read standard input."""

    file: Path | None
    lines: int = 0
    errors: int = 0
    verdict: Verdict = "allow"
    cut_short: bool = False

    def add(self, answers: Answers) -> None:
        for error in answers.errors[: max(_ERRORS_SHOWN - self.errors, 0)]:
            note(f"{self.file or 'stdin'}:{error}", "yellow")
        self.lines += answers.lines
        self.errors += len(answers.errors)
        self.verdict = worst([self.verdict, answers.verdict])

    def conclude(self, fail_on: FailLevel | None) -> None:
        """End the command. A gate never passes on lines that were not checked."""
        if self.cut_short:
            raise typer.Exit(2 if fail_on else 0)
        if self.errors:
            raise InputError(f"{self.errors} of {self.lines} lines could not be answered")
        if not self.lines and self.file:
            raise InputError(f"{self.file}: the file is empty")
        if not self.lines and fail_on:
            raise InputError("the input was empty, so nothing was checked")
        if not self.lines:
            note("The input was empty.")
        fail_if_met(fail_on, [self.verdict])


def filter_lines(
    file: File = None,
    lang: Default = None,
    policy: PolicyFile = None,
    locale: LocaleCode = ENGLISH,
    repair: Annotated[bool, typer.Option(help="Repair the sentences; judging alone is much faster.")] = True,
    fail_on: FailOn = None,
    workers: Workers = 1,
    scheduler: Scheduler = None,
) -> None:
    """Judge and repair requests, one a line, and write one result a line."""
    job = Job("check" if repair else "judge", lang and get_language(lang).code, as_policy(policy), get_locale(locale))
    count = LineCount(None if file == Path("-") else file)
    with json_lines(count.file) as lines:
        answer_lines(job, lines, count, workers=workers, scheduler=scheduler)
    count.conclude(fail_on)


@contextmanager
def json_lines(file: Path | None) -> Iterator[Iterator[list[Line]]]:
    """The lines of a file or of standard input, in batches."""
    try:
        stream = FileIO(file) if file else FileIO(0, closefd=False)
    except OSError as error:
        raise InputError(f"{file or 'stdin'}: cannot read the file: {error.strerror}") from None
    with stream:
        yield batches(stream)


def answer_lines(
    job: Job,
    lines: Iterable[list[Line]],
    count: LineCount,
    *,
    workers: int,
    scheduler: str | None,
    keep: Callable[[Answers], object] | None = None,
    total: int | None = None,
) -> None:
    """Print each batch's answers as they come, or hand them to `keep`."""
    bar = progress_bar()
    bar.disable = bar.disable or (out.is_terminal and keep is None)
    with closing(run(job, lines, workers, scheduler)) as answered, bar:
        task = bar.add_task("Lines", total=total)
        try:
            for answers in answered:
                if keep:
                    keep(answers)
                else:
                    print(answers.text, end="", flush=True)
                count.add(answers)
                bar.advance(task, answers.lines)
        except BrokenPipeError:
            # The reader has what it wanted. Python would complain as it flushes on exit.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            count.cut_short = True
