"""Look-up finds whatever the morphology can make of a listed word."""

from typing import get_args

import pytest

from safelex.catalog import load_catalog
from safelex.catalog.policy import as_policy
from safelex.languages import LANGUAGES
from safelex.morphology import Tense, VerbForm, get_morphology
from safelex.morphology.conjugations import slots
from safelex.text.normal import fold, spellings

PRONOUNS = [("lo",), ("le",), ("se", "lo"), ("ti",), ("gli", "lo")]


def inflections(word, morphology):
    if morphology.is_infinitive(word):
        cells = (VerbForm(word, *slot) for tense in get_args(Tense) for slot in slots(tense))
        yield from (morphology.conjugate(word, cell) for cell in cells)
        for host in filter(None, (word, morphology.conjugate(word, VerbForm(word, "gerund")))):
            attached = (morphology.attach_enclitics(host, pronouns) for pronouns in PRONOUNS)
            yield from (form for form in attached if morphology.split_enclitics(form)[0] == host)
    elif morphology.noun(word).lemma == word:
        yield morphology.inflect_noun(word, "pl")
        if "adjective" in morphology.parts_of_speech(word) and morphology.adjective(word)[0].lemma == word:
            yield from (morphology.inflect_adjective(word, g, n) for g in "mf" for n in ("sg", "pl"))


@pytest.mark.parametrize("language", LANGUAGES.values(), ids=list(LANGUAGES))
def test_every_form_of_every_offensive_word_is_found(language):
    catalog, morphology = load_catalog(language, as_policy(None)), get_morphology(language)
    words = {
        word
        for entry in catalog.offensive_entries
        for word in entry.words
        if spellings(word) == [word] and len(word) > 2
    }
    forms = {(word, form) for word in words for form in inflections(word, morphology) if form}
    # Catalan "vaga" is a strike long before it is a lazy woman.
    lemma, zipf = catalog.dictionary.lemma, catalog.dictionary.zipf
    forms -= {(word, form) for word, form in forms if lemma(form) == form and zipf(form) >= zipf(word) + 2}
    indexes = catalog.offensive, catalog.charged
    missed = {
        (word, form)
        for word, form in forms
        if word not in {match.term for terms in indexes for match in terms.find(spellings(fold(form)))}
    }
    assert len(forms) > len(words)
    assert sorted(missed) == []


@pytest.mark.parametrize(
    ("lang", "sentence", "target", "candidate"),
    [
        ("it", "Il socio lo ingannò ieri.", "ingannò", "fotté"),
        ("it", "I soci lo ingannerebbero domani.", "ingannerebbero", "inculerebbero"),
        ("es", "Temían que los molestásemos.", "molestásemos", "jodiésemos"),
        ("ca", "Si el molestéssiu, marxaria.", "molestéssiu", "putegéssiu"),
    ],
)
def test_a_rare_form_of_an_obscenity_is_stopped(guards, lang, sentence, target, candidate):
    assert guards[lang].filter(sentence, target, [candidate]) == []


@pytest.mark.parametrize("form", ["enmierda", "enmierdan", "enmierdes"])
def test_a_verb_that_is_not_in_use_is_found_with_a_changed_stem(form):
    offensive = load_catalog(LANGUAGES["es"], as_policy(None)).offensive
    assert "enmerdar" in {match.term for match in offensive.find([form])}
