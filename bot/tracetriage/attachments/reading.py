"""The stage before the responders: look for the error in what the author has attached.

It runs only where their own text names no cause. It reads the latest post first, logs before pictures, and stops at the
first cause. An attachment that cannot be read is passed over with a reason, which never repeats the author's words.
"""

from __future__ import annotations

import re
import time
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import TYPE_CHECKING

from tracetriage.attachments.budget import Budget
from tracetriage.attachments.logs import HEADING, read_log
from tracetriage.attachments.ocr import is_picture, read_picture
from tracetriage.attachments.spelling import Speller
from tracetriage.diagnose.classifier import Classifier
from tracetriage.diagnose.evidence import Place
from tracetriage.diagnose.rulebook import Rulebook
from tracetriage.diagnose.thread import Attachment, Diagnosis, Link, Post, posts_of
from tracetriage.diagnose.verdict import Verdict
from tracetriage.errors import InputError, TriageError
from tracetriage.issues.issue import Issue
from tracetriage.parse.contents import Contents
from tracetriage.parse.report import Report
from tracetriage.text.masking import mask
from tracetriage.text.phrases import definitions, phrase

if TYPE_CHECKING:  # It would bring requests into every command's start.
    from tracetriage.attachments.downloads import Downloader


MOST_ATTACHMENTS = 5
MOST_DOWNLOAD_SECONDS = 20  # For all of an issue's attachments.
_SHARE_OF_THE_TIME = 0.75  # For one download, so that a host that hangs leaves some to the next.
MOST_OCR_SECONDS = 90  # After which no further picture is begun.
_MOST_LINKS = 20  # Those after them are not even given a reason.
_LONGEST_SCREEN = 20_000  # Characters. A large monitor that is full of text holds fewer.
_MARKUP = re.compile(r"```|<!--|</?pre")
_ONLY_ITS_ENDS = "in part, since it is so long that only its opening and its newest part were read"


def with_attachments(issue: Issue, diagnosis: Diagnosis, rulebook: Rulebook, downloader: Downloader) -> Diagnosis:
    linked = _linked(issue, downloader)
    if not linked or not _lacks_a_cause(diagnosis, diagnosis.contents(rulebook.config.options.project, issue.repo)):
        return diagnosis
    look = _Look(issue, diagnosis, rulebook, downloader)
    for post, attachment, link in linked[:_MOST_LINKS]:
        look.try_link(post, attachment, link)
        if look.diagnosis.read_from and look.diagnosis.report.error_names_cause:
            break
    return look.diagnosis


def with_picture(issue: Issue, diagnosis: Diagnosis, classifier: Classifier, picture: bytes) -> Diagnosis:
    """As if the picture were attached to the opening post. An InputError says why it cannot be read."""
    if not is_picture(picture):
        raise InputError("it is not a PNG, JPEG, GIF, WebP or BMP picture")
    given = Attachment(1, "given", kind="picture")
    return _including(diagnosis, classifier, posts_of(issue)[0], given, _text_on(picture, classifier))


def _linked(issue: Issue, downloader: Downloader) -> list[tuple[Post, Attachment, Link]]:
    """In the order in which to read them. Their numbers follow the thread."""
    numbers: dict[str, int] = {}
    linked: list[tuple[Post, Attachment, Link]] = []
    for post in posts_of(issue):
        links = [link for link in post.links if link.url not in numbers and _is_attachment(link, downloader)]
        for link in links:
            numbers[link.url] = len(numbers) + 1
        # Allowed hosts first, and then logs before pictures.
        links.sort(key=lambda link: (not downloader.allows(link.url), link.is_picture))
        of_this_post = [(post, Attachment(numbers[link.url], link.digest), link) for link in links]
        linked = of_this_post + linked  # The latest post is read first.
    return linked


def _is_attachment(link: Link, downloader: Downloader) -> bool:
    if link.is_picture or phrase("uploaded").is_in(link.url):
        return True
    return downloader.allows(link.url) and phrase("name-of-a-log-or-picture").is_in(link.url)


def _lacks_a_cause(diagnosis: Diagnosis, contents: Contents) -> bool:
    error = diagnosis.report.error
    if contents.kind == "request":
        return False
    if not error or not diagnosis.report.error_names_cause or contents.error == "wrapper":
        return True
    is_only_in_the_title = (error.name or error.message) not in diagnosis.post.body
    return is_only_in_the_title and contents.error == "line" and not diagnosis.verdict.finding


