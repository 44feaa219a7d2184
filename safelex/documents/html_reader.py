"""Reading HTML, and Markdown by way of the HTML that it stands for."""

import re
from dataclasses import replace

from lxml import etree, html
from lxml.html import HtmlElement
from lxml.html.defs import block_tags

from safelex.documents.document import (
    BULLET,
    SUPERSCRIPT,
    Block,
    BlockKind,
    FormattedDocument,
    TextPiece,
    link_target,
    table_row,
)
from safelex.documents.limits import MAX_DEPTH, DocumentLimits, check_depth
from safelex.documents.omissions import Omission, Omissions

_HEADINGS = {f"h{level}": level for level in range(1, 7)}
# lxml knows the blocks of HTML 4, and counts "ins" among them, which editors use inside a sentence.
_BLOCKS = (set(block_tags) - {"ins"}) | {
    *("article", "aside", "details", "dialog", "figcaption", "figure"),
    *("footer", "header", "main", "option", "section", "summary"),
}
# Not "head": where a page leaves its end tag out, lxml puts the sections that follow inside it.
_NOT_SHOWN = {"noscript", "script", "style", "template", "title"}
_OMITTED: dict[str, Omission] = {
    **dict.fromkeys(("del", "s", "strike"), "deleted"),
    **dict.fromkeys(("audio", "canvas", "embed", "iframe", "math", "object", "svg", "video"), "object"),
    "nav": "navigation",
}
_HIDING_STYLE = re.compile(r"display\s*:\s*none|visibility\s*:\s*hidden", re.IGNORECASE)
_LONGEST_NOTE_MARKER = 6
_SPACES = re.compile(r"[ \t\n\f]+")


def read_html(name: str, source: str, limits: DocumentLimits, omissions: Omissions | None = None) -> FormattedDocument:
    """What a browser would show of a page, without its style sheets and scripts."""
    # Without `huge_tree`, lxml silently drops what is nested deeply. It also drops what follows the closing tags.
    parser = html.HTMLParser(encoding="utf-8", huge_tree=True, remove_comments=True, remove_pis=True)
    root = etree.fromstring(re.sub(r"(?i)</(?:body|html)\s*>", "", source).encode(), parser)
    reader = _HtmlReader(root, limits, omissions or Omissions())
    return FormattedDocument.from_blocks(name, [] if root is None else reader.blocks_of(root, 0), reader.omissions)


