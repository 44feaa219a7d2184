"""Opening a Word file within the limits, and what its styles and numbering say about a paragraph."""

import re
import shutil
from collections.abc import Iterator
from io import BytesIO
from typing import Any
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

import docx
from docx.document import Document as WordDocument
from docx.opc.constants import RELATIONSHIP_TYPE
from docx.oxml.ns import qn
from docx.oxml.parser import parse_xml

from safelex.documents.document import BULLET
from safelex.documents.limits import DocumentLimits
from safelex.errors import InputError
from safelex.i18n import _

_MAX_MEMBERS = 20_000
_BINARY_FOLDERS = re.compile("(?:^|/)(?:media|embeddings|fonts)/")
_HEADING = re.compile(r"heading (\d)|title")
_BODY_TEXT = 9  # Word's outline level for what is not a heading


def open_word(data: bytes, limits: DocumentLimits) -> WordDocument:
    """A Word file's content, or an `InputError` that says what to do."""
    try:
        return docx.Document(_unpacked(data, limits))
    except InputError:
        raise
    except Exception:  # python-docx lets through whatever the zip and XML readers raise
        raise not_word() from None


def not_word() -> InputError:
    return InputError(_("this is not a .docx file, or it is damaged; open it in Word and save it as .docx"))


def _unpacked(data: bytes, limits: DocumentLimits) -> BytesIO:
    """The zip without its compression. Copying in chunks holds each member to the size that it declares."""
    unpacked = BytesIO()
    with ZipFile(BytesIO(data)) as source, ZipFile(unpacked, "w") as target:
        members = source.infolist()
        limits.check_content(sum(member.file_size for member in members), limits.unpacked)
        markup = (member.file_size for member in members if not _BINARY_FOLDERS.search(member.filename))
        limits.check_content(sum(markup), limits.markup)
        if len(members) > _MAX_MEMBERS or any(one.compress_type not in (ZIP_STORED, ZIP_DEFLATED) for one in members):
            raise not_word()
        for member in members:
            with source.open(member) as reading, target.open(member.filename, "w") as writing:
                shutil.copyfileobj(reading, writing)
    return unpacked


def related(document: WordDocument, relationship: str) -> Iterator[tuple[Any, Any]]:
    """Each part of a kind that the document refers to, with its XML."""
    for link in document.part.rels.values():
        if link.reltype == relationship and not link.is_external:
            part: Any = link.target_part
            yield part, part.element if hasattr(part, "element") else parse_xml(part.blob)


def setting(element: Any, *path: str) -> str | None:
    """The value at a path of `w:` children: None if it is absent, and "1" for a switch that has no value."""
    found = None if element is None else element.find("/".join(qn(f"w:{name}") for name in path))
    return None if found is None else str(found.get(qn("w:val"), "1"))


def is_on(value: str | None) -> bool:
    return value not in (None, "0", "false", "off")


class WordStyles:
    """A document's styles and lists. Asking for an item's marker counts the item."""

    def __init__(self, document: WordDocument) -> None:
        def by_id(relationship: str, tag: str, key: str) -> dict[str | None, Any]:
            roots = (root for _part, root in related(document, relationship))
            return {one.get(qn(key)): one for root in roots for one in root.iterfind(qn(tag))}

        self._styles = by_id(RELATIONSHIP_TYPE.STYLES, "w:style", "w:styleId")
        self._lists = by_id(RELATIONSHIP_TYPE.NUMBERING, "w:num", "w:numId")
        self._definitions = by_id(RELATIONSHIP_TYPE.NUMBERING, "w:abstractNum", "w:abstractNumId")
        self._counts: dict[str | None, dict[int, int]] = {}
        self._inherited: dict[tuple[str | None, ...], str | None] = {}

    def name(self, paragraph: Any) -> str:
        """The name of a paragraph's style. Built-in ones are in English in every language's Word."""
        return (setting(self._styles.get(setting(paragraph, "pPr", "pStyle")), "name") or "").lower()

    def heading_level(self, paragraph: Any) -> int | None:
        if found := _HEADING.fullmatch(self.name(paragraph)):
            return int(found[1] or 1)
        outline = int(self._of_paragraph(paragraph, "outlineLvl") or _BODY_TEXT)
        return outline + 1 if outline < _BODY_TEXT else None

    def marker(self, paragraph: Any) -> tuple[str, int] | None:
        """An item's marker and depth. Letters and Roman numerals become bullets, which no check takes for a fact."""
        list_id = self._of_paragraph(paragraph, "numPr", "numId")
        if list_id not in self._lists:
            return None
        depth = int(self._of_paragraph(paragraph, "numPr", "ilvl") or 0)
        definition = self._definitions.get(setting(self._lists[list_id], "abstractNumId"))
        level = None if definition is None else definition.find(f"{qn('w:lvl')}[@{qn('w:ilvl')}='{depth}']")
        counts = {above: count for above, count in self._counts.get(list_id, {}).items() if above <= depth}
        counts[depth] = counts[depth] + 1 if depth in counts else int(setting(level, "start") or 1)
        self._counts[list_id] = counts
        return f"{counts[depth]}. " if setting(level, "numFmt") == "decimal" else BULLET, depth + 1

    def run_is(self, run: Any, paragraph: Any, switch: str) -> bool:
        """Whether a switch such as `vanish` is on for a run: by itself, by its style or by its paragraph's."""
        return is_on(
            setting(run, "rPr", switch)
            or self._of_style(setting(run, "rPr", "rStyle"), "rPr", switch)
            or self._of_style(setting(paragraph, "pPr", "pStyle"), "rPr", switch)
        )

    def _of_paragraph(self, paragraph: Any, *path: str) -> str | None:
        return setting(paragraph, "pPr", *path) or self._of_style(setting(paragraph, "pPr", "pStyle"), "pPr", *path)

    def _of_style(self, style_id: str | None, *path: str) -> str | None:
        key = (style_id, *path)
        if key not in self._inherited:
            self._inherited[key] = None  # ends a circle of styles that are based on each other
            if style_id is not None and (style := self._styles.get(style_id)) is not None:
                self._inherited[key] = setting(style, *path) or self._of_style(setting(style, "basedOn"), *path)
        return self._inherited[key]
