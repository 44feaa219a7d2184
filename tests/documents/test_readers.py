import re
import struct
import zipfile
from io import BytesIO

import pytest

from safelex import InputError
from safelex.documents import DocumentLimits, parse_document, read_document

NOTICE = """Ayudas

Pide la ayuda aquí (https://example.org/ayudas) antes del 15 de marzo.

Solo días hábiles.

Un calendario

- Contrato
- Recibos

Precios

1. Primero
2. Después

Quién | Precio

Adultos | 12 €"""
KINDS = ["heading", "paragraph", "note", "picture", "item", "item", "heading", "item", "item", "row", "row"]

MARKDOWN = """# Ayudas
Pide la **ayuda** [aquí](https://example.org/ayudas)
antes del ~~1~~ 15 de marzo.[^a] ![Un calendario](c.png)

* Contrato

* Recibos

## Precios
1. Primero
1. Después

| Quién | Precio |
|---|---|
| Adultos | 12 € |

[^a]: Solo días hábiles.
"""

HTML = """<!DOCTYPE html><title>Web</title><style>p {}</style><script>var x = 1</script>
<h1>Ayudas</h1><!-- borrador -->
<p>Pide la <b>ayuda</b>
   <a href="https://example.org/ayudas">aqu&iacute;</a> antes del <del>1</del><ins>15</ins> de marzo.<sup><a
   href="#n">1</a></sup> <img src=c.png alt="Un calendario">
<ul><li><p>Contrato</p><li>Recibos</ul><h2>Precios</h2><ol><li>Primero<li>Después</ol>
<table><tr><th>Quién<th>Precio<tr><td>Adultos<td><p>12 €</p></table>
</body></html><ol><li id=n>Solo días hábiles. <a role=doc-backlink href="#r">↩</a></ol>"""


def run(text, properties=""):
    return f'<w:r><w:rPr>{properties}</w:rPr><w:t xml:space="preserve">{text}</w:t></w:r>'


def paragraph(*content, style="Normal", properties=""):
    return f'<w:p><w:pPr><w:pStyle w:val="{style}"/>{properties}</w:pPr>{"".join(content)}</w:p>'


def table(*rows):
    cells = ("".join(f"<w:tc>{cell}</w:tc>" for cell in row) for row in rows)
    return f"<w:tbl>{''.join(f'<w:tr>{row}</w:tr>' for row in cells)}</w:tbl>"


def field(instruction, result):
    begin, separate, end = (f'<w:r><w:fldChar w:fldCharType="{step}"/></w:r>' for step in ("begin", "separate", "end"))
    return f"{begin}<w:r><w:instrText>{instruction}</w:instrText></w:r>{separate}{run(result)}{end}"


def picture(description):
    return f'<w:r><w:drawing><wp:inline><wp:docPr descr="{description}"/><a:blip/></wp:inline></w:drawing></w:r>'


@pytest.fixture
def notices(word_file):
    body = [
        paragraph(run("Ayudas"), style="Heading1"),
        paragraph(
            run("Pide la ") + run("ayuda ", "<w:b/>") + f'<w:hyperlink r:id="{{link}}">{run("aquí")}</w:hyperlink>',
            run(" antes del ") + f"<w:del><w:r><w:delText>1</w:delText></w:r></w:del><w:ins>{run('15')}</w:ins>",
            run(" de marzo.") + '<w:r><w:footnoteReference w:id="2"/></w:r>' + picture("Un calendario"),
        ),
        *(paragraph(run(text), style="ListBullet") for text in ("Contrato", "Recibos")),
        paragraph(),
        f"<w:sdt><w:sdtContent>{paragraph(run('Precios'), style='Heading2')}</w:sdtContent></w:sdt>",
        *(paragraph(run(text), style="ListNumber") for text in ("Primero", "Después")),
        table(*([paragraph(run(cell)) for cell in row] for row in (["Quién", "Precio"], ["Adultos", "12 €"]))),
    ]
    note = paragraph("<w:r><w:footnoteRef/></w:r>", run(" "), run("Solo días hábiles."))
    word = word_file("".join(body), f'<w:footnote w:id="2">{note}</w:footnote>')
    return {"a.md": MARKDOWN.encode(), "a.html": HTML.encode(), "saved-page": HTML.encode(), "a.docx": word}


