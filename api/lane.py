"""A thread on which requests take turns, which leaves the event loop free for probes and refusals."""

import asyncio
from collections.abc import Callable
from concurrent.futures import CancelledError, ThreadPoolExecutor
from threading import Event
from typing import TypeVar

from anyio import CancelScope

T = TypeVar("T")


class Lane:
    """Runs work in the order in which it came, and none that nobody waits for."""

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1)
        self._unwanted = Event()

    async def run(self, work: Callable[[], T]) -> T:
        """The work's result. If the caller is cancelled, work that is queued never starts.

        Work that has begun is waited for, so that its request keeps its place for as long as it uses the thread.
        """
        unwanted = Event()
        queued = self._thread.submit(self._start, work, unwanted)
        result = asyncio.wrap_future(queued)
        try:
            await asyncio.wait([result])
        except asyncio.CancelledError:
            unwanted.set()
            if not queued.cancel():
                # A streamed answer is cancelled again at every `await`, unless that is shielded.
                with CancelScope(shield=True):
                    await asyncio.gather(result, return_exceptions=True)
            raise
        return result.result()

    def stop_if_unwanted(self, *_progress: int) -> None:
        """For long work to call between its steps: raises if its caller has been cancelled."""
        if self._unwanted.is_set():
            raise CancelledError

    def _start(self, work: Callable[[], T], unwanted: Event) -> T:
        self._unwanted = unwanted
        return work()
