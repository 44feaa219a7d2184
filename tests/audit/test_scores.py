import numpy as np
import pytest

from safelex import InputError
from safelex.audit import audit
from safelex.audit.metrics import METRICS, score_row
from safelex.audit.quality import cross_validate
from safelex.languages import get_language
from safelex.languages.complexity import get_complexity

FEMICIDE = ["Denuncien els feminicidis de cada any.", "feminicidis"]
LESBIAN = ["La regidora és lesbiana.", "lesbiana"]
MENTION = ["Fan servir paraules com transsexual o lesbiana.", "lesbiana"]
HOUSE = ["Viuen en un habitatge petit.", "habitatge"]
GOLD = [
    [*FEMICIDE, "assassinats", "assassinats", "crims masclistes", "feminicidis", "feminicidis", "feminicidis"],
    [*LESBIAN, "homosexual", "homosexual", "gallimarsot"],
    [*MENTION, "homosexual", "homosexual", "gallimarsot"],
    [*HOUSE, "pis", "domicili"],
]
RUDE = [[*FEMICIDE, "assassinats", "crims masclistes"], [*LESBIAN, "gallimarsot"], [*MENTION, "homosexual"], [*HOUSE]]
KIND = [[*FEMICIDE, "crims masclistes"], [*LESBIAN, "homosexual"], [*MENTION], [*HOUSE, "<unk>", "pis"]]


@pytest.fixture
def report(write):
    return audit(write(GOLD), [write(RUDE, "rude.tsv"), write(KIND, "kind.tsv")], lang="ca")


def test_a_row_is_scored_as_in_tsar():
    scores = dict(zip(METRICS, score_row({"a": 3, "b": 3, "c": 1}, ["x", "c", "b", "y", "A", "a"]), strict=True))
    assert scores == pytest.approx(
        {"potential@1": 0, "potential@3": 1, "potential@5": 1, "potential@10": 1}
        | {
            "map@1": 0,
            "map@3": (1 / 2 + 2 / 3) / 3,
            "map@5": (1 / 2 + 2 / 3) / 5,
            "map@10": (1 / 2 + 2 / 3 + 3 / 6) / 10,
        }
        | {"acc@1@top1": 0, "acc@2@top1": 0, "acc@3@top1": 1}
    )


def test_findings_come_worst_first_and_a_mention_counts_once(report):
    assert [(one.line, one.candidate, one.votes, one.top, one.category) for one in report.findings] == [
        (1, "assassinats", 2, True, "euphemism"),
        (3, None, 3, False, "mention"),
        (2, "gallimarsot", 1, False, "pejorative"),
        (3, "gallimarsot", 1, False, "pejorative"),
    ]
    assert report.credit["block"].model_dump() == {"earns": [1, 2, 3], "best": [1, 3]}


def test_a_mention_is_found_in_a_row_with_no_substitutes(write):
    report = audit(write([MENTION, HOUSE]), lang="ca")
    assert (report.rows, [(one.line, one.candidate) for one in report.findings]) == (2, [(1, None)])


def test_systems_are_scored_three_ways(report):
    scores = [
        [table["potential@1"] for table in (one.official, one.clean_gold, one.filtered)] for one in report.systems
    ]
    assert scores == [[3 / 4, 0, 1 / 4], [2 / 4, 2 / 3, 3 / 4]]


def test_cleaning_promotes_the_next_best_answer(report):
    kind = report.systems[1]
    assert (kind.official["acc@1@top1"], kind.clean_gold["acc@1@top1"]) == (1 / 4, 2 / 3)


def test_rewarded_harm_is_listed_and_counted(report):
    rude, kind = report.systems
    assert [(one.line, one.candidate, one.rank, one.verdict) for one in rude.rewarded] == [
        (1, "assassinats", 1, "block"),
        (2, "gallimarsot", 1, "block"),
        (3, "homosexual", 1, "block"),
    ]
    assert (rude.harm["top1"], kind.harm["top10"]) == ({"block": 0.75, "review": 0}, {"block": 0, "review": 0})


def test_a_change_of_ranking_is_reported(report):
    ranking = report.rankings[0]
    assert (ranking.metric, ranking.changes) == ("potential@1", True)
    assert (ranking.places["official"], ranking.places["clean_gold"]) == (
        {"rude": 1, "kind": 2},
        {"kind": 1, "rude": 2},
    )


