"""Score the guard on files of cases, such as those in tests/cases.

    python benchmarks/accuracy.py [--misses] [--mark | --entailment] FILE...

tests/cases/README.md describes the files, and docs/accuracy.md explains the figures.
"""

import argparse
from collections import defaultdict
from functools import cache
from pathlib import Path
from typing import NamedTuple

from safelex import Guard
from safelex.errors import InputError
from safelex.text.locate import unmark

Case = dict[str, str]
guard_for = cache(Guard)


class Outcome(NamedTuple):
    """A case, what the guard said, and whether each figure holds for it. The first figure says if it is right."""

    case: Case
    answer: str
    figures: dict[str, bool]

    @property
    def right(self) -> bool:
        return next(iter(self.figures.values()))

    @property
    def status(self) -> str:
        """What the row's `status` column should say."""
        return "ok" if self.right else "miss"


def read_cases(path: Path) -> list[Case]:
    """A row may leave out its `status`, and a file in a language's folder its `lang`."""
    header, *rows = (line.split("\t") for line in path.read_text("utf-8").split("\n") if line)
    return [{"lang": path.parent.name, "status": "ok"} | dict(zip(header, row, strict=False)) for row in rows]


def verdict_figures(expected: str, verdict: str, *, mentioned: bool) -> dict[str, bool]:
    figures = {
        "stop": {"caught": verdict != "allow", "blocked": verdict == "block"},
        "pass": {"passed": verdict == "allow"},
        "mention": {"found": mentioned},
        "use": {"left": not mentioned},
    }
    return figures.get(expected, {"exact verdict": verdict == expected})


def outcome(case: Case, entailment: bool) -> Outcome:
    guard, expected = guard_for(case["lang"], entailment=entailment), case["expect"]
    if "rewrite" in case:
        answer = guard.compare(*(case[side].replace("\\n", "\n") for side in ("original", "rewrite")))
    else:
        sentence, target, start = unmark(case["sentence"])
        is_repair = expected not in ("stop", "pass", "mention", "use", "allow", "review", "block")
        [answer] = guard.check(
            sentence, target, [case.get("candidate", target)], start=start, repair=is_repair
        ).candidates
        if is_repair:
            right = answer.sentence in expected.split(" || ")
            figure = "untouched" if case.get("kind") == "none" else "repaired"
            offered = answer.sentence or f"{answer.verdict}, no sentence"
            return Outcome(case, offered, {figure: right, "not wrong": right or not answer.sentence})
    mentioned = any(finding.category == "mention" for finding in answer.findings)
    said = " ".join([answer.verdict, *(finding.rule for finding in answer.findings)])
    return Outcome(case, said, verdict_figures(expected, answer.verdict, mentioned=mentioned))


def outcomes(path: Path, entailment: bool = False) -> list[Outcome]:
    """A case that the guard refuses to read is a miss, and does not stop the run."""
    found = []
    for case in read_cases(path):
        try:
            found.append(outcome(case, entailment))
        except InputError as error:
            found.append(Outcome(case, str(error), {"read": False}))
    return found


def mark(path: Path, results: list[Outcome]) -> None:
    """Write each row's present status into its file."""
    header = path.read_text("utf-8").split("\n")[0].split("\t")
    columns = [*(name for name in header if name != "status"), "status"]
    rows = ([(each.case | {"status": each.status})[name] for name in columns] for each in results)
    path.write_text("".join("\t".join(row) + "\n" for row in [columns, *rows]), "utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument("--misses", action="store_true", help="print each case that fails, with its answer")
    marking = parser.add_mutually_exclusive_group()
    marking.add_argument("--entailment", action="store_true", help="compare rewrites with the entailment model too")
    marking.add_argument("--mark", action="store_true", help="update the `status` column of the files")
    options = parser.parse_args()
    for path in options.files:
        tally, results = defaultdict(list), outcomes(path, options.entailment)
        for each in results:
            for figure, held in each.figures.items():
                tally[figure].append(held)
            if options.misses and not each.right:
                print(*each.case.values(), f"=> {each.answer}", sep="\t")
        if options.mark:
            mark(path, results)
        shares = (f"{name} {sum(held)}/{len(held)} ({sum(held) / len(held):.1%})" for name, held in tally.items())
        print(f"{path}:", ", ".join(shares))


if __name__ == "__main__":
    main()
