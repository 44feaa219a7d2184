"""A rewrite that has gone astray: into another language, or onto another subject."""

import re
from collections.abc import Iterator

from safelex.catalog import Catalog
from safelex.checks.language import unreadable
from safelex.languages.detect import is_garbled
from safelex.languages.parser import get_parser
from safelex.rewrites.document import Document
from safelex.rewrites.protected import told_harms
from safelex.rewrites.texts import Change, Spot, Text
from safelex.schema import RewriteFinding, Span

# Characters of the original by which its language is told.
_SAMPLE = 3_000
# A part is about something else if at most this share of its content words is the original's.
_FOUNDED = 0.1
# An addition must say more things than a retelling before it is a subject of its own, and not an aside.
_FEWEST_WORDS, _FEWEST_ADDED = 2, 6
_FOLLOWS = 0.5
# The share of the original's words that must have a related one, among so many of each text.
_RELATED, _MOST_COMPARED = 1 / 3, 30
_DIGITS = re.compile(r"\d+")


def foreign_original(original: Document, rewrite: Document, catalog: Catalog) -> Iterator[RewriteFinding]:
    """An original that is not in the guard's language, in which no other check would find anything."""
    sample = original.text[:_SAMPLE]
    for finding in (
        unreadable(sample, catalog.language) if original.text != rewrite.text and not is_garbled(sample) else ()
    ):
        yield RewriteFinding(**finding.model_dump(), original_span=(0, len(original.sent)), rewrite_span=None)


def other_languages(change: Change) -> Iterator[Spot]:
    """Sentences in another language, unless the original has them so, and accents that a wrong encoding garbled."""
    old, new, language = change.old, change.new, change.catalog.language
    if not change.is_addition and is_garbled(old.passage.text):
        yield from (Spot(finding, (0, len(old.lower)), None) for finding in unreadable(old.passage.text, language))
    found = [(finding, span) for span in new.sentence_spans for finding in unreadable(new.read(span), language)]
    if not found and len(new.sentences) > 1:
        # Short sentences show their language only together.
        found = [(finding, (0, len(new.lower))) for finding in unreadable(new.passage.text, language)]
    for finding, span in found:
        had = (other for own in old.sentence_spans for other in unreadable(old.read(own), language))
        if is_garbled(new.read(span)) or not (finding in had or _is_quoted(span, change)):
            yield Spot(finding, None, span)


def _is_quoted(span: Span, change: Change) -> bool:
    """Whether its foreign words are the original's own, as those of a title or a motto are."""
    new = change.new
    words = [word for word in new.passage.words if span[0] <= word.start < span[1]]
    foreign = {word.text for word in words if not change.catalog.dictionary.knows(word.text)}
    is_title = all(new.passage.text[word.start].isupper() for word in words) and not new.read(span).isupper()
    return is_title or (bool(foreign) and foreign <= change.old.nearby.spelt)


def other_subject(change: Change) -> Iterator[Spot]:
    """A part that has nothing to do with the original: it shares hardly a word, and does not follow from it."""
    old, new = change.old, change.new
    # One sentence of a faithful paragraph may well be in words of its own.
    keys = (new if change.is_addition else new.paragraph).keys
    if (
        len(old.nearby.keys) < _FEWEST_WORDS
        or not new.words
        or _shares_a_figure(change)
        or len(keys) < (_FEWEST_ADDED if change.is_addition else _FEWEST_WORDS)
    ):
        return
    topic = old.nearby.keys
    if change.is_addition and (first := new.sentences.start):
        # An explanation may be of a word that the rewrite itself has just brought in.
        topic = topic | Text(new.document, range(first - 1, first), change.catalog).keys
    if len(keys & topic) > _FOUNDED * len(keys):
        return
    if not change.is_addition and (told_harms(change) or _is_related(change)):
        return
    whole = 0, len(new.lower)
    answer = change.infer(old.read((0, len(old.lower))), change.in_old_words(whole))
    if answer is None or answer.entailment < _FOLLOWS:
        yield change.spot("other-subject", "review", None, whole)


def _is_related(change: Change) -> bool:
    """Whether enough of the original's words have one of their field in the rewrite: *paliativos*, *enfermedad*."""
    parser = get_parser(change.catalog.language)
    old, new = (
        sorted({text.lower[stem.start : stem.end] for clause in text.clauses for stem in clause.stems})[:_MOST_COMPARED]
        for text in (change.old, change.new)
    )
    related = sum(bool(parser.nearest(word, new, change.signals.related)) for word in old)
    return related >= max(_RELATED * len(old), _FEWEST_WORDS)


def _shares_a_figure(change: Change) -> bool:
    old, new = (set(_DIGITS.findall(text.lower)) for text in (change.old, change.new))
    return bool(change.equivalents or old & new)
