"""Fit `can_be_closed` of model/backlog.yaml, and cross-validate it.

python benchmarks/backlog.py fit LABELS EXPORT...

LABELS is JSON Lines with `repo`, `number`, `status` and `accept` (other statuses that are as fair).
"""

import json
import sys
from collections.abc import Sequence
from itertools import chain
from pathlib import Path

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
from tracetriage.offline.exports.runner import Runner

FOLDS = 10
WEIGHT_OF_A_DOUBTFUL_LABEL = 0.4  # Where closing the issue and leaving it open are both fair.
CLOSABLE = {status for status in Status if status.can_be_closed}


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


if __name__ == "__main__":
    if len(sys.argv) < 3 or sys.argv[1] != "fit":
        sys.exit(__doc__)
    fit(*sys.argv[2:])
