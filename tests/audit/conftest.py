from pathlib import Path

import pytest


@pytest.fixture
def write(tmp_path):
    """Save text, bytes or tab-separated rows under a name, and give the path."""

    def save(content, name="gold.tsv"):
        if isinstance(content, list):
            content = "".join("\t".join(row) + "\n" for row in content)
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return save


@pytest.fixture(scope="session")
def examples():
    return Path(__file__).parents[2] / "examples"


@pytest.fixture(scope="session")
def stored():
    """Files that version 0.1.0 wrote."""
    return Path(__file__).with_name("stored")


@pytest.fixture
def visit(browser):
    """Open a report offline, in a new tab of one browser profile. Any error or request for more fails the test."""
    contexts, problems = {}, []

    def opened(path, **options):
        name = repr(options)
        if name not in contexts:
            contexts[name] = browser.new_context(
                offline=True, **{"viewport": {"width": 1280, "height": 1400}} | options
            )
        page = contexts[name].new_page()
        page.set_default_timeout(10_000)
        page.on("pageerror", lambda error: problems.append(error))
        page.on("console", lambda message: problems.append(message.text))
        page.on("request", lambda request: request.url.endswith(".html") or problems.append(request.url))
        page.goto(path.as_uri())
        return page

    yield opened
    for context in contexts.values():
        context.close()
    assert problems == []
