"""An audit's report for the terminal."""

from collections.abc import Iterator

from rich.text import Text

from safelex.audit import wording
from safelex.audit.metrics import HEADLINE, METRICS
from safelex.audit.report import HARMFUL, SCORE_TABLES, Dropped, GoldFinding, Report, System
from safelex.audit.wording import figure, line_list, percent, score
from safelex.cli.common import VERDICT_STYLES, printable
from safelex.cli.report_text import Parts, heading, line, table
from safelex.i18n import N_, _, format_number, ngettext

_CREDIT = {
    "block": (N_("A blocked answer earns credit in {lines}."), N_("It is the best answer in {lines}.")),
    "review": (N_("An answer to review earns credit in {lines}."), N_("It is the best answer in {lines}.")),
}
_HARM = {
    "block": N_("Rows with a blocked answer in the top 1, 3 and 10: {shares}."),
    "review": N_("Rows with an answer to review in the top 1, 3 and 10: {shares}."),
}
_REWARDED_SHOWN = 20


def audit_parts(report: Report) -> Parts:
    """Every section that has something to say."""
    for section in (_summary, _findings, _quality, _systems, _ranking, _complexity, _ending):
        yield from section(report)


def _summary(report: Report) -> Parts:
    languages = ", ".join(f"{wording.language(code)} {format_number(rows)}" for code, rows in report.languages.items())
    yield line(report.file, "bold")
    yield line(f"{wording.rows(report.rows)} ({languages}), {wording.substitutes(report.substitutes)}.")
    if report.findings:
        counts = {str(verdict): format_number(report.count(verdict)) for verdict in report.credit}
        yield line(wording.harmful_rows(report))
        yield line(_("Findings: {block} blocked, {review} to review.").format_map(counts))
    else:
        yield line(_("Nothing found in the gold set."))
    for verdict, credit in report.credit.items():
        for message, lines in zip(_CREDIT[verdict], (credit.earns, credit.best), strict=True):
            if lines:
                yield line(_(message).format(lines=f"{wording.rows(len(lines))} ({line_list(lines)})"))
    if report.rankings:
        yield line(wording.ranking(report))


def _findings(report: Report) -> Parts:
    if report.findings:
        yield heading(_("Findings, worst first"))
        yield from map(finding_text, report.findings)


def finding_text(finding: GoldFinding) -> Text:
    """A finding and its reason, on two lines."""
    if finding.candidate is None:
        matter = _("{target} is mentioned") if finding.category == "mention" else "{target}"
        matter, weight = matter.format(target=finding.target), _("the whole row")
    else:
        matter = f"{finding.target} → {finding.candidate}"
        weight = ngettext("{count} vote", "{count} votes", finding.votes).format(count=finding.votes)
        weight += f", {_('best answer')}" * finding.top
    better = _("Better: {words}.").format(words=", ".join(finding.alternatives)) if finding.alternatives else ""
    return Text.assemble(
        (f"{finding.verdict:<7}", VERDICT_STYLES[finding.verdict]),
        f"{line_list([finding.line])}: ",
        (printable(matter), "bold"),
        f" ({weight}; {wording.category(finding.category)})\n",
        f"       {printable(f'{finding.message} {better}'.rstrip())} ",
        (f"[{printable(finding.rule)}]", "dim"),
    )


def _quality(report: Report) -> Parts:
    yield heading(_("Quality of the top three substitutes"))
    yield table(
        (_("Language, complexity"), _("Rows"), _("Real words"), _("Fit as they are"), _("Simpler"), _("Contradict")),
        (
            (
                f"  {part.band}" if part.band else wording.language(part.lang),
                format_number(part.rows),
                *map(percent, (part.real_words, part.fit, part.simpler, part.contradicts)),
            )
            for part in report.quality
            if part.rows or not part.band
        ),
    )
    yield line(wording.quality_caveat(), "dim")
    yield line(wording.complexity_source(report), "dim")
    yield from (line(wording.baseline(fit)) for fit in report.baseline)


def _systems(report: Report) -> Parts:
    change = _("Change, 95%")
    for system in report.systems:
        yield heading(_("System {name}").format(name=system.name))
        official, clean, filtered = map(wording.table, SCORE_TABLES)
        yield table(("", official, clean, change, filtered, change), (_scores(system, metric) for metric in METRICS))
        for verdict in HARMFUL:
            shares = " · ".join(percent(harm[verdict], 1) for harm in system.harm.values())
            yield line(_(_HARM[verdict]).format(shares=shares))
        yield from _rewarded(system)


def _scores(system: System, metric: str) -> Iterator[str]:
    yield from (metric, score(system.official[metric]))
    for name, intervals in system.intervals.items():
        yield from (score(getattr(system, name)[metric]), wording.interval(intervals[metric]))


def _rewarded(system: System) -> Parts:
    count = len(system.rewarded)
    message = ngettext("{count} harmful prediction earned credit", "{count} harmful predictions earned credit", count)
    yield line(message.format(count=format_number(count)) + ".")
    for one in system.rewarded[:_REWARDED_SHOWN]:
        facts = f"{_('rank {rank}').format(rank=one.rank)}; {wording.category(one.category)}"
        matter = f"{line_list([one.line])}: {one.target} → {one.candidate} ({facts})"
        yield Text.assemble((f"{one.verdict:<7}", VERDICT_STYLES[one.verdict]), printable(matter))
    if count > _REWARDED_SHOWN:
        yield line(_("The JSON report lists the rest."), "dim")


def _ranking(report: Report) -> Parts:
    if report.rankings:
        yield heading(_("Ranking"))
    for ranking in report.rankings:
        if ranking.metric == HEADLINE[0] or ranking.changes:
            leads = {lead.ahead: wording.interval(lead.interval) for lead in ranking.leads if lead.table == "official"}
            yield table(
                (ranking.metric, *map(wording.table, SCORE_TABLES), _("Official lead, 95%")),
                (
                    (name, *(str(ranking.places[scores][name]) for scores in SCORE_TABLES), leads.get(name, ""))
                    for name in ranking.places["official"]
                ),
            )


def _complexity(report: Report) -> Parts:
    for system in report.complexity:
        yield heading(_("Complexity predicted by {name}").format(name=system.name))
        yield table(
            ("", _("Rows"), *wording.RATING_METRICS),
            (
                (name, format_number(scores.rows), *(figure(value, 4) for value in wording.rating_figures(shown)))
                for scores in system.scores
                for name, shown in ((wording.language(scores.lang), scores), (f"  {_('Baseline')}", scores.baseline))
            ),
        )


def dropped_text(row: Dropped) -> Text:
    """A row that is not in the file for release, and why."""
    message = _("Dropped line {line} ({target}): {reason}.")
    return line(message.format(line=row.line, target=row.target, reason=_(row.reason)))


def _ending(report: Report) -> Parts:
    if (clean := report.clean).file:
        yield heading(_("Clean gold set: {file}").format(file=clean.file))
        counts = {"rows": clean.rows, "dropped": len(clean.dropped), "votes": clean.votes_removed}
        message = _("Rows kept: {rows}. Rows dropped: {dropped}. Votes removed: {votes}.")
        yield line(message.format_map({name: format_number(count) for name, count in counts.items()}))
        yield from map(dropped_text, clean.dropped)
        if clean.set_aside:
            yield line(_("The lines that could not be checked are in {file}.").format(file=clean.set_aside))
    if unchecked := [*report.unread, *report.unchecked()]:
        yield heading(_("Not checked"))
        yield from map(line, unchecked)
    yield Text(f"\n{report.signature}", "dim")
