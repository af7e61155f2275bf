"""Deliver issues twice over and out of order, to processes that are killed and frozen, with a tenth of calls failing.

python -m benchmarks.soak [--issues N] [--database sqlite|postgresql] [--seed N]

A delivery that fails is not sent again, as on GitHub, so a sweep must make up for it. But sweeps would also hide a job
that the queue lost. So every other issue dates from before the installation, where no sweep looks, and is delivered
until it is acknowledged.

A third of the issues are thin reports. Each gets a request, and then replies that fulfil it in part or in whole.

A few threads are hostile: hundreds of 64 KB comments, or odd Unicode. And in a second installation, with a small quota,
one account floods a repository. Its jobs are held to its share, and must all run in the end.
"""

import argparse
import os
import random
import signal
import sys
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Any, NamedTuple

import requests

from benchmarks.rig import Rig, rig, signed
from tests.support.crashes import ORDINARY, PICKLE, PICKLE_LABEL, SHM, SHM_LABEL, THIN
from tests.support.github import BOT, ours
from tests.support.server import Server, free_port
from tracetriage.issues.marker import read_marker
from tracetriage.server.jobs.queue import ISSUES, JobQueue, JobState
from tracetriage.store.database import open_database
from tracetriage.store.operations import Operations


class Story(NamedTuple):
    """What people write on an issue, and what must come of it."""

    weight: int
    body: str
    replies: list[tuple[str, str]]  # Each is written once the bot has acted on the one before.
    posts: list[str]  # Who says each comment that is ever posted. Only an answer after a request makes two.
    labels: list[str]
    asks: str | None = None
    thread: tuple[str, ...] = ()  # What the author has added before the first delivery.


ANSWER, REQUEST, VERSION = "known_failure", "missing_information", ("reporter", "0.4.6")
STORIES = {
    "Shared memory": Story(6, SHM, [], [ANSWER], [SHM_LABEL]),
    "A large pickle": Story(3, PICKLE, [], [ANSWER], [PICKLE_LABEL]),
    "Nothing to say": Story(1, f"demo 0.4.6\n{ORDINARY}", [], [], []),
    "Half supplied": Story(1, THIN, [VERSION], [REQUEST], ["needs info"], "error"),
    "All supplied": Story(1, THIN, [VERSION, ("reporter", ORDINARY)], [REQUEST], []),
    "Then answered": Story(2, THIN, [VERSION, ("reporter", SHM)], [REQUEST, ANSWER], [SHM_LABEL]),
    "Taken over": Story(1, THIN, [("owner", "That is the old loader. I will look.")], [REQUEST], []),
}
LONG_LOG = ("epoch 12 step 3400 loss 0.3125 lr 0.0001\n" * 1_600)[:65_536]
ODD_UNICODE = (
    "/triage expla\u0131n",  # A dotless i.
    "/TR\u0130AGE a\u017f gpu-oom",  # A dotted capital I, and a long s.
    "numpy \uff11.\uff12\uff16.\uff14 and torch \u0662.\u0661",  # Digits of other scripts.
    "\x00 \ud800 \u202e \ufeff \u2028 e" + "\u0301" * 5_000,
)
HOSTILE = {
    "A long thread": Story(0, SHM, [], [ANSWER], [SHM_LABEL], thread=(LONG_LOG,) * 450),
    "Odd comments": Story(0, SHM, [], [ANSWER], [SHM_LABEL], thread=ODD_UNICODE),
    "An odd post": Story(0, "\n\n".join((SHM, *ODD_UNICODE)), [], [ANSWER], [SHM_LABEL]),
}
STORIES |= HOSTILE
FLOODED, FLOODED_INSTALLATION = "small/tool", 200
FLOOD, BEHIND_THE_FLOOD = 40, 3  # Issues.
QUOTA, QUOTA_SECONDS = 450, 30  # The flood needs more than its third. A short "hour" lets held jobs finish.
ROLES = {"sqlite": ["all"], "postgresql": ["web", "worker", "worker", "worker"]}
BATCH = 50
ISSUES_A_SECOND = 15  # Slow enough that accidents befall the deliveries too.
PATIENCE_SECONDS = 1_800
FREEZES = (1, 3, 8, 45)  # The longest outlasts a lease and a heartbeat.


class Thread(list[dict[str, Any]]):
    """An issue's comments, with a record of ours. One that was deleted again has been mailed all the same."""

    def __init__(self) -> None:
        super().__init__()
        self.posted: list[str | None] = []

    def append(self, comment: dict[str, Any]) -> None:
        super().append(comment)
        if marker := read_marker(comment["body"]):
            self.posted.append(marker.by)


