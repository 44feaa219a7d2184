"""Tagging and parsing with spaCy's models, each run only as far as an answer needs."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, nullcontext
from functools import lru_cache, partial
from threading import RLock
from typing import TYPE_CHECKING, Any, NamedTuple

from safelex.errors import ModelError
from safelex.languages.base import Language
from safelex.languages.blas import one_thread, use_numpy
from safelex.languages.models import ensure_model, find_model, model_package
from safelex.languages.tokenizer import drop_unused_attributes, skip_plain_words, tokenize
from safelex.languages.tokens import Token, Tree
from safelex.once import once
from safelex.text.normal import lowered, without_tags

if TYPE_CHECKING:
    from numpy import float32
    from numpy.typing import NDArray
    from spacy.language import Language as Pipeline
    from spacy.tokens import Doc

# Lemmas come from the dictionary, which also knows them for words that are in no sentence.
_UNUSED = ("attribute_ruler", "lemmatizer", "ner", "senter", "tagger")
# spaCy's tokenizer caches nothing inside a memory zone, and is then a quarter of the parse. So the vocabulary may keep
# the words of the first so many characters, among which are all the common ones.
_KEPT_CHARACTERS = 200_000
_BATCH = 32


class Tag(NamedTuple):
    """A part of speech with its Universal Dependencies features."""

    pos: str
    morph: Mapping[str, str]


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
        drop_unused_attributes(self._nlp)
        skip_plain_words(self._nlp)
        use_numpy(self._nlp)
        tok2vec: Any = self._nlp.get_pipe("tok2vec")
        morphologizer: Any = self._nlp.get_pipe("morphologizer")
        self._embed, self._contextualize = tok2vec.model.get_ref("embed"), tok2vec.model.get_ref("encode")
        self._tagger = morphologizer.model.get_ref("softmax")
        self.tags = _tags(morphologizer.labels)
        """All that the tagger can say of a word."""
        self._vectors, self._string_id = self._nlp.vocab.vectors, spacy.strings.get_string_id
        self._direction = lru_cache(maxsize=2_000)(self.unit_vector)
        self._lock = RLock()
        self._room = kept_characters

    @contextmanager
    def pipeline(self) -> Iterator[Pipeline]:
        """The spaCy pipeline, to one thread at a time. Nothing that it makes may be used after the block.

        Outside a memory zone spaCy's vocabulary would keep every string that it has ever seen.
        """
        with self._lock, one_thread(), self._nlp.memory_zone():
            yield self._nlp

    def parse(self, texts: Sequence[str]) -> list[list[Token]]:
        """The tagged tokens of each text. One call for many texts is much faster than many calls."""
        texts = [_readable(text) for text in texts]
        filled, parses = [text for text in texts if text], list[list[Token]]()
        with self._lock, one_thread():
            self._room -= sum(map(len, texts))
            with nullcontext() if self._room > 0 else self._nlp.memory_zone():
                for at in range(0, len(filled), _BATCH):
                    batch = filled[at : at + _BATCH]
                    docs = [tokenize(self._nlp, text) for text in batch]
                    parses += map(self._tokens, batch, docs, self._encode(docs))
        found = iter(parses)
        return [next(found) if text else [] for text in texts]

    def scores(self, sentences: Sequence[list[str]], at: int) -> NDArray[float32]:
        """For the word at one place in each sentence, a row with the log odds of each of the `tags`."""
        import numpy as np
        from spacy.tokens import Doc

        with self.pipeline() as nlp:
            encoded = self._encode([Doc(nlp.vocab, words) for words in sentences])
            return np.asarray(self._tagger.predict(np.stack([rows[at] for rows in encoded])))

    def vector(self, word: str) -> NDArray[float32] | None:
        """The word's vector, if the model has one."""
        row = self._vectors.key2row.get(self._string_id(word))
        return None if row is None else self._vectors.data[row]

    def unit_vector(self, word: str) -> NDArray[float32] | None:
        """The word's vector at length 1. One of zeros stays as it is."""
        vector = self.vector(word)
        return None if vector is None else vector / (float(vector.dot(vector)) ** 0.5 or 1.0)

    def cosine(self, word: str, other: str) -> float | None:
        """How alike two words' vectors are, or None if either has none."""
        ours, theirs = self._direction(word), self._direction(other)
        return None if ours is None or theirs is None else float(ours.dot(theirs))

    def nearest(self, word: str, others: Sequence[str], least: float) -> str | None:
        """The one of the others whose vector is nearest to the word's, if their cosine is `least` or more."""
        best = None
        for other in others:
            if (cosine := self.cosine(word, other)) is not None and cosine >= least:
                best, least = other, cosine
        return best

    def _encode(self, docs: Sequence[Doc]) -> list[NDArray[float32]]:
        """What the tagger and the parser read: a row for each token, from the token and its neighbours."""
        import numpy as np
        from spacy.tokens import Doc

        # The first layer sees no neighbours, so it reads each word once, however often the word occurs.
        kinds: dict[tuple[int, ...], int] = {}
        tokens = (token for doc in docs for token in doc.to_array(["ORTH", "NORM", "SPACY"]).tolist())
        places = [kinds.setdefault(tuple(token), len(kinds)) for token in tokens]
        table: Any = np.array([*kinds], dtype=np.uint64)
        words = Doc(self._nlp.vocab, table[:, 0].tolist()).from_array(["NORM", "SPACY"], table[:, 1:])
        rows = self._embed.predict([words])[0][places]
        return list(self._contextualize.predict(np.split(rows, np.cumsum([len(doc) for doc in docs[:-1]]))))

    def _tokens(self, text: str, doc: Doc, encoded: NDArray[float32]) -> list[Token]:
        tree = Tree(partial(self._dependencies, encoded))
        tags = map(self.tags.__getitem__, self._tagger.predict(encoded).argmax(axis=1).tolist())
        # One array is far quicker to read than a spaCy object for each token.
        for i, ((start, length), tag) in enumerate(zip(doc.to_array(["IDX", "LENGTH"]).tolist(), tags, strict=True)):
            word = text[start : start + length]
            tree.tokens.append(Token(i, word, word.lower(), start, start + length, tag.pos, tag.morph, tree))
        return tree.tokens

    def _dependencies(self, encoded: NDArray[float32]) -> list[tuple[str, int]]:
        from spacy.tokens import Doc

        with self._lock, one_thread():
            # The parser reads the rows alone, and the words may have gone with their memory zone.
            doc: Any = Doc(self._nlp.vocab, ["_"] * len(encoded))
            doc.tensor = encoded
            return [(token.dep_, token.head.i) for token in self._nlp.get_pipe("parser")(doc)]


def _tags(labels: Sequence[str]) -> list[Tag]:
    from spacy.morphology import Morphology  # type: ignore[import-not-found]

    return [Tag(features.pop("POS", ""), features) for features in map(Morphology.feats_to_dict, labels)]


def _readable(text: str) -> str:
    """A text of the same length without markup or shouting, since the models take capitals for names."""
    text = without_tags(text)
    return lowered(text) if text.isupper() else text


@once
def get_parser(language: Language) -> Parser:
    """The process's parser for a language. The first call loads the model, and fetches it if need be."""
    if not find_model(language):
        # Only a rare word needs these, and by the time that one comes the network may be gone.
        from safelex.languages.hunspell import ensure_dictionaries

        ensure_dictionaries()
    return Parser(language)
