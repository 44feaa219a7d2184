"""How large a document may be."""

from dataclasses import dataclass

from safelex.errors import InputError
from safelex.i18n import _, format_number
from safelex.schema import MAX_DOCUMENT

MEGABYTE = 1_000_000
MAX_DEPTH = 100


@dataclass(frozen=True)
class DocumentLimits:
    """The characters of a document's text, and the bytes of its file. The other limits follow from these."""

    characters: int = MAX_DOCUMENT
    file: int = 200 * MEGABYTE

    @property
    def markup(self) -> int:
        """Bytes of HTML or of a Word file's XML, without the pictures. Word spends up to 25 on a character."""
        return 25 * self.characters + 5 * MEGABYTE

    @property
    def unpacked(self) -> int:
        """Bytes of a Word file once it is unzipped."""
        return 2 * self.file + self.markup

    def check_file(self, size: int) -> None:
        if size > self.file:
            message = _("the file is over the limit of {limit} MB; make its pictures smaller, or split it")
            raise InputError(message.format(limit=_megabytes(self.file)))

    def check_content(self, size: int, limit: int) -> None:
        if size > limit:
            message = _("the file holds {size} MB of content, over the limit of {limit} MB; split it")
            raise InputError(message.format(size=_megabytes(size), limit=_megabytes(limit)))

    def check_text(self, length: int) -> None:
        if length > self.characters:
            message = _("the text is over the limit of {limit} characters; split it")
            raise InputError(message.format(limit=format_number(self.characters)))


def check_depth(depth: int) -> None:
    """Refuse lists, tables or tags that are nested past any real document's."""
    if depth > MAX_DEPTH:
        message = _("its lists, tables or tags are nested more than {limit} deep; save it as plain text")
        raise InputError(message.format(limit=MAX_DEPTH))


def _megabytes(size: int) -> str:
    return format_number(size / MEGABYTE, "#,##0.###" if size < MEGABYTE else "#,##0.#")
