"""The comparison of documents as a report for the terminal."""

from collections import Counter
from collections.abc import Sequence
from io import StringIO

from rich.cells import cell_len
from rich.console import Console
from rich.text import Text

from safelex.cli.common import VERDICT_STYLES, printable
from safelex.documents import SideBySide, labels
from safelex.documents.side_by_side import SIDES, Remark
from safelex.i18n import _, format_number
from safelex.schema import VERDICTS, Span

_CONTEXT = 45
_INDENT = " " * 4


def as_text(views: Sequence[SideBySide], problems: Sequence[str]) -> str:
    """The report without colour, for a file."""
    written = StringIO()
    print_report(views, problems, Console(file=written, color_system=None, soft_wrap=True))
    return written.getvalue()


def print_report(views: Sequence[SideBySide], problems: Sequence[str], console: Console) -> None:
    """Each finding between the words that it is about, and last the verdict. Pairs with no finding are only counted."""
    for view in views:
        if view.title and view.remarks:
            console.print(Text(printable(view.title), "bold underline"))
        for remark in view.remarks:
            console.print(Text("\n").join(_remark(view, remark)), end="\n\n")
        if not view.title:
            _print_ending(view, console)
    for problem in problems:
        console.print(Text(printable(problem), "red"))
    if counts := Counter(view.comparison.verdict for view in views if view.title):
        tally = (f"{_(labels.VERDICTS[verdict])}: {format_number(counts[verdict])}" for verdict in VERDICTS)
        console.print(Text(" · ".join(tally), "bold"))


def conclusion(view: SideBySide) -> str:
    """The verdict, what to do, and how many findings there are."""
    verdict = view.comparison.verdict
    return f"{_(labels.VERDICTS[verdict])}. {_(labels.ADVICE[verdict])} {view.tally}".strip()


def _print_ending(view: SideBySide, console: Console) -> None:
    for sentence in view.not_read:
        console.print(Text(printable(sentence), "yellow"))
    if view.facts:
        counts = (f"{_(labels.FACT_STATUSES[one])}: {format_number(count)}" for one, count in view.fact_counts.items())
        console.print(Text(" · ".join([_("Facts"), *counts])))
    console.print(Text(conclusion(view), VERDICT_STYLES[view.comparison.verdict]))


def _remark(view: SideBySide, remark: Remark) -> list[Text]:
    finding, style = remark.finding, VERDICT_STYLES[remark.finding.verdict]
    names = {"original": _("Original"), "rewrite": _("Rewrite")}
    width = max(map(cell_len, names.values())) + 2
    heading = f"{remark.number}. {_(labels.VERDICTS[finding.verdict])} · {_(labels.CATEGORIES[finding.category])}"
    lines = [Text.assemble((heading, style), (printable(f"  [{finding.rule}]"), "dim"))]
    lines.append(Text(_INDENT + printable(finding.message)))
    for side in SIDES:
        if (span := remark.span(side)) and (words := getattr(remark, side)):
            document = view.document(side)
            before, after = _context(document.text, span)
            place = _("paragraph {number}").format(number=document.block_at(span[0]) + 1)
            quoted = printable(before), (f"⟦{printable(words)}⟧", style), printable(after)
            label = (f"{_INDENT}{names[side]:{width}}", "dim")
            lines.append(Text.assemble(label, *quoted, ("" if view.title else f"  ({place})", "dim")))
    if finding.alternatives:
        lines.append(Text(_INDENT + printable(_("Better: {words}").format(words=", ".join(finding.alternatives)))))
    return lines


def _context(text: str, span: Span) -> tuple[str, str]:
    """A few whole words on each side of a span, within its line."""
    before = text[max(span[0] - _CONTEXT, 0) : span[0]].rpartition("\n")[2]
    after = text[span[1] : span[1] + _CONTEXT].partition("\n")[0]
    return (
        "…" + before.partition(" ")[2] if len(before) == _CONTEXT else before,
        after.rpartition(" ")[0] + "…" if len(after) == _CONTEXT else after,
    )
