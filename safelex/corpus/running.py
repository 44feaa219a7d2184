"""Running a job over batches, in order, with a bounded number under way."""

import multiprocessing
import os
import signal
from collections.abc import Generator, Iterable, Iterator
from concurrent.futures import BrokenExecutor, CancelledError, Future, ProcessPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from queue import Queue
from threading import Thread

from safelex.corpus.cluster import Cluster, connect
from safelex.corpus.job import Answers, Job
from safelex.corpus.reading import Line
from safelex.errors import SafeLexError

# Batches under way for each worker: one in hand, and enough waiting that a slow one ahead stalls nobody.
_AHEAD = 4


@dataclass(frozen=True)
class _Processes:
    """This machine's workers, used as a `Cluster` is."""

    executor: ProcessPoolExecutor
    size: int

    def submit(self, job: Job, batch: list[Line]) -> Future[Answers]:
        return self.executor.submit(job, batch)

    def result(self, future: Future[Answers]) -> Answers:
        return future.result()


def run(job: Job, batches: Iterable[list[Line]], workers: int, scheduler: str | None) -> Generator[Answers]:
    """Each batch's answers, in order: from this process, from `workers` processes, or from a Dask cluster."""
    if workers == 1 and scheduler is None:
        yield from map(job, batches)
        return
    with connect(scheduler) if scheduler else _processes(workers) as pool:
        # A thread reads, so that answers go out while the input is silent.
        pending: Queue[Future[Answers] | Exception | None] = Queue(pool.size * _AHEAD)
        Thread(target=_submit, args=(pool, job, batches, pending), daemon=True).start()
        try:
            while (item := pending.get()) is not None:
                if isinstance(item, Exception):
                    raise item
                yield pool.result(item)
        except (BrokenExecutor, CancelledError):
            raise SafeLexError("the workers were lost; the answers written so far are complete and in order") from None


def _submit(
    pool: Cluster | _Processes,
    job: Job,
    batches: Iterable[list[Line]],
    pending: Queue[Future[Answers] | Exception | None],
) -> None:
    try:
        for batch in batches:
            pending.put(pool.submit(job, batch))
    except Exception as error:
        pending.put(error)
    pending.put(None)


@contextmanager
def _processes(workers: int) -> Iterator[_Processes]:
    executor = ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), initializer=_follow_parent)
    try:
        yield _Processes(executor, workers)
    finally:
        executor.shutdown(cancel_futures=True)


def _follow_parent() -> None:
    """Leave Ctrl-C to the parent, and end with it even if it is killed."""

    def wait() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(2)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=wait, daemon=True).start()
