"""Who waits for whom. The service runs in this process, so that a test can hold a comparison up."""

import json
import socket
import time
from threading import Event, Thread
from types import SimpleNamespace

import httpx
import pytest
import uvicorn

from safelex import Guard
from safelex.api.app import create_app
from safelex.api.service import Service
from safelex.api.settings import Limits, Settings
from safelex.catalog.policy import as_policy

PAIR = {"original": "Piove.", "rewrite": "Sta piovendo."}


def until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


@pytest.fixture
def held(monkeypatch, tmp_path):
    """A service with two places, whose comparisons wait for `go`. `statuses` are those that it has counted."""
    state = SimpleNamespace(go=Event(), begun=[], statuses=[])
    compare = Guard.compare_request

    def compare_later(guard, request, **options):
        state.begun.append(request.id)
        state.go.wait(60)
        return compare(guard, request, **options)

    def send(route, name):
        body = json.dumps(PAIR | {"id": name, "requests": [PAIR | {"id": name}] * 2})
        connection = socket.create_connection(listener.getsockname())
        connection.sendall(f"POST {route} HTTP/1.1\r\nHost: a\r\nContent-Length: {len(body)}\r\n\r\n{body}".encode())
        return connection

    monkeypatch.setattr(Guard, "compare_request", compare_later)
    monkeypatch.setenv("PROMETHEUS_MULTIPROC_DIR", str(tmp_path))
    service = Service(Settings(("it",), "it", as_policy(None), Limits(pending=2), False, None, entailment=False))
    monkeypatch.setattr(service.metrics, "count_request", lambda _route, status, _time: state.statuses.append(status))
    state.queue = service._rewrites._thread._work_queue
    server = uvicorn.Server(uvicorn.Config(create_app(service, lambda: True), lifespan="off", log_config=None))
    with socket.create_server(("127.0.0.1", 0)) as listener:
        thread = Thread(target=server.run, args=([listener],))
        thread.start()
        with httpx.Client(
            base_url=f"http://127.0.0.1:{listener.getsockname()[1]}", timeout=60, trust_env=False
        ) as http:
            state.http, state.send = http, send
            yield state
        state.go.set()
        server.should_exit = True
        thread.join()


@pytest.mark.parametrize("route", ["/v1/compare", "/v1/compare/batch"])
def test_words_pass_a_running_rewrite_and_nothing_is_done_for_a_client_that_left(held, italian, route, caplog):
    def status():
        return held.http.post("/v1/sanitize", json=italian).status_code

    running = held.send(route, "running")
    until(lambda: held.begun)
    assert status() == 200

    running.close()
    with held.send(route, "queued"):
        until(held.queue.qsize)
        # The request that is running keeps its place, although its client has left.
        assert status() == 503
    until(lambda: 499 in held.statuses)
    assert (status(), held.statuses.count(499)) == (200, 1)

    held.go.set()
    assert held.http.post("/v1/compare", json=PAIR | {"id": "last"}).status_code == 200
    until(lambda: held.statuses.count(499) == 2)
    assert (held.begun, caplog.text) == (["running", "last"], "")
