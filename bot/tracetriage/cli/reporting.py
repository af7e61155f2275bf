"""The file that `--report` asks for, as `classify` and `retriage` gather and write it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from tracetriage.cli.output import Meter
from tracetriage.issues.issue import Issue
from tracetriage.offline.exported_past import PastIssue
from tracetriage.offline.exports.runner import Runner
from tracetriage.offline.replay import MOST_REPLAYED, replay
from tracetriage.offline.reports.summary import NO_REPLAY, Entry, Replay
from tracetriage.offline.reports.writing import check_destination, shows_replay, write_report
from tracetriage.offline.walk import Walk


@dataclass
class ReportFile:
    path: Path
    entries: list[Entry] = field(default_factory=list)
    _issues: list[Issue] = field(default_factory=list)  # One for each entry, if they are to be replayed.
    _already_read: list[PastIssue] = field(default_factory=list)
    _replay: Replay = NO_REPLAY

    def __post_init__(self) -> None:
        check_destination(self.path)

    @property
    def is_replayed(self) -> bool:
        return shows_replay(self.path)

    def add(self, issue: Issue, entry: Entry, as_past: PastIssue | None = None) -> None:
        """`as_past` spares the replay reading the issue again."""
        self.entries.append(entry)
        if self.is_replayed:
            self._issues.append(issue)
        if as_past:
            self._already_read.append(as_past)

    def replay(self, walk: Walk, runner: Runner) -> None:
        if self.is_replayed:
            self._replay = replay_with_a_bar(self._issues, walk, runner, self._already_read)

    def write(self, subject: str) -> None:
        write_report(self.path, self.entries, subject, self._replay)


def replay_with_a_bar(
    issues: Sequence[Issue], walk: Walk, runner: Runner, already_read: Sequence[PastIssue] = ()
) -> Replay:
    meter = Meter()
    with meter("Replaying the tracker", min(len(issues), MOST_REPLAYED)):
        return replay(issues, walk, runner, meter.advance, already_read)
