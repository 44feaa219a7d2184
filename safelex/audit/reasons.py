"""A finding's reason in every locale, for a page on which the reader can switch between them."""

from collections.abc import Sequence

from safelex.audit.report import GoldFinding
from safelex.audit.veil import Pieces, Veil
from safelex.guards import Guards
from safelex.i18n import LOCALES
from safelex.schema import Result


class ReasonTranslator:
    """Asks the guard again in each locale, once for each different reason. `locale` is that of the findings."""

    def __init__(self, guards: Guards, locale: str) -> None:
        self._guards = guards
        self._locale = locale
        self._messages: dict[tuple[str, str], dict[str, str]] = {}

    def veiled(self, finding: GoldFinding, veil: Veil, flagged: Sequence[str]) -> dict[str, Pieces]:
        """The reason by locale. Where the guard no longer finds the same, the finding's own message stands."""
        name = finding.rule, finding.message
        if name not in self._messages:
            own = dict.fromkeys(LOCALES, finding.message)
            self._messages[name] = own | self._ask(finding) | {self._locale: finding.message}
        return {locale: veil.message(text, [finding.lang], flagged) for locale, text in self._messages[name].items()}

    def _ask(self, finding: GoldFinding) -> dict[str, str]:
        word = finding.sentence[finding.start : finding.end]
        request = finding.model_dump(include={"lang", "sentence", "start"})
        request |= {"target": word, "candidates": [finding.candidate or word]}
        results = self._guards.check_each([request | {"locale": locale} for locale in LOCALES], repair=False)
        return {
            locale: found.message
            for locale, result in zip(LOCALES, results, strict=True)
            if isinstance(result, Result)
            for found in reversed(result.candidates[0].findings)
            if found.rule == finding.rule
        }
