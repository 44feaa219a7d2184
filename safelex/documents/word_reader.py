"""Reading a Word file as it will be once its tracked changes are accepted.

python-docx opens the file. Its own `text` leaves out tracked insertions, text boxes, content controls and footnotes,
and a comment needs the very element that a word came from, so the tree is walked here.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Any

from docx.document import Document as WordDocument
from docx.opc.constants import RELATIONSHIP_TYPE
from docx.oxml.ns import qn
from lxml.etree import XMLSyntaxError

from safelex.documents.document import (
    SUPERSCRIPT,
    Block,
    BlockKind,
    FormattedDocument,
    TextPiece,
    link_target,
    table_row,
)
from safelex.documents.limits import DocumentLimits, check_depth
from safelex.documents.omissions import Omission, Omissions
from safelex.documents.word_package import WordStyles, is_on, not_word, open_word, related, setting
from safelex.errors import InputError

_CHARACTERS = {"tab": " ", "ptab": " ", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
_NOTES = {"footnoteReference": RELATIONSHIP_TYPE.FOOTNOTES, "endnoteReference": RELATIONSHIP_TYPE.ENDNOTES}
# `Fallback` repeats, for older versions of Word, what `Choice` holds.
_WRAPPERS = {"ins", "moveTo", "sdt", "sdtContent", "smartTag", "customXml", "dir", "bdo", "AlternateContent", "Choice"}
_OMITTED: dict[str, Omission] = {
    **dict.fromkeys(("del", "moveFrom"), "deleted"),
    **dict.fromkeys(("altChunk", "oMath", "oMathPara", "object", "ruby", "subDoc", "sym"), "object"),
    "commentReference": "comment",
}
_HYPERLINK_FIELD = re.compile(r'\s*HYPERLINK\s+"?([^"\s\\]+)')
_PAGE_FIELD = re.compile(r"\s*(?:PAGE|NUMPAGES|SECTIONPAGES|PAGEREF)\b")


def read_word(name: str, data: bytes, limits: DocumentLimits) -> FormattedDocument:
    """The body, each note and text box after its paragraph, and then the headers and footers."""
    try:
        return WordReader(open_word(data, limits), limits).read(name, data)
    except InputError:
        raise
    except (KeyError, ValueError, RecursionError, XMLSyntaxError):
        raise not_word() from None


@dataclass
class _WordParagraph:
    """A paragraph that is being read. Each open field has its instruction, and the place where its result starts."""

    element: Any
    part: Any
    pieces: list[TextPiece] = field(default_factory=list)
    asides: list[Block] = field(default_factory=list)
    fields: list[tuple[list[str], int]] = field(default_factory=list)


class WordReader:
    """Reads one open document. The pieces point into its tree."""

    def __init__(self, document: WordDocument, limits: DocumentLimits) -> None:
        self._document = document
        self._limits = limits
        self._length = 0
        self._styles = WordStyles(document)
        self._omissions = Omissions()
        self._unread_notes = {
            (reference, note.get(qn("w:id"))): (note, part)
            for reference, relationship in _NOTES.items()
            for part, root in related(document, relationship)
            for note in root
        }

    def read(self, name: str, data: bytes) -> FormattedDocument:
        body = self._blocks(self._document.element.find(qn("w:body")), self._document.part, 0)
        margins = {
            block.text: block
            for relationship in (RELATIONSHIP_TYPE.HEADER, RELATIONSHIP_TYPE.FOOTER)
            for part, root in related(self._document, relationship)
            for block in _anchored(self._blocks(root, part, 0), None, "margin")
            if any(map(str.isalnum, block.text))
        }
        return FormattedDocument.from_blocks(name, [*body, *margins.values()], self._omissions, data)

    def _children(self, element: Any) -> Iterator[tuple[str, Any]]:
        """The children that a reader sees, with their local names, looking through mere wrappers."""
        for child in () if element is None else element.iterchildren("{*}*"):
            tag = child.tag.rpartition("}")[2]
            if tag in _OMITTED:
                self._omissions[_OMITTED[tag]] += 1
            elif tag == "sdt" and is_on(setting(child, "sdtPr", "showingPlcHdr")):
                continue  # "Click here to enter text", which is not printed
            elif tag in _WRAPPERS:
                yield from self._children(child)
            else:
                yield tag, child

    def _blocks(self, container: Any, part: Any, depth: int) -> list[Block]:
        check_depth(depth)
        blocks: list[Block] = []
        carried: list[TextPiece] = []
        for tag, child in self._children(container):
            if tag == "p" and self._styles.name(child).startswith("toc "):
                self._omissions["navigation"] += 1
            elif tag == "p":
                paragraph = _WordParagraph(child, part, carried)
                self._read_inline(child, paragraph, depth)
                # Deleting a paragraph's mark joins it to the next.
                joined = any(setting(child, "pPr", "rPr", change) for change in ("del", "moveFrom"))
                carried = paragraph.pieces if joined else []
                blocks += paragraph.asides if joined else [self._block(paragraph), *paragraph.asides]
            elif tag == "tbl":
                blocks += self._table(child, part, depth + 1)
        return [*blocks, Block("paragraph", carried)]

    def _block(self, paragraph: _WordParagraph) -> Block:
        pieces = paragraph.pieces
        while pieces and not pieces[0].text.strip():
            del pieces[0]
        while pieces and not pieces[-1].text.strip():
            del pieces[-1]
        if level := self._styles.heading_level(paragraph.element):
            return Block("heading", pieces, level)
        if item := self._styles.marker(paragraph.element):
            return Block("item", [TextPiece(item[0], "marker"), *pieces], item[1])
        return Block("paragraph", pieces)

    def _table(self, table: Any, part: Any, depth: int) -> Iterator[Block]:
        for row in (row for tag, row in self._children(table) if tag == "tr"):
            if setting(row, "trPr", "del"):
                self._omissions["deleted"] += 1
                continue
            yield from table_row([self._blocks(cell, part, depth) for tag, cell in self._children(row) if tag == "tc"])

    def _read_inline(self, element: Any, paragraph: _WordParagraph, depth: int) -> None:
        for tag, child in self._children(element):
            start = len(paragraph.pieces)
            if tag == "r":
                self._read_run(child, paragraph, depth)
            elif tag == "fldSimple":
                self._read_inline(child, paragraph, depth)
                _close_field(paragraph.pieces, child.get(qn("w:instr"), ""), start)
            elif tag == "hyperlink":
                self._read_inline(child, paragraph, depth)
                if link := paragraph.part.rels.get(child.get(qn("r:id"))):
                    self._count(link.target_ref)
                    fragment = child.get(qn("w:anchor"))
                    _close_link(paragraph.pieces, link.target_ref + (f"#{fragment}" if fragment else ""), start)

    def _read_run(self, run: Any, paragraph: _WordParagraph, depth: int) -> None:
        omission = self._omission(run, paragraph.element)
        for tag, child in self._children(run):
            if tag in ("fldChar", "instrText"):
                _follow_field(paragraph, child)
            elif omission and tag != "rPr":
                self._omissions[omission] += 1
            elif tag == "t" and child.text:
                self._count(child.text)
                raised = setting(run, "rPr", "vertAlign") == "superscript"
                text = child.text.translate(SUPERSCRIPT) if raised else child.text
                bold, italic = is_on(setting(run, "rPr", "b")), is_on(setting(run, "rPr", "i"))
                paragraph.pieces.append(TextPiece(text, bold=bold, italic=italic, node=child, verbatim=True))
            elif tag in _CHARACTERS:
                paragraph.pieces.append(TextPiece(_CHARACTERS[tag], node=child))
            elif tag in _NOTES and (note := self._unread_notes.pop((tag, child.get(qn("w:id"))), None)):
                paragraph.asides += _anchored(self._blocks(*note, depth + 1), child, "note")
            elif tag in ("drawing", "pict"):
                paragraph.asides += self._drawing(child, paragraph.part, depth + 1)

    def _count(self, text: str) -> None:
        """Refuse a text that is too long as soon as that is known."""
        self._length += len(text)
        self._limits.check_text(self._length)

    def _omission(self, run: Any, paragraph: Any) -> Omission | None:
        if self._styles.run_is(run, paragraph, "vanish"):
            return "hidden"
        return "deleted" if any(self._styles.run_is(run, paragraph, name) for name in ("strike", "dstrike")) else None

    def _drawing(self, drawing: Any, part: Any, depth: int) -> list[Block]:
        """A drawing's alt text, and the text in its boxes."""
        boxes = [box for box in drawing.iter(qn("w:txbxContent")) if _enclosing_drawing(box) is drawing]
        blocks = [block for box in boxes for block in self._blocks(box, part, depth)]
        described = (shape.get("descr") or shape.get("alt") for shape in drawing.iter("{*}docPr", "{*}shape"))
        description = " ".join((next(described, None) or "").split())
        if next(drawing.iter("{*}chart", "{*}relIds", "{*}textpath"), None) is not None:
            self._omissions["object"] += 1
        elif not description and next(drawing.iter("{*}blip", "{*}imagedata"), None) is not None:
            self._omissions["picture"] += 1
        return _anchored([Block("picture", [TextPiece(description)]), *blocks], drawing)