@dataclass
class _Look:
    """One look at one issue's attachments, within the limits on their number, on time and on work."""

    issue: Issue
    diagnosis: Diagnosis  # It grows with each attachment.
    rulebook: Rulebook
    downloader: Downloader
    _downloads_left: int = MOST_ATTACHMENTS
    _seconds_left: float = MOST_DOWNLOAD_SECONDS
    _ocr_seconds: float = 0
    _budget: Budget = field(default_factory=Budget)

    def try_link(self, post: Post, attachment: Attachment, link: Link) -> None:
        if not self.rulebook.config.options.attachments:
            return self._pass_over(attachment, "the repository has switched attachments off")
        if not self.downloader.allows(link.url):
            return self._pass_over(attachment, "its host is not one of the attachment hosts")
        if phrase("name-of-no-log").is_in(link.url.partition("?")[0]):
            return self._pass_over(attachment, "it is neither a log nor a picture")
        failed = replace(attachment, has_failed=True)
        if not self._downloads_left:
            return self._pass_over(failed, f"at most {MOST_ATTACHMENTS} attachments are read")
        try:
            data = self._download(link.url)
        except TriageError as error:
            return self._pass_over(failed, str(error))
        try:
            self._budget.data.spend(len(data))
            if is_picture(data):
                self._read_picture(post, attachment, data)
            else:
                self._read_file(post, attachment, data)
        except InputError as error:
            self._pass_over(failed, str(error))

    def _read_picture(self, post: Post, attachment: Attachment, picture: bytes) -> None:
        if self._ocr_seconds > MOST_OCR_SECONDS:
            raise InputError(f"the attachments together pass the limit of {MOST_OCR_SECONDS} s of OCR")
        began = time.monotonic()
        try:
            text = _text_on(picture, self.rulebook.classifier)
        finally:
            self._ocr_seconds += time.monotonic() - began
        self._include(post, replace(attachment, kind="picture"), text)

    def _read_file(self, post: Post, attachment: Attachment, data: bytes) -> None:
        log = read_log(data, self._budget)
        self._include(post, replace(attachment, kind="file", remarks=log.remarks), log.text)
        if not log.is_whole:
            self._pass_over(attachment, _ONLY_ITS_ENDS)

    def _include(self, post: Post, attachment: Attachment, text: str) -> None:
        self._budget.diagnosed.spend(len(text))
        self.diagnosis = _including(self.diagnosis, self.rulebook.classifier, post, attachment, text)

    def _download(self, url: str) -> bytes:
        self._downloads_left -= 1
        began = time.monotonic()
        try:
            return self.downloader.download(url, self.issue.number or 0, _SHARE_OF_THE_TIME * self._seconds_left)
        finally:
            self._seconds_left -= time.monotonic() - began

    def _pass_over(self, attachment: Attachment, reason: str) -> None:
        attachments = (*self.diagnosis.attachments, replace(attachment, passed_over=reason))
        self.diagnosis = replace(self.diagnosis, attachments=attachments)


def _text_on(picture: bytes, classifier: Classifier) -> str:
    screen = read_picture(picture)[-_LONGEST_SCREEN:]
    if phrase("opening-of-no-log").is_in(screen):
        return ""
    return _printed_in(_speller(classifier).mend(screen))


def _including(own: Diagnosis, classifier: Classifier, post: Post, attachment: Attachment, text: str) -> Diagnosis:
    """The diagnosis with one more attachment read. The post stays as it was written, and so does its digest."""
    report = classifier.read("", f"```\n{_MARKUP.sub(' ', mask(text))}\n```")
    own = replace(own, reports=(*own.reports, report), attachments=(*own.attachments, attachment))
    report = replace(report, text=f"{own.report.text}\n{report.text}")  # The platform is usually in the post.
    # A failure's words are also found in slides, settings and source code. A screen that reports one says so.
    is_a_mention = attachment.kind == "picture" and not report.error and not _announces_an_error(text)
    if is_a_mention:
        return own
    verdict = classifier.classify(report)
    if not _says_more(report, verdict, own):
        return own
    report = replace(report, title=own.report.title, prose=own.report.prose, markdown=own.report.markdown)
    return replace(own, post=post, report=report, verdict=verdict, read_from=attachment)


def _announces_an_error(screen: str) -> bool:
    return phrase("heading-of-an-error").is_in(screen) or phrase("part-of-a-traceback").is_in(screen)


def _says_more(report: Report, verdict: Verdict, own: Diagnosis) -> bool:
    """Whether an attachment's report and verdict should replace `own`, the diagnosis so far."""
    if verdict.finding and verdict.finding.place <= Place.OUTPUT:
        return True
    error = report.error
    if not error:
        return False
    stands_alone = any(line.strip() == error.type for line in report.markdown.split("\n"))
    has_a_message = f"{error.type}:" in report.markdown
    has_frames = any(traceback.frames for traceback in report.tracebacks)
    if stands_alone and not (has_a_message or has_frames):
        return False  # A class alone on its line is as likely a heading in a manual, or an entry in a list.
    if own.report.error:
        return report.error_names_cause  # Only a cause displaces an error that is already known.
    return not own.verdict.finding


@lru_cache(maxsize=4)
def _speller(classifier: Classifier) -> Speller:
    catalogue = classifier.catalogue
    examples = (example for signature in catalogue.signatures.values() for example in signature.examples.match)
    harmless = definitions()["harmless-line"]["match"]  # With one slip, such a line would count as an error.
    return Speller([HEADING, *harmless, *examples, *(text for _, text in catalogue.texts)])


def _printed_in(screen: str) -> str:
    """Without source code and manuals. A picture shows them beside a program's output, and they name errors too."""
    has_traceback = phrase("part-of-a-traceback").is_in(screen)
    kept: list[str] = []
    block_indent = None  # What is indented this far belongs to a statement, or to a list of exceptions.
    for line in screen.split("\n"):
        above = kept[-1] if kept else ""
        if phrase("part-of-a-traceback").is_in(f"{above}\n{line}"):  # A frame keeps its line of source.
            block_indent = None
        elif line:
            if block_indent is not None and _indent_of(line) >= block_indent:
                continue
            block_indent = _indent_of_block_after(line)
            is_of_a_manual = not has_traceback and phrase("line-of-a-manual").is_in(line)
            if is_of_a_manual or phrase("line-of-code").is_in(line):
                continue
        kept.append(line)
    return "\n".join(kept)


def _indent_of_block_after(line: str) -> int | None:
    if phrase("opens-a-block").is_in(line):
        return _indent_of(line) + 2
    return _indent_of(line) if phrase("heading-of-exceptions").is_in(line) else None


def _indent_of(line: str) -> int:
    return len(line) - len(line.lstrip())
