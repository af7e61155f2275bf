"""The stage before the responders: look for the error in what the author has attached.

It runs only where their own text names no cause. It reads the latest post first, logs before pictures, and stops at the
first cause. An attachment that cannot be read is passed over with a reason, which never repeats the author's words.

Internal.
"""

from __future__ import annotations

import gzip
import io
import re
import tarfile
import time
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import IO, TYPE_CHECKING

from tracetriage.diagnose.classifier import Classifier
from tracetriage.diagnose.evidence import Place
from tracetriage.diagnose.thread import Attachment, Diagnosis, Link, Post, posts_of
from tracetriage.diagnose.verdict import Verdict
from tracetriage.encoding import decode
from tracetriage.errors import InputError, TriageError
from tracetriage.exports.pictures import is_picture, read_picture
from tracetriage.exports.rows import notebook_output
from tracetriage.phrases import definitions, phrase
from tracetriage.report.report import Report
from tracetriage.report.spelling import Speller
from tracetriage.respond.manners import reason_to_leave_alone
from tracetriage.respond.quoting import mask
from tracetriage.responders.responder import Case

if TYPE_CHECKING:  # It would bring requests into every command's start.
    from tracetriage.tracker.downloads import Downloader

MOST_ATTACHMENTS = 5
MOST_DOWNLOAD_SECONDS = 20  # For all of an issue's attachments.
MOST_UNPACKED_BYTES = 25_000_000
MOST_ARCHIVED_FILES = 1_000
_MOST_LINKS = 20  # Those after them are not even given a reason.
_PART = 100_000  # Characters. A long log is read in three such parts.
_HEADING = "Traceback (most recent call last):"
_MARKUP = re.compile(r"```|<!--|</?pre")
_BROKEN_ARCHIVE = (OSError, EOFError, ValueError, NotImplementedError, zlib.error, zipfile.BadZipFile, tarfile.TarError)
_TOO_MANY_FILES = f"it holds more than the limit of {MOST_ARCHIVED_FILES:,} files"


def with_attachments(case: Case, classifier: Classifier, downloader: Downloader) -> Case:
    if not (linked := _linked(case, downloader)) or not _lacks_a_cause(case):
        return case
    reading = _Reading(case, classifier, downloader)
    for post, attachment, link in linked[:_MOST_LINKS]:
        reading.try_link(post, attachment, link)
        if reading.diagnosis.read_from and reading.diagnosis.report.error_names_cause:
            break
    return replace(case, diagnosis=reading.diagnosis)


def with_picture(case: Case, classifier: Classifier, picture: bytes) -> Case:
    """As if the picture were attached to the opening post. An InputError says why it cannot be read."""
    if not is_picture(picture):
        raise InputError("it is not a PNG, JPEG, GIF, WebP or BMP picture")
    post = posts_of(case.issue)[0]
    return replace(case, diagnosis=_including(case.diagnosis, classifier, post, Attachment(1, "given"), picture))


def _linked(case: Case, downloader: Downloader) -> list[tuple[Post, Attachment, Link]]:
    """In the order in which to read them. Their numbers follow the thread."""
    numbers: dict[str, int] = {}
    linked: list[tuple[Post, Attachment, Link]] = []
    for post in posts_of(case.issue):
        new = [link for link in post.links if link.url not in numbers and _is_attachment(link, downloader)]
        numbers |= {link.url: number for number, link in enumerate(new, len(numbers) + 1)}
        new.sort(key=lambda link: (not downloader.allows(link.url), link.is_picture))
        linked[:0] = ((post, Attachment(numbers[link.url], link.digest), link) for link in new)
    return linked


def _is_attachment(link: Link, downloader: Downloader) -> bool:
    if link.is_picture or phrase("uploaded").is_in(link.url):
        return True
    return downloader.allows(link.url) and phrase("name-of-a-log-or-picture").is_in(link.url)


