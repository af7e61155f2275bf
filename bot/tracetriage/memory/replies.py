"""Judge the comments of a thread: what kind each is, and how likely it is to be the one that solved the issue.

Citations, the manners and `suggest` all go by this. The phrases are in signatures/phrases-replies.yaml, and the weights
of the cues in model/weights.yaml.
"""

import math
import re
from bisect import bisect_left, bisect_right
from collections.abc import Container, Sequence
from dataclasses import dataclass
from datetime import timedelta
from enum import StrEnum
from functools import lru_cache
from itertools import dropwhile, pairwise, takewhile

from tracetriage.config.catalogue import fitted_weights
from tracetriage.issues.abridging import MOST_COMMENTS
from tracetriage.issues.issue import Comment, Issue
from tracetriage.text.phrases import phrase

_MOST_CHARACTERS = 5_000
_MOST_SENTENCES = 60
_MOST_REMEDIES = 10  # Counted in this many opening sentences.
_FEWEST_WORDS = 5
_MOST_WORDS_COUNTED = 80
_WORDS_OF_AN_ESSAY = 120
_MOST_VOTES_COUNTED = 10
_TOO_QUICK_TO_TYPE = timedelta(seconds=60)
_LONGEST_QUICK_REPLY = 200
_LONGEST_KEPT_CODE = 200
_OPENING_CHARACTERS = 300  # "That worked" comes first. What follows is often about the next problem.
_CLOSING_CHARACTERS = 100  # A comment that ends by asking for help holds no answer.
_SENTENCE_END = re.compile(r"(?<=[.!?])\s|(?<=[。！？\n])")
_WORD = re.compile(r"[\u3040-\u9fff]{1,2}|[^\W\d_]+")

_REMEDIES = ("fix-landed", "advice", "cure-told")
_WAYS_OUT = (*_REMEDIES, "explanation")
_NEVER_REMEDIES = ("plea", "hand-over")
_FILLERS = (*_NEVER_REMEDIES, "request-for-details", "promise", "small-talk")
_CUES_SAID = ("advice", "cure-told", "explanation", "referral", "particular", "first-person")
_CUES_ASSERTED = (
    *("plea", "hand-over", "request-for-details", "promise"),
    *("own-trouble", "next-problem", "it-worked", "it-failed"),
    *("guess", "doubt", "stock-advice"),
)
_CUES_ANYWHERE = ("change-link", "install-command", "pasted-error")


class ReplyKind(StrEnum):
    STOCK = "stock"  # A bot's comment, a greeting, a stale notice, a command, spam.
    CHATTER = "chatter"  # Thanks, a promise, a request for details.
    PLEA = "plea"  # From someone who is stuck too.
    REMARK = "remark"  # Says something about the issue.
    ANSWER = "answer"  # Gives a cause or a way out.


