"""What maintainers replied to a group of issues, and the replies that they keep typing."""

from collections import Counter
from collections.abc import Container, Iterable, Sequence
from dataclasses import dataclass
from itertools import chain

from tracetriage.diagnose.replies import Judgement, Kind, judge, sentences_of
from tracetriage.issue import Issue
from tracetriage.phrases import phrase
from tracetriage.respond.quoting import excerpt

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
    """Those of the saved replies that a project gives to all sorts of issues, with the number of issues."""
    said = (set(chain.from_iterable(map(sentences_of, issue.comments))) for issue in issues)
    counts = Counter(chain.from_iterable(said))
    return Counter({text: count for text, count in counts.items() if count >= _STOCK_REPEATS and text.count(" ") > 3})


def best_replies(issues: Sequence[Issue], stock: Counter[str]) -> list[Reply]:
    """At most one from each issue, the likeliest answers first."""
    # A sentence that is said mostly on these issues is their answer, and no saved reply.
    elsewhere = {sentence for sentence, count in stock.items() if count > 2 * len(issues)}
    answers = [(answer, issue) for issue in issues if (answer := maintainers_answer(issue, elsewhere))]
    distinct: dict[str, Reply] = {}
    for answer, issue in sorted(answers, key=lambda pair: -pair[0].score):
        reply = _reply(answer, issue)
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
    return reply.kind is Kind.ANSWER


@dataclass(frozen=True)
class RepeatedReply:
    reply: Reply  # The one that is most like the others.
    issues: list[Reference]  # Its own first.


def repeated_replies(replies: Sequence[Reply], fewest: int) -> list[RepeatedReply]:
    """Groups of replies that are worded alike, the largest first."""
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
    """That something is fixed or closed is typed often too, but answers no other issue."""
    return any(phrase(name).is_in(reply.text) for name in ("advice", "explanation", "install-command"))
