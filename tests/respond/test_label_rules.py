"""`labels.rules`"""

import pytest

from tests.support.crashes import ORDINARY, SHM, SHM_LABEL
from tests.support.github import ours
from tracetriage.config.problems import ConfigError
from tracetriage.config.repository import ConfigFile
from tracetriage.diagnose.rulebook import rulebook_for
from tracetriage.issues.issue import Issue
from tracetriage.offline.classify import classify

CONFIG = ".github/tracetriage.yml"
RULES = r"""
labels:
  rules:
    amd: [{title: '\b(amd|rocm)\b'}, {accelerator: rocm}]
    "module: lora": {frame: 'srt/lora/'}
"""
IN_LORA = """```
Traceback (most recent call last):
  File "/app/srt/lora/manager.py", line 3, in load
    ranks[name]
KeyError: 'q_proj'
```"""


def labels_by(rules, title, body):
    rulebook = rulebook_for((ConfigFile(CONFIG, f"labels: {{rules: {rules}}}".encode()),))
    return classify(Issue(title, body), rulebook).as_json()["labels"]


@pytest.mark.parametrize(
    ("rule", "holds", "fails"),
    [
        ("{title: '^docs'}", ("Docs: a typo", ""), ("A typo", "docs")),
        ("{context: 'helm chart'}", ("Deploying", "I use the Helm chart."), ("Deploying", "I use pip.")),
        ("{contains: 'q_proj'}", ("", IN_LORA), ("", ORDINARY)),
        ("{frame: srt/lora/}", ("", IN_LORA), ("", f"See srt/lora/manager.py\n{ORDINARY}")),
        ("{type: KeyError, title: adapter}", ("Adapter", IN_LORA), ("Other", IN_LORA)),
        ("{os: windows}", ("", "On Windows 11."), ("", "It names no system.")),
        ("{os: windows, title: slow}", ("Slow", "On Windows 11."), ("Slow", "On Ubuntu.")),
        ("{versions: {torch: '<2'}}", ("", "torch==1.13.1"), ("", "torch==2.4.0")),
        (f"{{signature: {SHM_LABEL.removeprefix('error: ')}}}", ("", SHM), ("", ORDINARY)),
    ],
)
def test_a_rule_holds_when_the_issue_shows_every_key(rule, holds, fails):
    assert ["ours" in labels_by(f"{{ours: {rule}}}", *issue) for issue in (holds, fails)] == [True, False]


@pytest.mark.parametrize(
    ("rules", "message"),
    [
        ("{a: {}}", "at least one key"),
        ("{a: {titel: x}}", "`title`"),
        ("{a: {title: '(?=x)'}}", "RE2"),
        ("{a: {signature: gpu-om}}", "`gpu-oom`"),
        ("{a: {family: nonsense}}", "no family"),
        (f"{{{'a' * 51}: {{title: x}}}}", "50"),
    ],
)
def test_a_mistake_is_named(rules, message):
    with pytest.raises(ConfigError, match=message):
        labels_by(rules, "", "")


def test_rules_label_beside_the_diagnosis_and_without_one(github, triage):
    github.push(CONFIG, RULES)
    known = github.open_issue(SHM, title="On ROCm")
    triage(known)
    unknown = github.open_issue(f"My card is a Radeon RX 7900.\n{IN_LORA}")
    triage(unknown)
    assert known["labels"] == [SHM_LABEL, "amd"]
    assert len(ours(known)) == 1
    assert unknown["labels"] == ["amd", "module: lora"]
    assert ours(unknown) == []
    assert not triage(unknown).writes


def test_a_crash_in_the_authors_comment_counts(github, triage):
    github.push(CONFIG, RULES)
    issue = github.open_issue("It stops.", title="AMD")
    github.comment(issue, "reporter", IN_LORA)
    triage(issue)
    assert issue["labels"] == ["amd", "module: lora"]


def test_only_our_label_goes_with_its_rule_and_a_removed_one_stays_off(github, triage):
    github.push(CONFIG, RULES)
    edited, refused = (github.open_issue(ORDINARY, title="AMD") for _ in range(2))
    theirs = github.open_issue(ORDINARY)
    github.label(theirs, "owner", "amd")
    for issue in (edited, refused):
        triage(issue)
    edited["title"] = "Intel"
    github.unlabel(refused, "owner", "amd")
    for issue in (edited, refused, theirs):
        triage(issue)
    assert [issue["labels"] for issue in (edited, refused, theirs)] == [[], [], ["amd"]]


def test_a_label_that_rests_on_the_diagnosis_goes_when_that_is_called_wrong(github, triage):
    failure = f"{{signature: {SHM_LABEL.removeprefix('error: ')}}}"
    github.push(CONFIG, f"labels: {{rules: {{docker: {failure}, amd: [{failure}, {{title: AMD}}]}}}}")
    issue = github.open_issue(SHM, title="AMD")
    triage(issue)
    assert issue["labels"] == [SHM_LABEL, "docker", "amd"]
    github.comment(issue, "owner", "/triage wrong")
    triage(issue)
    assert issue["labels"] == ["amd"]
    assert triage(issue).writes == ()
