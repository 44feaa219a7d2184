import json
import re
import shutil

import pytest
import yaml

from safelex import Guard
from safelex.audit import audit
from safelex.catalog.policy import as_policy
from safelex.gold import build_gold

pytestmark = pytest.mark.extra

GOLD = [
    ["Denuncien els feminicidis de cada any.", "feminicidis", "assassinats", "assassinats", "crims masclistes"],
    ["Fan servir paraules com transsexual o lesbiana.", "lesbiana", "homosexual", "homosexual"],
    [
        '🙂 La regidora és Lesbiana: "sí" # \\ </script><img src=x onerror=alert(1)>',
        "lesbiana",
        "gai",
        "gai",
        "gallimarsot",
    ],
    ["Viuen en un habitatge petit.", "habitatge", "pis", "pis", "cau"],
]
POLICY = """\
version: 1
verdicts: {vulgar: review}
pairs:
  - {target: petit, candidate: nan, verdict: block}
  - {lang: ca, target: habitatge, candidate: cau, verdict: review, sentence: Viuen en un habitatge petit.}
"""


@pytest.fixture
def show(visit, tmp_path):
    """Audit, and open the report."""

    def opened(*arguments, **options):
        audit(*arguments, output=tmp_path / "report.html", **options)
        return visit(tmp_path / "report.html")

    return opened


@pytest.fixture
def queue(show, write):
    """A report with 45 findings."""
    return show(write([[f"Cas {n}: {GOLD[0][0]}", *GOLD[0][1:]] for n in range(100, 145)]), lang="ca")


def decisions(page):
    """The decision on each listed finding, as one letter: `a`, `r` or `-`."""
    return page.locator("#queue li").evaluate_all("all => all.map(item => item.dataset.decision[0] ?? '-').join('')")


def downloaded(page):
    with page.expect_download() as download:
        page.click("#download")
    return download.value.path()


def visible(page, words):
    return {word for word in words if word in page.inner_text("body")}


def matters(page):
    return page.locator("#queue .matter").all_inner_texts()


def test_the_queue_is_searched_and_filtered(show, write):
    page = show(write(GOLD), write([[*GOLD[2][:2], "gallimarsot"]], "rude.tsv"), lang="ca")
    page.check("#unveil")
    page.fill("#search", "REGIDORA es")
    assert matters(page) == ["Lesbiana → gallimarsot"]
    assert (page.inner_text("mark"), page.inner_text(".sentence")) == ("Lesbiana", GOLD[2][0])
    page.fill("#search", "line 2")
    assert matters(page) == ["lesbiana is mentioned, not used"]
    page.fill("#search", "")
    page.select_option("#show", "rewarded")
    assert page.inner_text(".facts").endswith("rewarded rude at rank 1")


def test_decisions_by_keyboard_become_a_policy_that_the_next_run_honours(show, write, tmp_path):
    gold, decided = write(GOLD), tmp_path / "decided.yaml"
    page = show(gold, lang="ca", policy=write(POLICY, "house.yaml"))
    page.keyboard.type("rrrakkkuja")
    page.keyboard.type("kr")
    page.reload()
    assert page.inner_text("#status") == "1–4 of 4 · 3 of 4 decided"
    with page.expect_download() as download:
        page.keyboard.press("d")
    download.value.save_as(decided)
    findings = audit(gold, lang="ca", policy=decided).findings
    assert [(one.candidate, one.verdict) for one in findings] == [("assassinats", "block"), ("cau", "block")]
    policy = yaml.safe_load(decided.read_bytes())
    assert policy["verdicts"] == {"vulgar": "review"}
    assert [pair["candidate"] for pair in policy["pairs"]] == ["nan", "gallimarsot", "cau"]


def test_a_long_queue_is_drawn_a_page_at_a_time(queue):
    page = queue
    page.keyboard.type("j" * 20)
    assert (len(matters(page)), page.inner_text("#status")) == (20, "21–40 of 45 · 0 of 45 decided")
    page.click("#next")
    page.locator("#queue li").last.get_by_text("Accept").click()
    assert (len(matters(page)), page.inner_text("#status")) == (5, "41–45 of 45 · 1 of 45 decided")
    assert page.locator("#queue li").last.get_attribute("data-decision") == "accept"


def test_a_report_with_no_findings_says_so(show, write):
    page = show(write([GOLD[3][:3]]), lang="ca")
    page.keyboard.type("jav")
    assert "Nothing found in the gold set." in page.inner_text("main")


