"""The parser's short cuts give what the stock pipeline gives, and its memory is bounded."""

from pathlib import Path

import pytest
import spacy
from threadpoolctl import threadpool_info, threadpool_limits

from safelex.languages import get_language
from safelex.languages.blas import one_thread
from safelex.languages.models import ensure_model
from safelex.languages.parser import Parser, get_parser

CASES = Path(__file__).parent / "cases" / "it" / "mention.tsv"
TEXTS = [line.split("\t")[2] for line in CASES.read_text("utf-8").splitlines()[1:31]]
ITALIAN = get_language("it")


def test_trees_are_the_stock_ones_before_and_after_the_vocabulary_is_full():
    stock = spacy.load(ensure_model(ITALIAN), exclude=["attribute_ruler"])
    expected = [[(word.text, word.pos_, word.dep_, word.head.i) for word in stock(text)] for text in TEXTS]
    parser = Parser(ITALIAN, kept_characters=len("".join(TEXTS)) + 1)
    for _ in ("kept", "in a memory zone"):
        parses = parser.parse(TEXTS)
        assert [[(each.text, each.pos, each.dep, each.head.i) for each in tokens] for tokens in parses] == expected


@pytest.mark.parametrize("lang", ["ca", "es", "it"])
def test_words_are_cut_where_the_stock_tokenizer_cuts_them(lang):
    lines = (CASES.parents[1] / lang / "mention.tsv").read_text("utf-8").splitlines()[1:60]
    texts = [line.split("\t")[2] for line in lines if not line.split("\t")[2].isupper()]
    stock = spacy.blank(lang)
    parses = get_parser(get_language(lang)).parse(texts)
    assert [[token.text for token in each] for each in parses] == [[word.text for word in stock(t)] for t in texts]


def test_the_vocabulary_stops_growing():
    parser = Parser(ITALIAN, kept_characters=20)
    parser.parse(["Vedo uno zqxkept."])
    parser.parse(["Vedo uno zqxgone."])
    with parser.pipeline() as nlp:
        assert ["zqxkept" in nlp.vocab.strings, "zqxgone" in nlp.vocab.strings] == [True, False]


def test_tokens_keep_their_places_after_a_long_run_of_signs():
    text = "(" * 5_000 + " Vedo  la casa. " + "a-" * 100 + " Fine"
    tokens = get_parser(ITALIAN).parse([text])[0]
    assert [text[token.start : token.end] for token in tokens] == [token.text for token in tokens]
    assert "".join(token.text for token in tokens).replace(" ", "") == text.replace(" ", "")


def test_numpy_gets_its_threads_back_when_the_last_of_overlapping_parses_ends():
    def threads():
        return {each["num_threads"] for each in threadpool_info() if "numpy" in each["filepath"]}

    if not threads():
        pytest.skip("this NumPy's threads cannot be set")
    with threadpool_limits(2, user_api="blas"):
        first, second = one_thread(), one_thread()
        first.__enter__()
        second.__enter__()
        first.__exit__(None, None, None)
        assert threads() == {1}
        second.__exit__(None, None, None)
        get_parser(ITALIAN).parse(TEXTS)
        assert threads() == {2}
