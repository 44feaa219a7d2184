import pytest
from hypothesis import given
from hypothesis import strategies as st

from safelex.catalog.cues import CueFile, mention_ids
from safelex.checks.mention import mentions
from safelex.datafiles import RULES, YamlFile, packaged, read_rules
from safelex.errors import CatalogError
from safelex.languages import LANGUAGES
from safelex.passage import Passage, Target
from safelex.syntax.cues import Cues
from safelex.text.locate import unmark

ENTRIES = [(lang, entry) for lang in LANGUAGES for entry in read_rules(lang, "mention", CueFile).rules]


def target_of(lang, marked):
    sentence, word, start = unmark(marked)
    passage = Passage(LANGUAGES[lang], sentence)
    return Target(passage, passage.source.from_original(start), passage.source.from_original(start + len(word)))


def rules_for(lang, marked):
    return [finding.rule for finding in mentions(target_of(lang, marked))]


@pytest.mark.parametrize(("lang", "entry"), ENTRIES, ids=[f"{lang}.{entry.id}" for lang, entry in ENTRIES])
def test_a_rule_finds_its_mentions_and_leaves_its_uses(lang, entry):
    assert [text for text in entry.mentions if f"{lang}.mention.{entry.id}" not in rules_for(lang, text)] == []
    assert [text for text in entry.uses if rules_for(lang, text)] == []


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_rule_has_examples_of_both_kinds(lang):
    shown = {f"{lang}.mention.{entry.id}" for code, entry in ENTRIES if code == lang and entry.mentions and entry.uses}
    assert shown == mention_ids(LANGUAGES[lang])


def test_a_mentioned_word_is_left_as_it_is(ca):
    sentence = "No coneixien paraules com bisexual o lesbiana."
    result = ca.check(sentence, "lesbiana", ["dona"])
    assert (result.mentioned, result.output, result.candidates[0].verdict) == (True, sentence, "block")


@pytest.mark.parametrize("quoted", ["«{}»", "“{}”", '"{}"', "'{}'", "‘{}’", "''{}''", "*{}*", "« {} »"])
def test_any_quotation_marks_overrule_an_exception(quoted):
    assert rules_for("es", "Ampliaron el término [[municipal]].") == []
    assert "es.mention.naming-cue" in rules_for("es", f"Borraron el término {quoted.format('[[municipal]]')}.")


def test_a_mention_is_found_inside_quoted_speech():
    assert rules_for("it", "«Odio la parola [[movida]]», dice il sindaco.") == ["it.mention.naming-cue"]


def test_a_mention_is_found_deep_in_a_long_text():
    padding = "Plou a tot el país. " * 2_000
    assert rules_for("ca", f"{padding}Aquest vent s’anomena [[garbí]]. {padding}") == ["ca.mention.naming"]


def test_a_cue_does_not_reach_into_the_next_sentence():
    assert rules_for("es", "No dijo la palabra. [[Abandonó]] la sala.") == []


@pytest.mark.parametrize("marked", ["El juez [[absolvió]] al acusado.", "Tomó la palabra [[emocionada]]."])
def test_a_plain_use_needs_no_parse(marked):
    target = target_of("es", marked)
    assert (list(mentions(target)), target.passage._tokens) == ([], None)


@given(st.lists(st.sampled_from([*"«»“”\"'*.,:-ǂ_ \n1", "START", "END", "Ab", "xy ", "·"]), max_size=12), st.data())
def test_stray_signs_around_a_word_raise_no_error_and_make_no_cue(pieces, data):
    cut = data.draw(st.integers(0, len(pieces)))
    found = rules_for("es", "".join([*pieces[:cut], "[[casa]]", *pieces[cut:]]))
    assert set(found) <= {f"es.mention.{rule}" for rule in ("name", "definition", "title", "typography")}


@pytest.mark.parametrize(
    ("pattern", "problem"),
    [
        ("<word-nuon> _", 'unknown class <word-nuon> (did you mean "word-noun"?)'),
        ("la palabra", '"la palabra" must have one _ for the target'),
        ("palabra? _", "a pattern needs a word or a label that is not optional"),
    ],
)
def test_a_bad_pattern_is_reported_with_its_file_and_line(pattern, problem):
    own = YamlFile("mine.yaml", f"classes: {{}}\nrules:\n  - id: naming\n    patterns: ['{pattern}']")
    with pytest.raises(CatalogError) as error:
        Cues("es", packaged(RULES / "mention.yaml"), packaged(RULES / "es" / "mention.yaml"), own)
    assert str(error.value) == f"mine.yaml:3: naming: {problem}"