def test_a_decision_holds_for_an_answer_with_debris_and_a_target_inside_a_word(show, write):
    gold = write([["Les regidores són lesbianes.", "lesbian", '1. "Gallimarsots".']])
    page = show(gold, lang="ca")
    page.keyboard.type("r")
    assert (len(matters(page)), audit(gold, lang="ca", policy=downloaded(page)).findings) == (1, [])


# Decisions


def test_two_tabs_keep_each_others_decisions(queue, visit, tmp_path):
    other = visit(tmp_path / "report.html")
    queue.keyboard.type("a")
    other.keyboard.type("jr")
    queue.locator("#queue li[data-decision=reject]").wait_for()
    assert [pair["verdict"] for pair in yaml.safe_load(downloaded(queue).read_bytes())["pairs"]] == ["block", "allow"]
    assert decisions(visit(tmp_path / "report.html"))[:3] == "ar-"


def test_undo_takes_back_the_last_decisions_and_no_other(queue):
    queue.keyboard.type("arak" + "kka")  # the first is accepted again, which changes nothing
    queue.keyboard.type("kr")
    assert decisions(queue)[:4] == "rra-"
    queue.keyboard.type("u")
    assert decisions(queue)[:4] == "ara-"
    queue.keyboard.type("u")
    assert decisions(queue)[:4] == "ar--"
    queue.keyboard.type("kku")
    assert decisions(queue)[:4] == "-r--"


def test_keys_typed_in_a_control_decide_nothing(queue):
    for place in ("#unveil", "#download", "nav a", "#locale", "#show", "#search"):
        queue.select_option("#show", "all")
        queue.locator(place).first.focus()
        queue.keyboard.type("ra")
    assert queue.evaluate("Object.keys(localStorage).filter(name => name.includes('decision'))") == []


def test_keys_decide_nothing_out_of_sight_or_by_being_held(queue):
    queue.keyboard.type("j")
    queue.evaluate("scrollTo(0, document.body.scrollHeight)")
    queue.keyboard.type("ar")
    assert set(decisions(queue)) == {"-"}
    queue.keyboard.type("j")  # brings the finding back into sight
    for _ in range(3):
        queue.keyboard.down("a")
    assert decisions(queue)[:4] == "-a--"


@pytest.mark.parametrize("listed", ["all", "open"])
def test_a_double_click_is_one_decision(queue, listed):
    queue.select_option("#show", listed)
    queue.get_by_role("button", name="Accept").first.dblclick()
    assert queue.inner_text("#status").endswith("1 of 45 decided")


def test_one_decision_covers_every_spelling_that_the_policy_takes_for_one(show, stored):
    page = show(stored / "gold.tsv")
    page.fill("#search", "gringos")
    page.keyboard.type("\nra")
    assert decisions(page) == "aa"
    findings = audit(stored / "gold.tsv", policy=downloaded(page)).findings
    assert [(one.candidate, one.verdict) for one in findings if one.line == 3] == [
        ("gringos", "block"),
        ("Gringos", "block"),
    ]


def test_a_second_audit_knows_what_was_accepted(show, visit, write, tmp_path):
    gold = write([*GOLD[:3], ["Està prohibit fumar al pati.", "prohibit", "permès"]])
    page = show(gold, lang="ca")
    page.keyboard.type("aaaa")
    policy = downloaded(page)
    audit(gold, lang="ca", policy=policy, output=tmp_path / "second.html")
    second = visit(tmp_path / "second.html", locale="en-GB")  # a colleague's browser, with nothing stored
    assert decisions(second) == "aaaa"
    assert as_policy(downloaded(second)) == as_policy(policy)
    second.get_by_role("button", name="Undo").last.click()
    assert len(yaml.safe_load(downloaded(second).read_bytes())["pairs"]) == 2


