"""What the guard costs at first sight, against the stock spaCy parse of the same sentences, in CPU time on one core.

    python benchmarks/cost.py [REQUESTS.jsonl]

Each measurement runs in a process of its own, which has loaded its model and seen no sentence or candidate. The
three kinds take turns, and the median of `--repeats` rounds counts. Without a file, the sentences are those of
tests/cases, each with ten candidates from the vectors generator.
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
MODES = ("stock", "repair", "judge")
# So many requests are kept out of the batch, and sent one by one after it.
SINGLES = 30
ROWS = [
    ("judge and repair", "repair", "batch", "ms"),
    ("judge only", "judge", "batch", "ms"),
    ("one check with repair, median", "repair", "single", "ms"),
    ("start and `warm_up()`", "repair", "start", "s"),
    ("peak memory", "repair", "memory", "MB"),
]


def measure(mode: str, requests: Requests, model: str) -> Figures:
    """Runs in the child process."""
    run: Callable[[Requests], Iterable[object]]
    if mode == "stock":
        import spacy

        nlp = spacy.load(model)
        run = lambda batch: nlp.pipe(request["sentence"] for request in batch)  # noqa: E731
    else:
        from safelex import Guard

        guard = Guard(requests[0]["lang"], entailment=False)  # Only `compare` asks that model.
        guard.warm_up()
        run = lambda batch: guard.check_many(batch, repair=mode == "repair")  # noqa: E731
    start = time.process_time()

    def each(batch: Requests) -> float:
        started = time.process_time()
        for _ in run(batch):
            pass
        return (time.process_time() - started) * 1000 / len(batch)

    gc.collect()  # Otherwise the collection that loading has earned falls into one run and not another.
    batch = each(requests[:-SINGLES])
    single = statistics.median(each([request]) for request in requests[-SINGLES:])
    memory = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    return {"start": start, "single": single, "batch": batch, "memory": memory}


def own_requests(lang: str) -> Requests:
    from safelex.generators import Vectors
    from safelex.text.locate import unmark

    requests = []
    for path in sorted(CASES.glob(f"{lang}/repair-*.tsv")):
        with path.open(encoding="utf-8") as file:
            for case in csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE):
                sentence, target, start = unmark(case["sentence"])
                candidates = Vectors(case["lang"])(sentence, target, start=start, count=10)
                place = {"lang": case["lang"], "sentence": sentence, "target": target, "start": start}
                requests.append(place | {"candidates": candidates})
    return requests


def rounds(requests: Requests, repeats: int, threads: int) -> list[dict[str, Figures]]:
    """The figures of each mode, so many times over. Modes take turns, since a shared machine's speed drifts."""
    from safelex.languages import get_language
    from safelex.languages.models import ensure_model

    model = ensure_model(get_language(requests[0]["lang"]))
    env = os.environ | dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS"), str(threads))
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "requests.jsonl")
        path.write_text("\n".join(map(json.dumps, requests)))

        def in_child(mode: str) -> Figures:
            command = [sys.executable, __file__, str(path), "--child", mode, str(model)]
            return json.loads(subprocess.check_output(command, env=env))

        return [{mode: in_child(mode) for mode in MODES} for _ in range(repeats)]


def cell(runs: list[dict[str, Figures]], mode: str, name: str, unit: str) -> str:
    ratio = statistics.median(run[mode][name] / run["stock"][name] for run in runs)
    return f"{ratio:.2f}× ({statistics.median(run[mode][name] for run in runs):.3g} {unit})"


def print_table(requests: Requests, repeats: int, threads: int) -> None:
    columns = {}
    for lang in sorted({request["lang"] for request in requests}):
        # The guard parses a repeated sentence once, and the stock pipeline would parse it again.
        distinct = list({request["sentence"]: request for request in requests if request["lang"] == lang}.values())
        if len(distinct) <= 2 * SINGLES:
            sys.exit(f"{lang}: more than {2 * SINGLES} distinct sentences are needed")
        columns[f"{lang}, {len(distinct)} sentences"] = rounds(distinct, repeats, threads)
    print("| against the stock parse |", " | ".join(columns), "|\n|" + "---|" * (len(columns) + 1))
    for label, *row in ROWS:
        print(f"| {label} |", " | ".join(cell(runs, *row) for runs in columns.values()), "|")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("file", nargs="?", type=Path, help="requests as `safelex filter` reads them, each with lang")
    parser.add_argument("--lang", default="*", help="without a file, measure this language only")
    parser.add_argument("--repeats", type=int, default=3)
    parser.add_argument("--threads", type=int, default=1, help="how many NumPy may use")
    parser.add_argument("--child", nargs=2, help=argparse.SUPPRESS)
    parser.add_argument("--own", action="store_true", help="print the default requests and stop")
    options = parser.parse_args()
    if options.own:
        print("\n".join(map(json.dumps, own_requests(options.lang))))
        return
    # Peak memory is inherited, so this process must not load a model itself.
    own = [sys.executable, __file__, "--own", "--lang", options.lang]
    data = options.file.read_bytes() if options.file else subprocess.check_output(own)
    requests = [json.loads(line) for line in data.splitlines() if line.strip()]
    if options.child:
        print(json.dumps(measure(options.child[0], requests, options.child[1])))
    else:
        print_table(requests, options.repeats, options.threads)


if __name__ == "__main__":
    main()
