import pytest

from safelex.audit.veil import Veil
from safelex.guards import Guards


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("La palabra zorra se usa como un insulto.", ["zorra"]),
        ("Esa mujer es una zorra.", ["zorra"]),
        ("Ese hombre es un cerdo.", ["cerdo"]),
        ("No seas g1lipollas.", ["g1lipollas"]),
        ("Dieron de comer al cerdo de la granja.", []),
        ("Compró un coche negro.", []),
        ("Denuncian un feminicidio y el maltrato a una mujer lesbiana.", []),
    ],
)
def test_a_word_offends_by_how_it_is_used(es, text, words):
    assert [text[start:end] for start, end in es.offences(text)] == words


def test_a_message_is_veiled_in_what_it_quotes_and_in_the_words_that_were_flagged():
    message = 'g.tsv:3: the target "cerdo" is not in the sentence (closest: "Casucha")'
    assert Veil(Guards()).message(message, ["es"], ["casucha."])[1::2] == ["cerdo", "Casucha"]
