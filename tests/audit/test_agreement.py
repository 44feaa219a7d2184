from itertools import combinations

import numpy as np
import pytest

from safelex.gold.agreement import intraclass, pairwise_spearman

# Shrout and Fleiss (1979), six targets and four judges.
SHROUT_FLEISS = [[9, 2, 5, 8], [6, 1, 3, 2], [8, 4, 6, 8], [7, 1, 2, 6], [10, 5, 6, 9], [6, 2, 4, 7]]


def table(rows):
    return [{f"r{rater}": value for rater, value in enumerate(row) if not np.isnan(value)} for row in rows]


def likert(seed, missing=0.0):
    random = np.random.default_rng(seed)
    ratings = np.clip(np.rint(random.normal(3, 1, (25, 1)) + random.normal(0, 1, (25, 6))), 1, 5)
    return np.where(random.random(ratings.shape) < missing, np.nan, ratings)


def test_icc_gives_the_published_figures():
    assert [round(value, 2) for value in intraclass(table(SHROUT_FLEISS))] == [0.17, 0.44]


def test_tied_ratings_share_their_rank():
    # The ranks 1.5, 1.5, 3, 4 against 1, 2.5, 2.5, 4.
    assert pairwise_spearman(table([[1, 1], [1, 2], [2, 2], [3, 5]])) == pytest.approx(3.75 / 4.5)


def test_a_flat_rater_or_a_lone_rating_changes_no_other_figure():
    with_flat = [[*row, 3] for row in SHROUT_FLEISS]
    assert pairwise_spearman(table(with_flat)) == pairwise_spearman(table(SHROUT_FLEISS))
    assert intraclass(table([*SHROUT_FLEISS, [1]])) == intraclass(table(SHROUT_FLEISS))


@pytest.mark.parametrize("rows", [[], [[1, 2]], [[1], [2], [3]], [[3, 3], [3, 3], [3, 3]]])
def test_too_little_to_compare_gives_no_figure(rows):
    assert (intraclass(table(rows)), pairwise_spearman(table(rows))) == ((None, None), None)


@pytest.mark.extra
@pytest.mark.parametrize("ratings", [np.array(SHROUT_FLEISS, float), likert(1), likert(2)])
def test_icc_equals_pingouins(ratings):
    import pandas as pd
    import pingouin

    long = pd.DataFrame([(*place, value) for place, value in np.ndenumerate(ratings)], columns=["item", "by", "value"])
    theirs = pingouin.intraclass_corr(long, targets="item", raters="by", ratings="value")["ICC"]
    assert intraclass(table(ratings)) == pytest.approx((theirs[0], theirs[3]))


@pytest.mark.extra
@pytest.mark.parametrize("seed", [3, 4])
def test_with_missing_ratings_the_figures_equal_scipys(seed):
    from scipy.stats import f_oneway, spearmanr

    ratings = likert(seed, missing=0.2)
    groups = [row[~np.isnan(row)] for row in ratings if (~np.isnan(row)).sum() > 1]
    sizes, f = np.array([len(group) for group in groups]), f_oneway(*groups).statistic
    k = (sizes.sum() - (sizes**2).sum() / sizes.sum()) / (len(sizes) - 1)
    assert intraclass(table(ratings)) == pytest.approx(((f - 1) / (f + k - 1), 1 - 1 / f))
    pairs = [spearmanr(one, other, nan_policy="omit").statistic for one, other in combinations(ratings.T, 2)]
    assert pairwise_spearman(table(ratings)) == pytest.approx(np.mean(pairs))
