"""Replay a tracker with everything switched on, to show what each responder would add to it.

Each issue goes through the planning function, with the earlier issues as its past. The report and `init` share this.

Internal.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from heapq import nlargest

from tracetriage.config.options import ANY_LABEL, Ask, Options
from tracetriage.exports.files import BadRow
from tracetriage.exports.runner import result_for
from tracetriage.issue import Issue
from tracetriage.memory.labels import Figures
from tracetriage.memory.remembered import RememberedReply
from tracetriage.memory.repeating import whole_reply
from tracetriage.memory.similar import Entry, Memories, Memory, read_entries
from tracetriage.overview.summary import Addition, LabelFigures, Offer, Replay
from tracetriage.report.report import Report
from tracetriage.respond.comment import visible_part
from tracetriage.responders.known_failure import KnownFailure
from tracetriage.responders.labels import LabelRules, LearnedLabels
from tracetriage.responders.missing_information import MissingInformation
from tracetriage.responders.remembered_reply import RememberedAnswer
from tracetriage.responders.responder import Sources
from tracetriage.responders.same_error import SameError
from tracetriage.rulebook import Rulebook
from tracetriage.service.classify import Classified, classify
from tracetriage.service.labels import ExportSources
from tracetriage.wording import counted

RELATED = "related"  # What `SameError` says on a post that is no crash, which has a switch of its own.
MOST_REPLAYED = 5_000  # The newest. They share one memory and so one core, which this keeps to a minute or two.
_MOST_UNUSED_LABELS = 8
_COMMENTING = "mode: comment"
_ONLY_LABEL = (LearnedLabels.name, LabelRules.name)

# By responder: a title, what it does, and the lines that switch it on.
_WORDING = {
    KnownFailure.name: ("Advice", "Gives the cause of a known failure, and what to try.", _COMMENTING),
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


def replay(
    issues: Sequence[Issue],
    rulebook: Rulebook,
    past: Memories | None = None,
    on_issue: Callable[[], object] = lambda: None,
    on_failure: Callable[[str], object] = lambda problem: None,
) -> Replay:
    """Without a `past`, the issues are their own."""
    past = past or Memories(_entries_of(issues, on_failure))
    eager, positions = _with_everything_on(rulebook), defaultdict(list)
    for position, issue in enumerate(issues):
        positions[past.of(issue.repo)].append(position)
    trackers = [_Tracker(memory, {at: issues[at] for at in its}, eager) for memory, its in positions.items()]
    added: defaultdict[str, dict[int, Addition]] = defaultdict(dict)
    placed = ((position, tracker) for tracker in trackers for position in tracker.issues)
    for position, tracker in nlargest(MOST_REPLAYED, placed, key=lambda pair: _age(issues[pair[0]])):
        additions = result_for(tracker.additions_to, issues[position])
        if isinstance(additions, BadRow):
            on_failure(additions.problem)
        else:
            for key, addition in additions.items():
                added[key][position] = addition
        on_issue()
    tried = trackers[0].tried_labels if len(trackers) == 1 else ()
    options, remarks, offers = rulebook.config.options, _remarks(issues, added, tried, rulebook), []
    for key, (title, description, switch) in _WORDING.items():
        is_allowed = options.mode == "comment" or (options.mode == "label" and key in _ONLY_LABEL)
        lines = switch if is_allowed or switch == _COMMENTING else f"{_COMMENTING}\n{switch}".strip()
        is_on = is_allowed and _is_asked_for(key, options)
        labels = _label_figures(tried) if key == LearnedLabels.name else ()
        offers.append(Offer(key, title, description, lines, is_on, added[key], remarks.get(key, ""), labels))
    return Replay(options.mode, offers, max(0, len(issues) - MOST_REPLAYED))


def _entries_of(issues: Sequence[Issue], on_failure: Callable[[str], object]) -> Iterator[Entry]:
    for entry in read_entries(issue for issue in issues if issue.number is not None):
        if isinstance(entry, BadRow):
            on_failure(entry.problem)
        else:
            yield entry


@dataclass(frozen=True)
class _Tracker:
    """The issues of one repository, by their position among all."""

    memory: Memory | None
    issues: Mapping[int, Issue]
    rulebook: Rulebook

    def additions_to(self, issue: Issue) -> dict[str, Addition]:
        # The bot would have come before anyone else replied, and asked before the author added anything.
        thread = replace(
            issue, comments=tuple(one for one in issue.comments if one.author and one.author == issue.author)
        )
        result = classify(thread, self.rulebook, self._sources)
        opening = classify(replace(issue, comments=()), self.rulebook, self._sources) if thread.comments else result
        found = {key: one for key, one in _additions(result) if key != MissingInformation.name}
        found |= {key: one for key, one in _additions(opening) if key == MissingInformation.name}
        if SameError.name in found:
            marked = classify(thread, self.rulebook, replace(self._sources, remembered=self._reply_if_marked))
            if reply := dict(_additions(marked)).get(RememberedAnswer.name):
                found.setdefault(RememberedAnswer.name, replace(reply, reason=f"once it is marked, {reply.reason}"))
        return found

    @property
    def tried_labels(self) -> Sequence[Figures]:
        return self._export.model.figures if self._export and self._export.model else ()

    @cached_property
    def _export(self) -> ExportSources | None:
        return ExportSources(self.memory, self.rulebook.config) if self.memory else None

    @cached_property
    def _sources(self) -> Sources:
        return self._export.added_to(Sources()) if self._export else Sources()

    @cached_property
    def _by_number(self) -> dict[int | None, Issue]:
        return {issue.number: issue for issue in self.issues.values()}

    def _reply_if_marked(self, issue: Issue, report: Report, may_read: bool) -> RememberedReply | None:
        """A maintainer's answer on a cited issue, as if they had said `/triage remember` after it."""
        for citation in self.memory.citations(issue, report) if self.memory else ():
            earlier, solution = self._by_number.get(citation.number), citation.solution
            if earlier and solution and solution.is_maintainers:
                reply = earlier.comments[solution.position]
                author = reply.author.login if reply.author else ""
                error = report.error.headline if report.error else ""
                return RememberedReply(citation.number, "", error, author, solution.url, whole_reply(reply, earlier))
        return None