@dataclass(frozen=True)
class Judgement:
    comment: Comment
    kind: ReplyKind
    score: float  # From 0 to 1: the chance that the next reporter should be pointed to it.
    statements: tuple[str, ...]  # Its author's own sentences, without filler. Not masked.
    opening: str = ""  # What it asserts first, which is where "that worked" stands.
    is_aside: bool = False  # It follows a question on another matter.

    @property
    def gist(self) -> str:
        """What it says from the first cause or way out on, as one line."""
        onwards = list(dropwhile(lambda sentence: not _gives_a_way_out(sentence), self.statements))
        return " ".join(" ".join(onwards or self.statements).split())

    @property
    def is_real(self) -> bool:
        return self.kind in (ReplyKind.REMARK, ReplyKind.ANSWER)

    @property
    def is_answer(self) -> bool:
        return self.kind is ReplyKind.ANSWER

    @property
    def is_spoken(self) -> bool:
        return self.kind is not ReplyKind.STOCK

    @property
    def says_it_failed(self) -> bool:
        return _outcome_told(self.opening)["then-failed"]

    @property
    def says_it_worked(self) -> bool:
        return _outcome_told(self.opening)["then-worked"]

    @property
    def gives_thanks(self) -> bool:
        """Thanks for the report, or with a promise to try it, tell nothing about a reply."""
        is_empty = _says("promise", self.opening) or _says("thanks-for-reporting", self.opening)
        return _outcome_told(self.opening)["then-thanks"] and not is_empty

    @property
    def confirms(self) -> bool:
        """Whether it says that the reply before it worked, and not that a way of its author's own did."""
        return self.says_it_worked and (self.gives_thanks or not self.is_real)

    @property
    def is_content(self) -> bool:
        """Whether it takes the reply before it well, if only with thanks and a promise to try it."""
        return self.confirms or _outcome_told(self.opening)["then-thanks"]

    @property
    def is_clear(self) -> bool:
        """Whether it states a way out, with no doubt about it."""
        if any(_says("doubt", sentence) for sentence in self.statements):
            return False
        if _says("acknowledgement", own_text(self.comment)):  # The cause of the project's own bug helps no reporter.
            return any(map(_gives_a_remedy, self._firm_ways_out))
        return bool(self._firm_ways_out)

    @property
    def tells_a_cure(self) -> bool:
        """Whether its author says what solved it for them."""
        return not self.says_it_failed and any(_says("cure-told", sentence) for sentence in self._firm_ways_out)

    @property
    def only_says_to_update(self) -> bool:
        """Whether it offers nothing but a newer version of the project."""
        remedies = [sentence for sentence in self.statements if _gives_a_remedy(sentence)]
        return bool(remedies) and all(_says("fix-landed", one) or _says("update-advice", one) for one in remedies)

    @property
    def _firm_ways_out(self) -> list[str]:
        """The sentences that give a cause or a remedy, and are no question, guess, stock advice or "try the latest"."""
        firm = [sentence for sentence in self.statements if not _is_tentative(sentence)]
        return [sentence for sentence in firm if _gives_a_way_out(_asserted(sentence))]


@dataclass(frozen=True)
class _ReadComment:
    comment: Comment
    kind: ReplyKind
    text: str = ""  # Without quotations and footers.
    prose: str = ""  # Also without logs and long code, a sentence on each line.
    statements: tuple[str, ...] = ()  # The sentences that are no filler.


def judge(issue: Issue, saved: Container[str] = ()) -> list[Judgement]:
    """One for each comment. A comment ends at its first sentence that is among the project's `saved` replies."""
    readings = [_read(comment, issue, saved) for comment in issue.comments]
    return [_judgement(reading, cues) for reading, cues in zip(readings, _cues_of(readings, issue), strict=True)]


def cues_of(issue: Issue) -> list[dict[str, float]]:
    """What each comment's score is made of, for fitting the weights. Empty for one that is no real reply."""
    return _cues_of([_read(comment, issue, ()) for comment in issue.comments], issue)


def has_real_reply(issue: Issue) -> bool:
    """Whether a reader who follows a citation finds more there than boilerplate."""
    return any(_read(comment, issue, ()).kind in (ReplyKind.REMARK, ReplyKind.ANSWER) for comment in issue.comments)


def is_stock_greeting(comment: Comment, issue: Issue) -> bool:
    """Tells a repository's greeting from an answer, when both come from a maintainer's account."""
    if phrase("automated-reply").is_in(comment.body):
        return True
    welcome = phrase("welcome")
    courtesy = phrase("courtesy")
    if not welcome.search(comment.body):
        return False
    if all(welcome.search(sentence) or courtesy.search(sentence) for sentence in _sentences(comment.body)):
        return True
    # Nobody reads an issue and writes several paragraphs within a minute.
    posted = comment.created_at
    opened = issue.created_at
    return bool(posted and opened and posted - opened < _TOO_QUICK_TO_TYPE and len(comment.body) > _LONGEST_QUICK_REPLY)


def sentences_of(comment: Comment) -> list[str]:
    """Its author's own, without quotations, footers, logs and long code."""
    return _sentences(_without_pastes(own_text(comment)))


def split_sentences(text: str) -> list[str]:
    return _SENTENCE_END.split(text)


def own_text(comment: Comment) -> str:
    """Without quotations, footers and names."""
    return _own_text(comment.body[:_MOST_CHARACTERS])


@lru_cache(maxsize=MOST_COMMENTS)  # Each comment of a thread is asked about several times.
def _own_text(body: str) -> str:
    text = body.replace("’", "'")
    footer = phrase("mail-footer").search(text)
    return phrase("not-own-words").sub(" ", text[: footer.start()] if footer else text)


