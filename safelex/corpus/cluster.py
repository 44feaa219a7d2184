"""Running batches on a Dask cluster, whose workers may be missing, may die, or may have another SafeLex."""

import sys
from collections.abc import Iterator
from concurrent.futures import CancelledError, Future, wait
from contextlib import contextmanager
from time import monotonic
from typing import Any

from safelex.corpus.job import Answers, Job
from safelex.corpus.reading import Line
from safelex.errors import InputError, ModelError, SafeLexError
from safelex.languages import LANGUAGES
from safelex.languages.models import model_name
from safelex.signature import installation

# Seconds without any worker after which a run ends. A cluster that grows on demand may need minutes to start one.
PATIENCE = 600.0
_WRITTEN = "the answers written so far are complete and in order"


class Cluster:
    """The workers of one scheduler."""

    def __init__(self, client: Any) -> None:
        self._client = client
        self._executor = client.get_executor(pure=False)
        self.size = max(sum(client.nthreads().values()), 2)

    def submit(self, job: Job, batch: list[Line]) -> Future[Answers]:
        """Queue a batch. Each is checked where it runs, so a worker that joins later is checked too."""
        return self._executor.submit(_answer_if_alike, _installed(), job, batch)  # type: ignore[no-any-return]

    def result(self, future: Future[Answers]) -> Answers:
        """Wait for a batch's answers."""
        from distributed import KilledWorker

        try:
            self._wait(future)
            return future.result()
        except KilledWorker:
            raise SafeLexError(
                f"one batch killed each worker that took it, most often for want of memory; {_WRITTEN}"
            ) from None
        except (SafeLexError, CancelledError):
            raise
        except Exception as error:
            raise SafeLexError(
                f"the cluster could not run a batch ({error!r}). Its scheduler must stay up, and it and every worker "
                f"need this version of SafeLex; {_WRITTEN}"
            ) from None

    def _wait(self, future: Future[Answers]) -> None:
        empty_since = None
        while not wait([future], timeout=1).done:
            if self._client.nthreads():
                empty_since = None
            elif empty_since is None:
                empty_since = monotonic()
                print(f"The Dask cluster has no workers; waiting up to {PATIENCE:g} s for one.", file=sys.stderr)
            elif monotonic() - empty_since > PATIENCE:
                raise SafeLexError(f"the Dask cluster had no workers for {PATIENCE:g} s; {_WRITTEN}")


@contextmanager
def connect(address: str) -> Iterator[Cluster]:
    """The cluster at a scheduler's address."""
    try:
        from distributed import Client
    except ImportError:
        raise ModelError("--scheduler needs the extra \"dask\": run `pip install '.[dask]'` in a clone") from None
    try:
        client = Client(address, timeout=10)  # type: ignore[no-untyped-call]
    except (OSError, ValueError) as error:
        raise InputError(f"cannot reach a Dask scheduler at {address}: {error}") from None
    with client:
        yield Cluster(client)


def _installed() -> dict[str, str]:
    return installation() | {"models": ",".join(map(model_name, LANGUAGES.values()))}


def _answer_if_alike(expected: dict[str, str], job: Job, batch: list[Line]) -> Answers:
    """On a worker. With other lexicons, a line's verdict would depend on the worker that happened to get it."""
    from distributed import get_worker

    for name, value in _installed().items():
        if value != expected.get(name):
            raise SafeLexError(
                f"the Dask worker {get_worker().address} has {name}:{value}, and this machine {name}:"
                f"{expected.get(name)}. Install the same SafeLex on all; {_WRITTEN}"
            )
    return job(batch)
