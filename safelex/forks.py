"""Making a fork wait until no other thread is inside SafeLex.

A child has only the thread that forked, so a lock that another thread held stays locked for ever, and a parse that it
had begun stays half done. The locks are not only ours: imports have them, and so has `cached_property` in Python 3.11.
"""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Condition, get_ident


class _Gate:
    def __init__(self) -> None:
        self.reset()

    def reset(self) -> None:
        self._changed = Condition()
        self._inside: set[int] = set()
        self._forks = 0

    @contextmanager
    def delaying_forks(self) -> Iterator[None]:
        """A block or, called as a decorator, a function that a fork waits for. Do not yield from inside it."""
        thread = get_ident()
        if thread in self._inside:
            yield
            return
        with self._changed:
            # A waiting fork goes first, or a busy thread could keep it waiting for ever.
            self._changed.wait_for(lambda: not self._forks)
            self._inside.add(thread)
        try:
            yield
        finally:
            with self._changed:
                self._inside.discard(thread)
                self._changed.notify_all()

    def close(self) -> None:
        with self._changed:
            self._forks += 1
            self._changed.wait_for(lambda: self._inside <= {get_ident()})

    def open(self) -> None:
        with self._changed:
            self._forks -= 1
            self._changed.notify_all()


_gate = _Gate()
delaying_forks = _gate.delaying_forks

if hasattr(os, "register_at_fork"):  # Windows does not fork.
    os.register_at_fork(before=_gate.close, after_in_parent=_gate.open, after_in_child=_gate.reset)
