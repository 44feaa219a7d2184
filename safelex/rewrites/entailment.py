"""Whether one text follows from another, by a multilingual inference model that runs without torch.

The package holds the model's graph, which `scripts/export_entailment.py` makes. The weights are fetched on first use.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from safelex.languages.hub import HubModel
from safelex.once import once

MODEL = HubModel(
    name="mDeBERTa-v3-base-mnli-xnli-8adb042d",
    title="entailment model",
    licence="MIT",
    argument="entailment",
    alternative="To compare by rules alone, pass --no-entailment or Guard(..., entailment=False)",
    repository="MoritzLaurer/mDeBERTa-v3-base-mnli-xnli",
    revision="8adb042d524ecd5c26d3e3ba0e3fbcf7e2d0864c",
    files=(
        ("tokenizer.json", "3aca3ce69a0a35aeb144a52c4f1d41c4246b8785f8f398315cc8fb6b24057810"),
        ("model.safetensors", "65af59b1ff4450b09ecbf13ca35c840dbf038b26ff8e10e5ea89ca724828ed1e"),
    ),
)
GRAPH = Path(__file__).with_suffix(".onnx")

_WORD_TABLE = "deberta.embeddings.word_embeddings.weight"
_START, _SEPARATOR = 1, 2
# The model reads 512 tokens, three of which mark the ends of the two texts.
_ROOM = 509
# Neighbouring windows share this many tokens, so that a clause cut by one is whole in the next.
_OVERLAP = 64

_Ids = tuple[int, ...]


class Probabilities(NamedTuple):
    """How likely it is that a hypothesis follows from a premise, is left open by it, or contradicts it."""

    entailment: float
    neutral: float
    contradiction: float


class Entailment:
    """The model, safe to share between threads. Other threads run while it computes."""

    def __init__(self) -> None:
        folder = MODEL.ensure()
        from safetensors import safe_open
        from tokenizers import Tokenizer

        try:
            self._session = _session(folder / "model.safetensors")
            self._weights: Any = safe_open(folder / "model.safetensors", "numpy")
            self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        except Exception as error:  # These libraries raise plain Exception.
            raise MODEL.damage(error) from None
        self._tokenizer.no_truncation()
        self._tokenizer.no_padding()
        # "[SEP]" in a user's text is text.
        self._tokenizer.encode_special_tokens = True
        self._read = lru_cache(maxsize=2048)(self._run)

    def probabilities(self, pairs: Iterable[tuple[str, str]]) -> list[Probabilities]:
        """The answer for each (premise, hypothesis), whatever pairs come with it. Time grows with a pair's length.

        A pair too long for the model is read in overlapping windows, and nothing is cut off: see `_judge`.
        """
        return [self._judge(self._ids(premise), self._ids(hypothesis)) for premise, hypothesis in pairs]

    def _ids(self, text: str) -> _Ids:
        return tuple(self._tokenizer.encode(text, add_special_tokens=False).ids)

    def _judge(self, premise: _Ids, hypothesis: _Ids) -> Probabilities:
        """Read each window of the hypothesis against the premise's window that shares most with it.

        A text contradicts another if any part of it does, and follows from it only if every part does.
        """
        premises = _windows(premise, max(_ROOM - len(hypothesis), _ROOM // 2))
        parts = _windows(hypothesis, _ROOM - len(premises[0]))
        answers = [self._read(_nearest(part, premises), part) for part in parts]
        if len(answers) == 1:
            return answers[0]
        entailment = min(answer.entailment for answer in answers)
        contradiction = max(answer.contradiction for answer in answers)
        return Probabilities(entailment, max(0.0, 1 - entailment - contradiction), contradiction)

    def _run(self, premise: _Ids, hypothesis: _Ids) -> Probabilities:
        import numpy

        # The word table is two thirds of the model, and a text needs few of its rows: it stays on disk.
        table = self._weights.get_slice(_WORD_TABLE)
        rows = [table[token : token + 1] for token in (_START, *premise, _SEPARATOR, *hypothesis, _SEPARATOR)]
        [answer] = self._session.run(None, {"embeddings": numpy.concatenate(rows, dtype=numpy.float32)})
        return Probabilities(*answer.tolist())


def is_transposed(name: str, dimensions: int) -> bool:
    """Whether the graph takes one of the hub's weights transposed."""
    return dimensions == 2 and ".encoder.layer." in name


def _session(weights: Path) -> Any:
    """The packaged graph, bound to all the weights but the word table."""
    import onnxruntime
    from safetensors import safe_open

    values = {}
    # A handle of its own, so that the file's pages leave memory with it.
    with safe_open(weights, "numpy") as file:
        for name in file.keys():  # noqa: SIM118 (it is no dict)
            if name.endswith((".weight", ".bias")) and name != _WORD_TABLE:
                tensor = file.get_tensor(name)
                tensor = tensor.T.copy() if is_transposed(name, tensor.ndim) else tensor
                values[name] = onnxruntime.OrtValue.ortvalue_from_numpy(tensor)
    options = onnxruntime.SessionOptions()
    options.add_external_initializers([*values], [*values.values()])
    # One thread, like the parser: callers scale by processes, and a thread pool would not survive a fork.
    options.intra_op_num_threads = 1
    # An arena would keep for ever what the longest pair needed.
    options.enable_cpu_mem_arena = False
    return onnxruntime.InferenceSession(GRAPH, options, providers=["CPUExecutionProvider"])


def _windows(ids: _Ids, size: int) -> list[_Ids]:
    """Overlapping stretches of `size` tokens that cover the text, the last ending where it does."""
    if len(ids) <= size:
        return [ids]
    return [ids[start : start + size] for start in (*range(0, len(ids) - size, size - _OVERLAP), len(ids) - size)]


def _nearest(part: _Ids, windows: Sequence[_Ids]) -> _Ids:
    tokens = set(part)
    return max(windows, key=lambda window: len(tokens.intersection(window)))


@once
def _load(_model: HubModel) -> Entailment:
    return Entailment()


def get_entailment() -> Entailment:
    """The process's model, for all languages. The first call loads it, and fetches it if need be."""
    return _load(MODEL)
