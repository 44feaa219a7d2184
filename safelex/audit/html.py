"""The report as one HTML file that needs no network."""

import base64
import hashlib
from collections import Counter
from collections.abc import Iterable, Mapping
from pathlib import Path

from safelex.audit import wording
from safelex.audit.metrics import HEADLINE, METRICS
from safelex.audit.queue import Queue
from safelex.audit.report import HARMFUL, SCORE_TABLES, Report
from safelex.audit.veil import Pieces, Veil, is_offensive
from safelex.catalog.policy import HouseRules, Policy
from safelex.guards import Guards

_PAGE = Path(__file__).with_name("page")
_MESSAGES_SHOWN = 200


def as_html(report: Report) -> str:
    """Charts and tables are drawn here. The queue is drawn by the page, a few findings at a time, so any size opens."""
    guards = guards_under(report.policy)
    veil = Veil(guards)
    queue = Queue(report, guards, veil).as_data()
    flagged = {one.candidate for one in report.findings if one.candidate and is_offensive(one.category)}
    values = {
        "report": report,
        "title": Path(report.file).name,
        "unchecked": veiled_messages([*report.unread, *report.unchecked()], veil, report.languages, flagged),
        "remarks": veiled_messages(report.warnings, veil, report.languages, flagged),
        "categories": Counter(finding.category for finding in report.findings).most_common(),
        "kinds": Counter((finding.category, finding.verdict) for finding in report.findings),
        "best": Counter(finding.verdict for finding in report.findings if finding.top),
        "rewarded": sum(bool(finding["rewarded"]) for finding in queue["findings"]),
        "verdicts": HARMFUL,
        "tables": SCORE_TABLES,
        "headline": HEADLINE,
        "metrics": METRICS,
        "data": queue,
    }
    scripts = [_PAGE / name for name in ("decisions.js", "policy.js", "queue.js")]
    return dashboard(_PAGE / "report.html", values, scripts)


def guards_under(policy: Mapping[str, object]) -> Guards:
    """Guards with the policy that a report holds."""
    return Guards(policy=Policy(HouseRules.model_validate(policy)), entailment=False)


def veiled_messages(
    messages: list[str], veil: Veil, languages: Iterable[str], flagged: set[str]
) -> tuple[int, list[Pieces]]:
    """The number of some messages, and the first of them with their offensive words marked."""
    return len(messages), [veil.message(message, languages, flagged) for message in messages[:_MESSAGES_SHOWN]]


def dashboard(template: Path, values: Mapping[str, object], scripts: Iterable[Path] = ()) -> str:
    """Fill in a template that extends `dashboard.html`. Its scripts run after the shared ones, as one module."""
    from safelex.pages import ASSETS, render_page

    script = "\n".join(path.read_text("utf-8") for path in (ASSETS / "i18n.js", ASSETS / "veil.js", *scripts))
    script_hash = base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()
    return render_page(template, {"say": wording, "script": script, "script_hash": script_hash, **values})
