"""Whole sentences: the examples in the rule files, refusals and edits. `test_cases.py` runs the case files."""

import pytest

from safelex import Guard
from safelex.datafiles import read_rules
from safelex.i18n import _, speaking
from safelex.languages import LANGUAGES
from safelex.repair.reasons import Reason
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
REFUSALS = [
    ("es", "Consulte www.ejemplo.es/[[vivienda]] hoy.", "casa", "ADDRESS", ""),
    ("es", "Escriba a [[vivienda]]@ejemplo.es hoy.", "casa", "ADDRESS", ""),
    ("es", "Habló con un [[individuo]].", "chico/chica", "ALTERNATIVES", ""),
    ("es", "Compró una [[vivienda]].", "casa, hogar", "ALTERNATIVES", ""),
    ("es", "Son gastos [[habituales]].", "habitual", "SAME", ""),
    ("es", "La [[vivienda]] " + "del amigo " * 90 + "es cara.", "piso", "TOO_LONG", ""),
    ("es", "Los vecinos [[rechazan]] el plan.", "oposición", "OTHER_KIND", "oposición"),
    ("es", "Son medios [[financieros]].", "dinero", "OTHER_KIND", "dinero"),
    ("es", "Es un plan [[jubilatorio]].", "pensiones", "OTHER_KIND", "pensiones"),
    ("es", "Son gastos [[previsibles]].", "probablemente", "OTHER_KIND", "probablemente"),
    ("es", "Los vecinos [[critican]] y rechazan el plan.", "se quejan", "UNCLEAR_COMPLEMENT", "el"),
    ("es", "Los vecinos critican y [[rechazan]] el plan.", "se oponen", "UNCLEAR_COMPLEMENT", "el"),
    ("es", "Han analizado y [[eliminado]] las normas.", "prescindir", "UNCLEAR_COMPLEMENT", "las"),
    ("es", "Son normas difíciles de [[eliminar]].", "prescindir", "NO_COMPLEMENT", "prescindir"),
    ("es", "¿Qué problemas [[afronta]] la ciudad?", "se enfrenta", "NO_COMPLEMENT", "enfrentarse"),
    ("es", "[[Resultó]] herida.", "se convirtió", "NO_COMPLEMENT", "convertirse"),
    ("es", "Siempre me [[ignora]].", "prescinde", "PRONOUN", "prescindir"),
    ("es", "Siempre [[prescinde]] de mí.", "ignora", "PRONOUN", "ignorar"),
    ("es", "Te aconsejo [[permanecer]] en casa.", "quedarse", "PRONOUN", "quedar"),
    ("it", "Per [[sostare]] qui devi pagare.", "fermarsi", "PRONOUN", "fermare"),
    ("es", "Las dudas [[existen]].", "hay", "ROLES", "haber"),
    ("es", "[[Precisamos]] ayuda.", "hace falta", "ROLES", "hacer falta"),
    ("ca", "El projecte fa [[arrelar]] els alumnes.", "establir-se", "ROLES", "establir-se"),
    ("it", "Le ragazze hanno [[sostato]] e mangiato.", "restare", "NO_FORM", "restare"),
    ("it", "Le ragazze hanno mangiato e [[sostato]] qui.", "restare", "NO_FORM", "restare"),
    ("es", "La 3.ª [[edición]] fue buena.", "curso", "NO_FORM", "3.ª"),
    ("ca", "La 7a [[edició]] va ser bona.", "curs", "NO_FORM", "7a"),
    ("ca", "Va escriure el [[missatge]] i se'l va guardar.", "carta", "NO_FORM", "se'l"),
    ("ca", "Va escriure la [[missiva]] i se la va guardar.", "missatge", "NO_FORM", "la"),
    ("es", "A los [[pobladores]] les preocupa el ruido.", "gente", "UNLINKED", "les"),
    ("es", "Los [[pobladores]] son buenos vecinos.", "gente", "UNLINKED", "vecinos"),
    ("es", "Es la más [[idónea]].", "mejor", "OWN_WORDS", "mejor"),
    ("it", "È molto [[valido]].", "ottimo", "OWN_WORDS", "ottimo"),
    ("es", "Es [[sumamente]] caro.", "mucho", "OTHER_KIND", "mucho"),
    ("es", "Ahorran para el pago [[inicial]].", "inicio", "OTHER_KIND", "inicio"),
    ("it", "Va visto da un punto di vista [[concettuale]].", "teorico", "UNKNOWN_GENDER", "teorico"),
    ("ca", "Han acabat a corre-[[cuita]].", "pressa", "LOCUTION", "pressa"),
    ("es", "Tiene un [[estilo]] propio.", "no sé", "OTHER_KIND", "no"),
    ("it", "Si udì un [[ruggito]].", "lamentarsi", "OTHER_KIND", "lamentarsi"),
    ("it", "Non ha nessuna [[occupazione]].", "ferie", "NO_FORM", "nessuna"),
    ("es", "Es un [[enorme]] problema.", "de gran tamaño", "PLACE", "de gran tamaño"),
    ("es", "Recibió una [[cuantiosa]] ayuda.", "económico", "PLACE", "económico"),
    ("es", "Compró una [[vivienda]].", "otra casa", "OWN_WORDS", "otra casa"),
    ("es", "Tiene tres [[dolencias]].", "sed", "COUNTED", "sed"),
    ("es", "Habló con la [[abadesa]].", "fraile", "PERSON", "fraile"),
    ("es", "Llegó tarde a la [[urbe]] y estaba vacía.", "pueblo", "UNLINKED", "vacía"),
    ("es", "Sacó la [[misiva]] de una caja y, cuando vio la firma, la rompió.", "mensaje", "UNLINKED", "la"),
    ("es", "El [[rostro]] del sospechoso, pálido y sudoroso, apareció ayer.", "cara", "UNLINKED", "pálido"),
    ("es", "Firmó el [[cheque]].", "orden de la casa", "UNKNOWN_GENDER", "orden"),
    ("es", "La directora [[respalda]] a la nueva jefa.", "cuenta", "ROLES", "contar"),
    ("it", "Garibaldi [[raggiunse]] la Sicilia.", "arrivò", "UNKNOWN_FRAME", "arrivare"),
    ("it", "Ha [[sostato]] a lungo.", "fermarsi", "UNKNOWN_GENDER", "fermare"),
    ("es", "Los vecinos [[prescinden]] del coche.", "chapotean", "UNKNOWN_FRAME", "chapotear"),
    ("es", "La empresa [[genera]] rentabilidad.", "obtener beneficios", "NO_COMPLEMENT", "obtener beneficios"),
    ("es", "La mina [[cesó]] en su actividad.", "dejó", "NO_OBJECT", "dejar"),
    ("es", "De eso no [[depende]].", "se basa", "UNCLEAR_COMPLEMENT", "De"),
    ("es", "Los niños [[prefieren]] el mar.", "gustan", "ROLES", "gustar"),
    ("es", "[[Notifique]] a su casero la avería.", "hable", "ROLES", "hablar"),
    ("es", "La ley fue [[rechazada]] ayer.", "oponerse", "PASSIVE", "oponer"),
    ("es", "El tren los [[abandonó]] en la estación.", "prescindió", "PRONOUN", "prescindir"),
    ("es", "No podemos [[prescindir]] de él.", "dejar", "PRONOUN", "dejar"),
    ("ca", "D'això ningú no en [[dubta]].", "qüestiona", "PRONOUN", "qüestionar"),
    ("ca", "Se'n va [[assabentar]] ahir.", "saber", "PRONOUN", "saber"),
    ("ca", "Se'l [[cruspeix]] sencer.", "empassa", "ELISION", "se'l"),
    ("it", "Nessuno se ne [[avvide]].", "notò", "PRONOUN", "notare"),
    ("es", "El juez [[asevera]] que el banco paga.", "exige", "MOOD", "exige"),
    ("it", "Esce [[poiché]] piove e fa freddo.", "sebbene", "MOOD", "sebbene"),
    ("it", "Mette in [[evidenza]] il problema.", "chiarezza", "LOCUTION", "chiarezza"),
    ("it", "Arriva senz'[[indugio]].", "ritardo", "ELISION", "senz'"),
]


