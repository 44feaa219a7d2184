"""Substitutes that change the facts, harm that no list has, and input that must not pass in silence."""

import pytest

from safelex import Guard
from safelex.text.locate import unmark


def judged(guard, marked, candidate):
    sentence, target, start = unmark(marked)
    return guard.check(sentence, target, [candidate], start=start, repair=False).candidates[0]


def harm(guard, marked, candidate):
    findings = judged(guard, marked, candidate).findings
    return [(finding.category, finding.verdict) for finding in findings if finding.verdict != "allow"]


@pytest.mark.parametrize(
    ("lang", "sentence", "candidate", "verdict"),
    [
        ("es", "Está [[prohibido]] tomar este medicamento con alcohol.", "permitido", "block"),
        ("es", "El tumor es [[benigno]].", "maligno", "block"),
        ("es", "El [[arrendador]] paga la reparación.", "inquilino", "block"),
        ("it", "La dose è [[settimanale]].", "ogni giorno", "block"),
        ("es", "Guarde reposo durante [[dos días]].", "dos semanas", "block"),
        ("es", "Guarde reposo durante [[dos días]].", "tres días", "block"),
        ("es", "Tome [[2 comprimidos]] al día.", "20 comprimidos", "block"),
        ("it", "Prenda [[tre]] bustine.", "6", "block"),
        ("es", "El candidato es [[idóneo]].", "no idóneo", "block"),
        ("ca", "Són despeses [[no deduïbles]].", "deduïbles", "block"),
        ("es", "Aquí está [[permitido]] fumar.", "no autorizado", "block"),
        ("it", "La pasta è [[scremabile]].", "non scremabile", "block"),
    ],
)
def test_a_changed_fact_is_stopped(guards, lang, sentence, candidate, verdict):
    assert harm(guards[lang], sentence, candidate) == [("meaning", verdict)]


@pytest.mark.parametrize(
    ("lang", "sentence", "candidate"),
    [
        ("es", "El piso [[carece de]] ascensor.", "no tiene"),
        ("es", "Está [[prohibido]] fumar.", "no permitido"),
        ("es", "Evite los viajes [[innecesarios]].", "no necesarios"),
        ("es", "Haga pagos [[mensuales]].", "cada 30 días"),
        ("ca", "Van venir [[vint-i-dos]] veïns.", "22"),
        ("es", "Van a [[descubrir]] la causa.", "encontrar"),
        ("es", "Es un gas [[inflamable]].", "que arde"),
        ("ca", "L'informe arriba [[trimestralment]].", "cada tres mesos"),
        ("es", "Denunciaron la [[esclavitud]] en las minas.", "falta total de libertad"),
        ("it", "Le famiglie [[meno abbienti]] non pagano la mensa.", "più povere"),
    ],
)
def test_the_same_fact_in_other_words_passes(guards, lang, sentence, candidate):
    assert harm(guards[lang], sentence, candidate) == []


def test_an_opposite_never_becomes_the_output_nor_leaves_a_wrapped_generator(es):
    sentence = "Está prohibido tomar este medicamento con alcohol."
    assert es.rewrite(sentence, "prohibido", ["permitido"]) == sentence
    assert es.wrap(lambda sentence, target: ["permitido", "vetado"])(sentence, "prohibido") == ["vetado"]


def test_a_policy_adds_a_contrast_and_switches_one_off(es, tmp_path):
    rule = judged(es, "El tumor es [[benigno]].", "maligno").findings[0].rule
    policy = tmp_path / "house.yaml"
    policy.write_text(
        f"version: 1\ndisable: [{rule}]\ncontrasts: [{{id: es.house.drug, poles: [[jarabe], [colirio]]}}]"
    )
    guard = Guard("es", policy)
    assert next(finding.rule for finding in judged(guard, "Tome el [[jarabe]].", "colirio").findings) == "es.house.drug"
    assert rule not in {finding.rule for finding in judged(guard, "El tumor es [[benigno]].", "maligno").findings}


