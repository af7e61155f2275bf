"""The calls and the time that a version mismatch takes, in a repository with 500 tags.

python -m benchmarks.history
"""

import time
from collections.abc import Callable

from benchmarks.rig import rig
from tests.history.scenes import crash
from tests.support.github import REPO
from tests.support.histories import GitHistory
from tracetriage.config.settings import read_settings
from tracetriage.diagnose.rulebook import rulebook_from
from tracetriage.github.app import open_tracker
from tracetriage.history.source import FindSource
from tracetriage.issues.issue import Issue
from tracetriage.offline.classify import classify
from tracetriage.offline.clones import clones_named
from tracetriage.respond.responders.responder import Sources

TAGS = 500
FUNCTIONS = 400  # In the module that changes, which makes it about 25 KB.
REPORTS = {
    "no such error": crash("KeyError: 'lr'"),
    "removed 360 releases ago": crash("AttributeError: module 'acme' has no attribute 'step_139'"),
    "added, old version stated": crash("ImportError: cannot import name 'step_880' from 'acme'", words="demo 1.3"),
    "missing package": crash("ModuleNotFoundError: No module named 'onnxruntime'"),
}


def long_history() -> GitHistory:
    """Each release drops one function and adds one."""
    setup = "setup(name='acme', extras_require={'export': ['onnxruntime']})"
    history = GitHistory()
    history.commit(None, {"acme/__init__.py": "from .steps import *\n", "setup.py": setup})
    for release in range(TAGS):
        numbers = range(release, release + FUNCTIONS)
        source = "".join(f"def step_{number}(model, batch):\n    return model(batch)[{number}]\n" for number in numbers)
        history.commit(f"v1.{release}", {"acme/steps.py": source})
    return history


def seconds_and_finding(body: str, find_source: Callable[[], FindSource]) -> tuple[float, str]:
    began = time.perf_counter()
    result = classify(Issue("", body, repo=REPO), rulebook_from(), Sources(history=lambda case: find_source()))
    found = result.as_json()["history"] or {}
    return time.perf_counter() - began, f"{found.get('finding') or 'nothing'} {found.get('version') or ''}"


def main() -> None:
    with rig() as bench:
        history = bench.github.repo.history = long_history()
        folder = history.write(bench.folder / "git")
        for body in REPORTS.values():  # So that starting up is not counted.
            classify(Issue("", body), rulebook_from())
        for name, body in REPORTS.items():
            tracker = open_tracker(read_settings(bench.settings), REPO)  # With nothing cached.
            figures = []
            for _ in ("first", "repeat"):
                bench.github.history_reads.clear()
                seconds, finding = seconds_and_finding(body, tracker.history)
                figures.append(f"{len(bench.github.history_reads):2} calls, {seconds:.2f} s")
            seconds, _ = seconds_and_finding(body, lambda: clones_named([f"{REPO}={folder}"]).find)
            print(f"{name:<26} {finding:<14} first {figures[0]}; repeat {figures[1]}; clone {seconds:.2f} s")


if __name__ == "__main__":
    main()
