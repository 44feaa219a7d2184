"""Sentences, their alignment, and the merged text."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from safelex import InputError
from safelex.rewrites.likeness import Likeness
from safelex.schema import MAX_DOCUMENT

POOL = "La piscina municipal abre en verano."
FEE = "La entrada cuesta 3 euros."
DOGS = "Los perros esperan fuera del recinto."


def aligned(guard, original, rewrite):
    def read(text, span):
        return span and text[slice(*span)]

    segments = guard.compare(original, rewrite).segments
    return [(read(original, each.original_span), read(rewrite, each.rewrite_span)) for each in segments]


def test_a_sentence_may_be_split_with_lines_broken_in_the_middle(by_rules):
    original = "El Dr. Ruiz, que dirige el Hospital de Soria, atiende en la consulta."
    rewrite = "El Dr. Ruiz dirige el Hospital de\nSoria.\nEl doctor atiende\nen la consulta."
    assert aligned(by_rules["es"], f"{original} {DOGS}", f"{rewrite}\n{DOGS}") == [(original, rewrite), (DOGS, DOGS)]


def test_sentences_may_be_joined(by_rules):
    joined = "La piscina municipal abre en verano y la entrada cuesta 3 euros."
    assert aligned(by_rules["es"], f"{POOL} {FEE}", joined) == [(f"{POOL} {FEE}", joined)]


def test_sentences_may_be_moved_added_and_left_out(by_rules):
    added = "Recinto quiere decir lugar cerrado."
    found = aligned(by_rules["es"], f"{POOL}\n\n{FEE}\n\n{DOGS}", f"{DOGS}\n\n{added}\n\n{POOL}")
    assert found == [(DOGS, DOGS), (None, added), (POOL, POOL), (FEE, None)]


def test_a_list_stays_with_the_line_that_leads_to_it(by_rules):
    original, rewrite = "Traiga toalla, gorro y chanclas.", "Trae:\n- toalla\n- gorro\n- chanclas"
    assert aligned(by_rules["es"], original, rewrite) == [(original, rewrite)]


@pytest.mark.parametrize("gap", ["\n\n", "\r\n\r\n", "\n"])
def test_only_the_stopped_paragraph_goes_back(by_rules, gap):
    first, last = "La piscina abre en verano.", "Los perros esperan fuera."
    original = gap.join([POOL, FEE, DOGS])
    comparison = by_rules["es"].compare(original, gap.join([first, "La entrada cuesta 8 euros.", last]))
    assert (comparison.merged, comparison.output) == (gap.join([first, FEE, last]), original)


def test_a_lost_paragraph_comes_back_and_an_invented_one_goes(by_rules):
    call, first = "Si hay un accidente, llame al 112.", "La piscina abre en verano."
    comparison = by_rules["es"].compare(f"{POOL}\n\n{call}\n\n{DOGS}", f"{first}\n\n{DOGS}\n\nTe pagamos 50 euros.")
    assert comparison.merged == f"{first}\n\n{call}\n\n{DOGS}"


def test_a_paragraph_that_was_split_goes_back_once(by_rules):
    original = f"{POOL} {FEE}\n\n{DOGS}"
    rewrite = "La piscina abre en verano.\n\nLa entrada cuesta 8 euros.\n\nLos perros esperan fuera."
    assert by_rules["es"].compare(original, rewrite).merged == f"{POOL} {FEE}\n\nLos perros esperan fuera."


PIECES = [
    POOL,
    FEE,
    DOGS,
    "No",
    "2",
    "días",
    "&amp;",
    "é\u0301",
    "\u200b",
    "<p>",
    "- ",
    ".",
    "?",
    " ",
    "\n",
    "\n\n",
    "İ",
    "1/2",
    "0",
]
TEXTS = st.lists(st.sampled_from(PIECES), max_size=14).flatmap(
    lambda pieces: st.sampled_from(["".join(pieces), " ".join(pieces)])
)


@settings(max_examples=60)
@given(original=TEXTS, rewrite=TEXTS)
def test_the_segments_hold_each_text_once(by_rules, original, rewrite):
    comparison = by_rules["es"].compare(original, rewrite)
    for text, side in ((original, "original_span"), (rewrite, "rewrite_span")):
        spans = sorted(filter(None, (getattr(segment, side) for segment in comparison.segments)))
        assert "".join("".join(text[start:end] for start, end in spans).split()) == "".join(text.split())
    assert (comparison.verdict == "allow") == all(segment.verdict == "allow" for segment in comparison.segments)


def test_the_work_of_aligning_grows_with_the_length_and_no_faster(by_rules, monkeypatch):
    calls, score = [], Likeness.score
    monkeypatch.setattr(Likeness, "score", lambda *arguments: calls.append(1) or score(*arguments))

    def work(paragraphs):
        calls.clear()
        text = "\n\n".join([f"{POOL} {DOGS}"] * paragraphs)
        assert by_rules["es"].compare(text, text).verdict == "allow"
        return len(calls)

    assert work(200) < 4.5 * work(50)


def test_progress_is_told_after_each_part(by_rules):
    told = []
    by_rules["es"].compare(f"{POOL} {FEE}", f"{POOL} {FEE}", progress=lambda *counts: told.append(counts))
    assert told == [(1, 2), (2, 2)]


def test_a_document_past_the_limit_is_refused(by_rules):
    with pytest.raises(InputError, match="original"):
        by_rules["es"].compare("a" * (MAX_DOCUMENT + 1), "a")
