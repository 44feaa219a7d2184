import re
from io import BytesIO

import docx
import mammoth
import pytest

pytestmark = pytest.mark.extra

MARKUP = '<img src=x onerror="document.title=1">'
TWICE = "Les proclames cansen. Van llegir les seves proclames."


@pytest.fixture
def visit(browser):
    """Opens a server's page. Afterwards, no script has failed and nothing was asked of another site."""
    contexts, problems = [], []

    def visit(server, before=None, **options):
        contexts.append(browser.new_context(**{"locale": "en-GB"} | options))
        page = contexts[-1].new_page()
        page.set_default_timeout(60_000)
        page.on("pageerror", lambda error: problems.append(error))
        page.on("request", lambda request: server.url in request.url or problems.append(request.url))
        if before:
            before(page)
        page.goto(server.url)
        page.locator(".groups button").first.wait_for()
        return page

    yield visit
    for context in contexts:
        context.close()
    assert problems == []


def shown(page, selector):
    """The texts at a selector in the open tab's answer, once it has come."""
    content = page.locator("[role=tabpanel]:visible .content")
    content.locator(".text").first.wait_for()
    return content.locator(selector).all_text_contents()


def summary(page):
    shown(page, ".text")
    return page.get_by_role("status").text_content()


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def alerted(page, text):
    page.get_by_role("alert").get_by_text(text).wait_for()


def fill(page, **fields):
    for name, value in fields.items():
        page.locator(f"#{name}").fill(value)


def values(page, *names):
    return [page.locator(f"#{name}").input_value() for name in names]


def tab_to(page, selector, key="Tab"):
    for _press in range(40):
        page.keyboard.press(key)
        if page.locator(f"{selector}:focus").count():
            return
    pytest.fail(f"the keyboard does not reach {selector}")


def ticked(page):
    """The place among the picker's words of the chosen one."""
    return page.evaluate("[...document.querySelectorAll('#words input')].findIndex((radio) => radio.checked)")


def test_a_clicked_word_is_replaced_and_its_edits_are_marked_after_emoji(visit, server):
    page = visit(server)
    fill(page, sentence="😀 Les proclames cansen. 👩‍👩‍👧 Van llegir les seves proclames.", candidates="anuncis")
    page.get_by_role("radio", name="proclames").last.click()
    press(page, "Check")
    assert shown(page, "mark") == ["proclames"]
    assert shown(page, "ins") == ["els", "seus", "anuncis"]
    assert shown(page, ".card .text") == ["😀 Les proclames cansen. 👩‍👩‍👧 Van llegir els seus anuncis."]


def test_a_block_shows_its_reason_and_better_words(visit, server, ca):
    page = visit(server)
    press(page, "Catalan: Euphemism")
    [finding, *_] = ca.check("Denuncia els feminicidis.", "feminicidis", ["morts"]).candidates[0].findings
    assert shown(page, ".card h3")[0] == "morts Block"
    assert shown(page, ".card p")[:2] == [f"Euphemism. {finding.message}", f"Better: {', '.join(finding.alternatives)}"]


def test_the_keyboard_does_it_all_and_copies_the_result(visit, server):
    page = visit(server, permissions=["clipboard-read", "clipboard-write"])
    tab_to(page, "#sentence")
    page.keyboard.type("Hanno venduto la vecchia dimora.")
    for keys in ("Tab", *["ArrowRight"] * 4, "Tab", "Tab", *"palazzo", "Tab", "Enter"):
        page.keyboard.press(keys)
    assert shown(page, ".card .text") == ["Hanno venduto il vecchio palazzo."]
    assert page.locator(":focus").text_content() == "Result"
    tab_to(page, ".card .text")
    for keys in ("Tab", "Enter"):
        page.keyboard.press(keys)
    page.get_by_text("Copied.").wait_for()
    assert page.evaluate("navigator.clipboard.readText()") == "Hanno venduto il vecchio palazzo."
    tab_to(page, "#word-tab", "Shift+Tab")
    page.keyboard.press("ArrowRight")
    tab_to(page, "#original-file")


def test_the_language_is_noticed_and_named(visit, server):
    page = visit(server)
    fill(page, sentence="El ayuntamiento abrió un albergue para los inmigrantes.", target="inmigrantes")
    fill(page, candidates="sudacas")
    press(page, "Check")
    assert summary(page) == "1 is blocked. Language of the text: Spanish."
    page.get_by_label("Language of the text").select_option("ca")
    press(page, "Check")
    alerted(page, "The text seems to be in Spanish, but the menu says Catalan.")
    assert page.locator(".card").count() == 0
    press(page, "Check as Spanish")
    assert summary(page) == "1 is blocked. Language of the text: Spanish."


def test_a_language_that_cannot_be_told_or_checked_is_asked_for(visit, server):
    page = visit(server)
    fill(page, sentence="La casa", target="casa", candidates="llar")
    press(page, "Check")
    alerted(page, "Which language is the text in?")
    fill(page, sentence="They bought the old casa near the river.")
    press(page, "Check")
    alerted(page, "a language that this service does not check")


