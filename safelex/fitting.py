"""From judged candidates to the answers that a caller sees, with edits on the text as it came."""

from collections import Counter
from collections.abc import Iterable, Sequence

from safelex.languages import Language
from safelex.morphology import get_morphology
from safelex.passage import Target
from safelex.repair import repair as find_edits
from safelex.schema import Candidate, Edit, Finding, Fit, worst
from safelex.text.debris import is_unusable
from safelex.text.edits import apply_edits
from safelex.text.normal import CleanText


def prepare_repairs(language: Language, batch: Iterable[tuple[Target, Sequence[str]]]) -> None:
    """Do for a whole batch of targets and clean candidates what would be slow for each alone."""
    phrases = (text for target, others in batch if target.head.pos == "NOUN" for text in (target.text, *others))
    first_words = (phrase.partition(" ")[0].lower() for phrase in phrases)
    get_morphology(language).prepare_nouns(filter(str.isalpha, first_words))


def fit_candidates(
    target: Target, sent: Sequence[str], stripped: Sequence[str], findings: Sequence[list[Finding]], *, repair: bool
) -> list[Candidate]:
    """One answer for each candidate. Those that are not blocked are repaired, unless repair is off."""
    verdicts = [worst(finding.verdict for finding in found) if found else "allow" for found in findings]
    repairs: dict[str, list[Edit] | str] = {}
    if repair:
        open_to_repair = (text for text, verdict in zip(stripped, verdicts, strict=True) if verdict != "block")
        usable = [text for text in dict.fromkeys(open_to_repair) if not is_unusable(text, target.text)]
        repairs = dict(zip(usable, find_edits(target, usable), strict=True)) if usable else {}
    answers = []
    for text, bare, verdict, found in zip(sent, stripped, verdicts, findings, strict=True):
        fit: Fit | None = None
        sentence, reason, edits = None, None, []
        if repair and verdict != "block":
            if (repaired := repairs.get(bare)) is None:
                fit = "unusable"
            elif isinstance(repaired, str):
                fit, reason = "unsure", repaired
            else:
                source = target.passage.source
                edits = _on_original(source, repaired, text)
                sentence = apply_edits(source.original, edits)
                pasted = [(*source.to_original(target.start, target.end), text)]
                fit = "as-is" if [(edit.start, edit.end, edit.text) for edit in edits] == pasted else "repaired"
        answers.append(
            Candidate(
                text=text, verdict=verdict, findings=found, fit=fit, reason=reason, sentence=sentence, edits=edits
            )
        )
    return answers


def _on_original(source: CleanText, edits: list[Edit], candidate: str) -> list[Edit]:
    """The same edits at the original's offsets, with the writer's kind of apostrophe."""
    moved = []
    for edit in edits:
        start, end = source.to_original(edit.start, edit.end)
        text = edit.text.replace("'", _apostrophe(source.original, candidate)) if "'" in edit.text else edit.text
        unchanged = (start, end, text) == (edit.start, edit.end, edit.text)
        moved.append(edit if unchanged else Edit(start=start, end=end, text=text, rule=edit.rule))
    return moved


def _apostrophe(sentence: str, candidate: str) -> str:
    for text in (sentence, candidate):
        if used := Counter(mark for mark in text if mark in "'’ʼ´"):
            return used.most_common(1)[0][0]
    return "'"
