"""Show that time grows linearly with the size of a paste, whatever its shape.

python benchmarks/scaling.py
"""

import time
from collections.abc import Callable
from itertools import count

from tracetriage.diagnose.rulebook import rulebook_from
from tracetriage.issues.issue import Issue
from tracetriage.offline.classify import classify

SIZES = (64_000, 1_000_000, 10_000_000)
FRAMES = '  File "/app/train.py", line 9, in step\n    loss = model(batch)\n' * 14
TRACEBACK = f"Traceback (most recent call last):\n{FRAMES}RuntimeError: CUDA out of memory. Tried to allocate %d MiB\n"
CHAIN = "\nDuring handling of the above exception, another exception occurred:\n\n"

SHAPES: dict[str, Callable[[int], str]] = {
    "training log": lambda n: f"2026-01-05 10:00:00,{n % 1000:03} INFO step {n} loss 0.{n}\n",
    "tracebacks (10,000 in 10 MB)": lambda n: TRACEBACK % n,
    "one chain": lambda n: TRACEBACK % n + CHAIN,
    "flattened tracebacks": lambda n: (TRACEBACK % n).replace("\n", " "),
    "one endless traceback": lambda n: FRAMES,
    "many processes": lambda n: f"[rank{n}]: ValueError: bad {n}\n",
    "one line of words": lambda n: "Error I got, the problem is in ",
    "one word": lambda n: "a",
    "spaces": lambda n: " ",
    "markup": lambda n: '<!-- ![[`](<b \\n File "/',
}


def text_of(shape: Callable[[int], str], size: int) -> str:
    pieces, length = [], 0
    for n in count():
        pieces.append(shape(n))
        if (length := length + len(pieces[-1])) >= size:
            break
    # A known failure at the end makes the later stages run too.
    return "".join(pieces) + "\nRuntimeError: CUDA out of memory."


def main() -> None:
    classify(Issue("", "ValueError: a first error, to fit the model"), rulebook_from())
    print(f"{'seconds per MB at':30}" + "".join(f"{size:>12,}" for size in SIZES))
    for name, shape in SHAPES.items():
        print(f"{name:30}", end="")
        for size in SIZES:
            issue = Issue("", text_of(shape, size))
            began = time.process_time()
            classify(issue, rulebook_from())
            print(f"{(time.process_time() - began) / size * 1e6:12.2f}", end="", flush=True)
        print()


if __name__ == "__main__":
    main()
