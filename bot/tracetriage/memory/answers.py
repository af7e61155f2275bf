"""Whose words count, and for which error. Citations and remembered replies both go by this, and by nothing else.

- What maintainers threw out counts for nothing.
- A reply belongs to the error that its thread was about when the reply was written.
- A maintainer's word counts by itself. A stranger's counts once someone else bears it out, and never if it has the
  reader fetch and run something new.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property

from tracetriage.config.catalogue import fitted_weights
from tracetriage.diagnose.rulebook import builtin_classifier
from tracetriage.issues.commands import Command, Verb, commands_in
from tracetriage.issues.issue import Comment, Issue, Role
from tracetriage.issues.mentions import cited_by_us, numbers_in, people_named_in
from tracetriage.memory.identity import identity_of
from tracetriage.memory.replies import Judgement, judge, own_text
from tracetriage.parse.report import Report
from tracetriage.text.phrases import phrase

_REASONS_TO_THROW_OUT = ("spam", "off-topic")  # Of those that GitHub offers for a lock.
_FEWEST_APPROVERS = 3  # One of them may be the reply's own author.
_MOST_RESPONSES = 3  # A later "that worked" is about something else.
_MOST_WEIGHED = 3  # Of the likely answers. Each may cost a request for its author's role.
_QUOTED_LINE = re.compile(r"^ {0,3}>.*", re.MULTILINE)
_NAME = re.compile(r"[a-z][\w-]*", re.ASCII)
_PACKAGE = re.compile(r"""["']?([a-z][\w-]*)(?:\[[\w,-]*\])?(?:[=<>~!][\w.*=<>~!,]*)?["']?[.,]?""", re.ASCII)

RoleOf = Callable[[Comment], Role]


def role_by_badge(comment: Comment) -> Role:
    """Where GitHub does not tell the role. Of the badges, only the owner's implies write access."""
    if comment.association == "OWNER":
        return Role.WRITE
    return Role.TRIAGE if comment.is_insiders else Role.READ


def is_spam(issue: Issue) -> bool:
    return issue.lock_reason in _REASONS_TO_THROW_OUT or any(map(phrase("spam-label").is_in, issue.labels))


def is_thrown_out(issue: Issue) -> bool:
    """Such an issue is never cited, learned from or counted."""
    return is_spam(issue) or (not issue.is_open and issue.state_reason == "not_planned")


@dataclass(frozen=True)
class Witnessed:
    """What we saw of a thread earlier, and it may no longer show. Only a database keeps this."""

    replies_before_edit: int = 0  # There were this many when the opening post last changed its error.
    was_closed_before_edit: bool = False
    command: str | None = None  # The last `remember` or `forget` that we obeyed.
    reply_id: int | None = None  # The reply that this command meant.
    subject: dict[str, object] | None = None  # The traits of what that reply answered, as JSON.


@dataclass(frozen=True)
class EarlierThread:
    issue: Issue
    opening: Report
    role_of: RoleOf = role_by_badge
    witnessed: Witnessed = Witnessed()

    @cached_property
    def judgements(self) -> list[Judgement]:
        return judge(self.issue)

    # Which error?

    def subject_at(self, position: int) -> Report | None:
        """The post that the comment at this position replied to. None where that can no longer be told.

        That is the last crash pasted by the issue's author, or by someone whom the comment names. So a bystander cannot
        turn a reply to another error.
        """
        comments = self.issue.comments
        reply = comments[position] if position < len(comments) else Comment(0, "")
        named = people_named_in(reply.body)
        for earlier in reversed(self._turns):
            author = comments[earlier].author
            if earlier < position and author and (author == self.issue.author or author.login in named):
                if _is_later(comments[earlier].updated_at, reply.created_at):
                    return None
                return self._turns[earlier]
        if self.issue.edited_at:
            return None if _is_later(self.issue.edited_at, reply.created_at) else self.opening
        return None if position < self.witnessed.replies_before_edit else self.opening

    @property
    def stayed_on_its_subject(self) -> bool:
        """If not, whatever closed the issue may have mended another error than the opening post's."""
        if self.witnessed.was_closed_before_edit or _is_later(self.issue.edited_at, self.issue.closed_at):
            return False
        return self.subject_at(len(self.issue.comments)) is self.opening

    @cached_property
    def _turns(self) -> dict[int, Report | None]:
        """By position, the comments that may change the subject. None for a new trouble that is only told of."""
        turns: dict[int, Report | None] = {}
        for position, comment in enumerate(self.issue.comments):
            if comment.author and (comment.author == self.issue.author or comment.author.login in self._named):
                report = builtin_classifier().read("", _QUOTED_LINE.sub("", comment.body))
                moves_on = phrase("next-problem").is_in(own_text(comment))
                if report.error and (moves_on or not report.error.in_sentence):
                    turns[position] = self.opening if self._shows_the_opening_error(report) else report
                elif moves_on and self.opening.error:
                    turns[position] = None
        return turns

    @cached_property
    def _named(self) -> set[str]:
        return {login for comment in self.issue.comments for login in people_named_in(comment.body)}

    def _shows_the_opening_error(self, report: Report) -> bool:
        """A second paste is often cut at another place."""
        first = identity_of(self.opening)
        second = identity_of(report)
        if not (first and second):
            return bool(self.opening.error and report.error and self.opening.error.name == report.error.name)
        shared = min(len(first.words), len(second.words))
        return first.name == second.name and first.words[:shared] == second.words[:shared]

    # Whose words?

    def is_maintainers(self, comment: Comment) -> bool:
        owns_it = comment.author is not None and self.issue.repo.lower().startswith(f"{comment.author.login}/")
        return owns_it or comment.is_insiders or self.role_of(comment) > Role.READ

    @cached_property
    def replies(self) -> list[int]:
        """The positions of the replies that tell the next reporter of the opening post's error something."""
        if is_thrown_out(self.issue) or self.issue.may_hide_rulings:
            return []
        real = (position for position, judgement in enumerate(self.judgements) if judgement.is_real)
        return [position for position in real if self._counts(position)]

    @cached_property
    def answer(self) -> int | None:
        """The position of the reply that the next reporter should be pointed to."""
        threshold = fitted_weights().answer.threshold
        likely = [position for position in self.replies if self.judgements[position].score >= threshold]
        likely.sort(key=lambda position: -self.judgements[position].score)
        for position in likely[:_MOST_WEIGHED]:
            if self.did_not_help(position) or self._is_forgotten(position):
                continue
            if self._is_borne_out(position) or self.is_maintainers(self.issue.comments[position]):
                return position
        return None

    @cached_property
    def original(self) -> int | None:
        """The issue of which a maintainer called this one a duplicate."""
        if is_spam(self.issue):
            return None
        if self.issue.duplicate_of:
            return self.issue.duplicate_of
        for position, comment in reversed(list(enumerate(self.issue.comments))):
            claim = phrase("duplicate-of").search(own_text(comment))
            numbers = numbers_in([claim["original"]], self.issue.repo) if claim else ()
            if numbers and self.subject_at(position) is self.opening and self.is_maintainers(comment):
                return min(numbers)
        return None

    @cached_property
    def memory_command(self) -> Command | None:
        """The last `remember` or `forget` by someone with write access.

        A `forget` that we have obeyed holds even when its speaker has lost that access.
        """
        people = [comment for comment in self.issue.comments if not comment.is_bots]
        given = [command for comment in people for command in commands_in(comment) if command.verb.is_about_memory]
        for command in reversed(given):
            was_obeyed = command.verb is Verb.FORGET and str(command) == self.witnessed.command
            if was_obeyed or self.role_of(command.comment) is Role.WRITE:
                return command
        return None

    def did_not_help(self, position: int) -> bool:
        """As the issue's author said, unless someone else says that it did."""
        responses = list(self._responses_to(position))
        failed = any(one.says_it_failed and one.comment.author == self.issue.author for one in responses)
        return failed and not any(one.says_it_worked for one in responses)

    def _counts(self, position: int) -> bool:
        comment = self.issue.comments[position]
        if self.subject_at(position) is not self.opening or phrase("duplicate-of").is_in(own_text(comment)):
            return False
        if comment.author and comment.author == self.issue.author:
            # "#4 solved it" responds to our citation, and adds nothing to the issue cited.
            if not cited_by_us(self.issue).isdisjoint(numbers_in([comment.body], self.issue.repo)):
                return False
            # Anyone can open an issue and answer it.
            if not (self._is_borne_out(position) or self._has_another_voice or self.is_maintainers(comment)):
                return False
        return not self._fetches_something_new(comment) or self.is_maintainers(comment)

    @cached_property
    def _has_another_voice(self) -> bool:
        """Whether someone besides the author took the issue seriously enough to reply."""
        return any(one.is_spoken and one.comment.author != self.issue.author for one in self.judgements)

    def _is_borne_out(self, position: int) -> bool:
        if self.issue.comments[position].approvers >= _FEWEST_APPROVERS:
            return True
        return any(response.says_it_worked or response.gives_thanks for response in self._responses_to(position))

    def _responses_to(self, position: int) -> Iterator[Judgement]:
        """What other people said next, up to the following answer, and whatever names the reply's author later."""
        author = self.issue.comments[position].author
        later = [one for one in self.judgements[position + 1 :] if one.is_spoken]
        others = [one for one in later if not (author and one.comment.author == author)]
        is_direct = True
        for count, response in enumerate(others):
            named = people_named_in(response.comment.body)
            if (author and author.login in named) or (is_direct and count < _MOST_RESPONSES and not named):
                yield response
            is_direct = is_direct and not response.is_answer

    def _is_forgotten(self, position: int) -> bool:
        """Whoever says `/triage forget` does not want the answer passed on as a citation either."""
        command = self.memory_command
        return bool(command and command.verb is Verb.FORGET and command.comment in self.issue.comments[position:])

    def _fetches_something_new(self, comment: Comment) -> bool:
        """Strangers post "fixes" that install malware. A package that the error itself involves is not new."""
        if phrase("fetch-and-run").is_in(comment.body):
            return True
        for command in phrase("package-installation").finditer(comment.body):
            if not all(map(self._is_familiar, _packages_in(command["arguments"]))):
                return True
        return False

    def _is_familiar(self, package: str) -> bool:
        return phrase("well-known-package").is_in(package) or package.replace("-", "_") in self._names_in_the_error

    @cached_property
    def _names_in_the_error(self) -> set[str]:
        error = self.opening.error
        texts = [self.issue.repo.rpartition("/")[2]]
        if error:
            texts += [error.headline, *(frame.path for frame in error.frames)]
        return set(_NAME.findall(" ".join(texts).lower().replace("-", "_")))


def _is_later(moment: datetime | None, other: datetime | None) -> bool:
    return bool(moment and other and moment > other)


def _packages_in(arguments: str) -> Iterator[str]:
    """The names among an installer's arguments, up to where a sentence goes on. An address is given whole."""
    for word in arguments.lower().split():
        if phrase("end-of-a-command").is_in(word):
            return
        if not phrase("harmless-argument").is_in(word):
            package = _PACKAGE.fullmatch(word)
            yield package[1] if package else word
        if word.endswith((".", ",")):
            return
