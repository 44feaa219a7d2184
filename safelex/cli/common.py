"""The options and the terminal that all commands share."""

import re
from collections.abc import Iterable
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeElapsedColumn
from rich.text import Text

from safelex.i18n import _
from safelex.languages.detect import detect_language, language_name
from safelex.schema import Verdict, worst


class FailLevel(StrEnum):
    BLOCK = "block"
    REVIEW = "review"


Lang = Annotated[str | None, typer.Option("--lang", "-l", metavar="ca|es|it", help="The language of the text.")]
PolicyFile = Annotated[Path | None, typer.Option("--policy", metavar="FILE", help="A YAML file of house rules.")]
LocaleCode = Annotated[str, typer.Option("--locale", metavar="en|ca|es|it", help="The language of the messages.")]
FailOn = Annotated[
    FailLevel | None, typer.Option(case_sensitive=False, help="Exit with 1 if there is a verdict this grave.")
]

VERDICT_STYLES = {"allow": "green", "review": "yellow", "block": "bold red"}

# Markup, emoji codes and highlighting are off, so that users' text is shown as it is.
out = Console(markup=False, emoji=False, highlight=False, soft_wrap=True)
err = Console(markup=False, emoji=False, highlight=False, soft_wrap=True, stderr=True)

_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(text: str) -> str:
    """Users' text with the characters that a terminal would obey spelt out."""
    return _CONTROLS.sub(lambda found: ascii(found[0])[1:-1], text)


def note(message: str, style: str = "dim") -> None:
    """Tell the user something on standard error."""
    err.print(Text(printable(message), style))


def worked_out_language(texts: Iterable[str]) -> str:
    """The code of the texts' language, which the user is told."""
    code = detect_language(texts).code
    note(_("Language: {language} (worked out from the text; --lang sets it).").format(language=language_name(code)))
    return code


def fail_if_met(level: FailLevel | None, verdicts: Iterable[Verdict]) -> None:
    """End the command with 1 if a verdict is as grave as `--fail-on` says, or graver."""
    if level and worst(verdicts) in (level, "block"):
        raise typer.Exit(1)


def progress_bar() -> Progress:
    """A progress bar on standard error, shown on a terminal only."""
    columns = TextColumn("{task.description}", markup=False), BarColumn(), MofNCompleteColumn(), TimeElapsedColumn()
    return Progress(*columns, console=err, transient=True, disable=not err.is_terminal, redirect_stdout=False)
