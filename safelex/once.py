"""Loading a heavy thing once in a process, however many threads ask for it."""

from collections.abc import Callable
from functools import wraps
from threading import RLock
from typing import TypeVar

from safelex.forks import delaying_forks

K = TypeVar("K")
V = TypeVar("V")


def once(load: Callable[[K], V]) -> Callable[[K], V]:
    """Like `functools.cache`, but a second thread waits for the first. The keys must be few, as languages are."""
    loaded: dict[K, V] = {}
    lock = RLock()

    @wraps(load)
    def get(key: K) -> V:
        if (value := loaded.get(key)) is not None:
            return value
        with delaying_forks(), lock:
            if key not in loaded:
                loaded[key] = load(key)
            return loaded[key]

    return get
