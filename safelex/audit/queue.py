"""What the page's review queue needs to know of each finding."""

from collections import defaultdict
from collections.abc import Mapping
from typing import Any

from safelex.audit import wording
from safelex.audit.reasons import ReasonTranslator
from safelex.audit.report import GoldFinding, Report
from safelex.audit.veil import Pieces, Veil, is_offensive
from safelex.catalog.house import sentence_key
from safelex.guards import Guards
from safelex.i18n import in_each_locale
from safelex.text.debris import strip_debris
from safelex.text.normal import fold


class Queue:
    """Works from the report alone, so that a stored one gives the same page."""

    def __init__(self, report: Report, guards: Guards, veil: Veil) -> None:
        self._report = report
        self._veil = veil
        self._translator = ReasonTranslator(guards, report.locale)
        self._reasons: dict[tuple[str, ...], tuple[int, dict[str, Pieces]]] = {}
        self._keys: dict[tuple[str, str, str | None], int] = {}
        self._flagged: dict[int, list[str]] = defaultdict(list)
        for finding in report.findings:
            if finding.candidate and is_offensive(finding.category):
                self._flagged[finding.line].append(finding.candidate)

    def as_data(self) -> dict[str, Any]:
        """`keys` has what each decision is about, and `ruled` the key of each entry of the policy."""
        report, paid = self._report, self._paid()
        findings = [self._finding(finding, paid) for finding in report.findings]
        ruled = {
            section: [self._keys.get(_key_of(entry)) for entry in report.policy.get(section, ())]
            for section in ("pairs", "mentions")
        }
        return {
            "file": report.file,
            "policy": report.policy,
            "ruled": ruled,
            "keys": list(self._keys),
            "reasons": [reason for _, reason in self._reasons.values()],
            "categories": {one.category: in_each_locale(wording.category, one.category) for one in report.findings},
            "findings": findings,
        }

    def _paid(self) -> dict[tuple[int, str | None], dict[str, int]]:
        """The systems that a line's substitute rewarded, with their ranks. A mention rewards any answer."""
        paid: dict[tuple[int, str | None], dict[str, int]] = defaultdict(dict)
        for system in self._report.systems:
            for one in sorted(system.rewarded, key=lambda one: one.rank):
                paid[one.line, one.candidate].setdefault(system.name, one.rank)
                paid[one.line, None].setdefault(system.name, one.rank)
        return paid

    def _finding(self, finding: GoldFinding, paid: Mapping[tuple[int, str | None], dict[str, int]]) -> dict[str, Any]:
        veil, lang, sentence = self._veil, finding.lang, finding.sentence
        word, flagged = sentence[finding.start : finding.end], self._flagged[finding.line]
        parts = veil.sentence(finding, flagged)
        key = _key_of({"sentence": sentence, "target": word, "candidate": finding.candidate})
        # No policy can put a sentence into its language, so there is nothing to decide.
        of_language = finding.category == "language"
        return {
            **finding.model_dump(exclude={"target", "message", "start", "end"}),
            "word": word,
            "key": None if of_language else self._keys.setdefault(key, len(self._keys)),
            "reason": self._reason(finding, [*flagged, *parts["target"][1::2]]),
            "rewarded": [] if of_language else list(paid.get((finding.line, finding.candidate), {}).items()),
            "pieces": {
                **parts,
                "candidate": veil.substitute(finding.candidate, lang, finding.category) if finding.candidate else [""],
                "id": veil.words(finding.id or "", [lang], flagged),
            },
        }

    def _reason(self, finding: GoldFinding, flagged: list[str]) -> int:
        """The place of the finding's message among the reasons, which many findings share."""
        name = (finding.lang, finding.message, *flagged)
        if name not in self._reasons:
            self._reasons[name] = len(self._reasons), self._translator.veiled(finding, self._veil, flagged)
        return self._reasons[name][0]


def _key_of(ruling: Mapping[str, Any]) -> tuple[str, str, str | None]:
    """What a ruling is about, as a policy tells rulings apart: *Gringos* is *gringos*, so one decision covers both."""
    candidate = ruling.get("candidate")
    return sentence_key(ruling.get("sentence")), fold(ruling["target"]), candidate and fold(strip_debris(candidate))
