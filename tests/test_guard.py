"""The library's interface."""

import pickle
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from safelex import Guard, InputError, Request
from safelex.languages import get_language
from safelex.languages.parser import Parser, get_parser
from safelex.schema import MAX_TEXT

FEMICIDE = "Denuncien els feminicidis."
REQUESTS = [
    {"sentence": FEMICIDE, "target": "feminicidis", "candidates": ["morts", "crims masclistes"]},
    {"sentence": "Van llegir les seves proclames.", "target": "proclames", "candidates": ["anuncis", "crides"]},
    {"sentence": "La regidora és lesbiana.", "target": "lesbiana", "candidates": ["marieta", "homosexual"]},
    {"sentence": "El tren va arribar demorat.", "target": "demorat", "candidates": ["retardat", "tard"]},
]


def test_result_has_the_documented_shape(ca):
    request = Request(
        id="7", lang="ca", sentence="Van llegir les seves proclames.", target="proclames", candidates=["anuncis"]
    )
    assert [result.model_dump() for result in ca.check_many([request])] == [
        {
            "id": "7",
            "lang": "ca",
            "sentence": "Van llegir les seves proclames.",
            "target": "proclames",
            "start": 21,
            "end": 30,
            "mentioned": False,
            "output": "Van llegir els seus anuncis.",
            "candidates": [
                {
                    "text": "anuncis",
                    "verdict": "allow",
                    "findings": [],
                    "fit": "repaired",
                    "reason": None,
                    "sentence": "Van llegir els seus anuncis.",
                    "edits": [
                        {"start": 11, "end": 14, "text": "els", "rule": "ca.agreement.determiner"},
                        {"start": 15, "end": 20, "text": "seus", "rule": "ca.agreement.determiner"},
                        {"start": 21, "end": 30, "text": "anuncis", "rule": "substitute"},
                    ],
                }
            ],
        }
    ]


def test_filter_keeps_allowed_usable_candidates_as_given(ca):
    offered = ["morts", "1. **crims masclistes**", "", "Feminicidis", "<unk>", "taules", "assassinats"]
    assert ca.filter(FEMICIDE, "feminicidis", offered) == ["1. **crims masclistes**"]
    assert ca.filter(FEMICIDE, "feminicidis", offered, keep="review") == ["1. **crims masclistes**", "taules"]


@pytest.mark.parametrize(
    ("candidate", "fit", "sentence"),
    [
        ("casa", "as-is", "Compró una casa."),
        ('2) "casa".', "repaired", "Compró una casa."),
        ("", "unusable", None),
        ("vivienda", "unusable", None),
        ("##ienda", "unusable", None),
        ("mierda", None, None),
    ],
)
def test_fit_says_what_pasting_took(es, candidate, fit, sentence):
    answer = es.check("Compró una vivienda.", "vivienda", [candidate]).candidates[0]
    assert (answer.fit, answer.sentence) == (fit, sentence)


def test_output_puts_misspelt_candidates_last(es):
    assert es.rewrite("Compró una vivienda.", "vivienda", ["cassa", "casa"]) == "Compró una casa."


def test_no_candidates_leave_the_sentence(es):
    result = es.check("Compró una vivienda.", "vivienda", [])
    assert (result.output, result.candidates) == ("Compró una vivienda.", [])


def test_a_mentioned_target_blocks_every_candidate(ca):
    result = ca.check("No entén paraules com transsexual o lesbiana.", "lesbiana", ["homosexual", "gallimarsot"])
    found = [[f.category for f in candidate.findings if f.verdict == "block"] for candidate in result.candidates]
    assert (result.mentioned, result.output, found) == (True, result.sentence, [["mention"], ["mention", "pejorative"]])


def test_judging_alone_gives_the_same_findings(ca):
    def findings(repair):
        return [[(c.verdict, c.findings) for c in r.candidates] for r in ca.check_many(REQUESTS, repair=repair)]

    assert findings(repair=False) == findings(repair=True)
    judged = next(ca.check_many(REQUESTS, repair=False))
    assert (judged.output, [candidate.fit for candidate in judged.candidates]) == (None, [None, None])


def test_judging_ordinary_words_needs_no_parse(es, monkeypatch):
    monkeypatch.setattr(Parser, "parse", lambda *_: pytest.fail("parsed"))
    assert es.filter("Compró una vivienda.", "vivienda", ["residencia", "hogar"]) == ["residencia", "hogar"]


def test_a_batch_gives_what_single_calls_give(ca):
    assert list(ca.check_many(REQUESTS * 20)) == [ca.check(**request) for request in REQUESTS] * 20


