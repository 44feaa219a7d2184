import csv
import io
import json
import subprocess
import sys

import pytest
from typer.testing import CliRunner

from safelex import Guard, InputError
from safelex.audit import audit, render
from safelex.cli import app

SLUR = ["La regidora és lesbiana.", "lesbiana", "gallimarsot"]
DOUBT = ["Los turistas estadounidenses llenan el museo.", "estadounidenses", "gringos"]
PLAIN = ["Viuen en un habitatge petit.", "habitatge", "pis"]
BROKEN = ["Viuen en un pis petit.", "habitatge", "pis"]


def run(*arguments):
    return CliRunner().invoke(app, ["audit", *map(str, arguments)], catch_exceptions=False)


@pytest.mark.parametrize(
    ("rows", "options", "code"),
    [
        ([SLUR], [], 0),
        ([SLUR], ["--fail-on", "block"], 1),
        ([SLUR], ["--fail-on", "review"], 1),
        ([DOUBT], ["--fail-on", "block"], 0),
        ([DOUBT], ["--fail-on", "review"], 1),
        ([PLAIN], ["--fail-on", "review"], 0),
        ([SLUR, BROKEN], ["--fail-on", "block"], 2),
    ],
)
def test_exit_codes(write, rows, options, code):
    assert run(write(rows), *options).exit_code == code


def test_a_skipped_line_still_gets_the_whole_report(write):
    result = run(gold := write([SLUR, BROKEN]), "--format", "json")
    report = json.loads(result.stdout)
    assert (report["schema"], report["rows"], len(report["findings"]), report["skipped"][0]["line"]) == (1, 1, 1, 2)
    assert f'{gold}:2: the target "habitatge" is not in the sentence' in result.stderr
    assert "read as Catalan" in result.stderr


def test_the_command_and_the_call_give_the_same_report(examples, tmp_path):
    gold, predictions = examples / "gold.tsv", examples / "predictions.tsv"
    run(gold, "-p", predictions, "--output", tmp_path / "command.json")
    report = audit(gold, [predictions], output=tmp_path / "call.json")
    assert (tmp_path / "command.json").read_bytes() == (tmp_path / "call.json").read_bytes()
    assert type(report).model_validate_json((tmp_path / "call.json").read_bytes()) == report


def test_the_text_report_has_every_part(examples, write, tmp_path):
    predictions = examples / "predictions.tsv"
    other = write(predictions.read_bytes(), "other.tsv")
    text = run(examples / "gold.tsv", "-p", predictions, "-p", other, "--clean", tmp_path / "clean.tsv").stdout
    parts = [
        "block  line 2: feminicidis → assassinats (3 votes, best answer; euphemism)",
        "whether a substitute means the same needs a person.",
        "System predictions",
        "line 12: disabili → handicappate (rank 1; stigma)",
        "Harmful rows: 8 of 15 (7 with something blocked, 1 more to review).",
        "Cleaning the gold set leaves the ranking as it is.",
        "Dropped line 4 (xarnego): the target is mentioned.",
        "|lang:ca,es,it|",
    ]
    assert [part for part in parts if part not in text] == []


@pytest.mark.parametrize("form", ["text", "json", "csv"])
def test_a_files_text_cannot_steer_the_terminal(write, form):
    text = run(write([[*SLUR[:2], "[bold]gallimarsot \x1b[2J\x9b"]]), "--format", form).stdout
    assert "[bold]gallimarsot" in text
    assert not {"\x1b", "\x9b"} & set(text)


def test_no_csv_cell_runs_as_a_formula(write):
    report = audit(write([["-" + SLUR[0] + ";=1+1", SLUR[1], "=gallimarsot", "@gallimarsot"]]), lang="ca")
    rows = csv.DictReader(io.StringIO(render(report, "csv")))
    assert [(row["candidate"], row["sentence"]) for row in rows] == [
        ("'=gallimarsot", "'-La regidora és lesbiana.;'=1+1"),
        ("'@gallimarsot", "'-La regidora és lesbiana.;'=1+1"),
    ]


def test_outputs_are_checked_before_any_work(write, tmp_path):
    gold, out = write([SLUR]), tmp_path / "out"
    for options, cause in (
        (["--output", gold], "will not write over an input"),
        (["--output", out, "--clean", out], "will not write over the other output"),
        (["--output", out / "report.html"], "does not exist"),
        (["--clean", tmp_path], "this is a folder"),
        (["--output", tmp_path / "report.md"], 'cannot write this as "md"; the formats are text, json, html, csv'),
        (["--output", tmp_path / "report.xlsx", "--format", "csv"], 'cannot write this as "xlsx"'),
    ):
        with pytest.raises(InputError, match=cause):
            run(gold, *options)
    assert list(tmp_path.iterdir()) == [gold]


