"""spaCy's tokenizer, without the work whose result is known beforehand."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from spacy.language import Language as Pipeline
    from spacy.tokens import Doc

# All that the models ask of a word, beside its vector and the space after it.
_ATTRIBUTES = ("NORM", "PREFIX", "SUFFIX", "SHAPE", "IS_SPACE", "LANG")
# The tokenizer takes quadratic time over a run of signs without a space, so a text is cut inside every long run.
_PIECE = re.compile(r".*?\S{60}|.+", re.DOTALL)
_LONG_RUN = re.compile(r"(?<!\S)\S{61}")
_PLAIN_WORD = re.compile("[A-Za-zà-öø-ü]+")
_MARK_AFTER_WORD = re.compile(r"(?<=[a-zà-öø-ü]{2})[,.]\Z")


def tokenize(nlp: Pipeline, text: str) -> Doc:
    """The text's tokens, in time that grows in step with it."""
    from spacy.tokens import Doc

    if not _LONG_RUN.search(text):
        return nlp.make_doc(text)
    words = [word for piece in _PIECE.findall(text) for word in nlp.make_doc(piece)]
    return Doc(nlp.vocab, [word.text for word in words], [bool(word.whitespace_) for word in words])


def drop_unused_attributes(nlp: Pipeline) -> None:
    """Of each new word spaCy would ask a score of questions, such as whether it looks like a web address."""
    from spacy.attrs import IDS  # type: ignore[import-not-found]

    getters = nlp.vocab.lex_attr_getters  # type: ignore[attr-defined]
    for attribute in getters.keys() - {IDS[name] for name in _ATTRIBUTES}:
        del getters[attribute]


def skip_plain_words(nlp: Pipeline) -> None:
    """The tokenizer's long patterns never divide a word that is all letters, so they need not search one."""
    tokenizer: Any = nlp.tokenizer
    suffix, infixes, address = tokenizer.suffix_search, tokenizer.infix_finditer, tokenizer.url_match

    def suffix_search(text: str) -> re.Match[str] | None:
        if _PLAIN_WORD.fullmatch(text):
            return None
        return _MARK_AFTER_WORD.search(text) or suffix(text)

    tokenizer.suffix_search = suffix_search
    tokenizer.url_match = lambda text: address(text) if "." in text else None
    tokenizer.infix_finditer = lambda text: () if _PLAIN_WORD.fullmatch(text) else infixes(text)
