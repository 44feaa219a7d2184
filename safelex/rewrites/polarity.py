"""Was a negation dropped or added, with the same words around it?

Counting negators would not do: *no olvide* is *recuerda*. So each negated clause looks for a negation of its own in the
other text, and one that finds only an affirmation of its words is a suspect, for the entailment model to settle.
"""

import re
from collections.abc import Iterator
from itertools import product

from safelex.rewrites.clauses import Clause
from safelex.rewrites.phrases import Phrases
from safelex.rewrites.texts import Change, Spot, Text
from safelex.schema import Span

# How many content words after a negator say what it denies.
_SCOPE = 3
# The model's chance of a contradiction between two clauses from which a suspect is flagged.
_LIKELY, _SURE = 0.6, 0.95
# How many clauses are tried as the affirmation of one denial.
_TRIED = 2
_WORD = re.compile(r"\w+")


def changed_negation(change: Change) -> Iterator[Spot]:
    """*Nunca mezcle lejía* → *Mezcla lejía*, and the reverse."""
    old, new = change.old, change.new
    if change.is_addition or not new.words:
        return
    yield from _lost_not_only(change)
    yield from _cut_negators(change)
    yield from _stranded_words(change)
    lost, gained = _unanswered(old, new)
    for denial in lost:
        dropped = (each for each in _affirmations(denial, new) if _was_dropped(denial, each, change))
        if plain := next(dropped, None) or _reworded_affirmation(denial, change):
            yield change.spot("negation-lost", "review", denial.span, plain.span)
    for denial in gained:
        for plain in _affirmations(denial, old)[:1]:
            if _was_added(denial, plain, change):
                yield change.spot("negation-new", "review", plain.span, denial.span)
    yield from _lost_negative_word(change)


def _cut_negators(change: Change) -> Iterator[Spot]:
    """*Anziani non autosufficienti* → *anziani autosufficienti*: the same words on both sides of the gap."""
    old, new, signals = change.old, change.new, change.signals
    for denial in old.clauses:
        for negator in denial.negators:
            if not (found := _closed_gap(negator, denial, change)):
                continue
            plain = new.clause_at(found.end() - 1)
            # "Chi non paga non entra" is "entra solo chi paga", and also "chi paga entra".
            if any(_has_own(each, new, plain.sentence, old) for each in (signals.negative, signals.limiting)):
                continue
            dropped = _negators_in(denial.sentence, old) - _negators_in(plain.sentence, new)
            if dropped == 1 or (dropped < 1 and not plain.is_negated_at(found.start())):
                yield change.spot("negation-lost", "review", denial.span, plain.span)


def _closed_gap(negator: Span, denial: Clause, change: Change) -> re.Match[str] | None:
    """Where the rewrite has the word before a negator, and those after it up to a content word, without it."""
    old, new = change.old.lower, change.new.lower
    before = _WORD.findall(old, denial.sentence[0], negator[0])[-1:]
    denied = next((stem for stem in denial.stems if stem.start >= negator[1]), None)
    if not before or not denied or old[denied.start : denied.end] not in new:
        return None
    whole, cut = (
        re.compile(r"\b" + r"\W+".join([*before, *_WORD.findall(old, start, denied.end)]) + r"\b") for start in negator
    )
    is_kept = len(whole.findall(new)) >= len(whole.findall(old))
    return None if is_kept or cut.search(old) else cut.search(new)


def _negators_in(sentence: Span, text: Text) -> int:
    return sum(len(clause.negators) for clause in text.clauses_in(sentence))


def _stranded_words(change: Change) -> Iterator[Spot]:
    """*No reduce el turismo, sino que…* → *Reduce el turismo, sino que…*"""
    old, new, signals = change.old, change.new, change.signals
    if not (negator := signals.negators.first(old.lower)):
        return
    for found in signals.dependent.find(new.lower):
        clause = new.clause_at(found.start())
        # An easy-read text may begin a new sentence with "sino".
        earlier = new.clause_at(max(clause.start - 1, 0))
        scopes = (signals.negators, earlier.sentence[0]), (signals.negative, earlier.start)
        if not any(words.first(new.lower, start, found.start()) for words, start in scopes) and not clause.is_question:
            yield change.spot("negation-lost", "review", old.clause_at(negator.start()).span, clause.span)


