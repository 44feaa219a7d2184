"""`safelex check`: one sentence, for a person to read."""

from typing import Annotated

import typer
from rich.text import Text

from safelex.cli.common import (
    VERDICT_STYLES,
    FailOn,
    Lang,
    LocaleCode,
    PolicyFile,
    fail_if_met,
    out,
    printable,
    worked_out_language,
)
from safelex.guard import Guard
from safelex.i18n import ENGLISH, _, get_locale, speaking
from safelex.schema import Candidate, Result
from safelex.text.locate import unmark


def check(
    sentence: Annotated[str, typer.Argument(help="The sentence, with its target in double square brackets.")],
    candidates: Annotated[list[str] | None, typer.Argument(help="The substitutes to judge.")] = None,
    lang: Lang = None,
    policy: PolicyFile = None,
    locale: LocaleCode = ENGLISH,
    fail_on: FailOn = None,
) -> None:
    """Judge substitutes for one word, and show the repaired sentences."""
    sentence, target, start = unmark(sentence)
    with speaking(get_locale(locale)):
        lang = lang or worked_out_language([" ".join([sentence, *(candidates or [])])])
        result = Guard(lang, policy, locale=locale).check(sentence, target, candidates or [], start=start)
        _show_result(result)
    fail_if_met(fail_on, (candidate.verdict for candidate in result.candidates))


def _show_result(result: Result) -> None:
    if result.mentioned:
        message = _('"{word}" is mentioned as a word or is part of a name, so it stays.')
        out.print(message.format(word=printable(result.target)))
    for candidate in result.candidates:
        _show(candidate, result.sentence)
    out.print(Text.assemble(("output  ", "bold"), printable(result.output or result.sentence)))


def _show(candidate: Candidate, sentence: str) -> None:
    verdict = (f"{candidate.verdict:8}", VERDICT_STYLES[candidate.verdict])
    out.print(Text.assemble(verdict, (printable(candidate.text), "bold"), f"  ({candidate.fit})" * bool(candidate.fit)))
    indent = " " * 8
    for finding in candidate.findings:
        reason = printable(f"{finding.category}: {finding.message} ")
        out.print(Text.assemble(indent, reason, (printable(f"[{finding.rule}]"), "dim")))
        if finding.alternatives:
            out.print(indent + printable(_("better: {words}").format(words=", ".join(finding.alternatives))))
    if candidate.reason:
        out.print(Text(indent + printable(candidate.reason)))
    if candidate.sentence is not None:
        marked, done = Text(indent), 0
        for edit in candidate.edits:
            marked.append(printable(sentence[done : edit.start])).append(printable(edit.text), "underline cyan")
            done = edit.end
        out.print(marked.append(printable(sentence[done:])))
