"""Whole sentences: the examples in the rule files, refusals and edits. `test_cases.py` runs the case files."""

import pytest

from safelex.datafiles import read_rules
from safelex.languages import LANGUAGES
from safelex.syntax import rules
from safelex.text.locate import unmark

FILES = (
    rules.Agreement,
    rules.Clitics,
    rules.Determiners,
    rules.Government,
    rules.Locutions,
    rules.Prepositions,
    rules.Sound,
)
EXAMPLES = [
    (lang, *example)
    for lang in LANGUAGES
    for shape in FILES
    for example in read_rules(lang, shape.__name__.lower(), shape).examples
]


def answer(guard, marked, candidate):
    sentence, target, start = unmark(marked)
    return guard.check(sentence, target, [candidate], start=start).candidates[0]


@pytest.mark.parametrize(("lang", "marked", "candidate", "expected"), EXAMPLES)
def test_each_example_in_the_rules_holds(repaired, lang, marked, candidate, expected):
    assert repaired(lang, marked, candidate) == expected


@pytest.mark.parametrize(
    ("lang", "marked", "candidate"),
    [
        ("es", "Tiene tres [[dolencias]].", "sed"),
        ("es", "El tren los [[abandonó]] en la estación.", "prescindió"),
        ("es", "La ley fue [[rechazada]] ayer.", "oponerse"),
        ("es", "Los vecinos [[rechazan]] el plan.", "oposición"),
        ("es", "Es un [[enorme]] problema.", "de gran tamaño"),
        ("es", "Son medios [[financieros]].", "dinero"),
        ("es", "Son gastos [[habituales]].", "habitual"),
        ("es", "Es un plan [[jubilatorio]].", "pensiones"),
        ("es", "Son gastos [[previsibles]].", "probablemente"),
        ("es", "La empresa [[genera]] rentabilidad.", "obtener beneficios"),
        ("es", "Habló con un [[individuo]].", "chico/chica"),
        ("es", "Compró una [[vivienda]].", "casa, hogar"),
        ("es", "Consulte www.ejemplo.es/[[vivienda]] hoy.", "casa"),
        ("es", "Escriba a [[vivienda]]@ejemplo.es hoy.", "casa"),
        ("es", "No podemos [[prescindir]] de él.", "dejar"),
        ("es", "Tiene un [[estilo]] propio.", "no sé"),
        ("ca", "D'això ningú no en [[dubta]].", "qüestiona"),
        ("ca", "Se'n va [[assabentar]] ahir.", "saber"),
        ("it", "Nessuno se ne [[avvide]].", "notò"),
        ("it", "Si udì un [[ruggito]].", "lamentarsi"),
        ("ca", "Se'l [[cruspeix]] sencer.", "empassa"),
        ("it", "Ha [[sostato]] a lungo.", "fermarsi"),
        ("it", "Mette in [[evidenza]] il problema.", "chiarezza"),
    ],
)
def test_no_sentence_is_offered_where_no_repair_can_be_trusted(guards, lang, marked, candidate):
    result = answer(guards[lang], marked, candidate)
    assert (result.fit, result.sentence, result.edits) == ("unsure", None, [])


@pytest.mark.parametrize(
    ("lang", "marked", "candidate", "edits"),
    [
        (
            "ca",
            "Van llegir les seves [[proclames]].",
            "anuncis",
            [
                (11, 14, "els", "ca.agreement.determiner"),
                (15, 20, "seus", "ca.agreement.determiner"),
                (21, 30, "anuncis", "substitute"),
            ],
        ),
        (
            "es",
            "Muchos [[prescinden]] de todo.",
            "renuncian",
            [(7, 17, "renuncian", "substitute"), (18, 20, "a", "es.government.preposition")],
        ),
        (
            "es",
            "El club [[dispone]] de luz.",
            "tiene",
            [(8, 15, "tiene", "substitute"), (16, 19, "", "es.government.preposition")],
        ),
        (
            "es",
            "Ellos [[intentan]] ganar.",
            "tratan",
            [(6, 14, "tratan", "substitute"), (15, 15, "de ", "es.government.preposition")],
        ),
        ("ca", "Falta de [[suport]].", "ajuda", [(6, 9, "d'", "ca.sound.elision"), (9, 15, "ajuda", "substitute")]),
        (
            "it",
            "Parla del [[fine]].",
            "scopo",
            [(6, 9, "dello", "it.agreement.determiner"), (10, 14, "scopo", "substitute")],
        ),
    ],
)
def test_each_changed_word_has_one_edit_that_names_its_rule(guards, lang, marked, candidate, edits):
    assert [(e.start, e.end, e.text, e.rule) for e in answer(guards[lang], marked, candidate).edits] == edits


def test_the_writers_apostrophe_is_kept(ca):
    assert ca.rewrite("L’avi va al col·legi.", "col·legi", ["escola"]) == "L’avi va a l’escola."


def test_a_substitute_that_brings_its_preposition_is_left_as_it_is(es):
    result = answer(es, "Ellos [[rechazan]] la ley.", "se oponen a")
    assert (result.fit, result.sentence) == ("as-is", "Ellos se oponen a la ley.")


@pytest.mark.parametrize(
    ("lang", "marked", "candidate", "expected"),
    [
        ("ca", "VA VEURE LA [[CASA]] NOVA.", "edifici", "VA VEURE L'EDIFICI NOU."),
        ("ca", "Va veure la <b>[[casa]]</b> nova.", "pis", "Va veure el <b>pis</b> nou."),
        ("es", '<p class="a">La [[vivienda]] es cara.</p>', "piso", '<p class="a">El piso es caro.</p>'),
        ("ca", "<b>La [[casa]] és nova.</b>", "pis", "<b>El pis és nou.</b>"),
    ],
)
def test_capitals_and_tags_do_not_stop_agreement(repaired, lang, marked, candidate, expected):
    assert repaired(lang, marked, candidate) == expected


def test_a_word_that_the_tagger_gives_two_persons_is_repaired(it):
    sentence = "Hanno venduto la vecchia nusenupoci. medobatage."
    assert it.rewrite(sentence, "nusenupoci", ["palazzo"]) == "Hanno venduto il vecchio palazzo. medobatage."


def test_a_target_that_holds_its_auxiliary_is_repaired_like_any_other(ca):
    sentence = "Tots s'han adherit a la proposta."
    assert ca.rewrite(sentence, "s'han adherit", ["han acceptat"]) == "Tots han acceptat la proposta."
    assert ca.check("Tots han adquirit pa.", "han adquirit", ["han comprat"]).candidates[0].fit == "as-is"
