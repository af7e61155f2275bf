"""The replies that maintainers have marked with `/triage remember`, and the new issue that one of them answers.

The thread is the source of truth. The database only notes which threads have such a reply.
"""

import math
import re
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from tracetriage.diagnose.identity import identity_of
from tracetriage.diagnose.replies import Kind, judge, sentences_of
from tracetriage.diagnose.thread import diagnose
from tracetriage.issue import Comment, Issue
from tracetriage.memory.recall import ANY_ISSUE, WINDOW, Past, Traits, resemblances, same_errors, text_terms, traits_of
from tracetriage.phrases import phrase
from tracetriage.report.report import Report
from tracetriage.respond.commands import Verb, commands_in
from tracetriage.respond.comment import read_marker
from tracetriage.respond.quoting import excerpt, fenced, mask, quotation
from tracetriage.rulebook import builtin_classifier

LONGEST_REPLY = 2_000
_FEWEST_WORDS = 6  # Two posts that say "it does not work" ask nothing in common.
# What makes two posts the same question. docs/remember.md says how these were measured.
_SHARED_SUBJECT = 0.9  # The share of the titles' TF-IDF weight that is in words which both posts use.
_TELLING_SUBJECT = 2  # Those words are together as rare as this many that no other issue has.
_SAME_WORDING = 0.65  # Or else this is the mean TF-IDF cosine of the titles and of the openings.
_PRESUMED_ISSUES = 50  # Added to a tracker's, since in a new one every word would look common.
_MOST_CANDIDATES = 5  # Each may cost a request for its author's role.

