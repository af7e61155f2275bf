"""Diagnose a whole issue: its opening post, and the crashes that its author adds later."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import Literal, NamedTuple

from tracetriage.diagnose.abridging import abridged
from tracetriage.diagnose.classifier import Classifier
from tracetriage.diagnose.evidence import Place
from tracetriage.diagnose.verdict import Finding, Verdict
from tracetriage.issue import Issue, digest_of
from tracetriage.phrases import phrase
from tracetriage.report.contents import Contents, read_contents
from tracetriage.report.native import Rank
from tracetriage.report.report import Report

_QUOTES_US = re.compile(r"^>.*(?:<!-- tracetriage|Automated match|/triage wrong`)", re.M)
_QUOTED_LINE = re.compile(r"^>.*", re.M)
_LINK = re.compile(r"""(!\[[^\[\]]{0,200}\]\(<?|<img [^<>]{0,300}src=["']?)?(https?://[^\s<>"'`()\[\]]++)""")


class Link(NamedTuple):
    url: str
    is_picture: bool  # The page shows it as one.

    @property
    def digest(self) -> str:
        return digest_of(self.url)


@dataclass(frozen=True)
class Attachment:
    """What became of one of the author's attachments."""

    number: int  # From 1, through all of their posts.
    digest: str  # Of its address.
    kind: Literal["picture", "file"] | None = None  # Known once it is read.
    passed_over: str | None = None  # The reason.
    has_failed: bool = False  # Another look, or another machine, may have read it.
    remarks: tuple[str, ...] = ()  # Such as the encoding that it was taken to have.

    def __str__(self) -> str:
        outcome = f"passed over: {self.passed_over}" if self.passed_over else f"read as a {self.kind}"
        remarks = f" ({'; '.join(self.remarks)})" if self.remarks and not self.passed_over else ""
        return f"attachment {self.number} was {outcome}{remarks}"


@dataclass(frozen=True)
class Post:
    title: str
    body: str
    posted_at: datetime | None

    @property
    def digest(self) -> str:
        return digest_of(f"{self.title}\n{self.body}")

    @property
    def links(self) -> list[Link]:
        """Each once. Those that a reply only quotes are someone else's."""
        if "://" not in self.body:
            return []
        shown = phrase("hidden-comment").sub("", self.body if self.title else _QUOTED_LINE.sub("", self.body))
        links = (
            Link(url.replace("&amp;", "&").rstrip(".,;:!?*"), bool(opening)) for opening, url in _LINK.findall(shown)
        )
        return list({link.url: link for link in links}.values())


@dataclass(frozen=True)
class Diagnosis:
    post: Post
    report: Report
    verdict: Verdict
    reports: tuple[Report, ...] = ()  # Of all the author's posts, the opening one first, and of what they attach.
    attachments: tuple[Attachment, ...] = ()  # Those that were read or passed over.
    read_from: Attachment | None = None  # The one in which the error was found.
    is_called_wrong: bool = False  # With `/triage wrong`.
    _contents: dict[tuple[str, ...], Contents] = field(default_factory=dict, init=False, repr=False, compare=False)

    @property
    def unread(self) -> set[str]:
        """The digests of the attachments that may hold an error that this look has missed."""
        return {attachment.digest for attachment in self.attachments if attachment.has_failed}

    def contents(self, names: Sequence[str]) -> Contents:
        """What the author's posts hold between them. `names` are the project's."""
        if (key := tuple(names)) not in self._contents:
            self._contents[key] = read_contents(self.reports or [self.report], names)
        return self._contents[key]


def posts_of(issue: Issue) -> list[Post]:
    """Everything that the issue's author wrote, in order."""
    comments = [comment for comment in issue.comments if comment.author == issue.author] if issue.author else []
    return [
        Post(issue.title, issue.body, issue.created_at),
        *[Post("", _without_our_words(comment.body), comment.created_at) for comment in comments],
    ]


def diagnose(issue: Issue, classifier: Classifier, judge: Callable[[Report], Verdict] | None = None) -> Diagnosis:
    """The author's latest known failure, from the post that shows it best; else their first crash.

    `judge` stands in for the classifier's own verdict, to measure one half of it alone.
    """
    thread = read_thread(issue, classifier)
    return thread.diagnosis(map(judge or classifier.classify, thread.reports))


class Thread(NamedTuple):
    """The author's posts, read and not yet judged."""

    issue: Issue  # As much of it as is read.
    posts: list[Post]
    reports: tuple[Report, ...]

    def diagnosis(self, verdicts: Iterable[Verdict]) -> Diagnosis:
        judged = zip(self.posts, self.reports, verdicts, strict=True)
        opening, *later = [Diagnosis(post, report, verdict, self.reports) for post, report, verdict in judged]
        return _best_of(opening, *later) if later else opening


def read_thread(issue: Issue, classifier: Classifier) -> Thread:
    issue = abridged(issue)
    posts = posts_of(issue)
    return Thread(issue, posts, tuple([classifier.read(post.title, post.body) for post in posts]))


def _best_of(opening: Diagnosis, *later: Diagnosis) -> Diagnosis:
    found: list[tuple[Finding, Diagnosis]] = [
        (finding, diagnosis)
        for diagnosis in (opening, *later)
        # In a conversation errors get mentioned in passing, so a comment counts only for what it pastes.
        if (finding := diagnosis.verdict.finding) and (diagnosis is opening or finding.place <= Place.OUTPUT)
    ]
    if not (found := [pair for pair in found if pair[0].source == "signature"] or found):
        pasted = [one for one in later if _pastes_a_crash(one.report) and not one.verdict.finding]
        crashes = [opening, *pasted] if opening.report.error else pasted
        return min(crashes, key=lambda one: not one.report.error_names_cause, default=opening)
    latest = found[-1][0].signature
    _, best = min((pair for pair in found if pair[0].signature is latest), key=lambda pair: pair[0].place)
    if best is opening:
        return opening
    # The platform, and what was tried, are usually in the opening post.
    text, prose = f"{opening.report.text}\n{best.report.text}", opening.report.prose + best.report.prose
    return replace(best, report=replace(best.report, text=text, prose=prose))


def _pastes_a_crash(report: Report) -> bool:
    if report.root and report.root.frames:
        return True
    return bool(report.native and report.native.form.rank <= Rank.ERROR and not report.native.traceback.in_sentence)


def _without_our_words(body: str) -> str:
    quotes_us = _QUOTES_US.search(body) or (">" in body and phrase("quotes-our-request").is_in(body))
    return _QUOTED_LINE.sub("", body) if quotes_us else body