@pytest.mark.parametrize("name", ["a.md", "a.html", "saved-page", "a.docx"])
def test_every_kind_of_file_gives_what_its_reader_gets(notices, name):
    document = parse_document(name, notices[name])
    assert document.text == NOTICE
    assert [block.kind for block in document.blocks] == KINDS
    assert document.omissions.describe() == ["deleted or struck-out text"]
    assert all(document.text.startswith(piece.text, at) for at, piece in document.placed_pieces())


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_plain_text_is_kept_as_it_is_however_it_was_saved(encoding):
    text = "\n# Título\n<b>12 €</b>\n\n \n  Adiós.\n"
    document = parse_document("a.txt", text.replace("\n", "\r\n").encode(encoding))
    assert document.text == text
    assert list(zip(document.starts, (block.text for block in document.blocks), strict=True)) == [
        (1, "# Título\n<b>12 €</b>"),
        (25, "  Adiós."),
    ]


@pytest.mark.parametrize(
    ("markup", "text"),
    [
        ('<a href="https://www.example.org/">example.org</a>', "example.org"),
        ('<a href="https://example.com">example.org</a>', "example.org (https://example.com)"),
        ('<a href="tel:+34900123456">900 123 456</a>', "900 123 456"),
        ('<a href="tel:900999999">900 123 456</a>', "900 123 456 (900999999)"),
        ('<a href="mailto:a@example.org?subject=x">Escribe</a>', "Escribe (a@example.org)"),
        ('<a href="#arriba">Subir</a>', "Subir"),
        ("40 m<sup>2</sup> y 15<sup>1</sup>", "40 m² y 15¹"),
        ("uno <br> dos", "uno\ndos"),
        ("<div>uno<div>dos</div>tres</div>", "uno\n\ndos\n\ntres"),
        ('<ol start="4"><li>a<ul><li>b</ul><li>c</ol>', "4. a\n- b\n5. c"),
        ("<table><tr><td><img alt=Sol><td><p>Uno.<p>Dos.</table>", "Sol\n\nUno.\n\nDos."),
        ("<title>Web</title><main>uno</main><p>dos", "uno\n\ndos"),
        ("<table><tr>suelto<td>celda</table>", "suelto\n\ncelda"),
        ('<a href="#precios">Precio por m<sup>2</sup></a>', "Precio por m²"),
        ("<pre>a\n  b</pre>", "a\n  b"),
    ],
)
def test_html_is_read_as_a_browser_shows_it(markup, text):
    assert parse_document("a.html", markup.encode()).text == text


def test_what_is_not_read_of_a_page_is_named():
    page = "---\ntitle: x\n---\n<nav>Menú</nav>\n\nHola <span hidden>secreto</span> ![](a.png) ![](b.png) <svg></svg>"
    document = parse_document("a.md", page.encode())
    assert document.text == "Hola"
    assert document.omissions.describe() == [
        "hidden text",
        "the metadata at the top of the file",
        "menus and tables of contents",
        "1 chart, formula, symbol or embedded object",
        "2 pictures without alt text",
    ]


def test_what_is_not_read_of_a_word_file_is_named(word_file):
    body = paragraph(run("Índice 3"), style="TOCHeading") + paragraph(
        run("Hola") + run("secreto", "<w:vanish/>") + run("viejo", "<w:strike/>") + picture(""),
        '<m:oMath/><w:r><w:commentReference w:id="0"/></w:r>',
    )
    document = parse_document("a.docx", word_file(body))
    assert document.text == "Hola"
    assert sorted(document.omissions) == ["comment", "deleted", "hidden", "navigation", "object", "picture"]


