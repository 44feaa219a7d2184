"""Parsing with spaCy, into plain tokens that outlive spaCy's memory zone."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass, field
from threading import RLock
from typing import TYPE_CHECKING, Any

from safelex.errors import ModelError
from safelex.languages.base import Language
from safelex.languages.blas import one_thread, use_numpy
from safelex.languages.models import ensure_model, find_model, model_package
from safelex.once import once
from safelex.text.normal import lowered, without_tags

if TYPE_CHECKING:
    from numpy import float32
    from numpy.typing import NDArray
    from spacy.language import Language as Pipeline
    from spacy.tokens import Doc

# Lemmas come from the dictionary, which also knows them for words that are in no sentence.
_UNUSED = ("attribute_ruler", "lemmatizer", "ner", "senter", "tagger")
# All that the models ask of a word, beside its vector and the space after it.
_ATTRIBUTES = ("NORM", "PREFIX", "SUFFIX", "SHAPE", "IS_SPACE", "LANG")
# spaCy's tokenizer caches nothing inside a memory zone, and is then a quarter of the parse. So the vocabulary may keep
# the words of the first so many characters, among which are all the common ones.
_KEPT_CHARACTERS = 200_000
# The tokenizer takes quadratic time over a run of signs without a space, so a text is cut inside every long run.
_PIECE = re.compile(r".*?\S{60}|.+", re.DOTALL)
_PLAIN_WORD = re.compile("[A-Za-zà-öø-ü]+")
_LONG_RUN = re.compile(r"(?<!\S)\S{61}")


@dataclass(slots=True, eq=False)
class Token:
    """A token with its Universal Dependencies analysis. A root is its own head."""

    i: int
    text: str
    lower: str
    start: int
    end: int
    pos: str
    dep: str
    morph: Mapping[str, str]
    head: Token = field(init=False, repr=False)
    children: list[Token] = field(default_factory=list, repr=False)


class Parser:
    """One language's model, safe to share between threads."""

    def __init__(self, language: Language, kept_characters: int = _KEPT_CHARACTERS) -> None:
        folder = ensure_model(language)
        import spacy

        try:
            self._nlp = spacy.load(folder, exclude=_UNUSED)
        except Exception as error:  # Each of the model's formats fails in its own way.
            if folder == model_package(language).folder:
                raise model_package(language).damage(error) from None
            raise ModelError(f"the package in {folder} cannot be loaded ({error}); reinstall or remove it") from None
        _drop_unused_attributes(self._nlp)
        _skip_plain_words(self._nlp)
        use_numpy(self._nlp)
        self._vectors, self._string_id = self._nlp.vocab.vectors, spacy.strings.get_string_id
        self._lock = RLock()
        self._room = kept_characters
        # Bounded by the model's label set.
        self._labels: dict[tuple[int, int, int], tuple[str, str, Mapping[str, str]]] = {}

    @contextmanager
    def pipeline(self) -> Iterator[Pipeline]:
        """The spaCy pipeline, to one thread at a time. Nothing that it makes may be used after the block.

        Outside a memory zone spaCy's vocabulary would keep every string that it has ever seen.
        """
        with self._lock, one_thread(), self._nlp.memory_zone():
            yield self._nlp

    def parse(self, texts: Sequence[str]) -> list[list[Token]]:
        """The tokens of each text. One call for many texts is much faster than many calls."""
        texts = [_readable(text) for text in texts]
        with self._lock, one_thread():
            self._room -= sum(map(len, texts))
            with nullcontext() if self._room > 0 else self._nlp.memory_zone():
                docs = self._nlp.pipe(map(self._tokenized, texts), batch_size=32)
                return list(map(self._tokens, docs, texts))

    def vector(self, word: str) -> NDArray[float32] | None:
        """The word's vector, if the model has one."""
        row = self._vectors.key2row.get(self._string_id(word))
        return None if row is None else self._vectors.data[row]

    def cosine(self, word: str, other: str) -> float | None:
        """How alike two words' vectors are, or None if either has none."""
        ours, theirs = self.vector(word), self.vector(other)
        if ours is None or theirs is None:
            return None
        return float(ours @ theirs) / (float((ours @ ours) * (theirs @ theirs)) ** 0.5 or 1.0)

    def nearest(self, word: str, others: Sequence[str], least: float) -> str | None:
        """The one of the others whose vector is nearest to the word's, if their cosine is `least` or more."""
        best = None
        for other in others:
            if (cosine := self.cosine(word, other)) is not None and cosine >= least:
                best, least = other, cosine
        return best

    def _tokenized(self, text: str) -> Doc:
        from spacy.tokens import Doc

        if not _LONG_RUN.search(text):
            return self._nlp.make_doc(text)
        words = [word for piece in _PIECE.findall(text) for word in self._nlp.make_doc(piece)]
        return Doc(self._nlp.vocab, [word.text for word in words], [bool(word.whitespace_) for word in words])

    def _tokens(self, doc: Doc, text: str) -> list[Token]:
        tokens, heads = [], []
        # One array is far quicker to read than a spaCy object for each token. A head is an offset, which has a sign.
        rows = doc.to_array(["IDX", "LENGTH", "HEAD", "POS", "DEP", "MORPH"]).view("int64").tolist()
        for i, (start, length, head, pos, dep, morph) in enumerate(rows):
            if (labels := self._labels.get((pos, dep, morph))) is None:
                labels = self._labels[pos, dep, morph] = doc[i].pos_, doc[i].dep_, doc[i].morph.to_dict()
            word = text[start : start + length]
            tokens.append(Token(i, word, word.lower(), start, start + length, *labels))
            heads.append(i + head)
        for token, head in zip(tokens, heads, strict=True):
            token.head = tokens[head]
            if token.head is not token:
                token.head.children.append(token)
        return tokens


def _readable(text: str) -> str:
    """A text of the same length without markup or shouting, since the models take capitals for names."""
    text = without_tags(text)
    return lowered(text) if text.isupper() else text


def _drop_unused_attributes(nlp: Pipeline) -> None:
    """Of each new word spaCy would ask a score of questions, such as whether it looks like a web address."""
    from spacy.attrs import IDS  # type: ignore[import-not-found]

    getters = nlp.vocab.lex_attr_getters  # type: ignore[attr-defined]
    for attribute in getters.keys() - {IDS[name] for name in _ATTRIBUTES}:
        del getters[attribute]


def _skip_plain_words(nlp: Pipeline) -> None:
    """The tokenizer's long patterns never divide a word that is all letters, so they need not search one."""
    tokenizer: Any = nlp.tokenizer
    suffix, infixes, address = tokenizer.suffix_search, tokenizer.infix_finditer, tokenizer.url_match

    def suffix_search(text: str) -> re.Match[str] | None:
        letters = _PLAIN_WORD.match(text)
        start = letters.end() if letters and text[letters.end() :] in ("", ",", ".") else 0
        return suffix(text, start) if start < len(text) else None

    tokenizer.suffix_search = suffix_search
    tokenizer.url_match = lambda text: address(text) if "." in text else None
    tokenizer.infix_finditer = lambda text: () if _PLAIN_WORD.fullmatch(text) else infixes(text)


@once
def get_parser(language: Language) -> Parser:
    """The process's parser for a language. The first call loads the model, and fetches it if need be."""
    if not find_model(language):
        # Only a rare word needs these, and by the time that one comes the network may be gone.
        from safelex.languages.hunspell import ensure_dictionaries

        ensure_dictionaries()
    return Parser(language)
