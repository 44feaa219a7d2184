"""Reading raw annotations, one row for each annotator and item, into items."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field, replace

from safelex.audit.export import unread_columns
from safelex.audit.layout import is_row
from safelex.audit.reading import Dataset, Row, as_dataset
from safelex.datafiles import suggestion
from safelex.errors import InputError
from safelex.tables import Dialect, Layout, Sheet, Skipped, read_sheet
from safelex.tables.cells import number
from safelex.text.normal import fold
from safelex.writing import File

Scale = tuple[float, float]

_RAW = Layout(("annotator", "sentence", "target"), ("rating", "batch", "id", "lang", "start"), "substitute", is_row)
_NUMBER = r"-?\d+(?:[.,]\d+)?"
_SCALE = re.compile(rf"\s*({_NUMBER})\s*(?:-|–|\.\.|:)\s*({_NUMBER})\s*")
# A form's choices may come with their labels: "4 - difícil".
_LABELLED = re.compile(rf"({_NUMBER})(?:\W+[^\W\d_]\D*)?")


@dataclass
class Annotation:
    """What one annotator said of one item. `substitutes` has the line of each, and each counts as one vote."""

    batch: str
    rating: float | None = None
    substitutes: dict[str, int] = field(default_factory=dict)


@dataclass(frozen=True)
class Item:
    """A target in its sentence, as its first row has it, and its annotations by annotator."""

    row: Row
    annotations: dict[str, Annotation]

    def votes(self) -> list[str]:
        return [text for annotation in self.annotations.values() for text in annotation.substitutes]

    def ratings(self) -> dict[str, float]:
        return {name: one.rating for name, one in self.annotations.items() if one.rating is not None}


def as_scale(scale: str | Scale) -> Scale:
    """The lowest and the highest rating, from `1-5` or `(1, 5)`."""
    if isinstance(scale, str):
        found = _SCALE.fullmatch(scale)
        low, high = map(number, found.groups()) if found else (None, None)
    else:
        low, high = scale
    if low is None or high is None or not low < high:
        raise InputError(f'a scale is its lowest and its highest rating, such as 1-5, not "{scale}"')
    return float(low), float(high)


def read_annotations(
    path: File, scale: Scale, exclude: Collection[str], lang: str | None, dialect: Dialect | None
) -> tuple[Dataset, list[Item]]:
    """The items in the order of the file, and the same as a data set in which each row has all its item's votes."""
    sheet = read_sheet(path, _RAW, dialect)
    if sheet.unread:
        raise InputError(unread_columns(sheet)[0])
    _leave_out(sheet, exclude)
    dataset = as_dataset(sheet, lang)
    skipped = list(dataset.skipped)
    ids = [row.id for row in dataset.rows if row.id]
    # An id that no two rows share numbers the rows, and not the items.
    names_items = len(set(ids)) < len(ids)
    items: dict[tuple[object, ...], Item] = {}
    names: dict[str, str] = {}
    for row in dataset.rows:
        rating = _rating(row, scale, sheet.name)
        if not (name := row.source.text("annotator")):
            skipped.append(Skipped(line=row.line, reason="the annotator is not named"))
            continue
        first = row if names_items else replace(row, id=None)
        item = items.setdefault((first.id, row.lang, fold(row.sentence), fold(row.word), row.start), Item(first, {}))
        if problem := _add(item, names.setdefault(fold(name), name), row, rating):
            skipped.append(Skipped(line=row.line, reason=problem))
    if not any(item.votes() or item.ratings() for item in items.values()):
        raise InputError(f'{sheet.name}: no row has an annotator with a "rating" or a "substitute_1"')
    rows = [replace(item.row, candidates=item.votes()) for item in items.values()]
    skipped.sort(key=lambda one: one.line)
    warnings = [*dataset.warnings, *_shared_ids(rows, sheet.name)]
    return replace(dataset, rows=rows, skipped=skipped, warnings=warnings), list(items.values())


def _shared_ids(rows: list[Row], file: str) -> Iterator[str]:
    """An annotator who edits the sentence by mistake would split an item's votes in two."""
    first: dict[tuple[str | None, ...], int] = {}
    for row in rows:
        line = first.setdefault((row.id, row.lang, row.source.cell("batch")), row.line)
        if row.id and line != row.line:
            yield f'{file}:{row.line}: "{row.id}" has another sentence or target on line {line}; read as two items'


def _leave_out(sheet: Sheet, exclude: Collection[str]) -> None:
    known = sorted({fold(row.text("annotator")) for row in sheet.rows})
    for name in exclude:
        if fold(name) not in known:
            raise InputError(f'{sheet.name}: there is no annotator "{name}" to exclude{suggestion(fold(name), known)}')
    unwanted = set(map(fold, exclude))
    if unwanted and unwanted.issuperset(known):
        raise InputError(f"{sheet.name}: every annotator is excluded")
    sheet.rows = [row for row in sheet.rows if fold(row.text("annotator")) not in unwanted]


def _rating(row: Row, scale: Scale, file: str) -> float | None:
    """A rating off the scale stops the run: the scale is likely wrong, and with it every complexity."""
    cell = row.source.cell("rating")
    if not any(map(str.isalnum, cell)) or cell == "nan":
        return None
    found = _LABELLED.fullmatch(cell)
    rating = number(found[1] if found else cell)
    if rating is None or not scale[0] <= rating <= scale[1]:
        raise InputError(
            f'{file}:{row.line}: the rating "{cell[:40]}" is not a number from {scale[0]:g} to {scale[1]:g}; '
            "correct it, or name the scale with --scale"
        )
    return rating


def _add(item: Item, name: str, row: Row, rating: float | None) -> str | None:
    """An annotator may have several rows for an item, as when ratings and substitutes were asked for apart."""
    annotation = item.annotations.setdefault(name, Annotation(row.source.cell("batch")))
    if rating is not None:
        if annotation.rating not in (None, rating):
            return f"{name} has already rated this item {annotation.rating:g}, and here rates it {rating:g}"
        annotation.rating, annotation.batch = rating, row.source.cell("batch")
    for text in row.candidates:
        if any(map(str.isalnum, text)):  # a dash or a question mark says that there is no answer
            annotation.substitutes.setdefault(text, row.line)
    return None
