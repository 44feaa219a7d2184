"""A table file written again with some rows dropped and some items taken out, and all else as it was."""

import codecs
import json
from collections.abc import Collection, Iterator, Mapping
from io import BytesIO
from typing import Any

from safelex.tables.cells import tidy, without
from safelex.tables.sheet import Sheet, SheetRow
from safelex.tables.table import TableFile, as_cell, is_unsaved

Unwanted = Mapping[int, Collection[str]]

_ENCODINGS = (
    (b"", "utf-8"),
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
    (b"", "cp1252"),
    (b"", "macroman"),
)


def edited(sheet: Sheet, dropped: Collection[int], unwanted: Unwanted) -> bytes:
    """The file without the `dropped` lines, and without the items of the repeated role that a line has `unwanted`."""
    table = sheet.table
    pruned = {row.line: row for row in sheet.rows if unwanted.get(row.line) and row.line not in dropped}
    if table.kind == "xlsx":
        return _workbook(table, dropped, pruned, unwanted) if dropped or pruned else table.data
    pieces, done = [], 0
    for record in table.records:
        if record.source and (record.line in dropped or record.line in pruned):
            pieces.append(table.text[done : record.source.start])
            done = record.source.end
            if row := pruned.get(record.line):
                old = table.text[record.source.start : done]
                body = old.rstrip("\r\n")
                if table.kind == "jsonl":
                    new = _json_line(body, row, unwanted[row.line])
                else:
                    new = table.separator.join(_cells(record.source.typed, row, unwanted[row.line], sheet.has_header))
                pieces.append(new + old[len(body) :])
    mark, encoding = own_encoding(table) or (b"", "utf-8")
    return mark + ("".join(pieces) + table.text[done:]).encode(encoding, "backslashreplace")


def own_encoding(table: TableFile) -> tuple[bytes, str] | None:
    """The byte order mark and the encoding that give a text its bytes back. A file that mixes two has none."""
    for mark, encoding in (*_ENCODINGS, (b"", table.encoding or "utf-8")):
        if mark + table.text.encode(encoding, "replace") == table.data:
            return mark, encoding
    return None


def _pruned(cell: str, unwanted: Collection[str]) -> str | None:
    """What a cell becomes, or None if it goes."""
    new = without(tidy(cell), unwanted)
    return cell if new == tidy(cell) else new or None


def _kept(row: SheetRow, unwanted: Collection[str]) -> Iterator[tuple[int, str | None]]:
    """Each column of the repeated role whose cell stays, with its new text if it changes."""
    cells = row.record.cells
    for column in row.columns.repeated(len(cells)):
        if (new := _pruned(cells[column], unwanted)) is not None:
            yield column, None if new == cells[column] else new


def _cells(typed: list[str], row: SheetRow, unwanted: Collection[str], has_header: bool) -> list[str]:
    """Later cells move up. A row that filled its header, or was padded, keeps its width."""

    def written(column: int, new: str | None) -> str:
        if new is None:
            return typed[column]
        return new if typed[column] == row.record.cells[column] else '"' + new.replace('"', '""') + '"'

    kept = (written(column, new) for column, new in _kept(row, unwanted))
    cells = list(typed)
    for column in row.columns.repeated(len(typed)):
        cells[column] = next(kept, "")
    if typed[-1] and not (has_header and len(typed) == row.columns.rest):
        while not cells[-1]:
            cells.pop()
    return cells


def _json_line(line: str, row: SheetRow, unwanted: Collection[str]) -> str:
    def kept(values: list[Any]) -> Iterator[Any]:
        for value in values:
            if (new := _pruned(as_cell(value), unwanted)) is not None:
                yield value if new == as_cell(value) else new

    content = json.loads(line)
    names = row.record.names or ()
    keys = list(dict.fromkeys(names[column] for column in row.columns.repeated(len(names))))
    single = kept([content[key] for key in keys if not isinstance(content[key], list)])
    content |= {key: list(kept(content[key])) if isinstance(content[key], list) else next(single, None) for key in keys}
    return json.dumps(content, ensure_ascii=line.isascii())


def _workbook(table: TableFile, dropped: Collection[int], pruned: Mapping[int, SheetRow], unwanted: Unwanted) -> bytes:
    from openpyxl.utils import get_column_letter

    book = _with_values(table.data)
    sheet = book[table.sheet]
    for line, row in pruned.items():
        # The type goes with the value, or a text that begins with = would turn into a formula.
        old = ((sheet.cell(line, column + 1), new) for column, new in _kept(row, unwanted[line]))
        kept = iter([(cell.value, cell.data_type) if new is None else (new, "s") for cell, new in old])
        for column in row.columns.repeated(len(row.record.cells)):
            cell = sheet.cell(line, column + 1)
            cell.value, cell.data_type = next(kept, (None, "n"))
    # openpyxl makes a cell for every place that it moves, so only the filled part of each row is touched.
    gone = 0
    width = max(len(record.cells) for record in table.records)
    for record in table.records:
        if record.line in dropped:
            gone += 1
            for column in range(1, width + 1):
                del sheet[f"{get_column_letter(column)}{record.line}"]
        elif gone:
            sheet.move_range(f"A{record.line}:{get_column_letter(width)}{record.line}", rows=-gone, translate=True)
    written = BytesIO()
    book.save(written)
    return written.getvalue()


def _with_values(data: bytes) -> Any:
    """The workbook with each formula's saved value in its place: openpyxl cannot write both, and readers need this."""
    from openpyxl import load_workbook

    book = load_workbook(BytesIO(data), data_only=True)
    for formulas in load_workbook(BytesIO(data), read_only=True).worksheets:
        formulas.reset_dimensions()
        for formula in (cell for row in formulas.rows for cell in row if cell.data_type == "f"):
            cell = book[formulas.title][formula.coordinate]
            if is_unsaved(cell, formula):
                cell.value = formula.value
    return book
