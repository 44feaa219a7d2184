"""The words around a target, labelled for the mention rules, without a parse."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from safelex.passage import Target
from safelex.syntax.cues import Cues
from safelex.syntax.patterns import Labels
from safelex.text.normal import TAG

_REACH = 110
_TERM_WORDS = 3
_PHRASE_WORDS = 9
# Stands for the target while the text is cut up. It is a letter, so that l'_ elides and '_' is quoted.
_HOLE = "\u01c2"
_QUOTATION = r"""«[^«»]{1,80}» | “[^“”]{1,80}” | ''[^'\s].{0,80}?'' | \*{1,2}\w[^*]{0,80}\*{1,2} | `[^`]{1,80}`
    | (?<!\w)"[^"\s,.][^"]{0,80}"(?!\w) | (?<!\w)'\w(?:[^']|'(?=\w)){0,80}'(?!\w)"""
# Apostrophes and hyphens inside a word only divide it: s'anomena, dir-ne.
_TOKEN = re.compile(rf"""{_QUOTATION} | [^\W_]+(?:·\w+)* | [.,;:!?¿¡()«»“”"\n–—=/•] | (?<!\w)-""", re.VERBOSE)
_QUOTES = "«»“”\"'*`"
# Italics and code in HTML or Markdown, which are read as *italics* and `code`.
_ITALICS = re.compile(r"</?(?:i|em|cite|dfn|q|var)(?: [^<>]*)?>|(?<!\w)_(?=[^\W_])|(?<=[^\W_])_(?!\w)")
_CODE = re.compile(r"</?(?:code|kbd|samp|tt)(?: [^<>]*)?>")
# A hashtag, a user name and a file name are code too.
_EXTENSION = re.compile(r"\.(?:txt|pdf|docx?|xlsx?|csv|jpg|png|html?|com|org|net)\b")
_BEFORE_CAPITAL = frozenset('.:;!?¿¡«“"\n–—-•)') | {"START"}


class View(NamedTuple):
    """Tokens, and which of them is the target or the quotation that holds it."""

    tokens: list[Labels]
    at: int
    quoted: bool


def views(target: Target, cues: Cues) -> Iterator[View]:
    """The target's surroundings. A short quotation is read twice: as one term, and word by word."""
    text = target.passage.text
    start, end = max(target.start - _REACH, 0), target.end + _REACH
    before, after = text[start : target.start].replace(_HOLE, " "), text[target.end : end].replace(_HOLE, " ")
    window = before + _HOLE + after
    if "<" in window or "_" in window:
        window = TAG.sub(" ", _CODE.sub("`", _ITALICS.sub("*", window)))
    if _in_backticks(target):
        window = before[:-1] + f"`{_HOLE}`" + after[1:]
    elif before.endswith(("#", "@")) or _EXTENSION.match(after):
        window = f"{before}`{_HOLE}`{after}"
    pieces = _TOKEN.findall(window)
    at = next(i for i, piece in enumerate(pieces) if _HOLE in piece)
    # The window may have cut its outermost words in two.
    left = (pieces[:at][1:] if start else ["START", *pieces[:at]]) or ["…"]
    right = pieces[at + 1 : -1] if end < len(text) else [*pieces[at + 1 :], "END"]
    while pieces[at][0] in _QUOTES:
        marks = _typography(pieces[at])
        pieces = _TOKEN.findall(pieces[at].strip(_QUOTES))
        at = next(i for i, piece in enumerate(pieces) if _HOLE in piece)
        if len(pieces) <= _PHRASE_WORDS:
            term = len(pieces) <= _TERM_WORDS and all(piece[0].isalpha() for piece in pieces)
            capital = pieces[0].replace(_HOLE, target.text)[0].isupper()
            labels = (target.text.lower(), "QUOTE", "ALONE", *["QUOTED"] * term, *marks, *["QUOTE-CAPITAL"] * capital)
            yield View([*_label(left, cues), labels, *_label(['"', *right], cues)[1:]], len(left), quoted=True)
        if len(pieces) == 1:
            return
        left, right = [*left, "«", *pieces[:at]], [*pieces[at + 1 :], "»", *right]
    tokens = _label([*left, pieces[at].replace(_HOLE, target.text), *right], cues)
    at = len(left)
    if "CONTENT" in tokens[at] or "CAPITAL" in tokens[at]:
        if not cues.openers.isdisjoint(tokens[at - 1]):
            tokens[at] += ("ALONE",)
        yield View(_without_capitals(tokens) if _is_headline(tokens) else tokens, at, quoted=False)


def _in_backticks(target: Target) -> bool:
    """Backticks are often typed for apostrophes, so only the text as it came shows them."""
    source = target.passage.source
    start, end = source.to_original(target.start, target.end)
    return source.original[max(start - 1, 0) : start] == "`" == source.original[end : end + 1]


def _typography(quotation: str) -> list[str]:
    """Code, and the marks with which writers cite a word. Bold only stresses, and double quotes mostly report."""
    if quotation[0] == "`":
        return ["QUOTED-CODE"]
    if quotation[0] not in "*'" or quotation[1] == quotation[0]:
        return []
    return ["QUOTE-CITED"] if " " in quotation else ["QUOTE-CITED", "QUOTED-CITED"]


def _label(pieces: list[str], cues: Cues) -> list[Labels]:
    grammar = cues.grammar
    return [
        _labels(piece, previous in _BEFORE_CAPITAL, grammar)
        for previous, piece in zip(["START", *pieces], pieces, strict=False)
    ]


@lru_cache(maxsize=20_000)
def _labels(piece: str, initial: bool, grammar: frozenset[str]) -> Labels:
    if piece in ("START", "END"):
        return (piece,)
    if not piece[:1].isalpha():
        kind = "NUMBER" if piece[:1].isdigit() else "QUOTATION" if len(piece) > 1 else "SIGN"
        return ("." if piece == "\n" else piece, kind)
    lower = piece.lower()
    labels = (lower,) if lower in grammar else (lower, "CONTENT")
    if not piece[0].isupper():
        return labels if lower in grammar else (*labels, "LOWER")
    if initial:
        return (*labels, "INITIAL")
    return (*labels, "UPPER") if piece.isupper() and len(piece) > 1 else (*labels, "CAPITAL", piece)


def _is_headline(tokens: list[Labels]) -> bool:
    """Capitals say nothing where every word has one: El Gobierno Prorroga las Ayudas."""
    if any("LOWER" in token for token in tokens):
        return False
    # A short sentence may hold little but a name: Trabaja en Médicos Sin Fronteras.
    return tokens[-2][0] != "." or sum("CAPITAL" in token for token in tokens) > _TERM_WORDS


def _without_capitals(tokens: list[Labels]) -> list[Labels]:
    return [
        tuple(label for label in token if label not in ("CAPITAL", token[0].capitalize())) or token for token in tokens
    ]