def _without_pastes(text: str) -> str:
    """The text without logs and long code. Short code is often the answer itself, so it stays in its sentence."""
    parts = text.split("```")
    for position in range(1, len(parts), 2):
        language, _, rest = parts[position].partition("\n")
        code = " ".join((rest if rest and language.strip().isalnum() else parts[position]).split())
        parts[position] = f"`{code}`" if 0 < len(code) <= _LONGEST_KEPT_CODE else ""
    return phrase("pasted-traceback").sub("", " ".join(parts))


def _sentences(text: str) -> list[str]:
    spoken = (sentence.strip() for sentence in _SENTENCE_END.split(text) if _WORD.search(sentence) or "#" in sentence)
    return list(spoken)[:_MOST_SENTENCES]


def _read(comment: Comment, issue: Issue, saved: Container[str]) -> _ReadComment:
    text = own_text(comment)
    is_marked = comment.body.startswith("<!--")  # As ours are, and other bots'.
    if comment.is_bots or is_marked or _says("stock-reply", text) or is_stock_greeting(comment, issue):
        return _ReadComment(comment, ReplyKind.STOCK)
    sentences = list(takewhile(lambda sentence: sentence not in saved, _sentences(_without_pastes(text))))
    prose = "\n".join(sentences)
    fillers = [name for name in _FILLERS if _says(name, prose)]  # Most comments have none.
    statements = tuple(sentence for sentence in sentences if not _is_filler(sentence, fillers))
    # A maintainer who asks "did you solve it?" is not asking for help.
    wants_help = not comment.is_insiders and ("plea" in fillers or _says("same-here", prose))
    kind = _kind(prose, "\n".join(statements), is_stuck=wants_help or _is_reporters(comment, issue))
    return _ReadComment(comment, kind, text, prose, statements)


def _is_filler(sentence: str, fillers: Sequence[str]) -> bool:
    """Whether the sentence is of one of these kinds, and gives no remedy on the side."""
    kind = next((name for name in fillers if _says(name, sentence)), None)
    if kind is None:
        return False
    return kind in _NEVER_REMEDIES or not _gives_a_remedy(_asserted(sentence))


def _judgement(reading: _ReadComment, cues: dict[str, float]) -> Judgement:
    return Judgement(
        comment=reading.comment,
        kind=reading.kind,
        score=fitted_weights().answer.chance(cues) if cues else 0.0,
        statements=reading.statements,
        opening=_opening(reading),
        is_aside=bool(cues) and bool(cues["after-question"]) and not cues["fix-landed"],
    )


def _kind(prose: str, said: str, is_stuck: bool) -> ReplyKind:
    """`said` is the prose without its filler."""
    if is_stuck:  # More versions, logs and guesses from those who are stuck help nobody.
        points_to_a_change = _says("change-link", said) and not _says("it-failed", said)
        ends_in_a_plea = _says("plea", prose[-_CLOSING_CHARACTERS:])
        has_way_out = _gives_a_remedy(said) or points_to_a_change
        return ReplyKind.ANSWER if has_way_out and not ends_in_a_plea else ReplyKind.PLEA
    if _gives_a_remedy(said) or _says("explanation", said):
        return ReplyKind.ANSWER
    says_something = len(_WORD.findall(said)) >= _FEWEST_WORDS or _says("pointer", said)
    return ReplyKind.REMARK if says_something else ReplyKind.CHATTER


def _cues_of(readings: Sequence[_ReadComment], issue: Issue) -> list[dict[str, float]]:
    """For each comment, the cues of its text, its author, the response to it and its place. Empty unless it is real."""
    spoken = [position for position, reading in enumerate(readings) if reading.kind is not ReplyKind.STOCK]
    real = [position for position in spoken if readings[position].kind in (ReplyKind.REMARK, ReplyKind.ANSWER)]
    responses = {position: readings[following] for position, following in pairwise(spoken)}
    after_pleas = {position for before, position in pairwise(spoken) if readings[before].kind is ReplyKind.PLEA}
    after_questions = {position for before, position in pairwise(spoken) if _asks_on_the_side(readings[before])}
    cues: list[dict[str, float]] = [{} for _ in readings]
    for position in real:
        reading = readings[position]
        cues[position] = _of_text(reading) | _of_author(reading.comment, issue)
        cues[position] |= _of_response(responses.get(position), reading.comment)

    answers = [position for position in real if readings[position].kind is ReplyKind.ANSWER]
    first_answer = min(answers, default=len(readings))
    first_success = next((position for position in answers if cues[position]["then-worked"]), len(readings))
    last_fix = max((position for position in answers if cues[position]["fix-landed"]), default=-1)
    for position in real:
        cues[position] |= {
            "rivals": math.log(len(real)),
            "earlier-answers": math.log1p(bisect_left(answers, position)),
            "later-answers": math.log1p(len(answers) - bisect_right(answers, position)),
            "after-plea": position in after_pleas,
            "after-question": position in after_questions and position > first_answer,
            "after-success": position > first_success,  # By then the talk has turned to something else.
            "before-fix": position < last_fix,
        }
    return cues


