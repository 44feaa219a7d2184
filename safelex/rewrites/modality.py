"""Is what someone must, may or must not do still the same?"""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from safelex.rewrites.clauses import Clause, Modal, get_signals
from safelex.rewrites.phrases import named_in
from safelex.rewrites.texts import Change, Spot, Text
from safelex.schema import Span

Force = Literal["must", "may", "should", "should not", "must not", "need not", "will"]

# What each kind of word means as it stands, and after a negator: "no debe" forbids, "no tiene que" frees.
_FORCES: dict[Modal, tuple[Force, Force | None]] = {
    "duty": ("must", "must not"),
    "need": ("must", "need not"),
    "may": ("may", "must not"),
    "optional": ("may", None),
    "advised": ("should", "should not"),
    "forbidden": ("must not", "may"),
    "certain": ("will", None),
}
# The force when what follows is denied: "puede no responder", "se recomienda evitar".
_OF_DENIAL: dict[Force, Force] = {"may": "need not", "must": "must not", "should": "should not"}
_CONFLICTS: dict[Force, tuple[Force, ...]] = {
    "must": ("may", "should", "need not", "must not"),
    "may": ("must", "must not", "will"),
    "should": ("must", "must not", "should not"),
    "should not": ("may", "must", "should", "must not"),
    "must not": ("may", "should", "should not", "need not", "must"),
    "need not": ("must", "must not"),
    "will": (),
}
# How many content words after a modal say what it is about.
_SCOPE = 3


class Mode(NamedTuple):
    """A modal word with its force, and the stems of what it is said of."""

    force: Force
    kind: Modal
    span: Span
    clause: Clause
    scope: list[str]
    sentence_keys: set[str]


def modes(text: Text) -> list[Mode]:
    """The modal words of a text, but for those in questions."""
    signals, found = get_signals(text.catalog.language), []
    for kind, match in named_in(signals.modals, text.lower):
        clause = text.clause_at(match.start())
        before = [stem for stem in clause.stems if stem.end <= match.start()]
        after = [stem for stem in clause.stems if stem.start >= match.end()]
        # A negator counts next to the modal or in the subject, but not in "los alumnos no inscritos pueden".
        negators = [
            start
            for start, end in clause.negators
            if end <= match.start() and not (before and before[0].start < start < before[-1].start)
        ]
        force = _FORCES[kind][bool(negators)]
        reach = after[0].start if after else clause.end
        if any(match.end() <= start < reach for start, _ in clause.negators) or signals.avoiding.after(
            text.lower, match.end()
        ):
            force = _OF_DENIAL.get(force, force) if force else None
        if force and not clause.is_question:
            span = negators[-1] if negators else match.start(), match.end()
            scope = [stem.key for stem in after[:_SCOPE] or before[-_SCOPE:]]
            found.append(Mode(force, kind, span, clause, scope, text.keys_in(clause.sentence)))
    return found


def changed_modality(change: Change) -> Iterator[Spot]:
    """*Debe* → *puede*, *voluntaria* → *has de*, *prohibido* → *mejor no*, said of the same thing."""
    if change.is_addition:
        return
    olds, news = modes(change.old), modes(change.new)
    yield from _lost_doubt(change, news)
    for old in olds:
        if any(_agree(old, new) and (_is_about(old, new) or not _has_own_source(new, olds, old)) for new in news):
            continue
        for new in news:
            is_new = not any(_is_source(other, new) for other in olds)
            if is_new and new.force in _CONFLICTS[old.force] and _replaces(old, new, change):
                yield change.spot("modality", "block" if _is_opposite(old, new) else "review", old.span, new.span)
                break


def _lost_doubt(change: Change, news: list[Mode]) -> Iterator[Spot]:
    """*Puede provocar la caída del cabello* → *Se te caerá el pelo*."""
    old, new, signals = change.old, change.new, change.signals
    if news or any(phrases.first(new.lower) for phrases in (signals.hedges, signals.loose_hedges)):
        return
    for hedge in signals.hedges.find(old.lower):
        end = old.clause_at(hedge.end() - 1).sentence[1]
        scope = [stem.key for clause in old.clauses for stem in clause.stems if hedge.end() <= stem.start < end]
        # A doubt that goes with what it was about is no loss.
        if not new.keys.isdisjoint(scope[:_SCOPE]) or (new.words and len(old.clauses) == 1):
            yield change.spot("doubt-lost", "review", hedge.span(), None)
            return


def _agree(old: Mode, new: Mode) -> bool:
    return old.force == new.force or {old.force, new.force} == {"may", "need not"}


def _is_opposite(old: Mode, new: Mode) -> bool:
    """Whether one forbids in so many words, or forbids just the thing, that the other allows."""
    return {old.force, new.force} == {"may", "must not"} and (
        "forbidden" in (old.kind, new.kind) or old.scope == new.scope
    )


def _is_source(old: Mode, new: Mode) -> bool:
    """Whether a modal of the original accounts for a new one. A plain "puede" does not for "si quieres"."""
    if new.kind == "optional" and old.kind != "optional" and old.force == "may":
        return not new.sentence_keys.isdisjoint(old.scope)
    return _agree(old, new)


def _is_about(old: Mode, new: Mode) -> bool:
    return not set(old.scope).isdisjoint(new.scope)


def _has_own_source(new: Mode, olds: list[Mode], old: Mode) -> bool:
    return any(other is not old and _agree(other, new) and _is_about(other, new) for other in olds)


def _replaces(old: Mode, new: Mode, change: Change) -> bool:
    """Whether the new modal is said of what the old one was said of."""
    signals, forces = change.signals, {old.force, new.force}
    # "Solo puede entrar con pase" is "debe tener pase", and "no puede entrar sin pase".
    turned = (signals.limiting, signals.negative) if "must not" in forces else (signals.limiting,)
    for mode, text in ((old, change.old), (new, change.new)):
        turns = (found for phrases in turned for found in phrases.find(text.lower, *mode.clause.sentence))
        shared = change.old.spelt & change.new.spelt
        others = (
            found for found in turns if found[0] not in shared and not mode.span[0] <= found.start() < mode.span[1]
        )
        if any(others) and forces != {"must", "should"}:
            return False
    same_act = bool(old.scope and new.scope) and old.scope[0] == new.scope[0]
    if forces in ({"must", "must not"}, {"should", "should not"}) or same_act:
        return same_act
    # The rewrite may tell the act without a modal, as an order, and use the modal for something else.
    told_apart = any(old.scope[0] in c.keys for c in change.new.clauses if c is not new.clause) if old.scope else False
    known_apart = any(new.scope[0] in c.keys for c in change.old.clauses if c is not old.clause) if new.scope else False
    is_emphatic = new.kind in ("optional", "advised", "certain") or new.force == "need not"
    if is_emphatic or old.kind in ("optional", "advised") or old.force == "need not":
        is_weakened = new.kind == "advised" and not known_apart and not old.clause.keys.isdisjoint(change.new.keys)
        return new.kind == "certain" or is_weakened or not told_apart or not new.scope
    return not told_apart and not known_apart and (_is_about(old, new) or _are_sole_acts(old, new, change))


def _are_sole_acts(old: Mode, new: Mode, change: Change) -> bool:
    """Whether each text is one short sentence with one act, which a rewrite may well tell in other words."""
    texts = change.old, change.new
    if "must not" in (old.force, new.force) or any(
        len(text.sentences) > 1 or len(text.keys) > 2 * _SCOPE for text in texts
    ):
        return False
    return not any(change.signals.conditions.first(text.lower) or len(modes(text)) > 1 for text in texts)
