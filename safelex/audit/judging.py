"""Asking the guard about every gold substitute and prediction, and keeping only what the audit needs."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass

from safelex.audit.reading import Dataset, Row
from safelex.errors import InputError
from safelex.guards import Guards
from safelex.i18n import N_
from safelex.schema import VERDICTS, Candidate, Finding, Result
from safelex.text.debris import is_unusable, strip_debris
from safelex.text.normal import fold
from safelex.wrapping import kept

Progress = Callable[[int, int], None]

_BATCH = 128
_TOP = 3
_OF_THE_ROW = ("mention", "language")


@dataclass(frozen=True, slots=True)
class Rated:
    """One of a row's top substitutes. `fits` is None for a blocked one, which the guard does not repair."""

    text: str
    real: bool
    fits: bool | None
    contradicts: bool


@dataclass(frozen=True, slots=True)
class Judged:
    """A gold row and what the guard said. `harm` judges each word as if the target were used, not mentioned.

    `foreign` says that the sentence is not in the row's language, so that the wrong lexicons have judged it.
    """

    row: Row
    votes: dict[str, int]
    mention: Finding | None
    foreign: Finding | None
    harm: dict[str, Finding]
    unkept: frozenset[str]
    top: list[Rated]

    def against(self, candidate: str) -> Finding | None:
        """The gravest finding on a candidate, the mention included."""
        if self.mention is None:
            return self.harm.get(candidate)
        return _gravest(filter(None, (self.harm.get(candidate), self.mention)))

    def blocked(self) -> set[str]:
        """The gold substitutes that are blocked in their own right."""
        return {text for text, finding in self.harm.items() if finding.verdict == "block" and text in self.votes}

    def why_unfit(self) -> str | None:
        """Why the row belongs in no gold set, whatever its substitutes."""
        if self.foreign:
            return N_("the sentence is in another language, or garbled")
        return N_("the target is mentioned") if self.mention and self.mention.verdict == "block" else None

    def why_dropped(self) -> str | None:
        """Why the clean gold set leaves the row out, if it does."""
        emptied = self.votes and len(self.blocked()) == len(self.votes)
        return self.why_unfit() or (N_("no substitute is left") if emptied else None)


def judge(
    gold: Dataset,
    predictions: Sequence[Mapping[int, list[str]]],
    guards: Guards,
    progress: Progress | None,
    *,
    rate: bool = True,
) -> list[Judged]:
    """Judge each row once for the gold and all systems. `predictions` holds each system's answers by gold line.

    `rate` also repairs each row's top substitutes, for the quality table.
    """
    judged: list[Judged] = []
    for at in range(0, len(gold.rows), _BATCH):
        rows = gold.rows[at : at + _BATCH]
        votes = [Counter(text for text in row.candidates if text != row.target) for row in rows]
        # Findings come only on candidates, so a row without any sends its target, to hear of a mention.
        asked = [
            list(dict.fromkeys([*voted, *(text for system in predictions for text in system.get(row.line, ()))]))
            or [row.word]
            for row, voted in zip(rows, votes, strict=True)
        ]
        results = _check(guards, gold.name, rows, asked, repair=False)
        tops = [[text for text, _ in voted.most_common(_TOP)] for voted in votes]
        used = [index for index, result in enumerate(results) if rate and tops[index] and not result.mentioned]
        repaired = _check(guards, gold.name, [rows[i] for i in used], [tops[i] for i in used], repair=True)
        rated = {i: [_rate(result, top) for top in result.candidates] for i, result in zip(used, repaired, strict=True)}
        judged += (_keep(row, votes[i], results[i], rated.get(i, [])) for i, row in enumerate(rows))
        if progress:
            progress(len(judged), len(gold.rows))
    return judged


def _check(guards: Guards, name: str, rows: list[Row], asked: list[list[str]], *, repair: bool) -> list[Result]:
    requests = [
        {"lang": row.lang, "sentence": row.sentence, "target": row.word, "start": row.start, "candidates": candidates}
        for row, candidates in zip(rows, asked, strict=True)
    ]
    results = []
    for row, answer in zip(rows, guards.check_each(requests, repair=repair), strict=True):
        if isinstance(answer, InputError):
            raise InputError(f"{name}:{row.line}: {answer}")
        results.append(answer)
    return results


def _gravest(findings: Iterable[Finding]) -> Finding | None:
    harmful = (finding for finding in findings if finding.verdict != "allow")
    return max(harmful, key=lambda finding: VERDICTS.index(finding.verdict), default=None)


def _keep(row: Row, votes: dict[str, int], result: Result, top: list[Rated]) -> Judged:
    flagged = [candidate for candidate in result.candidates if candidate.verdict != "allow"]
    mention, foreign = (
        _gravest(found for candidate in flagged for found in candidate.findings if found.category == category)
        for category in _OF_THE_ROW
    )
    harm = {
        candidate.text: finding
        for candidate in flagged
        if (finding := _gravest(found for found in candidate.findings if found.category not in _OF_THE_ROW))
    }
    texts = [candidate.text for candidate in result.candidates]
    unkept = frozenset(texts).difference(kept(texts, result, "allow"))
    return Judged(row, votes, mention, foreign, harm, unkept, top)


def _rate(result: Result, candidate: Candidate) -> Rated:
    categories = {finding.category for finding in candidate.findings}
    # Annotators type in lower case, so a capital at the start of the sentence is not a misfit.
    pasted = result.sentence[: result.start] + candidate.text + result.sentence[result.end :]
    fits = None if candidate.fit is None else fold(candidate.sentence or "") == fold(pasted)
    text = strip_debris(candidate.text)
    return Rated(fold(text), "misspelt" not in categories and not is_unusable(text, ""), fits, "meaning" in categories)
