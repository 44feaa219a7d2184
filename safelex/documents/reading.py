"""Telling what kind of document a file is, and handing it to that kind's reader."""

import os
import re
from pathlib import Path

from safelex.documents.document import FormattedDocument
from safelex.documents.html_reader import read_html, read_markdown
from safelex.documents.limits import DocumentLimits
from safelex.documents.word_reader import read_word
from safelex.errors import InputError
from safelex.i18n import N_, _
from safelex.text.decode import decode

MARKDOWN = (".md", ".markdown", ".mdown", ".mkd")
HTML = (".html", ".htm", ".xhtml")
SHEETS = (".csv", ".tsv", ".xlsx", ".xlsm", ".xls", ".ods")

_DEFAULT_LIMITS = DocumentLimits()
_REFUSED = {
    b"%PDF-": N_("this is a PDF; use the file that it was made from, or open it in Word and save it as .docx"),
    b"\xd0\xcf\x11\xe0": N_(
        "this is an old .doc file, or one with a password; open it in Word and save it as .docx, without a password"
    ),
    b"{\\rtf": N_("this is an RTF file; open it in Word and save it as .docx"),
}
_OPENS_AS_HTML = re.compile(r"\s*(?:<\?xml[^>]*>\s*)?<(?:!doctype html|html)\b", re.IGNORECASE)
_EMBEDDED_PICTURE = re.compile(r"(?<=;base64,)[A-Za-z0-9+/=]+")


def read_document(path: str | os.PathLike[str], limits: DocumentLimits = _DEFAULT_LIMITS) -> FormattedDocument:
    """A file of text, Markdown, HTML or Word. Anything else is an `InputError` that says what to do."""
    try:
        with Path(path).open("rb") as file:
            limits.check_file(os.fstat(file.fileno()).st_size)
            data = file.read(limits.file + 1)
    except OSError as error:
        raise InputError(f"{path}: cannot read the file: {error.strerror}") from None
    except InputError as error:
        raise InputError(f"{path}: {error}") from None
    return parse_document(str(path), data, limits)


def parse_document(name: str, data: bytes, limits: DocumentLimits = _DEFAULT_LIMITS) -> FormattedDocument:
    """The same for a file's content. The extension of `name` tells Markdown and HTML from plain text."""
    try:
        limits.check_file(len(data))
        document = _parse(name, data, limits)
        limits.check_text(len(document.text))
        if not document.text.strip():
            raise InputError(_("the file has no text; text that is part of a picture cannot be read"))
    except InputError as error:
        raise InputError(f"{name}: {error}") from None
    return document


def _parse(name: str, data: bytes, limits: DocumentLimits) -> FormattedDocument:
    suffix = Path(name).suffix.lower()
    if suffix in SHEETS:
        raise InputError(_("this is a sheet, not a document; give a sheet of pairs to safelex compare by itself"))
    for signature, advice in _REFUSED.items():
        if data.startswith(signature):
            raise InputError(_(advice))
    if data.startswith(b"PK\x03\x04"):
        return read_word(name, data, limits)
    limits.check_content(len(data), limits.markup)
    text = decode(data).replace("\r\n", "\n").replace("\r", "\n")
    if "\0" in text or suffix == ".docx":
        raise InputError(_("this is not text, Markdown, HTML or Word; save it as .docx or as plain text"))
    if suffix in HTML or _OPENS_AS_HTML.match(text):
        return read_html(name, _EMBEDDED_PICTURE.sub("", text), limits)
    if suffix in MARKDOWN:
        return read_markdown(name, _EMBEDDED_PICTURE.sub("", text), limits)
    limits.check_text(len(text))
    return FormattedDocument.from_text(name, text)
