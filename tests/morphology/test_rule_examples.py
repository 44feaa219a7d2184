"""The examples in the morphology's rule files."""

import pytest

from safelex.datafiles import YamlFile, read_rules
from safelex.errors import CatalogError
from safelex.languages import LANGUAGES
from safelex.morphology import VerbForm, get_morphology
from safelex.morphology.adjectives import CELLS, AdjectiveRules
from safelex.morphology.conjugations import VerbRules, slots
from safelex.morphology.enclitics import EncliticRules
from safelex.morphology.gender import GenderRules
from safelex.morphology.nouns import NounRules
from safelex.morphology.people import PeopleRules


def examples(name, shape):
    for code, language in LANGUAGES.items():
        found = read_rules(code, name, shape).examples
        groups = found.items() if isinstance(found, dict) else [(None, found)]
        for key, rows in groups:
            for row in sorted(rows):
                label = row if isinstance(row, str) else row[0]
                yield pytest.param(language, (key, row) if key else row, id=f"{code}-{label}")


@pytest.mark.parametrize(("language", "pair"), list(examples("nouns", NounRules)))
def test_either_number_of_a_noun_gives_both(language, pair):
    inflect = get_morphology(language).inflect_noun
    assert [(inflect(word, "sg"), inflect(word, "pl")) for word in pair] == [pair, pair]


@pytest.mark.parametrize(("language", "example"), list(examples("genders", GenderRules)))
def test_a_noun_has_its_gender(language, example):
    gender, word = example
    assert get_morphology(language).noun(word).gender == gender


@pytest.mark.parametrize(("language", "pair"), list(examples("people", PeopleRules)))
def test_either_gender_of_a_person_gives_both(language, pair):
    inflect = get_morphology(language).inflect_noun
    assert [(inflect(word, "sg", "m"), inflect(word, "sg", "f")) for word in pair] == [pair, pair]


@pytest.mark.parametrize(("language", "forms"), list(examples("adjectives", AdjectiveRules)))
def test_any_form_of_an_adjective_gives_all_four(language, forms):
    inflect = get_morphology(language).inflect_adjective
    assert {tuple(inflect(word, *cell) for cell in CELLS) for word in forms} == {forms}


@pytest.mark.parametrize(("language", "example"), list(examples("verbs", VerbRules)))
def test_a_tense_is_written_and_read_back(language, example):
    morphology = get_morphology(language)
    tense, (lemma, *words) = example
    forms = [VerbForm(lemma, *slot) for slot in slots(tense)]
    assert [morphology.conjugate(lemma, form) for form in forms] == words
    assert [word for word, form in zip(words, forms, strict=True) if form not in morphology.verb(word)] == []


@pytest.mark.parametrize(("language", "example"), list(examples("enclitics", EncliticRules)))
def test_pronouns_come_off_and_go_back_on(language, example):
    morphology = get_morphology(language)
    word, verb, *pronouns = example
    assert morphology.split_enclitics(word) == (verb, tuple(pronouns))
    assert morphology.attach_enclitics(verb, pronouns) == word


@pytest.mark.parametrize(
    ("model", "message"),
    [
        ("{ending: tener, like: er}", 'the model "tener" names "er", which is not defined above it'),
        ("{ending: ar, forms: {present: o as a}}", 'the present of "ar" needs 6 forms'),
    ],
)
def test_a_faulty_conjugation_is_named(model, message):
    source = YamlFile("verbs.yaml", f"spelling: {{}}\nseries: {{}}\nexamples: {{}}\nmodels: [{model}]")
    with pytest.raises(CatalogError, match=message):
        source.read(VerbRules)
