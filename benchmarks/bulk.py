"""Load an export into the stand-in as open issues, and take it through dry run, apply, kill, resume and undo.

python -m benchmarks.bulk EXPORT
"""

import subprocess
import sys
import time
from typing import Any

from benchmarks.rig import rig
from tests.support.github import REPO
from tests.support.server import COMMAND, environment_with, eventually
from tracetriage.offline.exports.runner import Runner

APPLY = ["retriage", REPO, "--comment", "--apply", "--yes"]
KILL_AFTER_WRITES = 80


def main(export: str) -> None:
    with rig() as bench:
        github = bench.github
        issues = [github.open_issue(row.body, row.title, days_ago=30) for row in Runner(print).issues(export)]
        kept = {name: value for name, value in bench.settings.items() if name.endswith("_URL")}
        environment = environment_with(kept | {"GITHUB_TOKEN": "owner-token"})

        def step(name: str, arguments: list[str], is_killed: bool = False) -> int:
            github.requests.clear()
            began = time.perf_counter()
            with subprocess.Popen([*COMMAND, *arguments], env=environment, stdout=subprocess.DEVNULL) as process:
                if is_killed:
                    eventually(lambda: len(github.writes) >= KILL_AFTER_WRITES, seconds=600)
                    process.kill()
            comments, labels = (sum(len(issue[key]) for issue in issues) for key in ("comments", "labels"))
            print(
                f"{name:<13} {len(github.requests):4} calls, {len(github.writes):3} writes, "
                f"{time.perf_counter() - began:3.0f} s; then {comments} comments and {labels} labels"
            )
            return len(github.writes)

        print(f"{len(issues):,} issues")
        needless = step("dry run", APPLY[:3])
        step("apply, killed", APPLY, is_killed=True)
        step("resume", APPLY)
        doubled = [issue for issue in issues if len(issue["comments"]) > 1]
        needless += step("apply again", APPLY)
        step("undo", ["undo", "--yes"])
        left: list[Any] = [*github.repo.labels, *(issue for issue in issues if issue["comments"] or issue["labels"])]
    if needless or doubled or left:
        sys.exit(f"{needless} needless writes, {len(doubled)} doubled comments, {len(left)} things not undone")


if __name__ == "__main__":
    main(sys.argv[1] if len(sys.argv) == 2 else sys.exit(__doc__))
