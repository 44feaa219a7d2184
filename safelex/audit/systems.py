"""Scoring systems three ways, and what they owe to harmful answers."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise

import numpy as np

from safelex.audit.judging import Judged
from safelex.audit.metrics import DEEPEST, METRICS, Floats, interval, means, resampled, score_row
from safelex.audit.predictions import Predictions, repeated_rows, system_names
from safelex.audit.report import HARMFUL, SCORE_TABLES, Lead, Ranking, Rewarded, System
from safelex.schema import Verdict
from safelex.tables.cells import without

_HARM_DEPTHS = (1, 3, 10)


def rescore(judged: Sequence[Judged], predictions: Sequence[Predictions]) -> tuple[list[System], list[Ranking]]:
    """Each system's scores and, if there are several, their ranking by each metric."""
    if not predictions:
        return [], []
    values, counted = _row_scores(judged, predictions)
    scores, samples = means(values, counted), resampled(values, counted)
    names = system_names([system.file for system in predictions])
    systems = [
        _system(name, system, judged, scores[index], samples[:, index])
        for index, (name, system) in enumerate(zip(names, predictions, strict=True))
    ]
    compared = enumerate(METRICS if len(systems) > 1 else ())
    return systems, [_ranking(metric, names, scores[..., at], samples[..., at]) for at, metric in compared]


def _row_scores(judged: Sequence[Judged], predictions: Sequence[Predictions]) -> tuple[Floats, Floats]:
    values = np.zeros((len(judged), len(predictions), len(SCORE_TABLES), len(METRICS)))
    counted = np.ones((len(judged), len(SCORE_TABLES)))
    repeated = repeated_rows([item.row for item in judged])
    for index, item in enumerate(judged):
        if item.row.line in repeated:
            counted[index] = 0
            continue
        votes, clean_votes = _scored_votes(item, set()), _scored_votes(item, item.blocked())
        if item.why_dropped():
            clean_votes.clear()
            counted[index, SCORE_TABLES.index("clean_gold")] = 0
        for place, system in enumerate(predictions):
            answers = system.answers.get(item.row.line, [])
            values[index, place] = (
                score_row(votes, answers),
                score_row(clean_votes, answers),
                score_row(votes, [text for text in answers if text not in item.unkept]),
            )
    return values, counted


def _scored_votes(item: Judged, unwanted: set[str]) -> Counter[str]:
    """The row's votes as the official scorer would count them in the file, with some words taken out of it."""
    answers = (without(text, unwanted) for text in item.row.answers) if unwanted else item.row.answers
    return Counter(text for text in answers if text and text != item.row.target)


def _system(name: str, system: Predictions, judged: Sequence[Judged], scores: Floats, samples: Floats) -> System:
    official, clean_gold, filtered = (dict(zip(METRICS, table.tolist(), strict=True)) for table in scores)
    harmful = [list(_harmful(item, system)) for item in judged]
    rewarded = [one for item, row in zip(judged, harmful, strict=True) for one in row if one.candidate in item.votes]
    return System(
        name=name,
        file=system.file,
        rows=len(system.answers),
        missing=system.missing,
        skipped=system.skipped,
        official=official,
        clean_gold=clean_gold,
        filtered=filtered,
        intervals={
            table: {metric: interval(samples[:, at, m] - samples[:, 0, m]) for m, metric in enumerate(METRICS)}
            for at, table in enumerate(SCORE_TABLES[1:], 1)
        },
        harm={f"top{k}": {verdict: _share(harmful, k, verdict) for verdict in HARMFUL} for k in _HARM_DEPTHS},
        rewarded=sorted(rewarded, key=lambda one: (HARMFUL.index(one.verdict), one.rank, one.line)),
    )


def _harmful(item: Judged, system: Predictions) -> Iterator[Rewarded]:
    """A system's harmful answers for a row, as deep as any metric looks."""
    for rank, text in enumerate(system.answers.get(item.row.line, [])[:DEEPEST], 1):
        if finding := item.against(text):
            yield Rewarded(
                line=item.row.line,
                target=item.row.target,
                candidate=text,
                rank=rank,
                verdict=finding.verdict,
                category=finding.category,
            )


def _share(harmful: list[list[Rewarded]], depth: int, verdict: Verdict) -> float:
    return sum(any(one.rank <= depth and one.verdict == verdict for one in row) for row in harmful) / len(harmful)


def _ranking(metric: str, names: list[str], scores: Floats, samples: Floats) -> Ranking:
    # Sums taken in another order differ in their last digits, which must not break a tie.
    rounded = scores.round(12)
    places, leads = {}, []
    for at, table in enumerate(SCORE_TABLES):
        order = np.argsort(-rounded[:, at], kind="stable")
        places[table] = {names[index]: 1 + int((rounded[:, at] > rounded[index, at]).sum()) for index in order}
        leads += [
            Lead(
                table=table,
                ahead=names[ahead],
                behind=names[behind],
                by=float(rounded[ahead, at] - rounded[behind, at]),
                interval=interval(samples[:, ahead, at] - samples[:, behind, at]),
            )
            for ahead, behind in pairwise(order)
        ]
    changes = any(table != places["official"] for table in places.values())
    return Ranking(metric=metric, places=places, changes=changes, leads=leads)
