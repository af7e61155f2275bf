"""What happens while a release writes its fixtures. Each issue's title says what the release leaves on it.

make.py plays the scenes in a checkout of the release, so `tests.support` is then that release's own.
"""

import subprocess
import uuid

from tests.support.crashes import PICKLE, REPLY, SHM, UNKNOWN
from tests.support.github import REPO, Fault
from tests.support.server import COMMAND, Server, environment_with, eventually

SORTER = "owner/sorter"
CONFIG = ".github/tracetriage.yml"
SCREENSHOT = "I get this error when training: ![screenshot](https://example.test/error.png)"
SWEEPING = {"TRACETRIAGE_SWEEP_MINUTES": "15"}


def hear(server, github, issue, outcome="done", **comment):
    """Deliver the issue's opening, or the comment, and wait for its job."""
    delivery_id = str(uuid.uuid4())
    payload = github.delivery(issue, "created" if comment else "opened", **comment)
    server.deliver(payload, "issue_comment" if comment else "issues", **{"X-GitHub-Delivery": delivery_id})
    eventually(lambda: delivery_id in [job.get("delivery") for job in server.attempts(outcome)])


def stop(server):
    server.process.terminate()
    server.process.wait()


def answer(github, cli, folder, settings, inputs):
    """Each kind of comment, a correction, a failed job, a finished run and an export."""
    github.push(CONFIG, (inputs / "tracetriage.yml").read_text())
    github.comment(github.open_issue(UNKNOWN, "solved", days_ago=400, state="closed"), "owner", REPLY)
    github.open_issue(PICKLE, "run", days_ago=30)
    with Server(folder, settings | SWEEPING) as server:
        eventually(lambda: "need a look" in server.log)
        for title, body in {"advice": SHM, "citation": UNKNOWN, "request": SCREENSHOT, "withdrawal": SHM}.items():
            issue = github.open_issue(body, title)
            hear(server, github, issue)
        github.comment(issue, "reporter", "That did not help.")
        hear(server, github, issue, comment=github.comment(issue, "owner", "/triage wrong"))
        github.faults.append(Fault("POST .*/comments", 422))
        hear(server, github, github.open_issue(SHM, "failed"), "failed")
        stop(server)
    cli("retriage", REPO, "--signature", "pickle-4gib", "--apply", "--comment", "--yes")
    cli("export", REPO, "-o", "export.jsonl")


def learn(github, cli, folder, settings, inputs):
    """In a second repository: learned labels, a remembered reply, a standing request and an interrupted run."""
    from tests.support.crashes import THIN  # The first release had neither of these.
    from tests.support.exports import about, sorted_issues

    github.add_repo(SORTER)
    github.push(CONFIG, (inputs / "sorter.yml").read_text(), SORTER)
    for row in sorted_issues(36):
        example = github.open_issue(row["body"], row["title"], days_ago=100, repo=SORTER, state="closed")
        github.label(example, "owner", *row["labels"])
    old = [github.open_issue(SHM, title, days_ago=30, repo=SORTER) for title in ("reached", "cut short", "unreached")]
    github.faults.append(Fault(f"POST /repos/{REPO}/.*/comments", 422))  # The sweep takes up the failed job again.
    with Server(folder, settings | SWEEPING) as server:
        server.wait_for_jobs(1, "failed")
        hear(server, github, github.open_issue("It is slow.", "ruled: rocm", "ida", repo=SORTER))
        eventually(lambda: "learned labels from" in server.log)
        source = github.open_issue(UNKNOWN, "remembered", "ann", repo=SORTER)
        hear(server, github, source)
        hear(server, github, source, comment=github.comment(source, "owner", f"{REPLY}\n\n/triage remember"))
        hear(server, github, github.open_issue(UNKNOWN, "repeated", "bob", repo=SORTER))
        hear(server, github, github.open_issue(THIN, "standing request", "cleo", repo=SORTER))
        hear(server, github, github.open_issue(**about("area/ui", 98), author="dan", repo=SORTER))
        stop(server)
    # GitHub stores the second comment, and the run is killed before it hears so.
    stall = Fault(f"POST .*/issues/{old[1]['number']}/comments", delay=600, after_storing=True)
    github.faults.append(stall)
    command = [*COMMAND, "retriage", SORTER, "--signature", "shm-exhaustion", "--apply", "--comment", "--yes"]
    with subprocess.Popen(command, env=environment_with(settings), cwd=folder) as run:
        eventually(lambda: stall.hits)
        run.kill()


def leave_work(github, cli, folder, settings, inputs):
    """A queued job and half an export. It comes last, since any worker would take the job."""
    queued = github.open_issue(SHM, "queued")
    unexported = github.open_issue("How do I export?", "unexported")
    for issue in (queued, unexported):
        github.comment(issue, "reporter", "This is on Linux.")
    with Server(folder, settings, role="web") as server:
        assert server.deliver(github.delivery(queued)).status_code == 202
    github.faults.append(Fault(f"/issues/{unexported['number']}/comments", 422))
    cli("export", REPO, "-o", "export.jsonl", code=1)


BY_RELEASE = {"c77125a": (answer, leave_work), "1631c2e": (answer, learn, leave_work)}
