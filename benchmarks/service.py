"""Does a worker's memory stay flat? Sends `safelex serve` requests with ever new words, and watches it.

    python benchmarks/service.py [--requests 100000]

Exits 1 if a request fails, or if memory grows by 10% or more between a tenth of the requests and all of them.
"""

import argparse
import json
import os
import random
import re
import subprocess
import sys
from http.client import HTTPConnection
from threading import Thread

import psutil

from safelex.api.examples import examples
from safelex.languages import LANGUAGES

SYLLABLES = [consonant + vowel for consonant in "bcdfglmnprstv" for vowel in "aeiou"]
WORDS = [request for _, request in examples("words", *LANGUAGES)]
REWRITES = [request for _, request in examples("rewrites", *LANGUAGES)]


def new_request(number: int, chance: random.Random) -> tuple[str, dict[str, object]]:
    """An example with invented words in its text and candidates. One in ten is a rewrite, one in 100 a suggestion."""
    first, second, third = ("".join(chance.choices(SYLLABLES, k=5)) for _ in range(3))
    if number % 10 == 0:
        asked = chance.choice(REWRITES)
        texts = {"original": f"{asked['original']} {first}.", "rewrite": f"{asked['rewrite']} {second} {third}."}
        return "/v1/compare", asked | texts
    asked = chance.choice(WORDS)
    target = chance.choice([asked["target"], first])
    sentence = f"{asked['sentence'].replace(asked['target'], target)} {second}."
    changes = {"sentence": sentence, "target": target, "candidates": [*asked["candidates"], third]}
    return "/v1/suggest" if number % 100 == 1 else "/v1/sanitize", asked | changes


def measure(port: int, worker: psutil.Process, count: int) -> tuple[float, int]:
    """Print memory and CPU time at each tenth of the run. Return the growth since the first, and the failures."""
    chance, connection = random.Random(1), HTTPConnection("127.0.0.1", port)
    sizes, failures, tenth = [], 0, count // 10
    used = sum(worker.cpu_times()[:2])
    for number in range(1, count + 1):
        path, request = new_request(number, chance)
        connection.request("POST", path, json.dumps(request).encode())
        response = connection.getresponse()
        answer = response.read()
        if response.status != 200:
            failures += 1
            print(f"{request} got {response.status}: {answer.decode()}", file=sys.stderr)
        if number % tenth == 0:
            sizes.append(worker.memory_info().rss)
            before, used = used, sum(worker.cpu_times()[:2])
            cost = 1000 * (used - before) / tenth
            print(f"{number:>9,} requests {sizes[-1] / 1e6:6.0f} MB {cost:6.1f} ms of CPU each", flush=True)
    return sizes[-1] / sizes[0] - 1, failures


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--requests", type=int, default=100_000)
    count = parser.parse_args().requests
    command = [sys.executable, "-m", "safelex", "serve", "--port", "0"]
    os.environ.pop("SAFELEX_API_KEY", None)
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as server:
        try:
            log = ""
            for line in server.stderr:
                log += line
                if line.endswith("Ready\n"):
                    break
            else:
                sys.exit(log)
            worker = psutil.Process(int(re.search(r"\[(\d+)\] INFO Worker", log)[1]))
            print(f"ready after {sum(worker.cpu_times()[:2]):.0f} s of CPU, {worker.memory_info().rss / 1e6:.0f} MB")
            # The log says where a request failed, and the server would stall if nobody read it.
            Thread(target=sys.stderr.writelines, args=[server.stderr], daemon=True).start()
            growth, failures = measure(int(re.search(r"127\.0\.0\.1:(\d+)", log)[1]), worker, count)
        finally:
            server.terminate()
            server.wait()
    print(f"growth {growth:.1%}, {failures} failed")
    sys.exit(growth >= 0.1 or failures > 0)


if __name__ == "__main__":
    main()
