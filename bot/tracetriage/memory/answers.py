"""Whose words count, and for which error. Citations and remembered replies both go by this, and by nothing else.

- What maintainers threw out counts for nothing.
- A reply belongs to the error that its thread was about when the reply was written.
- A maintainer's clear instruction counts by itself. A stranger's reply is the answer once someone else bears it out,
  and counts for nothing if it has the reader fetch and run something new.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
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
_LEAST_SCORE = 0.4  # For a reply that more speaks for than its words. Any other must reach the fitted threshold.
_SOLUTIONS_IN_A_HELPFUL_THREAD = 0.8  # The sum of its replies' scores. In a long thread each is low.
_MOST_CONSIDERED = 10  # For each, the rest of the thread is read for responses.
_MOST_WEIGHED = 3  # Of the likely answers. Each may cost a request for its author's role.
_TIME_FOR_TYPOS = timedelta(minutes=15)  # A later edit may have changed what people upvoted.
_SHORTEST_QUOTATION = 12  # Fewer characters could be anyone's.
_QUOTED_LINE = re.compile(r"^ {0,3}>(?P<words>.*)", re.MULTILINE)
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
    later_reports: Sequence[Report] = ()  # Of any comments that have been read already.

    @cached_property
    def judgements(self) -> list[Judgement]:
        return judge(self.issue)

    # Which error?

    def subject_at(self, position: int) -> Report | None:
        """The post that the comment at this position replied to. None where that can no longer be told.

        That is the last crash pasted by the issue's author, or by someone whom the comment names or quotes. So a
        bystander cannot turn a reply to another error.
        """
        comments = self.issue.comments
        # A position past the end asks for the thread's final subject. The empty comment has no date.
        reply = comments[position] if position < len(comments) else Comment(0, "")
        addressees = self._addressees.get(position, set())
        for earlier in reversed(self._turns):
            author = comments[earlier].author
            if earlier < position and author and (author == self.issue.author or author.login in addressees):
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
        addressed = set[str]().union(*self._addressees.values())
        already_read = {report.markdown: report for report in self.later_reports}
        turns: dict[int, Report | None] = {}
        for position, comment in enumerate(self.issue.comments):
            if not (comment.author and (comment.author == self.issue.author or comment.author.login in addressed)):
                continue
            # People also paste errors as quotations, so only a quotation of the thread is left out.
            text = _QUOTED_LINE.sub("", comment.body) if self._comment_quoted_by(position) else comment.body
            report = already_read.get(text) or builtin_classifier().read("", text)
            moves_on = phrase("next-problem").is_in(own_text(comment))
            if report.error and (moves_on or not report.error.in_sentence):
                turns[position] = self.opening if self._shows_the_opening_error(report) else report
            elif moves_on and self.opening.error:
                turns[position] = None
        return turns

    @cached_property
    def _addressees(self) -> dict[int, set[str]]:
        """By position, the logins of those whom each comment names or quotes."""
        addressees = {}
        for position, comment in enumerate(self.issue.comments):
            addressees[position] = set(people_named_in(comment.body))
            quoted = self._comment_quoted_by(position)
            if quoted and quoted.author:
                addressees[position].add(quoted.author.login)
        return addressees

    def _comment_quoted_by(self, position: int) -> Comment | None:
        """The earlier comment that this one quotes, found by the longest quoted line. None for the opening post."""
        comments = self.issue.comments
        lines = [line["words"].strip() for line in _QUOTED_LINE.finditer(comments[position].body)]
        words = max(lines, key=len, default="")
        if len(words) < _SHORTEST_QUOTATION or words in self.issue.body:
            return None
        return next((earlier for earlier in comments[:position] if words in earlier.body), None)

    def _shows_the_opening_error(self, report: Report) -> bool:
        """Compares only as many words as the shorter message has, since a second paste is often cut elsewhere."""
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
        return next(filter(self._is_vouched_for, self._best_replies[:_MOST_WEIGHED]), None)

    @cached_property
    def cure(self) -> int | None:
        """The position of the likeliest reply, if the thread probably holds a solution that nobody vouches for."""
        credible = next(filter(self._is_credible, self._best_replies), None)
        if credible is not None:
            return credible
        expected_solutions = sum(self.judgements[position].score for position in self._best_replies)
        return self._best_replies[0] if expected_solutions >= _SOLUTIONS_IN_A_HELPFUL_THREAD else None

    @cached_property
    def _best_replies(self) -> list[int]:
        """The likeliest first, without those that failed or were withdrawn."""
        best = sorted(self.replies, key=lambda position: -self.judgements[position].score)[:_MOST_CONSIDERED]
        return [position for position in best if not (self.did_not_help(position) or self._is_forgotten(position))]

    def _is_vouched_for(self, position: int) -> bool:
        """Whether someone confirmed the reply, or it is a maintainer's clear instruction."""
        judgement = self.judgements[position]
        if judgement.score < _LEAST_SCORE or judgement.is_aside:
            return False
        author = self.issue.author
        if any(one.confirms and one.comment.author == author for one in self._responses_to_its_words(position)):
            return True
        is_sure = judgement.is_clear and judgement.score >= fitted_weights().answer.threshold
        if not is_sure or self._left_the_author_stuck(position):
            return False
        return self._is_borne_out(position) or self.is_maintainers(judgement.comment)

    def _is_credible(self, position: int) -> bool:
        """Whether the reply is clear, and has more behind it than a passer-by's word."""
        judgement = self.judgements[position]
        if judgement.score < _LEAST_SCORE or not judgement.is_clear:
            return False
        reply = judgement.comment
        knows_the_code = reply.is_insiders or reply.association == "CONTRIBUTOR"
        return judgement.tells_a_cure or knows_the_code or reply.upvotes > 0

    def _left_the_author_stuck(self, position: int) -> bool:
        """Whether the issue's author came back after this reply, and not to thank for it or confirm it."""
        author = self.issue.author
        returns = [one for one in self._responses_to(position) if author and one.comment.author == author]
        return bool(returns) and not any(one.is_content for one in returns)

    @cached_property
    def original(self) -> int | None:
        """The issue of which a maintainer called this one a duplicate."""
        if is_spam(self.issue):
            return None
        if self.issue.duplicate_of and not self._was_closed_by_a_stranger:
            return self.issue.duplicate_of
        for position, comment in reversed(list(enumerate(self.issue.comments))):
            claim = phrase("duplicate-of").search(own_text(comment))
            numbers = numbers_in([claim["original"]], self.issue.repo) if claim else ()
            if numbers and self.subject_at(position) is self.opening and self.is_maintainers(comment):
                return min(numbers)
        return None

    @property
    def _was_closed_by_a_stranger(self) -> bool:
        """Besides maintainers, only its own author can close an issue."""
        author = self.issue.author
        return author is not None and author == self.issue.closer and not self.is_maintainers(Comment(0, "", author))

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
        """Whether the issue's author said that this reply failed, and nobody said that it worked."""
        responses = list(self._responses_to(position))
        failed = any(one.says_it_failed and one.comment.author == self.issue.author for one in responses)
        return failed and not any(one.says_it_worked for one in responses)

    def _counts(self, position: int) -> bool:
        """Whether this reply is about the opening post's error, and can be trusted enough to pass on."""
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
        """Thanks and upvotes are for the words that stood at the time, and not for what an edit has made of them."""
        reply = self.issue.comments[position]
        was_rewritten = reply.created_at and _is_later(reply.updated_at, reply.created_at + _TIME_FOR_TYPOS)
        if reply.approvers >= _FEWEST_APPROVERS and not was_rewritten:
            return True
        return any(one.says_it_worked or one.gives_thanks for one in self._responses_to_its_words(position))

    def _responses_to_its_words(self, position: int) -> list[Judgement]:
        """The responses since the reply was last edited."""
        edited_at = self.issue.comments[position].updated_at
        return [one for one in self._responses_to(position) if not _is_later(edited_at, one.comment.created_at)]

    def _responses_to(self, position: int) -> Iterator[Judgement]:
        """What other people said next, up to the following answer, and whatever names the reply's author later."""
        author = self.issue.comments[position].author
        later = [one for one in self.judgements[position + 1 :] if one.is_spoken]
        others = [one for one in later if not (author and one.comment.author == author)]
        is_direct = True
        for count, response in enumerate(others):
            named = people_named_in(response.comment.body) & self._participants
            names_the_author = author and author.login in named
            follows_closely = is_direct and count < _MOST_RESPONSES and not named
            if names_the_author or follows_closely:
                yield response
            if response.is_answer:
                is_direct = False  # What follows responds to that answer.

    @cached_property
    def _participants(self) -> set[str]:
        """Their logins. Any other name in a comment is a renamed account's, or that of someone who is called in."""
        authors = [self.issue.author, *(comment.author for comment in self.issue.comments)]
        return {author.login for author in authors if author}

    def _is_forgotten(self, position: int) -> bool:
        """Whoever says `/triage forget` does not want the answer passed on as a citation either."""
        command = self.memory_command
        return bool(command and command.verb is Verb.FORGET and command.comment in self.issue.comments[position:])

    def _fetches_something_new(self, comment: Comment) -> bool:
        """Strangers post "fixes" that install malware."""
        if phrase("fetch-and-run").is_in(comment.body):
            return True
        for wording in ("package-installation", "installation-in-words"):
            for installation in phrase(wording).finditer(comment.body):
                if not all(map(self._is_familiar, _packages_in(installation["arguments"]))):
                    return True
        return False

    def _is_familiar(self, package: str) -> bool:
        """Well known, the project's own, or the one that the error misses. Other names can be planted in a paste."""
        names = [self.issue.repo.rpartition("/")[2]]
        missing = phrase("missing-module").search(self.opening.error.headline) if self.opening.error else None
        if missing:
            names.append(missing["module"])
        return phrase("well-known-package").is_in(package) or _as_module(package) in map(_as_module, names)


def _as_module(package: str) -> str:
    return package.lower().replace("-", "_")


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