def _enclosing_drawing(box: Any) -> Any:
    return next(box.iterancestors(qn("w:drawing"), qn("w:pict")))


def _anchored(blocks: list[Block], node: Any, kind: BlockKind | None = None) -> list[Block]:
    """Blocks from a place where Word allows no comment, tied instead to what stands for them in the body."""
    return [
        Block(kind or block.kind, [replace(piece, node=node, verbatim=False) for piece in block.pieces], block.level)
        for block in blocks
    ]


def _follow_field(paragraph: _WordParagraph, element: Any) -> None:
    step = element.get(qn("w:fldCharType"))
    if step == "begin":
        paragraph.fields.append(([], len(paragraph.pieces)))
        check_depth(len(paragraph.fields))
    elif paragraph.fields and step is None:
        paragraph.fields[-1][0].append(element.text or "")
    elif paragraph.fields and step == "end":
        instruction, start = paragraph.fields.pop()
        _close_field(paragraph.pieces, "".join(instruction), start)


def _close_field(pieces: list[TextPiece], instruction: str, start: int) -> None:
    if link := _HYPERLINK_FIELD.match(instruction):
        _close_link(pieces, link[1], start)
    elif _PAGE_FIELD.match(instruction):
        # A page number changes with the layout, and is no fact of the text.
        del pieces[start:]


def _close_link(pieces: list[TextPiece], address: str, start: int) -> None:
    if label := pieces[start:]:
        pieces += link_target(address, "".join(piece.text for piece in label), label[-1].node)
