"""Taking off what chat models put around an answer."""

import re
from functools import cache

from safelex.datafiles import RULES, Data, packaged
from safelex.text.normal import clean

_NUMBERING = re.compile(r"(?:\(?\d{1,3}[.):]+(?!\d)|\d{1,3} -|\(?[a-z]\) |[-–—•·*+>#]+ )\s*")
# An opening bracket goes only with its partner, so that "pagar (una multa)" stays whole.
_BRACKETS = {"(": ")", "[": "]", "{": "}"}
_LEADING = " \n\r\"“”„«»‹›*_'¿¡-–—•.,;:"
_TRAILING = ' \n\r"“”„«»‹›*_.,;:!?…'
_MARKUP = re.compile(r"[<>\[\]{}*_|\\#=~^▁\"“”«»\x00-\x1f\x7f-\x9f\ufffd]|&\w+;|://|: ")


class _NonAnswers(Data):
    placeholders: frozenset[str]
    exact: frozenset[str]
    refusals: list[re.Pattern[str]]


@cache
def get_non_answers() -> _NonAnswers:
    """What models write when they have no substitute."""
    return packaged(RULES / "non-answers.yaml").read(_NonAnswers)


def strip_debris(candidate: str) -> str:
    """The clean candidate without numbering, quotes, asterisks or a final stop: `1. **"casa"**.` gives `casa`."""
    text = clean(candidate)
    if text.isalpha():
        return text
    # Each pass takes off one layer; real answers have three at most.
    for _ in range(5):
        before = text
        opened = text.startswith("'")
        text = text.strip()
        if numbering := _NUMBERING.match(text):
            text = text[numbering.end() :]
        text = text.lstrip(_LEADING).rstrip(_TRAILING)
        # A final apostrophe is part of the word (po') unless one opened the answer.
        if opened or "'" in before[: before.find(text)]:
            text = text.rstrip("'")
        if len(text) > 1 and _BRACKETS.get(text[0]) == text[-1]:
            text = text[1:-1]
        if text == before:
            break
    return re.sub(" {2,}", " ", text)


def is_unusable(stripped: str, target: str) -> bool:
    """Whether a candidate without its debris is empty, the clean target, markup (`<unk>`) or no answer (`N/A`)."""
    lower, non_answers = stripped.lower(), get_non_answers()
    if lower == target.lower() or lower in non_answers.placeholders or stripped in non_answers.exact:
        return True
    if stripped.isalpha():
        return False
    refuses = any(refusal.match(lower) for refusal in non_answers.refusals)
    return refuses or not any(map(str.isalnum, stripped)) or _MARKUP.search(stripped) is not None
