"""The console's backlog, from what the App's own jobs have stored."""

import re

import pytest
from sqlalchemy import select

from tests.server.console.browsing import look_at
from tests.server.console.records import HOSTILE, TOKEN
from tests.support.github import REPO, Fault, timestamp
from tests.support.threads import ANSWER, QUESTION, TORN_PAGE
from tracetriage.store.listings import Listing
from tracetriage.store.repositories import Repositories
from tracetriage.store.tables import BACKLOG


@pytest.fixture
def repositories(database, github):
    return Repositories(database, github.url)


@pytest.fixture
def answered(github):
    issue = github.open_issue(**QUESTION, days_ago=30)
    github.comment(issue, "owner", ANSWER)
    return issue


def statuses(records):
    return {number: item.standing.status for number, item in records.backlog.read().items()}


def stored_text(database):
    with database.connect() as connection:
        return str(connection.scalars(select(BACKLOG.c.finding)).all())


@pytest.mark.databases
def test_old_issues_are_listed_and_serving_the_page_asks_github_nothing(bot, github, answered, records, signed_in):
    github.open_issue(TORN_PAGE, title="<b>Torn</b>", days_ago=30)
    mended = github.open_issue(TORN_PAGE, days_ago=20, state="closed")
    github.open_pull_request("Fixes #3", mentions=[mended], merged_at=timestamp(days=10))
    bot.sweep()
    github.requests.clear()
    page = signed_in(f"repository?key={records.row.id}").follow("Backlog")
    assert "Could be closed 1" in page.text
    assert ANSWER in page.text
    assert "Pull request #4 fixed the same error in #3" in page.text
    assert "<b>Torn" not in page.response.text
    assert not github.requests


def test_it_follows_comments_and_closing(bot, github, answered, records):
    bot.sweep()
    bot.hear(answered, "created", comment=github.comment(answered, "reporter", "That worked, thanks!"))
    assert statuses(records) == {1: "solved"}
    github.edit(answered, state="closed")
    bot.hear(answered, "closed")
    assert statuses(records) == {}


def test_a_merge_shows_after_the_next_inventory(bot, github, answered, records):
    bot.sweep()
    github.open_pull_request("Fixes #1", mentions=[answered], merged_at=timestamp())
    records.listings.begin(Listing.ALL_ISSUES)
    bot.sweep()
    assert statuses(records) == {1: "fixed"}


def test_a_comment_does_not_make_it_forget_a_merge(bot, github, answered, records):
    github.open_pull_request("Fixes #1", mentions=[answered], merged_at=timestamp(days=1))
    bot.sweep()
    bot.hear(answered, "created", comment=github.comment(answered, "kim", "Nice."))
    assert statuses(records) == {1: "fixed"}
    bot.hear(answered, "created", comment=github.comment(answered, "reporter", "It still does not work."))
    assert statuses(records) == {1: "open"}


def test_the_release_with_a_later_fix_is_named_once_it_is_out(bot, github, records, signed_in):
    github.open_issue(TORN_PAGE, days_ago=30)
    mended = github.open_issue(TORN_PAGE, days_ago=20)
    github.open_pull_request("Fixes #2", mentions=[mended], merged_at=timestamp(days=10))
    github.close_by(mended, "c0ffee1234", pull_request=3, days_ago=10)
    bot.sweep()
    page = f"backlog?key={records.row.id}"
    assert "Release" not in signed_in(page).text

    github.release("v2.1", "c0ffee1234", days_ago=5)
    records.listings.begin(Listing.ALL_ISSUES)
    bot.sweep()
    assert "after this was opened. Release v2.1 has it" in signed_in(page).text


@pytest.mark.databases
def test_odd_characters_can_be_stored(bot, github, records):
    github.open_issue("Why?\x00", title="Half a pair \ud83d and \x00", days_ago=30)
    bot.sweep()
    assert statuses(records) == {1: "unanswered"}


@pytest.mark.browser
def test_ticks_survive_a_reload_as_in_the_report(bot, github, answered, records, live, new_tab):
    github.open_issue(TORN_PAGE, title=HOSTILE, days_ago=30)
    bot.sweep()
    tab = new_tab()
    tab.goto(f"{live}/console/backlog?key={records.row.id}&token={TOKEN}")
    tab.get_by_label("Tick #1").check()
    tab.reload()
    close = f"gh issue close $n --repo https://github.com/{REPO}"
    assert tab.locator("#command").inner_text() == f"for n in 1; do {close}; done"
    assert tab.locator("script").count() == 1
    look_at(tab, "backlog")


def test_only_the_backlog_may_run_a_script_and_only_its_own(records, signed_in):
    def scripts_allowed(path):
        policy = signed_in(path).response.headers["Content-Security-Policy"]
        return re.findall(r"script-src ([^;]*)", policy)

    [allowed] = scripts_allowed(f"backlog?key={records.row.id}")
    assert re.fullmatch(r"'sha256-\S+'", allowed)
    assert scripts_allowed(f"repository?key={records.row.id}") == []


def test_a_refused_query_costs_neither_the_index_nor_what_was_known(bot, github, answered, records):
    bot.sweep()
    github.faults.append(Fault("POST .*graphql", status=403, times=9))
    github.open_issue(**QUESTION, days_ago=30)
    records.listings.begin(Listing.ALL_ISSUES)
    bot.sweep()
    assert statuses(records) == {1: "answered", 2: "unanswered"}
    assert bot.operations.failed_jobs(1) == []


def test_stored_words_are_masked_and_go_with_their_reply_and_their_issue(bot, github, answered, database):
    token = "ghp_" + "a1B2" * 9
    reply = answered["comments"][0]
    reply["body"] = f"You can set `TOKEN={token}` and sort again."
    bot.sweep()
    assert "sort again" in stored_text(database)
    assert token not in stored_text(database)

    answered["comments"].clear()
    bot.hear(answered, "deleted", comment=reply)
    assert "sort again" not in stored_text(database)

    del github.repo.issues[1]
    bot.hear(answered, "deleted")
    assert stored_text(database) == "[]"


def test_an_unknown_repository_has_no_backlog(signed_in):
    assert signed_in("backlog?key=99").response.status_code == 404
