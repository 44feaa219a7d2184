import os
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import httpx
import psutil
import pytest


def refused(*arguments, **environment):
    """The exit status and the message of a `safelex serve` that does not start."""
    command = [sys.executable, "-m", "safelex", "serve", "--port", "0", *map(str, arguments)]
    environment = os.environ | {name: value for name, value in environment.items() if value is not None}
    done = subprocess.run(command, capture_output=True, text=True, env=environment, timeout=120)
    assert "Traceback" not in done.stderr
    return done.returncode, " ".join(done.stderr.split())


def test_it_listens_on_loopback(server):
    assert server.url == f"http://127.0.0.1:{server.port}"


@pytest.mark.parametrize(
    ("arguments", "key", "cause"),
    [
        (["--host", "0.0.0.0"], None, "Set SAFELEX_API_KEY, or pass --allow-no-key"),
        (["--lang", "fr"], None, 'unknown language "fr"'),
        (["--lang", "ca", "--only", "es"], None, '--lang is "ca", which --only leaves out'),
        (["--policy", "missing.yaml"], None, "missing.yaml"),
        (["--locale", "fr"], None, 'unknown locale "fr"'),
        ([], "", "SAFELEX_API_KEY is set but empty"),
        (["--allow-no-key"], " \n", "SAFELEX_API_KEY is set but empty"),
        ([], "contraseña", "SAFELEX_API_KEY may hold only"),
    ],
)
def test_a_bad_setting_stops_the_start(arguments, key, cause):
    status, message = refused(*arguments, SAFELEX_API_KEY=key)
    assert status == 2
    assert cause in message


def test_a_port_that_is_taken_is_named():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        status, message = refused("--port", port)
    assert status == 2
    assert f"cannot listen on 127.0.0.1 port {port}" in message


@pytest.mark.parametrize(
    "sent", [None, b"Bearer wrong", b"Bearer", b"Bearer \xf1", b"Basic correct-horse-battery-staple"]
)
def test_the_key_guards_everything_but_the_probes_and_the_page(strict, sent):
    with strict.client(headers={"Authorization": sent} if sent else {}) as http:
        routes = ("sanitize", "sanitize/batch", "compare", "compare/batch", "suggest")
        guarded = [http.post(f"/v1/{name}") for name in routes]
        guarded.append(http.get("/metrics"))
        free = [http.get(path) for path in ("/healthz", "/readyz", "/", "/page.json", "/openapi.json")]
    assert {(answer.status_code, answer.headers["WWW-Authenticate"]) for answer in guarded} == {(401, "Bearer")}
    assert {(answer.status_code, strict.key in answer.text) for answer in free} == {(200, False)}


def test_users_text_reaches_neither_logs_nor_metrics(strict, italian):
    secret = "segretissimo"
    for change in ({"id": secret, "candidates": [secret]}, {"target": secret}, {"lang": secret}):
        strict.http.post(f"/v1/sanitize?{secret}", json=italian | change)
    strict.http.get(f"/static/{secret}")
    strict.http.request(secret.upper(), f"/{secret}")
    written = (strict.log + strict.http.get("/metrics").text).lower()
    assert "/v1/sanitize 422" in written
    assert [text for text in (secret, "dimora", strict.key) if text in written] == []


def test_metrics_add_up_over_workers(server):
    asked = {"lang": "es", "sentence": "Llegan inmigrantes.", "target": "inmigrantes"}

    def counts():
        return [
            server.metric("safelex_requests_total", route="/v1/sanitize", status="200"),
            server.metric("safelex_request_duration_seconds_count", route="/v1/sanitize"),
            server.metric("safelex_verdicts_total", lang="es", verdict="block", category="pejorative"),
            server.metric("safelex_verdicts_total", lang="es", verdict="allow", category="none"),
        ]

    before = counts()
    for resting in server.workers():
        # With one worker stopped, the other is sure to take the connection.
        resting.suspend()
        try:
            with server.client() as http:
                http.post("/v1/sanitize", json=asked | {"candidates": ["sudacas", "migrantes"]})
        finally:
            resting.resume()
    assert counts() == [count + 2 for count in before]


def test_a_life_from_loading_to_sigterm(serve, italian):
    """One story, because every start loads a model."""
    with serve("--only", "it", "--no-entailment") as server, ThreadPoolExecutor(1) as background:
        assert server.http.get("/healthz").status_code == 200
        for early in (server.http.get("/readyz"), server.http.post("/v1/sanitize", json=italian)):
            assert (early.status_code, early.headers["Retry-After"]) == (503, "5")
        server.wait_until_ready()
        expected = server.http.post("/v1/sanitize", json=italian).json()

        [killed] = server.workers()
        killed.kill()
        server.wait_for(lambda: "starting another" in server.log)
        assert server.http.post("/v1/sanitize", json=italian).json() == expected
        assert server.metric("safelex_requests_total", route="/v1/sanitize", status="200") == 2
        [replacement] = server.workers()

        requests = [italian | {"sentence": f"{italian['sentence']} Era il {n}."} for n in range(1000)]
        batch = background.submit(server.http.post, "/v1/sanitize/batch", json={"requests": requests})
        server.wait_for(lambda: server.metric("safelex_verdicts_total") > 2)
        assert server.http.get("/healthz").status_code == 200
        assert server.http.post("/v1/sanitize", json=italian).json() == expected
        assert server.metric("safelex_verdicts_total") < 1003

        server.process.terminate()
        outputs = [result["output"] for result in batch.result().json()["results"]]
        assert outputs == [f"{expected['output']} Era il {n}." for n in range(1000)]
        assert server.process.wait(60) == 0
        assert not replacement.is_running()
        with pytest.raises(httpx.TransportError):
            server.http.get("/healthz")


def test_a_model_that_cannot_be_had_stops_the_start(tmp_path):
    status, message = refused("--only", "it", SAFELEX_HOME=str(tmp_path), HF_HUB_OFFLINE="1")
    assert status == 2
    assert "pass --no-entailment" in message


def test_workers_do_not_outlive_a_killed_parent(serve):
    with serve("--only", "it") as server:
        server.http.get("/healthz")
        children = psutil.Process(server.process.pid).children()
        server.process.kill()
        assert psutil.wait_procs(children, timeout=60)[1] == []
