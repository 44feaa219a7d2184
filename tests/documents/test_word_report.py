"""The Word report, opened with mammoth and the standard library, neither of which wrote it."""

import re
import zipfile
from dataclasses import replace
from io import BytesIO
from xml.etree import ElementTree

import mammoth

from safelex import Guard
from safelex.documents import parse_document, word_report

W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
ORIGINAL = "Ayudas\n\nEl centro atiende a personas con discapacidad intelectual. La cuota es de 20 euros."


def as_html(data, styles=""):
    return mammoth.convert_to_html(BytesIO(data), style_map=styles).value


def comments(data):
    """The words under each comment, with its text."""
    with zipfile.ZipFile(BytesIO(data)) as archive:
        body, notes = (ElementTree.fromstring(archive.read(f"word/{name}.xml")) for name in ("document", "comments"))
    covered, open_ids = {}, set()
    for element in body.iter():
        if element.tag == f"{W}commentRangeStart":
            open_ids.add(element.get(f"{W}id"))
            covered[element.get(f"{W}id")] = ""
        elif element.tag == f"{W}commentRangeEnd":
            open_ids.remove(element.get(f"{W}id"))
        elif element.tag == f"{W}t":
            covered |= {key: covered[key] + element.text for key in open_ids}
    assert not open_ids
    return [(covered[note.get(f"{W}id")], "\n".join("".join(p.itertext()) for p in note)) for note in notes]


def test_a_word_file_comes_back_as_it_was_with_a_comment_on_the_very_words(word_file, compared):
    rewrite = word_file(
        '<w:p><w:pPr><w:pStyle w:val="Heading1"/></w:pPr><w:r><w:t>Ayudas</w:t></w:r></w:p>'
        '<w:p><w:r><w:rPr><w:b/></w:rPr><w:t xml:space="preserve">😀 El centro atiende a sub</w:t></w:r>'
        "<w:r><w:rPr><w:i/></w:rPr><w:t>normales.</w:t><w:br/><w:t>La cuota es de 30 euros.</w:t></w:r></w:p>"
    )
    view = compared(("a.txt", ORIGINAL), ("b.docx", rewrite))
    report = word_report([view])
    assert as_html(report) == as_html(rewrite)
    assert len(comments(report)) == len(view.remarks)
    assert {"subnormales", "30 euros"} <= {words for words, _text in comments(report)}
    with_comments = as_html(report, "comment-reference => sup")
    assert all(remark.finding.message.split('"')[0] in with_comments for remark in view.remarks)
    assert parse_document("b.docx", report).text == view.rewrite.text


def test_markdown_is_typeset_with_its_formatting_and_its_text_stays_text(compared):
    rewrite = (
        "# Ayudas\n\nEl **centro** atiende a *subnormales* \\<w:p>&amp;\x01.\n\n- [La web](https://example.org)\n"
        "- [Mal](file:///etc/a)\n\n|Cuota|Precio|\n|-|-|\n|Mes|20 euros|"
    )
    report = word_report([compared(("a.txt", ORIGINAL), ("b.md", rewrite))])
    assert re.sub("</?(p|tr|td)>", "", as_html(report, "p[style-name='List Bullet'] => ul > li:fresh")) == (
        "<h1>Ayudas</h1>El <strong>centro</strong> atiende a <em>subnormales</em> &lt;w:p&gt;&amp; ."
        '<ul><li><a href="https://example.org">La web</a></li><li>[Mal](file:///etc/a)</li></ul>'
        "<table><strong>Cuota</strong><strong>Precio</strong>Mes20 euros</table>"
    )
    assert "subnormales" in dict(comments(report))


def test_what_was_lost_is_said_where_it_should_be(compared):
    original = "Para pedir cita, llame al 900 123 456.\n\nLa oficina está en el centro."
    view = compared(("a.txt", original), ("b.txt", "Para pedir cita, llama.\n\nLa oficina está en el centro."))
    [(words, text)] = comments(word_report([view]))
    assert words == "Para pedir cita, llama."
    assert text == "Review · Meaning\n“900 123 456” is missing from the rewrite.\n[es.rewrite.fact-lost]"


def test_a_typeset_report_is_on_a4_and_its_numbered_items_hang(compared):
    report = word_report([compared(("a.txt", ORIGINAL), ("b.md", "1. La cuota es de 30 euros."))])
    with zipfile.ZipFile(BytesIO(report)) as archive:
        page = ElementTree.fromstring(archive.read("word/document.xml")).find(f".//{W}pgSz")
    assert (page.get(f"{W}w"), page.get(f"{W}h")) == ("11906", "16838")
    assert as_html(report) == "<p>1.\tLa cuota es de 30 euros.</p>"


def test_findings_in_notes_and_footers_are_commented_in_the_body(word_file, compared):
    rewrite = word_file(
        '<w:p><w:r><w:t>El centro abre hoy.</w:t></w:r><w:r><w:footnoteReference w:id="1"/></w:r></w:p>',
        '<w:footnote w:id="1"><w:p><w:r><w:t>Es para subnormales.</w:t></w:r></w:p></w:footnote>',
        "<w:r><w:t>No vengas si eres gilipollas.</w:t></w:r>",
    )
    report = word_report([compared(("a.txt", "El centro abre hoy."), ("b.docx", rewrite))])
    assert {"subnormales", "gilipollas"} <= set(
        re.findall("Rewrite: “(.*)”", "\n".join(t for _, t in comments(report)))
    )
    assert as_html(report) == as_html(rewrite)


def test_a_word_that_happens_to_be_inside_the_reason_is_still_given(compared, tmp_path):
    policy = tmp_path / "policy.yaml"
    pair = "{target: cuota, candidate: precio, verdict: block, why: Sin desprecios a «cuota».}"
    policy.write_text(f"version: 1\npairs: [{pair}]", "utf-8")
    view = compared(("a.txt", "Pague la cuota."), ("b.txt", "Pague el precio."))
    comparison = Guard("es", policy, entailment=False).compare(view.original.text, view.rewrite.text)
    [(_, text)] = comments(word_report([replace(view, comparison=comparison)]))
    assert text.splitlines()[1:-1] == ["Sin desprecios a «cuota».", "Rewrite: “precio”"]
