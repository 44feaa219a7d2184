"""Correlations between two lists of ratings. Each is None where the ratings are too alike to have one."""

import numpy as np

from safelex.audit.metrics import Floats


def pearson(one: Floats, other: Floats) -> float | None:
    """Pearson's r."""
    return float(np.corrcoef(one, other)[0, 1]) if len(one) and np.ptp(one) and np.ptp(other) else None


def spearman(one: Floats, other: Floats) -> float | None:
    """Spearman's ρ, as Pearson's r of the ranks. The short formula with squared differences is wrong with ties."""
    return pearson(_ranks(one), _ranks(other))


def r_squared(gold: Floats, predicted: Floats) -> float | None:
    """The share of the gold's variance that is predicted. It is below 0 for a guess worse than the mean."""
    return float(1 - np.mean((gold - predicted) ** 2) / gold.var()) if np.ptp(gold) else None


def _ranks(values: Floats) -> Floats:
    """Ties share their mean rank."""
    _, inverse, counts = np.unique(values, return_inverse=True, return_counts=True)
    return np.asarray((counts.cumsum() - (counts - 1) / 2)[inverse])
