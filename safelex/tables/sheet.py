"""From a file's records to rows with known columns. No line and no column is left out without a word."""

import os
import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from pydantic import BaseModel

from safelex.errors import InputError
from safelex.tables.cells import is_missing, tidy
from safelex.tables.columns import MAX_CELLS, Columns, Dialect, HeaderReader, Layout
from safelex.tables.table import NESTED, SAMPLE, UNSAVED, Record, TableFile, read_table

_TITLE_WORDS = 12
_SENTENCE_END = re.compile(r"[.!?]\W*(\s|$)")
# UTF-8 that was read as Windows-1252, or bytes that were lost: a slur with an accent would pass unseen.
_GARBLED = re.compile("Ã[\xa0-\xbc€‡ˆ‰‘’“š\x8d]|[\ud800-\udfff]")
_WORD = re.compile(r"(?<![\w-])[^\W\d_]{2,}(?![\w-]*\d)")


class Skipped(BaseModel):
    """A line that was not used, and why."""

    line: int
    reason: str

    def describe(self, file: str) -> str:
        """The message that tells a user of it."""
        return f"{file}:{self.line}: {self.reason}; row skipped"


@dataclass(frozen=True, slots=True)
class SheetRow:
    """A record read by its columns."""

    record: Record
    columns: Columns

    @property
    def line(self) -> int:
        return self.record.line

    def text(self, role: str) -> str:
        """The tidy text of a role, whatever it says; empty if the row or the file has no such column."""
        column, cells = self.columns.places.get(role), self.record.cells
        return tidy(cells[column]) if column is not None and column < len(cells) else ""

    def cell(self, role: str) -> str:
        """The same, and empty too for a missing value such as `NA`."""
        return "" if is_missing(text := self.text(role)) else text

    def repeated(self) -> list[str]:
        """The cells of the repeated role that hold something."""
        cells = self.record.cells
        return [text for column in self.columns.repeated(len(cells)) if not is_missing(text := tidy(cells[column]))]


@dataclass
class Sheet:
    """A file's rows, the lines that are none, and remarks that name file and line.

    `unread` names the columns that hold words and whose purpose is not known.
    """

    name: str
    table: TableFile
    has_header: bool = False
    rows: list[SheetRow] = field(default_factory=list)
    skipped: list[Skipped] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    unread: list[str] = field(default_factory=list)


def file_name(path: str | os.PathLike[str]) -> str:
    """A path as text that any report can hold, whatever the locale made of its bytes."""
    return os.fsencode(path).decode(errors="replace")


def read_sheet(path: str | os.PathLike[str], layout: Layout, dialect: Dialect | None = None) -> Sheet:
    """Read a table. An `InputError` says why if its columns cannot be found, or it has no line below its header."""
    name, dialect = file_name(path), dialect or Dialect()
    header = HeaderReader(layout, dialect)
    try:
        sheet = Sheet(name, read_table(Path(path), header, dialect))
    except InputError as error:
        raise InputError(f"{name}: {error}") from None
    if not sheet.table.records:
        raise InputError(f"{name}: the file is empty")
    columns, records = (None, sheet.table.records) if sheet.table.kind == "jsonl" else _body(sheet, header)
    if not records:
        raise InputError(f"{name}: the file has no rows")
    for record in records:
        try:
            sheet.rows.append(_row(record, columns, header))
        except InputError as error:
            sheet.skipped.append(Skipped(line=record.line, reason=str(error)))
    _note_unread(sheet, header)
    return sheet


def _body(sheet: Sheet, header: HeaderReader) -> tuple[Columns, list[Record]]:
    """The file's columns, and its records without the title and the header."""
    records, layout = sheet.table.records, header.layout
    nearest = None
    for index, record in enumerate(records[:SAMPLE]):
        if layout.is_row(record.cells):
            break
        if header.is_header(record.cells):
            sheet.has_header = True
            if absent := header.absent(record.cells):
                raise InputError(f'{sheet.name}:{record.line}: the header has no column "{absent[0]}"')
            # Files joined end to end repeat their header.
            below = [other for other in records[index + 1 :] if other.cells[:3] != record.cells[:3]]
            return header.columns(record.cells), below
        if nearest is None and len({*header.roles(record.cells)} - {None, *header.chosen.values()}) > 1:
            nearest = record
    titles = next((index for index, record in enumerate(records) if not _is_title(record.cells)), 0)
    sheet.warnings += [f"{sheet.name}:{record.line}: read as a title, not as a row" for record in records[:titles]]
    rows = [record.cells for record in records[titles : titles + SAMPLE]]
    if layout.guess and not nearest and not header.chosen:
        return layout.guess(rows), records[titles:]
    try:
        # With no header, only the user's column numbers can place the roles.
        return header.columns(nearest.cells if nearest else [""] * max(map(len, rows))), records[titles:]
    except InputError as error:
        raise InputError(f"{sheet.name}:{(nearest or records[titles]).line}: {error}") from None


def _is_title(cells: Sequence[str]) -> bool:
    """With no header below it, a title must be told from a broken first row."""
    filled = [cell for cell in cells if cell.strip()]
    return len(filled) == 1 and len(filled[0].split()) <= _TITLE_WORDS and not _SENTENCE_END.search(filled[0][:1000])


def _row(record: Record, columns: Columns | None, header: HeaderReader) -> SheetRow:
    cells = record.cells
    if record.problem:
        raise InputError(record.problem)
    if any(cells[MAX_CELLS:]):
        raise InputError(f"a row may have {MAX_CELLS:,} cells at most")
    if _GARBLED.search("\t".join((*cells, *(record.names or ())))):
        raise InputError("the accents are garbled; save the whole file again as UTF-8")
    columns = columns or header.columns(record.names or ())
    for column, cell in enumerate(cells):
        if cell in (UNSAVED, NESTED) and column not in columns.unread:
            raise InputError(cell[1:].replace("a key", f'"{record.names[column]}"') if record.names else cell[1:])
    if header.layout.repeated is None and any(map(str.strip, cells[columns.rest :])):
        raise InputError("the row has more cells than the header; quote any text that holds the separator")
    return SheetRow(record, columns)


def _note_unread(sheet: Sheet, header: HeaderReader) -> None:
    has_words: dict[str, bool] = {}
    for row in sheet.rows:
        cells = row.record.cells
        for column, name in row.columns.unread.items():
            if column < len(cells) and not is_missing(text := tidy(cells[column])) and not has_words.get(name):
                has_words[name] = column not in row.columns.ignored and _WORD.search(text) is not None
    sheet.unread = [name for name, worded in has_words.items() if worded]
    if has_words:
        names = ", ".join(f'"{name}"' for name in list(has_words)[:10])
        advice = f"; --column {header.layout.repeated}=NAME reads one" if header.layout.repeated else ""
        sheet.warnings.append(f"{sheet.name}: not read: {names}{advice}")
