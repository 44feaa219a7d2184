import json

import pytest
from typer.testing import CliRunner

from safelex import InputError
from safelex.audit import audit, read_dataset
from safelex.cli import app
from safelex.gold import GoldReport, build_gold
from safelex.gold.screening import is_foreign

HEADER = ["annotator", "sentence", "target", "rating", "substitute_1", "substitute_2"]
HOUSE = ["Viuen en un habitatge petit.", "habitatge"]
LESBIAN = ["La regidora és lesbiana.", "lesbiana"]
MENTION = ["Fan servir paraules com transsexual o lesbiana.", "lesbiana"]


@pytest.fixture
def build(write, tmp_path):
    """Build from some rows, and give the report and the cells of the gold file."""

    def built(rows, header=HEADER, **options):
        report = build_gold(write([header, *rows], "raw.tsv"), tmp_path / "gold.tsv", lang="ca", **options)
        return report, [line.split("\t") for line in (tmp_path / "gold.tsv").read_text("utf-8").splitlines()]

    return built


def run(*arguments):
    return CliRunner().invoke(app, ["gold", *map(str, arguments)], catch_exceptions=False)


def test_votes_are_counted_ratings_scaled_and_blocked_words_listed(build):
    report, cells = build(
        [
            ["anna", *HOUSE, "1", "domicili", "pis"],
            ["anna", *LESBIAN, "2", "homosexual"],
            ["biel", *HOUSE, "4 - difícil", "pis", "pis"],
            ["biel", *LESBIAN, "NA", "gallimarsot", "lesbiana"],
        ]
    )
    assert cells == [
        ["id", "language", "context", "target", "complexity", "substitution_1", "substitution_2", "substitution_3"],
        ["ca_1", "ca", *HOUSE, "0.375", "pis", "pis", "domicili"],
        ["ca_2", "ca", *LESBIAN, "0.25", "homosexual", "lesbiana"],
    ]
    assert [(one.line, one.candidate, one.votes, one.annotators) for one in report.blocked] == [
        (5, "gallimarsot", 1, ["biel"])
    ]


def test_a_mentioned_target_is_dropped_and_counts_against_nobody(build):
    report, cells = build([["anna", *MENTION, "3", "homosexual"], ["anna", *HOUSE, "3", "pis"]])
    assert [(row.line, row.reason) for row in report.dropped] == [(2, "the target is mentioned")]
    assert ([row[3] for row in cells[1:]], report.annotators[0].harmful) == (["habitatge"], 0)


def test_an_annotators_rows_for_one_item_are_joined_and_a_second_rating_is_refused(build):
    rows = [
        ["anna", *HOUSE, "5"],
        ["Anna", *HOUSE, "", "pis"],
        ["anna", *HOUSE, "5", "pis, llar"],
        ["anna", *HOUSE, "1"],
    ]
    report, cells = build(rows)
    assert cells[1][4:] == ["1.0", "pis", "llar"]
    assert [(one.line, one.reason) for one in report.skipped] == [
        (5, "anna has already rated this item 5, and here rates it 1")
    ]


@pytest.mark.parametrize(("ids", "written"), [("1234", ["ca_1"]), ("xxyy", ["x", "y"])])
def test_ids_tell_items_apart_unless_they_number_the_rows(build, ids, written):
    rows = [[name, annotator, *HOUSE, "2"] for name, annotator in zip(ids, "abcd", strict=True)]
    assert [row[0] for row in build(rows, ["id", *HEADER])[1][1:]] == written


def test_no_answer_runs_as_a_formula_or_breaks_its_row(write, tmp_path):
    raw = write(
        json.dumps({"annotator": "a", "sentence": "Viuen\nen un habitatge.", "target": "habitatge", "subs": ["=pis"]})
    )
    build_gold(raw, tmp_path / "out.tsv", lang="ca")
    assert (tmp_path / "out.tsv").read_text().splitlines()[1] == "ca_1\tca\tViuen en un habitatge.\thabitatge\tpis"


def test_batches_are_found_by_their_raters_and_averaged(build):
    ratings = {"a": "123", "b": "123", "c": "123", "d": "321"}
    rows = [
        [name, f"{team}{number}. {HOUSE[0]}", HOUSE[1], rating]
        for team in ("ab", "cd")
        for name in team
        for number, rating in enumerate(ratings[name])
    ]
    agreement = build(rows)[0].agreement
    assert [(one.items, one.raters, one.icc1) for one in agreement.batches] == [(3, 2, 1), (3, 2, -1)]
    assert (agreement.icc1, agreement.icc1k, agreement.spearman) == pytest.approx((0, 1, 0))


