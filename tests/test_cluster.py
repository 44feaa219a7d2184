"""`--scheduler`, on a real Dask scheduler and workers on loopback."""

import json
import os
import signal
import subprocess
import sys

import pytest

from safelex import SafeLexError
from safelex.catalog.policy import as_policy
from safelex.corpus.job import Job
from safelex.corpus.reading import Line
from safelex.corpus.running import run
from safelex.signature import installation

pytestmark = pytest.mark.extra


def test_a_killed_worker_loses_and_doubles_nothing_and_the_policy_travels(tmp_path):
    from distributed import Client, LocalCluster

    request = {"sentence": "Compró una vivienda.", "target": "vivienda", "candidates": ["casa", "hogar"]}
    (tmp_path / "in.jsonl").write_text("".join(json.dumps({**request, "id": n}) + "\n" for n in range(3000)))
    # A relative path, which the workers could not open.
    (tmp_path / "house.yaml").write_text("version: 1\npairs: [{target: vivienda, candidate: casa, verdict: block}]")
    options = {"n_workers": 2, "threads_per_worker": 1, "host": "127.0.0.1", "dashboard_address": "127.0.0.1:0"}
    with LocalCluster(**options) as cluster, Client(cluster) as client:
        victim = next(iter(client.run(os.getpid).values()))
        command = [sys.executable, "-m", "safelex", "filter", "in.jsonl", "--lang", "es", "--policy", "house.yaml"]
        command += ["--scheduler", cluster.scheduler_address]
        with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, text=True) as process:
            first = process.stdout.readline()
            os.kill(victim, signal.SIGKILL)
            results = [json.loads(line) for line in (first, *process.stdout)]
    assert process.returncode == 0
    assert [(result["id"], result["output"]) for result in results] == [(n, "Compró un hogar.") for n in range(3000)]


@pytest.fixture
def cluster():
    """A scheduler and one worker in this process, where a test can change what they see."""
    from distributed import LocalCluster

    options = {"processes": False, "protocol": "tcp://", "host": "127.0.0.1", "dashboard_address": "127.0.0.1:0"}
    with LocalCluster(n_workers=1, threads_per_worker=1, **options) as cluster:
        yield cluster


def compare_on(cluster):
    line = Line(1, json.dumps({"original": "El servicio es gratuito.", "rewrite": "El servicio no es gratuito."}))
    [answers] = run(Job("compare", "es", as_policy(None)), [[line]], 1, cluster.scheduler_address)
    return json.loads(answers.text)


def test_rewrites_are_compared_as_they_are_here(cluster, es):
    answer = compare_on(cluster)
    assert answer == es.compare(answer["original"], answer["rewrite"]).model_dump(mode="json")


def test_a_cluster_without_workers_is_reported_and_then_given_up(cluster, monkeypatch, capsys):
    cluster.scale(0)
    monkeypatch.setattr("safelex.corpus.cluster.PATIENCE", 0.5)
    with pytest.raises(SafeLexError, match="had no workers for"):
        compare_on(cluster)
    assert "The Dask cluster has no workers; waiting" in capsys.readouterr().err


def test_a_worker_with_other_lexicons_is_refused(cluster, monkeypatch):
    here, there = installation(), installation() | {"lexicons": "other"}
    monkeypatch.setattr("safelex.corpus.cluster.installation", iter([here, there]).__next__)
    with pytest.raises(SafeLexError, match=r"worker tcp://\S+ has lexicons:other, and this machine lexicons:\w{12}"):
        compare_on(cluster)


def test_a_batch_that_kills_its_workers_ends_the_run_with_the_cause():
    import dask
    from distributed import LocalCluster

    options = {"n_workers": 1, "host": "127.0.0.1", "dashboard_address": "127.0.0.1:0"}
    with (
        dask.config.set({"distributed.scheduler.allowed-failures": 0}),
        LocalCluster(**options) as cluster,
        pytest.raises(SafeLexError, match="one batch killed each worker that took it"),
    ):
        list(run(os._exit, [1], 1, cluster.scheduler_address))
