"""A spaCy component that marks the tokens to leave alone: `nlp.add_pipe("safelex")`.

spaCy imports this module whenever any pipeline is made, SafeLex's own included, so importing it loads no data.
"""

from collections.abc import Iterator

from spacy.language import Language
from spacy.tokens import Doc, Span, Token

from safelex.guard import Guard
from safelex.schema import MAX_TEXT

_KINDS = ("mentioned", "protected")
# Where a long text is best cut: after a paragraph, a sentence, a line or at least a word.
_BREAKS = ("\n\n", ".\n", ". ", "\n", " ")


class Marker:
    """Fills `doc.spans["safelex"]`, and sets `token._.safelex_mentioned` and `token._.safelex_protected`."""

    def __init__(self, guard: Guard) -> None:
        self._guard = guard
        for kind in _KINDS:
            Token.set_extension(f"safelex_{kind}", default=False, force=True)

    def __reduce__(self) -> tuple[type["Marker"], tuple[Guard]]:
        # A new process must register the extensions too.
        return type(self), (self._guard,)

    def __call__(self, doc: Doc) -> Doc:
        spans: list[Span] = []
        marks = ((at, mark) for at, text in _pieces(doc.text) for mark in self._guard.marks(text))
        for at, mark in marks:
            # The pipeline's tokens may be longer than the guard's words: "anar-hi".
            span = doc.char_span(at + mark.start, at + mark.end, mark.kind, alignment_mode="expand", span_id=mark.rule)
            if span is not None:
                spans.append(span)
                for token in span:
                    token._.set(f"safelex_{mark.kind}", True)
        doc.spans["safelex"] = spans
        return doc


def _pieces(text: str) -> Iterator[tuple[int, str]]:
    """A text of any length in pieces that the guard takes, each with its offset."""
    start = 0
    while len(text) - start > MAX_TEXT:
        limit = start + MAX_TEXT
        end = next((at + 1 for gap in _BREAKS if (at := text.rfind(gap, limit - MAX_TEXT // 2, limit)) >= 0), limit)
        yield start, text[start:end]
        start = end
    yield start, text[start:]


@Language.factory(
    "safelex",
    default_config={"policy": None},
    assigns=["doc.spans", *(f"token._.safelex_{kind}" for kind in _KINDS)],
)
def make_component(nlp: Language, name: str, policy: str | None) -> Marker:
    """The component for the pipeline's language. `policy` is the path of a YAML file of house rules."""
    return Marker(Guard(str(nlp.lang), policy))