def test_the_page_follows_the_browser_and_its_switch_translates_the_reasons(visit, server):
    page = visit(server, locale="ca-ES")
    assert page.get_by_role("tab").all_text_contents() == ["Substitueix una paraula", "Compara una adaptació"]
    page.locator(".groups button").nth(1).click()
    catalan = shown(page, ".card p")[0]
    assert catalan.startswith("Eufemisme. ")
    page.locator("#locale").select_option("en")
    page.get_by_text("Euphemism. ").first.wait_for()
    assert shown(page, ".card p")[0].removeprefix("Euphemism. ") != catalan.removeprefix("Eufemisme. ")
    page.reload()
    page.get_by_role("button", name="Catalan: Grammar").wait_for()
    assert page.locator("html").get_attribute("lang") == "en"


def test_the_second_of_two_equal_words_stays_chosen_through_edits(visit, server):
    page = visit(server)
    fill(page, sentence=TWICE)
    page.get_by_role("radio", name="proclames").last.click()
    for keys, typed, place in [("End", " Sí.", 7), ("Home", "Ara ", 8), ("Home", "proclames i ", 10)]:
        page.locator("#sentence").press(f"Control+{keys}")
        page.keyboard.type(typed)
        assert ticked(page) == place
    fill(page, sentence=TWICE)
    assert ticked(page) == 7


def test_typing_in_a_long_text_keeps_the_pickers_other_words(visit, server):
    page = visit(server)
    fill(page, sentence="Van llegir les proclames. " * 300)
    page.get_by_role("radio").nth(1199).evaluate("(radio) => (window.kept = radio)")
    page.locator("#sentence").press("Control+Home")
    page.keyboard.type("Ahir ")
    page.get_by_role("radio", name="Ahir").wait_for()
    assert page.evaluate("window.kept.isConnected")


def test_suggestions_join_the_typed_candidates_and_come_with_verdicts(visit, server):
    page = visit(server)
    fill(page, sentence="Van llegir les seves proclames.", target="proclames", candidates="cartells")
    press(page, "Suggest candidates")
    words = shown(page, ".card h3 > [lang]")
    assert (words[0], len(words), len(shown(page, ".badge"))) == ("cartells", 11, 11)
    assert values(page, "candidates") == [", ".join(words)]
    press(page, "Undo: bring back my text")
    assert values(page, "candidates") == ["cartells"]


def test_typed_text_outlasts_examples_reload_and_back(visit, server):
    page = visit(server)
    fill(page, sentence=TWICE, candidates="anuncis")
    page.get_by_role("radio", name="proclames").last.click()
    for example in ("Spanish: Grammar", "Italian: Grammar"):
        press(page, example)
    press(page, "Undo: bring back my text")
    page.get_by_role("tab", name="Compare a rewrite").click()
    fill(page, original="Un.", rewrite="Dos.")
    page.reload()
    page.get_by_role("link", name="OpenAPI").click()
    page.wait_for_url("**/openapi.json")
    page.go_back()
    page.locator("#compare-panel .groups button").first.wait_for()
    fields = values(page, "sentence", "target", "candidates", "original", "rewrite")
    assert (fields, ticked(page)) == ([TWICE, "proclames", "anuncis", "Un.", "Dos."], 7)


def test_a_rewrite_is_marked_on_both_sides_and_markup_stays_text(visit, server):
    page = visit(server)
    page.get_by_role("tab", name="Compare a rewrite").click()
    texts = [f"😀😀 {MARKUP} Al general lo condenaron por el {word}." for word in ("genocidio", "conflicto")]
    fill(page, original=texts[0], rewrite=texts[1])
    page.get_by_label("Language of the text").select_option("es")
    press(page, "Compare")
    assert shown(page, "mark") == ["genocidio", "conflicto"]
    assert [re.sub(r"\d\.$", ".", text) for text in shown(page, ".cell .text")] == texts
    assert page.locator("main img").count() == 0


def test_files_are_compared_merged_and_given_back_with_comments(visit, server, tmp_path):
    (tmp_path / "a.md").write_text(
        "# Avís del centre\n\nEl centre atén persones amb discapacitat intel·lectual. ![](a)"
    )
    rewrite = docx.Document()
    rewrite.add_heading("Avís del centre")
    rewrite.add_paragraph().add_run("El centre atén subnormals.").italic = True
    rewrite.save(tmp_path / "b.docx")
    (tmp_path / "c.pdf").write_bytes(b"%PDF-1.7")
    page = visit(server)
    page.get_by_role("tab", name="Compare a rewrite").click()
    page.locator("#original-file").set_input_files(tmp_path / "c.pdf")
    alerted(page, "c.pdf: this is a PDF; use the file that it was made from")
    page.locator("#original-file").set_input_files(tmp_path / "a.md")
    page.locator("#rewrite-file").set_input_files(tmp_path / "b.docx")
    page.get_by_text("Not read in a.md: 1 picture without alt text.").wait_for()
    page.get_by_text("Read from b.docx.").wait_for()
    press(page, "Compare")
    assert shown(page, ".is-heading") == ["Avís del centre"] * 2
    assert shown(page, ".merged .text") == values(page, "original")
    with page.expect_download() as saving:
        press(page, "Save as Word, with comments")
    assert saving.value.suggested_filename == "b-safelex.docx"
    saved = mammoth.convert_to_html(BytesIO(saving.value.path().read_bytes()), style_map="comment-reference => sup")
    assert "<em>El centre atén subnormals</em><sup>" in saved.value


