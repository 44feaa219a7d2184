"""`Guard.marks`, and the spaCy component that puts its marks on tokens."""

import subprocess
import sys

import pytest
import spacy

from safelex import InputError
from safelex.languages import get_language
from safelex.languages.models import ensure_model

TEXT = "La palabra «vivienda» es larga. Denuncian los feminicidios."
FLAGGED = {"mentioned": ["vivienda"], "protected": ["feminicidios"]}


def marked(guard, text):
    return [(text[mark.start : mark.end], mark.kind) for mark in guard.marks(text)]


def flagged(doc):
    return {kind: [token.text for token in doc if token._.get(f"safelex_{kind}")] for kind in FLAGGED}


def pipeline(lang="es", **config):
    nlp = spacy.blank(lang)
    nlp.add_pipe("safelex", config=config)
    return nlp


@pytest.mark.parametrize(
    ("lang", "text", "marks"),
    [
        ("es", TEXT, [("vivienda", "mentioned"), ("feminicidios", "protected")]),
        ("ca", "El mot «estri» no surt al genocidi.", [("estri", "mentioned"), ("genocidi", "protected")]),
        ("it", "Dopo lo stupro evita la parola «dimora».", [("stupro", "protected"), ("dimora", "mentioned")]),
        ("es", "Es una persona con discapacidad.", [("persona con discapacidad", "protected")]),
        ("es", "Fue una violación del reglamento.", []),
        ("es", "", []),
    ],
)
def test_marks_are_the_mentions_and_the_concepts_in_their_protected_sense(guards, lang, text, marks):
    assert marked(guards[lang], text) == marks


def test_offsets_count_in_the_text_as_it_came(es):
    assert marked(es, "Aqui\u0301 hubo un geno\u00adcidio.") == [("geno\u00adcidio", "protected")]


@pytest.mark.parametrize("text", [None, "a" * 100_001], ids=["none", "long"])
def test_what_is_not_a_text_within_the_limit_is_refused(es, text):
    with pytest.raises(InputError, match="a string of 100,000 characters at most"):
        es.marks(text)


def test_the_component_marks_tokens_and_spans_in_a_trained_pipeline():
    nlp = spacy.load(ensure_model(get_language("es")))
    nlp.add_pipe("safelex")
    doc = nlp(TEXT)
    assert flagged(doc) == FLAGGED
    assert [(span.text, span.label_, span.id_) for span in doc.spans["safelex"]] == [
        ("vivienda", "mentioned", "es.mention.naming-cue"),
        ("feminicidios", "protected", "es.gender-violence.femicide"),
    ]


def test_a_text_over_the_guards_limit_is_marked_to_its_end():
    # The limit falls inside the first "vivienda".
    doc = pipeline()(("Sí." + " " * 97) * 999 + " " * 85 + TEXT + " " + TEXT)
    assert flagged(doc) == {kind: words * 2 for kind, words in FLAGGED.items()}


def test_a_policy_adds_and_removes_marks(tmp_path):
    policy = tmp_path / "house.yaml"
    policy.write_text(
        "version: 1\ndisable: [es.gender-violence.femicide]\nmentions: [{target: larga, mentioned: true}]"
    )
    assert flagged(pipeline(policy=str(policy))(TEXT)) == {"mentioned": ["vivienda", "larga"], "protected": []}


def test_a_pipeline_in_another_language_is_refused():
    with pytest.raises(InputError, match='unknown language "en"'):
        pipeline("en")


def test_a_saved_pipeline_runs_on_two_processes_without_importing_safelex(tmp_path):
    pipeline().to_disk(tmp_path)
    code = (
        "import sys, spacy\n"
        "for doc in spacy.load(sys.argv[1]).pipe(sys.argv[2:], n_process=2, batch_size=1):\n"
        "    print([token.text for token in doc if token._.safelex_protected], len(doc.spans['safelex']))"
    )
    printed = subprocess.check_output([sys.executable, "-c", code, tmp_path, TEXT, "Hace sol."], text=True)
    assert printed == "['feminicidios'] 2\n[] 0\n"


def test_a_pipeline_without_the_component_loads_no_dictionary():
    code = "import sys, spacy; spacy.blank('en'); print({'safelex.component', 'wordfreq'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "{'safelex.component'}\n"
