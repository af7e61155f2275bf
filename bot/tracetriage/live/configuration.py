"""Which configuration holds: the repository's own, else its owner's, and the last good one while that is broken."""

from datetime import UTC, datetime, timedelta
from posixpath import dirname

from tracetriage.config.files import ConfigFiles, find_config
from tracetriage.config.repository import CONFIG_FOLDER
from tracetriage.diagnose.rulebook import Rulebook, rulebook_for
from tracetriage.errors import InputError
from tracetriage.github.tracker import GitHubTracker
from tracetriage.issues.issue import Issue
from tracetriage.live.writer import Writer
from tracetriage.respond import config_notice
from tracetriage.store.journal import THE_REPOSITORY
from tracetriage.store.repositories import Changes, Records, packed

_TRUSTED_FOR = timedelta(minutes=1)  # In case the news of a push was lost.


class _Listed:
    """Lists `.github` once, to save a request for each place in it where the configuration could be."""

    def __init__(self, tracker: GitHubTracker) -> None:
        self.tracker = tracker
        self._paths = tracker.paths_in(dirname(CONFIG_FOLDER))

    def file(self, path: str) -> bytes | None:
        return self.tracker.file(path) if path in self._paths or dirname(path) in self._paths else None

    def files_in(self, folder: str) -> list[str]:
        return self.tracker.files_in(folder) if folder in self._paths else []


def rulebook_of(tracker: GitHubTracker) -> Rulebook:
    """For commands and the Action. A mistake in the files is raised, since somebody is there to see it."""
    return rulebook_for(find_config(_Listed(tracker)) or _owners_files(tracker))


def is_current(records: Records, pushed_at: str | None) -> bool:
    read_at = records.row.config_read_at
    same_push = pushed_at is not None and pushed_at == records.row.config_pushed_at
    return same_push and read_at is not None and datetime.now(UTC) - read_at < _TRUSTED_FOR


def read_again(tracker: GitHubTracker, records: Records, pushed_at: str | None) -> None:
    facts: Changes = {"config_is_inherited": False, "config_error": None, "config_pushed_at": pushed_at}
    try:
        files = find_config(_Listed(tracker))
        if not files:
            facts["config_is_inherited"] = True
            files = _owners_files(tracker)
        rulebook_for(files)  # Raises for broken files, which must not replace the last good ones.
        facts["config_files"] = packed(files)
        had_none_in_force = not in_force(records)
        if had_none_in_force:
            facts["swept_at"] = None  # The next sweep makes up for the issues that came meanwhile.
    except InputError as error:
        facts["config_error"] = str(error)
    facts["config_read_at"] = datetime.now(UTC)
    records.update(**facts)


def in_force(records: Records) -> Rulebook | None:
    """None if no configuration was ever good. The defaults are not used: the broken file may say `mode: off`."""
    if records.row.config_error and not records.row.config_files:
        return None
    try:
        return rulebook_for(records.last_good_config)
    except InputError:  # An earlier release accepted what this one does not.
        return None


def _owners_files(tracker: GitHubTracker) -> ConfigFiles:
    shared = f"{tracker.repo.partition('/')[0]}/.github"
    files = () if shared == tracker.repo else find_config(_Listed(tracker.beside(shared)))
    return tuple(file._replace(name=f"{shared}/{file.name}") for file in files)


def update_notice(tracker: GitHubTracker, records: Records, error: str | None) -> None:
    read_at = datetime.now(UTC)
    tracker = tracker.under_present_name()
    ours, _ = tracker.pages.issues_on(tracker.pages.of_issues(creator=tracker.me.login, direction="desc"))
    latest = next((issue for issue in ours if issue.author == tracker.me and config_notice.is_notice(issue)), None)
    Writer(tracker, records).apply(Issue("", "", THE_REPOSITORY), config_notice.plan_notice(error, latest), read_at)
