"""Measure learning labels from 3,000 and from 30,000 issues, from their raw text to the fitted model.

python benchmarks/labels.py

The issues are made up, and all are labelled: 200 words each, a form, a traceback in a third, and 100 labels in all.
It fails if the larger takes two minutes of CPU time or 1 GB, or more than 12 times as long as the smaller.
"""

import random
import resource
import sys
import time
from collections.abc import Iterator
from itertools import accumulate
from string import ascii_lowercase

from tracetriage.diagnose.rulebook import rulebook_from
from tracetriage.issues.issue import Issue
from tracetriage.respond.label_lessons import example_for, learn

SIZES = (3_000, 30_000)
MOST_SECONDS, MOST_MB, MOST_GROWTH = 120, 1_000, 12


def issues(count: int) -> Iterator[Issue]:
    chance = random.Random(0)
    words = ["".join(chance.choices(ascii_lowercase, k=chance.randint(3, 9))) for _ in range(30_000)]
    zipf = list(accumulate(1 / rank for rank in range(1, len(words) + 1)))
    topics = {f"area/{name}": chance.sample(words, 30) for name in words[-100:]}
    for number in range(1, count + 1):
        labels = set(chance.choices(list(topics), cum_weights=zipf[: len(topics)], k=2))
        telling = [word for label in sorted(labels) for word in chance.sample(topics[label], 6)]
        text = [*telling, *chance.choices(words, cum_weights=zipf, k=200)]
        chance.shuffle(text)
        lines = [" ".join(text[at : at + 20]) for at in range(0, len(text), 20)]
        body = "\n".join([f"### Version\n\n1.{number % 9}\n\n### What happened\n", *lines])
        if number % 3 == 0:
            frames = (f'  File "demo/{word}/core.py", line 7, in {word}\n    run()\n' for word in telling[:4])
            body += f"\n```\nTraceback (most recent call last):\n{''.join(frames)}ValueError: {lines[0]}\n```"
        yield Issue(" ".join([telling[0], *text[:7]]), body, number, "acme/demo", labels=tuple(sorted(labels)))


def seconds_to_learn(count: int) -> float:
    began = time.process_time()
    examples = list(filter(None, map(example_for, issues(count))))
    read = time.process_time()
    model = learn(examples, rulebook_from().config)
    ended, used = time.process_time(), sum(one.is_used for one in model.figures) if model else 0
    print(f"{count:,} issues: read in {read - began:.1f} s, fitted in {ended - read:.1f} s; {used} labels are used")
    return ended - began


if __name__ == "__main__":
    seconds_to_learn(100)  # Pays for the imports.
    small, large = map(seconds_to_learn, SIZES)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    print(f"{large:.0f} s, {large / small:.1f} times as long; peak {peak:.0f} MB")
    sys.exit(large > MOST_SECONDS or peak > MOST_MB or large > MOST_GROWTH * small)
