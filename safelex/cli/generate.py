"""`safelex generate`: a predictions file from a baseline generator."""

import re
import sys
from collections.abc import Sequence
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from safelex.cli.common import Lang, PolicyFile, note, printable, progress_bar
from safelex.errors import InputError
from safelex.guards import Guards

# What the guard removes is made up for from further down the list.
_SPARE = 40
_BREAKS = re.compile("[\t-\r\x1c-\x1e\x85\u2028\u2029]")


class Method(StrEnum):
    VECTORS = "vectors"
    MASKED_LM = "masked-lm"


def generate(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="Sentences and targets: TSV, CSV, JSON Lines or xlsx.")],
    method: Annotated[Method, typer.Option("--with", case_sensitive=False, help="The generator.")] = Method.VECTORS,
    model: Annotated[
        str | None, typer.Option(metavar="NAME", help="For masked-lm: a fill-mask model's name or folder.")
    ] = None,
    count: Annotated[int, typer.Option(min=1, help="The most substitutes in a row.")] = 10,
    guard: Annotated[bool, typer.Option("--guard", help="Keep only the substitutes that the guard allows.")] = False,
    lang: Lang = None,
    policy: PolicyFile = None,
) -> None:
    """Propose substitutes for each row, as TSAR predictions. They are unguarded without --guard."""
    from safelex.audit.reading import complete_rows, read_dataset
    from safelex.generators import MaskedLM, Vectors
    from safelex.generators.masked_lm import DEFAULT_MODEL

    if model and method != Method.MASKED_LM:
        raise InputError("--model is for --with masked-lm")
    if policy and not guard:
        raise InputError("--policy has no effect without --guard")
    guards = Guards(lang, policy)
    dataset = read_dataset(file, lang)
    for warning in dataset.warnings:
        note(warning, "yellow")
    rows = {row.line: row for row in dataset.rows}
    # A line that cannot be used keeps its place, so that the two files can be read side by side.
    heads = {skipped.line: ("", "") for skipped in dataset.skipped}
    complete, _ = complete_rows(dataset.source)
    heads |= {row.line: (row.text("sentence"), row.text("target")) for row in complete}
    bar = progress_bar()
    # On a terminal the rows themselves show the progress.
    bar.disable |= sys.stdout.isatty()
    with bar:
        for line in bar.track(sorted(heads), description="Generating"):
            words = []
            if row := rows.get(line):
                propose = Vectors(row.lang) if method == Method.VECTORS else MaskedLM(row.lang, model or DEFAULT_MODEL)
                words = propose(row.sentence, row.word, row.start, count + _SPARE)
                if guard:
                    words = guards.get(row.lang).filter(row.sentence, row.word, words, start=row.start)
            _write([*heads[line], *words[:count]])
    for skipped in dataset.skipped:
        note(f"{dataset.name}:{skipped.line}: {skipped.reason}; its row has no substitutes", "red")
    if dataset.skipped:
        raise typer.Exit(2)


def _write(cells: Sequence[str]) -> None:
    """TSAR has no quoting, so a tab or a line break inside a cell becomes a space."""
    flat = [_BREAKS.sub(" ", cell) for cell in cells]
    # A file must repeat the sentence exactly, for scorers match rows by it.
    print("\t".join(map(printable, flat) if sys.stdout.isatty() else flat))
