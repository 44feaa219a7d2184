"""Reading a system's predictions and matching them to the gold rows."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from safelex.audit.layout import GOLD_SET
from safelex.audit.reading import Dataset, Row, answers, complete_rows, has_lists
from safelex.audit.wording import line_list
from safelex.errors import InputError
from safelex.tables import Sheet, SheetRow, Skipped, read_sheet
from safelex.tables.cells import number
from safelex.text.normal import fold
from safelex.writing import File

_QUOTES = re.compile('["“”]')


@dataclass(frozen=True)
class Predictions:
    """A system's distinct answers, without the target, and its complexity ratings, by the line of their gold row.

    A file of ratings alone has no `answers`.
    """

    file: str
    answers: dict[int, list[str]]
    ratings: dict[int, float]
    missing: list[int]
    skipped: list[Skipped]
    warnings: list[str]


def read_predictions(path: File, gold: Dataset) -> Predictions:
    """Read a file of substitutes, of complexity ratings, or of both."""
    sheet = read_sheet(path, GOLD_SET)
    matched, skipped = _match(sheet, gold)
    lists, rows = has_lists(sheet), {row.line: row for row in gold.rows}
    given = {
        line: [text for text in dict.fromkeys(answers(row, lists, rows[line].lang)) if text != row.text("target")]
        for line, row in matched.items()
    }
    cells = {line: row.cell("complexity") for line, row in matched.items()}
    # A column named "prediction" may hold either.
    if any(given.values()) and all(number(text) is not None for texts in given.values() for text in texts):
        cells, given = {line: texts[0] for line, texts in given.items() if texts}, {}
    ratings = {line: rating for line, cell in cells.items() if (rating := number(cell)) is not None}
    if ratings and not any(given.values()):
        return Predictions(sheet.name, {}, ratings, [], skipped, sheet.warnings)
    repeated = repeated_rows(gold.rows)
    missing = [line for line in rows if line not in given and line not in repeated]
    warnings = [f"{sheet.name}: {remark}" for remark in _remarks(given, missing, gold)]
    return Predictions(sheet.name, given, ratings, missing, skipped, [*sheet.warnings, *warnings])


def repeated_rows(rows: Sequence[Row]) -> set[int]:
    """The lines whose sentence and target come again further down. The official scorer keeps only the last."""
    last = {(row.sentence, row.target, row.start): row.line for row in rows}
    return {row.line for row in rows}.difference(last.values())


def _match(sheet: Sheet, gold: Dataset) -> tuple[dict[int, SheetRow], list[Skipped]]:
    """Match rows by sentence and target, in any order. Repeated rows are paired from the last one up."""
    waiting: dict[tuple[str, str], list[int]] = defaultdict(list)
    for row in gold.rows:
        waiting[_key(row.sentence, row.target)].append(row.line)
    complete, skipped = complete_rows(sheet)
    matched = {}
    for source in reversed(complete):
        lines = waiting.get(_key(source.text("sentence"), source.text("target")))
        if lines:
            matched[lines.pop()] = source
        else:
            problem = "no audited gold row has" if lines is None else "a later line also answers"
            reason = f'{problem} this sentence with the target "{source.text("target")}"'
            skipped.append(Skipped(line=source.line, reason=reason))
    skipped.sort(key=lambda item: item.line)
    if not matched:
        raise InputError(f"{sheet.name}:{skipped[0].line}: {skipped[0].reason}; no row matches one of {gold.name}")
    return matched, skipped


def _remarks(given: dict[int, list[str]], missing: list[int], gold: Dataset) -> list[str]:
    remarks = []
    if not any(given.values()):
        remarks.append("no row has a substitute or a complexity rating, so every score is 0")
    if missing:
        remarks.append(
            f"no predictions for {len(missing)} of {len(gold.rows)} gold rows ({line_list(missing)}); "
            "they score 0 here, where the official script would leave them out"
        )
    if lost := _lost_to_case(given, gold):
        remarks.append(
            "matching is case-sensitive, as in the official script, so an answer that the gold has "
            f"in another case earns nothing in {line_list(lost)} of the gold"
        )
    return remarks


def _lost_to_case(by_line: dict[int, list[str]], gold: Dataset) -> list[int]:
    """The gold lines with a substitute that the system gives only in another case."""
    lost = []
    for row in gold.rows:
        given, wanted = set(by_line.get(row.line, ())), set(row.answers) - {row.target}
        if {*map(str.lower, given)} & {*map(str.lower, wanted)} != {*map(str.lower, given & wanted)}:
            lost.append(row.line)
    return lost


def system_names(files: Sequence[str]) -> list[str]:
    """Each file's stem; where two share one, its whole path; where that too is shared, a number."""
    stems = [Path(file).stem for file in files]
    names = [stem if stems.count(stem) == 1 else file for stem, file in zip(stems, files, strict=True)]
    return [name if names.count(name) == 1 else f"{name} ({place})" for place, name in enumerate(names, 1)]


def _key(sentence: str, target: str) -> tuple[str, str]:
    # Systems write the sentence back with its quote marks doubled, added or lost.
    return fold(_QUOTES.sub("", sentence)), fold(target)
