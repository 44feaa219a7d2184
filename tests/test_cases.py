"""The model-written cases in `cases/`, as regression tests."""

import runpy
from pathlib import Path

import pytest

CASES = Path(__file__).with_name("cases")
outcomes = runpy.run_path(str(CASES.parents[1] / "benchmarks" / "accuracy.py"))["outcomes"]


@pytest.mark.parametrize("path", sorted(CASES.rglob("*.tsv")), ids=lambda path: path.relative_to(CASES).as_posix())
def test_only_the_known_misses_fail(path):
    """A known miss that starts to pass fails too, so that its row is marked `ok` and stays right."""
    assert [(each.case, each.answer) for each in outcomes(path) if each.status != each.case["status"]] == []
