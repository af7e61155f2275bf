"""Time the answers to real reporters who come behind one account's flood, on GitHub's quota and limits.

python -m benchmarks.flood [--issues N] [--watch SECONDS]

Reporters come in the flooded repository and in another of the same installation: right behind the flood, and then at
intervals while it is worked off. The run fails if one of them waits for more than a minute.
"""

import argparse
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from benchmarks.rig import rig
from benchmarks.server import send
from tests.support.crashes import SHM
from tests.support.github import INSTALLATION_ID, REPO, ours
from tests.support.server import Server, free_port
from tracetriage.config.settings import GITHUBS_LIMITS

QUOTA = 5_000
OTHER = "owner/other"
PROMISED_SECONDS = 60
REPORTERS_APART_SECONDS = 40
_PATIENCE_SECONDS = 2 * PROMISED_SECONDS


def on_github(settings: dict[str, str]) -> dict[str, str]:
    """The defaults. The write limits are named, since they apply by themselves only to GitHub's own hosts."""
    lifted = ("TRACETRIAGE_COMMENTS_PER_HOUR", "TRACETRIAGE_SWEEP_MINUTES")
    return {name: value for name, value in settings.items() if name not in lifted} | {
        "TRACETRIAGE_WRITES_PER_MINUTE": str(GITHUBS_LIMITS.per_minute),
        "TRACETRIAGE_WRITES_PER_HOUR": str(GITHUBS_LIMITS.per_hour),
    }


def seconds_to_answer(github: Any, port: int, repo: str, author: str) -> float:
    issue, began = github.open_issue(SHM, author=author, repo=repo), time.monotonic()
    send(port, [github.delivery(issue)])
    while not ours(issue):
        if time.monotonic() - began > _PATIENCE_SECONDS:
            return float("inf")
        time.sleep(0.05)
    return time.monotonic() - began


def flood(count: int, watch_seconds: int) -> bool:
    port = free_port()
    waits: list[float] = []
    with rig() as bench, ThreadPoolExecutor(2) as reporters:
        github = bench.github
        installation = github.installations[INSTALLATION_ID]
        installation.quota = QUOTA
        github.add_repo(OTHER)
        server = Server(bench.folder, on_github(bench.settings), port).__enter__()
        try:
            server.wait_for_jobs(4)  # The first sweep, with its installation and two surveys.
            issues = [github.open_issue(SHM, author="flooder") for _ in range(count)]
            seconds, _ = send(port, list(map(github.delivery, issues)))
            print(f"One account's {count:,} issues were delivered in {seconds:.0f} s. Seconds to a reporter's answer:")
            began = time.monotonic()
            for after in range(0, watch_seconds + 1, REPORTERS_APART_SECONDS):
                time.sleep(max(began + after - time.monotonic(), 0))
                came_after = time.monotonic() - began
                here = reporters.submit(seconds_to_answer, github, port, REPO, f"reporter-{after}")
                there = reporters.submit(seconds_to_answer, github, port, OTHER, f"neighbour-{after}")
                waits += here.result(), there.result()
                print(
                    f"  {came_after:4.0f} s later: {waits[-2]:.1f} in the same repository, {waits[-1]:.1f} in another"
                )
        finally:
            server.process.kill()
            server.process.wait()
        commented, labelled = sum(bool(ours(one)) for one in issues), sum(bool(one["labels"]) for one in issues)
        print(
            f"The flood got {commented} comments and {labelled} labels; jobs were put off "
            f"{len(server.attempts('postponed')):,} times. In all, {installation.used:,} of {QUOTA:,} API calls "
            f"and {len(github.writes)} of {GITHUBS_LIMITS.per_hour} writes."
        )
    return max(waits) <= PROMISED_SECONDS


if __name__ == "__main__":
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("--issues", type=int, default=2_000)
    parser.add_argument("--watch", type=int, default=240, help="For how many seconds reporters keep coming.")
    asked = parser.parse_args()
    sys.exit(0 if flood(asked.issues, asked.watch) else 1)
