"""Listings that GitHub fails to give, and issues and repositories that go away."""

import pytest

from tests.support.crashes import PICKLE, REPLY, SHM, UNKNOWN
from tests.support.github import INSTALLATION_ID, REPO, Fault, ours, timestamp
from tests.support.stored import all_text, indexed_rows, pass_time
from tracetriage.config.settings import read_settings
from tracetriage.github.app import open_tracker
from tracetriage.server.console.stored_activity import summaries_of
from tracetriage.server.jobs.job import Job, JobKind
from tracetriage.store.repositories import Repositories
from tracetriage.store.tables import REPOSITORIES

pytestmark = pytest.mark.databases

TITLE = "Initech's payroll job crashes"
NEW_INSTALLATION, NEW_NAME = 200, "buyer/demo"


def settle(bot):
    for _ in range(10):
        bot.later()


def old_thread(github, comments):
    issue = github.open_issue(UNKNOWN, days_ago=400)
    for _ in range(comments):
        github.comment(issue, "stranger", "Same here.", created_at=timestamp(days=300))
    return issue


def say_remember(github, issue, days_ago=0):
    return github.comment(issue, "owner", f"{REPLY}\n\n/triage remember", created_at=timestamp(days=days_ago))


@pytest.mark.parametrize("status", [502, 422])
def test_comments_that_cannot_be_listed_hold_up_no_missed_delivery(github, bot, status):
    old_thread(github, 1)
    failure = Fault("GET .*/issues/comments", status, times=10_000)
    github.faults.append(failure)
    bot.sweep()
    missed = github.open_issue(SHM)
    bot.sweep()
    assert len(ours(missed)) == 1
    settle(bot)
    assert bot.tray.waiting == []
    assert failure.hits <= 40


def test_a_page_that_is_too_slow_is_read_in_smaller_ones(github, bot, records):
    slow = say_remember(github, old_thread(github, 0), days_ago=350)
    old_thread(github, 160)
    github.repo.slow_records[slow["id"]] = 5
    bot.sweep()
    assert list(records.index.remembered()) == [1]


def test_a_page_that_always_fails_hides_no_newer_command(github, bot, records):
    github.repo.slow_records[old_thread(github, 120)["comments"][0]["id"]] = 0
    say_remember(github, old_thread(github, 0), days_ago=100)
    later = old_thread(github, 0)
    bot.sweep()
    say_remember(github, later)
    bot.sweep()
    assert list(records.index.remembered()) == [3, 2]
    settle(bot)
    github.requests.clear()
    bot.sweep()
    assert sum("issues/comments" in line for line in github.requests) <= 1


@pytest.mark.parametrize("days_ago", [400, 0], ids=["old", "changed"])
def test_issues_that_cannot_be_listed_hold_up_no_newer_one(github, bot, days_ago):
    issues = [github.open_issue("", days_ago=days_ago, pull_request={"url": "..."}) for _ in range(150)]
    github.repo.slow_records[issues[20]["id"]] = 0
    bot.sweep()
    missed = github.open_issue(SHM)
    bot.sweep()
    assert len(ours(missed)) == 1


def test_indexing_that_waits_for_quota_holds_up_no_missed_delivery(github, bot):
    for _ in range(601):
        github.open_issue("", days_ago=400, pull_request={"url": "..."})
    installation = github.installations[INSTALLATION_ID]
    installation.quota, installation.used = 1_000, 742
    bot.sweep()
    assert bot.tray.waiting
    missed = github.open_issue(SHM)
    bot.run(Job(JobKind.SURVEY, INSTALLATION_ID, REPO, github.repo.id))
    assert len(ours(missed)) == 1


def test_an_earlier_releases_unfinished_survey_starts_again(github, bot, database, records):
    say_remember(github, old_thread(github, 0), days_ago=100)
    stale = f"{github.url}/repositories/{github.repo.id}/issues/comments?per_page=100&page=401"
    with database.begin() as connection:
        connection.execute(REPOSITORIES.update().values(survey_page=stale, key_version=1))
    missed = github.open_issue(SHM)
    bot.sweep()
    assert len(ours(missed)) == 1
    assert list(records.index.remembered()) == [1]


def take_away(github, issue, how):
    if how == "transferred":
        github.add_repo("owner/other", installation=None)
        github.transfer(issue, "owner/other")
    elif how == "issues switched off":
        github.repo.has_issues = False
    else:
        issue["deleted"] = True


@pytest.mark.parametrize("how", ["deleted", "transferred", "issues switched off"])
def test_an_issue_that_went_unheard_is_forgotten_within_a_day(github, bot, database, how):
    issue = github.open_issue(UNKNOWN, TITLE, days_ago=400)
    say_remember(github, issue, days_ago=100)
    bot.sweep()
    assert "Initech" in all_text(database)
    take_away(github, issue, how)
    pass_time(database, days=1)
    bot.sweep()
    assert "Initech" not in all_text(database)
    assert "anchor" not in all_text(database)


