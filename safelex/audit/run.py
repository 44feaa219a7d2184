"""The audit's steps, in order."""

import os
from collections import Counter
from collections.abc import Iterable, Sequence

from safelex.audit.complexity import score_ratings
from safelex.audit.export import check_cleanable, unread_columns, write_clean
from safelex.audit.findings import cleaning, credit, gold_findings
from safelex.audit.formats import file_content
from safelex.audit.judging import Judged, Progress, judge
from safelex.audit.metrics import RESAMPLES, SEED
from safelex.audit.predictions import read_predictions, repeated_rows
from safelex.audit.quality import baselines, quality_table
from safelex.audit.reading import Dataset, read_dataset
from safelex.audit.report import Report
from safelex.audit.systems import rescore
from safelex.audit.wording import line_list
from safelex.catalog.policy import Policy
from safelex.guards import Guards
from safelex.i18n import ENGLISH, get_locale
from safelex.tables import Dialect
from safelex.tables.sheet import file_name
from safelex.writing import File, check_outputs, output_format, write_atomically


def audit(
    gold: File,
    predictions: File | Iterable[File] = (),
    *,
    lang: str | None = None,
    policy: File | Policy | None = None,
    clean: File | None = None,
    output: File | None = None,
    locale: str = ENGLISH,
    dialect: Dialect | None = None,
    progress: Progress | None = None,
) -> Report:
    """Find the harm in a gold set, rate its substitutes, and score each predictions file with and without that harm.

    `clean` receives the gold set without its blocked substitutes, and `output` the report, as .html, .json or .csv.
    `dialect` overrules the gold file's separator, encoding or columns. `progress` is called with the rows done and
    their total. A line that cannot be read is listed in the report; a file that cannot be used raises `InputError`.
    """
    files = [predictions] if isinstance(predictions, str | os.PathLike) else list(predictions)
    check_outputs([clean, output], [gold, *files, None if isinstance(policy, Policy) else policy])
    form = output_format(output, None, ("html", "json", "csv"))
    guards = Guards(lang, policy, entailment=False, locale=locale)
    dataset = read_dataset(gold, lang, dialect)
    if clean is not None:
        check_cleanable(dataset, clean)
    submitted = [read_predictions(file, dataset) for file in files]
    complexity, on_ratings = score_ratings(dataset, submitted)
    simplifiers = [system for system in submitted if system.answers]
    judged = judge(dataset, [system.answers for system in simplifiers], guards, progress)
    systems, rankings = rescore(judged, simplifiers)
    set_aside, on_cleaning = (None, []) if clean is None else write_clean(dataset, judged, clean)
    warnings = [*dataset.warnings, *(warning for system in submitted for warning in system.warnings), *on_ratings]
    if systems and (repeated := sorted(repeated_rows(dataset.rows))):
        warnings.append(
            f"{dataset.name}: a later row repeats the sentence and target of {line_list(repeated)}; "
            "only the last is scored, as in the official script"
        )
    languages = Counter(sorted(row.lang for row in dataset.rows))
    report = Report(
        signature=f"{signature(guards, languages)}|resamples:{RESAMPLES}|seed:{SEED}",
        file=dataset.name,
        rows=len(dataset.rows),
        languages=languages,
        substitutes=sum(len(item.votes) for item in judged),
        skipped=dataset.skipped,
        warnings=[*warnings, *on_cleaning],
        findings=gold_findings(judged),
        credit=credit(judged),
        clean=cleaning(judged, None if clean is None else file_name(clean), set_aside),
        quality=quality_table(judged),
        baseline=baselines(dataset.rows),
        systems=systems,
        rankings=rankings,
        policy=guards.policy.rules.model_dump(mode="json", exclude_defaults=True, by_alias=True),
        locale=get_locale(locale),
        unread=_unread(dataset, judged),
        complexity=complexity,
    )
    if output is not None:
        write_atomically(output, file_content(report, form))
    return report


def _unread(gold: Dataset, judged: Sequence[Judged]) -> list[str]:
    """Why harm may have gone unseen, although no line was skipped for it."""
    messages = unread_columns(gold.source)
    if not any(row.candidates for row in gold.rows):
        messages.append(f"{gold.name}: no substitutes were read; --column substitute=NAME names their column")
    if foreign := [item.row.line for item in judged if item.foreign]:
        messages.append(
            f"{gold.name}: the sentence seems garbled or in another language in {line_list(foreign)}, "
            "so the right lexicons have not judged it"
        )
    return messages


def signature(guards: Guards, languages: Iterable[str]) -> str:
    """The signatures of some languages' guards as one, with the values that differ side by side."""
    fields: dict[str, dict[str, None]] = {}
    for code in languages:
        for name, _, value in (field.partition(":") for field in guards.get(code).signature.split("|")):
            fields.setdefault(name, {})[value] = None
    return "|".join(f"{name}:{','.join(values)}" for name, values in fields.items())
