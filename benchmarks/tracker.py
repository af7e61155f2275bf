"""The CPU time and memory of the commands that read a whole tracker, beside those of another checkout.

python -m benchmarks.tracker EXPORT... [--issues 20000] [--beside PYTHONPATH]

The exports' issues become one tracker. `--beside` takes the other checkout's `bot` folder, and after a colon a folder
with any packages that only it needs.
"""

import argparse
import json
import os
import random
import subprocess
import sys
from collections.abc import Mapping, Sequence
from itertools import cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from tracetriage.offline.exports.files import read_records

COMPARED = {
    "init": ["init"],
    "classify --report": ["classify", "--report", "report.html"],
    "classify --json": ["classify", "--json"],
}
BACKLOG = ["backlog", "--json", "--report", "backlog.html"]
# A child's peak memory counts its parent's at the fork, so a small process stands between this one and the command.
WATCHER = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:], check=True, stdout=subprocess.DEVNULL)
used = resource.getrusage(resource.RUSAGE_CHILDREN)
print(used.ru_utime + used.ru_stime, used.ru_maxrss)
"""


class Cost(NamedTuple):
    seconds: float  # Of CPU, in all of the command's processes.
    megabytes: float  # The peak of the largest one.

    def __str__(self) -> str:
        return f"{self.seconds:.1f} s of CPU, {self.megabytes:.0f} MB"


def write_tracker(records: Sequence[dict[str, Any]], size: int, path: Path) -> Path:
    """The first records, used again if there are too few, and numbered anew by their dates."""
    oldest_first = sorted(islice(cycle(records), size), key=lambda record: record.get("created_at") or "")
    with path.open("w", encoding="utf-8") as file:
        for number, record in enumerate(oldest_first, 1):
            print(json.dumps(record | {"repo": "acme/kite", "number": number}), file=file)
    return path


def cost_of(arguments: Sequence[str], export: Path, environment: Mapping[str, str]) -> Cost:
    command = [sys.executable, "-c", WATCHER, sys.executable, "-m", "tracetriage", *arguments, str(export)]
    with TemporaryDirectory() as folder:
        printed = subprocess.check_output(command, cwd=folder, env=environment)
    seconds, peak = map(float, printed.split())
    return Cost(seconds, peak / (2**20 if sys.platform == "darwin" else 2**10))


def warmed_up(cache: Path, **variables: str) -> dict[str, str]:
    """The environment of one checkout, after a first run has filled its cache and written its bytecode."""
    environment = os.environ | variables | {"TRACETRIAGE_CACHE_DIR": str(cache), "PYTHONDONTWRITEBYTECODE": ""}
    where = [sys.executable, "-c", "import tracetriage; print('Timing', *tracetriage.__path__)"]
    subprocess.run(where, env=environment, check=True)
    unknown_error = cache.with_suffix(".txt")
    unknown_error.write_text("RuntimeError: the tensor has an odd number of corners")
    cost_of(["classify"], unknown_error, environment)
    return environment


def main(exports: Sequence[str], size: int, beside: str | None) -> None:
    records = [record for export in exports for _, record in read_records(export)]
    random.Random(0).shuffle(records)
    with TemporaryDirectory() as folder:
        whole = write_tracker(records, size, Path(folder, "whole.jsonl"))
        tenth = write_tracker(records, size // 10, Path(folder, "tenth.jsonl"))
        ours = warmed_up(Path(folder, "ours"))
        theirs = warmed_up(Path(folder, "theirs"), PYTHONPATH=beside) if beside else None
        for name, arguments in COMPARED.items():
            cost = cost_of(arguments, whole, ours)
            print(f"{name}: {cost}", flush=True)
            if theirs:
                other = cost_of(arguments, whole, theirs)
                print(f"  {cost.seconds / other.seconds:.2f} of the other checkout's {other}", flush=True)
        cost = cost_of(BACKLOG, whole, ours)
        smaller = cost_of(BACKLOG, tenth, ours)
        print(f"backlog: {cost}\n  {cost.seconds / smaller.seconds:.1f} times a tenth's {smaller}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("exports", nargs="+")
    parser.add_argument("--issues", type=int, default=20_000)
    parser.add_argument("--beside")
    given = parser.parse_args()
    main(given.exports, given.issues, given.beside)
