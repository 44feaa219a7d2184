"""Typesetting a document that did not come from Word: its headings, lists, tables, emphasis and links."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import UTC, datetime
from itertools import groupby
from typing import Any

import docx
from docx.document import Document as WordDocument
from docx.opc.constants import RELATIONSHIP_TYPE
from docx.oxml.ns import qn
from docx.oxml.parser import OxmlElement
from docx.shared import Mm, Pt, RGBColor
from docx.text.paragraph import Paragraph

from safelex.documents.document import BULLET, Block, FormattedDocument, TextPiece
from safelex.i18n import _

Placed = tuple[int, TextPiece]

_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_SAFE_LINK = re.compile("(?:https?|mailto|tel):", re.IGNORECASE)
_LINK_COLOUR = RGBColor(0x05, 0x63, 0xC1)
_BULLET_STYLES = ("List Bullet", "List Bullet 2", "List Bullet 3")
_INDENT = 18
_MAX_COLUMNS = 63  # Word's own limit
_A4 = Mm(210), Mm(297)
# Word opens a file of an earlier version in "compatibility mode".
_WORD_VERSION = "15"


def xml_safe(text: str) -> str:
    """Text of the same length, with a space for each character that XML forbids."""
    return _NOT_XML.sub(" ", text)


def blank_document() -> WordDocument:
    """python-docx's template, without its American paper, its maker's details and its tiny, pale captions."""
    word = docx.Document()
    word.sections[0].page_width, word.sections[0].page_height = _A4
    details = word.core_properties
    details.author = details.comments = ""
    details.created = details.modified = datetime.now(UTC)
    relations = word.part.package.rels
    for key in [key for key, relation in relations.items() if relation.reltype == RELATIONSHIP_TYPE.THUMBNAIL]:
        del relations[key]
    for setting in word.settings.element.xpath("//w:compatSetting[@w:name='compatibilityMode']"):
        setting.set(qn("w:val"), _WORD_VERSION)
    caption = word.styles["Caption"].font
    caption.size, caption.bold, caption.italic, caption.color.rgb = None, None, True, None
    return word


def write_blocks(word: WordDocument, document: FormattedDocument, lang: str) -> list[Placed]:
    """Append a document's blocks. Returns its pieces at their offsets, each pointing to where it was written."""
    for setting in word.styles.element.iter(qn("w:lang")):
        setting.set(qn("w:val"), lang)
    placed: list[Placed] = []
    for columns, group in groupby(zip(document.starts, document.blocks, strict=True), lambda one: _columns(one[1])):
        if 1 < columns <= _MAX_COLUMNS:
            placed += _write_table(word, list(group), columns)
            continue
        for at, block in group:
            paragraph = _new_paragraph(word, block)
            for piece in block.pieces:
                placed += _write_piece(paragraph, at, piece)
                at += len(piece.text)
    return placed


def _columns(block: Block) -> int:
    return 1 + sum(piece.role == "border" for piece in block.pieces)


def _new_paragraph(word: WordDocument, block: Block) -> Paragraph:
    if block.kind == "heading":
        return word.add_paragraph(style=f"Heading {block.level}")
    if block.kind == "item" and block.pieces[0].text == BULLET:
        return word.add_paragraph(style=_BULLET_STYLES[min(block.level, len(_BULLET_STYLES)) - 1])
    paragraph = word.add_paragraph(style="Caption" if block.kind in ("picture", "note") else None)
    if block.kind == "item":
        # The writer's own numbers are kept as text; Word's would run on from one list to the next.
        paragraph.paragraph_format.left_indent = Pt(_INDENT * block.level)
        paragraph.paragraph_format.first_line_indent = Pt(-_INDENT)
    elif block.kind == "picture":
        paragraph.add_run(f"[{_('Picture')}] ")
    return paragraph


def _write_table(word: WordDocument, rows: Sequence[tuple[int, Block]], columns: int) -> Iterator[Placed]:
    table = word.add_table(0, columns, "Table Grid")
    for at, block in rows:
        cells = iter(table.add_row().cells)
        paragraph = next(cells).paragraphs[0]
        for piece in block.pieces:
            if piece.role == "border":
                paragraph = next(cells).paragraphs[0]
            else:
                yield from _write_piece(paragraph, at, piece)
            at += len(piece.text)
    word.add_paragraph()


def _write_piece(paragraph: Paragraph, at: int, piece: TextPiece) -> Iterator[Placed]:
    if piece.role == "marker" and piece.text == BULLET:
        return
    if piece.role == "marker":
        # A tab sets the item's first line level with the others.
        paragraph.add_run(xml_safe(piece.text.rstrip()) + "\t")
        return
    # The target is in the link itself. A comment on it goes on the link's words.
    if piece.role == "target" and (links := paragraph.hyperlinks) and links[-1]._element.getnext() is None:
        yield at, replace(piece, node=links[-1]._element[-1][-1])
        return
    run = paragraph.add_run()
    run.bold, run.italic = piece.bold or None, piece.italic or None
    element: Any = run.element
    for part in filter(None, re.split("([\n\t])", piece.text)):
        is_text = part not in "\n\t"
        node = element.add_t(xml_safe(part)) if is_text else element.add_br() if part == "\n" else element.add_tab()
        yield at, replace(piece, text=part, node=node, verbatim=is_text)
        at += len(part)
    if piece.link and _SAFE_LINK.match(piece.link):
        run.underline, run.font.color.rgb = True, _LINK_COLOUR
        target = paragraph.part.relate_to(xml_safe(piece.link), RELATIONSHIP_TYPE.HYPERLINK, is_external=True)
        element.addprevious(link := OxmlElement("w:hyperlink", {qn("r:id"): target}))
        link.append(element)
