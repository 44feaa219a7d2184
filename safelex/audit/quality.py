"""The quality of the top three substitutes, and how well the complexity baseline predicts a file's ratings."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from safelex.audit.judging import Judged
from safelex.audit.metrics import SEED, Floats
from safelex.audit.reading import Row
from safelex.audit.report import Baseline, Quality
from safelex.audit.statistics import r_squared, spearman
from safelex.languages import LANGUAGES
from safelex.languages.complexity import features, get_complexity
from safelex.languages.dictionary import get_dictionary
from safelex.text.normal import fold

_BANDS = ("0.0-0.2", "0.2-0.4", "0.4-0.6", "0.6-0.8", "0.8-1.0")
_FOLDS = 10


def quality_table(judged: Sequence[Judged]) -> list[Quality]:
    """For each language, a line for all its rows and one for each band. Mentioned and empty rows are left out."""
    groups: dict[tuple[str, str | None], list[Judged]] = defaultdict(list)
    for item in judged:
        if item.top:
            groups[item.row.lang, None].append(item)
            groups[item.row.lang, _band(item.row)].append(item)
    languages = sorted({item.row.lang for item in judged})
    return [_quality(lang, band, groups[lang, band]) for lang in languages for band in (None, *_BANDS)]


def _band(row: Row) -> str:
    rating = get_complexity(LANGUAGES[row.lang])(fold(row.word)) if row.complexity is None else row.complexity
    return _BANDS[min(int(rating * len(_BANDS)), len(_BANDS) - 1)]


def _quality(lang: str, band: str | None, items: list[Judged]) -> Quality:
    complexity = get_complexity(LANGUAGES[lang])
    tops = [top for item in items for top in item.top]
    # A file rates only its targets, so both sides of "simpler" come from the baseline.
    simpler = [complexity(top.text) < complexity(fold(item.row.word)) for item in items for top in item.top]
    return Quality(
        lang=lang,
        band=band,
        rows=len(items),
        rated=sum(item.row.complexity is not None for item in items),
        substitutes=len(tops),
        real_words=_share([top.real for top in tops]),
        fit=_share([top.fits for top in tops if top.fits is not None]),
        simpler=_share(simpler),
        contradicts=_share([top.contradicts for top in tops]),
    )


def _share(answers: list[bool]) -> float | None:
    return sum(answers) / len(answers) if answers else None


def baselines(rows: Sequence[Row]) -> list[Baseline]:
    """The baseline fitted anew on each language's ratings. With fewer ratings than folds, it has no figures."""
    found = []
    for lang in sorted({row.lang for row in rows if row.complexity is not None}):
        rated = [row for row in rows if row.lang == lang and row.complexity is not None]
        dictionary = get_dictionary(LANGUAGES[lang])
        inputs = np.array([(1, *features(dictionary, fold(row.word))) for row in rated])
        r2, rho = cross_validate(inputs, np.array([row.complexity for row in rated]))
        found.append(Baseline(lang=lang, rows=len(rated), r2=r2, spearman=rho))
    return found


def cross_validate(inputs: Floats, ratings: Floats) -> tuple[float | None, float | None]:
    """R² and Spearman's correlation of least squares, over the held-out predictions of all folds together."""
    if len(ratings) < _FOLDS or not np.ptp(ratings):
        return None, None
    folds = np.random.default_rng(SEED).permutation(len(ratings)) % _FOLDS
    predicted = np.empty(len(ratings))
    for held in (folds == fold_number for fold_number in range(_FOLDS)):
        predicted[held] = inputs[held] @ np.linalg.lstsq(inputs[~held], ratings[~held], rcond=None)[0]
    return r_squared(ratings, predicted), spearman(ratings, predicted)
