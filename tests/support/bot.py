"""The App's workers on a real database, with the stand-in for GitHub. Waits are skipped by running jobs by hand."""

from dataclasses import dataclass, field
from datetime import UTC, datetime

from tests.support.github import REPO
from tracetriage.config.settings import read_settings
from tracetriage.github.app import App
from tracetriage.server.jobs.attempts import Attempts
from tracetriage.server.jobs.deliveries import job_for
from tracetriage.server.jobs.job import Job, JobKind
from tracetriage.server.jobs.worker import AppWorker
from tracetriage.store.operations import Operations
from tracetriage.store.spending import LINES, PACES, SPENDING, StoredPaces
from tracetriage.store.tables import CLAIMS


@dataclass
class Tray:
    """In the queue's place: it keeps the jobs that wait where a test can see them."""

    engine: object
    due: list = field(default_factory=list)
    waiting: list = field(default_factory=list)

    def put(self, *jobs, wait=None):
        for job in (Job.decode(job.encode()) for job in jobs):
            self.due.append(job) if wait is None else self.waiting.append((wait, job))


class Bot:
    def __init__(self, github, database, environment):
        settings = read_settings(environment)
        self._github, self.tray, self.operations = github, Tray(database), Operations(database)
        app = App(settings, settings.app, StoredPaces(database))
        self._attempts = Attempts(AppWorker(app, settings, self.tray), self.tray)

    def run(self, *jobs):
        self.tray.put(*filter(None, jobs))
        while self.tray.due:
            self._attempts.make(self.tray.due.pop(0))

    def hear(self, issue, action="opened", **extra):
        event = "issue_comment" if "comment" in extra else "issues"
        self.run(job_for(event, self._github.delivery(issue, action, **extra)))

    def hear_push(self, path, text, repo=REPO):
        self._github.push(path, text, repo)
        home = self._github.repos[repo]
        about = {"id": home.id, "full_name": repo, "default_branch": "main", "pushed_at": home.pushes}
        self.run(job_for("push", {"ref": "refs/heads/main", "repository": about, "commits": [{"added": [path]}]}))

    def sweep(self):
        self.run(Job(JobKind.SWEEP))

    def later(self):
        """As when the waits and the leases have run out."""
        with self.tray.engine.begin() as connection:
            connection.execute(CLAIMS.update().values(until=datetime.now(UTC)))
            for table in (PACES, SPENDING, LINES):
                connection.execute(table.delete())
        self.too_early()

    def an_hour_later(self):
        with self.tray.engine.begin() as connection:
            connection.execute(CLAIMS.update().values(counts_from=None))
        self.later()

    def too_early(self):
        """Run the jobs that wait, while every limit still holds."""
        waiting, self.tray.waiting = self.tray.waiting, []
        self.run(*(job for _, job in waiting))