def _lacks_a_cause(case: Case) -> bool:
    diagnosis, error = case.diagnosis, case.diagnosis.report.error
    if case.contents.kind == "request" or reason_to_leave_alone(case.issue, case.config):
        return False
    if not error or not diagnosis.report.error_names_cause or case.contents.error == "wrapper":
        return True
    is_only_in_the_title = (error.name or error.message) not in diagnosis.post.body
    return is_only_in_the_title and case.contents.error == "line" and not diagnosis.verdict.finding


@dataclass
class _Reading:
    """One look at one issue's attachments, within the limits on their number and on time."""

    case: Case
    classifier: Classifier
    downloader: Downloader

    def __post_init__(self) -> None:
        self.diagnosis = self.case.diagnosis
        self._downloads_left, self._seconds_left = MOST_ATTACHMENTS, float(MOST_DOWNLOAD_SECONDS)

    def try_link(self, post: Post, attachment: Attachment, link: Link) -> None:
        if not self.case.config.options.attachments:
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
            self.diagnosis = _including(self.diagnosis, self.classifier, post, attachment, data)
        except InputError as error:
            self._pass_over(failed, str(error))

    def _download(self, url: str) -> bytes:
        self._downloads_left -= 1
        began = time.monotonic()
        try:
            # A host that hangs leaves some of the time to the next attachment.
            return self.downloader.download(url, self.case.issue.number or 0, 0.75 * self._seconds_left)
        finally:
            self._seconds_left -= time.monotonic() - began

    def _pass_over(self, attachment: Attachment, reason: str) -> None:
        attachments = (*self.diagnosis.attachments, replace(attachment, passed_over=reason))
        self.diagnosis = replace(self.diagnosis, attachments=attachments)


def _including(own: Diagnosis, classifier: Classifier, post: Post, attachment: Attachment, data: bytes) -> Diagnosis:
    """The diagnosis with one more attachment read. The post stays as it was written, and so does its digest."""
    if is_picture(data):
        screen = _speller(classifier).mend(read_picture(data))
        attachment, text = replace(attachment, kind="picture"), _printed_in(screen)
    else:
        attachment, text = replace(attachment, kind="file"), _telling_parts(text_in(data))
    report = classifier.read("", f"```\n{_MARKUP.sub(' ', mask(text))}\n```")
    own = replace(own, reports=(*own.reports, report), attachments=(*own.attachments, attachment))
    report = replace(report, text=f"{own.report.text}\n{report.text}")  # The platform is usually in the post.
    # A failure's words are also found in slides, settings and source code. A screen that reports one says so.
    is_a_mention = attachment.kind == "picture" and not report.error and not _announces_an_error(text)
    if is_a_mention or not _says_more(report, verdict := classifier.classify(report), own):
        return own
    report = replace(report, title=own.report.title, prose=own.report.prose, markdown=own.report.markdown)
    return replace(own, post=post, report=report, verdict=verdict, read_from=attachment)


def _announces_an_error(screen: str) -> bool:
    return phrase("heading-of-an-error").is_in(screen) or phrase("part-of-a-traceback").is_in(screen)


def _says_more(report: Report, verdict: Verdict, own: Diagnosis) -> bool:
    if verdict.finding and verdict.finding.place <= Place.OUTPUT:
        return True
    if not (error := report.error):
        return False
    stands_alone = any(line.strip() == error.type for line in report.markdown.split("\n"))
    if stands_alone and f"{error.type}:" not in report.markdown and not any(one.frames for one in report.tracebacks):
        return False  # A class alone on its line is as likely a heading in a manual, or an entry in a list.
    return report.error_names_cause if own.report.error else not own.verdict.finding


@lru_cache(maxsize=4)
def _speller(classifier: Classifier) -> Speller:
    catalogue = classifier.catalogue
    examples = (example for signature in catalogue.signatures.values() for example in signature.examples.match)
    harmless = definitions()["harmless-line"]["match"]  # With one slip, such a line would count as an error.
    return Speller([_HEADING, *harmless, *examples, *(text for _, text in catalogue.texts)])


