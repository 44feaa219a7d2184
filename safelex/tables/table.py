"""A file as numbered records of cells, whether it is delimited text, JSON Lines or a workbook."""

import json
import warnings
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from io import BytesIO
from itertools import islice
from pathlib import Path
from typing import Any, Literal

from safelex.errors import InputError
from safelex.tables.columns import Dialect, HeaderReader
from safelex.tables.delimited import Split, Splitter, lines
from safelex.text.decode import decode

MAX_BYTES = 200_000_000
SAMPLE = 200
# These stand in for a value that is there but cannot be read. They matter only in a column that is asked for.
UNSAVED = "\0a formula has no saved value; open the workbook in a spreadsheet and save it again"
NESTED = "\0a key must hold text, or a list of texts"
_SEPARATORS = "\t,;|"


@dataclass(frozen=True, slots=True)
class Record:
    """One row of a file. A JSON object brings its own `names`; a line that cannot be read has a `problem`."""

    line: int
    cells: Sequence[str]
    source: Split | None = None
    names: tuple[str, ...] | None = None
    problem: str | None = None


@dataclass(frozen=True)
class TableFile:
    """The records of a file that are not empty, and what it takes to write the file again."""

    kind: Literal["delimited", "jsonl", "xlsx"]
    records: list[Record]
    data: bytes
    text: str = ""
    separator: str = ""
    sheet: str = ""
    encoding: str | None = None


def read_table(path: Path, header: HeaderReader, dialect: Dialect) -> TableFile:
    """Read a file by its content, whatever its extension. Errors leave the file's name to the caller."""
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise InputError(f"cannot read the file: {error.strerror}") from None
    _refuse_large(len(data))
    if data.startswith(b"PK\x03\x04"):
        return _workbook(data, header)
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise InputError("this is an old or encrypted Excel workbook; save it as xlsx or CSV")
    try:
        text = data.decode(dialect.encoding).removeprefix("\ufeff") if dialect.encoding else decode(data)
    except (LookupError, UnicodeError) as error:
        raise InputError(f"cannot decode the file: {error}") from None
    if text.count("\0", 0, 4000) > 10 or data.startswith(b"\x1f\x8b"):
        raise InputError("this is not text; use TSV, CSV, JSON Lines or xlsx, not compressed, or name its --encoding")
    opening = [row.cells[0].strip() for row in islice(lines(text), SAMPLE) if row.cells[0].strip()]
    if opening and (opening[0] in ("[", "{") or opening[0].startswith("[{")):
        raise InputError("this is one JSON document; write JSON Lines, with one object on each line")
    if 2 * sum(line.startswith("{") for line in opening) >= len(opening):
        records = [_json_record(row) for row in lines(text) if row.cells[0].strip()]
        return TableFile("jsonl", records, data, text, encoding=dialect.encoding)

    def split(separator: str) -> Iterator[Record]:
        rows = Splitter(text, separator, header.layout.is_row)
        return (Record(row.line, row.cells, row) for row in rows if any(map(str.strip, row.cells)))

    separator = _named(dialect.separator) or max(_SEPARATORS, key=lambda mark: _fitness(split(mark), header))
    return TableFile("delimited", list(split(separator)), data, text, separator, encoding=dialect.encoding)


def _refuse_large(size: int) -> None:
    if size > MAX_BYTES:
        raise InputError(f"a table may hold {MAX_BYTES // 1_000_000} MB at most; split it")


def _named(separator: str | None) -> str | None:
    mark = "\t" if separator and separator.lower() in ("tab", r"\t") else separator
    if mark is not None and (len(mark) != 1 or mark in '"\r\n'):
        raise InputError(f'the separator must be one character or "tab", not "{mark}"')
    return mark


def _fitness(records: Iterable[Record], header: HeaderReader) -> tuple[bool, int, bool]:
    """A header decides, then rows. Failing both, a separator that splits every line lets the error say what lacks."""
    rows = [record.cells for record in islice(records, SAMPLE)]
    return any(map(header.is_header, rows)), sum(map(header.layout.is_row, rows)), all(len(row) > 1 for row in rows)


def _json_record(row: Split) -> Record:
    try:
        content = json.loads(row.cells[0])
    except (ValueError, RecursionError) as error:
        return Record(row.line, (), row, problem=f"the line is not JSON: {getattr(error, 'msg', 'too deep or long')}")
    if not isinstance(content, dict):
        return Record(row.line, (), row, problem="the line is not a JSON object")
    # An empty list still names its column, or the keys after it would be taken for substitutes.
    fields = [
        (name, item)
        for name, value in content.items()
        for item in ((value or [None]) if isinstance(value, list) else [value])
    ]
    return Record(row.line, [as_cell(item) for _, item in fields], row, tuple(name for name, _ in fields))


def as_cell(value: object) -> str:
    """A value from JSON or from a workbook, as text. Neither true, false nor NaN is a word."""
    if isinstance(value, dict | list):
        return NESTED if value else ""
    return "" if value is None or isinstance(value, bool) or value != value else str(value)


def _workbook(data: bytes, header: HeaderReader) -> TableFile:
    try:
        with zipfile.ZipFile(BytesIO(data)) as archive:
            _refuse_large(sum(member.file_size for member in archive.infolist()))
        sheets = dict(_sheets(data))
    except InputError:
        raise
    except Exception as error:  # openpyxl lets through whatever the zip and XML readers raise
        raise InputError(f"cannot read this as an xlsx workbook: {error}") from None
    found = [name for name, records in sheets.items() if any(_fitness(records, header)[:2])]
    if len(found) > 1:
        raise InputError(f"the sheets {', '.join(found)} all hold rows; put them on one sheet, or each in its own file")
    name = next(iter(found or sheets), "")
    return TableFile("xlsx", sheets.get(name, []), data, sheet=name)


def _sheets(data: bytes) -> Iterator[tuple[str, list[Record]]]:
    from openpyxl import load_workbook

    with warnings.catch_warnings(action="ignore", category=UserWarning):  # about styles, which are not read here
        # openpyxl gives either a formula or its saved value, and both are needed to see that a value is lacking.
        books = [load_workbook(BytesIO(data), read_only=True, data_only=saved).worksheets for saved in (True, False)]
        for values, formulas in zip(*books, strict=True):
            for sheet in (values, formulas):
                sheet.reset_dimensions()  # some writers state a wrong size, which would hide rows
            rows = enumerate(map(_sheet_row, values.rows, formulas.rows), 1)
            yield values.title, [Record(line, cells) for line, cells in rows if cells]


def _sheet_row(values: Sequence[Any], formulas: Sequence[Any]) -> list[str]:
    cells = [
        UNSAVED if is_unsaved(value, formula) else "" if value.data_type == "e" else as_cell(value.value)
        for value, formula in zip(values, formulas, strict=True)
    ]
    while cells and not cells[-1].strip():
        cells.pop()
    return cells


def is_unsaved(value: Any, formula: Any) -> bool:
    """Whether a workbook's cell, read both ways, is a formula that no spreadsheet has worked out."""
    return formula.data_type == "f" and value.value is None and value.data_type == "n"