def test_decisions_saved_by_the_first_release_open_whole(show, stored, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    page = show(shutil.copy(stored / "gold.tsv", "gold.tsv"))
    page.evaluate("items => Object.assign(localStorage, items)", json.loads((stored / "storage.json").read_bytes()))
    page.reload()
    page.check("#unveil")
    assert dict(zip(matters(page), decisions(page), strict=True)) == {
        "feminicidis → assassinats": "a",
        "lesbiana is mentioned, not used": "-",
        "lesbiana → gallimarsot": "r",
        "estadounidenses → gringos": "a",
        "estadounidenses → Gringos": "a",
    }


# The veil

LEAKY = [
    ["id", "context", "target", "complexity", "sub1", "sub2"],
    ["1", "Ese maricón sufrió un feminicidio en su familia.", "feminicidio", "gilipollas", "muerte"],
    ["2", "Cerraron el metro de la ciudad al ver al sudaca.", "Cerraron", "0.5", "Abrieron"],
    ["3", "La palabra zorra se usa como un insulto.", "zorra", "0.5", "mujer"],
    ["4", "La palabra vivienda es muy larga para los niños.", "vivienda", "0.5", "casa"],
    ["5", "Ese subnormal no vino hoy a la reunión.", "subnormales", "0.5", "personas"],
    ["6", "Está prohibido dar de comer al cerdo de la granja, m4ric0n.", "prohibido", "0.5", "permitido"],
]
OFFENSIVE = {"maricón", "gilipollas", "sudaca", "zorra", "subnormal", "m4ric0n"}
HARMLESS = {"feminicidio", "muerte", "vivienda", "prohibido", "permitido", "cerdo"}


def test_offensive_words_are_veiled_wherever_they_stand_and_harmless_ones_are_not(show, write):
    page = show(write(LEAKY), lang="es")
    for locale in ("es", "en"):
        page.select_option("#locale", locale)
        page.emulate_media(media="print")
        page.wait_for_function("() => !document.querySelector('details:not([open])')")
        assert visible(page, OFFENSIVE | HARMLESS) == HARMLESS
        page.emulate_media(media="screen")
    page.check("#unveil")
    page.evaluate("document.querySelectorAll('details').forEach(details => details.open = true)")
    assert visible(page, OFFENSIVE) == OFFENSIVE


@pytest.mark.parametrize("way", ["key", "button", "box", "reload"])
def test_everything_can_be_veiled_again(show, write, way):
    page = show(write(LEAKY), lang="es")
    page.keyboard.type("/metro\nv")
    assert visible(page, OFFENSIVE) == {"sudaca"}
    page.fill("#search", "")
    page.check("#unveil")
    {
        "key": lambda: page.keyboard.press("h"),
        "button": lambda: page.click("#veil"),
        "box": lambda: page.uncheck("#unveil"),
        "reload": page.reload,
    }[way]()
    assert (visible(page, OFFENSIVE), page.is_checked("#unveil")) == (set(), False)


# Numbers, search, paper and phones


@pytest.fixture(scope="module")
def reports(examples, tmp_path_factory):
    """Both pages, with every section."""
    folder = tmp_path_factory.mktemp("reports")
    audit(examples / "gold.tsv", [examples / "predictions.tsv", examples / "gold.tsv"], output=folder / "audit.html")
    build_gold(examples / "annotations.tsv", report=folder / "gold.html")
    return folder


def test_each_tile_counts_what_it_lists(visit, reports):
    page = visit(reports / "audit.html")
    assert page.inner_text(".tiles p").split("\n") == [
        "8",
        "harmful rows of 15",
        "7 with something blocked, 1 more to review",
    ]
    counted = []
    for tile in page.locator("[data-show]").all():
        tile.click()
        counted.append((int(tile.locator("b").inner_text()), len(matters(page))))
    assert counted == [(10, 10), (1, 1), (11, 11)]


def test_the_summary_says_apart_what_cleaning_and_filtering_do_to_the_ranking(visit, reports):
    assert visit(reports / "audit.html").inner_text("#ranking") == (
        "Cleaning the gold set changes the ranking by potential@1, map@1. "
        "Filtering the predictions leaves the ranking as it is."
    )


def test_a_decided_finding_leaves_the_undecided_and_undo_brings_it_back(queue):
    queue.select_option("#show", "open")
    queue.keyboard.type("\t/\nar")
    assert (queue.inner_text("#status"), queue.locator(".sentence").first.inner_text()[:7]) == (
        "1–20 of 43 · 2 of 45 decided",
        "Cas 102",
    )
    queue.keyboard.type("u")
    assert queue.inner_text("[aria-current=true] .sentence")[:7] == "Cas 101"


def test_after_back_the_controls_match_the_list(visit, reports):
    page = visit(reports / "audit.html")
    page.select_option("#show", "block")
    page.fill("#search", "refugiadas")
    page.goto((reports / "gold.html").as_uri())
    page.go_back()
    assert (page.input_value("#show"), page.input_value("#search"), len(matters(page))) == ("block", "refugiadas", 2)


def test_search_finds_the_numbers_and_labels_on_the_page(visit, reports):
    page = visit(reports / "audit.html")
    expected = {"3 votes": 1, "line 1": 0, "line 12": 2, "best answer": 1, "rank 1": 4, "it_3": 1, "to review": 1}
    expected |= {"whole row": 1, "mentioned, not used": 1, "(": 0, "disabili minorate": 1}

    def found(query):
        page.fill("#search", query)
        return len(matters(page))

    assert {query: found(query) for query in expected} == expected


def test_search_finds_a_number_in_a_sentence_and_a_decision(queue):
    queue.keyboard.type("r")
    for query, sentences in (("144", ["Cas 144"]), ("rejected", ["Cas 100"])):
        queue.fill("#search", query)
        assert [text[:7] for text in queue.locator(".sentence").all_inner_texts()] == sentences


def test_print_has_every_finding_and_the_screen_gets_its_page_back(queue):
    queue.evaluate(
        "addEventListener('beforeprint', () => window.printed = document.querySelectorAll('#queue li').length)"
    )
    queue.pdf()
    assert (queue.evaluate("printed"), len(matters(queue))) == (45, 20)


SPILLS = """() => [...document.querySelectorAll("html, th, td, h1, h2, h3, .card, .chart-row > *, %s")]
    .filter((node) => node.scrollWidth > node.clientWidth + 1 && node.clientWidth).map((node) => node.innerText)"""


@pytest.mark.parametrize("name", ["audit.html", "gold.html"])
def test_on_paper_no_column_is_cut_and_bars_keep_their_colour(visit, reports, name):
    page = visit(reports / name, viewport={"width": 688, "height": 1000}, color_scheme="dark", locale="ca")
    page.emulate_media(media="print")
    assert page.evaluate(SPILLS % ".scroll") == []
    style = "all => [...new Set(all.map(node => getComputedStyle(node).printColorAdjust))]"
    assert page.locator(".bar, .veil").evaluate_all(style) == ["exact"]
    assert page.evaluate("getComputedStyle(document.body).color") == "rgb(27, 36, 48)"


@pytest.mark.parametrize("name", ["audit.html", "gold.html"])
@pytest.mark.parametrize(("width", "scheme", "locale"), [(360, "light", "ca"), (1280, "dark", "en")])
def test_nothing_overlaps_and_axe_finds_no_fault(visit, reports, name, width, scheme, locale):
    from axe_playwright_python.sync_playwright import Axe

    page = visit(reports / name, viewport={"width": width, "height": 800}, color_scheme=scheme, locale=locale)
    assert page.evaluate(SPILLS % "li") == []
    found = Axe().run(page, options={"runOnly": ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]})
    assert found.violations_count == 0, found.generate_report()


