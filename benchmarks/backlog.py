"""Fit and measure `tracetriage backlog`.

python benchmarks/backlog.py fit LABELS EXPORT...   `can_be_closed` of model/backlog.yaml, and its cross-validation
python benchmarks/backlog.py scale EXPORT...        the command's CPU time and memory on 2,000 and 20,000 issues

LABELS is JSON Lines with `repo`, `number`, `status` and `accept` (other statuses that are as fair).
"""

import json
import random
import subprocess
import sys
from collections.abc import Callable, Sequence
from itertools import chain, cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import yaml
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GroupKFold, cross_val_predict

from tracetriage.backlog.conversation import Conversation
from tracetriage.backlog.cues import cues_of
from tracetriage.backlog.standing import standing_at
from tracetriage.backlog.status import Status
from tracetriage.diagnose.rulebook import builtin_classifier
from tracetriage.memory.answers import EarlierThread
from tracetriage.offline.exports.files import read_records
from tracetriage.offline.exports.runner import Runner

SIZES = (2_000, 20_000)
FOLDS = 10
WEIGHT_OF_A_DOUBTFUL_LABEL = 0.4  # Where closing the issue and leaving it open are both fair.
CLOSABLE = {status for status in Status if status.can_be_closed}
# A child's peak memory counts its parent's at the fork, so a small process stands between this one and the command.
WATCHER = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:], check=True)
used = resource.getrusage(resource.RUSAGE_CHILDREN)
print(used.ru_utime + used.ru_stime, used.ru_maxrss, file=sys.stderr)
"""


def fit(labels: str, *exports: str) -> None:
    rows = [json.loads(line) for line in Path(labels).read_text("utf-8").splitlines()]
    wanted = {(row["repo"], row["number"]) for row in rows}
    talks_by_issue = {}
    for issue in chain.from_iterable(map(Runner(print).issues, exports)):
        if (issue.repo, issue.number) in wanted:
            opening = builtin_classifier().read(issue.title, issue.body)
            talks_by_issue[issue.repo, issue.number] = Conversation(EarlierThread(issue, opening))
    talks = [talks_by_issue[row["repo"], row["number"]] for row in rows]
    fair = [{Status(name) for name in (row["status"], *row["accept"])} for row in rows]

    vectorizer = DictVectorizer(sparse=False)
    cues = vectorizer.fit_transform(map(cues_of, talks))
    can_be_closed = np.array([row["status"] in CLOSABLE for row in rows])
    is_doubtful = [bool(statuses & CLOSABLE and statuses - CLOSABLE) for statuses in fair]
    sample_weight = np.where(is_doubtful, WEIGHT_OF_A_DOUBTFUL_LABEL, 1)

    model = LogisticRegression(max_iter=1_000).fit(cues, can_be_closed, sample_weight=sample_weight)
    weights = dict(zip(vectorizer.feature_names_, model.coef_[0].round(2).tolist(), strict=True))
    print(yaml.dump({"bias": model.intercept_.round(2).item(), "weights": weights}, sort_keys=False))

    repos = [row["repo"] for row in rows]
    chances = cross_val_predict(
        model,
        cues,
        can_be_closed,
        groups=repos,
        cv=GroupKFold(FOLDS),
        method="predict_proba",
        params={"sample_weight": sample_weight},
    )[:, 1]
    print(f"# Cross-validated by repository, on {len(rows):,} issues of {len(set(repos))} repositories")
    print_scores([standing_at(talk, chance).status for talk, chance in zip(talks, chances, strict=True)], fair)


def print_scores(given: Sequence[Status], fair: Sequence[set[Status]]) -> None:
    pairs = list(zip(given, fair, strict=True))
    scores = {
        "status": [status in statuses for status, statuses in pairs],
        "close_precision": [bool(statuses & CLOSABLE) for status, statuses in pairs if status in CLOSABLE],
        "close_recall": [status in CLOSABLE for status, statuses in pairs if statuses <= CLOSABLE],
    }
    for name, rights in scores.items():
        print(f"# {name}: {np.mean(rights):.0%} ({sum(rights)} of {len(rights)})")


def scale(*exports: str) -> None:
    """The exports' issues become one tracker: shuffled, numbered anew, and used again if there are too few."""
    records = [record for export in exports for _, record in read_records(export)]
    random.Random(0).shuffle(records)
    seconds = []
    with TemporaryDirectory() as folder:
        export = Path(folder, "issues.jsonl")
        for size in SIZES:
            with export.open("w", encoding="utf-8") as file:
                for number, record in enumerate(islice(cycle(records), size), 1):
                    print(json.dumps(record | {"repo": "acme/kite", "number": number}), file=file)
            cpu, megabytes, listed = measure(export)
            seconds.append(cpu)
            print(f"{size:,} issues, {listed:,} of them open: {cpu:.1f} s of CPU, {megabytes:.0f} MB")
    print(f"ten times the issues take {seconds[-1] / seconds[0]:.1f} times as long")


def measure(export: Path) -> tuple[float, float, int]:
    """CPU seconds, peak megabytes and the number of issues listed."""
    output = export.with_name("output.jsonl")
    command = [sys.executable, "-m", "tracetriage", "backlog", str(export), "--json"]
    command += ["--report", str(export.with_name("backlog.html"))]
    with output.open("w") as file:
        done = subprocess.run(
            [sys.executable, "-c", WATCHER, *command], stdout=file, stderr=subprocess.PIPE, check=True
        )
    cpu, peak = map(float, done.stderr.split()[-2:])
    return cpu, peak / (2**20 if sys.platform == "darwin" else 2**10), len(output.read_text().splitlines())


COMMANDS: dict[str, Callable[..., None]] = {"fit": fit, "scale": scale}

if __name__ == "__main__":
    if len(sys.argv) < 3 or sys.argv[1] not in COMMANDS:
        sys.exit(__doc__)
    COMMANDS[sys.argv[1]](*sys.argv[2:])
