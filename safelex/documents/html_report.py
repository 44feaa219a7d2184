"""The report as one HTML file, which needs no network and runs no script."""

from collections.abc import Sequence
from pathlib import Path

from safelex.documents import labels
from safelex.documents.side_by_side import SideBySide
from safelex.languages.detect import language_name
from safelex.pages import render_page

PAGE = Path(__file__).with_name("page")


def html_report(views: Sequence[SideBySide], signature: str, problems: Sequence[str] = ()) -> str:
    """A whole page, in the current locale. `problems` name the pairs that could not be compared."""
    values = {"views": views, "signature": signature, "problems": problems, "labels": labels}
    return render_page(PAGE / "report.html", {**values, "language_name": language_name}, switch=False)


def side_by_side_html(view: SideBySide) -> str:
    """The texts, findings and facts alone, for a page that has `comparison.css`."""
    return render_page(PAGE / "comparison.html", {"view": view, "key": "c", "labels": labels}, switch=False)