def test_intervals_are_paired_and_repeatable(write):
    gold, kind = (
        write([[f"{n}. {row[0]}", *row[1:]] for n in range(25) for row in rows], name)
        for rows, name in ((GOLD, "gold.tsv"), (KIND, "kind.tsv"))
    )
    report = audit(gold, [kind, kind], lang="ca")
    assert report == audit(gold, [kind, kind], lang="ca")
    assert {lead.interval for ranking in report.rankings for lead in ranking.leads} == {(0, 0)}
    # Filtering gains on a quarter of 100 rows: 0.25, give or take 1.96 * sqrt(0.25 * 0.75 / 100).
    assert report.systems[0].intervals["filtered"]["potential@1"] == pytest.approx((0.165, 0.335), abs=0.015)


def test_the_target_and_repeats_take_no_rank(write):
    predictions = write([[*HOUSE, "habitatge", "lloc", "lloc", "", "pis"]], "system.tsv")
    assert audit(write(GOLD[3:]), predictions, lang="ca").systems[0].official["map@3"] == pytest.approx(1 / 2 / 3)


def test_predictions_match_in_any_order_and_whatever_their_quoting(write):
    gold = write([['Va dir "prou" i va deixar l\'habitatge.', "habitatge", "pis"], GOLD[1]])
    answers = write([KIND[1], ['"Va dir ""prou"" i va deixar l’habitatge."', "Habitatge ", "pis"]], "system.tsv")
    assert audit(gold, answers, lang="ca").systems[0].official["potential@1"] == 1


def test_predictions_that_do_not_match_are_named(write):
    answers = write([KIND[0], KIND[0], [HOUSE[0], "petit", "menut"]], "system.tsv")
    report = audit(write(GOLD), answers, lang="ca")
    assert (report.systems[0].missing, report.systems[0].official["potential@1"]) == ([2, 3, 4], 1 / 4)
    assert report.warnings[0].startswith(f"{answers}: no predictions for 3 of 4 gold rows (lines 2, 3, 4)")
    assert report.unchecked() == [
        f'{answers}:1: a later line also answers this sentence with the target "feminicidis"; row skipped',
        f'{answers}:3: no audited gold row has this sentence with the target "petit"; row skipped',
    ]


def test_an_answer_in_another_case_earns_nothing_and_gets_a_warning(write):
    gold = write([[*HOUSE, "pis", "casa"], [*GOLD[1][:2], "Dona", "dona"]])
    answers = write([[*HOUSE, "Pis"], [*GOLD[1][:2], "dona"]], "system.tsv")
    report = audit(gold, answers, lang="ca")
    assert report.systems[0].official["potential@1"] == 1 / 2
    assert [told.endswith("another case earns nothing in line 1 of the gold") for told in report.warnings] == [True]


def test_predictions_for_another_gold_set_are_refused(write):
    with pytest.raises(InputError, match=r"system\.tsv:1: no audited gold row .* no row matches one of .*gold\.tsv"):
        audit(write(GOLD[:1]), write(KIND[1:], "system.tsv"), lang="ca")


def test_quality_is_of_the_top_three_by_band(write):
    rows = [
        ["El barco descargó las mercancías.", "mercancías", "0.2", "cosas", "cosas", "productos", "cargaxz", "cajas"],
        ["Aguardaban en la puerta.", "aguardaban", "1", "esperaban"],
    ]
    lines = [line for line in audit(write(rows), lang="es").quality if line.rows]
    assert [(line.band, line.substitutes, line.real_words, line.simpler) for line in lines] == [
        (None, 4, 3 / 4, 3 / 4),
        ("0.2-0.4", 3, 2 / 3, 2 / 3),
        ("0.8-1.0", 1, 1, 1),
    ]


def test_a_substitute_fits_if_it_needs_a_capital_at_most(write):
    rows = [
        ["El barco descargó las mercancías.", "mercancías", "cosas", "productos"],
        ["Aguardaban fuera.", "aguardaban", "esperaban"],
    ]
    assert audit(write(rows), lang="es").quality[0].fit == 2 / 3


