from io import BytesIO

import docx
import pytest
from docx.opc.constants import CONTENT_TYPE, RELATIONSHIP_TYPE
from docx.opc.packuri import PackURI
from docx.opc.part import Part
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls

from safelex import Guard
from safelex.documents import SideBySide, parse_document

NAMESPACES = (
    nsdecls("w", "r", "wp", "a", "m", "c")
    + ' xmlns:mc="http://schemas.openxmlformats.org/markup-compatibility/2006" xmlns:v="urn:schemas-microsoft-com:vml"'
)


@pytest.fixture(scope="session")
def word_file():
    """Makes a .docx from the XML of its body. `{link}` in it is the id of a link to example.org."""

    def word_file(body, footnotes="", footer=""):
        document = docx.Document()
        link = document.part.relate_to("https://example.org/ayudas", RELATIONSHIP_TYPE.HYPERLINK, is_external=True)
        document.element.body[:0] = list(parse_xml(f"<w:body {NAMESPACES}>{body.replace('{link}', link)}</w:body>"))
        if footnotes:
            xml = f"<w:footnotes {NAMESPACES}>{footnotes}</w:footnotes>".encode()
            part = Part(PackURI("/word/footnotes.xml"), CONTENT_TYPE.WML_FOOTNOTES, xml, document.part.package)
            document.part.relate_to(part, RELATIONSHIP_TYPE.FOOTNOTES)
        if footer:
            document.sections[0].footer.paragraphs[0]._p.extend(parse_xml(f"<w:p {NAMESPACES}>{footer}</w:p>"))
        saved = BytesIO()
        document.save(saved)
        return saved.getvalue()

    return word_file


@pytest.fixture(scope="session")
def compared():
    """Compares two Spanish files, each given as its name and content, by rules alone."""

    def compared(original, rewrite, locale="en"):
        before, after = (
            parse_document(name, content.encode() if isinstance(content, str) else content)
            for name, content in (original, rewrite)
        )
        guard = Guard("es", entailment=False, locale=locale)
        return SideBySide(before, after, guard.compare(before.text, after.text))

    return compared
