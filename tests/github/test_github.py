import pytest
from flask import request

from tests.support.crashes import SHM
from tests.support.github import REPO, Fault, Repo, throttled
from tracetriage.config.settings import GITHUBS_LIMITS, WriteLimits, read_settings
from tracetriage.errors import IssueGoneError, NotYetError, RefusedError, TemporaryError
from tracetriage.github.app import open_tracker
from tracetriage.github.pacing import Pacer, Request
from tracetriage.issues.issue import ACTIONS_BOT, Account, Role


@pytest.fixture
def tracker(as_app):
    return open_tracker(read_settings(as_app), REPO)


def test_listing_follows_cursors_and_skips_pull_requests(github, tracker):
    for number in range(1, 251):
        github.open_issue("", **({"pull_request": {"url": "..."}} if number % 2 else {}))
    page, numbers = tracker.pages.of_issues(), []
    while page:
        issues, page = tracker.pages.issues_on(page)
        numbers += (issue.number for issue in issues)
    assert numbers == list(range(2, 251, 2))


def test_a_307_is_followed_not_taken_for_success(github, tracker):
    issue = github.open_issue(SHM)
    github.faults.append(Fault("POST .*/comments", 307, {"Location": f"{github.url}/repos/{REPO}/issues/1/comments"}))
    tracker.post_comment(tracker.issue(1), "Hello")
    assert [comment["body"] for comment in issue["comments"]] == ["Hello"]


def test_a_transferred_issue_is_not_mistaken_for_ours(github, tracker):
    github.repos["owner/other"] = Repo()
    github.open_issue(SHM)
    github.open_issue(SHM, repo="owner/other")
    github.faults.append(
        Fault(f"GET /repos/{REPO}/issues/1", 301, {"Location": f"{github.url}/repos/owner/other/issues/1"})
    )
    with pytest.raises(IssueGoneError, match="transferred to owner/other#1"):
        tracker.issue(1)


def test_a_deleted_issue_is_gone(github, tracker):
    github.open_issue(SHM, deleted=True)
    with pytest.raises(IssueGoneError):
        tracker.issue(1)


@pytest.mark.parametrize(("status", "headers", "wait"), [(403, {"Retry-After": "90"}, 90), (429, {}, 60)])
def test_a_rate_limit_says_how_long_to_wait(github, tracker, status, headers, wait):
    github.open_issue(SHM)
    github.faults.append(Fault("/issues/", status, headers))
    with pytest.raises(TemporaryError) as raised:
        tracker.issue(1)
    assert raised.value.wait_seconds == wait


def test_a_revoked_token_is_replaced(github, tracker):
    github.open_issue(SHM)
    github.tokens.clear()
    with pytest.raises(TemporaryError):
        tracker.issue(1)
    assert tracker.issue(1).body == SHM


def test_a_workflows_token_is_the_actions_bot(anonymous):
    assert open_tracker(read_settings(anonymous | {"GITHUB_TOKEN": "workflow-token"}), REPO).me == ACTIONS_BOT


@pytest.mark.parametrize("association", ["MEMBER", "COLLABORATOR"])
def test_one_who_may_only_read_is_told_from_one_whose_role_is_unknown(github, tracker, anonymous, association):
    github.add_person("reporter", "read", association)
    github.open_issue(SHM)
    github.tokens["reader-token"] = "reporter"
    as_reader = open_tracker(read_settings(anonymous | {"GITHUB_TOKEN": "reader-token"}), REPO)
    author, owner = tracker.issue(1).author, Account("owner")
    assert author.is_insider
    assert tracker.known_role(author) == Role.READ
    assert tracker.known_role(owner) == Role.WRITE
    assert as_reader.known_role(owner) is None


def test_an_apps_token_learns_its_own_name(github, anonymous):
    github.tokens["app-token"] = "Helper[bot]"
    me = open_tracker(read_settings(anonymous | {"GITHUB_TOKEN": "app-token"}), REPO).me
    assert me.login == "helper[bot]"
    assert me.is_bot


def test_the_thread_is_read_although_the_counter_lags(github, tracker):
    github.comment(github.open_issue(SHM, counted=0), "owner", "Looking")
    assert [comment.body for comment in tracker.issue(1).comments] == ["Looking"]


def test_every_request_names_the_apis_version(github, tracker):
    github.open_issue(SHM)
    tracker.post_comment(tracker.issue(1), "Hello")
    assert github.api_versions == {"2022-11-28"}


def test_a_422_for_throttling_waits_and_any_other_gives_its_details(github, tracker):
    github.open_issue(SHM)
    issue, errors = tracker.issue(1), [{"field": "body", "code": "invalid", "value": "private"}, "Too long"]
    github.faults += [Fault("POST .*/comments", 422, errors=errors), throttled("POST .*/comments")]
    with pytest.raises(RefusedError, match=r"Injected fault; body invalid; Too long$"):
        tracker.post_comment(issue, "Hello")
    with pytest.raises(NotYetError):
        tracker.post_comment(issue, "Hello")


def test_writes_are_a_second_apart_and_no_job_starts_while_a_crowd_waits_for_them():
    pacer = Pacer(GITHUBS_LIMITS, clock=lambda: 100.0)
    assert [pacer.admit(Request.WRITE) for _ in range(4)] == [0, 1, 2, 3]
    with pytest.raises(NotYetError):
        pacer.check(may_write=True)
    assert [pacer.admit(Request.WRITE) for _ in range(7)] == [4, 5, 6, 7, 8, 9, 10]
    with pytest.raises(NotYetError):
        pacer.admit(Request.WRITE)
    assert pacer.admit(Request.READ) == 0


def test_without_limits_no_write_waits():
    pacer = Pacer(WriteLimits())
    assert {pacer.admit(Request.WRITE) for _ in range(100)} == {0}


@pytest.mark.parametrize(
    ("url", "is_paced"),
    [
        ("https://api.github.com/", True),
        ("https://API.acme.ghe.com", True),
        ("https://git.example.com/api/v3", False),
        ("https://api.acme.ghe.com.example.com", False),
    ],
)
def test_githubs_own_hosts_are_paced(anonymous, url, is_paced):
    assert (read_settings(anonymous | {"TRACETRIAGE_GITHUB_URL": url}).write_limits == GITHUBS_LIMITS) == is_paced


def test_a_reaction_is_given_once_and_is_read_with_its_comment(github, as_app):
    comment = github.comment(github.open_issue("It crashes"), "owner", "Hello", reactions={"+1": 2})
    tracker = open_tracker(read_settings(as_app), REPO)
    for comment_id in (comment["id"], comment["id"], 404):
        tracker.react(comment_id, "eyes")
    [read] = tracker.issue(1).comments
    assert dict(read.reactions) == {"+1": 2, "eyes": 1}
    assert read.upvotes == 2


def test_a_request_that_is_sent_on_keeps_its_media_type(github, as_app):
    asked_for = []
    github.app.before_request(lambda: asked_for.append(request.headers.get("Accept")))
    github.open_issue("It crashes")
    tracker = open_tracker(read_settings(as_app), REPO)
    github.faults.append(Fault("/issues/1", 307, {"Location": f"{github.url}/repositories/{github.repo.id}/issues/1"}))
    tracker.api.rendered(f"/repos/{REPO}/issues/1")
    assert asked_for[-1] == "application/vnd.github.full+json"
