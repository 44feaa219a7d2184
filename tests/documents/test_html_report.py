from dataclasses import replace
from pathlib import Path

import pytest

from safelex.documents import html_report
from safelex.i18n import speaking

pytestmark = pytest.mark.extra

MARKUP = '<img src=x onerror="document.title=1">{{ 7 * 7 }}</style>'


@pytest.fixture(scope="module")
def notice(compared):
    folder = Path(__file__).parents[2] / "examples" / "notice"
    return compared(*((name, (folder / name).read_bytes()) for name in ("original.md", "rewrite.md")))


@pytest.fixture
def open_report(browser, tmp_path):
    """Opens a report from a file. Afterwards, it has asked for nothing else."""
    pages, requests = [], []

    def open_report(views, problems=(), **options):
        (tmp_path / "report.html").write_text(html_report(views, "safelex:0", problems), "utf-8")
        pages.append(page := browser.new_page(**options))
        page.on("request", lambda request: requests.append(request.url))
        page.goto((tmp_path / "report.html").as_uri())
        return page

    yield open_report
    for page in pages:
        page.close()
    assert set(requests) == {(tmp_path / "report.html").as_uri()}


def test_each_finding_is_marked_on_both_sides_and_the_facts_are_listed(open_report, notice):
    page = open_report([notice])
    numbers = [str(remark.number) for remark in notice.remarks]
    for side in ("original", "rewrite"):
        assert sorted(page.locator(f".cell.{side} .pin").all_text_contents()) == numbers
    facts = [row.locator("td").all_text_contents() for row in page.locator(".facts tbody tr").all()]
    assert ["Lost", "900 123 456", "—", "Phone number"] in facts
    assert [status for status, *_rest in facts][:2] == ["Changed", "Lost"]
    assert facts[-1][0] == "Kept"


def test_the_keyboard_narrows_the_rows_and_goes_from_a_mark_to_its_reason(open_report, notice):
    page = open_report([notice])
    for key in ("Tab", "Space", "Tab", "Enter"):
        page.keyboard.press(key)
    assert page.locator(".pair[id]:visible").count() == sum(bool(row.remarks) for row in notice.rows) < len(notice.rows)
    assert notice.remarks[0].finding.message in page.locator(":focus").text_content()


def test_users_text_stays_text(open_report, compared):
    text = f"{MARKUP} El centro atiende a "
    view = compared((MARKUP, f"{text}personas."), (MARKUP, f"{text}subnormales."))
    page = open_report([replace(view, title=MARKUP), view], [MARKUP])
    assert page.locator("img").count() == 0
    assert page.locator(".cell.original .text").first.text_content().startswith(MARKUP)


@pytest.mark.parametrize(("width", "scheme", "locale"), [(1280, "light", "en"), (320, "dark", "ca")])
def test_it_is_accessible_and_fits_the_width(open_report, notice, accessible, width, scheme, locale):
    options = {"viewport": {"width": width, "height": 800}, "color_scheme": scheme}
    with speaking(locale):
        accessible(open_report([notice], **options))
        accessible(open_report([replace(notice, title=f"Pair {name}") for name in "ab"], ["Line 3"], **options))
