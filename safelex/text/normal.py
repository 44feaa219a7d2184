"""One spelling for text that can be typed in several ways, and the way back to the text as it came."""

import re
import unicodedata
from bisect import bisect_left
from typing import NamedTuple

TAG = re.compile(r"</?[a-z]\w{0,9}(?: [^<>]{0,200})?>")
"""Inline markup, such as `<b>`, which stands between words without parting them."""

_INVISIBLE = "\u00ad\u034f\u180e\u200b-\u200f\u202a-\u202e\u2060-\u2064\u2066-\u2069\ufeff"
APOSTROPHES = "’‘ʼ´`′"
_SPACES = "\u00a0\u2002\u2003\u2007\u2008\u2009\u200a\u202f\u3000\t"
_LOOKALIKES = re.compile(f"[{APOSTROPHES}{_SPACES}\u2010\u2011]")
_PLAIN = dict.fromkeys(APOSTROPHES, "'") | dict.fromkeys(_SPACES, " ") | dict.fromkeys("\u2010\u2011", "-")
# These change the length: what cannot be seen, decomposed accents, ŀ, ligatures and full-width letters.
_ACCENTS, _COMPOSITES = "\u0300-\u036f", "ŀĿ\ufb00-\ufb06\uff21-\uff3a\uff41-\uff5a"
_RESIZED = re.compile(f"[{_INVISIBLE}]+|[^\\W\\d_][{_ACCENTS}]{{1,4}}|[{_COMPOSITES}]")
# One class of characters is far quicker to search for.
_RESIZING = re.compile(f"[{_INVISIBLE}{_ACCENTS}{_COMPOSITES}]")
_INVISIBLES = re.compile(f"[{_INVISIBLE}]")
# l·l is also typed l.l and l•l. It only stands between vowels.
_GEMINATE = re.compile(r"[.•∙‧⋅・](?<=[aeiouàèéíïòóúü]l.)(?=l[aeiouàèéíïòóúü])", re.IGNORECASE)
_WORD = re.compile(r"[^\W\d_]+(?:·[^\W\d_]+)*")
# ñ is a letter of its own, so it is not in this table.
_UNACCENTED = str.maketrans("àáâäèéêëìíîïòóôöùúûüç", "aaaaeeeeiiiioooouuuuc", "·")


class Word(NamedTuple):
    """A run of letters, in lower case, and where it stands."""

    text: str
    start: int
    end: int


class CleanText:
    """A text in its normal spelling, with capitals kept, whose offsets map to and from the original."""

    __slots__ = ("_ends", "_starts", "original", "text")

    def __init__(self, original: str) -> None:
        self.original = original
        self._starts: list[int] | None = None
        self._ends: list[int] = []
        text = _LOOKALIKES.sub(lambda found: _PLAIN[found[0]], original)
        if _RESIZING.search(text):
            text = self._resize(text)
        self.text = _GEMINATE.sub("·", text)

    def _resize(self, text: str) -> str:
        pieces: list[str] = []
        self._starts = []
        done = 0
        for found in _RESIZED.finditer(text):
            piece = "" if _INVISIBLES.match(found[0]) else unicodedata.normalize("NFKC", found[0])
            pieces += text[done : found.start()], piece
            self._starts += [*range(done, found.start()), *[found.start()] * len(piece)]
            self._ends += [*range(done + 1, found.start() + 1), *[found.end()] * len(piece)]
            done = found.end()
        self._starts += range(done, len(text) + 1)
        self._ends += range(done + 1, len(text) + 1)
        return "".join(pieces) + text[done:]

    def to_original(self, start: int, end: int) -> tuple[int, int]:
        """Where a span of the clean text stands in the original."""
        if self._starts is None:
            return start, end
        return self._starts[start], self._ends[end - 1] if end > start else self._starts[start]

    def from_original(self, offset: int) -> int:
        """Where an offset of the original stands in the clean text."""
        return offset if self._starts is None else bisect_left(self._starts, offset)


def clean(text: str) -> str:
    """The normal spelling: composed accents, straight apostrophes, l·l, and nothing invisible."""
    return text if text.isascii() and text.isalpha() else CleanText(text).text


def without_tags(text: str) -> str:
    """With spaces in place of inline markup, so that every offset is kept."""
    return TAG.sub(lambda tag: " " * len(tag[0]), text)


def fold(text: str) -> str:
    """The form under which entries and input are compared: clean, in lower case, with single spaces."""
    return " ".join(clean(text).lower().split())


def lowered(text: str) -> str:
    """In lower case, with every offset kept. İ is the one letter that would grow."""
    return text.replace("İ", "i").lower()


def unaccented(folded: str) -> str:
    """A folded text as it is typed without accents."""
    return folded if folded.isascii() else folded.translate(_UNACCENTED)


def words(text: str) -> list[Word]:
    """The words of a clean text. Apostrophes and hyphens divide them."""
    return [Word(found[0].lower(), *found.span()) for found in _WORD.finditer(text)]


def spellings(text: str) -> list[str]:
    """The words of a folded text, without their places."""
    return _WORD.findall(text)
