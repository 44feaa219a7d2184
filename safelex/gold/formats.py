"""The report on a gold set's making as JSON or HTML."""

from pathlib import Path

from safelex.audit.formats import as_json
from safelex.audit.html import dashboard, guards_under, veiled_messages
from safelex.audit.reasons import ReasonTranslator
from safelex.audit.veil import Veil, is_offensive
from safelex.errors import InputError
from safelex.gold import wording
from safelex.gold.report import AnnotatedFinding, GoldReport
from safelex.i18n import speaking

_TEMPLATE = Path(__file__).with_name("page") / "report.html"


def render(report: GoldReport, form: str) -> str:
    """The report as "json" or "html"."""
    write = {"json": as_json, "html": _as_html}.get(form.lower())
    if write is None:
        raise InputError(f'this report is written as html or json, not as "{form}"')
    with speaking(report.locale):
        return write(report)


def _as_html(report: GoldReport) -> str:
    guards = guards_under(report.policy)
    veil, translator = Veil(guards), ReasonTranslator(guards, report.locale)
    flagged = {
        one.candidate for one in (*report.blocked, *report.review) if one.candidate and is_offensive(one.category)
    }

    def shown(finding: AnnotatedFinding) -> dict[str, object]:
        own = [finding.candidate] if finding.candidate in flagged else []
        parts = veil.sentence(finding, own)
        return {
            **finding.model_dump(),
            **parts,
            "candidate": finding.candidate and veil.substitute(finding.candidate, finding.lang, finding.category),
            "reason": translator.veiled(finding, veil, [*own, *parts["target"][1::2]]),
        }

    def bare(text: str) -> list[str]:
        return veil.words(text, report.languages, flagged)

    values = {
        "report": report,
        "title": Path(report.file).name,
        "tell": wording,
        "bare": bare,
        "unchecked": veiled_messages(report.unchecked(), veil, report.languages, flagged),
        "remarks": veiled_messages(report.warnings, veil, report.languages, flagged),
        "blocked": list(map(shown, report.blocked)),
        "review": list(map(shown, report.review)),
    }
    return dashboard(_TEMPLATE, values)