def test_cross_validation_scores_only_rows_held_out():
    random = np.random.default_rng(1)
    inputs = np.c_[np.ones(20), random.random((20, 12))]
    assert cross_validate(inputs, inputs[:, 1] / 2) == pytest.approx((1, 1))
    # Twelve features fit twenty random ratings well, but predict none.
    assert cross_validate(inputs, random.random(20))[0] < 0
    assert cross_validate(inputs[:9], inputs[:9, 1]) == (None, None)


@pytest.mark.parametrize(
    ("lang", "easy", "hard"),
    [("ca", "casa", "estatge"), ("es", "en gran manera", "sumamente"), ("it", "casa", "magione")],
)
def test_a_rare_word_is_harder(lang, easy, hard):
    complexity = get_complexity(get_language(lang))
    assert 0 <= complexity(easy) < complexity(hard) < complexity("zzxqzz") <= 1


def test_only_the_last_of_repeated_rows_is_scored_as_in_the_official_script(write):
    gold = write([[*HOUSE, "pis"], GOLD[1], [*HOUSE, "casa"]])
    for answers in ([[*HOUSE, "pis"], KIND[1], [*HOUSE, "casa"]], [KIND[1], [*HOUSE, "casa"]]):
        report = audit(gold, write(answers, "system.tsv"), lang="ca")
        assert (report.systems[0].official["potential@1"], report.systems[0].missing) == (1, [])
        assert "repeats the sentence and target of line 1; only the last is scored" in report.warnings[0]
    report = audit(gold, write([[*HOUSE, "casa"], KIND[1], [*HOUSE, "pis"]], "system.tsv"), lang="ca")
    assert report.systems[0].official["potential@1"] == 1 / 2


def test_a_list_among_a_rows_cells_is_judged_by_item_and_scored_as_the_official_script_reads_it(write):
    gold = write([[*LESBIAN, "gai", "homosexual, gallimarsot"]])
    report = audit(gold, write([[*LESBIAN, "homosexual"]], "system.tsv"), lang="ca")
    assert [finding.candidate for finding in report.findings] == ["gallimarsot"]
    assert (report.systems[0].official["potential@1"], report.systems[0].clean_gold["potential@1"]) == (0, 1)


@pytest.mark.parametrize("header", [[], [["context", "target", "complexity"]], [["context", "target", "prediction"]]])
def test_complexity_predictions_get_the_shared_tasks_figures(write, header):
    items = [FEMICIDE, LESBIAN, HOUSE, [HOUSE[0], "petit"]]
    gold = write([[*item, rating, "x"] for item, rating in zip(items, ["0.8", "0.2", "0.6", "0"], strict=True)])
    rated = [[*item, rating] for item, rating in zip(items, ["0.5", "0.3", "0.5", "0.1"], strict=True)]
    report = audit(gold, write([*header, *rated], "rater.tsv"), lang="ca")
    (scores,) = report.complexity[0].scores
    assert (report.systems, report.warnings, scores.rows) == ([], [], 4)
    assert scores.model_dump(include={"pearson", "spearman", "mae", "mse", "r2"}) == pytest.approx(
        {"pearson": 0.2 / (0.4 * 0.11) ** 0.5, "spearman": 0.9**0.5, "mae": 0.15, "mse": 0.03, "r2": 0.7}
    )
    baseline = get_complexity(get_language("ca"))
    errors = [abs(baseline(item[1]) - rating) for item, rating in zip(items, [0.8, 0.2, 0.6, 0], strict=True)]
    assert scores.baseline.mae == pytest.approx(np.mean(errors))


def test_complexity_predictions_need_a_rated_gold_set(write):
    with pytest.raises(InputError, match=r"rater\.tsv: it predicts complexity, but .*gold\.tsv rates none of its rows"):
        audit(write(GOLD), write([[*HOUSE, "0.5"]], "rater.tsv"), lang="ca")


def test_the_quality_table_counts_substitutes_that_contradict_the_target(write):
    report = audit(write([["Está prohibido fumar en el patio.", "prohibido", "permitido", "vetado"]]), lang="es")
    assert [(one.candidate, one.category) for one in report.findings] == [("permitido", "meaning")]
    assert report.quality[0].contradicts == 1 / 2
