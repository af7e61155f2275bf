"""Draft signatures for the crashes that recur in past issues and get no answer, and the rest of a configuration."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from difflib import SequenceMatcher
from functools import cache, partial
from pathlib import Path
from string import Template

from tracetriage.config.options import LONGEST_LABEL
from tracetriage.config.patterns import literal
from tracetriage.config.repository import Config
from tracetriage.diagnose.identity import is_own
from tracetriage.exports.files import BadRow, size_of
from tracetriage.exports.runner import map_in_order, result_for, without_pull_requests
from tracetriage.issue import Issue
from tracetriage.memory.answers import is_thrown_out
from tracetriage.overview.summary import Replay
from tracetriage.phrases import Phrase, phrase
from tracetriage.report.types import Frame
from tracetriage.report.version import names_of
from tracetriage.responders.labels import LabelRules
from tracetriage.rulebook import rulebook_at
from tracetriage.tuning.clusters import clusters_of
from tracetriage.tuning.crashes import Crash
from tracetriage.tuning.drafts import Draft, id_for
from tracetriage.tuning.replies import (
    Reference,
    Reply,
    best_replies,
    numbers_of,
    reference_to,
    reply_on,
    stock_sentences,
)
from tracetriage.tuning.trial import Case, PatternClassifier, Trial, case_of
from tracetriage.tuning.writing import Setting, as_entry, dumped
from tracetriage.wording import counted, share

_LONGEST_ID = 36
_FIRST_PACKAGE = re.compile(r"(?:site|dist)-packages[/\\]{1,2}(\w{2,40})[/\\]", re.ASCII)
_INSTALLED_BY_PIP = re.compile(
    r"""pip3? install (?:-U |--upgrade )?["']?([a-zA-Z][\w-]{1,40})(?![\w+:./-])""", re.ASCII
)
_FRAMEWORK = re.compile("(?:py)?torch|python|tensorflow|keras")
_FEWEST_USES = 3
_SHORTEST_LIKENESS = 4  # Letters in a row, as `skl2onnx` shares with `sklearn-onnx`.


@dataclass(frozen=True)
class Suggestion:
    draft: Draft
    issues: list[Reference]  # All that the draft wins.
    replies: list[Reply]
    cautions: list[str]

    def as_entry(self) -> str:
        """The draft, under what the maintainer needs to write its advice without leaving the file."""
        first, *others = self.issues
        count = f"{counted(len(self.issues), 'issue')}: {first} {numbers_of(others)}"
        replies = (f"Reply on {reply.issue.short}: {reply.text}" for reply in self.replies)
        return as_entry(self.draft, [count, *self.cautions, *replies])


@dataclass
class Survey:
    """What the configuration in force makes of an export."""

    issues: int = 0
    cases: list[Case] = field(default_factory=list)  # Those that a draft could answer or spoil.
    bad_rows: list[BadRow] = field(default_factory=list)
    replies: list[Reply] = field(default_factory=list)  # Maintainers' answers, on issues of any kind.

    @property
    def crashes(self) -> list[Crash]:
        return [case.crash for case in self.cases if case.crash]


def survey(rows: Iterable[Issue | BadRow], config: Path | None) -> Survey:
    return survey_of(cases_in(rows, config))


def cases_in(rows: Iterable[Issue | BadRow], config: Path | None) -> Iterator[Case | BadRow]:
    return map_in_order(partial(_look_at, config), enumerate(without_pull_requests(rows)), lambda row: size_of(row[1]))


def survey_of(cases: Iterable[Case | BadRow]) -> Survey:
    found = Survey()
    for case in cases:
        if isinstance(case, BadRow):
            found.bad_rows.append(case)
            continue
        found.issues += 1
        found.replies += filter(None, [case.reply])
        if case.crash or case.answered_by:
            found.cases.append(case)
    return found


def suggest(found: Survey, config: Path | None, limit: int, fewest: int) -> list[Suggestion]:
    rulebook = rulebook_at(config)
    trial = Trial(found.cases, rulebook.config.catalogue, cache(rulebook.classifier.read), fewest)
    stock = stock_sentences(case.issue for case in found.cases)
    proven = trial.prove(_first_drafts(found, rulebook.config, fewest), limit)
    return [_suggestion(draft, won, stock) for draft, won in proven]


