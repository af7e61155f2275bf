"""Replay a tracker with everything switched on, to show what each responder would add to it.

Each issue has the earlier ones as its past. The report and `init` share this.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial

from tracetriage.config.options import ANY_LABEL, Ask, Options
from tracetriage.config.repository import Config
from tracetriage.diagnose.rulebook import Rulebook
from tracetriage.issues.issue import Issue, came_without_comments
from tracetriage.issues.marker import visible_part
from tracetriage.memory.label_model import Figures, Model
from tracetriage.memory.memory import Memory
from tracetriage.memory.remembered import RememberedReply
from tracetriage.memory.repeating import whole_reply
from tracetriage.memory.traits import Traits
from tracetriage.offline.classify import Classified
from tracetriage.offline.exported_past import ExportedPast, Pasts, read_past_issues
from tracetriage.offline.exports.runner import Runner
from tracetriage.offline.reports.summary import COMMENTING, Addition, Offer, Replay
from tracetriage.offline.walk import Walk, label_model_of
from tracetriage.offline.walked import FirstLook, Walked
from tracetriage.parse.report import Report
from tracetriage.respond.label_lessons import guessing_with
from tracetriage.respond.responders.known_failure import KnownFailure
from tracetriage.respond.responders.missing_information import MissingInformation
from tracetriage.respond.responders.own_labels import LabelRules, LearnedLabels
from tracetriage.respond.responders.remembered_reply import RememberedAnswer
from tracetriage.respond.responders.responder import Sources
from tracetriage.respond.responders.same_error import SameError
from tracetriage.respond.responders.version_mismatch import VersionMismatch
from tracetriage.text.wording import counted

RELATED = "related"  # What `SameError` says on a post that is no crash, which has a switch of its own.
_MOST_UNUSED_LABELS = 8
_ONLY_LABEL = (LearnedLabels.name, LabelRules.name)
_NEED_THE_APP = (LearnedLabels.name, RELATED)

# By responder: a title, what it does, and the lines that switch it on.
_WORDING = {
    KnownFailure.name: ("Advice", "Gives the cause of a known failure, and what to try.", COMMENTING),
    VersionMismatch.name: (
        "Version mismatches",
        "Says which release has a missing name, from git history. Here, only local clones were read.",
        "history: true",
    ),
    SameError.name: ("Citations", "Points to earlier issues with the same error, and to their answer.", "cite: true"),
    RememberedAnswer.name: (
        "Remembered replies",
        "Repeats a maintainer's reply, once they end it with `/triage remember`.",
        "",
    ),
    MissingInformation.name: (
        "Requests",
        "Asks a crash or bug report for the error, traceback or version that it lacks.",
        "ask:\n  for: [error, traceback, version]",
    ),
    LearnedLabels.name: (
        "Learned labels",
        "Gives your own labels, as learned from those that people gave.",
        "labels:\n  learn: true",
    ),
    RELATED: ("Related issues", "Points a post that is no crash to earlier ones worded like it.", "related: true"),
    LabelRules.name: (
        "Labels by rule",
        "Gives your own labels by title, text, failing frame or platform.",
        "labels:\n  rules:\n    windows: {os: windows}",
    ),
}


def replay(walked: Walked, walk: Walk, runner: Runner, on_issue: Callable[[], object] = lambda: None) -> Replay:
    """What each responder would add to these issues. Unless the walk has a past, the earlier issues serve as one."""
    issues = walked.issues
    pasts = walk.pasts or _pasts_of(walked, runner)
    eager = replace(walk, rulebook=_with_everything_on(walk.rulebook), pasts=None)
    replayer = _Replayer(eager, pasts, {(pasts.of(issue.repo), issue.number): issue for issue in issues})

    looks = walked.to_replay
    added: defaultdict[str, dict[int, Addition]] = defaultdict(dict)
    for position, look in looks.items():
        additions = runner.attempt(partial(replayer.additions_to, look=look), _before_any_reply(issues[position]))
        for key, addition in (additions or {}).items():
            added[key][position] = addition
        on_issue()

    options = walk.rulebook.config.options
    tried = _tried_labels({pasts.of(issue.repo) for issue in issues}, eager.rulebook.config)
    remarks = _remarks(issues, added, tried, options)
    offers = [_offer(key, options, added[key], remarks.get(key, ""), tried) for key in _WORDING]
    return Replay(options.mode, offers, passed_over=len(issues) - len(looks))


def _pasts_of(walked: Walked, runner: Runner) -> Pasts:
    known = {(issue.repo, issue.number) for issue in walked.past}
    unread = (issue for issue in walked.issues if issue.number is not None and (issue.repo, issue.number) not in known)
    return Pasts([*walked.past, *read_past_issues(unread, runner)])


def _before_any_reply(issue: Issue) -> Issue:
    """With only its author's comments, since the bot would have come before anyone else's."""
    return replace(issue, comments=tuple(one for one in issue.comments if one.author and one.author == issue.author))


_Threads = Mapping[tuple[ExportedPast | None, int | None], Issue]  # By their repository's past and their number.


@dataclass(frozen=True)
class _Replayer:
    walk: Walk  # Without a past, which is handed to it issue by issue.
    pasts: Pasts
    threads: _Threads

    def additions_to(self, issue: Issue, look: FirstLook) -> dict[str, Addition]:
        """What each responder would add to this issue, by its name. Two of them need the issue planned again."""
        past = self.pasts.of(issue.repo)
        result = self.walk.classify(issue, self._sources(past, look))
        additions = _additions(result)
        # A request would have come before the author added anything, unless a remembered reply had come instead.
        if issue.comments and RememberedAnswer.name not in additions:
            additions.pop(MissingInformation.name, None)
            request = self._request_on_opening(result)
            if request:
                additions[MissingInformation.name] = request
        if past and SameError.name in additions and RememberedAnswer.name not in additions:
            sources = Sources(memory=_AsIfMarked(past, self.threads), diagnosis=result.diagnosis)
            reply = _additions(self.walk.classify(result.issue, sources)).get(RememberedAnswer.name)
            if reply:
                additions[RememberedAnswer.name] = replace(reply, reason=f"once it is marked, {reply.reason}")
        return additions

    def _sources(self, past: ExportedPast | None, look: FirstLook) -> Sources:
        if not past:
            return Sources(diagnosis=look.diagnosis)
        memory = Memory(past)
        example = None
        if look.as_past and look.diagnosis:
            example = look.as_past.example
            if look.diagnosis.is_of_the_opening:
                memory = _WithTraits(past, look.as_past.traits)
        labels = guessing_with(_label_model(past, self.walk.rulebook.config), example=example)
        return Sources(memory=memory, labels=labels, diagnosis=look.diagnosis)

    def _request_on_opening(self, result: Classified) -> Addition | None:
        diagnosis = result.diagnosis
        of_opening = replace(diagnosis, reports=diagnosis.reports[:1]) if diagnosis.is_of_the_opening else None
        alone = self.walk.classify(replace(result.issue, comments=()), Sources(diagnosis=of_opening))
        return _additions(alone).get(MissingInformation.name)


@dataclass(frozen=True)
class _WithTraits(Memory):
    """For one issue, whose traits the past has already."""

    traits: Traits

    def _traits_of(self, issue: Issue, report: Report) -> Traits:
        return self.traits


@dataclass(frozen=True)
class _AsIfMarked(Memory):
    """As if maintainers had said `/triage remember` after their answers on the cited issues."""

    past: ExportedPast
    threads: _Threads

    def remembered(self, issue: Issue, report: Report, may_read: bool = True) -> RememberedReply | None:
        for citation in self.citations(issue, report):
            earlier = self.threads.get((self.past, citation.number))
            solution = citation.solution
            if earlier and solution and solution.is_maintainers:
                reply = earlier.comments[solution.position]
                author = reply.author.login if reply.author else ""
                error = report.error.headline if report.error else ""
                title = ""
                return RememberedReply(citation.number, title, error, author, solution.url, whole_reply(reply, earlier))
        return None


def _additions(result: Classified) -> dict[str, Addition]:
    answer = result.answer
    present = {name.casefold() for name in result.issue.labels}
    additions = {}
    for proposal in answer.proposals:
        is_related = proposal.responder == SameError.name and not result.diagnosis.report.error
        key = RELATED if is_related else proposal.responder
        new_labels = tuple(label for label in proposal.labels if label.name.casefold() not in present)
        if proposal.section and answer.comment:
            comment = visible_part(answer.comment)
            additions[key] = Addition(proposal.reason, comment, proposal.labels, proposal.section.asks)
        elif new_labels and not proposal.part:  # It only labels, and has no place in the comment.
            additions[key] = Addition(proposal.reason, None, new_labels)
    return additions


def _with_everything_on(rulebook: Rulebook) -> Rulebook:
    options = rulebook.config.options
    labels = options.labels.model_copy(update={"learn": options.labels.learn or (ANY_LABEL,)})
    return rulebook.with_options(mode="comment", cite=True, related=True, ask=options.ask or Ask(), labels=labels)


def _offer(
    key: str, options: Options, additions: Mapping[int, Addition], remark: str, tried: Sequence[Figures]
) -> Offer:
    title, description, switch = _WORDING[key]
    mode_allows_it = options.mode == "comment" or (options.mode == "label" and key in _ONLY_LABEL)
    if not mode_allows_it and switch != COMMENTING:
        switch = f"{COMMENTING}\n{switch}".strip()
    is_on = mode_allows_it and _is_asked_for(key, options)
    labels = _worth_showing(tried) if key == LearnedLabels.name else ()
    return Offer(key, title, description, switch, is_on, additions, remark, labels, needs_the_app=key in _NEED_THE_APP)


def _is_asked_for(key: str, options: Options) -> bool:
    switches = {
        VersionMismatch.name: options.history,
        SameError.name: options.cite,
        MissingInformation.name: options.ask,
        LearnedLabels.name: options.labels.learn,
        RELATED: options.related,
        LabelRules.name: options.labels.rules,
    }
    return bool(switches.get(key, True))


def _label_model(past: ExportedPast, config: Config) -> Model | None:
    return label_model_of(past, config, scores_unused=False)  # A replay shows only the labels that are given.


def _tried_labels(pasts: Collection[ExportedPast | None], config: Config) -> Sequence[Figures]:
    """Each repository has labels of its own, so there are figures only for a single one."""
    past = next(iter(pasts)) if len(pasts) == 1 else None
    model = _label_model(past, config) if past else None
    return model.figures if model else ()


def _worth_showing(tried: Sequence[Figures]) -> list[Figures]:
    used = [label for label in tried if label.is_used]
    unused = [label for label in tried if not label.is_used]
    return used + unused[:_MOST_UNUSED_LABELS]


def _remarks(
    issues: Sequence[Issue],
    added: Mapping[str, Mapping[int, Addition]],
    tried: Sequence[Figures],
    options: Options,
) -> dict[str, str]:
    """By responder: more figures, or why there are none."""
    remarks = {}
    if any(issue.comments for issue in issues):
        remarks[RememberedAnswer.name] = "Counted as if maintainers had marked their answers on the cited issues."
    elif came_without_comments(issues):
        unread = "These issues came without their comments, which `tracetriage export` saves"
        remarks[RememberedAnswer.name] = f"{unread}, so no reply could be tried."
        remarks[SameError.name] = remarks[RELATED] = f"{unread}. The bot also skips a thread with no real reply."
    asked = Counter(item for request in added[MissingInformation.name].values() for item in request.asks)
    if asked:
        counts = ", ".join(f"`{item}` on {count:,}" for item, count in asked.most_common())
        remarks[MissingInformation.name] = f"It would ask for {counts}. It sometimes overlooks what is there."
    used = [one for one in tried if one.is_used]
    if used:
        right = sum(one.right for one in used)
        applied = sum(one.applied for one in used)
        given = sum(one.given for one in used)
        remarks[LearnedLabels.name] = (
            f"{counted(len(used), 'label')} did well on newer issues, learned from older ones. "
            f"There {right:,} of the {applied:,} that the bot would have given were right, and people gave {given:,}. "
            "The issues counted are only those that lack the label today."
        )
    elif not any(issue.labels for issue in issues):
        remarks[LearnedLabels.name] = "These issues have no labels to learn from."
    elif not added[LearnedLabels.name]:
        remarks[LearnedLabels.name] = "No label has both enough examples and a good trial on newer issues."
    if not options.labels.rules:
        remarks[LabelRules.name] = "There are no rules yet. These lines show one."
    return remarks
