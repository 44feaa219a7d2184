"""What holds for every answer, whatever the input."""

from itertools import pairwise
from pathlib import Path

from hypothesis import given
from hypothesis import strategies as st

from safelex.errors import InputError

CASES = sorted((Path(__file__).parents[1] / "cases").glob("*/repair-*.tsv"))
ROWS = [line.split("\t") for path in CASES for line in path.read_text("utf-8").splitlines()[1::10]]
SENTENCES = [(row[0], row[2].replace("[[", "").replace("]]", "")) for row in ROWS]
CANDIDATES = st.lists(st.sampled_from([row[3] for row in ROWS]), min_size=1, max_size=8)
MARKS = st.sampled_from([*"'’\"«»(),.-·\n", " ", " ", "l'", "del", "de ", "se ", "İ", "ß", "\u0301", "\u00ad"])
NOISE = st.lists(MARKS | st.text(max_size=4), max_size=6).map("".join)


def assert_sound(result):
    for answer in result.candidates:
        if answer.fit not in ("as-is", "repaired"):
            assert (answer.sentence, answer.edits) == (None, [])
            assert bool(answer.reason) == (answer.fit == "unsure")
            continue
        assert all(0 <= edit.start <= edit.end <= len(result.sentence) for edit in answer.edits)
        assert all(first.end <= second.start for first, second in pairwise(answer.edits))
        text = result.sentence
        for edit in reversed(answer.edits):
            text = text[: edit.start] + edit.text + text[edit.end :]
        assert text == answer.sentence
        [substitute] = [edit for edit in answer.edits if edit.rule == "substitute"]
        assert substitute.start <= result.start < result.end <= substitute.end
        if answer.fit == "as-is":
            assert text == result.sentence[: result.start] + answer.text + result.sentence[result.end :]


@given(st.sampled_from(SENTENCES), st.integers(0, 30), CANDIDATES)
def test_edits_give_the_sentence_for_any_word_and_any_substitute(guards, case, place, candidates):
    lang, sentence = case
    words = [word for word in sentence.split() if word.isalpha()]
    result = guards[lang].check(sentence, words[place % len(words)], candidates)
    assert_sound(result)
    assert all("  " not in answer.sentence for answer in result.candidates if answer.sentence)


@given(st.sampled_from(ROWS), NOISE, NOISE, st.lists(NOISE, max_size=3))
def test_any_unicode_around_the_target_gives_a_sound_result(guards, row, before, after, noise):
    left, rest = row[2].split("[[")
    target, right = rest.split("]]")
    sentence = f"{left}{before} {target} {after}{right}"
    assert_sound(guards[row[0]].check(sentence, target, [row[3], *noise, *(text + row[3] for text in noise)]))


@given(st.sampled_from(["ca", "es", "it"]), NOISE, NOISE, NOISE, CANDIDATES)
def test_any_unicode_target_gives_a_result_or_an_input_error(guards, lang, before, target, after, candidates):
    try:
        result = guards[lang].check(f"{before} {target} {after}", target, candidates)
    except InputError:
        return
    assert_sound(result)