def _printed_in(screen: str) -> str:
    """Without source code and manuals. A picture shows them beside a program's output, and they name errors too."""
    has_traceback = phrase("part-of-a-traceback").is_in(screen)
    kept = [""]
    depth = None  # What is indented this far belongs to a statement, or to a list of exceptions.
    for line in screen.split("\n"):
        indent = len(line) - len(line.lstrip())
        if phrase("part-of-a-traceback").is_in(f"{kept[-1]}\n{line}"):  # A frame keeps its line of source.
            depth = None
        elif line and depth is not None and indent >= depth:
            continue
        elif line:
            depth = indent if phrase("heading-of-exceptions").is_in(line) else None
            depth = indent + 2 if phrase("opens-a-block").is_in(line) else depth
            if phrase("line-of-code").is_in(line) or (not has_traceback and phrase("line-of-a-manual").is_in(line)):
                continue
        kept.append(line)
    return "\n".join(kept[1:])


def text_in(data: bytes) -> str:
    """Of a log or a notebook, as it is, gzipped, or in a zip or tar archive. One within another stays shut."""
    try:
        if data.startswith(b"\x1f\x8b"):
            data = _within(MOST_UNPACKED_BYTES, gzip.GzipFile(fileobj=io.BytesIO(data)))
            files = list(_untarred(data)) if data.startswith(b"ustar", 257) else [data]
        else:
            files = list(_unzipped(data)) if data.startswith(b"PK\x03\x04") else [data]
    except _BROKEN_ARCHIVE:
        raise InputError("the archive is damaged") from None
    if not (texts := [text for text in map(_as_text, files) if text]):
        raise InputError("it holds no text")
    return "\n\n".join(texts)


def _unzipped(data: bytes) -> Iterator[bytes]:
    if data.count(b"PK\x01\x02") > MOST_ARCHIVED_FILES:  # Counted first, since reading the directory takes time too.
        raise InputError(_TOO_MANY_FILES)
    room = MOST_UNPACKED_BYTES
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        for member in archive.infolist():
            # Of the other methods, Python unpacks a whole block at once, however large it grows.
            is_plain = member.compress_type in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) and not member.flag_bits & 1
            if is_plain and not phrase("name-of-no-log").is_in(member.filename):
                with archive.open(member) as file:
                    yield (content := _within(room, file))
                room -= len(content)


def _untarred(data: bytes) -> Iterator[bytes]:
    """By the plain headers alone, since `tarfile.open` can be kept busy without end by extended ones."""
    at, block = 0, tarfile.BLOCKSIZE
    for _ in range(2 * MOST_ARCHIVED_FILES + 1):  # Each file may have an extended header before its own.
        if not any(header := data[at : at + block]):
            return
        member = tarfile.TarInfo.frombuf(header, "utf-8", "replace")
        size = max(0, member.size)
        if member.isfile() and not phrase("name-of-no-log").is_in(member.name):
            yield data[at + block : at + block + size]
        at += block + size + -size % block
    raise InputError(_TOO_MANY_FILES)


def _within(room: int, file: io.BufferedIOBase | IO[bytes]) -> bytes:
    if len(content := file.read(room + 1)) > room:
        raise InputError(f"it unpacks to more than the limit of {MOST_UNPACKED_BYTES // 1_000_000} MB")
    return content


def _as_text(data: bytes) -> str:
    """Empty for a binary file."""
    head = data[:4_096]
    if head.startswith((b"%PDF-", b"\x1f\x8b", b"PK\x03\x04")) or is_picture(head) or b"\0\0\0\0" in head:
        return ""
    if head.lstrip().startswith(b"{") and b'"nbformat"' in data:
        with suppress(InputError):
            return notebook_output(data)
    return decode(data)


def _telling_parts(log: str) -> str:
    """Its start, which names the versions; its first traceback, which later ones often follow from; and its end."""
    if len(log) <= 3 * _PART:
        return log
    first = log.find(_HEADING, _PART // 2)
    begin = max(_PART, first - _PART // 10) if 0 <= first < len(log) - _PART else len(log) - 2 * _PART
    end = min(begin + _PART, len(log) - _PART)
    head, middle, tail = (log.rfind("\n", max(0, at - 1_000), at) + 1 or at for at in (_PART, begin, len(log) - _PART))
    return f"{log[:head]}{log[max(head, middle) : min(end, tail)]}\n{log[tail:]}"