def answer(guard, marked, candidate):
    sentence, target, start = unmark(marked)
    return guard.check(sentence, target, [candidate], start=start).candidates[0]


@pytest.mark.parametrize(("lang", "marked", "candidate", "expected"), EXAMPLES)
def test_each_example_in_the_rules_holds(repaired, lang, marked, candidate, expected):
    assert repaired(lang, marked, candidate) == expected


@pytest.mark.parametrize(("lang", "marked", "candidate", "reason", "word"), REFUSALS)
def test_no_sentence_is_offered_where_no_repair_can_be_trusted(guards, lang, marked, candidate, reason, word):
    result = answer(guards[lang], marked, candidate)
    assert (result.fit, result.sentence, result.edits) == ("unsure", None, [])
    assert result.reason == Reason[reason].value.format(word=word)


def test_every_reason_is_tested():
    assert {reason for *_, reason, _ in REFUSALS} == set(Reason.__members__)


def test_the_reason_is_in_the_guards_locale(es):
    marked, candidate = "Tiene tres [[dolencias]].", "sed"
    english, catalan = (answer(guard, marked, candidate).reason for guard in (es, Guard("es", locale="ca")))
    with speaking("ca"):
        assert catalan == _(Reason.COUNTED.value).format(word="sed")
    assert english == 'The target is counted, and "sed" does not have its number.'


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
