"""A fill-mask model of transformers. Nothing else in SafeLex imports torch or transformers."""

from functools import lru_cache
from importlib import import_module
from threading import Lock
from typing import Any

from safelex.errors import ModelError

# Characters each side of the gap. More context costs time and says little about one word.
_REACH = 400
# Characters before the gap that decide how a word in it is cut into pieces: an apostrophe or a quotation mark.
_LEAD = 10
_LOADING = Lock()


class FillMask:
    """A model and its tokenizer, safe to share between threads."""

    def __init__(self, name: str, revision: str | None) -> None:
        try:
            self._torch, transformers = import_module("torch"), import_module("transformers")
        except ImportError as error:
            raise ModelError(
                f"the masked-lm generator needs torch and transformers ({error}). Install SafeLex with its extra: "
                "pip install '.[masked-lm]' in the project's folder"
            ) from None
        try:
            self._model, loaded = transformers.AutoModelForMaskedLM.from_pretrained(
                name, revision=revision, trust_remote_code=False, output_loading_info=True
            )
            self._tokenizer = transformers.AutoTokenizer.from_pretrained(
                name, revision=revision, trust_remote_code=False
            )
        except (OSError, ValueError) as error:
            cause = str(error).strip().partition("\n")[0]
            raise ModelError(f'cannot load "{name}" as a fill-mask model: {cause}') from None
        # transformers fills missing weights at random, so a classifier would load and then propose noise.
        if loaded["missing_keys"] or self._tokenizer.mask_token is None:
            raise ModelError(f'"{name}" is not a fill-mask model: it lacks a mask token or the weights that fill it')
        # RoBERTa keeps two of its positions for itself.
        positions = getattr(self._model.config, "max_position_embeddings", 512) - 2
        self._longest = min(self._tokenizer.model_max_length, positions)
        self._lock = Lock()

    def predict(self, before: str, word: str, after: str, count: int) -> list[tuple[str, float]]:
        """Those of the `count` likeliest pieces that can begin a word, and their log probabilities, best first.

        The model reads the sentence before its masked copy, so that it offers what is near the word's meaning and not
        just anything that fits the gap.
        """
        with self._lock, self._torch.inference_mode():
            scores = self._fill(self._pair(before, word, after))
            best = scores.topk(min(count, len(scores)))
            pieces = [
                (piece, self._tokenizer.decode([piece]).strip(), score)
                for piece, score in zip(best.indices.tolist(), best.values.tolist(), strict=True)
            ]
            return [(text, score) for piece, text, score in pieces if self._begins_word(piece, text, before)]

    def _begins_word(self, piece: int, text: str, before: str) -> bool:
        """Whether the tokenizer would itself write the text as this piece, after a space or where the gap is.

        Decoded alone, the tail of "rápidamente" looks like the word "mente". Only the tokenizer knows them apart.
        """
        spelt = (self._tokenizer.encode(lead + text, add_special_tokens=False) for lead in (". ", before[-_LEAD:]))
        return any(pieces[-1:] == [piece] for pieces in spelt)

    def _pair(self, before: str, word: str, after: str) -> Any:
        """The encoded sentence and its masked copy, cut around the gap until the model can take them."""
        mask, reach = self._tokenizer.mask_token, _REACH
        while True:
            parts = before[max(len(before) - reach, 0) :], word[: reach + 1], after[:reach]
            # A mask token in the text itself would be a second gap.
            left, shown, right = (part.replace(mask, " ") for part in parts)
            pair = self._tokenizer(left + shown + right, left + mask + right, return_tensors="pt", verbose=False)
            if pair["input_ids"].shape[1] <= self._longest or not reach:
                return pair
            reach //= 2

    def _fill(self, pair: Any) -> Any:
        at = pair["input_ids"][0].tolist().index(self._tokenizer.mask_token_id)

        def only_the_gap(_module: object, _inputs: object, output: Any) -> None:
            # With a multilingual vocabulary, scoring every position would cost twice as much as the encoder.
            output["last_hidden_state"] = output["last_hidden_state"][:, at : at + 1]

        with self._model.base_model.register_forward_hook(only_the_gap):
            logits = self._model(**pair).logits[0]
        # A model that does not call its encoder as one module passes the hook by, and scores every position.
        return logits[at if len(logits) > 1 else 0].float().log_softmax(-1)


_load = lru_cache(maxsize=2)(FillMask)


def get_fill_mask(name: str, revision: str | None = None) -> FillMask:
    """The process's model of this name or folder. The first call loads it, and fetches it if need be."""
    with _LOADING:
        return _load(name, revision)
