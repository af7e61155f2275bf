"""What maintainers replied to a group of issues, and the replies that they keep typing."""

from collections import Counter
from collections.abc import Container, Iterable, Sequence
from dataclasses import dataclass

from tracetriage.issues.issue import Issue
from tracetriage.memory.replies import Judgement, ReplyKind, judge, sentences_of
from tracetriage.text.phrases import phrase
from tracetriage.text.quoting import excerpt

_MOST_REPLIES = 3
_NUMBERS_SHOWN = 10
_STOCK_REPEATS = 10
_ALIKE = 0.5  # The cosine of two replies' TF-IDF vectors.
_FEWEST_TERMS = 5
_WORD = r"https?://[^\s#)`]{1,200}|(?<![\w@])[^\W\d]\w{1,60}|[\u3040-\u9fff]{2}"  # A link is one word.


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


def stock_sentences(issues: Iterable[Issue]) -> Counter[str]:
    """The sentences of the saved replies that a project gives to all sorts of issues, with the number of issues."""
    counts: Counter[str] = Counter()
    for issue in issues:
        sentences = {sentence for comment in issue.comments for sentence in sentences_of(comment)}
        counts.update(sentence for sentence in sentences if len(sentence.split()) >= _FEWEST_TERMS)
    return Counter({sentence: count for sentence, count in counts.items() if count >= _STOCK_REPEATS})


def best_replies(issues: Sequence[Issue], stock: Counter[str]) -> list[Reply]:
    """At most one from each issue, the likeliest answers first."""
    # A sentence that is said mostly on these issues is their answer, and no saved reply.
    said_elsewhere = {sentence for sentence, count in stock.items() if count > 2 * len(issues)}
    scored = []
    for issue in issues:
        answer = maintainers_answer(issue, said_elsewhere)
        if answer:
            scored.append((answer.score, _reply(answer, issue)))
    distinct: dict[str, Reply] = {}
    for _, reply in sorted(scored, key=lambda pair: -pair[0]):
        distinct.setdefault(reply.text, reply)
    return list(distinct.values())[:_MOST_REPLIES]


def maintainers_answer(issue: Issue, saved: Container[str] = ()) -> Judgement | None:
    return max(filter(_may_be_a_maintainers, judge(issue, saved)), key=lambda reply: reply.score, default=None)


def reply_on(issue: Issue) -> Reply | None:
    answer = maintainers_answer(issue)
    return _reply(answer, issue) if answer else None


def _reply(answer: Judgement, issue: Issue) -> Reply:
    author = answer.comment.author
    return Reply(reference_to(issue), author.login if author else None, excerpt(answer.gist))


def _may_be_a_maintainers(reply: Judgement) -> bool:
    """Where an export does not say who wrote it, only its advice shows that a comment is an answer."""
    comment = reply.comment
    if comment.author or comment.association:
        return comment.is_insiders and reply.is_real
    return reply.kind is ReplyKind.ANSWER


@dataclass(frozen=True)
class RepeatedReply:
    reply: Reply  # The one that is most like the others.
    issues: list[Reference]  # Its own first.


def repeated_replies(replies: Sequence[Reply], fewest: int) -> list[RepeatedReply]:
    """Groups of replies that are worded alike, the largest first."""
    if not replies:
        return []
    from sklearn.feature_extraction.text import TfidfVectorizer
    from sklearn.neighbors import radius_neighbors_graph

    vectoriser = TfidfVectorizer(stop_words="english", token_pattern=_WORD, binary=True)
    terms_in = vectoriser.build_analyzer()
    replies = [reply for reply in replies if _teaches(reply) and len(set(terms_in(reply.text))) >= _FEWEST_TERMS]
    if not replies:
        return []
    vectors = vectoriser.fit_transform(reply.text for reply in replies)
    neighbours = radius_neighbors_graph(vectors, 1 - _ALIKE, metric="cosine", include_self=True).tolil().rows
    groups = []
    taken = set[int]()
    # Each member is like the centre itself, so that no chain of small steps joins unrelated replies.
    for centre in sorted(range(len(replies)), key=lambda at: (-len(neighbours[at]), -at)):
        others = sorted({*neighbours[centre]} - taken - {centre}, reverse=True)
        if centre not in taken and 1 + len(others) >= max(2, fewest):
            taken |= {centre, *others}
            groups.append(RepeatedReply(replies[centre], [replies[at].issue for at in (centre, *others)]))
    return sorted(groups, key=lambda group: -len(group.issues))


def _teaches(reply: Reply) -> bool:
    """Whether the reply advises or explains. "Fixed" and "closing" are typed often too, but answer no other issue."""
    return any(phrase(name).is_in(reply.text) for name in ("advice", "explanation", "install-command"))
