import subprocess
import sys

import pytest

# No JSON schema can say that the target must be in the sentence, so a request that fits the schema may get 422.
CONFIG = """
[checks.positive_data_acceptance]
expected-statuses = ["2xx", "422"]
"""


@pytest.mark.extra
def test_schemathesis_finds_no_failure(server, tmp_path):
    (tmp_path / "schemathesis.toml").write_text(CONFIG)
    options = ["--checks", "all", "--max-examples", "50", "--seed", "1"]
    command = [sys.executable, "-m", "schemathesis.cli", "run", f"{server.url}/openapi.json", *options]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    assert "Tested: 8" in done.stdout