def read_markdown(name: str, source: str, limits: DocumentLimits) -> FormattedDocument:
    """CommonMark, with GitHub's tables, struck-out text and footnotes."""
    from markdown_it import MarkdownIt
    from mdit_py_plugins.footnote import footnote_plugin
    from mdit_py_plugins.front_matter import front_matter_plugin

    # Markdown is slow to parse, and its signs never outnumber a real document's letters.
    limits.check_text(len(source) // 2)
    # markdown-it silently drops what is nested past its limit, so ours is the lower one.
    parser = MarkdownIt("commonmark", {"maxNesting": MAX_DEPTH + 2}).enable(["table", "strikethrough"])
    parser.use(footnote_plugin).use(front_matter_plugin)
    environment: dict[str, object] = {}
    tokens = parser.parse(source, environment)
    # One long address can be used by any number of short references.
    inline = (child for token in tokens for child in token.children or ())
    limits.check_content(sum(len(str(value)) for child in inline for value in child.attrs.values()), limits.markup)
    omissions = Omissions("metadata" for token in tokens if token.type == "front_matter")
    return read_html(name, parser.renderer.render(tokens, parser.options, environment), limits, omissions)


class _HtmlReader:
    """Walks a tree once. Text gathers in `_line` until a block begins or ends; notes and pictures wait for that too."""

    def __init__(self, root: HtmlElement | None, limits: DocumentLimits, omissions: Omissions) -> None:
        self._limits = limits
        self._length = 0
        self.omissions = omissions
        self._unread_notes = {} if root is None else _footnotes(root)
        self._notes = set(self._unread_notes.values())
        self._blocks: list[Block] = []
        self._line: list[TextPiece] = []
        self._asides: list[Block] = []
        self._kind: tuple[BlockKind, int] = ("paragraph", 1)
        self._counters: list[int | None] = []

    def blocks_of(self, element: HtmlElement, depth: int, look: TextPiece | None = None) -> list[Block]:
        """The blocks inside an element, apart from whatever is being read around it."""
        around = self._blocks, self._line, self._asides, self._kind
        blocks: list[Block] = []
        self._blocks, self._line, self._asides, self._kind = blocks, [], [], ("paragraph", 1)
        self._read_content(element, look or TextPiece(""), depth)
        self._end_block()
        self._blocks, self._line, self._asides, self._kind = around
        return blocks

    def _read_content(self, element: HtmlElement, look: TextPiece, depth: int) -> None:
        check_depth(depth)
        self._write(element.text, look)
        for child in element:
            self._read(child, look, depth + 1)
            self._write(child.tail, look)

    def _read(self, element: HtmlElement, look: TextPiece, depth: int) -> None:
        tag = str(element.tag)
        if tag in _NOT_SHOWN or element in self._notes or _is_backlink(element):
            return
        if omission := _omission(element):
            self.omissions[omission] += 1
        elif tag == "br":
            self._trim()
            self._line.append(TextPiece("\n"))
        elif tag == "img":
            self._read_picture(element)
        elif tag == "a":
            self._read_link(element, look, depth)
        elif tag == "sup" and not len(element):
            self._write((element.text or "").translate(SUPERSCRIPT), look)
        elif tag == "tr" and not element.xpath("text()[normalize-space()]"):
            self._end_block()
            self._blocks += table_row([self._cell(cell, depth + 1) for cell in element])
        elif tag in _BLOCKS:
            self._read_block(element, look, depth)
        else:
            bold, italic = look.bold or tag in ("b", "strong"), look.italic or tag in ("i", "em")
            self._read_content(element, replace(look, bold=bold, italic=italic), depth)

    def _read_block(self, element: HtmlElement, look: TextPiece, depth: int) -> None:
        tag, around = str(element.tag), self._kind
        self._end_block()
        if tag in ("ul", "ol"):
            self._counters.append(_integer(element.get("start"), 1) if tag == "ol" else None)
        elif tag == "li":
            self._kind = ("item", max(len(self._counters), 1))
            self._line = [TextPiece(self._next_marker(), "marker")]
        elif tag in _HEADINGS:
            self._kind = ("heading", _HEADINGS[tag])
        self._read_content(element, replace(look, verbatim=True) if tag == "pre" else look, depth)
        self._end_block()
        if tag in ("ul", "ol"):
            self._counters.pop()
        elif tag == "li":
            self._line = []
        self._kind = around

    def _next_marker(self) -> str:
        if not self._counters or (number := self._counters[-1]) is None:
            return BULLET
        self._counters[-1] = number + 1
        return f"{number}. "

    def _cell(self, cell: HtmlElement, depth: int) -> list[Block]:
        if omission := _omission(cell):
            self.omissions[omission] += 1
            return []
        return self.blocks_of(cell, depth, TextPiece("", bold=cell.tag == "th"))

    def _read_picture(self, element: HtmlElement) -> None:
        if description := " ".join(element.get("alt", "").split()):
            self._asides.append(Block("picture", [TextPiece(description)]))
        else:
            self.omissions["picture"] += 1

    def _read_link(self, element: HtmlElement, look: TextPiece, depth: int) -> None:
        address = element.get("href", "")
        if _is_note_reference(element):
            if (note := self._unread_notes.pop(address[1:], None)) is not None:
                self._asides += [replace(block, kind="note") for block in self.blocks_of(note, depth)]
            return
        self._read_content(element, replace(look, link=address or None), depth)
        self._line += link_target(address, element.text_content())

    def _write(self, text: str | None, look: TextPiece) -> None:
        if text and not look.verbatim:
            text = _SPACES.sub(" ", text)
            if not self._line or self._line[-1].text.endswith((" ", "\n")):
                text = text.lstrip(" ")
        if text:
            self._length += len(text.strip())
            self._limits.check_text(self._length)
            self._line.append(TextPiece(text, bold=look.bold, italic=look.italic, link=look.link))

    def _trim(self) -> None:
        while self._line and self._line[-1].role == "text":
            last = self._line.pop()
            if text := last.text.rstrip():
                self._line.append(replace(last, text=text))
                return

    def _end_block(self) -> None:
        self._trim()
        block = Block(self._kind[0], self._line, self._kind[1])
        # An item's marker waits for its text, which may be in a paragraph of its own.
        if not block.is_blank:
            self._blocks.append(block)
            self._line = []
        self._blocks += self._asides
        self._asides = []


def _omission(element: HtmlElement) -> Omission | None:
    if element.get("hidden") is not None or _HIDING_STYLE.search(element.get("style", "")):
        return "hidden"
    if "line-through" in element.get("style", ""):
        return "deleted"
    return "navigation" if element.get("role") == "navigation" else _OMITTED.get(str(element.tag))


def _footnotes(root: HtmlElement) -> dict[str, HtmlElement]:
    """The elements that are read where they are referred to, by id."""
    references = [link for link in root.iter("a") if _is_note_reference(link)]
    wanted = {link.get("href", "")[1:] for link in references}
    # One that refers to a note itself stays in its place, or two that refer to each other would never be read.
    referring = {ancestor for link in references for ancestor in link.iterancestors()}
    found = (element for element in root.iter("li", "p", "div", "aside") if element not in referring)
    return {element.get("id", ""): element for element in found if element.get("id") in wanted}


def _is_note_reference(link: HtmlElement) -> bool:
    parent = link.getparent()
    raised = (parent is not None and parent.tag == "sup") or link.find("sup") is not None
    is_marker = link.get("href", "").startswith("#") and len(link.text_content().strip()) <= _LONGEST_NOTE_MARKER
    return is_marker and (raised or link.get("role") == "doc-noteref")


def _is_backlink(element: HtmlElement) -> bool:
    return element.get("role") == "doc-backlink" or "footnote-back" in element.get("class", "")


def _integer(text: str | None, default: int) -> int:
    return int(text) if text and re.fullmatch(r"[0-9]{1,9}", text) else default
