"""Was a negation dropped or added, with the same words around it?"""

from collections.abc import Iterator

from safelex.rewrites.clauses import Clause
from safelex.rewrites.texts import Change, Spot, Text
from safelex.schema import Span

# How many content words after a negator say what it denies.
_SCOPE = 3
# Where the words leave a doubt, the model's chance of a contradiction must be at least this.
_LIKELY = 0.3


def changed_negation(change: Change) -> Iterator[Spot]:
    """*Nunca mezcle lejía* → *Mezcla lejía*. Counting negators would not do: *no olvide* is *recuerda*."""
    if change.is_addition:
        return
    for rule, ours, theirs in (("negation-lost", change.old, change.new), ("negation-new", change.new, change.old)):
        for clause in ours.clauses:
            if not clause.negators or not (found := _affirmed(clause, ours, theirs, change)):
                continue
            other, is_word_for_word = found
            old, new = (clause, other) if ours is change.old else (other, clause)
            if is_word_for_word or _model_agrees(old, new, change):
                spans = _trimmed(old, change.old), _trimmed(new, change.new)
                yield change.spot(rule, "review", *spans)


def _affirmed(clause: Clause, ours: Text, theirs: Text, change: Change) -> tuple[Clause, bool] | None:
    """The clause of the other text that says what this one denies, and whether it does so in the same words."""
    start, end = clause.negators[0]
    scope = [stem.key for stem in clause.stems if stem.start >= end][:_SCOPE]
    scope = scope or [stem.key for stem in clause.stems][-_SCOPE:]
    if not scope:
        return None

    def closeness(other: Clause) -> int:
        return 2 * (scope[0] in other.keys) + 2 * len(other.keys.intersection(scope)) + len(other.keys & clause.keys)

    candidates = [other for other in theirs.clauses if not other.keys.isdisjoint(scope)]
    if not candidates:
        return None
    best = max(candidates, key=closeness)
    if any(other.negators for other in candidates if closeness(other) >= closeness(best) - 1) or best.is_question:
        return None
    # Our own text may affirm it as well: "unos pagan y otros no pagan".
    twins = (
        other
        for other in ours.clauses
        if not other.negators and len(other.keys & best.keys) > len(clause.keys & best.keys)
    )
    has_as_many = sum(bool(c.negators) for c in theirs.clauses) >= sum(bool(c.negators) for c in ours.clauses)
    if any(twins) and has_as_many:
        return None
    signals = change.signals
    is_turned = any(
        {found[0] for found in phrases.find(theirs.lower, *best.sentence)} - ours.spelt
        for phrases in (signals.negative, signals.limiting)
    ) or any(phrases.first(ours.lower, end, clause.sentence[1]) for phrases in (signals.limiting, signals.negative))
    following = [word.text for word in ours.passage.words if end <= word.start < clause.end][:2]
    is_copied = " ".join(following) in " ".join(
        w.text for w in theirs.passage.words if best.start <= w.start < best.end
    )
    is_close = scope[0] in best.keys and (is_copied or best.keys.issuperset(scope))
    return best, is_close and not is_turned and not has_as_many


def _model_agrees(old: Clause, new: Clause, change: Change) -> bool:
    answer = change.infer(change.old.read(old.sentence), change.in_old_words(new.sentence))
    return answer is not None and answer.contradiction >= _LIKELY


def _trimmed(clause: Clause, text: Text) -> Span:
    words = text.lower[clause.start : clause.end]
    return clause.end - len(words.lstrip()), clause.start + len(words.rstrip(" \n,;:.()"))
