"""The settings that `init` writes for a tracker: the project's names, and what each responder would have done."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher

from tracetriage.issues.issue import Issue
from tracetriage.memory.identity import is_own
from tracetriage.offline.reports.summary import Offer, Replay
from tracetriage.offline.tuning.stock_replies import (
    numbers_of,
    reference_to,
)
from tracetriage.offline.tuning.yaml_writing import Setting, dumped
from tracetriage.parse.values import Frame
from tracetriage.parse.version import names_of
from tracetriage.respond.responders.own_labels import LabelRules, LearnedLabels
from tracetriage.text.patterns import literal
from tracetriage.text.phrases import Phrase, phrase
from tracetriage.text.wording import counted, share

_FIRST_PACKAGE = re.compile(r"(?:site|dist)-packages[/\\]{1,2}(\w{2,40})[/\\]", re.ASCII)
_INSTALLED_BY_PIP = re.compile(
    r"""pip3? install (?:-U |--upgrade )?["']?([a-zA-Z][\w-]{1,40})(?![\w+:./-])""", re.ASCII
)
_FRAMEWORK = re.compile("(?:py)?torch|python|tensorflow|keras")
_FEWEST_USES = 3
_COMMON_SHARE = 0.2
_SHORTEST_LIKENESS = 4  # Letters in a row, as `skl2onnx` shares with `sklearn-onnx`.


def settings_for(issues: Sequence[Issue], replay: Replay) -> Iterator[Setting]:
    """The project's names, then a setting for each responder. One that is off is left for a maintainer to switch on."""
    yield _project(issues)
    for offer in replay.offers:
        if offer.key == LabelRules.name:  # Rules cannot be learned, and a second `labels:` would be a mistake.
            continue
        if offer.key == LearnedLabels.name and not any(label.is_used for label in offer.labels):
            yield Setting(f"{offer.title}: none qualifies", [offer.remark], lines="", is_on=False)
        else:
            yield _setting_for(offer, issues)


def _setting_for(offer: Offer, issues: Sequence[Issue]) -> Setting:
    heading = f"{offer.title} ({'on' if offer.is_on else 'off'}): {counted(len(offer.additions), 'issue')}"
    figures = [offer.description, offer.remark] if offer.remark else [offer.description]
    for label in offer.labels:
        if label.is_used:
            results = f"precision {share(label.precision)}, recall {share(label.recall)}"
            figures.append(f"`{label.label}`: {results}, {label.examples:,} examples")
    if offer.additions:
        examples = [reference_to(issues[position]) for position in sorted(offer.additions, reverse=True)]
        figures.append(f"For example {numbers_of(examples)}")
    return Setting(heading, figures, offer.switch, offer.is_on)


def _project(issues: Sequence[Issue]) -> Setting:
    uses = _uses_of_names(issues)
    if not uses:
        why = "The export does not name the repository. Without `names`, the bot goes by the repository's name."
        return Setting("The project's names", [why], "project:\n  names: [your-package]", is_on=False)
    figures = [
        "The bot reads a reporter's version by them. Remove any that is another project's, and add what is missing.",
        *(f"`{name}`: in {counted(count, 'issue')}" for name, count in uses.items()),
    ]
    return Setting("The project's names", figures, dumped({"project": {"names": list(uses)}}), is_on=True)


def _uses_of_names(issues: Sequence[Issue]) -> dict[str, int]:
    """How many issues use the repository's name, its short forms and its packages. The commonest come first."""
    repo = next((issue.repo for issue in issues if issue.repo), "")
    texts = [f"{issue.title}\n{issue.body}" for issue in issues]
    own = names_of(repo)
    packages = [name for name in _packages_of(repo, texts) if name.replace("-", "_") not in own]
    uses: Counter[str] = Counter()
    for name in (*own, *packages):
        count = sum(map(_as_a_word(name).is_in, texts))
        if count or name in own[:1]:  # The full name stays in any case.
            uses[name] = count
    return dict(uses.most_common())


def _packages_of(repo: str, texts: Sequence[str]) -> Iterator[str]:
    """The packages that reporters' tracebacks often enter first, or that they often install.

    Dependencies are common too. So a package must be named like the repository, or be common in both ways.
    """
    entered = _common_names(_FIRST_PACKAGE, texts)
    installed = _common_names(_INSTALLED_BY_PIP, texts)
    stem = _FRAMEWORK.sub("", repo.rpartition("/")[2].lower())
    for name in dict.fromkeys([*entered, *installed]):
        is_a_known_library = not is_own(Frame(f"site-packages/{name}/"), "")
        is_anothers = is_a_known_library or phrase("another-product").is_in(name)
        is_named_alike = SequenceMatcher(a=name, b=stem).find_longest_match().size >= _SHORTEST_LIKENESS
        if not is_anothers and (is_named_alike or (name in entered and name in installed)):
            yield name


def _common_names(pattern: re.Pattern[str], texts: Sequence[str]) -> list[str]:
    counts = Counter(found[1].lower().replace("_", "-") for found in map(pattern.search, texts) if found)
    fewest = max(_FEWEST_USES, _COMMON_SHARE * counts.total())
    return [name for name, count in counts.items() if count >= fewest]


def _as_a_word(name: str) -> Phrase:
    parts = map(literal, re.split("[-_]", name))
    pattern = "[-_]".join(parts)  # People write a package's name with either.
    return Phrase([rf"\b{pattern}\b"])
