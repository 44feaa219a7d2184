import shutil

import pytest
from hypothesis import settings

from safelex import Guard

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=100, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def guards():
    return {lang: Guard(lang) for lang in ("ca", "es", "it")}


@pytest.fixture(scope="session")
def ca(guards):
    return guards["ca"]


@pytest.fixture(scope="session")
def es(guards):
    return guards["es"]


@pytest.fixture(scope="session")
def it(guards):
    return guards["it"]


@pytest.fixture(scope="module")
def browser():
    """The system's Chromium. Playwright keeps an event loop running, so it must end before other modules' tests."""
    from playwright.sync_api import sync_playwright

    path = shutil.which("chromium") or shutil.which("chromium-browser")
    assert path, "these tests need Chromium on PATH"
    quiet = ["background-networking", "component-update", "sync", "quic"]
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=path, args=[*(f"--disable-{name}" for name in quiet), "--no-first-run"]
        )


@pytest.fixture(scope="session")
def accessible():
    """Asserts that a browser's page is clean under axe, and no wider than its window."""
    from axe_playwright_python.sync_playwright import Axe

    tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]

    def accessible(page):
        found = Axe().run(page, options={"runOnly": tags})
        assert found.violations_count == 0, found.generate_report()
        assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]

    return accessible