class Fleet:
    """The servers, and the accidents that befall them."""

    def __init__(self, bench: Rig, roles: list[str], dice: random.Random) -> None:
        self._bench, self._dice, self._roles = bench, dice, roles
        self._ports = [free_port() for _ in roles]
        self._servers = [self._start(index) for index in range(len(roles))]
        self.webhook = f"http://127.0.0.1:{self._ports[0]}/webhook"
        self.accidents: Counter[str] = Counter()
        self.calm = threading.Event()

    def torment(self, index: int) -> None:
        while not self.calm.wait(self._dice.uniform(5, 30)):
            process = self._servers[index].process
            if process.poll() is not None:
                self.accidents["stops"] += 1
                self._servers[index] = self._start(index)
            elif self._dice.random() < 0.5:
                self.accidents["kills"] += 1
                process.kill()
                process.wait()
                self._servers[index] = self._start(index)
            else:
                self.accidents["freezes"] += 1
                process.send_signal(signal.SIGSTOP)
                time.sleep(self._dice.choice(FREEZES if self._roles[index] == "worker" else FREEZES[:-1] * 3 + FREEZES))
                process.send_signal(signal.SIGCONT)

    def stop(self) -> None:
        for server in self._servers:
            self.accidents["stops"] += server.process.poll() is not None
            server.process.kill()
            server.process.wait()

    def _start(self, index: int) -> Any:
        settings = self._bench.settings | {"TRACETRIAGE_SWEEP_MINUTES": "1"}
        return Server(self._bench.folder, settings, self._ports[index], self._roles[index]).__enter__()


def progress(news: str) -> None:
    if sys.stderr.isatty():
        print(f"{news:<60}", end="\r", file=sys.stderr)


def deliver(url: str, payload: dict[str, Any], insists: bool) -> bool:
    body, headers = signed(payload)
    deadline = time.monotonic() + (PATIENCE_SECONDS if insists else 0)
    while True:
        with suppress(requests.RequestException):
            if requests.post(url, body, headers=headers, timeout=10).status_code == 202:
                return True
        if time.monotonic() > deadline:
            return False
        time.sleep(0.5)


def open_story(github: Any, title: str, author: str, **where: Any) -> Any:
    with github.lock:
        issue = github.open_issue(STORIES[title].body, title, author, comments=Thread(), **where)
        for text in STORIES[title].thread:
            github.comment(issue, author, text)
    return issue


def send_attacks(github: Any, url: str) -> Counter[bool]:
    """They date from before the installation, so no sweep makes up for a held job that is lost."""
    authors = ["flooder"] * FLOOD + [f"reporter-{number}" for number in range(BEHIND_THE_FLOOD)]
    issues = [open_story(github, title, "attacker", days_ago=2) for title in HOSTILE]
    issues += (open_story(github, "Shared memory", author, days_ago=2, repo=FLOODED) for author in authors)
    return Counter(deliver(url, github.delivery(issue), insists=True) for issue in issues)


def send_all(github: Any, url: str, count: int, dice: random.Random) -> Counter[bool]:
    acknowledged: Counter[bool] = Counter()
    held_back: list[tuple[dict[str, Any], bool]] = []
    with ThreadPoolExecutor(8) as senders:
        for start in range(0, count, BATCH):
            for number in range(start, min(start + BATCH, count)):
                [title] = dice.choices(list(STORIES), [story.weight for story in STORIES.values()])
                issue = open_story(github, title, f"reporter-{number}", days_ago=2 if number % 2 else 0)
                actions = ["opened", *dice.choices(("opened", "edited"), k=dice.randint(1, 2))]
                held_back += [(github.delivery(issue, action), bool(number % 2)) for action in actions]
            dice.shuffle(held_back)
            cut = len(held_back) // 3 if start + BATCH < count else 0
            due, held_back = held_back[cut:], held_back[:cut]
            acknowledged.update(senders.map(lambda delivery: deliver(url, *delivery), due))
            progress(f"sent {min(start + BATCH, count):,} of {count:,} issues")
            time.sleep(BATCH / ISSUES_A_SECOND)
    return acknowledged


def send_replies(github: Any, url: str) -> Counter[bool]:
    """The next reply on each issue whose request has caught up. They are delivered twice, until acknowledged."""
    deliveries = []
    with github.lock:
        for issue in github.repo.issues.values():
            replies, written = STORIES[issue["title"]].replies, count_replies(issue)
            if written < len(replies) and asks_of(issue) == ("error" if written else "error,version"):
                writer, text = replies[written]
                comment = github.comment(issue, issue["user"]["login"] if writer == "reporter" else writer, text)
                deliveries += [github.delivery(issue, "created", comment=comment)] * 2
    with ThreadPoolExecutor(8) as senders:
        return Counter(senders.map(lambda delivery: deliver(url, delivery, insists=True), deliveries))


