"""The steps from raw annotations to a gold set, in order."""

from collections import Counter
from collections.abc import Iterable, Sequence

from safelex.audit.findings import gold_findings
from safelex.audit.judging import Judged, Progress, judge
from safelex.audit.report import Dropped
from safelex.audit.run import signature
from safelex.catalog.policy import Policy
from safelex.errors import InputError
from safelex.gold.agreement import agreement
from safelex.gold.annotations import Item, Scale, as_scale, read_annotations
from safelex.gold.formats import render
from safelex.gold.release import gold_file, kept_votes
from safelex.gold.report import AnnotatedFinding, GoldReport
from safelex.gold.screening import screen
from safelex.guards import Guards
from safelex.i18n import ENGLISH, N_
from safelex.tables import Dialect, Skipped
from safelex.tables.sheet import file_name
from safelex.writing import File, check_outputs, output_format, write_atomically


def build_gold(
    raw: File,
    output: File | None = None,
    *,
    scale: str | Scale = "1-5",
    exclude: str | Iterable[str] = (),
    lang: str | None = None,
    policy: File | Policy | None = None,
    report: File | None = None,
    locale: str = ENGLISH,
    dialect: Dialect | None = None,
    progress: Progress | None = None,
) -> GoldReport:
    """Count the votes, average the ratings, leave out what is blocked, and measure and screen the annotators.

    `output` receives the gold set as .tsv, and `report` the report, as .html or .json. `exclude` names annotators
    whose rows are left out. A line that cannot be used is listed in the report; a file that cannot be used, or a
    rating off the `scale`, raises `InputError`.
    """
    check_outputs([output, report], [raw, None if isinstance(policy, Policy) else policy])
    output_format(output, None, ("tsv", "text"))
    form = output_format(report, None, ("html", "json"))
    scale, excluded = as_scale(scale), [exclude] if isinstance(exclude, str) else list(exclude)
    guards = Guards(lang, policy, entailment=False, locale=locale)
    dataset, items = read_annotations(raw, scale, excluded, lang, dialect)
    judged = judge(dataset, [], guards, progress, rate=False)
    kept, dropped = _sort_out(items, judged)
    if output is not None:
        if not kept:
            raise InputError(f"{dataset.name}:{dropped[0].line}: {dropped[0].reason}; no item is left to write")
        write_atomically(output, gold_file(kept, scale))
    findings = _findings(items, judged)
    languages = Counter(sorted(item.row.lang for item in items))
    foreign = [Skipped(line=one.row.line, reason=one.why_dropped() or "") for one in judged if one.foreign]
    built = GoldReport(
        signature=signature(guards, languages),
        file=dataset.name,
        output=None if output is None else file_name(output),
        locale=guards.locale,
        scale=scale,
        items=len(items),
        languages=languages,
        rows=len(kept),
        votes=sum(len(votes) for _, votes in kept),
        agreement=agreement(items),
        annotators=screen(items, judged),
        excluded=excluded,
        blocked=[finding for finding in findings if finding.verdict == "block"],
        review=[finding for finding in findings if finding.verdict == "review"],
        dropped=dropped,
        skipped=sorted([*dataset.skipped, *foreign], key=lambda one: one.line),
        warnings=dataset.warnings,
        policy=guards.policy.rules.model_dump(mode="json", exclude_defaults=True, by_alias=True),
    )
    if report is not None:
        write_atomically(report, render(built, form).encode())
    return built


def _sort_out(items: Sequence[Item], judged: Sequence[Judged]) -> tuple[list[tuple[Item, list[str]]], list[Dropped]]:
    """The items that the gold file has, with their votes, and the others. One with only ratings left still stays."""
    kept, dropped = [], []
    for item, verdicts in zip(items, judged, strict=True):
        votes = kept_votes(item, verdicts)
        reason = verdicts.why_unfit() or (None if votes or item.ratings() else N_("no substitute is left"))
        if reason:
            dropped.append(Dropped(line=item.row.line, target=item.row.target, reason=reason))
        else:
            kept.append((item, votes))
    return kept, dropped


def _findings(items: Sequence[Item], judged: Sequence[Judged]) -> list[AnnotatedFinding]:
    by_line = {item.row.line: item for item in items}
    annotated = []
    for finding in gold_findings(judged):
        annotations, text = by_line[finding.line].annotations, finding.candidate
        lines = {name: one.substitutes[text] for name, one in annotations.items() if text and text in one.substitutes}
        line = min(lines.values(), default=finding.line)
        annotated.append(AnnotatedFinding(line=line, annotators=list(lines), **finding.model_dump(exclude={"line"})))
    return annotated