def test_the_example_screens_each_annotator(examples):
    report = build_gold(examples / "annotations.tsv")
    assert [(one.name, one.items, one.harmful, one.copied, one.foreign, one.flat) for one in report.annotators] == [
        ("a1", 5, 0, 0, 0, False),
        ("a2", 5, 0, 0, 0, False),
        ("a3", 5, 3, 0, 0, False),
        ("a4", 5, 0, 4, 1, True),
        ("b1", 4, 0, 0, 0, False),
        ("b2", 4, 0, 0, 0, False),
        ("b3", 4, 1, 0, 2, False),
    ]
    # b2 ranks the items 3, 4, 1.5, 1.5, and the means of b1 and b3 rank them 3.5, 3.5, 1, 2.
    assert report.annotators[5].agreement == pytest.approx(4 / 4.5)


@pytest.mark.parametrize(
    ("lang", "answer", "foreign"),
    [
        ("ca", "de acuerdo", True),
        ("ca", "house", True),
        ("it", "trabajo", True),
        ("es", "feina", True),
        ("ca", "casa", False),
        ("es", "rapido", False),
        ("it", "computer", False),
        ("es", "grnade", False),
    ],
)
def test_an_answer_in_another_language_is_told_from_a_slip_or_a_loan(lang, answer, foreign):
    assert is_foreign(answer, lang) == foreign


def test_an_excluded_annotator_is_as_if_absent(examples, write, tmp_path):
    raw = examples / "annotations.tsv"
    rest = write("".join(line for line in raw.read_text("utf-8").splitlines(True) if "\ta4\t" not in line), "rest.tsv")
    excluded, absent = build_gold(raw, tmp_path / "1.tsv", exclude="A4"), build_gold(rest, tmp_path / "2.tsv")
    assert (excluded.agreement, excluded.annotators) == (absent.agreement, absent.annotators)
    assert (tmp_path / "1.tsv").read_bytes() == (tmp_path / "2.tsv").read_bytes()


def test_the_built_set_reads_back_and_has_nothing_blocked(examples, tmp_path):
    report = build_gold(examples / "annotations.tsv", gold := tmp_path / "gold.tsv")
    assert sum(len(row.candidates) for row in read_dataset(gold).rows) == report.votes
    assert [finding.verdict for finding in audit(gold).findings] == ["review"]


@pytest.mark.parametrize(
    ("rows", "header", "options", "cause"),
    [
        ([["a", *HOUSE, "7"]], HEADER, {}, ':2: the rating "7" is not a number from 1 to 5; .* --scale'),
        ([["a", *HOUSE, "alta"]], HEADER, {}, 'the rating "alta" is not a number'),
        ([["a", *HOUSE, "3"]], HEADER, {"scale": "5-1"}, "a scale is its lowest and its highest rating"),
        ([["anna", *HOUSE, "3"]], HEADER, {"exclude": ["ana"]}, 'no annotator "ana" to exclude .did you mean "anna"'),
        ([["a", *HOUSE, "3"]], HEADER, {"exclude": ["a"]}, "every annotator is excluded"),
        ([[*HOUSE, "3"]], HEADER[1:], {}, ':1: no column is named "annotator"'),
        ([["a", *HOUSE, "3", "pis"]], [*HEADER[:4], "més"], {}, 'the column "més" holds words and was not read'),
        ([["a", *HOUSE]], HEADER, {}, 'no row has an annotator with a "rating" or a "substitute_1"'),
        ([["a", *MENTION, "3"]], HEADER, {}, "the target is mentioned; no item is left to write"),
    ],
)
def test_bad_input_names_its_cause_and_writes_nothing(build, tmp_path, rows, header, options, cause):
    with pytest.raises(InputError, match=cause):
        build(rows, header, **options)
    assert [path.name for path in tmp_path.iterdir()] == ["raw.tsv"]


def test_the_command_prints_the_calls_report(examples, tmp_path):
    raw, gold = examples / "annotations.tsv", tmp_path / "gold.tsv"
    result = run(raw, "--output", gold, "--scale", "0-10", "--exclude", "a3", "--format", "json")
    assert GoldReport.model_validate_json(result.stdout) == build_gold(raw, gold, scale=(0, 10), exclude=["a3"])
    text = run(raw, "--output", gold).stdout
    parts = ["a4: always rates 3", "block  line 32: lesbiana → gallimarsot", "Given by b3.", "ICC(1,k)"]
    assert [part for part in parts if part not in text] == []


def test_a_skipped_line_is_named_and_ends_in_2(write):
    result = run(raw := write([HEADER, ["a", *HOUSE, "3", "pis"], ["", *HOUSE, "2", "llar"]]), "--lang", "ca")
    assert (result.exit_code, result.stderr) == (2, f"{raw}:3: the annotator is not named; row skipped\n")


def test_an_id_with_two_sentences_is_not_split_in_silence(build):
    rows = [["x", "a", *HOUSE, "2"], ["x", "b", HOUSE[0] + " Sí.", HOUSE[1], "2"]]
    (warning,) = build(rows, ["id", *HEADER])[0].warnings
    assert warning.endswith(':3: "x" has another sentence or target on line 2; read as two items')
