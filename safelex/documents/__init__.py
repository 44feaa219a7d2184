"""Documents in, and the editor's report out."""

from safelex.documents.document import FormattedDocument
from safelex.documents.html_report import PAGE, html_report, side_by_side_html
from safelex.documents.limits import DocumentLimits
from safelex.documents.reading import parse_document, read_document
from safelex.documents.side_by_side import SideBySide
from safelex.documents.word_report import word_report

__all__ = [
    "PAGE",
    "DocumentLimits",
    "FormattedDocument",
    "SideBySide",
    "html_report",
    "parse_document",
    "read_document",
    "side_by_side_html",
    "word_report",
]
