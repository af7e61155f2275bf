"""Diagnose a whole issue: its opening post, and the crashes that its author adds later."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import Literal, NamedTuple

from tracetriage.config.options import Project
from tracetriage.diagnose.classifier import Classifier
from tracetriage.diagnose.evidence import Place
from tracetriage.diagnose.verdict import Finding, Verdict
from tracetriage.issues.issue import Issue, digest_of
from tracetriage.parse.contents import Contents
from tracetriage.parse.native import Rank
from tracetriage.parse.report import Report
from tracetriage.text.phrases import phrase

_QUOTES_US = re.compile(r"^>.*(?:<!-- tracetriage|Automated match|/triage wrong`)", re.M)
_QUOTED_LINE = re.compile(r"^>.*", re.M)
_LINK = re.compile(
    r"""
    ( !\[[^\[\]]{0,200}\]\(<? | <img[ ][^<>]{0,300}src=["']? )?  # What makes it a picture, in Markdown or HTML.
    ( https?://[^\s<>"'`()\[\]]++ )
    """,
    re.VERBOSE,
)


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
        """The post's links, each once. Those that a reply only quotes are someone else's."""
        is_a_reply = not self.title
        own_text = _QUOTED_LINE.sub("", self.body) if is_a_reply else self.body
        links = {}
        for picture_markup, address in _LINK.findall(phrase("hidden-comment").sub("", own_text)):
            url = address.replace("&amp;", "&").rstrip(".,;:!?*")
            if picture_markup or url not in links:  # A picture often links to itself.
                links[url] = Link(url, is_picture=bool(picture_markup))
        return list(links.values())


@dataclass(frozen=True)
class Diagnosis:
    post: Post
    report: Report
    verdict: Verdict
    reports: tuple[Report, ...] = ()  # Of all the author's posts, the opening one first, and of what they attach.
    attachments: tuple[Attachment, ...] = ()  # Those that were read or passed over.
    read_from: Attachment | None = None  # The one in which the error was found.
    is_called_wrong: bool = False  # With `/triage wrong`.
    _contents: dict[tuple[Project, str], Contents] = field(default_factory=dict, init=False, repr=False, compare=False)

    @property
    def is_of_the_opening(self) -> bool:
        """Whether it is the opening post that shows the failure best."""
        return not self.reports or self.report is self.reports[0]

    @property
    def unread(self) -> set[str]:
        """The digests of the attachments that may hold an error that this look has missed."""
        return {attachment.digest for attachment in self.attachments if attachment.has_failed}

    def contents(self, project: Project, repo: str) -> Contents:
        """What the author's posts hold between them."""
        key = (project, repo)
        if key not in self._contents:
            posts = self.reports or [self.report]
            self._contents[key] = Contents(posts, project.names_in(repo), project.version_pattern)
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
    judge = judge or classifier.classify
    posts = posts_of(issue)
    reports = tuple(classifier.read(post.title, post.body) for post in posts)
    opening, *later = [
        Diagnosis(post, report, judge(report), reports) for post, report in zip(posts, reports, strict=True)
    ]
    best = _latest_known_failure(opening, later) or _first_crash(opening, later)
    if best is opening or not best.verdict.finding:
        return best
    # The platform, and what was tried, are usually in the opening post.
    text = f"{opening.report.text}\n{best.report.text}"
    return replace(best, report=replace(best.report, text=text, prose=opening.report.prose + best.report.prose))


def _latest_known_failure(opening: Diagnosis, later: Sequence[Diagnosis]) -> Diagnosis | None:
    """Of the posts that show the failure that was named last, the one with the strongest evidence."""
    found: list[tuple[Finding, Diagnosis]] = []
    for diagnosis in (opening, *later):
        finding = diagnosis.verdict.finding
        # In a conversation errors get mentioned in passing, so a comment counts only for what it pastes.
        if finding and (diagnosis is opening or finding.place <= Place.OUTPUT):
            found.append((finding, diagnosis))
    by_patterns = [(finding, diagnosis) for finding, diagnosis in found if finding.source == "signature"]
    found = by_patterns or found
    if not found:
        return None
    latest, _ = found[-1]
    showing_it = [(finding, diagnosis) for finding, diagnosis in found if finding.signature is latest.signature]
    _, best = min(showing_it, key=lambda pair: pair[0].place)
    return best


def _first_crash(opening: Diagnosis, later: Sequence[Diagnosis]) -> Diagnosis:
    """The first post whose error names a cause, else the first with any error, else the opening one."""
    crashes = [opening] if opening.report.error else []
    crashes += [post for post in later if _pastes_a_crash(post.report) and not post.verdict.finding]
    naming_a_cause = [crash for crash in crashes if crash.report.error_names_cause]
    return (naming_a_cause or crashes or [opening])[0]


def _pastes_a_crash(report: Report) -> bool:
    if report.root and report.root.frames:
        return True
    return bool(report.native and report.native.form.rank <= Rank.ERROR and not report.native.traceback.in_sentence)


def _without_our_words(body: str) -> str:
    """A reply that quotes our comment would otherwise seem to report the error that we quoted."""
    quotes_us = _QUOTES_US.search(body) or phrase("quotes-our-request").is_in(body)
    return _QUOTED_LINE.sub("", body) if quotes_us else body