def test_looking_for_deleted_issues_costs_a_call_for_a_hundred_and_one_for_each_that_is_gone(github, bot, database):
    issues = [github.open_issue("", days_ago=400) for _ in range(150)]
    bot.sweep()
    issues[6]["deleted"] = True
    pass_time(database, days=1)
    github.requests.clear()
    bot.sweep()
    bot.sweep()
    assert sum("/issues" in line for line in github.requests) == 2 + 2 + 1  # Two surveys, two pages and the issue.


def test_an_issue_that_the_listing_does_not_reach_is_asked_for(github, bot, database, records):
    gone, there = github.open_issue("", TITLE, days_ago=400), github.open_issue("", days_ago=400)
    bot.sweep()
    gone["deleted"] = True
    github.repo.slow_records[there["id"]] = 0
    pass_time(database, days=1)
    bot.sweep()
    settle(bot)
    assert [row.number for row in indexed_rows(records)] == [2]


@pytest.mark.parametrize("how", ["deleted", "transferred"])
def test_counting_thumbs_forgets_an_issue_that_is_gone(github, bot, database, how):
    issue = github.open_issue(SHM, TITLE)
    bot.hear(issue)
    bot.sweep()
    take_away(github, issue, how)
    pass_time(database, hours=2)
    bot.sweep()
    assert "Initech" not in all_text(database)
    assert "torch_812" not in all_text(database)


@pytest.mark.parametrize("command", [("retriage", REPO, "--number", "1", "--apply", "--yes"), ("undo", "--yes")])
def test_a_command_forgets_an_issue_that_is_gone(github, cli, as_owner, database, command):
    issue = github.open_issue(SHM, TITLE)
    cli("retriage", REPO, "--apply", "--yes", settings=as_owner)
    assert "Initech" in all_text(database)
    issue["deleted"] = True
    cli(*command, settings=as_owner)
    assert "Initech" not in all_text(database)


def test_a_deletion_is_obeyed_for_an_issue_whose_job_never_finished(github, bot, database):
    github.faults.append(Fault("POST .*/comments", 422))
    issue = github.open_issue(SHM)
    bot.hear(issue)
    assert "torch_812" in all_text(database)
    issue["deleted"] = True
    bot.hear(issue, "deleted")
    assert "torch_812" not in all_text(database)


@pytest.fixture
def silenced(github, bot):
    """An issue whose comment a person deleted. It has no label that would show that there was one."""
    github.push(".github/tracetriage.yml", "create_labels: false")
    bot.sweep()
    issue = github.open_issue(SHM, TITLE)
    bot.hear(issue)
    assert len(ours(issue)) == 1
    issue["comments"].clear()
    bot.later()
    return issue


def follow(bot, installation_id):
    bot.run(Job(JobKind.INSTALLATION, installation_id))


def listed(github, database):
    return [one.name for one in summaries_of(Repositories(database, github.url))]


@pytest.mark.parametrize("order", [(INSTALLATION_ID, NEW_INSTALLATION), (NEW_INSTALLATION, INSTALLATION_ID)])
def test_records_follow_a_transferred_repository(github, bot, database, records, silenced, order):
    github.rename(REPO, NEW_NAME)
    github.installations[INSTALLATION_ID].repos.clear()
    github.add_installation(NEW_INSTALLATION, "buyer", repos={NEW_NAME})
    for installation_id in order:
        follow(bot, installation_id)
        assert records.decisions.latest(1)
    bot.hear(silenced, "edited")
    assert ours(silenced) == []
    assert listed(github, database) == [NEW_NAME]


@pytest.mark.parametrize("installation_id", [INSTALLATION_ID, NEW_INSTALLATION], ids=["selected again", "reinstalled"])
@pytest.mark.parametrize("issue_comes_first", [False, True])
def test_a_removal_deletes_the_text_and_a_deleted_comment_stays_deleted(
    github, bot, database, silenced, installation_id, issue_comes_first
):
    github.installations[INSTALLATION_ID].repos.clear()
    follow(bot, INSTALLATION_ID)
    assert "Initech" not in all_text(database)
    assert "torch_812" not in all_text(database)
    assert listed(github, database) == []
    pass_time(database, days=29)
    bot.operations.prune()
    if installation_id not in github.installations:
        github.add_installation(installation_id, "owner")
    github.installations[installation_id].repos.add(REPO)
    if issue_comes_first:
        bot.hear(silenced, "edited")
    follow(bot, installation_id)
    bot.hear(silenced, "edited")
    assert ours(silenced) == []
    assert listed(github, database) == [REPO]


def test_the_first_release_is_found_although_it_is_too_large_to_compare(github, as_app):
    github.close_by(github.open_issue(PICKLE), "abc1234", days_ago=10)
    github.release("v1.9.1", days_ago=7)
    github.release("release/v2.0", "abc1234", days_ago=5)
    github.repo.large_releases.add("release/v2.0")
    assert open_tracker(read_settings(as_app), REPO).closing_change(1).release == "release/v2.0"
