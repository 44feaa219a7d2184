"""How often `compare` stops rewrites that people wrote, as they are and with a fault put in.

    python benchmarks/compare_accuracy.py PAIRS.jsonl... [--no-entailment] [--every N]

Each line has `lang`, `original` and `rewrite`. A fault is put in only where the original has the same number, or a
negator too. The choice of the place is seeded.
"""

import argparse
import json
import re
from collections import Counter
from pathlib import Path
from random import Random

from safelex.guards import Guards

Pair = dict[str, str]

NUMBER = re.compile(r"\d+")
NEGATOR = re.compile(r"\bnon?\s+", re.IGNORECASE)


def unchanged(pair: Pair, _random: Random) -> str | None:
    return pair["rewrite"]


def number_changed(pair: Pair, random: Random) -> str | None:
    rewrite, known = pair["rewrite"], NUMBER.findall(pair["original"])
    if not (shared := [found for found in NUMBER.finditer(rewrite) if found[0] in known]):
        return None
    found = random.choice(shared)
    value = int(found[0])
    other = random.choice([value + 1, value + 3, value + 10, 2 * value + 1, 10 * value or 1])
    return f"{rewrite[: found.start()]}{other}{rewrite[found.end() :]}"


def negator_removed(pair: Pair, random: Random) -> str | None:
    rewrite = pair["rewrite"]
    if not (negators := list(NEGATOR.finditer(rewrite))) or not NEGATOR.search(pair["original"]):
        return None
    found = random.choice(negators)
    return rewrite[: found.start()] + rewrite[found.end() :]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument("--no-entailment", action="store_true")
    parser.add_argument("--every", type=int, default=1, help="take every Nth pair")
    options = parser.parse_args()
    guards = Guards(entailment=not options.no_entailment)
    for path in options.files:
        pairs = [json.loads(line) for line in path.read_text("utf-8").split("\n") if line][:: options.every]
        for alter in (unchanged, number_changed, negator_removed):
            random = Random(1)
            altered = ((pair, alter(pair, random)) for pair in pairs)
            compared = (guards.get(pair["lang"]).compare(pair["original"], text) for pair, text in altered if text)
            verdicts = Counter(comparison.verdict for comparison in compared)
            stopped = verdicts["review"] + verdicts["block"]
            name = alter.__name__.replace("_", " ")
            print(
                f"{path.name}, {name}: {stopped} of {verdicts.total()} stopped, {verdicts['block']} blocked", flush=True
            )


if __name__ == "__main__":
    main()
