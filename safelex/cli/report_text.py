"""The parts of which a report for the terminal is made. Users' text in them is never obeyed."""

from collections.abc import Callable, Iterable, Iterator
from io import StringIO
from pathlib import Path

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from safelex.cli.common import out, printable
from safelex.i18n import speaking
from safelex.writing import write_atomically

Parts = Iterator[Text | Table]


def show(parts: Callable[[], Parts], locale: str, output: Path | None) -> None:
    """Print a report, or write it without colour to a file."""
    text = StringIO()
    console = Console(file=text, width=120, color_system=None) if output else out
    with speaking(locale):
        for part in parts():
            console.print(part, soft_wrap=isinstance(part, Text))
    if output:
        write_atomically(output, text.getvalue().encode())


def line(text: str, style: str = "") -> Text:
    return Text(printable(text), style)


def heading(text: str) -> Text:
    return Text(f"\n{printable(text)}", "bold")


def table(header: Iterable[str], rows: Iterable[Iterable[str]]) -> Table:
    """Names in the first column, and figures in the others."""
    made = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for index, name in enumerate(header):
        made.add_column(line(name), justify="right" if index else "left", overflow="fold")
    for row in rows:
        made.add_row(*map(line, row))
    return made
