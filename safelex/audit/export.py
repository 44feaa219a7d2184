"""The gold set without its blocked substitutes, in the form it came in, and the lines that could not be checked."""

from collections.abc import Sequence
from itertools import count
from pathlib import Path

from safelex.audit.judging import Judged
from safelex.audit.reading import Dataset
from safelex.errors import InputError
from safelex.tables import Sheet
from safelex.tables.editing import edited, own_encoding
from safelex.tables.sheet import file_name
from safelex.writing import BINARY_FORMATS, File, is_stream, named_format, write_atomically

_KINDS = {"tsv": "delimited", "csv": "delimited", "jsonl": "jsonl", "json": "jsonl", "html": "html"}


def check_cleanable(gold: Dataset, clean: File) -> None:
    """Refuse, before any work is done, a clean file that would mislead by its name or hold what nobody read."""
    named, kind = named_format(clean), gold.source.table.kind
    promised = named if named in BINARY_FORMATS else _KINDS.get(named, kind)
    if promised != kind and named != named_format(gold.name):
        raise InputError(f'{clean}: the clean file keeps the format of {gold.name}, so it cannot be named ".{named}"')
    if gold.source.unread:
        raise InputError(f"{unread_columns(gold.source)[0]}; no clean file is written until then")


def unread_columns(sheet: Sheet) -> list[str]:
    """A message for each column that may hold substitutes and was not read."""
    return [
        f'{sheet.name}: the column "{name}" holds words and was not read; '
        "say what it is with --column substitute=NAME or --column ignore=NAME"
        for name in sheet.unread
    ]


def write_clean(gold: Dataset, judged: Sequence[Judged], clean: File) -> tuple[str | None, list[str]]:
    """Write the clean file, and the skipped lines beside it. Gives the name of that second file, and remarks."""
    sheet, remarks = gold.source, []
    skipped = {item.line for item in gold.skipped} | {item.row.line for item in judged if item.foreign}
    dropped = {item.row.line for item in judged if item.why_dropped()}
    aside = None
    if skipped and not is_stream(clean):
        aside = _set_aside(Path(clean), edited(sheet, {row.line for row in gold.rows} - skipped, {}))
    write_atomically(clean, edited(sheet, skipped | dropped, {item.row.line: item.blocked() for item in judged}))
    if skipped:
        where = f"they are set aside in {aside}" if aside else f"they are only in {gold.name}"
        remarks.append(f"{file_name(clean)}: the lines that could not be checked are left out; {where}")
    if sheet.table.kind != "xlsx" and not own_encoding(sheet.table):
        remarks.append(f"{file_name(clean)}: written as UTF-8, since {gold.name} mixes encodings")
    return aside, remarks


def _set_aside(clean: Path, data: bytes) -> str:
    """The user did not choose this name, so a file that has it, and may hold corrections, is not written over."""
    names = (f"{clean.stem}.skipped{f'-{copy}' if copy > 1 else ''}{clean.suffix}" for copy in count(1))
    places = map(clean.with_name, names)
    path = next(path for path in places if not path.exists() or (path.is_file() and path.read_bytes() == data))
    write_atomically(path, data)
    return file_name(path)
