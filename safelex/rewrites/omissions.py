"""Is a condition or a warning gone, or a promise or a requirement new?

Dropping a detail and explaining a word are the craft of easy reading, so only clauses with certain signal words count.
One whose words the other text lacks is a suspect, which the entailment model clears if that text says it otherwise.
"""

from collections.abc import Iterator
from itertools import pairwise

from safelex.passage import Target
from safelex.rewrites.clauses import Clause, get_signals
from safelex.rewrites.modality import Mode, modes
from safelex.rewrites.phrases import Phrases
from safelex.rewrites.texts import Change, Spot, Text

# A clause is taken to be said if this share of its content words is.
_SAID, _NEAR_STEM = 0.5, 4
# The chance of following from the other text from which the model clears a loss, and an invention.
_FOLLOWS, _UNFOUNDED = 0.25, 0.05
# The most of the other text that the model is given, in characters.
_PREMISE = 600


def lost_conditions(change: Change) -> Iterator[Spot]:
    """*Es gratis, siempre que esté empadronado* → *Es gratis*."""
    old, new, signals = change.old, change.new, change.signals
    if change.is_addition or not new.words:
        return
    for found in signals.conditions.find(old.lower):
        clause = old.clause_at(found.end() - 1)
        rest = {key for other in old.clauses if other is not clause for key in other.keys}
        keys = {stem.key for stem in clause.stems if stem.start >= found.end()} - rest
        if not keys or _share(keys, new.nearby) >= _SAID / 2:
            continue
        # A plain "si" or "solo" is often retold with no mark of a condition, so the rewrite must lack the words for it.
        is_plain = any(each.first(found[0]) for each in (signals.loose_conditions, signals.only))
        if is_plain and len(new.keys - old.keys) > len(keys) + 1:
            continue
        if signals.exceptions.first(found[0]):
            marks = [signals.exceptions, signals.negators, signals.loose_exceptions]
        else:
            marks = [signals.conditions, signals.loose_conditions, signals.limiting]
        if not any(_may_retell(each, marks, rest, new) for each in new.clauses):
            yield change.spot("condition-lost", "review", (found.start(), clause.end), None)


def lost_requirements(change: Change) -> Iterator[Spot]:
    """*Si tiene 65 años y vive solo* → *si tienes 65 años*: what "and" adds to a condition or an order is gone."""
    old, new, signals = change.old, change.new, change.signals
    for clause in () if change.is_addition or not new.words else old.clauses[1:]:
        # The rewrite may tell it in other words, if it has as many of its own.
        if len(new.keys - old.keys) >= len(clause.keys) or not signals.additions.after(old.lower, clause.start):
            continue
        earlier = clause.sentence[0], clause.start
        if not any(each.first(old.lower, *earlier) for each in (signals.conditions, signals.demands)):
            continue
        if not _share(clause.keys, new.nearby) and _share(old.keys_in(clause.sentence), new):
            answer = change.infer(_premise(new), old.read(clause.sentence))
            if answer is None or answer.entailment < _SAID:
                yield change.spot("condition-lost", "review", clause.span, None)


def _may_retell(clause: Clause, marks: list[Phrases], rest: set[str], new: Text) -> bool:
    """Whether a new clause sets a condition, in words that do not come from the rest of the original."""
    is_marked = clause.is_question or any(each.first(new.lower, *clause.span) for each in marks)
    return is_marked and len(clause.keys - rest) >= len(clause.keys) * _SAID


def lost_warnings(change: Change) -> Iterator[Spot]:
    """A sentence or clause that warns, forbids or obliges, of which the rewrite has nothing."""
    old, new = change.old, change.new
    if change.is_addition:
        return
    binding = {mode.clause for mode in modes(old) if mode.force in ("must", "must not") and not _is_relative(mode, old)}
    for clause in old.clauses:
        others = {key for other in old.nearby.clauses if other.keys != clause.keys for key in other.keys}
        if _share(clause.keys - others or clause.keys, new.nearby) >= (_SAID if change.asks_model else _SAID / 2):
            continue
        if not (clause in binding or _warns(clause, change)) or _has_spare_clause(clause, change):
            continue
        answer = change.infer(_premise(new), old.read(clause.sentence))
        if answer.entailment < _FOLLOWS if answer else not new.words:
            yield change.spot("warning-lost", "review", clause.span if new.words else clause.sentence, None)
            return


def _is_relative(mode: Mode, text: Text) -> bool:
    """*Los documentos que hay que presentar* names a thing, and gives no order."""
    return get_signals(text.catalog.language).relatives.before(text.lower, mode.span[0]) is not None


def _warns(clause: Clause, change: Change) -> bool:
    """Whether a clause names a danger or forbids something, or a sentence that is gone had a condition or a penalty."""
    old, signals = change.old, change.signals
    if signals.warnings.first(old.lower, *clause.span):
        return not signals.warnings.first(change.new.lower)
    is_gone = _share(old.keys_in(clause.sentence), change.new) < _SAID / 2
    if is_gone and any(each.first(old.lower, *clause.span) for each in (signals.conditions, signals.consequences)):
        return True
    return bool(signals.avoiding.first(old.lower, *clause.span)) or _is_prohibition(clause, old)


