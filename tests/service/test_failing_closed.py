"""No request is known to break the guard, so these tests break it, and run the application in this process."""

import pytest
from fastapi.testclient import TestClient

from safelex import Guard
from safelex.api.app import create_app
from safelex.api.failures import FAILED
from safelex.api.service import Service
from safelex.api.settings import Limits, Settings
from safelex.catalog.policy import as_policy


@pytest.fixture
def broken(monkeypatch, tmp_path):
    answer = Guard._answer

    def answer_or_fail(guard, job, *rest):
        if job.request.id == "fatal":
            raise KeyError(job.request.sentence)
        return answer(guard, job, *rest)

    monkeypatch.setattr(Guard, "_answer", answer_or_fail)
    monkeypatch.setenv("PROMETHEUS_MULTIPROC_DIR", str(tmp_path))
    settings = Settings(("it",), "it", as_policy(None), Limits(), access_log=False, key=None)
    return TestClient(create_app(Service(settings), is_ready=lambda: True))


def test_a_failure_allows_nothing_and_logs_no_text(broken, italian, caplog):
    answer = broken.post("/v1/sanitize", json=italian | {"id": "fatal"})
    assert (answer.status_code, answer.json()) == (500, {"error": FAILED})
    assert "KeyError" in caplog.text
    assert "dimora" not in caplog.text


def test_a_failure_in_a_batch_costs_only_its_item(broken, italian):
    good = broken.post("/v1/sanitize", json=italian).json()
    answer = broken.post("/v1/sanitize/batch", json={"requests": [italian, italian | {"id": "fatal"}, italian]})
    assert answer.json() == {"results": [good, {"index": 1, "id": "fatal", "error": FAILED}, good]}