def test_word_fields_boxes_moves_and_footers(word_file):
    box = f"<w:txbxContent>{paragraph(run('En el recuadro.'))}</w:txbxContent>"
    body = [
        paragraph(field('HYPERLINK "https://example.org"', "La web")),
        paragraph(run("Dos párrafos "), properties="<w:rPr><w:del/></w:rPr>"),
        paragraph(f"<w:moveFrom>{run('antes ')}</w:moveFrom><w:moveTo>{run('unidos')}</w:moveTo>"),
        paragraph(
            f"<w:r><mc:AlternateContent><mc:Choice><w:drawing>{box}</w:drawing></mc:Choice>"
            f"<mc:Fallback><w:pict>{box}</w:pict></mc:Fallback></mc:AlternateContent></w:r>"
        ),
        f"<w:tbl><w:tr><w:trPr><w:del/></w:trPr><w:tc>{paragraph(run('Fila borrada'))}</w:tc></w:tr></w:tbl>",
    ]
    document = parse_document("a.docx", word_file("".join(body), footer=run("Tel. 900 123 456") + field("PAGE", "7")))
    assert document.text == "La web (https://example.org)\n\nDos párrafos unidos\n\nEn el recuadro.\n\nTel. 900 123 456"


def zipped(members):
    archive = BytesIO()
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as writing:
        for name, content in members.items():
            writing.writestr(name, content)
    return archive.getvalue()


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.pdf", b"%PDF-1.7", "this is a PDF; use the file that it was made from, or open it in Word"),
        ("a.docx", b"\xd0\xcf\x11\xe0\0", "this is an old .doc file, or one with a password; open it in Word"),
        ("a.doc", b"{\\rtf1", "this is an RTF file"),
        ("a.odt", zipped({"mimetype": "text"}), "this is not a .docx file, or it is damaged"),
        ("a.docx", b"PK\x03\x04cut", "this is not a .docx file, or it is damaged"),
        ("a.png", b"\x89PNG\0\0", "this is not text, Markdown, HTML or Word"),
        ("a.csv", b"original,rewrite", "this is a sheet, not a document"),
        ("a.txt", b" \n", "the file has no text"),
        ("a.html", b"", "the file has no text"),
        ("a.html", b"<div>" * 3000 + b"hondo", "its lists, tables or tags are nested more than 100 deep"),
        ("a.md", b"Hola\n\n" + b">" * 200 + b" hondo", "its lists, tables or tags are nested more than 100 deep"),
        ("a.md", b"[a] " * 1000 + b"\n\n[a]: http://" + b"b/" * 40_000, "the file holds 80 MB of content"),
        ("a.txt", b"a" * 2_000_001, "the text is over the limit of 2,000,000 characters"),
    ],
    ids=lambda value: value[:12] if isinstance(value, str) else "",
)
def test_a_file_that_cannot_be_read_gets_its_cause(name, content, message):
    with pytest.raises(InputError, match=f"^{re.escape(f'{name}: {message}')}"):
        parse_document(name, content)


def test_a_zip_is_held_to_the_limits_whatever_size_it_declares(word_file):
    limits = DocumentLimits(characters=1_000, file=100_000)
    honest = zipped({"word/document.xml": bytes(8_000_000)})
    with pytest.raises(InputError, match=r"holds 8 MB of content, over the limit of 5\.2 MB"):
        parse_document("a.docx", honest, limits)
    with pytest.raises(InputError, match="damaged"):
        parse_document("a.docx", honest.replace(struct.pack("<I", 8_000_000), struct.pack("<I", 80)), limits)
    with pytest.raises(InputError, match="over the limit of 1,000 characters"):
        parse_document("a.docx", word_file(paragraph(run("a" * 1_001))), limits)


def test_a_missing_or_large_file_is_named(tmp_path):
    with pytest.raises(InputError, match=r"a\.md: cannot read the file"):
        read_document(tmp_path / "a.md")
    (tmp_path / "a.md").write_bytes(b"a" * 2_001)
    with pytest.raises(InputError, match=r"a\.md: the file is over the limit of 0\.002 MB"):
        read_document(tmp_path / "a.md", DocumentLimits(file=2_000))
