"""A report as JSON, CSV or HTML."""

import csv
import re
from io import StringIO

from pydantic import BaseModel

from safelex.audit.html import as_html
from safelex.audit.report import GoldFinding, Report
from safelex.errors import InputError
from safelex.i18n import ENGLISH, speaking

# Either format may be printed on a terminal, which would obey these.
_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
# A spreadsheet set to another separator also starts a cell after a semicolon, a comma, a tab or a line break.
_FORMULA = re.compile(r"""(^|[;,\t\n])(?=(?:[^\S\t\n]|")*+[=+\-@＝＋－＠])""")


def render(report: Report, form: str) -> str:
    """The report as "json", "csv" (its findings) or "html"."""
    write = {"json": as_json, "csv": _as_csv, "html": as_html}.get(form.lower())
    if write is None:
        raise InputError(f'a report is written as html, json or csv, not as "{form}"')
    with speaking(report.locale):
        return write(report)


def file_content(report: Report, form: str) -> bytes:
    """The same for a file. Excel takes CSV for UTF-8 only if it begins with a byte order mark."""
    return render(report, form).encode("utf-8-sig" if form == "csv" else "utf-8")


def _spelt_out(text: str) -> str:
    return _CONTROLS.sub(lambda found: f"\\u{ord(found[0]):04x}", text)


def as_json(report: BaseModel) -> str:
    """Any report as JSON that is safe to print."""
    return _spelt_out(report.model_dump_json(indent=2)) + "\n"


def _as_csv(report: Report) -> str:
    text = StringIO()
    # Excel parts cells at semicolons where the decimal mark is a comma, as it is in all the other locales.
    writer = csv.writer(text, delimiter="," if report.locale == ENGLISH else ";", lineterminator="\n")
    writer.writerow(GoldFinding.model_fields)
    writer.writerows([_cell(value) for _, value in finding] for finding in report.findings)
    return text.getvalue()


def _cell(value: object) -> object:
    if isinstance(value, list):
        value = ", ".join(value)
    if isinstance(value, bool):
        return str(value).lower()
    return _FORMULA.sub(r"\1'", _spelt_out(value)) if isinstance(value, str) else value
