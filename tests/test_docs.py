"""The examples in the README and the manual, run as they stand."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from safelex.cli.lexicon import lint

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page, language):
    """The page's fenced blocks. `sh` ones run here; `console` ones install something or need the checkout."""
    found = re.findall(rf"^```{language}\n(.*?)^```", page.read_text("utf-8"), re.DOTALL | re.MULTILINE)
    # A server would keep running; tests/service starts its own.
    return [block for block in found if "safelex serve" not in block]


def pages_with(language):
    return pytest.mark.parametrize("page", [page for page in PAGES if blocks(page, language)], ids=lambda p: p.name)


@pytest.fixture(autouse=True)
def beside_the_examples(tmp_path, monkeypatch):
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}")


@pages_with("python")
def test_python_examples_run(page):
    exec(compile("\n".join(blocks(page, "python")), page.name, "exec"), {})


# Every command loads its models anew, which takes minutes in all.
@pytest.mark.extra
@pages_with("sh")
def test_shell_examples_run(page):
    script = "\n".join(blocks(page, "sh"))
    run = subprocess.run(["bash", "-ec", script], capture_output=True, text=True, timeout=300)
    assert run.returncode == 0, run.stderr


@pytest.mark.parametrize(
    "policy", [b for page in PAGES for b in blocks(page, "yaml") if b.startswith("version:")], ids=len
)
def test_policies_pass_the_lint(policy, capsys):
    Path("house.yaml").write_text(policy, "utf-8")
    lint(Path("house.yaml"))
    assert "no errors" in capsys.readouterr().out


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    links = re.findall(r"\]\((?!http)([^)#]+)", page.read_text("utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []
