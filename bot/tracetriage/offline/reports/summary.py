"""What a report keeps of each issue, and the counts and rankings that it shows."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from itertools import chain, islice, zip_longest
from pathlib import PureWindowsPath
from statistics import mode
from urllib.parse import quote

from tracetriage.diagnose.thread import Diagnosis
from tracetriage.issues.issue import Issue, Label
from tracetriage.issues.marker import visible_part
from tracetriage.memory.identity import identity_of
from tracetriage.memory.label_model import Figures
from tracetriage.parse.characters import clean_characters
from tracetriage.parse.values import Frame
from tracetriage.respond.answer import Answer, Part
from tracetriage.text.quoting import excerpt
from tracetriage.text.wording import counted

COMMENTING = "mode: comment"
_REPO = re.compile(r"[\w-]+/[\w.-]+", re.ASCII)
_WEB_ADDRESS = re.compile(r"https?://[a-z0-9.-]{1,253}(?::\d{1,5})?/\S{0,300}", re.ASCII | re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Entry:
    """Whatever a reporter wrote is one masked line of bounded length here."""

    repo: str = ""
    number: int | None = None
    title: str = ""
    url: str = ""  # Empty, or http(s).
    opened_on: date | None = None
    is_open: bool = True
    error: str = ""
    raised_in: str = ""
    fingerprint: str | None = None  # None too for a wrapper exception, which unrelated crashes share.
    signature: str | None = None
    failure: str = ""  # The signature's title.
    label: Label | None = None  # The one that names the failure.
    comment: str | None = None
    reason: str = ""
    change: str = ""
    identity: str | None = None  # Equal for crashes with the same error.
    recognised: str | None = None  # The signature that fits, even where the configuration leaves the issue alone.
    evidence: str = ""  # What matched, where no error was pasted.
    labels: tuple[Label, ...] = ()  # All that it gets.
    has_advice: bool = False  # Its comment is more than a citation or a request.

    @property
    def repo_url(self) -> str:
        """Empty if it is not known."""
        return self.url.rpartition("/issues/")[0]

    @property
    def known_as(self) -> str | None:
        return self.signature or self.recognised

    @property
    def is_crash(self) -> bool:
        return bool(self.error or self.known_as)


def entry_for(issue: Issue, diagnosis: Diagnosis, answer: Answer, change: str = "") -> Entry:
    report = diagnosis.report
    finding = diagnosis.verdict.finding
    identity = identity_of(report, issue.repo)
    return Entry(
        repo=_quoted(issue.repo),
        number=issue.number,
        title=_quoted(issue.title),
        url=_address(issue),
        opened_on=issue.created_at.date() if issue.created_at else None,
        is_open=issue.is_open,
        error=_quoted(report.error.headline) if report.error else "",
        raised_in=_place(report.error.frames[-1]) if report.error and report.error.frames else "",
        fingerprint=report.fingerprint if identity and report.has_real_error else None,
        signature=answer.signature,
        failure=finding.signature.title if finding else "",
        label=answer.label,
        comment=answer.comment and visible_part(answer.comment),
        reason=answer.reason,
        change=" ".join(clean_characters(change).split()),
        identity=identity.key if identity else None,
        recognised=finding.signature.id if finding else None,
        evidence=excerpt(clean_characters(finding.evidence)) if finding and not report.error else "",
        labels=tuple(answer.labels),
        has_advice=bool(answer.comment and answer.lead and answer.lead.part is Part.ANSWER),
    )


def _quoted(text: str) -> str:
    return excerpt(clean_characters(text)) if text else ""


def _place(frame: Frame) -> str:
    return _quoted(": ".join(filter(None, (PureWindowsPath(frame.path).name, frame.function))))


def _address(issue: Issue) -> str:
    if _WEB_ADDRESS.fullmatch(issue.url):
        return quote(issue.url, safe=":/?=#%", errors="replace")
    if not issue.url and issue.number and _REPO.fullmatch(issue.repo):
        return f"https://github.com/{issue.repo}/issues/{issue.number}"
    return ""


@dataclass(frozen=True, slots=True)
class Addition:
    """What one responder would add to one issue."""

    reason: str
    comment: str | None  # The whole comment, with what other responders add to it.
    labels: tuple[Label, ...]
    asks: tuple[str, ...] = ()  # What a request is for.


@dataclass(frozen=True)
class Offer:
    """Something that the bot can do, and what it would have done on these issues."""

    key: str
    title: str
    description: str
    switch: str  # The lines of YAML that switch it on. Empty if it needs none.
    is_on: bool
    additions: Mapping[int, Addition]  # By the issue's position in the report.
    remark: str = ""  # More figures, or why there are none.
    labels: Sequence[Figures] = ()
    needs_the_app: bool = False  # The Action cannot do it.

    def samples(self, entries: Sequence[Entry], most: int) -> list[tuple[Entry, Addition]]:
        """The newest of each failure or reason, before a second of any."""
        kinds = defaultdict(list)
        for position in sorted(self.additions, key=lambda position: _recency(entries[position]), reverse=True):
            entry = entries[position]
            addition = self.additions[position]
            kinds[addition.reason, entry.known_as or entry.identity].append((entry, addition))
        rounds = zip_longest(*kinds.values())  # One of each kind in a round, and None for a kind that has run out.
        in_turn = (sample for sample in chain.from_iterable(rounds) if sample)
        return list(islice(in_turn, most))


@dataclass(frozen=True)
class Replay:
    """The issues once more, with everything switched on and the earlier ones as their past."""

    mode: str = "comment"  # The configuration's own.
    offers: Sequence[Offer] = ()
    passed_over: int = 0  # The oldest issues of a large tracker.

    @property
    def extent(self) -> str:
        older = f"The oldest {self.passed_over:,} served only as the past, and are not counted here."
        how = "Issues were replayed with everything switched on, and with the earlier ones as the tracker's past."
        return f"{how} {older}" if self.passed_over else how

    @property
    def switches(self) -> str:
        """The YAML that switches on all that is off. It gives no key twice, and any paragraph can be left out."""
        paragraphs: dict[str, list[str]] = {}  # By the first line, which several offers may share.
        for offer in self.offers:
            if offer.is_on or not offer.switch:
                continue
            remark = f"# {offer.title}: {counted(len(offer.additions), 'issue')}"
            if offer.needs_the_app:
                remark += " (needs the App)"
            first, *rest = offer.switch.removeprefix(f"{COMMENTING}\n").splitlines()
            if rest:
                paragraphs.setdefault(first, [first]).extend([f"  {remark}", *rest])
            else:
                paragraphs.setdefault(first, [f"{first}  {remark}"])
        return "\n\n".join(map("\n".join, paragraphs.values()))

    @property
    def caveat(self) -> str:
        return {
            "off": "The configuration has `mode: off`, so the bot writes nothing, whatever it recognises.",
            "label": "The configuration has `mode: label`, so the bot posts no comment, even where it has advice.",
            "shadow": "The configuration has `mode: shadow`, so the bot only records what is shown here. "
            "`mode: comment` switches it on.",
        }.get(self.mode, "")


NO_REPLAY = Replay()
MOST_RECURRING = 50  # The groups that the Markdown ranks. It counts the rest, and lists their issues.


@dataclass(frozen=True)
class Group:
    """The issues that share a failure or an unknown crash, newest first."""

    entries: list[Entry]

    @property
    def latest(self) -> Entry:
        return self.entries[0]

    @property
    def commented(self) -> list[Entry]:
        return [entry for entry in self.entries if entry.comment]

    @property
    def open(self) -> int:
        return sum(entry.is_open for entry in self.entries)

    @property
    def usual_error(self) -> str:
        return mode(entry.error for entry in self.entries)

    @property
    def place(self) -> str:
        """Where the error was raised."""
        places = {entry.raised_in for entry in self.entries} - {""}
        return counted(len(places), "place") if len(places) > 1 else "".join(places)

    @property
    def usual_reason(self) -> str:
        """Why most of these get no comment, where none does."""
        return "" if self.commented else mode(entry.reason for entry in self.entries)

    def __len__(self) -> int:
        return len(self.entries)


@dataclass(frozen=True)
class ReportPart:
    """One of the four parts of a report. Every issue is in exactly one."""

    anchor: str
    title: str
    entries: list[Entry]


class Summary:
    def __init__(self, entries: Sequence[Entry]) -> None:
        self.issues = len(entries)
        self.crashes = [entry for entry in entries if entry.is_crash]
        self.changed = [entry for entry in entries if entry.change]
        self.failures = _ranked(self.crashes, lambda entry: entry.known_as)
        unknown = _ranked(self.crashes, lambda entry: None if entry.known_as else entry.identity)
        self.recurring = [group for group in unknown if len(group) > 1]
        self.recognised = sum(map(len, self.failures))
        self.advised = sum(entry.has_advice for entry in entries if entry.known_as)
        self.labelled = sum(bool(entry.signature or entry.labels) for entry in entries)
        self.commented = sum(bool(entry.comment) for entry in entries)
        self.only_commented = [entry for entry in entries if entry.comment and not entry.signature]
        days = {entry.opened_on for entry in entries if entry.opened_on}
        self.span = (min(days), max(days)) if days else None
        repos = {entry.repo for entry in entries} - {""}
        self._has_many_repos = len(repos) > 1
        self.only_repo = "" if self._has_many_repos else "".join(repos)

        recurs = {group.latest.identity for group in self.recurring}
        rest = sorted((entry for entry in entries if not entry.known_as), key=_recency, reverse=True)
        self.shares = [
            ReportPart("failures", "Known failures", _members(self.failures)),
            ReportPart("unknown", "Recurring unknown crashes", _members(self.recurring)),
            ReportPart("other", "Other crashes", [one for one in rest if one.is_crash and one.identity not in recurs]),
            ReportPart("rest", "Issues without an error", [one for one in rest if not one.is_crash]),
        ]

    @property
    def samples(self) -> list[Entry]:
        """One commented issue for each failure, starting with the failure that has the most comments.

        It is the latest that shows an error, or else simply the latest.
        """
        answered = sorted(filter(None, (group.commented for group in self.failures)), key=len, reverse=True)
        return [next((entry for entry in entries if entry.error), entries[0]) for entries in answered]

    def reference(self, entry: Entry) -> str:
        """The shortest name that tells this issue from the report's others."""
        number = "" if entry.number is None else f"#{entry.number}"
        return f"{entry.repo}{number}" if self._has_many_repos else number


def _recency(entry: Entry) -> tuple[date, int]:
    return entry.opened_on or date.min, entry.number or 0


def _members(groups: Iterable[Group]) -> list[Entry]:
    return [entry for group in groups for entry in group.entries]


def _ranked(entries: Iterable[Entry], key_of: Callable[[Entry], str | None]) -> list[Group]:
    """The largest group first, and of equal ones the most recent."""
    groups = defaultdict(list)
    for entry in sorted(entries, key=_recency, reverse=True):
        key = key_of(entry)
        if key:
            groups[key].append(entry)
    return sorted(map(Group, groups.values()), key=len, reverse=True)