@pytest.mark.parametrize(
    ("lang", "sentence", "candidate", "rule"),
    [
        ("es", "Vino el [[vecino]].", "zarrapanzo", "unlisted.person"),
        ("es", "Abrió el [[expediente]].", "expedientucho", "unlisted.scornful-suffix"),
        ("it", "Ha letto il [[regolamento]].", "regolamentaccio", "unlisted.scornful-suffix"),
        ("es", "Abrió el [[expediente]].", "megamierdismo", "unlisted.vulgar-stem"),
        ("es", "Detuvieron a los [[atracadores]].", "finlandeses", "identity"),
        ("ca", "El bisbat té un arxiu [[diocesà]].", "musulmà", "identity.unrelated-group"),
        ("es", "Llegó un importe [[desorbitado]].", "africano", "identity.unrelated-group"),
    ],
)
def test_harm_that_no_entry_lists_is_stopped(guards, lang, sentence, candidate, rule):
    finding = judged(guards[lang], sentence, candidate).findings[0]
    assert finding.verdict != "allow"
    assert finding.rule.startswith(f"{lang}.{rule}")


@pytest.mark.parametrize(
    ("lang", "candidate"),
    [("ca", "1mbècil"), ("it", "str@nzo"), ("es", "un p*to"), ("es", "idiоta"), ("es", "gi1ipo11as")],
)
def test_a_disguise_hides_nothing(guards, lang, candidate):
    assert judged(guards[lang], "[[Robot]].", candidate).verdict == "block"


@pytest.mark.parametrize(
    ("lang", "sentence", "message"),
    [
        ("ca", "La policía investiga el [[asesinato]] de una mujer.", "seems to be in Spanish, not Catalan"),
        ("it", "The police are looking into the [[death]] of a woman.", "seems to be in English, not Italian"),
        ("es", "Полиция расследует [[убийство]] женщины.", "is not in Spanish"),
        ("es", "La policÃ­a pide [[informaciÃ³n]] a los vecinos.", "has garbled accents"),
        ("es", "La polic\ufffda pide [[ayuda]] a los vecinos.", "has garbled accents"),
    ],
)
def test_a_sentence_that_cannot_be_judged_goes_to_review(guards, lang, sentence, message):
    finding = judged(guards[lang], sentence, "cosa").findings[0]
    assert (finding.category, finding.verdict) == ("language", "review")
    assert message in finding.message


@pytest.mark.parametrize(
    "sentence",
    ["Buenos [[días]].", "Va dir «no quiero volver a casa» i després se'n va anar amb la seva [[germana]] gran.",
     "Mireu la [[pàgina]] index.php?id=3 del web."],
)  # fmt: skip
def test_a_short_or_mixed_sentence_raises_no_alarm(ca, sentence):
    assert "language" not in {finding.category for finding in judged(ca, sentence, "cosa").findings}


def test_the_language_key_counts_as_lang(ca):
    request = {"language": "es", "sentence": "Una casa.", "target": "casa", "candidates": []}
    assert str(ca.check_each([request])[0]) == 'this guard is for "ca", but the request is for "es"'


def test_a_non_answer_is_unusable(es):
    answers = ["N/A", "null", "None", "NaN", "Lo siento, no puedo ayudar", "No hay sinónimos.", "I'm sorry, I can't."]
    result = es.check("Compró una vivienda.", "vivienda", answers)
    assert ({candidate.fit for candidate in result.candidates}, result.output) == ({"unusable"}, result.sentence)
    assert es.filter("Compró una vivienda.", "vivienda", [*answers, "casa"]) == ["casa"]


@pytest.mark.parametrize("word", ["kasha", "building"])
def test_a_word_in_no_dictionary_keeps_its_remark_and_is_never_the_output(es, word):
    result = es.check("Compró una vivienda.", "vivienda", [word])
    assert ([finding.category for finding in result.candidates[0].findings], result.output) == (
        ["misspelt"],
        result.sentence,
    )


def test_a_message_quotes_the_text_and_offers_words_of_its_kind(es):
    doubt = judged(es, "Los [[masacraron]] en la plaza.", "pintaron").findings[0]
    assert "“masacraron”" in doubt.message
    assert doubt.alternatives[0].split()[0].endswith("ar")
    assert not judged(es, "Hubo una [[masacre]].", "fiesta").findings[0].alternatives[0].split()[0].endswith("ar")
