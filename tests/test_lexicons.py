"""Every entry's examples, and what must hold of the lexicons as a whole."""

from collections import Counter

import pytest

from safelex.catalog.lexicon import concept_entries, contrast_entries, offensive_entries
from safelex.languages import LANGUAGES
from safelex.text.locate import unmark
from safelex.text.normal import fold

ENTRIES = [
    entry for language in LANGUAGES.values() for entry in offensive_entries(language) + concept_entries(language)
]
each_language = pytest.mark.parametrize("language", LANGUAGES.values(), ids=[f"{code}_all" for code in LANGUAGES])


def judged(guard, example):
    sentence, target, start = unmark(example.sentence)
    return guard.check(sentence, target, [example.candidate], start=start, repair=False).candidates[0]


@pytest.mark.parametrize("entry", ENTRIES, ids=lambda entry: entry.id.replace(".", "_", 1))
def test_examples_get_their_verdicts(guards, entry):
    answers = [judged(guards[entry.lang], example) for example in entry.examples]
    assert [(a.text, a.verdict) for a in answers] == [(e.candidate, e.verdict) for e in entry.examples]
    assert entry.id in {finding.rule for answer in answers for finding in answer.findings}, "no example shows it"


@each_language
def test_contrasts_examples_get_their_verdicts(guards, language):
    examples = [example for entry in contrast_entries(language) for example in entry.examples]
    answers = [judged(guards[language.code], example) for example in examples]
    assert [e for e, answer in zip(examples, answers, strict=True) if answer.verdict != e.verdict] == []
    assert "meaning" in {finding.category for answer in answers for finding in answer.findings}


@each_language
def test_no_word_stands_on_two_sides_of_a_contrast(language):
    sides = Counter((e.id, word) for e in contrast_entries(language) for pole in e.poles for word in set(pole))
    assert [place for place, count in sides.items() if count > 1] == []


@each_language
def test_a_word_stands_in_one_offensive_entry_and_one_charged_entry_at_most(language):
    entries = [entry for entry in offensive_entries(language) if not entry.only_for]
    words = Counter((fold(word), bool(entry.unless_for)) for entry in entries for word in entry.words)
    assert [word for word, count in words.items() if count > 1] == []


@each_language
def test_no_concept_both_accepts_and_stops_a_word(language):
    clashes = {
        entry.id: {*entry.words, *entry.accept} & {*entry.softened_by, *entry.confused_with}
        for entry in concept_entries(language)
    }
    assert {name: words for name, words in clashes.items() if words} == {}


@each_language
def test_an_id_belongs_to_one_entry(language):
    entries = [*offensive_entries(language), *concept_entries(language), *contrast_entries(language)]
    assert [name for name, count in Counter(entry.id for entry in entries).items() if count > 1] == []