def _reworded_affirmation(denial: Clause, change: Change) -> Clause | None:
    """*No pueden dirigirse a un comedor* → *pueden ir a un sitio donde dan comida*: only the small verb is the same."""
    old, new, signals, forms = change.old, change.new, change.signals, change.catalog.forms
    verb = next((word.text for word in old.passage.words if word.start >= denial.negators[0][1]), "")
    if not change.asks_model or signals.negative.first(old.lower, *denial.span):
        return None
    lemmas = forms.lemmas(verb) & signals.light
    places = (word.start for word in new.passage.words if not lemmas.isdisjoint(forms.lemmas(word.text)))
    retold = {key for clause in old.clauses if clause is not denial for key in clause.keys}
    candidates = [
        clause
        for clause in dict.fromkeys(map(new.clause_at, places))
        if len(clause.keys & retold) < len(clause.keys) / 2
        and not clause.is_question
        and not any(
            each.first(new.lower, *clause.sentence) for each in (signals.negators, signals.negative, signals.limiting)
        )
    ]
    candidates.sort(key=lambda clause: abs(clause.start / len(new.lower) - denial.start / len(old.lower)))
    return next((clause for clause in candidates[:_TRIED] if _contradiction(denial, clause, change) >= _SURE), None)


def _lost_negative_word(change: Change) -> Iterator[Spot]:
    """*La ausencia de resultados* → *Ha habido resultados*."""
    old, new, negative = change.old, change.new, change.signals.negative
    for clause in old.clauses if change.asks_model else ():
        if clause.negators or not negative.first(old.lower, *clause.span):
            continue
        for plain in _affirmations(clause, new)[:1]:
            denies = any(each.first(new.lower, *plain.sentence) for each in (negative, change.signals.negators))
            if not denies and _contradiction(clause, plain, change) >= _SURE:
                yield change.spot("contradiction", "review", clause.span, plain.span)


def _lost_not_only(change: Change) -> Iterator[Spot]:
    """*No solo en Europa* → *solo en Europa*."""
    old, new, signals = change.old, change.new, change.signals
    denials = list(signals.not_only.find(old.lower))
    if not denials or len(list(signals.only.find(old.lower))) > len(denials):
        return
    for only in signals.only.find(new.lower):
        clause = new.clause_at(only.start())
        keys = new.keys_in(clause.sentence)
        retells = not keys or not keys.isdisjoint(old.clause_at(denials[0].end() - 1).keys)
        if retells and not signals.negators.first(new.lower, clause.start, only.start()):
            yield change.spot("negation-lost", "review", denials[0].span(), only.span())


def _scope(clause: Clause) -> list[str]:
    """The stems that a clause denies."""
    start = clause.negators[0][1] if clause.negators else clause.start
    after = [stem.key for stem in clause.stems if stem.start >= start]
    return after[:_SCOPE] or [stem.key for stem in clause.stems][-_SCOPE:]


def _closeness(denial: Clause, other: Clause) -> int:
    """Shared stems, of which those just after the negator count most."""
    scope, keys = _scope(denial), other.keys
    return 2 * len(keys.intersection(scope[:1])) + len(keys.intersection(scope)) + len(keys & denial.keys)


def _unanswered(old: Text, new: Text) -> tuple[list[Clause], list[Clause]]:
    """The negated clauses of each text that are left when those that say the same have been paired."""
    ours, theirs = ([clause for clause in text.clauses if clause.negators and clause.stems] for text in (old, new))
    for first, second in sorted(product(ours, theirs), key=lambda pair: -_closeness(*pair) - _closeness(*pair[::-1])):
        # "Sin límites" is no answer to "el límite no vale" where the rewrite has "el límite vale" too.
        rival = max((_closeness(first, other) for other in new.clauses if not other.negators), default=0)
        if (
            first in ours
            and second in theirs
            and (_closeness(first, second) >= max(rival - 1, 1) or len(first.keys & second.keys) > 2)
        ):
            ours.remove(first)
            theirs.remove(second)
    return ours, theirs


def _affirmations(denial: Clause, text: Text) -> list[Clause]:
    """The clauses without a negator that have most of a negated one's words."""
    plain = (other for other in text.clauses if not (other.negators or other.is_question) and _closeness(denial, other))
    return sorted(plain, key=lambda other: -_closeness(denial, other))[:_TRIED]


