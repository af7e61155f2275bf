"""What a release learned, and what it left half done, carries on. No sweep has indexed anything again by then."""

import pytest

from tests.promises.scenes import SORTER, SWEEPING, hear
from tests.support.crashes import ORDINARY, REPLY, SHM_LABEL, UNKNOWN
from tests.support.exports import about
from tests.support.github import ours
from tests.support.server import Server, eventually

pytestmark = [pytest.mark.databases, pytest.mark.parametrize("release", ["1631c2e"], indirect=True)]


@pytest.fixture
def server(released, tmp_path, anonymous):
    with Server(tmp_path, anonymous) as running:
        yield running


@pytest.fixture
def report(server, github):
    def open_and_deliver(**fields):
        issue = github.open_issue(repo=SORTER, **fields)
        hear(server, github, issue)
        return issue

    return open_and_deliver


def test_the_remembered_reply_is_repeated_until_it_is_forgotten(released, server, github, report):
    source = released["remembered"]
    [comment] = ours(report(body=UNKNOWN))
    assert f"> {REPLY}" in comment
    assert f"#issuecomment-{source['comments'][0]['id']}" in comment
    hear(server, github, source, comment=github.comment(source, "owner", "/triage forget"))
    assert REPLY not in "".join(ours(report(body=UNKNOWN, author="eve")))


def test_the_earlier_repeat_is_not_doubled_and_can_be_withdrawn(released, server, github):
    issue = released["repeated"]
    hear(server, github, issue)
    [comment] = ours(issue)
    assert f"> {REPLY}" in comment
    hear(server, github, issue, comment=github.comment(issue, "owner", "/triage wrong"))
    assert REPLY not in "".join(ours(issue))


def test_the_request_stands_until_it_is_fulfilled(released, server, github):
    issue = released["standing request"]
    [request] = issue["comments"]
    hear(server, github, issue)
    assert [comment["id"] for comment in issue["comments"]] == [request["id"]]
    assert issue["labels"] == ["needs info"]
    hear(server, github, issue, comment=github.comment(issue, "cleo", ORDINARY))
    assert ours(issue) == []
    assert issue["labels"] == []


def test_the_learned_labels_are_given(report):
    assert report(**about("area/ui", 99))["labels"] == ["area/ui"]
    assert report(**about("area/data", 99))["labels"] == ["area/data"]


def test_a_rules_label_is_still_known_as_ours(released, server, github):
    issue = released["ruled: rocm"]
    assert issue["labels"] == ["amd"]
    github.edit(issue, title="It is slow on any GPU")
    hear(server, github, issue)
    assert issue["labels"] == []


def test_a_sweep_doubles_nothing_and_keeps_what_was_learned(released, github, tmp_path, anonymous):
    answered = [released["repeated"], released["standing request"]]
    with Server(tmp_path, anonymous | SWEEPING) as server:
        eventually(lambda: f"survey {SORTER}" in [job.get("job") for job in server.attempts()])
        crash = github.open_issue(UNKNOWN, repo=SORTER)
        unsorted = github.open_issue(**about("area/ui", 99), repo=SORTER)
        for issue in (*answered, crash, unsorted):
            hear(server, github, issue)
    assert [len(ours(issue)) for issue in answered] == [1, 1]
    assert f"> {REPLY}" in ours(crash)[0]
    assert unsorted["labels"] == ["area/ui"]


def test_the_interrupted_run_resumes_and_is_undone_as_one(released, cli):
    issues = [released["reached"], released["cut short"], released["unreached"]]
    assert [len(ours(issue)) for issue in issues] == [1, 1, 0]
    assert [issue["labels"] for issue in issues] == [[SHM_LABEL], [], []]
    resumed = cli("retriage", SORTER, "--signature", "shm-exhaustion", "--apply", "--comment", "--yes")
    assert "Carrying on run 2" in resumed.stdout
    assert [len(ours(issue)) for issue in issues] == [1, 1, 1]
    assert [issue["labels"] for issue in issues] == [[SHM_LABEL]] * 3
    assert cli("undo", "--yes").returncode == 0
    assert [ours(issue) for issue in issues] == [[], [], []]
    assert [issue["labels"] for issue in issues] == [[], [], []]
