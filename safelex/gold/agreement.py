"""How far the raters agree: one-way intraclass correlation, and Spearman's correlation between pairs of raters."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import combinations
from statistics import fmean

import numpy as np

from safelex.audit.statistics import spearman
from safelex.gold.annotations import Item
from safelex.gold.report import BatchAgreement, Coefficients, OverallAgreement

# One item's ratings, by rater.
Ratings = Mapping[str, float]

# With two items, any two raters correlate by 1 or -1.
FEWEST_ITEMS = 3


def agreement(items: Sequence[Item]) -> OverallAgreement:
    """Each batch's figures, and their means."""
    batches = [_batch(name, table) for name, table in _batches(items).items()]
    means = {name: _mean(getattr(batch, name) for batch in batches) for name in Coefficients.model_fields}
    return OverallAgreement(**means, batches=batches)


def intraclass(table: Iterable[Ratings]) -> tuple[float | None, float | None]:
    """Shrout and Fleiss's ICC(1,1) and ICC(1,k), from a one-way analysis of variance of the items rated twice or more.

    The one-way model does not ask who gave a rating, so a missing one costs nothing but itself. With unequal numbers
    of ratings, k is the usual adjusted mean, (N - Σnᵢ²/N) / (items - 1).
    """
    groups = [np.array([*ratings.values()]) for ratings in table if len(ratings) > 1]
    if len(groups) < 2 or not np.ptp(everything := np.concatenate(groups)):
        return None, None
    sizes, means = np.array([len(group) for group in groups]), np.array([group.mean() for group in groups])
    between = (sizes * (means - everything.mean()) ** 2).sum() / (len(groups) - 1)
    within = sum(((group - group.mean()) ** 2).sum() for group in groups) / (len(everything) - len(groups))
    k = (len(everything) - (sizes**2).sum() / len(everything)) / (len(groups) - 1)
    single = float((between - within) / (between + (k - 1) * within))
    return single, None if np.allclose(means, means[0]) else float((between - within) / between)


def pairwise_spearman(table: Iterable[Ratings]) -> float | None:
    """The mean over pairs of raters, each on the items that both rated. A pair with no correlation is left out."""
    shared: dict[tuple[str, str], list[tuple[float, float]]] = defaultdict(list)
    for ratings in table:
        for one, other in combinations(sorted(ratings), 2):
            shared[one, other].append((ratings[one], ratings[other]))
    return _mean(map(correlation, shared.values()))


def correlation(pairs: Sequence[tuple[float, float]]) -> float | None:
    """Spearman's correlation of some pairs of ratings, if they are enough."""
    return spearman(*np.array(pairs).T) if len(pairs) >= FEWEST_ITEMS else None


def _batch(name: str, table: list[Ratings]) -> BatchAgreement:
    icc1, icc1k = intraclass(table)
    raters = len({rater for ratings in table for rater in ratings})
    return BatchAgreement(
        name=name,
        items=len(table),
        raters=raters,
        missing=len(table) * raters - sum(map(len, table)),
        icc1=icc1,
        icc1k=icc1k,
        spearman=pairwise_spearman(table),
    )


def _batches(items: Sequence[Item]) -> dict[str, list[Ratings]]:
    """Each batch's table. Where the file names no batches, raters who are linked by shared items make one."""
    named: dict[str, list[Ratings]] = defaultdict(list)
    for item in items:
        parts: dict[str, dict[str, float]] = defaultdict(dict)
        for rater, rating in item.ratings().items():
            parts[item.annotations[rater].batch][rater] = rating
        for name, ratings in parts.items():
            named[name].append(ratings)
    if any(named):
        return {name or "–": table for name, table in named.items()}
    return {str(number): table for number, table in enumerate(_linked(named[""]), 1)}


def _linked(table: list[Ratings]) -> list[list[Ratings]]:
    teams: dict[str, set[str]] = {}
    for ratings in table:
        team, *others = sorted((teams.setdefault(rater, {rater}) for rater in ratings), key=len, reverse=True)
        for rater in [rater for other in others if other is not team for rater in other]:
            team.add(rater)
            teams[rater] = team
    batches: dict[int, list[Ratings]] = defaultdict(list)
    for ratings in table:
        batches[id(teams[next(iter(ratings))])].append(ratings)
    return list(batches.values())


def _mean(values: Iterable[float | None]) -> float | None:
    known = [value for value in values if value is not None]
    return fmean(known) if known else None