def settings_for(issues: Sequence[Issue], replay: Replay) -> Iterator[Setting]:
    """What is off stays off: it is the maintainer's to ask something of reporters, or to use their labels."""
    yield _project(issues)
    for offer in replay.offers:
        if offer.key == LabelRules.name:  # Rules cannot be learned, and a second `labels:` would be a mistake.
            continue
        heading = f"{offer.title} ({'on' if offer.is_on else 'off'}): {counted(len(offer.additions), 'issue')}"
        numbers = numbers_of([reference_to(issues[position]) for position in sorted(offer.additions, reverse=True)])
        labels = (
            f"`{one.label}`: precision {share(one.precision)}, recall {share(one.recall)}, {one.examples:,} examples"
            for one in offer.labels
            if one.is_used
        )
        figures = [offer.description, offer.remark, *labels, numbers and f"For example {numbers}"]
        yield Setting(heading, list(filter(None, figures)), offer.switch, offer.is_on)


def _project(issues: Sequence[Issue]) -> Setting:
    """The repository's name, those of its short forms that reporters do use, and its packages."""
    repo = next((issue.repo for issue in issues if issue.repo), "")
    texts = [f"{issue.title}\n{issue.body}" for issue in issues]
    own = names_of(repo)
    others = (name for name in _packages_of(repo, texts) if name.replace("-", "_") not in own)
    uses = {name: sum(map(bool, map(_as_a_word(name).search, texts))) for name in (*own, *others)}
    if not (names := [name for name, count in Counter(uses).most_common() if count or name in own[:1]]):
        why = "The export does not name the repository. Without `names`, the bot goes by the repository's name."
        return Setting("The project's names", [why], "project:\n  names: [your-package]", is_on=False)
    figures = [
        "The bot reads a reporter's version by them. Remove any that is another project's, and add what is missing.",
        *(f"`{name}`: in {counted(uses[name], 'issue')}" for name in names),
    ]
    return Setting("The project's names", figures, dumped({"project": {"names": names}}), is_on=True)


def _packages_of(repo: str, texts: Sequence[str]) -> Iterator[str]:
    """Those that reporters' tracebacks often enter first, or that they often install.

    So do dependencies. A package must therefore be named like the repository, or be common in both ways.
    """
    common: Counter[str] = Counter()
    for pattern in (_FIRST_PACKAGE, _INSTALLED_BY_PIP):
        counts = Counter(found[1].lower().replace("_", "-") for found in map(pattern.search, texts) if found)
        common.update(name for name, count in counts.items() if count >= max(_FEWEST_USES, counts.total() / 5))
    stem = _FRAMEWORK.sub("", repo.rpartition("/")[2].lower())
    for name, ways in common.items():
        is_alike = SequenceMatcher(a=name, b=stem).find_longest_match().size >= _SHORTEST_LIKENESS
        is_known = phrase("another-product").is_in(name) or not is_own(Frame(f"site-packages/{name}/"), "")
        if (is_alike or ways == 2) and not is_known:
            yield name


def _as_a_word(name: str) -> Phrase:
    return Phrase([rf"\b{'[-_]'.join(map(literal, re.split('[-_]', name)))}\b"])


def _look_at(config: Path | None, row: tuple[int, Issue | BadRow]) -> Case | BadRow:
    position, issue = row
    return result_for(partial(_case_with_reply, position, _classifier_for(config)), issue)


def _case_with_reply(position: int, classifier: PatternClassifier, issue: Issue) -> Case:
    if is_thrown_out(issue):
        return Case(position, issue)
    return replace(case_of(position, issue, classifier), reply=reply_on(issue))


@cache  # Once per process.
def _classifier_for(config: Path | None) -> PatternClassifier:
    rulebook = rulebook_at(config)
    return PatternClassifier(rulebook.config.catalogue, rulebook.classifier.read)


def _first_drafts(found: Survey, config: Config, fewest: int) -> Iterator[Draft]:
    taken = {*config.catalogue.signatures, *config.catalogue.silenced}
    # A wrapper, a bare segfault or "non-zero exit code" has as many causes as issues.
    for cluster in clusters_of((case.crash for case in found.cases if case.crash and not case.is_aftermath), fewest):
        taken.add(name := id_for(cluster, taken, _room_for_an_id(config)))
        yield Draft.of(cluster, name)


def _room_for_an_id(config: Config) -> int:
    label = Template(config.options.label)
    room = LONGEST_LABEL - len(label.safe_substitute(id="", family="project"))
    return min(_LONGEST_ID, room) if "id" in label.get_identifiers() else _LONGEST_ID


def _suggestion(draft: Draft, won: list[Case], stock: Counter[str]) -> Suggestion:
    issues = [case.issue for case in reversed(won)]
    return Suggestion(draft, list(map(reference_to, issues)), best_replies(issues, stock), list(_cautions(won)))


def _cautions(won: list[Case]) -> Iterator[str]:
    for case in won:
        if case.answered_by:
            yield f"It would take {reference_to(case.issue)} from {case.answered_by}."
    if 2 * sum(case.is_aftermath for case in won) > len(won):
        yield "This error often only says that something else failed. Check that its issues share a cause."
