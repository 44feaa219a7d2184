"""What one cell holds: a number, or a list of texts."""

import re
from collections.abc import Container
from math import isfinite
from unicodedata import normalize

from safelex.tables.columns import vocabulary

# A comma inside brackets or a number parts nothing: "pagar (una multa, un impuesto)", "1,5 litros".
_PLAIN_ITEM = re.compile(r"(?:\([^()]*+\)|(?<=\d),(?=\d)|[^,;|\r\n])++")
_QUOTED = r"""'(?:[^'\\]|\\.)*+'|"(?:[^"\\]|\\.)*+\""""
_QUOTED_ITEM = re.compile(_QUOTED)
# As Python, NumPy, JSON and R print a list: ['a', 'b'], ['a' 'b'], ["a", null], c("a", "b").
_PRINTED_LIST = re.compile(rf"(?:\[|\{{|c?\()(?:{_QUOTED}|nan|NaN|None|null|NA|[\s,])*+[\]}})]")
_ESCAPE = re.compile(r"\\(?:u([0-9a-fA-F]{4})|x([0-9a-fA-F]{2})|(.))")


def tidy(cell: str) -> str:
    """A cell without the spaces around it, and with its accents composed."""
    return normalize("NFC", cell.strip())


def is_missing(text: str, lang: str | None = None) -> bool:
    """Whether a tidy text is empty, or a program's way to say so. With no language, a possible word is a word."""
    known = vocabulary()
    return not text or text in known.missing or (lang is not None and known.missing_unless.get(text, lang) != lang)


def number(cell: str) -> float | None:
    """A cell as a finite number, with a decimal point or comma."""
    try:
        value = float(normalize("NFKC", cell).replace(",", "."))
    except ValueError:
        return None
    return value if isfinite(value) else None


def is_printed_list(cell: str) -> bool:
    """Whether a program printed a list into the cell."""
    return _PRINTED_LIST.fullmatch(cell) is not None


def items(cell: str) -> list[str]:
    """The texts in a tidy cell: several if it is a list, else itself."""
    return [cell] if cell.isalpha() else [text for text, _, _ in _placed_items(cell)]


def without(cell: str, unwanted: Container[str]) -> str:
    """A tidy cell with some of its items taken out, written as before. It is empty if none is left."""
    placed = _placed_items(cell)
    kept = [cell[start:end] for text, start, end in placed if text not in unwanted]
    if len(kept) == len(placed):
        return cell
    if not kept:
        return ""
    joint = " " if is_printed_list(cell) and "," not in _QUOTED_ITEM.sub("", cell) else ", "
    between = joint if is_printed_list(cell) else cell[placed[0][2] : placed[1][1]]
    return cell[: placed[0][1]] + between.join(kept) + cell[placed[-1][2] :]


def _placed_items(cell: str) -> list[tuple[str, int, int]]:
    if is_printed_list(cell):
        return [(tidy(_ESCAPE.sub(_unescaped, item[0][1:-1])), *item.span()) for item in _QUOTED_ITEM.finditer(cell)]
    bracket = cell.startswith("[") and cell.endswith("]") and "," in cell
    return [
        (text, start := item.start() + item[0].index(text), start + len(text))
        for item in _PLAIN_ITEM.finditer(cell, bracket, len(cell) - bracket)
        if (text := item[0].strip())
    ]


def _unescaped(escape: re.Match[str]) -> str:
    code = int(escape[1] or escape[2] or "0", 16)
    return escape[3] or ("\ufffd" if 0xD800 <= code <= 0xDFFF else chr(code))
