"""The options of the commands that read a table and write a report on it."""

from collections import defaultdict
from typing import Annotated

import typer

from safelex.cli.common import note
from safelex.errors import InputError
from safelex.tables import Dialect

_MESSAGES_SHOWN = 20

Separator = Annotated[
    str | None, typer.Option(metavar="CHAR", help='The table\'s separator, or "tab". By default its header decides.')
]
Encoding = Annotated[str | None, typer.Option(metavar="NAME", help="The table's encoding, such as cp850.")]
ColumnChoices = Annotated[
    list[str] | None,
    typer.Option(
        "--column",
        metavar="ROLE=NAME",
        help="What a column holds, by its name or number: target=Word, substitute=5, ignore=Tag. Can be repeated.",
    ),
]


def as_dialect(separator: str | None, encoding: str | None, choices: list[str] | None) -> Dialect:
    """What the three options say of a table."""
    columns: dict[str, list[str]] = defaultdict(list)
    for choice in choices or ():
        role, _, name = map(str.strip, choice.partition("="))
        if not role or not name:
            raise InputError(f'--column takes ROLE=NAME, such as target=Word, not "{choice}"')
        columns[role].append(name)
    return Dialect(separator, encoding, columns)


def tell(messages: list[str], style: str) -> None:
    """Put the first of some messages on standard error."""
    for message in messages[:_MESSAGES_SHOWN]:
        note(message, style)
    if len(messages) > _MESSAGES_SHOWN:
        note(f"and {len(messages) - _MESSAGES_SHOWN:,} more, which --format json lists", style)
