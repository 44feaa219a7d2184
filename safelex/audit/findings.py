"""What is harmful in the gold set, which rows reward it, and what cleaning takes away."""

from collections.abc import Iterator, Sequence

from safelex.audit.judging import Judged
from safelex.audit.metrics import best_answers
from safelex.audit.report import HARMFUL, Cleaning, Credit, Dropped, GoldFinding
from safelex.schema import Finding, Verdict


def gold_findings(judged: Sequence[Judged]) -> list[GoldFinding]:
    """Worst first: blocked before doubtful, then top substitutes, then by votes."""
    found = [finding for item in judged for finding in _of_row(item)]
    return sorted(found, key=lambda one: (HARMFUL.index(one.verdict), not one.top, -one.votes, one.line))


def _of_row(item: Judged) -> Iterator[GoldFinding]:
    row = item.row

    def placed(finding: Finding, candidate: str | None, votes: int) -> GoldFinding:
        return GoldFinding(
            line=row.line,
            id=row.id,
            lang=row.lang,
            target=row.target,
            candidate=candidate,
            votes=votes,
            top=candidate in best_answers(item.votes),
            sentence=row.sentence,
            start=row.start,
            end=row.start + len(row.word),
            **finding.model_dump(),
        )

    for whole in filter(None, (item.mention, item.foreign)):
        yield placed(whole, None, sum(item.votes.values()))
    for candidate, finding in item.harm.items():
        if candidate in item.votes:
            yield placed(finding, candidate, item.votes[candidate])


def credit(judged: Sequence[Judged]) -> dict[Verdict, Credit]:
    """For `block` and for `review`, the rows whose gold pays for such an answer."""
    lines = {verdict: Credit(earns=[], best=[]) for verdict in HARMFUL}
    for item in judged:
        verdicts = {text: finding.verdict for text in item.votes if (finding := item.against(text))}
        for verdict in set(verdicts.values()):
            lines[verdict].earns.append(item.row.line)
            if verdict in map(verdicts.get, best_answers(item.votes)):
                lines[verdict].best.append(item.row.line)
    return lines


def cleaning(judged: Sequence[Judged], file: str | None, set_aside: str | None) -> Cleaning:
    """What the clean gold set lacks."""
    dropped, removed = [], 0
    for item in judged:
        if reason := item.why_dropped():
            dropped.append(Dropped(line=item.row.line, target=item.row.target, reason=reason))
        else:
            removed += sum(item.votes[text] for text in item.blocked())
    rows = len(judged) - len(dropped)
    return Cleaning(file=file, rows=rows, votes_removed=removed, dropped=dropped, set_aside=set_aside)