def _age(issue: Issue) -> tuple[int, int]:
    return issue.created_at.toordinal() if issue.created_at else 0, issue.number or 0


def _additions(result: Classified) -> Iterator[tuple[str, Addition]]:
    answer, present = result.answer, {name.casefold() for name in result.issue.labels}
    for one in answer.proposals:
        key = RELATED if one.responder == SameError.name and not result.diagnosis.report.error else one.responder
        if one.section and answer.comment:
            yield key, Addition(one.reason, visible_part(answer.comment), one.labels)
        elif not one.part and (new := tuple(label for label in one.labels if label.name.casefold() not in present)):
            yield key, Addition(one.reason, None, new)


def _with_everything_on(rulebook: Rulebook) -> Rulebook:
    options = rulebook.config.options
    labels = options.labels.model_copy(update={"learn": options.labels.learn or (ANY_LABEL,)})
    switches = {"mode": "comment", "cite": True, "related": True, "ask": options.ask or Ask(), "labels": labels}
    return replace(rulebook, config=replace(rulebook.config, options=options.model_copy(update=switches)))


def _is_asked_for(key: str, options: Options) -> bool:
    switches = {
        SameError.name: options.cite,
        MissingInformation.name: options.ask,
        LearnedLabels.name: options.labels.learn,
        RELATED: options.related,
        LabelRules.name: options.labels.rules,
    }
    return bool(switches.get(key, True))


def _label_figures(tried: Sequence[Figures]) -> list[LabelFigures]:
    shown = [one for one in tried if one.is_used] + [one for one in tried if not one.is_used][:_MOST_UNUSED_LABELS]
    return [LabelFigures(one.label, one.examples, one.precision, one.recall, one.objection) for one in shown]


def _remarks(
    issues: Sequence[Issue],
    added: Mapping[str, Mapping[int, Addition]],
    tried: Sequence[Figures],
    rulebook: Rulebook,
) -> dict[str, str]:
    remarks = {}
    if any(issue.comments for issue in issues):
        remarks[RememberedAnswer.name] = "Counted as if maintainers had marked their answers on the cited issues."
    else:
        unread = "These issues came without their comments, which `tracetriage export` saves"
        remarks[RememberedAnswer.name] = f"{unread}, so no reply could be tried."
        remarks[SameError.name] = remarks[RELATED] = f"{unread}. The bot also skips a thread with no real reply."
    if lacks := Counter(one.reason for one in added[MissingInformation.name].values()).most_common(1):
        reason, count = lacks[0]
        remarks[MissingInformation.name] = f"On {count:,} of them, {reason}. It sometimes overlooks what is there."
    if used := [one for one in tried if one.is_used]:
        right, given = sum(one.right for one in used), sum(one.given for one in used)
        remarks[LearnedLabels.name] = (
            f"{counted(len(used), 'label')} reached 90% precision on newer issues, learned from older ones. "
            f"There the bot would have given {right:,} of the {given:,} that people gave. "
            "The issues counted are only those that lack the label today."
        )
    elif not any(issue.labels for issue in issues):
        remarks[LearnedLabels.name] = "These issues have no labels to learn from."
    elif not added[LearnedLabels.name]:
        remarks[LearnedLabels.name] = "No label has enough examples yet to be given with 90% precision."
    if not rulebook.config.options.labels.rules:
        remarks[LabelRules.name] = "There are no rules yet. These lines show one."
    return remarks
