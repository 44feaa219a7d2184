"""Scoring complexity predictions as the MLSP 2024 shared task does: by language, beside a baseline."""

from collections.abc import Sequence

import numpy as np

from safelex.audit.predictions import Predictions, system_names
from safelex.audit.reading import Dataset, Row
from safelex.audit.report import ComplexitySystem, LanguageScores, RatingScores
from safelex.audit.statistics import pearson, r_squared, spearman
from safelex.audit.wording import line_list
from safelex.errors import InputError
from safelex.languages import LANGUAGES
from safelex.languages.complexity import get_complexity
from safelex.text.normal import fold


def score_ratings(gold: Dataset, submitted: Sequence[Predictions]) -> tuple[list[ComplexitySystem], list[str]]:
    """The scores of each file that rates complexity, and remarks on them."""
    raters = [system for system in submitted if system.ratings]
    systems, remarks = [], []
    for name, system in zip(system_names([system.file for system in raters]), raters, strict=True):
        rated = [row for row in gold.rows if row.complexity is not None]
        shared = [row for row in rated if row.line in system.ratings]
        if not shared:
            problem = f"{system.file}: it predicts complexity, but {gold.name} rates none of its rows"
            if not system.answers:
                raise InputError(problem)
            remarks.append(problem)
            continue
        if missing := [row.line for row in rated if row.line not in system.ratings]:
            remarks.append(f"{system.file}: no rating for {line_list(missing)} of the gold; the figures leave them out")
        if not all(0 <= rating <= 1 for rating in system.ratings.values()):
            remarks.append(f"{system.file}: some ratings are not from 0 to 1, as the gold's are; is the scale another?")
        languages = sorted({row.lang for row in shared})
        scores = [_of_language([row for row in shared if row.lang == lang], system) for lang in languages]
        systems.append(
            ComplexitySystem(name=name, file=system.file, missing=missing, skipped=system.skipped, scores=scores)
        )
    return systems, remarks


def _of_language(rows: list[Row], system: Predictions) -> LanguageScores:
    baseline = get_complexity(LANGUAGES[rows[0].lang])
    return LanguageScores(
        lang=rows[0].lang,
        rows=len(rows),
        baseline=_scores(rows, [baseline(fold(row.word)) for row in rows]),
        **_scores(rows, [system.ratings[row.line] for row in rows]).model_dump(),
    )


def _scores(rows: list[Row], ratings: list[float]) -> RatingScores:
    gold, predicted = np.array([row.complexity for row in rows]), np.array(ratings)
    return RatingScores(
        pearson=pearson(gold, predicted),
        spearman=spearman(gold, predicted),
        mae=float(np.mean(np.abs(gold - predicted))),
        mse=float(np.mean((gold - predicted) ** 2)),
        r2=r_squared(gold, predicted),
    )
