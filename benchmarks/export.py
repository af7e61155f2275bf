"""Count the API calls of `export`, for 10,000 issues with 40,000 comments among 5,000 pull requests with 10,000.

python -m benchmarks.export
"""

import json
import subprocess
import sys
from typing import Any

from benchmarks.rig import rig
from tests.support.github import REPO, timestamp
from tests.support.server import COMMAND, environment_with

ISSUES = 10_000
MOST_CALLS = 700


def fill(github: Any) -> None:
    """Threads have from 0 to 8 comments, and every second issue is mentioned by a pull request."""
    for position in range(ISSUES):
        hours_ago = ISSUES + 100 - position
        opened_at = timestamp(hours=hours_ago)
        issue = github.open_issue(f"Report {position}", created_at=opened_at, state="closed")
        threads = [(issue, position % 5 * 2)]
        if position % 2:
            threads.append((github.open_pull_request(f"Fixes #{issue['number']}", [issue], created_at=opened_at), 2))
        for thread, comments in threads:
            for reply in range(comments):
                github.comment(thread, "ann", f"Reply {reply}", created_at=timestamp(hours=hours_ago - reply**2))


def main() -> None:
    with rig() as bench:
        github = bench.github
        fill(github)

        def export(name: str, file: str, token: str) -> None:
            github.requests.clear()
            environment = environment_with({"TRACETRIAGE_GITHUB_URL": github.url, "GITHUB_TOKEN": token})
            command = [*COMMAND, "export", REPO, "-o", str(bench.folder / file)]
            subprocess.run(command, env=environment, check=True, capture_output=True)
            rows = [json.loads(line) for line in (bench.folder / file).read_text().splitlines()]
            comments = sum(len(row["comments"]) for row in rows)
            pull_requests = sum(len(row.get("pull_requests", ())) for row in rows)
            print(
                f"{name:<24} {len(github.requests):3} calls; "
                f"{len(rows):,} issues, {comments:,} comments, {pull_requests:,} pull requests",
                flush=True,
            )
            if len(github.requests) > MOST_CALLS:
                sys.exit(f"That is more than {MOST_CALLS} calls.")

        export("with a token", "token.jsonl", "owner-token")
        export("anonymous", "anonymous.jsonl", "")
        for issue in list(github.repo.issues.values())[::150]:
            github.comment(issue, "bob", "Me too")
        export("again, 100 issues later", "token.jsonl", "owner-token")


if __name__ == "__main__":
    main()
