"""The analysis that checks, repair and `compare` share."""

from pathlib import Path

import pytest

from safelex.checks.surroundings import views
from safelex.languages import get_language
from safelex.passage import Passage, Target
from safelex.syntax.arguments import arguments
from safelex.syntax.cues import get_cues
from safelex.syntax.links import agreement
from safelex.syntax.sentence import sentence_spans
from safelex.syntax.tagging import sentence_of
from safelex.text.locate import unmark


def target_in(lang, marked):
    text, word, start = unmark(marked)
    return Target(Passage(get_language(lang), text), start, start + len(word))


@pytest.mark.parametrize(
    ("lang", "text", "expected"),
    [
        ("es", "El policía detuvo al ladrón.", [("detener", "policía", "ladrón", None)]),
        ("it", "Il ladro è stato arrestato dalla polizia.", [("arrestare", "polizia", "ladro", None)]),
        ("ca", "El banc paga els diners al client.", [("pagar", "banc", "diners", "client")]),
        (
            "es",
            "La jueza leyó la carta y firmó el acta. Llueve.",
            [("leer", "jueza", "carta", None), ("firmar", "jueza", "acta", None)],
        ),
        (
            "es",
            "Conozco al médico que curó la herida.",
            [("conocer", None, "médico", None), ("curar", "médico", "herida", None)],
        ),
    ],
)
def test_arguments_tell_who_does_what_to_whom(lang, text, expected):
    found = [
        (each.lemma, each.doer, each.undergoer, each.recipient) for each in arguments(Passage(get_language(lang), text))
    ]
    assert [(lemma, *(token and token.text for token in tokens)) for lemma, *tokens in found if any(tokens)] == expected


def test_a_link_keeps_the_ids_of_its_rules():
    sentence = sentence_of(target_in("es", "La senda es larga y [[estrecha]]."))
    link = agreement(sentence, sentence.at)
    assert (link.rules, sentence[link.noun].text, link.rivals) == (
        ("joined", "predicate", "parsed-subject"),
        "senda",
        set(),
    )


def test_a_target_is_analysed_once():
    target = target_in("ca", "La [[casa]] és nova.")
    assert sentence_of(target) is sentence_of(target) is sentence_of(target, "noun")


def test_an_abbreviation_ends_no_sentence():
    text = "Lo firmó la Dra. Pons según el art. 28. Vino Ana. ¿Y J. Pla?"
    found = [text[start:end].strip() for start, end in sentence_spans(text, 0, len(text))]
    assert found == ["Lo firmó la Dra. Pons según el art. 28.", "Vino Ana.", "¿Y J. Pla?", ""]


@pytest.mark.parametrize("filler", ["y fría ", "casa y ", ", que es ", "(la ", "de la ", "haber ", "la que, "])
def test_a_sentence_made_to_have_no_end_gets_an_answer(es, filler):
    run = filler * (780 // len(filler))
    [answer] = es.check(f"La {run}vivienda {run}es cara.", "vivienda", ["piso"]).candidates
    assert answer.fit in ("as-is", "repaired", "unsure")


@pytest.mark.parametrize("lang", ["ca", "es", "it"])
def test_the_index_keeps_every_pattern_that_fits_a_mention(lang):
    cues = get_cues(get_language(lang))
    lines = (Path(__file__).parent / "cases" / lang / "mention.tsv").read_text("utf-8").splitlines()[1::4]
    missed, fitted = [], 0
    for marked in (line.split("\t")[2] for line in lines):
        for view in views(target_in(lang, marked), cues):
            fitting = {id(pattern) for _, pattern, _ in cues._patterns if pattern.fits(view.tokens, view.at)}
            fitted += len(fitting)
            if fitting - {id(pattern) for _, pattern in cues.worth_trying(view.tokens, view.at)}:
                missed.append(marked)
    assert (missed, fitted > 0) == ([], True)
