"""Two workers meet on one issue, as when one was frozen and the other took its job over."""

import time
from datetime import timedelta

import pytest
from flask import g
from sqlalchemy import select

from tests.support.crashes import SHM, SHM_LABEL
from tests.support.github import ours
from tracetriage.store import claims
from tracetriage.store.tables import CLAIMS

pytestmark = pytest.mark.databases


@pytest.fixture
def race(github, new_bot):
    """Holds the first worker's first request for which `stalls` is true, while a second worker does the whole job.
    Returns how many comments were ever posted."""

    def run(stalls, meanwhile=lambda: None, hold=github.app.before_request):
        issue, slow, rival, unspent = github.open_issue(SHM), new_bot(), new_bot(), iter([True])

        @hold
        def overtake(response=None):
            if stalls(g.line) and next(unspent, False):
                meanwhile()
                rival.hear(issue)
            return response

        slow.hear(issue)
        assert len(slow.tray.waiting) == 1
        slow.later()
        assert len(ours(issue)) == 1
        assert issue["labels"] == [SHM_LABEL]
        assert slow.tray.waiting == []
        return sum(write.endswith("/comments") for write in github.writes)

    return run


@pytest.fixture
def outlast_the_lease(monkeypatch):
    """Only the first worker's lease is short."""
    usual, short = claims.LEASE, timedelta(seconds=3)
    monkeypatch.setattr(claims, "LEASE", short)

    def wait():
        time.sleep(short.total_seconds())
        monkeypatch.setattr(claims, "LEASE", usual)

    return wait


def test_a_worker_that_read_before_anothers_comment_does_not_post(github, race):
    assert race(lambda line: line.endswith("/events"), hold=github.app.after_request) == 1


def test_a_worker_that_stalls_with_the_lease_in_hand_does_not_post(github, database, race, outlast_the_lease):
    def has_the_lease(_line):
        with database.connect() as connection:
            return connection.scalar(select(CLAIMS.c.until))

    github.token_seconds = 60  # So that a token is fetched between the lease and the comment.
    assert race(has_the_lease, outlast_the_lease) == 1


def test_a_comment_that_github_sat_on_for_the_whole_lease_is_deleted_again(race, outlast_the_lease):
    assert race(lambda line: line.startswith("POST") and line.endswith("/comments"), outlast_the_lease) == 2
