"""The replies that maintainers have marked with `/triage remember`, and the new issue that one of them answers.

The thread is the source of truth for the words. The database notes which reply was meant, and what it answered.
"""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from tracetriage.diagnose.rulebook import builtin_classifier
from tracetriage.issues.commands import Command, Verb
from tracetriage.issues.issue import Comment, Issue, Role
from tracetriage.issues.marker import is_hint, read_marker
from tracetriage.memory.answers import EarlierThread, Witnessed, is_spam
from tracetriage.memory.identity import identity_of
from tracetriage.memory.questions import as_question, same_questions
from tracetriage.memory.recall import Among, TermIndex, same_errors
from tracetriage.memory.repeating import own_words, whole_reply
from tracetriage.memory.replies import judge, sentences_of
from tracetriage.memory.traits import ErrorTraits, Traits, opening_of, traits_of
from tracetriage.parse.report import Report
from tracetriage.text.phrases import phrase
from tracetriage.text.quoting import error_line, excerpt, fenced


@dataclass(frozen=True, slots=True)
class RememberedReply:
    number: int
    title: str  # The issue's, masked. Empty, as is the error, once the thread no longer shows what was answered.
    error: str  # As the shortest traceback that shows it, masked. Empty for a question.
    author: str
    url: str
    text: str  # Markdown. Empty where it cannot be repeated whole, so that only the link is given.


def remembered_in(thread: EarlierThread) -> tuple[RememberedReply | None, Witnessed]:
    """The reply, and what to note so that no later edit or deletion makes the same command mean something else."""
    issue = thread.issue
    witnessed = thread.witnessed
    command = thread.memory_command
    if not command or issue.may_hide_rulings or is_spam(issue):
        return None, witnessed
    if str(command) != witnessed.command:
        witnessed = replace(witnessed, command=str(command), reply_id=None, subject=None)
    position = _reply_meant(command, thread, witnessed.reply_id) if command.verb is Verb.REMEMBER else None
    if position is None:
        return None, witnessed

    reply = issue.comments[position]
    shown = thread.subject_at(position)
    subject = _traits_of_subject(shown, thread) if shown else None
    answered = Traits.from_json(witnessed.subject) or subject
    if not answered:
        return None, replace(witnessed, reply_id=reply.id)
    if not (subject and _is_the_same(subject, answered)):
        # The thread no longer shows what was answered. Keep the noted digests, and none of the author's words.
        shown = None
        subject = answered
    remembered = RememberedReply(
        number=issue.number or 0,
        title=excerpt(thread.opening.title) if shown else "",
        error=_shortest_traceback(shown, issue.repo) if shown else "",
        author=reply.author.login if reply.author else "",
        url=f"{issue.url}#issuecomment-{reply.id}" if issue.url and reply.id else issue.url,
        text=whole_reply(reply, issue),
    )
    return remembered, replace(witnessed, reply_id=reply.id, subject=subject.as_json())


def subject_of(reply: RememberedReply, witnessed: Witnessed, repo: str) -> Traits:
    """The traits of what the reply answers. If another release stored them, rebuild them from the title and error."""
    subject = Traits.from_json(witnessed.subject)
    if subject:
        return subject
    report = builtin_classifier().read(reply.title, fenced(reply.error) if reply.error else "")
    traits = traits_of(Issue("", "", reply.number, repo), report)
    return traits if traits.error else as_question(traits, reply.title)


def threads_for(issue: Traits, report: Report, subjects: Iterable[Traits], past: TermIndex) -> list[int]:
    """Those of the remembered threads that answer this issue, the likeliest first."""
    is_crash = report.error is not None
    of_its_kind = [other for other in subjects if bool(other.error) is is_crash]
    earlier = [other for other in of_its_kind if other.number < issue.number]
    if not earlier:
        return []
    if not report.error:
        return same_questions(as_question(issue, report.title, opening_of(report)), earlier, past)
    if not issue.error:  # The report's error has no identity, since it says only that something else failed.
        return []
    identical = _with_the_same_identity(issue.error, earlier)
    alike = same_errors(issue, Among(earlier, past))
    return identical + [number for number in alike if number not in identical]


def _with_the_same_identity(error: ErrorTraits, earlier: Iterable[Traits]) -> list[int]:
    """The latest first. Unlike in a citation, an error with many causes counts: a maintainer vouched for the answer."""
    could_be_any_code = error.specificity in ("BARE", "GENERIC") and not error.site
    if could_be_any_code:
        return []
    return sorted((other.number for other in earlier if other.error and other.error.key == error.key), reverse=True)


def _reply_meant(command: Command, thread: EarlierThread, noted_id: int | None) -> int | None:
    """The position of the reply to remember.

    That is the command's own comment, unless it holds only small talk. Then it is the last informative reply before
    it by someone with write access.
    """
    comments = thread.issue.comments
    end = comments.index(command.comment)
    words = own_words(command.comment, thread.issue)
    if words and not _is_small_talk(words):
        return end
    for position in reversed(range(end)):
        reply = comments[position]
        if noted_id is not None and reply.id != noted_id:
            continue  # Once a reply is noted, no other can take its place.
        if not _tells_something(reply, thread.issue):
            continue
        if thread.role_of(reply) is Role.WRITE:
            # The reply that was meant may have been deleted before we ever saw it.
            return None if noted_id is None and thread.did_not_help(position) else position
    return None


def _is_small_talk(words: str) -> bool:
    alone = Comment(0, words)
    [judgement] = judge(Issue("", "", comments=(alone,)))
    is_all_filler = not judgement.statements and "`" not in words and "://" not in words and ">" not in words
    return is_all_filler and all(map(phrase("small-talk").is_in, sentences_of(alone)))


def _tells_something(reply: Comment, issue: Issue) -> bool:
    """Whether a person's reply holds code, an answer or a statement, and not only thanks, promises or questions."""
    if reply.is_bots or read_marker(reply.body) or is_hint(reply.body):
        return False
    words = own_words(reply, issue)
    [judgement] = judge(Issue("", "", created_at=issue.created_at, comments=(replace(reply, body=words),)))
    is_all_code = words.startswith(("```", "~~~"))
    states_something = any(not sentence.endswith(("?", "？")) for sentence in judgement.statements)
    return is_all_code or judgement.is_answer or states_something


def _traits_of_subject(shown: Report, thread: EarlierThread) -> Traits:
    """Empty for an error that says only that something else failed, so that no issue gets the reply."""
    opening = traits_of(thread.issue, thread.opening)
    if not shown.error:
        return as_question(opening, shown.title, opening_of(shown))
    error = traits_of(thread.issue, shown).error
    return replace(opening, error=error) if error else Traits(opening.number, (), ())


def _is_the_same(now: Traits, before: Traits) -> bool:
    if now.error and before.error:
        return now.error.key == before.error.key
    if now.error or before.error:
        return False
    asked_now, asked_before = ([*one.title, *one.particulars, *one.sources] for one in (now, before))
    return asked_now == asked_before


def _shortest_traceback(report: Report, repo: str) -> str:
    if not report.error:
        return ""
    identity = identity_of(report, repo)
    headline = error_line(report.error.headline)
    if not (identity and identity.frames):
        return headline
    site = replace(identity.frames[-1], path=identity.frames[-1].path.rpartition("/")[2])
    place = excerpt(f'File "{site.path}", line {site.line or 1}, in {site.function or "<module>"}')
    return f"Traceback (most recent call last):\n  {place}\n    {excerpt(site.source)}\n{headline}"
