"""Time the audit on some numbers of rows, 5,000 by default, and leave the HTML reports in a folder.

python benchmarks/audit.py FOLDER [ROWS...]
"""

import os
import sys
import time
from itertools import cycle
from pathlib import Path

EXAMPLES = Path(__file__).parents[1] / "examples"


def repeated(rows: list[list[str]], size: int, path: Path) -> Path:
    """The rows over and over, each sentence made distinct so that no parse is shared."""
    numbered = zip(range(size), cycle(rows))
    path.write_text("".join("\t".join([f"{row[0]} ({n})", *row[1:]]) + "\n" for n, row in numbered), "utf-8")
    return path


def main(folder: Path, sizes: list[int]) -> None:
    os.environ["OMP_NUM_THREADS"] = "1"
    from safelex.audit import audit

    gold, predictions = (
        [line.split("\t") for line in (EXAMPLES / name).read_text("utf-8").splitlines()]
        for name in ("gold.tsv", "predictions.tsv")
    )
    gold = [row[2:] for row in gold[1:]]  # without the language, which then has to be worked out
    audit(EXAMPLES / "gold.tsv")  # loads the models
    folder.mkdir(parents=True, exist_ok=True)
    for size in sizes:
        files = repeated(gold, size, folder / "gold.tsv"), repeated(predictions, size, folder / "predictions.tsv")
        start = time.process_time()
        report = audit(*files, clean=folder / "clean.tsv", output=folder / f"{size}.html")
        seconds = time.process_time() - start
        print(
            f"{size:,} rows, {len(report.findings):,} findings: {seconds:.0f} s, {1000 * seconds / size:.1f} ms a row"
        )


if __name__ == "__main__":
    main(Path(sys.argv[1]), [int(size) for size in sys.argv[2:]] or [5_000])
