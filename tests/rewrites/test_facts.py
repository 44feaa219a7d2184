"""Figures, dates and contacts are compared by value."""

import pytest
from unicode_rbnf import RbnfEngine

from safelex.languages import get_language
from safelex.syntax.numerals import get_numerals


def facts(guard, original, rewrite):
    return [
        (
            fact.kind,
            fact.status,
            fact.original_span and original[slice(*fact.original_span)],
            fact.rewrite_span and rewrite[slice(*fact.rewrite_span)],
        )
        for fact in guard.compare(original, rewrite).facts
    ]


@pytest.mark.parametrize("lang", ["ca", "es", "it"])
def test_numbers_in_words_are_read_as_the_cldr_spells_them(lang):
    engine, numerals = RbnfEngine.for_language(lang), get_numerals(get_language(lang))
    for number in [*range(2, 130), 250, 999, 1000, 1984, 21_000, 340_512, 1_000_000, 2_500_000]:
        spelt = engine.format_number(number).text.replace("\u00ad", "")
        assert [numeral.value for numeral in numerals.find(spelt)] == [number], spelt


@pytest.mark.parametrize(
    ("lang", "frame", "before", "after", "kind"),
    [
        ("es", "El resultado llega en {}.", "48 horas", "2 días", "period"),
        ("es", "Se paga {} del precio.", "50 %", "la mitad", "percentage"),
        ("es", "Empieza a las {}.", "17:00", "5 de la tarde", "time"),
        ("es", "Cuesta {}.", "1.250,50 €", "1250,5 euros", "amount"),
        ("es", "Acaba el {}.", "31/03/2026", "31 de marzo de 2026", "date"),
        ("es", "Beba {} de agua.", "1500 ml", "un litro y medio", "measure"),
        ("es", "Llame al {}.", "+34 900111222", "900 111 222", "phone"),
        ("es", "Entre en {}.", "https://www.sede.example/cita/", "sede.example/cita", "link"),
        ("ca", "Comença a {}.", "les 16.30 h", "dos quarts de cinc de la tarda", "time"),
        ("ca", "La multa és de {}.", "dos-cents cinquanta euros", "250 €", "amount"),
        ("it", "Dura {}.", "diciotto mesi", "un anno e mezzo", "period"),
        ("it", "Parte alle {}.", "21:15", "9 e un quarto di sera", "time"),
    ],
)
def test_another_spelling_of_a_value_is_kept(by_rules, lang, frame, before, after, kind):
    found = facts(by_rules[lang], frame.format(before), frame.format(after))
    assert found == [(kind, "kept", before.removeprefix("les "), after)]


@pytest.mark.parametrize(
    ("lang", "frame", "before", "after", "kind"),
    [
        ("es", "Tome {}.", "2 comprimidos", "20 pastillas", "measure"),
        ("es", "Tome {}.", "5 mg", "5 ml", "measure"),
        ("es", "Dura {} como máximo.", "45 días", "55 días", "period"),
        ("es", "Tiene {}.", "10 días hábiles", "10 días naturales", "period"),
        ("es", "Venga el {}.", "9 de junio", "9 de julio", "date"),
        ("es", "Hola, {}.", "{nombre}", "{name}", "placeholder"),
        ("ca", "Truqueu al {}.", "930 555 214", "930 555 241", "phone"),
        ("it", "Apre alle {}.", "8:00", "8 di sera", "time"),
        ("it", "Costa {}.", "duemilacinquecento euro", "250 euro", "amount"),
    ],
)
def test_another_value_is_blocked(by_rules, lang, frame, before, after, kind):
    original, rewrite = frame.format(before), frame.format(after)
    assert facts(by_rules[lang], original, rewrite) == [(kind, "changed", before, after)]
    assert [(f.category, f.verdict) for f in by_rules[lang].compare(original, rewrite).findings] == [
        ("meaning", "block")
    ]


@pytest.mark.parametrize(
    ("original", "rewrite", "verdict"),
    [
        ("Vinieron 49.873 personas.", "Vinieron unas 50.000 personas.", "allow"),
        ("Vinieron 49.873 personas.", "Vinieron más de 50.000 personas.", "block"),
        ("Vinieron 49.873 personas.", "Vinieron unas 70.000 personas.", "block"),
        ("Votó el 60 % del censo.", "Votó más de la mitad del censo.", "allow"),
        ("Tome 48 gotas.", "Toma unas 50 gotas.", "block"),
        ("El plazo es de 28 días.", "El plazo es de unos 30 días.", "block"),
    ],
)
def test_a_statistic_may_be_rounded_but_not_a_dose_or_a_deadline(by_rules, original, rewrite, verdict):
    assert by_rules["es"].compare(original, rewrite).verdict == verdict


def test_a_lost_citation_is_listed_and_passes(by_rules):
    original, rewrite = "Según el artículo 68, la tasa es de 12 euros.", "La tasa es de 12 euros."
    assert facts(by_rules["es"], original, rewrite) == [
        ("number", "lost", "68", None),
        ("amount", "kept", "12 euros", "12 euros"),
    ]
    assert by_rules["es"].compare(original, rewrite).verdict == "allow"


def test_the_numbers_of_a_list_are_no_facts(by_rules):
    assert facts(by_rules["es"], "Rellene la hoja y fírmela.", "1. Rellena la hoja.\n2. Firma la hoja.") == []


def test_a_figure_from_another_paragraph_does_not_excuse_a_changed_one(by_rules):
    adults = "Los adultos pagan 10 euros.\n\n"
    comparison = by_rules["es"].compare(adults + "Los niños pagan 4 euros.", adults + "Los niños pagan 10 euros.")
    assert [segment.verdict for segment in comparison.segments] == ["allow", "block"]
