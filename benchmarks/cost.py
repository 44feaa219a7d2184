"""What the guard costs, against the stock spaCy parse of the same sentences, on one core.

    python benchmarks/cost.py [REQUESTS.jsonl]

Each measurement runs in a process of its own, so no cache is warm and no model is shared, and the best of
`--repeats` counts. Without a file, the sentences are those of tests/cases, each with ten candidates from the
vectors generator.
"""

import argparse
import csv
import gc
import json
import os
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

Requests = list[dict[str, Any]]
Figures = dict[str, float]

CASES = Path(__file__).parents[1] / "tests" / "cases"
# Requests that load what is loaded on demand, and single calls that are timed; neither is in the timed batch.
WARM_UP = SINGLES = 30
ROWS = [
    ("judge and repair", "repair", "batch", "ms", 1.5),
    ("judge only", "judge", "batch", "ms", 0.33),
    ("one warm check, median", "repair", "single", "ms", 2),
    ("cold start", "repair", "cold", "s", 1.6),
    ("peak memory", "repair", "memory", "MB", 1.75),
]


def measure(mode: str, requests: Requests, model: str) -> Figures:
    """Runs in the child process."""
    started = time.perf_counter()
    run: Callable[[Requests], Iterable[object]]
    if mode == "stock":
        import spacy

        nlp = spacy.load(model)
        run = lambda batch: nlp.pipe(request["sentence"] for request in batch)  # noqa: E731
    else:
        from safelex import Guard

        guard = Guard(requests[0]["lang"])
        run = lambda batch: guard.check_many(batch, repair=mode == "repair")  # noqa: E731
        list(run(requests[:1]))
    cold = time.perf_counter() - started

    def each(batch: Requests) -> float:
        started = time.perf_counter()
        for _ in run(batch):
            pass
        return (time.perf_counter() - started) * 1000 / len(batch)

    each(requests[:WARM_UP])
    if mode != "stock":
        guard.warm_up()
    gc.collect()  # Otherwise the collection that loading has earned falls into one run and not another.
    single = statistics.median(each([request]) for request in requests[WARM_UP : WARM_UP + SINGLES])
    batch = each(requests[WARM_UP + SINGLES :])
    memory = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    return {"cold": cold, "single": single, "batch": batch, "memory": memory}


def own_requests() -> Requests:
    from safelex.generators import Vectors
    from safelex.text.locate import unmark

    requests = []
    for path in sorted(CASES.glob("*/repair-*.tsv")):
        with path.open(encoding="utf-8") as file:
            for case in csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE):
                sentence, target, start = unmark(case["sentence"])
                candidates = Vectors(case["lang"])(sentence, target, start=start, count=10)
                place = {"lang": case["lang"], "sentence": sentence, "target": target, "start": start}
                requests.append(place | {"candidates": candidates})
    return requests


def in_child(mode: str, requests: Requests, repeats: int) -> Figures:
    from safelex.languages import get_language
    from safelex.languages.models import ensure_model

    model = ensure_model(get_language(requests[0]["lang"]))
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "requests.jsonl")
        path.write_text("\n".join(map(json.dumps, requests)))
        command = [sys.executable, __file__, str(path), "--child", mode, str(model)]
        env = os.environ | {"OMP_NUM_THREADS": "1"}
        runs = [json.loads(subprocess.check_output(command, env=env)) for _ in range(repeats)]
    return {name: min(run[name] for run in runs) for name in runs[0]}


def print_table(requests: Requests, repeats: int) -> None:
    columns = {}
    for lang in sorted({request["lang"] for request in requests}):
        distinct = list({request["sentence"]: request for request in requests if request["lang"] == lang}.values())
        if len(distinct) <= WARM_UP + SINGLES:
            sys.exit(f"{lang}: more than {WARM_UP + SINGLES} distinct sentences are needed")
        modes = ("stock", "repair", "judge")
        columns[f"{lang}, {len(distinct)} sentences"] = {mode: in_child(mode, distinct, repeats) for mode in modes}
    print("| against the stock parse | limit |", " | ".join(columns), "|\n|" + "---|" * (len(columns) + 2))
    for label, mode, name, unit, limit in ROWS:
        cells = (f"{c[mode][name] / c['stock'][name]:.2f}× ({c[mode][name]:.3g} {unit})" for c in columns.values())
        print(f"| {label} | {limit}× |", " | ".join(cells), "|")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("file", nargs="?", type=Path, help="requests as `safelex filter` reads them, each with lang")
    parser.add_argument("--repeats", type=int, default=3)
    parser.add_argument("--child", nargs=2, help=argparse.SUPPRESS)
    parser.add_argument("--own", action="store_true", help="print the default requests and stop")
    options = parser.parse_args()
    if options.own:
        print("\n".join(map(json.dumps, own_requests())))
        return
    # Peak memory is inherited, so this process must not load a model itself.
    data = options.file.read_bytes() if options.file else subprocess.check_output([sys.executable, __file__, "--own"])
    requests = [json.loads(line) for line in data.splitlines() if line.strip()]
    if options.child:
        print(json.dumps(measure(options.child[0], requests, options.child[1])))
    else:
        print_table(requests, options.repeats)


if __name__ == "__main__":
    main()
