"""Offence, softening and mentions in a rewrite, each judged where it stands."""

import pytest


@pytest.mark.parametrize(
    ("lang", "original", "rewrite", "expected"),
    [
        ("es", "📢 El servicio es deficiente.", "📢 El servicio es una mierda.", ("vulgar", None, "mierda")),
        ("ca", "Condemnen el feminicidi d'ahir.", "Condemnen la mort d'ahir.", ("euphemism", "feminicidi", "mort")),
        ("es", "Los presos fueron torturados y liberados.", "Los presos salieron.", ("euphemism", "torturados", None)),
        ("it", "Aiutano i bambini ucraini.", "Aiutano i bambini russi.", ("identity", "ucraini", "russi")),
        ("es", "La palabra «almohada» es árabe.", "La palabra «cojín» es árabe.", ("mention", "almohada", "cojín")),
    ],
)
def test_a_finding_has_its_spans_and_the_original_stays(by_rules, lang, original, rewrite, expected):
    comparison = by_rules[lang].compare(original, rewrite)
    found = [
        (
            f.category,
            f.original_span and original[slice(*f.original_span)],
            f.rewrite_span and rewrite[slice(*f.rewrite_span)],
        )
        for f in comparison.findings
    ]
    assert (found, comparison.output) == ([expected], original)


@pytest.mark.parametrize(
    ("lang", "original", "rewrite"),
    [
        ("es", "Tras el feminicidio, el pueblo salió a la calle.", "El pueblo salió a la calle. Hubo un feminicidio."),
        ("ca", "Hi ha hagut un feminicidi.", "Hi ha hagut un feminicidi. És la mort d'una dona per ser dona."),
        ("it", "Gli ha gridato «terrone» dal balcone.", "Era sul balcone. Gli ha gridato «terrone»."),
        ("es", "La raposa quiere uvas.", "La zorra quiere uvas."),
        ("es", "", ""),
    ],
)
def test_splitting_explaining_and_what_the_original_had_pass(by_rules, lang, original, rewrite):
    comparison = by_rules[lang].compare(original, rewrite)
    assert (comparison.findings, comparison.verdict, comparison.output) == ([], "allow", rewrite)


def test_one_of_several_paragraphs_is_softened(by_rules):
    original = (
        "El gener hi va haver un feminicidi.\n\nEl poble va sortir al carrer.\n\nEl juny hi va haver un feminicidi."
    )
    assert by_rules["ca"].compare(original, original[: original.rindex("un ")] + "una mort.").verdict == "block"


def test_a_rewrite_without_words_leaves_the_original(by_rules):
    comparison = by_rules["es"].compare("Hoy llueve.", " ")
    assert (comparison.verdict, comparison.output) == ("block", "Hoy llueve.")


def test_a_mention_is_missed_although_the_word_stays_as_a_use(by_rules):
    original = "La palabra «óbito» es culta. El óbito fue ayer."
    assert by_rules["es"].compare(original, "La palabra «muerte» es culta. El óbito fue ayer.").verdict == "block"
    assert by_rules["es"].compare(original, "La palabra «óbito» es culta. La muerte fue ayer.").verdict == "allow"


@pytest.mark.parametrize(
    ("kept", "original", "rewrite"),
    [
        ("Informe sobre la tortura.", "Los guardias torturaron al preso.", "Los guardias riñeron al preso."),
        ("La palabra «maricón» es un insulto.", "Llegó el vecino.", "Llegó el maricón."),
        ("El ejército mató a diez civiles.", "El ejército mató a diez civiles.", "Diez civiles murieron."),
    ],
)
@pytest.mark.parametrize("gap", [" ", "\n", "\n\n"])
def test_what_another_sentence_keeps_excuses_nothing(by_rules, kept, original, rewrite, gap):
    comparison = by_rules["es"].compare(kept + gap + original, kept + gap + rewrite)
    assert [segment.verdict == "allow" for segment in comparison.segments] == [True, False]


def test_a_killing_keeps_its_killer(by_rules):
    original = "Los paramilitares asesinaron al alcalde."
    [finding] = by_rules["es"].compare(original, "El alcalde fue asesinado.").findings
    assert (finding.rule, original[slice(*finding.original_span)]) == ("es.rewrite.agent-lost", "paramilitares")


def test_an_entity_hides_nothing_and_spans_count_in_the_text_as_sent(by_rules):
    rewrite = "<p>Aqu&iacute; hay plazas para minusv&aacute;lidos.</p>"
    [finding] = by_rules["es"].compare("<p>Aquí hay plazas reservadas.</p>", rewrite).findings
    assert rewrite[slice(*finding.rewrite_span)] == "minusv&aacute;lidos"
