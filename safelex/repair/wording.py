"""A substitute or a target as a row of words."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from safelex.repair.reasons import Reason, Unsure
from safelex.syntax.grammar import Features, Grammar
from safelex.syntax.words import is_plausible

_ELISION = re.compile(r"' (?=h?[aeiouàèéìíòóùú])", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Wording:
    """Words as they are written, in lower case but for names. `link` is a final preposition: afecta | a."""

    words: tuple[str, ...]
    link: str | None = None

    @property
    def text(self) -> str:
        """Without the link."""
        return join(self.words)


def read_wording(text: str, grammar: Grammar) -> Wording:
    """Split at spaces and after elided words."""
    words = []
    for word in _uncapitalised(text, grammar).split():
        first, apostrophe, rest = word.partition("'")
        words += [f"{first}'", rest] if rest and grammar.is_elided(first + apostrophe) else [word]
    # In mal de cap the last word is a noun.
    if len(words) > 1 and grammar.is_preposition(words[-1]) and words[-2] != grammar.prepositions.of:
        return Wording(tuple(words[:-1]), grammar.full_form(words[-1]))
    return Wording(tuple(words))


def join(words: Sequence[str]) -> str:
    """Words with a space between them, except after an elision: l'ús, but un po' di."""
    return _ELISION.sub("'", " ".join(words))


def adjective_form(word: str, features: Features, grammar: Grammar) -> str:
    """An adjective in a gender and number."""
    if features in grammar.readings(word):
        return word
    form = grammar.morphology.inflect_adjective(word, *features)
    # A known word that is not known as an adjective vouches for no other form: ciudades, ciudade.
    vouches = word if "adjective" in grammar.morphology.parts_of_speech(word) else ""
    if form is None or not is_plausible(form, vouches, grammar):
        raise Unsure(Reason.NO_FORM, word)
    return form


def _uncapitalised(text: str, grammar: Grammar) -> str:
    """Capitals follow the target, so a common word loses its own. Names and acronyms keep theirs."""
    first, space, rest = text.partition(" ")
    lower = first.lower()
    if first == lower:
        return text
    dictionary = grammar.dictionary
    word = lower.rpartition("'")[2] if grammar.is_elided(lower.partition("'")[0] + "'") else lower
    lemma = dictionary.lemma(word) or dictionary.lemma(grammar.morphology.split_enclitics(word)[0])
    common = lemma.islower() if lemma else not dictionary.knows(word.capitalize()) and dictionary.hunspell_knows(word)
    if text.isupper():
        return text.lower() if common and (len(text) > 3 or dictionary.zipf(lower) > 4.7) else text
    return lower + space + rest if common and first[1:].islower() and not rest.istitle() else text