def test_markup_stays_text_in_words_results_and_errors(visit, server):
    page = visit(server)
    page.get_by_label("Language of the text").select_option("ca")
    fill(page, sentence=f"{MARKUP} Ahir van llegir les proclames.", target="proclames", candidates=f"crides\n{MARKUP}")
    press(page, "Check")
    assert shown(page, ".card h3 > [lang]") == ["crides", MARKUP]
    assert shown(page, ".card .text")[0] == f"{MARKUP} Ahir van llegir les crides."
    assert page.locator("main img").count() == 0
    fill(page, target="<b>res</b>")
    press(page, "Check")
    alerted(page, "“<b>res</b>” is not in the sentence.")


def test_an_unusable_candidate_is_not_allowed_and_verdicts_go_when_the_text_changes(visit, server):
    page = visit(server)
    fill(page, sentence=TWICE, target="proclames", candidates="proclames, crides")
    press(page, "Check")
    assert shown(page, ".badge") == ["Cannot be used", "Allow"]
    assert summary(page).startswith("1 candidate is allowed. 1 is unusable.")
    fill(page, candidates="altra")
    assert page.locator(".card").count() == 0


def test_a_withheld_sentence_comes_with_its_reason(visit, server, ca):
    sentence = "Van llegir les proclames."
    [candidate] = ca.check(sentence, "proclames", ["anuncis/avisos"]).candidates
    page = visit(server)
    fill(page, sentence=sentence, target="proclames", candidates=candidate.text)
    press(page, "Check")
    assert (candidate.fit, shown(page, ".card .hint")) == ("unsure", [candidate.reason])


def test_limits_are_said_plainly_at_their_field(visit, strict):
    page = visit(strict)
    fill(page, target="dimora")
    for fields, field, message in [
        ({"sentence": "a" * 101}, "sentence", "This text has 101 characters, and the limit is 100. Shorten it."),
        ({"sentence": "La dimora.", "candidates": "b" * 21}, "candidates", "is over the limit of 20 characters."),
        ({"candidates": "a,b,c,d,e"}, "candidates", "There are 5 candidates, and the limit is 4. Remove some."),
    ]:
        fill(page, **fields)
        press(page, "Check")
        alerted(page, message)
        assert page.locator(":focus").get_attribute("id") == field


def test_a_tab_opened_before_the_key_was_set_asks_for_it_and_takes_enter(visit, strict):
    keyless = strict.http.get("/page.json").json() | {"needsKey": False}
    page = visit(strict, lambda page: page.route("**/page.json", lambda route: route.fulfill(json=keyless)))
    assert page.get_by_label("API key").is_hidden()
    press(page, "Italian: Grammar")
    alerted(page, "Enter the API key first.")
    page.keyboard.type("wrong\n")
    alerted(page, "This API key is wrong.")
    page.get_by_label("API key").fill(strict.key)
    page.keyboard.press("Enter")
    assert shown(page, ".card .text")[0] == "Hanno venduto il vecchio palazzo."
    assert (page.locator("#key-error").text_content(), page.locator("[aria-invalid]").count()) == ("", 0)


def test_a_hung_request_can_be_cancelled_and_ends_by_itself(visit, server):
    page = visit(server, lambda page: page.clock.install())
    page.route("**/v1/sanitize", lambda route: None)
    press(page, "Catalan: Grammar")
    press(page, "Cancel")
    assert page.get_by_role("status").text_content() == "Cancelled. Nothing was checked."
    with page.expect_request("**/v1/sanitize"):
        press(page, "Catalan: Grammar")
    page.clock.fast_forward(31_000)
    alerted(page, "The service took too long to answer.")


@pytest.mark.parametrize(("width", "scheme", "locale"), [(1280, "light", "en"), (320, "dark", "it")])
def test_every_state_is_accessible_and_fits_the_width(visit, server, strict, accessible, width, scheme, locale):
    options = {"viewport": {"width": width, "height": 800}, "color_scheme": scheme, "locale": locale}
    page = visit(strict, **options)
    page.locator(".groups button").first.click()
    page.locator("#key[aria-invalid]").wait_for()
    accessible(page)
    page = visit(server, **options)
    fill(page, sentence="La casa", target="casa", candidates="llar")
    page.locator("#word-form .primary").click()
    page.locator(".question").wait_for()
    for tab in page.get_by_role("tab").all():
        tab.click()
        accessible(page)
        for example in page.locator(".groups button:visible").all()[:3]:
            example.click()
            shown(page, ".text")
            accessible(page)