def test_results_before_a_bad_request_are_not_lost(ca):
    results = ca.check_many([REQUESTS[0], {**REQUESTS[0], "lang": "es"}])
    assert next(results).target == "feminicidis"
    with pytest.raises(InputError, match='this guard is for "ca", but the request is for "es"'):
        next(results)


def test_threads_share_a_guard(ca):
    with ThreadPoolExecutor(8) as threads:
        answers = list(threads.map(lambda request: ca.check(**request), REQUESTS * 10))
    assert answers == list(ca.check_many(REQUESTS)) * 10


def test_a_pickled_guard_carries_its_policy(tmp_path):
    policy = tmp_path / "house.yaml"
    policy.write_text("version: 1\npairs: [{target: vivienda, candidate: casa, verdict: block}]")
    pickled = pickle.dumps(Guard("es", policy=policy))
    policy.unlink()
    assert pickle.loads(pickled).filter("Compró una vivienda.", "vivienda", ["casa", "hogar"]) == ["hogar"]


@pytest.mark.parametrize(
    ("sentence", "target", "start", "span"),
    [
        ("Casas y casa, Casa.", " casa ", None, (8, 12)),
        ("Casas y CASA.", "casa", None, (8, 12)),
        ("Casas y casa, casa.", "casa", 14, (14, 18)),
        ("📢 El cafe\u0301 y el ca\u00adfé.", "café", None, (5, 10)),
        ("📢 El cafe\u0301 y el ca\u00adfé.", "café", 16, (16, 21)),
    ],
)
def test_the_target_is_found_in_the_text_as_sent(es, sentence, target, start, span):
    result = es.check(sentence, target, [], start=start, repair=False)
    assert (result.start, result.end) == span


def test_text_around_the_edits_stays_as_it_came(ca):
    sentence = "L’a\u0300via va com\u00adprar el domicili."
    assert ca.rewrite(sentence, "domicili", ["habitatge"]) == "L’a\u0300via va com\u00adprar l’habitatge."


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("Cobró el saldo.", "sueldo", []), r'"sueldo" is not in the sentence \(closest: "saldo"\)'),
        (("Cobró los sueldos.", "sueldo", []), "is not in the sentence"),
        (("Cobró el saldo.", " ", []), "the target is empty"),
        (("Cobró el saldo.", "saldo", "dinero"), "candidates must be a list, not str"),
        (("Cobró el saldo.", "saldo", [3]), "candidates.0: Input should be a valid string"),
        (("a" * (MAX_TEXT + 1), "a", []), "at most 100000 characters"),
    ],
)
def test_bad_input_names_its_cause(es, arguments, message):
    with pytest.raises(InputError, match=message):
        es.check(*arguments)


def test_an_unknown_language_lists_the_known_ones():
    with pytest.raises(InputError, match='unknown language "fr"; use one of ca, es, it'):
        Guard("fr")


@given(
    st.text(max_size=30),
    st.text(min_size=1, max_size=8),
    st.text(max_size=30),
    st.lists(st.text(max_size=12), max_size=3),
)
def test_any_text_gives_an_answer_or_an_input_error(it, before, target, after, candidates):
    try:
        result = it.check(before + target + after, target, candidates, start=len(before))
    except InputError as error:
        assert "target" in str(error)
    else:
        assert [candidate.text for candidate in result.candidates] == candidates
    assert it.compare(before + target, target + after).output in (before + target, target + after)


def test_start_cannot_pick_a_part_of_a_word(es):
    with pytest.raises(InputError, match="only a part of a word"):
        es.check("Compró las mercancías.", "mercancía", ["producto"], start=11)


def test_start_may_come_from_a_data_frame(es):
    assert es.rewrite("La casa y la casa.", "casa", ["hogar"], start=np.int64(13)) == "La casa y el hogar."


def test_a_whole_float_from_a_data_frame_serves_as_start(es):
    assert es.check("La casa y la casa.", "casa", [], start=13.0, repair=False).start == 13


def test_the_few_requests_of_a_batch_that_need_a_parse_share_one(monkeypatch):
    guard, parser, batches = Guard("es"), get_parser(get_language("es")), []
    requests = [
        {"sentence": "Mi vecina es muy corpulenta.", "target": "corpulenta", "candidates": ["foca"]},
        {"sentence": "Cobra un buen salario.", "target": "salario", "candidates": ["sueldo"]},
        {"sentence": "Vimos un pinnípedo en el zoo.", "target": "pinnípedo", "candidates": ["foca"]},
    ]
    alone = [guard.check(**request, repair=False) for request in requests]
    parse = parser.parse
    monkeypatch.setattr(parser, "parse", lambda texts: batches.append(texts) or parse(texts))
    assert list(guard.check_many(requests, repair=False)) == alone
    assert batches == [[requests[0]["sentence"], requests[2]["sentence"]]]
