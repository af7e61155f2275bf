"""Time `classify --json` beside processes that only vectorise the same bodies, on one core.

python -m benchmarks.throughput EXPORT.jsonl.gz...
"""

import os
import sys

from benchmarks.startup import cpu_seconds

VECTORISERS = ("TfidfVectorizer", "HashingVectorizer")  # The second keeps no vocabulary, and is the quicker.
VECTORISE = """
import gzip, json, sys
from sklearn.feature_extraction import text
files = ((gzip.open if name.endswith(".gz") else open)(name, "rb") for name in sys.argv[2:])
bodies = (json.loads(line).get("body") or "" for file in files for line in file)
getattr(text, sys.argv[1])(analyzer="char_wb", ngram_range=(3, 5)).fit_transform(bodies)
"""


def main(exports: list[str]) -> None:
    os.sched_setaffinity(0, [min(os.sched_getaffinity(0))])
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # An installed package has its bytecode, as scikit-learn does.
    cpu_seconds(["-m", "tracetriage", "classify", "-"], "RuntimeError: this only fills the cache")
    ours = cpu_seconds(["-m", "tracetriage", "classify", "--json", *exports])
    print(f"tracetriage: {ours:.1f} s")
    for name in VECTORISERS:
        theirs = cpu_seconds(["-c", VECTORISE, name, *exports])
        print(f"{name} alone: {theirs:.1f} s, so tracetriage is {theirs / ours:.2f} times as fast")


if __name__ == "__main__":
    main(sys.argv[1:] or sys.exit(__doc__))
