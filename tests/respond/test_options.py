"""Each key of tracetriage.yml, on GitHub and offline."""

import json

import cmarkgfm
import pytest

from tests.support.crashes import ORDINARY, REPLY, SHM, SHM_LABEL, UNKNOWN
from tests.support.github import ours
from tracetriage.diagnose.rulebook import rulebook_from
from tracetriage.issues.issue import Issue
from tracetriage.offline.classify import classify

CONFIG = ".github/tracetriage.yml"
PICTURE = "![image](https://github.com/user-attachments/assets/1234)"


def answer(config, body, title=""):
    return classify(Issue(title, body), rulebook_from(config.encode())).answer


@pytest.mark.parametrize(
    ("config", "comments", "labels"),
    [
        ("mode: label", 0, [SHM_LABEL]),
        ("mode: off", 0, []),
        ("skip: {authors: '@Reporter'}", 0, []),
        ("skip: {labels: [WIP]}", 0, []),
        ("skip: {authors: other, labels: other}", 1, [SHM_LABEL]),
        ("label: ml/$family", 1, ["ml/dataloader"]),
    ],
)
def test_github_and_the_command_line_agree(github, triage, cli, tmp_path, config, comments, labels):
    github.push(CONFIG, config)
    issue = github.open_issue(SHM, labels=["wip"])
    (tmp_path / "config.yml").write_text(config)
    (tmp_path / "export.json").write_text(json.dumps([issue]))
    triage(issue)
    offline = json.loads(cli("classify", "export.json", "--json", "--config", "config.yml").stdout)
    assert len(ours(issue)) == comments
    assert issue["labels"][1:] == labels
    assert offline["comment"] == next(iter(ours(issue)), None)
    assert offline["labels"] == labels


def test_the_owners_file_holds_until_the_repository_has_its_own(github, triage):
    github.push(CONFIG, "note: From the owner.", repo="owner/.github")
    first = github.open_issue(SHM)
    triage(first)
    github.push(".github/tracetriage/own.yaml", "")
    second = github.open_issue(SHM)
    triage(second)
    assert ["From the owner." in ours(issue)[0] for issue in (first, second)] == [True, False]


def test_only_labels_that_exist(github, triage):
    github.push(CONFIG, "create_labels: false")
    issue = github.open_issue(SHM)
    triage(issue)
    assert len(ours(issue)) == 1
    assert github.repo.labels == {}
    github.repo.labels[SHM_LABEL] = {"name": SHM_LABEL.upper(), "color": "000000"}
    triage(issue)
    assert issue["labels"] == [SHM_LABEL.upper()]


def test_a_template_arranges_the_comment():
    comment = answer("template: 'Known: $id. $evidence Try: $fixes'", SHM).comment
    assert comment.splitlines()[1:4] == ["Known: shm-exhaustion.", "", "```"]
    assert "DataLoader workers" not in comment


def test_a_fence_left_open_does_not_free_the_reporters_text():
    config = 'template: "$cause $evidence"\nsignatures: {own: {contains: is broken, cause: "x\\n```"}}'
    assert "<img" not in cmarkgfm.github_flavored_markdown_to_html(
        answer(config, "ValueError: ![x](http://a.example/b.png) is broken").comment
    )


def test_what_tfidf_may_do():
    retyped = "RuntimeError: cuda out of memroy, tryed to allocate 64 MiB"
    configs = ["", "tfidf: comment", "tfidf: off", "thresholds: {similarity: 0.99}"]
    answers = [answer(config, retyped) for config in configs]
    assert [(bool(one.label), bool(one.comment)) for one in answers] == [
        (True, False),
        (True, True),
        (False, False),
        (False, False),
    ]


@pytest.mark.parametrize(
    ("title", "body", "asks"),
    [
        ("Crash when training", PICTURE, True),
        ("Help", 'I get this error: <img width="900" src="https://example.com/a.png">', True),
        ("Crash when training", f"{PICTURE}\n{ORDINARY}", False),
        ("Crash when training", f"<!-- {PICTURE} -->", False),
        ("Crash when training", "It just stops.", False),
        ("The error rate is high", f"I get an error rate like this {PICTURE}", False),
        ("Boxes are too small", PICTURE, False),
    ],
)
def test_a_screenshot_is_asked_about_only_on_request(title, body, asks):
    assert bool(answer("ask_for_text: true", body, title).comment) == asks
    assert answer("", body, title).comment is None


@pytest.mark.parametrize(("pasted", "answers"), [(SHM, 1), (ORDINARY, 0)])
def test_the_request_gives_way_once_the_text_comes(github, triage, end_leases, pasted, answers):
    github.push(CONFIG, "ask_for_text: true")
    issue = github.open_issue(PICTURE)
    triage(issue)
    [request] = issue["comments"]
    github.comment(issue, "reporter", pasted)
    end_leases()
    triage(issue)
    assert request not in issue["comments"]
    assert ["--shm-size" in comment for comment in ours(issue)] == [True] * answers
    assert not triage(issue).writes


@pytest.mark.databases
class TestCitations:
    @pytest.fixture
    def earlier(self, github, triage):
        def open_answered(body=UNKNOWN, reply=REPLY):
            issue = github.open_issue(body, state="closed")
            github.comment(issue, "owner", reply)
            triage(issue)
            return issue

        return open_answered

    def test_three_with_a_real_reply(self, github, triage, earlier):
        for reply in (REPLY, REPLY, REPLY, "Any update?"):
            earlier(reply=reply)
        issue = github.open_issue(UNKNOWN)
        triage(issue)
        [comment] = ours(issue)
        assert "Same error as #1, #2 and #3." in comment
        assert "duplicate" not in comment.lower()
        assert issue["labels"] == []

    def test_beside_a_signatures_advice(self, github, triage, earlier):
        github.push(CONFIG, "signatures: {anchors: {contains: anchor table, cause: Old anchors.}}")
        earlier()
        issue = github.open_issue(UNKNOWN)
        triage(issue)
        assert "Old anchors.\n\nSame error as #1." in ours(issue)[0]

    def test_switched_off(self, github, triage, earlier):
        earlier()
        github.push(CONFIG, "cite: false")
        assert not triage(github.open_issue(UNKNOWN)).writes

    def test_withdrawn_when_the_error_is_edited_away(self, github, triage, earlier):
        earlier()
        issue = github.open_issue(UNKNOWN)
        triage(issue)
        issue["body"] = ORDINARY
        triage(issue)
        assert "withdrawn" in ours(issue)[0]
