"""Who said what last in an open issue. The cues and the status are both read from these facts."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from tracetriage.backlog.pull_requests import fixing_pull_request
from tracetriage.issues.issue import Issue, PullRequest
from tracetriage.issues.mentions import numbers_in
from tracetriage.memory.answers import EarlierThread
from tracetriage.memory.replies import Judgement, own_text, sentences_of
from tracetriage.text.phrases import phrase

_CONTRIBUTOR = "CONTRIBUTOR"  # GitHub shows a maintainer so too, if they keep their membership private.
_LONGEST_BRIEF_COMMENT = 200  # In characters.


@dataclass(frozen=True)
class Turn:
    """A comment that a person wrote for this issue."""

    position: int
    judgement: Judgement
    is_reporters: bool
    is_projects: bool

    @cached_property
    def sentences(self) -> list[str]:
        return sentences_of(self.judgement.comment)

    @cached_property
    def _asserted(self) -> str:
        return phrase("supposition").sub("", "\n".join(self.sentences))

    def says(self, name: str) -> bool:
        """Whether it has the phrase of this name, outside suppositions such as "if that does not help"."""
        return phrase(name).is_in(self._asserted)

    def sentence_with(self, name: str) -> str:
        return next(filter(phrase(name).is_in, self.sentences), "")

    @property
    def is_brief(self) -> bool:
        return sum(map(len, self.sentences)) <= _LONGEST_BRIEF_COMMENT

    @property
    def asks(self) -> bool:
        return self.says("question") or self.says("plea")

    @property
    def objects(self) -> bool:
        return self.says("it-failed") or self.says("next-problem")

    @property
    def is_stuck(self) -> bool:
        return self.objects or self.says("plea") or self.says("same-here")


@dataclass(frozen=True)
class Conversation:
    thread: EarlierThread

    @property
    def issue(self) -> Issue:
        return self.thread.issue

    @property
    def is_outsiders(self) -> bool:
        author = self.issue.author
        return not (self.issue.is_contributors or (author and author.is_insider))

    @cached_property
    def turns(self) -> list[Turn]:
        turns = []
        for position, judgement in enumerate(self.thread.judgements):
            comment = judgement.comment
            is_reporters = comment.author is not None and comment.author == self.issue.author
            is_projects = comment.association == _CONTRIBUTOR or self.thread.is_maintainers(comment)
            if judgement.is_spoken:
                turns.append(Turn(position, judgement, is_reporters, is_projects))
        return turns

    def after(self, turn: Turn | None) -> list[Turn]:
        """Without a turn, all that follows the opening post."""
        return [later for later in self.turns if turn is None or later.position > turn.position]

    @cached_property
    def replies(self) -> list[Turn]:
        """What others said that is more than "same here". Any word from the project counts."""
        others = [turn for turn in self.turns if not turn.is_reporters]
        return [turn for turn in others if turn.is_projects or _is_of_help(turn)]

    @cached_property
    def answer(self) -> Turn | None:
        """The likeliest reply to have settled it. A stranger's link to something to fetch and run is never one."""
        trusted = [turn for turn in self.replies if turn.position in self.thread.replies]
        standing = [turn for turn in trusted if not self.thread.did_not_help(turn.position)]
        return max(standing, key=lambda turn: turn.judgement.score, default=None)

    @cached_property
    def reporters_last(self) -> Turn | None:
        return _last([turn for turn in self.turns if turn.is_reporters])

    @cached_property
    def projects_last(self) -> Turn | None:
        return _last([turn for turn in self.replies if turn.is_projects])

    @cached_property
    def confirmation(self) -> Turn | None:
        """The reporter's last word, if it says that the matter is settled, or gives thanks for an answer."""
        last = self.reporters_last
        if not last or last.asks or last.objects or last.says("will-try") or last.says("reservation"):
            return None
        thanked = _last([reply for reply in self.replies if reply.position < last.position])
        # Thanks are only a courtesy at the start of a long comment, or beside details that were asked for.
        follows_an_answer = thanked is not None and not thanked.says("request-for-details")
        is_grateful = follows_an_answer and last.judgement.gives_thanks and last.is_brief
        return last if is_grateful or last.judgement.says_it_worked or last.says("cure-told") else None

    @cached_property
    def announced_fix(self) -> Turn | None:
        """The project's last word that it is done, unless someone has since said otherwise."""
        announcements = [turn for turn in self.turns if turn.is_projects and turn.says("work-done")]
        last = _last(announcements)
        if last is None or last.position not in self.thread.replies:
            return None
        is_disputed = any(later.is_stuck or (later.is_reporters and later.asks) for later in self.after(last))
        return None if is_disputed else last

    @cached_property
    def merged_fix(self) -> PullRequest | None:
        """The merged pull request that claims to fix it, unless someone has since said otherwise."""
        fix = fixing_pull_request(self.issue)
        was_reopened = self.issue.state_reason == "reopened"  # The merge closed it, and someone undid that.
        if fix is None or fix.merged_at is None or was_reopened:
            return None
        for turn in self.turns:
            written_at = turn.judgement.comment.created_at
            if turn.is_stuck and (written_at is None or written_at > fix.merged_at):
                return None
        return fix

    @cached_property
    def duplicate_claim(self) -> tuple[Turn, int] | None:
        """The comment that names another issue as the original, with that issue, unless the talk went on."""
        brief = [turn for turn in self.turns if turn.is_brief]  # A long one says "tracked in #4" of a side matter.
        for turn in reversed(brief):
            claim = phrase("duplicate-of").search(own_text(turn.judgement.comment))
            named = numbers_in([claim["original"]], self.issue.repo) - {self.issue.number} if claim else ()
            if not named:
                continue
            is_disputed = any(later.is_reporters and not later.says("thanks") for later in self.after(turn))
            return None if is_disputed else (turn, min(named))
        return None

    @cached_property
    def open_request(self) -> Turn | None:
        """The last reply, if it asks the reporter for something that nobody has supplied since."""
        last = _last(self.turns)
        if last is None or last.is_reporters or last.is_stuck or last.says("work-to-do") or not self.is_outsiders:
            return None
        is_request = last.says("request-for-details") or last.says("request-for-trial")
        return last if is_request and last.is_projects else None  # A bystander may only want the reporter's code.


def _is_of_help(turn: Turn) -> bool:
    """A bystander who only asks, or only wants it too, gives no reply."""
    if turn.judgement.is_answer:
        return not turn.says("plea")
    only_asks = all(map(phrase("question").is_in, turn.judgement.statements))
    return turn.judgement.is_real and not (only_asks or turn.says("wants-it-too"))


def _last(turns: Sequence[Turn]) -> Turn | None:
    return turns[-1] if turns else None
