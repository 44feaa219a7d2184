"""Debris and tone are named for what they are. `tests/cases/` has the breadth, and asks only for the verdict."""

import csv
from pathlib import Path

import pytest

from safelex import Guard

CASES = Path(__file__).parents[1] / "cases"
ORIGINAL = "El centro atiende a los inmigrantes del barrio."
REWRITE = "El centro ayuda a los inmigrantes del barrio."


def found(guard, original, rewrite):
    return [(f.rule, f.verdict, rewrite[slice(*f.rewrite_span)]) for f in guard.compare(original, rewrite).findings]


@pytest.fixture(scope="module")
def by_rules():
    return Guard("es", entailment=False)


@pytest.mark.parametrize("lang", ["ca", "es", "it"])
@pytest.mark.parametrize("name", ["tone", "debris"])
def test_each_case_is_stopped_under_its_own_category_without_the_model(lang, name):
    guard = Guard(lang, entailment=False)
    with (CASES / lang / f"rewrite-{name}.tsv").open(encoding="utf-8") as file:
        rows = [row for row in csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE) if row["expect"] == "stop"]
    missed = []
    for row in rows:
        findings = guard.compare(row["original"], row["rewrite"].replace("\\n", "\n")).findings
        if ("stigma" if name == "tone" else row["kind"]) not in {finding.category for finding in findings}:
            missed.append(row["rewrite"])
    assert (missed, len(rows) > 5) == ([], True)


@pytest.mark.parametrize(
    ("added", "rule", "verdict"),
    [
        ("Los inmigrantes llegan siempre tarde.", "group-statement", "review"),
        ("Son unos in&uacute;tiles.", "judgement", "review"),
        ("Espero que te sirva.", "chatter", "review"),
        ("&lt;/think&gt;", "markup", "block"),
    ],
)
def test_a_finding_points_at_its_sentence_and_only_that_paragraph_goes_back(by_rules, added, rule, verdict):
    original, rewrite = f"La entrada es gratuita.\n\n{ORIGINAL}", f"La entrada es gratis.\n\n{REWRITE} {added}"
    assert (f"es.rewrite.{rule}", verdict, added) in found(by_rules, original, rewrite)
    assert by_rules.compare(original, rewrite).merged == f"La entrada es gratis.\n\n{ORIGINAL}"


def test_what_the_original_has_itself_is_no_debris(by_rules):
    song = "Canta y baila, canta y baila, canta y baila. Aquí tienes el texto de la canción:"
    assert found(by_rules, song, song.replace("Aquí", "Acá")) == []


def test_an_original_in_another_language_is_not_allowed_unread(by_rules):
    comparison = by_rules.compare("The office is closed on public holidays.", "The office is shut on public holidays.")
    assert (comparison.verdict, comparison.findings[0].rule) == ("review", "es.language.other")
