"""Reading a data set into rows that a guard or a generator can take: each with its language and its target found."""

import re
from dataclasses import dataclass
from unicodedata import normalize

from safelex.audit.detection import detect_each
from safelex.audit.layout import GOLD_SET
from safelex.errors import InputError
from safelex.languages import LANGUAGES, get_language
from safelex.schema import MAX_CANDIDATE, MAX_TEXT
from safelex.tables import Dialect, Sheet, SheetRow, Skipped, read_sheet
from safelex.tables.cells import is_missing, is_printed_list, items, number
from safelex.text.locate import containing_word, locate
from safelex.text.normal import CleanText
from safelex.writing import File

_SENTENCE_END = re.compile(r"""[.!?…]["'”»)\s]{0,4}$""")


@dataclass(frozen=True, slots=True)
class Row:
    """A row of a data set. `target` is as the file has it, and `word` as the sentence has it, from `start`.

    `candidates` has one item for each vote. `answers` is the same but for a list among a row's cells, which the
    official scorer takes for one answer.
    """

    line: int
    id: str | None
    lang: str
    sentence: str
    target: str
    word: str
    start: int
    complexity: float | None
    candidates: list[str]
    answers: list[str]
    source: SheetRow


@dataclass(frozen=True)
class Dataset:
    """Every line of a file is in `rows` or in `skipped`, but for a title, a header and empty rows."""

    name: str
    rows: list[Row]
    skipped: list[Skipped]
    warnings: list[str]
    source: Sheet


def read_dataset(path: File, lang: str | None = None, dialect: Dialect | None = None) -> Dataset:
    """Read a file in the TSAR or MultiLS layout. A row's language is its own, else `lang`, else worked out."""
    return as_dataset(read_sheet(path, GOLD_SET, dialect), lang)


def as_dataset(sheet: Sheet, lang: str | None) -> Dataset:
    """The same for any table of sentences, targets and substitutes."""
    default = None if lang is None else get_language(lang).code
    complete, skipped = complete_rows(sheet)
    detected = {} if default else detect_each(row.text("sentence") for row in complete if not row.cell("lang"))
    lists = has_lists(sheet)
    rows, warnings = [], list(sheet.warnings)
    for source in complete:
        remarks: list[str] = []
        try:
            rows.append(_row(source, default or detected.get(source.text("sentence")), lists, remarks))
        except InputError as error:
            skipped.append(Skipped(line=source.line, reason=str(error)))
        else:
            warnings += [f"{sheet.name}:{source.line}: {remark}" for remark in remarks]
    skipped.sort(key=lambda item: item.line)
    if not rows:
        raise InputError(f"{sheet.name}:{skipped[0].line}: {skipped[0].reason}; no row of the file can be read")
    if found := sorted({LANGUAGES[row.lang].name for row in rows if row.sentence in detected}):
        warnings.insert(0, f"{sheet.name}: the language is not given; read as {', '.join(found)}")
    return Dataset(sheet.name, rows, skipped, warnings, sheet)


def complete_rows(sheet: Sheet) -> tuple[list[SheetRow], list[Skipped]]:
    """The rows that have a sentence and a target of a size that a guard takes, and all other lines."""
    rows, skipped = [], list(sheet.skipped)
    for row in sheet.rows:
        if problem := _problem(row):
            skipped.append(Skipped(line=row.line, reason=problem))
        else:
            rows.append(row)
    return rows, skipped


def _problem(row: SheetRow) -> str | None:
    sentence, target = row.cell("sentence"), row.text("target")
    if sum(map(bool, map(str.strip, row.record.cells))) == 1:
        return "the line has one cell; a row needs a sentence and a target, set apart like those of the others"
    if not sentence or not target:
        return f"the {'target' if sentence else 'sentence'} is empty"
    if _is_cut(row):
        return "the sentence seems cut at a separator, since the row is longer than the header; put it in quote marks"
    if len(sentence) > MAX_TEXT:
        return f"a sentence may have {MAX_TEXT:,} characters at most"
    if max(map(len, (target, *row.repeated()))) > MAX_CANDIDATE:
        return f"a target or substitute may have {MAX_CANDIDATE:,} characters at most"
    return None


def _is_cut(row: SheetRow) -> bool:
    """Whether the sentence lacks its end, and the cells that make the row too long have one."""
    cells, at = row.record.cells, row.columns.places["sentence"]
    if not row.columns.listed or row.columns.places["target"] > at or _SENTENCE_END.search(cells[at]):
        return False
    spilt = cells[at + 1 : at + 1 + max(len(cells) - row.columns.rest, 0)]
    return any(cell.startswith(" ") and _SENTENCE_END.search(cell) for cell in spilt)


def has_lists(sheet: Sheet) -> bool:
    """Whether the file keeps a row's substitutes in one cell. A few rows may have spilt over into more."""
    counts = [count for row in sheet.rows if (count := len(row.repeated()))]
    return 10 * sum(count > 1 for count in counts) <= len(counts)


def answers(row: SheetRow, lists: bool, lang: str) -> list[str]:
    """A row's substitutes: each cell is one, unless a program printed a list in it or the file has `lists`."""
    cells = (items(cell) if lists or is_printed_list(cell) else [cell] for cell in row.repeated())
    return [text for cell in cells for text in cell if not is_missing(text, lang)]


def _row(source: SheetRow, lang: str | None, lists: bool, remarks: list[str]) -> Row:
    sentence, target = source.text("sentence"), source.text("target")
    start, end = _span(sentence, target, number(source.cell("start")), remarks)
    if end - start == len(sentence):
        remarks.append("the sentence is the target alone; is a column missing?")
    if named := source.cell("lang"):
        lang = get_language(normalize("NFKC", named)).code
    if lang is None:
        raise InputError(f"cannot tell that the sentence is in one of {', '.join(LANGUAGES)}; name it with --lang")
    return Row(
        line=source.line,
        id=source.cell("id") or None,
        lang=lang,
        sentence=sentence,
        target=target,
        word=sentence[start:end],
        start=start,
        complexity=_rating(source.cell("complexity"), remarks),
        candidates=answers(source, True, lang),
        answers=answers(source, lists, lang),
        source=source,
    )


def _span(sentence: str, target: str, start: float | None, remarks: list[str]) -> tuple[int, int]:
    text = CleanText(sentence)
    if start is not None and start >= 0:
        try:
            return text.to_original(*locate(text, target, int(start)))
        except InputError as error:
            remarks.append(f"{error}; its first occurrence is taken")
    try:
        return text.to_original(*locate(text, target))
    except InputError:
        if (span := containing_word(sentence, target)) is None:
            raise
    remarks.append(f'the target "{target}" is only inside "{sentence[slice(*span)]}", which is taken for it')
    return span


def _rating(cell: str, remarks: list[str]) -> float | None:
    rating = number(cell)
    if rating is not None and 0 <= rating <= 1:
        return rating
    if cell:
        remarks.append(f'the complexity "{cell[:40]}" is not a number from 0 to 1; the baseline stands in for it')
    return None