def count_replies(issue: dict[str, Any]) -> int:
    by_people = sum(comment["user"]["login"] != BOT for comment in issue["comments"])
    return by_people - len(STORIES[issue["title"]].thread)


def asks_of(issue: dict[str, Any]) -> str | None:
    return next((marker.asks for marker in map(read_marker, ours(issue)) if marker), None)


def count_faults(github: Any) -> tuple[int, int]:
    """Issues that do not show what they are due, and issues on which more was ever posted."""
    lost = doubled = 0
    with github.lock:
        for issue in (*github.repo.issues.values(), *github.repos[FLOODED].issues.values()):
            story, posted = STORIES[issue["title"]], Counter(issue["comments"].posted)
            shown = bool(ours(issue)), issue["labels"], asks_of(issue), count_replies(issue)
            due = bool(story.labels), story.labels, story.asks, len(story.replies)
            lost += shown != due or bool(Counter(story.posts) - posted)
            doubled += len(ours(issue)) > 1 or bool(posted - Counter(story.posts))
    return lost, doubled


def count_unfinished(queue: JobQueue) -> int:
    """Any of them could still post."""
    return sum(job.queue == ISSUES for job in queue.find(JobState.DUE, JobState.POSTPONED, JobState.RUNNING))


def soak(database: str, count: int, seed: int) -> bool:
    dice, began = random.Random(seed), time.monotonic()
    with rig(database) as bench:
        github, fleet = bench.github, Fleet(bench, ROLES[database], random.Random(seed))
        github.push(".github/tracetriage.yml", "ask: true")
        github.add_installation(FLOODED_INSTALLATION, "small", quota=QUOTA)
        github.add_repo(FLOODED, FLOODED_INSTALLATION)
        github.flakiness, github.quota_seconds = 0.1, QUOTA_SECONDS
        engine = open_database(bench.settings["TRACETRIAGE_DATABASE_URL"])
        tormentors = [threading.Thread(target=fleet.torment, args=(index,)) for index in range(len(ROLES[database]))]
        try:
            for tormentor in tormentors:
                tormentor.start()
            acknowledged = send_attacks(github, fleet.webhook)
            acknowledged += send_all(github, fleet.webhook, count, dice)
            deadline = time.monotonic() + PATIENCE_SECONDS
            while (lost := count_faults(github)[0]) and time.monotonic() < deadline:
                progress(f"{database}: all sent, {lost:,} to be answered")
                acknowledged += send_replies(github, fleet.webhook)
                time.sleep(1)
            fleet.calm.set()
            for tormentor in tormentors:
                tormentor.join()
            queue = JobQueue(engine)
            while (count_unfinished(queue) or count_faults(github)[0]) and time.monotonic() < deadline:
                time.sleep(1)
            is_in_time = time.monotonic() < deadline
            failed = Operations(engine).count_failed_jobs()
            left = count_unfinished(queue)
        finally:
            fleet.calm.set()
            for tormentor in tormentors:
                tormentor.join()
            fleet.stop()
            engine.dispose()
        lost, doubled = count_faults(github)
        held = sum(log.read_text("utf-8").count("flooder has had a share") for log in bench.folder.glob("*.log"))
        asked = sum(REQUEST in issue["comments"].posted for issue in github.repo.issues.values())
    print(
        f"{database}: {count:,} issues, {acknowledged.total():,} deliveries ({acknowledged[False]:,} never "
        f"acknowledged), {len(github.requests):,} API calls, {fleet.accidents['kills']} kills, "
        f"{fleet.accidents['freezes']} freezes, {time.monotonic() - began:.0f} s\n"
        f"  {lost} lost, {doubled} doubled; {asked:,} requests, {failed} failed jobs, "
        f"{left} jobs still queued\n"
        f"  {len(HOSTILE)} hostile threads, and a flood of {FLOOD} issues whose jobs were held {held} times; "
        f"a server stopped by itself {fleet.accidents['stops']} times",
        flush=True,
    )
    return lost == doubled == failed == fleet.accidents["stops"] == 0 and is_in_time


if __name__ == "__main__":
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("--issues", type=int, default=5_000)
    parser.add_argument("--database", choices=list(ROLES), action="append")
    parser.add_argument("--seed", type=int, default=0)
    asked = parser.parse_args()
    databases = asked.database or list(ROLES)
    if "postgresql" in databases and not os.environ.get("POSTGRES_BIN"):
        parser.error("set POSTGRES_BIN to the folder that holds initdb, or add --database sqlite")
    results = [soak(database, asked.issues, asked.seed) for database in databases]
    sys.exit(0 if all(results) else 1)