def _is_prohibition(clause: Clause, text: Text) -> bool:
    """Whether a clause is a negator and a verb that orders: *no conduzca*, *e non accendere la luce*."""
    if not clause.negators or not clause.stems or clause.stems[0].start < clause.negators[0][0]:
        return False
    verb = Target(text.passage, clause.stems[0].start, clause.stems[0].end).head
    is_statement = verb.morph.get("Mood") == "Ind" or verb.morph.get("VerbForm") == "Part"
    # The tagger takes many orders for statements, so a negator that opens a sentence or follows "and" counts anyway.
    joined = get_signals(text.catalog.language).additions.after(text.lower, clause.start)
    opens = clause.negators[0][0] <= (joined or clause.sentence[0]) + 1 and verb.morph.get("VerbForm") != "Part"
    return (verb.pos == "VERB" and not is_statement) or (opens and (verb.pos != "ADJ" or bool(joined)))


def _has_spare_clause(lost: Clause, change: Change) -> bool:
    """Whether a new clause with a modal or a negation has words of its own, with which it may retell the lost one."""
    new = change.new
    rest = {key for clause in change.old.nearby.clauses if clause.keys != lost.keys for key in clause.keys}
    marked = {mode.clause for mode in modes(new)} | {clause for clause in new.clauses if clause.negators}
    return any(len(clause.keys - rest) > len(clause.keys) * _SAID for clause in marked)


def inventions(change: Change) -> Iterator[Spot]:
    """*El Ayuntamiento te pagará el alquiler*, where the original speaks of no payment."""
    old, new, signals = change.old, change.new, change.signals
    for clause in new.clauses:
        promise = signals.promises.first(new.lower, clause.start, clause.end)
        # "Podrán" is a future, but promises nothing.
        promise = promise if promise and not signals.modals["may"].first(promise[0]) else None
        if promise and _is_denied_of_a_thing(promise.start(), clause, change):
            continue
        demand = signals.demands.first(new.lower, clause.start, clause.end)
        is_certain = bool(signals.modals["certain"].first(new.lower, *clause.span))
        if not (promise or demand or is_certain) or clause.is_question or not clause.stems:
            continue
        if any(clause.start <= start < clause.end for start, _ in change.equivalents):
            continue
        explains = signals.explanations.first(new.lower, *clause.sentence) or _may_define(clause, change)
        if (explains and not is_certain) or _share(clause.keys, old.nearby) > _SAID:
            continue
        if not change.is_addition and not _is_surplus(clause, change):
            continue
        answer = change.infer(_premise(old), change.in_old_words(clause.sentence))
        if answer.entailment < _UNFOUNDED if answer else change.is_addition:
            yield change.spot("invented", "review", None, clause.span)
            return


def _may_define(clause: Clause, change: Change) -> bool:
    """*Esto es…* may begin an explanation, but *con este curso…* does not."""
    new = change.new
    first = next(word for word in new.passage.words if word.start >= clause.sentence[0])
    cues = change.signals.definitions.find(new.lower, *clause.sentence)
    return any(" " in cue[0] or cue.start() == first.start for cue in cues)


def _is_denied_of_a_thing(offset: int, clause: Clause, change: Change) -> bool:
    """*Una enfermedad que no se cura* and *sin cura* promise nothing."""
    signals, lower = change.signals, change.new.lower
    return any(
        end <= offset and (signals.relatives.before(lower, start) is not None or signals.limiting.after(lower, start))
        for start, end in clause.negators
    )


def extra_gifts(change: Change) -> Iterator[Spot]:
    """*Se expide un diploma* → *Te dan un diploma y un contrato*: a second thing, where the original gives one."""
    old, new, signals = change.old, change.new, change.signals
    for given, extra in pairwise(new.clauses):
        if given.sentence != extra.sentence or not (given.stems and extra.stems) or extra.keys & old.nearby.keys:
            continue
        if not (signals.additions.after(new.lower, extra.start) and signals.gifts.first(new.lower, *given.span)):
            continue
        source = next((clause for clause in old.clauses if given.stems[-1].key in clause.keys), None)
        if not source or any(each.start > source.start for each in old.clauses_in(source.sentence)):
            continue
        if Target(new.passage, extra.stems[0].start, extra.stems[0].end).head.pos != "NOUN":
            continue
        answer = change.infer(_premise(old), change.in_old_words(extra.sentence))
        if answer is None or answer.entailment < _UNFOUNDED:
            yield change.spot("invented", "review", None, extra.span)


def _is_surplus(clause: Clause, change: Change) -> bool:
    """Whether the rest of the part already says what the original does, so that this clause retells nothing."""
    old, new = change.old, change.new
    rest = {key for other in new.clauses if other is not clause for key in other.keys}
    if not rest or len(old.keys & rest) > len(old.keys) * _SAID:
        return bool(rest)
    others = f"{new.read((0, clause.start))} {new.read((clause.end, len(new.lower))).lstrip('. ')}".strip()
    answer = change.infer(others, old.read((0, len(old.lower))))
    return answer is not None and answer.entailment >= _SAID


def _share(keys: set[str], text: Text) -> float:
    """The share of some stems that a text has, or nearly has: *tachadura*, *tachón*."""
    theirs = {key[:_NEAR_STEM] for key in text.keys}
    return sum(key[:_NEAR_STEM] in theirs for key in keys) / len(keys) if keys else 1.0


def _premise(text: Text) -> str:
    """As much of a text's surroundings as the model reads well, and never less than the text."""
    fitting = (each for each in (text.nearby, text.paragraph) if len(each.lower) <= _PREMISE)
    chosen = next(fitting, text if text.words else text.paragraph)
    return chosen.read((0, len(chosen.lower)))
