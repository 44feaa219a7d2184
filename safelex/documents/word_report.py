"""The rewrite as a Word file, with a comment at each finding."""

from collections.abc import Iterator, Sequence
from io import BytesIO

from docx.document import Document as WordDocument

from safelex.documents import labels
from safelex.documents.document import TextPiece
from safelex.documents.limits import DocumentLimits
from safelex.documents.side_by_side import Remark, SideBySide
from safelex.documents.word_comments import add_comments
from safelex.documents.word_package import open_word
from safelex.documents.word_reader import WordReader
from safelex.documents.word_writer import blank_document, write_blocks, xml_safe
from safelex.i18n import _


def word_report(views: Sequence[SideBySide], problems: Sequence[str] = ()) -> bytes:
    """A rewrite that came from a Word file is that file with comments added. Any other is typeset anew.

    `problems` name the pairs that could not be compared.
    """
    if len(views) == 1 and (data := views[0].rewrite.word_file):
        # Comments change the tree, so they go into a fresh one.
        word = open_word(data, DocumentLimits())
        _comment(word, views[0], list(WordReader(word, DocumentLimits()).read("", data).placed_pieces()))
    else:
        word = blank_document()
        for problem in problems:
            word.add_paragraph(xml_safe(problem))
        for view in views:
            if view.title:
                word.add_heading(xml_safe(view.title), 1)
            _comment(word, view, write_blocks(word, view.rewrite, view.comparison.lang))
    saved = BytesIO()
    word.save(saved)
    return saved.getvalue()


def _comment(word: WordDocument, view: SideBySide, pieces: list[tuple[int, TextPiece]]) -> None:
    comments = [(view.place_in_rewrite(remark), "\n".join(_lines(remark))) for remark in view.remarks]
    if view.not_read:
        first_line = view.rewrite.text.partition("\n")[0]
        comments.insert(0, ((0, len(first_line)), "\n".join(view.not_read)))
    add_comments(word, pieces, [(span, xml_safe(text)) for span, text in comments])


def _lines(remark: Remark) -> Iterator[str]:
    finding = remark.finding
    yield f"{_(labels.VERDICTS[finding.verdict])} · {_(labels.CATEGORIES[finding.category])}"
    yield finding.message
    # The margin is narrow, so words that the message quotes are not given again.
    if remark.original and not _quotes(finding.message, remark.original):
        yield _("Original: “{words}”").format(words=remark.original)
    if remark.rewrite and not _quotes(finding.message, remark.rewrite):
        yield _("Rewrite: “{words}”").format(words=remark.rewrite)
    if finding.alternatives:
        yield _("Better: {words}").format(words=", ".join(finding.alternatives))
    yield f"[{finding.rule}]"


def _quotes(message: str, words: str) -> bool:
    return f"“{words}”" in message or f"«{words}»" in message
