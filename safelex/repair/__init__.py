"""Making the sentence right around a substitute. docs/repair.md describes the steps."""

import re
from collections.abc import Sequence

from safelex.passage import Target
from safelex.repair.clitics import Verb
from safelex.repair.draft import SUBSTITUTE
from safelex.repair.edits import to_edits
from safelex.repair.fitter import Fitter
from safelex.repair.phrase import read_phrase
from safelex.repair.sound import respell
from safelex.schema import Edit
from safelex.syntax.grammar import Grammar, Unsure, get_grammar
from safelex.text.edits import apply_edits

# "Chico/chica" and "casa, hogar" are two answers each, but km/h is one.
_ALTERNATIVES = re.compile(r"[^\W\d]{3} ?[/,;] ?[^\W\d]")
# A web or mail address, up to the target and on from it.
_ADDRESS_BEFORE, _ADDRESS_AFTER = re.compile(r"(?:://|www\.|@)\S*$"), re.compile(r"[\w.-]{0,64}@\w")


def repair(target: Target, candidates: Sequence[str]) -> list[list[Edit] | None]:
    """For each clean candidate, the edits that fit it into `target.passage.text`, or None if unsure.

    Edits are in order and do not overlap. The one that puts the candidate in has the rule `substitute`.
    """
    text = target.passage.text
    if _ADDRESS_BEFORE.search(text, max(target.start - 200, 0), target.start) or _ADDRESS_AFTER.match(text, target.end):
        return [None] * len(candidates)
    grammar = get_grammar(target.passage.language)
    fitter = Fitter(_main_verb(target, grammar), grammar)
    return [_edits(fitter, target, candidate) for candidate in candidates]


def _main_verb(target: Target, grammar: Grammar) -> Target:
    """In [[s'han adherit]] the pronoun and the auxiliary are repaired as if they stood outside the target."""
    written = target.text.lower()
    auxiliary = Verb.read(read_phrase(written, grammar), grammar).auxiliary if " " in written else None
    found = auxiliary and re.search(rf"\b{re.escape(auxiliary)} +", written)
    return Target(target.passage, target.start + found.end(), target.end) if found else target


def _edits(fitter: Fitter, target: Target, candidate: str) -> list[Edit] | None:
    if _ALTERNATIVES.search(candidate):
        return None
    try:
        edits = to_edits(fitter.sentence, respell(fitter.fit(read_phrase(candidate, fitter.grammar))))
    except Unsure:
        return None
    text = target.passage.text
    changed = apply_edits(text, edits)
    # The steps may take a substitute apart and build the very same words.
    if changed == text[: target.start] + candidate + text[target.end :]:
        return [Edit(start=target.start, end=target.end, text=candidate, rule=SUBSTITUTE)]
    # Inflected, a candidate may turn out to be the target itself.
    return None if changed == text else edits
