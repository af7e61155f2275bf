"""Flood threads with the longest awkward comments, and show what one job of the App then costs.

python -m benchmarks.long_threads

The stand-in for GitHub answers on other threads, whose time is not counted.
"""

import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager

from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import rsa

from benchmarks.awkward import HEADER, KNOWN, UNKNOWN, from_phrases, repeated
from tests.support.bot import Bot
from tests.support.crashes import REPLY, SHM
from tests.support.github import APP_ID, GitHub
from tracetriage.server.jobs.deliveries import job_for
from tracetriage.server.jobs.job import Job, JobKind
from tracetriage.store.database import open_database

COMMENTS = 450
EARLIER_THREADS = 6  # As many as one job reads to cite them.
UNITS = ("a\n", "- a\n", "/triage\n", "KeyError: §\n", f"I get {KNOWN} §\n", HEADER, f"{UNKNOWN}§\n", "中")
KEY = rsa.generate_private_key(65537, 2048)


@contextmanager
def running() -> Iterator[tuple[GitHub, Bot]]:
    form = serialization.Encoding.PEM, serialization.PrivateFormat.TraditionalOpenSSL, serialization.NoEncryption()
    with GitHub(KEY.public_key()) as github, tempfile.TemporaryDirectory() as folder:
        settings = {
            "TRACETRIAGE_GITHUB_URL": github.url,
            "TRACETRIAGE_APP_ID": APP_ID,
            "TRACETRIAGE_PRIVATE_KEY": KEY.private_bytes(*form).decode(),
            "TRACETRIAGE_WEBHOOK_SECRET": "unused",
        }
        bot = Bot(github, open_database(f"sqlite:///{folder}/flood.db"), settings)
        bot.hear(github.open_issue(SHM))  # Imports and fitting are paid once.
        yield github, bot


def numbered(text: str, count: int) -> list[str]:
    """Each differs, so that no cache reads one for the next."""
    return [f"{number:04}\n{text[5:]}" for number in range(count)]


def own_thread(github: GitHub, bot: Bot, text: str) -> Job | None:
    issue = github.open_issue(SHM)
    for body in numbered(text, COMMENTS):
        github.comment(issue, "reporter", body)
    return job_for("issues", github.delivery(issue))


def earlier_threads(github: GitHub, bot: Bot, text: str) -> Job | None:
    earlier = [github.open_issue(UNKNOWN, days_ago=400) for _ in range(EARLIER_THREADS)]
    for issue in earlier:
        github.comment(issue, "owner", REPLY)
    bot.sweep()
    bodies = numbered(text, COMMENTS)
    for issue in earlier:
        issue["comments"].clear()  # With no reply left, the job goes on to the next thread.
        for body in bodies:
            github.comment(issue, "reporter", body)
    return job_for("issues", github.delivery(github.open_issue(UNKNOWN, author="newcomer")))


def listed_pages(github: GitHub, bot: Bot, text: str) -> Job | None:
    for body in numbered(text, 99):
        github.comment(github.open_issue(body, days_ago=400), "reporter", body, created_at="2020-01-01T00:00:00Z")
    return Job(JobKind.SWEEP)


def costs(github: GitHub, bot: Bot, first: Job | None) -> Iterator[tuple[float, int]]:
    """The CPU seconds and the calls of this job, and of each that follows from it."""
    bot.tray.put(first)
    while bot.tray.due:
        github.requests.clear()
        began = time.thread_time()
        bot._attempts.make(bot.tray.due.pop(0))
        yield time.thread_time() - began, len(github.requests)


def main() -> None:
    texts = [*((repr(unit[:20]), repeated(unit)) for unit in UNITS), next(from_phrases())]
    for prepare in (own_thread, earlier_threads, listed_pages):
        results: list[tuple[float, int, str]] = []
        for name, text in texts:
            with running() as (github, bot):
                results += ((*cost, name) for cost in costs(github, bot, prepare(github, bot, text)))
        seconds, calls, name = max(results)
        print(f"{prepare.__name__:16} at worst {seconds:.2f} CPU s and {calls} calls, with {name}", flush=True)


if __name__ == "__main__":
    main()
