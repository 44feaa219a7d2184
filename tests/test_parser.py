"""The parser's short cuts give what the stock pipeline gives, and its memory is bounded."""

from pathlib import Path

import pytest
import spacy
from threadpoolctl import threadpool_info, threadpool_limits

from safelex.languages import get_language
from safelex.languages.blas import one_thread
from safelex.languages.models import ensure_model
from safelex.languages.parser import Parser, get_parser

CASES = Path(__file__).parent / "cases"
ITALIAN = get_language("it")


def sentences(lang, count):
    lines = (CASES / lang / "mention.tsv").read_text("utf-8").splitlines()[1 : count + 1]
    return [text for text in (line.split("\t")[2] for line in lines) if not text.isupper()]


@pytest.mark.parametrize("lang", ["ca", "es", "it"])
def test_tokens_tags_and_trees_are_the_stock_ones_before_and_after_the_vocabulary_is_full(lang):
    language, texts = get_language(lang), ["", *sentences(lang, 60), "", "  Sr.  Pla,\netc."]
    stock = spacy.load(ensure_model(language), exclude=["attribute_ruler", "lemmatizer", "ner"])
    expected = [
        [(w.text, w.pos_, w.morph.to_dict(), w.dep_, w.head.i, [c.i for c in w.children]) for w in doc]
        for doc in stock.pipe(texts)
    ]
    parser = Parser(language, kept_characters=len("".join(texts[:20])) + 1)
    # The trees are asked for last, when the words of the second batch have left the vocabulary.
    parses = parser.parse(texts[:20]) + parser.parse(texts[20:])
    found = [[(w.text, w.pos, w.morph, w.dep, w.head.i, [c.i for c in w.children]) for w in each] for each in parses]
    assert found == expected


def test_a_tree_is_parsed_only_for_a_repair_that_needs_it_and_then_once(es, monkeypatch):
    parser, trees = get_parser(get_language("es")), []
    parse = parser._dependencies
    monkeypatch.setattr(parser, "_dependencies", lambda rows: trees.append(len(rows)) or parse(rows))
    assert es.rewrite("Compró una vivienda.", "vivienda", ["piso"]) == "Compró un piso."
    assert trees == []
    assert es.rewrite("Ayer llegó la muchedumbre.", "muchedumbre", ["vecinos", "niños"]) == "Ayer llegaron los vecinos."
    assert trees == [5]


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
        get_parser(ITALIAN).parse(sentences("it", 5))
        assert threads() == {2}