_CODE = r"^ {0,12}(?P<fence>```|~~~)(?s:.*?)(?:^ {0,12}(?P=fence)|\Z)|`[^`\n]{1,500}`"
# Each of these two also matches what must stay as it is, as the group `kept`.
_NOT_ITS_OWN = re.compile(rf"(?P<kept>{_CODE})|(?s:<!--.*?(?:-->|\Z))|^ {{0,3}}(?:>|/triage\b).*\n?", re.M | re.I)
_MENTION = re.compile(rf"(?P<kept>{_CODE}|https?://[^\s<>()]+)|(?<![A-Za-z0-9@])@++(?=\w)", re.M)
_ADDRESSEE = re.compile(r"\A(?:(?:hi|hello|hey)[ ,]{1,3})?(?:@[\w-]{1,39}[ ,:!.\n]{1,5})+", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class RememberedReply:
    number: int
    title: str  # The issue's, masked.
    error: str  # As the shortest traceback that shows it, masked. Empty for a question.
    author: str
    url: str
    text: str  # Markdown, without commands, quotations and mentions.


# The remembered reply for this issue. The flag allows requests to GitHub.
FindRemembered = Callable[[Issue, Report, bool], RememberedReply | None]


def remembered_in(issue: Issue, report: Report, has_write_access: Callable[[Comment], bool]) -> RememberedReply | None:
    """The last `remember` or `forget` holds. Both it and the reply must be by someone with write access."""
    people = [comment for comment in issue.comments if comment.author and not comment.is_bots]
    given = [command for comment in people for command in commands_in(comment) if command.verb.is_about_memory]
    last = next((command for command in reversed(given) if has_write_access(command.comment)), None)
    if not last or last.verb is Verb.FORGET:
        return None
    for reply in _replies_meant(last.comment, people[: people.index(last.comment)], issue):
        if reply.author and (reply.author == last.comment.author or has_write_access(reply)):
            url = f"{issue.url}#issuecomment-{reply.id}" if issue.url and reply.id else issue.url
            crash = report if report.error else diagnose(issue, builtin_classifier()).report
            title, error = excerpt(report.title), _shortest_traceback(crash, issue.repo)
            return RememberedReply(issue.number or 0, title, error, reply.author.login, url, _words(reply))
    return None


def _replies_meant(command: Comment, before: Sequence[Comment], issue: Issue) -> Iterator[Comment]:
    """The reply that holds the command. If that only thanks, the ones before it that tell something, latest first."""
    if (words := _words(command)) and not _is_small_talk(words):
        yield command
        return
    others = sorted((one for one in before if one.author != command.author), key=lambda one: one.is_insiders)
    checked = others[-_MOST_CANDIDATES:]
    for reply in reversed(before):
        if (reply.author == command.author or reply in checked) and _tells_something(reply, issue):
            yield reply


def _is_small_talk(words: str) -> bool:
    [judgement] = judge(Issue("", "", comments=(alone := Comment(0, words),)))
    is_all_filler = not judgement.statements and "`" not in words and "://" not in words
    return is_all_filler and all(map(phrase("small-talk").is_in, sentences_of(alone)))


def _tells_something(reply: Comment, issue: Issue) -> bool:
    """Thanks, a promise and a question do not."""
    if read_marker(reply.body) or not (words := _words(reply)):
        return False
    [judgement] = judge(Issue("", "", created_at=issue.created_at, comments=(replace(reply, body=words),)))
    is_all_code = words.startswith(("```", "~~~"))
    return is_all_code or judgement.kind is Kind.ANSWER or any(one[-1] not in "?？" for one in judgement.statements)


def thread_traits(indexed: Traits, reply: RememberedReply, repo: str) -> Traits:
    """Only opening posts are indexed. An error that the author pasted later comes from the remembered reply."""
    if indexed.error:
        return indexed
    if not reply.error:
        return as_question(indexed, reply.title)
    pasted = builtin_classifier().read("", fenced(reply.error))
    return replace(indexed, error=traits_of(Issue("", "", repo=repo), pasted).error)


def as_question(traits: Traits, title: str) -> Traits:
    """With only its subject for a title: "export model ONNX" of "How do I export a model to ONNX?"."""
    return replace(traits, title=text_terms(phrase("title-filler").sub(" ", mask(title))))


def threads_for(issue: Traits, report: Report, remembered: Iterable[Traits], past: Past) -> list[int]:
    """Those of the remembered threads that answer this issue, the likeliest first."""
    earlier = [other for other in remembered if other.number < issue.number and bool(other.error) == bool(report.error)]
    if not earlier:
        return []
    if not issue.error:
        return [] if report.error else same_questions(as_question(issue, report.title), earlier, past)
    # An error with many causes, such as a full GPU, is never cited. But a maintainer has vouched for this answer.
    tells_enough = issue.error.specificity not in ("BARE", "GENERIC") or issue.error.site
    alike = [other.number for other in earlier if tells_enough and other.error and other.error.key == issue.error.key]
    return list(dict.fromkeys([*sorted(alike, reverse=True), *same_errors(issue, _Among(earlier, past))]))


def same_questions(question: Traits, earlier: Sequence[Traits], past: Past) -> list[int]:
    """The most alike first.

    A cosine alone takes "Add a Milvus store" for "Add a Weaviate store". So neither title may have a telling word that
    the other post lacks.
    """
    wording = resemblances(question, _Among(earlier, past), padding=0)
    candidates = [other for other in earlier if other.number in wording]
    subjects = set(question.title).union(*(other.title for other in candidates))
    counts = past.frequencies({ANY_ISSUE, *subjects}, range(question.number - WINDOW, question.number))
    total = counts.get(ANY_ISSUE, 0) + _PRESUMED_ISSUES
    rarity = {term: math.log(total / (counts.get(term, 0) + 1), total) for term in subjects}

    def is_the_same(other: Traits) -> bool:
        subject = {*question.title, *other.title}
        shared = subject.intersection(question.text, other.text)
        if sum(rarity[term] ** 2 for term in shared) < _SHARED_SUBJECT * sum(rarity[term] ** 2 for term in subject):
            return False
        is_worded_alike = len(question.text) >= _FEWEST_WORDS and wording[other.number] >= _SAME_WORDING
        return is_worded_alike or sum(rarity[term] for term in shared) >= _TELLING_SUBJECT

    return sorted((other.number for other in filter(is_the_same, candidates)), key=lambda number: -wording[number])


@dataclass(frozen=True)
class _Among:
    """A few issues as the whole past, with each word as rare as it is in the tracker."""

    issues: Sequence[Traits]
    tracker: Past

    def frequencies(self, terms: Collection[str], numbers: range) -> Mapping[str, int]:
        return self.tracker.frequencies(terms, numbers)

    def sharing(self, terms: Collection[str], before: int, most: int) -> list[Traits]:
        shared = {other.number: len(other.terms.intersection(terms)) for other in self.issues}
        found = (other for other in self.issues if shared[other.number])
        return sorted(found, key=lambda other: (-shared[other.number], -other.number))[:most]


def _words(comment: Comment) -> str:
    """What it quotes is someone else's, and whoever it names must not be notified each time that it is repeated."""
    own = _NOT_ITS_OWN.sub(r"\g<kept>", comment.body[: 4 * LONGEST_REPLY].replace("\r\n", "\n"))
    text = _MENTION.sub(r"\g<kept>", mask(_ADDRESSEE.sub("", own.strip())).replace("\0", "")).strip()
    return text if len(text) <= LONGEST_REPLY else text[: LONGEST_REPLY - 2].rpartition(" ")[0] + " …"


def _shortest_traceback(report: Report, repo: str) -> str:
    if not report.error:
        return ""
    identity, headline = identity_of(report, repo), quotation(report.error.headline)
    if not (identity and identity.frames):
        return headline
    site = replace(identity.frames[-1], path=identity.frames[-1].path.rpartition("/")[2])
    place = excerpt(f'File "{site.path}", line {site.line or 1}, in {site.function or "<module>"}')
    return f"Traceback (most recent call last):\n  {place}\n    {excerpt(site.source)}\n{headline}"
