"""What maintainers replied to a group of issues."""

import re
from collections import Counter
from collections.abc import Container, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from tracetriage.issues.issue import Comment, Issue
from tracetriage.memory.replies import Judgement, ReplyKind, judge, sentences_of
from tracetriage.text.quoting import excerpt

_MOST_REPLIES = 3
_NUMBERS_SHOWN = 10
_STOCK_REPEATS = 10
_FEWEST_WORDS = 5  # Of a saved reply's sentence.
_FEWEST_POSTS = 3  # That hold a template's line.
_FEWEST_FORM_LINES = 4
_FORM_LINE = re.compile(
    r"""
      \#{1,6} [ ] .*       # A heading,
    | \*\* [^*]+ \*\* :?   # a line in bold,
    | [-*] [ ] \[ [ ] \] .*  # an empty box,
    | [-*] [ ] .* :        # a field with no value,
    | <!-- .*              # or a hidden instruction.
    """,
    re.VERBOSE,
)


@dataclass(frozen=True)
class Reference:
    repo: str | None
    number: int | None
    title: str
    url: str | None

    def __str__(self) -> str:
        return self.url or ("(no number)" if self.number is None else f"#{self.number}")

    @property
    def short(self) -> str:
        return str(self) if self.number is None else f"#{self.number}"


def numbers_of(issues: Sequence[Reference]) -> str:
    return " ".join(issue.short for issue in issues[:_NUMBERS_SHOWN]) + (" …" if issues[_NUMBERS_SHOWN:] else "")


def reference_to(issue: Issue) -> Reference:
    built = f"https://github.com/{issue.repo}/issues/{issue.number}" if issue.repo and issue.number else None
    return Reference(issue.repo or None, issue.number, excerpt(issue.title), issue.url or built)


@dataclass(frozen=True)
class Reply:
    issue: Reference
    author: str | None
    text: str


@dataclass(frozen=True)
class Templates:
    """Knows a tracker's issue templates, which maintainers paste to have them filled in."""

    issues: Sequence[Issue] = ()

    def make_up(self, comment: Comment) -> bool:
        """Whether most of the comment's lines are a form's: by their look, or because many posts hold them."""
        prose = "".join(comment.body.split("```")[::2])  # Many posts hold the same traceback, too.
        lines = _lines_of(prose)
        if len(lines) < _FEWEST_FORM_LINES:
            return False
        of_a_form = [line for line in lines if _FORM_LINE.fullmatch(line) or self._posts_with[line] >= _FEWEST_POSTS]
        return len(of_a_form) >= _FEWEST_FORM_LINES and len(of_a_form) > len(lines) / 2

    @cached_property
    def _posts_with(self) -> Counter[str]:
        return Counter(line for issue in self.issues for line in _lines_of(issue.body))


_NO_TEMPLATES = Templates()


def _lines_of(text: str) -> set[str]:
    return set(map(str.strip, text.splitlines())) - {""}


def stock_sentences(issues: Iterable[Issue]) -> Counter[str]:
    """The sentences of the saved replies that a project gives to all sorts of issues, with the number of issues."""
    counts: Counter[str] = Counter()
    for issue in issues:
        sentences = {sentence for comment in issue.comments for sentence in sentences_of(comment)}
        counts.update(sentence for sentence in sentences if len(sentence.split()) >= _FEWEST_WORDS)
    return Counter({sentence: count for sentence, count in counts.items() if count >= _STOCK_REPEATS})


def best_replies(issues: Sequence[Issue], stock: Counter[str], templates: Templates) -> list[Reply]:
    """At most one from each issue, the likeliest answers first."""
    # A sentence that is said mostly on these issues is their answer, and no saved reply.
    said_elsewhere = {sentence for sentence, count in stock.items() if count > 2 * len(issues)}
    scored = []
    for issue in issues:
        answer = maintainers_answer(issue, said_elsewhere, templates)
        if answer:
            scored.append((answer.score, as_reply(answer, issue)))
    distinct: dict[str, Reply] = {}
    for _, reply in sorted(scored, key=lambda pair: -pair[0]):
        distinct.setdefault(reply.text, reply)
    return list(distinct.values())[:_MOST_REPLIES]


def maintainers_answer(
    issue: Issue, saved: Container[str] = (), templates: Templates = _NO_TEMPLATES
) -> Judgement | None:
    replies = filter(_may_be_a_maintainers, judge(issue, saved))
    in_own_words = [reply for reply in replies if not templates.make_up(reply.comment)]
    return max(in_own_words, key=lambda reply: reply.score, default=None)


def reply_on(issue: Issue) -> Reply | None:
    answer = maintainers_answer(issue)
    return as_reply(answer, issue) if answer else None


def as_reply(answer: Judgement, issue: Issue) -> Reply:
    author = answer.comment.author
    return Reply(reference_to(issue), author.login if author else None, excerpt(answer.gist))


def _may_be_a_maintainers(reply: Judgement) -> bool:
    """Where an export does not say who wrote it, only its advice shows that a comment is an answer."""
    comment = reply.comment
    if comment.author or comment.association:
        return comment.is_insiders and reply.is_real
    return reply.kind is ReplyKind.ANSWER
