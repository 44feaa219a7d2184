"""When the entailment model is asked, and how a policy overrules the checks of meaning."""

import pickle

import pytest

from safelex import Guard
from safelex.catalog.lexicon import rule_ids
from safelex.languages import get_language
from safelex.rewrites import findings
from safelex.rewrites.entailment import Entailment

REVERSED = "La percepción de esta ayuda es incompatible con el paro.", "Puedes cobrar esta ayuda y el paro a la vez."


@pytest.fixture
def asked(monkeypatch):
    """The pairs that the real model is given."""
    seen, probabilities = [], Entailment.probabilities
    monkeypatch.setattr(
        Entailment, "probabilities", lambda self, pairs: seen.extend(pairs) or probabilities(self, pairs)
    )
    return seen


def test_the_model_stops_what_the_rules_miss(es, by_rules):
    assert (es.compare(*REVERSED).verdict, by_rules["es"].compare(*REVERSED).verdict) == ("review", "allow")


def test_a_short_pair_with_no_word_in_common_reaches_the_model(es):
    assert [f.rule for f in es.compare("Todos dormían.", "Bailaban.").findings] == ["es.rewrite.contradiction"]


@pytest.mark.parametrize(
    ("original", "rewrite"),
    [
        ("Las playas del norte son tranquilas, y las del sur están abarrotadas.", "Las playas del sur son tranquilas."),
        ("Vivimos en Texas desde que nos casamos. Nos encanta el calor.", "Odiamos el clima de aquí."),
        ("Todos los pasajeros sobrevivieron al accidente.", "Algunos pasajeros sobrevivieron y otros no."),
    ],
    ids=["words of two clauses", "another sentence of the paragraph", "seen from one side only"],
)
def test_a_lone_sentence_is_read_in_every_way(es, original, rewrite):
    assert [finding.rule for finding in es.compare(original, rewrite).findings] == ["es.rewrite.contradiction"]


def test_a_denial_is_followed_into_other_words(ca):
    original = "Són persones que, pels seus problemes de mobilitat, no poden dirigir-se a un servei d'alimentació."
    rewrite = "Aquestes persones tenen problemes per caminar. Per això, poden anar a un lloc on donen menjar."
    assert [finding.rule for finding in ca.compare(original, rewrite).findings] == ["ca.rewrite.negation-lost"]


def test_the_model_reads_neither_a_copy_nor_a_part_that_a_rule_stopped(es, asked):
    comparison = es.compare(
        "La sala está abierta.\n\nCuesta 3 euros.", "La sala está abierta.\n\nEl precio es 8 euros."
    )
    assert (comparison.verdict, asked) == ("block", [])


def test_the_model_reads_an_equal_quantity_as_the_original_spells_it(es, asked):
    comparison = es.compare("Los resultados estarán en 72 horas.", "Los resultados llegan en 3 días.")
    assert (comparison.verdict, {hypothesis for _, hypothesis in asked}) == (
        "allow",
        {"Los resultados llegan en 72 horas."},
    )


def test_a_guard_by_rules_stays_one_when_pickled(by_rules, asked):
    assert (pickle.loads(pickle.dumps(by_rules["es"])).compare(*REVERSED).verdict, asked) == ("allow", [])


def house(tmp_path, rules, **options):
    path = tmp_path / "policy.yaml"
    path.write_text(f"version: 1\n{rules}", "utf-8")
    return Guard("es", path, **options)


def test_a_pair_that_a_policy_allows_is_stopped_by_neither_rules_nor_model(es, tmp_path):
    texts = "La tienda está abierta hoy.", "La tienda está cerrada hoy."
    guard = house(tmp_path, "pairs: [{target: abierta, candidate: cerrada, verdict: allow, why: A test.}]")
    assert (es.compare(*texts).verdict, guard.compare(*texts).findings) == ("block", [])


def test_a_pair_that_a_policy_blocks_holds_where_it_stands(tmp_path):
    guard = house(
        tmp_path, "pairs: [{target: vivienda, candidate: cueva, verdict: block, why: Ours.}]", entailment=False
    )
    kept = "La cueva y la vivienda son de piedra.\n\n"
    comparison = guard.compare(kept + "Pida una vivienda.", kept + "Pida una cueva.")
    assert [segment.verdict for segment in comparison.segments] == ["allow", "block"]


def test_a_policy_can_switch_off_each_rule(tmp_path):
    assert {f"es.rewrite.{name}" for name in findings._MESSAGES} <= rule_ids(get_language("es"))
    guard = house(tmp_path, "disable: [es.rewrite.fact-changed]", entailment=False)
    comparison = guard.compare("Cuesta 3 euros.", "Cuesta 8 euros.")
    assert (comparison.verdict, comparison.merged) == ("allow", "Cuesta 8 euros.")
