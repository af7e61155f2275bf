import pytest

from tests.cli.test_export import open_threads, threads_in
from tests.support.github import REPO, Fault, primary_limit, timestamp
from tests.support.github.faults import graphql_limit
from tracetriage.config.settings import read_settings
from tracetriage.github.app import open_tracker
from tracetriage.github.bulk_retries import Retrier
from tracetriage.offline.exports.downloading import read_whole


@pytest.fixture
def read(github, anonymous):
    """Read the tracker, and see that every thread is whole. Returns the issues."""

    def run(token="owner-token", state="all", wait=lambda *_: None):
        tracker = open_tracker(read_settings(anonymous | {"GITHUB_TOKEN": token}), REPO, anonymous_will_do=True)
        github.requests.clear()
        issues = read_whole(tracker, Retrier(wait), lambda: None, state)
        stored = [one for one in github.repo.issues.values() if "pull_request" not in one and not one.get("deleted")]
        wanted = threads_in(one for one in stored if state in ("all", one["state"]))
        assert [(issue.number, [comment.body for comment in issue.comments]) for issue in issues] == wanted
        return issues

    return run


@pytest.mark.parametrize(("token", "calls"), [("owner-token", 2 + 3), ("", 2 + 4)])
def test_threads_come_many_to_a_request(github, read, token, calls):
    github.comment(github.open_pull_request("A change"), "ann", "Looks good", created_at=timestamp(days=8))
    open_threads(github, 150)
    read(token)
    assert len(github.requests) == calls


@pytest.mark.parametrize(("token", "calls"), [("owner-token", 1 + 1), ("", 1 + 2)])
def test_open_issues_cost_nothing_for_the_closed_ones(github, read, token, calls):
    open_threads(github, 300)
    for number in range(2, 300):
        github.repo.issues[number]["state"] = "closed"
    read(token, "open")
    assert len(github.requests) == calls


def test_a_listing_of_comments_that_is_capped_is_read_past_its_cap(github, read):
    open_threads(github, 250)
    github.repo.most_comments_listed = 200
    read("")
    assert len(github.requests) == 3 + 6


@pytest.mark.parametrize("cap", [100, 30_000])
def test_comments_of_one_second_are_all_read(github, read, cap):
    github.repo.most_comments_listed = cap
    imported_at = timestamp()
    for _ in range(30):
        issue = github.open_issue("Imported")
        for reply in range(5):
            github.comment(issue, "ann", f"Reply {reply}", created_at=imported_at)
    read("")


def test_an_edited_comment_keeps_its_place(github, read):
    open_threads(github, 5)
    github.edit(github.repo.issues[1]["comments"][0], body="Edited")
    read("")


def test_a_long_thread_is_read_whole_and_keeps_its_pull_requests(github, read):
    open_threads(github, 1, replies=230)
    github.open_pull_request("Fixes #1", [github.repo.issues[1]], merged_at=timestamp())
    [issue] = read()
    assert [pull.number for pull in issue.pull_requests if pull.merged_at] == [2]


def test_a_query_that_is_too_slow_is_halved(github, read):
    open_threads(github, 20)
    github.open_pull_request("Fixes #20", [github.repo.issues[20]])
    github.repo.slow_records[github.repo.issues[3]["id"]] = 5
    assert read()[-1].pull_requests


@pytest.mark.parametrize("fault", [("POST /graphql", 404), ("POST /graphql", 502), ("/graphql|/issues/comments", 422)])
def test_what_one_way_refuses_is_read_in_another(github, read, fault):
    open_threads(github, 3)
    github.faults.append(Fault(*fault, times=1_000))
    read()


def test_a_rate_limit_of_either_kind_loses_nothing(github, read):
    open_threads(github, 2)
    github.open_pull_request("Fixes #2", [github.repo.issues[2]])
    github.faults += [primary_limit("GET .*/issues", 403, 0.1), graphql_limit(0.1)]
    assert read(wait=lambda seconds, _: github.stalls_are_over.wait(seconds))[-1].pull_requests


def test_an_issue_that_is_deleted_meanwhile_is_left_out(github, read):
    open_threads(github, 2)

    @github.app.before_request
    def delete_after_the_listing():
        if github.requests[-1] == "POST /graphql":
            github.repo.issues[1]["deleted"] = True

    assert [issue.number for issue in read()] == [2]


def test_a_hidden_comment_is_empty(github, as_owner):
    github.comment(github.open_issue("It crashes"), "spammer", "Buy this", hidden=True)
    [issue] = read_whole(open_tracker(read_settings(as_owner), REPO), Retrier(print), lambda: None)
    assert [comment.body for comment in issue.comments] == [""]
