"""The columns of a gold set or a predictions file, and how to find them where there is no header."""

from collections import Counter
from collections.abc import Sequence

from safelex.errors import InputError
from safelex.languages import get_language
from safelex.tables import Columns, Layout
from safelex.tables.cells import is_missing, number
from safelex.text.normal import fold

# An id and a language may stand before the sentence, and in raw annotations a batch and an annotator too.
_LEADING = 2
_MOST_LEADING = 5


def sentence_column(cells: Sequence[str], leading: int = _LEADING) -> int | None:
    """Where a row has its sentence: the first of its opening cells that contains the next one."""
    for column in range(min(leading + 1, len(cells) - 1)):
        if " " in cells[column] and (target := fold(cells[column + 1])) and target in fold(cells[column]):
            return column
    return None


def is_row(cells: Sequence[str]) -> bool:
    """Whether a sentence stands beside its target. In the header `target word, target` none does."""
    opening = cells[: _MOST_LEADING + 2]
    for order in (opening, opening[::-1]):
        at = sentence_column(order, _MOST_LEADING)
        if at is not None and (len(order[at].split()) > 2 or order[at].rstrip()[-1] in ".!?"):
            return True
    return False


def _guess(rows: Sequence[Sequence[str]]) -> Columns:
    """`[id] [language] sentence target [complexity] substitute…`."""
    votes = Counter(column for cells in rows if (column := sentence_column(cells)) is not None)
    at = votes.most_common(1)[0][0] if votes else 0
    full = [cells for cells in rows if len(cells) > at + 1]
    after = [cells[at + 2] for cells in full if len(cells) > at + 2 and not is_missing(cells[at + 2].strip())]
    rated = 2 * sum(number(cell) is not None for cell in after) >= len(after) > 0
    lang = next((column for column in range(at) if any(_is_language(cells[column]) for cells in full)), None)
    if lang is None and at == _LEADING:
        lang = 1
    places = {
        "sentence": at,
        "target": at + 1,
        "id": next((column for column in range(at) if column != lang), None),
        "lang": lang,
        "complexity": at + 2 if rated else None,
    }
    return Columns({role: column for role, column in places.items() if column is not None}, rest=at + 2 + rated)


def _is_language(cell: str) -> bool:
    # An id such as es_12 would pass for a language tag.
    try:
        return bool(get_language(cell)) and not any(map(str.isdigit, cell))
    except InputError:
        return False


GOLD_SET = Layout(("sentence", "target"), ("id", "lang", "complexity", "start"), "substitute", is_row, _guess)
