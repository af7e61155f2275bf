"""The replies that maintainers keep typing, where `/triage remember` would have typed them instead."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from tracetriage.diagnose.rulebook import builtin_classifier
from tracetriage.issues.issue import Comment, Issue, Role
from tracetriage.memory.answers import EarlierThread, role_by_badge
from tracetriage.memory.remembered import remembered_in, subject_of, threads_for
from tracetriage.memory.traits import Traits, traits_of
from tracetriage.offline.exported_past import Pasts
from tracetriage.offline.tuning.recency import Gain
from tracetriage.offline.tuning.stock_replies import Reference, Reply, Templates, as_reply, maintainers_answer
from tracetriage.offline.tuning.survey import Survey
from tracetriage.parse.report import Report
from tracetriage.text.phrases import phrase

_ALIKE = 0.5  # The cosine of two replies' TF-IDF vectors.
_FEWEST_TERMS = 5
_WORD = r"https?://[^\s#)`]{1,200}|(?<![\w@])[^\W\d]\w{1,60}|[\u3040-\u9fff]{2}"  # A link is one word.


@dataclass(frozen=True)
class RepeatedReply:
    reply: Reply  # The one to remember.
    issues: list[Reference]  # Its own first, and then the later ones that would have had it.
    gain: Gain


@dataclass(frozen=True, eq=False)
class _Answered:
    position: int  # Among the survey's issues.
    issue: Issue
    comment: Comment
    reply: Reply


def repeated_replies(survey: Survey, fewest: int) -> list[RepeatedReply]:
    """Those with the greatest gain first."""
    fewest = max(2, fewest)
    pasts = Pasts(survey.walked.past)
    recency = survey.recency
    by_repository = defaultdict(list)
    for answered in _answers_that_teach(survey):
        by_repository[answered.issue.repo].append(answered)
    found = []
    for answers in by_repository.values():
        for alike in _worded_alike(answers, fewest):
            for group in _served_by_one_reply(alike, pasts, fewest):
                positions = [one.position for one in group]
                if not recency.has_died_out(max(positions)):
                    issues = [one.reply.issue for one in group]
                    found.append(RepeatedReply(group[0].reply, issues, recency.gain(positions)))
    return sorted(found, key=lambda repeated: repeated.gain, reverse=True)


def _answers_that_teach(survey: Survey) -> Iterator[_Answered]:
    """Those that advise or explain. "Fixed" and "closing" are typed often too, but answer no other issue."""
    templates = Templates(survey.issues)
    for position, issue in enumerate(survey.issues):
        answer = maintainers_answer(issue, templates=templates)
        if not answer or issue.number is None:
            continue
        reply = as_reply(answer, issue)
        if any(phrase(name).is_in(reply.text) for name in ("advice", "explanation", "install-command")):
            yield _Answered(position, issue, answer.comment, reply)


def _worded_alike(answers: Sequence[_Answered], fewest: int) -> Iterator[list[_Answered]]:
    from sklearn.feature_extraction.text import TfidfVectorizer
    from sklearn.neighbors import radius_neighbors_graph

    vectoriser = TfidfVectorizer(stop_words="english", token_pattern=_WORD, binary=True)
    terms_in = vectoriser.build_analyzer()
    answers = [one for one in answers if len(set(terms_in(one.reply.text))) >= _FEWEST_TERMS]
    if not answers:
        return
    vectors = vectoriser.fit_transform(one.reply.text for one in answers)
    neighbours = radius_neighbors_graph(vectors, 1 - _ALIKE, metric="cosine", include_self=True).tolil().rows
    taken = set[int]()
    # Each member is like the centre itself, so that no chain of small steps joins unrelated replies.
    for centre in sorted(range(len(answers)), key=lambda at: (-len(neighbours[at]), -at)):
        members = {centre, *neighbours[centre]} - taken
        if centre not in taken and len(members) >= fewest:
            taken |= members
            yield [answers[at] for at in sorted(members)]


def _served_by_one_reply(alike: Sequence[_Answered], pasts: Pasts, fewest: int) -> Iterator[list[_Answered]]:
    """Groups of these issues, each led by one whose reply the memory would have repeated on the others."""
    past = pasts.of(alike[0].issue.repo)
    if not past:
        return
    reports = {one: builtin_classifier().read(one.issue.title, one.issue.body) for one in alike}
    subjects = list(filter(None, (_subject_if_remembered(one, reports[one]) for one in alike)))
    followers: defaultdict[int | None, list[_Answered]] = defaultdict(list)  # By the number of the reply's issue.
    for one in reversed(alike):
        for number in threads_for(traits_of(one.issue, reports[one]), reports[one], subjects, past):
            followers[number].append(one)
    taken = set[_Answered]()
    for leader in sorted(alike, key=lambda one: -len(followers[one.issue.number])):
        group = [one for one in (leader, *followers[leader.issue.number]) if one not in taken]
        if leader not in taken and len(group) >= fewest:
            taken.update(group)
            yield group


def _subject_if_remembered(answered: _Answered, opening: Report) -> Traits | None:
    """What the reply would answer, had it ended with the command. None if only a link to it could be given."""
    issue = answered.issue
    marked = replace(answered.comment, body=f"{answered.comment.body}\n\n/triage remember")
    comments = tuple(marked if comment is answered.comment else comment for comment in issue.comments)

    def role_of(comment: Comment) -> Role:
        return Role.WRITE if comment is marked else role_by_badge(comment)

    reply, witnessed = remembered_in(EarlierThread(replace(issue, comments=comments), opening, role_of))
    return subject_of(reply, witnessed, issue.repo) if reply and reply.text else None
