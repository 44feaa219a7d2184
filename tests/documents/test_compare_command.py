"""`safelex compare` on documents and sheets, and the gate that it shares with `check` and `filter`."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import mammoth
import openpyxl
import pytest
import yaml

from safelex import Comparison
from safelex.cli import main

NOTICE = [Path(__file__).parents[2] / "examples" / "notice" / name for name in ("original.md", "rewrite.md")]
PAIRS = [
    ["id", "original", "rewrite"],
    ["a", "El tribunal condenó al general por el genocidio.", "El juez condenó al general por el conflicto."],
    ["b", "La oficina abre por la mañana.", "La oficina abre por la mañana."],
]


@pytest.fixture
def run(monkeypatch, capsys, tmp_path):
    monkeypatch.chdir(tmp_path)

    def run(*arguments):
        rules_only = ["--no-entailment"] if arguments[0] == "compare" else []
        monkeypatch.setattr(sys, "argv", ["safelex", *map(str, arguments), *rules_only])
        with pytest.raises(SystemExit) as stop:
            main()
        return stop.value.code, *capsys.readouterr()

    return run


def sheet(rows, name="pairs.csv"):
    Path(name).write_text("".join(";".join(row) + "\n" for row in rows), "utf-8")
    return name


def test_the_terminal_shows_each_fault_of_the_example_in_its_words(run):
    code, out, err = run("compare", *NOTICE)
    assert (code, err) == (0, "Language: Spanish (worked out from the text; --lang sets it).\n")
    for words in ("15 de marzo", "15 de mayo", "violencia de género", "prohibido", "permitido", "900 123 456"):
        assert any(words in marked.partition("⟧")[0] for marked in out.split("⟦")[1:]), words
    assert out.splitlines()[-1].startswith("Block. Do not publish the rewrite as it is.")


def test_json_is_one_comparison_over_the_documents_text(run):
    code, out, _err = run("compare", *NOTICE, "--format", "json", "--fail-on", "block")
    comparison = Comparison.model_validate_json(out)
    assert (code, comparison.verdict) == (1, "block")
    assert comparison.original.startswith("Ayudas al alquiler para 2027\n\nLas solicitudes")


def test_the_outputs_extension_picks_the_format_and_the_locale_its_words(run):
    for name in ("r.html", "r.docx", "r.txt"):
        assert run("compare", *NOTICE, "--locale", "es", "--output", name)[:2] == (0, "")
    assert "No publiques la adaptación tal como está." in Path("r.html").read_text("utf-8")
    assert "No publiques la adaptación tal como está." in Path("r.txt").read_text("utf-8")
    with Path("r.docx").open("rb") as file:
        assert "Bloquear · " in mammoth.convert_to_html(file, style_map="comment-reference => sup").value


def test_what_was_not_read_is_said_in_every_format_and_the_terminal_gets_no_escapes(run):
    Path("a.md").write_text("El centro atiende a las personas. ![](a.png)", "utf-8")
    Path("b.txt").write_text("El centro atiende a los subnormales \x1b[2J\u202e.", "utf-8")
    for form in ("text", "json"):
        _code, out, err = run("compare", "a.md", "b.txt", "--format", form)
        assert "Not read in a.md: 1 picture without alt text." in out + err
        assert not {"\x1b", "\u202e"} & set(out)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ([NOTICE[0]], "a document needs another to be compared with"),
        ([*NOTICE, "--output", NOTICE[1]], "will not write over an input"),
        ([*NOTICE, "--output", "r.pdf"], 'cannot write this as "pdf"'),
        ([*NOTICE, "--locale", "fr"], 'unknown locale "fr"'),
        ([*NOTICE, "--workers", 2], "are for a file of pairs"),
        ([NOTICE[0], "absent.docx"], "absent.docx: cannot read the file"),
    ],
)
def test_a_mistake_is_named_and_exits_with_two(run, arguments, message):
    code, out, err = run("compare", *arguments, "--fail-on", "block")
    assert (code, out) == (2, "")
    assert message in err


def test_a_sheet_gives_what_json_lines_give(run):
    Path("pairs.jsonl").write_text(
        "".join(json.dumps(dict(zip(PAIRS[0], row, strict=True))) + "\n" for row in PAIRS[1:])
    )
    book = openpyxl.Workbook()
    for row in [["Avisos de enero"], [], *PAIRS]:
        book.active.append(row)
    book.save("pairs.xlsx")
    _code, expected, _err = run("compare", "pairs.jsonl", "--lang", "es")
    assert [json.loads(line)["verdict"] for line in expected.splitlines()] == ["block", "allow"]
    for name in (sheet(PAIRS), sheet(PAIRS, "pairs.txt"), "pairs.xlsx"):
        assert run("compare", name)[:2] == (0, expected)
    assert json.loads(run("compare", "pairs.csv", "-f", "json")[1]) == list(map(json.loads, expected.splitlines()))


def test_a_bad_row_is_named_in_its_place_and_outranks_the_gate(run):
    name = sheet([*PAIRS[:2], ["c", "", "Hola."], PAIRS[2]])
    code, out, err = run("compare", name, "--fail-on", "block")
    assert (code, json.loads(out.splitlines()[1])) == (2, {"line": 3, "id": None, "error": "the row has no original"})
    assert "pairs.csv:3: the row has no original" in err
    for form in ("text", "html"):
        report = run("compare", name, "--format", form)[1]
        assert "Line 3: the row has no original" in report
        assert "Pair a" in report


@pytest.mark.parametrize(
    ("candidate", "verdict", "codes"),
    [("crims masclistes", "allow", [0, 0]), ("fets", "review", [0, 1]), ("subnormals", "block", [1, 1])],
)
def test_check_and_filter_have_the_gate(run, candidate, verdict, codes):
    Path("house.yaml").write_text(
        "version: 1\npairs: [{target: casos, candidate: fets, verdict: review, why: Vague.}]", "utf-8"
    )
    target = "casos" if verdict == "review" else "feminicidis"
    request = {"sentence": f"Denuncien els {target}.", "target": target, "candidates": [candidate]}
    Path("in.jsonl").write_text(json.dumps(request), "utf-8")
    for command in (["check", f"Denuncien els [[{target}]].", candidate], ["filter", "in.jsonl"]):
        runs = [run(*command, "-l", "ca", "--policy", "house.yaml", "--fail-on", one) for one in ("block", "review")]
        assert [code for code, _out, _err in runs] == codes


def test_filter_speaks_the_locale_unless_a_request_names_its_own(run):
    request = {"sentence": "La paraula efímer vol dir breu.", "target": "efímer", "candidates": ["curt"], "lang": "ca"}
    Path("in.jsonl").write_text("\n".join(map(json.dumps, [request, request | {"locale": "en"}])), "utf-8")
    out = run("filter", "in.jsonl", "--locale", "it")[1]
    messages = [json.loads(line)["candidates"][0]["findings"][0]["message"] for line in out.splitlines()]
    assert [message.split()[:2] for message in messages] == [["La", "frase"], ["The", "sentence"]]


@pytest.mark.extra
def test_the_example_gate_fails_on_the_faulty_notice_and_leaves_its_report(tmp_path):
    workflow = yaml.safe_load((NOTICE[0].parents[1] / "ci-gate.yml").read_bytes())
    [script] = [step["run"] for step in workflow["jobs"]["safelex"]["steps"] if step.get("name") == "Compare"]
    for folder, source in zip(("originals", "easy-read"), NOTICE, strict=True):
        (tmp_path / folder).mkdir()
        shutil.copy(source, tmp_path / folder / "my notice.md")
    command = f'safelex() {{ "{sys.executable}" -m safelex "$@" --no-entailment; }}\n{script}'
    assert subprocess.run(["bash", "-ec", command], cwd=tmp_path, capture_output=True).returncode == 1
    assert "15 de mayo" in (tmp_path / "reports" / "my notice.md.html").read_text("utf-8")