def _of_text(reading: _ReadComment) -> dict[str, float]:
    said = "\n".join(reading.statements)
    asserted = _asserted(reading.prose)
    questions = sum(map(_is_question, reading.statements))
    words = len(_WORD.findall(said))
    # A bystander's bare "it is solved" tells of no fix.
    can_tell = reading.comment.association != "NONE" or _says("particular", reading.text)
    remedies = [sentence for sentence in reading.statements[:_MOST_REMEDIES] if _gives_a_remedy(sentence)]
    if not can_tell:
        remedies = [sentence for sentence in remedies if not _says("fix-landed", sentence)]
    return {
        "fix-landed": can_tell and _says("fix-landed", _asserted(said)),
        **{name: _says(name, said) for name in _CUES_SAID},
        **{name: _says(name, asserted) for name in _CUES_ASSERTED},
        **{name: _says(name, reading.text) for name in _CUES_ANYWHERE},
        "remedies": math.log1p(len(remedies)),
        "code": "`" in reading.text,
        "questions": questions / len(reading.statements),
        "length": math.log1p(min(words, _MOST_WORDS_COUNTED)) / 2,
        "essay": words > _WORDS_OF_AN_ESSAY,
    }


def _of_author(comment: Comment, issue: Issue) -> dict[str, float]:
    return {
        "by-insider": comment.is_insiders,
        "by-contributor": comment.association == "CONTRIBUTOR",
        "by-reporter": _is_reporters(comment, issue),
        "upvotes": math.copysign(math.log1p(min(abs(comment.upvotes), _MOST_VOTES_COUNTED)), comment.upvotes),
    }


def _of_response(response: _ReadComment | None, reply: Comment) -> dict[str, bool]:
    """What the next comment makes of a reply. Nobody confirms their own."""
    is_anothers = response and not (reply.author and response.comment.author == reply.author)
    return _outcome_told(_opening(response) if response and is_anothers else "")


def _opening(reading: _ReadComment) -> str:
    return _asserted(reading.prose[:_OPENING_CHARACTERS])


def _outcome_told(opening: str) -> dict[str, bool]:
    failed = _says("it-failed", opening)
    is_stuck = failed or _says("plea", opening)  # Whoever asks for help gives thanks in advance.
    return {
        "then-worked": _says("it-worked", opening) and not is_stuck,
        "then-thanks": _says("thanks", opening) and not is_stuck,
        "then-failed": failed,
    }


def _asks_on_the_side(reading: _ReadComment) -> bool:
    """Whether it has a question, and neither is stuck on the error nor is a maintainer's."""
    if reading.comment.is_insiders or any(_says(name, reading.prose) for name in ("plea", "same-here", "it-failed")):
        return False
    return any(map(_is_question, reading.statements))


def _is_question(sentence: str) -> bool:
    return sentence.endswith(("?", "？"))


def _is_tentative(sentence: str) -> bool:
    if _says("update-advice", sentence) and not (_says("fix-landed", sentence) or _says("particular", sentence)):
        return True
    return _is_question(sentence) or _says("guess", sentence) or _says("stock-advice", sentence)


def _gives_a_way_out(text: str) -> bool:
    return any(_says(name, text) for name in _WAYS_OUT)


def _gives_a_remedy(text: str) -> bool:
    return any(_says(name, text) for name in _REMEDIES)


def _asserted(text: str) -> str:
    """The text without its suppositions, such as "if that does not help"."""
    return phrase("supposition").sub("", text)


def _is_reporters(comment: Comment, issue: Issue) -> bool:
    return comment.author is not None and comment.author == issue.author


def _says(name: str, text: str) -> bool:
    return phrase(name).is_in(text)
