"""A sheet of originals and rewrites, as the JSON Lines that `safelex compare` answers."""

import json
from pathlib import Path

from safelex.corpus.reading import Line
from safelex.errors import InputError
from safelex.tables import Dialect, Layout, Sheet, SheetRow, read_sheet

_LAYOUT = Layout(required=("original", "rewrite"), optional=("id", "lang"))
_JSON_LINES = (".jsonl", ".ndjson", ".json")
_DOCUMENTS = (".docx", ".doc", ".odt", ".rtf", ".pdf", ".md", ".markdown", ".html", ".htm")
_SHEETS = (".csv", ".tsv", ".xlsx")
_OPENING = 1 << 16


def is_sheet(file: Path) -> bool:
    """Whether a lone file is a sheet, and not JSON Lines. An error if it is a document."""
    suffix = file.suffix.lower()
    if suffix in _DOCUMENTS:
        raise InputError(f"{file}: a document needs another to be compared with: safelex compare ORIGINAL REWRITE")
    if suffix in _JSON_LINES or not file.is_file():
        return False
    with file.open("rb") as stream:
        opening = stream.read(_OPENING)
    # Some line of JSON Lines opens an object, in whichever encoding, even if the first is broken.
    lines = opening.translate(None, b"\0\xef\xbb\xbf\xfe\xff").splitlines()
    is_json = any(line.lstrip().startswith(b"{") for line in lines) and not opening.startswith(b"PK")
    return suffix in _SHEETS or not is_json


def read_pairs(file: Path, dialect: Dialect) -> Sheet:
    return read_sheet(file, _LAYOUT, dialect)


def without_language(sheet: Sheet) -> list[str]:
    """The originals of the rows that do not name their language."""
    return [row.cell("original") for row in sheet.rows if row.cell("original") and not row.cell("lang")]


def as_lines(sheet: Sheet) -> list[Line]:
    """Each row as a request or a problem, numbered as in the sheet."""
    problems = [Line(skipped.line, "", skipped.reason) for skipped in sheet.skipped]
    return sorted([*map(_line, sheet.rows), *problems], key=lambda line: line.number)


def _line(row: SheetRow) -> Line:
    if not row.cell("original"):
        return Line(row.line, "", "the row has no original")
    texts = {role: row.cell(role) for role in _LAYOUT.required}
    names = {role: row.cell(role) or None for role in _LAYOUT.optional}
    return Line(row.line, json.dumps(names | texts, ensure_ascii=False))
