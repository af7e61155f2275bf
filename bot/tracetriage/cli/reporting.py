"""The file that `--report` asks for, as `classify` and `retriage` gather and write it."""

from dataclasses import dataclass, field
from pathlib import Path

from tracetriage.cli.output import Meter
from tracetriage.issues.issue import Issue
from tracetriage.offline.exports.runner import Runner
from tracetriage.offline.replay import replay
from tracetriage.offline.reports.summary import NO_REPLAY, Entry, Replay
from tracetriage.offline.reports.writing import check_destination, shows_replay, write_report
from tracetriage.offline.walk import Walk
from tracetriage.offline.walked import NO_LOOK, FirstLook, Walked


@dataclass
class ReportFile:
    path: Path
    entries: list[Entry] = field(default_factory=list)
    _walked: Walked = field(default_factory=Walked)  # An issue for each entry, if they are to be replayed.
    _replay: Replay = NO_REPLAY

    def __post_init__(self) -> None:
        check_destination(self.path)

    @property
    def is_replayed(self) -> bool:
        return shows_replay(self.path)

    def add(self, issue: Issue, entry: Entry, look: FirstLook = NO_LOOK) -> None:
        """`look` spares the replay reading the issue again."""
        self.entries.append(entry)
        if self.is_replayed:
            self._walked.add(issue, look)

    def replay(self, walk: Walk, runner: Runner) -> None:
        if self.is_replayed:
            self._replay = replay_with_a_bar(self._walked, walk, runner)

    def write(self, subject: str) -> None:
        write_report(self.path, self.entries, subject, self._replay)


def replay_with_a_bar(walked: Walked, walk: Walk, runner: Runner) -> Replay:
    meter = Meter()
    with meter("Replaying the tracker", len(walked.to_replay)):
        return replay(walked, walk, runner, meter.advance)
