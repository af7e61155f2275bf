"""Without an App, answer from the delivery alone, and only show what would be written."""

from collections import defaultdict
from collections.abc import Callable
from pathlib import Path

from tracetriage.diagnose.rulebook import rulebook_at
from tracetriage.github.local import LocalTracker
from tracetriage.issues.issue import Repository
from tracetriage.issues.records import comment_from, issue_from
from tracetriage.live.indexed_past import IndexedPast
from tracetriage.live.triage import Triage
from tracetriage.offline.clones import NO_CLONES, Clones
from tracetriage.respond.plan import Plan
from tracetriage.respond.planning import Outcome
from tracetriage.server.jobs.job import Job
from tracetriage.store.database import database_in_memory
from tracetriage.store.repositories import Repositories


class PreviewWorker:
    """For one thread. Its journal is in memory, so that a preview leaves no trace that could silence the real App."""

    def __init__(self, show: Callable[[Outcome], None], config: Path | None = None, clones: Clones = NO_CLONES) -> None:
        self._show = show
        self._config = config
        self._trackers: defaultdict[str, LocalTracker] = defaultdict(lambda: LocalTracker(clones.find))
        self._repositories = Repositories(database_in_memory(), "preview")

    def __call__(self, job: Job) -> Plan:
        payload = job.payload or {}
        tracker = self._trackers[job.repo]
        comment = comment_from(payload["comment"]) if payload.get("comment") else None
        tracker.receive(issue_from({**payload["issue"], "repo": job.repo}), comment, payload["action"] == "deleted")
        records = self._repositories.open(Repository(job.repo))
        past = IndexedPast(records.index, tracker)
        outcome = Triage(tracker, rulebook_at(self._config), records, past).run(job.number)
        past.add([outcome.issue])
        self._show(outcome)
        return outcome.plan
