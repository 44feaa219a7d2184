"""LSBert's method: a masked language model reads the sentence, then fills the gap in its masked copy."""

from safelex.generators.base import Features, Generator
from safelex.generators.fill_mask import get_fill_mask
from safelex.generators.slot import Slot
from safelex.text.normal import fold, unaccented

DEFAULT_MODEL = "FacebookAI/xlm-roberta-base"
# The commit of the default model that the weights below were fitted on.
DEFAULT_REVISION = "e73636d4f797dec63c3081bb6ed5c7b0bb3f2089"

_PIECES = 200
_STEM = 5


class MaskedLM(Generator):
    """Substitutes from a fill-mask model, given by its Hugging Face name or its folder. Needs the `masked-lm` extra.

    `revision` is a commit, tag or branch of the model; the default model's is pinned.
    The model is loaded at the first call. The generator can be pickled and shared between threads.
    """

    weights = {"likelihood": 0.3, "similarity": 5.6, "frequency": 0.43, "same_stem": -3.8}

    def __init__(self, lang: str, model: str = DEFAULT_MODEL, *, revision: str | None = None) -> None:
        super().__init__(lang)
        self._model = model
        self._revision = revision or (DEFAULT_REVISION if model == DEFAULT_MODEL else None)

    def _propose(self, slot: Slot) -> dict[str, Features]:
        target, text = slot.target, slot.target.passage.text
        model = get_fill_mask(self._model, self._revision)
        pieces = model.predict(text[: target.start], target.text, text[target.end :], _PIECES)
        likelihoods: dict[str, float] = {}
        for piece, likelihood in pieces:
            if piece.isalpha() and (word := slot.fit(fold(piece))):
                likelihoods.setdefault(word, likelihood)
        # The model has just read the target, so it is fond of its relatives and its first syllables: deteriorar, deter.
        stem = unaccented(slot.word)[:_STEM]
        return {
            word: features | {"likelihood": likelihoods[word], "same_stem": float(unaccented(word)[:_STEM] == stem)}
            for word, features in self._compare(slot, likelihoods).items()
        }
