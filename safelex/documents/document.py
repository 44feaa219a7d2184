"""A document as its reader gets it: blocks of text in reading order, whatever kind of file they came from."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal
from urllib.parse import unquote

from safelex.documents.omissions import Omissions

BlockKind = Literal["heading", "paragraph", "item", "row", "picture", "note", "margin"]

BULLET = "- "
SUPERSCRIPT = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")

_SCHEME = re.compile("^(?:mailto|tel):", re.IGNORECASE)
_ADDRESS_NOISE = re.compile(r"https?://|www\.|/$|\s")
_BLANK_LINES = re.compile(r"(\n\s*\n)")
_SHORTEST_PHONE = 6


@dataclass(frozen=True, slots=True)
class TextPiece:
    """A stretch of a block's text with one look.

    `role` tells the writer's own words from what we add: a list's marker, the border between two cells, a link's
    target. `node` is the element of a Word file that holds the text or, if no comment may go there, one near it.
    """

    text: str
    role: Literal["text", "marker", "border", "target"] = "text"
    bold: bool = False
    italic: bool = False
    link: str | None = None
    node: Any = None
    verbatim: bool = False


@dataclass(slots=True)
class Block:
    """A paragraph, or anything else that stands on lines of its own. `level` is a heading's rank or an item's depth."""

    kind: BlockKind
    pieces: list[TextPiece]
    level: int = 1

    @property
    def text(self) -> str:
        return "".join(piece.text for piece in self.pieces)

    @property
    def is_blank(self) -> bool:
        return not any(piece.text.strip() for piece in self.pieces if piece.role != "marker")


@dataclass(frozen=True)
class FormattedDocument:
    """The text that is compared, where each block starts in it, and what the file holds that was not read.

    `word_file` is the content of the Word file that it was read from, if it was.
    """

    name: str
    text: str
    blocks: Sequence[Block]
    starts: Sequence[int]
    omissions: Omissions = field(default_factory=Omissions)
    word_file: bytes | None = None

    @classmethod
    def from_blocks(
        cls, name: str, blocks: Iterable[Block], omissions: Omissions, word_file: bytes | None = None
    ) -> "FormattedDocument":
        """Blocks with an empty line between them, but for the items of one list."""
        kept = [block for block in blocks if not block.is_blank]
        parts, starts, length = [], [], 0
        for index, block in enumerate(kept):
            gap = "" if not index else "\n" if block.kind == kept[index - 1].kind == "item" else "\n\n"
            parts.append(gap + block.text)
            starts.append(length + len(gap))
            length += len(parts[-1])
        return cls(name, "".join(parts), kept, starts, omissions, word_file)

    @classmethod
    def from_text(cls, name: str, text: str) -> "FormattedDocument":
        """Plain text, kept as it is. Empty lines part its paragraphs."""
        blocks, starts, at = [], [], 0
        for part in _BLANK_LINES.split(text):
            if part.strip():
                blocks.append(Block("paragraph", [TextPiece(part.strip("\n"))]))
                starts.append(at + len(part) - len(part.lstrip("\n")))
            at += len(part)
        return cls(name, text, blocks, starts)

    def block_at(self, offset: int) -> int:
        """The index of the block that holds a character, or else of the one before it."""
        return max(bisect_right(self.starts, offset) - 1, 0)

    def placed_pieces(self) -> Iterator[tuple[int, TextPiece]]:
        """Every piece, with its offset in the text."""
        for at, block in zip(self.starts, self.blocks, strict=True):
            for piece in block.pieces:
                yield at, piece
                at += len(piece.text)


def table_row(cells: Sequence[Sequence[Block]]) -> list[Block]:
    """A row of short cells as one line, so that a figure stays with its label. A table that only lays out
    paragraphs, lists or pictures gives those, cell by cell.
    """
    filled = [[block for block in cell if not block.is_blank] for cell in cells]
    lines = [[block for block in cell if block.kind not in ("note", "picture")] for cell in filled]
    laid_out = any(len(cell) > 1 or (cell and cell[0].kind != "paragraph") for cell in lines)
    if laid_out or sum(map(bool, lines)) < 2:
        return [block for cell in filled for block in cell]
    pieces = [piece for cell in lines for piece in (TextPiece(" | ", "border"), *(cell[0].pieces if cell else ()))]
    asides = [block for cell in filled for block in cell if block.kind in ("note", "picture")]
    return [Block("row", pieces[1:]), *asides]


def link_target(address: str, label: str, node: Any = None) -> list[TextPiece]:
    """Where a link leads, to follow its label: nothing if the label says it, or if it stays within the document."""
    target = unquote(_SCHEME.sub("", address.strip()))
    if address.lower().startswith("mailto:"):
        target = target.partition("?")[0]
    if not target or target.lower().startswith(("#", "javascript:", "data:")):
        return []
    digits = re.sub(r"\D", "", label)
    is_phone = address.lower().startswith("tel:") and len(digits) >= _SHORTEST_PHONE
    if is_phone and re.sub(r"\D", "", target).endswith(digits):
        return []
    if _ADDRESS_NOISE.sub("", target.lower()) == _ADDRESS_NOISE.sub("", label.strip().lower()):
        return []
    return [TextPiece(f" ({target})", "target", node=node)]
