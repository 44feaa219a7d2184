"""Letting spaCy's models multiply with NumPy, which is up to twice as fast as their own BLIS, on one thread.

Their matrices are small, so more threads would keep every core busy and gain nothing.
"""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import cache
from threading import Lock
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from spacy.language import Language as Pipeline


class _Limit:
    """NumPy has one setting for the process. The first thread in lowers it, and the last one out puts it back."""

    def __init__(self) -> None:
        self._lock = Lock()
        self._users = 0
        self._undo = ExitStack()

    @contextmanager
    def one_thread(self) -> Iterator[None]:
        """A block in which NumPy multiplies on one thread."""
        with self._lock:
            if not self._users:
                self._undo.enter_context(_libraries().limit(limits=1))
            self._users += 1
        try:
            yield
        finally:
            with self._lock:
                self._users -= 1
                if not self._users:
                    self._undo.close()


one_thread = _Limit().one_thread


@cache
def _libraries() -> Any:
    from threadpoolctl import ThreadpoolController

    return ThreadpoolController().select(user_api="blas")


def use_numpy(nlp: Pipeline) -> None:
    """Make a pipeline multiply with NumPy. Run it inside `one_thread`."""
    from thinc.api import NumpyOps

    ops = NumpyOps(use_blis=False)
    for _, component in nlp.pipeline:
        for layer in component.model.walk():  # type: ignore[attr-defined]
            layer.ops = ops if layer.ops.name == ops.name else layer.ops
