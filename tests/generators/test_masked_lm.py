import pickle
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from safelex import ModelError
from safelex.generators import MaskedLM
from safelex.generators.fill_mask import get_fill_mask
from safelex.generators.masked_lm import DEFAULT_MODEL, DEFAULT_REVISION
from safelex.text.locate import unmark

BERT = "google-bert/bert-base-multilingual-cased"
SENTENCE = "Compraron dos viviendas en el centro."


def test_making_the_generator_imports_no_model_library():
    code = "import sys, safelex.generators as g; g.MaskedLM('es'); print({'torch', 'transformers'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"


def test_a_missing_extra_says_how_to_install_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "transformers", None)
    with pytest.raises(ModelError, match=r"pip install '\.\[masked-lm\]'"):
        MaskedLM("es", model="never-loaded")(SENTENCE, "viviendas")


@pytest.mark.extra
@pytest.mark.parametrize(
    ("lang", "model", "marked", "wanted"),
    [
        ("es", DEFAULT_MODEL, "Compraron dos [[viviendas]] en el centro.", "casas"),
        ("ca", DEFAULT_MODEL, "Els veïns van [[adquirir]] un cotxe.", "comprar"),
        ("it", DEFAULT_MODEL, "Hanno comprato due [[abitazioni]] in centro.", "case"),
        ("es", BERT, "Compraron dos [[viviendas]] en el centro.", "casas"),
    ],
)
def test_a_plain_word_comes_early_and_the_target_never(lang, model, marked, wanted):
    sentence, target, start = unmark(marked)
    words = MaskedLM(lang, model)(sentence, target, start, count=100)
    assert wanted in words[:3]
    assert target not in words


@pytest.mark.extra
@pytest.mark.parametrize(("model", "revision"), [(DEFAULT_MODEL, DEFAULT_REVISION), (BERT, None)])
def test_the_pieces_are_those_of_a_plain_run_that_begin_a_word(model, revision):
    from transformers import AutoModelForMaskedLM, AutoTokenizer

    tokenizer = AutoTokenizer.from_pretrained(model)
    pair = tokenizer(SENTENCE, SENTENCE.replace("viviendas", tokenizer.mask_token), return_tensors="pt")
    logits = AutoModelForMaskedLM.from_pretrained(model)(**pair).logits[pair.input_ids == tokenizer.mask_token_id]
    pieces = get_fill_mask(model, revision).predict("Compraron dos ", "viviendas", " en el centro.", 200)
    best = tokenizer.convert_ids_to_tokens(logits[0].topk(200).indices)
    # One tokenizer marks the pieces that begin a word, and the other those that do not.
    words = [piece.removeprefix("▁") for piece in best if piece[0] == "▁" or (model == BERT and piece[:2] != "##")]
    assert [piece for piece, _ in pieces if piece.isalpha()] == [word for word in words if word.isalpha()]
    assert len(words) < len(best)


@pytest.mark.extra
@pytest.mark.parametrize("filler", ["El sol sale. " * 200, "1 , " * 300, "<mask> "], ids=["long", "dense", "mask"])
def test_the_gap_is_found_in_any_text(filler):
    assert "casas" in MaskedLM("es")(f"{filler}{SENTENCE} {filler}", "viviendas")


@pytest.mark.extra
def test_threads_and_a_pickled_copy_give_the_same_words():
    generator, targets = MaskedLM("es"), ["Compraron", "viviendas", "centro"] * 2
    with ThreadPoolExecutor(3) as threads:
        together = list(threads.map(lambda target: generator(SENTENCE, target), targets))
    assert together == [pickle.loads(pickle.dumps(generator))(SENTENCE, target) for target in targets]


@pytest.mark.extra
def test_a_folder_without_a_model_is_named(tmp_path):
    with pytest.raises(ModelError, match=f'cannot load "{tmp_path}" as a fill-mask model'):
        MaskedLM("es", str(tmp_path))(SENTENCE, "viviendas")


@pytest.mark.extra
def test_a_model_that_cannot_fill_a_mask_is_refused(tmp_path):
    from transformers import AutoTokenizer, BertConfig, BertModel

    small = BertConfig(vocab_size=10, hidden_size=4, num_hidden_layers=1, num_attention_heads=1, intermediate_size=4)
    BertModel(small).save_pretrained(tmp_path)
    AutoTokenizer.from_pretrained(BERT).save_pretrained(tmp_path)
    with pytest.raises(ModelError, match="is not a fill-mask model"):
        MaskedLM("es", str(tmp_path))(SENTENCE, "viviendas")