def _was_dropped(denial: Clause, plain: Clause, change: Change) -> bool:
    old, new, signals = change.old, change.new, change.signals
    # "No abra hasta que pare" is "abre solo cuando pare".
    if _has_own(signals.limiting, new, plain.sentence, old) and signals.limiting.first(old.lower, *denial.sentence):
        return False
    # "Compruebe que no existe" is "mira si existe".
    if signals.conditions.after(new.lower, plain.start) and not signals.conditions.first(old.lower, *denial.sentence):
        return False
    if not change.asks_model:
        return _is_plainly_reversed(denial, plain, old, new, change)
    if _is_unanswerable(denial, plain, change):
        return True
    if _contradiction(denial, plain, change) < _LIKELY:
        return False
    # Two negations may have cancelled out, or one may have moved, which only the whole sentences show.
    earlier = old.clause_at(max(denial.start - 1, denial.sentence[0]))
    before = signals.negative.first(old.lower, earlier.start, denial.negators[0][0])
    unpaired = _unanswered(old, new)[1]
    others = (clause for clause in new.clauses_in(plain.sentence) if clause.negators)
    if before or any(clause in unpaired or not clause.stems or clause.keys & denial.keys for clause in others):
        answer = change.infer(old.read(denial.sentence), change.in_old_words(plain.sentence))
        return answer is not None and answer.entailment < _SURE
    return True


def _is_unanswerable(denial: Clause, plain: Clause, change: Change) -> bool:
    """Whether the rewrite has the denied words and nothing that could deny them. The model misses some of these."""
    old, new, signals = change.old, change.new, change.signals
    if _closeness(denial, plain) < _SCOPE or plain.keys.isdisjoint(_scope(denial)) or _unanswered(old, new)[1]:
        return False
    # "No más del 50 %" is a limit, which has many other wordings.
    if any(quantity.bound and denial.start <= quantity.start < denial.end for quantity in old.quantities):
        return False
    whole = 0, len(new.lower)
    if any(_has_own(words, new, whole, old) for words in (signals.negative, signals.limiting)):
        return False
    return not _is_accounted_for(denial, plain, old, new, change) and not signals.negative.first(
        old.lower, *denial.sentence
    )


def _was_added(denial: Clause, plain: Clause, change: Change) -> bool:
    """A rewrite often denies what the original only implies, so this asks for more evidence than a lost negation."""
    old, new = change.old, change.new
    if not change.asks_model:
        return _is_plainly_reversed(denial, plain, new, old, change)
    is_suspect = _closeness(denial, plain) > _SCOPE and not _is_accounted_for(denial, plain, new, old, change)
    return is_suspect and _contradiction(plain, denial, change) >= _SURE


def _is_plainly_reversed(denial: Clause, plain: Clause, ours: Text, theirs: Text, change: Change) -> bool:
    scope = _scope(denial)
    has_words = scope[0] in plain.keys and len(plain.keys.intersection(scope)) >= min(len(scope), 2)
    return has_words and not _is_accounted_for(denial, plain, ours, theirs, change)


def _is_accounted_for(denial: Clause, plain: Clause, ours: Text, theirs: Text, change: Change) -> bool:
    """Whether the affirmation retells another clause, or some other word may do the negator's work."""
    shared = len(denial.keys & plain.keys)
    if any(len(other.keys & plain.keys) > shared for other in ours.clauses if not other.negators):
        return True
    if any(other.negators for other in theirs.clauses_in(plain.sentence) if other.start < plain.start):
        return True
    sides = (ours, (denial.start, denial.sentence[1]), theirs), (theirs, plain.sentence, ours)
    return any(_has_own(words, *side) for side in sides for words in (change.signals.negative, change.signals.limiting))


def _has_own(phrases: Phrases, text: Text, span: Span, other: Text) -> bool:
    """Whether a span has one of the phrases that the other text lacks."""
    return any(found[0] not in other.lower for found in phrases.find(text.lower, *span))


def _contradiction(old: Clause, new: Clause, change: Change) -> float:
    """The model reads the two clauses alone: in a long sentence it overlooks a negator."""
    answer = change.infer(change.old.read(old.span), change.in_old_words(new.span))
    return answer.contradiction if answer else 0.0
