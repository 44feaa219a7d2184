"""Does the entailment model find that a sentence of the rewrite contradicts the original?"""

from collections.abc import Iterator

from safelex.rewrites.clauses import Clause, stem_of
from safelex.rewrites.texts import Change, Spot, Text
from safelex.schema import Span

# The model's chance of a contradiction that stops a sentence, and that a second reading must still give.
_SURE, _LIKELY = 0.8, 0.7
# Below the first chance of entailment a sentence is read a second way, and there it must pass the second.
_OPEN, _CERTAIN = 0.5, 0.95
# The premise is the sentences that share most with the hypothesis, up to so many characters if it has more than one.
_PREMISE = 250
# A part with fewer content words than this is short.
_SHORT = 10


def contradictions(change: Change) -> Iterator[Spot]:
    """Ask about each sentence that says something in other words. "Not entailed" is too common to act on."""
    old, new = change.old, change.new
    if not change.asks_model or not old.words:
        return
    for sentence in new.sentence_spans:
        clauses = new.clauses_in(sentence)
        if not _needs_reading(clauses, change):
            continue
        premise = source_of(clauses, old)
        answer = change.infer(old.read(premise), change.in_old_words(sentence))
        if not answer or answer.contradiction <= _SURE:
            if answer and answer.entailment < _OPEN and _contradicts_read_otherwise(premise, sentence, change):
                yield change.spot("contradiction", "review", premise, sentence)
            continue
        if is_confirmed(premise, sentence, change) and _holds_in_paragraph(premise, sentence, change):
            yield change.spot("contradiction", "review", None if change.is_addition else premise, sentence)


def _contradicts_read_otherwise(premise: Span, sentence: Span, change: Change) -> bool:
    """A lone sentence that does not follow from its source is read against the whole paragraph, or the other way round.

    It may be about a sentence that it is not aligned with, and the model sees some contradictions from one side only.
    """
    old, wider = change.old, change.old.paragraph
    if change.is_addition or len(change.new.paragraph.sentences) > 1 or len(wider.lower) > 2 * _PREMISE:
        return False
    claim = change.in_old_words(sentence)
    is_whole = len(wider.sentences) == len(old.sentences)
    answer = change.infer(*((claim, old.read(premise)) if is_whole else (wider.read((0, len(wider.lower))), claim)))
    return answer is not None and answer.contradiction > _CERTAIN


def is_confirmed(premise: Span, sentence: Span, change: Change) -> bool:
    """The model misreads a piece of a split sentence, but seldom again beside its neighbour and the other way round."""
    spans = change.new.sentence_spans
    if len(spans) == 1:
        return True
    first = max(spans.index(sentence) - 1, 0)
    original, alone = change.old.read(premise), change.in_old_words(sentence)
    together = change.in_old_words((spans[first][0], spans[first + 1][1]))

    def contradicts(given: str, claim: str) -> bool:
        answer = change.infer(given, claim)
        return answer is not None and answer.contradiction >= _LIKELY

    return contradicts(original, together) and (contradicts(alone, original) or contradicts(together, original))


def _holds_in_paragraph(premise: Span, sentence: Span, change: Change) -> bool:
    """A sentence may retell one that it is not aligned with, so the model reads a suspect again with those around."""
    wider = change.old.paragraph
    if len(wider.lower) > 3 * _PREMISE or len(wider.lower) <= premise[1] - premise[0]:
        return True
    answer = change.infer(wider.read((0, len(wider.lower))), change.in_old_words(sentence))
    return answer is not None and answer.entailment < _SURE


def _needs_reading(clauses: list[Clause], change: Change) -> bool:
    """Not a question, not the explanation of a word, and not a sentence that the original's own words make up."""
    old, new, signals = change.old, change.new, change.signals
    if not clauses or (clauses[0].is_question and len(new.sentences) > 1):
        return False
    sentence = clauses[0].sentence
    if len(new.paragraph.sentences) > 1 and signals.explanations.first(new.lower, *sentence):
        return False
    words = {word.text for word in new.passage.words if sentence[0] <= word.start < sentence[1]} - old.spelt
    stems = {stem_of(word, change.catalog) for word in words - change.catalog.forms.loose}
    # A lone short sentence can turn on a small word: "todos", "antes".
    if not stems <= old.keys | (set() if len(new.keys) < _SHORT else {None}):
        return True
    # Or it can join the words of two clauses: "las del norte son tranquilas, las del sur no".
    if len(new.keys) < _SHORT and not any(new.keys_in(sentence) <= clause.keys for clause in old.clauses):
        return True
    sides = (old, source_of(clauses, old)), (new, sentence)
    qualifiers = (signals.negators, signals.negative, signals.conditions)
    qualified = [[bool(each.first(text.lower, *span)) for each in qualifiers] for text, span in sides]
    # In a long sentence a negator that both texts have is left to the check of negation.
    return any(map(any, qualified)) if len(new.keys) < _SHORT else qualified[0] != qualified[1]


def source_of(clauses: list[Clause], old: Text) -> Span:
    """The run of sentences that a new one most likely retells."""
    spans = old.sentence_spans
    keys = {key for clause in clauses for key in clause.keys}
    shared = [len(keys & old.keys_in(span)) for span in spans]
    first = last = shared.index(max(shared))
    while last + 1 < len(spans) and spans[last + 1][1] - spans[first][0] <= _PREMISE:
        last += 1
    while first > 0 and spans[last][1] - spans[first - 1][0] <= _PREMISE:
        first -= 1
    return spans[first][0], spans[last][1]