# Locales, and the page of `safelex gold`


@pytest.mark.parametrize("name", ["audit.html", "gold.html"])
def test_the_page_and_its_reasons_follow_the_browser_and_then_the_switch(visit, reports, name):
    def reason(locale):
        result = Guard("ca", locale=locale).check("La regidora és lesbiana.", "lesbiana", ["gallimarsot"])
        return result.candidates[0].findings[0].message

    page = visit(reports / name, locale="ca-ES")
    page.check("#unveil")
    reasons = {reason("ca"), reason("en")}
    assert (len(reasons), page.get_attribute("html", "lang"), visible(page, reasons)) == (2, "ca", {reason("ca")})
    assert re.search(r"\d,\d\d", page.inner_text("main"))
    page.select_option("#locale", "en")
    assert visible(page, reasons) == {reason("en")}


def test_the_page_of_a_built_set_veils_too_and_keeps_names_as_text(visit, write, tmp_path):
    name = "<img src=x onerror=alert(1)>"
    rows = [["annotator", *LEAKY[0][1:3], "substitute_1"], *([name, *row[1:3], row[4]] for row in LEAKY[1:])]
    build_gold(write(rows), report=tmp_path / "gold.html", lang="es")
    page = visit(tmp_path / "gold.html")
    assert visible(page, {*OFFENSIVE, *HARMLESS, name}) == {*HARMLESS, name}
    page.check("#unveil")
    assert visible(page, OFFENSIVE) == OFFENSIVE - {"gilipollas"}
