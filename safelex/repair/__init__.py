"""Making the sentence right around a substitute. docs/repair.md describes the steps."""

import re
from collections.abc import Sequence

from safelex.passage import Target
from safelex.repair.draft import SUBSTITUTE
from safelex.repair.edits import to_edits
from safelex.repair.fitter import Fitter
from safelex.repair.reasons import Reason, Unsure
from safelex.repair.sound import respell
from safelex.schema import Edit
from safelex.syntax.grammar import get_grammar
from safelex.syntax.pronouns import VerbPhrase
from safelex.syntax.wording import read_wording
from safelex.text.edits import apply_edits

# "Chico/chica" and "casa, hogar" are two answers each, but km/h is one.
_ALTERNATIVES = re.compile(r"[^\W\d]{3} ?[/,;] ?[^\W\d]")
# A web or mail address, up to the target and on from it.
_ADDRESS_BEFORE, _ADDRESS_AFTER = re.compile(r"(?:://|www\.|@)\S*$"), re.compile(r"[\w.-]{0,64}@\w")


def repair(target: Target, candidates: Sequence[str]) -> list[list[Edit] | str]:
    """For each clean candidate, the edits that fit it into `target.passage.text`, or the reason why there are none.

    Edits are in order and do not overlap. The one that puts the candidate in has the rule `substitute`.
    """
    text = target.passage.text
    if _ADDRESS_BEFORE.search(text, max(target.start - 200, 0), target.start) or _ADDRESS_AFTER.match(text, target.end):
        return [str(Unsure(Reason.ADDRESS))] * len(candidates)
    fitter = Fitter(_main_verb(target))
    answers: list[list[Edit] | str] = []
    for candidate in candidates:
        try:
            answers.append(_edits(fitter, target, candidate))
        except Unsure as doubt:
            answers.append(str(doubt))
    return answers


def _main_verb(target: Target) -> Target:
    """In [[s'han adherit]] the pronoun and the auxiliary are repaired as if they stood outside the target."""
    written, grammar = target.text.lower(), get_grammar(target.passage.language)
    auxiliary = VerbPhrase.read(read_wording(written, grammar), grammar).auxiliary if " " in written else None
    found = auxiliary and re.search(rf"\b{re.escape(auxiliary)} +", written)
    return Target(target.passage, target.start + found.end(), target.end) if found else target


def _edits(fitter: Fitter, target: Target, candidate: str) -> list[Edit]:
    if _ALTERNATIVES.search(candidate):
        raise Unsure(Reason.ALTERNATIVES)
    draft = fitter.fit(read_wording(candidate, fitter.grammar))
    edits = to_edits(draft.sentence, respell(draft))
    text = target.passage.text
    changed = apply_edits(text, edits)
    # The steps may take a substitute apart and build the very same words.
    if changed == text[: target.start] + candidate + text[target.end :]:
        return [Edit(start=target.start, end=target.end, text=candidate, rule=SUBSTITUTE)]
    if changed == text:
        raise Unsure(Reason.SAME)
    return edits
