"""The entailment model, run without torch."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from safelex.rewrites.entailment import MODEL, get_entailment

PAIRS = [
    ("Está prohibido fumar en el hospital.", "En el hospital no se puede fumar."),
    ("L'ajut es pot demanar fins al juny.", "L'ajut és de tres-cents euros."),
    ("Il servizio è gratuito.", "Il servizio si paga."),
]
FILLER = "El ayuntamiento abre sus oficinas por la mañana y atiende a quien lo pide. " * 30


def likeliest(pairs):
    return [answer._fields[answer.index(max(answer))] for answer in get_entailment().probabilities(pairs)]


def test_one_model_answers_for_three_languages():
    assert likeliest(PAIRS) == ["entailment", "neutral", "contradiction"]


def test_threads_get_the_answers_that_one_would():
    pairs = [(f"Hay {number} plazas.", "No hay plazas.") for number in range(4)]
    with ThreadPoolExecutor(4) as threads:
        together = list(threads.map(lambda pair: get_entailment().probabilities([pair])[0], pairs))
    get_entailment()._read.cache_clear()
    assert together == get_entailment().probabilities(pairs)


@pytest.mark.extra
def test_the_end_of_a_long_text_is_read():
    premise = FILLER + "Los perros tienen prohibida la entrada."
    assert len(get_entailment()._ids(FILLER)) > 512
    hypotheses = ["Los perros tienen prohibida la entrada.", "Los perros tienen permitida la entrada."]
    assert likeliest([(premise, hypothesis) for hypothesis in hypotheses]) == ["entailment", "contradiction"]


@pytest.mark.extra
def test_the_answers_are_those_of_transformers():
    import torch
    from transformers import AutoModelForSequenceClassification, AutoTokenizer

    source = {"pretrained_model_name_or_path": MODEL.repository, "revision": MODEL.revision}
    tokenizer = AutoTokenizer.from_pretrained(**source)
    model = AutoModelForSequenceClassification.from_pretrained(**source, dtype=torch.float32)
    # Past 128 tokens the model counts distances in buckets, which a traced graph could get wrong.
    pairs = [*PAIRS, (FILLER[:1200], "Las oficinas abren de noche.")]
    for pair, answer in zip(pairs, get_entailment().probabilities(pairs), strict=True):
        with torch.no_grad():
            expected = model(**tokenizer(*pair, return_tensors="pt")).logits[0].softmax(-1).tolist()
        assert list(answer) == pytest.approx(expected, abs=1e-4)
