"""Time `classify` of one issue beside a process that only imports scikit-learn's vectoriser.

python -m benchmarks.startup
"""

import os
import resource
import subprocess
import sys
import tempfile
from statistics import median

ROUNDS = 15
CLASSIFY = ["-m", "tracetriage", "classify", "-"]
BASELINE = "importing scikit-learn"
WORK = {
    BASELINE: (["-c", "import sklearn.feature_extraction.text"], ""),
    "a known error": (CLASSIFY, "RuntimeError: CUDA out of memory. Tried to allocate 20.00 MiB"),
    "an unknown error": (CLASSIFY, "RuntimeError: the tensor has an odd number of corners"),
}


def cpu_seconds(arguments: list[str], stdin: str = "") -> float:
    """Of a whole Python process. Other work on the machine stretches this less than the elapsed time."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run([sys.executable, *arguments], input=stdin.encode(), stdout=subprocess.DEVNULL, check=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def main() -> None:
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # An installed package has its bytecode, as scikit-learn does.
    os.environ["OPENBLAS_NUM_THREADS"] = "1"  # Its idle threads would count against the baseline.
    with tempfile.TemporaryDirectory() as folder:
        os.environ["TRACETRIAGE_CACHE_DIR"] = folder
        print(f"The first run, which fills the cache: {cpu_seconds(*WORK['an unknown error']):.2f} s")
        rounds = [{name: cpu_seconds(*work) for name, work in WORK.items()} for _ in range(ROUNDS)]
    for name in WORK:
        seconds, ratio = median(one[name] for one in rounds), median(one[name] / one[BASELINE] for one in rounds)
        print(f"{name}: {seconds:.2f} s, {ratio:.2f} times as long")


if __name__ == "__main__":
    main()
