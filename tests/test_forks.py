"""Forking, as `multiprocessing` and data loaders do, while another thread uses the guard."""

import os
import signal
from functools import partial
from threading import Event, Thread

import pytest

SENTENCE = "El barco descargó las mercancías en el puerto. "
JOBS = {
    "check": lambda guard, number: guard.check(f"Son las {number}. {SENTENCE * 5}", "mercancías", ["productos"]),
    "compare": lambda guard, number: guard.compare(SENTENCE, f"El barco no descargó {number} veces."),
    "offences": lambda guard, number: guard.offences(f"Mi vecina es una foca. {SENTENCE * 20} Son las {number}."),
}


@pytest.mark.skipif(not hasattr(os, "fork"), reason="Windows does not fork")
@pytest.mark.parametrize("job", JOBS)
def test_a_child_gets_the_parents_answers_whatever_another_thread_was_doing(es, job):
    work = partial(JOBS[job], es)

    def keep_busy():
        for number in range(100, 100_000):
            busy.set()
            if not over.is_set():
                work(number)

    busy, over, expected = Event(), Event(), work(0)
    thread = Thread(target=keep_busy)
    thread.start()
    children = []
    for _ in range(3):
        busy.clear()
        busy.wait()
        if not (child := os.fork()):
            signal.signal(signal.SIGALRM, signal.SIG_DFL)
            signal.alarm(60)
            try:
                work(1)
                os._exit(work(0) != expected)
            finally:
                os._exit(2)
        children.append(child)
    over.set()
    thread.join()
    assert [os.waitpid(child, 0)[1] for child in children] == [0, 0, 0]
