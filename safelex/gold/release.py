"""The gold file, in the MultiLS format: tab-separated with no quoting, and one cell for each vote."""

from collections import Counter
from collections.abc import Sequence
from statistics import fmean

from safelex.audit.judging import Judged
from safelex.gold.annotations import Item, Scale

# A spreadsheet would run an answer that begins with one of these, and annotators may be strangers.
_FORMULA_SIGNS = "=+-@＝＋－＠ "


def kept_votes(item: Item, judged: Judged) -> list[str]:
    """An item's votes without the blocked ones, the most voted first. A copy of the target stays, as in MultiLS."""
    blocked = judged.blocked()
    votes = Counter(_flat(text).lstrip(_FORMULA_SIGNS) for text in item.votes() if text not in blocked)
    return [text for text, count in votes.most_common() for _ in range(count)]


def gold_file(kept: Sequence[tuple[Item, list[str]]], scale: Scale) -> bytes:
    """`complexity` is left out where nobody rated, and `start` where the annotations have none."""
    fields = [_fields(item, number, scale) for number, (item, _) in enumerate(kept, 1)]
    names = [name for name in fields[0] if any(row[name] for row in fields)]
    widest = max(len(votes) for _, votes in kept)
    header = [*names, *(f"substitution_{number}" for number in range(1, widest + 1))]
    rows = ([*(_flat(row[name]) for name in names), *votes] for row, (_, votes) in zip(fields, kept, strict=True))
    return "".join("\t".join(cells) + "\n" for cells in (header, *rows)).encode()


def _fields(item: Item, number: int, scale: Scale) -> dict[str, str]:
    row, ratings, (low, high) = item.row, item.ratings(), scale
    return {
        "id": row.id or f"{row.lang}_{number}",
        "language": row.lang,
        "context": row.sentence,
        "target": row.target,
        "start": str(row.start) if row.source.cell("start") else "",
        "complexity": str(round((fmean(ratings.values()) - low) / (high - low), 6)) if ratings else "",
    }


def _flat(cell: str) -> str:
    """Each tab or line break becomes a space, so that offsets hold."""
    return "".join(" " if letter.isspace() else letter for letter in cell)
