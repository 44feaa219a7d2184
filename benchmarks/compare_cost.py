"""What `compare` costs, against transformers running the same model on every sentence, on one core.

    python benchmarks/compare_cost.py PAIRS.jsonl [--every N]

Each line has `lang`, `original` and `rewrite`. Each side runs in a process of its own, and its CPU time is taken after
its models have loaded. transformers reads each sentence of a rewrite against the original, and needs the masked-lm
extra.
"""

import argparse
import json
import os
import resource
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path

from safelex import Guard
from safelex.catalog import load_catalog
from safelex.catalog.policy import as_policy
from safelex.languages import get_language
from safelex.rewrites.document import Document
from safelex.rewrites.entailment import MODEL

Pair = dict[str, str]


def with_safelex(pairs: list[Pair]) -> Callable[[Pair], object]:
    guards = {lang: Guard(lang) for lang in {pair["lang"] for pair in pairs}}
    for guard in guards.values():
        guard.warm_up()
    return lambda pair: guards[pair["lang"]].compare(pair["original"], pair["rewrite"])


def with_transformers(pairs: list[Pair]) -> Callable[[Pair], object]:
    import torch
    from transformers import pipeline

    torch.set_num_threads(1)
    classify = pipeline("text-classification", MODEL.repository, revision=MODEL.revision, dtype=torch.float32)
    catalogs = {pair["lang"]: load_catalog(get_language(pair["lang"]), as_policy(None)) for pair in pairs}

    def read(pair: Pair) -> object:
        rewrite = Document(pair["rewrite"], catalogs[pair["lang"]])
        sentences = (rewrite.text[start:end] for start, end, _ in rewrite.sentences)
        return [classify({"text": pair["original"], "text_pair": each}, truncation=True) for each in sentences]

    return read


SIDES = {"safelex": with_safelex, "transformers": with_transformers}


def measure(side: str, pairs: list[Pair]) -> dict[str, float]:
    judge = SIDES[side](pairs)
    judge(pairs[0])
    start = time.process_time()
    for pair in pairs[1:]:
        judge(pair)
    seconds = (time.process_time() - start) / (len(pairs) - 1)
    return {"seconds": seconds, "megabytes": resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("pairs", type=Path)
    parser.add_argument("--every", type=int, default=1, help="take every Nth pair")
    parser.add_argument("--side", choices=SIDES, help="measure one side, in this process, and print JSON")
    options = parser.parse_args()
    lines = options.pairs.read_text("utf-8").split("\n")
    pairs = [json.loads(line) for line in lines if line][:: options.every]
    if options.side:
        print(json.dumps(measure(options.side, pairs)))
        return
    figures = {}
    for side in SIDES:
        command = [sys.executable, *sys.argv, "--side", side]
        run = subprocess.run(command, env=os.environ | {"OMP_NUM_THREADS": "1"}, stdout=subprocess.PIPE, check=True)
        figures[side] = json.loads(run.stdout)
        print(f"{side}: {figures[side]['seconds']:.2f} s a pair, {figures[side]['megabytes']:,.0f} MB at the peak")
    print(f"ratio of times: {figures['safelex']['seconds'] / figures['transformers']['seconds']:.2f}")


if __name__ == "__main__":
    main()
