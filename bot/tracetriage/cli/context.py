"""How a command opens its settings, its database, a tracker and an export.

SQLAlchemy and PyGithub are slow to import, so they are imported when a command first needs them.
"""

from __future__ import annotations

import os
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import typer

from tracetriage.cli.output import Meter, complain, note, reading_bar, warn
from tracetriage.config.settings import read_settings
from tracetriage.diagnose.rulebook import Rulebook, rulebook_at
from tracetriage.errors import InputError, TriageError
from tracetriage.github.bulk_retries import Retrier
from tracetriage.issues.records import OWNERS_REPOS, REPO_NAME
from tracetriage.offline.exports.files import is_export
from tracetriage.offline.exports.runner import Runner

if TYPE_CHECKING:
    from tracetriage.github.tracker import GitHubTracker
    from tracetriage.store.operations import Operations
    from tracetriage.store.repositories import Records, Repositories

_MOST_PROBLEMS_SHOWN = 100


class Context:
    def __init__(self, environment: Mapping[str, str] = os.environ) -> None:
        self.settings = read_settings(environment)
        self.meter = Meter()
        self.retrier = Retrier(self.meter.wait)
        self.failed: list[str] = []  # The repositories that `going_on_without` has passed over.

    def repositories(self) -> Repositories:
        """Those of the database, which must exist."""
        from tracetriage.store.database import open_existing_database
        from tracetriage.store.repositories import Repositories

        return Repositories(open_existing_database(self.settings.database_url), self.settings.github_url)

    def repositories_for_a_run(self, will_write: bool) -> Repositories:
        """A run that writes makes the database if there is none. A dry run leaves nothing behind."""
        from tracetriage.store.database import database_exists, database_in_memory, open_database
        from tracetriage.store.repositories import Repositories

        url = self.settings.database_url
        database = open_database(url) if will_write or database_exists(url) else database_in_memory()
        return Repositories(database, self.settings.github_url)

    def records_named(self, repo: str) -> list[Records]:
        """A name can pass from a deleted repository to a new one, so there may be several. The newest is last."""
        named = [records for records in self.repositories().find() if records.row.name.lower() == repo.lower()]
        if not named:
            raise nothing_is_stored_about(repo)
        return sorted(named, key=lambda records: records.row.id)

    def operations(self) -> Operations:
        from tracetriage.store.operations import Operations

        return Operations(self.repositories().engine)

    def expand(self, names: Sequence[str]) -> list[str]:
        """The repositories that `OWNER/REPO` and `OWNER/*` stand for, each once, in the order given."""
        for name in names:
            if not (REPO_NAME.fullmatch(name) or OWNERS_REPOS.fullmatch(name)):
                raise InputError(f"expected OWNER/REPO or 'OWNER/*', not {name!r}")
        repos: dict[str, str] = {}
        for name in names:
            for repo in self._repos_of(name.removesuffix("/*")) if name.endswith("/*") else [name]:
                repos.setdefault(repo.lower(), repo)
        return list(repos.values())

    def _repos_of(self, owner: str) -> list[str]:
        from tracetriage.github.app import repositories_of

        repos = self.retrier(lambda: repositories_of(self.settings, owner))
        if not repos:
            raise InputError(f"these credentials see no repository of {owner} that takes issues")
        return sorted(repos, key=str.lower)

    @contextmanager
    def going_on_without(self, repo: str, among: Sequence[str]) -> Iterator[None]:
        """Do one repository's work inside. If it is one of several and fails, that is told and noted in `failed`."""
        try:
            yield
        except TriageError as error:
            if len(among) == 1:
                raise
            complain(f"passed over {repo}: {error}")
            self.failed.append(repo)

    def tracker(self, repo: str, writing_for: Repositories | None = None) -> GitHubTracker:
        """Open a repository. With `writing_for` it needs credentials, and shares that database's write limits."""
        from tracetriage.github.app import open_tracker
        from tracetriage.store.spending import StoredPaces

        paces = StoredPaces(writing_for.engine) if writing_for else None
        return self.retrier(lambda: open_tracker(self.settings, repo, anonymous_will_do=not writing_for, paces=paces))

    def rulebook(self, tracker: GitHubTracker, config: Path | None) -> Rulebook:
        """The repository's own, unless another is named."""
        from tracetriage.live.configuration import rulebook_of

        return rulebook_at(config) if config else self.retrier(lambda: rulebook_of(tracker))


def nothing_is_stored_about(subject: str) -> InputError:
    return InputError(f"this database holds nothing about {subject}; is TRACETRIAGE_DATABASE_URL the server's?")


@contextmanager
def running(*exports: str, with_bar: bool = True) -> Iterator[Runner]:
    """Do a command's reading and printing inside. It then exits with 2 if any row or file could not be read."""
    for export in exports:
        if not is_export(export):
            raise InputError(f"{export}: expected an export, whose name ends in .jsonl, .json or .csv, gzipped or not")

    def show(problem: str) -> None:
        if runner.problems <= _MOST_PROBLEMS_SHOWN:
            complain(problem)

    runner = Runner(show, warn, note)
    if with_bar:
        runner.progress = reading_bar
    yield runner
    runner.finish()
    if runner.problems > _MOST_PROBLEMS_SHOWN:
        complain(f"and {runner.problems - _MOST_PROBLEMS_SHOWN:,} more")
    if runner.problems:
        raise typer.Exit(2)
