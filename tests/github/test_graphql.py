"""GraphQL tells of a rate limit, and of a node that is missing, in a reply with the status 200."""

import pytest

from tests.live.test_learned_labels import CONFIG, LEARN, UI, about, open_sorted, sorted_issues
from tests.support.crashes import SHM
from tests.support.github import BOT, REPO, Fault
from tests.support.github.faults import graphql_limit
from tracetriage.config.settings import read_settings
from tracetriage.errors import NotYetError, RefusedError, TemporaryError
from tracetriage.github.app import open_tracker
from tracetriage.issues.issue import Account


@pytest.fixture
def tracker(as_app):
    return open_tracker(read_settings(as_app), REPO)


@pytest.mark.parametrize("status", [200, 403])
def test_a_rate_limit_is_waited_out_and_does_not_pause_rest(github, tracker, status):
    github.open_issue(SHM)
    limit = graphql_limit(900, status)
    github.faults.append(limit)
    for _ in range(2):
        with pytest.raises(NotYetError) as raised:
            tracker.closing_change(1)
        assert raised.value.wait_seconds > 800
    assert limit.hits == 1
    assert tracker.issue(1).body == SHM


def test_the_issues_beside_a_missing_one_are_read(github, tracker):
    github.open_issue(SHM, deleted=True)
    github.label(github.open_issue(SHM), BOT, "bug")
    assert list(tracker.labels_by_bots([1, 2, 3])) == [(2, "bug", Account(BOT))]


def test_a_missing_issue_has_no_closing_change(tracker):
    assert tracker.closing_change(1) is None


def test_a_missing_repository_gives_nothing(tracker):
    gone = tracker.beside("owner/gone")
    assert list(gone.labels_by_bots([1])) == []
    assert gone.closing_change(1) is None


@pytest.mark.parametrize("timeline", [None, {"nodes": None}, {"nodes": [None]}, {"nodes": [{"label": None}]}])
def test_a_null_at_any_depth_is_passed_over(github, tracker, timeline):
    data = {"repository": {"issue": {"number": 1, "timelineItems": timeline}}}
    reply = {"data": data, "errors": [{"type": "FORBIDDEN", "message": "Resource not accessible by integration"}]}
    github.faults.append(Fault("POST /graphql", 200, reply=reply, times=2))
    assert list(tracker.labels_by_bots([1])) == []
    assert tracker.closing_change(1) is None


def test_a_null_that_comes_of_a_passing_error_is_not_taken_for_a_fact(github, tracker):
    reply = {"data": {"repository": {"issue": None}}, "errors": [{"message": "Something went wrong"}]}
    github.faults.append(Fault("POST /graphql", 200, reply=reply))
    with pytest.raises(TemporaryError):
        tracker.closing_change(1)


def test_a_query_that_is_forbidden_whole_is_not_tried_again(github, tracker):
    github.faults.append(Fault("POST /graphql", 200, reply={"data": None, "errors": [{"type": "FORBIDDEN"}]}))
    with pytest.raises(RefusedError):
        tracker.closing_change(1)


def test_retriage_learns_through_a_rate_limit_and_a_deleted_issue(github, cli, as_owner):
    open_sorted(github, sorted_issues())
    unsorted = github.open_issue(**about(UI, 99))
    github.push(CONFIG, LEARN)
    limit = graphql_limit(2)
    github.faults.append(limit)

    @github.app.before_request
    def delete_between_the_listing_and_the_query():
        github.repo.issues[1]["deleted"] = github.requests[-1] == "POST /graphql"

    done = cli("retriage", REPO, "--apply", "--yes", settings=as_owner)
    assert done.returncode == 0
    assert unsorted["labels"] == [UI]
    assert limit.hits == 1
