"""Real servers on loopback. Each start loads models, so the tests share two and start few others."""

import os
import re
import socket
import subprocess
import sys
import time
from contextlib import contextmanager

import httpx
import psutil
import pytest
from prometheus_client.parser import text_string_to_metric_families

KEY = "correct-horse-battery-staple"
POLICY = """
version: 1
pairs:
  - {target: dimora, candidate: reggia, verdict: block, why: Not in this house.}
"""


class Server:
    """`safelex serve` on a free port, with a client for it."""

    def __init__(self, log, arguments, key):
        self._log = log
        self.key = key
        environment = os.environ | ({"SAFELEX_API_KEY": key} if key else {})
        command = [sys.executable, "-m", "safelex", "serve", "--port", "0", *map(str, arguments)]
        with log.open("w") as file:
            self.process = subprocess.Popen(command, stdout=file, stderr=file, env=environment)

    def connect(self):
        self.url = self.wait_for(lambda: re.search(r"http://\S+", self.log))[0]
        self.port = httpx.URL(self.url).port
        self.http = self.client(headers={"Authorization": f"Bearer {self.key}"} if self.key else {})

    def client(self, **options):
        return httpx.Client(base_url=self.url, timeout=120, trust_env=False, **options)

    @property
    def log(self):
        return self._log.read_text()

    def wait_for(self, condition):
        deadline = time.monotonic() + 300
        while not (found := condition()):
            assert self.process.poll() is None, self.log
            assert time.monotonic() < deadline, self.log
            time.sleep(0.05)
        return found

    def wait_until_ready(self):
        self.wait_for(lambda: self.http.get("/readyz").status_code == 200)

    def workers(self):
        """Those that have loaded their models and are alive."""
        pids = map(int, re.findall(r"\[(\d+)\] INFO Worker has loaded", self.log))
        return [psutil.Process(pid) for pid in pids if psutil.pid_exists(pid)]

    def metric(self, name, **labels):
        families = text_string_to_metric_families(self.http.get("/metrics").text)
        samples = (sample for family in families for sample in family.samples if sample.name == name)
        return sum(sample.value for sample in samples if labels.items() <= sample.labels.items())

    @contextmanager
    def half_sent(self, length):
        """A connection whose request the server has taken up, and whose body it is waiting for."""
        with socket.create_connection(("127.0.0.1", self.port), timeout=60) as connection:
            connection.sendall(
                f"POST /v1/sanitize HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer {self.key}\r\n"
                f"Expect: 100-continue\r\nContent-Length: {length}\r\n\r\n".encode()
            )
            assert connection.recv(100).startswith(b"HTTP/1.1 100")
            yield connection


@pytest.fixture(scope="session", autouse=True)
def no_key_of_the_developers():
    with pytest.MonkeyPatch.context() as patch:
        patch.delenv("SAFELEX_API_KEY", raising=False)
        yield


@pytest.fixture(scope="session")
def serve(tmp_path_factory):
    @contextmanager
    def serve(*arguments, key=None):
        server = Server(tmp_path_factory.mktemp("server") / "log", arguments, key)
        try:
            server.connect()
            with server.http:
                yield server
        finally:
            server.process.terminate()
            server.process.wait(120)

    return serve


@pytest.fixture(scope="session")
def server(serve):
    """Every language and the default limits, on two workers."""
    with serve("--lang", "ca", "--workers", 2) as server:
        server.wait_until_ready()
        yield server


@pytest.fixture(scope="session")
def strict(serve, tmp_path_factory):
    """Italian only and by rules alone, with a key, a policy, small limits and no default language."""
    policy = tmp_path_factory.mktemp("policy") / "house.yaml"
    policy.write_text(POLICY)
    limits = "--max-text 100 --max-candidates 4 --max-candidate 20 --max-batch 5 --max-body 2000 --max-pending 2"
    options = "--only it --client-timeout 5 --access-log --no-entailment --locale it"
    with serve("--policy", policy, *options.split(), *limits.split(), key=KEY) as s:
        s.wait_until_ready()
        yield s


@pytest.fixture
def catalan():
    return {"id": "7", "sentence": "Van llegir les seves proclames.", "target": "proclames", "candidates": ["anuncis"]}


@pytest.fixture
def italian():
    return {"lang": "it", "sentence": "Hanno venduto la vecchia dimora.", "target": "dimora", "candidates": ["palazzo"]}