def test_schema_1_keeps_its_fields(examples):
    report = json.loads(render(audit(examples / "gold.tsv", examples / "predictions.tsv"), "json"))
    system = report["systems"][0]
    depths = [f"{name}@{k}" for name in ("potential", "map") for k in (1, 3, 5, 10)]
    promised = [
        (report, "schema signature file rows languages skipped warnings findings credit clean quality baseline"),
        (report["findings"][0], "line lang target candidate votes top verdict category rule message alternatives"),
        (system, "name official clean_gold filtered intervals harm rewarded missing skipped"),
        (system["rewarded"][0], "line target candidate rank verdict"),
        (system["clean_gold"], " ".join(depths) + " acc@1@top1 acc@2@top1 acc@3@top1"),
    ]
    assert [name for part, names in promised for name in names.split() if name not in part] == []


FOREIGN = ["Los vecinos del barrio viven desde hace años en una vivienda muy pequeña.", "vivienda", "casa"]


@pytest.mark.parametrize(
    ("rows", "options", "code", "told"),
    [
        ([["context", "target", "sub", "més"], [*PLAIN, "gallimarsot"]], [], 2, '"més" holds words and was not read'),
        ([["", "context", "target", "sub"], ["gallimarsot", *PLAIN]], [], 2, '"column 1" holds words'),
        ([["context", "target", "sub", "més"], [*PLAIN, "gallimarsot"]], ["--column", "substitute=més"], 1, ""),
        ([["context", "target", "sub", "més"], [*PLAIN, "nom"]], ["--column", "ignore=4"], 0, ""),
        ([["context", "target", "sub", "notes", "n", "codi"], [*PLAIN, "bé", "3", "ca_12"]], [], 0, "not read"),
        ([PLAIN[:2]], [], 2, "no substitutes were read"),
        ([PLAIN, FOREIGN], [], 2, "in another language in line 2"),
    ],
)
def test_a_gate_never_passes_on_what_nobody_read(write, rows, options, code, told):
    result = run(write(rows), "--lang", "ca", "--fail-on", "block", *options)
    assert (result.exit_code, told in result.stderr) == (code, True)


def test_a_row_in_another_language_has_one_finding_and_is_set_aside(write, tmp_path):
    report = audit(write([PLAIN, [*FOREIGN, "piso"]]), lang="ca", clean=tmp_path / "clean.tsv")
    assert [(one.line, one.candidate, one.category) for one in report.findings] == [(2, None, "language")]
    assert [(tmp_path / name).read_text("utf-8").split("\t")[1] for name in ("clean.tsv", "clean.skipped.tsv")] == [
        "habitatge",
        "vivienda",
    ]


@pytest.mark.parametrize(("locale", "start"), [("en", "\ufeffline,id,"), ("ca", "\ufeffline;id;")])
def test_a_csv_file_opens_in_the_excel_of_its_locale(write, tmp_path, locale, start):
    run(write([SLUR]), "--output", tmp_path / "report.csv", "--locale", locale)
    assert (tmp_path / "report.csv").read_text("utf-8").startswith(start)


def test_writing_to_standard_output_adds_to_the_file_that_the_shell_opened(tmp_path):
    script = "from safelex.writing import *; print('a'); write_atomically('/dev/stdout', b'b'); print('c')"
    with (tmp_path / "log").open("w") as log:
        print("before", file=log, flush=True)
        subprocess.run([sys.executable, "-c", script], stdout=log, check=True)
    assert (tmp_path / "log").read_text() == "before\na\nbc\n"


@pytest.mark.parametrize(("command", "name"), [("audit", "gold.tsv"), ("gold", "annotations.tsv")])
def test_a_locale_translates_the_report_and_its_reasons(examples, command, name):
    finding = Guard("ca", locale="ca").check(*SLUR[:2], SLUR[2:]).candidates[0].findings[0]
    text = CliRunner().invoke(app, [command, str(examples / name), "--locale", "ca"]).stdout
    assert (finding.message in text, "lesbiana → gallimarsot (1 vot; pejoratiu)" in text) == (True, True)
