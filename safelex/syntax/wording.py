"""A substitute or a target as a row of words."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from safelex.syntax.grammar import Grammar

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
    if text.isalpha() and text.islower():
        return Wording((text,))
    words = []
    for word in _uncapitalised(text, grammar).split():
        first, _, cut = next(grammar.written_words(word), ("", 0, 0))
        elided = first.endswith("'") and grammar.is_elided(first) and cut < len(word)
        words += [first, word[cut:]] if elided else [word]
    # In mal de cap the last word is a noun, and in más bajo an adjective.
    ends_in_preposition = len(words) > 1 and grammar.is_preposition(words[-1])
    graded = ends_in_preposition and words[-2] in grammar.agreement.degrees
    graded = graded and "adjective" in grammar.morphology.parts_of_speech(words[-1])
    if ends_in_preposition and words[-2] != grammar.prepositions.of and not graded:
        return Wording(tuple(words[:-1]), grammar.full_form(words[-1]))
    return Wording(tuple(words))


def join(words: Sequence[str]) -> str:
    """Words with a space between them, except after an elision: l'ús, but un po' di."""
    return words[0] if len(words) == 1 else _ELISION.sub("'", " ".join(words))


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
